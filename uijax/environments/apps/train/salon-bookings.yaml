title: Chairside
menu:
  Diary @calendar-days: list appointment
  Clients @heart: list client
  Salon @scissors:
    Treatments: list treatment
    Stylists: list stylist
    Hours:
      Opens: choice 8 am | 9 am | 10 am
      Closes: choice 5 pm | 6 pm | 7 pm
      Late nights: many Tuesday | Wednesday | Thursday | Friday
  Online booking @globe:
    Take bookings online: switch
    Rules:
      Minimum notice: number 2-48 hours
      Book ahead up to: number 2-26 weeks
      Avoid gaps: switch -- Only offers times that sit next to another appointment
    No-show protection:
      Deposit: slider 0-100 %
      Free cancellation: choice 12 hours | 24 hours | 48 hours
      Policy wording: note Deposits are not refundable | Late arrivals may be rebooked | Missed visits are charged in full
  Marketing @sparkles:
    Automatic texts:
      Reminder:
        Active: switch
        Timing: choice Same morning | Day before | Two days before
      Birthday treat:
        Active: switch
        Discount: number 5-40 %
      Review request:
        Active: switch -- Sent two hours after checkout
    Loyalty card:
      Stamps for a reward: number 4-12
      Reward: choice Free blow-dry | Free conditioning | Half-price cut
    Text last-minute openings @send: button
  Till @banknote:
    Taken today: fixed money 120-2600 £
    Tips today: fixed money 5-240 £
    Prompt for tips: switch
    Cash up: danger
records:
  appointment:
    new: New booking
    looks: board
    fields:
      Client name: person
      Status: fixed choice Booked | Arrived | Finished | No-show | Cancelled
      Treatment: link treatment
      Stylist: link stylist
      Day: date
      Time: choice 9 am | 10 am | 11 am | 1 pm | 2 pm | 4 pm
      Requests: note Prefers a quiet appointment | Bringing reference photos | Must leave on time | Sensitive scalp
    columns: [Status, Treatment, Stylist, Day]
    actions:
      Check in @log-in: sets Status = Arrived
      Check out @check: sets Status = Finished
      Reschedule @calendar-clock: asks Day
      Mark no-show @user-x: sets Status = No-show
      Cancel @x: sets Status = Cancelled
      Resend confirmation @send: sends
  client:
    new: Add client
    fields:
      Name: person
      Mobile: phone
      Visits: fixed number 1-140
      Blocked: fixed switch
      Colour record:
        Formula: text 6N with 20 vol | 7A and 8N equal parts | 5RB with 10 vol | 9V toner only
        Patch test: date
        Hair type: choice Straight | Wavy | Curly | Coily
      Accepts offers: switch
    columns: [Mobile, Visits, Blocked]
    actions:
      Send voucher @gift: sends
      Send consultation form @clipboard-list: sends
      Block / Unblock @ban: flips Blocked
      Delete @trash-2: removes
  treatment:
    new: Add treatment
    looks: cards
    fields:
      Treatment name: text Cut and finish | Dry cut | Fringe trim | Full head highlights | Half head highlights | Balayage | Root tint | Keratin smoothing | Bridal updo | Skin fade | Gel manicure | Brow lamination | Lash lift
      Price: money 8-220 £
      Duration: slider 10-180 min
      Needs patch test: switch
      Hidden online: fixed switch
    columns: [Price, Duration]
    actions:
      Hide online / Show online @eye-off: flips Hidden online
      Duplicate @copy: copies
      Delete @trash-2: removes
  stylist:
    fields:
      Full name: person
      Level: choice Graduate | Stylist | Senior | Director
      Commission: number 10-60 %
      Works: many Tuesday | Wednesday | Thursday | Friday | Saturday
    columns: [Level, Commission]
    actions:
      Send day sheet @mail: sends
      Remove @user-minus: removes
goals:
  tick Late nights: ["We're staying open late on {Late nights}s too.", "Add {Late nights} as a late night"]
  set Opens; set Closes: ["Our hours are now {Opens} to {Closes}."]
  set Take bookings online = off: ["Turn off online booking.", "phone bookings only for the time being"]
  set Minimum notice: ["Clients must book online at least {Minimum notice} hours in advance."]
  set Avoid gaps = on: ["Online bookings keep leaving awkward holes in the day. Make them sit back to back."]
  set Deposit: ["Take a {Deposit}% deposit.", "Ask for {Deposit} percent up front when people book"]
  set Timing = Day before: ["Send reminders the day before the appointment."]
  set Review request > Active = on: ["Start asking clients for a review after their visit", "Activate review request texts."]
  set Birthday treat > Active = on; set Discount: ["Switch on the birthday text with {Discount}% off."]
  set Stamps for a reward: ["It should take {Stamps for a reward} stamps to fill a loyalty card"]
  do Text last-minute openings: ["Tomorrow looks dead. Message clients about the free slots.", "Text out our last-minute openings"]
  do Cash up: ["Cash up the till."]
  set appointment.Stylist: ["Move {appointment}'s appointment to {Stylist}.", "{Stylist} will do {appointment}'s booking instead"]
  set appointment.Treatment: ["{appointment} rang and wants {Treatment} instead."]
  set appointment.Requests: ["Add '{Requests}' to {appointment}'s booking"]
  set client.Formula: ["Save {client}'s colour formula as \"{Formula}\".", "used {Formula} on {client} today, put it on their colour record"]
  set client.Patch test: ["{client} had a skin test on {Patch test}."]
  set treatment.Price: ["Change the price of {treatment} to £{Price}.", "{treatment} is £{Price} now"]
  untick stylist.Works: ["{stylist} has {Works}s off from now on."]
  do appointment.Check in: ["{appointment} has just walked in", "Check in {appointment}."]
  do appointment.Mark no-show: ["{appointment} never turned up.", "Mark the {appointment.Treatment} appointment as a no-show"]
  do appointment.Reschedule: ["Reschedule {appointment} to {Day}."]
  do appointment.Cancel: ["Cancel the booking with {appointment.Stylist}.", "{appointment} phoned to say they're not coming, cancel it"]
  do client.Block: ["{client} was rude to the staff. Don't let them book again.", "Block {client}"]
  do client.Send consultation form: ["Send {client} the consultation form."]
  do treatment.Hide online: ["Take {treatment} off the website but keep offering it in the salon.", "Hide '{treatment}' online"]
  do stylist.Send day sheet: ["Email {stylist} their day sheet"]
  do client[most Visits].Send voucher: ["Send a voucher to the client who's been in most often."]
  set stylist[all Level = Graduate].Commission: ["Put all the graduates on {Commission}% commission."]
  create appointment with Client name, Treatment, Day: ["Book {Client name} in for {Treatment} on {Day}."]
  create treatment with Treatment name, Price, Duration: ["Add a treatment '{Treatment name}', £{Price}, {Duration} minutes."]
  ask client.Formula: ["What colour mix do we use on {client}?"]
  ask appointment.Time: ["What time is {appointment}'s appointment?"]
  ask Tips today: ["How much has come in as tips today?"]
  count appointment[all Status = No-show]: ["How many no-shows are in the diary?"]
  filter appointment.Stylist: ["Show only {Stylist}'s appointments."]
  sort treatment.Price = ascending: ["Sort treatments cheapest first"]
  impossible at client: ["Upload a before-and-after photo for {client}."]
  impossible at Salon: ["Reorder shampoo from the wholesaler."]

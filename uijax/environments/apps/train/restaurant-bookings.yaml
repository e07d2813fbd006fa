title: Coverbook
menu:
  Diary @calendar-days: list booking
  Waitlist @hourglass: list party
  Floor plan @armchair: list table
  Guestbook @book-user: list diner
  Services @utensils:
    Lunch:
      Bookable: switch
      Last seating: choice 13:30 | 14:00 | 14:30 | 15:00
      Turn time: slider 45-150 min
    Dinner:
      Bookable: switch
      Last seating: choice 20:30 | 21:00 | 21:30 | 22:00
      Turn time: slider 60-180 min
    Pacing: number 6-40 covers -- The most guests arriving in any quarter of an hour
    Closed on: many Monday | Tuesday | Wednesday | Sunday
    Print run sheet @printer: button
  Setup @settings:
    Booking widget:
      Largest party: number 4-16
      Book ahead: number 14-180 days
      Offer terrace: switch
      Notice to diners: note Smart casual dress please | We are a cashless restaurant | Well-behaved dogs are welcome
      Copy embed code @code: button
    Payments:
      Deposits:
        Take deposits: switch
        Per head: money 5-50 $
      Cancellations:
        Free until: number 2-72 hours -- How long before the booking a guest may cancel at no charge
        No-show fee: money 10-75 $
    Guest messages:
      Reminder text: switch
      Ask for feedback: switch -- Sent the morning after a visit
      Reply-to address: email
  Numbers @chart-pie:
    Covers this week: fixed number 220-1400
    No-show rate: fixed number 2-18 %
    Export guest list @download: button
records:
  booking:
    new: Take booking
    fields:
      Name: person
      Date: date
      Time: choice 12:00 | 13:00 | 18:00 | 19:00 | 19:30 | 20:00
      Covers: number 2-14
      Table: link table
      Status: fixed choice Unconfirmed | Confirmed | Seated | Finished | No-show | Cancelled
      For the kitchen:
        Dietary needs: many Vegan | Gluten free | Nut allergy | Shellfish allergy | Halal
        Occasion: choice None | Birthday | Anniversary | Business
      For the floor:
        High chair: switch
        Booking note: note Window seat if possible | Bringing their own cake | Leaving early for the theatre
    columns: [Date, Time, Covers, Table, Status]
    actions:
      Confirm @check: sets Status = Confirmed
      Seat @armchair: sets Status = Seated
      Finish @flag: sets Status = Finished
      No-show @user-x: sets Status = No-show
      Cancel booking @x: sets Status = Cancelled
      Change table @arrow-right-left: asks Table
      Resend confirmation @mail: sends
  party:
    new: Add walk-in
    looks: cards
    fields:
      Name: person
      Size: number 2-10
      Quoted wait: number 5-90 min
      Mobile: phone
    columns: [Size, Quoted wait]
    actions:
      Text table ready @message-square: sends
      Remove @x: removes
  table:
    new: Add table
    looks: editor
    fields:
      Label: text Table 1 | Table 2 | Table 4 | Table 7 | Table 11 | Table 12 | Table 14 | Booth A | Booth B | Booth C | Chef's table | Round 20 | Round 21
      Area: choice Main room | Terrace | Bar | Mezzanine
      Seats: number 2-12
      Shape: choice Round | Square | Oblong
      Server: choice Camille | Dev | Joaquin | Wren
      Step-free: switch
      Bookable online: switch
      Blocked: fixed switch
    columns: [Area, Seats, Server]
    actions:
      Block / Unblock @ban: flips Blocked
      Duplicate @copy: copies
      Delete @trash-2: removes
  diner:
    new: New profile
    fields:
      Name: person
      Phone: phone
      Visits: fixed number 1-90
      Labels: many VIP | Regular | Critic | Wine lover
      Newsletter: switch
      Banned: fixed switch
    columns: [Phone, Visits]
    actions:
      Send voucher @gift: sends
      Ban / Lift ban @ban: flips Banned
goals:
  set Lunch > Bookable = off: ["Stop taking lunch bookings.", "We're dropping the midday service, so nobody should be able to reserve it."]
  set Dinner > Last seating: ["Make {Last seating} the last dinner seating."]
  set Dinner > Turn time: ["Allow {Turn time} minutes per table in the evening.", "Set the dinner turn time to {Turn time} min"]
  set Pacing: ["The kitchen is getting slammed. No more than {Pacing} covers every fifteen minutes."]
  tick Closed on = Monday: ["We're shutting on Mondays from now on."]
  do Print run sheet: ["Print the run sheet."]
  set Largest party: ["Limit online bookings to parties of {Largest party}."]
  set Offer terrace = off: ["too cold outside now, stop offering the terrace", "Remove the terrace option from the booking widget."]
  set No-show fee: ["Set the no-show fee to ${No-show fee}."]
  set Ask for feedback = on: ["Start asking guests how their meal was.", "Enable feedback requests"]
  do Export guest list: ["Export the guest list"]
  set booking.Covers: ["{booking}'s booking is now for {Covers} people.", "Change the covers on {booking}'s reservation to {Covers}."]
  set booking.Time: ["Move {booking}'s reservation to {Time}."]
  tick booking.Dietary needs = Nut allergy: ["Someone on {booking}'s booking is allergic to nuts."]
  set booking.High chair = on: ["Add a high chair to the booking for {booking}.", "{booking} is bringing a toddler who needs a seat"]
  set table.Server: ["Give {table} to {Server}."]
  set table.Bookable online = off: ["Take {table} off online booking."]
  tick diner.Labels = VIP: ["Label {diner} as a VIP in the guestbook."]
  do booking.Confirm: ["Confirm {booking}'s booking.", "{booking} rang to say they're definitely coming"]
  do booking.Seat: ["Seat the booking on {booking.Table}.", "{booking} has arrived for their reservation and is sitting down now."]
  do booking.Cancel booking: ["Cancel the reservation under {booking}.", "{booking} called, they can't make it"]
  do booking.Change table: ["Switch {booking}'s booking to {Table}."]
  do party.Text table ready: ["Tell {party} on the waitlist that their table is ready."]
  do party.Remove: ["{party} got tired of waiting and left.", "Remove {party} from the waitlist."]
  do table.Block: ["{table} has a broken leg, block it"]
  do diner.Send voucher: ["Send {diner} a voucher as an apology."]
  create booking with Name, Covers, Date, Time: ["Book {Name} for {Covers} people on {Date} at {Time}."]
  create party with Name, Size: ["walk-in: {Name}, party of {Size}, put them on the waitlist"]
  set Take deposits = on; set Per head: ["Start taking deposits of ${Per head} a head."]
  set booking.Occasion = Birthday; set booking.Booking note: ["Mark {booking}'s booking as a birthday and note '{Booking note}'."]
  do booking[all Status = Unconfirmed].Resend confirmation: ["Resend the confirmation for every unconfirmed booking."]
  do diner[most Visits].Send voucher: ["Send a voucher to our most frequent guest."]
  ask No-show rate: ["What's our no-show rate?"]
  ask booking.Table: ["Which table is {booking} booked on?"]
  ask party.Quoted wait: ["How long did we tell {party} the wait would be?"]
  count table[all Area]: ["How many tables are in the {Area} area?"]
  sort booking.Covers = descending: ["Show the bookings with the biggest parties first."]
  open diner: ["Open the guest profile with phone number {diner.Phone}."]
  impossible at booking: ["Split the bill for {booking}'s booking."]
  impossible at Setup: ["Upload the new wine list.", "Turn on takeaway orders"]

title: Perchly
menu:
  Bookings @calendar-check: list booking
  Spaces @armchair:
    Desks: list desk
    Parking:
      Bookable: switch
      Charging bays: number 2-24
    Lockers:
      Bookable: switch
      Emptied: choice Nightly | Weekly | Never
      Open all lockers: danger
  Colleagues @users: list colleague
  Me @circle-user:
    Preferences:
      Favourite zone: choice Library | Atrium | Window row | Garden room | Mezzanine
      Usual office days: many Monday | Tuesday | Wednesday | Thursday | Friday
      Number plate: code KX-####
    Privacy:
      Show where I sit: switch -- Colleagues can find you on the floor plan
    Reminders:
      Evening before: switch
      When a teammate books: switch
      Add to my calendar: switch
    Display:
      Clock: choice 12-hour | 24-hour
      Colour-blind palette: switch
  Workplace admin @building-2:
    Booking rules:
      Booking window: number 5-60 days -- How far ahead people can reserve
      Repeat bookings: switch
      Guests allowed: switch
      Capacity cap: slider 30-100 %
    Check-in:
      Methods: many QR code | Badge tap | Wi-Fi | App button
      Release after: number 10-120 min -- An unclaimed desk goes back into the pool
      No-show penalty: choice None | Warning email | One-week ban
    Building:
      Doors open: choice 06:00 | 07:00 | 08:00
      Facilities email: email
      Notice: note Lift B is out of order | Fire drill this week | The cafe is closed for painting
      Print roll call @printer: button
    Utilisation:
      Average occupancy: fixed number 22-91 %
      Peak day: fixed choice Tuesday | Wednesday | Thursday
      Export report @download: button
records:
  booking:
    new: Book a desk
    fields:
      Reference: code BK-####
      Colleague: link colleague
      Desk: link desk
      Date: date
      Status: fixed choice Reserved | Checked in | Checked out | No-show
      Details:
        Slot: choice Morning | Afternoon | All day
        Extras: many Parking | Locker | Lunch | Bike rack
        Private: switch
    columns: [Colleague, Desk, Date, Status]
    actions:
      Check in @log-in: sets Status = Checked in
      Check out @log-out: sets Status = Checked out
      Mark no-show @user-x: sets Status = No-show
      Swap desk @arrow-right-left: asks Desk
      Resend confirmation @mail: sends
      Cancel @x: removes
  desk:
    new: Add desk
    looks: cards
    fields:
      Label: text Birch 1 | Birch 2 | Cedar 4 | Cedar 7 | Elm 3 | Elm 9 | Hazel 5 | Oak 6 | Oak 8 | Rowan 2 | Willow 4 | Yew 1 | Aspen 3 | Larch 5
      Zone: choice Library | Atrium | Window row | Garden room | Mezzanine
      Uses this month: fixed number 0-44
      Out of service: fixed switch
      Setup:
        Equipment: many Dual monitors | Dock | Sit-stand | Lamp | Ergonomic chair
        Step-free access: switch
        Reserved for: choice Anyone | Engineering | Legal | Marketing
    columns: [Zone, Uses this month, Out of service]
    actions:
      Take out of service / Return to service @wrench: flips Out of service
      Request cleaning @sparkles: sends
      Print QR sticker @qr-code: sends
      Delete @trash-2: removes
  colleague:
    new: Invite colleague
    fields:
      Name: person
      Email: email
      Team: choice Engineering | Legal | Marketing | Finance
      No-shows: fixed number 0-18
      Permissions:
        Role: choice Member | Receptionist | Workplace admin
        Can book for others: switch
      Safety duties: many First aider | Fire marshal | Key holder
    columns: [Email, Team, No-shows]
    actions:
      Send etiquette guide @book-open: sends
      Remove @user-minus: removes
goals:
  set Show where I sit = off: ["Don't show where I sit.", "I'd rather people couldn't track me down in the office", "I was interrupted 9 times yesterday. Hide me from the floor plan."]
  tick Usual office days = Thursday: ["Add Thursday to my usual office days.", "I'll be coming in on Thursdays as well from now on"]
  set Number plate: ["Set my number plate to {Number plate}", "I've sold the old Golf. My new car is {Number plate}."]
  set Evening before = on: ["Turn on the evening-before reminder.", "I keep forgetting I've got a desk. Ping me the previous night."]
  set Colour-blind palette = on: ["Use the colour-blind palette.", "I can't tell the red desks from the green ones", "Free and taken look the same colour to me. Fix that."]
  set Clock = 12-hour: ["Switch to the 12-hour clock", "I'd like times shown with am and pm."]
  set Booking window: ["Set the booking window to {Booking window} days.", "Somebody has reserved right through to 2028. Nobody should go more than {Booking window} days out."]
  set Release after: ["Release unclaimed desks after {Release after} minutes.", "If a person is {Release after} min late, their seat is up for grabs", "Half the floor is booked but empty at 11. Free those desks once {Release after} minutes have passed."]
  set Parking > Bookable = off: ["Make parking non-bookable.", "The car park is being resurfaced for 2 weeks, so stop people reserving spaces"]
  tick Methods = Badge tap: ["Allow check-in by badge tap", "Touching your pass on the reader should count as arriving too."]
  do Print roll call: ["Print the roll call.", "The fire alarm is going! I need a paper list of who's in the building."]
  set Notice: ["Set the building notice to '{Notice}'.", "Everyone coming in should see this message: {Notice}"]
  set booking.Date: ["Change the date of {booking} to {Date}.", "{booking.Colleague} is coming in on {Date} instead", "There's a train strike. Shift {booking.Colleague}'s booking to {Date}."]
  set booking.Slot = Morning: ["Set booking {booking} to Morning", "{booking.Colleague} only needs the desk until lunchtime."]
  tick booking.Extras = Parking: ["Add parking to {booking.Colleague}'s booking.", "{booking.Colleague} is driving in and needs somewhere for the car", "Whoever has {booking} lives 40 miles out. Add a parking space to it."]
  tick desk.Equipment = Sit-stand: ["Add Sit-stand to the equipment of {desk}.", "{desk} goes up and down now"]
  set desk.Reserved for = Legal: ["Reserve desk {desk} for Legal.", "Only the lawyers should be able to use {desk}"]
  set desk.Step-free access = on: ["Mark {desk} as step-free", "The ramp went in on the 3rd, so a wheelchair can get to {desk}."]
  set colleague.Can book for others = on: ["Let {colleague} book for others.", "{colleague} is now PA to 3 directors and has to reserve seats in their names"]
  set colleague.Team: ["Change {colleague}'s team to {Team}.", "{colleague} has gone over to {Team}", "We reorganised in October. {colleague.Email} belongs in {Team}."]
  do booking.Check in: ["Check in {booking}.", "{booking.Colleague} has just arrived", "The scanner on floor 2 is broken. Check {booking.Colleague} in by hand."]
  do booking.Check out: ["Check out {booking.Colleague}'s booking", "{booking.Colleague} has gone home for the day."]
  do booking.Mark no-show: ["Mark {booking} as a no-show.", "{booking.Colleague} never turned up"]
  do booking.Cancel: ["Cancel booking {booking}.", "{booking.Colleague} will work from home after all and doesn't need the seat", "The offsite is confirmed for 30 people. Scrap the booking on {booking.Desk}."]
  do booking.Swap desk: ["Swap {booking} to desk {Desk}.", "{booking.Colleague} would rather sit at {Desk}"]
  do desk.Take out of service: ["Take {desk} out of service.", "{desk} has a broken leg, nobody should use it until it's mended"]
  do desk.Request cleaning: ["Request cleaning for {desk}", "Someone spilled a latte all over {desk}.", "I sat at {desk} at 9 and it was sticky. Get it wiped down."]
  create desk with Label, Zone: ["Add desk '{Label}' in the {Zone} zone.", "We squeezed 1 more workstation into the {Zone}. Call it {Label}."]
  create colleague with Name, Email: ["Invite {Name}, {Email}", "{Name} starts next week and will need to reserve seats. Their address is {Email}."]
  set Guests allowed = off; set Capacity cap: ["Disallow guests and set the capacity cap to {Capacity cap}%.", "During the building works, no outsiders, and fill only {Capacity cap} percent of the seats"]
  do colleague[most No-shows].Send etiquette guide: ["Send the etiquette guide to the colleague with the most no-shows.", "Whoever fails to turn up most often needs a copy of the house rules"]
  do desk[all Zone].Request cleaning: ["Request cleaning for all desks in the {Zone} zone.", "There was a party for 50 in the {Zone} last night. Every desk there needs a scrub."]
  ask booking.Desk: ["Which desk is booking {booking} for?", "Where is {booking.Colleague} sitting?"]
  ask Peak day: ["What is the peak day?", "When in the week is the office fullest?"]
  ask desk[most Uses this month].Label: ["Which desk has the most uses this month?", "what's the most popular seat in the house"]
  count booking[all Status = Checked in]: ["How many bookings are checked in?", "I'm ordering pizza for 12:30. How many people are checked in?"]
  filter desk.Zone: ["Filter desks by zone {Zone}.", "Just show me the seats in the {Zone}"]
  impossible at desk: ["Turn up the heating at {desk}.", "I want to see the view from {desk}. Show me a photo."]
  impossible at Spaces: ["Book a meeting room for six", "Reserve me a seat on the shuttle bus."]

title: Hivedesk
menu:
  Front desk @concierge-bell:
    Bookings: list booking
    Deliveries: list parcel
    Visitors:
      On site now: fixed number 2-45
      Print badges: switch
      Take a photo: switch
      Notify host by: many Email | Text | App
  Community @users:
    Members: list member
    Directory:
      List new members: switch -- They can still hide themselves
      Noticeboard posts need approval: switch
  Building @building-2:
    Rooms: list room
    Doors:
      Weekend entry: choice Nobody | Fixed desks and offices | All members
      Relock after: slider 3-30 s
      Unlock main entrance @door-open: button
    Wi-Fi:
      Members:
        Network name: text Hive Members | Hive Fast | Honeycomb
        Speed cap: number 50-900 Mbps
      Guests:
        Network name: text Hive Guest | Hive Visitors | Hive Lobby
        Speed cap: number 5-100 Mbps
        Rotate password: button
  Money @wallet:
    Monthly recurring revenue: fixed money 14000-96000 €
    Prices:
      Day pass: money 12-45 €
      Locker: money 5-30 €
      Hot desk: money 120-320 €
    Invoicing:
      Bill on: choice First of the month | Join date
      Prorate first month: switch
      Late fee: money 5-60 €
      Retry failed payments: button
  House rules @scroll-text:
    Book ahead up to: number 7-120 days
    Free cancellation: choice 1 hour | 4 hours | 24 hours | Never
    Release no-shows: switch -- Frees a room when nobody checks in
    Credits roll over: switch
    Notice to leave: choice 2 weeks | 1 month | 3 months
records:
  member:
    new: Add member
    fields:
      Name: person
      Company: text Tinfoil Games | Moss Legal | Paperboat Design | Quanta Labs | Northlight Films | Sprout Payroll | Redwing PR | Atlas Translations | Fable Audio | Brick Analytics | Olive Recruiting | Kite Energy
      Plan: choice Virtual office | Hot desk | Fixed desk | Private office
      Owing: fixed money 0-1400 €
      Paused: fixed switch
      Access:
        Key fob: code FOB-####
        Out of hours: switch
      Extras:
        Room credits: number 0-40
        Add-ons: many Locker | Parking | Mail handling | Bike rack
    columns: [Company, Plan, Owing, Paused]
    actions:
      Change plan @repeat: asks Plan
      Pause membership / Resume membership @pause: flips Paused
      Send payment reminder @mail: sends
      End membership @user-x: removes
  booking:
    new: Book a room
    fields:
      Purpose: text Investor pitch | Team retro | Team lunch | Podcast recording | Client workshop | Client onboarding | Job interviews | Board meeting | Yoga class | Product demo | Photo shoot | Tax clinic
      Room: link room
      Booked by: link member
      Day: date
      Status: fixed choice Requested | Confirmed | Checked in | Cancelled
      Attendees: number 2-30
      Catering: choice None | Coffee | Pastries | Sandwiches
    columns: [Room, Booked by, Day, Status]
    actions:
      Confirm @check: sets Status = Confirmed
      Check in @log-in: sets Status = Checked in
      Cancel @x: sets Status = Cancelled
      Move room @arrow-right-left: asks Room
  room:
    looks: cards
    fields:
      Room name: text Attic | Boiler Room | Greenhouse | Library | Loft | Snug | Studio A | Studio B | Terrace | Vault | Workshop | Observatory
      Seats: number 2-40
      Hourly rate: money 8-120 €
      Amenities: many Screen | Whiteboard | Video kit | Step-free
      Out of service: fixed switch
    columns: [Seats, Hourly rate, Out of service]
    actions:
      Take out of service / Return to service @construction: flips Out of service
      Request cleaning @sparkles: sends
  parcel:
    fields:
      Tracking: code PK######
      For: link member
      Arrived: fixed date
      Status: fixed choice Waiting | Collected | Returned
    columns: [For, Arrived, Status]
    actions:
      Notify recipient @bell: sends
      Mark collected @package-check: sets Status = Collected
      Return to sender: sets Status = Returned
goals:
  set Guests > Speed cap: ["Cap guest Wi-Fi at {Speed cap} Mbps.", "Visitors are hogging the internet. Hold them to {Speed cap} megabits."]
  set Members > Network name: ["Rename the members' network to '{Network name}'."]
  do Rotate password: ["Rotate the guest Wi-Fi password.", "the cafe next door knows our guest wifi code, get a fresh one"]
  do Unlock main entrance: ["Unlock the main entrance", "There's a courier stuck outside, buzz them in."]
  set Day pass: ["Charge €{Day pass} for a day pass.", "Dropping in for one day should cost {Day pass} euros"]
  set Prorate first month = on: ["People who join mid-month should pay only for the days that are left."]
  set Release no-shows = on: ["Release rooms after a no-show.", "Rooms sit booked but empty. Free them up if nobody turns up."]
  set Free cancellation = 24 hours: ["Allow free cancellation up to a day before."]
  set Take a photo = off: ["Stop photographing visitors."]
  set Weekend entry = All members: ["Let every member in on Saturdays and Sundays."]
  do Retry failed payments: ["Retry failed payments."]
  set member.Key fob: ["{member} lost their fob. The new one is {Key fob}.", "Change {member}'s key fob to {Key fob}"]
  set member.Out of hours = on: ["Give {member} out-of-hours access.", "Our member from {member.Company} needs to get in at night"]
  tick member.Add-ons: ["Add {Add-ons} to {member}'s membership."]
  set booking.Catering = Sandwiches: ["Order sandwiches for the {booking} booking."]
  set booking.Day: ["Reschedule '{booking}' to {Day}.", "{booking.Booked by} wants their booking on {Day} instead"]
  set room.Hourly rate: ["Price the {room} at €{Hourly rate} an hour."]
  untick room.Amenities = Whiteboard: ["We took the whiteboard out of the {room}."]
  do member.Change plan: ["Move {member} to the {Plan} plan.", "{member} is switching to a {Plan}"]
  do member.Pause membership: ["{member} is travelling for two months and wants to freeze their membership.", "Pause {member}'s membership."]
  do booking.Cancel: ["Cancel the {booking} booking.", "{booking.Booked by} doesn't need the room after all"]
  do booking.Move room: ["Move \"{booking}\" to the {Room}."]
  do booking.Check in: ["The people for {booking} have arrived, check them in"]
  do room.Take out of service: ["The ceiling is leaking in the {room}. Nobody should be able to book it.", "Take the {room} out of service."]
  do parcel.Mark collected: ["{parcel.For} picked up their parcel.", "Mark {parcel} as collected"]
  do parcel.Notify recipient: ["Let {parcel.For} know about their delivery."]
  do booking[all Status = Requested].Confirm: ["Confirm all requested bookings."]
  do member[most Owing].Send payment reminder: ["Nudge the member with the biggest debt to pay."]
  create member with Name, Company, Plan: ["Sign up {Name} from {Company} on the {Plan} plan."]
  create booking with Purpose, Room, Day: ["Book the {Room} on {Day} for '{Purpose}'."]
  set booking.Attendees; set booking.Catering = Coffee: ["There'll be {Attendees} people at {booking}, and they want coffee."]
  set Late fee; set Bill on = First of the month: ["Bill everyone on the 1st, with a late fee of €{Late fee}."]
  ask member.Room credits: ["How many room credits does {member} have?"]
  ask room[most Seats].Room name: ["Which is our biggest room?"]
  ask Monthly recurring revenue: ["What's our MRR?"]
  count parcel[all Status = Waiting]: ["How many parcels are waiting to be picked up?"]
  filter member.Plan: ["List only {Plan} members."]
  sort room.Hourly rate = ascending: ["Show rooms cheapest first."]
  impossible at room: ["Set the thermostat in the {room} to 21 degrees."]
  impossible at Money: ["Create a discount code for students."]

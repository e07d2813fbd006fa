title: Sleeperline Rail
menu:
  My trips @train-front:
    Bookings: list booking
    Delay Repay:
      Claims: list claim
      Claim automatically: switch -- We raise a claim when your train is over 15 minutes late
      Pay compensation as: choice Bank transfer | Travel voucher | Charity donation
  Passengers @users: list passenger
  Commute @repeat:
    Watched routes: list route
    Season ticket:
      Valid until: fixed date
      Smartcard number: fixed code 6335-####-####
      Auto-renew: switch
      Renewal period: choice Weekly | Monthly | Annual | Flexi
      Report smartcard lost: danger
  Rewards @gift:
    Points balance: fixed number 120-9400
    Tier: fixed choice Bronze | Silver | Gold
    Convert points to voucher: button
  Account @circle-user:
    Booking defaults:
      Home station: choice York | Crewe | Reading | Durham | Exeter | Carlisle
      Ticket delivery: choice E-ticket | Collect at station | Post
      Seating:
        Position: choice Window | Aisle | No preference
        Direction: choice Forward | Backward | Either
        Near: many Table | Power socket | Luggage rack | Toilet
        Quiet coach: switch
      Journey search:
        Direct trains only: switch
        Minimum change time: slider 5-45 min -- Connections tighter than this are left out
        Show split fares: switch -- Several tickets for one journey can cost less
    Notifications:
      Disruption alerts: many Text | Email | Push
      Platform announcements: switch
      Departure reminder: number 10-120 min
      Offers and sales: switch
    Receipts:
      Copy receipts to: email
      Company name: text Harbour Analytics | Finch and Rowe | Tollgate Design
    Display:
      Clock: choice 12-hour | 24-hour
      Language: choice English | Welsh | French | German
      High contrast: switch
    Security:
      Ask for fingerprint at checkout: switch
      Forget saved cards: danger
      Sign out everywhere: danger
records:
  booking:
    fields:
      Reference: fixed code SL-######
      Destination: fixed choice Edinburgh | Penzance | Cardiff | Norwich | Inverness | Brighton | Leeds | Bath | Holyhead | Oxford | Glasgow | Sheffield
      Travel date: fixed date
      Traveller: link passenger
      Fare: fixed money 9-240 £
      Status: fixed choice Confirmed | Travelled | Refunded
      Class: fixed choice Standard | First
      On board:
        Coach: choice A | B | C | D | E
        Seat: number 1-72
        Bike space: switch
        Meal: choice None | Cooked breakfast | Vegetarian | Vegan
      Business trip: switch
    columns: [Destination, Travel date, Traveller, Fare, Status]
    actions:
      Change date @calendar: asks Travel date
      Upgrade @armchair: sets Class = First
      Refund @undo-2: sets Status = Refunded
      Resend tickets @ticket: sends
      Email receipt @receipt: sends
      Book again @copy: copies
  passenger:
    new: Add passenger
    looks: cards
    fields:
      Name: person
      Age group: choice Adult | Child | Senior
      Mobile: phone
      Discounts:
        Railcard: choice None | Young person | Family | Senior | Disabled | Veteran
        Railcard expiry: date
      Travel support:
        Assistance: many Boarding ramp | Help with luggage | Sighted guide | Wheelchair space
        Assistance dog: switch
    columns: [Age group, Railcard, Mobile]
    actions:
      Share itinerary @share-2: sends
      Remove @trash-2: removes
  claim:
    new: New claim
    fields:
      Claim number: code DR-#####
      Booking: link booking
      Minutes late: number 15-180
      Cause: choice Signal failure | Cancelled train | Missed connection | Weather | Strike
      Compensation: fixed money 2-120 £
      Outcome: fixed choice Pending | Paid | Rejected | Under appeal
    columns: [Booking, Minutes late, Compensation, Outcome]
    actions:
      Appeal @gavel: sets Outcome = Under appeal
      Withdraw claim: removes
  route:
    new: Watch a route
    fields:
      Label: text Morning commute | Evening commute | Weekend at Mum's | Airport run | Match day | Head office | Seaside trip | Last train home | College run | Hospital visits | Theatre nights | Client site
      From: choice York | Crewe | Reading | Durham | Exeter
      To: choice London | Manchester | Bristol | Newcastle | Birmingham
      Days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      Alert under: money 8-90 £ -- We tell you when a fare falls below this
      Muted: fixed switch
    columns: [From, To, Muted]
    actions:
      Mute / Unmute @bell-off: flips Muted
      Delete @trash-2: removes
goals:
  set Position = Window: ["Make Window my default seat position.", "I always like to sit where I can watch the scenery go by."]
  set Direction = Forward; set Quiet coach = on: ["Default to forward-facing seats in the quiet coach.", "Going backwards makes me sick and I can't bear phone chatter. Fix my usual seating for both."]
  tick Near = Power socket: ["Add Power socket to my seating preferences.", "My laptop lasts 40 minutes, so I also need to sit where I can plug in."]
  set Direct trains only = on: ["Search for direct trains only.", "I never want to be offered a journey where I have to change", "I travel with 2 toddlers and a buggy. Only show me through services."]
  set Minimum change time: ["Set the minimum change time to {Minimum change time} minutes.", "I'm slow on stairs since my knee op in 2025. Allow me {Minimum change time} minutes between trains."]
  set Home station: ["Change my home station to {Home station}.", "We've moved house, and I normally set off from {Home station} now."]
  set Claim automatically = on: ["Turn on automatic Delay Repay claims.", "When a train runs late, get my money back without my having to ask."]
  set Pay compensation as = Charity donation: ["Pay my compensation as a charity donation.", "anything I'm owed for late trains can go to a good cause"]
  set Auto-renew = off: ["Turn off auto-renew for my season ticket.", "I go fully remote on 1 April. Let my commuter pass run out."]
  do Report smartcard lost: ["Report my smartcard lost.", "My wallet has gone missing with my plastic travel pass in it.", "I left my smartcard on the number 42 bus and it hasn't been handed in. Let them know."]
  set Copy receipts to: ["Copy receipts to {Copy receipts to}.", "Priya in finance needs proof of every purchase I make. Her address is {Copy receipts to}."]
  set Clock = 12-hour: ["Use the 12-hour clock", "Times like 17:45 confuse me, I think in am and pm."]
  set Offers and sales = off: ["Disable offers and sales notifications.", "enough with the marketing", "That's 5 promotions you've sent this week. Opt me out of them."]
  set booking.Bike space = on: ["Add a bike space to booking {booking}.", "I'm taking my bicycle with me to {booking.Destination}.", "{booking.Traveller} is cycling the last 6 miles. Make room for the bike on their booking."]
  set booking.Meal = Vegan: ["Order the vegan meal on {booking}.", "{booking.Traveller} eats nothing from an animal. Sort out the food on their trip."]
  set booking.Coach; set booking.Seat: ["Move booking {booking} to coach {Coach}, seat {Seat}.", "On the way to {booking.Destination} I'd like to sit in number {Seat} of carriage {Coach}"]
  set passenger.Railcard expiry: ["Set {passenger}'s railcard expiry to {Railcard expiry}.", "{passenger} paid £35 to renew their discount card. It runs until {Railcard expiry}."]
  tick passenger.Assistance = Boarding ramp: ["Add a boarding ramp to {passenger}'s assistance.", "{passenger} can't manage the step up from the platform any more."]
  set passenger.Mobile: ["Change {passenger}'s mobile to {Mobile}", "{passenger} switched networks last week. Text them on {Mobile} from now on."]
  untick route.Days = Friday: ["Take Friday off the '{route}' route.", "I'm down to a 4-day week, so there's no need to watch {route} on Fridays."]
  set claim.Minutes late: ["Correct claim {claim} to {Minutes late} minutes late.", "I got the delay wrong in my claim for {claim.Booking}. We pulled in {Minutes late} minutes behind time."]
  do booking.Change date: ["Change the date of {booking} to {Travel date}.", "The meeting in {booking.Destination} has been rearranged. I'll go on {Travel date} instead.", "{booking.Traveller}'s trip needs to be on {Travel date}"]
  do booking.Refund: ["Refund booking {booking}.", "{booking.Destination} is off, and I'd like my money back.", "{booking.Traveller} has flu and won't be going. Get the fare back."]
  do booking.Upgrade: ["Upgrade {booking} to first class.", "It's {booking.Traveller}'s 50th birthday. Put their trip in the posh carriage.", "I fancy the wide seats and free drinks on the way to {booking.Destination}"]
  do booking.Resend tickets: ["Resend the tickets for {booking}", "I deleted the email with my barcodes for {booking.Destination}. Can I have them again?"]
  do booking[most Fare].Email receipt: ["Email the receipt for the booking with the highest fare.", "I need proof of payment for my priciest trip"]
  do claim[all Outcome = Rejected].Appeal: ["Appeal all rejected claims.", "Wherever you've refused me compensation, I want to challenge it."]
  do claim.Withdraw claim: ["Withdraw claim {claim}.", "I put in {claim} by mistake, the 08:12 was on time. Take it back."]
  do passenger.Remove: ["Remove {passenger} from my passengers.", "{passenger} emigrated to Canada and I won't be buying tickets for them again."]
  do route.Mute: ["Mute the {route} route.", "Keep \"{route}\" saved, but stop it pinging me for now.", "I'm on leave until the 19th. Silence {route} for me."]
  create passenger with Name, Age group: ["Add passenger {Name}, age group {Age group}.", "{Name} will be coming along with me from now on. Save them under {Age group}."]
  create route with Label, From, To: ["Watch a route from {From} to {To}, labelled '{Label}'.", "Keep tabs on trains out of {From} into {To} and call that {Label}"]
  ask booking.Seat: ["What is the seat number on booking {booking}?", "Which seat has {booking.Traveller} been given?"]
  ask Valid until: ["What date is my season ticket valid until?", "When does my commuter pass run out?"]
  ask claim.Compensation: ["How much compensation is on claim {claim}?", "What's the payout for the delay on {claim.Booking}?"]
  count claim[all Outcome = Pending]: ["How many claims are pending?", "How many of my delay complaints haven't had a first decision yet?"]
  sort booking.Travel date = ascending: ["Sort bookings by travel date, earliest first.", "put my journeys in the order they happen"]
  impossible at booking: ["Add station parking to booking {booking}.", "I'll need a taxi waiting when I get to {booking.Destination}."]
  impossible at Rewards: ["Transfer my points to an airline scheme.", "Give me a code for referring a friend"]

title: Hopalong
menu:
  Activity @car-taxi-front:
    Past trips: list trip
    Reserved rides: list reservation
  Wallet @wallet:
    Payment methods: list card
    Ride credit:
      Balance: fixed money 0-85 £
      Auto top-up: switch -- Refills your credit when it runs low
      Top-up amount: money 10-100 £
    Promo code: text WELCOME10 | RAINYDAY | AIRPORT5 | NIGHTOWL
    Default tip: choice No tip | 5% | 10% | 15% | 20%
    Business profile:
      Receipts go to: email
      Travel report: choice Weekly | Monthly | Never
  Saved places @map-pin: list place
  Account @circle-user:
    Profile:
      Name: person
      Mobile: phone
      Email: email
      Rider rating: fixed choice 4.6 | 4.7 | 4.8 | 4.9 | 5.0
    Ride preferences:
      Conversation: choice Quiet | Happy to chat | No preference
      Temperature: choice Cool | Warm | No preference
      Longest walk to pickup: slider 2-12 min
      Accessibility:
        Needs: many Wheelchair ramp | Assistance dog | Hard of hearing | Help with bags
    Safety @shield:
      Verify rides with a PIN: switch -- The driver must enter your code before setting off
      Trip sharing:
        Share automatically: choice Never | At night | Always
        Trusted contact: person
        Contact number: phone
    Notifications @bell:
      Trip updates: many Push | SMS | Email
      Offers: many Push | SMS | Email
    Privacy:
      Share live location with driver: switch -- Helps the driver find you at pickup
      Personalised ads: switch
      Request my data: button
      Clear search history: danger
      Delete account: danger
records:
  trip:
    fields:
      Destination: fixed text Airport Terminal 2 ~ the airport | Central Station ~ the station | St Anne's Hospital ~ the hospital | Riverside Theatre ~ the theatre | Harbour Hotel ~ the hotel | City Stadium ~ the stadium | Westfield Library ~ the library | Ferry Terminal ~ the ferry | Maritime Museum ~ the museum | University North Gate ~ the university | Exhibition Centre ~ the exhibition centre | Botanic Gardens ~ the gardens
      Date: fixed date
      Driver: fixed person
      Fare: fixed money 5-78 £
      Profile: choice Personal | Business
      Details:
        Distance: fixed number 1-42 km
        Number plate: fixed code KX-####
        Paid with: link card
        Expense memo: text Client visit | Conference travel | Late shift | Team dinner
      Feedback:
        Rating: choice 1 star | 2 stars | 3 stars | 4 stars | 5 stars
        Tip: money 1-15 £
    columns: [Date, Driver, Fare, Profile]
    actions:
      Resend receipt @receipt: sends
      Add tip @coins: asks Tip
      Report lost item @search: sends
      Dispute fare @flag: sends
      Remove from history @trash-2: removes
  reservation:
    new: Reserve a ride
    looks: cards
    fields:
      Going to: text Airport departures | Coach station | Dental surgery | Head office | Town hall | Concert arena | Eye clinic | Cruise port | Golf club | Science park | Racecourse | Sixth form college
      Pickup date: date
      Pickup time: choice 5 am | 7 am | 9 am | Noon | 6 pm | 10 pm
      Ride type: choice Standard | Electric | XL | Executive
      Pickup from: link place
      Child seat: switch
    columns: [Pickup date, Pickup time, Ride type]
    actions:
      Change date @calendar: asks Pickup date
      Share details @share-2: sends
      Cancel ride @x: removes
  place:
    new: Add place
    fields:
      Label: text Home | Work | Gym | Mum's | Dad's | School | Allotment | Studio | Old flat | Choir | Pool | Nursery
      Address: text 14 Alder Road | 2 Quay Street | 87 Foundry Lane | 31 Park Crescent | 5 Chapel Mews | 120 Canal Walk
      Note for driver: note Use the side entrance | Call when outside | Wait by the postbox
      Pinned: fixed switch
    columns: [Address, Pinned]
    actions:
      Pin / Unpin @pin: flips Pinned
      Delete @trash-2: removes
  card:
    looks: cards
    fields:
      Nickname: text Everyday debit | Joint account | Work Visa | Work Amex | Travel card | Rewards card | Old Mastercard | Prepaid | Student account | Family card | Cashback card | Emergency card
      Expires: date
      Use as backup: switch
      Billing country: choice United Kingdom | Ireland | France | Spain
    columns: [Expires, Use as backup]
    actions:
      Verify @shield-check: sends
      Remove @trash-2: removes
goals:
  set Conversation = Quiet: ["Set my conversation preference to quiet.", "I'd rather drivers didn't make small talk"]
  set Default tip: ["Change my default tip to {Default tip}."]
  set Verify rides with a PIN = on: ["Turn on PIN verification.", "I nearly got in the wrong car last night. Make drivers ask for a code."]
  set Share automatically = At night: ["Share my trips automatically, but only after dark."]
  tick Needs = Assistance dog: ["Let drivers know that I travel with a guide dog"]
  untick Offers = SMS: ["Stop texting me promotions.", "no more offers by sms"]
  set Promo code: ["Apply the promo code {Promo code}.", "a friend gave me the voucher \"{Promo code}\", put it on my account"]
  set Receipts go to: ["Send my work receipts to {Receipts go to}."]
  set Mobile: ["I've got a new number, {Mobile}", "Update my mobile to {Mobile}."]
  do Request my data: ["I'd like a copy of everything you hold about me."]
  do Clear search history: ["Clear my search history."]
  set trip.Rating: ["Rate my ride with {trip.Driver} {Rating}.", "the trip to {trip.short} deserves {Rating}"]
  set trip.Paid with: ["Charge the trip to {trip} to my {Paid with} instead."]
  set reservation.Ride type: ["Change my {reservation} reservation to {Ride type}.", "I'd like the {Ride type} option for the ride booked on {reservation.Pickup date}"]
  set reservation.Child seat = on: ["My toddler is coming on the {reservation} ride and needs a seat.", "Add a child seat to the {reservation} reservation."]
  set reservation.Pickup time: ["Pick me up at {Pickup time} for the {reservation} booking"]
  set place.Address: ["Change the address of '{place}' to {Address}."]
  set place.Note for driver: ["For pickups at {place}, tell the driver \"{Note for driver}\"."]
  do trip.Resend receipt: ["Resend the receipt for my trip to {trip}.", "need the receipt again for the ride on {trip.Date}"]
  do trip.Add tip: ["Tip {trip.Driver} £{Tip}.", "The driver who took me to {trip.short} was lovely, give them £{Tip}"]
  do trip.Report lost item: ["I left my umbrella in {trip.Driver}'s car", "Report a lost item on the trip to {trip.short}."]
  do trip.Dispute fare: ["I was overcharged for the ride to {trip.short}.", "Dispute the fare from {trip.Date}."]
  do reservation.Cancel ride: ["Cancel my reserved ride to {reservation}.", "Plans changed, I won't need the car on {reservation.Pickup date}"]
  do place.Pin: ["Pin {place} in my saved places."]
  do place.Delete: ["Forget the saved place at {place.Address}"]
  do card.Remove: ["Remove '{card}' from my wallet.", "I've closed the account behind {card}, take it off"]
  create place with Label, Address: ["Save {Address} as '{Label}'."]
  create reservation with Going to, Pickup date, Pickup time: ["Reserve a ride to {Going to} on {Pickup date} at {Pickup time}."]
  set Auto top-up = on; set Top-up amount: ["Whenever my credit runs low, add £{Top-up amount} automatically."]
  set trip.Profile = Business; set trip.Expense memo: ["Mark the trip to {trip.short} as business, with the memo '{Expense memo}'."]
  do trip[most Date].Resend receipt: ["Resend the receipt for my latest trip."]
  do trip[all Profile = Business].Resend receipt: ["Doing my expenses. Send me the receipts for all my business trips."]
  ask trip.Number plate: ["What was the registration of {trip.Driver}'s car?"]
  ask trip[most Fare].Destination: ["Where did my most expensive ride go?"]
  ask Balance: ["How much ride credit do I have left?"]
  count reservation: ["How many rides have I got reserved?"]
  sort trip.Fare = ascending: ["Sort my trips from cheapest to dearest."]
  open trip: ["Show the details of my ride with {trip.Driver}"]
  impossible at trip: ["Split the fare for the trip to {trip.short} with a friend."]
  impossible at Wallet: ["Link my airline miles account."]

title: Kerbzip
menu:
  Rides @route:
    History: list ride
    Saved places: list place
    Guest riders: list rider
  Wallet @wallet:
    Cards: list card
    Credit:
      Balance: fixed money 1-60 €
      Auto top-up: switch -- Adds credit when the balance falls under 3 euros
      Top-up amount: money 5-50 €
      Promo code: text SPRINGZIP | CAMPUS20 | FIRSTRIDE | HELMETON
    Passes:
      Current pass: choice Pay as you go | Day pass | Commuter | Unlimited
      Renew automatically: switch
      Minutes left: fixed number 5-400 min
    Business:
      Company name: text Norland Studio | Peak Logistics | Ember Legal | Tidewater Labs
      Receipts to: email
      Monthly statement: switch
  Riding @bike:
    Speed:
      Beginner mode: switch -- Softens acceleration
      Top speed: slider 10-25 km/h
    Unlocking:
      Unlock by: choice QR code | Bluetooth | Typing the plate
      Reservation hold: number 5-30 min
      Minimum charge shown: slider 10-80 % -- Hides scooters with less battery than this
    Map:
      Layers: many Parking bays | Slow zones | No-ride zones | Cycle lanes | E-bikes
      Home city: choice Lyon | Antwerp | Porto | Turin | Leipzig
    Safety:
      Late-night reaction test: switch -- Must be passed before unlocking after 11 pm
      Emergency contact: phone
      Request a free helmet @hard-hat: button
  Profile @circle-user:
    Full name: person
    Mobile: phone
    Licence expires: fixed date
    Language: choice English | French | Dutch | Italian
    Messages:
      Tell me about: many Receipts | Low balance | Zone changes | Offers
    Privacy:
      Keep route history: switch
      Download my data @download: button
      Delete account: danger
  Help @life-buoy:
    Force end current ride: danger
    Request a call back @phone: button
records:
  ride:
    fields:
      Ride number: fixed code RZ-######
      Date: fixed date
      Ended at: fixed text Central Station | Old Market | University Gate | River Quay | City Hospital | Stadium North | Opera Square | Botanic Garden | Ferry Pier | Tech Park | Town Hall | Lido
      Fare: fixed money 2-38 €
      Minutes: fixed number 3-75
      Purpose: choice Personal | Business
      Charged to: link card
      Feedback:
        Rating: choice 1 star | 2 stars | 3 stars | 4 stars | 5 stars
        Faults: many Brakes | Lights | Throttle | Bell | Flat tyre
      Plate: fixed code KZ-####
    columns: [Date, Ended at, Fare, Purpose]
    actions:
      Email receipt @mail: sends
      Request refund @undo-2: sends
      Appeal parking fine @circle-parking: sends
      Report lost item @search: sends
      Hide from history @eye-off: removes
  place:
    new: Save a place
    looks: cards
    fields:
      Place name: text Home | Office | Old office | Climbing gym | Dentist | Library | Swimming pool | Night school | Rehearsal room | Allotment | Cinema | Bakery
      Address: text 12 Canal Street | 80 Foundry Road | 3 Poplar Square | 45 Abbey Walk | 19 Dock Lane
      Route: choice Fastest | Quietest | Flattest
      Pinned: fixed switch
    columns: [Address, Pinned]
    actions:
      Pin / Unpin @pin: flips Pinned
      Suggest a bay here @map-pin: sends
      Delete @trash-2: removes
  rider:
    new: Add guest rider
    fields:
      Name: person
      Phone: phone
      Monthly cap: money 10-120 €
      May ride after dark: switch
      Suspended: fixed switch
    columns: [Phone, Monthly cap, Suspended]
    actions:
      Suspend / Reinstate @ban: flips Suspended
      Send safety tutorial @graduation-cap: sends
      Remove @user-x: removes
  card:
    fields:
      Nickname: text Everyday debit | Joint debit | Work credit | Travel credit | Student account | Prepaid | Rewards card | Old bank | Savings card | Phone wallet | Holiday money | Backup card
      Number: fixed code XX-####
      Expires: fixed date
      Billing postcode: text 69002 | 2018 | 10121 | 04109
      Frozen: fixed switch
    columns: [Number, Expires, Frozen]
    actions:
      Freeze / Unfreeze @snowflake: flips Frozen
      Verify @shield-check: sends
      Remove @trash-2: removes
goals:
  do ride.Email receipt: ["Email the receipt for ride {ride}.", "Finance wants proof of what I paid on {ride.Date}. Send it to me.", "need the bill for my trip to {ride.Ended at} in my inbox"]
  do ride.Request refund: ["Request a refund for {ride}", "The scooter I took to {ride.Ended at} kept cutting out. I want my money back.", "I was overcharged by about 4 euros on {ride.Date}, ask them to pay it back"]
  do ride.Appeal parking fine: ["Appeal the parking fine on {ride}.", "I left it neatly in the bay at {ride.Ended at} and still got a penalty. Fight it."]
  do ride.Report lost item: ["I left my gloves on the handlebars at {ride.Ended at}.", "Report a lost item for ride {ride}"]
  do ride[most Fare].Request refund: ["Request a refund on my most expensive ride.", "I once forgot to lock up and the meter ran on. It's my dearest trip, claim it back."]
  do ride[all Purpose = Business].Email receipt: ["Email receipts for all business rides.", "Expenses are due on the 30th. Send me the paperwork for every work trip."]
  set ride.Purpose = Business: ["Mark {ride} as a business ride", "The trip to {ride.Ended at} was for work."]
  tick ride.Faults = Brakes: ["Report faulty brakes on ride {ride}.", "The scooter I had on {ride.Date} would barely stop. Put that in the feedback."]
  set ride.Rating = 1 star; tick ride.Faults = Lights: ["Rate {ride} 1 star and report the lights.", "Rode to {ride.Ended at} with a dead headlamp. Log the fault and give the worst score."]
  set ride.Charged to: ["Charge {ride} to the {Charged to} card instead.", "Wrong card on my {ride.Ended at} trip. It should come off {Charged to}."]
  set place.Address: ["Change the address of {place} to {Address}.", "{place} is at {Address} these days"]
  set place.Route = Flattest: ["The scooter crawls uphill. Avoid slopes when I head to {place}.", "Use the flattest route to '{place}'"]
  do place.Suggest a bay here: ["Suggest a bay at {place}.", "There's nowhere to park near {place}. Tell them they should add a spot."]
  do place.Delete: ["Delete the saved place {place}", "Haven't been to {place} since 2023, forget it."]
  create place with Place name, Address: ["Save {Address} as '{Place name}'.", "I'll be going to {Address} twice a week. Remember it under the name {Place name}."]
  set rider.Monthly cap: ["Set {rider}'s monthly cap to {Monthly cap}.", "{rider} blew 200 euros in August. Hold them to {Monthly cap} a month.", "{Monthly cap} a month tops for the guest on {rider.Phone}"]
  set rider.May ride after dark = off: ["{rider} is to ride in daylight only.", "Don't let {rider} ride after dark"]
  do rider.Suspend: ["Suspend {rider}.", "{rider} is grounded until I say otherwise", "I saw {rider} riding 2 to a scooter. Block them for now."]
  do rider.Send safety tutorial: ["{rider} has never been on one. Get them the how-to.", "Send the safety tutorial to {rider.Phone}"]
  create rider with Name, Phone: ["Add guest rider {Name}, {Phone}.", "{Name} is staying for 5 days and can ride on my account. Their number is {Phone}."]
  do card.Freeze: ["Freeze the card '{card}'.", "I've mislaid card {card.Number}. Stop charges on it until it turns up."]
  do card.Remove: ["Remove card {card.Number}", "I closed that account and cut up \"{card}\"."]
  set Auto top-up = on; set Top-up amount: ["Turn on auto top-up with {Top-up amount} euros.", "Whenever I'm running low, add {Top-up amount} euros without asking"]
  set Promo code: ["Enter the promo code {Promo code}.", "A flyer promised 20% off with {Promo code}. Put it in."]
  set Renew automatically = off: ["Stop my pass renewing automatically", "Winter's coming. Let my pass lapse when it runs out.", "no rolling the pass over"]
  set Current pass = Commuter: ["Switch to the Commuter pass.", "I ride to work and back 5 days a week now, get me the plan meant for that"]
  set Beginner mode = on: ["Enable beginner mode", "It lurches off so hard that I nearly fell. Make it pull away gently."]
  set Top speed: ["Set my top speed to {Top speed} km/h.", "I never want to go faster than {Top speed}"]
  set Minimum charge shown: ["Only show scooters with at least {Minimum charge shown}% charge.", "Twice I've walked to a nearly flat one. Hide any under {Minimum charge shown} percent."]
  tick Layers = Parking bays: ["Show parking bays on the map too", "I can never see where I'm allowed to leave the thing."]
  set Late-night reaction test = on: ["Turn on the late-night reaction test.", "Check I'm sober before letting me ride home from the pub"]
  untick Tell me about = Offers: ["Stop telling me about offers.", "enough with the marketing"]
  set Home city: ["I've relocated to {Home city}.", "Change my home city to {Home city}"]
  do Force end current ride: ["Force end my current ride.", "I parked 10 minutes ago and the meter is still ticking!"]
  do Request a free helmet: ["Request a free helmet", "I have nothing to protect my head. Don't you give those away? Get me one."]
  ask Minutes left: ["How many minutes are left on my pass?", "How much riding time have I still got?"]
  ask ride.Plate: ["What was the plate on ride {ride}?", "The police are asking which vehicle I had on {ride.Date}. What's its number?"]
  count ride[all Purpose = Personal]: ["How many personal rides have I taken?", "Count my trips that weren't for work."]
  sort card.Expires = ascending: ["Sort cards by expiry, soonest first.", "List my ways to pay starting with the one that runs out next"]
  impossible at ride: ["Split the fare of {ride} with a friend.", "Leave a tip for the mechanic on ride {ride}"]
  impossible at Riding: ["Turn on cruise control", "Have a scooter delivered to my door each morning."]

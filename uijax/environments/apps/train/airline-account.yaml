title: Corvane Air
menu:
  My trips @plane: list trip
  Altitude Club @award:
    Overview:
      Miles balance: fixed number 1200-98000 miles
      Tier: fixed choice Blue | Bronze | Silver | Gold
      Membership number: fixed code CV-########
      Order a replacement card: button
    Vouchers: list voucher
    Earning:
      Credit flights to: choice Altitude Club | Nordlys Points | Pacific Circle
      Family pooling: switch -- Combine miles with up to five relatives
      Spend miles on upgrades automatically: switch
  Travel profile @id-card:
    Companions: list companion
    Documents:
      Passport:
        Number: code P########
        Expiry: date
      Known traveller number: code 98#######
    On board:
      Seat preference: choice Window | Aisle | No preference
      Special meal: choice Standard | Vegan | Kosher | Halal | Gluten-free
      Assistance: many Wheelchair | Hearing | Vision | Service animal
    At the airport:
      Home airport: choice Dublin | Manchester | Lisbon | Oslo | Vienna
      Automatic check-in: switch -- We check you in 24 hours before departure
      Boarding pass format: choice Mobile wallet | PDF | Collect at kiosk
    Emergency contact:
      Name: person
      Mobile: phone
  Account @user-cog:
    Contact details:
      Email: email
      Mobile: phone
    Messages @bell:
      Flight updates:
        Gate changes: switch
        Delays: switch
        Bag tracking: switch -- Tells you when your bag is loaded and on the belt
      Offers:
        Seat sales: switch
        Partner offers: switch -- Hotels and car hire
    Payment:
      Currency: choice EUR | GBP | USD | NOK
      Forget saved cards: danger
    Download my data @download: button
records:
  trip:
    looks: cards
    fields:
      Journey: fixed text Dublin to Rome ~ Rome | Manchester to Tokyo ~ Tokyo | Lisbon to Boston ~ Boston | Oslo to Athens ~ Athens | Dublin to Toronto ~ Toronto | Vienna to Nairobi ~ Nairobi | Manchester to Malaga ~ Malaga | Lisbon to Recife ~ Recife | Oslo to Reykjavik ~ Reykjavik | Vienna to Seoul ~ Seoul | Dublin to Krakow ~ Krakow | Lisbon to Marrakesh ~ Marrakesh
      Booking reference: fixed code QX####
      Departs: fixed date
      Status: fixed choice Confirmed | Checked in | Cancelled
      Fare paid: fixed money 60-1900 €
      Flight:
        Cabin: choice Economy | Premium | Business
        Seat: text 4A | 11C | 17F | 23D | 31A
        Gate: fixed code B###
        Travelling with: link companion
      Extras:
        Checked bags: number 2-6
        Priority boarding: switch
        Lounge pass: switch
        Sports equipment: many Skis | Golf clubs | Bicycle | Surfboard
    columns: [Booking reference, Departs, Status, Fare paid]
    actions:
      Check in @ticket-check: sets Status = Checked in
      Change date @calendar: asks Departs
      Email itinerary @mail: sends
      Request VAT receipt @receipt: sends
      Cancel booking @circle-x: sets Status = Cancelled
      Remove from list @trash-2: removes
  companion:
    new: Add companion
    fields:
      Full name: person
      Relationship: choice Partner | Child | Parent | Friend | Colleague
      Email: email
      Special meal: choice Standard | Vegan | Kosher | Halal | Gluten-free
      May spend my miles: switch
    columns: [Relationship, Email]
    actions:
      Invite to the club @user-plus: sends
      Remove @trash-2: removes
  voucher:
    fields:
      Code: fixed code EV-#####
      Value: fixed money 15-600 €
      Issued for: fixed choice Delay | Overbooking | Gift | Lost bag
      Expires: fixed date
      Applied to: fixed link trip
      Status: fixed choice Open | Converted | Refund requested
    columns: [Value, Issued for, Expires]
    actions:
      Apply to a trip @ticket: asks Applied to
      Convert to miles @repeat: sets Status = Converted
      Request cash refund @banknote: sets Status = Refund requested
goals:
  set Seat preference = Aisle: ["Set my seat preference to aisle.", "I get up a lot on flights, so by default put me by the aisle"]
  set Special meal: ["Change my meal preference to {Special meal}."]
  tick Assistance = Wheelchair: ["Add wheelchair assistance to my profile.", "I can't walk far since my operation and will need a wheelchair whenever I fly."]
  set Automatic check-in = on: ["Enable automatic check-in", "I always forget to check in. Can you do it for me on every flight?"]
  set Contact details > Mobile: ["My own mobile number is now {Mobile}."]
  set Partner offers = off: ["Unsubscribe from partner offers.", "stop sending me hotel and car hire ads"]
  set Bag tracking = on: ["Let me know when my suitcase gets loaded onto the plane."]
  set Passport > Number: ["Update my passport number to {Number}.", "Got a new passport, no. {Number}"]
  set Currency: ["Show prices in {Currency}."]
  do Order a replacement card: ["I've lost my membership card, please send another.", "Order a replacement loyalty card."]
  do Forget saved cards: ["Remove all my stored credit cards."]
  set trip.Seat: ["Change my seat to {Seat} on the {trip.short} flight.", "seat {Seat} please for booking {trip.Booking reference}"]
  set trip.Checked bags: ["Make it {Checked bags} checked bags for {trip}.", "I'm taking {Checked bags} suitcases in the hold to {trip.short}"]
  set trip.Cabin = Business: ["Upgrade the {trip.short} trip to Business."]
  tick trip.Sports equipment = Bicycle: ["I'm bringing my bike to {trip.short}. Add it to the booking."]
  set trip.Priority boarding = off: ["Drop priority boarding from booking {trip.Booking reference}."]
  set companion.Special meal = Vegan: ["Save a vegan meal preference for {companion}.", "{companion} doesn't eat animal products any more"]
  set companion.May spend my miles = on: ["Allow {companion} to book with my miles."]
  do trip.Check in: ["Check in for {trip}.", "check me in for the {trip.short} flight"]
  do trip.Cancel booking: ["Cancel booking {trip.Booking reference}.", "I'm not going to {trip.short} after all, so call it off."]
  do trip.Change date: ["Move my {trip.short} flight to {Departs}."]
  do trip.Request VAT receipt: ["Request a VAT receipt for {trip}.", "Accounts want a tax receipt for my {trip.short} trip."]
  do trip.Email itinerary: ["Email me the itinerary for {trip.short}"]
  do voucher.Apply to a trip: ["Apply voucher {voucher} to the {Applied to} trip."]
  do voucher.Request cash refund: ["I'd rather have the money than voucher {voucher}.", "Request a cash refund of {voucher}."]
  do companion.Remove: ["Remove {companion} from my companions.", "I won't be travelling with {companion} again, take them off my profile"]
  create companion with Full name, Relationship: ["Add {Full name} as a travel companion ({Relationship})."]
  create companion with Full name, Email: ["Save a new companion: {Full name}, {Email}"]
  set Emergency contact > Name; set Emergency contact > Mobile: ["In an emergency, call {Name} on {Mobile}.", "Set my emergency contact to {Name}, {Mobile}."]
  set trip.Lounge pass = on; set trip.Priority boarding = on: ["Add lounge access and priority boarding to my {trip.short} trip."]
  do voucher[least Expires].Convert to miles: ["Turn the voucher with the earliest expiry date into miles."]
  do trip[most Fare paid].Request VAT receipt: ["Get a VAT receipt for my most expensive booking."]
  ask Miles balance: ["How many miles do I have?", "Check my mileage balance."]
  ask trip.Gate: ["Which gate does the {trip.short} flight leave from?"]
  ask voucher.Value: ["What is voucher {voucher} worth?"]
  count voucher[all Issued for = Delay]: ["How many of my vouchers were for delays?"]
  sort trip.Departs = ascending: ["Sort my trips by departure date, earliest first."]
  open Documents: ["Show my travel documents."]
  impossible at trip: ["Add a hire car to the {trip.short} booking."]
  impossible at Altitude Club: ["Donate 5000 miles to charity."]

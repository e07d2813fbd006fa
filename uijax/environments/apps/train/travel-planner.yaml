title: Wanderfold
menu:
  Trips @luggage: list trip
  Plan @map:
    Bookings: list booking
    Things to do: list activity
    Packing list: list item
  Tools @wrench:
    Fare watch:
      Watch fares: switch
      Alert when cheaper by: slider 5-50 % -- Compared with the price when you saved the route
      Stops: choice Nonstop only | Up to one stop | Any
    Offline:
      Wi-Fi only: switch -- Maps and tickets are never fetched over mobile data
      Download maps @download: button
      Clear downloads: danger
    Sync calendar @calendar-sync: button
  Traveller profile @id-card:
    Documents:
      Passport:
        Number: code P########
        Expires: date
      Travel insurance:
        Number: code TI-######
        Helpline: phone
    Flying:
      Home airport: choice Manchester | Lisbon | Chicago | Melbourne | Oslo
      Seat: choice Window | Aisle | No preference
      Meal: choice Standard | Vegetarian | Vegan | Halal | Gluten free
    Staying:
      Must-haves: many Breakfast | Parking | Kitchen | Step-free access | Pool
      Nightly budget: money 40-400 €
    Emergency contact:
      Name: person
      Phone: phone
  Settings @settings:
    Region:
      Currency: choice Euro | US dollar | Pound | Yen
      Distances: choice Kilometres | Miles
    Alerts:
      Flight updates: many Delays | Gate changes | Check-in opens | Baggage belt
      Inspiration emails: switch
    Import from inbox: switch -- Turns confirmation emails into bookings
  Travel stats @earth:
    Countries visited: fixed number 3-64
    Nights away this year: fixed number 4-120
records:
  trip:
    new: Plan a trip
    looks: cards
    fields:
      Trip name: text Kyoto in spring ~ Kyoto | Iceland ring road ~ Iceland | Long weekend in Porto ~ Porto | Peru trek ~ Peru | Christmas in Vienna ~ Vienna | Crete with the kids ~ Crete | Highlands road trip ~ Highlands | Marrakech escape ~ Marrakech | Berlin conference ~ Berlin | Vietnam by train ~ Vietnam | Sicily honeymoon ~ Sicily | New York birthday ~ New York
      Departs: date
      Nights: number 2-28
      Budget: money 300-9000 €
      Archived: fixed switch
      Sharing:
        Who can view: choice Only me | Companions | Anyone with the link
        Companions can edit: switch
    columns: [Departs, Nights, Budget]
    actions:
      Email itinerary @mail: sends
      Duplicate @copy: copies
      Archive / Unarchive @archive: flips Archived
      Delete @trash-2: removes
  booking:
    new: Add booking
    fields:
      Title: text Outbound flight | Return flight | Airport transfer | Airport parking | Harbour View Hotel | Old Town apartment | Sleeper train | Island ferry | Rental car | Mountain hut | Lounge pass | Lakeside campsite
      Trip: link trip
      Cost: money 15-1800 €
      Status: fixed choice Pencilled in | Confirmed | Cancelled
      Details:
        Confirmation code: code WF######
        Free cancellation until: date
        Paid: switch
    columns: [Trip, Cost, Status]
    actions:
      Confirm @check: sets Status = Confirmed
      Cancel booking @ban: sets Status = Cancelled
      Move to trip @arrow-right-left: asks Trip
      Add to wallet @wallet: sends
  activity:
    new: Add idea
    looks: board
    fields:
      Activity: text Street food tour ~ food tour | Sunrise hike ~ hike | Cooking class ~ cooking class | Modern art museum ~ museum | River cruise ~ cruise | Flea market ~ market | Hot springs ~ springs | Wine tasting ~ tasting | Botanical garden ~ garden | Sea kayaking ~ kayaking | Jazz club ~ jazz night | Castle ruins ~ castle
      Priority: choice Must do | Maybe | Rainy day
      Votes: fixed number 0-25
      Time of day: choice Morning | Afternoon | Evening
      Notes: note Bring cash | Closed on Mondays | Book two days ahead | Wear proper shoes
    columns: [Priority, Votes]
    actions:
      Share with companions @share-2: sends
      Remove @x: removes
  item:
    new: Add item
    fields:
      Item: text Plug adapter | Rain jacket | Sunscreen | Walking boots | Swimsuit | Power bank | Earplugs | Head torch | Phrasebook | Water bottle | Wool socks | First aid kit
      Quantity: number 1-8
      Bag: choice Carry-on | Suitcase | Daypack
      Packed: fixed switch
    columns: [Quantity, Bag, Packed]
    actions:
      Pack / Unpack @check: flips Packed
      Remove @x: removes
goals:
  set Seat = Aisle: ["Set my seat preference to aisle.", "I hate climbing over people on planes, so I'd always rather sit by the aisle"]
  set Passport > Number; set Expires: ["New passport! Number {Number}, valid until {Expires}."]
  set Travel insurance > Number: ["Update my insurance policy number to {Number}."]
  set Home airport: ["We've moved, and I fly out of {Home airport} now", "Change my home airport to {Home airport}."]
  tick Must-haves = Step-free access: ["Dad uses a wheelchair, so places we stay can't have stairs. Add that to my must-haves."]
  set Stops = Nonstop only: ["Only watch fares for direct flights.", "no layovers in my price alerts please"]
  do Download maps: ["Download the offline maps.", "I won't have signal out there, save the maps to my device"]
  set Distances = Miles: ["Show distances in miles"]
  set Inspiration emails = off: ["Unsubscribe me from inspiration emails.", "Stop mailing me holiday ideas"]
  set Import from inbox = on: ["Pick up my confirmation emails automatically and make bookings of them."]
  tick Flight updates = Gate changes: ["Alert me about gate changes."]
  set trip.Budget: ["Set the {trip.short} budget to €{Budget}.", "We can spend €{Budget} on '{trip}'"]
  set trip.Who can view = Only me: ["The {trip.short} trip is a surprise, nobody else should see it", "Make \"{trip}\" private."]
  set trip.Departs; set trip.Nights: ["{trip.short} now starts on {Departs} and lasts {Nights} nights"]
  set booking.Paid = on: ["Mark the {booking} booking as paid.", "just paid for {booking}, note that down"]
  set booking.Confirmation code: ["The reference for {booking} is {Confirmation code}. Save it."]
  set activity.Priority = Must do: ["There's no way I'm missing the {activity.short}. Top priority.", "Move {activity} to Must do."]
  set activity.Notes: ["Add the note '{Notes}' to the {activity.short}."]
  set item.Bag: ["{item} goes in the {Bag}"]
  do trip.Email itinerary: ["Email the itinerary for {trip}.", "Could you mail out the {trip.short} plans?"]
  do trip.Archive: ["Archive the {trip.short} trip.", "Tuck '{trip}' away without deleting it"]
  do trip.Duplicate: ["Make a copy of the trip that leaves on {trip.Departs}."]
  do booking.Cancel booking: ["Cancel the {booking} booking.", "We don't need the €{booking.Cost} booking after all, call it off"]
  do booking.Move to trip: ["Move {booking} to the '{Trip}' trip."]
  do booking.Add to wallet: ["Put the {booking} booking in my phone's wallet"]
  do activity.Remove: ["Nobody fancies the {activity.short}, drop it.", "Remove {activity} from things to do"]
  do item.Pack: ["Tick {item} off the packing list.", "{item} - packed"]
  do booking[all Status = Pencilled in].Confirm: ["Confirm everything that's only pencilled in."]
  set activity[most Votes].Time of day = Morning: ["Schedule the activity with the most votes for the morning."]
  create trip with Trip name, Departs: ["Start a trip called '{Trip name}' leaving {Departs}."]
  create item with Item, Quantity: ["Add {Item} x{Quantity} to the packing list", "Put {Item} on my packing list, quantity {Quantity}."]
  ask booking.Free cancellation until: ["What's the last day I can cancel {booking} for free?"]
  ask Countries visited: ["How many countries have I been to?"]
  ask trip[most Nights].Trip name: ["Which is my longest trip?"]
  count item[all Packed = off]: ["How many items on the list aren't packed yet?"]
  filter booking.Trip: ["Show only the bookings for {Trip}."]
  sort trip.Departs = ascending: ["Order my trips by departure, earliest first"]
  impossible at Documents: ["Save my driving licence number as D4471902."]
  impossible at booking: ["Split the cost of {booking} between my companions."]

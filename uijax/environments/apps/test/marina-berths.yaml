title: Slackwater Marina
menu:
  Moorings @anchor:
    Berths: list berth
    Boats: list boat
    Visitors:
      Accept visiting boats: switch
      Longest stay: number 3-28 nights
      Allow rafting: switch -- Boats may tie up alongside each other
      Welcome note: note Call on approach for your berth | Showers are behind the chandlery | Keep to four knots inside the wall
  Boatyard @wrench:
    Jobs: list job
    Travel hoist:
      Safe working load: fixed number 20-75 t
      Lifting days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday
      Stop above wind speed: number 15-35 knots
    Fuel dock:
      Diesel in tank: fixed number 400-18000 L
      Self-service pump: switch
      Order fuel delivery @fuel: button
  Harbour office @ship-wheel:
    Radio channel: choice 9 | 12 | 37 | 80
    Weather:
      Warn owners at: choice Force 6 | Force 7 | Force 8 | Force 9
      Broadcast storm warning @cloud-lightning: button
      Publish tide table @calendar: button
    Access:
      Pontoon gate:
        Code: code 3####
        Locked overnight: switch
      Shower block:
        Code: code 8####
        Locked overnight: switch
    Charges:
      Summer:
        Nightly rate: money 25-80 £
        Electricity included: switch
      Winter:
        Nightly rate: money 10-40 £
        Electricity included: switch
      Multihull surcharge: slider 10-100 % -- Added for catamarans and trimarans
      Bill contracts: choice Monthly | Quarterly | Yearly
      Read all meters @gauge: button
records:
  boat:
    new: Register boat
    looks: cards
    fields:
      Name: text Sea Biscuit | Sea Holly | Wandering Star | Kittiwake | Second Wind | Blue Moon | Blue Peter | Halcyon Days | Morwenna | Salty Dog | Petrel | Knot Working | Aurora
      Owner: person
      Berth: link berth
      Whereabouts: fixed choice In berth | At sea | Ashore
      Particulars:
        Type: choice Sloop | Ketch | Motor cruiser | Catamaran | RIB
        Length overall: number 5-24 m
      Paperwork:
        Contract: choice Annual | Seasonal | Visitor
        Insured until: date
        Liveaboard: switch
    columns: [Owner, Berth, Length overall, Whereabouts]
    actions:
      Log arrival @log-in: sets Whereabouts = In berth
      Log departure @log-out: sets Whereabouts = At sea
      Change berth @arrow-right-left: asks Berth
      Request insurance proof @file-text: sends
      Send invoice @receipt: sends
      Remove from register @trash-2: removes
  berth:
    new: Add berth
    fields:
      Number: code P-###
      Pontoon: choice North | South | Hammerhead | Inner basin
      Depth: number 2-9 m
      Closed: fixed switch
      Services:
        Shore power: choice None | 16 A | 32 A | 63 A
        Fittings: many Water tap | Ladder | Fenders | Pump-out
        Meter reading: number 100-9000 kWh
    columns: [Pontoon, Depth, Closed]
    actions:
      Close / Reopen @construction: flips Closed
      Reset breaker @zap: sends
      Delete @trash-2: removes
  job:
    new: Book job
    looks: board
    fields:
      Work: text Antifoul the hull ~ antifouling | Polish the hull ~ polishing | Replace anodes ~ anode | Unstep the mast ~ mast | Engine service ~ engine | Rigging inspection ~ rigging | Repair gelcoat ~ gelcoat | Fit new seacock ~ seacock | Pressure wash ~ wash | Shrink wrap ~ wrapping | Rudder bearing ~ rudder | Recaulk teak deck ~ deck
      Progress: fixed choice Quoted | Scheduled | Under way | Finished
      Boat: link boat
      Quote: money 80-6500 £
      Planned for: date
      Shipwright: choice Dougal | Freya | Idris | Marta
    columns: [Progress, Boat, Quote]
    actions:
      Begin @play: sets Progress = Under way
      Finish @check: sets Progress = Finished
      Email quote @mail: sends
      Cancel job @x: removes
goals:
  set Accept visiting boats = off: ["Stop accepting visiting boats.", "We're full for regatta week, no more visitors"]
  set Allow rafting = on: ["Allow rafting", "Let visiting yachts tie up alongside one another."]
  set Longest stay: ["Visitors may stay {Longest stay} nights at most."]
  tick Lifting days = Saturday: ["The hoist will run on Saturdays too."]
  set Stop above wind speed: ["No lifting when it's blowing more than {Stop above wind speed} knots."]
  do Order fuel delivery: ["Order a fuel delivery.", "diesel's getting low, get the tanker in"]
  do Broadcast storm warning: ["Broadcast a storm warning.", "There's a gale coming tonight, tell all the owners."]
  set Shower block > Code: ["Change the shower block code to {Code}."]
  set Pontoon gate > Locked overnight = on: ["Keep the pontoon gate locked at night"]
  set Winter > Nightly rate: ["Set the winter nightly rate to £{Nightly rate}."]
  set Multihull surcharge: ["Catamarans and trimarans should pay {Multihull surcharge}% extra."]
  set boat.Liveaboard = on: ["Mark {boat} as a liveaboard.", "{boat.Owner} is now living on their boat full time"]
  set boat.Insured until: ["'{boat}' is now insured until {Insured until}."]
  set boat.Owner: ["{boat} has been sold to {Owner}.", "Change the owner of \"{boat}\" to {Owner}."]
  set berth.Shore power = 32 A: ["Set berth {berth} to 32 amp shore power."]
  set berth.Meter reading: ["the meter at {berth} reads {Meter reading}"]
  tick berth.Fittings = Ladder: ["We've fitted a ladder at berth {berth}."]
  set job.Shipwright: ["Assign the {job.short} job to {Shipwright}."]
  do boat.Log departure: ["Log the departure of {boat}.", "{boat} has just put to sea"]
  do boat.Change berth: ["Move {boat} to berth {Berth}."]
  do boat.Request insurance proof: ["Ask {boat.Owner} for proof of insurance."]
  do boat.Send invoice: ["Send an invoice for the boat in {boat.Berth}."]
  do berth.Close: ["Close berth {berth}.", "A cleat has pulled out at {berth}, take it out of use for now."]
  do berth.Reset breaker: ["Power has tripped on {berth}"]
  do job.Finish: ["Mark '{job}' as finished.", "The yard is done with the work on {job.Boat}."]
  do job.Email quote: ["Email the quote for the {job.short} job"]
  create boat with Name, Owner, Type: ["Register {Owner}'s {Type}, named '{Name}'."]
  create job with Work, Boat: ["Book a yard job \"{Work}\" for {Boat}.", "new job on {Boat} - {Work}"]
  set Summer > Nightly rate; set Summer > Electricity included = on: ["Summer nights now cost £{Nightly rate}, electricity included."]
  set boat.Contract = Annual; do boat.Send invoice: ["Put {boat} on an annual contract and send the invoice."]
  do berth[all Pontoon].Close: ["Close every berth on the {Pontoon} pontoon."]
  do job[most Quote].Begin: ["Start the job with the highest quote."]
  ask boat.Berth: ["Which berth does {boat} have?"]
  ask Diesel in tank: ["How much diesel have we got left?"]
  ask boat[most Length overall].Owner: ["Who owns the longest boat?"]
  count boat[all Whereabouts = Ashore]: ["How many boats are ashore?"]
  sort berth.Depth = descending: ["Sort berths by depth, deepest first."]
  open boat: ["Open the record for {boat.Owner}'s boat"]
  impossible at boat: ["List {boat} for sale with the brokerage."]
  impossible at Access: ["Change the laundry room code to 4471."]

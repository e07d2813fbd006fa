title: Teachest Movers
menu:
  Moves @package: list move
  Yard @warehouse:
    Crew: list porter
    Vans: list van
    Storage:
      Containers: list container
      Weekly rent: money 12-45 £
      Access by appointment only: switch
      Occupancy: fixed number 40-98 %
  Estimating @ruler:
    Labour and travel:
      Porter per hour: money 18-42 £
      Free mileage: number 5-50 miles
      Weekend uplift: slider 5-50 %
    Awkward items:
      Piano: money 80-320 £
      Safe: money 60-280 £
      Hot tub: money 150-500 £
    Quotes:
      Valid for: choice 7 days | 14 days | 28 days | 60 days
      Deposit: slider 10-50 %
      Video surveys: switch -- The customer walks round with a phone instead of a home visit
      Closing line: text We treat your home as our own | Family run since 1962 | No hidden extras
  Company @settings:
    Liability:
      Standard cover: money 10000-75000 £
      Report damage within: number 2-28 days
    Customer updates:
      Live van tracking: switch -- A map link is sent on the morning of the move
      Ask for a review: choice Never | Same day | After a week
    Crew app:
      Required at sign-off: many Signature | Photos | Inventory | Meter readings
      Show prices: switch
      Push tomorrow's job sheets @send: button
    Regional:
      Volume unit: choice Cubic feet | Cubic metres
      Currency: choice Pound | Euro | Dollar
    Clear old estimates @trash-2: danger
records:
  move:
    new: New move
    fields:
      Customer: person
      Moving day: date
      Status: fixed choice Quoted | Booked | Done | Cancelled
      Price: money 350-4800 £
      Foreman: link porter
      Collection:
        Address: text 7 Mill Lane | 120 Victoria Road | The Old Forge | 3 Canal Wharf
        Floor: number 0-12
        Parking permit needed: switch
      Delivery:
        Address: text 44 Beech Avenue | 9 Harbour View | Rose Cottage | 18 Castle Street
        Floor: number 0-12
        Parking permit needed: switch
      Extras: many Packing | Unpacking | Dismantling | Cleaning | Rubbish clearance
    columns: [Moving day, Status, Price, Foreman]
    actions:
      Accept quote @check: sets Status = Booked
      Close job @flag: sets Status = Done
      Cancel job @x: sets Status = Cancelled
      Change date @calendar: asks Moving day
      Send box kit @boxes: sends
  porter:
    new: Add crew member
    looks: cards
    fields:
      Name: person
      Licence: choice None | Car | 7 tonne | HGV
      Mobile: phone
      Trained in: many Manual handling | Pianos | Fine art | Hoist
      Off sick: fixed switch
    columns: [Licence, Mobile, Off sick]
    actions:
      Report sick / Back at work @thermometer: flips Off sick
      Remove @user-minus: removes
  van:
    fields:
      Vehicle: text Luton One | Luton Two | Big Bertha | Blue Pantechnicon | Long Wheelbase | Packing Van | Low Loader | Continental Sleeper | Electric Runabout | Old Faithful | Drawbar Rig | Hoist Truck
      Payload: number 900-9000 kg
      Depot: choice Reading | Swindon | Oxford
      Blankets aboard: number 20-160
    columns: [Payload, Depot]
    actions:
      Transfer @arrow-right-left: asks Depot
      Book service @wrench: sends
  container:
    fields:
      Seal: fixed code C-####
      Stored for: person
      Arrears: fixed money 0-640 £
      Locked out: fixed switch
      Aisle: choice North | South | Mezzanine
    columns: [Stored for, Arrears, Locked out]
    actions:
      Lock out / Restore access @lock: flips Locked out
      Send arrears notice @mail-warning: sends
goals:
  set Weekend uplift: ["Set the weekend uplift to {Weekend uplift}%.", "Saturday and Sunday jobs should cost {Weekend uplift} percent extra."]
  set Piano: ["It took 4 men to shift that last upright. We charge £{Piano} for those from now on.", "Change the piano charge to £{Piano}"]
  set Valid for = 14 days: ["Make quotes valid for 14 days.", "Our prices only hold for a fortnight.", "Someone just accepted a quote from 2025. They should lapse after two weeks."]
  set Video surveys = on: ["Enable video surveys", "Let people show us round on their phone rather than have us drive out."]
  set Weekly rent: ["Set the weekly storage rent to £{Weekly rent}.", "Keeping your things in our warehouse now costs {Weekly rent} pounds for seven days."]
  set Live van tracking = on: ["Customers ring 10 times a day to ask where the lorry is. Let them see for themselves.", "Turn on live van tracking."]
  set Ask for a review = Never: ["Never ask customers for a review.", "Stop pestering people for star ratings"]
  tick Required at sign-off = Photos: ["Require photos at sign-off too.", "We paid £900 for a scratch we didn't make. Crews must also take pictures before they close a job."]
  set Show prices = off: ["Hide prices in the crew app.", "The lads don't need to see what the customer is paying."]
  set Volume unit = Cubic metres: ["Measure loads in metric.", "Change the volume unit to cubic metres"]
  do Push tomorrow's job sheets: ["Push tomorrow's job sheets.", "Planning is done for the 6 am starts. Send the crews their paperwork."]
  set move.Delivery > Address: ["Set the delivery address for {move} to {Address}.", "{move}'s first purchase fell through. They're going to {Address} instead.", "{move}'s furniture is to be unloaded at '{Address}'"]
  set move.Collection > Parking permit needed = on: ["Mark a parking permit as needed at {move}'s collection address.", "It's residents-only bays outside the house {move} is leaving, so we'll have to apply to the council."]
  set move.Delivery > Floor: ["{move}'s new flat is on floor {Floor}.", "Set the delivery floor of {move}'s move to {Floor}"]
  tick move.Extras = Dismantling: ["Add dismantling to {move}'s move.", "{move} needs us to take the beds and wardrobes apart.", "{move} has a 9 foot wardrobe that won't go down the stairs whole. Add the right extra."]
  set move.Foreman: ["Make {Foreman} the foreman on {move}'s move.", "{Foreman} is in charge on the day for {move}.", "{move} asked for {Foreman}, who moved them in 2019. Put them in charge."]
  set porter.Licence = HGV: ["{porter} passed the class 2 test and can drive the heavy lorries now.", "Change {porter}'s licence to HGV."]
  tick porter.Trained in = Fine art: ["{porter} did the course on handling paintings and sculpture.", "Add fine art to {porter}'s training"]
  do move.Accept quote: ["Accept the quote for {move}.", "{move} is happy with the price and wants to go ahead.", "{move} exchanged contracts at 3 today and has said yes to us. Book it."]
  do move.Change date: ["Change the date of {move}'s move to {Moving day}.", "There's a hold-up in {move}'s chain. It's all happening on {Moving day} now.", "{move} gets the keys on {Moving day}, move us to that day"]
  do move.Close job: ["{move} is all moved in and the van is empty.", "Close the job that {move.Foreman} is foreman on."]
  do move.Cancel job: ["{move}'s buyer pulled out and they're staying put.", "Cancel {move}'s job", "{move} found a man with a van for £200. Call ours off."]
  do move.Send box kit: ["Send {move} a box kit.", "{move} wants to start packing and has no cartons or tape."]
  do porter.Report sick: ["{porter} has done their back in and won't be coming to work.", "Report {porter} sick.", "{porter} texted at 5:40 with flu. Mark them off."]
  do van.Transfer: ["Transfer {van} to the {Depot} depot.", "{van} will be based at {Depot} from now on"]
  do container.Lock out: ["Lock out container {container}.", "Don't let {container.Stored for} get at their stored things until I say so."]
  do container.Restore access: ["I've spoken to {container.Stored for} and it's sorted. They can get into their container again.", "Restore access to {container}"]
  create move with Customer, Moving day, Price: ["Create a move for {Customer} on {Moving day} at £{Price}.", "Surveyed a 3 bed semi for {Customer}. Enter it at £{Price} for {Moving day}."]
  create porter with Name, Mobile: ["Add crew member {Name}, mobile {Mobile}", "{Name} starts on the vans on Monday. Put them on the books with {Mobile}."]
  tick move.Extras = Packing; set move.Price: ["Add packing to {move}'s move and set the price to £{Price}.", "{move} now wants us to box everything up for them, and the new total is {Price} pounds."]
  do container[most Arrears].Send arrears notice: ["Send an arrears notice for the container with the highest arrears.", "Write to whoever is furthest behind on their storage."]
  do van[all Depot].Book service: ["Book a service for every van at {Depot}.", "The mechanic is at {Depot} on the 19th. Put in all the vehicles based there."]
  ask move.Collection > Address: ["Where are we loading up for {move}?", "What's the collection address on {move}'s move?"]
  ask van.Payload: ["What's the payload of {van}?", "I've got a load of books to shift. How much weight can {van} carry?"]
  ask Occupancy: ["How full is the warehouse?", "What is our storage occupancy?"]
  count porter[all Licence = HGV]: ["How many crew have an HGV licence?", "How many of our people can drive the heavy goods lorries?"]
  sort move.Price = descending: ["Sort moves by price, highest first.", "Show the biggest earners at the top of the job list"]
  impossible at move: ["Print customs forms for {move}'s move.", "{move} is nervous of motorways. Book them a taxi to follow the van."]
  impossible at Estimating: ["Set the charge for moving an aquarium to £120.", "Give pensioners 10% off all quotes"]

title: Headland
menu:
  Land @wheat:
    Fields: list field
    Irrigation:
      Automatic: switch
      Start below soil moisture: slider 10-60 %
      Skip when rain is forecast: switch
      Stop all pumps @octagon-x: danger
    Spraying:
      Maximum wind speed: number 5-25 km/h -- Spray jobs are held above this
      Watercourse buffer: number 2-20 m
      Export spray diary @download: button
  Livestock @beef:
    Herd: list animal
    Breeding:
      Calving season: choice Spring | Autumn | All year
      Heat detection alerts: switch
    Traceability:
      Herd mark: code UK######
      Report movements automatically: switch -- Tells the national register when stock leaves or arrives
      Submit annual inventory: button
  Yard @warehouse:
    Machinery: list machine
    Diesel tank:
      Level: fixed number 200-5000 litres
      Reorder at: number 200-1500 litres
      Order fuel @fuel: button
    Grain store:
      Tonnes held: fixed number 20-900
      Drying target: slider 12-18 %
      Fans: choice Off | On | Automatic
  Work plan @list-checks: list task
  Farm setup @settings:
    Area unit: choice Hectares | Acres
    Assurance schemes: many Organic | Pasture fed | Stewardship | Farm assured
    Advisers:
      Vet:
        Phone: phone
        Share records: switch
      Agronomist:
        Phone: phone
        Share records: switch
    Weather:
      Warn about: many Frost | Heavy rain | High wind | Heat stress
      Station: choice Home yard | Top pasture | Regional forecast
records:
  field:
    new: Add field
    looks: cards
    fields:
      Field name: text Long Meadow | Church Piece | Top Bank | Lower Bank | Mill Ground | Forty Acre | Pond Close | Brook Furlong | Windmill Hill | Old Orchard | Stony Leys | Railway Strip
      Crop: choice Wheat | Barley | Oilseed rape | Maize | Grass | Beans
      Area: number 2-60 ha
      Season:
        Drilled on: date
        Last yield: fixed number 3-14 t/ha
        Resting: fixed switch
      Soil:
        Texture: choice Clay | Loam | Sand | Chalk
        Nitrogen plan: number 40-240 kg/ha
        Cultivation: choice Plough | Min-till | Direct drill
    columns: [Crop, Area, Last yield]
    actions:
      Order soil test @test-tube: sends
      Leave fallow / Return to rotation @leaf: flips Resting
      Print map @map: sends
  animal:
    new: Register animal
    fields:
      Ear tag: code UK-#####
      Breed: choice Hereford | Angus | Friesian | Limousin | Dexter
      Grazing: link field
      Liveweight: number 90-850 kg
      Standing: fixed choice On farm | For sale | Sold | Fallen
      Health:
        In calf: switch
        Treatments: many Wormed | Foot trimmed | BVD vaccine | Fly repellent
        Withdrawal ends: date
        Isolated: fixed switch
    columns: [Breed, Grazing, Liveweight, Standing]
    actions:
      Move @arrow-right-left: asks Grazing
      Isolate / Return to herd @shield-alert: flips Isolated
      List for sale @tag: sets Standing = For sale
      Record sale @banknote: sets Standing = Sold
      Print passport @printer: sends
  machine:
    fields:
      Machine: text Main tractor | Yard tractor | Combine | Round baler | Square baler | Telehandler | Sprayer | Quad bike | Forage harvester | Mower | Feed wagon | Mini digger
      Hours run: number 100-9000
      Service due: date
      Operator: person
      Off road: fixed switch
    columns: [Hours run, Service due, Off road]
    actions:
      Book service @wrench: sends
      Take off road / Return to work @ban: flips Off road
      Dispose @trash-2: removes
  task:
    new: Add task
    looks: board
    fields:
      Job: text Mend boundary fence ~ fencing | Spread lime ~ liming | Cut hedges ~ hedge cutting | Clear ditches ~ ditching | Roll the seedbed ~ rolling | Top the thistles ~ thistle topping | Fix water trough ~ trough | Cart bales ~ bale carting | Pick stones ~ stone picking | Rehang the gate ~ gate | Check for slugs ~ slug check | Spread muck ~ muck spreading
      Progress: fixed choice Planned | Under way | Rained off | Done
      Where: link field
      Worker: person
      Due: date
    columns: [Progress, Where, Worker]
    actions:
      Start @play: sets Progress = Under way
      Rain off @cloud-rain: sets Progress = Rained off
      Finish @check: sets Progress = Done
      Repeat @copy: copies
goals:
  set Skip when rain is forecast = on: ["Don't irrigate if rain is on the way.", "no point watering before a downpour, have the system skip those days"]
  set Maximum wind speed: ["No spraying in winds over {Maximum wind speed} km/h."]
  do Stop all pumps: ["There's a burst pipe, shut off the pumps!", "Stop all irrigation pumps."]
  do Export spray diary: ["The inspector wants our spray records. Export them."]
  do Order fuel: ["Order more diesel", "get the fuel tank topped up"]
  set Drying target: ["Dry the grain to {Drying target}% moisture."]
  set Area unit = Acres: ["Show areas in acres.", "I still think in acres, not hectares"]
  set Vet > Phone: ["The vet's new number is {Phone}."]
  set Agronomist > Share records = on: ["Share our records with the agronomist."]
  tick Warn about = Frost: ["Turn on frost warnings.", "Tell me when it's going to freeze"]
  set Report movements automatically = on: ["Report cattle movements automatically."]
  set Irrigation > Automatic = on; set Start below soil moisture: ["Turn on automatic irrigation, starting below {Start below soil moisture}% moisture."]
  set field.Crop: ["Change the crop in {field} to {Crop}.", "{field} is going into {Crop} this year"]
  set field.Nitrogen plan: ["Plan {Nitrogen plan} kg/ha of nitrogen for {field}."]
  set animal.Liveweight: ["{animal} weighed {Liveweight} kg in the crush today", "Update {animal}'s liveweight to {Liveweight} kg."]
  set animal.In calf = on: ["The scan shows cow {animal} is pregnant."]
  tick animal.Treatments = Wormed: ["Record that {animal} has been wormed."]
  set machine.Hours run: ["The clock on the {machine} reads {Hours run} hours."]
  set task.Worker: ["Give the {task.short} job to {Worker}.", "Assign '{task}' to {Worker}"]
  set field.Cultivation = Direct drill; set field.Drilled on: ["Record {field} as direct drilled on {Drilled on}."]
  do animal.Move: ["Move {animal} to {Grazing}.", "tag {animal} is grazing {Grazing} now"]
  do animal.Isolate: ["{animal} is coughing, keep her away from the others.", "Isolate animal {animal}."]
  do animal.Record sale: ["Mark {animal} as sold."]
  do field.Order soil test: ["Order a soil test for {field}."]
  do field.Leave fallow: ["Rest {field} this season.", "Leave '{field}' fallow"]
  do machine.Take off road: ["The {machine} isn't safe, nobody is to use it for now."]
  do task.Finish: ["Mark \"{task}\" done.", "{task.Worker} has finished their job"]
  do task.Rain off: ["Too wet for the {task.short} job today."]
  do machine[most Hours run].Book service: ["Book a service for the machine with the most hours on it."]
  do animal[all Breed].Move: ["Move all the {Breed} cattle to {Grazing}."]
  create task with Job, Where: ["Add a task '{Job}' in {Where}."]
  create animal with Ear tag, Breed: ["Register a new {Breed}, ear tag {Ear tag}."]
  ask Level: ["How much diesel is left?"]
  ask field[most Area].Field name: ["Which is our biggest field?"]
  ask animal.Withdrawal ends: ["When is {animal} out of its medicine withdrawal period?"]
  count field[all Crop]: ["How many fields are in {Crop}?"]
  sort machine.Service due = ascending: ["Sort the machinery by service date, soonest first."]
  open Grain store: ["Take me to the grain store page."]
  impossible at field: ["Show satellite crop imagery for {field}."]
  impossible at Livestock: ["Set the milking times to 5 am and 4 pm."]

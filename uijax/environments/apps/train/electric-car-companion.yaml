title: Voltara Drive
menu:
  My car @car:
    Status:
      Range: fixed number 18-340 miles
      Odometer: fixed number 900-68000 miles
      Battery health: fixed number 84-100 %
    Remote:
      Lock doors @lock: button
      Flash lights @lightbulb: button
      Close windows: button
      Release charge cable: button
    Climate:
      Cabin temperature: slider 16-28 °C
      Preheat: many Driver seat | Passenger seat | Steering wheel | Windscreen
      Pet mode: switch -- Keeps the cabin comfortable while the car is parked and locked
    Driving:
      Regenerative braking: choice Low | Standard | One-pedal
      Drive mode: choice Eco | Comfort | Sport
      Lane keeping: switch
  Charging @plug-zap:
    At home:
      Charge limit: slider 50-100 % -- A lower limit is kinder to the battery
      Maximum current: number 6-32 A
      Off-peak only: switch
      Use surplus solar: switch
    Departures: list departure
    Saved chargers: list charger
    History: list session
  Keys and drivers @key-round: list driver
  Route planner @route:
    Arrive with at least: slider 5-40 %
    Avoid: many Tolls | Ferries | Motorways
    Warm battery before rapid charging: switch
  Settings @settings:
    Security:
      PIN to drive: switch
      Guard cameras: switch -- Records anyone who comes close to the parked car
      Valet mode: switch
    Notifications:
      Charging finished: switch
      Charging interrupted: switch
      Left unlocked: switch
    Software:
      Install updates overnight: switch
      Share driving data: switch
    Profile:
      Car nickname: text Sparky | The Milk Float | Joules | Silent Night
      Distance unit: choice Miles | Kilometres
      Remove car from account: danger
records:
  departure:
    new: Add departure
    fields:
      Name: text Office days | School drop-off | Night shift | Early flight | Saturday football | Sunday lunch | Market run | Swimming lessons | Choir practice | Site visits | Station pick-up | Weekend away
      Leave at: choice 05:45 | 06:30 | 07:15 | 08:00 | 09:30 | 17:00 | 21:15
      Days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      Get ready:
        Target charge: slider 40-100 %
        Precondition cabin: switch
      Suspended: fixed switch
    columns: [Leave at, Target charge, Suspended]
    actions:
      Suspend / Resume @pause: flips Suspended
      Duplicate @copy: copies
      Delete @trash-2: removes
  charger:
    new: Save a charger
    looks: cards
    fields:
      Location: text Tebbury Services North ~ northbound services | Tebbury Services South ~ southbound services | Quayside multi-storey ~ multi-storey | Oakfield Garden Centre ~ garden centre | County Hospital car park ~ hospital | Airport long stay ~ airport | Riverside Leisure Centre ~ leisure centre | The Plough Inn ~ pub | Eastgate Retail Park ~ retail park | Central Library bays ~ library | Lakeview Hotel ~ hotel | Ring road park and ride ~ park and ride
      Connector: choice CCS | Type 2 | CHAdeMO
      Power: fixed number 7-350 kW
      Price per kWh: fixed number 18-89 p
      Plug and charge: switch -- Starts and pays with no card or app
      Access note: note Barrier code is at reception | Bay two is the reliable one | Closed after ten | Cable is short
    columns: [Connector, Power, Price per kWh]
    actions:
      Send to car @navigation: sends
      Reserve a bay @calendar-check: sends
      Report fault @triangle-alert: sends
      Forget: removes
  session:
    fields:
      Session: fixed code CH-#####
      Date: fixed date
      Charger: fixed link charger
      Energy: fixed number 4-78 kWh
      Cost: fixed money 2-62 £
      Purpose: choice Personal | Business | Commute
      Disputed: fixed switch
    columns: [Date, Charger, Cost, Purpose]
    actions:
      Email receipt @receipt: sends
      Dispute / Drop dispute @flag: flips Disputed
  driver:
    new: Share a key
    fields:
      Name: person
      Email: email
      Access: choice Full | Drive only | Unlock only
      Key expires: date
      Limits:
        Top speed: slider 40-90 mph
        Night curfew: switch
      Comfort:
        Easy entry: switch -- Slides the seat back when the door opens
        Steering feel: choice Light | Standard | Firm
    columns: [Access, Key expires]
    actions:
      Resend key @send: sends
      Revoke key @user-x: removes
goals:
  do Lock doors: ["Lock the doors.", "I'm on the 8:05 train and I think I left the car open. Secure it."]
  do Flash lights: ["Flash the lights", "There are 900 cars in this car park and I can't spot mine.", "make it blink so I can find it"]
  do Close windows: ["Close the windows.", "It's started pouring and I left the glass down!"]
  set Cabin temperature; tick Preheat = Steering wheel: ["Set the cabin temperature to {Cabin temperature} and add the steering wheel to preheat.", "I want it {Cabin temperature} degrees inside, and something warm to hold on to when I set off."]
  set Pet mode = on: ["Turn on pet mode.", "Bailey the spaniel is staying in the car for 10 minutes. Keep him comfortable."]
  set Regenerative braking = One-pedal: ["Set regenerative braking to One-pedal.", "I'd like it to come to a full stop when I lift my foot off the accelerator."]
  set Lane keeping = off: ["Disable lane keeping.", "The wheel keeps tugging at me whenever I near a white line, and I hate it"]
  set Charge limit: ["Set the charge limit to {Charge limit}%.", "Don't fill the battery past {Charge limit} percent at home.", "Gary at the dealership looked at the pack on Friday. He says to stop home charging at {Charge limit}%."]
  set Maximum current: ["Set the maximum current to {Maximum current} A.", "The electrician has checked our 1970s wiring. Draw no more than {Maximum current} amps."]
  set Off-peak only = on: ["Charge off-peak only.", "Only top up when electricity is cheap.", "Our new tariff is 7p a unit after midnight. The car should wait for those hours."]
  tick Avoid = Tolls: ["Avoid tolls when planning routes.", "I refuse to pay to use a road"]
  set Guard cameras = on: ["Turn on the guard cameras.", "Someone keyed 2 cars on our street. Film anyone who comes near mine."]
  set Charging interrupted = on: ["Notify me when charging is interrupted.", "I woke to a flat battery because the power cut out halfway. Tell me if that happens again."]
  set Share driving data = off: ["Stop sharing my driving data", "How I drive is none of the manufacturer's business."]
  set Car nickname: ["Change the car's nickname to '{Car nickname}'.", "The kids voted 2 to 1 to christen it {Car nickname}."]
  set departure.Leave at: ["Change the {departure} departure to leave at {Leave at}.", "Roadworks on the A38 have changed my timing. For {departure} I set off at {Leave at}."]
  set departure.Target charge: ["Set the target charge for '{departure}' to {Target charge}%.", "I need {Target charge} percent in the battery when I go at {departure.Leave at}"]
  set departure.Precondition cabin = on: ["Precondition the cabin for {departure}.", "I don't want to climb into a freezing car for {departure}."]
  set charger.Plug and charge = on: ["Enable plug and charge at {charger}.", "At the {charger.short} it should just start and pay without me tapping a card."]
  set session.Purpose = Business: ["Set the purpose of session {session} to Business.", "The top-up on {session.Date} was for a client visit.", "I drove 140 miles to a sales meeting on {session}. Class it accordingly."]
  set driver.Top speed; set driver.Night curfew = on: ["Limit {driver}'s top speed to {Top speed} mph and turn on their night curfew.", "{driver} only passed the test 3 weeks ago. No faster than {Top speed}, and no driving after dark."]
  set driver.Access = Unlock only: ["Change {driver}'s access to Unlock only.", "{driver} needs to get things out of the boot but mustn't drive off."]
  set driver.Key expires: ["Make {driver}'s key expire on {Key expires}.", "{driver} can use the car up to {Key expires}"]
  do departure.Suspend: ["Suspend the {departure} departure.", "There's no {departure} for the next 6 weeks. Put it on ice, I'll want it later."]
  do departure.Delete: ["Delete the departure \"{departure}\".", "I'm never leaving at {departure.Leave at} again, so scrap that schedule"]
  do charger.Send to car: ["Send {charger} to the car.", "Put the {charger.short} in the satnav.", "I'm down to 12% and heading for the {charger.short}. Get the directions on my dashboard."]
  do charger.Report fault: ["Report a fault at {charger}.", "The unit at the {charger.short} is dead, with error 504 on its screen. Tell the operator."]
  do charger[most Power].Reserve a bay: ["Reserve a bay at the saved charger with the most power.", "book me a spot at my fastest charger"]
  do session.Dispute: ["Dispute session {session}.", "I was overbilled on {session.Date} and want to challenge it."]
  do session[all Purpose = Business].Email receipt: ["Email the receipts for all business sessions.", "Expenses are due on the 30th. Send me proof of payment for every business top-up."]
  do driver.Revoke key: ["Revoke {driver}'s key.", "{driver} isn't to get into my car ever again.", "{driver} scraped 2 alloys and didn't own up. Take their access away."]
  create driver with Name, Email, Access: ["Share a key with {Name} ({Email}), access {Access}.", "{Name} is staying for 5 days and needs the car. Set them up with {Access} access at {Email}."]
  create departure with Name, Leave at: ["Add a departure '{Name}' leaving at {Leave at}.", "Have the car ready to go at {Leave at}, and call that {Name}"]
  ask Range: ["What's my range?", "How far can I get on what's in the battery?"]
  ask Odometer: ["What does the odometer read?", "The insurer wants to know the total mileage. What is it?"]
  ask session.Energy: ["How much energy did session {session} deliver?", "How many kWh did I take on {session.Date}?"]
  ask charger[least Price per kWh].Location: ["Which saved charger has the lowest price per kWh?", "Of my usual spots, where's cheapest to plug in?"]
  sort session.Cost = descending: ["Sort the charging history by cost, highest first.", "list my top-ups from dearest to cheapest"]
  impossible at My car: ["Open the boot remotely.", "Have the car back itself out of the garage."]
  impossible at driver: ["Add {driver} to my insurance.", "Check how many points {driver} has on their licence"]

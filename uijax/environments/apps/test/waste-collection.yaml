title: Kerbside Ops
menu:
  Operations @route:
    Rounds: list round
    Fleet: list truck
    Disruption:
      Bank holidays: choice Collect as normal | One day later | Skip the week
      Service notice: note Crews are delayed by snow | Leave bins out until Saturday | Roadworks are affecting the town centre
      Re-optimise all routes @waypoints: button
  Residents @house:
    Properties: list property
    Reports: list report
    Self-service:
      Missed bin window: number 12-96 hours -- How long residents have to tell us
      Bin night reminders: many Text | Email | App
      Publish collection calendar @calendar: button
  Waste streams @recycle:
    General waste:
      Frequency: choice Weekly | Fortnightly | Three-weekly
      Take side waste: switch -- Extra bags left beside the bin
    Recycling:
      Frequency: choice Weekly | Fortnightly
      Accepted: many Glass | Cans | Cardboard | Cartons | Soft plastics
      Contamination:
        Warnings before removal: number 2-6
        Crew must take a photo: switch
    Garden waste:
      Annual charge: money 25-95 £
      Winter break: switch
    Bulky items:
      Charge per item: money 5-45 £
      Slots per day: number 4-40
  Weighbridge @scale:
    Tonnes this month: fixed number 400-5200
    Recycling rate: fixed number 28-68 %
    Tip at: choice Northside transfer station | Energy plant | Quarry Lane landfill
    Submit quarterly return @send: danger
  Depot @warehouse:
    Supervisor: person
    Earliest start: choice 5 am | 6 am | 7 am
    Walkaround check required: switch -- Drivers confirm brakes, lights and lifter before leaving
records:
  round:
    new: New round
    fields:
      Round name: text Harbour North | Harbour South | Old Town | Mill Estate | Station Quarter | Hilltop Farms | University Flats | Riverside | High Street Trade | Westfield | Abbey Gardens | Coast Road
      Day: choice Monday | Tuesday | Wednesday | Thursday | Friday
      Truck: link truck
      Stops: fixed number 150-1600
      Progress: fixed choice Not started | Under way | Finished | Abandoned
      Crew:
        Driver: person
        Loaders: number 1-4
    columns: [Day, Truck, Stops, Progress]
    actions:
      Dispatch @play: sets Progress = Under way
      Finish @check: sets Progress = Finished
      Abandon @octagon-x: sets Progress = Abandoned
      Swap truck @truck: asks Truck
      Text residents @message-square: sends
  truck:
    fields:
      Fleet number: code RCV-###
      Body: choice Rear loader | Side loader | Twin pack | Narrow access
      Mileage: number 4000-190000
      Inspection due: date
      Off road: fixed switch
    columns: [Body, Mileage, Off road]
    actions:
      Take off road / Return to service @wrench: flips Off road
      Book wash @droplets: sends
      Dispose @trash-2: removes
  property:
    new: Add property
    fields:
      Address: text 4 Alma Terrace | 14 Alma Terrace | 27 Beacon Road | Rose Cottage | 9 Chapel Close | 61 Dock Street | The Old Forge | 2 Ferry Lane | 38 Glebe Avenue | 115 Kings Parade | 7 Larch Grove | Windmill Farm
      Round: link round
      Occupants: number 1-9
      Bins:
        Bin size: choice 140 litres | 240 litres | 360 litres
        Garden subscription: switch
      Access:
        Assisted collection: switch -- The crew fetches the bin from the door
        Gate code: code C####
        Crew note: note Dog loose in the yard | Bins are behind the garage | Reverse in from the main road
    columns: [Round, Occupants, Bin size]
    actions:
      Deliver new bin @package-plus: sends
      Send contamination letter @mail-warning: sends
      Send calendar @calendar: sends
      Remove @x: removes
  report:
    looks: messages
    fields:
      Subject: fixed text Bin not emptied ~ the unemptied bin | Lid snapped off ~ the broken lid | Mattress dumped in alley ~ the mattress | Glass spilled on road ~ spilled glass | Bin stolen ~ the stolen bin | Lorry clipped my wall ~ the damaged wall | Crew came too early ~ the early crew | Rats at the bin store ~ rats | Bin left across driveway ~ the blocked driveway | Bottle bank overflowing ~ the bottle bank | Wheel has come off ~ the lost wheel | Thanks to the crew ~ thanking the crew
      Resident: fixed person
      Logged: fixed date
      Outcome: fixed choice New | Crew returning | Closed | Not upheld
      Urgent: switch
    columns: [Resident, Logged, Outcome]
    actions:
      Send crew back @undo-2: sets Outcome = Crew returning
      Close @check: sets Outcome = Closed
      Reject @ban: sets Outcome = Not upheld
      Pass to enforcement @gavel: sends
goals:
  set Bank holidays = One day later: ["After a bank holiday, collections should slip by a day."]
  set Service notice: ["Put up the service notice '{Service notice}'."]
  do Re-optimise all routes: ["Re-optimise the routes.", "With the new bypass open, work out the best routes afresh"]
  set Missed bin window: ["Give residents {Missed bin window} hours to report a missed bin."]
  set General waste > Frequency = Fortnightly: ["Collect general waste every two weeks.", "ordinary rubbish is going fortnightly"]
  set Take side waste = off: ["Crews are to leave any extra bags next to the bin", "Stop taking side waste."]
  tick Accepted: ["We can recycle {Accepted} now, add it.", "Accept {Accepted} in recycling"]
  set Crew must take a photo = on: ["Residents keep denying their bins were contaminated. Make crews get photographic proof."]
  set Annual charge; set Winter break = on: ["Charge £{Annual charge} a year for garden waste and pause it over winter."]
  set Charge per item: ["Taking away a sofa or a fridge costs £{Charge per item} apiece", "Set the bulky item charge to £{Charge per item}."]
  set Tip at: ["Send loads to the {Tip at} from now on."]
  do Submit quarterly return: ["Submit the quarterly return"]
  set round.Day: ["Move the {round} round to {Day}.", "{round} gets collected on {Day}s from now on"]
  set round.Driver: ["{Driver} is driving {round}."]
  set truck.Mileage: ["Update {truck}'s mileage to {Mileage}."]
  set property.Assisted collection = on: ["The resident at {property} can't wheel the bin out any more.", "Turn on assisted collection for {property}"]
  set property.Bin size = 360 litres: ["{property} qualifies for the biggest bin size, change their record"]
  set property.Garden subscription = off: ["Cancel the garden waste subscription at {property}."]
  set report.Urgent = on: ["Mark the report about {report.short} as urgent."]
  set property.Gate code; set property.Crew note: ["For {property}, save gate code {Gate code} and the crew note \"{Crew note}\"."]
  do round.Dispatch: ["Dispatch {round}.", "the {round} crew is ready, send them out"]
  do round.Abandon: ["The roads are too icy, give up on the {round} round."]
  do round.Swap truck: ["Put {Truck} on the {round} round."]
  do truck.Take off road: ["{truck}'s lifter has failed, so it can't go out", "Take {truck} off the road."]
  do property.Deliver new bin: ["Deliver a new bin to {property}."]
  do property.Send contamination letter: ["Nappies in the recycling again at {property}. Write to them.", "Send {property} a contamination letter"]
  do report.Send crew back: ["Send the crew back for {report.Resident}'s report."]
  do report.Close: ["Close the '{report}' report.", "The report about {report.short} has been dealt with"]
  do round[all Day].Text residents: ["Text the residents on every {Day} round."]
  do report[least Logged].Pass to enforcement: ["Pass the oldest report to enforcement."]
  create property with Address, Round: ["Add the property {Address} to the {Round} round."]
  create round with Round name, Day, Truck: ["Set up a {Day} round called '{Round name}' using {Truck}."]
  ask Recycling rate: ["What percentage of our waste gets recycled?"]
  ask truck.Inspection due: ["When is {truck} next due for inspection?"]
  ask round[most Stops].Round name: ["Which round has the most stops?"]
  count truck[all Off road = on]: ["How many lorries are off the road?"]
  filter report.Outcome = New: ["Show only new reports."]
  sort truck.Mileage = descending: ["List the fleet with the highest mileage first"]
  impossible at truck: ["Show me the dashcam footage from {truck}."]
  impossible at Waste streams: ["Set the price for asbestos removal to £120."]

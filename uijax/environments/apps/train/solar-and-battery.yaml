title: Sunkeep Home
menu:
  Energy @sun:
    Today:
      Generated: fixed number 2-38 kWh
      Exported: fixed number 0-20 kWh
      Imported: fixed number 0-24 kWh
    This year:
      Generated: fixed number 900-6200 kWh
      Savings: fixed money 180-1500 £
      Download readings @download: button
  Battery @battery-charging:
    State of charge: fixed number 5-100 %
    Operating mode: choice Self-consumption | Time of use | Backup only | Maximum export
    Schedules: list schedule
    Backup:
      Reserve: slider 5-80 % -- Held back for power cuts
      Storm watch: switch -- Fills the battery when severe weather is forecast
      Run outage test: danger
    Care:
      Charge limit: slider 70-100 %
      Preheat in cold weather: switch
      Calibrate: button
  Equipment @plug-zap:
    Panel strings: list string
    Smart loads: list load
    Inverter:
      Serial number: fixed code INV-######
      Automatic updates: switch
      Restart inverter @power: danger
    Faults: list fault
  Grid @utility-pole:
    Tariff:
      Supplier: choice Brightwatt | Northern Spark | Evergreen Power | Tidal Energy
      Import:
        Peak rate: number 22-48 p
        Off-peak rate: number 5-18 p
      Export:
        Rate: number 4-24 p
    Export limit: number 2-11 kW -- Set by your network operator
    Allow charging from grid: switch
    Join saving sessions: switch -- Get paid to discharge when national demand is high
  Home @house:
    Notify me about: many Power cuts | Battery full | Battery low | Low generation | Monthly summary
    Installer:
      Remote access: switch
      Installer phone: phone
      Request service visit: button
records:
  schedule:
    new: Add schedule
    fields:
      Name: text Overnight top-up | Evening peak | Morning peak | Weekend export | Winter nights | Summer afternoons | Holiday | Cheap hour | Lunchtime boost | School run | Laundry day | Sunday roast
      Behaviour: choice Charge | Discharge | Hold
      Starts: choice Midnight | 2 am | 6 am | Noon | 4 pm | 7 pm
      Duration: number 2-8 hours
      Target level: slider 10-100 %
      Days: many Weekdays | Saturday | Sunday
      Paused: fixed switch
    columns: [Behaviour, Starts, Paused]
    actions:
      Pause / Resume @pause: flips Paused
      Run now @play: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  load:
    new: Add device
    looks: cards
    fields:
      Device: text Car charger | Immersion heater | Heat pump | Pool pump | Dishwasher | Tumble dryer | Washing machine | Chest freezer | Towel rail | Hot tub | Dehumidifier | Underfloor heating
      Power: number 100-7400 W
      Priority: choice High | Normal | Low
      Rules:
        Surplus solar only: switch
        Keep on in an outage: switch
        Minimum run time: number 5-120 min
    columns: [Power, Priority]
    actions:
      Boost @zap: sends
      Unlink @unlink: removes
  string:
    fields:
      Label: text Front roof | Back roof | Garage | Garden shed | Carport | East dormer | West dormer | Extension | Barn | Ground mount | Porch | Pergola
      Yield this week: fixed number 3-140 kWh
      Last cleaned: date
      Isolated: fixed switch
      Mounting:
        Tilt: slider 5-60 degrees
        Facing: choice South | South-east | South-west | East | West
        Shade optimiser: switch
    columns: [Yield this week, Last cleaned, Isolated]
    actions:
      Isolate / Reconnect @power: flips Isolated
      Run diagnostics @stethoscope: sends
  fault:
    looks: messages
    fields:
      Fault: fixed text Grid voltage too high ~ grid voltage | Grid frequency unstable ~ frequency | Inverter overheating ~ overheating | Meter not responding ~ meter | Wi-Fi signal lost ~ Wi-Fi | Cell imbalance ~ cell imbalance | Fan blocked ~ fan | Insulation resistance low ~ insulation | Clamp fitted backwards ~ clamp | Firmware update failed ~ firmware | Arc detected ~ arc | Clock out of step ~ clock
      Raised: fixed date
      Level: fixed choice Notice | Warning | Critical
      Seen: fixed switch
    columns: [Raised, Level, Seen]
    actions:
      Mark seen / Mark unseen @eye: flips Seen
      Send to installer @send: sends
      Clear @x: removes
goals:
  set Operating mode: ["Switch the battery to {Operating mode} mode."]
  set Reserve: ["Set the backup reserve to {Reserve}%.", "Always keep {Reserve} percent in the battery in case the power goes"]
  set Storm watch = on: ["Enable storm watch.", "I'd like the battery to fill itself up whenever bad weather is on the way."]
  set Charge limit: ["never charge past {Charge limit}%"]
  set Allow charging from grid = off: ["Only ever fill the battery from the panels, not the mains.", "Disable grid charging"]
  set Export > Rate: ["I now get {Rate}p for each unit I sell back.", "Change the export rate to {Rate}p."]
  set Supplier: ["We've switched to {Supplier} for our electricity"]
  untick Notify me about = Battery full: ["I don't need telling every time the battery is full."]
  set Remote access = off: ["Revoke the installer's remote access.", "The firm that fitted this shouldn't be able to log in any more"]
  do Restart inverter: ["Restart the inverter."]
  do Request service visit: ["Get an engineer to come out and service the system", "Request a service visit."]
  set schedule.Target level: ["Set the target of the {schedule} schedule to {Target level}%."]
  tick schedule.Days = Sunday: ["Run '{schedule}' on Sundays as well."]
  set load.Surplus solar only = on: ["Only run the {load} on spare sunshine.", "Restrict {load} to surplus solar."]
  set load.Keep on in an outage = on: ["The {load} has to keep going in a blackout"]
  set load.Priority: ["Give the {load} {Priority} priority."]
  set string.Last cleaned: ["The {string} panels were washed on {Last cleaned}.", "Set the last cleaned date for {string} to {Last cleaned}."]
  set string.Shade optimiser = on: ["A tree now shades the {string} panels, so turn on their optimiser"]
  do schedule.Pause: ["Pause the {schedule} schedule.", "put \"{schedule}\" on pause for a bit, I'll want it back later"]
  do schedule.Delete: ["Delete the '{schedule}' schedule."]
  do schedule.Run now: ["Don't wait, start the {schedule} schedule right away"]
  do load.Boost: ["Boost the {load}."]
  do load.Unlink: ["We got rid of the {load}, so take it off the system.", "Unlink {load}."]
  do string.Isolate: ["Isolate the {string} string.", "Builders are working by the {string} panels tomorrow. Disconnect them."]
  do fault.Send to installer: ["Send the {fault.short} fault to my installer.", "no idea what \"{fault}\" means, pass it to the people who fitted the system"]
  do fault.Clear: ["Clear the {fault.short} fault."]
  create schedule with Name, Behaviour, Starts: ["Add a schedule called '{Name}' to {Behaviour} the battery from {Starts}."]
  create load with Device, Power: ["Add our new {Device}, it draws {Power} W"]
  set Peak rate; set Off-peak rate: ["Prices changed. We pay {Peak rate}p at peak and {Off-peak rate}p off-peak."]
  set schedule.Starts; set schedule.Duration: ["Make {schedule} start at {Starts} and last {Duration} hours."]
  do string[least Yield this week].Run diagnostics: ["Run diagnostics on the string that produced least this week."]
  do fault[all Level = Notice].Clear: ["Clear all the faults that are only notices"]
  ask Today > Generated: ["How much have the panels made today?", "What's today's generation?"]
  ask State of charge: ["How full is the battery?"]
  ask string.Facing: ["Which way do the {string} panels point?"]
  count fault[all Level = Critical]: ["How many critical faults are there?"]
  sort load.Power = descending: ["List my devices with the most power-hungry at the top."]
  open Faults: ["Show the fault log"]
  impossible at Grid: ["Sell my spare power to a neighbour."]
  impossible at string: ["Melt the snow on the {string} panels."]

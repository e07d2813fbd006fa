title: Torqline
menu:
  Work @wrench:
    Work orders: list work_order
    Planning:
      Generate PMs ahead: number 2-60 days -- How early preventive jobs appear in the backlog
      Skip if previous is open: switch
      Generate due PMs now @calendar-plus: button
    Requests:
      Operators can raise requests: switch
      Photo required: switch
  Plant @factory:
    Assets: list asset
    Condition monitoring:
      Vibration:
        Alarm: switch
        Limit: slider 2-20 mm/s
      Temperature:
        Alarm: switch
        Limit: slider 50-140 °C
      Poll sensors every: choice 10 seconds | 1 minute | 15 minutes
    Print QR tags @qr-code: button
  Stores @boxes:
    Spare parts: list part
    Auto-reorder: switch -- Raises a requisition when stock falls to its minimum
    Buyer: person
    Start cycle count @clipboard-list: button
  Safety @hard-hat:
    Permits required for: many Hot work | Confined space | Working at height | Live electrical
    Lockout sign-off: choice Technician only | Supervisor | Two people
    Days without injury: fixed number 3-700
  Shifts @clock:
    Pattern: choice Days only | Two shifts | Three shifts | Continental
    Handover note: note Line two is running slow | Contractors on site until six | Forklift charger is out of use
    Call-out number: phone
    Labour rate: money 25-120 €
  KPIs @chart-line:
    MTBF: fixed number 80-1500 h
    MTTR: fixed number 20-300 min
    PM compliance: fixed number 55-100 %
    Export downtime log @download: button
records:
  work_order:
    new: Raise work order
    looks: board
    fields:
      Job: text Replace drive belt ~ drive belt | Hydraulic oil leak ~ oil leak | Grease main bearings ~ greasing | Noisy gearbox ~ gearbox | Guard switch faulty ~ guard switch | Change air filters ~ air filter | Calibrate load cell ~ load cell | Motor overheating ~ overheating | Realign coupling ~ coupling | Emergency stop test ~ e-stop | Cracked weld on frame ~ cracked weld | Flush coolant ~ coolant | Chain tension check ~ chain tension
      Status: fixed choice Open | In progress | Waiting for parts | Complete
      Asset: link asset
      Priority: choice Low | Routine | High | Emergency
      Due: date
      Assignment:
        Technician: person
        Trade: choice Mechanical | Electrical | Instrumentation | Contractor
      Close-out:
        Hours worked: number 2-40 h
        Failure code: choice Wear | Misalignment | Contamination | Operator error | Fatigue
        Part used: link part
    columns: [Status, Asset, Priority, Due]
    actions:
      Start @play: sets Status = In progress
      Wait for parts @hourglass: sets Status = Waiting for parts
      Complete @check: sets Status = Complete
      Assign @user-round: asks Technician
      Print job card @printer: sends
      Delete @trash-2: removes
  asset:
    new: Add asset
    fields:
      Asset name: text Infeed conveyor | Outfeed conveyor | Hydraulic press | CNC lathe | CNC mill | Air compressor | Steam boiler | Palletiser | Shrink wrapper | Paint booth | Overhead crane | Cooling tower | Welding robot
      Area: choice Machining | Assembly | Packing | Utilities
      Run hours: number 100-60000 h
      Locked out: fixed switch
      Criticality: choice Vital | Important | Secondary
      Nameplate:
        Serial number: code SN-######
        Warranty ends: date
      Service interval: number 100-4000 h
    columns: [Area, Run hours, Locked out]
    actions:
      Lock out / Release @lock: flips Locked out
      Relocate @move: asks Area
      Request inspection @search-check: sends
      Decommission @power-off: removes
  part:
    new: Add part
    fields:
      Description: text Ball bearing 6205 | Ball bearing 6308 | V-belt SPA 1250 | Proximity sensor | Contactor 24 V | Solenoid valve | Shaft seal 40 mm | Filter cartridge | Roller chain | Fuse 16 A | Lithium grease | Pneumatic cylinder
      On hand: number 0-150
      Minimum: number 1-30
      Bin: code B-###
      Unit cost: money 2-600 €
    columns: [On hand, Bin, Unit cost]
    actions:
      Raise requisition @shopping-cart: sends
      Adjust stock @diff: asks On hand
      Print bin label @tag: sends
      Mark obsolete @archive-x: removes
goals:
  set Generate PMs ahead: ["Preventive jobs should show up in the backlog {Generate PMs ahead} days early."]
  do Generate due PMs now: ["Generate the PMs that are due.", "kick off all the due preventive work now"]
  set Photo required = on: ["Operators' requests are too vague. Make them attach a picture.", "Require a photo on requests"]
  set Vibration > Limit: ["Set the vibration limit to {Limit} mm/s."]
  set Temperature > Alarm = on; set Temperature > Limit: ["Turn on the temperature alarm at {Limit} °C.", "I want the overheating alarm enabled, tripping at {Limit} degrees"]
  set Auto-reorder = on: ["Reorder spares automatically when they run low."]
  do Start cycle count: ["Start a cycle count", "Time for a stocktake in stores, get one going."]
  tick Permits required for = Hot work: ["From now on welding and grinding need a permit.", "Require a permit for hot work"]
  set Lockout sign-off = Supervisor: ["Lockouts must be signed off by a supervisor."]
  set Handover note: ["Leave the next shift the note '{Handover note}'."]
  set Call-out number: ["Night breakdowns should ring {Call-out number}"]
  set work_order.Priority = Emergency: ["The {work_order.short} job has stopped the line. Give it the highest priority.", "Set '{work_order}' to Emergency priority"]
  set work_order.Due: ["Change the due date of the {work_order.short} job to {Due}."]
  set work_order.Trade = Electrical: ["The {work_order.short} job is one for the electricians"]
  set work_order.Part used: ["Record {Part used} as the part used on \"{work_order}\"."]
  set asset.Run hours: ["The meter on the {asset} reads {Run hours} hours.", "Update run hours for {asset} to {Run hours}"]
  set asset.Service interval: ["Service the {asset} every {Service interval} hours."]
  set part.Minimum: ["Set the minimum stock of {part} to {Minimum}.", "never want fewer than {Minimum} of {part} on the shelf"]
  set work_order.Hours worked; set work_order.Failure code: ["Book {Hours worked} hours to the {work_order.short} job, cause {Failure code}."]
  do work_order.Start: ["Start the work order on the {work_order.Asset}.", "making a start on the {work_order.short} job"]
  do work_order.Wait for parts: ["Can't go on with the {work_order.short} job until the spares arrive."]
  do work_order.Complete: ["Complete work order '{work_order}'.", "{work_order.short} job done"]
  do work_order.Assign: ["Assign the {work_order.short} job to {Technician}."]
  do asset.Lock out: ["Lock out the {asset}.", "Isolate the {asset} so nobody can run it while we're inside"]
  do asset.Decommission: ["The {asset} has been sold for scrap. Take it off the register."]
  do part.Raise requisition: ["Raise a requisition for {part}.", "Order more of whatever is in bin {part.Bin}"]
  do part.Adjust stock: ["I counted {On hand} of {part}, correct the stock"]
  do work_order[all Priority = High].Print job card: ["Print job cards for all work orders with High priority."]
  do asset[most Run hours].Request inspection: ["Request an inspection of the machine with the most hours on it."]
  create work_order with Job, Asset, Priority: ["Raise a work order '{Job}' on the {Asset}, priority {Priority}."]
  create asset with Asset name, Area: ["We've installed a new {Asset name} in {Area}. Add it."]
  ask part.Bin: ["Which bin is {part} kept in?"]
  ask asset.Warranty ends: ["When does the warranty on the {asset} run out?"]
  ask MTTR: ["What's our mean time to repair?"]
  count work_order[all Status = Waiting for parts]: ["How many jobs are held up waiting for parts?"]
  filter asset.Area: ["Show only the assets in {Area}."]
  sort part.On hand = ascending: ["Sort spares by stock, lowest first"]
  impossible at asset: ["Attach the wiring diagram to the {asset}."]
  impossible at Condition monitoring: ["Set a noise alarm at 85 dB."]

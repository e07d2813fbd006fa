title: Hirewright
menu:
  Counter @store:
    Hires: list hire
    Customers: list customer
    Till:
      Taken today: fixed money 150-4200 £
      Opening float: money 50-300 £
      Cash up @calculator: danger
  Yard @warehouse:
    Fleet: list tool
    Workshop jobs: list job
    Inspections:
      Electrical test every: choice Hire | Month | Quarter
      Block hire when a test is overdue: switch -- The item cannot go on a contract until it passes
    Transport:
      Delivery:
        Charge: money 10-60 £
        Radius: slider 5-50 miles
      Collection:
        Charge: money 10-60 £
      Van runs on: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday
      Print run sheet @printer: button
  Pricing @tags:
    Weekend counts as: choice One day | A day and a half | Two days
    Trade discount: slider 5-40 %
    Extras:
      Damage waiver: number 5-20 % -- Added to the hire to cover accidents
      Cleaning fee: money 10-75 £
      Fuel per litre: money 2-6 £
    Late returns:
      Grace period: number 15-180 min
      Text overdue customers: switch
  Depot setup @settings:
    Contracts:
      Accepted ID: many Driving licence | Passport | Utility bill | Bank statement
      Deposit method: choice Card hold | Card payment | Cash -- A hold reserves the money without taking it
      Small print: note Hirer is liable for loss | Return clean and refuelled | Protective gear must be worn
    Online shop:
      Click and collect: switch
      Show live availability: switch
    Breakdown line: phone
records:
  hire:
    new: New hire
    looks: board
    fields:
      Contract: code HC-#####
      Stage: fixed choice Reserved | On hire | Returned | Cancelled
      Customer: link customer
      Equipment: link tool
      Due back: date
      Terms:
        Deposit: money 20-500 £
        Waiver taken: switch
        Order number: code PO-####
      Site:
        Site address: text 4 Quarry Road | Plot 17 Meadow Rise | The Old Dairy | 62 Albion Street
        Handover: choice Customer collects | We deliver
    columns: [Stage, Customer, Equipment, Due back]
    actions:
      Check out @log-out: sets Stage = On hire
      Off-hire @log-in: sets Stage = Returned
      Extend @calendar-plus: asks Due back
      Cancel hire @x: sets Stage = Cancelled
      Refund deposit @banknote: sends
      Email contract @mail: sends
  tool:
    new: Add equipment
    looks: cards
    fields:
      Description: text Mini digger 1.5 t ~ digger | Cement mixer 110 V ~ mixer | Floor sander ~ floor sander | Edging sander ~ edging sander | Plate compactor ~ compactor | Petrol generator 3 kVA ~ generator | Scaffold tower 6 m ~ tower | Wood chipper ~ chipper | Heavy breaker ~ breaker | Pressure washer ~ pressure washer | Wet tile saw ~ tile saw | Turf cutter ~ turf cutter | Wallpaper stripper ~ stripper
      Asset number: fixed code AS-####
      Day rate: money 12-190 £
      Week rate: money 200-620 £
      Depot: choice Northside | Docks | Ring Road
      Upkeep:
        Hour meter: number 10-4000 hours
        Next service: date
        Quarantined: fixed switch
      Goes out with: many Goggles | Ear defenders | Transformer | Fuel can
    columns: [Asset number, Day rate, Depot, Hour meter]
    actions:
      Transfer @truck: asks Depot
      Quarantine / Release @ban: flips Quarantined
      Print tag @tag: sends
      Write off @trash-2: removes
  customer:
    new: Add customer
    fields:
      Name: person
      Mobile: phone
      Account type: choice DIY | Trade
      Credit limit: money 200-8000 £
      Owing: fixed money 0-3500 £
      Barred: fixed switch
    columns: [Account type, Owing, Barred]
    actions:
      Chase payment @mail: sends
      Bar / Unbar @user-x: flips Barred
  job:
    new: Raise job
    fields:
      Problem: text Will not start ~ non-starter | Frayed cable ~ cable | Hydraulic leak ~ leak | Blunt blade ~ blade | Cracked guard ~ guard | Flat tyre ~ tyre | Snapped pull cord ~ pull cord | Worn bearings ~ bearings | Sticking trigger ~ trigger | Slipping belt ~ belt | Clogged filter ~ filter | Bent handle ~ handle
      Equipment: link tool
      Fitter: choice Dev | Shona | Kasper | Lyn
      Progress: fixed choice Open | Awaiting parts | Done
      Recharge to customer: switch
    columns: [Equipment, Fitter, Progress]
    actions:
      Wait for parts @package: sets Progress = Awaiting parts
      Sign off @check: sets Progress = Done
      Delete @trash-2: removes
goals:
  set Collection > Charge: ["Set the collection charge to £{Charge}.", "Fetching kit back from a site costs the customer £{Charge} now"]
  set Radius: ["We'll deliver up to {Radius} miles away."]
  tick Van runs on = Saturday: ["The van is going out on Saturdays too"]
  set Weekend counts as = One day: ["Charge the weekend as a single day."]
  set Trade discount: ["Set the trade discount to {Trade discount}%.", "builders with a trade account get {Trade discount}% off"]
  set Cleaning fee: ["Anyone who brings a machine back filthy pays £{Cleaning fee}."]
  set Block hire when a test is overdue = on: ["Nothing should leave the yard if its safety test has lapsed.", "Block hires of equipment with an overdue test."]
  untick Accepted ID: ["Stop accepting a {Accepted ID} as ID."]
  set Click and collect = off: ["Disable click and collect"]
  do Print run sheet: ["Print the run sheet.", "the driver needs today's drops on paper"]
  do Cash up: ["We're closing, so cash up the till."]
  set tool.Day rate: ["Set the day rate of the {tool} to £{Day rate}.", "the {tool.short} is £{Day rate} a day from now on"]
  set tool.Hour meter: ["The clock on {tool.Asset number} reads {Hour meter} hours."]
  tick tool.Goes out with = Ear defenders: ["Always send hearing protection out with the {tool.short}"]
  set hire.Waiver taken = on: ["Add the damage waiver to contract {hire}.", "{hire.Customer} wants the accident cover on their hire after all"]
  set customer.Credit limit: ["Change {customer}'s credit limit to £{Credit limit}."]
  set job.Fitter: ["Give the {job.short} job to {Fitter}.", "Assign \"{job}\" to {Fitter}."]
  set job.Recharge to customer = on: ["The {job.short} repair was the hirer's fault, so they're paying for it."]
  do hire.Off-hire: ["Off-hire {hire}.", "{hire.Customer} has just brought their kit back"]
  do hire.Extend: ["Extend hire {hire} to {Due back}.", "{hire.Customer} wants to hang on to the machine until {Due back}."]
  do hire.Refund deposit: ["Refund the deposit on {hire}."]
  do tool.Transfer: ["Transfer the {tool.short} to {Depot}.", "{Depot} depot needs the {tool}, send it over"]
  do tool.Quarantine: ["Quarantine {tool.Asset number}.", "The {tool.short} isn't safe. Keep it off hire until someone has looked at it."]
  do tool.Write off: ["The {tool.short} was stolen and we won't see it again. Take it off the fleet."]
  do customer.Bar: ["Bar {customer}.", "never hire anything to {customer} again"]
  do job.Sign off: ["Sign off the '{job}' job."]
  create job with Problem, Equipment: ["Raise a workshop job for the {Equipment}, problem '{Problem}'."]
  create customer with Name, Mobile, Account type: ["Open a {Account type} account for {Name}, {Mobile}"]
  set hire.Handover = We deliver; set hire.Site address: ["We're to deliver hire {hire}, and the address is {Site address}."]
  set Grace period; set Text overdue customers = on: ["Allow {Grace period} minutes' grace on returns and text anyone who's overdue."]
  do customer[most Owing].Chase payment: ["Chase our biggest debtor."]
  do tool[all Depot].Print tag: ["Print tags for all the equipment at {Depot}."]
  ask tool.Week rate: ["How much is the {tool.short} for a week?"]
  ask hire.Due back: ["When is {hire.Customer}'s hire due back?"]
  ask Taken today: ["What have we taken today?"]
  count job[all Progress = Awaiting parts]: ["How many repairs are waiting on parts?"]
  sort hire.Due back = ascending: ["Sort hires by return date, earliest first."]
  filter tool.Depot: ["Show only the kit at {Depot}"]
  impossible at tool: ["Show the GPS location of the {tool.short}."]
  impossible at Pricing: ["Set up a loyalty points scheme."]

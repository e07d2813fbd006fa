title: Torque Desk
menu:
  Workshop @wrench:
    Job cards: list job
    Diary:
      Ramps in use: number 1-8
      Daily capacity: number 8-64 hours -- Bookings stop once this much labour is sold
      Saturday opening: switch
      Print day sheet @printer: button
  Vehicles @car: list vehicle
  Parts @cog:
    Stockroom: list part
    Ordering:
      Preferred supplier: choice Apex Factors | Motorline | Brightparts | Main dealer
      Reorder automatically: switch
      Start stocktake @clipboard-list: button
  Accounts @receipt:
    Invoices: list invoice
    Rates:
      Labour:
        Retail: money 50-140 £
        Trade: money 35-110 £
        Bill in steps of: choice 6 minutes | 15 minutes | 30 minutes
      Parts markup: slider 0-80 %
      Oil disposal fee: money 2-20 £
    End of day:
      Taken today: fixed money 300-7000 £
      Cash up @banknote: button
      Close the month: danger
  Setup @settings:
    Customer texts:
      MOT due:
        Send: switch
        Notice: number 7-42 days
      Service due:
        Send: switch
        Notice: number 7-42 days
      Text when ready: switch -- Goes out as soon as a job is marked ready
    Inspections:
      Health check covers: many Tyres | Brakes | Battery | Wipers | Air conditioning
      Photos required: switch -- Technicians must photograph every advisory
      Tread warning: number 2-5 mm
    Paperwork:
      Estimates valid for: number 7-60 days
      Invoice footer: note All work guaranteed for 12 months | Please recheck wheel nuts after 50 miles | Thank you for your custom
records:
  job:
    new: New job card
    looks: board
    fields:
      Work: text Replace clutch ~ clutch | Front brake pads ~ brake pad | Timing belt kit ~ timing belt | Air con regas ~ air con | Full service ~ full service | Interim service ~ interim service | Wheel alignment ~ alignment | Exhaust blowing ~ exhaust | Engine light diagnosis ~ engine light | Head gasket ~ head gasket | Windscreen chip ~ windscreen | Alternator swap ~ alternator | Coolant leak ~ coolant
      Stage: fixed choice Booked | On the ramp | Awaiting parts | Ready | Collected
      Vehicle: link vehicle
      Technician: choice Dave | Imran | Kasia | Leon
      Estimate:
        Labour time: number 1-16 hours
        Quoted price: money 40-2400 £
        Customer approved: switch
      Handover:
        Promised for: date
        Courtesy car: switch
        Keep old parts: switch
    columns: [Stage, Vehicle, Technician, Promised for]
    actions:
      Start work @play: sets Stage = On the ramp
      Wait for parts @hourglass: sets Stage = Awaiting parts
      Mark ready @check: sets Stage = Ready
      Hand back @key-round: sets Stage = Collected
      Send estimate @send: sends
      Delete @trash-2: removes
  vehicle:
    new: Add vehicle
    fields:
      Registration: code KX##-###
      Owner: person
      Make: choice Ford | Toyota | Skoda | Kia | Volvo | Renault
      Fuel: choice Petrol | Diesel | Hybrid | Electric
      History:
        Mileage: number 4000-190000 miles
        MOT expires: date
      Locking wheel nut: choice Glovebox | Boot | Door pocket | Missing
    columns: [Owner, Make, MOT expires]
    actions:
      Change keeper @user-round: asks Owner
      Send MOT reminder @bell: sends
      Print service history @printer: sends
      Mark as scrapped: removes
  part:
    new: Add part
    fields:
      Description: text Oil filter | Cabin filter | Air filter | Spark plug | Glow plug | Wiper blade | Brake disc | Brake fluid | Headlamp bulb | Wheel bearing | Drop link | Sump washer
      On hand: number 0-90
      Cost: money 1-120 £
      Bin: code B###
    columns: [On hand, Bin]
    actions:
      Order more @shopping-cart: sends
      Return to supplier @undo-2: sends
      Delete @trash-2: removes
  invoice:
    fields:
      Number: fixed code INV-####
      Customer: fixed person
      Total: fixed money 45-3200 £
      Status: fixed choice Unpaid | Paid | Credited
      Terms: choice On collection | 14 days | 30 days
    columns: [Customer, Total, Status]
    actions:
      Take payment @credit-card: sets Status = Paid
      Raise credit note @file-minus: sets Status = Credited
      Email copy @mail: sends
goals:
  set Saturday opening = on: ["We're going to start working Saturdays.", "Turn on Saturday opening"]
  do Print day sheet: ["Print the day sheet."]
  set Preferred supplier: ["Make {Preferred supplier} our first choice for parts."]
  set Trade: ["Set the trade labour rate to £{Trade}.", "trade customers pay {Trade} an hour from now on"]
  set Parts markup: ["Put {Parts markup}% on top of what parts cost us."]
  do Cash up: ["Cash up", "We're shutting for the night, so total up the till."]
  set MOT due > Notice: ["Text customers {Notice} days before their MOT runs out."]
  set Service due > Send = off: ["Stop the service due texts.", "People are moaning about service reminders. Switch them off."]
  tick Health check covers: ["Include {Health check covers} in the health check."]
  set Photos required = on: ["The lads must take a picture of every advisory."]
  set Invoice footer: ["Print \"{Invoice footer}\" at the bottom of invoices."]
  set job.Technician: ["Give the {job.short} job to {Technician}.", "{Technician} is doing the work on {job.Vehicle}"]
  set job.Customer approved = on: ["Customer rang and gave the go-ahead for the {job.short} job.", "Mark the estimate for '{job}' as approved."]
  set job.Courtesy car = on: ["Add a courtesy car to the {job.short} job."]
  set job.Promised for: ["I've told the customer the {job.short} job will be done on {Promised for}. Update the card."]
  set vehicle.Mileage: ["Update the mileage on {vehicle} to {Mileage}.", "{vehicle.Owner}'s car has {Mileage} on the clock"]
  set vehicle.Locking wheel nut = Glovebox: ["Note that the locking wheel nut for {vehicle} is in the glovebox."]
  set part.On hand: ["Correct the {part} stock to {On hand}.", "counted {On hand} in bin {part.Bin}, fix the figure"]
  do job.Mark ready: ["Mark the {job.short} job as ready.", "Work on {job.Vehicle} is finished and it can be picked up"]
  do job.Wait for parts: ["The {job.short} job is stuck until the bits arrive."]
  do job.Send estimate: ["Send the estimate for \"{job}\"."]
  do vehicle.Change keeper: ["{vehicle} has been sold to {Owner}."]
  do vehicle.Print service history: ["Print the service history for {vehicle.Owner}'s car"]
  do part.Order more: ["Reorder the {part}.", "order more of whatever's in bin {part.Bin}"]
  do invoice.Take payment: ["Take payment for invoice {invoice}.", "{invoice.Customer} has just settled the bill"]
  do invoice.Email copy: ["{invoice.Customer} lost their invoice and wants it emailed again."]
  create job with Work, Vehicle: ["Open a job card for '{Work}' on {Vehicle}."]
  create vehicle with Registration, Owner, Make: ["Add {Owner}'s {Make}, reg {Registration}."]
  set job.Labour time; set job.Quoted price: ["Quote the {job.short} job at {Labour time} hours and £{Quoted price}."]
  set Retail; set Bill in steps of: ["Retail labour is £{Retail} an hour, billed in steps of {Bill in steps of}."]
  do part[least On hand].Order more: ["Order more of the part we have fewest of."]
  do invoice[all Status = Unpaid].Email copy: ["Email a copy of every unpaid invoice."]
  ask vehicle.MOT expires: ["When is the MOT up on {vehicle}?"]
  ask part.Bin: ["Which bin is the {part} in?"]
  ask Taken today: ["What have we taken today?"]
  count job[all Stage = Awaiting parts]: ["How many jobs are waiting on parts?"]
  filter job.Technician: ["Show just {Technician}'s jobs."]
  sort invoice.Total = descending: ["List invoices from largest to smallest"]
  impossible at vehicle: ["Check {vehicle} for safety recalls."]
  impossible at Accounts: ["Run this month's payroll."]

title: Vanward Dispatch
menu:
  Dispatch @route:
    Work orders: list job
    Scheduling rules:
      Arrival window: choice 1 hour | 2 hours | 4 hours | All day
      Travel buffer: slider 5-60 min -- Time left free between two jobs
      Auto-assign by: choice Nearest van | Lightest workload | Best skill match
      Allow overtime: switch
    Optimise today's routes @waypoints: button
  Crew @hard-hat:
    Technicians: list technician
    On-call phone: phone
    Mobile app:
      Required to close a job: many Signature | Photos | Parts used | Safety checklist
      GPS tracking: choice Always | During shifts | Never
      Show prices: switch
      Force sync: button
  Customers @house:
    Equipment: list asset
    Messages:
      Texts:
        On my way: switch -- Sent with a live ETA when the van sets off
        Satisfaction survey: switch
      Emails:
        Booking confirmation: switch
        Satisfaction survey: switch
    Portal:
      Self-service rescheduling: switch
      Cancellation notice: number 2-72 hours
  Rates @circle-dollar-sign:
    Labour:
      Standard hour: money 60-160 $
      After-hours hour: money 110-290 $
      Call-out fee: money 30-140 $ -- Charged once for each visit
    Parts markup: slider 5-80 %
  Scorecard @gauge:
    First-time fix rate: fixed number 55-98 %
    SLA breaches: fixed number 0-31
    Export timesheets @download: button
records:
  job:
    new: New work order
    fields:
      Problem: text No hot water at Elm Court ~ Elm Court | Walk-in freezer icing up ~ freezer | Rooftop unit rattling ~ rooftop unit | Annual boiler service ~ boiler service | Thermostat screen blank ~ thermostat | Condensate leak in attic ~ attic leak | Breaker trips on start-up ~ tripping breaker | Replace clinic air filters ~ air filter | Gas smell in plant room ~ gas smell | Install mini-split in garage ~ mini-split | Radiators cold upstairs ~ cold radiators | Kitchen extractor dead ~ extractor
      Order number: fixed code WO-#####
      Technician: link technician
      Priority: choice Routine | Same day | Emergency
      Status: fixed choice Scheduled | Dispatched | Awaiting parts | Completed | Cancelled
      Visit:
        Date: date
        Estimated time: number 30-480 min
        Site contact: person
        Access notes: note Key is with the concierge | Use the loading dock | Ring ahead as the dog is loose
      Billing:
        Under warranty: switch
        Purchase order: code PO-####
    columns: [Order number, Technician, Priority, Status]
    actions:
      Dispatch @truck: sets Status = Dispatched
      Reassign @user-round-cog: asks Technician
      Hold for parts @pause: sets Status = Awaiting parts
      Complete @check: sets Status = Completed
      Cancel job @x: sets Status = Cancelled
      Send invoice @receipt: sends
  technician:
    new: Add technician
    looks: cards
    fields:
      Name: person
      Territory: choice North | South | Downtown | Harbour
      Van: code VAN-###
      Skills: many Gas | Refrigeration | Electrical | Plumbing | Controls
      Hours this week: fixed number 4-58
      On call: fixed switch
    columns: [Territory, Van, Hours this week]
    actions:
      Put on call / Take off call @phone-call: flips On call
      Text day sheet @message-square: sends
      Remove @trash-2: removes
  asset:
    new: Register equipment
    fields:
      Serial: code SN-######
      Type: choice Boiler | Heat pump | Chiller | Furnace
      Last serviced: date
      Cover:
        Service plan: choice None | Basic | Gold
        Warranty ends: date
    columns: [Type, Last serviced]
    actions:
      Send service reminder @bell: sends
      Decommission @power-off: removes
goals:
  set Arrival window: ["Set the arrival window to {Arrival window}."]
  set Travel buffer: ["Leave {Travel buffer} minutes of driving time between jobs.", "Change the travel buffer to {Travel buffer} min"]
  set Auto-assign by = Nearest van: ["New jobs should automatically go to whoever is closest."]
  do Optimise today's routes: ["Optimise today's routes.", "The vans are criss-crossing town. Work out a better driving order for today."]
  tick Required to close a job = Photos: ["Require photos to close a job.", "techs must also take pictures before they can close out"]
  set GPS tracking = During shifts: ["Only track the crew's location while they're on the clock."]
  set On my way = on: ["Text customers an ETA when the van leaves.", "Enable 'On my way' texts."]
  set Emails > Satisfaction survey = off: ["Stop emailing satisfaction surveys."]
  set Call-out fee: ["Set the call-out fee to ${Call-out fee}.", "We charge {Call-out fee} dollars just for showing up now"]
  set Parts markup: ["Mark up parts by {Parts markup}%."]
  do Export timesheets: ["Payroll needs the timesheets, please export them."]
  set job.Priority = Emergency: ["Escalate {job.Order number} to emergency.", "Treat the {job.short} job as an emergency"]
  set job.Date: ["Reschedule work order {job.Order number} for {Date}.", "The customer wants the {job.short} visit on {Date}."]
  set job.Access notes: ["Set the access notes on '{job}' to \"{Access notes}\"."]
  set job.Under warranty = on: ["The {job.short} job is covered by warranty, mark it so."]
  tick technician.Skills: ["Add {Skills} to {technician}'s skills.", "{technician} just passed the {Skills} certification"]
  set technician.Territory: ["Move {technician} to the {Territory} territory."]
  set asset.Service plan: ["Change the service plan on unit {asset} to {Service plan}."]
  do job.Dispatch: ["Dispatch {job.Order number}.", "Send the van out for the {job.short} job."]
  do job.Reassign: ["Reassign '{job}' to {Technician}.", "{Technician} can take {job.Order number} instead"]
  do job.Hold for parts: ["The {job.short} job can't go on until a spare comes in.", "Put {job.Order number} on hold for parts."]
  do job.Cancel job: ["Cancel work order {job.Order number}.", "customer called off the {job.short} job"]
  do job.Send invoice: ["Bill the customer for \"{job}\"."]
  do technician.Put on call: ["Put {technician} on call.", "{technician} is covering emergencies tonight"]
  do technician.Text day sheet: ["Text the day sheet to whoever drives {technician.Van}."]
  do asset.Decommission: ["Decommission {asset}.", "Unit {asset} was scrapped, take it off the register."]
  create job with Problem, Priority, Technician: ["Raise a work order '{Problem}' for {Technician}, priority {Priority}."]
  create asset with Serial, Type: ["Register a {Type} with serial {Serial}.", "just installed a {Type}, s/n {Serial}, add it"]
  do job.Complete; do job.Send invoice: ["Complete the {job.short} job and invoice it."]
  set Standard hour; set After-hours hour: ["Labour is now ${Standard hour} an hour, or ${After-hours hour} out of hours."]
  do asset[least Last serviced].Send service reminder: ["Send a reminder for the unit that has gone longest without a service."]
  do job[all Priority = Emergency].Dispatch: ["Dispatch all emergency work orders."]
  ask First-time fix rate: ["What share of jobs do we fix on the first visit?"]
  ask job.Site contact: ["Who's the site contact for {job.Order number}?"]
  ask technician[most Hours this week].Name: ["Which technician has worked the most hours this week?"]
  count job[all Status = Awaiting parts]: ["How many jobs are waiting on parts?"]
  filter job.Technician: ["Show only {Technician}'s work orders."]
  open asset: ["Open the equipment record for {asset}."]
  impossible at technician: ["Issue a fuel card to {technician}."]
  impossible at Rates: ["Set up a 10% discount for seniors."]

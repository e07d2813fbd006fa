title: Shiftloom
menu:
  Rota @calendar-days:
    Shifts: list shift
    This week:
      Scheduled hours: fixed number 180-900
      Wage budget: money 2000-15000 £
      Copy last week @copy: button
      Auto-fill open shifts @wand-sparkles: button
      Publish rota @send: button
      Clear week: danger
  Team @users: list employee
  Approvals @circle-check:
    Time off: list leave
    Timesheets: list timesheet
  Policies @scale:
    Working time:
      Rest between shifts: number 8-14 hours -- The rota warns you about shorter gaps
      Overtime after: number 35-48 hours
      Overtime rate: choice Standard | Time and a half | Double time
      Breaks:
        Length: slider 10-60 min
        Paid: switch
    Swaps:
      Allowed: switch
      Needs manager approval: switch
      Minimum notice: number 2-72 hours
    Holiday:
      Leave year starts: choice January | April | September
      Carry-over: number 0-10 days -- Unused days that roll into the next year
      Minimum notice: number 2-30 days
    Clocking in:
      Methods: many Kiosk | Mobile app | Fingerprint | Web
      Geofence: switch -- Staff must be on site to clock in
      Round times to: choice Exact | 5 minutes | 15 minutes
  Workspace @settings:
    Week starts on: choice Monday | Saturday | Sunday
    Staff can see: many Colleagues' shifts | Phone numbers | Who is off | Labour costs
    Shift reminders: choice Off | 1 hour before | 3 hours before | The evening before
    Payroll:
      Pay period: choice Weekly | Fortnightly | Monthly
      Payroll contact: email
      Export hours @download: button
records:
  shift:
    new: Add shift
    looks: board
    fields:
      Shift name: text Breakfast service | Lunch cover | Evening bar | Late bar | Front desk early | Front desk late | Night porter | Stocktake | Deep clean | Wedding reception | Delivery intake | Room turnover | Terrace service
      Day: choice Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      Assigned to: link employee
      Hours: number 3-12
      Site: choice Main house | Annexe | Garden pavilion
      Up for grabs: fixed switch
      Handover note: note Collect keys from the office | Wear black shoes | Count the float first | Check the fridge log
    columns: [Day, Assigned to, Hours]
    actions:
      Reassign @arrow-right-left: asks Assigned to
      Offer to team / Withdraw offer @hand: flips Up for grabs
      Duplicate @copy: copies
      Delete @trash-2: removes
  employee:
    new: Add employee
    fields:
      Name: person
      Role: choice Server | Chef | Bartender | Receptionist | Supervisor
      Mobile: phone
      Contract:
        Weekly hours: number 8-45
        Hourly rate: money 11-28 £
        Holiday left: fixed number 0-28 days
      Availability:
        Can work: many Mornings | Afternoons | Evenings | Nights | Weekends
      Training: many First aid | Food hygiene | Fire marshal | Keyholder
      Archived: fixed switch
    columns: [Role, Weekly hours, Holiday left]
    actions:
      Resend app invite @mail: sends
      Reset clock-in PIN @key-round: sends
      Archive / Restore @archive: flips Archived
  leave:
    new: Record absence
    fields:
      Requested by: person
      Type: choice Holiday | Sickness | Unpaid | Compassionate | Study
      First day: date
      Days: number 1-14
      Decision: fixed choice Pending | Approved | Declined
    columns: [Type, First day, Days, Decision]
    actions:
      Approve @check: sets Decision = Approved
      Decline @x: sets Decision = Declined
  timesheet:
    fields:
      Sheet: fixed code TS-####
      Employee: fixed link employee
      Hours worked: number 6-55
      Late arrivals: fixed number 0-5
      Status: fixed choice Submitted | Queried | Approved
    columns: [Employee, Hours worked, Status]
    actions:
      Approve @check: sets Status = Approved
      Query @circle-help: sets Status = Queried
goals:
  do Publish rota: ["Publish this week's rota.", "The schedule's finished, send it out to the team"]
  do Copy last week: ["same rota as last week please"]
  do Export hours: ["Export hours for payroll."]
  set Rest between shifts: ["Everyone needs {Rest between shifts} hours off between one shift and the next.", "Set rest between shifts to {Rest between shifts} hours"]
  set Paid = on: ["Make breaks paid."]
  set Swaps > Needs manager approval = on: ["People keep trading shifts behind my back. I want to sign those off.", "Require manager approval for swaps."]
  set Holiday > Minimum notice: ["Holiday must be requested {Minimum notice} days ahead."]
  set Geofence = on: ["Stop staff clocking in from home", "Enable the geofence."]
  untick Staff can see = Phone numbers: ["Hide phone numbers from staff."]
  set Week starts on = Sunday: ["Start the week on Sunday."]
  set Wage budget: ["We have £{Wage budget} to spend on wages this week."]
  set Overtime after; set Overtime rate = Double time: ["Pay double time beyond {Overtime after} hours."]
  set employee.Role: ["Change {employee}'s role to {Role}.", "{employee} is working as a {Role} now"]
  set employee.Hourly rate: ["Set {employee}'s hourly rate to £{Hourly rate}.", "pay {employee} {Hourly rate} an hour"]
  untick employee.Can work = Weekends: ["{employee} can't do Saturdays or Sundays any more."]
  tick employee.Training: ["{employee} has passed the {Training} course.", "Add {Training} to {employee}'s training"]
  set shift.Day: ["Move the {shift} shift to {Day}.", "{shift.Assigned to}'s shift should be on {Day} instead"]
  set timesheet.Hours worked: ["Correct {timesheet.Employee}'s timesheet to {Hours worked} hours."]
  set leave.Type = Sickness: ["{leave}'s time off was actually sick leave, can you change it?"]
  set shift.Site; set shift.Hours: ["Make the '{shift}' shift {Hours} hours long, at the {Site}."]
  do shift.Reassign: ["Reassign the {shift} shift to {Assigned to}.", "{Assigned to} is covering '{shift}'"]
  do shift.Offer to team: ["Offer the {shift} shift to the team.", "See if anyone wants to pick up {shift.Assigned to}'s shift."]
  do shift.Delete: ["Delete the \"{shift}\" shift."]
  do leave.Approve: ["Approve {leave}'s time off.", "yes, {leave} can have those days off"]
  do leave.Decline: ["We're too short-handed, so turn down {leave}'s leave request."]
  do timesheet.Query: ["Query timesheet {timesheet}.", "The hours {timesheet.Employee} handed in look wrong, raise a query"]
  do employee.Reset clock-in PIN: ["{employee} has forgotten their code for clocking in."]
  do employee.Archive: ["Archive {employee}.", "{employee} has left the company, take them off the active team"]
  do timesheet[all Status = Submitted].Approve: ["Approve all submitted timesheets."]
  do leave[most Days].Decline: ["Decline the longest time-off request."]
  create shift with Shift name, Day, Assigned to: ["Put {Assigned to} on a new '{Shift name}' shift on {Day}."]
  create employee with Name, Role, Mobile: ["New starter {Name}, {Role}, mobile {Mobile}", "Add {Name} to the team as a {Role}. Their number is {Mobile}."]
  ask employee.Holiday left: ["How many days of holiday does {employee} have left?"]
  ask shift.Assigned to: ["Who's on the {shift} shift?"]
  ask Scheduled hours: ["How many hours are on this week's rota in total?"]
  count leave[all Decision = Pending]: ["How many leave requests still need a decision?"]
  filter shift.Day: ["Show just {Day}'s shifts."]
  sort employee.Weekly hours = descending: ["Sort the team by contracted hours, highest first."]
  impossible at employee: ["Download {employee}'s latest payslip."]
  impossible at Policies: ["Split tips evenly between everyone on a shift."]

title: Awayboard
menu:
  Requests @calendar-check: list request
  People @users: list employee
  Wall chart @calendar-days:
    Company closures: list closure
    Display:
      Week starts on: choice Monday | Saturday | Sunday
      Show weekends: switch
      Show leave type to colleagues: switch -- Otherwise they see only that someone is away
    Calendar feed:
      Copy feed link @link: button
      Regenerate feed link: danger -- The old link stops working
  Policies @scale:
    Annual leave:
      Standard allowance: number 20-35 days
      Leave year starts: choice January | April | July | September
      Allow half days: switch
      Allow negative balance: switch
      Needs approval: switch
      Carry-over:
        Maximum: number 2-15 days
        Expires after: choice 3 months | 6 months | Never
    Sickness:
      Self-certify up to: number 2-10 days -- A doctor's note is needed after this
      Return-to-work form: switch
      Needs approval: switch
    Time in lieu:
      Maximum: number 8-60 hours
    Cover:
      Most people off at once: number 2-9 -- In any one department
      Minimum notice: number 2-28 days
  Organisation @building:
    Public holidays: choice England | Scotland | Ireland | Germany | Canada
    Absence rate: fixed number 1-9 %
    Download payroll report @download: button
    Roll over leave year: danger
  Account @circle-user:
    Stand-in approver: person
    Notifications:
      Who's off summary: choice Daily | Weekly | Off
      Channels: many Email | Push | Chat | Text
    Security:
      Ask for a code at sign-in: switch
      Recovery email: email
records:
  request:
    new: Book time off
    fields:
      Reason: text Skiing in Austria ~ skiing | Sister's wedding ~ wedding | Moving house ~ house move | Knee operation ~ knee surgery | Half-term with the kids ~ half-term | Jury service ~ jury duty | Accountancy exams ~ exam | Camping in Wales ~ camping | Music festival ~ festival | Graduation day ~ graduation | Marathon weekend ~ marathon | Visiting grandparents ~ grandparents
      Employee: link employee
      Type: choice Holiday | Sick | Unpaid | Study | Compassionate
      First day: date
      Length: number 2-15 days
      Status: fixed choice Pending | Approved | Declined
      Handover:
        Covered by: person
        Reachable while away: switch
    columns: [Employee, Type, First day, Length, Status]
    actions:
      Approve @check: sets Status = Approved
      Decline @x: sets Status = Declined
      Ask for evidence @paperclip: sends
      Cancel booking @trash-2: removes
  employee:
    new: Add person
    fields:
      Name: person
      Department: choice Workshop | Accounts | Dispatch | Studio | Support
      Days left: fixed number 0-32
      Archived: fixed switch
      Entitlement:
        Allowance: number 15-38 days
        Works on: many Monday | Tuesday | Wednesday | Thursday | Friday
      Access:
        Approver: person
        Role: choice Staff | Team lead | Administrator
        Email: email
    columns: [Department, Days left, Archived]
    actions:
      Email balance @mail: sends
      Move department @arrow-right-left: asks Department
      Archive / Restore @archive: flips Archived
      Delete @trash-2: removes
  closure:
    new: Add closure
    looks: cards
    fields:
      Occasion: text Winter shutdown | Summer shutdown | Founders day | Stocktake | Office move | Staff conference | Boiler replacement | Wellbeing day | Bridge day | Carnival Monday | Rewiring works | Company picnic
      Date: date
      Deduct from allowance: switch
      Repeats yearly: switch
    columns: [Date, Repeats yearly]
    actions:
      Announce @megaphone: sends
      Remove @trash-2: removes
goals:
  set Standard allowance: ["Set the standard allowance to {Standard allowance} days.", "The board voted 5 to 2 on holidays. Everyone gets {Standard allowance} days a year as standard."]
  set Carry-over > Maximum: ["Set the maximum carry-over to {Maximum} days", "People may take up to {Maximum} unused days into next year.", "Someone hoarded 19 days last December. Cap what rolls forward at {Maximum}."]
  set Allow half days = on: ["Allow half days.", "Staff want to be able to book just a morning or an afternoon"]
  set Allow negative balance = off: ["Disallow negative balances", "Nobody should be able to book more holiday than they have left.", "Three leavers owed us days in 2026. Stop people going overdrawn."]
  set Sickness > Needs approval = off: ["Turn off approval for sickness.", "Being ill shouldn't need a manager's say-so"]
  set Self-certify up to: ["Let people self-certify up to {Self-certify up to} days.", "Only ask for a doctor's note after {Self-certify up to} days off"]
  set Show leave type to colleagues = off: ["Hide the leave type from colleagues.", "It's nobody's business why a co-worker is away", "Jo was upset that the whole floor could see 'Sick' on the chart. Show only that people are out."]
  set Most people off at once: ["Set most people off at once to {Most people off at once}", "Dispatch was empty on the 23rd. No team may have more than {Most people off at once} away together."]
  set Public holidays: ["Use the public holidays of {Public holidays}.", "We've relocated to {Public holidays}, so the bank holidays are all wrong"]
  set Stand-in approver: ["Make {Stand-in approver} my stand-in approver.", "I'm in Peru for 3 weeks. {Stand-in approver} will decide on requests in my place.", "{Stand-in approver} is my deputy"]
  do Regenerate feed link: ["Regenerate the calendar feed link", "An ex-employee still has our calendar URL. Kill it and make a new one."]
  untick Channels = Push: ["Turn off push notifications.", "No more app pop-ups on my phone, but leave my other alerts as they are"]
  set request.First day: ["Change the first day of '{request}' to {First day}.", "{request.Employee}'s time off now begins on {First day}", "The dates for the {request.short} absence have shifted. It starts {First day}."]
  set request.Type = Unpaid: ["Change {request.Employee}'s request to Unpaid.", "The {request.short} days are to be taken without wages"]
  set request.Covered by: ["Set {Covered by} as cover for \"{request}\"", "{Covered by} will hold the fort while {request.Employee} is away.", "We found somebody for the {request.short} absence. It's {Covered by} who fills in."]
  set employee.Allowance: ["Set {employee}'s allowance to {Allowance} days.", "{employee} signed a new contract on the 1st. It gives them {Allowance} days' holiday a year."]
  untick employee.Works on = Friday: ["Remove Friday from {employee}'s working days", "{employee} has Fridays off for good from now on."]
  set employee.Approver: ["Change {employee}'s approver to {Approver}.", "{employee} should be asking {Approver} for time off"]
  set closure.Deduct from allowance = off: ["Don't deduct {closure} from allowances.", "{closure} is on the company, it shouldn't cost anyone a day"]
  do request.Approve: ["Approve {request.Employee}'s request.", "The {request.short} leave is fine by me", "I checked the rota and we have 6 in that week. Give {request.Employee} the go-ahead."]
  do request.Decline: ["Decline '{request}'.", "We can't spare {request.Employee} on the days they asked for.", "It clashes with the year-end audit, so say no to the {request.short} request"]
  do request.Cancel booking: ["Cancel the {request.short} booking", "{request.Employee} has changed plans and doesn't want the days any more."]
  do request.Ask for evidence: ["Ask for evidence for {request}.", "We need some proof from {request.Employee} to back up the absence"]
  do employee.Email balance: ["Email {employee} their balance.", "{employee} keeps asking how much holiday remains. Send it to them.", "drop {employee} a line with their remaining days"]
  do employee.Archive: ["Archive {employee}", "{employee} retired after 22 years. Take them off the active list but keep their history."]
  do employee.Move department: ["Move {employee} to {Department}.", "{employee} has transferred and sits with {Department} now"]
  do closure.Announce: ["Announce the {closure} closure.", "Let everyone know that we're shut for {closure}"]
  create request with Reason, Employee, First day: ["Book time off for {Employee} from {First day}, reason '{Reason}'.", "{Employee} phoned at 8. They're away starting {First day}, put it down as \"{Reason}\"."]
  create closure with Occasion, Date: ["Add a closure called {Occasion} on {Date}", "The whole firm is shut on {Date} for '{Occasion}'."]
  set Week starts on = Monday; set Show weekends = off: ["Start the week on Monday and hide weekends.", "The chart should begin each week with Monday and leave out Saturday and Sunday"]
  do request[all Status = Pending].Approve: ["Approve all pending requests.", "I'm feeling generous. Everyone still waiting for an answer can have their time off."]
  do employee[most Days left].Email balance: ["Email the balance to the person with the most days left.", "Whoever is sitting on the most unused holiday should be sent their figures"]
  ask employee.Days left: ["How many days does {employee} have left?", "{employee} is eyeing a trip in week 32. How much holiday remains for them?", "remaining entitlement for {employee}?"]
  ask request.Covered by: ["Who is covering for '{request}'?", "Who do I go to while {request.Employee} is off?"]
  ask Minimum notice: ["What's the minimum notice?", "How far ahead do people have to ask for time off?"]
  count request[all Type = Sick]: ["How many requests are of type Sick?", "How many absences are down to illness?"]
  filter request.Status = Pending: ["Show only pending requests.", "Narrow the list to what still needs a decision"]
  impossible at employee: ["Pay out {employee}'s unused days in cash.", "{employee} forgot to clock in at 9. Fix their timesheet."]
  impossible at Policies: ["Let staff buy extra holiday", "People should be able to donate days to a colleague."]

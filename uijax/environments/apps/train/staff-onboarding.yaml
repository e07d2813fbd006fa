title: Firstday Lane
menu:
  New starters @user-plus: list starter
  Checklist @list-checks: list task
  Equipment @laptop:
    Kit requests: list kit
    Ordering:
      Order ahead: number 3-30 days -- Counted back from the start date
      Standard bundle: many Laptop | Monitor | Headset | Phone | Lanyard
      Home office allowance: money 100-800 £
      IT desk address: email
  Journey @route:
    Before day one:
      Welcome email:
        Enabled: switch
        Signed by: person
        Subject line: text Welcome aboard | We can't wait to meet you | Your first week with us | See you soon
        Send me a test @send: button
      Paperwork:
        Required documents: many Passport | Tax form | Bank details | References | Confidentiality agreement
        Chase every: number 2-14 days
    First week:
      Arrival time: choice 08:30 | 09:00 | 09:30 | 10:00
      Announce in team chat: switch -- Posts a photo and a short introduction
      Match buddies automatically: switch
      Welcome gift: choice None | Hoodie | Plant | Book token
    Probation:
      Default length: choice 1 month | 3 months | 6 months
      Pulse survey:
        Enabled: switch
        Anonymous answers: switch
        Average score: fixed number 52-96
  Admin @settings:
    Permissions:
      Managers see salaries: switch
      Who can add starters: choice People team | Any manager | Everyone
    Connections:
      Create email accounts: switch -- Opens a mailbox as soon as a contract is signed
      Sync with payroll @refresh-cw: button
    Delete withdrawn hires: danger
  Preferences @sliders-horizontal:
    Date format: choice Day first | Month first | Year first
    Text size: choice Small | Medium | Large
    Tell me about: many Overdue tasks | Signed contracts | Kit deliveries | Probation endings
records:
  starter:
    new: Add starter
    fields:
      Name: person
      Job title: text Data analyst | Office manager | Product designer | Payroll clerk | Field engineer | Copywriter | Buyer | Legal counsel | Receptionist | Recruiter | Lab technician | Account director | Web developer | Chef
      Team: choice Finance | Design | Operations | Sales | Research
      Start date: date
      Stage: fixed choice Preboarding | Probation | Confirmed | Withdrawn
      People:
        Line manager: person
        Buddy: person
      Personal:
        Personal email: email
        T-shirt size: choice S | M | L | XL
        Dietary needs: many Vegetarian | Vegan | Halal | Gluten free | Nut allergy
      Employment:
        Work pattern: choice On site | Hybrid | Remote
        Right to work checked: switch
    columns: [Job title, Team, Start date, Stage]
    actions:
      Resend portal invite @send: sends
      Send contract @file-pen: sends
      Pass probation @badge-check: sets Stage = Confirmed
      Withdraw @user-x: sets Stage = Withdrawn
      Print badge @printer: sends
  task:
    new: New task
    looks: board
    fields:
      Task: text Book building tour ~ building tour | Set up payroll record ~ payroll record | Order door pass ~ door pass | Fire safety briefing ~ fire briefing | Arrange team lunch ~ team lunch | Take profile photo ~ profile photo | Agree 90-day goals ~ 90-day goals | Enrol in pension ~ pension | Desk assessment ~ desk check | Meet the founders ~ founders meeting | Collect references ~ references | Order parking permit ~ parking permit
      Progress: choice To do | Doing | Blocked | Done
      For: link starter
      Owner: choice People team | IT | Facilities | Manager
      Due: date
      Mandatory: switch
    columns: [Progress, For, Owner, Due]
    actions:
      Complete @check: sets Progress = Done
      Nudge owner @bell: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  kit:
    fields:
      Request: fixed code KR-####
      Recipient: link starter
      Computer: choice Mac laptop | Windows laptop | Linux laptop | Desktop
      Deliver to: choice Office | Home address
      Cost: fixed money 400-3200 £
      Status: fixed choice Requested | Approved | Delivered
    columns: [Recipient, Cost, Status]
    actions:
      Approve @thumbs-up: sets Status = Approved
      Confirm delivery @package-check: sets Status = Delivered
      Cancel request @x: removes
goals:
  set Order ahead: ["Order equipment {Order ahead} days ahead.", "Two people began without laptops in June. Put the orders in {Order ahead} days before they join."]
  tick Standard bundle = Headset: ["Add a headset to the standard bundle.", "Every newcomer should get something to wear for calls", "Sales bought 12 headsets on expenses. Just include one for everybody."]
  set Signed by: ["Have the welcome email signed by {Signed by}.", "The hello message to new hires should come from {Signed by}"]
  untick Required documents = References: ["Remove references from the required documents", "We no longer ask joiners for letters from former employers."]
  set Arrival time: ["Set the arrival time to {Arrival time}.", "Reception is swamped first thing on Mondays. Tell newcomers to turn up at {Arrival time}.", "day one kicks off at {Arrival time}"]
  set Pulse survey > Enabled = off: ["Disable the pulse survey.", "Stop asking people on probation how they're feeling", "Only 4 people answered the probation questionnaire last year. Turn it off."]
  set Default length = 6 months: ["Make the default probation length 6 months", "Trial periods should run for half a year."]
  set Managers see salaries = off: ["Don't let managers see salaries.", "Pay is confidential, hide it from team leads"]
  do Sync with payroll: ["Sync with payroll", "The wages run is on the 25th. Get our latest hires across to that system now."]
  set Text size = Large: ["Set my text size to Large.", "I can hardly read these tiny letters", "Left my glasses at home. Make the writing as big as it goes."]
  set Welcome gift = Plant: ["Change the welcome gift to a plant.", "New people should find something green and growing on their desk"]
  set starter.Start date: ["Change {starter}'s start date to {Start date}.", "{starter} has renegotiated their 3 months' notice. They join on {Start date}.", "our new {starter.Job title} begins {Start date}"]
  set starter.Buddy: ["Make {Buddy} the buddy for {starter}", "{Buddy} has volunteered to show {starter} the ropes.", "The new {starter.Job title} needs a friendly face in week 1. Pair them with {Buddy}."]
  set starter.Line manager: ["Set {starter}'s line manager to {Line manager}.", "{starter} will report to {Line manager}"]
  set starter.Work pattern = Remote: ["Set {starter} to Remote.", "{starter} will be working from home full time.", "{starter} is moving 300 miles away and won't ever come in. Update how they work."]
  tick starter.Dietary needs = Nut allergy: ["Add a nut allergy to {starter}'s dietary needs", "{starter} can't go anywhere near cashews or almonds."]
  set starter.Right to work checked = on: ["Mark {starter}'s right to work as checked.", "I've seen {starter}'s passport and visa, and they may legally be employed here."]
  set task.Progress = Blocked: ["Set '{task}' to Blocked", "We're stuck on the {task.short} task until someone else acts."]
  set kit.Deliver to = Home address: ["Deliver {kit} to the home address.", "{kit.Recipient} wants the computer sent to their flat", "The post room shuts for 2 weeks. Ship {kit.Recipient}'s kit to where they live."]
  do starter.Pass probation: ["Pass {starter}'s probation.", "{starter} sailed through the trial period and is staying for good", "The review with our {starter.Job title} went well on the 8th. Confirm them in post."]
  do starter.Withdraw: ["Withdraw {starter}", "{starter} took a counter-offer and won't be joining."]
  do starter.Resend portal invite: ["Resend the portal invite to {starter}.", "{starter} never got the link to log in", "The new {starter.Job title} rang to say their invitation has expired. Send another."]
  do starter.Print badge: ["Print a badge for {starter}.", "{starter} needs a name card to wear"]
  do task.Complete: ["Complete \"{task}\".", "The {task.short} is all sorted.", "I dealt with {task.For}'s task before lunch. Tick it off."]
  do task.Nudge owner: ["Nudge the owner of {task}", "Give whoever is responsible for the {task.short} a prod."]
  do kit.Confirm delivery: ["Confirm delivery of {kit}.", "{kit.Recipient}'s computer has turned up"]
  create starter with Name, Team, Start date: ["Add {Name} as a starter in {Team}, starting {Start date}.", "After 4 rounds of interviews {Name} said yes! They join {Team} on {Start date}."]
  create task with Task, For: ["Create the task '{Task}' for {For}", "One more thing to do for {For}: {Task}. Put it on the list."]
  set kit.Computer = Mac laptop; set kit.Deliver to = Office: ["Change {kit} to a Mac laptop, delivered to the office.", "{kit.Recipient} would prefer an Apple machine and will pick it up at work"]
  do kit[all Status = Requested].Approve: ["Approve all requested kit.", "Finance released the Q1 budget. Say yes to every equipment request that's still waiting."]
  do task[least Due].Nudge owner: ["Nudge the owner of the task with the earliest due date.", "chase up whichever to-do has the earliest deadline"]
  ask starter.Buddy: ["Who is {starter}'s buddy?", "Who's showing the new {starter.Job title} around?"]
  ask starter.T-shirt size: ["What is {starter}'s T-shirt size?", "I'm ordering 20 tops today. Which fits {starter}?"]
  ask Home office allowance: ["What is the home office allowance?", "How much can a joiner spend on a desk and chair for their own place?"]
  count starter[all Team]: ["How many starters are in {Team}?", "how many new faces has {Team} got on the list"]
  open starter: ["Open {starter}'s record.", "The new {starter.Job title} is on the phone. Bring up their details."]
  impossible at starter: ["Book a hotel for {starter}.", "{starter} is moving from Lisbon. Pay out their relocation bonus."]
  impossible at Journey: ["Upload a welcome video", "Newcomers should get a quiz about our values in week 2."]

title: Quadlink
menu:
  Studies @graduation-cap:
    Modules: list module
    Coursework: list assignment
    Standing:
      Credits earned: fixed number 20-340
      Average mark: fixed number 48-82 %
      Order a transcript @file-text: button
    Exams:
      Candidate number: fixed code C-######
      Adjustments: many Extra time | Rest breaks | Separate room | Large print | Laptop -- Evidence is checked by the disability service
  Staff @users: list tutor
  Campus life @school:
    Library:
      Loans: list loan
      Renew automatically: switch
      Pickup point: choice Main library | Law library | Science hub
    Housing:
      Preferred hall: choice Ashby Court | Kiln House | Riverside | Scholars Row
      Quiet floor: switch
      Meal plan: choice Self-catered | Dinners only | Full board
    Student card:
      Print credit: fixed money 1-30 £
      Report card lost: danger
  Money @banknote:
    Tuition owed: fixed money 200-9000 £
    Pay in: choice One payment | Three instalments | Monthly
    Sponsor may see my fees: switch
    Letters:
      Council tax exemption letter: button
      Bank introduction letter: button
  My record @id-card:
    Identity:
      Preferred name: text Sam | Kit | Ronnie | Jules | Bea
      Show me in the directory: switch
    Term time:
      Address: text 4 College Lane | 61 Viaduct Road | 22 Garret Street | 9 Mitre Yard
      Phone: phone
    Home:
      Address: text 17 Heath Drive | 2 Church Farm | 140 Coast Road | 33 Elm Rise
      Next of kin: person
  Portal settings @settings:
    Notify me of: many New marks | Room changes | Deadlines | Union events | Careers fairs
    Forward mail to: email
    Timetable feed: switch -- Publishes your classes to a calendar app
    Accessibility:
      Dyslexia-friendly font: switch
      Contrast: choice Standard | Dark | High
    Security:
      Sign-in check: choice Authenticator app | Text message | Security key
      End other sessions @log-out: danger
records:
  module:
    looks: cards
    fields:
      Module title: fixed text Introduction to Statistics ~ stats | Introduction to Ethics ~ ethics | Organic Chemistry ~ chemistry | Medieval Europe ~ medieval history | Linear Algebra ~ algebra | Contract Law ~ law | Cognitive Psychology ~ psychology | Microeconomics ~ economics | Spanish for Beginners ~ Spanish | Marine Ecology ~ ecology | Film and Society ~ film | Database Systems ~ databases
      Code: fixed code MOD-###
      Convenor: fixed link tutor
      Registration: fixed choice Enrolled | Waitlisted | Auditing | Withdrawn
      Seminar group: choice Monday 10 am | Tuesday 2 pm | Thursday 9 am | Friday 4 pm
      Attendance: fixed number 35-100 %
      Forum emails: switch
    columns: [Code, Convenor, Registration, Attendance]
    actions:
      Enrol @plus: sets Registration = Enrolled
      Audit @ear: sets Registration = Auditing
      Withdraw @log-out: sets Registration = Withdrawn
      Report absence @thermometer: sends
  assignment:
    looks: board
    fields:
      Task: fixed text Midterm essay ~ midterm essay | Final essay ~ final essay | Lab report 2 ~ lab report | Group presentation ~ presentation | Problem sheet 5 ~ problem sheet | Literature review ~ lit review | Research poster ~ poster | Reflective journal ~ journal | Case study ~ case study | Dissertation proposal ~ proposal | Field notebook ~ notebook | Annotated bibliography ~ bibliography
      Stage: fixed choice Draft | Submitted | Marked
      Due: fixed date
      Weighting: fixed number 5-60 %
      Cover sheet:
        Word count: number 500-5000
        Own work declared: switch
        Note to marker: note Appendix is at the end | Please comment on structure | Figures are in colour
    columns: [Stage, Due, Weighting]
    actions:
      Submit @upload: sets Stage = Submitted
      Request extension @calendar-plus: sends
      Request remark @scale: sends
      Check similarity @scan-search: sends
  tutor:
    fields:
      Name: fixed person
      Office: fixed code Room B###
      Department: fixed choice Sciences | Humanities | Law | Languages
      Email: fixed email
      May see my support plan: switch
    columns: [Office, Department]
    actions:
      Book office hour @calendar: sends
      Ask for a reference @file-pen: sends
  loan:
    new: Request a book
    fields:
      Book: text Principles of Genetics ~ genetics | Principles of Accounting ~ accounting | A History of Rome ~ Rome | Reading Poetry ~ poetry | Fluid Mechanics ~ fluids | Writing Your Thesis ~ thesis | Atlas of Anatomy ~ anatomy | Urban Geography ~ geography | Formal Logic ~ logic | Modern Grammar ~ grammar | Game Theory ~ game theory | Climate Science ~ climate
      Format: choice Print | E-book | Audio
      Due back: fixed date
      Fine: fixed money 0-25 £
    columns: [Format, Due back, Fine]
    actions:
      Renew @refresh-cw: sends
      Declare lost @circle-help: sends
      Cancel @x: removes
goals:
  do module.Withdraw: ["Withdraw from {module}.", "I'm drowning with 6 courses. I'm dropping {module.short}.", "get me out of {module.Convenor}'s class for good"]
  do module.Audit: ["Audit {module.Code}", "I'd like to sit in on {module.short} without being graded."]
  do module.Enrol: ["Enrol in '{module}'.", "Maya says {module.short} is brilliant. Sign me up for credit."]
  do module.Report absence: ["Report an absence for {module}", "I have a fever of 39 and won't make {module.short} today."]
  set module.Seminar group: ["Change my {module} seminar group to {Seminar group}.", "My shifts at the cafe changed. I need the {Seminar group} slot for {module.short}.", "{module.Code} tutorial, swap to {Seminar group}"]
  set module[all Registration = Withdrawn].Forum emails = off: ["Turn off forum emails for all withdrawn modules.", "I don't want discussion mail from any course I've dropped"]
  do assignment.Submit: ["Submit {assignment}.", "The {assignment.short} is finished at last. Hand it in.", "turn in the work that's due on {assignment.Due}"]
  do assignment.Request extension: ["Request an extension for '{assignment}'", "There's no way I'll finish the {assignment.short} in time.", "My laptop died on the 2nd. Ask for more time on the {assignment.short}."]
  do assignment.Request remark: ["Request a remark of the {assignment.short}.", "I deserved better than 52 for {assignment}. Get someone to grade it again."]
  do assignment.Check similarity: ["Run my {assignment.short} through the plagiarism checker", "Check similarity on {assignment}."]
  do assignment[least Due].Request extension: ["Request an extension on the coursework with the earliest due date.", "Buy me more time on whichever deadline is first"]
  set assignment.Word count; set assignment.Own work declared = on: ["On {assignment}, set the word count to {Word count} and declare it my own work.", "The {assignment.short} runs to {Word count} words and I wrote it all myself. Put both on the front page."]
  set assignment.Note to marker: ["Add the note '{Note to marker}' to {assignment}.", "Whoever grades my {assignment.short} should read this: {Note to marker}"]
  do tutor.Book office hour: ["Book an office hour with {tutor}.", "I didn't follow week 7 at all. I need a sit-down with {tutor}.", "get me a meeting with the lecturer in {tutor.Office}"]
  do tutor.Ask for a reference: ["Ask {tutor} for a reference", "My internship form needs an academic to vouch for me. Try {tutor}."]
  set tutor.May see my support plan = on: ["Let {tutor} see my support plan.", "I'm happy for {tutor} to know about my disability arrangements"]
  do loan.Renew: ["Renew {loan}.", "I'm only on chapter 3 of the {loan.short} book and need to keep it longer"]
  do loan.Declare lost: ["I left the {loan.short} book on a train and it's gone.", "Declare '{loan}' lost"]
  create loan with Book, Format: ["Request the book \"{Book}\" in {Format} format.", "Dr Hale put {Book} on the reading list. Get it for me, {Format} version."]
  tick Adjustments = Extra time: ["Add extra time to my exam adjustments.", "My assessor says I should get 25% longer in exams"]
  set Term time > Address: ["Change my term-time address to {Address}.", "I've found digs near campus for the semester, at {Address}"]
  set Home > Address: ["My parents moved, so in the holidays I'm at {Address}.", "Set my home address to {Address}"]
  set Next of kin: ["Make {Next of kin} my next of kin.", "If I end up in hospital, {Next of kin} is who to tell"]
  set Preferred name: ["Set my preferred name to {Preferred name}", "Nobody uses what's on my passport. I go by '{Preferred name}'."]
  set Show me in the directory = off: ["Hide me from the directory.", "Other students shouldn't be able to look me up"]
  set Pay in = Monthly: ["Pay tuition monthly", "I can't manage big lump sums. Spread my fees as thinly as possible."]
  set Preferred hall; set Quiet floor = on: ["Choose {Preferred hall} and a quiet floor.", "Next year I'd like to live in {Preferred hall}, well away from the party people"]
  set Meal plan = Self-catered: ["I'll do all my own cooking.", "Change my meal plan to self-catered"]
  tick Notify me of = Room changes: ["Notify me of room changes too.", "I sat in an empty hall for 20 minutes. Warn me when a lecture is moved elsewhere."]
  set Timetable feed = on: ["Enable the timetable feed", "I want my lectures to appear in my phone's calendar."]
  set Forward mail to: ["Forward my mail to {Forward mail to}.", "I never check the uni inbox, send it all on to {Forward mail to}"]
  do Report card lost: ["Report my student card lost.", "My wallet was nicked with my campus ID in it"]
  do Council tax exemption letter: ["Get a council tax exemption letter", "The town hall is billing me 1400 pounds. I need the document that lets students off."]
  do End other sessions: ["I think I'm still logged in on a library PC.", "End my other sessions"]
  ask Candidate number: ["What is my candidate number?", "What do I write on the exam paper in place of my name?"]
  ask assignment.Due: ["When is {assignment} due?", "What's the deadline for the {assignment.short}?"]
  ask module[least Attendance].Module title: ["Which module has my lowest attendance?", "which class have I skipped the most"]
  count assignment[all Stage = Draft]: ["How many pieces of coursework are in draft?", "How many things have I still to hand in?"]
  filter tutor.Department: ["Filter staff by {Department}.", "Show just the lecturers who belong to {Department}"]
  impossible at module: ["Download the lecture recordings for {module}.", "Who else takes {module.short}? Email the whole class."]
  impossible at Campus life: ["Apply for a parking permit", "I'm out of clean socks. Reserve a washing machine."]

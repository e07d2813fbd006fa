title: Aldermoor Student Portal
menu:
  Study @graduation-cap:
    Module catalogue: list module
    My classes: list class
    Programme:
      Major: choice Economics | Biology | History | Computer Science | Psychology
      Minor: choice None | French | Philosophy | Statistics | Music
      Study load: choice Full time | Part time
      Credits earned: fixed number 20-340
      Personal tutor: fixed person
    Exams:
      Adjustments: many Extra time | Rest breaks | Laptop | Separate room | Large print
      Candidate number: fixed code X#####
  Registration @clipboard-check:
    Confirm enrolment @check: button
    Waitlists:
      Enrol me automatically: switch -- Takes a place for you as soon as one opens
      Alert me by: many Email | Text | App
    Leaving:
      Request a year out: danger
      Withdraw from university: danger
  Money @wallet:
    Charges: list charge
    Tuition:
      Paid by: choice Myself | Student loan | Employer | Scholarship
      Instalments: choice In full | Termly | Monthly
    Campus card:
      Balance: fixed money 0-120 £
      Automatic top-up: money 5-50 £
      Report card lost @credit-card: danger
  Student services @life-buoy:
    Petitions: list petition
    Documents:
      Order official transcript @file-text: button
      Download unofficial transcript @download: button
      Get proof of enrolment @file-check: button
  About me @user:
    Preferred name: text Alex | Sam | Jo | Charlie | Robin
    Term-time contact:
      Address: text 14 Mill Road | Flat 3 Chancellor Court | 82 Albion Street
      Phone: phone
    Home contact:
      Address: text 7 Orchard Close | 211 Station Road | 5 Beacon Hill
      Phone: phone
    Emergency contact:
      Name: person
      Phone: phone
    Privacy:
      List me in the directory: switch -- Other students can look up your name and email
      Share grades with sponsor: switch
records:
  module:
    fields:
      Title: fixed text Introduction to Microeconomics ~ microeconomics | Organic Chemistry ~ chemistry | Medieval Europe ~ medieval history | Linear Algebra ~ algebra | Cognitive Psychology ~ psychology | Data Structures ~ data structures | Creative Writing ~ creative writing | Marine Ecology ~ ecology | Introduction to Ethics ~ ethics | Beginners Japanese ~ Japanese | Contract Law ~ law | World Cinema ~ cinema | Human Genetics ~ genetics
      Code: fixed code AM###
      Term: fixed choice Autumn | Spring | Summer
      Places left: fixed number 1-80
      My status: fixed choice Not enrolled | Enrolled | Waitlisted
      About:
        Convenor: fixed person
        Credits: fixed choice 10 | 15 | 20 | 30
        Assessed by: fixed choice Exam | Essay | Project | Portfolio
      My plan:
        Grading basis: choice Letter grade | Pass or fail | Audit
        Counts as: choice Core | Minor | Elective
        Shortlisted: fixed switch
    columns: [Code, Term, Places left, My status]
    actions:
      Enrol @plus: sets My status = Enrolled
      Join waitlist @clock: sets My status = Waitlisted
      Drop @minus: sets My status = Not enrolled
      Shortlist / Remove from shortlist @bookmark: flips Shortlisted
      Download syllabus @download: sends
  class:
    looks: board
    fields:
      Class: fixed text Statistics lab ~ statistics | Essay skills workshop ~ essay skills | Careers seminar ~ careers | Python practical ~ Python | French conversation ~ French | Research methods tutorial ~ research methods | Library induction ~ library | Microscopy lab ~ microscopy | Debating seminar ~ debating | Calculus problem class ~ calculus | Fieldwork briefing ~ fieldwork | Dissertation group ~ dissertation
      Day: choice Monday | Tuesday | Wednesday | Thursday | Friday
      Room: fixed code R###
      Attendance: choice In person | Online
      Reminder: number 5-60 min
    columns: [Day, Room, Attendance]
    actions:
      Swap day @arrow-left-right: asks Day
      Report absence @user-x: sends
      Add to calendar @calendar-plus: sends
  charge:
    fields:
      Item: fixed text Library fine ~ library | Lab coat and goggles ~ lab coat | Field trip ~ field trip | Hall rent ~ rent | Resit fee ~ resit | Gym pass ~ gym | Printing ~ printing | Parking permit ~ parking | Gown hire ~ gown | Replacement key ~ key | Locker rental ~ locker | Course reader ~ course reader
      Amount: fixed money 3-900 £
      Due: fixed date
      Status: fixed choice Unpaid | Paid | Disputed
    columns: [Amount, Due, Status]
    actions:
      Pay @credit-card: sets Status = Paid
      Dispute @flag: sets Status = Disputed
      Download invoice @download: sends
  petition:
    new: New petition
    fields:
      Subject: text Prerequisite waiver | Credit overload | Late enrolment | Late withdrawal | Transfer credit | Exam deferral | Timetable clash | Grade appeal | Essay extension | Change of campus | Study abroad approval | Repeat a module
      Module: link module
      Grounds: choice Medical | Bereavement | Work | Academic
      Statement: note Evidence will follow this week | My tutor supports this request | I have covered the material elsewhere
      Stage: fixed choice Draft | Submitted | Withdrawn
    columns: [Grounds, Stage]
    actions:
      Submit @send: sets Stage = Submitted
      Withdraw @undo-2: sets Stage = Withdrawn
      Delete @trash-2: removes
goals:
  set Major: ["Change my major to {Major}.", "I've decided to do my degree in {Major}"]
  set Study load = Part time: ["I've got a job now and need to go part time."]
  tick Adjustments: ["Add {Adjustments} to my exam adjustments."]
  do Confirm enrolment: ["Confirm my enrolment"]
  set Enrol me automatically = on: ["If a spot opens up on something I'm waitlisted for, just take it for me."]
  set Instalments = Monthly: ["Pay my tuition monthly.", "can I spread my fees out month by month"]
  do Report card lost: ["I can't find my campus card anywhere. Report it."]
  do Order official transcript: ["Order an official transcript.", "An employer wants my grades, the official version. Please order it."]
  do Get proof of enrolment: ["My landlord needs something that proves I'm a student."]
  set Term-time contact > Address: ["Update my term-time address to {Address}.", "during term I'm living at {Address} now"]
  set List me in the directory = off: ["Take me out of the student directory.", "I don't want other students looking me up"]
  set Preferred name: ["I go by {Preferred name}, please use that."]
  set module.Grading basis = Pass or fail: ["Switch {module} to pass/fail.", "grade me pass or fail in the {module.short} module"]
  set module.Counts as = Elective: ["Count {module.Code} as an elective."]
  set class.Attendance = Online: ["I'll join the {class.short} class remotely from now on.", "Change '{class}' to online attendance."]
  set class.Reminder: ["Remind me {Reminder} minutes before {class}."]
  set petition.Grounds: ["Change the grounds of my '{petition}' petition to {Grounds}."]
  set petition.Statement: ["Put \"{Statement}\" as the statement on the {petition} petition"]
  do module.Enrol: ["Enrol me in {module}.", "Sign me up for the {module.short} module", "enrol in {module.Code}"]
  do module.Drop: ["Drop {module}.", "The {module.short} module isn't for me, take me off it."]
  do module.Join waitlist: ["Put me on the waiting list for {module.Code}."]
  do module.Download syllabus: ["Get me the syllabus for '{module}'."]
  do class.Swap day: ["Move my {class.short} class to {Day}."]
  do class.Report absence: ["I'm ill and will miss the {class.short} class. Let them know."]
  do charge.Pay: ["Pay the {charge.short} charge.", "settle '{charge}'"]
  do charge.Dispute: ["I don't think I owe the {charge.short} charge and want to contest it."]
  do petition.Withdraw: ["Withdraw my {petition} petition."]
  create petition with Subject, Module: ["Start a '{Subject}' petition for {Module}."]
  create petition with Subject, Grounds: ["Draft a petition titled {Subject}, on {Grounds} grounds"]
  set Emergency contact > Name; set Emergency contact > Phone: ["My emergency contact is now {Name} on {Phone}."]
  set Paid by = Employer; set Share grades with sponsor = on: ["My employer is paying my tuition now. Record that and let my sponsor see my grades."]
  do charge[all Status = Unpaid].Pay: ["Pay every charge marked unpaid."]
  ask module[least Places left].Title: ["Which module has the fewest places left?"]
  ask Personal tutor: ["Who's my personal tutor?"]
  ask module.Convenor: ["Who runs the {module.short} module?"]
  ask class.Room: ["What room is my {class.short} class in?"]
  count module[all My status = Enrolled]: ["How many modules am I enrolled in?"]
  filter module.Term: ["Show only {Term} term modules."]
  impossible at Student services: ["Apply for a room in halls."]
  impossible at class: ["Watch last week's recording of {class}."]

title: Brightslate Tutors
menu:
  Matching @puzzle:
    Requests: list request
    Rules:
      Search radius: number 2-30 miles -- For lessons at the family's home
      Tutors per shortlist: number 2-8
      Tutors can apply directly: switch
      Free trial lesson: switch
  Tutors @graduation-cap:
    Directory: list tutor
    Vetting:
      References needed: number 1-4
      Required checks: many Criminal record | Degree certificate | Right to work | Video interview
      Accepting applications: switch
  Students @backpack: list student
  Lesson log @notebook-pen: list session
  Money @wallet:
    Charging families:
      Frequency: choice Weekly | Fortnightly | Monthly
      Registration fee: money 10-80 £
      Sibling discount: slider 0-30 %
      Chase overdue invoices: switch
    Paying tutors:
      Frequency: choice Weekly | Fortnightly | Monthly
      Agency commission: slider 10-40 %
      Hold pay until report is written: switch -- A lesson without a report stays out of the pay run
      Awaiting payout: fixed money 900-14000 £
      Start pay run @play: button
  Agency @settings:
    Online classroom:
      Record lessons: switch -- Kept for safeguarding
      Keep recordings for: choice 7 days | 30 days | 90 days | 1 year
      Tools: many Whiteboard | Screen sharing | Private chat | Equation editor
    Branding:
      Tagline: text Confidence one lesson at a time | Better grades start here | Learning that sticks
      Accent colour: choice Teal | Navy | Coral | Plum
    Your login:
      Email address: email
      Time zone: choice London | Dubai | Singapore | New York
      Morning digest: switch
records:
  tutor:
    new: Add tutor
    looks: cards
    fields:
      Name: person
      Main subject: choice Maths | English | Chemistry | French | History
      Hourly pay: money 18-70 £
      Standing: fixed choice Applicant | Approved | Paused
      Profile:
        Levels: many Primary | 11 Plus | GCSE | A level | University
        Teaches: choice Online | In person | Both
        Headline: text Former head of department | Patient exam specialist | Experienced examiner
        Featured on website: switch
      Background check number: fixed code BC-#######
    columns: [Main subject, Hourly pay, Standing]
    actions:
      Approve @badge-check: sets Standing = Approved
      Pause @pause: sets Standing = Paused
      Request references @mail-question: sends
      Delete @trash-2: removes
  student:
    new: Register student
    fields:
      Student name: person
      Parent: person
      Tutor: link tutor
      Archived: fixed switch
      Learning:
        School year: number 3-13
        Target grade: choice A star | A | B | C
        Support needs: many Dyslexia | ADHD | Exam anxiety | English as second language
        Exam date: date
      Parent phone: phone
    columns: [Parent, Tutor, Archived]
    actions:
      Change tutor @arrow-right-left: asks Tutor
      Send termly report @file-text: sends
      Archive / Restore @archive: flips Archived
  request:
    new: Log request
    looks: board
    fields:
      Need: text GCSE maths resit ~ resit | A level organic chemistry ~ chemistry | 11 Plus verbal reasoning ~ verbal reasoning | French oral practice ~ French oral | Personal statement help ~ personal statement | Phonics catch-up ~ phonics | Dissertation statistics ~ dissertation | Latin from scratch ~ Latin | Easter physics crash course ~ physics | Home-school science ~ home-school | Medical school interview ~ medical interview | Essay technique ~ essay
      Progress: fixed choice New | Shortlisted | Placed | Lost
      Enquirer: person
      Budget: money 25-95 £
      Urgent: switch
    columns: [Progress, Enquirer, Budget]
    actions:
      Mark placed @handshake: sets Progress = Placed
      Mark lost: sets Progress = Lost
      Advertise to tutors @megaphone: sends
  session:
    fields:
      Reference: fixed code TS-#####
      Student: fixed link student
      Duration: number 30-180 min
      Review: fixed choice Submitted | Signed off | Disputed
      Homework: note Finish the past paper | Learn the vocabulary list | Redraft the introduction
    columns: [Student, Duration, Review]
    actions:
      Sign off @check: sets Review = Signed off
      Dispute @triangle-alert: sets Review = Disputed
      Void @x: removes
goals:
  set Search radius: ["Set the search radius to {Search radius} miles.", "Only match people for home visits if they live within {Search radius} miles of each other."]
  set Free trial lesson = off: ["We gave away 60 trial lessons last term and it didn't pay. Stop offering them.", "The first session is no longer on the house.", "Disable the free trial lesson"]
  tick Required checks = Video interview: ["Add a video interview to the required checks.", "Nobody should teach for us until we've spoken to them on camera."]
  set Accepting applications = off: ["We have 200 tutors and too little work. Close applications.", "We're not hiring at the moment."]
  set Paying tutors > Frequency = Weekly: ["Pay tutors weekly.", "Our teachers would like their wages every seven days", "In the survey 70% of tutors asked for weekly pay. Switch to that."]
  set Charging families > Frequency = Monthly: ["Charge families monthly", "Parents should get just twelve bills a year."]
  set Sibling discount: ["Brothers and sisters get {Sibling discount}% off.", "Change the sibling discount to {Sibling discount}%."]
  set Hold pay until report is written = on: ["No write-up, no wages. Make that the rule.", "Hold tutors' pay until their report is written."]
  untick Tools = Private chat: ["Remove private chat from the classroom tools.", "Safeguarding policy 7 bans one-to-one messaging during online lessons. Take it out."]
  set Time zone = Dubai: ["I've relocated to the Emirates and all my times are out.", "Set my time zone to Dubai"]
  do Start pay run: ["Start the pay run.", "It's the 28th, so send the tutors their money."]
  set tutor.Hourly pay: ["Set {tutor}'s hourly pay to £{Hourly pay}.", "{tutor} has been with us 3 years and we've agreed a new rate. It's £{Hourly pay}.", "{tutor} earns {Hourly pay} pounds for each sixty minutes from now on"]
  set tutor.Teaches = Online: ["{tutor} is moving to Lisbon and will only do video lessons.", "Make {tutor} online only", "no more home visits for {tutor}, just remote work"]
  tick tutor.Levels = A level: ["Add A level to {tutor}'s levels.", "{tutor} can take sixth-formers too."]
  set tutor.Featured on website = on: ["Feature {tutor} on the website.", "{tutor} has had 25 glowing reviews. Show them off on our home page."]
  tick student.Support needs = Dyslexia: ["{student}'s assessment came back on Friday. It's dyslexia, so please note it.", "{student.Parent}'s child is dyslexic", "Add dyslexia to {student}'s support needs."]
  set student.Parent phone: ["{student.Parent} has a new mobile. It's {Parent phone}.", "Update the parent phone for {student} to {Parent phone}.", "to reach {student}'s mum or dad ring {Parent phone} now"]
  set request.Urgent = on: ["Mark the {request.short} request urgent.", "{request.Enquirer}'s enquiry can't wait", "The exam is in 9 days, so make '{request}' a priority."]
  do tutor.Approve: ["Approve {tutor}.", "All of {tutor}'s checks came back clean. They can start teaching.", "green light for {tutor}"]
  do tutor.Pause: ["{tutor} is travelling for 6 months. Put them on hold without deleting anything.", "{tutor} is taking a break from teaching.", "Pause tutor {tutor}"]
  do student.Change tutor: ["Change {student}'s tutor to {Tutor}.", "{student.Parent} isn't happy after 4 lessons. Move their child to {Tutor}.", "{Tutor} takes over teaching {student}."]
  do student.Archive: ["{student} has finished school and doesn't need us any more.", "Archive student {student}.", "{student.Parent} wrote on the 2nd to end their lessons. Archive the child."]
  do request.Advertise to tutors: ["Advertise \"{request}\" to tutors.", "Put the word out among our teachers about the {request.short} job."]
  do request.Mark lost: ["{request.Enquirer} found somebody through a friend instead of us.", "We've phoned 5 times about the {request.short} enquiry with no reply. Mark it lost."]
  do session.Dispute: ["Dispute session {session}.", "The family says the hours on {session} are wrong. Mark it as contested."]
  create tutor with Name, Main subject, Hourly pay: ["Add tutor {Name}, {Main subject}, £{Hourly pay} an hour.", "We met {Name} at the careers fair. Put them in the directory for {Main subject} at £{Hourly pay}."]
  create request with Need, Enquirer: ["Log a request for '{Need}' from {Enquirer}.", "{Enquirer} rang at 9 looking for someone to do {Need}. Get it on the board."]
  set Record lessons = on; set Keep recordings for = 90 days: ["Record online lessons and keep the recordings for 90 days.", "We need video of every class, held for about three months."]
  do session[all Review = Submitted].Sign off: ["Sign off all submitted sessions.", "I've read every lesson that's been submitted and they're fine. Approve the lot."]
  do request[most Budget].Advertise to tutors: ["Advertise the request with the biggest budget.", "Let our teachers know about whichever enquiry is offering the most money"]
  ask student.Exam date: ["What's {student}'s exam date?", "When does {student.Parent}'s child sit the paper?"]
  ask Awaiting payout: ["How much is awaiting payout?", "What do we owe our teachers right now?"]
  ask session.Homework: ["What homework was set in {session}?", "{session.Student} has forgotten what to do before next time. What does their lesson's log say?"]
  count tutor[all Main subject]: ["How many tutors have {Main subject} as their main subject?", "A school wants 10 people for {Main subject}. How many are in our directory?"]
  sort tutor.Hourly pay = ascending: ["Sort tutors by hourly pay, low to high.", "Show our teachers with the cheapest first"]
  impossible at tutor: ["Sync {tutor}'s calendar with Outlook.", "{tutor} changed banks. Update their sort code to 20-45-77."]
  impossible at Online classroom: ["Turn on live captions in the classroom.", "Group classes start in May. Enable breakout rooms."]

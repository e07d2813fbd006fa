title: Markwell
menu:
  Classroom @school:
    Roster: list student
    Assignments: list assignment
    Submissions: list submission
  Sections @layout-grid: list section
  Grading @calculator:
    Scale: choice Letter grades | Percentages | Standards based | Pass or fail
    Passing mark: number 40-75 %
    Round up averages: switch -- An average ending in a half goes to the next whole number
    Category weights:
      Homework: slider 5-40 %
      Quizzes: slider 5-40 %
      Exams: slider 20-70 %
    Exceptions:
      Late work:
        Daily penalty: slider 0-25 %
        Grace period: number 2-72 hours
      Count missing as zero: switch
      Drop lowest quiz: switch -- Each student's worst quiz is left out of the average
    Recalculate averages @refresh-cw: button
  Report cards @file-text:
    Marking period: choice Quarter 1 | Quarter 2 | Quarter 3 | Quarter 4
    Grades due: fixed date
    Include: many Attendance | Class rank | Teacher comments | Conduct
    Print report cards @printer: button
    Finalize grades @lock: danger
  Families @house:
    Parent portal:
      Show running average: switch
      Show class average: switch -- Families can compare their child with the rest
    Alerts:
      Low grade:
        Enabled: switch
        Threshold: number 50-80 %
      Absence:
        Enabled: switch
        Send by: choice Email | Text | Phone call
    Weekly summary day: choice Monday | Wednesday | Friday | Sunday
  My preferences @user-cog:
    Name order: choice First name first | Last name first
    Hide names when projecting: switch
    Office hours: text Mondays after school | Tuesday lunchtime | By appointment only
records:
  student:
    new: Enroll student
    fields:
      Name: person
      Student ID: fixed code S#####
      Section: link section
      Average: fixed number 42-99 %
      Attendance:
        Today: fixed choice Present | Absent | Tardy
        Absences: fixed number 0-22
      Support:
        Accommodations: many Extra time | Read aloud | Front seat | Large print
        Report comment: note A pleasure to teach | Needs to hand work in on time | Has improved steadily
      Guardian:
        Guardian name: person
        Guardian phone: phone
    columns: [Student ID, Section, Average, Today]
    actions:
      Mark absent @user-x: sets Today = Absent
      Mark tardy @clock: sets Today = Tardy
      Transfer @arrow-right-left: asks Section
      Send progress report @send: sends
      Withdraw @user-minus: removes
  assignment:
    new: New assignment
    looks: cards
    fields:
      Title: text Cell diagram ~ cell | Photosynthesis lab ~ photosynthesis | Genetics problem set ~ genetics | Ecosystem poster ~ ecosystem | Periodic table drill ~ periodic table | Volcano model ~ volcano | Density lab ~ density | Circuits worksheet ~ circuits | Evolution essay ~ evolution | Forces review ~ forces | Moon phases journal ~ moon | Acids and bases worksheet ~ acids
      Category: choice Homework | Quiz | Exam | Project
      Due: date
      Points: number 10-150
      Published: fixed switch
      Options:
        Extra credit: switch
        Attempts: number 2-5
    columns: [Category, Due, Points, Published]
    actions:
      Publish / Unpublish @eye: flips Published
      Remind class @bell: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  submission:
    looks: board
    fields:
      Submitted by: fixed person
      Assignment: fixed link assignment
      Stage: fixed choice To grade | Returned | Redo | Excused
      Score: number 0-100 %
      Feedback: note Show your working | Excellent analysis | Check your units | Cite your sources
    columns: [Stage, Assignment, Score]
    actions:
      Return @undo-2: sets Stage = Returned
      Request redo @repeat: sets Stage = Redo
      Excuse: sets Stage = Excused
  section:
    new: Add section
    fields:
      Name: text Biology 9A | Biology 9B | Honors Biology | Chemistry 10A | Chemistry 10B | Honors Chemistry | Physics 11 | Earth Science | Astronomy | Anatomy | Marine Science | Forensics
      Room: choice Lab 1 | Lab 2 | Annex | Room 114
      Period: number 1-8
      Co-teacher: person
    columns: [Room, Period]
    actions:
      Email families @mail: sends
      Print seating chart @printer: sends
goals:
  set Scale: ["Switch the grading scale to {Scale}."]
  set Passing mark: ["Students need {Passing mark}% to pass.", "Set the passing mark to {Passing mark}%"]
  set Daily penalty: ["Take off {Daily penalty}% for each day that work is late."]
  set Count missing as zero = on: ["Treat missing work as zero.", "anything not handed in should score nothing"]
  set Drop lowest quiz = on: ["I promised the kids their worst quiz wouldn't count."]
  untick Include = Class rank: ["Leave class rank off the report cards."]
  do Finalize grades: ["Finalize the grades.", "All the marks are in, lock them for this period"]
  set Show class average = off: ["Hide the class average from parents.", "Parents keep comparing their child with the class mean. Don't show it."]
  set Absence > Enabled = on: ["Enable absence alerts", "Families should be notified automatically whenever a child misses class."]
  set Name order = Last name first: ["Display names with the surname first."]
  set Office hours: ["Change my office hours to '{Office hours}'."]
  tick student.Accommodations = Extra time: ["{student}'s new learning plan allows longer on tests.", "Add the Extra time accommodation for {student}."]
  set student.Report comment: ["Write \"{Report comment}\" as {student}'s report comment."]
  set student.Guardian phone: ["{student}'s mom has a new number, {Guardian phone}"]
  set assignment.Due: ["Move the due date of '{assignment}' to {Due}.", "the {assignment.short} assignment is now due {Due}"]
  set assignment.Extra credit = on: ["Make the {assignment} extra credit."]
  set submission.Score: ["Give {submission}'s submission {Score}%.", "{submission} scored {Score} on the work they handed in"]
  set section.Room: ["{section} is moving to {Room}."]
  do student.Mark absent: ["Mark {student} absent.", "{student} isn't in today"]
  do student.Mark tardy: ["{student} walked in ten minutes after the bell."]
  do student.Transfer: ["Transfer student {student.Student ID} to {Section}."]
  do student.Withdraw: ["{student} has left the school. Take them off my roster.", "Withdraw {student}."]
  do assignment.Publish: ["Publish the {assignment} assignment."]
  do assignment.Remind class: ["Nudge the class about the {assignment.short} assignment"]
  do submission.Request redo: ["Ask {submission} to redo their submission."]
  do section.Print seating chart: ["The sub needs a printed seating chart for {section}."]
  create assignment with Title, Points, Due: ["Create the assignment '{Title}', worth {Points} points, due {Due}."]
  create student with Name, Section: ["Enroll {Name} in {Section}."]
  set Homework; set Exams: ["Weight homework at {Homework}% and exams at {Exams}%."]
  set submission.Feedback; do submission.Return: ["Return {submission}'s work with the feedback '{Feedback}'."]
  do student[least Average].Send progress report: ["Send a progress report for the student with the lowest average."]
  do assignment[all Category = Quiz].Publish: ["Publish every quiz."]
  ask Grades due: ["When are report card grades due?"]
  ask student.Absences: ["How many absences does {student} have?"]
  ask student[most Average].Name: ["Who has the highest average?"]
  count submission[all Stage = To grade]: ["How many submissions do I still have to grade?"]
  sort assignment.Due = ascending: ["Order the assignments by due date, earliest first."]
  filter student.Section: ["just show me the students in {Section}"]
  impossible at submission: ["Run a plagiarism check on {submission}'s submission."]
  impossible at Families: ["Open sign-ups for parent-teacher conferences."]

title: Lectern Lane
menu:
  Teach @graduation-cap:
    Courses: list course
    Lessons: list lesson
    Marking: list submission
  Learners @users:
    Roster: list student
    Enrolment:
      Self-enrolment: switch -- Anyone with the link can join without approval
      Waiting list: switch
      Access lasts: choice 3 months | 6 months | 1 year | Lifetime
    Forum:
      Hold posts for approval: switch
      Anonymous posts: switch
      Edit window: number 5-60 min
  Assessment @clipboard-check:
    Quizzes:
      Pass mark: slider 40-95 %
      Attempts allowed: number 1-8
      Shuffle questions: switch
      Reveal answers: choice Straight away | After the last attempt | Never
    Assignments:
      Pass mark: slider 40-95 %
      Late penalty: slider 0-30 % -- Taken off for each day after the deadline
      Accepted files: many PDF | Word | Images | Video | ZIP
      Similarity check: switch -- Looks for copied work
      Blind marking: switch -- Names are hidden from tutors
    Certificates:
      Signed by: person
      Design: choice Classic | Modern | Minimal
    Recalculate grades @calculator: button
    Export gradebook @download: button
  Sales @banknote:
    Revenue this month: fixed money 400-22000 $
    Refund window: choice None | 7 days | 14 days | 30 days
    Instalment plans: switch
  School @school:
    School name: text Northlight Academy | The Makers' Classroom | Evening Scholars | Brightpath Online
    Support email: email
    Player:
      Autoplay next lesson: switch
      Captions on by default: switch
      Allow skipping ahead: switch
    Notify me about: many New enrolments | Submissions | Forum posts | Reviews
records:
  course:
    new: Create course
    looks: cards
    fields:
      Title: text Watercolour for Beginners ~ watercolour | Spreadsheets at Work ~ spreadsheets | Conversational Spanish ~ Spanish | Conversational Japanese ~ Japanese | Intro to Statistics ~ statistics | Sourdough at Home ~ sourdough | Public Speaking ~ public speaking | Portrait Photography ~ photography | Bookkeeping Basics ~ bookkeeping | Jazz Piano Basics ~ jazz piano | Writing Short Stories ~ short stories | Garden Design ~ garden design
      Status: fixed choice Draft | Published | Archived
      Price: money 15-400 $
      Enrolled: fixed number 0-900
      Delivery:
        Tutor: person
        Level: choice Beginner | Intermediate | Advanced
        Seat limit: number 10-200
        Starts: date
        Drip content: switch -- Lessons unlock week by week
    columns: [Status, Price, Enrolled]
    actions:
      Publish @globe: sets Status = Published
      Unpublish @eye-off: sets Status = Draft
      Archive @archive: sets Status = Archived
      Duplicate @copy: copies
  lesson:
    new: Add lesson
    fields:
      Lesson title: text Welcome and setup | Tools you will need | Core vocabulary | Common mistakes | First practice piece | Second practice piece | Halfway review | Guest interview | Case study | Live questions | Final project brief | Where to go next
      Course: link course
      Format: choice Video | Reading | Quiz | Live session
      Length: number 3-90 min
      Free preview: switch
      Downloadable: switch
    columns: [Course, Format, Length]
    actions:
      Move to course @folder-input: asks Course
      Generate transcript @captions: sends
      Delete @trash-2: removes
  student:
    new: Enrol student
    fields:
      Name: person
      Email: email
      Course: link course
      Progress: fixed number 0-100 %
      Cohort: choice Winter | Spring | Summer | Autumn
      Extra time: switch
      Suspended: fixed switch
    columns: [Email, Course, Progress, Cohort]
    actions:
      Issue certificate @award: sends
      Resend welcome email @mail: sends
      Suspend / Reinstate @ban: flips Suspended
      Unenrol @user-minus: removes
  submission:
    looks: board
    fields:
      Reference: fixed code SUB-####
      Stage: fixed choice To mark | Needs rework | Released
      Student: fixed link student
      Handed in: fixed date
      Score: number 0-100
      Feedback: note Clear and well argued | Please cite your sources | Good start but unfinished | Excellent attention to detail
    columns: [Stage, Student, Handed in]
    actions:
      Release grade @send: sets Stage = Released
      Return for rework @undo-2: sets Stage = Needs rework
goals:
  set Quizzes > Pass mark: ["Set the quiz pass mark to {Pass mark}%.", "Students should need {Pass mark} percent to get through a quiz"]
  set Attempts allowed: ["Limit quiz attempts to {Attempts allowed}."]
  set Similarity check = on: ["I think people are copying their essays. Start checking for plagiarism.", "Enable the similarity check"]
  set Blind marking = on: ["Tutors shouldn't see whose work they are marking."]
  tick Accepted files: ["Also accept {Accepted files} for assignments."]
  set Hold posts for approval = on: ["Hold forum posts for approval.", "nothing goes up on the forum until I've okayed it"]
  set Refund window = 30 days: ["Offer a 30-day money-back period."]
  set Autoplay next lesson = off: ["Disable autoplay", "Learners complain that the next video starts by itself, please stop that."]
  set Signed by: ["Put {Signed by}'s signature on certificates."]
  untick Notify me about = Forum posts: ["Stop notifying me about forum posts."]
  do Export gradebook: ["Export the gradebook.", "I need everyone's marks as a file"]
  set course.Price: ["Change the price of {course} to ${Price}.", "charge {Price} dollars for the {course.short} course"]
  set course.Tutor: ["{Tutor} is taking over the {course.short} course.", "Make {Tutor} the tutor of '{course}'"]
  set course.Drip content = on: ["Release the {course.short} lessons week by week."]
  set lesson.Free preview = on: ["Make '{lesson}' a free preview.", "Let people try the {lesson} lesson before they pay"]
  set student.Extra time = on: ["Give {student} extra time."]
  set student.Cohort: ["Move {student} to the {Cohort} cohort.", "{student.Email} is joining the {Cohort} intake instead"]
  set submission.Feedback: ["Leave the feedback \"{Feedback}\" on {submission.Student}'s submission."]
  do course.Publish: ["Publish {course}.", "The {course.short} course is ready, make it live"]
  do course.Archive: ["Archive the {course.short} course."]
  do course.Duplicate: ["Make a copy of '{course}' for next term."]
  do lesson.Generate transcript: ["Generate a transcript for the '{lesson}' lesson."]
  do lesson.Move to course: ["Move lesson \"{lesson}\" into {Course}."]
  do student.Suspend: ["Suspend {student}.", "Lock {student} out for now, but keep them enrolled"]
  do student.Resend welcome email: ["{student} never got the welcome email", "Resend the welcome email to {student.Email}."]
  do submission.Return for rework: ["Return {submission} for rework.", "{submission.Student} needs to have another go, send the work back."]
  do student[most Progress].Issue certificate: ["Issue a certificate to the student who has got furthest."]
  do course[all Status = Draft].Publish: ["Publish all draft courses."]
  set submission.Score; do submission.Release grade: ["Give {submission} a score of {Score} and release the grade.", "{submission.Student}'s work gets {Score}. Enter it and release it."]
  set course.Starts; set course.Seat limit: ["Start {course} on {Starts} with {Seat limit} seats."]
  create student with Name, Email, Course: ["Enrol {Name} ({Email}) in {Course}."]
  create lesson with Lesson title, Course, Format: ["Add a {Format} lesson called '{Lesson title}' to {Course}."]
  ask course[most Enrolled].Title: ["Which course has the most students?"]
  ask student.Progress: ["How far through is {student}?"]
  ask Revenue this month: ["What have we earned this month?"]
  count submission[all Stage = To mark]: ["How many submissions are waiting to be marked?"]
  filter student.Course: ["Show only the students taking {Course}."]
  open Certificates: ["Open the certificate settings."]
  impossible at Sales: ["Create a 20% discount code."]
  impossible at student: ["Send {student} a text message."]

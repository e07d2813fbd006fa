title: Snowplough Desk
menu:
  Lessons @mountain-snow: list lesson
  People @users:
    Students: list student
    Instructors: list instructor
  Mountain @cable-car:
    Conditions:
      Fresh snow: fixed number 0-70 cm
      Avalanche risk: fixed choice Low | Moderate | Considerable | High
      Lifts in use: many Magic carpet | Village T-bar | Eagle chair | Summit gondola
    Bad weather:
      Wind limit: slider 30-100 km/h -- Lessons move to the lower slopes above this
      Compensation: choice Refund | Voucher | Rebook
      Text everyone a closure notice @megaphone: danger
    Ski patrol number: phone
  Products @ticket:
    Group courses:
      Adults:
        Day price: money 45-140 CHF
        Largest group: number 4-12
      Children:
        Day price: money 35-120 CHF
        Largest group: number 3-10
        Youngest age: number 3-7
        Supervised lunch: switch
    Private tuition:
      Hourly rate: money 60-180 CHF
      Let guests request an instructor: switch
    Peak week surcharge: number 5-40 %
  Race day @trophy:
    Held on: choice Thursday | Friday | Saturday
    Medals for everyone: switch -- Not only the three fastest
    Draw bib numbers @shuffle: button
    Print certificates @printer: button
  Office @briefcase:
    Season:
      First day: date
      Last day: date
    Check-in:
      Waiver required: switch
      Helmets compulsory for: choice Children | Everyone | Nobody
      Arrival note: note Meet at the yellow flag | Collect your lift pass first | Be in boots by nine
    Export payroll hours @download: button
records:
  lesson:
    new: Add lesson
    looks: board
    fields:
      Class: text Penguin Club | Polar Bears | Snow Foxes | First Turns | Parallel Turns | Carving Clinic | Mogul Masters | Powder Day | Park and Pipe | Teen Freeride | Slalom Gates | Back on Skis | Board Basics
      Status: fixed choice Planned | On the hill | Back at base | Called off
      Instructor: link instructor
      Booked: fixed number 1-14
      Starts: choice 9 am | 10 am | 1 pm | 2 pm
      Meeting point: choice Nursery slope | Gondola base | Mid station | Rental shop
      Video analysis: switch
    columns: [Status, Instructor, Booked]
    actions:
      Send out @flag: sets Status = On the hill
      Mark returned @house: sets Status = Back at base
      Call off @cloud-snow: sets Status = Called off
      Swap instructor @repeat: asks Instructor
      Print roster @printer: sends
      Delete @trash-2: removes
  student:
    new: Enrol student
    fields:
      Name: person
      Age: number 4-70
      Ability: choice Never skied | Green | Blue | Red | Black
      Lesson: link lesson
      Equipment:
        Boot size: number 26-47
        Ski length: number 80-185 cm
        Renting: many Skis | Boots | Poles | Helmet
      Welfare:
        Emergency phone: phone
        May ride chairlifts: switch
        Waiver signed: switch
    columns: [Age, Ability, Lesson]
    actions:
      Change group @arrow-right-left: asks Lesson
      Award badge @medal: sends
      Send progress card @mail: sends
      Unenrol @user-minus: removes
  instructor:
    looks: cards
    fields:
      Full name: person
      Qualification: choice Trainee | Level 1 | Level 2 | Level 3
      Hours taught: fixed number 5-480
      Languages: many English | French | German | Italian | Dutch
      Radio channel: number 1-16
      Off duty: fixed switch
    columns: [Qualification, Hours taught, Off duty]
    actions:
      Stand down / Put on duty @bed: flips Off duty
      Text schedule @message-square: sends
goals:
  untick Lifts in use: ["The {Lifts in use} is shut, take it off the lifts we use.", "Remove {Lifts in use} from the lifts in use"]
  set Wind limit: ["Bring lessons down the mountain when gusts pass {Wind limit} km/h."]
  set Compensation = Voucher: ["Give vouchers when the weather cancels a lesson", "Set bad weather compensation to Voucher."]
  do Text everyone a closure notice: ["The whole resort is closed by the storm. Let everybody know.", "Text out the closure notice"]
  set Children > Largest group: ["No more than {Largest group} kids in a group."]
  set Adults > Day price: ["Set the adult group day price to {Day price} CHF.", "a day's group course for grown-ups is {Day price} francs now"]
  set Supervised lunch = on: ["Offer supervised lunch for children."]
  set Hourly rate: ["One-to-one lessons cost {Hourly rate} francs an hour"]
  set Medals for everyone = on: ["No child should leave the race empty-handed, however slow they were."]
  do Draw bib numbers: ["Draw the bib numbers for the race."]
  set Helmets compulsory for = Everyone: ["Make helmets compulsory for everyone.", "the insurer says all ages have to wear a helmet"]
  set First day; set Last day: ["Set the season's first day to {First day} and its last to {Last day}."]
  set lesson.Meeting point: ["{lesson} will meet at the {Meeting point}.", "Change the meeting point of '{lesson}' to {Meeting point}"]
  set lesson.Starts: ["Start {lesson.Instructor}'s class at {Starts}."]
  set student.Ability: ["Set {student}'s ability to {Ability}."]
  tick student.Renting = Helmet: ["{student} forgot their helmet and needs to hire one"]
  set student.Waiver signed = on: ["{student} has handed in the signed waiver.", "Mark {student}'s waiver as signed"]
  set student.May ride chairlifts = off: ["Keep {student} off the chairlifts."]
  tick instructor.Languages: ["{instructor} can teach in {Languages} too"]
  set student.Boot size; set student.Ski length: ["Fitted {student} with size {Boot size} boots and {Ski length} cm skis, note both."]
  do lesson.Call off: ["Call off the {lesson} lesson.", "Visibility is too poor, {lesson} isn't going ahead"]
  do lesson.Mark returned: ["{lesson} are all safely down", "Mark {lesson.Instructor}'s group as returned."]
  do lesson.Swap instructor: ["Have {Instructor} teach {lesson}."]
  do lesson.Print roster: ["Print the roster for \"{lesson}\"."]
  do student.Change group: ["Move {student} to {Lesson}.", "{student} would be happier in the {Lesson} group"]
  do student.Award badge: ["{student} passed the test, give them their badge"]
  do student.Unenrol: ["Unenrol {student}."]
  do instructor.Stand down: ["{instructor} has hurt a knee and can't work.", "Stand {instructor} down"]
  do student[all Lesson].Send progress card: ["Send progress cards to everyone in {Lesson}."]
  do instructor[least Hours taught].Text schedule: ["Text the schedule to the instructor who has taught the fewest hours."]
  create student with Name, Age, Ability: ["Enrol {Name}, aged {Age}, ability {Ability}."]
  create lesson with Class, Instructor, Starts: ["Add a '{Class}' lesson at {Starts} with {Instructor}."]
  ask Fresh snow: ["How much new snow fell?"]
  ask instructor.Radio channel: ["Which channel can I reach {instructor} on?"]
  ask student[least Age].Name: ["Who is our youngest student?"]
  count lesson[all Status = On the hill]: ["How many groups are out on the hill?"]
  filter student.Ability = Never skied: ["Show only the students who have never skied."]
  open lesson: ["Open the {lesson} lesson"]
  impossible at student: ["Book an airport transfer for {student}."]
  impossible at Mountain: ["Switch on the snow cannons."]

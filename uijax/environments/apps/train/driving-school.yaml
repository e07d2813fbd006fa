title: Clutchpoint
menu:
  Diary @calendar-days: list lesson
  People @users:
    Pupils: list pupil
    Instructors: list instructor
  Tuition cars @car: list car
  Prices @banknote:
    Manual:
      Hourly rate: money 28-48 £
      Block of ten: money 260-450 £
    Automatic:
      Hourly rate: money 30-52 £
      Block of ten: money 280-490 £
    Extras:
      Car hire on test day: money 50-110 £ -- Includes a warm-up hour
      Student discount: slider 0-25 %
  Results @trophy:
    First-time pass rate: fixed number 41-78 %
    Average hours to test: fixed number 32-58
    Export results @download: button
  Office @building-2:
    Booking rules:
      Cancellation notice: choice 12 hours | 24 hours | 48 hours | 72 hours -- Later cancellations are charged in full
      Travel time between lessons: number 5-45 min
      Teaching days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      Pupils can reschedule: switch -- From the pupil app
      Waiting list open: switch
    Messages:
      To pupils:
        Lesson reminder: switch
        Low credit warning: switch -- Sent when one prepaid hour is left
        Text sign-off: text Safe driving | See you on the road | Mirror signal manoeuvre
      To instructors:
        Lesson reminder: switch
        Send tomorrow's diary at: choice 17:00 | 19:00 | 21:00
    Test finder:
      Watch for cancellations: switch -- Looks for earlier practical test slots
      Centres watched: many Hendon | Mill Hill | Barnet | Pinner | Enfield
  Me @circle-user:
    Mobile number: phone
    Theme: choice Light | Dark | Automatic
    Week starts on: choice Monday | Saturday | Sunday
    Log out everywhere @log-out: danger
records:
  pupil:
    new: Enrol pupil
    fields:
      Name: person
      Instructor: link instructor
      Gearbox: choice Manual | Automatic
      Stage: fixed choice Learning | Test ready | Passed | Left
      Prepaid hours: number 0-40
      Contact:
        Mobile: phone
        Home address: text 14 Alder Close | 82 Station Road | 5 Kiln Yard | 31 Priory Gardens
      Licence:
        Provisional number: code PL-######
        Theory passed: switch
        Wears glasses: switch
      Progress:
        Skills mastered: many Parallel park | Bay park | Roundabouts | Hill start | Emergency stop
        Practical test date: date
    columns: [Instructor, Gearbox, Stage, Prepaid hours]
    actions:
      Mark test ready @thumbs-up: sets Stage = Test ready
      Record pass @award: sets Stage = Passed
      Mark as left: sets Stage = Left
      Send progress card @send: sends
  lesson:
    new: Book lesson
    looks: board
    fields:
      Booking: code LS-####
      Status: fixed choice Booked | Completed | No-show | Cancelled
      Pupil: link pupil
      Day: date
      Length: choice 1 hour | 90 minutes | 2 hours
      Pick-up point: text College gates | Railway station | Leisure centre | Retail park
      Paid: switch
    columns: [Status, Pupil, Day]
    actions:
      Complete @check: sets Status = Completed
      No-show @user-x: sets Status = No-show
      Cancel lesson @x: sets Status = Cancelled
      Reschedule @calendar-clock: asks Day
  instructor:
    new: Add instructor
    looks: cards
    fields:
      Full name: person
      Badge: choice Trainee | Grade B | Grade A
      Badge expires: date
      Weekly franchise fee: money 60-240 £
      Diary closed: fixed switch
    columns: [Badge, Badge expires, Diary closed]
    actions:
      Close diary / Reopen diary @lock: flips Diary closed
      Remove @trash-2: removes
  car:
    fields:
      Fleet number: code CAR-###
      Driven by: link instructor
      Mileage: number 2000-98000 miles
      MOT due: date
      Off the road: fixed switch
    columns: [Driven by, Mileage, Off the road]
    actions:
      Take off road / Return to service @wrench: flips Off the road
      Request dual control check: sends
goals:
  set Manual > Hourly rate: ["Set the manual hourly rate to £{Hourly rate}.", "We reviewed prices on 3 March. An hour in a stick shift now costs {Hourly rate} pounds."]
  set Automatic > Block of ten: ["Change the automatic block of ten to £{Block of ten}", "Anyone buying 10 hours up front in the auto should pay £{Block of ten}."]
  set Cancellation notice = 48 hours: ["Set cancellation notice to 48 hours.", "Learners must give us two days' warning if they want to drop out of a slot for free", "We lost 11 slots last month to late call-offs. Require 48 hours from now on."]
  set Travel time between lessons: ["Instructors keep arriving late because of the A41 roadworks. Leave them {Travel time between lessons} minutes to get from one pupil to the next.", "travel time {Travel time between lessons} min"]
  untick Teaching days = Sunday: ["Remove Sunday from the teaching days.", "Nobody here works Sundays any more."]
  set Pupils can reschedule = off: ["Stop pupils rescheduling", "Learners shouldn't be able to shuffle their own slots around in the app.", "One lad moved his lesson 6 times last week. Take that ability away from all of them."]
  set To instructors > Lesson reminder = off: ["Disable lesson reminders for instructors.", "Our teachers say they don't need a nudge before every single drive"]
  set Low credit warning = on: ["Turn on the low credit warning.", "Learners ought to be told when they're about to use up what they paid for."]
  tick Centres watched = Pinner: ["Add Pinner to the watched centres", "Slots are scarce until June. Have the test finder look at Pinner as well."]
  set Theme = Dark: ["Use the dark theme.", "This white screen dazzles me in the car at night."]
  do Log out everywhere: ["I left my tablet on the number 13 bus. End all my sessions.", "Log me out everywhere"]
  set pupil.Theory passed = on: ["Mark {pupil}'s theory as passed.", "{pupil} scored 47 out of 50 and got through the theory. Put that on their record.", "{pupil} cleared the multiple choice and hazard perception exam"]
  set pupil.Gearbox = Automatic: ["{pupil} has given up on the clutch and will learn without one.", "Switch {pupil} to automatic", "After 12 lessons of stalling, {pupil} wants an automatic. Change it for them."]
  set pupil.Instructor: ["Assign {pupil} to instructor {Instructor}.", "{Instructor} will be teaching {pupil} from here on.", "{pupil} asked for a change after Tuesday's lesson. Give them to {Instructor}."]
  tick pupil.Skills mastered = Parallel park: ["{pupil} can finally reverse into a gap between two cars at the kerb.", "Tick off parallel park for {pupil}"]
  set pupil.Home address: ["{pupil} has moved house. They're at {Home address} now.", "Change {pupil}'s home address to '{Home address}'."]
  set lesson.Pick-up point: ["Set the pick-up point of {lesson} to \"{Pick-up point}\".", "{lesson.Pupil} rang about their lesson. Collect them from {Pick-up point} instead.", "meeting place for {lesson} is now {Pick-up point}"]
  set lesson.Paid = on: ["{lesson.Pupil} handed over the cash for their lesson.", "Mark lesson {lesson} as paid"]
  do pupil.Record pass: ["Record a pass for {pupil}.", "{pupil} can tear up the L plates, full licence as of today!", "Only 2 minors for {pupil} on the practical this morning. Log the pass."]
  do pupil.Mark as left: ["{pupil} is off to university in Leeds and won't be back. Mark them accordingly.", "{pupil} has quit learning with us"]
  do lesson.No-show: ["Mark {lesson.Pupil}'s lesson as a no-show.", "Waited 20 minutes for {lesson.Pupil} and nobody came to the door.", "we were stood up on {lesson}"]
  do lesson.Reschedule: ["Reschedule {lesson} to {Day}.", "{lesson.Pupil} has the dentist. Move their lesson to {Day}.", "{lesson} needs to happen on {Day} instead"]
  do lesson.Cancel lesson: ["Call off {lesson}, there's 4 inches of snow on the roads", "Cancel {lesson.Pupil}'s lesson."]
  do instructor.Close diary: ["Close {instructor}'s diary.", "{instructor} is full until spring, so block any further bookings with them."]
  do car.Take off road: ["Take {car} off the road.", "{car.Driven by}'s car was rear-ended at junction 4. Nobody can use it for now.", "{car} has broken down"]
  do car.Return to service: ["{car} is back from the garage and good to go.", "Return {car.Driven by}'s car to service"]
  create pupil with Name, Gearbox, Mobile: ["Enrol {Name} as a pupil, {Gearbox}, mobile {Mobile}.", "{Name} just turned 17 and wants {Gearbox} lessons. Sign them up, their number is {Mobile}."]
  create instructor with Full name, Badge: ["Add instructor {Full name} with a {Badge} badge", "{Full name} starts teaching for us on Monday. Set them up as {Badge}."]
  set lesson.Length = 2 hours; set lesson.Pick-up point: ["Make {lesson} 2 hours long with pick-up at {Pick-up point}.", "{lesson.Pupil} wants their lesson to last 120 minutes and start from {Pick-up point}."]
  do pupil[all Stage = Test ready].Send progress card: ["Send a progress card to every test ready pupil.", "Everyone who's ready for the practical should get a report on how they're doing."]
  do car[most Mileage].Request dual control check: ["Request a dual control check on the car with the highest mileage.", "Whichever vehicle has gone furthest needs its second set of pedals inspected."]
  ask pupil.Practical test date: ["When is {pupil}'s practical test?", "{pupil}'s dad is on the phone. What day do they face the examiner?"]
  ask First-time pass rate: ["What's our first-time pass rate?", "What percentage of our learners get through on their first go?"]
  ask car.MOT due: ["When is the MOT due on {car}?", "By when does {car.Driven by}'s vehicle need its yearly roadworthiness test?"]
  count pupil[all Gearbox = Automatic]: ["How many pupils are down for automatic?", "We might lease a 2nd electric car. How many people on the pupil list are automatic?"]
  sort instructor.Badge expires = ascending: ["Sort instructors by badge expiry, earliest first.", "List our teachers so the one whose registration runs out first is on top"]
  impossible at pupil: ["Upload a photo of {pupil}'s provisional licence.", "{pupil} was overcharged in May. Refund their card."]
  impossible at Prices: ["Set the motorcycle hourly rate to £55.", "Christmas is coming. Start selling gift vouchers."]

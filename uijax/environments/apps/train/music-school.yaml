title: Fermata Academy
menu:
  Pupils @users: list pupil
  Faculty @graduation-cap: list teacher
  Music making @music:
    Ensembles: list ensemble
    Concerts:
      Venue: text St Luke's Hall | Corn Exchange | Recital Room | Town Library
      Ticket price: money 3-18 £
      Longest solo: number 2-12 min
      Allow filming: switch
      Print programme @printer: button
    Graded exams:
      Board: choice ABRSM | Trinity | Rockschool
      Accompanist fee: money 10-45 £
      Submit entries @send: button
  Resources @guitar:
    Instrument hire: list instrument
    Practice rooms:
      Bookable by: many Pupils | Teachers | Parents | Public
      Longest booking: choice 30 minutes | 1 hour | 2 hours
      Concert pitch: choice 415 Hz | 440 Hz | 442 Hz
      Call piano tuner @phone: button
  School office @school:
    Term:
      Starts: date
      Teaching weeks: number 8-14
      Make-up lessons: number 0-4 -- Missed lessons that a pupil may rebook each term
    Fees:
      Individual lesson: money 15-48 £
      Group lesson: money 6-20 £
      Bursary fund left: fixed money 300-9000 £
    Parent app:
      Practice diary: switch
      Streak badges: switch -- Rewards for practising on consecutive days
      Absence alerts: switch
      Message teachers directly: switch
  Preferences @settings:
    Note names: choice Crotchets and quavers | Quarters and eighths
    Language: choice English | Welsh | German | Italian
    Weekly summary email: switch
records:
  pupil:
    new: Enrol pupil
    fields:
      Name: person
      Studies: choice Piano | Violin | Cello | Flute | Drums | Voice
      Teacher: link teacher
      Grade: number 1-8
      Enrolment: fixed choice Waiting list | Enrolled | Withdrawn
      Lessons:
        Length: choice 20 minutes | 30 minutes | 45 minutes | 60 minutes
        Current piece: text Minuet in G | Ode to Joy | The Swan | Greensleeves | Take Five
      Home:
        Guardian email: email
        Photo consent: switch
        Bursary: slider 0-100 %
    columns: [Studies, Teacher, Grade, Enrolment]
    actions:
      Offer place @user-check: sets Enrolment = Enrolled
      Withdraw @user-minus: sets Enrolment = Withdrawn
      Enter for exam @award: sends
      Send report @file-text: sends
  teacher:
    new: Add teacher
    looks: cards
    fields:
      Full name: person
      Department: choice Keyboard | Strings | Woodwind | Percussion | Singing
      Studio: number 1-16
      Days in: many Monday | Tuesday | Wednesday | Thursday | Saturday
      On leave: fixed switch
    columns: [Department, Studio, On leave]
    actions:
      Start leave / End leave @plane: flips On leave
      Email timetable @mail: sends
  ensemble:
    new: New ensemble
    fields:
      Ensemble name: text Junior Strings | Senior Strings | Big Band | Chamber Choir | Junior Choir | Flute Circle | Samba Squad | Youth Orchestra | Rock Workshop | Baroque Consort | Brass Quintet | Ukulele Club
      Conductor: link teacher
      Rehearses: choice Monday | Wednesday | Friday | Saturday
      Members: fixed number 4-60
      By audition: switch
    columns: [Conductor, Rehearses, Members]
    actions:
      Send out parts @file-music: sends
      Disband @trash-2: removes
  instrument:
    fields:
      Instrument: text Quarter-size violin | Half-size violin | Half-size cello | Full-size cello | Student flute | Alto saxophone | Tenor saxophone | Pocket trumpet | Digital piano | Snare drum | Classical guitar | Mini bassoon
      Location: fixed choice In store | On loan | At repairer
      Termly charge: money 10-75 £
      Serial: fixed code SN-######
    columns: [Location, Termly charge]
    actions:
      Lend @hand-helping: sets Location = On loan
      Take back @undo-2: sets Location = In store
      Send for repair @wrench: sets Location = At repairer
      Write off @trash-2: removes
goals:
  set Venue: ["Change the concert venue to {Venue}.", "Our usual place is double-booked on the 18th. We're performing at '{Venue}' instead."]
  set Longest solo: ["Limit solos to {Longest solo} minutes.", "The last recital ran for 3 hours. Nobody plays alone for more than {Longest solo} minutes."]
  set Allow filming = off: ["No cameras or phones recording in the audience.", "Disallow filming at concerts"]
  do Submit entries: ["Submit the exam entries.", "The board's deadline is 5 pm. Send our candidates in."]
  untick Bookable by = Public: ["Stop the public booking practice rooms.", "Outsiders shouldn't be able to reserve a room any more."]
  do Call piano tuner: ["The grand in room 4 is horribly flat. Get someone in.", "Call the piano tuner", "The upright sounds like a pub honky-tonk and needs seeing to."]
  set Make-up lessons: ["Set make-up lessons to {Make-up lessons} per term.", "The number of missed sessions a child can catch up on should be {Make-up lessons}."]
  set Individual lesson: ["One-to-one tuition is £{Individual lesson} a time from now on.", "Set the individual lesson fee to £{Individual lesson}."]
  set Streak badges = off: ["Turn off streak badges.", "A 7 year old cried after breaking a 90 day run. Get rid of those rewards.", "We don't want to gamify daily practice."]
  set Absence alerts = on: ["Mums and dads should be told when their child doesn't turn up.", "Enable absence alerts in the parent app"]
  set Note names = Quarters and eighths: ["I'm American and have no idea what a quaver is.", "Show note names as quarters and eighths."]
  set pupil.Grade: ["Set {pupil}'s grade to {Grade}.", "{pupil} scored 128 in the summer exam. They're at grade {Grade} now."]
  set pupil.Length = 45 minutes: ["Change {pupil}'s lessons to 45 minutes.", "{pupil} should have three quarters of an hour each week."]
  set pupil.Current piece: ["{pupil} has started working on {Current piece}.", "Set {pupil}'s current piece to \"{Current piece}\"", "{pupil} is sick of scales after 6 weeks. I've given them {Current piece} to learn."]
  set pupil.Studies = Drums: ["{pupil} is swapping to sticks and cymbals.", "Switch {pupil} to drums."]
  set pupil.Photo consent = off: ["{pupil}'s parents don't want any pictures taken of their child.", "Withdraw photo consent for {pupil}.", "{pupil} was on page 2 of the newsletter and the family objected. Record no photos."]
  set teacher.Studio: ["Move {teacher} to studio {Studio}.", "The radiator in {teacher}'s room has leaked. They'll teach in number {Studio}."]
  tick teacher.Days in = Saturday: ["{teacher} can do Saturdays as well now.", "Add Saturday to {teacher}'s days"]
  set ensemble.Conductor: ["{Conductor} is taking up the baton for {ensemble}.", "Make {Conductor} the conductor of {ensemble}."]
  set ensemble.By audition = off: ["Anyone can join {ensemble} without trying out.", "Remove the audition requirement from {ensemble}", "Only 2 children dared audition for {ensemble}. Open it to all comers."]
  do pupil.Offer place: ["Offer {pupil} a place.", "A slot has come free at 4:30 and {pupil} can have it. Take them on."]
  do pupil.Withdraw: ["{pupil} is giving up music.", "Withdraw {pupil} from the school.", "{pupil}'s family move to York on the 20th. They won't be continuing."]
  do pupil.Enter for exam: ["Enter {pupil} for an exam", "{pupil} is ready to sit their next grade, so put them forward."]
  do teacher.Start leave: ["{teacher} is away on tour for 8 weeks from today.", "Start {teacher}'s leave.", "The teacher in studio {teacher.Studio} has begun a sabbatical"]
  do ensemble.Send out parts: ["Send out the parts for {ensemble}.", "The players in {ensemble.Conductor}'s group need their sheet music."]
  do ensemble.Disband: ["Disband {ensemble}.", "{ensemble} has played its last note and won't meet again."]
  do instrument.Send for repair: ["Send the {instrument} for repair.", "Somebody sat on the {instrument}. It needs mending.", "A year 5 dropped the {instrument} on the stairs, so it's off to the workshop"]
  do instrument.Take back: ["The {instrument} has been returned to us.", "Take back the {instrument}"]
  create pupil with Name, Studies, Guardian email: ["Enrol {Name} for {Studies}, guardian email {Guardian email}.", "{Name}, who is 9, wants to start {Studies}. Add them with the parent's address {Guardian email}."]
  create ensemble with Ensemble name, Rehearses: ["Create the ensemble '{Ensemble name}', rehearsing on {Rehearses}.", "We're starting a group called {Ensemble name}. It meets every {Rehearses}."]
  set pupil.Teacher; set pupil.Length = 60 minutes: ["Assign {pupil} to {Teacher} with 60 minute lessons.", "{pupil} is aiming for a conservatoire and will have a full hour with {Teacher}."]
  do teacher[all Department = Strings].Email timetable: ["Email timetables to everyone in Strings.", "All our violin, viola and cello staff need their schedules."]
  ask ensemble[most Members].Ensemble name: ["Which ensemble has the most members?", "What's our biggest group?"]
  ask instrument.Serial: ["What's the serial of the {instrument}?", "The insurer's form 3B wants the number stamped on the {instrument}. What is it?"]
  ask Bursary fund left: ["How much is left in the bursary fund?", "How much money remains for helping hard-up families?"]
  count pupil[all Enrolment = Waiting list]: ["How many pupils are on the waiting list?", "How many children are queuing for a place?"]
  filter instrument.Location = In store: ["Show only instruments in store.", "Narrow the hire stock to what's on our shelves right now"]
  open teacher: ["Open {teacher}'s faculty record.", "Bring up whoever teaches in studio {teacher.Studio}"]
  impossible at pupil: ["Upload a recording of {pupil}'s last lesson.", "{pupil} is struggling with rhythm. Set their metronome to 80."]
  impossible at Concerts: ["Turn on reserved seating for concerts.", "Hire a coach to the summer concert"]

title: Parlotte
menu:
  Learn @graduation-cap:
    Lessons: list lesson
    Word bank: list word
    Course:
      Learning: choice Spanish | French | Italian | Japanese | German
      Explanations in: choice English | Portuguese | Polish | Turkish -- The language of hints and grammar notes
      Level: choice A1 | A2 | B1 | B2 | C1
      Retake placement test: button
      Reset course progress: danger
  Tutoring @video:
    Tutors: list tutor
    Classes: list session
    Credits left: fixed number 0-40
    Time zone: choice London | Madrid | New York | Tokyo | Sydney
  Progress @flame:
    Current streak: fixed number 2-700 days
    Total XP: fixed number 400-88000
    Daily goal: slider 5-60 min
    Streak freeze: switch -- Keeps your streak if you miss one day
    Join weekly leagues: switch
  Preferences @sliders-horizontal:
    Exercises:
      Speaking exercises: switch
      Listening exercises: switch
      Typing:
        Require accents: switch -- A missing accent counts as a mistake
        Forgive typos: switch
      New words per day: number 3-40
      Reading aids: many Romanisation | Gender colours | Stress marks | Word hints
    Audio:
      Voice: choice Female | Male | Mixed
      Playback speed: choice Slow | Normal | Fast
      Sound effects: switch
    Reminders:
      Practice reminder: choice Off | Morning | Lunchtime | Evening
      Class reminder: choice Off | 10 minutes before | 1 hour before | 1 day before
      Weekly report: switch
    Offline:
      Download on Wi-Fi only: switch
      Clear downloads: button
  Profile @user:
    Nickname: text verbivore | polyglot_pip | subjunctive_sam | lingo_lou
    Visible to: choice Everyone | Friends | Only me
    Login email: email
    Plan: choice Free | Plus | Family
records:
  lesson:
    looks: cards
    fields:
      Lesson: fixed text Ordering in a café ~ café | Asking for directions ~ directions | At the doctor's ~ doctor | Past tense basics ~ past tense | Future tense basics ~ future tense | Numbers and prices ~ numbers | Meeting the family ~ family | Booking a hotel ~ hotel | Job interviews ~ interview | Talking about the weather ~ weather | Buying train tickets ~ train | Renting a flat ~ renting
      Skill: fixed choice Grammar | Vocabulary | Listening | Conversation
      Best score: fixed number 10-100 %
      State: fixed choice Not started | In progress | Completed | Skipped
      Downloaded: fixed switch
      My notes: note Go over the endings again | Ask about the polite form | Good one for the trip
    columns: [Skill, Best score, State, Downloaded]
    actions:
      Download / Remove download @download: flips Downloaded
      Skip @skip-forward: sets State = Skipped
      Restart @rotate-ccw: sets State = Not started
      Report a mistake @flag: sends
  word:
    new: Add word
    fields:
      Word: text madrugada | sobremesa | aprovechar | quedar | quejarse | ojalá | bolsillo | estrenar | cuchara | cuchillo | tiburón | enchufe | almohada
      Topic: choice Food | Travel | Work | Home | Slang
      Times missed: fixed number 0-45
      Next review: date
      Study aids:
        Memory hint: text Sounds like a sneeze | Picture it on the fridge | Think of the song chorus | Grandma says this
        Test me by: many Typing | Listening | Multiple choice | Speaking
      Starred: fixed switch
      Strength: fixed choice New | Weak | Strong | Known
    columns: [Topic, Times missed, Strength, Starred]
    actions:
      Star / Unstar @star: flips Starred
      Mark as known @check: sets Strength = Known
      Relearn: sets Strength = New
      Delete @trash-2: removes
  tutor:
    looks: cards
    fields:
      Name: fixed person
      Speciality: fixed choice Exam prep | Business | Pronunciation | Small talk | Children
      Hourly rate: fixed money 9-55 €
      Favourite: fixed switch
      How we work:
        Corrections: choice Interrupt me | At the end | Written only
        Can see my progress: switch
        Sets homework: switch
    columns: [Speciality, Hourly rate, Favourite]
    actions:
      Favourite / Unfavourite @heart: flips Favourite
      Request trial class: sends
      Remove from my tutors: removes
  session:
    new: Book a class
    fields:
      Focus: text Mock oral exam | Rolling the R | Subjunctive clinic | Phone calls | Presentation rehearsal | Film discussion | Email writing | Restaurant role play | News debate | Irregular verbs | Holiday stories | Idioms hour
      Tutor: link tutor
      Date: date
      Length: choice 30 minutes | 45 minutes | 60 minutes
      Record the class: switch
      Status: fixed choice Booked | Attended | Cancelled
    columns: [Tutor, Date, Status]
    actions:
      Reschedule @calendar: asks Date
      Cancel class @x: sets Status = Cancelled
      Send calendar invite: sends
goals:
  set Learning = Italian: ["Switch my course to Italian.", "We're moving to Rome in 2028, so that's the language I need to study now."]
  set Explanations in: ["Show explanations in {Explanations in}.", "I'd follow the grammar notes better if they were written in {Explanations in}"]
  do Reset course progress: ["Reset my course progress.", "I've been away 3 years and remember nothing. Wipe the slate and start me from zero."]
  set Daily goal: ["Set my daily goal to {Daily goal} minutes.", "{Daily goal} minutes a day is what I'm aiming for now", "My shifts changed to 12-hour ones. Make my target {Daily goal} minutes each day."]
  set Streak freeze = on: ["Turn on streak freeze.", "I'll have no signal on Sunday and I'd hate to lose my run of days."]
  set Join weekly leagues = off: ["Leave the weekly leagues.", "Competing against other learners stresses me out.", "I came 29th again and it's no fun. Take me out of the rankings."]
  set Speaking exercises = off: ["Disable speaking exercises", "I study on a packed bus and can't talk out loud.", "My microphone broke 2 days ago. Leave out the tasks that need it."]
  set Require accents = off: ["Don't require accents when I type.", "My keyboard has no é or ñ. Stop marking me wrong for that."]
  tick Reading aids = Romanisation: ["Add romanisation to my reading aids.", "I can't read the script yet, so spell things out in Latin letters too"]
  set Playback speed = Slow: ["Set playback speed to Slow.", "The recordings gabble and I can't keep up.", "I replayed one sentence 9 times today. Have the audio go at a gentler pace."]
  set Practice reminder = Evening; set Weekly report = off: ["Move my practice reminder to the evening and turn off the weekly report.", "Nudge me to study after dinner, and drop that summary you send every seven days."]
  set Visible to = Only me: ["Make my profile visible only to me.", "My colleague Jan found my profile. Nobody else should be able to see it."]
  set Time zone: ["Change my time zone to {Time zone}.", "I live in {Time zone} now and my class times are all off."]
  set word.Memory hint: ["Set the memory hint for '{word}' to '{Memory hint}'.", "I've come up with a mnemonic for {word}. It's \"{Memory hint}\"."]
  set word.Topic: ["Change the topic of {word} to {Topic}.", "{word} belongs with my {Topic} vocabulary"]
  set tutor.Corrections = At the end: ["Set {tutor}'s corrections to At the end.", "I lose my thread when {tutor} jumps in. They should save my mistakes and tell me as we finish."]
  set tutor.Sets homework = off: ["Turn off homework from {tutor}.", "I have no time for {tutor}'s assignments between classes."]
  set session.Length = 60 minutes: ["Make the {session} class 60 minutes long.", "I'd like a full hour for my class with {session.Tutor}."]
  set session.Record the class = on: ["Record the '{session}' class.", "I want to be able to watch my class with {session.Tutor} back afterwards."]
  set lesson.My notes: ["Set my notes on {lesson} to '{My notes}'.", "Scribble \"{My notes}\" on the {lesson.short} unit"]
  do lesson.Download: ["Download the {lesson} lesson.", "I've a 7-hour flight with no internet and want to do the {lesson.short} unit on it.", "make {lesson} available offline"]
  do lesson.Skip: ["Skip {lesson}.", "I covered the {lesson.short} material at school in 2009. Let me jump past it."]
  do lesson[least Best score].Restart: ["Restart the lesson with my lowest best score.", "Whichever unit I did worst in, I want to do from scratch"]
  do word.Mark as known: ["Mark {word} as known.", "I've got '{word}' down pat.", "You've asked me {word} about 50 times. I have it by heart, so note that."]
  do word.Relearn: ["Relearn \"{word}\"", "{word} has gone clean out of my head. Treat it as if I'd never seen it."]
  do word[all Topic = Travel].Star: ["Star all the words in the Travel topic.", "My trip is in 10 days. Put a star on every bit of travel vocabulary."]
  do tutor.Request trial class: ["Request a trial class with {tutor}.", "Maria at work swears by {tutor}. Ask them for a taster."]
  do tutor.Remove from my tutors: ["Remove {tutor} from my tutors.", "{tutor} and I just don't click, so drop them"]
  do session.Reschedule: ["Reschedule {session} to {Date}.", "I've got the dentist when I'm meant to see {session.Tutor}. Shift that class to {Date}."]
  do session.Cancel class: ["Cancel the {session} class.", "I can't make it to {session.Tutor}'s class and don't want another date.", "call off {session}"]
  create word with Word, Topic: ["Add the word '{Word}' under {Topic}.", "Heard {Word} in episode 4 last night. Save it with my {Topic} vocabulary."]
  create session with Focus, Tutor, Date: ["Book a class with {Tutor} on {Date}, focus '{Focus}'.", "I'd like {Tutor} to take me through \"{Focus}\" on {Date}. Set it up."]
  ask Current streak: ["What's my current streak?", "How many days in a row have I practised?"]
  ask tutor.Hourly rate: ["What is {tutor}'s hourly rate?", "how much does {tutor} charge"]
  ask word[most Times missed].Word: ["Which word have I missed the most times?", "What vocabulary item trips me up most often?"]
  count lesson[all State = Completed]: ["How many lessons have I completed?", "How many units are under my belt?"]
  sort tutor.Hourly rate = ascending: ["Sort tutors by hourly rate, lowest first.", "List the teachers starting with the cheapest"]
  open Audio: ["Open the audio preferences.", "Take me to where the voices and sounds are set"]
  impossible at tutor: ["Send {tutor} a tip.", "{tutor} was brilliant today. Write them a five-star review."]
  impossible at Progress: ["Print a certificate of my progress.", "Repair the streak I lost last month"]

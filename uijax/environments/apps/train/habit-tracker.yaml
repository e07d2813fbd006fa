title: Daisychain
menu:
  Habits @circle-check: list habit
  Routines @sunrise: list routine
  Progress @chart-no-axes-column:
    Journal: list entry
    Overview:
      Perfect days: fixed number 0-120
      Completion this month: fixed number 20-99 %
      Best weekday: fixed choice Monday | Tuesday | Thursday | Sunday
    Chart style: choice Heatmap | Bars | Rings
  Together @users:
    Challenges: list challenge
    Privacy:
      Friends can see: many Streaks | Habit names | Mood | Badges
      Appear on leaderboards: switch
      Allow nudges: switch -- Friends can poke you when you fall behind
  Me @circle-user:
    Streak rules:
      Holiday mode: switch -- Missed days do not break a streak
      Skips per month: number 0-8
      Day ends at: choice Midnight | 2 am | 4 am -- Late check-ins count for the day before
    Nudges @bell:
      Morning plan:
        Enabled: switch
        Time: choice 6 am | 7 am | 8 am | 9 am
      Evening review:
        Enabled: switch
        Time: choice 7 pm | 8 pm | 9 pm | 10 pm
      Tone: choice Gentle | Cheerful | Drill sergeant
      Snooze length: slider 5-60 min
    Look and feel:
      Theme: choice Meadow | Midnight | Paper | Ocean
      Confetti: switch
      Completed habits: choice Stay in place | Move to bottom | Disappear
      Daily quote: switch
    Data:
      Import from health app: many Steps | Sleep | Workouts | Water
      Lock journal with passcode: switch
      Export history @download: button
      Start over: danger
records:
  habit:
    new: New habit
    looks: cards
    fields:
      Name: text Drink water ~ water | Morning run ~ running | Morning pages ~ writing | Meditate ~ meditation | Read a chapter ~ reading | Floss ~ flossing | Practise guitar ~ guitar | Stretch ~ stretching | Take vitamins ~ vitamin | Learn Italian ~ Italian | Tidy the desk ~ tidying | Walk the dog ~ dog walking | Push-ups ~ push-up
      Area: choice Health | Mind | Home | Learning
      Streak: fixed number 0-200 days
      Today: fixed choice To do | Done | Skipped
      Plan:
        Days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
        Times per day: number 1-10
        Routine: link routine
      Motivation:
        My reason: note To have more energy | To feel calmer | Because I promised myself | To set a good example
        Private: switch
      Archived: fixed switch
    columns: [Area, Streak, Today]
    actions:
      Check in @check: sets Today = Done
      Skip today @skip-forward: sets Today = Skipped
      Undo check-in @undo-2: sets Today = To do
      Archive / Unarchive @archive: flips Archived
      Delete @trash-2: removes
  routine:
    new: New routine
    fields:
      Routine name: text Wake-up | Wind-down | Lunch break | After work | Sunday reset | Gym day | Study block | Commute | Before school | Rainy day | Travel day | Deep work
      Part of day: choice Morning | Afternoon | Evening
      Length: slider 5-90 min
      Voice guidance: switch
    columns: [Part of day, Length]
    actions:
      Start timer @timer: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  entry:
    new: Write entry
    looks: messages
    fields:
      Heading: text Slept badly ~ bad sleep | First full week ~ my first full week | Nearly gave up ~ nearly giving up | New personal best ~ my personal best | Busy at work ~ work | Walk by the sea ~ the seaside walk | Caught a cold ~ my cold | Dinner with friends ~ dinner | Back on track ~ getting back on track | Too much coffee ~ coffee | Quiet weekend ~ the quiet weekend | Sore knees ~ my knees
      Date: date
      Mood: choice Great | Good | Okay | Low
      Energy: slider 1-10
      Pinned: fixed switch
    columns: [Date, Mood, Pinned]
    actions:
      Pin / Unpin @pin: flips Pinned
      Delete @trash-2: removes
  challenge:
    looks: cards
    fields:
      Challenge: fixed text Dry January | 10k steps | 30 days of yoga | No-spend month | Cold showers | Screen-free Sundays | Plank a day | Meat-free week | Couch to 5k | Sketch a day | Early to bed | Gratitude month
      Organiser: fixed person
      Members: fixed number 3-900
      Joined: fixed switch
    columns: [Organiser, Members, Joined]
    actions:
      Join / Leave @log-in: flips Joined
      Share @share-2: sends
goals:
  set Holiday mode = on: ["I'm away for two weeks and don't want to lose my streaks.", "Turn on holiday mode"]
  set Day ends at = 4 am: ["I work late, so count anything before 4 am as the previous day."]
  set Evening review > Enabled = off: ["Disable the evening review.", "stop nudging me at night to look back on my day"]
  set Morning plan > Time: ["Send my morning plan at {Time}."]
  set Tone = Drill sergeant: ["The reminders are too nice. Be as strict with me as you can."]
  set Confetti = off: ["No more confetti, please.", "Turn off the celebration animation"]
  untick Friends can see = Mood: ["Hide my mood from friends."]
  tick Import from health app: ["Import {Import from health app} from my health app."]
  set Lock journal with passcode = on: ["I don't want anyone who picks up my phone reading my diary", "Lock the journal with a passcode."]
  set Chart style = Heatmap: ["Show my progress as a heatmap."]
  do Export history: ["Export my history."]
  set Appear on leaderboards = off; set Allow nudges = off: ["Take me off the leaderboards and stop friends from poking me."]
  set habit.Times per day: ["Set '{habit}' to {Times per day} per day.", "daily target for my {habit.short} habit should be {Times per day}"]
  untick habit.Days: ["Take {Days} off the schedule for '{habit}'.", "No {habit.short} habit on {Days}s any more"]
  set habit.Routine: ["Add \"{habit}\" to my {Routine} routine."]
  set habit.Private = on: ["Make the {habit.short} habit private."]
  set habit.My reason: ["Put '{My reason}' as my reason for the {habit.short} habit."]
  set routine.Length: ["Allow {Length} minutes for the {routine} routine."]
  set entry.Mood: ["Change the mood on '{entry}' to {Mood}.", "in the entry about {entry.short}, my mood was really {Mood}"]
  set routine.Part of day = Evening; set routine.Voice guidance = on: ["Move the {routine} routine to the evening and turn on its voice guidance."]
  do habit.Check in: ["Mark '{habit}' done for today.", "did my {habit.short} habit, tick it off"]
  do habit.Skip today: ["Skip {habit} today.", "Not feeling well, I'm giving the {habit.short} habit a miss today."]
  do habit.Archive: ["Archive the {habit.short} habit.", "Shelve '{habit}' but keep its history"]
  do routine.Start timer: ["Start the timer for my {routine} routine."]
  do entry.Pin: ["Pin the entry about {entry.short}."]
  do entry.Delete: ["Delete the journal entry \"{entry}\".", "get rid of what I wrote on {entry.Date}"]
  do challenge.Join: ["Join the {challenge} challenge.", "Sign me up for the challenge {challenge.Organiser} is running"]
  do challenge.Leave: ["I give up on {challenge}, take me out of it."]
  do habit[all Area].Check in: ["Check off all my {Area} habits for today."]
  do challenge[most Members].Join: ["Join the most popular challenge."]
  create habit with Name, Area: ["Create a habit called '{Name}' under {Area}.", "I want to start tracking \"{Name}\" in {Area}"]
  create entry with Heading, Mood: ["Write a journal entry headed '{Heading}' with the mood {Mood}."]
  ask habit.Streak: ["How long is my {habit.short} streak?"]
  ask habit[most Streak].Name: ["Which habit has the longest streak?"]
  ask Perfect days: ["How many perfect days have I had?"]
  count habit[all Today = To do]: ["How many habits are still to do today?"]
  filter entry.Mood = Low: ["Show only the journal entries where I felt low."]
  open routine: ["Open my {routine} routine."]
  impossible at habit: ["Remind me about '{habit}' when I arrive home."]
  impossible at Look and feel: ["Change the app icon."]

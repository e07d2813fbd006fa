title: Tickwell
menu:
  Tasks @list-checks: list task
  Lists @folder: list list
  Habits @repeat: list habit
  Focus @timer:
    Start focus session @play: button
    Timer:
      Session length: slider 10-90 min
      Short break: number 2-15 min
      Long break: number 15-45 min -- Taken after every fourth session
      Start breaks automatically: switch
    Background sound: choice Silence | Rain | Coffee shop | White noise | Forest
  Progress @trending-up:
    Completed this week: fixed number 3-80
    Daily goal: number 1-20 tasks
    Days off: many Monday | Wednesday | Friday | Saturday | Sunday -- Streaks are not broken on these days
    Holiday mode: switch -- Freezes your streaks while you are away
  Preferences @settings:
    General:
      Start page: choice Today | Upcoming | Inbox | Last opened
      Week starts on: choice Monday | Saturday | Sunday
      Time format: choice 12-hour | 24-hour
      Detect dates in titles: switch -- Turns words like tomorrow into a due date
    Look and feel:
      Theme: choice Light | Dark | Sepia
      Show completed tasks: switch
      Completion sound: switch
      Swipe gestures:
        Swipe left: choice Complete | Delete | Reschedule
        Swipe right: choice Complete | Delete | Reschedule
    Notifications @bell:
      Morning plan:
        Enabled: switch
        Time: choice 06:00 | 07:00 | 08:00 | 09:00
      Evening review:
        Enabled: switch
        Time: choice 18:00 | 20:00 | 21:00 | 22:00
      Snooze for: number 5-60 min
  Account @circle-user:
    Email: email
    Sync now @refresh-cw: button
    Export as CSV @download: button
    Empty trash @trash-2: danger
records:
  task:
    new: Add task
    looks: board
    fields:
      Title: text Renew passport ~ passport | Book dentist appointment ~ dentist | Pay council tax ~ council tax | Return library books ~ library | Book boiler service ~ boiler | Draft wedding speech ~ speech | Clear the gutters ~ gutters | Cancel gym membership ~ gym | Renew car insurance ~ insurance | Order birthday cake ~ cake | Back up laptop ~ laptop | Fix bike puncture ~ bike | Submit expenses ~ expenses | Defrost the freezer ~ freezer
      Status: choice To do | Doing | Waiting | Done
      List: link list
      Priority: choice Low | Medium | High | Urgent
      Starred: fixed switch
      Schedule:
        Due: date
        Repeat: choice Never | Daily | Weekly | Monthly | Yearly
        Estimate: number 5-180 min
      Details:
        Tags: many Errand | Phone call | Online | Quick win
        Notes: note Ask about weekend slots | Paperwork is in the blue folder | Get two quotes first | Check with Sam beforehand
    columns: [Status, List, Priority, Due]
    actions:
      Complete @check: sets Status = Done
      Reschedule @calendar: asks Due
      Move to list @folder-input: asks List
      Star / Unstar @star: flips Starred
      Duplicate @copy: copies
      Delete @trash-2: removes
  list:
    new: New list
    looks: cards
    fields:
      Name: text Home | Home office | Work | Garden | Holiday prep | Someday | Money | School run | Side project | Moving house | Christmas | Health
      Colour: choice Red | Amber | Green | Blue | Violet
      Shared with: person
      Default view: choice Checklist | Board | Calendar
      Archived: fixed switch
    columns: [Colour, Shared with, Archived]
    actions:
      Archive / Unarchive @archive: flips Archived
      Print @printer: sends
      Delete @trash-2: removes
  habit:
    new: New habit
    fields:
      Habit: text Drink two litres ~ water | Stretch for ten minutes ~ stretching | Read a chapter ~ reading | Practise Spanish ~ Spanish | Walk after lunch ~ walking | Floss ~ flossing | Meditate ~ meditation | Write in journal ~ journalling | Take vitamins ~ vitamins | Play piano scales ~ piano | In bed by eleven ~ bedtime | Twenty push-ups ~ push-up
      Times per week: number 1-7
      Streak: fixed number 0-200 days
      Part of day: choice Morning | Afternoon | Evening
      Paused: fixed switch
    columns: [Times per week, Streak, Paused]
    actions:
      Check in @circle-check: sends
      Pause / Resume @pause: flips Paused
      Delete @trash-2: removes
goals:
  set Session length: ["Set focus sessions to {Session length} minutes.", "I want to work in {Session length} minute stretches when the timer's on"]
  set Background sound = Rain: ["Play rain sounds while I concentrate."]
  set Holiday mode = on: ["Turn on holiday mode", "I'm off travelling for a fortnight and don't want to lose any of my streaks."]
  set Week starts on: ["Start my week on {Week starts on}."]
  set Detect dates in titles = off: ["It keeps turning words in my task names into deadlines. Make it stop.", "Disable date detection"]
  set Completion sound = off: ["no more ping when I tick something off"]
  set Swipe left: ["Change the left swipe to {Swipe left}."]
  set Evening review > Enabled = off: ["Turn off the evening review.", "Please don't nudge me at night to look back over my day."]
  set Morning plan > Time: ["Send my morning plan at {Time}"]
  do Empty trash: ["Empty the trash.", "Get rid of everything in the bin for good"]
  do Export as CSV: ["I'd like a copy of my data that opens in a spreadsheet."]
  set task.Priority: ["Set the priority of '{task}' to {Priority}.", "{task.short} task, {Priority} priority"]
  set task.Repeat = Yearly: ["Make \"{task}\" repeat every year.", "the {task.short} task should come back annually"]
  set task.Estimate: ["I reckon the {task.short} job will take {Estimate} minutes, put that down."]
  tick task.Tags: ["Add the {Tags} tag to {task}."]
  set task.Notes: ["Change the notes on the {task.short} task to \"{Notes}\"."]
  set list.Name: ["Rename the {list} list to '{Name}'.", "My list '{list}' should be called {Name}"]
  set habit.Times per week: ["Make the weekly target for my {habit.short} habit {Times per week}."]
  do task.Complete: ["Mark '{task}' as done.", "I've sorted the {task.short} thing, tick it off", "Complete the task due {task.Due}."]
  do task.Reschedule: ["Reschedule {task} to {Due}.", "The {task.short} task needs a new deadline of {Due}"]
  do task.Move to list: ["Move \"{task}\" to the {List} list.", "the {task.short} task belongs under {List}"]
  do task.Star: ["Star the {task.short} task."]
  do task.Delete: ["Delete the task '{task}'.", "I added the {task.short} task by mistake. Remove it."]
  do list.Archive: ["Archive the {list} list.", "Put my {list} list away for now, but don't delete it"]
  do habit.Check in: ["Log today's {habit.short} habit.", "Check in on '{habit}'"]
  do habit.Pause: ["I'm taking a break from my {habit.short} habit."]
  create task with Title, Due: ["Add a task '{Title}' due {Due}.", "new to-do for {Due}: {Title}"]
  create list with Name, Colour: ["Create a {Colour} list called {Name}."]
  set task.Status = Waiting; set task.Priority = Low: ["Put the {task.short} task in Waiting and drop its priority to low."]
  set Theme = Dark; set Time format = 24-hour: ["Dark theme and a 24-hour clock, please."]
  do task[all Status = Done].Delete: ["Delete all finished tasks."]
  ask habit[most Streak].Habit: ["Which habit have I kept up the longest?"]
  ask task.Due: ["When is the {task.short} task due?"]
  ask Completed this week: ["How many things have I finished this week?"]
  count task[all Priority = Urgent]: ["How many urgent tasks are there?"]
  sort task.Due = ascending: ["Sort tasks by due date, earliest first."]
  filter task.List: ["Show only the tasks in {List}"]
  impossible at task: ["Attach a photo to '{task}'."]
  impossible at Notifications: ["Send my reminders by text message."]

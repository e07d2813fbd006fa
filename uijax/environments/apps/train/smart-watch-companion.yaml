title: Tickwell Link
menu:
  Faces @watch: list face
  Alarms @alarm-clock: list alarm
  Apps @layout-grid: list app
  Health @heart-pulse:
    Heart:
      Measure: choice Continuously | Every 10 minutes | Manually
      High rate alert: number 100-160 bpm -- Warns you when you are at rest and above this
      Resting rate: fixed number 48-82 bpm
    Activity:
      Step goal: number 3000-20000 steps
      Move reminders: switch
      Detect automatically: many Walking | Running | Cycling | Swimming | Rowing
    Sleep:
      Track blood oxygen: switch -- Uses more battery overnight
      Snore detection: switch
    Safety:
      Fall detection: switch
      Emergency contacts: list contact
      Medical notes: note Allergic to penicillin | Type 1 diabetic | Takes blood thinners | Has a pacemaker
  Watch @settings:
    Display:
      Brightness: slider 10-100 %
      Always on: switch
      Raise to wake: switch
      Worn on: choice Left wrist | Right wrist
    Sound and haptics:
      Silent mode: switch
      Vibration: choice Gentle | Medium | Strong
      Hourly chime: switch
    Battery:
      Charge: fixed number 4-100 %
      Power saver: switch
      Stop charging at: choice 80% | 90% | 100%
    Lock:
      Lock when taken off: switch -- Needs your PIN to be used again
      Contactless payments: switch
    System:
      Serial number: fixed code TW-####-####
      Ring my watch @bell-ring: button
      Check for updates @refresh-cw: button
      Restart: button
      Factory reset: danger
  Me @user:
    Weight: number 45-130 kg
    Units: choice Metric | Imperial
    Language: choice English | Spanish | German | Korean
    Cloud backup: switch
records:
  face:
    new: Design a face
    looks: editor
    fields:
      Name: text Pilot Chrono | Pilot Minimal | Big Digits | Moon Phase | Trail Data | Retro LCD | Sunrise | Roman Dress | Tide Chart | Pixel Garden | Night Red | World Time
      Style: choice Analogue | Digital | Hybrid
      Look:
        Accent colour: choice Amber | Teal | Crimson | White | Violet
        Background dimming: slider 0-90 %
        Show seconds: switch
      Complications:
        Top: choice Weather | Date | Next event | Empty
        Bottom: choice Steps | Battery | Heart rate | Empty
      Battery use: fixed number 1-30 %
      On watch: fixed switch
    columns: [Style, Battery use, On watch]
    actions:
      Add to watch / Take off watch @watch: flips On watch
      Duplicate @copy: copies
      Share @share-2: sends
      Delete @trash-2: removes
  alarm:
    new: New alarm
    fields:
      Label: text Early shift | Late shift | School run | Morning tablets | Evening tablets | Gym | Bins out | Walk the dog | Power nap | Stand-up call | Swim club | Wind down
      Time: choice 05:30 | 06:15 | 07:00 | 08:45 | 13:00 | 18:30 | 22:00
      Repeat: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      Snooze: number 1-20 min
      Smart wake: switch -- Goes off a little early if you are sleeping lightly
      Active: fixed switch
    columns: [Time, Active]
    actions:
      Turn on / Turn off @power: flips Active
      Skip next @skip-forward: sends
      Delete @trash-2: removes
  app:
    fields:
      App: fixed text Skycast Weather ~ weather | Waypoint Maps ~ maps | Tempo Music ~ music | Natter Chat ~ chat | Postbox Mail ~ mail | Fairway Golf ~ golf | Sip Water Log ~ water | Stillness Breathing ~ breathing | Hopper Transit ~ transit | Headline News ~ news | Basket Shopping List ~ shopping list | Murmur Voice Memos ~ voice memo
      Size: fixed number 2-240 MB
      Version: fixed choice Up to date | Update available
      Notifications: choice Buzz | Silent | Off
      Permissions: many Location | Microphone | Health data | Contacts
      Background refresh: switch
      Pinned: fixed switch
    columns: [Size, Version, Notifications]
    actions:
      Update @download: sets Version = Up to date
      Pin to dock / Unpin @pin: flips Pinned
      Force stop: sends
      Uninstall @trash-2: removes
  contact:
    new: Add emergency contact
    fields:
      Name: person
      Phone: phone
      Relation: choice Partner | Parent | Neighbour | Doctor | Friend
      Send my location: switch
    columns: [Phone, Relation]
    actions:
      Send test alert @siren: sends
      Remove: removes
goals:
  set High rate alert: ["Set the high heart rate alert to {High rate alert} bpm.", "I saw Dr Reyes on the 4th. She wants me warned if my pulse tops {High rate alert}."]
  set Step goal: ["Change my step goal to {Step goal}.", "I'm aiming for {Step goal} paces a day from now on", "The office challenge starts in week 12. Make my daily target {Step goal} steps."]
  set Move reminders = off: ["Turn off move reminders.", "Quit telling me to get out of my chair.", "I drive a lorry 9 hours a day and can't just stand up. Stop those prompts."]
  tick Detect automatically = Swimming: ["Detect swimming automatically.", "I've started doing lengths at the pool. The watch should notice that by itself as well."]
  set Snore detection = on: ["Enable snore detection", "My wife Anne says I sound like a chainsaw at night. Have the watch listen for it."]
  set Fall detection = on: ["Switch on fall detection.", "If I take a tumble, the watch should call for help.", "Dad is 84 and wearing this now. It needs to notice if he goes down hard."]
  set Worn on = Right wrist: ["Set Worn on to the right wrist.", "My left arm is in plaster, so the watch has moved to the other one."]
  set Always on = off; set Raise to wake = on: ["Turn off the always-on display and enable raise to wake.", "The screen shouldn't stay lit all the time. Have it light up when I lift my arm."]
  set Vibration = Strong: ["Set vibration to Strong.", "I can barely feel it buzz, give it all it's got", "I missed 3 calls while cycling. Turn the haptics right up."]
  set Power saver = on: ["Turn on power saver.", "I forgot the charger and it has to last until Monday."]
  do Ring my watch: ["Ring my watch.", "It's somewhere in the house and I can't find it. Make it beep."]
  do Factory reset: ["Factory reset the watch.", "I've sold it to a man in Derby for £90. Wipe everything off it."]
  set Units = Imperial: ["Use imperial units", "Kilometres mean nothing to me."]
  set Medical notes: ["Set my medical notes to '{Medical notes}'.", "A paramedic looking at my wrist should read \"{Medical notes}\""]
  set face.Accent colour: ["Change the accent colour of {face} to {Accent colour}.", "I've bought a new strap. To go with it, the highlights on {face} should be {Accent colour}."]
  set face.Top = Weather; set face.Bottom = Steps: ["On the {face} face, put Weather at the top and Steps at the bottom.", "I want {face} to show the forecast up above and how much I've walked down below."]
  set face.Show seconds = on: ["Show seconds on {face}.", "I take patients' pulses at work, and hours and minutes aren't enough on {face}."]
  set alarm.Time: ["Change the {alarm} alarm to {Time}.", "{alarm} needs to go off at {Time}", "My routine changes on the 6th. Move '{alarm}' to {Time} now so I don't forget."]
  untick alarm.Repeat = Saturday: ["Don't repeat the '{alarm}' alarm on Saturday.", "Saturdays are my day off now. {alarm} shouldn't ring then."]
  set alarm.Snooze: ["Set the snooze on {alarm} to {Snooze} minutes.", "When I put off my {alarm.Time} alarm, give me {Snooze} more minutes."]
  set app.Notifications = Off: ["Set notifications to Off for {app}.", "The {app.short} app pinged me 20 times before lunch. I want no alerts from it at all."]
  untick app.Permissions = Location: ["Revoke {app}'s location permission.", "The {app.short} app has no business knowing where I am."]
  set contact.Phone: ["Update {contact}'s phone to {Phone}.", "{contact} got rid of the landline. In a crisis ring {Phone}."]
  do face.Add to watch: ["Add the {face} face to my watch.", "I'd like {face} among the dials on my wrist"]
  do face.Duplicate: ["Duplicate {face}.", "I want to tinker with {face} without spoiling the original. Make me a second one."]
  do alarm.Skip next: ["Skip the next {alarm} alarm.", "There's a bank holiday coming. Let {alarm} stay quiet just the once.", "miss out the {alarm.Time} one next time only"]
  do alarm.Delete: ["Delete the \"{alarm}\" alarm.", "I'll never need the {alarm.Time} alarm again, so bin it."]
  do app[most Size].Uninstall: ["Uninstall the largest app.", "The watch is full. Get rid of whichever app hogs the most room."]
  do app[all Version = Update available].Update: ["Update all apps that have an update available.", "Bring every outdated app up to its latest release"]
  do app.Force stop: ["Force stop {app}.", "The {app.short} app has frozen solid. Kill it.", "{app} is hanging, shut it down"]
  do contact.Send test alert: ["Send a test alert to {contact}.", "I'd like to be sure an SOS would reach {contact}. Do a dry run."]
  create alarm with Label, Time: ["Create an alarm labelled '{Label}' for {Time}.", "buzz me at {Time} and call it {Label}"]
  create contact with Name, Phone: ["Add {Name} as an emergency contact on {Phone}.", "If anything happens to me, {Name} should hear too. The number is {Phone}."]
  ask Charge: ["What's the battery charge?", "how much juice has the watch got"]
  ask Serial number: ["What is my watch's serial number?", "The warranty form asks for the code that identifies my particular unit. What is it?"]
  ask face[most Battery use].Name: ["Which face has the highest battery use?", "Which of my dials drains the watch fastest?"]
  count alarm[all Active = on]: ["How many alarms are active?", "How many of my alarms are set to go off?"]
  filter face.Style = Analogue: ["Filter the faces to Analogue.", "Only show me the dials with hands and nothing else"]
  impossible at Health: ["Turn on blood glucose monitoring.", "Have the watch take my blood pressure each morning."]
  impossible at alarm: ["Change the ringtone of the {alarm} alarm.", "{alarm} should start my coffee machine too"]

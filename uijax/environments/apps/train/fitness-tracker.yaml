title: Stridewell
menu:
  Today @sun:
    Steps so far: fixed number 900-19000
    Resting heart rate: fixed number 44-78 bpm
    Log a glass of water @glass-water: button
  Training @activity:
    Activities: list activity
    Routines: list routine
    Targets:
      Daily steps: number 4000-20000
      Weekly distance: number 5-120 km
      Sleep: slider 5-10 h
      Rest days: many Monday | Wednesday | Friday | Sunday
  Me @user:
    Body:
      Weight: number 48-130 kg
      Height: number 148-205 cm
      Max heart rate: number 160-205 bpm -- Your zones are worked out from this
    Gear: list gear
    Privacy:
      Profile visible to: choice Everyone | Followers | Only me
      Hide start and end points: switch -- Keeps your address off shared maps
      Appear on leaderboards: switch
    Account:
      Units: choice Metric | Imperial
      Week starts on: choice Saturday | Sunday | Monday
      Export my data @download: button
      Delete location history: danger
  Watch @watch:
    Sync now @refresh-cw: button
    Battery: fixed number 4-100 %
    Display:
      Always on: switch
      Brightness: slider 10-100 %
      Worn on: choice Left wrist | Right wrist
    Recording:
      Running:
        Auto pause: switch -- Stops the clock when you stand still
        Voice cues: many Pace | Distance | Heart rate | Cadence
      Cycling:
        Auto pause: switch
        Crash detection: switch
      Swimming:
        Pool length: choice 20 m | 25 m | 33 m | 50 m
    Nudges:
      Move reminder: switch -- Buzzes after an hour of sitting
      Bedtime reminder: switch
    Factory reset: danger
records:
  activity:
    new: Add manual activity
    fields:
      Title: text Canal loop ~ canal | Lunch intervals ~ lunchtime | Sunday long one ~ Sunday | Hill repeats ~ hill | Harbour out and back ~ harbour | Commute home ~ commute | Forest trail ~ forest | Club night ~ club | Easy recovery ~ recovery | Reservoir loop ~ reservoir | Sunrise tempo ~ sunrise | Beach with Sam ~ beach
      Sport: choice Run | Ride | Walk | Hike
      Date: date
      Distance: number 2-60 km
      Private: fixed switch
      Details:
        Duration: number 15-240 min
        Effort: slider 1-10 -- How hard it felt
        Gear used: link gear
        Calories: fixed number 90-2200
        Notes: note Left knee was sore | Strong headwind | Felt great throughout | Forgot my water
    columns: [Sport, Date, Distance, Private]
    actions:
      Make private / Make public @lock: flips Private
      Export GPX @download: sends
      Correct elevation @mountain: sends
      Delete @trash-2: removes
  routine:
    new: Build routine
    looks: cards
    fields:
      Name: text Leg day | Upper body push | Upper body pull | Core blast | Morning mobility | Kettlebell circuit | Hotel room workout | Glute activation | Deadlift ladder | Evening stretch | Tabata burner | Balance drills
      Level: choice Beginner | Intermediate | Advanced
      Rounds: number 2-10
      Rest between sets: slider 15-180 s
      Equipment: many Dumbbells | Barbell | Bands | Mat | Bench
      Favourite: fixed switch
    columns: [Level, Rounds, Favourite]
    actions:
      Send to watch @watch: sends
      Add to favourites / Remove from favourites @heart: flips Favourite
      Duplicate @copy: copies
      Delete @trash-2: removes
  gear:
    new: Add gear
    fields:
      Nickname: text Blue trainers | Blue spikes | Carbon racers | Muddy trail pair | Gravel bike | Old tourer | Folding bike | Winter boots | Treadmill pair | Steel fixie | Orange sandals | Turbo trainer
      Distance covered: fixed number 10-2400 km
      Replace after: number 400-5000 km
      Bought: date
      State: fixed choice In use | Retired
    columns: [Distance covered, State]
    actions:
      Retire @archive: sets State = Retired
      Delete @trash-2: removes
goals:
  set Daily steps: ["Set my daily step goal to {Daily steps}.", "I want to aim for {Daily steps} steps a day"]
  set Weight: ["Scales said {Weight} kg this morning", "Update my weight to {Weight} kg."]
  set Hide start and end points = on: ["I don't want people working out where I live from my route maps.", "Hide the start and end points of my routes."]
  set Units = Imperial: ["Use miles and pounds.", "Switch to imperial units"]
  set Cycling > Auto pause = on: ["Enable auto pause for cycling.", "When I'm on the bike the timer should stop at red lights."]
  untick Voice cues = Cadence: ["Stop announcing my cadence on runs."]
  set Pool length = 50 m: ["I've started swimming in an Olympic-size pool, 50 metres."]
  set Move reminder = off: ["Turn off the move reminder.", "my watch keeps nagging me to get up, please stop it"]
  set Worn on = Right wrist: ["I wear the watch on my right arm now."]
  do Sync now: ["Sync my watch."]
  do Log a glass of water: ["just drank a glass of water"]
  set activity.Sport: ["Change the sport of '{activity}' to {Sport}.", "The {activity.short} session should count as a {Sport}"]
  set activity.Distance: ["GPS went haywire on {activity}. It was really {Distance} km."]
  set activity.Effort: ["Rate the {activity.short} activity {Effort} out of 10 for effort.", "Set the effort on \"{activity}\" to {Effort}"]
  set activity.Gear used: ["I used my {Gear used} for the activity on {activity.Date}."]
  set routine.Rest between sets: ["Give me {Rest between sets} seconds of rest between sets in {routine}.", "Set the {routine} routine's rest to {Rest between sets} s."]
  tick routine.Equipment: ["Add {Equipment} to the equipment for '{routine}'."]
  set gear.Replace after: ["My {gear} should be replaced at {Replace after} km."]
  do activity.Make private: ["Make '{activity}' private.", "I'd rather nobody saw my {activity.short} session"]
  do activity.Delete: ["Delete the activity from {activity.Date}.", "{activity} was recorded by accident, get rid of it"]
  do activity.Correct elevation: ["The climb on the {activity.short} activity looks wrong. Can you fix the elevation?"]
  do routine.Send to watch: ["Send {routine} to my watch.", "I want the '{routine}' routine on my wrist for tonight"]
  do routine.Add to favourites: ["Favourite the {routine} routine"]
  do routine.Duplicate: ["Make a copy of {routine}."]
  do gear.Retire: ["Retire my {gear}.", "I've stopped using the {gear} but want to keep the history"]
  do activity[most Distance].Export GPX: ["Export the GPX of the activity where I went furthest."]
  do gear[all State = Retired].Delete: ["Delete all my retired gear."]
  create activity with Title, Sport, Distance: ["Log a {Distance} km {Sport} called '{Title}'.", "Forgot my watch. Add {Title}: {Sport}, {Distance} km"]
  create routine with Name, Level: ["Build a routine named \"{Name}\" at {Level} level."]
  set Always on = off; set Brightness: ["To save battery, turn off the always-on screen and put brightness at {Brightness}%."]
  set Profile visible to = Only me; set Appear on leaderboards = off: ["Hide my profile from everyone and take me off the leaderboards."]
  ask activity.Calories: ["How many calories did I burn on '{activity}'?"]
  ask Battery: ["How much charge does my watch have?"]
  ask gear[most Distance covered].Nickname: ["Which piece of gear has the most kilometres on it?"]
  count activity[all Sport = Ride]: ["How many bike rides have I logged?"]
  sort activity.Date = descending: ["Show my newest activities first."]
  open routine: ["Open the {routine} routine."]
  impossible at Targets: ["Set my daily protein target to 120 g."]
  impossible at activity: ["Add a photo to '{activity}'."]

title: Vanewatch
menu:
  Live @cloud-sun:
    Outdoors:
      Temperature: fixed number 1-34 °C
      Peak gust: fixed number 8-95 km/h
      Rain today: fixed number 1-42 mm
    Indoors:
      Temperature: fixed number 15-27 °C
      Humidity: fixed number 30-75 %
  Hardware @radio-tower:
    Sensors: list sensor
    Console:
      Backlight: slider 5-100 %
      Dim at night: switch
      Key beep: switch
      Update firmware @download: button
      Restart console @power: button
      Factory reset: danger
    Siting:
      Station name: text Hilltop North | Orchard End | Harbour Roof | Back Paddock
      Elevation: number 2-1400 m -- Used to reduce pressure to sea level
      Time zone: choice UTC | Dublin | Oslo | Denver | Auckland
  Alerts @triangle-alert:
    Rules: list rule
    Delivery:
      Channels: many Push | Email | Text | Console siren
      Quiet hours: switch -- Holds alerts between 10 pm and 7 am
      Send a test alert: button
  Records @database:
    Field notes: list observation
    Logger:
      Archive interval: choice 1 minute | 5 minutes | 15 minutes | 1 hour
      Keep history for: choice 1 year | 5 years | Forever
      Export CSV @file-down: button
      Clear highs and lows: danger
  Sharing @share-2:
    Observers: list observer
    Public page:
      Enabled: switch
      Blur location: switch -- Moves the map pin by up to a kilometre
      Include indoor readings: switch
    Citizen network:
      Enabled: switch
      Station ID: fixed code CW-#####
  Preferences @settings:
    Units:
      Heat scale: choice Celsius | Fahrenheit
      Wind: choice km/h | mph | Knots | Beaufort
      Pressure: choice hPa | inHg | mmHg
    Chart theme: choice Light | Dark | High contrast
    Account email: email
records:
  sensor:
    new: Pair sensor
    fields:
      Sensor name: text Roof anemometer ~ anemometer | Tipping rain gauge ~ rain gauge | Greenhouse thermometer ~ greenhouse | Cellar hygrometer ~ cellar | Pond probe ~ pond | Lawn soil probe ~ lawn | Orchard soil probe ~ orchard | Lightning detector ~ lightning | UV meter ~ UV | Attic thermometer ~ attic | Vine leaf wetness ~ vine | Porch air quality ~ porch
      Battery: fixed number 3-100 %
      Channel: number 1-40
      Logging: fixed choice Recording | Maintenance | Off
      Setup:
        Mounting height: number 1-12 m
        Calibration gain: slider 80-120 %
        Reject spikes: switch
        Last cleaned: date
      Serial: fixed code SN-######
    columns: [Battery, Channel, Logging]
    actions:
      Start maintenance @wrench: sets Logging = Maintenance
      Resume recording @play: sets Logging = Recording
      Resync @refresh-cw: sends
      Unpair @unlink: removes
  rule:
    new: New rule
    looks: cards
    fields:
      Rule name: text Ground frost ~ frost | Gale warning ~ gale | Bring the washing in ~ washing | Heatwave ~ heatwave | Pipes at risk ~ pipe | Damp indoors ~ damp | Sunburn risk ~ sunburn | Thunder nearby ~ thunder | Dry soil ~ dry soil | Pressure falling fast ~ pressure | Flash flood ~ flood | Smoky air ~ smoke
      Watches: link sensor
      Threshold: number 1-90
      Severity: choice Info | Warning | Critical
      Repeat after: number 10-240 min
      Muted: fixed switch
    columns: [Watches, Severity, Muted]
    actions:
      Mute / Unmute @bell-off: flips Muted
      Duplicate @copy: copies
      Delete @trash-2: removes
  observation:
    new: Add note
    fields:
      Summary: text Pea-sized hail ~ hail | First snow of winter ~ snow | Double rainbow ~ rainbow | Freezing fog ~ fog | Funnel cloud to the west ~ funnel cloud | Aurora after midnight ~ aurora | Halo round the moon ~ halo | Saharan dust on cars ~ dust | Fence blown down ~ fence | Stream over its banks ~ stream | Black ice in the lane ~ black ice | Swallows are back ~ swallow
      Seen on: date
      Seen by: link observer
      Sky: choice Clear | Scattered | Broken | Overcast
      Published: fixed switch
    columns: [Seen on, Seen by, Published]
    actions:
      Publish / Unpublish @globe: flips Published
      Report to forecasters @send: sends
      Delete @trash-2: removes
  observer:
    new: Invite observer
    fields:
      Name: person
      Email: email
      Role: choice Viewer | Contributor | Admin
      Receives alerts: switch
    columns: [Email, Role]
    actions:
      Resend invitation @mail: sends
      Remove @user-x: removes
goals:
  set sensor.Mounting height: ["Set the mounting height of {sensor} to {Mounting height} m.", "I remounted the {sensor.short} unit on Sunday. It sits {Mounting height} metres off the ground now."]
  set sensor.Reject spikes = on: ["Turn on spike rejection for {sensor}", "The {sensor.short} readings jump to silly values for a second now and then. Have those thrown out.", "ignore freak blips from the sensor on channel {sensor.Channel}"]
  set sensor.Last cleaned: ["I scrubbed the cobwebs off the {sensor.short} sensor on {Last cleaned}.", "Set last cleaned on '{sensor}' to {Last cleaned}"]
  set sensor.Channel; set sensor.Calibration gain: ["Put {sensor} on channel {Channel} with a gain of {Calibration gain}%.", "The installer's sheet from 2026 says the {sensor.short} sensor should be gain {Calibration gain}, channel {Channel}. Make it so."]
  do sensor.Start maintenance: ["Start maintenance on {sensor}.", "I'm about to service the {sensor.short} sensor, so put it in the mode for that"]
  do sensor.Unpair: ["Unpair {sensor}", "The {sensor.short} sensor is smashed beyond repair. The station can forget it.", "I sold whatever was on channel {sensor.Channel}, take it off."]
  do sensor.Resync: ["Resync the {sensor.short} sensor.", "Nothing from {sensor} for 3 hours. Try to get it talking to the base again."]
  do sensor[all Logging = Maintenance].Resume recording: ["Resume recording on all sensors in maintenance.", "The ladder's back in the shed. Everything I was servicing can log again."]
  set rule.Threshold: ["Change the threshold of '{rule}' to {Threshold}.", "The {rule.short} alarm should trip at {Threshold}", "We had 9 false alarms from {rule}. Move its trigger point to {Threshold}."]
  set rule.Severity = Critical: ["Make the {rule} rule critical", "Nothing matters more than the {rule.short} alert. Give it the top level."]
  do rule.Mute: ["Mute {rule}.", "The {rule.short} alert is driving me up the wall. Shut it up but keep it.", "silence the rule that watches {rule.Watches}"]
  do rule.Duplicate: ["Duplicate the rule \"{rule}\"", "I need a second one just like the {rule.short} alert."]
  create rule with Rule name, Watches, Threshold: ["Create a rule '{Rule name}' watching {Watches} with threshold {Threshold}.", "Warn me when {Watches} hits {Threshold}. Call it {Rule name}."]
  create observation with Summary, Seen on: ["Add a field note '{Summary}' seen on {Seen on}.", "One for the logbook, dated {Seen on}: {Summary}"]
  do observation.Publish: ["Publish the note {observation}.", "Let the whole world read my {observation.short} note", "{observation.Seen by}'s note is too good to keep to ourselves. Make it public."]
  do observation.Report to forecasters: ["Report '{observation}' to the forecasters", "The met service ought to hear about the {observation.short} sighting."]
  set observer.Role = Admin: ["Make {observer} an admin.", "I'm abroad for 2 months and {observer} is minding the station. Give them full control."]
  set observer.Receives alerts = off: ["{observer} is fed up with our storm warnings.", "Stop alerts going to {observer.Email}"]
  do observer.Remove: ["Remove the observer {observer}", "{observer} left the village and shouldn't have a login any more."]
  create observer with Name, Email: ["Invite {Name} ({Email}) as an observer.", "{Name} from number 12 wants to follow our readings. Add them with {Email}."]
  set Heat scale = Fahrenheit: ["Show temperatures in Fahrenheit.", "I want water to freeze at 32, like back home"]
  set Wind = Knots: ["Change the wind unit to knots", "I sail, so give me the breeze in nautical miles an hour.", "The harbour master logs in knots. Match that."]
  set Elevation: ["Set the elevation to {Elevation} m.", "The survey map puts us {Elevation} metres above the sea", "Our barometer disagrees with the airport's by 12 hPa. The altitude should be {Elevation}."]
  set Dim at night = on: ["Dim the console at night.", "The display lights up the whole hallway after dark"]
  set Key beep = off: ["Turn off the key beep", "That chirp each time I press something has to go."]
  set Blur location = on: ["Blur my location on the public page.", "Strangers can tell exactly which house is mine from the map"]
  set Include indoor readings = off: ["The internet doesn't need to know how warm my living room is.", "Leave indoor readings off the public page"]
  set Citizen network > Enabled = on: ["Enable the citizen network.", "I'd like our data to feed the volunteer weather network"]
  tick Channels = Text: ["Add Text to the alert channels", "There's no data signal in the top field. Warn me by SMS as well."]
  set Quiet hours = on: ["Turn on quiet hours.", "No warnings while I'm asleep, please", "A gust alert woke me at 3. Hold them until morning in future."]
  set Archive interval = 1 minute; set Keep history for = Forever: ["Archive every minute and keep history forever.", "Log as often as it can, and never throw anything away"]
  do Restart console: ["Restart the console", "The base unit has frozen. Turn it off and on again."]
  do Clear highs and lows: ["Clear the highs and lows.", "New year, so wipe the max and min records"]
  ask Outdoors > Temperature: ["What is the outdoor temperature?", "Do I need a coat? Tell me how many degrees it is out there."]
  ask Rain today: ["How much rain has there been today?", "how many millimetres have come down since midnight"]
  ask sensor[least Battery].Sensor name: ["Which sensor has the lowest battery?", "I have one spare AA. Which device is closest to running flat?"]
  ask sensor.Serial: ["What's the serial of {sensor}?", "The warranty form wants the maker's number for the {sensor.short} sensor. Find it."]
  sort observation.Seen on = descending: ["Sort field notes by date, newest first.", "Put our latest sightings at the top"]
  impossible at sensor: ["Order a replacement for {sensor}.", "The {sensor.short} sensor ices up. Switch its heater on."]
  impossible at Sharing: ["Post the daily summary to social media", "Add a sky webcam for visitors to watch."]

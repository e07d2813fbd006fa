title: Hearthlink
menu:
  Home @house:
    Mode: choice Home | Away | Night | Vacation
    Lights @lightbulb: list light
    Sensors @radar: list sensor
    All lights off @power: button
  Climate @thermometer:
    Heating:
      Target temperature: slider 14-26 °C
      Away temperature: slider 7-18 °C -- Held while nobody is in
      Open window detection: switch -- Pauses heating after a sudden drop
    Cooling:
      Target temperature: slider 19-29 °C
      Fan: choice Auto | Low | Medium | High
    Hot water:
      Boost for an hour @flame: button
      Tank temperature: number 45-70 °C
  Security @shield:
    Alarm:
      Entry delay: number 10-120 s -- Time to disarm before the siren sounds
      Siren volume: choice Quiet | Normal | Loud
      Test siren @siren: button
    Front door:
      Auto-lock: switch
      Guest codes: list guest
      Doorbell:
        Chime: choice Classic | Westminster | Birdsong | Silent
        Record audio: switch
        Motion sensitivity: slider 1-10
    Garden camera:
      Record audio: switch
      Night vision: choice Auto | Always | Never
      Alert me to: many People | Animals | Vehicles | Parcels
      Delete all recordings @trash-2: danger
  Routines @workflow: list routine
  Energy @zap:
    Used today: fixed number 3-48 kWh
    Solar generated: fixed number 1-30 kWh
    Monthly budget: money 40-400 €
    Charge car off-peak only: switch
  Hub @router:
    Network:
      Remote access: switch -- Control the house when you are not on its Wi-Fi
      Zigbee channel: choice 11 | 15 | 20 | 25
    Maintenance:
      Automatic updates: switch
      Status LED: switch
      Serial number: fixed code HL-######
      Restart hub @rotate-cw: button
      Factory reset: danger
records:
  light:
    looks: cards
    fields:
      Name: text Reading lamp | Floor lamp | Ceiling pendant | Ceiling spots | Shelf strip | Mirror light | Desk lamp | Paper lantern | Wall sconce | Fairy lights | Chandelier | Night light
      Room: choice Lounge | Kitchen | Bedroom | Study | Hallway
      Power: fixed switch
      Brightness: slider 5-100 %
      Tone: choice Warm white | Daylight | Amber | Blue | Pink
      Advanced:
        After a power cut: choice Stay off | Come on | Restore last state
        Fade time: number 0-15 s
    columns: [Room, Power, Brightness]
    actions:
      Turn on / Turn off @power: flips Power
      Identify @scan-eye: sends
      Move to room @door-open: asks Room
      Unpair @unlink: removes
  sensor:
    fields:
      Name: text Washer leak sensor ~ washer | Sink leak sensor ~ sink | Attic smoke detector ~ attic | Garage door contact ~ garage | Patio door contact ~ patio | Stairs motion sensor ~ stairs | Cellar humidity sensor ~ cellar | Boiler CO detector ~ boiler | Mailbox contact ~ mailbox | Freezer thermometer ~ freezer | Shed motion sensor ~ shed | Nursery air monitor ~ nursery
      Battery: fixed number 2-100 %
      Signal: fixed choice Strong | Fair | Weak
      Last triggered: fixed date
      Push alerts: switch
      Bypassed: fixed switch
    columns: [Battery, Signal]
    actions:
      Run self-test @activity: sends
      Bypass / Restore @shield-off: flips Bypassed
      Update firmware @download: sends
  routine:
    new: New routine
    fields:
      Name: text Good morning | Good night | Movie time | Dinner time | Leaving home | Arriving home | School run | Workout | Lazy Sunday | Water the lawn | Party | Focus hour
      Trigger: choice Sunrise | Sunset | First person arrives | Last person leaves | Voice
      Days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      Light: link light
      Delay: number 0-45 min
      Paused: fixed switch
    columns: [Trigger, Light, Paused]
    actions:
      Run now @play: sends
      Pause / Resume @pause: flips Paused
      Duplicate @copy: copies
      Delete @trash-2: removes
  guest:
    new: Add guest code
    fields:
      Guest: person
      PIN: code 4#####
      Access: choice Any time | Daytime | Weekends
      Expires: date
    columns: [Access, Expires]
    actions:
      Text the code @message-square: sends
      Revoke @ban: removes
goals:
  set Heating > Target temperature: ["Set the heating to {Target temperature} degrees.", "heat the house to {Target temperature} please"]
  set Cooling > Target temperature: ["I'd like the air conditioning at {Target temperature}°C."]
  set Mode = Vacation: ["Switch to vacation mode.", "We're off on holiday for three weeks, put the house in the right mode"]
  do Boost for an hour: ["Boost the hot water", "I want a bath and the tank's gone cold."]
  set Auto-lock = on: ["Enable auto-lock on the front door.", "The kids never lock up behind them. Make the door do it by itself."]
  set Chime = Silent: ["baby's asleep, silence the doorbell"]
  set Garden camera > Record audio = off: ["Disable audio recording on the garden camera."]
  untick Alert me to = Animals: ["Stop camera alerts for animals.", "I don't need a ping every time a fox crosses the garden"]
  set Entry delay: ["Give me {Entry delay} seconds to disarm the alarm when I come in."]
  set Status LED = off: ["Turn off the hub's status LED."]
  do Restart hub: ["Restart the hub.", "Nothing's responding, try rebooting the hub"]
  set light.Brightness: ["Set the {light} to {Brightness}% brightness.", "{light} at {Brightness} percent"]
  set light.Tone: ["Change the tone of the {light} to {Tone}."]
  set light.After a power cut = Stay off: ["When the electricity comes back after an outage, the {light} should stay off."]
  set sensor.Push alerts = on: ["Turn on push alerts for the {sensor}.", "I want my phone to buzz when the {sensor.short} sensor goes off"]
  set routine.Trigger = Sunset: ["Have '{routine}' start when the sun goes down."]
  untick routine.Days: ["Don't run the {routine} routine on {Days}."]
  set guest.Expires: ["Make {guest}'s door code expire on {Expires}."]
  do light.Turn off: ["Turn off the {light}.", "someone left the {light} on"]
  do light.Move to room: ["Move the {light} to the {Room}."]
  do light.Unpair: ["Unpair the {light}"]
  do sensor.Bypass: ["Bypass the {sensor}."]
  do sensor.Run self-test: ["Could you test that the {sensor.short} sensor still works?"]
  do routine.Run now: ["Run the \"{routine}\" routine."]
  do routine.Pause: ["Pause the {routine} routine.", "Put '{routine}' on hold for a while, but don't delete it."]
  do guest.Revoke: ["Revoke {guest}'s guest code.", "{guest} shouldn't be able to get in any more"]
  create guest with Guest, PIN: ["Add a door code for {Guest} with PIN {PIN}."]
  create routine with Name, Trigger, Light: ["Create a routine called '{Name}' for the {Light}, with the trigger {Trigger}."]
  do light.Turn on; set light.Tone = Warm white: ["Switch on the {light} and make it warm white."]
  set Monthly budget; set Charge car off-peak only = on: ["Bills are too high. Set the energy budget to €{Monthly budget} a month and only charge the car off-peak."]
  do sensor[all Signal = Weak].Update firmware: ["Update the firmware on every sensor with a weak signal."]
  ask sensor[least Battery].Name: ["Which sensor has the lowest battery?"]
  ask Solar generated: ["How much have the solar panels produced?"]
  ask guest.PIN: ["What's {guest}'s PIN?"]
  ask sensor.Last triggered: ["When did the {sensor.short} sensor last go off?"]
  count light[all Power = on]: ["How many lights are on?"]
  filter light.Room: ["Show just the lights in the {Room}"]
  open Doorbell: ["Open the doorbell settings."]
  impossible at Home: ["Start the robot vacuum."]
  impossible at Garden camera: ["Set the garden camera to record in 4K."]

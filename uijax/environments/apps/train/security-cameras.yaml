title: Owlpost Watch
menu:
  Cameras @cctv: list camera
  Events @film: list clip
  Protection @shield-check:
    Current mode: choice Home | Away | Disarmed
    Arm when everyone leaves: switch -- Uses the location of each member's phone
    Home:
      Record indoors: switch
      Siren on motion: switch
    Away:
      Record indoors: switch
      Siren on motion: switch
      Exit delay: slider 10-180 s
    Test siren @siren: button
  Alerts @bell-ring:
    Alert me to: many People | Vehicles | Animals | Packages | Loud noises
    Cooldown: number 1-30 min -- The least time between two alerts from a camera
    Include snapshot: switch
    Health:
      Camera goes offline: switch
      Low battery level: slider 5-40 %
    Snooze for an hour @bell-off: button
  System @server:
    Recorder:
      Storage:
        Free space: fixed number 20-1800 GB
        Keep footage for: choice 7 days | 14 days | 30 days | 60 days
        When full: choice Overwrite oldest | Stop recording
        Cloud backup: switch
        Format disk: danger
      Overlay:
        Timestamp: switch
        Camera name: switch
      Firmware:
        Version: fixed code v4-###
        Install overnight: switch
        Check for updates: button
      Restart recorder @power: danger
    Shared access: list viewer
    Emergency contact: phone
records:
  camera:
    looks: cards
    fields:
      Name: text Front door | Front gate | Back door | Back garden | Driveway | Garage | Side alley | Hallway | Nursery | Kitchen | Shed | Basement stairs | Patio
      Placement: choice Indoor | Outdoor
      Battery: fixed number 3-100 %
      Privacy mode: fixed switch
      Picture:
        Resolution: choice 720p | 1080p | 2K | 4K
        Night vision: choice Auto | Infrared | Colour | Off
        Rotate 180: switch
      Detection:
        Sensitivity: slider 1-10
        Follow movement: switch
      Sound and light:
        Microphone: switch
        Speaker volume: slider 0-100 %
        Status light: switch
    columns: [Placement, Battery, Privacy mode]
    actions:
      Take snapshot @camera: sends
      Close shutter / Open shutter @eye-off: flips Privacy mode
      Reboot @rotate-cw: sends
      Rename @pencil: asks Name
      Unpair @unplug: removes
  clip:
    fields:
      Caption: text Courier leaves a box ~ the courier | Fox at the bins ~ the fox | Stranger tries the handle ~ the stranger | White van idling ~ the van | Kids home from school ~ the kids | Cat on the fence ~ the cat | Branch in the wind ~ the branch | Meter reader calls ~ the meter reader | Bike wheeled away ~ the bike | Spider on the lens ~ the spider | Car reverses into wall ~ the reversing car | Window cleaner arrives ~ the window cleaner
      Camera: fixed link camera
      Recorded: fixed date
      Trigger: choice Person | Vehicle | Animal | False alarm
      Length: fixed number 5-240 s
      Locked: fixed switch -- A locked clip is never overwritten
    columns: [Camera, Recorded, Trigger, Length]
    actions:
      Download @download: sends
      Share link @link: sends
      Lock / Unlock @lock: flips Locked
      Delete @trash-2: removes
  viewer:
    new: Invite viewer
    fields:
      Name: person
      Email: email
      Access: choice Live view only | Live and playback | Full control
      Expires: date
      Can speak through cameras: switch
    columns: [Email, Access, Expires]
    actions:
      Resend invitation @mail: sends
      Revoke @user-x: removes
goals:
  set Current mode = Away: ["Switch to Away mode.", "We're all off to the airport, arm the house"]
  set Home > Record indoors = off: ["Don't record indoors while we're home.", "Turn off indoor recording in Home mode"]
  set Away > Siren on motion = on: ["Sound the siren if something moves while we're away."]
  set Exit delay: ["I need {Exit delay} seconds to get out before it arms.", "Set the exit delay to {Exit delay} s."]
  untick Alert me to = Animals: ["Stop animal alerts.", "The neighbour's cat sets my phone off all night. I don't care about pets or wildlife."]
  set Camera goes offline = on: ["Tell me when a camera loses its connection."]
  set Keep footage for: ["Keep footage for {Keep footage for}."]
  set Timestamp = on: ["Burn the date and time into the video.", "Enable the timestamp overlay"]
  set Emergency contact: ["Change the emergency contact to {Emergency contact}."]
  do Snooze for an hour: ["Snooze alerts for an hour.", "mowing the lawn, no pings for the next 60 min"]
  do Check for updates: ["See whether there's new firmware."]
  set camera.Sensitivity: ["Set the {camera} camera's motion sensitivity to {Sensitivity}.", "{camera} cam: sensitivity {Sensitivity}"]
  set camera.Rotate 180 = on: ["I've remounted the {camera} camera upside down, so flip its picture."]
  set camera.Microphone = off: ["Turn off the microphone on {camera}.", "The {camera} camera shouldn't pick up conversations."]
  set camera.Night vision: ["Set night vision to {Night vision} on the {camera} camera."]
  set camera.Status light = off: ["Kill the little LED on the {camera} camera"]
  set clip.Trigger = False alarm: ["Mark '{clip}' as a false alarm.", "The clip of {clip.short} was nothing, label it a false alarm"]
  set viewer.Access = Live view only: ["{viewer} may watch live, but nothing else."]
  set viewer.Expires: ["End {viewer}'s access on {Expires}."]
  do camera.Reboot: ["Reboot the {camera} camera.", "{camera} feed is frozen, turn it off and on again"]
  do camera.Close shutter: ["Put the {camera} camera in privacy mode."]
  do camera.Rename: ["Rename the '{camera}' camera to '{Name}'."]
  do camera.Unpair: ["I sold the {camera} camera. Take it off the system."]
  do clip.Lock: ["Lock the \"{clip}\" clip.", "Make sure the video of {clip.short} never gets overwritten."]
  do clip.Download: ["Download the clip from {clip.Recorded}.", "The insurer wants the footage of {clip.short}, save it to my computer"]
  do viewer.Revoke: ["Revoke {viewer}'s access.", "{viewer} moved out and shouldn't see our cameras any more"]
  do viewer.Resend invitation: ["Resend the invite to {viewer.Email}"]
  do clip[all Trigger = False alarm].Delete: ["Delete all the false alarms."]
  set camera[least Battery].Resolution = 720p: ["Drop the camera with the lowest battery to 720p."]
  create viewer with Name, Email: ["Invite {Name} at {Email}."]
  create viewer with Name, Access, Expires: ["Add our house sitter {Name} with '{Access}' access until {Expires}."]
  set Cloud backup = on; set When full = Overwrite oldest: ["Back up to the cloud, and overwrite the oldest footage when the disk fills."]
  set camera.Resolution; set camera.Follow movement = on: ["Have the {camera} camera record in {Resolution} and track whatever moves."]
  ask Free space: ["How much room is left on the recorder?"]
  ask clip.Camera: ["Which camera caught {clip.short}?"]
  ask camera.Speaker volume: ["How loud is the {camera} camera's speaker set?"]
  count camera[all Placement = Outdoor]: ["How many cameras are outside?"]
  filter clip.Camera: ["Show events from the {Camera} camera only."]
  impossible at camera: ["Make a time-lapse from the {camera} camera."]
  impossible at Protection: ["Lock the doors automatically in Away mode."]

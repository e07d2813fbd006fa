title: Limelight Desk
menu:
  Playback @play:
    Cue stack: list cue
    Transport:
      Go @step-forward: button
      Back @step-back: button
      Release all: danger
    Masters:
      Grand master: slider 0-100 %
      House lights: slider 0-100 %
      Haze output: slider 0-100 %
      Blackout: switch
    Blind mode: switch -- Edits are not seen on stage
  Rig @lamp-ceiling:
    Fixtures: list fixture
    Moving heads:
      Strike lamps: button
      Douse lamps: button
      Move in black: switch -- Heads get into position before they fade up
    Print patch sheet @printer: button
  Effects @sparkles:
    Chases: list chase
    Sound to light:
      Enabled: switch
      Sensitivity: slider 1-10
    Strobe limit: number 2-20 Hz -- Protects photosensitive audiences
  Show file @save:
    Show name: text Twelfth Night | Winter Gala | The Crucible | Spring Dance Showcase
    Autosave every: choice 1 minute | 5 minutes | 15 minutes | Never
    Save to USB: button
    Renumber cues: danger
  Setup @settings:
    Default times:
      Fade up: number 1-15 s
      Fade down: number 1-15 s
    Connections:
      DMX output:
        Protocol: choice sACN | Art-Net | Wired DMX
        Active universes: many Universe 1 | Universe 2 | Universe 3 | Universe 4
        On signal loss: choice Hold last look | Fade out | Work lights
      Timecode:
        Enabled: switch
        Frame rate: choice 24 fps | 25 fps | 30 fps
      Phone remote:
        Enabled: switch
        PIN: code 7###
    Console:
      Desk lamp: slider 0-100 %
      Confirm before deleting: switch
records:
  cue:
    new: Record cue
    looks: editor
    fields:
      Label: text Preshow | Act one opening | Act two opening | Sunrise | Storm builds | Storm breaks | Ballroom | Ghost enters | Balcony | Interval | Sword fight | Finale | Curtain call
      Number: code LX-###
      Skipped: fixed switch
      Timing:
        Fade up: number 0-30 s
        Fade down: number 0-30 s
        Delay: number 0-20 s
        Trigger: choice Manual | Follow on | Timecode
      Effect: link chase
      Operator note: note On the door slam | Wait for the applause | Visual from the wings | With the last chord
    columns: [Number, Fade up, Trigger]
    actions:
      Jump to @skip-forward: sends
      Update from stage @refresh-cw: sends
      Skip / Unskip @eye-off: flips Skipped
      Duplicate @copy: copies
      Delete @trash-2: removes
  fixture:
    new: Patch fixture
    looks: editor
    fields:
      Name: text Centre special | Door special | Front wash left | Front wash right | Cyc top | Cyc floor | Backlight | Window effect | Side boom | Band riser | Apron fill | Mirror ball pin | Staircase key
      Position: choice Front of house | Bar 1 | Bar 2 | Floor
      Parked: fixed switch
      Patch:
        Address: number 1-512
        Dimmer curve: choice Linear | Square law | Switched
        Lamp hours: fixed number 10-1900
      Beam:
        Intensity: slider 0-100 %
        Colour: choice Open white | Straw | Steel blue | Lavender | Red
        Gobo: choice None | Leaves | Stars | Window | Breakup
        Zoom: slider 8-50 °
      Focus:
        Pan: slider 0-540 °
        Tilt: slider 0-270 °
        Invert pan: switch
    columns: [Position, Address, Intensity, Lamp hours]
    actions:
      Flash @zap: sends
      Park / Unpark @lock: flips Parked
      Readdress @hash: asks Address
      Reset @rotate-ccw: sends
      Unpatch @unplug: removes
  chase:
    new: New chase
    looks: cards
    fields:
      Chase name: text Fire flicker | Candle flicker | Lightning | Police lights | Water ripple | Disco | Rainbow sweep | Marquee | Heartbeat | Passing train | Television glow | Twinkle
      Tempo: slider 30-240 bpm
      Direction: choice Forward | Reverse | Bounce | Random
      Crossfade: switch
      Running: fixed switch
    columns: [Tempo, Direction, Running]
    actions:
      Run / Stop @play: flips Running
      Rename @pencil: asks Chase name
      Delete @trash-2: removes
goals:
  set House lights: ["Set the house lights to {House lights}%.", "auditorium lights at {House lights} please"]
  set Blackout = on: ["Blackout.", "Kill all the light on stage right now"]
  set Blind mode = on: ["They're rehearsing, so let me edit without it showing on stage.", "Switch on blind mode"]
  set Move in black = on: ["The audience can see the movers swinging into place. Have them preset while dark."]
  set Strobe limit: ["Limit strobes to {Strobe limit} Hz."]
  set Default times > Fade down: ["Set the default fade down to {Fade down} seconds."]
  set On signal loss = Hold last look: ["If DMX drops out, keep the lights as they were."]
  tick Active universes: ["Activate output on {Active universes}."]
  set Phone remote > Enabled = on: ["I'm going up the ladder and want to control the desk from my mobile.", "Enable the phone remote."]
  do Douse lamps: ["Douse the moving head lamps."]
  do Save to USB: ["Back the show up to my memory stick", "Save the show to USB."]
  set Timecode > Enabled = on; set Frame rate: ["Enable timecode at {Frame rate}."]
  set cue.Fade up: ["Set the fade up on cue '{cue}' to {Fade up} seconds.", "{cue.Number} should come up over {Fade up} seconds"]
  set cue.Trigger = Follow on: ["Make the {cue} cue follow on automatically from the one before."]
  set cue.Effect: ["Use the {Effect} chase in the \"{cue}\" cue."]
  set fixture.Intensity: ["{fixture} at {Intensity} percent", "Set the intensity of {fixture} to {Intensity}%."]
  set fixture.Gobo = Leaves: ["Put the leaves gobo in {fixture}."]
  set fixture.Colour: ["Change the {fixture} fixture's colour to {Colour}."]
  set chase.Tempo: ["Set the tempo of the {chase} chase to {Tempo} bpm."]
  set fixture.Pan; set fixture.Tilt: ["Focus {fixture} at pan {Pan}, tilt {Tilt}."]
  do cue.Jump to: ["Jump to {cue.Number}.", "The director wants to pick up from the '{cue}' cue, take us there"]
  do cue.Skip: ["Skip the {cue} cue.", "We're leaving out {cue.Number} tonight, but don't delete it."]
  do cue.Update from stage: ["Save what's on stage now into the '{cue}' cue."]
  do fixture.Flash: ["Flash {fixture} so I can see which lamp it is."]
  do fixture.Park: ["Park the {fixture} fixture."]
  do fixture.Readdress: ["Readdress {fixture} to {Address}.", "'{fixture}' is on DMX address {Address} now"]
  do chase.Stop: ["Stop the {chase} chase.", "that's enough of the {chase} effect"]
  do chase.Rename: ["Rename the '{chase}' chase to '{Chase name}'."]
  set fixture[all Position = Floor].Colour: ["Make all the floor fixtures {Colour}."]
  do fixture[most Lamp hours].Unpatch: ["Unpatch the fixture with the most lamp hours."]
  create cue with Label, Number: ["Record a cue labelled '{Label}' as {Number}."]
  create fixture with Name, Position, Address: ["Patch a new fixture called {Name}, position {Position}, at address {Address}."]
  ask fixture.Address: ["What's the DMX address of {fixture}?"]
  ask cue[most Fade up].Label: ["Which cue has the slowest fade up?"]
  ask PIN: ["What's the PIN for the remote?"]
  count fixture[all Position = Front of house]: ["How many fixtures are rigged front of house?"]
  sort fixture.Address = ascending: ["Sort fixtures by address, lowest first."]
  open cue: ["Open cue {cue.Number}."]
  impossible at cue: ["Attach a thunder sound file to the {cue} cue."]
  impossible at Rig: ["Show the rig in 3D."]

title: Tapeloom Studio
menu:
  Tracks @audio-lines: list track
  Regions @scissors: list region
  Markers @flag: list marker
  File @folder:
    Save snapshot @save: button
    Collect all samples: button
    Delete unused takes: danger
    Bounce:
      Format: choice WAV | AIFF | FLAC | MP3
      Sample rate: choice 44100 Hz | 48000 Hz | 96000 Hz
      Dither: switch -- Adds faint noise when lowering the bit depth
      Bounce mixdown: button
      Bounce stems: button
  Transport @play:
    Tempo: number 60-200 BPM
    Time signature: choice 4/4 | 3/4 | 6/8 | 7/8
    Loop playback: switch
    Metronome:
      Click while: many Recording | Playing | Counting in
      Count-in: choice Off | 1 bar | 2 bars | 4 bars
      Level: slider 0-100 %
  Mix @sliders-vertical:
    Master bus:
      Level: slider 0-100 %
      Limiter: switch -- Keeps peaks from clipping the output
      Mono check: switch
    Clear all solos: button
    Reset peak meters: button
  Preferences @settings:
    Audio device:
      Output: choice Built-in speakers | USB interface | Headphones
      Sample rate: choice 44100 Hz | 48000 Hz | 96000 Hz
      Buffer size: choice 64 | 128 | 256 | 512 | 1024 -- Smaller buffers lower latency but strain the processor
    MIDI:
      Quantize on input: switch
      Send clock: switch -- Keeps outboard synths in time
      Panic: button
    Editing:
      Snap to: choice Bar | Beat | Sixteenth | Nothing
      Autosave every: number 2-30 min
    Plug-ins:
      Rescan plug-ins @refresh-cw: button
      Run in a separate process: switch
records:
  track:
    new: Add track
    looks: editor
    fields:
      Name: text Lead Vocal | Backing Vocal | Kick | Snare Top | Overheads | Bass DI | Bass Amp | Rhythm Guitar | Lead Guitar | Rhodes | String Pad | Shaker | Cello
      Type: choice Audio | Instrument | Aux
      Colour: choice Red | Amber | Green | Teal | Violet
      Channel:
        Volume: slider 0-100 %
        Pan: choice Hard left | Left | Centre | Right | Hard right
        Muted: switch
        Record armed: switch
        Invert phase: switch
      Effects:
        Inserts: many EQ | Compressor | Gate | De-esser | Chorus
        Reverb send: slider 0-100 %
        Delay send: slider 0-100 %
      Routing:
        Output bus: choice Master | Drum bus | Vocal bus | Music bus
        Frozen: fixed switch
    columns: [Type, Volume, Output bus, Muted]
    actions:
      Duplicate @copy: copies
      Freeze / Unfreeze @snowflake: flips Frozen
      Export as audio @download: sends
      Delete track @trash-2: removes
  region:
    looks: editor
    fields:
      Name: text Verse take 3 | Verse take 5 | Chorus double | Tom fill | Intro riser | Solo comp | Room tone | Hook chop | Outro swell | Clap loop | Ad-lib high | Vinyl crackle
      Track: link track
      Length: fixed number 1-64 bars
      Locked: switch
      Playback:
        Fade in: slider 0-500 ms
        Fade out: slider 0-500 ms
        Reversed: switch
        Stretch mode: choice Beats | Tones | Texture | Varispeed
    columns: [Track, Length, Locked]
    actions:
      Normalize @activity: sends
      Move to track @move-vertical: asks Track
      Duplicate @copy: copies
      Delete @trash-2: removes
  marker:
    new: Drop marker
    fields:
      Label: text Intro | First verse | Pre-chorus | Big chorus | Second verse | Bridge | Breakdown | Drop | Key change | Coda | Punch in | Last hit
      Bar: number 1-160
      Comment: note Timing drifts here | Needs a harmony | Bring the drums down
      Stop playback here: switch
    columns: [Bar]
    actions:
      Move to bar @move-horizontal: asks Bar
      Delete @trash-2: removes
goals:
  set Tempo: ["Set the tempo to {Tempo} BPM.", "let's try the song at {Tempo} beats a minute"]
  set Time signature = 3/4: ["This one's a waltz, three quarter notes to the bar.", "Change the time signature to 3/4."]
  set Metronome > Level: ["Set the click volume to {Level}%."]
  set Count-in = 2 bars: ["Give me two bars of clicks before recording starts."]
  set Limiter = on: ["Enable the master limiter.", "Make sure peaks can't clip the main output"]
  set Buffer size = 64: ["Use the smallest audio buffer there is, I want minimal latency.", "Set buffer size to 64"]
  set Bounce > Sample rate: ["Bounces should use a sample rate of {Sample rate}."]
  do Bounce stems: ["Bounce the stems.", "The mix engineer is asking for stems, can you render them?"]
  do Panic: ["A MIDI note is stuck. Kill it!"]
  do Rescan plug-ins: ["Rescan plug-ins.", "I just installed a new reverb, look for new plugins"]
  set Snap to = Nothing: ["Turn off grid snapping."]
  set track.Volume: ["Set the {track} fader to {Volume}%.", "{track} volume {Volume}"]
  set track.Muted = on: ["Mute the {track} track.", "I want to hear the mix without {track} for a moment, silence it."]
  set track.Name: ["Rename the {track} track to '{Name}'."]
  tick track.Inserts: ["Add the {Inserts} insert to {track}.", "{track} could use the {Inserts} plug-in as well"]
  set track.Pan = Hard left: ["Pan {track} all the way left."]
  set region.Fade out: ["Give the \"{region}\" region a {Fade out} ms fade-out."]
  set region.Reversed = on: ["Reverse the {region} region.", "Make '{region}' play backwards"]
  do track.Freeze: ["Freeze {track}.", "My CPU is struggling, so freeze the {track} track"]
  do track.Duplicate: ["Duplicate the {track} track."]
  do track.Delete track: ["Delete the {track} track.", "We cut {track} from the arrangement for good. Remove it."]
  do track.Export as audio: ["Export just the {track} track as an audio file."]
  do region.Normalize: ["Normalize '{region}'."]
  do region.Move to track: ["Move the {region} region to the {Track} track.", "'{region}' belongs on {Track}"]
  do region.Delete: ["Bin the {region} clip."]
  do marker.Delete: ["Remove the marker at bar {marker.Bar}.", "Delete the \"{marker}\" marker."]
  create marker with Label, Bar: ["Drop a marker called '{Label}' at bar {Bar}.", "mark bar {Bar} as {Label}"]
  create track with Name, Type: ["Add a new {Type} track named {Name}."]
  set track.Record armed = on; set Loop playback = on: ["Arm {track} for recording and turn looping on."]
  set Format = FLAC; set Dither = off: ["Set bounces to FLAC with no dither."]
  set track[most Volume].Muted = on: ["Mute whichever track has its fader highest."]
  set region[all Locked = on].Locked = off: ["Unlock every locked region."]
  ask track.Reverb send: ["How much reverb send does {track} have?"]
  ask marker.Bar: ["At which bar is the {marker} marker?"]
  ask region[most Length].Name: ["What's the longest region called?"]
  count track[all Output bus = Drum bus]: ["How many tracks feed the drum bus?"]
  filter track.Type: ["Show only {Type} tracks."]
  open MIDI: ["Open the MIDI preferences."]
  impossible at track: ["Convert the {track} track to sheet music."]
  impossible at File: ["Import a video to score against."]

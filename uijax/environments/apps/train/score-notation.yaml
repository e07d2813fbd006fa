title: Stavecraft
menu:
  Score @music:
    Instruments: list staff
    Movements: list movement
    Credits:
      Work title: text Harbour Suite | Four Seasons of Rain | Lantern Dances | Songs for a Small Town
      Composer: person
      Lyricist: person
      Copyright line: text All rights reserved | Public domain | Free for school use
  Write @pencil:
    Note input:
      Input device: choice Mouse | Computer keyboard | MIDI keyboard
      Sound notes on entry: switch
      Colour out-of-range notes: switch -- Marks what an instrument cannot play
    Transform:
      Transpose up an octave @arrow-up: button
      Transpose down an octave @arrow-down: button
      Respell accidentals: button
      Remove empty bars: danger
  Engrave @ruler:
    Concert pitch: switch -- Transposing instruments are shown as they sound
    Page:
      Paper: choice A4 | A3 | Letter | Tabloid
      Staff size: slider 4-10 mm
      Bars per system: number 2-10
      Hide empty staves: switch
    Markings:
      Music font: choice Classic | Handwritten | Modern
      Bar numbers: choice Every bar | Every system | Every 5 bars | None
      Courtesy accidentals: switch
    Parts:
      Paper: choice A4 | B4 | Letter
      Multi-bar rests: switch
      Cue notes: switch
  Play @play:
    Metronome: switch
    Count-in: choice Off | 1 bar | 2 bars
    Play repeats: switch
    Tuning: number 415-446 Hz
    Room: choice Dry studio | Recital hall | Cathedral
  Publish @share-2:
    Players: list player
    Players may: many Print | Annotate | Download audio | See full score
    Export PDF @file-down: button
    Export MusicXML: button
    Export audio @headphones: button
  Preferences @settings:
    Note names: choice Letters | Solfège | German
    Duration names: choice British | American
    Page colour: choice White | Cream | Inverted
records:
  staff:
    new: Add instrument
    looks: editor
    fields:
      Instrument: text Flute | Oboe | Clarinet | Bassoon | French horn | Trumpet | Trombone | Timpani | Harp | First violin | Second violin | Viola | Cello | Double bass
      Clef: choice Treble | Alto | Tenor | Bass
      Muted: fixed switch
      Hidden: fixed switch
      Notation:
        Cue size: switch
        Show: many Fingerings | Chord symbols | Lyrics | Note names
      Mixer:
        Volume: slider 5-100 %
        Pan: choice Left | Centre | Right
        Reverb: slider 0-100 %
    columns: [Clef, Volume, Muted, Hidden]
    actions:
      Mute / Unmute @volume-x: flips Muted
      Hide / Show @eye-off: flips Hidden
      Print part @printer: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  movement:
    new: New movement
    looks: editor
    fields:
      Heading: text Prelude at Dawn ~ prelude | Fishermen's March ~ march | Waltz of the Gulls ~ waltz | Low Tide Nocturne ~ nocturne | Storm Scherzo ~ scherzo | Lighthouse Chorale ~ chorale | Market Day Jig ~ jig | Fog Interlude ~ interlude | Widow's Lament ~ lament | Little Fugue ~ fugue | Evening Lullaby ~ lullaby | Homecoming Finale ~ finale
      Key: choice C major | G major | D major | F major | A minor | D minor
      Tempo: number 40-200 bpm
      Bars: fixed number 16-320
      Proofread: fixed switch
      Metre:
        Time signature: choice 2/4 | 3/4 | 4/4 | 6/8
        Pickup bar: switch
        Swing: switch
      Start on new page: switch
    columns: [Key, Tempo, Bars, Proofread]
    actions:
      Mark proofread / Needs proofing @check: flips Proofread
      Transpose @arrow-up-down: asks Key
      Duplicate @copy: copies
      Delete @trash-2: removes
  player:
    new: Add player
    fields:
      Name: person
      Part: link staff
      Email: email
      Large print: switch
    columns: [Part, Email]
    actions:
      Send part @send: sends
      Send practice track @headphones: sends
      Remove @user-minus: removes
goals:
  set Concert pitch = on: ["Turn on concert pitch.", "Show every instrument at the pitch it really sounds", "Transposing horns in my head for 90 bars is killing me. Put the score in concert pitch."]
  set Hide empty staves = on: ["Hide empty staves", "Don't waste page space on instruments while they aren't playing."]
  set Music font = Handwritten: ["Use the Handwritten music font.", "I want it to look like a jazz chart copied out with a pen"]
  set Bar numbers = Every bar: ["Show bar numbers on every bar.", "We lost 10 minutes of rehearsal counting measures. Number them all."]
  set Multi-bar rests = on: ["Enable multi-bar rests in parts", "The trombonist has a whole page of silent measures. Collapse such runs into one."]
  set Page > Paper = A3: ["Set the score's page to A3 paper.", "The conductor finds A4 cramped. Put the full score on A3."]
  set Metronome = off: ["Turn the metronome off.", "That clicking during playback is driving me mad", "I'm playing this to the choir at 7, so lose the click."]
  set Tuning: ["Set the tuning to {Tuning} Hz", "Our orchestra takes its A at {Tuning}."]
  set Composer: ["Change the composer to {Composer}.", "The music was written by {Composer}", "We credited the wrong person in the 2024 edition. The tunes are by {Composer}."]
  set Duration names = American: ["Use American duration names.", "I say quarter note, not crotchet"]
  do Transpose down an octave: ["Transpose down an octave", "The selected passage is far too high. Drop it by twelve semitones."]
  do Export audio: ["Export the audio.", "I'd like a recording to listen to in the car"]
  untick Players may = Print: ["Don't let players print.", "Our licence covers 0 paper copies, so the musicians mustn't be able to make any"]
  set staff.Clef: ["Change the {staff} staff to {Clef} clef.", "Our {staff} player would rather read {Clef}"]
  set staff.Volume: ["Set the {staff} volume to {Volume}%.", "The balance is off around bar 32. Put the {staff} at {Volume}.", "{staff} should be {Volume} percent loud"]
  tick staff.Show = Fingerings: ["Show fingerings on the {staff} staff", "A beginner is taking the {staff} line and needs to see which finger goes where."]
  set movement.Tempo: ["Set the tempo of '{movement}' to {Tempo}.", "Take the {movement.short} at {Tempo} beats a minute", "We tried the {movement.short} 3 ways last night. {Tempo} bpm felt right."]
  set movement.Time signature = 3/4: ["Change {movement} to 3/4.", "The {movement.short} should have three quarter notes to the bar"]
  set movement.Pickup bar = on: ["Add a pickup bar to \"{movement}\"", "The {movement.short} begins on an upbeat."]
  set player.Large print = on: ["Turn on large print for {player}.", "{player} struggles to see small notes", "Our {player.Part} player is 84 and has asked for bigger music. Arrange it."]
  set player.Part: ["Change {player}'s part to {Part}.", "{player} is on {Part} for this concert"]
  do staff.Mute: ["Mute the {staff}.", "I want to hear it without the {staff}", "I'll play the {staff} line live at 4. Silence it in playback."]
  do staff.Print part: ["Print the {staff} part", "The {staff} needs a paper copy for the stand."]
  do staff.Delete: ["Delete the {staff} staff.", "We couldn't book anyone on {staff} for the 18th. Write that instrument out of the piece entirely."]
  do movement.Transpose: ["Transpose {movement} to {Key}.", "The {movement.short} would lie better in {Key}"]
  do movement.Mark proofread: ["Mark '{movement}' as proofread", "I've been through the {movement.short} note by note and it's clean."]
  do movement.Duplicate: ["Duplicate {movement}.", "I want to try a 2nd ending for the {movement.short}. Make me a spare copy of it."]
  do player.Send practice track: ["Send {player} a practice track.", "{player} wants something to play along to at home", "Whoever has the {player.Part} part missed 2 rehearsals. Send them the practice recording."]
  create movement with Heading, Key, Tempo: ["Add a movement '{Heading}' in {Key} at {Tempo} bpm.", "Had an idea at 3 am for a new section, {Heading}. It's in {Key}, speed {Tempo}."]
  create player with Name, Part: ["Add player {Name} on {Part}", "{Name} is joining us to play {Part}."]
  set staff.Pan = Left; set staff.Reverb: ["Pan the {staff} left and set its reverb to {Reverb}%.", "the {staff} should come out of the left speaker with {Reverb} percent echo"]
  do player[all Part].Send part: ["Send the part to all {Part} players.", "I fixed 6 wrong notes. Everybody on {Part} needs their music again."]
  do staff[most Volume].Mute: ["Mute the instrument with the highest volume.", "silence whatever is loudest in the mix"]
  ask movement.Key: ["What key is {movement} in?", "The harpist has to set her pedals. What's the tonality of the {movement.short}?"]
  ask movement[most Bars].Heading: ["Which movement has the most bars?", "Which section runs to the most measures?"]
  ask Lyricist: ["Who is the lyricist?", "Who wrote the words?"]
  count movement: ["How many movements are there?", "The programme goes to print at 2. How many sections does the piece have?"]
  sort movement.Tempo = descending: ["Sort movements by tempo, highest first.", "list the sections from fastest to slowest"]
  impossible at Write: ["Scan a photo of sheet music into the score", "I'll hum the tune and you write it down."]
  impossible at player: ["Pay {player}'s concert fee.", "{player} missed Tuesday's rehearsal. Mark them absent."]

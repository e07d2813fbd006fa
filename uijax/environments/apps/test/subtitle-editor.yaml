title: Cuesmith
menu:
  Project @clapperboard:
    Tracks: list track
    Frame rate: choice 24 fps | 25 fps | 30 fps | 50 fps
    Running time: fixed number 22-148 min
    Save version @save: button
    Delivery:
      File format: choice SRT | WebVTT | TTML | EBU STL
      Encoding: choice UTF-8 | UTF-16 | Latin-1
      Burn into video: switch -- The text becomes part of the picture
      Export subtitles @download: button
  Cues @captions: list cue
  Styles @type: list style
  Timing @timer:
    Shift all earlier @arrow-left: button
    Shift all later @arrow-right: button
    Fix overlaps: button
    Nudge step: number 10-500 ms
    Snap to: many Shot changes | Speech | Other cues | Whole frames
  Text tools @spell-check:
    Check spelling: button
    Rebalance line breaks: button
    Remove sound descriptions: danger
    Dialogue dash: choice None | Second speaker only | Both speakers
  Quality @badge-check:
    Run checks @play: button
    Limits:
      Reading speed:
        Maximum: number 12-25 cps
        Count spaces: switch
      Line length:
        Maximum: number 32-50 characters
      Minimum gap: number 2-8 frames -- The blank time between one cue and the next
    Check while typing: switch
  Player @monitor-play:
    Playback:
      Speed: slider 25-200 %
      Loop current cue: switch
      Pause while typing: switch -- The video waits until you stop writing
    Display:
      Waveform: switch
      Safe area guides: switch
      Time shown as: choice Timecode | Milliseconds | Frame count
  Preferences @settings:
    Autosave every: number 2-30 min
    Translator credit: person
    Reset shortcuts: danger
records:
  cue:
    new: Insert cue
    looks: editor
    fields:
      Text: text Where did you leave the keys? ~ the keys | The train leaves at nine ~ the train | I never trusted the captain ~ the captain | Is that smoke? ~ smoke | We need a bigger ladder ~ the ladder | Tell Mother I'm sorry ~ Mother | The bridge is out ~ the bridge | Who sent this letter? ~ the letter | Your soup is getting cold ~ soup | Don't wake the baby ~ the baby | The money was never there ~ the money | Follow that dog ~ the dog | It always rains on Sundays ~ rain
      Number: fixed code C###
      Speaker: choice Narrator | Ada | Viktor | Inspector | Child
      Review: fixed choice Unchecked | Approved | Queried
      Timing:
        Duration: number 800-7000 ms
        Reading speed: fixed number 6-32 cps
        Locked: switch
      Appearance:
        Style: link style
        Position: choice Bottom | Top | Left | Right
        Italic: switch
        Forced: switch -- Shown even when subtitles are off
      Comment: note Check against the script | Pun does not translate | Hard to hear over the music
    columns: [Number, Speaker, Review, Reading speed]
    actions:
      Play @play: sends
      Approve @check: sets Review = Approved
      Query @message-circle: sets Review = Queried
      Apply style @paintbrush: asks Style
      Duplicate @copy: copies
      Delete @trash-2: removes
  style:
    new: New style
    looks: editor
    fields:
      Name: text Dialogue | Dialogue small | Song lyrics | Street signs | Radio voice | Phone voice | Flashback | Chapter title | Whisper | Text message | End credits | Sound effects
      Typeface: choice Sans | Serif | Condensed | Monospace
      Size: slider 18-72 pt
      Colour: choice White | Yellow | Cyan | Green
      Legibility:
        Outline: slider 0-8 px
        Background box: switch
    columns: [Typeface, Size, Colour]
    actions:
      Duplicate @copy: copies
      Rename @pencil: asks Name
      Delete @trash-2: removes
  track:
    new: Add track
    fields:
      Language: text English | French | Canadian French | German | Spanish | Mexican Spanish | Italian | Korean | Dutch | Swedish | Turkish | Hindi | Greek
      Purpose: choice Translation | Hard of hearing | Commentary
      Translator: person
      Complete: fixed number 0-100 %
      Hidden: fixed switch
    columns: [Purpose, Translator, Complete]
    actions:
      Machine translate @languages: sends
      Send for proofreading @send: sends
      Hide / Show @eye-off: flips Hidden
      Remove track @trash-2: removes
goals:
  set Frame rate: ["Set the frame rate to {Frame rate}."]
  set Burn into video = on: ["The client wants the subtitles hardcoded into the picture.", "Turn on burn-in"]
  do Shift all later: ["All the subs show up before the actors speak. Delay them.", "Shift every cue later."]
  do Fix overlaps: ["Fix overlapping cues."]
  tick Snap to = Shot changes: ["Snap to shot changes too.", "I'd like cue edges to stick to the cuts"]
  do Check spelling: ["Look for typos."]
  set Line length > Maximum: ["Allow at most {Maximum} characters per line."]
  set Reading speed > Maximum: ["Set the reading speed limit to {Maximum} cps."]
  set Pause while typing = on: ["the video runs away from me as I write, make it wait"]
  set Waveform = off: ["Hide the waveform.", "the audio graph takes up too much room, get rid of it"]
  set Translator credit: ["Credit {Translator credit} as the translator in my preferences."]
  set cue.Position = Top: ["The line about {cue.short} covers a name on screen. Move it to the top.", "Position cue {cue.Number} at the top."]
  set cue.Italic = on: ["Italicise \"{cue}\"", "put the line about {cue.short} in italics"]
  set cue.Duration: ["Keep cue {cue.Number} on screen for {Duration} ms."]
  set cue.Speaker: ["Change the speaker of '{cue}' to {Speaker}."]
  set cue.Forced = on: ["The cue about {cue.short} must appear even with subtitles switched off."]
  set style.Background box = on: ["Put a box behind text in the {style} style."]
  set track.Translator: ["{Translator} is taking over the {track} track."]
  do cue.Approve: ["Approve cue {cue.Number}.", "The line about {cue.short} reads fine, sign it off"]
  do cue.Apply style: ["Apply the {Style} style to \"{cue}\""]
  do cue.Delete: ["Delete the cue about {cue.short}.", "'{cue}' was cut from the film, so drop that subtitle"]
  do cue.Play: ["Play cue {cue.Number}"]
  do style.Rename: ["Rename the '{style}' style to '{Name}'."]
  do style.Duplicate: ["Duplicate the {style} style."]
  do track.Machine translate: ["Machine translate the {track} track.", "get me an automatic first draft for {track}"]
  do track.Send for proofreading: ["Send {track.Translator}'s track to be proofread."]
  create track with Language, Translator: ["Add a track for {Language} with {Translator} as translator."]
  create cue with Text, Speaker: ["Insert a cue for {Speaker} that reads \"{Text}\""]
  set style.Colour; set style.Size: ["Make the {style} style {Colour} and {Size} pt."]
  set File format; set Encoding = UTF-8: ["Set the delivery format to {File format}, encoded as UTF-8."]
  do cue[most Reading speed].Query: ["Query the cue with the highest reading speed."]
  set cue[all Speaker = Narrator].Italic = on: ["Put all of the narrator's lines in italics."]
  ask Minimum gap: ["How many frames must there be between cues?"]
  ask cue.Speaker: ["Who says the line about {cue.short}?"]
  ask track[least Complete].Language: ["Which language is furthest behind?"]
  count cue[all Review = Queried]: ["How many cues are queried?"]
  filter cue.Speaker: ["Show only the cues whose speaker is {Speaker}."]
  open style: ["Open the {style} style."]
  impossible at track: ["Generate a dubbed voice for the {track} track."]
  impossible at Player: ["Connect my foot pedal.", "Pop the video out to a second monitor"]

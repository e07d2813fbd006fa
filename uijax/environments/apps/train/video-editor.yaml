title: Splicewell
menu:
  Timeline @film:
    Clips: list clip
    Titles: list caption_card
    Markers: list marker
  Media pool @folder-open: list footage
  Tools @scissors:
    Edit:
      Undo @undo-2: button
      Redo @redo-2: button
      Close all gaps: button
      Split at playhead: button
    Sound:
      Normalize loudness: button
      Sync by waveform: button
    Analyze:
      Detect scene cuts: button
      Generate subtitles @captions: button
  View @eye:
    Snapping: switch -- Clips jump to nearby edges as you drag
    Audio waveforms: switch
    Overlays: many Safe margins | Thirds grid | Timecode | Zebra stripes
    Playback quality: choice Full | Half | Quarter
  Project @clapperboard:
    Sequence:
      Resolution: choice 720p | 1080p | 1440p | 4K
      Frame rate: choice 24 fps | 25 fps | 30 fps | 60 fps
      Aspect ratio: choice Widescreen | Vertical | Square | Cinemascope
    Defaults:
      Transition length: number 4-60 frames
      Still image length: number 1-20 s
  Deliver @upload:
    Video:
      Codec: choice H264 | HEVC | ProRes | AV1
      Resolution: choice 720p | 1080p | 1440p | 4K
      Bitrate: slider 4-80 Mbps
    Audio:
      Channels: choice Mono | Stereo | Surround
      Bitrate: choice 128 kbps | 192 kbps | 320 kbps
    Burn in subtitles: switch -- Viewers cannot turn them off
    Start render @play: button
  Preferences @settings:
    Autosave every: number 1-30 min
    Performance:
      Use proxies: switch -- Edit with light copies of the footage
      GPU acceleration: switch
      Clear render cache: danger
records:
  clip:
    looks: editor
    fields:
      Name: text Drone opener ~ drone | Interview wide ~ wide interview | Interview close-up ~ close-up | Market b-roll ~ market | Sunset timelapse ~ timelapse | Product spin ~ product | Crowd reaction ~ crowd | Kitchen walkthrough ~ kitchen | Train arrival ~ train | Logo sting ~ logo | Beach run ~ beach | Closing handshake ~ handshake
      Track: choice V1 | V2 | V3
      Duration: fixed number 2-180 s
      Locked: fixed switch
      Transform:
        Scale: slider 25-200 %
        Opacity: slider 0-100 %
        Stabilize: switch
      Retime:
        Speed: slider 10-400 %
        Reverse: switch
      Color:
        Look: choice Neutral | Teal and orange | Black and white | Faded film
        Saturation: slider 0-200 %
      Audio:
        Volume: slider 0-150 %
        Muted: switch
      Transition in: choice Cut | Cross dissolve | Dip to black | Wipe
    columns: [Track, Duration, Locked]
    actions:
      Duplicate @copy: copies
      Lock / Unlock @lock: flips Locked
      Move to track @layers: asks Track
      Rename @pencil: asks Name
      Export frame @camera: sends
      Ripple delete @trash-2: removes
  caption_card:
    new: Add title
    looks: editor
    fields:
      Text: text Chapter one | Chapter two | Three years later | Meet the makers | Thanks for watching | Subscribe for more | Lisbon at dawn | Behind the scenes | Based on real events | Coming this autumn | Filmed on location | The end
      Template: choice Lower third | Centered | Rolling credits
      Hidden: fixed switch
      Type:
        Font size: number 18-140 pt
        Color: choice White | Black | Yellow | Red
        Drop shadow: switch
      Animation: choice None | Fade | Typewriter | Slide up
    columns: [Template, Hidden]
    actions:
      Hide / Show @eye-off: flips Hidden
      Duplicate @copy: copies
      Delete @trash-2: removes
  marker:
    new: Add marker
    fields:
      Label: text Fix audio pop | Boom in shot | Music starts | Music ends | Client note | Check spelling | Ad break | Blur licence plate | Needs voiceover | Jump cut | Too dark | Thumbnail frame
      Position: number 1-600 s
      Color: choice Red | Green | Blue | Purple
      Resolved: fixed switch
    columns: [Position, Color, Resolved]
    actions:
      Resolve / Reopen @check: flips Resolved
      Remove @x: removes
  footage:
    looks: cards
    fields:
      File: fixed code CAM_####
      Bin: choice Day 1 | Day 2 | Pickups | Stock
      Size: fixed number 40-9000 MB
      Shot on: fixed date
      Camera: fixed choice A cam | B cam | Drone | Phone
    columns: [Bin, Size]
    actions:
      Create proxy @minimize-2: sends
      Relink @link: sends
      Remove from project @trash-2: removes
goals:
  set Snapping = off: ["Turn off snapping.", "clips keep jumping to edges when I drag them, stop that"]
  set Deliver > Video > Resolution: ["Set the export resolution to {Resolution}.", "The client wants the delivered file in {Resolution}"]
  set Frame rate: ["Change the sequence frame rate to {Frame rate}."]
  set Aspect ratio = Vertical: ["This is going on phones, so make the project portrait."]
  set Video > Bitrate: ["Set the video bitrate to {Bitrate} Mbps"]
  tick Overlays = Safe margins: ["Show the safe margins overlay."]
  set Use proxies = on: ["Enable proxies.", "My laptop can't keep up. Let me edit with lightweight copies of the footage."]
  do Close all gaps: ["Close all gaps in the timeline", "get rid of the empty spaces between clips"]
  do Generate subtitles: ["Generate subtitles."]
  do Clear render cache: ["Clear the render cache", "Disk's almost full, dump the cached renders."]
  do Normalize loudness: ["The sound levels are all over the place. Even them out, please."]
  set clip.Speed: ["Set the speed of the {clip} clip to {Speed}%.", "play the {clip.short} shot at {Speed}% speed"]
  set clip.Stabilize = on: ["Stabilize '{clip}'.", "The {clip.short} clip is really shaky"]
  set clip.Look = Black and white: ["Give the {clip.short} clip the black and white look."]
  set clip.Muted = on: ["Mute the {clip} clip.", "I don't want to hear anything from the {clip.short} shot."]
  set clip.Transition in: ["Bring in {clip} with the {Transition in} transition."]
  set caption_card.Font size: ["Make the '{caption_card}' title {Font size} pt."]
  set marker.Color: ["Change the \"{marker}\" marker's color to {Color}."]
  do clip.Duplicate: ["Duplicate the {clip} clip."]
  do clip.Unlock: ["Unlock {clip}", "I need to edit the {clip.short} clip, take the lock off"]
  do clip.Rename: ["Rename the {clip} clip to '{Name}'."]
  do clip.Move to track: ["Move {clip} to track {Track}."]
  do clip.Ripple delete: ["Ripple delete the {clip} clip.", "Cut the {clip.short} shot from the timeline altogether."]
  do caption_card.Hide: ["Hide the title \"{caption_card}\"."]
  do marker.Resolve: ["Resolve the {marker} marker", "I've dealt with the marker at {marker.Position} s."]
  do footage.Relink: ["{footage} shows as offline, relink it"]
  create marker with Label, Position: ["Add a marker '{Label}' at {Position} seconds."]
  create caption_card with Text, Template: ["Add a title that says \"{Text}\" using the {Template} template."]
  set clip.Scale; set clip.Opacity: ["Scale the {clip} clip to {Scale}% and set its opacity to {Opacity}%."]
  set Codec; set Burn in subtitles = on: ["Export settings should be {Codec} with the subtitles burned in."]
  do footage[most Size].Create proxy: ["Make a proxy for the largest file in the media pool."]
  do marker[all Color].Remove: ["Remove every {Color} marker."]
  ask clip.Volume: ["What volume is the {clip.short} clip at?"]
  ask footage.Camera: ["Which camera was {footage} shot with?"]
  ask clip[most Duration].Name: ["Which clip is the longest?"]
  count clip[all Track]: ["How many clips are on {Track}?"]
  filter footage.Bin: ["Show only footage in the {Bin} bin."]
  open Preferences > Performance: ["Open the performance preferences"]
  impossible at clip: ["Key out the green screen in the {clip} clip."]
  impossible at Deliver: ["Add a watermark to the export."]

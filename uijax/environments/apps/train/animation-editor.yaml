title: Tweenery
menu:
  Layers @layers: list layer
  Shots @clapperboard: list shot
  Timeline @film:
    Keyframes:
      Insert keyframe @diamond: button
      Insert blank frame: button
      Reverse frames: button
      Clear all keyframes: danger
      Auto-key: switch -- Every change at the playhead makes a keyframe
      Default easing: choice Linear | Ease in | Ease out | Bounce | Hold
    Playback:
      Loop: switch
      Scrub audio: switch -- Sound plays while the playhead is dragged
      Preview quality: choice Draft | Half | Full
  Stage @monitor:
    Onion skin:
      Enabled: switch
      Frames before: number 1-10
      Frames after: number 1-10
      Opacity: slider 10-90 %
    Guides:
      Overlays: many Grid | Title safe | Rule of thirds | Motion paths
      Snap to grid: switch
    Fit to window @maximize: button
  Drawing @brush:
    Brush size: slider 1-80 px
    Stabiliser: slider 0-100 -- Smooths a shaky line
    Pen pressure: switch
    Close gaps when filling: switch
  Project @folder:
    Frame rate: choice 12 fps | 24 fps | 25 fps | 30 fps | 60 fps
    Canvas: choice Widescreen | Square | Vertical | Cinema
    Crew: list artist
    Export:
      Format: choice MP4 | GIF | PNG sequence | Sprite sheet
      Transparent background: switch
      Burn in timecode: switch
      Render movie @play: button
  Preferences @settings:
    Autosave every: number 2-30 min
    Undo steps: number 20-500
    Left-handed layout: switch
    Interface: choice Charcoal | Paper white | System
    Empty cache: button
records:
  layer:
    new: New layer
    looks: editor
    fields:
      Name: text Fox body ~ fox's body | Fox tail ~ fox's tail | Mouth shapes ~ mouth | Eye blinks ~ blinks | Far mountains ~ mountains | Near trees ~ trees | Falling snow ~ snow | Campfire glow ~ campfire | Rough sketch ~ sketch | Cast shadows ~ shadows | Title lettering ~ lettering | Drifting clouds ~ clouds | Owl wings ~ owl
      Type: choice Vector | Bitmap | Rig | Text
      Keyframes: fixed number 1-180
      Hidden: fixed switch
      Locked: fixed switch
      Transform:
        Scale: slider 10-300 %
        Rotation: slider 0-359 °
      Compositing:
        Opacity: slider 5-100 %
        Blend mode: choice Normal | Multiply | Screen | Overlay
        Motion blur: switch
      Timing:
        Exposure: choice On ones | On twos | On threes
        Cycle: choice Play once | Repeat | Ping-pong
        Start frame: number 1-240
    columns: [Type, Keyframes, Hidden, Locked]
    actions:
      Hide / Show @eye-off: flips Hidden
      Lock / Unlock @lock: flips Locked
      Generate in-betweens @wand-sparkles: sends
      Rename @pencil: asks Name
      Duplicate @copy: copies
      Delete @trash-2: removes
  shot:
    new: Add shot
    looks: board
    fields:
      Title: text Opening pan ~ opening | Fox wakes up ~ waking | Chase through the woods ~ chase | River crossing ~ river | Owl gives directions ~ directions | Storm rolls in ~ storm | Inside the cave ~ cave | Dream of summer ~ dream | Slide down the hill ~ sliding | Family reunion ~ reunion | Sunrise finale ~ sunrise | End credits ~ credits
      Phase: choice Storyboard | Rough | Clean-up | Colour | Final
      Animator: link artist
      Length: number 24-480 frames
      Camera:
        Move: choice Static | Pan | Zoom in | Shake
        Transition: choice Cut | Dissolve | Fade to black | Iris
    columns: [Phase, Animator, Length]
    actions:
      Playblast @play: sends
      Sign off @check: sets Phase = Final
      Duplicate @copy: copies
      Delete @trash-2: removes
  artist:
    new: Invite artist
    fields:
      Name: person
      Email: email
      Access: choice View | Comment | Edit
    columns: [Email, Access]
    actions:
      Resend invite @send: sends
      Remove @user-minus: removes
goals:
  set Onion skin > Enabled = on: ["Turn on onion skin.", "I want to see ghosts of the neighbouring frames while I draw", "My spacing is all over the place in this 8-frame walk. Switch the onion skinning on."]
  set Auto-key = off: ["Disable auto-key", "Keyframes keep appearing whenever I nudge something. Make it stop."]
  set Loop = on: ["Loop playback.", "The preview should start over each time it reaches the end"]
  set Preview quality = Draft: ["Set the preview quality to Draft.", "Playback stutters on this 2019 laptop. Drop it to the roughest quality.", "fastest possible preview, I don't care how it looks"]
  set Stabiliser: ["Set the stabiliser to {Stabiliser}", "My lines wobble after 3 coffees. Put the smoothing at {Stabiliser}."]
  set Close gaps when filling = on: ["Close gaps when filling.", "The paint bucket keeps leaking out of my outlines"]
  set Frame rate: ["Change the frame rate to {Frame rate}.", "The festival wrote back on the 12th. They want the film at {Frame rate}."]
  set Canvas = Vertical: ["Make the canvas vertical", "This is going to be watched on phones held upright."]
  tick Overlays = Motion paths: ["Show the motion paths overlay.", "Let me see the arcs that things travel along"]
  do Reverse frames: ["Reverse the frames.", "This bit should run backwards"]
  do Render movie: ["Render the movie", "The screening is at 6 and we're done. Output the finished film.", "make the final video file"]
  set Left-handed layout = on: ["Use the left-handed layout.", "I'm a southpaw and my arm covers the panels"]
  set layer.Opacity: ["Set the opacity of the {layer} layer to {Opacity}%.", "Make the {layer.short} {Opacity} percent solid", "The director gave 4 notes, and one is about '{layer}'. Its opacity should be {Opacity}."]
  set layer.Exposure = On twos: ["Put {layer} on twos.", "Hold each drawing of the {layer.short} for a couple of frames"]
  set layer.Cycle = Ping-pong: ["Set the cycle of \"{layer}\" to Ping-pong", "The {layer.short} should play forwards, then backwards, over and over."]
  set layer.Rotation: ["Rotate {layer} to {Rotation} degrees.", "the {layer.short} should sit at a {Rotation}° angle"]
  set layer.Start frame: ["Set {layer}'s start frame to {Start frame}.", "The timing of the {layer.short} is off. Bring that layer in at frame {Start frame}."]
  set shot.Transition = Fade to black: ["Set the transition of '{shot}' to Fade to black.", "The {shot.short} scene should end by slowly going dark"]
  set shot.Animator: ["Make {Animator} the animator of {shot}", "{Animator} is drawing the {shot.short} scene now.", "We have 2 weeks left, so I'm reshuffling. Give {shot} to {Animator}."]
  set artist.Access = Edit: ["Give {artist} edit access.", "{artist} needs to be able to change things"]
  do layer.Hide: ["Hide the {layer} layer.", "Get the {layer.short} out of my sight for now", "The client looks in at 3 and mustn't see '{layer}'. Hide it."]
  do layer.Lock: ["Lock {layer}.", "I keep drawing on the {layer.short} by accident"]
  do layer.Generate in-betweens: ["Generate in-betweens for {layer}", "The key poses for the {layer.short} are done. Fill in the frames between them.", "tween the {layer.short}"]
  do layer.Rename: ["Rename the {layer} layer to '{Name}'.", "The {layer.short} layer is mislabelled. It should say {Name}."]
  do layer.Delete: ["Delete layer \"{layer}\".", "Bin the {layer.short} layer, it's left over from version 2"]
  do shot.Sign off: ["Sign off {shot}.", "The director is happy with the {shot.short} scene, it's finished", "{shot.Animator}'s shot passed dailies at 10. Sign it off."]
  do shot.Playblast: ["Playblast the {shot.short} shot", "I need a quick test video of {shot.Animator}'s scene."]
  create layer with Name, Type: ["Add a {Type} layer named '{Name}'.", "I'm starting on something new, {Name}. Give it its own {Type} layer."]
  create shot with Title, Length: ["Add a shot \"{Title}\" of {Length} frames", "Draft 5 of the script has an extra scene, {Title}. It runs {Length} frames."]
  set Format = GIF; set Transparent background = on: ["Set the export format to GIF with a transparent background.", "It's for a chat sticker, so the output settings should be GIF with nothing behind the character"]
  set Frames before; set Frames after: ["Set onion skin to {Frames before} frames before and {Frames after} after.", "ghost {Frames before} drawings back and {Frames after} ahead"]
  do layer[all Type = Bitmap].Lock: ["Lock all bitmap layers.", "The painting is finished. Protect every pixel-based layer from edits."]
  do shot[most Length].Playblast: ["Playblast the longest shot.", "quick test render of whichever scene has the most frames"]
  ask shot.Length: ["What is the length of '{shot}'?", "The composer is asking. How many frames does the {shot.short} scene run?"]
  ask layer.Blend mode: ["What blend mode does {layer} use?", "How is the {layer.short} layer mixed with what's underneath?"]
  ask shot.Animator: ["Who is the animator on {shot}?", "Who's drawing the {shot.short} bit?"]
  count shot[all Phase = Final]: ["How many shots are Final?", "How many scenes are completely finished?"]
  open shot: ["Open the shot {shot}.", "take me to the {shot.short} scene"]
  impossible at layer: ["Extrude {layer} into 3D.", "Drive the {layer.short} from my webcam"]
  impossible at Export: ["Add a logo watermark to exports", "When it's rendered it should be burned to a DVD."]

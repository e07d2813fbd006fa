title: Satinwork Studio
menu:
  Design @flower-2:
    Objects: list object
    Lettering: list lettering
    Summary:
      Total stitches: fixed number 2000-85000
      Sewing time: fixed number 4-140 min
  Threads @palette:
    Palette: list thread
    Thread chart: choice Rayon 40 | Polyester 40 | Cotton 50 | Metallic
    Print colour sheet @printer: button
  Tools @wrench:
    Centre in hoop @crosshair: button
    Sort by colour @arrow-down-up: button -- Reorders objects to need fewer thread changes
    Add basting box @square-dashed: button
    Clean up:
      Shortest stitch: number 2-10 pt
      Remove small stitches: button
      Remove overlaps: button
  Setup @settings:
    Hoop:
      Size: choice 100 x 100 | 130 x 180 | 200 x 200 | Cap frame
      Safety margin: number 1-15 mm
    Fabric:
      Type: choice Denim | Jersey | Towelling | Silk | Canvas
      Stabiliser: choice Tear-away | Cut-away | Wash-away
      Pull compensation: slider 0-30 % -- Widens shapes to make up for puckering
    Machine:
      Top speed: slider 300-1200 spm
      Trims:
        Cut jump stitches: switch
        Longer than: number 2-15 mm
      Tie-offs: many At start | At end | Before trims | At colour changes
  View @eye:
    Realistic preview: switch
    Show: many Needle points | Jump stitches | Hoop outline | Backdrop image
    Grid:
      Visible: switch
      Size: number 2-25 mm
  Output @usb:
    File format: choice DST | PES | JEF | EXP
    Send to machine @send: button
    Simulate stitch-out @play: button
records:
  object:
    looks: editor
    fields:
      Name: text Rose petals | Rose stem | Left wing | Right wing | Outer border | Inner border | Ribbon | Crown | Shield | Acorn | Anchor | Bee stripes | Laurel leaves | Star
      Thread: link thread
      Stitch type: choice Satin | Tatami fill | Running | Triple run | Cross stitch
      Stitches: fixed number 60-14000
      Locked: fixed switch
      Hidden: fixed switch
      Fill:
        Density: slider 30-100 %
        Angle: slider 0-180 °
        Feathered edge: switch
      Underlay:
        Style: choice None | Centre walk | Edge walk | Zigzag
        Inset: number 1-6 mm
      Appliqué stop: switch -- The machine pauses so that fabric can be laid down
    columns: [Thread, Stitch type, Stitches]
    actions:
      Duplicate @copy: copies
      Mirror @flip-horizontal-2: sends
      Sew last @arrow-down-to-line: sends
      Recolour @paint-bucket: asks Thread
      Lock / Unlock @lock: flips Locked
      Hide / Show @eye-off: flips Hidden
      Delete @trash-2: removes
  lettering:
    new: Add lettering
    looks: editor
    fields:
      Text: text Home Sweet Home | Best Grandma | Team Captain | Head Chef | Just Married | Est 1987 | Rowing Club | Merry and Bright | Little Star | Crew | Bon Voyage | Guest Towel
      Font: choice Block | Script | Old English | Varsity | Typewriter
      Height: number 5-70 mm
      Baseline: choice Straight | Arch | Circle | Vertical
      Letter spacing: slider 0-50 %
      Puff foam: switch
    columns: [Font, Height]
    actions:
      Break into letters @ungroup: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  thread:
    new: Add thread
    looks: cards
    fields:
      Colour: text Poppy Red | Wine Red | Old Gold | Lemon | Moss Green | Mint | Navy | Sky Blue | Ivory | Jet Black | Lilac | Copper
      Shade number: code 1###
      Needle: number 1-15
      Length needed: fixed number 2-160 m
      Owned: switch
    columns: [Shade number, Needle, Length needed]
    actions:
      Add to shopping list @shopping-cart: sends
      Find nearest match @pipette: sends
      Remove @x: removes
goals:
  set Thread chart: ["Use the {Thread chart} thread chart."]
  do Centre in hoop: ["Centre the design in the hoop.", "it's sitting off to one side of the hoop, put it in the middle"]
  do Sort by colour: ["I'm rethreading far too often. Reorder things so there are fewer changes."]
  do Remove small stitches: ["Remove the small stitches.", "Get rid of those tiny stitches that keep snapping my thread"]
  set Hoop > Size: ["Change the hoop to {Size}."]
  set Fabric > Type; set Stabiliser: ["I'm stitching this on {Type} with {Stabiliser} backing.", "Set the fabric to {Type} and the stabiliser to {Stabiliser}"]
  set Top speed: ["Don't let the machine go faster than {Top speed} stitches a minute."]
  set Cut jump stitches = on: ["I'm tired of snipping jumps by hand, have the machine do it", "Turn on jump stitch trimming."]
  tick Show = Needle points: ["Show needle points."]
  set Grid > Size: ["Make the grid squares {Size} mm"]
  set File format: ["My machine only reads {File format} files.", "Set the output format to {File format}"]
  do Simulate stitch-out: ["Play through how it will sew, on screen"]
  set object.Stitch type: ["Change the {object} object's stitch type to {Stitch type}.", "sew {object} in {Stitch type}"]
  set object.Density: ["Set the density of {object} to {Density}%."]
  set object.Style = Zigzag: ["Put a zigzag underlay beneath the {object}."]
  set object.Appliqué stop = on: ["The machine has to pause at {object} so I can lay the fabric piece down"]
  set lettering.Text: ["Change the lettering '{lettering}' to say '{Text}'."]
  set lettering.Baseline = Arch: ["Curve \"{lettering}\" like a rainbow", "Put the {lettering} lettering on an arch."]
  set thread.Needle: ["{thread} is loaded on needle {Needle}.", "Assign shade {thread.Shade number} to needle {Needle}"]
  set lettering.Font; set lettering.Height: ["Make '{lettering}' {Height} mm tall in the {Font} font."]
  do object.Mirror: ["Mirror the {object} object.", "{object} is facing the wrong way, flip it"]
  do object.Sew last: ["{object} should be stitched after everything else."]
  do object.Recolour: ["Recolour {object} with {Thread}.", "Let's try the {object} in {Thread}"]
  do object.Lock: ["Lock '{object}'."]
  do object.Duplicate: ["Duplicate the object that's sewn in {object.Thread}."]
  do lettering.Break into letters: ["I want to move each character of '{lettering}' separately, so split it up."]
  do lettering.Delete: ["Delete the \"{lettering}\" text"]
  do thread.Add to shopping list: ["Remind me to buy more {thread}", "Add {thread} to the shopping list."]
  do object[all Stitch type = Running].Hide: ["Hide all the running stitch objects."]
  set object[most Stitches].Density: ["Set the object with the highest stitch count to {Density}% density."]
  create lettering with Text, Font: ["Add the words '{Text}' in {Font}."]
  create thread with Colour, Shade number: ["Add {Colour}, shade {Shade number}, to the palette"]
  ask Sewing time: ["How long will this take to stitch out?"]
  ask object.Angle: ["What's the fill angle of {object}?"]
  ask thread[most Length needed].Colour: ["Which colour uses the most thread?"]
  count object[all Stitch type = Satin]: ["How many objects are in satin stitch?"]
  sort thread.Needle = ascending: ["Order the palette by needle number, lowest first."]
  open Machine: ["Open the machine setup"]
  impossible at Tools: ["Turn a photo of my dog into stitches."]
  impossible at object: ["Add sequins around the {object}."]

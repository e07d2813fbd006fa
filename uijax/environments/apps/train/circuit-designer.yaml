title: Copperloom
menu:
  Design @circuit-board:
    Components: list part
    Nets: list net
    Tools @wrench:
      Annotate schematic: button
      Update board from schematic: button
      Autoroute @route: button
      Refill copper zones: button
      Rip up all tracks: danger
  Verify @shield-check:
    Issues: list issue
    Run electrical check @zap: button
    Run design rule check @ruler: button
    Rules:
      Minimum clearance: number 4-20 mil
      Minimum track width: number 4-20 mil
      Allow blind vias: switch
      Check while routing: switch -- Breaches are marked as the track is drawn
    Simulation:
      Analysis: choice Transient | AC sweep | Operating point | Noise
      Ambient temperature: slider 0-125 °C
  Manufacture @factory:
    Stack-up:
      Copper layers: choice 2 | 4 | 6 | 8
      Substrate: choice FR-4 | Aluminium | Flexible polyimide
      Solder mask: choice Green | Black | Blue | Red | White
      Surface finish: choice Leaded solder | Lead-free solder | Immersion gold
    Order:
      Quantity: number 5-500
      Include stencil: switch
      Estimated cost: fixed money 20-900 $
    Outputs:
      Export Gerbers @download: button
      Export bill of materials @table: button
      Export 3D model @box: button
  Options @settings:
    Editor:
      Units: choice Millimetres | Mils | Inches
      Resistor symbol: choice Zigzag | Rectangle
      Show: many Ratsnest | Pin numbers | Grid | Courtyards
      Corner style: choice 45 degrees | 90 degrees | Rounded
    Title block:
      Drawn by: person
      Revision: text Rev A | Rev B | Rev C | Prototype 2
    Sharing:
      Visibility: choice Only me | My team | Public
      Email me about comments: switch
records:
  part:
    new: Place component
    looks: editor
    fields:
      Name: text Main microcontroller ~ micro | USB-C socket ~ USB port | Voltage regulator ~ regulator | Crystal 16 MHz ~ crystal | Reset button ~ reset switch | Power LED ~ power light | Status LED ~ status light | Bulk capacitor ~ big cap | Pull-up resistor ~ pull-up | Flyback diode ~ diode | Debug header ~ debug pins | Piezo buzzer ~ buzzer | Resettable fuse ~ fuse
      Designator: code U###
      Side: choice Top | Bottom
      Locked: fixed switch
      Placement:
        Rotation: choice 0° | 90° | 180° | 270°
        X position: number 2-160 mm
        Y position: number 2-100 mm
        Mounting: choice Surface mount | Through hole
      Sourcing:
        Supplier: choice Partbin | Voltmart | Chipyard | Own stock
        Price: money 2-95 ¢
        Do not populate: switch
    columns: [Designator, Side, Price, Locked]
    actions:
      Lock / Unlock @lock: flips Locked
      Download datasheet @file-down: sends
      Find substitutes @search: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  net:
    new: Add net
    looks: editor
    fields:
      Label: text GND | AGND | VBUS | VBAT | 3V3 | SDA | SCL | UART_TX | UART_RX | NRST | SPI_CLK | MOTOR_PWM | USB_DP
      Class: choice Signal | Power | High speed | Analogue
      Length: fixed number 4-260 mm
      Highlighted: fixed switch
      Routing:
        Track width: number 6-80 mil
        Preferred layer: choice Top | Inner | Bottom
        Teardrops: switch
        Test point: switch
    columns: [Class, Length, Highlighted]
    actions:
      Highlight / Unhighlight @highlighter: flips Highlighted
      Tune length @activity: sends
      Rename @pencil: asks Label
      Delete @trash-2: removes
  issue:
    looks: messages
    fields:
      Message: fixed text Silkscreen over pad ~ silkscreen | Unconnected pin ~ loose pin | Courtyards overlap ~ courtyard | Track too near board edge ~ board edge | Annular ring too small ~ annular ring | Isolated copper island ~ copper island | Two outputs tied together ~ tied outputs | Missing footprint ~ footprint | Acute track angle ~ sharp angle | Drill holes too close ~ drill spacing | Solder mask sliver ~ mask sliver | Dangling via ~ stray via
      Severity: fixed choice Error | Warning | Info
      Assignee: person
      State: fixed choice Open | Fixed | Waived
    columns: [Severity, Assignee, State]
    actions:
      Mark fixed @check: sets State = Fixed
      Waive @eye-off: sets State = Waived
      Reopen @rotate-ccw: sets State = Open
      Change severity: asks Severity
goals:
  do Autoroute: ["Autoroute the board.", "I can't face drawing 200 traces by hand. Let the computer do it.", "wire everything up automatically"]
  do Run design rule check: ["Run the design rule check", "Run a DRC before I go home.", "I moved 3 connectors. See if the layout still meets the spacing limits."]
  do Export bill of materials: ["Export the bill of materials.", "Purchasing wants a shopping list of all the parts"]
  do Export Gerbers: ["Export Gerbers", "The fab needs the artwork files by 5. Generate them."]
  set Minimum clearance: ["Set the minimum clearance to {Minimum clearance} mil.", "The new factory needs at least {Minimum clearance} mil of gap between copper"]
  set Copper layers = 4: ["Use 4 copper layers.", "After 2 failed layouts I give in. Make it a four-layer board."]
  set Solder mask: ["Set the solder mask to {Solder mask}", "I'd like the finished boards to come out {Solder mask}.", "Marketing looked at 5 samples and picked {Solder mask}. That's our PCB colour."]
  set Substrate = Flexible polyimide: ["Change the substrate to flexible polyimide.", "This board has to bend around a wrist"]
  set Units = Millimetres: ["Switch units to millimetres", "I think in metric."]
  untick Show = Ratsnest: ["Hide the ratsnest.", "Those thin lines for unrouted connections are cluttering my view"]
  set Visibility = Public: ["Make the design public.", "We're going open source on the 1st. Let the whole world see this project."]
  set Ambient temperature: ["Set the ambient temperature to {Ambient temperature} °C", "Simulate as if it were {Ambient temperature} degrees in the enclosure."]
  set part.Side = Bottom: ["Move {part} to the bottom side.", "The {part.short} belongs on the underside", "{part.Designator} fouls the lid by 2 mm. Put it on the back of the board."]
  set part.Do not populate = on: ["Mark {part.Designator} as do not populate.", "Keep the pads for the {part.short}, but the assembler should leave it off", "DNP the {part.short}"]
  set part.Mounting = Through hole: ["Change '{part}' to through hole", "Beginners will solder this kit, so the {part.short} needs legs that go through the board."]
  set part.Supplier: ["Set the supplier of {part} to {Supplier}.", "The usual source quotes 26 weeks for the {part.short}. Get it from {Supplier}."]
  set net.Track width: ["Set the track width of {net} to {Track width} mil.", "{net} traces should be {Track width} mil across", "I redid the sums for 2 amps on {net}. It needs {Track width} mil copper."]
  set net.Test point = on: ["Add a test point to net {net}", "I'll need somewhere to put a scope probe on {net}."]
  set net.Class = High speed: ["Put {net} in the High speed class.", "{net} will toggle at 480 MHz, so categorise it accordingly"]
  do part.Lock: ["Lock {part.Designator}.", "The {part.short} must not budge", "The enclosure is already tooled around {part}. Fix it in place."]
  do part.Download datasheet: ["Download the datasheet for {part}", "I need the maker's specs for the {part.short}."]
  do part.Find substitutes: ["Find substitutes for \"{part}\".", "The {part.short} goes end-of-life in 2028. Look for something equivalent."]
  do part.Delete: ["Delete component {part.Designator}.", "The design has no use for the {part.short} any more, take it out altogether"]
  do net.Highlight: ["Highlight {net}.", "Light up {net} so I can follow where it goes"]
  do net.Rename: ["Rename the net {net} to '{Label}'", "Firmware calls {net} by another name, {Label}. Use theirs."]
  do issue.Waive: ["Waive '{issue}'.", "The {issue.short} complaint is deliberate, we can live with it", "The fab has built 1000 boards like this without trouble. Waive {issue.Assignee}'s issue."]
  do issue.Mark fixed: ["Mark {issue} as fixed", "I've sorted out the {issue.short} problem."]
  create part with Name, Side: ["Place a component named '{Name}' on the {Side} side.", "Review 2 found something missing: {Name}. Add it to the {Side} of the board."]
  create net with Label, Class: ["Add a {Class} net called {Label}", "I need one more connection, labelled \"{Label}\", of the {Class} sort."]
  set part.X position; set part.Y position: ["Move {part} to X {X position}, Y {Y position}.", "The mechanical drawing is back. It has the {part.short} at x = {X position} and y = {Y position} mm."]
  set Quantity; set Include stencil = on: ["Set the order quantity to {Quantity} and include a stencil.", "We'll want {Quantity} boards, plus the steel sheet for spreading paste"]
  do part[most Price].Find substitutes: ["Find substitutes for the component with the highest price.", "We're 8% over budget. Look for alternatives to the dearest part."]
  do issue[all Severity = Info].Waive: ["Waive all Info issues.", "let off everything that's merely informational"]
  ask net.Length: ["What is the length of {net}?", "How far does the {net} trace run?"]
  ask part.Designator: ["What's the designator of {part}?", "Which reference is printed next to the {part.short}?"]
  ask Estimated cost: ["What is the estimated cost of the order?", "How much will it be to get these made?"]
  count part[all Side = Bottom]: ["How many components are on the bottom side?", "How many parts sit underneath the board?"]
  filter issue.Severity = Error: ["Show only issues of severity Error.", "I have 10 minutes. Narrow the problem list to the errors."]
  impossible at Verify: ["Run a radio emissions test", "Show me a heat map of where the board gets hot."]
  impossible at part: ["Flash firmware to {part.Designator}.", "Ask the maker for free samples of the {part.short}"]

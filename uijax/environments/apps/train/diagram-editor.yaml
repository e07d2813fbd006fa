title: Boxwright
menu:
  File @file:
    Diagram name: text Checkout flow | Network overview | Onboarding journey | Incident process
    Save a version @save: button
    Export:
      Format: choice PNG | SVG | PDF | JPEG
      Scale: slider 50-400 %
      Transparent background: switch
      Export now @download: button
    Page setup:
      Paper: choice A4 | A3 | Letter | Infinite
      Orientation: choice Portrait | Landscape
      Margin: number 0-40 mm
    Clear canvas: danger
  Objects @shapes:
    Shapes: list shape
    Connectors: list connector
    Layers: list layer
  Arrange @layout-grid:
    Auto layout:
      Tree: button
      Radial: button
      Left to right: button
      Node spacing: slider 10-120 px -- The gap that auto layout leaves between shapes
    Distribute:
      Horizontally: button
      Vertically: button
    Reroute all connectors @route: button
  View @eye:
    Zoom to fit @maximize: button
    Minimap: switch
    Rulers: switch
    Grid:
      Visible: switch
      Snap: switch -- Shapes jump to the nearest grid line
      Size: number 4-50 px
    Guides:
      Visible: switch
      Snap: switch -- Shapes line up with their neighbours
  Style @palette:
    Theme: choice Classic | Blueprint | Pastel | Monochrome
    Sketch mode: switch -- Lines look hand drawn
    Line jumps: choice None | Arc | Gap -- How crossing connectors are drawn
    Libraries: many Flowchart | UML | BPMN | Network | Wireframe
  Share @share-2:
    Link access: choice Off | Can view | Can comment | Can edit
    Show collaborators' cursors: switch
    Review: list comment
records:
  shape:
    new: Insert shape
    looks: editor
    fields:
      Label: text Start | Validate order | Validate address | Take payment | Payment failed | Send receipt | Orders database | Load balancer | Manager approval | In stock? | Ship parcel | Refund | Auth service | End
      Type: choice Rectangle | Diamond | Ellipse | Cylinder | Hexagon
      Layer: link layer
      Locked: fixed switch
      Geometry:
        Width: number 40-400 px
        Height: number 20-300 px
        Rotation: slider 0-180 °
      Appearance:
        Fill: choice White | Yellow | Green | Blue | Red | Grey
        Opacity: slider 10-100 %
        Border: choice Solid | Dashed | Dotted | None
        Shadow: switch
      Text:
        Font size: number 8-48 pt
        Emphasis: many Bold | Italic | Underline
    columns: [Type, Layer, Width]
    actions:
      Duplicate @copy: copies
      Lock / Unlock @lock: flips Locked
      Bring to front @bring-to-front: sends
      Send to back @send-to-back: sends
      Move to layer @layers: asks Layer
      Delete @trash-2: removes
  connector:
    new: Add connector
    looks: editor
    fields:
      Caption: text Yes | No | Retry | On timeout | Approved | Rejected | Reads from | Writes to | HTTPS | Escalate | Nightly sync | Fallback
      Source: link shape
      Target: link shape
      Line:
        Routing: choice Straight | Elbow | Curved
        Pattern: choice Solid | Dashed | Dotted
        Thickness: slider 1-10 px
        Arrowhead: choice None | Open | Filled | Diamond
        Animated: switch
    columns: [Source, Target, Routing]
    actions:
      Reverse direction @arrow-left-right: sends
      Clear waypoints @eraser: sends
      Delete @trash-2: removes
  layer:
    new: New layer
    looks: editor
    fields:
      Name: text Background | Swimlanes | Annotations | Current state | Future state | Legend | Happy path | Error paths | Infrastructure | Draft ideas | Title block | Data flows
      Hidden: fixed switch
      Printable: switch
      Opacity: slider 10-100 %
    columns: [Hidden, Opacity]
    actions:
      Hide / Show @eye-off: flips Hidden
      Rename @pencil: asks Name
      Duplicate @copy: copies
      Merge down @merge: sends
  comment:
    looks: messages
    fields:
      Remark: fixed text This arrow points the wrong way ~ the wrong-way arrow | Can we add a legend? ~ adding a legend | Too much text in this box ~ too much text | Colours clash here ~ clashing colours | Who owns this step? ~ step ownership | Missing the error case ~ the error case | Spelling mistake ~ spelling | Is this service retired? ~ the retired service | Split this in two ~ splitting in two | Font is too small ~ the small font | Needs legal sign-off ~ legal sign-off | Loop never exits ~ the endless loop
      Author: fixed person
      On shape: fixed link shape
      Resolved: fixed switch
    columns: [Author, Resolved]
    actions:
      Resolve / Reopen @check: flips Resolved
      Delete @trash-2: removes
goals:
  set Grid > Snap = off: ["Turn off snap to grid.", "shapes keep jumping to the grid lines and I want to place them freely"]
  set Guides > Visible = on: ["Show the guides"]
  set Orientation = Landscape: ["Switch the page to landscape.", "The page should be wider than it is tall"]
  set Sketch mode = on: ["Make the whole thing look hand-drawn.", "Enable sketch mode"]
  set Line jumps = Arc: ["Where connectors cross, draw a little arc."]
  tick Libraries: ["Add the {Libraries} library.", "I need the {Libraries} stencils too"]
  set Link access = Can comment: ["Let anyone with the link comment."]
  do Radial: ["Apply a radial layout.", "auto-arrange everything radially"]
  do Vertically: ["Distribute the shapes vertically."]
  do Zoom to fit: ["Zoom to fit", "I can't see the whole diagram at once, fit it on my screen."]
  do Save a version: ["Save a version before I mess this up."]
  set Format = SVG; set Transparent background = on: ["Set exports to SVG with a transparent background."]
  set shape.Fill: ["Fill the '{shape}' shape with {Fill}.", "colour the {shape} node {Fill}"]
  set shape.Type = Diamond: ["Turn \"{shape}\" into a diamond.", "The {shape} shape is really a decision, so it should be a diamond."]
  set shape.Rotation: ["Set the rotation of shape '{shape}' to {Rotation} degrees."]
  tick shape.Emphasis = Bold: ["Bold the text in the '{shape}' shape."]
  set connector.Pattern = Dashed: ["Make the '{connector}' connector dashed.", "the line coming out of '{connector.Source}' should be dashed"]
  set connector.Target: ["Point the '{connector}' arrow at '{Target}' instead."]
  set layer.Printable = off: ["Leave the {layer} layer out when printing.", "Make layer '{layer}' non-printable"]
  set shape.Width; set shape.Height: ["Resize '{shape}' to {Width} wide by {Height} high.", "{shape} shape, width {Width}, height {Height}"]
  do shape.Duplicate: ["Duplicate the '{shape}' shape.", "I need a second copy of the {shape} node"]
  do shape.Lock: ["Lock the {shape} shape.", "I keep dragging '{shape}' by accident. Stop it from moving."]
  do shape.Send to back: ["Put '{shape}' behind everything else."]
  do shape.Move to layer: ["Move '{shape}' to the {Layer} layer."]
  do connector.Reverse direction: ["Reverse the '{connector}' connector.", "The arrow labelled {connector} goes the wrong way, flip it"]
  do layer.Hide: ["Hide the {layer} layer."]
  do layer.Rename: ["Rename the {layer} layer to '{Name}'.", "layer \"{layer}\" should be called \"{Name}\""]
  do comment.Resolve: ["Resolve {comment.Author}'s comment.", "I've dealt with the comment about {comment.short}"]
  set shape[all Type = Diamond].Fill = Yellow: ["Make all the diamonds yellow."]
  do comment[all Resolved = on].Delete: ["Delete every resolved comment."]
  create shape with Label, Type: ["Insert a new {Type} labelled '{Label}'."]
  create connector with Caption, Source, Target: ["Draw a connector from '{Source}' to '{Target}' captioned '{Caption}'."]
  ask shape.Font size: ["What size is the text in '{shape}'?"]
  ask connector.Target: ["Which shape does the '{connector}' arrow lead to?"]
  ask Paper: ["What paper size is this diagram on?"]
  count shape[all Layer]: ["How many shapes are on the {Layer} layer?"]
  filter comment.Resolved = off: ["Show only unresolved comments."]
  open shape: ["Show the properties of the '{shape}' shape."]
  impossible at shape: ["Add a hyperlink to the '{shape}' shape."]
  impossible at File: ["Import a spreadsheet as an org chart."]

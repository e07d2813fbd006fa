title: Roomsmith
menu:
  Project @folder:
    Project name: text Loft conversion | Mill Lane bungalow | Rear extension | Studio flat
    Client: person
    Floor area: fixed number 38-260 sq m
    Save version: button
    Export @download:
      Drawing scale: choice 1 to 20 | 1 to 50 | 1 to 100
      Include: many Dimensions | Furniture | Room names | North arrow | Title block
      Export PDF: button
      Export DXF: button
      Export shopping list: button
  Plan @ruler:
    Rooms: list room
    Doors and windows: list opening
    Furniture: list item
  Build @hammer:
    Walls:
      Exterior:
        Thickness: number 200-450 mm
        Material: choice Brick | Timber frame | Stone | Concrete block
      Interior:
        Thickness: number 70-180 mm
        Material: choice Stud | Brick | Glass
    Whole plan:
      Mirror plan @flip-horizontal-2: button
      Rotate plan @rotate-cw: button
      Auto-dimension: button
      Remove all furniture: danger
  View @eye:
    Mode: choice 2D plan | 3D dollhouse | Walkthrough
    Overlays: many Electrical | Plumbing | Door swings | Clearances
    Camera and light:
      Eye height: slider 100-200 cm
      Time of day: choice Morning | Midday | Evening | Night
      Shadows: switch
      Render photo @camera: button
  Preferences @settings:
    Units: choice Metric | Imperial
    Snapping:
      To walls: switch -- Furniture clings to the nearest wall
      To grid: switch
      Grid spacing: number 5-100 cm
    Warn about overlaps: switch -- Outlines in red any pieces that collide
records:
  room:
    new: Add room
    looks: editor
    fields:
      Room name: text Kitchen | Living room | Dining room | Main bedroom | Guest bedroom | Bathroom | En suite | Study | Utility | Hallway | Playroom | Pantry | Snug
      Storey: choice Basement | Ground floor | First floor | Attic
      Area: fixed number 3-48 sq m
      Locked: switch
      Ceiling height: number 210-340 cm
      Finishes:
        Flooring: choice Oak | Carpet | Tile | Vinyl | Polished concrete
        Wall colour: choice Chalk | Sage | Terracotta | Navy | Ochre
        Underfloor heating: switch
    columns: [Storey, Area, Locked]
    actions:
      Lock / Unlock @lock: flips Locked
      Duplicate @copy: copies
      Auto-furnish @sparkles: sends
      Delete @trash-2: removes
  opening:
    new: Add opening
    looks: editor
    fields:
      Tag: code OP-###
      Style: choice Hinged door | Sliding door | Bifold door | Sash window | Casement window
      Room: link room
      Clear width: number 60-300 cm
      Glazing: choice Single | Double | Triple | Frosted
      Hinge side: choice Left | Right
      Fire rated: switch
    columns: [Style, Room, Clear width]
    actions:
      Centre on wall @move-horizontal: sends
      Duplicate @copy: copies
      Brick up @brick-wall: removes
  item:
    new: Place furniture
    looks: editor
    fields:
      Name: text Corner sofa ~ sofa | King-size bed ~ bed | Dining table ~ dining table | Coffee table ~ coffee table | Tall bookcase ~ bookcase | Double wardrobe ~ wardrobe | Writing desk ~ desk | Upright piano ~ piano | Wing armchair ~ armchair | Floor lamp ~ lamp | Round rug ~ rug | Low sideboard ~ sideboard | Shoe bench ~ bench
      Room: link room
      Price: money 40-3200 £
      Hidden: switch
      Finish: choice Walnut | Ash | White | Black | Grey
      Size and position:
        Width: number 30-280 cm
        Depth: number 25-210 cm
        Angle: slider 0-355 degrees
    columns: [Room, Price, Hidden]
    actions:
      Move to room @move: asks Room
      Hide / Show @eye-off: flips Hidden
      Duplicate @copy: copies
      Delete @trash-2: removes
goals:
  set Units = Imperial: ["Switch to imperial units.", "My builder only thinks in feet and inches"]
  set Interior > Thickness: ["Make the interior walls {Thickness} mm thick.", "partitions should be {Thickness} mm"]
  set Exterior > Material: ["Build the outside walls in {Material}."]
  set Mode = Walkthrough: ["I'd like to stroll through the house as if I were in it."]
  tick Overlays = Electrical: ["Show the electrical overlay.", "let me see where the wiring and sockets go too"]
  set Time of day: ["Set the lighting to {Time of day}."]
  set To walls = off: ["Furniture keeps sticking to the walls when I drag it. Stop that.", "Disable snapping to walls."]
  untick Include = Furniture: ["Leave the furniture out of exported drawings."]
  set Project name: ["Rename the project to '{Project name}'."]
  do Export DXF: ["Export a DXF.", "The architect wants a file she can open in CAD"]
  do Mirror plan: ["Flip the whole layout left to right."]
  set room.Flooring: ["Lay {Flooring} in the {room}.", "Change the {room} flooring to {Flooring}."]
  set room.Wall colour: ["Paint the {room} {Wall colour}"]
  set room.Room name: ["Rename the {room} to \"{Room name}\"."]
  set opening.Glazing = Frosted: ["The neighbours can see in through {opening}, so use obscured glass there.", "Give opening {opening} frosted glazing."]
  set opening.Fire rated = on: ["Building control says {opening} has to be fire rated"]
  set item.Angle: ["Rotate the {item.short} to {Angle} degrees."]
  set item.Finish: ["I'd prefer the {item.short} in {Finish}", "Set the finish of '{item}' to {Finish}."]
  do item.Move to room: ["Move the {item.short} to the {Room}.", "The {item} would look better in the {Room}, put it there"]
  do item.Duplicate: ["Duplicate the {item}.", "we need a second {item.short} just like the first"]
  do item.Hide: ["Hide the {item.short}."]
  do item.Delete: ["The client hates the {item.short}. Remove it from the design."]
  do room.Lock: ["Lock the {room}.", "The {room} is signed off, so protect it from accidental edits"]
  do room.Auto-furnish: ["Furnish the {room} for me."]
  do opening.Centre on wall: ["Put {opening} in the middle of its wall."]
  do opening.Brick up: ["Brick up opening {opening}.", "get rid of the opening in the {opening.Room}"]
  create room with Room name, Storey: ["Add a room called {Room name} at {Storey} level."]
  create item with Name, Room: ["Place a new '{Name}' in the {Room}"]
  set item.Width; set item.Depth: ["I measured the {item.short} and it's {Width} cm wide and {Depth} deep."]
  set To grid = on; set Grid spacing: ["Snap to a grid of {Grid spacing} cm."]
  do item[most Price].Delete: ["We're over budget. Drop the most expensive piece of furniture."]
  do room[all Storey].Lock: ["Lock all the {Storey} rooms."]
  ask room[most Area].Room name: ["Which room is the biggest?"]
  ask room.Ceiling height: ["How high is the ceiling in the {room}?"]
  ask Floor area: ["What's the total floor area?"]
  count opening[all Style = Sash window]: ["How many sash windows are there?"]
  filter item.Room: ["List only the furniture in the {Room}."]
  open Doors and windows: ["Show me the doors and windows"]
  impossible at Build: ["Add a pitched roof."]
  impossible at room: ["Calculate the heat loss of the {room}."]

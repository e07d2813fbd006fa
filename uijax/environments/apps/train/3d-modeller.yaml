title: Polyforge
menu:
  File @file:
    Save version @save: button
    Export:
      Format: choice glTF | FBX | OBJ | STL | USD
      Up axis: choice Y | Z
      Embed textures: switch -- Packs images into the exported file
      Export scene @download: button
    Purge unused data: danger
  Scene @box:
    Objects: list object
    Lights: list light
    World:
      Environment: choice Studio | Sunset | Overcast | Warehouse | Night street
      Environment strength: slider 0-200 %
      Units: choice Millimetres | Centimetres | Metres | Inches
  Materials @palette: list material
  Mesh @pyramid:
    Clean up:
      Merge by distance: button
      Recalculate normals: button
      Fill holes: button
    Triangulate faces: button
    Unwrap UVs: button
  View @eye:
    Shading: choice Wireframe | Solid | Material preview | Rendered
    Projection: choice Perspective | Orthographic
    Overlays: many Grid | Axes | Normals | Statistics | Bounding boxes
    Frame all @maximize: button
  Render @camera:
    Preview:
      Samples: number 1-64
      Denoise: switch
    Final:
      Samples: number 64-2048 -- More samples give less grain and take longer
      Denoise: switch
      Resolution: choice 720p | 1080p | 1440p | 4K
      Transparent background: switch
    Render image @image: button
  Preferences @settings:
    Navigation:
      Orbit style: choice Turntable | Trackball
      Invert zoom: switch
    Snapping:
      Snap to: many Vertex | Edge | Face | Increment
      Angle step: number 1-45 °
    System:
      Undo steps: number 16-256
      Autosave every: slider 1-30 min
      Compute device: choice CPU | GPU -- Which processor does the rendering
records:
  object:
    new: Add object
    looks: editor
    fields:
      Name: text Table top | Table leg | Armchair | Teapot | Teapot lid | Floor | Back wall | Window frame | Bookshelf | Rug | Vase | Door handle | Fruit bowl | Curtain
      Material: link material
      Faces: fixed number 6-48000
      Hidden: switch
      Locked: switch
      Transform:
        Position X: number 0-500 cm
        Position Y: number 0-500 cm
        Rotation: slider 0-359 °
        Scale: slider 10-400 %
      Modifiers:
        Subdivision level: number 0-5
        Bevel width: number 0-30 mm
        Mirror axis: choice None | X | Y | Z
      Surface:
        Smooth shading: switch
        Cast shadows: switch
    columns: [Material, Faces, Hidden]
    actions:
      Duplicate @copy: copies
      Hide / Show @eye-off: flips Hidden
      Lock / Unlock @lock: flips Locked
      Drop to floor @arrow-down-to-line: sends
      Decimate @shrink: sends
      Delete @trash-2: removes
  light:
    new: Add light
    looks: editor
    fields:
      Name: text Key | Fill | Rim | Overhead | Desk glow | Window bounce | Candle | Hallway | Backdrop wash | Under shelf | Kicker | Fireplace
      Type: choice Point | Spot | Area | Sun
      Power: number 5-1000 W
      Temperature: slider 2000-9000 K
      Shadows:
        Cast shadows: switch
        Softness: slider 0-100 %
    columns: [Type, Power]
    actions:
      Duplicate @copy: copies
      Aim at origin @crosshair: sends
      Delete @trash-2: removes
  material:
    new: New material
    looks: cards
    fields:
      Name: text Brushed steel ~ steel | Oak veneer ~ oak | Frosted glass ~ glass | Red velvet ~ velvet | Glazed porcelain ~ porcelain | Worn leather ~ leather | Polished brass ~ brass | Raw concrete ~ concrete | White marble ~ marble | Black rubber ~ rubber | Woven linen ~ linen | Matte plastic ~ plastic
      Shader: choice Principled | Toon | Emissive | Unlit
      Roughness: slider 0-100 %
      Metallic: slider 0-100 %
      Opacity: slider 0-100 %
      Texture size: choice 512 | 1024 | 2048 | 4096
      Double sided: switch
    columns: [Shader, Roughness]
    actions:
      Bake textures @flame: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
goals:
  set Format = STL: ["Set the export format to STL.", "My 3D printer only takes STL, so make that the file type for exports"]
  set Units: ["Work in {Units}.", "Change the scene units to {Units}"]
  set Environment: ["Use the {Environment} environment."]
  do Recalculate normals: ["Recalculate normals", "Some faces look inside out. Fix their normals."]
  do Fill holes: ["Patch the gaps in the mesh so it's watertight."]
  set Shading = Wireframe: ["Switch the viewport to wireframe."]
  untick Overlays = Grid: ["Hide the grid", "the grid lines are distracting, lose them"]
  set Final > Samples: ["Use {Samples} samples for the final render."]
  set Preview > Denoise = on: ["Turn on denoising for previews.", "The preview is really grainy, can you have the noise cleaned up?"]
  set Invert zoom = on: ["Invert the zoom direction."]
  set Compute device = GPU: ["Render on the graphics card."]
  set object.Name: ["Rename the {object} object to '{Name}'.", "call \"{object}\" \"{Name}\" instead"]
  set object.Rotation: ["Set the rotation of {object} to {Rotation} degrees.", "{object} should sit at an angle of {Rotation}°"]
  set object.Material: ["Apply {Material} to the {object}.", "I want the {object} made of {Material}."]
  set object.Cast shadows = off: ["Stop the {object} object from throwing a shadow."]
  set light.Power: ["Set the {light} light to {Power} W.", "{light} light, {Power} watts"]
  set material.Roughness: ["Make the {material.short} {Roughness}% rough.", "Change the roughness of '{material}' to {Roughness}."]
  set object.Mirror axis = X: ["Mirror {object} across X."]
  do object.Duplicate: ["Duplicate the {object} object.", "I need a second {object} in the scene"]
  do object.Hide: ["Hide the {object}.", "The {object} is blocking my view. Make it invisible for now."]
  do object.Unlock: ["Unlock {object}"]
  do object.Drop to floor: ["The {object} is floating in mid-air, put it on the ground."]
  do object.Delete: ["Delete the object '{object}'."]
  do light.Delete: ["Remove the {light} light.", "scene's better without the {light} lamp, delete it"]
  do light.Aim at origin: ["Point the {light} light at the origin."]
  do material.Bake textures: ["Bake the textures for the {material.short} material."]
  create light with Name, Type: ["Add a light of type {Type} named '{Name}'."]
  create material with Name, Shader: ["Make a new material \"{Name}\" using the {Shader} shader"]
  set object.Position X; set object.Position Y: ["Move the {object} to x {Position X}, y {Position Y}."]
  set Resolution = 4K; set Transparent background = on: ["Set final renders to 4K with a see-through background."]
  do object[most Faces].Decimate: ["Decimate the object with the most faces."]
  set light[all Type = Spot].Cast shadows = on: ["Make all the spot lights cast shadows."]
  ask object.Faces: ["How many polygons does the {object} have?"]
  ask light.Temperature: ["What colour temperature is the {light} light?"]
  ask Undo steps: ["How many times can I undo?"]
  count light: ["How many lights are in the scene?"]
  open material: ["Open the {material.short} material."]
  sort object.Faces = descending: ["Order the objects by face count, highest first."]
  impossible at object: ["Add a cloth simulation to the {object}."]
  impossible at Render: ["Render a turntable video."]

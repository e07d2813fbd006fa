title: Halation
menu:
  File @file:
    Save a copy @save: button
    Revert to original: danger
    Export:
      Format: choice JPEG | PNG | TIFF | WebP
      Quality: slider 40-100 %
      Long edge: number 800-6000 px
      Metadata:
        Keep location: switch -- GPS coordinates stay in the exported file
        Copyright notice: text All rights reserved | Northlight Studio | Free for editorial use
      Watermark:
        Enabled: switch
        Corner: choice Top left | Top right | Bottom left | Bottom right
      Export now @download: button
  Filmstrip @images: list photo
  Layers @layers: list layer
  Image @image:
    Rotate left @rotate-ccw: button
    Rotate right @rotate-cw: button
    Flip horizontally: button
    Flip vertically: button
    Auto tone @wand-sparkles: button
    Flatten image: danger
    Crop ratio: choice Original | Square | 4 by 5 | 3 by 2 | 16 by 9
  Tools @brush:
    Brush:
      Size: slider 1-300 px
      Hardness: slider 0-100 %
    Spot healing:
      Size: slider 1-120 px
      Sample all layers: switch
    Selection:
      Select subject: button
      Select sky: button
      Invert selection: button
      Feather: number 0-80 px -- Softens the edge of a selection
    Presets: list preset
  View @eye:
    Overlays: many Grid | Rulers | Histogram | Clipping warnings
    Backdrop: choice Black | Grey | White
  Preferences @settings:
    Working colour space: choice sRGB | Display P3 | ProPhoto RGB
    Performance:
      Use graphics processor: switch -- Turn off if the canvas flickers
      History states: number 20-500 -- How many steps can be undone
      Clear preview cache: button
records:
  layer:
    new: New layer
    looks: editor
    fields:
      Name: text Background | Sky replacement | Skin retouch | Dodge and burn | Vignette | Film grain | Logo | Caption text | Teeth whitening | Sky gradient | Lens flare | Colour wash | Background blur | Catchlights
      Blend mode: choice Normal | Multiply | Screen | Overlay | Soft light
      Opacity: slider 0-100 %
      Hidden: fixed switch
      Locked: switch
      Mask:
        Density: slider 0-100 %
        Inverted: switch
      Transform:
        Scale: number 10-400 %
        Angle: number 0-359 °
      Effects: many Drop shadow | Outer glow | Stroke | Bevel
    columns: [Blend mode, Opacity, Hidden]
    actions:
      Duplicate @copy: copies
      Hide / Show @eye-off: flips Hidden
      Rename @pencil: asks Name
      Save as PNG @download: sends
      Delete layer @trash-2: removes
  photo:
    looks: cards
    fields:
      Title: text Harbour at dawn ~ harbour | Bride on the stairs ~ bride | Fox in snow ~ fox | Night market ~ market | Grandad's workshop ~ workshop | Dunes at dusk ~ dunes | Red tram ~ tram | Lighthouse in fog ~ lighthouse | Studio headshot ~ headshot | Lemons on linen ~ lemons | Marathon finish ~ marathon | Glacier lagoon ~ glacier
      Taken: fixed date
      Rating: choice Unrated | 1 star | 2 stars | 3 stars | 4 stars | 5 stars
      Flag: fixed choice Unflagged | Pick | Rejected
      Develop:
        White balance: choice As shot | Daylight | Cloudy | Tungsten | Flash
        Contrast: slider 0-100
        Noise reduction: slider 0-100
        Lens correction: switch
        Preset: link preset
      Camera:
        ISO: fixed number 100-6400
        Focal length: fixed number 14-400 mm
    columns: [Taken, Rating, Flag, ISO]
    actions:
      Pick @flag: sets Flag = Pick
      Reject @flag-off: sets Flag = Rejected
      Apply preset @palette: asks Preset
      Create virtual copy @copy: copies
      Remove from catalogue @trash-2: removes
  preset:
    new: New preset
    fields:
      Name: text Golden Hour | Faded Matte | Punchy Mono | Soft Mono | Teal and Orange | Clean Portrait | Cold Morning | Slide Film | Sepia Print | Neon Night | Airy Pastel | Deep Forest
      Collection: choice Portrait | Landscape | Street | Vintage
      Strength: slider 10-100 %
      Favourite: fixed switch
    columns: [Collection, Strength, Favourite]
    actions:
      Add to favourites / Remove from favourites @heart: flips Favourite
      Delete @trash-2: removes
goals:
  set Keep location = off: ["Strip GPS data from exports.", "I don't want the files I export to give away where I live"]
  set Corner: ["Put the watermark in the {Corner} corner."]
  do Rotate right: ["Rotate the image clockwise.", "rotate right"]
  do Flip horizontally: ["Mirror the picture left to right.", "Flip the image horizontally"]
  do Flatten image: ["Flatten the image.", "I'm finished, so merge all the layers into one."]
  set Crop ratio = Square: ["Use a square crop"]
  set Spot healing > Size: ["Set the spot healing size to {Size} px."]
  do Select sky: ["Select the sky."]
  tick Overlays = Histogram: ["Show the histogram", "Could I have the histogram on screen as well?"]
  set History states: ["I want to be able to undo {History states} steps."]
  set Use graphics processor = off: ["Disable GPU acceleration."]
  set layer.Opacity: ["Set the {layer} layer's opacity to {Opacity}%.", "{layer} layer at {Opacity} percent opacity please"]
  set layer.Blend mode: ["Change the blend mode of '{layer}' to {Blend mode}."]
  set layer.Locked = on: ["Lock the {layer} layer.", "I keep nudging the \"{layer}\" layer by accident. Protect it from edits."]
  tick layer.Effects = Drop shadow: ["Give the {layer} layer a drop shadow."]
  set photo.Rating: ["Change the rating of '{photo}' to {Rating}."]
  set photo.White balance: ["The colours are off in the {photo.short} shot, try {White balance} white balance", "Set the white balance of {photo} to {White balance}."]
  set preset.Strength: ["Dial the {preset} preset to {Strength}% strength."]
  do layer.Duplicate: ["Duplicate the {layer} layer.", "make me a second copy of layer '{layer}' to experiment on"]
  do layer.Hide: ["Hide the '{layer}' layer.", "Let me see how it looks with the {layer} layer invisible."]
  do layer.Rename: ["Rename the {layer} layer to '{Name}'."]
  do layer.Delete layer: ["Delete the layer called {layer}."]
  do photo.Reject: ["Reject the photo \"{photo}\".", "The {photo.short} picture is out of focus, flag it as a reject"]
  do photo.Apply preset: ["Apply {Preset} to the {photo.short} photo."]
  do photo.Create virtual copy: ["Create a virtual copy of {photo}."]
  do preset.Add to favourites: ["I love the {preset} look. Make it a favourite."]
  create layer with Name, Blend mode: ["Add a layer named '{Name}' in {Blend mode} mode."]
  create preset with Name, Collection: ["Create a preset called {Name} in the {Collection} collection."]
  set Format = JPEG; set Quality: ["Change the export settings to JPEG at {Quality}% quality."]
  set Brush > Size; set Hardness: ["brush: {Size} px, hardness {Hardness}"]
  do photo[all Flag = Rejected].Remove from catalogue: ["Remove all rejected photos from the catalogue.", "Clear out the rejects"]
  set photo[most ISO].Noise reduction: ["Set noise reduction to {Noise reduction} on the photo with the highest ISO."]
  ask photo.Focal length: ["What focal length was the {photo.short} photo shot at?"]
  ask layer.Scale: ["What is the scale of the {layer} layer?"]
  ask Working colour space: ["Which colour space am I working in?"]
  count photo[all Flag = Pick]: ["How many photos are flagged as picks?"]
  sort photo.Taken = descending: ["Sort the filmstrip newest first."]
  open Watermark: ["Open the watermark settings"]
  impossible at Image: ["Stitch a panorama.", "Convert the image to CMYK"]
  impossible at photo: ["Order a canvas print of '{photo}'."]

title: Cartolane
menu:
  Layers @layers: list layer
  Features @map-pin:
    Markers: list marker
    Routes: list route
  Map @map:
    Title: text Lakeshore visitor map | Valley walking guide | Old town highlights
    Basemap:
      Style: choice Streets | Satellite | Terrain | Pale | Dark
      Show: many Road names | Buildings | Contours | Transit | Borders
      Label language: choice Local | English | French | German
      Hillshade: slider 0-100 %
    Coordinates:
      Projection: choice Web Mercator | Equal Earth | Robinson | UTM
      Notation: choice Decimal degrees | Degrees and minutes | Grid reference
      Distance units: choice Kilometres | Miles | Nautical miles
    Furniture:
      Legend:
        Visible: switch
        Corner: choice Top left | Top right | Bottom left | Bottom right
      Scale bar:
        Visible: switch
        Corner: choice Top left | Top right | Bottom left | Bottom right
      North arrow: switch
  Tools @pencil-ruler:
    Geometry:
      Check topology: button
      Close gaps: button
      Remove duplicate points: button
    Geocode addresses @locate: button
    Snapping:
      Snap while drawing: switch
      Tolerance: slider 2-30 px -- How near the pointer must be before it jumps
  Share @share-2:
    Web:
      Who can view: choice Only me | Anyone with the link | Public
      Opening zoom: number 1-18
      Viewers can download data: switch
      Scroll wheel zoom: switch -- Applies when the map is embedded in another page
      Publish changes @upload: button
    Print:
      Paper: choice A4 | A3 | A1 | Letter
      Orientation: choice Portrait | Landscape
      Export PDF @file-down: button
    Export GeoJSON @download: button
records:
  layer:
    new: Add layer
    looks: editor
    fields:
      Name: text Footpaths | Cycle paths | Flood zones | Parish boundaries | Bus stops | Woodland | Listed buildings | Rivers | Car parks | Land parcels | Street lights | Nature reserves | Campsites
      Feature count: fixed number 3-9000
      Hidden: switch
      Locked: switch
      Style:
        Colour: choice Red | Orange | Green | Blue | Purple | Grey
        Opacity: slider 0-100 %
        Blend: choice Normal | Multiply | Screen
      Labels:
        Show labels: switch
        Label size: number 8-24 pt
      Zoom range:
        Minimum zoom: number 0-10
        Maximum zoom: number 11-22
    columns: [Feature count, Hidden, Colour]
    actions:
      Hide / Show @eye: flips Hidden
      Lock / Unlock @lock: flips Locked
      Zoom to layer @scan: sends
      Bring to front @bring-to-front: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  marker:
    new: Add marker
    looks: editor
    fields:
      Label: text Visitor centre ~ visitor centre | Castle ruins ~ castle | Ferry landing ~ ferry | Bird hide ~ bird hide | High Force waterfall ~ waterfall | Old lighthouse ~ lighthouse | Picnic meadow ~ picnic | Stone circle ~ stone circle | Summit cairn ~ summit | Mill tea room ~ tea room | First aid post ~ first aid | Smugglers cave ~ cave
      Layer: link layer
      Symbol: choice Pin | Star | Flag | Circle | Warning
      Elevation: fixed number 1-980 m
      Popup:
        Text: note Open daily from Easter | Dogs on leads please | Step-free access | Closed in high winds
        Opens on: choice Click | Hover | Never
    columns: [Layer, Symbol, Elevation]
    actions:
      Move to layer @layers: asks Layer
      Copy coordinates @clipboard: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  route:
    fields:
      Name: text Lakeside loop | Ridge traverse | Abbey trail | Canal towpath | Quarry climb | Forest loop | Coast path | Pilgrim way | Orchard stroll | Moor crossing | Harbour walk | Railway path
      Length: fixed number 1-64 km
      Travel mode: choice Walking | Cycling | Driving
      Line:
        Pattern: choice Solid | Dashed | Dotted
        Width: slider 1-12 px
        Direction arrows: switch
    columns: [Length, Travel mode]
    actions:
      Reverse @arrow-left-right: sends
      Simplify @spline: sends
      Snap to roads @magnet: sends
      Download GPX @download: sends
      Delete @trash-2: removes
goals:
  set Basemap > Style = Satellite: ["Switch the basemap to satellite.", "I want aerial photos as the background"]
  tick Show = Contours: ["Show contour lines on the basemap."]
  set Projection: ["Reproject the map to {Projection}."]
  set Distance units = Miles: ["Our readers don't think in metric. Use ordinary miles."]
  set Legend > Corner: ["Move the legend to the {Corner} corner.", "map key goes {Corner}"]
  set Scale bar > Visible = off: ["Hide the scale bar"]
  do Check topology: ["Check the topology for errors."]
  set Snap while drawing = off: ["My points keep jumping onto nearby lines as I draw. Stop it.", "Turn off snapping."]
  set Who can view = Anyone with the link: ["Let anyone who has the link see the map."]
  set Scroll wheel zoom = off: ["The embedded map zooms when people try to scroll the page, please disable that."]
  do Export GeoJSON: ["Export the map as GeoJSON.", "the developers need a GeoJSON file"]
  set layer.Name: ["Rename the {layer} layer to '{Name}'."]
  set layer.Opacity: ["Set the opacity of {layer} to {Opacity}%.", "{layer} layer at {Opacity} percent opacity"]
  set layer.Colour: ["Draw the {layer} layer in {Colour}.", "Colour \"{layer}\" {Colour}"]
  set layer.Minimum zoom: ["The {layer} layer shouldn't appear until zoom level {Minimum zoom}."]
  set marker.Symbol: ["Use the {Symbol} symbol for the {marker.short} marker."]
  set marker.Text: ["Make the {marker.short} popup say \"{Text}\".", "Set the popup text of '{marker}' to '{Text}'"]
  set route.Direction arrows = on: ["People can't tell which way the {route} goes. Put arrows on it."]
  do layer.Hide: ["Hide the {layer} layer.", "too cluttered, switch {layer} off for now"]
  do layer.Lock: ["Lock {layer}.", "Protect the {layer} layer from accidental edits."]
  do layer.Bring to front: ["Put {layer} on top of all the other layers."]
  do marker.Move to layer: ["Move the {marker.short} marker to the {Layer} layer."]
  do marker.Delete: ["Delete the '{marker}' marker.", "Take the {marker.short} marker off the map"]
  do route.Reverse: ["Reverse the {route}.", "The {route} should run the other way round."]
  do route.Download GPX: ["I need the {route} as a file for my GPS watch."]
  do route.Snap to roads: ["Snap the {route} route to roads"]
  create layer with Name, Colour: ["Add a {Colour} layer called {Name}."]
  create marker with Label, Layer: ["Add a marker labelled \"{Label}\" to the {Layer} layer."]
  set Paper; set Orientation = Landscape: ["Set printing to {Paper} landscape."]
  set route.Pattern = Dashed; set route.Width: ["Draw the {route} as a dashed line {Width} px wide."]
  do route[most Length].Simplify: ["Simplify the longest route."]
  set route[all Travel mode = Cycling].Pattern = Dotted: ["Make all cycling routes dotted."]
  ask route.Length: ["How long is the {route}?"]
  ask marker[most Elevation].Label: ["Which marker is the highest up?"]
  ask layer.Feature count: ["How many features are in the {layer} layer?"]
  count marker[all Symbol]: ["How many markers use the {Symbol} symbol?"]
  filter route.Travel mode = Walking: ["List only the walking routes."]
  open layer: ["Show the properties of the {layer} layer"]
  impossible at Tools: ["Generate a heatmap from the markers."]
  impossible at route: ["Split the {route} into two routes."]

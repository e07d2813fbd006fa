title: Quoin
menu:
  File @file:
    Save a version @save: button
    Revert to saved: danger
    Package for printer @package: button
    Document setup:
      Page size: choice A4 | A5 | Letter | Tabloid
      Orientation: choice Portrait | Landscape
      Facing pages: switch -- Shows left and right pages together as spreads
      Bleed: number 0-10 mm
      Margins:
        Inside: number 5-40 mm
        Outside: number 5-40 mm
        Gutter: number 2-12 mm -- The space between text columns
    Export:
      Print PDF:
        Resolution: choice 150 dpi | 300 dpi | 600 dpi
        Marks: many Crop marks | Registration marks | Colour bars | Page information
        Export for print @printer: button
      Screen PDF:
        Resolution: choice 72 dpi | 96 dpi | 144 dpi
        Clickable links: switch
        Export for screen @monitor: button
  Frames @frame: list frame
  Pages @files: list page
  Type @type:
    Paragraph styles: list style
    Composition:
      Smart quotes: switch
      Dictionary: choice English UK | English US | French | German
      Prevent widows and orphans: switch -- Keeps single lines from being stranded at a column break
    Check spelling @spell-check: button
    Update table of contents: button
  View @eye:
    Zoom: slider 25-400 %
    Guides and grids:
      Show baseline grid: switch
      Snap to guides: switch
      Clear all guides: danger
    Ruler units: choice Millimetres | Points | Picas | Inches
    Show invisibles: switch -- Draws spaces, tabs and paragraph ends
  Preflight @list-checks:
    Missing fonts: fixed number 0-9
    Overset frames: fixed number 0-14
    Ink limit: slider 220-340 %
    Run preflight @play: button
records:
  frame:
    new: New frame
    looks: editor
    fields:
      Name: text Masthead | Cover photo | Cover lines | Lead story | Lead story caption | Pull quote | Sidebar | Byline | Half-page advert | Barcode | Author portrait | Footnotes | Price table | Location map
      Page: link page
      Layer: choice Background | Images | Text | Notes
      Locked: fixed switch
      Hidden: fixed switch
      Geometry:
        Width: number 20-210 mm
        Height: number 10-290 mm
        Rotation: slider 0-180 °
      Appearance:
        Fill: choice None | Paper | Black | Cyan | Warm grey
        Opacity: slider 10-100 %
        Drop shadow: switch
      Text flow:
        Columns: number 1-6
        Wrap: choice No wrap | Bounding box | Contour | Jump over
    columns: [Page, Layer, Locked]
    actions:
      Duplicate @copy: copies
      Lock / Unlock @lock: flips Locked
      Hide / Show @eye-off: flips Hidden
      Move to layer @layers: asks Layer
      Bring to front @bring-to-front: sends
      Delete @trash-2: removes
  page:
    looks: cards
    fields:
      Label: text Front cover | Inside cover | Back cover | Contents | Editorial | Letters | News in brief | Feature opener | Interview | Reviews | Classifieds | Crossword
      Master: choice Blank | Two column | Three column | Full bleed
      Words: fixed number 20-1400
      Show page number: switch
      Proof: fixed choice In progress | With editor | Signed off
    columns: [Master, Words, Proof]
    actions:
      Apply master @layout-template: asks Master
      Sign off @check: sets Proof = Signed off
      Duplicate @copy: copies
      Delete @trash-2: removes
  style:
    new: New style
    looks: editor
    fields:
      Style name: text Body | Body first | Headline | Subhead | Standfirst | Caption | Photo credit | Bullet list | Block quote | Running header | Kicker | Small print
      Font: choice Garamond | Baskerville | Futura | Caslon | Franklin Gothic
      Size: number 6-72 pt
      Spacing:
        Leading: number 8-80 pt
        Tracking: slider 0-100
      Paragraph:
        Alignment: choice Left | Centre | Right | Justified
        Hyphenate: switch
        Drop cap: switch
    columns: [Font, Size]
    actions:
      Clear overrides @eraser: sends
      Delete @trash-2: removes
goals:
  set Bleed: ["The printer wants {Bleed} mm of bleed.", "Set the bleed to {Bleed} mm"]
  set Page size; set Orientation = Landscape: ["Make the document {Page size} landscape."]
  set Inside: ["Text is vanishing into the spine, so make the inner margin {Inside} mm", "Set the inside margin to {Inside} mm."]
  tick Marks = Crop marks: ["Add crop marks to the print PDF.", "the print shop needs marks showing where to trim"]
  set Screen PDF > Resolution: ["Set the on-screen PDF's resolution to {Resolution}."]
  do Package for printer: ["Package the document for the printer."]
  set Smart quotes = on: ["I want curly quotation marks when I type, not straight ones", "Turn on smart quotes."]
  do Update table of contents: ["Pages have moved around. Regenerate the TOC.", "Update the table of contents"]
  set Snap to guides = off: ["Things keep jumping to the guides when I drag them, make it stop", "Disable snapping."]
  set Ruler units: ["Measure in {Ruler units}."]
  do Run preflight: ["Run a preflight check"]
  set frame.Opacity: ["Set the {frame} frame's opacity to {Opacity}%.", "Make {frame} {Opacity}% opaque"]
  set frame.Wrap = Contour: ["Have text follow the outline of the {frame} frame.", "Use contour wrap on '{frame}'"]
  set frame.Name: ["Rename the {frame} frame to '{Name}'."]
  set frame.Width; set frame.Height: ["Resize {frame} to {Width} mm wide by {Height} mm tall.", "{frame} frame: width {Width}, height {Height}"]
  set style.Font: ["Change the {style} style's font to {Font}.", "Could we try {Font} for all text in the {style} style?"]
  set style.Leading: ["Set line spacing in the {style} style to {Leading} pt."]
  set style.Hyphenate = off: ["No more words broken across lines in the {style} style", "Turn off hyphenation for the \"{style}\" style."]
  set page.Show page number = off: ["Take the folio off the {page} page.", "Hide the page number on {page}"]
  do frame.Lock: ["Lock the {frame} frame.", "I keep nudging {frame} by accident. Fix it in place."]
  do frame.Show: ["Make the {frame} frame visible again"]
  do frame.Duplicate: ["Duplicate the frame on the {frame.Page} page."]
  do frame.Bring to front: ["{frame} should sit on top of everything else", "Bring '{frame}' to the front."]
  do page.Apply master: ["Apply the {Master} master to the {page} page."]
  do page.Sign off: ["Sign off the {page} page.", "The editor is happy with the {page} page, mark it approved"]
  do page.Delete: ["We're cutting the {page} page from this issue."]
  do style.Clear overrides: ["Clear overrides on the {style} style."]
  do frame[all Layer = Notes].Hide: ["Hide every frame on the Notes layer."]
  set style[least Size].Font: ["The paragraph style with the smallest type should use {Font}"]
  create style with Style name, Font, Size: ["Create a paragraph style called '{Style name}' in {Size} pt {Font}."]
  create frame with Name, Page: ["Add a frame named {Name} to the {Page} page"]
  ask Missing fonts: ["How many fonts are missing?"]
  ask frame.Rotation: ["What angle is the {frame} frame at?"]
  ask page[most Words].Label: ["Which page has the most copy on it?"]
  count page[all Proof = With editor]: ["How many pages are with the editor?"]
  filter frame.Layer: ["List only the frames on the {Layer} layer."]
  open Document setup: ["Open the document setup"]
  impossible at Export: ["Export the magazine as an EPUB."]
  impossible at frame: ["Give the {frame} frame rounded corners."]

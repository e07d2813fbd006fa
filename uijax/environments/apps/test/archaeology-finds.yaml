title: Trowelmark
menu:
  Excavation @shovel:
    Contexts: list context
    Site:
      Site code: text MLF27 | ABY26 | CHQ27 | RVK25
      Director: person
      Survey:
        Grid: choice National grid | Local site grid | UTM
        Benchmark height: number 4-320 m -- All levels are reduced from this
    Rebuild matrix @network: button
  Finds hut @amphora:
    Small finds: list find
    Samples: list sample
    Recording:
      Required fields: many Photograph | Weight | Coordinates | Sketch
      Number automatically: switch
      Date style: choice BC and AD | BCE and CE | Years before present
    Labels:
      Bags:
        Stock: choice Waterproof tag | Sticker | Card
        Include barcode: switch
      Crates:
        Stock: choice Waterproof tag | Sticker | Card
        Include barcode: switch
  Store @warehouse:
    Boxes: list box
    Dry room:
      Humidity now: fixed number 8-55 %
      Alarm above: slider 15-60 % -- Iron corrodes quickly in damp air
      Conservator: email
    Print shelf list @printer: button
  Dissemination @book-open:
    Public catalogue:
      Online: switch
      Blur findspots: switch -- Coordinates are rounded to deter looters
      Image licence: choice Public domain | Attribution | All rights reserved
      Embargo: number 3-60 months
    Deposition:
      Receiving museum: text County Museum | Abbey Heritage Centre | University Collection
      Accession number: fixed code ACC-#####
      Validate archive: button
      Lock the season: danger
records:
  find:
    new: Register find
    fields:
      Object: text Trumpet brooch ~ trumpet brooch | Disc brooch ~ disc brooch | Spindle whorl ~ whorl | Clipped penny ~ penny | Barbed arrowhead ~ arrowhead | Decorated comb ~ comb | Gaming counter ~ counter | Belt buckle ~ buckle | Stamped rim sherd ~ sherd | Melon bead ~ bead | Loom weight ~ loom weight | Finger ring ~ ring | Oil lamp ~ lamp
      Number: fixed code SF####
      Context: link context
      Identification:
        Material: choice Copper alloy | Iron | Bone | Ceramic | Stone
        Period: choice Bronze Age | Iron Age | Roman | Saxon | Medieval
        Weight: number 2-900 g
        Found by: person
      Care:
        Condition: choice Stable | Fragile | Deteriorating
        Needs: many X-ray | Drawing | Photography | Cleaning
        Box: link box
        Whereabouts: fixed choice In store | With conservator | On loan
    columns: [Number, Period, Weight, Whereabouts]
    actions:
      Send to conservation @flask-conical: sets Whereabouts = With conservator
      Lend @handshake: sets Whereabouts = On loan
      Return to store @undo-2: sets Whereabouts = In store
      Report as treasure @gem: sends
      Deaccession @trash-2: removes
  context:
    new: Open context
    fields:
      Context number: code C####
      Type: choice Cut | Fill | Layer | Masonry
      Trench: choice Trench 1 | Trench 2 | Trench 3 | Test pit
      Excavator: person
      Depth: number 5-240 cm
      Interpretation: note Rubbish pit behind the hall | Collapsed roof | Robbed wall line | Flood silt
      Checked: fixed switch
    columns: [Type, Trench, Excavator, Depth]
    actions:
      Sign off / Withdraw sign-off @check: flips Checked
      Print context sheet @printer: sends
      Void @ban: removes
  sample:
    fields:
      Sample number: code ENV-###
      Taken from: link context
      Purpose: choice Radiocarbon | Pollen | Flotation | Tree rings
      Volume: number 1-60 litres
      Progress: fixed choice Unprocessed | At lab | Results in | Discarded
    columns: [Taken from, Purpose, Progress]
    actions:
      Dispatch to lab @send: sets Progress = At lab
      Log results @file-check: sets Progress = Results in
      Discard: sets Progress = Discarded
  box:
    fields:
      Box number: code BX-###
      Bay: choice Bay A | Bay B | Dry room | Cold store
      Gel changed: date
      Sealed: fixed switch
    columns: [Bay, Gel changed, Sealed]
    actions:
      Relocate @move: asks Bay
      Seal / Unseal @package: flips Sealed
goals:
  set Blur findspots = on: ["Blur findspots in the public catalogue.", "Nighthawks are reading our website. Don't give away exactly where things came from."]
  set Bags > Stock = Waterproof tag: ["Print bag labels on waterproof tags.", "the labels in the bags turn to mush when wet, use something that won't"]
  set Crates > Include barcode = on: ["Put barcodes on crate labels."]
  set Date style = BCE and CE: ["Write dates as BCE and CE."]
  tick Required fields = Photograph: ["Make a photograph mandatory for finds.", "No find should be recorded without a picture"]
  set Alarm above: ["Raise the alarm if the dry room passes {Alarm above}% humidity."]
  set Benchmark height: ["The surveyor puts our benchmark at {Benchmark height} m."]
  set Embargo: ["Set the embargo to {Embargo} months."]
  set Receiving museum: ["The archive will be deposited with the {Receiving museum}.", "Change the receiving museum to '{Receiving museum}'"]
  do Rebuild matrix: ["Rebuild the matrix.", "regenerate the stratigraphic diagram"]
  do Validate archive: ["Check the archive for errors before we hand it over."]
  set find.Period: ["Redate {find.Number} to {Period}.", "The specialist reckons the {find.short} is {Period}."]
  set find.Context: ["The {find.short} actually came out of {Context}.", "Change the context of {find.Number} to {Context}."]
  tick find.Needs = X-ray: ["Put the {find.short} down for an X-ray."]
  set find.Condition = Fragile: ["Mark '{find}' as fragile."]
  set context.Interpretation: ["Interpret context {context} as \"{Interpretation}\"."]
  set sample.Volume: ["sample {sample} measured {Volume} litres", "Set the volume of {sample} to {Volume}."]
  set box.Gel changed: ["Record that the silica gel in {box} was replaced on {Gel changed}."]
  do find.Send to conservation: ["Send {find.Number} to conservation.", "The {find.short} is flaking and has to go to the conservator."]
  do find.Return to store: ["The {find.short} is back on our shelves."]
  do find.Report as treasure: ["Report the {find} as treasure."]
  do context.Sign off: ["Sign off context {context}.", "I've checked {context.Excavator}'s context and it's all in order"]
  do context.Void: ["{context} turned out to be a rabbit burrow. Strike it from the register.", "Void {context}"]
  do sample.Dispatch to lab: ["Dispatch {sample} to the lab.", "Send off the sample taken from {sample.Taken from}."]
  do box.Relocate: ["Move box {box} to {Bay}."]
  do box.Unseal: ["Unseal {box}."]
  do sample[all Purpose = Radiocarbon].Dispatch to lab: ["Send all the carbon dating samples to the lab."]
  do context[most Depth].Print context sheet: ["Print the sheet for the deepest context."]
  create find with Object, Context, Found by: ["Register a new find, '{Object}', from {Context}, found by {Found by}."]
  create context with Context number, Type, Trench: ["Open a new context {Context number}, a {Type} in {Trench}."]
  set find.Weight; set find.Box: ["The {find.short} weighs {Weight} g and goes in {Box}."]
  set Online = on; set Image licence = Attribution: ["Put the catalogue online, with images under the attribution licence."]
  ask find.Box: ["Which box is the {find.short} kept in?"]
  ask find.Found by: ["Who found {find.Number}?"]
  ask Accession number: ["What accession number did the museum give us?"]
  count find[all Period]: ["How many {Period} finds have we got?"]
  filter context.Trench: ["Show only the contexts in {Trench}."]
  sort find.Weight = descending: ["List the finds from heaviest to lightest."]
  impossible at find: ["Order a 3D print of the {find.short}."]
  impossible at Excavation: ["Book a drone survey of the site."]

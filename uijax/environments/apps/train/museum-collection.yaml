title: Vitrine
menu:
  Catalogue @amphora:
    Objects: list object
    Standards:
      Accession prefix: text MUS | ACC | COLL | CITY
      Measurement unit: choice Millimetres | Centimetres | Inches
      Mandatory fields: many Provenance | Photograph | Dimensions | Valuation
      Date style: choice BC and AD | BCE and CE
  Programme @frame:
    Exhibitions: list exhibition
    Loans: list loan
    Loan terms:
      Administration fee: money 50-900 £
      Require facilities report: switch -- Borrowers must describe their security and climate
      Lead time: choice 3 months | 6 months | 12 months
  Collections care @shield-check:
    Treatments: list treatment
    Environment:
      Galleries:
        Target humidity: slider 35-65 %
        Light ceiling: number 50-300 lux
        Alarm: switch
      Stores:
        Target humidity: slider 30-60 %
        Target temperature: number 12-22 °C
        Alarm: switch
      Out-of-hours contact: phone
    Pest traps checked: choice Weekly | Monthly | Quarterly
    Audit:
      Objects not located: fixed number 0-60
      Start spot check @scan-search: button
      Print salvage list @printer: button
  Public site @globe:
    Show on records: many Provenance | Location | Donor | Bibliography
    Images:
      Licence: choice All rights reserved | Attribution | Non-commercial | Public domain
      Watermark: switch
      Full-size downloads: switch
    Sensitive content notice: switch -- Shown before human remains and sacred items
    Rebuild search index @refresh-cw: button
  Registrar @stamp:
    Total insured value: fixed money 800000-9000000 £
    Revalue every: number 2-10 years
    Export accession register @download: button
records:
  object:
    new: Accession object
    looks: cards
    fields:
      Object name: text Bronze ritual bell ~ bell | Silver pocket watch ~ pocket watch | Silver christening cup ~ christening cup | Embroidered sampler ~ sampler | Roman oil lamp ~ oil lamp | Miner's safety lamp ~ miner's lamp | Portrait of a sea captain ~ captain's portrait | Flint hand axe ~ hand axe | Brass astrolabe ~ astrolabe | Suffrage banner ~ banner | Lacquer writing box ~ writing box | Ammonite fossil ~ ammonite | Model steam engine ~ steam engine
      Accession number: code ACC-#####
      Location: choice Main hall | East gallery | Store A | Store B | Conservation lab
      Condition: choice Good | Fair | Poor | Unstable
      Acquisition:
        Method: choice Gift | Purchase | Bequest | Excavation
        Donor: person
        Valuation: money 200-90000 £
      Display:
        Exhibition: link exhibition
        Handling: many Gloves | Two people | Keep flat | No flash
        Online: fixed switch
    columns: [Accession number, Location, Condition, Valuation]
    actions:
      Record movement @move: asks Location
      Publish online / Take offline @globe: flips Online
      Request photography @camera: sends
      Print label @tag: sends
      Deaccession @archive-x: removes
  exhibition:
    new: Plan exhibition
    fields:
      Title: text Light and Shadow | Tides of Trade | Made by Hand | Voices of the Valley | Deep Time | The Measured World | Threads of Protest | Small Wonders | After Dark | Iron and Steam | Tides of Change | Lost and Found
      Curator: person
      Opens: date
      Budget: money 2000-80000 £
      Ticketed: switch
    columns: [Curator, Opens]
    actions:
      Postpone @calendar-clock: asks Opens
      Export object list @download: sends
      Delete @trash-2: removes
  loan:
    fields:
      Borrower: text Harbour Maritime Museum | Eastwick Art Gallery | Eastwick University | Castle Heritage Trust | Museum of Industry | Northern Textile Centre | Abbey Visitor Centre | County Record Office | Science Discovery Hall | Kestrel Foundation | Old Gaol Museum | Riverside Library
      Object: link object
      Due back: date
      Stage: fixed choice Requested | Agreed | Refused | Returned
      Transport:
        Courier: person
        Climate crate: switch
    columns: [Object, Due back, Stage]
    actions:
      Agree @handshake: sets Stage = Agreed
      Refuse @x: sets Stage = Refused
      Extend @calendar-plus: asks Due back
      Check in @package-check: sets Stage = Returned
  treatment:
    new: Request treatment
    looks: board
    fields:
      Work: text Surface clean | Remove old adhesive | Stabilise corrosion | Make a new mount | Freeze for pests | Consolidate flaking | X-ray survey | Repair crack | Repack in acid-free tissue | Remove mould | Wax coating | Pigment analysis
      Step: fixed choice Proposed | On the bench | Signed off
      Object: link object
      Conservator: person
      Estimate: number 2-80 hours
    columns: [Step, Object, Estimate]
    actions:
      Begin @play: sets Step = On the bench
      Sign off @check: sets Step = Signed off
goals:
  set Stores > Target humidity: ["Set the humidity target in the stores to {Target humidity}%.", "keep the storerooms at {Target humidity} percent RH"]
  set Light ceiling: ["The textiles are fading. Limit gallery lighting to {Light ceiling} lux."]
  set Galleries > Alarm = on: ["Turn on the environment alarm for the galleries."]
  tick Mandatory fields: ["Make {Mandatory fields} a mandatory field.", "Nobody should be able to catalogue an object without filling in {Mandatory fields}"]
  set Date style = BCE and CE: ["Use BCE and CE for dates."]
  untick Show on records = Donor: ["Keep donors' names off the public website.", "Hide the donor on public records"]
  set Licence = Public domain: ["Release our images into the public domain."]
  set Administration fee: ["Charge borrowers a £{Administration fee} admin fee."]
  set Pest traps checked = Weekly: ["We've found moths, so check the traps every week."]
  do Print salvage list: ["Print the salvage list.", "The fire service wants a printout of what to rescue first"]
  do Export accession register: ["Export the accession register."]
  set Watermark = off; set Full-size downloads = on: ["Drop the watermark and allow full-size image downloads."]
  set object.Condition: ["Change the condition of the {object.short} to {Condition}.", "condition check on {object.Accession number} came out as {Condition}"]
  set object.Valuation: ["The {object.short} has been revalued at £{Valuation}.", "Set the valuation of '{object}' to £{Valuation}"]
  tick object.Handling = Two people: ["Nobody should lift the {object.short} alone, add that to its handling rules."]
  set object.Exhibition: ["Include the {object.short} in the {Exhibition} exhibition."]
  set exhibition.Curator: ["{Curator} is now curating \"{exhibition}\"."]
  set loan.Courier: ["{Courier} will courier the loan to {loan}."]
  set treatment.Conservator: ["Assign the '{treatment}' treatment to {Conservator}."]
  set object.Method = Bequest; set object.Donor: ["Record the {object.short} as a bequest from {Donor}."]
  do object.Record movement: ["Move {object.Accession number} to {Location}.", "We've just carried the {object.short} over to {Location}"]
  do object.Publish online: ["Publish '{object}' online.", "put the {object.short} on the website"]
  do object.Deaccession: ["Deaccession {object.Accession number}.", "The trustees have agreed to remove the {object.short} from the collection."]
  do object.Request photography: ["We need new pictures of the {object.short}."]
  do loan.Extend: ["Extend the {loan} loan to {Due back}.", "{loan} can keep what they borrowed until {Due back}"]
  do loan.Refuse: ["Turn down the loan to {loan}."]
  do exhibition.Export object list: ["Export the object list for {exhibition}."]
  do treatment.Sign off: ["Sign off the '{treatment}' treatment.", "Conservation work on {treatment.Object} is finished"]
  do object[all Condition = Unstable].Record movement = Conservation lab: ["Send every unstable object to the conservation lab."]
  do treatment[least Estimate].Begin: ["Begin the treatment with the shortest estimate."]
  create object with Object name, Accession number, Location: ["Accession '{Object name}' as {Accession number}, located in {Location}."]
  create exhibition with Title, Opens: ["Plan an exhibition called '{Title}' opening on {Opens}."]
  ask object.Location: ["Where is the {object.short}?", "current location of {object.Accession number}?"]
  ask object[most Valuation].Object name: ["What's the most valuable thing we own?"]
  ask Total insured value: ["How much is the whole collection insured for?"]
  count loan[all Stage = Requested]: ["How many loans are at the requested stage?"]
  filter object.Location: ["List only the objects in {Location}."]
  sort loan.Due back = ascending: ["Order the loans by return date, earliest first."]
  impossible at exhibition: ["Add an audio guide to the {exhibition} exhibition."]
  impossible at Public site: ["Let visitors leave comments on our online records."]

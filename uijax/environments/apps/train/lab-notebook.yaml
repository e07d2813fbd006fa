title: Benchleaf
menu:
  Notebook @notebook-pen:
    Entries: list entry
    Protocols: list protocol
  Inventory @flask-conical:
    Reagents: list reagent
    Stock rules:
      Expiry warning: number 5-90 days
      Deduct when used: switch -- Amounts in an entry are taken off the stock
      Label size: choice Cryo dot | Tube | Bottle
  Group @microscope:
    Researchers: list researcher
    Details:
      Group name: text Membrane Biology Lab | Soft Matter Group | Plant Immunity Unit | Catalysis Lab
      Safety officer: person
      Grant code: code GR-#####
    Compliance:
      Signing:
        Witness required: switch
        Password on signing: switch
        Lock unsigned entries after: number 7-120 days
      Records:
        Reason for edits: switch -- Authors must explain each change to a saved entry
        External sharing: choice Forbidden | With approval | Allowed
        Export audit trail @download: button
    Storage:
      Attachments: fixed number 3-800 GB
      Archive whole notebook @archive: button
      Empty trash: danger
  Preferences @settings:
    Editor:
      Autosave every: number 10-300 s
      Timestamp new paragraphs: switch
      Toolbars: many Chemistry | Equations | Sequences | Plate maps
      Glove mode: switch -- Larger buttons for use at the bench
    Numbers:
      Decimal mark: choice Point | Comma
      Significant figures: number 2-8
    Notify me: many Witness requests | Comments | Low stock | Expiring reagents
    Time zone: choice UTC | Europe/Zurich | America/Toronto | Asia/Seoul
records:
  entry:
    new: New entry
    fields:
      Title: text Western blot of knockout lines ~ western blot | Primer gradient test ~ primer gradient | Growth curve at 30 degrees ~ growth curve | Plasmid miniprep batch 4 ~ miniprep | Confocal imaging of roots ~ confocal | Buffer stability trial ~ buffer stability | Dose response pilot ~ dose response | Crystal screen plate 2 ~ crystal screen | Column purification run ~ purification | Cell viability assay ~ viability | Enzyme kinetics repeat ~ kinetics | Soil extract titration ~ titration | Cell sorting pilot ~ cell sorting
      Author: fixed link researcher
      Stage: fixed choice Draft | Signed | Witnessed | Voided
      Performed: date
      Experiment:
        Protocol: link protocol
        Replicates: number 1-12
        Outcome: choice Success | Inconclusive | Failed
        Conclusion: note Repeat with fresh buffer | Matches the earlier result | Controls were contaminated | Ready to scale up
      Filing:
        Tags: many Thesis | Patent | Paper | Teaching
        Witness: link researcher
    columns: [Author, Stage, Performed, Outcome]
    actions:
      Sign @signature: sets Stage = Signed
      Request witness @eye: asks Witness
      Void @ban: sets Stage = Voided
      Repeat experiment @copy: copies
      Export PDF @file-down: sends
  protocol:
    new: Write protocol
    looks: cards
    fields:
      Name: text Heat shock transformation ~ transformation | RNA extraction ~ RNA | Agarose gel ~ gel | Protein quantification ~ protein | Thawing cells ~ thawing | Freezing cells ~ freezing | Antibody staining ~ staining | Seed sterilisation ~ seed | Pipette calibration ~ pipette | Autoclave cycle ~ autoclave | Serial dilution ~ dilution | Spill cleanup ~ spill
      Maintainer: person
      Duration: number 10-480 min
      Protection: many Gloves | Goggles | Fume hood | Face shield
      Published: fixed switch
    columns: [Maintainer, Duration, Published]
    actions:
      Publish / Withdraw @globe: flips Published
      Print @printer: sends
      Delete @trash-2: removes
  reagent:
    new: Add reagent
    fields:
      Reagent: text Taq polymerase | Ampicillin | Trypsin | Agarose | Methanol | Ethanol | Fetal calf serum | Tris base | Glycerol | DNA ladder | Paraformaldehyde | Sodium azide
      Location: choice Bench shelf | Fridge | Minus 20 | Minus 80 | Flammables cabinet
      Remaining: number 1-900 ml
      Expires: date
      Lot: code L-######
    columns: [Location, Remaining, Expires]
    actions:
      Request order @shopping-cart: sends
      Print label @tag: sends
      Dispose @trash-2: removes
  researcher:
    new: Add researcher
    fields:
      Name: person
      Position: choice Student | Technician | Postdoc | Group leader
      Bench: number 1-40
      May witness: switch
      Safety training due: date
    columns: [Position, Bench, Safety training due]
    actions:
      Remind to sign @bell: sends
      Remove from group: removes
goals:
  set Witness required = on: ["Require a witness for signing.", "Every entry needs a second person's signature", "The patent attorney visited on the 9th. She says all our records must be countersigned."]
  set Lock unsigned entries after: ["Lock unsigned entries after {Lock unsigned entries after} days", "People tinker with drafts for months. Freeze them once they're {Lock unsigned entries after} days old."]
  set Reason for edits = on: ["Require a reason for edits.", "Anyone who alters a saved record should have to say why"]
  set External sharing = Forbidden: ["Forbid external sharing", "We've signed an NDA. Nothing may be shown outside the group, with no exceptions."]
  set Expiry warning: ["Set the expiry warning to {Expiry warning} days.", "Give us {Expiry warning} days' notice before a chemical goes off"]
  set Glove mode = on: ["Turn on glove mode.", "I keep missing these tiny buttons on the bench tablet", "I work in nitriles all day. Make the controls bigger."]
  tick Toolbars = Chemistry: ["Add the Chemistry toolbar", "I need to draw molecules in my notes."]
  set Decimal mark = Comma: ["Use a comma as the decimal mark.", "Where I come from, two and a half is written 2,5"]
  set Safety officer: ["Change the safety officer to {Safety officer}", "{Safety officer} passed the course and is in charge of hazards from now on."]
  do Export audit trail: ["Export the audit trail.", "The inspector arrives at 2 and wants a file of who changed what"]
  untick Notify me = Low stock: ["Stop notifying me of low stock", "Ordering isn't my job any more, so I needn't hear when things are running out."]
  set entry.Outcome = Failed: ["Set the outcome of '{entry}' to Failed.", "The {entry.short} experiment was a total flop", "{entry.Author}'s experiment didn't work. Record that."]
  set entry.Replicates: ["Set replicates on {entry} to {Replicates}", "For the {entry.short} work, n was {Replicates}."]
  set entry.Conclusion: ["Write the conclusion \"{Conclusion}\" on {entry}.", "I've been through the {entry.short} data. The take-home is: {Conclusion}"]
  tick entry.Tags = Thesis: ["Tag \"{entry}\" with Thesis", "The {entry.short} results are going into chapter 3 of my dissertation. Label them for it."]
  tick protocol.Protection = Fume hood: ["Add Fume hood to the protection for {protocol}.", "The {protocol.short} method gives off nasty vapours and must be done under extraction"]
  set reagent.Location = Minus 80: ["Change the location of {reagent} to Minus 80", "I've put the {reagent} in the coldest freezer we have."]
  set reagent.Remaining: ["Set the remaining {reagent} to {Remaining} ml.", "I checked the {reagent} bottle after 3 runs. There's {Remaining} ml in it."]
  set researcher.Position = Postdoc: ["Change {researcher}'s position to Postdoc.", "{researcher} has defended their PhD and is staying on as a research fellow"]
  set researcher.Bench: ["Move {researcher} to bench {Bench}", "{researcher} couldn't stand the centrifuge noise. They sit at number {Bench} now."]
  do entry.Sign: ["Sign the entry '{entry}'.", "The {entry.short} write-up is complete. Put my name to it."]
  do entry.Request witness: ["Request {Witness} as witness for {entry}.", "Ask {Witness} to countersign the {entry.short} entry", "{entry.Author}'s entry needs a second pair of eyes. Send it to {Witness}."]
  do entry.Void: ["Void \"{entry}\"", "The samples in the {entry.short} experiment were mislabelled. Strike the record out as invalid."]
  do entry.Repeat experiment: ["Repeat the experiment {entry}.", "Reviewer 2 wants the {entry.short} done again. Start me a copy."]
  do protocol.Publish: ["Publish the {protocol} protocol", "{protocol.Maintainer}'s method is ready for others to use. Release it."]
  do reagent.Request order: ["Request an order of {reagent}.", "We're down to the last drops of {reagent}", "need more {reagent} by Thursday, get some bought"]
  do researcher.Remind to sign: ["Remind {researcher} to sign", "{researcher} is weeks behind on signatures. Give them a nudge."]
  do reagent[least Expires].Dispose: ["Dispose of the reagent with the earliest expiry.", "Throw out whichever chemical has the oldest use-by date"]
  do reagent[all Location = Fridge].Print label: ["Print labels for all reagents in the fridge.", "Condensation has ruined the stickers on everything in the fridge. Run off new ones."]
  create entry with Title, Protocol: ["Create an entry '{Title}' using the {Protocol} protocol.", "Today I'm following {Protocol}. Start a page for it called \"{Title}\"."]
  create reagent with Reagent, Location, Lot: ["Add {Reagent}, lot {Lot}, location {Location}", "A delivery of {Reagent} came, batch {Lot}. Book it in under {Location}."]
  set researcher.May witness = on; set researcher.Safety training due: ["Let {researcher} witness, and set their safety training due on {Safety training due}.", "{researcher} is cleared to countersign now. Their next safety refresher is {Safety training due}."]
  ask reagent.Lot: ["What's the lot of {reagent}?", "The supplier has announced a recall. Which batch is our {reagent} from?"]
  ask protocol.Duration: ["What is the duration of the {protocol} protocol?", "How long should I set aside for the {protocol.short} method?"]
  ask Grant code: ["What is our grant code?", "Purchasing wants the number of the award that funds us. What is it?"]
  count entry[all Stage = Draft]: ["How many entries are drafts?", "Count the write-ups that are still at the draft stage"]
  filter entry.Author: ["Show only entries by {Author}.", "I'm meeting {Author} at 11. Narrow the notebook to their work."]
  sort entry.Performed = descending: ["Sort entries by date performed, newest first", "latest experiments on top"]
  impossible at Inventory: ["Book the confocal microscope for Tuesday.", "Sound an alarm if the freezer warms up"]
  impossible at entry: ["Mint a DOI for '{entry}'.", "Run a t-test on the {entry.short} data"]

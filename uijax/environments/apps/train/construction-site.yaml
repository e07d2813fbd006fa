title: Plumbstone Site
menu:
  Field @hard-hat:
    Punch list: list snag
    Deliveries: list delivery
    Daily log:
      Weather: choice Clear | Rain | Snow | High wind
      Workers on site: number 8-220
      Delay note: note Crane stood down for two hours | Concrete truck arrived late | Power cut on the east side
      Sign off today's log @pen-line: button
  Documents @files:
    Drawings: list drawing
    RFIs: list rfi
    Document control:
      RFI response time: number 2-21 days
      Stamp superseded sheets: switch -- Old revisions print with a red warning
      Download the full set @download: button
  Subcontractors @handshake: list sub
  Safety @triangle-alert:
    Days since last incident: fixed number 2-410
    Mandatory PPE: many Hard hat | Hi-vis | Goggles | Gloves | Ear defenders
    Permits:
      Hot work:
        Permit required: switch
        Fire watch: number 15-120 min
      Lifting:
        Permit required: switch
        Wind limit: slider 15-45 mph -- Cranes stop above this speed
    First aider: person
    Sound evacuation alert @siren: danger
  Project @building-2:
    Contract:
      Contract sum: fixed money 800000-9500000 $
      Retainage: slider 2-12 % -- Held back from each payment until completion
      Target completion: date
    Site access:
      Gate opens: choice 6am | 7am | 8am
      Weekend working: switch
      Induction before entry: switch
    Units: choice Metric | Imperial
records:
  snag:
    new: Add punch item
    looks: board
    fields:
      Defect: text Cracked tile in lobby ~ cracked tile | Fire door does not latch ~ fire door | Paint runs on stair wall ~ paint runs | Loose handrail ~ handrail | Dripping sink trap ~ dripping trap | Missing outlet cover ~ outlet cover | Scratched glazing ~ scratched glass | Stained ceiling tile ~ ceiling stain | Gap in skirting ~ skirting gap | Ponding on roof ~ ponding | Exit sign unlit ~ exit sign | Noisy duct damper ~ damper
      Status: fixed choice Open | Ready for inspection | Closed
      Responsible: link sub
      Level: choice Basement | Ground | First floor | Roof
      Due: date
      Severity: choice Cosmetic | Functional | Life safety
      Back charge: money 50-3000 $
    columns: [Status, Responsible, Level]
    actions:
      Request inspection @search: sets Status = Ready for inspection
      Close @check: sets Status = Closed
      Reopen @rotate-ccw: sets Status = Open
      Delete @trash-2: removes
  delivery:
    new: Book delivery
    fields:
      Load: text Rebar bundles | Ready-mix concrete | Drywall sheets | Roof trusses | Window units | Facing bricks | Scaffold boards | Insulation rolls | Copper pipe | Elevator rails | Steel beams | Floor screed
      Date: date
      Gate: choice North gate | South gate | Loading bay
      Needs crane: switch
      Status: fixed choice Booked | Received | Turned away
    columns: [Date, Gate, Status]
    actions:
      Receive @package-check: sets Status = Received
      Turn away @ban: sets Status = Turned away
      Rebook @calendar: asks Date
  drawing:
    fields:
      Sheet: fixed code DWG-###
      Discipline: choice Architectural | Structural | Mechanical | Electrical
      Revision: fixed choice A | B | C | D
      Issued: fixed date
      Superseded: fixed switch
    columns: [Discipline, Issued]
    actions:
      Supersede @layers: sets Superseded = on
      Send to plotter @printer: sends
  rfi:
    new: Raise RFI
    looks: messages
    fields:
      Subject: text Beam clashes with duct ~ beam clash | Footing depth at grid C ~ footing depth | Lobby floor finish ~ floor finish | Stair headroom ~ headroom | Sprinkler head layout ~ sprinklers | Anchor bolt spacing ~ anchor bolts | Parapet flashing detail ~ flashing | Door hardware schedule ~ door hardware | Slab opening size ~ slab opening | Mortar colour ~ mortar | Drain invert level ~ drain level | Panel room clearance ~ panel clearance
      Number: fixed code RFI-###
      Ball in court: choice Architect | Engineer | Owner | Contractor
      Drawing: link drawing
      Impact:
        Cost: money 100-40000 $
        Schedule: number 2-30 days
    columns: [Number, Ball in court]
    actions:
      Chase answer @bell: sends
      Withdraw @undo-2: removes
  sub:
    new: Add subcontractor
    looks: cards
    fields:
      Company: text Ashby Electrical | Ashby Roofing | Norvale Steel | Tidewell Plumbing | Keel Drywall | Brightpane Glazing | Oakrun Joinery | Marlow Masonry | Upright Scaffolds | Deepcut Groundworks | Coolflow HVAC | Evercoat Painters
      Foreman: person
      Phone: phone
      Insurance expires: date
      Barred: fixed switch
    columns: [Foreman, Insurance expires]
    actions:
      Request insurance certificate @file-check: sends
      Bar from site / Readmit @ban: flips Barred
goals:
  set Workers on site: ["Log {Workers on site} workers on site today.", "headcount this morning was {Workers on site}"]
  do Sign off today's log: ["Sign off the daily log."]
  set RFI response time: ["Allow {RFI response time} days for answering RFIs."]
  tick Mandatory PPE = Goggles: ["Eye protection is compulsory on site from now on.", "Add goggles to the mandatory PPE."]
  set Hot work > Permit required = on: ["Require a permit for hot work.", "No welding or torch cutting without a permit"]
  set Wind limit: ["Stop the cranes when the wind tops {Wind limit} mph."]
  set Retainage: ["Set retainage to {Retainage}%.", "Hold back {Retainage} percent of each payment."]
  set Weekend working = on: ["We're behind programme, so allow work on Saturdays and Sundays."]
  set First aider: ["Make {First aider} the site first aider."]
  do Download the full set: ["Download all the drawings."]
  set snag.Responsible: ["Assign the {snag.short} punch item to {Responsible}.", "'{snag}' is for {Responsible} to fix"]
  set snag.Severity = Life safety: ["Class \"{snag}\" as a life-safety defect."]
  set snag.Back charge: ["Back-charge ${Back charge} for the {snag.short}."]
  set delivery.Needs crane = on: ["We'll need the crane to unload the {delivery}."]
  set delivery.Gate: ["Route the {delivery} delivery to the {Gate}."]
  set rfi.Ball in court: ["Pass {rfi.Number} to the {Ball in court}.", "The RFI about the {rfi.short} is now with the {Ball in court}."]
  set sub.Foreman: ["{Foreman} is the new foreman for {sub}."]
  do snag.Close: ["Close the punch item '{snag}'.", "Inspected the {snag.short} repair and it's fine, close it out"]
  do snag.Request inspection: ["Request an inspection of the {snag.short} fix."]
  do delivery.Receive: ["Mark the {delivery} delivery as received.", "{delivery} just arrived, all good"]
  do delivery.Rebook: ["Rebook the {delivery} for {Date}."]
  do drawing.Supersede: ["Mark sheet {drawing} as superseded.", "A newer revision replaces {drawing}, so flag it."]
  do drawing.Send to plotter: ["I need a paper copy of {drawing}."]
  do rfi.Withdraw: ["Withdraw {rfi.Number}.", "We sorted out the {rfi.short} ourselves. Pull the RFI."]
  do sub.Bar from site: ["Bar {sub} from the site.", "Don't let {sub.Foreman}'s firm through the gate any more"]
  create snag with Defect, Level: ["Add \"{Defect}\" to the punch list, level {Level}."]
  create rfi with Subject, Drawing: ["Raise an RFI titled '{Subject}' against {Drawing}.", "new RFI on sheet {Drawing}: {Subject}"]
  set Weather = Rain; set Delay note: ["Log today as rainy, with the delay note '{Delay note}'."]
  set rfi.Cost; set rfi.Schedule: ["Record an impact of ${Cost} and {Schedule} days on {rfi.Number}."]
  do sub[least Insurance expires].Request insurance certificate: ["Ask the subcontractor with the earliest insurance expiry for a new certificate."]
  do rfi[all Ball in court = Architect].Chase answer: ["Chase every RFI that's sitting with the architect."]
  ask Days since last incident: ["How many days have we gone without an incident?"]
  ask drawing.Revision: ["What revision is {drawing} at?"]
  ask sub.Phone: ["What number do I call for {sub}?"]
  count snag[all Status = Open]: ["How many punch items have the status Open?"]
  filter drawing.Discipline: ["Show only the {Discipline} drawings."]
  sort delivery.Date = ascending: ["Put the deliveries in date order, earliest first."]
  impossible at drawing: ["Generate a 3D model from {drawing}."]
  impossible at Field: ["Start the time-lapse camera."]

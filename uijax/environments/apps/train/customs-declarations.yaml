title: Clearport
menu:
  Declarations @file-check: list declaration
  Master data @database:
    Commodities: list commodity
    Traders: list trader
    Tariff:
      Edition: fixed choice January | April | July | October
      Suggest codes: switch -- Proposes a classification from the description
      Update tariff @refresh-cw: button
  Duty and tax @coins:
    Deferment:
      Account number: code DAN-#######
      Headroom: fixed money 2000-180000 £
      Warn at: slider 50-95 % -- Share of the guarantee that has been used
    Valuation:
      Exchange rate source: choice Customs monthly | Central bank daily | Contract rate
      Apportion freight by: choice Weight | Value | Volume
      Add notional insurance: switch
    Postponed VAT accounting: switch
  Filing @send:
    Defaults:
      Port: choice Dover | Felixstowe | Southampton | Heathrow | Holyhead
      Incoterm: choice EXW | FOB | CIF | DAP | DDP
      Representation: choice Direct | Indirect | Self
    Checks before submission:
      Screen for sanctions: switch
      Required attachments: many Invoice | Packing list | Origin proof | Transport document
      Review above: money 5000-100000 £
    Gateway:
      Environment: choice Live | Test
      Retry attempts: number 2-10
      Test connection @plug: button
      Revoke credentials: danger
  Office @building:
    Users: list clerk
    Alerts:
      Events: many Cleared | Held | Rejected | Licence expiring
      Night contact: phone
    Regional:
      Weight unit: choice Kilograms | Pounds | Tonnes
      Decimal mark: choice Point | Comma
    Archive after: number 30-365 days
records:
  declaration:
    new: New declaration
    fields:
      Reference: code GB-######
      Trader: link trader
      Direction: choice Import | Export | Transit
      Value: money 500-95000 £
      Status: fixed choice Draft | Submitted | Held | Cleared | Invalidated
      Transport:
        Port: choice Dover | Felixstowe | Southampton | Heathrow | Holyhead
        Mode: choice Sea | Air | Road | Rail
        Arrival: date
      Goods:
        Commodity: link commodity
        Gross mass: number 20-24000 kg
        Packages: number 2-400
        Claim preference: switch
      Duty due: fixed money 20-9000 £
    columns: [Trader, Direction, Value, Status]
    actions:
      Submit @send: sets Status = Submitted
      Validate @list-checks: sends
      Invalidate @ban: sets Status = Invalidated
      Print release note @printer: sends
      Copy @copy: copies
      Delete @trash-2: removes
  commodity:
    new: Add commodity
    fields:
      Description: text Cotton T-shirts ~ T-shirts | Green coffee beans ~ green coffee | Roasted coffee beans ~ roasted coffee | Lithium batteries ~ batteries | Oak dining chairs ~ chairs | Bicycle frames ~ bike frames | Ceramic floor tiles ~ tiles | Frozen prawns ~ prawns | Sparkling wine ~ fizz | Leather handbags ~ handbags | Steel fasteners ~ fasteners | Camera drones ~ drones
      Tariff code: code HS-####-##
      Origin: choice China | Vietnam | Brazil | Turkey | Italy | India
      Duty rate: number 0-25 %
      Controls:
        Licence required: switch
        Dangerous goods: switch
    columns: [Tariff code, Origin, Duty rate]
    actions:
      Request binding ruling @gavel: sends
      Delete @trash-2: removes
  trader:
    new: Add trader
    looks: cards
    fields:
      Company: text Ashgrove Imports ~ Ashgrove | Bellhaven Foods ~ Bellhaven | Cobalt Cycles ~ Cobalt | Drayton Textiles ~ Drayton | Eskdale Wines ~ Eskdale | Farrow Interiors ~ Farrow | Gannet Marine ~ Gannet | Hexley Tools ~ Hexley | Ivory Lane Retail ~ Ivory Lane | Juniper Tech ~ Juniper | Kinross Trading ~ Kinross | Larch and Loom ~ Larch
      EORI: code GB#########
      Contact: person
      Pays by: choice Own deferment | Our deferment | Cash
      Blocked: fixed switch
    columns: [EORI, Contact, Blocked]
    actions:
      Request letter of authority @file-pen: sends
      Block / Unblock @lock: flips Blocked
  clerk:
    new: Invite user
    fields:
      Name: person
      Email: email
      Permission: choice Read only | Prepare | Prepare and submit | Administrator
      Shift: choice Days | Nights | Weekends
    columns: [Email, Permission, Shift]
    actions:
      Reset password @key-round: sends
      Remove @user-minus: removes
goals:
  set Defaults > Port: ["Set the default port to {Port}.", "About 90% of our loads come through {Port} now. Pre-fill that on new entries."]
  set Incoterm: ["Make {Incoterm} the default Incoterm", "Our usual delivery terms are {Incoterm}."]
  set Screen for sanctions = on: ["Turn on sanctions screening.", "Check every party against the banned lists before we file", "A rival was fined 2 million for shipping to a blacklisted firm. Make sure we check for that."]
  set Environment = Test: ["Switch the gateway to Test.", "We're training 3 juniors today, so nothing we send should reach the real customs system"]
  set Apportion freight by = Weight: ["Apportion freight by weight", "Heavier items should bear more of the shipping cost."]
  set Postponed VAT accounting = on: ["Enable postponed VAT accounting.", "We'd rather settle import VAT on our return than at the border"]
  tick Required attachments = Packing list: ["Require a packing list before submission.", "Two loads were stopped last week without packing lists. Add that to what must be attached."]
  tick Events = Held: ["Add Held to the alert events", "Tell us whenever customs stop a consignment."]
  do Update tariff: ["Update the tariff.", "New duty rates came out on the 1st. Fetch them.", "our code book is out of date"]
  do Test connection: ["Test the gateway connection", "Nothing's come back since 6. See if our link to customs is up."]
  set Warn at: ["Warn at {Warn at}% of the deferment guarantee.", "I want a heads-up once we've used {Warn at} percent of our duty credit"]
  set declaration.Gross mass: ["Set the gross mass of {declaration} to {Gross mass} kg.", "{declaration.Trader}'s load came to {Gross mass} kilos on the weighbridge", "The driver rang from lane 4 about {declaration}. It weighs {Gross mass} kg all in."]
  set declaration.Port: ["Change the port on {declaration} to {Port}", "{declaration.Trader}'s shipment has been diverted to {Port}."]
  set declaration.Mode = Air: ["Set {declaration}'s transport mode to Air.", "The goods on {declaration} are being flown instead", "{declaration.Trader} can't wait 5 weeks. Their consignment is going by plane."]
  set declaration.Claim preference = on: ["Claim preference on declaration {declaration}.", "{declaration} qualifies for the lower trade-deal rate, so ask for it"]
  set commodity.Origin: ["Change the origin of {commodity} to {Origin}.", "We source the {commodity.short} from {Origin} now", "The factory behind {commodity.Tariff code} has moved. It's in {Origin}."]
  set commodity.Licence required = on: ["Mark '{commodity}' as requiring a licence", "You can't bring in the {commodity.short} without a permit any more."]
  set trader.Pays by = Cash: ["Set {trader} to pay by cash.", "No more deferring duty for {trader.short}, they pay on the spot"]
  set clerk.Permission = Read only: ["Make {clerk} read only.", "{clerk} may look but not touch", "{clerk} is moving to audit for 6 months. They shouldn't be able to change anything."]
  do declaration.Submit: ["Submit {declaration}.", "Lodge {declaration.Trader}'s entry with customs", "The ferry docks at 5 and {declaration} is ready. File it."]
  do declaration.Validate: ["Validate declaration {declaration}", "Check {declaration.Trader}'s entry for mistakes without filing it."]
  do declaration.Invalidate: ["Invalidate {declaration}.", "The goods on {declaration} never sailed. Void the entry but keep it on file."]
  do declaration.Print release note: ["Print the release note for {declaration}.", "The haulier needs the paper to collect {declaration.Trader}'s goods"]
  do declaration.Copy: ["Copy {declaration}", "{declaration.Trader} has an identical load coming. Make another entry like theirs."]
  do commodity.Request binding ruling: ["Request a binding ruling for {commodity}.", "We can't agree how to classify the {commodity.short}. Get an official decision."]
  do trader.Block: ["Block {trader}.", "We're doing no more work for {trader.short} for now", "{trader.Contact}'s firm is 90 days late paying us. Block it."]
  do clerk.Remove: ["Remove the user {clerk.Email}", "{clerk} doesn't work here any more."]
  create commodity with Description, Tariff code: ["Add the commodity '{Description}' with tariff code {Tariff code}.", "We've a new product line, {Description}. It's classified under {Tariff code}."]
  create declaration with Reference, Trader, Direction: ["Create {Direction} declaration {Reference} for {Trader}.", "{Trader} emailed at 7 with a new {Direction} job. Start an entry numbered {Reference}."]
  set declaration.Packages; set declaration.Arrival: ["Set {declaration} to {Packages} packages, arriving {Arrival}.", "{declaration.Trader}'s shipment is {Packages} cartons and gets in on {Arrival}"]
  do declaration[all Status = Draft].Validate: ["Validate all draft declarations.", "Run the error check over every entry that is still a draft"]
  do commodity[most Duty rate].Request binding ruling: ["Request a binding ruling for the commodity with the highest duty rate.", "get an official classification for our most heavily taxed product"]
  ask declaration.Duty due: ["What is the duty due on {declaration}?", "How much do customs want for {declaration.Trader}'s shipment?"]
  ask trader.EORI: ["What's the EORI of {trader}?", "A carrier needs {trader.short}'s customs registration number. What is it?"]
  ask Headroom: ["What is our deferment headroom?", "How much more duty can we put on account?"]
  count declaration[all Status = Held]: ["How many declarations are held?", "How many loads have customs stopped?"]
  open declaration: ["Open declaration {declaration}.", "bring up {declaration.Trader}'s entry"]
  impossible at declaration: ["Book a lorry for {declaration}.", "Where is the ship carrying {declaration}? Show it on a map."]
  impossible at Duty and tax: ["Pay duty by credit card", "We overpaid in 2025. Apply for a refund."]

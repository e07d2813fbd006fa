title: Tradelane Desk
menu:
  Operations @ship:
    Shipments: list shipment
    Containers: list container
    Tracking:
      Poll carriers: choice Hourly | Every 6 hours | Daily
      Tell consignees about: many Departure | Transshipment | Arrival | Customs release | Delays
      Delay threshold: number 2-10 days -- Smaller slips of the ETA are not reported
      Refresh all ETAs @refresh-cw: button
  Sales @handshake:
    Quotes: list quote
    Pricing:
      Ocean:
        Markup: slider 2-40 %
        Add bunker surcharge: switch
        Minimum charge: money 40-300 $
      Air:
        Markup: slider 2-40 %
        Add security surcharge: switch
        Minimum charge: money 40-300 $
      Quotes valid for: number 5-60 days
  Customs @stamp:
    Entries: list entry
    Filing:
      EORI number: code GB#########
      Screen denied parties: switch -- Checks each name against sanctions lists
      Pre-lodge declarations: switch -- Files before the vessel arrives
      Deferment balance: fixed money 2000-90000 $
  Branch @building:
    Documents:
      Bill of lading originals: choice One | Two | Three
      Print terms on reverse: switch
      Signatory: person
    Units:
      Weight: choice Kilograms | Pounds
      Billing currency: choice USD | EUR | GBP | SGD
    Accounts:
      Credit terms: choice Prepaid | Net 14 | Net 30 | Net 60
      Update exchange rates: button
      Close accounting period: danger
records:
  shipment:
    new: Book shipment
    fields:
      Job number: code JOB-#####
      Consignee: text Alder Textiles | Brightwell Toys | Cobalt Auto Parts | Dunmore Foods | Eastgate Solar | Fjord Furniture | Galena Pharma | Harlow Cycles | Ibis Ceramics | Juniper Tea | Kestrel Tools | Lumo Lighting | Marram Paper | Nadir Optics
      Mode: choice FCL | LCL | Air | Road
      Status: fixed choice Booked | In transit | Delivered | Cancelled
      Routing:
        Port of loading: choice Shanghai | Busan | Nhava Sheva | Santos
        Port of discharge: choice Rotterdam | Felixstowe | Hamburg | Savannah
        ETA: date
      Cargo:
        Gross weight: number 80-26000 kg
        Dangerous goods: switch
        Insured: switch
        Incoterm: choice EXW | FOB | CIF | DAP | DDP
    columns: [Consignee, Mode, Status, ETA]
    actions:
      Send pre-alert @send: sends
      Send arrival notice @mail: sends
      Confirm delivery @package-check: sets Status = Delivered
      Cancel booking @x: sets Status = Cancelled
      Copy job @copy: copies
  container:
    fields:
      Container number: code TLDU#######
      Equipment: choice 20ft dry | 40ft dry | 40ft high cube | Reefer
      Shipment: link shipment
      Seal: code SL-######
      Demurrage: fixed money 0-4200 $
      Position: fixed choice On board | At terminal | Gated out | Returned empty
    columns: [Equipment, Position, Demurrage]
    actions:
      Gate out @truck: sets Position = Gated out
      Return empty @undo-2: sets Position = Returned empty
      Submit VGM @weight: sends
  quote:
    new: New quote
    looks: board
    fields:
      Enquiry: text Coffee beans from Santos ~ coffee | Bicycles from Taichung ~ bicycle | Granite from Chennai ~ granite | Frozen prawns from Da Nang ~ prawn | Wine from Valparaiso ~ wine | Solar panels from Ningbo ~ solar panel | Cut roses from Nairobi ~ roses | Denim from Chittagong ~ denim | Tyres from Busan ~ tyre | Olive oil from Piraeus ~ olive oil | Pianos from Yokohama ~ piano | Plywood from Santos ~ plywood
      Outcome: fixed choice Draft | Offered | Won | Lost
      Contact: person
      Sell rate: money 400-9800 $
      Expires: date
    columns: [Outcome, Contact, Sell rate]
    actions:
      Mark won @trophy: sets Outcome = Won
      Mark lost: sets Outcome = Lost
      Extend @calendar-plus: asks Expires
      Delete @trash-2: removes
  entry:
    fields:
      Entry number: code ENT-####
      Broker: person
      HS code: code 8###-##-##
      Procedure: choice Free circulation | Bonded warehouse | Transit | Temporary import
      Duty: fixed money 30-14000 $
      On hold: fixed switch
    columns: [Broker, Procedure, Duty, On hold]
    actions:
      Transmit to customs @upload: sends
      Hold / Release @hand: flips On hold
goals:
  set Air > Markup: ["Set the air freight markup to {Markup}%.", "We should add {Markup} percent on top of cost for anything that flies"]
  set Ocean > Minimum charge: ["Change the ocean minimum charge to ${Minimum charge}.", "never bill less than {Minimum charge} dollars for sea freight"]
  set Add bunker surcharge = off: ["Stop adding the bunker surcharge."]
  tick Tell consignees about = Delays: ["Notify consignees of delays too.", "Receivers complain that nobody tells them when cargo runs late. Add that to their updates."]
  set Screen denied parties = on: ["Enable denied party screening.", "Compliance wants every name checked for sanctions"]
  set Signatory: ["{Signatory} signs our documents from now on."]
  set Units > Weight = Pounds: ["Show weights in lbs"]
  set Credit terms: ["Set credit terms to {Credit terms}."]
  do Refresh all ETAs: ["Refresh all ETAs.", "pull the latest arrival times for everything"]
  do Update exchange rates: ["Get today's FX rates."]
  set Quotes valid for: ["Make quotes valid for {Quotes valid for} days by default."]
  set shipment.Incoterm: ["Change the Incoterm on {shipment} to {Incoterm}.", "{shipment.Consignee}'s shipment was sold on {Incoterm} terms"]
  set shipment.Port of discharge: ["Divert {shipment} to {Port of discharge}.", "The cargo for {shipment.Consignee} will be unloaded at {Port of discharge} instead."]
  set shipment.Dangerous goods = on: ["Mark shipment {shipment} as dangerous goods.", "{shipment} is hazmat"]
  set container.Seal: ["Container {container} was resealed with {Seal}."]
  set quote.Sell rate: ["Reprice the {quote.short} quote at ${Sell rate}.", "Set the sell rate on '{quote}' to {Sell rate}"]
  set entry.HS code: ["Reclassify entry {entry} under {HS code}."]
  set entry.Procedure = Bonded warehouse: ["The goods on {entry} are going into bond."]
  do shipment.Send arrival notice: ["Send the arrival notice for {shipment}.", "{shipment.Consignee} is asking for their arrival notice, please send it"]
  do shipment.Send pre-alert: ["Send a pre-alert for job {shipment}"]
  do shipment.Cancel booking: ["Cancel the booking for {shipment.Consignee}.", "shipper pulled out of {shipment}, call it off"]
  do container.Return empty: ["Mark {container} as returned empty.", "The haulier dropped box {container} back at the depot after unloading."]
  do container.Submit VGM: ["Submit the verified gross mass for {container}."]
  do quote.Mark won: ["{quote.Contact} accepted our price!", "Mark the {quote.short} quote as won."]
  do quote.Extend: ["Extend \"{quote}\" until {Expires}."]
  do entry.Release: ["Release the hold on {entry}.", "Take {entry.Broker}'s customs entry off hold"]
  do quote[all Outcome = Lost].Delete: ["Delete every lost quote."]
  do container[most Demurrage].Gate out: ["Gate out the container that has run up the most demurrage."]
  create shipment with Job number, Consignee, Mode: ["Book {Job number} for {Consignee}, mode {Mode}."]
  create quote with Enquiry, Contact: ["{Contact} wants a price. Start a quote called '{Enquiry}' for them."]
  set shipment.Gross weight; set shipment.Insured = on: ["Correct {shipment} to {Gross weight} kg and insure it."]
  set Poll carriers = Hourly; set Delay threshold: ["Poll carriers hourly and set the delay threshold to {Delay threshold} days."]
  ask shipment.Port of loading: ["Where does {shipment.Consignee}'s cargo load?", "What is the port of loading for {shipment}?"]
  ask entry[most Duty].Broker: ["Who is the broker on the entry with the highest duty?"]
  ask Deferment balance: ["What's the balance on our deferment account?"]
  count container[all Equipment = Reefer]: ["How many refrigerated containers do we have?"]
  sort shipment.ETA = ascending: ["Sort shipments by ETA, earliest first."]
  filter shipment.Mode: ["Just show the {Mode} jobs"]
  impossible at container: ["Order fumigation for container {container}."]
  impossible at Pricing: ["Set the rail markup to 12%."]

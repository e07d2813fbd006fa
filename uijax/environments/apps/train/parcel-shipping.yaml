title: Boxhop
menu:
  Shipments @package: list shipment
  Collections @truck:
    Daily pickup:
      Days: many Monday | Tuesday | Wednesday | Thursday | Friday
      Window: choice Morning | Midday | Late afternoon
      Driver instructions: note Ring the bell at the side gate | Use loading bay two | Ask for the stockroom at reception
    Request extra pickup @plus: button
    Close manifest @clipboard-check: danger -- No more parcels can be added to today's handover
  Address book @book-user: list recipient
  Claims @shield-alert: list claim
  Wallet @wallet:
    Postage balance: fixed money 10-2400 €
    Low balance warning: money 10-300 €
    Download statement @download: button
  Setup @sliders-horizontal:
    Labels @tag:
      Size: choice 4x6 thermal | A4 sheet | A6
      File type: choice PDF | PNG | ZPL
      Print packing slip: switch
      Print test label @printer: button
    Rates:
      Choose automatically: choice Cheapest | Fastest | Greenest | Ask me
      Insure above: money 25-500 € -- Parcels worth more are covered without asking
      Carbon offset: switch
    International:
      Customs:
        EORI number: code NL#########
        Duties paid by: choice Sender | Recipient
        Paperless invoices: switch
      If undeliverable: choice Return to sender | Abandon
    Returns:
      Label in the box: switch -- A prepaid return label is printed with every order
      Window: number 7-90 days
    Tracking emails:
      Send when: many Label created | In transit | Out for delivery | Delivered | Delayed
      Sender name: text Moss and Fern | Moss and Fern Dispatch | The Moss Shop
      Reply-to: email
records:
  shipment:
    new: Create shipment
    fields:
      Reference: code BX-#####
      Recipient: link recipient
      Service: choice Economy | Standard | Express | Overnight
      Status: fixed choice Ready | In transit | Held | Delivered | Voided
      Parcel:
        Weight: number 1-30 kg
        Packaging: choice Padded envelope | Small box | Large box | Tube
        Contents: text Cotton shirts | Ceramic mugs | Printed books | Phone cases | Scented candles
        Declared value: money 5-900 €
      Extras:
        Signature required: switch
        Fragile: switch
        Saturday delivery: switch
      Tracking number: fixed code 3S##########
    columns: [Recipient, Service, Weight, Status]
    actions:
      Print label @printer: sends
      Email tracking link @mail: sends
      Hold at depot @warehouse: sets Status = Held
      Redirect @signpost: asks Recipient
      Ship again @copy: copies
      Void label @ban: sets Status = Voided
  recipient:
    new: New address
    looks: cards
    fields:
      Name: person
      Street: text 14 Canal Row | 220 Linden Avenue | 7 Foundry Lane | 91 Orchard Way | 3 Market Square
      Country: choice Belgium | Germany | France | Spain | Norway
      Phone: phone
      Safe place: choice None | Porch | Neighbour | Garage
      Favourite: fixed switch
    columns: [Country, Phone, Favourite]
    actions:
      Validate address @map-pin-check: sends
      Favourite / Unfavourite @star: flips Favourite
      Delete @trash-2: removes
  claim:
    new: File a claim
    looks: board
    fields:
      Problem: text Box arrived crushed ~ crushed box | Water damage ~ water damage | Never arrived ~ never-arrived | Left in the bin ~ bin | Contents missing ~ missing contents | Delivered to wrong house ~ wrong house | Three weeks late ~ late delivery | Glass shattered ~ broken glass | Charged twice ~ double charge | Weight surcharge disputed ~ surcharge | Seal tampered with ~ tampering | Forged signature ~ forged signature
      Stage: fixed choice Open | Escalated | Paid out | Withdrawn
      Shipment: link shipment
      Amount: money 8-750 €
      Refund to: choice Wallet | Bank account
    columns: [Stage, Shipment, Amount]
    actions:
      Escalate @arrow-up: sets Stage = Escalated
      Withdraw @undo-2: sets Stage = Withdrawn
      Ask for update @message-circle: sends
goals:
  untick Days: ["We don't need the driver on {Days}s any more.", "Remove {Days} from the daily pickup"]
  set Daily pickup > Window = Late afternoon: ["We're never packed in time. Have the van come as late in the day as it can."]
  set Driver instructions: ["Tell the pickup driver \"{Driver instructions}\""]
  do Close manifest: ["Close today's manifest.", "that's the last parcel for today, finalise the handover list"]
  set Size = 4x6 thermal; set File type = ZPL: ["Switch labels to 4x6 thermal in ZPL format."]
  do Print test label: ["Print a test label."]
  set Choose automatically = Cheapest: ["Always pick the lowest rate for me", "Auto-select the cheapest rate."]
  set Insure above: ["Insure anything worth over €{Insure above}."]
  set Duties paid by = Sender: ["Customers abroad hate surprise import charges. We'll cover them ourselves.", "Bill duties to the sender"]
  set Returns > Window: ["Give customers {Window} days to send things back.", "Set the return window to {Window} days"]
  tick Send when = Delayed: ["Email customers when their parcel is running late."]
  set Low balance warning: ["Warn me when postage credit drops to €{Low balance warning}"]
  set shipment.Service: ["Send {shipment} by {Service}.", "Change the service on {shipment.Recipient}'s parcel to {Service}"]
  set shipment.Weight: ["Reweighed {shipment}, it's {Weight} kg"]
  set shipment.Signature required = on: ["Require a signature for shipment {shipment}.", "Someone has to sign for the parcel going to {shipment.Recipient}"]
  set shipment.Fragile = on: ["{shipment} could break, flag it for careful handling"]
  set recipient.Street: ["{recipient} has moved to {Street}.", "Update {recipient}'s street address to '{Street}'"]
  set recipient.Safe place = Neighbour: ["If {recipient} is out, parcels can be left next door."]
  set claim.Amount: ["Change the {claim.short} claim to €{Amount}."]
  set shipment.Contents; set shipment.Declared value: ["Declare {shipment} as '{Contents}' worth €{Declared value}."]
  do shipment.Void label: ["Void the label for {shipment}.", "{shipment.Recipient} cancelled their order, so cancel the shipping label"]
  do shipment.Email tracking link: ["{shipment.Recipient} is asking where their parcel is. Send them the tracking.", "Email the tracking link for {shipment}"]
  do shipment.Hold at depot: ["Hold {shipment} at the depot."]
  do shipment.Redirect: ["Redirect {shipment} to {Recipient}.", "oops, {shipment} should be going to {Recipient}"]
  do shipment.Ship again: ["Set up another shipment identical to {shipment}"]
  do recipient.Validate address: ["Check that {recipient}'s address is deliverable."]
  do claim.Escalate: ["Escalate the claim for {claim.Shipment}.", "I'm getting nowhere with the {claim.short} claim, take it higher"]
  do claim.Withdraw: ["Withdraw the '{claim}' claim."]
  do shipment[all Status = Ready].Print label: ["Print labels for everything that's ready to go.", "Print the labels of all Ready shipments"]
  do claim[most Amount].Ask for update: ["Ask for an update on our biggest claim."]
  create shipment with Reference, Recipient, Service: ["Create shipment {Reference} to {Recipient}, {Service} service."]
  create claim with Problem, Shipment, Amount: ["File a €{Amount} claim on {Shipment} for \"{Problem}\"."]
  ask shipment.Tracking number: ["What's the tracking number of {shipment}?"]
  ask Postage balance: ["How much postage credit is left?"]
  ask shipment[most Weight].Recipient: ["Who is the heaviest parcel addressed to?"]
  count shipment[all Status = In transit]: ["How many parcels are in transit?"]
  filter recipient.Country: ["Show only addresses in {Country}."]
  open claim: ["Open the {claim.short} claim"]
  impossible at shipment: ["Collect €40 cash on delivery for {shipment}."]
  impossible at Labels: ["Put our logo on the shipping labels."]

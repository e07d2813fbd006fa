title: Latchkey Lettings
menu:
  Portfolio @building-2:
    Properties: list property
    Landlords: list landlord
  Tenancies @key-round: list tenancy
  Maintenance @wrench:
    Jobs: list job
    Approval:
      Spend limit without landlord consent: money 50-500 £ -- Dearer repairs wait for the owner's go-ahead
      Quotes required: number 1-5
      Emergency contractor line: phone
      Tenants can report online: switch
  Client account @landmark:
    Position:
      Rent collected this month: fixed money 18000-96000 £
      Deposits held: fixed money 20000-140000 £
      Reconcile bank feed @refresh-cw: button
      Run landlord payouts: danger
    Arrears chasing:
      Automatic reminders: switch
      Grace period: number 1-14 days -- Days late before the first reminder
      Chase by: many Email | Text | Letter
      Copy in guarantor: switch
    Fees:
      Management fee: slider 5-20 %
      Tenant-find fee: money 200-900 £
      Inventory fee: money 60-220 £
  Marketing @megaphone:
    Advertise on: many Our website | HomeHunt | RentFinder | Window display
    Show full address: switch -- Otherwise adverts give only the street
    Watermark photos: switch
    Viewings:
      Slot length: choice 15 minutes | 20 minutes | 30 minutes | 45 minutes
      Automatic reminders: switch
      Allow block viewings: switch -- Several applicants attend at once
  Branch @store:
    Office email: email
    Compliance:
      Deposit scheme: choice Custodial | Insured | Held by landlord
      Certificate warning: number 7-90 days -- Notice before a gas or electrical certificate lapses
      Inspection interval: choice Quarterly | Twice a year | Yearly
    Referencing:
      Checks: many Credit | Employer | Previous landlord | Right to rent
      Minimum income multiple: number 24-40
records:
  property:
    new: Add property
    looks: cards
    fields:
      Address: text 14 Alder Road ~ Alder Road | Flat 2 Canal Wharf ~ Canal Wharf | 7 Mill Lane ~ Mill Lane | 31 Millfield Close ~ Millfield Close | 88 Station Parade ~ Station Parade | 5 Priory Mews ~ Priory Mews | Flat 9 Regent Court ~ Regent Court | 22 Orchard Way ~ Orchard Way | 3 Chapel Row ~ Chapel Row | 60 Victoria Terrace ~ Victoria Terrace | 19 Harbour View ~ Harbour View | 41 Kiln Street ~ Kiln Street | 12 Beacon Hill ~ Beacon Hill
      Landlord: link landlord
      Asking rent: money 550-2800 £
      Status: fixed choice Available | Let agreed | Let | Withdrawn
      Particulars:
        Bedrooms: number 1-6
        Furnishing: choice Furnished | Part furnished | Unfurnished
        Pets considered: switch
        Features: many Garden | Parking | Balcony | Dishwasher | Bike store
      Certificates:
        Gas safety expires: date
        EPC rating: choice A | B | C | D | E
      Key tag: code KEY-###
    columns: [Landlord, Asking rent, Status]
    actions:
      Put on market @megaphone: sets Status = Available
      Mark let agreed @handshake: sets Status = Let agreed
      Withdraw @eye-off: sets Status = Withdrawn
      Print brochure @printer: sends
  landlord:
    new: Add landlord
    fields:
      Name: person
      Phone: phone
      Service: choice Fully managed | Rent collection | Let only
      Lives overseas: switch
      Payouts held: fixed switch
    columns: [Phone, Service]
    actions:
      Send statement @send: sends
      Hold payouts / Release payouts @pause: flips Payouts held
  tenancy:
    fields:
      Lead tenant: person
      Property: link property
      Arrears: fixed money 0-3200 £
      Stage: fixed choice Referencing | Current | Notice served | Ended
      Terms:
        End date: date
        Rent due day: number 1-28
        Break clause: switch
        Guarantor: person
        Deposit reference: fixed code DEP-######
    columns: [Property, Arrears, End date, Stage]
    actions:
      Renew @repeat: asks End date
      Serve notice @file-warning: sets Stage = Notice served
      End tenancy @door-closed: sets Stage = Ended
      Send rent reminder @bell: sends
  job:
    new: Log repair
    looks: board
    fields:
      Problem: text No hot water ~ hot water | Leak under kitchen sink ~ sink leak | Mould in bathroom ~ mould | Front door lock sticks ~ door lock | Blocked gutter ~ gutter | Oven not heating ~ oven | Smoke alarm beeping ~ smoke alarm | Fence panel down ~ fence | Cracked bedroom window ~ cracked window | Mice in the loft ~ mice | Toilet keeps running ~ toilet | Extractor fan dead ~ extractor fan
      Progress: fixed choice Reported | Quoted | Booked | Completed
      Property: link property
      Urgency: choice Routine | Urgent | Emergency
      Contractor: choice Ace Plumbing | Brightspark | Handy Hal | Northside Roofing
      Quote: money 40-1500 £
    columns: [Progress, Property, Urgency]
    actions:
      Assign contractor @hard-hat: asks Contractor
      Complete @check: sets Progress = Completed
      Delete @trash-2: removes
goals:
  set Management fee: ["Set the management fee to {Management fee}%.", "We now take {Management fee} percent for managing a property"]
  set Spend limit without landlord consent: ["We can authorise repairs up to £{Spend limit without landlord consent} without asking the owner."]
  set Viewings > Automatic reminders = on: ["Enable viewing reminders.", "Applicants keep forgetting their viewings. Remind them automatically."]
  set Grace period: ["Wait {Grace period} days before chasing late rent.", "arrears grace period {Grace period} days"]
  tick Chase by = Letter: ["Chase arrears by letter as well."]
  untick Advertise on: ["Stop advertising on {Advertise on}.", "take {Advertise on} off the places where we list"]
  set Show full address = off: ["Hide door numbers on our adverts, the street is enough"]
  set Inspection interval = Quarterly: ["Inspect properties every three months.", "Make inspections quarterly"]
  tick Checks = Employer: ["Add an employer check to referencing."]
  do Reconcile bank feed: ["Reconcile the bank feed."]
  do Run landlord payouts: ["It's month end, pay all the landlords", "Run landlord payouts."]
  set property.Asking rent: ["Change the asking rent for {property} to £{Asking rent}.", "{property.short} should be advertised at {Asking rent} a month"]
  set property.Pets considered = on: ["The owner of {property} is happy with cats and dogs now.", "Allow pets at {property.short}"]
  set property.Gas safety expires: ["New gas cert for {property.short}, valid to {Gas safety expires}"]
  tick property.Features: ["Add {Features} to the features of {property}."]
  set tenancy.Guarantor: ["{Guarantor} will stand as guarantor for {tenancy}.", "Set the guarantor on the tenancy at {tenancy.Property} to {Guarantor}"]
  set landlord.Service: ["Move {landlord} to the {Service} service."]
  set job.Urgency = Emergency: ["Upgrade the {job.short} job to an emergency.", "'{job}' can't wait, give it the highest urgency"]
  do property.Withdraw: ["Withdraw {property}.", "The owner is selling {property.short}, so take it off the market."]
  do property.Mark let agreed: ["Mark {property} as let agreed", "We've accepted an applicant's offer on {property.short}, update its status."]
  do tenancy.Renew: ["Renew {tenancy}'s tenancy until {End date}.", "{tenancy} is staying on, new term ends {End date}"]
  do tenancy.Serve notice: ["Serve notice on {tenancy}."]
  do landlord.Hold payouts: ["Hold payouts to {landlord}.", "Don't pay {landlord} anything until we've checked their bank details"]
  do landlord.Send statement: ["Please send {landlord} their statement."]
  do job.Assign contractor: ["Assign {Contractor} to the {job.short} job.", "get {Contractor} onto the repair at {job.Property}"]
  do job.Complete: ["The {job.short} problem has been fixed.", "Complete the job \"{job}\"."]
  do tenancy[most Arrears].Send rent reminder: ["Send a rent reminder to the tenant who is furthest in arrears."]
  do landlord[all Service = Fully managed].Send statement: ["Send statements to all fully managed landlords."]
  create job with Problem, Property: ["Log a repair at {Property} for '{Problem}'.", "Tenant at {Property} rang to report \"{Problem}\". Raise a job."]
  create landlord with Name, Phone: ["Add a landlord named {Name}, phone {Phone}."]
  set property.Furnishing = Unfurnished; set property.Asking rent: ["List {property} as unfurnished at £{Asking rent}."]
  set job.Quote; set job.Urgency = Routine: ["Put a quote of £{Quote} on the {job.short} job and mark it routine."]
  ask property.Key tag: ["Which key tag is {property.short} on?"]
  ask tenancy[least End date].Lead tenant: ["Whose tenancy has the earliest end date?"]
  ask Deposits held: ["How much are we holding in deposits?"]
  count property[all Status = Available]: ["How many properties are available?"]
  filter job.Urgency = Emergency: ["Show only emergency repairs."]
  open tenancy: ["Open the tenancy for {tenancy.Property}."]
  impossible at property: ["Order a floor plan for {property}."]
  impossible at Fees: ["Set our check-out fee to £90."]

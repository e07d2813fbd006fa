title: Tagstock
menu:
  Inventory @laptop:
    Hardware: list asset
    Software: list license
    Consumables: list consumable
  People @users: list employee
  Discovery @radar:
    Agent:
      Report every: slider 1-48 h
      Collect: many Installed apps | Disk encryption | Battery health | Logged-in user
      Update agent automatically: switch
    Mark missing after: number 7-120 days -- Counted from a device's last report
    Unmatched devices: fixed number 2-60
    Run discovery @play: button
  Finance @landmark:
    Depreciation:
      Method: choice Straight line | Declining balance | None
      Useful life: number 12-84 months
      Capitalize above: money 200-3000 $ -- Cheaper items are expensed at once
    Total book value: fixed money 80000-900000 $
    Export asset register @download: button
  Administration @shield:
    Tags and labels:
      Tag prefix: text HW | ITA | CORP | EQ
      Barcode: choice QR | Code 128 | Data Matrix
      Print company logo: switch
    Checkout:
      Require signature: switch -- The borrower accepts the usage policy
      Default loan: number 3-90 days
    Alerts:
      Warranty expiry:
        Active: switch
        Lead time: number 7-120 days
      License renewal:
        Active: switch
        Lead time: number 7-120 days
      Send to: email
    Maintenance:
      Sync directory: button
      Purge deleted items: danger
records:
  asset:
    new: Add asset
    fields:
      Asset tag: code HW-#####
      Category: choice Laptop | Monitor | Phone | Tablet | Server
      Holder: link employee
      Status: fixed choice Deployed | In stock | In repair | Lost | Retired
      Location: choice Head office | Warehouse | Data center | Remote
      Specs:
        Serial: code SN########
        Memory: choice 8 GB | 16 GB | 32 GB | 64 GB
        Encrypted: switch
      Purchase:
        Cost: money 150-4800 $
        Warranty ends: date
        Leased: switch
    columns: [Category, Holder, Status, Warranty ends]
    actions:
      Reassign @user-round: asks Holder
      Check in @log-in: sets Status = In stock
      Send for repair @wrench: sets Status = In repair
      Report lost: sets Status = Lost
      Retire @archive: sets Status = Retired
      Print label @printer: sends
      Delete @trash-2: removes
  license:
    new: Add license
    fields:
      Product: text Pixelforge Studio ~ Pixelforge | Ledgerly Pro ~ Ledgerly | Tunnelr VPN ~ VPN | Draftline CAD ~ CAD | Huddle Meetings ~ Meetings | Huddle Chat ~ Chat | Keysafe Vault ~ Keysafe | Warden Antivirus ~ antivirus | Snapback Backup ~ backup | Inkwell PDF ~ PDF | Codenest IDE ~ IDE | Statlab Desktop ~ Statlab
      Seats: number 5-600
      Annual cost: money 300-48000 $
      Renews: date
      Auto renew: switch
      Key: fixed code K-####-####
    columns: [Seats, Annual cost, Renews]
    actions:
      Reclaim unused seats @recycle: sends
      Request quote @mail: sends
      Delete @trash-2: removes
  consumable:
    fields:
      Item: text USB-C charger | USB-C hub | HDMI cable | Patch cable | Wireless mouse | Wired keyboard | Headset | Webcam cover | Laptop sleeve | Privacy filter | AA batteries | Security key
      On hand: number 0-180
      Minimum: number 2-30
      Cupboard: choice Helpdesk | Basement | Reception
    columns: [On hand, Cupboard]
    actions:
      Reorder @shopping-cart: sends
      Remove @trash-2: removes
  employee:
    looks: cards
    fields:
      Name: person
      Department: choice Sales | Engineering | Finance | Legal | Support
      Email: email
      Manager: person
      Deactivated: fixed switch
    columns: [Department, Email, Deactivated]
    actions:
      Email equipment list @mail: sends
      Request return @undo-2: sends
      Deactivate / Reactivate @user-x: flips Deactivated
goals:
  set Warranty expiry > Lead time: ["Warn us {Lead time} days before a warranty runs out.", "Set the warranty alert lead time to {Lead time} days"]
  set License renewal > Active = on: ["Turn on license renewal alerts.", "A subscription renewed without anybody noticing. We should get warnings about those."]
  set Method = Straight line: ["Use straight-line depreciation."]
  set Capitalize above: ["Finance says purchases up to ${Capitalize above} should simply be expensed.", "Set the capitalization threshold to {Capitalize above}."]
  tick Collect = Battery health: ["Have the agent collect battery health as well."]
  set Barcode = QR: ["Print QR codes on labels", "switch our stickers to QR"]
  set Require signature = on: ["Make people sign for equipment they borrow."]
  set Tag prefix: ["Change the tag prefix to '{Tag prefix}'."]
  set Mark missing after: ["A device that's been silent for {Mark missing after} days should count as missing."]
  do Export asset register: ["Export the asset register.", "The auditors want a download of the full register"]
  do Sync directory: ["Sync the directory now."]
  set asset.Location: ["Set the location of {asset} to {Location}.", "{asset.Holder}'s device has moved, new location {Location}"]
  set asset.Memory: ["{asset} now has {Memory} of RAM."]
  set asset.Warranty ends: ["Change the warranty end date on asset {asset} to {Warranty ends}."]
  set license.Seats: ["Set {license} to {Seats} seats.", "Our new {license.short} contract covers {Seats} users"]
  set license.Auto renew = off: ["Turn off auto renew for {license}.", "Don't let the {license.short} subscription roll over by itself."]
  set consumable.On hand: ["stocktake: {consumable}, counted {On hand}"]
  set employee.Department: ["Move {employee} to {Department}."]
  do asset.Reassign: ["Reassign {asset} to {Holder}.", "{Holder} is inheriting {asset}"]
  do asset.Check in: ["Check in asset {asset}.", "{asset.Holder} handed their device back, so return it to stock"]
  do asset.Report lost: ["{asset} was left in a taxi and hasn't turned up."]
  do asset.Retire: ["Retire {asset}.", "{asset} is end of life. Keep the record for the auditors."]
  do asset.Print label: ["The sticker peeled off {asset}, print another"]
  do license.Reclaim unused seats: ["Reclaim unused {license} seats."]
  do consumable.Reorder: ["Reorder the {consumable}."]
  do employee.Request return: ["Ask {employee} to send their equipment back.", "Request a return from {employee.Email}"]
  do asset[all Status = Retired].Delete: ["Delete all retired hardware."]
  do license[most Annual cost].Request quote: ["Request a quote for our most expensive license."]
  create asset with Asset tag, Category, Cost: ["Add a {Category} tagged {Asset tag} that cost ${Cost}."]
  create license with Product, Seats: ["We bought {Seats} seats of {Product}. Add it as a new license.", "Add a license for '{Product}' with {Seats} seats"]
  set consumable.Minimum; set consumable.Cupboard: ["Keep the {consumable} in the {Cupboard} cupboard, with a minimum stock of {Minimum}."]
  do asset.Send for repair; set asset.Location = Warehouse: ["Send {asset} for repair and set its location to the warehouse."]
  ask asset.Serial: ["What's the serial number of {asset}?", "I need the serial of the device {asset.Holder} has"]
  ask license.Key: ["Find the license key for {license}."]
  ask Total book value: ["What is all our equipment worth on the books?"]
  count asset[all Status = In repair]: ["How many devices are being repaired?"]
  sort license.Renews = ascending: ["Sort licenses by renewal date, earliest first."]
  filter asset.Category: ["Filter the hardware to the {Category} category."]
  impossible at asset: ["Remotely wipe {asset}."]
  impossible at Alerts: ["Text me when a laptop leaves the country."]

title: Larderline
menu:
  Front desk @hand-heart:
    Vouchers: list voucher
    Sessions:
      Open days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday
      Walk-ins: switch -- People may be helped without a voucher
      Debt adviser present: switch
      Print pick lists @printer: button
  Warehouse @boxes:
    Shelves: list item
    Parcels:
      Days of food: number 2-7
      Standard extras: many Toiletries | Nappies | Pet food | Recipe cards
      Client choice: switch -- People pick their own items instead of a packed bag
    Cold chain:
      Accept chilled food: switch
      Fridge alarm above: number 4-9 °C
    Start stocktake @clipboard-list: button
  Network @network:
    Referrers: list agency
    Referral rules:
      Voucher valid for: number 3-28 days
      Vouchers per six months: number 2-9
      Require proof of address: switch
  Helpers @users: list volunteer
  Giving @gift:
    Public page:
      Show shortages: switch
      Appeal text: note We urgently need tinned fruit | No more pasta for now thank you | Help us fill the shelves this winter
      Suggested gift: money 5-50 £
    Claim Gift Aid: switch
    Received this month: fixed number 800-6400 kg
    Send thank-you letters @mail: button
  Admin @settings:
    Privacy:
      Hide surnames on pick lists: switch
      Keep client data for: choice 6 months | 1 year | 3 years | 6 years
      Purge expired vouchers: danger
    Notifications:
      New referral: choice Off | Email | Text
      Low stock: choice Off | Email | Text
    Interface:
      High contrast: switch
      Language: choice English | Welsh | Ukrainian | Arabic
records:
  voucher:
    new: Issue voucher
    fields:
      Code: code FV-#####
      Client: person
      Referrer: link agency
      Household size: number 1-11
      Status: fixed choice Issued | Packed | Fulfilled | Not collected
      Needs:
        Dietary: many Halal | Vegetarian | Gluten free | Diabetic
        Cooking facilities: choice Full kitchen | Microwave only | Kettle only | None
        Home delivery: switch
      Cause of crisis: choice Benefit delay | Job loss | Illness | Debt | Homelessness
    columns: [Client, Referrer, Household size, Status]
    actions:
      Mark packed @package: sets Status = Packed
      Fulfil @check: sets Status = Fulfilled
      Mark not collected: sets Status = Not collected
      Send fuel top-up @zap: sends
      Void @ban: removes
  item:
    new: Add stock line
    fields:
      Item: text Baked beans | Long-life milk | Dried pasta | Tinned tomatoes | Tinned fish | Rice pudding | Tea bags | Porridge oats | Instant mash | Peanut butter | Tinned peaches | Lentil soup | Pasta sauce
      Crates: number 1-80
      Best before: date
      Bay: choice Bay A | Bay B | Bay C | Mezzanine
      On appeal: fixed switch
      Per parcel: number 1-6
    columns: [Crates, Best before, Bay, On appeal]
    actions:
      Add to appeal / Take off appeal @megaphone: flips On appeal
      Offer as surplus @share-2: sends
      Dispose @trash-2: removes
  agency:
    new: Add referrer
    looks: cards
    fields:
      Organisation: text Parkside Surgery | Westfield Primary | Town Advice Bureau | Haven Refuge | St Luke's Church | Probation Office | Eastside Housing | Older Neighbours | Family Centre | Night Shelter | Veterans Link | College Welfare
      Contact: person
      Phone: phone
      Approved: fixed switch
      Monthly allowance: number 5-60 vouchers
    columns: [Contact, Approved]
    actions:
      Approve / Suspend @badge-check: flips Approved
      Send guidance @book-open: sends
  volunteer:
    new: Add helper
    fields:
      Name: person
      Team: choice Sorting | Packing | Driving | Welcome
      Hours given: fixed number 4-900
      Mobile: phone
      Permissions:
        Can see client details: switch
        Keyholder: switch
    columns: [Team, Hours given, Mobile]
    actions:
      Send thanks @heart: sends
      Remove @user-x: removes
goals:
  set Walk-ins = on: ["Allow walk-ins.", "Nobody should be turned away just because they weren't referred", "We sent 6 people home on Friday for having no voucher. Let's help them in future."]
  untick Open days: ["Remove {Open days} from our open days.", "The church needs its hall back on {Open days}s, so we can't run then."]
  set Days of food: ["Set days of food per parcel to {Days of food}.", "Each bag should see a family through {Days of food} days"]
  tick Standard extras = Toiletries: ["Add toiletries to the standard extras.", "Soap and toothpaste should go in every parcel."]
  set Accept chilled food = off: ["Stop accepting chilled food.", "Both fridges are dead. We can't take yoghurt, meat or anything like that."]
  set Voucher valid for: ["Make vouchers valid for {Voucher valid for} days.", "People get {Voucher valid for} days to use a referral before it lapses"]
  set Appeal text: ["Set the appeal text to '{Appeal text}'.", "Our website is still asking for Easter eggs. Tell donors \"{Appeal text}\" instead."]
  set Hide surnames on pick lists = on: ["Hide surnames on pick lists.", "A packer recognised a neighbour from the sheet. It should show first names only."]
  set Low stock = Text: ["Send low stock notifications by text.", "SMS me when a shelf is nearly bare"]
  set Claim Gift Aid = on: ["Turn on Gift Aid claims", "We're missing out on the 25% tax top-up on donations. Start reclaiming it."]
  do Start stocktake: ["Start a stocktake.", "Time to count everything in the warehouse"]
  set voucher.Household size: ["Set the household size on {voucher} to {Household size}.", "{voucher.Client} has {Household size} to feed, counting themselves", "The referral form was wrong about {voucher.Client}. The number living there is {Household size}."]
  set voucher.Cooking facilities = Kettle only: ["Set cooking facilities to Kettle only on voucher {voucher}.", "{voucher.Client} is in a B&B and can only boil water."]
  set voucher.Home delivery = on: ["Turn on home delivery for {voucher}.", "{voucher.Client} is housebound", "{voucher.Client} had a hip operation on the 2nd. We'll have to take the food to them."]
  tick voucher.Dietary = Vegetarian: ["Add vegetarian to the dietary needs on {voucher}.", "{voucher.Client} doesn't eat meat or fish."]
  set item.Crates: ["Set {item} to {Crates} crates.", "Just counted the {item}. Crates on the shelf: {Crates}."]
  set item.Bay: ["Move {item} to {Bay}.", "The roof is dripping again, so we shifted the {item}. Its new home is {Bay}."]
  set agency.Monthly allowance: ["Set the monthly allowance for {agency} to {Monthly allowance}.", "I spoke to {agency.Contact}. Their organisation may send us {Monthly allowance} people a month."]
  set volunteer.Keyholder = on: ["Make {volunteer} a keyholder.", "{volunteer} can unlock the building now, I had a spare cut"]
  do voucher.Fulfil: ["Fulfil voucher {voucher}.", "{voucher.Client} has been in and taken their food home.", "Handed over 4 bags against {voucher}. Close it off."]
  do voucher.Mark not collected: ["Mark {voucher} as not collected.", "We waited until closing and {voucher.Client} never came"]
  do voucher.Send fuel top-up: ["Send {voucher.Client} a fuel top-up.", "{voucher.Client} has 40p left on the electric meter. Help with that."]
  do item.Add to appeal: ["Add {item} to the appeal.", "Ask the public to bring us {item}"]
  do item.Offer as surplus: ["Offer {item} as surplus.", "We're drowning in {item}. See if another charity wants some."]
  do item.Dispose: ["Dispose of the {item}.", "Mice got into the {item}. The whole line has to be binned."]
  do agency.Suspend: ["Suspend {agency}.", "{agency} has been handing out blank vouchers. They mustn't refer anyone for now.", "withdraw approval from {agency.Contact}'s organisation"]
  create voucher with Code, Client, Referrer: ["Issue voucher {Code} to {Client}, referred by {Referrer}.", "{Referrer} rang about {Client}, who has nothing in the cupboards. Write it up as {Code}."]
  create volunteer with Name, Team: ["Add helper {Name} to the {Team} team.", "{Name} has offered us 2 mornings a week. Sign them up for {Team}."]
  set agency.Contact; set agency.Phone: ["Change the contact at {agency} to {Contact} and the phone to {Phone}.", "{Contact} has taken over at {agency} and can be reached on {Phone}"]
  set Show shortages = on; set Suggested gift: ["Show shortages on the public page and set the suggested gift to £{Suggested gift}.", "Let website visitors see what we're running out of, and nudge them to donate {Suggested gift} pounds."]
  do item[least Crates].Add to appeal: ["Add the item with the fewest crates to the appeal.", "Ask donors for whatever we have least of"]
  do volunteer[all Team = Driving].Send thanks: ["Send thanks to everyone on the Driving team.", "Our drivers did 60 drops in the snow. Tell each of them we're grateful."]
  ask voucher.Cause of crisis: ["What is the cause of crisis on {voucher}?", "Why did {voucher.Client} need our help?"]
  ask item[least Best before].Item: ["Which item has the earliest best before date?", "What food should we use up first, going by its date?"]
  ask Received this month: ["How many kg were received this month?", "The local paper wants the weight of this month's donations. What is it?"]
  count voucher[all Status = Packed]: ["How many vouchers are packed?", "How many parcels are bagged up and waiting?"]
  filter voucher.Referrer: ["Filter vouchers by referrer {Referrer}.", "Show just the people {Referrer} sent to us"]
  open volunteer: ["Open helper {volunteer}.", "One of our volunteers texted from {volunteer.Mobile}. Pull up their page."]
  impossible at voucher: ["Book {voucher.Client} a dentist's appointment.", "Translate voucher {voucher} into Farsi"]
  impossible at Giving: ["Set up a supermarket collection point.", "Let supporters run their own sponsored events on our page"]

title: Stowbook
menu:
  Belongings @sofa: list item
  Storage @boxes:
    Boxes: list box
    Labels:
      Code type: choice QR code | Barcode | Text only
      Label size: choice Small | Medium | Large
      Print on label: many Room | Contents | Owner | Date packed
  Upkeep @wrench:
    Warranties: list warranty
    Reminders:
      Warranty ending:
        Enabled: switch
        Notice: number 7-90 days
      Loan overdue:
        Enabled: switch
        Notice: number 1-30 days
      Stocktake: choice Never | Every 6 months | Every year
  Insurance @umbrella:
    Policy:
      Insurer: text Hearthstone Mutual | Bluegate Insurance | Oak and Anchor | Northern Shield
      Policy number: code HC-#######
      Contents cover: money 20000-150000 £
      Single item limit: money 1000-5000 £ -- Anything worth more must be declared separately
    Valuation:
      Total value: fixed money 14000-120000 £
      Value items at: choice Purchase price | Replacement cost | Depreciated value
      Yearly depreciation: slider 2-30 %
      Send schedule to insurer @send: button
  Household @users: list member
  Setup @settings:
    New item defaults:
      Default room: choice Kitchen | Lounge | Bedroom | Study | Garage | Loft
      Require a photo: switch
      Look up scanned barcodes: switch -- Fills in the make and model for you
    Regional:
      Currency: choice Pounds | Euros | Dollars
      Date format: choice Day first | Month first | Year first
    Privacy:
      App lock: switch
      Blur values on screen: switch
      Strip location from photos: switch
    Backup:
      Automatic backup: choice Off | Daily | Weekly
      Photo quality: choice Original | Compressed
      Export spreadsheet @sheet: button
      Empty the bin: danger
records:
  item:
    new: Add item
    fields:
      Item: text 55-inch television ~ telly | Upright piano ~ piano | Espresso machine ~ coffee machine | Washing machine ~ washer | Grandad's pocket watch ~ pocket watch | Sapphire engagement ring ~ ring | Carbon road bike ~ road bike | Persian wool rug ~ rug | Mirrorless camera ~ camera | Cordless lawnmower ~ mower | Walnut dining table ~ dining table | Harbour oil painting ~ painting | Work laptop ~ laptop
      Room: choice Kitchen | Lounge | Bedroom | Study | Garage | Loft
      Value: money 40-6500 £
      Status: fixed choice Owned | Lent out | Sold | Stolen
      Purchase:
        Bought on: date
        Shop: text Hartley's | City Electricals | The Auction Rooms | Homeworld
        Serial number: code SN-########
      Care:
        Condition: choice Like new | Good | Worn | Broken
        Packed in: link box
      Ownership:
        Belongs to: link member
        Tags: many Heirloom | Gift | Business use | To sell
        Declared to insurer: switch
    columns: [Room, Value, Status]
    actions:
      Lend @hand-helping: sets Status = Lent out
      Mark returned @undo-2: sets Status = Owned
      Mark sold @banknote: sets Status = Sold
      Report stolen @siren: sets Status = Stolen
      Duplicate @copy: copies
      Delete @trash-2: removes
  box:
    new: New box
    looks: cards
    fields:
      Label: text Christmas decorations | Winter clothes | Baby clothes | Camping gear | Tax papers | School reports | Best china | Cables and chargers | Photo albums | Board games | Vinyl records | Paint and brushes
      Kept in: choice Loft | Garage | Cellar | Under the stairs | Storage unit
      Number: fixed code BX-###
      Weight: number 1-35 kg
      Fragile: switch
      Sealed: fixed switch
    columns: [Number, Kept in, Weight]
    actions:
      Print label @printer: sends
      Move @truck: asks Kept in
      Seal / Unseal @package: flips Sealed
      Discard @trash-2: removes
  warranty:
    new: Add warranty
    fields:
      Reference: code WR-#####
      Covers: link item
      Expires: date
      Provider: choice Manufacturer | Retailer | Card issuer
      Helpline: phone
      Claim open: fixed switch
    columns: [Covers, Expires, Provider]
    actions:
      Extend @calendar-plus: asks Expires
      Open claim / Close claim @file-text: flips Claim open
      Delete @trash-2: removes
  member:
    new: Invite member
    fields:
      Name: person
      Email: email
      Access: choice Manager | Editor | Read only
      Sees values: switch
      Emergency access: switch -- Can download everything if you cannot
    columns: [Email, Access]
    actions:
      Send their item list @list: sends
      Remove @user-minus: removes
goals:
  set Code type = QR code; set Label size = Large: ["Use large labels with a QR code.", "Make the box stickers as big as they go, with one of those square patterns a phone can scan."]
  tick Print on label = Contents: ["Print contents on labels too.", "I opened 7 boxes to find the kettle. The stickers should also say what's inside."]
  set Warranty ending > Notice: ["Set the warranty ending notice to {Notice} days.", "The dishwasher died 2 days after its guarantee. Warn me {Notice} days before any runs out."]
  set Loan overdue > Enabled = on: ["Enable loan overdue reminders.", "Tell me when someone's kept a thing of mine too long"]
  set Insurer; set Policy number: ["Change the insurer to {Insurer} and the policy number to {Policy number}.", "We saved £90 by switching to {Insurer}. The new reference is {Policy number}."]
  set Contents cover: ["Set contents cover to £{Contents cover}.", "Everything in the house is now insured for up to £{Contents cover} in total."]
  set Value items at = Replacement cost: ["Value items at replacement cost.", "Work out our things' worth by what it'd take to buy them new today.", "Our broker Alan says the policy is new for old. Base the valuation on that."]
  do Send schedule to insurer: ["Send the schedule to my insurer.", "Renewal is on the 18th and the underwriters want the full list of what we own. Get it to them."]
  set Require a photo = on: ["Require a photo for new items", "Nobody should be able to log something without a picture of it."]
  set Currency = Euros: ["Change the currency to Euros.", "We've moved to Spain, so prices should be in the local money."]
  set Blur values on screen = on: ["Blur values on screen.", "The movers will be looking over my shoulder and needn't see what things are worth."]
  set Automatic backup = Daily: ["Set automatic backup to Daily.", "I lost 3 weeks of work when my phone drowned. Keep a safe copy every night."]
  set item.Room: ["Change the room of {item} to {Room}.", "The {item.short} lives in the {Room} now.", "It took 2 of us all Sunday to rearrange the house. The {item.short} ended up in the {Room}."]
  set item.Value: ["Set the value of {item} to £{Value}.", "Mr Finch appraised the {item.short} on the 5th. He puts it at £{Value}.", "the {item.short} is worth {Value} quid"]
  set item.Condition = Broken: ["Set the condition of '{item}' to Broken.", "The {item.short} has had an accident and is in pieces."]
  set item.Belongs to: ["Record that {item} belongs to {Belongs to}.", "We've divided things up, and {Belongs to} gets the {item.short}."]
  tick item.Tags = Heirloom: ["Tag {item} as an heirloom.", "The {item.short} is to be passed down through the family. Label it that way."]
  set box.Fragile = on: ["Mark the {box} box as fragile.", "There's glass in {box.Number}, so it needs handling with care."]
  set warranty.Helpline: ["Change the helpline on warranty {warranty} to {Helpline}.", "For repairs under the guarantee on {warranty.Covers}, the number to ring is {Helpline} now."]
  set member.Access = Read only: ["Set {member}'s access to Read only.", "{member} deleted 12 things by accident. Let them look but not touch."]
  set member.Emergency access = on: ["Give {member} emergency access.", "If I end up in hospital, {member} must be able to get all of this"]
  do item.Mark sold: ["Mark {item} as sold.", "A chap from Stroud paid £150 for the {item.short} and took it away.", "found a buyer for the {item.short}, it's gone"]
  do item.Report stolen: ["Report {item} stolen.", "We were burgled and they took the {item.short}."]
  do item.Lend: ["Lend out the {item}.", "My cousin Raj has borrowed the {item.short} for 2 weeks. Just note that it's out."]
  do item.Duplicate: ["Duplicate \"{item}\".", "We now own a second {item.short}, identical to the first. Copy the entry."]
  do box.Move: ["Move the {box} box to {Kept in}.", "I shifted {box.Number} at the weekend. Its new home is {Kept in}."]
  do box.Seal: ["Seal the '{box}' box.", "{box} is full and taped shut", "I used the last of 3 rolls of tape closing up {box.Number}. Mark it so."]
  do box[all Kept in = Storage unit].Print label: ["Print labels for all boxes kept in the storage unit.", "Every carton at the self-store needs a fresh sticker."]
  do warranty.Extend: ["Extend warranty {warranty} to {Expires}.", "I paid £49 extra, and the guarantee on {warranty.Covers} now lasts until {Expires}."]
  do warranty[least Expires].Delete: ["Delete the warranty with the earliest expiry date.", "Bin whichever guarantee has the oldest end date"]
  do member.Remove: ["Remove {member} from the household.", "{member} moved out on the 30th and shouldn't be on here."]
  create item with Item, Room, Value: ["Add '{Item}' in the {Room}, value £{Value}.", "We never logged the {Item}. It's in the {Room} and worth about £{Value}."]
  create box with Label, Kept in: ["Create a box labelled {Label}, kept in {Kept in}.", "Just packed another carton and wrote \"{Label}\" on it. Its place is {Kept in}."]
  ask item.Serial number: ["What's the serial number of {item}?", "The police want the maker's ID stamped on the {item.short}. What is it?"]
  ask box.Kept in: ["Where is the {box} box kept?", "where did we put the {box}"]
  ask item[most Value].Item: ["Which item has the highest value?", "What's our most expensive possession?"]
  ask Total value: ["What is the total value of our belongings?", "If the house burned down, how much would all our stuff add up to?"]
  filter item.Room: ["Filter belongings by {Room}.", "Show just what's in the {Room}"]
  impossible at item: ["Book a courier for {item}.", "Find me the instruction manual for the {item.short}."]
  impossible at Insurance: ["Compare quotes from other insurers.", "Pay this year's premium"]

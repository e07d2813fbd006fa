title: Presswell Counter
menu:
  Tickets @ticket: list ticket
  Customers @contact: list customer
  Price list @tags:
    Garments: list garment
    Surcharges:
      Same-day: slider 10-100 %
      Silk and cashmere: money 1-9 £
      Minimum order: money 5-25 £
  Plant @washing-machine:
    Cleaning machine:
      Solvent: choice Hydrocarbon | Silicone | Perc
      Maximum load: number 8-25 kg
      Loads since filter change: fixed number 3-140
      Log filter change @filter: button
    Finishing:
      Default starch: choice None | Light | Medium | Heavy
      Packaging: choice Polythene | Paper cover | Reusable bag
      Boiler warm-up: choice 5 am | 6 am | 7 am
  Van @truck:
    Collection days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday
    Free delivery over: money 15-60 £
    Photo on doorstep: switch -- The driver takes a picture as proof of delivery
  Shop @store:
    Till:
      Take payment at: choice Drop-off | Collection
      Opening float: money 50-200 £
      Cash up @banknote: button
      Open drawer: button
    Printing:
      Receipts:
        Copies: number 1-4
        Small print: note Buttons and beads at owner's risk | Please check your pockets | No ticket no garment
      Garment tags:
        Copies: number 1-4
        Print barcode: switch
    Texts:
      When order is ready: switch
      Chase uncollected after: number 7-60 days
    Staff access:
      PIN for refunds: switch -- A supervisor must enter their PIN
      Screen language: choice English | Polish | Turkish | Portuguese
records:
  ticket:
    new: New ticket
    looks: board
    fields:
      Ticket number: code T-#####
      Stage: fixed choice Received | Cleaning | Ready | Collected
      Customer: link customer
      Pieces: number 1-18
      Promised for: date
      Care:
        Stains: many Wine | Ink | Grease | Blood | Grass
        Repairs: many Hem | Zip | Button | Lining
        Express: switch
      Rail position: number 1-400
    columns: [Stage, Customer, Pieces, Promised for]
    actions:
      Mark ready @check: sets Stage = Ready
      Hand over @shopping-bag: sets Stage = Collected
      Re-clean @rotate-ccw: sets Stage = Cleaning
      Reprint tags @tag: sends
      Reprint receipt @printer: sends
      Void @trash-2: removes
  customer:
    new: Add customer
    fields:
      Name: person
      Mobile: phone
      Account type: choice Walk-in | Monthly account | Trade
      Owing: fixed money 0-420 £
      Likes:
        Starch: choice None | Light | Medium | Heavy
        Shirts returned: choice On hangers | Folded
        Fragrance-free: switch
      Driver note: note Leave with the concierge | Use the side gate | Ring the top bell twice
      VIP: fixed switch
    columns: [Mobile, Account type, Owing, VIP]
    actions:
      Make VIP / Remove VIP @star: flips VIP
      Send payment link @link: sends
      Delete customer @user-x: removes
  garment:
    new: Add garment
    looks: cards
    fields:
      Item: text Two-piece suit | Three-piece suit | Wedding dress | Evening dress | Wool overcoat | Silk tie | Double duvet | Lined curtains | Suede jacket | Pleated skirt | Dress shirt | Ski jacket | Kilt
      Price: money 3-140 £
      Process: choice Dry clean | Wet clean | Launder | Sent away
      Turnaround: number 1-21 days
      Hidden: fixed switch
    columns: [Price, Process, Hidden]
    actions:
      Hide from till / Show on till @eye-off: flips Hidden
      Duplicate @copy: copies
goals:
  set Same-day: ["Set the same-day surcharge to {Same-day}%.", "Anyone who wants it back before we close pays {Same-day} percent more.", "We did 30 rush jobs on Saturday and need to revisit the same-day extra. Make it {Same-day}%."]
  set Maximum load: ["The engineer came on the 5th. He says never put more than {Maximum load} kg in the drum.", "max load {Maximum load} kg"]
  do Log filter change: ["Log a filter change.", "I've just put fresh cartridges in the machine, note that down."]
  set Default starch = Light: ["Set the default starch to light.", "Unless people say otherwise, shirts should get just a touch of stiffening."]
  set Packaging = Paper cover: ["We're going plastic-free from the 1st. Wrap finished clothes in paper.", "Change packaging to paper covers"]
  tick Collection days = Saturday: ["Add Saturday to the van's collection days.", "The driver will be doing a Saturday round as well."]
  set Take payment at = Drop-off: ["Take payment at drop-off.", "Everyone pays up front from today.", "We have 90 unpaid orders on the rail. Start charging people when they bring things in."]
  do Cash up: ["We've locked the door, so do the end-of-day count.", "Cash up the till"]
  set Garment tags > Copies: ["Set garment tag copies to {Copies}.", "The number of labels printed for each piece of clothing should be {Copies}."]
  set When order is ready = on: ["Text customers when their order is ready.", "People keep phoning to ask if their things are done. Let them know automatically."]
  set PIN for refunds = on: ["Require a PIN for refunds", "Nobody gives money back without a supervisor's code.", "The till was £60 short after 3 odd refunds. Lock those behind a PIN."]
  set Screen language = Polish: ["Agnieszka works the counter now and would prefer it in Polish.", "Switch the screen language to Polish."]
  tick ticket.Stains = Wine: ["Note a wine stain on ticket {ticket}.", "There's merlot all down the front of {ticket.Customer}'s order.", "{ticket} had an accident with a glass of red. Tell the spotter."]
  tick ticket.Repairs = Zip: ["Add a zip repair to {ticket}", "The fly on the trousers in {ticket.Customer}'s order won't do up. We're to mend it."]
  set ticket.Express = on: ["Make {ticket.Customer}'s ticket express.", "{ticket} is a rush job", "{ticket.Customer} has a funeral at 11 tomorrow. Fast-track their order."]
  set ticket.Rail position: ["I've hung {ticket} on hook {Rail position}.", "Set the rail position of {ticket.Customer}'s ticket to {Rail position}."]
  set customer.Shirts returned = Folded: ["{customer} travels a lot and wants shirts boxed flat for a suitcase.", "Return {customer}'s shirts folded.", "no more hangers for {customer}"]
  set customer.Fragrance-free = on: ["Scented products bring {customer} out in a rash.", "Mark {customer} as fragrance-free"]
  set customer.Driver note: ["Set {customer}'s driver note to \"{Driver note}\".", "We missed {customer} 2 weeks running. Tell the van: {Driver note}"]
  set garment.Price: ["Change the price of {garment} to £{Price}.", "{garment} costs {Price} pounds to have cleaned from today.", "I checked what the shop at number 58 charges for {garment}. Make ours £{Price}."]
  do ticket.Mark ready: ["Mark {ticket} ready.", "{ticket.Customer}'s things are pressed, bagged and waiting on the rail.", "Maria finished {ticket} at 2. It can be picked up now."]
  do ticket.Hand over: ["{ticket.Customer} just came in and took their clothes home.", "Hand over ticket {ticket}", "{ticket} has been picked up."]
  do ticket.Re-clean: ["The mark on {ticket} didn't come out. Put it through again.", "Re-clean {ticket.Customer}'s order."]
  do ticket.Reprint tags: ["Reprint the tags for {ticket}.", "The labels came off {ticket.Customer}'s clothes in the drum and we need new ones."]
  do ticket.Void: ["Void ticket {ticket}.", "I rang up {ticket} by mistake on till 2. Get rid of it."]
  do customer.Make VIP: ["Make {customer} a VIP.", "{customer} gets the red-carpet treatment from now on", "{customer} has been coming for 20 years. Give them VIP status."]
  do garment.Hide from till: ["Hide {garment} from the till.", "We can't take {garment} until the press is fixed. Keep it in the price list but off the counter screen."]
  create customer with Name, Mobile: ["Add customer {Name}, mobile {Mobile}.", "{Name} is at the counter with 5 shirts and isn't in the system. Add them, their number is {Mobile}."]
  create garment with Item, Price, Process: ["Add '{Item}' to the price list at £{Price}, process {Process}.", "People keep asking for {Item}. List it as {Process} for £{Price}."]
  set customer.Starch = Heavy; set customer.Shirts returned = On hangers: ["Set {customer} to heavy starch, shirts on hangers.", "{customer} likes collars as stiff as a board and hates having shirts folded."]
  do customer[most Owing].Send payment link: ["Send a payment link to the customer owing the most.", "Our biggest debtor needs a way to settle up online."]
  do ticket[all Stage = Cleaning].Mark ready: ["Mark every ticket in cleaning as ready.", "Everything that was being cleaned is finished now. Move it all along."]
  ask ticket.Rail position: ["Where on the conveyor is {ticket.Customer}'s order hanging?", "What's the rail position of {ticket}?"]
  ask garment.Turnaround: ["What is the turnaround for {garment}?", "Lady on the phone asking about {garment}. How many days does it take us?"]
  count ticket[all Stage = Ready]: ["How many tickets are ready?", "How many finished orders are waiting for their owners?"]
  filter customer.Account type = Trade: ["Show only trade customers.", "I just want to see the hotels and other businesses we clean for"]
  sort ticket.Promised for = ascending: ["Sort tickets by promised date, earliest first", "Put whatever is due back soonest at the top of the orders."]
  impossible at ticket: ["Attach a photo of the damage to {ticket}.", "{ticket.Customer} wants half the order now. Split their ticket in two."]
  impossible at Van: ["Optimise tomorrow's van route.", "Limit deliveries to 5 miles from the shop"]

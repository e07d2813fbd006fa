title: Palletline Trade
menu:
  Sales orders @shopping-cart: list order
  Stockists @store: list stockist
  Range @package:
    Line sheet: list product
    Pricing:
      Currency: choice GBP | EUR | USD | CAD
      Show prices with VAT: switch
      Volume breaks:
        Enabled: switch
        Starts at: number 5-100 cases
        Break discount: slider 1-25 %
      Send price list to all buyers @send: button
  Dispatch @truck:
    Delivery days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday
    Order cut-off: choice 10 am | Noon | 2 pm | 5 pm -- Later orders roll to the next run
    Carriage paid over: money 150-900 £ -- Orders above this value travel free
    Split shipments: switch
    Paperwork:
      Prices on packing slips: switch
      Slip footer: note Check goods on arrival | Report shortages within 48 hours | Pallets remain our property
      Print today's pick lists @printer: button
  Setup @settings:
    Buyer portal:
      Minimum order value: money 50-600 £
      Allow backorders: switch -- Buyers can order what is out of stock
      Show stock levels: switch
      Approve new accounts: choice Automatically | By hand | After a credit check
      Holiday closure: switch
    Credit control:
      Default terms: choice Pro forma | Net 14 | Net 30 | Net 60
      Late fees:
        Enabled: switch
        Grace period: number 1-30 days
      Total owed to us: fixed money 8000-95000 £
    Company:
      VAT number: code GB#########
      Orders mailbox: email
    My login:
      Alerts: many New order | Low stock | Failed payment | New application
      Row density: choice Compact | Comfortable
      Sign out everywhere @log-out: danger
records:
  order:
    new: Key in order
    fields:
      Order number: code SO-#####
      Stockist: link stockist
      Status: fixed choice Pending | Confirmed | Picking | Shipped | Cancelled
      Value: fixed money 120-9800 £
      Paid: fixed switch
      Shipping:
        Deliver on: date
        Method: choice Own van | Pallet network | Courier | Collection
        Tail lift needed: switch
        Driver note: note Use the rear entrance | Ring the bell twice | No deliveries before nine | Leave with the unit next door
      Billing:
        Buyer reference: code PO-####
        Discount: number 1-30 %
    columns: [Stockist, Status, Value, Deliver on]
    actions:
      Confirm @check: sets Status = Confirmed
      Mark shipped @truck: sets Status = Shipped
      Cancel order @x: sets Status = Cancelled
      Mark paid / Mark unpaid @banknote: flips Paid
      Repeat order @copy: copies
      Email invoice @mail: sends
  stockist:
    new: Open account
    looks: cards
    fields:
      Business: text Holloway Farm Shop ~ Holloway | The Corner Larder ~ the Larder | Bexley Garden Centre ~ Bexley | Marlowe Deli ~ Marlowe | Quayside Stores ~ Quayside | Greenacre Wholefoods ~ Greenacre | Tolley and Sons ~ Tolley | Abbey Tea Rooms ~ Abbey | Northgate Farm Shop ~ Northgate | Pembroke Hampers ~ Pembroke | Saltmarsh Deli ~ Saltmarsh | Wren Street Market ~ Wren Street
      Buyer: person
      Phone: phone
      Territory: choice North | Midlands | South West | London | Export
      Trading:
        Price tier: choice Standard | Silver | Gold | Distributor
        Terms: choice Pro forma | Net 14 | Net 30 | Net 60
        Credit limit: money 500-20000 £
        Balance: fixed money 0-12000 £
        On hold: fixed switch
        Tax exempt: switch
      Sales rep: person
    columns: [Buyer, Territory, Price tier, Balance]
    actions:
      Place on hold / Release hold @ban: flips On hold
      Send statement @file-text: sends
      Send samples @gift: sends
      Close account @trash-2: removes
  product:
    new: Add line
    fields:
      Item: text Seville marmalade 340 g ~ marmalade | Sea salt oatcakes ~ oatcakes | Cold-pressed rapeseed oil ~ rapeseed oil | Elderflower cordial 500 ml ~ cordial | Wholegrain mustard ~ mustard | Heather honey 227 g ~ honey | Stem ginger biscuits ~ ginger biscuits | Caramelised onion chutney ~ chutney | Breakfast tea 80 bags ~ tea | Clotted cream fudge ~ fudge | Cider vinegar 1 litre ~ vinegar | Maple pecan granola ~ granola
      SKU: code PL-####
      Case price: money 9-85 £
      Units per case: number 4-48
      Cases on hand: number 0-600
      Minimum cases: number 2-20
      Listed: fixed switch
    columns: [SKU, Case price, Cases on hand]
    actions:
      List / Delist @eye: flips Listed
      Adjust stock @boxes: asks Cases on hand
      Duplicate @copy: copies
goals:
  set Minimum order value: ["Set the minimum order value to £{Minimum order value}.", "We lose money on 30 quid baskets. Nobody checks out under £{Minimum order value} from now on.", "shops must spend at least {Minimum order value} pounds a time"]
  set Carriage paid over: ["Make orders carriage paid over £{Carriage paid over}.", "Shipping is on us once they spend more than £{Carriage paid over}"]
  untick Delivery days = Friday: ["Remove Friday from the delivery days.", "The vans stay in the yard on Fridays now.", "Our driver has gone down to 4 days. Stop the Friday run."]
  set Allow backorders = off: ["Disable backorders", "Customers keep buying things we haven't got. Put a stop to it."]
  set Order cut-off = Noon: ["Move the order cut-off to noon.", "Anything that comes in after midday waits for the next run"]
  set Prices on packing slips = off: ["Hide prices on packing slips.", "Whoever opens the box shouldn't see what the goods cost."]
  set Late fees > Enabled = on: ["Enable late fees.", "We had 11 overdue accounts in May. Start charging a penalty for that.", "paying after the due date should cost them extra"]
  set Holiday closure = on: ["Turn on holiday closure.", "We're all off for two weeks, so shut the online shop while we're away."]
  tick Alerts = Low stock: ["Add low stock to my alerts.", "Also warn me when we're about to run out of something"]
  do Print today's pick lists: ["Print today's pick lists", "The warehouse crew starts at 6. Run off the sheets of what they have to pull."]
  set order.Deliver on: ["Deliver {order} on {Deliver on}.", "{order.Stockist} rang about their order. They want it on {Deliver on}.", "{order} has to arrive {Deliver on}"]
  set order.Method = Collection: ["Change the method on order {order} to Collection.", "{order.Stockist} will pick their order up themselves.", "No van needed for {order}. They're fetching it at 4."]
  set order.Tail lift needed = on: ["Mark {order} as needing a tail lift.", "There's no forklift at the other end for {order}, so the lorry has to lower the pallet itself."]
  set order.Discount: ["Apply a {Discount}% discount to {order}.", "We were 3 days late last time. Knock {Discount}% off {order.Stockist}'s order."]
  set stockist.Credit limit: ["Set {stockist}'s credit limit to £{Credit limit}.", "{stockist.short} may owe us up to £{Credit limit} and no more"]
  set stockist.Terms = Pro forma: ["Put {stockist} on pro forma terms.", "{stockist.short} pays up front from now on.", "Two cheques from {stockist.Buyer}'s shop bounced. Make them pay before we ship."]
  set product.Case price: ["Change the case price of {product} to £{Case price}.", "A box of the {product.short} now goes for £{Case price}", "We've recosted {product.SKU} for 2027. It's £{Case price} a case."]
  do order.Confirm: ["Confirm order {order}.", "We can fill {order.Stockist}'s order. Accept it."]
  do order.Mark paid: ["Mark {order} paid.", "The money for {order} is in the bank.", "{order.Stockist} settled their order by transfer on the 3rd. Record it."]
  do order.Cancel order: ["Cancel {order.Stockist}'s order.", "{order} is off, they changed their minds"]
  do order.Repeat order: ["Repeat order {order}", "{order.Stockist} wants the same again.", "Everything on {order} sold out in 5 days. Raise another just like it."]
  do stockist.Place on hold: ["Place {stockist} on hold.", "No more goods for {stockist.short} until they pay up", "Accounts has flagged {stockist.Buyer}'s business. Freeze it for now."]
  do stockist.Send samples: ["Send samples to {stockist}.", "{stockist.Buyer} would like to taste the new range before buying"]
  do product.Delist: ["Delist {product}.", "The {product.short} is out of season. Hide it from buyers."]
  do product.Adjust stock: ["Adjust stock of {product.SKU} to {Cases on hand} cases.", "I just counted the {product.short} in aisle 7. There are {Cases on hand} cases."]
  create stockist with Business, Buyer, Territory: ["Open an account for {Business}, buyer {Buyer}, territory {Territory}.", "Met {Buyer} of {Business} at the trade fair and they want to carry us. Set them up under {Territory}."]
  create product with Item, Case price: ["Add the line '{Item}' at £{Case price} a case.", "We're going to start selling {Item}, £{Case price} per case"]
  set stockist.Price tier = Gold; set stockist.Terms = Net 60: ["Move {stockist} to the Gold tier and Net 60 terms.", "{stockist.short} signed for 2 more years. They get Gold prices and sixty days to pay."]
  set Volume breaks > Enabled = on; set Starts at: ["Enable volume breaks, starting at {Starts at} cases.", "Let's reward bulk buying. Switch that on from {Starts at} cases up."]
  do order[all Status = Picking].Mark shipped: ["Mark every order in Picking as shipped.", "All that was being picked has now left the building."]
  do stockist[most Balance].Send statement: ["Send a statement to the stockist with the highest balance.", "Our biggest debtor needs to see their account summary. Send it."]
  ask order.Buyer reference: ["What is the buyer reference on {order}?", "Which PO number did {order.Stockist} give for their order?"]
  ask stockist.Sales rep: ["Who is {stockist}'s sales rep?", "which of our people looks after {stockist.short}"]
  ask product[least Cases on hand].Item: ["Which item has the fewest cases on hand?", "What are we shortest of in the warehouse?"]
  count order[all Status = Pending]: ["How many orders are pending?", "I've got 20 minutes before lunch. How many orders still await confirmation?"]
  sort order.Value = descending: ["Sort sales orders by value, highest first.", "biggest orders on top please"]
  open stockist: ["Open {stockist}'s account.", "{stockist.Buyer} is on line 2. Bring up their shop."]
  impossible at order: ["Insure order {order} in transit.", "{order} is going to Norway. Generate its customs declaration."]
  impossible at Buyer portal: ["Let buyers pay in cryptocurrency.", "Shops should be able to leave star ratings on the portal"]

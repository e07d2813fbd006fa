title: Proofbox
menu:
  Cake orders @cake: list order
  Bakehouse @croissant:
    Range: list product
    Pantry: list ingredient
    Night shift:
      First bake: choice 2 am | 3 am | 4 am | 5 am
      Overbake allowance: slider 0-25 % -- Extra made on top of orders to cover breakages
      Weights in: choice Grams | Ounces | Baker's percentages
      Print bake sheet @printer: button
      Print packing slips: button
  Trade @truck:
    Accounts: list account
    Terms:
      Minimum order: money 15-90 £
      Cut-off: choice Noon | 2 pm | 4 pm | 6 pm -- For delivery the next morning
      Van days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday
  Web shop @store:
    Taking orders: switch
    Minimum order: money 3-25 £
    Banner: text Hot cross buns are back | Order early for Christmas | Now baking with local flour
    Celebration cakes:
      Lead time: number 2-21 days
      Cakes per day: number 2-18 -- Dates close once they are full
      Allow photo uploads: switch
  Today @chart-pie:
    Loaves sold: fixed number 90-620
    Waste: fixed number 2-18 %
  Preferences @sliders-horizontal:
    Labels:
      Bold allergens: switch
      Date wording: choice Best before | Use by | Baked on
    Alerts:
      Chime on new order: switch
      Low pantry email: switch
      Send alerts to: email
    This tablet:
      Text size: choice Small | Normal | Large
      Language: choice English | French | Italian | Polish
      Till PIN: text 4817 | 2963 | 7305 | 5528 | 9146
      Unpair tablet @unplug: danger
records:
  order:
    new: Take order
    looks: board
    fields:
      Cake: text Dinosaur birthday cake ~ dinosaur | Three-tier wedding cake ~ wedding | Lemon christening cake ~ christening | Unicorn drip cake ~ unicorn | Retirement carrot cake ~ retirement | Football pitch traybake ~ football | Golden anniversary gateau ~ anniversary | Graduation cap cake ~ graduation | Baby shower sponge ~ baby shower | Pirate ship cake ~ pirate | Red velvet heart ~ red velvet | Office launch slab ~ office launch
      Progress: fixed choice Ordered | Baked | Decorated | Collected
      Customer: person
      Due: date
      Design:
        Portions: number 8-120
        Icing: choice Buttercream | Fondant | Ganache | Cream cheese
        Inscription: text Hip hip hooray | With all our love | Congratulations Sam | Best day ever
        Free from: many Gluten | Nuts | Dairy | Egg
      Deposit paid: switch
    columns: [Progress, Customer, Due, Portions]
    actions:
      Mark baked @flame: sets Progress = Baked
      Hand over @hand: sets Progress = Collected
      Text ready message @message-square: sends
      Duplicate @copy: copies
      Void @ban: removes
  product:
    new: New line
    looks: cards
    fields:
      Name: text Country sourdough | Seeded sourdough | Almond croissant | Butter croissant | Cinnamon knot | Rye tin | Focaccia | Baguette | Eccles cake | Custard tart | Cheese scone | Chelsea bun
      Price: money 2-9 £
      Daily batch: number 12-200
      Sold out: fixed switch
      Method:
        Oven temperature: number 160-260 °C
        Prove: number 1-24 h
    columns: [Price, Daily batch, Sold out]
    actions:
      Mark sold out / Back in stock @circle-slash: flips Sold out
      Print shelf ticket @tag: sends
      Delist @trash-2: removes
  ingredient:
    fields:
      Item: text Strong white flour | Dark rye flour | Unsalted butter | Caster sugar | Fresh yeast | Ground almonds | Sea salt | Cocoa powder | Currants | Poppy seeds | Marzipan | Mature cheddar
      On hand: number 1-300 kg
      Supplier: choice Weir Mill | Dale Dairy | Baker's Depot
    columns: [On hand, Supplier]
    actions:
      Reorder @shopping-cart: sends
      Record stocktake @clipboard-list: asks On hand
  account:
    new: Open account
    fields:
      Business: text Corner Bean | Station Deli | The Plough Inn | Harbour Hotel | Green Fork | Mabel's Tearoom | Hilltop School | Olive Bistro | Market Kitchen | The Boathouse | Little Fig | Canteen 22
      Buyer: person
      Round: choice Town | Coast | Villages
      Discount: number 5-35 %
      On hold: fixed switch
    columns: [Buyer, Round, On hold]
    actions:
      Hold deliveries / Restart deliveries @pause: flips On hold
      Email price list @mail: sends
      Email statement: sends
goals:
  set First bake: ["Set the first bake to {First bake}.", "We're changing the night hours. The first trays go in at {First bake}."]
  set Weights in = Grams: ["Show weights in grams", "The new apprentice only understands metric."]
  set Terms > Minimum order: ["Set the trade minimum order to £{Minimum order}.", "It's not worth sending the van for 4 rolls. Wholesale customers have to spend at least £{Minimum order}."]
  untick Van days: ["Remove {Van days} from the van days.", "We can't deliver on a {Van days} any more", "Our driver is dropping a day. Take {Van days} off."]
  set Taking orders = off: ["Stop taking orders on the web shop.", "The deck oven died at 3 this morning. Shut the online shop until I say.", "nobody should be able to buy from the website for now"]
  set Lead time: ["Change the lead time for celebration cakes to {Lead time} days.", "People must give us {Lead time} days' warning for a birthday cake"]
  set Banner: ["Set the web shop banner to '{Banner}'.", "The top of our site still talks about Easter 2025. Have it say \"{Banner}\"."]
  set Bold allergens = on: ["Turn on bold allergens for labels.", "The inspector says nuts, milk and so on must stand out on the packaging. Fix that please."]
  set Chime on new order = off: ["Disable the new order chime", "That dinging every time somebody buys something is driving me mad."]
  set Text size = Large: ["Set text size to Large.", "I can't read this thing from across the bench", "I've left my glasses at home. Make the writing as big as it goes."]
  do Print bake sheet: ["Print the bake sheet.", "The night crew need tonight's production list on paper"]
  set order.Inscription: ["Change the inscription on the {order.short} order to '{Inscription}'.", "{order.Customer} rang about the wording. Pipe \"{Inscription}\" on it.", "{order.Customer}'s cake should say {Inscription}"]
  set order.Portions: ["Set {order} to {Portions} portions.", "{order.Customer}'s cake has to feed {Portions}", "The guest list has changed for the {order.short} order. Make it serve {Portions}."]
  tick order.Free from = Gluten: ["Add gluten to the free-from list on {order.Customer}'s order.", "One of {order.Customer}'s guests is coeliac."]
  set order.Deposit paid = on: ["Mark the deposit paid on {order}.", "{order.Customer} came in and put £20 down.", "The advance for the {order.short} order reached the bank. Tick it off."]
  set product.Price: ["Change the price of {product} to £{Price}.", "We've redone the costings for 2027. Charge £{Price} for the {product}."]
  set product.Daily batch: ["Set the daily batch of {product} to {Daily batch}", "{product}: make {Daily batch} each morning from now on"]
  set account.Discount: ["Give {account} a {Discount}% discount.", "I shook hands with {account.Buyer} over coffee. Their business gets {Discount} percent off."]
  do order.Hand over: ["Hand over the {order.short} order.", "{order.Customer} has just walked out with their cake.", "The {order.short} one was picked up at 11. Update it."]
  do order.Text ready message: ["Text {order.Customer} the ready message.", "Let whoever ordered the {order.short} one know they can come and get it"]
  do order.Void: ["Void the order \"{order}\".", "The party is off, so {order.Customer} doesn't want the cake. Scrap it."]
  do product.Mark sold out: ["Mark {product} sold out.", "The last {product} has just gone.", "A coach party bought all 30. Show the {product} as unavailable for today."]
  do product.Delist: ["Delist {product}", "We're never making the {product} again. Take it out of the range."]
  do ingredient.Record stocktake: ["Record a stocktake of {On hand} kg for {ingredient}.", "Just weighed the {ingredient}, {On hand} kilos left"]
  do account.Hold deliveries: ["Hold deliveries to {account}.", "{account} is closed for a 3-week refit. The van should skip them.", "no bread for {account.Buyer}'s place until further notice"]
  do account.Email price list: ["Email the price list to {account}.", "{account.Buyer} wants to know what everything costs these days. Send it over."]
  create order with Cake, Customer, Due: ["Take an order for '{Cake}' for {Customer}, due {Due}.", "{Customer} is at the counter and needs a cake by {Due}. Write it up as {Cake}."]
  create product with Name, Price: ["Add a new line, {Name}, at £{Price}.", "The trial bake was a hit. We'll sell {Name} for {Price} pounds, so add it."]
  set order.Icing; set order.Due: ["On the {order.short} order, set the icing to {Icing} and the due date to {Due}.", "{order.Customer} has had a rethink. Cover it in {Icing} and have it ready for {Due}."]
  set Low pantry email = on; set Send alerts to: ["Enable the low pantry email and send alerts to {Send alerts to}.", "We ran out of yeast twice in May. I want a warning when supplies run down, sent to {Send alerts to}."]
  do ingredient[least On hand].Reorder: ["Reorder the ingredient with the least on hand.", "Buy more of whatever we're shortest of in the pantry"]
  do account[all Round].Email statement: ["Email a statement to every account on the {Round} round.", "It's month end. All our {Round} customers should get their statements."]
  ask product.Oven temperature: ["What is the oven temperature for {product}?", "How hot do we bake the {product}?", "I'm alone on the shift and the {product} is ready to go in. What do I set the dial to?"]
  ask order[most Portions].Customer: ["Which customer's order has the most portions?", "Who is the biggest cake for?"]
  ask Waste: ["What is today's waste percentage?", "How much of today's bake went in the bin?"]
  count order[all Progress = Decorated]: ["How many orders are at the Decorated stage?", "I need to plan the fridge shelves. How many cakes are iced but not yet picked up?"]
  sort order.Due = ascending: ["Sort cake orders by due date, earliest first.", "put the most urgent cakes at the top"]
  open Pantry: ["Open the pantry.", "Let me see what raw materials we've got"]
  impossible at order: ["Send {order.Customer} a tasting box.", "{order.Customer} can't come in. Book a courier for their cake."]
  impossible at Web shop: ["Enable gift vouchers in the web shop.", "Let online customers pay in instalments"]

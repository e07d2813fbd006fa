title: Platterline
menu:
  Orders @clipboard-list: list order
  Kitchen @chef-hat:
    Dishes: list dish
    Production:
      Overage: slider 0-20 % -- Extra portions made on top of each order
      Daily cover limit: number 100-900
      Group prep sheet by: choice Station | Order | Dispatch time
      Print prep sheet @printer: button
      Print allergen labels @tag: button
  Clients @handshake: list client
  Storefront @store:
    Taking orders: switch
    Banner: text Christmas menus are here | Now delivering breakfast | Summer picnics are back
    Limits:
      Lead time: choice 24 hours | 48 hours | 72 hours | 1 week
      Minimum guests: number 4-30
    Checkout:
      Payment methods: many Card | Invoice | Bank transfer | Cash
      Ask for tip: switch
      Purchase order required: switch
  Logistics @truck:
    Delivery fees:
      City centre: money 5-25 £
      Suburbs: money 12-45 £
    Hire and staff:
      Waiter per hour: money 16-34 £
      Disposables: choice Plastic | Compostable | None
      Collect equipment: choice Same evening | Next morning | Within a week
  Account @circle-user:
    Alerts:
      New order:
        By email: switch
        By text: switch
      Headcount change:
        By email: switch
        By text: switch -- Sent to the head chef's phone
    Business:
      Hygiene rating: fixed number 3-5
      Reply-to address: email
      Sales this week: fixed money 2400-26000 £
records:
  order:
    new: New order
    looks: board
    fields:
      Event: text Board lunch ~ board | Product launch canapes ~ launch | Graduation buffet ~ graduation | Summer staff barbecue ~ barbecue | Charity gala dinner ~ gala | Film crew breakfast ~ film crew | Retirement tea ~ retirement | Training day lunch ~ training day | Gallery opening ~ gallery | Christening brunch ~ christening | Hackathon supper ~ hackathon | Rugby club dinner ~ rugby
      Stage: fixed choice Tentative | Confirmed | Dispatched | Cancelled
      Client: link client
      Guests: number 8-260
      Event date: date
      Dietary:
        Vegans: number 0-30
        Gluten-free: number 0-20
        Halal: switch
      On the day:
        Service: choice Drop-off | Buffet | Plated
        Equipment: many Chafing dishes | Linen | Glassware | Tea urn
        Access notes: note Use the loading bay | Sign in at security | Goods lift is at the back
    columns: [Stage, Client, Guests, Event date]
    actions:
      Confirm @check: sets Stage = Confirmed
      Dispatch @truck: sets Stage = Dispatched
      Cancel @x: sets Stage = Cancelled
      Repeat order @copy: copies
      Send proposal @file-text: sends
      Send invoice @receipt: sends
  dish:
    new: Add dish
    looks: cards
    fields:
      Dish name: text Coronation chicken wraps ~ wraps | Smoked salmon blinis ~ blinis | Beef bourguignon ~ bourguignon | Chickpea tagine ~ tagine | Mini quiches ~ quiches | Caesar salad ~ Caesar | Lemon tart ~ tart | Chocolate brownies ~ brownies | Fruit platter ~ fruit | Cheese platter ~ cheese | Lamb koftas ~ koftas | Mushroom arancini ~ arancini
      Price per head: money 2-19 £
      Course: choice Canape | Main | Side | Dessert
      Sold out: fixed switch
      Allergens: many Nuts | Sesame | Milk | Egg | Celery | Mustard
      Served: choice Hot | Cold | Room temperature
    columns: [Price per head, Course, Sold out]
    actions:
      Mark sold out / Back in stock @circle-off: flips Sold out
      Delete dish @trash-2: removes
  client:
    new: Add client
    fields:
      Contact: person
      Email: email
      Terms: choice Prepay | 14 days | 30 days
      Spend to date: fixed money 150-38000 £
      Discount: slider 0-25 %
    columns: [Email, Terms, Spend to date]
    actions:
      Invite to tasting @utensils: sends
      Delete client @trash-2: removes
goals:
  set Overage: ["Set overage to {Overage}%.", "Always cook {Overage} percent more than was asked for.", "Chef went through last month's 12 waste sheets. The spare portions should be {Overage}%."]
  set Daily cover limit: ["We can't feed more than {Daily cover limit} mouths in one day.", "Change the daily cover limit to {Daily cover limit}"]
  do Print allergen labels: ["Print the allergen labels.", "The 7:30 van is loading and the trays have no stickers saying what's in them. Run those off."]
  set Taking orders = off: ["Stop taking orders on the storefront.", "The walk-in fridge has died. Shut the online shop for now."]
  set Banner: ["Change the storefront banner to '{Banner}'.", "The message across the top of our site should read {Banner}"]
  set Lead time = 72 hours: ["Set the lead time to 72 hours.", "People have to order at least three days ahead.", "Our butcher now wants orders by 2 pm. Make customers give us 72 hours."]
  untick Payment methods = Cash: ["Remove cash from the payment methods", "No more notes and coins."]
  set Ask for tip = off: ["Clients find the gratuity prompt tacky.", "Don't ask for a tip at checkout."]
  set Suburbs: ["Set the suburbs delivery fee to £{Suburbs}.", "Drops on the outskirts of town cost {Suburbs} pounds now"]
  set Disposables = Compostable: ["Switch disposables to compostable.", "Our throwaway plates and forks should be the kind that rots down."]
  set Headcount change > By text = on: ["Text me when a headcount changes.", "A client added 40 people and I missed it. I want an SMS whenever numbers move."]
  set New order > By email = off: ["Turn off new order emails.", "My inbox doesn't need a message each time somebody buys something"]
  set order.Guests: ["Change the guest count for {order} to {Guests}.", "Final numbers are in from {order.Client}. It's {Guests}.", "we're feeding {Guests} at the {order.short} do"]
  set order.Vegans: ["{Vegans} of the people at {order} eat no animal products.", "Set vegans to {Vegans} on {order.Client}'s order."]
  set order.Service = Plated: ["Make the {order.short} order plated.", "{order.Client} wants a sit-down meal brought to the tables.", "The venue for {order} has set 12 tables. Change it to plated service."]
  tick order.Equipment = Tea urn: ["Add a tea urn to {order}", "They'll need something to boil water in at the {order.short} event."]
  set order.Access notes: ["Put \"{Access notes}\" in the access notes for {order}.", "Our driver got lost at {order.Client}'s venue last time. Note on their order: {Access notes}"]
  tick dish.Allergens = Sesame: ["Add sesame to the allergens of {dish}.", "The recipe for the {dish.short} now has tahini in it. Warn people.", "Supplier bulletin 18 says there's sesame in the {dish.short}, so declare it"]
  set dish.Price per head: ["Price the {dish.short} at £{Price per head} per head.", "{dish} is {Price per head} quid a person from now on."]
  set client.Terms = Prepay: ["Put {client} on prepay terms.", "{client} took 90 days over the last bill. Money up front in future.", "No more credit for {client}."]
  do order.Confirm: ["Confirm the {order} order.", "The {order.short} event is definitely going ahead.", "{order.Client} signed and paid the 25% deposit. Firm up their order."]
  do order.Dispatch: ["The food for {order} has just left on the van.", "Dispatch {order.Client}'s order"]
  do order.Cancel: ["The {order.short} event is off.", "Cancel '{order}'.", "{order.Client} rang at 8 to say the venue has flooded. Scrap their order."]
  do order.Repeat order: ["Repeat the {order.short} order.", "{order.Client} wants exactly the same again."]
  do order.Send invoice: ["Send the invoice for {order}.", "Time to bill {order.Client} for their event"]
  do dish.Mark sold out: ["86 the {dish.short}", "Mark {dish} as sold out.", "We've run out of the {dish.short} until Thursday."]
  do dish.Delete dish: ["Delete {dish}.", "Take the {dish.short} off the menu for good, we sold 3 all year."]
  create order with Event, Client, Guests: ["Create an order '{Event}' for {Client} with {Guests} guests.", "{Client} called about a {Event}. Take it down for {Guests} people."]
  create dish with Dish name, Course, Price per head: ["Add {Dish name} as a {Course} at £{Price per head} per head.", "Chef has a new {Course} for spring. It's \"{Dish name}\" and sells for £{Price per head}."]
  set order.Guests; set order.Halal = on: ["Set {order} to {Guests} guests and mark it halal.", "{order.Client} emailed twice today. There will be {Guests} eating and all the meat must be halal."]
  do client[most Spend to date].Invite to tasting: ["Invite our highest-spending client to a tasting.", "Ask our best customer in to try the new menu."]
  do order[all Stage = Tentative].Send proposal: ["Send a proposal for every tentative order.", "All the maybes should get our written offer today."]
  ask order[most Guests].Event: ["Which order has the most guests?", "What's the biggest crowd on our books? Give me the event's name."]
  ask order.Gluten-free: ["How many gluten-free are there for {order}?", "I'm baking for the {order.short} job. How many can't eat wheat?"]
  ask Sales this week: ["What are sales this week?", "How much have we taken since Monday?"]
  filter dish.Course = Dessert: ["Filter dishes to desserts.", "Just show me the puddings"]
  impossible at order: ["Draw up a seating plan for {order}.", "{order.Client} would like a string quartet. Add one to their order."]
  impossible at Storefront: ["Create a promo code SPRING15 for the storefront.", "Let customers leave reviews on our site"]

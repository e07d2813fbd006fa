title: Platter Partner
menu:
  Live orders @receipt: list order
  Menu @utensils:
    Dishes: list dish
    Display:
      Show calories: switch
      Sold-out dishes: choice Hide | Grey out | Move to bottom
    Publish menu @upload: button
  Kitchen @chef-hat:
    Taking orders: switch
    Busy mode: switch -- Adds 15 minutes to every estimate
    Usual prep time: slider 5-60 min
    Auto-accept: switch -- Orders are confirmed without a tap
    Tablet:
      Alert volume: slider 0-100 %
      Alert tone: choice Bell | Chime | Klaxon
    Printer:
      Copies per ticket: number 1-4
      Large type: switch
      Print test ticket @printer: button
  Grow @trending-up:
    Offers: list offer
    Reviews: list review
    Sponsored listing:
      Enabled: switch
      Weekly budget: money 10-300 £
  Restaurant @store:
    Profile:
      Tagline: text Cooked fresh to order | Family recipes since 1987 | Big flavours and fair prices | Street food at your door
      Kitchen phone: phone
    Hours:
      Trading days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      Last orders: choice 9 pm | 10 pm | 11 pm | Midnight
    Fulfilment:
      Delivery:
        Radius: slider 1-12 km
        Minimum order: money 5-30 £
        Fee: money 1-7 £
        Note for riders: note Use the side door | Wait by the counter | Park in the rear yard | Ring the kitchen bell
      Collection:
        Enabled: switch
        Minimum order: money 3-20 £
      Cutlery on request only: switch -- Cuts down on plastic
  Earnings @banknote:
    Next payout: fixed money 300-7000 £
    Commission: fixed number 12-32 %
    Payout schedule: choice Daily | Weekly | Monthly
    Download VAT invoice @download: button
records:
  order:
    looks: board
    fields:
      Order number: fixed code PL-####
      Stage: fixed choice New | Preparing | Ready | Picked up | Rejected
      Customer: fixed person
      Main dish: fixed link dish
      Total: fixed money 8-120 £
      Rider: fixed person
      Extra time: choice None | 10 minutes | 20 minutes | 30 minutes
      Refunded: money 1-8 £
    columns: [Stage, Customer, Total]
    actions:
      Accept @check: sets Stage = Preparing
      Mark ready @package-check: sets Stage = Ready
      Reject @x: sets Stage = Rejected
      Partial refund @undo-2: asks Refunded
      Reprint ticket @printer: sends
  dish:
    new: Add dish
    looks: cards
    fields:
      Dish name: text Chicken katsu curry ~ katsu | Green Thai curry ~ green curry | Prawn pad thai ~ pad thai | Vegetable gyoza ~ gyoza | Pork belly bao ~ bao | Miso ramen ~ ramen | Egg fried rice ~ fried rice | Salt and pepper squid ~ squid | Beef rendang ~ rendang | Tofu laksa ~ laksa | Satay skewers ~ satay | Crispy duck rolls ~ duck rolls
      Section: choice Starters | Mains | Sides | Specials
      Price: money 3-22 £
      Sold out: fixed switch
      Sold this week: fixed number 0-320
      Dietary:
        Allergens: many Peanuts | Gluten | Sesame | Soya | Shellfish | Egg
        Heat: choice Mild | Medium | Hot | Extra hot
        Calories: number 150-1400 kcal
      Featured: switch
    columns: [Section, Price, Sold this week, Sold out]
    actions:
      Mark sold out / Back in stock @ban: flips Sold out
      Duplicate @copy: copies
      Remove from menu @trash-2: removes
  offer:
    new: Create offer
    fields:
      Offer name: text Lunch rush | Student night | First order treat | Match day | Midweek saver | Family feast | Late bites | Payday special | Rainy day deal | Welcome back | Weekend feast | New year
      Discount: slider 5-50 %
      Audience: choice Everyone | New customers | Lapsed customers
      Ends: date
      State: fixed choice Live | Paused | Ended
    columns: [Discount, Ends, State]
    actions:
      Pause @pause: sets State = Paused
      Go live @play: sets State = Live
      End now @square: sets State = Ended
  review:
    looks: messages
    fields:
      Headline: fixed text Arrived cold ~ cold food | Generous portions ~ portions | Missing drink ~ a missing drink | Soup leaked in the bag ~ leaking soup | Too salty for me ~ saltiness | Quick delivery ~ quick delivery | Wrong order ~ a wrong order | Lovely packaging ~ packaging | Prices have gone up ~ prices | Good vegan choices ~ vegan choices | Rude rider ~ a rude rider | Not spicy enough ~ spice
      Reviewer: fixed person
      Stars: fixed number 1-5
      Response: note Thanks for letting us know | We have passed this to the chef | We hope to see you again soon | Please give the kitchen a ring
    columns: [Reviewer, Stars]
    actions:
      Reply @reply: asks Response
      Report @flag: sends
      Send voucher @gift: sends
goals:
  set Taking orders = off: ["The gas is off and we can't cook. Stop new orders coming in.", "Stop taking orders"]
  set Busy mode = on: ["Turn on busy mode.", "we're slammed, tell customers everything will take a bit longer"]
  set Radius: ["Set the delivery radius to {Radius} km.", "Only deliver within {Radius} kilometres"]
  set Collection > Minimum order: ["Pickup customers must spend at least £{Minimum order}."]
  untick Trading days: ["We're closing on {Trading days}s from now on."]
  set Last orders = Midnight: ["Take orders until midnight."]
  set Alert volume: ["Set the tablet volume to {Alert volume}%."]
  set Note for riders: ["Tell riders '{Note for riders}'.", "Change the courier instructions to \"{Note for riders}\""]
  set Payout schedule = Daily: ["I'd like to be paid every day, please."]
  do Print test ticket: ["Just changed the paper roll, check that the printer works"]
  do Publish menu: ["Publish the menu."]
  set Sponsored listing > Enabled = on; set Weekly budget: ["Start a sponsored listing at £{Weekly budget} a week."]
  set dish.Price: ["Change the price of {dish} to £{Price}.", "{dish.short} is {Price} quid now"]
  tick dish.Allergens: ["Add {Allergens} to the allergens for {dish}.", "The new {dish.short} recipe contains {Allergens}, customers need to know."]
  set dish.Section: ["Move the {dish.short} to {Section}."]
  set order.Extra time = 20 minutes: ["Order {order} needs another 20 minutes.", "Delay {order.Customer}'s order by twenty minutes"]
  set offer.Discount: ["Make the {offer} offer {Discount}% off."]
  set offer.Audience = New customers: ["Limit '{offer}' to people who have never ordered from us."]
  set offer.Ends: ["Run the {offer} promotion until {Ends}."]
  set dish.Featured = on; set dish.Price: ["Feature the {dish.short} and price it at £{Price}."]
  do order.Accept: ["Accept order {order}.", "say yes to {order.Customer}'s order"]
  do order.Mark ready: ["{order.Customer}'s food is bagged and waiting for the rider.", "Mark {order} ready"]
  do order.Partial refund: ["Refund £{Refunded} on order {order}.", "We forgot {order.Customer}'s sauce, give them £{Refunded} back."]
  do dish.Mark sold out: ["We've run out of {dish.short} for tonight.", "Mark {dish} as sold out."]
  do dish.Remove from menu: ["Take {dish} off the menu permanently."]
  do offer.Pause: ["Pause the '{offer}' offer."]
  do review.Reply: ["Reply to {review.Reviewer}'s review with \"{Response}\".", "Answer the review about {review.short} with '{Response}'"]
  do review.Report: ["The '{review}' review is fake. Report it."]
  do dish[all Sold out = on].Back in stock: ["The supplier has been, so put every sold-out dish back in stock."]
  do dish[least Sold this week].Remove from menu: ["Drop this week's worst seller from the menu."]
  create dish with Dish name, Section, Price: ["Add {Dish name} to {Section} at £{Price}."]
  create offer with Offer name, Discount: ["Create a {Discount}% offer called '{Offer name}'."]
  ask order.Rider: ["Who's delivering {order.Customer}'s order?"]
  ask dish.Calories: ["How many calories in the {dish.short}?"]
  ask Commission: ["What percentage does the platform take from us?"]
  count order[all Stage = Preparing]: ["How many orders are being prepared?"]
  sort review.Stars = ascending: ["Show the worst reviews first.", "Sort reviews by stars, low to high"]
  open order: ["Open order {order}."]
  impossible at order: ["Change the delivery address on order {order}."]
  impossible at Restaurant: ["Turn on table reservations."]

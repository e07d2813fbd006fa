title: Chopboard
menu:
  Upcoming boxes @package: list box
  Recipes @chef-hat: list recipe
  Market @shopping-basket: list extra
  My plan @utensils:
    Box size:
      Servings: number 1-6
      Meals per week: number 2-7
      Frequency: choice Weekly | Fortnightly | Monthly
    Tastes:
      Diet: choice Everything | Vegetarian | Vegan | Pescatarian | Low carb
      Leave out: many Mushrooms | Coriander | Olives | Pork | Aubergine -- Things you would rather not eat
      Allergens: many Peanuts | Gluten | Dairy | Shellfish | Sesame -- Recipes with these are never offered
      Heat: choice Mild | Medium | Hot
      Longest cooking time: slider 15-75 min
      Choose for me: switch -- We fill your box if you miss the cut-off
    Who's eating: list diner
    Take a break:
      Pause until: date
      Cancel subscription: danger
  Delivery @truck:
    Usual day: choice Monday | Wednesday | Friday | Sunday
    Safe place: choice Porch | Back gate | Neighbour | Hand to me
    Driver instructions: note Ring the top bell | Beware of the dog | Use the side entrance | Knock softly please
    Packaging:
      Collect ice packs: switch
      Printed recipe cards: switch
  Account @circle-user:
    Billing:
      Credit: fixed money 0-85 £
      Pay with: choice Debit card | Credit card | Bank transfer
      Promo code: code YUM####
      Email latest invoice @receipt: button
    Messages:
      Cut-off reminder: switch
      Driver on the way: switch
      New menu preview: switch
    Details:
      Mobile: phone
      Email: email
      Measurements: choice Grams | Cups and ounces
      Oven: choice Fan | Conventional | Gas
      Reset password: button
records:
  box:
    fields:
      Box: fixed code CB-#####
      Arrives: date
      Status: fixed choice Scheduled | Skipped | Donated | Delivered
      Total: fixed money 24-110 £
      Meals:
        Main recipe: link recipe
        Double protein: switch
      Drop-off:
        Slot: choice Morning | Afternoon | Evening
        Send to: choice Home | Office | Holiday address
      Problem: fixed choice None | Missing ingredient | Arrived warm | Damaged | Late
    columns: [Arrives, Status, Total, Main recipe]
    actions:
      Skip @skip-forward: sets Status = Skipped
      Unskip: sets Status = Scheduled
      Donate to food bank @heart-handshake: sets Status = Donated
      Report a problem @triangle-alert: asks Problem
      Send tracking link: sends
  recipe:
    looks: cards
    fields:
      Dish: fixed text Chicken katsu curry ~ katsu | Chickpea and spinach curry ~ chickpea curry | Miso glazed salmon ~ salmon | Wild mushroom risotto ~ risotto | Smoky bean tacos ~ tacos | Lamb kofta with flatbread ~ kofta | Prawn pad thai ~ pad thai | Halloumi burgers ~ burgers | Sausage and leek traybake ~ traybake | Beef ragu with pappardelle ~ ragu | Crispy tofu ramen ~ ramen | Green shakshuka ~ shakshuka | Pesto gnocchi ~ gnocchi
      Cuisine: fixed choice Asian | Italian | Mexican | British | Middle Eastern
      Minutes: fixed number 12-70
      Nutrition:
        Calories: fixed number 380-980 kcal
        Protein: fixed number 11-58 g
      My kitchen:
        Stars: number 1-5
        Cook's note: note Use half the stock | Needs more garlic | Great cold the next day | Start the rice first
      Favourite: fixed switch
    columns: [Cuisine, Minutes, Calories, Favourite]
    actions:
      Favourite / Unfavourite @heart: flips Favourite
      Print card @printer: sends
      Never show again @eye-off: removes
  extra:
    fields:
      Product: fixed text Garlic ciabatta ~ garlic bread | Sourdough loaf ~ sourdough | Chocolate fondants ~ fondants | Lemon cheesecake ~ cheesecake | Seasonal fruit bag ~ fruit | Free-range eggs ~ eggs | Barista oat milk ~ oat milk | Maple granola ~ granola | Tomato and basil soup ~ soup | Side salad ~ salad | Ground coffee ~ coffee | Berry smoothies ~ smoothies
      Price: fixed money 2-12 £
      Quantity: number 1-8
      Ordering: fixed choice Not ordered | Next box only | Every box
    columns: [Price, Quantity, Ordering]
    actions:
      Add once @plus: sets Ordering = Next box only
      Add to every box @repeat: sets Ordering = Every box
      Stop ordering @x: sets Ordering = Not ordered
  diner:
    new: Add a diner
    fields:
      Name: person
      Portion: choice Child | Regular | Large
      Email: email
      Can pick meals: switch
      Calorie target: number 400-900 kcal
    columns: [Portion, Email]
    actions:
      Share this week's menu @share-2: sends
      Remove @user-minus: removes
goals:
  set Servings; set Meals per week: ["Change my plan to {Servings} servings and {Meals per week} meals per week.", "Things have changed at home. We need to feed {Servings} on {Meals per week} nights a week."]
  set Frequency = Fortnightly: ["Set the frequency to fortnightly.", "a box every other week would suit us better", "We threw out 3 bags of veg last month. Deliver once every two weeks."]
  set Diet = Pescatarian: ["Switch my diet to Pescatarian.", "We've given up meat but still eat fish."]
  tick Leave out = Coriander: ["Leave out coriander.", "Cilantro tastes like soap to me."]
  tick Allergens = Peanuts: ["Add peanuts to my allergens.", "Our son Leo spent 2 nights in hospital after eating a peanut. They must never be in our food."]
  set Heat = Mild: ["Set the heat to Mild", "Last night's dinner blew our heads off. As little chilli as possible from now on.", "the kids can't handle spice"]
  set Longest cooking time: ["Set the longest cooking time to {Longest cooking time} minutes.", "I don't get in until 7. Dinner has to be ready within {Longest cooking time} minutes."]
  set Pause until: ["Pause my plan until {Pause until}.", "The kitchen is being ripped out. Send nothing before {Pause until}."]
  do Cancel subscription: ["Cancel my subscription.", "It's been a good 18 months, but we're done with meal kits for good."]
  set Safe place = Neighbour: ["Change my safe place to Neighbour.", "If we're out, leave it next door.", "Mrs Okoro at number 12 is always in and lives right beside us. She can take the box when we're not home."]
  set Collect ice packs = on: ["Turn on ice pack collection.", "My freezer is full of your cooling pouches. Have the driver take them away."]
  set Printed recipe cards = off: ["Stop the printed recipe cards.", "I cook from my tablet, so the paper instructions go straight in the bin"]
  set Promo code: ["Apply promo code {Promo code}.", "A leaflet came with 25% off. It says {Promo code}, please use it."]
  set Cut-off reminder = on: ["Enable the cut-off reminder.", "Warn me before it's too late to change my order"]
  set Oven = Gas: ["Set my oven to Gas.", "The new flat's cooker has a flame and marks 1 to 9. Give me temperatures to suit."]
  set box.Slot = Evening: ["Change the slot for box {box} to Evening.", "Nobody's home until after work on {box.Arrives}, so that box has to come then."]
  set box.Main recipe: ["Set the main recipe of {box} to {Main recipe}.", "We fancy {Main recipe} as the main in the box arriving {box.Arrives}"]
  set box.Send to = Office: ["Send box {box} to the office.", "I'll be at work all day on {box.Arrives}. Bring that delivery there."]
  set recipe.Stars: ["Give {recipe} {Stars} stars.", "The {recipe.short} gets {Stars} out of 5 from us"]
  set recipe.Cook's note: ["Set the cook's note on {recipe} to '{Cook's note}'.", "For next time I make the {recipe.short}, write down \"{Cook's note}\"."]
  set extra.Quantity: ["Change the quantity of {extra} to {Quantity}.", "I've counted what we get through. Make it {Quantity} of the {extra.short}."]
  set diner.Portion = Large: ["Set {diner}'s portion to Large.", "{diner} is always still hungry after dinner.", "{diner} is training for a 42 km race. Give them the biggest helping."]
  set diner.Can pick meals = off: ["Don't let {diner} pick meals.", "{diner} chose burgers 4 weeks running. They no longer get a say in the menu."]
  do box.Skip: ["Skip box {box}.", "We're away on {box.Arrives} and don't want that delivery.", "give {box} a miss"]
  do box.Donate to food bank: ["Donate {box} to the food bank.", "Let a family in need have the box that's due {box.Arrives}."]
  do box.Report a problem = Arrived warm: ["Report that box {box} arrived warm.", "The ice in {box} had melted and the chicken was 15 degrees. Complain for me."]
  do recipe.Favourite: ["Favourite {recipe}.", "Everyone loved the {recipe.short}, it's a keeper"]
  do recipe.Never show again: ["Never show {recipe} again.", "All 4 of us hated the {recipe.short}. Banish it from the menu."]
  do recipe[least Minutes].Print card: ["Print the card for the recipe that takes the fewest minutes.", "I'm in a rush. Put the quickest dish on paper for me."]
  do extra.Add to every box: ["Add {extra} to every box.", "Make the {extra.short} a standing order."]
  do extra.Add once: ["Add {extra} once.", "My in-laws are visiting on the 20th. Pop in the {extra.short}, just this time."]
  do extra[all Ordering = Every box].Stop ordering: ["Stop ordering all the extras that come in every box.", "We're tightening our belts, so drop each of the recurring add-ons."]
  do diner.Remove: ["Remove {diner} from who's eating.", "{diner} has moved out."]
  create diner with Name, Portion: ["Add {Name} as a diner with a {Portion} portion.", "{Name} is lodging with us from the 1st. Count them in at the table, size {Portion}."]
  create diner with Name, Email: ["Add a diner named {Name}, email {Email}", "{Name} eats with us now and can be reached at {Email}."]
  ask recipe.Protein: ["How much protein is in {recipe}?", "My trainer wants me on 120 g of protein a day. How many grams do I get from the {recipe.short}?"]
  ask recipe[least Calories].Dish: ["Which dish has the fewest calories?", "What's the lightest meal on offer?"]
  ask Credit: ["How much credit do I have?", "What do you owe me towards future orders?"]
  count box[all Status = Skipped]: ["How many boxes are skipped?", "How many deliveries have I chosen to go without, not counting donations?"]
  filter recipe.Cuisine: ["Filter recipes by {Cuisine} cuisine.", "I'm in the mood for {Cuisine} food, show me only that"]
  impossible at box: ["Tip the driver for box {box}.", "I'd like to pick up {box} from your warehouse myself."]
  impossible at Billing: ["Buy a gift card for a friend.", "Split each bill with my flatmate"]

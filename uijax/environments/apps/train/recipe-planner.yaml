title: Ladle and List
menu:
  Cookbook @chef-hat: list recipe
  This week @calendar:
    Meals: list meal
    Planner options:
      Week starts on: choice Saturday | Sunday | Monday
      Meal slots: many Breakfast | Lunch | Dinner | Snacks
      Plan for leftovers: switch
      Avoid repeats for: number 3-30 days
    Suggest a week @sparkles: button
    Print plan @printer: button
  Shopping @shopping-basket:
    List: list grocery
    Group by: choice Aisle | Recipe | Alphabet
    Skip staples: switch -- Salt, oil and flour are not added from recipes
    Weekly budget: money 40-250 £
    Share list @share-2: button
  Household @house:
    People to feed: number 2-9
    Diet:
      Eating style: choice Anything | Vegetarian | Vegan | Pescatarian | Low carb
      Allergens: many Peanuts | Dairy | Eggs | Gluten | Sesame | Soy
      Daily goals:
        Calories: number 1400-3200 kcal
        Protein: number 40-180 g
    Kitchen:
      Appliances: many Air fryer | Slow cooker | Pressure cooker | Blender | Barbecue
      Measures: choice Metric | Cups and ounces
      Oven scale: choice Celsius | Fahrenheit | Gas mark
  Settings @settings:
    Cook mode:
      Keep screen awake: switch
      Read steps aloud: switch
      Timer sound: choice Bell | Whistle | Rooster
    Reminders:
      Defrost reminder: switch -- A nudge the night before a meal from the freezer
      Shopping day: choice Monday | Thursday | Friday | Saturday
    Show nutrition: switch
    Export cookbook @download: button
    Delete my account: danger
records:
  recipe:
    new: Add recipe
    looks: cards
    fields:
      Title: text Red lentil dal ~ dal | Mushroom risotto ~ risotto | Thai green curry ~ curry | Nana's apple crumble ~ crumble | Black bean tacos ~ tacos | Lemon roast chicken ~ roast chicken | Miso ramen ~ ramen | Spinach lasagne ~ lasagne | Lemon drizzle cake ~ drizzle cake | Weekend shakshuka ~ shakshuka | Leek and potato soup ~ soup | Buttermilk pancakes ~ pancakes | Smoky fish pie ~ fish pie
      Collection: choice Weeknights | Batch cooking | Guests | To try
      Total time: number 10-180 min
      Rating: choice 1 star | 2 stars | 3 stars | 4 stars | 5 stars
      Favourite: fixed switch
      Details:
        Serves: number 2-12
        Difficulty: choice Easy | Medium | Tricky
        Tags: many Freezes well | Kid friendly | One pot | Budget
        My notes: note Halve the salt | Better the next day | Needs ten more minutes in our oven
      Nutrition:
        Per serving: fixed number 180-950 kcal
      Public: switch -- Anyone with the link can read it
    columns: [Collection, Total time, Rating, Favourite]
    actions:
      Favourite / Unfavourite @heart: flips Favourite
      Scale @scale: asks Serves
      Print @printer: sends
      Make a variation @copy: copies
      Delete @trash-2: removes
  meal:
    new: Plan a meal
    looks: board
    fields:
      Occasion: text Family dinner | Date night | Packed lunch | Book club supper | Birthday tea | Post-match dinner | Lazy brunch | Movie night | Picnic | Potluck | In-laws visit | Desk lunch
      Day: choice Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      Recipe: link recipe
      Cook: choice Mum | Dad | Ellie | Sam
      Progress: fixed choice Planned | Cooked | Skipped
    columns: [Day, Recipe, Cook]
    actions:
      Swap recipe @shuffle: asks Recipe
      Mark cooked @check: sets Progress = Cooked
      Skip: sets Progress = Skipped
      Remove from plan @x: removes
  grocery:
    new: Add item
    fields:
      Item: text Coconut milk | Oat milk | Red onions | Spring onions | Basmati rice | Cheddar | Lemons | Chickpeas | Tortillas | Greek yoghurt | Frozen peas | Tinned tomatoes | Avocados | Butter
      Quantity: number 2-12
      Shop: choice Supermarket | Market | Corner shop | Online
      Price: money 1-12 £
      Bought: fixed switch
    columns: [Quantity, Shop, Price, Bought]
    actions:
      Tick off / Put back @check: flips Bought
      Remove @trash-2: removes
goals:
  set Week starts on: ["Start my week on {Week starts on}."]
  untick Meal slots = Breakfast: ["We never plan breakfast, drop it from the planner."]
  set Avoid repeats for: ["The kids are bored. Don't repeat a dish within {Avoid repeats for} days."]
  do Suggest a week: ["Suggest a week of meals.", "I'm out of ideas, come up with this week's menu for me"]
  set Skip staples = on: ["stop adding salt and oil to my shopping list, I always have them", "Skip staples on the shopping list."]
  set Eating style = Pescatarian: ["We've given up meat but still eat fish."]
  tick Allergens: ["Add {Allergens} to our allergens.", "Turns out my son is allergic to {Allergens}"]
  tick Appliances = Air fryer: ["We just bought an air fryer!"]
  set Oven scale: ["Show oven temperatures in {Oven scale}."]
  set Keep screen awake = on: ["My tablet goes dark when my hands are covered in flour. Keep it on.", "Keep the screen awake in cook mode"]
  do Export cookbook: ["Export my cookbook."]
  set recipe.Rating = 5 stars: ["Give the {recipe.short} top marks.", "Rate '{recipe}' 5 stars."]
  set recipe.Collection: ["Move {recipe} to the {Collection} collection."]
  tick recipe.Tags: ["Tag the {recipe.short} recipe as '{Tags}'."]
  set recipe.My notes: ["Note on the {recipe.short} recipe: \"{My notes}\""]
  set meal.Day: ["Move the {meal} to {Day}.", "'{meal}' is happening on {Day} instead"]
  set meal.Cook: ["{Cook} is cooking for the {meal}."]
  set grocery.Quantity: ["Change the quantity of {grocery} to {Quantity}.", "{grocery} on the list, make it {Quantity}"]
  do recipe.Favourite: ["Add the {recipe.short} to my favourites."]
  do recipe.Scale: ["Scale \"{recipe}\" to serve {Serves}.", "I need the {recipe.short} recipe to feed {Serves}"]
  do recipe.Print: ["Print the recipe for {recipe}."]
  do recipe.Delete: ["Nobody liked the {recipe.short}. Delete the recipe."]
  do meal.Swap recipe: ["Let's have {Recipe} for the {meal} instead."]
  do meal.Mark cooked: ["Mark {meal.Day}'s meal as cooked."]
  do grocery.Tick off: ["Tick off {grocery}.", "just bought the {grocery}"]
  do grocery.Remove: ["Remove {grocery} from the shopping list."]
  create grocery with Item, Quantity: ["Add {Item} to the shopping list, quantity {Quantity}."]
  create meal with Occasion, Day, Recipe: ["Plan a meal called '{Occasion}' on {Day} with {Recipe}."]
  set Calories; set Protein: ["My daily goals are now {Calories} calories and {Protein} g of protein."]
  set recipe.Total time; set recipe.Difficulty: ["The {recipe.short} recipe really takes {Total time} minutes, and its difficulty should be {Difficulty}."]
  do grocery[all Shop = Market].Tick off: ["Back from the market. Tick off everything I had down to buy there."]
  do recipe[least Total time].Print: ["Print my quickest recipe."]
  ask recipe.Per serving: ["How many calories are in a serving of the {recipe.short}?"]
  ask meal.Recipe: ["What are we having for the {meal}?"]
  ask Weekly budget: ["What's our weekly food budget?"]
  count recipe[all Collection]: ["How many recipes are in {Collection}?"]
  open recipe: ["Show me the {recipe.short} recipe.", "Open '{recipe}'"]
  filter grocery.Bought = off: ["Show only what I haven't bought yet."]
  impossible at recipe: ["Find a wine pairing for the {recipe.short}."]
  impossible at Shopping: ["Book a delivery slot for my groceries.", "Add my loyalty card"]

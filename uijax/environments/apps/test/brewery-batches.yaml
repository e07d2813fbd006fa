title: Mashbook
menu:
  Production @beer:
    Batches: list batch
    Recipes: list recipe
  Cellar @cylinder:
    Tanks: list tank
    Glycol chiller:
      Supply temperature: fixed number 0-6 °C
      Night setback: switch -- Lets the loop warm slightly overnight to save power
      Run defrost cycle @snowflake: button
    Alarms:
      Temperature:
        Enabled: switch
        Allowed drift: number 1-6 °C
      Stalled fermentation:
        Enabled: switch
        No change for: number 12-96 hours
      On-call phone: phone
  Raw materials @wheat: list ingredient
  Packaging @package:
    Canning line:
      Can size: choice 330 ml | 440 ml | 500 ml
      Line speed: slider 10-90 cans/min
    Labels:
      Best before: number 3-18 months
      Declared allergens: many Barley | Wheat | Oats | Lactose | Sulphites
      Print test label @printer: button
    Kegs:
      Deposit: money 20-90 £
      Out with customers: fixed number 30-700
  Brewery @factory:
    Brewhouse:
      Mash efficiency: slider 60-95 % -- Used to scale every grain bill
      Boil-off rate: number 4-15 %
      Gravity units: choice Specific gravity | Plato | Brix
    Hygiene:
      Caustic cycle: number 10-60 min
      Sanitiser: choice Peracetic acid | Iodophor | Steam
    Quality:
      Checks before release: many Taste panel | Dissolved oxygen | Microbiology | Diacetyl
      Head brewer signs off: switch -- No batch is released without their approval
    Duty:
      Owed this month: fixed money 900-24000 £
      Small producer relief: switch
      Submit duty return @send: danger
records:
  batch:
    new: Plan a brew
    looks: board
    fields:
      Gyle: code G-####
      Stage: fixed choice Planned | Fermenting | Conditioning | Packaged | Dumped
      Recipe: link recipe
      Tank: link tank
      Volume: number 400-6000 L
      Brew day:
        Brewed on: date
        Brewer: person
      Readings:
        Gravity: number 1004-1080
        Tasting note: note Clean with a dry finish | Slight butter on the nose | Big citrus aroma | Needs another week
      Quarantined: fixed switch
    columns: [Stage, Recipe, Tank, Volume]
    actions:
      Pitch yeast @flask-conical: sets Stage = Fermenting
      Cold crash @snowflake: sets Stage = Conditioning
      Transfer @arrow-right-left: asks Tank
      Quarantine / Release @shield-alert: flips Quarantined
      Dump @droplet: sets Stage = Dumped
      Print brew sheet @printer: sends
  recipe:
    new: New recipe
    looks: cards
    fields:
      Name: text Towpath Pale ~ pale ale | Night Shift Stout ~ stout | Old Mill Porter ~ porter | Haymaker Saison ~ saison | Glacier Pilsner ~ pilsner | Fogbank IPA ~ IPA | Ploughman Bitter ~ bitter | Bramble Sour ~ sour | Abbot Tripel ~ tripel | Ember Red ~ red ale | Miner Mild ~ mild | Cloudline Weisse ~ wheat beer
      Bitterness: number 8-90 IBU
      Range: choice Core | Seasonal | One-off
      Process:
        Mash temperature: number 62-70 °C
        Boil time: number 45-120 min
        Yeast: choice House ale | Lager | Kveik | Belgian
        Dry hopped: switch
    columns: [Bitterness, Range]
    actions:
      Duplicate @copy: copies
      Delete @trash-2: removes
  tank:
    fields:
      Name: fixed text FV1 | FV2 | FV3 | FV4 | FV5 | FV6 | Brite 1 | Brite 2 | Brite 3 | Unitank A | Unitank B | Pilot
      Condition: fixed choice Clean | Dirty | In use | Out of service
      Capacity: fixed number 500-8000 L
      Setpoint: number 0-28 °C
      Head pressure: number 0-30 psi
    columns: [Condition, Capacity, Setpoint]
    actions:
      Log cleaning @sparkles: sets Condition = Clean
      Take out of service @wrench: sets Condition = Out of service
      Purge with CO2 @wind: sends
  ingredient:
    new: Add material
    fields:
      Name: text Maris Otter | Crystal malt | Chocolate malt | Munich malt | Flaked oats | Roast barley | Cascade | Citra | Fuggles | Saaz | Gypsum | Irish moss
      Stock: number 1-900 kg
      Lot: code L#####
      Use by: date
    columns: [Stock, Use by]
    actions:
      Reorder @shopping-cart: sends
      Trace lot @search: sends
      Write off @trash-2: removes
goals:
  do Run defrost cycle: ["Defrost the glycol chiller.", "the chiller's iced up again, thaw it out"]
  set Allowed drift: ["Only sound the alarm if a tank is more than {Allowed drift} degrees off."]
  set Stalled fermentation > Enabled = on: ["Enable the stalled fermentation alarm.", "I want to be warned if a ferment gets stuck."]
  set Can size: ["Switch the canning line to {Can size}."]
  tick Declared allergens: ["Declare {Declared allergens} on our labels."]
  set Deposit: ["Charge pubs £{Deposit} deposit per keg.", "Set the keg deposit to {Deposit}"]
  set Gravity units = Plato: ["Show gravity in Plato"]
  set Sanitiser: ["We sanitise with {Sanitiser} now."]
  tick Checks before release = Taste panel: ["Nothing should be released until the taste panel has tried it."]
  do Submit duty return: ["Submit the duty return.", "File this month's beer tax"]
  set Mash efficiency: ["Set mash efficiency to {Mash efficiency}%."]
  set batch.Gravity: ["Record a gravity of {Gravity} for {batch}.", "the batch in {batch.Tank} is reading {Gravity} gravity today"]
  set batch.Brewer: ["Put {Brewer} down as the brewer of gyle {batch}."]
  set batch.Tasting note: ["Set the tasting note on {batch} to \"{Tasting note}\"."]
  set recipe.Mash temperature: ["Mash the {recipe.short} at {Mash temperature} degrees from now on.", "Change the mash temperature of {recipe} to {Mash temperature}."]
  set recipe.Range = Core: ["The {recipe.short} is joining our core range."]
  set tank.Setpoint: ["Set {tank} to {Setpoint}°C.", "hold tank {tank} at {Setpoint} degrees"]
  set ingredient.Stock: ["Just weighed the {ingredient} and we have {Stock} kg."]
  do batch.Cold crash: ["Cold crash {batch}.", "Time to crash the batch in {batch.Tank}"]
  do batch.Transfer: ["Transfer batch {batch} to {Tank}.", "rack {batch} into {Tank}"]
  do batch.Quarantine: ["{batch} might be infected. Put it on hold until the lab reports."]
  do batch.Dump: ["Dump batch {batch}.", "The {batch.Recipe} batch is beyond saving, pour it down the drain."]
  do recipe.Duplicate: ["Copy the {recipe.short} recipe."]
  do tank.Take out of service: ["{tank} has a leaking valve and can't be used."]
  do tank.Purge with CO2: ["Purge {tank} with CO2"]
  do ingredient.Reorder: ["Order more {ingredient}.", "Reorder '{ingredient}'"]
  create batch with Gyle, Recipe, Volume: ["Plan {Volume} litres of {Recipe} as gyle {Gyle}."]
  create ingredient with Name, Stock: ["Add {Name} as a new raw material with {Stock} kg in stock."]
  set recipe.Yeast; set recipe.Boil time: ["Change the {recipe.short} recipe to {Yeast} yeast and a {Boil time} minute boil."]
  set Can size; set Line speed: ["Run {Can size} cans at {Line speed} a minute."]
  do tank[all Condition = Dirty].Log cleaning: ["I've washed all the dirty tanks, log it."]
  do ingredient[least Use by].Write off: ["Write off the raw material with the earliest use-by date."]
  ask recipe[most Bitterness].Name: ["Which recipe is the most bitter?"]
  ask ingredient.Lot: ["What's the lot number of our {ingredient}?"]
  ask Out with customers: ["How many kegs are out with customers?"]
  count batch[all Stage = Fermenting]: ["How many batches are fermenting?"]
  sort tank.Capacity = descending: ["List the tanks biggest first."]
  filter recipe.Range = Seasonal: ["Show only the seasonal recipes"]
  impossible at recipe: ["Enter {recipe} in a beer competition."]
  impossible at Packaging: ["Change the bottle cap colour."]

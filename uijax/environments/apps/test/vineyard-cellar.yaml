title: Lees and Vine
menu:
  Vineyard @grape:
    Blocks: list block
    Irrigation:
      Drip schedule: choice Off | Nightly | Twice a week | Weekly
      Skip after rain: switch
    Weather alerts:
      Frost:
        Enabled: switch
        Trigger at: number 0-5 °C
      Heat:
        Enabled: switch
        Trigger at: number 32-45 °C
      Call out: phone
    Harvest:
      Sugar scale: choice Brix | Baumé | Oechsle
      Picked so far: fixed number 12-480 tonnes
      Print bin tags @tag: button
  Cellar @warehouse:
    Lots: list lot
    Barrels: list barrel
    Work orders: list job
    Barrel hall:
      Humidity: slider 55-90 %
      Top up every: number 7-60 days -- How often wine lost to evaporation is replaced
      Night air cooling: switch
  Lab @flask-conical:
    Routine panel: many Free sulphur | Volatile acidity | Malic acid | Alcohol | Residual sugar
    Stuck ferment warning: switch -- Raised when sugar has not fallen for two days
    Send results to: email
    Calibrate meters: button
  Bottling @wine:
    Closure: choice Natural cork | Screw cap | Glass stopper
    Bottles per case: choice 3 | 6 | 12
    Labels:
      Back label text: note Hand picked and unfiltered | Best enjoyed with friends | Grown on limestone slopes
      Declarations: many Sulphites | Egg | Milk | Organic | Vegan
  Compliance @clipboard-check:
    Bond number: fixed code BW-#####
    Filing frequency: choice Monthly | Quarterly | Yearly
    Download spray diary @download: button
    Submit excise return: danger
    Close the vintage: danger
records:
  block:
    new: Add block
    looks: cards
    fields:
      Name: text Chapel Slope | River Flat | Old Quarry | North Terrace | South Terrace | Windmill | Hare Field | Long Acre | Stony Rise | Home Paddock | Walnut Row | Top Ridge
      Variety: choice Pinot Noir | Chardonnay | Syrah | Riesling | Grenache
      Sugar: number 14-28 Brix
      Pick date: date
      Picked: fixed switch
      Vines:
        Planted: fixed number 1968-2021
        Training: choice Guyot | Cordon | Bush vine | Pergola
        Bird netting: switch
        Problems: many Mildew | Botrytis | Leafroll | Sunburn
    columns: [Variety, Sugar, Pick date, Picked]
    actions:
      Mark picked / Mark unpicked @check: flips Picked
      Request sample @test-tube: sends
      Grub up @shovel: removes
  lot:
    new: New lot
    fields:
      Name: text Estate Pinot ~ Pinot | Reserve Chardonnay ~ Chardonnay | Whole-bunch Syrah ~ Syrah | Dry Riesling ~ Riesling | Old Vine Grenache ~ Grenache | Saignée Rosé ~ rosé | Sparkling Base ~ sparkling | Late Harvest Semillon ~ Semillon | Estate Merlot ~ Merlot | Skin-contact Gris ~ Gris | Reserve Cabernet ~ Cabernet | Carbonic Gamay ~ Gamay
      Stage: choice Cold soak | Fermenting | Malolactic | Ageing | Bottled
      Tank: fixed choice Tank 1 | Tank 2 | Tank 5 | Tank 8 | Concrete egg | Amphora
      Volume: number 200-12000 L
      On hold: fixed switch
      Fermentation:
        Yeast: choice Wild | Cultured | Mixed
        Set point: slider 8-32 °C
      Analysis:
        Free sulphur: number 5-60 ppm
        Tasting note: note Bright cherry, firm finish | Slightly reductive | Needs more time on lees
    columns: [Stage, Tank, Volume]
    actions:
      Rack to @arrow-right-left: asks Tank
      Quarantine / Release @shield-alert: flips On hold
      Send to lab @flask-conical: sends
      Print tank card @printer: sends
      Dump @trash-2: removes
  barrel:
    new: Add barrel
    fields:
      Tag: code BRL-###
      Contents: link lot
      Oak: choice French | American | Hungarian
      Toast: choice Light | Medium | Heavy
      Fills: fixed number 1-9
      Condition: fixed choice Sound | Leaking | Retired
    columns: [Contents, Oak, Fills, Condition]
    actions:
      Top up @droplet: sends
      Report leak @triangle-alert: sets Condition = Leaking
      Retire @archive: sets Condition = Retired
  job:
    new: New work order
    looks: board
    fields:
      Task: text Morning punch-down | Evening pump-over | Stir the lees | Clean the press | Sanitise hoses | Add bentonite | Steam empty barrels | Cold stabilise | Service the destemmer | Blending trial | Change filter pads | Clean the drains
      Status: fixed choice To do | Under way | Done
      Cellar hand: choice Anouk | Bastien | Rosa | Tom
      Due: date
    columns: [Status, Cellar hand, Due]
    actions:
      Start @play: sets Status = Under way
      Sign off @check: sets Status = Done
      Repeat @copy: copies
goals:
  set Skip after rain = on: ["Don't water the vines when it has just rained.", "Skip irrigation after rain"]
  set Frost > Enabled = on: ["Enable frost alerts.", "The buds are out, so I want a warning if it's going to freeze."]
  set Heat > Trigger at: ["Trigger the heat alert at {Trigger at} degrees."]
  set Sugar scale: ["Measure ripeness in {Sugar scale}."]
  set Humidity: ["Keep the barrel hall at {Humidity}% humidity."]
  tick Routine panel: ["Add {Routine panel} to the routine lab panel."]
  set Stuck ferment warning = on: ["warn me if a fermentation stalls"]
  set Closure = Screw cap: ["Too many corked bottles. We're moving to screw caps.", "Set the closure to screw cap."]
  tick Declarations = Egg: ["We fined with egg whites, so the label has to say so."]
  do Download spray diary: ["The organic inspector wants our spray records, download them"]
  do Submit excise return: ["Submit the excise return."]
  set block.Sugar: ["{block} tested at {Sugar} Brix this morning.", "Set the sugar reading for the {block} block to {Sugar}."]
  set block.Pick date: ["Plan to pick {block} on {Pick date}."]
  tick block.Problems: ["Spotted {Problems} in {block}, please record it."]
  set lot.Set point: ["Hold the {lot.short} lot at {Set point} °C.", "Change the set point of '{lot}' to {Set point} degrees"]
  set lot.Tasting note: ["Tasting note for {lot}: \"{Tasting note}\""]
  set barrel.Toast: ["Change the toast on barrel {barrel} to {Toast}."]
  set job.Cellar hand: ["Give the '{job}' job to {Cellar hand}."]
  do block.Mark picked: ["Mark {block} as picked.", "all the fruit is off {block}"]
  do block.Request sample: ["Request a berry sample from {block}."]
  do lot.Rack to: ["Rack {lot} to {Tank}.", "Transfer the {lot.short} lot into {Tank}"]
  do lot.Quarantine: ["The {lot.short} lot smells off. Put it on hold.", "Quarantine \"{lot}\"."]
  do lot.Send to lab: ["Send the lot in {lot.Tank} to the lab."]
  do barrel.Report leak: ["{barrel} is dripping onto the floor"]
  do barrel.Top up: ["Top up barrel {barrel}."]
  do job.Sign off: ["Sign off the \"{job}\" work order.", "'{job}' is finished"]
  create lot with Name, Volume: ["Start a new lot called {Name} with {Volume} litres."]
  create job with Task, Cellar hand, Due: ["Write a work order '{Task}' for {Cellar hand}, due {Due}."]
  set Closure; set Bottles per case: ["Bottle under {Closure} and pack in cases of {Bottles per case}."]
  set lot.Stage = Ageing; do lot.Print tank card: ["Move {lot} to the ageing stage and print its tank card."]
  do barrel[most Fills].Retire: ["Retire the barrel that has been filled the most times."]
  set block[all Variety].Bird netting = on: ["Mark every {Variety} block as netted against birds."]
  ask Picked so far: ["How many tonnes have we brought in?"]
  ask block.Planted: ["What year was {block} planted?"]
  ask lot[most Volume].Name: ["Which is our biggest lot?"]
  count barrel[all Oak]: ["How many {Oak} oak barrels are on the books?"]
  sort block.Sugar = descending: ["Sort the blocks by sugar, highest first."]
  open lot: ["Open the {lot.short} lot."]
  impossible at lot: ["Enter {lot} in a wine competition."]
  impossible at Bottling: ["Order more empty bottles.", "Make the foil capsules gold"]

title: Dibber
menu:
  Plot @fence:
    Beds: list bed
    Plantings: list planting
    Drawing aids:
      Grid squares: choice 10 cm | 30 cm | 1 m
      Overlays: many Shade | Irrigation lines | Labels | Last year's crops
      Tidy up paths: button
      Print the plan @printer: button
  Seed tin @bean: list packet
  Jobs @list-checks: list job
  Almanac @sun:
    Climate:
      Hardiness zone: choice Zone 5 | Zone 6 | Zone 7 | Zone 8 | Zone 9
      Last spring frost: date
      First autumn frost: date
      Rain this week: fixed number 0-70 mm
    Warnings:
      Frost: switch
      Heatwave: switch
      Blight: switch -- Warm damp spells that threaten potatoes and tomatoes
    Harvest so far: fixed number 4-260 kg
  Watering @droplets:
    Outdoors:
      Run at: choice Dawn | Noon | Dusk
      Run for: slider 5-60 min
      Skip after rain: switch
    Greenhouse:
      Run at: choice Dawn | Noon | Dusk
      Run for: slider 2-30 min
    Water everything now: button
  My garden @sprout:
    Garden name: text The Back Patch | Plot Nineteen | Robin's Acre
    Advice:
      Organic methods only: switch
      Companion planting hints: switch -- Suggests crops that grow well side by side
      Crop rotation: choice Off | Three-year | Four-year
    Sharing:
      Visible to: choice Only me | My allotment society | Everyone
      Holiday helper: email
    Start a new season: danger
records:
  bed:
    new: Draw a bed
    looks: editor
    fields:
      Name: text Long border | Shady border | Herb spiral | Top terrace | Bottom terrace | Cold frame | Pond edge | Fruit cage | Kitchen strip | Patio tubs | Keyhole | Nursery row
      Style: choice Raised | In ground | Container
      Locked: fixed switch
      Size:
        Length: number 60-900 cm
        Width: number 30-240 cm
        Rotation: slider 0-180 °
      Conditions:
        Sun: choice Full sun | Part shade | Deep shade
        Soil: choice Clay | Loam | Sand | Chalk
        Protection: many Netting | Fleece | Mulch | Slug tape
    columns: [Style, Length, Sun]
    actions:
      Duplicate @copy: copies
      Lock / Unlock @lock: flips Locked
      Remove @trash-2: removes
  planting:
    new: Add planting
    looks: board
    fields:
      Crop: text Cherry tomatoes | Plum tomatoes | Runner beans | Broad beans | Courgettes | Leeks | Beetroot | Strawberries | Early potatoes | Sweet peas | Garlic | Pumpkins
      Stage: fixed choice Planned | Sown | Planted out | Harvested | Failed
      Bed: link bed
      Plants: number 2-60
      Spacing: number 8-90 cm
      Ready by: fixed date
    columns: [Stage, Bed, Plants]
    actions:
      Sow @bean: sets Stage = Sown
      Harvest @shopping-basket: sets Stage = Harvested
      Mark as failed @skull: sets Stage = Failed
      Move to bed @move: asks Bed
  packet:
    new: Add packet
    looks: cards
    fields:
      Variety: text Carrot Autumn King ~ carrot | Kale Nero ~ kale | Radish French Breakfast ~ radish | Basil Genovese ~ basil | Lettuce Little Gem ~ lettuce | Chard Bright Lights ~ chard | Sunflower Titan ~ sunflower | Parsnip Gladiator ~ parsnip | Cucumber Marketmore ~ cucumber | Marigold Lemon Gem ~ marigold | Spinach Matador ~ spinach | Dill Bouquet ~ dill
      Seeds left: number 5-500
      Sow by: date
      Sowing depth: fixed number 3-30 mm
      Up for swap: fixed switch
    columns: [Seeds left, Sow by]
    actions:
      Add to shopping list @shopping-cart: sends
      Offer for swap / Withdraw offer @arrow-right-left: flips Up for swap
      Throw out @trash-2: removes
  job:
    new: New job
    fields:
      Task: text Turn the compost ~ compost | Prune the apple tree ~ pruning | Clean the water butt ~ water butt | Sharpen the shears ~ sharpening | Edge the lawn ~ lawn | Order manure ~ manure | Wash the pots ~ pot washing | Mend the trellis ~ trellis | Weed the paths ~ weeding | Rake the leaves ~ raking | Paint the shed ~ shed | Fill the bird feeder ~ bird feeder
      Due: date
      Repeat: choice Never | Weekly | Monthly | Yearly
      Done: fixed switch
    columns: [Due, Done]
    actions:
      Tick off / Reopen @check: flips Done
      Put off until @clock: asks Due
      Delete @trash-2: removes
goals:
  tick Overlays = Shade: ["Show the shade overlay.", "I'd like to see where the shadows fall on the plan as well."]
  do Print the plan: ["I want a paper copy of the plan to pin up in the shed."]
  set Hardiness zone: ["Set my hardiness zone to {Hardiness zone}."]
  set Last spring frost: ["Our last frost of spring is around {Last spring frost}."]
  set Frost = on: ["Turn on frost warnings.", "tell me when it's going to freeze overnight"]
  set Greenhouse > Run for: ["Water the greenhouse for {Run for} minutes each time."]
  set Skip after rain = on: ["Don't run the sprinklers when it has just rained.", "Enable skipping watering after rain."]
  do Water everything now: ["It's all wilting, give the whole garden a drink right away."]
  set Organic methods only = on: ["Only give me organic advice."]
  set Visible to = Only me: ["Make my garden private."]
  set Garden name: ["Rename my garden to \"{Garden name}\"."]
  set bed.Soil: ["Set the soil of the {bed} bed to {Soil}.", "Turns out '{bed}' is on {Soil}"]
  tick bed.Protection = Netting: ["I've netted the {bed} against pigeons, note that down."]
  set bed.Rotation: ["Rotate the {bed} bed to {Rotation} degrees."]
  set planting.Spacing: ["Space the {planting} {Spacing} cm apart."]
  set planting.Plants: ["Change the number of {planting} plants to {Plants}."]
  set packet.Seeds left: ["I have {Seeds left} {packet.short} seeds left.", "Set seeds left for {packet} to {Seeds left}."]
  set job.Repeat = Monthly: ["Make '{job}' repeat every month."]
  do bed.Duplicate: ["Duplicate the {bed} bed."]
  do planting.Harvest: ["Mark the {planting} as harvested.", "picked the last of the {planting} today"]
  do planting.Mark as failed: ["Slugs wiped out the {planting}."]
  do planting.Move to bed: ["Move the {planting} to the {Bed} bed.", "The {planting} would do better in '{Bed}', so shift them."]
  do packet.Offer for swap: ["Offer {packet} for swap.", "Happy to trade my {packet.short} seeds with someone"]
  do packet.Add to shopping list: ["I need to buy more {packet.short} seed."]
  do job.Tick off: ["Tick off \"{job}\".", "finished the {job.short} job"]
  do job.Put off until: ["Postpone the {job.short} job until {Due}."]
  create planting with Crop, Bed: ["Add a planting of {Crop} in the {Bed} bed."]
  create job with Task, Due: ["Add a job '{Task}' due {Due}.", "New to-do for {Due}: {Task}"]
  set bed.Length; set bed.Width: ["Resize the {bed} bed to {Length} cm long by {Width} cm wide."]
  set Outdoors > Run at = Dawn; set Heatwave = on: ["Water outdoors at first light, and warn me about heatwaves."]
  do job[all Done = on].Delete: ["Delete all finished jobs."]
  do packet[least Sow by].Throw out: ["Throw out the packet with the earliest sow-by date."]
  ask packet.Sowing depth: ["How deep do I sow the {packet.short}?"]
  ask planting.Ready by: ["When will the {planting} be ready?"]
  ask Rain this week: ["How much rain have we had this week?"]
  count bed[all Sun = Full sun]: ["How many beds get full sun?"]
  sort job.Due = ascending: ["Sort the jobs by due date, earliest first."]
  filter planting.Bed: ["Show only the plantings in the {Bed} bed."]
  impossible at planting: ["Diagnose the spots on my {planting} from a photo."]
  impossible at Almanac: ["Turn on pollen count warnings."]

title: Perkwell
menu:
  Members @users: list member
  Rewards @gift: list reward
  Marketing @megaphone:
    Promotions: list promotion
    Referrals:
      Enabled: switch
      Referrer gets: number 50-1000 points
      Friend gets: number 50-1000 points
    Birthdays:
      Enabled: switch
      Treat: choice Free drink | Free cake | Double points | Voucher
    Statements:
      Frequency: choice Weekly | Monthly | Quarterly | Never
      Send statements now @send: button
  Programme @award:
    Earning:
      Points per pound: number 1-20
      Welcome bonus: number 25-500 points -- Given once, on joining
      Excluded purchases: many Gift cards | Alcohol | Delivery fees | Sale items
    Spending:
      Minimum to redeem: number 50-1000 points
      Allow part payment: switch -- Members can mix points and cash
      Points expire after: choice 6 months | 12 months | 24 months | Never
    Tiers:
      Silver:
        Threshold: number 500-2000 points
        Perks: many Free refills | Free delivery | Early access | Priority queue
      Gold:
        Threshold: number 2500-9000 points
        Perks: many Free refills | Free delivery | Early access | Priority queue
      Recalculate tiers @refresh-cw: button
  Insights @chart-column:
    Points liability: fixed money 2000-90000 £
    Redemption rate: fixed number 8-70 %
  Admin @settings:
    Card design:
      Name for points: text Beans | Stars | Sparks | Crumbs
      Card colour: choice Espresso | Mint | Coral | Midnight
      Barcode type: choice QR | Code 128 | Aztec
    Fraud controls:
      Scans per day: number 1-12 -- Further scans of the same card earn nothing
      Manager PIN for adjustments: switch
    Zero all balances: danger
records:
  member:
    new: Enrol member
    fields:
      Name: person
      Card number: fixed code 6033-####-###
      Tier: choice Bronze | Silver | Gold
      Points: number 0-12000
      Frozen: fixed switch
      Profile:
        Email: email
        Home store: choice High Street | Riverside | Airport | University
        Last visit: fixed date
      Consent:
        Offers by: many Email | Text | Push | Post
        Share with partners: switch
    columns: [Card number, Tier, Points, Frozen]
    actions:
      Adjust balance @calculator: asks Points
      Replace card @credit-card: sends
      Freeze / Unfreeze @snowflake: flips Frozen
      Send goodwill voucher @ticket: sends
      Erase member @trash-2: removes
  reward:
    new: Add reward
    looks: cards
    fields:
      Reward: text Free flat white ~ flat white | Slice of cake ~ cake | Reusable cup ~ cup | Canvas tote bag ~ tote | Bag of house beans ~ beans | Barista class ~ barista class | Lunch for two ~ lunch | Plant a tree ~ tree | Cinema ticket ~ cinema | Extra syrup shot ~ syrup | Breakfast roll ~ breakfast | Hand grinder ~ grinder
      Cost: number 50-5000 points
      Claimed: fixed number 0-2400
      Status: fixed choice Draft | Live | Retired
      Limits:
        Lowest tier: choice Bronze | Silver | Gold
        Stock: number 0-500
        Once per member: switch
    columns: [Cost, Claimed, Status]
    actions:
      Publish @globe: sets Status = Live
      Retire @archive: sets Status = Retired
      Duplicate @copy: copies
      Delete @trash-2: removes
  promotion:
    new: New promotion
    fields:
      Name: text Monday boost | Rainy day bonus | Back to school | Summer iced drinks | Winter warmers | We miss you | Early bird | Bring your own cup | Store anniversary | App launch | Afternoon lull | Exam season
      Multiplier: choice 2x | 3x | 5x
      Audience: choice Everyone | New members | Lapsed members | Gold only
      Ends: date
      State: fixed choice Running | Paused | Finished
      Featured reward: link reward
    columns: [Multiplier, Ends, State]
    actions:
      Launch @rocket: sets State = Running
      Pause @pause: sets State = Paused
      End now @square: sets State = Finished
      Send preview @mail: sends
goals:
  set Referrals > Enabled = off: ["Turn off referrals.", "Refer-a-friend is being abused, shut it down"]
  set Treat: ["Make the birthday treat {Treat}."]
  set Points per pound: ["Members should earn {Points per pound} points for every pound they spend.", "Set points per pound to {Points per pound}"]
  set Welcome bonus: ["Give people {Welcome bonus} points when they sign up."]
  tick Excluded purchases: ["No points on {Excluded purchases}."]
  set Points expire after = Never: ["Stop points from expiring.", "Customers hate losing their points. Let them keep them forever."]
  set Gold > Threshold: ["It should take {Threshold} points to reach Gold.", "Set the Gold threshold to {Threshold}."]
  tick Silver > Perks: ["Add {Perks} to the Silver perks."]
  do Recalculate tiers: ["Recalculate everyone's tier"]
  set Name for points: ["Call our points '{Name for points}'."]
  set Manager PIN for adjustments = on: ["Staff shouldn't be able to alter balances without a manager's PIN."]
  set member.Tier: ["Move {member} to the {Tier} tier.", "card {member.Card number} should be {Tier}"]
  set member.Home store: ["{member} mostly goes to our {Home store} branch now."]
  untick member.Offers by = Text: ["{member} asked us to stop texting offers."]
  set reward.Cost: ["Price the {reward.short} reward at {Cost} points.", "Change the cost of '{reward}' to {Cost}."]
  set reward.Lowest tier = Gold: ["Keep the {reward.short} reward for Gold members only."]
  set promotion.Ends: ["Run {promotion} until {Ends}."]
  set promotion.Multiplier = 3x: ["Make the \"{promotion}\" promotion triple points."]
  do member.Adjust balance: ["Set {member}'s balance to {Points} points."]
  do member.Replace card: ["{member}'s card snapped in half, send a new one", "Replace card {member.Card number}."]
  do member.Freeze: ["Freeze {member}'s account.", "Odd activity on {member.Card number}. Suspend it while we look."]
  do member.Send goodwill voucher: ["{member} had a bad visit, send a voucher to say sorry."]
  do member.Erase member: ["{member} wants all their data deleted."]
  do reward.Retire: ["Retire the {reward.short} reward.", "Stop offering '{reward}' but keep its history"]
  do promotion.Launch: ["Launch the {promotion} promotion."]
  do promotion.Pause: ["put '{promotion}' on hold for now"]
  create member with Name, Email: ["Enrol {Name} with the email {Email}.", "{Name} wants to join, {Email}"]
  create reward with Reward, Cost: ["Add a reward \"{Reward}\" for {Cost} points."]
  set Referrer gets; set Friend gets: ["For referrals, give the referrer {Referrer gets} points and the friend {Friend gets}."]
  set reward.Stock; set reward.Once per member = on: ["Set stock of the {reward.short} reward to {Stock} and limit it to one each."]
  do member[most Points].Send goodwill voucher: ["Send a goodwill voucher to the member with the most points."]
  do promotion[all State = Paused].End now: ["End all paused promotions."]
  ask member.Last visit: ["When did {member} last come in?"]
  ask reward[most Claimed].Reward: ["What's our most claimed reward?"]
  ask Points liability: ["What are all the unspent points worth in pounds?"]
  count member[all Tier]: ["How many {Tier} members do we have?"]
  sort reward.Cost = ascending: ["Show rewards cheapest first."]
  open member: ["Look up card {member.Card number}"]
  impossible at member: ["Convert {member}'s points to air miles."]
  impossible at Tiers: ["Add a Platinum tier."]

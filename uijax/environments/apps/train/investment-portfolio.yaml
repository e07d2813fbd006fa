title: Larchmont Invest
menu:
  Portfolio @chart-pie:
    Overview:
      Total value: fixed money 12000-480000 $
      Cash available: fixed money 50-9000 $
      Dividends this year: fixed money 40-6000 $
      Compare against: choice World index | US large cap | Bond index | Inflation
    Holdings: list holding
    Rebalancing:
      Target in equities: slider 0-100 %
      Drift tolerance: number 1-15 % -- How far the mix may wander before we act
      Rebalance automatically: switch
      Rebalance now @scale: danger
  Trade @arrow-left-right:
    Orders: list order
    Watchlist: list watch
    Defaults:
      Order type: choice Market | Limit | Stop
      Confirm before placing: switch
      Extended hours: switch -- Trade before the open and after the close
      Fractional shares: switch
  Funding @landmark:
    Regular deposit:
      Enabled: switch
      Amount: money 25-2000 $
      Frequency: choice Weekly | Fortnightly | Monthly | Quarterly
    Regular withdrawal:
      Enabled: switch
      Amount: money 50-3000 $
    Sweep idle cash: switch -- Moves uninvested money into a money market fund overnight
  Documents @file-text:
    Delivery: choice Online only | Post | Both
    Download annual statement @download: button
    Tax:
      Cost basis method: choice First in first out | Last in first out | Average cost | Highest cost
      Harvest losses: switch
      Download gains report @download: button
  Profile @circle-user:
    Suitability:
      Risk appetite: choice Cautious | Balanced | Growth | Adventurous
      Time horizon: number 1-40 years
      Exclude sectors: many Tobacco | Weapons | Fossil fuels | Gambling
    Beneficiary: person
    Notify me about: many Filled orders | Dividends | Earnings dates | Market commentary
    Privacy and security:
      Hide balances: switch -- Blurs amounts until you tap them
      Lend out my shares: switch
      Freeze account @snowflake: danger
records:
  holding:
    fields:
      Security: fixed text Altair Semiconductors ~ Altair | Borealis Energy ~ Borealis | Cobalt Health ~ Cobalt | Dunmore Rail ~ Dunmore | Global Equity ETF ~ Global Equity | Global Bond ETF ~ Global Bond | Halcyon Foods ~ Halcyon | Ironwood Bank ~ Ironwood | Juniper Software ~ Juniper | Kestrel Airlines ~ Kestrel | Meridian Property Trust ~ Meridian | Physical Gold Fund ~ gold
      Account: fixed choice Brokerage | Retirement | College savings
      Value: fixed money 300-60000 $
      Yield: fixed number 0-9 %
      Position:
        Shares: fixed number 3-900
        Average cost: fixed money 8-420 $
      Instructions:
        Dividends: choice Reinvest | Keep as cash | Pay to bank
        Stop loss: number 2-40 %
        Goal: choice House deposit | Rainy day | Old age | Education
      Pinned: fixed switch
    columns: [Account, Value, Yield]
    actions:
      Sell all @banknote: removes
      Transfer @arrow-right-left: asks Account
      Pin / Unpin @pin: flips Pinned
      Email factsheet @mail: sends
  order:
    fields:
      Reference: fixed code ORD-#####
      Security: fixed link holding
      Side: fixed choice Buy | Sell
      Quantity: number 1-500
      Limit price: money 5-450 $
      Time in force: choice Day | Good till cancelled | Fill or kill
      Status: fixed choice Working | On hold | Cancelled
    columns: [Security, Side, Quantity, Status]
    actions:
      Cancel order @x: sets Status = Cancelled
      Hold @pause: sets Status = On hold
      Repeat order @copy: copies
  watch:
    new: Add to watchlist
    looks: cards
    fields:
      Company: text Nimbus Cloud ~ Nimbus | Orchard Retail ~ Orchard | Pelican Shipping ~ Pelican | Quarry Lane Mining ~ Quarry Lane | Redfern Biotech ~ Redfern | Solace Insurance ~ Solace | Tidewater Utilities ~ Tidewater | Umbra Security ~ Umbra | Vantage Motors ~ Vantage | Westgate Hotels ~ Westgate | Yarrow Pharma ~ Yarrow | Zenith Telecom ~ Zenith
      Last price: fixed money 4-600 $
      Price alerts:
        Alert above: money 50-700 $
        Alert below: money 3-300 $
      Muted: fixed switch
      Thesis: note Wait for the next earnings call | Too much debt for now | Cheap against its peers
    columns: [Last price, Muted]
    actions:
      Mute / Unmute @bell-off: flips Muted
      Remove @trash-2: removes
goals:
  set Compare against: ["Use {Compare against} as my benchmark.", "Compare my returns against {Compare against}"]
  set Target in equities: ["I want to aim for {Target in equities}% in stocks."]
  do Rebalance now: ["Rebalance my portfolio now.", "Bring my investments back to the target mix right away"]
  set Extended hours = on: ["Enable extended hours trading", "I'd like to be able to trade after the market shuts."]
  set Regular deposit > Enabled = off: ["Turn off my regular deposit.", "Money's tight, so stop paying in automatically."]
  set Regular withdrawal > Amount: ["Change my regular withdrawal to ${Amount}."]
  set Delivery = Online only: ["Go paperless", "Please stop posting me statements, I only read them online."]
  set Cost basis method = First in first out: ["Use FIFO for cost basis."]
  tick Exclude sectors: ["Keep my money out of {Exclude sectors}.", "Add {Exclude sectors} to my excluded sectors"]
  set Lend out my shares = off: ["Opt out of securities lending."]
  do Download gains report: ["My accountant needs the capital gains report. Download it."]
  set holding.Dividends = Reinvest: ["Reinvest the dividends from {holding}.", "put whatever my {holding.short} holding pays out back into more shares"]
  set holding.Stop loss: ["Set a {Stop loss}% stop loss on {holding}."]
  set holding.Goal: ["Earmark my {holding.short} position for the '{Goal}' goal."]
  set order.Limit price: ["Change the limit on order {order} to ${Limit price}.", "my {order.Security} order should have a limit of {Limit price} dollars"]
  set order.Time in force = Good till cancelled: ["Make {order} good till cancelled."]
  set watch.Alert below: ["Tell me if {watch.short} drops under ${Alert below}.", "Set the lower price alert for {watch} to {Alert below}."]
  set watch.Thesis: ["Change my thesis on {watch} to \"{Thesis}\""]
  do holding.Sell all: ["Sell all my {holding} shares.", "I want out of my {holding.short} position completely."]
  do holding.Transfer: ["Transfer {holding} to my {Account} account."]
  do holding.Email factsheet: ["Email me the factsheet for my {holding.short} holding"]
  do order.Cancel order: ["Cancel order {order}.", "Changed my mind about the {order.Security} order, call it off"]
  do order.Repeat order: ["Place order {order} again."]
  do watch.Remove: ["Take {watch.short} off my watchlist.", "stop watching {watch}"]
  do watch.Mute: ["Too many alerts about {watch.short}. Silence them but keep it on the list."]
  create watch with Company: ["Add {Company} to my watchlist.", "keep an eye on {Company} for me"]
  create watch with Company, Alert above: ["Watch {Company} and alert me when it goes above ${Alert above}."]
  set Regular deposit > Amount; set Frequency: ["Change my regular deposit to ${Amount}, paid {Frequency}."]
  set Risk appetite; set Time horizon: ["Update my profile to {Risk appetite} risk with a {Time horizon} year horizon."]
  do order[all Side = Sell].Cancel order: ["Cancel all my sell orders."]
  do holding[most Value].Pin: ["Pin my biggest holding by value."]
  ask Cash available: ["How much cash do I have to invest?"]
  ask holding.Average cost: ["What did I pay per share for {holding}, on average?"]
  ask holding[most Yield].Security: ["Which of my holdings yields the most?"]
  count order[all Status = Working]: ["How many working orders do I have?"]
  filter holding.Account: ["Show just the holdings in my {Account} account."]
  open Orders: ["Show me my orders"]
  impossible at Trade: ["Enable options trading."]
  impossible at holding: ["Vote my {holding} shares at the annual meeting."]

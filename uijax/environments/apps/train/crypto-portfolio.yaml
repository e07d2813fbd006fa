title: Hashfolio
menu:
  Portfolio @chart-pie:
    Holdings: list holding
    Transactions: list transaction
    Performance:
      Total value: fixed money 900-95000 $
      Fees this year: fixed money 10-1800 $
      Refresh prices @refresh-cw: button
  Wallets @wallet: list wallet
  Price alerts @bell: list alert
  Tax @landmark:
    Method:
      Country: choice United States | Canada | Germany | Australia | Japan
      Cost basis: choice FIFO | LIFO | HIFO | Average cost
      Treat airdrops as income: switch
      Match transfers within: number 1-48 hours -- Pairs a withdrawal with a deposit so it is not taxed as a sale
    Reports:
      Tax year: choice 2023 | 2024 | 2025 | 2026
      Generate gains report @file-text: button
      Generate income report: button
    Advisers: list adviser
  Settings @settings:
    Display:
      Base currency: choice USD | EUR | GBP | CHF | BTC
      Privacy mode: switch -- Replaces amounts with asterisks
      Hide dust under: money 1-50 $
      Filter spam tokens: switch
      Theme: choice Light | Dark | Midnight
      Default chart range: choice Day | Week | Month | Year
    Notifications:
      Portfolio recap: choice Off | Daily | Weekly
      Push topics: many Big moves | Staking rewards | Sync failures | News
    Security:
      Two-factor authentication: switch
      Lock after: number 1-60 min
      Anti-phishing phrase: text purple walrus | tin lighthouse | quiet mango | paper comet -- Appears in each genuine email from us
      Revoke all API keys: danger
    Profile:
      Handle: text coldstacker | slowgains | blockhiker | feewatcher
      Public portfolio page: switch
      Time zone: choice UTC | New York | Zurich | Tokyo
records:
  holding:
    new: Add coin
    fields:
      Coin: text Bitcoin ~ BTC | Bitcoin Cash ~ BCH | Ethereum ~ ETH | Ethereum Classic ~ ETC | Solana ~ SOL | Cardano ~ ADA | Polkadot ~ DOT | Litecoin ~ LTC | Dogecoin ~ DOGE | Chainlink ~ LINK | Stellar ~ XLM | Cosmos ~ ATOM
      Units: number 1-900
      Value: fixed money 20-30000 $
      Strategy: choice Long term | Trading | Staking | Gamble
      Target share: slider 1-60 %
      Thesis: note Hold until the next halving | Take profit in steps | Only here for the yield
      Watched: fixed switch
    columns: [Units, Value, Strategy, Watched]
    actions:
      Watch / Unwatch @eye: flips Watched
      Write off as worthless @skull: sends
      Remove @trash-2: removes
  transaction:
    fields:
      ID: fixed code TX-######
      Date: fixed date
      Asset: fixed link holding
      Worth: money 10-9000 $
      Type: choice Buy | Sell | Own transfer | Airdrop | Gift | Stolen
      Network fee: money 1-80 $
      Reviewed: fixed switch
      Ignored: fixed switch
    columns: [Date, Asset, Worth, Type]
    actions:
      Mark reviewed @check: sets Reviewed = on
      Ignore / Include @eye-off: flips Ignored
      Delete @trash-2: removes
  wallet:
    new: Connect wallet
    looks: cards
    fields:
      Wallet name: text Cold storage | Cold storage backup | Main exchange | Old exchange | Phone wallet | Browser wallet | Paper wallet | Mining payouts | Family multisig | College pot | DeFi burner | Validator
      Kind: choice Hardware | Exchange | Software
      Last synced: fixed date
      Auto-sync: switch
      Count in total: switch
      Archived: fixed switch
    columns: [Kind, Last synced, Archived]
    actions:
      Sync now @refresh-cw: sends
      Archive / Restore @archive: flips Archived
      Disconnect @unplug: removes
  alert:
    new: New alert
    fields:
      Alert name: text Buy the dip ~ dip | Take profit ~ profit | Stop loss ~ stop loss | Break even ~ break-even | New record ~ record | Panic level ~ panic | Rebalance time ~ rebalance | House deposit reached ~ house | Support broken ~ support | Resistance broken ~ resistance | Doubled up ~ doubling | Weekend swing ~ weekend
      For coin: link holding
      Price: money 1-5000 $
      Direction: choice Rises above | Falls below
      Paused: fixed switch
    columns: [For coin, Price, Paused]
    actions:
      Pause / Resume @pause: flips Paused
      Delete @trash-2: removes
  adviser:
    new: Invite adviser
    fields:
      Name: person
      Email: email
      Access: choice Reports only | Read everything | Edit transactions
      Access ends: date
    columns: [Email, Access]
    actions:
      Send tax pack @send: sends
      Revoke @user-x: removes
goals:
  set holding.Units: ["Set my {holding} units to {Units}.", "Recounted after the 2026 mess. I actually own {Units} {holding.short}.", "my {holding.short} stack is {Units} coins now"]
  set holding.Target share: ["Set the target share of {holding} to {Target share}%", "Ideally {holding.short} would make up {Target share} percent of my money."]
  set holding.Strategy = Long term; set holding.Thesis: ["Change {holding} to Long term with the thesis '{Thesis}'.", "I'm sitting on my {holding.short} for years. Class it that way and note why: {Thesis}"]
  do holding.Watch: ["Watch {holding}.", "I want to keep an eye on {holding.short}"]
  do holding[least Value].Remove: ["Remove the holding with the lowest value.", "My tiniest position isn't worth tracking, bin it"]
  create holding with Coin, Units: ["Add {Units} units of {Coin}.", "Took the plunge on {Coin} after Raj's tip. Start tracking my {Units} coins."]
  set transaction.Type = Own transfer: ["Mark {transaction} as an own transfer.", "On {transaction.Date} I was only moving coins between my wallets", "{transaction} just went from my left pocket to my right. Classify it so."]
  set transaction.Type = Stolen: ["{transaction} was a hacker draining me.", "Change the type of the {transaction.Asset} transaction to Stolen"]
  set transaction.Network fee: ["Set the network fee on {transaction} to {Network fee}.", "gas on the {transaction.Date} transaction came to {Network fee} dollars"]
  do transaction.Ignore: ["Ignore transaction {transaction}", "The {transaction.Date} entry was just a test. Keep it but leave it out of the sums."]
  do transaction.Mark reviewed: ["Mark {transaction} reviewed.", "I checked the {transaction.Asset} transaction against 2 statements and it's fine. Sign it off."]
  do transaction[all Type = Airdrop].Mark reviewed: ["Mark all airdrops as reviewed.", "I've been through every airdrop, tick them off"]
  do wallet.Sync now: ["Sync '{wallet}' now.", "The balance for {wallet} looks stale", "I sent 3 ETH to {wallet} and it isn't showing. Pull the latest."]
  do wallet.Archive: ["Archive the {wallet} wallet", "{wallet} is empty now. Tuck it away, but I need its history."]
  do wallet.Disconnect: ["Disconnect {wallet}.", "Cut all ties with \"{wallet}\", I want it gone entirely"]
  set wallet.Count in total = off: ["What's in {wallet} isn't really mine, so it shouldn't inflate my net worth.", "Don't count {wallet} in the total"]
  set alert.Price: ["Change the price of the '{alert}' alert to {Price}.", "The market has shifted. My {alert.short} warning should fire at {Price} dollars.", "move the {alert.For coin} alert to {Price}"]
  do alert.Pause: ["Pause the alert {alert}", "The {alert.For coin} alert pinged 15 times today. Give it a rest for now."]
  create alert with Alert name, For coin, Price: ["Create an alert '{Alert name}' for {For coin} at {Price}.", "Ping me when {For coin} hits ${Price}, and call it {Alert name}"]
  set adviser.Access = Reports only: ["Limit {adviser} to reports only.", "{adviser} needs the finished tax documents and nothing else"]
  do adviser.Send tax pack: ["Send the tax pack to {adviser}", "Filing is due on the 15th and {adviser} is waiting for my paperwork.", "get my return bundle over to {adviser.Email}"]
  do adviser.Revoke: ["I've fired {adviser}.", "Revoke {adviser}'s access"]
  set Cost basis = FIFO: ["Use FIFO for cost basis.", "Assume the oldest coins are the ones I sell first"]
  set Country: ["Set my tax country to {Country}", "I moved in June and file my return in {Country} now."]
  set Base currency = EUR: ["Change the base currency to EUR.", "I live in Spain, show values in the money we use here"]
  set Privacy mode = on: ["Turn on privacy mode", "People on the train can read my balances over my shoulder.", "I'm about to share my screen with 40 people. Mask the numbers."]
  set Hide dust under: ["Hide dust under {Hide dust under} dollars.", "Leftovers worth less than ${Hide dust under} are just noise"]
  set Filter spam tokens = on: ["Scam coins I never bought keep appearing.", "Enable the spam token filter"]
  untick Push topics = Big moves: ["Stop push notifications about big moves.", "Being told of every crash and spike is bad for my nerves"]
  set Lock after; set Two-factor authentication = on: ["Enable two-factor authentication and lock after {Lock after} minutes.", "My cousin got hacked. Ask for a second code at login, and shut the app once I'm idle {Lock after} min."]
  set Anti-phishing phrase: ["Set my anti-phishing phrase to '{Anti-phishing phrase}'.", "Put the words {Anti-phishing phrase} in your emails so I can spot fakes"]
  do Generate gains report: ["Generate the gains report", "The taxman wants a statement of my profit from selling."]
  do Revoke all API keys: ["Revoke all API keys.", "My laptop was stolen with my API tokens on it. Kill every one."]
  ask Total value: ["What's my portfolio's total value?", "how much is the whole lot worth"]
  ask wallet.Last synced: ["When was {wallet} last synced?", "As of what date are the figures from '{wallet}'?"]
  ask holding[most Value].Coin: ["Which holding has the highest value?", "Which coin is most of my money in?"]
  count transaction[all Type = Sell]: ["How many Sell transactions are there?", "How many times have I sold?"]
  filter transaction.Asset: ["Filter transactions by {Asset}.", "I only care about my {Asset} activity right now"]
  impossible at holding: ["Sell half of my {holding}.", "Swap my {holding.short} for a stablecoin before it drops"]
  impossible at wallet: ["Show the seed phrase of {wallet}", "I forgot the PIN for {wallet}. Reset it."]

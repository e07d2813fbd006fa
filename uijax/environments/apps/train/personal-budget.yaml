title: Pennyjar
menu:
  This month @calendar:
    Left to assign: fixed money 0-1800 $
    Expected income: money 1500-9000 $
    Envelopes: list envelope
    Copy last month's budget @copy: button
    Reset all amounts: danger
  Spending @credit-card:
    Transactions: list transaction
    Subscriptions: list subscription
  Saving @piggy-bank:
    Pots: list pot
    Round-ups:
      Enabled: switch -- Saves the spare change from each purchase
      Round to: choice Nearest dollar | Nearest five | Nearest ten
    Debt plan:
      Method: choice Snowball | Avalanche -- Snowball clears the smallest balance first, and avalanche the highest interest
      Extra each month: money 10-800 $
      Debt-free by: fixed date
  More @ellipsis:
    Budget rules:
      Month starts on day: number 1-28
      When I overspend: choice Take from next month | Take from savings | Leave it negative
    Banks @landmark:
      Include pending: switch
      Guess categories: switch
      Sync now @refresh-cw: button
    Alerts @bell:
      Large purchase:
        Enabled: switch
        Threshold: money 50-1000 $
      Low balance:
        Enabled: switch
        Threshold: money 20-500 $
      Recap: choice Daily | Weekly | Monthly | Off
    Household:
      Partner's email: email
      Partner can see: many Envelopes | Transactions | Pots | Debts
    Privacy and data:
      Blur amounts: switch -- Hides figures until you tap them
      App lock: choice None | Passcode | Fingerprint
      Export spreadsheet @download: button
      Erase my data: danger
records:
  envelope:
    new: New envelope
    looks: cards
    fields:
      Name: text Groceries | Eating out | Rent | Utilities | Gas | Car repairs | Clothing | Gifts | Pets | Medical | Fun money | Childcare | Charity
      Budgeted: money 20-1600 $
      Spent: fixed money 0-1500 $
      Group: choice Needs | Wants | Occasional
      Roll over: switch -- What is left carries into next month
      Hidden: fixed switch
    columns: [Budgeted, Spent, Group]
    actions:
      Cover overspending @life-buoy: sends
      Hide / Unhide @eye-off: flips Hidden
      Delete @trash-2: removes
  transaction:
    new: Add expense
    fields:
      Merchant: text Greenway Market | Greenway Pharmacy | Luigi's Pizza | Pump and Go | Paws Pet Supply | Downtown Cinema | Hilltop Hardware | Bean There Cafe | City Transit | Chapter Books | Sudsy Car Wash | Thread Outlet
      Amount: money 3-420 $
      Envelope: link envelope
      Date: date
      Reviewed: fixed switch
      Details:
        Account: choice Checking | Credit card | Cash | Joint account
        Tags: many Reimbursable | Tax deductible | Vacation | Impulse
        Memo: text Birthday present | Split with Sam | Returning half of it | For the school trip
    columns: [Amount, Envelope, Date, Reviewed]
    actions:
      Mark reviewed / Mark unreviewed @check: flips Reviewed
      Recategorize @tag: asks Envelope
      Duplicate @copy: copies
      Delete @trash-2: removes
  subscription:
    fields:
      Service: text Gym membership ~ gym | Video streaming ~ video | Music streaming ~ music | Daily newspaper ~ newspaper | Meal kit box ~ meal kit | Cloud backup ~ backup | Language app ~ language | Wine club ~ wine | Renters insurance ~ insurance | Game pass ~ gaming | Yoga studio ~ yoga | Razor refills ~ razor
      Cost: money 3-120 $
      Billed: choice Weekly | Monthly | Yearly
      Next charge: date
      Remind me first: switch
    columns: [Cost, Billed, Next charge]
    actions:
      Skip next charge @skip-forward: sends
      Cancel for me @circle-x: sends
      Stop tracking @eye-off: removes
  pot:
    new: Start a pot
    looks: cards
    fields:
      Saving for: text Emergency fund ~ emergency | New laptop ~ laptop | House deposit ~ house | Trip to Japan ~ Japan | Wedding ~ wedding | Electric bike ~ bike | Christmas ~ Christmas | New sofa ~ sofa | College ~ college | Braces ~ braces | Roof repair ~ roof | Concert tickets ~ concert
      Target: money 200-30000 $
      Saved: fixed money 0-190 $
      Monthly deposit: money 10-900 $
      Needed by: date
      Paused: fixed switch
    columns: [Target, Saved, Paused]
    actions:
      Pause / Resume @pause: flips Paused
      Withdraw all @hand-coins: sends
      Close pot @x: removes
goals:
  set Expected income: ["I'll be bringing in ${Expected income} this month", "Set expected income to ${Expected income}."]
  do Copy last month's budget: ["Just use the same budget as last month."]
  set Round-ups > Enabled = on: ["Turn on round-ups.", "start saving my spare change"]
  set Method = Avalanche: ["I want to pay off my highest-interest debt first.", "Use the avalanche method"]
  set Extra each month: ["Put an extra ${Extra each month} a month toward my debts."]
  set Month starts on day: ["Start my budget month on day {Month starts on day}, that's when I get paid"]
  do Sync now: ["Sync my bank accounts.", "Today's purchases aren't showing, fetch them from the bank"]
  set Large purchase > Enabled = on; set Large purchase > Threshold: ["Alert me about any purchase over ${Threshold}."]
  set Low balance > Enabled = off: ["Disable low balance alerts", "I know I'm broke, stop warning me about my balance."]
  untick Partner can see = Transactions: ["I'm shopping for a surprise, so hide my transactions from my partner."]
  set Blur amounts = on: ["I don't want people on the train reading my numbers over my shoulder", "Blur amounts."]
  do Export spreadsheet: ["Export my data as a spreadsheet"]
  set envelope.Budgeted: ["Budget ${Budgeted} for {envelope}.", "{envelope} gets ${Budgeted} this month"]
  set envelope.Roll over = on: ["Whatever I don't spend on {envelope} should carry into next month."]
  tick transaction.Tags = Reimbursable: ["Work is paying me back for {transaction}, tag it that way", "Tag the {transaction} purchase as reimbursable."]
  set transaction.Account: ["Change the account on the {transaction} expense to {Account}."]
  set subscription.Cost: ["The {subscription.short} subscription costs ${Cost} now."]
  set subscription.Remind me first = on: ["Give me a heads-up before {subscription} bills me"]
  set pot.Monthly deposit: ["Put ${Monthly deposit} a month into the {pot.short} pot."]
  set pot.Target; set pot.Needed by: ["For '{pot}' I need ${Target} by {Needed by}."]
  do envelope.Cover overspending: ["Cover the overspending in {envelope}."]
  do envelope.Hide: ["Hide the {envelope} envelope.", "I'm not using {envelope} these days. Get it out of sight but keep it."]
  do transaction.Recategorize: ["Move the {transaction} charge to {Envelope}.", "that ${transaction.Amount} purchase should come out of {Envelope}"]
  do transaction.Delete: ["Delete the {transaction} transaction."]
  do subscription.Cancel for me: ["I never use the {subscription.short} subscription. Get it cancelled for me.", "Cancel {subscription}"]
  do subscription.Skip next charge: ["Skip the next \"{subscription}\" charge."]
  do pot.Pause: ["Money's tight, so take a break from saving into the {pot.short} pot", "Pause the '{pot}' pot."]
  do pot.Withdraw all: ["Take everything out of the {pot.short} pot but leave it open."]
  do transaction[all Reviewed = off].Mark reviewed: ["Mark all my unreviewed transactions as reviewed."]
  do subscription[least Next charge].Skip next charge: ["Skip the subscription charge with the earliest date."]
  create transaction with Merchant, Amount, Envelope: ["spent ${Amount} at {Merchant}, log it under {Envelope}"]
  create pot with Saving for, Target: ["Start a pot called '{Saving for}' with a ${Target} target."]
  ask Left to assign: ["How much money haven't I assigned yet?"]
  ask Debt-free by: ["When will I be out of debt?"]
  ask envelope[most Spent].Name: ["Which envelope have I spent the most from?"]
  count subscription[all Billed = Yearly]: ["How many of my subscriptions are annual?"]
  filter transaction.Envelope: ["Show only my {Envelope} transactions."]
  sort subscription.Cost = descending: ["subscriptions by cost, priciest on top"]
  impossible at More: ["Check my credit score."]
  impossible at pot: ["Invest the {pot.short} pot in an index fund."]

title: Tidewater Bank
menu:
  Everyday account @wallet:
    Transactions: list transaction
    Details:
      Available balance: fixed money 120-8400 £
      Account number: fixed code 40######
      Nickname: text Household | Main account | Bills and food | Spending money
    Overdraft:
      Arranged limit: money 100-2000 £
      Interest rate: fixed number 15-39 %
    Statements:
      Paperless: switch
      Frequency: choice Monthly | Quarterly | Yearly
      Request proof of balance @file-text: button
  Pay and transfer @arrow-right-left:
    Payees: list payee
    Standing orders: list standing_order
    Limits:
      Daily transfer limit: money 500-20000 £
      Confirm payments over: money 50-1000 £ -- We ask for your fingerprint above this amount
  Cards @credit-card: list card
  Save @piggy-bank:
    Pots: list pot
    Round-ups:
      Enabled: switch -- Spare change from each purchase is saved
      Multiplier: choice 1x | 2x | 5x | 10x
  Profile @circle-user:
    Contact details:
      Mobile: phone
      Email: email
    Alerts @bell:
      Low balance:
        Enabled: switch
        Threshold: money 10-500 £
      Money in: switch
      Money out: switch
      Deliver by: many Push | Text | Email
    Privacy:
      Hide balances on screen: switch -- Amounts are blurred until you tap them
      Offers about: many Loans | Mortgages | Savings | Insurance
      Gambling block: switch
    Sign-in @shield:
      Log out after: choice 2 minutes | 5 minutes | 10 minutes
      Forget trusted devices: danger
    Accessibility:
      Letter format: choice Standard | Large print | Braille | Audio
records:
  transaction:
    fields:
      Merchant: fixed text Greenway Grocers | Corner Bean Cafe | City Rail | City Parking | Northern Water | Pageturner Books | Flexfit Gym | Oakley Pharmacy | Streamly | Luigi's Pizzeria | Hilltop Fuel | Bloom Florist | Paws Pet Supplies
      Amount: fixed money 2-480 £
      Date: fixed date
      Category: choice Groceries | Eating out | Transport | Bills | Shopping | Health
      State: fixed choice Pending | Cleared | Disputed
      Note: text Claim on expenses | Birthday present | Shared with flatmate | Waiting for refund
      Exclude from budget: switch
    columns: [Amount, Date, Category, State]
    actions:
      Dispute @flag: sets State = Disputed
      Download confirmation @download: sends
  payee:
    new: Add payee
    fields:
      Payee name: person
      Account: code 7#######
      Reference: text Rent | Piano lessons | Cleaning | Car share | Babysitting
      Favourite: fixed switch
      Last paid: fixed date
    columns: [Account, Last paid, Favourite]
    actions:
      Add to favourites / Remove from favourites @star: flips Favourite
      Delete payee @trash-2: removes
  standing_order:
    new: Set up standing order
    fields:
      Description: text Flat rent ~ flat rent | Garage rent ~ garage | Window cleaner ~ window cleaner | Pocket money ~ pocket money | Food bank donation ~ food bank | Football subs ~ football | Violin tuition ~ violin | Nursery fees ~ nursery | Allotment plot ~ allotment | Dog walker ~ dog walker | Loan repayment ~ loan | Service charge ~ service charge
      To: link payee
      Amount: money 5-1200 £
      Schedule:
        Repeats: choice Weekly | Fortnightly | Monthly | Quarterly
        Next payment: date
        Paused: fixed switch
    columns: [To, Amount, Next payment]
    actions:
      Skip next payment @skip-forward: sends
      Pause / Resume @pause: flips Paused
      Cancel order @x: removes
  card:
    looks: cards
    fields:
      Card name: text Everyday debit | Joint debit | Travel | Online shopping | Subscriptions | Teen | Work expenses | Fuel | Backup | Groceries | Rewards credit | Carer
      Frozen: fixed switch
      Controls:
        Contactless limit: slider 10-100 £
        Use abroad: switch
        Online payments: switch
        Cash withdrawals: switch
      Expires: fixed date
    columns: [Expires, Frozen]
    actions:
      Freeze / Unfreeze @snowflake: flips Frozen
      Report lost or stolen @triangle-alert: sends
      Replace damaged card @refresh-cw: sends
      Send PIN reminder @key-round: sends
  pot:
    new: Open a pot
    looks: cards
    fields:
      Pot name: text Rainy day | Summer holiday | Christmas | New bike | House deposit | Wedding | Tax bill | Car repairs | Vet bills | New kitchen | Festival | Laptop
      Saved: fixed money 0-6000 £
      Target: money 200-9000 £
      Locked until: date
    columns: [Saved, Target]
    actions:
      Lock @lock: asks Locked until
      Close pot @x: removes
goals:
  set Paperless = on: ["Go paperless.", "Please stop posting me paper statements"]
  set Arranged limit: ["Change my overdraft limit to £{Arranged limit}."]
  set Daily transfer limit: ["Set my daily transfer limit to £{Daily transfer limit}.", "cap what I can send in one day at {Daily transfer limit}"]
  set Round-ups > Enabled = on: ["Turn on round-ups.", "Start saving the spare change when I buy things"]
  set Gambling block = on: ["I'm trying to quit betting. Stop my account from paying for it.", "Enable the gambling block"]
  untick Offers about = Loans: ["No more loan offers, thanks."]
  set Letter format = Large print: ["My eyesight isn't what it was, so could your letters come in bigger type?"]
  set Money in = on: ["Alert me whenever I get paid."]
  set Mobile: ["Update my mobile number to {Mobile}."]
  do Request proof of balance: ["Request proof of balance.", "The embassy wants a letter showing how much I have in my account"]
  do Forget trusted devices: ["Forget all trusted devices."]
  set Low balance > Enabled = on; set Threshold: ["Turn on low balance alerts at £{Threshold}.", "Start warning me when I drop below £{Threshold}"]
  set transaction.Category: ["Recategorise the {transaction} payment as {Category}.", "what I spent at {transaction} belongs under {Category}"]
  set transaction.Note: ["Add the note '{Note}' to the {transaction} transaction."]
  set card.Use abroad = on: ["I'm off to Portugal, make sure my {card} card works there.", "Allow the {card} card to be used abroad."]
  set card.Contactless limit: ["Set the contactless limit on the {card} card to £{Contactless limit}."]
  set standing_order.Amount: ["Change the {standing_order.short} standing order to £{Amount}.", "My regular payment to {standing_order.To} should be £{Amount} from now on"]
  set payee.Reference: ["Use the reference \"{Reference}\" for payee {payee}."]
  set pot.Target: ["I'm aiming for £{Target} in the {pot} pot", "Set the {pot} pot's target to £{Target}."]
  set card.Online payments = off; set card.Cash withdrawals = off: ["Block online payments and cash withdrawals on the {card} card."]
  do card.Freeze: ["Freeze my {card} card.", "Put a temporary stop on the {card} card while I look for it"]
  do card.Report lost or stolen: ["My {card} card was stolen on the bus. Report it."]
  do card.Send PIN reminder: ["forgot the PIN for my {card} card"]
  do transaction.Dispute: ["Dispute the {transaction} charge.", "I never made that £{transaction.Amount} payment and I want to challenge it."]
  do standing_order.Skip next payment: ["Skip the next {standing_order.short} payment.", "Miss out the {standing_order} standing order just this once"]
  do standing_order.Cancel order: ["Cancel the '{standing_order}' standing order.", "stop the standing order to {standing_order.To} for good"]
  do pot.Lock: ["Lock the {pot} pot until {Locked until}."]
  do payee.Delete payee: ["Remove {payee} from my payees."]
  do pot[least Saved].Close pot: ["Close the pot with the least money in it."]
  do card[all Frozen = on].Unfreeze: ["Found my wallet! Unfreeze every frozen card."]
  create payee with Payee name, Account: ["Add {Payee name} as a payee, account {Account}."]
  create standing_order with Description, To, Amount: ["Set up a £{Amount} standing order to {To} called '{Description}'."]
  ask Available balance: ["What's my balance?", "how much can I spend from my everyday account right now"]
  ask transaction[most Amount].Merchant: ["Who did my biggest transaction go to?"]
  ask standing_order.Next payment: ["When does the {standing_order.short} standing order next go out?"]
  count transaction[all State = Pending]: ["How many transactions are still pending?"]
  filter transaction.Category: ["Show only my {Category} spending."]
  sort payee.Last paid = descending: ["List my payees with the most recently paid first."]
  impossible at card: ["Change the design of my {card} card."]
  impossible at Pay and transfer: ["Order 300 euros in travel cash."]

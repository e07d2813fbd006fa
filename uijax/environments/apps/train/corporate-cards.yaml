title: Tallyfold
menu:
  Cards @credit-card: list card
  Spend @receipt:
    Transactions: list transaction
    Requests: list request
  Team @users: list employee
  Controls @shield-check:
    Receipts:
      Required above: money 10-150 £
      Chase by: many Email | Text | Chat
      Freeze cards with overdue receipts: switch -- Applies after the third reminder
    Approvals:
      Auto-approve below: money 20-300 £
      Second approver above: money 1000-9000 £
    Merchants:
      Blocked categories: many Gambling | Alcohol | Crypto | Gift cards | Streaming
    Travel policy:
      Hotels:
        Nightly cap: money 90-320 £
      Flights:
        Highest cabin: choice Economy | Premium economy | Business
      Meals:
        Daily cap: money 25-90 £
  Finance @landmark:
    Account:
      Available credit: fixed money 4000-95000 £
      Cashback earned: fixed money 40-2600 £
      Redeem cashback: button
    Repayment:
      Autopay: switch
      Billing cycle: choice Weekly | Fortnightly | Monthly
      Pay balance now: danger
    Bookkeeping:
      Sync nightly: switch -- Sends approved spend to your ledger
      Books closed through: date
      Download statement @download: button
  Company @building-2:
    Name on cards: text Harlow Labs | Harlow Group | Harlow and Finch
    Finance contact: email
    Require single sign-on: switch
records:
  card:
    new: Issue card
    looks: cards
    fields:
      Card name: text Online ads | Cloud hosting | Office snacks | Office supplies | Sales travel | Trade shows | Recruiting | Software subscriptions | Fleet fuel | Client lunches | Training budget | Petty cash | Summer party
      Holder: link employee
      Format: choice Virtual | Physical
      Monthly limit: money 200-15000 £
      Frozen: fixed switch
      Last four: fixed code XX-####
      Usage:
        Cash withdrawals: switch
        Payments abroad: switch
        Contactless: switch
        Closes on: date
    columns: [Holder, Format, Monthly limit, Frozen]
    actions:
      Freeze / Unfreeze @snowflake: flips Frozen
      Order replacement @refresh-cw: sends
      Send PIN reminder @key-round: sends
      Terminate @trash-2: removes
  transaction:
    fields:
      Merchant: fixed text Skylark Airways | Station Taxis | Station Cafe | Paperclip Direct | Nimbus Hosting | Grand Central Hotel | Olive Tree Bistro | Pixel Print | Swift Couriers | Voltmart | Jobboard Plus | Bloom Florists | Metro Parking
      Amount: fixed money 4-2800 £
      Date: fixed date
      Card: fixed link card
      Review: fixed choice Unreviewed | Approved | Flagged | Disputed
      Coding:
        Category: choice Travel | Meals | Software | Marketing | Office
        Memo: text Board meeting | Customer workshop | New starter kit | Product launch
        VAT rate: choice 0% | 5% | 20%
        Billable to client: switch
    columns: [Amount, Date, Card, Review]
    actions:
      Approve @check: sets Review = Approved
      Flag @flag: sets Review = Flagged
      Dispute @gavel: sets Review = Disputed
      Request receipt @receipt: sends
      Request repayment @undo-2: sends
  request:
    looks: messages
    fields:
      Purpose: fixed text Standing desk ~ desk | Conference ticket ~ conference | Second monitor ~ monitor | Design software licence ~ design software | Team offsite deposit ~ offsite | Language course ~ language course | Noise-cancelling headset ~ headset | Visa application fee ~ visa | Customer gifts ~ gifts | Test phones ~ test phones | Reference books ~ books | Podcast microphone ~ microphone
      From: fixed link employee
      Amount: money 30-4000 £
      Decision: fixed choice Waiting | Approved | Denied
    columns: [From, Amount, Decision]
    actions:
      Approve @check: sets Decision = Approved
      Deny @x: sets Decision = Denied
      Ask for details @message-circle: sends
  employee:
    new: Invite employee
    fields:
      Name: person
      Work email: email
      Department: choice Sales | Engineering | Marketing | Operations | People
      Role: choice Cardholder | Approver | Bookkeeper | Admin
    columns: [Department, Role]
    actions:
      Resend invite @mail: sends
      Offboard @user-minus: removes
goals:
  set Required above: ["Require receipts above £{Required above}.", "Nobody needs to keep a receipt unless they spend more than £{Required above}"]
  set Freeze cards with overdue receipts = on: ["People ignore receipt reminders. Have their cards lock automatically until they catch up."]
  tick Blocked categories: ["Block spending on {Blocked categories}.", "company cards must not work for {Blocked categories}"]
  set Nightly cap: ["Limit hotels to £{Nightly cap} a night."]
  set Highest cabin = Economy: ["Everyone flies economy from now on"]
  set Second approver above: ["Anything over £{Second approver above} needs two sign-offs."]
  set Autopay = on: ["Enable autopay.", "I don't want to miss a repayment again, so settle the bill automatically"]
  set Books closed through: ["Close the books through {Books closed through}."]
  set Finance contact: ["Change the finance contact to {Finance contact}."]
  do Redeem cashback: ["Redeem our cashback."]
  do Download statement: ["Download the statement.", "auditor wants our card statement, grab it"]
  set card.Monthly limit: ["Set the limit on the {card} card to £{Monthly limit}.", "{card.Holder}'s card should allow £{Monthly limit} a month"]
  set card.Payments abroad = on: ["{card.Holder} is off to Tokyo and needs the card to work there.", "Allow payments abroad on '{card}'."]
  set card.Cash withdrawals = off: ["No ATM use on the {card} card"]
  set transaction.Category: ["Code the {transaction} charge to {Category}.", "Categorise the {transaction} transaction as {Category}."]
  set transaction.Billable to client = on: ["We can recharge the {transaction} payment to the customer, mark it so"]
  set employee.Role: ["Change {employee}'s role to {Role}."]
  set employee.Department: ["{employee} has transferred to {Department}"]
  do card.Freeze: ["Freeze the {card} card.", "{card.Holder} can't find their card. Block it until it turns up."]
  do card.Terminate: ["Terminate the '{card}' card.", "Cancel the {card} card for good"]
  do card.Send PIN reminder: ["{card.Holder} has forgotten their PIN"]
  do transaction.Dispute: ["Dispute the charge from {transaction}.", "We never bought anything from {transaction}, so contest that payment."]
  do transaction.Request repayment: ["The {transaction} purchase was personal. Ask for the money back from the employee."]
  do request.Approve: ["Approve the {request.short} request.", "{request.From} can have what they asked for"]
  do request.Deny: ["Deny the request for \"{request}\".", "no budget for the {request.short}, say no"]
  do employee.Offboard: ["Offboard {employee}.", "{employee} left the company on Friday"]
  create card with Card name, Holder, Monthly limit: ["Issue {Holder} a card called '{Card name}' with a £{Monthly limit} monthly limit."]
  create employee with Name, Work email, Department: ["Invite {Name} from {Department}, {Work email}"]
  set transaction.Memo; set transaction.VAT rate: ["On the {transaction} charge, put the memo '{Memo}' and VAT at {VAT rate}."]
  set card.Holder; set card.Closes on: ["Hand the {card} card to {Holder} and have it close on {Closes on}."]
  do transaction[all Review = Flagged].Request receipt: ["Request receipts for all flagged transactions."]
  do transaction[most Amount].Flag: ["Flag the largest transaction."]
  ask Available credit: ["How much credit do we have left?"]
  ask transaction.Card: ["Which card paid {transaction}?"]
  ask card[most Monthly limit].Holder: ["Who holds the card with the highest limit?"]
  count request[all Decision = Waiting]: ["How many requests are waiting for a decision?"]
  filter transaction.Card: ["Show only spending on the {Card} card."]
  sort transaction.Date = descending: ["latest transactions first"]
  impossible at card: ["Put our logo on the {card} card."]
  impossible at Finance: ["Open a US dollar account."]

title: Outlay
menu:
  My spending @receipt:
    Expenses: list expense
    Trips: list trip
  Approvals @stamp:
    Team claims: list claim
    Out of office:
      Delegate approvals: switch
      Delegate to: person
      Back on: date
  Company cards @credit-card: list card
  Finance @landmark:
    Policy:
      Receipts:
        Required above: money 5-100 €
        Detect duplicates: switch -- Warns when the same receipt is claimed twice
      Meals:
        Daily limit: money 25-120 €
        Allow alcohol: switch
      Lodging:
        Daily limit: money 90-350 €
      Transport:
        Mileage rate: number 20-60 cents
        Highest cabin: choice Economy | Premium economy | Business
      Submit within: number 14-120 days -- Older expenses are refused
    Approval chain:
      Auto-approve below: money 10-150 €
      Second approver above: money 500-5000 €
      Allow self-approval: switch
    Reimbursement:
      Pay out: choice Weekly | Fortnightly | Monthly
      Method: choice Bank transfer | With payroll | Cheque
      Awaiting payment: fixed money 400-26000 €
      Start payment run @banknote: danger
    Accounting:
      Export format: choice CSV | XML | Journal entries
      Export to ledger @file-output: button
      Close the period: danger
  Me @circle-user:
    Home currency: choice EUR | GBP | USD | CHF
    Cost centre: choice Sales | Engineering | Marketing | Operations
    Scan receipts automatically: switch -- Reads the merchant and amount from a photo
    Notify me when: many Claim approved | Claim rejected | Payment sent | Receipt missing
records:
  expense:
    new: Add expense
    fields:
      Description: text Taxi to the airport ~ taxi | Client dinner at Osteria ~ client dinner | Hotel, two nights ~ hotel | Conference ticket ~ conference | Train to head office ~ train | Printer toner ~ toner | Team pizza lunch ~ pizza | Airport parking ~ parking | Roaming charges ~ roaming | Visa application fee ~ visa | Replacement headset ~ headset | Flowers for a client ~ flowers | Hire car ~ hire car
      Amount: money 6-780 €
      Date: date
      Category: choice Meals | Transport | Lodging | Supplies | Other
      Status: fixed choice Draft | Submitted | Reimbursed
      Allocation:
        Trip: link trip
        Billable: switch -- Recharged to the client
        Paid with: choice Own money | Company card | Cash advance
        VAT rate: choice 0% | 7% | 19% | 21%
    columns: [Amount, Date, Category, Status]
    actions:
      Submit @send: sets Status = Submitted
      Recall @undo-2: sets Status = Draft
      Add to trip @plane: asks Trip
      Duplicate @copy: copies
      Delete @trash-2: removes
  trip:
    new: Plan trip
    looks: cards
    fields:
      Name: text Berlin trade fair ~ Berlin | Madrid sales kickoff ~ Madrid | Oslo site visit ~ Oslo | Lyon customer workshop ~ Lyon | Prague offsite ~ Prague | Milan supplier audit ~ Milan | Dublin recruiting day ~ Dublin | Vienna board meeting ~ Vienna | Porto site visit ~ Porto | Warsaw training ~ Warsaw | Zurich investor day ~ Zurich | Ghent trade fair ~ Ghent
      Departs: date
      Budget: money 300-4000 €
      Claim per diem: switch
    columns: [Departs, Budget]
    actions:
      Request advance @hand-coins: sends
      Download summary @download: sends
      Cancel trip @x: removes
  claim:
    fields:
      Claim number: fixed code CL-####
      Employee: fixed person
      Total: fixed money 30-4200 €
      Decision: fixed choice Waiting | Approved | Sent back | Rejected
      Policy check: fixed choice Passed | Over limit | No receipt
      Comment: note Please itemise the hotel bill | Agreed in advance | Use the train next time
    columns: [Employee, Total, Decision, Policy check]
    actions:
      Approve @check: sets Decision = Approved
      Send back @corner-up-left: sets Decision = Sent back
      Reject @x: sets Decision = Rejected
      Chase receipts @bell: sends
  card:
    new: Issue card
    looks: cards
    fields:
      Cardholder: person
      Ending: fixed code ****-####
      Form: choice Plastic | Virtual
      Frozen: fixed switch
      Controls:
        Monthly limit: money 200-9000 €
        Cash withdrawals: switch
        Use abroad: switch
    columns: [Form, Monthly limit, Frozen]
    actions:
      Freeze / Unfreeze @snowflake: flips Frozen
      Send PIN reminder @key-round: sends
      Terminate @trash-2: removes
goals:
  set Required above: ["Require receipts for anything over €{Required above}.", "people only need to keep a receipt above {Required above} euros"]
  set Meals > Daily limit: ["Set the daily meal limit to €{Daily limit}.", "Staff can spend up to {Daily limit} euros a day on food."]
  set Lodging > Daily limit: ["Cap hotels at €{Daily limit} a night."]
  set Allow alcohol = off: ["The company won't pay for wine or beer any more."]
  set Mileage rate: ["Change the mileage rate to {Mileage rate} cents."]
  set Allow self-approval = off: ["The auditors say managers mustn't sign off their own claims.", "Disable self-approval"]
  set Pay out: ["Reimburse staff on a {Pay out} schedule."]
  do Export to ledger: ["Export to the ledger.", "push the figures across to the general ledger"]
  do Close the period: ["Close the accounting period.", "month end is done, close the books"]
  set Home currency: ["Set my home currency to {Home currency}."]
  tick Notify me when = Payment sent: ["Let me know whenever a reimbursement is paid to me."]
  set expense.Amount: ["Change the amount of '{expense}' to €{Amount}.", "I mistyped the {expense.short} expense, it was {Amount} euros"]
  set expense.Category: ["Recategorise the {expense.short} expense as {Category}."]
  set expense.Billable = on: ["Mark \"{expense}\" as billable.", "We can recharge the {expense.short} expense to the customer."]
  set expense.Paid with = Own money: ["I paid the {expense.short} expense out of my own pocket"]
  set trip.Budget: ["Set the budget for the {trip.short} trip to €{Budget}."]
  set card.Monthly limit: ["Change {card}'s card limit to €{Monthly limit} a month."]
  set card.Use abroad = on: ["{card} is flying to Japan and needs the company card to work there."]
  do expense.Submit: ["Submit the '{expense}' expense.", "send in my {expense.short} expense for approval"]
  do expense.Add to trip: ["Add the {expense.short} expense to {Trip}."]
  do trip.Request advance: ["Could I get some cash up front for {trip.short}?"]
  do claim.Approve: ["Approve claim {claim}.", "{claim.Employee}'s claim looks fine, sign it off"]
  do claim.Send back: ["Return {claim.Employee}'s claim to them for corrections."]
  do claim.Reject: ["Reject {claim}.", "We will not be paying {claim.Employee}'s claim. Turn it down for good."]
  do card.Freeze: ["Freeze {card}'s card.", "{card} can't find their card. Block it until it turns up."]
  do card.Terminate: ["Cancel {card}'s company card permanently."]
  create expense with Description, Amount, Date: ["Add an expense of €{Amount} on {Date} for '{Description}'."]
  create card with Cardholder, Form, Monthly limit: ["Issue {Cardholder} a {Form} card with a monthly limit of €{Monthly limit}."]
  set Delegate approvals = on; set Delegate to: ["I'm going on leave. Switch on delegation and have {Delegate to} approve claims for me."]
  set claim.Comment; do claim.Send back: ["Send back {claim} with the comment \"{Comment}\"."]
  do claim[all Policy check = No receipt].Chase receipts: ["Chase receipts on every claim that has none."]
  do expense[all Status = Draft].Submit: ["Submit all my draft expenses."]
  ask Awaiting payment: ["How much is waiting to be reimbursed across the company?"]
  ask claim[most Total].Employee: ["Who made the biggest claim?"]
  ask expense.VAT rate: ["What VAT rate is on the {expense.short} expense?"]
  count claim[all Decision = Waiting]: ["How many claims are waiting for a decision?"]
  sort expense.Amount = descending: ["List my expenses from dearest to cheapest"]
  open claim: ["Open {claim.Employee}'s claim."]
  impossible at trip: ["Book flights for the {trip.short} trip."]
  impossible at Policy: ["Limit tips to 15 percent."]

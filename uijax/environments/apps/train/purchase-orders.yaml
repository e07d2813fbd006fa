title: Procurio
menu:
  Buying @shopping-cart:
    Requisitions: list requisition
    Purchase orders: list order
  Payables @receipt:
    Invoices: list invoice
    Matching:
      Method: choice Two-way | Three-way -- Three-way also checks the goods receipt
      Price tolerance: slider 0-10 %
      Quantity tolerance: slider 0-15 %
      Block duplicate invoices: switch
      Run matching @git-compare: button
  Vendors @factory:
    Directory: list vendor
    Onboarding:
      Required documents: many Tax certificate | Insurance | Bank letter | Code of conduct
      Self-service portal: switch -- Vendors update their own details
      Review every: choice 6 months | 1 year | 2 years
  Budgets @wallet:
    Cost centres: list cost_centre
    Period:
      Committed spend: fixed money 40000-700000 €
      When over budget: choice Allow | Warn | Block
      Export accruals @download: button
      Close period: danger
  Configuration @sliders-horizontal:
    Approvals:
      Thresholds:
        Auto-approve under: money 50-1000 €
        Director needed over: money 5000-50000 €
        Three quotes over: money 2000-20000 €
      Escalation:
        Enabled: switch
        After: number 2-10 days
      Allow self-approval: switch
      My delegate: person -- Approves for you while you are away
    Order documents:
      Number prefix: text PO | ORD | BUY | PUR
      Footer terms: note Quote the order number on all invoices | Deliveries accepted weekdays only | Our standard conditions apply
      Attach PDF to emails: switch
    Receiving:
      Allow over-delivery: switch
      Overdue reminders:
        Enabled: switch
        After: number 2-21 days
records:
  requisition:
    new: New requisition
    looks: board
    fields:
      Item: text Standing desks ~ desks | Laptop docks ~ docks | Laptop batteries ~ batteries | Safety boots ~ boots | Printer toner ~ toner | Pallet wrap ~ wrap | Design software seats ~ software | Trade show banners ~ banners | Lab gloves ~ gloves | Forklift tyres ~ tyres | Coffee beans ~ coffee | Meeting room screens ~ screens
      Decision: fixed choice Waiting | Approved | Rejected | Sent back
      Requester: person
      Quantity: number 2-200
      Cost centre: link cost_centre
      Urgent: switch
    columns: [Decision, Requester, Quantity]
    actions:
      Approve @check: sets Decision = Approved
      Reject @x: sets Decision = Rejected
      Send back @undo-2: sets Decision = Sent back
  order:
    new: Raise order
    fields:
      PO number: code PO-#####
      Vendor: link vendor
      Total: money 120-48000 €
      Status: fixed choice Draft | Issued | Received | Closed | Cancelled
      Delivery:
        Expected: date
        Ship to: choice Head office | North warehouse | South warehouse | Research lab
        Incoterm: choice EXW | FOB | DAP | DDP
      Coding:
        Cost centre: link cost_centre
        Capital expense: switch
        Buyer: person
    columns: [Vendor, Total, Expected, Status]
    actions:
      Issue to vendor @send: sets Status = Issued
      Receive goods @package-check: sets Status = Received
      Chase delivery @bell: sends
      Close @lock: sets Status = Closed
      Cancel @ban: sets Status = Cancelled
      Copy @copy: copies
  invoice:
    fields:
      Invoice number: fixed code INV-####
      Against order: link order
      Amount: fixed money 100-45000 €
      Due: date
      Match: fixed choice Matched | Price variance | No receipt
      On hold: fixed switch
    columns: [Amount, Due, Match, On hold]
    actions:
      Hold / Release @pause: flips On hold
      Request credit note @file-minus: sends
      Void @trash-2: removes
  vendor:
    new: Add vendor
    fields:
      Vendor name: text Brandt Industrial | Brandt Office | Corvo Packaging | Delta Labware | Elmstead Print | Fjord Electronics | Galena Tools | Hexa Software | Iberia Workwear | Juniper Catering | Kolb Logistics | Lumen Fixtures
      Orders email: email
      Payment terms: choice Net 14 | Net 30 | Net 60 | Prepaid
      Preferred: switch
      On-time rate: fixed number 55-100 %
      Blocked: fixed switch
    columns: [Payment terms, On-time rate, Blocked]
    actions:
      Block / Unblock @ban: flips Blocked
      Request documents @file-text: sends
  cost_centre:
    fields:
      Department: text Marketing | Facilities | Engineering | Research | Field sales | Inside sales | Customer care | Legal | Warehouse | People | Finance | IT support
      Budget holder: person
      Annual budget: money 20000-400000 €
      Remaining: fixed money 500-19000 €
    columns: [Budget holder, Remaining]
    actions:
      Change holder @user-pen: asks Budget holder
      Email spend report @mail: sends
goals:
  set Matching > Method = Three-way: ["Switch to three-way matching.", "Invoices should be checked against the goods receipt as well as the order"]
  set Price tolerance: ["Set the price tolerance to {Price tolerance}%."]
  set Auto-approve under: ["Anything below €{Auto-approve under} can go through without sign-off.", "Auto-approve purchases under {Auto-approve under} euros"]
  set Allow self-approval = off: ["People must not approve their own requests."]
  set My delegate: ["{My delegate} will handle my approvals while I'm on leave.", "Make {My delegate} my delegate"]
  set When over budget = Block: ["Block purchases that would go over budget."]
  tick Required documents: ["New vendors must also supply their {Required documents}."]
  set Overdue reminders > Enabled = on: ["Turn on reminders for overdue deliveries."]
  set Footer terms: ["Print \"{Footer terms}\" at the bottom of our orders."]
  do Close period: ["Close the period.", "month end is done, lock the budget period"]
  do Export accruals: ["Export accruals for the accountants."]
  set Escalation > Enabled = on; set Escalation > After: ["Turn on escalation for approvals left waiting {After} days."]
  set order.Ship to: ["Ship order {order} to {Ship to}.", "the {order.Vendor} order should be delivered to {Ship to}"]
  set order.Expected: ["{order.Vendor} now say their order will arrive on {Expected}."]
  set order.Cost centre: ["Charge {order} to {Cost centre}."]
  set requisition.Quantity: ["Change the quantity on the {requisition.short} requisition to {Quantity}.", "{requisition.Requester} actually needs {Quantity} of what they requested"]
  set vendor.Payment terms: ["Put {vendor} on {Payment terms} terms."]
  set invoice.Against order: ["Link invoice {invoice} to {Against order}."]
  set cost_centre.Annual budget: ["Set the {cost_centre} annual budget to €{Annual budget}."]
  set vendor.Preferred = on; set vendor.Orders email: ["Make {vendor} a preferred vendor and change their orders email to {Orders email}."]
  do requisition.Approve: ["Approve the '{requisition}' requisition.", "{requisition.Requester}'s request is fine by me"]
  do requisition.Send back: ["The request for {requisition.short} needs more detail, return it to whoever asked."]
  do order.Receive goods: ["The delivery for {order} has just arrived.", "Receive the goods on the {order.Vendor} order."]
  do order.Cancel: ["Cancel {order}.", "We no longer want the order from {order.Vendor}"]
  do order.Chase delivery: ["Chase the delivery on {order}."]
  do invoice.Hold: ["Put invoice {invoice} on hold.", "don't pay {invoice} yet"]
  do invoice.Request credit note: ["We were overcharged on {invoice}. Ask for a credit note."]
  do vendor.Block: ["Block {vendor}.", "Nobody is to buy from {vendor} again"]
  do order[all Status = Draft].Issue to vendor: ["Issue all draft purchase orders."]
  do cost_centre[least Remaining].Email spend report: ["Email the spend report for the cost centre with the least money left."]
  create requisition with Item, Quantity, Cost centre: ["Requisition {Quantity} x {Item} for {Cost centre}."]
  create order with PO number, Vendor, Total: ["Raise order {PO number} with {Vendor} for €{Total}."]
  ask order.Buyer: ["Who is the buyer on {order}?"]
  ask cost_centre.Remaining: ["How much budget does {cost_centre} have left?"]
  ask vendor[least On-time rate].Vendor name: ["Which supplier is worst at delivering on time?"]
  count invoice[all On hold = on]: ["How many invoices are on hold?"]
  filter invoice.Match = Price variance: ["Show only invoices with a price variance."]
  sort order.Total = descending: ["Sort purchase orders by total, largest first", "biggest POs at the top please"]
  impossible at invoice: ["Split invoice {invoice} into three instalments."]
  impossible at Vendors: ["Start a reverse auction among our vendors."]

title: Tallyhouse
menu:
  Overview @layout-dashboard:
    Cash at bank: fixed money 2000-90000 £
    Owed to you: fixed money 500-30000 £
    Net profit this year: fixed money 4000-70000 £
  Sales @receipt:
    Invoices: list invoice
    Invoice defaults:
      Payment terms: choice Due on receipt | Net 7 | Net 14 | Net 30 | Net 60
      Number prefix: text INV | SI | TH | SALE
      Footer: note Thank you for your business | Please quote the invoice number when paying | Goods remain ours until paid in full
      Accepted payments: many Bank transfer | Card | Direct Debit | Cheque
    Chasing:
      Automatic reminders: switch -- Emails customers whose invoices are overdue
      Grace period: number 1-30 days
      Late fee: money 5-100 £
  Purchases @shopping-bag:
    Bills: list bill
    Approval needed above: money 100-5000 £ -- Larger bills wait for a director
    Payment terms: choice Net 14 | Net 30 | End of month
  Banking @landmark:
    Transactions: list transaction
    Feed:
      Import daily: switch
      Suggest matches: switch -- Pairs bank lines with invoices and bills of the same amount
      Refresh feed @refresh-cw: button
      Disconnect bank: danger
  Contacts @contact: list contact
  Accounting @calculator:
    VAT:
      Registration:
        VAT number: code GB#########
        Scheme: choice Standard | Cash accounting | Flat rate
        Filing frequency: choice Monthly | Quarterly | Annually
      Current return:
        VAT due: fixed money 200-14000 £
        Deadline: fixed date
        Submit return @send: danger
    Periods:
      Year ends in: choice March | June | September | December
      Lock date: date -- Nothing can be posted before this day
      Close financial year: danger
    Export general ledger @download: button
  Organisation @building-2:
    Legal name: text Alder Joinery Ltd | Alder and Finch LLP | Northgate Woodwork Ltd
    Base currency: choice GBP | EUR | USD
    Accountant:
      Email: email
      Access: choice None | Read only | Full
records:
  invoice:
    new: New invoice
    fields:
      Number: code INV-####
      Customer: link contact
      Total: money 40-9000 £
      Due date: date
      Status: fixed choice Draft | Sent | Overdue | Paid | Void | Written off
      More details:
        PO reference: code PO-#####
        Discount: number 0-30 %
        VAT rate: choice Standard | Reduced | Zero rated | Exempt
        Repeats monthly: switch
    columns: [Customer, Total, Due date, Status]
    actions:
      Mark as paid @check: sets Status = Paid
      Send reminder @bell: sends
      Duplicate @copy: copies
      Void @ban: sets Status = Void
      Write off: sets Status = Written off
      Delete @trash-2: removes
  bill:
    new: Enter bill
    fields:
      Description: text Workshop rent ~ rent | Electricity for the quarter ~ electricity | Van lease ~ van lease | Van servicing ~ servicing | Oak boards ~ oak | Liability insurance ~ insurance | Fibre broadband ~ broadband | Skip hire ~ skip | Blade sharpening ~ sharpening | Brochure printing ~ printing | Legal advice on contract ~ legal | Office cleaning ~ cleaning | Water rates ~ water
      Supplier: link contact
      Amount: money 20-6000 £
      Pay by: date
      Approval: fixed choice Waiting | Approved | Disputed
    columns: [Supplier, Amount, Pay by, Approval]
    actions:
      Approve @thumbs-up: sets Approval = Approved
      Dispute @triangle-alert: sets Approval = Disputed
      Send remittance @mail: sends
      Delete @trash-2: removes
  transaction:
    fields:
      Payee: fixed text Ringroad Fuel | City Parking | Corner Stationers | Station Hotel | Bluebell Cafe | Harbour Hardware | Swift Couriers | Cloudnest Hosting | Northern Rail Tickets | Metro Cabs | Safeguard Workwear | Town Post Office
      Date: fixed date
      Spent: fixed money 3-700 £
      Category: choice Travel | Meals | Office costs | Materials | Software | Drawings
      Reconciled: fixed switch
      Memo: text Site visit | Receipt lost | Recharge to client | Paid on the spare card
    columns: [Date, Spent, Category, Reconciled]
    actions:
      Reconcile / Unreconcile @check-check: flips Reconciled
      Categorise @tag: asks Category
      Exclude @eye-off: removes
  contact:
    new: Add contact
    looks: cards
    fields:
      Business name: text Marlow Kitchens | Marlow Timber | Greaves and Sons | Oakleaf Interiors | Pennant Property | Brightwell School | Castle Inn | Dunmore Builders | Eastgate Dental | Foxglove Design | Halden Supplies | Ivy Lane Lettings
      Email: email
      Credit limit: money 500-20000 £
      Archived: fixed switch
      Bank details:
        Sort code: code 20-##-##
        Account number: code 4#######
    columns: [Email, Credit limit]
    actions:
      Send statement @send: sends
      Archive / Restore @archive: flips Archived
goals:
  set Invoice defaults > Payment terms = Net 30: ["Give customers thirty days to pay by default.", "Set the default terms on sales invoices to Net 30"]
  untick Accepted payments = Cheque: ["We don't take cheques any more", "Remove Cheque from the accepted payment methods."]
  set Footer: ["Print '{Footer}' at the bottom of our invoices."]
  set Automatic reminders = on: ["Enable automatic payment reminders.", "I'm sick of chasing late payers by hand, have the system do it"]
  set Grace period; set Late fee: ["Allow late payers {Grace period} days of grace, and make the penalty £{Late fee}."]
  set Approval needed above: ["Any bill over £{Approval needed above} should need a director's sign-off.", "Set the bill approval threshold to £{Approval needed above}"]
  do Refresh feed: ["Refresh the bank feed.", "pull in the latest from the bank now"]
  set Scheme: ["Change our VAT scheme to {Scheme}."]
  do Submit return: ["Submit the VAT return.", "The VAT figures all check out, go ahead and file them"]
  set Lock date: ["Stop anyone posting entries before {Lock date}.", "Set the lock date to {Lock date}"]
  set Access = Read only: ["Our accountant should be able to see the books but not change them."]
  set invoice.Due date: ["Change the due date of invoice {invoice} to {Due date}.", "We agreed that {invoice.Customer} can pay their invoice on {Due date}. Update it."]
  set invoice.Discount: ["Apply a {Discount}% discount to {invoice}"]
  set invoice.Repeats monthly = on: ["{invoice} is a retainer, so it should go out every month", "Make invoice {invoice} recurring."]
  set bill.Amount: ["Typo on the {bill.short} bill, it should be £{Amount}", "Change the amount of the '{bill}' bill to £{Amount}."]
  set transaction.Memo: ["Put the memo \"{Memo}\" on the {transaction} payment."]
  set contact.Credit limit: ["Set {contact}'s credit limit to £{Credit limit}.", "{contact} can run up to £{Credit limit} on account from now on"]
  set contact.Sort code; set contact.Account number: ["{contact} changed banks. Sort code {Sort code}, account {Account number}."]
  do invoice.Mark as paid: ["Mark {invoice} as paid.", "The money for {invoice.Customer}'s invoice arrived this morning, please record that"]
  do invoice.Void: ["Void invoice {invoice}."]
  do invoice.Write off: ["We'll never see the money for {invoice}. Treat it as a bad debt.", "Write off {invoice.Customer}'s invoice"]
  do bill.Dispute: ["Dispute the bill from {bill.Supplier}.", "i think we were overcharged on the {bill.short} bill, contest it"]
  do bill.Send remittance: ["Send remittance advice for the {bill.short} bill."]
  do transaction.Reconcile: ["Reconcile the {transaction} transaction.", "Tick off the £{transaction.Spent} bank line as reconciled"]
  do transaction.Categorise: ["The {transaction} payment belongs under {Category}"]
  do contact.Archive: ["Archive {contact}.", "We've stopped trading with {contact}, so put their contact in the archive"]
  do invoice[all Status = Overdue].Send reminder: ["Send a reminder for every overdue invoice.", "chase all the overdue invoices"]
  do bill[most Amount].Approve: ["Approve our largest bill."]
  create bill with Description, Supplier, Amount: ["Enter a £{Amount} bill from {Supplier} for '{Description}'."]
  create contact with Business name, Email: ["Add {Business name} as a contact with the email {Email}.", "new customer {Business name}, {Email}"]
  ask VAT due: ["How much VAT do we owe on this return?"]
  ask invoice.PO reference: ["What's the purchase order number on {invoice}?"]
  ask bill[least Pay by].Description: ["Which bill has the earliest pay-by date?"]
  count invoice[all Status = Draft]: ["How many invoices are still drafts?"]
  sort invoice.Total = descending: ["List invoices from biggest to smallest."]
  filter transaction.Reconciled = off: ["Show only the unreconciled bank transactions"]
  impossible at Accounting: ["Run this month's payroll."]
  impossible at invoice: ["Split invoice {invoice} into three instalments."]

title: Plainfile Tax
menu:
  About you @user:
    Personal details:
      Legal name: person
      Daytime phone: phone
      Occupation: text Illustrator | Plumber | Supply teacher | Software consultant | Driving instructor
      Taxpayer reference: fixed code TR-####-####
    Circumstances:
      Marital status: choice Single | Married | Civil partnership | Divorced | Widowed
      Resident in: choice England | Scotland | Wales | Northern Ireland
      Student loan: choice None | Plan 1 | Plan 2 | Postgraduate
  Income @banknote:
    Sources: list income
    Savings and investments:
      Bank interest: money 10-2400 £
      Dividends: money 50-9000 £
  Deductions @scissors:
    Expenses: list expense
    Simplified expenses:
      Business mileage: number 100-14000 miles
      Hours worked at home: number 25-160 a month
      Accounting method: choice Cash basis | Accruals -- Cash basis counts money only when it changes hands
    Reliefs:
      Giving:
        Gift Aid donations: money 20-3000 £
        Carry back to last year: switch
      Pension contributions: money 200-20000 £
      Transfer marriage allowance: switch -- Gives part of your tax-free amount to your partner
  Paperwork @folder: list document
  Review and file @file-check:
    Calculation:
      Taxable income: fixed money 14000-88000 £
      Tax due: fixed money 300-13000 £
      Payment deadline: fixed date
    Paying:
      Pay by: choice Direct debit | Bank transfer | Debit card | Tax code
      Reduce payments on account: switch -- For when you expect to earn less next year
    Refunds:
      Refund by: choice Bank transfer | Cheque | Credit against next year
      Account number: code 40######
    Check for errors @list-checks: button
    Download draft @download: button
    Submit return @send: danger
  Account @settings:
    Deadline reminders: many Email | Text | Post
    Accountant access:
      Allowed: switch
      Accountant email: email
    Start again: danger
records:
  income:
    new: Add income source
    fields:
      Payer: text Brightwater School | Holloway Press | Holloway Studios | Flat on Mill Road | Garage let | Market stall | Kestrel Logistics | Online tutoring | Northgate Council | Wedding photography | Lisbon agency | Stock photo royalties
      Type: choice Employment | Self-employment | Property | Pension | Foreign
      Gross amount: money 400-52000 £
      Confirmed: fixed switch
      Details:
        Tax deducted: money 20-9000 £
        Employer reference: code 120-AB###
        Ended on: date
        Shared with partner: switch
    columns: [Type, Gross amount, Confirmed]
    actions:
      Confirm / Unconfirm @check: flips Confirmed
      Remove @trash-2: removes
  expense:
    new: Add expense
    fields:
      Description: text Laptop replacement ~ laptop | Train to Leeds ~ train | Hotel in Bristol ~ hotel | Liability insurance ~ insurance | Printer ink ~ ink | Website hosting ~ hosting | Union membership ~ union | Safety boots ~ boots | Mobile phone bill ~ phone | Studio rent ~ rent | First aid course ~ first aid | Leaflet printing ~ leaflet | Van servicing ~ van
      Amount: money 8-1900 £
      Category: choice Travel | Equipment | Office | Premises | Training | Advertising
      Paid on: date
      Business use: slider 10-100 %
      Set against: link income
      Claim: fixed choice Claimed | Excluded | Ask accountant
    columns: [Amount, Category, Paid on, Claim]
    actions:
      Include in claim @plus: sets Claim = Claimed
      Exclude @minus: sets Claim = Excluded
      Query with accountant @message-circle: sets Claim = Ask accountant
      Duplicate @copy: copies
      Delete @trash-2: removes
  document:
    looks: cards
    fields:
      File name: text P60 certificate | P45 from old job | March payslip | April payslip | Interest certificate | Dividend voucher | Pension statement | Tenancy agreement | Mileage log | Charity receipt | Coding notice | Mortgage statement
      Uploaded: fixed date
      Tax year: choice This year | Last year | Earlier
      Attached: fixed switch
    columns: [Uploaded, Tax year, Attached]
    actions:
      Attach to return / Detach @paperclip: flips Attached
      Download @download: sends
      Delete @trash-2: removes
goals:
  set Marital status = Married: ["Change my marital status to married.", "We had our wedding in June, so update my details"]
  set Resident in: ["I live in {Resident in} now."]
  set Student loan = None: ["my student loan is finally paid off, take it off the return"]
  set Dividends: ["Enter £{Dividends} of dividends.", "My shares paid out £{Dividends} in total this year"]
  set Business mileage: ["I drove {Business mileage} miles for work.", "Set business mileage to {Business mileage}."]
  set Transfer marriage allowance = on: ["Give my unused tax-free allowance to my wife"]
  set Reduce payments on account = on: ["Next year will be much leaner, so I'd like to pay less in advance.", "Reduce my payments on account."]
  set Pay by: ["Pay what I owe by {Pay by}."]
  untick Deadline reminders = Post: ["Stop mailing me paper reminders."]
  do Check for errors: ["Check my return for errors.", "have I made any mistakes? run the check"]
  do Submit return: ["Submit my return.", "I'm happy with all the figures, please file it with the tax office."]
  set income.Gross amount: ["Set the gross amount from {income} to £{Gross amount}.", "{income} brought in £{Gross amount} before tax"]
  set income.Tax deducted: ["£{Tax deducted} of tax was already taken off my '{income}' income."]
  set income.Shared with partner = on: ["My partner and I split the income from {income}"]
  set expense.Category: ["Recategorise \"{expense}\" as {Category}.", "the {expense.short} cost goes under {Category}"]
  set expense.Business use: ["Put the {expense.short} expense down as {Business use}% business use."]
  set expense.Amount: ["Found the receipt, and the {expense.short} expense was really £{Amount}.", "Change the amount of {expense} to £{Amount}."]
  set document.File name: ["Rename the document '{document}' to '{File name}'."]
  do income.Confirm: ["Confirm the {income} income.", "I've checked the figures from {income} and they're right, tick them off"]
  do income.Remove: ["Remove {income} from my income sources."]
  do expense.Exclude: ["Exclude {expense} from my claim.", "Keep the {expense.short} expense on the list but don't claim for it"]
  do expense.Query with accountant: ["Not sure the {expense.short} cost is allowable. Ask my accountant."]
  do expense.Delete: ["Delete the {expense.short} expense.", "The expense paid on {expense.Paid on} was entered by mistake, erase it."]
  do expense.Duplicate: ["Duplicate the '{expense}' expense"]
  do document.Attach to return: ["Attach the {document} to my return.", "the tax office should get my {document} along with the return"]
  do document.Download: ["Download \"{document}\"."]
  create expense with Description, Amount, Category: ["Add an expense of £{Amount} for '{Description}' under {Category}."]
  create income with Payer, Gross amount: ["I forgot to declare £{Gross amount} gross from {Payer}. Add it."]
  set Allowed = on; set Accountant email: ["Let my accountant in. Her address is {Accountant email}."]
  set Gift Aid donations; set Carry back to last year = on: ["I gave £{Gift Aid donations} to charity under Gift Aid and want it counted against last year."]
  do expense[all Category].Include in claim: ["Claim all my {Category} expenses."]
  ask expense[most Amount].Description: ["What was my biggest expense?"]
  ask Tax due: ["How much tax do I owe?", "what's the bill this year"]
  ask Payment deadline: ["When do I have to pay by?"]
  ask income.Employer reference: ["What's the employer reference for {income}?"]
  count income[all Confirmed = off]: ["How many income sources have I yet to confirm?"]
  filter expense.Category: ["Show only {Category} expenses."]
  open Paperwork: ["Show me my uploaded documents"]
  impossible at Review and file: ["Appeal my late filing penalty."]
  impossible at expense: ["Convert the {expense.short} expense from euros."]

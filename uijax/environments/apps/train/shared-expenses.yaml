title: Halvesies
menu:
  Expenses @receipt: list expense
  Balances @scale:
    Friends: list friend
    Repayments: list repayment
    Overview:
      You owe: fixed money 5-900 €
      You are owed: fixed money 5-1400 €
      Nudge all who owe me @bell-ring: button
      Download spreadsheet @download: button
  Groups @users: list group
  Account @circle-user:
    Profile:
      Shown name: person
      Email: email
      Findable by phone number: switch -- Anyone who has your number can add you
    Getting paid @wallet:
      Preferred method: choice Bank transfer | Cash | Payment link | Card
      Account number: code AC-####-####
      Confirm repayments automatically: switch -- Otherwise you approve each one when the money arrives
    Sign-in:
      Fingerprint unlock: switch
      Two-step code: switch
      Close my account: danger
  Options @settings:
    New expenses:
      Default split: choice Equally | By shares | By percentage | Exact amounts
      Default currency: choice Euro | Pound sterling | US dollar | Swiss franc | Yen
      Suggested tip: slider 0-25 %
      Read receipts from photos: switch
      Odd cents go to: choice The payer | A random person | Whoever owes least -- Used when a bill does not divide exactly
    Notifications @bell:
      Push:
        Expense added: switch
        Expense edited: switch
        Someone pays me: switch
      By email:
        Expense added: switch
        Balance summary: choice Never | Weekly | Monthly
      Automatic nudges:
        Enabled: switch
        Wait: number 3-60 days
        Ignore debts under: money 1-30 €
        Tone: choice Gentle | Neutral | Firm | Jokey
    Look and language:
      Colour scheme: choice Light | Dark | System
      Language: choice English | Dutch | Italian | Portuguese
      Hide settled friends: switch
records:
  expense:
    new: Add expense
    fields:
      Description: text Friday pizza night ~ pizza | Electricity for March ~ electricity | Broadband for March ~ broadband | Airport taxi ~ taxi | Ski lift passes ~ lift pass | Cabin deposit ~ cabin | Big supermarket shop ~ supermarket | Petrol to the coast ~ petrol | Concert tickets ~ concert | New kettle ~ kettle | Ferry tickets ~ ferry | Window cleaner ~ window cleaning | Birthday dinner ~ birthday dinner
      Amount: money 4-480 €
      Paid by: link friend
      Group: link group
      Date: date
      Disputed: fixed switch
      Splitting:
        Method: choice Equally | By shares | By percentage | Exact amounts
        Include me: switch
      More:
        Category: choice Food | Transport | Bills | Lodging | Fun | Household
        Repeats: choice Never | Weekly | Monthly | Yearly
        Comment: note Tip included | Receipt is on the fridge | Paid in cash | Price went up
    columns: [Amount, Paid by, Group, Category, Date]
    actions:
      Dispute / Withdraw dispute @flag: flips Disputed
      Move to group @folder-input: asks Group
      Duplicate @copy: copies
      Ask for receipt @receipt-text: sends
      Delete @trash-2: removes
  friend:
    new: Invite a friend
    looks: cards
    fields:
      Name: person
      Email: email
      Owes you: fixed money 0-650 €
      Standing: fixed choice Open | Settled | Forgiven
      Default shares: number 1-6
      Exempt from nudges: switch
    columns: [Email, Owes you, Standing]
    actions:
      Nudge @bell-ring: sends
      Settle up @handshake: sets Standing = Settled
      Forgive debt @heart: sets Standing = Forgiven
      Unfriend @user-minus: removes
  group:
    new: Start a group
    looks: cards
    fields:
      Group name: text Flat 3B ~ flat | Alps ski week ~ ski | Lisbon weekend ~ Lisbon | Office lunches ~ lunch | Band van ~ band | Allotment plot ~ allotment | Hen weekend ~ hen do | Camping in Wales ~ camping | Gift for Grandma ~ Grandma | Car pool ~ car pool | Board game night ~ board game | Sailing week ~ sailing
      Type: choice Home | Trip | Couple | Event | Other
      Total spent: fixed money 40-7200 €
      Archived: fixed switch
      Rules:
        Currency: choice Euro | Pound sterling | US dollar | Swiss franc | Yen
        Simplify debts: switch -- Combines debts so that fewer transfers are needed
        Who can edit expenses: choice Anyone | Only the payer | Only admins
        Join by link: switch
    columns: [Type, Total spent, Archived]
    actions:
      Archive / Restore @archive: flips Archived
      Send summary @send: sends
      Leave group @log-out: removes
  repayment:
    fields:
      Reference: fixed code PAY-#####
      From: fixed person
      Sum: fixed money 5-400 €
      Sent by: choice Bank transfer | Cash | Payment link | Card
      Status: fixed choice Pending | Confirmed | Not received
    columns: [From, Sum, Status]
    actions:
      Confirm @check: sets Status = Confirmed
      Report missing @circle-alert: sets Status = Not received
goals:
  set expense.Amount: ["Change the amount of '{expense}' to {Amount}.", "Found the receipt under the sofa. The {expense.short} bill really came to {Amount} euros.", "what {expense.Paid by} paid for actually cost {Amount}"]
  set expense.Paid by: ["It was {Paid by} who picked up the {expense.short} tab.", "Set the payer of {expense} to {Paid by}"]
  set expense.Include me = off: ["I had no part in the {expense.short} thing, so none of it should fall on me", "Exclude me from the split of \"{expense}\".", "I was in Oslo for 10 days and missed it. Leave me out of {expense.Paid by}'s expense."]
  set expense.Repeats = Monthly: ["Make {expense} repeat monthly.", "The {expense.short} cost comes round twelve times a year and I'm sick of typing it in"]
  set expense.Method = By shares; set expense.Comment: ["Split {expense} by shares and add the comment '{Comment}'.", "An even split isn't fair on the {expense.short} expense. Go by shares, and comment \"{Comment}\"."]
  do expense.Dispute: ["Dispute the {expense.short} expense.", "I never agreed to {expense}. Raise an objection.", "{expense.Paid by}'s charge looks fishy, contest it"]
  do expense.Move to group: ["Move '{expense}' to the {Group} group", "The {expense.short} bill got logged in the wrong place. It belongs with {Group}."]
  do expense.Delete: ["Delete the expense {expense}.", "We got a full refund on the {expense.short} bill, so wipe it", "Scrap the expense dated {expense.Date}, it was a mistake."]
  do expense[most Amount].Ask for receipt: ["Ask for the receipt of the largest expense.", "I'd like proof of purchase for our priciest item"]
  create expense with Description, Amount, Paid by: ["Add an expense '{Description}' of {Amount}, paid by {Paid by}.", "{Paid by} just shelled out {Amount} euros. Log it as {Description}.", "{Description}, {Amount}, {Paid by}'s card"]
  do friend.Nudge: ["Nudge {friend}", "It's been 6 weeks and still nothing from {friend}. Give them a poke.", "Remind {friend.Email} to cough up."]
  do friend.Settle up: ["{friend} and I are square now, paid in full.", "Settle up with {friend}."]
  do friend.Forgive debt: ["{friend} helped me move house. They don't have to pay me back.", "Write off what {friend} owes", "Forgive {friend}'s debt."]
  set friend.Default shares: ["Set {friend}'s default shares to {Default shares}", "{friend} should normally count as {Default shares} when we divide a bill."]
  create friend with Name, Email: ["Invite {Name} at {Email}.", "{Name} takes over Joe's room on the 1st. Get them on here, their address is {Email}."]
  set group.Simplify debts = on: ["Turn on simplify debts for {group}.", "Everyone in the {group.short} group owes everyone else. Cut it down to as few transfers as possible."]
  set group.Join by link = off: ["A stranger got into {group} through the invite URL. Shut that door.", "Disable joining by link in the {group.short} group"]
  do group.Archive: ["Archive {group}.", "The {group.short} group has run its course. Put it away but keep the history.", "shelve {group}"]
  do group.Leave group: ["Leave the group '{group}'", "Count me out of the {group.short} gang for good."]
  do repayment.Confirm: ["{repayment.From}'s money has landed.", "Confirm repayment {repayment}.", "Checked my bank at 9 and the repayment from {repayment.From} is there. Approve it."]
  do repayment.Report missing: ["Report {repayment} as missing", "{repayment.From} says they paid me back but nothing ever arrived."]
  do repayment[all Status = Pending].Confirm: ["Confirm all pending repayments.", "Every transfer that was waiting on me has come in"]
  set Default currency: ["Set my default currency to {Default currency}.", "I've emigrated. Anything new I add should start out in {Default currency}."]
  set By email > Expense added = off: ["Stop emailing me when an expense is added", "My inbox gets a message each time somebody logs so much as a coffee. Enough.", "no more new-expense mails"]
  set Someone pays me = on: ["Buzz my phone when money comes my way.", "Enable push notifications for when someone pays me"]
  set Enabled = on; set Wait: ["Enable automatic nudges after {Wait} days.", "I hate asking for money. Have the app chase people by itself once {Wait} days have gone by."]
  set Tone = Gentle: ["Sam says my reminders read like a bailiff's. Make them as soft as they go.", "Use the gentle tone for nudges."]
  set Ignore debts under: ["Don't pester anybody over less than {Ignore debts under} euros", "Ignore debts under {Ignore debts under} when nudging."]
  set Findable by phone number = off: ["Just having my digits shouldn't let someone look me up.", "Make me not findable by phone number"]
  set Hide settled friends = on: ["Turn on the option that hides settled friends.", "People I'm even with are just clutter. I never want them listed."]
  set Preferred method = Cash: ["I'd rather be paid back in notes and coins", "Change my preferred method to cash.", "My bank froze my account on the 3rd. Let people know I prefer cash."]
  do Download spreadsheet: ["Download the spreadsheet.", "My accountant wants all the figures in Excel"]
  ask You owe: ["How much do I owe in total?", "What's the damage if I pay everyone back today?"]
  ask expense.Paid by: ["Who paid for {expense}?", "Someone fronted the {expense.short} money and I forget who. Can you tell me?"]
  ask friend[most Owes you].Name: ["Which friend owes me the most?", "who's my biggest debtor"]
  count expense[all Category]: ["How many expenses are in the {Category} category?", "Count the things we logged as {Category}."]
  sort expense.Amount = descending: ["Sort expenses by amount, highest first", "Line up our spending from dearest to cheapest."]
  impossible at friend: ["Charge {friend} interest on what they owe.", "I'm not sure {friend} is good for it. Run a credit check."]
  impossible at Getting paid: ["Order a shared debit card", "Have my repayments invested in a savings pot."]

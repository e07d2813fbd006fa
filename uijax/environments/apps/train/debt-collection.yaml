title: Recoupa
menu:
  Work @briefcase:
    Debtors @users: list debtor
    Cases @folder-open: list case
    Payment plans @calendar-clock: list plan
  Creditors @building-2: list creditor
  Contact strategy @phone-outgoing:
    Calls:
      Daily attempt cap: number 1-9 -- For each debtor, over all of their numbers
      Latest call time: choice 5 pm | 6 pm | 7 pm | 8 pm
      Contact days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday
      Record calls: switch
      Leave voicemail: switch
    Letters:
      Postage: choice First class | Second class | Signed for
      Gap between notices: number 5-30 days
      Enclose debt advice leaflet: switch
      Run today's mailing @printer: button
    Texts:
      Sender ID: text RECOUPA | HarlowCredit | AccountsTeam | NorthRecover
      Include payment link: switch -- Opens the debtor portal without a password
  Ledger @landmark:
    Totals:
      Recovered this month: fixed money 12000-96000 £
      Promise kept rate: fixed number 40-92 %
    Charges:
      Statutory interest: slider 1-12 %
      Bounced payment fee: money 5-40 £
      Allocate payments to: choice Principal first | Interest first | Costs first
    Remittance:
      Frequency: choice Weekly | Fortnightly | Monthly
      Import bank statement @download: button
      Close period: danger -- No more postings can be made to this month
  Administration @settings:
    Debtor portal:
      Accepted methods: many Debit card | Credit card | Direct debit | Bank transfer
      Self-service plans: switch -- Debtors propose their own instalments
      Minimum instalment: money 5-60 £
    Compliance:
      Complaints address: email
      Mask card numbers: switch
      Idle sign-out: number 5-60 min
  Me @circle-user:
    Direct line: phone
    Theme: choice Light | Dark | High contrast
    Alert me about: many Broken promises | New placements | Disputes | Payments received
records:
  debtor:
    new: Add debtor
    fields:
      Name: person
      Phone: phone
      Town: choice Leeds | Bristol | Derby | Swansea | Carlisle | Norwich
      Total owed: fixed money 120-18000 £
      Gone away: fixed switch
      Contact:
        Email: email
        Permitted channels: many Phone | Letter | Text | Email
      Circumstances:
        Employment: choice Employed | Self-employed | Unemployed | Retired | Student
        Monthly income: money 600-4200 £
        Vulnerable: switch
    columns: [Phone, Town, Total owed, Gone away]
    actions:
      Mark gone away / Mark traced @map-pin-off: flips Gone away
      Run credit check @search: sends
      Send budget form @send: sends
      Erase @trash-2: removes
  case:
    looks: board
    fields:
      Reference: fixed code DC-#####
      Stage: fixed choice Placed | Chasing | Disputed | Legal | Paid in full | Written off
      Debtor: link debtor
      Balance: fixed money 80-9500 £
      Collector: choice Imogen | Tariq | Wendell | Sunita
      Handling:
        Next review: date
        Freeze interest: switch
        Priority: choice Low | Normal | Urgent
    columns: [Stage, Debtor, Balance, Collector]
    actions:
      Send final demand @mail-warning: sends
      Log dispute: sets Stage = Disputed
      Refer to solicitors @gavel: sets Stage = Legal
      Close as paid @check: sets Stage = Paid in full
      Write off @ban: sets Stage = Written off
      Reassign @arrow-right-left: asks Collector
  plan:
    new: Arrange plan
    fields:
      Plan number: code PP-####
      Payer: link debtor
      Instalment: money 10-400 £
      Frequency: choice Weekly | Fortnightly | Monthly
      Next due: date
      Paused: fixed switch
    columns: [Payer, Instalment, Next due, Paused]
    actions:
      Pause / Resume @pause: flips Paused
      Send reminder @bell: sends
      Cancel plan @x: removes
  creditor:
    new: New creditor
    looks: cards
    fields:
      Company: text Aldwick Water ~ Aldwick | Brightline Broadband ~ Brightline | Corran Motor Finance ~ Corran | Dunmore Dental ~ Dunmore | Elmstead Energy ~ Elmstead | Foxglove Furniture ~ Foxglove | Garrick Gyms ~ Garrick | Holt Builders Supply ~ Holt | Inchley Parking ~ Inchley | Jessel Lettings ~ Jessel | Kestrel Mobile ~ Kestrel | Lowther Credit Union ~ Lowther
      Commission: number 5-35 %
      Account contact: person
      Settlement floor: slider 40-95 %
    columns: [Commission, Account contact]
    actions:
      Send recovery report @file-text: sends
      End contract: removes
goals:
  set Daily attempt cap: ["Set the daily attempt cap to {Daily attempt cap}.", "We had 3 harassment complaints in May. Limit the tries per person per day to {Daily attempt cap}.", "most times we may ring anyone in a day should be {Daily attempt cap}"]
  untick Contact days = Saturday: ["Remove Saturday from the contact days", "Nobody should be rung up on a Saturday any more."]
  set Record calls = on: ["Turn on call recording.", "We need audio of every phone conversation from now on", "The auditor wants to listen back to our calls in 2028, so start recording them."]
  set Postage = Second class: ["Send letters second class.", "Stamps are costing us a fortune. Use the cheapest, slowest service."]
  set Bounced payment fee: ["Change the bounced payment fee to £{Bounced payment fee}", "A returned direct debit should cost the debtor {Bounced payment fee} pounds.", "The bank has changed what it bills us for failed payments. Ours is £{Bounced payment fee} from today."]
  untick Accepted methods = Credit card: ["Stop accepting credit cards in the portal.", "People shouldn't be paying off one debt with another, so take credit cards away"]
  set Remittance > Frequency: ["Make remittance {Frequency}.", "Our creditors want their money passed on {Frequency} from now on"]
  do Import bank statement: ["Import the bank statement", "Sunita says about 40 payments landed overnight. Pull them in from the bank."]
  set Theme = Dark: ["Use the dark theme.", "All this white hurts my eyes on the late shift"]
  tick Alert me about = Broken promises: ["Alert me about broken promises too.", "I want to hear when somebody says they'll pay and then doesn't.", "Missed 2 defaulted promises last week because nothing told me. Add them to my alerts."]
  set Idle sign-out: ["Set idle sign-out to {Idle sign-out} minutes", "Unattended screens should kick people off after {Idle sign-out} min."]
  set debtor.Phone: ["Update {debtor}'s phone to {Phone}.", "{debtor} has a new mobile. It's {Phone}.", "we can reach {debtor} on {Phone} now"]
  set debtor.Vulnerable = on: ["Mark {debtor} as vulnerable.", "{debtor} told us about a serious illness on the 14th. Flag them as needing extra care."]
  set debtor.Employment = Unemployed: ["{debtor} has lost their job.", "Set {debtor}'s employment to Unemployed", "The caller on {debtor.Phone} was laid off last month, please note that they're out of work."]
  untick debtor.Permitted channels = Phone: ["{debtor} has asked us never to ring again.", "Take Phone off the permitted channels for {debtor}"]
  set case.Freeze interest = on: ["Freeze interest on {case}.", "{case.Debtor}'s balance must stop growing", "A debt charity wrote in about {case}. Stop adding interest to it."]
  set case.Next review: ["Set the next review of case {case} to {Next review}", "Diary {case.Debtor}'s case for another look on {Next review}."]
  set creditor.Commission: ["Change the commission for {creditor} to {Commission}%.", "Our cut of what we collect for {creditor.short} is now {Commission} percent", "Signed a 2-year renewal with {creditor.Account contact}. That client's commission is {Commission}%."]
  do debtor.Mark gone away: ["Mark {debtor} as gone away", "Post for {debtor} is coming back 'not at this address'."]
  do case.Send final demand: ["Send a final demand on {case}.", "Give {case.Debtor} one last written warning to pay", "We've tried {case.Debtor} 6 times with no luck. Their case gets the final demand."]
  do case.Log dispute: ["Log a dispute on case {case}", "{case.Debtor} says the debt isn't theirs."]
  do case.Refer to solicitors: ["Refer {case} to solicitors.", "Time to get the lawyers onto {case.Debtor}'s case", "Tariq has signed off court action for {case}. Pass it to the solicitors."]
  do case.Close as paid: ["{case} has finally been settled, every penny.", "Close {case.Debtor}'s case as paid"]
  do case.Write off: ["Write off {case}.", "We'll never see the money on {case}. Treat it as a bad debt.", "{case.Debtor} was declared bankrupt on the 9th, so write their case off"]
  do plan.Pause: ["Pause plan {plan}", "{plan.Payer} needs a payment holiday."]
  do case.Reassign: ["Reassign {case} to {Collector}.", "{Collector} is taking over {case.Debtor}'s case"]
  create debtor with Name, Phone: ["Add debtor {Name}, phone {Phone}.", "There's one more who owes, from batch 17: {Name}, on {Phone}. Put them on the system."]
  create creditor with Company, Commission: ["Create the creditor '{Company}' with {Commission}% commission", "We've won {Company} as a client and keep {Commission} percent of what we recover. Set them up."]
  set plan.Instalment; set plan.Frequency = Weekly: ["Change plan {plan} to £{Instalment} weekly.", "{plan.Payer} has agreed to pay {Instalment} pounds every week instead"]
  set Leave voicemail = off; set Include payment link = on: ["Turn off voicemails and include the payment link in texts.", "No more messages on answering machines, and every SMS should carry a way to pay."]
  do debtor[most Total owed].Run credit check: ["Run a credit check on the debtor with the highest total owed.", "Pull the credit file of whoever is deepest in the red"]
  do case[all Stage = Chasing].Send final demand: ["Send a final demand on every case in Chasing.", "It's quarter end. All the cases at the chasing stage get their last warning."]
  ask case.Balance: ["What is the balance on {case}?", "How much is left to collect on {case.Debtor}'s case?", "I have someone on line 2 quoting {case}. What's outstanding on it?"]
  ask Recovered this month: ["How much was recovered this month?", "what have we brought in since the 1st"]
  ask creditor.Settlement floor: ["What's the settlement floor for {creditor}?", "What is the lowest percentage {creditor.short} will let us settle for?"]
  count case[all Stage = Legal]: ["How many cases are at the Legal stage?", "How many have we got with the lawyers?"]
  sort plan.Next due = ascending: ["Sort payment plans by next due, earliest first.", "Show the arrangements with the soonest payment at the top"]
  impossible at case: ["Book a bailiff visit for {case}.", "{case.Debtor} has two files with us. Merge the cases."]
  impossible at Contact strategy: ["Turn on WhatsApp reminders", "Callers hate the silence, so give them some hold music."]

title: Longacre Pension
menu:
  Overview @piggy-bank:
    Pot value: fixed money 18000-340000 £
    Projected yearly income: fixed money 4000-29000 £ -- In today's money, before tax
    Annual allowance left: fixed money 2000-58000 £
    Plan number: fixed code LP-#######
  Paying in @hand-coins:
    Regular contributions:
      My contribution: slider 3-25 %
      Employer contribution: fixed number 3-12 %
      Salary sacrifice: switch -- Pay in before tax and National Insurance are taken
      Yearly increase: choice None | With inflation | 1 point a year
      Contribution holiday: switch
    Direct debit:
      Monthly top-up: money 25-600 £
      Collection day: choice 1st | 8th | 15th | 28th
      Cancel direct debit: danger
    Transfers in: list transfer
  Investments @chart-line:
    My funds: list fund
    Strategy:
      Attitude to risk: choice Cautious | Balanced | Adventurous
      Lifestyling: switch -- Moves your savings to safer funds as you near retirement
      Exclusions: many Tobacco | Weapons | Fossil fuels | Gambling
      Rebalance now @scale: button
  Retirement @sunset:
    My plan:
      Target retirement age: number 55-75
      Income option: choice Drawdown | Annuity | Cash | Undecided
      Tax-free lump sum: slider 0-25 %
      Request a guidance call @phone: button
    Expression of wish: list beneficiary
  Documents @file-text: list document
  Profile @user:
    Personal details:
      Marital status: choice Single | Married | Civil partnership | Divorced | Widowed
      Home address: text 14 Orchard Rise, Ludlow | 3 Quay Street, Whitby | 82 Station Road, Frome
      Personal email: email
      Work email: email
    Communication:
      Paperless: switch
      Accessible format: choice Standard | Large print | Braille | Audio
      Language: choice English | Welsh
      Tell me about: many Payments received | Fund changes | Market news | Webinars
    Sign-in and access:
      One-time passcodes: switch
      Log out after: choice 5 minutes | 15 minutes | 30 minutes
      Adviser access: choice None | View only | View and trade
records:
  fund:
    fields:
      Fund: fixed text Global Equity Index ~ global equity | UK Equity Income ~ UK equity | Emerging Markets Growth ~ emerging markets | Index-Linked Gilts ~ gilts | Corporate Bond ~ corporate bond | Commercial Property ~ property | Sterling Cash ~ cash | Shariah Growth ~ Shariah | Climate Transition ~ climate | Smaller Companies ~ smaller companies | Japan Equity ~ Japan | Infrastructure Income ~ infrastructure
      Value: fixed money 300-64000 £
      Risk level: fixed choice Low | Medium | High
      Yearly charge: fixed number 8-95 bps
      Instructions:
        Share of new money: slider 0-100 %
        Dividends: choice Reinvest | Hold as cash
        Price alerts: switch
      Watched: fixed switch
    columns: [Value, Risk level, Yearly charge, Watched]
    actions:
      Watch / Unwatch @eye: flips Watched
      Email factsheet @mail: sends
      Sell entire holding: removes
  beneficiary:
    new: Nominate someone
    looks: cards
    fields:
      Full name: person
      Relationship: choice Spouse | Partner | Child | Sibling | Friend
      Share: number 5-100 %
      Contact:
        Telephone: phone
        Email: email
      Financially dependent: switch
    columns: [Relationship, Share]
    actions:
      Notify nominee @send: sends
      Remove nomination @user-minus: removes
  transfer:
    new: Transfer a pension
    fields:
      Previous scheme: text Harlow Mills Staff Scheme ~ Harlow Mills | Northgate Retail Plan ~ Northgate | Beacon Stakeholder Pension ~ Beacon | Calder Engineering Scheme ~ Calder | Wexford Mutual SIPP ~ Wexford | Tern Airways Plan ~ Tern Airways | Oakhill College Scheme ~ Oakhill | Meridian Master Trust ~ Meridian | Pennine Water Plan ~ Pennine Water | Ashby Print Group Scheme ~ Ashby Print | Lantern Personal Pension ~ Lantern | Dockside Logistics Plan ~ Dockside
      Policy number: code P#######
      Estimated value: money 900-48000 £
      Stage: fixed choice Requested | With provider | On hold | Complete | Withdrawn
      Started: fixed date
      Invest in: link fund
      Has guarantees: switch
    columns: [Estimated value, Stage, Started]
    actions:
      Chase provider @bell-ring: sends
      Put on hold @pause: sets Stage = On hold
      Withdraw request @undo-2: sets Stage = Withdrawn
  document:
    looks: messages
    fields:
      Title: fixed text Annual benefit statement ~ annual statement | Welcome pack ~ welcome pack | Changes to our charges ~ charges letter | Tax relief certificate ~ tax certificate | Retirement options guide ~ options guide | Fund closure notice ~ closure notice | Transfer value quotation ~ transfer quote | Trustee chair's report ~ trustee report | Scam warning leaflet ~ scam leaflet | Direct debit confirmation ~ debit confirmation | Plan terms and conditions ~ terms | Annual allowance warning ~ allowance warning
      Issued: fixed date
      Category: fixed choice Statement | Letter | Legal | Guide
      Read: fixed switch
      Archived: fixed switch
    columns: [Issued, Category, Read]
    actions:
      Download @download: sends
      Post me a copy @mailbox: sends
      Mark read / Mark unread: flips Read
      Archive / Restore @archive: flips Archived
goals:
  set My contribution: ["Set my contribution to {My contribution}%.", "I did my sums after turning 45. From now on put in {My contribution} percent of my pay.", "{My contribution}% of each payslip should go into the pot"]
  set Contribution holiday = on: ["Start a contribution holiday.", "Money is tight with the baby due in May. I need a break from paying in."]
  set Salary sacrifice = on: ["Opt in to salary sacrifice", "Take my payments out before tax and National Insurance."]
  set Monthly top-up; set Collection day = 28th: ["Make my monthly top-up £{Monthly top-up}, collected on the 28th.", "I get paid on the 25th now. Take £{Monthly top-up} from my bank each month, on the 28th."]
  do Cancel direct debit: ["Cancel my direct debit.", "I'm closing that bank account, so end the monthly collection from it for good."]
  set Attitude to risk = Cautious: ["Change my attitude to risk to Cautious.", "The markets keep me awake at night. I'd like to play it safe overall.", "My brother lost 30% in the 2008 crash. Put me down as cautious."]
  tick Exclusions = Fossil fuels: ["Add fossil fuels to my exclusions.", "None of my money should go to oil, coal or gas", "My daughter Ellie has talked me round on the climate. Screen out the oil companies too."]
  set Lifestyling = on: ["Turn lifestyling on.", "Shift me into safer holdings gradually as I get close to stopping work."]
  set Target retirement age: ["Set my target retirement age to {Target retirement age}.", "I plan to hang up my boots at {Target retirement age}.", "The mortgage ends in 2041, so I've rethought things. I'll stop work when I'm {Target retirement age}."]
  set Income option = Annuity: ["Choose Annuity as my income option", "When I stop working I want to swap the pot for a guaranteed amount for life."]
  set Marital status = Married: ["Update my marital status to Married.", "Sam and I had our wedding last Saturday!"]
  set Accessible format = Large print: ["Send my documents in large print.", "The type in your letters is too small for my eyes"]
  set Paperless = on: ["Go paperless.", "Stop putting envelopes through my door, I'll read everything online.", "Our recycling bin fills up every 2 weeks. Please stop posting me things."]
  set Adviser access = View only: ["Set adviser access to View only.", "Mr Dunne advises me on money. He may look at the account but must not deal on it."]
  set Personal email: ["Change my personal email to {Personal email}.", "My private address for e-mail is {Personal email} now. Leave the office one alone."]
  set fund.Share of new money: ["Put {Share of new money}% of new money into {fund}.", "Of whatever I pay in from here on, the {fund.short} fund should get {Share of new money} percent."]
  set fund.Dividends = Reinvest: ["Reinvest dividends from {fund}.", "Whatever the {fund.short} fund pays out, plough it back in"]
  set beneficiary.Share: ["Change {beneficiary}'s share to {Share}%.", "If I die, {beneficiary} should get {Share} percent.", "I redid my will on 3 June. To match it, leave {beneficiary} {Share}% of the pot."]
  set beneficiary.Telephone: ["Update {beneficiary}'s telephone to {Telephone}", "{beneficiary} lost their mobile in Lisbon. You can ring them on {Telephone} now."]
  set beneficiary.Financially dependent = on: ["Mark {beneficiary} as financially dependent.", "{beneficiary} relies on me to pay the bills these days."]
  set transfer.Policy number: ["Set the policy number on the {transfer} transfer to {Policy number}.", "I dug out my old {transfer.short} paperwork from 2011. The reference on it is {Policy number}."]
  set transfer.Invest in: ["Invest the {transfer} transfer in {Invest in}.", "When the {transfer.short} money lands it should go to {Invest in}."]
  do beneficiary.Remove nomination: ["Remove {beneficiary}'s nomination.", "{beneficiary} and I fell out in 2023. Take them off the list of people who inherit.", "cut {beneficiary} out altogether"]
  do transfer.Chase provider: ["Chase the provider about {transfer}.", "{transfer.short} are dragging their feet. Give them a nudge.", "I've heard nothing for 11 weeks about the {transfer.short} move. Hurry them along, please."]
  do transfer.Withdraw request: ["Withdraw the transfer request for {transfer}.", "I've decided my {transfer.short} savings are staying where they are for good."]
  do fund[most Yearly charge].Sell entire holding: ["Sell the entire holding with the highest yearly charge.", "Get me out of whichever investment has the steepest fees"]
  do fund.Email factsheet: ["Email me the {fund} factsheet.", "I'd like to read up on the {fund.short} fund. Send me its summary sheet."]
  do document.Post me a copy: ["Post me a copy of '{document}'.", "I need the {document.short} on paper and I have no printer.", "My solicitor Mrs Hale wants a hard copy of the {document.short}. Have one sent to my house."]
  do document[all Category = Statement].Download: ["Download every document in the Statement category.", "My accountant wants everything that's filed as a statement. Save them all to this computer."]
  create beneficiary with Full name, Relationship, Share: ["Nominate {Full name} ({Relationship}) for a {Share}% share.", "{Full name} isn't provided for yet. Put them down as {Relationship}, to inherit {Share} percent."]
  create transfer with Previous scheme, Estimated value: ["Start a transfer from {Previous scheme}, estimated value £{Estimated value}.", "I've about £{Estimated value} sitting in {Previous scheme}. Bring it over here."]
  ask Pot value: ["What is my pot value?", "How big is my nest egg altogether?"]
  ask Employer contribution: ["What's the employer contribution?", "What percentage does my company chip in?"]
  ask transfer.Stage: ["What stage is the {transfer} transfer at?", "How far along is moving my {transfer.short} money?"]
  ask beneficiary[most Share].Full name: ["Which beneficiary has the largest share?", "Who gets the most when I'm gone?"]
  filter fund.Risk level = High: ["Filter my funds to high risk.", "Show just the raciest of my investments"]
  open document: ["Open {document}.", "let me have a look at the {document.short}"]
  impossible at Paying in: ["Pay in a lump sum by credit card.", "I'd like my spare change rounded up into the pot"]
  impossible at fund: ["Set a stop-loss on {fund}.", "Vote my {fund.short} units at the next shareholder meeting."]

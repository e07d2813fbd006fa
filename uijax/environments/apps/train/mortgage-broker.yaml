title: Keystone Casebook
menu:
  Pipeline @kanban: list case
  Paperwork @files:
    Evidence: list document
    Chasers:
      Chase automatically: switch -- Reminds applicants of anything still outstanding
      Chase every: number 2-14 days
      Chase by: many Email | Text | Portal message
  Sourcing @search:
    Products: list product
    Lender panel: list lender
    Criteria:
      Rank results by: choice Initial rate | True cost | Monthly payment
      Include direct-only deals: switch
      Affordability:
        Stress rate: slider 4-12 % -- Payments are tested at this interest rate
        Income multiple: number 3-7
        Count overtime: switch
    Refresh rates @refresh-cw: button
  Earnings @pound-sterling:
    Commission due: fixed money 2000-38000 £
    Clawbacks this year: fixed money 100-4000 £
    Fees:
      Purchase:
        Broker fee: money 195-995 £
        Payable on: choice Application | Offer | Completion
      Remortgage:
        Broker fee: money 95-695 £
        Payable on: choice Application | Offer | Completion
  Firm @building:
    Compliance:
      Firm reference: code FRN######
      Electronic ID checks: switch
      File review sample: slider 5-100 % -- The share of cases that a supervisor checks
      Supervisor: person
      Download lending register: button
    Client portal:
      Show case progress: switch
      Allow e-signatures: switch
      Greeting: note Let's get you moving | Upload your documents here | Your adviser will call within a day
    Retention:
      Contact before deal ends: choice 3 months | 4 months | 6 months | Never
      Anonymise old leads: danger
records:
  case:
    new: New case
    looks: board
    fields:
      Applicant: person
      Stage: choice Fact find | Agreed in principle | Submitted | Offered | Completed
      Reference: fixed code KC-#####
      Adviser: choice Priya | Gareth | Noor | Colm
      Borrowing:
        Loan amount: money 60000-750000 £
        Term: number 10-40 years
        Repayment: choice Capital and interest | Interest only | Part and part
        Product: link product
      Circumstances:
        Annual income: money 22000-180000 £
        Employment: choice Employed | Self-employed | Contractor | Retired
        First-time buyer: switch
        Adverse credit: many Missed payments | Default | CCJ | Bankruptcy
      On hold: fixed switch
    columns: [Stage, Reference, Loan amount, Adviser]
    actions:
      Submit to lender @send: sets Stage = Submitted
      Send illustration @file-text: sends
      Run credit search @search: sends
      Reassign @users: asks Adviser
      Put on hold / Resume @pause: flips On hold
      Delete @trash-2: removes
  document:
    fields:
      Document: fixed text March payslip | April payslip | Passport scan | Driving licence | Joint account statement | Savings statement | Gifted deposit letter | Tax year overview | Council tax bill | Employment contract | Memorandum of sale | Buildings insurance
      Case: fixed link case
      Uploaded: fixed date
      Check: fixed choice Unchecked | Verified | Rejected
      Shared with lender: switch
    columns: [Case, Uploaded, Check]
    actions:
      Verify @badge-check: sets Check = Verified
      Reject @x: sets Check = Rejected
      Download @download: sends
  product:
    fields:
      Name: fixed text Two Year Fix | Two Year Tracker | Five Year Fix | Five Year Green | Ten Year Fix | Lifetime Tracker | Offset Flex | Starter Home | Landlord Fix | Discount Variable | Family Springboard | Later Life
      Lender: fixed link lender
      Max LTV: fixed number 60-95 %
      Arrangement fee: fixed money 0-1999 £
      Shortlisted: fixed switch
    columns: [Lender, Arrangement fee, Shortlisted]
    actions:
      Shortlist / Remove from shortlist @star: flips Shortlisted
      Print key facts @printer: sends
  lender:
    new: Add lender
    looks: cards
    fields:
      Lender name: text Pennine Mutual | Harbour Bank | Wessex Building Society | Northgate Home Loans | Albion Direct | Cotswold Mutual | Tay Savings | Meridian Lending | Oakleaf Finance | Severn Bank | Bluestone Row | Fenland Society
      Account manager: person
      Broker desk: phone
      Days to offer: number 4-45
      Suspended: fixed switch
    columns: [Account manager, Days to offer, Suspended]
    actions:
      Suspend / Reinstate @ban: flips Suspended
      Remove from panel @trash-2: removes
goals:
  set Remortgage > Broker fee: ["Set the remortgage fee to £{Broker fee}.", "People who are remortgaging should pay us {Broker fee} pounds"]
  set Purchase > Payable on = Completion: ["On purchases, don't take our fee until completion."]
  set Stress rate: ["Stress test at {Stress rate}%.", "Change the stress rate to {Stress rate} percent"]
  set Count overtime = on: ["Include overtime in affordability."]
  set Rank results by = True cost: ["Rank sourcing results by true cost.", "Headline rates mislead. I want searches ranked on what a deal truly costs."]
  untick Chase by = Text: ["Stop chasing documents by text.", "applicants hate the SMS reminders for paperwork, drop those"]
  set File review sample: ["The supervisor should check {File review sample}% of files."]
  set Allow e-signatures = on: ["Enable e-signatures", "Let clients sign online instead of posting forms back."]
  set Contact before deal ends = 6 months: ["Get in touch with clients half a year before their deal expires."]
  do Refresh rates: ["Refresh the rates.", "Base rate moved, pull in the latest pricing"]
  do Download lending register: ["Download the lending register."]
  set case.Loan amount: ["{case} now wants to borrow £{Loan amount}.", "Change the loan on {case.Reference} to {Loan amount}."]
  set case.Term: ["Make {case}'s mortgage term {Term} years.", "case {case.Reference}: spread it over {Term} yrs"]
  set case.Employment = Self-employed: ["{case} has quit to work for themselves. Update the fact find."]
  set case.Stage = Offered: ["Move {case} to Offered.", "The mortgage offer for {case.Reference} came through!"]
  tick case.Adverse credit = CCJ: ["Record a county court judgment against {case}."]
  set case.Product: ["Switch {case} to the {Product} product."]
  set lender.Account manager: ["Our new contact at {lender} is {Account manager}."]
  do case.Submit to lender: ["Submit {case}'s application to the lender.", "{case.Reference} is packaged, off it goes to the lender"]
  do case.Send illustration: ["Send {case} an illustration."]
  do case.Reassign: ["Reassign case {case.Reference} to {Adviser}.", "{Adviser} will advise {case} from here"]
  do case.Put on hold: ["{case}'s chain has collapsed, so pause the case for now."]
  do document.Verify: ["Verify the '{document}' document.", "I've checked what was uploaded for {document.Case} and it's genuine"]
  do document.Reject: ["The {document} is too blurry to accept.", "Reject \"{document}\"."]
  do product.Shortlist: ["Shortlist the {product} deal."]
  do lender.Suspend: ["Suspend {lender}.", "No business goes to {lender} for the time being, but keep them on the panel."]
  do product[least Arrangement fee].Print key facts: ["Print the key facts for the product with the lowest fee."]
  do case[all Adviser = Gareth].Reassign = Noor: ["Give all of Gareth's cases to Noor."]
  create case with Applicant, Loan amount: ["Open a new case for {Applicant}, borrowing £{Loan amount}.", "new enquiry, {Applicant}, needs a loan of {Loan amount}"]
  create lender with Lender name, Broker desk: ["Add {Lender name} to the panel. Their broker desk is {Broker desk}."]
  set case.Annual income; set case.First-time buyer = on: ["{case} earns £{Annual income} a year and has never owned a home."]
  set Chase automatically = on; set Chase every: ["Turn on automatic chasers, every {Chase every} days."]
  ask product.Max LTV: ["What's the maximum loan to value on {product}?"]
  ask lender[least Days to offer].Lender name: ["Which lender is quickest to offer?"]
  ask Commission due: ["How much commission are we owed?"]
  count case[all Stage]: ["How many cases are at the {Stage} stage?"]
  filter document.Check = Unchecked: ["Show just the evidence that nobody has checked."]
  open case: ["Bring up case {case.Reference}."]
  impossible at case: ["Book a valuation for {case}."]
  impossible at Client portal: ["Turn on live chat in the client portal."]

title: Branchline HQ
menu:
  Network @store:
    Units: list unit
    Franchisees: list franchisee
    Performance:
      System-wide sales: fixed money 400000-2900000 $
      Share league table: switch -- Owners see how they rank against one another
  Development @sprout:
    Applicants: list applicant
    Qualification:
      Minimum liquid capital: money 40000-200000 $
      Checks: many Credit | Criminal record | References | Interview
      Accepting applications: switch
  Brand standards @clipboard-check:
    Violations: list violation
    Field visits:
      Frequency: choice Monthly | Quarterly | Twice a year
      Unannounced: switch
      Passing score: slider 60-98
    Local freedom:
      Own prices: switch
      Own suppliers: switch
      Own social accounts: switch
    Operations manual:
      Require acknowledgement: switch
      Push latest edition @send: button
  Fees @banknote:
    Royalties:
      Rate: number 3-12 %
      Basis: choice Gross sales | Net sales | Flat fee
      Collected: choice Weekly | Monthly
      Late charge: money 25-300 $
      Run billing @play: button
    Marketing fund:
      Rate: number 1-6 % -- Spent on national advertising
      Publish accounts: switch
    Agreements:
      Initial fee: money 15000-60000 $
      Protected radius: number 2-15 miles -- No second unit may open inside it
      Standard term: choice 5 years | 10 years | 20 years
  System @settings:
    Support line: phone
    Colour scheme: choice Daylight | Midnight | Brand colours
    Enforce two-factor: switch
    Notify head office of: many Late royalties | Failed visits | New applicants | Renewals due
records:
  unit:
    new: Add unit
    fields:
      Location: text Maple Street | Airport Terminal B | Riverside Mall | Union Station | Old Town Square | College Row | Harbor Point | Westgate Plaza | Westgate Retail Park | Cedar Falls | Lakeshore Drive | Stadium Way
      Owner: link franchisee
      Monthly sales: fixed money 18000-160000 $
      Visit score: fixed number 48-100
      Status: fixed choice Fitting out | Trading | Temporarily closed
      Operations:
        General manager: person
        Format: choice Kiosk | Inline | Freestanding
        Services: many Delivery | Drive-through | Catering | Breakfast
        Lease ends: date
    columns: [Owner, Monthly sales, Visit score, Status]
    actions:
      Open for trade @door-open: sets Status = Trading
      Close temporarily @door-closed: sets Status = Temporarily closed
      Record resale @arrow-right-left: asks Owner
      Order mystery shop @eye: sends
      Terminate @trash-2: removes
  franchisee:
    new: Add franchisee
    looks: cards
    fields:
      Name: person
      Phone: phone
      Arrears: fixed money 0-24000 $
      In default: fixed switch
      Agreement:
        Renewal date: date
        Multi-unit rights: switch
        Field coach: choice Marisol | Grant | Yusuf | Bea
    columns: [Phone, Arrears, In default]
    actions:
      Send statement @file-text: sends
      Send renewal pack @package: sends
      Place in default / Cure default @triangle-alert: flips In default
  applicant:
    new: New applicant
    looks: board
    fields:
      Name: person
      Stage: choice Enquiry | Disclosure | Discovery day | Awarded | Rejected
      Territory: choice Austin | Boise | Tampa | Omaha | Reno | Tulsa
      Capital: money 30000-500000 $
    columns: [Stage, Territory, Capital]
    actions:
      Send disclosure document @send: sends
      Award franchise @award: sets Stage = Awarded
      Reject @x: sets Stage = Rejected
  violation:
    new: Log violation
    fields:
      Finding: text Old logo on signage ~ old logo | Staff out of uniform ~ uniform | Unapproved coffee beans ~ coffee beans | Freezer too warm ~ freezer | Closing early ~ early closing | Dirty restrooms ~ restroom | Expired promotion displayed ~ old promotion | Off-menu items ~ off-menu | Missing allergen chart ~ allergen | Undersized portions ~ portion size | Loyalty cards refused ~ loyalty card | Broken menu board ~ menu board
      Unit: link unit
      Severity: choice Minor | Major | Critical
      Fix by: date
      State: fixed choice Open | Corrected | Waived
    columns: [Unit, Severity, State]
    actions:
      Mark corrected @check: sets State = Corrected
      Waive: sets State = Waived
      Send warning letter @mail-warning: sends
goals:
  set Royalties > Rate: ["Set the royalty rate to {Rate}%.", "Head office's own cut of each store's takings is now {Rate} percent", "The 2027 agreements are signed. Royalties go to {Rate}%."]
  set Marketing fund > Rate: ["Change the marketing fund rate to {Rate}%", "Owners will chip in {Rate} percent toward national advertising."]
  set Protected radius: ["Set the protected radius to {Protected radius} miles.", "Two of our shops ended up 400 yards apart. Keep them at least {Protected radius} miles from each other."]
  set Unannounced = on: ["Make field visits unannounced.", "Stores shouldn't know when the inspector is coming", "They all tidy up the night before we call. Let's turn up by surprise."]
  set Own suppliers = off: ["Don't allow own suppliers", "Everyone has to buy their ingredients through us."]
  set Accepting applications = off: ["Stop accepting applications.", "We have 35 people in the pipeline, which is plenty. Close the door to new hopefuls."]
  set Share league table = on: ["Share the league table.", "Let owners see how they stack up against each other"]
  do Push latest edition: ["Push the latest edition of the operations manual.", "Chapter 6 of the handbook was rewritten. Get the new version out to all stores.", "everyone needs the updated rule book"]
  do Run billing: ["Run royalty billing", "Time to invoice the network for what they owe us."]
  tick Notify head office of = Failed visits: ["Notify head office of failed visits.", "We should hear about it whenever a store flunks an inspection"]
  set Colour scheme = Midnight: ["Use the Midnight colour scheme", "I'd like a dark screen."]
  set unit.General manager: ["Set the general manager of {unit} to {General manager}.", "{General manager} runs the {unit} store day to day now", "{unit.Owner} has hired someone to manage their shop. It's {General manager}."]
  tick unit.Services = Drive-through: ["Add drive-through to {unit}'s services.", "Customers at {unit} can now order without leaving their cars"]
  set unit.Lease ends: ["Change the lease end for {unit} to {Lease ends}", "The landlord at {unit} has agreed new terms. We have the premises until {Lease ends}."]
  set franchisee.Multi-unit rights = on: ["Give {franchisee} multi-unit rights.", "{franchisee} is allowed to own more than one store from now on"]
  set franchisee.Field coach: ["Make {Field coach} the field coach for {franchisee}.", "{franchisee} asked for a different mentor in their 2nd year. Give them {Field coach}."]
  set violation.Severity = Critical: ["Set '{violation}' to Critical", "The {violation.short} problem is as serious as it gets.", "I slept on the finding at {violation.Unit}. Raise it to the top severity."]
  do unit.Close temporarily: ["Temporarily close {unit}.", "{unit} is flooded and will be shut for about 3 weeks", "{unit.Owner}'s store is shutting for a refit, but it'll be back."]
  do unit.Record resale: ["Record the resale of {unit} to {Owner}.", "{Owner} has bought the {unit} store"]
  do unit.Order mystery shop: ["Order a mystery shop for {unit}", "Send someone undercover to eat at {unit}.", "We've had 5 bad reviews of {unit.Owner}'s place. Get a secret shopper in there."]
  do franchisee.Place in default: ["Place {franchisee} in default.", "{franchisee} has breached clause 14 again. Make their default official."]
  do franchisee.Send renewal pack: ["Send {franchisee} the renewal pack", "{franchisee} wants to sign on for another term and needs the paperwork."]
  do applicant.Award franchise: ["Award a franchise to {applicant}.", "The committee said yes to {applicant}", "We've picked the candidate for {applicant.Territory}. The franchise is theirs."]
  do applicant.Reject: ["Reject applicant {applicant}.", "{applicant} isn't right for us"]
  do violation.Mark corrected: ["Mark \"{violation}\" as corrected.", "They've fixed the {violation.short} issue", "{violation.Unit} sent 3 photos and the problem is gone. Update their violation."]
  do violation.Waive: ["Waive the violation at {violation.Unit}", "We'll let the {violation.short} thing slide this once."]
  create violation with Finding, Unit, Severity: ["Log a {Severity} violation at {Unit}: '{Finding}'.", "I dropped in on {Unit} at 4 today. Write them up for \"{Finding}\", rated {Severity}."]
  create applicant with Name, Territory: ["Add applicant {Name} for {Territory}", "{Name} would like to open one of our shops in {Territory}."]
  set Collected = Weekly; set Late charge: ["Collect royalties weekly, with a late charge of ${Late charge}.", "Owners pay us every week from now on, and it costs them {Late charge} dollars to miss the date"]
  do unit[least Visit score].Order mystery shop: ["Order a mystery shop for the unit with the lowest visit score.", "send an undercover customer to the store that did worst at inspection"]
  do franchisee[most Arrears].Send statement: ["Send a statement to the franchisee with the highest arrears.", "Whoever is furthest behind on payments should get an account summary"]
  ask unit[most Monthly sales].Location: ["Which unit has the highest monthly sales?", "Where do we take the most money?"]
  ask franchisee.Renewal date: ["What is {franchisee}'s renewal date?", "I'm having lunch with {franchisee} at 1. When is their contract up?"]
  ask Initial fee: ["What is the initial fee?", "What do we charge up front to buy into the brand?"]
  count unit[all Status = Fitting out]: ["How many units are fitting out?", "How many stores are still being built?"]
  filter violation.Severity = Critical: ["Show only critical violations.", "list just the gravest breaches of our standards"]
  impossible at unit: ["Show the live camera feed from {unit}.", "{unit} is out of cups. Order 500 more."]
  impossible at Fees: ["Give veterans a discount on fees", "Owners want to pay their royalties in bitcoin. Allow it."]

title: Claimstone
menu:
  Caseload @briefcase:
    Claims: list claim
    Evidence: list document
    Payments: list payment
  Policies @shield: list policy
  Supplier network @truck: list supplier
  Insight @chart-line:
    Average days to settle: fixed number 9-70
    Outstanding reserves: fixed money 90000-880000 £
    Send bordereau to reinsurer @send: button
  Administration @settings:
    Intake:
      Channels: many Phone | Web form | Broker | Mobile app
      Allocation: choice Round robin | By peril | By workload | Manual
      Surge mode: switch -- Relaxes service targets after a storm or flood
      Fast track:
        Enabled: switch
        Ceiling: money 250-3000 £ -- Smaller claims settle without a handler
        Photos required: switch
    Controls:
      Authority:
        Handler limit: money 1000-15000 £
        Team leader limit: money 15000-90000 £
        Dual sign-off: switch -- Two people must authorise every payment
      Fraud:
        Referral score: slider 40-95 -- Claims above this go to investigators
        Indicators: many New policy | Late notification | Repeat claimant | No police report
        Rescore open claims: button
      Recoveries:
        Enabled: switch
        Write off below: money 50-900 £
    Service targets:
      First contact: number 2-72 hours
      Decision: number 5-40 days
    Letters:
      Signatory: person
      Progress updates: choice Weekly | Fortnightly | On change only
      Survey after closure: switch
  My desk @circle-user:
    Out of office: switch
    Cover colleague: person
    Direct line: phone
records:
  claim:
    new: Register claim
    fields:
      Claim number: code CLM-#####
      Claimant: person
      Peril: choice Escape of water | Theft | Fire | Storm | Accidental damage
      Status: fixed choice Open | Accepted | Repudiated | Closed
      Loss:
        Date of loss: date
        Policy: link policy
        Police reference: code CR-######
      Financials:
        Reserve: money 300-60000 £
        Waive excess: switch
      Handling:
        Handler: choice Priya Nair | Tom Becker | Ana Sousa | Joel Mensah
        Appointed supplier: link supplier
        Vulnerable customer: switch
        Under investigation: fixed switch
    columns: [Claimant, Peril, Reserve, Status]
    actions:
      Accept liability @check: sets Status = Accepted
      Repudiate @ban: sets Status = Repudiated
      Close @archive: sets Status = Closed
      Reopen @rotate-ccw: sets Status = Open
      Reassign @users: asks Handler
      Refer to fraud team / Clear referral @siren: flips Under investigation
  document:
    looks: cards
    fields:
      Title: fixed text Plumber's report ~ plumber's report | Roofer's estimate ~ roofing estimate | Photos of ceiling ~ ceiling photos | Photos of forced door ~ door photos | Jewellery valuation ~ valuation | Laptop receipt ~ laptop receipt | Fire brigade report ~ brigade report | Witness statement ~ witness statement | Hotel invoice ~ hotel bill | Doorbell footage ~ doorbell video | Drying certificate ~ drying certificate | Schedule of loss ~ loss schedule
      Claim: link claim
      Received: fixed date
      Check: fixed choice Unchecked | Verified | Rejected
      Visible to claimant: switch
    columns: [Claim, Received, Check]
    actions:
      Verify @badge-check: sets Check = Verified
      Reject @x: sets Check = Rejected
      Request original @mail: sends
  payment:
    new: Raise payment
    fields:
      Payee: person
      Claim: link claim
      Amount: money 80-20000 £
      Method: choice Bank transfer | Cheque | Voucher
      State: fixed choice Awaiting authority | Authorised | Stopped
    columns: [Claim, Amount, State]
    actions:
      Authorise @check: sets State = Authorised
      Stop @octagon-x: sets State = Stopped
      Send remittance @send: sends
  policy:
    fields:
      Policy number: fixed code HP-######
      Policyholder: fixed person
      Cover: fixed choice Buildings | Contents | Combined
      Excess: fixed money 100-1000 £
      Renewal date: fixed date
      Contact email: email
    columns: [Policyholder, Cover, Renewal date]
    actions:
      Email schedule @mail: sends
      Notify underwriter @bell: sends
  supplier:
    new: Add supplier
    fields:
      Company: text Drywell Restoration | Hartley and Cole | Apex Property Care | Apex Response | Redkite Services | Clearline Group | Marlow Associates | Swift Reinstatement | Keystone Contracts | Bluebell Recovery | Tolland Brothers | Northgate Assist
      Trade: choice Loss adjusting | Drying | Roofing | Glazing
      Day rate: money 180-900 £
      Suspended: fixed switch
    columns: [Trade, Day rate, Suspended]
    actions:
      Suspend / Reinstate @pause: flips Suspended
      Remove from panel @trash-2: removes
goals:
  set Surge mode = on: ["Last night's storm has buried us in claims. Go into surge mode.", "Enable surge mode"]
  set Ceiling: ["Fast-track claims up to £{Ceiling}.", "Set the fast track ceiling to {Ceiling}"]
  set Handler limit: ["Handlers may settle up to £{Handler limit} on their own authority."]
  set Dual sign-off = on: ["Audit wants two people approving each payment.", "Turn on dual sign-off."]
  tick Indicators: ["Treat '{Indicators}' as a fraud indicator."]
  set Allocation = By workload: ["Give new claims to whoever is least busy"]
  set First contact: ["Our target is to get in touch with claimants within {First contact} hours."]
  set Survey after closure = off: ["Stop surveying customers when their claim ends."]
  untick Channels = Broker: ["Stop accepting claims through brokers."]
  do Send bordereau to reinsurer: ["Send the bordereau.", "the reinsurer is chasing our claims listing, send it over"]
  do Rescore open claims: ["Recalculate fraud scores for the open claims."]
  set Out of office = on; set Cover colleague: ["Mark me out of office with {Cover colleague} covering."]
  set claim.Reserve: ["Set the reserve on {claim} to £{Reserve}.", "I expect {claim.Claimant}'s claim to cost us £{Reserve}, update the reserve"]
  set claim.Vulnerable customer = on: ["Flag {claim.Claimant} as a vulnerable customer.", "The claimant on {claim} is frail and needs extra care, please mark that."]
  set claim.Appointed supplier: ["Appoint {Appointed supplier} on claim {claim}."]
  set claim.Police reference: ["{claim.Claimant} rang with the crime number, {Police reference}"]
  set payment.Method = Cheque: ["Pay {payment} by cheque instead.", "Switch the payment on {payment.Claim} to cheque"]
  set policy.Contact email: ["Update the email on policy {policy} to {Contact email}."]
  set document.Visible to claimant = off: ["Hide the {document.short} from the claimant."]
  do claim.Accept liability; set claim.Waive excess = on: ["Accept liability on {claim} and waive the excess."]
  do claim.Repudiate: ["Repudiate claim {claim}.", "{claim.Claimant}'s loss isn't covered, so turn the claim down."]
  do claim.Close: ["Close {claim}.", "nothing left to do on {claim.Claimant}'s claim, close the file"]
  do claim.Reassign: ["Reassign {claim} to {Handler}.", "{Handler} is taking over {claim.Claimant}'s claim"]
  do claim.Refer to fraud team: ["Something smells off about {claim.Claimant}'s claim. Get the investigators on it.", "Refer {claim} to the fraud team"]
  do document.Verify: ["Mark '{document}' as verified."]
  do document.Request original: ["A scan won't do, ask for the original {document.short}."]
  do payment.Stop: ["Stop the payment to {payment}."]
  do supplier.Suspend: ["Suspend {supplier}.", "No more work for {supplier} until we've looked into the complaints"]
  do payment[all State = Awaiting authority].Authorise: ["Authorise every payment that's awaiting authority."]
  do claim[most Reserve].Reassign: ["Give the claim with the highest reserve to {Handler}."]
  create claim with Claim number, Claimant, Peril: ["Register claim {Claim number} for {Claimant}, peril {Peril}."]
  create payment with Payee, Claim, Amount: ["Raise a payment of £{Amount} to {Payee} on {Claim}."]
  ask policy.Excess: ["What's the excess on {policy.Policyholder}'s policy?"]
  ask claim.Handler: ["Who is handling {claim}?"]
  ask Average days to settle: ["How long do we typically take to settle a claim?"]
  count claim[all Peril = Theft]: ["How many theft claims do we have?"]
  filter document.Check = Unchecked: ["Show the evidence nobody has checked yet."]
  open policy: ["Pull up {policy.Policyholder}'s policy.", "Open policy {policy}"]
  impossible at policy: ["Add a named driver to policy {policy}."]
  impossible at Letters: ["Send our letters in Welsh as well as English."]

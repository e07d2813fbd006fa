title: Thirdwatch
menu:
  Portfolio @building-2:
    Vendors: list vendor
    Exposure:
      Average risk score: fixed number 22-78
      Fourth parties mapped: fixed number 40-380
      Generate board pack @file-text: button
  Due diligence @clipboard-list:
    Assessments: list assessment
    Findings: list finding
    Questionnaires:
      Default template: choice Lite | Core | Full | Privacy only
      Time to respond: number 5-60 days
      Prefill last answers: switch -- Vendors start from what they said last time
      Evidence required: many SOC 2 report | ISO 27001 certificate | Penetration test | Insurance | Continuity plan
      Chasers:
        Enabled: switch
        Repeat every: number 2-14 days
  Monitoring @radar:
    Feeds: many Data breaches | Sanctions | Credit ratings | Adverse media | Leaked credentials
    Scan frequency: choice Daily | Weekly | Monthly
    Score drop alerts:
      Enabled: switch
      Threshold: slider 5-40 points
      Send to: email
    Rescan all vendors @refresh-cw: button
  Policy @scale:
    Risk appetite: choice Averse | Cautious | Open
    Reassess:
      Critical vendors: choice Quarterly | Twice a year | Yearly
      Other vendors: choice Yearly | Every 2 years | Every 3 years
    Exceptions:
      Second approver: switch -- Accepting a risk takes two signatures
      Expire after: number 30-365 days
    Block purchasing until approved: switch
  Administration @shield:
    Analysts: list analyst
    Sign-in:
      Require single sign-on: switch
      Idle timeout: number 5-120 min
    Locale:
      Date format: choice Day first | Month first | ISO
      Language: choice English | Dutch | Spanish | Japanese
    Download audit trail @download: button
    Purge offboarded vendors: danger
records:
  vendor:
    new: Onboard vendor
    fields:
      Company: text Nimbus Hosting ~ Nimbus | Paywright Payroll ~ Paywright | Shredwell Disposal ~ Shredwell | Orchid Analytics ~ Orchid | Keystone Legal ~ Keystone | Brightdesk Outsourcing ~ Brightdesk | Ferrous Logistics ~ Ferrous | Lumen Mail ~ Lumen | Cardinal Payments ~ Cardinal | Tidy Office Services ~ Tidy Office | Vaultline Backup ~ Vaultline | Meridian Analytics ~ Meridian
      Tier: choice Critical | High | Moderate | Low
      Status: fixed choice In review | Approved | Suspended | Offboarded
      Risk score: fixed number 5-98
      Relationship:
        Business owner: person
        Security contact: email
        Renewal date: date
        Annual spend: money 2000-90000 $
      Data handling:
        Data shared: many Personal | Health | Card | Source code | Financial
        Hosted in: choice EU | UK | United States | India | Australia
        DPA signed: switch
      Watchlisted: fixed switch
    columns: [Tier, Status, Risk score, Business owner]
    actions:
      Approve @badge-check: sets Status = Approved
      Suspend @pause: sets Status = Suspended
      Offboard @log-out: sets Status = Offboarded
      Add to watchlist / Remove from watchlist @eye: flips Watchlisted
      Request certificates @file-badge: sends
  assessment:
    fields:
      Number: fixed code TPA-####
      Vendor: fixed link vendor
      Assessor: link analyst
      Due: date
      Stage: fixed choice Sent | Answered | Passed | Failed
      Template: choice Lite | Core | Full | Privacy only
      On-site visit: switch
    columns: [Vendor, Assessor, Due, Stage]
    actions:
      Pass @check: sets Stage = Passed
      Fail @x: sets Stage = Failed
      Resend questionnaire @send: sends
      Reassign @user-round: asks Assessor
  finding:
    new: Raise finding
    looks: board
    fields:
      Issue: text No MFA on admin accounts ~ missing MFA | Backups never tested ~ untested backups | Expired TLS certificate ~ expired certificate | Laptops not encrypted ~ unencrypted laptops | Shared root password ~ shared password | Undisclosed subprocessor ~ subprocessor | No background checks ~ background checks | Logs kept only a week ~ log retention | Unpatched VPN gateway ~ VPN | Leavers keep their access ~ leaver access | Single data centre ~ data centre | No breach notice clause ~ breach clause
      State: fixed choice Open | Remediating | Accepted | Resolved
      Severity: choice Minor | Major | Severe
      Vendor: link vendor
      Fix by: date
      Compensating control: note Access limited to our network | Weekly manual review | Data is tokenised first
    columns: [State, Severity, Vendor, Fix by]
    actions:
      Accept risk @handshake: sets State = Accepted
      Resolve @circle-check: sets State = Resolved
      Reopen @rotate-ccw: sets State = Open
      Escalate @siren: sends
      Delete @trash-2: removes
  analyst:
    new: Add analyst
    fields:
      Name: person
      Email: email
      Permission: choice Read only | Assessor | Approver | Administrator
      Out of office: switch
    columns: [Email, Permission]
    actions:
      Reset password @key-round: sends
      Remove access @user-x: removes
goals:
  set Time to respond: ["Set the time to respond to {Time to respond} days.", "Suppliers get {Time to respond} days to fill in our forms.", "We had 9 complaints about the questionnaire deadline. Make it {Time to respond} days for everyone."]
  set Prefill last answers = off: ["Turn off prefilling of last answers.", "Every supplier should start from a blank form", "They just resubmit what they wrote in 2025. Stop carrying it over."]
  tick Evidence required = Penetration test: ["Add a penetration test to the required evidence.", "Suppliers must also show us a pentest from now on"]
  tick Feeds = Adverse media: ["Enable the adverse media feed.", "I also want to know when a supplier gets bad press.", "We learnt of that scandal from the 6 o'clock news. Start watching for negative coverage too."]
  set Chasers > Enabled = off: ["Disable questionnaire chasers.", "Stop automatically nagging suppliers who haven't answered"]
  set Critical vendors = Quarterly: ["Reassess critical vendors quarterly.", "The regulator wrote to us about our top-tier suppliers. They need a fresh look every three months."]
  set Second approver = on: ["Require a second approver for exceptions.", "No one should be able to wave a risk through alone."]
  set Idle timeout: ["Set the idle timeout to {Idle timeout} minutes", "Kick people out after {Idle timeout} minutes of doing nothing.", "Audit point 4.2 was about unattended screens. Sessions should end after {Idle timeout} minutes."]
  set Send to: ["Send score drop alerts to {Send to}.", "When a supplier's rating falls, {Send to} should hear about it"]
  do Rescan all vendors: ["Rescan all vendors.", "A big zero-day came out an hour ago. Check every supplier again right now."]
  do Download audit trail: ["Download the audit trail", "The examiners want a copy of who did what in here."]
  set vendor.Tier = Critical: ["Set {vendor}'s tier to Critical.", "We couldn't trade for a day without {vendor.short}. Put them in the top tier.", "{vendor.short} belongs with our most essential suppliers"]
  set vendor.DPA signed = on: ["Mark the DPA as signed for {vendor}.", "{vendor.short} finally returned the data processing agreement with their autograph on it."]
  set vendor.Hosted in: ["Change {vendor}'s hosting to {Hosted in}.", "{vendor.short} moved our data over the weekend of the 14th. New location is {Hosted in}."]
  tick vendor.Data shared = Health: ["Add Health to the data shared with {vendor}.", "{vendor.short} will be getting medical records from us too", "The vendor that {vendor.Business owner} owns now handles patient files as well. Note that."]
  set assessment.Due: ["Set assessment {assessment} due on {Due}.", "{assessment.Vendor} asked for another deadline on their assessment. Give them until {Due}."]
  set finding.Severity = Minor: ["Change the severity of '{finding}' to Minor.", "The {finding.short} thing is no big deal, rate it accordingly"]
  set analyst.Out of office = on: ["Mark {analyst} out of office.", "{analyst} is on a beach for the next 10 days."]
  do vendor.Approve: ["Approve {vendor}.", "{vendor.short} has the green light.", "The committee went through {vendor.short} and voted 5 to 1 in favour. Clear them for use."]
  do vendor.Suspend: ["Suspend the vendor {vendor}", "{vendor.short} was hit by ransomware last night. Pause our dealings with them."]
  do vendor.Add to watchlist: ["Add {vendor} to the watchlist.", "let's keep a close eye on {vendor.short}", "There are takeover rumours about {vendor.Business owner}'s supplier. Watch it."]
  do assessment.Resend questionnaire: ["Resend the questionnaire for {assessment}.", "{assessment.Vendor} say our form never reached them."]
  do assessment.Reassign: ["Reassign {assessment} to {Assessor}.", "There's a conflict of interest on the {assessment.Vendor} assessment. {Assessor} takes it over."]
  do finding.Accept risk: ["Accept the risk on \"{finding}\".", "We'll live with the {finding.short} problem.", "Fixing the {finding.short} issue would cost 80k. Management has chosen to tolerate it."]
  do finding.Resolve: ["Resolve the finding {finding}.", "The {finding.short} gap has been fixed", "{finding.Vendor} sent proof that their finding is put right. Close it out."]
  do analyst.Reset password: ["Reset {analyst}'s password.", "{analyst.Email} can't remember how to get in"]
  create finding with Issue, Vendor, Severity: ["Raise a {Severity} finding '{Issue}' against {Vendor}.", "Day 2 of the visit to {Vendor} turned up \"{Issue}\". Log it as {Severity}."]
  create vendor with Company, Business owner: ["Onboard {Company} with {Business owner} as business owner.", "{Business owner} wants to start buying from {Company} and will own the relationship. Get them registered."]
  set vendor.Renewal date; set vendor.Annual spend: ["Set {vendor}'s renewal date to {Renewal date} and annual spend to ${Annual spend}.", "New deal with {vendor.short}. It costs ${Annual spend} a year and comes up again on {Renewal date}."]
  do vendor[most Risk score].Request certificates: ["Request certificates from the vendor with the highest risk score.", "Ask our riskiest supplier for their certs"]
  do finding[all Severity = Severe].Escalate: ["Escalate all Severe findings.", "The CISO wants the worst class of findings kicked upstairs. Do it for each one."]
  ask vendor.Renewal date: ["What is the renewal date for {vendor}?", "When does our contract with {vendor.short} come up?"]
  ask assessment.Assessor: ["Who is the assessor on {assessment}?", "Who's vetting {assessment.Vendor}?"]
  ask Fourth parties mapped: ["How many fourth parties are mapped?", "How many of our suppliers' own suppliers do we know about?"]
  count assessment[all Stage = Failed]: ["Count the failed assessments.", "I need a figure for slide 8. How many assessments were flunked?"]
  filter vendor.Tier: ["Filter vendors to the {Tier} tier.", "only the {Tier} tier suppliers on screen, please"]
  impossible at vendor: ["Pay {vendor}'s latest invoice.", "{vendor.short} was bought by a rival. Merge the two records."]
  impossible at Sign-in: ["Restrict sign-in to our office IP range.", "Passwords should be at least 14 characters"]

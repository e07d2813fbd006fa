title: Clausewise
menu:
  Programme @clipboard-check:
    Audits: list audit
    Planning:
      Standards in scope: many ISO 9001 | ISO 14001 | ISO 45001 | ISO 13485
      Auditee notice: number 3-45 days
      Enforce independence: switch -- Nobody may audit their own department
      Generate annual plan @calendar-plus: button
  Improvement @triangle-alert:
    Findings: list finding
    Corrective actions: list capa
    Deadlines:
      Major:
        Respond within: number 1-14 days
        Escalate to: choice Line manager | Quality director | Managing director
      Minor:
        Respond within: number 10-90 days
        Escalate to: choice Line manager | Quality director | Nobody
    Root cause method: choice Five whys | Fishbone | 8D
  Library @library:
    Checklists: list checklist
    Scoring:
      Pass mark: slider 50-100 %
      Count skipped questions: switch -- They score zero instead of being left out
      Photo needed on failure: switch
  Management review @presentation:
    Closed on time: fixed number 40-99 %
    Cost of poor quality: fixed money 4000-160000 €
    Build review pack @file-down: button
  Configuration @cog:
    Certification:
      Certifying body: text Northern Assurance | Verity Register | Baltic Cert
      Certificate expires: date
      Management representative: person
    Reports:
      Confidentiality mark: choice None | Internal | Restricted
      Name auditees: switch
      Electronic sign-off: switch
    Records:
      Retain for: number 3-15 years
      Export audit trail: button
      Purge expired records: danger
records:
  audit:
    new: Schedule audit
    fields:
      Scope: text Goods inwards | Final inspection | Calibration lab | Paint line | Welding cell | Purchasing | Design control | Document control | Dispatch | Training records | Clean room | Complaints handling
      Type: choice Internal | Supplier | Surveillance
      Lead auditor: person
      Date: date
      State: fixed choice Planned | Fieldwork | Signed off | Cancelled
      Conduct:
        Checklist: link checklist
        Remote: switch
        Unannounced: switch
        Score: fixed number 48-100 %
    columns: [Lead auditor, Date, State, Score]
    actions:
      Start fieldwork @play: sets State = Fieldwork
      Sign off @signature: sets State = Signed off
      Postpone @calendar: asks Date
      Distribute report @send: sends
      Cancel @x: sets State = Cancelled
  finding:
    new: Raise finding
    fields:
      Statement: text Torque wrench out of calibration ~ the torque wrench | Obsolete drawing in use ~ the obsolete drawing | Unlabelled scrap bin ~ the scrap bin | Supplier not approved ~ the unapproved supplier | Batch record unsigned ~ the batch record | Expired adhesive on line ~ the adhesive | No forklift training record ~ forklift training | Quarantine cage unlocked ~ the quarantine cage | Oven log has gaps ~ the oven log | Complaint not acknowledged ~ the ignored complaint | Gauge missing its ID ~ the gauge | Spill kit empty ~ the spill kit
      Number: fixed code NC-####
      Grade: choice Major | Minor | Observation
      Audit: link audit
      Closed: fixed switch
      Analysis:
        Cause: choice People | Method | Machine | Material
        Repeat issue: switch
        Containment: note Stock placed on hold | Line stopped and checked | Customer informed the same day
    columns: [Number, Grade, Audit, Closed]
    actions:
      Close / Reopen @check: flips Closed
      Escalate @arrow-up: sends
      Withdraw @trash-2: removes
  capa:
    looks: board
    fields:
      Reference: code CAPA-###
      Phase: fixed choice Open | Implemented | Verified | Ineffective
      Owner: person
      Due: date
      Finding: link finding
    columns: [Phase, Owner, Due]
    actions:
      Mark implemented @hammer: sets Phase = Implemented
      Verify effectiveness @badge-check: sets Phase = Verified
      Mark ineffective: sets Phase = Ineffective
      Remind owner @bell: sends
  checklist:
    fields:
      Title: text 5S walk | Layered process check | Supplier survey | Supplier site visit | First article | Hygiene round | Traceability drill | Waste handling | Machine guarding | Label check | Change control | Shift handover
      Questions: fixed number 8-120
      Review cycle: choice Quarterly | Yearly | Every 3 years
      Obsolete: fixed switch
    columns: [Questions, Obsolete]
    actions:
      Copy @copy: copies
      Make obsolete / Reinstate @archive: flips Obsolete
goals:
  set Major > Respond within: ["Set the response deadline for major findings to {Respond within} days.", "majors need an answer inside {Respond within} days"]
  set Minor > Escalate to = Nobody: ["Stop escalating minor findings to anyone."]
  tick Standards in scope: ["Add {Standards in scope} to the standards in scope.", "We're going for {Standards in scope} as well this year."]
  set Enforce independence = on: ["People mustn't be allowed to audit their own department.", "Enforce auditor independence"]
  set Pass mark: ["Set the pass mark to {Pass mark}%.", "Anything under {Pass mark} percent is a fail"]
  set Photo needed on failure = on: ["Require a photo for every failed question."]
  set Root cause method = Fishbone: ["Use fishbone diagrams for root cause analysis."]
  set Name auditees = off: ["Keep the names of the people we interview out of reports."]
  set Certificate expires: ["We've been recertified until {Certificate expires}."]
  do Build review pack: ["Build the management review pack."]
  do Export audit trail: ["Export the audit trail.", "The assessor wants a file of who changed what in this system"]
  set audit.Lead auditor: ["Make {Lead auditor} lead auditor for {audit}.", "{Lead auditor} will run the {audit} audit"]
  set audit.Unannounced = on: ["The {audit} audit should be a surprise."]
  set audit.Checklist: ["Use the '{Checklist}' checklist for the {audit} audit."]
  set finding.Grade: ["Regrade {finding.Number} as {Grade}.", "On reflection, the finding about {finding.short} should be graded {Grade}."]
  set finding.Repeat issue = on: ["We've seen the problem with {finding.short} before. Mark it as recurring."]
  set capa.Due: ["Change the due date of {capa} to {Due}.", "{capa.Owner} has until {Due} for their corrective action"]
  set checklist.Review cycle = Yearly: ["Review the {checklist} checklist annually."]
  do audit.Sign off: ["Sign off the {audit} audit."]
  do audit.Distribute report: ["Circulate the report of {audit.Lead auditor}'s audit.", "Distribute the {audit} audit report"]
  do finding.Close: ["Close finding {finding.Number}.", "We've sorted out {finding.short}, so that finding can be closed out"]
  do finding.Withdraw: ["Withdraw '{finding}'.", "{finding.Number} was raised in error and shouldn't exist"]
  do capa.Verify effectiveness: ["Verify {capa} as effective."]
  do capa.Mark ineffective: ["The fix under {capa} didn't work.", "Mark {capa.Owner}'s corrective action ineffective."]
  do checklist.Make obsolete: ["Make the \"{checklist}\" checklist obsolete."]
  do audit.Start fieldwork: ["Opening meeting's done, start the {audit} audit"]
  do finding[all Grade = Major].Escalate: ["Escalate every major finding."]
  do capa[least Due].Remind owner: ["Chase the owner of the corrective action with the earliest due date."]
  create audit with Scope, Type, Date: ["Schedule an audit of {Scope} on {Date}, type {Type}."]
  create finding with Statement, Grade, Audit: ["Raise '{Statement}' against the {Audit} audit, graded {Grade}."]
  set finding.Cause; set finding.Containment: ["For {finding.Number}, put the cause down to {Cause} and record \"{Containment}\" as containment."]
  set Confidentiality mark = Restricted; set Electronic sign-off = on: ["Mark reports as restricted and enable electronic sign-off."]
  ask audit[least Score].Scope: ["Which audit scored worst?"]
  ask capa.Finding: ["Which finding does {capa} address?"]
  ask Cost of poor quality: ["What is poor quality costing us?"]
  count finding[all Grade]: ["How many findings are graded {Grade}?"]
  filter audit.State = Planned: ["Show only planned audits."]
  open finding: ["Open the finding about {finding.short}."]
  impossible at audit: ["Claim travel expenses for the {audit} audit."]
  impossible at Library: ["Import a checklist from a spreadsheet."]

title: Brief and Docket
menu:
  Practice @scale:
    Matters: list matter
    Clients: list client
    Docket: list deadline
    Documents: list document
  Time and billing @clock:
    Timesheet: list entry
    Rates:
      Partner: money 350-900 $
      Associate: money 180-500 $
      Paralegal: money 80-220 $
      Billing increment: choice 1 minute | 6 minutes | 10 minutes | 15 minutes -- Time is rounded up to this
    Invoices:
      Payment terms: number 7-90 days
      Interest on arrears: slider 0-18 %
      Show timekeeper names: switch
      Footer: note Thank you for your instructions | Please quote the matter number | Payment by wire is preferred
      Generate pre-bills @file-text: button
    Trust account:
      Balance held: fixed money 20000-900000 $
      Top-up request below: money 500-5000 $ -- Clients are asked to replenish their retainer
      Reconcile @check-check: button
  Firm @landmark:
    Intake:
      Require conflict check: switch
      Require engagement letter: switch
      Matter numbering: choice Sequential | By year | By client
    Calendaring:
      Default jurisdiction: choice Federal | California | New York | Texas | Illinois
      Skip court holidays: switch -- Computed dates roll to the next day that the court sits
      Warn before deadline: number 2-30 days
    Client portal:
      Enabled: switch
      Clients can see: many Bills | Documents | Court dates | Time entries
    Records:
      Retain closed files: number 5-25 years
      Watermark drafts: switch
      Export audit trail @download: button
      Shred expired files: danger
records:
  matter:
    new: Open new matter
    fields:
      Caption: text Alder v Brightway Transit ~ Alder | Estate of Whitcombe ~ Whitcombe | Norcross merger ~ Norcross | Pineda v City of Elmont ~ Pineda | Harlow lease dispute ~ Harlow | Quill trademark opposition ~ Quill | In re Dunmore Holdings ~ Dunmore | Estate of Farrow ~ Farrow | Okada employment claim ~ Okada | Sable Ridge zoning appeal ~ Sable Ridge | Vance v Tidemark Insurance ~ Vance | Lindell patent licence ~ Lindell
      Number: fixed code M-#####
      Client: link client
      Status: fixed choice Open | Stayed | Closed
      Responsible attorney: choice Ms Abara | Mr Feld | Ms Kowalski | Mr Nakamura
      Fees:
        Arrangement: choice Hourly | Flat fee | Contingency | Pro bono
        Budget: money 2000-90000 $
        Unbilled: fixed money 0-38000 $
      Risk:
        Limitation date: date
        Ethical wall: switch -- Only the matter's own team can see it
        Opposing counsel: person
    columns: [Number, Client, Status, Responsible attorney, Unbilled]
    actions:
      Reassign @user-cog: asks Responsible attorney
      Stay @pause: sets Status = Stayed
      Close matter @archive: sets Status = Closed
      Reopen @rotate-ccw: sets Status = Open
      Send bill @receipt: sends
  client:
    new: Add client
    looks: cards
    fields:
      Name: person
      Email: email
      Retainer: fixed money 0-25000 $
      Identity verified: switch
    columns: [Email, Retainer]
    actions:
      Run conflict check @search: sends
      Send engagement letter @mail: sends
  deadline:
    new: Docket a deadline
    fields:
      Event: text File answer | File reply brief | Serve interrogatories | Expert disclosure | Discovery cutoff | Mediation session | Pretrial conference | Notice of appeal | Witness list | Status conference | Summary judgment motion | Exhibit list
      Matter: link matter
      Due: date
      Done: fixed switch
    columns: [Matter, Due, Done]
    actions:
      Complete / Reopen @check: flips Done
      Adjourn @calendar: asks Due
      Delete @trash-2: removes
  document:
    fields:
      Title: text Draft settlement agreement ~ settlement | Deposition transcript ~ deposition | Expert report ~ expert | Demand letter ~ demand | Motion to dismiss ~ dismissal | Motion to compel ~ compel | Witness statement ~ witness | Power of attorney ~ power of attorney | Term sheet ~ term sheet | Research memo ~ research | Closing checklist ~ checklist | Subpoena ~ subpoena
      Matter: link matter
      Privileged: switch
      Shared: fixed switch
      Version: fixed number 1-14
    columns: [Matter, Version, Shared]
    actions:
      Share with client / Stop sharing @share-2: flips Shared
      Request signature @pen-line: sends
      File with court @gavel: sends
      Delete @trash-2: removes
  entry:
    new: Record time
    fields:
      Narrative: text Call with opposing counsel ~ call | Review discovery production ~ discovery review | Draft complaint ~ complaint drafting | Attend hearing ~ hearing | Prepare witness ~ witness prep | Research case law ~ research | Travel to courthouse ~ travel | Client meeting ~ client meeting | Revise contract ~ contract revision | Site inspection ~ inspection | Index exhibits ~ indexing | Negotiate settlement ~ negotiation
      Matter: link matter
      Duration: number 6-480 min
      Billing: fixed choice Draft | Approved | Written off
    columns: [Matter, Duration, Billing]
    actions:
      Approve @check: sets Billing = Approved
      Write off @eraser: sets Billing = Written off
      Delete @trash-2: removes
goals:
  set Associate: ["Set the associate rate to ${Associate}.", "Associates bill at {Associate} dollars an hour from now on"]
  set Billing increment = 6 minutes: ["Bill in tenths of an hour.", "Round time up to 6 minutes."]
  set Payment terms: ["Give clients {Payment terms} days to pay."]
  set Show timekeeper names = off: ["Invoices shouldn't say who did the work."]
  do Generate pre-bills: ["Generate the pre-bills."]
  do Reconcile: ["Reconcile the trust account.", "time for the monthly client-money reconciliation"]
  set Require conflict check = on: ["No new matter should be opened without checking for conflicts first."]
  set Skip court holidays = on: ["Computed deadlines keep landing on days when the court is shut. Roll them forward."]
  untick Clients can see = Time entries: ["Hide time entries from the client portal."]
  set Retain closed files: ["Keep closed files for {Retain closed files} years."]
  do Export audit trail: ["Export the audit trail"]
  set matter.Arrangement = Pro bono: ["We're doing the {matter.short} matter for free.", "Change the fee arrangement on {matter.Number} to pro bono."]
  set matter.Ethical wall = on: ["Put up an ethical wall around {matter}.", "Screen the {matter.short} matter off from everyone outside its team"]
  set matter.Opposing counsel: ["{Opposing counsel} now acts for the other side in {matter.short}."]
  set matter.Limitation date: ["Set the limitation date on '{matter}' to {Limitation date}."]
  set client.Identity verified = on: ["I've seen {client}'s passport, so mark their ID as checked."]
  set document.Privileged = on: ["Mark the \"{document}\" document as privileged."]
  set entry.Duration: ["Correct the time entry '{entry}' to {Duration} minutes.", "the {entry.short} actually took {Duration} min, fix my timesheet"]
  do matter.Reassign: ["Reassign {matter} to {Responsible attorney}.", "{Responsible attorney} is taking over {matter.Client}'s matter"]
  do matter.Close matter: ["Close matter {matter.Number}.", "{matter.short} is all wrapped up, close the file"]
  do client.Run conflict check: ["Run a conflict check on {client}.", "Before we act for {client}, make sure we have no conflict of interest."]
  do deadline.Adjourn: ["The judge moved the '{deadline}' deadline to {Due}."]
  do deadline.Complete: ["Mark the deadline \"{deadline}\" as done."]
  do document.File with court: ["E-file the {document}."]
  do document.Share with client: ["Let the client see the {document}.", "Share '{document}' with the client."]
  do entry.Write off: ["Write off the time for the {entry.short}."]
  create entry with Narrative, Matter, Duration: ["Record {Duration} minutes on {Matter} for '{Narrative}'."]
  create matter with Caption, Client: ["Open a matter for {Client} captioned \"{Caption}\"."]
  set Partner; set Paralegal: ["new rates: partners ${Partner}, paralegals ${Paralegal}"]
  do matter.Send bill; do matter.Close matter: ["Send the final bill on {matter.short} and close the matter."]
  do entry[all Billing = Draft].Approve: ["Approve all draft time entries."]
  do matter[most Unbilled].Send bill: ["Bill the matter with the most unbilled fees."]
  ask Balance held: ["How much are we holding in trust in total?"]
  ask matter.Opposing counsel: ["Who is opposing counsel in {matter}?"]
  ask deadline[least Due].Event: ["Which deadline has the earliest due date?"]
  count matter[all Responsible attorney]: ["How many matters list {Responsible attorney} as responsible attorney?"]
  filter document.Matter: ["Show only the documents for {Matter}."]
  open matter: ["Pull up matter {matter.Number}."]
  impossible at document: ["Add Bates numbers to the {document}."]
  impossible at Time and billing: ["Accept credit card payments on invoices."]

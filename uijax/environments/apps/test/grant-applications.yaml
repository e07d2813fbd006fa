title: Bestowal
menu:
  Proposals @file-text: list proposal
  Funding calls @megaphone:
    All calls: list call
    Applicant form:
      Summary word limit: number 100-1000 words
      Required attachments: many Budget | Accounts | CVs | Letters of support | Safeguarding policy
      Allow edits after submitting: switch
      Grace period: number 2-72 hours -- Late submissions are still taken for this long
    Eligibility:
      Open to: many Charities | Universities | Individuals | Social enterprises
      Overhead cap: slider 5-40 % -- The most that may go on indirect costs
      Match funding required: switch
  Assessment @scale:
    Panel: list reviewer
    Process:
      Reviews per proposal: number 2-6
      Blind review: switch -- Reviewers do not see who applied
      Conflict declarations: switch
    Scoring weights:
      Impact: slider 10-60 %
      Feasibility: slider 10-60 %
      Value for money: slider 10-60 %
    Distribute proposals evenly: button
    Download panel pack @download: button
  Awards @hand-coins:
    Payments: list payment
    Budget:
      Committed this year: fixed money 120000-900000 £
      Left to award: fixed money 20000-400000 £
    Monitoring:
      Progress reports: choice Quarterly | Twice a year | Yearly
      Withhold payment if overdue: switch
      Second approver above: money 5000-50000 £
  Foundation @landmark:
    Letters:
      Successful:
        Signed by: person
        Include reviewer comments: switch
      Unsuccessful:
        Signed by: person
        Include reviewer comments: switch
      Send decision letters @send: danger
    Enquiries email: email
    Publish awards as open data: switch
records:
  proposal:
    new: Log a proposal
    looks: board
    fields:
      Project: text Youth coding club ~ coding club | Youth theatre tour ~ theatre | Wetland restoration ~ wetland | Mobile food pantry ~ pantry | Oral history archive ~ oral history | Dementia choir ~ choir | Refugee legal clinic ~ legal clinic | Community bike workshop ~ bike workshop | Air quality sensors ~ air quality | Prison reading scheme ~ prison reading | Accessible playground ~ playground | Night shelter beds ~ night shelter
      Stage: fixed choice Submitted | Under review | Shortlisted | Funded | Declined
      Applicant: person
      Requested: money 2000-95000 £
      Score: fixed number 20-99
      Scope:
        Call: link call
        Theme: choice Arts | Health | Environment | Education | Poverty
        Duration: number 3-36 months
      Checks:
        Lead reviewer: link reviewer
        Due diligence passed: switch
        Officer's note: note Budget needs a closer look | Strong local backing | Similar to last year's bid
    columns: [Stage, Applicant, Requested, Score]
    actions:
      Shortlist @star: sets Stage = Shortlisted
      Fund @check: sets Stage = Funded
      Decline @x: sets Stage = Declined
      Assign reviewer @user-plus: asks Lead reviewer
      Request clarification @message-circle: sends
      Withdraw @undo-2: removes
  call:
    new: New call
    looks: cards
    fields:
      Name: text Small Grants | Small Capital Works | Green Futures | Rural Voices | Early Career Fund | Winter Hardship | Digital Inclusion | Heritage Skills | Healthy Ageing | Seed Fund | Rapid Response | Creative Places
      Deadline: date
      Pot: money 50000-750000 £
      Status: fixed choice Draft | Open | Closed
      Largest award: money 5000-45000 £
      Invitation only: switch
    columns: [Deadline, Pot, Status]
    actions:
      Launch @rocket: sets Status = Open
      Close @lock: sets Status = Closed
      Copy for next round @copy: copies
      Delete @trash-2: removes
  reviewer:
    new: Invite reviewer
    fields:
      Name: person
      Email: email
      Reviews outstanding: fixed number 0-25
      Expertise: many Arts | Health | Environment | Education | Poverty
      Honorarium: money 50-600 £
    columns: [Email, Reviews outstanding]
    actions:
      Send reminder @bell: sends
      Remove from panel @user-minus: removes
  payment:
    fields:
      Reference: fixed code PAY-####
      Grant: fixed link proposal
      Amount: fixed money 500-30000 £
      Status: fixed choice Scheduled | On hold | Released
      Due: date
    columns: [Grant, Amount, Status]
    actions:
      Release @banknote: sets Status = Released
      Hold @pause: sets Status = On hold
      Send remittance advice @mail: sends
goals:
  set Summary word limit: ["Limit summaries to {Summary word limit} words."]
  tick Required attachments: ["Add {Required attachments} to the required attachments.", "applicants must upload their {Required attachments} as well"]
  set Grace period: ["Keep accepting late applications for {Grace period} hours after a deadline."]
  untick Open to: ["{Open to} can no longer apply."]
  set Overhead cap: ["Cap indirect costs at {Overhead cap}%."]
  set Blind review = on: ["Turn on blind review.", "The panel shouldn't know who is behind each bid."]
  set Impact: ["Make impact count for {Impact}% of the score."]
  do Download panel pack: ["Download the panel pack."]
  set Unsuccessful > Include reviewer comments = on: ["Include reviewer comments in rejection letters.", "People we turn down deserve to read what the reviewers said."]
  set Successful > Signed by: ["{Signed by} will sign the letters to successful applicants."]
  set Progress reports = Quarterly: ["Grantees should report on progress every three months."]
  set proposal.Requested: ["Change the amount requested for '{proposal}' to £{Requested}.", "{proposal.Applicant} is now asking for {Requested}"]
  set proposal.Due diligence passed = on: ["The {proposal.short} bid has cleared due diligence."]
  set proposal.Call: ["Move the {proposal.short} proposal to the {Call} call."]
  set call.Deadline: ["Change the {call} deadline to {Deadline}.", "Applications to \"{call}\" are now due by {Deadline}."]
  set call.Invitation only = on: ["Make the {call} call invitation-only."]
  tick reviewer.Expertise: ["Add {Expertise} to {reviewer}'s areas of expertise."]
  set payment.Due: ["Reschedule payment {payment} for {Due}."]
  do proposal.Shortlist: ["Shortlist \"{proposal}\".", "put {proposal.Applicant}'s application on the shortlist"]
  do proposal.Fund: ["The trustees said yes to the {proposal.short} project.", "Fund the '{proposal}' proposal."]
  do proposal.Withdraw: ["{proposal.Applicant} has pulled out and wants their application withdrawn."]
  do proposal.Assign reviewer: ["Assign {Lead reviewer} to review the {proposal.short} proposal."]
  do call.Close: ["Close the {call} call.", "Stop taking applications for {call}"]
  do call.Copy for next round: ["We're running {call} again next year, so make a copy of it."]
  do payment.Hold: ["Put payment {payment} on hold.", "Freeze the £{payment.Amount} instalment until we hear back."]
  do reviewer.Remove from panel: ["{reviewer} has stepped down as a reviewer."]
  create call with Name, Pot, Deadline: ["Create a call named '{Name}' with a pot of £{Pot}, closing {Deadline}."]
  create reviewer with Name, Email: ["Invite {Name} to the panel at {Email}.", "new reviewer {Name}, {Email}"]
  set proposal.Officer's note; do proposal.Request clarification: ["Note \"{Officer's note}\" on the {proposal.short} proposal and ask the applicant for clarification."]
  set Reviews per proposal; set Conflict declarations = on: ["Require {Reviews per proposal} reviews of each proposal, and have reviewers declare conflicts of interest."]
  do reviewer[most Reviews outstanding].Send reminder: ["Chase the reviewer with the biggest backlog."]
  do payment[all Status = Scheduled].Release: ["Release all scheduled payments."]
  ask Left to award: ["How much money do we still have to give out?"]
  ask proposal[most Score].Project: ["Which proposal scored highest?"]
  ask call.Largest award: ["What's the most one project can get from {call}?"]
  count proposal[all Stage = Shortlisted]: ["How many proposals are on the shortlist?"]
  sort proposal.Requested = descending: ["Sort proposals by amount requested, largest first."]
  open proposal: ["Open {proposal.Applicant}'s proposal."]
  impossible at proposal: ["Run a plagiarism check on '{proposal}'."]
  impossible at Assessment: ["Book a meeting room for the panel."]

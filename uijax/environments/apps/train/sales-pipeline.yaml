title: Dealwright
menu:
  Sell @handshake:
    Deals: list deal
    Leads: list lead
    Activities: list activity
  Companies @building-2: list company
  Forecast @trending-up:
    This quarter:
      Committed: fixed money 40000-380000 $
      Win rate: fixed number 12-58 %
      Team quota: money 100000-900000 $
      Submit forecast @send: button
    Method:
      Weight by probability: switch -- Multiplies each deal's value by its chance of closing
      Fiscal year starts: choice January | April | July | October
  Automation @zap:
    Lead routing:
      Assignment: choice Round robin | By territory | Manual -- Decides which rep gets an incoming lead
      Skip reps who are away: switch
      Respond within: number 1-72 hours
    Deal rotting:
      Enabled: switch -- Idle deals turn red on the board
      Idle period: number 3-60 days
    Lead scoring:
      Enabled: switch
      Hot threshold: slider 40-95 points
      Recalculate scores @refresh-cw: button
  Admin @shield:
    Deal rules:
      Currency: choice USD | EUR | GBP | CAD
      Require a lost reason: switch
      Discount needing approval: number 5-50 % -- Anything larger goes to a manager
    Data quality:
      Match duplicates on: many Email | Phone | Company name | Website
      Merge duplicates @merge: button
      Empty recycle bin @trash-2: danger
  Me @circle-user:
    Email sync:
      Track opens: switch -- Adds an invisible pixel to what you send
      Track link clicks: switch
      Signature: note Talk soon | Best regards from the sales team | Thanks for your time
    Notify me about: many New leads | Mentions | Won deals | Overdue activities
    Start page: choice Deals | Leads | Activities | Forecast
records:
  deal:
    new: Add deal
    looks: board
    fields:
      Deal name: text Fleet tracking rollout ~ fleet tracking | Fleet insurance add-on ~ fleet insurance | Three-year renewal ~ three-year | Support plan renewal ~ support plan | Analytics pilot ~ analytics | Warehouse scanners ~ scanners | Extra 200 seats ~ extra seats | Nordic expansion ~ Nordic | Onboarding workshop ~ workshop | Security audit bundle ~ security audit | Call centre upgrade ~ call centre | Reseller agreement ~ reseller
      Stage: choice Discovery | Demo | Proposal | Negotiation | Won | Lost
      Company: link company
      Value: money 2000-95000 $
      Expected close: date
      Owner: choice Priya | Marcus | Elena | Tobias
      Qualification:
        Probability: slider 5-95 %
        Budget confirmed: switch
        Competitor: choice None | Brightly | Corvex | In-house build
        Next step: note Send revised pricing | Book a call with legal | Get the CFO on a demo | Share two references
    columns: [Stage, Company, Value, Expected close]
    actions:
      Mark won @trophy: sets Stage = Won
      Mark lost @thumbs-down: sets Stage = Lost
      Reassign @user-round: asks Owner
      Clone @copy: copies
      Send quote @send: sends
      Delete @trash-2: removes
  lead:
    new: New lead
    fields:
      Name: person
      Email: email
      Source: choice Webinar | Referral | Trade show | Website | Cold call
      Score: fixed number 1-99
      Status: fixed choice New | Working | Converted | Disqualified
      Do not call: switch
    columns: [Source, Score, Status]
    actions:
      Convert @arrow-right-left: sets Status = Converted
      Disqualify @ban: sets Status = Disqualified
      Send intro email @mail: sends
      Delete @trash-2: removes
  company:
    new: Add company
    looks: cards
    fields:
      Company name: text Alder Freight | Alder Foods | Pinnacle Labs | Kestrel Energy | Moss and Vale | Tidewater Bank | Oakline Retail | Juniper Health | Redstone Mining | Lumen Schools | Harbor Textiles | Quill Media
      Industry: choice Logistics | Finance | Healthcare | Retail | Manufacturing
      Employees: number 8-4000
      Following: fixed switch
      Account:
        Tier: choice Strategic | Mid-market | Small business
        Switchboard: phone
    columns: [Industry, Employees]
    actions:
      Follow / Unfollow @bell: flips Following
      Enrich data @sparkles: sends
  activity:
    new: Schedule activity
    fields:
      Subject: text Pricing call | Pricing follow-up | Contract review | Site visit | Quarterly check-in | Technical demo | Lunch with procurement | Chase signature | Kickoff prep | Reference call | Security questionnaire | Trial wrap-up
      Type: choice Call | Meeting | Email | Task
      Due: date
      Deal: link deal
      Done: fixed switch
    columns: [Type, Due, Done]
    actions:
      Complete / Reopen @check: flips Done
      Reschedule @calendar: asks Due
goals:
  set Deal rotting > Enabled = off: ["Disable deal rotting.", "I'm tired of idle deals turning red, make it stop"]
  set Assignment = Round robin: ["Set lead assignment to round robin", "Reps should simply take turns getting the incoming leads."]
  set Team quota: ["Set this quarter's team quota to ${Team quota}."]
  set Fiscal year starts: ["Finance says our fiscal year now begins in {Fiscal year starts}."]
  set Require a lost reason = on: ["Require a reason for lost deals.", "Nobody should be able to lose a deal without saying why"]
  set Discount needing approval: ["Discounts above {Discount needing approval}% need a manager's sign-off from now on."]
  set Track opens = off: ["Turn off email open tracking", "a prospect complained about the tracking pixel in my emails, get rid of it"]
  tick Notify me about = Won deals: ["Also notify me when a deal is won."]
  set Hot threshold: ["Count a lead as hot from {Hot threshold} points."]
  do Merge duplicates: ["Merge duplicate records.", "The import left us with two of everything. Can you combine them?"]
  do Submit forecast: ["Submit my forecast"]
  set deal.Stage: ["Move the {deal} deal to {Stage}.", "{deal.short} deal -> {Stage}"]
  set deal.Value: ["Change the value of '{deal}' to ${Value}.", "The deal with {deal.Company} is now worth ${Value}"]
  set deal.Probability: ["I'd give the {deal.short} deal a {Probability}% chance of closing, please update it."]
  set deal.Next step: ["Set the next step on {deal} to \"{Next step}\"."]
  set lead.Do not call = on: ["{lead} asked us never to phone again", "Mark the lead {lead} as do not call."]
  set company.Tier = Strategic: ["Make {company} a strategic account."]
  set company.Switchboard: ["{company} has a new main number, {Switchboard}"]
  do deal.Mark won: ["Mark the {deal} deal as won.", "{deal.Company} signed! Close their deal out."]
  do deal.Reassign: ["Reassign \"{deal}\" to {Owner}.", "{Owner} is taking over the {deal.short} deal"]
  do deal.Clone: ["Duplicate the {deal} deal."]
  do lead.Disqualify: ["Disqualify {lead}.", "The lead {lead} has no budget and isn't a fit. Rule them out but keep the record."]
  do lead.Convert: ["Convert the lead {lead}"]
  do company.Unfollow: ["Unfollow {company}", "I don't need updates about {company} any more."]
  do activity.Complete: ["Complete the '{activity}' activity.", "tick {activity} off my list"]
  do activity.Reschedule: ["Reschedule {activity} to {Due}."]
  create deal with Deal name, Company, Value: ["Add a deal called '{Deal name}' for {Company}, worth ${Value}."]
  create lead with Name, Source: ["New lead {Name}, source {Source}", "Create a lead for {Name} with {Source} as the source."]
  set Deal rotting > Enabled = on; set Idle period: ["Turn on deal rotting with an idle period of {Idle period} days."]
  set deal.Budget confirmed = on; set deal.Stage = Proposal: ["They've confirmed the budget for {deal}. Note that and move it to Proposal."]
  do lead[most Score].Send intro email: ["Send the intro email to our highest-scoring lead."]
  do lead[all Status = Disqualified].Delete: ["Delete all disqualified leads.", "clear every disqualified lead out of the system"]
  ask Win rate: ["What's our win rate this quarter?"]
  ask deal.Competitor: ["Who are we up against on the {deal.short} deal?"]
  ask deal[most Value].Owner: ["Who owns the biggest deal by value?"]
  count deal[all Stage]: ["How many deals are in the {Stage} stage?"]
  filter lead.Source: ["Filter leads by source {Source}."]
  sort company.Employees = descending: ["List companies by headcount, largest first"]
  impossible at lead: ["Add {lead} to the nurture sequence."]
  impossible at Admin: ["Set the sales commission rate to 8%."]

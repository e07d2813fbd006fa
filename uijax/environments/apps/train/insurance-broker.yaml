title: Coverline Broker Desk
menu:
  Book of business @briefcase:
    Policyholders: list client
    Policies: list policy
    Quotes in progress: list quote
  Markets @landmark:
    Insurer panel: list insurer
    Quote engine:
      Quotes to compare: number 2-12
      Rank results by: choice Premium | Cover level | Claims service
      Include unrated insurers: switch -- Carriers with no financial strength rating
      Refresh rates @refresh-cw: button
  Accounts @calculator:
    Broker fees:
      New business: money 10-90 £
      Renewal: money 5-75 £
      Mid-term adjustment: money 5-50 £ -- Charged when a policy is altered during its term
    Premium finance:
      Offer instalments: switch
      Minimum deposit: slider 5-40 %
    Client money:
      Held in trust: fixed money 20000-190000 £
      Commission this quarter: fixed money 8000-64000 £
      Run reconciliation @scale: button
  Administration @settings:
    Renewals:
      Invite ahead by: number 14-60 days
      Rebroke when premium rises by: slider 5-50 % -- The risk goes back to market automatically
      Show last year's premium: switch
    Compliance:
      Record calls: switch
      Disclose commission: choice Always | On request | Commercial only
      Sanctions screening: choice Daily | Weekly | At inception only
      Documents:
        Attach to every quote: many Terms of business | Demands and needs | Product summary | Privacy notice
        Letter footer: note Authorised and regulated intermediary | Independent advice since 1987 | Please keep this with your schedule
    Security:
      Idle timeout: choice 5 minutes | 15 minutes | 1 hour | Never
      Office network only: switch -- Blocks sign-in from anywhere else
  Preferences @user-cog:
    Start page: choice Policies | Quotes | Policyholders
    Alert me about: many New leads | Lapses | Failed payments | Large claims
    Out of office: switch
records:
  client:
    new: New policyholder
    fields:
      Name: person
      Segment: choice Personal | Commercial | High net worth
      Handler: choice Moira | Devesh | Callum | Ingrid
      Email: email
      Servicing:
        Documents by: choice Post | Email | Portal
        Vulnerable customer: switch -- Needs extra care and time
        Occupation: text Electrician | Dentist | Retired | Florist | Surveyor
    columns: [Segment, Handler, Email]
    actions:
      Send fact find @clipboard-list: sends
      Erase personal data @eraser: removes
  policy:
    fields:
      Policy number: fixed code POL-######
      Insured: link client
      Class: choice Motor | Home | Landlord | Travel | Public liability
      Premium: money 140-5200 £
      Renewal date: date
      Status: fixed choice Live | Renewed | Lapsed | Cancelled
      Cover:
        Voluntary excess: money 50-750 £
        Add-ons: many Legal expenses | Breakdown | Key cover | Accidental damage
        Claim-free years: number 0-15
      Billing:
        Payment plan: choice Annual | Monthly | Quarterly
        Auto-renew: switch
    columns: [Insured, Class, Premium, Status]
    actions:
      Renew @repeat: sets Status = Renewed
      Lapse: sets Status = Lapsed
      Cancel mid-term @ban: sets Status = Cancelled
      Reissue certificate @file-badge: sends
      Reissue schedule @file-text: sends
  quote:
    new: Start quote
    looks: board
    fields:
      Risk: text Bakery shop package ~ bakery | Thatched cottage buildings ~ thatched cottage | Courier van fleet ~ courier | Classic roadster agreed value ~ classic car | Student let block ~ student let | Wedding cancellation ~ wedding | Scaffolder liability ~ scaffolder | Narrowboat hull ~ narrowboat | Architect indemnity ~ architect | Holiday cottage contents ~ holiday cottage | Jeweller stock ~ jeweller | Dental surgery cyber ~ cyber
      Stage: fixed choice Enquiry | With underwriter | Bound | Not taken up
      Prospect: person
      Sum insured: money 10000-900000 £
      Market: link insurer
    columns: [Stage, Prospect, Sum insured]
    actions:
      Refer to underwriter @forward: sets Stage = With underwriter
      Bind cover @shield-check: sets Stage = Bound
      Not taken up @thumbs-down: sets Stage = Not taken up
      Duplicate @copy: copies
  insurer:
    looks: cards
    fields:
      Insurer: text Albion Mutual | Albion Specialty | Harbour General | Northgate Assurance | Kestrel Underwriting | Pennine Direct | Saltire Marine | Oakhurst Indemnity | Meridian Syndicate | Redfern Legal | Tamar Farmers | Lantern Commercial
      Commission rate: number 5-30 %
      Agency code: fixed code AG-#####
      Suspended: fixed switch
    columns: [Commission rate, Suspended]
    actions:
      Suspend agency / Reinstate agency @pause: flips Suspended
      Send bordereau @send: sends
goals:
  set Mid-term adjustment: ["Set the mid-term adjustment fee to £{Mid-term adjustment}.", "We should bill {Mid-term adjustment} pounds whenever someone alters their cover partway through the year."]
  set Broker fees > Renewal: ["The partners met on the 9th and agreed a new renewal fee. It's £{Renewal}.", "broker fee on renewals: {Renewal}"]
  set Include unrated insurers = off: ["Exclude unrated insurers from quotes.", "I don't want prices from carriers whose financial strength nobody has graded.", "Two unrated firms went bust in 2023. Keep that sort out of our comparisons."]
  set Rank results by = Premium: ["Rank quote results by premium", "Comparisons should come back in order of price."]
  set Offer instalments = on: ["Enable instalments.", "Let customers in general spread the cost over the year", "We signed with a finance house yesterday, so start offering instalments."]
  set Invite ahead by: ["Send renewal invitations {Invite ahead by} days ahead.", "People should hear from us {Invite ahead by} days before their cover runs out."]
  set Record calls = on: ["The auditor marked us down under section 4. Start recording calls.", "We need audio of every phone conversation with customers."]
  tick Attach to every quote = Privacy notice: ["Attach the privacy notice to every quote.", "Every quotation should also go out with the leaflet on how we use people's data."]
  set Office network only = off: ["Staff are working from home this week and can't get in. Lift the location restriction.", "Turn off 'Office network only'"]
  tick Alert me about = Failed payments: ["Alert me about failed payments too.", "I want to know when a direct debit bounces."]
  do Run reconciliation: ["Run the client money reconciliation", "It's day 25, so check that the trust account agrees with the bank."]
  set client.Vulnerable customer = on: ["Flag {client} as a vulnerable customer.", "{client} has early dementia and needs extra care from us.", "{client}'s daughter Anne called about their recent stroke. Mark them as vulnerable."]
  set client.Documents by = Post: ["{client} wants everything on paper through the letterbox.", "Send {client}'s documents by post from now on"]
  set client.Handler: ["Change {client}'s handler to {Handler}.", "{Handler} looks after {client} now", "We split up the accounts on Friday. {client} goes to {Handler}."]
  set policy.Voluntary excess: ["Set the voluntary excess on {policy} to £{Voluntary excess}.", "{policy.Insured} is willing to pay the first £{Voluntary excess} of any claim."]
  tick policy.Add-ons = Legal expenses: ["Add legal expenses to {policy.Insured}'s policy.", "{policy} should cover solicitors' bills too.", "{policy.Insured} phoned at 10 and bought the legal add-on. Put it on their policy."]
  set policy.Auto-renew = off: ["Turn off auto-renew for {policy}", "{policy.Insured} doesn't want their cover rolling over by itself."]
  set insurer.Commission rate: ["{insurer} now give us a {Commission rate}% cut.", "New terms came from {insurer} for 2027. Their commission is {Commission rate} percent."]
  do policy.Renew: ["Renew policy {policy}.", "{policy.Insured} is happy to go another year with their cover.", "Got the go-ahead from Sandra on {policy}. Renew it."]
  do policy.Cancel mid-term: ["Cancel {policy} mid-term.", "{policy.Insured} wants out today rather than waiting for the end of the policy year."]
  do policy.Reissue certificate: ["Reissue the certificate for {policy}", "{policy.Insured} lost their certificate when they moved to number 42. Send another."]
  do quote.Bind cover: ["Bind cover on the {quote} quote.", "{quote.Prospect} accepted our price, so put them on risk.", "The {quote.short} people said yes at 4pm. Bind it."]
  do quote.Not taken up: ["{quote.Prospect} went with another broker.", "We lost the {quote.short} quote to a website that was £80 cheaper. Mark it that way.", "Mark '{quote}' as not taken up"]
  do quote.Refer to underwriter: ["Refer the {quote.short} quote to the underwriter.", "{quote.Prospect}'s risk is outside our authority. Pass it up to the insurer for a decision."]
  do insurer.Suspend agency: ["Suspend our agency with {insurer}.", "Place nothing with {insurer} for the time being", "{insurer} were downgraded to BB. Put them on hold."]
  do client.Erase personal data: ["{client} has invoked the right to be forgotten.", "Erase {client}'s personal data, the Article 17 request came in today"]
  create client with Name, Segment, Email: ["Add policyholder {Name}, segment {Segment}, email {Email}.", "{Name} was referred by Bob at the golf club. Set them up as a {Segment} customer with {Email}."]
  create quote with Risk, Prospect: ["Start a quote '{Risk}' for {Prospect}.", "{Prospect} would like a price for {Risk}. Open one up."]
  set policy.Payment plan = Monthly; set policy.Auto-renew = on: ["Put {policy} on monthly payments and enable auto-renew.", "{policy.Insured} wants to pay in twelve parts and have the cover carry on each year without being asked."]
  do client[all Segment = Commercial].Send fact find: ["Send a fact find to all commercial policyholders.", "Annual reviews start on 1 April. Every business customer needs our questionnaire."]
  ask insurer[most Commission rate].Insurer: ["Which insurer has the highest commission rate?", "Which carrier gives us the biggest percentage?"]
  ask policy.Renewal date: ["What is the renewal date of {policy}?", "When does {policy.Insured}'s year of cover come to an end?"]
  ask insurer.Agency code: ["I'm on hold with {insurer}. What's our agency code with them?", "agency code for {insurer}?"]
  ask Held in trust: ["How much client money is held in trust?", "How much of our customers' cash are we sitting on?"]
  filter policy.Class: ["Filter policies to {Class}.", "I'm reviewing our {Class} book at 3. Show only those policies."]
  open client: ["Open {client}'s policyholder record.", "{client} is on line 2, bring up their contact file"]
  impossible at policy: ["Add a named driver to {policy}.", "{policy.Insured} had a burst pipe. Register a claim on their policy."]
  impossible at Accounts: ["Switch our accounts currency to euros.", "Set up a commission split for introducers"]

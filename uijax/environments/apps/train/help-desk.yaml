title: Lanternline Support
menu:
  Tickets @ticket: list ticket
  Organisations @building-2: list organisation
  Knowledge base @book-open:
    Articles: list article
    Portal:
      Portal name: text Help Centre | Ask Lanternline | Customer Answers | Support Hub
      Require sign-in: switch -- Anonymous visitors cannot read articles
      Allow comments: switch
      Languages: many English | German | French | Japanese | Portuguese
      Rebuild search index @refresh-cw: button
  Insights @chart-line:
    Median first reply: fixed number 8-240 min
    Satisfaction score: fixed number 61-99 %
    Export ticket data @download: button
  Admin @settings:
    Agents: list agent
    Channels:
      Email:
        Support address: email
        Auto-reply: switch -- Tells the requester that their ticket has arrived
        Spam filter: choice Off | Lenient | Strict
      Live chat:
        Enabled: switch
        Auto-reply: switch
        Greeting: text Hi, how can we help? | Ask us anything | Stuck? We are right here
        Chats per agent: number 1-8
    Workflow:
      Routing: choice Manual | Round robin | By workload | By skill -- How new tickets get an assignee
      Close solved tickets after: number 1-28 days
      Service levels:
        First reply target: number 1-48 hours
        Resolution target: number 4-120 hours
        Pause while pending: switch -- The clock stops while we wait for the customer
        Working days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      Send satisfaction survey: switch
    Privacy:
      Redact card numbers: switch
      Purge suspended mail: danger
  Profile @circle-user:
    Availability: choice Online | Away | Offline
    Signature: note Kind regards, the support team | Happy to help any time | Thanks for your patience
    Play a sound for new tickets: switch
records:
  ticket:
    new: New ticket
    looks: messages
    fields:
      Subject: text Cannot reset password ~ the password reset | Charged twice in March ~ the double charge | Export stalls at 99% ~ the stalled export | Request for dark mode ~ dark mode | SSO login loop ~ the login loop | Wrong VAT number on invoice ~ the VAT number | App crashes on launch ~ the app crashing | Webhook retries failing ~ webhooks | Cancel my trial ~ cancelling a trial | Missing order confirmation ~ a missing confirmation | Add five more seats ~ extra seats | Dashboard very slow ~ the slow dashboard | Data deletion request ~ data deletion
      Requester: person
      Status: fixed choice New | Open | Pending | Solved | Closed
      Priority: choice Low | Normal | High | Urgent
      Assignee: link agent
      Received: fixed date
      Properties:
        Type: choice Question | Incident | Problem | Task
        Organisation: link organisation
        Tags: many billing | bug | vip | refund | onboarding
        Internal note: note Waiting on engineering | Customer prefers a call | Reproduced on staging
    columns: [Requester, Status, Priority, Assignee, Received]
    actions:
      Assign @user-plus: asks Assignee
      Solve @check: sets Status = Solved
      Close @lock: sets Status = Closed
      Reopen @rotate-ccw: sets Status = Open
      Email transcript @mail: sends
      Delete @trash-2: removes
  organisation:
    new: Add organisation
    fields:
      Name: text Brightmoor Labs | Kestrel Freight | Oakhaven School | Pinwheel Toys | Norland Dental | Tidewater Bank | Juniper Foods | Arclight Studios | Kestrel Energy | Mosaic Travel | Redfern Homes | Quarry Lane Press
      Support plan: choice Basic | Business | Premier
      Open tickets: fixed number 0-45
      Renewal: date
      Shared tickets: switch -- Colleagues can read one another's requests
    columns: [Support plan, Open tickets, Renewal]
    actions:
      Send usage report @send: sends
      Delete @trash-2: removes
  article:
    new: Write article
    looks: cards
    fields:
      Title: text Getting started | Resetting your password | Understanding your invoice | Inviting teammates | API rate limits | Setting up SSO | Exporting your data | Importing your data | Refund policy | Keyboard shortcuts | Supported browsers | Closing your account
      Section: choice Basics | Billing | Security | Developers
      State: fixed choice Draft | Published | Archived
      Views: fixed number 10-9000
      Promoted: fixed switch
    columns: [Section, State, Views]
    actions:
      Publish @globe: sets State = Published
      Archive @archive: sets State = Archived
      Promote / Demote @star: flips Promoted
      Duplicate @copy: copies
  agent:
    new: Invite agent
    fields:
      Name: person
      Email: email
      Role: choice Light agent | Agent | Team lead | Administrator
      Group: choice Tier 1 | Tier 2 | Billing | Escalations
      Suspended: fixed switch
    columns: [Role, Group, Suspended]
    actions:
      Suspend / Reinstate @ban: flips Suspended
      Reset password @key-round: sends
goals:
  set Require sign-in = on: ["Only logged-in customers should be able to read our help articles.", "Require sign-in on the portal"]
  tick Languages: ["Add {Languages} to the portal's languages."]
  set Email > Auto-reply = off: ["Disable the email auto-reply.", "people who email us find the automatic acknowledgement annoying, stop it"]
  set Live chat > Enabled = off: ["Turn off live chat.", "We're short-staffed, so take the chat channel down"]
  set Greeting: ["Change the chat greeting to \"{Greeting}\""]
  set Routing = Round robin: ["Use round robin routing", "New tickets should go to each agent in turn."]
  set Close solved tickets after: ["Auto-close solved tickets after {Close solved tickets after} days."]
  set Pause while pending = on: ["It's unfair that the SLA clock keeps running while we wait on the customer. Fix that."]
  set Redact card numbers = on: ["Enable card number redaction.", "Customers keep pasting their credit cards into tickets. Mask them automatically."]
  set Availability = Away: ["Set my availability to Away.", "off to lunch, show me as away"]
  do Rebuild search index: ["Reindex the knowledge base"]
  set ticket.Priority: ["Set the priority of '{ticket}' to {Priority}.", "{ticket.Requester}'s ticket should be {Priority} priority"]
  tick ticket.Tags: ["Tag the ticket about {ticket.short} with {Tags}."]
  set ticket.Internal note: ["Put the internal note '{Internal note}' on the ticket from {ticket.Requester}."]
  set organisation.Support plan: ["Move {organisation} to the {Support plan} plan.", "{organisation} just signed for {Support plan} support"]
  set organisation.Shared tickets = on: ["Staff at {organisation} want to see each other's requests."]
  set article.Section: ["File the \"{article}\" article under {Section}."]
  set agent.Role: ["Change {agent}'s role to {Role}", "Could you give {agent} the {Role} role?"]
  do ticket.Assign: ["Assign '{ticket}' to {Assignee}.", "{Assignee} will take the one about {ticket.short}"]
  do ticket.Solve: ["Mark the ticket from {ticket.Requester} as solved.", "solve the ticket about {ticket.short}"]
  do ticket.Close: ["Close the \"{ticket}\" ticket."]
  do ticket.Email transcript: ["{ticket.Requester} would like a copy of the whole conversation by email."]
  do article.Publish: ["Publish the article {article}.", "'{article}' has been proofread and can go live"]
  do article.Archive: ["Archive the '{article}' article."]
  do agent.Suspend: ["Suspend {agent}.", "Block {agent}'s agent access until further notice."]
  do agent.Reset password: ["Our agent {agent} forgot their password and needs a reset"]
  create ticket with Subject, Requester, Priority: ["Log a ticket for {Requester} titled '{Subject}', priority {Priority}."]
  create agent with Name, Email: ["Invite {Name} ({Email}) as an agent."]
  set ticket.Priority = Urgent; do ticket.Assign: ["Make the ticket about {ticket.short} urgent and hand it to {Assignee}."]
  set First reply target; set Resolution target: ["New SLA: first reply within {First reply target} hours, resolution within {Resolution target} hours."]
  do ticket[all Status = Solved].Close: ["Close all solved tickets.", "End-of-month tidy-up: every solved ticket should be closed for good"]
  do article[most Views].Promote: ["Promote our most-read article."]
  ask Satisfaction score: ["What's our CSAT?"]
  ask organisation.Renewal: ["When does {organisation} renew?"]
  ask ticket.Assignee: ["Who is handling the ticket about {ticket.short}?"]
  count ticket[all Priority = Urgent]: ["How many tickets have urgent priority?"]
  filter ticket.Assignee: ["Show only the tickets assigned to {Assignee}."]
  sort organisation.Open tickets = descending: ["Sort organisations by open tickets, most first."]
  impossible at ticket: ["Translate the '{ticket}' ticket into Spanish."]
  impossible at Channels: ["Enable the SMS channel.", "Let customers leave us a voicemail"]

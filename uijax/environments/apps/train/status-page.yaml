title: Clearsignal
menu:
  Events @triangle-alert:
    Incidents: list incident
    Maintenance: list window
    Automation:
      Remind me to post updates: choice Never | Every 30 minutes | Hourly
      Start maintenance automatically: switch
      Open incidents from monitors: switch -- A failing check drafts an incident for you
  Components @boxes: list component
  Audience @megaphone:
    Subscribers: list subscriber
    Sign-up:
      Offer: many Email | SMS | RSS | Webhook
      Double opt-in: switch -- People confirm their address before they get anything
    Email:
      Enabled: switch
      Sender name: text Service Updates | Platform Status | Operations Team | Support Desk
      Reply-to: email
      Send test @send: button
    SMS:
      Enabled: switch
      Credits left: fixed number 20-4800
      Only for major incidents: switch
  Your page @panel-top:
    Content:
      Headline: text All systems at a glance | How we are doing | Live service health | Is it just you
      Banner: note Support is closed for the holiday | We are moving data centres this month | Follow us for faster updates
      Uptime history: slider 7-90 days
      Show response times: switch
    Branding:
      Accent: choice Green | Blue | Purple | Charcoal
      Hide our logo in the footer: switch
    Access:
      Visibility: choice Public | Password | Staff only
      Search engine indexing: switch
      Custom domain: text status.example.com | health.example.org | uptime.example.com
    Locale:
      Language: choice English | German | Japanese | Portuguese
      Time zone: choice UTC | Pacific | Central European | Visitor's own
    Purge page cache @refresh-cw: button
  Account @circle-user:
    On-call phone: phone
    Require two-factor for editors: switch
records:
  incident:
    new: Report incident
    looks: board
    fields:
      Title: text Elevated API errors ~ API errors | Delayed email delivery ~ late emails | Login failures in Europe ~ login failures | Slow dashboard loading ~ slow dashboard | Payments being declined ~ declined payments | Search results missing ~ missing results | Uploads timing out ~ upload timeouts | Delayed webhooks ~ late webhooks | Mobile app crashing ~ app crashes | Reports showing stale data ~ stale reports | Video calls dropping ~ dropped calls | DNS resolution problems ~ DNS trouble
      Stage: fixed choice Investigating | Identified | Monitoring | Resolved
      Impact: choice Minor | Major | Critical
      Affects: link component
      Duration: fixed number 4-600 min
      Communication:
        Latest update: note We are looking into it | A fix is being rolled out | Service is recovering | Our provider has been contacted
        Commander: person
        Notify subscribers: switch
      Root cause: choice Unknown | Bad deploy | Capacity | Supplier | Configuration
    columns: [Stage, Impact, Affects, Duration]
    actions:
      Mark identified @search-check: sets Stage = Identified
      Start monitoring @eye: sets Stage = Monitoring
      Resolve @check: sets Stage = Resolved
      Publish postmortem @file-text: sends
      Delete @trash-2: removes
  window:
    new: Schedule maintenance
    fields:
      Title: text Database upgrade ~ database | Network switch swap ~ switch | Certificate rotation ~ certificate | Storage migration ~ storage | Firewall patching ~ firewall | Failover drill ~ failover | Billing system cutover ~ billing | Search reindex ~ reindex | Power testing ~ power | Kernel patching ~ kernel | Cache resize ~ cache | Queue replacement ~ queue
      Date: date
      Length: number 15-480 min
      Affects: link component
      Downtime expected: switch
    columns: [Date, Length, Affects]
    actions:
      Reschedule @calendar: asks Date
      Send reminder @bell: sends
      Cancel maintenance @x: removes
  component:
    new: Add component
    fields:
      Name: text Public API | Web app | Mobile sync | Checkout | File storage | Notifications | Admin console | Search | Help centre | Single sign-on | Reporting | Video service
      Status: choice Operational | Degraded | Partial outage | Major outage
      Group: choice Core | Add-ons | Third party
      Uptime: fixed number 88-100 %
      Hidden: fixed switch
    columns: [Status, Group, Uptime, Hidden]
    actions:
      Hide / Show @eye-off: flips Hidden
      Delete @trash-2: removes
  subscriber:
    new: Add subscriber
    fields:
      Name: person
      Email: email
      Mobile: phone
      Delivery: fixed choice Confirmed | Unconfirmed | Bouncing
      Hears about: many Incidents | Maintenance | Postmortems
    columns: [Email, Delivery]
    actions:
      Resend confirmation @mail: sends
      Unsubscribe @user-minus: removes
goals:
  set Banner: ["Set the banner to '{Banner}'.", "Support had 80 tickets asking the same thing. Put \"{Banner}\" in the notice strip across the page."]
  set Uptime history: ["Show {Uptime history} days of uptime history.", "the availability bars should reach back {Uptime history} days"]
  set Visibility = Staff only: ["Make the page staff only.", "Only our own employees should be able to see the page.", "We don't launch until June. Keep the page to colleagues for now."]
  set SMS > Enabled = off: ["Disable SMS.", "Texting costs us a fortune. Stop sending any.", "no more texts to anybody"]
  set Only for major incidents = on: ["Send SMS only for major incidents", "Customers' phones buzz for every little blip. Save texts for the big ones."]
  tick Offer = RSS: ["Offer RSS at sign-up too.", "A customer wants to follow us in a feed reader. Make that an option."]
  set Reply-to: ["Set the reply-to address to {Reply-to}.", "When people answer our updates, it should reach {Reply-to}"]
  set Time zone = Visitor's own: ["Use the visitor's own time zone.", "Readers in 30 countries keep converting our times. Show each of them local time."]
  set Remind me to post updates = Hourly: ["Remind me hourly to post updates", "In an outage I forget to keep customers informed. Prod me every sixty minutes."]
  do Purge page cache: ["Purge the page cache.", "Visitors still get yesterday's version of the page. Force a fresh one."]
  set On-call phone: ["Change the on-call phone to {On-call phone}.", "The duty mobile was replaced on the 3rd. It's {On-call phone} now."]
  set incident.Impact = Critical: ["Set the impact of '{incident}' to Critical.", "The {incident.short} incident is as bad as it gets. Rate it so."]
  set incident.Latest update: ["Set the latest update on {incident} to '{Latest update}'.", "It's been 45 minutes since we said anything about the {incident.short}. Tell them \"{Latest update}\"."]
  set incident.Commander: ["Make {Commander} the commander of {incident}", "My shift ends at 6. {Commander} is running the {incident.short} incident from here.", "{Commander} takes charge of '{incident}'"]
  set incident.Root cause = Supplier: ["Set the root cause of \"{incident}\" to Supplier.", "Turns out that our vendor was to blame for the {incident.short}. Record that."]
  set component.Status = Degraded: ["Mark {component} as degraded.", "{component} is up but sluggish, and the page should say so.", "show {component} as running below par"]
  set component.Status = Operational: ["Set {component} to Operational", "The {component} component is healthy again. Turn it green."]
  set window.Length: ["Change the length of {window} to {Length} minutes.", "After 2 rehearsals, we reckon the {window.short} work takes {Length} minutes."]
  untick subscriber.Hears about = Maintenance: ["Stop telling {subscriber} about maintenance.", "{subscriber.Email} doesn't care about planned work. Leave their other topics alone."]
  do incident.Resolve: ["Resolve '{incident}'.", "The {incident.short} incident is over.", "We've had 30 clean minutes, so give the all-clear on {incident}."]
  do incident.Mark identified: ["Mark {incident} as identified", "We've found what's behind the {incident.short}, though there's no fix yet. Move it along."]
  do incident.Start monitoring: ["Start monitoring \"{incident}\".", "A fix for the {incident.short} is out and we're watching to see if it holds."]
  do incident.Publish postmortem: ["Publish the postmortem for {incident}.", "Legal has cleared our write-up of the {incident.short}. Put it out."]
  do window.Reschedule: ["Reschedule {window} to {Date}.", "The engineer is ill, so the {window.short} work will happen on {Date}.", "{window} moves to {Date}"]
  do window.Cancel maintenance: ["Cancel the {window} maintenance", "The {window.short} work is off.", "Change 5521 was rejected. Scrap '{window}'."]
  do component.Hide: ["Hide the {component} component.", "Customers needn't see {component} on the page, but we still track it."]
  do subscriber.Unsubscribe: ["Unsubscribe {subscriber}.", "{subscriber.Email} wrote in and never wants to hear from us again.", "take {subscriber} off the mailing list"]
  create incident with Title, Impact, Affects: ["Report a {Impact} incident '{Title}' affecting {Affects}.", "Something has been wrong with {Affects} since 9:20. Post it as \"{Title}\", impact {Impact}."]
  create window with Title, Date: ["Schedule maintenance called {Title} for {Date}.", "We have planned work on {Date}. Announce it as '{Title}'."]
  set component.Status = Major outage; set component.Group = Third party: ["Set {component} to Major outage and put it in the Third party group.", "{component} is completely down. Show that, and list it with the things that outside vendors run."]
  do subscriber[all Delivery = Bouncing].Unsubscribe: ["Unsubscribe everyone who is bouncing.", "Dead addresses hurt our reputation. Drop all whose mail comes back."]
  do incident[most Duration].Publish postmortem: ["Publish the postmortem of the incident with the longest duration.", "Whichever outage dragged on longest, release its write-up"]
  ask Credits left: ["How many SMS credits are left?", "How many more texts can we send before topping up?"]
  ask component[least Uptime].Name: ["Which component has the lowest uptime?", "What's our least reliable service?"]
  ask window.Date: ["What date is the {window} maintenance?", "A customer is asking when the {window.short} work happens."]
  count incident[all Stage = Investigating]: ["How many incidents are at the Investigating stage?", "how many problems are we still looking into"]
  filter incident.Affects: ["Filter incidents to those affecting {Affects}.", "I'm writing a review of {Affects}. Show just its incidents."]
  impossible at incident: ["Give customers a service credit for {incident}.", "Start a conference call about the {incident.short}"]
  impossible at Your page: ["Add a live chat bubble to the page.", "Show a world map of our regions"]

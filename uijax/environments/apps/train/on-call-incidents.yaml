title: Nightbell
menu:
  Incidents @siren: list incident
  Services @server: list service
  On call @calendar-clock:
    Rotations: list rotation
    Escalation:
      Escalate after: number 3-60 min -- How long a page may go unacknowledged
      Repeat policy: choice Never | Once | Twice | Until acknowledged
      Last resort: person
  Response @life-buoy:
    War room:
      Create a chat channel: switch
      Start a bridge call for: many SEV1 | SEV2 | SEV3
    Status page:
      Post updates automatically: switch
      Banner: note We are investigating elevated errors | A fix is being rolled out | Planned maintenance tonight
      Notify subscribers now @megaphone: button
    Postmortems:
      Required for: many SEV1 | SEV2 | SEV3 | SEV4
      Due within: number 2-21 days
    Noise reduction:
      Group similar alerts: switch -- Folds alerts with one cause into one incident
      Grouping window: slider 2-60 min
      Suppress flapping: switch -- Ignores checks that fail and recover over and over
  Insights @chart-line:
    Mean time to acknowledge: fixed number 2-19 min
    Mean time to resolve: fixed number 25-240 min
    Out-of-hours pages: fixed number 4-90
  My profile @circle-user:
    Contact:
      Mobile: phone
      Time zone: choice UTC | London | Berlin | New York | Singapore
      Send test page @bell-ring: button
    Notification rules:
      High urgency:
        Notify by: many Push | SMS | Phone call | Email
        Override silent mode: switch
      Low urgency:
        Notify by: many Push | SMS | Phone call | Email
        Hold until morning: switch
      Shift reminder: choice Off | 1 hour before | 1 day before
    Revoke API token @key-round: danger
records:
  incident:
    new: Declare incident
    looks: board
    fields:
      Summary: text Checkout latency above 2 s ~ checkout latency | Checkout returning 502s ~ 502 errors | Primary database disk full ~ full disk | Replica lag growing ~ replica lag | TLS certificate expired ~ expired certificate | Login emails delayed ~ login email | Queue backlog in billing ~ queue backlog | Search index stale ~ stale index | Memory leak in workers ~ memory leak | DNS failures in Europe ~ DNS | Nightly backup missed ~ missed backup | Webhooks sent twice ~ duplicate webhook | Cache hit rate dropped ~ cache
      State: fixed choice Triggered | Acknowledged | Resolved
      Severity: choice SEV1 | SEV2 | SEV3 | SEV4
      Service: link service
      Opened: fixed date
      Roles:
        Commander: person
        Scribe: person
      Impact:
        Customer facing: switch
        Regions: many Europe | Americas | Asia Pacific
      Review:
        Root cause: choice Bad deploy | Config change | Capacity | Third party | Unknown
    columns: [State, Severity, Service, Opened]
    actions:
      Acknowledge @check: sets State = Acknowledged
      Resolve @check-check: sets State = Resolved
      Reassign @user-round: asks Commander
      Page backup @bell-ring: sends
      Delete @trash-2: removes
  service:
    new: Add service
    fields:
      Name: text payments-api | payments-worker | auth-gateway | search | mobile-backend | image-resizer | orders-db | email-relay | admin-console | edge-cdn | reporting | inventory-sync
      Tier: choice Critical | Standard | Internal
      Rotation: link rotation
      In maintenance: fixed switch
      Alerts this week: fixed number 0-310
      Alerting:
        Urgency: choice High | Low | By severity
        Auto-resolve after: number 2-48 hours
        Runbook: text wiki.example.com/failover | wiki.example.com/restart | docs.example.org/triage
    columns: [Tier, Rotation, Alerts this week, In maintenance]
    actions:
      Start maintenance / End maintenance @wrench: flips In maintenance
      Fire test alert @zap: sends
      Delete @trash-2: removes
  rotation:
    new: New rotation
    looks: cards
    fields:
      Rotation name: text Platform primary | Platform secondary | Database | Security | Frontend | Network | Weekend cover | Follow the sun | Data pipeline | Support leads | Mobile apps | Duty managers
      On call now: fixed person
      Shift length: choice 12 hours | 1 day | 1 week | 2 weeks
      Handover day: choice Monday | Tuesday | Wednesday | Thursday | Friday
      Allow shadowing: switch
    columns: [On call now, Shift length]
    actions:
      Override @replace: asks On call now
      Export calendar @calendar: sends
      Duplicate @copy: copies
goals:
  set Escalate after: ["Escalate unacknowledged pages after {Escalate after} minutes.", "If nobody answers within {Escalate after} min, try the next person"]
  tick High urgency > Notify by = Phone call: ["Add phone calls to my high-urgency notifications.", "I slept through an urgent page. Ring me for those as well."]
  set Low urgency > Notify by = Email: ["Notify me of low-urgency alerts by email only."]
  set Hold until morning = on: ["Stop waking me for minor stuff, it can wait until I'm up"]
  set Group similar alerts = on: ["Enable alert grouping.", "One outage gave us forty separate incidents. Bundle related alerts together."]
  tick Required for: ["Require postmortems for {Required for} too."]
  set Banner: ["Change the status page banner to \"{Banner}\"."]
  set Last resort: ["When the whole escalation chain fails, page {Last resort}."]
  set Time zone: ["Set my time zone to {Time zone}"]
  do Send test page: ["Send me a test page.", "new phone, want to check that pages actually reach me"]
  do Revoke API token: ["I pasted my API token in a public chat, kill it", "Revoke my API token."]
  set incident.Severity: ["Set '{incident}' to {Severity}.", "We've agreed the {incident.short} incident is a {Severity}"]
  set incident.Root cause = Bad deploy: ["Put the {incident.short} incident down to a faulty release."]
  set incident.Scribe: ["{Scribe} is taking the notes for the {incident.short} incident", "Make {Scribe} the scribe on {incident}."]
  set incident.Customer facing = on: ["Mark \"{incident}\" as customer facing."]
  set service.Rotation: ["Route pages for {service} to the {Rotation} rotation.", "The {Rotation} rota looks after the {service} service now"]
  set service.Runbook: ["The runbook for {service} has moved to {Runbook}"]
  set rotation.Handover day: ["Hand over the {rotation} rotation on {Handover day}s."]
  do incident.Acknowledge: ["Acknowledge {incident}.", "ack the {incident.short} incident, I'm on it"]
  do incident.Resolve: ["Resolve the incident on {incident.Service}.", "The {incident.short} problem is fixed."]
  do incident.Reassign: ["Reassign '{incident}' to {Commander}.", "{Commander} is taking command of the {incident.short} incident"]
  do incident.Page backup: ["I need a second pair of hands on the {incident.short} incident, get the backup in"]
  do service.Start maintenance: ["Put {service} into maintenance.", "We're about to do planned work on the {service} service and don't want it paging anyone."]
  do service.End maintenance: ["End maintenance on {service}"]
  do rotation.Override: ["{On call now} is covering the current {rotation} shift.", "Override {rotation.On call now}'s shift with {On call now}."]
  do rotation.Export calendar: ["Export the {rotation} rota to my calendar."]
  create incident with Summary, Severity, Service: ["Declare a {Severity} on {Service} called '{Summary}'."]
  create service with Name, Tier: ["Register {Name} as a service in the {Tier} tier"]
  set Suppress flapping = on; set Grouping window: ["Suppress flapping alerts and set the grouping window to {Grouping window} minutes."]
  set service.Tier = Critical; set service.Urgency = High: ["Make {service} a critical-tier service with high urgency."]
  do incident[all State = Triggered].Acknowledge: ["Acknowledge everything that's triggered."]
  do service[most Alerts this week].Start maintenance: ["Put this week's noisiest service into maintenance."]
  ask rotation.On call now: ["Who's on call for {rotation}?", "who has the {rotation} pager right now"]
  ask Mean time to resolve: ["What's our MTTR?"]
  ask incident.Commander: ["Who is running the {incident.short} incident?"]
  count incident[all Severity]: ["How many {Severity} incidents are there?"]
  sort incident.Opened = descending: ["List incidents newest first."]
  filter service.Tier: ["Show just the {Tier} services"]
  impossible at service: ["Roll back the last deploy of {service}."]
  impossible at On call: ["Set the hourly rate for on-call pay."]

title: Nightwatch Pulse
menu:
  Monitors @activity: list monitor
  Incidents @siren: list incident
  Alerting @bell-ring:
    On-call team: list responder
    Channels:
      Email:
        Enabled: switch
        Send to: email
      SMS:
        Enabled: switch
        Credits left: fixed number 3-900
        Buy credits: button
      Webhook:
        Enabled: switch
        Endpoint: text hooks.example.com/ops | hooks.example.org/alerts | relay.example.com/pager
        Rotate signing secret @key-round: danger
      Send test alert @send: button
    Escalation:
      Escalate after: number 2-60 min -- If nobody has acknowledged by then, the next person is paged
      Rotation: choice Daily | Weekly | Fortnightly
    Noise:
      Failures before alerting: number 1-10 -- Consecutive failed checks needed to open an incident
      Notify on recovery: switch
      Group related alerts: switch
  Status page @globe:
    Look:
      Page title: text System status | Service health | Is it up | Platform availability
      History shown: choice 7 days | 30 days | 90 days
      Show response times: switch
    Access:
      Visibility: choice Public | Password protected | Team only
      Allow subscribers: switch -- Visitors can sign up for incident emails
    Banner: note Planned upgrade this Sunday | Some users may see slow logins | We are moving data centres tonight
  Workspace @settings:
    Maintenance window:
      Days: many Monday | Wednesday | Friday | Saturday | Sunday
      Duration: slider 15-240 min
    Certificates:
      Warn before expiry: number 3-60 days
    Plan:
      Tier: choice Hobby | Team | Business
      Renews on: fixed date
    SLA target: choice Two nines | Three nines | Four nines
    Download SLA report @download: button
records:
  monitor:
    new: Add monitor
    fields:
      Name: text Marketing site | Checkout API | Checkout page | Login service | Search cluster | Image CDN | Mail relay | Primary database | Replica database | Nightly backup job | VPN gateway | Docs portal | Staging API
      Type: choice HTTP | Ping | TCP port | DNS | Heartbeat
      Health: fixed choice Up | Down | Degraded
      Response time: fixed number 20-2400 ms
      Paused: fixed switch
      Check:
        Interval: choice 30 seconds | 1 minute | 5 minutes | 1 hour
        Timeout: number 2-60 s
        Regions: many Frankfurt | Virginia | Singapore | Sydney | Oregon
      Advanced:
        Expected keyword: text healthy | Welcome back | pong | All systems go
        Follow redirects: switch
        Verify certificate: switch
    columns: [Type, Health, Response time, Paused]
    actions:
      Pause / Resume @pause: flips Paused
      Check now @refresh-cw: sends
      Reset statistics @rotate-ccw: sends
      Clone @copy: copies
      Delete @trash-2: removes
  incident:
    new: Declare incident
    looks: board
    fields:
      Summary: text Bad gateway errors ~ bad gateway | Certificate expired ~ certificate | Connection timed out ~ timeout | DNS not resolving ~ DNS | Disk nearly full ~ disk space | Heartbeat missed ~ missed heartbeat | Latency spike in Asia ~ latency | Redirect loop ~ redirect | Packet loss upstream ~ packet loss | Rate limit exceeded ~ rate limit | Blank page after deploy ~ blank page | Queue backing up ~ queue
      State: fixed choice Triggered | Acknowledged | Resolved
      Monitor: link monitor
      Severity: choice Minor | Major | Critical
      Downtime: fixed number 1-380 min
      Assignee: link responder
      Postmortem:
        Root cause: choice Bad deploy | Provider outage | Expired credential | Traffic surge | Unknown
        Counts against SLA: switch
    columns: [State, Monitor, Severity, Downtime]
    actions:
      Acknowledge @hand: sets State = Acknowledged
      Resolve @circle-check: sets State = Resolved
      Reassign @user-round: asks Assignee
      Notify subscribers @megaphone: sends
  responder:
    new: Invite responder
    fields:
      Full name: person
      Mobile: phone
      Level: choice Primary | Secondary | Manager
      Away: switch
    columns: [Mobile, Level]
    actions:
      Page now @phone-call: sends
      Remove @user-minus: removes
goals:
  set SMS > Enabled = off: ["Turn off SMS alerts.", "my phone buzzed all night, no more texts from this thing"]
  set Webhook > Enabled = on; set Endpoint: ["Enable the webhook and point it at {Endpoint}"]
  do Send test alert: ["Send a test alert.", "Fire off a dummy notification so I know the channels work"]
  do Rotate signing secret: ["Rotate the webhook signing secret."]
  set Escalate after: ["If nobody responds within {Escalate after} minutes, page the next person.", "Escalate after {Escalate after} min"]
  set Failures before alerting: ["Only alert once the count of failed checks in a row reaches {Failures before alerting}."]
  set Notify on recovery = on: ["Tell us when things come back up, too.", "Enable recovery notifications"]
  set Visibility = Team only: ["Restrict the status page to our team.", "Nobody outside the team should be able to see the status page"]
  set Banner: ["Put \"{Banner}\" on the status page banner."]
  set Warn before expiry: ["I want {Warn before expiry} days' heads-up before an SSL cert runs out"]
  tick Days: ["Add {Days} to the maintenance window."]
  set monitor.Interval: ["Check {monitor} every {Interval}.", "Change the {monitor} monitor's interval to {Interval}"]
  tick monitor.Regions: ["Also probe {monitor} from {Regions}.", "We have customers near {Regions} now, so add it to the places {monitor} is checked from"]
  set monitor.Verify certificate = off: ["{monitor} is moving to a self-signed cert, skip validating it", "Disable certificate verification on {monitor}."]
  set monitor.Expected keyword: ["The {monitor} check should look for the text '{Expected keyword}'."]
  set incident.Severity: ["Change the severity of '{incident}' to {Severity}.", "the {incident.short} incident is really {Severity}"]
  set incident.Root cause = Provider outage; set incident.Counts against SLA = off: ["Put the {incident.short} incident down to a provider outage and leave it out of the SLA."]
  set responder.Away = on: ["{responder} is off on holiday, mark them as such"]
  do monitor.Pause: ["Pause the {monitor} monitor.", "Stop checking {monitor} for now while we migrate it"]
  do monitor.Resume: ["Resume monitoring {monitor}."]
  do monitor.Reset statistics: ["Wipe the stats for {monitor} but keep the monitor", "Reset {monitor}'s statistics."]
  do monitor.Delete: ["{monitor} has been decommissioned for good. Get rid of its monitor."]
  do incident.Acknowledge: ["Acknowledge the incident on {incident.Monitor}.", "ack the {incident.short} incident"]
  do incident.Resolve: ["The {incident.short} problem is fixed, close it out.", "Resolve \"{incident}\""]
  do incident.Reassign: ["Hand the {incident.short} incident over to {Assignee}."]
  do responder.Page now: ["Page {responder}.", "Wake {responder} up, we need them right away"]
  do monitor[all Health = Down].Check now: ["Recheck every monitor that's down."]
  set monitor[most Response time].Timeout: ["Give the slowest monitor a timeout of {Timeout} seconds."]
  create monitor with Name, Type: ["Add a monitor named '{Name}' of type {Type}."]
  create responder with Full name, Mobile, Level: ["{Full name} joins on-call at {Level} level, mobile {Mobile}"]
  ask Credits left: ["How many text message credits do we have left?"]
  ask incident.Assignee: ["Who's handling the {incident.short} incident?"]
  ask incident[most Downtime].Summary: ["Which incident caused the longest outage?"]
  count monitor[all Health = Degraded]: ["How many monitors are degraded?"]
  sort monitor.Response time = descending: ["Sort monitors slowest first."]
  open incident: ["Show me the {incident.short} incident"]
  impossible at monitor: ["Restart the server behind {monitor}."]
  impossible at Channels: ["Send alerts as push notifications to my watch."]

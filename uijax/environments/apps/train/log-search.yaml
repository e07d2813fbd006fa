title: Siftwell Logs
menu:
  Explore @search:
    Saved searches: list search
    Viewer:
      Default time range: choice Last 15 minutes | Last hour | Last 24 hours | Last 7 days
      Lines per page: number 20-500
      Wrap long lines: switch
      Show histogram: switch
      Visible fields: many Host | Service | Level | Trace ID | Container
      Timestamps: choice UTC | Local time | Relative
    Live tail:
      Refresh every: slider 1-30 s
      Scroll automatically: switch
    Clear query history @eraser: danger
  Monitors @siren: list monitor
  Data @database:
    Sources: list source
    Indexes: list index
    Pipeline:
      Parsing:
        Detect JSON: switch
        Merge multi-line events: switch -- Keeps a stack trace together as one entry
      Redaction:
        Mask: many Email addresses | Card numbers | Access tokens | IP addresses
        Replacement text: text REDACTED | hidden | xxxx | removed
      Replay dead letters @repeat: button
    Cold archive:
      Enabled: switch
      Bucket: text logs-archive | cold-store-eu | audit-trail | long-term-logs
  Workspace @settings:
    Usage:
      Ingested today: fixed number 12-940 GB
      Daily cap: number 50-2000 GB -- Further logs are dropped until midnight
      Query timeout: number 10-300 s
    Sharing:
      New members join as: choice Reader | Editor | Admin
      Allow CSV export: switch
    Personal:
      Theme: choice Paper | Midnight | Solarised
      Font size: slider 10-20 px
      Usage emails: switch
records:
  search:
    new: Save a search
    fields:
      Name: text Slow database queries ~ slow queries | Failed logins ~ bad logins | Gateway 502s ~ 502s | Out of memory kills ~ OOM kills | Payment declines ~ declines | Cron job output ~ cron output | Failed deploys ~ broken deploys | Bounced emails ~ bounces | Admin actions ~ admin activity | Cache misses ~ the cache | Disk warnings ~ disks | Slow page loads ~ slow pages
      Index: link index
      Shared with: choice Only me | My team | Everyone
      Runs: fixed number 1-900
      Favourite: fixed switch
      Query:
        Expression: text status>=500 | level=error AND env=prod | duration>2000 | service=checkout | NOT user=healthcheck
        Minimum level: choice Debug | Info | Warning | Error
      Email results: choice Never | Daily | Weekly
    columns: [Index, Shared with, Runs]
    actions:
      Favourite / Unfavourite @star: flips Favourite
      Export CSV @download: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  monitor:
    new: New monitor
    looks: board
    fields:
      Name: text Error rate spike | No heartbeat | Too many retries | Root login seen | Queue is growing | Certificate errors | Checkout exceptions | Replica lag | Rate limit hits | Kernel panic | Backup did not run | Unusual traffic
      State: fixed choice OK | Firing | Acknowledged
      Search: link search
      Severity: choice Notice | Minor | Major
      Trigger above: number 1-500 matches
      Notify: email
      Snoozed: fixed switch
    columns: [State, Search, Severity]
    actions:
      Acknowledge @check: sets State = Acknowledged
      Snooze / Wake @alarm-clock: flips Snoozed
      Delete @trash-2: removes
  source:
    new: Connect source
    fields:
      Name: text Web servers | Load balancer | Kubernetes prod | Kubernetes staging | Office firewall | Mail relay | Mobile backend | Postgres primary | CDN edge | Badge readers | Batch workers | Windows servers
      Shipper: choice Agent | Syslog | HTTP | Object store
      Writes to: link index
      Daily volume: fixed number 1-320 GB
      Paused: fixed switch
      Filtering:
        Keep: slider 5-100 %
        Drop debug lines: switch
      Contact: person
    columns: [Shipper, Writes to, Daily volume, Paused]
    actions:
      Pause / Resume @pause: flips Paused
      Rotate token @key: sends
      Disconnect @unplug: removes
  index:
    new: Create index
    fields:
      Name: text app-prod | app-staging | security-events | network-flow | audit-main | edge-access | db-slowlog | billing-events | ci-builds | mobile-crash | infra-system | sandbox-temp
      Retention: number 3-400 days
      Tier: choice Hot | Warm | Frozen
      Size: fixed number 5-4000 GB
      Replicas: number 0-4
    columns: [Retention, Tier, Size]
    actions:
      Roll over @rotate-cw: sends
      Force merge: sends
      Drop @trash-2: removes
goals:
  set Wrap long lines = on: ["Wrap long lines.", "I'm sick of scrolling sideways to read a message", "Some entries run to 900 characters. Fold them so they fit the window."]
  set Timestamps = UTC: ["Show timestamps in UTC", "Our incident timeline is in Zulu time, and the log lines should agree."]
  tick Visible fields = Trace ID: ["Add Trace ID to the visible fields.", "I follow requests across 6 services. Put the trace identifier beside each line."]
  set Default time range = Last hour: ["Set the default time range to the last hour.", "new searches should look back sixty minutes"]
  set Scroll automatically = off: ["Turn off automatic scrolling in live tail", "The stream keeps jumping to the bottom while I'm reading. Make it hold still."]
  set Merge multi-line events = on: ["Merge multi-line events.", "One Java exception shows up as 40 separate entries. Keep them together.", "stack traces are getting chopped up"]
  tick Mask = Access tokens: ["Mask access tokens too.", "Bearer secrets are showing up in plain text. Hide them on the way in."]
  set Daily cap: ["Set the daily cap to {Daily cap} GB", "The December bill was a shock. Take in no more than {Daily cap} GB a day."]
  set Allow CSV export = off: ["Disallow CSV export.", "People shouldn't be able to take logs away as spreadsheets."]
  do Replay dead letters: ["Replay the dead letters", "I've fixed the parser, so feed the rejected events through again."]
  do Clear query history: ["Clear my query history.", "I pasted a password into the search bar by accident. Wipe what I've searched for."]
  set Font size: ["Set the font size to {Font size} px.", "I have new glasses. Make the text {Font size} pixels."]
  set search.Shared with = Everyone: ["Share the {search} search with everyone.", "The whole company could use my search for {search.short}.", "People keep asking for '{search}'. Open it up to all of them."]
  set search.Expression: ["Change the expression of '{search}' to {Expression}", "The search for {search.short} matches the wrong things. It should be \"{Expression}\"."]
  set search.Email results = Daily: ["Email the results of {search} daily.", "I'd like '{search}' in my inbox every morning"]
  set monitor.Trigger above: ["Trigger {monitor} above {Trigger above} matches.", "We discussed '{monitor}' at the retro on the 12th. It should tolerate {Trigger above} hits before going off."]
  set monitor.Notify: ["Make {monitor} notify {Notify}.", "{Notify} is who should hear about it when \"{monitor}\" goes off"]
  set source.Drop debug lines = on: ["Drop debug lines from {source}.", "{source} is far too chatty. Throw away its debug output.", "we don't need developer-level noise from {source}"]
  set source.Writes to: ["Make {source} write to {Writes to}", "Logs from {source} belong in {Writes to}."]
  set index.Retention: ["Set retention on {index} to {Retention} days.", "Under clause 7, whatever is in {index} has to be kept {Retention} days.", "{index} should go back {Retention} days"]
  do monitor.Acknowledge: ["Acknowledge {monitor}.", "I've seen '{monitor}' and I'm on it.", "ack {monitor}"]
  do monitor.Snooze: ["Snooze the {monitor} monitor", "{monitor} will go off all through tonight's maintenance. Keep it quiet for now."]
  do source.Pause: ["Pause the {source} source.", "{source} is stuck in a loop and flooding us. Stop taking its logs for a while."]
  do source.Rotate token: ["Rotate the token for {source}", "A contractor who left still has the ingest secret for {source}. Replace it."]
  do search.Export CSV: ["Export {search} as CSV.", "My manager wants the search for {search.short} as a spreadsheet."]
  do search.Duplicate: ["Duplicate the '{search}' search", "I want to tinker with {search} without spoiling it. Make me a second one."]
  do index.Drop: ["Drop the {index} index.", "We've no use for {index} or anything in it.", "{index} was only for the 2025 trial. Get rid of it."]
  create search with Name, Expression: ["Save a search called '{Name}' with the expression {Expression}", "I type \"{Expression}\" ten times a day. Keep it for me as {Name}."]
  create index with Name, Retention: ["Create the index {Name} with {Retention} days of retention.", "Team 4 needs a place for its logs, named {Name} and kept {Retention} days."]
  set index.Tier = Frozen; set index.Replicas: ["Move {index} to the Frozen tier and set its replicas to {Replicas}.", "Hardly anyone queries {index}. Put it on the coldest storage, replica count {Replicas}."]
  do monitor[all State = Firing].Acknowledge: ["Acknowledge all firing monitors.", "It's all one outage. Ack everything that's going off."]
  do source[most Daily volume].Pause: ["Pause the source with the highest daily volume.", "We're about to hit the cap, so halt whichever sender is loudest for now"]
  ask Ingested today: ["How much was ingested today?", "How many gigs of logs have come in since midnight?"]
  ask source.Contact: ["Who is the contact for {source}?", "{source} is sending garbage. Who do I call?"]
  ask index[most Size].Name: ["Which index is the largest?", "what's eating most of the disk"]
  count source[all Shipper = Syslog]: ["How many sources use Syslog?", "We're closing port 514. How many senders are still on syslog?"]
  sort search.Runs = descending: ["Sort saved searches by runs, descending.", "List the searches that people use most at the top"]
  open monitor: ["Open the {monitor} monitor.", "Let me see how '{monitor}' is set up"]
  impossible at search: ["Put {search} on the office wallboard.", "Translate the results of '{search}' into German"]
  impossible at Pipeline: ["Add the visitor's country to each log line.", "Turn on automatic anomaly detection"]

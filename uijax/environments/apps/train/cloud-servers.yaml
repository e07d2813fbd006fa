title: Stratoforge
menu:
  Compute @server:
    Instances: list instance
    Defaults:
      Region: choice Frankfurt | Virginia | Oregon | Mumbai | Tokyo
      Image: choice Debian | Ubuntu | Fedora | Alpine
      Install monitoring agent: switch
    Autoscaling:
      Enabled: switch
      Minimum nodes: number 2-6
      Maximum nodes: number 8-60
      Cooldown: number 30-900 seconds -- The pause between two scaling steps
  Storage @hard-drive:
    Volumes: list volume
    Snapshots: list snapshot
    Backup policy:
      Frequency: choice Hourly | Daily | Weekly
      Retain for: number 3-90 days
      Copy to second region: switch -- Backups survive the loss of a data centre
  Networking @network:
    Firewall rules: list rule
    Load balancer:
      Algorithm: choice Round robin | Least connections | Source hash
      Sticky sessions: switch -- A visitor keeps reaching the same node
      Redirect to HTTPS: switch
      Health check:
        Path: text /healthz | /status | /ready | /ping
        Interval: number 5-120 seconds
    CDN:
      Enabled: switch
      Purge cache @eraser: button
  Monitoring @activity:
    CPU alert:
      Threshold: slider 50-99 %
    Disk alert:
      Threshold: slider 50-99 %
    Notify through: many Email | SMS | Pager | Webhook
    Send test alert @bell: button
  Access @key-round:
    API tokens: list token
    Enforce two-factor: switch
    Allow password SSH: switch -- When off, only keys are accepted
  Billing @wallet:
    Month to date: fixed money 120-9800 $
    Budget alert: money 200-12000 $
    Invoice email: email
    Download latest invoice @download: button
    Close project: danger
records:
  instance:
    new: Launch instance
    fields:
      Hostname: text web-01 | web-02 | api-prod | api-staging | db-primary | db-replica | cache-01 | worker-03 | ci-runner | bastion | mail-relay | metrics | search-02
      State: fixed choice Running | Stopped
      Size: choice Nano | Small | Medium | Large | XLarge
      Region: choice Frankfurt | Virginia | Oregon | Mumbai | Tokyo
      Environment: choice Production | Staging | Development
      CPU load: fixed number 1-99 %
      Network:
        Private IP: fixed code 10.0.1#.1##
        Public IPv6: switch
      Safeguards:
        Automatic backups: switch
        Deletion protection: switch
        Maintenance day: choice Tuesday | Thursday | Saturday | Sunday
    columns: [State, Size, Region, Environment, CPU load]
    actions:
      Start @play: sets State = Running
      Stop @square: sets State = Stopped
      Reboot @rotate-cw: sends
      Resize @scaling: asks Size
      Clone @copy: copies
      Destroy @trash-2: removes
  volume:
    new: Create volume
    fields:
      Name: text pg-data | pg-wal | uploads | app-logs | audit-logs | build-cache | scratch | media-store | mail-spool | search-index | home-dirs | cold-archive
      Capacity: number 10-2000 GB
      Tier: choice HDD | SSD | NVMe
      Attached to: link instance
    columns: [Capacity, Tier, Attached to]
    actions:
      Attach @plug: asks Attached to
      Check filesystem @stethoscope: sends
      Delete @trash-2: removes
  snapshot:
    fields:
      ID: fixed code snap-#####
      Source: fixed link instance
      Created: fixed date
      Stored size: fixed number 2-400 GB
      Locked: fixed switch
    columns: [Source, Created, Stored size]
    actions:
      Restore @history: sends
      Lock / Unlock @lock: flips Locked
      Delete @trash-2: removes
  rule:
    new: Add rule
    fields:
      Label: text Office SSH | Vendor SSH | Public web | Postgres access | Metrics scrape | Mail submission | VPN tunnel | Cache access | Admin panel | Time sync | Log shipping | Legacy FTP
      Port: number 1024-9999
      Verdict: choice Allow | Deny
      Source: choice Anywhere | Office only | Private network
      Log matches: switch
    columns: [Port, Verdict, Source]
    actions:
      Duplicate @copy: copies
      Delete @trash-2: removes
  token:
    new: Generate token
    fields:
      Name: text deploy-bot | provisioner | billing-export | status-page | backup-script | dns-updater | cost-report | laptop-cli | chat-ops | cert-renewal | deploy-preview | inventory-sync
      Scope: choice Read only | Read and write | Full access
      Expires: date
    columns: [Scope, Expires]
    actions:
      Rotate @refresh-cw: sends
      Revoke @ban: removes
goals:
  set Defaults > Region: ["Make {Region} the default region.", "new servers should land in {Region} unless I say otherwise"]
  set Autoscaling > Enabled = on: ["Enable autoscaling."]
  set Copy to second region = on: ["Our backups need to survive a whole data centre going down.", "Copy backups to a second region."]
  set Sticky sessions = on: ["Users get logged out as they bounce between nodes. Keep each on the same one.", "Turn on session affinity"]
  set Path: ["Point the health check at {Path}"]
  do Purge cache: ["Purge the CDN cache.", "visitors still get the old stylesheet, flush the edge cache"]
  set Disk alert > Threshold: ["Warn me when a disk is {Threshold}% full."]
  untick Notify through = SMS: ["Stop texting me monitoring alerts."]
  set Allow password SSH = off: ["Make SSH key-only.", "Disable password logins over SSH."]
  set Budget alert: ["Tell me if our spend goes past ${Budget alert}."]
  do Download latest invoice: ["Download the latest invoice."]
  set instance.Deletion protection = on: ["Make sure nobody can destroy {instance} by accident.", "Enable deletion protection on {instance}."]
  set instance.Automatic backups = off: ["Turn off automatic backups for the {instance} instance."]
  set instance.Maintenance day: ["Do maintenance on {instance} on {Maintenance day}s."]
  set volume.Capacity: ["Resize the {volume} volume to {Capacity} GB."]
  set volume.Tier: ["Move '{volume}' to {Tier} storage."]
  set rule.Source = Office only: ["Restrict the '{rule}' rule to the office.", "The firewall rule for port {rule.Port} should only apply to traffic from our office"]
  set token.Scope = Read only: ["The {token} token shouldn't be able to change anything."]
  do instance.Stop: ["Stop {instance}.", "power down the {instance} server"]
  do instance.Reboot: ["{instance} has hung, bounce it", "Reboot the {instance} instance."]
  do instance.Resize: ["Resize {instance} to {Size}."]
  do instance.Destroy: ["We're finished with {instance} for good. Tear it down."]
  do volume.Attach: ["Attach the {volume} volume to {Attached to}."]
  do snapshot.Restore: ["Restore snapshot {snapshot}.", "Roll {snapshot.Source} back to its snapshot."]
  do rule.Delete: ["Delete the \"{rule}\" firewall rule."]
  do token.Rotate: ["Rotate the {token} token.", "the {token} token is due for a fresh secret"]
  create instance with Hostname, Size, Region: ["Spin up an instance named {Hostname} in {Region}, size {Size}."]
  create token with Name, Scope: ["Generate an API token called '{Name}' with {Scope} scope."]
  set Minimum nodes; set Maximum nodes: ["Set the autoscaling range to between {Minimum nodes} and {Maximum nodes} nodes."]
  set Frequency; set Retain for: ["backup policy: {Frequency}, keep {Retain for} days"]
  do instance[all Environment = Development].Stop: ["Stop all development instances for the weekend."]
  do snapshot[least Created].Delete: ["Delete the oldest snapshot."]
  ask Month to date: ["What's the bill so far this month?"]
  ask instance.Private IP: ["What is the private IP of {instance}?"]
  ask instance[most CPU load].Hostname: ["Which server has the highest CPU load?"]
  count instance[all Region]: ["How many instances do we have in {Region}?"]
  filter instance.Environment: ["Show only {Environment} instances."]
  sort volume.Capacity = descending: ["volumes by size, biggest first"]
  impossible at instance: ["Add a GPU to {instance}."]
  impossible at Networking: ["Register a new domain name."]

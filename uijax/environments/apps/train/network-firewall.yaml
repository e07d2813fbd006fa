title: Portcullis Edge
menu:
  Overview @gauge:
    Uptime: fixed number 2-400 days
    Blocked today: fixed number 120-9800
    Firmware: fixed choice 7.2.4 | 7.4.1 | 8.0.3
  Policy @brick-wall:
    Rules: list rule
    Hosts: list host
    Default inbound action: choice Allow | Drop | Reject -- For traffic that matches no rule
    Commit pending changes @check-check: button
  Protection @shield-alert:
    Threat events: list event
    Intrusion prevention:
      Mode: choice Off | Detect only | Block
      Update signatures @download: button
    Web filter:
      Enabled: switch
      Blocked categories: many Gambling | Social media | Streaming | Adult | Advertising
      Block page text: note This site is blocked by company policy | Ask the helpdesk if you need this page | Not available on this network
  Network @network:
    WAN:
      Respond to ping: switch
      MTU: number 1280-1500
      Fail over to mobile: switch -- Uses the 4G modem when the line is down
    LAN:
      DHCP lease time: number 1-72 hours
      UPnP: switch -- Devices may open ports by themselves
    Guest network:
      Enabled: switch
      Bandwidth cap: slider 5-200 Mbps
      Client isolation: switch
  Remote access @globe-lock:
    VPN users: list vpn_user
    Tunnel:
      Split tunnelling: switch -- Only office traffic goes through the VPN
      Idle disconnect: number 5-240 min
  System @settings:
    Management:
      Appliance name: text fw-headoffice | gate-north | edge-primary | branch-fw2
      Admin access from: many LAN | WAN | VPN | Guest
      Time zone: choice UTC | Europe/Madrid | America/Denver | Asia/Dubai
    Notifications:
      Alert address: email
      Minimum severity: choice Low | Medium | High | Critical
    Maintenance:
      Export configuration: button
      Reboot @power: danger
      Factory reset: danger
records:
  rule:
    new: Add rule
    fields:
      Name: text Inbound web traffic ~ inbound web | Outbound mail relay ~ mail relay | SSH from bastion ~ SSH | Remote desktop for accounts ~ remote desktop | VoIP signalling ~ VoIP | Camera uploads ~ camera | Printer discovery ~ printer | Outbound DNS ~ DNS | Legacy FTP drop ~ FTP | Card terminal traffic ~ card terminal | Backup replication ~ backup | Vendor maintenance ~ vendor | Time sync ~ time sync
      Action: choice Allow | Drop | Reject
      Hits: fixed number 0-9500
      Disabled: fixed switch
      Match:
        Source zone: choice LAN | WAN | DMZ | Guest
        Destination: link host
        Protocol: choice TCP | UDP | Any
        Port: number 20-9000
      Advanced:
        Schedule: choice Always | Office hours | Nights | Weekends
        Log matches: switch
    columns: [Action, Source zone, Destination, Hits, Disabled]
    actions:
      Disable / Enable @toggle-left: flips Disabled
      Move to top @arrow-up-to-line: sends
      Clone @copy: copies
      Reset counter: sends
      Delete @trash-2: removes
  host:
    new: Add host
    looks: cards
    fields:
      Hostname: text web-01 | web-02 | mailgate | nas-office | reception-pc | till-front | pbx | door-camera | print-floor2 | bastion | build-server | lobby-tv
      Zone: choice LAN | DMZ | Guest
      Responsible: person
      Traffic today: fixed number 1-900 GB
      Quarantined: fixed switch
      Reserve address: switch
    columns: [Zone, Responsible, Traffic today, Quarantined]
    actions:
      Quarantine / Release @biohazard: flips Quarantined
      Wake @sunrise: sends
      Forget: removes
  event:
    looks: messages
    fields:
      Signature: fixed text Port scan detected ~ port scan | Repeated SSH failures ~ SSH failures | SQL injection attempt ~ SQL injection | Crypto miner beacon ~ crypto miner | DNS tunnelling suspected ~ DNS tunnelling | SYN flood ~ SYN flood | Known botnet address ~ botnet | Expired certificate seen ~ expired certificate | ARP spoofing ~ spoofing | Large outbound transfer ~ large transfer | Phishing domain visited ~ phishing | Rogue DHCP server ~ rogue DHCP
      Severity: fixed choice Low | Medium | High | Critical
      Target: fixed link host
      Status: fixed choice New | Acknowledged | False positive
    columns: [Severity, Target, Status]
    actions:
      Acknowledge @check: sets Status = Acknowledged
      Mark false positive: sets Status = False positive
      Block source @ban: sends
  vpn_user:
    new: Add VPN user
    fields:
      Name: person
      Email: email
      Group: choice Staff | Contractors | IT admins
      Device limit: number 1-8
      Access ends: date
    columns: [Email, Group, Access ends]
    actions:
      Send profile @send: sends
      Disconnect @unplug: sends
      Delete @trash-2: removes
goals:
  set Respond to ping = off: ["Don't respond to ping on the WAN.", "The pen test report says we answer ICMP echo from the internet. We shouldn't."]
  set Mode = Block: ["Set intrusion prevention to Block", "Attacks should be stopped, not merely noticed.", "The 30-day IPS trial went well. Let it actually stop things now."]
  tick Blocked categories = Gambling: ["Block the Gambling category.", "No more betting sites at work", "Someone lost 900 pounds at online poker on an office PC. Keep everyone off such sites."]
  untick Blocked categories = Social media: ["Unblock social media", "Marketing can't reach the networks they post on all day. Let that category of site through."]
  set Guest network > Enabled = off: ["Disable the guest network.", "We aren't offering visitors internet any more"]
  set Bandwidth cap: ["Cap guest bandwidth at {Bandwidth cap} Mbps.", "Visitors are slowing down our calls. They get {Bandwidth cap} megabits at most."]
  set UPnP = off: ["Turn off UPnP", "Gadgets shouldn't be able to open ports on their own."]
  set Fail over to mobile = on: ["Enable failover to mobile.", "The fibre was cut twice in March. Next time use the 4G modem automatically.", "we need to stay online when the line drops"]
  untick Admin access from = WAN: ["Remove WAN from admin access.", "This management page must not be reachable from the internet"]
  set Alert address: ["Send alerts to {Alert address}", "We've changed IT providers. Warnings go to {Alert address} now."]
  do Reboot: ["Reboot the firewall.", "turn the box off and on again"]
  do Export configuration: ["Export the configuration", "The engineer swaps the unit at 4. Save a copy of all its settings beforehand."]
  set rule.Port: ["Change the port of rule '{rule}' to {Port}.", "The service behind the {rule.short} rule listens on {Port} now"]
  set rule.Schedule = Office hours: ["Set the schedule of {rule} to Office hours.", "The {rule.short} rule should only apply nine to five", "Nobody works late here. Limit \"{rule}\" to the working day."]
  set rule.Log matches = on: ["Log matches for the {rule.short} rule", "I'm troubleshooting the rule that points at {rule.Destination}. Record every packet it catches."]
  set host.Zone = DMZ: ["Move {host} to the DMZ zone.", "{host} is going to face the public, so it belongs in the perimeter segment"]
  set host.Reserve address = on: ["Reserve the address of {host}.", "{host} should always get the same IP", "The IP of {host.Responsible}'s machine keeps changing. Pin it down."]
  set vpn_user.Access ends: ["End {vpn_user}'s VPN access on {Access ends}.", "{vpn_user}'s last day with us is {Access ends}"]
  set vpn_user.Device limit: ["Set the device limit for {vpn_user} to {Device limit}", "{vpn_user} has been given new kit. Let them connect from up to {Device limit} machines."]
  do rule.Disable: ["Disable the rule \"{rule}\".", "Switch the {rule.short} rule off for now, we may want it back in 2 weeks"]
  do rule.Move to top: ["Move {rule} to the top", "The {rule.short} rule has to be evaluated before all the others."]
  do host.Quarantine: ["Quarantine {host}.", "{host.Responsible}'s machine has ransomware on it. Cut it off from everything.", "isolate {host} immediately"]
  do host.Release: ["Release {host} from quarantine", "{host} has been wiped and is clean, so it can rejoin the network."]
  do event.Mark false positive: ["Mark '{event}' as a false positive.", "The {event.short} alert was just our own testing, not a real threat", "The alarm about {event.Target} went off by mistake. Label it as such."]
  do event.Block source: ["Block the source of the {event.short} event.", "Ban whoever is behind \"{event}\""]
  do vpn_user.Send profile: ["Send {vpn_user} their VPN profile", "{vpn_user} has a new laptop and needs the connection file again."]
  do event[all Severity = Low].Acknowledge: ["Acknowledge all low-severity events.", "I've read through the threats rated Low. Mark the lot as seen."]
  do rule[least Hits].Delete: ["Delete the rule with the fewest hits.", "Time for a tidy-up. Bin the rule that gets the least use."]
  create rule with Name, Action, Port: ["Add a rule '{Name}' with action {Action} on port {Port}.", "Ticket 8841 is approved. We need to {Action} port {Port}, under the name \"{Name}\"."]
  create vpn_user with Name, Group: ["Add {Name} as a VPN user in {Group}", "{Name} will be working from home and needs a way in. They go with the {Group}."]
  set Split tunnelling = on; set Idle disconnect: ["Enable split tunnelling and set idle disconnect to {Idle disconnect} minutes.", "Only office traffic should go over the VPN, and drop anyone who's inactive for {Idle disconnect} minutes"]
  ask Firmware: ["Which firmware is installed?", "Support is asking what software version the box runs. What do I tell them?"]
  ask host[most Traffic today].Hostname: ["Which host has the most traffic today?", "What machine is eating all our bandwidth?"]
  ask rule.Port: ["What port does the rule {rule} match?", "Look up the port number in the {rule.short} rule"]
  count vpn_user[all Group = Contractors]: ["How many VPN users are contractors?", "Count the contractors who can dial in"]
  filter event.Severity = Critical: ["Show only critical threat events.", "I have 5 minutes. List just the threats of the very worst grade."]
  sort rule.Hits = descending: ["Sort the rules by hits, highest first", "Busiest rules at the top, please."]
  impossible at Network: ["Turn on IPv6.", "Our public address keeps changing. Set up dynamic DNS."]
  impossible at host: ["Run a virus scan on {host}.", "{host} is dropping connections. Capture its packets for me."]

title: Burrowlink VPN
menu:
  People @users: list member
  Devices @laptop: list device
  Network @network:
    Gateways: list gateway
    Access rules: list rule
    DNS:
      Resolver: choice Internal | Provider | Public filtered
      Search domain: text corp.example.com | lan.example.org | office.example.com | int.example.org
      Block categories: many Malware | Adverts | Gambling | Adult | Social media
    Tunnel:
      Routing: choice Full tunnel | Split tunnel -- A split tunnel carries only company traffic
      MTU: number 1200-1500 bytes
      Keepalive: number 10-120 s
      IPv6: switch
  Policies @shield:
    Client app:
      Desktop:
        Connect on start-up: switch
        Kill switch: switch -- Cuts the internet if the tunnel drops
        Update channel: choice Stable | Beta | Manual
      Mobile:
        Connect on start-up: switch
        Connect on untrusted Wi-Fi: switch
    Posture checks:
      Require: many Disk encryption | Screen lock | Antivirus | Firewall
      Grace period: number 1-30 days
    Sign-in:
      Multi-factor: choice Optional | Admins only | Everyone
      Reauthenticate every: number 2-72 hours
      Devices per person: number 1-10
      Approve new devices manually: switch
      Disconnect everyone @unplug: danger
  Organisation @building-2:
    Network name: text Harbour Works | Northfield Secure | Atlas Remote | Kiln Street
    Plan:
      Seats in use: fixed number 14-260
      Invoice email: email
    Logs:
      Keep connection logs: choice Never | 7 days | 30 days | 1 year
      Export logs @download: button
    Console:
      Language: choice English | Dutch | Italian | Japanese
      Alert me when a gateway is down: switch
records:
  member:
    new: Invite person
    fields:
      Name: person
      Email: email
      Team: choice Engineering | Finance | Sales | Support | Contractors
      Role: choice Member | Network admin | Owner
      Access:
        Home gateway: link gateway
        Access ends: date
        Static address: switch
      Blocked: fixed switch
    columns: [Email, Team, Role, Blocked]
    actions:
      Block / Unblock @ban: flips Blocked
      Email profile @mail: sends
      Reset authenticator @smartphone: sends
      Delete @trash-2: removes
  device:
    fields:
      Hostname: text amber-laptop | drafting-pc | kiosk-02 | loaner-07 | field-tablet | studio-mini | travel-book | lab-desktop | pocket-phone | loaner-12 | counter-till | garage-pi | audit-laptop
      Owner: link member
      System: fixed choice Windows | macOS | Linux | Android | iOS
      Trust: fixed choice Pending | Approved | Revoked
      Last seen: fixed date
      Client build: fixed code 4-####
      Key never expires: switch
      Tags: many Company owned | Personal | Shared | Server
    columns: [Owner, System, Trust, Last seen]
    actions:
      Approve @check: sets Trust = Approved
      Revoke @shield-off: sets Trust = Revoked
      Drop session @unplug: sends
      Forget: removes
  gateway:
    new: Deploy gateway
    looks: cards
    fields:
      Name: text Frankfurt edge ~ Frankfurt | Dublin office ~ Dublin | Toronto edge ~ Toronto | Sydney branch ~ Sydney | Osaka plant ~ Osaka | Lisbon office ~ Lisbon | Denver data centre ~ Denver | Nairobi branch ~ Nairobi | Mumbai edge ~ Mumbai | Oslo lab ~ Oslo | Santiago depot ~ Santiago | Leeds warehouse ~ Leeds
      Protocol: choice WireGuard | OpenVPN | IPsec
      Load: fixed number 2-99 %
      Draining: fixed switch
      Listener:
        Port: number 1024-9000
        Maximum clients: number 20-800
        Exit node: switch -- Lets people reach the internet through this gateway
    columns: [Protocol, Load, Draining]
    actions:
      Restart @rotate-cw: sends
      Drain / Return to service: flips Draining
      Rotate keys @key: sends
  rule:
    new: Add rule
    fields:
      Resource: text Payroll server ~ payroll | Staging cluster ~ staging | Production database ~ the production DB | Office printers ~ the printers | Source repository ~ source code | Door controllers ~ the doors | Shared drive ~ the drive | Ticket system ~ tickets | Camera recorder ~ the cameras | Licence server ~ licences | Test lab ~ the lab | Phone exchange ~ the phones
      Applies to: choice Everyone | Engineering | Finance | Sales | Contractors
      Verdict: choice Allow | Deny
      Priority: number 1-200
      Log matches: switch
    columns: [Applies to, Verdict, Priority]
    actions:
      Duplicate @copy: copies
      Delete @trash-2: removes
goals:
  set Routing = Split tunnel: ["Switch to split tunnelling.", "Only work traffic should pass through us, not people's films.", "The bandwidth bill hit 4,000 last month. Carry just company traffic from now on."]
  set Kill switch = on: ["Enable the kill switch", "If the connection drops, laptops must not fall back to the open internet."]
  set Mobile > Connect on start-up = off: ["Turn off connect on start-up for mobile.", "Phones shouldn't join the VPN by themselves when they boot, it eats the battery"]
  set Connect on untrusted Wi-Fi = on: ["Connect automatically on untrusted Wi-Fi.", "Sales live in cafes and airports. Their phones should protect themselves on those hotspots."]
  tick Require = Disk encryption: ["Add disk encryption to the required posture checks.", "Machines with unencrypted drives shouldn't be let in"]
  set Multi-factor = Everyone: ["Require multi-factor for everyone.", "A password alone is no longer enough, for anybody.", "Our insurer insists on 2FA for all staff by March. Do it today."]
  set Reauthenticate every: ["Reauthenticate every {Reauthenticate every} hours", "People should have to log in again after {Reauthenticate every} hours."]
  untick Block categories = Social media: ["Stop blocking social media.", "Marketing can't reach the social networks to post. Lift that filter."]
  set MTU: ["Set the MTU to {MTU}.", "Support case 3310 says that packets should be {MTU} bytes at most. Apply that."]
  set Keep connection logs = Never: ["Never keep connection logs.", "We promised the works council not to record who connects when.", "We're going no-logs."]
  do Disconnect everyone: ["Disconnect everyone", "We may have an intruder. Kick all users off right now.", "end every live session on the network"]
  set Invoice email: ["Change the invoice email to {Invoice email}.", "Bills go to {Invoice email} from now on"]
  set member.Team: ["Move {member} to the {Team} team.", "{member} transferred after 2 years and sits with {Team} now.", "{member.Email} belongs in {Team}"]
  set member.Access ends: ["End {member}'s access on {Access ends}.", "{member} has handed in notice. Their last day on the network is {Access ends}."]
  set member.Static address = on: ["Give {member} a static address", "{member} needs the same IP every time, for a supplier's allowlist."]
  set device.Owner: ["Change the owner of {device} to {Owner}.", "{device} has been handed down to {Owner}.", "{Owner} is the one using {device} these days"]
  set gateway.Maximum clients: ["Set maximum clients on {gateway} to {Maximum clients}.", "{gateway.short} should take no more than {Maximum clients} connections at once", "We resized the {gateway.short} box to 8 cores. It's good for {Maximum clients} users now."]
  set rule.Verdict = Deny: ["Change the {rule} rule to Deny.", "The rule for {rule.short} should keep people out rather than let them in."]
  set rule.Log matches = on: ["Log matches on the {rule} rule", "I want a record each time the rule for {rule.short} fires."]
  do device.Approve: ["Approve {device}.", "I've checked {device.Owner}'s device and it's fine. Let it on.", "green light for {device}"]
  do device.Revoke: ["Revoke {device}", "{device.Owner}'s device was stolen on the 8:15 train. It must not be trusted any more.", "Withdraw our trust from {device} but keep it on the list."]
  do member.Email profile: ["Email {member} their profile.", "{member} reinstalled and has lost the config file. Send it again."]
  do member.Reset authenticator: ["Reset {member}'s authenticator", "{member} dropped their phone in a lake and can't get the six-digit codes."]
  do member.Unblock: ["Unblock {member}.", "HR has cleared {member}, so let them back in.", "{member}'s lockout was a mistake. Undo it."]
  do gateway.Drain: ["Drain {gateway}.", "We service {gateway.short} at 22:00. Ease people off it beforehand."]
  do gateway.Restart: ["Restart the {gateway.short} gateway", "{gateway} has hung. Turn it off and on again.", "bounce {gateway.short}"]
  create member with Name, Email, Team: ["Invite {Name}, {Email}, to the {Team} team.", "{Team} has a new starter called {Name}. Get them on the VPN as {Email}."]
  create rule with Resource, Applies to, Verdict: ["Add a rule for {Resource} that applies to {Applies to}, with the verdict {Verdict}.", "new rule: {Verdict} {Applies to} on '{Resource}'"]
  set gateway.Protocol = WireGuard; set gateway.Port: ["Switch {gateway} to WireGuard on port {Port}.", "The {gateway.short} firewall was rebuilt. We're to speak WireGuard there and listen on {Port}."]
  do device[all Trust = Pending].Approve: ["Approve all pending devices.", "I've been through the waiting machines and they can all come in."]
  do device[least Last seen].Forget: ["Forget the device that was last seen longest ago.", "Whichever machine has been silent the longest, take it off the list"]
  ask gateway[most Load].Name: ["Which gateway has the highest load?", "Which of our sites is working hardest?"]
  ask device.Client build: ["What client build is {device} on?", "Which version of the app does {device.Owner}'s device run?"]
  ask Seats in use: ["How many seats are in use?", "Renewal is in 30 days. How many licences are we using?"]
  count device[all System]: ["How many devices run {System}?", "number of {System} machines we have"]
  filter member.Team: ["Show only people in {Team}.", "I'm reviewing {Team} today, so hide everyone else"]
  impossible at device: ["Show {device} on a map.", "{device.Owner} wants help. Take over their screen."]
  impossible at Sign-in: ["Forbid sign-ins from outside Europe", "Let people sign in with a fingerprint."]

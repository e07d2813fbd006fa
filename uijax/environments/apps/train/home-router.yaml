title: Hearthlink AX5
menu:
  Status @activity:
    Uptime: fixed number 2-190 days
    Download speed: fixed number 35-940 Mbps
    Run speed test @gauge: button
  Devices @monitor-smartphone: list device
  Wireless @wifi:
    Main network:
      Network name: text Hearthlink-Home | The Burrow | Attic Signal | Number 42
      Password: text maple-otter-91 | blueKettle77 | seven-red-boats
      Security: choice WPA2 | WPA3 | WPA2 and WPA3
      Hide network name: switch -- Devices must type the name to join
    Guest network:
      Enabled: switch
      Network name: text Visitors | Be Our Guest | Spare Room
      Password: text welcome-in-22 | teaAndCake5 | sofa-surfer-8
      Isolate guests: switch -- Guests cannot reach printers or other devices at home
    Radios:
      Channel: choice Auto | 1 | 6 | 11
      Transmit power: slider 10-100 %
      Band steering: switch -- Moves capable devices to 5 GHz
      WPS: switch
  Family @baby: list profile
  Advanced @network:
    Internet:
      Connection type: choice DHCP | PPPoE | Static
      MTU: number 1280-1500
      IPv6: switch
      DNS: choice From provider | Encrypted | Family safe
    Local network:
      Lease time: number 2-72 hours
      Prioritise: choice Nothing | Gaming | Video calls | Streaming -- This traffic goes first when the line is busy
    Firewall:
      Level: choice Low | Standard | Strict
      Answer pings: switch
      UPnP: switch -- Lets consoles and apps open ports by themselves
      Port forwarding: list rule
  System @settings:
    Status lights: choice Always on | Off at night | Always off
    Remote management: switch
    Firmware:
      Installed version: fixed code 4.##.##
      Automatic updates: switch
      Check for updates @refresh-cw: button
    Maintenance:
      Back up configuration @download: button
      Restart @power: danger
      Factory reset: danger
records:
  device:
    fields:
      Name: text Living room TV | Bedroom TV | Games console | Work laptop | School laptop | Video doorbell | Thermostat | Kitchen speaker | Laser printer | Baby monitor | Robot vacuum | Media server | Old tablet | E-reader
      Connection: fixed choice Ethernet | 2.4 GHz | 5 GHz
      Data this month: fixed number 1-850 GB
      Blocked: fixed switch
      Profile: link profile
      Addressing:
        IP address: fixed code 192.168.1#.1##
        Reserve address: switch -- The device always gets the same IP address
      Traffic:
        Speed limit: number 5-300 Mbps
        High priority: switch
    columns: [Connection, Data this month, Profile, Blocked]
    actions:
      Block / Unblock @ban: flips Blocked
      Rename @pencil: asks Name
      Wake @alarm-clock: sends
      Forget @trash-2: removes
  profile:
    new: Add profile
    looks: cards
    fields:
      Name: text Amelia | Noah | Priya | Theo | Zara | Felix | Grandma | Isla | Mateo | Hana | Oscar | Leila
      Filter level: choice Child | Teen | Adult
      Paused: fixed switch
      Blocked sites: many Social media | Games | Video | Shopping
      Time limits:
        Bedtime: choice 19:30 | 20:30 | 21:30 | 23:00
        Daily allowance: slider 2-10 hours
    columns: [Filter level, Bedtime, Paused]
    actions:
      Pause internet / Resume internet @pause: flips Paused
      Grant bonus time @gift: sends
      Delete @trash-2: removes
  rule:
    new: Add rule
    fields:
      Service: text Game server | Web server | Camera feed | Remote desktop | Home VPN | File sync | Voice chat | Music library | Photo backup | Weather station | Game lobby | Print queue
      Port: number 1024-9999
      Protocol: choice TCP | UDP | Both
      Forward to: link device
      Active: fixed switch
    columns: [Port, Protocol, Forward to, Active]
    actions:
      Enable / Disable @toggle-right: flips Active
      Delete @trash-2: removes
goals:
  set Main network > Password: ["Change the main Wi-Fi password to '{Password}'.", "the neighbours have our main wifi key, make it {Password}"]
  set Guest network > Network name: ["Rename the guest network to \"{Network name}\"."]
  set Hide network name = on: ["Stop broadcasting the SSID.", "I don't want our Wi-Fi showing up in other people's lists"]
  set Isolate guests = on: ["Visitors shouldn't be able to reach our printer or anything else in the house."]
  set Channel: ["Set the Wi-Fi channel to {Channel}."]
  set Prioritise = Video calls: ["My online meetings freeze whenever the line is busy. Put that traffic first.", "Prioritise video calls"]
  set UPnP = off: ["Disable UPnP.", "don't let apps open ports on their own"]
  set Status lights = Off at night: ["The LEDs keep me awake. Have them go dark overnight only."]
  do Restart: ["Restart the router.", "internet's flaky, reboot the box"]
  do Check for updates: ["Check for new firmware."]
  do Run speed test: ["Run a speed test"]
  set device.Reserve address = on: ["The {device} needs to keep the same IP address.", "Reserve the address of '{device}'."]
  set device.Speed limit: ["Throttle the {device} to {Speed limit} Mbps."]
  set device.Profile: ["Put the {device} under {Profile}'s profile."]
  set profile.Bedtime: ["Set {profile}'s bedtime to {Bedtime}.", "no internet for {profile} after {Bedtime}"]
  tick profile.Blocked sites: ["Block {Blocked sites} sites for {profile}."]
  set profile.Filter level = Teen: ["{profile} just turned thirteen, so use the filter that fits."]
  set rule.Port: ["Change the port of the {rule} rule to {Port}."]
  do device.Block: ["Block the {device}.", "Keep '{device}' off the network until I say so"]
  do device.Unblock: ["Let the {device} back online."]
  do device.Rename: ["Rename the device '{device}' to '{Name}'."]
  do device.Wake: ["Send a wake-up signal to the {device}"]
  do profile.Pause internet: ["Pause {profile}'s internet.", "Dinner's ready and {profile} won't come down. Cut their connection for now."]
  do profile.Grant bonus time: ["{profile} did the dishes and has earned some extra time online."]
  do rule.Disable: ["Disable the '{rule}' port forward."]
  do rule.Delete: ["Delete the forwarding rule for port {rule.Port}."]
  create rule with Service, Port, Forward to: ["Forward port {Port} to the {Forward to} and call the rule '{Service}'."]
  create profile with Name, Filter level: ["Add a profile for {Name} with the {Filter level} filter."]
  set Guest network > Enabled = on; set Guest network > Password: ["Turn on guest Wi-Fi with the password {Password}."]
  set WPS = off; set Remote management = off: ["Disable both WPS and remote management."]
  do device[most Data this month].Block: ["Block whichever device has used the most data this month."]
  do profile[all Filter level = Child].Pause internet: ["Pause the internet for every profile on the Child filter."]
  ask Installed version: ["Which firmware version is the router on?"]
  ask Guest network > Password: ["What's the guest wifi password?"]
  ask device.IP address: ["What is the IP address of the {device}?"]
  count device[all Connection = Ethernet]: ["How many devices are plugged in by cable?"]
  open Port forwarding: ["Go to port forwarding."]
  filter device.Blocked = on: ["Show only blocked devices."]
  impossible at Wireless: ["Pair a mesh extender."]
  impossible at Advanced: ["Put the router in bridge mode.", "Share the USB drive on the network"]

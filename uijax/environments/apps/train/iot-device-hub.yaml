title: Motewell Hub
menu:
  Fleet @radio-tower:
    Devices: list device
    Gateways: list gateway
    Provisioning:
      Auto-approve new devices: switch -- Anything with a valid certificate joins at once
      Name prefix: text plant- | site2- | field- | lab-
      Start pairing @bluetooth: button
  Alarms @siren: list alarm
  Telemetry @chart-line:
    Ingestion:
      Protocols: many MQTT | CoAP | HTTP | LoRaWAN
      Offline after: number 2-180 min -- How long a device may be silent
      Drop duplicate messages: switch
    Storage:
      Keep raw readings: choice 7 days | 30 days | 1 year | Forever
      Downsample to: choice 1 minute | 15 minutes | 1 hour
      Export readings @download: button
      Purge all readings: danger
  Firmware @cpu:
    Rollout:
      Automatic updates: switch
      Batch size: slider 5-100 %
      Minimum battery: slider 10-80 % -- Weaker devices wait until they are charged
      Roll back on failure: switch
    Check for releases @refresh-cw: button
  Organisation @building-2:
    Technicians: list technician
    Plan:
      Messages this month: fixed number 1200-98000
      Renews: fixed date
      Billing contact: email
  Preferences @user-cog:
    Units:
      Temperature: choice Celsius | Fahrenheit
      Clock: choice 12-hour | 24-hour
    Notifications:
      Channels: many Push | Text | Email
      Quiet at night: switch
      Low battery warnings: switch
    Home screen: choice Devices | Alarms | Gateways
records:
  device:
    new: Add device
    fields:
      Name: text Cold room thermometer ~ cold room | Loading bay door contact ~ loading bay | Boiler pressure gauge ~ boiler | Roof weather mast ~ weather | Basement leak probe ~ leak | Silo 3 level radar ~ silo | Compressor vibration pickup ~ compressor | Greenhouse humidity node ~ greenhouse | Main water meter ~ water meter | Forklift tracker ~ forklift | Office air monitor ~ office air | Car park counter ~ car park | Paint shop gas detector ~ paint shop
      Gateway: link gateway
      Battery: fixed number 2-100 %
      Connection: fixed choice Online | Offline | Sleeping
      Blocked: fixed switch
      Reporting:
        Interval: number 1-240 min
        Power profile: choice Performance | Balanced | Battery saver
        Calibration offset: number 0-25
      Identity:
        Serial: fixed code MW-####-###
        Tags: many Outdoor | Safety critical | Pilot | Leased
    columns: [Gateway, Battery, Connection, Blocked]
    actions:
      Restart @rotate-cw: sends
      Identify @lightbulb: sends
      Update firmware @upload: sends
      Block / Unblock @ban: flips Blocked
      Move to gateway: asks Gateway
      Decommission @trash-2: removes
  gateway:
    new: Add gateway
    looks: cards
    fields:
      Label: text North Yard | South Yard | Warehouse A | Warehouse B | Pump House | Rooftop | Gatehouse | Workshop | Cold Store | Annex | Dockside | Substation
      Backhaul: choice Ethernet | Wi-Fi | Cellular | Satellite
      Maintainer: link technician
      Packet loss: fixed number 0-45 %
      Buffer when offline: switch
      Transmit power: slider 2-27 dBm
    columns: [Backhaul, Maintainer, Packet loss]
    actions:
      Restart @rotate-cw: sends
      Run diagnostics @stethoscope: sends
      Remove: removes
  alarm:
    looks: board
    fields:
      Number: fixed code AL-####
      State: fixed choice Raised | Acknowledged | Cleared
      Cause: fixed choice Over threshold | No signal | Tampering | Low battery
      Source: fixed link device
      Assignee: link technician
    columns: [State, Cause, Source]
    actions:
      Acknowledge @eye: sets State = Acknowledged
      Clear @check: sets State = Cleared
      Assign @user-plus: asks Assignee
  technician:
    new: Invite technician
    fields:
      Name: person
      Mobile: phone
      Shift: choice Early | Late | Night
      On call: switch
    columns: [Mobile, Shift, On call]
    actions:
      Resend invitation @send: sends
      Remove access: removes
goals:
  set Auto-approve new devices = off: ["Turn off auto-approval of new devices.", "Three sensors we've never heard of turned up on Tuesday. Nothing should join without my say-so.", "I want to vet new hardware by hand"]
  do Start pairing: ["Start pairing.", "I'm standing here with a sensor fresh out of the box. Have the hub start listening for it."]
  untick Protocols = HTTP: ["Stop accepting HTTP for ingestion", "The last of our HTTP sensors went in 2025. Close that way in."]
  set Offline after: ["Mark devices offline after {Offline after} minutes.", "If something says nothing for {Offline after} minutes, treat it as down"]
  set Drop duplicate messages = on: ["Drop duplicate messages", "Every reading shows up twice when two gateways hear it. I only want one."]
  set Keep raw readings = Forever: ["Keep raw readings forever.", "Never throw away the original measurements"]
  set Minimum battery: ["Set the minimum battery for rollouts to {Minimum battery}%.", "Two units died halfway through flashing. Don't update anything with under {Minimum battery}% charge."]
  set Temperature = Fahrenheit: ["Show temperatures in Fahrenheit", "I'm American and these degrees mean nothing to me.", "Freezing point should read 32, not 0"]
  set Quiet at night = on: ["Turn on quiet at night.", "My phone buzzed at 3am again. Let me sleep."]
  set Billing contact: ["Change the billing contact to {Billing contact}.", "invoices should go to {Billing contact}"]
  do Check for releases: ["Check for firmware releases", "See whether there's any newer software out for our hardware."]
  set device.Interval: ["Set the reporting interval of {device} to {Interval} minutes.", "I want a reading from the {device.short} device every {Interval} minutes", "The inspector was here about the {device.short} unit. It has to phone home every {Interval} min."]
  set device.Power profile = Battery saver: ["Put '{device}' on the Battery saver profile.", "The {device.short} unit is a pain to reach, so make its cells last as long as possible"]
  tick device.Tags = Leased: ["Tag {device} as Leased", "We don't own the {device.short} device, we rent it. Label it so."]
  set gateway.Backhaul = Cellular: ["Change the backhaul of {gateway} to Cellular.", "{gateway} gets its internet through a SIM card now", "We've fitted a 4G modem at {gateway}. Use that as its uplink."]
  set gateway.Buffer when offline = on: ["Enable offline buffering on the {gateway} gateway", "{gateway} loses data whenever its link drops. Have it hold on to readings until it's back."]
  set gateway.Maintainer: ["Make {Maintainer} the maintainer of {gateway}.", "{Maintainer} looks after the {gateway} box from now on"]
  set technician.Mobile: ["Update {technician}'s mobile to {Mobile}.", "{technician} has a new work phone. The number is {Mobile}."]
  set technician.On call = on: ["Put {technician} on call", "{technician} has the pager this week."]
  do device.Identify: ["Identify the device {device}.", "I can't tell which of these 8 boxes is the {device.short} one. Make it blink.", "flash the LED on {device}"]
  do device.Restart: ["Restart \"{device}\"", "The {device.short} device has frozen. Power-cycle it."]
  do device.Decommission: ["Decommission {device}.", "The {device.short} unit got crushed and isn't being replaced. Take it off the system for good."]
  do device.Move to gateway: ["Move {device} to the {Gateway} gateway.", "The {device.short} device should talk through {Gateway}"]
  do gateway.Run diagnostics: ["Run diagnostics on {gateway}", "Something's off with {gateway.Maintainer}'s gateway. Have it test itself."]
  do alarm.Acknowledge: ["Acknowledge alarm {alarm}.", "I've seen the alarm from {alarm.Source}, though it isn't fixed yet. Mark it that way."]
  do alarm.Assign: ["Assign {alarm} to {Assignee}.", "{Assignee} is nearest, so give them the alarm on {alarm.Source}", "{Assignee} will deal with {alarm}"]
  do alarm[all Cause = No signal].Clear: ["Clear all alarms caused by no signal.", "The mast is back up after the storm. Close out every lost-signal alarm."]
  do gateway[most Packet loss].Restart: ["Restart the gateway with the highest packet loss", "Reboot whichever base station is dropping the most traffic."]
  create device with Name, Gateway: ["Add a device named '{Name}' on gateway {Gateway}.", "We installed \"{Name}\" this morning. It connects via {Gateway}."]
  create technician with Name, Shift: ["Invite {Name} as a technician on the {Shift} shift", "{Name} has joined the maintenance crew and works the {Shift} shift."]
  set Automatic updates = on; set Roll back on failure = on: ["Enable automatic updates and roll back on failure.", "New firmware should install by itself, and revert if it goes wrong"]
  set technician.Shift = Night; set technician.On call = off: ["Move {technician} to the Night shift and take them off call.", "{technician} is going onto graveyards and handing back the pager"]
  ask device.Serial: ["What is the serial of {device}?", "I'm filling in a warranty claim for the {device.short} device. What's its S/N?"]
  ask device[least Battery].Name: ["Which device has the lowest battery?", "What's closest to going flat?"]
  ask Messages this month: ["How many messages have we used this month?", "Finance is worried about overage. Where does this month's message count stand?"]
  count device[all Connection = Offline]: ["How many devices are offline?", "Count the units that have dropped off the network, not the sleeping ones"]
  sort device.Battery = ascending: ["Sort devices by battery, lowest first.", "I'm off on a battery round. List the emptiest first."]
  filter alarm.Cause = Tampering: ["Show only tampering alarms", "Just list the alarms where someone has interfered with a unit."]
  impossible at device: ["Draw a geofence around {device}.", "The {device.short} unit keeps failing. Order a replacement."]
  impossible at Telemetry: ["Forward all readings to our message queue.", "turn on anomaly detection"]

title: Nightround
menu:
  Control room @radio-tower:
    Incidents: list incident
    Today:
      Tours completed: fixed number 12-140
      Missed scans: fixed number 2-19
      Request radio check @radio: button
      Sound all-site alarm @siren: danger
  Officers @shield: list officer
  Estate @map:
    Sites: list site
    Checkpoints: list checkpoint
  Configuration @sliders-horizontal:
    Tours:
      Randomise route order: switch -- Makes patrols harder to predict
      Grace period: number 2-30 min -- Before a scan counts as missed
      Geofence radius: slider 10-200 m
    Lone working:
      Check call every: choice 15 minutes | 30 minutes | 1 hour | 2 hours
      Man-down detection: switch -- The handset raises an alarm after a fall
      Escalation:
        First contact: phone
        Second contact: phone
    Handsets:
      Night vision theme: switch
      Silent mode: switch
      Blocked apps: many Browser | Games | Social media | Video
      Location ping: choice 30 seconds | 2 minutes | 10 minutes
    Client reports:
      Send: choice After each shift | Daily | Weekly
      Include: many Photos | GPS trail | Officer names | Missed scans
      Confidentiality line: text For the addressee only | Commercial in confidence | Not for onward circulation
  Operator @headset:
    Desk name: text Control North | Night Desk | Zulu Base
    Clock: choice 12-hour | 24-hour
    Chime on new incident: switch
records:
  officer:
    new: Add officer
    fields:
      Name: person
      Rank: choice Guard | Supervisor | Dog handler | Mobile patrol
      Posted at: link site
      Licence expiry: date
      On duty: fixed switch
      Issued:
        Call sign: text Alpha 2 | Bravo 7 | Kilo 4 | Tango 9 | Sierra 1
        Kit: many Radio | Body camera | Torch | Stab vest | Master key
      Licence number: fixed code 1020-####-####
      First aider: switch
    columns: [Rank, Posted at, Licence expiry, On duty]
    actions:
      Book on / Book off @clock: flips On duty
      Redeploy @arrow-right-left: asks Posted at
      Welfare check @heart-pulse: sends
      Dismiss @user-x: removes
  incident:
    new: Log incident
    looks: messages
    fields:
      Summary: text Fire door propped open ~ fire door | Cut in perimeter fence ~ fence | Suspicious van at gate ~ van | Water leak in plant room ~ leak | Graffiti on shutters ~ graffiti | Rough sleeper in stairwell ~ rough sleeper | Copper cable theft ~ cable theft | Tailgating at barrier ~ tailgating | Drone over yard ~ drone | Unattended bag ~ bag | Smashed window ~ window | Lost master key ~ lost key
      Reported by: link officer
      Severity: choice Low | Medium | High | Critical
      State: fixed choice Open | Escalated | Resolved | False alarm
      Police:
        Attended: switch
        Crime reference: code CR-######
      Visible to client: switch
    columns: [Reported by, Severity, State]
    actions:
      Escalate @arrow-up: sets State = Escalated
      Resolve @check: sets State = Resolved
      Mark false alarm @bell-off: sets State = False alarm
      Export PDF @file-down: sends
  site:
    looks: cards
    fields:
      Site: text Riverside Depot | Riverside Retail Park | Apex Data Centre | Kingsway Offices | Dock Gate Four | Elm Park School | Northern Quarry | Granary Mall | Solar Farm East | City Bus Garage | Foundry Studios | Lakeside Marina
      Tours per night: number 1-12
      Keyholder: person
      Hazards: many Asbestos | Deep water | Poor lighting | Forklifts
    columns: [Tours per night, Keyholder]
    actions:
      Call out keyholder @phone: sends
      End contract: removes
  checkpoint:
    new: New checkpoint
    fields:
      Location: text Main gate | Rear gate | Loading dock | Server room | Roof hatch | Fuel store | Cash office | Boiler house | Cycle shed | Top car deck | Substation | Reception lobby
      Tag type: choice NFC | QR code | Beacon
      Photo required: switch
      Bypassed: fixed switch
    columns: [Tag type, Bypassed]
    actions:
      Bypass / Reinstate @skip-forward: flips Bypassed
      Order new tag @tag: sends
goals:
  set Randomise route order = on: ["Randomise the route order.", "Thieves shouldn't be able to learn which way round our guards walk.", "The client noticed we pass the gate at 02:10 every night. Mix the tours up."]
  set Grace period: ["Set the grace period to {Grace period} minutes.", "Let guards be {Grace period} minutes late to a tag before it counts against them."]
  set Check call every = 30 minutes: ["Make check calls every 30 minutes", "Anyone working alone has to phone in twice an hour."]
  set Man-down detection = on: ["Enable man-down detection.", "If a guard collapses, the phone should tell us by itself.", "Pavel lay in the yard for 40 minutes after slipping. Turn on the fall alarm."]
  set Second contact: ["Set the second escalation contact to {Second contact}.", "If the first number doesn't pick up for a lone worker, try {Second contact}."]
  tick Blocked apps = Games: ["Block games on the handsets.", "Caught someone playing solitaire on a work phone at 3 am. Put a stop to that."]
  set Location ping = 10 minutes: ["The phones are flat before dawn. Have them report their position as rarely as possible.", "location ping 10 minutes"]
  untick Include = Officer names: ["Leave officer names out of client reports.", "Customers don't need to read who was on the shift."]
  set Clock = 24-hour: ["Use the 24-hour clock", "I'd rather see military time."]
  set Chime on new incident = off: ["That ding every time something is logged is driving me mad.", "Turn off the chime on new incidents."]
  do Request radio check: ["Request a radio check.", "The repeater was rebooted at 01:15. Ask everyone to confirm they can hear us."]
  set officer.Rank = Supervisor: ["Change {officer}'s rank to Supervisor.", "{officer} has earned their stripes and will oversee the other guards.", "{officer} did well at interview on the 14th. Make them a supervisor."]
  tick officer.Kit = Body camera: ["Add a body camera to {officer}'s kit.", "{officer} has been given a chest-worn video recorder."]
  set officer.Call sign: ["{officer} answers to {Call sign} on the air now.", "Set {officer}'s call sign to '{Call sign}'"]
  set officer.Licence expiry: ["{officer} has renewed their badge. It runs until {Licence expiry}.", "Update the licence expiry for {officer} to {Licence expiry}."]
  set incident.Severity = Critical: ["Set the severity of \"{incident}\" to critical.", "The {incident.short} business is as serious as it gets. Grade it that way."]
  set incident.Visible to client = off: ["Hide the {incident.short} incident from the client.", "Keep {incident.Reported by}'s report internal for now", "We're still checking camera 6 about '{incident}'. The customer shouldn't see it yet."]
  set site.Tours per night: ["{site} has renegotiated. They get {Tours per night} rounds a night.", "Set tours per night at {site} to {Tours per night}."]
  tick site.Hazards = Poor lighting: ["It's pitch black round the back of {site}. Warn the guards.", "Add poor lighting to the hazards at {site}"]
  set checkpoint.Photo required = on: ["Require a photo at the {checkpoint} checkpoint.", "I want a picture every time someone scans {checkpoint}."]
  do officer.Book on: ["Book {officer} on.", "{officer} has just started their shift.", "{officer} rang in at 18:55 with a dead handset. Put them on duty."]
  do officer.Book off: ["{officer} has knocked off for the night.", "book off {officer}"]
  do officer.Redeploy: ["Redeploy {officer} to {Posted at}.", "We're 2 short at {Posted at}. Send {officer} over there.", "{officer} guards {Posted at} from tonight"]
  do officer.Welfare check: ["Nothing heard from {officer} for 50 minutes. Make sure they're all right.", "Do a welfare check on {officer}."]
  do incident.Mark false alarm: ["The {incident.short} report turned out to be nothing at all.", "Mark {incident.Reported by}'s incident as a false alarm."]
  do incident.Resolve: ["Resolve '{incident}'.", "The {incident.short} problem has been dealt with.", "Unit 3 sorted out what {incident.Reported by} reported. Close it off."]
  do site.Call out keyholder: ["Call out the keyholder for {site}.", "The alarm at {site} won't reset and we need whoever can unlock the place."]
  do checkpoint.Bypass: ["Bypass the {checkpoint} checkpoint.", "Scaffolding is blocking {checkpoint} for 2 weeks. Let patrols skip it."]
  create incident with Summary, Severity: ["Log an incident '{Summary}' with {Severity} severity.", "Just in over channel 4: {Summary}. Write it up as {Severity}."]
  create checkpoint with Location, Tag type: ["Add a checkpoint called {Location}, tag type {Tag type}.", "I've stuck up a new {Tag type} tag. Register it as \"{Location}\"."]
  set incident.Attended = on; set incident.Crime reference: ["Record that police attended '{incident}', crime reference {Crime reference}.", "Two constables came out about the {incident.short} incident and gave us the number {Crime reference}. Note both."]
  do officer[all Rank = Dog handler].Welfare check: ["Run a welfare check on all dog handlers.", "Make sure everyone in the K9 unit is OK."]
  do incident[all Severity = Critical].Escalate: ["Escalate every critical incident", "Anything at the top severity has to go up the chain."]
  ask officer[least Licence expiry].Name: ["Which officer has the earliest licence expiry?", "Whose badge runs out first?"]
  ask site.Keyholder: ["Who is the keyholder for {site}?", "We need to get into {site} tonight. Who can unlock it?"]
  ask Missed scans: ["How many missed scans have there been today?", "How many tags did the guards skip today?"]
  count incident[all State = Open]: ["How many incidents are open?", "I hand over at 7. How many reports are still marked open?"]
  filter officer.Posted at: ["Show only officers posted at {Posted at}.", "Narrow the staff list to the {Posted at} team"]
  impossible at site: ["Show the live CCTV feed for {site}.", "The cleaner is stuck outside {site}. Open the gate remotely."]
  impossible at Handsets: ["Enable fingerprint unlock on the handsets.", "Set the handset ringtone to Klaxon"]

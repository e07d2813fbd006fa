title: Hardhat Log
menu:
  Incidents @triangle-alert: list incident
  Follow-up @list-checks:
    Corrective actions: list task
    Overdue handling:
      Escalate: switch
      Escalate after: number 2-30 days
      Escalate to: person
    Photo proof to close: switch
  Prevention @shield:
    Hazard register: list hazard
    Risk matrix: choice 3 by 3 | 4 by 4 | 5 by 5
    Toolbox talks:
      Frequency: choice Daily | Weekly | Monthly
      Topic: text Ladder safety | Working in heat | Lifting correctly | Lockout basics
    Start evacuation drill @siren: danger
  Workforce @hard-hat: list worker
  Scoreboard @chart-column:
    Days since last injury: fixed number 2-420
    Hours worked: number 5000-90000 -- Used to calculate the frequency rate
    Show on lobby screen: switch
    Download annual log @download: button
  Configure @settings:
    Report form:
      Allow anonymous reports: switch
      Contractors can report: switch
      Capture location: switch -- Attaches the phone's GPS position
      Mandatory parts: many Photo | Witnesses | Body map | Equipment involved
      Languages: many English | Polish | Romanian | Punjabi
      Print QR posters @qr-code: button
    Alerts:
      Serious events:
        Notify by: choice Email | Text | Phone call
        Duty number: phone
      Near misses:
        Notify by: choice Email | Text | Weekly summary
    Investigations:
      Method: choice Five whys | Fishbone | Bow tie
      Complete within: number 3-45 days
    Confidentiality:
      Hide injured person's name: switch
      Retention: choice 3 years | 10 years | 40 years
  My account @circle-user:
    Home site: choice North plant | South plant | Depot | Head office
    Text size: choice Small | Normal | Large
    Fingerprint unlock: switch
records:
  incident:
    new: Report incident
    fields:
      Summary: text Forklift clipped racking ~ forklift collision | Slip on wet stairs ~ slip on the stairs | Hand cut on banding ~ cut hand | Acid splash while decanting ~ acid splash | Pallet fell from height ~ falling pallet | Small fire in a skip ~ skip fire | Back strain lifting drums ~ back strain | Shock from a frayed lead ~ electric shock | Diesel leak into drain ~ diesel leak | Grit in eye while grinding ~ eye injury | Lorry reversed into gate ~ gate crash | Fainted in the heat ~ fainting
      Case: fixed code INC-####
      Status: fixed choice Reported | Investigating | Closed
      Occurred: date
      Area: choice Loading bay | Workshop | Yard | Canteen | Paint shop
      Consequence:
        Class: choice Near miss | First aid | Medical treatment | Lost time | Property damage
        Days lost: number 2-60
        Notifiable: switch
      Investigation:
        Lead: link worker
        Root cause: choice Lack of training | Equipment failure | Poor housekeeping | Fatigue | Procedure not followed
    columns: [Case, Status, Area, Occurred]
    actions:
      Investigate @search: sets Status = Investigating
      Close case @check: sets Status = Closed
      Submit to regulator @landmark: sends
      Share lessons learned @megaphone: sends
      Delete @trash-2: removes
  task:
    new: Add action
    looks: board
    fields:
      Action: text Repaint walkway lines ~ walkway lines | Fit a guard to the bandsaw ~ bandsaw guard | Replace the eyewash bottles ~ eyewash | Install a convex mirror ~ mirror | Retrain the night shift ~ night shift training | Restock spill kits ~ spill kits | Fix the yard lighting ~ yard lighting | Buy cut-resistant gloves ~ gloves | Service the extractor fan ~ extractor fan | Lay anti-slip treads ~ treads | Test portable appliances ~ appliance testing | Replace the dock barrier ~ dock barrier
      Progress: fixed choice To do | Under way | Done | Verified
      Owner: link worker
      Due: date
      Cost: money 20-6000 £
    columns: [Progress, Owner, Due, Cost]
    actions:
      Mark done @check: sets Progress = Done
      Verify @badge-check: sets Progress = Verified
      Remind owner @bell: sends
      Reassign @user-round: asks Owner
  hazard:
    new: Add hazard
    looks: cards
    fields:
      Hazard: text Welding fumes | Compressor noise | Trailing cables | Icy car park | Fragile roof lights | Lone working | Wood dust | Reversing vehicles | Confined tank entry | Hot surfaces | Asbestos panels | Vibrating tools
      Likelihood: choice Rare | Unlikely | Likely | Almost certain
      Required PPE: many Gloves | Goggles | Ear defenders | Respirator | Harness
      Next review: date
    columns: [Likelihood, Next review]
    actions:
      Duplicate @copy: copies
      Mark eliminated @circle-off: removes
  worker:
    new: Add worker
    fields:
      Name: person
      Shift: choice Early | Late | Night
      Emergency contact: phone
      Duties: many First aider | Fire warden | Safety rep | Banksman
      Inducted: switch
      Light duties: fixed switch
    columns: [Shift, Light duties]
    actions:
      Put on light duties / Return to full duties @activity: flips Light duties
      Request statement @file-pen: sends
      Remove @user-minus: removes
goals:
  set Allow anonymous reports = on: ["Allow anonymous reports.", "People are scared to speak up with their name attached.", "Only 3 near misses were logged all year. Let staff tell us without saying who they are."]
  tick Mandatory parts = Witnesses: ["Make Witnesses a mandatory part of the report form.", "Nobody should be able to file without saying who saw it happen"]
  tick Languages = Polish: ["Add Polish to the report form.", "We took on 15 people from Warsaw. They need the form in their own language too."]
  set Serious events > Notify by = Phone call: ["Notify serious events by phone call.", "When something really bad happens, a message isn't enough. Ring us."]
  set Duty number: ["Change the duty number to {Duty number}.", "The on-call manager has a new mobile, {Duty number}"]
  set Complete within: ["Require investigations to complete within {Complete within} days.", "One inquiry dragged on for 5 months. They get {Complete within} days from now on."]
  set Hide injured person's name = on: ["Hide the injured person's name.", "Who got hurt is nobody else's business"]
  set Topic: ["Set the toolbox talk topic to '{Topic}'.", "The next crew briefing is about {Topic}."]
  set Text size = Large: ["Set my text size to Large", "I can't read this without my glasses."]
  set Photo proof to close = on: ["Require photo proof to close corrective actions.", "Jobs get ticked off that were never done. I want to see a picture first."]
  do Print QR posters: ["Print the QR posters.", "We need those scan-to-report signs for the canteen wall. Run them off."]
  do Start evacuation drill: ["Start an evacuation drill.", "Let's practise getting everyone out of the building, right now"]
  set incident.Class = Near miss: ["Classify '{incident}' as a near miss.", "{incident.Case} was only a close call, no harm done.", "I've read all 3 statements on {incident.Case}. Nobody was hurt and nothing was damaged, so class it that way."]
  set incident.Days lost: ["Set days lost on {incident.Case} to {Days lost}.", "The {incident.short} kept someone off work for {Days lost} days"]
  set incident.Root cause = Fatigue: ["Set the root cause of \"{incident}\" to Fatigue.", "The {incident.short} came down to sheer tiredness.", "They'd worked 14 hours straight before {incident.Case}. Put exhaustion as the reason."]
  set incident.Lead: ["Make {Lead} the investigation lead on {incident.Case}.", "{Lead} will head the inquiry into the {incident.short}."]
  set task.Due: ["Change the due date of '{task}' to {Due}.", "The contractor has rebooked the {task.short} job. It's wanted by {Due}."]
  tick hazard.Required PPE = Goggles: ["Add goggles to the required PPE for {hazard}.", "Anyone exposed to {hazard} needs eye protection as well"]
  tick worker.Duties = First aider: ["Add First aider to {worker}'s duties.", "{worker} passed the 3-day CPR and bandaging course. Put them down for that role."]
  set worker.Emergency contact: ["Set {worker}'s emergency contact to {Emergency contact}.", "If anything happens to {worker}, we should ring {Emergency contact}"]
  do incident.Close case: ["Close case {incident.Case}.", "We're finished with the {incident.short} inquiry", "All 4 fixes for '{incident}' are in. Wrap it up."]
  do incident.Submit to regulator: ["Submit \"{incident}\" to the regulator.", "The government inspectorate has to be told about the {incident.short}."]
  do incident.Share lessons learned: ["Share the lessons learned from {incident.Case}", "The other plants could learn from the {incident.short}. Circulate the takeaways."]
  do task.Mark done: ["Mark '{task}' done.", "The {task.short} job got finished this morning.", "{task.Owner} completed their action at 7. Tick it off."]
  do task.Reassign: ["Reassign {task} to {Owner}.", "{task.Owner} is away for 2 weeks. Give their action to {Owner}."]
  do hazard.Mark eliminated: ["Mark the {hazard} hazard as eliminated.", "{hazard} is no longer a danger here, we got rid of the source"]
  do worker.Put on light duties: ["Put {worker} on light duties.", "Doctor's note says nothing over 5 kg for {worker}.", "{worker} has to take it easy at work for a while"]
  do worker.Request statement: ["Request a statement from {worker}.", "{worker} saw the whole thing. Ask for their account in writing."]
  create incident with Summary, Area, Occurred: ["Report the incident '{Summary}' in the {Area} on {Occurred}.", "Something happened in the {Area} on {Occurred}. Log it as \"{Summary}\"."]
  create task with Action, Owner: ["Add the corrective action '{Action}' for {Owner}.", "{Owner} picked up a new job on the walkround, {Action}. Get it on the board."]
  set Escalate = on; set Escalate to: ["Turn on escalation of overdue actions, to {Escalate to}.", "Late fixes should start going up the chain to {Escalate to}"]
  do task[all Progress = Done].Verify: ["Verify all actions that are Done.", "I walked the site and checked every finished job. Sign them all off."]
  do task[least Due].Remind owner: ["Remind the owner of the action with the earliest due date.", "nudge whoever has the earliest deadline"]
  ask incident.Root cause: ["What was the root cause of {incident.Case}?", "Why did the {incident.short} happen?"]
  ask Days since last injury: ["How many days since the last injury?", "How long have we gone without anyone getting hurt?"]
  ask task[most Cost].Action: ["Which corrective action costs the most?", "Budget talks are on the 20th. What's our priciest fix?"]
  count incident[all Area]: ["How many incidents are in the {Area} area?", "How many times has something gone wrong in the {Area}?"]
  sort hazard.Next review = ascending: ["Sort the hazard register by next review, earliest first.", "List the dangers with the one to be looked at soonest on top"]
  impossible at incident: ["Attach CCTV footage to {incident.Case}.", "The {incident.short} cost us 9,000. File an insurance claim."]
  impossible at Configure: ["Connect the gas detectors.", "Give people reward points for each report they make"]

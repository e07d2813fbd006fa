title: Wardline
menu:
  Patient flow @activity:
    Inpatients: list patient
    Bed board: list bed
    Site status:
      Occupancy: fixed number 70-100 %
      Waiting in Emergency: fixed number 0-45
      Escalation level: choice Green | Amber | Red | Black -- Shown on every ward's whiteboard
      Page the site manager @bell-ring: button
  Portering @accessibility: list job
  Nursing staff @users: list nurse
  Handover @clipboard-list:
    Sheet layout: choice SBAR | Compact | One page per bay
    Include on sheet: many Allergies | Diet | Resuscitation status | Mobility | Next of kin
    Safety brief: note Lift B is out of order | Check wristbands at every drug round | Two falls overnight on the east corridor
    Print handover sheet @printer: button
  Ward admin @settings:
    Clinical rules:
      Observations:
        Routine interval: choice 4 hours | 6 hours | 8 hours | 12 hours
        Alert at score: number 3-9 -- An early warning score this high pages the outreach team
        Overdue alerts: switch
      Drug rounds:
        Overdue alerts: switch
        Scan wristband first: switch
      Infection control:
        Screen on admission: many MRSA | CPE | Influenza | COVID-19
        Masks required: switch
    Visiting:
      Visitors per bed: number 1-6
      Visiting ends: choice 18:00 | 19:00 | 20:00 | 21:00
      Children allowed: switch
      Protected mealtimes: switch -- No visitors or routine rounds while patients eat
    Whiteboard:
      Show names as: choice Full name | Surname only | Initials -- The screen can be seen from the corridor
      Refresh every: slider 10-120 s
      Dim at night: switch
    Downtime:
      Download downtime pack @download: button
      Bleep desk number: phone
      Clear all bed reservations: danger
records:
  patient:
    new: Admit patient
    fields:
      Name: person
      Hospital number: fixed code H#######
      Ward: choice Ash | Birch | Cedar | Rowan | Willow
      Status: fixed choice Admitted | Medically fit | On leave | Discharged
      Warning score: fixed number 0-14
      Care:
        Consultant: choice Dr Achebe | Dr Novak | Ms Patel | Mr Sinclair
        Named nurse: link nurse
        Diet: choice Normal | Soft | Diabetic | Nil by mouth
        Risks: many Falls | Pressure ulcer | Wandering | Choking
      Discharge planning:
        Expected discharge: date
        Destination: choice Own home | Care home | Rehab unit | Hospice
        Transport needed: switch
    columns: [Hospital number, Ward, Status, Warning score]
    actions:
      Transfer @arrow-right-left: asks Ward
      Mark medically fit @check: sets Status = Medically fit
      Discharge @door-open: sets Status = Discharged
      Print wristband @printer: sends
      Request doctor review @stethoscope: sends
  bed:
    looks: board
    fields:
      Bed: fixed code B-###
      State: fixed choice Free | Reserved | Occupied | Needs cleaning | Closed
      Type: fixed choice Bay | Side room | High dependency
      Mattress: choice Foam | Air | Bariatric
      Isolation: switch
    columns: [State, Type, Mattress]
    actions:
      Reserve @bookmark: sets State = Reserved
      Release @check: sets State = Free
      Request clean @spray-can: sets State = Needs cleaning
      Close bed @ban: sets State = Closed
  job:
    new: Request porter
    fields:
      Job: text Take samples to the lab ~ samples | Collect blood from the bank ~ blood | Swap oxygen cylinder ~ oxygen | Escort to X-ray ~ X-ray | Escort to theatre ~ theatre | Fetch a wheelchair ~ wheelchair | Collect pharmacy bag ~ pharmacy | Remove used linen ~ linen | Return notes to records ~ notes | Bring the hoist ~ hoist | Escort to MRI ~ MRI | Deliver infusion pump ~ pump
      Urgency: choice Routine | Soon | Emergency
      Porter: person
      Waiting: fixed number 1-120 min
      Stage: fixed choice Queued | Under way | Finished
    columns: [Urgency, Waiting, Stage]
    actions:
      Chase @bell: sends
      Finish @check: sets Stage = Finished
      Cancel job @x: removes
  nurse:
    new: Add nurse
    looks: cards
    fields:
      Full name: person
      Shift: choice Early | Late | Long day | Night
      Bleep: code 4###
      Competencies: many Cannulation | IV drugs | Catheters | Tracheostomy care
      Off sick: fixed switch
    columns: [Shift, Bleep, Off sick]
    actions:
      Report sick / Return to work @thermometer: flips Off sick
      Page @bell-ring: sends
goals:
  set Escalation level: ["Set the escalation level to {Escalation level}.", "site is now on {Escalation level}"]
  do Print handover sheet: ["Print the handover sheet", "The next shift is arriving and needs the handover on paper."]
  tick Include on sheet: ["Add {Include on sheet} to the handover sheet."]
  set Alert at score: ["Outreach should be paged once a patient's early warning score reaches {Alert at score}."]
  set Drug rounds > Overdue alerts = on: ["Turn on overdue alerts for drug rounds.", "We need to be warned when medication is late"]
  untick Screen on admission: ["Stop screening new admissions for {Screen on admission}."]
  set Visitors per bed: ["Limit visitors to {Visitors per bed} per bed."]
  set Protected mealtimes = on: ["Enable protected mealtimes", "Patients keep being interrupted while they eat. Put a stop to it."]
  set Show names as = Initials: ["Show only initials on the whiteboard."]
  do Download downtime pack: ["IT are taking the system offline tonight, so grab the downtime pack."]
  set Routine interval: ["routine obs every {Routine interval}"]
  set patient.Diet = Nil by mouth: ["Make {patient} nil by mouth.", "{patient} mustn't eat or drink anything before theatre"]
  tick patient.Risks = Falls: ["Flag {patient} as a falls risk.", "Patient {patient.Hospital number} is unsteady and might fall, please record the risk."]
  set patient.Consultant: ["{Consultant} is taking over the care of {patient}."]
  set patient.Expected discharge: ["Change {patient}'s expected discharge to {Expected discharge}.", "We're aiming to get {patient} out on {Expected discharge}"]
  set bed.Mattress = Air: ["Bed {bed} now has an air mattress."]
  set nurse.Shift: ["Put {nurse} on the {Shift} shift.", "nurse with bleep {nurse.Bleep} is switching to {Shift}"]
  set job.Urgency = Emergency: ["Upgrade the {job.short} porter job to an emergency."]
  do patient.Transfer: ["Transfer {patient} to {Ward} ward.", "{patient.Hospital number} is moving to {Ward}"]
  do patient.Discharge: ["Discharge {patient}.", "{patient} has left the hospital, record that please"]
  do patient.Print wristband: ["{patient}'s ID band came off. Print another."]
  do bed.Request clean: ["Request a clean for bed {bed}.", "get the domestics to do {bed}"]
  do bed.Close bed: ["Close bed {bed}.", "There's a leak above {bed}, so take it out of use."]
  do job.Cancel job: ["Cancel the porter job '{job}'.", "We don't need a porter for the {job.short} job after all"]
  do nurse.Report sick: ["{nurse} has phoned in ill."]
  do nurse.Page: ["Page nurse {nurse}."]
  create patient with Name, Ward, Consultant: ["Admit {Name} to {Ward} under {Consultant}."]
  create job with Job, Urgency: ["Request a porter for \"{Job}\", urgency {Urgency}."]
  set patient.Destination = Care home; set patient.Transport needed = on: ["{patient} will be going to a care home and needs transport. Update the discharge plan."]
  set Masks required = on; set Children allowed = off: ["Flu outbreak: require masks and stop children visiting."]
  do patient[most Warning score].Request doctor review: ["Ask a doctor to review the patient with the highest warning score."]
  do bed[all State = Needs cleaning].Release: ["Release every bed that is marked as needing a clean, they've all been done."]
  ask patient.Named nurse: ["Who is {patient}'s named nurse?"]
  ask Waiting in Emergency: ["How many people are waiting in the emergency department?"]
  ask nurse.Bleep: ["What's the bleep for {nurse}?"]
  count bed[all State = Free]: ["How many beds are free?", "number of free beds?"]
  filter patient.Ward: ["Show only the patients on {Ward}."]
  sort job.Waiting = descending: ["List porter jobs with the longest wait first"]
  impossible at patient: ["Prescribe paracetamol for {patient}."]
  impossible at Visiting: ["Issue a parking permit for a visitor."]

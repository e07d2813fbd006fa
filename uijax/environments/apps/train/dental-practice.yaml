title: Cuspid Desk
menu:
  Front desk @concierge-bell:
    Appointments: list appointment
    Patients: list patient
    Diary rules:
      Emergency slots per day: number 1-8 -- Kept free until the morning
      Allow double booking: switch
      Late clinic on: many Monday | Tuesday | Wednesday | Thursday
      Fill cancellations from waiting list: switch
    Print day sheet @printer: button
  Clinical @stethoscope:
    Lab work: list lab_case
    Charting:
      Tooth notation: choice FDI | Palmer | Universal
      Show deciduous teeth: switch
      Pocket depth alert: number 3-8 mm
    Imaging:
      Default sensor: choice Size 0 | Size 1 | Size 2
      Auto-enhance radiographs: switch
    Decontamination:
      Autoclave cycles today: fixed number 2-19
      Log helix test @clipboard-check: button
  Recalls @bell-ring:
    Dentist:
      Interval: choice 6 months | 9 months | 12 months | 24 months
      Contact by: many SMS | Email | Letter
    Hygienist:
      Interval: choice 3 months | 4 months | 6 months
      Contact by: many SMS | Email | Letter
    Send due recalls @send: button
  Accounts @wallet:
    Claims: list claim
    Fees:
      Private:
        Examination: money 35-120 £
        Scale and polish: money 45-130 £
        Whitening: money 200-600 £
      Penalties:
        Missed appointment: money 10-80 £
        Free cancellation until: number 12-72 hours -- Measured back from the start of the visit
    Offer instalment plans: switch
    Cash up @banknote: button -- Closes the till for the day
records:
  patient:
    new: New patient
    fields:
      Name: person
      Mobile: phone
      Dentist: choice Dr Amin | Dr Costa | Dr Whitlock | Dr Yeo
      Scheme: choice Private | Membership | Insured
      Balance: fixed money 0-1400 £
      Archived: fixed switch
      Medical history:
        Alerts: many Latex allergy | Anticoagulants | Pacemaker | Pregnant | Asthma
        Smoker: switch
        Anxious patient: switch
      Oral health:
        Caries risk: choice Low | Moderate | High
        Last bitewings: fixed date
    columns: [Mobile, Dentist, Balance]
    actions:
      Send medical form @clipboard-list: sends
      Send payment link @credit-card: sends
      Archive / Restore @archive: flips Archived
  appointment:
    new: Book
    fields:
      Booking: code APT-####
      Patient: link patient
      Date: date
      Treatment: choice Check-up | Filling | Extraction | Root canal | Crown fit | Hygiene
      Length: number 10-90 min
      Surgery: choice Surgery 1 | Surgery 2 | Surgery 3
      Status: fixed choice Booked | Arrived | Completed | Failed to attend | Cancelled
    columns: [Patient, Date, Treatment, Status]
    actions:
      Check in @log-in: sets Status = Arrived
      Did not attend @user-x: sets Status = Failed to attend
      Cancel @x: sets Status = Cancelled
      Move @calendar: asks Date
      Send reminder @bell: sends
  lab_case:
    new: New lab case
    looks: board
    fields:
      Item: text Zirconia crown UR6 ~ zirconia crown | Gold crown LL7 ~ gold crown | Upper full denture ~ full denture | Lower partial denture ~ partial denture | Night guard ~ night guard | Sports guard ~ sports guard | Whitening trays ~ trays | Porcelain veneer UL1 ~ veneer | Maryland bridge ~ bridge | Ceramic inlay LR5 ~ inlay | Implant abutment ~ abutment | Clear retainer ~ retainer
      Stage: choice Impression taken | At lab | Back in practice | Fitted
      Patient: link patient
      Shade: choice A1 | A2 | A3 | B1 | C2
      Due back: date
    columns: [Stage, Patient, Due back]
    actions:
      Chase lab @phone: sends
      Order remake @copy: copies
      Delete @trash-2: removes
  claim:
    fields:
      Claim: fixed code CLM-#####
      Patient: fixed link patient
      Insurer: choice Brightcover | Unident | Mutual Health
      Amount: money 30-1900 £
      Outcome: fixed choice Unsent | Submitted | Paid | Written off
    columns: [Patient, Amount, Outcome]
    actions:
      Submit @send: sets Outcome = Submitted
      Mark paid @check: sets Outcome = Paid
      Write off @eraser: sets Outcome = Written off
goals:
  set Tooth notation: ["Switch the charts to {Tooth notation} notation.", "our new associate numbers teeth the {Tooth notation} way, use that"]
  set Emergency slots per day: ["Keep {Emergency slots per day} slots free each day for emergencies."]
  set Allow double booking = off: ["Disable double booking.", "Reception keeps putting two people in the same slot. Make that impossible."]
  tick Late clinic on: ["We're adding a late clinic on {Late clinic on}."]
  set Hygienist > Interval: ["Set the hygienist recall interval to {Interval}.", "Invite people back for hygiene visits every {Interval}"]
  untick Dentist > Contact by = Letter: ["Stop posting letters for dentist recalls."]
  set Scale and polish: ["Change the scale and polish fee to £{Scale and polish}."]
  set Missed appointment: ["Charge no-shows £{Missed appointment}.", "Set the missed appointment fee to {Missed appointment} pounds"]
  set Auto-enhance radiographs = on: ["I'd like x-rays sharpened up automatically."]
  do Print day sheet: ["Print the day sheet."]
  do Cash up: ["That was the last patient, close the till", "Cash up for the day."]
  tick patient.Alerts = Latex allergy: ["{patient} is allergic to latex.", "Add a latex allergy alert for {patient}."]
  set patient.Smoker = off: ["{patient} has given up smoking, please update the medical history"]
  set patient.Dentist: ["Change {patient}'s dentist to {Dentist}."]
  set patient.Caries risk = High: ["Mark {patient} as high risk for decay."]
  set appointment.Length: ["Allow {Length} minutes for appointment {appointment}.", "make {appointment.Patient}'s visit {Length} min long"]
  set lab_case.Shade: ["Set the shade of the {lab_case.short} to {Shade}."]
  set lab_case.Stage = Back in practice: ["The {lab_case.short} came back from the lab this morning."]
  do appointment.Check in: ["Check in {appointment.Patient}.", "{appointment.Patient} is in the waiting room"]
  do appointment.Did not attend: ["{appointment.Patient} never showed up."]
  do appointment.Cancel: ["Cancel appointment {appointment}."]
  do appointment.Move: ["Move {appointment.Patient}'s appointment to {Date}.", "Reschedule {appointment} for {Date}"]
  do patient.Send medical form: ["Send {patient} the medical form."]
  do patient.Archive: ["Archive patient {patient}", "{patient} has moved abroad, archive their record."]
  do lab_case.Chase lab: ["Chase the lab about '{lab_case}'."]
  do claim.Write off: ["Write off claim {claim}.", "We'll never see the money for {claim.Patient}'s claim. Give up on it."]
  create patient with Name, Mobile, Dentist: ["Register {Name} with {Dentist}, mobile {Mobile}."]
  create lab_case with Item, Patient, Shade: ["Open a lab case \"{Item}\" for {Patient} in shade {Shade}."]
  set appointment.Treatment = Extraction; set appointment.Surgery: ["Change {appointment} to an extraction and put it in {Surgery}."]
  set Whitening; set Offer instalment plans = on: ["Price whitening at £{Whitening} and start offering instalments."]
  do claim[all Outcome = Unsent].Submit: ["Submit all unsent claims."]
  do patient[most Balance].Send payment link: ["Send a payment link to the patient with the biggest balance."]
  ask patient.Last bitewings: ["When did {patient} last have bitewings taken?"]
  ask Examination: ["How much is a private exam?"]
  ask claim.Insurer: ["Which insurer is claim {claim} with?"]
  count lab_case[all Stage = At lab]: ["How many cases are at the lab?"]
  filter appointment.Treatment: ["List only the {Treatment} appointments."]
  open patient: ["Bring up {patient}'s patient record"]
  impossible at patient: ["Prescribe antibiotics for {patient}."]
  impossible at Fees: ["Set the sedation fee to £150."]

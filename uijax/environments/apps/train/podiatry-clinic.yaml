title: Solecare Practice
menu:
  Appointments @calendar: list appointment
  Clinical @footprints:
    Patients: list patient
    Orthotics lab: list device
    Protocols:
      Diabetic recall:
        High risk: number 2-12 weeks
        Low risk: number 26-60 weeks
      Nail surgery:
        Written consent required: switch
        Anaesthetic: choice Lidocaine | Mepivacaine | Bupivacaine
        Aftercare advice: note Keep the dressing dry | Rest with the foot raised | Bathe daily in salt water
      Notes:
        Format: choice SOAP | Free text | Foot chart
        Lock notes after: number 1-72 h -- Later changes are kept as addenda
  Decontamination @spray-can:
    Autoclave:
      Cycles since service: fixed number 20-980
      Next service: date
      Log daily test @clipboard-check: button
    Scan instrument packs: switch -- Links each pack to the patient it was used on
    Request sharps collection @trash: button
  Practice @building:
    Fees:
      First assessment: money 40-95 £
      Routine care: money 28-60 £
      Missed appointment: money 10-45 £
      Insurers accepted: many Medisure | Cashplan Plus | Wellguard | Union Health
    Home visits:
      Offered: switch
      Call-out charge: money 5-30 £
    Reminders:
      Channel: choice Text | Email | Phone call
      Sent ahead by: number 1-7 days
    Web booking:
      Offered: switch
      Card required: switch
  You @circle-user:
    Registration number: code CH#####
    Accessibility:
      Voice dictation: switch
      Zoom: slider 80-200 %
    Privacy:
      Blur names when idle: switch
      End other sessions @log-out: danger
records:
  patient:
    new: New patient
    fields:
      Name: person
      Record no: fixed code PD-####
      Foot risk: choice Low | Moderate | High | Active ulcer
      Last seen: date
      Discharged: fixed switch
      History:
        Conditions: many Diabetes | Neuropathy | Poor circulation | Arthritis
        Takes anticoagulants: switch
        Allergies: many Latex | Iodine | Plasters | Local anaesthetic
      Contact:
        Phone: phone
        GP: choice Dr Anand | Dr Whitlock | Dr Sousa | Dr Brennan
    columns: [Record no, Foot risk, Last seen, Discharged]
    actions:
      Send recall @bell: sends
      Write to GP @mail: sends
      Refer to vascular @heart-pulse: sends
      Discharge / Reactivate @door-open: flips Discharged
  appointment:
    new: Book appointment
    fields:
      Ref: code AP-####
      Patient: link patient
      Date: date
      Status: fixed choice Booked | Arrived | Seen | Did not attend
      Treatment: choice Nail care | Corn removal | Verruca | Nail surgery | Gait analysis
      Arrangements:
        Length: number 15-90 min
        Room: choice Chair 1 | Chair 2 | Gait lab
        Interpreter: switch
    columns: [Patient, Date, Status, Treatment]
    actions:
      Mark arrived @user-check: sets Status = Arrived
      Did not attend @user-x: sets Status = Did not attend
      Rebook @calendar-clock: asks Date
      Send reminder @bell: sends
      Cancel @x: removes
  device:
    new: Order orthoses
    looks: board
    fields:
      Lab ticket: code OR-###
      Stage: fixed choice Cast taken | At lab | Ready | Fitted
      Made for: link patient
      Price: money 90-420 £
      Prescription:
        Foot: choice Left | Right | Both
        Shell: choice Carbon fibre | Polypropylene | EVA
        Heel raise: number 2-14 mm
        Additions: many Metatarsal dome | Heel cushion | Arch fill | Medial wedge
      Rush: switch
    columns: [Stage, Made for, Price]
    actions:
      Send to lab @send: sets Stage = At lab
      Receive @package-check: sets Stage = Ready
      Mark fitted @check: sets Stage = Fitted
      Repeat order @copy: copies
goals:
  set High risk: ["Set the high risk diabetic recall to {High risk} weeks.", "The guidance changed in 2026. Our most vulnerable diabetics must come back every {High risk} weeks."]
  set Written consent required = on: ["Require written consent for nail surgery.", "Nobody has a toenail taken off without signing first"]
  set Anaesthetic: ["Set the nail surgery anaesthetic to {Anaesthetic}.", "We numb toes with {Anaesthetic} now.", "Our usual local is out of stock until March. Make {Anaesthetic} the standard."]
  do Log daily test: ["Log the autoclave's daily test.", "The steriliser passed this morning's check at 134 degrees. Record it."]
  do Request sharps collection: ["Request a sharps collection", "The yellow bin of used blades is full."]
  set Missed appointment: ["Set the missed appointment fee to £{Missed appointment}.", "People who don't turn up should pay £{Missed appointment}"]
  untick Insurers accepted: ["Remove {Insurers accepted} from the insurers accepted.", "{Insurers accepted} takes 120 days to pay us. We're done with them."]
  set Home visits > Offered = off: ["Stop offering home visits.", "I've sold the car, so everybody will have to come to the clinic"]
  set Web booking > Offered = on: ["Turn on web booking.", "The phone never stops. Let people pick their own slot on the internet."]
  set Voice dictation = on: ["Enable voice dictation.", "I can't type in gloves and would rather just talk"]
  set Blur names when idle = on: ["Blur names when idle", "When I step away, the person in the chair can read who else is on my screen."]
  set patient.Foot risk: ["Set {patient}'s foot risk to {Foot risk}.", "I did the 10 g monofilament test on {patient}. Reclassify them as {Foot risk}.", "{patient.Record no} is now {Foot risk}"]
  set patient.Takes anticoagulants = on: ["Record that {patient} takes anticoagulants.", "{patient} has been put on warfarin.", "Careful with the scalpel, {patient} is on blood thinners now. Add it to their history."]
  tick patient.Allergies = Latex: ["Add a latex allergy for patient {patient.Record no}.", "{patient} came up in a rash from our rubber gloves"]
  set patient.GP: ["Change {patient}'s GP to {GP}.", "{patient}'s family doctor is {GP} these days."]
  set appointment.Length: ["Set the length of {appointment} to {Length} minutes.", "I'll need {Length} minutes with {appointment.Patient}"]
  set appointment.Interpreter = on: ["Add an interpreter to appointment {appointment}.", "{appointment.Patient} speaks very little English and will need help at the appointment."]
  set device.Heel raise: ["Set the heel raise on {device} to {Heel raise} mm.", "One leg is shorter than the other. Build up the back of {device.Made for}'s insole by {Heel raise} mm."]
  set device.Rush = on: ["Mark lab ticket {device} as rush.", "{device.Made for} runs a marathon in 10 days and needs the insoles fast"]
  do patient.Write to GP: ["Write to {patient}'s GP.", "{patient} needs antibiotics, so their doctor should get a letter from us."]
  do patient.Refer to vascular: ["Refer {patient} to vascular.", "I couldn't find a pulse in either of {patient}'s feet. Send them to the circulation specialists."]
  do patient.Discharge: ["Discharge {patient}.", "{patient} is all healed and needn't come back", "The verruca has gone after 7 sessions. We're finished with {patient}."]
  do appointment.Mark arrived: ["Mark {appointment} arrived.", "{appointment.Patient} is in the waiting room."]
  do appointment.Did not attend: ["Record {appointment} as did not attend.", "{appointment.Patient} stood us up"]
  do appointment.Rebook: ["Rebook {appointment} for {Date}.", "{appointment.Patient} can't get a lift. They'll come on {Date} instead."]
  do device.Receive: ["Receive orthotics order {device}.", "{device.Made for}'s insoles came in this morning's post.", "{device} is back from the lab"]
  do device.Repeat order: ["Repeat order {device}.", "{device.Made for} wants an identical pair of insoles for their work boots."]
  create patient with Name, Phone: ["Create a patient named {Name}, phone {Phone}.", "{Name} rang about a sore heel and has never been before. Register them with {Phone}."]
  create appointment with Ref, Patient, Treatment: ["Book appointment {Ref} for {Patient}, treatment {Treatment}.", "{Patient} needs to come in for {Treatment}. Use the reference {Ref}."]
  set device.Shell; tick device.Additions = Heel cushion: ["On {device}, set the shell to {Shell} and add a heel cushion.", "Make {device.Made for}'s insoles out of {Shell}, with some padding under the heel"]
  set Channel = Text; set Sent ahead by: ["Send reminders by text, {Sent ahead by} days ahead.", "Patients keep forgetting us. Jog their memory by SMS, with the days of warning set to {Sent ahead by}."]
  do patient[least Last seen].Send recall: ["Send a recall to the patient last seen longest ago.", "Invite back whoever has stayed away the longest"]
  do device[all Stage = Cast taken].Send to lab: ["Send all orthoses at the Cast taken stage to the lab.", "The courier is here. Every cast still waiting goes off to be made."]
  ask patient.Last seen: ["When was {patient} last seen?", "On what date did we last have {patient} in the chair?"]
  ask device.Price: ["What is the price of {device}?", "How much are {device.Made for}'s insoles?"]
  ask Next service: ["When is the autoclave's next service?", "When is the engineer due to look at the steriliser?"]
  count patient[all Foot risk = Active ulcer]: ["How many patients have an active ulcer?", "I'm ordering dressings. How many people have an open wound?"]
  filter appointment.Treatment: ["Filter appointments by {Treatment}.", "I only want to see who's down for {Treatment}"]
  open patient: ["Open patient {patient.Record no}.", "Get {patient}'s file up for me"]
  impossible at patient: ["Order an X-ray for {patient}.", "{patient} can't stand at work. Issue a sick note."]
  impossible at Practice: ["Set up a monthly payment plan for regulars.", "Start selling foot cream online"]

title: Limber Practice
menu:
  Diary @calendar-days: list appointment
  Caseload @users: list patient
  Rehab @dumbbell:
    Exercise library: list exercise
    Home programmes:
      Delivered as: choice App | Emailed PDF | Printed sheet
      Daily nudge: switch -- Prompts patients to do their exercises
      Ask for pain score after each session: switch
    Outcome measures:
      Questionnaires: many Oswestry | QuickDASH | KOOS | Neck Disability Index | EQ-5D
      Repeat every: number 2-12 weeks
  Billing @receipt:
    Insurer claims: list claim
    Fees:
      Initial assessment: money 45-120 £
      Follow-up: money 30-85 £
      Home visit supplement: money 10-45 £
    Missed appointments:
      Charge for no-shows: switch
      Free cancellation until: choice 12 hours before | 24 hours before | 48 hours before
    Unpaid total: fixed money 200-7400 £
    Export to accountant @download: button
  Clinic setup @settings:
    Scheduling:
      Session lengths:
        Initial assessment: slider 30-90 min
        Follow-up: slider 15-60 min
      Gap between patients: number 5-20 min -- Time to wipe the plinth and write notes
      Late opening: many Monday | Tuesday | Wednesday | Thursday
      Self-referrals: switch -- People can book without a doctor's letter
    Clinical notes:
      Template: choice SOAP | Body chart | Free text
      Lock notes after: choice 24 hours | 3 days | 7 days | Never
      Countersign student notes: switch
    Messages:
      Reminder channel: choice SMS | Email | Both
      Reception phone: phone
      What to bring: note Please wear shorts and trainers | Bring any scan reports | Bring a list of your medicines
      Send test reminder: button
records:
  appointment:
    new: Book appointment
    looks: board
    fields:
      Booking: code APT-####
      Patient: link patient
      Attendance: fixed choice Booked | Arrived | Did not attend | Cancelled
      Date: date
      Physio: choice Amara | Callum | Ingrid | Rohan
      Room: choice Bay 1 | Bay 2 | Gym | Hydro pool
      Chaperone: switch
    columns: [Attendance, Patient, Date, Physio]
    actions:
      Check in @log-in: sets Attendance = Arrived
      Mark DNA @user-x: sets Attendance = Did not attend
      Cancel booking @x: sets Attendance = Cancelled
      Reschedule @calendar-clock: asks Date
      Send reminder @bell: sends
  patient:
    new: Add patient
    fields:
      Name: person
      Body area: choice Knee | Shoulder | Lower back | Neck | Ankle | Hip
      Episode: fixed choice Waiting list | In treatment | Discharged
      Mobile: phone
      Assessment:
        Pain score: slider 0-10
        Flexion: number 30-170 degrees
        Weight bearing: choice Full | Partial | None
        Precautions: many Pacemaker | Osteoporosis | Anticoagulants | Falls risk | Latex allergy
      Funding:
        Payer: choice Self-pay | Insurer | Employer
        Sessions authorised: number 3-20
        Authorisation number: code AU-######
    columns: [Body area, Pain score, Episode]
    actions:
      Start treatment @play: sets Episode = In treatment
      Discharge @door-open: sets Episode = Discharged
      Send GP letter @mail: sends
      Send home programme @send: sends
  exercise:
    new: New exercise
    looks: cards
    fields:
      Exercise: text Glute bridge | Single-leg bridge | Wall slide | Wall sit | Calf raise | Chin tuck | Clamshell | Bird dog | Pendulum swing | Step-down | Nordic curl | Banded row | Heel slide
      Level: choice Early | Intermediate | Advanced
      Equipment: choice None | Resistance band | Step | Swiss ball
      Favourite: fixed switch
      Dosage:
        Sets: number 2-6
        Reps: number 5-25
        Hold: slider 2-60 s
    columns: [Level, Equipment, Favourite]
    actions:
      Favourite / Unfavourite @star: flips Favourite
      Duplicate @copy: copies
      Delete @trash-2: removes
  claim:
    fields:
      Claim: fixed code CL-#####
      Patient: fixed link patient
      Amount: money 40-900 £
      Stage: fixed choice Unsent | Submitted | Paid | Written off
    columns: [Patient, Amount, Stage]
    actions:
      Submit @send: sets Stage = Submitted
      Mark paid @check: sets Stage = Paid
      Write off: sets Stage = Written off
goals:
  set Fees > Follow-up: ["Set the follow-up fee to £{Follow-up}.", "Return visits cost £{Follow-up} from now on"]
  set Session lengths > Initial assessment: ["Make initial assessments {Initial assessment} minutes long.", "allow {Initial assessment} min for a new patient's first visit"]
  set Charge for no-shows = on: ["Charge for no-shows.", "I'm fed up with people not turning up for free. Start billing them."]
  set Daily nudge = off: ["Patients say the daily exercise prompts are nagging, please stop them"]
  tick Questionnaires: ["Add {Questionnaires} to our outcome measures."]
  untick Late opening: ["No more evening clinic on {Late opening}."]
  set Self-referrals = off: ["Disable self-referrals", "Only take bookings from people who have a doctor's letter."]
  set Template = SOAP: ["Use the SOAP template for notes."]
  set Countersign student notes = on: ["We have a student starting, and a qualified physio must sign off whatever she writes."]
  set Gap between patients: ["Leave {Gap between patients} minutes between appointments."]
  do Export to accountant: ["Export the billing for our accountant.", "year end, the accountant needs our figures exported"]
  set patient.Pain score: ["{patient} rates the pain {Pain score} out of 10 today", "Update {patient}'s pain score to {Pain score}."]
  set patient.Flexion: ["Record {Flexion} degrees of flexion for {patient}."]
  tick patient.Precautions = Anticoagulants: ["{patient} has started on blood thinners, add that to the file.", "Add the anticoagulants precaution for {patient}."]
  set patient.Sessions authorised: ["{patient} has been approved for {Sessions authorised} sessions in total"]
  set appointment.Physio: ["Give booking {appointment} to {Physio}.", "{Physio} will take {appointment.Patient}'s appointment"]
  set appointment.Room = Hydro pool: ["{appointment.Patient}'s session will be in the water.", "Move {appointment} to the hydro pool."]
  set exercise.Hold: ["Set the hold for {exercise} to {Hold} seconds."]
  do appointment.Check in: ["Check in {appointment.Patient}.", "{appointment.Patient} is here in the waiting room"]
  do appointment.Mark DNA: ["{appointment.Patient} never showed up", "Mark appointment {appointment} as DNA."]
  do appointment.Reschedule: ["Reschedule {appointment} to {Date}.", "{appointment.Patient} rang and would like to come on {Date} instead."]
  do patient.Discharge: ["Discharge {patient}.", "{patient} is fully recovered and needs no more treatment, so close the episode"]
  do patient.Send GP letter: ["Write to {patient}'s family doctor."]
  do patient.Send home programme: ["{patient} lost the exercise sheet, send it again", "Send {patient} the home programme."]
  do exercise.Favourite: ["Add '{exercise}' to my favourites."]
  do claim.Write off: ["Write off claim {claim}.", "We'll never see the money for {claim.Patient}'s claim. Give up on it."]
  create patient with Name, Body area, Mobile: ["New referral - {Name}, {Body area}, mobile {Mobile}"]
  create exercise with Exercise, Level: ["Add \"{Exercise}\" to the library at {Level} level."]
  set exercise.Sets; set exercise.Reps: ["Prescribe {exercise} as {Sets} sets of {Reps} by default."]
  set patient.Payer = Insurer; set patient.Authorisation number: ["{patient} is going through insurance now, authorisation {Authorisation number}."]
  do claim[all Stage = Unsent].Submit: ["Submit every unsent claim."]
  do appointment[all Physio].Cancel booking: ["{Physio} is off sick. Cancel all of their appointments."]
  ask patient[most Pain score].Name: ["Who is in the most pain?"]
  ask patient.Authorisation number: ["What is {patient}'s authorisation number?"]
  ask Home visit supplement: ["How much extra do we charge to see someone at home?"]
  count patient[all Episode = Waiting list]: ["How many people are on the waiting list?"]
  filter appointment.Physio: ["Show only {Physio}'s diary."]
  open claim: ["Open claim {claim}"]
  impossible at patient: ["Order an MRI scan for {patient}."]
  impossible at Billing: ["Start selling gift vouchers."]

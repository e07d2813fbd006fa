title: Fernbank Vets
menu:
  Patients @paw-print: list patient
  Clients @users: list client
  Inbox @inbox: list message
  Pharmacy @pill:
    Stock: list medicine
    Dispensing:
      Label printer: choice Front desk Dymo | Pharmacy Zebra | None
      Second signature for controlled drugs: switch -- Another vet must approve each dose
      Dispensing fee: money 2-15 £
      Repeat prescriptions last: choice 1 month | 3 months | 6 months | 1 year
  Reports @chart-column:
    This month:
      Consultations: fixed number 180-640
      Takings: fixed money 9000-48000 £
      Busiest day: fixed choice Monday | Tuesday | Friday | Saturday
      Email summary to partners @mail: button
  Settings @settings:
    Practice:
      Trading name: text Fernbank Vets | Fernbank Animal Hospital | Hillside Pet Care
      Out-of-hours line: phone
      Open on: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      Default slot length: slider 5-60 min
    Reminders @bell:
      Vaccinations:
        Enabled: switch
        Send by: many Text | Email | Postcard
        Notice: number 1-45 days -- How long before the booster is due
      Appointments:
        Enabled: switch
        Ask for a reply: switch -- Clients answer YES to keep their slot
    Online booking:
      Accept new clients: switch
      Deposit: money 5-50 £
      Welcome message: note Please arrive ten minutes early | Dogs must be kept on a lead | Parking is behind the surgery
    Data:
      Keep closed files for: choice 2 years | 5 years | 7 years | Forever
      Back up now @database-backup: button
      Erase test records: danger
  My account @circle-user:
    Display name: person
    Appearance: choice Light | Dark | Match system
    Two-step verification: switch
    Sign out other devices @log-out: danger
records:
  patient:
    new: Register patient
    fields:
      Name: text Biscuit | Luna | Mr Whiskers | Pepper | Otis | Clover | Ziggy | Maple | Bruno | Nala | Pickle | Juno | Waffles | Hazel
      Species: choice Dog | Cat | Rabbit | Ferret | Parrot
      Owner: link client
      Status: fixed choice Active | In hospital | Deceased
      Clinical:
        Weight: number 1-60 kg
        Next booster: date
        Neutered: switch
        Alerts: many Bites | Diabetic | Penicillin allergy | Nervous
        Usual vet: choice Dr Okafor | Dr Lindqvist | Dr Marsh
      Identification:
        Microchip: code 985-####-####
        Insurer: choice PetPlan | ManyPets | Animal Friends | Uninsured
    columns: [Species, Owner, Weight, Status]
    actions:
      Admit @hospital: sets Status = In hospital
      Discharge @door-open: sets Status = Active
      Record death: sets Status = Deceased
      Transfer ownership @arrow-right-left: asks Owner
      Print history @printer: sends
  client:
    new: New client
    looks: cards
    fields:
      Full name: person
      Mobile: phone
      Email: email
      Balance: fixed money 0-900 £
      On stop: fixed switch
      Preferences:
        Marketing consent: switch
        Contact by: choice Phone | Text | Email
    columns: [Mobile, Balance, On stop]
    actions:
      Send statement @send: sends
      Put on stop / Lift stop @ban: flips On stop
      Delete @trash-2: removes
  medicine:
    new: Add product
    fields:
      Product: text Meloxicam 1.5 mg/ml ~ meloxicam | Amoxicillin 250 mg ~ amoxicillin | Gabapentin 100 mg ~ gabapentin | Prednisolone 5 mg ~ prednisolone | Ketamine 10% ~ ketamine | Insulin pen 40 IU ~ insulin | Flea spot-on, large dog ~ flea treatment | Worming tablets ~ wormer | Saline 500 ml ~ saline | Chloramphenicol eye drops ~ eye drops | Furosemide 20 mg ~ furosemide | Rabies vaccine ~ rabies jab
      In stock: number 0-240
      Reorder level: number 2-40
      Expires: date
      Storage: choice Shelf | Fridge | Locked cabinet
    columns: [In stock, Expires, Storage]
    actions:
      Reorder @shopping-cart: sends
      Discontinue: removes
  message:
    looks: messages
    fields:
      Subject: fixed text Limping since Sunday ~ limping | Copy of vaccination card ~ the vaccination card | Blood results ready ~ blood results | Change of address ~ a new address | Insurance claim form ~ the insurance claim | Can we move Friday? ~ moving Friday | Stitches look red ~ stitches | Travel certificate for Spain ~ the travel certificate | Thank you from all of us ~ the thank-you | Price of a dental ~ dental prices | Missed delivery ~ a missed delivery | Puppy classes ~ puppy classes
      From: fixed person
      Received: fixed date
      Flagged: fixed switch
      Folder: fixed choice Inbox | Done | Junk
    columns: [From, Received, Folder, Flagged]
    actions:
      Flag / Unflag @flag: flips Flagged
      Mark as done @check: sets Folder = Done
      Move to @folder-input: asks Folder
goals:
  set patient.Weight: ["{patient} weighed in at {Weight} kg today", "Correct the weight on {patient}'s file to {Weight} kg."]
  set patient.Neutered = on: ["{patient} was spayed this morning, please note it", "Record that {patient} has been neutered."]
  tick patient.Alerts = Bites: ["Warn everyone that {patient} bites.", "{patient} went for a nurse's hand. Add the right alert."]
  set patient.Usual vet: ["{Usual vet} is looking after {patient} from now on", "Move {patient.Owner}'s pet over to {Usual vet}."]
  do patient.Admit: ["{patient} is staying in overnight", "Admit {patient}."]
  do patient.Record death: ["Sadly {patient} was put to sleep. Update the file."]
  do patient.Transfer ownership: ["{patient} has been rehomed with {Owner}.", "{Owner} adopted {patient}"]
  do patient[all Status = In hospital].Discharge: ["Everyone on the ward is going home today.", "Discharge all inpatients"]
  create patient with Name, Species, Owner: ["{Owner} has a new {Species} called {Name}. Get it on the books."]
  create client with Full name, Mobile: ["Add {Full name} as a client, number {Mobile}"]
  do client.Put on stop: ["No more credit for {client} until they pay.", "put {client} on stop"]
  do client.Lift stop: ["{client} has settled up, so let them book again"]
  do client[most Balance].Send statement: ["Send a statement to whoever owes us the most."]
  set client.Marketing consent = off; set client.Contact by = Text: ["{client} wants no more offers and prefers texts."]
  do medicine.Reorder: ["We're nearly out of {medicine.short}, order more", "Reorder {medicine}."]
  set medicine.Storage = Fridge: ["The {medicine.short} has to be kept cold."]
  do message.Flag: ["Flag the message from {message.From}.", "Flag the email about {message.short} for follow-up"]
  do message.Move to = Junk: ["{message.From}'s message is spam"]
  set Vaccinations > Enabled = off: ["Stop sending booster reminders.", "Turn off vaccination reminders"]
  set Send by = Email: ["Send vaccination reminders by email only."]
  untick Open on = Saturday: ["We no longer open on Saturdays."]
  set Default slot length: ["Make a standard consultation {Default slot length} minutes long."]
  set Accept new clients = off: ["Our books are full. Don't let new people register online."]
  set Appearance = Dark: ["Switch to dark mode"]
  set Out-of-hours line: ["Our emergency number is now {Out-of-hours line}."]
  do Back up now: ["Take a backup before the upgrade.", "Back everything up"]
  ask patient.Microchip: ["What's {patient}'s chip number?"]
  ask patient[most Weight].Name: ["Which of our patients is the heaviest?"]
  ask medicine.Expires: ["When does the {medicine.short} go out of date?"]
  ask Takings: ["How much have we taken this month?"]
  count patient[all Species = Cat]: ["How many cats are registered?"]
  open client: ["Pull up {client}'s account."]
  sort medicine.Expires = ascending: ["Show the stock with whatever expires soonest at the top"]
  filter patient.Species: ["Show only {Species} patients."]
  impossible at patient: ["Book {patient} in for grooming."]
  impossible at Settings: ["Connect our card reader.", "Turn on the waiting-room queue screen"]

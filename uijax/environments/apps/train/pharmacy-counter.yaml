title: Mortarline Rx
menu:
  Rx queue @clipboard-list: list script
  Patients @contact: list patient
  Inventory @boxes:
    Drug file: list drug
    Ordering:
      Primary wholesaler: choice Meridian Supply | Calder Drug | Tri-County Pharma
      Auto-replenish: switch -- Orders anything that falls below its par level
      Transmit today's order @send: button
    Cold chain:
      Fridge temperature: fixed number 2-8 °C
      Excursion alerts go to: phone
  Register @banknote:
    Cash in drawer: fixed money 120-2400 $
    Opening float: money 50-400 $
    Receipts: choice Always print | Ask | Email only
    Open drawer: button
    Close out the day: danger
  Store setup @store:
    Clinical checks:
      Interaction warnings: choice All | Moderate and above | Severe only
      Substitute generics: switch -- Unless the prescriber writes dispense as written
      Scan bottle to verify: switch
      Pharmacist in charge: person
    Labels:
      Type size: choice Standard | Large | Extra large
      Print on label: many Prescriber | Refills left | Pill description | QR code
      Print test label @printer: button
    Pickup:
      Return to stock after: number 5-21 days -- Uncollected bags are reversed and reshelved
      Check ID for: choice Controlled drugs | Everything | Nothing
      Drive-through open: switch
    Outreach:
      Ready notices:
        Text: switch
        Voice call: switch
      Refill reminders:
        Text: switch
        Days ahead: slider 2-14 days
    Immunisations:
      Walk-ins welcome: switch
      Vaccines offered: many Flu | Shingles | Tetanus | Hepatitis B | Pneumonia
records:
  script:
    new: Enter prescription
    looks: board
    fields:
      Rx number: code RX-######
      Stage: fixed choice Intake | Filling | Ready | Picked up | On hold
      Patient: link patient
      Drug: link drug
      Order:
        Quantity: number 10-180
        Refills: number 2-11
        Directions: text Take one daily with food | Take one at bedtime | Take two every twelve hours
        Prescriber: person
        Dispense as written: switch
      Handover:
        Copay: fixed money 0-95 $
        Method: choice Counter | Drive-through | Home delivery
        Counselling required: switch
    columns: [Stage, Patient, Drug]
    actions:
      Mark ready @package-check: sets Stage = Ready
      Hand out @hand: sets Stage = Picked up
      Put on hold @pause: sets Stage = On hold
      Reprint label @printer: sends
      Resubmit claim @refresh-cw: sends
      Request renewal @mail: sends
      Void @ban: removes
  patient:
    new: New patient
    fields:
      Name: person
      Phone: phone
      Plan: choice Cash | BlueHarbor | StateCare | UnionRx
      Member ID: code M########
      Allergies: many Penicillin | Sulfa | Codeine | Aspirin | Latex
      Preferences:
        Easy-open caps: switch
        Label language: choice English | Spanish | Vietnamese | Polish
        Auto-refill: fixed switch
    columns: [Phone, Plan]
    actions:
      Enrol in auto-refill / Leave auto-refill @repeat: flips Auto-refill
      Print medication list @printer: sends
  drug:
    fields:
      Product: fixed text Atorvastatin 20 mg ~ atorvastatin | Lisinopril 10 mg ~ lisinopril | Metformin 500 mg ~ metformin | Metoprolol 50 mg ~ metoprolol | Sertraline 100 mg ~ sertraline | Omeprazole 20 mg ~ omeprazole | Levothyroxine 75 mcg ~ levothyroxine | Amlodipine 5 mg ~ amlodipine | Losartan 50 mg ~ losartan | Warfarin 2 mg ~ warfarin | Cephalexin 500 mg ~ cephalexin | Montelukast 10 mg ~ montelukast
      On hand: number 0-2000
      Par level: number 50-600
      Lot expiry: date
      Shelf: fixed code A-###
      Quarantined: fixed switch
    columns: [On hand, Lot expiry, Quarantined]
    actions:
      Add to order @shopping-cart: sends
      Quarantine / Release @shield-alert: flips Quarantined
goals:
  set Primary wholesaler: ["Make {Primary wholesaler} our primary wholesaler.", "We buy from {Primary wholesaler} first now"]
  do Transmit today's order: ["Send today's order to the wholesaler."]
  do Close out the day: ["Close out the register.", "We've locked the doors, run the end-of-day on the till."]
  set Interaction warnings = Severe only: ["Only warn us about severe drug interactions."]
  set Substitute generics = on: ["Turn on generic substitution.", "fill with the generic by default wherever that's allowed"]
  set Type size = Extra large: ["Print labels in the biggest font we have."]
  set Return to stock after: ["Reshelve prescriptions nobody has collected after {Return to stock after} days.", "Set return to stock to {Return to stock after} days."]
  set Refill reminders > Text = off: ["Disable refill reminder texts."]
  untick Vaccines offered: ["We've stopped giving the {Vaccines offered} shot.", "Remove {Vaccines offered} from the vaccines we offer."]
  set Pharmacist in charge: ["{Pharmacist in charge} takes over as pharmacist in charge."]
  set Drive-through open = off: ["Close the drive-through, we're short-staffed."]
  set script.Quantity: ["Change the quantity on {script} to {Quantity}.", "{script.Patient}'s prescription should be for {Quantity} tablets"]
  set script.Directions: ["Set the directions on {script} to '{Directions}'."]
  set script.Method = Home delivery: ["{script.Patient} can't get to the store, so have their prescription delivered.", "Switch {script} to home delivery."]
  tick patient.Allergies: ["Add an allergy to {Allergies} for {patient}.", "{patient} says they come out in hives from {Allergies}. Put it on their profile."]
  set patient.Easy-open caps = on: ["{patient} has arthritis and can't manage childproof lids."]
  set patient.Label language: ["Print {patient}'s labels in {Label language} from now on."]
  set drug.On hand: ["Counted {On hand} of the {drug.short}, fix the stock figure", "Set the on-hand count of {drug} to {On hand}."]
  do script.Mark ready: ["Mark {script} as ready.", "{script.Patient}'s prescription is bagged and can be collected."]
  do script.Hand out: ["{script.Patient} just picked up their prescription"]
  do script.Resubmit claim: ["Resubmit the claim for {script}.", "Run {script.Patient}'s prescription through insurance again."]
  do script.Reprint label: ["label on {script} is smudged, print another"]
  do script.Void: ["Void prescription {script}."]
  do patient.Enrol in auto-refill: ["Enrol {patient} in auto-refill.", "{patient} would like refills to happen without phoning us each month."]
  do drug.Quarantine: ["Quarantine {drug}.", "There's a recall on our {drug.short}, block it from being dispensed."]
  do patient.Print medication list: ["Print a list of everything {patient} takes."]
  create script with Rx number, Patient, Drug: ["Enter prescription {Rx number}: {Drug} for {Patient}."]
  create patient with Name, Phone: ["Register {Name} as a new patient, phone {Phone}."]
  set patient.Plan = StateCare; set patient.Member ID: ["{patient} is now insured with StateCare, member ID {Member ID}."]
  set script.Counselling required = on; do script.Put on hold: ["Hold {script} and flag it as needing counselling."]
  do drug[least On hand].Add to order: ["Order more of whatever we have least of."]
  do drug[all Quarantined = on].Release: ["Release all quarantined drugs."]
  ask script.Copay: ["What's the copay on {script}?", "How much does {script.Patient} pay for their prescription?"]
  ask drug.Shelf: ["Which shelf is the {drug.short} on?"]
  ask Fridge temperature: ["How cold is the fridge right now?"]
  count script[all Stage = Ready]: ["How many prescriptions are ready for pickup?"]
  sort drug.Lot expiry = ascending: ["Sort the drug file by lot expiry, earliest first."]
  open patient: ["Look up the patient whose number is {patient.Phone} and open their profile."]
  impossible at script: ["Transfer {script} to another pharmacy."]
  impossible at Register: ["Sell a $25 gift card."]

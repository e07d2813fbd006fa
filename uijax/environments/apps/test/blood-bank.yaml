title: Hemora
menu:
  Collection @droplet:
    Donors: list donor
    Drives: list drive
    Eligibility:
      Minimum weight: number 45-60 kg
      Whole blood:
        Rest period: number 8-16 weeks
        Accept first-time donors: switch
      Platelets:
        Rest period: number 2-6 weeks
        Accept first-time donors: switch
    Donor care:
      Text when blood is used: switch -- Tells donors that their gift reached a patient
      Observation time: slider 5-30 min
      Send shortage appeal @megaphone: button
  Laboratory @microscope:
    Screening panel: many HIV | Hepatitis B | Hepatitis E | Syphilis | Malaria | West Nile
    Second check of blood group: switch
    Duty scientist: person
    Import analyser results: button
  Stock @refrigerator:
    Units: list unit
    Days of cover: fixed number 2-14 days
    Issue order: choice Oldest first | Freshest first | Manual
    Cold room:
      Current temperature: fixed number 2-6 °C
      Door alarm delay: number 20-180 s -- How long the door may stand open
      Alarm phone: phone
      Test the alarm: button
  Hospitals @hospital:
    Orders: list order
    Courier: choice Own van | Volunteer riders | Taxi
    Emergency release without crossmatch: switch
  Quality @badge-check:
    Wastage this month: fixed number 1-12 %
    Label standard: choice ISBT 128 | Codabar
    Keep traceability records: choice 10 years | 15 years | 30 years
    Export haemovigilance report @download: button
    Halt all issuing: danger
records:
  donor:
    new: Enrol donor
    fields:
      Name: person
      Blood group: choice O negative | O positive | A negative | A positive | B positive | AB positive
      Donations: fixed number 0-120
      Deferred: fixed switch
      Health:
        Haemoglobin: number 110-175 g/L
        Preferred arm: choice Left | Right | Either
        Prone to fainting: switch
      Contact:
        Mobile: phone
        Reach by: choice Text | Call | Letter
    columns: [Blood group, Donations, Deferred]
    actions:
      Defer / Reinstate @user-x: flips Deferred
      Invite to donate @send: sends
      Send milestone award @award: sends
      Erase @trash-2: removes
  drive:
    new: Plan a drive
    looks: cards
    fields:
      Venue: text Town Hall | Riverside College | Fire Station | Central Library | Rugby Club | Science Park | St Anne's Hall | Riverside Mall | Army Barracks | Corn Exchange | Leisure Centre | Bus Depot
      Date: date
      Beds: number 4-24
      Lead nurse: person
      Walk-ins: switch
    columns: [Date, Beds]
    actions:
      Remind booked donors @bell: sends
      Repeat drive @copy: copies
      Call off @x: removes
  unit:
    fields:
      Donation number: fixed code G-######
      Component: fixed choice Red cells | Platelets | Plasma | Cryo
      Expiry: fixed date
      State: fixed choice Quarantined | Available | Discarded
      Donor: fixed link donor
      Volume: fixed number 180-480 ml
      Handling:
        Location: choice Fridge A | Fridge B | Freezer | Agitator
        Irradiated: switch
        Reserved for: fixed link order
    columns: [Component, Expiry, State]
    actions:
      Release @check: sets State = Available
      Quarantine @shield-alert: sets State = Quarantined
      Reserve @bookmark: asks Reserved for
      Discard @trash-2: sets State = Discarded
      Reprint label @printer: sends
  order:
    new: Take an order
    looks: board
    fields:
      Reference: code HO-####
      Progress: fixed choice Received | Packed | Shipped | Refused
      Hospital: choice City General | Royal Infirmary | Children's Hospital | Westmoor Clinic | County Trauma Centre
      Bags: number 2-30
      Urgency: choice Routine | Urgent | Blue light
    columns: [Progress, Hospital, Bags, Urgency]
    actions:
      Pack @package: sets Progress = Packed
      Ship @truck: sets Progress = Shipped
      Refuse @ban: sets Progress = Refused
goals:
  set Minimum weight: ["Donors must weigh at least {Minimum weight} kg."]
  set Whole blood > Rest period: ["Set the whole blood rest period to {Rest period} weeks.", "People should wait {Rest period} weeks between whole blood donations"]
  set Platelets > Accept first-time donors = off: ["Don't take platelets from anyone who has never donated before."]
  set Text when blood is used = on: ["Let donors know when their blood reaches a patient."]
  do Send shortage appeal: ["Send a shortage appeal.", "Stocks are critically low. Put out the call to all our donors."]
  tick Screening panel: ["Add {Screening panel} to the screening panel.", "start testing donations for {Screening panel} too"]
  set Issue order = Oldest first: ["Issue the oldest stock first."]
  set Door alarm delay: ["Sound the alarm once the cold room door has been open for {Door alarm delay} seconds."]
  set Courier: ["Change the courier to {Courier}."]
  do Export haemovigilance report: ["Export the haemovigilance report."]
  set Duty scientist: ["{Duty scientist} is the scientist on duty tonight."]
  set donor.Haemoglobin: ["Record a haemoglobin of {Haemoglobin} for {donor}.", "{donor} Hb {Haemoglobin}"]
  set donor.Prone to fainting = on: ["{donor} tends to pass out after giving. Note it on their record."]
  set donor.Blood group: ["Correct {donor}'s blood group to {Blood group}."]
  set drive.Lead nurse: ["Put {Lead nurse} in charge of the {drive} drive."]
  set unit.Irradiated = on: ["Mark unit {unit} as irradiated."]
  set order.Urgency = Blue light: ["Upgrade order {order} to blue light.", "{order.Hospital} rang, their order needs the very highest urgency"]
  set order.Bags: ["Change order {order} to {Bags} bags."]
  do donor.Defer: ["Defer {donor}.", "{donor} has just had a tattoo and can't give for a while."]
  do donor.Invite to donate: ["Ask {donor} to come in and give blood."]
  do unit.Release: ["Release unit {unit}.", "{unit} passed all its tests, make it available"]
  do unit.Discard: ["Discard {unit}.", "Bag {unit} has split and must be thrown away."]
  do unit.Reserve: ["Reserve unit {unit} for order {Reserved for}."]
  do order.Ship: ["Ship order {order}.", "The order for {order.Hospital} just left with the courier."]
  do drive.Call off: ["Cancel the drive at the {drive}."]
  do drive.Remind booked donors: ["Send a reminder to everyone booked for the '{drive}' session."]
  create donor with Name, Blood group: ["Enrol {Name} as a donor, group {Blood group}."]
  create drive with Venue, Date, Beds: ["Plan a {Beds}-bed drive at the {Venue} on {Date}.", "new drive: {Venue}, {Date}, {Beds} beds"]
  set donor.Mobile; set donor.Reach by = Text: ["{donor} wants to be texted from now on, at {Mobile}."]
  set drive.Beds; set drive.Walk-ins = on: ["Give the {drive} drive {Beds} beds and allow walk-ins."]
  do donor[all Blood group = O negative].Invite to donate: ["Invite every O negative donor to donate."]
  do donor[most Donations].Send milestone award: ["Send an award to the person who has donated most often."]
  ask Days of cover: ["How many days will our stock last?"]
  ask unit.Donor: ["Who gave unit {unit}?", "Find the donor of {unit}."]
  ask unit[least Expiry].Donation number: ["Which unit has the earliest expiry date?"]
  count unit[all State = Quarantined]: ["How many units are in quarantine?"]
  filter unit.Component: ["Show only the units of {Component}."]
  open order: ["Open the order from {order.Hospital}."]
  impossible at donor: ["Reimburse {donor}'s parking."]
  impossible at Cold room: ["Start a defrost cycle in the cold room."]

title: Rosewood Care Notes
menu:
  Residents @heart-handshake: list resident
  Medication @pill:
    MAR chart: list dose
    Rounds:
      Morning round: choice 7 am | 8 am | 9 am
      Bedtime round: choice 8 pm | 9 pm | 10 pm
      Late after: number 15-90 min
      Witness for controlled drugs: switch
      Send monthly order to pharmacy @send: button
  Daily life @sun:
    Activities: list activity
    Dining:
      Main meal: choice Midday | Evening
      Drinks trolley every: number 1-4 hours
      Picture menus: switch -- Helps residents who find reading hard
    Visiting:
      Open to visitors: switch
      Pets welcome: switch
      Visitors per resident: number 2-8
      Door notice: note Please sign the visitors book | Use the hand gel on arrival | Avoid mealtimes if you can
  Team @users: list carer
  Manager @briefcase:
    Beds:
      Vacancies: fixed number 1-9
      Residential weekly fee: money 800-1400 £
      Nursing weekly fee: money 1100-1900 £
    Alert me to: many Falls | Weight loss | Missed medication | Pressure sores | Low fluids
    Family portal:
      Share photos: switch
      Share daily notes: switch
    Inspection:
      Care plan review: choice Monthly | Quarterly | Twice a year
      Build evidence pack @folder-down: button
    Tablets:
      Dim at night: switch
      Auto sign-out: number 1-20 min
records:
  resident:
    new: Admit resident
    looks: cards
    fields:
      Name: person
      Room: number 1-64
      Wing: choice Bluebell | Heather | Primrose
      Whereabouts: fixed choice In the home | In hospital | Out with family
      Key worker: link carer
      Care plan:
        Mobility:
          Aid: choice None | Stick | Frame | Wheelchair | Hoist
          Falls risk: choice Low | Medium | High
        Nutrition:
          Texture: choice Regular | Soft | Minced | Pureed
          Weight: number 40-105 kg
        Night checks: choice Hourly | Two-hourly | None
      Family:
        Next of kin: person
        Kin phone: phone
    columns: [Room, Wing, Whereabouts, Key worker]
    actions:
      Transfer to hospital @ambulance: sets Whereabouts = In hospital
      Sign out with family @log-out: sets Whereabouts = Out with family
      Mark returned @house: sets Whereabouts = In the home
      Request GP visit @stethoscope: sends
      Print evacuation plan @printer: sends
  dose:
    fields:
      Medicine: fixed text Donepezil 10 mg ~ donepezil | Paracetamol 500 mg ~ paracetamol | Ramipril 5 mg ~ ramipril | Lactulose 15 ml ~ lactulose | Warfarin 3 mg ~ warfarin | Metformin 500 mg ~ metformin | Sertraline 50 mg ~ sertraline | Omeprazole 20 mg ~ omeprazole | Memantine 10 mg ~ memantine | Calcium chewable ~ calcium | Levothyroxine 50 mcg ~ levothyroxine | Bisoprolol 5 mg ~ bisoprolol
      For: fixed link resident
      Outcome: fixed choice Due | Given | Refused | Withheld
      Doses left: number 0-56
    columns: [For, Outcome, Doses left]
    actions:
      Give @check: sets Outcome = Given
      Refused @hand: sets Outcome = Refused
      Withhold @pause: sets Outcome = Withheld
      Reorder @refresh-cw: sends
  activity:
    new: Plan activity
    fields:
      Activity: text Chair exercises | Bingo | Wartime singalong | Garden club | Therapy dog visit | Baking morning | Film matinee | Seaside trip | Knit and natter | Memory boxes | Sunday hymns | Flower arranging
      Where: choice Lounge | Conservatory | Dining room | Garden
      Day: choice Monday | Tuesday | Wednesday | Thursday | Friday
      Places: number 4-30
    columns: [Where, Day, Places]
    actions:
      Invite families @mail: sends
      Cancel @x: removes
  carer:
    new: Add staff member
    fields:
      Full name: person
      Job: choice Care assistant | Senior carer | Nurse | Housekeeper
      Shifts: choice Days | Nights | Bank
      Can give medication: switch
      Login disabled: fixed switch
    columns: [Job, Shifts, Login disabled]
    actions:
      Disable login / Enable login @lock: flips Login disabled
      Send training reminder @bell: sends
goals:
  set Morning round = 9 am: ["Move the morning round to 9 am.", "Residents dislike being woken for tablets. Start the first round as late as we can."]
  set Witness for controlled drugs = on: ["Require a witness for controlled drugs.", "Two people must be present whenever morphine and the like are handed out."]
  do Send monthly order to pharmacy: ["It's week 3 of the cycle. Get the whole month's order off to the chemist.", "Send the monthly pharmacy order"]
  set Picture menus = on: ["Turn on picture menus.", "People with dementia choose their dinner better when they can see it than when it's written down."]
  set Open to visitors = off: ["We have 5 cases of norovirus. Close the home to visitors.", "No relatives or friends through the door until further notice.", "Suspend visiting"]
  set Pets welcome = on: ["Families may bring the dog along now.", "Allow pets on visits."]
  set Nursing weekly fee: ["Set the nursing weekly fee to £{Nursing weekly fee}.", "The owners finished the 2027 budget. A nursing bed is £{Nursing weekly fee} a week."]
  tick Alert me to = Low fluids: ["Alert me to low fluids as well.", "I want to be told if anyone isn't drinking enough.", "It'll be 34 degrees this week. Add dehydration to my alerts."]
  set Share photos = off: ["Stop sharing photos on the family portal", "Relatives shouldn't be able to see our pictures online."]
  set Dim at night = on: ["The glow from the carers' screens is waking people up.", "Dim the tablets at night."]
  do Build evidence pack: ["Build the evidence pack.", "The inspector is due at 10 tomorrow. Pull the paperwork together for her."]
  set resident.Texture = Pureed: ["Change {resident}'s food texture to pureed.", "Everything {resident} eats has to be blended smooth.", "The speech therapist saw {resident} on the 7th. It's a pureed diet from now on."]
  set resident.Aid = Frame: ["{resident} gets about with a Zimmer now.", "Set {resident}'s mobility aid to Frame"]
  set resident.Weight: ["The scales said {Weight} kilos for {resident}.", "Record a weight of {Weight} kg for the resident in room {resident.Room}.", "Weighed {resident} at 9 before breakfast. They're {Weight} kg."]
  set resident.Night checks = Hourly: ["Put {resident} on hourly night checks.", "Look in on {resident} every sixty minutes while they sleep."]
  set resident.Kin phone: ["{resident}'s family have changed their number. It's {Kin phone}.", "Update the kin phone for room {resident.Room} to {Kin phone}"]
  set resident.Key worker: ["Make {Key worker} the key worker for {resident}.", "{resident} gets on best with {Key worker}, who should be their named carer."]
  set carer.Can give medication = on: ["{carer} passed all 3 observed rounds. They can give medication now.", "{carer} is signed off to hand out tablets."]
  set carer.Shifts = Nights: ["Move {carer} to nights.", "{carer} is going on the graveyard shift"]
  set activity.Where = Lounge: ["Rain is forecast for 4 days. Hold {activity} in the lounge.", "Move {activity} to the lounge."]
  do resident.Transfer to hospital: ["Transfer {resident} to hospital.", "The paramedics have just taken {resident} away.", "The resident in room {resident.Room} was admitted to ward 9 at the General. Update their whereabouts."]
  do resident.Mark returned: ["{resident} is back with us.", "Mark {resident} as returned", "{resident} came back at 4 and is having tea. Sign them in."]
  do resident.Request GP visit: ["Request a GP visit for {resident}.", "{resident} has a temperature of 38 and a cough. Get the doctor in.", "room {resident.Room} needs the doctor to call"]
  do dose.Refused: ["{dose.For} wouldn't take their medicine.", "Mark the {dose.short} as refused.", "I offered the {dose.short} 3 times and got a firm no. Chart it."]
  do dose.Give: ["Record {dose} as given.", "{dose.For} has swallowed their medication"]
  do dose.Withhold: ["Withhold {dose.For}'s dose.", "Dr Patel says to hold back the {dose.short} until the blood tests are in."]
  do activity.Cancel: ["Cancel the {activity} activity.", "Only 2 people came to {activity} last time. Drop it."]
  do carer.Disable login: ["Disable {carer}'s login.", "{carer} is suspended and mustn't be able to get into the system."]
  create resident with Name, Room, Wing: ["Admit {Name} to room {Room} in {Wing}.", "{Name}, aged 88, moves in today. They'll have room {Room} on the {Wing} wing."]
  create activity with Activity, Day: ["Plan '{Activity}' for {Day}.", "The residents' meeting asked for {Activity}. Add it on a {Day}."]
  set resident.Falls risk = High; set resident.Night checks = Hourly: ["Set {resident} to high falls risk and hourly night checks.", "{resident} has had 2 tumbles this week. Rate the risk as high and look in every hour overnight."]
  do dose[least Doses left].Reorder: ["Reorder the medicine with the fewest doses left.", "Get more of whatever drug is closest to running out."]
  do carer[all Shifts = Bank].Send training reminder: ["Send a training reminder to all bank staff.", "The fire course closes on the 30th. Nudge everyone who works bank shifts about it."]
  ask resident.Next of kin: ["Who is {resident}'s next of kin?", "Which relative do we ring about the person in room {resident.Room}?"]
  ask Vacancies: ["A social worker is on the phone. How many empty beds have we got?", "How many vacancies are there?"]
  ask resident.Room: ["Where does {resident} sleep? I need the door number.", "Which room is {resident} in?"]
  count resident[all Wing]: ["How many residents are in {Wing}?", "Fire drill at 11. How many people live on the {Wing} wing?"]
  filter dose.Outcome = Due: ["Filter the MAR chart to doses that are due.", "Show just the tablets I still have to hand out"]
  impossible at resident: ["Add £20 to {resident}'s pocket money account.", "{resident} would like a perm. Book the hairdresser."]
  impossible at Manager: ["Connect the nurse call bells.", "Set the respite daily fee to £190"]

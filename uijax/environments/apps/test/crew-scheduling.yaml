title: Skyroster
menu:
  Day of operations @plane:
    Pairings: list pairing
    Reserve cover:
      On standby now: fixed number 2-40
      Call-out notice: number 45-180 min -- Time allowed to reach the airport
      Call first: choice Most junior | Fewest hours | Nearest to base
      Broadcast open trips @megaphone: button
  People @users:
    Crew: list crew
    Requests: list request
  Planning @calendar-range:
    Bidding:
      Bidding open: switch
      Closes on: date
      Award by: choice Seniority | Rotating priority | Lottery
    Roster build:
      Optimise for: choice Cost | Fairness | Stability
      Run optimiser @cpu: button
      Publish roster @send: button
      Discard draft roster: danger
  Layovers @bed:
    Hotels: list hotel
    Daily allowance: money 30-140 €
    Transport: choice Crew bus | Taxi | Hotel shuttle
  Rules @scale:
    Flight deck:
      Minimum rest: number 10-16 hours
      Monthly flying cap: number 70-100 hours
      Pair two new pilots: switch -- Allows both seats to be filled by recently qualified pilots
    Cabin:
      Minimum rest: number 9-14 hours
      Monthly flying cap: number 80-120 hours
    Fatigue:
      Early starts in a row: number 2-6
      Risk score limit: slider 40-95
    Trading:
      Approve legal swaps automatically: switch -- Swaps that break no rule skip the queue
      Allow across bases: switch
  Notifications @bell:
    Roster changes by: many App | Text | Email | Phone call
    Require acknowledgement: switch
    Protect rest periods: switch -- Holds messages until a person's rest has ended
    Licence expiry warning: number 14-120 days
records:
  pairing:
    fields:
      Pairing: fixed code P####
      Destination: fixed choice Lisbon | Athens | Oslo | Dubai | Toronto | Marrakesh
      Departs: date
      Block hours: fixed number 3-34
      Status: fixed choice Open | Covered | Cancelled
      Staffing:
        Crew lead: link crew
        Cabin positions: number 3-12
        Training flight: switch
      Layover hotel: link hotel
      Locked: fixed switch
    columns: [Destination, Departs, Block hours, Status]
    actions:
      Assign lead @user-plus: asks Crew lead
      Check legality @scale: sends
      Lock / Unlock @lock: flips Locked
      Copy @copy: copies
      Cancel pairing @x: sets Status = Cancelled
  crew:
    new: Add crew member
    fields:
      Name: person
      Staff number: fixed code S#####
      Rank: choice Captain | First officer | Purser | Flight attendant
      Availability: fixed choice Available | Standby | Sick | Fatigued
      Hours this month: fixed number 5-99
      Contract:
        Base: choice Dublin | Manchester | Madrid | Vienna
        Working pattern: choice Full time | Three quarters | Half time
      Qualifications:
        Fleets: many A320 | A330 | B737 | E190
        Medical expires: date
        Passport expires: date
    columns: [Staff number, Rank, Availability, Hours this month]
    actions:
      Report sick @thermometer: sets Availability = Sick
      Report fatigued @moon: sets Availability = Fatigued
      Put on standby @clock: sets Availability = Standby
      Return to duty @check: sets Availability = Available
      Resend roster @send: sends
  request:
    looks: messages
    fields:
      Subject: fixed text Day off for a wedding ~ wedding | Swap my Oslo trip ~ Oslo swap | Half-term leave ~ half-term | Jury service ~ jury service | Moving house ~ house move | No night flights in May ~ night flights | Extra flying wanted ~ extra flying | Dental appointment ~ dental | Fly with my partner ~ partner | Graduation day off ~ graduation | Unpaid month off ~ unpaid leave | Later simulator slot ~ simulator
      From: fixed person
      Submitted: fixed date
      Decision: fixed choice Waiting | Granted | Refused
      Planner note: note Cover is thin that week | Agreed with the base manager | Please send evidence
    columns: [From, Submitted, Decision]
    actions:
      Grant @check: sets Decision = Granted
      Refuse @x: sets Decision = Refused
      Escalate @arrow-up: sends
  hotel:
    new: Add hotel
    looks: cards
    fields:
      Name: text Aerodrome Inn | Bayfront Suites | Grand Central | Grand Marina | Runway Lodge | Cedar Court | Old Town Residence | Skyline Tower | Palm Gardens | The Meridian | Terminal Rest | Riverbank House
      Room rate: money 60-260 €
      Transfer time: number 5-70 min
      Rooms held: number 4-30
      Breakfast included: switch
    columns: [Room rate, Transfer time]
    actions:
      Send rooming list @mail: sends
      Remove @trash-2: removes
goals:
  set Call-out notice: ["Give reserves {Call-out notice} minutes to get to the airport.", "Set call-out notice to {Call-out notice} min"]
  set Call first = Fewest hours: ["When we need a reserve, ring whoever has flown least."]
  set Award by: ["Award bids by {Award by}."]
  do Publish roster: ["Publish the roster.", "Next month's schedule is final, release it to the crews"]
  set Daily allowance: ["Change the layover per diem to €{Daily allowance}."]
  set Cabin > Minimum rest: ["Cabin crew must get at least {Minimum rest} hours of rest."]
  set Flight deck > Monthly flying cap: ["Cap pilots at {Monthly flying cap} hours a month.", "Set the flight deck monthly flying cap to {Monthly flying cap}."]
  set Pair two new pilots = off: ["Never put two newly qualified pilots together."]
  set Approve legal swaps automatically = on: ["Auto-approve legal swaps", "If a trip trade breaks no rules it shouldn't have to wait for us."]
  tick Roster changes by = Text: ["Also text people when their roster changes."]
  set Protect rest periods = on: ["Crew are being woken by our messages while they're resting. Hold them until afterwards."]
  set crew.Base: ["Move {crew} to the {Base} base.", "{crew.Staff number} is relocating to {Base}"]
  tick crew.Fleets: ["{crew} has just qualified on the {Fleets}."]
  set crew.Medical expires: ["Update {crew}'s medical expiry to {Medical expires}.", "new medical for {crew}, valid until {Medical expires}"]
  set crew.Rank = Captain: ["Make {crew} a captain."]
  set pairing.Layover hotel: ["Put the crew of {pairing} up at {Layover hotel}."]
  set pairing.Training flight = on: ["Mark pairing {pairing} as a training flight."]
  set hotel.Rooms held: ["Hold {Rooms held} rooms at {hotel}."]
  do pairing.Assign lead: ["Assign {Crew lead} to lead {pairing}.", "{Crew lead} will head up the trip leaving {pairing.Departs}"]
  do pairing.Check legality: ["Check that {pairing} is within the duty rules."]
  do pairing.Cancel pairing: ["Cancel pairing {pairing}.", "The trip departing {pairing.Departs} isn't going ahead."]
  do crew.Report fatigued: ["{crew} rang to say they're too tired to fly safely.", "Report {crew} as fatigued"]
  do crew.Put on standby: ["Put {crew.Staff number} on standby."]
  do request.Grant: ["Grant {request.From}'s request.", "say yes to the {request.short} request"]
  do request.Refuse: ["Turn down the '{request}' request."]
  do hotel.Send rooming list: ["Send {hotel} the rooming list."]
  create crew with Name, Rank, Base: ["Add {Name} as a {Rank} based in {Base}."]
  create hotel with Name, Room rate: ["Add the hotel \"{Name}\" at €{Room rate} a night."]
  set Bidding open = on; set Closes on: ["Open bidding and have it close on {Closes on}."]
  set request.Planner note; do request.Escalate: ["Note \"{Planner note}\" on {request.From}'s request and escalate it."]
  do crew[least Hours this month].Put on standby: ["Put whoever has flown the fewest hours this month on standby."]
  do pairing[all Destination].Cancel pairing: ["{Destination} airport is closed. Cancel every pairing going there."]
  ask crew.Passport expires: ["When does {crew}'s passport run out?"]
  ask hotel[least Transfer time].Name: ["Which hotel has the shortest transfer?"]
  ask pairing.Crew lead: ["Who is leading {pairing}?"]
  count pairing[all Status = Open]: ["How many pairings are still open?"]
  filter crew.Availability = Sick: ["Show only the crew who are off sick."]
  sort request.Submitted = ascending: ["List requests oldest first"]
  impossible at crew: ["Order a new uniform for {crew}."]
  impossible at pairing: ["File the flight plan for {pairing}."]

title: Dockside Ops
menu:
  Network @map:
    Stations: list station
    Rebalancing:
      Nearly empty below: slider 5-40 %
      Nearly full above: slider 60-95 %
      Reward riders who help: switch -- Free minutes for returning a bike to an empty station
      Plan van routes @route: button
    Service:
      Trips today: fixed number 400-16000
      App banner: note Icy roads so ride with care | Marathon closures on Sunday | New stations by the river
      Suspend all hires: danger
  Fleet @bike:
    Bikes: list bike
    Workshop:
      Repair tickets: list ticket
      Service every: number 300-3000 km
      Lock after fault reports: number 1-5 -- This many rider reports take a bike out of use
    Electric assist:
      Top speed: slider 15-32 km/h
      Swap battery below: slider 10-40 %
      Slow zones: many Parks | Old town | Campus | Waterfront
  Customers @users:
    Riders: list rider
    Tariffs:
      Classic:
        Unlock fee: money 0-4 €
        Per minute: number 5-30 cents
      Electric:
        Unlock fee: money 0-5 €
        Per minute: number 15-60 cents
      Penalties:
        Parking outside a dock: money 5-50 €
        Unreturned bike: money 200-1500 €
    Hire rules:
      Reservation hold: number 5-30 min
      Bikes per account: number 1-5
      Night sobriety test: switch -- A reaction game must be passed before unlocking
  City @landmark:
    Publish availability feed: switch
    Council contact: email
    Send monthly report @send: button
records:
  station:
    new: Add station
    fields:
      Name: text Central Station North | Central Station South | Market Square | University Gate | Ferry Terminal | City Hospital | Canal Street | Stadium | Botanic Garden | Opera House | Mill Bridge | Tech Park
      District: choice Centre | Docklands | Westside | Hillcrest
      Bikes docked: fixed number 0-30
      Closed: fixed switch
      Equipment:
        Docks: number 30-64
        Power: choice Mains | Solar | Battery
        Charges e-bikes: switch
        Takes cards: switch
    columns: [District, Bikes docked, Closed]
    actions:
      Send a van @truck: sends
      Close / Reopen @construction: flips Closed
      Reboot kiosk @power: sends
      Decommission @trash-2: removes
  bike:
    fields:
      Frame number: code BK-#####
      Model: fixed choice Classic | Electric | Cargo
      Station: link station
      Status: fixed choice Available | In workshop | Missing
      Odometer: fixed number 20-14000 km
      Last serviced: date
      Fitted with: many Basket | Child seat | Phone holder | Winter tyres
    columns: [Model, Station, Status, Odometer]
    actions:
      Recall to workshop @wrench: sets Status = In workshop
      Return to service @check: sets Status = Available
      Report missing @search: sets Status = Missing
      Sound alarm @volume-2: sends
      Release lock @lock-open: sends
      Scrap @trash-2: removes
  ticket:
    new: Log fault
    looks: board
    fields:
      Fault: text Flat rear tyre ~ rear tyre | Flat front tyre ~ front tyre | Brakes squeal ~ brakes | Chain keeps slipping ~ chain | Saddle stuck low ~ saddle | Bell missing ~ bell | Lights flicker ~ lights | Bent pedal ~ pedal | Graffiti on frame ~ graffiti | Loose handlebar ~ handlebar | Code sticker unreadable ~ sticker | Cracked mudguard ~ mudguard
      Stage: choice Reported | On the stand | Awaiting parts | Fixed
      Bike: link bike
      Severity: choice Cosmetic | Rideable | Unsafe
      Mechanic: person
    columns: [Stage, Bike, Severity]
    actions:
      Assign @user-plus: asks Mechanic
      Mark fixed @check: sets Stage = Fixed
      Dismiss @x: removes
  rider:
    fields:
      Name: person
      Phone: phone
      Pass: choice Pay as you go | Monthly | Annual | Student
      Free minutes: number 0-300
      Debt: fixed money 0-260 €
      Banned: fixed switch
    columns: [Phone, Pass, Debt]
    actions:
      End current trip @square: sends
      Refund last trip @undo-2: sends
      Ban / Lift ban @ban: flips Banned
goals:
  set Electric > Per minute: ["Charge {Per minute} cents a minute for e-bikes.", "electric per-minute rate to {Per minute}c"]
  set Classic > Unlock fee: ["Set the classic unlock fee to €{Unlock fee}."]
  set Parking outside a dock: ["Fine people €{Parking outside a dock} for dumping a bike on the pavement."]
  set Top speed: ["Limit e-bikes to {Top speed} km/h.", "The council wants the motor to cut out at {Top speed}."]
  tick Slow zones: ["Add {Slow zones} to the slow zones."]
  set Reward riders who help = on: ["Give free minutes to people who ride bikes to empty stations.", "Enable rider rewards for rebalancing"]
  set Night sobriety test = on: ["Too many drunk riders after closing time. Make them prove they're sober."]
  set App banner: ["Show \"{App banner}\" as the banner in the app."]
  set Reservation hold: ["Hold reserved bikes for {Reservation hold} minutes."]
  do Plan van routes: ["Plan the van routes.", "work out where the vans should drive tonight"]
  do Send monthly report: ["Send the city its monthly report."]
  set station.Docks: ["{station} now has {Docks} docks.", "Set the dock count at '{station}' to {Docks}."]
  set station.Takes cards = off: ["Disable card payments at {station}."]
  set bike.Station: ["We dropped {bike} off at {Station}."]
  tick bike.Fitted with = Child seat: ["Note that bike {bike} has a child seat now."]
  set ticket.Severity = Unsafe: ["Mark the {ticket.short} ticket as unsafe.", "The fault logged on {ticket.Bike} is dangerous, grade it that way"]
  set ticket.Stage = Awaiting parts: ["Can't finish the {ticket.short} repair until the spares come."]
  set rider.Pass: ["Switch {rider} to the {Pass} pass.", "The caller on {rider.Phone} wants the {Pass} pass"]
  do station.Close: ["Close the {station} station.", "Roadworks at {station} this week, shut it temporarily."]
  do station.Reboot kiosk: ["The screen at {station} has frozen. Restart it."]
  do bike.Recall to workshop: ["Recall {bike} to the workshop.", "bring {bike} in for the mechanics to look at"]
  do bike.Sound alarm: ["I'm next to the bushes and can't see {bike}. Make it beep."]
  do bike.Report missing: ["Report bike {bike} missing."]
  do ticket.Assign: ["Assign '{ticket}' to {Mechanic}.", "{Mechanic} can take the {ticket.short} job"]
  do rider.End current trip: ["{rider} has docked but the clock is still running. Stop it.", "End {rider}'s trip."]
  do rider.Refund last trip: ["Refund {rider}'s last ride."]
  do station[least Bikes docked].Send a van: ["Send a van to the station with the fewest bikes."]
  do bike[all Status = In workshop].Return to service: ["Put every bike in the workshop back in service."]
  create station with Name, District, Docks: ["Add a station called {Name} in {District} with {Docks} docks."]
  create ticket with Fault, Bike: ["Log '{Fault}' on {Bike}.", "new fault for bike {Bike}: {Fault}"]
  set Nearly empty below; set Nearly full above: ["Count stations as nearly empty under {Nearly empty below}% and nearly full over {Nearly full above}%."]
  set station.Power = Mains; set station.Charges e-bikes = on: ["{station} is on mains power now and can charge e-bikes."]
  ask bike.Last serviced: ["When was {bike} last serviced?"]
  ask rider[most Debt].Name: ["Which rider owes the most?"]
  ask Trips today: ["How many rides have there been today?"]
  count bike[all Status = Missing]: ["How many bikes are unaccounted for?"]
  filter station.District: ["Show only stations in {District}."]
  sort bike.Odometer = descending: ["Sort bikes by mileage, highest first."]
  impossible at rider: ["Post a helmet to {rider}."]
  impossible at Tariffs: ["Turn on surge pricing at rush hour."]

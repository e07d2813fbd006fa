title: Keyturn Rentals
menu:
  Counter @key-round:
    Reservations: list reservation
    Drivers: list driver
    Print today's run sheet @printer: button
  Fleet @car:
    Vehicles: list vehicle
    Damage reports: list damage
    Upkeep:
      Service every: number 8000-30000 km
      Turnaround buffer: number 15-180 min -- Time for cleaning between two rentals
      Utilisation: fixed number 41-97 %
    Telematics:
      Alert on: many Speeding | Border crossing | Low battery | Towing
      Refresh odometers @gauge: button
  Pricing @euro:
    Daily rates:
      Economy: money 22-55 €
      SUV: money 60-130 €
      Van: money 65-150 €
      Weekend uplift: slider 0-40 %
    Extras:
      Child seat: money 4-18 €
      Additional driver: money 5-20 €
      Snow chains: money 6-25 €
    Cover:
      Basic:
        Excess: money 800-2500 €
        Includes: many Tyres | Glass | Theft | Roadside help
      Premium:
        Excess: money 50-400 €
        Includes: many Tyres | Glass | Theft | Roadside help
  Rental terms @file-text:
    Eligibility:
      Minimum age: number 18-27
      Accept debit cards: switch
      Security deposit: money 100-900 € -- Held on the card until the car is back
    On the road:
      Mileage: choice Unlimited | 200 km a day | 400 km a day
      Pets allowed: switch
    Returns:
      Fuel policy: choice Full to full | Same to same | Prepaid tank
      Grace period: number 10-120 min -- No late fee within this time
      One-way rentals: switch
      After-hours key drop: switch
records:
  reservation:
    new: New reservation
    fields:
      Reference: code RES-#####
      Driver: link driver
      Vehicle: link vehicle
      Status: fixed choice Confirmed | On rent | Returned | No-show | Cancelled
      Trip:
        Pick-up date: date
        Days: number 2-28
        Drop-off branch: choice Airport | Central Station | Harbour | Old Town
      Options:
        Cover level: choice Basic | Premium
        Extras: many Child seat | Sat nav | Snow chains | Roof box
    columns: [Driver, Vehicle, Pick-up date, Status]
    actions:
      Hand over keys @key-round: sets Status = On rent
      Complete return @check: sets Status = Returned
      Swap vehicle @arrow-right-left: asks Vehicle
      Mark no-show @user-x: sets Status = No-show
      Cancel @x: sets Status = Cancelled
      Email agreement @mail: sends
  vehicle:
    new: Add vehicle
    looks: cards
    fields:
      Plate: code KT-###-##
      Class: choice Economy | Compact | SUV | Van | Convertible
      Branch: choice Airport | Central Station | Harbour | Old Town
      Odometer: number 900-140000 km
      Off road: fixed switch
      Specification:
        Gearbox: fixed choice Manual | Automatic
        Fuel: fixed choice Petrol | Diesel | Hybrid | Electric
        Winter tyres: switch
      Inspection due: date
    columns: [Class, Branch, Odometer, Off road]
    actions:
      Take off road / Return to service @wrench: flips Off road
      Request valet @sparkles: sends
      Relocate @map-pin: asks Branch
      Defleet @trash-2: removes
  driver:
    new: Add driver
    fields:
      Name: person
      Phone: phone
      Loyalty: choice None | Silver | Gold
      Do not rent: fixed switch
      Licence:
        Number: code DL-#######
        Verified: switch
    columns: [Phone, Loyalty]
    actions:
      Blacklist / Remove from blacklist @ban: flips Do not rent
      Request documents @file-up: sends
  damage:
    new: Report damage
    fields:
      Summary: text Cracked windscreen ~ windscreen | Cracked tail light ~ tail light | Scuffed alloy ~ alloy | Dented rear door ~ door | Torn seat ~ seat | Missing parcel shelf ~ parcel shelf | Scratched bumper ~ bumper | Broken wing mirror ~ mirror | Punctured tyre ~ tyre | Hail marks on roof ~ hail | Stained carpet ~ carpet | Bent aerial ~ aerial
      Vehicle: link vehicle
      Repair cost: money 40-2800 €
      Settlement: fixed choice Open | Charged | Waived
    columns: [Vehicle, Repair cost, Settlement]
    actions:
      Charge customer @credit-card: sets Settlement = Charged
      Waive @hand: sets Settlement = Waived
      Send to insurer @send: sends
goals:
  set Daily rates > SUV: ["Set the SUV daily rate to €{SUV}.", "SUVs go for {SUV} a day now"]
  set Child seat: ["Charge €{Child seat} for a child seat."]
  set Premium > Excess: ["Change the excess on Premium cover to €{Excess}."]
  tick Basic > Includes = Glass: ["Basic cover should take in windscreens and windows too."]
  set Minimum age: ["Nobody under {Minimum age} may rent from us.", "Set the minimum driver age to {Minimum age}"]
  set Mileage = Unlimited: ["Drop the daily distance cap.", "Make mileage unlimited."]
  set Grace period: ["Don't charge a late fee for the first {Grace period} minutes."]
  set One-way rentals = on: ["Enable one-way rentals.", "let customers leave the car at a different branch"]
  set Turnaround buffer: ["The cleaners need {Turnaround buffer} minutes between rentals."]
  tick Alert on = Border crossing: ["Alert us when a car leaves the country."]
  do Refresh odometers: ["Refresh the odometer readings"]
  set reservation.Days: ["Change reservation {reservation} to {Days} days.", "{reservation.Driver} wants the car for {Days} days in total"]
  set reservation.Drop-off branch: ["{reservation.Driver} will bring the car back to the {Drop-off branch} branch."]
  tick reservation.Extras: ["Add the {Extras} extra to {reservation}."]
  set vehicle.Winter tyres = on: ["{vehicle} has had its winter tyres fitted"]
  set vehicle.Odometer: ["Update the odometer of {vehicle} to {Odometer} km."]
  set driver.Verified = on: ["Mark {driver}'s licence as verified.", "I've checked {driver}'s driving licence and it's fine."]
  set damage.Repair cost: ["The garage quoted €{Repair cost} for the {damage.short} damage."]
  do reservation.Complete return: ["Complete the return for {reservation}.", "{reservation.Driver} just brought the car back"]
  do reservation.Cancel: ["Cancel {reservation.Driver}'s reservation."]
  do reservation.Swap vehicle: ["Swap the vehicle on {reservation} for {Vehicle}."]
  do vehicle.Take off road: ["Take {vehicle} off the road.", "Engine light's on in {vehicle}. Don't let it go out until it's fixed."]
  do vehicle.Request valet: ["car {vehicle} is filthy, get it cleaned"]
  do vehicle.Relocate: ["Relocate {vehicle} to {Branch}.", "{Branch} is short of cars, send {vehicle} over there"]
  do driver.Blacklist: ["Blacklist {driver}.", "We are never renting to {driver} again."]
  do damage.Waive: ["Waive the charge for '{damage}'."]
  create vehicle with Plate, Class, Branch: ["Add {Plate} to the fleet, class {Class}, based at {Branch}."]
  create damage with Summary, Vehicle: ["Report damage on {Vehicle} as \"{Summary}\"."]
  set reservation.Cover level = Premium; do reservation.Email agreement: ["Upgrade {reservation} to Premium cover and email the agreement."]
  set Accept debit cards = on; set Security deposit: ["Start accepting debit cards and make the deposit €{Security deposit}."]
  do vehicle[most Odometer].Defleet: ["Defleet the vehicle with the highest mileage."]
  do vehicle[all Branch].Request valet: ["Request a valet for every vehicle at {Branch}."]
  ask vehicle.Fuel: ["What fuel does {vehicle} take?"]
  ask reservation.Pick-up date: ["What's the pick-up date on {reservation.Driver}'s booking?"]
  ask Utilisation: ["What is our fleet utilisation?"]
  count vehicle[all Class = Van]: ["How many vans do we have?"]
  filter reservation.Status = On rent: ["Show only the reservations that are on rent"]
  open damage: ["Open the '{damage}' damage report."]
  impossible at vehicle: ["Remotely unlock the doors of {vehicle}."]
  impossible at Pricing: ["Set the motorbike daily rate to €45."]

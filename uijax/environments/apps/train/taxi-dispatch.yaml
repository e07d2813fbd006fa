title: Rankmaster
menu:
  Control room @radio-tower:
    Bookings: list booking
    Auto-dispatch:
      Enabled: switch
      Offer jobs to: choice Nearest car | Longest waiting | Highest rated
      Time to accept: slider 10-60 s -- After this the job goes to the next car
      Search radius: number 1-12 miles
    Quoted wait: number 5-60 min
    Recall all cars @siren: danger
  Fleet @car-taxi-front:
    Drivers: list driver
    Driver rules:
      Weekly circuit fee: money 60-190 £
      Longest shift: number 8-14 h
      Show destination before accepting: switch
      Rejection penalty: number 2-30 min
  Customers @users:
    Accounts: list account
    Lost property: list item
    Passenger texts:
      Car on its way: switch
      Car outside: switch
      Include tracking link: switch
  Fares @coins:
    Day tariff:
      Flag fall: money 2-6 £
      Per mile: money 1-4 £
    Night tariff:
      Flag fall: money 3-9 £
      Per mile: money 2-6 £
      Starts at: choice 10 pm | 11 pm | Midnight
    Extras:
      Soiling charge: money 40-150 £
      Airport drop-off: money 3-12 £
    Surge pricing:
      Enabled: switch -- Fares rise when cars are scarce
  System @settings:
    Phones:
      Record calls: switch
      Hold message: note All our operators are busy | Book faster with our app | Thank you for waiting
    My desk:
      Map style: choice Street | Satellite | Night
      Map layers: many Traffic | Zones | Ranks | Roadworks
      Late job alarm: switch
    Export licensing log @download: button
records:
  booking:
    new: Take booking
    fields:
      Job: code TX-#####
      Passenger: person
      Driver: link driver
      Fare: money 5-140 £
      Status: fixed choice Waiting | On board | Cleared | No pickup
      Journey:
        Pickup: text Central Station | Royal Infirmary | The Crown Hotel | Retail Park | 14 Beech Grove
        Destination: text Airport Terminal 2 | Ferry Port | University Gate | Town Hall | 8 Marina Walk
        Vehicle: choice Saloon | Estate | Minibus | Wheelchair accessible | Executive
        Notes for driver: many Child seat | Assistance dog | Meet and greet | Help with bags
      Payment: choice Cash | Card | On account
    columns: [Passenger, Driver, Fare, Status]
    actions:
      Allocate @user-check: asks Driver
      Clear @check: sets Status = Cleared
      No pickup @user-x: sets Status = No pickup
      Send receipt @receipt: sends
      Cancel @x: removes
  driver:
    new: Add driver
    fields:
      Name: person
      Callsign: code C-###
      Zone: choice Centre | Station | Airport | North | Harbour
      Badge expires: date
      Suspended: fixed switch
      Work:
        School runs: switch
        Mobile: phone
      Car:
        Registration: text LD70 CAB | MX22 RNK | BV19 TXI | SN71 FAR
        Seats: number 4-8
    columns: [Callsign, Zone, Badge expires, Suspended]
    actions:
      Suspend / Reinstate @ban: flips Suspended
      Plot in zone @map-pin: asks Zone
      Call to office @building: sends
      Send pay statement @file-text: sends
  account:
    new: Open account
    looks: cards
    fields:
      Company: text Harland Solicitors | County Council | Meadow Care Home | Radio Seven | Northern Rail Crew | Grand Hotel | Apex Pharma | St Anne's School | Dockside Freight | City Casino | Beacon Insurance | Riverside Studios
      Booker: person
      Credit limit: money 200-5000 £
      Priority: choice Standard | High | VIP
      Require PO number: switch
      Frozen: fixed switch
    columns: [Booker, Credit limit, Frozen]
    actions:
      Freeze / Unfreeze @snowflake: flips Frozen
      Send invoice @send: sends
  item:
    new: Log item
    fields:
      Description: text Black umbrella ~ umbrella | Phone in a pink case ~ phone | Set of house keys ~ keys | Brown wallet ~ wallet | Reading glasses ~ glasses | Toy rabbit ~ rabbit | Laptop bag ~ laptop | Irish passport ~ passport | Wool scarf ~ scarf | Violin in case ~ violin | Hearing aid ~ hearing aid | Gym holdall ~ holdall
      Found by: link driver
      Whereabouts: fixed choice In office | Returned | With police
    columns: [Found by, Whereabouts]
    actions:
      Return to owner @hand: sets Whereabouts = Returned
      Hand to police @shield: sets Whereabouts = With police
goals:
  set Auto-dispatch > Enabled = off: ["Turn off auto-dispatch.", "I'll hand out the jobs myself tonight", "The computer just sent a car 9 miles the wrong way. Stop it allocating work."]
  set Offer jobs to = Longest waiting: ["Offer jobs to the longest waiting car.", "Fair's fair: whoever has sat idle the most gets first refusal."]
  set Quoted wait: ["Set the quoted wait to {Quoted wait} minutes.", "Tell callers it'll be about {Quoted wait} minutes for a cab"]
  set Show destination before accepting = off: ["Hide the destination until a job is accepted.", "Drivers are cherry-picking the airport runs. They shouldn't know where a fare is going beforehand."]
  set Weekly circuit fee: ["Change the weekly circuit fee to £{Weekly circuit fee}.", "Cabbies pay us £{Weekly circuit fee} a week in radio rent from now on"]
  set Car outside = on: ["Enable the 'Car outside' text.", "The lads are sick of tooting. Message passengers when the cab pulls up."]
  set Night tariff > Flag fall: ["Set the night flag fall to £{Flag fall}.", "After dark the meter should start at £{Flag fall}"]
  set Soiling charge: ["Set the soiling charge to £{Soiling charge}", "Anyone who throws up in a cab pays {Soiling charge} quid.", "Car 27 was off the road all Sunday being valeted. Make the mess fee £{Soiling charge}."]
  set Surge pricing > Enabled = off: ["Disable surge pricing.", "A ride should cost the same however busy we are"]
  tick Map layers = Traffic: ["Add the traffic layer to my map.", "I need to see where the jams are."]
  do Export licensing log: ["Export the licensing log.", "The council's taxi officer is coming at 2 and wants our records as a file"]
  set booking.Destination: ["Change the destination of {booking} to {Destination}.", "{booking.Passenger} is going to {Destination} now", "{booking.Driver} radioed in. Their passenger wants dropping at {Destination} instead."]
  set booking.Vehicle = Minibus: ["Set the vehicle on job {booking} to Minibus.", "There are 8 people in {booking.Passenger}'s party, so a car won't do."]
  tick booking.Notes for driver = Child seat: ["Add a child seat to {booking}.", "{booking.Passenger} is travelling with a two-year-old who needs strapping in"]
  set booking.Payment = On account: ["Put {booking} on account.", "{booking.Passenger} won't pay in the cab. It goes on their firm's tab."]
  set driver.School runs = on: ["Enable school runs for {driver}.", "{driver.Callsign} has been cleared to carry pupils."]
  set driver.Registration: ["Update {driver}'s registration to {Registration}.", "{driver} traded in the old car at 300,000 miles. The new plate is {Registration}."]
  set account.Credit limit: ["Set the credit limit for {account} to £{Credit limit}.", "{account} can run up £{Credit limit} with us at most"]
  do booking.Allocate: ["Allocate {booking} to {Driver}.", "Send {Driver} to get {booking.Passenger}", "The first car has a puncture. {Driver} will do {booking}."]
  do booking.No pickup: ["Mark {booking} as no pickup.", "{booking.Driver} waited 15 minutes and nobody came out."]
  do booking.Send receipt: ["Send a receipt for job {booking}.", "{booking.Passenger} needs proof of the fare for their expenses"]
  do driver.Suspend: ["Suspend driver {driver.Callsign}.", "{driver}'s insurance lapsed at midnight. Keep them off the road.", "no work for {driver} until the complaint has been looked into"]
  do driver.Plot in zone: ["Plot {driver} in the {Zone} zone.", "{driver.Callsign} is now sitting at {Zone}"]
  do account.Unfreeze: ["Unfreeze the {account} account.", "{account.Booker}'s company has paid all 3 invoices. They can book again."]
  do item.Return to owner: ["Return the {item.short} to the owner.", "The person who lost the {item.short} has just been in to collect."]
  do item.Hand to police: ["Hand the {item.short} to the police.", "Nobody has claimed the {item.short} in 28 days. It goes to the cop shop."]
  set Record calls = on: ["Record calls.", "A customer swears she said 6, not 7. I want to be able to listen back in future."]
  create booking with Job, Passenger, Pickup: ["Take booking {Job} for {Passenger} with pickup at {Pickup}.", "{Passenger} needs a cab from {Pickup}. Job number {Job}."]
  create item with Description, Found by: ["Log lost property '{Description}', found by {Found by}.", "{Found by} came across this on the back seat: {Description}. Book it in."]
  set Day tariff > Per mile; set Airport drop-off: ["Set the day tariff to £{Per mile} per mile and the airport drop-off to £{Airport drop-off}.", "New rates from the council. Daytime miles are £{Per mile} each, and setting down at the terminal adds £{Airport drop-off}."]
  set account.Priority = VIP; set account.Require PO number = on: ["Make {account} VIP priority and require a PO number.", "{account} signed for 2 more years. They get our very top priority, and each ride needs a purchase order."]
  do driver[least Badge expires].Call to office: ["Call the driver whose badge expires first to the office.", "Whoever's licence runs out soonest needs to come in and see me"]
  do driver[all Zone].Send pay statement: ["Send a pay statement to all drivers in the {Zone} zone.", "Everyone plotted at {Zone} missed their earnings summary. Send them out."]
  ask booking.Pickup: ["What is the pickup for {booking}?", "Where are we collecting {booking.Passenger} from?"]
  ask driver.Mobile: ["What's {driver}'s mobile?", "{driver.Callsign} isn't answering the radio. What number can I ring?"]
  ask booking[most Fare].Passenger: ["Which passenger has the highest fare?", "Who is taking the priciest ride?"]
  count booking[all Status = Waiting]: ["How many bookings are waiting?", "How many fares are still stood on the pavement?"]
  filter driver.Zone: ["Filter drivers to the {Zone} zone.", "show me just the cars around {Zone}"]
  open account: ["Open the {account} account.", "{account.Booker} is on line 2. Get their company up on my screen."]
  impossible at driver: ["Download {driver}'s dashcam footage.", "{driver} wants next week off. Book the holiday."]
  impossible at Fares: ["Add a pensioners' discount.", "Let passengers split a fare between them"]

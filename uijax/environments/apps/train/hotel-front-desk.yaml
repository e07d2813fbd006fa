title: Keyrack PMS
menu:
  Front office @concierge-bell:
    Reservations: list reservation
    Lost and found: list lost_item
    Shift:
      Cash float: money 100-600 €
      Duty manager: person
      Handover note: note Coach party arrives at six | Lift B is being serviced | Fire drill at eleven
      Print arrivals list @printer: button
      Print departures list @printer: button
  Housekeeping @bed-double:
    Rooms: list room
    Service rules:
      Change linen every: number 2-7 days
      Evening turndown: switch
      Inspect before release: switch -- A supervisor signs off each room before it can be sold
  Revenue @trending-up:
    Rate plans: list rate_plan
    Tonight:
      Occupancy: fixed number 35-100 %
      Average daily rate: fixed money 80-260 €
    Distribution:
      Sell through: many Own website | Travel agents | Booking portals | Tour operators
      Overbooking allowance: slider 0-15 % -- How far past full the hotel may be sold
      Push availability now @upload: button
  Night audit @moon:
    Post no-show fees: switch
    Send report to: email
    Run night audit: danger
  Property @hotel:
    Policies:
      Arrival:
        Standard time: choice 13:00 | 14:00 | 15:00 | 16:00
        Early fee: money 10-60 €
        Scan ID: switch -- Staff must scan a passport or identity card
      Departure:
        Standard time: choice 10:00 | 11:00 | 12:00
        Late fee: money 10-80 €
        Express checkout: switch -- Guests leave the key and get the bill by email
      Pets allowed: switch
    Taxes and extras:
      City tax: money 1-9 €
      Breakfast price: money 8-32 €
      Parking price: money 5-40 €
    Guest Wi-Fi code: text harbourview | sleepwell24 | lobbyguest | seabreeze7
records:
  reservation:
    new: New reservation
    fields:
      Guest: person
      Confirmation: fixed code KR-#####
      Status: fixed choice Due in | In house | Departed | No-show | Cancelled
      Stay:
        Arrival: date
        Nights: number 2-14
        Room: link room
        Rate plan: link rate_plan
      Requests:
        Extras: many Cot | Breakfast | Parking | Airport transfer | Extra bed
        Wake-up call: choice None | 05:30 | 06:30 | 07:00 | 08:00
        Incognito: switch -- Callers are not told that the guest is here
      Folio:
        Balance: fixed money 0-2400 €
        Bill to: choice Guest | Company | Travel agent
    columns: [Confirmation, Arrival, Room, Status, Balance]
    actions:
      Check in @log-in: sets Status = In house
      Check out @log-out: sets Status = Departed
      Room move @arrow-right-left: asks Room
      Mark no-show @user-x: sets Status = No-show
      Cancel booking @x: sets Status = Cancelled
      Email folio @receipt: sends
      Email confirmation @mail: sends
  room:
    looks: board
    fields:
      Number: fixed text Room 101 | Room 102 | Room 110 | Room 114 | Room 201 | Room 207 | Room 210 | Room 215 | Room 301 | Room 308 | Room 312 | Room 402 | Room 410
      Condition: fixed choice Dirty | Clean | Inspected
      Category: choice Single | Twin | Double | Suite
      Attendant: choice Marta | Yusuf | Ines | Danilo
      Out of order: fixed switch
      Do not disturb: switch
    columns: [Condition, Category, Attendant, Out of order]
    actions:
      Mark clean @sparkles: sets Condition = Clean
      Mark dirty: sets Condition = Dirty
      Pass inspection @clipboard-check: sets Condition = Inspected
      Take out of order / Return to service @wrench: flips Out of order
  rate_plan:
    new: Add rate plan
    fields:
      Name: text Best Flexible | Advance Saver | Bed and Breakfast | Half Board | Corporate | Weekend Escape | Spa Weekend | Long Stay | Airline Crew | Family Saver | Last Minute | Conference Delegate
      Nightly price: money 60-340 €
      Minimum stay: number 2-7 nights
      Refundable: switch
      Stop sell: fixed switch
    columns: [Nightly price, Minimum stay, Stop sell]
    actions:
      Close for sale / Open for sale @ban: flips Stop sell
      Copy @copy: copies
      Delete @trash-2: removes
  lost_item:
    new: Log item
    looks: cards
    fields:
      Item: text Black umbrella ~ umbrella | Laptop charger ~ charger | Reading glasses ~ glasses | Silver earring ~ earring | Brown teddy bear ~ teddy | Wool scarf ~ scarf | Dutch passport ~ passport | Electric shaver ~ shaver | Leather wallet ~ wallet | Navy blazer ~ blazer | Wireless earbuds ~ earbuds | Steel wristwatch ~ watch
      Found in: choice Lobby | Bar | Spa | Car park | Lift
      Found on: date
      Outcome: fixed choice Held | Returned | Donated
    columns: [Found in, Found on, Outcome]
    actions:
      Return to owner @undo-2: sets Outcome = Returned
      Donate @gift: sets Outcome = Donated
goals:
  set Duty manager: ["{Duty manager} is the manager on duty this shift."]
  do Print arrivals list: ["Print the arrivals list.", "I need a paper copy of who's coming in today"]
  set Evening turndown = off: ["Discontinue turndown service."]
  set Inspect before release = on: ["No room should be sold until a supervisor has checked it.", "Enable inspection before release"]
  untick Sell through = Booking portals: ["The commission is killing us. Stop selling on booking portals."]
  set Overbooking allowance: ["Set the overbooking allowance to {Overbooking allowance}%."]
  do Run night audit: ["Run the night audit.", "Everyone's in for the night, so go ahead with the audit"]
  set Departure > Standard time: ["Change the check-out time to {Standard time}.", "Guests must vacate their rooms by {Standard time} from now on."]
  set Early fee: ["Charge €{Early fee} for early check-in"]
  set Pets allowed = on: ["We're becoming a dog-friendly hotel.", "Allow pets"]
  set Guest Wi-Fi code: ["Change the guest wifi password to '{Guest Wi-Fi code}'."]
  set reservation.Nights: ["Change {reservation}'s stay to {Nights} nights.", "booking {reservation.Confirmation} is now {Nights} nights"]
  tick reservation.Extras = Cot: ["{reservation} is bringing a baby and needs somewhere for it to sleep."]
  set reservation.Wake-up call = 06:30: ["Set a 06:30 wake-up call for {reservation}.", "{reservation} wants waking at half past six"]
  set reservation.Bill to = Company: ["{reservation}'s employer is paying for the stay."]
  set room.Attendant: ["Assign {room} to {Attendant}.", "Have {Attendant} service {room}"]
  set rate_plan.Nightly price: ["Price the {rate_plan} rate at €{Nightly price} a night."]
  set rate_plan.Refundable = off: ["Make the '{rate_plan}' plan non-refundable."]
  do reservation.Check in: ["Check in {reservation}.", "The guest with confirmation {reservation.Confirmation} has just arrived and wants their key."]
  do reservation.Check out: ["Check out the guest in {reservation.Room}.", "{reservation} is leaving, check them out"]
  do reservation.Room move: ["{reservation} complained about the noise. Put them in {Room}.", "Move {reservation} to {Room}."]
  do reservation.Mark no-show: ["{reservation} never turned up"]
  do reservation.Email folio: ["Send {reservation} a copy of the bill."]
  do room.Take out of order: ["The shower in {room} is leaking and nobody can stay there.", "Take {room} out of order."]
  do rate_plan.Close for sale: ["Close the {rate_plan} rate for sale."]
  do lost_item.Return to owner: ["The owner came back and collected the {lost_item.short}."]
  create reservation with Guest, Arrival, Nights: ["Book {Guest} in for {Nights} nights from {Arrival}."]
  create lost_item with Item, Found in: ["lost property to log: {Item}, found in the {Found in}"]
  set Breakfast price; set Parking price: ["Breakfast is now €{Breakfast price} and parking €{Parking price}."]
  do reservation.Check out; do reservation.Email folio: ["Check {reservation} out and email the folio."]
  do room[all Condition = Clean].Pass inspection: ["Mark every clean room as inspected."]
  do lost_item[least Found on].Donate: ["Give the oldest item in lost and found to charity."]
  ask Occupancy: ["How full are we tonight?", "What is tonight's occupancy?"]
  ask reservation.Balance: ["How much is outstanding on booking {reservation.Confirmation}?"]
  ask rate_plan[least Nightly price].Name: ["Which rate plan is cheapest?"]
  count room[all Condition = Dirty]: ["How many rooms are dirty?"]
  open reservation: ["Open reservation {reservation.Confirmation}."]
  filter reservation.Status = Due in: ["List only the reservations that are due in"]
  impossible at reservation: ["Add loyalty points to {reservation}'s booking."]
  impossible at Property: ["Set the minibar prices to include VAT.", "Change the pool's opening hours."]

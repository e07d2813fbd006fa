title: Pitchkeeper
menu:
  Reception @tent:
    Stays: list stay
    Tonight:
      Campers on site: fixed number 20-340
      Campfires allowed: switch -- Shown on the notice board and in arrival texts
      Notice board: note Pizza van here from six | Showers closed for cleaning at noon | High winds expected so check your pegs
      Print fire roll @printer: button
  Grounds @trees:
    Pitches: list pitch
    Barrier:
      Entry code: text 4817 | 2963 | 7305 | 5528 | 9146
      Closes at: choice 9 pm | 10 pm | 11 pm | Midnight
      Number plate recognition: switch
      Raise barrier now: button
    Facilities:
      Shower timer: slider 3-15 min
      Wi-Fi password: text skylark22 | marshmallow | guyrope77 | bluebellwood
  Tariffs @coins:
    High season:
      Nightly price: money 24-60 £
      Minimum stay: number 2-7 nights
    Low season:
      Nightly price: money 10-30 £
      Minimum stay: number 1-4 nights
    Supplements:
      Dog: money 1-8 £
      Extra car: money 2-12 £
  Office @briefcase:
    Wardens: list warden
    Booking rules:
      Units accepted: many Tents | Caravans | Motorhomes | Roof tents
      Group bookings: switch -- Parties of more than eight adults
      Deposit: slider 10-100 %
      Waiting list: switch
    Messages:
      Send directions before arrival: switch
      Notify me of: many New bookings | Cancellations | Late arrivals | Weather warnings
    Regional:
      Language: choice English | Welsh | Dutch | German
      Date format: choice Day first | Month first | Year first
    Erase past guests @eraser: danger
records:
  stay:
    new: Add booking
    fields:
      Booking: code ST-#####
      Guest: person
      Pitch: link pitch
      Arrival: date
      Nights: number 1-21
      State: fixed choice Expected | On site | Departed | No-show
      Party:
        Adults: number 1-8
        Dogs: number 0-4
        Vehicle plate: text KX21 TRV | WN68 OAK | PE19 HUT | YD70 LMB
      Hire: many Fire pit | Picnic bench | Cool box | Hook-up cable
      Paid in full: switch
    columns: [Guest, Pitch, Arrival, Nights, State]
    actions:
      Check in @log-in: sets State = On site
      Check out @log-out: sets State = Departed
      Mark no-show: sets State = No-show
      Move pitch @move: asks Pitch
      Resend confirmation @mail: sends
      Cancel @x: removes
  pitch:
    new: Add pitch
    looks: cards
    fields:
      Name: text Oak 1 | Oak 2 | Riverside 3 | Riverside 4 | Top Meadow | Low Meadow | Badger Corner | Kingfisher | The Hollow | Orchard End | Sunset Ridge | Foxglove | Stile Field
      Surface: choice Grass | Hardstanding | Bark
      Area: number 40-180 m²
      Closed: fixed switch
      Services:
        Electric: choice None | 10 amp | 16 amp
        Own tap: switch
        Step-free: switch
    columns: [Surface, Area, Closed]
    actions:
      Close pitch / Reopen pitch @construction: flips Closed
      Request mowing @scissors: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  warden:
    new: Invite warden
    fields:
      Name: person
      Phone: phone
      Access level: choice View only | Reception | Manager
      Contract ends: date
      Duties:
        First aider: switch
        Night cover: many Friday | Saturday | Sunday | Weeknights
    columns: [Phone, Access level, Contract ends]
    actions:
      Reset password @key-round: sends
      Revoke access @user-x: removes
goals:
  set Campfires allowed = off: ["Disallow campfires.", "It hasn't rained for 5 weeks and the field is like tinder. No open flames.", "put a fire ban in place"]
  set Notice board: ["Set the notice board to '{Notice board}'.", "Campers keep coming in to ask what's happening. Post this for them: {Notice board}"]
  do Print fire roll: ["Print the fire roll.", "We have an evacuation drill at 10. I need a paper list of everyone here."]
  set Entry code: ["Change the barrier entry code to {Entry code}.", "Half the village knows the gate number. Make it {Entry code}.", "drivers should key in {Entry code} to get through"]
  set Shower timer: ["Set the shower timer to {Shower timer} minutes", "Each press should give {Shower timer} minutes of hot water."]
  set High season > Nightly price: ["Set the high season nightly price to £{Nightly price}.", "In the peak summer weeks a night should cost £{Nightly price}"]
  set Low season > Minimum stay: ["Change the low season minimum stay to {Minimum stay}.", "We've reviewed the 2026 figures. Off-peak, the fewest nights anyone can book is {Minimum stay}."]
  untick Units accepted = Motorhomes: ["Stop accepting motorhomes.", "A 7-metre camper got wedged in the lane again. We won't take those any more."]
  set Group bookings = off: ["Disable group bookings", "No more stag parties or other big crowds, please."]
  tick Notify me of = Weather warnings: ["Add weather warnings to my notifications.", "I want to hear about it when a storm is on its way"]
  set Language: ["Set the language to {Language}.", "Our new receptionist is happier in {Language}. Switch the screens over."]
  do Raise barrier now: ["Raise the barrier now.", "There's an ambulance at the gate, let it through"]
  set stay.Nights: ["Set booking {stay} to {Nights} nights.", "{stay.Guest} has had a change of plan. It's {Nights} nights in all now.", "length of {stay.Guest}'s holiday: {Nights} nights"]
  set stay.Vehicle plate: ["Update the vehicle plate on {stay} to {Vehicle plate}.", "{stay.Guest}'s car broke down on the M5. They're coming in a hire car, reg {Vehicle plate}."]
  tick stay.Hire = Fire pit: ["Add fire pit hire to {stay.Guest}'s booking.", "{stay.Guest} wants to rent something to burn logs in"]
  set stay.Paid in full = on: ["Mark {stay} paid in full.", "{stay.Guest} doesn't owe us a penny now.", "{stay.Guest} just handed over the last £85. Record that they're settled."]
  set pitch.Surface = Hardstanding: ["Change the surface of {pitch} to hardstanding.", "We've laid gravel and concrete on {pitch}."]
  set pitch.Electric = 16 amp: ["Set {pitch}'s electric to 16 amp", "The electrician finished on Friday. {pitch} has our strongest hook-up now."]
  set warden.Access level: ["Change {warden}'s access level to {Access level}.", "We're reshuffling the team. Give {warden} {Access level} rights."]
  do stay.Check in: ["Check in {stay.Guest}.", "{stay.Guest} has just pulled up at the gate.", "The party booked on {stay.Pitch} got here at last, 3 hours late. Sign them in."]
  do stay.Mark no-show: ["Mark {stay} as a no-show.", "{stay.Guest} never turned up"]
  do stay.Move pitch: ["Move booking {stay} to pitch {Pitch}.", "The neighbours snore, says {stay.Guest}. Put them on {Pitch}.", "{stay.Guest} would rather camp on {Pitch}"]
  do stay.Resend confirmation: ["Resend the confirmation for {stay}.", "{stay.Guest} can't find the email we sent when they booked."]
  do pitch.Close pitch: ["Close pitch {pitch}.", "{pitch} is under 4 inches of water. Keep people off it until it dries.", "can't let anyone use {pitch} while it's being reseeded"]
  do pitch.Request mowing: ["Request mowing for {pitch}", "The grass is knee-high around {pitch}."]
  do warden.Reset password: ["Reset {warden}'s password.", "{warden} can't remember how to log in after the winter off"]
  create stay with Booking, Guest, Arrival: ["Add booking {Booking} for {Guest}, arriving {Arrival}.", "{Guest} phoned and is coming on {Arrival}. Enter it as {Booking}."]
  create warden with Name, Phone: ["Invite {Name} as a warden, phone {Phone}.", "We've hired {Name} for the summer. Add them to the team with the number {Phone}."]
  set Dog; set Extra car: ["Set the dog supplement to £{Dog} and the extra car supplement to £{Extra car}.", "A second vehicle is £{Extra car} from now on, and bringing a pooch is £{Dog}"]
  set stay.Arrival; set stay.Adults: ["Change {stay} to arrive on {Arrival} with {Adults} adults.", "{stay.Guest} emailed. They now get here on {Arrival}, and the number of grown-ups is {Adults}."]
  do pitch[all Surface = Grass].Close pitch: ["Close all grass pitches.", "The ground is sodden after 9 days of rain. Shut every pitch that's on turf."]
  do warden[least Contract ends].Revoke access: ["Revoke access for the warden whose contract ends first.", "Whoever on the team has the earliest finish date has left. Take away their login."]
  ask Wi-Fi password: ["What is the Wi-Fi password?", "A camper wants to get online. What do they type?"]
  ask stay.Pitch: ["Which pitch is booking {stay} on?", "There's a parcel for {stay.Guest}. Where is their spot?"]
  ask pitch[most Area].Name: ["Which pitch has the largest area?", "Someone is bringing a 12-man tent. What's our roomiest spot?"]
  count stay[all State = Expected]: ["How many stays are expected?", "How many parties have still to arrive?"]
  sort stay.Nights = descending: ["Sort stays by nights, descending.", "list the bookings with the longest holidays first"]
  open warden: ["Open warden {warden}.", "I missed a call from {warden.Phone}, one of the team. Show me their record."]
  impossible at stay: ["Book a canoe lesson for {stay.Guest}.", "{stay.Guest} overpaid by £15. Refund the difference."]
  impossible at Facilities: ["Set the swimming pool temperature to 28 degrees.", "Make the tumble dryers free to use"]

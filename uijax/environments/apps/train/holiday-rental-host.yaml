title: Latchkey Host
menu:
  Reservations @calendar-check: list booking
  Properties @house: list property
  Turnovers @spray-can: list clean
  Guests @users:
    Reviews: list review
    Automatic messages:
      Before arrival:
        Send: switch
        Days ahead: number 1-14
        Message: note The key safe is beside the porch | Let us know roughly when you will arrive | Directions are in your guidebook
      After checkout:
        Send: switch
        Message: note Thanks for staying with us | We would love a review | Safe travels and come back soon
  Hosting @key-round:
    Pricing:
      Smart pricing: switch -- Raises and lowers rates with local demand
      Weekend uplift: slider 0-60 %
      Discounts:
        Weekly: number 0-30 %
        Monthly: number 5-60 %
        Last minute: number 0-40 % -- For stays that begin within three days
    Availability:
      Advance notice: choice Same day | 1 day | 3 days | 7 days
      Booking window: choice 3 months | 6 months | 12 months | 24 months
      No arrivals on: many Monday | Wednesday | Friday | Saturday | Sunday
      Sync calendars @refresh-cw: button
    Policies:
      Instant booking: switch -- Guests can book without waiting for your approval
      Cancellation: choice Flexible | Moderate | Strict | Non-refundable
      Damage deposit: money 50-600 €
      Require verified ID: switch
  Account @circle-user:
    Payouts:
      Next payout: fixed money 150-6400 €
      Schedule: choice After each stay | Weekly | Monthly
      Download earnings summary @download: button
    Taxes:
      Collect tourist tax: switch
      Registration number: code STR-#####
    Co-host: person
    Close host account: danger
records:
  booking:
    new: Add direct booking
    fields:
      Guest: person
      Property: link property
      Arrival: date
      Nights: number 1-21
      Status: fixed choice Requested | Confirmed | Declined | Cancelled
      Party:
        Adults: number 1-10
        Extras: many Cot | High chair | Firewood | Welcome hamper | Late checkout
      Payment:
        Total: fixed money 120-4200 €
        Reference: fixed code LK-######
    columns: [Property, Arrival, Status, Total]
    actions:
      Accept @check: sets Status = Confirmed
      Decline request @x: sets Status = Declined
      Cancel stay @calendar-x: sets Status = Cancelled
      Send door code @key: sends
      Return deposit @banknote: sends
  property:
    new: Add property
    looks: cards
    fields:
      Name: text Harbour View Loft ~ loft | Harbour Cottage ~ cottage | The Old Dairy ~ dairy | Pine Ridge Cabin ~ cabin | Villa Limone ~ villa | Garden Studio ~ studio | Lakeside Yurt ~ yurt | Chalet Edelweiss ~ chalet | The Boathouse ~ boathouse | Dune Bungalow ~ bungalow | Market Square Flat ~ flat | Threshing Barn ~ barn
      Sleeps: number 2-12
      Listed: fixed switch
      Rates:
        Nightly rate: money 45-480 €
        Cleaning fee: money 15-140 €
        Minimum stay: number 1-7 nights
      Amenities: many Wifi | Hot tub | Parking | Dishwasher | Air conditioning | EV charger
      House rules:
        Pets allowed: switch
        Parties allowed: switch
        Check-in from: choice 14:00 | 15:00 | 16:00 | 17:00
      Wifi password: text seagull-42 | sandy-toes-7 | logfire2027 | bluedoor88
    columns: [Sleeps, Nightly rate, Listed]
    actions:
      List / Unlist @eye: flips Listed
      Duplicate @copy: copies
      Delete @trash-2: removes
  clean:
    looks: board
    fields:
      Job: fixed code T-####
      Progress: fixed choice To do | In progress | Ready
      Property: fixed link property
      Cleaner: person
      Deep clean: switch
    columns: [Progress, Property, Cleaner]
    actions:
      Mark ready @check: sets Progress = Ready
      Reassign @user-round: asks Cleaner
  review:
    looks: messages
    fields:
      Headline: fixed text Stunning sunsets ~ sunsets | Shower ran cold ~ the shower | Comfiest bed ever ~ the bed | Hard to find at night ~ finding the place | Noisy neighbours ~ the neighbours | Lovely welcome basket ~ the basket | Patchy wifi ~ the wifi | Great for toddlers ~ toddlers | Steep stairs ~ the stairs | Well stocked kitchen ~ the kitchen | Tight parking ~ parking | Perfect for walkers ~ walking
      Reviewer: fixed person
      Stars: fixed number 1-5
      Response: note Thank you for staying | We appreciate the feedback | We hope to host you again
    columns: [Reviewer, Stars]
    actions:
      Respond @reply: asks Response
      Report @flag: sends
goals:
  set Before arrival > Days ahead: ["Send the pre-arrival message {Days ahead} days before guests come."]
  set After checkout > Send = off: ["Stop messaging guests after they leave.", "Turn off the after-checkout message"]
  set Smart pricing = on: ["Turn on smart pricing.", "I'd like my rates to follow demand by themselves."]
  set Discounts > Weekly: ["Give {Weekly}% off week-long stays.", "Set the weekly discount to {Weekly}%"]
  tick No arrivals on: ["I can't do check-ins on {No arrivals on}s any more."]
  do Sync calendars: ["Sync my calendars"]
  set Instant booking = off: ["I want to approve every guest myself before they can book.", "Disable instant booking."]
  set Cancellation: ["Change my cancellation policy to {Cancellation}."]
  set Schedule = Monthly: ["pay me once a month"]
  set Registration number: ["The council issued our rental registration, it's {Registration number}. Put it on file."]
  set Co-host: ["Make {Co-host} my co-host."]
  set property.Nightly rate: ["Charge €{Nightly rate} a night for the {property.short}.", "Set the nightly rate of {property} to {Nightly rate}."]
  set property.Pets allowed = on: ["Dogs are welcome at the {property.short} now.", "Allow pets at {property}"]
  untick property.Amenities: ["Remove {Amenities} from the amenities at {property}."]
  set property.Wifi password: ["New router at the {property.short}, the password is {Wifi password}"]
  set booking.Nights: ["Change {booking}'s stay to {Nights} nights.", "the guest arriving {booking.Arrival} now wants {Nights} nights"]
  tick booking.Extras = Cot: ["{booking} is bringing a baby and needs a cot."]
  set clean.Deep clean = on: ["Make turnover {clean} a deep clean."]
  do booking.Accept: ["Accept {booking}'s booking.", "Yes, {booking} can come. Confirm it."]
  do booking.Cancel stay: ["Cancel {booking}'s stay."]
  do booking.Send door code: ["{booking} is on the doorstep and can't get in, send the code", "Send the door code to {booking}."]
  do booking.Return deposit: ["No damage after {booking}'s visit, so give the deposit back."]
  do property.Unlist: ["Unlist {property}.", "We're renovating the {property.short}. Take it off the site for now."]
  do clean.Reassign: ["Give turnover {clean} to {Cleaner}.", "{Cleaner} will do the clean at {clean.Property}"]
  do review.Respond: ["Respond to {review.Reviewer}'s review with \"{Response}\"."]
  do review.Report: ["Report the review about {review.short}.", "I think {review.Reviewer}'s review is fake, please report it"]
  create booking with Guest, Property, Arrival: ["Book {Guest} into {Property}, arriving {Arrival}."]
  create property with Name, Sleeps: ["Add a property called '{Name}' that sleeps {Sleeps}."]
  set property.Minimum stay; set property.Cleaning fee: ["{property}: {Minimum stay} night minimum, €{Cleaning fee} cleaning fee"]
  set Damage deposit; set Require verified ID = on: ["Take a €{Damage deposit} damage deposit and insist on verified ID."]
  do booking[all Status = Requested].Accept: ["Accept all outstanding booking requests."]
  ask property[most Sleeps].Name: ["Which of my places sleeps the most people?"]
  ask Next payout: ["How much is my next payout?"]
  ask booking.Adults: ["How many adults are on {booking}'s reservation?"]
  ask clean.Cleaner: ["Who is doing the turnover at {clean.Property}?"]
  count booking[all Status = Cancelled]: ["How many reservations were cancelled?"]
  sort review.Stars = ascending: ["Show my reviews with the worst ratings first."]
  filter booking.Property: ["Show only reservations for {Property}"]
  impossible at property: ["Turn the heating on at {property}."]
  impossible at Payouts: ["Get my payouts in US dollars."]

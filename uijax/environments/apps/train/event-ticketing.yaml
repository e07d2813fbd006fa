title: Stubhouse
menu:
  Events @calendar-days: list event
  Box office @ticket:
    Attendees: list attendee
    Ticket types: list tier
    Purchase rules:
      Tickets per order: number 2-20
      Basket timer: number 5-30 min -- Seats are released when it runs out
      Ask buyers for: many Phone | Postcode | Date of birth | Access needs
      After purchase:
        Allow transfers: switch
        Allow resale: switch -- At face value only
        Refund policy: choice No refunds | Up to 7 days before | Up to 1 day before | Any time
  Door @scan-line:
    Scanning:
      Allow re-entry: switch
      Offline mode: switch -- Keeps a copy of the guest list on each phone
      Scanner passcode: code 2####
      Sync scanners @refresh-cw: button
    Badges:
      Print on arrival: switch
      Stock: choice Wristband | Lanyard card | Sticker
  Promote @megaphone:
    Organiser page:
      Organiser name: text Lantern Live | Northside Nights | Fable Productions
      Accent colour: choice Coral | Teal | Violet | Gold
      Show tickets remaining: switch
    Emails:
      Reminder:
        Enabled: switch
        Hours before: number 2-72
      Feedback survey:
        Enabled: switch
        Hours after: number 1-48
      Confirmation message: note Doors open an hour before the show | Please bring photo ID | No large bags allowed
  Money @banknote:
    Fees:
      Booking fee paid by: choice Buyer | Organiser | Split
      Invite donations: switch
    Payouts:
      Available balance: fixed money 300-52000 £
      Schedule: choice Daily | Weekly | After each event
      Request payout now @hand-coins: button
records:
  event:
    new: Create event
    looks: cards
    fields:
      Name: text Jazz on the Roof ~ jazz night | Winter Craft Fair ~ craft fair | Winter Beer Festival ~ beer festival | Open Mic Comedy ~ comedy night | Founders Summit ~ summit | Silent Disco ~ disco | Poetry Slam ~ poetry slam | Charity Gala ~ gala | Salsa Workshop ~ salsa workshop | Outdoor Cinema ~ cinema | Pub Quiz Final ~ quiz | Ghost Walk ~ ghost walk
      Date: date
      Status: fixed choice Draft | On sale | Sales paused | Cancelled
      Sold: fixed number 0-190
      Place:
        Venue: choice Corn Exchange | The Boathouse | Union Hall | Riverside Park
        Capacity: number 200-2000
      Entry:
        Age limit: choice All ages | Over 14 | Over 18 | Over 21
        Waitlist: switch
        Unlisted: switch -- Only people with the link can find it
    columns: [Date, Venue, Status, Sold]
    actions:
      Put on sale @rocket: sets Status = On sale
      Pause sales @pause: sets Status = Sales paused
      Postpone @calendar-clock: asks Date
      Cancel event @ban: sets Status = Cancelled
      Copy @copy: copies
      Export guest list @download: sends
  attendee:
    new: Add guest
    fields:
      Name: person
      Event: link event
      Ticket: fixed code TK-######
      Email: email
      Checked in: fixed switch
      Needs:
        Meal: choice Standard | Vegetarian | Vegan | Gluten free
        Wheelchair space: switch
    columns: [Event, Ticket, Checked in]
    actions:
      Check in / Undo check-in @check: flips Checked in
      Resend ticket @mail: sends
      Exchange @arrow-right-left: asks Event
      Refund and remove @undo-2: removes
  tier:
    new: Add ticket type
    fields:
      Name: text Early bird | Super early bird | General admission | VIP | VIP table | Student | Family pass | Balcony | Front row | Late entry | Backstage | Group of six
      Price: money 5-180 £
      Quantity: number 10-800
      Sales end: date
      Hidden: fixed switch
    columns: [Price, Quantity, Hidden]
    actions:
      Hide / Show @eye-off: flips Hidden
      Delete @trash-2: removes
goals:
  set Tickets per order: ["Limit each order to {Tickets per order} tickets.", "Touts are buying in bulk. Nobody gets more than {Tickets per order} at once."]
  set Basket timer: ["Give buyers {Basket timer} minutes to finish paying."]
  tick Ask buyers for = Access needs: ["Also ask buyers about their access needs."]
  set Allow resale = off: ["Disable ticket resale"]
  set Refund policy = No refunds: ["All sales are final from now on.", "Set the refund policy to no refunds."]
  set Allow re-entry = on: ["Allow re-entry.", "people who step outside should be able to scan back in"]
  set Feedback survey > Enabled = off: ["Turn off the feedback survey email."]
  set Confirmation message: ["Change the confirmation message to \"{Confirmation message}\"."]
  set Booking fee paid by = Organiser: ["We'll absorb the booking fee ourselves rather than pass it on."]
  set Stock = Wristband: ["Print badges on wristbands"]
  do Request payout now: ["Request a payout.", "I need the ticket money now to pay the band"]
  set event.Venue: ["Change the venue of {event} to {Venue}.", "The {event.short} is moving to {Venue}."]
  set event.Capacity: ["The fire officer has approved {Capacity} people for the {event.short}."]
  set event.Age limit = Over 18: ["Make '{event}' over 18s only."]
  set event.Waitlist = on: ["Enable the waitlist for {event}"]
  set tier.Price: ["Set the price of the {tier} ticket to £{Price}.", "'{tier}' tickets should cost {Price} quid"]
  set tier.Sales end: ["Stop selling \"{tier}\" tickets on {Sales end}."]
  set attendee.Meal: ["{attendee} would like the {Meal} meal."]
  do event.Put on sale: ["Put {event} on sale.", "Start selling tickets for the {event.short}"]
  do event.Pause sales: ["Pause sales for \"{event}\"."]
  do event.Cancel event: ["Cancel the {event} event.", "Sadly the {event.short} is off."]
  do event.Export guest list: ["Export the guest list for the {event.short}."]
  do attendee.Check in: ["Check in {attendee}.", "ticket {attendee.Ticket} won't scan, let them in by hand"]
  do attendee.Resend ticket: ["{attendee} lost the email with their ticket."]
  do attendee.Exchange: ["Exchange {attendee}'s ticket for one to {Event}."]
  do tier.Hide: ["Hide the {tier} ticket type"]
  create event with Name, Date, Venue: ["Create an event called '{Name}' at {Venue} on {Date}."]
  create tier with Name, Price, Quantity: ["Add a ticket type {Name}, {Quantity} tickets at £{Price} each.", "new ticket type '{Name}', price {Price}, quantity {Quantity}"]
  set Reminder > Enabled = on; set Hours before: ["Turn on the reminder email and send it {Hours before} hours ahead."]
  set attendee.Wheelchair space = on; do attendee.Resend ticket: ["Reserve a wheelchair space for {attendee}, and resend their ticket."]
  do event[most Sold].Copy: ["Make a copy of our best-selling event."]
  do attendee[all Event].Resend ticket: ["Resend tickets to everyone attending {Event}."]
  ask event.Sold: ["How many tickets have we sold for the {event.short}?"]
  ask Scanner passcode: ["What's the passcode for the door scanners?"]
  ask tier[least Price].Name: ["Which ticket type is the cheapest?"]
  count attendee[all Checked in = on]: ["How many people have checked in?"]
  filter attendee.Event: ["Show only the attendees of {Event}."]
  sort event.Date = ascending: ["Order events by date, earliest first"]
  impossible at event: ["Add a livestream link to {event}."]
  impossible at Door: ["Turn on face recognition at the entrance."]

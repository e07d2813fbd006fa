title: Lockwell Manager
menu:
  Units @warehouse: list unit
  Tenants @users: list tenant
  Enquiries @inbox: list enquiry
  Billing @receipt:
    Invoices: list invoice
    Arrears:
      Grace period: number 1-21 days -- No fee is added until this has passed
      Late fee: money 5-40 $
      Suspend gate access automatically: switch
      Lien process:
        Start after: number 30-120 days
        Send notices by: many Certified mail | Email | Text
    Rent:
      Billing day: choice First of the month | Move-in anniversary
      Prorate move-outs: switch -- Unused days are credited
      Annual increase: slider 0-15 %
      Move-in offer: choice None | First month free | Half price for 8 weeks | Free van hire
  Facility @building-2:
    Gate:
      Access hours: choice Office hours | 6 am to 10 pm | Around the clock
      Tailgating alarm: switch
      Sync keypads @refresh-cw: button
      Emergency lockdown @siren: danger
    Cameras:
      Keep footage for: number 7-90 days
      Motion alerts: switch
    Climate:
      Target temperature: number 55-78 °F
      Humidity ceiling: slider 35-65 %
    Occupancy: fixed number 61-98 %
  Administration @settings:
    Company:
      Site name: text Lockwell Eastside | Lockwell Airport Road | Lockwell Downtown
      Time zone: choice Eastern | Central | Mountain | Pacific
      Sizes shown in: choice Square feet | Square meters
    Staff sign-in:
      Require authenticator app: switch
      Password expiry: choice 30 days | 90 days | Never
    My alerts:
      Daily summary: switch
      Motion alerts by text: switch
      Mobile: phone
records:
  unit:
    new: Add unit
    fields:
      Number: code U-###
      Type: choice Locker | Indoor | Drive-up | Vehicle bay
      Size: number 15-300 sq ft
      Monthly rent: money 35-390 $
      Tenant: link tenant
      Overlocked: fixed switch
      Condition:
        Features: many Power outlet | Shelving | Door alarm | Light
        Repair note: note Roller door sticks | Damp patch on back wall | Latch is bent | Bulb needs replacing
        Last inspected: date
    columns: [Type, Size, Monthly rent, Tenant, Overlocked]
    actions:
      Overlock / Remove overlock @lock: flips Overlocked
      Transfer @arrow-right-left: asks Tenant
      Request sweep-out @brush: sends
  tenant:
    new: New tenant
    fields:
      Name: person
      Phone: phone
      Standing: fixed choice Current | Notice given | In lien
      Gate PIN: text 48210 | 73956 | 20684 | 91537 | 66402
      Alternate contact: person
      Payment:
        Autopay: switch
        Goods insured for: money 1000-20000 $
        Tags: many Business | Student | Military | Long term
    columns: [Phone, Standing]
    actions:
      Record notice @calendar-x: sets Standing = Notice given
      Start lien @gavel: sets Standing = In lien
      Email lease @file-text: sends
      Delete @trash-2: removes
  invoice:
    fields:
      Invoice: fixed code SS-#####
      Billed to: fixed person
      Amount: fixed money 35-780 $
      Due: date
      Status: fixed choice Unpaid | Overdue | Paid | Written off
    columns: [Billed to, Amount, Due, Status]
    actions:
      Mark paid @check: sets Status = Paid
      Write off: sets Status = Written off
      Send reminder @bell: sends
      Void @ban: removes
  enquiry:
    looks: messages
    fields:
      Subject: fixed text Space for a piano ~ piano | Between houses in June ~ house move | Storing a classic car ~ classic car | Student summer boxes ~ student boxes | Archive for a law firm ~ law firm | Boat over winter ~ boat | Market stall stock ~ market stall | Clearing my late aunt's home ~ house clearance | Wine collection ~ wine | Band equipment ~ band | Kitchen remodel ~ remodel | Posted overseas ~ overseas posting
      From: fixed person
      Lead: fixed choice New | Quoted | Won | Lost
      Starred: fixed switch
    columns: [From, Lead, Starred]
    actions:
      Send quote @send: sets Lead = Quoted
      Mark lost: sets Lead = Lost
      Star / Unstar @star: flips Starred
goals:
  set Grace period: ["Set the grace period to {Grace period} days.", "Give people {Grace period} days' slack before we penalize them for paying late"]
  set Suspend gate access automatically = on: ["Suspend gate access automatically for arrears.", "Anyone behind on rent should find the keypad won't let them in, without me lifting a finger."]
  tick Send notices by = Certified mail: ["Also send lien notices by certified mail.", "Our lawyer lost a case in 2023 over this. Lien warnings have to go by signed-for post as well."]
  set Move-in offer = First month free: ["Set the move-in offer to First month free.", "We have 40 empty units. Let newcomers pay nothing for their opening month."]
  set Access hours = Around the clock: ["Change the access hours to around the clock.", "Customers should be able to reach their stuff at 3 in the morning", "we're going 24/7"]
  set Keep footage for: ["Keep camera footage for {Keep footage for} days.", "The insurer has new terms. CCTV must go back {Keep footage for} days."]
  set Humidity ceiling: ["Set the humidity ceiling to {Humidity ceiling}%", "Somebody's books grew mildew. Don't let the moisture in the air go over {Humidity ceiling} percent."]
  set Require authenticator app = on: ["Require an authenticator app for staff sign-in.", "A password alone shouldn't be enough for employees to get in here"]
  set Daily summary = off: ["Turn off my daily summary.", "I never read that recap you send every morning.", "My inbox has 2,000 unread. Stop the daily roundup."]
  set Time zone: ["Set the time zone to {Time zone}.", "The gate log's clock is off. We're on {Time zone} here."]
  do Sync keypads: ["Sync the keypads.", "The new PINs haven't reached the gate yet. Push them out."]
  set unit.Monthly rent: ["Set the monthly rent of {unit} to ${Monthly rent}.", "{unit} goes for {Monthly rent} bucks a month now", "I renegotiated with {unit.Tenant}. Their unit is ${Monthly rent} a month."]
  set unit.Repair note: ["Set the repair note on unit {unit} to '{Repair note}'.", "Found a problem with {unit} on my 8 o'clock walk. Jot down \"{Repair note}\"."]
  tick unit.Features = Shelving: ["Add shelving to {unit}'s features.", "We've put racks up in {unit.Tenant}'s unit."]
  set tenant.Gate PIN: ["Change {tenant}'s gate PIN to {Gate PIN}.", "{tenant}'s ex knows the old number. They want {Gate PIN} to get in with.", "{tenant} will punch in {Gate PIN} at the entrance from now on"]
  set tenant.Autopay = on: ["Enable autopay for {tenant}.", "{tenant} keeps forgetting the rent and would like us to just take it each month"]
  set tenant.Goods insured for: ["Set {tenant}'s goods insured value to ${Goods insured for}.", "{tenant} had everything appraised. Cover their belongings for {Goods insured for} dollars."]
  set tenant.Alternate contact: ["Make {Alternate contact} the alternate contact for {tenant}.", "If we can't reach {tenant}, we should try {Alternate contact}"]
  do unit.Overlock: ["Overlock unit {unit}.", "{unit.Tenant} has ignored 3 letters. Put our padlock on their door."]
  do unit.Request sweep-out: ["Request a sweep-out of {unit}.", "{unit} is full of dust and packing peanuts"]
  do tenant.Record notice: ["Record notice for {tenant}.", "{tenant} told us they're leaving at the end of the month.", "After 6 years {tenant} finally has a garage and will be moving out. Note that down."]
  do tenant.Email lease: ["Email {tenant} their lease.", "The caller on {tenant.Phone} has lost their rental agreement. Send a copy."]
  do invoice.Mark paid: ["Mark invoice {invoice} paid.", "The money for {invoice} came through.", "{invoice.Billed to} dropped off check 1042 this morning. Their bill is settled."]
  do invoice.Write off: ["Write off {invoice}.", "{invoice.Billed to} went bankrupt. Keep the bill on file as a bad debt."]
  do enquiry.Send quote: ["Send a quote for the {enquiry.short} enquiry.", "Tell {enquiry.From} what it would cost"]
  do enquiry.Mark lost: ["Mark '{enquiry}' as lost.", "{enquiry.From} went with the place across the street.", "We were undercut by $10 on the {enquiry.short} lead. It's not coming to us."]
  create tenant with Name, Phone: ["Create tenant {Name} with phone {Phone}.", "{Name} has just signed up to rent with us. Add them, cell {Phone}."]
  create unit with Number, Type, Size: ["Add unit {Number}, type {Type}, {Size} sq ft.", "The builders have finished phase 2. Put {Number} on the system as {Type} with {Size} square feet."]
  set Late fee; set Start after: ["Set the late fee to ${Late fee} and start the lien process after {Start after} days.", "New policy for slow payers: a {Late fee} dollar penalty, and lien proceedings once they're {Start after} days behind"]
  set invoice.Due; do invoice.Send reminder: ["Change the due date of {invoice} to {Due} and send a reminder.", "{invoice.Billed to} and I agreed on {Due} as the deadline. Put that on their bill and give them a nudge."]
  do invoice[all Status = Overdue].Send reminder: ["Send a reminder for every overdue invoice.", "Chase all the bills showing as past due"]
  do unit[most Size].Request sweep-out: ["Request a sweep-out of the largest unit.", "The photographer comes at 2. Get our biggest space cleaned."]
  ask Occupancy: ["What is the facility's occupancy?", "How full are we?"]
  ask unit.Last inspected: ["When was {unit} last inspected?", "When did anybody last look over {unit.Tenant}'s space?"]
  ask unit[least Monthly rent].Number: ["Which unit has the lowest monthly rent?", "A student is asking about prices. What's our cheapest unit?"]
  count unit[all Type]: ["How many units are of type {Type}?", "Head office wants numbers by 5. Count our {Type} spaces."]
  filter tenant.Standing = In lien: ["Filter tenants to those in lien.", "I'm planning the auction. List only the people we've started a lien against."]
  open Enquiries: ["Open the enquiries.", "let's see who has written in asking about space"]
  impossible at tenant: ["Run a credit check on {tenant}.", "{tenant} referred a friend. Give them a $25 reward."]
  impossible at Facility: ["Schedule the elevator service.", "Have the corridor lights switch off at midnight"]

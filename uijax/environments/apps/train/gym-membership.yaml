title: Repset Club Manager
menu:
  Members @id-card: list member
  Timetable @calendar-clock:
    Classes: list session
    Booking rules:
      Opens ahead: number 2-28 days
      Late cancel fee: money 2-15 £
      Auto-fill from waitlist: switch -- The next in line gets a place that is freed
      Strikes before ban: number 2-6
  Sales @badge-percent:
    Plans: list plan
    Leads: list lead
    Offers:
      Joining fee: money 10-90 £
      Day pass: money 5-25 £
      Refer a friend:
        Active: switch
        Reward: choice Free month | Guest passes | Training session | Shop credit
      Student discount:
        Active: switch
        Amount off: slider 5-50 %
  Payments @credit-card:
    Collection day: choice 1st | 5th | 15th | 28th
    Failed payments:
      Retries: number 2-6
      Deny entry when in arrears: switch
      Retry all now @refresh-cw: button
    Monthly revenue: fixed money 14000-96000 £
  Club @dumbbell:
    Entry:
      In the club now: fixed number 4-180
      Capacity: number 80-400
      Entry methods: many Fob | QR code | PIN | Fingerprint
      Anti-passback: switch -- One fob cannot be used twice in a row
      Release turnstiles @door-open: danger
    Facilities:
      Sauna open: switch
      Towel service: switch
    Terms:
      Minimum age: number 14-21
      Notice period: number 7-60 days -- How much warning a member gives to leave
      Longest freeze: number 2-12 months
    Member app:
      Show how busy: switch
      Announcement: text New squat racks are in | Pool closed for cleaning | Bring a friend on Friday
records:
  member:
    new: Sign up member
    fields:
      Name: person
      Member number: fixed code G#####
      Plan: link plan
      Standing: fixed choice Active | Frozen | Cancelled
      Arrears: fixed money 0-240 £
      Last visit: fixed date
      Extras:
        Add-ons: many Locker | Towels | Parking | Sauna
        Trainer: choice None | Bex | Kofi | Marco | Tilly
      Health and safety:
        Induction done: switch
        Medical note: note Asthma, carries an inhaler | Recovering from knee surgery | High blood pressure
        Emergency phone: phone
    columns: [Member number, Plan, Standing, Arrears]
    actions:
      Check in @log-in: sends
      Change plan @repeat: asks Plan
      Freeze @snowflake: sets Standing = Frozen
      Reactivate @play: sets Standing = Active
      Cancel membership @x: sets Standing = Cancelled
      Send payment link @link: sends
      Replace fob @key-round: sends
  session:
    new: Add class
    looks: board
    fields:
      Class: text Sunrise Spin | Spin Express | Power Yoga | Yin Yoga | Kettlebell Circuit | Boxfit | Mat Pilates | Aqua Aerobics | Core Blast | Olympic Lifting | Dance Cardio | Over 60s Strength
      Day: choice Monday | Tuesday | Wednesday | Thursday | Saturday
      Instructor: choice Bex | Kofi | Marco | Tilly
      Studio: choice Studio 1 | Studio 2 | Main hall | Rooftop
      Places: number 8-40
      Cancelled: fixed switch
    columns: [Day, Instructor, Places]
    actions:
      Arrange cover @user-round: asks Instructor
      Cancel class / Reinstate @ban: flips Cancelled
      Print register @printer: sends
      Duplicate @copy: copies
  plan:
    new: New plan
    looks: cards
    fields:
      Name: text Off-Peak | Anytime | Anytime Plus | Weekender | Couples | Corporate | Senior | Junior | Swim Only | Classes Only | Founder | Platinum
      Monthly price: money 15-120 £
      Commitment: choice Rolling | 6 months | 12 months
      Guest passes: number 2-10
      Sold online: switch
    columns: [Monthly price, Commitment]
    actions:
      Copy @copy: copies
      Delete @trash-2: removes
  lead:
    new: Add lead
    looks: board
    fields:
      Name: person
      Stage: choice Enquired | Toured | On trial | Won | Lost
      Phone: phone
      Follow up on: date
    columns: [Stage, Follow up on]
    actions:
      Send trial pass @ticket: sends
      Delete @trash-2: removes
goals:
  set Opens ahead: ["Let members book classes {Opens ahead} days in advance."]
  set Auto-fill from waitlist = on: ["When someone drops out of a class, the next in line should get the spot automatically."]
  set Joining fee: ["Set the joining fee to £{Joining fee}.", "signing up now costs a one-off {Joining fee} pounds"]
  set Refer a friend > Active = off: ["End the referral scheme.", "Turn off Refer a friend."]
  set Collection day: ["Take direct debits on the {Collection day} of the month."]
  set Deny entry when in arrears = on: ["People who owe us money shouldn't get through the gates."]
  do Retry all now: ["Retry all failed payments."]
  untick Entry methods = PIN: ["Stop accepting PINs at the door.", "members are sharing their PINs, so drop that way of getting in"]
  set Sauna open = off: ["The heater has broken. Mark the sauna as closed."]
  set Notice period: ["Members must give {Notice period} days' notice to leave."]
  set Announcement: ["Announce '{Announcement}' in the member app."]
  tick member.Add-ons = Locker: ["{member} wants to rent a locker.", "Add a locker to membership {member.Member number}."]
  set member.Trainer = Kofi: ["Make Kofi {member}'s personal trainer."]
  set member.Induction done = on: ["{member} has completed the induction"]
  set member.Medical note: ["Add the medical note \"{Medical note}\" for {member}."]
  set session.Places: ["Limit {session} to {Places} people.", "Set the places in the '{session}' class to {Places}"]
  set plan.Monthly price: ["Change the {plan} plan to £{Monthly price} a month."]
  set lead.Stage = Toured: ["I just showed our prospect {lead} around the club."]
  do member.Freeze: ["Freeze {member}'s membership.", "{member} is travelling for a while and wants to put things on hold"]
  do member.Cancel membership: ["Cancel membership {member.Member number}.", "{member} is moving abroad and quitting the gym."]
  do member.Change plan: ["Switch {member} to the {Plan} plan."]
  do member.Replace fob: ["{member} lost their fob"]
  do member.Check in: ["Check in {member}."]
  do session.Arrange cover: ["{Instructor} will cover {session}.", "Get {Instructor} to teach the {session} class"]
  do session.Cancel class: ["Call off {session}.", "Cancel the {session} class"]
  do lead.Send trial pass: ["Send {lead} a trial pass."]
  create member with Name, Plan: ["Sign up {Name} on the {Plan} plan."]
  create session with Class, Day, Instructor: ["Put {Class} on the timetable for {Day}s with {Instructor}."]
  set Student discount > Active = on; set Amount off: ["Start offering students {Amount off}% off."]
  set session.Day; set session.Studio: ["Move {session} to {Day}, location {Studio}."]
  do member[most Arrears].Send payment link: ["Send a payment link to the member who is furthest in arrears."]
  do lead[all Stage = Lost].Delete: ["Delete all lost leads."]
  ask In the club now: ["How many people are in the gym right now?"]
  ask member.Last visit: ["When did {member} last come in?"]
  ask plan[most Monthly price].Name: ["Which is our most expensive plan?"]
  count member[all Standing = Frozen]: ["How many memberships are frozen?"]
  filter session.Instructor: ["Show just {Instructor}'s classes."]
  sort lead.Follow up on = ascending: ["Sort leads by follow-up date, earliest first."]
  impossible at member: ["Log a body fat reading for {member}."]
  impossible at Club: ["Change the gym floor playlist.", "Report a broken treadmill"]

title: Slotwise
menu:
  Bookings @calendar-check: list booking
  Meeting types @shapes: list service
  Availability @clock:
    Working week:
      Days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      First slot: choice 7 am | 8 am | 9 am | 10 am
      Last slot: choice 3 pm | 4 pm | 5 pm | 7 pm
      Block public holidays: switch
    Limits:
      Minimum notice: number 2-72 hours -- How close to the start someone may still book
      Booking horizon: number 7-180 days
      Daily cap: number 2-16
      Buffer: slider 5-60 min -- Kept free between two appointments
    Connected calendar:
      Check for conflicts: switch
      Resync @refresh-cw: button
      Disconnect: danger
  Team @users:
    Hosts: list host
    Assignment: choice Round robin | Least busy | Invitee chooses
  Booking page @globe:
    Look:
      Accent colour: choice Teal | Coral | Navy | Plum | Amber
      Greeting: note Pick a time that suits you | We look forward to talking | Choose a slot below
      Clock: choice 12-hour | 24-hour
      Show host photos: switch
    Form:
      Required details: many Phone | Company | Address | Reason for visit
      Allow guests: switch
    Policies:
      Self-service rescheduling: switch
      No-show fee: money 5-80 $
      Waiting list: switch -- Offers a freed slot to the next in line
  Workflows @workflow:
    Before the meeting:
      Enabled: switch
      Channel: choice Email | SMS | Both
      Lead time: number 2-48 hours
    After the meeting:
      Enabled: switch
      Ask for a rating: switch
  Profile @circle-user:
    Link name: text quick-chat | meet-the-studio | advice-desk | book-us
    Time zone: choice Pacific | Mountain | Central | Eastern
    Morning agenda email: switch
    Passkey sign-in: switch
records:
  booking:
    new: Book for someone
    fields:
      Invitee: person
      Meeting type: link service
      Host: link host
      Date: date
      Time: choice 9 am | 10 am | 11 am | 1 pm | 2 pm | 4 pm
      Status: fixed choice Requested | Confirmed | Attended | No-show | Cancelled
      Contact:
        Email: email
        Mobile: phone
      Extras:
        Interpreter needed: switch
        Internal note: note Referred by a friend | Bring last year's figures | Prefers a quiet room | May run late
    columns: [Meeting type, Host, Date, Status, Email]
    actions:
      Confirm @check: sets Status = Confirmed
      Check in @log-in: sets Status = Attended
      Mark no-show @user-x: sets Status = No-show
      Cancel @x: sets Status = Cancelled
      Reschedule @calendar: asks Date
      Resend invite @mail: sends
  service:
    new: New meeting type
    looks: cards
    fields:
      Name: text Discovery call ~ discovery | Tax return review ~ tax review | Pension planning session ~ pension | Mortgage check-up ~ mortgage | Quick question ~ quick question | Annual portfolio review ~ portfolio | New client intake ~ intake | Will drafting ~ will-writing | Start-up clinic ~ start-up | Document signing ~ signing | Group budgeting workshop ~ budgeting | Follow-up call ~ follow-up
      Duration: number 10-120 min
      Price: money 10-250 $
      Location: choice Video call | Phone | In person
      Live: fixed switch
      Advanced:
        Seats: number 2-30
        Needs approval: switch
        Secret: switch -- Only people with the direct link can see it
    columns: [Duration, Price, Location, Live]
    actions:
      Turn on / Turn off @power: flips Live
      Clone @copy: copies
      Delete @trash-2: removes
  host:
    new: Add host
    fields:
      Name: person
      Work email: email
      Role: choice Host | Scheduler | Owner
      Office: choice Downtown | Riverside | Remote
      Speaks: many English | Spanish | Mandarin | French
      Paused: fixed switch
      Bookings this month: fixed number 0-90
    columns: [Role, Office, Bookings this month]
    actions:
      Pause bookings / Resume bookings @pause: flips Paused
      Send schedule @send: sends
      Remove @user-minus: removes
goals:
  set Buffer: ["Set the buffer to {Buffer} minutes.", "I need {Buffer} minutes to breathe between calls.", "Yesterday I had 7 back to back. Leave a {Buffer} minute gap after each."]
  set Minimum notice: ["Require {Minimum notice} hours' minimum notice.", "Someone grabbed a slot 10 minutes before it began. I need {Minimum notice} hours' warning."]
  set Daily cap: ["Change the daily cap to {Daily cap}", "{Daily cap} appointments a day is all I can take"]
  tick Days = Saturday: ["Add Saturday to the working week.", "We're going to start seeing people on Saturdays too."]
  set Block public holidays = on: ["Block public holidays.", "A client booked me for Thanksgiving. Days like that should be off limits."]
  set Assignment = Invitee chooses: ["Set host assignment to Invitee chooses.", "Clients should get to pick who they see"]
  set Clock = 24-hour: ["Use the 24-hour clock on the booking page.", "Our European clients get confused by am and pm."]
  set Channel = SMS: ["Send pre-meeting reminders by SMS only.", "Nobody reads the reminder emails. Text them instead."]
  set After the meeting > Enabled = off: ["Disable the after-meeting workflow.", "Once an appointment is over we shouldn't message people at all"]
  set Waiting list = on: ["Enable the waiting list", "When we're full, let people queue for a cancellation.", "We turned away 25 people in April. Let them line up for freed slots."]
  set Time zone = Eastern: ["Change my time zone to Eastern.", "I've moved to New York and my hours are all off."]
  do Resync: ["Resync the connected calendar.", "The dentist visit I added to my own calendar isn't showing here. Refresh the link."]
  set booking.Time: ["Change the time of {booking}'s booking to {Time}.", "{booking} is stuck at work. Same day, but {Time}.", "{booking.Email} would rather come at {Time}"]
  set booking.Host: ["Make {Host} the host of {booking}'s booking.", "{Host} will be seeing {booking}", "{booking} asked for somebody else. Give them {Host}."]
  set booking.Interpreter needed = on: ["Mark {booking}'s booking as needing an interpreter.", "{booking} speaks no English and will need someone to translate."]
  set service.Duration: ["Set the duration of {service} to {Duration} minutes.", "The {service.short} slot should last {Duration} min", "We timed 20 of the {service.short} meetings. Make them {Duration} minutes."]
  set service.Location = Video call: ["Change the location of '{service}' to Video call.", "We do the {service.short} meetings over webcam now."]
  set service.Secret = on: ["Make {service} secret.", "Only people I send the link to should find the {service.short} option"]
  tick host.Speaks = Spanish: ["Add Spanish to the languages {host} speaks.", "{host} spent 4 years in Madrid and is fluent. Put that on their profile."]
  do booking.Mark no-show: ["Mark {booking} as a no-show.", "{booking} stood us up.", "We waited 20 minutes and {booking} never came. Record that."]
  do booking.Check in: ["Check in {booking}", "{booking} has just walked through the door."]
  do booking.Cancel: ["Cancel {booking}'s booking.", "{booking} can't make it and doesn't want another time", "Had a note from {booking.Email}, they're down with flu. Call it off."]
  do booking.Reschedule: ["Reschedule {booking} to {Date}.", "{booking} has a clash. They'll come on {Date} instead.", "move {booking.Email} to {Date}"]
  do booking.Resend invite: ["Resend the invite to {booking}.", "{booking} has lost the message with the joining link."]
  do service.Turn off: ["Turn off the {service} meeting type.", "We're not offering the {service.short} option for a while, but keep it for later."]
  do host.Pause bookings: ["Pause bookings for {host}.", "{host} is on jury duty for 2 weeks. Nobody should be able to book them.", "no new appointments for {host} for now"]
  create booking with Invitee, Meeting type, Date: ["Book {Invitee} for {Meeting type} on {Date}.", "{Invitee} just phoned and wants '{Meeting type}'. Put them down for {Date}."]
  create service with Name, Duration, Price: ["Create a meeting type \"{Name}\", {Duration} minutes, ${Price}.", "We're adding {Name} to what we offer. It takes {Duration} minutes and costs ${Price}."]
  set host.Office; set host.Role = Scheduler: ["Set {host}'s office to {Office} and role to Scheduler.", "{host} changes jobs on the 1st. Make them a scheduler, based at {Office}."]
  do booking[all Status = Requested].Confirm: ["Confirm all requested bookings.", "Say yes to everyone who is still waiting for an answer"]
  do host[most Bookings this month].Pause bookings: ["Pause the host with the most bookings this month.", "Our busiest person needs a break from new appointments."]
  ask booking.Mobile: ["What's the mobile number on {booking}'s booking?", "I'm running 15 minutes late for {booking}. What number do I ring?"]
  ask service.Price: ["What is the price of {service}?", "how much do we charge for the {service.short} one"]
  ask No-show fee: ["What is the no-show fee?", "What does it cost a client not to turn up?"]
  count booking[all Status = Cancelled]: ["How many bookings are cancelled?", "How many appointments were called off?"]
  filter booking.Host: ["Filter bookings by host {Host}.", "Show me just the people {Host} is seeing"]
  impossible at booking: ["Refund {booking}'s deposit.", "{booking} is driving in. Reserve them a parking space."]
  impossible at Booking page: ["Add a background video to the booking page.", "Bots keep filling in our form. Put a captcha on it."]

title: Shiftbridge
menu:
  Temps @users: list temp
  Hirers @factory: list hirer
  Bookings @calendar-check:
    Vacancies: list booking
    Shift offers:
      Offer to: choice Everyone at once | Best match first | Favourites only
      Offer expires after: number 5-120 min
      Quiet hours: switch -- No offers are sent between 10 pm and 6 am
      Send by: many Text | App | Email
  Back office @calculator:
    Timesheets: list timesheet
    Pay:
      Payday: choice Wednesday | Thursday | Friday
      Holiday pay: choice Accrued | Rolled up
      Overtime after: number 35-48 hours
      Round clockings to: choice 1 minute | 5 minutes | 15 minutes
      Export payroll file @download: button
    Bill:
      Default markup: slider 15-70 %
      Temp-to-perm fee: slider 8-25 % -- Of salary when a hirer takes a temp on for good
      Margin this week: fixed money 1800-16000 £
      Raise invoices @receipt: button
  Branch setup @settings:
    Registration:
      Documents to collect: many Passport | Proof of address | Bank details | References | Driving licence
      Referral bonus: money 10-100 £
      Self sign-up: switch
    Compliance:
      Block expired visas: switch
      Week 12 parity warning: switch -- Temps then qualify for the same pay as permanent staff
    Consultant profile:
      Desk: choice Industrial | Driving | Hospitality | Office
      Direct line: phone
      Email signature: text Here to fill your shifts | Kind regards from the temps desk | Call me any time
      Compact rows: switch
records:
  temp:
    new: Register temp
    fields:
      Name: person
      Sector: choice Warehouse | Catering | Admin | Cleaning
      Reliability: fixed number 40-100 %
      Stood down: fixed switch
      Mobile: phone
      Availability:
        Will work: many Earlies | Lates | Nights | Weekends
        Own transport: switch
      Tickets: many Forklift | Food hygiene | First aid | Site safety card
      Payroll:
        Paid through: choice PAYE | Umbrella | Limited company
        Payroll number: fixed code W-#####
    columns: [Sector, Reliability, Mobile, Stood down]
    actions:
      Stand down / Reinstate @user-x: flips Stood down
      Request documents @file-question: sends
      Issue leaver form @log-out: sends
  hirer:
    looks: cards
    fields:
      Company: text Brunswick Logistics | Brunswick Hotel | Crumb Bakeries | Delta Packaging | County Hall | Evergreen Recycling | Fastlane Parcels | Grange Racecourse | Holt Cold Store | Ivy Conference Centre | Juniper Foods | Keel Plastics
      Site contact: person
      Credit limit: money 1000-40000 £
      Credit hold: fixed switch
      Dress code: choice Hi-vis and boots | Black and whites | Smart office
    columns: [Site contact, Credit limit, Credit hold]
    actions:
      Place hold / Release hold @octagon-pause: flips Credit hold
      Send rate card @send: sends
  booking:
    new: New vacancy
    looks: board
    fields:
      Role: text Night pickers ~ pickers | Kitchen porter ~ kitchen porter | Reception cover ~ reception | Banquet waiters ~ waiters | Reach truck driver ~ reach truck | Data entry clerk ~ data entry | Line packers ~ packers | Stocktake team ~ stocktake | Office cleaner ~ cleaner | Bar staff ~ bar | Post room assistant ~ post room | Van loaders ~ loaders
      Status: fixed choice Unfilled | Filled | Withdrawn
      Hirer: link hirer
      Heads: number 1-30
      Starts: date
      Rates:
        Pay rate: money 12-22 £
        Charge rate: money 23-38 £
    columns: [Status, Hirer, Heads]
    actions:
      Broadcast @megaphone: sends
      Mark filled @check: sets Status = Filled
      Withdraw @x: sets Status = Withdrawn
      Clone @copy: copies
  timesheet:
    fields:
      Sheet: fixed code TS-#####
      Worker: fixed link temp
      Hours: number 4-60
      Approval: fixed choice Pending | Authorised | Queried
    columns: [Worker, Hours, Approval]
    actions:
      Authorise @check-check: sets Approval = Authorised
      Query @circle-help: sets Approval = Queried
goals:
  set Quiet hours = on: ["Enable quiet hours.", "Stop buzzing people's phones with work in the middle of the night.", "A temp got 4 offers at 2 am and was furious. Don't let that happen again."]
  set Offer to = Everyone at once: ["Offer shifts to everyone at once", "Make it a free-for-all, so the whole pool hears about a shift at the same moment."]
  set Offer expires after: ["Workers get {Offer expires after} minutes to say yes to a shift.", "Set offers to expire after {Offer expires after} min."]
  set Payday = Thursday: ["Change payday to Thursday.", "Wages should land the day before Friday."]
  set Overtime after: ["Start overtime after {Overtime after} hours.", "We agreed new terms for 2027. Time and a half kicks in past {Overtime after} hours."]
  set Temp-to-perm fee: ["Set the temp-to-perm fee to {Temp-to-perm fee}%.", "If a client poaches one of our workers for good, they owe us {Temp-to-perm fee} percent."]
  do Raise invoices: ["Week 31 is closed. Bill the clients.", "Raise the invoices"]
  tick Documents to collect = Proof of address: ["Also collect proof of address at registration.", "New joiners must show a utility bill or something else that says where they live."]
  set Referral bonus: ["Anyone who brings us a friend gets £{Referral bonus}.", "referral bonus to {Referral bonus} pounds"]
  set Block expired visas = on: ["Block expired visas.", "Nobody whose permission to work has run out should be bookable.", "The agency next door was fined £45,000 over lapsed visas. Make the system block them."]
  set Direct line: ["I've moved up to floor 2. My number is {Direct line} now.", "Change my direct line to {Direct line}."]
  set Compact rows = on: ["I want to fit more lines on the screen.", "Use compact rows"]
  tick temp.Tickets = Forklift: ["Add a forklift ticket to {temp}.", "{temp} is now qualified to drive a counterbalance truck.", "{temp} finished the 5 day FLT course. Put it on their file."]
  untick temp.Will work = Nights: ["{temp} has a new baby and can't do overnight shifts.", "Remove nights from {temp}'s availability."]
  set temp.Own transport = on: ["{temp} has bought a car.", "Mark {temp} as having their own transport", "{temp} doesn't need the 5:30 minibus any more, they drive themselves. Note it."]
  set temp.Paid through = PAYE: ["Pay {temp} through PAYE.", "{temp} wants to go on our own payroll with tax taken at source."]
  set booking.Heads: ["Set heads on the {booking} vacancy to {Heads}.", "{booking.Hirer} rang at 4 about their booking. The number of bodies they need is now {Heads}.", "make it {Heads} people for the {booking.short} job"]
  set booking.Pay rate: ["Workers on the {booking.short} job will get £{Pay rate} an hour.", "Change the pay rate for '{booking}' to £{Pay rate}."]
  set timesheet.Hours: ["Correct {timesheet} to {Hours} hours.", "The gate log for week 9 shows {timesheet.Worker} really did {Hours} hours. Fix their sheet."]
  set hirer.Site contact: ["Our people should report to {Site contact} at {hirer} from now on.", "Change {hirer}'s site contact to {Site contact}"]
  do temp.Stand down: ["Stand down {temp}.", "That's 3 no-shows from {temp}. Give them no more work for now.", "{temp} is on the bench until I say otherwise"]
  do temp.Issue leaver form: ["{temp} has found a permanent job and is asking for a P45.", "Issue a leaver form to {temp}."]
  do hirer.Place hold: ["Put {hirer} on credit hold.", "{hirer} have ignored 3 reminders. Freeze their account.", "No more supply to {hirer} until they pay"]
  do hirer.Send rate card: ["{hirer.Site contact} wants to know what we charge.", "Send the rate card to {hirer}."]
  do booking.Broadcast: ["Broadcast the {booking} vacancy.", "Tell the whole pool about the {booking.short} work."]
  do booking.Mark filled: ["We've found everyone we need for the {booking.short} job.", "Mark {booking.Hirer}'s vacancy as filled"]
  do booking.Withdraw: ["{booking.Hirer} don't need anybody after all.", "Withdraw \"{booking}\".", "Their line 2 is shut for repairs, so pull the {booking.short} vacancy."]
  do timesheet.Query: ["Query timesheet {timesheet}.", "The hours {timesheet.Worker} put in look fishy to me. Raise it."]
  create temp with Name, Sector, Mobile: ["Register {Name} as a {Sector} temp, mobile {Mobile}.", "{Name} came to the open day on the 3rd and wants {Sector} work. Sign them up with {Mobile}."]
  create booking with Role, Hirer, Heads: ["New vacancy '{Role}' for {Hirer}, heads {Heads}.", "{Hirer} just phoned for {Role}. Put it up with a headcount of {Heads}."]
  set booking.Pay rate; set booking.Charge rate: ["On {booking}, set the pay rate to £{Pay rate} and the charge rate to £{Charge rate}.", "For the {booking.short} job the worker gets {Pay rate} an hour and the client is billed {Charge rate}."]
  do timesheet[all Approval = Pending].Authorise: ["Authorise all pending timesheets.", "Payroll cuts off at 12. Pass every sheet that is still pending."]
  do temp[least Reliability].Stand down: ["Stand down the temp with the lowest reliability.", "Bench our flakiest worker."]
  ask temp.Payroll number: ["What's {temp}'s payroll number?", "Accounts have a query about {temp}'s week 6 payslip. Which number are they under?"]
  ask hirer.Dress code: ["What should people wear at {hirer}?", "What is {hirer}'s dress code?"]
  ask Margin this week: ["What's the margin this week?", "How much have we made this week after wages?"]
  count booking[all Status = Unfilled]: ["How many vacancies are unfilled?", "How many jobs do we still have to find people for?"]
  sort temp.Reliability = descending: ["Sort temps by reliability, best first.", "Put our most dependable workers at the top"]
  impossible at temp: ["Give {temp} a £100 advance on their wages.", "{temp} sent in a new CV. Upload it."]
  impossible at Pay: ["Set the employer pension contribution to 4%.", "Pay mileage at 45p a mile"]

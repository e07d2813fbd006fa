title: Brightmop Office
menu:
  Diary @calendar-days:
    Visits: list visit
    Allocation:
      Travel buffer: slider 5-60 min -- Kept free between one home and the next
      Keep the same cleaner: switch -- Regular homes get the same person whenever possible
      Auto-fill cancellations: switch
      Publish next week's rota @send: button
  People @users:
    Cleaners: list cleaner
    Households: list household
  Quality @sparkles:
    Complaints: list complaint
    Checks:
      Require finish photos: switch
      Ask for a rating: choice After every visit | Monthly | Never
      Average rating: fixed number 71-99 %
  Money @wallet:
    Charges:
      Hourly rate: money 15-32 £
      Late cancellation fee: money 10-45 £ -- Applies within 24 hours of the start
      Payment methods: many Direct debit | Card | Cash | Bank transfer
    Wages:
      Hourly rate: money 11-19 £
      Pay travel time: switch
      Pay day: choice Monday | Wednesday | Friday
      Run payroll @banknote: danger
  Agency setup @settings:
    Coverage:
      Areas served: many Northgate | Riverside | Old Town | Elm Park | Docklands
      Office phone: phone
      Time zone: choice London | Dublin | Madrid
    Cleaner app:
      GPS check-in: switch -- Cleaners must be at the address to start a visit
      Show client phone numbers: switch
      App languages: many English | Polish | Romanian | Portuguese
    Client texts:
      On-the-way text: switch
      Sign-off: text See you soon | Your Brightmop team | Thanks for having us
  Me @circle-user:
    Sign-in email: email
    Theme: choice Light | Dark
    Security:
      Two-factor sign-in: switch
      Lock screen after: number 2-60 min
records:
  visit:
    new: Book visit
    looks: board
    fields:
      Reference: code CV-####
      Stage: fixed choice Booked | Under way | Finished | No access
      Household: link household
      Cleaner: link cleaner
      Date: date
      Work:
        Service: choice Regular | Deep clean | End of tenancy | After builders
        Duration: number 2-9 h
        Extras: many Oven | Fridge | Ironing | Inside windows | Bed linen
    columns: [Stage, Household, Cleaner, Date]
    actions:
      Reassign @user-round-cog: asks Cleaner
      Mark finished @check: sets Stage = Finished
      Log lockout @door-closed: sets Stage = No access
      Repeat @copy: copies
      Cancel visit @x: removes
  cleaner:
    new: Add cleaner
    fields:
      Name: person
      Mobile: phone
      Role: choice Trainee | Cleaner | Team leader | Supervisor
      Weekly hours: number 6-45 h
      Off sick: fixed switch
      Vetting:
        DBS expiry: date
        Has own car: switch
        Will not work with: many Dogs | Cats | Smokers | Bleach
    columns: [Mobile, Role, Weekly hours, Off sick]
    actions:
      Report sick / Return to work @thermometer: flips Off sick
      Send rota @send: sends
      Remove @trash-2: removes
  household:
    new: New household
    looks: cards
    fields:
      Client: person
      Address: text 4 Larch Close | 19 Mill Lane | 72 Canal Street | 8 Abbey Walk | 31 Heron Way | 5 Quarry Road | 60 Park Crescent | 12 Tanners Row | 27 Vine Street | 3 Orchard Rise | 44 Ferry Road | 90 Kings Avenue
      Frequency: choice Weekly | Fortnightly | Monthly
      Owing: fixed money 0-480 £
      Paused: fixed switch
      Access:
        Entry: choice Client at home | Key safe | Key held by office | Concierge
        Alarm code: text 4817 | 2963 | 7305 | 5528 | 9146
    columns: [Address, Frequency, Owing, Paused]
    actions:
      Pause service / Resume service @pause: flips Paused
      Chase payment @mail: sends
      Close account: removes
  complaint:
    looks: messages
    fields:
      Subject: fixed text Broken vase in the hall ~ broken vase | Bathroom was skipped ~ skipped bathroom | Back door left unlocked ~ unlocked door | Bleach mark on carpet ~ bleach mark | Left an hour early ~ early finish | Streaks on the mirrors ~ streaky mirrors | Cat was let out ~ escaped cat | Scratched hob ~ hob scratch | Bins not emptied ~ full bins | Charged twice ~ double charge | Shirt scorched ~ scorched shirt | Alarm set off ~ alarm
      From: fixed person
      Outcome: fixed choice Open | Re-clean offered | Resolved
    columns: [From, Outcome]
    actions:
      Offer re-clean @refresh-cw: sets Outcome = Re-clean offered
      Resolve @check-check: sets Outcome = Resolved
      Refer to insurer @shield: sends
goals:
  set Travel buffer: ["Set the travel buffer to {Travel buffer} minutes.", "With the bridge shut everyone is arriving late. Leave {Travel buffer} minutes between jobs."]
  set Keep the same cleaner = on: ["Enable 'Keep the same cleaner'", "Our regulars hate seeing a different face every week, so stop that happening"]
  set Charges > Hourly rate: ["Change the hourly rate we charge to £{Hourly rate}.", "Prices go up in April. Customers will pay £{Hourly rate} an hour.", "an hour's cleaning should cost clients {Hourly rate} pounds"]
  set Wages > Hourly rate: ["Set the hourly wage to £{Hourly rate}", "We lost 3 staff to a hotel last month. Pay ours £{Hourly rate} an hour from now on."]
  untick Payment methods = Cash: ["Remove cash from the payment methods.", "No more notes and coins left on kitchen tables, we won't take them", "Stop accepting cash. An envelope with £60 went missing on Tuesday."]
  tick Areas served: ["Add {Areas served} to the areas served.", "We're expanding into {Areas served}."]
  set Show client phone numbers = off: ["Hide client phone numbers in the cleaner app.", "Staff have been ringing customers to arrange private work. They shouldn't be able to see how to call them."]
  set Require finish photos = on: ["Require finish photos", "I want picture proof at the end of every job."]
  set Theme = Dark: ["Use the dark theme.", "all this white hurts my eyes at 5am"]
  set Lock screen after: ["Lock the screen after {Lock screen after} minutes", "People wander through this office. If I'm idle for {Lock screen after} minutes it should ask for my password again."]
  do Publish next week's rota: ["Publish next week's rota.", "Next week's schedule is final, so release it to the whole team", "All 42 shifts for next week are covered now. Put the rota out."]
  set visit.Duration: ["Set the duration of visit {visit} to {Duration} hours.", "{visit.Household} described the place over the phone. Allow {Duration} hours for their visit."]
  tick visit.Extras = Oven: ["Add the oven extra to {visit}.", "{visit.Household} would like the cooker scrubbed out too when we come", "The roast boiled over, says {visit.Household}. Put an oven clean on their visit."]
  set visit.Service = End of tenancy: ["Change {visit}'s service to End of tenancy", "{visit} is really a move-out clean for the landlord's inspection."]
  set cleaner.Role: ["Change {cleaner}'s role to {Role}.", "We did the 6-month reviews today. {cleaner} is a {Role} from now on."]
  set cleaner.Has own car = on: ["Mark {cleaner} as having their own car", "{cleaner} has bought a little hatchback and no longer needs lifts.", "{cleaner} passed the test at the 3rd attempt and has wheels now. Note it on their file."]
  set household.Frequency = Fortnightly: ["Make {household} fortnightly.", "The people at {household.Address} want us every other week", "Money is tight for {household}. Come once every two weeks."]
  set household.Alarm code: ["Update the alarm code for {household.Address} to {Alarm code}.", "{household} had a new burglar panel fitted on the 14th. It's disarmed with {Alarm code}."]
  do visit.Reassign: ["Reassign {visit} to {Cleaner}.", "{Cleaner} is covering {visit.Household}'s clean", "There's a clash on {visit}. Give it to {Cleaner}."]
  do visit.Log lockout: ["Log a lockout on visit {visit}", "Nobody answered the door at {visit.Household}'s and we couldn't get in.", "{visit.Cleaner} stood outside for 25 minutes with no key. Record that on their visit."]
  do visit.Cancel visit: ["Cancel {visit.Household}'s visit.", "Call off {visit}, the family all have flu"]
  do cleaner.Report sick: ["Report {cleaner} sick.", "{cleaner} is in bed with a temperature.", "{cleaner} rang at 6:40 with a migraine. Put them down as ill."]
  do cleaner.Return to work: ["Return {cleaner} to work", "{cleaner} is feeling better and is back on their feet."]
  do household.Pause service: ["Pause service at {household.Address}.", "{household} is abroad for 8 weeks. Put their cleans on hold but keep the account.", "{household} wants a break from us for now, not for good"]
  do complaint.Offer re-clean: ["Offer a re-clean for \"{complaint}\".", "Tell {complaint.From} we'll come back and do it again for free"]
  do complaint.Refer to insurer: ["Refer the {complaint.short} complaint to the insurer.", "{complaint.From} wants £900 in damages. Pass it to our liability cover."]
  create cleaner with Name, Mobile: ["Add a cleaner named {Name} with mobile {Mobile}.", "{Name} starts with the crew on Monday. Put them on the books, their number is {Mobile}."]
  create visit with Reference, Household, Date: ["Book visit {Reference} for {Household} on {Date}.", "{Household} wants us round on {Date}. File the job under {Reference}."]
  set household.Entry = Key safe; set household.Alarm code: ["Set {household}'s entry to Key safe and the alarm code to {Alarm code}.", "At {household.Address} we now let ourselves in from a lockbox by the door, and the alarm takes {Alarm code}"]
  set GPS check-in = on; set Pay travel time = on: ["Turn on GPS check-in and paid travel time.", "We struck a deal with the crew. They get paid for journeys between homes, and their location is verified when they clock in."]
  do household[most Owing].Chase payment: ["Chase payment from the household owing the most.", "Nudge our biggest debtor"]
  do visit[all Stage = Under way].Mark finished: ["Mark all visits that are under way as finished.", "It's 7pm and everyone has gone home. Any job still in progress is done."]
  ask cleaner.DBS expiry: ["What is {cleaner}'s DBS expiry date?", "When does {cleaner}'s background check run out?"]
  ask household.Entry: ["How do we get into {household.Address}?", "Look up the entry method for {household}.", "I'm covering {household} tomorrow at 9. How do I get in?"]
  ask cleaner[least Weekly hours].Name: ["Which cleaner has the fewest weekly hours?", "I have 2 spare shifts to give away. Who works the least?"]
  count complaint[all Outcome = Open]: ["How many complaints are open?", "how many grumbles are still sitting there with nothing done about them"]
  filter visit.Cleaner: ["Filter the visits by cleaner {Cleaner}.", "Just show me the jobs {Cleaner} is doing"]
  open household: ["Open {household}'s household record.", "Someone from {household.Address} is on the phone. Bring up their account."]
  impossible at cleaner: ["Order a new uniform for {cleaner}.", "{cleaner} has changed banks. Ask them for a new sort code."]
  impossible at Money: ["Turn on tipping by card.", "Charge double on bank holidays"]

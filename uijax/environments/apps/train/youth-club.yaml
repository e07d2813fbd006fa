title: Hangout Hub
menu:
  Young people @users: list member
  What's on @calendar-heart: list activity
  Safeguarding @shield:
    Concerns: list concern
    Team: list worker
    Policy:
      Designated lead: person
      Young people per adult: number 4-15
      Allow direct messages: switch -- Between a worker and a young person
      Review due: fixed date
  Club @house:
    Membership:
      Youngest age: number 8-13
      Oldest age: number 16-25
      Subs per night: money 1-6 £
      Waiting list: switch
    Door:
      Club nights: many Monday | Tuesday | Wednesday | Thursday | Friday
      Capacity: number 25-120
      Self sign-in tablet: switch
      Sign everyone out @log-out: danger
    Tuck shop:
      Energy drinks: switch
      Tab limit: money 1-10 £
  Families @message-circle:
    Automatic texts:
      On arrival: switch
      On leaving: switch -- Sent to the parent when a young person signs out
    Letter languages: many English | Urdu | Somali | Polish | Arabic
    Send closure notice @megaphone: button
  Funders @hand-coins:
    Contact hours this term: fixed number 300-2400
    Anonymise reports: switch
    Download impact report @download: button
  My settings @settings:
    Job title: text Youth worker | Centre manager | Outreach lead | Project coordinator
    Dyslexia-friendly font: switch
    Start page: choice Young people | What's on | Concerns
    Log me out after: choice 5 minutes | 30 minutes | 4 hours
records:
  member:
    new: Register young person
    fields:
      Name: person
      Age: number 9-19
      Group: choice Juniors | Inters | Seniors
      Parent: person
      Time out: fixed switch
      Emergency phone: phone
      Consents:
        Photos: switch
        Walk home alone: switch
        Trips: switch
      Health:
        Conditions: many Asthma | Nut allergy | Epilepsy | Diabetes
        Diet: choice No restrictions | Vegetarian | Vegan | Halal
    columns: [Age, Group, Parent, Time out]
    actions:
      Give time out / Welcome back @ban: flips Time out
      Send consent form @file-text: sends
      Award certificate @award: sends
      Remove from register @user-x: removes
  activity:
    new: Plan activity
    looks: cards
    fields:
      Activity: text Five-a-side football ~ football | DJ workshop ~ DJ | Cook and eat ~ cooking | Climbing wall trip ~ climbing | Homework hour ~ homework | Graffiti mural ~ mural | Pool tournament ~ pool | Seaside day trip ~ seaside | Street dance ~ dance | CV clinic ~ CV | Bike repair ~ bike | Movie night ~ movie
      Date: date
      Leader: link worker
      Places: number 6-40
      Status: fixed choice Draft | Open | Full | Cancelled
      Planning:
        Cost: money 1-25 £
        Risk assessed: switch
        What to bring: note Packed lunch and a coat | Trainers and water | Old clothes | Just yourself
    columns: [Date, Leader, Places, Status]
    actions:
      Open sign-ups @door-open: sets Status = Open
      Cancel @x: sets Status = Cancelled
      Run again @copy: copies
      Print register @printer: sends
  concern:
    fields:
      Case: fixed code SG-###
      Raised by: fixed person
      Risk: choice Low | Medium | High
      Stage: fixed choice New | Monitoring | Referred | Closed
    columns: [Raised by, Risk, Stage]
    actions:
      Monitor @eye: sets Stage = Monitoring
      Refer to social care @forward: sets Stage = Referred
      Close @check: sets Stage = Closed
  worker:
    new: Add team member
    fields:
      Name: person
      Role: choice Volunteer | Sessional worker | Lead worker | Trustee
      Check expires: date
      Email: email
      Training: many First aid | Minibus | Food hygiene | Child protection
    columns: [Role, Check expires, Email]
    actions:
      Request new check @shield-check: sends
      Remove @trash-2: removes
goals:
  set Designated lead: ["Set the designated lead to {Designated lead}.", "Margaret retired after 12 years. {Designated lead} is in charge of child protection now."]
  set Young people per adult: ["Set young people per adult to {Young people per adult}", "Our supervision ratio is one grown-up to {Young people per adult} kids."]
  set Allow direct messages = off: ["Disable direct messages.", "Staff must never be able to chat privately with a child on here", "The 2026 audit flagged one-to-one messaging. Block it."]
  set Subs per night: ["Change subs to £{Subs per night} per night.", "It'll be £{Subs per night} on the door from now on"]
  tick Club nights: ["Add {Club nights} to the club nights.", "The grant came through! We can open on {Club nights} evenings too."]
  set Energy drinks = off: ["Turn off energy drinks in the tuck shop.", "They're bouncing off the walls. No more selling caffeine in cans."]
  set On leaving = on: ["Enable the automatic text on leaving.", "Mums and dads want to know the moment their child heads home"]
  do Send closure notice: ["Send the closure notice.", "The boiler has burst. Tell all the families we're shut."]
  set Anonymise reports = on: ["Anonymise funder reports", "The people who give us money shouldn't see any child's name."]
  set Dyslexia-friendly font = on: ["Turn on the dyslexia-friendly font.", "The letters swim about when I read this, is there an easier typeface? Use it."]
  do Download impact report: ["Download the impact report.", "I'm meeting the lottery people at 3 and need the document showing the difference we make"]
  set member.Group: ["Move {member} to the {Group} group.", "All {member}'s friends are in {Group}. Put them there too.", "{member.Parent}'s child belongs with the {Group}"]
  set member.Photos = off: ["Withdraw photo consent for {member}.", "{member.Parent} doesn't want any pictures taken of their child.", "keep {member} away from the camera"]
  set member.Walk home alone = on: ["Allow {member} to walk home alone.", "{member.Parent} says their kid needn't be collected any more. They only live 5 minutes away."]
  tick member.Conditions = Asthma: ["Add asthma to {member}'s conditions.", "{member} carries an inhaler now."]
  set member.Emergency phone: ["Update {member}'s emergency phone to {Emergency phone}.", "If anything happens to {member}, ring {Emergency phone}"]
  set activity.Places: ["Set places on {activity} to {Places}.", "We can take {Places} kids for the {activity.short} activity"]
  set activity.Risk assessed = on: ["Mark '{activity}' as risk assessed.", "{activity.Leader} has been through all the hazards for their activity and signed the form."]
  tick worker.Training = Minibus: ["Add minibus to {worker}'s training.", "{worker} passed the course on Saturday and can drive our 17-seater."]
  do member.Give time out: ["Give {member} a time out.", "{member} threw a pool cue and is barred for a while.", "That was the 3rd fight this month. Suspend {member}."]
  do member.Send consent form: ["Send a consent form for {member}.", "{member.Parent} never got the permission slip. Send it again."]
  do activity.Open sign-ups: ["Open sign-ups for {activity}.", "Kids can start putting their names down for the {activity.short} one"]
  do activity.Cancel: ["Cancel the {activity.short} activity.", "{activity} isn't going ahead.", "{activity.Leader} has broken an ankle. Call off what they were running."]
  do concern.Refer to social care: ["Refer case {concern} to social care.", "What {concern.Raised by} reported is beyond us. Hand it to children's services."]
  do concern.Monitor: ["Monitor concern {concern}.", "let's just keep an eye on {concern} for now"]
  do worker.Remove: ["Remove {worker} from the team.", "{worker} is off to university and won't be helping any more."]
  create member with Name, Age, Parent: ["Register {Name}, age {Age}, parent {Parent}.", "New face tonight: {Name}, who is {Age}. {Parent} is their mum or dad. Sign them up."]
  create activity with Activity, Date: ["Plan an activity called '{Activity}' on {Date}.", "The youth forum voted 14 to 2 for {Activity}. Put it on for {Date}."]
  set Youngest age; set Oldest age: ["Set the youngest age to {Youngest age} and the oldest to {Oldest age}.", "We're now a club for {Youngest age} to {Oldest age} year olds"]
  set concern.Risk = High; do concern.Refer to social care: ["Set {concern} to high risk and refer it to social care.", "{concern} has become very serious. Give it the top risk rating and pass it to the council's social workers."]
  do worker[least Check expires].Request new check: ["Request a new check for the team member whose check expires first.", "Get the vetting redone for whoever runs out soonest"]
  do member[all Group].Send consent form: ["Send a consent form to everyone in {Group}.", "The {Group} are going camping in July. Each of them needs a permission slip."]
  ask member.Diet: ["What is {member}'s diet?", "I'm ordering pizza. Is there anything {member} doesn't eat?"]
  ask activity.Cost: ["What is the cost of {activity}?", "A dad is asking how much the {activity.short} activity is. What do I tell him?"]
  ask Capacity: ["What's the club's capacity?", "How many can we let into the building at once?"]
  count worker[all Role = Volunteer]: ["How many volunteers are on the team?", "The funding form asks for our number of volunteer helpers. What is it?"]
  sort member.Age = ascending: ["Sort young people by age, ascending.", "list the kids with the littlest first"]
  filter concern.Risk = High: ["Filter concerns to high risk.", "Show me only the most worrying cases"]
  impossible at member: ["Email {member}'s school for an attendance report.", "{member} needs a locker. Assign one."]
  impossible at Club: ["Hire the hall out for a birthday party.", "Block gaming sites on the club Wi-Fi"]

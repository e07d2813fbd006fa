title: Manyhands
menu:
  People @heart-handshake:
    Volunteers: list volunteer
    Recruitment:
      Applicants: list applicant
      Sign-up form:
        Open to applications: switch
        Minimum age: number 14-21 years
        Ask for: many References | Emergency contact | Driving licence | T-shirt size
        Thank-you text: note We will be in touch within a week | Thanks for offering your time | Look out for an induction invite
  Rota @calendar-clock:
    Shifts: list shift
    Self-service:
      Allow swaps: switch -- Volunteers trade shifts without asking a coordinator
      Waiting lists: switch
      Drop-out cutoff: number 2-72 hours
      Most shifts a week: number 1-7
    Publish next month @send: button
  Time and thanks @award:
    Timesheets: list timesheet
    Expenses:
      Mileage rate: number 20-60 pence
      Lunch allowance: money 3-12 £
      Receipts required: switch
    Recognition:
      Certificate after: number 25-500 hours
      Birthday greetings: switch
    Impact:
      Hours this year: fixed number 1200-24000
      Retention: fixed number 45-95 %
      Download funder report @download: button
  Charity @settings:
    Safeguarding:
      Lead: person
      Recheck backgrounds every: choice Year | 2 years | 3 years
      Block unchecked volunteers: switch -- They cannot take shifts until cleared
    Messages:
      Shift reminder:
        Send: switch
        Channel: choice Email | Text | Both
      Newsletter:
        Send: switch
        Channel: choice Email | Post | Both
      Replies go to: email
records:
  volunteer:
    new: Add volunteer
    looks: cards
    fields:
      Name: person
      Team: choice Food bank | Befriending | Charity shop | Gardening | Events
      Mobile: phone
      Total hours: fixed number 2-900
      On a break: fixed switch
      Can offer:
        Availability: many Mornings | Afternoons | Evenings | Weekends
        Skills: many First aid | Van driving | Food hygiene | Sign language
      Checks:
        Background check: choice Not started | Pending | Cleared
        Induction done: switch
        Photo consent: switch
    columns: [Team, Total hours, On a break]
    actions:
      Send thank-you @heart: sends
      Issue certificate @award: sends
      Start break / End break @coffee: flips On a break
      Remove @user-x: removes
  applicant:
    looks: board
    fields:
      Name: fixed person
      Step: fixed choice Applied | Interview | Accepted | Declined
      Applied on: fixed date
      Heard of us: fixed choice Friend | Poster | University | Online
      Interviewer: person
    columns: [Step, Applied on]
    actions:
      Invite to interview @calendar: sets Step = Interview
      Accept @check: sets Step = Accepted
      Decline @x: sets Step = Declined
      Chase references @mail: sends
  shift:
    new: Add shift
    fields:
      Activity: text Sorting donations ~ sorting | Packing parcels ~ packing | Delivering parcels ~ delivery | Till cover ~ till | Fun run marshals ~ fun run | Allotment dig ~ allotment | Phone a neighbour ~ phone | Soup kitchen ~ soup | Supermarket collection ~ supermarket | Window dressing ~ window | Litter pick ~ litter | Tea dance ~ tea dance
      Date: date
      Leader: link volunteer
      Places: number 2-30
      Venue: choice Community hall | Depot | High Street | Riverside park
      Status: fixed choice Open | Closed | Cancelled
    columns: [Date, Leader, Places, Status]
    actions:
      Appeal for cover @megaphone: sends
      Close sign-ups @lock: sets Status = Closed
      Cancel shift @ban: sets Status = Cancelled
      Copy @copy: copies
  timesheet:
    fields:
      Number: code TS-####
      Volunteer: fixed link volunteer
      Hours: number 1-40
      Decision: fixed choice Submitted | Approved | Queried
    columns: [Volunteer, Hours, Decision]
    actions:
      Approve @check: sets Decision = Approved
      Query @circle-help: sets Decision = Queried
goals:
  set Open to applications = off: ["Close the sign-up form.", "We have more helpers than we can use, so stop taking applications."]
  set Minimum age: ["Set the minimum age to {Minimum age}.", "nobody under {Minimum age} should be able to apply"]
  tick Ask for = Emergency contact: ["Ask applicants for an emergency contact too."]
  set Allow swaps = on: ["Allow shift swaps.", "I'm tired of being the go-between when two people want to trade shifts. Let them do it."]
  set Mileage rate: ["Reimburse drivers {Mileage rate}p a mile."]
  set Lead: ["{Lead} is our new safeguarding lead."]
  set Block unchecked volunteers = on: ["No one may take a shift before their background check clears."]
  set Shift reminder > Channel = Text: ["Send shift reminders by text only.", "shift reminders should just be SMS"]
  set Newsletter > Send = off: ["Stop sending the newsletter"]
  do Publish next month: ["Publish next month's rota."]
  do Download funder report: ["Download the funder report.", "The lottery fund wants our impact figures, get me the report"]
  set volunteer.Team: ["Move {volunteer} to the {Team} team.", "{volunteer} would rather help with {Team}"]
  set volunteer.Background check = Cleared: ["{volunteer}'s background check came back clean.", "Mark {volunteer}'s background check as cleared."]
  tick volunteer.Skills = First aid: ["{volunteer} just qualified as a first aider"]
  untick volunteer.Availability: ["{volunteer} can't do {Availability} any more."]
  set volunteer.Photo consent = off: ["{volunteer} doesn't want to appear in our pictures."]
  set shift.Places: ["We need {Places} people for the {shift.short} shift.", "Set the places on '{shift}' to {Places}."]
  set shift.Leader: ["Put {Leader} in charge of {shift}."]
  do applicant.Invite to interview: ["Invite {applicant} to interview.", "I'd like to meet {applicant} before we decide on their application"]
  do applicant.Decline: ["Turn down {applicant}'s application."]
  do shift.Cancel shift: ["Cancel the {shift} shift.", "Storm warning, call off the shift on {shift.Date}"]
  do shift.Close sign-ups: ["The {shift.short} shift is going ahead, but don't let anyone else sign up."]
  do shift.Appeal for cover: ["Send out an appeal for cover on \"{shift}\".", "We're short of hands for the {shift.short} shift, put the word out"]
  do volunteer.Start break: ["{volunteer} is taking a few months off for exams.", "Put {volunteer} on a break"]
  do volunteer.Issue certificate: ["Issue a certificate to {volunteer}."]
  do timesheet.Query: ["Query timesheet {timesheet}.", "{timesheet.Volunteer}'s hours look off, raise a question on them"]
  do timesheet[all Decision = Submitted].Approve: ["Approve all submitted timesheets."]
  do volunteer[most Total hours].Send thank-you: ["Thank whoever has given us the most hours."]
  create volunteer with Name, Team, Mobile: ["Add {Name} to {Team} as a volunteer, mobile {Mobile}."]
  create shift with Activity, Date, Places: ["Put '{Activity}' on the rota for {Date} with {Places} places."]
  set shift.Date; set shift.Venue: ["Move the {shift.short} shift to {Date}, at the {Venue}."]
  set timesheet.Hours; do timesheet.Approve: ["Correct {timesheet} to {Hours} hours and approve it."]
  ask volunteer.Mobile: ["What's {volunteer}'s number?"]
  ask applicant.Heard of us: ["How did {applicant} hear about us?"]
  ask Hours this year: ["How many hours have been volunteered this year?"]
  count volunteer[all Team]: ["How many volunteers are on the {Team} team?"]
  sort applicant.Applied on = ascending: ["List applicants with the earliest application first."]
  open Expenses: ["Show me the expenses rules."]
  impossible at volunteer: ["Order a name badge for {volunteer}."]
  impossible at Charity: ["Start accepting online donations."]

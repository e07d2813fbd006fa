title: Candour Loop
menu:
  People @users: list employee
  Reviews @clipboard-check:
    All reviews: list review
    Current cycle:
      Cycle name: text Mid-year check | Annual appraisal | Autumn round | Spring growth review
      Closes on: date
      Stages: many Self-assessment | Peer feedback | Manager review | Upward feedback | Calibration
      Completion: fixed number 12-96 %
      Nudge late reviewers @bell-ring: button
      Lock cycle @lock: danger
  Objectives @target: list objective
  Framework @layers:
    Competencies: list competency
    Scoring:
      Rating scale: choice 3-point | 4-point | 5-point | 10-point
      Allow half points: switch
      Forced distribution: switch -- Managers must fit their ratings to a bell curve
      Share of score from objectives: slider 10-90 %
  Admin @settings:
    Feedback:
      Peer:
        Anonymous: switch -- Names are hidden from the person being reviewed
        Maximum nominees: number 2-12
        Manager approves nominees: switch
      Upward:
        Anonymous: switch
        Minimum responses: number 2-8 -- A manager sees nothing until this many have answered
    One-to-ones:
      Cadence: choice Weekly | Fortnightly | Monthly | Quarterly
      Carry over open items: switch
    Visibility:
      Employees see their rating: choice Immediately | After calibration | Never
      Show salary to managers: switch
      Public praise wall: switch
    Data:
      Retain reviews for: choice 1 year | 3 years | 7 years
      Sync with payroll @refresh-cw: button
      Export ratings @download: button
  Me @circle-user:
    Preferences:
      Preferred name: person
      Language: choice English | French | German | Portuguese
      Theme: choice Light | Dark
    Email me about: many Praise | Deadlines | Feedback requests | Objective updates
    Two-factor sign-in: switch
records:
  employee:
    new: Add employee
    fields:
      Name: person
      Job title: text Data Analyst | Product Designer | Account Executive | Site Reliability Engineer | Payroll Specialist | Content Lead
      Department: choice Engineering | Sales | Finance | Marketing | Support
      Manager: person
      Started: date
      Talent:
        Level: choice Junior | Intermediate | Senior | Principal
        Flight risk: choice Low | Medium | High
        Ready for promotion: switch
        On improvement plan: fixed switch
      Access:
        Role: choice Member | Manager | HR partner | Admin
        Excluded from cycle: switch
    columns: [Department, Manager, Level, Started]
    actions:
      Start improvement plan / End improvement plan @trending-up: flips On improvement plan
      Request peer feedback @message-square: sends
      Change manager @arrow-right-left: asks Manager
      Offboard @user-minus: removes
  review:
    fields:
      Reference: fixed code REV-####
      Reviewee: fixed link employee
      Reviewer: person
      Status: fixed choice Not started | Draft | Submitted | Shared | Acknowledged
      Due: date
      Outcome:
        Rating: choice Needs improvement | Meets expectations | Exceeds expectations | Outstanding
        Proposed raise: number 1-15 %
        Summary: note Dependable under pressure | Should delegate more | A strong first year | Ready for a wider remit
    columns: [Reviewee, Status, Due, Rating]
    actions:
      Submit @check: sets Status = Submitted
      Share with employee @share-2: sets Status = Shared
      Return to draft @undo-2: sets Status = Draft
      Send reminder @bell: sends
  objective:
    new: New objective
    looks: board
    fields:
      Title: text Halve onboarding time ~ onboarding time | Launch the partner portal ~ partner portal | Close the books in five days ~ closing the books | Mentor two graduates ~ mentoring | Cut churn below 4% ~ churn | Speak at a conference ~ conference | Clear the support backlog ~ backlog | Open the Lisbon office ~ Lisbon | Win ten enterprise deals ~ enterprise deals | Rewrite the style guide ~ style guide | Pass the security audit ~ security audit | Double webinar sign-ups ~ webinar
      Health: choice On track | At risk | Off track | Achieved
      Owner: link employee
      Progress: slider 0-100 %
      Deadline: date
      Private: switch
    columns: [Health, Owner, Progress]
    actions:
      Duplicate @copy: copies
      Ask for an update @send: sends
      Delete @trash-2: removes
  competency:
    new: Add competency
    looks: cards
    fields:
      Competency: text Communication | Ownership | Customer focus | Coaching | Technical depth | Judgement | Collaboration | Planning | Resilience | Commercial sense | Written clarity | Delegation
      Applies to: choice Everyone | Managers | Executives
      Weight: number 5-40 %
      Comment required: switch
    columns: [Applies to, Weight]
    actions:
      Duplicate @copy: copies
      Retire @archive: removes
goals:
  set Peer > Anonymous = on: ["Make peer feedback anonymous.", "People won't be honest about their teammates while their names show. Hide them.", "nobody should be able to tell which peer wrote what"]
  set Closes on: ["Set the current cycle to close on {Closes on}.", "HR agreed a new cut-off for this whole round at Tuesday's meeting. It is {Closes on}."]
  untick Stages = Self-assessment: ["Remove the self-assessment stage from this cycle", "Staff no longer have to write about their own work this round.", "Drop the self-review step, only 30% bothered with it last time."]
  set Forced distribution = off: ["Disable forced distribution.", "We're done with grading on a curve.", "Managers hate having a quota for each rating. Get rid of it."]
  set Maximum nominees: ["Limit peer nominees to {Maximum nominees}.", "Somebody asked 19 colleagues for input last year. Cap it at {Maximum nominees}."]
  set Cadence = Fortnightly: ["Make one-to-ones fortnightly", "Managers should sit down with each report every two weeks."]
  set Show salary to managers = off: ["Hide salaries from managers.", "Team leads have no business knowing what people earn"]
  set Theme = Dark: ["Use the dark theme", "I write these late in the evening and the white page hurts my eyes."]
  untick Email me about = Praise: ["Stop emailing me about praise.", "I got 40 kudos mails on Friday. I don't want them any more."]
  do Nudge late reviewers: ["Nudge the late reviewers.", "Give everyone who is behind on their write-ups a poke", "The cycle is dragging. Chase all the stragglers in one go."]
  do Export ratings: ["Export ratings", "Finance needs everyone's scores in a file. Download it for me."]
  set employee.Department: ["Move {employee} to {Department}.", "{employee} transfers after 3 years in the same seat. They are in {Department} now.", "{employee} has joined the {Department} folks"]
  set employee.Flight risk = High: ["Set {employee}'s flight risk to High.", "{employee} is very likely to quit soon", "I hear {employee} has two offers from competitors. Mark them as very likely to leave."]
  set employee.Excluded from cycle = on: ["Exclude {employee} from the cycle.", "{employee} is on parental leave until June, so they sit this round out."]
  set employee.Role = Admin: ["Give {employee} the Admin role", "{employee} is taking over running this tool from Marta. They need full rights."]
  set review.Rating = Outstanding: ["Rate review {review} as Outstanding.", "{review.Reviewee} gets top marks this time.", "What a year {review.Reviewee} had. Give them the best rating there is."]
  set review.Proposed raise: ["Propose a {Proposed raise}% raise on {review}.", "put {review.Reviewee} forward for {Proposed raise} percent more pay"]
  set objective.Progress: ["Update progress on '{objective}' to {Progress}%.", "The {objective.short} goal is {Progress}% of the way there.", "We went over {objective.Owner}'s objective in our 10 o'clock. It stands at {Progress} percent."]
  set objective.Private = on: ["Make the \"{objective}\" objective private.", "The rest of the company shouldn't see the {objective.short} goal"]
  set competency.Weight: ["Set the weight of {competency} to {Weight}%.", "{competency} should count for {Weight}% of the mark"]
  do employee.Start improvement plan: ["Start an improvement plan for {employee}.", "{employee} is going on a PIP", "{employee} missed target 3 quarters running. Put them on a formal plan."]
  do employee.Change manager: ["Change {employee}'s manager to {Manager}.", "{employee} reports to {Manager} from now on.", "After the reorg {employee} has a new boss. It's {Manager}."]
  do employee.Offboard: ["Offboard {employee}", "{employee} no longer works here.", "Take {employee} off the system, their last day was the 28th."]
  do review.Share with employee: ["Share review {review} with the employee.", "{review.Reviewee} can read their appraisal now", "Calibration is over for {review.Reviewee}'s review. Release it to them."]
  do review.Return to draft: ["Return {review} to draft.", "{review.Reviewee}'s review needs rewriting. Reopen it for editing."]
  do objective.Ask for an update: ["Ask for an update on {objective}.", "Haven't heard about the {objective.short} goal in 6 weeks. Ping whoever owns it."]
  do competency.Retire: ["Retire the {competency} competency.", "We don't assess people on {competency} any more."]
  create objective with Title, Owner: ["Create an objective '{Title}' owned by {Owner}.", "{Owner} has a fresh target for the half, \"{Title}\". Write it up."]
  create employee with Name, Department: ["Add employee {Name} in {Department}.", "{Name} starts with us in {Department} and isn't in here yet"]
  set employee.Level = Senior; set employee.Job title: ["Set {employee}'s level to Senior and job title to {Job title}.", "The panel met on the 12th about {employee}. They're Senior level now, with the title {Job title}."]
  do review[all Status = Not started].Send reminder: ["Send a reminder for each review that is Not started.", "Some reviews haven't even been begun. Chase each of those."]
  set objective[least Progress].Health = At risk: ["Mark the objective with the least progress as At risk.", "whichever goal is furthest from done is at risk"]
  ask review.Reviewer: ["Who is the reviewer on {review}?", "Who's writing {review.Reviewee}'s appraisal?"]
  ask employee[least Started].Name: ["Which employee started earliest?", "Who has been with us longest?"]
  ask Completion: ["What is the current cycle's completion?", "How far through this round of appraisals are we?"]
  count objective[all Health = Off track]: ["How many objectives are off track?", "The exec meeting is at 3. I need the number of off-track goals."]
  filter employee.Department: ["Filter people by the {Department} department.", "just show me who works in {Department}"]
  impossible at employee: ["Book two weeks of holiday for {employee}.", "{employee} has a new bank account. Update their pay details."]
  impossible at Admin: ["Turn on the weekly mood survey.", "Let customers rate our staff too"]

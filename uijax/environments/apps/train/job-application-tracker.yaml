title: Foot in the Door
menu:
  Pipeline @kanban: list application
  Interviews @calendar-clock: list interview
  Network @contact: list contact
  Toolkit @briefcase:
    Documents: list document
    Follow-ups:
      Suggest follow-ups: switch
      Chase after: number 3-21 days
      Assume ghosted after: number 22-90 days -- Silent applications are then greyed out
      Email sign-off: text Kind regards | Best wishes | Many thanks | Yours sincerely
    Capture:
      Scan my inbox: switch -- Reads replies from employers and updates stages
      Forwarding address: fixed email
  My search @target:
    Looking for:
      Target title: text Product designer | Data engineer | Operations lead | Account manager
      Salary floor: number 25-140 k
      Work styles: many Remote | Hybrid | On site
      Willing to relocate: switch
      Notice period: choice None | 2 weeks | 1 month | 3 months
    Momentum:
      Weekly goal: number 2-25 applications
      Response rate: fixed number 4-45 %
      Export activity log @download: button
      End my search: danger
  Settings @settings:
    Profile:
      Name: person
      Visible to recruiters: switch
      Hide from employer: text Corvid Systems | Maple Mutual | Oakline Retail | Juniper Health
    Notifications:
      Discreet wording: switch -- Alerts never mention jobs or companies
      Job matches: choice Instantly | Daily | Weekly | Never
      Interview reminders: switch
    Regional:
      Time zone: choice Pacific | Eastern | London | Central Europe
      Currency: choice Dollar | Pound | Euro
    Appearance: choice Light | Dark
    Sign out everywhere @log-out: danger
records:
  application:
    new: Track a job
    looks: board
    fields:
      Position: text Designer at Lumen Labs ~ Lumen Labs | Senior Designer at Foxglove ~ Foxglove | Analyst at Tern Bank ~ Tern Bank | Data Analyst at Gridwise ~ Gridwise | Engineer at Halcyon ~ Halcyon | Team Lead at Parcelry ~ Parcelry | Researcher at Northlight ~ Northlight | Planner at Metro Transit ~ Metro Transit | Editor at Inkwell ~ Inkwell | Buyer at Greenbasket ~ Greenbasket | Consultant at Ashgrove ~ Ashgrove | Producer at Kite Media ~ Kite Media
      Stage: fixed choice Wishlist | Applied | Interviewing | Offer | Rejected | Withdrawn
      Salary: number 28-160 k
      Closing date: date
      Contact: link contact
      Archived: fixed switch
      Details:
        Excitement: choice Low | Medium | High
        Found through: choice Job board | Referral | Recruiter | Careers page
        CV used: link document
        Tags: many Startup | Visa sponsor | Long commute | Four-day week
    columns: [Stage, Salary, Closing date, Contact]
    actions:
      Move to stage @arrow-right: asks Stage
      Send follow-up @send: sends
      Archive / Unarchive @archive: flips Archived
      Delete @trash-2: removes
  interview:
    new: Schedule interview
    fields:
      Round: text Recruiter screen ~ screening call | Hiring manager chat ~ manager chat | Technical test ~ tech test | Portfolio review ~ portfolio review | Panel interview ~ panel | Final interview ~ final round | Case exercise ~ case exercise | Team lunch ~ team lunch | Assessment day ~ assessment day | Values interview ~ values round | Founder call ~ founder call | Trial shift ~ trial shift
      For job: link application
      Date: date
      Format: choice Phone | Video | In person
      Interviewer: person
      How it went: choice Not yet held | Well | So-so | Badly
    columns: [Date, Format, Interviewer]
    actions:
      Send thank-you @heart: sends
      Add to calendar @calendar-plus: sends
      Cancel @x: removes
  contact:
    new: Add contact
    looks: cards
    fields:
      Full name: person
      Email: email
      Relationship: choice Recruiter | Hiring manager | Former colleague | Mentor
      Last spoke: date
      Agreed to be a referee: switch
    columns: [Email, Relationship, Last spoke]
    actions:
      Ask for referral @handshake: sends
      Ask for coffee chat @coffee: sends
      Delete @trash-2: removes
  document:
    fields:
      File name: text General CV | One-page CV | Academic CV | Design CV | Management CV | Startup cover letter | Formal cover letter | Portfolio deck | Writing sample | Reference list | Degree certificate | Career change letter
      Edited: fixed date
      Template: choice Classic | Modern | Plain text
      Shared by link: fixed switch
    columns: [Edited, Shared by link]
    actions:
      Run ATS check @scan-search: sends
      Duplicate @copy: copies
      Share / Stop sharing @link: flips Shared by link
      Delete @trash-2: removes
goals:
  do application.Move to stage = Rejected: ["Move {application} to Rejected.", "{application.short} went with another candidate.", "After 4 rounds {application.Contact} rang to say no. Update that application."]
  do application.Move to stage = Offer: ["{application.short} want to hire me!", "Move '{application}' to the Offer stage"]
  do application.Move to stage = Withdrawn: ["Mark {application} as withdrawn.", "I've told {application.short} I'm pulling out"]
  do application.Send follow-up: ["Send a follow-up on {application}", "Not a peep from {application.short} in 16 days. Chase them.", "nudge {application.short} about where I stand"]
  do application[all Stage = Rejected].Archive: ["Archive all rejected applications.", "Looking at the noes is depressing. File them all away without deleting."]
  set application.Salary: ["Set the salary of {application} to {Salary}k.", "Turns out {application.short} pays {Salary} thousand"]
  set application.CV used: ["{application.short} got my {CV used}, note that.", "Set the CV used for \"{application}\" to {CV used}"]
  tick application.Tags = Visa sponsor: ["Tag {application} as Visa sponsor.", "{application.short} confirmed they'd handle my work permit"]
  set application.Excitement = High; set application.Closing date: ["Set {application} to high excitement, closing {Closing date}.", "I really, really want the {application.short} job, and they stop taking applicants on {Closing date}. Record both."]
  create application with Position, Closing date: ["Track '{Position}', closing {Closing date}.", "Lena spotted an ad for {Position}. Put it on my board, the deadline is {Closing date}."]
  set interview.Date: ["Change the date of {interview} to {Date}.", "{interview.Interviewer} is off sick, so we're meeting on {Date} instead", "the {interview.short} got pushed to {Date}"]
  set interview.Format = Video: ["The {interview.short} will be over webcam now.", "Set the format of {interview} to Video"]
  set interview.How it went = Badly: ["I totally bombed the {interview.short}.", "Record that my interview with {interview.Interviewer} went badly"]
  do interview.Send thank-you: ["Send a thank-you for the {interview} interview.", "{interview.Interviewer} gave me 90 minutes of their day. Show some gratitude."]
  create interview with Round, For job, Date: ["Schedule a {Round} for {For job} on {Date}.", "Good news on {For job}! They've invited me for {Date}. Enter it as '{Round}'."]
  do contact.Ask for referral: ["Ask {contact} for a referral", "See whether {contact} would put in a good word for me.", "{contact.Email} knows 2 of the directors. Request an intro from the inside."]
  do contact[least Last spoke].Ask for coffee chat: ["Ask the contact I spoke to longest ago for a coffee chat.", "Whoever I've neglected longest, invite them for a cuppa"]
  set contact.Agreed to be a referee = on: ["{contact} said yes to giving me a reference.", "Mark {contact} as having agreed to be a referee"]
  set contact.Last spoke: ["Had a call with {contact} on {Last spoke}.", "Set last spoke for {contact.Email} to {Last spoke}"]
  do document.Run ATS check: ["Run an ATS check on {document}.", "I worry the screening robots can't read my {document}. Test it."]
  do document.Duplicate: ["Duplicate '{document}'", "I want to tinker with the {document} without ruining the original, so make me a spare."]
  do document.Stop sharing: ["Stop sharing {document}.", "The URL for my {document} is going round. Kill it but keep the file."]
  set Salary floor: ["Set my salary floor to {Salary floor}k.", "Rent went up 12%. I won't look at anything under {Salary floor} thousand."]
  set Work styles = Remote: ["Look for remote work only.", "I'm never setting foot in an office again", "Three years of a 90-minute commute was enough. Only work-from-home roles, please."]
  set Willing to relocate = on: ["Mark me as willing to relocate", "I'd move cities for the right role."]
  set Notice period = None: ["I was laid off on Friday and can start straight away.", "Set my notice period to none"]
  set Weekly goal: ["Change my weekly goal to {Weekly goal}.", "Hold me to {Weekly goal} applications every seven days"]
  set Suggest follow-ups = on; set Chase after: ["Suggest follow-ups after {Chase after} days.", "Start prompting me to get back in touch when an employer is quiet for {Chase after} days"]
  set Scan my inbox = off: ["Stop scanning my inbox", "It's creepy that this thing reads my mail.", "My inbox has 12 years of private stuff in it. Turn the scanning off."]
  set Discreet wording = on: ["Use discreet wording in notifications.", "My boss nearly saw a pop-up about an interview. Make them give nothing away."]
  set Hide from employer: ["Hide my profile from {Hide from employer}.", "I still work at {Hide from employer} and they mustn't find out I'm looking"]
  set Job matches = Weekly: ["Send job matches weekly", "One roundup of new vacancies every 7 days is plenty."]
  do Export activity log: ["Export my activity log.", "The benefits office wants a file proving I've been looking for work"]
  ask Response rate: ["What is my response rate?", "What share of employers ever get back to me?"]
  ask application[most Salary].Position: ["Which job has the highest salary?", "which of these gigs pays best"]
  ask interview.Interviewer: ["Who is the interviewer for {interview}?", "Who am I meeting on {interview.Date}?"]
  count application[all Stage]: ["How many applications are at the {Stage} stage?", "Count the jobs sitting in {Stage}."]
  sort application.Closing date = ascending: ["Sort applications by closing date, earliest first.", "Line the jobs up so the most urgent deadline leads"]
  impossible at document: ["Translate {document} into German.", "Have a career coach rewrite my {document}"]
  impossible at application: ["Show employee reviews of {application.short}", "I need to know if I can get there by 9. Work out my commute to {application.short}."]

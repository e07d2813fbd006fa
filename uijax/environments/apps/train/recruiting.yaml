title: Shortlisted
menu:
  Pipeline @kanban: list candidate
  Jobs @briefcase:
    Openings: list job
    Careers site:
      Branding:
        Headline: text Come build with us | Do your best work here | We are growing | Find your next team
        Accent colour: choice Teal | Indigo | Coral | Charcoal
        Show salary ranges: switch
      Application form:
        Required fields: many Resume | Cover letter | Phone | Portfolio | Work authorization
        Diversity survey: switch -- Answers are anonymous and never shown to interviewers
        Confirmation message: note Thanks for applying | We read every application | Expect to hear from us within two weeks
      Republish site @globe: button
  Interviews @calendar-clock:
    Schedule: list interview
    Scheduling rules:
      Self-scheduling: switch -- Candidates pick a slot from the interviewer's calendar
      Buffer between interviews: slider 0-45 min
      Daily limit per interviewer: number 1-8
    Scorecards:
      Rating scale: choice Thumbs | Four points | Five stars
      Hide until submitted: switch -- Interviewers cannot read each other's feedback before giving their own
  Insights @chart-line:
    Time to hire: fixed number 18-70 days
    Offer acceptance: fixed number 45-98 %
    Export funnel report @download: button
  Admin @shield:
    Offers:
      Approver: person
      Valid for: number 2-21 days
    Referrals:
      Enabled: switch
      Bonus: money 250-5000 $
    Agencies:
      Enabled: switch
      Placement fee: number 8-30 %
    Privacy:
      Retain applicant data: choice 6 months | 1 year | 2 years | 3 years
      Anonymous screening: switch -- Hides names and photos during resume review
      Purge expired profiles: danger
  Preferences @user-cog:
    Notify me about: many New applicants | Mentions | Scorecards | Accepted offers
    Digest: choice Daily | Weekly | Never
records:
  candidate:
    new: Add candidate
    looks: board
    fields:
      Name: person
      Stage: choice Applied | Screening | Onsite | Offer | Hired | Rejected
      Job: link job
      Match score: fixed number 20-99
      Starred: fixed switch
      Contact:
        Email: email
        Phone: phone
      Background:
        Source: choice Careers site | Referral | Agency | Job fair
        Salary expectation: money 45000-190000 $
        Notice period: number 1-12 weeks
        Needs visa sponsorship: switch
    columns: [Stage, Job, Match score]
    actions:
      Move to stage @arrow-right: asks Stage
      Reject @user-x: sets Stage = Rejected
      Star / Unstar @star: flips Starred
      Request references @mail: sends
      Delete profile @trash-2: removes
  job:
    new: Create job
    fields:
      Job title: text Backend Engineer | Senior Backend Engineer | Product Designer | Product Manager | Data Analyst | Account Executive | Account Manager | Office Coordinator | Payroll Specialist | Support Lead | Content Writer | QA Tester | Legal Counsel
      Office: choice Austin | Denver | Toronto | Dublin
      State: fixed choice Draft | Published | On hold | Closed
      Applicants: fixed number 0-420
      Requisition:
        Hiring manager: person
        Headcount: number 1-9
        Workplace: choice On-site | Hybrid | Remote
        Internal only: switch
    columns: [Office, State, Applicants]
    actions:
      Publish @megaphone: sets State = Published
      Put on hold @pause: sets State = On hold
      Close @lock: sets State = Closed
      Clone @copy: copies
  interview:
    new: Schedule interview
    fields:
      Session: text Recruiter screen | Hiring manager screen | Pair programming | System design | Portfolio review | Case study | Values chat | Team lunch | Sales role-play | Final panel | Take-home debrief | Founder chat
      Candidate: link candidate
      Day: date
      Interviewer: person
      Format: choice Video | Phone | In person
      Length: number 15-120 min
    columns: [Candidate, Day, Format]
    actions:
      Reschedule @calendar: asks Day
      Resend invite @send: sends
      Nudge for feedback @bell: sends
      Cancel interview @x: removes
goals:
  set Headline: ["Change the careers site headline to '{Headline}'."]
  set Show salary ranges = on: ["Show salary ranges on job ads.", "Pay transparency rules have kicked in, so applicants need to see what each role pays"]
  untick Required fields = Cover letter: ["Make cover letters optional", "People drop out because we insist on a cover letter. Stop requiring it."]
  set Self-scheduling = on: ["Let candidates book their own interview slots.", "Enable self-scheduling"]
  set Buffer between interviews: ["Leave a {Buffer between interviews} minute gap between interviews."]
  set Hide until submitted = on: ["Interviewers shouldn't see anyone else's scorecard before they've handed in theirs"]
  set Agencies > Enabled = off: ["Disable agency submissions.", "we're done using outside recruiters, switch that off"]
  set Referrals > Enabled = on; set Bonus: ["Turn on referrals with a ${Bonus} bonus.", "Launch the refer-a-friend scheme and pay ${Bonus} a hire"]
  set Retain applicant data: ["Legal says applicant data must be kept for {Retain applicant data}."]
  set Digest = Never: ["Stop my digest emails"]
  do Export funnel report: ["Export the funnel report.", "I need the hiring funnel as a download for the board deck"]
  do Purge expired profiles: ["Purge expired candidate profiles."]
  set candidate.Salary expectation: ["{candidate} is asking for ${Salary expectation}", "Set {candidate}'s salary expectation to ${Salary expectation}."]
  set candidate.Needs visa sponsorship = on: ["Note that we'd have to sponsor {candidate}'s visa."]
  set candidate.Job: ["{candidate} would be a better fit for the {Job} role, switch them over"]
  set job.Hiring manager: ["Make {Hiring manager} the hiring manager for {job}.", "{Hiring manager} is taking over as manager on the {job} req"]
  set job.Workplace = Remote: ["The {job} role can be done entirely from home. Update the opening.", "Mark the {job} job as remote"]
  set interview.Interviewer: ["Have {Interviewer} run {interview.Candidate}'s interview."]
  set interview.Format = Video; set interview.Length: ["Make the {interview} interview a video call of {Length} minutes."]
  do candidate.Move to stage: ["Move {candidate} to {Stage}.", "put {candidate} in the {Stage} column"]
  do candidate.Reject: ["Reject {candidate}.", "It's a no from the panel on {candidate}"]
  do candidate.Delete profile: ["{candidate} asked us to erase everything we hold on them.", "Delete {candidate}'s profile"]
  do candidate.Request references: ["Could you ask {candidate} for references?"]
  do job.Put on hold: ["Pause hiring for {job} until the budget is confirmed.", "Put the '{job}' opening on hold"]
  do job.Close: ["Close the {job} job."]
  do interview.Reschedule: ["Reschedule the \"{interview}\" session to {Day}.", "{interview.Candidate} can't make their interview, move it to {Day}"]
  do interview.Resend invite: ["{interview.Candidate} can't find the interview invitation. Send it again."]
  do candidate[most Match score].Star: ["Star the candidate with the highest match score."]
  do job[all State = Draft].Publish: ["Publish all draft jobs.", "Every opening still in draft can go live now"]
  create job with Job title, Office: ["Create a {Job title} job in the {Office} office."]
  create candidate with Name, Job, Email: ["Met {Name} at a meetup, add them for {Job}. Email is {Email}"]
  ask candidate.Notice period: ["How many weeks' notice does {candidate} have to give?"]
  ask Time to hire: ["How long does it take us to fill a role?", "What is our time to hire?"]
  ask job[most Applicants].Job title: ["Which opening has drawn the most applicants?"]
  count candidate[all Stage = Offer]: ["How many people are at the offer stage?"]
  open candidate: ["Open {candidate}'s profile."]
  filter job.Office: ["Show just the {Office} openings"]
  impossible at candidate: ["Order a criminal background check on {candidate}."]
  impossible at Careers site: ["Translate the careers site into French."]

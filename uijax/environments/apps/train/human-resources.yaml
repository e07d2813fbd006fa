title: Rosterwell People
menu:
  People @users:
    Directory: list employee
    Headcount:
      Full-time equivalents: fixed number 60-480
      Annual turnover: fixed number 3-27 %
      Download org chart @download: button
  Time off @tree-palm:
    Requests: list request
    Policies:
      Holiday:
        Annual allowance: number 20-35 days
        Carry-over cap: number 2-12 days -- Unused days that roll into the next leave year
        Needs approval: switch
        Allow half days: switch
      Sickness:
        Needs approval: switch
        Doctor's note after: number 2-14 days
      Leave year starts: choice January | April | July | Hire date
  Hiring @briefcase:
    Pipeline: list candidate
    Careers page:
      Show salary ranges: switch
      Anonymise applications: switch -- Reviewers see no names or photos
      Referral bonus: money 200-3000 $
  Payroll @wallet:
    Pay frequency: choice Weekly | Every two weeks | Monthly
    Employer pension match: slider 2-12 %
    Release payslips @send: button
    Lock this pay period @lock: danger
  Company @building-2:
    Onboarding:
      Probation length: choice 1 month | 3 months | 6 months
      Required documents: many Photo ID | Tax form | NDA | Bank details | References
      Assign a buddy: switch -- Pairs each new starter with a colleague
    Performance:
      Review cycle: choice Quarterly | Twice a year | Yearly
      Peer feedback: switch
      Launch review round: button
    Privacy:
      Show birthdays: switch
      Managers can see pay: switch -- Applies to direct reports only
      Data protection contact: email
records:
  employee:
    new: Add employee
    fields:
      Full name: person
      Department: choice Engineering | Sales | Finance | Marketing | Support
      Start date: date
      Status: fixed choice Onboarding | Active | Left
      Job:
        Job title: text Team Lead | Senior Analyst | Coordinator | Associate Director | Specialist
        Office: choice Denver | Atlanta | Portland | Remote
        Contract: choice Full-time | Part-time | Contractor | Intern
      Compensation:
        Salary: money 38000-160000 $
        Bonus eligible: switch
        Benefits: many Medical | Dental | Vision | Gym | Transit pass
      Personal:
        Home phone: phone
        Next of kin: person
    columns: [Department, Start date, Status]
    actions:
      Transfer @arrow-right-left: asks Department
      Complete onboarding @check: sets Status = Active
      Offboard @door-open: sets Status = Left
      Send employment letter @file-text: sends
      Erase record @trash-2: removes
  request:
    new: Book time off
    fields:
      Reference: code TO-####
      Employee: link employee
      Type: choice Holiday | Sick | Parental | Unpaid | Jury duty
      Days: number 2-20
      First day: date
      Decision: fixed choice Pending | Approved | Declined
    columns: [Employee, Type, Days, Decision]
    actions:
      Approve @check: sets Decision = Approved
      Decline @x: sets Decision = Declined
      Delete @trash-2: removes
  candidate:
    new: Add candidate
    looks: board
    fields:
      Name: person
      Stage: choice Applied | Screening | Interview | Offer | Rejected
      Vacancy: choice Data Engineer | Account Executive | Recruiter | Designer
      Score: number 1-100
      Source: choice Job board | Referral | Agency | Careers fair
      Talent pool: fixed switch
    columns: [Stage, Vacancy, Score]
    actions:
      Reject @thumbs-down: sets Stage = Rejected
      Request references @mail: sends
      Add to talent pool / Remove from talent pool @bookmark: flips Talent pool
goals:
  set Annual allowance: ["Set the annual holiday allowance to {Annual allowance} days.", "Everyone gets {Annual allowance} vacation days a year from now on"]
  set Carry-over cap: ["Let people roll at most {Carry-over cap} unused days into next year."]
  set Sickness > Needs approval = off: ["Stop requiring approval for sick leave.", "People shouldn't have to get sign-off for being ill."]
  set Anonymise applications = on: ["Anonymise job applications.", "To cut bias, hide applicants' names and photos from reviewers."]
  set Referral bonus: ["We now pay ${Referral bonus} for referring a hire."]
  set Pay frequency = Every two weeks: ["Move to a fortnightly payroll."]
  do Release payslips: ["Release the payslips.", "payroll's checked, let staff have their pay stubs"]
  tick Required documents = NDA: ["New starters must also sign a non-disclosure agreement.", "Add NDA to the required onboarding documents."]
  set Show birthdays = off: ["Hide employee birthdays"]
  set Probation length: ["Change the probation period to {Probation length}."]
  do Launch review round: ["Kick off performance reviews."]
  set employee.Job title: ["Change {employee}'s job title to {Job title}.", "{employee} is now a \"{Job title}\""]
  set employee.Salary: ["Set {employee}'s salary to ${Salary}.", "We agreed on {Salary} a year for {employee}. Please put that on file."]
  set employee.Office = Remote: ["{employee} will be working from home permanently."]
  tick employee.Benefits: ["Enrol {employee} in the {Benefits} benefit."]
  set employee.Next of kin: ["{employee} wants {Next of kin} listed as next of kin"]
  set candidate.Stage = Interview: ["Move {candidate} to the Interview stage.", "We'd like to interview {candidate}, update the pipeline."]
  set request.Type: ["Reclassify request {request} as {Type}."]
  do request.Approve: ["Approve {request.Employee}'s time off.", "Approve request {request}.", "{request} is fine by me"]
  do request.Decline: ["Decline leave request {request}.", "We can't spare {request.Employee} then, so turn down their leave."]
  do employee.Transfer: ["Transfer {employee} to {Department}.", "{employee} is joining the {Department} team"]
  do employee.Offboard: ["Offboard {employee}.", "{employee} has resigned and today's their last day. Process the exit but keep the file."]
  do employee.Send employment letter: ["{employee} needs proof of employment for a mortgage."]
  do candidate.Request references: ["Request references for {candidate}."]
  do candidate.Add to talent pool: ["Add {candidate} to the talent pool.", "keep {candidate} in mind for future roles"]
  do candidate.Reject: ["We won't be going forward with {candidate}'s application."]
  create employee with Full name, Department, Start date: ["Add new hire {Full name} to {Department}, starting {Start date}."]
  create candidate with Name, Vacancy: ["{Name} applied for the {Vacancy} role. Put them in the pipeline.", "Add candidate {Name} for {Vacancy}."]
  set employee.Contract = Part-time; set employee.Bonus eligible = off: ["Make {employee} part-time and take away their bonus eligibility."]
  set Review cycle = Quarterly; set Peer feedback = on: ["Run reviews every three months, with peer feedback."]
  do request[all Decision = Pending].Approve: ["Approve all pending time-off requests."]
  set candidate[most Score].Stage = Offer: ["Move the top-scoring candidate to Offer."]
  ask employee.Salary: ["How much does {employee} earn?"]
  ask employee[least Start date].Full name: ["Which employee has the earliest start date?"]
  ask Annual turnover: ["What's our staff turnover rate?"]
  count employee[all Department]: ["How many people does the directory list in {Department}?"]
  filter request.Decision = Pending: ["Show only the leave requests still waiting on a decision."]
  open employee: ["Open {employee}'s profile."]
  impossible at employee: ["Order a company laptop for {employee}."]
  impossible at Payroll: ["Set the mileage reimbursement rate to 60 cents."]

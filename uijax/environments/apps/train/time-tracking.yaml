title: Tallyhour
menu:
  Track @timer:
    Time entries: list entry
    Start timer @play: button
    Copy last week @copy: button
    Logged this week: fixed number 4-52 h
  Manage @briefcase:
    Projects: list project
    Team: list teammate
    Approvals: list timesheet
  Workspace @building:
    Calendar:
      Week starts on: choice Monday | Saturday | Sunday
      Working days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday
    Entry rules:
      Required fields: many Project | Description | Tag
      Allow future entries: switch
      Lock entries after: number 3-90 days -- Older entries become read-only
    Billing:
      Default rate: money 30-220 $
      Billable by default: switch
      Rounding:
        Direction: choice Up | Down | Nearest
        Step: choice 1 minute | 6 minutes | 15 minutes | 30 minutes
    Privacy:
      Who sees rates: choice Admins | Managers | Everyone
      Take screenshots: switch -- A blurred capture every ten minutes
    Export all data @download: button
  Personal @user:
    Duration format: choice Decimal | Hours and minutes
    Timer:
      Idle detection:
        Enabled: switch -- Offers to discard time when you walk away
        Minutes: number 3-45
      Pomodoro:
        Enabled: switch
        Focus length: slider 15-60 min
        Break length: slider 3-20 min
    Emails:
      Weekly summary: switch
      Long-running timer: switch -- Sent when a timer passes eight hours
      Budget alerts: switch
records:
  entry:
    new: Add time
    fields:
      Description: text Sprint planning ~ planning | Sprint retrospective ~ retro | Homepage wireframes ~ wireframes | Fix login bug ~ login bug | Client kickoff call ~ kickoff | Code review ~ review | Write proposal ~ proposal | Travel to site ~ travel | User interviews ~ interviews | Database migration ~ migration | Invoice admin ~ admin | Logo sketches ~ logo
      Project: link project
      Date: date
      Duration: number 10-480 min
      Billable: switch
      Tags: many Meeting | Overtime | Remote | Research
      Invoiced: fixed switch
    columns: [Project, Date, Duration, Billable]
    actions:
      Continue @play: sends
      Duplicate @copy: copies
      Mark invoiced / Mark uninvoiced @receipt: flips Invoiced
      Delete @trash-2: removes
  project:
    new: New project
    looks: cards
    fields:
      Name: text Website redesign | Website hosting | Mobile app | Brand refresh | Annual report | Data platform | Customer portal | Trade show booth | Internal tools | Support retainer | SEO audit | Packaging design
      Client: choice Arden Foods | Bexley Council | Cobalt Air | Dunmore Legal
      Tracked: fixed number 3-900 h
      State: fixed choice Active | Archived
      Favorite: fixed switch
      Budget:
        Estimate: number 20-1200 h
        Hourly rate: money 40-250 $
        Resets monthly: switch
      Access: choice Whole team | Members only
    columns: [Client, Tracked, State]
    actions:
      Favorite / Unfavorite @star: flips Favorite
      Archive @archive: sets State = Archived
      Restore @archive-restore: sets State = Active
      Delete @trash-2: removes
  teammate:
    new: Invite teammate
    fields:
      Name: person
      Email: email
      Role: choice Member | Manager | Admin
      Weekly capacity: number 8-45 h
      Cost rate: money 20-120 $
      Deactivated: fixed switch
    columns: [Role, Weekly capacity]
    actions:
      Nudge to log time @bell: sends
      Deactivate / Reactivate @user-x: flips Deactivated
  timesheet:
    fields:
      Sheet: fixed code TS-####
      Submitted by: fixed link teammate
      Week of: fixed date
      Hours: fixed number 12-64
      Decision: fixed choice Pending | Approved | Rejected
    columns: [Submitted by, Hours, Decision]
    actions:
      Approve @check: sets Decision = Approved
      Reject @x: sets Decision = Rejected
goals:
  set Week starts on: ["Start the week on {Week starts on}."]
  untick Working days = Friday: ["We've gone to a four-day week, Fridays are off.", "Remove Friday from the working days"]
  tick Required fields = Description: ["Make the description a required field.", "No more time entries that don't say what the work was."]
  set Lock entries after: ["Lock entries older than {Lock entries after} days."]
  set Default rate: ["Set the default billing rate to ${Default rate}."]
  set Who sees rates = Admins: ["Only admins should be able to see rates"]
  set Take screenshots = off: ["Disable screenshots.", "The team feels spied on by the screen captures. Switch them off."]
  set Duration format = Decimal: ["show an hour and a half as 1.5 rather than 1:30"]
  set Idle detection > Enabled = on: ["Turn on idle detection."]
  set Weekly summary = off: ["Unsubscribe me from the weekly summary", "I never read that recap email I get every week, stop it please."]
  do Copy last week: ["Copy last week's time into this week."]
  set entry.Duration: ["Change the '{entry}' entry to {Duration} minutes.", "the {entry.short} entry should really be {Duration} min"]
  set entry.Project: ["Move the \"{entry}\" entry to the {Project} project."]
  set entry.Billable = off: ["Mark {entry} as non-billable.", "We can't charge the client for the {entry.short} time."]
  tick entry.Tags: ["Tag the {entry} entry with {Tags}"]
  set project.Hourly rate: ["Bill {project} at ${Hourly rate} an hour."]
  set project.Estimate: ["Set the estimate for {project} to {Estimate} hours.", "We now expect the {project} project to take {Estimate} hours in all"]
  set teammate.Weekly capacity: ["{teammate} works {Weekly capacity} hours a week from now on."]
  do entry.Continue: ["Resume the timer on '{entry}'."]
  do entry.Delete: ["Delete the {entry} time entry.", "I logged the {entry.short} entry by mistake, remove it"]
  do entry.Mark invoiced: ["Mark \"{entry}\" as invoiced."]
  do project.Archive: ["Archive the {project} project.", "{project} is finished. Put it away but keep its history."]
  do project.Favorite: ["Star the {project} project"]
  do teammate.Nudge to log time: ["Remind {teammate} to fill in their hours."]
  do teammate.Deactivate: ["Deactivate {teammate}."]
  do timesheet.Reject: ["Reject timesheet {timesheet}.", "{timesheet.Submitted by}'s timesheet doesn't add up, send it back"]
  create entry with Description, Project, Duration: ["Log {Duration} minutes of '{Description}' on {Project}."]
  create project with Name, Client: ["Create a project called {Name} for {Client}.", "{Client} just hired us for \"{Name}\", set it up"]
  set Direction = Up; set Step: ["Round time up, in steps of {Step}."]
  set Pomodoro > Enabled = on; set Focus length: ["Turn on pomodoro with {Focus length} minute focus sessions."]
  do timesheet[all Decision = Pending].Approve: ["Approve all pending timesheets."]
  do entry[most Duration].Delete: ["Delete the longest time entry, I left the timer running."]
  ask Logged this week: ["How many hours have I logged this week?"]
  ask teammate.Cost rate: ["What is {teammate}'s cost rate?"]
  ask project[most Tracked].Client: ["Who is the client on the project with the most tracked hours?"]
  count teammate[all Role = Manager]: ["How many managers are on the team?"]
  filter entry.Project: ["Filter time entries to {Project}."]
  open timesheet: ["Open the timesheet from {timesheet.Submitted by}"]
  impossible at project: ["Add a milestone to the {project} project."]
  impossible at Workspace: ["Enable GPS tracking for the team."]

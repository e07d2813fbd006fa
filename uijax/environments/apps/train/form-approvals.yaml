title: Countersign
menu:
  Requests @inbox: list request
  Forms @clipboard-list: list form
  People @users: list employee
  Workflow @workflow:
    Routing:
      Approval order: choice One after another | All at once | First to answer
      Skip approver who submitted: switch
      Auto-approve under: money 10-500 $ -- Smaller amounts need nobody's decision
      Finance must sign above: money 1000-20000 $
    Chasing:
      Reminders:
        Enabled: switch
        After: number 1-14 days
      Escalation:
        Enabled: switch
        After: number 2-30 days
        Escalate to: link employee
    Decisions:
      Comment required on: many Approval | Rejection | Return
      Decide from email: switch -- Approvers can answer without signing in
  Insights @chart-pie:
    Average turnaround: fixed number 3-96 hours
    Overdue: fixed number 0-60
    Export decision log @download: button
  Company @building-2:
    Branding:
      Company name: text Alder Freight | Brightwater Foods | Kestrel Design | Monarch Tiles
      Accent colour: choice Blue | Green | Orange | Purple
    Regional:
      Date format: choice Day first | Month first | ISO
      Working days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday
    Delete abandoned drafts: danger
  My settings @circle-user:
    Away:
      I am away: switch
      Delegate: link employee
      Back on: date
    Emails: choice Each request | Daily summary | None
    Signature style: choice Typed | Drawn | Initials
records:
  request:
    new: Submit request
    looks: messages
    fields:
      Subject: text Standing desk for reception ~ standing desk | Conference trip to Lisbon ~ Lisbon trip | Replacement laptop ~ laptop | Overtime for stocktake ~ overtime | Client dinner in March ~ client dinner | Forklift training course ~ forklift course | Design software licences ~ software licences | Summer party venue ~ summer party | Agency temp for August ~ agency temp | New van tyres ~ tyres | Trade show banners ~ banners | Office chair repairs ~ chair repairs | Translation of the handbook ~ translation
      Submitted by: fixed person
      Amount: money 40-9000 $
      Status: fixed choice Waiting | Approved | Rejected | Returned
      Urgent: fixed switch
      Details:
        Form: link form
        Cost centre: choice Operations | Sales | IT | Facilities
        Needed by: date
        Approver: link employee
    columns: [Submitted by, Amount, Status, Urgent]
    actions:
      Approve @check: sets Status = Approved
      Reject @x: sets Status = Rejected
      Return for changes @undo-2: sets Status = Returned
      Reassign @forward: asks Approver
      Mark urgent / Unmark urgent @flame: flips Urgent
      Nudge approver @bell-ring: sends
      Save as PDF: sends
  form:
    new: New form
    looks: cards
    fields:
      Form name: text Purchase requisition ~ purchasing | Travel authorisation ~ travel | Expense claim ~ expenses | Annual leave ~ leave | New supplier ~ supplier | Contract review ~ contract | Hiring approval ~ hiring | Discount exception ~ discount | Equipment loan ~ equipment | Gift declaration ~ gift | Remote work agreement ~ remote work | Petty cash ~ petty cash
      Owner: link employee
      Submissions: fixed number 0-900
      Closed: fixed switch
      Rules:
        Approval steps: number 1-6
        Attachment required: switch
        Open to: many Staff | Managers | Contractors
      Thank-you message: note We will answer within three days | Your manager has been told | Please keep your receipts
    columns: [Owner, Submissions, Closed]
    actions:
      Close / Reopen @lock: flips Closed
      Duplicate @copy: copies
      Delete @trash-2: removes
  employee:
    new: Add person
    fields:
      Name: person
      Email: email
      Department: choice Operations | Sales | IT | Facilities | Finance
      Role: choice Submitter | Approver | Form builder | Administrator
      Signing limit: money 100-25000 $
    columns: [Email, Department, Role, Signing limit]
    actions:
      Send sign-in link @link: sends
      Offboard @user-x: removes
goals:
  set Approval order = All at once: ["Set the approval order to All at once.", "Approvers should get a request in parallel and not wait their turn", "It takes 9 days to go from desk to desk. Send things to all the approvers together."]
  set Auto-approve under: ["Auto-approve requests under ${Auto-approve under}.", "Nobody needs to look at anything cheaper than {Auto-approve under} dollars"]
  set Reminders > After: ["Send reminders after {After} days", "Managers sit on things. Give them an automatic prod once {After} days have passed."]
  set Escalation > Enabled = off: ["Disable escalation.", "Slow decisions shouldn't be passed up the chain any more"]
  tick Comment required on = Rejection: ["Also require a comment on rejection.", "Staff hate getting a bare no. Whoever turns something down must say why."]
  set Decide from email = on: ["Allow deciding from email", "The directors won't log in. Let them answer straight from their inbox."]
  set Date format = Day first: ["Change the date format to Day first.", "Christmas should read 25/12, not 12/25"]
  set Emails = Daily summary: ["Switch my emails to a daily summary", "I got 46 messages from this thing yesterday. One a day is plenty."]
  do Export decision log: ["Export the decision log.", "The auditors want a file of who signed off what"]
  set Company name: ["Change the company name to {Company name}.", "The merger has gone through. We're called '{Company name}' now."]
  set request.Amount: ["Change the amount on '{request}' to ${Amount}.", "The final quote for the {request.short} came in. It's {Amount} dollars.", "{request.Submitted by} mistyped the sum, it should be {Amount}"]
  set request.Cost centre: ["Set the cost centre of {request} to {Cost centre}", "{Cost centre} is paying for the {request.short}."]
  set request.Needed by: ["Set \"{request}\" as needed by {Needed by}.", "{request.Submitted by} rang about their request. The deadline is {Needed by}."]
  set form.Attachment required = on: ["Require an attachment on the {form} form.", "People send in the {form.short} form with no paperwork. Make them upload something."]
  untick form.Open to = Contractors: ["Remove contractors from those who can use {form}", "Freelancers shouldn't be filling in the {form.short} form."]
  set form.Approval steps: ["Give '{form}' {Approval steps} approval steps.", "{form.Owner}'s form should go through {Approval steps} levels of sign-off"]
  set employee.Signing limit: ["Set {employee}'s signing limit to ${Signing limit}.", "{employee} may authorise up to {Signing limit} dollars", "The board met on the 3rd and changed what {employee} can sign for. It's ${Signing limit}."]
  set employee.Department: ["Move {employee} to the {Department} department", "{employee} works in {Department} these days."]
  do request.Approve: ["Approve \"{request}\".", "Green light for the {request.short}", "{request.Submitted by} can have what they asked for."]
  do request.Reject: ["Reject {request.Submitted by}'s request.", "There's no budget for the {request.short}. It's a no.", "turn down {request}"]
  do request.Return for changes: ["Return '{request}' for changes.", "The {request.short} request is missing a quote. Send it back to be fixed."]
  do request.Reassign: ["Reassign {request} to {Approver}", "The {request.short} isn't my call. {Approver} should decide."]
  do request.Nudge approver: ["Nudge the approver of \"{request}\".", "{request.Submitted by} is tired of waiting. Chase whoever has to sign."]
  do form.Close: ["Close the {form} form.", "We aren't taking any more {form.short} submissions this year"]
  do form.Duplicate: ["Duplicate {form}", "The Madrid office wants its own version of the {form.short} form. Make a copy to start from."]
  do employee.Offboard: ["Offboard {employee}.", "{employee} has left the company", "Friday was the last day for {employee.Email}. Take them off the system."]
  do request[all Status = Waiting].Approve: ["Approve all waiting requests.", "I've read everything that's still pending and it's all fine. Sign it off."]
  do request[most Amount].Reject: ["Reject the request with the largest amount", "We have to save money. Say no to the priciest one."]
  create request with Subject, Amount: ["Submit a request '{Subject}' for ${Amount}.", "I need sign-off on {Amount} dollars. Call it \"{Subject}\"."]
  create employee with Name, Role: ["Add {Name} with the role {Role}", "{Name} starts next week and should be set up as {Role}."]
  set I am away = on; set Delegate: ["Mark me as away with {Delegate} as my delegate.", "I'm off for a fortnight from today. {Delegate} will sign things in my place."]
  set Escalation > After; set Escalate to: ["Set escalation to go to {Escalate to} after {After} days.", "Change the escalation rule so that anything ignored for {After} days lands with {Escalate to}"]
  ask request.Approver: ["Who is the approver of '{request}'?", "Whose signature does the {request.short} need?"]
  ask employee[most Signing limit].Name: ["Who has the highest signing limit?", "Which of us can authorise the most money?"]
  ask Average turnaround: ["What's the average turnaround?", "How long do people usually wait for a decision?"]
  count request[all Status = Rejected]: ["How many requests were rejected?", "Count the ones we said no to"]
  sort request.Amount = descending: ["Sort requests by amount, highest first.", "big-ticket items at the top"]
  filter employee.Department: ["Show only people in {Department}", "I'm reviewing the {Department} team. Hide everybody else."]
  impossible at request: ["Pay out '{request}' by bank transfer.", "The {request.short} should be two separate requests. Split it."]
  impossible at form: ["Print a QR code for the {form} form.", "Translate the {form.short} form into Polish"]

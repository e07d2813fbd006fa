title: Netday Payroll
menu:
  Run payroll @banknote:
    Pay runs: list pay_run
    One-off payments: list payment
  People @users:
    Employees: list employee
    Self-service:
      Staff can edit: many Address | Bank details | Tax forms | Emergency contact
      Invite everyone to the portal @mail: button
  Compliance @landmark:
    Tax filings:
      File automatically: switch -- Returns are sent on the due date
      Deposit schedule: choice Monthly | Semiweekly | Quarterly
      Employer ID: fixed code 84-#######
      Owed this quarter: fixed money 4000-88000 $
    Year end:
      Delivery: choice Paper | Electronic | Both
      Generate wage statements @file-text: button
      Close tax year @lock: danger
  Company @building:
    Pay schedule:
      Frequency: choice Weekly | Every two weeks | Twice a month | Monthly
      If payday is a holiday: choice Pay the day before | Pay the day after
      Require second approver: switch
    Pay policies:
      Overtime:
        Starts after: number 35-48 hours
        Rate: choice Time and a quarter | Time and a half | Double time
      Paid time off:
        Annual allowance: number 10-35 days
        Carry-over limit: number 0-15 days -- Unused days that roll into next year
        Pay out on leaving: switch
    Benefits:
      Retirement:
        Auto-enroll: switch -- New hires join after their first pay run
        Employer match: slider 1-10 %
      Health plan:
        Auto-enroll: switch
        Employer share: slider 40-100 %
    Payslips:
      Password protect: switch
      Show: many Leave balance | Year-to-date totals | Employer contributions | Hourly rate
      Footer message: note Thank you for your hard work | Questions go to the payroll office | Open enrollment ends this month
  Accounting @book-open:
    Post journals by: choice Department | Employee | Single total
    Sync ledger now @refresh-cw: button
records:
  employee:
    new: Add employee
    fields:
      Name: person
      Department: choice Sales | Engineering | Support | Operations | Finance
      Status: fixed choice Active | On leave | Terminated
      Start date: date
      Compensation:
        Salary: money 32000-160000 $
        Overtime eligible: switch
        Retirement contribution: slider 0-15 %
      Tax:
        Filing status: choice Single | Married jointly | Head of household
        Extra withholding: money 10-400 $
      Payment:
        Method: choice Direct deposit | Paper check | Pay card
        Account number: code 00########
    columns: [Department, Status, Salary, Start date]
    actions:
      Start leave @plane: sets Status = On leave
      Reinstate @user-check: sets Status = Active
      Terminate @user-x: sets Status = Terminated
      Transfer @arrow-right-left: asks Department
      Resend last payslip @mail: sends
  pay_run:
    fields:
      Run: fixed code PR-####
      Type: fixed choice Regular | Off-cycle | Correction
      Pay date: date
      Gross: fixed money 18000-240000 $
      Taxes withheld: fixed money 2000-17000 $
      State: fixed choice Draft | Approved | Paid | Voided
    columns: [Type, Pay date, Gross, State]
    actions:
      Approve @check: sets State = Approved
      Revert to draft @undo-2: sets State = Draft
      Void @ban: sets State = Voided
      Recalculate @calculator: sends
      Download bank file @download: sends
  payment:
    new: New payment
    fields:
      Description: text Signing bonus ~ signing | Referral bonus ~ referral | Mileage claim ~ mileage | Relocation allowance ~ relocation | Back pay ~ back pay | Conference travel ~ conference | Home office stipend ~ home office | On-call allowance ~ on-call | Tuition refund ~ tuition | Long service award ~ long service | Quarterly commission ~ commission | Uniform allowance ~ uniform
      Employee: link employee
      Amount: money 40-5000 $
      Taxable: switch
      Review: fixed choice Waiting | Approved | Declined
    columns: [Employee, Amount, Review]
    actions:
      Approve @check: sets Review = Approved
      Decline @x: sets Review = Declined
      Delete @trash-2: removes
goals:
  set Frequency = Every two weeks: ["We're moving to fortnightly pay.", "Set the pay frequency to every two weeks"]
  set If payday is a holiday = Pay the day before: ["When payday lands on a public holiday, people should get their money early rather than late."]
  set Employer match: ["Set the employer match to {Employer match}%.", "we now match retirement savings up to {Employer match} percent"]
  set Health plan > Auto-enroll = off: ["Disable auto-enrollment for the health plan."]
  set Starts after: ["Overtime should kick in after {Starts after} hours."]
  set Carry-over limit: ["Let staff roll up to {Carry-over limit} unused vacation days into next year."]
  untick Staff can edit = Bank details: ["After that phishing scare, employees must not change their own bank details.", "Remove bank details from what staff can edit."]
  tick Show = Leave balance: ["Show the leave balance on payslips."]
  set Footer message: ["Put \"{Footer message}\" at the bottom of payslips."]
  set File automatically = on: ["Turn on automatic tax filing", "I never want to send a tax return by hand again."]
  do Sync ledger now: ["Sync the ledger.", "the accountant is waiting, push everything to the ledger now"]
  set employee.Salary: ["Change {employee}'s salary to ${Salary}.", "{employee} is on {Salary} a year from now on"]
  set employee.Filing status = Married jointly: ["{employee} got married and will file jointly."]
  set employee.Method = Paper check: ["Pay {employee} by paper check."]
  set employee.Extra withholding: ["{employee} asked us to hold back an extra ${Extra withholding} in tax."]
  set employee.Overtime eligible = on: ["Make {employee} eligible for overtime"]
  set pay_run.Pay date: ["Move the pay date of run {pay_run} to {Pay date}."]
  set payment.Taxable = off: ["Mark the {payment.short} payment as non-taxable.", "'{payment}' shouldn't be taxed"]
  do employee.Terminate: ["Terminate {employee}.", "{employee} has left the company for good."]
  do employee.Start leave: ["{employee} begins parental leave today"]
  do employee.Transfer: ["Transfer {employee} to {Department}."]
  do employee.Resend last payslip: ["{employee} can't find their latest payslip. Would you send it again?"]
  do pay_run.Approve: ["Approve pay run {pay_run}.", "sign off the pay run dated {pay_run.Pay date}"]
  do pay_run.Void: ["Void {pay_run}"]
  do pay_run.Download bank file: ["Download the bank file for pay run {pay_run}."]
  do payment.Decline: ["Decline the \"{payment}\" payment.", "Turn down the one-off payment to {payment.Employee}."]
  create employee with Name, Department, Salary: ["Add {Name} to payroll in {Department} on ${Salary} a year."]
  create payment with Description, Employee, Amount: ["Create a one-off payment of ${Amount} for {Employee}, described as '{Description}'."]
  set employee.Method = Direct deposit; set employee.Account number: ["Switch {employee} to direct deposit, account {Account number}."]
  set Annual allowance; set Pay out on leaving = on: ["New PTO policy is {Annual allowance} days a year, with unused days paid out when someone leaves."]
  do payment[all Review = Waiting].Approve: ["Approve all waiting one-off payments."]
  do pay_run[most Gross].Recalculate: ["Recalculate the pay run with the highest gross."]
  ask Employer ID: ["What's our employer ID?"]
  ask pay_run.Taxes withheld: ["How much tax was withheld in {pay_run}?"]
  ask employee[least Start date].Name: ["Which employee has the earliest start date?"]
  count employee[all Status = On leave]: ["How many people are on leave?"]
  sort employee.Salary = descending: ["Sort employees by salary, highest first."]
  filter pay_run.Type = Off-cycle: ["Show only off-cycle pay runs"]
  impossible at employee: ["Grant {employee} 500 stock options."]
  impossible at Benefits: ["Enable the commuter benefit."]

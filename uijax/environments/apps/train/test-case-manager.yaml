title: Proofbench
menu:
  Design @pencil-ruler:
    Test cases: list case
    Suites: list suite
  Execution @play:
    Test runs: list run
    Run options:
      After recording a result: choice Go to next test | Stay on the test | Return to the list
      Comment required on failure: switch
      Track elapsed time: switch -- A stopwatch starts when a test is opened
      Close idle runs after: number 7-120 days
  Insights @chart-pie:
    Requirement coverage: fixed number 35-98 %
    Automation share: fixed number 10-85 %
    Export traceability matrix @download: button
  Administration @settings:
    Testers: list tester
    Case defaults:
      Template: choice Steps | Free text | Gherkin | Exploratory
      ID prefix: text TC | QA | CASE | CHK
      Mandatory fields: many Preconditions | Estimate | Expected result | Requirement
      Peer review: switch -- New cases need approval before they can be run
    Integrations:
      Defect tracker:
        Enabled: switch
        Address: text bugs.example.com | tracker.example.org | issues.example.com
        Attach screenshots: switch
        Test connection @plug: button
      CI results:
        Enabled: switch
        Report format: choice JUnit | TAP | Cucumber JSON | NUnit
        Create unknown cases: switch -- Automated tests with no match are added to the repository
        Revoke upload token: danger
    Housekeeping:
      Attachment limit: number 2-200 MB
      Empty recycle bin @trash-2: danger
  My settings @user-cog:
    Language: choice English | Portuguese | German | Korean
    Row density: choice Compact | Comfortable
    Keyboard shortcuts: switch
    Email me when: many A run is assigned to me | A test fails | I am mentioned | A run closes
records:
  case:
    new: Add test case
    fields:
      Title: text Sign in with a wrong password ~ wrong password | Pay with an expired card ~ expired card | Apply two vouchers ~ double voucher | Upload an oversized file ~ oversized upload | Search with accents ~ accent search | Sign in on two devices ~ two devices | Cancel a shipped order ~ order cancellation | Export an empty report ~ empty report | Change currency at checkout ~ currency change | Resume after going offline ~ offline | Navigate by keyboard ~ keyboard navigation | Book on a leap day ~ leap day | Delete own account ~ account deletion
      Suite: link suite
      Priority: choice Must test | Should test | Could test
      State: fixed choice Draft | Approved | Deprecated
      Details:
        Type: choice Functional | Smoke | Regression | Performance | Accessibility
        Estimate: number 2-90 min
        Preconditions: note A verified account exists | The basket holds two items | Cache is cleared | Sandbox payments are on
      Automation:
        Automated: switch
        Flaky: switch
        Platforms: many Web | Android | iOS | API
    columns: [Suite, Priority, State, Estimate]
    actions:
      Approve @check: sets State = Approved
      Deprecate @archive: sets State = Deprecated
      Move to suite @folder-input: asks Suite
      Clone @copy: copies
      Delete @trash-2: removes
  suite:
    new: Add suite
    looks: cards
    fields:
      Name: text Authentication | Checkout | Catalogue | Reporting | Onboarding | Billing | Messaging | Permissions | Imports | Localisation | Scheduling | Returns
      Maintainer: link tester
      Locked: fixed switch
      Description: note Core journeys only | Run before every release | Needs the staging database
    columns: [Maintainer, Locked]
    actions:
      Lock / Unlock @lock: flips Locked
      Export as CSV @download: sends
  run:
    new: Start run
    looks: board
    fields:
      Name: text Spring release regression ~ spring regression | Hotfix smoke ~ hotfix | Tablet layout pass ~ tablet | Payment provider switch ~ payment provider | Screen reader audit ~ screen reader | Beta acceptance ~ beta | Database upgrade check ~ database upgrade | Autumn release regression ~ autumn regression | Peak load rehearsal ~ peak load | French launch check ~ French launch | Partner API sweep ~ partner API | Old browser pass ~ old browser
      Stage: fixed choice Planned | In progress | Blocked | Closed
      Assigned to: link tester
      Due: date
      Failures: fixed number 0-64
      Environment: choice Staging | QA | Pre-production | Local
    columns: [Stage, Assigned to, Due, Failures]
    actions:
      Begin @play: sets Stage = In progress
      Mark blocked @octagon-x: sets Stage = Blocked
      Close @circle-check: sets Stage = Closed
      Rerun failures @repeat: sends
      Email report @mail: sends
  tester:
    new: Add tester
    fields:
      Name: person
      Email: email
      Role: choice Guest | Tester | Designer | Lead
      Weekly capacity: number 4-40 hours
      Active: switch
    columns: [Email, Role, Weekly capacity]
    actions:
      Send reminder @bell: sends
      Remove: removes
goals:
  set Comment required on failure = on: ["Require a comment on failure.", "People fail tests without a word of explanation. Make them say why.", "no more red results with no reason given"]
  set After recording a result = Go to next test: ["Go to the next test after recording a result", "Once I've marked a pass or fail, I want the following one to come up by itself."]
  set Template = Gherkin: ["Make Gherkin the default template.", "We write everything as Given, When, Then now. New cases should start that way."]
  set Peer review = on: ["Turn on peer review", "A second pair of eyes should see every new case before it's used."]
  tick Mandatory fields = Estimate: ["Make Estimate a mandatory field too.", "Sprint 41 overran badly. Nobody should save a case without saying how long it takes."]
  set CI results > Enabled = off: ["Disable the CI results integration.", "The build server is flooding us with junk results. Stop taking them."]
  set Address: ["Set the defect tracker address to {Address}", "Our bug database moved over the weekend and lives at {Address}."]
  do Export traceability matrix: ["Export the traceability matrix.", "The auditor wants the sheet that maps requirements to tests."]
  untick Email me when = A test fails: ["Don't email me when a test fails.", "I woke up to 200 failure mails. No more of those, please."]
  set Row density = Compact: ["Use compact rows", "I'd like to fit more lines on my screen.", "The lists are too airy. Tighten them up."]
  set Attachment limit: ["Set the attachment limit to {Attachment limit} MB.", "Screen recordings of up to {Attachment limit} megabytes should be accepted, and no larger"]
  set case.Estimate: ["Set the estimate for '{case}' to {Estimate} minutes.", "I timed the {case.short} test 3 times. It takes {Estimate} minutes.", "allow {Estimate} min for {case}"]
  set case.Automated = on: ["Mark \"{case}\" as automated.", "A script covers the {case.short} test now, nobody has to do it by hand."]
  set case.Flaky = on: ["Flag {case} as flaky", "The {case.short} test passes and fails at random. Note that on it."]
  tick case.Platforms = iOS: ["Add iOS to the platforms of '{case}'.", "The {case.short} test applies to iPhones as well."]
  set run.Assigned to: ["Assign the {run} run to {Assigned to}.", "{Assigned to} has a free afternoon and will do the {run.short} testing.", "{run} goes to {Assigned to}"]
  set run.Due: ["Change the due date of {run} to {Due}.", "The plan has shifted. {run.Assigned to}'s run must be finished by {Due}.", "the deadline for the {run.short} testing is {Due}"]
  set tester.Weekly capacity: ["Set {tester}'s weekly capacity to {Weekly capacity} hours", "{tester} has a new contract from the 1st. We get {Weekly capacity} hours a week of them."]
  do case.Approve: ["Approve '{case}'.", "I've read through the {case.short} test and it's good to go.", "sign off the {case.short} case"]
  do case.Deprecate: ["Deprecate {case}.", "The {case.short} test is obsolete, but keep it for the history.", "We dropped that feature in 2025, so retire '{case}' without deleting it."]
  do case.Move to suite: ["Move \"{case}\" to the {Suite} suite.", "The {case.short} test is filed in the wrong place. It belongs under {Suite}."]
  do run.Mark blocked: ["Mark {run} as blocked.", "The {run.short} testing can't go on until ops fix server 2.", "{run.Assigned to} is stuck and can't carry on with their run"]
  do run.Rerun failures: ["Rerun the failures in {run}", "A fix has landed, so try the red ones in the {run.short} run again."]
  do run.Close: ["Close the {run} run.", "We're all done with the {run.short} testing.", "{run.Assigned to} finished their run at 4. Wrap it up."]
  do suite.Lock: ["Lock the {suite} suite.", "No more edits to {suite} until version 5 ships.", "freeze {suite}"]
  do tester.Send reminder: ["Send {tester} a reminder", "{tester} has gone quiet. Give them a nudge."]
  create case with Title, Suite: ["Add a test case '{Title}' to {Suite}.", "Bug 7731 slipped past us. {Suite} needs a test called \"{Title}\"."]
  create run with Name, Assigned to, Environment: ["Start a new run called {Name} on {Environment}, assigned to {Assigned to}.", "{Assigned to} needs a fresh round of testing named '{Name}', against {Environment}"]
  set case.Type = Smoke; set case.Priority = Must test: ["Make {case} a smoke test with the priority Must test.", "We can never skip the {case.short} test, so give it top priority and class it as smoke."]
  do case[all State = Draft].Approve: ["Approve all draft cases.", "The review meeting accepted every one of the drafts."]
  do run[most Failures].Email report: ["Email the report of the run with the most failures.", "Management wants to see our worst run by failed tests. Mail out its report."]
  ask suite.Maintainer: ["Who maintains the {suite} suite?", "Who do I talk to about the {suite} tests?"]
  ask case[most Estimate].Title: ["Which test case has the largest estimate?", "which single test takes longest"]
  ask Requirement coverage: ["What is our requirement coverage?", "What share of the spec has a test against it?"]
  count run[all Stage = Blocked]: ["How many runs are blocked?", "Stand-up is in 5 minutes. How many runs are stuck?"]
  filter case.Suite: ["Filter the test cases to the {Suite} suite.", "I only care about the {Suite} cases today, hide the rest"]
  impossible at run: ["Repeat {run} automatically every Friday.", "Record a video of the {run.short} run"]
  impossible at Integrations: ["Connect a device farm.", "We rent real phones in the cloud now. Hook that service up."]

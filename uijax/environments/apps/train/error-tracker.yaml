title: Faultline
menu:
  Issues @bug: list issue
  Releases @rocket: list release
  Alerts @bell: list alert
  Project @folder-cog:
    General:
      Project name: text Storefront | Checkout API | Courier app | Back office
      Default environment: choice Production | Staging | Development
      Auto-resolve after: number 3-90 days -- Issues that stay quiet this long are closed
    Ingestion:
      Sampling:
        Errors: slider 5-100 %
        Traces: slider 1-100 %
        Session replays: slider 0-50 %
      Inbound filters:
        Discard events from: many Localhost | Web crawlers | Browser extensions | Legacy browsers | Health checks
        Spike protection: switch -- Drops events when their volume suddenly soars
      Client key:
        Key ID: fixed code pk-######
        Regenerate key @key: danger
    Processing:
      Group by: choice Stack trace | Message | Exception type
      Fetch source maps: switch
      Reprocess events @refresh-cw: button
    Privacy:
      Store IP addresses: switch
      Scrub fields: many Passwords | Card numbers | Cookies | Email addresses
  Organisation @building:
    Members: list member
    Usage:
      Events this month: fixed number 1200-98000
      Overage budget: money 20-900 $
    Require two-factor: switch
    Public issue links: switch -- Anyone with the link can read a stack trace
  Account @circle-user:
    Display:
      Theme: choice Light | Dark | System
      Stack order: choice Newest frame first | Oldest frame first
      24-hour clock: switch
    Notifications:
      Weekly report: switch
      Deploys: choice Always | With my commits | Never
      Regressions: switch
records:
  issue:
    fields:
      Title: fixed text TypeError in cart total ~ cart total | Timeout calling tax service ~ tax timeout | Null pointer on logout ~ logout | Deadlock in stock update ~ deadlock | Out of memory in PDF export ~ PDF export | KeyError in coupon lookup ~ coupon | Chunk failed to load ~ chunk loading | Timeout sending receipts ~ receipt timeout | Division by zero in ratings ~ ratings | Invalid date on profile ~ invalid date | Crash on photo upload ~ photo upload | CORS failure on search ~ CORS | Duplicate key on sign-up ~ sign-up
      Status: fixed choice Unresolved | Resolved | Ignored
      Assignee: link member
      Events: fixed number 2-9000
      Users affected: fixed number 1-800
      Triage:
        Priority: choice Low | Medium | High | Critical
        Labels: many Frontend | Backend | Third party | Flaky | Customer reported
        Note: note Cannot reproduce locally | Started after the cache change | Waiting on the vendor | Only on slow networks
      Context:
        First seen in: fixed link release
        Browser: fixed choice Chrome | Firefox | Safari | Edge
      Bookmarked: fixed switch
    columns: [Status, Assignee, Events, Users affected]
    actions:
      Resolve @check: sets Status = Resolved
      Ignore @bell-off: sets Status = Ignored
      Reopen @undo-2: sets Status = Unresolved
      Bookmark / Remove bookmark @bookmark: flips Bookmarked
      Create ticket @ticket: sends
      Delete @trash-2: removes
  release:
    new: New release
    looks: cards
    fields:
      Version: code build-####
      Environment: choice Production | Staging | Development
      Crash-free sessions: fixed number 71-100 %
      Deployed: date
      Archived: fixed switch
    columns: [Environment, Crash-free sessions, Deployed]
    actions:
      Archive / Restore @archive: flips Archived
      Notify committers @send: sends
  alert:
    new: Create alert
    fields:
      Name: text Payment errors | New issue in production | Login failure burst | Slow checkout | Mobile crashes | Regression watch | Night batch failures | Webhook errors | Search errors | VIP customer hit | Queue backlog | Database errors
      Channel: choice Email | Chat | Pager | Webhook
      Owner: link member
      Muted: fixed switch
      Condition:
        Threshold: number 5-500 events
        Window: choice 1 minute | 10 minutes | 1 hour | 1 day
    columns: [Channel, Owner, Muted]
    actions:
      Mute / Unmute @volume-x: flips Muted
      Send test @send: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  member:
    new: Invite member
    fields:
      Name: person
      Email: email
      Role: choice Viewer | Developer | Manager | Billing
      Teams: many Web | Mobile | Platform | Payments
    columns: [Email, Role]
    actions:
      Resend invitation @mail: sends
      Remove @user-x: removes
goals:
  set Traces: ["Sample {Traces}% of traces.", "Finance looked at our 2026 bill. We're to keep {Traces} in every hundred traces."]
  tick Discard events from = Web crawlers: ["Discard events from web crawlers as well.", "Search engine bots trigger errors that no human sees. Keep them out.", "stop counting spiders' errors"]
  set Spike protection = on: ["Enable spike protection", "One bad deploy burned a month's quota in 2 hours. Guard against sudden floods like that."]
  set Store IP addresses = off: ["Stop storing IP addresses.", "Legal says that we may not hold visitors' network addresses."]
  tick Scrub fields = Card numbers: ["Scrub card numbers too", "I just saw somebody's Visa in an event. That must be masked in future."]
  set Auto-resolve after: ["Auto-resolve issues after {Auto-resolve after} days.", "If a bug hasn't recurred in {Auto-resolve after} days, treat it as fixed."]
  set Fetch source maps = on: ["Turn on source map fetching.", "Our JavaScript stack traces are minified gibberish. Have them mapped back to the real code."]
  do Regenerate key: ["Regenerate the client key", "Our client key ended up on a public paste site. We need a fresh one."]
  set Weekly report = off: ["Disable the weekly report.", "I never open that Monday summary mail", "That digest every 7 days is clutter. Take me off it."]
  set Overage budget: ["Set the overage budget to ${Overage budget}.", "We can spend up to {Overage budget} dollars beyond the plan, Priya signed it off."]
  set Public issue links = off: ["Turn off public issue links", "Nobody outside the company should be able to read our stack traces."]
  set issue.Assignee: ["Assign '{issue}' to {Assignee}.", "{Assignee} wrote that code, so the {issue.short} error is theirs.", "{Assignee} will take the {issue.short} bug"]
  set issue.Priority = Critical: ["Set the priority of {issue} to Critical.", "Nothing is more urgent than the {issue.short} bug. Rank it accordingly."]
  tick issue.Labels = Third party: ["Label \"{issue}\" as third party.", "The {issue.short} error is a vendor's fault, not ours. Tag it so."]
  set issue.Note: ["Add the note '{Note}' to {issue}.", "I spent 3 hours on the {issue.short} bug. Jot down \"{Note}\" on it."]
  set alert.Threshold: ["Set the threshold of {alert} to {Threshold} events.", "'{alert}' should go off at {Threshold} events", "We retuned things after incident 212. {alert} trips at {Threshold} now."]
  set alert.Channel = Pager: ["Send the {alert} alert to the pager.", "{alert} is serious enough to wake whoever is on call."]
  set member.Role: ["Change {member}'s role to {Role}.", "{member} changed jobs internally. Make them {Role}."]
  do issue.Resolve: ["Resolve '{issue}'.", "The fix for the {issue.short} error shipped in PR 4410.", "{issue.Assignee}'s bug is fixed"]
  do issue.Ignore: ["Ignore {issue}", "The {issue.short} error is harmless and we won't fix it. Silence it.", "we can live with {issue}, stop it bothering us"]
  do issue.Reopen: ["Reopen \"{issue}\".", "The {issue.short} bug is back.", "We spoke too soon about {issue}. Put it among the open ones again."]
  do issue.Create ticket: ["Create a ticket for {issue}.", "The {issue.short} error needs to be in the sprint backlog, so file it there"]
  do alert.Mute: ["Mute the {alert} alert.", "We're load testing until 5. Shut '{alert}' up for now.", "hush {alert.Owner}'s alert"]
  do alert.Send test: ["Send a test of {alert}", "I doubt that {alert} reaches anyone. Fire a dummy one."]
  do release.Archive: ["Archive release {release}.", "Nobody runs {release} any more. Put it away."]
  do member.Remove: ["Remove {member} from the organisation.", "{member} left for another company last week.", "{member.Email} shouldn't have an account here any more"]
  create alert with Name, Channel, Threshold: ["Create an alert '{Name}' on {Channel} with a threshold of {Threshold} events.", "We missed one yesterday. I want a {Channel} warning at {Threshold} events, called {Name}."]
  create member with Name, Email: ["Invite {Name} at {Email}.", "Our intern {Name} needs to see the errors too. Their address is {Email}."]
  set issue.Assignee; set issue.Priority = High: ["Assign {issue} to {Assignee} with high priority.", "A customer rang about the {issue.short} bug. Mark it High and hand it to {Assignee}."]
  do issue[most Users affected].Create ticket: ["Create a ticket for the issue with the most users affected.", "File a ticket on whichever bug hurts the most people"]
  do issue[all Status = Ignored].Delete: ["Delete all ignored issues.", "Spring clean. Everything we chose to ignore can go for good."]
  ask issue.First seen in: ["In which release was '{issue}' first seen?", "Which build introduced the {issue.short} bug?"]
  ask release[least Crash-free sessions].Version: ["Which release has the lowest crash-free rate?", "What's our least stable build?"]
  ask Events this month: ["How many events have we used this month?", "I'm worried about the quota. What's our tally for the month so far?"]
  count issue[all Status = Unresolved]: ["How many issues are unresolved?", "how many bugs are still open"]
  sort issue.Events = descending: ["Sort issues by events, highest first.", "Put the noisiest errors on top"]
  open issue: ["Open the issue {issue}.", "Let me have a look at the {issue.short} error"]
  impossible at release: ["Roll back {release}.", "{release} looks good, so ramp it up to half of our users."]
  impossible at Ingestion: ["Store our events in the Canadian region.", "Capture screenshots with every crash"]

title: Branchyard
menu:
  Work @git-pull-request:
    Merge requests: list merge_request
    Issues: list issue
  Repositories @folder-git-2: list repository
  Builds @workflow:
    Runners: list runner
    Limits:
      Job timeout: number 5-240 min -- Jobs that run longer are marked as failed
      Keep artifacts for: choice 1 day | 7 days | 30 days | 90 days
      Cancel redundant pipelines: switch -- A new push stops older builds of the same branch
      Minutes used: fixed number 200-9000
    Clear build cache @eraser: button
  Organization @building-2:
    Defaults:
      Default branch name: text main | trunk | develop | master
      Base permission: choice No access | Read | Write | Admin
      Members can fork: switch
    Rules:
      Branches:
        Required approvals: number 0-6
        Allow force push: switch
        Require signatures: switch -- Commits without a verified key are refused
        Merge methods: many Merge commit | Squash | Rebase
      Tags:
        Allow force push: switch
        Require signatures: switch
    Code security:
      Secret scanning: switch -- Looks for tokens and passwords in each push
      Dependency updates: choice Off | Daily | Weekly | Monthly
      Security contact: email
    Billing:
      Seats in use: fixed number 8-220
      Spending limit: money 10-900 $
  Your profile @circle-user:
    Status message: text Heads down on the release | Out until Monday | On call this week | At a conference
    Keep email private: switch
    Diffs:
      Layout: choice Unified | Side by side
      Hide whitespace changes: switch
      Tab width: slider 2-8
    Notify me about: many Mentions | Review requests | Failed builds | New releases
    Revoke all access tokens @key-round: danger
records:
  merge_request:
    fields:
      Title: text Retry failed webhooks ~ webhook retries | Upgrade to Postgres 16 ~ Postgres | Add dark theme tokens ~ dark theme | Remove legacy billing code ~ legacy billing | Cache avatar thumbnails ~ avatar caching | Fix login redirect loop ~ redirect loop | Add login rate limit ~ rate limit | Split the monolith tests ~ test splitting | Translate onboarding to German ~ German translation | Paginate the audit log ~ audit log | Drop Node 18 support ~ Node 18 | Lazy load charts ~ lazy loading
      Author: fixed person
      State: fixed choice Open | Merged | Closed
      Draft: fixed switch
      Lines changed: fixed number 2-3400
      Review:
        Reviewer: person
        Target branch: choice main | staging | release | next
        Delete source branch: switch -- Happens once it is merged
    columns: [Author, State, Lines changed, Draft]
    actions:
      Merge @git-merge: sets State = Merged
      Close @x: sets State = Closed
      Convert to draft / Mark as ready @pencil: flips Draft
      Request review @eye: asks Reviewer
      Rerun checks @refresh-cw: sends
  issue:
    new: New issue
    looks: board
    fields:
      Summary: text Crash on empty CSV upload ~ the CSV crash | Search ignores accents ~ accents in search | Memory leak in worker ~ the memory leak | Typo on pricing page ~ the pricing typo | Export to PDF is slow ~ slow PDF export | Broken link in footer ~ the footer link | Wrong time zone in emails ~ time zones | Support passkeys ~ passkeys | Flaky checkout test ~ the flaky test | Sidebar overlaps on tablets ~ the sidebar overlap | Document the REST API ~ API docs | Duplicate push alerts ~ duplicate alerts
      Stage: choice Triage | Ready | In progress | Done
      Number: fixed code BY-####
      Assignee: person
      Repository: link repository
      Planning:
        Labels: many Bug | Feature | Regression | Good first issue | Docs
        Weight: number 1-13
        Due: date
    columns: [Stage, Number, Assignee, Repository]
    actions:
      Assign @user-plus: asks Assignee
      Transfer @arrow-right-left: asks Repository
      Clone issue @copy: copies
      Delete @trash-2: removes
  repository:
    new: New repository
    fields:
      Name: text web-client | web-server | billing-api | billing-worker | design-tokens | infra-terraform | mobile-ios | mobile-android | docs-site | search-indexer | auth-gateway | data-pipeline | cli-tools
      Visibility: choice Public | Internal | Private
      Language: fixed choice Go | Python | TypeScript | Rust
      Size: fixed number 1-950 MB
      Archived: fixed switch
      Features:
        Wiki: switch
        Large file storage: switch
        Licence: choice MIT | Apache | GPL | Proprietary
    columns: [Visibility, Language, Size, Archived]
    actions:
      Fork @git-fork: copies
      Archive / Unarchive @archive: flips Archived
      Delete @trash-2: removes
  runner:
    fields:
      Runner ID: code runner-###
      Platform: fixed choice Linux | Windows | macOS
      Paused: fixed switch
      Concurrent jobs: number 1-32
      Last contact: fixed date
    columns: [Platform, Last contact, Paused]
    actions:
      Pause / Resume @pause: flips Paused
      Unregister @unplug: removes
goals:
  set Job timeout: ["Set the job timeout to {Job timeout} minutes.", "CI jobs should be killed once they hit {Job timeout} min"]
  set Branches > Allow force push = off: ["Disallow force pushes to branches.", "Someone rewrote a branch's history again. Make sure nobody can force push there."]
  set Tags > Require signatures = on: ["Require signed tags"]
  set Required approvals: ["Change the number of required approvals to {Required approvals}.", "sign-offs needed before merging: {Required approvals}"]
  set Merge methods = Squash: ["Allow squash merging only."]
  set Secret scanning = on: ["Enable secret scanning", "I'd like pushes checked for leaked passwords."]
  set Layout = Side by side: ["Show diffs side by side.", "I prefer old and new code in two columns when reviewing"]
  untick Notify me about = Failed builds: ["Stop notifying me of failed builds.", "no more pings when CI goes red"]
  set Status message: ["Set my status to \"{Status message}\"."]
  do Clear build cache: ["Clear the build cache.", "CI keeps picking up stale cached files, wipe them"]
  do Revoke all access tokens: ["My laptop was stolen, so kill every token I have."]
  set repository.Visibility = Private: ["Make {repository} private.", "Switch the {repository} repo to private before the audit"]
  set repository.Wiki = off: ["Turn off the wiki for {repository}"]
  set issue.Stage: ["Move issue {issue.Number} to {Stage}.", "the ticket about {issue.short} belongs in {Stage}"]
  tick issue.Labels: ["Add the {Labels} label to '{issue}'.", "Also tag {issue.Number} as {Labels}, please"]
  set issue.Weight: ["We sized the issue on {issue.short} at {Weight}."]
  set merge_request.Target branch: ["Retarget the {merge_request.short} MR to {Target branch}.", "{merge_request.Author}'s merge request should point at the {Target branch} branch"]
  set runner.Concurrent jobs: ["Set {runner}'s concurrency to {Concurrent jobs}."]
  do merge_request.Merge: ["Merge '{merge_request}'.", "Go ahead and land the {merge_request.short} change"]
  do merge_request.Close: ["Close {merge_request.Author}'s merge request without merging.", "We're abandoning the {merge_request.short} MR"]
  do merge_request.Mark as ready: ["Take \"{merge_request}\" out of draft."]
  do merge_request.Request review: ["Request a review from {Reviewer} on {merge_request}", "Could you ask {Reviewer} to look over the {merge_request.short} MR?"]
  do issue.Assign: ["Assign {issue.Number} to {Assignee}.", "{Assignee} is taking the issue about {issue.short}"]
  do issue.Transfer: ["Transfer the issue '{issue}' to the {Repository} repository."]
  do repository.Archive: ["Archive the {repository} repository.", "We're done with {repository}. Keep it around, but read-only."]
  do repository.Fork: ["Fork {repository}"]
  do runner[all Platform = Windows].Pause: ["Pause all Windows runners."]
  do runner[least Last contact].Unregister: ["Remove the runner that we haven't heard from for longest."]
  create repository with Name, Visibility: ["Create a repository named {Name} with {Visibility} visibility."]
  create issue with Summary, Repository: ["File '{Summary}' against {Repository}", "New issue in {Repository}: {Summary}"]
  set Hide whitespace changes = on; set Tab width: ["In diffs, ignore whitespace and show tabs {Tab width} wide."]
  set repository.Visibility = Public; set repository.Licence: ["Make {repository} public under the {Licence} licence."]
  ask merge_request.Reviewer: ["Who is reviewing the {merge_request.short} merge request?"]
  ask repository[most Size].Name: ["Which repo takes up the most space?"]
  ask Minutes used: ["How many build minutes have we used?"]
  count merge_request[all State = Open]: ["How many merge requests are open?"]
  filter repository.Language: ["Show only {Language} repositories."]
  open issue: ["Open issue {issue.Number}."]
  impossible at repository: ["Mirror {repository} to our backup server."]
  impossible at Organization: ["Enable single sign-on for the organization."]

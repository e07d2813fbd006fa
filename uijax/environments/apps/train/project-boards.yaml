title: Tackline
menu:
  Board @kanban: list card
  Planning @milestone:
    Sprints: list sprint
    Epics: list epic
    Estimation:
      Scale: choice Fibonacci | Linear | Powers of two | T-shirt sizes
      Count unestimated cards as one point: switch
      Carry over unfinished work: choice To the next sprint | To the backlog | Ask each time -- What happens to open cards when a sprint ends
  Insights @chart-line:
    Velocity: fixed number 18-74 points
    Median cycle time: fixed number 2-19 days
    Export burndown @download: button
  Automations @zap:
    Pull requests:
      Finish cards on merge: switch -- Moves the linked card to Done
      Branch name format: choice Key only | Key and title | Author and key
    Housekeeping:
      Mark as stale after: number 7-90 days
      Assign new cards to their creator: switch
      Sweep the Done column now: button
  Project settings @settings:
    Details:
      Project name: text Checkout Rewrite | Mobile Platform | Growth Squad | Core Services
      Project lead: person
      Visibility: choice Private | Workspace | Anyone with the link
    Layout:
      Swimlanes: choice None | By assignee | By epic | By priority
      Show on cards: many Key | Avatar | Due date | Points | Labels | Cover image
      WIP limit: number 2-15 -- The most cards that may be in progress at once
    Danger zone:
      Archive project: danger
      Reset workflow: danger
  Profile @circle-user:
    Notifications:
      Email:
        Mentions: switch
        Digest: choice Never | Daily | Weekly
      Desktop:
        Mentions: switch
        Due date reminders: switch
    Single-key shortcuts: switch -- Press C for a new card and E to edit
    Start page: choice Board | Sprints | Insights
records:
  card:
    new: Create card
    looks: board
    fields:
      Summary: text Login times out on Safari ~ Safari login | Add CSV export to reports ~ CSV export | Upgrade the payment SDK ~ payment SDK | Fix flaky checkout test ~ flaky test | Redesign empty states ~ empty states | Login with passkeys ~ passkeys | Translate onboarding to German ~ German translation | Rate-limit the search API ~ rate limiting | Remove legacy feature flags ~ feature flags | Avatar upload fails over 5 MB ~ avatar upload | Write the rollback runbook ~ runbook | Audit colour contrast ~ contrast | Cache product thumbnails ~ thumbnails
      Status: choice Backlog | To do | In progress | In review | Done
      Assignee: person
      Priority: choice Low | Medium | High | Urgent
      Planning:
        Story points: number 1-13
        Due date: date
        Sprint: link sprint
        Epic: link epic
      More:
        Labels: many Frontend | Backend | Design | Tech debt | Security
        Blocked: switch
        Watching: fixed switch
    columns: [Status, Assignee, Priority, Story points]
    actions:
      Watch / Stop watching @eye: flips Watching
      Move to sprint @arrow-right: asks Sprint
      Clone @copy: copies
      Nudge assignee @bell-ring: sends
      Delete @trash-2: removes
  sprint:
    new: Plan sprint
    fields:
      Name: text Albatross | Bittern | Condor | Dunlin | Egret | Falcon | Gannet | Heron | Ibis | Jackdaw | Kestrel | Lapwing
      State: fixed choice Planned | Active | Completed
      Ends: date
      Capacity: number 20-90 points
      Sprint goal: note Ship the beta to ten customers | Halve the open bug count | Get checkout under two seconds
    columns: [State, Ends, Capacity]
    actions:
      Start sprint @play: sets State = Active
      Complete sprint @flag: sets State = Completed
      Delete @trash-2: removes
  epic:
    new: New epic
    looks: cards
    fields:
      Title: text Self-serve billing | Offline mode | Search relevance | Billing migration | Partner API | Accessibility pass | Guest checkout | Admin console | Referral programme | Data residency | Design tokens | Tablet layout
      Owner: person
      Health: choice On track | At risk | Off track
      Target date: date
      Archived: fixed switch
    columns: [Owner, Health, Target date]
    actions:
      Archive / Restore @archive: flips Archived
      Request update @message-square: sends
goals:
  set WIP limit: ["Set the WIP limit to {WIP limit}.", "Nobody finishes anything. Allow at most {WIP limit} cards in progress at a time."]
  set Swimlanes = By assignee: ["Group the board into swimlanes by assignee", "I'd like each person to get their own horizontal lane on the board."]
  set Finish cards on merge = on: ["When a PR is merged, its card should go to Done by itself."]
  set Desktop > Mentions = off: ["Disable desktop notifications for mentions.", "no more desktop pop-ups when someone @s me"]
  set Digest = Weekly: ["Switch my email digest to weekly.", "One summary email a week is what I want"]
  tick Show on cards: ["Show {Show on cards} on the cards too."]
  set Visibility = Private: ["Make the project private.", "This project is confidential, so only its own members should see it."]
  set Scale: ["Change the estimation scale to {Scale}."]
  set Single-key shortcuts = off: ["I keep making cards by hitting C by accident. Turn those hotkeys off."]
  do Export burndown: ["Export the burndown chart.", "need the burndown as a file for the retro"]
  set Project name: ["Rename the project to \"{Project name}\"."]
  set card.Status: ["Move '{card}' to {Status}.", "the {card.short} ticket belongs in the {Status} column"]
  set card.Assignee: ["Assign the {card.short} card to {Assignee}.", "{Assignee} is picking up \"{card}\""]
  set card.Story points: ["Estimate '{card}' at {Story points} points.", "We sized the {card.short} story as a {Story points}, please record it"]
  set card.Blocked = on: ["Mark the {card.short} card as blocked."]
  tick card.Labels: ["Add the {Labels} label to '{card}'.", "Tag {card.Assignee}'s card with {Labels} as well"]
  set epic.Health = At risk: ["Flag the {epic} epic as at risk."]
  set sprint.Sprint goal: ["Set the goal of sprint {sprint} to \"{Sprint goal}\"."]
  do card.Watch: ["Watch the {card.short} card.", "Keep me posted on whatever happens to '{card}'"]
  do card.Move to sprint: ["Move \"{card}\" into sprint {Sprint}.", "We'll tackle the {card.short} ticket in the {Sprint} sprint instead."]
  do card.Clone: ["Duplicate the card '{card}'."]
  do card.Delete: ["Delete the {card.short} card.", "'{card}' was filed by mistake, get rid of it"]
  do sprint.Start sprint: ["Start sprint {sprint}.", "Kick off {sprint}"]
  do sprint.Complete sprint: ["Wrap up the {sprint} sprint."]
  do epic.Archive: ["Archive the {epic} epic.", "We're shelving {epic}. Put it away, but so that we can restore it."]
  do epic.Request update: ["Ask {epic.Owner} for an update on their epic."]
  create card with Summary, Priority: ["Create a card '{Summary}' with {Priority} priority.", "new ticket: {Summary}, priority {Priority}"]
  create epic with Title, Owner: ["Add an epic called {Title}, owned by {Owner}."]
  set card.Priority = Urgent; set card.Assignee: ["Make the {card.short} card urgent and hand it to {Assignee}."]
  set Mark as stale after; set Assign new cards to their creator = on: ["Cards should go stale after {Mark as stale after} days, and new ones should be assigned to whoever created them."]
  do card[all Status = In review].Nudge assignee: ["Nudge the assignee of every card that's in review."]
  set card[most Story points].Priority = High: ["Give the card with the biggest estimate High priority."]
  ask Velocity: ["What's the team's velocity?"]
  ask card.Due date: ["When is the {card.short} card due?", "Find the deadline for '{card}'."]
  ask epic.Owner: ["Who owns the {epic} epic?"]
  count card[all Priority = Urgent]: ["How many cards are urgent?"]
  filter card.Priority: ["Filter the board to {Priority} priority."]
  open sprint: ["Open sprint {sprint}."]
  impossible at card: ["Log two hours against the {card.short} card."]
  impossible at Automations: ["Post to the team chat whenever a build fails."]

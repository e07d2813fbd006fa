title: Northlane
menu:
  Plan @map:
    Features: list feature
    Releases: list release
    Timeline view:
      Time scale: choice Weeks | Months | Quarters | Now-Next-Later
      Colour by: choice Stage | Team | Theme
      Show dependencies: switch -- Draws arrows between linked features
      Show shipped work: switch
      Save snapshot @camera: button
  Discover @lightbulb:
    Insights: list insight
    Ideas portal:
      Visibility: choice Public | Customers only | Internal
      Votes per visitor: number 1-25
      Show vote counts: switch
      Moderate new ideas: switch -- Nothing appears until a maker approves it
      Headline: text Tell us what to build | Shape what comes next | Your ideas wanted | Help us choose
      Reset all votes: danger
  Workspace @building-2:
    Members: list member
    Prioritisation:
      Scoring model: choice RICE | Value vs effort | MoSCoW | Kano
      Estimate in: choice Story points | Days | T-shirt sizes
      Revenue weighting: slider 0-100 % -- How far big accounts sway the score
      Recalculate scores @calculator: button
    Defaults:
      Fiscal year starts: choice January | April | July | October
      Sprint length: number 1-6 weeks
    Integrations:
      Issue tracker:
        Two-way sync: switch
        Project key: text CORE | PLAT | MOB | GROW
        Sync now @refresh-cw: button
      Chat:
        Post releases: switch
        Channel: text product-news | launches | general | ship-it
  Account @circle-user:
    Time zone: choice London | Berlin | New York | Singapore
    Digest: choice Daily | Weekly | Off
    Notify me of: many Mentions | Stage changes | New insights | Slipped dates
    Keyboard shortcuts: switch
    Revoke API tokens @key-round: danger
records:
  feature:
    new: Add feature
    looks: board
    fields:
      Name: text Offline mode ~ working offline | Single sign-on ~ SSO | Bulk CSV import ~ CSV import | Dark theme for mobile ~ the mobile dark theme | Usage-based billing ~ usage billing | Audit log export ~ the audit log | Guest checkout ~ checkout for guests | Saved search alerts ~ search alerts | Public API v2 ~ the new API | Onboarding checklist ~ the checklist | Custom report builder ~ custom reports | Calendar sync ~ calendar syncing | Mobile widgets ~ widgets
      Stage: choice Candidate | Discovery | Building | Beta | Shipped
      Owner: link member
      Release: link release
      Votes: fixed number 2-900
      Scoring:
        Reach: number 100-9000 users
        Impact: choice Minimal | Low | High | Massive
        Confidence: slider 10-100 %
        Effort: number 1-40 points
      Sharing:
        Tags: many Enterprise | Growth | Tech debt | Compliance | Quick win
        Shown on portal: switch
        Blocked: fixed switch
    columns: [Stage, Owner, Votes, Effort]
    actions:
      Mark blocked / Unblock @octagon-alert: flips Blocked
      Push to tracker @upload: sends
      Notify voters @megaphone: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  release:
    new: New release
    fields:
      Codename: text Aspen | Basalt | Cobalt | Drift | Ember | Fjord | Granite | Harbour | Indigo | Juniper | Kestrel | Lantern
      Target date: date
      State: fixed choice Planned | Frozen | Live | Cancelled
      Capacity: number 20-200 points
      Notes: note Faster search and fewer crashes | Focus on large accounts | Mostly bug fixes
    columns: [Target date, State, Capacity]
    actions:
      Freeze scope @snowflake: sets State = Frozen
      Launch @rocket: sets State = Live
      Cancel release @x: sets State = Cancelled
      Reschedule @calendar: asks Target date
  insight:
    looks: messages
    fields:
      Summary: fixed text Export times out on big files ~ export timeouts | Lost a deal over permissions ~ the lost deal | Pricing page is confusing ~ pricing | Wants a Spanish interface ~ Spanish | Too many emails ~ email overload | Cannot find the archive ~ the archive | Loves the new editor ~ the editor | Needs invoices by team ~ invoices | App drains the battery ~ battery drain | Trial is too short ~ the trial | Asked for webhooks ~ webhooks | Charts are hard to print ~ printing charts
      Customer: fixed person
      Source: fixed choice Interview | Support | Sales call | Survey
      Processed: fixed switch
      Importance: choice Nice to have | Important | Critical
      Linked feature: link feature
    columns: [Customer, Source, Importance, Processed]
    actions:
      Mark processed / Mark unprocessed @check: flips Processed
      Link to feature @link: asks Linked feature
      Discard @trash-2: removes
  member:
    new: Invite member
    fields:
      Name: person
      Email: email
      Role: choice Viewer | Contributor | Maker | Admin
      Squad: choice Platform | Mobile | Payments | Activation
    columns: [Email, Role, Squad]
    actions:
      Resend invitation @mail: sends
      Remove @user-minus: removes
goals:
  set Time scale = Quarters: ["Show the timeline in quarters.", "The execs think in three-month blocks, so lay the plan out that way"]
  set Show dependencies = off: ["Hide dependencies on the timeline", "All those arrows make the plan look like spaghetti. Lose them.", "I don't want to see the lines for what waits on what"]
  set Visibility = Internal: ["Set the ideas portal's visibility to Internal.", "A competitor quoted our ideas page in their 2026 keynote. Make it staff only.", "only our own employees should get into the portal"]
  set Votes per visitor: ["Allow {Votes per visitor} votes per visitor.", "One man backed 70 ideas last week. Give each person {Votes per visitor} to spend."]
  set Moderate new ideas = on: ["Turn on moderation of new ideas.", "We want to vet suggestions before they go up.", "Someone posted casino ads on the portal. Hold submissions for approval from now on."]
  set Scoring model: ["Switch the scoring model to {Scoring model}.", "We rank work with {Scoring model} these days"]
  set Sprint length: ["Set sprint length to {Sprint length} weeks", "The teams voted at retro 42. Iterations will run {Sprint length} weeks."]
  set Channel: ["Change the chat channel to {Channel}.", "Launch announcements land in the wrong room. They belong in '{Channel}'."]
  tick Notify me of = Slipped dates: ["Notify me of slipped dates too.", "I also want to hear when something is going to be late"]
  do Save snapshot: ["Save a snapshot of the timeline.", "We replan tomorrow at 9. Capture how the timeline looks today."]
  do Revoke API tokens: ["Revoke my API tokens.", "I pasted one of my access keys into a public repo. Kill them all."]
  set feature.Stage = Building: ["Move {feature} to Building.", "The engineers have started coding {feature.short}.", "Research on {feature.short} wrapped up after 14 interviews. It's in development now."]
  set feature.Owner: ["Make {Owner} the owner of '{feature}'.", "{Owner} is driving {feature.short} from here on", "{feature.Owner} is overloaded. Hand their feature to {Owner}."]
  set feature.Effort: ["Set effort on {feature} to {Effort} points.", "The team sized {feature.short} this morning, all 6 of them. It came out at {Effort} points."]
  set feature.Confidence: ["Change confidence for \"{feature}\" to {Confidence}%", "we're about {Confidence}% sure of our numbers on {feature.short}"]
  tick feature.Tags = Quick win: ["Tag {feature} as a quick win.", "Label {feature.short} as low-hanging fruit"]
  set insight.Importance = Critical: ["Mark {insight.Customer}'s insight as Critical.", "The feedback about {insight.short} matters as much as anything can.", "{insight.Customer} renews in 30 days. Give their feedback top importance."]
  set member.Role = Viewer: ["Change {member}'s role to Viewer.", "{member} may look but not touch", "We're 2 paid seats over. Make {member.Email} read-only."]
  do feature.Mark blocked: ["Mark the {feature} feature as blocked.", "Work on {feature.short} is stuck until legal answers.", "We can't move on {feature.short} without the vendor's SDK 5. Flag it as held up."]
  do feature.Notify voters: ["Notify the voters of {feature}.", "There's news on {feature.short}. Tell everyone who upvoted it."]
  do feature.Push to tracker: ["Push '{feature}' to the tracker", "Engineering needs a ticket for {feature.short} in their own system. Send it over."]
  do release.Freeze scope: ["Freeze the scope of {release}.", "Nothing more goes into {release}.", "QA starts on {release} on the 9th. Lock down what's in it."]
  do release.Launch: ["Launch the {release} release.", "{release} is good to go, ship it"]
  do release.Reschedule: ["Reschedule {release} to {Target date}.", "{release} now goes out on {Target date}", "Marketing wants another day for {release}. Aim it at {Target date}."]
  do insight.Link to feature: ["Link the insight '{insight}' to {Linked feature}.", "What {insight.Customer} told us is evidence for {Linked feature}. Connect the two."]
  do insight.Mark processed: ["Mark \"{insight}\" processed.", "I've dealt with the note about {insight.short}"]
  do member.Remove: ["Remove {member} from the workspace.", "{member}'s contract ended in March. They shouldn't be in here."]
  create feature with Name, Owner: ["Add a feature '{Name}' with {Owner} as owner.", "{Owner} pitched {Name} at the offsite and will own it. Put it on the board."]
  create member with Name, Email, Role: ["Invite {Name} ({Email}) as {Role}.", "{Name} needs {Role} access. Their address is {Email}."]
  set feature.Release; set feature.Shown on portal = on: ["Put {feature} in the {Release} release and show it on the portal.", "We've promised {feature.short} for {Release}. Slot it in there and let portal visitors see it."]
  set feature[most Votes].Stage = Discovery: ["Move the feature with the most votes to Discovery.", "Our most requested item should go into discovery"]
  do insight[all Source = Survey].Discard: ["Discard all insights whose source is Survey.", "That questionnaire was badly worded. Bin all the feedback that came from surveys."]
  ask feature.Reach: ["What is the reach of {feature}?", "How many users do we think {feature.short} would affect?"]
  ask release.Target date: ["What's the target date of {release}?", "when is {release} meant to come out"]
  count feature[all Stage = Beta]: ["How many features are in Beta?", "Support asked at standup how many things we have in beta. What do I tell them?"]
  sort feature.Effort = ascending: ["Sort features by effort, lowest first.", "List the features with the least work at the top"]
  impossible at feature: ["Start an A/B test for {feature}.", "Sales wants a price on {feature.short}. Charge 9 dollars a month for it."]
  impossible at Ideas portal: ["Give the ideas portal a custom domain.", "The portal should carry our logo"]

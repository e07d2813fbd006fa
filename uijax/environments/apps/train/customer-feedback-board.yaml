title: Hearsay Hill
menu:
  Ideas @lightbulb: list post
  Moderation @shield:
    Comments: list comment
    Rules:
      Hold new posts for review: switch
      Profanity filter: choice Off | Mask words | Block post
      Hide after reports: number 2-12 -- A comment disappears once this many people report it
      Suggest duplicates: switch -- Shows similar ideas while someone types
  Community @users:
    Members: list member
    Voting:
      Votes per member: number 3-50
      Allow downvotes: switch
      Anonymous voting: switch
      Show vote counts: switch
      Reset all votes: danger
  Organise @tags:
    Tags: list tag
  Portal @globe:
    Branding:
      Heading: text Tell us what to build | Your ideas matter | Shape the product | Wishes and gripes
      Accent colour: choice Teal | Coral | Indigo | Amber
      Powered-by badge: switch
    Access:
      Visibility: choice Public | Customers only | Staff only
      Sign-in methods: many Email link | Google | GitHub | Company SSO
      Search engine indexing: switch
    Front page:
      Default order: choice Trending | Newest | Most votes
      Sections: many Roadmap | Changelog | Leaderboard | Polls
    Widget:
      Position: choice Bottom left | Bottom right | Side tab
      Allow screenshots: switch
      Copy embed code @code: button
  Workspace @settings:
    Emails to voters:
      On status change: switch
      Reply-to address: email
    Emails to me:
      Digest: choice Daily | Weekly | Never
      On status change: switch
    Time zone: choice London | Berlin | New York | Denver | Singapore
    Usage:
      Active voters: fixed number 140-9000
      Export all feedback @download: button
records:
  post:
    new: Log idea
    looks: board
    fields:
      Title: text Dark mode for mobile ~ dark mode | Bulk edit for invoices ~ bulk editing | Calendar sync ~ calendar syncing | Offline access ~ working offline | Export to Excel ~ Excel export | Export to PDF ~ PDF export | Keyboard shortcuts ~ shortcuts | Recurring tasks ~ repeating tasks | Undo send ~ undoing a send | Custom fields ~ custom fields | Faster search ~ search speed | Guest accounts ~ guest logins
      Status: choice Open | Planned | In progress | Shipped | Declined
      Votes: fixed number 1-940
      Author: link member
      Pinned: fixed switch
      Triage:
        Tag: link tag
        Effort: choice Small | Medium | Large
        Target date: date
        Comments locked: switch
      Official response: note Thanks, we are looking into it | This is coming next quarter | Try the workaround in our guide
    columns: [Status, Votes, Author, Pinned]
    actions:
      Pin / Unpin @pin: flips Pinned
      Mark shipped @rocket: sets Status = Shipped
      Decline @circle-x: sets Status = Declined
      Email voters @mail: sends
      Push to tracker @external-link: sends
      Delete @trash-2: removes
  comment:
    looks: messages
    fields:
      Text: fixed text Any news on this? ~ asking for news | Cheap watches here ~ about cheap watches | We would pay extra for it ~ about paying extra | This blocks our rollout ~ about a blocked rollout | Your rival already has it ~ about our rival | Here is my workaround ~ with a workaround | Three years and still waiting ~ about waiting three years | Happy to beta test ~ offering to beta test | Broken on my tablet ~ about a tablet | Please keep the old layout ~ about the old layout | Our lawyers need this ~ about lawyers | Best update yet ~ praising the update
      By: fixed person
      Posted: fixed date
      State: fixed choice Pending | Published | Spam
      Internal: fixed switch
    columns: [By, Posted, State]
    actions:
      Approve @check: sets State = Published
      Mark as spam @octagon-alert: sets State = Spam
      Make internal / Make public @eye-off: flips Internal
      Delete @trash-2: removes
  member:
    new: Add member
    fields:
      Name: person
      Email: email
      Role: choice Voter | Moderator | Admin
      Monthly spend: money 10-4000 $
      Banned: fixed switch
      Beta tester: switch
    columns: [Email, Role, Monthly spend, Banned]
    actions:
      Ban / Unban @ban: flips Banned
      Invite to interview @video: sends
      Delete @trash-2: removes
  tag:
    new: New tag
    fields:
      Label: text Mobile | Billing | Reporting | Integrations | Onboarding | Performance | Accessibility | Quick win | Enterprise | Security | Churn risk | Design
      Colour: choice Red | Green | Blue | Purple | Grey
      Private: switch
      Posts: fixed number 0-80
    columns: [Colour, Posts]
    actions:
      Rename @pencil: asks Label
      Delete @trash-2: removes
goals:
  set Hold new posts for review = on: ["Hold new posts for review.", "Nothing people suggest should go live until one of us has read it", "We woke up to 60 junk ideas. Make new ones wait for a moderator."]
  set Votes per member: ["Set votes per member to {Votes per member}", "A few people back everything. Ration them all to {Votes per member} each."]
  set Allow downvotes = off: ["Disable downvotes.", "The thumbs-down is making the place nasty, get rid of it", "people should only be able to support an idea, never oppose it"]
  set Visibility = Staff only: ["Make the portal staff only.", "We relaunch on the 20th. Until then only employees should see the board."]
  set Search engine indexing = off: ["Turn off search engine indexing", "Our board shouldn't turn up when people google us."]
  tick Sections = Changelog: ["Add the changelog to the front page sections.", "Visitors should see a list of what we've released lately when they arrive"]
  set Heading: ["Change the portal heading to '{Heading}'.", "Marketing tested 5 slogans and \"{Heading}\" won. Put it at the top of the portal."]
  set Emails to voters > On status change = on: ["Email voters on status change.", "People who backed an idea should hear automatically whenever it moves along", "Support gets 30 'any update?' tickets a week. Have voters emailed whenever a status changes."]
  set Digest = Never: ["Set my digest to Never", "I don't read the round-up emails. Stop them."]
  set Position = Bottom left: ["Move the widget to the bottom left.", "The feedback bubble clashes with our chat button. Put it in the lower left corner."]
  do Export all feedback: ["Export all feedback", "Our researcher Mei wants everything customers have told us as a file.", "give me a full data dump"]
  set post.Status = Planned: ["Set '{post}' to Planned.", "We've decided to build {post.short}, though work hasn't begun.", "{post.Author}'s idea made the cut for Q3. Mark it planned."]
  set post.Comments locked = on: ["Lock comments on {post}", "The thread about {post.short} has turned into a brawl. No more replies there."]
  set post.Tag: ["Tag \"{post}\" with {Tag}.", "{post.Author}'s suggestion belongs under {Tag}"]
  set post.Effort = Large: ["Set the effort for {post} to Large", "Engineering says {post.short} is a huge job.", "We guessed 2 days for the {post.short} request. It's really months, so size it accordingly."]
  set post.Official response: ["Set the official response on {post} to '{Official response}'.", "People want an answer from us about {post.short}. Tell them \"{Official response}\"."]
  set member.Role = Moderator: ["Make {member} a moderator.", "{member} has offered to help police the comments. Give them the role for it.", "mod rights for {member.Email} please"]
  set tag.Private = on: ["Make the {tag} tag private", "Customers shouldn't be able to see the '{tag}' label."]
  do post.Mark shipped: ["Mark {post} as shipped.", "We released {post.short} this morning!", "Version 4.2 is out and it has what {post.Author} asked for. Update their idea."]
  do post.Decline: ["Decline '{post}'", "We're never going to build {post.short}."]
  do post.Pin: ["Pin {post.Author}'s idea.", "Keep the {post.short} request stuck at the top", "We want more eyes on {post} before the 15th, so pin it."]
  do post.Push to tracker: ["Push {post} to the tracker.", "The developers need a ticket for {post.short}"]
  do comment.Mark as spam: ["Mark {comment.By}'s comment as spam.", "The comment {comment.short} was left by a bot", "Two people reported \"{comment}\". It's junk, mark it so."]
  do comment.Approve: ["Approve the comment '{comment}'", "What {comment.By} wrote is fine, let it through."]
  do member.Ban: ["Ban {member}.", "{member} has had 3 warnings. Bar them from the community.", "{member} is no longer welcome to post or vote, but keep the account"]
  do member.Unban: ["Unban {member}", "{member} has apologised, so let them back in."]
  create post with Title, Author: ["Log the idea '{Title}' with {Author} as author.", "On today's 11 o'clock call {Author} asked for \"{Title}\". Put it on the board in their name."]
  create tag with Label, Colour: ["Create a {Colour} tag called {Label}", "We need another way to group ideas: '{Label}', in {Colour}."]
  set Anonymous voting = off; set Show vote counts = on: ["Turn off anonymous voting and show vote counts.", "No more backing ideas without a name, and everyone should see the tallies"]
  do post[most Votes].Email voters: ["Email the voters of the idea with the most votes.", "Write to everyone who backed our most popular request"]
  do comment[all State = Pending].Approve: ["Approve all pending comments.", "I read through the queue on the train. Let every waiting comment through."]
  ask post.Votes: ["How many votes does '{post}' have?", "How many people want {post.short}?", "Planning is at 4. What's the tally on {post.Author}'s idea?"]
  ask member[most Monthly spend].Name: ["Which member has the highest monthly spend?", "Who pays us the most?"]
  ask post.Target date: ["What's the target date for {post}?", "when are we aiming to deliver {post.short}"]
  count post[all Status = In progress]: ["How many ideas are in progress?", "How many requests are being built right now?"]
  sort post.Votes = descending: ["Sort the ideas list by votes, highest first.", "line up my list of ideas from best loved to least"]
  impossible at post: ["Translate '{post}' into Spanish.", "The {post.short} request is really two things. Split it."]
  impossible at Portal: ["Serve the portal from our own custom domain", "Legal wants a cookie banner on the board by Friday."]

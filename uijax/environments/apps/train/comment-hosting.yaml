title: Threadle
menu:
  Moderate @message-square: list comment
  Threads @messages-square: list thread
  Community @users:
    Commenters: list commenter
    Joining in:
      Guest comments: switch -- People can post without an account
      Sign in with: many Email link | Social account | Company login
      House rules: note Be kind and stay on topic | No adverts or personal attacks | Argue with ideas and not with people
  Filters @funnel:
    Pre-moderation: choice Nobody | Newcomers | Everyone -- Whose comments wait for approval
    Hold comments with links: switch
    Spam sensitivity: slider 1-10
    Hide after: number 2-20 reports
    Profanity: choice Allow | Star out | Reject
  Widget @app-window:
    Look:
      Colours: choice Light | Dark | Inherit from page
      Show avatars: switch
      Placeholder: text Join the discussion | What do you think? | Leave a reply | Have your say
      Language: choice English | Italiano | Svenska | Türkçe
    Behaviour:
      Default order: choice Newest | Oldest | Most liked
      Reply depth: number 1-8
      Edit window: number 1-60 min
      Voting: many Upvotes | Downvotes | Reactions
      Close threads after: choice 14 days | 30 days | 1 year | Never
  Site @globe:
    Traffic:
      Comments this month: fixed number 40-9000
      Spam caught: fixed number 5-3000
    Data:
      Export comments @download: button
      Empty spam folder @trash: danger
  You @circle-user:
    Moderator name: person
    Email alerts:
      New comments: switch
      Reported comments: switch
records:
  comment:
    looks: messages
    fields:
      Excerpt: fixed text Great piece, thanks for writing it ~ great piece | Your second chart is wrong ~ wrong chart | Cheap watches at my shop ~ cheap watches | Does this work with oat milk? ~ oat milk | I tried this and it failed ~ failed attempt | Source for that claim? ~ source request | The author is a clown ~ clown | Typo in the third paragraph ~ typo | Earn money from home ~ earn money | My grandmother did it this way ~ grandmother | Any update on this? ~ update request | Spoilers for the finale ahead ~ spoilers | The link is dead ~ dead link
      Author: fixed link commenter
      Thread: link thread
      State: fixed choice Pending | Approved | Spam
      Reports: fixed number 0-30
      Pinned: fixed switch
      Moderator note: note Checked with the editor | Second warning given | Keep an eye on the replies
    columns: [Author, State, Reports, Pinned]
    actions:
      Approve @check: sets State = Approved
      Mark as spam @octagon-alert: sets State = Spam
      Pin / Unpin @pin: flips Pinned
      Move to thread @corner-up-right: asks Thread
      Delete @trash-2: removes
  thread:
    new: Add thread
    fields:
      Page title: text Ten weeknight dinners ~ weeknight dinners | Why rents keep rising ~ rents | Our election night blog ~ election | A beginner's sourdough ~ sourdough | The best budget phones ~ budget phones | Cycling across Wales ~ cycling | Season finale reviewed ~ finale | Letter from the editor ~ editor's letter | The new bypass explained ~ bypass | Houseplants for dark rooms ~ houseplants | The best school bags ~ school bags | Remembering the old pier ~ pier
      Writer: person
      Comments: fixed number 0-800
      Locked: fixed switch
      Options:
        Slow mode: switch -- Each person may post once in ten minutes
        Section: choice News | Opinion | Food | Culture
        Closes on: date
    columns: [Writer, Section, Comments, Locked]
    actions:
      Lock / Unlock @lock: flips Locked
      Recount comments: sends
      Delete @trash-2: removes
  commenter:
    new: Invite commenter
    fields:
      Name: person
      Email: email
      Standing: fixed choice Regular | Trusted | Shadow banned | Banned
      Reputation: fixed number 0-990
      Badge: choice None | Staff | Subscriber | Expert
      Can moderate: switch
    columns: [Email, Standing, Reputation]
    actions:
      Trust @shield-check: sets Standing = Trusted
      Shadow ban @ghost: sets Standing = Shadow banned
      Ban @ban: sets Standing = Banned
      Send warning @triangle-alert: sends
      Erase account: removes
goals:
  set Guest comments = off: ["Disable guest comments.", "People should need an account to post", "We had 300 anonymous drive-by insults on Sunday. Make everyone sign in."]
  set Pre-moderation = Everyone: ["Set pre-moderation to Everyone", "The trial starts tomorrow and our lawyer is nervous. Nothing goes live until we've read it."]
  set Hold comments with links = on: ["Hold comments with links.", "Anything containing a URL should wait for a human"]
  set Hide after: ["Hide comments after {Hide after} reports.", "Once {Hide after} readers have complained about a post it should vanish"]
  set Profanity = Star out: ["Star out profanity", "Let swearing through, but with asterisks over it."]
  set Show avatars = off: ["Hide avatars in the widget.", "The little profile pictures slow the page down. Lose them."]
  set Placeholder: ["Change the placeholder to '{Placeholder}'.", "The empty box should say \"{Placeholder}\" before anyone types"]
  set Default order = Most liked: ["Set the widget's default order to Most liked", "Readers should see the crowd's favourites first."]
  set Edit window: ["Set the edit window to {Edit window} minutes.", "Give people {Edit window} minutes to fix their typos"]
  untick Voting = Downvotes: ["Turn off downvotes", "The thumbs-down is being used to bully people. Take it away.", "no more negative votes"]
  set New comments = off: ["Stop email alerts for new comments.", "My inbox pings every time anybody posts. Make it stop."]
  do Export comments: ["Export all comments", "We may change platforms in 2028, so get me a file of everything readers have written."]
  set thread.Slow mode = on: ["Turn on slow mode for '{thread}'.", "It's getting heated under the {thread.short} article. Limit how often each person can post.", "make people wait between posts on {thread.Writer}'s piece"]
  set thread.Closes on: ["Set {thread} to close on {Closes on}.", "{Closes on} is when the {thread.short} discussion should end"]
  set thread.Section: ["Move the thread \"{thread}\" to the {Section} section", "{thread.Writer}'s article was filed wrongly. It's {Section}."]
  set commenter.Badge = Staff: ["Give {commenter} the Staff badge.", "{commenter} works for us now, and readers should see that beside their name"]
  set commenter.Can moderate = on: ["Let {commenter} moderate", "{commenter} has volunteered to help with the queue. Give them the powers."]
  set comment.Moderator note: ["Add the moderator note '{Moderator note}' to the comment \"{comment}\".", "Leave a remark for the other mods on {comment.Author}'s post: {Moderator note}"]
  do comment.Approve: ["Approve the comment '{comment}'.", "What {comment.Author} wrote is harmless. Let it through.", "the {comment.short} one can go live"]
  do comment.Mark as spam: ["Mark {comment.Author}'s comment as spam.", "\"{comment}\" is junk from a bot"]
  do comment.Pin: ["Pin \"{comment}\"", "Everyone should read the {comment.short} comment first. Stick it at the top."]
  do comment.Move to thread: ["Move the comment '{comment}' to the thread {Thread}.", "{comment.Author} posted under the wrong article. They meant \"{Thread}\"."]
  do thread.Lock: ["Lock the thread {thread}.", "That's enough arguing about the {thread.short} story. No more replies, as of now."]
  do thread.Unlock: ["Unlock \"{thread}\"", "Things have calmed down, so let people post under {thread.Writer}'s article again."]
  do commenter.Shadow ban: ["Shadow ban {commenter}.", "Let {commenter} keep posting, but nobody else should see it", "{commenter} just makes a new account when thrown out. Silence them without their knowing."]
  do commenter.Erase account: ["Erase the account of {commenter.Email}", "{commenter} has invoked the right to be forgotten."]
  do comment[all State = Pending].Approve: ["Approve all pending comments.", "I've skimmed the queue and nothing waiting is a problem. Publish the lot."]
  do comment[most Reports].Delete: ["Delete the most reported comment", "Remove the post that has drawn the most complaints."]
  create thread with Page title, Section: ["Add a thread '{Page title}' in {Section}.", "\"{Page title}\" goes out at 7 in the {Section} pages. Set up its discussion."]
  create commenter with Name, Email: ["Invite {Name} at {Email}", "I'd love {Name} to join the conversation. Their address is {Email}."]
  do commenter.Trust; set commenter.Badge = Expert: ["Trust {commenter} and give them the Expert badge.", "{commenter} is a professor in the field. Mark them as trusted and label them an expert."]
  set Colours = Dark; set Language: ["Make the widget dark and set its language to {Language}.", "Our redesigned site is black and written in {Language}. Fix the comment box on dark colours and that language."]
  ask commenter.Reputation: ["What is {commenter}'s reputation?", "How much karma has {commenter.Email} built up?"]
  ask thread[most Comments].Page title: ["Which thread has the most comments?", "What article got people talking the most?"]
  ask Spam caught: ["How much spam was caught?", "I wonder whether the filter earns its keep. How many junk posts has it stopped?"]
  count commenter[all Standing = Trusted]: ["How many commenters are trusted?", "Give me the number of people on our trusted list"]
  filter comment.State = Pending: ["Show only pending comments.", "I just want to see what's waiting for a decision"]
  open commenter: ["Open {commenter}'s profile", "We've had a complaint about {commenter.Email}. Let me look at their page."]
  impossible at Widget: ["Let readers attach GIFs.", "We need the income, so show adverts between the comments"]
  impossible at comment: ["Translate '{comment}' into English.", "Share {comment.Author}'s comment on our social accounts"]

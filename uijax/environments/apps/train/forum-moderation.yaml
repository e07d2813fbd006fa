title: Threadwarden
menu:
  Mod queue @flag: list report
  Community @messages-square:
    Topics: list topic
    Members: list member
  Automod @bot:
    Word filters: list word
    Spam:
      Sensitivity: slider 1-10
      Hide after flags: number 2-12 -- A post vanishes once this many members report it
      Block disposable emails: switch
      Rescan recent posts @scan-search: button
    Raid protection:
      Lockdown: switch -- Only established members can post
      Captcha on: many Sign-up | Login | First post | Password reset
  Permissions @key-round:
    Guests:
      Can read: switch
      Can search: switch
    Newcomers:
      Can post links: switch
      Can upload images: switch
      Can send private messages: switch
      Daily post limit: number 2-30
    Regulars:
      Can upload images: switch
      Can edit titles: switch
      Daily post limit: number 40-300
      Promote after: number 10-180 days
  Policy @scale:
    Registration: choice Open | Needs approval | Invite only | Closed
    Posting:
      Minimum length: number 5-100 characters
      Edit window: choice 5 minutes | 1 hour | 1 day | Unlimited
      Lock inactive topics after: number 30-365 days -- Stops old threads being revived
    Sanctions:
      Warnings before ban: number 2-8
      Allow appeals: switch
      Ban notice: note You broke the community rules | Your account is closed for repeated abuse | Contact the staff if this is a mistake
  Logs @scroll-text:
    Average response time: fixed number 4-240 min
    Export mod log @download: button
    Purge deleted posts @trash-2: danger
records:
  report:
    looks: messages
    fields:
      Case: fixed code R-#####
      Reason: fixed choice Spam | Harassment | Off-topic | Spoilers | Misinformation
      Reported member: fixed link member
      Flags: fixed number 1-25
      Status: fixed choice Open | Upheld | Dismissed | Escalated
      Handler: choice Unassigned | mod_fern | mod_jasper | mod_rook
      Mod note: note Second time this month | Checked the context | Waiting for their side
    columns: [Reason, Reported member, Flags, Status]
    actions:
      Uphold @gavel: sets Status = Upheld
      Dismiss @x: sets Status = Dismissed
      Escalate @arrow-up: sets Status = Escalated
      Assign @user-round: asks Handler
  topic:
    new: New topic
    fields:
      Title: text Introduce yourself here ~ introductions | Best budget keyboard ~ keyboards | Best budget monitor ~ monitors | Forum rules updated ~ the rules | Selling my old laptop ~ the laptop | Tabs or spaces ~ tabs | Meetup in Berlin ~ the meetup | Printer will not connect ~ the printer | Show us your desk ~ desks | Is crypto dead ~ crypto | Monthly giveaway ~ the giveaway | Backup strategies ~ backups
      Board: choice General | Help | Marketplace | Announcements | Lounge
      Started by: fixed link member
      Replies: fixed number 0-740
      Locked: fixed switch
      Pinned: fixed switch
      Options:
        Slow mode: choice Off | 1 minute | 10 minutes | 1 hour
        Prefix: choice None | Solved | Question | Guide
        Unlisted: switch
    columns: [Board, Started by, Replies, Locked]
    actions:
      Lock / Unlock @lock: flips Locked
      Pin / Unpin @pin: flips Pinned
      Move @folder-input: asks Board
      Bump @arrow-up: sends
      Delete @trash-2: removes
  member:
    fields:
      Username: fixed text pixelpete | pixelpanda | grumpy_otter | lady_ada | n00bslayer | quietfox | byte_me | solderqueen | captain_lag | mossy_rock | retro_ron | zed404 | tea_and_code
      Rank: choice Newcomer | Regular | Veteran | Moderator
      Standing: fixed choice Good | Muted | Banned
      Warnings: fixed number 0-9
      Joined: fixed date
      Profile:
        Flair: text Helpful hero | Resident expert | Founding member | Bug hunter
        Show signature: switch
      Pre-moderate posts: switch -- Each post waits for staff approval
    columns: [Rank, Standing, Warnings]
    actions:
      Warn @triangle-alert: sends
      Mute @volume-x: sets Standing = Muted
      Ban @ban: sets Standing = Banned
      Lift sanctions @undo-2: sets Standing = Good
      Delete account @trash-2: removes
  word:
    new: Add filter
    fields:
      Phrase: text free money | free followers | click here | casino | miracle cure | DM me | cracked version | idiot | guaranteed returns | cheap pills | work from home | promo link
      Response: choice Censor | Hold for review | Block post
      Whole words only: switch
      Hits: fixed number 0-980
    columns: [Response, Hits]
    actions:
      Test against archive @flask-conical: sends
      Remove @trash-2: removes
goals:
  set Lockdown = on: ["Turn on lockdown.", "We're being raided! Let only established members post."]
  set Hide after flags: ["Hide a post automatically once {Hide after flags} people report it."]
  set Block disposable emails = on: ["Block disposable email addresses", "spammers keep signing up with throwaway inboxes"]
  tick Captcha on = First post: ["Add a captcha to a member's first post."]
  set Newcomers > Can upload images = off: ["Stop newcomers from uploading images.", "New accounts shouldn't be able to post pictures."]
  set Regulars > Daily post limit: ["Set the daily post limit for regulars to {Daily post limit}."]
  set Can read = off: ["People who aren't logged in shouldn't be able to read the forum."]
  set Registration = Invite only: ["Make registration invite only."]
  set Edit window: ["Change the edit window to {Edit window}"]
  set Warnings before ban: ["{Warnings before ban} strikes and you're out, make that our rule."]
  do Export mod log: ["Export the moderation log.", "The owner wants a download of everything the mods have done"]
  set topic.Slow mode = 10 minutes: ["Put '{topic}' in ten-minute slow mode."]
  set topic.Prefix = Solved: ["Mark the topic \"{topic}\" as solved.", "the thread about {topic.short} has its answer, label it solved"]
  set member.Rank = Moderator: ["Promote {member} to moderator.", "{member} is joining the mod team"]
  set member.Flair: ["Give {member} the flair '{Flair}'."]
  set member.Pre-moderate posts = on: ["I want to approve everything {member} writes before it appears."]
  set report.Mod note: ["Add the note \"{Mod note}\" to report {report}."]
  set word.Response = Block post: ["Posts containing '{word}' should be blocked outright."]
  do topic.Lock: ["Lock the '{topic}' topic.", "The thread on {topic.short} has become a flame war. No more replies."]
  do topic.Pin: ["Sticky the thread about {topic.short}"]
  do topic.Move: ["Move \"{topic}\" to {Board}.", "{topic.Started by}'s topic belongs on the {Board} board"]
  do member.Ban: ["Ban {member}."]
  do member.Mute: ["Mute the member {member}."]
  do member.Lift sanctions: ["{member} won their appeal, put them back in good standing."]
  do report.Dismiss: ["Dismiss report {report}.", "The report against {report.Reported member} is baseless, throw it out."]
  do report.Escalate: ["Escalate {report}", "case {report} is above my pay grade, pass it up"]
  create word with Phrase, Response: ["Add a word filter for \"{Phrase}\" with the response {Response}."]
  create topic with Title, Board: ["Start a topic called '{Title}' in {Board}."]
  do topic.Unpin; do topic.Lock: ["Unpin and lock '{topic}'."]
  set Can post links = off; set Can send private messages = off: ["No links and no DMs for newcomers."]
  do report[all Reason = Spam].Uphold: ["Uphold every spam report."]
  do word[least Hits].Remove: ["Remove the word filter with the fewest hits."]
  ask member.Joined: ["When did {member} join?"]
  ask report.Handler: ["Who's handling case {report}?"]
  ask topic[most Replies].Title: ["Which topic has the most replies?"]
  count member[all Standing = Banned]: ["How many members are banned?"]
  filter report.Status = Open: ["Show only open reports."]
  sort member.Warnings = descending: ["List members with the most warnings first"]
  impossible at topic: ["Add a poll to '{topic}'."]
  impossible at Automod: ["Block sign-ups that come through a VPN."]

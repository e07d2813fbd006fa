title: Natter
menu:
  Mentions @at-sign: list message
  Channels @hash: list channel
  You @smile:
    Status:
      Presence: choice Active | Away | Do not disturb
      Status text: text Heads down | At the dentist | Working from home | Back on Monday
    Profile:
      Job title: text Product designer | Staff engineer | Account manager | Data analyst
      Time zone: choice London | Berlin | New York | Singapore | Sydney
  Preferences @sliders-horizontal:
    Notifications:
      Desktop:
        Notify about: choice All messages | Mentions only | Nothing
        Sound: choice Chime | Knock | Pop | Silent
        Show previews: switch -- The text of a message appears in the pop-up
      Mobile:
        Notify about: choice All messages | Mentions only | Nothing
        Vibrate: switch
      Keywords: text outage | release | budget | roadmap
      Quiet days: many Friday | Saturday | Sunday | Public holidays
    Display:
      Theme: choice Light | Dark | High contrast
      Density: choice Roomy | Compact
      Text size: slider 12-22 px
      Animate GIFs: switch
      Expand links: switch -- Shows a card with the page's title and picture
    Composing:
      Enter key: choice Sends the message | Starts a new line
      Spell check: switch
      Typing indicator: switch -- Others can see when you are writing
    Calls:
      Join muted: switch
      Blur background: switch
      Noise suppression: choice Off | Standard | Strong
      Test microphone @mic: button
  Workspace @building:
    Members: list member
    Apps: list integration
    General:
      Workspace name: text Tandem Works | Paperplane HQ | Orbit Team
      Default channel: link channel -- Everyone new is added to it
    Permissions:
      Who can invite: choice Everyone | Admins only | Owner only
      Who can create channels: choice Everyone | Admins only | Owner only
      Edit window: number 5-120 min -- How long a sent message can still be changed
      Reset invite link @link: danger
    Retention:
      Keep messages: choice 30 days | 90 days | 1 year | Forever
      Keep files: choice 30 days | 90 days | 1 year | Forever
      Export history @download: button
records:
  message:
    looks: messages
    fields:
      Text: fixed text Can you review my pull request? ~ the pull request | Standup moved to ten ~ standup | Who has the projector cable? ~ the projector cable | Staging is down again ~ staging | Lunch order closes at noon ~ the lunch order | New logo drafts are up ~ the logo drafts | Please fill in the survey ~ the survey | Demo went really well ~ the demo | Cake in the kitchen ~ cake | Contract is signed ~ the contract | Need cover for on-call ~ on-call cover | Slides for Thursday ~ the slides
      From: fixed person
      Channel: fixed link channel
      Sent: fixed date
      Saved: fixed switch
      Pinned: fixed switch
      Reaction: fixed choice None | Thumbs up | Heart | Eyes | Party
    columns: [From, Channel, Sent, Saved]
    actions:
      Save for later / Unsave @bookmark: flips Saved
      Pin / Unpin @pin: flips Pinned
      React @smile-plus: asks Reaction
      Copy link @link: sends
      Report @flag: sends
  channel:
    new: Create channel
    fields:
      Name: text general | random | design | design-reviews | engineering | incidents | sales-wins | sales-leads | book-club | hiring | announcements | office-dogs | launch-plan
      Topic: text Keep it in threads | Questions welcome | Read the pinned post first | Weekly sync on Tuesdays
      Visibility: choice Public | Private
      Member count: fixed number 3-240
      Muted: fixed switch
      Archived: fixed switch
      Moderation:
        Who can post: choice Everyone | Admins only
        Slow mode: number 5-300 seconds -- The wait between one person's messages
    columns: [Visibility, Member count, Muted]
    actions:
      Mute / Unmute @bell-off: flips Muted
      Rename @pencil: asks Name
      Archive / Unarchive @archive: flips Archived
      Delete @trash-2: removes
  member:
    new: Invite people
    fields:
      Name: person
      Email: email
      Role: choice Guest | Member | Moderator | Admin
      Last active: fixed date
      Deactivated: fixed switch
    columns: [Email, Role, Last active]
    actions:
      Deactivate / Reactivate @user-x: flips Deactivated
      End sessions @log-out: sends
  integration:
    looks: cards
    fields:
      App: fixed text Standup Bot | Poll Maker | Calendar Sync | Build Watcher | Pager Relay | Birthday Bot | Kudos | Doc Finder | Ticket Bridge | Coffee Roulette | Uptime Watcher | News Feed
      Posts to: link channel
      Access: many Read messages | Read files | See members
    columns: [Posts to]
    actions:
      Reconnect @plug: sends
      Uninstall @trash-2: removes
goals:
  set Mobile > Notify about = Mentions only: ["My phone never stops. Only alert me there when I'm mentioned.", "Set mobile notifications to mentions only."]
  set Show previews = off: ["Hide message text in desktop pop-ups.", "turn off notification previews"]
  tick Quiet days = Sunday: ["Don't notify me on Sundays."]
  set Density = Compact: ["Use the compact layout.", "fit more messages on screen with tighter spacing"]
  set Animate GIFs = off: ["All the moving pictures are distracting, make them hold still"]
  set Enter key = Starts a new line: ["I keep sending half-written messages when I hit Enter for a new paragraph. Fix that."]
  set Typing indicator = off: ["Don't let people see when I'm typing.", "Disable the typing indicator"]
  set Join muted = on: ["Join calls with my mic off."]
  set Who can create channels = Admins only: ["Restrict channel creation to admins."]
  set Keep files: ["Set file retention to {Keep files}."]
  do Reset invite link: ["Reset the invite link.", "Our invite link got posted publicly, so we need a fresh one."]
  set Time zone: ["I've relocated to {Time zone}, update my time zone"]
  set channel.Topic: ["Set the topic of {channel} to '{Topic}'.", "the {channel} channel's topic should read \"{Topic}\""]
  set channel.Visibility = Private: ["Make the {channel} channel private."]
  set channel.Who can post = Admins only: ["Nobody but admins should be able to write in {channel}."]
  set channel.Slow mode: ["Set slow mode in '{channel}' to {Slow mode} seconds."]
  set member.Role: ["Change {member}'s role to {Role}.", "give {member.Email} the {Role} role"]
  set integration.Posts to: ["Have {integration} post in the {Posts to} channel."]
  untick integration.Access = Read files: ["The {integration} app has no business reading our files."]
  do message.Save for later: ["Save {message.From}'s message for later.", "Bookmark the message about {message.short}"]
  do message.Pin: ["Pin the message \"{message}\"."]
  do message.React = Thumbs up: ["Give the message about {message.short} a thumbs up."]
  do channel.Mute: ["Mute {channel}.", "The {channel} channel is too chatty, silence it for me"]
  do channel.Archive: ["Archive the {channel} channel."]
  do channel.Rename: ["Rename the '{channel}' channel to '{Name}'."]
  do member.Deactivate: ["Deactivate {member}.", "Today was {member}'s last day. Shut off their account."]
  do integration.Uninstall: ["Uninstall {integration}.", "nobody uses the {integration} app, get rid of it"]
  create channel with Name, Visibility: ["Create a {Visibility} channel called {Name}."]
  create member with Name, Email, Role: ["Invite {Name} at {Email} with the {Role} role."]
  set Presence = Do not disturb; set Status text: ["Put me on do not disturb with the status '{Status text}'."]
  set Theme = Dark; set Text size: ["dark theme and {Text size} px text please"]
  do member[least Last active].Deactivate: ["Deactivate the member who has been inactive the longest."]
  do channel[most Member count].Mute: ["Mute the channel with the most members."]
  ask channel.Topic: ["What's the topic of the {channel} channel?"]
  ask message.From: ["Who sent the message about {message.short}?"]
  ask Edit window: ["For how many minutes can a message be edited?"]
  count member[all Role = Guest]: ["How many guests are in the workspace?"]
  filter message.Saved = on: ["Show only my saved messages."]
  open Calls: ["Take me to my call preferences"]
  impossible at Workspace: ["Upload a custom emoji.", "Require single sign-on for everyone."]

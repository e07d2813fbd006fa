title: Larkpost
menu:
  Mail @mail: list email
  People @contact: list contact
  Organise @tags:
    Labels: list label
    Rules: list rule
    Clean up:
      Purge trash after: choice 7 days | 30 days | 90 days | Never
      Empty trash now @trash-2: danger
      Empty spam now: danger
  Preferences @settings:
    Reading:
      Preview pane: choice Right | Bottom | Off
      Conversation view: switch -- Groups replies under the first message
      Messages per page: choice 25 | 50 | 100 | 200
      Load remote images: choice Always | From contacts | Never -- Images can tell a sender that you opened their message
      Density: choice Compact | Cosy | Spacious
    Writing:
      Undo send window: slider 5-30 s
      Default reply: choice Reply | Reply all
      Default font: choice Arial | Georgia | Verdana | Courier
      Check spelling: switch
      Request read receipts: switch
      Signature:
        Text: note Kind regards from the design team | Sent from my narrowboat | I work Monday to Thursday | Best wishes and speak soon
        Include in replies: switch
    Notifications @bell:
      Desktop alerts: choice All mail | Priority only | None
      Play a sound: switch
      Unread badge on: many Inbox | Archive | Spam | Drafts
    Keyboard shortcuts: switch
  Account @circle-user:
    Sender name: person
    Auto-reply:
      Enabled: switch
      Message: note Away until Monday | On parental leave until spring | Travelling with little signal | Back after the bank holiday
      Last day: date
      Contacts only: switch -- Strangers get no answer
    Forwarding:
      Enabled: switch
      Forward to: email
      Keep a copy: switch
    Security @shield:
      Recovery phone: phone
      IMAP access: switch -- Lets other mail programs read this mailbox
      Spam filter: choice Relaxed | Standard | Strict
      Revoke app passwords: danger
    Storage:
      Mailbox size: fixed number 300-9800 MB
      Export mailbox @download: button
records:
  email:
    looks: messages
    fields:
      Subject: fixed text Your boarding pass for Lisbon ~ the boarding pass | Boiler service due ~ the boiler service | Minutes from Tuesday ~ the minutes | Photos from the wedding ~ the wedding photos | Wedding gift list ~ the gift list | Parcel held at depot ~ the held parcel | Draft budget for review ~ the draft budget | Five-a-side this week? ~ five-a-side | Library books overdue ~ library books | Quote for the new fence ~ the fence quote | School trip consent form ~ the school trip | Lunch on Thursday ~ lunch | Gym membership renewal ~ the gym renewal | Choir rehearsal moved ~ choir
      From: fixed person
      Received: fixed date
      Size: fixed number 4-9000 KB
      Folder: fixed choice Inbox | Archive | Spam | Receipts | Travel
      Starred: fixed switch
      Read: fixed switch
      Label: link label
      Snoozed until: date
    columns: [From, Received, Size, Folder, Starred]
    actions:
      Archive @archive: sets Folder = Archive
      Delete @trash-2: removes
      Report spam @octagon-alert: sets Folder = Spam
      Star / Unstar @star: flips Starred
      Mark as read / Mark as unread @mail-open: flips Read
      Move to @folder-input: asks Folder
      Snooze @clock: asks Snoozed until
  contact:
    new: Add contact
    looks: cards
    fields:
      Name: person
      Email: email
      Group: choice Family | Friends | Work | Neighbours
      Blocked: fixed switch
      More details:
        Mobile: phone
        Birthday: date
        Priority sender: switch
    columns: [Email, Group]
    actions:
      Block / Unblock @ban: flips Blocked
      Export vCard @download: sends
      Delete @trash-2: removes
  label:
    new: New label
    fields:
      Label name: text Bills | Tax | House move | Allotment | To read | Waiting on reply | Kids | Car | Medical | Side project | Volunteering | Warranties | Book club
      Colour: choice Red | Amber | Green | Blue | Purple
      Show in sidebar: switch
      Threads: fixed number 0-400
    columns: [Colour, Threads]
    actions:
      Rename @pencil: asks Label name
      Delete @trash-2: removes
  rule:
    new: Create rule
    fields:
      Rule name: text Bank statements | Shop receipts | Shop offers | Calendar invites | Job alerts | Social updates | Big attachments | School letters | Flight bookings | Forum digests | Delivery updates | Survey requests
      Active: fixed switch
      When:
        Sender is: email
        Subject contains: text invoice | unsubscribe | confirmation | reminder
        Has attachment: switch
      Then:
        Apply label: link label
        Skip the inbox: switch
    columns: [Apply label, Active]
    actions:
      Enable / Disable @power: flips Active
      Run now @play: sends
      Duplicate @copy: copies
goals:
  set Conversation view = off: ["Turn off conversation view.", "I hate replies being bundled together, show every message on its own"]
  set Undo send window: ["Set the undo send window to {Undo send window} seconds.", "give me {Undo send window} seconds to change my mind after I hit send"]
  set Load remote images = Never: ["Never load remote images", "Senders are tracking me with pictures. Don't load them, whoever they come from."]
  set Preview pane = Bottom: ["Move the preview pane to the bottom."]
  set Signature > Text: ["Change my signature to \"{Text}\".", "My emails should sign off with '{Text}'"]
  set Forwarding > Enabled = off: ["Disable forwarding.", "Stop passing my mail on to my other address"]
  set Spam filter = Strict: ["Far too much junk is getting through, so make the filter as tough as it goes.", "spam filter to strict"]
  untick Unread badge on = Spam: ["Don't show an unread badge on Spam."]
  set Recovery phone: ["Update my recovery phone to {Recovery phone}."]
  do Empty trash now: ["Empty the trash", "Could you get rid of everything in the bin for good?"]
  do Export mailbox: ["I'd like to download a copy of all my mail."]
  set Auto-reply > Enabled = on; set Message: ["Turn on my out-of-office with the message '{Message}'.", "Start auto-replying \"{Message}\""]
  set email.Label: ["Label the '{email}' email as {Label}.", "tag {email.From}'s message with {Label}"]
  set contact.Mobile: ["{contact} has a new mobile, {Mobile}", "Change {contact}'s mobile number to {Mobile}."]
  set contact.Priority sender = on: ["Make {contact} a priority sender."]
  set label.Colour: ["Make the {label} label {Colour}.", "recolour label '{label}' to {Colour}"]
  set label.Show in sidebar = off: ["Hide the {label} label from the sidebar."]
  set rule.Subject contains: ["The {rule} rule should match subjects containing '{Subject contains}'."]
  set rule.Apply label; set rule.Skip the inbox = on: ["Have the {rule} rule apply the {Apply label} label and bypass my inbox."]
  do email.Archive: ["Archive \"{email}\".", "I'm done with the email about {email.short}, archive it please"]
  do email.Star: ["Star the message from {email.From}.", "put a star on the email about {email.short}"]
  do email.Mark as unread: ["Mark '{email}' as unread.", "Make {email.From}'s email look like I haven't opened it yet"]
  do email.Report spam: ["Report the email from {email.From} as spam.", "'{email}' is junk mail, report it"]
  do email.Move to: ["Move the email about {email.short} to {Folder}."]
  do email.Snooze: ["Snooze '{email}' until {Snoozed until}.", "Can't deal with {email.From}'s email yet. Bring it back on {Snoozed until}."]
  do contact.Block: ["Block {contact}.", "I never want another email from {contact.Email}"]
  do rule.Disable: ["Disable the {rule} rule", "Switch off my '{rule}' filter but don't lose it."]
  do email[most Size].Delete: ["I'm short of space. Delete my largest email."]
  do email[all Starred = on].Unstar: ["Unstar all starred emails.", "clear every star in my mail"]
  create contact with Name, Email: ["Add {Name} ({Email}) to my contacts."]
  create label with Label name, Colour: ["Create a label called '{Label name}' in {Colour}."]
  ask email.From: ["Who sent the email about {email.short}?"]
  ask contact.Birthday: ["When is {contact}'s birthday?"]
  ask Mailbox size: ["How much space is my mail taking up?"]
  count email[all Folder = Spam]: ["How many messages are in Spam?"]
  open email: ["Open the email from {email.From}.", "let me read the one about {email.short}"]
  sort email.Received = ascending: ["Sort my mail oldest first."]
  impossible at email: ["Translate '{email}' into French."]
  impossible at Security: ["Add a hardware security key to my account."]

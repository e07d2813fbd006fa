title: Chatterbay
menu:
  Conversations @messages-square: list chat
  Visitors @footprints: list visitor
  Automate @bot:
    Saved replies: list reply
    Bot:
      Enabled: switch
      Bot name: text Pip | Ollie | Sunny | Helper
      Hand over after: number 2-9 replies -- Then a person takes the chat
      Retrain @refresh-cw: button
    Routing:
      Method: choice Round robin | Balanced | Manual pick-up
      Prefer previous operator: switch
      Close idle chats after: number 5-90 min
  Widget @message-circle:
    Appearance:
      Position: choice Bottom left | Bottom right
      Colour: choice Blue | Green | Orange | Black
      Hide on mobile: switch
      Welcome line: text Hi, how can we help? | Ask us anything | We usually reply in minutes | Need a hand?
    Behaviour:
      Pre-chat form: many Name | Email | Order number | Topic
      File uploads: switch
      Show queue position: switch
      Typing preview: switch -- Operators see what a visitor writes before it is sent
      Satisfaction survey: switch
    When offline:
      Show: choice Contact form | Opening hours | Nothing
      Forward messages to: email
    Email install code @code: button
  Workspace @settings:
    Operators: list operator
    Privacy:
      Mask card numbers: switch
      Keep transcripts: choice 30 days | 6 months | 2 years
      Clear ban list: danger
    Today:
      Median first response: fixed number 12-240 s
      Missed chats: fixed number 2-60
  You @circle-user:
    Presence: choice Online | Away | Invisible
    Sounds:
      New chat: choice Chime | Knock | Pop | Silent
      Volume: slider 10-100 %
    Enter key sends: switch
    Theme: choice Light | Dark | Automatic
records:
  chat:
    looks: messages
    fields:
      Topic: fixed text Discount code not working ~ the discount code | Where is my parcel? ~ the late parcel | Charged twice ~ the double charge | Size guide for boots ~ boot sizes | Cannot log in ~ logging in | Gift wrapping ~ wrapping a gift | Bulk order enquiry ~ a bulk order | Wrong colour arrived ~ the wrong colour | Do you ship to Iceland? ~ Iceland | Cancel my membership ~ the membership | Checkout page frozen ~ the frozen checkout | Warranty on tents ~ tent warranties
      Visitor: fixed link visitor
      Assignee: link operator
      State: fixed choice Open | Snoozed | Closed | Spam
      Waiting: fixed number 1-95 min
      Details:
        Priority: choice Low | Normal | Urgent
        Tags: many Billing | Shipping | Bug | Lead | Complaint
        Private note: note Promised a call back | Check with the warehouse | Second time this week
        Pinned: fixed switch
    columns: [Visitor, Assignee, State, Waiting]
    actions:
      Close @check: sets State = Closed
      Snooze @alarm-clock: sets State = Snoozed
      Mark as spam @shield-alert: sets State = Spam
      Transfer @arrow-right-left: asks Assignee
      Pin / Unpin @pin: flips Pinned
      Email transcript @mail: sends
  visitor:
    fields:
      Name: person
      Email: email
      Segment: choice Lead | Customer | VIP | Lapsed
      Visits: fixed number 1-140
      Banned: fixed switch
      Device:
        Browser: fixed choice Chrome | Safari | Firefox | Edge
        Country: fixed choice Ireland | Canada | Germany | Brazil | Kenya
    columns: [Email, Segment, Visits]
    actions:
      Ban / Unban @ban: flips Banned
      Invite to chat @message-square-plus: sends
      Erase data @eraser: removes
  reply:
    new: New saved reply
    looks: cards
    fields:
      Title: text Warm greeting | Refund policy | Delivery times | One moment please | Password help | Opening hours | Sorry for the wait | Ask for order number | Ask for a screenshot | Goodbye | Out of stock | Student discount
      Shortcut: text hi | brb | rfd | thx | eta | pwd
      Available to: choice Only me | My team | Everyone
      Times used: fixed number 0-800
    columns: [Available to, Times used]
    actions:
      Duplicate @copy: copies
      Delete @trash-2: removes
  operator:
    new: Invite operator
    fields:
      Name: person
      Email: email
      Team: choice Sales | Support | Billing
      Role: choice Trainee | Agent | Supervisor
      Concurrent chats: number 2-12
    columns: [Team, Role]
    actions:
      Force log out @log-out: sends
      Remove @user-minus: removes
goals:
  set Bot > Enabled = off: ["Turn off the bot.", "Only humans should answer from now on.", "The robot promised somebody 90% off. Shut it down."]
  set Bot name: ["Rename the bot to '{Bot name}'.", "Our automated assistant goes by {Bot name} now"]
  set Close idle chats after: ["Close idle chats after {Close idle chats after} minutes.", "We've got 60 dead conversations hanging about. They should end by themselves after {Close idle chats after} quiet minutes."]
  set Position = Bottom left: ["Move the widget to the bottom left.", "The bubble covers our checkout button on the right. Put it in the other corner."]
  set Hide on mobile = on: ["Hide the widget on mobile", "People on phones shouldn't see the chat bubble at all."]
  tick Pre-chat form = Order number: ["Add Order number to the pre-chat form.", "We waste 2 minutes each time asking which purchase it's about. Collect that number up front as well."]
  set Typing preview = off: ["Disable typing preview.", "It's creepy that we can read what people write before they send it", "Legal objects to us seeing unsent drafts. Stop that."]
  set Forward messages to: ["Forward offline messages to {Forward messages to}.", "Whatever comes in while nobody's here should land at {Forward messages to}"]
  set Presence = Away: ["Set my presence to Away.", "Off to lunch, back in 30.", "show me as having stepped out"]
  set New chat = Silent: ["Set the new chat sound to Silent.", "The baby's asleep and every incoming visitor makes my laptop ding."]
  set Mask card numbers = on: ["Mask card numbers in chats.", "A customer typed all 16 digits of her Visa. Things like that must be blanked out."]
  do Clear ban list: ["Clear the ban list.", "Amnesty time, wipe the whole list of people we've blocked"]
  set chat.Priority = Urgent: ["Set the '{chat}' chat to Urgent.", "{chat.Visitor}'s conversation is top priority", "The one about {chat.short} can't wait. Bump it right up."]
  tick chat.Tags = Bug: ["Tag \"{chat}\" with Bug.", "What {chat.Visitor} describes is a software defect. Label the conversation so."]
  set visitor.Segment = VIP: ["Move {visitor} to the VIP segment.", "{visitor} spent 4,000 with us last year. Mark them as very important.", "{visitor.Email} gets the red carpet from now on"]
  set reply.Shortcut: ["Change the shortcut of the {reply} reply to {Shortcut}.", "Typing '{Shortcut}' should bring up \"{reply}\""]
  set reply.Available to = Everyone: ["Make the '{reply}' saved reply available to everyone.", "The whole company should be able to use the canned answer {reply}."]
  set operator.Concurrent chats: ["Set {operator}'s concurrent chats to {Concurrent chats}.", "{operator} can juggle {Concurrent chats} customers at once", "I spoke to {operator} at our 1:1. Their limit is {Concurrent chats} conversations at a time."]
  set operator.Role = Supervisor: ["Make {operator} a supervisor.", "{operator} has been promoted to oversee the other agents."]
  do chat.Close: ["Close the chat '{chat}'.", "We're all done with {chat.Visitor}'s conversation.", "The question about {chat.short} got answered in 3 minutes. Wrap it up."]
  do chat.Snooze: ["Snooze {chat.Visitor}'s chat.", "Put the conversation about {chat.short} aside until later"]
  do chat.Transfer: ["Transfer \"{chat}\" to {Assignee}.", "My shift ends at 5. Pass {chat.Visitor}'s conversation to {Assignee}.", "{Assignee} should take the one about {chat.short}"]
  do chat.Email transcript: ["Email the transcript of the {chat} chat.", "{chat.Visitor} would like a written copy of what was said."]
  do visitor.Ban: ["Ban {visitor}.", "{visitor} swore at 3 of our people. Block them.", "we never want to hear from {visitor.Email} again"]
  do visitor.Erase data: ["Erase {visitor}'s data.", "{visitor} has invoked the right to be forgotten."]
  do reply.Delete: ["Delete the saved reply {reply}.", "The canned text '{reply}' dates from 2022. Bin it."]
  do operator.Force log out: ["Force {operator} to log out.", "{operator} went home and left their session running. End it."]
  create operator with Name, Email, Team: ["Invite operator {Name}, {Email}, to the {Team} team.", "{Name} starts answering chats for {Team} on Monday. Their address is {Email}."]
  create reply with Title, Shortcut: ["Create a saved reply '{Title}' with shortcut {Shortcut}.", "I need a canned answer named {Title} that pops up when I type {Shortcut}"]
  set Colour; set Welcome line: ["Make the widget {Colour} and set its welcome line to '{Welcome line}'.", "The 2027 rebrand is here. The bubble goes {Colour} and greets people with \"{Welcome line}\""]
  do chat[most Waiting].Pin: ["Pin the chat that has been waiting longest.", "Whoever we've kept hanging the longest, stick their conversation to the top."]
  set operator[all Team = Billing].Concurrent chats: ["Set concurrent chats to {Concurrent chats} for all Billing operators.", "Each person on the Billing team should handle at most {Concurrent chats} customers at once."]
  ask visitor.Browser: ["Which browser does {visitor} use?", "I'm filing a bug for {visitor}. What are they viewing the site in?"]
  ask chat.Assignee: ["Who is the assignee of '{chat}'?", "who's talking to {chat.Visitor}"]
  ask Median first response: ["What's today's median first response?", "How many seconds are people typically waiting to hear from us today?"]
  count chat[all State = Open]: ["How many conversations are open?", "Before I leave at 6, how many open chats have we got?"]
  sort reply.Times used = descending: ["Sort saved replies by times used, highest first.", "most popular canned answers at the top"]
  impossible at chat: ["Translate {chat.Visitor}'s chat into English.", "The one about {chat.short} is hard to follow. Start a screen share."]
  impossible at Widget: ["Enable voice calls in the widget.", "Make the bubble bounce to catch people's eye"]

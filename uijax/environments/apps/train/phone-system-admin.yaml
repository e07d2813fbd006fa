title: Ringmoor PBX
menu:
  People and phones @users:
    Extensions: list user
    Handsets: list handset
    Provisioning:
      Display language: choice English | Welsh | French | Polish
      Update firmware overnight: switch
      Push phone book @book-user: button
  Call flow @workflow:
    Ring groups: list group
    Auto attendant:
      Enabled: switch
      Greeting: note Thank you for calling | Please listen to the following options | Welcome to our new number
      Wait for a key: number 3-20 s
    Opening hours:
      Open on: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      Closes at: choice 4 pm | 5 pm | 6 pm | 8 pm
      When closed: choice Voicemail | Announcement | Divert to duty mobile
      Duty mobile: phone
      Holiday mode: switch -- Treats every call as out of hours
    Music on hold: choice Classical | Jazz | Acoustic | Silence
  Voicemail @voicemail:
    General mailbox: list message
    Options:
      Transcribe: switch
      Maximum length: number 1-10 min
      Keep for: number 7-180 days
  System @settings:
    Outbound:
      Caller ID: phone
      Barred destinations: many International | Premium rate | Directory enquiries | Satellite
      Daily spend limit: money 10-400 £
    Inbound:
      Reject anonymous calls: switch
    Call recording:
      Enabled: switch
      Play announcement: switch -- Tells callers that they are being recorded
      Keep for: number 30-730 days
    SIP trunk:
      Channels in use: fixed number 0-48
      Codec: choice Opus | G711 | G722 | G729
      Re-register @refresh-cw: button
    Administrator:
      Alert email: email
      Restart phone system @power: danger
records:
  user:
    new: Add extension
    fields:
      Name: person
      Extension: number 200-899
      Department: choice Reception | Sales | Accounts | Workshop | Management
      Do not disturb: fixed switch
      Forwarding:
        Mobile: phone
        Ring mobile too: switch
        Ring for: slider 5-60 s
      Voicemail:
        Send to email: switch
        Email: email
      Calling rights: choice Internal only | National | International
      Member of: link group
    columns: [Extension, Department, Do not disturb]
    actions:
      Set DND / Clear DND @bell-off: flips Do not disturb
      Reset voicemail PIN @key: sends
      Send softphone invite @smartphone: sends
      Delete @trash-2: removes
  handset:
    new: Add handset
    looks: cards
    fields:
      Location: text Front desk | Boardroom | Loading bay | Kitchen | Corner office | Hot desk 1 | Hot desk 2 | Showroom | Server room | Gatehouse | Stock room | Training room
      Type: choice Desk phone | Cordless | Conference unit | Door intercom
      Assigned to: link user
      Link state: fixed choice Online | Offline
      Ring volume: slider 1-10
      Serial: fixed code HS-######
      Hot desking: switch
    columns: [Type, Assigned to, Link state]
    actions:
      Reboot @rotate-cw: sends
      Factory reset @eraser: sends
      Reassign @arrow-right-left: asks Assigned to
      Remove @trash-2: removes
  group:
    new: New ring group
    fields:
      Name: text New enquiries | Technical support | Billing queries | Bookings | Complaints | Spare parts | Deliveries | Trade counter | Night cover | Recruitment | Press office | Renewals
      Strategy: choice Ring all | In order | Round robin | Longest idle
      Missed today: fixed number 0-70
      Queue:
        Maximum waiting: number 2-40 callers
        Announce position: switch
        Offer callback: switch
      Overflow to: link user
    columns: [Strategy, Missed today]
    actions:
      Place test call @phone: sends
      Delete @trash-2: removes
  message:
    looks: messages
    fields:
      Summary: fixed text Chasing a late delivery ~ a late delivery | Wants a quote for fencing ~ fencing | Query on last invoice ~ an invoice | Cancelling Thursday ~ Thursday | Wrong number ~ a wrong number | Applying for the driver job ~ the driver job | Alarm company test ~ the alarm | Lost property ~ lost property | Energy sales pitch ~ energy prices | Praise for the fitter ~ the fitter | Warranty question ~ a warranty | Parking complaint ~ parking
      Caller: fixed person
      Received: fixed date
      Heard: fixed switch
      Passed to: link user
    columns: [Caller, Received, Heard]
    actions:
      Mark heard / Mark new @check: flips Heard
      Pass on @forward: asks Passed to
      Block caller @ban: sends
      Delete @trash-2: removes
goals:
  set Holiday mode = on: ["Turn on holiday mode.", "We're shut until 2 January. Treat every call as if we were closed.", "The whole office is off for the festive break, so set the phones accordingly"]
  set Music on hold = Jazz: ["Change the hold music to jazz.", "Waiting callers could do with some saxophone and swing."]
  tick Open on = Saturday: ["Add Saturday to the opening days.", "From next week we trade on Saturdays too."]
  tick Barred destinations = Premium rate: ["Bar premium rate calls", "Somebody spent £240 on a competition line. Make sure that those numbers can't be dialled."]
  set Reject anonymous calls = on: ["Reject anonymous calls.", "If they withhold their number, we don't want to talk to them.", "We had 15 prank calls from hidden numbers. Turn those away."]
  set Call recording > Keep for: ["Keep call recordings for {Keep for} days.", "The regulator changed rule 9. Taped conversations are to be held {Keep for} days."]
  set Transcribe = on: ["Transcribe voicemails", "I'd rather read the messages people leave than listen to them.", "turn spoken messages into text"]
  set Caller ID: ["Set the outbound caller ID to {Caller ID}.", "Customers should see {Caller ID} when we ring them"]
  set Auto attendant > Enabled = off: ["Disable the auto attendant.", "Callers hate the press 1, press 2 menu. Get rid of it."]
  do Push phone book: ["Push the phone book", "I added 12 contacts this morning. Get the directory out to all the handsets."]
  do Re-register: ["Re-register the SIP trunk.", "The carrier says that our line dropped off their side. Sign it back on."]
  set user.Extension: ["Change {user}'s extension to {Extension}.", "{user} has moved up to floor 2. Colleagues should dial {Extension} to get them.", "{user} is on {Extension} now"]
  set user.Ring mobile too = on: ["Ring {user}'s mobile too.", "{user} is hardly ever at a desk. Calls should reach their pocket as well."]
  set user.Calling rights = International: ["Give {user} international calling rights", "{user} has a new client in Brazil and needs to phone them.", "let extension {user.Extension} dial abroad"]
  set user.Member of: ["Make {user} a member of {Member of}.", "{user} has finished training and will be answering {Member of} calls."]
  set handset.Ring volume: ["Set the ring volume of the {handset} handset to {Ring volume}.", "{handset.Assigned to}'s handset should ring at loudness {Ring volume}"]
  set group.Strategy = Ring all: ["Set the strategy of {group} to Ring all.", "When a call comes in for {group}, every phone in the team should go at once."]
  set group.Announce position = on: ["Announce the queue position in {group}", "People holding for {group} should be told how many are ahead of them.", "Callers to {group} ought to hear 'you are number 3 in line'."]
  do user.Set DND: ["Set DND for {user}.", "{user} is interviewing until 4 and mustn't be interrupted.", "hold all calls to extension {user.Extension}"]
  do user.Clear DND: ["Clear do not disturb for {user}", "{user} is out of the meeting and taking calls again.", "{user} can be reached again"]
  do user.Reset voicemail PIN: ["Reset {user}'s voicemail PIN.", "{user} has forgotten the code for picking up messages.", "whoever is on extension {user.Extension} needs a new mailbox passcode"]
  do handset.Reboot: ["Reboot the {handset} handset.", "The {handset} phone has frozen. Turn it off and on.", "power-cycle {handset.Assigned to}'s phone"]
  do handset.Reassign: ["Reassign the {handset} handset to {Assigned to}", "{Assigned to} uses the {handset} phone from Monday."]
  do message.Pass on: ["Pass {message.Caller}'s voicemail on to {Passed to}.", "The message about {message.short} is one for {Passed to}.", "{Passed to} knows about {message.short}. Hand that voicemail over."]
  do message.Mark heard: ["Mark '{message}' as heard.", "I've already listened to what {message.Caller} left"]
  do message.Block caller: ["Block the caller who left \"{message}\".", "{message.Caller} left another nasty message. They shouldn't get through again."]
  create user with Name, Extension, Department: ["Add extension {Extension} for {Name} in {Department}.", "{Name} joins {Department} on the 9th. Set them up on {Extension}."]
  create group with Name, Strategy: ["Create a ring group '{Name}' with the strategy {Strategy}.", "We're starting a team line called {Name}. Share out its calls as {Strategy}."]
  set When closed = Divert to duty mobile; set Duty mobile: ["When closed, divert to the duty mobile, and set that to {Duty mobile}.", "After hours, calls should go through to whoever's on duty, at {Duty mobile}."]
  do handset[all Link state = Offline].Reboot: ["Reboot all offline handsets.", "We had a power cut at 7. Restart every phone that hasn't come back."]
  do message[least Received].Delete: ["Delete the oldest voicemail", "The general mailbox is nearly full. Bin whichever message came in first."]
  ask user.Extension: ["What is {user}'s extension?", "What do I dial to get {user}?"]
  ask group[most Missed today].Name: ["Which ring group missed the most calls today?", "Which team is worst at picking up today?"]
  ask handset.Serial: ["What's the serial of the {handset} handset?", "The warranty form wants the number on {handset.Assigned to}'s handset. What's its serial?"]
  count message[all Heard = off]: ["How many voicemails are unheard?", "how many messages has nobody listened to yet"]
  filter user.Department: ["Filter extensions by {Department}.", "I'm printing a list for {Department}. Show only their people."]
  impossible at user: ["Listen in on {user}'s current call.", "{user} needs a headset. Order one."]
  impossible at System: ["Set up fax to email.", "Port our old number over from the previous carrier"]

title: Switchyard Contact
menu:
  Live @radio:
    Wallboard:
      Callers waiting: fixed number 0-60
      Service level: fixed number 55-99 %
      Average handle time: fixed number 120-640 s
      Reset counters @rotate-ccw: danger
    Agents: list agent
  Calls @phone:
    History: list call
    Callbacks: list callback
  Routing @route:
    Queues: list queue
    Phone menu:
      Greeting: note Thanks for calling, we will be right with you | Welcome to customer care | Please have your account number ready
      Voice: choice Amelia | George | Priya | Mateo
      Speech recognition: switch -- Callers can say what they need instead of pressing keys
      Publish phone menu @upload: button
    Out of hours:
      Send calls to: choice Voicemail | Answering service | Duty mobile | Closed message
      Duty mobile: phone
      Emergency closure: switch -- Shuts every line at once, whatever the hour
  Quality @badge-check:
    Recording:
      Inbound:
        Record calls: switch
        Play consent notice: switch
      Outbound:
        Record calls: switch
        Play consent notice: switch
      Pause for card payments: switch -- Keeps card numbers out of recordings
      Keep recordings for: number 30-365 days
    Scoring:
      Pass mark: slider 50-100 %
      Survey after call: choice None | Keypad | Text message | Email
  Admin @settings:
    Agent desktop:
      Auto-answer: switch
      Wrap-up time: slider 5-180 s -- Pause before the next call is offered
      Away reasons: many Lunch | Training | Meeting | Coaching | Admin work
    Dialler:
      Mode: choice Preview | Progressive | Predictive
      Caller ID: phone
      Attempts per number: number 1-8
      Sync do-not-call list @refresh-cw: button
records:
  agent:
    new: Add agent
    looks: board
    fields:
      Name: person
      Presence: fixed choice Available | On a call | On break | Signed out
      Extension: code 2###
      Calls today: fixed number 0-95
      Assignment:
        Queue: link queue
        Languages: many English | Spanish | French | Polish | Urdu
        Role: choice Trainee | Advisor | Senior advisor | Team leader
        Works from home: switch
    columns: [Presence, Extension, Queue, Calls today]
    actions:
      Listen in @headphones: sends
      Force sign-out @log-out: sets Presence = Signed out
      Send on break @coffee: sets Presence = On break
      Reset voicemail PIN @key: sends
      Delete @trash-2: removes
  queue:
    new: New queue
    fields:
      Name: text Billing | Billing disputes | New sales | Renewals | Technical support | Complaints | Returns | Deliveries | Business accounts | Cancellations | VIP line | Lost cards
      Strategy: choice Round robin | Longest idle | Ring all | Skills based
      Waiting: fixed number 0-30
      Paused: fixed switch
      While waiting:
        Hold music: choice Classical | Jazz | Acoustic | Silence
        Announce position: switch
        Offer callback: switch
      Overflow:
        Overflow after: number 30-600 s
        Maximum callers: number 5-100
    columns: [Strategy, Waiting, Paused]
    actions:
      Pause / Resume @pause: flips Paused
      Clone @copy: copies
      Delete @trash-2: removes
  call:
    fields:
      Call ID: fixed code C-######
      Caller: fixed person
      Duration: fixed number 1-58 min
      Disposition: choice Resolved | Sale | Escalated | Wrong number | Follow-up
      Review:
        Score: number 0-100
        Coaching note: note Confirm the address before closing | Too long on hold without an update | Great rapport throughout
        Flagged: fixed switch
    columns: [Caller, Duration, Disposition]
    actions:
      Flag / Unflag @flag: flips Flagged
      Download recording @download: sends
      Email transcript @mail: sends
      Block caller @ban: sends
  callback:
    new: Schedule callback
    fields:
      Customer: person
      Number: phone
      Due: date
      Agent: link agent
      Outcome: fixed choice Pending | Reached | No answer
    columns: [Due, Agent, Outcome]
    actions:
      Reassign @user-round: asks Agent
      Mark reached @check: sets Outcome = Reached
      Cancel callback @x: removes
goals:
  set Greeting: ["Change the phone menu greeting to \"{Greeting}\"."]
  set Speech recognition = on: ["Let callers say what they want rather than pressing numbers.", "Enable speech recognition"]
  do Publish phone menu: ["Publish the phone menu.", "the IVR changes are approved, put them live"]
  set Send calls to = Voicemail: ["After we close, calls should go to voicemail."]
  set Emergency closure = on: ["Fire alarm, we're evacuating. Shut all the lines now.", "Turn on emergency closure."]
  set Outbound > Record calls = off: ["Stop recording outbound calls.", "Calls that we make to customers shouldn't be recorded"]
  set Pause for card payments = on: ["Make sure card numbers never end up in a recording."]
  set Wrap-up time: ["Set wrap-up time to {Wrap-up time} seconds.", "Give agents {Wrap-up time} seconds between calls to finish their notes"]
  tick Away reasons: ["Allow {Away reasons} as an away reason."]
  set Mode: ["Switch the dialler to {Mode} mode."]
  set agent.Queue: ["Move {agent} to the {Queue} queue.", "extension {agent.Extension} is covering {Queue} from now on"]
  tick agent.Languages: ["{agent} can take calls in {Languages} too."]
  set agent.Role = Team leader: ["Make {agent} a team leader."]
  set queue.Hold music: ["Change the hold music on {queue} to {Hold music}."]
  set queue.Announce position = on: ["Tell people waiting for {queue} where they are in line.", "Turn on position announcements for the {queue} queue"]
  set call.Disposition: ["Set the disposition of call {call} to {Disposition}.", "The call from {call.Caller} should be logged as {Disposition}"]
  set callback.Due: ["{callback} asked us to ring back on {Due} instead."]
  do agent.Force sign-out: ["Sign {agent} out.", "{agent} went home without logging off, can you do it for them?"]
  do agent.Listen in: ["Listen in on extension {agent.Extension}."]
  do agent.Reset voicemail PIN: ["{agent} forgot their voicemail code"]
  do queue.Pause: ["Pause the {queue} queue.", "Hold off sending calls into {queue} for a while."]
  do call.Download recording: ["Download the recording of {call}.", "I need the audio of {call.Caller}'s call"]
  do call.Block caller: ["{call.Caller} was abusive on the phone. Block them."]
  do callback.Reassign: ["Give the {callback} callback to {Agent}."]
  do callback.Cancel callback: ["Cancel the callback for {callback}", "{callback} doesn't want us to ring back any more."]
  create queue with Name, Strategy: ["Create a '{Name}' queue with the {Strategy} strategy."]
  create callback with Customer, Number, Due: ["Schedule a callback to {Customer} on {Number} for {Due}."]
  set call.Score; do call.Flag: ["Score call {call} at {Score} and flag it."]
  set queue.Maximum callers; set queue.Offer callback = on: ["Cap the {queue} queue at {Maximum callers} callers and offer them a callback."]
  do call[most Duration].Flag: ["Flag the longest call."]
  do agent[all Presence = On break].Force sign-out: ["Sign out everyone who is on break."]
  ask Service level: ["What's our service level right now?"]
  ask agent[most Calls today].Name: ["Who has taken the most calls today?"]
  ask queue.Overflow after: ["After how many seconds does the {queue} queue overflow?"]
  count agent[all Presence = Available]: ["How many agents are available?"]
  filter call.Disposition = Escalated: ["Show only escalated calls."]
  open Callbacks: ["Bring up the callback list"]
  impossible at call: ["Translate call {call} into German."]
  impossible at Routing: ["Buy a new freephone number."]

title: Roundtable Live
menu:
  Calendar @calendar: list meeting
  In this call @video:
    Participants: list participant
    Host tools:
      Mute everyone @mic-off: button
      Lower all hands @hand: button
      Lock room: switch -- Nobody else can join
      Guests may: many Share screen | Chat | Unmute themselves | Rename themselves
      End for all @phone-off: danger
    Breakouts:
      Number of rooms: number 2-20
      Time limit: slider 5-60 min
      Open rooms: button
    Layout: choice Gallery | Speaker | Sidebar
  Library @film: list recording
  Settings @settings:
    Audio @mic:
      Microphone:
        Device: choice Built-in | USB headset | Podcast mic
        Level: slider 0-100 %
        Noise suppression: choice Off | Low | High -- Filters typing and barking
      Speaker:
        Device: choice Built-in | USB headset | Monitor
        Level: slider 0-100 %
        Play test sound: button
      Entry chime: switch
    Video @camera:
      Resolution: choice 360p | 720p | 1080p
      Mirror my picture: switch
      Effects:
        Background: choice None | Blur | Office | Beach
        Low-light boost: switch
      Hide self view: switch -- Others still see you
    When I join:
      Start muted: switch
      Start with camera off: switch
      Screen name: person
    Accessibility:
      Captions:
        Enabled: switch
        Language: choice English | Spanish | German | Hindi | Japanese
        Text size: slider 12-36 pt
      Reduce motion: switch
    Cloud storage:
      Delete recordings after: choice 30 days | 90 days | 1 year | Never
      Hours stored: fixed number 3-400
  Personal room @door-open:
    Room ID: fixed code RT-###-###
    Reset room link: danger
records:
  meeting:
    new: Schedule meeting
    fields:
      Topic: text Daily stand-up ~ stand-up | Sprint review ~ sprint review | Design review ~ design review | Board meeting ~ board | Candidate interview ~ interview | Customer onboarding ~ onboarding | Quarterly all-hands ~ all-hands | Budget planning ~ budget | Sales pipeline ~ sales | Security training ~ training | Supplier catch-up ~ supplier | Team retrospective ~ retro
      Date: date
      Duration: number 15-120 min
      Host: person
      Repeats: choice Never | Daily | Weekly | Monthly
      Security:
        Waiting room: switch
        Passcode: code 8#####
        Who can join: choice Anyone | Signed-in users | Invitees only
      Options:
        Record automatically: switch
        Co-host: person
    columns: [Date, Duration, Host]
    actions:
      Reschedule @calendar-clock: asks Date
      Resend invitations @mail: sends
      Duplicate @copy: copies
      Cancel meeting @x: removes
  participant:
    looks: cards
    fields:
      Name: person
      Role: choice Attendee | Presenter | Moderator
      Place: fixed choice Lobby | Main room | Breakout
      Muted: fixed switch
      Spotlit: fixed switch
      Connection: fixed choice Weak | Fair | Strong
    columns: [Role, Place, Muted]
    actions:
      Admit @door-open: sets Place = Main room
      Send to lobby @armchair: sets Place = Lobby
      Mute / Unmute @mic-off: flips Muted
      Spotlight / Remove spotlight @sparkles: flips Spotlit
      Remove from call @user-x: removes
  recording:
    fields:
      Title: text Product demo | Product roadmap | Town hall | Investor update | New starter induction | Incident debrief | Research readout | Partner webinar | Lunch and learn | Architecture talk | Press briefing | Farewell party
      From meeting: fixed link meeting
      Length: fixed number 4-150 min
      Views: fixed number 0-600
      Sharing:
        Visible to: choice Only me | Attendees | Whole company | Public
        Viewers can download: switch
    columns: [Length, Views, Visible to]
    actions:
      Download video @download: sends
      Download transcript @file-text: sends
      Rename @pencil: asks Title
      Delete @trash-2: removes
goals:
  do Mute everyone: ["Mute everyone.", "so much background noise, silence the whole room"]
  set Lock room = on: ["We're all here, don't let anybody else in."]
  untick Guests may = Share screen: ["Stop guests from sharing their screens."]
  set Microphone > Device = USB headset: ["Use my USB headset as the microphone.", "pick up my voice from the headset"]
  set Speaker > Level: ["Set the speaker volume to {Level}%."]
  set Noise suppression = High: ["The builders are drilling next door, filter out as much of it as you can.", "Set noise suppression to high"]
  set Background = Blur: ["Blur my background.", "my room's a mess, can you make it fuzzy behind me"]
  set Hide self view = on: ["I'm tired of looking at my own face during calls."]
  set Start muted = on: ["Always join meetings muted."]
  set Entry chime = off: ["Turn off the ding when someone joins"]
  do Reset room link: ["Reset my personal room link.", "A stranger has the address of my personal room, so give me a new one."]
  set Captions > Enabled = on; set Language: ["Turn on captions in {Language}.", "I need {Language} subtitles switched on"]
  set Number of rooms; set Time limit: ["Set breakouts to {Number of rooms} rooms and {Time limit} minutes."]
  set meeting.Waiting room = on: ["Enable the waiting room for '{meeting}'.", "I want to let people into the {meeting.short} meeting one by one"]
  set meeting.Duration: ["Make the {meeting.short} call {Duration} minutes."]
  set meeting.Co-host: ["Add {Co-host} as co-host of {meeting}."]
  set meeting.Record automatically = on: ["Make sure the {meeting.short} meeting gets recorded.", "Auto-record the meeting hosted by {meeting.Host}."]
  set participant.Role = Presenter: ["Make {participant} a presenter."]
  set recording.Visible to = Whole company: ["Share the {recording} recording with the whole company.", "everyone who works here should be able to watch '{recording}'"]
  set recording.Viewers can download = off: ["Don't let viewers download \"{recording}\"."]
  do participant.Mute: ["Mute {participant}.", "There's an echo coming from {participant}, cut their mic"]
  do participant.Spotlight: ["Spotlight {participant}."]
  do participant.Remove from call: ["Kick {participant} out of the call."]
  do meeting.Reschedule: ["Move the {meeting.short} meeting to {Date}.", "Reschedule '{meeting}' for {Date}"]
  do meeting.Cancel meeting: ["Cancel {meeting}.", "{meeting.Host} is ill, so call off their meeting."]
  do meeting.Resend invitations: ["Nobody can find the invite for the {meeting.short} call, send it again"]
  do recording.Download transcript: ["Download the transcript of {recording}."]
  do recording.Rename: ["Rename the '{recording}' recording to '{Title}'."]
  do participant[all Place = Lobby].Admit: ["Admit everyone in the lobby.", "let in all the people who are waiting"]
  do recording[least Views].Delete: ["Delete the least watched recording."]
  create meeting with Topic, Date, Duration: ["Schedule '{Topic}' on {Date} for {Duration} minutes."]
  create meeting with Topic, Repeats: ["Set up a meeting called {Topic} with repeats set to {Repeats}."]
  ask meeting.Passcode: ["What's the passcode for the {meeting.short} meeting?"]
  ask Room ID: ["What is my personal room ID?"]
  ask participant.Connection: ["How good is {participant}'s connection?"]
  count participant[all Place = Lobby]: ["How many people are waiting in the lobby?"]
  sort recording.Length = descending: ["Sort recordings longest first."]
  open meeting: ["Show the details of the {meeting.short} meeting."]
  impossible at In this call: ["Start a poll."]
  impossible at recording: ["Trim the first five minutes off the {recording} recording."]

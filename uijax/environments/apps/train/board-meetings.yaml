title: Quorum Room
menu:
  Meetings @calendar-days: list meeting
  Papers @files:
    Reading room: list paper
    Board pack:
      Cover style: choice Plain | Crest | Photograph
      Page numbers: switch
      Papers due: number 3-21 days -- How long before a meeting authors must submit
      Protection:
        Watermark with reader's name: switch
        Allow printing: switch
        Allow offline copies: switch
  Decisions @gavel:
    Resolutions: list resolution
    Voting:
      Quorum: number 3-12 directors
      Secret ballot: switch
      Chair has casting vote: switch -- Settles a tie
      Allow proxies: switch
  Directors @users: list director
  Secretariat @briefcase:
    Entity:
      Registered name: text Alder Holdings plc | Alder Group Ltd | Alder and Finch Ltd
      Company number: fixed code 0#######
      Company secretary: person
      Year end: choice March | June | September | December
    Minutes:
      Style: choice Decisions only | Summary | Verbatim
      Record audio: switch
      Purge annotations on approval: switch -- Erases directors' private notes once minutes are signed
    Annual cycle:
      Term length: number 2-6 years
      Request interest declarations @send: button
      Launch board evaluation @clipboard-check: button
    Security:
      Require two-factor: switch
      Session length: slider 10-120 min
      Export access log @download: button
  Personal @circle-user:
    Reading mode: choice Day | Sepia | Night
    Time zone: choice London | Zurich | Dubai | Hong Kong
    Alert me to: many New packs | Votes | Signature requests | Date changes
    Calendar feed: switch
records:
  meeting:
    new: Schedule meeting
    fields:
      Title: text First quarter board ~ Q1 board | Second quarter board ~ Q2 board | Annual general meeting ~ AGM | Strategy away day ~ away day | Audit committee ~ audit meeting | Remuneration committee ~ pay committee | Nominations committee ~ nominations meeting | Budget session ~ budget meeting | Extraordinary general meeting ~ EGM | Risk committee ~ risk meeting | Year-end results review ~ results review | Investor briefing ~ investor session
      Date: date
      Chair: link director
      Status: fixed choice Draft | Convened | Adjourned | Minuted | Cancelled
      Arrangements:
        Venue: choice Boardroom | Solicitors' offices | Hotel suite | Video only
        Length: number 30-300 min
        Catering: switch
        In camera: switch -- Executives and guests are excluded
    columns: [Date, Chair, Status]
    actions:
      Issue notice @send: sets Status = Convened
      Adjourn @pause: sets Status = Adjourned
      Approve minutes @stamp: sets Status = Minuted
      Cancel meeting @x: sets Status = Cancelled
      Circulate pack @book-open: sends
  paper:
    new: Add paper
    looks: cards
    fields:
      Title: text Chief executive's report ~ CEO report | Management accounts ~ accounts | Cyber security update ~ cyber update | Succession plan ~ succession paper | Gender pay gap report ~ pay gap report | Five-year forecast ~ forecast | Auditor's letter ~ letter from the auditor | Litigation summary ~ litigation paper | Net zero roadmap ~ climate plan | Staff survey results ~ staff survey | Pension valuation ~ pension paper | Takeover approach ~ takeover paper
      Meeting: link meeting
      Presenter: person
      Purpose: choice For decision | For discussion | For noting
      Time allotted: number 5-60 min
      Pages: fixed number 2-140
      Restricted: fixed switch
    columns: [Meeting, Presenter, Purpose, Pages]
    actions:
      Restrict / Unrestrict @lock: flips Restricted
      Defer @calendar-arrow-down: asks Meeting
      Withdraw @trash-2: removes
  resolution:
    new: Draft resolution
    looks: board
    fields:
      Motion: text Declare an interim dividend ~ dividend | Reappoint the auditors ~ auditors | Adopt the annual budget ~ budget | Sell the Leeds warehouse ~ warehouse sale | Amend the articles ~ articles | Open a credit facility ~ credit facility | Buy back shares ~ buyback | Grant share options ~ share options | Form a Dutch subsidiary ~ subsidiary | Change the bank mandate ~ bank mandate | Adopt a whistleblowing policy ~ whistleblowing | Renew the office lease ~ lease
      Result: fixed choice Proposed | Voting | Carried | Defeated
      Proposer: link director
      Seconder: link director
      Majority: choice Simple | Two thirds | Unanimous
      Votes close: date
    columns: [Result, Proposer, Majority]
    actions:
      Open voting @vote: sets Result = Voting
      Record as carried @check: sets Result = Carried
      Record as defeated @x: sets Result = Defeated
      Collect signatures @pen-line: sends
      Withdraw @trash-2: removes
  director:
    new: Appoint director
    fields:
      Name: person
      Position: choice Executive | Non-executive | Senior independent | Observer
      Attendance: fixed number 40-100 %
      Term ends: date
      Committees: many Audit | Remuneration | Nominations | Risk
      Contact:
        Email: email
        Assistant: person
      Declared interests: note Shares in a supplier | Trustee of a charity | Spouse works for the auditor | None
    columns: [Position, Attendance, Term ends]
    actions:
      Wipe device @tablet: sends
      Send induction pack @mail: sends
      Record resignation @user-minus: removes
goals:
  set Allow printing = off: ["Disallow printing of board packs.", "A pack was left on the 8.15 train. No more paper copies.", "directors shouldn't be able to make hard copies"]
  set Watermark with reader's name = on: ["Watermark packs with the reader's name.", "If a page leaks, I want to be able to tell whose copy it was."]
  set Papers due: ["Make papers due {Papers due} days before a meeting.", "Finance sent 90 pages the night before. Authors must submit {Papers due} days ahead."]
  set Quorum: ["Set the quorum to {Quorum} directors.", "We can't do business with fewer than {Quorum} in the room", "Article 22 was amended. It takes {Quorum} members present for a valid decision."]
  set Secret ballot = on: ["Turn on secret ballots.", "No one should see which way anybody voted."]
  set Chair has casting vote = on: ["Give the chair a casting vote.", "We were deadlocked 4 all in May. Let whoever presides break ties."]
  set Company secretary: ["Change the company secretary to {Company secretary}.", "{Company secretary} has taken over as cosec"]
  set Style = Verbatim: ["Set the minutes style to Verbatim.", "The lawyers want everything taken down word for word."]
  set Reading mode = Night: ["Switch reading mode to Night", "I go through packs in bed and the glare keeps my partner awake."]
  tick Alert me to = Signature requests: ["Alert me to signature requests.", "Let me know as well whenever there's something for me to sign"]
  do Request interest declarations: ["Request interest declarations.", "It's that time of year. Ask all the members to disclose their conflicts."]
  set meeting.Date: ["Move the {meeting} to {Date}.", "The {meeting.short} now falls on {Date}", "{meeting.Chair} has a clash with the meeting they chair. Hold it on {Date}."]
  set meeting.Venue = Video only: ["Change the venue of '{meeting}' to Video only.", "There's a 48-hour rail strike. Everyone will dial in to the {meeting.short}."]
  set meeting.Catering = on: ["Turn on catering for the {meeting}.", "People will need feeding at the {meeting.short}"]
  set paper.Purpose = For noting: ["Mark \"{paper}\" as For noting.", "The {paper.short} is just FYI, with no debate or vote.", "{paper.Presenter} only needs 2 minutes. Their paper is for information only."]
  set paper.Time allotted: ["Allot {Time allotted} minutes to {paper}.", "{paper.Presenter} gets the floor for {Time allotted} minutes"]
  set resolution.Seconder: ["Set the seconder of '{resolution}' to {Seconder}.", "{Seconder} backs the {resolution.short} motion as second."]
  set resolution.Majority = Unanimous: ["Require a unanimous majority for {resolution}.", "The {resolution.short} motion needs every single member in favour."]
  tick director.Committees = Remuneration: ["Add {director} to the Remuneration committee.", "{director} has 20 years in HR. Put them on the panel that sets executive pay."]
  set director.Assistant: ["Set {director}'s assistant to {Assistant}.", "{Assistant} runs {director}'s diary now"]
  do meeting.Issue notice: ["Issue notice of the {meeting}.", "We must give 21 days' warning of the {meeting.short}. Formally call it."]
  do meeting.Approve minutes: ["Approve the minutes of '{meeting}'.", "Everyone agreed the write-up of the {meeting.short} is a true record."]
  do meeting.Circulate pack: ["Circulate the pack for {meeting}", "The reading for the {meeting.short} is complete. Get it out to the members."]
  do paper.Defer: ["Defer '{paper}' to the {Meeting}.", "We ran out of time at item 9. The {paper.short} goes to the {Meeting} instead."]
  do paper.Restrict: ["Restrict the paper {paper}.", "The {paper.short} is highly sensitive, so limit who can open it"]
  do resolution.Record as carried: ["Record \"{resolution}\" as carried.", "The {resolution.short} motion passed.", "{resolution.Proposer}'s motion went through 7 to 0. Put that on record."]
  do resolution.Withdraw: ["Withdraw the resolution '{resolution}'.", "{resolution.Proposer} has thought better of their motion. Take it off the table."]
  do director.Wipe device: ["Wipe {director}'s device.", "{director} left their tablet in a taxi.", "{director}'s iPad was stolen at gate 12. Erase our papers from it."]
  do director.Record resignation: ["Record {director}'s resignation.", "{director} has stepped down from the board"]
  create resolution with Motion, Proposer: ["Draft a resolution '{Motion}' proposed by {Proposer}.", "{Proposer} wants to put something to the board, namely \"{Motion}\". Write it up."]
  create director with Name, Position, Term ends: ["Appoint {Name} as {Position} with a term ending {Term ends}.", "Shareholders elected {Name}. They sit as {Position} until {Term ends}."]
  set resolution.Votes close; do resolution.Open voting: ["Open voting on '{resolution}', closing on {Votes close}.", "Put the {resolution.short} motion to a ballot now. Members have until {Votes close}."]
  do resolution[all Result = Carried].Collect signatures: ["Collect signatures on all carried resolutions.", "Everything that passed needs to go round for signing"]
  do paper[most Pages].Withdraw: ["Withdraw the paper with the most pages.", "The pack is far too thick. Pull the longest document."]
  ask director.Term ends: ["When does {director}'s term end?", "How long is {director} with us, to what date?"]
  ask director[least Attendance].Name: ["Which director has the lowest attendance?", "who skips the most meetings"]
  ask Company number: ["What is our company number?", "The bank's form has a box 4 for our registration. What goes in it?"]
  count director[all Position = Non-executive]: ["How many directors are listed as Non-executive?", "How many hold the plain NED position?"]
  filter paper.Meeting: ["Filter papers by the meeting {Meeting}.", "Show just the reading for the {Meeting}"]
  impossible at director: ["Pay {director}'s quarterly fee.", "{director} is coming from Geneva. Book their flight."]
  impossible at Secretariat: ["File the annual return with the registrar.", "Our new investor needs a share certificate"]

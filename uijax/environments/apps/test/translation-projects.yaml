title: Wordferry
menu:
  Projects @folder-kanban: list project
  Queries @message-circle: list query
  Linguists @languages:
    Pool: list linguist
    Job offers:
      Offer to: choice Best match first | Everyone at once | Chosen by hand
      Offer expires after: number 2-48 hours
      Require signed NDA: switch
  Resources @library:
    Termbase: list term
    Translation memory:
      Segments stored: fixed number 20000-900000
      Fuzzy threshold: slider 50-99 % -- Weaker matches are not suggested
      Pre-translate: switch
      Maintenance:
        Export TMX @download: button
        Remove duplicates: button
        Clear memory: danger
    Machine translation:
      Engine: choice General | Legal | Medical | Technical
      Pre-translate: switch
      Allow on confidential projects: switch
  Quality @badge-check:
    Automatic checks: many Spelling | Numbers | Tags | Terminology | Double spaces
    Block delivery on errors: switch
    Review sample: slider 5-100 % -- The share of each job that a second linguist reads
    Length:
      Warn on long translations: switch
      Allowed expansion: slider 10-60 %
  Agency @building-2:
    Pricing:
      Minimum charge: money 20-120 €
      Rush surcharge: slider 10-100 %
      Discounts:
        Repetitions: slider 40-100 %
        Fuzzy matches: slider 10-70 %
    Client portal:
      Instant quotes: switch
      Show linguist names: switch
      Greeting: text Welcome to your language desk | Upload a file to begin | How can we help today
    Editor:
      Auto-propagate: switch -- A confirmed segment fills its repeats
      Layout: choice Side by side | Stacked
records:
  project:
    new: New project
    looks: board
    fields:
      Title: text Dishwasher manual ~ dishwasher | Annual report ~ annual report | Sustainability report ~ sustainability | Clinical trial consent ~ clinical trial | Hotel website ~ hotel | Board game rules ~ board game | Patent application ~ patent | Employee handbook ~ handbook | Documentary subtitles ~ subtitles | Wine catalogue ~ wine | Banking app strings ~ banking app | Lease agreement ~ lease
      Phase: fixed choice Quoted | Translating | In review | Delivered
      Words: fixed number 400-60000
      Deadline: date
      Scope:
        Target languages: many French | German | Polish | Korean | Arabic | Portuguese
        Service: choice Translation | Post-editing | Transcreation | Certified
        Confidential: switch
        Rush: switch
      Team:
        Translator: link linguist
        Manager: person
    columns: [Phase, Words, Deadline, Translator]
    actions:
      Assign translator @user-plus: asks Translator
      Send to review @eye: sets Phase = In review
      Deliver @send: sets Phase = Delivered
      Run analysis @calculator: sends
      Clone @copy: copies
      Delete @trash-2: removes
  linguist:
    new: Invite linguist
    looks: cards
    fields:
      Name: person
      Email: email
      Native language: choice French | German | Polish | Korean | Arabic | Portuguese
      Quality score: fixed number 60-100
      Working terms:
        Rate per word: number 5-25 cents
        Daily capacity: number 1000-4500 words
        Specialisms: many Legal | Medical | Marketing | Software | Finance
      Away: fixed switch
    columns: [Native language, Quality score, Away]
    actions:
      Mark away / Mark available @plane: flips Away
      Send test piece @file-pen: sends
      Remove from pool @user-minus: removes
  term:
    new: Add term
    fields:
      Source term: text dashboard | checkout | warranty | rinse aid | shareholder | adverse event | sign in | sign up | force majeure | gift card | torque | late fee
      Status: fixed choice Proposed | Approved | Forbidden
      Subject: choice General | Legal | Technical | Marketing
      Do not translate: switch
      Usage note: note Keep it in lower case | Use the formal register | Never abbreviate | Follow the client style guide
    columns: [Status, Subject]
    actions:
      Approve @check: sets Status = Approved
      Forbid @ban: sets Status = Forbidden
      Delete @trash-2: removes
  query:
    looks: messages
    fields:
      Question: fixed text Formal or informal you? ~ formality | Convert inches to metric? ~ metric units | Source sentence is cut off ~ the cut-off sentence | What does this acronym mean? ~ the acronym | Text inside images ~ text in images | Is there a character limit? ~ the character limit | Keep the brand name? ~ the brand name | Table totals do not add up ~ table totals | Pun will not translate ~ the pun | Which date format? ~ date format | Missing page ~ the missing page | Gender of the speaker ~ the speaker's gender
      Raised by: fixed person
      Project: fixed link project
      Closed: fixed switch
      Response: note Follow the previous edition | Use your best judgement | Leave it for now | The client will confirm tomorrow
    columns: [Raised by, Project, Closed]
    actions:
      Answer @reply: asks Response
      Forward to client @forward: sends
      Close / Reopen @check: flips Closed
goals:
  set Fuzzy threshold: ["Set the fuzzy match threshold to {Fuzzy threshold}%.", "Don't suggest memory matches weaker than {Fuzzy threshold} percent"]
  set Machine translation > Pre-translate = off: ["Turn off machine pre-translation.", "translators are sick of finding their files prefilled with MT, stop that"]
  set Allow on confidential projects = off: ["Confidential work must never go through the machine engine."]
  tick Automatic checks: ["Add {Automatic checks} to the automatic QA checks."]
  set Block delivery on errors = on: ["Nothing should reach a client while it still has QA errors."]
  set Rush surcharge: ["Charge {Rush surcharge}% extra for urgent jobs.", "Set the rush surcharge to {Rush surcharge}%"]
  set Repetitions: ["Give a {Repetitions}% discount on repetitions."]
  set Show linguist names = off: ["Clients keep poaching our freelancers. Hide who they are."]
  set Auto-propagate = on: ["Enable auto-propagation."]
  do Export TMX: ["Export the translation memory.", "I need a TMX file of our memory"]
  do Remove duplicates: ["Clean the duplicates out of the translation memory."]
  set Offer to = Everyone at once; set Offer expires after: ["Send job offers to everyone at once and let them expire after {Offer expires after} hours."]
  set project.Deadline: ["Change the {project} deadline to {Deadline}.", "the client needs the {project.short} job by {Deadline}"]
  tick project.Target languages: ["Add {Target languages} to the {project.short} project.", "They want '{project}' in {Target languages} as well."]
  set project.Service = Certified: ["The {project.short} job has to be a certified translation."]
  set linguist.Rate per word: ["{linguist} now charges {Rate per word} cents a word."]
  tick linguist.Specialisms: ["Add {Specialisms} to {linguist}'s specialisms."]
  set term.Do not translate = on: ["The term '{term}' should stay in English in every language.", "Mark \"{term}\" as do not translate"]
  set term.Usage note: ["Add the usage note '{Usage note}' to the term {term}."]
  set project.Rush = on; set project.Confidential = on: ["Mark {project} as rush and confidential."]
  do project.Assign translator: ["Assign {Translator} to the {project.short} project.", "{Translator} will translate '{project}'"]
  do project.Send to review: ["Send {project} to review.", "{project.Translator} has finished translating, pass their project on for checking"]
  do project.Deliver: ["Deliver the \"{project}\" project."]
  do linguist.Mark away: ["{linguist} is on holiday and can't take work.", "Mark {linguist} as away"]
  do linguist.Send test piece: ["Send {linguist} a test translation."]
  do term.Forbid: ["Forbid the term '{term}'.", "The client never wants to see \"{term}\" used, ban it."]
  do query.Answer: ["Answer {query.Raised by}'s query with '{Response}'."]
  do query.Forward to client: ["I can't answer the question about {query.short}, pass it to the client."]
  do term[all Status = Proposed].Approve: ["Approve all proposed terms."]
  do project[most Words].Run analysis: ["Run an analysis on the project with the highest word count."]
  create project with Title, Deadline: ["Create a project called '{Title}', due {Deadline}."]
  create linguist with Name, Email, Native language: ["Invite {Name} ({Email}), a native {Native language} speaker."]
  ask project.Manager: ["Who manages the {project.short} project?"]
  ask linguist.Daily capacity: ["How many words a day can {linguist} handle?"]
  ask linguist[most Quality score].Name: ["Who is our highest-scoring linguist?"]
  count query[all Closed = off]: ["How many queries are still open?"]
  filter linguist.Native language: ["Show only native {Native language} linguists."]
  sort project.Deadline = ascending: ["Sort projects by deadline, earliest first."]
  impossible at linguist: ["Book {linguist} to interpret at a conference."]
  impossible at Client portal: ["Let clients pay by card in the portal."]

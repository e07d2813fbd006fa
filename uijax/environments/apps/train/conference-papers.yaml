title: Symposia
menu:
  Submissions @files: list paper
  Committee @users:
    Reviewers: list reviewer
    Assignment:
      Reviews per paper: number 2-6
      Bidding open: switch -- Reviewers say which papers they would like
      Conflicts: many Same institution | Recent co-author | Former advisor | Declared by author
      Run automatic assignment @shuffle: button
      Clear all assignments: danger
  Programme @presentation:
    Sessions: list session
    Talk length: slider 8-40 min
    Publish programme @globe: button
  Phases @milestone:
    Call for papers:
      Deadline: date
      Page limit: number 4-20
      Supplementary files: switch
    Reviewing:
      Deadline: date
      Anonymity: choice Open | Single blind | Double blind
      Allow subreviewers: switch -- Members may hand a review to a colleague
    Rebuttal:
      Enabled: switch
      Word limit: number 300-1500
    Decisions:
      Acceptance rate: fixed number 12-48 %
      Notify all authors @send: danger
    Camera-ready:
      Deadline: date
      Page limit: number 6-24
      Licence: choice CC BY | CC BY-NC | Copyright transfer
      Build proceedings @book: button
  Conference @landmark:
    Short name: text ISDA | WoLDS | DataSym | CLAIM
    Contact address: email
    Chair emails:
      Copy me on: many New submissions | Withdrawals | Finished reviews | Declined invitations
      Signature: note The programme chairs | On behalf of the committee | With thanks from the organisers
records:
  paper:
    new: Add submission
    fields:
      Title: text Sparse Indexes for Graph Queries ~ sparse indexes | Learning to Schedule Trains ~ train scheduling | A Survey of Cache Eviction ~ cache eviction | Fair Ranking at Scale ~ fair ranking | Compressing Sensor Streams ~ sensor streams | Proofs for Smart Contracts ~ smart contracts | Tiny Models for Birdsong ~ birdsong | Rethinking Join Ordering ~ join ordering | Privacy in Census Tables ~ census privacy | Debugging by Replay ~ replay debugging | Forecasting River Floods ~ flood forecasting | Energy Costs of Compilers ~ compiler energy | Parsing Medieval Charters ~ medieval charters
      Number: fixed code S-###
      Track: choice Research | Industry | Short papers | Demos
      Score: fixed number 10-98
      Decision: fixed choice Undecided | Accepted | Rejected | Desk rejected | Withdrawn
      Authors:
        Corresponding author: person
        Student paper: switch
      Handling:
        Meta-reviewer: link reviewer
        Session: link session
        Presented as: choice Talk | Poster | Lightning talk
        Award nominee: switch
    columns: [Number, Track, Score, Decision]
    actions:
      Accept @check: sets Decision = Accepted
      Reject @x: sets Decision = Rejected
      Desk reject @ban: sets Decision = Desk rejected
      Withdraw @undo-2: sets Decision = Withdrawn
      Change track @route: asks Track
      Check for plagiarism @scan-search: sends
  reviewer:
    new: Invite reviewer
    fields:
      Name: person
      Email: email
      Role: choice PC member | Senior PC | Area chair | External
      Outstanding: fixed number 0-18
      Maximum load: number 2-20
      Expertise: many Databases | Machine learning | Security | Theory | Systems
      Affiliation: text Northfield University | Lakeside Institute | Corvid Labs | Polytechnic of Arden
    columns: [Email, Role, Outstanding]
    actions:
      Send reminder @bell: sends
      Send certificate @award: sends
      Remove from committee @user-minus: removes
  session:
    new: New session
    looks: board
    fields:
      Session name: text Opening keynote | Closing keynote | Query processing | Applied learning | Trust and privacy | Tools and demos | Doctoral forum | Industry panel | Poster reception | Formal methods | Green computing | Best papers
      Day: choice Tuesday | Wednesday | Thursday
      Room: choice Main hall | Lecture theatre | Seminar room | Atrium
      Chair: person
      Livestream: switch
    columns: [Day, Room, Chair]
    actions:
      Email speakers @mail: sends
      Move room @door-open: asks Room
      Delete @trash-2: removes
goals:
  set Call for papers > Deadline: ["Move the submission deadline to {Deadline}.", "Authors now have until {Deadline} to submit new papers"]
  set Reviewing > Deadline: ["Reviews are due on {Deadline}."]
  set Camera-ready > Page limit: ["Final versions may run to {Page limit} pages", "Set the camera-ready page limit to {Page limit}."]
  set Anonymity = Double blind: ["Neither authors nor reviewers should know who the others are.", "Switch to double-blind reviewing"]
  set Enabled = on; set Word limit: ["Enable rebuttals, up to {Word limit} words.", "Let authors respond to their reviews in at most {Word limit} words"]
  set Reviews per paper: ["Every paper needs {Reviews per paper} reviews."]
  set Bidding open = off: ["Close bidding."]
  tick Conflicts = Same institution: ["People at the same university as an author should count as conflicted"]
  do Run automatic assignment: ["Run the automatic assignment.", "match papers to reviewers for me"]
  do Notify all authors: ["The decisions are final, so tell all the authors."]
  do Build proceedings: ["Build the proceedings"]
  untick Copy me on = New submissions: ["I get an email for every single paper that comes in. Make it stop."]
  set paper.Meta-reviewer: ["Make {Meta-reviewer} the meta-reviewer of {paper.Number}.", "{Meta-reviewer} will write the meta-review for the {paper.short} paper"]
  set paper.Award nominee = on: ["Nominate \"{paper}\" for an award."]
  set paper.Corresponding author: ["Correspondence about the {paper.short} paper should go to {Corresponding author}"]
  set reviewer.Maximum load: ["{reviewer} can't take more than {Maximum load} papers.", "Set {reviewer}'s maximum load to {Maximum load}"]
  tick reviewer.Expertise: ["Add {Expertise} to {reviewer}'s areas of expertise."]
  set session.Chair: ["{Chair} has agreed to chair the {session} session."]
  set session.Livestream = on: ["Livestream the '{session}' session.", "remote attendees should be able to watch {session} live"]
  set paper.Session; set paper.Presented as = Talk: ["Schedule {paper.Number} as a full talk in {Session}."]
  do paper.Accept: ["Accept '{paper}'.", "The committee voted yes on the {paper.short} paper"]
  do paper.Desk reject: ["Desk reject submission {paper.Number}.", "The {paper.short} paper is out of scope, turn it down without review"]
  do paper.Withdraw: ["The authors of the {paper.short} paper have asked to pull it."]
  do paper.Change track: ["Move {paper.Number} to the {Track} track."]
  do paper.Check for plagiarism: ["Parts of the {paper.short} paper look copied. Run a check.", "Check {paper.Number} for plagiarism"]
  do reviewer.Send certificate: ["{reviewer} needs proof of having reviewed for us"]
  do reviewer.Remove from committee: ["Remove {reviewer.Email} from the committee."]
  do session.Email speakers: ["Email the speakers in the session chaired by {session.Chair}."]
  do reviewer[most Outstanding].Send reminder: ["Nudge the reviewer with the most reviews outstanding."]
  do paper[all Decision = Undecided].Reject: ["Reject all the papers that are still undecided."]
  create reviewer with Name, Email, Role: ["Invite {Name}, {Email}, as {Role}."]
  create session with Session name, Day, Room: ["Add a session '{Session name}' on {Day} in the {Room}."]
  ask paper.Score: ["What did the {paper.short} paper score?"]
  ask reviewer.Affiliation: ["Where does {reviewer} work?"]
  ask Acceptance rate: ["What share of papers are we accepting?"]
  count paper[all Track]: ["How many submissions are in the {Track} track?"]
  sort paper.Score = descending: ["Rank the submissions, best score first."]
  open paper: ["Open submission {paper.Number}"]
  impossible at Conference: ["Set the early-bird registration fee to $350."]
  impossible at reviewer: ["Book a hotel room for {reviewer}."]

title: Byline Book
menu:
  Contacts @contact:
    Journalists: list journalist
    Outlets: list outlet
    Housekeeping:
      Hide bounced addresses: switch
      Flag as stale after: number 3-24 months -- Counted from the last reply
      Merge duplicates @merge: button
  Releases @megaphone: list release
  Enquiries @inbox: list enquiry
  Coverage @newspaper:
    Mentions this week: fixed number 3-140
    Monitoring:
      Sources: many Print | Online | Radio | Television | Podcasts
      Alert on negative coverage: switch
      Brand keyword: text Solvane | Solvane Energy | Solvane Group | Solvane Labs
    Clippings email:
      Send at: choice 06:00 | 07:30 | 09:00 | 17:00
      Include weekends: switch
  Press office @building:
    Duty phone: phone
    Default spokesperson: person
    Boilerplate: note Solvane builds home batteries | Founded in a garage and still independent | Clean power for every street
    Sending:
      From name: text Solvane Press Office | Solvane Media Team | Solvane Newsroom
      Track opens: switch
      Images: choice Attach | Link | Leave out
      Weekly pitch limit: number 2-10 -- For each journalist
      Second pair of eyes: switch -- A colleague must approve before anything goes out
    Public newsroom:
      Show media kit: switch
      Show duty phone: switch
      Clear page cache: button
  You @circle-user:
    Time zone: choice London | Paris | Chicago | Tokyo
    Row density: choice Compact | Comfortable | Spacious
    Deadline alerts: switch
    End other sessions @log-out: danger
records:
  journalist:
    new: Add journalist
    fields:
      Name: person
      Outlet: link outlet
      Beat: choice Business | Technology | Environment | Consumer | Politics
      Last contacted: date
      Do not contact: fixed switch
      Reach them:
        Email: email
        Mobile: phone
        Best time: choice Morning | Afternoon | Evening
      Relationship:
        Warmth: choice Friendly | Neutral | Hostile
        Honours embargoes: switch
        Freelance: switch
    columns: [Outlet, Beat, Last contacted, Do not contact]
    actions:
      Send media kit @send: sends
      Opt out / Opt in @bell-off: flips Do not contact
      Download vCard @download: sends
      Delete @trash-2: removes
  outlet:
    new: Add outlet
    looks: cards
    fields:
      Masthead: text The Morning Ledger | The Evening Ledger | Gridline Weekly | Radio Estuary | Circuit Monthly | Northern Courier | Channel Twelve News | The Thrifty Home | Capital Wire | Green Margin | Harbour Gazette | Plugged In
      Tier: choice Tier 1 | Tier 2 | Tier 3
      Audience: number 5000-900000
      Newsdesk email: email
      Paywalled: switch
    columns: [Tier, Audience]
    actions:
      Request forward features @calendar: sends
      Delete @trash-2: removes
  release:
    new: Draft release
    looks: board
    fields:
      Headline: text Solvane opens Hull factory ~ factory | New finance chief appointed ~ finance chief | Half-year results ~ half-year | Full-year results ~ full-year | Charger recall notice ~ recall | Schools partnership launched ~ schools | Series C funding closed ~ funding | Millionth battery shipped ~ millionth battery | Design award win ~ award | Winter bills survey ~ survey | Expansion into Spain ~ Spain | Apprentice intake doubles ~ apprentices
      Stage: fixed choice Draft | Legal review | Issued | Withdrawn
      Embargo: date
      Spokesperson: person
      Exclusive to: link journalist
      Open rate: fixed number 4-78 %
    columns: [Stage, Embargo, Open rate]
    actions:
      Send to legal @scale: sets Stage = Legal review
      Issue @send: sets Stage = Issued
      Withdraw @undo-2: sets Stage = Withdrawn
      Send proof to me @mail: sends
      Duplicate @copy: copies
  enquiry:
    looks: messages
    fields:
      Subject: fixed text Comment on job cuts? ~ job cuts | Interview with your founder ~ a founder interview | High-res photos needed ~ photos | Fact check on battery life ~ battery life | Review unit request ~ a review unit | Takeover rumours ~ the takeover | Filming on site ~ filming | Customer case study ~ a case study | Your gender pay gap ~ the pay gap | Cobalt sourcing ~ cobalt | Panel invitation ~ a panel | Price rise in April ~ the price rise
      From: fixed person
      Deadline: fixed date
      Handler: fixed choice Nobody | Rosa | Dev | Callum
      Outcome: fixed choice Open | Answered | No comment
    columns: [From, Deadline, Handler, Outcome]
    actions:
      Assign @user-check: asks Handler
      Mark answered @check: sets Outcome = Answered
      Decline to comment @message-square-off: sets Outcome = No comment
      Send holding statement @clock: sends
goals:
  set Duty phone: ["Change the duty phone to {Duty phone}.", "Reporters who need us at 2 am should ring {Duty phone}", "The on-call handset was stolen. Its replacement is {Duty phone}."]
  set Track opens = off: ["Stop tracking opens.", "No more spy pixels in what we email out"]
  set Images = Link: ["Send images as links", "Our 20 MB emails keep bouncing. Point to the pictures rather than enclosing them."]
  set Second pair of eyes = on: ["Turn on second pair of eyes.", "Nothing should leave this office without a colleague checking it", "We sent a typo to 300 reporters. Require approval before sending."]
  tick Sources = Podcasts: ["Add podcasts to the monitored sources.", "We got talked about on 2 podcasts and missed both. Watch those too."]
  set Alert on negative coverage = on: ["Enable alerts on negative coverage", "Tell me straight away when we get bad press."]
  set Send at: ["Send the clippings email at {Send at}.", "The boss wants the daily cuttings in her inbox at {Send at}"]
  do Merge duplicates: ["Merge duplicate contacts.", "Some people are in the address book twice", "Yesterday's import doubled up about 80 names. Combine them."]
  set Row density = Compact: ["Set row density to Compact.", "I want to fit more lines on my screen"]
  set Weekly pitch limit: ["Set the weekly pitch limit to {Weekly pitch limit}", "No reporter should hear from us more than {Weekly pitch limit} times in seven days."]
  set journalist.Outlet: ["Change {journalist}'s outlet to {Outlet}.", "{journalist} has jumped ship to {Outlet}", "After 11 years {journalist} has a new employer. It's {Outlet}."]
  set journalist.Beat: ["Set {journalist}'s beat to {Beat}.", "{journalist} writes about {Beat} nowadays"]
  set journalist.Honours embargoes = off: ["Mark {journalist} as not honouring embargoes", "{journalist} ran our story 2 days early. Note that they can't be trusted with news in advance."]
  set journalist.Warmth = Hostile: ["Set {journalist}'s warmth to Hostile.", "{journalist} really has it in for us.", "That's the third hatchet job from {journalist}. Record that they're against us."]
  set outlet.Tier = Tier 1: ["Move {outlet} to Tier 1.", "{outlet} belongs among our top-priority media"]
  set outlet.Paywalled = on: ["Mark '{outlet}' as paywalled", "You need a subscription to read {outlet} now."]
  set release.Embargo: ["Set the embargo on \"{release}\" to {Embargo}.", "Nobody may publish the {release.short} story before {Embargo}", "The {release.short} announcement has moved. It's under wraps until {Embargo}."]
  set release.Exclusive to: ["Make {release} exclusive to {Exclusive to}.", "{Exclusive to} gets the scoop on the {release.short} news"]
  do journalist.Opt out: ["Opt out {journalist}.", "{journalist} never wants to hear from us again. Keep the record, though."]
  do journalist.Send media kit: ["Send the media kit to {journalist}", "Our contact at {journalist.Outlet} wants the pack with logos and bios."]
  do release.Send to legal: ["Send '{release}' to legal.", "The lawyers need to see the {release.short} piece", "Paragraph 4 of {release} worries me. Have counsel look it over."]
  do release.Issue: ["Issue the {release.short} release.", "We have the green light for {release}. Put it on the wire."]
  do release.Withdraw: ["Withdraw {release}", "The {release.short} announcement has the wrong figures, pull it."]
  do enquiry.Assign = Rosa: ["Assign '{enquiry}' to Rosa.", "Rosa will deal with {enquiry.From}'s question", "Callum is off until the 6th. Hand the one about {enquiry.short} to Rosa."]
  do enquiry.Decline to comment: ["Decline to comment on {enquiry.From}'s enquiry.", "We're saying nothing about {enquiry.short}"]
  do enquiry.Mark answered: ["Mark the enquiry about {enquiry.short} as answered", "I rang {enquiry.From} back and gave them all they needed."]
  create journalist with Name, Outlet, Email: ["Add journalist {Name} of {Outlet}, email {Email}.", "Met {Name} at stand 42 yesterday. They work for {Outlet} and use {Email}. Save them."]
  create release with Headline, Embargo: ["Draft a release headlined '{Headline}', embargoed until {Embargo}.", "start a new announcement, \"{Headline}\", not for use before {Embargo}"]
  set journalist.Mobile; set journalist.Best time = Morning: ["Set {journalist}'s mobile to {Mobile} and best time to Morning.", "{journalist} is on {Mobile} now and likes calls before lunch"]
  do enquiry[least Deadline].Send holding statement: ["Send a holding statement for the enquiry with the earliest deadline.", "Buy us some time with whichever reporter's deadline comes first"]
  do journalist[all Beat].Send media kit: ["Send the media kit to all {Beat} journalists.", "The launch is in 10 days. Everyone who covers {Beat} should get our press pack."]
  ask journalist.Mobile: ["What is {journalist}'s mobile?", "What number do I ring for our person at {journalist.Outlet}?"]
  ask outlet[most Audience].Masthead: ["Which outlet has the largest audience?", "Which title reaches the most people?"]
  ask release.Spokesperson: ["Who is the spokesperson for '{release}'?", "Radio wants someone at 7. Who's doing interviews on the {release.short} story?", "who fronts the {release.short} announcement"]
  count enquiry[all Outcome = Open]: ["How many enquiries are open?", "How many reporters' questions are we yet to deal with?"]
  open outlet: ["Open the outlet {outlet}.", "let me see what we have on {outlet}"]
  filter journalist.Beat: ["Filter journalists by the {Beat} beat.", "Only show me people who cover {Beat}"]
  impossible at journalist: ["Show {journalist}'s latest tweets.", "{journalist} wrote a lovely piece. Have flowers delivered."]
  impossible at Coverage: ["Compare our share of voice with competitors", "Foreign articles should be translated automatically."]

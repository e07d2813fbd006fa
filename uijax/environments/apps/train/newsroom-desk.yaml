title: Stop Press
menu:
  Desk @newspaper:
    Stories: list story
    Wires: list wire
    Pictures: list picture
  Staff @users: list reporter
  Output @send:
    Homepage:
      Layout: choice Standard | Big story | Election night
      Breaking banner:
        Visible: switch
        Wording: text Polls have closed | Motorway shut in both directions | Verdict expected shortly | Flood warning issued
      Republish homepage @refresh-cw: button
    Print edition:
      Pagination: number 24-96 pages
      Off-stone time: choice 9 pm | 10 pm | 11 pm | Midnight -- When the last page must leave for the presses
      Send pages to press @printer: danger
    Push alerts:
      Daily cap: number 2-15
      Quiet overnight: switch
    Morning briefing:
      Sections: many News | Politics | Business | Sport | Culture
      Send test copy: button
  Audience @chart-line:
    Readers now: fixed number 300-42000
    New subscribers today: fixed number 4-380
    Paywall:
      Free articles: number 2-12 a month
      Lift for emergencies: switch -- Public safety coverage is free to all
    Comments:
      Moderation: choice Before posting | After posting | Off
      Close after: number 2-30 days
  Standards @scale:
    Second read before publishing: switch -- Another editor must see every story
    Corrections inbox: email
    Duty lawyer: person
    House style:
      Headline case: choice Sentence case | Title case
      Headline limit: slider 40-120 characters
records:
  story:
    new: New story
    looks: board
    fields:
      Headline: text Council approves tram extension ~ tram | Council tax to rise again ~ council tax | Hospital waits hit record ~ hospital | Rovers sack manager ~ Rovers | Bridge repairs delayed ~ bridge | Teachers vote to strike ~ strike | Brewery creates 200 jobs ~ brewery | Festival line-up revealed ~ festival | Sewage spills double ~ sewage | Mayor faces expenses inquiry ~ mayor | Library saved by readers ~ library | Rents outpace wages ~ rents | Otters return to canal ~ otters
      Stage: fixed choice Drafting | With subs | Published | Spiked
      Reporter: link reporter
      Section: choice News | Politics | Business | Sport | Culture
      Deadline: date
      Length: number 150-2400 words
      Publishing:
        Embargo until: date
        Subscribers only: switch
        Allow comments: switch
        Legal: choice Not needed | Referred | Cleared
    columns: [Stage, Reporter, Section, Deadline]
    actions:
      Send to subs @spell-check: sets Stage = With subs
      Publish @globe: sets Stage = Published
      Spike @archive: sets Stage = Spiked
      Reassign @user-round: asks Reporter
      Send push alert @bell: sends
      Delete @trash-2: removes
  wire:
    looks: messages
    fields:
      Slug: fixed text Bank holds interest rates ~ interest rates | Storm closes northern ports ~ the storm | Rail fares frozen ~ rail fares | Cup draw announced ~ the cup draw | Novelist wins top prize ~ the novelist | Airline cuts routes ~ the airline | Measles cases climb ~ measles | Summit ends without deal ~ the summit | Wheat prices fall ~ wheat | Probe lands on Moon ~ the Moon landing | Baby food recalled ~ the recall | Census results out ~ the census
      Agency: fixed choice National Wire | Globe Service | Sportsfeed
      Received: fixed date
      Starred: fixed switch
    columns: [Agency, Received, Starred]
    actions:
      Star / Unstar @star: flips Starred
      Forward to night desk @forward: sends
      Dismiss @x: removes
  picture:
    looks: cards
    fields:
      Caption: text Town hall at dusk | Town hall steps | Picket line | Empty terraces | Ambulance queue | Canal towpath | Market traders | Scaffolding on the pier | Ballot boxes | School gates | Crowd at the main stage | Estate from the air
      Credit: person
      Rights: choice Staff | Agency | Single use | Handout
      Story: link story
      Graphic content: switch
    columns: [Credit, Rights]
    actions:
      Request high-res @download: sends
      Delete @trash-2: removes
  reporter:
    new: Add reporter
    fields:
      Name: person
      Beat: choice Courts | Health | Education | Transport | City hall
      Mobile: phone
      Contract: choice Staff | Freelance | Trainee
    columns: [Beat, Contract]
    actions:
      Send rota @calendar: sends
      Remove @user-minus: removes
goals:
  set Layout = Election night: ["Switch the homepage to the election night layout."]
  set Pagination: ["Tomorrow's paper is {Pagination} pages.", "Set the pagination to {Pagination}."]
  set Off-stone time: ["The printers need our last page by {Off-stone time}"]
  set Quiet overnight = on: ["Readers are furious about being buzzed at 3 am. No alerts at night, please.", "Silence push alerts overnight."]
  untick Sections: ["Drop {Sections} from the morning briefing."]
  set Free articles: ["Allow {Free articles} free articles a month.", "paywall should kick in after {Free articles} reads"]
  set Moderation = Before posting: ["Nothing a reader writes should appear until we've checked it."]
  set Duty lawyer: ["{Duty lawyer} is our lawyer tonight"]
  set Headline case = Sentence case: ["Use sentence case for headlines."]
  do Send pages to press: ["Send the pages to press.", "That's the edition done, off to the printers with it"]
  do Send test copy: ["Send a test of the morning briefing."]
  set story.Headline: ["Change the headline of the {story.short} story to \"{Headline}\"."]
  set story.Embargo until: ["Embargo '{story}' until {Embargo until}.", "we're not allowed to run the {story.short} piece before {Embargo until}"]
  set story.Subscribers only = on: ["Put the {story.short} story behind the paywall.", "Make \"{story}\" subscribers only."]
  set story.Length: ["I want {Length} words on the {story.short} story"]
  set picture.Credit: ["Credit the '{picture}' photo to {Credit}.", "{Credit} took the {picture} shot, fix the credit"]
  set picture.Story: ["Use the picture \"{picture}\" with the story \"{Story}\"."]
  set reporter.Beat: ["{reporter} is covering {Beat} from now on.", "Change {reporter}'s beat to {Beat}."]
  do story.Spike: ["Spike the {story.short} story.", "{story.Reporter}'s piece doesn't stand up. We're not running it, but keep the copy."]
  do story.Publish: ["Publish '{story}'.", "{story.short} story is good to go live"]
  do story.Send to subs: ["Pass {story.Reporter}'s story to the copy editors."]
  do story.Reassign: ["Reassign \"{story}\" to {Reporter}.", "Can {Reporter} take over the {story.short} piece?"]
  do story.Send push alert: ["Send a push alert for the {story.short} story."]
  do wire.Star: ["Star the wire about {wire.short}."]
  do wire.Forward to night desk: ["The night team should see the agency copy on {wire.short}", "Forward '{wire}' to the night desk."]
  do picture.Request high-res: ["Get me a full-size version of the {picture} photo."]
  create story with Headline, Reporter, Deadline: ["Commission '{Headline}' from {Reporter}, due {Deadline}."]
  create reporter with Name, Beat: ["{Name} joins us on the {Beat} beat, add them to the staff list"]
  set Visible = on; set Wording: ["Put up the breaking banner with \"{Wording}\"."]
  set story.Legal = Referred; set story.Allow comments = off: ["Refer the {story.short} story to legal and turn off its comments."]
  do wire[all Agency].Dismiss: ["Dismiss everything from {Agency}."]
  ask story[least Deadline].Headline: ["Which story has the earliest deadline?"]
  ask story.Reporter: ["Who's writing the {story.short} story?"]
  ask reporter.Mobile: ["What's {reporter}'s number?"]
  ask Readers now: ["How many people are on the site at the moment?"]
  count story[all Stage = With subs]: ["How many stories are with the subs?"]
  filter story.Section: ["Show only {Section} stories."]
  open wire: ["Let me read the wire on {wire.short}"]
  impossible at story: ["Translate the {story.short} story into Welsh."]
  impossible at Output: ["Schedule tonight's podcast episode."]

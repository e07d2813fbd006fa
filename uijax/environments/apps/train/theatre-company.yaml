title: Promptside
menu:
  Company @drama: list member
  Rehearsal room @calendar-clock:
    Calls: list call
    Call sheet:
      Goes out at: choice 4 pm | 6 pm | 8 pm
      Include understudies: switch
      Footer: note Please bring soft shoes | Sign in at the stage door | No food in costume
      Issue tomorrow's call sheet @send: button
    Working rules:
      Longest day: number 6-12 h -- Calls that exceed this are flagged
      Tea break: slider 10-30 min
      Warn of clashes: switch
  Backstage @lamp-ceiling:
    Cue sheet: list cue
    Props: list prop
    Book tools:
      Renumber cues @list-ordered: button
      Print prompt book @printer: button
      Clear all cue notes: danger
      Default fade: number 1-12 s
  Production @ticket:
    Details:
      Show title: text The Glass Orchard | Twelfth Night | A Lantern for Ada | The Seagull
      Press night: date
      Interval: number 10-30 min
      Content warnings: many Gunshots | Haze | Strong language | Nudity | Strobe
    Touring:
      Per diem: money 15-60 £
      Mileage paid: switch
    Script:
      Watermark copies: switch -- Each reader's name is printed across the page
      Who can edit: choice Director only | Stage management | Whole company
      Current draft: fixed number 2-14
  Preferences @settings:
    Display:
      Theme: choice Daylight | Blackout | Blue working light
      Stage directions: choice British | American
    Notifications:
      Script changes: switch
      Show reports: switch
      Silence during performances: switch
records:
  member:
    new: Add to company
    looks: cards
    fields:
      Name: person
      Department: choice Cast | Stage management | Wardrobe | Lighting | Sound
      Weekly fee: money 450-1200 £
      Agent: person
      Contract: fixed choice Offered | Signed | Released
      Programme:
        Biography received: switch
        Skills: many Stage combat | Singing | Tap | Puppetry | Accents
      Measurements:
        Height: number 150-198 cm
        Shoe size: number 3-13
    columns: [Department, Weekly fee, Agent, Contract]
    actions:
      Mark signed @signature: sets Contract = Signed
      Release: sets Contract = Released
      Send script @file-text: sends
      Request fitting @shirt: sends
  call:
    new: New call
    fields:
      Session: text First read-through ~ read-through | Act One blocking ~ blocking | Fight call ~ fight | Music call ~ music | Technical rehearsal ~ tech | Dress rehearsal ~ dress | Understudy run ~ understudy | Dialect coaching ~ dialect | Production photos ~ photo | Speed run of lines ~ lines | Ballroom choreography ~ choreography | Director's notes ~ notes
      Date: date
      Space: choice Main stage | Studio | Church hall | Green room
      Led by: link member
      Confirmed: fixed switch
      Closed to visitors: switch
    columns: [Date, Space, Led by, Confirmed]
    actions:
      Confirm / Pencil @check: flips Confirmed
      Reschedule @calendar: asks Date
      Cancel @x: removes
  cue:
    new: Insert cue
    looks: editor
    fields:
      Label: text House to half | Dawn wash | Thunderclap | Doorbell | Ghost special | Snow drop | Gauze out | Phone rings | Candle flicker | Distant train | Final blackout | Curtain call
      Type: choice LX | Sound | Flys | Video
      Page: number 1-110
      Timing:
        Fade up: number 1-20 s
        Fade down: number 1-20 s
        Auto-follow: switch
      Level: slider 5-100 %
      Locked: fixed switch
    columns: [Type, Page, Locked]
    actions:
      Lock / Unlock @lock: flips Locked
      Duplicate @copy: copies
      Cut @scissors: removes
  prop:
    new: Add prop
    looks: board
    fields:
      Item: text Brass telescope ~ telescope | Retractable dagger ~ dagger | Sealed letter ~ letter | Silver tea set ~ tea set | Leather suitcase ~ suitcase | Pocket watch ~ watch | Oil lantern ~ lantern | Stuffed pheasant ~ pheasant | Wind-up gramophone ~ gramophone | Lace parasol ~ parasol | Breakaway bottle ~ bottle | Walking cane ~ cane
      State: fixed choice To find | In use | In repair | Returned
      Preset: choice Stage left | Stage right | On stage | Dressing room
      Lender: text Hartley Hire | Civic Playhouse | Attic Antiques
    columns: [State, Preset]
    actions:
      Send for repair @wrench: sets State = In repair
      Return to lender @undo-2: sets State = Returned
goals:
  set Include understudies = on: ["Include understudies on the call sheet.", "The covers never know when they're wanted because the daily schedule leaves them off. Sort that out."]
  set Longest day: ["Set the longest day to {Longest day} hours.", "The union rep has been in. Nobody works more than {Longest day} hours between morning and night."]
  do Issue tomorrow's call sheet: ["Issue tomorrow's call sheet.", "Let everybody know when they're needed tomorrow"]
  do Renumber cues: ["Renumber the cues", "After all those inserts we have 14.5 and 14.7. Get the cues back into a clean sequence."]
  set Press night: ["Set press night to {Press night}.", "The critics are coming on {Press night}", "We've changed the number of previews. Reviewers are now invited for {Press night}."]
  tick Content warnings = Gunshots: ["Add gunshots to the content warnings.", "We fire a blank pistol in Act 2 now, and audiences should be told."]
  set Per diem: ["Set the per diem to £{Per diem}.", "Everyone gets £{Per diem} a day for meals while we're on the road"]
  set Who can edit = Director only: ["Let only the director edit the script.", "Actors keep rewriting their own lines. Nobody but the director should be able to."]
  set Watermark copies = on: ["Watermark script copies.", "If the play leaks I want to be able to tell whose copy it was"]
  set Silence during performances = on: ["Silence notifications during performances.", "This thing pinged in the middle of the death scene. Never again while the curtain's up."]
  set Theme = Blue working light: ["Use the Blue working light theme", "Make my screen blue so it doesn't show from the wings."]
  set member.Weekly fee: ["Set {member}'s weekly fee to £{Weekly fee}.", "I've settled with {member.Agent}. Their client gets £{Weekly fee} a week.", "we pay {member} {Weekly fee} a week"]
  set member.Biography received = on: ["Mark {member}'s biography as received.", "{member} has finally sent 100 words about themselves for the programme."]
  tick member.Skills = Stage combat: ["Add stage combat to {member}'s skills.", "Turns out {member} is trained in sword fighting"]
  set member.Agent: ["Change {member}'s agent to {Agent}.", "{member} is represented by {Agent} these days."]
  set call.Space: ["Set the space for {call} to {Space}.", "There's a room clash for the {call.short} session. Hold it in the {Space}.", "{call.Led by} wants the {Space} for their session"]
  set call.Closed to visitors = on: ["Close the {call.short} session to visitors.", "No onlookers at {call}, please"]
  set cue.Level: ["Set the level of the {cue} cue to {Level}%.", "From row 12 '{cue}' felt wrong. Try it at {Level} percent."]
  set cue.Auto-follow = on: ["Turn on auto-follow for {cue}.", "{cue} should fire by itself straight after the one before"]
  set prop.Preset: ["Set the preset of the {prop.short} to {Preset}.", "The blocking has changed. At the top of the show the {prop.short} lives here: {Preset}."]
  do member.Mark signed: ["Mark {member} as signed.", "{member}'s contract came back with ink on it", "Good news from {member.Agent}. Their client has put pen to paper."]
  do member.Request fitting: ["Request a fitting for {member}.", "Wardrobe needs {member} to come and try things on."]
  do call.Reschedule: ["Reschedule {call} to {Date}.", "Half the cast have colds. We'll do the {call.short} session on {Date}."]
  do call.Pencil: ["Pencil the {call.short} session.", "{call} is only a maybe now, so make it provisional"]
  do cue.Cut: ["Cut the {cue} cue.", "The director hates \"{cue}\". Lose it.", "We're running 10 minutes over, and {cue} is no longer in the show."]
  do cue.Lock: ["Lock cue '{cue}'.", "{cue} is perfect now. Don't let anyone fiddle with it."]
  do prop.Send for repair: ["Send the {prop} for repair.", "Somebody sat on the {prop.short} and it needs mending.", "The {prop.short} fell apart in scene 4. Off to the workshop with it."]
  create cue with Label, Type, Page: ["Insert a {Type} cue '{Label}' on page {Page}.", "We found a gap during the tech. Page {Page} needs a {Type} cue, call it {Label}."]
  create member with Name, Department: ["Add {Name} to the company in {Department}.", "{Name} is joining us for the tour, under {Department}"]
  set cue.Fade up; set cue.Fade down: ["Set {cue} to fade up in {Fade up} s and fade down in {Fade down} s.", "{cue}: {Fade up} seconds coming in, {Fade down} going out"]
  set Show title; set Interval: ["Set the show title to '{Show title}' and the interval to {Interval} minutes.", "We're doing {Show title} now, with a {Interval}-minute break between the halves."]
  do member[all Department = Cast].Send script: ["Send the script to all the cast.", "The rewrites came in at midnight. Every actor needs the text."]
  do cue[most Page].Duplicate: ["Duplicate the cue with the highest page number.", "I need a second copy of whichever cue comes last in the script"]
  ask member.Shoe size: ["What is {member}'s shoe size?", "I'm buying boots for {member}. What do they take?"]
  ask prop.Lender: ["Who is the lender of the {prop.short}?", "Where did we borrow the {prop.short} from?"]
  ask Current draft: ["What's the current draft number?", "Which version of the play are we on?"]
  count prop[all State = To find]: ["How many props are still to find?", "How many bits and pieces have we yet to get hold of for the stage?"]
  filter cue.Type = LX: ["Filter the cue sheet to LX.", "I only want to see the lighting changes"]
  open call: ["Open the {call} call.", "What's planned for the session {call.Led by} is running? Bring it up on screen."]
  impossible at member: ["Book a hotel room for {member}.", "{member} has a new headshot. Upload it."]
  impossible at Production: ["Apply for the performance rights.", "Put ten house seats aside for the sponsors"]

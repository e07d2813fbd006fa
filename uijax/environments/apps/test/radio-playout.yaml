title: Airchain
menu:
  On air @radio-tower:
    Mode: choice Automation | Live assist | Manual
    Source: choice Studio 1 | Studio 2 | Outside broadcast | Network feed
    Skip to next @skip-forward: button
    Profanity delay:
      Length: slider 3-30 s
      Dump: danger
    Listeners now: fixed number 120-18000
  Music @music:
    Tracks: list track
    Rotation rules:
      Artist separation: number 20-240 min -- The least time before the same act plays again
      Title separation: number 2-48 hours
      No explicit lyrics during: many Breakfast | Daytime | Drive | Evening
    Import:
      Trim silence: switch
      Normalise loudness: switch
      Rescan library: button
  Schedule @calendar-clock:
    Shows: list show
    Top-of-hour news: switch
    Generate tomorrow's log @list-plus: button
  Traffic @megaphone:
    Spots: list spot
    Ad minutes per hour: slider 2-16
    Separate competitors: switch -- Rival advertisers never share a break
    Export as-run log @download: button
  Engineering @wrench:
    Segues:
      Crossfade: slider 0-12 s
      Duck under voice: slider 3-24 dB
    Outputs:
      FM:
        Send now playing: switch
        Station text: text Coast FM | Your Coast | Coast Hits | Coast Local
      Web stream:
        Send now playing: switch
        Bitrate: choice 64 kbps | 128 kbps | 192 kbps | 320 kbps
        Restart encoder: button
    Silence detector:
      Trigger after: number 5-90 s
      Fall back to: choice Emergency playlist | Network feed | Station ident
      Call engineer on: phone
records:
  track:
    looks: editor
    fields:
      Title: text Neon Harbour | Harbour Lights Fade | Slow Train North | Sugar Static | Tell Me Tuesday | Gold in the Gutter | Paper Moonrise | Running on Rain | Summer Rain Again | Kerosene Heart | Postcards Home | Low Tide Disco | Borrowed Coat
      Artist: person
      Category: choice A list | B list | Recurrent | Gold
      Spins: fixed number 0-640
      Rested: fixed switch
      Cue points:
        Intro: slider 0-45 s
        Ending: choice Fade | Cold | Sustain
      Coding:
        Tempo: choice Slow | Medium | Fast
        Explicit: switch
        ISRC: fixed code GBX#########
    columns: [Artist, Category, Spins, Rested]
    actions:
      Play next @list-start: sends
      Audition @headphones: sends
      Rest / Return to rotation @moon: flips Rested
      Delete @trash-2: removes
  show:
    new: Add show
    looks: cards
    fields:
      Show name: text Early Risers | The Big Breakfast Table | Mid-morning Mix | Lunchtime Requests | Drive Home | Folk Cellar | Jazz Cellar | Saturday Sport | Sunday Papers | Night Owls | Local Unsigned | Gardening Hour
      Presenter: person
      Days: many Monday | Wednesday | Friday | Saturday | Sunday
      Clock: choice Music heavy | Speech heavy | Phone-in
      Voice tracked: switch -- The links are recorded in advance
      Publish as podcast: switch
    columns: [Presenter, Clock]
    actions:
      Change presenter @mic: asks Presenter
      Download aircheck @download: sends
      Copy @copy: copies
      Axe @trash-2: removes
  spot:
    new: Book spot
    fields:
      Advert: text Dolan Tyres winter check ~ tyre | Bayview Dental ~ dentist | Sofa Barn sale ~ sofa | Pier Theatre panto ~ panto | Quickfix Plumbing ~ plumber | Marina Boat Show ~ boat show | Council recycling ~ recycling | Luigi's Pizza ~ pizza | Coastal College open day ~ college | Hartley Garden Centre ~ garden centre | Star Taxis ~ taxi | Blood donor appeal ~ blood donor
      Cart: fixed code CT####
      Plays per day: number 2-24
      Runs until: date
      Break position: choice First | Last | Any
      Clearance: fixed choice Pending | Cleared | Pulled
    columns: [Cart, Plays per day, Runs until, Clearance]
    actions:
      Clear for air @check: sets Clearance = Cleared
      Pull @ban: sets Clearance = Pulled
      Schedule make-good @repeat: sends
      Send proof of play @mail: sends
goals:
  set Mode = Automation: ["Switch to automation.", "Everyone's going home, let the station run itself"]
  set Source: ["Put {Source} on air."]
  do Dump: ["The caller just swore! Dump it!", "Dump the delay."]
  set Artist separation: ["Set artist separation to {Artist separation} minutes.", "Listeners moan about hearing the same singer. Keep {Artist separation} min between them."]
  tick No explicit lyrics during: ["Ban explicit lyrics during {No explicit lyrics during} too."]
  set Separate competitors = on: ["Two car dealers ended up in the same break. That mustn't happen again."]
  set Crossfade: ["Overlap songs by {Crossfade} seconds.", "Set the crossfade to {Crossfade} s"]
  set Web stream > Send now playing = on: ["Send song titles to online listeners."]
  set Trigger after: ["Treat {Trigger after} seconds of dead air as a failure."]
  do Generate tomorrow's log: ["Generate tomorrow's log."]
  do Restart encoder: ["Restart the stream encoder.", "web stream's stuttering, give the encoder a kick"]
  set track.Category: ["Move '{track}' to {Category}.", "Playlist meeting put {track.Artist}'s song in the {Category} category"]
  set track.Intro: ["The vocal on {track} comes in at {Intro} seconds.", "Set the intro of \"{track}\" to {Intro} s."]
  set track.Explicit = on: ["There's swearing in {track}, mark it accordingly."]
  set show.Voice tracked = on: ["{show.Presenter} will be pre-recording their links from now on."]
  untick show.Days: ["Take {show} off the {Days} schedule."]
  set spot.Plays per day: ["Run the {spot.short} ad {Plays per day} times a day.", "Set plays per day on cart {spot.Cart} to {Plays per day}."]
  set spot.Break position = First: ["The {spot.short} advert should open the break."]
  do track.Play next: ["Play '{track}' next.", "Got a request for {track.Artist}, line it up straight after this one"]
  do track.Rest: ["Rest {track}.", "People are sick of \"{track}\". Take it out of rotation for a while."]
  do track.Audition: ["Let me hear {track} in my headphones, off air."]
  do show.Change presenter: ["{Presenter} is taking over {show}.", "Change the presenter of '{show}' to {Presenter}."]
  do show.Download aircheck: ["Download the aircheck of {show}."]
  do spot.Pull: ["Pull the {spot.short} ad.", "We've had complaints about {spot.Cart}, get it off the air"]
  do spot.Schedule make-good: ["Schedule a make-good for '{spot}'."]
  do spot.Send proof of play: ["The client wants evidence that the {spot.short} ad went out."]
  do spot[all Clearance = Pending].Clear for air: ["Clear all pending spots for air."]
  do track[most Spins].Rest: ["Give our most played song a rest."]
  create show with Show name, Presenter: ["Add a show called '{Show name}', hosted by {Presenter}."]
  create spot with Advert, Plays per day, Runs until: ["Book \"{Advert}\" for {Plays per day} plays a day until {Runs until}."]
  set Trim silence = on; set Normalise loudness = on: ["Trim silence and even out loudness on imported audio."]
  set track.Tempo; set track.Ending = Cold: ["Code {track} as {Tempo} tempo with a cold ending."]
  ask Listeners now: ["How many people are tuned in?"]
  ask track.ISRC: ["What's the ISRC of '{track}'?"]
  ask spot.Runs until: ["When does the {spot.short} ad stop running?"]
  count track[all Category]: ["How many tracks are in the {Category} category?"]
  open show: ["Open {show.Presenter}'s show."]
  sort track.Spins = ascending: ["Show the least played tracks first."]
  impossible at track: ["Show the lyrics of {track}."]
  impossible at Outputs: ["Add a DAB output."]

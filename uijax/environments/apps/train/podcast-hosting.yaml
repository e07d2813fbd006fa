title: Wavecrate
menu:
  Episodes @mic: list episode
  Show @podcast:
    Details:
      Show title: text Small Hours | The Long Way Round | Kitchen Table Science | Loose Threads
      Category: choice Comedy | History | Science | Society | True crime
      Explicit: switch -- Marks the whole show as unsuitable for children
      Episode order: choice Newest first | Oldest first
    Audio:
      Level loudness: switch -- Evens out the volume of each upload
      Trim silence: switch
      Bitrate: choice 64 kbps | 96 kbps | 128 kbps | 192 kbps
      Automatic transcripts: switch
    Guests: list guest
  Distribution @rss:
    Feed:
      Episodes in feed: number 10-300
      Owner email: email
      Lock feed: switch -- Other hosts cannot import the show
      Hide from directories: switch
      Refresh feed @refresh-cw: button
    Embedded player:
      Theme: choice Light | Dark | Transparent
      Buttons: many Download | Share | Subscribe | Speed
    Website:
      Theme: choice Magazine | Minimal | Gallery
      Custom domain: text listen.example.com | pod.example.org | show.example.com
  Audience @headphones:
    Voicemails: list voicemail
    Statistics:
      Followers: fixed number 300-52000
      Top country: fixed choice Canada | Ireland | Australia | India | Germany
      Export statistics @download: button
  Earnings @coins:
    Sponsors: list sponsor
    Dynamic ads:
      Enabled: switch
      Blocked topics: many Gambling | Alcohol | Politics | Crypto
    Tip jar:
      Enabled: switch
      Suggested tip: money 2-20 $
    Payouts:
      Available balance: fixed money 20-3400 $
      Request payout @banknote: button
  Account @circle-user:
    Plan: choice Hobby | Creator | Network
    Milestone emails: switch
    Delete show: danger
records:
  episode:
    new: New episode
    fields:
      Title: text The Last Lighthouse Keeper ~ lighthouse | Why Bread Rises ~ bread | A Year Without Sleep ~ sleep | Maps That Lied ~ maps | The Great Bee Heist ~ bee | Listener Mailbag ~ mailbag | Live from Dublin ~ Dublin | The Last Night Train ~ night train | Salt and Empire ~ salt | Inside the Seed Vault ~ seed vault | Why We Whistle ~ whistling | Forging a Vermeer ~ Vermeer | Holiday Bloopers ~ bloopers
      Status: fixed choice Draft | Published | Unlisted
      Release date: date
      Downloads: fixed number 40-28000
      Numbering:
        Season: number 1-8
        Type: choice Full | Trailer | Bonus
      Content:
        Show notes: note Recorded on location | Sources are on our website | Contains spoilers
        Guest: link guest
        Explicit: switch
      Access:
        Subscribers only: switch
        Sponsor: link sponsor
    columns: [Status, Release date, Downloads, Type]
    actions:
      Publish now @upload: sets Status = Published
      Revert to draft @undo-2: sets Status = Draft
      Unlist @eye-off: sets Status = Unlisted
      Reschedule @calendar: asks Release date
      Transcribe @captions: sends
      Delete @trash-2: removes
  guest:
    new: Add guest
    looks: board
    fields:
      Name: person
      Stage: choice Pitched | Booked | Recorded | Aired
      Email: email
      Release signed: switch
    columns: [Stage, Email]
    actions:
      Send studio link @link: sends
      Send release form @file-text: sends
      Remove @x: removes
  sponsor:
    new: Add sponsor
    looks: cards
    fields:
      Brand: text Drowse Mattresses ~ mattress | Ember Coffee ~ coffee | Tunnelfox VPN ~ VPN | Woolly Socks ~ sock | Panbox Meal Kits ~ meal kit | Lingoloop Languages ~ language | Keen Razors ~ razor | Spoke Bikes ~ bike | Fable Audiobooks ~ audiobook | Sprig Plants ~ plant | Trek Luggage ~ luggage | Ember Candles ~ candle
      Slot: choice Pre-roll | Mid-roll | Post-roll
      CPM: money 12-60 $
      Promo code: text LISTEN10 | WAVE20 | EARBUDS | NIGHTOWL
      Paused: fixed switch
    columns: [Slot, CPM, Paused]
    actions:
      Pause / Resume @pause: flips Paused
      Send invoice @receipt: sends
  voicemail:
    looks: messages
    fields:
      Caller: fixed person
      Left on: fixed date
      Length: fixed number 8-180 sec
      Starred: fixed switch
    columns: [Left on, Length, Starred]
    actions:
      Star / Unstar @star: flips Starred
      Download audio @download: sends
      Delete @trash-2: removes
goals:
  set Show title: ["Rename the show to '{Show title}'.", "We're rebranding the podcast as {Show title}"]
  set Episode order = Oldest first: ["It's a serial, so podcast apps should present the show from its oldest episode onwards."]
  set Level loudness = on: ["Listeners complain that the volume jumps between episodes. Even it out.", "Enable loudness levelling"]
  set Bitrate: ["Encode audio at {Bitrate}."]
  set Lock feed = on: ["Lock the RSS feed.", "make sure no other host can import my show"]
  set Embedded player > Theme = Dark: ["Use the dark theme for the embedded player."]
  untick Buttons = Download: ["Take the download button off the player"]
  set Custom domain: ["Serve the show's website from {Custom domain}."]
  tick Blocked topics: ["Block {Blocked topics} ads.", "I never want adverts about {Blocked topics} on my show"]
  do Request payout: ["Request a payout.", "cash out my earnings"]
  set Milestone emails = off: ["Turn off milestone emails."]
  set episode.Season: ["Put '{episode}' in season {Season}."]
  set episode.Explicit = on: ["Mark the {episode.short} episode as explicit.", "There's a lot of swearing in \"{episode}\", label it accordingly"]
  set episode.Subscribers only = on: ["Put the {episode.short} episode behind the paywall."]
  set episode.Show notes: ["Replace the show notes of {episode} with '{Show notes}'."]
  set guest.Release signed = on: ["{guest} has signed the release"]
  set sponsor.Slot: ["Move {sponsor} to the {Slot} slot.", "The {sponsor.short} sponsor wants to be {Slot} instead."]
  set sponsor.Promo code: ["Change the promo code for {sponsor} to {Promo code}."]
  do episode.Publish now: ["Publish \"{episode}\".", "the {episode.short} episode is ready, put it out right away"]
  do episode.Unlist: ["Unlist the episode {episode}."]
  do episode.Reschedule: ["Reschedule '{episode}' for {Release date}."]
  do episode.Transcribe: ["A deaf listener asked for a transcript of the {episode.short} episode. Can you make one?"]
  do guest.Send studio link: ["Send {guest} the studio link."]
  do sponsor.Pause: ["Pause the {sponsor} campaign.", "Hold the {sponsor.short} ads until they've paid"]
  do sponsor.Send invoice: ["Bill {sponsor}."]
  do voicemail.Star: ["Star the voicemail from {voicemail}."]
  create episode with Title, Type: ["Start a new {Type} episode titled '{Title}'."]
  create sponsor with Brand, CPM: ["We signed {Brand} at a CPM of ${CPM}. Add them as a sponsor."]
  set Tip jar > Enabled = on; set Suggested tip: ["Turn on the tip jar and suggest ${Suggested tip}."]
  set episode.Guest; set episode.Sponsor: ["For '{episode}', set the guest to {Guest} and the sponsor to {Sponsor}."]
  do guest[all Stage = Booked].Send release form: ["Send the release form to every booked guest."]
  do voicemail[most Length].Delete: ["Delete the longest voicemail."]
  ask Top country: ["Which country listens to us most?"]
  ask episode[most Downloads].Title: ["What's our most downloaded episode?"]
  ask sponsor.Promo code: ["What code do I read out for {sponsor}?"]
  count episode[all Status = Draft]: ["How many episodes are still drafts?"]
  sort sponsor.CPM = descending: ["Sort sponsors by CPM, highest first."]
  open episode: ["Bring up the {episode.short} episode"]
  impossible at episode: ["Make a video clip from '{episode}'."]
  impossible at Earnings: ["Set up a merch store.", "Upload my tax form"]

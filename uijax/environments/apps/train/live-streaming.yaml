title: Onair Studio
menu:
  Studio @clapperboard:
    Sources: list source
    Scenes: list scene
    Live controls:
      Go live @radio: button
      End stream: danger
      Run ad break: button
      Add marker: button
    Mixer:
      Microphone:
        Volume: slider 0-100 %
        Noise suppression: switch -- Filters out fans and keyboards
      Desktop audio:
        Volume: slider 0-100 %
        Duck when I speak: switch -- Lowers other sound under your voice
  Channel @tv:
    Stream info:
      Stream title: text Late night speedruns | Painting miniatures | Ask me anything | Cooking on a budget
      Category: choice Gaming | Art | Music | Talk | Food
      Mature audience: switch
    Past broadcasts: list video
    Stats:
      Followers: fixed number 240-88000
      Peak viewers: fixed number 20-5200
  Community @messages-square:
    Viewers: list viewer
    Chat:
      Who can chat: choice Everyone | Followers | Subscribers
      Slow mode: number 3-120 s -- The wait between one person's messages
      Auto-moderation:
        Filter: many Swearing | Links | All caps | Repeated emotes
      Clear chat: danger
    Alerts:
      Show for: many Follows | Subscriptions | Tips | Raids
      Minimum tip: money 2-20 $
  Settings @settings:
    Output:
      Streaming:
        Resolution: choice 480p | 720p | 1080p | 1440p
        Bitrate: number 1500-9000 kbps
        Latency: choice Normal | Low | Ultra low
        Delay: number 5-180 s -- Holds the picture back from viewers
      Recording:
        Resolution: choice 720p | 1080p | 1440p | 4K
        Record every stream: switch
    Connection:
      Ingest region: choice London | Frankfurt | Virginia | Tokyo
      Run speed test: button
      Reset stream key @key-round: danger
records:
  source:
    new: Add source
    looks: editor
    fields:
      Name: text Face cam | Desk cam | Game capture | Screen share | Chat box | Alert box | Sponsor logo | Countdown | Lower third | Goal bar | Now playing | Guest feed | Backdrop
      Scene: link scene
      Hidden: switch
      Locked: switch
      Transform:
        Scale: slider 10-200 %
        Anchor: choice Top left | Top right | Bottom left | Bottom right | Centre
        Mirror: switch
      Filters:
        Opacity: slider 5-100 %
        Chroma key: choice Off | Green | Blue
        Blur: slider 1-20 px
    columns: [Scene, Hidden, Locked]
    actions:
      Hide / Show @eye-off: flips Hidden
      Lock / Unlock @lock: flips Locked
      Duplicate @copy: copies
      Remove @trash-2: removes
  scene:
    new: New scene
    looks: cards
    fields:
      Scene name: text Starting soon | Ending soon | Be right back | Gameplay | Just talking | Interview | Close-up | Tutorial | Giveaway | Credits | Technical trouble | Split screen
      Transition: choice Cut | Fade | Swipe | Stinger
      Transition time: number 100-2000 ms
      Hotkey: choice F1 | F2 | F3 | F4 | F5 | F6
    columns: [Transition, Hotkey]
    actions:
      Switch to @play: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  viewer:
    fields:
      Username: fixed text pixel_pam | pixelpete | NoodleKnight | lurker99 | MossyBoots | captain_lag | TeaAndLoot | zed_zero | QuietOtter | glitchwitch | BigSpoon | retro_rae | mapleMage
      Role: choice Viewer | VIP | Moderator | Editor
      Standing: fixed choice Good | Timed out | Banned
      Hours watched: fixed number 1-900
      Mod note: note Warned about spoilers | Long-time regular | Won the last giveaway
    columns: [Role, Standing, Hours watched]
    actions:
      Time out @timer: sets Standing = Timed out
      Ban @ban: sets Standing = Banned
      Pardon @undo-2: sets Standing = Good
      Gift a subscription @gift: sends
      Shout out @megaphone: sends
  video:
    looks: cards
    fields:
      Title: text Charity marathon ~ charity | First look at the new expansion ~ expansion | Birthday special ~ birthday | Building a keyboard ~ keyboard | Horror night ~ horror | Viewer tournament ~ tournament | Studio tour ~ studio tour | Karaoke disaster ~ karaoke | World record attempt ~ world record | Baking bread live ~ baking | Pub quiz ~ quiz | Year in review ~ year in review
      Streamed: fixed date
      Views: fixed number 30-64000
      Visibility: choice Public | Subscribers only | Private
    columns: [Streamed, Views, Visibility]
    actions:
      Download @download: sends
      Generate captions @captions: sends
      Delete @trash-2: removes
goals:
  set Microphone > Volume: ["Set the mic volume to {Volume}%.", "chat says my voice level is off, put it at {Volume}"]
  set Noise suppression = on: ["Everyone can hear my keyboard clacking. Filter it out.", "Enable noise suppression."]
  set Duck when I speak = on: ["Make the game go quieter whenever I talk"]
  set Who can chat = Subscribers: ["Switch chat to subscribers only.", "subs-only chat please"]
  tick Filter = Links: ["Bots keep posting URLs in chat, block those"]
  untick Show for = Follows: ["Turn off follow alerts."]
  set Recording > Resolution: ["Record in {Resolution}."]
  set Delay: ["Opponents are watching my stream to cheat, so hold it back by {Delay} seconds."]
  do Reset stream key: ["Reset my stream key.", "I showed my key on screen by accident and need a new one!"]
  do Run ad break: ["Run an ad break.", "going to grab a drink, roll some ads"]
  do End stream: ["That's it for tonight, take us off air."]
  set source.Anchor: ["Move the {source} source to the {Anchor}."]
  set source.Chroma key = Green: ["Key out the green screen on {source}.", "Set the chroma key on '{source}' to green."]
  set source.Mirror = on: ["{source} looks back to front, flip it"]
  set scene.Hotkey: ["Bind the {scene} scene to {Hotkey}.", "I want {Hotkey} to bring up \"{scene}\""]
  set viewer.Role = Moderator: ["Make {viewer} a moderator.", "mod {viewer}"]
  set video.Visibility = Private: ["Make the {video.short} broadcast private.", "Nobody but me should be able to watch '{video}'."]
  set video.Title: ["Retitle the broadcast from {video.Streamed} as \"{Title}\"."]
  do source.Hide: ["Hide the {source} source.", "Get {source} off the screen for now, without removing it"]
  do source.Duplicate: ["Duplicate the {source} source."]
  do scene.Switch to: ["Switch to the {scene} scene.", "put '{scene}' on air"]
  do viewer.Time out: ["Time out {viewer}.", "{viewer} needs a few minutes to cool off, but not a ban"]
  do viewer.Pardon: ["{viewer} apologised, so let them back in."]
  do viewer.Ban: ["Ban {viewer}."]
  do video.Generate captions: ["Add subtitles to the {video.short} video."]
  do video.Delete: ["Delete the past broadcast \"{video}\"."]
  create scene with Scene name, Transition: ["Create a scene called '{Scene name}' with a {Transition} transition."]
  create source with Name, Scene: ["Add a source named {Name} to the {Scene} scene"]
  set Stream title; set Category: ["Tonight's stream is called \"{Stream title}\" and goes under {Category}."]
  set Streaming > Resolution = 720p; set Bitrate: ["Stream at 720p and {Bitrate} kbps."]
  do viewer[most Hours watched].Gift a subscription: ["Gift a sub to whoever has watched me the longest."]
  do source[all Scene].Lock: ["Lock every source in the {Scene} scene."]
  ask video[most Views].Title: ["What's my most-watched broadcast?"]
  ask Followers: ["How many followers do I have?"]
  ask source.Scale: ["What scale is the {source} source at?"]
  count viewer[all Standing = Banned]: ["How many people have I banned?"]
  filter viewer.Role = VIP: ["List only my VIPs."]
  sort video.Streamed = descending: ["Sort past broadcasts newest first"]
  impossible at Community: ["Start a poll in chat."]
  impossible at video: ["Trim the first ten minutes off the {video.short} video."]

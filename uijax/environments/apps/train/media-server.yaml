title: Lanternbox
menu:
  Browse @clapperboard: list video
  Household @users: list viewer
  Playback @circle-play:
    Audio:
      Preferred language: choice Original | English | French | Japanese | Spanish
      Even out loudness: switch -- Quietens explosions and lifts dialogue
    Subtitles:
      Preferred language: choice English | French | German | Dutch | Spanish
      Show: choice Never | Foreign parts only | Always
      Text size: slider 50-200 %
    Play next episode automatically: switch
    Skip intros: switch
  Server @server:
    Libraries:
      Folders: list library
      Scan every: choice 15 minutes | Hour | Day | Never
      Fetch: many Posters | Trailers | Cast photos | Theme music
      Empty trash @trash-2: danger
    Transcoding:
      Hardware acceleration: switch -- Uses the graphics card to convert video
      Simultaneous transcodes: number 1-12
      HDR tone mapping: switch
      Clear transcode cache: button
    Network:
      Remote access:
        Enabled: switch
        Public port: number 8000-9900
        Bitrate limit: slider 2-60 Mbps
      DLNA:
        Enabled: switch
        Friendly name: text Living room media | Attic server | Family films | The big box
    System:
      Free disk space: fixed number 40-7800 GB
      Install updates automatically: switch
      Restart server @power: danger
  Recordings @radio-tower: list recording
  Look and feel @palette:
    Theme: choice Cinema dark | Daylight | Sepia
    Home rows: many Continue watching | Recently added | Favourites | Live TV
    Hide episode summaries: switch -- Until you have watched them
records:
  video:
    looks: cards
    fields:
      Title: text The Salt Road | Winter at Marrow Lake | Paper Astronauts | Nine Bells | The Last Ferry | Otter Patrol | Midnight in Tallinn | The Last Orchard | Copper Sky | A Quiet Heist | Dragons of the Allotment | Deep Reef | Slow Train South | Glass Harbour
      Library: link library
      Year: number 1962-2026
      File size: fixed number 1-70 GB
      Watched: fixed switch
      Metadata:
        Genre: choice Drama | Comedy | Documentary | Animation | Thriller
        Age rating: choice U | PG | 12 | 15 | 18
        Collections: many Christmas | Date night | Rainy day | Classics
        Lock metadata: switch -- Scans will not overwrite your edits
      File:
        Resolution: fixed choice 480p | 720p | 1080p | 4K
        Codec: fixed choice H264 | HEVC | AV1
    columns: [Year, Genre, File size, Watched]
    actions:
      Mark watched / Mark unwatched @eye: flips Watched
      Refresh metadata @refresh-cw: sends
      Find subtitles @captions: sends
      Optimise for mobile @smartphone: sends
      Delete file @trash-2: removes
  library:
    new: Add library
    fields:
      Name: text Films | Kids films | Box sets | Home videos | Concerts | Nature | Anime | Workouts | Lectures | Silent era | Stand-up | Short films
      Content: choice Movies | Shows | Music videos | Mixed
      Path: text /mnt/disk1/video | /mnt/disk2/archive | /srv/media/new | /volume1/shared
      Items: fixed number 4-2600
      Show on home screen: switch
    columns: [Content, Items]
    actions:
      Scan files @folder-sync: sends
      Remove: removes
  viewer:
    new: Add viewer
    looks: cards
    fields:
      Name: person
      Type: choice Adult | Child | Guest
      Last active: fixed date
      Parental controls:
        Highest rating: choice U | PG | 12 | 15 | 18
        Daily limit: number 30-240 min
      Permissions:
        Can download: switch
        Can delete media: switch
    columns: [Type, Last active]
    actions:
      Reset PIN @key: sends
      Remove @user-minus: removes
  recording:
    new: Schedule recording
    fields:
      Programme: text Evening News ~ the news | Garden Rescue Squad ~ the gardening show | Saturday Football ~ the football | Bake Club ~ the baking show | Quiz Night ~ the quiz | Wild Coasts ~ the wildlife series | Motor Hour ~ the car show | Late Jazz ~ the jazz | Antique Hunters ~ the antiques show | Cartoon Corner ~ the cartoons | Harbour Street ~ the soap | Stargazers ~ the astronomy show
      Channel: choice One | Two | Arts | Sport | Junior
      Airs: date
      Repeat: choice Once | New episodes | All episodes
      End padding: number 1-45 min
    columns: [Channel, Airs, Repeat]
    actions:
      Cancel recording @x: removes
goals:
  set Even out loudness = on: ["Even out loudness.", "The action scenes wake the baby and I can't hear the talking", "I ride the volume button all evening. Level the sound for me."]
  set Subtitles > Preferred language: ["Set the preferred subtitle language to {Preferred language}.", "Our lodger is here for 3 months and reads captions best in {Preferred language}."]
  set Show = Always: ["Always show subtitles", "Grandad's hearing is going, so he needs the words on screen for everything."]
  set Play next episode automatically = off: ["Don't play the next episode automatically.", "I fell asleep and it ran through 6 episodes. Make it stop after each one.", "no more binge mode"]
  set Hardware acceleration = on: ["Enable hardware acceleration.", "The CPU sits at 100% whenever someone streams. Let the GPU do the work."]
  set Remote access > Enabled = on: ["Enable remote access", "I want to watch my films from the hotel next week.", "My sister can't reach the server from her flat. Open it to the outside."]
  set Bitrate limit: ["Limit the remote bitrate to {Bitrate limit} Mbps.", "streams leaving the house shouldn't go above {Bitrate limit} megabits"]
  untick Fetch = Theme music: ["Stop fetching theme music.", "I don't want it downloading those title tunes for shows any more"]
  set Hide episode summaries = on: ["Hide episode summaries", "The blurb gave away who dies in season 2. No more spoilers, please."]
  do Restart server: ["Restart the server.", "Everything's frozen, so turn it off and on again", "give the box a reboot"]
  set Friendly name: ["Change the DLNA friendly name to '{Friendly name}'.", "The telly should list this server as {Friendly name}."]
  set video.Year: ["Change the year of {video} to {Year}.", "{video} came out in {Year}, fix it", "It has mixed up '{video}' with another film. Ours is from {Year}."]
  tick video.Collections = Christmas: ["Add {video} to the Christmas collection.", "We watch \"{video}\" every 25 December. File it with the other festive ones."]
  set video.Lock metadata = on: ["Lock the metadata of {video}", "Every scan undoes my corrections to {video}. Make them stick."]
  set viewer.Highest rating: ["Set {viewer}'s highest rating to {Highest rating}.", "{viewer} can watch anything up to a {Highest rating} certificate"]
  set viewer.Daily limit: ["Give {viewer} a daily limit of {Daily limit} minutes.", "Exams start in 4 weeks. {viewer} gets {Daily limit} minutes of telly a day.", "screen time for {viewer} is {Daily limit} min"]
  set viewer.Can download = on: ["Let {viewer} download.", "{viewer} has an 11-hour flight and wants to take films offline."]
  set recording.End padding: ["Set the end padding of {recording} to {End padding} minutes", "We always lose the end of {recording.short}. Keep taping {End padding} minutes past the finish."]
  do video.Mark watched: ["Mark {video} as watched.", "We saw {video} at the cinema already.", "I finished '{video}' at a friend's. Tick it off."]
  do video.Find subtitles: ["Find subtitles for {video}", "Everyone mumbles in {video}. See if there are captions to be had.", "I can't follow the accents in {video}. Track down some subs."]
  do video.Optimise for mobile: ["Optimise \"{video}\" for mobile.", "{video} stutters on my phone, make a lighter version"]
  do video.Refresh metadata: ["Refresh the metadata for {video}.", "The poster and plot of {video} are out of date. Fetch them again."]
  do library.Scan files: ["Scan the {library} library.", "I copied 14 new files into {library} and they aren't showing.", "pick up what's new in {library}"]
  do viewer.Reset PIN: ["Reset {viewer}'s PIN", "{viewer} can't remember their four digits.", "The kids have worked out {viewer}'s code. It needs resetting."]
  do recording.Cancel recording: ["Cancel the recording of {recording}.", "Nobody watches {recording.short} any more. Don't bother taping it.", "we've gone off {recording}"]
  create viewer with Name, Type: ["Add {Name} as a viewer of type {Type}.", "{Name} is moving in on the 20th. Set up a profile, as {Type}."]
  create recording with Programme, Channel, Airs: ["Schedule a recording of {Programme} on {Channel} for {Airs}.", "We're out on {Airs}, so tape '{Programme}'. It's on {Channel}."]
  set viewer.Type = Child; set viewer.Can delete media = off: ["Make {viewer} a child profile that can't delete media.", "{viewer} is only 8. Class them as a kid, and don't let them erase our films."]
  do video[most File size].Delete file: ["Delete the video with the largest file size.", "The disk is nearly full. The biggest film has to go."]
  do viewer[all Type = Guest].Remove: ["Remove all guest viewers", "The visitors have all gone home, so clear out their profiles."]
  ask video.Resolution: ["What resolution is {video}?", "How sharp is our copy of {video}?"]
  ask Free disk space: ["How much free disk space is there?", "How much room is left for new rips?"]
  ask recording.Airs: ["When does {recording} air?", "what date is {recording.short} on"]
  count video[all Genre]: ["How many videos are in the {Genre} genre?", "Settle a bet. How many {Genre} titles do we own?"]
  filter video.Watched = off: ["Show only unwatched videos.", "Narrow the films down to what we haven't seen yet"]
  sort video.Year = ascending: ["Sort videos by year, ascending", "Line the films up from oldest to newest."]
  impossible at video: ["Burn {video} to a DVD.", "Start a watch party for {video} with my cousin"]
  impossible at Playback: ["Dim the room lights when a film starts.", "Set a sleep timer for 30 minutes"]

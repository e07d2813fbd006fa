title: Marquee Cloud
menu:
  Screens @monitor: list screen
  Content @images:
    Playlists: list playlist
    Media library: list asset
    Widgets:
      Ticker:
        Enabled: switch
        Text: text Free wifi in all areas | We close at six today | Ask about our loyalty card | Lifts are out of service
        Scroll speed: slider 1-10
      Weather:
        Enabled: switch
        City: text Glasgow | Cardiff | Norwich | Belfast
        Units: choice Celsius | Fahrenheit
      Clock format: choice 12-hour | 24-hour
  Emergency @siren:
    Alert message: note Leave by the nearest exit | Stay inside and await instructions | This is only a drill
    Take over all screens: danger
    Send all clear: button
  Fleet @network:
    Power schedule:
      Wake at: choice 5 am | 6 am | 7 am | 8 am
      Sleep at: choice 6 pm | 8 pm | 10 pm | Midnight
      Active days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
    Players:
      Firmware channel: choice Stable | Beta
      Nightly reboot: switch
      Offline cache: slider 2-64 GB -- Content kept on the player for when the network drops
      Download outside opening hours only: switch -- Spares the site's bandwidth by day
    Monitoring:
      Alert when offline for: number 5-120 min
      Alert recipient: email
  Reports @chart-column:
    Uptime: fixed number 88-100 %
    Plays this week: fixed number 4000-92000
    Export proof of play @download: button
  Workspace @settings:
    Approve before publishing: switch
    Fallback content: choice Logo | Black screen | Last playlist -- Shown when nothing is scheduled
    Purge expired media: danger
records:
  screen:
    new: Pair screen
    looks: cards
    fields:
      Screen name: text Lobby left | Lobby right | Canteen menu | Drive-through | Shop window | Lift lobby | Reception | Staff room | Checkout queue | Car park entrance | Atrium wall | Gate 4 | Waiting area
      Site: choice Leeds | Bristol | Dundee | Reading
      Connection: fixed choice Online | Offline | Sleeping
      Playlist: link playlist
      Display:
        Orientation: choice Landscape | Portrait
        Brightness: slider 10-100 %
        Muted: switch
      Device:
        Serial: fixed code MQ-######
        Touch input: switch
    columns: [Site, Connection, Playlist]
    actions:
      Assign playlist @list-video: asks Playlist
      Reboot @power: sends
      Refresh content @refresh-cw: sends
      Take screenshot @camera: sends
      Unpair @unlink: removes
  playlist:
    new: New playlist
    fields:
      Title: text Breakfast menu | Lunch menu | Winter sale | Winter safety | Visitor welcome | Staff news | Weekend offers | Wayfinding | Brand reel | Happy hour | Recruitment | Charity week
      State: fixed choice Draft | Live | Archived
      Runs until: date
      Playback:
        Transition: choice Cut | Fade | Slide | Zoom
        Shuffle: switch
        Layout: choice Full screen | Split | Main with sidebar
    columns: [State, Runs until]
    actions:
      Publish @upload: sets State = Live
      Archive @archive: sets State = Archived
      Duplicate @copy: copies
      Delete @trash-2: removes
  asset:
    looks: cards
    fields:
      Name: text Two for one coffee ~ coffee | Soup of the day ~ soup | Fire exits map ~ fire exits | We are hiring ~ hiring | Opening hours ~ opening hours | Gift cards promo ~ gift cards | Wash your hands ~ hand washing | Download our app ~ app | Employee of the month ~ employee of the month | Parking charges ~ parking | Recycling guide ~ recycling | Allergen notice ~ allergen
      Kind: fixed choice Image | Video | Web page
      Size: fixed number 1-900 MB
      Time on screen: number 5-90 s
      Fit: choice Fill | Fit inside | Stretch
      Expires: date
      Review: fixed choice Pending | Approved | Rejected
    columns: [Kind, Size, Review]
    actions:
      Approve @check: sets Review = Approved
      Reject @x: sets Review = Rejected
      Delete @trash-2: removes
goals:
  set Weather > Enabled = off: ["Disable the weather widget.", "nobody looks at the forecast, take it off the screens"]
  set Scroll speed: ["Set the ticker speed to {Scroll speed}."]
  set Sleep at: ["Switch the displays off at {Sleep at} each night.", "Screens should go to sleep at {Sleep at}"]
  untick Active days = Sunday: ["We're shut on Sundays, so the screens can stay dark then."]
  set Fallback content = Logo: ["Show our logo when nothing is scheduled.", "Use the logo as fallback content"]
  set Download outside opening hours only = on: ["The players hog the shop's internet during the day. Make them fetch content after we close."]
  set Alert when offline for: ["Warn me once a screen has been down for {Alert when offline for} minutes."]
  set Firmware channel = Stable: ["Take the players off beta firmware."]
  set Clock format = 24-hour: ["Use a 24-hour clock"]
  do Send all clear: ["Send the all clear.", "The drill's over, tell the screens the emergency has ended"]
  do Export proof of play: ["An advertiser wants evidence that their ads ran. Get me the report.", "Export proof of play."]
  set screen.Brightness: ["Set the {screen} screen to {Brightness}% brightness.", "{screen} display is hard to read, try brightness {Brightness}"]
  set screen.Orientation = Portrait: ["We've remounted the {screen} display upright, tall rather than wide.", "Switch {screen} to portrait."]
  set screen.Muted = on: ["Mute the {screen} screen.", "Staff are sick of the sound from '{screen}'"]
  set playlist.Transition: ["Use the {Transition} transition in the {playlist} playlist."]
  set playlist.Shuffle = on: ["Play \"{playlist}\" in random order"]
  set playlist.Runs until: ["Keep {playlist} running until {Runs until}."]
  set asset.Time on screen: ["Show the {asset.short} slide for {Time on screen} seconds.", "'{asset}' should stay up for {Time on screen} s each time"]
  do screen.Assign playlist: ["Play {Playlist} on the {screen} screen.", "Assign the '{Playlist}' playlist to {screen}."]
  do screen.Reboot: ["Reboot {screen}.", "the {screen} player needs turning off and on again"]
  do screen.Take screenshot: ["Grab a picture of what the {screen} screen is showing."]
  do screen.Unpair: ["Unpair the {screen} screen.", "We've scrapped the {screen} display, so remove it from the account."]
  do playlist.Publish: ["Publish the {playlist} playlist."]
  do playlist.Archive: ["Archive '{playlist}'.", "We're finished with the {playlist} loop for now, put it away without deleting it"]
  do asset.Reject: ["Reject \"{asset}\".", "There's a typo on the {asset.short} slide, so turn it down"]
  do playlist.Duplicate: ["Make a copy of the {playlist} playlist"]
  create screen with Screen name, Site: ["Pair a new screen called '{Screen name}' at {Site}."]
  create playlist with Title, Runs until: ["Start a playlist named {Title} that ends on {Runs until}"]
  set Ticker > Enabled = on; set Ticker > Text: ["Turn on the ticker and have it say \"{Text}\"."]
  set asset.Fit = Fill; set asset.Expires: ["Set '{asset}' to Fill and make it expire on {Expires}."]
  do screen[all Site].Refresh content: ["Refresh the content on every screen in {Site}."]
  do asset[most Size].Delete: ["Storage is tight. Delete the biggest file in the library."]
  ask screen.Serial: ["What's the serial number of the {screen} player?"]
  ask screen.Playlist: ["Which playlist is on the {screen} screen?"]
  ask Uptime: ["What's our uptime?"]
  count screen[all Connection = Offline]: ["How many screens are offline?"]
  filter asset.Review = Pending: ["Show only the media that's waiting for approval."]
  sort playlist.Runs until = ascending: ["Order playlists by end date, soonest first"]
  impossible at screen: ["Mirror my laptop to the {screen} screen."]
  impossible at Widgets: ["Add a live train departures widget."]

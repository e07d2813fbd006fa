title: Broadsheet
menu:
  Stories @newspaper: list story
  Following @rss:
    Feeds: list feed
    Keyword rules: list rule
    Topics: many World | Business | Science | Sport | Culture | Technology
    Refresh all @refresh-cw: button
  Listen @headphones:
    Narrator: choice Clara | Idris | Maeve | Tom
    Speed: choice 0.75x | 1x | 1.25x | 1.5x | 2x
    Play next automatically: switch
  Settings @settings:
    Reading:
      Text:
        Typeface: choice Serif | Sans | Dyslexia friendly
        Size: slider 12-28 pt
        Line spacing: choice Tight | Normal | Loose
      Page colour: choice White | Cream | Grey | Black
      Open links in: choice Reader view | Built-in browser | Default browser
    Story list:
      Layout: choice Headlines | Magazine | Cards
      Show thumbnails: switch
      Mark read on scroll: switch -- Stories count as read once they pass the top of the screen
      Merge duplicates: switch -- Shows one item when several feeds carry the same story
    Alerts:
      Breaking news:
        Enabled: switch
        Sound: switch
      Daily briefing:
        Enabled: switch
        Arrives at: choice 06:00 | 07:30 | 12:00 | 18:00
        Length: number 3-20 stories
    Offline and storage:
      Download on Wi-Fi only: switch
      Keep read stories: choice 1 day | 1 week | 1 month | Forever
      Space used: fixed number 20-900 MB
      Clear cache: button
  Account @circle-user:
    Edition: choice UK | US | India | Australia | Canada -- Decides which local news leads
    E-reader address: email
    Your data:
      Personalised suggestions: switch
      Export feeds as OPML @download: button
      Clear reading history @trash-2: danger
records:
  story:
    looks: messages
    fields:
      Headline: fixed text Central bank holds rates ~ interest rates | Probe finds ice on Mars ~ Mars | Rail strike called off ~ the rail strike | Beavers return to the valley ~ beavers | Coffee prices hit a record ~ coffee | Lost symphony found in attic ~ the symphony | Marathon record falls ~ the marathon | New malaria vaccine approved ~ malaria | Wind farm gets go-ahead ~ the wind farm | Roman villa unearthed ~ the Roman villa | Chip shortage eases ~ chips | Four-day week trial ends ~ the four-day week | Floods close coast road ~ the floods
      Feed: fixed link feed
      Published: fixed date
      Reading time: fixed number 1-35 min
      Read: fixed switch
      Byline: fixed person
      My notes:
        Saved: fixed switch
        Labels: many Work | Research | Weekend | To share
        Note: note Check the original report | Good example for my talk | Follow up next month
    columns: [Feed, Published, Reading time, Read]
    actions:
      Mark as read / Mark as unread @check: flips Read
      Save for later / Unsave @bookmark: flips Saved
      Send to e-reader @tablet: sends
      Copy link @link: sends
      Hide @eye-off: removes
  feed:
    new: Add feed
    fields:
      Name: text The Morning Ledger | The Evening Ledger | Orbit Weekly | City Desk | Market Pulse | Green Dispatch | Touchline | Circuit Notes | The Long Table | Northern Courier | Stage and Screen | Lab Bench
      Folder: choice Daily | Weekend | Work | Hobbies
      Unread: fixed number 0-400
      Muted: fixed switch
      Fetching:
        Check every: choice 15 minutes | Hour | 6 hours | Day
        Fetch full text: switch
        Notify on new stories: switch
    columns: [Folder, Unread, Muted]
    actions:
      Mute / Unmute @volume-x: flips Muted
      Move to folder @folder-input: asks Folder
      Refresh @refresh-cw: sends
      Unfollow @x: removes
  rule:
    new: New rule
    fields:
      Keyword: text Election | Spoilers | Royal family | Bitcoin | Horoscope | Climate | Transfer rumours | Sponsored | Housing | Reality TV | Quantum | Olympics
      Effect: choice Hide | Highlight | Notify
      Look in: choice Headline only | Whole story
      Ends: date
      Matches: fixed number 0-250
    columns: [Effect, Matches]
    actions:
      Run now @play: sends
      Delete @trash-2: removes
goals:
  untick Topics: ["Stop following the {Topics} topic.", "I'm bored of {Topics} news, drop it from my topics"]
  set Speed: ["Read stories aloud at {Speed}."]
  set Size: ["Set the text size to {Size} pt.", "make the letters {Size} point"]
  set Typeface = Dyslexia friendly: ["I'm dyslexic. Switch to a font that helps."]
  set Show thumbnails = off: ["Hide thumbnails", "I'd rather not have little pictures in the story list."]
  set Mark read on scroll = off: ["Things get marked as read just because I scrolled past. Stop that."]
  set Merge duplicates = on: ["I keep seeing the same story from different feeds, show it once.", "Merge duplicate stories."]
  set Breaking news > Sound = off: ["Make breaking news alerts silent."]
  set Download on Wi-Fi only = on: ["Don't use my mobile data for downloads."]
  set Edition: ["Switch to the {Edition} edition.", "I'd like my local news from {Edition}"]
  do Clear reading history: ["Clear my reading history.", "wipe the record of what I've read"]
  do Export feeds as OPML: ["Export my subscriptions so I can take them to another reader."]
  tick story.Labels: ["Label the story about {story.short} as {Labels}."]
  set story.Note: ["Add the note \"{Note}\" to '{story}'."]
  set feed.Fetch full text = on: ["I want whole articles from {feed} rather than snippets.", "Fetch full text for {feed}"]
  set feed.Notify on new stories = on: ["Ping me whenever {feed} publishes something."]
  set feed.Name: ["Rename the feed '{feed}' to '{Name}'."]
  set rule.Effect = Highlight: ["Change the {rule} rule so that it highlights stories."]
  set rule.Ends: ["End my '{rule}' rule on {Ends}."]
  do story.Save for later: ["Save '{story}' for later.", "bookmark the piece on {story.short}"]
  do story.Mark as unread: ["Mark \"{story}\" as unread."]
  do story.Send to e-reader: ["Send the article about {story.short} to my e-reader."]
  do story.Hide: ["I don't want to see the story about {story.short}.", "Hide '{story}'"]
  do feed.Unfollow: ["Unsubscribe from {feed}.", "Unfollow the {feed} feed"]
  do feed.Mute: ["Quieten {feed} for a bit without unfollowing it."]
  do feed.Move to folder: ["Move {feed} into my {Folder} folder."]
  do rule.Delete: ["Delete the keyword rule for {rule}."]
  create feed with Name, Folder: ["Follow {Name} and file it under {Folder}."]
  create rule with Keyword, Effect: ["Add a rule for the keyword '{Keyword}' with the effect {Effect}."]
  set Arrives at; set Length: ["I want my briefing at {Arrives at} with {Length} stories in it."]
  set Page colour = Cream; set Line spacing = Loose: ["Cream pages and loose line spacing, please"]
  do feed[most Unread].Unfollow: ["Unfollow whichever feed has the most unread stories."]
  do feed[all Folder].Refresh: ["Refresh each feed in the {Folder} folder."]
  ask story.Byline: ["Who wrote the story about {story.short}?"]
  ask story[least Reading time].Headline: ["Which story is the quickest read?"]
  ask Space used: ["How much storage is the app taking up?"]
  count feed: ["How many feeds do I follow?"]
  sort story.Published = descending: ["Show the newest stories first."]
  open story: ["Open the article on {story.short}", "Let me read \"{story}\"."]
  impossible at story: ["Leave a comment on '{story}'."]

title: Gleaner
menu:
  Articles @newspaper: list article
  Subscriptions @rss:
    Feeds: list feed
    Folders: list folder
    Refresh all @refresh-cw: button
    Export OPML @download: button
  Preferences @settings-2:
    Reading:
      Mark read on scroll: switch
      Open links in: choice Same tab | New tab | Reader view
      Article order: choice Newest first | Oldest first
      Hide duplicates: switch -- A story carried by several feeds is shown once
    Display:
      Theme: choice Paper | Sepia | Midnight
      Typeface: choice Serif | Sans | Dyslexia friendly
      Text size: slider 12-28 px
      Layout: choice Headlines | Magazine | Full text
      Unread counts: switch
    Fetching:
      Check every: number 5-240 min
      Load images: choice Always | On Wi-Fi | Never
      Keep read items: choice 1 week | 1 month | 1 year | Forever
    Muting:
      Muted topics: many Politics | Sport | Celebrities | Crypto | Sponsored
  Digest @mail:
    Enabled: switch
    Deliver to: email
    Days: many Monday | Wednesday | Friday | Saturday | Sunday
    Stories per issue: number 3-30
  Account @user:
    Privacy:
      Strip tracking parameters: switch
      Public starred page: switch -- Anyone with the link sees what you star
      Clear reading history: danger
    Statistics:
      Read this year: fixed number 90-7000
      Member since: fixed date
    Sign out everywhere @log-out: danger
records:
  article:
    looks: messages
    fields:
      Headline: fixed text Octopuses may dream in colour ~ octopus | The slow death of the high street ~ high street | A field guide to sourdough ~ sourdough | Night trains return to Europe ~ night trains | Why bridges hum ~ bridges | Central bank holds rates ~ interest rates | Inside a seed vault ~ seed vault | The case for boring software ~ boring software | Comet visible this weekend ~ comet | How maps lie ~ maps | Repairing a cast iron pan ~ cast iron | The last lighthouse keeper ~ lighthouse | The case for longer holidays ~ longer holidays
      Source: fixed link feed
      Author: fixed person
      Length: fixed number 1-45 min
      Read: fixed switch
      Starred: fixed switch
      My notes:
        Tags: many Research | Recipes | Work | To share
        Note: note Quote this in the talk | Check the figures | Good for the book club
    columns: [Source, Author, Length, Read, Starred]
    actions:
      Mark read / Mark unread @check: flips Read
      Star / Unstar @star: flips Starred
      Send to e-reader @tablet: sends
      Dismiss @x: removes
  feed:
    new: Subscribe
    fields:
      Title: text Orbit Weekly | The Crumb | Ledger Lines | Small Gardens | Kernel Notes | City Desk | Slow Travel | Deep Field | Pedal Post | The Margins | Workshop Diary | Kitchen Notes | Tide Tables
      Folder: link folder
      Unread: fixed number 0-600
      Health: fixed choice Working | Slow | Broken
      Paused: fixed switch
      Options:
        Address: text example.com/feed | example.org/rss | blog.example.com/atom | news.example.org/latest
        Fetch full text: switch -- For feeds that give only a teaser
        Notify me: switch
        Priority: choice Must read | Normal | Skim
    columns: [Folder, Unread, Health, Paused]
    actions:
      Refresh @refresh-cw: sends
      Catch up @check-check: sends
      Pause / Resume @pause: flips Paused
      Move to folder @folder-input: asks Folder
      Unsubscribe @trash-2: removes
  folder:
    new: New folder
    looks: cards
    fields:
      Name: text Science | Food | Local news | World news | Programming | Money | Hobbies | Long reads | Comics | Friends | Design | Outdoors
      Colour: choice Red | Amber | Green | Blue | Grey
      Include in digest: switch
      Shared with: person
    columns: [Colour, Shared with]
    actions:
      Copy share link @link: sends
      Delete @trash-2: removes
goals:
  set Mark read on scroll = off: ["Turn off mark read on scroll.", "Stories get ticked off just because I moved past them. I hate that.", "things should stay unread until I actually open them"]
  set Open links in = New tab: ["Open links in a new tab", "Clicking a link replaces the reader and I lose my place. Give it its own tab."]
  set Hide duplicates = on: ["Hide duplicates.", "I saw the same wire story 5 times today. Once is enough."]
  set Theme = Midnight: ["Use the Midnight theme", "The glare keeps my partner awake when I read in bed.", "go dark"]
  set Text size: ["Set the text size to {Text size} px.", "I've got new glasses. Make the letters {Text size} pixels."]
  set Layout = Headlines: ["Switch the layout to Headlines.", "I only want a list of titles, with no pictures or previews"]
  set Check every: ["Check feeds every {Check every} minutes", "Look for new posts at {Check every}-minute intervals."]
  set Load images = On Wi-Fi: ["Load images on Wi-Fi only.", "Pictures ate 2 GB of my mobile data. Fetch them only when I'm on a wireless network."]
  tick Muted topics = Sport: ["Mute Sport", "I couldn't care less about football, tennis and the rest.", "The World Cup starts next week. Spare me all that."]
  set Public starred page = off: ["Disable my public starred page.", "My favourites are nobody else's business"]
  do Export OPML: ["Export my subscriptions as OPML", "I want to try another reader. Give me a file of everything I follow."]
  do Sign out everywhere: ["Sign out everywhere.", "I left myself logged in at the library and who knows where else"]
  set feed.Fetch full text = on: ["Fetch full text for {feed}.", "{feed} gives me two lines and a 'read more'. I want the whole thing."]
  set feed.Notify me = on: ["Turn on notifications for the {feed} feed", "Ping me the moment {feed} posts anything.", "I never want to be late for {feed} again, so alert me"]
  set feed.Address: ["Change the address of {feed} to {Address}", "{feed} has moved hosts. It lives at {Address} now."]
  set folder.Colour: ["Make the {folder} folder {Colour}.", "The folder I share with {folder.Shared with} should be {Colour}"]
  set folder.Include in digest = off: ["Exclude {folder} from the digest.", "I don't want anything from {folder} in my email round-up"]
  tick article.Tags = Research: ["Tag '{article}' as Research", "The {article.short} piece is useful for my thesis. Give it the research label."]
  set article.Note: ["Add the note \"{Note}\" to {article}.", "Jot this down on {article.Author}'s story: {Note}"]
  do article.Star: ["Star \"{article}\".", "The {article.short} story is one of my favourites", "I loved what {article.Author} wrote. Give it a star."]
  do article.Mark unread: ["Mark '{article}' as unread", "I never got to the end of the {article.short} article. Make it look new again."]
  do article.Send to e-reader: ["Send {article} to my e-reader.", "I've a 6 hour flight tomorrow. Put the {article.short} piece on my e-ink tablet."]
  do feed.Unsubscribe: ["Unsubscribe from {feed}.", "{feed} has been nothing but adverts since 2025. I'm done with it.", "stop following {feed} for good"]
  do feed.Pause: ["Pause {feed}", "I need a break from {feed}, but don't drop it."]
  do feed.Move to folder: ["Move {feed} to the {Folder} folder.", "{feed} really belongs under {Folder}"]
  do folder.Delete: ["Delete the folder '{folder}'", "I've no use for a {folder} folder any more."]
  do feed[all Health = Broken].Unsubscribe: ["Unsubscribe from all broken feeds.", "Some of these sites no longer work at all. Drop every one of those."]
  do article[most Length].Send to e-reader: ["Send the longest article to my e-reader", "Whichever story takes the most time to get through, put it on my e-ink device."]
  create feed with Title, Address: ["Subscribe to {Address} as '{Title}'.", "A friend recommended {Title}. It's at {Address}, add it."]
  create folder with Name, Colour: ["Create a {Colour} folder called {Name}", "I need somewhere to group my \"{Name}\" feeds. Make it {Colour}."]
  set Enabled = on; set Deliver to: ["Enable the digest and deliver it to {Deliver to}.", "Start mailing a round-up of stories to {Deliver to}"]
  do article.Star; do article.Mark read: ["Star '{article}' and mark it read.", "Finished the {article.short} piece, and it's a favourite. Record both."]
  ask article.Author: ["Who is the author of \"{article}\"?", "Who wrote the {article.short} story?"]
  ask feed[most Unread].Title: ["Which feed has the most unread items?", "Which site am I furthest behind on?"]
  ask Read this year: ["How many articles have I read this year?", "I aimed for 1000 stories this year. What's my tally?"]
  count feed[all Paused = on]: ["How many feeds are paused?", "Count the subscriptions I've put on hold"]
  filter article.Source: ["Show only articles from {Source}.", "I'm in the mood for {Source} and nothing else. Narrow the stories down."]
  sort article.Length = ascending: ["Sort articles by length, shortest first", "My bus comes in 4 minutes. Quick reads at the top."]
  impossible at article: ["Read '{article}' aloud.", "I've no time for the {article.short} piece. Summarise it in three bullets."]
  impossible at Account: ["Upgrade me to the family plan.", "Sign me in with my fingerprint from now on"]

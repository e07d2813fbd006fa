title: Dogear
menu:
  Bookmarks @bookmark: list bookmark
  Organise @folder-tree:
    Collections: list collection
    Tags: list tag
    Tidy up:
      Broken links found: fixed number 0-86
      Check links: choice Weekly | Monthly | Never
      Merge duplicates @merge: button
      Empty bin @trash-2: danger
  Highlights @highlighter: list highlight
  Preferences @sliders-horizontal:
    Saving:
      New links go to: choice Unsorted | Read later | Last used collection
      Suggest tags: switch
      Strip tracking parameters: switch -- Removes campaign codes from addresses
      Keep a permanent copy: switch -- The page stays readable if the site disappears
    Appearance:
      Library:
        Theme: choice Light | Dark | Automatic
        View: choice List | Cards | Headlines | Moodboard
        Show: many Cover image | Excerpt | Tags | Date saved
      Reader:
        Theme: choice White | Sepia | Black
        Typeface: choice Serif | Sans | Dyslexia friendly
        Text size: slider 12-28 pt
    Emails:
      Reading digest: choice Daily | Weekly | Off
      Resurface old saves: switch
      Product news: switch
  Account @circle-user:
    Public profile:
      Handle: text linkmagpie | slowreader | tabhoarder | marginnotes
      Bio: note Collector of long reads | Mostly recipes and maps | Notes from a curious librarian
      Visible to search engines: switch
    Sign-in:
      Email: email
      Two-step verification: switch
    Your data:
      E-reader address: email
      Export as HTML @download: button
      Sync browsers now @refresh-cw: button
records:
  bookmark:
    new: Add bookmark
    looks: cards
    fields:
      Title: text A beginner's guide to sourdough ~ sourdough | Night trains of Europe ~ night trains | How to fix a dripping tap ~ the dripping tap | Understanding index funds ~ index funds | The history of the pencil ~ pencils | Ten stretches for desk workers ~ stretching | A guide to pruning roses ~ roses | Why bridges wobble ~ bridges | Learn chess endgames ~ chess | Packing for a week in one bag ~ packing light | Negotiating your salary ~ salary talks | Birdsong by season ~ birdsong | One-pot lentil stew ~ lentil stew | Walking trails of Europe ~ hiking
      Address: text example.com/guides/142 | blog.example.org/long-read | example.org/archive/2026 | news.example.com/feature | example.com/how-to
      Collection: link collection
      Reading time: fixed number 2-55 min
      Saved: fixed date
      State: fixed choice Unread | Read | Archived
      Favourite: fixed switch
      Extras:
        Tag: link tag
        Note: note Send this to Mum | Come back to the second half | Good diagrams | Check the comments
        Remind me on: date
    columns: [Collection, Reading time, Saved, State]
    actions:
      Mark as read @check: sets State = Read
      Archive @archive: sets State = Archived
      Favourite / Unfavourite @heart: flips Favourite
      Move @folder-input: asks Collection
      Send to e-reader @tablet: sends
      Delete @trash-2: removes
  collection:
    new: New collection
    fields:
      Name: text Weekend cooking | House projects | Summer trip | Money matters | Work reading | Gift ideas | Thesis sources | Garden plans | Design inspiration | Health | Book club | Side project
      Access: choice Private | Invited people | Public
      Items: fixed number 1-340
      Sort by: choice Newest | Title | Site | Manual
      Collaborator: person
      Pinned: fixed switch
    columns: [Access, Items, Pinned]
    actions:
      Pin / Unpin @pin: flips Pinned
      Download as ZIP @download: sends
      Delete @trash-2: removes
  tag:
    new: New tag
    fields:
      Name: text longread | howto | reference | funny | someday | video | research | cheap | family | urgent | science | local
      Colour: choice Red | Amber | Green | Blue | Violet
      Uses: fixed number 0-190
      Show in sidebar: switch
    columns: [Colour, Uses]
    actions:
      Rename @pencil: asks Name
      Delete @trash-2: removes
  highlight:
    looks: messages
    fields:
      Passage: fixed text Time does most of the work ~ time | Measure twice and cut once ~ measuring | Fees compound just like returns ~ fees | The journey is half the holiday ~ the journey | Silence is a bargaining tool ~ silence | Salt early and taste often ~ salt | Small habits outlast big plans ~ habits | Always cut above a bud ~ buds | The king is a fighting piece ~ the king | Dawn is the loudest hour ~ dawn | Wool beats cotton on the road ~ wool | Every structure has a rhythm ~ rhythm
      Source: fixed link bookmark
      Marker: choice Yellow | Pink | Green | Blue
      Comment: note Use in the introduction | Not sure I agree | Worth remembering | Find the original study
    columns: [Source, Marker]
    actions:
      Share as image @share-2: sends
      Remove: removes
goals:
  set Keep a permanent copy = on: ["Keep a permanent copy of saved pages.", "Half my links from 2019 are dead. Preserve what I save from now on.", "I want to be able to read things even after the site shuts down"]
  set Strip tracking parameters = on: ["Strip tracking parameters", "I hate all that utm junk on the end of my links."]
  set Reader > Theme = Sepia: ["Set the reader theme to sepia.", "I'd like articles on a warm, old-paper background"]
  set Typeface = Dyslexia friendly: ["Use the dyslexia friendly typeface.", "My son is 12 and dyslexic. Make articles easier for him to read."]
  set New links go to = Read later: ["Send new links to Read later", "Whatever I save should land in my to-read pile."]
  untick Show = Cover image: ["Hide cover images in the library.", "The thumbnails clutter my list. Lose them."]
  set Reading digest = Weekly: ["Make the reading digest weekly.", "One round-up mail every seven days would suit me", "I catch up on Sundays, so send the round-up once a week."]
  set Visible to search engines = off: ["Hide my profile from search engines.", "My boss found my page by searching the web for me. That shouldn't be possible."]
  set E-reader address: ["Set my e-reader address to {E-reader address}", "I got a new e-ink tablet for my 40th. It takes documents at {E-reader address}."]
  do Merge duplicates: ["Merge duplicates.", "I seem to have saved lots of pages twice", "The import doubled everything up. Fold the repeats together."]
  do Export as HTML: ["Export my bookmarks as HTML.", "I want all my links in a file that a browser can import."]
  set bookmark.Remind me on: ["Remind me about '{bookmark}' on {Remind me on}.", "No time for the piece on {bookmark.short} now. Nudge me on {Remind me on}.", "bring {bookmark} back up on {Remind me on}"]
  set bookmark.Address: ["Change the address of \"{bookmark}\" to {Address}", "The page about {bookmark.short} gives a 404. It lives at {Address} these days."]
  set bookmark.Tag: ["Tag {bookmark} with '{Tag}'.", "put the label {Tag} on the one about {bookmark.short}"]
  set bookmark.Note: ["Add the note '{Note}' to {bookmark}.", "Before I forget, scribble \"{Note}\" on the article about {bookmark.short}."]
  set collection.Access = Private: ["Make the {collection} collection private.", "{collection} is for my eyes only.", "I don't want the family peeking at {collection}. Shut everyone else out."]
  set collection.Collaborator: ["Set {Collaborator} as the collaborator on {collection}", "{Collaborator} and I are working on {collection} together now."]
  set tag.Colour: ["Make the {tag} tag {Colour}.", "I'd spot '{tag}' faster if it were {Colour}"]
  set highlight.Comment: ["Comment '{Comment}' on the highlight \"{highlight}\".", "Next to that line about {highlight.short}, write {Comment}"]
  do bookmark.Mark as read: ["Mark {bookmark} as read.", "I got through the one about {bookmark.short} on the 7:40 bus.", "finished reading '{bookmark}'"]
  do bookmark.Archive: ["Archive '{bookmark}'", "Get the piece on {bookmark.short} out of my way, but don't lose it.", "shelve the {bookmark.short} article"]
  do bookmark.Favourite: ["Favourite {bookmark}.", "I absolutely loved the one about {bookmark.short}. Give it a heart."]
  do bookmark.Move: ["Move \"{bookmark}\" to {Collection}.", "The link about {bookmark.short} is misfiled. It belongs with {Collection}.", "{bookmark} goes under {Collection}"]
  do bookmark.Send to e-reader: ["Send {bookmark} to my e-reader", "I'd rather read about {bookmark.short} on e-ink in bed."]
  do tag.Rename: ["Rename the tag {tag} to '{Name}'.", "'{tag}' was a poor choice of word. Call it {Name}."]
  do collection.Pin: ["Pin {collection}.", "I'm in {collection} all the time this month, keep it at the top", "{collection} should come first, ahead of the other folders."]
  do highlight.Share as image: ["Share the highlight '{highlight}' as an image.", "That quote about {highlight.short} would make a nice picture to post."]
  create bookmark with Title, Address: ["Bookmark {Address} as '{Title}'.", "Sam sent me {Address}. Hang on to it under the name \"{Title}\"."]
  create collection with Name, Access: ["Create a collection called {Name} with access set to {Access}.", "I need a new folder for links, '{Name}'. {Access}, please."]
  set Typeface = Serif; set Text size: ["Set the reader to serif at {Text size} pt.", "Articles should look like a printed book, with serifs and {Text size} point letters."]
  do bookmark[all State = Read].Archive: ["Archive all read bookmarks.", "Put away everything I've finished"]
  do tag[least Uses].Delete: ["Delete the tag with the fewest uses.", "I've too many labels. Scrap the one I use least."]
  ask bookmark.Reading time: ["What's the reading time of {bookmark}?", "My train is in 20 minutes. How long is the piece on {bookmark.short}?"]
  ask bookmark[least Saved].Title: ["Which bookmark was saved first?", "What's the oldest link I've got?"]
  ask highlight.Source: ["What is the source of the highlight '{highlight}'?", "Where did I read that line about {highlight.short}?"]
  count bookmark[all State = Unread]: ["How many bookmarks are unread?", "how many saves have I still not got round to"]
  sort bookmark.Reading time = ascending: ["Sort bookmarks by reading time, shortest first.", "I only have a coffee break, so put the quick reads on top."]
  impossible at bookmark: ["Read {bookmark} aloud to me.", "Summarise the article about {bookmark.short} in three lines"]
  impossible at Account: ["Redeem my gift code.", "Switch me to the family plan"]

title: Dogear
menu:
  My books @library: list book
  Commonplace book @quote: list quote
  Together @users:
    Reading buddies: list buddy
    Book clubs: list club
  Goals and stats @target:
    This year:
      Books finished: fixed number 2-90
      Pages read: fixed number 600-31000
      Top genre: fixed choice Crime | Fantasy | History | Literary
      Make my year in review @sparkles: button
    Challenge:
      Books to read: number 6-120
      Pages a day: slider 5-100
      Count rereads: switch
      Count audiobooks: switch
  Discover @compass:
    Moods: many Cosy | Dark | Funny | Reflective | Adventurous
    Content warnings: many Animal death | War | Addiction | Grief -- Books with these are left out of suggestions
    Longest book: number 200-1200 pages
    Where to get it: choice Public library | Local bookshop | Second-hand | E-book store
  Options @settings:
    Profile:
      Display name: text Marginalia Mo | One More Chapter | The Night Reader | Spine Cracker
      Who sees my shelves: choice Everyone | Buddies | Only me
      Share progress updates: switch
    Logging:
      Track progress in: choice Pages | Percent | Minutes
      Default format: choice Paperback | Hardback | E-book | Audiobook
      Half stars: switch
    Browsing:
      Hide spoilers: switch
      Show average ratings: switch -- What other readers gave a book
      Theme: choice Paper | Sepia | Midnight
    Notifications:
      Nightly reading nudge: switch
      New books by my authors: switch
      Library due dates: switch
    Your data:
      Account email: email
      Export library @download: button
      Sync e-reader @refresh-cw: button
      Clear reading history: danger
records:
  book:
    new: Add a book
    looks: board
    fields:
      Title: text The Salt Orchard ~ Salt Orchard | The Glass Orchard ~ Glass Orchard | A Winter in Trieste ~ Trieste | Murder at Low Tide ~ Low Tide | The Cartographer's Daughter ~ Cartographer | Nine Kinds of Rain ~ Nine Kinds | Empire of Moths ~ Moths | A Short History of Bread ~ History of Bread | The Last Lighthouse Keeper ~ Lighthouse Keeper | Letters to a Quiet House ~ Quiet House | Signal from Europa ~ Europa | What the Heron Saw ~ Heron | The Understudy's Revenge ~ Understudy
      Author: person
      Shelf: fixed choice To read | Reading | Finished | Abandoned
      Length: fixed number 320-940 pages
      My reading:
        Current page: number 1-319
        Started on: date
        Rating: number 1-5 stars
        Review: note Slow start but worth it | Could not put it down | The ending let it down | Beautiful sentences and no plot
      My copy:
        Format: choice Paperback | Hardback | E-book | Audiobook
        Lent to: link buddy
        Tags: many Signed | Comfort read | Holiday | Borrowed | Gift
      Private: switch
    columns: [Shelf, Author, Length]
    actions:
      Start reading @book-open: sets Shelf = Reading
      Finish @check: sets Shelf = Finished
      Abandon @book-x: sets Shelf = Abandoned
      Recommend to buddies @send: sends
      Remove @trash-2: removes
  quote:
    new: Save a quote
    looks: cards
    fields:
      Passage: text The sea keeps no receipts ~ the sea | Grief is a house with the lights left on ~ grief | Every map is a kind of promise ~ maps | We were braver by letter ~ letters | Bread is patience made visible ~ bread | Nobody owns the morning ~ the morning | A secret weighs more each year ~ secrets | The stars were only ever old news ~ the stars | Home is where they stop asking ~ home | Rain forgives the roof ~ rain | Courage came late and without a coat ~ courage | All clocks are optimists ~ clocks
      Source: link book
      Page: number 1-319
      Spoiler: switch
      Pinned: fixed switch
    columns: [Source, Page, Pinned]
    actions:
      Pin to profile / Unpin @pin: flips Pinned
      Share as image @image: sends
      Delete @trash-2: removes
  buddy:
    new: Invite a buddy
    fields:
      Name: person
      Email: email
      Taste match: fixed number 8-99 %
      Show in my feed: switch
      Can see my notes: switch
    columns: [Email, Taste match]
    actions:
      Suggest a buddy read @book-copy: sends
      Unfollow @user-minus: removes
  club:
    new: Start a club
    fields:
      Club: text Tuesday Crime Circle ~ crime | Classics Without Tears ~ classics | Space Opera Society ~ space opera | Lunchtime Poets ~ poetry | Fiction in Translation ~ translation | History Buffs ~ history | Graphic Novel Night ~ graphic novel | Romance Readers ~ romance | Nature Writing Walkers ~ nature writing | Short Story Supper ~ short story | Midnight Horror Club ~ horror | Memoir Mondays ~ memoir
      Current pick: link book
      Next meeting: date
      Meets: choice Online | At the library | In the pub | At home
      Members: fixed number 3-60
      Muted: fixed switch
    columns: [Current pick, Next meeting, Members]
    actions:
      Remind members @bell: sends
      Mute / Unmute @bell-off: flips Muted
      Leave @log-out: removes
goals:
  set Books to read: ["Set my challenge to {Books to read} books.", "I've rethought things since 1 January. I'm going for {Books to read} books this year.", "{Books to read} titles by December is the aim"]
  set Count audiobooks = on; set Count rereads = on: ["Count audiobooks and rereads in my challenge.", "Things I listen to should go towards my total, and so should old favourites I go back to."]
  tick Moods = Funny: ["Add Funny to my moods.", "I could do with some suggestions that make me laugh as well"]
  tick Content warnings = Animal death: ["Add a content warning for animal death.", "We lost our Labrador in May. Don't suggest anything where the dog dies."]
  set Longest book: ["Set the longest book to {Longest book} pages.", "No more doorstops. Suggest nothing over {Longest book} pages."]
  set Where to get it = Public library: ["Set 'Where to get it' to Public library.", "I spent £300 on books last year. Point me to where I can borrow them for free."]
  set Who sees my shelves = Only me: ["Make my shelves visible only to me.", "What I read is nobody else's business.", "My boss Helen has joined this site. Hide my whole collection from everybody."]
  set Track progress in = Percent: ["Track progress in percent", "My e-reader has no page numbers, just how far through I am out of 100."]
  set Hide spoilers = on: ["Hide spoilers.", "A review just told me who the killer is. Never again, please."]
  set Show average ratings = off: ["Don't show average ratings.", "Other people's scores sway me before I've read a word"]
  set Theme = Midnight: ["Use the Midnight theme.", "The glare from this app wakes my partner."]
  do Export library: ["Export my library.", "I'd like all my books in a file I can keep"]
  set book.Current page: ["Set the current page of {book} to {Current page}.", "Read for 45 minutes on the bus. I'm up to {Current page} in {book.short}.", "my bookmark's at {Current page} in the {book.Author} one"]
  set book.Rating; do book.Finish: ["Finish '{book}' and rate it {Rating} stars.", "Turned the last page of {book.short} at 2 am. Log that, and it's a {Rating} out of 5 from me."]
  set book.Review: ["Set my review of {book} to \"{Review}\".", "My verdict on the book by {book.Author} is '{Review}'. Write that up."]
  set book.Lent to: ["Mark {book} as lent to {Lent to}.", "{Lent to} went home with my copy of {book.short}."]
  tick book.Tags = Signed: ["Tag {book} as Signed.", "I queued 2 hours and {book.Author} autographed my copy! Note that on it."]
  set book.Private = on: ["Make \"{book}\" private.", "I'd die if anyone saw {book.short} on my profile"]
  set quote.Page: ["Change the page of the quote '{quote}' to {Page}.", "I checked, and the line about {quote.short} is on p. {Page}."]
  set club.Next meeting: ["Set the next meeting of {club} to {Next meeting}.", "Margaret's away and 3 others have colds. The {club.short} group will get together on {Next meeting} instead."]
  set club.Current pick: ["Change {club}'s current pick to {Current pick}.", "The {club.short} lot voted 5 to 2 for {Current pick}."]
  set buddy.Show in my feed = off: ["Don't show {buddy} in my feed.", "{buddy} logs every single page. Stay friends, but spare me their updates."]
  do book.Start reading: ["Start reading {book}.", "I cracked open {book.short} last night.", "The one by {book.Author} has waited since 2022. I'm finally on it, so move it."]
  do book.Abandon: ["Abandon '{book}'.", "I gave {book.short} 80 pages and life's too short.", "DNF the {book.Author}"]
  do book[most Length].Recommend to buddies: ["Recommend my longest book to my buddies.", "Tell my friends they should try the fattest book I've got"]
  do book[all Shelf = Abandoned].Remove: ["Remove all abandoned books.", "Clear out everything I gave up on."]
  do quote.Pin to profile: ["Pin \"{quote}\" to my profile.", "That line about {quote.short} sums me up. Visitors to my page should see it."]
  do quote.Share as image: ["Share the quote from {quote.Source} as an image.", "Turn the line about {quote.short} into a picture I can post"]
  do club.Leave: ["Leave {club}.", "I've missed 6 meetings of the {club.short} group. Time to bow out."]
  do club.Remind members: ["Remind the members of {club}.", "Half of the {club.short} group forgot last time. Give them a prod."]
  do buddy.Suggest a buddy read: ["Suggest a buddy read to {buddy}.", "It'd be fun to go through a book at the same time as {buddy}. Ask them."]
  create book with Title, Author: ["Add '{Title}' by {Author}.", "Radio 4 was raving about {Title}. Put it in my books, it's by {Author}."]
  create quote with Passage, Source, Page: ["Save the quote \"{Passage}\" from {Source}, page {Page}.", "Page {Page} of {Source} has a line I want to keep. It goes '{Passage}'."]
  ask book.Lent to: ["Who is {book} lent to?", "Who's got my copy of {book.short}?"]
  ask buddy[most Taste match].Name: ["Which buddy has the highest taste match?", "Who likes the most similar books to me?"]
  ask Pages read: ["How many pages have I read this year?", "What's my page tally since January?"]
  count book[all Shelf = To read]: ["How many books are on my To read shelf?", "How big is my TBR pile?"]
  sort club.Next meeting = ascending: ["Sort my clubs by next meeting, earliest first.", "line up my groups by which gets together soonest"]
  impossible at book: ["Read me a sample of {book}.", "Put my copy of {book.short} up for sale."]
  impossible at Options: ["Change my profile picture.", "Connect my podcast app so episodes get logged too"]

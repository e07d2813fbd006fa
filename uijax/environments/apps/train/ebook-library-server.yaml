title: Shelfkeep
menu:
  Library @library:
    Books: list book
    Shelves: list shelf
  Readers @users: list reader
  Server @server:
    Importing:
      Watch folder: text /srv/books/incoming | /mnt/nas/ebooks | /home/shared/drop | /data/new
      When a book exists: choice Skip | Replace | Keep both
      Scan library @scan-search: button
      Metadata:
        Fetch automatically: many Covers | Descriptions | Series | Ratings
        Write into files: switch -- Edits are saved inside the book as well
    Conversion:
      Preferred format: choice EPUB | PDF | MOBI
      Compress images: switch
      Parallel conversions: number 1-8
    Sharing:
      OPDS catalogue: switch -- Lets reading apps browse the library
      Anonymous browsing: switch
      Open registration: switch
      Outgoing mail:
        Sender: email
        Attachment limit: number 5-50 MB
        Send test message @send: button
    Housekeeping:
      Library size: fixed number 2-480 GB
      Last scan: fixed date
      Regenerate thumbnails @image: button
      Remove missing books: danger
  My reading @book-open:
    Viewer:
      Page colour: choice White | Cream | Black
      Font size: slider 10-32 pt
      Page turning: choice Swipe | Tap | Continuous scroll
      Justify text: switch
    Sync position: switch -- Carry on where you stopped on any device
    Yearly goal: number 5-120 books
    Interface language: choice English | Polski | Français | Suomi
records:
  book:
    new: Add book
    looks: cards
    fields:
      Title: text The Salt Orchard ~ Salt Orchard | A Winter in Trieste ~ Trieste | The Clockmaker's Niece ~ Clockmaker | Notes on Falling ~ Falling | The Ninth Harbour ~ Ninth Harbour | Bread for Beginners ~ Bread | Under a Copper Moon ~ Copper Moon | A Short History of Ink ~ History of Ink | The Glass Harbour ~ Glass Harbour | Foxes at Midnight ~ Foxes | Letters from the Ice ~ Letters | The Quiet Engine ~ Quiet Engine | Walking the Old Canals ~ Old Canals | Dragons Do Not Knit ~ Dragons
      Author: person
      Progress: fixed choice Unread | Reading | Finished
      Pages: fixed number 60-1200
      Archived: fixed switch
      Cataloguing:
        Shelf: link shelf
        Genres: many Crime | Fantasy | History | Cookery | Travel
        Series number: number 1-12
        Audience: choice Children | Teens | Adults
        Rating: slider 1-5 stars
      File:
        Format: fixed choice EPUB | PDF | MOBI | CBZ
        ISBN: code 978-#-####-####
    columns: [Author, Progress, Pages, Format, Archived]
    actions:
      Send to device @tablet: sends
      Mark finished @check: sets Progress = Finished
      Convert to EPUB @repeat: sets Format = EPUB
      Refresh metadata @refresh-cw: sends
      Archive / Unarchive @archive: flips Archived
      Delete @trash-2: removes
  shelf:
    new: New shelf
    fields:
      Name: text Holiday reads | Book club | Bedtime stories | Reference | To read next | Classics | School set texts | Comfort reads | Prize winners | Borrowed | Short stories | Abandoned
      Curator: link reader
      Visible to: choice Only the curator | Household | Everyone
      Sync to devices: switch
      Arrange by: choice Title | Author | Date added
    columns: [Curator, Visible to]
    actions:
      Download as ZIP @download: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  reader:
    new: Add reader
    fields:
      Name: person
      Device address: email
      Downloads: fixed number 0-700
      Disabled: fixed switch
      Permissions:
        May: many Download | Upload | Edit metadata | Delete books
        Age limit: choice Children | Teens | No limit
        Administrator: switch
    columns: [Device address, Downloads, Disabled]
    actions:
      Reset password @key: sends
      Disable / Enable @ban: flips Disabled
      Delete @trash-2: removes
goals:
  set Watch folder: ["Set the watch folder to {Watch folder}", "I've reorganised the disks. New books will be dropped in {Watch folder} from now on."]
  set When a book exists = Skip: ["Skip books that already exist when importing.", "I have 3 copies of some novels. If we've already got one, ignore the newcomer."]
  do Scan library: ["Scan the library.", "I just copied 40 files onto the server and they aren't showing. Go and look for them.", "pick up the new files now"]
  tick Fetch automatically = Covers: ["Fetch covers automatically", "New imports are all grey rectangles. Get the jacket art for them in future."]
  set OPDS catalogue = on: ["Enable the OPDS catalogue.", "I'd like the reading app on my phone to be able to browse this server"]
  set Open registration = off: ["Turn off open registration.", "Two strangers made themselves accounts last night. Don't let that happen again.", "no more self sign-ups"]
  set Attachment limit: ["Set the attachment limit to {Attachment limit} MB", "Our mail provider bounces anything over {Attachment limit} megabytes."]
  do Remove missing books: ["Remove missing books.", "Some entries point to files that are long gone. Clear those out."]
  set Page colour = Black: ["Make the page colour black", "The viewer dazzles me when I read with the lights off."]
  set Page turning = Continuous scroll: ["Set page turning to continuous scroll.", "I'd rather read one long page, like a website"]
  set Sync position = on: ["Turn on position sync.", "I keep losing my place between the phone and the tablet"]
  set Yearly goal: ["Set my yearly goal to {Yearly goal} books", "New year's resolution: get through {Yearly goal} of them by December."]
  set book.Rating: ["Rate '{book}' {Rating} stars.", "I'd give the {book.short} book {Rating} out of five", "That one by {book.Author} gets a {Rating} from me."]
  set book.Author: ["Change the author of {book} to {Author}.", "\"{book}\" was actually written by {Author}"]
  set book.Shelf: ["Put '{book}' on the {Shelf} shelf", "{book.Author}'s book goes with the others in {Shelf}."]
  tick book.Genres = Crime: ["Add the Crime genre to {book}.", "The {book.short} book turns out to be a murder mystery. Tag it as such."]
  set book.Series number: ["Set the series number of \"{book}\" to {Series number}", "{book} is volume {Series number}."]
  set shelf.Visible to = Household: ["Make the {shelf} shelf visible to the household.", "The family should see '{shelf}', but no outsiders"]
  tick reader.May = Upload: ["Allow {reader} to upload", "{reader} has 200 ebooks to contribute. Let them add their own."]
  set reader.Age limit = Children: ["Set {reader}'s age limit to Children.", "{reader} is only 8 and should see nothing meant for older readers"]
  set reader.Device address: ["Change {reader}'s device address to {Device address}.", "{reader} got a new e-reader for their birthday. Books should be mailed to {Device address}."]
  do book.Send to device: ["Send {book} to my device.", "I want the {book.short} book on my e-reader for the train", "Beam {book.Author}'s book over to my reader."]
  do book.Mark finished: ["Mark \"{book}\" as finished", "I turned the last page of {book} last night.", "done reading the {book.Author} one"]
  do book.Refresh metadata: ["Refresh the metadata of '{book}'.", "The blurb and cover on the {book.short} book are wrong. Look them up again."]
  do book.Archive: ["Archive {book}", "Tuck the {book.short} book out of sight, but don't delete it."]
  do shelf.Download as ZIP: ["Download the {shelf} shelf as a ZIP.", "Give me everything on {shelf.Curator}'s shelf in one file"]
  do reader.Disable: ["Disable {reader}'s account", "{reader} has been sharing their login around. Shut them out for now."]
  do book[all Format = MOBI].Convert to EPUB: ["Convert all MOBI books to EPUB.", "My new reader can't open MOBI. Change every one of those into the standard format."]
  do reader[least Downloads].Delete: ["Delete the reader with the fewest downloads", "We're out of seats. Remove whoever has taken the fewest books."]
  create shelf with Name, Curator: ["Create a shelf '{Name}' curated by {Curator}.", "{Curator} wants a collection of their own, called {Name}"]
  create reader with Name, Age limit: ["Add reader {Name} with the age limit {Age limit}", "{Name} is staying with us and wants an account. Restriction: {Age limit}."]
  set Font size; set Justify text = off: ["Set the font size to {Font size} and turn off justified text.", "I read best at {Font size} point with a ragged right edge"]
  ask book.ISBN: ["What's the ISBN of {book}?", "I want to order the {book.short} book in print. Which number do I give the shop?"]
  ask book[most Pages].Title: ["Which book has the most pages?", "What's the biggest doorstopper we own?"]
  ask Library size: ["What is the library size?", "I'm buying a backup drive. How much room does the collection take?"]
  count book[all Progress = Unread]: ["How many books are unread?", "How many haven't I even started?"]
  filter book.Progress = Reading: ["Show only books with progress Reading.", "Just list what I'm in the middle of"]
  open book: ["Open the details of '{book}'", "Let me see the entry for {book.Author}'s book."]
  impossible at book: ["Buy the audiobook of {book}.", "Lend the {book.short} book to my neighbour for two weeks"]
  impossible at Viewer: ["Show two pages side by side.", "I want a dictionary to pop up when I tap a word"]

title: Dogear
menu:
  Library @library: list book
  Notebook @highlighter: list highlight
  Reading @book-open:
    Text:
      Typeface: choice Serif | Sans | Slab | Dyslexia-friendly
      Size: slider 10-32 pt
      Bold: switch
      Paragraphs:
        Line spacing: choice Tight | Normal | Loose
        Alignment: choice Left | Justified
        Hyphenation: switch -- Splits long words at the end of a line
    Page:
      Margins: choice Narrow | Medium | Wide
      Columns: choice One | Two | Automatic
      Page turn: choice Slide | Curl | Continuous scroll
      Footer shows: many Page number | Time left | Percentage | Clock
    Light:
      Day:
        Background: choice White | Sepia | Mint
        Brightness: slider 10-100 %
      Night:
        Background: choice Black | Charcoal | Navy
        Brightness: slider 5-60 %
        Warm tint: switch -- Cuts blue light after sunset
    Popular highlights: switch -- Underlines passages that many readers marked
  Read aloud @headphones:
    Voice: choice Amara | Felix | Ingrid | Tomas
    Speed: slider 50-250 %
    Sleep timer: choice Off | 15 minutes | 30 minutes | End of chapter
    Skip footnotes: switch
  Progress @trophy:
    Current streak: fixed number 2-190 days
    Pages this month: fixed number 40-2100
    Daily target: number 10-90 min
    Yearly challenge: number 6-80 books
    Reset statistics: danger
  More @ellipsis:
    Lookup:
      Dictionary: choice British English | American English | Learner's
      Translate into: choice French | Spanish | German | Japanese
      Save looked-up words: switch
    Storage:
      Download on Wi-Fi only: switch
      Offload finished books: switch
      Clear cover cache: button
    Devices:
      Device name: text Bedside reader | Commute tablet | Kitchen screen
      Sync last page read: switch
      Send-to-library address: fixed email
      Deregister this device: danger
    Family:
      Hide mature titles: switch
      Ask before purchases: switch
records:
  book:
    new: Add a book
    looks: cards
    fields:
      Title: text The Salt Orchard | The Salt Road Home | A Winter of Foxes | Nine Lanterns | How Rivers Think | The Clockmaker's Niece | Letters from Low Orbit | Bread and Patience | Murder at Gull Point | A Short History of Maps | The Last Ferry | Small Hours | Under Glass
      Author: person
      Shelf: choice Want to read | Reading | Finished | Abandoned
      Pages: fixed number 90-980
      Downloaded: fixed switch
      My review:
        Rating: choice 1 star | 2 stars | 3 stars | 4 stars | 5 stars
        Review: note Could not put it down | Slow start but worth it | Not for me
        Keep private: switch
      About:
        Collections: many Book club | Holiday | Study | Favourites
        Current page: number 2-89
        Publisher: fixed choice Heron Press | Tallow Books | Northlight
        Lent to: fixed email
    columns: [Author, Shelf, Pages, Downloaded]
    actions:
      Download / Remove download @download: flips Downloaded
      Mark as finished @check: sets Shelf = Finished
      Lend @hand-helping: asks Lent to
      Export notes @share: sends
      Delete from library @trash-2: removes
  highlight:
    looks: messages
    fields:
      Passage: fixed text The tide keeps no promises ~ the tide | Every map is an argument ~ maps | Grief is a slow lodger ~ grief | We mistook silence for peace ~ silence | Yeast cannot be hurried ~ yeast | The stars owed us nothing ~ the stars | Home is a verb ~ home | Courage arrives late ~ courage | A locked door is a question ~ a locked door | Snow forgives the field ~ snow | Clocks only count ~ clocks | Luck favours the awake ~ luck
      Book: fixed link book
      Colour: choice Yellow | Blue | Pink | Orange
      Added: fixed date
      Note: note Use this in my essay | Echoes the opening line | Ask the group about this
      Starred: fixed switch
    columns: [Book, Colour, Added]
    actions:
      Star / Unstar @star: flips Starred
      Share as image @image: sends
      Make flashcard @layers: sends
      Delete @trash-2: removes
goals:
  set Size: ["Set the font size to {Size}.", "{Size} point text would suit my eyes better"]
  set Typeface = Dyslexia-friendly: ["My son is dyslexic. Pick a font that helps."]
  set Hyphenation = off: ["Turn off hyphenation.", "I hate words being split across lines"]
  set Page turn = Continuous scroll: ["I'd rather scroll than flip pages."]
  tick Footer shows: ["Add {Footer shows} to the page footer."]
  set Night > Brightness: ["Set night brightness to {Brightness}%.", "For reading after dark I want the screen at {Brightness} percent."]
  set Day > Background = Sepia: ["Use a sepia background in the daytime."]
  set Popular highlights = off: ["Stop underlining what other readers have marked."]
  set Sleep timer = End of chapter: ["Stop the narration when the chapter ends.", "Set the sleep timer to end of chapter"]
  set Yearly challenge: ["I'm aiming for {Yearly challenge} books this year."]
  set Download on Wi-Fi only = on: ["Don't use mobile data for downloads.", "Enable Wi-Fi-only downloads."]
  do Deregister this device: ["I'm selling this reader, so unlink it from my account.", "Deregister this device."]
  set Translate into: ["Translate words into {Translate into}."]
  set book.Rating: ["Rate {book} {Rating}.", "give the book by {book.Author} {Rating}"]
  set book.Shelf = Abandoned: ["I've given up on '{book}'. Shelve it accordingly."]
  tick book.Collections: ["Add \"{book}\" to my {Collections} collection.", "{book} goes in {Collections} too"]
  set book.Current page: ["I'm on page {Current page} of {book}."]
  set highlight.Colour: ["Make the highlight about {highlight.short} {Colour}."]
  set highlight.Note: ["Attach the note '{Note}' to the passage \"{highlight}\"."]
  do book.Download: ["Download {book}.", "I want to read '{book}' offline on the plane."]
  do book.Remove download: ["Free up the space {book} takes on this device, but keep it in my library."]
  do book.Mark as finished: ["Mark '{book}' as finished.", "just read the last page of {book.Author}'s book"]
  do book.Lend: ["Lend {book} to {Lent to}."]
  do book.Delete from library: ["Delete \"{book}\" from my library.", "I never want to see {book} again, get rid of it completely"]
  do highlight.Make flashcard: ["Turn the quote about {highlight.short} into a flashcard."]
  do highlight.Star: ["Star the highlight '{highlight}'.", "Star my highlight from {highlight.Book}."]
  create book with Title, Author: ["Add {Title} by {Author} to my library."]
  create book with Title, Shelf: ["Add a new book, '{Title}', on the {Shelf} shelf."]
  set Voice; set Speed: ["Have {Voice} read to me at {Speed}% speed."]
  set book.Review; set book.Keep private = on: ["Review {book} with \"{Review}\" and keep that private."]
  do highlight[all Colour].Delete: ["Delete all my {Colour} highlights."]
  do book[most Pages].Download: ["Download the longest book I own."]
  ask Current streak: ["How many days in a row have I read?"]
  ask Send-to-library address: ["What address do I email documents to so they land in my library?"]
  ask book.Publisher: ["Who published {book}?"]
  count book[all Shelf = Finished]: ["How many books have I finished?"]
  sort book.Author = ascending: ["Sort my library by author, A to Z."]
  filter highlight.Book: ["Show only my highlights from {Book}."]
  impossible at book: ["Order a paperback copy of {book}."]
  impossible at Read aloud: ["Play rain sounds behind the narration."]

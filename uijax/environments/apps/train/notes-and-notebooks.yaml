title: Margin
menu:
  All notes @sticky-note: list note
  Notebooks @notebook: list notebook
  To-dos @list-checks: list todo
  Capture @scissors:
    Web clipper:
      Clip as: choice Full page | Article | Bookmark | Screenshot
      Keep source link: switch
    Scanner:
      Recognize text: switch -- Makes words in photos searchable
      Save as: choice PDF | Image
    Email-in address: fixed email
  Options @settings:
    Editor:
      Text:
        Typeface: choice Sans | Serif | Monospace | Handwritten
        Size: slider 11-24 pt
        Line width: choice Narrow | Medium | Full
      Typing:
        Spell check: switch
        Markdown shortcuts: switch
        Smart quotes: switch -- Turns straight quotes into curly ones
      Code blocks:
        Size: slider 9-18 pt
        Line numbers: switch
    Look:
      Theme: choice Paper | Dark | Sepia | High contrast
      Sidebar shows: many Shortcuts | Tags | Recent notes | Shared with me
      Word count: switch
    Sync:
      Interval: choice Instantly | Every 15 minutes | Hourly | Manually
      On conflict: choice Keep both | Keep newest | Ask me -- When two devices edit the same note
      Uploaded this month: fixed number 5-950 MB
      Sync now @refresh-cw: button
    App lock:
      Require passcode: switch
      Lock after: number 1-60 min
  Housekeeping @archive:
    Keep versions for: number 7-365 days
    Rebuild search index: button -- Try this if search misses notes
    Export everything @download: button
    Empty trash @trash-2: danger
records:
  note:
    new: New note
    looks: messages
    fields:
      Title: text Grocery list ~ groceries | Packing list ~ packing | Lasagne recipe ~ lasagne | Ideas for the novel ~ the novel | Meeting with the landlord ~ the landlord | Meeting with the bank ~ the bank | Birthday gift ideas ~ gifts | Kyoto itinerary ~ Kyoto | Statistics lecture 4 ~ statistics | Paint colours ~ paint | Interview questions ~ the interview | Marathon plan ~ the marathon | Films to watch ~ films
      Notebook: link notebook
      Body: note Ask Sam before deciding | Finish this by the weekend | See the photo on my phone | Start again from the top
      Edited: fixed date
      Pinned: fixed switch
      Archived: fixed switch
      Info:
        Tags: many Important | Someday | Reference | Draft
        Color: choice Yellow | Green | Blue | Pink
        Words: fixed number 8-4200
      Sharing:
        Public link: switch
        Read-only: switch
    columns: [Notebook, Edited, Words, Pinned]
    actions:
      Pin / Unpin @pin: flips Pinned
      Move to @folder-input: asks Notebook
      Duplicate @copy: copies
      Export as PDF @file-down: sends
      Archive / Unarchive @archive: flips Archived
      Delete @trash-2: removes
  notebook:
    new: New notebook
    looks: cards
    fields:
      Name: text Personal | Work | Work archive | Cooking | Travel | Journal | University | House move | Reading | Side project | Health | Finances
      Stack: choice Life | Career | Study | Unsorted
      Cover: choice Kraft | Linen | Marble | Leather
      Available offline: switch
      Shared with: email
    columns: [Stack, Available offline]
    actions:
      Rename @pencil: asks Name
      Share @share-2: asks Shared with
      Export @download: sends
      Delete @trash-2: removes
  todo:
    new: Add to-do
    fields:
      Task: text Call the plumber ~ plumber | Call the dentist ~ dentist | Renew passport ~ passport | Return library books ~ library | Water the plants ~ plants | Pay council tax ~ council tax | Book flights ~ flights | Back up photos ~ photos | Order printer ink ~ ink | Cancel gym trial ~ gym | Post the parcel ~ parcel | Defrost the freezer ~ freezer
      Due: date
      Repeats: choice Never | Daily | Weekly | Monthly
      Linked note: link note
      Done: fixed switch
    columns: [Due, Repeats, Done]
    actions:
      Check off / Uncheck @check: flips Done
      Snooze until @alarm-clock: asks Due
      Delete @trash-2: removes
goals:
  set Clip as = Article: ["Clip web pages as articles.", "When I save something from the web I only want the article, not the whole page"]
  set Recognize text = on: ["I'd like to be able to search the words in my scans."]
  set Typeface: ["Change the editor font to {Typeface}."]
  set Code blocks > Size: ["Set the code block font size to {Size} pt."]
  set Spell check = off: ["Disable spell check.", "get rid of the red squiggles under my words"]
  set Smart quotes = off: ["Stop making my quotation marks curly."]
  set Theme: ["Switch to the {Theme} theme"]
  untick Sidebar shows: ["Hide {Sidebar shows} from the sidebar."]
  set On conflict = Keep both: ["If my phone and laptop edit the same note, keep both versions."]
  do Rebuild search index: ["Rebuild the search index.", "Search isn't finding notes that I know are there"]
  do Empty trash: ["Empty the trash"]
  tick note.Tags: ["Tag the '{note}' note as {Tags}.", "add the {Tags} tag to my note about {note.short}"]
  set note.Color: ["Make the {note} note {Color}."]
  set note.Public link = off: ["Turn off the public link for \"{note}\".", "My note on {note.short} shouldn't be reachable by link any more."]
  set note.Body: ["Replace the text of '{note}' with \"{Body}\"."]
  set notebook.Available offline = on: ["Make the {notebook} notebook available offline.", "I'll need my {notebook} notebook where there's no signal"]
  set notebook.Stack: ["Put the {notebook} notebook in the {Stack} stack."]
  set todo.Repeats = Weekly: ["Have '{todo}' come round every week."]
  do note.Pin: ["Pin the {note} note.", "keep my note about {note.short} at the top"]
  do note.Move to: ["Move '{note}' to the {Notebook} notebook."]
  do note.Archive: ["Archive \"{note}\"."]
  do note.Export as PDF: ["I need a PDF of the note about {note.short}."]
  do notebook.Rename: ["Rename the {notebook} notebook to '{Name}'."]
  do notebook.Share: ["Share my {notebook} notebook with {Shared with}.", "Could you give {Shared with} access to the notebook \"{notebook}\"?"]
  do todo.Check off: ["Check off '{todo}'.", "the {todo.short} to-do is done"]
  do todo.Snooze until: ["Snooze the {todo.short} task until {Due}."]
  create note with Title, Notebook: ["Create a note titled '{Title}' in {Notebook}."]
  create todo with Task, Due: ["Add a to-do \"{Task}\" due {Due}.", "new task, {Task}, for {Due}"]
  set Require passcode = on; set Lock after: ["Require a passcode and lock the app after {Lock after} min."]
  set note.Public link = on; set note.Read-only = on: ["Give '{note}' a public link and make it read-only."]
  do todo[all Done = on].Delete: ["Delete all completed to-dos.", "clear out the tasks I've finished"]
  do note[most Edited].Duplicate: ["Duplicate the most recently edited note."]
  ask Email-in address: ["What address do I send mail to so that it becomes a note?"]
  ask note.Notebook: ["Which notebook is '{note}' in?"]
  ask todo.Due: ["When is the {todo.short} to-do due?"]
  count note[all Notebook]: ["How many notes are in {Notebook}?"]
  sort note.Words = descending: ["Sort notes from longest to shortest."]
  open note: ["Open my note about {note.short}"]
  impossible at note: ["Record a voice memo in '{note}'."]
  impossible at Editor: ["Turn on Vim key bindings."]

title: Quillet
menu:
  File @file:
    Documents: list document
    Page setup:
      Paper size: choice A4 | A5 | Letter | Legal
      Orientation: choice Portrait | Landscape
      Margins:
        Top: number 5-50 mm
        Bottom: number 5-50 mm
        Gutter: number 0-25 mm -- Extra room on the bound edge
    Download:
      PDF: button
      EPUB: button
      Plain text: button
  Insert @plus:
    Page break: button
    Section break: button
    Footnote: button
    Table of contents: button
    Header and footer:
      Header text: text Confidential | Working draft | For internal use | Second edition
      Page numbers: choice None | Top right | Bottom centre | Bottom right
      Different first page: switch -- Leaves the title page bare
  Format @type:
    Styles: list style
    Columns: choice One | Two | Three
    Hyphenation: switch
    Clear formatting @remove-formatting: button
  Review @message-square:
    Comments: list comment
    Changes:
      Track changes: switch
      Accept all: danger
      Reject all: danger
    Statistics:
      Words: fixed number 800-42000
      Reading time: fixed number 4-170 min
  View @eye:
    Zoom: slider 50-200 %
    Show: many Ruler | Outline | Paragraph marks | Line numbers
    Focus mode: switch -- Hides everything but the page
  Tools @wrench:
    Proofing:
      Language: choice British English | American English | French | Spanish
      Check spelling as I type: switch
      Check grammar as I type: switch
    Autocorrect:
      Smart quotes: switch -- Turns straight quotation marks into curly ones
      Capitalise sentences: switch
      Automatic lists: switch
    Autosave every: slider 1-30 min
records:
  document:
    new: Blank document
    looks: cards
    fields:
      Name: text Thesis chapter 3 ~ chapter 3 | Thesis abstract ~ abstract | Cover letter ~ cover letter | Tenancy agreement ~ tenancy | Board minutes March ~ March minutes | Board minutes April ~ April minutes | Grant proposal ~ grant | Staff handbook ~ handbook | Eulogy for Nan ~ eulogy | Press release ~ press release | Novel outline ~ novel | Recipe collection ~ recipes
      Folder: choice Personal | Work | University | Shared
      Edited: fixed date
      Pages: fixed number 1-320
      Starred: fixed switch
      Sharing:
        Link access: choice Off | Can view | Can comment | Can edit
        Owner: person
        Available offline: switch
    columns: [Folder, Edited, Pages, Starred]
    actions:
      Rename @pencil: asks Name
      Make a copy @copy: copies
      Star / Unstar @star: flips Starred
      Move @folder-input: asks Folder
      Print @printer: sends
      Delete @trash-2: removes
  style:
    new: New style
    looks: editor
    fields:
      Style name: text Body | Body indented | Heading 1 | Heading 2 | Heading 3 | Subtitle | Block quote | Pull quote | Caption | Code sample | Bibliography | Epigraph | List item
      Font:
        Typeface: choice Garamond | Georgia | Helvetica | Courier
        Size: number 8-48 pt
        Bold: switch
        Italic: switch
        Colour: choice Black | Grey | Navy | Maroon
      Paragraph:
        Alignment: choice Left | Centred | Right | Justified
        Line spacing: choice Single | One and a half | Double
        Space after: slider 0-36 pt
        Keep with next: switch -- Never ends a page
      Hidden: fixed switch
    columns: [Typeface, Size, Hidden]
    actions:
      Apply to selection @paintbrush: sends
      Duplicate @copy: copies
      Hide / Show @eye-off: flips Hidden
      Delete @trash-2: removes
  comment:
    looks: messages
    fields:
      Remark: fixed text Needs a citation ~ a citation | Is this figure current? ~ the figure being current | Cut this paragraph ~ cutting a paragraph | Too much passive voice ~ passive voice | Check the spelling of her surname ~ the surname | Move to the appendix ~ the appendix | Lovely opening ~ the opening | Define the acronym ~ the acronym | Table runs off the page ~ the table | Legal must see this ~ legal | Oxford comma please ~ the Oxford comma | Ending feels rushed ~ the ending
      Author: fixed person
      Page: fixed number 1-90
      Resolved: fixed switch
      Reply: note Fixed in this draft | I would rather keep it | Let's talk on Thursday | Good catch, thanks
    columns: [Author, Page, Resolved]
    actions:
      Resolve / Reopen @check: flips Resolved
      Answer @reply: asks Reply
      Delete @trash-2: removes
goals:
  set Orientation = Landscape: ["Change the page orientation to landscape.", "turn the page sideways so wide tables fit"]
  set Gutter: ["The binder wants {Gutter} mm extra along the spine."]
  do PDF: ["Download as PDF", "I need a PDF of this to send out."]
  do Section break: ["Insert a section break."]
  set Page numbers: ["Set page numbers to {Page numbers}."]
  set Track changes = on: ["Turn on track changes.", "My editor wants to see every edit I make from here on"]
  do Accept all: ["Accept all tracked changes.", "I'm happy with every suggested edit, take them all"]
  tick Show = Ruler: ["Show the ruler"]
  set Smart quotes = off: ["Disable smart quotes.", "It keeps curling my quotation marks. Make it stop."]
  set Language = British English: ["Proof in British English.", "the spellchecker should use UK spelling"]
  set Autosave every: ["Set the autosave interval to {Autosave every} min."]
  set style.Size: ["Make the {style} style {Size} pt.", "Change the font size of '{style}' to {Size}"]
  set style.Line spacing = Double: ["Double-space the {style} style.", "The journal wants double spacing for anything styled {style}."]
  set style.Alignment = Justified: ["Justify {style} text."]
  set style.Keep with next = on: ["{style} paragraphs should never be stranded at the foot of a page, away from what follows."]
  set document.Link access = Can comment: ["Let anyone with the link comment on '{document}'."]
  set document.Available offline = on: ["Make {document} available offline.", "I want to work on the {document.short} file on the plane, without wifi"]
  set document.Owner: ["Transfer ownership of \"{document}\" to {Owner}."]
  do document.Rename: ["Rename '{document}' to '{Name}'."]
  do document.Make a copy: ["Duplicate the {document} document.", "make me a second copy of the {document.short} doc"]
  do document.Move: ["Move {document} to the {Folder} folder.", "File the {document.short} doc under {Folder}"]
  do document.Unstar: ["Remove the star from {document}."]
  do style.Apply to selection: ["Apply the {style} style.", "Format what I've highlighted as {style}"]
  do style.Hide: ["Hide the {style} style, but don't delete it."]
  do comment.Resolve: ["Resolve {comment.Author}'s comment.", "I've dealt with the comment about {comment.short}"]
  do comment.Answer: ["Reply \"{Reply}\" to the comment from {comment.Author}.", "Answer the comment on page {comment.Page} with: {Reply}"]
  do comment[all Resolved = on].Delete: ["Delete all resolved comments."]
  do document[most Edited].Print: ["Print whichever document was edited last."]
  create style with Style name, Typeface, Size: ["Create a style called '{Style name}' in {Size} pt {Typeface}."]
  create document with Name, Folder: ["Start a new document named {Name} in {Folder}"]
  set Top; set Bottom: ["Set the top margin to {Top} mm and the bottom to {Bottom} mm.", "margins: {Top} top, {Bottom} bottom"]
  set style.Italic = on; set style.Colour: ["Make the {style} style italic and {Colour}."]
  ask Words: ["What's the word count?", "How many words have I written?"]
  ask style.Space after: ["How much space follows a {style} paragraph?"]
  ask comment.Author: ["Who left the comment about {comment.short}?"]
  count document[all Folder]: ["How many documents are in the {Folder} folder?"]
  sort document.Pages = descending: ["List my documents from longest to shortest."]
  open Autocorrect: ["Show the autocorrect options."]
  impossible at Insert: ["Insert an equation."]
  impossible at document: ["Password-protect '{document}'."]

title: Billposter Studio
menu:
  Design @pen-tool:
    Text boxes: list textbox
    Artwork: list graphic
    Tools:
      Undo @undo-2: button
      Tidy spacing @align-vertical-space-around: button
      Fit to screen @maximize: button
      Convert text to outlines @type: danger
  Canvas @frame:
    Sheet:
      Size: choice A4 | A3 | A2 | A1 | Tabloid
      Orientation: choice Portrait | Landscape
      Background: choice White | Cream | Black | Mustard | Sky blue
      Margin: number 5-40 mm
    Guides:
      Show grid: switch
      Snap to objects: switch
      Show safe area: switch -- Marks the zone that will survive trimming
      Rulers in: choice Millimetres | Inches | Pixels
  My posters @layout-grid: list poster
  Output @printer:
    For print:
      Bleed: number 2-10 mm -- Extra artwork beyond the cut edge
      Crop marks: switch
      Colour space: choice CMYK | RGB | Greyscale
      Resolution: choice 150 dpi | 300 dpi | 600 dpi
      Run preflight @scan-search: button
      Download PDF @download: button
    For screen:
      File type: choice PNG | JPEG | WebP
      Quality: slider 40-100 %
      Transparent background: switch
      Download image @image-down: button
    Print shop:
      Paper: choice Matt | Gloss | Recycled | Waterproof
      Copies: number 10-500
      Place order @shopping-cart: danger
  Account @circle-user:
    Brand kit:
      Default font: choice Anton | Garamond | Futura | Rockwell
      Lock to brand colours: switch
    Preferences:
      Interface: choice Light | Dark
      Autosave: switch
      Spelling: choice British English | American English | French | Spanish
    Emails: many Comments | Order updates | New templates | Design tips
    Public portfolio: switch
records:
  textbox:
    new: Add text
    looks: editor
    fields:
      Name: text Headline | Subheading | Date and time | Venue address | Ticket prices | Line-up | Small print | Call to action | Website | Press quote | Hashtag | Age limit
      Content: text Doors open at seven | Free entry | One night only | Book now | All welcome | Sold out
      Type:
        Font: choice Anton | Garamond | Futura | Rockwell | Courier
        Font size: number 10-220 pt
        Style: many Bold | Italic | Underline | All caps
        Alignment: choice Left | Centre | Right
        Letter spacing: slider 0-40
      Effects:
        Colour: choice Black | White | Red | Navy | Gold
        Drop shadow: switch
        Curve: slider 5-180 °
      Locked: fixed switch
      Hidden: fixed switch
    columns: [Font, Font size, Locked]
    actions:
      Lock / Unlock @lock: flips Locked
      Hide / Show @eye: flips Hidden
      Duplicate @copy: copies
      Delete @trash-2: removes
  graphic:
    looks: editor
    fields:
      Name: text Band photo ~ picture of the band | Crowd photo ~ crowd shot | Sponsor logo ~ sponsor's mark | Venue logo ~ venue's mark | QR code ~ QR square | Starburst badge ~ starburst | Paper texture ~ texture | Corner ribbon ~ ribbon | City skyline ~ skyline | Floral border ~ flowers | Location map ~ map | Guitar silhouette ~ guitar
      Placement:
        Width: number 20-400 mm
        Rotation: slider 0-359 °
        Stacking: fixed choice Front | Middle | Back
        Mirrored: switch
      Look:
        Opacity: slider 5-100 %
        Filter: choice None | Black and white | Duotone | Halftone | Sepia
        Mask: choice None | Circle | Rounded | Arch
      Locked: fixed switch
    columns: [Width, Stacking, Locked]
    actions:
      Bring to front @bring-to-front: sets Stacking = Front
      Send to back @send-to-back: sets Stacking = Back
      Remove background @scissors: sends
      Lock / Unlock @lock: flips Locked
      Duplicate @copy: copies
      Delete @trash-2: removes
  poster:
    new: New poster
    looks: cards
    fields:
      Title: text Summer jazz night ~ jazz | Lost tabby cat ~ lost cat | School bake sale ~ bake sale | Open mic Thursdays ~ open mic | Village fun run ~ fun run | Blood donor day ~ blood donor | Winter craft market ~ craft market | Hamlet in the park ~ Hamlet | Yoga for beginners ~ yoga | Closing down sale ~ closing down | Retro film club ~ film club | Science fair ~ science
      Folder: choice Clients | Community | Personal | Ideas
      Edited: fixed date
      Starred: fixed switch
      Sharing:
        Link access: choice Off | View | Comment | Edit
        Reviewer: email
    columns: [Folder, Edited, Starred]
    actions:
      Star / Unstar @star: flips Starred
      Rename @pencil: asks Title
      Save as template @bookmark: sends
      Make a copy @copy: copies
      Move to trash @trash-2: removes
goals:
  set Size: ["Change the sheet size to {Size}.", "The frames at the library turned out to be {Size}. Make the page match."]
  set Orientation = Landscape: ["Switch to landscape.", "It should be wider than it is tall", "This is going on the side of the number 9 bus. Turn the page on its side."]
  set Snap to objects = off: ["Turn off snap to objects.", "Things keep jumping to line up with each other when I drag them, and I hate it."]
  set Rulers in = Inches: ["Show rulers in inches", "I think in imperial, not metric."]
  set Colour space = Greyscale: ["Set the print colour space to Greyscale.", "The office copier only has black toner, so set the output up for that."]
  set Transparent background = on: ["Export images with a transparent background.", "The web version should be see-through behind the design"]
  set Autosave = on: ["Enable autosave.", "I lost 2 hours of work in a power cut. Keep my changes as I go."]
  untick Emails = Design tips: ["Unsubscribe me from design tips.", "I've been doing this for 15 years. Stop mailing me advice."]
  do Run preflight: ["Run preflight.", "It goes to press at 5. Check it for printing problems."]
  do Download PDF: ["Download the PDF", "I need the press-ready file on my computer."]
  do Undo: ["Undo the last change.", "oops, take that back"]
  set textbox.Font size: ["Set the {textbox} font size to {Font size} pt.", "I looked at it from 3 metres away. The {textbox} lettering should be {Font size} points.", "{textbox} at {Font size}pt"]
  set textbox.Content: ["Change the content of the {textbox} box to '{Content}'.", "The {textbox} should read \"{Content}\"", "The client rang about the {textbox} wording. It's now {Content}."]
  set textbox.Font: ["Use {Font} for the {textbox} text.", "The {textbox} would look better in {Font}"]
  tick textbox.Style = All caps: ["Add all caps to the {textbox} style.", "I want the {textbox} in upper case as well."]
  set textbox.Alignment = Centre: ["Centre-align the {textbox} text box.", "The lines of the {textbox} should sit in the middle, not against one side"]
  set graphic.Opacity: ["Set the opacity of '{graphic}' to {Opacity}%.", "make the {graphic.short} {Opacity}% solid"]
  set graphic.Filter = Sepia: ["Apply the sepia filter to {graphic}.", "The theme is 1920s. Give the {graphic.short} that old brown photograph look."]
  set graphic.Mirrored = on: ["Mirror the {graphic}.", "The {graphic.short} should face the other way, flipped left to right"]
  set poster.Link access = View: ["Set link access on '{poster}' to View.", "People I send the {poster.short} poster to may look and nothing more."]
  do textbox.Hide: ["Hide the {textbox} text.", "The {textbox} isn't confirmed until the 12th. Keep it, but take it out of sight."]
  do textbox.Lock: ["Lock the {textbox} box", "I keep nudging the {textbox} by accident.", "It took 20 minutes to get the {textbox} right. Make sure it can't move."]
  do graphic.Send to back: ["Send {graphic} to the back.", "The {graphic.short} belongs behind everything else", "The {graphic.short} must not cover anything. Put it underneath it all."]
  do graphic.Remove background: ["Remove the background from \"{graphic}\".", "There's an ugly white box around the {graphic.short}. Cut the subject out."]
  do graphic.Delete: ["Delete the {graphic} artwork.", "Too cluttered. The {graphic.short} has to go.", "lose the {graphic.short}"]
  do poster.Rename: ["Rename the poster '{poster}' to '{Title}'.", "I'm reusing the {poster.short} design. Call it {Title}."]
  do poster.Save as template: ["Save {poster} as a template.", "I'd like the {poster.short} one as a reusable starting point for future designs"]
  do poster.Star: ["Star \"{poster}\".", "The {poster.short} one is a favourite of mine."]
  create textbox with Name, Content: ["Add a text box named {Name} with the content '{Content}'.", "It needs a line saying \"{Content}\". Add one and label it {Name}."]
  create poster with Title, Folder: ["Create a poster '{Title}' in the {Folder} folder.", "I've a new job due in 3 days, {Title}. Start a design for it under {Folder}."]
  set Bleed; set Crop marks = on: ["Set a {Bleed} mm bleed and turn on crop marks.", "The printer bounced version 2. They want {Bleed} mm beyond the edge, and lines showing where to cut."]
  set Paper = Waterproof; set Copies: ["Set the print shop to {Copies} copies on waterproof paper, without ordering yet.", "These will hang out in the rain and we'll need {Copies}. Set the job up but don't buy."]
  do poster[all Folder = Ideas].Move to trash: ["Move all posters in the Ideas folder to the trash.", "I'll never finish anything I filed under Ideas. Chuck the lot."]
  set textbox[most Font size].Colour: ["Make the text box with the largest font size {Colour}.", "the biggest lettering should be {Colour}"]
  ask textbox.Font: ["Which font does the {textbox} use?", "What typeface is the {textbox} set in?"]
  ask graphic.Width: ["What is the width of {graphic}?", "How many millimetres across is the {graphic.short}?"]
  ask poster[most Edited].Title: ["Which poster was edited most recently?", "What was I working on last?"]
  count poster[all Folder = Clients]: ["How many posters are in the Clients folder?", "I'm doing my 2026 invoices. How many designs are filed under Clients?"]
  open poster: ["Open the '{poster}' poster.", "bring up the {poster.short} one"]
  impossible at graphic: ["Animate the {graphic}.", "The {graphic.short} goes blurry at A1. Trace it into vectors."]
  impossible at Output: ["Add gold foil to the print order.", "Put this straight on my Instagram"]

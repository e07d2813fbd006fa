title: Glyphcase
menu:
  Library @type:
    Families: list family
    Sets: list collection
    Licences: list licence
  Preview @eye:
    Sample text: text The quick brown fox | Hamburgefonstiv | Sphinx of black quartz | Pack my box with five dozen jugs
    Size: slider 8-144 pt
    Layout: choice Single line | Waterfall | Paragraph | Glyph grid
    Invert colours: switch
    OpenType:
      Ligatures: switch
      Small caps: switch
      Figures: choice Lining | Oldstyle | Tabular
  Font doctor @stethoscope:
    Damaged files: fixed number 0-37
    Find duplicates @copy: button
    Repair damaged files @wrench: button
    Clear system font cache: danger -- Cures garbled text in other programs
  Preferences @settings:
    Activation:
      Auto-activate in: many Page layout apps | Photo editors | Vector editors | Office apps
      Deactivate on quit: switch
      On name clash: choice Keep active font | Use newer version | Ask -- When two fonts share a PostScript name
      Protect system fonts: switch
    Importing:
      Copy files into vault: switch -- Originals stay where they are
      Watched folder: choice None | Downloads | Desktop | Shared drive
      Activate after import: switch
    Export:
      Specimens:
        Paper: choice A4 | A3 | Letter
        Size: slider 10-72 pt
      Web kits:
        Formats: many WOFF2 | WOFF | TTF | EOT
        Subset: choice Basic Latin | Extended Latin | Cyrillic | Everything
    Cloud vault:
      Sync between computers: switch
      Space used: fixed number 80-4800 MB
      Back up library @cloud-upload: button
records:
  family:
    looks: editor
    fields:
      Family: fixed text Aldine Text | Aldine Display | Brisk Grotesk | Corvid Mono | Dovetail Slab | Ember Script | Fjord Sans | Fjord Sans Condensed | Gallows Blackletter | Halden Serif | Inkwell Hand | Juniper Rounded | Kiosk Stencil
      Classification: choice Serif | Sans | Slab | Script | Monospaced | Decorative
      Active: fixed switch
      Starred: fixed switch
      Styles: fixed number 1-36
      Organise:
        Set: link collection
        Keywords: many Elegant | Playful | Corporate | Retro | Technical
        Rating: slider 1-5
        Comment: note Poor kerning in italics | Great at small sizes | Client favourite
      File info:
        Designer: fixed person
        Format: fixed choice OpenType | TrueType | Variable
        Glyphs: fixed number 220-3400
    columns: [Classification, Styles, Active]
    actions:
      Activate / Deactivate @power: flips Active
      Star / Unstar @star: flips Starred
      Add to set @folder-plus: asks Set
      Print specimen @printer: sends
      Build web kit @globe: sends
      Uninstall @trash-2: removes
  collection:
    new: New set
    looks: cards
    fields:
      Name: text Wedding stationery | Annual report | Brand core | Brand archive | Posters | Book interiors | Coding | Menus | Signage | Packaging | Pitch decks | Halloween
      Label: choice Red | Orange | Green | Blue | Grey
      Load at startup: switch
      Team access: choice None | View | Edit
    columns: [Label, Team access]
    actions:
      Rename @pencil: asks Name
      Collect for output @package: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  licence:
    new: Add licence
    fields:
      Order: code LIC-#####
      Family: link family
      Foundry: choice Blackbird Type | Counterform | Northern Letters | Studio Ogonek
      Seats: number 2-60
      Covers: many Desktop | Web | App | E-book | Broadcast
      Expires: date
    columns: [Family, Foundry, Seats, Expires]
    actions:
      Renew @refresh-cw: sends
      Download EULA @file-text: sends
      Remove @trash-2: removes
goals:
  set Sample text: ["Change the sample text to '{Sample text}'.", "I want to see \"{Sample text}\" in each font"]
  set Preview > Size: ["Set the preview size to {Size} pt."]
  set Layout = Waterfall: ["Switch the preview to waterfall"]
  set Ligatures = off: ["Turn off ligatures.", "I don't want f and i joined together in the preview."]
  set Figures = Oldstyle: ["Preview with oldstyle numerals."]
  do Find duplicates: ["Find duplicate fonts.", "i think some fonts are installed twice, can you check"]
  do Clear system font cache: ["Clear the system font cache.", "Text is coming out garbled in my other programs."]
  tick Auto-activate in: ["Enable auto-activation in {Auto-activate in} too."]
  set On name clash = Use newer version: ["When two fonts have the same name, the more recent one should win."]
  set Watched folder = Downloads: ["Watch my Downloads folder for new fonts."]
  untick Formats = EOT: ["Leave EOT out of web kits, nobody needs it any more."]
  set family.Classification: ["Reclassify {family} as {Classification}."]
  tick family.Keywords: ["Add the keyword {Keywords} to {family}.", "tag the '{family}' font {Keywords}"]
  set family.Rating: ["Rate {family} {Rating} out of five."]
  set family.Comment: ["Note \"{Comment}\" on {family}."]
  set collection.Load at startup = on: ["Load the {collection} set at startup.", "I want the fonts in '{collection}' ready as soon as my computer boots"]
  set licence.Seats: ["Change licence {licence} to {Seats} seats.", "Our licence for {licence.Family} now covers {Seats} users."]
  tick licence.Covers = Web: ["We've bought web rights for {licence.Family}, add that to its licence."]
  do family.Activate: ["Activate {family}.", "I need {family} switched on for a job"]
  do family.Deactivate: ["Deactivate the {family} family."]
  do family.Add to set: ["Add {family} to the '{Set}' set."]
  do family.Print specimen: ["Print a specimen of {family}"]
  do family.Uninstall: ["Uninstall \"{family}\".", "Get {family} off my machine for good."]
  do collection.Collect for output: ["Package up the fonts in the {collection} set for the print shop."]
  do collection.Rename: ["Rename the {collection} set to '{Name}'."]
  do licence.Renew: ["Renew licence {licence}.", "renew our {licence.Foundry} licence"]
  create collection with Name, Label: ["Create a set called '{Name}' with the {Label} label."]
  create licence with Order, Family, Seats: ["Add licence {Order} for {Family}, {Seats} seats."]
  do family.Star; do family.Activate: ["Star {family} and activate it."]
  set Paper; set Specimens > Size: ["Specimens should print on {Paper} at {Size} pt."]
  do family[all Classification = Script].Deactivate: ["Deactivate all script fonts."]
  do licence[least Expires].Renew: ["Renew the licence with the earliest expiry."]
  ask family.Designer: ["Who designed {family}?"]
  ask family[most Styles].Family: ["Which family has the most styles?"]
  ask Space used: ["How much cloud space are my fonts taking up?"]
  count family[all Active = on]: ["How many families are active?"]
  filter family.Classification: ["Show only {Classification} fonts."]
  open Importing: ["Open the import preferences"]
  impossible at family: ["Edit the kerning pairs of {family}."]
  impossible at Font doctor: ["Identify a font from a photo."]

title: Skiff Browser
menu:
  General @sliders-horizontal:
    On startup: choice New tab | Home page | Restore last session
    Home page: text start.example.com | news.example.org | intranet.example.com | mail.example.org
    Make default browser: button
    Tabs:
      Position: choice Top | Side
      Warn before closing several: switch
      Sleep inactive tabs after: choice 5 minutes | 30 minutes | 2 hours | Never -- Frees memory for the tabs in use
    Downloads:
      Save to: choice Downloads | Desktop | Documents
      Always ask where to save: switch
      PDF files: choice Open in browser | Download
  Appearance @palette:
    Theme: choice Light | Dark | System
    Toolbar buttons: many Home | Downloads | Print | Reader view | Share
    Text:
      Font size: slider 9-32 px
      Page zoom: slider 50-200 %
  Search @search:
    Search engine: choice Findly | Quokka | Lantern | OpenSeek
    Suggest from: many History | Bookmarks | Open tabs | Trending searches
  Privacy and security @shield:
    Tracking protection: choice Standard | Strict | Off
    HTTPS-only mode: switch -- Refuses pages that are not encrypted
    Cookies:
      Block third-party cookies: switch
      Delete on exit: switch
      Clear cookies: danger
    History:
      Delete on exit: switch
      Clear history: danger
    Site permissions: list site
    Autofill:
      Offer to save passwords: switch
      Offer to save cards: switch
  Bookmarks @bookmark: list bookmark
  Extensions @puzzle: list extension
  Advanced @wrench:
    Languages:
      Spell check: many English | French | German | Portuguese | Dutch
      Offer to translate: switch
    System:
      Hardware acceleration: switch -- Uses the graphics card to draw pages
      Send crash reports: switch
      Cache:
        In use: fixed number 40-980 MB
        Empty cache: button
    About:
      Build: fixed code 41.0.####
      Check for updates: button
    Restore defaults @rotate-ccw: danger
records:
  site:
    new: Add site
    fields:
      Address: text meet.example.com | maps.example.com | news.example.com | news.example.org | bank.example.com | shop.example.org | video.example.com | chat.example.org | recipes.example.org | games.example.com | forum.example.org | tickets.example.com
      Stored data: fixed number 1-480 MB
      Notifications: choice Ask | Allow | Block
      Devices:
        Camera: choice Ask | Allow | Block
        Microphone: choice Ask | Allow | Block
        Location: choice Ask | Allow | Block
      Content:
        Pop-ups: switch
        Autoplay: switch
        JavaScript: switch
    columns: [Stored data, Notifications]
    actions:
      Clear site data @eraser: sends
      Forget site @trash-2: removes
  bookmark:
    new: Add bookmark
    fields:
      Name: text Sourdough starter guide ~ sourdough | Train times ~ train times | Team wiki ~ wiki | Team calendar ~ calendar | Bin collection days ~ bin collection | Guitar chords ~ guitar | Flats to rent ~ flats | Spanish verbs ~ Spanish | Tide tables ~ tides | Payroll portal ~ payroll | Daily crossword ~ crossword | Bike repair videos ~ bike repair
      URL: text example.com/guide | example.org/today | example.com/portal | example.org/lists | example.com/start
      Folder: choice Toolbar | Work | Personal | Reading list
      Added: fixed date
    columns: [Folder, Added]
    actions:
      Move to folder @folder-input: asks Folder
      Send to phone @smartphone: sends
      Delete @trash-2: removes
  extension:
    looks: cards
    fields:
      Extension: fixed text AdSweep Blocker ~ ad blocker | KeyNest Passwords ~ password manager | Tidy Tabs ~ tab tidier | Grammar Owl ~ grammar checker | Coupon Hound ~ coupon finder | Snap Screenshot ~ screenshot tool | Pocket Dictionary ~ dictionary | Focus Timer ~ focus timer | Colour Picker ~ colour picker | JSON Viewer ~ JSON viewer | Web Clipper ~ web clipper | Price Tracker ~ price tracker
      Enabled: fixed switch
      Memory: fixed number 4-420 MB
      Pinned: fixed switch
      Access:
        Can read: choice All sites | Current site | Only when clicked
        Run in private windows: switch
    columns: [Enabled, Memory]
    actions:
      Enable / Disable @power: flips Enabled
      Pin to toolbar / Unpin @pin: flips Pinned
      Report abuse @flag: sends
      Uninstall @trash-2: removes
goals:
  set On startup = Restore last session: ["Restore my last session on startup.", "I hate losing my tabs every time I quit. Bring them back when I reopen."]
  set Always ask where to save = on: ["Let me pick the folder each time I download something"]
  set Position = Side: ["Use vertical tabs.", "put my tabs down the side"]
  set Search engine: ["Make {Search engine} my search engine.", "search with {Search engine} from now on"]
  untick Suggest from = Trending searches: ["Stop suggesting trending searches."]
  set Cookies > Delete on exit = on: ["Delete cookies when I close the browser.", "Every time I quit, wipe the cookies"]
  set Offer to save passwords = off: ["Quit asking to remember my logins", "Never offer to save passwords."]
  set Hardware acceleration = off: ["Disable hardware acceleration.", "Pages flicker and support says to stop the browser using the GPU."]
  tick Spell check: ["Check my spelling in {Spell check} too."]
  set Font size: ["Set the font size to {Font size}."]
  do Clear history: ["Clear my browsing history.", "Erase the list of pages I've visited, right now"]
  do Empty cache: ["Clear the cache"]
  do Check for updates: ["See if there's a newer version of the browser."]
  set site.Notifications = Block: ["Block notifications from {site}.", "{site} should never be able to ping me with alerts"]
  set site.Location = Allow: ["Let {site} see where I am without asking."]
  set site.Pop-ups = on: ["Allow pop-ups on {site}."]
  set site.Autoplay = off: ["Videos on {site} start by themselves. Stop that.", "Turn off autoplay for {site}"]
  set bookmark.Name: ["Rename the '{bookmark}' bookmark to '{Name}'."]
  set extension.Run in private windows = on: ["I want the {extension.short} to work in private browsing too", "Allow {extension} in private windows."]
  do extension.Disable: ["Disable {extension}.", "switch off the {extension.short} add-on but keep it installed"]
  do extension.Uninstall: ["Uninstall the {extension} extension.", "I never use the {extension.short}, get rid of it for good."]
  do extension.Pin to toolbar: ["Pin the {extension.short} to the toolbar."]
  do bookmark.Move to folder: ["Move the {bookmark.short} bookmark to {Folder}.", "File \"{bookmark}\" under {Folder}"]
  do bookmark.Send to phone: ["Send my {bookmark.short} bookmark to my phone."]
  do bookmark.Delete: ["Delete the bookmark \"{bookmark}\"."]
  do site.Clear site data: ["Clear the data stored by {site}, but keep its permissions."]
  create bookmark with Name, URL: ["Bookmark {URL} as '{Name}'."]
  create site with Address, Notifications: ["Add a site entry for {Address} with notifications set to {Notifications}."]
  set site.Camera = Allow; set site.Microphone = Allow: ["I have a call on {site}. Let it use my webcam and mic."]
  set Tracking protection = Strict; set Block third-party cookies = on: ["Use strict tracking protection and block third-party cookies."]
  do extension[most Memory].Uninstall: ["Uninstall whichever extension eats the most memory."]
  do bookmark[all Folder = Reading list].Delete: ["Delete every bookmark in my reading list"]
  ask Build: ["Which build of the browser am I on?"]
  ask site[most Stored data].Address: ["Which site is storing the most on my computer?"]
  ask bookmark.URL: ["Where does my {bookmark.short} bookmark point?"]
  count extension[all Enabled = on]: ["How many extensions are switched on?"]
  open Site permissions: ["Open site permissions."]
  sort bookmark.Added = descending: ["Show my most recent bookmarks first"]
  impossible at Privacy and security: ["Turn on the built-in VPN."]
  impossible at extension: ["Give {extension} a keyboard shortcut."]

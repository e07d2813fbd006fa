title: Stowaway Drive
menu:
  My drive @hard-drive:
    Files: list file
    Folders: list folder
  Shared links @link: list share
  Sync @refresh-cw:
    Devices: list device
    Bandwidth:
      Upload limit: slider 1-100 Mbps
      Download limit: slider 1-200 Mbps
      Pause on metered networks: switch
    Camera uploads:
      Enabled: switch
      Include videos: switch
      Wi-Fi only: switch
      Quality: choice Original | High | Space saver
    On conflict: choice Keep both | Newest wins | Ask me -- When a file is edited in two places at once
  Storage @database:
    Space used: fixed number 12-1900 GB
    Plan: fixed choice Starter | Plus | Family | Studio
    Free up space:
      Find duplicates @copy: button
      Delete old versions: danger
      Empty bin @trash-2: danger
    Version history: choice 30 days | 90 days | 1 year -- How far back a file can be restored
  Settings @settings:
    General:
      Default view: choice List | Grid | Gallery
      Show file extensions: switch
      Language: choice English | Deutsch | Español | Français
    Sharing:
      New links allow: choice View | Comment | Edit
      New links expire after: number 2-90 days
      Show my name on links: switch
    Email me when: many A file is shared with me | Someone comments | Space runs low | A new device signs in
    Security:
      Two-factor authentication: switch
      Ransomware detection: switch -- Warns you when many files change at once
      Recovery email: email
      Generate backup codes: button
records:
  file:
    fields:
      File name: text Tenancy agreement.pdf ~ tenancy agreement | Budget draft.xlsx ~ draft budget | Budget final.xlsx ~ final budget | Passport scan.jpg ~ passport scan | Pitch deck.pptx ~ pitch deck | Wedding speech.docx ~ wedding speech | Drone footage.mp4 ~ drone footage | Logo.svg ~ logo | Floor plan.png ~ floor plan | Interview.wav ~ interview recording | Thesis.docx ~ thesis | Site backup.zip ~ site backup | Recipes.txt ~ recipes
      Folder: link folder
      Size: fixed number 1-950 MB
      Modified: fixed date
      Starred: fixed switch
      Info:
        Last edited by: fixed person
        Tags: many Important | Personal | Work | To review
        Description: note Do not edit without asking | Sent to the accountant | Kept for reference | Needs a second look
        Available offline: switch
    columns: [Folder, Size, Modified, Starred]
    actions:
      Download @download: sends
      Move to @folder-input: asks Folder
      Make a copy @copy: copies
      Star / Unstar @star: flips Starred
      Restore previous version @history: sends
      Delete @trash-2: removes
  folder:
    new: New folder
    looks: cards
    fields:
      Folder name: text Taxes | Client work | Client archive | Family photos | Scans | University | House | Music projects | Receipts | Templates | Travel | Handover
      Colour: choice Grey | Blue | Green | Orange | Pink
      Owner: person
      Keep on this computer: switch
      Members can invite others: switch
    columns: [Owner, Colour]
    actions:
      Rename @pencil: asks Folder name
      Transfer ownership @arrow-right-left: asks Owner
      Download as ZIP @download: sends
      Delete @trash-2: removes
  share:
    new: Create link
    fields:
      Recipient: person
      File: link file
      Permission: choice View | Comment | Edit
      Views: fixed number 0-500
      Restrictions:
        Expires: date
        Allow downloads: switch
        Watermark: switch
    columns: [File, Permission, Views]
    actions:
      Resend @send: sends
      Revoke @unlink: removes
  device:
    fields:
      Device: fixed text Work laptop | Old laptop | Kitchen tablet | Studio desktop | My phone | Spare phone | Office PC | Living room TV | Home server | Travel netbook | Reception PC | Drawing tablet
      Last seen: fixed date
      App version: fixed code 8-###
      Paused: fixed switch
    columns: [Last seen, Paused]
    actions:
      Pause sync / Resume sync @pause: flips Paused
      Unlink @unplug: removes
      Remote wipe @eraser: sends
goals:
  set Upload limit: ["Limit uploads to {Upload limit} Mbps.", "Syncing is ruining my video calls, hold the upload speed to {Upload limit} Mbps"]
  set Include videos = off: ["Leave videos out of camera uploads."]
  set On conflict = Keep both: ["If two people edit a file at once, keep both copies."]
  set Version history = 1 year: ["Keep file versions for a year.", "I want to be able to roll files back twelve months"]
  set Default view = Grid: ["Use grid view by default"]
  set New links expire after: ["Make new links expire after {New links expire after} days."]
  tick Email me when = Space runs low: ["Email me when I'm nearly out of storage."]
  set Two-factor authentication = on: ["Enable two-factor authentication.", "turn on 2fa"]
  do Empty bin: ["Empty the bin.", "Permanently clear out my trash"]
  do Find duplicates: ["I bet I've uploaded the same things twice. Can you scan for that?"]
  do Generate backup codes: ["Generate backup codes."]
  set Camera uploads > Enabled = on; set Wi-Fi only = on: ["Turn on camera uploads, over Wi-Fi only.", "Start backing up my phone's photos, but never on mobile data"]
  set file.Available offline = on: ["Make {file} available offline.", "I'll need the {file.short} on the plane, with no internet."]
  tick file.Tags: ["Tag '{file}' as {Tags}."]
  set file.Description: ["Set the description of the {file.short} file to \"{Description}\"."]
  set folder.Colour: ["Make the {folder} folder {Colour}."]
  set folder.Members can invite others = off: ["Don't let members of the {folder} folder bring other people in."]
  set share.Permission = Edit: ["Let {share} edit the file I shared with them.", "Change {share}'s link permission to Edit"]
  set share.Expires: ["{share}'s link should stop working on {Expires}."]
  set share.Allow downloads = off; set share.Watermark = on: ["Block downloads and add a watermark on the link for {share}."]
  do file.Move to: ["Move {file} to the {Folder} folder.", "the {file.short} belongs in {Folder}"]
  do file.Make a copy: ["Duplicate \"{file}\"."]
  do file.Restore previous version: ["I saved over the {file.short} by mistake, get the earlier one back.", "Restore the previous version of {file}"]
  do file.Star: ["Star {file}", "Add the {file.short} to my starred files."]
  do folder.Rename: ["Rename the {folder} folder to '{Folder name}'."]
  do folder.Transfer ownership: ["Hand the {folder} folder over to {Owner}.", "Make {Owner} the owner of '{folder}'"]
  do share.Revoke: ["Revoke {share}'s link.", "kill the shared link to {share.File}"]
  do device.Remote wipe: ["The device called '{device}' has been stolen, erase my files from it."]
  do file[most Size].Delete: ["Delete my biggest file."]
  do device[least Last seen].Unlink: ["Unlink whichever device hasn't been seen for longest."]
  create folder with Folder name: ["Create a folder called '{Folder name}'.", "new folder {Folder name}"]
  create share with Recipient, File, Permission: ["Create a link to {File} for {Recipient} with {Permission} access."]
  ask file.Last edited by: ["Who last changed the {file.short}?"]
  ask file.Folder: ["Which folder is {file} in?", "where did I put the {file.short}"]
  ask Space used: ["How much storage am I using?"]
  count share[all Permission = Edit]: ["How many of my links allow editing?"]
  sort file.Modified = descending: ["Sort files by most recently modified."]
  filter file.Starred = on: ["Show only my starred files."]
  impossible at file: ["Send {file} out for e-signature."]
  impossible at Sync: ["Only sync between midnight and 6 am."]

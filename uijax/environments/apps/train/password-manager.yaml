title: Hasp
menu:
  My items @key-round:
    Logins: list login
    Payment cards: list card
    Vaults: list vault
  Generator @dices:
    Password:
      Length: slider 8-64
      Characters: many Capitals | Digits | Symbols
      Avoid look-alikes: switch -- Leaves out characters such as O and 0
    Passphrase:
      Words: number 3-10
      Separator: choice Hyphen | Space | Full stop | Underscore
    Clear generator history: danger
  Health @shield-check:
    Security score: fixed number 30-99
    Reused passwords: fixed number 0-24
    Breach monitoring: switch -- Warns you when your details appear in a leak
    Scan now @scan-search: button
  Settings @settings:
    Account:
      Recovery email: email
      Master password hint: text First street and a colour | The old boat | Gran's favourite song
      Download emergency kit @download: button
      Emergency access:
        Trusted contact: person
        Waiting period: number 2-30 days -- How long you have to refuse a request
    Security:
      Locking:
        Lock after: choice 1 minute | 5 minutes | 15 minutes | 1 hour | Never
        Lock on sleep: switch
        Unlock with fingerprint: switch
      Second factor: choice Authenticator app | Security key | Email code
      Clear clipboard after: number 10-180 seconds
      Devices: list device
    Browser:
      Autofill:
        Fill on page load: switch -- Fills without waiting for a click
        Submit after filling: switch
      Offer to save logins: switch
      Show website icons: switch
    Data:
      Sync now @refresh-cw: button
      Export format: choice CSV | JSON | Encrypted JSON
      Export everything: danger
      Empty trash: danger
records:
  login:
    new: Add login
    fields:
      Name: text Northgate Bank ~ bank | Skylark Airlines ~ airline | Flickerbox Streaming ~ streaming | Work VPN ~ VPN | City Library ~ library | Voltway Energy ~ energy | Parcel Pal ~ parcel | Tax Office ~ tax | Greenleaf Pharmacy ~ pharmacy | School Portal ~ school | Northgate Pension ~ pension | Work Webmail ~ webmail | Ironworks Gym ~ gym
      Username: text nightowl42 | j_harper | casa_verde | pixelpilot | mk1987 | quietfox
      Vault: link vault
      Strength: fixed choice Weak | Fair | Strong
      Last used: fixed date
      Favourite: fixed switch
      Archived: fixed switch
      Advanced:
        Match URL by: choice Domain | Host | Exact address
        Ask for master password: switch -- Asks again before this item is revealed
        Notes: note Account is in joint names | Renews every January | Backup codes are in the safe
    columns: [Vault, Strength, Last used, Favourite]
    actions:
      Copy password @clipboard: sends
      Share link @share-2: sends
      Favourite / Unfavourite @star: flips Favourite
      Move to vault @folder-input: asks Vault
      Clone @copy: copies
      Archive / Restore @archive: flips Archived
      Delete @trash-2: removes
  card:
    new: Add card
    looks: cards
    fields:
      Nickname: text Everyday debit | Travel credit | Joint debit | Company card | Fuel card | Store card | Cashback credit | Euro prepaid | Dollar prepaid | Emergency credit | Teen allowance | Online only
      Cardholder: person
      Expires: date
      Use for autofill: switch
    columns: [Cardholder, Expires]
    actions:
      Copy number @clipboard: sends
      Delete @trash-2: removes
  vault:
    new: New vault
    looks: cards
    fields:
      Name: text Personal | Family | Office | Finance | Holidays | Kids | Side project | Parents | Household | Shopping | Volunteering | Old job
      Colour: choice Blue | Green | Red | Purple | Amber
      Sharing: choice Only me | Family can view | Family can edit
      Safe for travel: switch -- Stays on your devices when you cross a border
    columns: [Colour, Sharing]
    actions:
      Rename @pencil: asks Name
      Delete vault @trash-2: removes
  device:
    fields:
      Device: fixed text Work laptop | Home desktop | Kitchen tablet | Old phone | New phone | Studio workstation | Travel laptop | Library kiosk | Work phone | Media PC | Spare tablet | Smartwatch
      Last seen: fixed date
      Location: fixed choice Leeds | Lisbon | Toronto | Osaka | Nairobi
      Trusted: fixed switch
    columns: [Last seen, Location, Trusted]
    actions:
      Trust / Stop trusting @shield: flips Trusted
      Revoke access @log-out: removes
goals:
  set Length: ["Generate passwords {Length} characters long from now on.", "Set the password length to {Length}."]
  untick Characters = Symbols: ["Lots of sites choke on special characters, so leave them out of generated passwords."]
  set Avoid look-alikes = on: ["I can never tell O from 0 in the passwords it makes up"]
  set Breach monitoring = on: ["Enable breach monitoring.", "Tell me if my details ever show up in a data leak"]
  do Download emergency kit: ["Download my emergency kit."]
  set Lock after = 5 minutes: ["Auto-lock after 5 minutes.", "lock the app when I've been idle five minutes"]
  set Unlock with fingerprint = on: ["Turn on biometric unlock.", "I'm tired of typing the master password, let me use my thumb"]
  set Second factor: ["Switch my two-factor method to {Second factor}."]
  set Clear clipboard after: ["Wipe copied passwords after {Clear clipboard after} seconds."]
  set Offer to save logins = off: ["Stop asking whether I want to save every login.", "Disable the offer to save logins"]
  do Empty trash: ["Empty the trash."]
  set login.Username: ["Change the username for {login} to {Username}.", "my {login.short} username is now '{Username}'"]
  set login.Ask for master password = on: ["Require the master password again before showing the {login.short} login."]
  set login.Notes: ["Add the note \"{Notes}\" to the {login} login."]
  set card.Expires: ["The replacement for my '{card}' came. It expires {Expires}.", "Update the expiry date of {card} to {Expires}."]
  set card.Use for autofill = off: ["Don't autofill the card nicknamed {card}."]
  set vault.Sharing = Family can view: ["Give the family read-only access to the {vault} vault."]
  set vault.Safe for travel = on: ["Mark the '{vault}' vault as safe for travel."]
  do login.Copy password: ["Copy my {login.short} password.", "put the password for {login} on the clipboard"]
  do login.Favourite: ["Add {login} to my favourites."]
  do login.Move to vault: ["Move the {login} login to the {Vault} vault.", "My {login.short} login belongs in {Vault}"]
  do login.Archive: ["Archive the '{login}' login.", "I don't use the {login.short} login now. Put it away, but don't delete it."]
  do login.Delete: ["Delete the login for {login}."]
  do card.Copy number: ["Copy the number of my {card}"]
  do vault.Rename: ["Rename the {vault} vault to \"{Name}\"."]
  do device.Revoke access: ["Revoke access for {device}.", "The device called '{device}' was stolen, kick it off my account!"]
  create login with Name, Username, Vault: ["Save a login for {Name} with username {Username} in the {Vault} vault."]
  create vault with Name, Colour: ["New vault '{Name}', colour {Colour}"]
  set Trusted contact; set Waiting period: ["Make {Trusted contact} my emergency contact, with a wait of {Waiting period} days."]
  set Words; set Separator = Hyphen: ["Passphrases should be {Words} words joined by hyphens."]
  do device[least Last seen].Revoke access: ["Revoke the device that has gone unused the longest."]
  set login[all Strength = Weak].Ask for master password = on: ["Turn on the master password prompt for every weak login."]
  ask Security score: ["What's my security score?"]
  ask login.Username: ["What username do I use for {login}?"]
  ask card[least Expires].Nickname: ["Which card has the earliest expiry date?"]
  count login[all Strength = Weak]: ["How many of my passwords are weak?"]
  filter login.Vault: ["Filter logins to the {Vault} vault."]
  open Devices: ["Show the devices on my account"]
  impossible at login: ["Attach a PDF to the {login} login."]
  impossible at Settings: ["Upgrade my subscription to the annual plan.", "Change the app language to Italian."]

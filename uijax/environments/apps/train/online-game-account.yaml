title: Riftmarch Portal
menu:
  Characters @swords: list character
  Vault @gem: list item
  Social @users:
    Friends: list friend
    Presence:
      Appear as: choice Online | Busy | Invisible
      Status message: text Looking for a healer | Raiding until late | Back after exams | Just here to fish
    Chat:
      Profanity filter: switch
      Whispers from: choice Everyone | Friends and guild | Nobody
      Channels: many Trade | Local | Group finder | Newcomer help
      Voice: choice Push to talk | Open mic | Off
    Invitations:
      Decline duels: switch
      Decline guild invites: switch
  Store @shopping-cart:
    Wallet:
      Crowns: fixed number 40-12000
      Redeem key: code RM-####-####
      Monthly spending cap: money 5-150 $
    Membership:
      Paid through: fixed date
      Billing cycle: choice Monthly | Quarterly | Yearly
      End membership: danger
    Order history: list order
  Account @shield:
    Identity:
      Gamertag: text GrimTurnip | Velvet_Axe | NoScopeNan | MossyWizard
      Contact email: email
      Region: choice Americas | Europe | Asia | Oceania
      Game language: choice English | German | Portuguese | Japanese
    Protection:
      Authenticator: switch
      Trade lock on new devices: switch -- Nothing can leave your vault for three days after a new login
      New backup codes: button
      Log out all sessions: danger
    Privacy:
      Public match history: switch
      Streamer mode: switch -- Hides your name and realm on screen
      Cross-play: switch
    Wellbeing:
      Daily play limit: slider 1-12 hours
      Break reminders: switch
    Mail from us: many Patch notes | Sales | Beta invitations | Esports
records:
  character:
    new: Create character
    looks: cards
    fields:
      Name: text Thornwick | Maelis | Grubnash | Sylvara | Old Bramble | Korrigan | Pipwhistle | Ysolde | Drazhul | Fennimore | Ashka | Brother Tuck
      Class: choice Warden | Rogue | Cleric | Pyromancer | Ranger | Bard
      Level: fixed number 1-90
      Realm: fixed choice Stormhollow | Duskmere | Ironvale | Sunspire
      Retired: fixed switch
      Play style:
        Group role: choice Tank | Healer | Damage
        PvP flag: switch -- Other players can attack you in the open world
      Appearance:
        Title: choice The Bold | Dragonsbane | The Patient | Of the Deep
        Show helmet: switch
      Hours played: fixed number 2-2400
    columns: [Class, Level, Realm]
    actions:
      Transfer realm @arrow-right-left: asks Realm
      Rename @pencil: asks Name
      Unstick @life-buoy: sends
      Retire / Reactivate @archive: flips Retired
      Delete @trash-2: removes
  item:
    fields:
      Item: fixed text Frostbite Longbow ~ longbow | Frostbite Dagger ~ dagger | Cloak of Embers ~ cloak | Gryphon Saddle ~ saddle | Moonsilver Ring ~ ring | Tower Shield of Dawn ~ shield | Staff of Tides ~ staff | Boots of the Fox ~ boots | Clockwork Owl ~ owl | Harvest Festival Mask ~ mask | Runed Warhammer ~ hammer | Amulet of Echoes ~ amulet
      Rarity: fixed choice Common | Rare | Epic | Legendary
      Held by: fixed link character
      Market value: fixed number 5-9000 gold
      Asking price: fixed number 10-9500 gold
      Dye: choice None | Obsidian | Scarlet | Ivory | Jade
      Protected: fixed switch
    columns: [Rarity, Held by, Market value]
    actions:
      Mail to character @mail: asks Held by
      List at auction @gavel: asks Asking price
      Protect / Unprotect @lock: flips Protected
      Salvage @hammer: removes
  friend:
    new: Add friend
    fields:
      Name: person
      Player ID: code P-######
      Circle: choice Raid team | Real life | Guildmates | Casual
      Last online: fixed date
      Alert when online: switch
      Blocked: fixed switch
    columns: [Player ID, Circle, Last online]
    actions:
      Invite to party @user-plus: sends
      Report cheating @flag: sends
      Block / Unblock @ban: flips Blocked
      Unfriend @user-minus: removes
  order:
    fields:
      Order: fixed code ORD-#####
      Product: fixed choice Battle pass | Crown bundle | Expansion | Mount skin | Name change | Extra vault tab
      Amount: fixed money 3-80 $
      Date: fixed date
      State: fixed choice Complete | Refund requested | Refunded
    columns: [Product, Amount, Date, State]
    actions:
      Request refund @undo-2: sets State = Refund requested
      Resend receipt @receipt: sends
goals:
  set Appear as = Invisible: ["Appear as invisible.", "I told Josh I was revising. Nobody should see that I'm logged in.", "let me lurk unseen"]
  set Status message: ["Set my status message to '{Status message}'.", "People keep asking what I'm up to. Put \"{Status message}\" beside my name."]
  set Profanity filter = on: ["Turn on the profanity filter.", "My 8-year-old watches me play. Star out the swearing."]
  untick Channels = Trade: ["Leave the Trade channel", "I'm tired of the buying and selling spam scrolling through chat."]
  set Voice = Push to talk: ["Set voice to push to talk.", "My team could hear me eating crisps for 2 hours. Only transmit while I hold a key."]
  set Decline duels = on; set Decline guild invites = on: ["Decline duels and guild invites automatically.", "Strangers keep challenging me to fights and recruiting me for their clans. Refuse both for me."]
  set Redeem key: ["Redeem the key {Redeem key}.", "I got a scratch card for my 21st. It says {Redeem key}."]
  set Monthly spending cap: ["Set my monthly spending cap to ${Monthly spending cap}.", "I blew $400 on loot boxes in June. Don't let me go over {Monthly spending cap} dollars a month."]
  do End membership: ["End my membership.", "I haven't played since March and I want to stop paying the sub."]
  set Authenticator = on: ["Enable the authenticator.", "A password alone shouldn't be enough to get into my account", "My guildmate Sam got hacked on the 9th. Put 2FA on mine."]
  do Log out all sessions: ["Log out all sessions.", "I left myself signed in at an internet café."]
  set Streamer mode = on: ["Turn on streamer mode", "I go live at 8 and viewers mustn't see my name or realm."]
  set Cross-play = off: ["Disable cross-play.", "Only match me with people on the same platform as me"]
  set Daily play limit: ["Set a daily play limit of {Daily play limit} hours.", "Finals are 3 weeks away. Kick me off after {Daily play limit} hours each day."]
  set character.Group role = Healer: ["Set {character}'s group role to Healer.", "{character} will be the one keeping everybody alive in dungeons.", "We've got 4 damage dealers already. Have my {character.Class} queue to heal."]
  set character.PvP flag = off: ["Turn off {character}'s PvP flag.", "{character} keeps getting ganked while picking herbs. Other players shouldn't be able to attack."]
  set character.Show helmet = off; set character.Title: ["Hide {character}'s helmet and set the title to {Title}.", "I want {character} bareheaded and styled '{Title}'"]
  set item.Dye: ["Set the dye on {item} to {Dye}.", "The {item.short} clashes with my outfit. Change the colour to {Dye}."]
  set friend.Circle: ["Move {friend} to the {Circle} circle.", "{friend} belongs with my {Circle} lot"]
  set friend.Alert when online = on: ["Alert me when {friend} is online.", "{friend} owes me 500 gold. Ping me whenever they log in."]
  do character.Transfer realm: ["Transfer {character} to {Realm}.", "All my mates play on {Realm} now. Move my {character.Class} there.", "{character} is emigrating to the {Realm} server"]
  do character.Rename: ["Rename {character} to '{Name}'.", "I was 14 when I named {character}. They should be called {Name} from now on."]
  do character.Unstick: ["Unstick {character}.", "{character} fell through the floor and can't move.", "My {character.Class} has been wedged behind a rock for 20 minutes. Get them out."]
  do character[least Level].Delete: ["Delete my lowest-level character.", "I need a free slot. Get rid of whichever hero has levelled the least."]
  do item.Mail to character: ["Mail {item} to {Held by}.", "{Held by} could make better use of the {item.short}. Send it over."]
  do item.List at auction: ["List {item} at auction for {Asking price} gold.", "see if anyone will pay {Asking price} for the {item.short}"]
  do item.Protect: ["Protect {item}.", "It took 60 runs to get the {item.short}. Make sure I can't scrap it by accident."]
  do item[all Rarity = Common].Salvage: ["Salvage all common items.", "The vault is bursting. Break down everything of the lowest rarity."]
  do friend.Invite to party: ["Invite {friend} to my party.", "We're one short for tonight's dungeon. Ask {friend} along."]
  do friend.Report cheating: ["Report {friend} for cheating.", "Player {friend.Player ID} is using an aimbot."]
  do friend.Unfriend: ["Unfriend {friend}.", "I don't even remember who {friend} is, so drop them from my list"]
  do order.Request refund: ["Request a refund for {order}.", "My nephew bought the {order.Product} without asking. I want the money back.", "the purchase on {order.Date} was a mistake, get it reimbursed"]
  create character with Name, Class: ["Create a {Class} named {Name}.", "I'm bored of my main after 5 seasons. Roll me a {Class} called '{Name}'."]
  create friend with Name, Player ID: ["Add {Name} as a friend, player ID {Player ID}.", "Met {Name} at the convention and we want to play together. Their number is {Player ID}."]
  ask character.Hours played: ["How many hours have I played on {character}?", "How much of my life has gone into my {character.Class}?"]
  ask item[most Market value].Item: ["Which item has the highest market value?", "What's the most precious thing I own?"]
  ask Paid through: ["What date is my membership paid through?", "When does my game time run out?"]
  count item[all Rarity = Legendary]: ["How many legendary items are in my vault?", "how many legendaries have I got"]
  filter character.Realm: ["Filter characters by the {Realm} realm.", "Show only my heroes who live on {Realm}"]
  impossible at character: ["Boost {character} to the maximum level.", "Give {character} a different hairstyle."]
  impossible at Store: ["Gift a month of membership to {friend}.", "Turn my crowns back into real money"]

title: Respawn Panel
menu:
  Server @server:
    Status:
      Tick rate: fixed number 8-64
      Memory in use: fixed number 900-15000 MB
    Power:
      Restart @rotate-cw: danger
      Shut down @power: danger
      Restart after a crash: switch
      Scheduled restart: choice Never | Every 6 hours | Nightly | Weekly
    Listing:
      Server name: text Ember Isles | Casual Crafters | Ironhold Survival | Friday Night Raiders
      Message of the day: note Be kind and have fun | Double XP all weekend | New season starts Friday
      Show in server browser: switch
      Player slots: number 4-200
  Community @users:
    Players: list player
    Access:
      Allowlist only: switch -- Only approved players can join
      Kick idle players after: number 5-90 min
      Maximum ping: slider 80-500 ms
    Chat:
      Text:
        Enabled: switch
        Profanity filter: choice Off | Mild | Strict
      Voice:
        Enabled: switch
        Range: slider 10-150 m
  World @earth:
    Rules:
      Difficulty: choice Peaceful | Easy | Normal | Hardcore
      Combat:
        PvP: switch
        Friendly fire: switch
        Dropped on death: many Backpack | Armour | Hotbar | Experience
      Rates:
        XP multiplier: number 1-10
        Day length: slider 10-120 min
    Saves:
      Snapshots: list snapshot
      Autosave every: number 2-60 min
      Save now @save: button
      Wipe world: danger -- Erases all buildings and inventories
  Mods @puzzle: list mod
  Remote console @terminal:
    Enabled: switch
    Port: number 20000-29999
    Regenerate password @key-round: button
    Download logs @download: button
records:
  player:
    new: Add player
    fields:
      Gamertag: text FrostByte | FrostBite99 | NoobSlayer | PixelWitch | LagMonster | SirDigsALot | QuietOtter | TurboSnail | VoidWalker | CaptainCrumb | MossyBoots | ZeroCool7 | LootGoblin | RustyPickaxe
      Rank: choice Guest | Member | VIP | Moderator | Admin
      Playtime: fixed number 1-2400 h
      Reports: fixed number 0-40
      Banned: fixed switch
      Muted: fixed switch
      Perks:
        Reserved slot: switch -- Can join even when the server is full
        Land claims: number 1-30
        Commands: many Teleport | Fly | Spawn items | Set weather
      Staff note: note Warned about griefing | Trusted builder | Shares an account with a sibling
    columns: [Rank, Playtime, Reports, Banned]
    actions:
      Kick @log-out: sends
      Ban / Unban @gavel: flips Banned
      Mute / Unmute @mic-off: flips Muted
      Teleport to spawn @locate: sends
      Set rank @crown: asks Rank
      Delete character @trash-2: removes
  mod:
    looks: cards
    fields:
      Mod name: fixed text Better Backpacks ~ backpack | Minimap Plus ~ minimap | Dragon Mounts ~ dragon | Seasons and Storms ~ seasons | Player Shops ~ shops | Anti-Grief Logger ~ anti-grief | Fast Travel Stones ~ fast travel | Deep Dungeons ~ dungeon | Fishing Overhaul ~ fishing | Guild Banners ~ guild | Furniture Pack ~ furniture | Steam Trains ~ train
      Size: fixed number 1-900 MB
      Update available: fixed switch
      Disabled: fixed switch
      Load order: number 1-40
      Channel: choice Stable | Beta | Nightly
      Required on clients: switch
    columns: [Size, Update available, Disabled]
    actions:
      Update @circle-arrow-up: sets Update available = off
      Disable / Enable @toggle-left: flips Disabled
      Reset config @rotate-ccw: sends
      Uninstall @trash-2: removes
  snapshot:
    new: Take snapshot
    fields:
      Label: text Before the patch | After the patch | Season one finale | Fresh map | Castle finished | Pre-raid | Halloween event | Mod test | Known good | Tournament start | Spawn rebuilt | Last day of beta
      Created: fixed date
      Stored in: choice Local disk | Cloud | Cold storage
      Protected: fixed switch
    columns: [Created, Stored in, Protected]
    actions:
      Restore @history: sends
      Protect / Unprotect @shield: flips Protected
      Download @download: sends
      Delete @trash-2: removes
goals:
  do Power > Restart: ["Restart the server.", "everything's lagging, give it a reboot"]
  set Restart after a crash = on: ["If the server crashes while I'm asleep it should come back by itself."]
  set Message of the day: ["Set the MOTD to '{Message of the day}'.", "Greet players with \"{Message of the day}\" when they join"]
  set Player slots: ["Allow up to {Player slots} players at once."]
  set Allowlist only = on; set Show in server browser = off: ["Make the server allowlist-only and hide it from the server browser."]
  set Kick idle players after: ["Boot anyone who's AFK for {Kick idle players after} minutes"]
  set Voice > Enabled = off: ["Disable voice chat.", "no more mics on this server"]
  set Profanity filter = Strict: ["There are kids playing, so filter swearing as hard as possible."]
  set Friendly fire = off: ["Teammates shouldn't be able to hurt each other", "Turn off friendly fire."]
  untick Dropped on death = Armour: ["Let people keep their armour when they die."]
  set XP multiplier: ["Set XP to {XP multiplier}x"]
  do Regenerate password: ["The remote console password got out. Make a new one."]
  set player.Reserved slot = on: ["{player} donated, so let them in even when we're full.", "Give {player} a reserved slot"]
  tick player.Commands: ["Let {player} use the {Commands} command."]
  set player.Land claims: ["Set {player}'s land claims to {Land claims}."]
  set player.Staff note: ["Leave the staff note '{Staff note}' on {player}"]
  set mod.Channel: ["Switch {mod} to the {Channel} channel.", "run {Channel} builds of the {mod.short} mod"]
  set mod.Required on clients = on; set mod.Load order: ["Require {mod} on clients and put it at position {Load order} in the load order."]
  set snapshot.Label: ["Rename the '{snapshot}' snapshot to '{Label}'."]
  do player.Kick: ["Kick {player}.", "Throw {player} off the server, they can rejoin later"]
  do player.Unban: ["{player} apologised, lift the ban", "Unban {player}."]
  do player.Mute: ["{player} won't stop spamming chat. Shut them up."]
  do player.Teleport to spawn: ["{player} is stuck in a wall, send them back to spawn"]
  do player.Set rank: ["Change {player}'s rank to {Rank}."]
  do mod.Disable: ["Disable {mod}.", "I suspect the {mod.short} mod. Turn it off but leave it installed."]
  do mod.Uninstall: ["Uninstall the {mod.short} mod."]
  do snapshot.Restore: ["Roll the world back to \"{snapshot}\".", "Restore the snapshot from {snapshot.Created}"]
  do mod[all Update available = on].Update: ["Update all outdated mods."]
  do player[most Reports].Ban: ["Ban the most reported player."]
  create snapshot with Label, Stored in: ["Take a snapshot called '{Label}' and store it in {Stored in}."]
  create player with Gamertag, Rank: ["Add {Gamertag} with the {Rank} rank.", "new player {Gamertag}, rank {Rank}"]
  ask Memory in use: ["How much RAM is the server using?"]
  ask player.Playtime: ["How many hours has {player} played?"]
  ask snapshot[most Created].Label: ["What's the newest snapshot called?"]
  count player[all Banned = on]: ["How many players are banned?"]
  sort mod.Size = descending: ["Sort mods by size, biggest first."]
  filter player.Rank = Moderator: ["Show just the moderators"]
  impossible at Server: ["Move the server to a data centre in Asia."]
  impossible at player: ["Give {player} 500 gold coins."]

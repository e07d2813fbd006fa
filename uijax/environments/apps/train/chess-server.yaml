title: Rookery
menu:
  Play @swords:
    My games: list game
    Tournaments: list tournament
    Quick pairing:
      Time control: choice Bullet 1+0 | Blitz 3+2 | Rapid 10+0 | Classical 30+20
      Rated: switch
      Rating range: slider 50-500 points
      Find an opponent @search: button
  Learn @book-open:
    Studies: list study
    Puzzles:
      Difficulty: choice Easiest | Easier | Normal | Harder | Hardest
      Themes: many Forks | Pins | Mate in two | Endgames | Sacrifices
      Puzzle rating: fixed number 900-2500
      Reset puzzle history: danger
  Players @users: list player
  Preferences @settings:
    Board:
      Squares: choice Walnut | Green | Blue | Marble
      Piece set: choice Staunton | Pixel | Minimal | Medieval
      Coordinates: switch
      Show legal moves: switch
      Zen mode: switch -- Hides chat and ratings while you play
    Moves:
      Premoves: switch -- Lets you queue a move on the other side's turn
      Always promote to queen: switch
      Confirm each move: switch
      Takebacks: choice Never | Casual games only | Always
    Clock and sound:
      Low time warning: number 5-60 s
      Volume: slider 0-100 %
    Correspondence:
      On vacation: switch -- Stops the clocks in all your daily games
      Email when it is my turn: switch
  Account @circle-user:
    Profile:
      Bio: note Always up for a gambit | Returning after twenty years | Club player and coach
      Blitz rating: fixed number 800-2400
      Language: choice English | Russian | Spanish | Norwegian
    Privacy:
      Accept challenges from: choice Anyone | Friends | Nobody
      Kid mode: switch -- Turns off all chat and messages
      Appear offline: switch
    Two-factor login: switch
    Download all games @download: button
records:
  game:
    fields:
      Game ID: fixed code G-######
      Opponent: fixed link player
      Opening: fixed text Sicilian Najdorf | Sicilian Dragon | French Winawer | Caro-Kann | Ruy Lopez | Italian Game | London System | Slav Defence | Dutch Stonewall | Catalan | Scotch Game | Benoni
      Moves: fixed number 8-110
      State: fixed choice My turn | Their turn | Resigned
      Accuracy: fixed number 45-98 %
      Private note: note Watch the back rank | Trade queens soon | Push the passed pawn
      Spectators allowed: switch
    columns: [Opponent, Opening, Moves, State]
    actions:
      Offer draw @handshake: sends
      Resign @flag: sets State = Resigned
      Propose takeback @undo-2: sends
      Request analysis @cpu: sends
      Export PGN @file-down: sends
  tournament:
    new: Create tournament
    looks: cards
    fields:
      Event name: text Friday Night Blitz ~ Friday night | Friday Lunch Arena ~ lunchtime | Winter Open ~ winter | Spring Open ~ spring | Juniors Cup ~ juniors | Veterans Shield ~ veterans | Gambit Festival ~ gambit | Club Championship ~ club | Midnight Marathon ~ midnight | Newcomers Welcome ~ newcomers | Endgame Challenge ~ endgame | Charity Rapid ~ charity
      System: choice Arena | Swiss | Knockout | Round robin
      Starts: date
      Entrants: fixed number 6-400
      Entered: fixed switch
      Conditions:
        Rating ceiling: number 1200-2400
        Allow berserk: switch
        Late entry: switch
    columns: [System, Starts, Entrants, Entered]
    actions:
      Join / Withdraw @log-in: flips Entered
      Request a bye @coffee: sends
      Cancel event @x: removes
  study:
    new: New study
    fields:
      Study name: text White repertoire | Black repertoire | Rook endings | Pawn endings | Opening traps | My worst blunders | Mating patterns | Isolated pawn plans | Lessons for juniors | Immortal games | Match preparation | Bishop pair
      Visibility: choice Public | Unlisted | Private
      Chapters: fixed number 1-40
      Co-author: link player
      Engine allowed: switch
    columns: [Visibility, Chapters]
    actions:
      Clone @copy: copies
      Delete @trash-2: removes
  player:
    fields:
      Name: fixed person
      Rating: fixed number 700-2700
      Country: fixed choice India | Norway | Brazil | Armenia | Canada | Poland
      Friend: fixed switch
      Blocked: fixed switch
      Tell me when online: switch
    columns: [Rating, Country, Friend]
    actions:
      Challenge @swords: sends
      Add friend / Unfriend @user-plus: flips Friend
      Block / Unblock @ban: flips Blocked
      Report cheating @shield-alert: sends
goals:
  do game.Resign: ["Resign game {game}.", "I'm down 2 rooks against {game.Opponent}. Throw in the towel.", "the {game.Opening} game is hopeless, tip my king over"]
  do game.Offer draw: ["Offer a draw in {game}", "Neither {game.Opponent} nor I can make progress. Suggest we split the point.", "see if they'll call it even in the {game.Opening} game"]
  do game.Propose takeback: ["Propose a takeback in game {game}.", "My mouse slipped against {game.Opponent}. Ask if I can undo it."]
  do game.Request analysis: ["Request analysis of {game}", "Have the computer show where I went wrong in the {game.Opening} game."]
  do game[most Moves].Export PGN: ["Export the PGN of the game with the most moves.", "I want my longest battle as a file"]
  set game.Private note: ["Add the private note '{Private note}' to {game}.", "Memo to self for the game with {game.Opponent}: {Private note}"]
  set game.Spectators allowed = off: ["I don't want anybody watching me play {game.Opponent}.", "Disallow spectators in {game}"]
  do tournament.Join: ["Join {tournament}.", "Put my name down for the {tournament.short} event", "I'm free on {tournament.Starts} after all. Enter me in that day's tournament."]
  do tournament.Withdraw: ["Withdraw from '{tournament}'", "I can't play in the {tournament.short} event, but it should go ahead without me."]
  do tournament.Request a bye: ["Request a bye in {tournament}.", "I need to sit out one round of the {tournament.short} event"]
  set tournament.Rating ceiling: ["Set the rating ceiling of {tournament} to {Rating ceiling}.", "A master won it 3 years running. Nobody above {Rating ceiling} in the {tournament.short} event."]
  set tournament.System = Swiss; set tournament.Late entry = on: ["Make {tournament} a Swiss with late entry.", "Pair the {tournament.short} event the Swiss way, and let stragglers in after it starts"]
  create tournament with Event name, System, Starts: ["Create a {System} tournament '{Event name}' starting {Starts}.", "The committee voted 5 to 1 for a new event on {Starts}. Set up {Event name} as {System}."]
  set study.Visibility = Private: ["Make the {study} study private.", "My next opponent must not be able to read '{study}'"]
  set study.Co-author: ["{Co-author} is going to help me write {study}.", "Set {Co-author} as co-author of \"{study}\""]
  do study.Clone: ["Clone {study}", "I'd like a second copy of {study} to mess around in."]
  create study with Study name, Visibility: ["Create a {Visibility} study called '{Study name}'.", "Coach set me homework. Start a study named {Study name} and keep it {Visibility}."]
  do player.Challenge: ["Challenge {player}.", "{player} beat me 3 times last week and I want revenge"]
  do player.Report cheating: ["Report {player} for cheating", "{player} is obviously using an engine. Tell the mods."]
  do player.Block: ["Block {player}.", "{player} was vile in chat and I never want to hear from them again", "keep the player rated {player.Rating} away from me"]
  set player.Tell me when online = on: ["Ping me whenever {player} logs on.", "Tell me when {player} is online"]
  do player[all Country].Add friend: ["Add every player from {Country} as a friend.", "I'm moving to {Country} in May. Befriend everyone who's from there."]
  set Premoves = off: ["Disable premoves.", "Premoves cost me 2 queens last night. Switch them off.", "I keep losing pieces by queueing a move before they've played"]
  set Always promote to queen = off: ["Stop always promoting to a queen", "I needed a knight on the 8th rank and never got the choice."]
  set Confirm each move = on: ["Turn on move confirmation.", "Fat fingers. Ask if I'm sure before a piece goes anywhere."]
  set Zen mode = on: ["Enable zen mode", "no distractions during games, just the board", "Seeing my opponent's number while I play psychs me out."]
  set Squares; set Piece set: ["Use {Squares} squares and the {Piece set} piece set.", "Time for a new look: {Piece set} men on a {Squares} board"]
  set Low time warning: ["Set the low time warning to {Low time warning} seconds.", "I flagged in 4 games today. Beep when I'm down to {Low time warning} s."]
  set On vacation = on: ["Turn on vacation mode.", "I'll be hiking for 9 days and don't want to lose my daily games on time"]
  set Kid mode = on: ["My 8-year-old is using this account and strangers mustn't talk to her.", "Switch on kid mode"]
  set Accept challenges from = Friends: ["Accept challenges from friends only.", "Randoms keep asking me for games. Just people I know, please."]
  tick Themes = Endgames: ["Add endgames to my puzzle themes", "I fall apart when few pieces are left. Mix that into my tactics training."]
  set Rated = off: ["Make quick pairing unrated.", "I'm tired, so my next games shouldn't put any points at stake"]
  ask Blitz rating: ["What's my blitz rating?", "How many Elo points do I have at blitz?"]
  ask game.Accuracy: ["What is my accuracy in {game}?", "How precisely have I played against {game.Opponent}, in percent?"]
  ask player[most Rating].Name: ["Which player has the highest rating?", "who's the strongest person here"]
  count game[all State = My turn]: ["In how many games is it my turn?", "How many opponents are waiting on me?"]
  open study: ["Open the study {study}", "Time to revise. Bring up '{study}'."]
  impossible at player: ["Gift {player} a premium membership.", "Set up a voice call with {player}"]
  impossible at Preferences: ["Connect my electronic board", "I'd like to speak my moves out loud. Turn on voice input."]

title: Recallo
menu:
  Decks @layers: list deck
  Browse @search: list card
  Progress @flame:
    Current streak: fixed number 2-400 days
    Due tomorrow: fixed number 5-260
    Recall rate: fixed number 62-98 %
    Use a streak freeze @snowflake: button
  Study options @graduation-cap:
    Scheduling:
      New cards:
        Daily limit: number 5-80
        Order: choice As added | Random
      Reviews:
        Daily limit: number 40-500
        Order: choice Oldest due first | Hardest first | Random
        Target retention: slider 70-97 % -- Higher means more reviews
      Lapses:
        Leech threshold: number 3-16 -- A card forgotten this often is called a leech
        Leech action: choice Tag only | Suspend
      Optimise intervals: button
    During a session:
      Type the answer: switch
      Show timer: switch
      Question types: many Flip | Multiple choice | Matching | Listening
      Audio:
        Play automatically: switch
        Speech rate: slider 50-150 %
  Preferences @sliders-horizontal:
    Look:
      Theme: choice Paper | Night | High contrast
      Card text size: slider 14-40 px
    Reminder:
      Remind me to study: switch
      Time of day: choice Morning | Midday | Evening
    Next day starts at: choice Midnight | 2 am | 4 am -- Late sessions count towards the day before
    Collection:
      Sync media on mobile data: switch
      Find duplicates: button
      Delete unused media: danger
      Reset all progress: danger
records:
  deck:
    new: Create deck
    looks: cards
    fields:
      Name: text Spanish verbs | Spanish food words | Cranial nerves | Organic reactions | World capitals | Kanji grade 2 | Contract law cases | Bird songs | Music intervals | Driving theory | Roman emperors | Drug interactions | Wine regions
      Subject: choice Languages | Science | Humanities | Hobbies
      Cards due: fixed number 0-180
      Archived: fixed switch
      Setup:
        Exam date: date -- Reviews are brought forward to fit
        Study both directions: switch
        Description: note For the summer exam | From my evening class | Only what I keep forgetting
      Sharing:
        Who can see it: choice Just me | My class | Anyone
        Allow copies: switch
    columns: [Subject, Cards due, Archived]
    actions:
      Rename @pencil: asks Name
      Export @download: sends
      Print cards @printer: sends
      Duplicate @copy: copies
      Archive / Unarchive @archive: flips Archived
      Delete @trash-2: removes
  card:
    new: Add card
    looks: editor
    fields:
      Front: text What does the vagus nerve do? ~ vagus nerve | Capital of Burkina Faso ~ Burkina Faso | Capital of Bhutan ~ Bhutan | Past tense of tener ~ tener | Define estoppel ~ estoppel | Who followed Nero? ~ Nero | Stopping distance at 50 ~ stopping distance | Grape of Barolo ~ Barolo | Semitones in a fifth ~ semitones | Antidote to warfarin ~ warfarin | Formula of benzene ~ benzene | Call of the wren ~ wren
      Back: note See the diagram on page 12 | Ask in the next tutorial | Two answers are accepted | Compare with the lecture notes
      Deck: link deck
      Hint: text Think of the rhyme | It is irregular | Picture the map | Came up in week 3
      Organise:
        Tags: many Exam | Tricky | Needs image | Core
        Flag: choice None | Red | Orange | Green
      History:
        State: fixed choice New | Learning | Mature
        Times forgotten: fixed number 0-24
        Next review: date
      Suspended: fixed switch
    columns: [Deck, State, Times forgotten, Suspended]
    actions:
      Suspend / Unsuspend @pause: flips Suspended
      Bury until tomorrow @shovel: sends
      Reset @rotate-ccw: sets State = New
      Change deck @folder-input: asks Deck
      Delete @trash-2: removes
goals:
  set New cards > Daily limit: ["Limit new cards to {Daily limit} a day.", "I can handle {Daily limit} unseen cards per day, no more"]
  set Reviews > Daily limit: ["Cap daily reviews at {Daily limit}."]
  set New cards > Order = Random: ["Introduce new cards in random order.", "shuffle the new cards"]
  set Target retention: ["Set target retention to {Target retention}%."]
  set Leech action = Suspend: ["Suspend leeches automatically.", "When a card turns into a leech, take it out of rotation rather than just tagging it."]
  set Play automatically = off: ["I study in the library, so sound mustn't start by itself.", "Disable audio autoplay"]
  untick Question types = Multiple choice: ["No more multiple choice questions, they're too easy."]
  set Theme = Night: ["Use the night theme."]
  set Next day starts at = 4 am: ["I'm a night owl. Don't roll over to a new day until 4 in the morning."]
  do Use a streak freeze: ["Freeze my streak.", "can't study today, protect my streak"]
  do Find duplicates: ["Check my collection for duplicate cards."]
  set deck.Exam date: ["My {deck} exam is on {Exam date}.", "Set the exam date for '{deck}' to {Exam date}."]
  set deck.Study both directions = on: ["Quiz me back to front as well in {deck}."]
  set deck.Who can see it = My class: ["Share the {deck} deck with my class.", "Could my classmates, and only them, get access to {deck}?"]
  set card.Hint: ["Give the {card.short} card the hint \"{Hint}\".", "Change the hint on '{card}' to '{Hint}'"]
  set card.Flag: ["Set the flag on the {card.short} card to {Flag}."]
  tick card.Tags: ["Tag \"{card}\" with {Tags}.", "add the {Tags} tag to my {card.short} card"]
  set card.Next review: ["I want to see the {card.short} card again on {Next review}."]
  do deck.Rename: ["Rename the {deck} deck to '{Name}'."]
  do deck.Archive: ["Archive {deck}.", "Passed! Put the {deck} deck away, but don't delete it."]
  do deck.Print cards: ["I'd like {deck} on paper."]
  do deck.Delete: ["Delete the \"{deck}\" deck."]
  do card.Unsuspend: ["Unsuspend the {card.short} card.", "Lift the suspension on '{card}'"]
  do card.Bury until tomorrow: ["Bury '{card}'.", "Skip the {card.short} card just for today"]
  do card.Reset: ["I've totally forgotten the {card.short} card. Start it again from scratch."]
  do card.Change deck: ["Move the {card.short} card to {Deck}.", "'{card}' belongs in the {Deck} deck"]
  do card[most Times forgotten].Suspend: ["Suspend the card I forget most often."]
  do deck[all Subject].Export: ["Export all my {Subject} decks."]
  create deck with Name, Subject: ["Create a deck called {Name} under {Subject}.", "new {Subject} deck: \"{Name}\""]
  create card with Front, Deck: ["Add a card to {Deck} with '{Front}' on the front."]
  set Remind me to study = on; set Time of day: ["Turn on study reminders and set them for {Time of day}."]
  set Type the answer = on; set Show timer = off: ["Make me type my answers, and hide the timer."]
  ask Current streak: ["How long is my streak?", "How many days in a row have I studied?"]
  ask card.Next review: ["When is the {card.short} card next due?"]
  ask deck[most Cards due].Name: ["Which deck has the biggest backlog?"]
  count card[all State = Mature]: ["How many mature cards do I have?"]
  filter card.Deck: ["Show only the cards in {Deck}."]
  open Lapses: ["Take me to the settings for lapses."]
  impossible at card: ["Record my own pronunciation for the {card.short} card."]
  impossible at Progress: ["Challenge a friend to a weekly duel."]

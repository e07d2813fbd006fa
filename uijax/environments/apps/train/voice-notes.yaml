title: Murmurpad
menu:
  Recordings @audio-lines: list recording
  Folders @folder: list folder
  Capture @mic:
    Start recording @circle-dot: button
    Input:
      Microphone: choice Built-in | Headset | USB | Lapel
      Gain: slider 10-100 %
      Wind filter: switch
      Stereo: switch
    Files:
      Quality: choice Compact | Standard | Lossless
      Name new notes by: choice Date | Place | First words
      Save location: switch -- Stores where each note was made
    Stop after silence of: number 5-120 s
  Transcripts @captions:
    Speakers: list speaker
    Action items: list item
    Engine:
      Transcribe automatically: switch
      Spoken language: choice English | French | Swedish | Portuguese | Tagalog
      Process on: choice This device | The cloud -- The cloud is faster but audio leaves your phone
    Clean-up:
      Remove filler words: switch
      Mask profanity: switch
      Timestamps: switch
  Settings @settings:
    Playback:
      Skip back: number 5-60 s
      Skip silence: switch
      Play through: choice Loudspeaker | Earpiece
    Storage:
      Space used: fixed number 120-9000 MB
      Cloud backup: switch
      Keep deleted notes for: number 7-90 days
      Empty recently deleted @trash-2: danger
    Notify me when: many Transcript is ready | Someone listens | Storage is low
    Account:
      Email: email
      Transcription minutes left: fixed number 10-600 min
      Face unlock: switch
      Theme: choice Light | Dark | System
records:
  recording:
    looks: editor
    fields:
      Title: text Chorus idea in D ~ chorus | Verse idea in G ~ verse | Interview with the mayor ~ mayor | Interview with Grandad ~ Grandad | Monday standup ~ standup | Biology lecture ~ biology | Shopping list ~ shopping | Dream about trains ~ dream | Builder walkthrough ~ builder | Best man speech ~ speech | Dawn birdsong ~ birdsong | Novel opening ~ novel | Odd engine noise ~ engine
      Recorded: fixed date
      Length: fixed number 1-95 min
      Folder: link folder
      Starred: fixed switch
      Sound:
        Speed: choice Half | Normal | Double
        Noise reduction: slider 0-100 %
        Remove echo: switch
        Trim start: number 1-60 s
        Trim end: number 1-60 s
      Tags: many Idea | Work | Personal | To review
    columns: [Recorded, Length, Folder, Starred]
    actions:
      Transcribe @captions: sends
      Summarise @sparkles: sends
      Star / Unstar @star: flips Starred
      Move to @folder-input: asks Folder
      Duplicate @copy: copies
      Export MP3 @file-down: sends
      Delete @trash-2: removes
  folder:
    new: New folder
    looks: cards
    fields:
      Folder name: text Songwriting | Lectures | Work meetings | Client meetings | Family stories | Diary | Podcast drafts | Field sounds | Errands | Research | Rehearsals | House project
      Colour: choice Coral | Teal | Yellow | Violet
      Size: fixed number 5-2000 MB
      Keep offline: switch
      Locked: fixed switch
    columns: [Colour, Size, Locked]
    actions:
      Lock / Unlock @lock: flips Locked
      Download as ZIP @download: sends
      Delete @trash-2: removes
  speaker:
    new: Add speaker
    fields:
      Name: person
      Email: email
      Consent on file: switch
      Anonymise in exports: switch
      Talk time: fixed number 2-700 min
    columns: [Email, Talk time]
    actions:
      Retrain voiceprint @fingerprint: sends
      Request consent @file-check: sends
      Forget @user-x: removes
  item:
    new: Add action item
    looks: board
    fields:
      Task: text Call the plumber ~ plumber | Call the venue ~ venue | Send the quote ~ quote | Book the studio ~ studio | Buy printer ink ~ ink | Check the budget ~ budget | Renew the permit ~ permit | Draft the agenda ~ agenda | Return the keys ~ keys | Order the tiles ~ tiles | Confirm the flights ~ flights | Update the slides ~ slides
      Status: fixed choice Suggested | To do | Done
      Owner: link speaker
      Due: date
    columns: [Status, Owner, Due]
    actions:
      Complete @check: sets Status = Done
      Assign @user: asks Owner
      Dismiss @x: removes
goals:
  set recording.Title: ["Rename '{recording}' to '{Title}'.", "I mislabelled the note from {recording.Recorded}. It should be called {Title}."]
  set recording.Noise reduction: ["Set noise reduction on {recording} to {Noise reduction}%.", "There's a horrible hiss on the {recording.short} note. Clean it up at {Noise reduction} percent."]
  set recording.Remove echo = on: ["The {recording.short} note sounds like it was made in a cathedral.", "Remove the echo from \"{recording}\""]
  set recording.Speed = Double: ["Set {recording} to double speed.", "The {recording.short} recording drags, make it go twice as fast"]
  set recording.Trim start; set recording.Trim end: ["Trim {Trim start} s from the start of {recording} and {Trim end} s from the end.", "The {recording.short} note is all fumbling at both ends. Lose the last {Trim end} seconds and the first {Trim start}."]
  tick recording.Tags = To review: ["Tag {recording} as To review", "I must go back over the {recording.short} note later. Label it for that."]
  do recording.Transcribe: ["Transcribe {recording}.", "I'd rather read the {recording.short} note word for word than listen", "My editor needs exact quotes by 5. Type up the recording from {recording.Recorded}."]
  do recording.Summarise: ["Summarise '{recording}'", "Just give me the gist of the {recording.short} recording.", "tl;dr of the {recording.short} note"]
  do recording.Move to: ["Move {recording} to the {Folder} folder.", "The {recording.short} note belongs in {Folder}"]
  do recording.Delete: ["Delete the recording {recording}", "The one from {recording.Recorded} is only my pocket rustling. Bin it."]
  do recording[most Length].Export MP3: ["Export the longest recording as MP3.", "I want an audio file of whichever note runs on the most"]
  do recording[all Starred = on].Export MP3: ["Export every starred recording as an MP3.", "I'm changing phones on the 6th. Save each of my favourites as an audio file."]
  do folder.Lock: ["Lock the {folder} folder.", "What's in {folder} is for my ears only", "My brother borrows this phone. Keep him out of {folder}."]
  set folder.Keep offline = on: ["Keep {folder} offline", "I'll need everything in {folder} on an 11-hour flight with no wifi."]
  create folder with Folder name, Colour: ["Create a {Colour} folder called '{Folder name}'.", "I need somewhere new to keep things. Name it {Folder name} and make it {Colour}."]
  set speaker.Anonymise in exports = on: ["Anonymise {speaker} in exports.", "{speaker} spoke off the record, so their name can't appear in anything I send out"]
  set speaker.Consent on file = on: ["{speaker} has signed the release form.", "Mark consent as on file for {speaker.Email}"]
  do speaker.Retrain voiceprint: ["Retrain {speaker}'s voiceprint", "It keeps mistaking {speaker} for someone else. Have it learn how they sound again."]
  do speaker.Forget: ["Forget the speaker {speaker}.", "{speaker} asked me to erase their voice profile"]
  do item.Complete: ["Complete '{item}'.", "That job about the {item.short} is sorted", "{item.Owner} finished their task at 4. Tick it off."]
  do item.Assign: ["Assign {item} to {Owner}.", "{Owner} volunteered to deal with the {item.short}"]
  create item with Task, Due: ["Add the action item \"{Task}\" due {Due}.", "The transcript missed a to-do: {Task}, by {Due}"]
  set Microphone = Lapel: ["Switch the microphone to Lapel.", "I bought one of those little mics that clip on your collar. Use it."]
  set Wind filter = on: ["Turn on the wind filter", "I am recording on a clifftop at 7 tomorrow. Switch the wind filter on.", "Every gust roars over my voice when I record outdoors."]
  set Quality = Lossless: ["Record in lossless quality.", "Space is no object, I want the best sound possible"]
  set Save location = off: ["Stop saving my location", "My notes shouldn't reveal where I was."]
  set Stop after silence of: ["Stop recording after {Stop after silence of} seconds of silence.", "I left it running for 6 hours. Cut off once nobody has spoken for {Stop after silence of} s."]
  set Process on = This device: ["Process transcripts on this device.", "My interviews are confidential and mustn't go to a server to be typed up"]
  set Remove filler words = on: ["My transcripts are full of ums and ers.", "Remove filler words", "leave the likes and you-knows out when you type things up"]
  set Transcribe automatically = on; set Spoken language: ["Transcribe automatically in {Spoken language}.", "I'll be dictating in {Spoken language} from now on, and I want it all typed up without my asking"]
  set Play through = Earpiece: ["Play through the earpiece", "The whole bus heard my memo. Make it play like a phone call."]
  tick Notify me when = Someone listens: ["Also notify me when someone listens.", "I'd like to know when a note I shared gets played"]
  do Start recording: ["Start recording", "Quick, I've got a tune in my head, catch it!"]
  ask Transcription minutes left: ["How many transcription minutes are left?", "How much more audio can I have typed up before I hit my allowance?"]
  ask recording.Length: ["What is the length of {recording}?", "How long does the {recording.short} note go on for?"]
  ask speaker[most Talk time].Name: ["Which speaker has the most talk time?", "who's the biggest chatterbox"]
  count item[all Status = To do]: ["How many action items are in To do?", "Count the tasks with the status To do."]
  sort folder.Size = descending: ["Sort folders by size, largest first.", "Order my folders so the space hogs come first"]
  impossible at recording: ["Add background music to {recording}.", "I hate my voice in the {recording.short} note. Pitch it lower."]
  impossible at Capture: ["Record my phone calls automatically", "Begin listening whenever I say a wake word."]

title: Parlo Pairs
menu:
  Partners @users: list partner
  Conversations @messages-square:
    Inbox: list message
    Calls: list call
    Chat tools:
      Translate incoming messages: switch
      Show romanisation: switch -- Prints Latin letters under other scripts
      Read receipts: switch
      Swap languages every: number 5-45 min -- A chime tells you when to change over
  Phrasebook @book-a:
    Saved phrases: list phrase
    Review:
      Cards per day: number 5-60
      Due today: fixed number 2-85
      Start review @play: button
  About me @circle-user:
    I speak:
      Language: choice English | Polish | Arabic | Turkish | Dutch
      Happy to teach beginners: switch
    I am learning:
      Language: choice Spanish | Japanese | Korean | French | Italian | Mandarin
      Level: choice A1 | A2 | B1 | B2 | C1
      Correct me: choice Every mistake | Only big mistakes | Never
    Interests: many Cooking | Football | Films | Travel | Politics | Music
    Availability:
      Free on: many Weekday mornings | Weekday evenings | Saturdays | Sundays
      Time zone: choice Lisbon | Warsaw | Dubai | Seoul | Chicago
      Taking a break: switch -- Hides you from search but keeps your chats
  Matching @shuffle:
    Youngest age: number 18-35
    Oldest age: number 36-80
    Native speakers only: switch
    Suggest new partners @sparkles: button
  Settings @settings:
    Safety:
      Who can message me: choice Everyone | Verified members | My partners
      Show my city: switch
      Blur photos from strangers: switch
      Request verification @badge-check: button
    Notify me about: many Messages | Corrections | Profile visits | Upcoming calls
    Interface:
      Language: choice English | Spanish | French | German
      Dark theme: switch
    Delete profile: danger
records:
  partner:
    looks: cards
    fields:
      Name: fixed person
      City: fixed text Seville | Osaka | Busan | Lille | Naples | Taipei | Lima | Quebec | Sapporo | Bologna | Rosario | Chengdu
      Native language: fixed choice Spanish | Japanese | Korean | French | Italian | Mandarin
      Hours together: fixed number 1-120
      Muted: fixed switch
      Between us:
        May call without asking: switch
        Form of address: choice Formal | Informal
        My notes: note Has two cats | Preparing for an exam | Works night shifts | Loves old films
    columns: [City, Native language, Hours together]
    actions:
      Wave @hand: sends
      Endorse @award: sends
      Mute / Unmute @bell-off: flips Muted
      Report @shield-alert: sends
      End partnership @user-minus: removes
  message:
    looks: messages
    fields:
      Subject: fixed text Can you check my essay ~ the essay | Can you check my CV ~ the CV | Recipe from my grandmother ~ the recipe | What does this idiom mean ~ an idiom | Visiting your city ~ a visit | Song recommendation ~ a song | Sorry I missed our call ~ a missed call | Past tense question ~ the past tense | Festival photos ~ the festival | Great investment chance ~ an investment | I passed my exam ~ passing an exam | Podcast for learners ~ a podcast
      From: fixed person
      Received: fixed date
      Folder: fixed choice Inbox | Archive | Spam
      Starred: fixed switch
    columns: [From, Received, Folder]
    actions:
      Translate @languages: sends
      Star / Unstar @star: flips Starred
      Archive @archive: sets Folder = Archive
      Mark as spam @octagon-alert: sets Folder = Spam
  call:
    new: Plan a call
    fields:
      Topic: text Ordering at a restaurant ~ restaurant | Job interview practice ~ job interview | Pronunciation practice ~ pronunciation | At the doctor ~ doctor | Childhood memories ~ childhood | This week in the news ~ news | Asking for directions ~ directions | Renting a flat ~ flat-hunting | Slang and swearing ~ slang | Holiday plans ~ holiday | Haggling at the market ~ haggling | Favourite books ~ books
      With: link partner
      Date: date
      Length: number 15-90 min
      Camera on: switch
      Status: fixed choice Proposed | Accepted | Declined
    columns: [With, Date, Status]
    actions:
      Accept @check: sets Status = Accepted
      Decline @x: sets Status = Declined
      Reschedule @calendar-clock: asks Date
  phrase:
    new: Save phrase
    fields:
      Phrase: text No pasa nada | Vale la pena | Tener ganas | Otsukaresama | Yoroshiku | Daebak | Bon courage | Avoir le cafard | In bocca al lupo | Magari | Jiayou | Mei wenti
      Deck: choice Everyday | Travel | Work | Slang
      Learnt from: link partner
      Times missed: fixed number 0-30
      Mastered: fixed switch
    columns: [Deck, Times missed, Mastered]
    actions:
      Mark mastered / Relearn @check: flips Mastered
      Ask for a recording @mic: sends
      Delete @trash-2: removes
goals:
  do partner.Wave: ["Wave at {partner}.", "It's been 3 weeks. Say a quick hi to {partner}.", "little hello to my partner in {partner.City}"]
  do partner.Mute: ["Mute {partner}", "{partner} sends 50 messages a day. I like them, but I need the pings to stop."]
  do partner.Report: ["Report {partner}.", "The person from {partner.City} keeps asking me for money. The moderators should know."]
  do partner.End partnership: ["End my partnership with {partner}", "{partner} and I have nothing to talk about. Time to part ways."]
  do partner[most Hours together].Endorse: ["Endorse the partner with the most hours together.", "Whoever I've practised with the longest deserves a public recommendation"]
  set partner.Form of address = Informal: ["Set the form of address with {partner} to informal.", "{partner} says we can drop the polite forms now"]
  set partner.May call without asking = off: ["{partner} rang out of the blue at 5 am. They have to check with me first.", "Don't let {partner} call without asking"]
  set partner.My notes: ["Put '{My notes}' in my notes on {partner}.", "Something to remember about my {partner.City} partner: {My notes}"]
  do message.Translate: ["Translate the message '{message}'.", "I can't make head or tail of what {message.From} wrote", "The one about {message.short} is way above my level. Put it in my language."]
  do message.Mark as spam: ["Mark {message.From}'s message as spam.", "The message about {message.short} is junk from a bot"]
  do message.Archive: ["Archive \"{message}\"", "I've answered {message.From}, so file their message away."]
  do call.Accept: ["Accept the {call} call.", "Yes to {call.With}'s call", "{call.Date} suits me fine. Agree to that day's call."]
  do call.Decline: ["Decline the call with {call.With}.", "I'm not up for the {call.short} chat, say no"]
  do call.Reschedule: ["Reschedule '{call}' to {Date}.", "{call.With} has exams for 2 weeks. We'll talk on {Date} instead."]
  set call.Length; set call.Camera on = off: ["Make the {call} call {Length} minutes with the camera off.", "My connection is poor, so the {call.short} chat will be audio only and last {Length} min"]
  do call[all Status = Proposed].Decline: ["Decline all proposed calls.", "I've lost my voice. Turn down every invitation I haven't answered."]
  create call with Topic, With, Date: ["Plan a call with {With} on {Date} about '{Topic}'.", "{With} and I agreed to talk on {Date}. The theme is {Topic}, set it up."]
  create phrase with Phrase, Deck: ["Save the phrase '{Phrase}' to the {Deck} deck.", "Heard \"{Phrase}\" 4 times today and want to remember it. It goes under {Deck}."]
  do phrase.Mark mastered: ["Mark '{phrase}' as mastered.", "I know {phrase} by heart now"]
  do phrase.Ask for a recording: ["Ask for a recording of {phrase}", "I've no idea how \"{phrase}\" sounds. Get a native to say it."]
  set phrase.Deck: ["Move {phrase} to the {Deck} deck.", "'{phrase}' really belongs with my {Deck} cards"]
  set I am learning > Language: ["Change the language I'm learning to {Language}.", "New year, new plan: I'm taking up {Language} instead"]
  set Interface > Language: ["Set the interface language to {Language}", "I'd like the menus and buttons in {Language}."]
  set Level: ["I just passed the {Level} exam!", "Set my level to {Level}"]
  set Correct me = Every mistake: ["Have partners correct every mistake.", "People are too polite. I want them to nitpick everything I get wrong."]
  set Translate incoming messages = off: ["Stop translating incoming messages", "I'll never learn if everything I receive is turned into my own language."]
  set Show romanisation = on: ["Show romanisation.", "I can't read Hangul yet, spell it out in our alphabet"]
  set Swap languages every: ["Swap languages every {Swap languages every} minutes.", "We always end up in English. Give each tongue a turn of {Swap languages every} min."]
  set Youngest age; set Oldest age: ["Match me with ages {Youngest age} to {Oldest age}.", "nobody older than {Oldest age} or younger than {Youngest age}, please"]
  set Taking a break = on: ["Mark me as taking a break", "I'm swamped until April. New people shouldn't find me, but keep my chats."]
  tick Free on = Sundays: ["Add Sundays to my availability.", "Choir has finished, so I can talk on Sundays as well"]
  set Show my city = off: ["Hide my city", "Members don't need to know where I live."]
  untick Notify me about = Profile visits: ["Stop notifying me about profile visits.", "I couldn't care less who looked at my page"]
  do Request verification: ["Request verification", "People think I'm a fake. Get me the tick that proves I'm real."]
  ask Due today: ["How many cards are due today?", "How much vocab is waiting for me to revise?"]
  ask partner.City: ["Which city is {partner} in?", "I want to send {partner} a postcard. Where do they live?"]
  ask phrase[most Times missed].Phrase: ["Which phrase have I missed the most times?", "what expression trips me up most"]
  count partner[all Native language]: ["How many partners are native in {Native language}?", "How many of my people grew up speaking {Native language}?"]
  filter phrase.Mastered = off: ["Filter saved phrases to those not mastered.", "Show only the expressions I still have to learn"]
  impossible at call: ["Get a transcript of the {call} call.", "Invite a third person to my call with {call.With}"]
  impossible at Matching: ["Only match me with certified teachers", "I'd like to meet in person. Limit matches to 10 km from me."]

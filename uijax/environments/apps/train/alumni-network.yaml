title: Evergown Alumni
menu:
  Directory @book-user: list graduate
  Community @users:
    Chapters: list chapter
    Events: list event
    Class notes: list class_note
  Careers @briefcase:
    Mentoring:
      Matching: choice Automatic | By staff | Students choose
      Mentees per mentor: number 1-6
      Start new round @play: button
    Job board:
      Who can post: choice Anyone | Verified alumni | Staff only
      Listings expire after: number 14-90 days
  Giving @gift:
    Raised this year: fixed money 40000-880000 £
    Participation: fixed number 3-24 %
    Appeal headline: text Open a door for a student | Light up the library | Give back this spring
    Suggested gift: money 10-250 £
    Donor wall: switch -- Lists supporters by name on the site
  Site admin @settings:
    Joining:
      Verify against registry: switch -- Checks each sign-up against the university's degree records
      Admit final-year students: switch
      Sign in with: many Password | University account | Magic link | Passkey
    Magazine:
      Frequency: choice Monthly | Termly | Yearly
      Sections: many Obituaries | Research news | Sport | Weddings | Puzzles
      Send test issue @mail: button
    Data quality:
      Merge duplicates @merge: danger
      Ask everyone to check details @send: button
  My profile @circle-user:
    Job title: text Alumni Officer | Head of Engagement | Events Coordinator
    Visibility:
      Email: choice Everyone | Classmates | Only me
      Phone: choice Everyone | Classmates | Only me
    Notify me of: many New sign-ups | Large gifts | Reported posts | Event bookings
    Colour scheme: choice Light | Dark | College colours
records:
  graduate:
    new: Add graduate
    fields:
      Name: person
      Class year: number 1968-2025
      Faculty: choice Arts | Engineering | Law | Medicine | Business
      Lifetime giving: fixed money 0-52000 £
      Verified: fixed switch
      Career:
        Employer: text Halden Bank | City Hospital | Orbit Aerospace | Civil Service | Penrose Books
        Offers: many Mentoring | Internships | Guest talks | CV reviews
      Contact:
        Email: email
        Home chapter: link chapter
        No fundraising: switch
        Magazine format: choice Print | Digital | None
    columns: [Class year, Faculty, Lifetime giving, Verified]
    actions:
      Verify / Unverify @badge-check: flips Verified
      Send thank-you @heart: sends
      Send alumni card @id-card: sends
      Delete profile @trash-2: removes
  chapter:
    looks: cards
    fields:
      Chapter: text London | New York | Hong Kong | Toronto | Sydney | Nairobi | Berlin | Mumbai | Edinburgh | Singapore | Bay Area | Cape Town
      President: person
      Members: fixed number 25-3400
      Annual grant: money 100-3000 £
      Dormant: fixed switch
    columns: [President, Members, Dormant]
    actions:
      Make dormant / Revive @moon: flips Dormant
      Email members @mail: sends
  event:
    new: Create event
    fields:
      Title: text Silver Jubilee Reunion ~ silver jubilee | Golden Jubilee Lunch ~ golden jubilee | Founders Day Dinner ~ founders | Boat Club Regatta ~ regatta | Young Alumni Mixer ~ mixer | Women in Law Panel ~ law panel | Homecoming Weekend ~ homecoming | Startup Pitch Night ~ pitch night | Winter Carols ~ carols | Golf Day ~ golf | Annual Lecture ~ lecture | Campus Heritage Walk ~ heritage walk
      Date: date
      Capacity: number 20-600
      Listing: fixed choice Draft | Published | Cancelled
      Plus-ones: switch
      Dress: choice Casual | Business | Black tie
    columns: [Date, Capacity, Listing]
    actions:
      Publish @globe: sets Listing = Published
      Cancel event @x: sets Listing = Cancelled
      Print name badges @printer: sends
      Duplicate @copy: copies
  class_note:
    looks: messages
    fields:
      Headline: fixed text Married in the college chapel ~ the wedding | My first novel is out ~ the novel | Twins arrived in March ~ the twins | Elected to parliament ~ the election | Rowed the Atlantic ~ rowing | Retired at last ~ retiring | Seeking my old lab partner ~ the lab partner | Opened a vineyard ~ the vineyard | Made partner ~ making partner | Finished my doctorate ~ the doctorate | Amazing investment opportunity ~ an investment | Back on campus after decades ~ visiting campus
      Author: fixed person
      Moderation: fixed choice Awaiting | Approved | Rejected
      Pinned: fixed switch
    columns: [Author, Moderation, Pinned]
    actions:
      Approve @check: sets Moderation = Approved
      Reject @ban: sets Moderation = Rejected
      Pin / Unpin @pin: flips Pinned
goals:
  set Matching = Students choose: ["Set mentor matching to 'Students choose'.", "Let undergraduates pick their own adviser."]
  set Mentees per mentor: ["One volunteer had 11 students last year and quit. Cap it at {Mentees per mentor}.", "Set mentees per mentor to {Mentees per mentor}"]
  set Who can post = Verified alumni: ["Only verified alumni should post on the job board.", "Recruiters put up 40 spam vacancies. Limit posting to graduates we've confirmed."]
  set Appeal headline: ["Change the appeal headline to \"{Appeal headline}\".", "Our fundraising slogan is now {Appeal headline}"]
  set Donor wall = off: ["Turn off the donor wall.", "Stop publishing the names of people who give."]
  set Verify against registry = on: ["Verify sign-ups against the registry.", "We should check that people who join really studied here.", "We found 3 impostors in the directory. Start checking newcomers against degree records."]
  tick Sign in with = Magic link: ["Allow sign-in with a magic link too.", "Older members forget passwords, so also let them get in by clicking something we email them."]
  tick Sections = Obituaries: ["Add obituaries to the magazine", "Each issue should remember those who have died."]
  do Merge duplicates: ["The 2019 import left lots of people in here twice. Combine them.", "Merge the duplicates."]
  set Visibility > Phone = Only me: ["Set my phone's visibility to 'Only me'.", "Strangers keep ringing me. Nobody else should see my number."]
  untick Notify me of = New sign-ups: ["Stop notifying me of new sign-ups.", "I don't need a ping each time someone joins", "900 people graduate on Friday and they'll all register. Spare me those notifications."]
  set graduate.Employer: ["{graduate} has a new job. They're at {Employer} now.", "Change {graduate}'s employer to {Employer}.", "{graduate} is on the payroll of {Employer} these days"]
  set graduate.No fundraising = on: ["Never ask {graduate} for money again.", "Mark {graduate} as no fundraising.", "{graduate} complained about 4 calls from the telethon. Opt them out of appeals."]
  tick graduate.Offers = Guest talks: ["{graduate} would be happy to come and speak to students.", "Add guest talks to what {graduate} offers"]
  set graduate.Magazine format = Digital: ["Switch {graduate}'s magazine to digital.", "{graduate} would rather save the trees and read each issue on a screen."]
  set graduate.Class year: ["We've got {graduate} in the wrong cohort. They finished in {Class year}.", "Set {graduate}'s class year to {Class year}."]
  set chapter.President: ["Make {President} president of the {chapter} chapter.", "{President} is taking over from {chapter.President} as chapter head.", "The {chapter} group voted on 2 May and {President} will lead it."]
  set event.Capacity: ["Set the capacity of {event} to {Capacity}.", "The fire officer says the {event.short} venue holds {Capacity} people."]
  set event.Plus-ones = on: ["People can bring their other halves to {event}.", "Allow plus-ones at the {event.short} event"]
  do graduate.Verify: ["Verify {graduate}.", "I've seen {graduate}'s degree certificate and it's genuine."]
  do graduate.Send alumni card: ["{graduate} needs ID to get into the library and has lost theirs.", "Send {graduate} an alumni card", "{graduate} has waited 5 weeks for a card. Post one."]
  do graduate.Delete profile: ["Delete {graduate}'s profile.", "{graduate} wants every trace of them gone from our database."]
  do chapter.Make dormant: ["The {chapter} lot haven't met since 2022. Mothball the group.", "Make the {chapter} chapter dormant."]
  do chapter.Revive: ["Revive {chapter.President}'s chapter", "The {chapter} group is up and running again."]
  do event.Publish: ["Publish {event}.", "The {event.short} page is ready for the world to see.", "The dean approved the {event.short} event at 9 this morning. Make it live."]
  do class_note.Reject: ["Reject the note about {class_note.short}.", "What {class_note.Author} sent in isn't fit to print."]
  do class_note.Pin: ["Pin \"{class_note}\".", "Keep {class_note.Author}'s news at the top of the feed."]
  create graduate with Name, Class year, Faculty: ["Add {Name}, {Faculty}, class of {Class year}.", "{Name} was at table 6 last night and isn't in the directory. They did {Faculty} and left in {Class year}, so add them."]
  create event with Title, Date: ["Create the event '{Title}' on {Date}.", "The committee has settled on {Date} for a new {Title}. Set it up."]
  set event.Dress = Black tie; set event.Plus-ones = off: ["Make {event} black tie with no plus-ones.", "It's dinner jackets and gowns for the {event.short} event, and nobody may bring a guest."]
  do graduate[most Lifetime giving].Send thank-you: ["Send a thank-you to the graduate with the highest lifetime giving.", "Our most generous benefactor deserves a word of gratitude."]
  do class_note[all Moderation = Awaiting].Approve: ["Approve all class notes awaiting moderation.", "I read the whole queue of alumni news on the 8:15 train. Let it all through."]
  ask graduate.Employer: ["Where does {graduate} work?", "Who is {graduate}'s employer?"]
  ask chapter[most Members].Chapter: ["Which chapter has the most members?", "Where in the world is our largest local group?"]
  ask Raised this year: ["How much have we raised this year?", "The trustees meet at 2. What do this year's donations add up to?"]
  count graduate[all Faculty = Medicine]: ["How many graduates are from Medicine?", "How many of our people went to med school here?"]
  sort graduate.Class year = ascending: ["Sort the directory by class year, oldest first.", "List people starting with those who left longest ago"]
  open Job board: ["Open the job board settings.", "Take me to the rules for career adverts"]
  impossible at graduate: ["Order a transcript for {graduate}.", "{graduate} is getting an honorary doctorate in July. Add it to their honours."]
  impossible at Giving: ["Accept gifts in cryptocurrency.", "Turn on employer gift matching"]

title: Stillwater
menu:
  Library @library: list session
  Teachers @users: list teacher
  Practise @flower-2:
    Routines: list routine
    Silent timer:
      Length: slider 5-90 min
      Settling-in time: number 5-60 s -- A pause before the first bell
      Bells:
        Opening bell: choice Tibetan bowl | Gong | Wood block | Tingsha | None
        Closing bell: choice Tibetan bowl | Gong | Wood block | Tingsha | None
        Interval bells: switch
      Begin sitting @play: button
    Breathing:
      Pattern: choice Box | Coherent | Long exhale | Alternate nostril
      Haptic cues: switch -- The phone pulses with each breath
    Sleep:
      Soundscape: choice Rain | Ocean | Campfire | Forest | Brown noise
      Fade out after: number 10-120 min
  Journal @notebook-pen: list reflection
  Me @circle-user:
    Progress:
      Current streak: fixed number 2-180 days
      Mindful minutes: fixed number 120-9000
      Daily goal: number 5-60 min
      Show streaks: switch
      Reset statistics: danger
    Profile:
      Name: person
      Experience: choice Beginner | Some practice | Seasoned
      Here for: many Stress | Sleep | Focus | Grief | Pain | Self-esteem
      Visible to other meditators: switch
    Membership:
      Plan: choice Monthly | Annual | Family | Student
      Renews on: fixed date
      Restore purchases: button
      Cancel membership: danger
  Settings @settings:
    Playback:
      Voice volume: slider 10-100 %
      Background volume: slider 0-100 %
      Autoplay next: switch
      Captions: switch
      Silence calls during sessions: switch -- Turns on Do Not Disturb while you sit
    Notifications:
      Morning quote: switch
      Streak warnings: switch
      Live event invitations: switch
    General:
      Narration language: choice English | German | Japanese | Spanish | Hindi
      Theme: choice Dawn | Dusk | Follow device
      Journal passcode: switch
      Clear downloads @trash-2: danger
records:
  session:
    looks: cards
    fields:
      Title: fixed text Body Scan for Sleep ~ body scan | Loving Kindness ~ loving kindness | Calm Before an Exam ~ exam | Calm Before a Flight ~ flying | Walking in the Park ~ walking | Working with Anger ~ anger | Mindful Eating ~ eating | Panic First Aid ~ panic | Morning Gratitude ~ gratitude | Yoga Nidra ~ nidra | Sitting with Loss ~ loss | The Quiet Commute ~ commute | Mountain Visualisation ~ mountain
      Guide: fixed link teacher
      Minutes: fixed number 3-60
      Topic: fixed choice Stress | Sleep | Focus | Compassion | Movement
      Favourite: fixed switch
      Offline: fixed switch
      My rating: choice 1 star | 2 stars | 3 stars | 4 stars | 5 stars
      Speed: choice Slower | Normal | Faster
    columns: [Guide, Minutes, Topic, Favourite]
    actions:
      Play @play: sends
      Favourite / Unfavourite @heart: flips Favourite
      Download / Remove download @download: flips Offline
      Gift to a friend @gift: sends
      Never suggest @eye-off: removes
  teacher:
    fields:
      Teacher name: fixed person
      Tradition: fixed choice Zen | Vipassana | Secular | Tibetan | Yogic
      Followers: fixed number 200-90000
      Following: fixed switch
      Alert me to new talks: switch
      Monthly donation: money 1-25 $
    columns: [Tradition, Followers, Following]
    actions:
      Follow / Unfollow @user-plus: flips Following
      Send thanks @hand-heart: sends
  routine:
    new: New routine
    fields:
      Routine name: text Sunrise sit ~ sunrise | Lunch break reset ~ lunch | After school run ~ school run | Bedtime wind-down ~ bedtime | Sunday long sit ~ Sunday | Before meetings ~ pre-meeting | Train ride home ~ train | After the gym ~ gym | Night shift pause ~ night shift | Tea break breath ~ tea break | Study warm-up ~ study | Garden sit ~ garden
      Starts at: choice 6 am | 7 am | 12 noon | 3 pm | 6 pm | 10 pm
      Plays: link session
      Days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      Paused: fixed switch
    columns: [Starts at, Plays, Paused]
    actions:
      Pause / Resume @pause: flips Paused
      Skip today @skip-forward: sends
      Delete @trash-2: removes
  reflection:
    new: Write reflection
    looks: messages
    fields:
      Heading: text Mind would not settle ~ not settling | Knees ached throughout ~ my knees | A moment of real quiet ~ real quiet | Worried about money ~ money | Thinking of Dad ~ Dad | Fell asleep again ~ falling asleep | After the argument ~ the argument | First day of retreat ~ the retreat | Noticing the birds ~ the birds | Dreading Monday ~ Monday dread | Grateful for friends ~ my friends | Too much coffee ~ coffee
      Written: fixed date
      Feeling: choice Peaceful | Restless | Sad | Joyful | Tired
      Tags: many Work | Family | Body | Insight
      Pinned: fixed switch
    columns: [Written, Feeling, Pinned]
    actions:
      Pin / Unpin @pin: flips Pinned
      Export as PDF @file-down: sends
      Delete @trash-2: removes
goals:
  do session.Download: ["Download '{session}'.", "I'll have no signal at the cabin for 4 days. I need the {session.short} session with me.", "make {session.Guide}'s session work without internet"]
  do session.Favourite: ["Add {session} to my favourites", "The {session.short} one really got to me. Give it a heart."]
  do session.Never suggest: ["Never suggest \"{session}\" again.", "I can't stand the {session.short} recording, get it out of my sight for good"]
  do session[least Minutes].Play: ["Play the shortest session.", "My bus is nearly here. Put on the quickest meditation you have."]
  set session.My rating = 5 stars: ["Rate {session} 5 stars", "Top marks for the {session.short} meditation.", "I've done {session.Guide}'s session 20 times and it never fails. Give it the best score."]
  set session.Speed = Slower: ["The talking in {session} is too rushed for me.", "Set the speed of the {session.short} session to slower"]
  do teacher.Follow: ["Follow {teacher}.", "My sister swears by {teacher}. Add them to the people I keep up with."]
  do teacher.Send thanks: ["Send thanks to {teacher}", "{teacher} got me through 2025. Let them know I'm grateful.", "a word of appreciation to {teacher}, please"]
  set teacher.Monthly donation: ["Set my monthly donation to {teacher} to {Monthly donation} dollars.", "{teacher} should get ${Monthly donation} from me every month"]
  set routine.Starts at: ["Move the {routine} routine to {Starts at}.", "My shifts changed in March. The {routine.short} practice has to begin at {Starts at} now.", "{routine.short} slot at {Starts at} from now on"]
  tick routine.Days = Saturday: ["Add Saturday to '{routine}'", "I'd like to do my {routine.short} practice on Saturdays as well."]
  do routine.Pause: ["Pause the routine {routine}.", "I'm away for 3 weeks. Put the {routine.short} practice on hold until I say."]
  do routine.Skip today: ["No time for {routine} today, back to normal tomorrow.", "Skip today's {routine.short} routine"]
  create routine with Routine name, Starts at, Plays: ["Create a routine '{Routine name}' at {Starts at} that plays {Plays}.", "I want to make a habit of {Plays} at {Starts at}. Call it \"{Routine name}\"."]
  create reflection with Heading, Feeling: ["Write a reflection headed '{Heading}', feeling {Feeling}.", "Just got off the cushion feeling {Feeling}. Jot that in my diary under the title {Heading}."]
  tick reflection.Tags = Insight: ["Tag '{reflection}' with Insight.", "What I wrote about {reflection.short} was a real aha moment. Label it that way."]
  do reflection.Export as PDF: ["Export the reflection from {reflection.Written} as a PDF", "My therapist asked to read the piece about {reflection.short}. Make me a file of it."]
  do reflection.Delete: ["Delete the reflection \"{reflection}\".", "I wish I'd never written that bit about {reflection.short}", "The journal entry of {reflection.Written} is embarrassing. Bin it."]
  do reflection[all Feeling = Joyful].Pin: ["Pin all joyful reflections.", "For the bad days, keep every entry where I felt joy at the top"]
  set Closing bell: ["Set the closing bell to {Closing bell}.", "For the sound that ends a sit I'd like {Closing bell}"]
  set Length; set Interval bells = off: ["Set the silent timer to {Length} minutes and turn off interval bells.", "My unguided sits should last {Length} min, with no dinging partway through."]
  set Soundscape = Ocean: ["I drop off best to the sound of waves.", "Change the sleep soundscape to Ocean"]
  set Fade out after: ["Fade out sleep sounds after {Fade out after} minutes.", "Woke at 4 and the noise was still going. Have it die away in {Fade out after} minutes."]
  set Show streaks = off: ["Hide streaks", "Seeing how many days in a row I've done just stresses me out.", "This isn't a competition. Take the streak counter away."]
  set Autoplay next = off: ["Disable autoplay.", "When one session ends I want quiet, not another one starting"]
  set Captions = on: ["I'm hard of hearing and need to read what's being said.", "Turn on captions"]
  set Silence calls during sessions = on: ["Silence calls during sessions.", "My boss rang 8 minutes into a body scan. That can't happen again."]
  set Morning quote = off; set Live event invitations = off: ["Turn off the morning quote and live event invitations", "No more daily words of wisdom, and stop asking me to join live things."]
  set Journal passcode = on: ["Put a passcode on my journal.", "The kids use this tablet and what I write is private"]
  set Plan = Annual: ["Switch my plan to annual.", "I'd rather pay once a year", "I've stuck with it for 5 months, so I'm ready to commit. Go yearly."]
  tick Here for = Grief: ["Add Grief to what I'm here for", "My mother died in the spring. Add that kind of support to my reasons for using this."]
  do Clear downloads: ["Clear all downloads.", "My phone is out of space, dump all the saved audio"]
  ask Renews on: ["When does my membership renew?", "What day will I next be charged?"]
  ask session.Guide: ["Who guides '{session}'?", "I love the voice on the {session.short} one. Whose is it?"]
  ask teacher[most Followers].Teacher name: ["Which teacher has the most followers?", "who's the most popular instructor here"]
  count session[all Topic]: ["How many sessions have the topic {Topic}?", "I'm planning a month around {Topic}. How many meditations are filed under it?"]
  filter teacher.Tradition: ["Filter teachers by the {Tradition} tradition.", "I only want to see people who teach the {Tradition} way"]
  open Breathing: ["Open the Breathing page", "Take me to the inhale and exhale exercises."]
  impossible at teacher: ["Book a private lesson with {teacher}.", "I have a question about posture. Start a video call with {teacher}."]
  impossible at Settings: ["Pair my heart rate strap", "Dim the smart bulbs whenever a session begins."]

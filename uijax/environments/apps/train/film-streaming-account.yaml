title: Lanternflix
menu:
  My films @clapperboard:
    Watchlist: list film
    Viewing history:
      Pause history: switch -- What you watch will not shape recommendations
      Hours watched this month: fixed number 3-140
      Clear history: danger
  Profiles @users-round: list profile
  Watching @play:
    Autoplay:
      Next episode: switch
      Trailers: switch -- Previews start while you browse
      Skip intros: switch
    Streaming:
      Quality: choice Data saver | Standard | High | Ultra HD
      Wi-Fi only: switch
    Downloads:
      Quality: choice Standard | High
      Wi-Fi only: switch
      Storage limit: slider 2-64 GB
    Sound and subtitles:
      Audio description: switch -- A narrator says what is happening on screen
      Boost dialogue: switch
      Subtitles:
        Language: choice Off | English | Spanish | French | Korean
        Size: choice Small | Medium | Large
        Background: choice None | Shadow | Black box
  Membership @credit-card:
    Plan: choice Basic with ads | Standard | Premium
    Channels: many Horror Vault | World Cinema | Anime | Documentaries | Classics
    Billing:
      Next payment: fixed date
      Pay: choice Monthly | Yearly
      Gift balance: fixed money 5-90 $
      Receipts: list receipt
    Pause for a month: button
    Cancel membership: danger
  Account @shield:
    Sign-in:
      Email: email
      Recovery phone: phone
      Send password reset: button
    Devices: list device
    Ask for PIN to rent: switch
    Privacy:
      Personalised ads: switch
      Email me about: many New arrivals | Leaving soon | Offers | Surveys
      Request my data: button
records:
  film:
    looks: cards
    fields:
      Title: fixed text The Salt Road | The Salt Road II | Midnight in Tromso | Paper Tigers Burn | A Quiet Harvest | Orbit of Glass | The Last Ferry | Last Orders at Noon | Wolves of August | Dear Marguerite | Static | Under the Viaduct | Nine Red Kites
      Genre: fixed choice Comedy | Thriller | Drama | Sci-fi
      Runtime: fixed number 78-195 min
      Available until: fixed date
      Watched: fixed switch
      Director: fixed person
      My rating: slider 1-5 stars
      Saved for: link profile
    columns: [Genre, Runtime, Available until, Watched]
    actions:
      Download @download: sends
      Mark watched / Mark unwatched @eye: flips Watched
      Recommend to a friend @share-2: sends
      Remove from watchlist @x: removes
  profile:
    new: Add profile
    looks: cards
    fields:
      Name: text Mum | Dad | Grandpa | Guests | Theo | Isla | Movie night | Babysitter | Marcus | Little Bea | Auntie Jo | Flatmates
      Avatar: choice Fox | Robot | Astronaut | Ghost | Panda
      Menu language: choice English | Spanish | French | German
      Parental controls:
        Maturity limit: choice G | PG | PG-13 | R
        Daily screen time: slider 30-240 min
        Can rent films: switch
      Locked: fixed switch
    columns: [Avatar, Maturity limit, Locked]
    actions:
      Rename @pencil: asks Name
      Lock / Unlock @lock: flips Locked
      Reset recommendations @rotate-ccw: sends
      Delete profile @trash-2: removes
  device:
    fields:
      Device: text Living room TV | Bedroom TV | Hotel TV | Kitchen tablet | Kids tablet | Work laptop | Old phone | Games console | Projector | Cabin streaming stick | Study desktop | Car screen
      Last used: fixed date
      Place: fixed choice Denver | Austin | Toronto | Lisbon
      Trusted: switch
    columns: [Last used, Place]
    actions:
      Clear downloads @eraser: sends
      Sign out @log-out: removes
  receipt:
    fields:
      Receipt number: fixed code LF-######
      Date: fixed date
      Amount: fixed money 3-120 $
      For: fixed choice Subscription | Rental | Gift card
    columns: [Date, Amount, For]
    actions:
      Email a copy @mail: sends
      Request refund @undo-2: sends
goals:
  set Trailers = off: ["Turn off autoplaying trailers.", "Previews blare at me whenever I browse and I hate it"]
  set Next episode = off: ["I keep falling asleep and waking up five episodes later. Stop it playing on.", "Disable autoplay of the next episode"]
  set Streaming > Quality = Data saver: ["Stream using as little data as possible."]
  set Downloads > Wi-Fi only = on: ["Download on Wi-Fi only.", "never download over mobile data"]
  set Size = Large: ["Make subtitles large.", "I can't read the captions from the sofa, make them as big as they go"]
  set Boost dialogue = on: ["The music drowns out the voices. Can you make speech clearer?"]
  set Plan: ["Change my plan to {Plan}."]
  untick Channels: ["Drop the {Channels} channel.", "I no longer want to pay for {Channels}"]
  set Ask for PIN to rent = on: ["Require a PIN for rentals."]
  untick Email me about = Offers: ["Stop emailing me offers."]
  do Pause for a month: ["Pause my membership for a month.", "I'm away all next month, put the subscription on hold"]
  do Clear history: ["Erase my viewing history."]
  set film.My rating: ["Give {film} {My rating} out of 5.", "Set my rating of '{film}' to {My rating}"]
  set film.Saved for: ["Save \"{film}\" for the {Saved for} profile."]
  set profile.Maturity limit: ["Set the maturity limit on the {profile} profile to {Maturity limit}.", "{profile} shouldn't see anything rated above {Maturity limit}"]
  set profile.Daily screen time: ["Limit {profile} to {Daily screen time} minutes a day."]
  set profile.Avatar: ["Change {profile}'s picture to the {Avatar}."]
  set profile.Can rent films = off: ["Don't let the {profile} profile rent anything."]
  set device.Trusted = on: ["Trust the {device}."]
  do film.Remove from watchlist: ["Remove {film} from my watchlist.", "not interested in '{film}' any more"]
  do film.Download: ["Download '{film}'.", "I want {film} for the flight, where there's no internet."]
  do film.Mark watched: ["I already saw {film} at the cinema. Tick it off as seen."]
  do profile.Rename: ["Rename the {profile} profile to '{Name}'."]
  do profile.Reset recommendations: ["The suggestions on {profile} have gone weird, start them afresh."]
  do device.Sign out: ["Sign out of the {device}.", "I don't have the {device} any more, kick it off my account"]
  do device.Clear downloads: ["Clear the downloads on the {device}."]
  do receipt.Request refund: ["Request a refund for {receipt}.", "The charge on {receipt.Date} was a mistake and I want my money back."]
  do device[all Place].Sign out: ["Sign out every device in {Place}."]
  do film[least Runtime].Download: ["Download the shortest film on my list."]
  create profile with Name, Maturity limit: ["Add a profile called {Name}, limited to {Maturity limit}."]
  create profile with Name, Menu language: ["Set up a '{Name}' profile with its menus in {Menu language}"]
  set Subtitles > Language = Spanish; set Background = Black box: ["Show Spanish subtitles on a black box."]
  set Plan = Premium; set Pay = Yearly: ["Upgrade to Premium and bill me annually."]
  ask Next payment: ["When will I next be charged?"]
  ask film.Director: ["Who directed {film}?"]
  ask film[least Available until].Title: ["Which film on my watchlist expires first?"]
  count device: ["How many devices are signed in?"]
  filter film.Genre: ["Show just the {Genre} films I've saved."]
  impossible at Billing: ["Split the bill between two cards."]
  impossible at film: ["Start a watch party for {film}."]

title: Nestwatch
menu:
  Family @users:
    Children: list child
    Guardians: list guardian
  Devices @tablet-smartphone: list device
  Requests @hand: list request
  House rules @shield-check:
    Web:
      Blocked categories: many Gambling | Violence | Dating | Social media | Shopping
      Safe search: switch
      Block private browsing: switch -- Incognito tabs leave no history
      Site exceptions: list site
    Apps and games:
      Installs need approval: switch
      In-app purchases: choice Allowed | Ask first | Blocked
      Chat in games: choice Anyone | Friends only | Off
    Downtime:
      Dinner pause: switch -- Locks every device from six to seven
      School holiday schedule: switch
      Warning before lock: number 1-20 min
      Always allowed: many Phone calls | Maps | Audiobooks | Calculator
    Location:
      Update every: choice 1 minute | 5 minutes | 30 minutes
      Keep history for: choice 1 day | 1 week | 1 month
      Erase location history: danger
  Reports @chart-column:
    Screen time this week: fixed number 9-84 hours
    Blocked attempts: fixed number 0-260
    Email report: choice Daily | Weekly | Never
    Export activity @download: button
  Parent settings @settings:
    Alert me when:
      A device goes offline: switch
      A battery runs low: switch
      A child reaches school: switch
      Protection is tampered with: switch
    Security:
      Parent PIN: code 7###
      Unlock with face: switch
      Recovery email: email
    General:
      Household name: text The Madhouse | Team Ashworth | Number Nine | Maple Cottage
      Time zone: choice Eastern | Central | Mountain | Pacific
      Theme: choice Light | Dark
records:
  child:
    new: Add a child
    looks: cards
    fields:
      Name: person
      Age: number 4-17
      Used today: fixed number 5-340 min
      Paused: fixed switch
      Screen time:
        School day limit: slider 15-240 min
        Weekend limit: slider 30-360 min
        Bedtime: choice 7 pm | 8 pm | 9 pm | 10 pm
      Content:
        Film rating: choice G | PG | PG-13 | R
        Explicit music: switch
      Monthly allowance: money 2-50 $
      Share location: switch
    columns: [Age, Used today, Paused]
    actions:
      Pause internet / Resume internet @pause: flips Paused
      Give bonus time @gift: sends
      Ask to check in @map-pin: sends
      Remove profile @trash-2: removes
  device:
    fields:
      Device name: text Blue tablet | Kitchen tablet | School laptop | Gaming laptop | Den console | Handheld console | Old phone | Cracked phone | Bedroom TV | Playroom TV | Homework desktop | Pink e-reader
      Used by: link child
      Battery: fixed number 2-100 %
      Locked: fixed switch
      Restrictions:
        Camera allowed: switch
        Maximum volume: slider 30-100 %
        Mobile data: switch
      Last seen: fixed date
    columns: [Used by, Battery, Locked]
    actions:
      Lock / Unlock @lock: flips Locked
      Play sound @volume-2: sends
      Reassign: asks Used by
      Unenrol: removes
  request:
    looks: messages
    fields:
      Request: fixed text Install Blockworld ~ Blockworld | Install Snapdoodle ~ Snapdoodle | Buy 500 gems ~ the gems | Buy a season pass ~ the season pass | Stay up for the match ~ the match | Extra hour for revision ~ revision time | Unblock a chess site ~ the chess site | Watch Zombie Harbour ~ Zombie Harbour | Join the class group chat ~ the group chat | Rent a space documentary ~ the documentary | Phone at the sleepover ~ the sleepover | Start a video channel ~ the video channel
      From: fixed link child
      Sent: fixed date
      Decision: fixed choice Waiting | Approved | Denied
      Reply: note Finish your homework first | Let us talk at dinner | Only this once | Ask again at the weekend
    columns: [From, Sent, Decision]
    actions:
      Approve @check: sets Decision = Approved
      Deny @x: sets Decision = Denied
      Dismiss: removes
  site:
    new: Add exception
    fields:
      Address: text maths.example.org | clips.example.com | arcade.example.com | wiki.example.org | chat.example.com | comics.example.org | scouts.example.org | trainers.example.com | memes.example.com | library.example.org | stream.example.com | quiz.example.org
      Rule: choice Always allow | Always block | Ask a parent
      Applies to: link child
      Visits: fixed number 0-320
    columns: [Rule, Applies to, Visits]
    actions:
      Delete @trash-2: removes
  guardian:
    new: Invite guardian
    fields:
      Name: person
      Email: email
      Role: choice Admin | Approver | Viewer
      Can see locations: switch
    columns: [Email, Role]
    actions:
      Resend invite @mail: sends
      Remove @user-minus: removes
goals:
  tick Blocked categories = Gambling: ["Add Gambling to the blocked categories.", "I found a poker site in the history at 2 am. Shut off all betting sites too.", "no online casinos for the kids"]
  set Safe search = on: ["Turn on safe search.", "Looking things up for homework shouldn't bring back rude results."]
  set In-app purchases = Blocked: ["Block in-app purchases.", "There's $140 of game coins on my card statement. Make that impossible, with no asking."]
  set Chat in games = Friends only: ["Limit chat in games to friends only.", "The kids can talk to their pals while they play, but not to strangers."]
  set Dinner pause = on: ["Enable the dinner pause", "I want no screens at the table in the evening.", "Grandma Rose says nobody looks up from their plate. Lock everything during our evening meal."]
  set Warning before lock: ["Set the warning before lock to {Warning before lock} minutes.", "They have meltdowns when it cuts out suddenly. Give them {Warning before lock} minutes' notice."]
  tick Always allowed = Audiobooks: ["Add audiobooks to what's always allowed.", "They drop off listening to stories, so those should keep working after lights out."]
  do Erase location history: ["Erase the location history.", "I don't want a record of where the kids have been. Wipe what's there."]
  set Protection is tampered with = on: ["Alert me when protection is tampered with.", "My eldest is 15 and good with computers. Tell me if anyone tries to get round the controls."]
  set Parent PIN: ["Change the parent PIN to {Parent PIN}.", "They watched me type my code and now they know it. Make it {Parent PIN}."]
  set Email report = Never: ["Never send the email report.", "I don't read those activity round-ups, stop mailing them"]
  set child.School day limit: ["Set {child}'s school day limit to {School day limit} minutes.", "{child} gets {School day limit} minutes Monday to Friday.", "We talked it over with Mrs Patel at parents' evening. On weekdays {child} is to have {School day limit} minutes."]
  set child.Bedtime; set child.Weekend limit: ["Set {child}'s bedtime to {Bedtime} and weekend limit to {Weekend limit} minutes.", "New deal for {child}. Lights out at {Bedtime}, and {Weekend limit} minutes on Saturdays and Sundays."]
  set child.Explicit music = off: ["Turn off explicit music for {child}.", "{child} has been singing swear words. Clean versions only."]
  set child.Film rating = PG: ["Set {child}'s film rating to PG", "{child} can watch movies up to PG and no higher."]
  set child.Monthly allowance: ["Change {child}'s monthly allowance to ${Monthly allowance}.", "{child}'s pocket money is {Monthly allowance} dollars now"]
  set device.Maximum volume: ["Set the maximum volume on {device} to {Maximum volume}%.", "I've been reading about hearing damage. The {device} should go no louder than {Maximum volume} percent."]
  set device.Camera allowed = off: ["Disallow the camera on the {device}.", "No more selfies on {device.Used by}'s device."]
  set site.Rule = Always block: ["Always block {site}.", "I spent 5 minutes on {site} and was horrified. It should never open."]
  set guardian.Role = Viewer: ["Change {guardian}'s role to Viewer.", "{guardian} may look but shouldn't decide anything", "{guardian} said yes to 6 games in one afternoon. Make them read-only."]
  set guardian.Can see locations = on: ["Let {guardian} see locations.", "{guardian} does the Thursday pick-up now and needs to know where the kids are."]
  do child.Pause internet: ["Pause {child}'s internet.", "{child} is grounded, so no going online.", "I've called {child} downstairs 4 times. Cut their connection."]
  do child.Resume internet: ["Resume internet for {child}.", "{child} has apologised and can go back online."]
  do child.Give bonus time: ["Give {child} bonus time.", "{child} got 19 out of 20 in spelling. Reward them with a bit longer on screens."]
  do child[most Used today].Ask to check in: ["Ask the child with the most time used today to check in.", "Whoever's been on screens longest today should be prompted to tell me where they are"]
  do device.Play sound: ["Play a sound on {device}.", "The {device} has vanished. Make it ring so we can find it.", "{device.Used by} can't find their device anywhere, make it beep"]
  do device.Reassign: ["Reassign {device} to {Used by}.", "The {device} has been handed down to {Used by}."]
  do device.Unenrol: ["Unenrol the {device}.", "We sold the {device} for $60 yesterday. It shouldn't be managed here any more."]
  do request.Approve: ["Approve the '{request}' request.", "I've talked to Mark about {request.short} and we're both fine with it. Say yes.", "let {request.From} have what they asked for"]
  do request.Deny: ["Deny {request.From}'s request.", "It's a no on {request.short}."]
  do request[all Decision = Denied].Dismiss: ["Dismiss all denied requests.", "Clear away everything I've already said no to"]
  create site with Address, Rule: ["Add an exception for {Address} with the rule {Rule}.", "The general filter gets {Address} wrong. Give it its own entry, set to '{Rule}'."]
  create guardian with Name, Email, Role: ["Invite {Name} ({Email}) as a guardian with the {Role} role.", "{Name} minds the kids 3 days a week now. Bring them in as {Role}, at {Email}."]
  ask child.Used today: ["How many minutes has {child} used today?", "How long has {child} been glued to a screen since this morning?"]
  ask device.Last seen: ["When was the {device} last seen?", "What day did {device.Used by}'s device last connect?"]
  ask Blocked attempts: ["How many blocked attempts were there?", "How often have the kids tried to reach something they shouldn't?"]
  count request[all Decision = Waiting]: ["How many requests are waiting?", "How many things have the kids asked for that I haven't answered?"]
  sort device.Battery = ascending: ["Sort devices by battery, lowest first.", "line up the gadgets starting with the flattest"]
  impossible at child: ["Show me {child}'s text messages.", "Give {child} a list of chores to tick off."]
  impossible at House rules: ["Turn on driving speed alerts.", "The screens should dim when they're held too close to the face"]

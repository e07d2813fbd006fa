title: Over the Fence
menu:
  Noticeboard @newspaper: list post
  What's on @calendar-days: list event
  Lending shed @hammer:
    Things to borrow: list item
    Lending terms:
      Lend to: choice My street | Verified neighbours | Anyone nearby
      Usual loan: number 1-28 days
      Remind late borrowers: switch
  Neighbours @users:
    Directory: list neighbour
    Invite:
      Your invite code: fixed code OTF-####
      Households joined: fixed number 40-900
      Post invitation cards @mail: button
  My household @house:
    Address:
      Street: text Alder Road | Chapel Lane | Kiln Close | Victoria Terrace
      Show my address as: choice Full address | Street only | Hidden
      Verify by postcard: button
    Introduction:
      Bio: note Retired teacher and keen gardener | New here with two small boys | The house with the yellow door
      Happy to help with: many Dog walking | Shopping | Taking in parcels | DIY | Lifts
    Away from home: switch -- Asks your trusted neighbours to keep an eye on the house
  Preferences @settings:
    Feed:
      Distance: slider 1-15 km
      Order: choice Newest | Most replies | Nearest
      Hidden topics: many Politics | Parking | For sale | Business adverts
    Notifications:
      Urgent alerts by text: switch -- Floods, road closures and missing people
      Bin day reminder: switch
      Digest: choice Daily | Weekly | Off
      Replies:
        Email: switch
        Push: switch
      Private messages:
        Email: switch
        Push: switch
    Privacy:
      Who can message me: choice Everyone | Trusted neighbours | Nobody
      Appear in search engines: switch
    Account:
      Sign-in email: email
      Translate posts into: choice English | Urdu | Polish | Somali | Romanian
      Colour scheme: choice Day | Night
      Deactivate account: danger
records:
  post:
    new: Write a post
    looks: messages
    fields:
      Headline: text Ginger cat missing since Monday ~ missing cat | Black cat found in our shed ~ found cat | Pothole outside the school ~ pothole | Anyone know a good plumber? ~ plumber | Free rhubarb crowns ~ rhubarb | Van break-in last night ~ break-in | Fireworks after midnight ~ fireworks | Keys handed in at the bakery ~ keys | Planning notice for the old dairy ~ planning | Bus route diverted ~ bus diversion | Streetlight out by the park ~ streetlight | Babysitter wanted ~ babysitter
      Author: fixed person
      Topic: choice General | Safety | Lost and found | Recommendations | Council
      Replies: fixed number 0-140
      Audience: choice My street | Whole neighbourhood | Nearby areas
      Discussion:
        Allow comments: switch
        Resolved: fixed switch
      Saved: fixed switch
    columns: [Author, Topic, Replies]
    actions:
      Thank @heart: sends
      Save / Unsave @bookmark: flips Saved
      Mark resolved / Reopen @check: flips Resolved
      Report @flag: sends
      Hide from feed @eye-off: removes
  event:
    new: Plan an event
    looks: cards
    fields:
      Event: text Summer street party ~ street party | Canal litter pick ~ litter pick | Seed and plant swap ~ plant swap | Clothes swap ~ clothes swap | Repair café ~ repair café | Carols on the green ~ carols | Residents' annual meeting ~ residents' meeting | Charity pub quiz ~ quiz | Halloween trail ~ Halloween trail | Toddler coffee morning ~ coffee morning | Apple pressing day ~ apple pressing | Local history walk ~ history walk
      Date: date
      Organiser: fixed person
      My reply: fixed choice Going | Maybe | Not going | No reply
      Details:
        Venue: choice Church hall | The green | Library | Allotments | Scout hut
        Places: number 8-150
        Step-free: switch
      Extra guests: number 0-8
    columns: [Date, Organiser, My reply]
    actions:
      Attend @check: sets My reply = Going
      Decline @x: sets My reply = Not going
      Add to calendar @calendar-plus: sends
      Repeat event @copy: copies
  item:
    new: Offer an item
    fields:
      Item: text Extension ladder | Step ladder | Pressure washer | Hedge trimmer | Hammer drill | Gazebo | Travel cot | Wheelbarrow | Carpet cleaner | Jam pan | Roof box | Wallpaper steamer
      Availability: fixed choice Available | On loan | Being mended
      Borrower: link neighbour
      Due back: date
      Deposit: money 2-40 £
    columns: [Availability, Borrower, Due back]
    actions:
      Mark returned @undo-2: sets Availability = Available
      Send for repair @wrench: sets Availability = Being mended
      Nudge borrower @bell: sends
      Withdraw: removes
  neighbour:
    fields:
      Name: fixed person
      Road: fixed choice Alder Road | Chapel Lane | Kiln Close | Mill Row | Priory Gardens
      Joined: fixed date
      Trusted: switch
      Muted: fixed switch
      My labels: many Keyholder | Dog owner | School parent | Tradesperson
      Phone: fixed phone
    columns: [Road, Joined, Muted]
    actions:
      Send welcome @hand: sends
      Mute / Unmute @volume-x: flips Muted
      Report profile @flag: sends
goals:
  set Lend to = My street: ["Lend to my street only.", "Someone from 3 miles off kept my drill for a month. Only people on my own road may borrow now."]
  set Usual loan: ["Set the usual loan to {Usual loan} days.", "People can normally hang on to my things for {Usual loan} days"]
  set Show my address as = Street only: ["Show my address as street only.", "It's fine for folk to know which road I'm on, but not the house number."]
  do Verify by postcard: ["Verify my address by postcard.", "I need to prove I really live here. Send me the code in the mail."]
  tick Happy to help with = Taking in parcels: ["Add taking in parcels to what I'm happy to help with.", "I'm home all day since retiring in 2026. Let people know couriers can leave things with me."]
  set Away from home = on: ["Turn on Away from home.", "The house will be empty while we're in Portugal.", "We fly at 6 tomorrow for a fortnight. Ask the people I trust to watch the place."]
  tick Hidden topics = Parking: ["Add Parking to my hidden topics.", "I can't read one more row about who left their car where", "That's 40 posts on permit bays this week. Keep the subject out of my feed."]
  set Distance: ["Set the feed distance to {Distance} km.", "I only care about what happens within {Distance} kilometres of my door."]
  set Bin day reminder = on: ["Enable the bin day reminder", "I keep missing the rubbish lorry."]
  set Replies > Email = off; set Replies > Push = on: ["Notify me of replies by push and not by email.", "When someone answers my post, ping my phone and leave my inbox out of it."]
  set Who can message me = Nobody: ["Let nobody message me.", "A roofer has written to me privately 5 times. Close my DMs to all comers."]
  set Translate posts into: ["Translate posts into {Translate posts into}.", "My mother shares this login and only reads {Translate posts into}."]
  set post.Topic: ["Change the topic of '{post}' to {Topic}.", "The {post.short} thread is in the wrong section. It belongs in {Topic}."]
  set post.Allow comments = off: ["Turn off comments on \"{post}\".", "The {post.short} thread has got nasty. Nobody should be able to add to it."]
  set post.Audience = Nearby areas: ["Set the audience of {post} to Nearby areas.", "People in the surrounding districts ought to see the {post.short} post too"]
  set event.Venue: ["Change the venue of {event} to {Venue}.", "Our first choice was double-booked with a 60th birthday. The {event.short} is at {Venue} now.", "{event.Organiser}'s event has moved to {Venue}"]
  set event.Date; set event.Places: ["Move {event} to {Date} and set its places to {Places}.", "The {event.short} will be on {Date} instead, with room for {Places} people."]
  set event.Step-free = on: ["Mark {event} as step-free.", "Wheelchairs can get into the {event.short} with no trouble. Make that known."]
  set item.Due back: ["Set the {item} as due back on {Due back}.", "{item.Borrower} and I have agreed on {Due back} for returning what they borrowed."]
  set item.Deposit: ["Change the deposit on the {item} to £{Deposit}.", "Anyone taking the {item} has to leave £{Deposit} with me until it's back"]
  tick neighbour.My labels = Keyholder: ["Label {neighbour} as a keyholder.", "{neighbour} has our spare set for the front door now. Tag them accordingly."]
  set neighbour.Trusted = on: ["Mark {neighbour} as trusted.", "I've known {neighbour} for 12 years and would vouch for them any day."]
  do post.Thank: ["Thank {post.Author} for their post.", "That {post.short} post was really useful. Show my appreciation."]
  do post.Mark resolved: ["Mark '{post}' as resolved.", "The {post.short} matter is all sorted now.", "Councillor Webb dealt with it on the 3rd, so the {post.short} thread can be marked as done."]
  do post.Report: ["Report the post \"{post}\".", "What {post.Author} wrote breaks the rules. The moderators should see it."]
  do post.Save: ["Save the {post.short} post.", "I'll want to come back to what {post.Author} posted"]
  do event.Attend: ["Attend {event}.", "Count me in for the {event.short}!", "My shift got swapped with Dana's. I can go to {event.Organiser}'s event after all, so tell them."]
  do event.Decline: ["Decline the {event} event.", "Send my apologies for the {event.short}", "We're at a wedding in Leeds that day and will miss the {event.short}. Let them know."]
  do item.Mark returned: ["Mark the {item} as returned.", "The {item} is back in my garage.", "{item.Borrower} dropped off what they'd borrowed at 8 last night. Update it."]
  do item[all Availability = On loan].Nudge borrower: ["Nudge the borrower of every item on loan.", "Remind everyone who's currently got something of mine out"]
  do neighbour.Mute: ["Mute {neighbour}.", "{neighbour} posts 10 times a day and I need a rest from it."]
  do neighbour[most Joined].Send welcome: ["Send a welcome to the neighbour who joined most recently.", "say hello to our latest arrival"]
  create post with Headline, Topic: ["Write a post headlined '{Headline}' in {Topic}.", "People round here should see this. Put up \"{Headline}\" under {Topic}."]
  create item with Item, Deposit: ["Offer my {Item} for lending with a £{Deposit} deposit.", "My {Item} gets used once a year. Others can borrow it if they leave £{Deposit}."]
  ask event.Venue: ["What is the venue for {event}?", "Where do I go for the {event.short}?"]
  ask neighbour.Phone: ["What's {neighbour}'s phone number?", "{neighbour} has left their headlights on. What do I ring?"]
  ask post[most Replies].Author: ["Who is the author of the post with the most replies?", "Who started the busiest thread?"]
  ask Your invite code: ["What's my invite code?", "The couple at number 27 want to join. What code do I give them?"]
  filter neighbour.Road: ["Filter the directory by {Road}.", "Show just the people who live on {Road}"]
  impossible at event: ["Sell tickets for {event}.", "Apply for a road closure for the {event.short}"]
  impossible at My household: ["Link my video doorbell.", "Order a visitor's parking permit for our house."]

title: Kindling
menu:
  Matches @heart: list match
  Plans @calendar-heart: list plan
  My profile @circle-user:
    Photos: list photo
    Prompts: list prompt
    About me:
      Bio: note Keen cook and terrible dancer | New in town and always up for a walk | Happiest near the sea | Will travel for good noodles
      Job title: text Nurse | Architect | Teacher | Sound engineer | Baker
      Height: number 150-200 cm
      Interests: many Hiking | Live music | Cooking | Board games | Travel | Films
      Lifestyle:
        Smoking: choice Never | Socially | Regularly
        Drinking: choice Never | Socially | Regularly
        Children: choice Have them | Want them | Do not want them | Not sure
    Request verification @badge-check: button
  Discovery @compass:
    Show me: many Women | Men | Non-binary people
    Looking for: choice Long-term | Something casual | Friendship | Still deciding
    Maximum distance: slider 2-150 km
    Age range:
      Youngest: number 21-35
      Oldest: number 36-70
    Dealbreakers:
      Smokers: switch -- People who smoke are never shown
      Unverified profiles: switch
    Travel mode: choice Off | Paris | Berlin | Dublin | Madrid -- Meet people before you arrive
  Safety @shield:
    Visibility:
      Pause profile: switch -- New people cannot see you but chats stay open
      Incognito: switch -- Only people you like can see you
      Show my age: switch
      Show when I am online: switch
    Chat:
      Read receipts: switch
      Blur explicit images: switch
    Trusted contact: phone
  Account @settings:
    Notifications:
      Push: many New matches | Messages | Likes | Offers
      Email: many New matches | Messages | Likes | Offers
    Membership:
      Renews on: fixed date
      Auto-renew: switch
      Boosts left: fixed number 1-12
      Use a boost @zap: button
    Download my data: button
    Delete account: danger
records:
  match:
    looks: messages
    fields:
      Name: fixed person
      Age: fixed number 24-58
      Distance: fixed number 1-90 km
      Matched on: fixed date
      Favourite: fixed switch
      Muted: fixed switch
      Occupation: fixed choice Designer | Paramedic | Lawyer | Gardener | Chef
      Private note: note Has a greyhound | Ask about the marathon | Vegetarian | Works night shifts
    columns: [Age, Distance, Matched on, Favourite]
    actions:
      Favourite / Unfavourite @star: flips Favourite
      Mute / Unmute @bell-off: flips Muted
      Send a rose @flower: sends
      Report @flag: sends
      Unmatch @heart-crack: removes
  plan:
    new: Plan a date
    fields:
      Idea: text Coffee by the canal ~ coffee | Mini golf ~ mini golf | Comedy night ~ comedy | Pub quiz ~ quiz | Picnic in the park ~ picnic | Gallery wander ~ gallery | Tapas ~ tapas | Bouldering ~ bouldering | Outdoor cinema ~ cinema | Pottery class ~ pottery | Sunday market ~ market | Ice skating ~ skating
      With: link match
      Day: date
      Status: fixed choice Suggested | Confirmed | Called off
      Safety check-in: switch -- We message you an hour in
    columns: [With, Day, Status]
    actions:
      Confirm @check: sets Status = Confirmed
      Reschedule @calendar: asks Day
      Call off @x: sets Status = Called off
      Share with trusted contact @share-2: sends
  photo:
    looks: cards
    fields:
      Caption: text On the summit ~ summit | With my dog ~ dog | Beach sunset ~ beach | My sister's wedding ~ wedding | Making pasta ~ pasta | Festival weekend ~ festival | Mirror selfie ~ mirror | Kayaking ~ kayak | Graduation day ~ graduation | Rooftop drinks ~ rooftop | First snow ~ snow | Karaoke night ~ karaoke
      Likes: fixed number 0-240
      Seen by: choice Everyone | Matches only | Only me
      Filter: choice None | Warm | Cool | Black and white
    columns: [Likes, Seen by]
    actions:
      Use as main photo @image: sends
      Delete @trash-2: removes
  prompt:
    new: Add prompt
    fields:
      Question: text My ideal Sunday | My ideal holiday | I geek out about | A small joy | We will get along if | My comfort ritual | This year I want | Ask me about | My hidden talent | I cannot live without | Best way to win me over | My happy place
      Answer: text Pancakes and a long walk | Old maps | Anything with garlic | Swimming in cold lakes | Second-hand bookshops
      Hidden: fixed switch
    columns: [Answer, Hidden]
    actions:
      Hide / Show @eye-off: flips Hidden
      Remove @trash-2: removes
goals:
  set Maximum distance: ["Set my maximum distance to {Maximum distance} km.", "don't show me anyone more than {Maximum distance} km away"]
  set Bio: ["Change my bio to \"{Bio}\"."]
  set Smoking = Never: ["I've quit cigarettes for good, update my profile."]
  set Smokers = on: ["I won't date anyone who smokes.", "Make smokers a dealbreaker"]
  set Pause profile = on: ["Pause my profile.", "I need a break from being shown to new people, but I want to keep my chats."]
  set Read receipts = off: ["Turn off read receipts", "People shouldn't know when I've seen their messages."]
  untick Email = Offers: ["Stop emailing me offers."]
  tick Interests: ["Add {Interests} to my interests."]
  set Auto-renew = off: ["Don't charge me again when my membership runs out.", "Disable auto-renew"]
  set Travel mode = Berlin: ["I'm in Berlin next week and would like to see people there."]
  do Use a boost: ["Boost my profile."]
  do Request verification: ["I'd like the badge that proves I'm real"]
  set Youngest; set Oldest: ["Show me people aged {Youngest} to {Oldest}.", "age range {Youngest}-{Oldest}"]
  set Show my age = off; set Show when I am online = off: ["Hide my age and my online status."]
  set match.Private note: ["Add a private note on {match} saying '{Private note}'."]
  set photo.Seen by = Matches only: ["Only my matches should see the {photo.short} photo.", "Restrict '{photo}' to matches only."]
  set photo.Filter: ["Set the filter on the {photo.short} picture to {Filter}."]
  set prompt.Answer: ["Change my answer to '{prompt}' to '{Answer}'.", "for the {prompt} prompt, put {Answer}"]
  set plan.Safety check-in = on: ["Turn on the safety check-in for my date with {plan.With}.", "Check that I'm OK during the {plan.short} date"]
  do match.Unmatch: ["Unmatch {match}.", "It's not going anywhere with {match}, remove them from my matches"]
  do match.Mute: ["Mute {match}.", "{match} messages nonstop. Silence the alerts, I still want to stay matched."]
  do match.Report: ["{match} asked me for money, I think it's a scam. Report them."]
  do match.Send a rose: ["Send {match} a rose."]
  do plan.Reschedule: ["Move the {plan.short} date to {Day}.", "{plan.With} wants to meet on {Day} instead"]
  do plan.Call off: ["Cancel my date with {plan.With}."]
  do photo.Use as main photo: ["Make the {photo.short} photo my main one.", "I want people to see \"{photo}\" first"]
  do prompt.Hide: ["Hide the '{prompt}' prompt."]
  do photo[least Likes].Delete: ["Delete my least liked photo."]
  do plan[all Status = Suggested].Confirm: ["Confirm every date that's only been suggested so far."]
  create plan with Idea, With, Day: ["Plan a '{Idea}' date with {With} on {Day}."]
  create prompt with Question, Answer: ["Add the prompt '{Question}' with the answer '{Answer}'."]
  ask match.Occupation: ["What does {match} do for a living?"]
  ask match[least Distance].Name: ["Which of my matches is nearest to me?"]
  ask Renews on: ["What's my membership renewal date?"]
  count plan[all Status = Confirmed]: ["How many confirmed dates do I have?"]
  sort match.Matched on = descending: ["Show my newest matches first."]
  open match: ["Open {match}'s profile."]
  impossible at match: ["Start a video call with {match}."]
  impossible at Discovery: ["Only show me people who are Scorpios."]

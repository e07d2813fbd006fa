title: Postlark
menu:
  Publish @calendar-days:
    Posts: list post
    Campaigns: list campaign
    Queue:
      Pause all publishing: switch -- Nothing goes out on any channel until this is off
      Posting days: many Mon | Tue | Wed | Thu | Fri | Sat | Sun
      Minimum gap: slider 10-240 min
      Shuffle queue @shuffle: button
      Empty queue: danger
  Engage @messages-square:
    Mentions: list mention
    Moderation:
      Hide profanity: switch
      Blocked phrase: text free followers | crypto giveaway | check my profile | miracle cure
    Away reply:
      Enabled: switch
      Message: note Thanks, we will answer within a day | Our team is back on Monday | For orders write to help@example.com
  Insights @trending-up:
    Last 30 days:
      Impressions: fixed number 12000-480000
      Link clicks: fixed number 150-9000
      Best time to post: fixed choice Early morning | Lunchtime | Afternoon | Evening
    Emailed report:
      Enabled: switch
      Frequency: choice Daily | Weekly | Monthly
      Recipient: email
  Workspace @settings:
    Channels: list channel
    Time zone: choice London | New York | Los Angeles | Sydney
    Composer:
      Require alt text: switch -- Images need a description before they can be scheduled
      Watermark images: switch
      Hashtags go in: choice Caption | First comment
      Links:
        Shorten links: switch
        Add UTM tags: switch
        UTM medium: text social | organic-social | referral | community
    Approvals:
      Needed for: choice Nobody | Contributors | Everyone
      Approver: person
records:
  post:
    new: Compose
    looks: board
    fields:
      Headline: text Meet the new roaster ~ new roaster | Behind the scenes reel ~ behind-the-scenes | Holiday opening hours ~ opening hours | Win a year of coffee ~ giveaway | We are hiring baristas ~ hiring | Cold brew how-to ~ cold brew | Customer of the month ~ customer of the month | Oat or almond poll ~ milk poll | Ten years today ~ anniversary | Farm visit in Huila ~ farm visit | Flash sale teaser ~ sale teaser | Flash sale last call ~ last-call | Latte art fails ~ latte art
      Status: fixed choice Draft | Awaiting approval | Approved | Published
      Channel: link channel
      Publish on: date
      Campaign: link campaign
      Options:
        Format: choice Image | Carousel | Video | Story
        Alt text: text A barista pouring milk | Sacks of green beans | Our shopfront at dusk | Two mugs on a table
        Allow comments: switch
        Evergreen: switch -- Returns to the queue after it is published
    columns: [Status, Channel, Publish on]
    actions:
      Approve @check: sets Status = Approved
      Publish now @send: sets Status = Published
      Back to drafts @undo-2: sets Status = Draft
      Reschedule @clock: asks Publish on
      Duplicate @copy: copies
      Delete @trash-2: removes
  campaign:
    new: New campaign
    looks: cards
    fields:
      Name: text Autumn blend | Autumn menu | Black Friday | Earth Week | Student discount | Loyalty relaunch | Summer iced range | Gift cards | New store opening | Decaf January | Wholesale push | Reusable cups
      Objective: choice Awareness | Traffic | Sales | Sign-ups
      Boost budget: money 50-5000 $
      Ends: date
      Archived: fixed switch
    columns: [Objective, Boost budget, Archived]
    actions:
      Archive / Restore @archive: flips Archived
      Export results @download: sends
      Delete @trash-2: removes
  mention:
    looks: messages
    fields:
      Text: fixed text My order never came ~ a missing order | Best flat white in town ~ the flat white | Do you ship to Canada? ~ shipping to Canada | Is the terrace dog friendly? ~ dogs | Discount code not working ~ the discount code | Open to a collab? ~ a collab | Bag arrived split ~ a split bag | Bring back the maple bun ~ the maple bun | Wifi was down again ~ the wifi | Any vegan cakes? ~ vegan cakes | Lost my scarf there ~ a lost scarf | Charged twice ~ a double charge
      From: fixed person
      Sentiment: choice Positive | Neutral | Negative
      Handler: person
      Done: fixed switch
    columns: [From, Sentiment, Done]
    actions:
      Like @heart: sends
      Assign @user-plus: asks Handler
      Mark done / Reopen @check: flips Done
  channel:
    fields:
      Handle: fixed text emberroast | emberroast_uk | emberroast_jobs | ember_kitchen | ember_wholesale | emberhelp | beanschool | brewwithember | ember_events | emberleeds | emberbristol | thedailygrind
      Followers: fixed number 200-88000
      Daily limit: number 2-25
      Paused: fixed switch
    columns: [Followers, Paused]
    actions:
      Reconnect @refresh-cw: sends
      Pause / Resume @pause: flips Paused
      Disconnect @unplug: removes
goals:
  set Pause all publishing = on: ["Pause all publishing.", "There's a PR crisis. Nothing may go out anywhere until I say so."]
  untick Posting days = Sun: ["Don't post on Sundays.", "take Sunday out of the posting days"]
  set Minimum gap: ["Leave at least {Minimum gap} minutes between posts."]
  do Shuffle queue: ["Shuffle the queue.", "mix up the order of what's queued"]
  set Emailed report > Enabled = off: ["Disable the emailed report.", "Nobody reads the analytics emails, stop sending them"]
  set Blocked phrase: ["Block the phrase \"{Blocked phrase}\"."]
  set Require alt text = on: ["Require alt text on images.", "For accessibility, no picture should be scheduled without a description."]
  set Hashtags go in = First comment: ["Put hashtags in the first comment"]
  set Shorten links = off: ["I want full URLs in our posts, not shortened ones."]
  set Time zone: ["Schedule everything on {Time zone} time."]
  set Approver: ["Make {Approver} the approver.", "{Approver} signs off our posts from now on"]
  set post.Campaign: ["Add the {post.short} post to the {Campaign} campaign."]
  set post.Allow comments = off: ["Turn off comments on '{post}'.", "I don't want people replying under the {post.short} post"]
  set post.Evergreen = on: ["Keep recycling the {post.short} post.", "Mark \"{post}\" as evergreen."]
  set post.Alt text: ["Set the alt text of {post} to '{Alt text}'."]
  set campaign.Boost budget: ["Change the {campaign} campaign's budget to ${Boost budget}.", "we have {Boost budget} dollars to boost {campaign}"]
  set mention.Sentiment = Negative: ["{mention.From} was being sarcastic, so count that mention as negative."]
  set channel.Daily limit: ["Cap {channel} at {Daily limit} posts a day."]
  do post.Approve: ["Approve '{post}'.", "The {post.short} post looks good to me, sign it off"]
  do post.Publish now: ["Publish the {post.short} post now."]
  do post.Reschedule: ["Reschedule {post} for {Publish on}.", "The {post.short} post should go out on {Publish on} instead."]
  do campaign.Archive: ["Archive the {campaign} campaign."]
  do mention.Assign: ["Assign the mention about {mention.short} to {Handler}.", "Can {Handler} take the mention from {mention.From}? Hand it over."]
  do mention.Like: ["Like {mention.From}'s mention"]
  do channel.Reconnect: ["Reconnect the {channel} channel.", "the login for {channel} needs refreshing"]
  do channel.Pause: ["Pause posting on {channel} only."]
  do post[all Status = Awaiting approval].Approve: ["Approve everything that's waiting for sign-off."]
  do channel[least Followers].Disconnect: ["Disconnect the channel with the fewest followers."]
  create post with Headline, Channel, Publish on: ["Compose '{Headline}' for {Channel}, to go out on {Publish on}."]
  create campaign with Name, Objective: ["New campaign {Name}, objective {Objective}"]
  set Away reply > Enabled = on; set Message: ["Turn on the away reply and have it say \"{Message}\"."]
  set Add UTM tags = on; set UTM medium: ["Add UTM tags to links, with '{UTM medium}' as the medium."]
  ask Best time to post: ["When is the best time for us to post?"]
  ask campaign.Ends: ["When does the {campaign} campaign finish?"]
  ask mention.Handler: ["Who is handling the mention about {mention.short}?"]
  count post[all Status = Draft]: ["How many drafts do we have?"]
  filter mention.Sentiment: ["Show only {Sentiment} mentions."]
  sort channel.Followers = descending: ["Rank the channels by audience, biggest first"]
  impossible at post: ["Translate '{post}' into Spanish."]
  impossible at Insights: ["Add a competitor to compare our numbers with."]

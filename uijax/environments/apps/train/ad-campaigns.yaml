title: Reachline Ads
menu:
  Advertise @megaphone:
    Campaigns: list campaign
    Creatives: list creative
    Keywords: list keyword
  Audiences @users-round: list audience
  Measure @chart-no-axes-combined:
    Last 30 days:
      Impressions: fixed number 20000-900000
      Conversions: fixed number 40-3200
      Export CSV @download: button
    Attribution:
      Model: choice Last click | First click | Linear | Time decay
      Click window: choice 1 day | 7 days | 28 days
      Count view-throughs: switch -- Credits an ad that was seen but not clicked
    Tracking:
      Pixel ID: fixed code PX-#######
      Auto-tag links: switch -- Appends UTM parameters to landing page addresses
      Send test event: button
    Scheduled report:
      Frequency: choice Off | Daily | Weekly | Monthly
      Email: email
  Account @circle-user:
    Billing @credit-card:
      Monthly spend cap: money 500-50000 $ -- All ads stop when this is reached
      Email: email
      Auto top-up:
        Enabled: switch
        Amount: money 50-2000 $
    Brand safety @shield-check:
      Blocked content: many Gambling | Politics | Tragedy | Profanity | Dating
      Inventory: choice Limited | Standard | Expanded
      Blocked site: text gossip.example.com | freegames.example.org | clickfarm.example.com
    Recommendations:
      Auto-apply: switch
      Dismiss all: button
    Time zone: choice Pacific | Eastern | London | Central European
    Close ad account: danger
records:
  campaign:
    new: New campaign
    fields:
      Name: text Spring launch | Spring clearance | Back to school | Black Friday teaser | Black Friday main | Brand awareness Q3 | Free trial push | App installs | Holiday gift guide | Store opening | Webinar signups | Loyalty relaunch | Summer bundles
      Delivery: fixed choice Running | Paused | Archived
      Objective: choice Reach | Traffic | Leads | Sales
      Spent: fixed money 50-24000 $
      Budget and schedule:
        Daily budget: money 10-900 $
        End date: date
        Bid strategy: choice Lowest cost | Target CPA | Target ROAS | Manual
      Targeting:
        Audience: link audience
        Placements: many Feed | Stories | Search | Video | Partner sites
        Frequency cap: number 2-15 -- Most times that one person sees it in a week
    columns: [Delivery, Objective, Spent]
    actions:
      Pause @pause: sets Delivery = Paused
      Run @play: sets Delivery = Running
      Duplicate @copy: copies
      Archive @archive: sets Delivery = Archived
      Delete @trash-2: removes
  creative:
    new: New creative
    looks: cards
    fields:
      Label: text Beach hero banner ~ beach | Founder story video ~ founder | Five-star review card ~ review | Unboxing clip ~ unboxing | Product carousel ~ carousel | Countdown timer ~ countdown | Before and after ~ before-and-after | Dog in sunglasses ~ dog | Price comparison chart ~ comparison | Coupon square ~ coupon | Office tour reel ~ office tour | Minimal logo loop ~ logo
      Campaign: link campaign
      Clicks: fixed number 5-9000
      Review: fixed choice Draft | In review | Approved | Disapproved
      Copy:
        Headline: text Half price this week | Made to last | Try it free for a month | Shipping is on us
        Call to action: choice Shop now | Learn more | Sign up | Get a quote
        Landing page: text example.com/sale | example.com/pricing | example.com/new | example.org/join
    columns: [Campaign, Clicks, Review]
    actions:
      Submit for review @send: sets Review = In review
      Appeal @gavel: sends
      Share preview @share-2: sends
      Delete @trash-2: removes
  keyword:
    new: Add keyword
    fields:
      Term: text running shoes | trail running shoes | cheap trainers | waterproof boots | shoe repair | kids sandals | wide fit sneakers | vegan footwear | insoles | marathon gear | hiking socks | free shoes
      Match type: choice Broad | Phrase | Exact
      Max CPC: money 1-18 $
      Quality score: fixed number 1-10
      Negative: fixed switch
    columns: [Match type, Max CPC, Quality score]
    actions:
      Exclude / Include @circle-minus: flips Negative
      Change bid @banknote: asks Max CPC
      Remove @x: removes
  audience:
    fields:
      Audience name: text Cart abandoners | Past buyers | Past buyers lookalike | Newsletter readers | Students | New parents | City commuters | Video viewers | Lapsed customers | Outdoor fans | Big spenders | Blog visitors
      Size: fixed number 1000-800000
      Minimum age: number 18-55
      Membership lasts: number 7-180 days
    columns: [Size, Minimum age]
    actions:
      Rebuild @refresh-cw: sends
      Delete @trash-2: removes
goals:
  set Model = First click: ["Give all the credit for a sale to the first ad someone clicked.", "Switch to first-click attribution"]
  set Count view-throughs = off: ["Stop counting view-through conversions."]
  set Auto-tag links = on: ["Add UTM parameters to our links automatically", "Enable auto-tagging."]
  do Send test event: ["Fire a test event at the pixel."]
  set Frequency = Weekly; set Scheduled report > Email: ["Email a weekly report to {Email}."]
  set Billing > Email: ["Invoices should go to {Email} from now on", "Change the billing email to {Email}."]
  set Monthly spend cap: ["Never spend more than ${Monthly spend cap} in a month.", "Set the account's monthly cap to ${Monthly spend cap}"]
  set Enabled = off: ["Turn off auto top-up.", "quit refilling our balance automatically"]
  tick Blocked content: ["Keep our ads away from {Blocked content} content."]
  set Auto-apply = off: ["I don't want recommendations applied to my campaigns without asking me."]
  do Export CSV: ["Export the last 30 days as CSV"]
  set campaign.Daily budget: ["Set the daily budget of {campaign} to ${Daily budget}.", "{campaign} gets ${Daily budget} a day from here on"]
  set campaign.Audience: ["Aim the {campaign} campaign at {Audience}."]
  untick campaign.Placements: ["Stop showing '{campaign}' in {Placements}.", "Remove the {Placements} placement from {campaign}"]
  set campaign.Frequency cap: ["People are sick of seeing {campaign}. Limit it to {Frequency cap} views a week each."]
  set creative.Landing page: ["Clicks on the {creative.short} ad should go to {Landing page}"]
  set keyword.Match type: ["Make \"{keyword}\" a {Match type} match keyword.", "Change the match type of {keyword} to {Match type}"]
  set audience.Minimum age: ["Nobody under {Minimum age} should be in the {audience} audience."]
  set creative.Headline; set creative.Call to action: ["On the {creative.short} creative, use the headline '{Headline}' and a {Call to action} button."]
  do campaign.Pause: ["Pause {campaign}.", "We're out of stock, so halt the {campaign} campaign for a few days"]
  do campaign.Archive: ["Archive the {campaign} campaign."]
  do campaign.Duplicate: ["Clone the campaign that has spent ${campaign.Spent}.", "I want a second campaign just like {campaign}"]
  do creative.Submit for review: ["Submit '{creative}' for review.", "the {creative.short} ad is ready, send it in to be checked"]
  do creative.Share preview: ["Share a preview of the creative in {creative.Campaign}."]
  do keyword.Exclude: ["Make '{keyword}' a negative keyword.", "We never want to show up for searches for {keyword}"]
  do keyword.Change bid: ["Bid ${Max CPC} on '{keyword}'."]
  do audience.Rebuild: ["Rebuild the {audience} audience", "The {audience} list looks stale, could you refresh it?"]
  do creative[least Clicks].Delete: ["Delete the creative with the fewest clicks."]
  do campaign[all Objective].Pause: ["Pause all campaigns whose objective is {Objective}."]
  create campaign with Name, Objective, Daily budget: ["Create a {Objective} campaign called '{Name}' at ${Daily budget} a day."]
  create keyword with Term, Max CPC: ["Add the keyword \"{Term}\" with a max CPC of ${Max CPC}"]
  ask Pixel ID: ["The developer needs our pixel ID. What is it?"]
  ask campaign.End date: ["When does {campaign} finish?"]
  ask audience[most Size].Audience name: ["What's our biggest audience?"]
  count creative[all Review = Disapproved]: ["How many ads have been disapproved?"]
  sort campaign.Spent = descending: ["Rank campaigns by spend, highest first."]
  open Brand safety: ["Take me to the brand safety settings"]
  impossible at campaign: ["Show {campaign} only between 6 pm and midnight."]
  impossible at Billing: ["Redeem the promo code ADS100."]

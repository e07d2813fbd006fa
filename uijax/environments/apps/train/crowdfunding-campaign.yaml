title: Groundswell Creator
menu:
  Campaign @rocket:
    Snapshot:
      Raised so far: fixed money 4000-190000 $
      Page followers: fixed number 90-7200
      Conversion rate: fixed number 1-12 %
    Basics:
      Project title: text Emberfall the Board Game | Emberfall Second Edition | Emberfall and the Ash Road
      Tagline: text A co-op tale for long evenings | Keep the last fire burning | Five heroes and one lantern
      Category: choice Tabletop | Publishing | Design | Technology
      Risks and challenges: note Freight prices may change | This is our second print run | Moulds are already made
    Funding:
      Goal: money 5000-80000 $
      Deadline: date
      Model: choice All or nothing | Keep what you raise
      Late pledges: switch -- People can still back you after the deadline
      Cancel campaign: danger
  Rewards @gift: list reward
  Community @heart-handshake:
    Backers: list backer
    Updates: list update
    Comments:
      Who can comment: choice Anyone | Backers | Nobody
      Hold comments with links: switch
  Fulfilment @truck:
    Shipping:
      Ship to: many United States | Canada | Europe | United Kingdom | Australia | Asia
      Charge shipping: choice With the pledge | After the campaign
      Lock addresses: switch -- Backers can no longer edit where their reward goes
    Survey:
      Ask for: many Phone number | Name for the credits | Shirt size | Language edition
      Send survey to all @send: button
    Export packing list @download: button
  Admin @settings:
    Collaborators: list collaborator
    Payouts:
      Legal entity: choice Individual | Company | Nonprofit
      Statement descriptor: text EMBERFALL GAME | LANTERN WORKS | ASH ROAD LTD -- Appears on backers' card bills
      Retry failed cards for: number 3-21 days
    Email me about:
      New pledges: switch
      Cancelled pledges: switch
      New comments: switch
    Creator account:
      Support email: email
      Time zone: choice Pacific | Eastern | London | Berlin
      Require two-factor for the team: switch
records:
  reward:
    new: Add reward tier
    looks: cards
    fields:
      Tier: text Early bird core box ~ early bird | Standard core box ~ standard box | Deluxe wooden edition ~ deluxe | Print and play files ~ print and play | Retailer six-pack ~ retailer | Signed art book ~ art book | Painted miniatures ~ miniatures | Neoprene playmat ~ playmat | Metal coin set ~ coin set | Your face on a card ~ portrait | Dinner with the designers ~ dinner | Thank-you postcard ~ postcard
      Price: money 5-400 $
      Claimed: fixed number 0-900
      State: fixed choice Open | Closed | Secret
      Availability:
        Quantity limit: number 20-1500
        Offer as add-on: switch
      Delivery:
        Estimated delivery: date
        Format: choice Physical | Digital | In person
      Featured: fixed switch
    columns: [Price, Claimed, State]
    actions:
      Feature / Unfeature @star: flips Featured
      Close tier @lock: sets State = Closed
      Make secret @eye-off: sets State = Secret
      Duplicate @copy: copies
      Delete @trash-2: removes
  backer:
    fields:
      Name: fixed person
      Backer number: fixed code B-####
      Pledge: fixed money 5-900 $
      Reward: link reward
      Payment: fixed choice Collected | Card failed | Refunded
      Parcel:
        Country: choice United States | Canada | Germany | Japan | Australia
        Tracking: code GS########
        Shipped: fixed switch
      Tags: many Press | Retailer | Repeat backer | Playtester
    columns: [Backer number, Pledge, Reward, Payment]
    actions:
      Mark shipped / Mark unshipped @package: flips Shipped
      Send payment reminder @credit-card: sends
      Resend survey @clipboard-list: sends
      Refund @undo-2: sets Payment = Refunded
  update:
    new: Write update
    fields:
      Heading: text Funded in two days ~ funding | First stretch goal unlocked ~ stretch goal | Meet the illustrator ~ illustrator | Factory samples are here ~ samples | A delay at the port ~ port delay | Rulebook draft for comment ~ rulebook | Solo mode revealed ~ solo mode | Final 48 hours ~ countdown | Surveys go out soon ~ surveys | Customs and VAT explained ~ customs | Live playthrough tonight ~ playthrough | Boxes are on the boat ~ boat
      Status: fixed choice Draft | Published | Retracted
      Audience: choice Public | Backers only
      Send on: date
      Likes: fixed number 0-640
    columns: [Status, Audience, Likes]
    actions:
      Publish @send: sets Status = Published
      Retract: sets Status = Retracted
      Send me a preview @mail: sends
      Delete @trash-2: removes
  collaborator:
    new: Invite collaborator
    fields:
      Name: person
      Email: email
      Permissions: many Edit page | Answer backers | View finances | Manage shipping
      Shown on page: switch
      Job: choice Designer | Artist | Community manager | Logistics
    columns: [Email, Job]
    actions:
      Remove @user-minus: removes
goals:
  set Tagline: ["Change the tagline to '{Tagline}'.", "We polled 200 fans on the one-liner under our title. They picked \"{Tagline}\", so use it."]
  set Goal: ["Set the funding goal to ${Goal}.", "The factory's new quote is in. We need to raise {Goal} dollars in all.", "our target is ${Goal}"]
  set Deadline: ["Move the deadline to {Deadline}.", "The campaign should wrap up on {Deadline}"]
  set Late pledges = on: ["Enable late pledges.", "People who miss the end should still be able to chip in.", "We've had 30 emails from folk who get paid after we close. Let them back us afterwards."]
  set Model = Keep what you raise: ["Switch the funding model to Keep what you raise.", "Even if we fall short of the target, we want the money."]
  set Who can comment = Backers: ["Only let backers comment.", "Trolls are flooding the discussion. Restrict it to people who've put money in."]
  untick Ship to = Australia: ["Stop shipping to Australia.", "Freight to Sydney came back at $70 a box. We can't deliver to that country any more."]
  set Lock addresses = on; do Export packing list: ["Lock addresses and export the packing list.", "The warehouse starts on the 14th. Freeze where everything's going and get me the list for the packers."]
  tick Ask for = Shirt size: ["Ask for shirt size in the survey.", "We've unlocked tees, so the questionnaire must find out what fits each person"]
  set New pledges = off: ["Turn off emails about new pledges.", "My inbox goes ding every time somebody backs us. Make it stop."]
  set Statement descriptor: ["Set the statement descriptor to {Statement descriptor}.", "People don't recognise us on their card bills. We should show up as {Statement descriptor}."]
  set Support email: ["Change the support email to {Support email}", "Backers with problems should write to {Support email}."]
  set reward.Price: ["Set the price of {reward} to ${Price}.", "Cardboard costs have changed since 2026. The {reward.short} level needs to be ${Price}."]
  set reward.Quantity limit: ["Limit the '{reward}' tier to {Quantity limit}.", "We can only make {Quantity limit} of the {reward.short} reward"]
  set reward.Estimated delivery: ["Change the estimated delivery of {reward} to {Estimated delivery}.", "Mr Chen has sent the new schedule. People on the {reward.short} tier should expect theirs on {Estimated delivery}."]
  set reward.Offer as add-on = on: ["Offer {reward} as an add-on.", "Let people tack the {reward.short} reward on to whatever else they've picked"]
  set backer.Reward: ["Change {backer}'s reward to {Reward}.", "{backer} clicked the wrong tier and meant {Reward}.", "Backer {backer.Backer number} wrote in on the 2nd. They'd like {Reward} instead."]
  set backer.Tracking; do backer.Mark shipped: ["Set {backer}'s tracking to {Tracking} and mark them shipped.", "{backer}'s box went out today under {Tracking}. Record the number and that it's gone."]
  tick backer.Tags = Press: ["Tag {backer} as Press.", "Turns out {backer} is a journalist. Label them so."]
  set update.Audience = Backers only: ["Make \"{update}\" backers only.", "The {update.short} post is just for people who've pledged"]
  untick collaborator.Permissions = View finances: ["Remove {collaborator}'s permission to view finances.", "{collaborator} shouldn't see the money side.", "{collaborator} is only freelancing for 6 weeks. Keep the accounts from them."]
  do reward.Close tier: ["Close the {reward} tier.", "No more takers for the {reward.short} level, but keep the ones we have."]
  do reward.Make secret: ["Make {reward} secret.", "Only people with our private link should find the {reward.short} reward"]
  do reward[most Claimed].Feature: ["Feature the most claimed reward.", "Put our best seller in the spotlight."]
  do backer.Refund: ["Refund {backer}.", "{backer} has lost their job and asked to pull out. Give the money back.", "return the pledge of {backer.Backer number}"]
  do backer.Resend survey: ["Resend the survey to {backer}.", "{backer} says the questionnaire never arrived."]
  do backer[all Payment = Card failed].Send payment reminder: ["Send a payment reminder to all backers whose card failed.", "Chase everyone whose charge bounced"]
  do update.Publish: ["Publish '{update}'.", "Nina has proofread the {update.short} post twice. Let it go out.", "the {update.short} news can go live"]
  do update.Retract: ["Retract the update {update}.", "We got 2 facts wrong in the {update.short} post. Take it down, but don't destroy it."]
  do collaborator.Remove: ["Remove collaborator {collaborator}.", "{collaborator} has left the team.", "{collaborator}'s contract ended on the 31st, so take them off the project."]
  create reward with Tier, Price: ["Add a reward tier '{Tier}' at ${Price}.", "Fans keep asking for something new. Offer {Tier} for {Price} dollars."]
  create collaborator with Name, Email, Job: ["Invite {Name} ({Email}) as {Job}.", "{Name} starts with us on Monday as {Job}. Get them in, their address is {Email}."]
  ask Raised so far: ["How much have we raised so far?", "What's in the pot?"]
  ask backer[most Pledge].Name: ["Which backer has the largest pledge?", "Who is our most generous supporter?"]
  ask backer.Country: ["What country is {backer}'s parcel going to?", "Where in the world is backer {backer.Backer number}?"]
  count update[all Status = Draft]: ["How many updates are drafts?", "How many posts have we started but never sent?"]
  filter backer.Reward: ["Filter backers by the {Reward} reward.", "Show only the people who went for {Reward}"]
  open update: ["Open the '{update}' update.", "bring up what we wrote in the {update.short} post"]
  impossible at Campaign: ["Add a countdown widget to the campaign page.", "Let people pay their pledge in three instalments."]
  impossible at backer: ["Merge {backer}'s two accounts.", "Print a customs form for {backer}"]

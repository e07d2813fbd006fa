title: Rummagely
menu:
  Selling @tag:
    My listings: list listing
    Offers received: list offer
    Seller tools:
      Holiday mode: switch -- Hides all your listings from buyers until you return
      Relist unsold items automatically: switch
      Decline offers below: slider 40-95 % -- A share of the asking price
      Bundle discounts:
        Enabled: switch
        Discount: choice 5% | 10% | 15% | 25%
        Minimum items: number 2-8
      Postage:
        Carriers: many Parcel locker | Post office | Home courier | Corner shop drop-off
        Dispatch within: choice 1 day | 2 days | 3 days | 5 days
        Label format: choice QR code | A4 sheet | Thermal 4x6
  Buying @shopping-bag:
    Purchases: list purchase
    Saved searches: list search
    Feed preferences:
      My sizes: many XS | S | M | L | XL
      Search radius: slider 2-80 miles
      Hide reserved items: switch
  People @users: list member
  Wallet @wallet:
    Available balance: fixed money 12-640 £
    Pending balance: fixed money 3-180 £ -- Released when buyers confirm delivery
    Withdraw to bank @landmark: button
    Automatic payout: choice Never | Weekly | Monthly
  Me @circle-user:
    Public profile:
      Shop name: text Attic Finds | Second Spin | The Spare Room | Loved Twice
      About me: note Smoke-free home with one cat | Clearing out before a move | Happy to combine postage
      Show my town: switch
      Show when I was last online: switch
    Alerts @bell:
      Push:
        New offers: switch
        Price drops: switch -- For items that you have hearted
      Email:
        New offers: switch
        Promotions: switch
    Account:
      Mobile number: phone
      Language: choice English | French | Polish | Dutch
      Theme: choice Light | Dark | Automatic
      Login codes by text: switch
      Request my data: button
      Close my account: danger
records:
  listing:
    new: Sell an item
    looks: cards
    fields:
      Title: text Oak coffee table ~ coffee table | Oak bookcase, five shelves ~ bookcase | Vintage denim jacket ~ denim jacket | Waxed walking jacket ~ waxed jacket | Folding commuter bike ~ bike | Cast iron casserole ~ casserole dish | 35mm film camera ~ camera | Three-wheel pushchair ~ pushchair | Acoustic guitar with case ~ guitar | Brass desk lamp ~ lamp | Two-person tent ~ tent | Leather ankle boots ~ boots | Electric sewing machine ~ sewing machine
      Price: money 4-220 £
      Condition: choice New with tags | Very good | Good | Worn | For parts
      Status: fixed choice Live | Reserved | Sold | Hidden
      Views: fixed number 3-900
      Description: note Only used twice | Small scratch on one side | Comes in the original box | From a pet-free home
      Delivery:
        Parcel size: choice Small | Medium | Large
        Collection allowed: switch
        Free postage: switch
      Open to offers: switch
    columns: [Price, Condition, Status, Views]
    actions:
      Bump @arrow-up: sends
      Reserve @bookmark: sets Status = Reserved
      Mark as sold @check: sets Status = Sold
      Hide @eye-off: sets Status = Hidden
      Sell similar @copy: copies
      Delete @trash-2: removes
  offer:
    fields:
      Buyer: fixed person
      Item: fixed link listing
      Amount: fixed money 3-190 £
      Counter price: fixed money 5-210 £
      Received: fixed date
      State: fixed choice Waiting | Accepted | Declined | Expired
    columns: [Item, Amount, Received, State]
    actions:
      Accept @check: sets State = Accepted
      Decline @x: sets State = Declined
      Counter @reply: asks Counter price
      Clear: removes
  purchase:
    fields:
      Order: fixed code RM-#####
      Seller: fixed person
      Paid: fixed money 5-260 £
      Ordered: fixed date
      Progress: fixed choice Posted | Received | Disputed | Cancelled
      Tracking number: fixed code TR########
      Rating: fixed choice Not rated | Positive | Neutral | Negative
    columns: [Seller, Paid, Ordered, Progress]
    actions:
      Confirm receipt @package-check: sets Progress = Received
      Open dispute @triangle-alert: sets Progress = Disputed
      Cancel order: sets Progress = Cancelled
      Leave feedback @star: asks Rating
  search:
    new: Save a search
    fields:
      Keywords: text record player | rattan chair | wool overcoat | garden bench | chess set | roller skates | espresso machine | wooden train set | telescope | wetsuit | floor mirror | typewriter
      Maximum price: money 10-300 £
      Alert me: choice Instantly | Daily | Never
      Local only: switch
    columns: [Maximum price, Alert me]
    actions:
      Remove @trash-2: removes
  member:
    fields:
      Name: fixed person
      Reviews: fixed number 0-480
      Following: fixed switch
      Blocked: fixed switch
      Private note: note Pays quickly | Packs things well | Haggles a lot
    columns: [Reviews, Following, Blocked]
    actions:
      Follow / Unfollow @user-plus: flips Following
      Block / Unblock @ban: flips Blocked
      Report @flag: sends
goals:
  set Holiday mode = on: ["Turn on holiday mode.", "I'm off to Crete for 2 weeks and can't post anything. Put the whole shop on pause.", "shut up shop while I'm away"]
  set Decline offers below: ["Automatically decline offers below {Decline offers below}%.", "I'm sick of lowballers. Anything under {Decline offers below} percent of my asking price should be turned down for me."]
  set Enabled = on; set Discount = 15%: ["Enable bundle discounts at 15%.", "People who buy several things from me at once should start getting 15% off"]
  untick Carriers = Post office: ["Remove Post office from my carriers", "Our post office shut in March, so I can't send parcels that way any more."]
  set Label format = QR code: ["Use QR codes as the label format.", "My printer has died. I need something the counter can scan off my phone when I send a parcel."]
  set Search radius: ["Set the search radius to {Search radius} miles.", "I'm prepared to drive {Search radius} miles for a bargain, so show me things that far out"]
  do Withdraw to bank: ["Withdraw my balance to the bank.", "cash me out", "Rent is due on the 28th. Send what I've earned to my current account now."]
  set Show my town = off: ["Don't show my town on my profile.", "Strangers shouldn't be able to tell where I live."]
  set Email > New offers = off: ["Turn off email alerts for new offers.", "Every bid on my stuff lands in my inbox. Stop those emails but leave the phone alerts."]
  set Push > Price drops = on: ["Enable price drop alerts", "Ping me when something I've hearted gets cheaper."]
  set Shop name: ["Change my shop name to '{Shop name}'.", "I've had a rebrand. Buyers should know my stall as {Shop name} from now on."]
  set Theme = Dark: ["Switch the theme to Dark.", "I browse in bed and all this white hurts my eyes"]
  set listing.Price: ["Change the price of {listing} to £{Price}.", "I've had another think about the {listing.short} after seeing 3 others online. Make it £{Price}.", "I want {Price} quid for the {listing.short}"]
  set listing.Condition = For parts: ["Set the condition of \"{listing}\" to For parts.", "The {listing.short} turns out to be broken beyond repair, only good for spares. The ad should say so."]
  set listing.Collection allowed = on: ["Allow collection on the {listing} listing.", "Whoever buys the {listing.short} is welcome to come and fetch it."]
  set listing.Open to offers = off: ["Stop taking offers on {listing}.", "No haggling on the {listing.short}, the price is firm."]
  set listing.Price; set listing.Free postage = on: ["Price {listing} at £{Price} with free postage.", "Make the {listing.short} £{Price}, and I'll cover the shipping myself."]
  set search.Maximum price: ["Set the maximum price on my '{search}' search to £{Maximum price}.", "Still hunting for that {search}. My budget for it is £{Maximum price} now."]
  set member.Private note: ["Put the private note '{Private note}' on {member}.", "Jot down \"{Private note}\" against {member}, just for me to see"]
  do listing.Mark as sold: ["Mark {listing} as sold.", "My neighbour Pat has just bought the {listing.short} off me for cash.", "the {listing.short} found a buyer at the car boot and is gone"]
  do listing.Reserve: ["Reserve the {listing} listing.", "Someone's coming for the {listing.short} at 6 on Friday. Hold it for them."]
  do listing.Hide: ["Hide {listing}", "I'm in two minds about parting with the {listing.short}. Take it out of sight, but keep the ad."]
  do listing[least Views].Bump: ["Bump the listing with the fewest views.", "Give a push to whichever of my ads has been looked at least"]
  do offer.Accept: ["Accept {offer}'s offer.", "{offer} has named a fair price. It's a deal.", "Say yes to the offer on {offer.Item}"]
  do offer.Counter: ["Counter {offer}'s offer with £{Counter price}.", "Go back to {offer} and say I'd take £{Counter price}", "Not happy with the bid on {offer.Item}. Come back at them with £{Counter price}."]
  do offer[all State = Expired].Clear: ["Clear all expired offers.", "Get rid of every bid that has timed out"]
  do purchase.Confirm receipt: ["Confirm receipt of order {purchase}.", "The parcel from {purchase.Seller} turned up and all is well.", "{purchase} came at 9 this morning in perfect shape. Let them know I have it."]
  do purchase.Open dispute: ["Open a dispute on {purchase}.", "What {purchase.Seller} sent me is a fake. I want to contest it."]
  do purchase.Leave feedback = Positive: ["Leave positive feedback for order {purchase}", "Buying from {purchase.Seller} was a pleasure. Give them a thumbs up."]
  do member.Block: ["Block {member}.", "{member} has sent me 14 rude messages. Make sure they can't reach me again.", "I never want to hear from {member} again"]
  do search.Remove: ["Remove the saved search for {search}.", "Found the {search} I wanted in a charity shop, so I don't need that search any more."]
  create listing with Title, Price, Condition: ["List '{Title}' for £{Price}, condition {Condition}.", "I'm clearing the loft. Put up an ad titled {Title} at £{Price} and grade it {Condition}."]
  create search with Keywords, Maximum price: ["Save a search for \"{Keywords}\" with a maximum price of £{Maximum price}.", "keep an eye out for any {Keywords} up to £{Maximum price}"]
  ask purchase.Tracking number: ["What is the tracking number for order {purchase}?", "The courier wants the parcel reference for what {purchase.Seller} sent me. What is it?"]
  ask Pending balance: ["What's my pending balance?", "How much of my money is still waiting to be released?"]
  ask offer[most Amount].Buyer: ["Which buyer made the highest offer?", "Who has bid the most for anything of mine?"]
  count listing[all Status = Sold]: ["How many of my listings are sold?", "How many things have I managed to shift?"]
  sort purchase.Paid = descending: ["Sort purchases by amount paid, highest first.", "Show what I've bought with the dearest at the top"]
  impossible at listing: ["Turn {listing} into a timed auction.", "Add a video to the ad for the {listing.short}"]
  impossible at Wallet: ["Top up my wallet with a gift card.", "Give a tenth of every sale to charity"]

title: Referly Partners
menu:
  Overview @gauge:
    Clicks this month: fixed number 2000-90000
    Referred revenue: fixed money 4000-80000 $
    Email me this report @mail: button
  Affiliates @handshake: list affiliate
  Money @wallet:
    Conversions: list conversion
    Payouts:
      Schedule: choice Weekly | Monthly | Quarterly
      Minimum balance: money 10-250 $ -- Smaller amounts roll over
      Methods: many Bank transfer | PayPal | Store credit | Cheque
      Require tax form: switch
      Run payouts now @banknote: danger
  Promote @megaphone:
    Offers: list offer
    Recruitment:
      Accepting applications: switch
      Auto-approve: switch
      Sign-up bonus: money 5-100 $
      Pitch: note Earn on every sale you send | Join a thousand creators | Get paid to share what you love
  Programme @settings:
    Commission:
      Default rate: slider 2-40 %
      Recurring: switch -- Pays again on each renewal
      Include shipping and tax: switch
      Holding period: number 7-90 days
      Second tier:
        Enabled: switch
        Rate: number 1-15 %
    Tracking:
      Cookie lifetime: number 7-180 days
      Attribution: choice First click | Last click | Split evenly
      Link parameter: text ref | via | aff | partner
      Fire test conversion @flask-conical: button
    Fraud:
      Block self-referrals: switch
      Forbidden traffic: many Brand bidding | Coupon sites | Pop-ups | Unsolicited email
  Account @circle-user:
    Reply-to address: email
    Reporting currency: choice USD | EUR | GBP | AUD
    Notify on: many New application | Large sale | Suspected fraud | Payout sent
    Login codes by SMS: switch
    Rotate API secret @key-round: danger
records:
  affiliate:
    new: Add affiliate
    fields:
      Name: person
      Email: email
      Status: fixed choice Applied | Active | Paused | Declined
      Level: choice Bronze | Silver | Gold | Ambassador
      Earned: fixed money 0-14000 $
      Promotion:
        Channel: choice Blog | Video | Podcast | Newsletter | Social
        Coupon code: text SAVE10 | HELLO15 | FRIEND20 | TRYIT | INSIDER
        Custom rate: number 3-45 %
      Payment:
        Paid by: choice Bank transfer | PayPal | Store credit | Cheque
        Tax form received: switch
        Payouts held: fixed switch
    columns: [Email, Status, Level, Earned]
    actions:
      Accept @user-check: sets Status = Active
      Decline @user-x: sets Status = Declined
      Pause @pause: sets Status = Paused
      Hold payouts / Release payouts @hand: flips Payouts held
      Send welcome kit @gift: sends
      Delete @trash-2: removes
  conversion:
    new: Add manual conversion
    fields:
      Order: code ORD-#####
      Affiliate: link affiliate
      Sale amount: money 20-1500 $
      Commission: money 2-300 $
      State: fixed choice Pending | Approved | Reversed | Paid
      Date: date
      Landing page: fixed choice Home | Pricing | Blog | Product page
    columns: [Affiliate, Sale amount, State, Date]
    actions:
      Approve @check: sets State = Approved
      Reverse @undo-2: sets State = Reversed
      Mark paid @banknote: sets State = Paid
      Reattribute @arrow-right-left: asks Affiliate
  offer:
    new: New offer
    looks: cards
    fields:
      Offer name: text Black Friday blowout ~ Black Friday | Back to school bundle ~ back-to-school | Free trial push ~ free trial | Annual plan upgrade ~ annual plan | Valentine gift sets ~ Valentine | Spring clearance ~ spring | Summer clearance ~ summer | First order discount ~ first order | Student special ~ student | Gift card drive ~ gift card | Pro kit launch ~ Pro kit | New Year reset ~ New Year
      Pays: choice Per sale | Per lead | Per click
      Bounty: money 2-120 $
      Ends: date
      Invite only: switch
      Running: fixed switch
    columns: [Pays, Bounty, Ends, Running]
    actions:
      Start / Stop @play: flips Running
      Announce @megaphone: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
goals:
  set Minimum balance: ["Set the minimum payout balance to ${Minimum balance}.", "Bank fees ate a 3 dollar transfer. Don't pay anyone until they've built up ${Minimum balance}."]
  untick Methods = Cheque: ["Remove Cheque from the payout methods.", "We're finished with posting paper payments to anybody", "The bank now charges 12 a cheque. Stop offering them."]
  set Accepting applications = off: ["Stop accepting applications.", "We have all the partners we can manage, so close the doors to newcomers."]
  set Default rate: ["Change the default commission rate to {Default rate}%.", "The standard cut is {Default rate} percent from now on", "Our rival pays 50. Unless agreed otherwise, we'll give {Default rate}% of a sale."]
  set Recurring = on: ["Enable recurring commission.", "Partners should earn again each time their customer renews."]
  set Cookie lifetime: ["Set the cookie lifetime to {Cookie lifetime} days", "A purchase up to {Cookie lifetime} days after the click should still count."]
  set Attribution = First click: ["Use first-click attribution.", "Whoever introduced the customer originally deserves the credit", "Voucher sites swoop in at the last second. Reward the earliest referrer instead."]
  set Block self-referrals = on: ["Block self-referrals.", "One guy bought 8 laptops through his own link. Make that impossible."]
  tick Forbidden traffic = Brand bidding: ["Add brand bidding to forbidden traffic.", "Partners mustn't buy search ads on our company name."]
  set Reply-to address: ["Change the reply-to address to {Reply-to address}.", "When partners answer our mails it should go to {Reply-to address}"]
  do Run payouts now: ["Run payouts now.", "Christmas is in 4 days. Send everyone their money early."]
  do Fire test conversion: ["Fire a test conversion", "We rebuilt the checkout. Send a dummy sale through to see that tracking works."]
  set affiliate.Level: ["Move {affiliate} to the {Level} level.", "We re-ranked everyone for Q2. {affiliate} is {Level} now."]
  set affiliate.Custom rate: ["Set {affiliate}'s custom rate to {Custom rate}%.", "{affiliate} negotiated a {Custom rate}% cut", "I had a call with {affiliate.Email} on the 6th. We shook on {Custom rate} percent."]
  set affiliate.Coupon code: ["Give {affiliate} the coupon code {Coupon code}.", "{affiliate}'s followers will type '{Coupon code}' at checkout."]
  set affiliate.Tax form received = on: ["Mark {affiliate}'s tax form as received.", "{affiliate}'s W-9 came in this morning"]
  set affiliate.Paid by = Store credit: ["Pay {affiliate} by store credit from now on.", "{affiliate} would rather have money to spend in our shop than cash."]
  set conversion.Commission: ["Set the commission on {conversion} to ${Commission}.", "The cut on {conversion.Affiliate}'s sale was miscalculated. It should be ${Commission}."]
  set offer.Ends: ["Change the end date of '{offer}' to {Ends}.", "The {offer.short} promo runs until {Ends}"]
  set offer.Invite only = on: ["Make {offer} invite only.", "Just hand-picked partners should get the {offer.short} deal."]
  do affiliate.Accept: ["Accept {affiliate} as an affiliate.", "{affiliate} has 80k subscribers and a good fit. Let them in.", "it's a yes for {affiliate}"]
  do affiliate.Decline: ["Decline {affiliate}.", "{affiliate}'s site is nothing but pop-ups. Turn them down."]
  do affiliate.Hold payouts: ["Hold payouts for {affiliate}.", "Not a cent goes to {affiliate} until we've looked into their traffic.", "{affiliate.Email} had 900 clicks from one address. Freeze their money."]
  do conversion.Reverse: ["Reverse conversion {conversion}.", "The customer got a refund on {conversion}. Claw the commission back.", "{conversion.Affiliate}'s sale was charged back, so it doesn't count"]
  do conversion.Reattribute: ["Reattribute {conversion} to {Affiliate}.", "It was really {Affiliate} who brought in {conversion}."]
  do offer.Stop: ["Stop the {offer} offer.", "We've burnt through the 5,000 budget for the {offer.short} promo. Halt it."]
  do offer.Announce: ["Announce \"{offer}\".", "Spread the word to our partners about the {offer.short} deal"]
  create conversion with Order, Affiliate, Sale amount: ["Add a manual conversion for order {Order}, affiliate {Affiliate}, sale amount ${Sale amount}.", "Tracking missed {Order}, a ${Sale amount} purchase that {Affiliate} sent us. Enter it."]
  create offer with Offer name, Bounty: ["Create the offer '{Offer name}' with a ${Bounty} bounty.", "Let's do a new promo called {Offer name} that rewards partners with ${Bounty}"]
  set Second tier > Enabled = on; set Second tier > Rate: ["Enable second-tier commission at {Rate}%.", "Partners who recruit other partners should start getting {Rate}% of those sales."]
  do conversion[all State = Pending].Approve: ["Approve all pending conversions.", "The returns window has passed. OK every sale that's still undecided."]
  set affiliate[most Earned].Level = Ambassador: ["Make the affiliate who has earned most an Ambassador.", "our top earner gets ambassador status"]
  ask affiliate.Earned: ["How much has {affiliate} earned?", "What has {affiliate.Email} made from us so far?"]
  ask conversion.Landing page: ["What was the landing page for {conversion}?", "Where on our site did the buyer of {conversion} first arrive?"]
  ask Referred revenue: ["What is the referred revenue?", "The CFO asked at 9. How much business have partners brought in?"]
  count affiliate[all Status = Applied]: ["How many affiliates have the status Applied?", "How many hopefuls are waiting to be let in?"]
  open affiliate: ["Open {affiliate}'s affiliate record.", "I've a call with {affiliate} in 5. Bring up their details."]
  impossible at affiliate: ["Log in as {affiliate}.", "{affiliate} has two accounts. Merge them."]
  impossible at Programme: ["Turn on the public affiliate leaderboard.", "Sales from outside Europe shouldn't earn anything"]

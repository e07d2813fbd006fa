title: Gavelnest Seller Desk
menu:
  Selling @gavel:
    Listings: list listing
    Offers: list offer
    Listing defaults:
      Duration: choice 3 days | 5 days | 7 days | 10 days
      Relist unsold items: switch
      Extend on late bids: switch -- A bid in the last minute adds two more
      Decline offers below: slider 30-90 %
  Sold @package: list sale
  Money @wallet:
    Available funds: fixed money 20-4800 £
    Fees this month: fixed money 4-390 £
    Payouts:
      Schedule: choice Daily | Weekly | Monthly
      Withdraw now @banknote: button
    Download tax statement: button
  Shop @store:
    Storefront:
      Shop name: text Attic Finds | Second Wind Vintage | The Curio Drawer
      Feedback score: fixed number 40-5200
      Holiday mode: switch -- Hides your listings while you are away
    Policies:
      Postage:
        Handling time: number 2-10 days
        Ships to: many UK | Europe | North America | Australia | Asia
        Combine postage: switch -- One charge when a buyer wins several lots
      Returns:
        Domestic:
          Accept returns: switch
          Paid by: choice Buyer | Seller
        International:
          Accept returns: switch
          Paid by: choice Buyer | Seller
    Bidder requirements:
      Minimum feedback: number 2-50
      Block bidders with unpaid items: switch
      Clear blocked list: danger
  Preferences @sliders-horizontal:
    Tell me about: many New bids | New watchers | Questions | Items ending
    Leave feedback automatically: switch
    Thank-you note: note Thanks for bidding | Enjoy your find | Hope to see you again soon
records:
  listing:
    new: List an item
    looks: cards
    fields:
      Title: text Brass ship's compass ~ compass | 1970s film camera with case ~ camera | Art deco table lamp ~ lamp | Signed cricket bat ~ cricket bat | Silver pocket watch ~ pocket watch | Silver sugar tongs ~ sugar tongs | Tin clockwork robot ~ robot | Teak coffee table ~ coffee table | Portable typewriter ~ typewriter | Box of jazz LPs ~ jazz records | Persian wool runner ~ rug | Victorian stamp album ~ stamp album | Leather flying jacket ~ jacket
      State: fixed choice Draft | Live | Ended
      Watchers: fixed number 0-140
      Ends: fixed date
      Item:
        Condition: choice New | Like new | Used | For parts
        Category: choice Antiques | Collectables | Home | Fashion
      Pricing:
        Starting bid: money 5-60 £
        Reserve: money 70-300 £
        Buy now price: money 320-900 £
        Free postage: switch
      Promoted: fixed switch
    columns: [State, Watchers, Ends]
    actions:
      Publish @upload: sets State = Live
      End early @circle-stop: sets State = Ended
      Promote / Stop promoting @megaphone: flips Promoted
      Sell similar @copy: copies
      Delete @trash-2: removes
  offer:
    looks: messages
    fields:
      From: fixed person
      Listing: fixed link listing
      Amount: fixed money 20-600 £
      Outcome: fixed choice Open | Accepted | Declined
      Counter price: fixed money 610-850 £
    columns: [Listing, Amount, Outcome]
    actions:
      Accept @check: sets Outcome = Accepted
      Decline @x: sets Outcome = Declined
      Counter @reply: asks Counter price
  sale:
    fields:
      Order: fixed code 27-#####
      Buyer: fixed person
      Hammer price: fixed money 12-950 £
      Status: fixed choice Awaiting payment | Paid | Dispatched | Refunded
      Delivery:
        Carrier: choice ParcelHop | Swiftpost | Collect in person
        Tracking number: code TRK########
        Insured: switch
      Buyer rating: fixed choice Not left | Positive | Neutral | Negative
    columns: [Buyer, Hammer price, Status]
    actions:
      Mark dispatched @truck: sets Status = Dispatched
      Print postage label @printer: sends
      Send payment reminder @bell: sends
      Leave feedback @star: asks Buyer rating
      Refund @undo-2: sets Status = Refunded
goals:
  set Duration: ["Run new auctions for {Duration} by default."]
  set Relist unsold items = on: ["Automatically relist unsold items.", "If something doesn't sell, it should go straight back up by itself"]
  set Extend on late bids = on: ["I'm fed up with snipers. Give auctions extra time when a last-second bid comes in."]
  set Holiday mode = on: ["Turn on holiday mode.", "away for two weeks, hide my listings till I'm back"]
  untick Ships to: ["Stop shipping to {Ships to}."]
  set International > Accept returns = off: ["No returns from overseas buyers.", "Disable international returns."]
  set Domestic > Paid by = Seller: ["I'll cover the cost of domestic returns myself."]
  set Minimum feedback: ["Bidders need a feedback score of at least {Minimum feedback}."]
  do Withdraw now: ["Withdraw my funds.", "Send what I've earned to my bank right now, please."]
  set Schedule: ["Change my payout schedule to {Schedule}."]
  set Shop name: ["Rename my shop to '{Shop name}'."]
  set listing.Reserve: ["Set a £{Reserve} reserve on the {listing.short}.", "I won't let the {listing.short} go at auction for under {Reserve} pounds"]
  set listing.Buy now price: ["Change the buy-now price of \"{listing}\" to £{Buy now price}."]
  set listing.Condition = For parts: ["I broke the {listing.short}. List the condition as spares only."]
  set listing.Free postage = on: ["Offer free shipping on the {listing.short}.", "Enable free postage for '{listing}'."]
  set listing.Category: ["Move the {listing.short} listing to the {Category} category."]
  set sale.Tracking number: ["Add tracking number {Tracking number} to order {sale}.", "tracking for {sale.Buyer}'s parcel is {Tracking number}"]
  set sale.Carrier = Collect in person: ["{sale.Buyer} is coming round to pick up their order instead of having it posted."]
  do listing.End early: ["End the {listing.short} auction early.", "I sold the {listing.short} to a neighbour, so stop the bidding."]
  do listing.Promote: ["Promote '{listing}'."]
  do listing.Sell similar: ["I have another one like the {listing.short}. Copy that listing."]
  do offer.Accept: ["Accept {offer}'s offer.", "Take the £{offer.Amount} offer"]
  do offer.Counter: ["Counter {offer}'s offer at £{Counter price}.", "go back to {offer} with {Counter price}"]
  do sale.Mark dispatched: ["Mark order {sale} as dispatched.", "I posted {sale.Buyer}'s item this morning."]
  do sale.Refund: ["Refund order {sale}.", "Give {sale.Buyer} their money back."]
  do sale.Leave feedback = Positive: ["Leave positive feedback for {sale.Buyer}."]
  create listing with Title, Starting bid: ["List \"{Title}\" with a starting bid of £{Starting bid}."]
  create listing with Title, Condition, Category: ["New listing in {Category}: {Title}, condition {Condition}"]
  set listing.Starting bid; do listing.Publish: ["Open the bidding on the {listing.short} at £{Starting bid} and publish it."]
  set Handling time; set Combine postage = on: ["Set handling time to {Handling time} days and charge postage once for multiple wins."]
  do sale[all Status = Awaiting payment].Send payment reminder: ["Chase every buyer who hasn't paid yet.", "Send payment reminders for all orders awaiting payment."]
  do offer[least Amount].Decline: ["Turn down the lowest offer."]
  ask Fees this month: ["How much have I been charged in fees this month?"]
  ask listing.Watchers: ["How many people are watching the {listing.short}?"]
  ask sale[most Hammer price].Buyer: ["Who was the buyer in my biggest sale?"]
  count listing[all State = Live]: ["How many listings are live?"]
  sort listing.Ends = ascending: ["Sort my listings by end date, earliest first."]
  filter sale.Status: ["Show only orders with the status {Status}."]
  impossible at listing: ["Get the {listing.short} valued by an expert."]
  impossible at Money: ["Apply for a seller loan."]

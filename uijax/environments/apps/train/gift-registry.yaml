title: Ribbonry
menu:
  Our list @gift:
    Gifts: list gift
    Cash funds: list fund
    List rules:
      Keep it a surprise: switch -- Hides from you what has been bought
      Accept gift cards: switch
      Swap sold-out items automatically: switch
      Hold reservations for: number 2-30 days -- After this an unpaid gift returns to the list
      Default order for guests: choice Most wanted | Lowest price | Highest price | Newest
  Guests @users: list guest
  Thank-yous @mail-open:
    Received: list purchase
    Stationery:
      Card design: choice Botanical | Gold foil | Photo | Plain kraft
      Sign-off: text With all our love | Gratefully yours | Hugs from us both | Warmest thanks
      Order a sample card: button
  Registry page @globe:
    Occasion:
      Event type: choice Wedding | Baby shower | Housewarming | Anniversary | Graduation
      Event date: date
      Co-registrant: person
    Design:
      Headline: text We are tying the knot | Help us feather our nest | A few things we would love | Our next chapter
      Palette: choice Blush | Sage | Navy | Terracotta
      Show countdown: switch
    Privacy:
      Who can view: choice Anyone | People with the link | Invited guests
      Listed in search engines: switch
      Take page offline: danger
  Delivery @truck:
    Ship to: text 9 Linden Grove | 42 Canal Wharf | 118 Beacon Hill | 6 Foundry Yard
    Hide address from buyers: switch
    Dispatch: choice As gifts are bought | Weekly | All after the event -- We store gifts free for six months
    Delivery days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday
    Courier contact: phone
  Account @circle-user:
    Payouts:
      Available: fixed money 50-4200 $
      Card fees paid by: choice Us | The giver
      Withdraw to bank @landmark: button
    Perks:
      Completion discount code: fixed code DONE-#####
      Claim welcome box @package: button
    Emails:
      Tell us about: many Purchases | Contributions | Price drops | Low stock | Offers
      Copy in co-registrant: switch
    Language: choice English | Spanish | French
    Two-factor sign-in: switch
records:
  gift:
    new: Add a gift
    looks: cards
    fields:
      Item: text Cast iron casserole ~ casserole | Cast iron griddle ~ griddle | Linen duvet set ~ duvet set | Linen napkins ~ napkins | Stand mixer ~ mixer | Espresso machine ~ coffee maker | Crystal wine glasses ~ wine glasses | Cordless vacuum ~ vacuum | Wicker picnic hamper ~ hamper | Egyptian cotton towels ~ towels | Two-person tent ~ tent | Record player ~ turntable | Carving knife set ~ knives
      Price: money 15-650 $
      Quantity wanted: number 2-12
      Room: choice Kitchen | Bedroom | Bathroom | Dining | Outdoors | Living room
      Most wanted: fixed switch
      Hidden: fixed switch
      Buying options:
        Group gifting: switch -- Several guests can each pay a part
        Second-hand welcome: switch
        Colour: choice White | Charcoal | Cream | Olive | Copper
        Note to guests: note Any brand is fine | The larger size please | We would use this daily | No engraving please
    columns: [Price, Room, Quantity wanted, Most wanted]
    actions:
      Mark most wanted / Unmark @heart: flips Most wanted
      Hide / Show @eye-off: flips Hidden
      Check stock @package-search: sends
      Remove @trash-2: removes
  fund:
    new: Create fund
    fields:
      Fund name: text Honeymoon flights ~ flights | Honeymoon hotel ~ hotel | House deposit ~ house | New sofa ~ sofa | Scuba lessons ~ diving | Garden makeover ~ garden | Puppy savings ~ puppy | Cookery course ~ cookery | Safari day ~ safari | Camper van ~ camper | Date nights ~ date night | Food bank donation ~ food bank
      Target: money 200-5000 $
      Raised: fixed money 0-190 $
      Suggested contribution: money 10-100 $
      Show progress: switch
      State: fixed choice Open | Paused | Closed
    columns: [Target, Raised, State]
    actions:
      Pause @pause: sets State = Paused
      Close @lock: sets State = Closed
      Reopen @lock-open: sets State = Open
  guest:
    new: Add guest
    fields:
      Guest name: person
      Email: email
      Circle: choice Family | Friends | Colleagues | Neighbours
      Role: choice Viewer | Helper | Co-owner
      Postal address: text 27 Maple Avenue | 5 Chapel Row | 310 Lake Drive | 81 Union Street
    columns: [Email, Circle, Role]
    actions:
      Send registry link @send: sends
      Remove @user-x: removes
  purchase:
    fields:
      Order: fixed code GR-#####
      Giver: fixed person
      Present: fixed link gift
      Bought on: fixed date
      Thanked: fixed switch
      Handling: fixed choice Waiting | Ship now | Store credit | Returned
      Gift message: fixed text Wishing you every joy | Use it in good health | Sorry to miss the day | Lots of love
    columns: [Giver, Present, Bought on, Handling, Thanked]
    actions:
      Mark thanked / Mark not thanked @check: flips Thanked
      Post a printed card @mail: sends
      Ship now @truck: sets Handling = Ship now
      Convert to credit @coins: sets Handling = Store credit
      Return @undo-2: sets Handling = Returned
goals:
  set gift.Quantity wanted: ["Set the quantity wanted of {gift} to {Quantity wanted}.", "We counted the cupboards again. Ask for {Quantity wanted} of the {gift.short}.", "{gift.short}: we'd like {Quantity wanted}"]
  set gift.Group gifting = on: ["Enable group gifting on '{gift}'", "Let people chip in together for the {gift.short}.", "Aunt Jo and 3 cousins want to split the cost of the {gift.short}. Make that possible."]
  set gift.Second-hand welcome = on: ["We'd be just as happy with the {gift.short} used", "Mark {gift} as second-hand welcome."]
  set gift.Colour; set gift.Note to guests: ["Change {gift} to {Colour} and add the note '{Note to guests}'.", "We've redecorated, so we want the {gift.short} in {Colour}. Also tell guests \"{Note to guests}\" on it."]
  do gift.Mark most wanted: ["Mark the {gift.short} as most wanted.", "We've set our hearts on the {gift.short}, above everything else"]
  do gift.Remove: ["Remove {gift} from the list", "Mum gave us hers from 1998, so delete the {gift.short}.", "strike the {gift.short} off for good"]
  do gift[most Price].Hide: ["Hide the most expensive gift.", "Our dearest item makes us look greedy. Keep it, but out of guests' sight."]
  create gift with Item, Price, Room: ["Add a gift: {Item}, ${Price}, room {Room}.", "Saw something lovely at Dana's. Put '{Item}' on our list under {Room}, it costs {Price}."]
  set fund.Target: ["Change the target of {fund} to {Target}.", "We redid the sums and need {Target} dollars for the {fund.short} pot", "aim for {Target} on {fund}"]
  set fund.Show progress = off: ["Nobody needs to see how much the {fund.short} pot has collected.", "Turn off Show progress for {fund}"]
  do fund.Pause: ["Pause the {fund} fund.", "The {fund.short} plan is up in the air until June. Put contributions on ice for now."]
  create fund with Fund name, Target: ["Create a fund called \"{Fund name}\" with a target of {Target}.", "We'd like people to give money towards {Fund name}, {Target} dollars in all. Set that up."]
  set guest.Role = Helper: ["Make {guest} a helper.", "{guest} offered to lend a hand with the list. Give them the role for that, short of owning it."]
  set guest.Postal address: ["{guest} lives at {Postal address} these days.", "Update the postal address of {guest.Email} to {Postal address}", "Our card to {guest} bounced back after 2 weeks. The right place is {Postal address}."]
  do guest.Send registry link: ["Send {guest} the registry link.", "{guest} keeps asking where our list is", "{guest.Email} lost our message. Get the link to them again."]
  do guest[all Circle].Send registry link: ["Send the registry link to every guest in the {Circle} circle.", "Time to tell all the {Circle} lot where to find our list"]
  do purchase.Mark thanked: ["Mark order {purchase} as thanked.", "I've already written to {purchase.Giver} to say how grateful we are.", "Rang {purchase.Giver} for 40 minutes to say thanks, so tick their present off"]
  do purchase.Convert to credit: ["Convert {purchase.Giver}'s gift to credit.", "We'd sooner have the value of {purchase} to spend in the shop"]
  do purchase.Return: ["Return order {purchase}", "{purchase.Giver}'s present arrived cracked. It's going back."]
  do purchase.Ship now: ["We can't wait for what {purchase.Giver} bought us, get it on a van today.", "Ship {purchase} now."]
  set Keep it a surprise = on: ["No spoilers! I don't want to know what people have bought.", "Turn on Keep it a surprise", "Alex peeked 5 times today. Hide from us what's been purchased."]
  set Hold reservations for: ["Hold reservations for {Hold reservations for} days.", "People call dibs and never pay. Free the item up after {Hold reservations for} days."]
  set Event date: ["The big day has moved to {Event date}.", "Change the event date to {Event date}"]
  set Who can view = Invited guests: ["Only invited guests should view the registry.", "My ex found our page. Limit it to the people we've actually asked."]
  set Listed in search engines = off: ["We shouldn't turn up when someone googles us", "Unlist the registry from search engines."]
  set Dispatch = All after the event: ["Dispatch everything after the event.", "There's no room in the flat for boxes until the party is over."]
  untick Delivery days = Friday: ["Remove Friday from the delivery days", "Nobody's home on Fridays.", "I'm in the office at the end of the week now, so no parcels on a Friday"]
  set Ship to; set Courier contact: ["Ship to {Ship to}, with {Courier contact} as the courier contact.", "We get the keys on the 12th. Parcels go to {Ship to} and the driver should ring {Courier contact}."]
  set Card fees paid by = Us: ["Guests shouldn't be charged extra for giving. We'll swallow that cost.", "Set card fees to be paid by us"]
  tick Tell us about = Price drops: ["Email us about price drops as well.", "let me know when something we listed gets cheaper"]
  set Card design: ["Use the {Card design} card design.", "Our thank-you notes should match the invitations, which were {Card design}."]
  do Withdraw to bank: ["Withdraw our funds to the bank", "The caterer's bill is due on the 20th. Cash out what people have given."]
  ask Completion discount code: ["What's our completion discount code?", "We're buying the leftovers ourselves. What do I enter to get money off?"]
  ask purchase.Gift message: ["What message did {purchase.Giver} send with their gift?", "Read me the note that came with {purchase}."]
  ask fund.Raised: ["How much has {fund} raised?", "What have people put in the {fund.short} pot so far?"]
  count gift[all Room = Kitchen]: ["How many gifts are for the kitchen?", "Dad says it's all pots and pans. How many kitchen things did we list?"]
  filter purchase.Thanked = off: ["Filter received gifts to those not thanked.", "Show who's still waiting to hear our gratitude"]
  sort gift.Price = ascending: ["Sort the gifts table by price, low to high, just for me", "I want to go over our items starting from the cheapest."]
  impossible at guest: ["Seat {guest} at the top table.", "{guest} is vegan. Record their meal choice."]
  impossible at Registry page: ["Add background music to our page", "Gran can't travel. Set up a live stream of the ceremony."]

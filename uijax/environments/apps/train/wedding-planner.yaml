title: Confetti Book
menu:
  Our day @heart:
    Wedding date: date
    Ceremony:
      Venue: text St Anne's Chapel | Town Hall | The Walled Garden | Cliff House lawn
      Starts: choice 11 am | Noon | 2 pm | 4 pm
      Officiant: person
      Unplugged: switch -- Guests are asked to put their phones away
    Reception:
      Venue: text The Tithe Barn | Harbour Hotel | Orchard marquee | The Old Mill
      Starts: choice 3 pm | 5 pm | 7 pm
      Bar: choice Open bar | Cash bar | Wine and beer | Dry
      First dance: text Moon River | At Last | Harvest Moon | La Vie en Rose
    To-dos: list task
  Guests @users:
    Guest list: list guest
    Seating:
      Tables: list table
      Keep households together: switch
      Seat everyone automatically @wand-sparkles: button
      Print place cards @printer: button
    RSVPs:
      Reply by: date
      Questions: many Meal choice | Song request | Shuttle seat | Allergies
      Nudge non-responders @bell: button
  Spending @piggy-bank:
    Vendors: list vendor
    Total budget: money 8000-70000 $
    Contingency: slider 0-25 % -- Held back for surprises
    Paid so far: fixed money 1000-7900 $
  Website @globe:
    Design:
      Template: choice Botanical | Art deco | Seaside | Minimal
      Countdown: switch
    Pages:
      Dress code: choice Black tie | Cocktail | Garden party | Casual
      Registry:
        Show registry: switch
        Honeymoon fund: switch -- Guests give money instead of presents
      Guest photo uploads: switch
    Visibility:
      Hide from search engines: switch
      Passcode: text peonies | ido2027 | twobecomeone | cakefirst
      Take site offline: danger
records:
  guest:
    new: Add guest
    fields:
      Name: person
      Circle: choice Family | Friends | Work | Neighbours
      RSVP: fixed choice Awaiting | Attending | Declined
      Table: link table
      Invitation:
        Invited to: choice Whole day | Evening only
        Plus one: switch
        Email: email
      Food:
        Meal: choice Beef | Salmon | Risotto | Kids menu
        Dietary needs: many Gluten free | Nut allergy | Vegan | Halal
    columns: [Circle, RSVP, Table]
    actions:
      Mark attending @check: sets RSVP = Attending
      Mark declined @x: sets RSVP = Declined
      Send invitation @mail: sends
      Send thank-you @gift: sends
      Uninvite @user-minus: removes
  table:
    new: Add table
    looks: editor
    fields:
      Table name: text Paris | Lisbon | Kyoto | Oaxaca | Skye | Amalfi | Havana | Bergen | Marrakesh | Santorini | Quebec | Zanzibar
      Shape: choice Round | Long | Square
      Chairs: slider 4-16
      High chairs: number 0-4
      Position: choice By the dance floor | By the window | Near the bar | Quiet corner
      Rotation: slider 0-180 degrees
      Centrepiece: choice Candles | Roses | Wildflowers
      Locked: fixed switch
    columns: [Shape, Chairs, Locked]
    actions:
      Duplicate @copy: copies
      Lock / Unlock @lock: flips Locked
      Delete @trash-2: removes
  vendor:
    looks: cards
    fields:
      Business: text Petal and Stem Florists ~ florist | Golden Hour Photography ~ photographer | Golden Reel Video ~ videographer | Tiers of Joy Cakes ~ baker | The Midnight Band ~ band | Fork and Fable Catering ~ caterer | Vintage Wheels ~ car hire firm | Blush Makeup ~ makeup artist | Inkling Stationery ~ stationer | Big Top Marquees ~ marquee company | DJ Marlowe ~ DJ | Aria Harp ~ harpist
      Status: fixed choice Considering | Booked | Ruled out
      Quote: money 200-9000 $
      Contact: person
      Deposit paid: switch
      Balance due: date
    columns: [Status, Quote]
    actions:
      Book @calendar-check: sets Status = Booked
      Rule out @thumbs-down: sets Status = Ruled out
      Share timeline @send: sends
  task:
    new: Add to-do
    fields:
      To-do: text Order the rings ~ ordering rings | Engrave the rings ~ the engraving | Write vows ~ the vows | Final dress fitting ~ the fitting | Get the marriage licence ~ the licence | Choose readings ~ the readings | Buy favours ~ the favours | Taste the menu ~ the tasting | Renew passports ~ the passports | Plan the rehearsal ~ the rehearsal | Break in shoes ~ the shoes | Hire suits ~ the suits
      Who: choice Me | My partner | Best man | Maid of honour
      Due: date
      Done: fixed switch
    columns: [Who, Due, Done]
    actions:
      Complete / Reopen @check: flips Done
      Delete @trash-2: removes
goals:
  set Reception > Venue: ["Change the reception venue to {Venue}.", "the party afterwards is now at {Venue}"]
  set Ceremony > Starts: ["We're saying our vows at {Starts}.", "Start the ceremony at {Starts}"]
  set Unplugged = on: ["I don't want a sea of phones as I walk down the aisle."]
  set Bar = Cash bar: ["Guests will pay for their own drinks."]
  set Reply by: ["Set the RSVP deadline to {Reply by}.", "We need everyone's answer by {Reply by}"]
  tick Questions = Song request: ["Add a song request question to the RSVP."]
  do Nudge non-responders: ["Remind everyone who hasn't replied.", "nudge the non-responders"]
  set Total budget: ["Set our total budget to ${Total budget}."]
  set Honeymoon fund = on: ["Enable the honeymoon fund.", "We have enough toasters. Let people chip in for the trip instead."]
  set Dress code: ["Tell guests the dress code is {Dress code}."]
  do Print place cards: ["Print the place cards."]
  set guest.Table: ["Seat {guest} at the {Table} table.", "move {guest} over to {Table}"]
  set guest.Plus one = on: ["Give {guest} a plus one.", "{guest} asked to bring a date and we said yes"]
  set guest.Meal: ["{guest} will have the {Meal}."]
  tick guest.Dietary needs = Nut allergy: ["Important, {guest} is allergic to nuts!"]
  set table.Chairs: ["Put {Chairs} chairs at the {table} table."]
  set vendor.Deposit paid = on: ["We paid the {vendor.short}'s deposit.", "Mark the deposit for {vendor} as paid."]
  set task.Who = Best man: ["Hand '{task}' to the best man."]
  do guest.Mark declined: ["{guest} can't make it, sadly.", "Mark {guest} as declined."]
  do guest.Uninvite: ["Take {guest} off the guest list altogether."]
  do guest.Send invitation: ["Send {guest} their invitation"]
  do vendor.Book: ["Book {vendor}.", "We've decided to go with the {vendor.short}!"]
  do vendor.Share timeline: ["The {vendor.short} wants the running order for the day. Please send it."]
  do table.Duplicate: ["Duplicate the {table} table."]
  do task.Complete: ["Complete \"{task}\".", "Tick off the to-do about {task.short}"]
  do task.Delete: ["Delete the '{task}' to-do."]
  do guest[all Circle = Work].Send thank-you: ["Send a thank-you to all our work guests."]
  do vendor[most Quote].Rule out: ["We have to economise. Rule out the priciest vendor."]
  create guest with Name, Circle: ["Add {Name} to the guest list under {Circle}."]
  create table with Table name, Shape, Chairs: ["Add a {Shape} table for {Chairs} called '{Table name}'."]
  set table.Position = Quiet corner; set table.High chairs: ["Move the {table} table to the quiet corner and set its high chairs to {High chairs}."]
  set Hide from search engines = on; set Passcode: ["Keep our site out of search results and make its passcode '{Passcode}'."]
  ask vendor.Balance due: ["When do we owe the {vendor.short} the rest?"]
  ask guest.Meal: ["What is {guest} eating?"]
  ask Paid so far: ["How much have we paid out so far?"]
  count guest[all RSVP = Attending]: ["How many guests have said yes?"]
  filter guest.Table: ["Show only the guests at {Table}."]
  sort task.Due = ascending: ["Sort the to-dos by due date, soonest first."]
  impossible at guest: ["Reserve a hotel room for {guest}."]
  impossible at Website: ["Add a livestream of the ceremony to our website."]

title: Quotewright
menu:
  Quotes @file-text: list quote
  Price book @book-open:
    Items: list item
    Pricing rules:
      Currency: choice Euro | US dollar | Pound sterling | Swiss franc
      Round totals: choice Never | To nearest 1 | To nearest 10
      Show prices with tax: switch
      Margin floor: slider 5-45 % -- Lines below this are shown in red
      Refresh exchange rates @refresh-cw: button
  Sales team @users:
    Reps: list rep
    Approvals:
      Discount threshold: number 5-40 % -- Anything deeper goes to an approver
      Value threshold: money 5000-90000 €
      Approver: person
      Reapprove after edits: switch
  Insights @trending-up:
    Win rate: fixed number 18-64 %
    Open value: fixed money 40000-800000 €
    Export to CSV @download: button
  Setup @settings:
    Document:
      Layout:
        Paper size: choice A4 | US Letter
        Line columns: many SKU | Photo | Unit price | Discount | Lead time
        Cover page: switch
      Wording:
        Number prefix: text QT | EST | OFFER | PROP
        Footer: note Prices exclude delivery | Errors and omissions excepted | Thank you for considering us
    Defaults:
      Valid for: number 7-90 days
      Payment terms: choice Prepaid | Net 14 | Net 30 | Net 60
    Acceptance:
      Require e-signature: switch
      Require PO number: switch -- Buyers cannot accept without one
      Deposit: slider 5-50 %
    Follow-ups:
      Automatic nudges: switch
      Nudge after: number 2-21 days
    Purge expired drafts: danger
  Profile @circle-user:
    Job title: text Account executive | Sales engineer | Head of sales | Bid manager
    Language: choice English | German | French | Dutch
    Notify me when a quote is: many Viewed | Accepted | Declined | About to expire
    Two-factor sign-in: switch
records:
  quote:
    new: New quote
    fields:
      Title: text Warehouse racking phase 1 ~ phase 1 racking | Warehouse lighting refit ~ lighting refit | Mezzanine floor ~ mezzanine | Cold store doors ~ cold store | Loading bay shelters ~ loading bay | Annual inspection contract ~ annual inspection | Packing benches ~ benches | Conveyor extension ~ conveyor | Safety barriers ~ barriers | Archive shelving ~ shelving | Staff lockers ~ lockers | Yard canopy ~ canopy
      Customer: text Brandt Logistik | Oakes and Finch | Pelican Foods | Norvik Marine | Tessaro Tiles | Umber Paints | Vantry Pharma | Westmoor Farms | Yarrow Books | Zenna Cycles | Calder Plastics | Delft Bulbs | Ember Stoves | Fjord Seafood
      Total: fixed money 900-74000 €
      Status: fixed choice Draft | Awaiting approval | Sent | Won | Lost
      Owner: link rep
      Terms:
        Expires: date
        Discount: number 1-35 %
        Payment terms: choice Prepaid | Net 14 | Net 30 | Net 60
        Delivery included: switch
      Internal:
        Competitor: choice None | Stackwell | RackPro | Lagerhaus
        Private note: note Budget is tight this year | Decision rests with finance | Site visit needed first
    columns: [Customer, Total, Status, Owner]
    actions:
      Submit for approval @stamp: sets Status = Awaiting approval
      Send to customer @send: sets Status = Sent
      Mark won @trophy: sets Status = Won
      Mark lost @thumbs-down: sets Status = Lost
      Download PDF @download: sends
      Clone @copy: copies
      Delete @trash-2: removes
  item:
    new: Add item
    fields:
      Item name: text Upright frame 4 m ~ uprights | Box beam 2700 ~ beams | Mesh deck panel ~ mesh decks | Column guard ~ guards | LED high bay ~ high bays | Floor anchor kit ~ anchors | Site survey ~ surveys | Installation day ~ fitting days | Scissor lift hire ~ scissor lifts | Load notice sign ~ load signs | Pallet gate ~ gates | Extended warranty ~ warranties
      SKU: code SK-####
      List price: money 8-950 €
      Family: choice Hardware | Labour | Hire | Services
      Retired: fixed switch
      Costing:
        Unit cost: money 4-600 €
        Discountable: switch
        Lead time: number 2-16 weeks
    columns: [SKU, List price, Family, Retired]
    actions:
      Retire / Reinstate @archive: flips Retired
      Duplicate @copy: copies
  rep:
    new: Invite rep
    looks: cards
    fields:
      Name: person
      Email: email
      Territory: choice Benelux | Nordics | Iberia | Alpine | Ireland
      Role: choice Viewer | Seller | Manager | Admin
      Quarterly target: money 20000-250000 €
    columns: [Email, Territory, Role]
    actions:
      Reset password @key-round: sends
      Remove @user-minus: removes
goals:
  set Valid for: ["Make new quotes valid for {Valid for} days.", "Steel went up 9% again. By default our offers should only stand {Valid for} days.", "standard shelf life of an estimate: {Valid for} days"]
  set Discount threshold: ["Set the discount threshold to {Discount threshold}%", "Anyone knocking off more than {Discount threshold} percent needs a manager's blessing."]
  set Approver: ["Make {Approver} the approver.", "Henrik retired on the 30th. {Approver} signs off big deals now.", "sign-off requests should land with {Approver}"]
  set Require PO number = on: ["Require a PO number on acceptance.", "Accounts spent 3 days chasing purchase orders. Don't let buyers say yes without giving one."]
  tick Line columns = Photo: ["Add the Photo column to quote lines", "Buyers would like to see a picture beside each thing we offer them."]
  set Paper size = US Letter: ["Switch the paper size to US Letter.", "Our PDFs get cut off on American printers"]
  set Automatic nudges = off: ["Disable automatic nudges.", "Stop the system pestering buyers who haven't replied", "Pelican complained about 4 chaser emails in a week. Switch those off for everyone."]
  tick Notify me when a quote is = Viewed: ["Notify me when a quote is viewed.", "I'd like a ping the moment a buyer opens one of my offers"]
  set Defaults > Payment terms: ["Set the default payment terms to {Payment terms}.", "Finance has a new policy. Every new quote should start out as {Payment terms}."]
  do Refresh exchange rates: ["Refresh the exchange rates", "The dollar moved 2% overnight, get the latest conversion figures.", "our FX numbers are stale"]
  set Language: ["Change my language to {Language}.", "I'd find the menus easier in {Language}"]
  set quote.Discount: ["Set the discount on '{quote}' to {Discount}%.", "Give {quote.Customer} {Discount} percent off", "They asked for 50 on the {quote.short} quote. We agreed on {Discount}% off, put that in."]
  set quote.Expires: ["Change the expiry of {quote} to {Expires}", "{quote.Customer} have until {Expires} to make up their minds."]
  set quote.Delivery included = on: ["Include delivery in the {quote.short} quote.", "We'll throw in free shipping for {quote.Customer}.", "{quote} is close to signing. Sweeten it by covering the carriage."]
  set quote.Owner: ["Make {Owner} the owner of \"{quote}\".", "{Owner} is handling {quote.Customer}'s quote from here"]
  set item.List price: ["Set the list price of {item} to €{List price}.", "We charge {List price} euros for {item.short} now", "The 2027 catalogue is out. {item.SKU} sells at {List price}."]
  set item.Discountable = off: ["Make {item} non-discountable", "Nobody may knock anything off {item.short}."]
  set rep.Territory: ["Change {rep}'s territory to {Territory}.", "{rep} is moving patch after 6 years. They cover {Territory} now."]
  do quote.Mark won: ["Mark {quote} as won.", "{quote.Customer} said yes!", "The signed copy of the {quote.short} quote came in at 9. Record the win."]
  do quote.Mark lost: ["Mark the {quote.short} quote lost", "{quote.Customer} went with somebody else."]
  do quote.Submit for approval: ["Submit '{quote}' for approval.", "The {quote.short} offer needs the boss's OK, put it up for that", "I've finished pricing for {quote.Customer}. Ask for internal sign-off on it."]
  do quote.Send to customer: ["Send {quote} to the customer", "{quote.Customer} are waiting for our price. Get it out to them."]
  do quote.Clone: ["Clone the {quote.short} quote.", "I need a second one just like {quote.Customer}'s quote", "A similar job has come up in Ghent. Make me a copy of {quote}."]
  do item.Retire: ["Retire item {item.SKU}.", "We don't sell {item.short} any more."]
  do rep.Reset password: ["Reset {rep}'s password", "{rep} can't remember how to get in."]
  do rep.Remove: ["Remove {rep} from the reps.", "{rep} left for a competitor on the 12th. Take them off the team."]
  create quote with Title, Customer: ["Create a quote titled '{Title}' for {Customer}.", "{Customer} rang at 10 wanting a price. Start one called {Title}."]
  create rep with Name, Email, Role: ["Invite {Name} ({Email}) as a {Role}", "{Name} joins sales on Monday. Give them {Role} access under {Email}."]
  set Require e-signature = on; set Deposit: ["Require an e-signature and a {Deposit}% deposit.", "To accept, buyers should have to sign online and put {Deposit} percent down"]
  set item.Unit cost; set item.Lead time: ["Set {item}'s unit cost to €{Unit cost} and its lead time to {Lead time} weeks.", "The supplier wrote about {item.short}. We pay {Unit cost} each now and wait {Lead time} weeks."]
  do quote[most Total].Download PDF: ["Download the PDF of the quote with the highest total.", "get me a file of our biggest deal to print"]
  do item[all Family = Hire].Retire: ["Retire all Hire items.", "We sold the rental fleet in March, so retire everything in that family."]
  ask quote.Total: ["What is the total of {quote}?", "How much did we quote {quote.Customer}?", "I'm seeing them at 3 about the {quote.short} job. What does it come to?"]
  ask item.Lead time: ["What's the lead time on {item}?", "How many weeks do people wait for {item.short}?"]
  ask Win rate: ["What is our win rate?", "What share of our offers turn into orders?"]
  count quote[all Status = Awaiting approval]: ["How many quotes are awaiting approval?", "how many are stuck waiting for sign-off"]
  filter quote.Owner: ["Filter quotes by owner {Owner}.", "I have a one-to-one with {Owner} at 2. Show just their quotes."]
  impossible at quote: ["Convert {quote} to an invoice.", "{quote.Customer} want to spread the cost. Attach a leasing offer."]
  impossible at Document: ["Put a DRAFT watermark on unapproved quotes", "Our documents should be set in a serif typeface."]

title: Greenbasket
menu:
  Trolley @shopping-cart:
    Items: list item
    Voucher code: text FRESH10 | WELCOME5 | SPRING15 | FREEDEL
    Empty trolley @trash-2: danger
  My shopping @shopping-bag:
    Orders: list order
    Regulars: list regular
  Delivery @truck:
    Addresses: list address
    Weekly slot:
      Hold a weekly slot: switch -- Keeps the same time for you every week
      Day: choice Monday | Tuesday | Wednesday | Thursday | Friday | Saturday
      Time: choice Early morning | Midday | Afternoon | Evening
    At the door:
      If nobody is in: choice Take it back | Leave in porch | Try a neighbour
      Carry into kitchen: switch
      Pack in: choice Paper bags | Reusable bags | No bags
  Food preferences @salad:
    Diet: choice No restrictions | Vegetarian | Vegan | Halal | Kosher
    Warn me about: many Peanuts | Gluten | Milk | Eggs | Sesame | Shellfish
    Picking:
      Allow substitutes: switch -- Your picker chooses something similar when an item is sold out
      Minimum shelf life: number 1-7 days
      Fruit ripeness: choice Ready to eat | Ripen at home | A mix
  Wallet @wallet:
    Store credit: fixed money 0-60 £
    Pay with: choice Debit card | Credit card | Gift card
    Budget warning: money 30-250 £ -- We tell you when your trolley passes this amount
    Round up for food banks: switch
    Delivery pass:
      Plan: choice Midweek | Anytime | Off-peak
      Renews on: fixed date
      Renew automatically: switch
      Cancel pass: danger
  Account @circle-user:
    Mobile: phone
    Contact preferences:
      Order updates:
        Email: switch
        Text: switch
      Offers and recipes:
        Email: switch
        Text: switch
    Change password @key: button
    Download my data @download: button
records:
  item:
    new: Add item
    fields:
      Product: text Fairtrade bananas ~ bananas | Free range eggs ~ eggs | Sourdough loaf ~ bread | Mature cheddar ~ cheese | Basmati rice ~ rice | Chicken thighs ~ chicken | Cherry tomatoes ~ tomatoes | Greek yoghurt ~ yoghurt | Orange juice ~ juice | Frozen peas ~ peas | Salmon fillets ~ salmon | Dark chocolate ~ chocolate | Olive oil ~ oil | Baby spinach ~ spinach
      Quantity: number 1-12
      Price: fixed money 1-14 £
      Place: fixed choice In trolley | Saved for later
      For the picker:
        If sold out: choice Best match | Same brand only | Do not replace
        Note: note Longest date please | Smallest pack is fine | Please check for damage
    columns: [Quantity, Price, Place]
    actions:
      Save for later @bookmark: sets Place = Saved for later
      Move to trolley @shopping-cart: sets Place = In trolley
      Remove @trash-2: removes
  order:
    fields:
      Order number: fixed code GB-######
      Delivery date: fixed date
      Total: fixed money 25-240 £
      Status: fixed choice Placed | Being picked | Cancelled
      Deliver to: link address
      Driver tip: money 0-10 £
    columns: [Delivery date, Total, Status]
    actions:
      Change date @calendar: asks Delivery date
      Order again @repeat: copies
      Email receipt @receipt: sends
      Cancel order @x: sets Status = Cancelled
  regular:
    new: Add a regular
    looks: cards
    fields:
      Product: text Semi-skimmed milk ~ milk | Ground coffee ~ coffee | Toilet roll ~ loo roll | Dishwasher tablets ~ dishwasher tablets | Cat food pouches ~ cat food | Nappies size 4 ~ nappies | Porridge oats ~ oats | Seasonal veg box ~ veg box | Tea bags ~ tea | Laundry liquid ~ laundry liquid | Sparkling water ~ water | Salted butter ~ butter
      Every: choice Week | Fortnight | Month
      Packs: number 1-6
      Next due: fixed date
      Paused: fixed switch
    columns: [Every, Next due, Paused]
    actions:
      Skip next @skip-forward: sends
      Pause / Resume @pause: flips Paused
      Stop for good @x: removes
  address:
    new: Add address
    fields:
      Nickname: text Home | Office | Mum | Dad | Holiday cottage | Studio | Grandma | Student house | New flat | Village hall | Caravan | Workshop
      Street: text 4 Larch Grove | 61 Priory Road | 19 Wharf Lane | 230 London Road | 8 Chapel Mews
      Recipient: person
      Access:
        Gate code: code G####
        Driver instructions: note Use the side gate | Knock loudly as the bell is broken | Park behind the shops
    columns: [Street, Recipient]
    actions:
      Check coverage @map-pin: sends
      Delete @trash-2: removes
goals:
  set Voucher code: ["Apply the voucher {Voucher code}.", "I've got a discount code, {Voucher code}"]
  do Empty trolley: ["Empty my trolley", "Clear out the whole basket, I'm starting over."]
  set If nobody is in = Leave in porch: ["If I'm out, just leave the shopping in the porch."]
  set Carry into kitchen = on: ["I've hurt my back, so could the driver bring the shopping through to the kitchen?"]
  set Pack in = No bags: ["Deliver without bags."]
  tick Warn me about: ["Warn me about products containing {Warn me about}.", "my son's allergic to {Warn me about}, flag anything that has it"]
  set Allow substitutes = off: ["Turn off substitutions for all my shopping.", "I never want replacements when things are sold out"]
  set Minimum shelf life: ["Everything should have at least {Minimum shelf life} days left on it."]
  set Budget warning: ["Tell me when my shop goes over £{Budget warning}."]
  set Renew automatically = off: ["Let my delivery pass run out instead of renewing.", "Turn off auto-renew"]
  set Offers and recipes > Email = off: ["Stop emailing me offers.", "Unsubscribe me from the recipe emails"]
  set item.Quantity: ["Change the quantity of {item} to {Quantity}.", "make it {Quantity} of the {item.short}"]
  set item.If sold out = Do not replace: ["If they're out of the {item.short}, don't send anything else instead."]
  set item.Note: ["Tell the picker \"{Note}\" for the {item.short}."]
  set order.Driver tip: ["Set the driver's tip on order {order} to £{Driver tip}."]
  set order.Deliver to: ["Send order {order} to my '{Deliver to}' address."]
  set regular.Every: ["I'd like the {regular.short} every {Every}.", "Repeat {regular} every {Every}"]
  set address.Gate code: ["The gate code for the {address} address is now {Gate code}."]
  do item.Remove: ["Remove {item} from my trolley.", "turns out we have plenty, so delete the {item.short}"]
  do item.Save for later: ["Save the {item.short} for later."]
  do order.Cancel order: ["Cancel order {order}.", "We'll be away on {order.Delivery date}, cancel that delivery."]
  do order.Change date: ["Move order {order} to {Delivery date}."]
  do order.Email receipt: ["Email me the receipt for my {order.Delivery date} order."]
  do regular.Skip next: ["Skip the {regular.short} just this once.", "Skip my next delivery of {regular}"]
  do regular.Resume: ["Start my regular {regular.short} up again."]
  do address.Delete: ["Delete the '{address}' address."]
  create item with Product, Quantity: ["Add {Quantity} x {Product} to my trolley."]
  create address with Nickname, Street: ["Save {Street} as an address called \"{Nickname}\"."]
  set Day; set Time: ["Change my weekly slot to {Day}, {Time}."]
  set regular.Packs; set regular.Every = Month: ["Make my regular {regular.short} {Packs} packs, once a month."]
  do item[most Price].Remove: ["Take the priciest item out of my trolley."]
  do item[all Place = Saved for later].Move to trolley: ["Move everything I saved for later back into the trolley."]
  ask Store credit: ["How much credit have I got?"]
  ask order.Total: ["What did order {order} come to?"]
  ask regular.Next due: ["When's my next lot of {regular.short} due?"]
  count address: ["How many addresses have I saved?"]
  sort order.Total = descending: ["Sort my orders by total, dearest first."]
  open order: ["Show me the order for {order.Delivery date}"]
  impossible at Wallet: ["Split my payments into three instalments."]
  impossible at order: ["Switch order {order} to collection from the store."]

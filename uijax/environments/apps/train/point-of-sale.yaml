title: Ringup Counter
menu:
  Register @calculator:
    Drawer:
      Expected cash: fixed money 80-2400 $
      Opening float: money 50-400 $
      Open drawer: button
    Reports:
      Print X report @printer: button -- Totals so far, with the shift left open
      Close day with Z report: danger
  Sales @receipt-text: list sale
  Catalog @tags:
    Items: list item
    Discounts: list discount
  Staff @id-card:
    Cashiers: list cashier
    Manager PIN needed for: many Refunds | Voids | Price overrides | No-sale opens
    Auto-lock after: slider 15-300 s
  Settings @cog:
    Checkout:
      Payments:
        Accept: many Cash | Chip card | Contactless | Gift card | Check
        Card minimum: money 1-20 $
        Offline mode: switch -- Stores card payments while the internet is down
      Tips:
        Ask for a tip: switch
        Suggested tip: number 5-30 %
      Tax:
        Sales tax: number 2-14 %
        Prices include tax: switch
    Receipts:
      Print: choice Always | Ask the customer | Never
      Message: text Thanks for shopping local | Returns within 30 days | See you again soon | Keep this for exchanges
      Show cashier name: switch
    Hardware @plug:
      Printer:
        Paper width: choice 58 mm | 80 mm
        Test: button
      Card reader:
        Battery: fixed number 5-100 %
        Test: button
        Unpair: danger
      Scanner:
        Beep: switch
      Customer display:
        Idle message: text Welcome in | Ask about gift cards | Fresh bread at noon
records:
  sale:
    fields:
      Receipt: fixed code R-#####
      Total: fixed money 2-380 $
      Cashier: link cashier
      Tender: fixed choice Cash | Card | Gift card
      Status: fixed choice Completed | Parked | Refunded | Voided
      Customer email: email
      Note: text Picking up tomorrow | Price matched | Box was dented | Staff purchase
    columns: [Total, Cashier, Tender, Status]
    actions:
      Refund @undo-2: sets Status = Refunded
      Void @ban: sets Status = Voided
      Reprint receipt @printer: sends
      Print gift receipt @gift: sends
  item:
    new: Create item
    looks: cards
    fields:
      Item name: text Sourdough loaf ~ sourdough | Rye loaf ~ rye | Wildflower honey ~ honey | Extra virgin olive oil ~ olive oil | Aged cheddar ~ cheddar | House blend beans ~ coffee beans | Cold brew bottle ~ cold brew | Dry cider ~ cider | Canvas tote ~ tote | Sea salt chocolate ~ chocolate | Free-range eggs ~ eggs | Fig jam ~ jam | Beeswax candle ~ candle
      Price: money 2-45 $
      Category: choice Bakery | Deli | Drinks | Pantry | Gifts
      Sold out: fixed switch
      Inventory:
        Stock: number 0-200
        Barcode: code 0###########
      At the till:
        Tile color: choice Red | Green | Blue | Yellow
        Age check: switch
        Taxable: switch
    columns: [Price, Category, Stock]
    actions:
      Mark sold out / Mark available @circle-slash: flips Sold out
      Print shelf label @tag: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  discount:
    new: Create discount
    fields:
      Discount name: text Happy hour | Student | Senior | Employee | Day-old | Bring your own bag | First visit | Case of twelve | Neighbor | Weekend special | Holiday special | Damaged packaging
      Percent off: number 5-60 %
      Ends: date
      Stackable: switch -- Can be combined with other discounts
      Disabled: fixed switch
    columns: [Percent off, Ends, Disabled]
    actions:
      Disable / Enable @power: flips Disabled
      Delete @trash-2: removes
  cashier:
    fields:
      Name: person
      Access: choice Trainee | Cashier | Shift lead | Manager
      Sold today: fixed money 0-3000 $
      On the clock: fixed switch
    columns: [Access, Sold today, On the clock]
    actions:
      Clock in / Clock out @clock: flips On the clock
      Reset PIN @key-round: sends
goals:
  set Opening float: ["Start each day with ${Opening float} in the drawer.", "Set the opening float to ${Opening float}"]
  do Print X report: ["Print the totals so far without ending the shift.", "Run an X report"]
  do Close day with Z report: ["We've locked up, close out the day."]
  tick Manager PIN needed for = Refunds: ["Cashiers shouldn't be able to give money back without a manager.", "Require a manager PIN for refunds"]
  untick Accept = Check: ["Stop accepting checks."]
  set Offline mode = on: ["The internet keeps dropping and we still need to take cards", "Enable offline mode."]
  set Ask for a tip = on; set Suggested tip: ["Prompt for tips and suggest {Suggested tip}%."]
  set Sales tax: ["Sales tax is {Sales tax}% now"]
  set Receipts > Print = Ask the customer: ["We waste so much paper. Ask people whether they want a receipt printed."]
  set Message: ["Put '{Message}' on the receipts."]
  do Card reader > Test: ["Test the card reader.", "cards are acting up, check the reader works"]
  set Beep = off: ["Silence the barcode scanner"]
  set item.Price: ["Change the price of {item} to ${Price}.", "charge ${Price} for the {item.short}"]
  set item.Age check = on: ["Ask for ID whenever someone buys the {item.short}."]
  set item.Taxable = off: ["Make '{item}' tax exempt.", "We shouldn't be charging tax on the {item.short}"]
  set item.Stock: ["After the delivery we have {Stock} of the {item.short} in total."]
  set discount.Percent off: ["Make the {discount} discount {Percent off}%."]
  set cashier.Access: ["Give {cashier} {Access} access."]
  set sale.Note: ["Add the note \"{Note}\" to sale {sale}."]
  set discount.Ends; set discount.Stackable = off: ["End the {discount} discount on {Ends} and don't let it combine with others."]
  do sale.Refund: ["Refund {sale}.", "The customer from the ${sale.Total} sale wants their money back"]
  do sale.Void: ["Void sale {sale}."]
  do sale.Print gift receipt: ["{sale} is a present, so print a receipt for the recipient with no prices", "Print a gift receipt for the sale {sale.Cashier} rang up."]
  do item.Mark sold out: ["Mark {item} as sold out.", "86 the {item.short}, that was the last of it"]
  do item.Print shelf label: ["I need a new shelf tag for the {item.short}."]
  do discount.Disable: ["Disable the '{discount}' discount.", "Switch off the {discount} deal for now, we may bring it back"]
  do cashier.Clock in: ["{cashier} just started their shift"]
  do cashier.Reset PIN: ["Reset {cashier}'s PIN."]
  do cashier[all On the clock = on].Clock out: ["Clock everybody out."]
  do sale[most Total].Reprint receipt: ["Reprint the receipt for the largest sale."]
  create item with Item name, Price, Category: ["Add '{Item name}' to {Category} at ${Price}."]
  create discount with Discount name, Percent off: ["Create a {Percent off}% discount named {Discount name}"]
  ask Expected cash: ["How much cash should be in the drawer?"]
  ask item.Barcode: ["What's the barcode for the {item.short}?"]
  ask cashier[most Sold today].Name: ["Who has sold the most today?"]
  count sale[all Status = Refunded]: ["How many sales were refunded?"]
  filter sale.Tender = Cash: ["Show cash sales only."]
  open Hardware: ["Go to the hardware settings"]
  impossible at Hardware: ["Calibrate the weighing scale."]
  impossible at item: ["Add small, medium and large sizes to {item}."]

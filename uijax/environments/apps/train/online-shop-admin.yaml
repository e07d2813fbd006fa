title: Tillbox Merchant
menu:
  Orders @shopping-bag: list order
  Catalogue @tag:
    Products: list product
    Reviews: list review
  Marketing @megaphone:
    Discount codes: list discount
    Abandoned carts:
      Send recovery email: switch
      Wait before sending: choice 1 hour | 6 hours | 24 hours
      Recovered this month: fixed money 120-6400 $
  Storefront @store:
    Theme:
      Layout: choice Grid | Lookbook | Catalogue list
      Products per page: number 8-60
      Announcement bar: text Free returns all month | Summer sale ends Sunday | New arrivals every Friday | Order by noon for same-day dispatch
    Visibility:
      Password protect store: switch -- Visitors see a coming-soon page
      Hide sold-out products: switch
      Regenerate sitemap @refresh-cw: button
  Store settings @settings:
    Checkout:
      Guest checkout: switch -- Shoppers can buy without an account
      Phone number: choice Hidden | Optional | Required
      Allow gift messages: switch
      Payments:
        Accepted methods: many Cards | Bank transfer | Cash on delivery | Pay later | Wallets
        Capture: choice At checkout | On fulfilment | Manually -- When the card is really charged
        Test mode: switch
    Shipping @truck:
      Domestic:
        Flat rate: money 2-15 $
        Free over: money 25-200 $
      International:
        Flat rate: money 10-60 $
        Ship to: many Canada | Mexico | Europe | Japan | Australia
      Local pickup: switch
    Taxes:
      Prices include tax: switch
      Tax ID: fixed code TX-######
    Returns window: number 7-90 days -- Counted from delivery
    Pause store @pause: danger
records:
  order:
    fields:
      Order number: fixed code SO-#####
      Customer: fixed person
      Placed: fixed date
      Total: fixed money 12-780 $
      Status: fixed choice Unfulfilled | Fulfilled | On hold | Cancelled | Refunded
      Delivery:
        Carrier: choice Postal | Courier | Freight
        Tracking number: code TRK-#######
        Gift wrap: switch
      Staff note: note Leave with the neighbour | Check size before packing | Include a sample
    columns: [Customer, Placed, Total, Status]
    actions:
      Fulfil @package-check: sets Status = Fulfilled
      Hold @pause: sets Status = On hold
      Cancel order @x: sets Status = Cancelled
      Refund @undo-2: sets Status = Refunded
      Resend confirmation @mail: sends
      Print packing slip @printer: sends
  product:
    new: Add product
    looks: cards
    fields:
      Title: text Linen apron ~ apron | Linen napkin set ~ napkins | Stoneware mug ~ mug | Stoneware serving bowl ~ bowl | Beeswax candle ~ candle | Oak chopping board ~ chopping board | Wool throw ~ throw | Copper watering can ~ watering can | Canvas tote bag ~ tote | Cast iron skillet ~ skillet | Glass carafe ~ carafe | Jute doormat ~ doormat
      Status: choice Active | Draft | Archived
      Collection: choice Kitchen | Living | Garden | Gifts
      Pricing:
        Price: money 6-140 $
        Compare-at price: money 150-220 $ -- Shown struck through
        Cost per item: money 2-60 $
      Inventory:
        SKU: code SKU-####
        Quantity: number 0-300
        Sell when out of stock: switch
    columns: [Status, Collection, Price, Quantity]
    actions:
      Duplicate @copy: copies
      Archive @archive: sets Status = Archived
      Delete @trash-2: removes
  discount:
    new: Create discount
    fields:
      Code: text WELCOME | WELCOMEBACK | SPRINGFLING | VIPONLY | STUDENT | FLASHSALE | FRIENDS | BUNDLEUP | BIRTHDAY | PODCAST | THANKYOU | CLEARANCE
      Percent off: number 5-60 %
      Ends: date
      Once per customer: switch
      Times used: fixed number 0-900
      Paused: fixed switch
    columns: [Percent off, Ends, Times used]
    actions:
      Pause / Resume @pause: flips Paused
      Delete @trash-2: removes
  review:
    looks: messages
    fields:
      Reviewer: fixed person
      Product: fixed link product
      Stars: fixed number 1-5
      State: fixed choice Pending | Published | Rejected
      Reply: note Thanks for the feedback | We have sent you an email | Glad you took the time to write
    columns: [Product, Stars, State]
    actions:
      Publish @check: sets State = Published
      Reject @x: sets State = Rejected
      Respond @reply: asks Reply
goals:
  set Guest checkout = on: ["Enable guest checkout.", "People keep leaving because we make them sign up. Let them buy without an account."]
  set Domestic > Flat rate: ["Set the domestic shipping rate to ${Flat rate}."]
  set International > Flat rate: ["sending parcels abroad should cost customers ${Flat rate}"]
  set Free over: ["Offer free shipping on orders over ${Free over}"]
  untick Accepted methods = Cash on delivery: ["Stop accepting cash on delivery.", "no more COD"]
  tick Ship to: ["Add {Ship to} to our shipping destinations.", "We're ready to deliver to {Ship to} as well"]
  set Announcement bar: ["Change the announcement bar to '{Announcement bar}'."]
  set Hide sold-out products = on: ["Hide sold-out products", "Shoppers shouldn't see things that are out of stock."]
  set Phone number = Required: ["The courier needs a phone number for every buyer, so make it mandatory at checkout."]
  set Returns window: ["Give customers {Returns window} days to send things back."]
  do Regenerate sitemap: ["Regenerate the sitemap."]
  set product.Price: ["Change the price of the {product} to ${Price}.", "sell the {product.short} at ${Price}"]
  set product.Quantity: ["Just counted the {product.short} stock and there are {Quantity}.", "Set the quantity of \"{product}\" to {Quantity}."]
  set product.Sell when out of stock = on: ["Let people keep ordering the {product.short} even when we run out."]
  set order.Tracking number: ["Add tracking number {Tracking number} to order {order}."]
  set order.Gift wrap = on: ["{order.Customer} rang to ask for their order to be gift wrapped", "Gift wrap order {order}."]
  set discount.Ends: ["Make the {discount} code expire on {Ends}."]
  set discount.Once per customer = on: ["Limit {discount} to one use per customer."]
  do order.Refund: ["Refund order {order}.", "Give {order.Customer} their money back"]
  do order.Fulfil: ["Mark order {order} as fulfilled"]
  do order.Hold: ["Put {order.Customer}'s order on hold.", "{order} looks like fraud, hold it while I check"]
  do order.Resend confirmation: ["{order.Customer} says the confirmation email never came. Could you send it again?"]
  do product.Archive: ["Archive the {product} product."]
  do discount.Pause: ["Pause the {discount} discount.", "Code {discount} leaked online, suspend it for now"]
  do review.Reject: ["Reject {review}'s review."]
  do review.Respond: ["Reply \"{Reply}\" to the review by {review}."]
  create discount with Code, Percent off: ["Create a discount code {Code} for {Percent off}% off.", "I promised a {Percent off} percent coupon called {Code}, please set it up"]
  create product with Title, Price, Collection: ["Add '{Title}' to the {Collection} collection as a new product at ${Price}."]
  set Send recovery email = on; set Wait before sending: ["Turn on abandoned cart emails and send them after {Wait before sending}."]
  set product.Status = Active; set product.Collection: ["Make the {product} active and move it to {Collection}."]
  do review[all State = Pending].Publish: ["Publish all pending reviews."]
  do discount[least Times used].Delete: ["Get rid of the coupon that has been used least."]
  ask order.Carrier: ["Which carrier is on order {order}?"]
  ask product.SKU: ["What's the SKU for the {product.short}?"]
  ask Tax ID: ["What is the store's tax ID?"]
  count order[all Status = Unfulfilled]: ["How many orders are unfulfilled?"]
  sort order.Total = descending: ["Sort orders by total, highest first."]
  open order: ["Open {order.Customer}'s order"]
  impossible at order: ["Split order {order} into two shipments."]
  impossible at Marketing: ["Turn on loyalty points."]

title: Stem & Ledger
menu:
  Orders @flower: list order
  Cold room @snowflake: list flower
  Flower club @repeat:
    Subscribers: list subscriber
    Club rules:
      Open to new members: switch
      Free vase with first box: switch
      Skips allowed: number 1-12 a year
  Shop @store:
    Delivery:
      Same-day:
        Offered: switch
        Charge: money 6-20 £
        Order by: choice 10 am | 11 am | Noon | 1 pm
      Next-day:
        Offered: switch
        Charge: money 2-12 £
      Radius: slider 2-30 miles -- Measured from the shop door
      Doorstep photo: switch -- The driver takes one at each drop
    Workroom:
      Default wrap: choice Kraft paper | Cellophane | Hessian | Hat box
      Allow substitutions: switch -- Similar stems may replace any that are out of season
      Stem markup: number 120-400 %
      Card font: choice Script | Serif | Typewriter
    Relay network:
      Accept relay orders: switch -- Orders passed on by florists in other towns
      Member number: fixed code FL-#####
      Leave the network: danger
  Marketing @megaphone:
    Occasion reminders: many Valentine's Day | Mother's Day | Anniversaries | Birthdays | Christmas
    Review requests: switch
    Promo code: text BLOOM10 | PETAL15 | SPRINGFLING | THANKYOU5
    Send seasonal newsletter @send: button
  Account @user-round:
    Profile:
      Your name: person
      Contact email: email
      Colour scheme: choice Blush | Sage | Midnight | High contrast
    Sign-in:
      Email me about new sign-ins: switch
      Sign out everywhere @log-out: danger
    Export sales @download: button
records:
  order:
    new: New order
    fields:
      Order no: code BQ-####
      Sender: person
      Recipient: person
      Value: money 25-320 £
      Status: fixed choice To make | Made up | On the van | Delivered
      Arrangement:
        Style: choice Hand-tied | Posy | Wreath | Casket spray | Basket
        Palette: choice Whites | Pastels | Brights | Reds
        Add-ons: many Chocolates | Balloon | Vase | Teddy
      Gift card:
        Message: note Thinking of you always | Get well soon | Sorry I forgot | With love from us all
        Anonymous: switch
      Deliver on: date
    columns: [Sender, Recipient, Value, Status]
    actions:
      Dispatch @truck: sets Status = On the van
      Confirm delivery @check: sets Status = Delivered
      Print card @printer: sends
      Print work ticket: sends
      Order again @copy: copies
      Cancel and refund @undo-2: removes
  flower:
    new: Add stem
    looks: cards
    fields:
      Variety: text Red Naomi rose ~ red roses | Avalanche white rose ~ white roses | Sarah Bernhardt peony ~ peonies | Oriental lily ~ lilies | Parrot tulip ~ tulips | Eucalyptus cinerea ~ eucalyptus | Blue hydrangea ~ hydrangeas | Gypsophila Million Stars ~ gypsophila | Cafe au Lait dahlia ~ dahlias | Double freesia ~ freesias | Sunrich sunflower ~ sunflowers | Spray carnation ~ carnations
      Stems: number 5-400
      Arrived: date
      Reduced: fixed switch
      Buying:
        Source: choice Dutch auction | Local grower | City market
        Cost per bunch: money 3-40 £
      Toxic to pets: switch
    columns: [Stems, Arrived, Reduced]
    actions:
      Reduce to clear / Restore full price @percent: flips Reduced
      Add to market list @list-plus: sends
      Write off @trash-2: removes
  subscriber:
    new: Enrol subscriber
    fields:
      Name: person
      Email: email
      Plan: choice Petite | Classic | Luxe
      Drop day: choice Tuesday | Thursday | Saturday
      Suspended: fixed switch
      Tastes:
        Never include: many Lilies | Carnations | Strong scents | Dyed flowers
        Safe place: text In the porch | Behind the side gate | With the neighbour | In the greenhouse
    columns: [Email, Plan, Drop day, Suspended]
    actions:
      Suspend / Reinstate @pause: flips Suspended
      Change plan @arrow-up-down: asks Plan
      Send payment link @link: sends
      End subscription @user-x: removes
goals:
  set Same-day > Offered = off: ["Turn off same-day delivery.", "We have 140 bouquets to get out already. Stop offering delivery on the day of ordering.", "people shouldn't be able to order in the morning for that afternoon"]
  set Next-day > Charge: ["Set the next-day delivery charge to £{Charge}.", "Getting flowers tomorrow should cost the customer £{Charge}"]
  set Radius: ["Change the delivery radius to {Radius} miles", "The van will go {Radius} miles out and no further.", "We've swapped to an electric van. Our delivery limit is now {Radius} miles."]
  set Doorstep photo = on: ["Enable doorstep photos.", "Two people claimed their flowers never came. Have the driver snap a picture at every address."]
  set Default wrap: ["Make {Default wrap} the default wrap.", "Unless someone asks otherwise, bouquets go out in {Default wrap}"]
  set Allow substitutions = off: ["Disallow substitutions.", "Customers must get exactly the blooms they picked, no swaps"]
  set Accept relay orders = off: ["Stop accepting relay orders.", "We lose 30% on work that other florists pass to us. Don't take any for now, but keep our membership."]
  untick Occasion reminders = Mother's Day: ["Remove Mother's Day from the occasion reminders.", "A customer who lost her mum was upset by our email in March. Stop sending that reminder to anybody."]
  set Colour scheme = Midnight: ["Switch the colour scheme to Midnight", "I'd like the screen dark when I order before dawn."]
  do Export sales: ["Export sales.", "The accountant is coming on the 9th. Download our takings for her.", "I need everything we've sold in a spreadsheet"]
  set Open to new members = off: ["Close the flower club to new members.", "We can't cope with any more subscription sign-ups"]
  set order.Message: ["Set the card message on {order} to '{Message}'.", "{order.Sender} has thought of better words. Write \"{Message}\".", "The note with {order.Recipient}'s flowers should read: {Message}"]
  set order.Anonymous = on: ["Make order {order} anonymous.", "{order.Recipient} mustn't find out who the flowers are from", "{order.Sender} is a secret admirer. Leave their name off the card."]
  set order.Deliver on: ["Change the delivery date of {order} to {Deliver on}.", "{order.Recipient} won't be home. Take the flowers round on {Deliver on} instead."]
  tick order.Add-ons: ["Add the {Add-ons} add-on to {order.Sender}'s order.", "{order.Sender} phoned back wanting a little extra with it: {Add-ons}"]
  set flower.Toxic to pets = on: ["Mark {flower} as toxic to pets.", "Cats can be poisoned by the {flower.short}."]
  set flower.Source = Local grower: ["Set the source of {flower} to Local grower", "We get the {flower.short} from the farm down the lane now."]
  set subscriber.Drop day: ["Change {subscriber}'s drop day to {Drop day}.", "{subscriber} has a new shift pattern. Bring their box on a {Drop day}.", "{Drop day} suits {subscriber} better"]
  do order.Dispatch: ["Dispatch {order}.", "The driver has just left with {order.Recipient}'s flowers."]
  do order.Order again: ["Use 'Order again' on {order}", "{order.Sender} was delighted and wants exactly the same once more."]
  do order.Cancel and refund: ["Cancel and refund order {order}.", "The wedding is off. Give {order.Sender} their money back.", "{order.Sender} ordered by mistake, undo the whole purchase"]
  do order.Print card: ["Print the card for {order}.", "I'm tying {order.Recipient}'s bouquet now and need the greeting to tuck into it"]
  do flower.Write off: ["Write off the {flower.short}.", "The {flower.short} went mouldy and I've composted the lot.", "The chiller hit 19 degrees overnight and killed the {flower.short}. Take that line out of stock for good."]
  do flower.Add to market list: ["Add {flower} to the market list.", "I'm going buying at 4 tomorrow. Make sure I pick up {flower.short}."]
  do subscriber.Suspend: ["Suspend {subscriber}'s subscription.", "{subscriber} is on a cruise until spring, so no boxes for a while"]
  do subscriber.Change plan = Luxe: ["Move {subscriber} to the Luxe plan.", "{subscriber.Email} wrote in asking for our fanciest subscription. Upgrade them."]
  create order with Order no, Sender, Recipient: ["Create order {Order no} from {Sender} to {Recipient}.", "{Sender} wants to send {Recipient} some flowers. The slip number is {Order no}."]
  create subscriber with Name, Plan: ["Enrol {Name} on the {Plan} plan.", "{Name} loved the workshop and is joining the club. Put them on {Plan}."]
  set order.Style = Wreath; set order.Palette = Whites: ["Make {order} a wreath in whites.", "{order.Sender}'s order is for a funeral. They'd like a ring of flowers, all white."]
  set Promo code; set Review requests = on: ["Set the promo code to {Promo code} and enable review requests.", "Time for a push. Start asking buyers to rate us, and make the voucher word {Promo code}."]
  do flower[least Arrived].Reduce to clear: ["Reduce to clear the stems that arrived earliest.", "Whatever has been in the cold room longest should go on sale cheap"]
  do order[all Status = On the van].Confirm delivery: ["Confirm delivery of all orders on the van.", "The driver is back and says everything that went out reached its door."]
  ask flower.Cost per bunch: ["What is the cost per bunch of {flower}?", "What do we pay for the {flower.short}?"]
  ask subscriber.Safe place: ["What is {subscriber}'s safe place?", "I'm at {subscriber}'s and nobody is in. Where do I leave the box?"]
  ask order[most Value].Sender: ["Who is the sender of the highest-value order?", "Who splashed out most on a single order?"]
  count subscriber[all Drop day]: ["How many subscribers have {Drop day} as their drop day?", "How many club members are down for a {Drop day}?"]
  filter order.Status = To make: ["Filter orders to 'To make'.", "show only what the workroom hasn't put together yet"]
  open flower: ["Open {flower}.", "A bride is asking about the {flower.short}. Bring up the details."]
  impossible at order: ["Split {order} between two addresses.", "{order.Sender} needs a VAT receipt. Email one."]
  impossible at Delivery: ["Enable international delivery.", "Have the van's stops sorted into the shortest route automatically"]

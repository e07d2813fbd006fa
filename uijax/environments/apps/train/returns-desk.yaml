title: Sendback
menu:
  Returns @undo-2: list rma
  Receiving bay @package-open:
    Inspection queue: list item
    Bench:
      Station: choice Bench A | Bench B | Dock door | Mezzanine
      Beep on scan: switch
      Photo required: choice Never | Damaged only | Always
      Print test label @printer: button
      Close today's manifest: danger
  Shoppers @users: list shopper
  Rules @scale:
    Eligibility:
      Return window: number 7-120 days
      Window starts at: choice Purchase | Dispatch | Delivery
      Final sale categories: many Swimwear | Earrings | Clearance | Gift cards | Personalised
      Holiday extension: switch -- December purchases may come back until the end of January
    Refunds:
      Issue when: choice Carrier scans | Parcel arrives | Inspection passes
      Restocking fee: slider 2-30 %
      Refund original postage: switch
      Keep-it threshold: money 3-40 £ -- Cheaper goods are refunded without coming back
    Exchanges:
      Enabled: switch
      Ship before receipt: switch
    Store credit:
      Enabled: switch
      Bonus: number 2-25 %
  Channels @store:
    Self-service portal:
      Heading: text Start a return | Not quite right? | Send it back | Returns made easy
      Photo required: switch
      Languages: many English | Welsh | French | Dutch
    Return postage:
      Paid by: choice Us | Shopper | Us if faulty
      Drop-off options: many Post office | Locker | Home pickup | In store
      Printerless QR codes: switch
  Insights @chart-pie:
    Return rate: fixed number 4-32 %
    Average days to refund: fixed number 2-14
    Export reasons @download: button
  My desk @circle-user:
    Signature: text The returns team | Customer care | Kind regards, Aftersales
    High contrast: switch
    Daily backlog email: switch
    Supervisor PIN for refunds: switch
records:
  rma:
    new: Start return
    fields:
      RMA: code RMA-#####
      Shopper: link shopper
      Stage: fixed choice Requested | Authorised | Received | Refunded | Refused
      Reason: choice Too small | Too large | Faulty | Not as described | Changed mind
      Amount: money 8-480 £
      Settlement:
        Resolution: choice Original payment | Store credit | Exchange | Repair
        Waive fees: switch
      Parcel:
        Tracking: code TRK-########
        Send back by: date
    columns: [Shopper, Stage, Reason, Amount]
    actions:
      Authorise @check: sets Stage = Authorised
      Refuse @x: sets Stage = Refused
      Mark received @package-check: sets Stage = Received
      Issue refund @banknote: sets Stage = Refunded
      Resend label @tag: sends
      Delete @trash-2: removes
  item:
    looks: board
    fields:
      Product: fixed text Waxed cotton jacket ~ waxed jacket | Quilted down jacket ~ down jacket | Leather ankle boots ~ boots | Cordless hand blender ~ blender | Merino roll-neck ~ roll-neck | Wireless earbuds ~ earbuds | Ceramic table lamp ~ lamp | Linen duvet cover ~ duvet cover | Cast iron skillet ~ skillet | Canvas weekend bag ~ weekend bag | Cycling helmet ~ helmet | Gooseneck kettle ~ kettle
      Disposition: fixed choice To inspect | Restocked | Outlet | Donated | Scrapped
      Return: fixed link rma
      Inspection:
        Grade: choice As new | Light wear | Heavy wear | Broken
        Missing: many Box | Tags | Manual | Accessories
        Remarks: note Smells of smoke | Scuff on one side | Seal was broken | Not our product
      Bin: code BIN-###
    columns: [Disposition, Return, Grade]
    actions:
      Restock @archive-restore: sets Disposition = Restocked
      Send to outlet @percent: sets Disposition = Outlet
      Donate @heart: sets Disposition = Donated
      Scrap @trash: sets Disposition = Scrapped
      Claim from supplier @file-text: sends
  shopper:
    new: Add shopper
    fields:
      Name: person
      Email: email
      Phone: phone
      Returns this year: fixed number 0-45
      Credit balance: money 5-300 £
      Trust:
        Instant refunds: switch
        Blocked: fixed switch
    columns: [Email, Returns this year, Blocked]
    actions:
      Block / Unblock @ban: flips Blocked
      Send policy warning @triangle-alert: sends
      Delete @trash-2: removes
goals:
  set Return window: ["Set the return window to {Return window} days.", "People get {Return window} days to change their minds", "Head office revised the policy in memo 14. Customers have {Return window} days to send things back."]
  set Window starts at = Delivery: ["Start the return window at delivery.", "The clock shouldn't tick until the parcel is in the customer's hands."]
  tick Final sale categories = Swimwear: ["Add Swimwear to the final sale categories.", "We can't take bikinis or trunks back any more", "Hygiene inspectors came on the 2nd. Make bathing suits non-returnable."]
  set Issue when = Inspection passes: ["Issue refunds when inspection passes.", "Someone mailed us a brick and got 200 back. Don't pay until the goods have been checked."]
  set Keep-it threshold: ["Set the keep-it threshold to £{Keep-it threshold}.", "Anything under £{Keep-it threshold} isn't worth having posted back to us."]
  set Exchanges > Enabled = off: ["Disable exchanges", "We don't do swaps any more."]
  set Self-service portal > Photo required = on: ["Require a photo in the self-service portal.", "Customers should have to upload a picture when they ask to send something back."]
  set Paid by = Us: ["Set return postage to be paid by us.", "Sending things back should always be free for the customer"]
  set Printerless QR codes = on: ["Enable printerless QR codes.", "About 40% of callers can't print a label. Let them show their phone at the counter."]
  set Beep on scan = off: ["Turn off the beep on scan.", "that barcode noise is driving me up the wall"]
  do Export reasons: ["Export return reasons.", "The buyers want a spreadsheet of why things come back. Download it."]
  set rma.Resolution = Store credit: ["Change the resolution of {rma} to store credit.", "{rma.Shopper} is happy to take a voucher for their return.", "The card used for {rma} expired in 2026. Settle it as credit with us instead."]
  set rma.Reason = Too small: ["Set the reason on {rma} to Too small.", "{rma.Shopper} is sending it back because it's too tight"]
  set rma.Waive fees = on: ["Waive the fees on {rma}.", "The mix-up was ours, so {rma.Shopper} shouldn't be charged anything for this return."]
  set rma.Send back by: ["Set the send-back date of {rma} to {Send back by}.", "{rma.Shopper} is abroad for 3 weeks. Give them until {Send back by} to post it."]
  set item.Grade = As new: ["Grade the {item} as As new.", "Not a mark on the {item.short}", "I went over the item from {item.Return} twice. It's pristine."]
  tick item.Missing = Manual: ["Mark the manual as missing for '{item}'.", "The {item.short} came back without the instruction booklet."]
  set item.Bin: ["Change the bin of {item} to {Bin}.", "I've put the {item.short} in {Bin}"]
  set shopper.Phone: ["Update {shopper}'s phone to {Phone}.", "{shopper} lost their mobile on the 38 bus. The new number is {Phone}."]
  do rma.Authorise: ["Authorise {rma}.", "Yes, {rma.Shopper} can send it back.", "{rma} is 2 days outside policy, but let it go ahead."]
  do rma.Refuse: ["Refuse return {rma}", "{rma.Shopper} wore it for 6 months. Tell them no."]
  do rma.Mark received: ["Mark {rma} as received.", "{rma.Shopper}'s parcel has just turned up at the dock"]
  do rma.Issue refund: ["Issue the refund for {rma}.", "Give {rma.Shopper} their money back.", "We've had 4 calls about {rma}. Pay it out."]
  do rma.Resend label: ["Resend the label for {rma}.", "{rma.Shopper} can't find the postage sticker we emailed."]
  do item.Restock: ["Restock the {item}.", "The {item.short} can go back on the shelf at full price"]
  do item.Donate: ["Donate \"{item}\".", "We won't resell the {item.short}. Give it to charity."]
  do shopper.Block: ["Block {shopper}.", "{shopper} sent us 3 empty boxes. No more returns from them.", "bar {shopper.Email}"]
  create rma with RMA, Shopper, Reason: ["Start return {RMA} for {Shopper}, reason {Reason}.", "{Shopper} is at the counter with something to bring back and says '{Reason}'. Log it as {RMA}."]
  create shopper with Name, Email: ["Add shopper {Name}, {Email}.", "{Name} got one of our things as a present and isn't on file. Add them with {Email}."]
  set item.Grade = Broken; do item.Scrap: ["Grade {item} as Broken and scrap it.", "The {item.short} is in pieces. Note its condition and throw it away."]
  set Store credit > Enabled = on; set Bonus: ["Enable store credit with a {Bonus}% bonus.", "Start offering vouchers instead of cash, with {Bonus}% on top as a sweetener"]
  do shopper[most Returns this year].Send policy warning: ["Send a policy warning to the shopper with the most returns this year.", "Our worst serial returner needs a stern letter."]
  do item[all Grade = Light wear].Send to outlet: ["Send all items graded Light wear to the outlet.", "Everything that's only slightly worn goes to the discount store"]
  ask rma.Tracking: ["What is the tracking number of {rma}?", "The courier is on the phone. What's the parcel number for {rma.Shopper}'s return?"]
  ask shopper.Credit balance: ["What's {shopper}'s credit balance?", "How much has {shopper} got left to spend with us?"]
  ask Return rate: ["What is our return rate?", "what share of sales comes back"]
  count rma[all Reason = Faulty]: ["How many returns have the reason Faulty?", "How many things are coming back because they're defective?"]
  filter rma.Stage: ["Filter returns to the {Stage} stage.", "I only want to see RMAs that are {Stage}"]
  impossible at rma: ["Split {rma} into two returns.", "{rma.Shopper} is upset. Send them flowers."]
  impossible at Channels: ["Connect our marketplace seller account.", "Let customers video-call us from the portal"]

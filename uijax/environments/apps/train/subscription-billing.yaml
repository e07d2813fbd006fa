title: Recurra Ledger
menu:
  Subscriptions @repeat: list subscription
  Invoices @file-text: list invoice
  Catalogue @tags:
    Plans: list plan
    Coupons: list coupon
  Metrics @trending-up:
    MRR: fixed money 12000-480000 $
    Churn: fixed number 1-14 %
    Export revenue schedule @download: button
  Configure @settings-2:
    Invoicing:
      Number prefix: text ACME | BILL | RL
      Payment terms: choice Due on receipt | Net 15 | Net 30 | Net 60
      Footer: note Thank you for your business | Questions go to billing@example.com | Please quote the invoice number
      Prorate plan changes: switch -- Charges or credits the unused part of the period
    Collections:
      Payment methods: many Card | Direct debit | Bank transfer | Wallet
      Dunning:
        Retry attempts: number 2-8
        Days between retries: number 2-10
        After the last retry: choice Cancel | Pause | Leave unpaid
      Refresh expired cards: switch -- Fetches new card details from the issuer
    Tax:
      Calculate automatically: switch
      Prices include tax: switch
      Validate VAT numbers: switch
    Customer experience:
      Portal:
        Customers may: many Change plan | Cancel | Update card | Pause
        Exit survey: switch
      Emails:
        Trial ending:
          Send: switch
          Lead time: slider 2-14 days
        Renewal:
          Send: switch
          Lead time: slider 3-45 days
        Reply-to: email
  Developers @code:
    Sandbox mode: switch
    Webhook URL: text https://example.com/hooks | https://api.example.org/billing | https://example.com/events
    Replay failed webhooks: button
    Wipe sandbox data: danger
records:
  subscription:
    new: New subscription
    fields:
      Customer: text Alder Labs | Alder Logistics | Bluefin Media | Cobalt Dental | Driftwood Hotels | Ember Games | Fairlane Motors | Gossamer Studio | Hightide Legal | Juniper Schools | Kiln Coffee | Lumen Fitness
      Plan: link plan
      Seats: number 2-250
      Status: fixed choice Trialing | Active | Paused | Cancelled
      Term:
        Renews on: date
        Auto-renew: switch
        Trial ends: fixed date
      Billing:
        Billing email: email
        Coupon: link coupon
        Tax exempt: switch
    columns: [Plan, Seats, Status]
    actions:
      Change plan @arrow-up-down: asks Plan
      Extend trial @calendar-plus: asks Trial ends
      Pause @pause: sets Status = Paused
      Activate @play: sets Status = Active
      Cancel @circle-x: sets Status = Cancelled
  invoice:
    fields:
      Number: fixed code INV-#####
      Account: fixed link subscription
      Total: fixed money 29-9800 $
      Status: fixed choice Open | Past due | Paid | Void | Written off
      Due: date
      PO number: code PO-####
    columns: [Account, Total, Status]
    actions:
      Retry charge @refresh-cw: sends
      Resend @send: sends
      Mark paid @check: sets Status = Paid
      Void @ban: sets Status = Void
      Write off @eraser: sets Status = Written off
  plan:
    new: Create plan
    looks: cards
    fields:
      Name: text Starter | Starter Plus | Team | Business | Enterprise | Nonprofit | Education | Solo | Agency | Scale | Growth | Legacy Pro
      Price: money 5-499 $
      Interval: choice Monthly | Quarterly | Yearly
      Free trial: number 7-60 days
      Entitlements: many API access | SSO | Priority support | Audit log
      Archived: fixed switch
    columns: [Price, Interval]
    actions:
      Duplicate @copy: copies
      Archive / Unarchive @archive: flips Archived
  coupon:
    new: New coupon
    fields:
      Code: text WELCOME | COMEBACK | SPRINGSALE | FRIEND | PODCAST | STUDENT | LAUNCHDAY | PARTNER | SORRY | EARLYBIRD | WEBINAR | LOYAL
      Discount: slider 5-75 %
      Applies: choice Once | For three months | Forever
      Redemptions: fixed number 0-900
      Expires: date
    columns: [Discount, Redemptions]
    actions:
      Clone @copy: copies
      Delete @trash-2: removes
goals:
  set Payment terms: ["Set default payment terms to {Payment terms}."]
  set Prorate plan changes = off: ["Disable proration.", "No more partial charges or credits when someone switches plan mid-cycle."]
  set After the last retry = Pause: ["When every payment retry has failed, pause the subscription."]
  tick Payment methods: ["Accept {Payment methods} payments as well.", "customers keep asking to pay by {Payment methods}, allow it"]
  set Prices include tax = on: ["Make our prices tax-inclusive."]
  untick Customers may = Cancel: ["Take the cancel option out of the customer portal."]
  set Renewal > Lead time: ["Renewal emails should go out {Lead time} days ahead."]
  set Trial ending > Send = on: ["Email people before their trial runs out.", "Turn on the trial-ending email."]
  set Webhook URL: ["Change the webhook URL to {Webhook URL}"]
  do Replay failed webhooks: ["Our endpoint is back up. Resend the events it missed.", "Replay failed webhooks."]
  set Footer: ["Put \"{Footer}\" at the bottom of invoices."]
  set subscription.Seats: ["Change {subscription} to {Seats} seats.", "{subscription} need {Seats} licences in total"]
  set subscription.Auto-renew = off: ["Let {subscription}'s subscription lapse at the end of its term instead of renewing."]
  set subscription.Coupon: ["Apply coupon {Coupon} to {subscription}."]
  set invoice.PO number: ["Add {PO number} as the purchase order on invoice {invoice}."]
  set plan.Price: ["Set the {plan} plan's price to ${Price}.", "We're repricing '{plan}' at {Price} dollars."]
  tick plan.Entitlements: ["Include {Entitlements} in the {plan} plan."]
  set coupon.Expires: ["The {coupon} code should stop working on {Expires}."]
  do subscription.Change plan: ["Move {subscription} to the {Plan} plan.", "{subscription} asked to switch to {Plan}"]
  do subscription.Extend trial: ["Let {subscription}'s trial run until {Trial ends}."]
  do subscription.Cancel: ["Cancel {subscription}'s subscription."]
  do invoice.Void: ["Void invoice {invoice}.", "{invoice} should never have been issued, annul it"]
  do invoice.Write off: ["We'll never collect on {invoice}. Treat it as bad debt.", "Write off the invoice for {invoice.Account}."]
  do invoice.Mark paid: ["A cheque came in for {invoice}, record it as settled."]
  do plan.Archive: ["Archive the {plan} plan.", "stop selling {plan}"]
  do coupon.Delete: ["Delete the {coupon} coupon."]
  create coupon with Code, Discount: ["Create a coupon {Code} for {Discount}% off.", "new promo code '{Code}', {Discount} percent"]
  create subscription with Customer, Plan, Seats: ["Sign {Customer} up to {Plan} with {Seats} seats."]
  set Retry attempts; set Days between retries: ["Retry failed payments {Retry attempts} times, {Days between retries} days apart."]
  set invoice.Due; do invoice.Resend: ["Change the due date of {invoice} to {Due} and send it again."]
  do invoice[all Status = Past due].Retry charge: ["Retry the charge on all past-due invoices."]
  do coupon[least Redemptions].Delete: ["Get rid of the least-used coupon."]
  ask MRR: ["What's our monthly recurring revenue?"]
  ask subscription.Renews on: ["When does {subscription} renew?"]
  ask subscription[most Seats].Customer: ["Which customer has the most seats?"]
  count subscription[all Status = Trialing]: ["How many customers are on a trial?"]
  sort invoice.Total = descending: ["Show the largest invoices first."]
  open invoice: ["Open invoice {invoice}."]
  impossible at invoice: ["Split {invoice} into three instalments."]
  impossible at Tax: ["File this quarter's VAT return."]

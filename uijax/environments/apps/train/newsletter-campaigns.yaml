title: Inkpigeon
menu:
  Campaigns @send: list campaign
  Audience @users:
    Subscribers: list subscriber
    Segments: list segment
    Signup form:
      Style: choice Inline | Pop-up | Slide-in | Full page
      Button text: text Count me in | Subscribe | Join the list | Keep me posted
      Ask for: many First name | Birthday | Postcode | Company
      Double opt-in: switch -- New readers must confirm by email
    List hygiene:
      Drop after soft bounces: number 2-10
      Merge duplicates @merge: button
      Purge inactive readers: danger
  Automations @zap: list automation
  Brand @palette:
    Accent colour: choice Teal | Coral | Navy | Mustard | Plum
    Heading font: choice Serif | Sans | Slab | Script
    Footer:
      Postal address: text 4 Printers Yard Leeds | 18 Quay Street Bristol | PO Box 212 Norwich
      Social icons: switch
      View in browser link: switch
  Delivery @mail-check:
    Sender:
      From name: person
      Reply-to address: email
      Domain:
        Reputation: fixed choice Poor | Fair | Good | Excellent
        Verify DNS records @shield-check: button
    Pacing:
      Weekly cap per reader: number 1-7 -- Nobody gets more emails than this
      Send in reader's time zone: switch
      Quiet days: many Friday | Saturday | Sunday | Monday
    Tracking:
      Opens: switch
      Clicks: switch
      UTM tags: switch -- Lets your site analytics credit the newsletter
  Account @circle-user:
    Sends left this month: fixed number 500-90000
    Performance digest: choice Off | Daily | Weekly
    Public archive: switch -- Past issues can be read on the web
records:
  campaign:
    new: New campaign
    fields:
      Name: text Spring launch | Spring clearance | Summer reading list | Founder's letter | Black Friday teaser | Black Friday last call | Year in review | Reader survey | Webinar invite | Price change notice | Gift guide | Back to school | Shop reopening
      Status: fixed choice Draft | Queued | Sent | Archived
      Recipients: link segment
      Send date: date
      Content:
        Subject line: text You asked and we listened | Something new inside | Last chance this week | A note from the workshop
        Preview text: text Two minutes to read | Our favourites so far | Open for a small surprise
        Template: choice Plain text | One column | Magazine | Product grid
      Resend to non-openers: switch
      Results:
        Open rate: fixed number 8-72 %
        Unsubscribes: fixed number 0-90
    columns: [Status, Recipients, Open rate]
    actions:
      Send test @flask-conical: sends
      Send now @send: sets Status = Sent
      Reschedule @calendar: asks Send date
      Replicate @copy: copies
      Archive @archive: sets Status = Archived
      Delete @trash-2: removes
  subscriber:
    new: Add subscriber
    fields:
      Name: person
      Email: email
      State: fixed choice Subscribed | Unconfirmed | Unsubscribed | Bounced
      Joined: fixed date
      Tags: many VIP | Customer | Press | Wholesale | Event guest
      Frequency: choice Every issue | Weekly roundup | Monthly roundup
    columns: [Email, State, Joined]
    actions:
      Unsubscribe @user-minus: sets State = Unsubscribed
      Resend confirmation @mail: sends
      Export data @download: sends
      Erase permanently @trash-2: removes
  segment:
    new: Build segment
    looks: cards
    fields:
      Segment name: text Loyal readers | Recent buyers | Lapsed buyers | Never opened | Local customers | Overseas | Trial users | Big spenders | Students | Podcast fans | Early adopters | Donors
      Size: fixed number 20-18000
      Match: choice All conditions | Any condition
      Active within: number 7-365 days
    columns: [Size, Match]
    actions:
      Recount @refresh-cw: sends
      Export CSV @download: sends
      Delete @trash-2: removes
  automation:
    fields:
      Flow: text Welcome series | Abandoned basket | Birthday treat | Win-back | Review request | Anniversary | Trial ending | Back in stock | Course drip | Referral thanks | Renewal nudge | Event follow-up
      Running: fixed switch
      Delay: number 1-72 hours
      Allow re-entry: switch -- A reader can go through it more than once
    columns: [Running, Delay]
    actions:
      Start / Stop @power: flips Running
      Send test @flask-conical: sends
goals:
  set Double opt-in = on: ["Enable double opt-in.", "Bots keep signing up. Make new people confirm their address first."]
  set Button text: ["Change the signup button to say '{Button text}'."]
  untick Ask for: ["Remove the {Ask for} field from the signup form."]
  set Opens = off: ["Turn off open tracking.", "we shouldn't be recording who opens our emails"]
  set Weekly cap per reader: ["Cap emails at {Weekly cap per reader} a week per reader."]
  set Reply-to address: ["Replies should go to {Reply-to address}.", "Set reply-to to {Reply-to address}"]
  set Postal address: ["We've moved. The address at the bottom of our emails should read {Postal address}."]
  set Public archive = on: ["Let anyone read our back issues online"]
  set Performance digest = Off: ["Disable the performance digest."]
  do Verify DNS records: ["I've updated our DNS, can you check it now?", "Verify the sending domain."]
  do Merge duplicates: ["Merge duplicate subscribers."]
  set Accent colour; set Heading font: ["Rebrand with {Accent colour} as the accent and {Heading font} headings."]
  set campaign.Subject line: ["Set the subject of {campaign} to \"{Subject line}\".", "the {campaign} email should have the subject '{Subject line}'"]
  set campaign.Recipients: ["Target the {campaign} campaign at {Recipients}."]
  set campaign.Resend to non-openers = on: ["Anyone who ignores '{campaign}' should get it a second time."]
  tick subscriber.Tags: ["Tag {subscriber} as {Tags}.", "add the {Tags} tag to {subscriber.Email}"]
  set subscriber.Frequency = Monthly roundup: ["{subscriber} only wants to hear from us once a month."]
  set automation.Delay: ["Set the {automation} automation's delay to {Delay} hours."]
  set segment.Active within: ["Limit the {segment} segment to people active in the last {Active within} days."]
  set campaign.Template; set campaign.Preview text: ["Give {campaign} the {Template} template and the preview text '{Preview text}'."]
  do campaign.Archive: ["Archive the {campaign} campaign."]
  do campaign.Send test: ["Send a test of '{campaign}'.", "I'd like a trial copy of the {campaign} campaign in my inbox to proofread"]
  do campaign.Reschedule: ["Reschedule {campaign} for {Send date}.", "'{campaign}' needs to go out on {Send date} instead"]
  do campaign.Replicate: ["Duplicate the \"{campaign}\" campaign."]
  do subscriber.Unsubscribe: ["Unsubscribe {subscriber.Email}.", "{subscriber} has asked us to stop emailing them"]
  do subscriber.Erase permanently: ["{subscriber} wants all their data deleted under GDPR."]
  do automation.Stop: ["Stop the {automation} flow.", "switch off the '{automation}' automation"]
  do segment.Export CSV: ["Export the {segment} segment.", "Get me {segment} as a spreadsheet file"]
  do subscriber[all State = Unconfirmed].Resend confirmation: ["Resend the confirmation to everyone who is still unconfirmed."]
  do campaign[most Open rate].Replicate: ["Copy the campaign with the best open rate."]
  create subscriber with Name, Email: ["Add {Name} to the mailing list as {Email}.", "New subscriber {Name}, {Email}"]
  create campaign with Name, Recipients: ["Create a campaign called '{Name}' for the {Recipients} segment."]
  ask campaign.Unsubscribes: ["How many people unsubscribed because of {campaign}?"]
  ask segment[most Size].Segment name: ["What's our largest segment?"]
  ask Reputation: ["How good is our sender reputation?"]
  count subscriber[all State = Bounced]: ["How many subscribers have bounced?"]
  filter campaign.Status = Draft: ["Show only draft campaigns."]
  sort subscriber.Joined = descending: ["List subscribers newest first"]
  impossible at campaign: ["Post the {campaign} campaign to our social accounts."]
  impossible at Signup form: ["Add a captcha to the signup form."]

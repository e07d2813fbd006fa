title: Postern Mail Admin
menu:
  Recipients @users:
    Mailboxes: list mailbox
    Aliases: list alias
    New mailbox defaults:
      Default quota: number 1-50 GB
      Webmail language: choice English | German | French | Polish | Spanish
      Send welcome mail: switch
  Domains @globe: list domain
  Filtering @shield-check:
    Quarantine: list held
    Spam:
      Enabled: switch
      Reject score: slider 3-20 -- Mail scoring above this is refused
      Subject prefix: text SPAM | Suspected junk | Caution | Bulk
      Greylisting: switch -- Unknown senders are asked to try again a few minutes later
    Antivirus:
      Enabled: switch
      Blocked attachments: many Executables | Macros | Encrypted archives | Scripts | Disk images
      Update signatures @download: button
  Server @server:
    Transport:
      Outbound:
        Relay host: text relay.example.com | smtp2.example.org | out.example.com | gateway.example.org
        Hourly limit per user: number 50-900 messages
        Disclaimer: note This message is confidential | Registered in England and Wales | Think before you print
      Inbound:
        Maximum message size: number 5-150 MB
        Tag external senders: switch -- Adds a banner to mail from outside
      Queue:
        Deferred messages: fixed number 0-740
        Bounce after: number 1-10 days
        Flush queue @send: button
        Purge queue @trash-2: danger
    Client access:
      Protocols: many IMAP | POP3 | ActiveSync | CalDAV
      Minimum TLS: choice Any | TLS 1.2 | TLS 1.3
      Lock after failed logins: number 3-20
      Renew certificate: button
  My profile @circle-user:
    Recovery email: email
    Colour scheme: choice Day | Night
    Weekly traffic report: switch
records:
  mailbox:
    new: Add mailbox
    fields:
      Owner: person
      Address: email
      Domain: link domain
      Used: fixed number 1-48 GB
      Suspended: fixed switch
      Limits:
        Quota: number 2-100 GB
        Sending allowed: switch
      Delivery:
        Forward to: email
        Keep a copy: switch
        Auto-reply: note Away until further notice | On parental leave | Please write to the front office | Back next Monday
    columns: [Address, Domain, Used, Suspended]
    actions:
      Suspend / Reactivate @ban: flips Suspended
      Send password reset @key: sends
      Rebuild index @refresh-cw: sends
      Delete @trash-2: removes
  alias:
    new: Add alias
    fields:
      Alias: text sales@example.com ~ sales | jobs@example.com ~ jobs | press@example.com ~ press | billing@example.com ~ billing | support@example.org ~ support | privacy@example.org ~ privacy | events@example.com ~ events | returns@example.com ~ returns | board@example.org ~ board | facilities@example.org ~ facilities | webmaster@example.com ~ webmaster | library@example.org ~ library
      Delivers to: link mailbox
      Accepts mail from: choice Anyone | Internal only | Approved senders
      Show in address book: switch
    columns: [Delivers to, Accepts mail from]
    actions:
      Send test message @send: sends
      Delete @trash-2: removes
  domain:
    new: Add domain
    looks: cards
    fields:
      Name: text shop.example.com | corp.example.com | eu.example.com | news.example.org | alumni.example.org | labs.example.com | help.example.com | staff.example.org | asia.example.com | trust.example.org | legacy.example.com | students.example.org
      Kind: choice Primary | Relay | Backup MX
      Catch-all: switch -- Accept mail for addresses that do not exist
      Authentication:
        DMARC policy: choice None | Quarantine | Reject
        DKIM signing: switch
        DKIM selector: fixed code sel####
    columns: [Kind, DMARC policy]
    actions:
      Verify DNS @badge-check: sends
      Rotate DKIM key @rotate-cw: sends
      Remove: removes
  held:
    looks: messages
    fields:
      Subject: fixed text Overdue invoice attached ~ an overdue invoice | You have won a cruise ~ a cruise | Signed lease ~ the lease | Conference agenda ~ the conference | Your parcel is waiting ~ a parcel | Price list for spring ~ spring prices | Urgent wire request ~ a wire transfer | CV for the analyst role ~ the analyst role | Scanned document ~ a scan | Cheap watches ~ watches | Tender documents ~ the tender | Voicemail received ~ a voicemail
      Sender: fixed email
      Score: fixed number 4-60
      Reason: fixed choice Spam | Virus | Phishing | Policy
      State: fixed choice Held | Released
    columns: [Sender, Score, Reason, State]
    actions:
      Release @mail-check: sets State = Released
      Block sender @ban: sends
      Discard @trash-2: removes
goals:
  set Maximum message size: ["Set the maximum message size to {Maximum message size} MB.", "The architects keep asking about attachments. Accept incoming mail up to {Maximum message size} MB.", "anything over {Maximum message size} megs should be turned away"]
  set Greylisting = off: ["Disable greylisting", "First-time senders take 10 minutes to get through. Stop making them try again."]
  set Antivirus > Enabled = on: ["Enable the antivirus.", "Mail ought to be scanned for malware", "Someone opened a trojan last week. Get virus scanning switched on."]
  tick Blocked attachments = Macros: ["Block attachments with macros too.", "Accounts got caught by a spreadsheet with VBA in it. Keep those out from now on."]
  set Tag external senders = on: ["Tag external senders.", "Staff should see a warning when a message comes from outside the company."]
  untick Protocols = POP3: ["Turn off POP3", "The last person using POP3 retired in 2025, so shut it down."]
  set Hourly limit per user: ["Limit each user to {Hourly limit per user} outbound messages an hour.", "One account sent 12,000 mails on Sunday. Cap everybody at {Hourly limit per user} per hour."]
  do Flush queue: ["Flush the queue.", "The line is back up. Push out everything that's been waiting.", "try delivering the stuck mail again now"]
  do Renew certificate: ["Renew the certificate", "Phones are complaining that our SSL has expired. Sort it out."]
  set Relay host: ["Use {Relay host} as the relay host.", "We've changed provider, and outgoing mail must go through {Relay host}."]
  set Colour scheme = Night: ["Switch to the night colour scheme", "This white screen hurts my eyes."]
  set mailbox.Quota: ["Set {mailbox}'s quota to {Quota} GB.", "{mailbox} and I agreed on {Quota} gigs of room. Please put that in.", "{mailbox.Address} gets {Quota} GB of space"]
  set mailbox.Forward to: ["Forward {mailbox}'s mail to {Forward to}.", "{mailbox} is on secondment for 6 months. Pass whatever arrives on to {Forward to}."]
  set mailbox.Sending allowed = off: ["{mailbox} may still receive, but nothing should go out from that account.", "Disallow sending for {mailbox.Address}"]
  set alias.Delivers to: ["Deliver {alias} to {Delivers to}.", "{Delivers to} is taking over the {alias.short} address.", "whatever people write to {alias} should reach {Delivers to}"]
  set alias.Accepts mail from = Internal only: ["Make the {alias.short} alias internal only", "Outsiders shouldn't be able to write to {alias}."]
  set domain.DMARC policy = Reject: ["Set the DMARC policy of {domain} to Reject.", "People are forging mail as {domain}. Tell receivers to refuse it outright."]
  set domain.Catch-all = on: ["Turn on catch-all for {domain}", "Mail to misspelt names at {domain} should still be accepted."]
  do mailbox.Suspend: ["Suspend {mailbox}'s mailbox.", "{mailbox.Address} looks compromised. Freeze it while we investigate.", "Lock {mailbox} out for now, but keep their mail"]
  do mailbox.Send password reset: ["Send {mailbox} a password reset", "{mailbox} is back from 3 weeks off and has forgotten how to log in."]
  do mailbox.Rebuild index: ["Rebuild the index for {mailbox.Address}.", "Search finds nothing in {mailbox}'s mail, even messages in plain view. Fix that."]
  do held.Release: ["Release '{held}' from quarantine.", "The message from {held.Sender} is genuine. Let it through.", "that mail about {held.short} was a false positive"]
  do held.Block sender: ["Block the sender of \"{held}\"", "We never want to hear from {held.Sender} again."]
  do domain.Verify DNS: ["Verify DNS for {domain}.", "I changed the MX records of {domain} 20 minutes ago. See whether they check out."]
  do domain.Rotate DKIM key: ["Rotate the DKIM key for {domain}", "The signing key of {domain} may have leaked, so replace it."]
  do alias.Delete: ["Delete the {alias} alias.", "Nobody has written to the {alias.short} address since 2023. Get rid of it.", "retire {alias}"]
  create mailbox with Owner, Address: ["Add a mailbox for {Owner} with the address {Address}.", "{Owner} joins on the 15th and will need {Address}."]
  create alias with Alias, Delivers to: ["Create the alias {Alias}, delivering to {Delivers to}", "We're printing {Alias} on 500 flyers. Set it up so that {Delivers to} gets the mail."]
  set mailbox.Forward to; set mailbox.Keep a copy = off: ["Forward {mailbox}'s mail to {Forward to} and don't keep a copy.", "Everything for {mailbox} should go on to {Forward to}, with nothing left behind here."]
  do held[all Reason = Virus].Discard: ["Discard everything quarantined as a virus.", "bin all the infected mail"]
  do mailbox[most Used].Rebuild index: ["Rebuild the index of the mailbox that uses the most space.", "The fattest mailbox is crawling. Reindex it."]
  ask Deferred messages: ["How many deferred messages are in the queue?", "How much mail is stuck waiting to go out?"]
  ask domain.DKIM selector: ["What is the DKIM selector for {domain}?", "The registrar's form wants the selector of {domain}. What do I put?"]
  ask held.Reason: ["Why was the message from {held.Sender} stopped?", "What's the quarantine reason for '{held}'?", "what did the filter have against the mail about {held.short}"]
  count held[all Reason = Phishing]: ["How many quarantined messages are phishing?", "Security asked for our tally of caught phishing mails. What is it?"]
  filter mailbox.Domain: ["Filter mailboxes by the domain {Domain}.", "Just show me who has an account on {Domain}"]
  open mailbox: ["Open {mailbox}'s mailbox details.", "{mailbox} is on the phone. Bring up their account."]
  impossible at mailbox: ["Export {mailbox}'s mail as an archive file.", "{mailbox} lost their phone. Wipe it remotely."]
  impossible at Filtering: ["Block all mail written in Latin", "Rewrite links in incoming mail so that they get checked on click."]

title: Namecrest
menu:
  Portfolio @globe:
    My domains: list domain
    Defaults for new domains:
      Registration term: choice 1 year | 2 years | 5 years | 10 years
      WHOIS privacy: switch
      Parking page: choice Blank | For sale | Coming soon
    Export portfolio @download: button
  DNS @network:
    Records: list dns_record
    Zone options:
      Default TTL: number 60-7200 s
      Flatten CNAME at apex: switch -- Lets the bare domain point at another name
      Flush resolver cache @refresh-cw: button
  Add-ons @puzzle:
    Certificates: list certificate
    Email forwarding:
      Catch-all: switch -- Accepts mail for addresses that do not exist
      Forward to: email
      Spam filter: choice Off | Standard | Aggressive
  Account @circle-user:
    Registrant contact:
      Organization: text Bluefinch Studio | Orchard Row Ltd | Tamarind Holdings
      Email: email
      Phone: phone
    Technical contact:
      Email: email
      Phone: phone
    Billing:
      Credit balance: fixed money 0-480 $
      Pay renewals with: choice Card | Account credit | Bank debit
      Auto top-up:
        Enabled: switch
        Amount: money 20-500 $
    Notices:
      Expiry warnings: many 90 days before | 30 days before | 7 days before | On the day
      Promotions: switch
      Zone change alerts: switch -- An email whenever a DNS record is edited
    Security:
      Two-factor login: switch
      Support PIN: fixed code 7#####
      Rotate API key @key-round: danger
      Close account: danger
records:
  domain:
    new: Register domain
    fields:
      Domain: text bakery.example.com ~ bakery | bakeryshop.example.org ~ bakeryshop | trailmaps.example.com ~ trailmaps | pixelfarm.example.org ~ pixelfarm | choir.example.org ~ choir | tidetables.example.com ~ tidetables | yogaloft.example.com ~ yogaloft | chessclub.example.org ~ chessclub | repaircafe.example.org ~ repaircafe | vinylswap.example.com ~ vinylswap | wedding.example.com ~ wedding | beekeepers.example.org ~ beekeepers
      Folder: choice Personal | Clients | Investments | Defensive
      Expires: fixed date
      Renewal price: fixed money 8-90 $
      Auto-renew: switch
      Protection:
        Transfer lock: fixed switch
        WHOIS privacy: switch
        DNSSEC: switch
      Hosting:
        Nameservers: choice Basic DNS | Premium DNS | Parked | Custom
        Redirect to: text www.example.com | shop.example.com | blog.example.org
      Aftermarket:
        Listed for sale: switch
        Asking price: money 100-9000 $
    columns: [Folder, Expires, Renewal price, Auto-renew]
    actions:
      Renew now @refresh-cw: sends
      Lock / Unlock @lock: flips Transfer lock
      Email auth code @key-round: sends
      Move to folder @folder-input: asks Folder
      Cancel registration @trash-2: removes
  dns_record:
    new: Add record
    fields:
      Host: text www | www2 | mail | webmail | api | staging | cdn | vpn | status | docs | ftp | calendar
      Type: choice CNAME | MX | NS | ALIAS
      Domain: link domain
      Target: text edge.example.com | origin.example.com | mx1.example.org | pages.example.org | lb.example.com
      TTL: number 60-7200 s
      Disabled: fixed switch
    columns: [Type, Domain, Target]
    actions:
      Disable / Enable @power: flips Disabled
      Clone @copy: copies
      Delete @trash-2: removes
  certificate:
    looks: cards
    fields:
      Serial: fixed code SSL-#####
      Domain: fixed link domain
      Coverage: fixed choice Single name | Wildcard | Multi-domain
      Valid until: fixed date
      Validation method: choice DNS | Email | HTTP file
      State: fixed choice Issued | Pending | Revoked
    columns: [Domain, Valid until, State]
    actions:
      Reissue @rotate-cw: sends
      Download @download: sends
      Revoke @ban: sets State = Revoked
goals:
  set Registration term: ["Register new domains for {Registration term} by default."]
  set Defaults for new domains > WHOIS privacy = on: ["Turn on WHOIS privacy by default for new domains.", "Any name I buy in future should hide my personal details"]
  set Default TTL: ["Set the default TTL to {Default TTL} seconds."]
  set Catch-all = off: ["Disable the catch-all.", "I'm flooded with mail sent to made-up addresses. Stop accepting it."]
  set Forward to: ["Forward my domain email to {Forward to}"]
  set Technical contact > Email: ["Change the technical contact's email to {Email}.", "tech contact address is now {Email}"]
  set Registrant contact > Phone: ["Update the registrant phone number to {Phone}."]
  tick Expiry warnings = 7 days before: ["Also warn me a week before a domain runs out."]
  set Promotions = off: ["Stop sending me offers", "Turn off promotional notices."]
  do Rotate API key: ["Rotate the API key.", "I pasted my API key in a public chat by mistake, replace it"]
  do Export portfolio: ["Export my domain portfolio."]
  set domain.Auto-renew = off: ["Turn off auto-renew for {domain}.", "Let the {domain.short} domain lapse when its term ends."]
  set domain.DNSSEC = on: ["Enable DNSSEC on {domain}"]
  set domain.Nameservers: ["Switch the nameservers of {domain} to {Nameservers}."]
  set domain.Redirect to: ["Redirect {domain} to {Redirect to}.", "visitors to the {domain.short} domain should end up at {Redirect to}"]
  set dns_record.Target: ["Point the '{dns_record}' record at {Target}."]
  set dns_record.TTL: ["Change the TTL of the {dns_record} record to {TTL}.", "Resolvers should cache the {dns_record} record for {TTL} seconds"]
  set certificate.Validation method = DNS: ["Validate certificate {certificate} through DNS instead."]
  do domain.Renew now: ["Renew {domain}.", "I can't afford to lose the {domain.short} name, renew it today"]
  do domain.Unlock: ["Unlock {domain}.", "Take the transfer lock off the {domain.short} domain, I'm moving it elsewhere."]
  do domain.Email auth code: ["Send me the transfer code for {domain}"]
  do domain.Move to folder: ["Move {domain} to the {Folder} folder."]
  do dns_record.Disable: ["Disable the \"{dns_record}\" DNS record."]
  do dns_record.Delete: ["Delete the {dns_record} record.", "remove the DNS entry that points to {dns_record.Target}"]
  do certificate.Revoke: ["Revoke certificate {certificate}."]
  do certificate.Reissue: ["We changed servers, so the SSL certificate for {certificate.Domain} needs reissuing."]
  create dns_record with Host, Type, Domain, Target: ["Add a record of type {Type} to {Domain}, host '{Host}', pointing to {Target}."]
  create domain with Domain, Folder: ["Register {Domain} and file it under {Folder}."]
  set domain.Listed for sale = on; set domain.Asking price: ["Put {domain} up for sale at ${Asking price}.", "I'd like to sell the {domain.short} domain, asking {Asking price} dollars"]
  set Auto top-up > Enabled = on; set Amount: ["Enable auto top-up with an amount of ${Amount}."]
  do domain[least Expires].Renew now: ["Renew the domain with the earliest expiry date."]
  set domain[all Folder = Clients].Auto-renew = on: ["Make sure every domain in the Clients folder auto-renews."]
  ask domain.Expires: ["When does {domain} expire?"]
  ask Support PIN: ["Support is asking for my PIN. What is it?"]
  ask dns_record.TTL: ["What's the TTL on the {dns_record} record?"]
  count certificate[all State = Pending]: ["How many certificates are still pending?"]
  sort domain.Renewal price = descending: ["Sort my domains with the most expensive to renew first."]
  filter dns_record.Type: ["Show only {Type} records"]
  impossible at domain: ["Get a valuation for {domain}."]
  impossible at Billing: ["Add our VAT number to the invoices."]

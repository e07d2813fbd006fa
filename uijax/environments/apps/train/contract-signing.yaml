title: Quillpoint Sign
menu:
  Agreements @file-pen-line:
    Sent: list envelope
    Waiting for me: list request
  Library @library:
    Templates: list template
    Address book: list contact
  My signature @signature:
    Legal name: person
    Style: choice Flowing | Formal | Slanted | Typed
    Ink colour: choice Black | Blue | Green
    Delegation:
      Delegate signing: switch -- Requests go to your delegate while this is on
      Delegate: person
  Workspace @building-2:
    Sending:
      Reminders:
        Automatic reminders: switch
        Remind every: number 1-14 days
      Expire after: number 7-120 days -- Applies to new envelopes only
      Default message: note Please review and sign at your earliest convenience | Here is the agreement we discussed | Call us with any questions before signing
    Signing experience:
      Allowed signatures: many Drawn | Typed | Uploaded image
      Signers may reassign: switch -- Lets a recipient pass the document to a colleague
      Require a reason to decline: switch
      Date format: choice Day first | Month first | Year first
    Branding:
      Sender name: text Harlow Legal | Harlow and Finch | Harlow Contracts Team
      Accent colour: choice Navy | Teal | Burgundy | Charcoal
      Redirect after signing: text example.com/thanks | example.com/welcome | example.org/next-steps
    Compliance:
      Evidence:
        Attach certificate: switch -- Adds the audit trail to each completed PDF
        Record signer location: switch
        Export audit log @download: button
      Retention:
        Keep completed for: choice 1 year | 3 years | 7 years | 10 years
        Purge voided envelopes: danger
  Plan and alerts @bell:
    Envelopes left: fixed number 2-400
    Renews on: fixed date
    Email me when: many Viewed | Signed | Declined | About to expire
    Buy 50 more envelopes @shopping-cart: button
records:
  envelope:
    new: New envelope
    fields:
      Subject: text Warehouse lease renewal ~ warehouse lease | Mutual NDA for Project Heron ~ NDA | Offer letter for sales lead ~ offer letter | Catering services agreement ~ catering | Reseller agreement 2027 ~ reseller | Office lease addendum ~ office lease | Software licence order ~ software licence | Photography release ~ photography | Loan guarantee ~ loan | Share option grant ~ share option | Cleaning contract ~ cleaning | Sponsorship deal ~ sponsorship
      Signer: link contact
      Status: fixed choice Sent | Viewed | On hold | Voided
      Expires: date
      Contract value: money 500-90000 $
      Routing:
        Signing order: choice One after another | All at once
        Copy to: email
        Identity check: choice None | Access code | Text message | Photo ID
      Folder: choice Sales | People | Property | Suppliers
    columns: [Signer, Status, Expires, Contract value]
    actions:
      Remind @bell: sends
      Change signer @user-pen: asks Signer
      Void @ban: sets Status = Voided
      Download PDF @download: sends
      Move to folder @folder-input: asks Folder
      Delete @trash-2: removes
  request:
    looks: messages
    fields:
      Document: fixed text Board resolution ~ board resolution | Audit engagement letter ~ audit | Van hire terms ~ van hire | Bank mandate ~ bank | Insurance schedule ~ insurance | Venue booking form ~ venue | Trademark assignment ~ trademark | Pension scheme deed ~ pension | Broadband order ~ broadband | Recruiter terms ~ recruiter | Grant acceptance ~ grant | Parking licence ~ parking
      From: fixed person
      Received: fixed date
      Response: fixed choice Pending | Signed | Declined
    columns: [From, Received, Response]
    actions:
      Sign @pen-line: sets Response = Signed
      Decline @x: sets Response = Declined
      Ask for changes @message-square: sends
  template:
    new: Create template
    looks: cards
    fields:
      Name: text One-way NDA | Mutual NDA | Freelancer agreement | Employment offer | Statement of work | Change order | Data processing addendum | Purchase order | Liability waiver | Referral agreement | Equipment loan | Internship offer
      Visible to: choice Only me | My team | Everyone
      Language: choice English | French | German | Spanish
      Times used: fixed number 0-300
      Locked: fixed switch
    columns: [Visible to, Times used]
    actions:
      Duplicate @copy: copies
      Lock / Unlock @lock: flips Locked
      Delete @trash-2: removes
  contact:
    new: Add contact
    fields:
      Name: person
      Email: email
      Mobile: phone
      Usual role: choice Signer | Approver | Witness | Gets a copy
    columns: [Email, Usual role]
    actions:
      Verify email @mail-check: sends
      Remove @trash-2: removes
goals:
  set Ink colour: ["Change my signature ink to {Ink colour}."]
  set Remind every: ["Set the reminder interval to {Remind every} days.", "People who haven't signed should be nudged every {Remind every} days"]
  set Expire after: ["New envelopes should lapse after {Expire after} days."]
  untick Allowed signatures = Uploaded image: ["Don't accept uploaded images as signatures.", "Legal says people can't sign with a scanned picture any more"]
  set Signers may reassign = off: ["Stop recipients from handing documents on to someone else.", "Disable signer reassignment"]
  set Sender name: ["Set the sender name to '{Sender name}'."]
  set Attach certificate = on: ["I want the audit trail included with every finished PDF."]
  do Export audit log: ["Export the audit log.", "the auditors want a download of our activity log"]
  set Keep completed for: ["Retain completed agreements for {Keep completed for}."]
  tick Email me when = Viewed: ["Email me when someone opens a document I sent."]
  do Buy 50 more envelopes: ["Top up our envelopes by fifty."]
  set envelope.Expires: ["Set the {envelope.short} envelope to expire on {Expires}.", "{envelope.Signer} has until {Expires} to sign, update the envelope"]
  set envelope.Identity check = Photo ID: ["Require photo ID for '{envelope}'.", "Whoever signs the {envelope.short} envelope must show a passport or driving licence first."]
  set envelope.Copy to: ["Cc {Copy to} on the {envelope.short} envelope."]
  set envelope.Signing order = All at once: ["Let everyone sign \"{envelope}\" in parallel."]
  set template.Visible to = Everyone: ["Share the {template} template with everyone.", "the whole company should be able to see the '{template}' template"]
  set template.Name: ["Rename the template '{template}' to '{Name}'."]
  set contact.Email: ["Update {contact}'s email to {Email}.", "{contact} has a new address, {Email}"]
  do envelope.Remind: ["Remind {envelope.Signer} to sign.", "Chase the {envelope.short} envelope", "Send a reminder for '{envelope}'."]
  do envelope.Void: ["Void the {envelope.short} envelope.", "The deal is off. Cancel '{envelope}' but keep it on file."]
  do envelope.Change signer: ["{Signer} should sign the {envelope.short} envelope instead."]
  do envelope.Download PDF: ["Download \"{envelope}\" as a PDF"]
  do request.Sign: ["Sign the {request}.", "I'm happy with what {request.From} sent me, put my signature on it"]
  do request.Decline: ["Decline the signature request from {request.From}.", "I won't be signing the {request.short} paperwork. Turn it down."]
  do template.Duplicate: ["Make a copy of the {template} template."]
  do contact.Remove: ["Remove {contact} from the address book."]
  create envelope with Subject, Signer: ["Start an envelope called '{Subject}' for {Signer} to sign."]
  create contact with Name, Email: ["Add {Name} ({Email}) to my contacts.", "new contact {Name}, {Email}"]
  set Delegate signing = on; set Delegate: ["I'm going on leave. Turn on delegation and have {Delegate} sign for me."]
  set template.Language; set template.Visible to = My team: ["Set the {template} template to {Language} and make it visible to my team."]
  do envelope[all Status = Viewed].Remind: ["Send a reminder on every envelope whose status is Viewed."]
  do template[least Times used].Delete: ["Delete our least used template."]
  ask Envelopes left: ["How many more envelopes can we send on our plan?"]
  ask envelope.Contract value: ["What is the {envelope.short} envelope worth?"]
  ask request.From: ["Who asked me to sign the {request}?"]
  count request[all Response = Pending]: ["How many documents still need my signature?"]
  sort envelope.Expires = ascending: ["Sort sent envelopes by expiry, soonest first."]
  open contact: ["Open {contact}'s contact card"]
  impossible at envelope: ["Book a notary for '{envelope}'."]
  impossible at Branding: ["Upload our logo."]

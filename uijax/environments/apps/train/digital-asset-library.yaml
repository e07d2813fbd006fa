title: Brandvault
menu:
  Library @images:
    Assets: list asset
    Lightboxes: list lightbox
    View:
      Thumbnail size: slider 80-400 px
      Preview background: choice White | Grey | Black | Chequerboard
      Show file names: switch
  Requests @inbox: list request
  Ingest @upload:
    Accepted types: many Images | Video | Audio | Documents | Fonts
    Largest upload: number 50-5000 MB
    On duplicate: choice Skip | Keep both | Add as new version
    Enrichment:
      Auto-tagging: switch -- Suggests keywords from what is in the picture
      Face recognition: switch
      Transcribe video: switch
    Regenerate previews @refresh-cw: button
  Distribution @share-2:
    Downloads:
      Default format: choice Original | JPEG | PNG | WebP
      Strip location data: switch -- Removes GPS coordinates from downloaded files
      Ask for intended use: switch
    Watermark:
      Enabled: switch
      Wording: text Preview only | Not for publication | Property of Brandvault | Sample
      Opacity: slider 10-90 %
    Share links:
      Expire after: number 2-90 days
      Require password: switch
      Revoke all links: danger
    Purge CDN cache @zap: button
  Governance @shield-check:
    Users: list user
    Rights:
      Warn before licence ends: number 7-120 days
      When a licence ends: choice Do nothing | Hide asset | Block downloads
    Storage:
      Used: fixed number 120-1900 GB
      Region: choice Dublin | Virginia | Sydney
  My settings @circle-user:
    Interface language: choice English | Swedish | Spanish | Polish
    Tell me about: many New uploads | Access requests | Comments | Expiring licences
    Authenticator app: switch
records:
  asset:
    looks: cards
    fields:
      Title: text Primary logo, full colour ~ colour logo | Primary logo, white ~ white logo | Rooftop team photo ~ rooftop photo | CEO headshot ~ headshot | Summer hero banner ~ summer banner | Factory drone footage ~ drone footage | Bottle packshot ~ packshot | Brand guidelines 2027 ~ guidelines | Radio jingle ~ jingle | Trade stand render ~ stand render | Winter lookbook cover ~ lookbook cover | App icon set ~ app icons | Customer story film ~ customer film
      Status: fixed choice Awaiting approval | Approved | Rejected | Archived
      Asset ID: fixed code DAM-#####
      Downloads: fixed number 0-2400
      Size: fixed number 1-900 MB
      Metadata:
        Credit: person
        Keywords: many Lifestyle | Product | Outdoor | People | Seasonal
        Lightbox: link lightbox
      Usage rights:
        Licence: choice Owned | Royalty-free | Rights-managed | Editorial only
        Licence ends: date
        Cleared for: many Web | Print | Social | Broadcast
        Model release: switch
      Checked out: fixed switch
    columns: [Asset ID, Status, Downloads, Size]
    actions:
      Approve @check: sets Status = Approved
      Reject @x: sets Status = Rejected
      Archive @archive: sets Status = Archived
      Check out / Check in @lock: flips Checked out
      Download original @download: sends
      Delete @trash-2: removes
  lightbox:
    new: New lightbox
    fields:
      Name: text Press kit | Spring catalogue | Retail partners | Careers page | Investor day | Social picks | Packaging refresh | Agency handover | Annual report | Holiday campaign | Store signage | Heritage
      Curator: link user
      Visibility: choice Private | Company | Anyone with the link
      Allow downloads: switch
    columns: [Curator, Visibility]
    actions:
      Download as ZIP @file-archive: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  request:
    looks: board
    fields:
      Requester: fixed person
      Decision: fixed choice Waiting | Granted | Denied
      Asset: fixed link asset
      Purpose: fixed choice Magazine feature | Reseller site | Conference talk | School project
      Access until: date
    columns: [Decision, Asset, Purpose]
    actions:
      Grant @check: sets Decision = Granted
      Deny @ban: sets Decision = Denied
      Ask for details @message-square: sends
  user:
    new: Invite user
    fields:
      Name: person
      Email: email
      Profile: choice Browser | Downloader | Uploader | Librarian
      Group: choice Marketing | Sales | Agency | Press
      Suspended: fixed switch
    columns: [Email, Profile, Group]
    actions:
      Suspend / Reinstate @user-x: flips Suspended
      Delete @trash-2: removes
goals:
  set Preview background = Black: ["Set the preview background to black.", "I can't make out pale artwork in previews. Put the darkest backdrop behind it."]
  untick Accepted types = Audio: ["Remove Audio from the accepted types.", "Someone dumped 300 MP3s in here. Stop taking sound files.", "no more music or podcast uploads"]
  set Largest upload: ["Set the largest upload to {Largest upload} MB.", "Files over {Largest upload} megabytes should be turned away"]
  set On duplicate = Skip: ["Skip duplicates on ingest.", "We have the same photo 6 times over. If a file is already here, don't bring it in again."]
  set Face recognition = off: ["Disable face recognition.", "The works council objects to software identifying who is in our pictures."]
  set Strip location data = on: ["Strip location data from downloads.", "Nobody should be able to work out from a file where it was shot", "A journalist found our lab from a photo's GPS tag. Don't let that happen again."]
  set Expire after: ["Make share links expire after {Expire after} days.", "URLs we send out should stop working {Expire after} days later."]
  set When a licence ends = Hide asset: ["Hide assets when their licence ends.", "We were fined 2,000 for a lapsed photo. Those should vanish from view on their own."]
  untick Tell me about = New uploads: ["Stop telling me about new uploads.", "I don't need a ping each time someone adds a file"]
  do Revoke all links: ["Revoke all share links.", "There's been a leak. Every URL we ever sent out must stop working now."]
  do Purge CDN cache: ["Purge the CDN cache", "The website is still serving last year's images from the edge. Flush them."]
  set asset.Credit: ["Set the credit on '{asset}' to {Credit}.", "The {asset.short} is {Credit}'s work", "We got a stiff letter about {asset.Asset ID}. Attribute it to {Credit}."]
  set asset.Licence ends: ["Change the licence end date of {asset} to {Licence ends}.", "We may use the {asset.short} until {Licence ends}."]
  untick asset.Cleared for = Social: ["Remove Social from what \"{asset}\" is cleared for.", "The {asset.short} mustn't go on Instagram or TikTok.", "Clause 7 rules out social media for {asset.Asset ID}. Update its rights."]
  set asset.Model release = on: ["Mark {asset.Asset ID} as having a model release.", "Everyone appearing in the {asset.short} has now signed a consent form."]
  set asset.Lightbox: ["Put {asset} in the {Lightbox} lightbox.", "the {asset.short} belongs with the {Lightbox} selection"]
  set lightbox.Visibility = Private: ["Make the {lightbox} lightbox private.", "{lightbox} isn't ready for anybody else's eyes.", "{lightbox.Curator}'s lightbox holds 2028 products. Keep it to its owner."]
  set user.Profile = Uploader: ["Change {user}'s profile to Uploader.", "{user} is shooting for us next week. Give them the level meant for adding files."]
  do asset.Approve: ["Approve '{asset}'.", "The {asset.short} gets my blessing", "Brand went over {asset.Asset ID} at the 2 pm review. Sign it off."]
  do asset.Archive: ["Archive the {asset} asset.", "The {asset.short} has had its day. Put it in storage without destroying it."]
  do asset.Check out: ["Check out {asset}.", "I'm about to rework the {asset.short}. Lock it so no one else edits it."]
  do asset.Download original: ["Download the original of {asset.Asset ID}.", "I need the full-quality file of the {asset.short}"]
  do lightbox.Download as ZIP: ["Download '{lightbox}' as a ZIP.", "The printer wants everything in {lightbox} by 4. Get it for me in one bundle."]
  do request.Grant: ["Grant {request}'s request.", "{request} can have the file they asked for.", "Somebody asked to use {request.Asset}. Say yes."]
  do request.Deny: ["Deny the request from {request}", "It's a no for {request}."]
  do user.Suspend: ["Suspend {user}.", "{user}'s agency is between contracts for 3 months. Freeze their login.", "lock {user.Email} out for the time being"]
  create lightbox with Name, Curator: ["Create a lightbox '{Name}' curated by {Curator}.", "{Curator} needs somewhere to gather picks. Start one for them called {Name}."]
  create user with Name, Email, Group: ["Invite {Name} at {Email} to the {Group} group.", "{Name} from {Group} can't get in yet. Set them up with {Email}."]
  set Watermark > Enabled = on; set Wording: ["Enable the watermark with the wording '{Wording}'.", "People keep lifting our pictures. Start stamping \"{Wording}\" across them."]
  do request.Grant; set request.Access until: ["Grant {request}'s request with access until {Access until}.", "Let {request} have what they asked for, but only up to {Access until}"]
  do asset[least Downloads].Archive: ["Archive the asset with the fewest downloads.", "Mothball whichever file people fetch least."]
  do user[all Group = Agency].Suspend: ["Suspend all users in the Agency group.", "We parted ways with the agency after 5 years. Freeze all their people's logins."]
  ask asset.Licence: ["What licence does {asset} have?", "On what terms do we hold the {asset.short}?"]
  ask asset[most Size].Title: ["Which asset is the largest?", "What's hogging the most disk space?"]
  ask request.Purpose: ["What is the purpose of {request}'s request?", "what does {request} want the file for"]
  count request[all Decision = Waiting]: ["How many requests are waiting?", "How many people haven't had a yes or no from us yet?"]
  sort asset.Downloads = descending: ["Sort assets by downloads, descending.", "Put our most fetched files first"]
  impossible at asset: ["Remove the background from {asset}.", "The {asset.short} is too small for a billboard. Upscale it 4 times."]
  impossible at Ingest: ["Scan uploads for viruses.", "Pull in new files from our FTP server every night"]

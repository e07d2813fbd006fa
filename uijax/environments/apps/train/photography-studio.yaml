title: Shutterdesk
menu:
  Shoots @camera: list shoot
  Clients @contact: list client
  Delivery @images:
    Galleries: list gallery
    Gallery defaults:
      Watermark:
        Text: text Proof only | Shutterdesk Studio | Do not copy | Sample image
        Opacity: slider 10-90 %
        Position: choice Centre | Corner | Tiled
      Block right-click: switch
      Keep location data: switch -- GPS coordinates stay in downloaded files
    Print shop:
      Lab: choice Silverleaf | ProChrome | Inkwell Fine Art
      Products: many Prints | Canvases | Albums | Mugs | Calendars
      Markup: number 50-400 %
      Review orders first: switch -- Nothing goes to the lab until you have checked the crop
  Studio @lamp:
    Kit room: list gear
    Hire:
      Open to other photographers: switch
      Hourly rate: money 20-90 £
    Storage:
      Space used: fixed number 120-1900 GB
      Keep RAW files: choice 3 months | 1 year | 5 years | Forever
      Empty trash @trash-2: danger
  Settings @settings:
    Bookings:
      Retainer: slider 10-50 %
      Shoots per day: number 1-6
      Show golden hour: switch
      Sync calendar now @refresh-cw: button
    Brand:
      Studio name: text Northlight Portraits | Amber Frame | Little Lens Co
      Accent colour: choice Charcoal | Rose | Teal | Gold
    Region:
      Currency: choice Pounds | Euros | US dollars
      Week starts on: choice Monday | Sunday
    Email me when:
      A gallery is viewed: switch
      Favourites are chosen: switch
      A contract is signed: switch
    Passkey sign-in: switch
records:
  shoot:
    new: Book shoot
    looks: board
    fields:
      Title: text Barn wedding ~ barn | Newborn at home ~ newborn | Law firm headshots ~ headshots | Autumn family minis ~ family | Clifftop engagement ~ engagement | Restaurant menu ~ menu | Graduation portraits ~ graduation | Jewellery catalogue ~ jewellery | First birthday cake smash ~ cake smash | Spaniel portraits ~ spaniel | Woodland maternity ~ maternity | Town hall wedding ~ town hall
      Stage: fixed choice Enquiry | Booked | Editing | Delivered
      Client: link client
      Date: date
      Fee: money 120-3200 £
      Plan:
        Coverage: number 1-12 h
        Setting: choice Studio | Outdoors | Client's premises
        Add-ons: many Second shooter | Drone | Hair and make-up | Same-day previews
    columns: [Stage, Client, Date, Fee]
    actions:
      Confirm booking @check: sets Stage = Booked
      Start editing @wand-sparkles: sets Stage = Editing
      Reschedule @calendar: asks Date
      Send contract @signature: sends
      Send questionnaire @list: sends
      Delete @trash-2: removes
  client:
    new: Add client
    fields:
      Name: person
      Email: email
      Found us by: choice Search | Social media | Word of mouth | Wedding fair
      Total spent: fixed money 0-7500 £
      Model release: switch -- Their pictures may appear in our portfolio
      Labels: many VIP | Corporate | Slow payer | Camera shy
    columns: [Email, Found us by, Total spent]
    actions:
      Request review @star: sends
      Send gift voucher @gift: sends
      Erase @user-x: removes
  gallery:
    new: New gallery
    looks: cards
    fields:
      Name: text Ceremony highlights | Evening party | Baby Isla | Team portraits | Harvest minis | Sunset proposal | Summer dishes | Class of 2026 | Silver collection | Bertie turns one | Dogs in the park | Black and white edit
      Owner: link client
      Views: fixed number 3-2400
      Published: fixed switch
      Sharing:
        Password: text goldenhour | saycheese9 | bokeh2027 | confetti44
        Downloads: choice Off | Web size | Full resolution
        Expires: date
      Layout: choice Grid | Masonry | Slideshow
    columns: [Owner, Views, Published]
    actions:
      Publish / Unpublish @globe: flips Published
      Email link @mail: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  gear:
    fields:
      Item: text 85 mm portrait lens | 24-70 zoom | Macro lens | Main body | Backup body | Beauty dish | Large softbox | Ring light | Carbon tripod | Flash trigger | Light meter | Smoke machine
      Location: fixed choice On shelf | On loan | At repairer
      Insured value: money 60-3800 £
      Serial: fixed code SN-######
    columns: [Location, Insured value]
    actions:
      Lend out @share: sets Location = On loan
      Send for repair @wrench: sets Location = At repairer
      Check in @log-in: sets Location = On shelf
goals:
  set Watermark > Text: ["Set the watermark text to '{Text}'.", "Stamp \"{Text}\" across the proofs"]
  set Position = Tiled: ["Tile the watermark.", "People just crop my mark out. Repeat it all over the picture."]
  set Keep location data = off: ["Turn off 'Keep location data'.", "Nobody should be able to work out a family's address from a downloaded photo", "A parent found GPS tags in 200 files. Strip them in future."]
  untick Products = Mugs: ["Remove mugs from the print shop.", "I don't want my work on coffee cups any more."]
  set Review orders first = on: ["Enable reviewing print orders first.", "A 30-inch canvas went out with the groom's head cut off. Let me check each one before it's made."]
  set Hourly rate: ["Set the studio hire rate to £{Hourly rate} an hour.", "Anyone renting my space pays {Hourly rate} per hour"]
  set Keep RAW files = Forever: ["Keep RAW files forever.", "Never throw away my camera originals"]
  set Retainer: ["Change the retainer to {Retainer}%.", "I had 4 cancellations in June. Take {Retainer} percent up front to hold a date."]
  set A gallery is viewed = off: ["Stop emailing me when a gallery is viewed.", "I don't need to know every time somebody's gran looks at the photos"]
  set Currency = Euros: ["Set the currency to euros.", "I've moved the business to Dublin and should be charging in the local money."]
  do Sync calendar now: ["Sync the calendar now", "My phone's diary is missing this week's sessions. Refresh it."]
  set shoot.Fee: ["Set the fee for {shoot} to £{Fee}.", "I'm charging £{Fee} for the {shoot.short} job", "{shoot.Client} and I talked money. We settled on £{Fee}."]
  set shoot.Setting = Studio: ["Change the setting of the {shoot.short} shoot to Studio.", "The forecast is 90% rain. {shoot.Client} will come to our own studio instead."]
  tick shoot.Add-ons = Drone: ["Add the drone add-on to '{shoot}'.", "{shoot.Client} would love some shots from the air"]
  set client.Model release = off: ["Turn off the model release for {client}.", "{client} doesn't want their face in my portfolio.", "{client} has changed jobs and gone private. We may no longer show their pictures."]
  tick client.Labels = Slow payer: ["Label {client} as a slow payer.", "It took {client} 5 months to settle up. Tag them so I remember."]
  set gallery.Downloads = Full resolution: ["Allow full resolution downloads on {gallery}.", "{gallery.Owner} has paid and can have the big files now"]
  set gallery.Password: ["Set the password of the {gallery} gallery to {Password}.", "The link to '{gallery}' got passed around. Lock it with \"{Password}\"."]
  set gear.Insured value: ["Set the insured value of the {gear} to £{Insured value}.", "Replacing the {gear} would cost £{Insured value} today, so cover it for that"]
  do shoot.Confirm booking: ["Confirm the booking for {shoot}.", "{shoot.Client} is definitely going ahead."]
  do shoot.Reschedule: ["Reschedule the {shoot.short} shoot to {Date}.", "{shoot.Client} has chickenpox in the house. We'll do it on {Date}.", "{shoot} is happening on {Date} now"]
  do shoot.Send contract: ["Send the contract for \"{shoot}\".", "{shoot.Client} needs my terms to sign"]
  do client.Request review: ["Request a review from {client}.", "{client} cried happy tears over the album. Ask for a testimonial."]
  do gallery.Publish: ["Publish the {gallery} gallery.", "{gallery} can go live", "I've finished retouching all 340 frames. Put {gallery.Owner}'s photos online."]
  do gallery.Unpublish: ["Unpublish '{gallery}'.", "Take {gallery.Owner}'s pictures offline for now, but don't lose them."]
  do gear.Send for repair: ["Send the {gear} for repair.", "I dropped the {gear} on the church steps and it needs fixing"]
  create shoot with Title, Client, Date: ["Book a shoot '{Title}' for {Client} on {Date}.", "{Client} wants me on {Date}. Put it in as {Title}."]
  create client with Name, Email: ["Add client {Name} with email {Email}.", "Met {Name} at stand 12 yesterday. Save their details: {Email}"]
  set gallery.Expires; do gallery.Email link: ["Set {gallery} to expire on {Expires} and email the link.", "Keep {gallery.Owner}'s photos up until {Expires}, and send them the address to view them"]
  set Studio name; set Accent colour: ["Rename the studio to '{Studio name}' and set the accent colour to {Accent colour}.", "We've rebranded! We're {Studio name}, in {Accent colour}."]
  do client[most Total spent].Send gift voucher: ["Send a gift voucher to the client with the highest total spent.", "Treat whoever has paid me the most over the years to a voucher"]
  do gear[all Location = On loan].Check in: ["Check in all the kit that is on loan.", "Everything I lent out has come back."]
  ask gallery.Password: ["What is the password for {gallery}?", "{gallery.Owner} can't get in to see their photos. What should they type?"]
  ask gear.Serial: ["What's the serial of the {gear}?", "The police need the maker's number off the {gear}. What is it?"]
  ask Space used: ["How much storage space is used?", "How many gigs are my photos taking up?"]
  count client[all Found us by = Word of mouth]: ["How many clients found us by word of mouth?", "How many people came because a friend recommended me?"]
  sort gallery.Views = descending: ["Sort galleries by views, descending.", "put the most looked-at collections first"]
  filter shoot.Stage = Editing: ["Filter shoots to the Editing stage.", "Show only the jobs I'm still retouching"]
  impossible at gallery: ["Add background music to {gallery}.", "{gallery.Owner} wants to find every picture of grandad. Turn on face search."]
  impossible at Settings: ["Connect a custom domain.", "Post my new work to social media automatically"]

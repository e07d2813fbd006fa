title: Evenfall Arrangements
menu:
  In our care @flower-2: list deceased
  Diary @calendar-days:
    Services: list service
    Chapel of rest:
      Visiting days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday
      Visit length: slider 15-90 min
      By appointment only: switch
    Gap between funerals: number 30-180 min -- Time for the cars and bearers to return
    Print day sheet @printer: button
  Families @users:
    Accounts: list account
    Aftercare:
      Anniversary cards: switch -- Posted a year after the death
      Follow-up call after: number 2-12 weeks
      Support leaflet: choice General | Loss of a child | Sudden loss | None
    Tribute pages:
      Approve condolences first: switch
      Donations:
        Enabled: switch
        Close after: number 4-26 weeks
      Candles:
        Enabled: switch
  Showroom @store:
    Coffins and urns: list product
    Price list:
      Professional fees:
        Attended funeral: money 1400-3600 £
        Direct cremation: money 700-1600 £
        Embalming: money 80-260 £
      Transport:
        Hearse: money 200-600 £
        Limousine: money 150-450 £
        Included distance: number 10-50 miles
      Publish price list @upload: button
  Office @building:
    On call:
      Duty director: person
      Night line: phone
      Divert calls: switch -- Sends the office phone to the night line
    Mortuary:
      Free spaces: fixed number 0-18
      Cold room alarm above: number 4-9 °C
      Two-person identity check: switch
    Billing:
      Deposit: slider 10-70 %
      Balance due within: choice 14 days | 28 days | 60 days
      Export ledger @download: button
records:
  deceased:
    new: Take first call
    fields:
      Name: person
      Date of death: date
      Stage: fixed choice Awaiting collection | Resting with us | With the coroner | Funeral held
      Next of kin: person
      Care:
        Embalming: switch
        Pacemaker present: switch
        Dress in: choice Own clothes | Gown | Shroud | Uniform
        Coffin: link product
      Paperwork:
        Received: many Medical certificate | Registrar's form | Cremation application | Grave deed
        Identity tag: fixed code ID-#####
      Ashes: choice Return to family | Scatter | Inter | Hold
    columns: [Date of death, Stage, Next of kin]
    actions:
      Bring into care @truck: sets Stage = Resting with us
      Release to coroner @scale: sets Stage = With the coroner
      Order nameplate @rectangle-horizontal: sends
      Send newspaper notice @newspaper: sends
  service:
    new: Book service
    fields:
      Booking: code FS-####
      For: link deceased
      Date: date
      Venue: choice Parkside Crematorium | St Anne's Church | Woodland Burial Ground | Town Cemetery
      Standing: fixed choice Provisional | Confirmed | Cancelled
      Ceremony:
        Officiant: person
        Entrance music: text Abide With Me | Nimrod | Moon River | The Lark Ascending | Amazing Grace
        Webcast: switch
      Cortege:
        Limousines: number 0-4
        Bearers: choice Our staff | Family | Mixed
    columns: [For, Date, Venue, Standing]
    actions:
      Confirm @check: sets Standing = Confirmed
      Rearrange @calendar-clock: asks Date
      Cancel @x: sets Standing = Cancelled
      Print order of service @printer: sends
  account:
    fields:
      Client: person
      Telephone: phone
      Outstanding: fixed money 0-6500 £
      Paying by: choice Card | Estate | Prepaid plan | Instalments
      Reminders paused: fixed switch
    columns: [Outstanding, Paying by]
    actions:
      Send estimate @file-text: sends
      Send final invoice @send: sends
      Pause reminders / Resume reminders @bell-off: flips Reminders paused
  product:
    new: Add item
    looks: cards
    fields:
      Item: text Solid oak coffin ~ solid oak | Oak veneer coffin ~ oak veneer | Woven willow coffin ~ willow | Cardboard coffin ~ cardboard | Bamboo coffin ~ bamboo | Plain pine coffin ~ pine | Mahogany casket ~ mahogany | Steel casket ~ steel | Felted wool coffin ~ wool | Brass urn ~ brass | Ceramic urn ~ ceramic | Seagrass coffin ~ seagrass
      Price: money 90-3200 £
      In stock: number 0-14
      Shown in brochure: switch
    columns: [Price, In stock]
    actions:
      Restock @package-plus: sends
      Withdraw @trash-2: removes
goals:
  set Duty director: ["{Duty director} is on call tonight.", "Make {Duty director} the duty director"]
  set Divert calls = on: ["We're locking up, put the phones through to the night line.", "Turn on call divert."]
  set Direct cremation: ["Set our direct cremation fee to £{Direct cremation}."]
  set Hearse: ["the hearse costs families £{Hearse} from now on"]
  tick Visiting days = Sunday: ["Open the chapel of rest on Sundays too."]
  set Approve condolences first = on: ["Someone posted something cruel on a tribute page. We should vet messages before they appear.", "Require approval for condolences"]
  set Candles > Enabled = off: ["Disable candles on tribute pages."]
  set Anniversary cards = on: ["Start sending families a card one year on."]
  set Cold room alarm above: ["Sound the alarm if the cold room goes over {Cold room alarm above} degrees."]
  do Print day sheet: ["Print the day sheet."]
  do Publish price list: ["Publish the price list", "Our new prices are final, please make them public."]
  set Deposit; set Balance due within = 28 days: ["Ask for a {Deposit}% deposit with the balance due in 28 days."]
  set deceased.Dress in = Own clothes: ["The family would like {deceased} dressed in their own clothes."]
  set deceased.Pacemaker present = on: ["Note that {deceased} has a pacemaker.", "{deceased} had a pacemaker fitted and the crematorium will need to know"]
  tick deceased.Received: ["We've received the {Received} for {deceased}."]
  set deceased.Coffin: ["The family chose the {Coffin} for {deceased}."]
  set service.Entrance music: ["Play '{Entrance music}' as {service.For}'s coffin is brought in.", "Set the entrance music for {service} to {Entrance music}."]
  set account.Paying by = Instalments: ["{account} would like to spread the cost over several payments."]
  set product.Price: ["Change the price of the {product} to £{Price}.", "the {product.short} one is £{Price} now"]
  set service.Officiant; set service.Webcast = on: ["Put {Officiant} down to lead service {service}, and have it webcast."]
  do deceased.Bring into care: ["We have collected {deceased}, who is now with us.", "Bring {deceased} into care."]
  do deceased.Order nameplate: ["Order a nameplate for {deceased}."]
  do deceased.Send newspaper notice: ["Please put the announcement for {deceased} in the paper."]
  do service.Confirm: ["Confirm booking {service}.", "{service.For}'s funeral is definitely going ahead, firm it up"]
  do service.Rearrange: ["Move {service.For}'s funeral to {Date}.", "Rearrange {service} for {Date}"]
  do account.Send estimate: ["Send {account} an estimate.", "{account} wants an idea of what it will all cost"]
  do account.Pause reminders: ["{account} is having a very hard time, so stop chasing them for now."]
  do product.Withdraw: ["Withdraw the {product} from the range."]
  do service[all Standing = Provisional].Confirm: ["Confirm all provisional services."]
  do product[least In stock].Restock: ["Restock whichever item we have fewest of."]
  create deceased with Name, Date of death, Next of kin: ["First call for {Name}, who died on {Date of death}. Next of kin is {Next of kin}."]
  create product with Item, Price: ["Add '{Item}' to the showroom at £{Price}."]
  ask deceased.Next of kin: ["Who is {deceased}'s next of kin?"]
  ask service.Venue: ["Where is {service.For}'s funeral being held?"]
  ask Free spaces: ["How much room is left in the mortuary?"]
  count deceased[all Stage = Awaiting collection]: ["How many people are awaiting collection?"]
  filter service.Venue: ["Show only the services at {Venue}."]
  sort account.Outstanding = descending: ["Sort accounts by amount outstanding, highest first."]
  impossible at service: ["Book a dove release for {service.For}'s funeral."]
  impossible at Price list: ["Set the price of headstone cleaning to £120."]

title: My Kestrel Mobile
menu:
  Usage @gauge:
    This cycle:
      Data left: fixed number 1-80 GB
      Minutes used: fixed number 10-1900
      Resets on: fixed date
    Data alert at: slider 50-100 % -- We text you when this much of the allowance is gone
    Buy 5 GB boost @zap: button
  Lines @smartphone: list line
  Plan and extras @gift:
    Plan: choice Lite | Everyday | Family | Unlimited
    Add-ons: list addon
    Roaming:
      Daily travel pass: switch -- A flat fee on each day that you use your phone abroad
      Spend limit: money 10-200 $
  Billing @receipt:
    Bills: list bill
    Payments:
      AutoPay: switch
      Pay from: choice Debit card | Credit card | Checking account
      Payment day: number 1-28
    Delivery:
      Paperless: switch
      Format: choice Standard | Large print | Braille
    Spend limit: money 5-150 $ -- For charges outside your plan at home
  Calls @phone:
    Voicemail:
      Ring time: slider 5-30 s
      Voicemail to text: switch
      Reset voicemail PIN: button
    Forwarding:
      Forward when: choice Never | Busy | Unanswered | Always
      Forward to: phone
    Blocking:
      Spam filter: choice Off | Warn me | Block
      Barred: many Premium rate | International | Short codes | Withheld numbers
  Profile @user-round:
    Contact email: email
    Mailing address: text 48 Juniper Street | 1200 Lakeshore Drive | 9 Quarry Road | 315 Elm Court
    Security:
      Port-out lock: switch -- Stops your numbers from being moved to another carrier
      Generate transfer PIN @key-round: button
    Privacy:
      Offers by: many Text | Email | Phone | Post
      Share data with partners: switch
    Close account: danger
records:
  line:
    new: Add a line
    looks: cards
    fields:
      User: person
      Number: fixed phone
      Data used: fixed number 1-95 GB
      Service: fixed choice Active | Suspended | Lost or stolen
      Nickname: text Work phone | Spare | School phone | Kitchen tablet | Weekend phone
      Device:
        SIM type: choice Physical SIM | eSIM
        PUK: fixed code 8#######
        Upgrade date: fixed date
      Features:
        Hotspot: switch
        Wi-Fi calling: switch
        Show caller ID: switch
      Controls:
        Data cap: number 1-50 GB
        Content filter: choice None | Teen | Child
    columns: [Number, Data used, Service]
    actions:
      Suspend @pause: sets Service = Suspended
      Reactivate @play: sets Service = Active
      Report lost @siren: sets Service = Lost or stolen
      Order replacement SIM @cpu: sends
      Request network unlock @lock-open: sends
      Disconnect @unplug: removes
  addon:
    fields:
      Add-on: fixed text Device insurance ~ insurance | Screen repair cover ~ screen repair | Music streaming ~ music | Movie pass ~ movie | Cloud storage 200 GB ~ cloud storage | Calls to Mexico ~ Mexico | Calls to India ~ India | Smartwatch link ~ smartwatch | Family locator ~ locator | Sports live ~ sports | Antivirus ~ antivirus | Audiobook club ~ audiobook
      Monthly price: fixed money 2-25 $
      Subscribed: fixed switch
      For line: link line
      Auto-renew: switch
    columns: [Monthly price, Subscribed]
    actions:
      Subscribe / Unsubscribe @circle-plus: flips Subscribed
      Email terms @mail: sends
  bill:
    fields:
      Period: fixed text January | February | March | April | May | June | July | August | September | October | November | December
      Total: fixed money 35-320 $
      Due: fixed date
      State: fixed choice Unpaid | Paid | Disputed
      Taxes and fees: fixed money 2-28 $
    columns: [Total, State]
    actions:
      Pay now @credit-card: sets State = Paid
      Dispute @flag: sets State = Disputed
      Download PDF @download: sends
      Request extension @calendar-plus: asks Due
goals:
  set Data alert at: ["Text me when I've used {Data alert at}% of my data."]
  do Buy 5 GB boost: ["I need five more gigs to get through the month", "Buy a data boost."]
  set Plan and extras > Plan: ["Switch me to the {Plan} plan.", "I'd like to move to {Plan}, please"]
  set Roaming > Spend limit: ["Don't let my charges abroad go over ${Spend limit}.", "Set the roaming spend limit to ${Spend limit}"]
  set AutoPay = on; set Pay from: ["Turn on AutoPay from my {Pay from}.", "pay my bill automatically each month using the {Pay from}"]
  set Paperless = on: ["Go paperless.", "Stop mailing me paper bills"]
  set Format = Large print: ["The text on my bills is too small for me to read. I need it bigger."]
  set Ring time: ["Let it ring for {Ring time} seconds before voicemail picks up."]
  do Reset voicemail PIN: ["forgot the code for my voicemail", "Reset my voicemail PIN."]
  set Forward when = Always; set Forward to: ["Forward all my calls to {Forward to}."]
  tick Barred = Premium rate: ["Bar premium rate numbers"]
  set Port-out lock = on: ["Make sure nobody can move my number to another carrier.", "Enable the port-out lock"]
  untick Offers by = Phone: ["No more sales calls from you, thanks."]
  set line.Nickname: ["Nickname {line}'s line '{Nickname}'."]
  set line.Hotspot = on: ["Enable the hotspot on {line.Number}.", "{line} needs to tether a laptop"]
  set line.Wi-Fi calling = on: ["{line} gets no signal indoors, so let them make calls over Wi-Fi."]
  set line.Show caller ID = off: ["Withhold {line}'s number on outgoing calls"]
  set line.Content filter: ["Set the content filter on {line}'s phone to {Content filter}."]
  set addon.Auto-renew = off: ["Turn off auto-renew for {addon}.", "Don't renew the {addon.short} add-on automatically"]
  set addon.For line: ["Assign the {addon.short} add-on to {For line}'s line."]
  do line.Report lost: ["{line} left their phone on the bus and it's gone.", "Report {line.Number} as lost"]
  do line.Suspend: ["Suspend {line}'s line."]
  do line.Order replacement SIM: ["{line}'s SIM card is damaged, send a new one", "Order a replacement SIM for {line.Number}."]
  do line.Request network unlock: ["Get {line}'s handset unlocked so it works on other networks."]
  do addon.Subscribe: ["Subscribe to {addon}.", "sign me up for the {addon.short} extra"]
  do bill.Pay now: ["Pay the {bill} bill."]
  do bill.Dispute: ["That ${bill.Total} bill can't be right. I want to challenge it.", "Dispute my {bill} bill"]
  do bill.Request extension: ["Ask to have until {Due} to pay the {bill} bill."]
  set line[most Data used].Data cap: ["Cap whoever is using the most data at {Data cap} GB."]
  do bill[all State = Paid].Download PDF: ["Download every paid bill as a PDF"]
  create line with User, SIM type: ["Add a line for {User}, SIM type {SIM type}."]
  create line with User, Nickname, Data cap: ["{User} needs a new line. Call it \"{Nickname}\" and limit it to {Data cap} GB."]
  ask line.PUK: ["{line} is locked out of their SIM. What's the PUK code?"]
  ask Data left: ["How much data have I got left?"]
  ask bill[most Total].Period: ["Which month had the highest bill?"]
  count addon[all Subscribed = on]: ["How many add-ons am I subscribed to?"]
  open bill: ["Show me the bill for {bill}"]
  sort addon.Monthly price = ascending: ["List the add-ons from cheapest to dearest."]
  impossible at line: ["Get a trade-in quote for {line}'s phone."]
  impossible at Voicemail: ["Record a new voicemail greeting."]

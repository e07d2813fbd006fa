title: Brightwell Energy
menu:
  My energy @zap:
    Balance: fixed money 5-640 £
    Usage:
      Electricity:
        Used this month: fixed number 90-620 kWh
        Unit rate: fixed number 18-36 p
      Gas:
        Used this month: fixed number 200-1900 kWh
        Unit rate: fixed number 5-12 p
      Show usage in: choice Pounds | Kilowatt hours | Carbon
      Download usage history @download: button
    Tariff:
      Current tariff: choice Flexible | Fixed one year | Night saver | EV charge
      Renewable top-up: switch -- Matches all you use with wind and solar
      Exit fee: fixed money 25-150 £
  Meters @gauge: list meter
  Bills and payments @receipt:
    Bills: list bill
    Direct Debit:
      Monthly amount: money 40-320 £
      Collection day: number 2-28
      Adjust automatically: switch -- We review your amount twice a year
      Cancel Direct Debit: danger
    Refund my credit: button
    Delivery:
      Paperless: switch
      Format: choice Standard | Large print | Braille | Audio
      Frequency: choice Monthly | Quarterly
  Help @life-buoy:
    Engineer visits: list visit
    Report a power cut @zap-off: button
    Request a call back @phone: button
    Extra support:
      Priority needs: many Medical equipment | Over 65 | Young children | Limited mobility
      Doorstep password: text Bluebell | Marmalade | Lighthouse | Tortoise -- Our staff say this when they call
      Trusted contact: person
  Your details @user:
    Account number: fixed code A-########
    Contact:
      Email: email
      Phone: phone
      Language: choice English | Welsh
    Household:
      Occupants: number 2-8
      Heating: choice Gas boiler | Heat pump | Storage heaters
      Solar panels: switch
    Alerts:
      Planned outages: switch
      Reading reminders: switch
      Overspend:
        Warn me: switch
        Weekly budget: money 15-90 £
    Consent:
      Smart data sharing: choice Half-hourly | Daily | Monthly -- How often your smart meters report to us
      Offers and news: switch
records:
  meter:
    looks: cards
    fields:
      Name: text Main house | Garage | Granny flat | Workshop | Holiday cottage | Garden office | Car charger | Basement flat | Top flat | Barn | Shop unit | Boathouse
      Fuel: fixed choice Electricity | Gas
      Latest reading: fixed number 10000-89000
      Serial: fixed code 21L#######
      Payment mode: choice Credit | Pay as you go
      Access:
        Location: choice Outside box | Under the stairs | Hallway | Cellar
        Key needed: switch
    columns: [Fuel, Latest reading, Serial]
    actions:
      Submit reading @pencil: asks Latest reading
      Report a fault @triangle-alert: sends
      Request smart upgrade @wifi: sends
      Close supply @power-off: removes
  bill:
    fields:
      Reference: fixed code B-######
      Issued: fixed date
      Amount: fixed money 35-480 £
      Status: fixed choice Unpaid | Paid | Disputed
      Breakdown:
        Based on: fixed choice Estimate | Your reading | Smart reading
        Standing charge: fixed money 8-30 £
      Pay by: fixed date
    columns: [Issued, Amount, Status]
    actions:
      Pay now @credit-card: sets Status = Paid
      Dispute @flag: sets Status = Disputed
      Ask for more time @calendar-clock: asks Pay by
      Download PDF @download: sends
      Post me a copy @mail: sends
  visit:
    new: Book a visit
    fields:
      Reason: text Boiler service ~ boiler service | Smart meter fitting ~ smart meter | Meter accuracy test ~ accuracy test | Gas safety check ~ gas safety | Heat pump survey ~ heat pump | Solar survey ~ solar | Charger installation ~ charger | Insulation assessment ~ insulation | Fuse upgrade ~ fuse | Meter box repair ~ meter box | Thermostat setup ~ thermostat | Radiator flush ~ radiator
      Date: date
      Slot: choice Morning | Afternoon | Evening
      Engineer: fixed person
      On the day:
        Call ahead: switch
        Instructions: note Use the side gate | Knock loudly | Park on the drive
    columns: [Date, Slot]
    actions:
      Rearrange @calendar: asks Date
      Cancel visit @x: removes
goals:
  set Current tariff: ["Switch me to the {Current tariff} tariff.", "I've compared prices and want to go on {Current tariff}"]
  set Renewable top-up = on: ["I'd like all my energy matched with wind and solar."]
  set Monthly amount: ["Change my Direct Debit to £{Monthly amount}.", "can I pay {Monthly amount} a month instead"]
  set Paperless = on: ["Go paperless.", "Please stop sending bills through the letterbox."]
  set Format = Large print: ["I need my bills in bigger type."]
  do Refund my credit: ["Refund my credit balance."]
  do Report a power cut: ["The electricity is off in the whole street, let them know.", "Report an outage."]
  tick Priority needs = Medical equipment: ["My husband relies on a home oxygen machine. Add that to our priority needs."]
  set Doorstep password: ["Have your staff say '{Doorstep password}' when they come to the door."]
  set Smart data sharing = Monthly: ["My smart meters should report as seldom as possible."]
  set Offers and news = off: ["Opt out of marketing.", "no more offers or newsletters thanks"]
  set Occupants: ["There are {Occupants} of us living here now."]
  set meter.Name: ["Rename the {meter} meter to \"{Name}\"."]
  set meter.Payment mode = Pay as you go: ["Put the {meter} meter on prepayment.", "Switch meter {meter.Serial} to pay as you go."]
  set meter.Location: ["Update the {meter} meter's location to '{Location}'."]
  set visit.Slot: ["Change the {visit.short} visit to the {Slot} slot."]
  set visit.Call ahead = on: ["Ask the engineer to ring before the {visit.short} appointment."]
  set visit.Instructions: ["Tell the engineer \"{Instructions}\" for the {visit} visit."]
  do meter.Submit reading: ["Submit a reading of {Latest reading} for the {meter} meter.", "meter {meter.Serial} says {Latest reading}"]
  do meter.Report a fault: ["The display on the {meter} meter has gone blank.", "Report meter {meter.Serial} as faulty."]
  do bill.Pay now: ["Pay bill {bill}.", "Settle the £{bill.Amount} bill."]
  do bill.Dispute: ["Dispute bill {bill}.", "There's no way that £{bill.Amount} bill is right. I want to challenge it."]
  do bill.Post me a copy: ["Send me a paper copy of the bill issued on {bill.Issued}."]
  do bill.Ask for more time: ["Can I have until {Pay by} to pay {bill}?"]
  do visit.Rearrange: ["Move the {visit.short} appointment to {Date}."]
  do visit.Cancel visit: ["Cancel the '{visit}' visit.", "don't need the engineer on {visit.Date} any more"]
  create visit with Reason, Date: ["Book an engineer for {Date}, reason \"{Reason}\"."]
  create visit with Reason, Date, Slot: ["Book a visit: {Reason}, {Date}, {Slot}"]
  set Warn me = on; set Weekly budget: ["Warn me if I spend more than £{Weekly budget} in a week."]
  set Email; set Phone: ["My new contact details are {Email} and {Phone}."]
  do bill[all Status = Unpaid].Pay now: ["Pay every bill that's marked unpaid."]
  do bill[most Issued].Download PDF: ["Download my latest bill."]
  ask Gas > Used this month: ["How much gas have I used this month?"]
  ask Exit fee: ["What would it cost me to leave my tariff early?"]
  ask visit.Engineer: ["Who's coming for the {visit.short} visit?"]
  ask bill.Standing charge: ["What was the standing charge on bill {bill}?"]
  sort bill.Amount = descending: ["Sort my bills from dearest to cheapest."]
  open Direct Debit: ["Show my Direct Debit details."]
  impossible at Tariff: ["Add broadband to my plan."]
  impossible at bill: ["Split bill {bill} with my flatmate."]

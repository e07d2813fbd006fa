title: Kindred Ledger
menu:
  Supporters @heart-handshake:
    Donors: list donor
    Stewardship:
      Major donor threshold: money 500-20000 £
      Lapsed after: number 6-36 months -- Time without a gift
      Birthday greetings: switch
    Data protection:
      Refresh consent every: choice 1 year | 2 years | 3 years
      Screen against suppression list: button
      Anonymise inactive donors: danger
  Income @hand-coins:
    Gifts: list gift
    Grants: list grant
    Gift Aid:
      Unclaimed: fixed money 200-18000 £
      Charity reference: fixed code XR#####
      Submit claim @send: button
    Receipts:
      Send automatically: switch
      Signed by: person
      Thank-you text: note Your kindness changes lives | We could not do this without you | Every pound goes to work locally
  Fundraising @megaphone:
    Appeals: list appeal
    Donation form:
      One-off giving:
        Suggested amount: money 10-150 £
        Allow dedications: switch -- Gifts in memory or in honour of someone
      Monthly giving:
        Suggested amount: money 3-40 £
        Collection day: choice 1st | 8th | 15th | 28th
        Retry failed payments: switch
      Ask to cover fees: switch -- Donors may add the card charge to their gift
      Payment options: many Card | Direct Debit | Bank transfer | Mobile wallet
      Show donor wall: switch
  Trustees @presentation:
    Raised this year: fixed money 40000-900000 £
    Donor retention: fixed number 35-85 %
    Board pack sections: many Income | Reserves | Appeals | Legacies | Complaints
    Generate board pack @file-text: button
records:
  donor:
    new: Add donor
    fields:
      Name: person
      Segment: choice Prospect | Occasional | Regular | Major | Lapsed
      Lifetime giving: fixed money 10-48000 £
      Email: email
      Deceased: fixed switch
      Permissions:
        Contact by: many Post | Email | Phone | Text
        Gift Aid declaration: switch
        Stay anonymous: switch
      Relationship:
        Fundraiser: choice Bea | Callum | Nadia | Owen
        Legacy pledged: switch
    columns: [Segment, Lifetime giving, Email]
    actions:
      Send annual statement @mail: sends
      Send welcome pack @gift: sends
      Mark deceased: sets Deceased = on
      Erase @trash-2: removes
  gift:
    new: Record gift
    fields:
      Reference: code G-#####
      Donor: link donor
      Amount: money 5-5000 £
      Appeal: link appeal
      Fund: choice Unrestricted | Building | Bursaries | Emergency relief
      Status: fixed choice Pledged | Received | Refunded
      Thanked: fixed switch
    columns: [Donor, Amount, Status, Thanked]
    actions:
      Mark received @check: sets Status = Received
      Acknowledge @heart: sets Thanked = on
      Reissue receipt @receipt: sends
      Reallocate @arrow-right-left: asks Fund
      Refund @undo-2: sets Status = Refunded
  appeal:
    new: Launch appeal
    looks: cards
    fields:
      Title: text Winter Warmth | Winter Night Shelter | Raise the Roof | Books for All | Clean Water Now | Spring Fun Run | New Minibus | School Meals | Flood Response | Christmas Hampers | Garden of Hope | Helpline Heroes
      Target: money 2000-90000 £
      Raised: fixed money 100-60000 £
      Closes: date
      Match funded: switch
      State: fixed choice Live | Closed
    columns: [Target, Raised, State]
    actions:
      Close @lock: sets State = Closed
      Reopen @lock-open: sets State = Live
      Email an update @send: sends
      Duplicate @copy: copies
  grant:
    new: Add application
    looks: board
    fields:
      Funder: text Ashgrove Trust ~ Ashgrove | Ashby Foundation ~ Ashby | Pemberton Fund ~ Pemberton | Halcyon Foundation ~ Halcyon | Weavers Guild Charity ~ Weavers | Northgate Community Fund ~ Northgate | Larkin Bequest ~ Larkin | Sable Family Trust ~ Sable | Meridian Giving ~ Meridian | Tolland Endowment ~ Tolland | Riverbank Trust ~ Riverbank | Osprey Foundation ~ Osprey
      Stage: choice Researching | Applied | Awarded | Declined
      Requested: money 1000-120000 £
      Deadline: date
    columns: [Stage, Requested, Deadline]
    actions:
      Send impact report @file-text: sends
      Withdraw @x: removes
goals:
  set Major donor threshold: ["Set the major donor threshold to £{Major donor threshold}."]
  set Lapsed after: ["Treat people as lapsed when they haven't given for {Lapsed after} months."]
  do Submit claim: ["Submit the Gift Aid claim.", "time to claim the tax back on our donations"]
  set Send automatically = on: ["Send receipts automatically.", "I'm spending hours sending receipts by hand, can't it do that itself?"]
  set Signed by: ["Receipts should carry {Signed by}'s signature now."]
  set Monthly giving > Suggested amount: ["Suggest £{Suggested amount} for monthly gifts.", "Change the suggested monthly donation to {Suggested amount} pounds"]
  set Allow dedications = on: ["Let people give in memory of a loved one."]
  set Ask to cover fees = off: ["Stop asking donors to cover the card fees."]
  tick Payment options = Direct Debit: ["Add Direct Debit to the donation form"]
  set Show donor wall = off: ["Hide the donor wall.", "take the public wall of supporters off our giving page"]
  do Generate board pack: ["Generate the board pack.", "The trustees meet tomorrow and need their papers"]
  untick donor.Contact by = Phone: ["{donor} doesn't want us ringing any more.", "Remove phone from {donor}'s contact permissions."]
  set donor.Gift Aid declaration = on: ["{donor} has signed a Gift Aid form"]
  set donor.Legacy pledged = on: ["{donor} told me they're leaving us something in their will."]
  set donor.Fundraiser: ["Assign {donor} to {Fundraiser}."]
  set appeal.Target: ["Set the target of the {appeal} appeal to £{Target}.", "we're now aiming for £{Target} on '{appeal}'"]
  set grant.Stage = Awarded: ["We got the {grant.short} grant!", "Mark the {grant} application as awarded."]
  set gift.Amount: ["Correct gift {gift} to £{Amount}."]
  do gift.Mark received: ["Mark gift {gift} as received.", "{gift.Donor}'s cheque has cleared"]
  do gift.Reallocate: ["Reallocate {gift} to the {Fund} fund."]
  do gift.Refund: ["{gift.Donor} donated by accident and wants the money back."]
  do donor.Send annual statement: ["Send {donor} their annual statement."]
  do donor.Erase: ["Erase the donor {donor}.", "{donor.Email} has asked us to delete all their data."]
  do appeal.Close: ["Close the \"{appeal}\" appeal."]
  do appeal.Email an update: ["Email supporters an update on {appeal}"]
  do grant.Withdraw: ["Withdraw our application to {grant.short}."]
  create gift with Reference, Donor, Amount: ["Record a gift of £{Amount} from {Donor}, reference {Reference}."]
  create appeal with Title, Target: ["Launch an appeal called '{Title}' to raise £{Target}."]
  set appeal.Match funded = on; set appeal.Closes: ["Mark {appeal} as match funded and set it to close on {Closes}."]
  set donor.Segment = Regular; do donor.Send welcome pack: ["Move {donor} to the Regular segment and send a welcome pack."]
  do gift[all Thanked = off].Acknowledge: ["Acknowledge every gift that hasn't been thanked yet."]
  do appeal[most Raised].Duplicate: ["Duplicate the appeal that raised the most."]
  ask donor[most Lifetime giving].Name: ["Who has given us the most over the years?"]
  ask Unclaimed: ["How much Gift Aid is waiting to be claimed?"]
  ask grant.Deadline: ["What's the deadline for the {grant.short} application?"]
  count donor[all Segment = Lapsed]: ["How many lapsed donors do we have?"]
  sort gift.Amount = descending: ["Show the largest gifts first."]
  filter donor.Segment: ["Filter donors to the {Segment} segment"]
  impossible at donor: ["Sign {donor} up for a volunteer shift."]
  impossible at Donation form: ["Accept cryptocurrency donations."]

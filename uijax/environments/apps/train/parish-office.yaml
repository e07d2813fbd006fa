title: Lychgate
menu:
  Congregation @users: list parishioner
  Worship @church:
    Services: list service
    Usual pattern:
      Hymn book: choice Ancient and Modern | Common Praise | Mission Praise
      Bible translation: choice NRSV | NIV | King James | Good News
      Gluten-free wafers: switch
    Rotas:
      Duties covered: many Readers | Sidespeople | Flowers | Coffee | Bell ringers
      Remind volunteers: number 1-10 days -- How long before their turn
      Allow swaps: switch
      Publish rota @send: button
  Hall @door-open:
    Lettings: list letting
    Hire terms:
      Community rate: money 6-20 £
      Private rate: money 15-45 £
      Curfew: choice 9 pm | 10 pm | 11 pm | Midnight
      Alcohol permitted: switch
  Post tray @inbox: list enquiry
  Treasurer @hand-coins:
    Giving:
      Last Sunday's plate: fixed money 90-780 £
      Roof appeal total: fixed money 4000-61000 £
      Thank donors automatically: switch
      Submit Gift Aid claim @file-check: button -- Reclaims tax on eligible gifts
    Fees:
      Organist: money 60-180 £
      Verger: money 20-80 £
      Bells: money 80-260 £
  Parish setup @settings:
    Notice sheet:
      Copies to print: number 20-200
      Large print edition: switch
      Standing notice: note Coffee is served after the service | Children are welcome at every service | Please take this sheet home
    Website:
      Show service times: switch
      Show prayer list: switch -- Names of the sick appear publicly
      Office telephone: phone
    Access:
      Who sees pastoral notes: choice Clergy only | Clergy and wardens | All office users
      Sign-in code by text: switch
    Text size: choice Small | Standard | Large
records:
  parishioner:
    new: Add person
    fields:
      Name: person
      Telephone: phone
      Ministry: choice None | Churchwarden | Choir | Server | Sunday school
      On electoral roll: fixed switch
      Pastoral:
        Home communion: switch
        On prayer list: switch
        Visitor: choice Revd Ames | Deacon Ruth | Canon Osei
      Stewardship:
        Envelope number: number 1-180
        Monthly pledge: money 5-200 £
        Gift Aid declaration: switch
      Safeguarding check expires: date
    columns: [Telephone, Ministry, On electoral roll]
    actions:
      Add to roll / Remove from roll @scroll-text: flips On electoral roll
      Send giving statement @mail: sends
      Send welcome letter: sends
      Delete record @trash-2: removes
  service:
    new: Plan service
    looks: cards
    fields:
      Occasion: text Harvest Festival ~ harvest | Midnight Mass ~ midnight | Ash Wednesday Eucharist ~ Ash Wednesday | Easter Vigil ~ vigil | Easter Day Communion ~ Easter Day | Remembrance Sunday ~ remembrance | Nine Lessons and Carols ~ carol | Christingle Service ~ Christingle | Palm Sunday Procession ~ Palm Sunday | Choral Evensong ~ evensong | All Souls Requiem ~ All Souls | Blessing of Animals ~ animal blessing
      Date: date
      Preacher: person
      Attendance: number 12-320
      Liturgy:
        Colour: choice Green | Purple | White | Red
        Opening hymn: text Be thou my vision | Love divine | Amazing grace | Thine be the glory
        Incense: switch
        Livestream: switch
    columns: [Date, Preacher, Attendance]
    actions:
      Print order of service @printer: sends
      Copy @copy: copies
      Cancel service @x: removes
  letting:
    new: New letting
    fields:
      Event: text Toddler group ~ toddler | Beginners yoga ~ yoga | Scout jumble sale ~ jumble sale | Blood donor session ~ blood donor | Ceilidh night ~ ceilidh | Quiz night ~ quiz | Chess club ~ chess | Polling station ~ polling | Watercolour class ~ watercolour | Golden wedding tea ~ golden wedding | Food bank ~ food bank | Pantomime rehearsal ~ panto
      Hirer: person
      Room: choice Main hall | Upper room | Crypt | Kitchen
      State: fixed choice Pencilled | Confirmed | Declined
      Key issued: switch
    columns: [Hirer, Room, State]
    actions:
      Confirm @check: sets State = Confirmed
      Decline @ban: sets State = Declined
      Send invoice @receipt: sends
  enquiry:
    looks: messages
    fields:
      Subject: fixed text Baptism for our twins ~ the baptism | Reading of banns ~ banns | Looking for a family grave ~ a family grave | Interment of ashes ~ ashes | Lost umbrella ~ an umbrella | Bell practice noise ~ the noise | School visit request ~ a school visit | Filming in the nave ~ filming | Joining the choir ~ joining the choir | Loose churchyard wall ~ the wall | Confirmation classes ~ confirmation | Wheelchair access ~ wheelchairs
      Sender: fixed person
      Passed to: fixed choice Office | Vicar | Wardens | Director of music
      Answered: fixed switch
    columns: [Sender, Passed to, Answered]
    actions:
      Pass on @forward: asks Passed to
      Mark answered / Mark unanswered @check-check: flips Answered
      Bin @trash-2: removes
goals:
  set Bible translation = King James: ["Change the Bible translation to King James.", "The congregation wants its readings from the old Authorised Version."]
  set Gluten-free wafers = on: ["We have 3 coeliacs coming to communion now. Make sure there's bread they can take.", "Enable gluten-free wafers"]
  tick Duties covered = Flowers: ["Add flowers to the duties on the rota.", "Mrs Pym is retiring after 30 years of doing the flowers alone. They'll need to be a rota duty."]
  set Curfew = 10 pm: ["Set the hall curfew to 10 pm", "Hirers have to be out by ten at night.", "The neighbour at number 9 complained again. Hall events must end at 10 pm."]
  set Alcohol permitted = off: ["The hall is to be dry from now on.", "Disallow alcohol in the hire terms", "The council voted 8 to 3 against drink at hall parties. Update our terms."]
  set Organist: ["Set the organist's fee to £{Organist}.", "Couples pay {Organist} pounds to have someone play at their wedding."]
  do Submit Gift Aid claim: ["Submit the Gift Aid claim.", "Time to get the tax back on our donations.", "Geoffrey has finished checking quarter 2, so send the claim off to the tax office."]
  set Copies to print: ["We ran off the wrong number of notice sheets for Advent 2. Make it {Copies to print} each week.", "Print run for the pew leaflet should be {Copies to print}"]
  set Show prayer list = off: ["Hide the prayer list on the website.", "The names of sick people shouldn't be on the internet."]
  set Who sees pastoral notes = Clergy only: ["Restrict pastoral notes to clergy only.", "Nobody who isn't ordained should be reading what we write after home visits."]
  set Text size = Large: ["I can barely read this screen with my old eyes.", "Make the text size large", "Our new volunteer is 84 and finds the lettering tiny. Make it bigger."]
  set parishioner.Home communion = on: ["Put {parishioner} down for home communion.", "{parishioner} is housebound and would like the sacrament brought round.", "{parishioner} can't manage the 14 steps to church any more. Arrange communion at home for them."]
  set parishioner.On prayer list = on: ["{parishioner} goes into hospital on the 12th. Please add them to the prayer list.", "Remember {parishioner} in the intercessions", "Add {parishioner} to the prayer list."]
  set parishioner.Ministry = Churchwarden: ["Make {parishioner} a churchwarden.", "The annual meeting elected {parishioner} as warden by 41 votes. Record it."]
  set parishioner.Monthly pledge: ["Change {parishioner}'s monthly pledge to £{Monthly pledge}.", "{parishioner} has promised to give {Monthly pledge} pounds twelve times a year.", "{parishioner} sent back the 2027 stewardship form. It says £{Monthly pledge} a month."]
  set service.Preacher: ["Set the preacher for {service} to {Preacher}.", "{Preacher} is giving the sermon at the {service.short} service.", "The archdeacon can't come to {service}. {Preacher} will preach instead."]
  set service.Attendance: ["We counted {Attendance} heads at {service}.", "Record an attendance of {Attendance} for the {service.short} service"]
  set letting.Room: ["Move the {letting.short} booking to the {Room}.", "{letting.Hirer} looked round on Monday. They'd like the {Room} for their event."]
  do parishioner.Add to roll: ["Add {parishioner} to the electoral roll.", "{parishioner} should be entitled to vote at the annual meeting."]
  do parishioner.Send giving statement: ["{parishioner} is doing their tax return. Send them a summary of what they donated.", "Send {parishioner} a giving statement", "{parishioner} would like it in writing how much they have contributed."]
  do service.Print order of service: ["Print the order of service for {service}.", "Run off the booklets for the service {service.Preacher} is preaching at."]
  do letting.Confirm: ["Confirm the '{letting}' letting.", "{letting.Hirer}'s £50 deposit has arrived. Make their booking firm.", "It's a yes to {letting.Hirer} having the hall"]
  do letting.Send invoice: ["Bill {letting.Hirer} for using the hall.", "Send the invoice for {letting}", "The {letting.short} people have asked twice what they owe. Send them the bill."]
  do enquiry.Pass on = Vicar: ["Pass the enquiry about {enquiry.short} to the vicar.", "{enquiry.Sender}'s message is one for the parish priest.", "I can't answer \"{enquiry}\" myself. Hand it to the vicar."]
  do enquiry.Mark answered: ["I rang {enquiry.Sender} back at 11 about their message. Tick it off.", "Mark \"{enquiry}\" as answered.", "the question about {enquiry.short} has had its reply"]
  create parishioner with Name, Telephone: ["Add {Name} to the congregation, telephone {Telephone}.", "{Name} came to the 10:30 for the first time and left a number, {Telephone}. Make a record for them."]
  create letting with Event, Hirer, Room: ["New letting: {Event}, hirer {Hirer}, in the {Room}.", "{Hirer} wants the {Room} for '{Event}'. Put it in the book."]
  set service.Incense = off; set service.Livestream = on: ["Turn incense off and livestream on for {service}.", "No smoke at the {service.short} service, and people should be able to watch it from home."]
  do letting[all State = Pencilled].Confirm: ["Confirm all pencilled lettings.", "The hall committee met on the 6th and approved every provisional booking. Firm them all up."]
  ask service[most Attendance].Occasion: ["Which service had the highest attendance?", "At which occasion were the pews fullest?"]
  ask parishioner.Envelope number: ["What is {parishioner}'s envelope number?", "I'm labelling the 2027 giving boxes. Which number is on {parishioner}'s envelopes?"]
  ask Last Sunday's plate: ["How much was in last Sunday's plate?", "What did the latest collection come to?"]
  count parishioner[all Ministry = Choir]: ["How many parishioners are in the choir?", "I'm ordering robes. How many singers have we got?"]
  open Hire terms: ["Open the hall's hire terms.", "Show me the page with our conditions for renting the hall"]
  impossible at parishioner: ["Issue a baptism certificate for {parishioner}.", "{parishioner} would like to be buried here. Reserve them a plot."]
  impossible at Hall: ["Set the hall heating to come on at 8.", "Change the code for the hall's key safe"]

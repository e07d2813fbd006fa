title: Little Acorns Daybook
menu:
  Children @baby: list child
  Parents @messages-square:
    Messages: list message
    Parent app:
      Daily report:
        Send at: choice 4 pm | 5 pm | 6 pm | At sign-out
        Include: many Meals | Naps | Nappies | Activities | Mood
      Photos:
        Allow downloads: switch -- Parents can save pictures to their own phones
        Manager approves first: switch
      Noticeboard: note Please label all coats | Sun hats needed from Monday | Pyjama day is on Friday | Chickenpox is going around
    Send newsletter @newspaper: button
  Team @users:
    Staff: list practitioner
    Ratios:
      Under twos: number 2-5 -- Children for each adult
      Two-year-olds: number 3-7
      Warn when over ratio: switch
  Health and safety @heart-pulse:
    Accident book: list accident
    Sleep checks:
      Reminder: switch
      Interval: slider 5-30 min
    Fire drills:
      Reminder: switch
      Last drill: date
      Print evacuation register @printer: button
    Safeguarding lead: person
  Office @building:
    Fees:
      Full day: money 45-110 £
      Half day: money 25-65 £
      Sibling discount: number 0-25 %
      Late collection charge: money 5-40 £ -- Added for each quarter of an hour
      Raise monthly invoices @receipt: button
    Front door:
      Sign-in method: choice PIN | Signature | QR code
      Ask for collection password: switch
      Reset all PINs: danger
    Admissions:
      Waiting list open: switch
      Places free: fixed number 0-18
      Settling-in visits: number 1-6
records:
  child:
    new: Enrol child
    looks: cards
    fields:
      Name: person
      Room: choice Caterpillars | Ladybirds | Bumblebees | Butterflies
      Key person: link practitioner
      Today: fixed choice Expected | Signed in | Gone home | Absent
      Attends: many Monday | Tuesday | Wednesday | Thursday | Friday
      Care:
        Allergies: many Nuts | Dairy | Egg | Sesame | Gluten
        Longest nap: number 20-150 min
        Comforter: text Blue rabbit | Muslin cloth | Dummy | Knitted bear
      Consents:
        Photos: switch
        Outings: switch
        Sun cream: switch
      Family:
        Emergency number: phone
        Collection password: text Marmalade | Tugboat | Dandelion | Snowflake
    columns: [Room, Key person, Today]
    actions:
      Sign in @log-in: sets Today = Signed in
      Sign out @log-out: sets Today = Gone home
      Report absence @thermometer: sets Today = Absent
      Move room @door-open: asks Room
      Send daily report @send: sends
      Withdraw @user-minus: removes
  practitioner:
    new: Add staff member
    fields:
      Full name: person
      Role: choice Apprentice | Practitioner | Room leader | Deputy | Cook
      Weekly hours: number 8-42
      First aid expires: date
      Can give medicine: switch
    columns: [Role, Weekly hours, First aid expires]
    actions:
      Send rota @calendar: sends
      Send training reminder @graduation-cap: sends
      Remove @trash-2: removes
  accident:
    new: Log accident
    fields:
      Injury: text Bumped head ~ bumped head | Grazed knee ~ grazed knee | Grazed elbow ~ grazed elbow | Nosebleed ~ nosebleed | Splinter in thumb ~ splinter | Bitten by another child ~ bite | Trapped finger ~ trapped finger | Wasp sting ~ sting | Sand in eye ~ sand | Cut lip ~ cut lip | Twisted ankle ~ ankle | Scratch on cheek ~ scratch
      Child: link child
      Where: choice Garden | Playroom | Bathroom | Hallway
      Treatment: choice Cold compress | Plaster | Cleaned with water | Cuddle only
      Form: fixed choice Unsigned | Signed | Referred
    columns: [Child, Where, Form]
    actions:
      Notify parent @phone: sends
      Mark signed @signature: sets Form = Signed
      Refer to manager @flag: sets Form = Referred
  message:
    looks: messages
    fields:
      Subject: fixed text Grandma collecting today ~ Grandma collecting | Running late ~ running late | Lost welly ~ the lost welly | Extra day next week ~ an extra day | Starting potty training ~ potty training | Question about funded hours ~ funded hours | Holiday dates ~ holiday dates | Teething again ~ teething | Birthday cake ~ birthday cake | Nativity tickets ~ the nativity | Inhaler in the bag ~ the inhaler | Wrong coat came home ~ the wrong coat
      Parent: fixed person
      Sent: fixed date
      Pinned: fixed switch
    columns: [Parent, Sent, Pinned]
    actions:
      Pin / Unpin @pin: flips Pinned
      Forward to room @forward: sends
      Delete @trash-2: removes
goals:
  set Send at = At sign-out: ["Parents should get the daily report the moment their child is signed out."]
  untick Include = Nappies: ["Leave nappy changes out of the daily report", "Remove Nappies from daily reports."]
  set Allow downloads = off: ["Don't let parents save photos to their phones.", "Disable photo downloads"]
  set Noticeboard: ["Post '{Noticeboard}' on the noticeboard."]
  set Sleep checks > Reminder = on; set Interval: ["Remind staff to check sleeping children every {Interval} minutes.", "sleep check reminders on, every {Interval} min"]
  do Print evacuation register: ["Print the evacuation register.", "I need a paper list of the children to take outside in a fire"]
  set Safeguarding lead: ["{Safeguarding lead} is our new safeguarding lead"]
  set Sibling discount: ["Give brothers and sisters {Sibling discount}% off.", "Set the sibling discount to {Sibling discount}%"]
  set Late collection charge: ["Charge £{Late collection charge} per quarter hour when parents pick up late."]
  do Raise monthly invoices: ["Time to bill the parents for the month"]
  set Waiting list open = off: ["Close the waiting list."]
  tick child.Allergies: ["Add {Allergies} to {child}'s allergies.", "The GP has confirmed that {child} must avoid {Allergies}. Put it on their record."]
  set child.Photos = off: ["{child}'s parents don't want any pictures taken", "Withdraw photo consent for {child}."]
  set child.Key person: ["Make {Key person} the key person for {child}."]
  tick child.Attends: ["{child} will be coming on {Attends}s as well"]
  set child.Longest nap: ["{child}'s mum asks that we never let them sleep more than {Longest nap} minutes."]
  set practitioner.Role: ["Change {practitioner}'s role to {Role}."]
  set accident.Treatment = Cold compress: ["We put an ice pack on for the {accident.short} accident, add that to the entry"]
  set child.Outings = on; set child.Sun cream = on: ["{child}'s dad has said yes to trips out and to sun cream."]
  do child.Sign in: ["Sign {child} in.", "{child} has just been dropped off"]
  do child.Report absence: ["{child} has a temperature and is staying home today.", "Mark {child} absent"]
  do child.Move room: ["Move {child} to {Room}.", "{child} is ready to join the {Room}"]
  do child.Withdraw: ["{child}'s family has moved abroad. Take them off the roll."]
  do practitioner.Send rota: ["Send {practitioner} the rota.", "{practitioner} is asking what shifts they're on, send them over"]
  do accident.Notify parent: ["Let the parents know about {accident.Child}'s accident.", "Notify the parent about '{accident}'"]
  do accident.Mark signed: ["Mark the {accident.short} form as signed."]
  do message.Forward to room: ["Pass the message about {message.short} on to the room.", "Forward {message.Parent}'s message"]
  do message.Pin: ["Pin the \"{message}\" message."]
  do child[all Room = Ladybirds].Send daily report: ["Send daily reports for all the Ladybirds."]
  do practitioner[least First aid expires].Send training reminder: ["Send a training reminder to whoever's first aid certificate has the earliest expiry."]
  create child with Name, Room: ["Enrol {Name} in {Room}.", "new starter {Name}, going into the {Room} room"]
  create accident with Injury, Child, Where: ["Log '{Injury}' for {Child}. It happened in the {Where}."]
  ask child.Collection password: ["Someone's at the door for {child}. What's the password?"]
  ask Places free: ["How many spaces have we got left?"]
  ask practitioner.Weekly hours: ["How many hours a week does {practitioner} work?"]
  count child[all Today = Signed in]: ["How many children are signed in right now?"]
  filter accident.Form = Unsigned: ["Show the accident forms marked unsigned."]
  open child: ["Bring up {child}'s profile"]
  impossible at Office: ["Order more nappies and wipes from our supplier."]
  impossible at practitioner: ["Approve {practitioner}'s holiday request."]

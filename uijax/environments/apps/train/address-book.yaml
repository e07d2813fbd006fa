title: Kithfold
menu:
  People @contact: list contact
  Organisations @building-2: list organisation
  Organise @folder-tree:
    Labels: list label
    Keep in touch: list reminder
    Tidy up:
      Possible duplicates: fixed number 2-48
      Merge all duplicates @merge: danger
      Reformat phone numbers: button
      Empty the bin @trash-2: danger
  Sync @refresh-cw:
    Phone:
      Enabled: switch
      Only on Wi-Fi: switch -- Waits for a wireless network to spare your data allowance
      Include photos: switch
    CardDAV:
      Enabled: switch
      Server: text dav.example.com | cards.example.org | sync.example.com
      Check every: choice 15 minutes | Hour | 6 hours | Day
    When copies conflict: choice Keep the newest | Keep both | Ask me
    Sync now @refresh-cw: button
    Export:
      File type: choice vCard 3 | vCard 4 | CSV | LDIF
      Export everyone @download: button
  Preferences @sliders-horizontal:
    Display:
      Sort names by: choice First name | Surname | Recently added
      Prefer nicknames: switch -- Shows a nickname in place of the full name
      Theme: choice Light | Dark | Automatic
      Text size: slider 80-160 %
    Region:
      Language: choice English | French | German | Polish | Spanish
      Default dialling country: choice United Kingdom | Ireland | Canada | Australia | India -- Assumed for numbers without a prefix
      Date format: choice Day first | Month first | Year first
    Alerts @bell:
      Remind me of: many Birthdays | Anniversaries | Name days | Overdue catch-ups
      Days of warning: number 1-21 days
      Monthly digest: switch
  My card @id-card:
    My name: person
    My mobile: phone
    Details I share: many Mobile | Email | Home address | Birthday | Employer
    Security:
      Lock with a PIN: switch
      Sign out everywhere @log-out: danger
records:
  contact:
    new: New contact
    fields:
      Name: person
      Mobile: phone
      Email: email
      Label: link label
      Favourite: fixed switch
      Blocked: fixed switch
      Work:
        Employer: link organisation
        Job title: text Architect | Head of sales | Midwife | Site manager | Translator | Data analyst
        Office phone: phone
      Personal:
        Nickname: text Bunny | Chief | Mo | Sparky | Doc | Red
        Birthday: date
        Street: text 14 Alder Close | 7 Quay Street | 221 Orchard Road | 3 Mill Lane | 58 Station Parade
        Town: choice Leeds | Bristol | Glasgow | Cardiff | Norwich | Belfast
        Send a holiday card: switch
    columns: [Mobile, Email, Label, Town, Favourite]
    actions:
      Star / Unstar @star: flips Favourite
      Block / Unblock @ban: flips Blocked
      Change label @tag: asks Label
      Share as vCard @share-2: sends
      Request updated details @mail-question: sends
      Delete @trash-2: removes
  organisation:
    new: Add organisation
    looks: cards
    fields:
      Organisation name: text Harbour Dental Surgery ~ dental surgery | Harbour Taxis ~ taxi firm | Oakfield Primary School ~ primary school | Oakfield Garage ~ garage | Brightwell Plumbing ~ plumbing firm | Lowe and Finch Solicitors ~ solicitors | Northgate Pharmacy ~ pharmacy | Tandem Design Studio ~ design studio | Riverside Rowing Club ~ rowing club | Crumb Street Bakery ~ bakery | Meridian Bank ~ bank | Keystone Lettings ~ letting agency
      Switchboard: phone
      Main contact: person
      Our reference: code REF-#####
      Website: text www.example.com | shop.example.org | office.example.com
      Opening hours: text Weekdays 9 to 5 | Mornings only | Every day until 8 | By appointment
    columns: [Switchboard, Main contact]
    actions:
      Send to my phone @smartphone: sends
      Delete @trash-2: removes
  label:
    new: Create label
    fields:
      Label name: text Family | Extended family | Neighbours | Old neighbours | Book club | University | Work | School parents | Choir | Tradespeople | Five-a-side | Wedding guests
      Colour: choice Red | Amber | Green | Blue | Purple | Grey
      Members: fixed number 1-140
      Show in sidebar: switch
    columns: [Colour, Members]
    actions:
      Email everyone @mail: sends
      Print envelopes @printer: sends
      Delete label @trash-2: removes
  reminder:
    new: Add reminder
    looks: board
    fields:
      What: text Ring about the new baby ~ the new baby | Return the ladder ~ the ladder | Arrange a lunch ~ lunch | Send holiday photos ~ the holiday photos | Ask how the surgery went ~ the surgery | Thank for the lift ~ the lift | Plan the reunion ~ the reunion | Post a sympathy card ~ the sympathy card | Congratulate on the promotion ~ the promotion | Invite to the barbecue ~ the barbecue | Lend the tent ~ the tent | Get the curry recipe ~ the curry recipe
      Who: link contact
      State: fixed choice Due | Snoozed | Done
      Due on: date
      Repeats: choice Never | Monthly | Quarterly | Yearly
    columns: [State, Who, Due on]
    actions:
      Mark done @check: sets State = Done
      Snooze @alarm-clock: sets State = Snoozed
      Discard @x: removes
goals:
  set contact.Mobile: ["Change {contact}'s mobile to {Mobile}.", "{contact} lost their phone in Lisbon and couldn't keep the old SIM. The new cell is {Mobile}.", "texts for {contact} should go to {Mobile} from now on"]
  set contact.Office phone: ["Set the office phone for {contact} to {Office phone}", "{contact} moved up to the 4th floor. Their desk line is {Office phone} now."]
  set contact.Nickname: ["Give {contact} the nickname '{Nickname}'.", "Everybody just calls {contact} {Nickname}, note that", "Whoever has the address {contact.Email} goes by \"{Nickname}\". Put it on their card."]
  set contact.Employer: ["{contact} has taken a job at {Employer}.", "Set {contact}'s employer to {Employer}"]
  set contact.Send a holiday card = off: ["Take {contact} off the Christmas list.", "We've heard nothing from {contact} since 2019, so no more holiday cards for them"]
  set contact.Street; set contact.Town: ["{contact} has moved house. They're at {Street} in {Town} now.", "Update {contact}: street {Street}, town {Town}"]
  do contact.Block: ["Block {contact}.", "{contact.Mobile} rang me 11 times last night. Make sure they can't get through again.", "I never want another call from {contact}, but keep their details"]
  do contact.Star: ["Star the contact with the email {contact.Email}", "I ring {contact} every day, make them a favourite.", "{contact} belongs among my top people"]
  do contact.Request updated details: ["Request updated details from {contact}.", "My last letter to {contact} came back. Ask them to check what I have on file."]
  do contact.Change label: ["File {contact} under {Label}.", "{contact} is in the wrong group. It should be {Label}.", "Change the label on {contact} to '{Label}'"]
  do contact.Delete: ["Delete the contact {contact}", "No idea who {contact.Mobile} is any more. Get rid of them."]
  do contact[all Town].Request updated details: ["Ask all my contacts in {Town} to confirm their details.", "Postcodes have changed around {Town}. Request updated details from everyone there."]
  create contact with Name, Mobile: ["New contact: {Name}, {Mobile}", "Met {Name} at Priya's party on Saturday. Save the mobile, it's {Mobile}.", "don't let me lose {Name}'s cell, {Mobile}, they're not in here yet"]
  set organisation.Switchboard: ["The {organisation.short} has a new main number, {Switchboard}.", "Set the switchboard of {organisation} to {Switchboard}."]
  do organisation.Delete: ["The {organisation.short} has shut for good, I don't need the entry", "Delete the organisation '{organisation}'.", "Remove the firm where I deal with {organisation.Main contact}."]
  set label.Colour: ["Make the {label} label {Colour}.", "I can't tell the {label} tag from the others. Paint it {Colour}."]
  do label.Print envelopes: ["Print envelopes for the {label} label", "I've 30 stamps and a sore wrist. Run off addressed envelopes for the {label} group."]
  do label[least Members].Delete label: ["Delete the label with the fewest members.", "Too many groups. Scrap the smallest."]
  do reminder.Mark done: ["Mark '{reminder}' as done.", "I've dealt with that thing about {reminder.short}", "Caught up with {reminder.Who} yesterday, so tick their reminder off."]
  do reminder.Snooze: ["Snooze the reminder for {reminder.Who}", "Can't face {reminder.short} this week. Nag me later."]
  create reminder with What, Who: ["Add a reminder \"{What}\" for {Who}.", "I keep forgetting this, so give me a nudge linked to {Who}: {What}"]
  set Sort names by = Surname: ["Sort names by surname as my standing preference.", "I want people always alphabetised like a phone directory, by family name"]
  set Theme = Dark: ["Use the dark theme", "All this white hurts my eyes in bed."]
  set Phone > Enabled = off: ["Disable phone sync.", "I'm lending my handset to Tom for 2 weeks. Stop it syncing.", "quit pushing contacts to my mobile"]
  set Only on Wi-Fi = on: ["Sync only on Wi-Fi", "This app ate 3 GB of my data plan last month. Don't let it do that again."]
  set CardDAV > Enabled = on; set Server: ["Turn on CardDAV with the server {Server}.", "IT gave me {Server} for CardDAV. Enter it and switch the connection on."]
  tick Remind me of = Birthdays: ["Remind me of birthdays too.", "I missed my aunt turning 70. Warn me when anyone's about to get a year older."]
  untick Details I share = Home address: ["Stop sharing my home address", "People who get my card shouldn't learn where I live.", "My card went round the whole office. Leave the home address off it from now on."]
  set Default dialling country: ["Set the default dialling country to {Default dialling country}.", "Numbers with no prefix should be taken as {Default dialling country} ones"]
  do Merge all duplicates: ["Merge all duplicates", "Half my friends are in here twice.", "The import from 2022 doubled lots of people up. Combine them."]
  set Lock with a PIN = on: ["Turn on the PIN lock.", "My flatmate snoops, so make the app ask for a code before it opens"]
  ask contact.Birthday: ["When is {contact}'s birthday?", "I'd like to bake {contact} a cake on the right day. When were they born?"]
  ask contact.Name: ["Whose number is {contact.Mobile}?", "Got a message from {contact.Email} with no signature. Who is that?"]
  ask organisation.Our reference: ["What is our reference with {organisation}?", "I'm on hold to the {organisation.short} and they'll want my customer number. What is it?"]
  count contact[all Town]: ["How many contacts live in {Town}?", "I'm visiting {Town} in May. How many people do I know there?"]
  filter contact.Label: ["Filter people by the label {Label}.", "just the {Label} crowd in the list, please"]
  open organisation: ["Open {organisation}", "Let me see what I have on the {organisation.short}."]
  impossible at contact: ["Give {contact} a custom ringtone.", "{contact} is running late. Show me their live location."]
  impossible at Sync: ["Import the contacts from my SIM card", "I've bought a smartwatch. Sync to that as well."]

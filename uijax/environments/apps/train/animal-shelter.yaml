title: Second Chance Kennelbook
menu:
  Animals @paw-print: list animal
  Rehoming @heart-handshake:
    Applications: list application
    Foster carers: list carer
    Adoption policy:
      Fees:
        Dogs: money 120-350 £
        Cats: money 50-150 £
        Small animals: money 10-60 £
        Waive for seniors: switch -- Animals over ten years old go free
      Home check for: many Dogs | Cats | Rabbits | Guinea pigs
      Minimum adopter age: number 16-25 years
      Trial period: choice None | 1 week | 2 weeks | 1 month
  Shelter @warehouse:
    Supplies: list supply
    Intake:
      Accept owner surrenders: switch
      Stray hold: number 3-21 days -- Time for an owner to come forward
      Quarantine: number 5-28 days
    Capacity:
      Dogs: number 12-80 kennels
      Cats: number 10-90 pens
    Daily rounds:
      Print feeding sheet @printer: button
      Print medication sheet @pill: button
  Supporters @hand-heart:
    Donations:
      Raised this month: fixed money 900-24000 £
      Suggested gift: money 5-50 £
      Thank-you note: note You kept a tail wagging today | Every bowl we fill is thanks to you | From all of us and all of them
    Volunteers:
      Recruiting for: many Dog walking | Cat socialising | Driving | Reception | Fundraising
      Coordinator: person
  Website @globe:
    Visiting days: many Wednesday | Thursday | Friday | Saturday | Sunday
    Show reserved animals: switch
    Lost and found line: phone
    Refresh listings @refresh-cw: button
records:
  animal:
    new: Book in animal
    looks: cards
    fields:
      Name: text Rolo | Tilly | Captain | Mabel | Socks | Dexter | Olive | Bramble | Noodle | Gus | Pip | Poppy | Marmite | Fern | Rufus
      Species: choice Dog | Cat | Rabbit | Guinea pig
      Stage: fixed choice On hold | Available | Reserved | Adopted | Reclaimed
      Arrived: date
      Housing:
        Block: choice Main block | Annexe | Isolation | Nursery
        Carer: link carer
      Health:
        Vaccinated: switch
        Chipped: switch
        Diet: choice Standard | Sensitive | Renal | Weight control
      Temperament:
        Can live with: many Children | Dogs | Cats
        Energy: choice Low | Medium | High
    columns: [Species, Stage, Arrived]
    actions:
      Make available @check: sets Stage = Available
      Reserve @bookmark: sets Stage = Reserved
      Complete adoption @house: sets Stage = Adopted
      Return to owner @undo-2: sets Stage = Reclaimed
      Place in foster @heart: asks Carer
      Print kennel card @printer: sends
  application:
    looks: board
    fields:
      Applicant: fixed person
      Decision: fixed choice New | Home check | Approved | Declined
      Animal: link animal
      Received: fixed date
      Household:
        Home type: choice Flat | House | Farm
        Hours left alone: number 2-9
        Landlord consent: switch
      Visit date: date
    columns: [Decision, Animal, Received]
    actions:
      Approve @thumbs-up: sets Decision = Approved
      Decline @thumbs-down: sets Decision = Declined
      Request references @mail: sends
      Delete @trash-2: removes
  carer:
    new: Add foster carer
    fields:
      Full name: person
      Phone: phone
      Spaces: number 2-6
      On a break: fixed switch
      Will take: many Puppies | Kittens | Elderly | Post-surgery
    columns: [Phone, Spaces, On a break]
    actions:
      Pause placements / Resume placements @pause: flips On a break
      Remove @user-minus: removes
  supply:
    new: Add item
    fields:
      Item: text Puppy kibble | Adult kibble | Kitten milk | Cat litter | Meadow hay | Fleece blankets | Disinfectant | Poo bags | Slip leads | Flea combs | Heat pads | Chew toys
      On hand: number 2-150
      On wish list: fixed switch
      Kept in: choice Feed store | Laundry | Vet room
    columns: [On hand, On wish list]
    actions:
      Add to wish list / Take off wish list @gift: flips On wish list
      Order more @shopping-cart: sends
goals:
  set Fees > Cats: ["Set the cat adoption fee to £{Cats}.", "Taking a cat home should cost £{Cats}"]
  set Capacity > Dogs: ["After the building work we have room for {Dogs} dogs."]
  set Waive for seniors = on: ["Nobody picks the old ones. Let them be adopted for free.", "Waive fees for senior animals."]
  tick Home check for = Rabbits: ["Require home checks for rabbits too."]
  set Accept owner surrenders = off: ["We're full, so stop taking pets that people want to give up", "Stop accepting owner surrenders."]
  set Stray hold: ["Give owners {Stray hold} days to claim a stray."]
  tick Recruiting for: ["We're looking for volunteers for {Recruiting for} as well"]
  untick Visiting days: ["Close to visitors on {Visiting days}s."]
  set Show reserved animals = off: ["Hide reserved animals from the website.", "people keep ringing about pets that are already spoken for, keep those off the site"]
  set Thank-you note: ["Thank donors with the words \"{Thank-you note}\"."]
  do Print medication sheet: ["Print the medication sheet.", "need today's meds list on paper"]
  set animal.Block = Isolation: ["{animal} is coughing and has to be kept apart from the others.", "Move {animal} to isolation."]
  set animal.Diet: ["Put {animal} on the {Diet} diet."]
  untick animal.Can live with = Cats: ["It turns out {animal} can't share a home with cats"]
  set application.Visit date: ["We're visiting {application}'s home on {Visit date}.", "Set the visit date on {application}'s application to {Visit date}."]
  set application.Landlord consent = on: ["{application}'s landlord has agreed to a pet"]
  tick carer.Will take: ["Add {Will take} to what {carer} will foster."]
  set supply.On hand: ["Stock take - {supply}, {On hand} left"]
  do animal.Reserve: ["Reserve {animal}.", "A family has fallen for {animal}, so put a reservation on"]
  do animal.Return to owner: ["{animal}'s original owner turned up and has taken them home."]
  do animal.Place in foster: ["Place {animal} in foster with {Carer}.", "{Carer} is going to foster {animal}"]
  do animal.Complete adoption: ["Complete {animal}'s adoption."]
  do application.Approve: ["Approve {application}'s application.", "say yes to the person who applied for {application.Animal}"]
  do application.Decline: ["Decline the application from {application}.", "{application} isn't a suitable adopter, I'm afraid."]
  do carer.Pause placements: ["{carer} is away for a month and can't foster", "Pause placements with {carer}."]
  do supply.Add to wish list: ["Add '{supply}' to the wish list."]
  create animal with Name, Species, Arrived: ["Book in {Name}, a {Species} who came to us on {Arrived}."]
  create carer with Full name, Phone: ["{Full name} wants to foster for us. Add them, phone {Phone}."]
  set animal.Vaccinated = on; set animal.Chipped = on: ["{animal} has had the jabs and a microchip"]
  set Minimum adopter age; set Trial period = 2 weeks: ["Adopters must be at least {Minimum adopter age} and get a fortnight's trial."]
  do supply[least On hand].Order more: ["Order more of whatever we have least of."]
  do application[all Decision = New].Request references: ["Request references for all new applications."]
  ask animal[least Arrived].Name: ["Which animal has the earliest arrival date?"]
  ask supply.Kept in: ["Where do we keep the {supply}?"]
  ask Raised this month: ["How much has been donated this month?"]
  count animal[all Stage = Available]: ["How many animals are up for adoption?"]
  filter animal.Species = Rabbit: ["Just show me the rabbits"]
  sort application.Received = ascending: ["Sort applications oldest first."]
  impossible at animal: ["Order a DNA breed test for {animal}."]
  impossible at Supporters: ["Set up a raffle for our supporters."]

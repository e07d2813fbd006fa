title: Tailguard
menu:
  My pets @dog: list pet
  Claims @clipboard-list:
    All claims: list claim
    Payout preferences:
      Pay claims to: choice Me | My vet -- Your vet can be paid directly, less the excess
      Account holder: person
      Account number: code 40######
  Care @stethoscope:
    Vet practices: list practice
    Video vet:
      Free calls left: fixed number 0-12
      Share notes with my vet: switch
      Request a call back @phone: button
    Health reminders:
      Remind me about: many Boosters | Flea treatment | Worming | Dental checks
      Days ahead: number 1-30 days
  Policy @shield:
    Summary:
      Policy number: fixed code TG-#######
      Renewal date: fixed date
      Multi-pet discount: fixed number 5-20 %
      Email my certificate @mail: button
    Premiums:
      Pay: choice Monthly | Yearly
      Payment day: number 1-28
      Retry missed payment: button
    Renewal:
      Renew automatically: switch -- Cover for ongoing conditions ends if the policy lapses
      Request a price review: button
      Cancel whole policy: danger
    Authorised people: list contact
  Settings @settings:
    Policyholder:
      Daytime phone: phone
      Evening phone: phone
      Email address: email
      Postcode: text LS6 2QT | BN3 7HD | EH9 1JK | CF24 4NP
    Keeping in touch:
      Claim updates:
        By text: switch
        By email: switch
      News and offers:
        By text: switch
        By email: switch
      Policy documents: choice Online only | By post
    Login:
      Two-step sign-in: switch
      Send password reset link: button
    Text size: choice Small | Normal | Large
records:
  pet:
    new: Add a pet
    looks: cards
    fields:
      Name: text Alfie | Mabel | Rocket | Tilly | Gizmo | Noodle | Baxter | Willow | Smudge | Rufus | Olive | Marmite | Dexter
      Animal: choice Dog | Cat | Rabbit | Horse
      Premium: fixed money 8-95 £
      Missing: fixed switch
      About:
        Microchip number: code 977-####-####
        Date of birth: date
        Neutered: switch
        Registered vet: link practice
      Cover:
        Level: choice Accident only | Time limited | Lifetime
        Excess: money 50-300 £ -- What you pay towards each condition
        Add-ons: many Dental | Travel abroad | Third-party liability | Kennel fees | Physiotherapy
        Vet fee limit left: fixed money 200-12000 £
    columns: [Animal, Level, Premium, Missing]
    actions:
      Report missing / Report found @search: flips Missing
      Request medical history: sends
      Remove from policy @trash-2: removes
  claim:
    new: Start a claim
    looks: board
    fields:
      Condition: text Torn cruciate ligament ~ cruciate | Ear infection ~ ear | Swallowed sock ~ sock | Skin allergy ~ allergy | Broken tooth ~ tooth | Eye ulcer ~ eye | Chocolate poisoning ~ chocolate | Bladder infection ~ bladder | Hip arthritis ~ arthritis | Wasp sting ~ wasp | Cut paw pad ~ paw | Heart murmur scan ~ heart scan
      Pet: link pet
      Stage: fixed choice Draft | Submitted | Settled | Declined | In review
      Amount: money 40-3800 £
      Treatment:
        First symptoms: date
        Treated at: link practice
        Ongoing: switch
      Handler: fixed person
    columns: [Stage, Pet, Amount]
    actions:
      Submit @send: sets Stage = Submitted
      Ask for review @scale: sets Stage = In review
      Request update: sends
      Copy as continuation @copy: copies
      Discard @trash-2: removes
  practice:
    new: Add practice
    fields:
      Practice name: text Riverside Vets ~ Riverside | Elm Lodge Surgery ~ Elm Lodge | Castle Animal Hospital ~ Castle | Moorland Veterinary Group ~ Moorland | Northfield Referrals ~ Northfield | Harbour Vets ~ Harbour | Abbey Road Surgery ~ Abbey Road | Nightowl Emergency Vets ~ Nightowl | Greenacre Clinic ~ Greenacre | St Francis Animal Care ~ St Francis | Millbrook Vets ~ Millbrook | Highgate Specialists ~ Highgate
      Type: choice General | Emergency | Referral
      Phone: phone
      Distance: fixed number 1-60 miles
      May release records: switch
    columns: [Type, Phone, Distance]
    actions:
      Send proof of cover @file-check: sends
      Remove: removes
  contact:
    new: Authorise someone
    fields:
      Name: person
      Role: choice Partner | Relative | Pet sitter | Dog walker
      Phone: phone
      Allowed to: many Discuss the policy | Make claims | Change cover | Approve treatment
      Access ends: date
    columns: [Role, Phone, Access ends]
    actions:
      Resend invitation @mail: sends
      Revoke access @user-x: removes
goals:
  set Pay claims to = My vet: ["Pay claims to my vet.", "I can't front a £2,000 bill. Settle with the surgery directly from now on."]
  set Account number: ["Change the payout account number to {Account number}.", "I've switched banks. Reimburse me into {Account number}."]
  tick Remind me about = Worming: ["Add worming to my health reminders.", "I keep forgetting the worm tablets, nudge me about those as well"]
  do Request a call back: ["Request a call back from the video vet.", "The cat has been sick 3 times tonight. Have one of your vets ring me."]
  set Pay = Yearly: ["Pay premiums yearly.", "No more instalments, I'd sooner settle all twelve months in one go."]
  set Payment day: ["Move my payment day to day {Payment day} of the month.", "My wages come in at a different time now. Take the money on day {Payment day}."]
  set Renew automatically = on: ["Renew my policy automatically.", "Make sure the insurance rolls over each year without me lifting a finger"]
  do Request a price review: ["Request a price review.", "A rival quoted me 30% less for next year. Ask whether you can do better."]
  do Email my certificate: ["Email me my certificate", "I need the document in my inbox that proves I'm insured."]
  set News and offers > By text = off: ["Turn off news and offers by text.", "Stop sending adverts to my phone by SMS."]
  set Claim updates > By text = on; set Claim updates > By email = off: ["Send claim updates by text and not by email.", "I hardly open my inbox. When a claim moves along, SMS me instead."]
  set Evening phone: ["Set my evening phone to {Evening phone}.", "After 7 at night you'll get me on {Evening phone}."]
  set Text size = Large: ["Set the text size to Large", "I have to squint to read this site.", "Mum is 82 and uses this too. Make the writing bigger for her."]
  set pet.Level = Lifetime: ["Move {pet} to Lifetime cover.", "I want {pet} protected for as long as they live.", "My sister's spaniel ran out of cover after 12 months. Put {pet} on the plan that never does."]
  set pet.Excess: ["Change {pet}'s excess to £{Excess}.", "I'm happy to pay the first £{Excess} of any bill for {pet}."]
  tick pet.Add-ons = Travel abroad: ["Add Travel abroad to {pet}'s cover.", "{pet} is coming to France with us for 3 weeks and needs to be insured there.", "insure {pet} overseas too"]
  set pet.Neutered = on: ["Mark {pet} as neutered.", "{pet} had the snip on Tuesday.", "Dr Shah spayed {pet} on the 12th. Please put that on record."]
  set pet.Registered vet: ["Set {pet}'s registered vet to {Registered vet}.", "Dr Amin has retired, so {pet} goes to {Registered vet} now."]
  set claim.Amount: ["Change the amount of the {claim} claim to £{Amount}.", "The final bill for the {claim.short} business came to £{Amount}.", "I misread invoice 4471. {claim.Pet}'s claim should be for £{Amount}."]
  set claim.Ongoing = on: ["Mark the '{claim}' claim as ongoing.", "The treatment in {claim.Pet}'s claim isn't over, there are more visits to come."]
  tick contact.Allowed to = Approve treatment: ["Allow {contact} to approve treatment.", "We're away from the 9th. {contact} must be able to say yes to an operation for us."]
  set contact.Role; set contact.Phone: ["Change {contact}'s role to {Role} and phone to {Phone}.", "I got {contact}'s details muddled. They belong under {Role}, and their number is {Phone}."]
  set practice.May release records = on: ["Let {practice} release records.", "{practice.short} have my permission to hand over our medical files"]
  do pet.Report missing: ["Report {pet} missing.", "{pet} got out through the gate and we've looked everywhere.", "Nobody has seen {pet} for 2 days. Please log it."]
  do pet.Report found: ["Report {pet} found", "Wonderful news, {pet} has turned up safe!"]
  do pet.Remove from policy: ["Remove {pet} from the policy.", "{pet} lives with my brother Tom now and he has his own insurer. Take them off mine."]
  do claim.Submit: ["Submit the {claim} claim.", "{claim.Pet}'s claim is ready. Send it in.", "get the {claim.short} paperwork off to the insurer"]
  do claim[all Stage = Declined].Ask for review: ["Ask for a review of every declined claim.", "I want a second look at everything you refused to pay"]
  do claim[most Amount].Request update: ["Request an update on the claim with the largest amount.", "Chase my biggest claim."]
  do contact.Revoke access: ["Revoke {contact}'s access.", "{contact} shouldn't be able to act for me any more.", "We parted ways with {contact} in October. Take them off the account."]
  do practice.Send proof of cover: ["Send proof of cover to {practice}.", "{practice.short} won't operate until they've seen we're insured."]
  create claim with Condition, Pet, Amount: ["Start a claim for {Pet}, condition '{Condition}', amount £{Amount}.", "{Pet} was at the vet's for 4 hours and it cost £{Amount}. Begin a claim under \"{Condition}\"."]
  create pet with Name, Animal: ["Add a {Animal} named {Name}.", "There's a new {Animal} in the family! Get {Name} insured."]
  ask pet.Vet fee limit left: ["How much of {pet}'s vet fee limit is left?", "How much more can I claim for {pet}?"]
  ask claim.Handler: ["Who is the handler of the {claim} claim?", "Who's dealing with {claim.Pet}'s claim?"]
  ask practice[least Distance].Phone: ["What's the phone number of the nearest practice?", "What do I dial for the surgery closest to home?"]
  ask Renewal date: ["What is my renewal date?", "When does this year's insurance end?"]
  filter claim.Pet: ["Filter the claims by {Pet}.", "Show only what I've claimed for {Pet}"]
  impossible at pet: ["Upload a photo of {pet}.", "{pet} needs a new collar tag. Order one."]
  impossible at Premiums: ["Split the premium across two cards.", "I have a promo code to put against my next payment"]

title: Commonsward
menu:
  Directory @house: list owner
  Compliance @clipboard-check:
    Violations: list violation
    Architectural review: list request
    Enforcement:
      Days to cure: number 7-45 -- Time allowed before a fine may be imposed
      First fine: money 25-150 $
      Anonymous reports: switch
    Community rules:
      Short-term rentals: switch
      Pets per home: number 1-5
      Approved fence materials: many Cedar | Vinyl | Wrought iron | Chain link
      Quiet hours begin: choice 9 pm | 10 pm | 11 pm
  Treasury @landmark:
    Assessments:
      Dues: money 90-650 $
      Billed: choice Monthly | Quarterly | Annually
      Interest on arrears: slider 1-18 %
    Reserves:
      Balance: fixed money 40000-480000 $
      Share of dues: slider 5-40 %
    Two signatures above: money 500-5000 $
  Amenities @waves:
    Pool:
      Open: switch
      Guest limit: number 1-8
    Clubhouse:
      Open: switch
      Guest limit: number 20-120
      Rental deposit: money 50-500 $
  Board @gavel:
    Annual meeting:
      Date: date
      Quorum: slider 10-67 % -- Share of homes that must be represented
      Proxy voting: switch
      Mail ballots to owners @mail: button
    Minutes visible to: choice Board only | Owners | Public
  Your account @circle-user:
    Email: email
    Notify me about: many New violations | Design requests | Payments | Meetings
    Two-step login: switch
    Appearance: choice Light | Dark | Auto
records:
  owner:
    new: Add homeowner
    fields:
      Name: person
      Property: text 12 Aspen Court | 48 Birch Loop | 7 Cypress Way | 230 Dogwood Drive | 15 Elm Terrace | 91 Fairway Lane | 64 Garnet Circle | 3 Hawthorn Place | 118 Ironwood Trail | 56 Juniper Bend | 29 Kestrel Ridge | 82 Lakeview Road
      Balance: fixed money 0-4200 $
      Office held: choice None | President | Treasurer | Secretary | Director
      Fob disabled: fixed switch
      Residence:
        Occupancy: choice Owner occupied | Leased | Vacant
        Parking permits: number 1-5
      Correspondence:
        Phone: phone
        Paperless: switch
    columns: [Property, Balance, Office held, Fob disabled]
    actions:
      Disable fob / Enable fob @key-round: flips Fob disabled
      Send ledger @file-text: sends
      Issue resale certificate @stamp: sends
      Remove @user-x: removes
  violation:
    new: Log violation
    fields:
      Issue: text Overgrown lawn ~ lawn | Trash cans left out ~ trash can | Boat in driveway ~ boat | Holiday lights still up ~ holiday lights | Peeling garage door ~ garage door | Barking dog ~ barking | Unapproved shed ~ shed | Basketball hoop in street ~ hoop | Dead tree ~ tree | Broken mailbox ~ mailbox | Oil stain on sidewalk ~ oil stain | Commercial van overnight ~ van
      Homeowner: link owner
      Step: fixed choice Reported | Courtesy notice | Hearing | Cured
      Observed: date
      Fine: money 25-400 $
      Repeat offense: switch
    columns: [Homeowner, Step, Observed]
    actions:
      Send courtesy notice @mail: sets Step = Courtesy notice
      Call to hearing @gavel: sets Step = Hearing
      Mark cured @check: sets Step = Cured
      Delete @trash-2: removes
  request:
    new: New request
    looks: board
    fields:
      Project: text Rooftop solar panels ~ solar | Backyard pergola ~ pergola | Red front door ~ front door | Six-foot privacy fence ~ fence | Driveway widening ~ driveway | Hot tub ~ spa | Artificial turf ~ turf | Screened porch ~ porch | Metal roof ~ roof | Flagpole ~ flag | Children's treehouse ~ treehouse | Storm shutters ~ shutters
      Decision: fixed choice Pending | Approved | Denied | Tabled
      Applicant: person
      Submitted: date
      Review:
        Reviewer: person
        Neighbors consent: switch
        Conditions: note Must match the existing trim | Not visible from the street | Finish within ninety days | Licensed contractor only
    columns: [Decision, Applicant, Submitted]
    actions:
      Approve @thumbs-up: sets Decision = Approved
      Deny @thumbs-down: sets Decision = Denied
      Table @clock: sets Decision = Tabled
      Ask for drawings @ruler: sends
goals:
  set Days to cure: ["Set days to cure to {Days to cure}.", "Give folks {Days to cure} days to fix a problem before we fine them"]
  set Anonymous reports = off: ["Disable anonymous reports.", "If you want to tattle on a neighbor you should have to put your name to it.", "We got 31 unsigned complaints about one house. Stop accepting those."]
  set Short-term rentals = off: ["Disallow short-term rentals.", "The amendment passed 84 to 19. Nobody may let their house to weekend vacationers."]
  untick Approved fence materials = Chain link: ["Remove chain link from the approved fence materials.", "Those wire mesh fences look like a prison yard, and they're no longer allowed"]
  set Dues: ["Set the dues to ${Dues}.", "The 2027 budget was adopted. Each home's regular payment is ${Dues}."]
  set Billed = Quarterly: ["Bill assessments quarterly.", "Collect from owners every three months"]
  set Pool > Open = off: ["Close the pool.", "No swimming until the pump is replaced", "The county tested the water at 8 this morning and it failed. Keep swimmers out."]
  set Clubhouse > Guest limit: ["Set the clubhouse guest limit to {Guest limit}.", "The fire marshal came by. A party in our hall can have {Guest limit} visitors at most."]
  set Proxy voting = on: ["Enable proxy voting", "Owners who can't attend should be able to have a neighbor cast their vote."]
  set Minutes visible to = Owners: ["Make the minutes visible to owners.", "Everyone who owns here should be able to read what the board discussed, but not outsiders"]
  do Mail ballots to owners: ["Mail the ballots.", "Nominations closed with 5 candidates. Get the voting papers out."]
  untick Notify me about = Payments: ["Stop notifying me about payments.", "I'm not the treasurer any more and don't need to hear each time money comes in."]
  set owner.Office held = Treasurer: ["Set {owner}'s office to Treasurer.", "{owner} was elected to look after the association's money."]
  set owner.Occupancy = Leased: ["Mark {owner.Property} as leased.", "{owner} has moved to Arizona and put tenants in the house.", "renters live at {owner.Property} now"]
  set owner.Paperless = on: ["Turn on paperless for {owner}.", "{owner} asked us to save the stamps and just email"]
  set owner.Phone: ["Change {owner}'s phone to {Phone}.", "The owner of {owner.Property} dropped the landline. Call {Phone} from now on."]
  set violation.Fine: ["Set the fine for '{violation}' to ${Fine}.", "The {violation.short} business will cost them {Fine} dollars", "The board voted 4-1 on {violation.Homeowner}'s violation. The penalty is ${Fine}."]
  set request.Conditions: ["Set the conditions on the {request.short} request to \"{Conditions}\".", "One string attached to {request.Applicant}'s project: {Conditions}"]
  set request.Neighbors consent = on: ["Record neighbors' consent for {request}.", "The people on both sides of {request.Applicant} are fine with the plans."]
  do owner.Disable fob: ["Disable {owner}'s fob.", "{owner} let 15 teenagers into the pool at night. Cut off their key access."]
  do owner.Issue resale certificate: ["Issue a resale certificate for {owner.Property}.", "{owner} is selling, and the title company wants our paperwork for closing"]
  do violation.Mark cured: ["Mark the {violation.short} violation cured.", "{violation.Homeowner} has put things right.", "Drove past at 10 and the {violation.short} problem has been fixed. Update it."]
  do violation.Call to hearing: ["Call '{violation}' to a hearing.", "Letters aren't working. {violation.Homeowner} must come and explain to the board."]
  do request.Approve: ["Approve the {request.short} request.", "{request.Applicant} gets the green light", "The committee loved \"{request}\". Say yes."]
  do request.Table: ["Table the {request} request.", "We ran out of time, so put off deciding on {request.Applicant}'s project."]
  do request.Ask for drawings: ["Ask {request.Applicant} for drawings.", "We can't judge the {request.short} project without seeing plans"]
  create violation with Issue, Homeowner: ["Log a violation '{Issue}' against {Homeowner}.", "Spotted something on my walk. Write up {Homeowner} for {Issue}."]
  create owner with Name, Property: ["Add homeowner {Name} at {Property}.", "{Name} has just bought {Property} and needs to be in the directory"]
  set Annual meeting > Date; set Quorum: ["Set the annual meeting date to {Date} and the quorum to {Quorum}%.", "Our yearly get-together of owners is on {Date}, and it only counts if {Quorum} percent are represented."]
  set violation.Repeat offense = on; set violation.Fine: ["Mark {violation} as a repeat offense and set its fine to ${Fine}.", "This isn't {violation.Homeowner}'s first time. Note that on the violation and charge ${Fine}."]
  do owner[most Balance].Send ledger: ["Send a ledger to the owner with the highest balance.", "Whoever is deepest in the hole should get a copy of their account history"]
  do violation[all Step = Reported].Send courtesy notice: ["Send a courtesy notice for all violations at the Reported step.", "Every violation that's only been reported so far gets the friendly first letter."]
  ask Reserves > Balance: ["What is the reserve balance?", "How much is in the rainy-day fund?"]
  ask request.Reviewer: ["Who is the reviewer for {request}?", "{request.Applicant} is getting impatient. Who is looking at their application?"]
  ask owner.Parking permits: ["How many parking permits does {owner} have?", "How many cars is {owner.Property} allowed to park?"]
  count request[all Decision = Pending]: ["How many requests are pending?", "How many home improvement applications are sitting in the pending pile?"]
  sort violation.Observed = descending: ["Sort violations by observed date, newest first.", "I want the most recently spotted rule breaches on top"]
  open owner: ["Open {owner}'s record.", "Pull up whoever owns {owner.Property}"]
  impossible at owner: ["Set up a payment plan for {owner}.", "{owner} is having a party. Print 10 visitor passes."]
  impossible at Amenities: ["Reserve the tennis court for Saturday.", "Change the gym's opening hours"]

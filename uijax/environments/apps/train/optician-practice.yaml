title: Irisbook
menu:
  Front desk @concierge-bell:
    Patients: list patient
    Recalls:
      Adults every: choice 12 months | 18 months | 24 months
      Children every: choice 6 months | 12 months | 24 months
      Channels: many Letter | Text | Email | Phone call
      Overdue patients: fixed number 20-480
      Send recalls now @send: button
  Consulting room @eye:
    Appointment lengths:
      Sight test: number 15-50 min
      Contact lens fitting: number 20-75 min
    Clinical defaults:
      Cylinder notation: choice Minus | Plus
      Acuity scale: choice Snellen metric | Snellen feet | LogMAR
      Pre-screening: many Pressures | Visual fields | Retinal photo | Autorefraction -- Done by an assistant before the optometrist is seen
      OCT scan fee: money 15-55 £
  Dispensing @glasses:
    Lab jobs: list job
    Frames: list frame
    Ordering:
      Usual lab: choice In-house | Clearcut Optical | Northern Lenses
      Check measurements twice: switch -- A second dispenser signs each order
      Deposit: slider 10-100 %
    Offers:
      Second pair discount: slider 10-60 %
      Free adjustments: switch
  Practice @building:
    Team: list colleague
    Vouchers:
      Unclaimed value: fixed money 300-7800 £
      Submit batch @upload: button
    Privacy:
      Mask names on waiting screen: switch
      Lock after: number 2-30 min
      Download access log: button
    Display:
      High contrast: switch
      Date format: choice Day first | Month first | Year first
records:
  patient:
    new: New patient
    fields:
      Name: person
      Funding: choice Private | State funded | Employer voucher
      Next recall: date
      Inactive: fixed switch
      Phone: phone
      Eye health:
        Risk factors: many Diabetes | Family glaucoma | High myopia | Cataract
        Pressure:
          Right eye: number 10-28 mmHg
          Left eye: number 10-28 mmHg
      Wear:
        Pupil distance: number 54-72 mm
        Contact lenses: choice None | Dailies | Monthlies | Rigid
    columns: [Funding, Next recall, Phone, Inactive]
    actions:
      Email prescription @mail: sends
      Refer to hospital @hospital: sends
      Change recall @calendar: asks Next recall
      Deactivate / Reactivate @user-x: flips Inactive
  job:
    new: New lab job
    looks: board
    fields:
      Tray: code TR-####
      Status: fixed choice Ordered | Arrived | Collected | Remake
      Wearer: link patient
      Balance: money 0-480 £
      Lenses:
        Design: choice Single vision | Bifocal | Varifocal
        Material: choice Standard | Thin | Ultra thin | Polycarbonate
        Coatings: many Anti-reflection | Photochromic | Blue filter | Polarised
    columns: [Status, Wearer, Balance]
    actions:
      Check in @package-check: sets Status = Arrived
      Mark collected @check: sets Status = Collected
      Send for remake @rotate-ccw: sets Status = Remake
      Chase lab @phone: sends
  frame:
    new: Add frame
    looks: cards
    fields:
      Model: text Aldwych Round | Aldwych Square | Camden Tortoise | Soho Rimless | Fjord Titanium | Junior Flex | Riviera Cat-eye | Pilot Gold | Bauhaus Black | Sport Wrap | Marlow Half-rim | Petite Rose
      Retail price: money 39-390 £
      On hand: number 0-14
      Shown in: choice Window | Main wall | Kids corner | Back drawer
    columns: [Retail price, On hand, Shown in]
    actions:
      Reorder @shopping-cart: sends
      Delist @trash-2: removes
  colleague:
    new: Invite colleague
    fields:
      Full name: person
      Role: choice Optometrist | Dispensing optician | Receptionist | Practice manager
      Work email: email
      Can see clinical notes: switch
    columns: [Role, Work email]
    actions:
      Reset password @key-round: sends
      Remove from team @user-minus: removes
goals:
  set Children every = 6 months: ["Recall children every 6 months.", "Kids should be called back twice a year.", "We're seeing more myopia in under 16s. Bring them all back six-monthly."]
  untick Channels = Letter: ["Stamps have gone up to £2. Stop posting recalls.", "Remove letters from the recall channels"]
  do Send recalls now: ["Send the recalls now.", "Next week's diary is half empty. Nudge everyone who is due a test."]
  set Sight test: ["Set the sight test length to {Sight test} minutes.", "Allow {Sight test} min in the chair for a routine eye exam"]
  set Cylinder notation = Plus: ["Use plus cylinder notation.", "Our new locum trained in a hospital and writes cyls as positive. Change it to suit her."]
  tick Pre-screening = Retinal photo: ["Add retinal photos to pre-screening.", "The assistant should take a picture of the back of everyone's eye before they go in."]
  set Usual lab = In-house: ["Our own edger was installed on the 8th, so we glaze everything ourselves by default.", "Set the usual lab to in-house"]
  set Second pair discount: ["Make the second pair discount {Second pair discount}%.", "Anyone buying a spare set of specs gets {Second pair discount} percent off it."]
  set Mask names on waiting screen = on: ["Mask names on the waiting screen.", "People sitting in reception shouldn't be able to read who else is here."]
  set High contrast = on: ["Enable high contrast", "The pale grey text is too faint for me to make out."]
  do Submit batch: ["Submit the voucher batch.", "It's month end and Priya has checked all 64 vouchers. Send them off for payment."]
  tick patient.Risk factors = Family glaucoma: ["{patient}'s mother was diagnosed with glaucoma at 62. Add that to the record.", "Add family glaucoma to {patient}'s risk factors.", "glaucoma runs in {patient}'s family"]
  set patient.Left eye: ["Set {patient}'s left eye pressure to {Left eye}.", "The puff test read {Left eye} on the left for {patient}.", "I redid the tonometry for {patient} in room 2. Left IOP is {Left eye} mmHg."]
  set patient.Pupil distance: ["{patient}'s PD is {Pupil distance}", "Change the pupil distance for {patient} to {Pupil distance} mm."]
  set patient.Contact lenses = Dailies: ["{patient} has gone over to the kind you throw away every night.", "Put {patient} on dailies.", "{patient} had 2 infections last year. Switch them to daily disposables."]
  tick job.Coatings = Photochromic: ["Add a photochromic coating to {job}.", "{job.Wearer} wants the new glasses to darken in the sun.", "{job.Wearer} rang back and agreed to the extra £60 for photochromic. Add it to their job."]
  set job.Design = Varifocal: ["Change {job} to varifocal lenses.", "{job.Wearer}'s order should be progressives"]
  set frame.Shown in = Window: ["Move the {frame} to the window.", "I want passers-by to see the {frame}."]
  set colleague.Role: ["Change {colleague}'s role to {Role}.", "{colleague} signed a new contract on the 1st and works as {Role} now."]
  do patient.Email prescription: ["Email {patient} their prescription.", "{patient} wants to buy glasses online and needs a copy of their Rx.", "{patient} is in Spain for 3 weeks with broken specs. Send them their prescription."]
  do patient.Refer to hospital: ["{patient} needs to be seen by an ophthalmologist.", "Refer {patient} to hospital", "{patient} reports flashes and floaters since Sunday. Make the referral."]
  do patient.Deactivate: ["Deactivate {patient}.", "{patient} emigrated to Canada and is no longer one of ours."]
  do job.Check in: ["Check in {job}.", "{job.Wearer}'s glasses came back from the lab in this morning's post."]
  do job.Send for remake: ["The axis on {job} is 10 degrees out. The lab will have to do it again.", "Send {job.Wearer}'s job for a remake.", "{job} was made up wrong and must be redone"]
  do job.Chase lab: ["Chase the lab about {job}", "{job.Wearer} has phoned 3 times about their specs. Hurry the lab up."]
  do colleague.Reset password: ["{colleague} can't remember how to log in.", "Reset the password for {colleague.Work email}."]
  do colleague.Remove from team: ["Remove {colleague} from the team.", "Friday was {colleague}'s last day working here."]
  create patient with Name, Phone, Funding: ["New patient {Name}, phone {Phone}, funding {Funding}.", "{Name} walked in asking for a test at 4. Register them as {Funding}, number {Phone}."]
  create frame with Model, Retail price: ["Add the frame '{Model}' at £{Retail price}.", "The rep left us a new style, {Model}. List it to sell for {Retail price} pounds."]
  set job.Material = Polycarbonate; tick job.Coatings = Anti-reflection: ["Make {job} polycarbonate and add anti-reflection.", "{job.Wearer} plays squash, so their order needs polycarbonate, plus the anti-glare finish."]
  do frame[least On hand].Reorder: ["Reorder the frame with the fewest on hand.", "Get more of whichever style we're lowest on."]
  ask frame[most Retail price].Model: ["Which frame has the highest retail price?", "What's the dearest style we sell?"]
  ask patient.Right eye: ["What is {patient}'s right eye pressure?", "The hospital is asking about {patient}. What IOP did we get on the right?"]
  ask job.Balance: ["How much is left to pay on {job.Wearer}'s glasses?", "balance on {job}?"]
  count job[all Status = Remake]: ["How many lab jobs are remakes?", "I'm meeting the lab at 2. How many orders are being redone?"]
  open patient: ["Open {patient}'s patient record.", "Missed call from {patient.Phone}. Bring up that patient."]
  filter job.Status = Arrived: ["Filter lab jobs to Arrived", "Show just the glasses that are here waiting to be picked up."]
  impossible at patient: ["Book {patient} a hearing test.", "{patient} wants to pay monthly. Set up a direct debit for them."]
  impossible at Dispensing: ["Turn on virtual try-on for frames.", "Extend our breakage warranty to 2 years"]

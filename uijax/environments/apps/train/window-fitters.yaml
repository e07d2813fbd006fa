title: Sashwork Pro
menu:
  Jobs @hammer: list job
  Survey @ruler:
    Frame designer: list frame
    Designer tools:
      Recalculate prices @calculator: button
      Export cutting list @download: button
      Viewed from: choice Inside | Outside
    Measuring:
      Units: choice Millimetres | Inches
      Fitting tolerance: number 3-15 mm -- Taken off each opening before the frame is made
      Require a photo of each opening: switch
  Aftercare @life-buoy:
    Snags: list snag
    Guarantees:
      Frames: number 5-25 years
      Sealed units: number 2-15 years
      Register installs with building control: switch
  Crews @hard-hat: list fitter
  Business @building:
    Quoting:
      Prices:
        Margin: slider 15-60 %
        Scaffold hire: money 200-900 £
        Show prices with VAT: switch
      Terms:
        Deposit: slider 10-50 %
        Quote valid for: number 14-90 days
        Offer finance: switch -- Customers may spread the cost over monthly payments
        Small print: note Subject to final survey | Making good is included | Blinds must be removed beforehand
    Supply:
      Fabricator: choice Northern Profiles | Clearline Trade | Apex Frames
      Current lead time: fixed number 2-9 weeks
      Recycle old frames: switch
    Diary:
      Working days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday
      Rain alerts: switch
      Text customers the day before: switch
  Profile @user-round:
    Email signature: text Kind regards from Sashwork | Your local window people | Fitted right first time
    Work offline: switch -- Keeps surveys on this device where there is no signal
    Fingerprint unlock: switch
    Delete my account: danger
records:
  job:
    new: New job
    looks: board
    fields:
      Job no: code WJ-####
      Stage: fixed choice Quoted | Accepted | In manufacture | Installed | Lost
      Customer: person
      Price: money 600-18000 £
      Lead fitter: link fitter
      Install date: date
      Site:
        Access: many Scaffold | Parking permit | Narrow lane | Dog on site
        Conservation area: switch
        Phone: phone
    columns: [Stage, Customer, Price, Lead fitter]
    actions:
      Accept @handshake: sets Stage = Accepted
      Send to factory @factory: sets Stage = In manufacture
      Sign off @check: sets Stage = Installed
      Mark lost: sets Stage = Lost
      Email quote @mail: sends
      Email guarantee: sends
  frame:
    new: Add frame
    looks: editor
    fields:
      Location: text Front bay | Kitchen sink | Master bedroom | Box room | Landing | Downstairs toilet | Family bathroom | Dining room | Loft dormer | Utility room | Porch side | Back bedroom
      Style: choice Casement | Sliding sash | Tilt and turn | Fixed
      Size:
        Width: number 400-2800 mm
        Height: number 400-2100 mm
      Glass:
        Glazing: choice Double | Triple | Acoustic
        Obscured: switch
        Toughened: switch
      Finish:
        Colour: choice White | Anthracite | Cream | Golden oak | Black
        Hardware: many Trickle vent | Child restrictor | Key lock | Fire escape hinge
      Locked: fixed switch
    columns: [Style, Width, Locked]
    actions:
      Duplicate @copy: copies
      Lock sizes / Unlock sizes @lock: flips Locked
      Delete @trash-2: removes
  snag:
    looks: messages
    fields:
      Fault: fixed text Misting between panes ~ misting | Handle has come loose ~ loose handle | Draught under the sill ~ draught | Sash will not stay up ~ slipping sash | Scratched glass ~ scratch | Water on the ledge ~ leak | Key snapped in lock ~ snapped key | Cracked render outside ~ render | Door catches at the bottom ~ sticking door | Sealant is peeling ~ sealant | Whistling in the wind ~ whistling | Missing end cap ~ end cap
      Reported by: fixed person
      Assigned to: link fitter
      Urgent: fixed switch
      Fixed: fixed switch
    columns: [Reported by, Urgent, Fixed]
    actions:
      Assign @user-plus: asks Assigned to
      Escalate / De-escalate @triangle-alert: flips Urgent
      Resolve / Reopen @check: flips Fixed
  fitter:
    new: Add fitter
    fields:
      Name: person
      Grade: choice Apprentice | Mate | Installer | Surveyor
      Day rate: money 80-280 £
      Van: choice Van 1 | Van 2 | Van 3 | Own vehicle
    columns: [Grade, Day rate, Van]
    actions:
      Send job sheets @send: sends
      Remove @user-x: removes
goals:
  set Units = Millimetres: ["Measure in millimetres.", "The factory won't take imperial sizes, so go metric"]
  set Fitting tolerance: ["Set the fitting tolerance to {Fitting tolerance} mm.", "We had trouble getting the last 3 frames in. Knock {Fitting tolerance} mm off every opening."]
  set Sealed units: ["Set the sealed units guarantee to {Sealed units} years.", "We'll stand behind the glass for {Sealed units} years"]
  set Margin: ["Change the margin to {Margin}%.", "We need to clear {Margin} percent profit on every quote.", "I went through the 2026 accounts. Price jobs to make {Margin}%."]
  set Show prices with VAT = on: ["Show prices with VAT.", "Customers get a shock when the 20% tax lands at the end. Include it in what they see."]
  set Offer finance = off: ["Stop offering finance.", "Our credit licence has run out, so no more pay-monthly"]
  set Fabricator: ["Set the fabricator to {Fabricator}.", "{Fabricator} will be making our windows from now on."]
  tick Working days = Saturday: ["Add Saturday to the working days.", "We're 7 weeks behind. The lads have agreed to do Saturdays."]
  set Work offline = on: ["Turn on Work offline", "I'm measuring up at a farm with no reception and still need this to function."]
  do Export cutting list: ["Export the cutting list.", "The saw operator needs a file of all the lengths"]
  set Rain alerts = on: ["Enable rain alerts.", "We had a bay out when the heavens opened. Warn me about wet weather in future."]
  set job.Install date: ["Set the install date of {job} to {Install date}.", "We're fitting {job.Customer}'s windows on {Install date}", "The plasterer has messed {job.Customer} about. We now go in on {Install date}."]
  set job.Price: ["Change the price of job {job} to £{Price}.", "I haggled with {job.Customer} for 40 minutes. We agreed on £{Price}."]
  tick job.Access = Scaffold: ["Add scaffold to the access needs on {job}.", "Ladders won't reach at {job.Customer}'s, we need a tower and boards put up"]
  set frame.Obscured = on: ["Make the {frame} glass obscured.", "The neighbours can see straight in through the {frame} window.", "frosted glass for {frame}"]
  set frame.Colour: ["Set the colour of the {frame} frame to {Colour}.", "They've looked at the swatches again. {frame} is to be {Colour}."]
  set frame.Glazing = Acoustic: ["Change {frame} to acoustic glazing.", "The {frame} window faces the A40, and they want the glass that keeps noise out"]
  tick frame.Hardware = Child restrictor: ["Add a child restrictor to {frame}.", "There's a toddler in the house. The {frame} window mustn't open more than a crack."]
  set fitter.Day rate: ["Set {fitter}'s day rate to £{Day rate}.", "{fitter} is on {Day rate} a day now"]
  do job.Accept: ["Accept job {job}.", "{job.Customer} said yes to our quote!"]
  do job.Send to factory: ["Send {job} to the factory.", "{job.Customer}'s deposit has cleared. Get their frames made."]
  do job.Sign off: ["Sign off {job}.", "Everything is in at {job.Customer}'s and they're delighted.", "{job.Lead fitter} fitted the last window at 4. Wrap up that job."]
  do frame.Duplicate: ["Duplicate the {frame} frame.", "There's a second one just like {frame}"]
  do frame.Lock sizes: ["Lock the sizes of '{frame}'.", "I've measured {frame} twice. Nobody should alter those dimensions."]
  do snag.Assign: ["Assign the {snag.short} snag to {Assigned to}.", "{Assigned to} can pop round and sort out {snag.Reported by}'s problem"]
  do snag.Reopen: ["Reopen \"{snag}\".", "The {snag.short} trouble is back.", "{snag.Reported by} says our repair lasted 2 days. It isn't fixed after all."]
  create job with Job no, Customer, Price: ["Create job {Job no} for {Customer} at £{Price}.", "I've priced up {Customer}'s house at £{Price}. Enter it as {Job no}."]
  create frame with Location, Style: ["Add a {Style} frame for {Location}.", "We missed one on the survey. It's at {Location}, and the style is {Style}."]
  set frame.Width; set frame.Height: ["Set {frame} to width {Width} and height {Height}.", "Remeasured {frame}: {Height} tall, {Width} across"]
  set Deposit; set Quote valid for: ["Set the deposit to {Deposit}% and make quotes valid for {Quote valid for} days.", "From now on we hold a price for {Quote valid for} days and take {Deposit} percent up front."]
  do job[all Stage = Installed].Email guarantee: ["Email the guarantee for all installed jobs.", "Every customer whose windows are in should be sent their warranty"]
  set frame[most Width].Toughened = on: ["Make the widest frame's glass toughened.", "The inspector wants safety glass in the window with the biggest span across."]
  ask job.Install date: ["What is the install date for {job}?", "{job.Customer} needs to book a day off. When are we coming?"]
  ask Current lead time: ["What's the current lead time?", "How many weeks is the factory taking at the moment?"]
  ask job[most Price].Customer: ["Which customer has the highest-priced job?", "Whose house is our biggest earner?"]
  count job[all Stage = Lost]: ["How many jobs are marked lost?", "How many quotes slipped through our fingers?"]
  filter job.Lead fitter: ["Filter jobs by lead fitter {Lead fitter}.", "only show the work {Lead fitter} is heading up"]
  open Snags: ["Open the snags list.", "Let me see what customers say has gone wrong since we fitted"]
  impossible at job: ["Order a skip for {job}.", "{job.Customer} wants to pay by card now. Take the payment."]
  impossible at Business: ["Connect our accounting software.", "Track where the vans are on a map"]

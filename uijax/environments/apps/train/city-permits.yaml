title: CivicGate Permits
menu:
  Permitting @file-check:
    Applications: list permit
    Contractor registry: list contractor
  Field work @hard-hat:
    Inspections: list inspection
    Code complaints: list complaint
    Scheduling:
      Inspection days: many Monday | Tuesday | Wednesday | Thursday | Friday | Saturday
      Stops per inspector: number 4-20
      Video inspections: switch -- Minor work can be checked over a video call
      Optimize routes @route: button
  Revenue @landmark:
    Collected this quarter: fixed money 40000-900000 $
    Fee schedule:
      Residential:
        Base fee: money 40-300 $
        Plan review: number 10-65 %
      Commercial:
        Base fee: money 200-1500 $
        Plan review: number 20-80 %
      Reinspection fee: money 25-200 $
      Waive fees for: many Nonprofits | Seniors | Veterans | Storm repairs
    Post to general ledger: danger
  Administration @settings:
    Review process:
      Target turnaround: number 5-60 days
      Assign reviewers: choice Manually | By district | By workload
      Permits lapse after: choice 90 days | 180 days | 1 year -- Counted from the last passed inspection
    Public notice:
      Mailing radius: slider 100-1000 ft -- Neighbors within this distance get a letter
      Comment period: number 7-45 days
      Publish hearing agenda @megaphone: button
    Resident portal:
      Accept online applications: switch
      Anonymous complaints: switch
      Show applicant names: switch -- In the public permit search
      Banner: note City Hall is closed on Monday | Reviews are taking longer than usual | Storm repair permits are being fast-tracked
      Counter phone: phone
records:
  permit:
    new: New application
    fields:
      Site address: text 12 Alder Street ~ Alder Street | 480 Canal Avenue ~ Canal Avenue | 9 Dover Court ~ Dover Court | 215 Elm Terrace ~ Elm Terrace | 77 Foundry Road ~ Foundry Road | 1030 Grant Boulevard ~ Grant Boulevard | 56 Harbor Way ~ Harbor Way | 301 Iris Lane ~ Iris Lane | 18 Juniper Drive ~ Juniper Drive | 640 King Street ~ King Street | 23 Laurel Place ~ Laurel Place | 850 Market Row ~ Market Row
      Number: fixed code BP-#####
      Type: choice Building | Demolition | Electrical | Fence | Sign | Solar
      Status: fixed choice In review | Corrections needed | Issued | Denied | Revoked
      Valuation: money 800-750000 $
      Parties:
        Applicant: person
        Contractor: link contractor
      Review:
        Reviewer: choice Alvarez | Chen | Dubois | Whitaker
        Referrals: many Fire | Historic preservation | Public works | Urban forestry
        Expedited: switch
        Expires: date
    columns: [Number, Type, Status, Valuation]
    actions:
      Issue @stamp: sets Status = Issued
      Request corrections @file-pen: sets Status = Corrections needed
      Deny @x: sets Status = Denied
      Revoke @ban: sets Status = Revoked
      Print placard @printer: sends
  contractor:
    new: Register contractor
    looks: cards
    fields:
      Business: text Acorn Builders ~ Acorn | Brightline Electric ~ Brightline | Crestview Roofing ~ Crestview | Delta Plumbing ~ Delta | Evergreen Solar ~ Evergreen | Fortress Fencing ~ Fortress | Granite Masonry ~ Granite | Hartley and Sons ~ Hartley | Keystone Demolition ~ Keystone | Lumen Signs ~ Lumen | Northside Heating ~ Northside | Pioneer Paving ~ Pioneer
      License class: choice General | Specialty | Residential only
      Insured until: date
      Phone: phone
      Suspended: fixed switch
    columns: [License class, Insured until, Suspended]
    actions:
      Suspend / Reinstate @ban: flips Suspended
      Send renewal notice @mail: sends
  inspection:
    looks: board
    fields:
      Ticket: fixed code IN-####
      Result: fixed choice Scheduled | Passed | Failed
      Site: fixed link permit
      Date: date
      Inspector: person
      Stage: choice Footing | Framing | Rough-in | Final
    columns: [Result, Site, Date]
    actions:
      Pass @check: sets Result = Passed
      Fail @x: sets Result = Failed
      Reschedule @calendar: asks Date
      Cancel visit @calendar-x: removes
  complaint:
    looks: messages
    fields:
      Issue: fixed text Deck built without a permit ~ deck | Drilling before dawn ~ drilling | Dumpster blocking sidewalk ~ dumpster | Fence too tall ~ fence | Garage used as apartment ~ garage | Unfenced swimming pool ~ pool | Flashing billboard ~ billboard | Protected oak cut down ~ oak | Loose scaffolding ~ scaffolding | Mud running into drain ~ mud | Vacant house left open ~ vacant house | Crumbling chimney ~ chimney
      Reported by: fixed person
      Severity: choice Low | Moderate | Life safety
      Case: fixed choice Open | Closed
    columns: [Reported by, Severity, Case]
    actions:
      Send warning letter @mail: sends
      Issue stop-work order @octagon-x: sends
      Close case @check: sets Case = Closed
goals:
  untick Inspection days: ["No more inspections on {Inspection days}s."]
  set Video inspections = on: ["Allow video inspections.", "Let inspectors check small jobs remotely over a call"]
  do Optimize routes: ["Work out the best driving order for the inspectors."]
  set Commercial > Base fee: ["Set the commercial base fee to ${Base fee}."]
  set Residential > Plan review: ["Council voted for a {Plan review}% plan review charge on homes.", "residential plan review {Plan review}%"]
  tick Waive fees for: ["Waive permit fees for {Waive fees for}."]
  set Assign reviewers = By workload: ["New applications should go to whichever reviewer is least busy."]
  set Mailing radius: ["Notify neighbors within {Mailing radius} feet.", "Change the mailing radius to {Mailing radius} ft"]
  do Publish hearing agenda: ["Publish the hearing agenda"]
  set Anonymous complaints = off: ["Residents must give their name when they file a complaint.", "Disable anonymous complaints."]
  set Banner: ["Put \"{Banner}\" on the portal banner."]
  set permit.Reviewer: ["Assign {permit.Number} to {Reviewer}.", "{Reviewer} will review the {permit.short} application"]
  tick permit.Referrals = Fire: ["The fire department needs to look at the plans for {permit}."]
  set permit.Expedited = on: ["Expedite permit {permit.Number}.", "fast-track the {permit.short} application"]
  set permit.Contractor: ["The owner of {permit} has hired {Contractor}. Update the permit."]
  set contractor.Insured until: ["{contractor.short} sent a new insurance certificate, good through {Insured until}."]
  set inspection.Inspector: ["Send {Inspector} to do inspection {inspection}."]
  set complaint.Severity = Life safety: ["Raise the {complaint.short} complaint to life safety."]
  do permit.Issue: ["Issue the permit for {permit}.", "{permit.Number} checks out, go ahead and grant it"]
  do permit.Request corrections: ["Send the {permit.short} plans back to the applicant to be fixed."]
  do permit.Revoke: ["Revoke permit {permit.Number}."]
  do contractor.Suspend: ["Suspend {contractor}.", "Bar the contractor {contractor.short} from pulling permits for now."]
  do inspection.Fail: ["Fail inspection {inspection}.", "The work at {inspection.Site} didn't pass inspection"]
  do inspection.Reschedule: ["Move the inspection at {inspection.Site} to {Date}."]
  do complaint.Close case: ["Close the {complaint.short} complaint.", "What {complaint.Reported by} reported has been dealt with, close it out"]
  do complaint.Issue stop-work order: ["Issue a stop-work order on '{complaint}'."]
  create permit with Site address, Type, Applicant: ["Start a {Type} application for {Applicant} at {Site address}."]
  create contractor with Business, Phone: ["Register {Business} as a contractor, phone {Phone}."]
  set permit.Valuation; set permit.Type: ["Correct {permit.Number} to type {Type} with a valuation of ${Valuation}."]
  set Target turnaround; set Comment period: ["Set a {Target turnaround} day review turnaround and a {Comment period} day comment period."]
  do contractor[least Insured until].Send renewal notice: ["Send a renewal notice to the contractor with the earliest insurance end date."]
  do complaint[all Severity = Low].Close case: ["Close all low severity complaints."]
  ask permit.Applicant: ["Who applied for the permit at {permit}?"]
  ask permit[most Valuation].Site address: ["What's the address of the highest-value project?"]
  ask Reinspection fee: ["What do we charge for a reinspection?"]
  count permit[all Status = In review]: ["How many applications are in review?"]
  filter permit.Type: ["Show only {Type} permits."]
  open Contractor registry: ["Pull up the list of registered contractors"]
  impossible at permit: ["Refund the fee on {permit.Number}."]
  impossible at Resident portal: ["Offer the portal in Spanish."]

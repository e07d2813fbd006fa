title: Kerbside Permits
menu:
  Casework @inbox:
    Applications: list application
    Permits: list permit
    Penalty notices: list penalty
  Streets @map:
    Zones: list zone
    Enforcement:
      Observation time: number 2-20 min -- How long a warden waits before ticketing
      Camera car patrols: switch
      Free parking on: many Sundays | Bank holidays | Christmas week | Election days
      Push permit list to wardens @upload: button
  Scheme rules @scale:
    Residents:
      Annual fee: money 40-260 £
      Permits per household: number 1-5
      Accepted proof: many Council tax bill | Tenancy agreement | Utility bill | Bank statement
    Businesses:
      Annual fee: money 300-1200 £
      Vehicles per permit: number 2-8
    Visitors:
      Day voucher price: money 2-12 £
      Vouchers per year: number 20-200
      Paper scratchcards: switch -- For residents who are not online
    Emissions:
      Diesel surcharge: money 20-200 £
      Electric vehicles go free: switch
    Fines:
      Early payment discount: slider 10-60 %
      Time to challenge: number 14-56 days
  Service @settings:
    Public portal:
      Accept online applications: switch
      Banner: note Allow ten working days for a decision | Phone lines are closed on Friday | Prices change in April
    Renewals:
      Remind by: many Email | Text | Letter
      Renew automatically: switch -- Charges the saved card on the expiry date
      Run reminder batch @send: button
    Performance:
      Average days to decide: fixed number 2-21
      Income this year: fixed money 90000-980000 £
      Export for committee @download: button
records:
  application:
    looks: board
    fields:
      Applicant: fixed person
      Stage: fixed choice Received | Awaiting evidence | Granted | Refused
      Zone: link zone
      Submitted: fixed date
      Officer: choice Alan | Bisi | Carys | Dev
      Checks:
        Address verified: switch
        Vehicle verified: switch
    columns: [Stage, Zone, Submitted]
    actions:
      Grant @check: sets Stage = Granted
      Refuse @x: sets Stage = Refused
      Request evidence @file-search: sets Stage = Awaiting evidence
      Allocate @user-round: asks Officer
  permit:
    new: Issue permit
    fields:
      Permit number: code PP-#####
      Holder: person
      Type: choice Resident | Business | Carer | Trade | Disabled
      Zone: link zone
      Valid until: date
      Status: fixed choice Valid | Suspended | Revoked
      Vehicle:
        Registration: code KV##-###
        Fuel: choice Petrol | Diesel | Hybrid | Electric
    columns: [Holder, Type, Zone, Status]
    actions:
      Change expiry @calendar: asks Valid until
      Suspend @pause: sets Status = Suspended
      Reinstate @play: sets Status = Valid
      Revoke @ban: sets Status = Revoked
      Post replacement @mail: sends
  penalty:
    fields:
      Notice: fixed code PCN-######
      Contravention: fixed choice No permit | Wrong zone | Expired permit | Yellow lines | Blocked driveway
      Keeper: fixed person
      Charge: money 25-160 £
      Warden: fixed person
      Outcome: fixed choice Unpaid | Challenged | Paid | Cancelled
    columns: [Keeper, Contravention, Charge, Outcome]
    actions:
      Record payment @banknote: sets Outcome = Paid
      Log challenge @message-square: sets Outcome = Challenged
      Cancel notice @x: sets Outcome = Cancelled
      Send final demand @send: sends
  zone:
    new: Add zone
    looks: cards
    fields:
      Name: text Abbey Road North | Abbey Road South | Castle Hill | Station Quarter | Old Market | Canal Side | University | Hospital Fringe | Victoria Park | Mill Lane | Stadium | Seafront
      Bays: number 30-900
      Controlled hours: choice Mornings | Working day | Evenings | All day
      Waiting list: fixed number 0-140
      Match day restrictions: switch
      Frozen: fixed switch -- No new permits are issued
    columns: [Bays, Controlled hours, Waiting list]
    actions:
      Freeze / Unfreeze @snowflake: flips Frozen
      Notify residents @megaphone: sends
goals:
  set Residents > Annual fee: ["Set the residents' annual fee to £{Annual fee}.", "Councillors voted to charge residents £{Annual fee} a year."]
  set Businesses > Annual fee: ["business permits are £{Annual fee} a year from now on"]
  set Permits per household: ["Cap permits at {Permits per household} per home."]
  untick Accepted proof = Bank statement: ["Stop accepting bank statements as proof of address."]
  set Paper scratchcards = on: ["Enable paper scratchcards.", "Older residents without internet need a way to pay for their visitors. Bring back the paper option."]
  set Electric vehicles go free = on: ["Don't charge for electric cars"]
  set Observation time: ["Wardens must wait {Observation time} minutes before writing a ticket."]
  tick Free parking on = Bank holidays: ["Make parking free on bank holidays as well."]
  set Banner: ["Change the portal banner to \"{Banner}\"."]
  do Push permit list to wardens: ["Push the permit list to the wardens.", "the wardens' handhelds don't have today's permits"]
  do Run reminder batch: ["Send out the renewal reminders."]
  set permit.Registration: ["Change the registration on permit {permit} to {Registration}.", "{permit.Holder} has a new car, plate {Registration}"]
  set permit.Zone: ["Move {permit.Holder}'s permit to the {Zone} zone."]
  set application.Address verified = on: ["Mark {application}'s address as verified.", "I've seen proof of where the applicant {application} lives and it checks out."]
  set zone.Bays: ["After the resurfacing, {zone} has {Bays} spaces."]
  set zone.Controlled hours = All day: ["Make the {zone} zone controlled all day."]
  set zone.Match day restrictions = on: ["Turn on match day restrictions in '{zone}'"]
  set penalty.Charge: ["Amend the charge on {penalty} to £{Charge}.", "the fine for {penalty.Keeper} should have been {Charge} pounds"]
  do application.Grant: ["Grant {application}'s application.", "approve the application from {application}"]
  do application.Request evidence: ["We need more documents from {application} before we can decide."]
  do application.Allocate: ["Allocate {application}'s application to {Officer}."]
  do permit.Suspend: ["Suspend permit {permit}.", "Put {permit.Holder}'s permit on hold while we investigate."]
  do permit.Post replacement: ["{permit.Holder} has lost their permit and needs another sent out."]
  do penalty.Cancel notice: ["Cancel penalty notice {penalty}.", "{penalty.Keeper} was ticketed by mistake, quash it"]
  do penalty.Record payment: ["{penalty.Keeper} has paid the fine."]
  do zone.Freeze: ["Freeze the {zone} zone.", "No new permits in {zone} for the time being"]
  create permit with Permit number, Holder, Type: ["Issue {Type} permit {Permit number} to {Holder}."]
  create zone with Name, Bays: ["Add a zone called '{Name}' with {Bays} bays."]
  set application.Vehicle verified = on; do application.Grant: ["Mark {application}'s vehicle as verified and grant the application."]
  set Day voucher price; set Vouchers per year: ["Visitor vouchers now cost £{Day voucher price} each, with a limit of {Vouchers per year} a year."]
  do penalty[all Outcome = Unpaid].Send final demand: ["Send a final demand for every notice marked unpaid."]
  do zone[most Waiting list].Notify residents: ["Notify the residents of the zone with the longest waiting list."]
  ask permit.Valid until: ["When does {permit.Holder}'s permit run out?"]
  ask penalty.Warden: ["Which warden issued {penalty}?"]
  ask Average days to decide: ["How long do we take on average to decide an application?"]
  count permit[all Type]: ["How many {Type} permits are there?"]
  filter penalty.Outcome = Challenged: ["Show only challenged penalty notices."]
  sort application.Submitted = ascending: ["List applications oldest first"]
  impossible at penalty: ["Have the car on notice {penalty} towed away."]
  impossible at Scheme rules: ["Set the motorcycle permit fee to £30."]

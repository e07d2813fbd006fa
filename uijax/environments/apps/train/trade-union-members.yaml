title: Rollcall Union Office
menu:
  Membership @id-card:
    Register: list member
    Workplaces: list workplace
    Subscriptions:
      Monthly rates:
        Full-time: money 12-26 £
        Part-time: money 6-14 £
        Apprentice: money 1-5 £
      Lapse after: choice 2 months | 3 months | 6 months -- Of unpaid subs
      Retry failed debits: switch
      Run collection @banknote: button
  Casework @scale:
    Cases: list case
    Policy:
      Qualifying period: number 2-26 weeks -- Membership needed before legal help is given
      Tribunal deadline warning: switch
      Advice line: phone
  Democracy @vote:
    Ballots: list ballot
    Meetings:
      Quorum: number 10-120
      Notice of AGM: number 7-42 days
      Remote attendance: switch
  Campaigns @megaphone:
    Strike fund:
      Balance: fixed money 12000-480000 £
      Daily strike pay: money 25-90 £
      Hardship applications open: switch
    Bulletin:
      Masthead: text Stronger Together | The Branch Voice | Shop Floor News
      Translate into: many Polish | Romanian | Urdu | Spanish | Somali
      Avoid work addresses: switch -- Employers can read mail sent to their own systems
  Branch admin @settings:
    Permissions:
      Reps can see: choice Own workplace | Whole branch | Nothing
      Reps can export: switch
    Sign-in:
      Require authenticator app: switch
      Revoke all sessions @log-out: danger
    Financial year starts: choice January | April | October
    File annual return @file-check: button
records:
  member:
    new: Join member
    fields:
      Name: person
      Card number: fixed code M-######
      Workplace: link workplace
      Standing: fixed choice Paid up | In arrears | Resigned
      Office held: choice None | Shop steward | Safety rep | Learning rep | Treasurer
      Subs:
        Band: choice Full-time | Part-time | Apprentice | Retired
        Pays by: choice Direct debit | Check-off | Cash
        Political fund: switch
      Reach:
        Personal email: email
        Postal address: text 6 Tolpuddle Way | 27 Foundry Street | 90 Chartist Road | 12 Weavers Row
    columns: [Card number, Workplace, Standing, Office held]
    actions:
      Record resignation @user-minus: sets Standing = Resigned
      Mark paid up @check: sets Standing = Paid up
      Transfer @arrow-right-left: asks Workplace
      Reissue card @id-card: sends
      Send subs reminder @bell: sends
  workplace:
    looks: cards
    fields:
      Employer: text Central Bus Depot | Central Sorting Office | Ashby Steelworks | Royal Infirmary | Borough Council | Westport Docks | Metro Trams | Calder Water | Summit Call Centre | Airport Ground Services | Northfield College | Union Street Brewery
      Density: fixed number 8-96 %
      Convenor: person
      Recognised: switch
      Pay review: date
    columns: [Density, Convenor]
    actions:
      Send recruitment pack @package: sends
      Lodge pay claim @file-text: sends
  case:
    new: Open case
    looks: board
    fields:
      Matter: text Unpaid overtime ~ overtime | Unfair dismissal ~ dismissal | Bullying by supervisor ~ bullying | Refused flexible working ~ flexible working | Back injury at work ~ injury | Redundancy selection ~ redundancy | Equal pay claim ~ equal pay | Final written warning ~ warning | Holiday pay shortfall ~ holiday pay | Imposed shift change ~ shift change | Maternity discrimination ~ maternity | Whistleblowing reprisal ~ whistleblowing
      Stage: fixed choice Informal | Grievance | With solicitors | Closed
      Member: link member
      Caseworker: choice Bernie | Asha | Tom | Gwen
      Hearing: date
      Confidential: switch
    columns: [Stage, Member, Caseworker]
    actions:
      Raise grievance @flag: sets Stage = Grievance
      Refer to legal @gavel: sets Stage = With solicitors
      Close case @archive: sets Stage = Closed
      Delete case @trash-2: removes
  ballot:
    new: New ballot
    fields:
      Question: text Accept the pay offer ~ pay offer | Strike over pensions ~ pensions | Overtime ban ~ overtime ban | Work to rule ~ work to rule | Elect branch secretary ~ secretary | Elect conference delegates ~ delegates | Merge with East branch ~ merger | Four-day week claim ~ four-day week | New rule book ~ rule book | Raise the local levy ~ levy | No confidence in management ~ no confidence | Join the trades council ~ trades council
      Method: choice Postal | Online | Show of hands
      Closes: date
      Turnout: fixed number 12-91 %
      Voting open: fixed switch
    columns: [Method, Turnout, Voting open]
    actions:
      Open voting / Close voting @vote: flips Voting open
      Remind non-voters @bell: sends
goals:
  set Monthly rates > Apprentice: ["Set the apprentice monthly rate to £{Apprentice}.", "Conference passed motion 14, so young people learning a trade pay £{Apprentice} a month."]
  set Lapse after = 6 months: ["Lapse members after 6 months.", "Give people half a year of missed dues before they lose their membership."]
  set Qualifying period: ["Set the qualifying period to {Qualifying period} weeks", "People must have been with us {Qualifying period} weeks before we'll get them a lawyer."]
  set Quorum: ["A meeting only counts if at least {Quorum} people turn up.", "Change the quorum to {Quorum}.", "Rule 8 was amended last night. The quorum is {Quorum} now."]
  set Remote attendance = on: ["Shift workers should be able to dial in to branch meetings.", "Allow remote attendance"]
  set Daily strike pay: ["Set daily strike pay to £{Daily strike pay}.", "Everyone who walks out gets {Daily strike pay} quid for each day on the picket line."]
  tick Translate into = Romanian: ["We signed up 35 Romanian cleaners. They need the bulletin in their language too.", "Add Romanian to the bulletin's translations."]
  set Avoid work addresses = on: ["The bosses mustn't be able to read our newsletter on their own mail servers.", "Avoid work addresses when sending the bulletin."]
  set Reps can export = off: ["Stop reps exporting.", "Stewards shouldn't be able to download the membership list.", "A spreadsheet of 600 names turned up on a canteen PC. Take exports away from reps."]
  do File annual return: ["File the annual return", "The auditors have signed off 2026. Send the yearly paperwork to the regulator."]
  do Revoke all sessions: ["The branch laptop has been stolen. Kick everybody out of the system.", "Revoke all sessions."]
  set member.Office held = Shop steward: ["Make {member} a shop steward.", "{member} won the steward election by 22 votes. Record it.", "member {member.Card number} is our new steward"]
  set member.Band = Retired: ["{member} has hung up their boots and is drawing a pension, but is staying in the union.", "Move {member} to the retired band."]
  set member.Political fund = off: ["Opt {member} out of the political fund.", "{member} doesn't want a penny of their dues going to any party.", "Got a signed form from {member} on the 11th. They're leaving the political fund."]
  set member.Pays by = Check-off: ["{member} wants dues taken straight out of their wages.", "Switch card {member.Card number} to check-off"]
  set member.Postal address: ["{member}'s voting paper came back undelivered. They live at {Postal address} now.", "Change {member}'s postal address to '{Postal address}'."]
  set case.Caseworker: ["Assign the {case.short} case to {Caseworker}.", "{Caseworker} will represent {case.Member} from here.", "We shared out the files at 10. '{case}' goes to {Caseworker}."]
  set case.Hearing: ["Set the hearing for \"{case}\" to {Hearing}.", "{case.Member} goes before the panel on {Hearing}."]
  set workplace.Recognised = on: ["Management at {workplace} have finally agreed to bargain with us.", "Mark {workplace} as recognised", "After 4 years we've won recognition at {workplace}! Update the record."]
  do member.Record resignation: ["Record {member}'s resignation.", "{member} has torn up their card and quit the union."]
  do member.Mark paid up: ["{member} has cleared everything they owed.", "Mark {member.Card number} as paid up.", "{member} dropped £45 into the office, which squares their subs. Update their standing."]
  do member.Transfer: ["Transfer {member} to {Workplace}.", "{member} has changed jobs and is at {Workplace} now."]
  do member.Reissue card: ["{member}'s card went through the wash at 60 degrees. Send a new one.", "Reissue {member}'s card"]
  do case.Refer to legal: ["Refer the {case.short} case to legal.", "It's time to get the lawyers on to {case.Member}'s problem.", "Talks on '{case}' broke down after 3 meetings. Pass it to our solicitors."]
  do case.Close case: ["{case.Member} accepted a settlement, so that's the end of it. Keep the file though.", "Close the {case} case."]
  do ballot.Open voting: ["Open voting on '{ballot}'.", "Members can start having their say on the {ballot.short} question."]
  do ballot.Close voting: ["Time's up on the {ballot.short} ballot.", "Close voting for \"{ballot}\""]
  do workplace.Lodge pay claim: ["Lodge a pay claim with {workplace}.", "{workplace.Convenor}'s members are ready to demand a rise. Put it to their employer."]
  create member with Name, Workplace, Band: ["Join {Name} at {Workplace} on the {Band} band.", "{Name} filled in a form at gate 2 of {Workplace}. Sign them up as {Band}."]
  create case with Matter, Member: ["Open a case '{Matter}' for {Member}.", "{Member} rang at 8 needing our help. Start a file headed {Matter}."]
  set ballot.Method = Postal; set ballot.Closes: ["Make the {ballot.short} ballot postal, closing on {Closes}.", "The vote on '{ballot}' has to be by mail, with papers back by {Closes}."]
  do member[all Standing = In arrears].Send subs reminder: ["Send a subs reminder to all members in arrears.", "Chase everybody who is behind with their dues."]
  do workplace[least Density].Send recruitment pack: ["Send a recruitment pack to the workplace with the lowest density.", "Get joining leaflets to wherever the smallest share of staff is unionised."]
  ask ballot.Turnout: ["What's the turnout on the {ballot.short} ballot?", "We need 50% for it to stand. What share has voted on '{ballot}'?"]
  ask Balance: ["What is the strike fund balance?", "How big is our war chest?"]
  ask member.Card number: ["What's {member}'s card number?", "{member} is filling in a discount form. What's their membership ID?"]
  count member[all Workplace]: ["How many members are on the register at {Workplace}?", "I'm visiting {Workplace} on the 9th. How many names do we have there?"]
  filter case.Caseworker: ["Filter cases to {Caseworker}.", "Show just what's on {Caseworker}'s plate"]
  impossible at member: ["Book {member} on the stage 1 reps course.", "{member} overpaid by £30. Refund them."]
  impossible at Campaigns: ["Start a petition against the depot closure.", "Order 200 placards for Saturday's march"]

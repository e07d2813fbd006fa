title: Causelist
menu:
  Listing @calendar-days:
    Hearings: list hearing
    Cases: list case
    Daily list:
      Publish at: choice Noon | 2 pm | 4 pm | 6 pm
      Send to: many Press | Prison service | Prosecutors | Duty solicitors | Witness service
      Anonymise youth cases: switch -- Children appear by their initials
      Publish tomorrow's list @send: button
      Print door sheets @printer: button
  Resources @landmark:
    Judiciary: list judge
    Courtrooms: list courtroom
    Interpreters:
      Agency: choice Lingua Legal | ClearWord | In-house panel
      Book ahead by: number 2-21 days
  Returns @chart-column:
    Outstanding cases: fixed number 120-1900
    Average wait for trial: fixed number 9-70 weeks
    Submit monthly return: button
  Administration @settings:
    Sittings:
      Court sits at: choice 9 am | 10 am | 11 am
      Saturday remand court: switch
      Recess:
        Begins: date
        Ends: date
    Listing rules:
      Overlisting allowance: slider 5-50 % -- Extra work listed because some trials collapse
      Custody cases first: switch
      Warn of counsel clashes: switch -- Checks whether an advocate is due in two courts at once
      Default estimates:
        Mention: number 5-30 min
        Sentence: number 20-120 min
    Notices:
      Serve by: choice Post | Secure email | Portal
      Minimum notice: number 3-28 days
      Footer: note Arrive thirty minutes early | Bring this notice with you | Allow time for security checks
    Listing office:
      Listing officer: person
      Public enquiries: phone
records:
  hearing:
    new: List hearing
    fields:
      Listing number: code H-#####
      Case: link case
      Type: choice Mention | Bail | Trial | Sentence | Directions
      Date: date
      Status: fixed choice Provisional | Fixed | Vacated | Concluded
      Allocation:
        Judge: link judge
        Courtroom: link courtroom
        Time estimate: number 10-300 min
      Arrangements:
        Interpreter: choice None | Polish | Urdu | Romanian | Arabic | Sign language
        Special measures: many Screens | Video link | Intermediary | Hearing loop
        In private: switch
    columns: [Case, Type, Date, Status]
    actions:
      Fix @pin: sets Status = Fixed
      Adjourn @calendar-clock: asks Date
      Vacate @calendar-x: sets Status = Vacated
      Conclude @check: sets Status = Concluded
      Issue notice @mail: sends
  case:
    new: Open case
    fields:
      Case name: text R v Aldous ~ Aldous | R v Brennock ~ Brennock | R v Castellan ~ Castellan | Dunmore v Pike Haulage ~ Dunmore | Eastleigh Homes v Varga ~ Varga | Re Fairbrother ~ Fairbrother | Garside v Garside ~ Garside | R v Hollis and another ~ Hollis | Imrie v City Council ~ Imrie | Jessop Foods v Tran ~ Jessop | Re Kestle Trust ~ Kestle | Lomax v Northern Rail Works ~ Lomax | R v Merriden ~ Merriden
      File number: fixed code CF-######
      Progress: fixed choice Live | Stayed | Closed
      Filed: date
      Lead counsel: person
      Reporting restrictions: switch
    columns: [File number, Progress, Filed]
    actions:
      Stay @pause: sets Progress = Stayed
      Close @archive: sets Progress = Closed
      Restore @rotate-ccw: sets Progress = Live
      Request bundle @folder: sends
  judge:
    looks: cards
    fields:
      Name: fixed person
      Office: choice Circuit judge | District judge | Recorder
      Authorised for: many Crime | Civil | Family | Appeals
      Sitting days left: number 2-140
      On leave: fixed switch
      Clerk: person
    columns: [Office, Sitting days left, On leave]
    actions:
      Start leave / End leave @plane: flips On leave
      Send itinerary @send: sends
  courtroom:
    fields:
      Room: fixed text Court 1 | Court 2 | Court 3 | Court 4 | Court 5 | Court 6 | Court 7 | Court 8 | Annexe A | Annexe B | Old Assize Hall | Chambers East
      Public seats: number 6-90
      Facilities: many Secure dock | Jury box | Step-free access | Evidence screens
      Usher: person
      Out of use: fixed switch
    columns: [Public seats, Out of use]
    actions:
      Take out of use / Return to use @door-closed: flips Out of use
      Report a fault @wrench: sends
goals:
  set Publish at: ["Publish the daily list at {Publish at}."]
  tick Send to = Press: ["Add the press to the daily list's recipients.", "Local journalists have asked to get the list each day, please include them"]
  set Anonymise youth cases = on: ["Children's names must not appear on the published list.", "Anonymise youth cases."]
  set Saturday remand court = off: ["We're no longer sitting at weekends"]
  set Overlisting allowance: ["Overlist by {Overlisting allowance}%."]
  set Warn of counsel clashes = on: ["Tell me when a barrister is double-booked.", "Enable counsel clash warnings"]
  set Default estimates > Sentence: ["Allow {Sentence} minutes for a sentencing by default."]
  set Serve by: ["Serve notices by {Serve by}."]
  set Agency: ["our interpreters come from {Agency} now"]
  do Publish tomorrow's list: ["Publish tomorrow's list.", "Tomorrow is settled, so the list can go out now."]
  do Submit monthly return: ["Submit the monthly return."]
  set hearing.Judge: ["Allocate hearing {hearing} to {Judge}.", "{Judge} will take the hearing in {hearing.Case}"]
  set hearing.Courtroom: ["Move {hearing} to {Courtroom}."]
  set hearing.Interpreter = Polish: ["A witness at hearing {hearing} speaks only Polish.", "Book a Polish interpreter for the {hearing.Case} hearing."]
  tick hearing.Special measures = Video link: ["The witness in {hearing} will give evidence remotely, by video"]
  set case.Reporting restrictions = on: ["Impose reporting restrictions on {case}.", "The media mustn't report the {case.short} matter, note that on the case"]
  tick judge.Authorised for: ["{judge} is now ticketed for {Authorised for} as well."]
  set courtroom.Usher: ["Make {Usher} the usher for {courtroom}."]
  do hearing.Adjourn: ["Adjourn hearing {hearing} to {Date}.", "The hearing in {hearing.Case} has been put off until {Date}"]
  do hearing.Vacate: ["Vacate {hearing}.", "The hearing in {hearing.Case} isn't needed any more, take it out of the diary."]
  do hearing.Issue notice: ["Notify the parties of hearing {hearing}."]
  do case.Stay: ["Stay the proceedings in '{case}'.", "{case.short} is on hold pending an appeal"]
  do case.Close: ["Close case {case.File number}.", "The {case.short} case is over and done with"]
  do case.Request bundle: ["Request the bundle for \"{case}\"."]
  do judge.Start leave: ["Mark {judge} as on leave."]
  do courtroom.Take out of use: ["Take {courtroom} out of use.", "{courtroom} is being redecorated and nobody can sit there"]
  create hearing with Listing number, Case, Type, Date: ["List {Case} for {Type} on {Date} under the number {Listing number}."]
  create case with Case name, Lead counsel: ["Open a new case, '{Case name}', with {Lead counsel} leading"]
  set hearing.In private = on; set hearing.Time estimate: ["{hearing} will be heard behind closed doors and should take {Time estimate} minutes."]
  set Listing officer; set Public enquiries: ["{Listing officer} is the new listing officer, and the public should ring {Public enquiries}."]
  do hearing[all Status = Provisional].Fix: ["Fix all the provisional hearings."]
  do judge[all Office = Recorder].Send itinerary: ["Send every recorder their itinerary"]
  ask case[least Filed].Case name: ["Which case was filed earliest?"]
  ask hearing.Judge: ["Who is sitting on hearing {hearing}?", "Which judge has the hearing in {hearing.Case}?"]
  ask Begins: ["When does the recess start?"]
  count hearing[all Type = Trial]: ["How many trials are in the diary?"]
  sort courtroom.Public seats = descending: ["Show the courtrooms with the biggest public gallery first."]
  open case: ["Bring up the {case.short} case file"]
  impossible at hearing: ["Order a transcript of hearing {hearing}."]
  impossible at Resources: ["Summon twenty more jurors."]

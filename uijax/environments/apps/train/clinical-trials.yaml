title: Cohortia EDC
menu:
  Subjects @users: list subject
  Safety @heart-pulse:
    Adverse events: list event
    Expedited reporting:
      Medical monitor: person
      Safety mailbox: email
      Alert from: choice Grade 2 | Grade 3 | Grade 4
      Send line listing to DSMB @send: button
  Data management @database:
    Queries: list query
    Entry rules:
      Double data entry: switch -- Two people key each form and differences are flagged
      Reason for change: switch
      Units: choice SI | Conventional
      Source verification: slider 10-100 % -- Share of forms that monitors check against records
    Exports:
      Format: choice CSV | SAS transport | SPSS | ODM XML
      De-identify: switch
      Run export @download: button
    Lock database @lock: danger
  Study @flask-conical:
    Sites: list site
    Protocol:
      Phase: fixed choice Phase I | Phase II | Phase III
      Registry number: fixed code REG-########
      Enrolment target: number 60-900
      Eligibility:
        Minimum age: number 16-40 years
        Maximum age: number 55-90 years
      Randomisation:
        Ratio: choice 1 to 1 | 2 to 1 | 3 to 1
        Stratify by: many Site | Sex | Age band | Disease stage
      Visit window: number 2-14 days
    Participant app:
      Electronic consent: switch
      Diary reminders:
        Enabled: switch
        Time of day: choice Morning | Midday | Evening
      Visit reminders:
        Enabled: switch
      Travel stipend: money 10-120 €
  My profile @circle-user:
    Time zone: choice Lisbon | Paris | Helsinki | Toronto
    Subscriptions: many New enrolments | Answered queries | Protocol deviations | Site activations
    Auto-lock after: number 3-45 min
    Reset signing PIN @key-round: button
records:
  subject:
    new: Screen subject
    fields:
      Subject ID: code SUB-####
      Site: link site
      Status: fixed choice Screening | Randomised | Screen failure | Withdrawn | Completed
      Age: number 18-85 years
      Next visit: date
      Consent:
        Version signed: choice Original | Amendment 1 | Amendment 2
        Future use of samples: switch
      Baseline:
        Weight: number 45-130 kg
        Smoking: choice Never | Former | Current
        History: many Diabetes | Hypertension | Asthma | Stroke
      Casebook frozen: fixed switch
    columns: [Site, Status, Age, Next visit]
    actions:
      Randomise @shuffle: sets Status = Randomised
      Fail screening @x: sets Status = Screen failure
      Withdraw @log-out: sets Status = Withdrawn
      Complete study @flag: sets Status = Completed
      Freeze casebook / Unfreeze casebook @snowflake: flips Casebook frozen
      Request unblinding @eye: sends
  event:
    new: Report event
    fields:
      Term: text Headache ~ headache | Nausea ~ nausea | Injection site rash ~ rash | Dizziness ~ dizzy spell | Raised liver enzymes ~ liver result | Insomnia ~ sleeplessness | Atrial fibrillation ~ irregular heartbeat | Pyrexia ~ fever | Neutropenia ~ low neutrophil count | Syncope ~ fainting | Fatigue ~ tiredness | Wrist fracture ~ broken wrist
      Subject: link subject
      Grade: choice Grade 1 | Grade 2 | Grade 3 | Grade 4
      Onset: date
      Assessment:
        Causality: choice Unrelated | Possible | Probable | Definite
        Serious: switch
        Study drug: choice Unchanged | Dose reduced | Interrupted | Stopped
        Outcome: fixed choice Ongoing | Recovered
    columns: [Subject, Grade, Onset, Outcome]
    actions:
      Mark recovered @check: sets Outcome = Recovered
      Notify sponsor @siren: sends
      Delete @trash-2: removes
  query:
    looks: messages
    fields:
      Question: fixed text Visit date precedes consent ~ visit date | Blood pressure left blank ~ blood pressure | Height out of range ~ height | Pill count does not add up ~ pill count | ECG not signed ~ ECG | Duplicate lab entry ~ duplicate lab | Medication has no start date ~ medication | Diary pages missing ~ diary | Kit number mismatch ~ kit number | Fasting status unclear ~ fasting | Pregnancy test not recorded ~ pregnancy test | Illegible source note ~ illegible note
      Subject: fixed link subject
      Assigned to: person
      State: fixed choice Open | Answered | Closed
      Days open: fixed number 1-80
    columns: [Subject, Assigned to, State, Days open]
    actions:
      Close @check: sets State = Closed
      Re-query @rotate-ccw: sets State = Open
      Remind site @bell: sends
  site:
    new: Add site
    looks: cards
    fields:
      Institution: text Porto University Hospital ~ Porto | Leiden Medical Centre ~ Leiden | Tampere Research Clinic ~ Tampere | Lyon Heart Institute ~ Lyon | Graz General Hospital ~ Graz | Cork University Hospital ~ Cork | Ghent Trials Unit ~ Ghent | Bergen Health Campus ~ Bergen | Padua Polyclinic ~ Padua | Brno Teaching Hospital ~ Brno | Halifax Research Clinic ~ Halifax | Malaga Regional Hospital ~ Malaga
      Principal investigator: person
      Enrolled: fixed number 0-85
      Enrolment cap: number 20-150
      Ethics approval expires: date
      Recruiting: fixed switch
    columns: [Principal investigator, Enrolled, Recruiting]
    actions:
      Open recruitment / Pause recruitment @power: flips Recruiting
      Resupply drug @package: sends
goals:
  set Medical monitor: ["Set the medical monitor to {Medical monitor}.", "{Medical monitor} is now the doctor overseeing safety for the whole trial"]
  set Double data entry = on: ["Enable double data entry.", "The audit found 37 typos. Have every form keyed by two people.", "each form should be typed in twice"]
  set Source verification: ["Set source verification to {Source verification}%.", "Monitors are to check {Source verification} percent of forms against the hospital notes."]
  set De-identify = on: ["De-identify exports.", "Files that leave the system mustn't reveal who anyone is"]
  set Maximum age: ["Change the maximum age to {Maximum age}.", "Amendment 3 was approved. Nobody older than {Maximum age} can join."]
  tick Stratify by = Sex: ["Also stratify randomisation by sex.", "The arms should be balanced for men and women too."]
  set Diary reminders > Enabled = off: ["Turn off diary reminders.", "Participants are sick of being nagged to fill in their daily log. Leave them be."]
  set Travel stipend: ["Set the travel stipend to €{Travel stipend}.", "Volunteers get {Travel stipend} euros towards getting to the clinic", "Fares changed on 1 March. We now reimburse €{Travel stipend} a trip."]
  tick Subscriptions = Protocol deviations: ["Subscribe me to protocol deviations.", "I also want to hear whenever a site strays from the study plan."]
  do Lock database: ["Lock the database.", "Last patient is out and all 412 forms are clean. No more edits to anything, by anyone."]
  do Reset signing PIN: ["Reset my signing PIN", "I've forgotten the digits I use for e-signatures."]
  set subject.Next visit: ["Set {subject}'s next visit to {Next visit}.", "{subject} is coming in on {Next visit}", "The participant at {subject.Site} rang about week 12. Book them for {Next visit}."]
  set subject.Future use of samples = off: ["Turn off future use of samples for {subject}.", "{subject} doesn't want their blood kept for later research."]
  set subject.Smoking = Former: ["Set smoking to Former for subject {subject}.", "{subject} gave up cigarettes in 2019"]
  tick subject.History = Hypertension: ["Add hypertension to {subject}'s history.", "It turns out {subject} has had high blood pressure for 10 years. Note it."]
  set event.Causality = Unrelated: ["Set causality of the {event} event to Unrelated.", "The {event.short} had nothing to do with the drug.", "The investigator reviewed {event.Subject}'s event on day 9. The treatment didn't cause it."]
  set event.Study drug = Dose reduced: ["Record the study drug as Dose reduced on '{event}'.", "Because of the {event.short} we went from 2 tablets down to 1. Put that on the report."]
  set query.Assigned to: ["Assign the query \"{query}\" to {Assigned to}.", "{Assigned to} will look into the {query.short} question"]
  set site.Principal investigator: ["Change the principal investigator at {site} to {Principal investigator}.", "{Principal investigator} leads the study in {site.short} now.", "{site.Principal investigator} is retiring. Their site goes to {Principal investigator}."]
  do subject.Randomise: ["Randomise {subject}.", "{subject} meets all 14 criteria. Allocate them to an arm."]
  do subject.Withdraw: ["Withdraw subject {subject}", "{subject} has dropped out.", "{subject} is emigrating after visit 5 and wants to leave the trial. Record it."]
  do subject.Request unblinding: ["Request unblinding for {subject}.", "The emergency room has to know whether {subject} is on drug or placebo."]
  do event.Mark recovered: ["Mark the {event} event as recovered.", "The {event.short} is no longer a problem, they're fully better", "{event.Subject} phoned after 3 days. They're over it."]
  do event.Notify sponsor: ["Notify the sponsor of '{event}'.", "The company funding the trial must hear about the {event.short} within 24 hours. Tell them."]
  do query.Close: ["Close the query '{query}'.", "I'm satisfied on the {query.short} question, nothing more is needed"]
  do site.Pause recruitment: ["Pause recruitment at {site}.", "{site.short} mustn't take on anyone new for now.", "{site.Principal investigator}'s team lost 2 nurses. Stop them enrolling."]
  do site.Resupply drug: ["Resupply drug to {site}.", "{site.short} is down to its last 4 kits"]
  create event with Term, Subject, Grade: ["Report a {Grade} event '{Term}' for {Subject}.", "At today's visit {Subject} presented with {Term}. Log it as {Grade}."]
  create subject with Subject ID, Site, Age: ["Screen new subject {Subject ID} at {Site}, age {Age}.", "A {Age}-year-old volunteer came forward at {Site}. Enter them as {Subject ID}."]
  set event.Serious = on; set event.Study drug = Stopped: ["Mark {event} as serious with the study drug stopped.", "The {event.short} is now an SAE, and treatment has been ended for good. Record both."]
  do query[most Days open].Remind site: ["Remind the site about the query open longest.", "chase up our oldest data question"]
  do subject[all Status = Completed].Freeze casebook: ["Freeze the casebooks of all completed subjects.", "Everyone who finished the trial should have their forms made read-only."]
  ask subject.Version signed: ["Which consent version did {subject} sign?", "Which edition of the form did {subject} agree to?"]
  ask site[most Enrolled].Institution: ["Which site has enrolled the most?", "Which hospital is our best recruiter?"]
  ask Registry number: ["What is the study's registry number?", "The journal wants our public trial ID for page 1. What is it?"]
  count query[all State = Open]: ["How many queries are open?", "The interim cut is in 2 weeks. How many data questions are in the Open state?"]
  filter subject.Site: ["Filter subjects by site {Site}.", "only the participants at {Site}, please"]
  impossible at subject: ["Upload an MRI scan for {subject}.", "{subject} has no car. Order them a taxi."]
  impossible at Data management: ["Run the interim statistical analysis.", "Pull in results from the central lab automatically"]

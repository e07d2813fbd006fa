title: Certwatch
menu:
  Overview @gauge:
    Compliance rate: fixed number 61-99 %
    Next external audit: date
    Build audit pack @package: button
  Training @graduation-cap:
    Courses: list course
    Classroom sessions: list session
    Assessment:
      Default pass mark: slider 50-100 %
      Attempts allowed: number 2-8
      Shuffle questions: switch
      Allow video skipping: switch -- Learners may jump to the end of a film
  Workforce @hard-hat:
    Learners: list learner
    Certificates: list certificate
  Configuration @settings:
    Expiry:
      Warning period: number 7-120 days
      Grace period: number 2-30 days -- A lapsed certificate still counts for this long
      Re-enrol automatically: switch
    Escalation:
      Copy in supervisor: switch
      Suspend site pass: switch -- The turnstile refuses anyone with lapsed mandatory training
      Compliance officer: person
    Certificate design:
      Signatory: person
      Orientation: choice Portrait | Landscape
      Printed details: many Score | QR code | Expiry date | Trainer | Company logo
    Records:
      Retention: choice 3 years | 6 years | 10 years | 40 years
      Accepted evidence: many PDF | Photo | Trainer's word | Card scan
      Import from HR @upload: button
      Purge leavers: danger
  My settings @circle-user:
    Interface language: choice English | Polish | Romanian | Portuguese
    Start page: choice Overview | Courses | Learners | Certificates
    Monday summary: switch
    Mobile number: phone
records:
  learner:
    new: Add learner
    fields:
      Name: person
      Site: choice North depot | Quarry | Head office | Bottling plant
      Overdue courses: fixed number 0-14
      Exempt: fixed switch
      Job:
        Supervisor: person
        Duties: many Driver | First aider | Fire warden | Machine operator
        Staff number: code E-#####
      Support:
        Extra time in tests: switch
        Course language: choice English | Polish | Romanian | Portuguese
    columns: [Site, Overdue courses, Exempt]
    actions:
      Send reminder @bell: sends
      Print transcript @printer: sends
      Exempt / End exemption @shield-off: flips Exempt
      Transfer @arrow-right-left: asks Site
      Delete @trash-2: removes
  course:
    new: Create course
    looks: cards
    fields:
      Title: text Manual Handling ~ safe lifting | Fire Safety Basics ~ basic fire | Fire Warden Duties ~ warden | Working at Height ~ heights | Data Protection ~ privacy | Anti-Bribery ~ bribery | Food Hygiene Level 2 ~ hygiene | Forklift Refresher ~ forklift | Asbestos Awareness ~ asbestos | Emergency First Aid ~ first aid | Confined Spaces ~ confined space | Spotting Phishing ~ phishing
      Delivery: choice Online | Classroom | On the job
      Duration: number 15-480 min
      State: fixed choice Draft | Live | Retired
      Rules:
        Mandatory: switch
        Renew every: choice 6 months | 1 year | 2 years | 3 years
        Pass mark: slider 50-100 %
    columns: [Delivery, Duration, State]
    actions:
      Publish @rocket: sets State = Live
      Retire @archive: sets State = Retired
      Duplicate @copy: copies
  certificate:
    fields:
      Number: fixed code CT-#####
      Holder: link learner
      Course: link course
      Expires: date
      Standing: fixed choice Unverified | Verified | Revoked
      Score: fixed number 55-100 %
    columns: [Holder, Course, Expires, Standing]
    actions:
      Verify @badge-check: sets Standing = Verified
      Revoke @ban: sets Standing = Revoked
      Email copy @mail: sends
  session:
    new: Schedule session
    fields:
      Code: code S-###
      Trainer: person
      Date: date
      Room: choice Boardroom | Canteen | Yard | Training cabin
      Seats: number 4-30
    columns: [Trainer, Date, Room]
    actions:
      Send joining instructions @send: sends
      Reschedule @calendar: asks Date
      Cancel session @x: removes
goals:
  set Default pass mark: ["Set the default pass mark to {Default pass mark}%.", "Unless a course says otherwise, people need {Default pass mark} percent to get through"]
  set Attempts allowed: ["Allow {Attempts allowed} attempts per assessment.", "Someone sat the same quiz 17 times. Give them {Attempts allowed} goes and no more.", "{Attempts allowed} tries at each test"]
  set Allow video skipping = off: ["Disable video skipping.", "People are fast-forwarding through the films. Put a stop to it.", "make everyone watch the clips right to the end"]
  set Warning period: ["Set the expiry warning period to {Warning period} days", "Give us a heads-up {Warning period} days before a ticket runs out."]
  set Suspend site pass = on: ["Turn on site pass suspension.", "Anyone whose training has lapsed shouldn't get through the gate"]
  set Copy in supervisor = on: ["Copy in supervisors on escalations", "Bosses should be told when one of their people falls behind.", "Our last 3 chasers were ignored. From now on cc the person's supervisor."]
  tick Printed details = QR code: ["Print a QR code on certificates.", "Inspectors want something on the certificate that they can scan with a phone"]
  set Retention = 40 years: ["Set record retention to 40 years.", "Our insurer wrote on 2 March. We have to keep training history for four decades."]
  do Build audit pack: ["Build the audit pack", "The inspector arrives at 10 tomorrow. Pull all the evidence together.", "bundle up the paperwork for the auditors"]
  set Monday summary = off: ["Turn off my Monday summary.", "I can do without that start-of-week email"]
  set learner.Supervisor: ["Change {learner}'s supervisor to {Supervisor}.", "{learner} has gone over to shift 2. They answer to {Supervisor} now."]
  tick learner.Duties = Fire warden: ["Add Fire warden to {learner}'s duties", "{learner} has volunteered to lead evacuations when the alarm goes."]
  set learner.Extra time in tests = on: ["Give {learner} extra time in tests.", "{learner} is dyslexic and needs longer for exams", "Occupational health recommends 25% more time for {learner}. Switch that on."]
  set course.Mandatory = on: ["Make {course} mandatory.", "Everybody has to do the {course.short} training, no exceptions", "'{course}' came up in finding 7 of the audit. It's compulsory now."]
  set course.Renew every = 1 year: ["Set {course} to renew every year", "The {course.short} course must be retaken annually."]
  set certificate.Expires: ["Change the expiry of {certificate} to {Expires}.", "{certificate.Holder}'s certificate is really good until {Expires}"]
  set session.Room: ["Set the room for session {session} to {Room}.", "There's a leak where {session.Trainer} was going to teach. Use the {Room} instead."]
  do learner.Send reminder: ["Send {learner} a reminder.", "Give {learner} a nudge about their training", "I've asked {learner} twice in person. Chase them through the system."]
  do learner.Exempt: ["Exempt {learner}", "{learner} is on parental leave for 9 months, so excuse them from training."]
  do learner.Transfer: ["Transfer {learner} to {Site}.", "{learner} is based at the {Site} these days"]
  do course.Publish: ["Publish \"{course}\".", "The {course.short} module is ready for people to take", "Legal cleared version 3 of {course}. Put it live."]
  do course.Retire: ["Retire the {course} course.", "We've stopped teaching the {course.short} one"]
  do certificate.Verify: ["Verify certificate {certificate}.", "I've seen the original of {certificate.Holder}'s certificate and it's genuine."]
  do certificate.Revoke: ["Revoke {certificate}", "{certificate.Holder} was caught cheating. Take their qualification away.", "{certificate} was issued in error on the 4th and must not count."]
  do session.Reschedule: ["Reschedule {session} to {Date}.", "{session.Trainer} can't make it. Their class will be on {Date} instead."]
  do session.Cancel session: ["Cancel session {session}.", "{session.Trainer}'s class is off"]
  create course with Title, Delivery: ["Create a course '{Title}' with delivery {Delivery}.", "New rules arrive in 2028, so we need a {Title} course. Its format is {Delivery}."]
  create learner with Name, Site: ["Add learner {Name} at {Site}", "{Name} has just been hired for the {Site}. Get them on the system."]
  set session.Trainer; set session.Seats: ["Set {session}'s trainer to {Trainer} and its seats to {Seats}.", "{Trainer} is teaching {session} now and can take {Seats} people"]
  set Signatory; set Orientation = Landscape: ["Make certificates landscape, with {Signatory} as signatory.", "Certificates should be wider than they're tall and carry {Signatory}'s autograph"]
  do learner[most Overdue courses].Send reminder: ["Remind the learner with the most overdue courses.", "chase whoever is furthest behind"]
  do certificate[all Standing = Unverified].Verify: ["Verify all unverified certificates.", "I spent 2 hours checking the originals. Every one that's still waiting is good."]
  ask certificate.Score: ["What is the score on {certificate}?", "What mark did {certificate.Holder} get?"]
  ask course.Duration: ["What's the duration of {course}?", "I have a gap at 3. How long does the {course.short} training take?", "how many minutes should I set aside for {course}"]
  ask Next external audit: ["When is the next external audit?", "When are the inspectors coming?"]
  count learner[all Site]: ["How many learners are at {Site}?", "What's our headcount at the {Site}?"]
  sort certificate.Expires = ascending: ["Sort certificates by expiry, earliest first.", "Put the qualifications that run out first at the top"]
  impossible at course: ["Add subtitles to {course}.", "Contractors want the {course.short} course too. Put it on sale."]
  impossible at Assessment: ["Turn on webcam proctoring", "Wrong answers should lose people marks."]

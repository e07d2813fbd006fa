title: Wee Log
menu:
  Today @sun:
    At a glance:
      Wet nappies: fixed number 2-11
      Minutes since last feed: fixed number 10-230 min
      Next side: fixed choice Left | Right
    Quick log:
      Start sleep timer @moon: button
      Start nursing timer @timer: button
      Log a nappy change: button
  Diary @notebook-pen:
    Entries: list entry
    Milestones: list milestone
    Foods tried: list food
  Health @stethoscope:
    Medicines: list medicine
    Growth:
      Latest weight: number 2800-11000 g
      Latest length: number 46-82 cm
      Percentile chart: choice WHO | CDC | Preterm
      Send report to doctor @send: button
  Family @users:
    Baby:
      First name: text Ada | Theo | Imani | Rafi | Noor | Elsie
      Date of birth: date
      Use corrected age: switch -- Counts from the due date for babies born early
    Carers: list carer
  Settings @settings:
    Alarms @alarm-clock:
      Feeding:
        On: switch
        Interval: number 2-6 hours
        Silent overnight: switch
      Pumping:
        On: switch
        Interval: number 2-8 hours
      Nap predictions: switch -- Warns you shortly before the wake window ends
      Sound: choice Chime | Harp | Birdsong | Vibrate only
    Logging:
      Home screen trackers: many Nursing | Bottle | Sleep | Nappies | Pumping | Tummy time | Baths
      Usual bottle size: slider 30-260 ml
      Night begins at: choice 6 pm | 7 pm | 8 pm | 9 pm -- Sleep after this is not counted as a nap
    Display:
      Units: choice Metric | Imperial
      Red night light mode: switch
      Clock: choice 12-hour | 24-hour
      Time zone: choice London | New York | Berlin | Singapore | Sydney
    My data:
      Share with sleep researchers: switch
      Weekly tips email: switch
      Export diary @download: button
      Erase diary: danger
records:
  entry:
    new: Add entry
    fields:
      Label: text Dawn feed ~ dawn feed | Dream feed ~ dream feed | Morning nap ~ morning nap | Afternoon nap ~ afternoon nap | Pram nap ~ pram nap | Bedtime bottle ~ bedtime bottle | Lunchtime bottle ~ lunchtime bottle | Evening bath ~ bath | Tummy time on the mat ~ tummy time | Cluster feed ~ cluster feed | Car seat doze ~ car doze | Midnight waking ~ midnight waking
      Day: date
      Duration: number 5-150 min
      Logged by: link carer
      Mood: choice Content | Fussy | Sleepy | Inconsolable
      Flagged for doctor: fixed switch
      Remark: note Lots of wind | Brought some milk up | Needed rocking | Pulling at one ear
    columns: [Day, Duration, Logged by, Mood]
    actions:
      Flag for doctor / Clear flag @flag: flips Flagged for doctor
      Log again @copy: copies
      Delete @trash-2: removes
  milestone:
    looks: board
    fields:
      Skill: fixed text First smile ~ smiling | First laugh ~ laughing | Rolls over ~ rolling over | Sits unaided ~ sitting up | Crawls ~ crawling | Pulls to stand ~ standing up | First steps ~ walking | Waves goodbye ~ waving | Claps hands ~ clapping | Babbles ~ babbling | Points at things ~ pointing | Drinks from a cup ~ using a cup
      Progress: fixed choice Not yet | Emerging | Achieved
      First seen: date
      Memory: note In the garden with Grandpa | Right after a bath | Caught it on video | At playgroup
    columns: [Progress, First seen]
    actions:
      Mark achieved @trophy: sets Progress = Achieved
      Mark emerging @sprout: sets Progress = Emerging
      Announce to family @megaphone: sends
  food:
    new: Add food
    looks: cards
    fields:
      Food name: text Avocado | Banana | Sweet potato | Mashed potato | Scrambled egg | Peanut butter | Yoghurt | Broccoli | Porridge | Salmon | Lentils | Mango | Hummus
      Verdict: choice Loved | Unsure | Refused
      Texture: choice Puree | Mashed | Finger food
      Times offered: number 1-15
      Reactions: many Rash | Vomiting | Swelling | Diarrhoea
      Avoid: fixed switch
    columns: [Verdict, Times offered, Avoid]
    actions:
      Avoid / Allow again @ban: flips Avoid
      Delete @trash-2: removes
  medicine:
    new: Add medicine
    fields:
      Medicine name: text Vitamin D drops ~ vitamin D | Infant paracetamol ~ paracetamol | Infant ibuprofen ~ ibuprofen | Colic drops ~ colic remedy | Saline nose spray ~ nose spray | Teething gel ~ teething gel | Amoxicillin syrup ~ antibiotic | Iron syrup ~ iron | Eczema cream ~ eczema cream | Barrier cream ~ barrier cream | Reflux sachets ~ reflux treatment | Probiotic drops ~ probiotic
      Prescribed by: person
      Schedule: choice As needed | Once a day | Twice a day
      Use by: date
      Course: fixed choice Ongoing | Finished
    columns: [Schedule, Use by, Course]
    actions:
      Record a dose @pill: sends
      End course @circle-stop: sets Course = Finished
      Delete @trash-2: removes
  carer:
    new: Invite carer
    fields:
      Carer name: person
      Relationship: choice Parent | Grandparent | Nanny | Babysitter | Nursery
      Phone: phone
      Access: choice View only | Can log | Full control
      Gets daily recap: switch
      Emergency contact: switch
    columns: [Relationship, Phone, Access]
    actions:
      Send handover notes @clipboard-list: sends
      Revoke access @user-x: removes
goals:
  set entry.Duration: ["Change the duration of '{entry}' to {Duration} minutes.", "I fell asleep with the timer running. The {entry.short} was really {Duration} min.", "{entry.Logged by}'s entry should say it lasted {Duration} minutes"]
  set entry.Mood = Fussy; set entry.Remark: ["Set the mood of {entry} to Fussy with the remark '{Remark}'.", "Baby was a bit grizzly at the {entry.short}. Record that, and write \"{Remark}\" too."]
  do entry.Flag for doctor: ["Flag {entry} for the doctor.", "I want to bring up the {entry.short} with the paediatrician", "Our check-up is on the 14th. Mark what {entry.Logged by} logged so I remember to raise it."]
  do entry.Delete: ["Delete the {entry} entry", "That {entry.short} never happened, my thumb slipped at 3am."]
  do milestone.Mark achieved: ["Mark '{milestone}' as achieved.", "She's finally mastered {milestone.short}!", "After 3 weeks of trying he has {milestone.short} nailed. Tick it off."]
  do milestone.Announce to family: ["Announce {milestone} to the family", "All the relatives will want to hear about the {milestone.short}. Spread the news."]
  set milestone.First seen: ["Set first seen for \"{milestone}\" to {First seen}.", "Going by my photos, the {milestone.short} began on {First seen}"]
  set food.Verdict = Loved: ["{food} was a huge hit.", "Change the verdict on {food} to Loved", "He wolfed down 6 spoons of {food} and cried for more. Note how it went down."]
  tick food.Reactions = Rash: ["Add a rash to the reactions for {food}.", "She came out in red blotches after {food}"]
  do food.Avoid: ["Mark {food} as one to avoid.", "Dr Amin says no more {food} until 12 months. Make sure everyone can see that.", "{food} is off the menu for now"]
  create food with Food name, Texture: ["Add the food {Food name}, texture {Texture}.", "Something new at lunch today: {Food name}, served as {Texture}. Put it on the list."]
  do medicine.Record a dose: ["Just gave her the {medicine.short}.", "Record a dose of {medicine}"]
  do medicine.End course: ["End the course of {medicine}.", "The GP says we can stop the {medicine.short}. Keep it in the history though."]
  do medicine[least Use by].Delete: ["Delete the medicine with the earliest use-by date.", "I binned whichever remedy expires first, so take it out of here"]
  set carer.Access = View only: ["Change {carer}'s access to view only.", "{carer} keeps adding things by accident. Let them look but not touch.", "read-only for the carer on {carer.Phone}"]
  set carer.Emergency contact = on: ["If anything goes wrong, {carer} is someone to call.", "Make {carer} an emergency contact"]
  do carer.Send handover notes: ["Send handover notes to {carer}.", "{carer} takes over at 6 tonight. Fill them in on the day."]
  do carer.Revoke access: ["{carer} doesn't look after the baby any more and shouldn't be able to get in.", "Revoke {carer}'s access"]
  set carer[all Relationship = Grandparent].Gets daily recap = on: ["Turn on the daily recap for every grandparent.", "All the grannies and grandads want to hear each evening how the day went"]
  create carer with Carer name, Relationship, Phone: ["Invite {Carer name} ({Relationship}) on {Phone}.", "I'm back at work on the 9th and {Carer name} will be helping. Add them as {Relationship}, number {Phone}."]
  set Feeding > Interval: ["Set the feeding alarm interval to {Interval} hours.", "The midwife wants him fed every {Interval} hours. Adjust the gap between reminders.", "she goes {Interval} hours between meals now, fix the alarm"]
  set Pumping > On = off: ["Turn off the pumping alarm", "I've stopped expressing, so quit reminding me."]
  set Silent overnight = on: ["Make feeding alarms silent overnight.", "She's sleeping through at last and the feed reminder woke us all at 2."]
  set Units = Imperial: ["Switch units to imperial", "I think in pounds and ounces.", "Grandma has no idea what 120 ml is. Use the measures she grew up with in Ohio."]
  set Red night light mode = on: ["The glare of the screen wakes him when I log in the dark.", "Enable red night light mode."]
  set Use corrected age = on: ["Use corrected age", "She arrived 7 weeks early. Count how old she is from when she was due."]
  untick Home screen trackers = Nursing: ["Remove Nursing from the home screen trackers.", "We've finished breastfeeding, I don't need that tile any more"]
  set Latest weight: ["The clinic's scales said {Latest weight} g this morning.", "Update the latest weight to {Latest weight} grams"]
  set Latest weight; set Latest length: ["Back from the 8-week check: {Latest weight} g and {Latest length} cm. Save both.", "Set weight to {Latest weight} and length to {Latest length}."]
  set Share with sleep researchers = off: ["Stop sharing with sleep researchers.", "I don't want my child in anybody's study"]
  do Start sleep timer: ["Start the sleep timer", "He's just nodded off.", "Eyes shut at last after 45 minutes of rocking. Start the clock."]
  ask Next side: ["Which side is next?", "I've lost track, which breast do I offer now?"]
  ask medicine.Prescribed by: ["Who prescribed {medicine}?", "The pharmacist is asking who put us on the {medicine.short}. Who was it?"]
  ask entry[most Duration].Label: ["Which diary entry has the longest duration?", "Of everything we logged, what went on longest?"]
  count food[all Verdict = Refused]: ["How many foods have been refused?", "How many things has she turned her nose up at?"]
  filter entry.Logged by: ["Filter entries to those logged by {Logged by}.", "I was out all day. Show only what {Logged by} wrote down."]
  open carer: ["Open the carer {carer}", "Someone rang from {carer.Phone}. Bring up their page."]
  impossible at Health: ["Book the next vaccination appointment.", "He feels hot. Pair the Bluetooth thermometer."]
  impossible at Settings: ["Connect the cot camera", "She won't settle, so have white noise play all night."]

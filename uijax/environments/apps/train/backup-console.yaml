title: Cairnkeep Backup
menu:
  Overview @gauge:
    Protected data: fixed number 4-380 TB
    Success rate: fixed number 82-100 %
    Deduplication savings: fixed number 12-70 %
    Rescan infrastructure @refresh-cw: button
  Protection @shield:
    Jobs: list job
    Restore points: list point
    Job defaults:
      Retry failed jobs: number 1-10 times
      Skip open files: switch
      Excluded content: many Temp folders | Recycle bin | Swap files | Videos | Browser caches
      Missed schedule: choice Run at next start-up | Skip | Ask the owner -- What happens when a machine was off at its backup time
  Storage @hard-drive:
    Repositories: list repository
    Traffic:
      Upload limit: slider 10-500 Mbps -- Shared by all running jobs
      Throttle in office hours: switch
      Parallel streams: number 1-16
    Maintenance:
      Integrity check: choice Daily | Weekly | Monthly | Never
      Compact now: button
      Prune expired data @trash-2: danger
  Administration @settings:
    Operators: list operator
    Security:
      Encryption:
        Cipher: choice AES-128 | AES-256 | ChaCha20
        Passphrase hint: text The old office street | Ask the finance safe | Blue envelope | Second drawer
        Download recovery key @key-round: button
      Four-eyes deletion: switch -- A second operator must approve before a backup is erased
      Idle sign-out: number 5-90 min
    Notifications:
      Email:
        Enabled: switch
        Recipient: email
        Notify on: many Success | Warning | Failure | Low space
      SNMP traps:
        Enabled: switch
        Version: choice v1 | v2c | v3
  Preferences @circle-user:
    Theme: choice Light | Dark | High contrast
    Time zone: choice UTC | London | Berlin | Chicago | Singapore
    Size units: choice Decimal | Binary
records:
  job:
    new: New job
    fields:
      Name: text Payroll database ~ payroll | Mailbox archive ~ mailbox | Design file share ~ design share | Domain controllers ~ domain controller | Sales laptops ~ laptop | Web shop servers ~ web shop | Warehouse database ~ warehouse | CCTV footage ~ CCTV | Legal file share ~ legal share | Build machines ~ build machine | Intranet wiki ~ wiki | Home directories ~ home folder | Reception desktops ~ reception
      Target: link repository
      Last result: fixed choice Success | Warning | Failed
      Duration: fixed number 3-420 min
      Paused: fixed switch
      Schedule:
        Frequency: choice Hourly | Nightly | Weekly | Monthly
        Mode: choice Full | Incremental | Differential
        Keep for: number 7-365 days
      Advanced:
        Compression: choice None | Fast | Maximum
        Verify after backup: switch
        Application-aware snapshot: switch
    columns: [Target, Last result, Duration, Paused]
    actions:
      Run now @play: sends
      Pause / Resume @pause: flips Paused
      Clone @copy: copies
      Delete @trash-2: removes
  point:
    fields:
      Restore point: fixed code RP-#####
      Job: fixed link job
      Taken: fixed date
      Size: fixed number 2-900 GB
      Tier: fixed choice Hot | Cool | Archive
      Legal hold: fixed switch
      Comment: note Before the upgrade | Year-end copy | Known good state | Taken after the outage
    columns: [Job, Taken, Size, Tier]
    actions:
      Restore @rotate-ccw: sends
      Test restore @flask-conical: sends
      Place hold / Release hold @lock: flips Legal hold
      Move to tier: asks Tier
      Erase @trash-2: removes
  repository:
    new: Add repository
    looks: cards
    fields:
      Name: text Basement NAS | Tape library | Offsite vault | Cloud east | Cloud west | Branch NAS | Rack 4 array | Cold shelf | Colo cage | Rotating USB | Lab array | Standby site
      Type: choice Disk | Tape | Object storage | Network share
      Free space: fixed number 1-240 TB
      Immutable: switch -- Nothing stored here can be altered until it expires
      Quota: number 5-300 TB
      Custodian: link operator
    columns: [Type, Free space, Custodian]
    actions:
      Check health @stethoscope: sends
      Detach @unplug: removes
  operator:
    new: Invite operator
    fields:
      Full name: person
      Email: email
      Role: choice Administrator | Backup operator | Restore only | Auditor
      Mobile: phone
      Daily report: switch
    columns: [Email, Role]
    actions:
      Reset password @key: sends
      Remove @user-minus: removes
goals:
  set Upload limit: ["Set the upload limit to {Upload limit} Mbps.", "Video calls stutter every afternoon at 3. Hold backups to {Upload limit} Mbps at most.", "don't let us eat more than {Upload limit} megabits of the line"]
  set Retry failed jobs: ["Retry failed jobs {Retry failed jobs} times", "When a backup falls over, give it {Retry failed jobs} more goes before quitting."]
  tick Excluded content = Videos: ["Add videos to the default excluded content.", "People's holiday movies are filling the disks. Leave that sort of file out by default."]
  set Missed schedule = Run at next start-up: ["If a laptop was off at backup time, it should catch up as soon as it boots.", "Run missed schedules at next start-up"]
  set Four-eyes deletion = on: ["Enable four-eyes deletion.", "No single person should be able to wipe a backup without a colleague agreeing.", "The 2026 audit flagged us. Erasing backups needs a second approver from now on."]
  set Email > Enabled = off: ["Disable email notifications", "I get 40 mails a day from this thing and read none. Stop them all."]
  set Recipient: ["Send notification emails to {Recipient}.", "Gordon has left, so the alerts he got should land at {Recipient} instead."]
  untick Notify on = Success: ["Stop emailing on success.", "I don't need to hear about the runs that went fine", "Good news is just noise. Drop the mails for successful backups and leave the others."]
  set Integrity check = Weekly: ["Make the integrity check weekly.", "Scan the stored data for corruption every seven days"]
  do Prune expired data: ["Prune expired data", "We're short of room. Clear out whatever is past its retention."]
  do Download recovery key: ["Download the recovery key.", "Our insurer wants a copy of the decryption secret in the safe, so fetch it for me"]
  set Time zone: ["Change my time zone to {Time zone}", "All the clocks in here look wrong to me. I work on {Time zone} time."]
  set job.Frequency = Hourly: ["Run the {job} job hourly.", "We can't afford to lose more than sixty minutes of {job}. Schedule it to match.", "{job.short} backups every hour from now on"]
  set job.Keep for: ["Keep {job} backups for {Keep for} days.", "Compliance came back on ticket 8812. Retention for the {job.short} backups is {Keep for} days.", "I want to be able to go back {Keep for} days on {job}"]
  set job.Target: ["Change the target of {job} to {Target}.", "The {job.short} backups should be written to {Target} in future"]
  set job.Compression = Maximum: ["Squeeze the {job.short} backups as small as they'll go.", "Use maximum compression for '{job}'"]
  set repository.Immutable = on: ["Make {repository} immutable.", "Ransomware worries me. Nothing on {repository} should be alterable once written.", "{repository} needs to be write-once"]
  set operator.Role = Auditor: ["Change {operator}'s role to Auditor", "{operator} moved to compliance on the 1st and is only here to audit now."]
  set operator.Mobile: ["{operator} got a new phone. The number is {Mobile}.", "Set the mobile of {operator.Email} to {Mobile}"]
  do job.Run now: ["Run {job} now.", "We patch at 6 tonight, so grab a fresh {job.short} backup right away.", "kick off {job}"]
  do job.Pause: ["Pause the {job} job", "Put the {job.short} backups on ice until the migration is over."]
  do job.Resume: ["Resume \"{job}\".", "Maintenance is finished, and {job} can go back to its usual schedule."]
  do point.Test restore: ["Do a test restore of {point}.", "Prove that {point} would come back if we needed it, as a rehearsal only", "It's drill week. Dry-run a recovery from {point}."]
  do point.Place hold: ["Place a legal hold on {point}", "The lawyers need {point} preserved for case 4471.", "{point} is evidence now and must not age out."]
  do point.Move to tier = Archive: ["Move {point} to the Archive tier.", "Nobody will need {point} for years. Put it in the coldest storage we have."]
  do repository.Check health: ["Check the health of {repository}", "{repository} is making an odd clicking noise. Give it a once-over."]
  do operator.Remove: ["Remove operator {operator}.", "{operator}'s contract ended on Friday. Take them off the console.", "{operator.Email} doesn't work here any more"]
  create job with Name, Target, Frequency: ["Create a {Frequency} job called '{Name}' that writes to {Target}.", "We have a gap in our cover. Set up {Name}, {Frequency}, going to {Target}."]
  create operator with Full name, Email, Role: ["Invite {Full name} ({Email}) as {Role}.", "{Full name} starts on Monday and needs {Role} access. The address is {Email}."]
  set job.Mode = Incremental; set job.Verify after backup = on: ["Make {job} incremental and verify it after each backup.", "For {job}, copy only what changed since the previous run, and check the result every time."]
  do job[all Last result = Failed].Run now: ["Run all failed jobs now.", "The network dropped overnight. Give everything that failed another go."]
  do point[most Size].Erase: ["Erase the largest restore point", "Whichever restore point hogs the most space can go."]
  ask repository.Free space: ["How much free space does {repository} have?", "how much more will fit on {repository}"]
  ask job[most Duration].Name: ["Which job has the longest duration?", "We keep overrunning the night window. Which backup is the slowest?"]
  ask Deduplication savings: ["What are our deduplication savings?", "What percentage do we gain by not storing the same block twice?"]
  count job[all Last result = Warning]: ["How many jobs ended with a warning?", "For the 9 o'clock stand-up, give me the number of backups whose last run was a warning."]
  sort point.Taken = descending: ["Sort restore points by date taken, newest first", "I want the freshest restore points on top."]
  impossible at job: ["Email the log of {job} to our vendor.", "Run a virus scan as part of {job}"]
  impossible at Notifications: ["Post failures to our team chat.", "I never read mail. Have it ring me when a backup breaks."]

title: Tickwright
menu:
  Jobs @calendar-clock: list job
  Run history @history: list run
  Infrastructure @server:
    Workers: list worker
    Dispatch:
      Parallel run limit: number 2-200 -- Across all workers
      Placement: choice Least loaded | Round robin | Random
      Heartbeat interval: slider 5-120 s
      Clear waiting queue @list-x: danger
    Load:
      Runs waiting: fixed number 0-340
      Success rate this week: fixed number 62-99 %
  Administration @settings:
    Scheduler:
      Clock:
        Time zone: choice UTC | Europe/London | America/New York | Asia/Tokyo | Australia/Sydney
        Missed runs: choice Skip | Run once | Run all -- What happens to runs that fell due during downtime
      Blackout:
        Enabled: switch
        Blackout days: many Monday | Friday | Saturday | Sunday
        Skip public holidays: switch
      Reload definitions @refresh-cw: button
    Defaults for new jobs:
      Retries: number 0-10
      Timeout: number 5-240 min
      Shell: choice Bash | Zsh | PowerShell
    Logs:
      Keep output for: choice 1 week | 1 month | 6 months | 1 year
      Mask secrets: switch -- Passwords and tokens are replaced by stars
      Purge old logs: danger
    Escalation:
      Enabled: switch
      On-call phone: phone
      Page after: number 1-12 failures
  Me @circle-user:
    Notify me when: many A job fails | A job succeeds | A run is late | A worker goes offline
    Daily digest: switch
    Language: choice English | Deutsch | Français | Português
    Show schedules as: choice Cron expression | Plain words
    Regenerate API token @key: danger
records:
  job:
    new: New job
    fields:
      Name: text Nightly warehouse load ~ warehouse load | Nightly ledger export ~ ledger export | Rotate access logs ~ log rotation | Send renewal reminders ~ renewal reminder | Rebuild sitemap ~ sitemap | Refresh exchange rates ~ exchange rate | Purge expired carts ~ cart cleanup | Payroll bank file ~ payroll | Renew certificates ~ cert renewal | Sync directory users ~ directory sync | Resize uploaded images ~ image resize | Weekly sales report ~ sales report | Score churn model ~ churn scoring | Offsite backup copy ~ offsite backup
      Owner: person
      Paused: fixed switch
      Schedule:
        Frequency: choice Every 5 minutes | Hourly | Daily | Weekly | Monthly
        End date: date
        Allow overlap: switch -- A run may start while the last is still going
      Execution:
        Worker: link worker
        Priority: choice Low | Normal | High | Critical
        Retries: number 0-10
        Timeout: number 5-240 min
      Tags: many Finance | Data | Housekeeping | Customer-facing
    columns: [Owner, Frequency, Worker, Paused]
    actions:
      Run now @play: sends
      Pause / Resume @pause: flips Paused
      Skip next run @skip-forward: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  run:
    fields:
      Run ID: fixed code R-#####
      Job: fixed link job
      Outcome: fixed choice Running | Succeeded | Failed | Aborted
      Duration: fixed number 2-5400 s
      Exit code: fixed number 0-143
      Comment: note Upstream file arrived late | Disk was full | Known flaky network | Credentials had expired
    columns: [Job, Outcome, Duration]
    actions:
      Rerun @rotate-cw: sends
      Abort @octagon-x: sets Outcome = Aborted
      Mark as succeeded @check: sets Outcome = Succeeded
      Download log @download: sends
  worker:
    new: Register worker
    looks: cards
    fields:
      Hostname: text batch-01 | batch-02 | batch-07 | etl-east | etl-west | gpu-runner | win-agent | cron-legacy | reports-box | edge-runner | mac-mini | spot-large
      Pool: choice General | High memory | GPU | Windows
      Slots: number 1-32
      Status: fixed choice Online | Draining | Offline
      Last heartbeat: fixed date
      Agent version: fixed choice 3.8 | 4.1 | 4.2 | 5.0
    columns: [Pool, Slots, Status, Last heartbeat]
    actions:
      Drain @hourglass: sets Status = Draining
      Bring online @power: sets Status = Online
      Upgrade agent: sends
      Deregister @trash-2: removes
goals:
  set Parallel run limit: ["Set the parallel run limit to {Parallel run limit}.", "The cluster choked at midnight. Never have more than {Parallel run limit} things going at once."]
  set Time zone = Asia/Tokyo: ["Change the scheduler's time zone to Asia/Tokyo", "Schedules should follow the clock in Japan.", "Operations moved from London to Tokyo in May. Put everything on their local time."]
  set Missed runs = Skip: ["Set missed runs to Skip.", "After the last outage 400 overdue runs fired together. Next time just forget whatever was missed.", "don't catch up after downtime"]
  tick Blackout days = Friday: ["Add Friday to the blackout days", "We've had enough end-of-week incidents. Make Friday a no-run day as well."]
  set Skip public holidays = on: ["Skip public holidays.", "Nothing should fire on Christmas, New Year's Day and the like"]
  set Defaults for new jobs > Retries: ["Set the default retries for new jobs to {Retries}.", "Any job we create from now on should try again {Retries} times before giving up"]
  set Mask secrets = on: ["Mask secrets in logs", "A database password showed up in the output of run 5512. Make sure such things are starred out.", "tokens shouldn't be readable in job output"]
  set On-call phone: ["Change the on-call phone to {On-call phone}.", "The pager has a new SIM. Its number is {On-call phone}."]
  set Escalation > Enabled = off: ["Disable escalation.", "We've disbanded the on-call rota, so stop paging anyone"]
  untick Notify me when = A job succeeds: ["Stop notifying me when a job succeeds.", "I get 200 messages a day saying all went well. I can do without those."]
  set Show schedules as = Plain words: ["Show schedules in plain words", "I can't read those five-asterisk things. Spell the timings out for me."]
  do Reload definitions: ["Reload the job definitions.", "I just merged new job files. Get the scheduler to read them again."]
  set job.Frequency = Hourly: ["Make '{job}' hourly.", "The {job.short} job should go off every sixty minutes", "{job.Owner} has asked for a different cadence. Their job should run once an hour."]
  set job.Allow overlap = off: ["Disallow overlap for {job}", "Two copies of the {job.short} job ran side by side and corrupted a file. That mustn't happen again."]
  set job.Timeout: ["Set the timeout of \"{job}\" to {Timeout} minutes.", "Give the {job.short} job {Timeout} minutes before it's killed"]
  set job.Owner: ["Change the owner of {job} to {Owner}.", "{Owner} looks after the {job.short} job from now on.", "We reshuffled the team in Q2. Hand '{job}' to {Owner}."]
  set job.Worker: ["Run {job} on worker {Worker}", "{job.Owner}'s job needs different hardware. Put it on {Worker}."]
  set worker.Slots: ["Give {worker} {Slots} slots.", "{worker} has been resized and can handle {Slots} tasks at a time"]
  set run.Comment: ["Comment \"{Comment}\" on run {run}.", "I worked out what happened with {run}. Note this on it: {Comment}"]
  do job.Run now: ["Run {job} now.", "Can't wait until 2am for the {job.short}, kick it off", "Trigger {job.Owner}'s job by hand"]
  do job.Pause: ["Pause the {job.short} job", "Put '{job}' on ice until I say otherwise.", "The vendor's API is down indefinitely. Suspend {job} but don't delete it."]
  do job.Resume: ["Resume \"{job}\".", "The fix is in, so the {job.short} job can go back on its schedule."]
  do job.Skip next run: ["Skip the next run of {job}.", "The {job.short} job should sit out just once, then carry on as usual"]
  do run.Abort: ["Abort run {run}", "{run} is stuck in a loop. Pull the plug on it."]
  do run.Mark as succeeded: ["Mark {run} as succeeded.", "I checked the output of {run} by hand and it's fine. Turn it green."]
  do worker.Drain: ["Drain {worker}.", "{worker} gets a kernel patch at 6. Let it finish what it has and give it nothing new.", "wind {worker} down gracefully"]
  do run[all Outcome = Failed].Rerun: ["Rerun all failed runs.", "The network is back. Give every run that failed another go."]
  do worker[least Last heartbeat].Deregister: ["Deregister the worker with the oldest heartbeat", "Remove the machine we haven't heard from for the longest."]
  create job with Name, Frequency, Worker: ["Create a job '{Name}' on {Worker} with frequency {Frequency}.", "We still do this one by hand. Schedule \"{Name}\" to run {Frequency} on {Worker}."]
  create worker with Hostname, Pool: ["Register worker {Hostname} in the {Pool} pool", "A new box called {Hostname} was racked today. It belongs with the {Pool} machines."]
  set job.Priority = Critical; set job.Retries: ["Set {job} to Critical priority with {Retries} retries.", "Nothing matters more than the {job.short} job. Give it the very top priority and {Retries} more attempts on failure."]
  ask run.Exit code: ["What was the exit code of run {run}?", "Which number did {run} return when it ended?"]
  ask job.Owner: ["Who owns {job}?", "The {job.short} job is acting up. Who do I talk to?"]
  ask Runs waiting: ["How many runs are waiting, by the load figures?", "How big is the backlog right now?"]
  count job[all Paused = on]: ["How many jobs are paused?", "Tell me the number of jobs that are on hold"]
  sort run.Duration = descending: ["Sort runs by duration, longest first.", "I want the slowest executions at the top"]
  open worker: ["Open worker {worker}", "{worker} is making odd noises. Let me see its details."]
  impossible at job: ["Make {job} wait for an upstream file to arrive.", "Yesterday's edit broke the {job.short} job. Roll it back to its previous version."]
  impossible at Administration: ["Turn on single sign-on", "Finance wants to know what runs cost. Set a monthly compute budget."]

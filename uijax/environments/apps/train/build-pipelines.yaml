title: Greenlight CI
menu:
  Runs @play: list run
  Pipelines @workflow: list pipeline
  Deploy @rocket:
    Environments: list environment
    Release freeze: switch -- Blocks every deployment until it is lifted
    Roll back on failed health check: switch
  Infrastructure @server:
    Runners: list runner
    Autoscaling:
      Enabled: switch
      Maximum runners: number 2-64
      Idle timeout: slider 5-60 min -- Unused machines shut down after this long
    Storage:
      Cache:
        Size limit: number 5-200 GB
        Retention: number 2-30 days
        Purge cache @eraser: danger
      Artifacts:
        Retention: number 5-180 days
        Keep latest successful: switch
      Logs:
        Retention: number 7-365 days
        Timestamps: switch
  Project settings @settings:
    General:
      Default branch: text main | trunk | develop | stable
      Clone depth: number 1-100
      Cancel superseded runs: switch -- A new push stops older runs of the same branch
      Public status badge: switch
    Secrets @key-round:
      Variables: list variable
      Pass secrets to forks: switch
      Rotate deploy key: danger
    Merge checks:
      Required checks: many Lint | Unit tests | Integration tests | Security scan
      Minimum coverage: slider 50-100 %
    Notifications:
      Notify on: many Failure | Recovery | Success | Approval needed
      Chat channel: text builds | dev-alerts | platform-team | release-room
      Send test notification: button
  Usage @gauge:
    Minutes used: fixed number 800-48000
    Spending cap: money 50-3000 $
records:
  run:
    fields:
      Commit: fixed text Fix login redirect ~ login redirect | Bump parser to v4 ~ parser bump | Add dark theme ~ dark theme | Revert dark header ~ header revert | Speed up search index ~ search index | Drop legacy endpoints ~ legacy endpoints | Retry webhook delivery ~ webhook retry | Migrate orders table ~ orders migration | Update translations ~ translations | Patch upload overflow ~ upload patch | Refactor billing jobs ~ billing refactor | Tidy flaky tests ~ flaky tests
      Number: fixed code R-#####
      Pipeline: fixed link pipeline
      Author: fixed person
      Result: fixed choice Queued | Running | Passed | Failed | Cancelled
      Duration: fixed number 1-95 min
      Pinned: fixed switch
    columns: [Number, Author, Result, Duration]
    actions:
      Re-run @refresh-cw: sets Result = Queued
      Cancel @circle-stop: sets Result = Cancelled
      Pin / Unpin @pin: flips Pinned
      Download logs @download: sends
      Download artifacts @package: sends
      Delete @trash-2: removes
  pipeline:
    new: New pipeline
    fields:
      Name: text api-tests | api-release | web-build | web-e2e | ios-beta | android-beta | docs-site | nightly-bench | docker-images | db-migrations | licence-audit | terraform-plan
      Paused: fixed switch
      Triggers:
        Events: many Push | Pull request | Tag | Manual
        Schedule: choice None | Hourly | Nightly | Weekly
      Execution:
        Image: choice Ubuntu | Alpine | Windows | macOS
        Timeout: number 5-180 min
        Parallel jobs: slider 1-16
        Fail fast: switch -- The first failing job stops the rest
    columns: [Image, Schedule, Paused]
    actions:
      Run now @play: sends
      Pause / Resume @pause: flips Paused
      Clone @copy: copies
      Delete @trash-2: removes
  environment:
    looks: cards
    fields:
      Environment: text production-eu | production-us | staging | qa | canary | sandbox | demo | load-test | preview | training | disaster-recovery | integration
      Live version: fixed code build-####
      Protection:
        Approver: person
        Wait timer: number 0-60 min
      Strategy: choice Rolling | Blue-green | Recreate
    columns: [Live version, Strategy]
    actions:
      Roll back @undo-2: sends
      Redeploy @rocket: sends
  runner:
    fields:
      Host: text atlas-01 | atlas-02 | birch-arm | cedar-gpu | mac-mini-a | mac-mini-b | win-build | spot-large | spot-small | office-rack | edge-pi | fuzz-box
      State: fixed choice Online | Draining | Offline
      Pool: choice Shared | Release | Heavy
      Disk used: fixed number 5-99 %
      Privileged mode: switch
    columns: [State, Pool, Disk used]
    actions:
      Drain @hourglass: sets State = Draining
      Restart @rotate-cw: sends
      Deregister @unplug: removes
  variable:
    new: Add variable
    fields:
      Key: text NODE_ENV | LOG_LEVEL | REGION | BUILD_MODE | FEATURE_SET | CACHE_PREFIX | TEST_SHARD | APP_CHANNEL | LOCALE | BUCKET_NAME | RELEASE_TRACK | TARGET_ARCH
      Value: text alpha | default | verbose | eu-west | minimal
      Masked: switch
      Scope: link environment
    columns: [Scope, Masked]
    actions:
      Delete @trash-2: removes
goals:
  set Release freeze = on: ["Nothing ships over the holidays. Block all deployments.", "Start a release freeze"]
  set Artifacts > Retention: ["Keep artifacts for {Retention} days.", "build outputs should expire after {Retention} days"]
  set Logs > Retention: ["Set log retention to {Retention} days."]
  set Cancel superseded runs = on: ["When someone pushes again, kill the older build on that branch.", "Auto-cancel superseded runs"]
  set Pass secrets to forks = off: ["Forked pull requests must not get our secrets."]
  tick Required checks: ["Require {Required checks} before merging."]
  untick Notify on = Success: ["Stop pinging us about green builds", "Turn off success notifications."]
  set Default branch: ["Change the default branch to '{Default branch}'."]
  set Spending cap: ["Finance wants CI costs capped at ${Spending cap}."]
  do Purge cache: ["Purge the build cache.", "cache looks corrupt, wipe it"]
  do Rotate deploy key: ["Rotate the deploy key."]
  set Autoscaling > Enabled = on; set Maximum runners: ["Enable autoscaling with at most {Maximum runners} runners."]
  set pipeline.Timeout: ["Set the {pipeline} timeout to {Timeout} minutes.", "{pipeline} should give up after {Timeout} min"]
  set pipeline.Schedule = Nightly: ["Schedule the {pipeline} pipeline to run every night."]
  tick pipeline.Events = Pull request: ["Trigger {pipeline} on pull requests too.", "PRs should also kick off {pipeline}"]
  set environment.Approver: ["{Approver} has to sign off deployments to {environment}.", "Make {Approver} the approver for the {environment} environment"]
  set runner.Pool: ["Move runner {runner} to the {Pool} pool."]
  set variable.Masked = on: ["Mask {variable}.", "I don't want the value of {variable} showing up in logs"]
  set variable.Value: ["Set {variable} to \"{Value}\"."]
  set pipeline.Image; set pipeline.Fail fast = on: ["Switch {pipeline} to the {Image} image and turn on fail fast."]
  do run.Re-run: ["Re-run {run.Number}.", "give the {run.short} build another go"]
  do run.Cancel: ["Cancel {run.Author}'s run.", "Abort the run for '{run}'"]
  do run.Download logs: ["Get me the logs for the {run.short} run."]
  do pipeline.Pause: ["Pause the {pipeline} pipeline.", "Put {pipeline} on hold until we've fixed it"]
  do pipeline.Run now: ["Kick off {pipeline} now"]
  do environment.Roll back: ["Roll back {environment}.", "The last release broke {environment}, go back to the one before!"]
  do runner.Drain: ["Drain {runner}.", "Let {runner} finish its current jobs but take no new ones."]
  do runner.Deregister: ["We've scrapped the {runner} machine, so remove it."]
  do run[all Result = Cancelled].Delete: ["Delete all cancelled runs."]
  do runner[most Disk used].Restart: ["Restart the runner with the fullest disk."]
  create variable with Key, Value: ["Add a variable {Key} with the value '{Value}'.", "new variable {Key}={Value}"]
  create pipeline with Name, Image: ["Create a pipeline named {Name} that runs on {Image}."]
  ask environment.Live version: ["Which version is live on {environment}?"]
  ask run[most Duration].Author: ["Who is the author of the slowest run?"]
  ask Minutes used: ["How many build minutes have we used?"]
  count runner[all State = Offline]: ["How many runners are offline?"]
  filter run.Result = Failed: ["Show only failed runs.", "just the red builds please"]
  open run: ["Open run {run.Number}."]
  impossible at runner: ["Add more memory to {runner}."]
  impossible at Project settings: ["Transfer this project to another organisation."]

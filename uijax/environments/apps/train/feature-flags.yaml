title: Togglewright
menu:
  Release @rocket:
    Flags: list flag
    Segments: list segment
    Change requests: list change
  Experiments @flask-conical:
    All experiments: list experiment
    Statistics:
      Method: choice Frequentist | Bayesian | Sequential
      Confidence level: slider 80-99 %
      Global holdout: number 0-10 % -- These users never see any experiment
  Environments @layers:
    Production:
      Require approval: switch
      Reviewers needed: number 1-5
      Change freeze: switch -- Nobody can edit flags while this is on
      Rotate SDK key @key: danger
    Staging:
      Require approval: switch
      Copy rules from production @copy: button
      Rotate SDK key @key: danger
  Project @settings:
    Conventions:
      Key style: choice kebab-case | snake_case | camelCase
      Stale after: number 7-180 days -- Flags untouched for this long are marked for clean-up
      Require a description: switch
    SDK delivery:
      Update mode: choice Streaming | Polling
      Polling interval: number 15-300 s
      Private attributes: many Email | IP address | Name | Location -- Used for targeting but never stored
    Integrations:
      Chat:
        Channel: text releases | eng-alerts | product-launches
        Post when: many Flag toggled | Rollout changed | Approval requested | Experiment ended
      Webhook:
        Endpoint: text hooks.example.com/flags | ci.example.org/notify | ops.example.com/events
        Send test event @send: button
      Scan repository @scan-search: button
  Organisation @building-2:
    Monthly active users: fixed number 4000-900000
    Default role: choice Reader | Writer | Admin
    Enforce single sign-on: switch
records:
  flag:
    new: Create flag
    fields:
      Key: text new-checkout ~ checkout | dark-mode ~ dark mode | search-v2 ~ search | bulk-export ~ export | passkey-login ~ passkey | inline-comments ~ comments | usage-billing ~ billing | onboarding-tour ~ onboarding | offline-sync ~ offline | referral-banner ~ referral | image-cdn ~ CDN | smart-replies ~ smart replies | maintenance-page ~ maintenance
      Enabled: fixed switch
      Lifecycle: fixed choice Active | Stale | Archived
      Evaluations: fixed number 0-90000
      Targeting:
        Rollout: slider 0-100 %
        Segment: link segment
        Bucket by: choice User | Account | Device | Session
      Metadata:
        Maintainer: person
        Tags: many Frontend | Backend | Mobile | Kill switch
        Remove by: date
        Available to client SDKs: switch
    columns: [Enabled, Rollout, Lifecycle, Evaluations]
    actions:
      Turn on / Turn off @power: flips Enabled
      Clone @copy: copies
      Archive @archive: sets Lifecycle = Archived
      Delete @trash-2: removes
  segment:
    new: New segment
    looks: cards
    fields:
      Name: text Beta testers | Internal staff | Enterprise plan | Free plan | EU customers | New signups | Power users | Android users | Trial accounts | Design partners | Churn risk | Resellers
      Match: choice All rules | Any rule
      Countries: many Brazil | Canada | Germany | India | Japan
      Always include: email
      Size: fixed number 12-80000
    columns: [Match, Size]
    actions:
      Recalculate @refresh-cw: sends
      Export members @download: sends
      Delete @trash-2: removes
  change:
    looks: messages
    fields:
      Request: fixed code CR-####
      Flag: fixed link flag
      Author: fixed person
      Decision: fixed choice Pending | Approved | Rejected
      Apply on: date
    columns: [Flag, Author, Decision]
    actions:
      Approve @check: sets Decision = Approved
      Reject @x: sets Decision = Rejected
      Schedule @calendar: asks Apply on
  experiment:
    new: New experiment
    looks: board
    fields:
      Name: text Green buy button ~ buy button | Annual plan first ~ annual plan | Shorter signup form ~ signup form | Free shipping bar ~ shipping | Video on homepage ~ video | Exit survey ~ survey | Sticky header ~ header | Longer trial ~ trial | Customer logos ~ logos | Weekly recap email ~ recap | Progress meter ~ progress meter | Guest wishlist ~ wishlist
      Phase: fixed choice Draft | Running | Paused | Concluded
      Metric: choice Conversion | Retention | Revenue | Latency
      Traffic: slider 1-100 %
      Lift: fixed number 0-35 %
    columns: [Phase, Metric, Lift]
    actions:
      Start @play: sets Phase = Running
      Pause @pause: sets Phase = Paused
      Conclude @flag: sets Phase = Concluded
goals:
  set Method = Bayesian: ["Use Bayesian statistics for experiments."]
  set Global holdout: ["Keep {Global holdout}% of users out of every experiment."]
  set Change freeze = on: ["Freeze production.", "Big sale this weekend, so nobody gets to touch prod flags"]
  set Staging > Require approval = off: ["Don't require approval in staging.", "waiting for sign-off on staging changes is slowing everyone down, drop that"]
  do Production > Rotate SDK key: ["Rotate the production SDK key.", "Our prod key ended up in a public repo. Replace it."]
  do Copy rules from production: ["Make staging's rules match production."]
  set Stale after: ["Mark flags as stale after {Stale after} days."]
  tick Private attributes = IP address: ["Treat IP address as a private attribute.", "We mustn't store users' IPs"]
  set Channel: ["Post chat updates to the {Channel} channel."]
  do Send test event: ["Fire a test at the webhook"]
  set Default role = Reader: ["New teammates should be read-only by default."]
  set flag.Rollout: ["Set the {flag} rollout to {Rollout}%.", "{flag.short} flag to {Rollout} percent of users", "Could you put the rollout of '{flag}' at {Rollout}%?"]
  set flag.Segment: ["Target {flag} at the {Segment} segment."]
  set flag.Maintainer: ["{Maintainer} owns the {flag.short} flag now.", "Change the maintainer of {flag} to {Maintainer}."]
  tick flag.Tags: ["Tag {flag} as {Tags}."]
  set segment.Always include: ["Make sure {Always include} is always in the {segment} segment."]
  untick segment.Countries: ["Take {Countries} out of the '{segment}' segment."]
  set experiment.Traffic: ["Send {Traffic}% of traffic to the {experiment.short} test."]
  do flag.Turn off: ["Turn off {flag}.", "The {flag.short} feature is throwing errors, switch its flag off now"]
  do flag.Turn on: ["Enable the {flag} flag."]
  do flag.Archive: ["Archive the {flag.short} flag.", "We're finished with {flag}. Put it away without deleting it."]
  do segment.Export members: ["Export everyone in {segment}."]
  do change.Approve: ["Approve {change}.", "{change.Author}'s change request looks good to me, sign it off"]
  do change.Reject: ["Reject the change request for {change.Flag}."]
  do change.Schedule: ["Schedule {change} for {Apply on}."]
  do experiment.Conclude: ["Conclude the '{experiment}' experiment.", "We have enough data on the {experiment.short} test. End it for good."]
  create flag with Key, Maintainer: ["Create a flag {Key} maintained by {Maintainer}."]
  create experiment with Name, Metric: ["Set up an experiment called \"{Name}\" measuring {Metric}."]
  set Update mode = Polling; set Polling interval: ["Switch the SDKs to polling, every {Polling interval} seconds."]
  set flag.Rollout; do flag.Turn on: ["Turn on {flag} with a {Rollout}% rollout."]
  do flag[all Lifecycle = Stale].Archive: ["Archive all stale flags."]
  do experiment[all Phase = Running].Pause: ["Pause every running experiment"]
  ask flag.Maintainer: ["Who looks after the {flag.short} flag?"]
  ask experiment[most Lift].Name: ["Which experiment has the biggest lift?"]
  ask segment.Size: ["How big is the {segment} segment?"]
  count change[all Decision = Pending]: ["How many change requests are waiting for a decision?"]
  sort flag.Evaluations = descending: ["Sort flags by evaluations, busiest first."]
  open experiment: ["Show me the {experiment.short} experiment"]
  impossible at flag: ["Make {flag} depend on another flag."]
  impossible at Environments: ["Add a QA environment."]

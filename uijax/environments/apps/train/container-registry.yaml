title: Quayside Images
menu:
  Repositories @package: list repository
  Artifacts @layers: list image
  Access @key-round:
    Users: list user
    Robot accounts: list robot
    Anonymous pulls: switch -- Public repositories can be pulled without signing in
    Who can create repositories: choice Everyone | Maintainers | Admins
  Policies @scroll-text:
    Vulnerabilities:
      Scan on push: switch
      Block pulls at severity: choice Never | Medium | High | Critical
      Update CVE database @refresh-cw: button
    Provenance:
      Require signatures: switch
      Generate SBOM: switch -- Lists the packages inside each pushed image
    Retention:
      Tagged:
        Enabled: switch
        Keep latest: number 3-100 tags
      Untagged:
        Enabled: switch
        Expire after: number 1-90 days
  System @server-cog:
    Storage:
      Space used: fixed number 40-3900 GB
      Read-only mode: switch
      Run garbage collection @trash-2: danger
    Mirrors:
      Replicate to: many Europe | North America | Asia | Australia
      Upstream cache: text hub.example.com | mirror.example.org | images.example.com
      Sync now: button
    Webhook:
      Endpoint: text hooks.example.com/registry | ci.example.org/images | deploy.example.com/notify
      Events: many Push | Pull | Delete | Scan finished | Quota exceeded
  Profile @circle-user:
    Display name: person
    Theme: choice Light | Dark
    Show pull commands for: choice Docker | Podman | Helm
    Reset CLI secret: danger
records:
  repository:
    new: Create repository
    looks: cards
    fields:
      Name: text shop/frontend ~ shop frontend | shop/payments ~ payments | infra/proxy ~ proxy | infra/backup-agent ~ backup agent | data/etl-runner ~ ETL runner | data/notebook ~ notebook | base/python ~ Python base | base/java ~ Java base | tools/linter ~ linter | tools/docs-builder ~ docs builder | ml/inference ~ inference | mobile/push-relay ~ push relay | shop/search ~ search
      Visibility: choice Public | Internal | Private
      Maintainer: link user
      Pulls: fixed number 10-90000
      Starred: fixed switch
      Settings:
        Immutable tags: switch -- A tag cannot be pushed over once it exists
        Quota: number 5-500 GB
        Description: note Built nightly from main | For internal use only | Hardened minimal image | Use the v2 image instead
    columns: [Visibility, Maintainer, Pulls]
    actions:
      Star / Unstar @star: flips Starred
      Transfer @arrow-right-left: asks Maintainer
      Replicate @copy: sends
      Delete @trash-2: removes
  image:
    fields:
      Tag: fixed code rev-#####
      Repository: fixed link repository
      Size: fixed number 8-2400 MB
      Worst finding: fixed choice Clean | Low | High | Critical
      Channel: fixed choice Dev | Staging | Production
      Manifest:
        Architecture: fixed choice amd64 | arm64 | s390x
        Pushed: fixed date
        Pushed by: fixed link robot
      Labels: many Release candidate | Long-term support | Experimental | Hotfix
      Quarantined: fixed switch
    columns: [Repository, Size, Worst finding, Channel]
    actions:
      Scan @scan-search: sends
      Sign @signature: sends
      Promote @arrow-up: asks Channel
      Quarantine / Lift quarantine @shield-alert: flips Quarantined
      Delete @trash-2: removes
  robot:
    new: New robot account
    fields:
      Name: text ci-builder | prod-puller | nightly-job | release-bot | edge-sync | audit-reader | staging-deployer | chart-publisher | dependency-bot | lab-cluster | partner-feed | preview-runner
      Permission: choice Pull | Push and pull | Full control
      Expires: date
      Scope: link repository
      Disabled: fixed switch
    columns: [Permission, Expires, Disabled]
    actions:
      Refresh secret @rotate-cw: sends
      Disable / Enable @power: flips Disabled
      Delete @trash-2: removes
  user:
    new: Add user
    fields:
      Name: person
      Email: email
      Role: choice Guest | Developer | Maintainer | Admin
    columns: [Email, Role]
    actions:
      Remove @user-minus: removes
goals:
  set Scan on push = on: ["Enable scan on push.", "Every upload should be checked for known holes as it arrives.", "A bad library sat unnoticed for 90 days. Scan images as soon as they come in."]
  set Block pulls at severity: ["Set the severity at which pulls are blocked to {Block pulls at severity}.", "Security has revised policy 14. The cut-off for refusing vulnerable downloads is now {Block pulls at severity}."]
  set Require signatures = on: ["Require signatures", "Unsigned images are no longer acceptable here.", "We had a supply-chain scare. Insist that everything be signed."]
  set Expire after: ["Expire untagged images after {Expire after} days.", "Dangling manifests shouldn't hang around longer than {Expire after} days"]
  set Tagged > Enabled = off: ["Disable retention for tagged images.", "The clean-up ate release 2 last night. Switch it off for anything that has a tag."]
  set Anonymous pulls = off: ["Turn off anonymous pulls", "Nobody should be able to download from us without logging in."]
  set Read-only mode = on: ["Put the registry in read-only mode.", "We migrate storage at 7. Stop all writes until then, but let downloads carry on."]
  do Run garbage collection: ["Run garbage collection.", "I deleted loads and the disk is no emptier. Reclaim the space.", "sweep up the orphaned blobs"]
  tick Replicate to = Asia: ["Also replicate to Asia.", "The Tokyo office waits ages for pulls. Keep a copy on their continent too."]
  untick Events = Pull: ["Stop sending pull events to the webhook", "Our hook gets called on every download, 30,000 times a day. Drop that trigger."]
  set Show pull commands for = Podman: ["Show pull commands for Podman.", "I've moved to Podman, so the copy-paste snippets should match"]
  set repository.Visibility = Private: ["Make {repository} private.", "Only people with explicit access should see the {repository.short} repo.", "{repository} holds licensed code. Lock its visibility right down."]
  set repository.Immutable tags = on: ["Turn on immutable tags for {repository}", "Someone overwrote 1.4 in the {repository.short} repo. That must never be possible again."]
  set repository.Quota: ["Set the quota of {repository} to {Quota} GB.", "the {repository.short} repo may take up {Quota} gigs", "{repository.Maintainer} asked for {Quota} GB on their repository. Grant it."]
  tick image.Labels = Long-term support: ["Label {image} as long-term support.", "{image} is our LTS build. Mark it."]
  set robot.Permission = Pull: ["Change {robot}'s permission to Pull.", "{robot} only ever needs to download.", "The review found {robot} over-privileged. Make it read-only."]
  set robot.Expires: ["Make {robot} expire on {Expires}", "{robot}'s credentials should stop working on {Expires}."]
  set user.Role: ["Change {user}'s role to {Role}.", "Ticket 902 is approved. {user.Email} becomes {Role}."]
  do image.Scan: ["Scan {image}.", "A new CVE came out this morning. Have {image} checked again.", "look {image} over for vulnerabilities"]
  do image.Promote = Production: ["Promote {image} to Production.", "QA has passed {image}, so it's ready for the live channel."]
  do image.Quarantine: ["Quarantine {image}", "{image} may contain a miner. Isolate it but don't destroy the evidence."]
  do image.Sign: ["Sign the {image} image.", "The cluster rejects {image} as unverified. Put our seal on it."]
  do repository.Transfer: ["Transfer {repository} to {Maintainer}.", "{Maintainer} looks after the {repository.short} repo from now on."]
  do repository.Star: ["Star {repository}", "I use the {repository.short} repo daily, add it to my favourites"]
  do robot.Refresh secret: ["Refresh the secret of {robot}.", "{robot}'s token was printed in build log 5120. It needs a new one.", "rotate {robot}'s password"]
  do robot.Disable: ["Disable {robot}.", "{robot} is hammering us. Switch it off for now, we'll want it later."]
  create repository with Name, Visibility: ["Create a {Visibility} repository named {Name}.", "The new service needs somewhere to push. Call it '{Name}' and make it {Visibility}."]
  create robot with Name, Permission, Scope: ["Create the robot account {Name} with {Permission} on {Scope}.", "Our pipeline needs its own login, '{Name}'. Give it {Permission}, limited to {Scope}."]
  set Scan on push = on; set Generate SBOM = on: ["Turn on scan on push and SBOM generation.", "Each upload should get a vulnerability check and a bill of materials."]
  do image[all Worst finding = Critical].Delete: ["Delete all images with a critical finding.", "The CISO was clear. Nothing with a critical hole stays in the registry."]
  do repository[least Pulls].Delete: ["Delete the repository with the fewest pulls", "Our least downloaded repo can go."]
  ask image.Architecture: ["What architecture is {image}?", "Which CPU was {image} built for?"]
  ask image.Pushed by: ["Which account pushed {image}?", "I don't recognise {image}. Who uploaded it?"]
  ask repository[most Pulls].Name: ["Which repository has the most pulls?", "What's our most popular repo?"]
  ask Space used: ["How much storage space is used?", "how many gigs are we sitting on in total"]
  count repository[all Visibility = Public]: ["How many repositories are public?", "Legal is asking how many repos the whole world can see."]
  sort image.Size = descending: ["Sort artifacts by size, descending.", "Show the most bloated images first"]
  impossible at image: ["Start a container from {image}.", "{image} is huge. Squash its layers into one."]
  impossible at System: ["Host our npm packages here as well.", "Move the storage to tape"]

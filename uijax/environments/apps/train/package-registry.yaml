title: Cratehouse
menu:
  Packages @package: list package
  Releases @tag: list release
  Security @shield-check:
    Advisories: list advisory
    Scanning:
      Scan on publish: switch
      Block downloads at: choice Never | Critical | High | Moderate -- Releases with a flaw this bad cannot be installed
      Banned licences: many GPL | AGPL | SSPL | Unlicensed
      Rescan everything @scan-search: button
  Organisation @building:
    Maintainers: list maintainer
    Profile:
      Display name: text Harbour Labs | Northwind Engineering | Tern Software | Oakline Platform
      Support address: email
    Publishing:
      Default visibility: choice Public | Internal | Private
      Allow overwriting versions: switch
      Require signatures: switch
      Require two-factor: switch -- Applies to everyone who publishes
      Largest upload: number 10-900 MB
  Registry @server-cog:
    Upstream proxy:
      Enabled: switch
      Cache lifetime: number 1-168 hours
      Hold new versions for: number 1-30 days -- Fresh upstream releases are not served until then
      Flush cache @eraser: danger
    Cleanup:
      Enabled: switch
      Prereleases to keep: number 1-50
      Collect garbage @recycle: button
    Usage:
      Storage used: fixed number 12-940 GB
      Bandwidth this month: fixed number 40-7000 GB
  Account @circle-user:
    Public email: email
    Notify me of: many New releases | Advisories | Ownership changes | Weekly statistics
    Code snippets in: choice Light | Dark | Sepia
    Revoke my tokens: danger
records:
  package:
    new: Reserve name
    looks: cards
    fields:
      Name: text harbour-ui | harbour-icons | tiny-retry | date-spans | csv-stream | auth-client | log-shipper | feature-gates | money-fmt | geo-hashing | lint-preset | queue-worker | test-fixtures | pdf-stamp
      Owner: link maintainer
      Visibility: choice Public | Internal | Private
      Weekly downloads: fixed number 3-92000
      Deprecated: fixed switch
      About:
        Summary: text Small helpers with no dependencies | Shared by all our web services | Experimental and likely to change | Typed client for the internal API
        Licence: choice MIT | Apache 2 | BSD | Proprietary
        Keywords: many Frontend | Backend | Tooling | Testing
    columns: [Owner, Visibility, Weekly downloads, Deprecated]
    actions:
      Deprecate / Undeprecate @triangle-alert: flips Deprecated
      Transfer @arrow-right-left: asks Owner
      Rebuild docs @book-open: sends
      Delete @trash-2: removes
  release:
    fields:
      Version: fixed code 2.#.##
      Package: fixed link package
      Channel: choice Latest | Beta | Nightly | Long-term support
      Published by: fixed person
      Size: fixed number 4-8000 KB
      Yanked: fixed switch
      Checksum: fixed code sha-########
    columns: [Package, Channel, Published by, Size, Yanked]
    actions:
      Yank / Restore @undo-2: flips Yanked
      Promote to latest @arrow-up: sets Channel = Latest
      Download archive @download: sends
      Unpublish @trash-2: removes
  advisory:
    new: Draft advisory
    fields:
      Title: text Prototype pollution in merge ~ prototype pollution | Path traversal on extract ~ path traversal | Slow regex in parser ~ slow regex | Token written to logs ~ logged token | Open redirect after login ~ open redirect | Weak random identifiers ~ weak randomness | Memory leak on reconnect ~ memory leak | Header injection ~ header injection | Unsafe deserialisation ~ deserialisation | Timing leak in compare ~ timing leak | Certificate not verified ~ certificate check | Integer overflow in totals ~ overflow
      Affects: link package
      Severity: choice Low | Moderate | High | Critical
      Stage: fixed choice Draft | Published | Withdrawn
      Credit: person
    columns: [Affects, Severity, Stage]
    actions:
      Publish @megaphone: sets Stage = Published
      Withdraw: sets Stage = Withdrawn
      Notify dependents @send: sends
  maintainer:
    new: Add maintainer
    fields:
      Name: person
      Email: email
      Permission: choice Install only | Publish | Administer
      Last publish: fixed date
    columns: [Email, Permission, Last publish]
    actions:
      Send two-factor reminder @bell: sends
      Remove @user-minus: removes
goals:
  set Scan on publish = on: ["Enable scan on publish.", "Every upload should be checked for vulnerabilities as it arrives"]
  tick Banned licences = AGPL: ["Add AGPL to the banned licences", "Legal got back to us after 3 weeks. We can't have anything under the Affero licence."]
  set Allow overwriting versions = off: ["Disallow overwriting versions.", "Once a version is out, it must never change", "Somebody pushed 1.4.2 twice with different code. Make that impossible."]
  set Default visibility = Private: ["Set the default visibility to Private.", "We leaked an in-house library last month. Anything new should start out private."]
  set Largest upload: ["Set the largest upload to {Largest upload} MB", "Refuse tarballs over {Largest upload} megabytes."]
  set Upstream proxy > Enabled = off: ["Disable the upstream proxy.", "We're going air-gapped, so stop fetching things from the public registry"]
  set Hold new versions for: ["Hold new upstream versions for {Hold new versions for} days.", "Supply-chain attacks are usually caught quickly. Make outside releases wait {Hold new versions for} days before we serve them."]
  do Flush cache: ["Flush the proxy cache", "We keep getting a stale copy of a third-party library. Throw out everything we've mirrored.", "wipe the cached upstream files"]
  do Collect garbage: ["Collect garbage now.", "The disk is at 96%. Sweep away the blobs that nothing refers to."]
  untick Notify me of = Weekly statistics: ["Stop notifying me of weekly statistics.", "I never read that mail with the download numbers, spare me it"]
  do Revoke my tokens: ["Revoke my tokens", "My laptop was stolen with my publishing credentials on it. Invalidate them all."]
  set package.Visibility = Public: ["Make {package} public.", "Anyone in the world should be able to install {package}", "The board agreed to open up {package.Owner}'s library. Let everybody see it."]
  set package.Licence: ["Change the licence of {package} to {Licence}.", "{package} ships under {Licence} terms from now on"]
  set package.Summary: ["Set the summary of {package} to \"{Summary}\"", "The one-liner for {package} is out of date. It should say '{Summary}'."]
  tick package.Keywords = Testing: ["Add the Testing keyword to {package}.", "People who search for testing should find {package}, so tag it"]
  set release.Channel = Beta: ["Move release {release} to the Beta channel.", "{release} isn't ready for everyone. It's a beta."]
  set advisory.Severity: ["Set the severity of '{advisory}' to {Severity}", "We took another look at the {advisory.short} flaw. It rates as {Severity}."]
  set advisory.Credit: ["Credit {Credit} on the advisory {advisory}.", "It was {Credit} who found the {advisory.short} bug, and they deserve the thanks"]
  set maintainer.Permission = Publish: ["Give {maintainer} the Publish permission.", "{maintainer} should be able to push new versions, but not run the org", "Probation is over for {maintainer.Email}. Set them up as a publisher."]
  do package.Deprecate: ["Deprecate {package}.", "We've stopped maintaining {package}. Warn people off it but leave it installable.", "mark {package} as obsolete"]
  do package.Transfer: ["Transfer {package} to {Owner}", "{Owner} is taking over {package}."]
  do package.Rebuild docs: ["Rebuild the docs of {package}.", "The API reference for {package} came out blank. Generate it again."]
  do release.Yank: ["Yank {release}.", "{release} crashes on start. Pull it so that new installs skip it, without deleting it.", "Yank the release that {release.Published by} pushed"]
  do release.Unpublish: ["Unpublish version {release}", "{release} has a private key inside. It has to be erased completely."]
  do advisory.Publish: ["Publish the advisory \"{advisory}\".", "The embargo on the {advisory.short} issue has lifted. Go public.", "Time to disclose the flaw in {advisory.Affects}"]
  do advisory.Withdraw: ["Withdraw {advisory}", "The {advisory.short} report turned out to be bogus, so retract it."]
  do release[all Channel = Nightly].Unpublish: ["Unpublish all nightly releases.", "Nightlies are cluttering the place. Delete every one."]
  do package[least Weekly downloads].Deprecate: ["Deprecate the package with the fewest weekly downloads", "Mark our least popular library as obsolete."]
  create package with Name, Visibility: ["Reserve the name {Name} as a {Visibility} package.", "Grab '{Name}' before somebody else does, and make it {Visibility}"]
  create advisory with Title, Affects, Severity: ["Draft a {Severity} advisory '{Title}' for {Affects}.", "A researcher wrote in about {Affects}. Start a write-up called \"{Title}\", rated {Severity}."]
  set Require signatures = on; set Require two-factor = on: ["Require signatures and two-factor for publishing.", "Uploads must be signed, and whoever makes them must use 2FA"]
  set Cleanup > Enabled = on; set Prereleases to keep: ["Enable cleanup and keep {Prereleases to keep} prereleases.", "Old alphas pile up. Switch on automatic pruning and leave the newest {Prereleases to keep}."]
  ask release.Checksum: ["What's the checksum of release {release}?", "I want to verify my download of {release}. Which hash should I get?"]
  ask package[most Weekly downloads].Name: ["Which package has the most weekly downloads?", "What's our biggest hit?"]
  ask Storage used: ["How much storage is used?", "How many gigabytes do our artifacts take up?"]
  count advisory[all Severity = Critical]: ["How many advisories are critical?", "The CTO wants the number of critical vulnerabilities on file. What is it?"]
  filter release.Package: ["Show only releases of {Package}.", "narrow the version list to {Package}"]
  open maintainer: ["Open maintainer {maintainer}", "Let me see who's behind {maintainer.Email}. Bring up their page."]
  impossible at package: ["Add a sponsor button to {package}.", "Show me the dependency graph of {package}"]
  impossible at Registry: ["Serve the registry from our own domain name.", "Installs are slow in Sydney. Add a mirror there."]

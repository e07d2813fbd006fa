title: Hushlocker
menu:
  Secrets @key-round: list secret
  Access @shield:
    Requests: list request
    Members: list member
    Machine tokens: list token
    Sign-in rules:
      Require second factor: switch
      Allowed methods: many Password | Passkey | Company SSO | Client certificate
      Lock out after: number 3-20 attempts
      Session length: choice 15 minutes | 1 hour | 8 hours | 1 day
  Governance @scale:
    Approvals:
      Approvers needed: number 1-5
      Allow self-approval: switch
      Require a reason: switch -- People must say why they need a secret
    Password generator:
      Length: slider 12-64 characters
      Include: many Capitals | Digits | Symbols
    Audit trail:
      Log reads: switch -- Every look at a value is recorded
      Keep for: choice 90 days | 1 year | 3 years | 7 years
      Export audit trail @download: button
    Recycle bin:
      Keep for: choice 7 days | 30 days | 90 days
      Empty recycle bin: danger
  Vault @vault:
    Status:
      Key generation: fixed number 2-48
      Active leases: fixed number 10-2400
      Last backup: fixed date
    Emergency:
      Security contact: email
      Seal vault @lock: danger -- Nothing can be read until it is unsealed
      Rotate master key: danger
  Personal @circle-user:
    Clear clipboard after: number 10-180 s
    Hide values on screen: switch
    Colour scheme: choice Light | Dark | Automatic
    Email me about: many Expiring secrets | New requests | Sign-ins from new devices
records:
  secret:
    new: Store secret
    fields:
      Name: text Payment gateway key ~ payment gateway | Orders database password ~ orders database | Reporting database password ~ reporting database | Wildcard TLS certificate ~ wildcard | Mail relay login ~ mail relay | Deploy SSH key ~ deploy | Session signing key ~ session signing | Maps API key ~ maps | Backup passphrase ~ backup | Office Wi-Fi password ~ Wi-Fi | Registrar login ~ registrar | SMS provider token ~ SMS | Webhook shared secret ~ webhook
      Environment: choice Production | Staging | Development
      Custodian: link member
      Expires: date
      Disabled: fixed switch
      Rotation:
        Automatic: switch
        Every: number 7-365 days
        Current version: fixed number 1-40
      Protection:
        Needs approval to view: switch
        Labels: many PCI | Third party | Legacy | Break glass
    columns: [Environment, Custodian, Expires, Disabled]
    actions:
      Rotate now @refresh-cw: sends
      Roll back @undo-2: sends
      Disable / Enable @ban: flips Disabled
      Change custodian: asks Custodian
      Destroy @flame: removes
  request:
    looks: board
    fields:
      Reference: fixed code AR-####
      Requester: fixed person
      Secret: fixed link secret
      Decision: fixed choice Pending | Granted | Denied
      Access window: number 1-72 hours
    columns: [Decision, Requester, Secret]
    actions:
      Grant @check: sets Decision = Granted
      Deny @x: sets Decision = Denied
      Ask for details @message-circle: sends
  member:
    new: Invite member
    fields:
      Name: person
      Email: email
      Role: choice Viewer | Editor | Approver | Auditor | Vault admin
      Team: choice Platform | Payments | Mobile | Support
      Suspended: fixed switch
    columns: [Email, Role, Team, Suspended]
    actions:
      Suspend / Reinstate @user-x: flips Suspended
      Reset second factor @smartphone: sends
      Remove: removes
  token:
    new: Issue token
    fields:
      Used by: text ci-pipeline | checkout-api | backup-agent | infra-provisioner | mobile-builder | metrics-scraper | billing-worker | preview-deploys | chat-bot | data-loader | edge-proxy | cert-renewer
      Scope: choice Read | Read and write | Full control
      Lifetime: number 1-90 days
      Last used: fixed date
    columns: [Scope, Lifetime, Last used]
    actions:
      Renew @rotate-cw: sends
      Revoke @trash-2: removes
goals:
  set Require second factor = on: ["Require a second factor at sign-in.", "A password alone shouldn't get anyone in", "Our insurer insists on MFA from 1 June. Make it compulsory."]
  untick Allowed methods = Password: ["Remove Password from the allowed sign-in methods.", "We're going passwordless. Leave the other ways of logging in as they are."]
  set Lock out after: ["Lock people out after {Lock out after} attempts", "{Lock out after} wrong guesses and the account should freeze."]
  set Allow self-approval = off: ["Disallow self-approval.", "Nobody should be able to wave through their own request", "Finding 14 of the audit says people sign off their own access. Put a stop to it."]
  set Length: ["Set the password generator's length to {Length}.", "Generated passwords must be {Length} characters long under the 2026 policy"]
  untick Include = Symbols: ["Exclude symbols from generated passwords", "The mainframe chokes on punctuation. Leave it out when you make up passwords."]
  set Audit trail > Keep for = 7 years: ["Keep the audit trail for 7 years.", "The regulator wants the record of who did what going back seven years"]
  set Log reads = on: ["Log reads in the audit trail", "I want a record each time someone looks at a value."]
  do Seal vault: ["Seal the vault.", "We think there's an intruder. Shut it all so that nothing can be read.", "total lockdown, now"]
  set Clear clipboard after: ["Clear the clipboard after {Clear clipboard after} seconds.", "Whatever I copy should be forgotten {Clear clipboard after} seconds later"]
  set Hide values on screen = on: ["Hide values on screen", "I'm presenting to 30 people shortly. Show dots in place of passwords.", "people can read passwords over my shoulder"]
  set secret.Expires: ["Set '{secret}' to expire on {Expires}.", "The {secret.short} credential is good until {Expires}"]
  set secret.Needs approval to view = on: ["Require approval to view {secret}.", "Too many people peek at the {secret.short} secret. They should have to get a sign-off first."]
  tick secret.Labels = PCI: ["Label {secret} as PCI", "{secret.Custodian}'s secret falls under the card industry rules. Tag it accordingly."]
  set member.Role = Auditor: ["Make {member} an Auditor.", "{member} has joined internal audit, give them the matching permissions"]
  set member.Team: ["Move {member} to the {Team} team.", "{member} sits with {Team} now.", "There's been a reorg. Put {member.Email} under {Team}."]
  set token.Scope = Read: ["Change the scope of the {token} token to Read", "{token} only ever fetches values, so it shouldn't be able to alter any."]
  set request.Access window: ["Set the access window on {request} to {Access window} hours.", "{request.Requester} needs {Access window} hours with the secret. Amend the request but don't decide it yet."]
  do secret.Rotate now: ["Rotate {secret} now.", "The {secret.short} secret got pasted into a chat with 80 people. Give it a fresh value.", "cycle the {secret.short} credential right away"]
  do secret.Roll back: ["Roll back \"{secret}\"", "The new {secret.short} value broke everything. Go back to the one before."]
  do secret.Disable: ["Disable the secret {secret}.", "Take the {secret.short} credential out of use for now, but keep it"]
  do secret.Change custodian: ["Make {Custodian} the custodian of {secret}.", "{Custodian} is responsible for the {secret.short} secret from today"]
  do request.Grant: ["Grant request {request}.", "{request.Requester} asked for access and their manager agrees. Let them have it.", "{request} is fine by me"]
  do request.Deny: ["Deny {request.Requester}'s request", "The answer to {request} is no."]
  do member.Reset second factor: ["Reset {member}'s second factor.", "{member} dropped their phone in a lake and can't get their codes.", "{member.Email} needs to enrol a new authenticator"]
  do token.Revoke: ["Revoke the {token} token", "We shut {token} down in April. Its access should go too."]
  do request[all Decision = Pending].Deny: ["Deny all pending requests.", "There's a freeze on. Turn down everyone who is still waiting for an answer."]
  do token[least Last used].Revoke: ["Revoke the least recently used machine token.", "Kill whichever token has sat idle the longest"]
  create member with Name, Email, Role: ["Invite {Name} ({Email}) as {Role}.", "{Name} starts on Monday and will be a {Role}. Their address is {Email}."]
  create token with Used by, Lifetime: ["Issue a token for {Used by} with a lifetime of {Lifetime} days", "The {Used by} service needs its own way in, good for {Lifetime} days."]
  set secret.Automatic = on; set secret.Every: ["Rotate {secret} automatically every {Every} days.", "We keep forgetting to change the {secret.short} secret. Have it change by itself at {Every}-day intervals."]
  set Approvers needed; set Require a reason = on: ["Require {Approvers needed} approvers and a reason for requests.", "From now on people must explain why they want access, and {Approvers needed} colleagues must agree"]
  ask secret.Current version: ["What is the current version of {secret}?", "Which revision is the {secret.short} secret on?"]
  ask secret[least Expires].Name: ["Which secret has the earliest expiry date?", "Name the credential that runs out before all the others"]
  ask Last backup: ["When was the last backup?", "How recent is our safety copy of the vault? Give me the date."]
  count member[all Role = Vault admin]: ["How many vault admins are there?", "I suspect too many people have admin rights. Count them."]
  filter secret.Environment: ["Filter the secrets to {Environment}.", "I only care about {Environment} credentials right now, hide the rest"]
  open request: ["Open request {request}", "Let me see what {request.Requester} asked for."]
  impossible at secret: ["Create a one-time share link for {secret}.", "Replicate the {secret.short} secret to our Dublin site"]
  impossible at Sign-in rules: ["Block sign-ins from outside Canada.", "Bots keep hitting the login page. Put a captcha on it."]

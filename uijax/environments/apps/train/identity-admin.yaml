title: Keyhaven Admin
menu:
  Directory @users:
    Users: list user
    Groups: list group
    Sync:
      Source: choice None | LDAP | HR system | SCIM
      Deprovision leavers: switch -- Disables accounts that vanish from the source
      Last run imported: fixed number 3-740 users
      Run sync: button
  Applications @layout-grid: list app
  Security @shield:
    Authentication:
      Passwords:
        Minimum length: number 8-24
        Must contain: many Capital | Digit | Symbol
        Expire after: choice 30 days | 90 days | 1 year | Never
        Reject breached passwords: switch
      Multi-factor:
        Required for: choice Nobody | Admins | Everyone
        Allowed factors: many Authenticator app | SMS | Security key | Email code
        Remember device: slider 2-60 days
      Lockout:
        Failed attempts: number 3-12
        Lock for: number 5-120 min
    Sessions:
      Administrators:
        Idle timeout: number 5-60 min
        Stay signed in: switch
      Members:
        Idle timeout: number 15-480 min
        Stay signed in: switch
      Revoke all sessions: danger
    Network:
      Block anonymous proxies: switch -- Refuses sign-ins through Tor and public VPNs
      Impossible travel: choice Ignore | Challenge | Deny -- Two sign-ins too far apart for the time between them
    Signing certificate:
      Valid until: fixed date
      Rotate certificate: danger
  Access requests @key-round: list request
  Audit @scroll-text:
    Failed sign-ins today: fixed number 4-930
    Keep logs for: choice 90 days | 1 year | 7 years
    Stream to SIEM: switch
    Export log @download: button
  Organisation @building:
    Sign-in page:
      Heading: text Welcome back | Staff sign-in | One login for everything
      Theme: choice Light | Dark | Brand colours
      Self-service password reset: switch
      Help desk email: email
    Contacts:
      Security contact: email
      Billing contact: email
    Tenant ID: fixed code T-########
    Allow vendor support access: switch
records:
  user:
    new: Invite user
    fields:
      Name: person
      Email: email
      Role: choice Member | Help desk | Auditor | Admin
      Last sign-in: fixed date
      Suspended: fixed switch
      Membership:
        Primary group: link group
        Manager: person
        Account expires: date
      Credentials:
        Change password at next sign-in: switch
        Recovery phone: phone
    columns: [Email, Role, Last sign-in, Suspended]
    actions:
      Suspend / Reactivate @user-x: flips Suspended
      Reset password @key: sends
      Reset MFA @smartphone: sends
      Sign out everywhere @log-out: sends
      Delete user @trash-2: removes
  group:
    new: Create group
    fields:
      Name: text Engineering | Engineering Leads | Finance | Contractors | Legal | Field Sales | Inside Sales | Interns | Executives | Warehouse | Data Science | Facilities
      Owner: person
      Members: fixed number 2-380
      Joining: choice Open | Needs approval | Invite only
    columns: [Owner, Members]
    actions:
      Start access review @list-checks: sends
      Delete group @trash-2: removes
  app:
    new: Add application
    looks: cards
    fields:
      Name: text Expense Desk | Team Wiki | Code Host | Payroll Portal | Sales CRM | Ticket Queue | Design Vault | Travel Booker | Learning Hub | Data Warehouse | Contract Signer | Status Page
      Protocol: choice SAML | OIDC | Password vault
      Enabled: fixed switch
      Assigned group: link group
      Advanced:
        Client ID: fixed code cid-######
        Token lifetime: number 5-240 min
        Show in launcher: switch
    columns: [Protocol, Enabled]
    actions:
      Enable / Disable @power: flips Enabled
      Regenerate secret @refresh-cw: sends
      Remove @trash-2: removes
  request:
    looks: messages
    fields:
      Requester: fixed person
      Application: fixed link app
      Submitted: fixed date
      State: fixed choice Waiting | Granted | Denied
    columns: [Application, Submitted, State]
    actions:
      Grant @check: sets State = Granted
      Deny @x: sets State = Denied
goals:
  set Minimum length: ["Require passwords of at least {Minimum length} characters.", "min password length {Minimum length}"]
  set Expire after = Never: ["Stop forcing people to change their passwords periodically."]
  set Required for = Everyone: ["Enforce MFA for everyone.", "The auditors want two-factor on every single account."]
  untick Allowed factors = SMS: ["Disallow SMS as a second factor.", "Text-message codes are too weak, so stop accepting them"]
  set Administrators > Idle timeout: ["Sign admins out after {Idle timeout} minutes of inactivity."]
  set Members > Stay signed in = on: ["Let ordinary members stay signed in."]
  set Block anonymous proxies = on: ["Block sign-ins from Tor and public VPNs."]
  set Self-service password reset = on: ["Enable self-service password reset.", "People who forget their password should be able to fix it without calling IT."]
  do Revoke all sessions: ["Sign the whole organisation out, right now."]
  do Run sync: ["Run a directory sync."]
  set Security contact: ["Change our security contact to {Security contact}."]
  do Export log: ["Export the audit log."]
  set user.Role: ["Change {user}'s role to {Role}.", "{user.Email} needs the {Role} role"]
  set user.Primary group: ["Move {user} to the {Primary group} group."]
  set user.Account expires: ["{user}'s contract runs until {Account expires}, so end their access on that date."]
  set group.Owner: ["Make {Owner} the owner of the {group} group.", "Hand the '{group}' group over to {Owner}"]
  set group.Joining = Invite only: ["Make the {group} group invite-only."]
  set app.Token lifetime: ["Tokens for {app} should last {Token lifetime} minutes."]
  set app.Show in launcher = off: ["Hide {app} from the launcher."]
  do user.Suspend: ["Suspend {user}.", "Freeze the account {user.Email} until we know more."]
  do user.Reactivate: ["{user} is back from leave, switch their account on again", "Reactivate {user.Email}."]
  do user.Reset MFA: ["{user} has a new phone and needs to set up their authenticator from scratch.", "Reset MFA for {user}."]
  do user.Reset password: ["{user} forgot their password"]
  do app.Disable: ["Disable the {app} application.", "Turn off {app} for now but keep its configuration."]
  do app.Regenerate secret: ["Issue a new client secret for \"{app}\"."]
  do request.Grant: ["Grant {request}'s access request.", "approve the request for {request.Application}"]
  do group.Start access review: ["Start an access review of {group}."]
  create user with Name, Email, Role: ["Invite {Name} ({Email}) with the {Role} role."]
  create app with Name, Protocol: ["Add {Name} as an application using {Protocol}."]
  set Failed attempts; set Lock for: ["Lock accounts for {Lock for} minutes after {Failed attempts} wrong passwords."]
  do user.Sign out everywhere; set user.Change password at next sign-in = on: ["End all of {user}'s sessions and make them pick a new password when they next sign in."]
  do user[least Last sign-in].Suspend: ["Suspend whoever has gone longest without signing in."]
  do request[all State = Waiting].Deny: ["Deny all waiting access requests."]
  ask Valid until: ["When does our signing certificate expire?"]
  ask app.Client ID: ["What's the client ID of {app}?"]
  count user[all Role = Admin]: ["How many users have the Admin role?"]
  filter user.Suspended = on: ["List only the suspended users."]
  open Lockout: ["Show me the lockout policy."]
  impossible at user: ["Remotely wipe {user}'s laptop."]
  impossible at Network: ["Allow sign-ins from Canada only."]

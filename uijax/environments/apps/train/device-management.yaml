title: Corral MDM
menu:
  Inventory @laptop:
    Devices: list device
    Groups: list group
    Export inventory @download: button
  Software @package:
    App catalogue: list app
    OS updates:
      Install automatically: switch
      Defer by: number 0-90 days -- Holds back a new release while you test it
      Maintenance window: choice Overnight | Lunchtime | Weekends | Any time
  Policies @shield:
    Phones and tablets:
      Passcode:
        Minimum length: number 4-12
        Allow biometrics: switch
        Erase after failed attempts: number 4-15
      Restrictions:
        Blocked features: many Camera | Screenshots | Hotspot | Voice assistant | App store
        Data roaming: switch
    Computers:
      Password:
        Minimum length: number 8-24
        Lock when idle: slider 1-30 min
      Protection:
        Disk encryption: switch -- Recovery keys are stored with each device
        Firewall: switch
        USB storage: choice Allowed | Read only | Blocked
    Network:
      Wi-Fi name: text Corp-Secure | HQ-Staff | Office-5G
      Always-on VPN: switch
    Push policies now @send: button
  Enrolment @user-plus:
    Allow personal devices: switch -- Staff may enrol phones that they own
    Platforms: many Windows | macOS | iOS | Android | Linux
    Devices per person: number 1-10
    Regenerate enrolment token @key: danger
  Tenant @building:
    Licences free: fixed number 3-250
    Push certificate:
      Expires: fixed date
      Renew certificate @refresh-cw: button
    Help desk phone: phone
    Lock screen message: text Property of Norvale Ltd | If found please call IT | Authorised use only
    Non-compliant devices: choice Warn the user | Block email | Lock device -- What happens when a device breaks a policy
records:
  device:
    fields:
      Asset tag: fixed code AT-#####
      User: person
      Platform: fixed choice Windows | macOS | iOS | Android
      Last check-in: fixed date
      State: fixed choice Managed | Locked | Wiped | Retired
      Management:
        Group: link group
        Ownership: choice Company | Personal | Loan pool
        Lost mode: fixed switch
      Hardware:
        Serial number: fixed code SN########
        Free storage: fixed number 1-900 GB
        Warranty ends: date
      Recovery key: fixed code RK-####-####
    columns: [User, Platform, Last check-in, State]
    actions:
      Lock @lock: sets State = Locked
      Wipe @eraser: sets State = Wiped
      Retire @archive: sets State = Retired
      Restart @power: sends
      Clear passcode @key-round: sends
      Enable lost mode / Disable lost mode @map-pin: flips Lost mode
      Reassign @user-round: asks User
  group:
    new: New group
    fields:
      Name: text Field sales | Inside sales | Executives | Warehouse scanners | Reception kiosks | Engineering | Finance | Contractors | Meeting rooms | Interns | Drivers | Design team
      Update ring: choice Pilot | Early | Broad
      Owner: person
      Kiosk mode: switch
    columns: [Update ring, Owner]
    actions:
      Sync members @refresh-cw: sends
      Delete @trash-2: removes
  app:
    new: Add app
    looks: cards
    fields:
      Name: text Relay Chat ~ chat | Relay Mail ~ mail | Keyring Passwords ~ password | Tunnel VPN ~ VPN | Slate PDF ~ PDF | Tally Expenses ~ expenses | Sentinel Antivirus ~ antivirus | Beacon Browser ~ browser | Clockwise Timesheets ~ timesheet | Jot Notes ~ notes | Huddle Video ~ video | Vault Backup ~ backup
      Deployment: choice Required | Optional | Blocked
      Installs: fixed number 0-1400
      Assigned to: link group
      Options:
        Update automatically: switch
        Users may uninstall: switch
        Seats: number 10-2000
    columns: [Deployment, Installs]
    actions:
      Push update @upload: sends
      Retry failed installs @rotate-cw: sends
      Remove from catalogue @trash-2: removes
goals:
  set Defer by: ["Defer OS updates by {Defer by} days.", "Wait {Defer by} days before rolling out any new operating system release"]
  set Passcode > Minimum length: ["Phone passcodes must be at least {Minimum length} digits."]
  set Password > Minimum length: ["Require {Minimum length} characters or more for computer passwords."]
  tick Blocked features: ["Block {Blocked features} on phones and tablets."]
  set Data roaming = off: ["Turn off data roaming.", "We got a huge bill for mobile data used abroad. Stop that happening again."]
  set Disk encryption = on: ["Enforce disk encryption", "every laptop's drive has to be encrypted"]
  set USB storage = Read only: ["People may read from USB sticks but not write to them."]
  set Allow personal devices = off: ["No more BYOD, only company kit can be enrolled.", "Disallow personal devices."]
  do Renew certificate: ["Renew the push certificate."]
  set Lock screen message: ["Show \"{Lock screen message}\" on lock screens."]
  do Export inventory: ["Export the inventory", "Finance want a download of all our hardware."]
  set device.Group: ["Move device {device} to the {Group} group.", "{device.User}'s device belongs in {Group}"]
  set device.Ownership = Loan pool: ["Put {device} in the loan pool."]
  set device.Warranty ends: ["The warranty on {device} now runs to {Warranty ends}."]
  set group.Update ring: ["Put the {group} group in the {Update ring} update ring."]
  set group.Kiosk mode = on: ["Enable kiosk mode for {group}."]
  set app.Deployment = Required: ["Make {app} a required app.", "the {app.short} app should be mandatory"]
  set app.Users may uninstall = off: ["Don't let people remove the {app.short} app from their devices."]
  do device.Wipe: ["Wipe {device}.", "{device.User}'s device was stolen. Erase everything on it."]
  do device.Lock: ["Lock {device.User}'s device."]
  do device.Restart: ["Reboot {device}", "{device.User} says their device has frozen, restart it remotely"]
  do device.Clear passcode: ["{device.User} can't remember their passcode. Clear it."]
  do device.Disable lost mode: ["{device} has turned up, so take it out of lost mode.", "Disable lost mode on {device}"]
  do device.Reassign: ["Reassign {device} to {User}.", "{User} is inheriting asset {device}."]
  do app.Push update: ["Push the update for {app}.", "get the latest version of the {app.short} app out to people"]
  do group.Delete: ["Delete the '{group}' group."]
  create group with Name, Owner: ["Create a group named '{Name}' owned by {Owner}."]
  create app with Name, Deployment: ["Add {Name} to the catalogue as {Deployment}."]
  set Firewall = on; set Lock when idle: ["On computers, turn the firewall on and lock the screen after {Lock when idle} idle minutes."]
  set app.Assigned to; set app.Seats: ["Assign {app} to {Assigned to} with {Seats} seats."]
  do device[least Last check-in].Retire: ["Retire the device that has gone longest without checking in."]
  do device[all Platform].Restart: ["Restart all {Platform} devices."]
  ask device.Recovery key: ["What is the recovery key for {device.User}'s device?", "need the recovery key of {device}"]
  ask Licences free: ["How many spare licences do we have?"]
  ask app[most Installs].Name: ["Which app is installed the most?"]
  count device[all Platform]: ["How many {Platform} devices are in the inventory?"]
  filter device.State = Locked: ["Show only locked devices."]
  open device: ["Open the record for {device.User}'s device"]
  impossible at device: ["Start a screen-sharing session with {device}."]
  impossible at Policies: ["Set the company wallpaper on all computers."]

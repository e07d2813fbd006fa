title: Latchway
menu:
  My apps @layout-grid: list app
  Requests @inbox: list request
  My security @shield:
    Sessions: list session
    Sign-in methods:
      Preferred method: choice Push notification | Authenticator code | Security key | Text message
      Remember this browser for: number 1-30 days
      Generate backup codes: button
    Recovery:
      Email: email
      Phone: phone
    Warn me about: many New device | New country | Password change | Failed attempts
    Sign out everywhere @log-out: danger
  Me @circle-user:
    Profile:
      Preferred name: person
      Phone: phone
      Employee number: fixed code E-#####
    Launcher:
      Layout: choice Tiles | List
      Open apps in a new tab: switch
      Show recently used: switch
    Region:
      Language: choice English | French | Swedish | Turkish | Spanish
      Time zone: choice Lisbon | Stockholm | Istanbul | New York | Auckland
  Admin @wrench:
    Directory:
      People: list person
      Sync interval: choice 15 minutes | Hourly | Daily
      Sync directory now @refresh-cw: button
    Login page:
      Greeting: text Welcome back | Sign in to get started | One login for everything | Good to see you
      Accent colour: choice Teal | Indigo | Orange | Grey
      Self-service password reset: switch -- People can recover their account without the help desk
    Policy:
      Passwords:
        Minimum length: number 8-24
        Reject breached passwords: switch -- Compared with lists of known leaks
      Timeouts:
        Idle timeout: number 5-120 min
        Maximum session: number 2-24 hours
records:
  app:
    new: Add app
    looks: cards
    fields:
      Name: text Expense claims ~ expenses | Payslips ~ pay | Room booking ~ meeting rooms | Travel desk ~ trips | Learning hub ~ training | Sales CRM ~ the CRM | Leave planner ~ holidays | IT help desk ~ IT tickets | Design library ~ design assets | Contract vault ~ contracts | Canteen orders ~ lunch | Staff directory ~ finding colleagues | Timesheets ~ logging hours
      Section: choice Work | HR | Finance | Personal
      Owner: link person
      Pinned: fixed switch
      Launch at sign-in: switch
      Federation:
        Protocol: choice SAML | OpenID Connect | Saved password
        Name ID: choice Email | Username | Employee number
        Certificate expires: fixed date
        Step-up verification: switch -- Asks for a second factor at every launch
    columns: [Section, Owner, Certificate expires, Pinned]
    actions:
      Pin / Unpin @pin: flips Pinned
      Move to section: asks Section
      Renew certificate @refresh-cw: sends
      Report a problem @flag: sends
      Remove @x: removes
  request:
    new: Request access
    looks: messages
    fields:
      Reason: text Covering for a colleague | Joining the audit project | Quarter-end reporting | New team member | Preparing a tender | Training new starters | Customer escalation | Moved department | Supplier review | Office relocation | Budget planning | Data clean-up
      Requester: link person
      App: link app
      Decision: fixed choice Waiting | Granted | Denied
      Duration: choice 1 day | 1 week | 3 months | Permanent
    columns: [Requester, App, Decision]
    actions:
      Grant @check: sets Decision = Granted
      Deny @x: sets Decision = Denied
      Ask for details @message-circle: sends
  session:
    fields:
      Device: fixed text Work laptop | Home desktop | Kitchen tablet | Old phone | Work phone | Library computer | Hotel kiosk | Meeting room PC | Loan laptop | Training room PC | Reception terminal | Virtual desktop
      City: fixed choice Lisbon | Leeds | Lyon | Austin | Gdansk | Porto | Cork | Malmo
      Last active: fixed date
      Trusted: fixed switch
    columns: [City, Last active, Trusted]
    actions:
      Trust / Stop trusting @shield-check: flips Trusted
      End session @log-out: removes
  person:
    fields:
      Name: person
      Username: email
      Department: choice Legal | Operations | Marketing | Research | Finance
      Account: fixed choice Active | Locked | Deactivated
      Groups: many Managers | Remote staff | Approvers | Interns
    columns: [Username, Department, Account]
    actions:
      Unlock @lock-open: sets Account = Active
      Deactivate @user-x: sets Account = Deactivated
      Expire password: sends
goals:
  set Preferred method = Security key: ["Make the security key my preferred sign-in method.", "IT gave me one of those USB dongles. Ask me for that first when I log in."]
  set Recovery > Phone: ["Change my recovery phone to {Phone}.", "If I'm ever locked out, text me on {Phone}", "I gave up my old SIM after 9 years. Account recovery should use {Phone}."]
  do Generate backup codes: ["Generate backup codes", "I'll be abroad for 2 weeks without my phone. Get me some one-time codes for emergencies."]
  tick Warn me about = New country: ["Warn me about sign-ins from a new country.", "I'd want to know if someone logged in as me from somewhere abroad I've never been"]
  do Sign out everywhere: ["Sign me out everywhere.", "I think I fell for a phishing mail. Throw every device off my account.", "kill all my logins"]
  set Open apps in a new tab = on: ["Open apps in a new tab", "Each time I launch something I lose the portal page. I'd like it to stay open."]
  set Language: ["Set the language to {Language}.", "I'd find this easier to read in {Language}"]
  set Greeting: ["Change the login page greeting to '{Greeting}'.", "Comms have picked the words for 2027. Staff should see \"{Greeting}\" above the password box."]
  set Self-service password reset = on: ["Enable self-service password reset.", "The help desk takes 60 forgotten-password calls a week. Let people fix it themselves."]
  set Idle timeout: ["Set the idle timeout to {Idle timeout} minutes", "Anyone who walks away for {Idle timeout} minutes should be logged off.", "Screens get left unattended on floor 3. End sessions after {Idle timeout} minutes of doing nothing."]
  do Sync directory now: ["Sync the directory now.", "HR added today's starters an hour ago. Pull them in without waiting."]
  set app.Launch at sign-in = on: ["Launch {app} at sign-in.", "{app} is the first thing I open every morning. Save me the trouble.", "have the app for {app.short} come up by itself when I log in"]
  set app.Step-up verification = on: ["Turn on step-up verification for {app}", "{app} is sensitive. Ask for a second factor each time it's opened."]
  set app.Protocol = OpenID Connect: ["Switch {app} to OpenID Connect.", "The vendor behind {app} only speaks OIDC from version 9 on. Update our side."]
  set app.Owner: ["Make {Owner} the owner of {app}.", "{Owner} is now responsible for the app we use for {app.short}"]
  set person.Department: ["Change {person}'s department to {Department}", "{person} has been reorganised into {Department}.", "{person.Username} works in {Department} now"]
  tick person.Groups = Remote staff: ["Add {person} to the Remote staff group.", "{person} has moved 200 miles away and works from home for good."]
  set request.Duration = 1 week: ["Set the duration of the '{request}' request to 1 week.", "{request.Requester}'s request should be for seven days"]
  do app.Pin: ["Pin {app}.", "I keep hunting for the app for {app.short}. Keep it at the top.", "{app} should always be within easy reach"]
  do app.Report a problem: ["Report a problem with {app}", "{app} has given me error 500 since breakfast. Let somebody know."]
  do app.Move to section: ["Move {app} to the {Section} section.", "I'd look for {app} under {Section}, so put it there"]
  do request.Grant: ["Grant {request.Requester}'s request.", "I've spoken to {request.Requester} and they can have the access they asked for.", "say yes to '{request}'"]
  do request.Deny: ["Deny the request \"{request}\".", "We're out of licences until April. Turn down {request.Requester}.", "It's a no on the request for {request.App}."]
  do session.End session: ["End the {session} session.", "I forgot to log off on the {session}. Do it for me.", "the {session} shouldn't be signed in as me"]
  do session.Trust: ["Trust the {session}", "Only I ever touch the {session}, so mark it as safe."]
  do person.Unlock: ["Unlock {person}'s account.", "{person} got their password wrong 5 times and is shut out.", "let {person.Username} back in"]
  do person.Deactivate: ["Deactivate {person}", "Today was {person}'s last day with us."]
  create request with Reason, App: ["Request access to {App} with the reason '{Reason}'.", "I need to get into {App}. Put in for it, saying \"{Reason}\"."]
  create app with Name, Protocol: ["Add the app {Name}, using {Protocol}.", "We just bought '{Name}' for 300 staff. Put it on the portal with {Protocol}."]
  set Minimum length; set Reject breached passwords = on: ["Set the minimum password length to {Minimum length} and reject breached passwords.", "Passwords need at least {Minimum length} characters, and none that has turned up in a leak."]
  do request[all Decision = Waiting].Grant: ["Grant all waiting requests.", "I'm off on leave. Say yes to everybody who's still waiting for an answer."]
  do app[least Certificate expires].Renew certificate: ["Renew the certificate of the app with the earliest expiry.", "whichever app's cert runs out first, get it a new one"]
  ask Employee number: ["What's my employee number?", "Payroll's form asks for my staff ID. What is it?"]
  ask app.Owner: ["Who owns {app}?", "Who's in charge of the app for {app.short}?"]
  ask session.City: ["Which city is the {session} session in?", "Where was the {session} when it logged in as me?"]
  count person[all Account = Locked]: ["How many accounts are locked?", "The phones are busy. How many people are locked out?"]
  filter request.Decision = Waiting: ["Filter requests to Waiting.", "Show me just the requests nobody has answered"]
  impossible at Me: ["Upload a new profile photo.", "Add my pronouns to my profile"]
  impossible at person: ["Sign in as {person} to see what they see.", "Print a door badge for {person}."]

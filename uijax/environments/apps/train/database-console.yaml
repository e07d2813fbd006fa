title: Quarrystone DB
menu:
  Explorer @database:
    Databases: list database
    Saved queries: list query
  Activity @activity:
    Sessions: list session
    Health:
      Cache hit ratio: fixed number 71-99 %
      Replication lag: fixed number 1-900 ms
      Deadlocks today: fixed number 0-40
      Reset statistics @rotate-ccw: danger
  Access @key-round:
    Users: list user
    Connections:
      Require TLS: switch -- Unencrypted clients are turned away
      Max connections: number 20-900
      Pool mode: choice Session | Transaction | Statement
      Idle timeout: number 1-120 min
  Server @server:
    Tuning:
      Shared buffers: slider 1-64 GB
      Statement timeout: number 5-600 s -- Anything that runs longer is cancelled
      Autovacuum: switch
    Backups:
      Nightly snapshots: switch
      Retention: choice 7 days | 14 days | 30 days | 90 days
      Take snapshot @camera: button
    Logging:
      Slow query threshold: number 50-5000 ms
      Retention: choice 1 day | 7 days | 30 days
      Record: many Logins | Schema changes | Lock waits | Checkpoints
    Maintenance:
      Patch day: choice Monday | Wednesday | Friday | Saturday | Sunday
      Restart server @power: danger
      Fail over to standby: danger
  Preferences @sliders-horizontal:
    SQL editor:
      Autocommit: switch
      Confirm destructive statements: switch -- Asks before a DROP or a DELETE without WHERE
      Row limit: choice 100 | 500 | 1000 | 10000
      Keyword case: choice Upper | Lower | As typed
    Display:
      Theme: choice Light | Dark | High contrast
      Time zone: choice UTC | Europe/Berlin | America/Chicago | Asia/Singapore
    Alerts:
      Send to: email
      Alert on: many Disk nearly full | Failed backup | Replica behind | High CPU
records:
  database:
    new: Create database
    fields:
      Name: text orders_prod | orders_staging | billing | auth_service | analytics_mart | inventory | crm_legacy | telemetry | search_cache | payroll | wiki | geo_tiles | support_desk | sandbox_old
      Owner: link user
      Size: fixed number 1-950 GB
      Environment: choice Production | Staging | Development
      Read-only: fixed switch
      Options:
        Encoding: choice UTF8 | LATIN1 | SQL_ASCII
        Connection limit: number 5-300
        Extensions: many Full-text | Spatial | Vectors | Crypto
        Deletion protection: switch
    columns: [Owner, Size, Environment, Read-only]
    actions:
      Clone @copy: copies
      Vacuum @brush: sends
      Dump to file @download: sends
      Make read-only / Allow writes @lock: flips Read-only
      Reassign owner: asks Owner
      Drop @trash-2: removes
  query:
    new: New query
    looks: cards
    fields:
      Title: text Monthly revenue by region ~ regional revenue | Orphaned order lines ~ orphaned lines | Top customers this year ~ top customers | Unused indexes ~ unused index | Table bloat estimate ~ bloat | Duplicate email addresses ~ duplicate emails | Daily signups ~ signups | Refunds awaiting approval ~ refunds | Blocking locks ~ locks | Churn by cohort ~ churn | Stock below minimum ~ low stock | Monthly active accounts ~ active accounts | Failed logins by hour ~ failed logins
      Author: fixed person
      Runs on: link database
      Visibility: choice Private | Team | Everyone
      Starred: fixed switch
    columns: [Author, Runs on, Visibility, Starred]
    actions:
      Run @play: sends
      Explain plan: sends
      Star / Unstar @star: flips Starred
      Delete @trash-2: removes
  session:
    fields:
      PID: fixed code 4####
      Opened by: fixed person
      State: fixed choice Active | Idle | Idle in transaction | Waiting on lock
      Duration: fixed number 1-9000 s
      Client app: fixed choice Web backend | Report runner | Command line | Migration tool
    columns: [Opened by, State, Duration]
    actions:
      Cancel statement @circle-stop: sets State = Idle
      Terminate @unplug: removes
  user:
    new: Add user
    fields:
      Full name: person
      Email: email
      Role: choice Reader | Writer | Schema admin | Superuser
      Can log in: switch
      Valid until: date
    columns: [Email, Role, Valid until]
    actions:
      Reset password @key: sends
      Remove @user-x: removes
goals:
  set Require TLS = on: ["Require TLS for connections.", "The auditors found 3 clients connecting in plain text. Don't allow that any more.", "only encrypted traffic should reach the server"]
  set Max connections: ["Set the server's max connections to {Max connections}", "We hit 'too many clients' at 9 this morning. Let the server as a whole take {Max connections} at once."]
  set Statement timeout: ["Change the statement timeout to {Statement timeout} seconds.", "Nothing should be allowed to run for more than {Statement timeout} seconds", "A report ran for 4 hours on Friday. Have any SQL cancelled automatically after {Statement timeout} seconds."]
  set Backups > Retention: ["Set backup retention to {Retention}.", "We need to be able to restore from as far back as {Retention}, and no further"]
  tick Record = Schema changes: ["Log schema changes too.", "Somebody dropped a column and we can't tell who. Keep a trace of DDL in future."]
  do Take snapshot: ["Take a snapshot now", "I'm about to run migration 212, so get me a restore point first.", "back the server up right away"]
  do Restart server: ["Restart the server.", "Bounce the instance, the new config hasn't been picked up"]
  set Confirm destructive statements = on: ["Turn on confirmation for destructive statements", "I wiped a table by accident last week. Make the editor ask me first.", "I want an are-you-sure before any DROP"]
  set Theme = Dark: ["Use the dark theme.", "This white background hurts my eyes on night shifts"]
  set Patch day: ["Move the patch day to {Patch day}.", "{Patch day} is our quietest day, so have server updates installed then."]
  untick Alert on = High CPU: ["Stop alerting on high CPU", "The processor warnings woke me 6 times and meant nothing. Drop those and keep the rest."]
  set Autocommit = off: ["Disable autocommit.", "My statements shouldn't stick until I commit them myself"]
  set database.Deletion protection = on: ["Enable deletion protection on {database}.", "Nobody should be able to drop {database}", "We nearly lost {database} to a typo. Guard it against being deleted."]
  tick database.Extensions = Spatial: ["Add the Spatial extension to {database}", "{database} is going to store map coordinates and polygons. Give it the add-on for that."]
  set database.Connection limit: ["Set the connection limit of {database} to {Connection limit}.", "{database} keeps hogging the pool. Cap it at {Connection limit} clients."]
  set query.Visibility = Private: ["Make the '{query}' query private.", "Nobody but its author should see the {query.short} SQL", "{query.Author} shared a saved query by mistake. Hide it from everyone else."]
  set query.Runs on: ["Point the {query.short} query at {Runs on}.", "\"{query}\" is hitting the wrong database. It should use {Runs on}."]
  set user.Role = Reader: ["Change {user}'s role to Reader.", "{user} only needs to SELECT from now on", "{user} moved to finance in March. They should be able to look at data but not change it."]
  set user.Valid until: ["Make {user}'s account valid until {Valid until}", "{user}'s contract ends on {Valid until}, so their access should lapse that day."]
  do database.Clone: ["Clone the {database} database.", "I need a second copy of {database} to experiment on", "Duplicate {database.Owner}'s database"]
  do database.Make read-only: ["Make {database} read-only", "Freeze {database}, no inserts or updates until the cutover is done."]
  do database.Allow writes: ["Allow writes on {database}.", "The freeze on {database} is over. Let the apps insert again."]
  do database.Drop: ["Drop database {database}", "Nothing has touched {database} since 2022. Get rid of it for good."]
  do database.Reassign owner: ["Reassign {database} to {Owner}.", "{database} belongs to {Owner} now"]
  do session.Terminate: ["Terminate session {session}.", "{session.Opened by} went to lunch with a connection open. Cut it off.", "kill pid {session}"]
  do query.Run: ["Run \"{query}\".", "Execute {query.Author}'s saved SQL, I need fresh numbers for the 10 o'clock"]
  do user.Reset password: ["Reset the password for {user.Email}", "{user} can't remember their password."]
  do session[all State = Idle in transaction].Terminate: ["Terminate all sessions that are idle in transaction.", "Connections sitting idle in transaction are holding up the migration. Kick them all off."]
  do database[most Size].Vacuum: ["Vacuum the largest database.", "Clear out the dead rows in whichever database takes the most disk"]
  create database with Name, Environment: ["Create a {Environment} database named {Name}.", "The new squad starts Monday. Spin up '{Name}' for them as a {Environment} db."]
  create user with Full name, Role: ["Add {Full name} as a user with the {Role} role", "{Full name} has joined the data team and needs a {Role} login."]
  set user.Can log in = off; set user.Role = Reader: ["Turn off login for {user} and set their role to Reader.", "{user} is on leave for 6 months. Block them from signing in and demote them to read access."]
  ask Replication lag: ["What is the replication lag?", "How far behind is the standby?"]
  ask database.Encoding: ["What encoding does {database} use?", "Accents look garbled in {database}. Which character set is it on?"]
  ask session[most Duration].Opened by: ["Who opened the longest-running session?", "Whose connection has been going the longest?"]
  count user[all Role = Superuser]: ["How many users are superusers?", "The auditor wants the number of people with superuser rights. What is it?"]
  sort database.Size = descending: ["Sort databases by size, largest first", "Put the biggest disk hogs at the top of the database list."]
  filter session.State = Waiting on lock: ["Show only sessions waiting on a lock.", "Narrow the connections down to the blocked ones"]
  impossible at database: ["Move {database} to the Frankfurt region.", "{database} has outgrown one machine. Shard it by customer."]
  impossible at SQL editor: ["Turn on Vim key bindings in the editor", "I keep losing my place in long scripts. Show line numbers."]

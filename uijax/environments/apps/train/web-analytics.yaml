title: Clickmere
menu:
  Overview @layout-dashboard:
    Audience:
      Unique visitors: fixed number 4000-92000
      Bounce rate: fixed number 22-78 %
      Top country: fixed choice Germany | India | Brazil | Canada | Japan
    Acquisition:
      Top channel: fixed choice Organic search | Direct | Paid social | Newsletter
      Visitors online now: fixed number 3-420
    View options:
      Date range: choice Today | Last 7 days | Last 30 days | Year to date
      Compare with: choice Nothing | Previous period | Same period last year
  Explore @compass:
    Saved reports: list report
    Segments: list segment
  Conversions @target:
    Goals: list goal
    Attribution:
      Model: choice First touch | Last touch | Linear | Time decay
      Lookback window: number 7-90 days -- How far back a visit can earn credit
  Alerts @siren: list alert
  Admin @settings:
    Property:
      Site domain: text shop.example.com | www.example.org | blog.example.com
      Reporting time zone: choice UTC | Berlin | New York | Singapore
      Measurement ID: fixed code CM-#######
    Collection:
      Tracking:
        Automatic events: many Outbound links | File downloads | Scroll depth | Site search | Form submits
        Session timeout: slider 5-120 min -- A visit ends after this much inactivity
        Verify snippet: button
      Exclusions:
        Filter known bots: switch
        Ignore logged-in staff: switch
        Ignored referrer: text pay.example.com | login.example.org | mail.example.com
    Privacy:
      Cookieless mode: switch -- Counts visits without storing anything on the device
      Mask IP addresses: switch
      Honour Do Not Track: switch
      Retain raw events: choice 2 months | 14 months | 26 months | 5 years
    Access:
      Public dashboard: switch -- Anyone with the link can see the overview
      Rotate API token: danger
      Reset all statistics: danger
records:
  report:
    new: New report
    looks: cards
    fields:
      Name: text Top landing pages | Top exit pages | Campaign ROI | Blog engagement | Checkout drop-off | Browser breakdown | Weekly KPIs | Search terms | Broken links | Cohort retention | Page speed | Referral traffic
      Chart: choice Line | Bar | Table | Funnel | Map
      Segment: link segment
      Starred: fixed switch
      Delivery:
        Schedule: choice Never | Daily | Weekly | Monthly
        Recipient: email
        Attach as: choice PDF | CSV
    columns: [Chart, Segment, Starred]
    actions:
      Star / Unstar @star: flips Starred
      Export @download: sends
      Make a copy @copy: copies
      Delete @trash-2: removes
  segment:
    new: Build segment
    fields:
      Name: text Returning buyers | Cart abandoners | First-time visitors | Newsletter readers | Trial users | Big spenders | Night owls | EU visitors | Ad clickers | Docs readers | Lapsed buyers | Job seekers
      Users: fixed number 90-24000
      Shared with team: switch
      Conditions:
        Devices: many Desktop | Phone | Tablet | TV
        Minimum sessions: number 2-20
    columns: [Users, Shared with team]
    actions:
      Recalculate @refresh-cw: sends
      Delete @trash-2: removes
  goal:
    new: Add goal
    fields:
      Name: text Newsletter signup | Trial signup | Purchase | Add to cart | Demo request | Pricing viewed | Ebook download | Video finished | Contact form | App install | Plan upgrade | Webinar seat
      Trigger: choice Page view | Custom event | Time on site
      Value: money 2-250 $
      Completions: fixed number 0-5200
      Count once per session: switch
      Archived: fixed switch
    columns: [Trigger, Value, Completions]
    actions:
      Archive / Unarchive @archive: flips Archived
      Fire test event @flask-conical: sends
      Delete @trash-2: removes
  alert:
    fields:
      Name: text Traffic spike | Traffic drop | Revenue dip | Surge in 404s | Slow pages | Bot wave | Signup slump | Viral referrer | Ad spend waste | Mobile bounce jump | Checkout errors | Search ranking fall
      Threshold: slider 5-95 %
      Notify by: choice Email | Chat | Webhook
      Paused: fixed switch
    columns: [Threshold, Notify by, Paused]
    actions:
      Pause / Resume @pause: flips Paused
      Delete @trash-2: removes
goals:
  set Date range: ["Set the dashboard's date range to {Date range}."]
  set Compare with = Same period last year: ["I want year-over-year comparisons on the overview."]
  set Model = First touch: ["Switch to first-touch attribution.", "Give all the credit for a conversion to the visit that first brought them in."]
  tick Automatic events: ["Track {Automatic events} automatically too.", "Add {Automatic events} to the automatic events."]
  set Session timeout: ["End a visit after {Session timeout} idle minutes.", "session timeout {Session timeout} min"]
  set Filter known bots = on: ["Exclude bot traffic.", "Crawlers shouldn't count as visitors"]
  set Ignore logged-in staff = on: ["Leave our own employees' visits out of the numbers."]
  set Cookieless mode = on: ["Enable cookieless mode.", "Legal says we can't store anything on visitors' devices."]
  set Retain raw events: ["Keep raw event data for {Retain raw events}."]
  do Verify snippet: ["Check that the tracking code is installed properly.", "Verify the snippet."]
  do Rotate API token: ["Our API token leaked. Get a new one."]
  set report.Chart: ["Change the {report} report's chart type to {Chart}.", "'{report}' would read better as a {Chart} chart"]
  set report.Segment: ["Apply the {Segment} segment to the \"{report}\" report."]
  set goal.Value: ["Set the value of the {goal} goal to ${Value}.", "Each '{goal}' conversion is worth {Value} dollars to us."]
  set goal.Count once per session = on: ["Don't count {goal} more than once in a visit."]
  set segment.Shared with team = on: ["Share the {segment} segment with the team.", "let my colleagues use my {segment} segment"]
  untick segment.Devices: ["Drop {Devices} from the devices in the {segment} segment."]
  set alert.Threshold: ["Trigger the {alert} alert at {Threshold}%."]
  do report.Star: ["Star the {report} report.", "Add '{report}' to my favourites"]
  do report.Export: ["Export \"{report}\".", "I need to download the {report} report for a meeting."]
  do report.Make a copy: ["Duplicate the {report} report."]
  do segment.Recalculate: ["Refresh the numbers for the {segment} segment."]
  do goal.Archive: ["Archive the {goal} goal.", "Retire the '{goal}' goal without deleting its history."]
  do goal.Fire test event: ["Send a test event for {goal}."]
  do alert.Pause: ["Pause the {alert} alert.", "silence '{alert}' for now"]
  do alert.Delete: ["Remove the {alert} alert permanently."]
  create goal with Name, Trigger: ["Add a goal '{Name}' triggered by {Trigger}."]
  create segment with Name, Minimum sessions: ["Build a segment called {Name} for people with at least {Minimum sessions} sessions."]
  set report.Schedule = Weekly; set report.Recipient: ["Have the {report} report sent to {Recipient} every week."]
  set Mask IP addresses = on; set Honour Do Not Track = on: ["Anonymise IPs and respect Do Not Track."]
  do alert[all Paused = on].Resume: ["Resume all paused alerts."]
  do segment[least Users].Delete: ["Delete the segment with the fewest users."]
  ask Bounce rate: ["What's our bounce rate?"]
  ask Measurement ID: ["Find the measurement ID for this site."]
  ask goal[most Completions].Name: ["Which goal has been completed most often?"]
  ask report.Recipient: ["Which address is the recipient of the {report} report?"]
  sort goal.Value = descending: ["Sort goals by value, highest first."]
  open Acquisition: ["Go to the acquisition overview."]
  impossible at Collection: ["Turn on session replay recordings."]
  impossible at report: ["Add a watermark to the {report} report."]

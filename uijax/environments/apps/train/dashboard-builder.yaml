title: Glanceboard
menu:
  Dashboards @layout-dashboard: list dashboard
  Design @pencil-ruler:
    Widgets: list widget
    Arrange:
      Tidy layout: button
      Align left: button
      Align top: button
      Distribute evenly: button
    Canvas:
      Grid columns: slider 6-24
      Snap to grid: switch
      Gap: slider 0-32 px
    Theme:
      Palette: choice Ocean | Sunset | Monochrome | Colour-blind safe
      Dark background: switch
      Numbers:
        Abbreviate: switch -- Shows 1200000 as 1.2M
        Currency: choice Dollar | Euro | Pound | Yen
  Data @database:
    Sources: list source
    Queries:
      Row limit: number 500-50000
      Timeout: number 10-300 s
      Cache results for: choice No caching | 5 minutes | 1 hour | 1 day
      Clear cache @eraser: button
    Calendar:
      Fiscal year starts: choice January | April | July | October
      Default range: choice Last 7 days | Last 30 days | This quarter | Year to date
  Share @share-2:
    Public links:
      Allowed: switch
      Expire after: number 1-90 days
      Revoke all: danger
    Embedding:
      Allowed: switch
      Trusted domain: text intranet.example.com | portal.example.org | wiki.example.com
    Viewers may export: many CSV | Spreadsheet | PNG | PDF
    TV mode:
      Rotate every: slider 10-300 s -- How long each dashboard stays on a wall screen
      Show clock: switch
  Usage @gauge:
    Queries this month: fixed number 4000-90000
    Active viewers: fixed number 12-640
records:
  widget:
    new: Add widget
    looks: editor
    fields:
      Title: text Revenue by region ~ regional revenue | Revenue by product ~ product revenue | Weekly sign-ups ~ sign-ups | Churn rate ~ churn | Open tickets ~ tickets | Average basket ~ basket | Top referrers ~ referrers | Cash runway ~ runway | Delivery times ~ delivery | Headcount trend ~ headcount | Refund reasons ~ refunds | Stock cover ~ stock
      Chart type: choice Line | Bar | Pie | Table | Big number
      Dashboard: link dashboard
      Query:
        Source: link source
        Aggregate: choice Sum | Average | Count | Median
        Group by: choice Day | Week | Month | Quarter
      Appearance:
        Legend: choice Hidden | Top | Right | Bottom
        Data labels: switch
        Width: slider 2-12 columns
        Axis:
          Log scale: switch
          Target line: number 50-5000
      Locked: fixed switch
    columns: [Chart type, Dashboard, Locked]
    actions:
      Duplicate @copy: copies
      Lock / Unlock @lock: flips Locked
      Move to dashboard @move: asks Dashboard
      Download data @download: sends
      Remove @trash-2: removes
  dashboard:
    new: New dashboard
    looks: cards
    fields:
      Name: text Executive summary | Sales daily | Sales forecast | Support health | Marketing funnel | Warehouse live | Board pack | Product adoption | People metrics | Finance close | Site reliability | Partner scorecard
      Owner: person
      Status: fixed choice Draft | Published | Archived
      Views: fixed number 3-9000
      Auto refresh: choice Off | Every minute | Hourly | Daily
      Pinned: fixed switch
    columns: [Owner, Status, Views]
    actions:
      Publish @globe: sets Status = Published
      Archive @archive: sets Status = Archived
      Pin to home / Unpin @pin: flips Pinned
      Email snapshot @mail: sends
      Delete @trash-2: removes
  source:
    fields:
      Connection: text Orders replica | Orders archive | CRM export | Web analytics | Billing warehouse | Helpdesk feed | HR sheet | Ad spend | Inventory lake | App events | Survey answers | Budget sheet
      Health: fixed choice Healthy | Slow | Failing
      Last synced: fixed date
      Schema: text public | analytics | reporting | staging
      Require SSL: switch
    columns: [Health, Last synced]
    actions:
      Test connection @plug: sends
      Sync now @refresh-cw: sends
      Disconnect @unplug: removes
goals:
  do Tidy layout: ["Tidy up the layout.", "the tiles are all over the place, neaten them"]
  set Snap to grid = off: ["Disable snap to grid", "I want to place tiles freely without them jumping to the gridlines."]
  set Palette = Colour-blind safe: ["Our CFO can't tell red from green. Pick colours that work for her.", "Use the colour-blind safe palette."]
  set Abbreviate = off: ["Show numbers in full rather than as 1.2M."]
  set Row limit: ["Limit queries to {Row limit} rows."]
  do Clear cache: ["Clear the query cache."]
  set Fiscal year starts: ["Our financial year begins in {Fiscal year starts}.", "Start the fiscal year in {Fiscal year starts}"]
  set Public links > Allowed = off: ["Disallow public links.", "Security says people mustn't be able to share by public URL"]
  untick Viewers may export = CSV: ["Stop viewers from downloading CSVs."]
  set Rotate every: ["The office TV should move to the next dashboard every {Rotate every} seconds."]
  set widget.Chart type: ["Change the {widget} widget's type to {Chart type}.", "I think the {widget.short} tile would read better as a {Chart type}"]
  set widget.Group by: ["Group '{widget}' by {Group by}.", "one data point per {Group by} on the {widget.short} chart"]
  set widget.Legend = Hidden: ["Hide the legend on {widget}."]
  set widget.Log scale = on: ["Give the {widget.short} chart a logarithmic axis."]
  set widget.Target line: ["Draw a target line at {Target line} on \"{widget}\".", "The goal shown on the {widget.short} chart should be {Target line}."]
  set widget.Source: ["Point the {widget.short} widget at {Source}."]
  set dashboard.Auto refresh = Hourly: ["Refresh the {dashboard} dashboard every hour."]
  set dashboard.Owner: ["Make {Owner} the owner of {dashboard}.", "{Owner} is taking over the '{dashboard}' dashboard"]
  do widget.Duplicate: ["Duplicate the {widget} widget."]
  do widget.Lock: ["Lock '{widget}'.", "People keep dragging the {widget.short} tile around by accident. Prevent that."]
  do widget.Move to dashboard: ["Move the {widget.short} widget to {Dashboard}."]
  do widget.Download data: ["Can I get the raw numbers behind {widget} as a file?"]
  do dashboard.Publish: ["Publish {dashboard}.", "{dashboard.Owner}'s dashboard is ready to go live"]
  do dashboard.Archive: ["Archive the {dashboard} dashboard."]
  do dashboard.Pin to home: ["Pin \"{dashboard}\".", "I want {dashboard} on my home page"]
  do source.Sync now: ["Sync {source} now.", "Pull fresh data from the {source} source"]
  do source[all Health = Failing].Test connection: ["Test the connection of every failing source."]
  do dashboard[least Views].Delete: ["Delete the least viewed dashboard."]
  create widget with Title, Chart type, Dashboard: ["Add a {Chart type} widget titled '{Title}' to {Dashboard}."]
  create dashboard with Name: ["Create a dashboard named \"{Name}\".", "start a fresh board, call it {Name}"]
  set Embedding > Allowed = on; set Trusted domain: ["Allow embedding, and trust {Trusted domain} for it."]
  set widget.Width; set widget.Data labels = on: ["Make {widget} {Width} columns wide and show its data labels."]
  ask widget.Source: ["Where does the {widget.short} widget get its data?"]
  ask source.Last synced: ["When was {source} last synced?"]
  ask Queries this month: ["How many queries have we run this month?"]
  count widget[all Chart type = Pie]: ["How many pie charts are there?"]
  sort dashboard.Views = descending: ["Order dashboards by popularity, most viewed first."]
  open source: ["Open the {source} connection."]
  impossible at widget: ["Add a forecast to the {widget} chart."]
  impossible at Theme: ["Upload our own font."]

title: Spoolmaster
menu:
  Printers @printer: list printer
  Jobs @list-ordered:
    Queue: list job
    Secure release:
      Hold until badge tap: switch -- Nothing prints until its owner is at the device
      Discard held jobs after: number 1-72 hours
      Release at any printer: switch
    Hide document names: switch -- Titles are masked in the queue and the logs
  Accounting @coins:
    Users: list user
    Page costs:
      Colour:
        Per page: number 5-60 cents
        Duplex discount: slider 0-50 %
      Greyscale:
        Per page: number 1-15 cents
        Duplex discount: slider 0-50 %
    Quotas:
      Reset: choice Weekly | Monthly | Each term
      When exceeded: choice Warn | Deny | Ask a manager
      Reset all now: danger
    Pages this month: fixed number 8000-240000
  Policies @scale:
    Force two-sided: switch
    Emails in greyscale: switch
    Confirm jobs over: number 20-500 pages
    Watermark: choice None | User name | Date and time | Confidential
  Server @server:
    Network:
      Protocols: many IPP | LPD | SMB | Raw socket
      Advertise to phones: switch -- Mobile devices find printers without any setup
      Require TLS: switch
    Spooler:
      Spool size: fixed number 20-4000 MB
      Retry attempts: number 1-10
      Restart spooler @rotate-cw: button
      Purge spool folder: danger
    Diagnostics:
      Log level: choice Errors | Warnings | Info | Debug
      Download logs @download: button
      Supply alerts:
        Toner threshold: slider 5-40 %
        Recipient: email
records:
  printer:
    new: Add printer
    fields:
      Queue name: text Reception Mono | Reception Colour | Library East | Library West | Finance Laser | Design Plotter | Mailroom Labels | Staff Room | Exams Office | Warehouse Dock | Boardroom Inkjet | Science Block
      Floor: choice Basement | Ground | First | Second
      Toner: fixed number 2-100 %
      Paused: fixed switch
      Connection:
        Driver: choice PostScript | PCL 6 | Driverless
        Shared: switch
        Serial: fixed code PRN######
      Defaults:
        Paper: choice A4 | A3 | Letter
        Tray: choice Auto | Tray 1 | Tray 2 | Bypass
        Finishing: many Staple | Punch | Fold | Collate
        Banner page: switch -- A cover sheet names the owner of each job
    columns: [Floor, Toner, Paused]
    actions:
      Print test page @file-check: sends
      Pause / Resume @pause: flips Paused
      Order toner @shopping-cart: sends
      Clean heads @droplets: sends
      Delete @trash-2: removes
  job:
    fields:
      Document: fixed text Payroll run June ~ payroll | Fire drill poster ~ poster | Maths mock paper ~ maths paper | Maths mark scheme ~ mark scheme | Site plan rev C ~ site plan | Boarding pass ~ boarding pass | Annual report proof ~ annual report | Canteen menu ~ menu | Shipping labels ~ labels | Visitor badges ~ badges | Lease contract ~ lease | Training slides ~ slides
      Owner: fixed link user
      Printer: link printer
      Pages: fixed number 1-480
      State: fixed choice Held | Queued | Failed | Cancelled
      Copies: number 1-60
      Priority: choice Low | Normal | Urgent
    columns: [Owner, Printer, Pages, State]
    actions:
      Release @play: sets State = Queued
      Hold @hand: sets State = Held
      Redirect @shuffle: asks Printer
      Cancel @x: sets State = Cancelled
      Refund @undo-2: sends
  user:
    new: Add user
    fields:
      Name: person
      Group: choice Staff | Students | Contractors
      Page quota: number 50-2000
      Pages used: fixed number 0-1900
      Badge: code B-#####
      May print colour: switch
      Blocked: fixed switch
    columns: [Group, Pages used, Blocked]
    actions:
      Block / Unblock @ban: flips Blocked
      Email usage statement @mail: sends
      Reset PIN @key-round: sends
goals:
  set Hold until badge tap = on: ["Confidential papers keep sitting in the tray. Print nothing until its owner badges in.", "Hold jobs until a badge tap."]
  set Hide document names = on: ["Mask document titles in the queue."]
  set Colour > Per page: ["Charge {Per page} cents per colour page.", "colour price -> {Per page}c a page"]
  set Greyscale > Duplex discount: ["Give {Duplex discount}% off for double-sided black and white."]
  set When exceeded = Deny: ["Refuse jobs from people who are over quota.", "Deny printing when a quota is exceeded"]
  set Force two-sided = on: ["Force duplex printing.", "To save paper, everything must use both sides."]
  untick Protocols: ["Disable the {Protocols} protocol."]
  set Log level = Debug: ["Support asked for the most verbose logging we have."]
  set Toner threshold: ["Alert us when toner drops to {Toner threshold}%."]
  do Restart spooler: ["Restart the spooler.", "everything's stuck, bounce the spool service"]
  set Advertise to phones = on: ["Let mobiles discover the printers."]
  set printer.Driver: ["Switch the driver of {printer} to {Driver}."]
  set printer.Paper: ["Make {Paper} the default paper on {printer}.", "the {printer} printer should default to {Paper}"]
  set printer.Banner page = off: ["Turn off banner pages on '{printer}'.", "{printer} wastes a cover sheet on every job. Get rid of that."]
  set job.Priority = Urgent: ["Mark the {job.short} job as urgent.", "{job.Owner} needs their printout right away, give it top priority"]
  set job.Copies: ["Change the copies of \"{job}\" to {Copies}."]
  set user.Page quota: ["Set {user}'s quota to {Page quota} pages.", "{user} is allowed {Page quota} pages from now on"]
  set user.Badge: ["{user} has a new card, number {Badge}."]
  do printer.Print test page: ["Print a test page on {printer}."]
  do printer.Pause: ["Pause the {printer} printer.", "The engineer is working on {printer}, stop it for now"]
  do printer.Clean heads: ["{printer} is leaving streaks. Run a head clean."]
  do job.Cancel: ["Cancel '{job}'.", "{job.Owner} hit print by mistake, kill the job"]
  do job.Redirect: ["Redirect the {job.short} job to {Printer}.", "Could {job} come out on {Printer} instead?"]
  do job.Refund: ["The {job.short} job came out smudged, so give the credit back."]
  do user.Unblock: ["Unblock {user}."]
  do user.Reset PIN: ["{user} forgot their print PIN"]
  do job[all State = Held].Release: ["Release all held jobs."]
  do printer[least Toner].Order toner: ["Order toner for whichever printer is lowest."]
  create printer with Queue name, Floor, Driver: ["Add a printer named '{Queue name}' on the {Floor} floor, with the {Driver} driver."]
  create user with Name, Group: ["Add {Name} as a user in {Group}."]
  set user.Group = Staff; set user.May print colour = on: ["Move {user} to Staff and let them print in colour."]
  set printer.Tray; tick printer.Finishing = Staple: ["Set {printer}'s default tray to {Tray} and have it staple too."]
  ask printer.Serial: ["What's the serial number of {printer}?"]
  ask user[most Pages used].Name: ["Who prints the most?"]
  ask Pages this month: ["How many pages have we printed this month?"]
  count job[all State = Failed]: ["How many jobs have failed?"]
  filter job.Printer: ["Show only the jobs for {Printer}."]
  sort job.Pages = descending: ["List the queue with the longest jobs on top"]
  impossible at printer: ["Update the firmware on {printer}."]
  impossible at Server: ["Set up scan to email."]

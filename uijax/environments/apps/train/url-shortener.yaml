title: Snipwire
menu:
  Links @link: list shortlink
  QR codes @qr-code:
    Saved codes: list qr
    House style:
      Logo in the centre: switch
      Error correction: choice Low | Medium | High -- Higher levels still scan when scuffed
      Download format: choice PNG | SVG | PDF
  Analytics @chart-line:
    Last 30 days:
      Total clicks: fixed number 900-88000
      Top country: fixed choice Brazil | Germany | India | Canada | Spain
      Export report @download: button
    Counting:
      Exclude bots: switch
      Anonymise visitors: switch -- Addresses are shortened before they are stored
      Reset statistics: danger
  Workspace @briefcase:
    Branded domains: list domain
    Teammates: list teammate
    Link defaults:
      Back-halves:
        Length: slider 4-12 characters
        Avoid look-alike characters: switch
        Case sensitive: switch
      Campaign tags:
        Add automatically: switch
        Source: text newsletter | social | print | partner
        Medium: text email | referral | poster | banner
      Redirect type: choice Permanent 301 | Temporary 302
    Developers:
      Requests per minute: number 30-900
      Regenerate API key @key: danger
  You @circle-user:
    Time zone: choice Madrid | Sao Paulo | Delhi | Vancouver | UTC
    Copy new links to clipboard: switch
    Tell me when: many A link expires | A destination breaks | Clicks spike | A teammate joins
    Two-factor login: switch
records:
  shortlink:
    new: Shorten a link
    fields:
      Title: text Summer sale landing page ~ summer sale | Webinar sign-up ~ webinar | App download ~ app | Careers page ~ careers | Customer survey ~ survey | Winter sale landing page ~ winter sale | Podcast episode 12 ~ podcast | Press kit ~ press | Returns policy ~ returns | Donation form ~ donation | Store finder ~ store finder | Product manual ~ manual | Referral offer ~ referral
      Back-half: text go-now | save20 | join-us | hello | get-it | more-info | vip | start-here | try-free | spring27 | read-me | book | last-call | thanks
      Destination: text example.com/offers | shop.example.com/new | example.org/register | help.example.com/start | example.org/about
      Domain: link domain
      Clicks: fixed number 0-24000
      State: fixed choice Live | Paused | Archived
      Tags: many Paid | Organic | Print | Internal | Evergreen
      Restrictions:
        Expires on: date
        Click limit: number 50-5000
        Ask for a password: switch
      Targeting:
        Mobile destination: text m.example.com/home | app.example.com/open | m.example.org/lite
        Show preview page: switch
    columns: [Domain, Clicks, State]
    actions:
      Pause @pause: sets State = Paused
      Activate @play: sets State = Live
      Archive @archive: sets State = Archived
      Duplicate @copy: copies
      Delete @trash-2: removes
  qr:
    new: Create QR code
    looks: editor
    fields:
      Name: text Shop window | Table tent | Business card | Trade show banner | Box insert | Bus stop poster | Receipt footer | Van door | Conference badge | Magazine advert | Bottle label | Lobby screen
      Opens: link shortlink
      Scans: fixed number 0-6000
      Design:
        Pattern: choice Squares | Dots | Rounded
        Colour: choice Black | Navy | Crimson | Forest
        Margin: slider 0-10 modules
        Caption: text Scan me | See the menu | Learn more | Get the app
        Transparent background: switch
    columns: [Opens, Scans]
    actions:
      Download @download: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  domain:
    new: Connect domain
    looks: cards
    fields:
      Host: text go.example.com | s.example.com | link.example.org | get.example.com | to.example.org | try.example.com | buy.example.com | see.example.org | qr.example.com | on.example.org | my.example.com | hi.example.org
      DNS: fixed choice Verified | Pending | Failed
      Not-found page: text example.com/sorry | example.org/home | example.com/search
      Force HTTPS: switch
    columns: [DNS]
    actions:
      Recheck DNS @refresh-cw: sends
      Disconnect @unplug: removes
  teammate:
    new: Invite teammate
    fields:
      Name: person
      Email: email
      Access: choice Analytics only | Creator | Manager
      Monthly link allowance: number 10-900
    columns: [Email, Access]
    actions:
      Resend invite @mail: sends
      Remove @user-minus: removes
goals:
  set Exclude bots = on: ["Exclude bots from the counts.", "Our numbers are inflated by crawlers. Only humans should count.", "We got 3,000 clicks at 4 am from machines. Leave that kind out in future."]
  set Length: ["Set the back-half length to {Length} characters.", "the random bit after the slash should be {Length} letters long"]
  set Avoid look-alike characters = on: ["Avoid look-alike characters", "People typing from posters mix up 0 and O. Keep those out of new links."]
  set Redirect type = Permanent 301: ["Use permanent redirects by default.", "Our SEO consultant says that new links should be 301s."]
  set Source: ["Set the default campaign source to '{Source}'.", "utm_source should be {Source} unless we say otherwise"]
  set Download format = SVG: ["Download QR codes as SVG", "The print shop rejected order 218. They want our codes as SVG from now on."]
  set Logo in the centre = on: ["Put the logo in the centre of QR codes.", "Our codes look anonymous. Stick our emblem in the middle of them."]
  tick Tell me when = A destination breaks: ["Tell me when a destination breaks.", "We sent people to a 404 for a week without knowing. Warn me next time.", "I want to hear about dead target pages"]
  do Regenerate API key: ["Regenerate the API key", "The agency we fired still has our developer credentials. Replace them."]
  do Export report: ["Export the report for the last 30 days.", "I need the past month's figures as a file for Tuesday's meeting."]
  set Copy new links to clipboard = on: ["Copy new links to the clipboard", "Once I've shortened something, I want to paste it straight away with no extra click."]
  set shortlink.Destination: ["Change the destination of '{shortlink}' to {Destination}", "The site was rebuilt in May. The {shortlink.short} link has to lead to {Destination} now.", "point {shortlink} at {Destination}"]
  set shortlink.Back-half: ["Set the back-half of {shortlink} to '{Back-half}'.", "The {shortlink.short} link will be read out on radio. Make it end in {Back-half}."]
  set shortlink.Expires on: ["Make {shortlink} expire on {Expires on}.", "The {shortlink.short} link should stop working on {Expires on}", "{Expires on} is the cut-off for \"{shortlink}\". Have it lapse then."]
  set shortlink.Click limit: ["Limit {shortlink} to {Click limit} clicks", "Only the first {Click limit} visitors should get through the {shortlink.short} link."]
  set shortlink.Ask for a password = on: ["Password-protect {shortlink}.", "The {shortlink.short} link is for insiders. Visitors should need the secret word."]
  set qr.Opens: ["Make the {qr} code open {Opens}.", "We can't reprint the {qr} code, so have it lead to '{Opens}' instead."]
  set qr.Transparent background = on: ["Give the {qr} QR code a transparent background", "The {qr} code goes on top of a photo. Lose the white behind it."]
  set domain.Not-found page: ["Set the not-found page of {domain} to {Not-found page}", "Anybody who mistypes a link on {domain} should end up at {Not-found page}."]
  set teammate.Access = Analytics only: ["Change {teammate}'s access to Analytics only.", "{teammate} just needs to see the numbers, not make links.", "{teammate.Email} has moved to finance. Stats are all they need."]
  do shortlink.Pause: ["Pause the {shortlink} link.", "The page behind the {shortlink.short} link is down for 2 days. Switch the link off for now.", "put '{shortlink}' on hold"]
  do shortlink.Activate: ["Activate {shortlink}", "We're ready for traffic, so let the {shortlink.short} link go live."]
  do shortlink.Archive: ["Archive \"{shortlink}\".", "The {shortlink.short} campaign is history. File the link away, we still want its stats."]
  do qr.Download: ["Download the {qr} QR code.", "The designer needs the file for the {qr} code by 5.", "save the {qr} code to my computer"]
  do qr.Duplicate: ["Duplicate the {qr} code", "I want a second code just like {qr} to play with."]
  do domain.Recheck DNS: ["Recheck DNS for {domain}.", "IT say that they've added the CNAME for {domain}. See if it took."]
  do teammate.Remove: ["Remove {teammate} from the workspace.", "{teammate}'s internship is over.", "We stopped working with {teammate.Email} in 2026. Free up that seat."]
  create shortlink with Title, Destination: ["Shorten {Destination} and title it '{Title}'.", "I need something short for {Destination} to fit in a text. Call it {Title}."]
  create qr with Name, Opens: ["Create a QR code named {Name} that opens {Opens}.", "People should be able to scan their way to '{Opens}'. Make a code for that, called \"{Name}\"."]
  set qr.Pattern = Dots; set qr.Colour: ["Set the {qr} code's pattern to dots and its colour to {Colour}.", "The 2027 brand book is out. {qr} should be dotted and {Colour}."]
  do shortlink[all State = Paused].Activate: ["Activate all paused links.", "The site is back up. Everything we put on hold can run again."]
  do shortlink[least Clicks].Delete: ["Delete the link with the fewest clicks", "Our least visited link isn't worth keeping. Erase it."]
  ask shortlink.Clicks: ["How many clicks does {shortlink} have?", "How many visits did the {shortlink.short} link bring in?"]
  ask qr[most Scans].Name: ["Which QR code has the most scans?", "Which of our codes do people point their phones at most?"]
  ask Top country: ["What's the top country in the last 30 days?", "Where in the world is most of our audience?"]
  count shortlink[all Domain]: ["How many links are on {Domain}?", "We may let {Domain} lapse. How many links would that affect?"]
  sort shortlink.Clicks = descending: ["Sort links by clicks, highest first.", "best performing links on top please"]
  open shortlink: ["Open the details of {shortlink}.", "Bring up everything we have on the {shortlink.short} link"]
  impossible at shortlink: ["Split the traffic of {shortlink} evenly between two pages.", "Post the {shortlink.short} link to our social accounts"]
  impossible at Workspace: ["Build a link-in-bio page.", "Download last month's invoice"]

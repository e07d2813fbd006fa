title: Foyerly
menu:
  Reception @door-open:
    Visitor log: list visit
    Deliveries: list parcel
    Visitors this month: fixed number 60-1400
  Directory @contact: list host
  Emergency @siren:
    Assembly point: text North car park | Across the square | Beside the bike shed
    Chief fire warden: person
    Print roll call @printer: button
    Start evacuation: danger
  Configure @settings:
    Kiosks: list kiosk
    Sign-in flow:
      Welcome text: text Welcome, please sign in | Good to see you | Tap to begin
      Ask for: many Company | Phone number | Car registration | Reason for visit
      Guests:
        Take photo: switch
        Sign NDA: switch
      Contractors:
        Take photo: switch
        Safety video: switch
        Proof of insurance: switch
      Remember returning visitors: switch -- Their details are filled in next time
    Badges:
      Print automatically: switch
      Stock: choice Adhesive label | Card | Wristband
      Show on badge: many Photo | Host | Date | Wi-Fi code
      Print test badge @printer: button
    Host alerts:
      Escalate after: number 2-20 min -- Reception is told when a host does not answer
      Fallback email: email
      Alert on departure: switch
    Invitations:
      Directions: note Use the side entrance on Mill Lane | Visitor bays are on level two | Bring photo ID
      Day-before reminder: switch
    Privacy:
      Anonymise after: number 7-365 days
      Auto sign-out at: choice 18:00 | 20:00 | Midnight | Never
      Export log @download: button
      Erase visitor photos: danger
records:
  visit:
    new: Pre-register visitor
    fields:
      Visitor: person
      Company: text Ashgrove Audit | Bolt Electrical | Cedar Recruitment | Delta Lifts | Evergreen Catering | Finch Design | Granite Legal | Halo Telecom | Ironside Security | Jetty Media | Kiln Architects | Lumen Training
      Host: link host
      Date: date
      Status: fixed choice Expected | On site | Signed out | Denied
      Type: choice Guest | Contractor | Candidate | Inspector
      Access:
        Areas: many Meeting rooms | Warehouse | Server room | Roof
        Escort required: switch
        Pass number: fixed code V-####
      Needs:
        Parking space: switch
        Evacuation help: switch -- Wardens are told that this person cannot use the stairs
    columns: [Company, Host, Date, Status, Type]
    actions:
      Sign in @log-in: sets Status = On site
      Sign out @log-out: sets Status = Signed out
      Deny entry @ban: sets Status = Denied
      Notify host @bell: sends
      Reprint badge @printer: sends
      Delete @trash-2: removes
  parcel:
    new: Log delivery
    looks: board
    fields:
      Tracking: code PK######
      State: fixed choice Waiting | Collected | Returned
      Recipient: link host
      Arrived: fixed date
      Kept in: choice Front desk | Post room | Fridge | Loading bay
    columns: [State, Recipient, Arrived]
    actions:
      Remind recipient @bell: sends
      Mark collected @check: sets State = Collected
      Return to sender @undo-2: sets State = Returned
  host:
    new: Add employee
    fields:
      Name: person
      Department: choice Finance | Facilities | People | Research | Sales
      Extension: number 200-899
      Alert by: choice Email | Text | Chat | Phone call
      Assistant: person
      Hidden on kiosk: switch
    columns: [Department, Extension]
    actions:
      Send test alert @send: sends
      Remove @user-minus: removes
  kiosk:
    looks: cards
    fields:
      Location: text Main lobby | East lobby | Goods entrance | Gatehouse | Third floor | Lab wing | Staff entrance | Car park lift | Annexe | Showroom | Training centre | Executive suite
      Battery: fixed number 3-100 %
      Language: choice English | Welsh | French | Mandarin
      Brightness: slider 20-100 %
      Locked: fixed switch
    columns: [Battery, Language, Locked]
    actions:
      Restart @rotate-cw: sends
      Lock / Unlock @lock: flips Locked
      Unpair @unlink: removes
goals:
  set Assembly point: ["Change the assembly point to '{Assembly point}'."]
  do Print roll call: ["Print the roll call.", "fire drill in five minutes, I need a paper list of everyone in the building"]
  tick Ask for = Car registration: ["Ask visitors for their number plate when they sign in."]
  set Guests > Take photo = off: ["Stop photographing guests.", "Guests dislike having their picture taken, so skip that step for them."]
  set Safety video = on: ["Contractors must watch the safety video."]
  set Remember returning visitors = on: ["Regulars are fed up with typing their details every time."]
  untick Show on badge = Wi-Fi code: ["Take the Wi-Fi code off the badges."]
  set Escalate after: ["If a host hasn't answered in {Escalate after} minutes, tell reception.", "Escalate host alerts after {Escalate after} min"]
  set Auto sign-out at = Midnight: ["Automatically sign visitors out at midnight."]
  set Anonymise after: ["Anonymise visitor data after {Anonymise after} days."]
  do Export log: ["Export the visitor log.", "The auditor wants a file of all our sign-ins. Could you download one?"]
  set visit.Host: ["{visit} is here to see {Host} instead.", "Change the host of {visit}'s visit to {Host}."]
  set visit.Date: ["Move {visit}'s visit to {Date}."]
  tick visit.Areas: ["Give visitor {visit} access to the {Areas}."]
  set visit.Parking space = on: ["The visitor from {visit.Company} is driving and needs somewhere to park."]
  set host.Alert by = Text: ["{host} would rather get an SMS when a visitor arrives."]
  set host.Hidden on kiosk = on: ["Hide {host} from the kiosk.", "visitors shouldn't be able to find {host} on the sign-in screen"]
  set kiosk.Language: ["Set the {kiosk} kiosk to {Language}."]
  do visit.Sign in: ["Sign in {visit}.", "the person from {visit.Company} has just arrived, sign them in"]
  do visit.Sign out: ["{visit} has left the building.", "Sign out {visit.Host}'s visitor."]
  do visit.Deny entry: ["Security says {visit} is not to be let in."]
  do visit.Reprint badge: ["{visit} lost their badge, print another"]
  do parcel.Mark collected: ["{parcel.Recipient} has picked up their parcel.", "Mark delivery {parcel} as collected."]
  do parcel.Return to sender: ["Send parcel {parcel} back."]
  do kiosk.Restart: ["The {kiosk} tablet has frozen. Reboot it.", "Restart the {kiosk} kiosk."]
  do host.Remove: ["Remove {host} from the directory."]
  create visit with Visitor, Host, Date: ["Pre-register {Visitor} to see {Host} on {Date}."]
  create parcel with Tracking, Recipient: ["parcel {Tracking} just came for {Recipient}, log it"]
  set Print automatically = on; set Stock: ["Print badges automatically, on {Stock} stock."]
  do visit.Sign in; do visit.Notify host: ["Sign {visit} in and let their host know."]
  do visit[all Status = On site].Sign out: ["We're locking up. Sign out everyone who is still on site."]
  do parcel[all State = Waiting].Remind recipient: ["Send a reminder for every uncollected parcel that's still waiting."]
  ask Chief fire warden: ["Who is the chief fire warden?"]
  ask host.Extension: ["What's {host}'s extension?"]
  ask kiosk[least Battery].Location: ["Which kiosk has the least battery left?"]
  count visit[all Status = On site]: ["How many visitors are in the building?"]
  filter visit.Type = Contractor: ["Show only contractors in the log."]
  open Badges: ["Open the badge settings"]
  impossible at visit: ["Call a taxi for {visit}."]
  impossible at Sign-in flow: ["Check visitors' temperature when they arrive."]

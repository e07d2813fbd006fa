title: Doorstep Desk
menu:
  Sales @house:
    Properties: list property
    Offers: list offer
    Viewings: list viewing
  Applicants @users: list applicant
  Marketing @megaphone:
    Portals:
      Upload to: many HomeSeeker | MoveWell | PropertyPost | Own website
      Show full address: switch -- Otherwise only the street is shown
      Keep sold listings for: number 3-60 days
      Upload now @upload: button
    Brochures:
      Template: choice Classic | Modern | Country house
      Room sizes in: choice Metres | Feet | Both
      Disclaimer: note Measurements are approximate | Appliances have not been tested | Photos may use a wide lens
    Matching:
      Email new listings to applicants: switch
      Budget tolerance: slider 2-25 % -- How far above budget a match may be
  Performance @trending-up:
    Pipeline fees: fixed money 18000-140000 £
    Average days on market: fixed number 19-120
    Send vendor reports @send: button
  Branch @building-2:
    Details:
      Branch manager: person
      Enquiries email: email
    Terms of business:
      Sole agency:
        Commission: choice 1% | 1.25% | 1.5% | 2%
        Tie-in: number 4-20 weeks
      Multi agency:
        Commission: choice 2% | 2.5% | 3%
      Minimum fee: money 900-4000 £
    Diary rules:
      Viewing length: slider 10-60 min
      Chase feedback automatically: switch -- Texts the applicant the morning after
    Compliance:
      Require proof of funds: switch -- No offer goes to the vendor without it
      Purge lapsed applicants: danger
records:
  property:
    new: New instruction
    looks: cards
    fields:
      Address: text 12 Orchard Close ~ Orchard Close | 48 Orchard Road ~ Orchard Road | 3 Tanners Yard ~ Tanners Yard | 91 Victoria Terrace ~ Victoria Terrace | 7 Kiln Lane ~ Kiln Lane | 26 Heron Way ~ Heron Way | 15 Abbey Gardens ~ Abbey Gardens | 60 Station Approach ~ Station Approach | 2 Glebe Cottages ~ Glebe Cottages | 33 Marine Parade ~ Marine Parade | 8 Weavers Court ~ Weavers Court | 19 Beacon Hill ~ Beacon Hill | 54 Linden Avenue ~ Linden Avenue
      Asking price: money 140000-950000 £
      Status: fixed choice For sale | Under offer | Sold STC | Withdrawn
      Vendor: person
      Negotiator: choice Priya | Tom | Gwen | Marcus
      Particulars:
        Bedrooms: number 2-7
        Tenure: choice Freehold | Leasehold | Share of freehold
        EPC rating: choice A | B | C | D | E | F
        Features: many Garden | Garage | Conservatory | Solar panels | No chain
      Access:
        Key tag: code KEY-###
        Board up: switch
    columns: [Asking price, Status, Vendor, Negotiator]
    actions:
      Mark sold STC @badge-check: sets Status = Sold STC
      Withdraw @circle-x: sets Status = Withdrawn
      Relist @rotate-ccw: sets Status = For sale
      Reassign @user-round: asks Negotiator
      Print brochure @printer: sends
  offer:
    new: Record offer
    looks: board
    fields:
      Reference: code OF-####
      Outcome: fixed choice Pending | Accepted | Rejected | Withdrawn
      Buyer: link applicant
      Property: link property
      Amount: money 130000-940000 £
    columns: [Outcome, Buyer, Property, Amount]
    actions:
      Accept @check: sets Outcome = Accepted
      Reject @x: sets Outcome = Rejected
      Withdraw @undo-2: sets Outcome = Withdrawn
      Send memorandum of sale @mail: sends
  viewing:
    new: Book viewing
    fields:
      Viewer: person
      Property: link property
      Date: date
      Accompanied: switch
      Feedback: note Loved the garden | Too close to the main road | Needs too much work | Wants a second look
    columns: [Property, Date]
    actions:
      Rearrange @calendar-clock: asks Date
      Send confirmation @send: sends
      Cancel viewing @x: removes
  applicant:
    new: Register applicant
    fields:
      Name: person
      Phone: phone
      Budget: money 150000-990000 £
      Position: choice First-time buyer | Cash buyer | Needs to sell | Investor
      Hot: fixed switch
      Checks:
        ID verified: switch
        Mortgage in principle: switch
    columns: [Budget, Position, Hot]
    actions:
      Mark hot / Mark cold @flame: flips Hot
      Send matches @mail: sends
      Remove @trash-2: removes
goals:
  untick Upload to: ["Stop uploading our listings to {Upload to}.", "we're pulling all our stock off {Upload to}"]
  set Show full address = off: ["Vendors don't want their house numbers online. Just show the street."]
  set Room sizes in = Both: ["Give room sizes in both metres and feet."]
  set Sole agency > Commission: ["Set sole agency commission to {Commission}.", "When we're the only agent, our cut is {Commission}"]
  set Minimum fee: ["We won't sell anything for a fee under £{Minimum fee}."]
  set Budget tolerance: ["Match applicants with homes up to {Budget tolerance}% over their budget"]
  set Chase feedback automatically = on: ["Chase viewing feedback automatically.", "I'm tired of ringing round to ask what viewers thought, let the system do it"]
  set Require proof of funds = on: ["Require proof of funds for offers."]
  set Branch manager: ["{Branch manager} runs the branch now."]
  do Send vendor reports: ["Send the vendor reports.", "Time to give all our sellers their progress report"]
  do Upload now: ["Push our listings to the portals right away."]
  set property.Asking price: ["Change the asking price of {property} to £{Asking price}.", "{property.Vendor} has agreed to market at £{Asking price}"]
  set property.EPC rating: ["The energy certificate for {property.short} came back as band {EPC rating}."]
  tick property.Features = No chain: ["Advertise {property} as chain free."]
  set property.Board up = on: ["the for sale sign has gone up outside {property.short}"]
  set applicant.Budget: ["{applicant} can spend up to £{Budget}.", "Update {applicant}'s budget to £{Budget}."]
  set viewing.Feedback: ["Log \"{Feedback}\" as the feedback from {viewing}'s viewing."]
  set offer.Amount: ["{offer.Buyer} has revised their offer to £{Amount}", "Change offer {offer} to £{Amount}."]
  do property.Withdraw: ["Withdraw {property} from the market.", "{property.Vendor} has decided not to sell after all"]
  do property.Relist: ["Put {property.short} back on the market.", "Relist {property}."]
  do property.Reassign: ["{Negotiator} is handling {property.short} from today"]
  do offer.Accept: ["Accept offer {offer}.", "The vendor said yes to {offer.Buyer}'s offer."]
  do offer.Withdraw: ["{offer.Buyer} has got cold feet and pulled their offer", "Withdraw offer {offer}."]
  do viewing.Rearrange: ["Move {viewing}'s viewing to {Date}."]
  do viewing.Cancel viewing: ["Cancel the viewing at {viewing.Property}.", "{viewing} no longer wants to see the house"]
  do applicant.Mark hot: ["Mark {applicant} as a hot buyer."]
  create viewing with Viewer, Property, Date: ["Book {Viewer} in to see {Property} on {Date}."]
  create applicant with Name, Phone, Budget: ["Register {Name}, {Phone}, looking up to £{Budget}"]
  set applicant.ID verified = on; set applicant.Mortgage in principle = on: ["I've verified {applicant}'s passport and seen their mortgage in principle. Record both."]
  set property.Bedrooms; set property.Tenure: ["Correct {property} to {Bedrooms} bedrooms, {Tenure}."]
  do applicant[all Position = Cash buyer].Send matches: ["Send matching properties to all our cash buyers."]
  do property[most Asking price].Print brochure: ["Print the brochure for our most expensive property."]
  ask property.Key tag: ["Which key tag is {property.short} on?", "What's the key number for {property}?"]
  ask offer[most Amount].Buyer: ["Who made the highest offer?"]
  ask Average days on market: ["How long do our homes stay on the market, on average?"]
  count property[all Status = Under offer]: ["How many properties are under offer?"]
  filter property.Negotiator: ["Show only {Negotiator}'s properties."]
  sort applicant.Budget = descending: ["List applicants by budget, biggest first"]
  impossible at property: ["Order a floor plan for {property}."]
  impossible at Marketing: ["Schedule a newspaper advert for Saturday."]

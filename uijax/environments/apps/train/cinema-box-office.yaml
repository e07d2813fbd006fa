title: Reelcounter
menu:
  Programme @clapperboard:
    Films: list film
    Pre-show:
      Adverts: number 4-25 min
      Trailers: number 1-7
      Turnaround: slider 10-45 min -- Time to clean between showings
    Publish listings @upload: button
  Box office @ticket:
    Sales: list sale
    Prices:
      Adult: money 8-18 £
      Child: money 3-9 £
      Surcharges:
        3D: money 1-5 £
        Online booking: money 1-4 £
      Bargain day: choice Monday | Tuesday | Wednesday | None
    Seating:
      Allocated seats: switch
      Prevent single gaps: switch -- Buyers cannot leave one empty seat beside them
      Basket timeout: number 3-20 min
    Till:
      Float: money 50-300 £
      Tickets issued as: many Paper | Email | Phone wallet
      Open drawer: button
      Cash up @calculator: danger
  Friends scheme @heart: list member
  Foyer @popcorn:
    Kiosk:
      Sell alcohol: switch
      Suggest combos: switch
    Screens:
      Show seats remaining: switch
      Ticker: text Please silence your phones | Film quiz every Thursday | Members save on every visit
      Brightness: slider 20-100 %
  Figures @chart-column:
    Admissions this week: fixed number 600-4200
    Spend per head: fixed money 2-9 £
    Send distributor returns @send: button
  Operator @user-round:
    Name on receipts: person
    Clock: choice 12-hour | 24-hour
    Key sounds: switch
    Security:
      Manager approves refunds: switch
      Sign out after each sale: switch
records:
  film:
    new: Add film
    looks: cards
    fields:
      Title: text The Salt Road ~ Salt Road | Midnight at the Lido ~ Lido | Captain Turnip ~ Turnip | A Winter in Trieste ~ Trieste | Iron Harvest II ~ Iron Harvest | The Last Beekeeper ~ Last Beekeeper | Paper Moons Rising ~ Paper Moons | Dead Signal Zero ~ Dead Signal | My Uncle the Yeti ~ Yeti | The Quiet Tenant ~ Quiet Tenant | Midnight Express Lane ~ Express Lane | Orbit of Glass ~ Orbit
      Certificate: choice U | PG | 12A | 15 | 18
      Screen: choice Screen 1 | Screen 2 | Screen 3 | Studio
      Tickets sold: fixed number 12-1900
      On sale: fixed switch
      Run:
        Running time: number 78-195 min
        Final day: date
        Distributor share: slider 25-65 %
      Access:
        Versions: many Subtitled | Audio described | Relaxed | Parent and baby
        Flashing images warning: switch
    columns: [Certificate, Screen, Tickets sold, On sale]
    actions:
      Put on sale / Take off sale @ticket: flips On sale
      Change screen @monitor: asks Screen
      Request KDM @key-round: sends
      Request posters @image: sends
      Delete @trash-2: removes
  sale:
    new: Phone sale
    fields:
      Ref: code TK-#####
      Customer: person
      Film: link film
      Seats: number 1-14
      Status: fixed choice Reserved | Paid | Admitted | Refunded
      Showing:
        Date: date
        Time: choice Matinee | Teatime | Evening | Late
        Wheelchair space: switch
    columns: [Customer, Film, Seats, Status]
    actions:
      Admit @scan-line: sets Status = Admitted
      Refund @undo-2: sets Status = Refunded
      Exchange @arrow-right-left: asks Film
      Reprint @printer: sends
      Release seats: removes
  member:
    new: Sign up friend
    fields:
      Name: person
      Email: email
      Tier: choice Student | Solo | Duo | Patron
      Points: number 0-900
      Renews: date
      Mailings:
        Weekly listings: switch
        Interests: many Horror | Documentary | World cinema | Family | Opera
    columns: [Email, Tier, Points, Renews]
    actions:
      Replace card @credit-card: sends
      Send free ticket @gift: sends
      Cancel membership @user-x: removes
goals:
  set Adverts: ["Set the pre-show adverts to {Adverts} minutes.", "We've signed a new contract for 2027. Commercials run {Adverts} minutes before each film."]
  set Turnaround: ["Change the turnaround to {Turnaround} min", "The ushers need {Turnaround} minutes to sweep up before the next audience comes in."]
  set Child: ["Set the child price to £{Child}.", "Kids get in for {Child} quid from now on", "The board met on the 3rd. Under-15s will pay £{Child}."]
  set Bargain day: ["Set the bargain day to {Bargain day}.", "We've rethought our cheap-ticket night. Change it to {Bargain day}."]
  set Allocated seats = off: ["Turn off allocated seats.", "Let people sit wherever they like"]
  set Prevent single gaps = on: ["Enable 'Prevent single gaps'.", "We had 17 lonely unsold chairs stranded between couples on Saturday. Stop that happening."]
  untick Tickets issued as = Paper: ["Stop issuing paper tickets.", "We're going green, so no more printed stubs"]
  set Sell alcohol = off: ["Disable alcohol sales at the kiosk.", "Our drinks licence lapsed at midnight.", "no beer or wine until further notice"]
  set Ticker: ["Set the foyer ticker to \"{Ticker}\".", "The scrolling line in the lobby is stale. Make it say {Ticker}"]
  set Manager approves refunds = on: ["Require manager approval for refunds.", "£200 was handed back last week and nobody knows why. Cashiers should need the boss's OK for that."]
  do Cash up: ["Cash up the till.", "The last customer has gone. Close out today's takings."]
  do Send distributor returns: ["Send the distributor returns", "The studios are waiting for our box office numbers."]
  set film.Certificate: ["Change the certificate of {film} to {Certificate}.", "The censors have rated the {film.short} film {Certificate}.", "We put the wrong age rating on '{film}'. It's {Certificate}."]
  set film.Final day: ["Set the final day of {film} to {Final day}.", "We show {film.short} for the last time on {Final day}"]
  set film.Flashing images warning = on: ["Turn on the flashing images warning for {film}.", "The {film.short} film has strobes in it. People with epilepsy need to know."]
  tick film.Versions = Subtitled: ["Add a subtitled version for '{film}'.", "The deaf club has 20 people keen on {film}. Offer it with captions too."]
  set sale.Seats: ["Change sale {sale} to {Seats} seats.", "The head count for {sale.Customer}'s booking is now {Seats}"]
  set sale.Wheelchair space = on: ["Add a wheelchair space to {sale}.", "{sale.Customer} is bringing a friend who uses a powerchair and can't transfer to a seat."]
  set member.Tier: ["Change {member}'s tier to {Tier}.", "{member} came by the desk about their membership. They want {Tier} instead.", "{member.Email} should be on {Tier}"]
  set member.Weekly listings = off: ["Turn off weekly listings for {member}", "{member} is fed up with the what's-on email."]
  do film.Put on sale: ["Put {film} on sale.", "The embargo lifted at 9. People can start buying for {film.short}."]
  do film.Change screen: ["Move {film} to {Screen}.", "We'll project the {film.short} film in {Screen} from now on"]
  do film.Request KDM: ["Request a KDM for {film}.", "The projector can't decrypt {film}. Ask for a new key."]
  do sale.Admit: ["Admit {sale}.", "{sale.Customer}'s barcode won't scan but it's genuine. Let them in."]
  do sale.Refund: ["Refund {sale.Customer}'s tickets.", "The sound failed 20 minutes in, and {sale.Customer} wants their money back.", "reimburse {sale}"]
  do sale.Exchange: ["Exchange sale {sale} for {Film}.", "{sale.Customer} would rather see {Film}", "{sale.Customer} booked the wrong movie. Swap it to '{Film}'."]
  do member.Replace card: ["Replace {member}'s card.", "{member} had their wallet stolen, with our Friends pass in it"]
  create film with Title, Certificate, Running time: ["Add the film '{Title}', certificate {Certificate}, running time {Running time} minutes.", "We've secured {Title}. It lasts {Running time} min and is rated {Certificate}, so put it in the programme."]
  create member with Name, Email: ["Sign up {Name} as a friend with email {Email}.", "{Name} ({Email}) would like to join our loyalty club"]
  set sale.Date; set sale.Time = Matinee: ["Move {sale} to the matinee on {Date}.", "{sale.Customer} doesn't like driving in the dark. Switch them to the early afternoon showing on {Date}."]
  set Clock = 24-hour; set Key sounds = off: ["Use the 24-hour clock and turn off key sounds.", "Stop the buttons beeping, and show 19:30 rather than 7:30 pm"]
  do film[least Tickets sold].Take off sale: ["Take the film with the fewest tickets sold off sale.", "Stop selling our biggest flop"]
  do member[all Tier = Patron].Send free ticket: ["Send a free ticket to all Patron members.", "We turn 90 this year. Treat each of our patrons to a film on the house."]
  ask film.Running time: ["What is the running time of {film}?", "A parent needs to know when to pick up. How long is {film.short}?"]
  ask member.Renews: ["When does {member}'s membership renew?", "When is {member} next due to pay their subs?"]
  ask Spend per head: ["What's the spend per head?", "How much does the average visitor fork out?"]
  count sale[all Status = Refunded]: ["How many sales were refunded?", "How many times have we given money back?"]
  sort film.Tickets sold = descending: ["Sort films by tickets sold, highest first.", "rank what we're showing with the hits at the top"]
  filter sale.Film: ["Filter sales by the film {Film}.", "Show me only the bookings for '{Film}'"]
  impossible at sale: ["Add a large popcorn to {sale}.", "{sale.Customer} left a scarf behind. Log it as lost property."]
  impossible at Foyer: ["Change the foyer music playlist.", "It's freezing in the lobby, turn the heating up"]

title: Gigharbor
menu:
  Find work @search:
    Job feed: list job
    My proposals: list proposal
    Job alerts:
      Frequency: choice Instantly | Daily | Weekly | Never
      Minimum budget: money 50-3000 $
      Verified clients only: switch -- Hides clients with no payment method on file
    Bid credits:
      Credits left: fixed number 2-140
      Top up automatically: switch
  Deliver @briefcase:
    Contracts: list contract
    Time tracker:
      Screenshots: choice Off | Blurred | Full
      Stop when idle for: slider 2-30 min
      Allow manual time: switch
  Get paid @banknote:
    Available balance: fixed money 40-9000 $
    In escrow: fixed money 100-12000 $
    Withdraw now @arrow-down-to-line: button
    Payouts:
      Method: choice Bank transfer | Debit card | Digital wallet
      Frequency: choice Weekly | Twice a month | Monthly
      Keep in reserve: money 20-500 $
    Tax:
      Tax ID: code TX-########
      Add VAT to invoices: switch
      Download earnings certificate: button
  Storefront @store:
    Services: list service
    About me:
      Headline: text Brand designer for small firms | Illustrator and letterer | Product designer who codes | Motion and print generalist
      Hourly rate: money 20-180 $
      Skills: many Branding | Illustration | Copywriting | Animation | Web design
    Availability:
      Vacation mode: switch -- Hides your services and pauses invitations
      Hours per week: slider 5-50
    Who sees what:
      Profile: choice Public | Signed-in clients | Private
      Show earnings: switch
  Account @user-cog:
    Membership: choice Free | Plus | Agency
    Read receipts: switch
    Verify my identity @badge-check: button
    Close account: danger
records:
  job:
    looks: cards
    fields:
      Posting: fixed text Logo for a dog bakery ~ dog bakery | Logo for a law firm ~ law firm | Pitch deck polish ~ pitch deck | Children's book pictures ~ children's book | Podcast cover art ~ podcast | Wine label series ~ wine label | App onboarding screens ~ onboarding | Trade show banner ~ trade show | Explainer animation ~ explainer | Restaurant menu redesign ~ restaurant | Festival poster ~ festival | Icon set for a bank ~ icon set
      Client: fixed person
      Budget: fixed money 80-7000 $
      Bids so far: fixed number 0-60
      Saved: fixed switch
    columns: [Client, Budget, Saved]
    actions:
      Save / Unsave @bookmark: flips Saved
      Not interested @eye-off: removes
      Report @flag: sends
  proposal:
    new: Write proposal
    fields:
      Project: text Brewery rebrand | Gym flyer | Yoga studio site | Museum map | Board game box | Wedding monogram | Charity report | Coffee packaging | Band merchandise | Dental clinic signs | Newsletter template | Food truck wrap
      Bid: money 100-6000 $
      Delivery: number 2-60 days
      Status: fixed choice Sent | Shortlisted | Withdrawn
      Cover note: note I can start on Monday | Samples of similar work are attached | Happy to do a short call first
    columns: [Bid, Status]
    actions:
      Boost @rocket: sends
      Withdraw @undo-2: sets Status = Withdrawn
  contract:
    fields:
      Engagement: text Monthly social graphics | Monthly blog art | Cookbook layout | Storefront mural | Email redesign | Catalogue update | Mascot design | Investor one-pager | Course slides | Sticker pack | Brand guidelines | Album sleeve
      Client: fixed person
      State: fixed choice Active | In review | Disputed | Ended
      Next milestone:
        Amount: fixed money 100-4000 $
        Deadline: date
      Feedback:
        Client rating: slider 1-5 stars
        Show in portfolio: switch
    columns: [Client, State, Amount, Deadline]
    actions:
      Submit work @upload: sets State = In review
      Request payment @hand-coins: sends
      Open dispute @gavel: sets State = Disputed
      End contract @circle-x: sets State = Ended
  service:
    new: Create service
    looks: cards
    fields:
      Offer: text Simple logo | Full brand kit | Business cards | Pet portrait | Family portrait | Book cover | Landing page | Animated intro | Infographic | Resume makeover | Custom lettering | Slide template
      Price: money 25-1500 $
      Revisions: number 1-8
      Extras: many Rush delivery | Source files | Commercial licence
      Orders: fixed number 0-320
      Paused: fixed switch
    columns: [Price, Orders, Paused]
    actions:
      Pause / Activate @pause: flips Paused
      Duplicate @copy: copies
      Delete @trash-2: removes
goals:
  set Job alerts > Frequency = Daily: ["Send job alerts daily.", "one round-up of new gigs a day, please"]
  set Payouts > Frequency: ["Pay me out {Frequency}."]
  set Minimum budget: ["Don't alert me to jobs under ${Minimum budget}.", "Set the minimum budget for alerts to {Minimum budget}"]
  set Screenshots = Blurred: ["Blur my tracker screenshots.", "Clients can have screenshots, but they shouldn't be able to read what's on my screen."]
  set Hourly rate: ["Change my hourly rate to ${Hourly rate}.", "i charge {Hourly rate} an hour now"]
  set Vacation mode = on: ["Turn on vacation mode.", "I'm off hiking for three weeks and can't take anything on."]
  set Show earnings = off: ["What I make is nobody's business. Hide it from my profile."]
  tick Skills: ["Add {Skills} to my skills."]
  set Headline: ["Change my headline to \"{Headline}\"."]
  do Withdraw now: ["Withdraw my balance.", "rent's due, cash me out"]
  do Download earnings certificate: ["My landlord wants official proof of my income."]
  set proposal.Bid: ["Change my bid on {proposal} to ${Bid}.", "I'll do the '{proposal}' project for {Bid} dollars, update my proposal"]
  set proposal.Delivery: ["Promise {Delivery} days on the {proposal} proposal."]
  set contract.Deadline: ["{contract.Client} agreed to move the deadline to {Deadline}."]
  set contract.Show in portfolio = on: ["Show '{contract}' in my portfolio."]
  set contract.Client rating: ["Rate {contract.Client} {Client rating} out of 5 on our contract."]
  set service.Price: ["Price the {service} service at ${Price}."]
  tick service.Extras = Rush delivery: ["Offer rush delivery on {service}."]
  do job.Save: ["Save the {job.short} job.", "Bookmark {job.Client}'s posting for later"]
  do job.Report: ["The {job.short} posting looks like a scam. Tell the moderators."]
  do job.Not interested: ["Hide \"{job}\" from my feed."]
  do proposal.Withdraw: ["Withdraw my {proposal} proposal.", "I'm too busy for {proposal} after all, pull my bid"]
  do contract.Submit work: ["Submit the work for {contract}.", "Finished the job for {contract.Client}, hand it in for review"]
  do contract.Open dispute: ["{contract.Client} refuses to pay and I want to dispute it."]
  do contract.End contract: ["End the {contract} contract."]
  do service.Pause: ["Pause my '{service}' service.", "Stop taking {service} orders for now"]
  do proposal[all Status = Shortlisted].Boost: ["Boost all my shortlisted proposals."]
  do service[least Orders].Delete: ["Delete my worst-selling service."]
  create service with Offer, Price: ["Start selling '{Offer}' for ${Price}."]
  create proposal with Project, Bid, Delivery: ["Write a proposal for {Project}: ${Bid}, delivered in {Delivery} days."]
  set Tax ID; set Add VAT to invoices = on: ["I've registered for VAT. Set my tax ID to {Tax ID} and start adding VAT to invoices."]
  set service.Price; set service.Revisions: ["{service} should cost {Price}, revisions included: {Revisions}"]
  ask In escrow: ["How much of my money is held in escrow?"]
  ask job.Bids so far: ["How many people have bid on the {job.short} job?"]
  ask job[most Budget].Client: ["Who posted the best-paying job in my feed?"]
  count contract[all State = Active]: ["How many active contracts do I have?"]
  sort job.Budget = descending: ["Sort jobs by budget, highest first."]
  open contract: ["Open my contract with {contract.Client}."]
  impossible at contract: ["Schedule a video call about {contract}."]
  impossible at Get paid: ["Get my payouts in cryptocurrency."]

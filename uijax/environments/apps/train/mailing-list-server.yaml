title: Listwarden
menu:
  Lists @list: list mailing_list
  Subscribers @users: list subscriber
  Held messages @mail-warning: list post
  Site policy @scroll-text:
    Posting:
      Largest message: number 40-9000 KB
      Attachments: choice Keep | Strip | Replace with link
      Convert HTML to plain text: switch
      Posts from non-members: choice Accept | Hold | Reject | Discard
      Emergency moderation: switch -- Every post to every list is held
    Joining and leaving:
      Confirm by email: switch
      Welcome text: note Glad to have you with us | Please read the archives before posting | Introduce yourself when you are ready
      Goodbye text: note Sorry to see you go | You have been removed | Come back any time
    Archives:
      Obscure addresses: switch -- Keeps harvesters from reading them
      Rebuild archives @hammer: button
  Delivery @send:
    Bounces:
      Disable after: number 2-15 bounces
      Warn before disabling: switch
      Reset all scores: danger
    Digests:
      Frequency: choice Daily | Weekly | Monthly
      Format: choice Plain | MIME
      Send digests now @send: button
    Authentication:
      Sign with DKIM: switch
      Rewrite From header: choice Never | When needed | Always
    Queue:
      Waiting to go out: fixed number 0-2400
      Retry deferred mail @rotate-cw: button
  Administrator @user-cog:
    Postmaster: email
    Language: choice English | Deutsch | Català | Norsk
    Tell me about: many Held messages | New subscribers | Departures | Bounces
records:
  mailing_list:
    new: Create list
    fields:
      List name: text announce | dev-discuss | dev-commits | volunteers | board | choir-tenors | parents | allotments | translators | security-team | off-topic | alumni | events
      Owner: person
      Members: fixed number 4-5200
      Joining: choice Open | Needs approval | Invitation only
      Identity:
        Subject prefix: text [news] | [team] | [chat] | [info]
        Advertised: switch -- Shown on the public index of lists
      Traffic:
        Who may post: choice Anyone | Members | Owners
        Replies go to: choice Sender | Whole list
        Archive: choice Public | Members only | None
    columns: [Owner, Members, Joining]
    actions:
      Export roster @download: sends
      Copy settings to new list @copy: copies
      Hand over: asks Owner
      Delete @trash-2: removes
  subscriber:
    new: Subscribe someone
    fields:
      Name: person
      Address: email
      List: link mailing_list
      Bounce score: fixed number 0-40
      Moderated: fixed switch
      Options:
        Delivery mode: choice Each message | Digest | No mail
        Receive own posts: switch
        Hide from roster: switch
        Role: choice Member | Moderator | Owner
    columns: [Address, List, Bounce score, Moderated]
    actions:
      Moderate / Unmoderate @shield: flips Moderated
      Send probe @radar: sends
      Resend welcome: sends
      Unsubscribe @user-minus: removes
  post:
    looks: messages
    fields:
      Subject: fixed text Minutes of the March meeting ~ March minutes | Piano for sale ~ piano | Lift share on Saturday ~ lift share | Patch for the login bug ~ login patch | Please take me off this list ~ removal plea | Photos from the picnic ~ picnic photos | You have won a prize ~ prize | Call for speakers ~ speakers | Lost keys at the hall ~ lost keys | Automatic reply while away ~ auto-reply | Agenda for the April meeting ~ April agenda | Job opening in Leeds ~ job opening
      Sender: fixed person
      To list: link mailing_list
      Reason: fixed choice Non-member | Too large | Moderated sender | Too many recipients
      Verdict: fixed choice Held | Accepted | Rejected
    columns: [Sender, To list, Reason, Verdict]
    actions:
      Accept @check: sets Verdict = Accepted
      Reject with notice @reply: sets Verdict = Rejected
      Discard @trash-2: removes
      Forward to owner @forward: sends
goals:
  set Largest message: ["Set the largest message to {Largest message} KB.", "Somebody mailed a video to 900 people. Nothing over {Largest message} kilobytes from now on."]
  set Attachments = Strip: ["Strip attachments", "Posts should go out with any files simply taken off."]
  set Convert HTML to plain text = on: ["Convert HTML to plain text.", "No more coloured fonts and fancy formatting in people's mails"]
  set Emergency moderation = on: ["Turn on emergency moderation.", "A flame war has broken out everywhere. Hold all traffic until I've seen it.", "nothing goes out on any list without review"]
  set Confirm by email = on: ["Require confirmation by email for joining", "Pranksters are signing other people up. We need double opt-in."]
  set Goodbye text: ["Change the goodbye text to '{Goodbye text}'.", "People who leave should be told \"{Goodbye text}\""]
  set Obscure addresses = on: ["Obscure addresses in the archives.", "Spammers are scraping emails from our old posts. Make that harder."]
  set Disable after: ["Disable delivery after {Disable after} bounces", "Give up on a mailbox once mail to it has come back {Disable after} times."]
  set Frequency = Weekly: ["Send digests weekly.", "The bundled edition should go out every seven days"]
  do Retry deferred mail: ["Retry deferred mail", "The relay was down for 2 hours and is back. Push the stuck messages out.", "flush the outgoing queue"]
  untick Tell me about = Departures: ["Stop telling me about departures.", "It depresses me to hear each time someone leaves, and I'd rather not know"]
  set mailing_list.Who may post = Owners: ["Let only owners post to {mailing_list}.", "{mailing_list} should be one-way, with just the people who run it writing"]
  set mailing_list.Replies go to = Sender: ["Make replies on {mailing_list} go to the sender", "People on {mailing_list} keep answering everybody by accident. An answer should reach only the person who wrote."]
  set mailing_list.Advertised = off: ["Stop advertising the {mailing_list} list.", "Outsiders shouldn't even see that {mailing_list} exists", "{mailing_list.Owner} wants their list off the public index. Please do that."]
  set mailing_list.Subject prefix: ["Set the subject prefix of {mailing_list} to {Subject prefix}", "Every mail through {mailing_list} should have '{Subject prefix}' at the start of its title."]
  set mailing_list.Joining = Invitation only: ["Make {mailing_list} invitation only.", "Nobody gets onto {mailing_list.Owner}'s list unless we ask them first"]
  set subscriber.Delivery mode = Digest: ["Switch {subscriber} to digest delivery.", "{subscriber} is drowning in 50 mails a day and wants them bundled", "one combined mail for {subscriber.Address}, please"]
  set subscriber.Delivery mode = No mail: ["Set {subscriber}'s delivery mode to No mail", "{subscriber} is travelling until June. Keep them subscribed but send nothing."]
  set subscriber.Address: ["Change {subscriber}'s address to {Address}.", "{subscriber} has changed jobs. Write to them at {Address} now."]
  set subscriber.Receive own posts = off: ["Turn off own posts for {subscriber}", "{subscriber} doesn't want a copy of what they send."]
  do post.Accept: ["Accept the held message '{post}'.", "{post.Sender}'s mail is fine. Let it through.", "the {post.short} one can go out"]
  do post.Reject with notice: ["Reject \"{post}\" with a notice.", "The {post.short} message is off topic. Turn it down and let the writer know."]
  do post.Discard: ["Discard {post.Sender}'s post", "Bin the {post.short} mail without telling anyone."]
  do subscriber.Moderate: ["Moderate {subscriber}.", "{subscriber} has been rude twice this week. Their posts need checking first."]
  do subscriber.Unsubscribe: ["Unsubscribe {subscriber.Address}", "{subscriber} wants out.", "{subscriber} moved abroad in 2026 and asked to be taken off."]
  do mailing_list.Hand over: ["Hand {mailing_list} over to {Owner}.", "{Owner} runs {mailing_list} from today"]
  do mailing_list.Export roster: ["Export the roster of {mailing_list}", "I need a file of everyone who's on {mailing_list}."]
  do post[all Reason = Too large].Reject with notice: ["Reject with notice all messages held as too large.", "Bounce every oversized mail back, so that the senders know"]
  do subscriber[most Bounce score].Send probe: ["Send a probe to the subscriber with the highest bounce score.", "Test the address that mail comes back from most often"]
  create subscriber with Name, Address, List: ["Subscribe {Name} ({Address}) to {List}.", "{Name} came to the open day and wants to be on {List}. Their email is {Address}."]
  create mailing_list with List name, Owner: ["Create the list '{List name}' owned by {Owner}", "{Owner} needs a new group address called {List name}, which they'll run."]
  set Sign with DKIM = on; set Rewrite From header = When needed: ["Sign with DKIM and rewrite the From header when needed.", "Our mail lands in junk folders. Switch on DKIM, and munge the sender only where necessary."]
  set subscriber.Role = Moderator; set subscriber.Hide from roster = on: ["Give {subscriber} the Moderator role and hide them from the roster.", "{subscriber} will help vet posts but doesn't want to appear among the members"]
  ask post.Reason: ["For what reason was '{post}' held?", "{post.Sender} is asking why their mail got stopped. What was the cause?"]
  ask mailing_list[most Members].List name: ["Which list has the most members?", "Where do we reach the biggest audience?"]
  ask Waiting to go out: ["How many messages are waiting to go out?", "Delivery feels slow. How long is the outbound backlog?"]
  count subscriber[all Moderated = on]: ["How many subscribers are moderated?", "Count the people whose posts have to be checked first"]
  filter subscriber.List: ["Show only subscribers of {List}.", "Narrow the people down to those on {List}"]
  sort mailing_list.Members = ascending: ["Sort lists by members, fewest first", "I'm looking for groups to wind up. Smallest at the top."]
  impossible at mailing_list: ["Mirror {mailing_list} to a newsgroup.", "We'd like to charge 5 euros a month for {mailing_list}. Set that up."]
  impossible at Delivery: ["Track who opens our messages.", "Send a text message to people whose mail bounces"]

title: Inkharbor
menu:
  Posts @file-text: list post
  Comments @message-circle: list comment
  Audience @users:
    Subscribers: list subscriber
    Newsletter:
      Email new posts: switch
      Sender name: text The Slow Table | Notes from the editor | Sunday Letter
      Double opt-in: switch -- New readers confirm their address first
      Send test email @send: button
    Stats:
      Views this week: fixed number 300-42000
      Top referrer: fixed choice Search | Social | Newsletter | Direct
  Design @palette:
    Identity:
      Site title: text The Slow Table | Field Notes Daily | Small Hours | Crumbs and Maps
      Tagline: text Recipes and rambles | Writing for the curious | One story a week
    Typography:
      Headings:
        Font: choice Garamond | Inter | Playfair | Roboto Slab
        Uppercase: switch
      Body:
        Font: choice Georgia | Inter | Lora | Source Sans
        Size: slider 14-24 px
    Sidebar widgets: many Search | Tag cloud | Recent posts | Archive | About me
  Site @settings:
    Reading:
      Posts per page: number 3-30
      Feed shows: choice Full text | Excerpt | Title only
      Show reading time: switch
      Discourage search engines: switch -- Asks crawlers not to index the site
    Discussion:
      Hold for moderation: choice Nothing | First-time commenters | Everything
      Close comments after: number 7-365 days
      Show avatars: switch
    Permalinks: choice Post name | Date and name | Numeric
    Tools @wrench:
      Purge cache: button -- Use it when readers still see old pages
      Check for broken links: button
      Export content @download: button
      Delete site: danger
  Staff @user-pen: list author
records:
  post:
    new: Write post
    fields:
      Title: text Sourdough for beginners ~ sourdough | A weekend in Porto ~ Porto | A weekend in Ghent ~ Ghent | Why I quit coffee ~ quitting coffee | Ten winter soups ~ winter soups | Ten summer salads ~ summer salads | Packing light ~ packing | My year in books ~ books | Night trains are back ~ night trains | Growing chillies indoors ~ chillies | The case for naps ~ naps | Fixing an old bicycle ~ the bicycle
      Author: link author
      Category: choice Food | Travel | Essays | How-to
      Status: fixed choice Draft | Published | Trashed
      Views: fixed number 0-19000
      Sticky: fixed switch
      Publishing:
        Visibility: choice Public | Members only | Private
        Publish date: date
        Allow comments: switch
      SEO:
        Meta description: note A practical guide with photos | Everything I wish I had known | A short read for the weekend
        Tags: many Budget | Seasonal | Long read | Personal
    columns: [Author, Category, Status, Views]
    actions:
      Publish @globe: sets Status = Published
      Revert to draft @undo-2: sets Status = Draft
      Pin / Unpin @pin: flips Sticky
      Duplicate @copy: copies
      Move to trash @trash: sets Status = Trashed
      Delete permanently @trash-2: removes
  comment:
    looks: messages
    fields:
      Commenter: fixed person
      Post: fixed link post
      Posted: fixed date
      State: fixed choice Pending | Approved | Spam
      Reply: note Thanks for reading | Good catch, now fixed | I will cover that next time
    columns: [Post, Posted, State]
    actions:
      Approve @check: sets State = Approved
      Mark as spam @octagon-alert: sets State = Spam
      Answer @reply: asks Reply
      Delete @trash-2: removes
  subscriber:
    new: Add subscriber
    fields:
      Name: person
      Email: email
      Plan: choice Free | Paid | Complimentary
      Open rate: fixed number 0-100 %
    columns: [Email, Plan, Open rate]
    actions:
      Resend welcome email @mail: sends
      Unsubscribe @user-minus: removes
  author:
    new: Invite
    looks: cards
    fields:
      Name: person
      Role: choice Contributor | Author | Editor | Administrator
      Email: email
      Bio: note Cooks, walks and writes | Freelance journalist in Leeds | Always on a train somewhere
    columns: [Role, Email]
    actions:
      Send password reset @key-round: sends
      Remove @user-x: removes
goals:
  set Tagline: ["Change the tagline to '{Tagline}'."]
  set Site title: ["Rename the blog to \"{Site title}\".", "we're rebranding the site as {Site title}"]
  set Headings > Font: ["Use {Font} for headings."]
  set Body > Size: ["Set the body text size to {Size} px.", "I'd like the article text to be {Size} pixels"]
  untick Sidebar widgets = Tag cloud: ["Remove the tag cloud from the sidebar."]
  set Posts per page: ["Show {Posts per page} posts per page"]
  set Discourage search engines = on: ["The site isn't ready yet, keep it out of search results.", "Discourage search engines from indexing the blog."]
  set Hold for moderation = Everything: ["No comment should go live until I've seen it."]
  set Double opt-in = on: ["Enable double opt-in.", "Make new subscribers confirm their email address"]
  do Purge cache: ["Purge the cache.", "readers are still seeing the old version of my pages"]
  do Check for broken links: ["Can you scan the blog for dead links?"]
  set post.Category: ["Move '{post}' to the {Category} category.", "File the post about {post.short} under {Category}"]
  set post.Visibility = Members only: ["Make \"{post}\" members only."]
  set post.Allow comments = off: ["Turn off comments on {post}.", "The discussion under my piece on {post.short} is getting nasty. No more comments there."]
  set post.Author: ["Credit the post about {post.short} to {Author}."]
  tick post.Tags: ["Add the {Tags} tag to '{post}'."]
  set author.Role: ["Change {author}'s role to {Role}."]
  set subscriber.Plan = Complimentary: ["Give {subscriber} a complimentary subscription", "comp the subscriber {subscriber.Email}"]
  do post.Publish: ["Publish '{post}'.", "The article on {post.short} is ready to go live."]
  do post.Revert to draft: ["Turn {post} back into a draft."]
  do post.Pin: ["Pin the \"{post}\" post.", "Keep the post about {post.short} at the top of the blog"]
  do post.Move to trash: ["Move '{post}' to the trash."]
  do comment.Mark as spam: ["Mark {comment}'s comment as spam.", "the comment from {comment} is junk advertising, flag it as such"]
  do comment.Answer: ["Reply to {comment} with \"{Reply}\"."]
  do subscriber.Unsubscribe: ["Unsubscribe {subscriber.Email}.", "{subscriber} asked to be taken off the mailing list."]
  do author.Send password reset: ["{author} forgot their password"]
  create post with Title, Category: ["Start a new {Category} post titled '{Title}'."]
  create author with Name, Email, Role: ["Invite {Name} ({Email}) to the staff as {Role}."]
  set post.Meta description; do post.Publish: ["Set the meta description of '{post}' to \"{Meta description}\" and publish it."]
  set Feed shows = Excerpt; set Show reading time = on: ["Only put excerpts in the feed, and show the reading time."]
  do comment[all State = Spam].Delete: ["Delete all spam comments."]
  do post[most Views].Duplicate: ["Make a copy of my most viewed post."]
  ask Top referrer: ["Where does most of my traffic come from?"]
  ask post.Publish date: ["What is the publish date of '{post}'?"]
  ask subscriber.Open rate: ["What's {subscriber}'s open rate?"]
  count post[all Status = Draft]: ["How many drafts do I have?"]
  filter post.Author: ["Show only posts by {Author}."]
  open Discussion: ["Go to the discussion settings"]
  impossible at post: ["Translate '{post}' into Spanish."]
  impossible at Design: ["Upload a new favicon."]

title: Answerwell
menu:
  Content @book-open:
    Articles: list article
    Collections: list collection
    Reader feedback: list comment
  Help centre @life-buoy:
    General:
      Site name: text Help and guides | Support hub | How-to library | Customer answers
      Access: choice Public | Signed-in customers | Staff only
      Languages: many English | French | German | Italian | Korean
      Maintenance mode: switch
    Layout:
      Home page: choice Tiles | List | Search only
      Article page:
        Table of contents: switch
        Show author: switch
        Show last updated: switch
        Related articles: number 2-10
        Helpfulness vote: switch -- A thumbs up or down under each article
    Search:
      Typo tolerance: choice Off | Moderate | Generous
      Results per page: number 5-50
      Rebuild index @refresh-cw: button
    Search engines:
      Allow indexing: switch -- Lets crawlers list your pages
      Submit sitemap @send: button
  Quality @badge-check:
    Approval before publishing: switch
    Flag as stale after: number 30-365 days
    Find broken links @unlink: button
    Last 30 days:
      Searches with no result: fixed number 20-900
      Tickets deflected: fixed number 100-4000
  Organisation @building:
    Writers: list writer
    Export all content @download: button
    Empty bin: danger
  Preferences @sliders-horizontal:
    Editor:
      Mode: choice Rich text | Markdown
      Spell check: switch
      Font size: slider 12-24 px
    Notifications: many Review requests | Negative feedback | Stale articles | Weekly stats
    Two-step login: switch
records:
  article:
    new: Write article
    fields:
      Title: text Resetting your password ~ password reset | Understanding your invoice ~ invoice | Connecting a printer ~ printer | Exporting your data ~ data export | Inviting teammates ~ teammates | Cancelling your plan ~ cancellation | Changing your plan ~ plan change | Keyboard shortcuts ~ shortcuts | Setting up the mobile app ~ mobile app | Fixing sync errors ~ sync errors | Supported browsers ~ browsers | Using webhooks ~ webhooks | Restoring deleted files ~ file recovery
      Status: fixed choice Draft | In review | Published | Archived
      Collection: link collection
      Author: link writer
      Views: fixed number 10-9500
      Options:
        Audience: choice Everyone | Customers | Agents only
        Labels: many Beginner | Advanced | Video | Troubleshooting
        Featured: switch
        Allow comments: switch
        Review by: date
      SEO:
        Meta description: note A step-by-step guide | Solve it in five minutes | Everything you need to know
    columns: [Status, Collection, Author, Views]
    actions:
      Publish @globe: sets Status = Published
      Unpublish @eye-off: sets Status = Draft
      Request review @user-check: sets Status = In review
      Archive @archive: sets Status = Archived
      Send for translation @languages: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  collection:
    new: New collection
    looks: cards
    fields:
      Name: text Getting started | Billing | Account and login | Integrations | Mobile | Developers | Privacy | Known issues | Release notes | Admin guides | Hardware | Tips and tricks
      Icon: choice Rocket | Book | Wrench | Lock | Star
      Order articles by: choice Manual | Alphabetical | Most viewed | Newest
      Hidden: fixed switch
    columns: [Icon, Hidden]
    actions:
      Hide / Show @eye: flips Hidden
      Rename @pencil: asks Name
      Delete @trash-2: removes
  comment:
    looks: messages
    fields:
      Comment: fixed text Screenshots are out of date ~ old screenshots | Step four is missing ~ a missing step | Saved my afternoon ~ a saved afternoon | The video has no sound ~ the silent video | Too much jargon ~ jargon | Link goes nowhere ~ a dead link | What about Linux? ~ Linux | Typo in the heading ~ a typo | Cheap watches here ~ cheap watches | Please add a PDF ~ a PDF | Menu has been renamed ~ the renamed menu | Hard to read on a phone ~ reading on a phone
      Reader: fixed person
      Article: fixed link article
      Triage: fixed choice New | Handled | Ignored
    columns: [Reader, Article, Triage]
    actions:
      Mark handled @check: sets Triage = Handled
      Ignore @bell-off: sets Triage = Ignored
      Convert to ticket @ticket: sends
      Delete @trash-2: removes
  writer:
    new: Add writer
    fields:
      Name: person
      Email: email
      Role: choice Contributor | Editor | Publisher | Admin
      Byline: text Support engineer | Technical writer | Product specialist | Community lead
    columns: [Email, Role]
    actions:
      Resend invite @mail: sends
      Remove @user-minus: removes
goals:
  set Access = Staff only: ["Set help centre access to Staff only.", "Nobody outside the company should be able to get into the site.", "We're pulling the docs in-house as of Q3. Lock the whole site to employees."]
  tick Languages = German: ["Add German to the help centre's languages.", "We open in Berlin and Munich on the 15th. Offer the site in their language too."]
  set Show author = off: ["Hide the author on article pages.", "Readers don't need to know who wrote each piece", "A customer tracked down one of our writers online. Take their names off the pages."]
  set Helpfulness vote = on: ["Enable the helpfulness vote", "I'd like a thumbs up or down from people after they read."]
  set Typo tolerance = Generous: ["Set typo tolerance to Generous.", "People type 'pasword' and find nothing. Be as forgiving as possible."]
  set Allow indexing = off: ["Disallow search engine indexing.", "keep our pages out of Google"]
  set Approval before publishing = on: ["Require approval before publishing.", "An intern put a half-finished page live. Someone has to sign things off first from now on."]
  set Flag as stale after: ["Flag articles as stale after {Flag as stale after} days.", "Anything untouched for {Flag as stale after} days should count as out of date"]
  set Mode = Markdown: ["Switch my editor to Markdown.", "I'd rather write with asterisks and hash signs than toolbar buttons."]
  do Find broken links: ["Find broken links.", "We moved 200 pages last week. Check whether any URLs now lead nowhere.", "scan for 404s"]
  do Rebuild index: ["Rebuild the search index", "New pages don't come up when people search. Have it catalogue everything afresh."]
  set article.Collection: ["Move '{article}' to the {Collection} collection.", "The {article.short} guide is filed in the wrong place. It belongs under {Collection}.", "{article} goes in {Collection}"]
  set article.Audience = Agents only: ["Set the audience of \"{article}\" to Agents only.", "The {article.short} page is for our support staff's eyes alone."]
  set article.Featured = on: ["Feature the article {article}.", "We get 50 calls a day on this. Spotlight the {article.short} guide."]
  set article.Author: ["Change the author of '{article}' to {Author}.", "It was {Author} who wrote the {article.short} piece", "{article.Author} is credited by mistake. Their article is really by {Author}."]
  tick article.Labels = Beginner: ["Add the Beginner label to {article}.", "The {article.short} guide suits novices. Tag it that way."]
  set collection.Order articles by = Alphabetical: ["Order articles alphabetically in the {collection} collection.", "{collection} should always run from A to Z"]
  set writer.Role: ["Change {writer}'s role to {Role}.", "{writer} switched duties after 18 months. Give them {Role} rights."]
  do article.Publish: ["Publish '{article}'.", "The {article.short} guide is ready for the world.", "I've proofread {article.Author}'s article twice. Put it live."]
  do article.Unpublish: ["Unpublish {article}", "Step 3 of the {article.short} page is wrong. Pull it back to a draft."]
  do article.Archive: ["Archive the \"{article}\" article.", "Shelve the {article.short} guide for good, but don't destroy it."]
  do article.Send for translation: ["Send '{article}' for translation.", "We need the {article.short} page in our other languages"]
  do collection.Rename: ["Rename the {collection} collection to '{Name}'.", "The {collection} section should be called {Name}."]
  do collection.Hide: ["Hide the {collection} collection.", "{collection} is a mess until the 4.0 rewrite. Keep readers from seeing it."]
  do comment.Convert to ticket: ["Convert {comment.Reader}'s comment to a ticket.", "The remark about {comment.short} needs support to follow up. Open a case."]
  do comment.Mark handled: ["Mark the feedback '{comment}' as handled.", "I've taken care of what {comment.Reader} pointed out.", "feedback about {comment.short} is sorted"]
  do writer.Remove: ["Remove the writer {writer}.", "{writer} doesn't write for us any more"]
  create article with Title, Collection: ["Create an article '{Title}' in {Collection}.", "Customers asked 12 times this week. Start a page called \"{Title}\" under {Collection}."]
  create writer with Name, Email: ["Add {Name} as a writer, email {Email}.", "{Name} is joining the docs team and can be reached at {Email}"]
  set article.Allow comments = off; set article.Review by: ["Turn off comments on '{article}' and set its review date to {Review by}.", "The {article.short} page attracts trolls. Stop readers posting on it, and have it looked over by {Review by}."]
  do comment[all Triage = Ignored].Delete: ["Delete all ignored feedback.", "Clear out every reader remark that we chose to disregard."]
  set article[most Views].Featured = on: ["Feature the article with the most views.", "Our most-read page deserves the spotlight"]
  ask article.Views: ["How many views does '{article}' have?", "How often has the {article.short} guide been read?"]
  ask article[least Views].Title: ["Which article has the fewest views?", "which page gets read least"]
  ask Searches with no result: ["How many searches had no result in the last 30 days?", "How often did people look for something lately and come up empty?"]
  count article[all Status = Draft]: ["How many articles are drafts?", "Sprint planning is at 11. How many pages are still in draft?"]
  filter article.Author: ["Filter articles by author {Author}.", "Show only what {Author} wrote"]
  impossible at article: ["Restore the previous version of '{article}'.", "The {article.short} page is secret. Put a password on it."]
  impossible at Help centre: ["Add a cookie banner to the help centre.", "We'd like to earn a bit by showing adverts beside the guides"]

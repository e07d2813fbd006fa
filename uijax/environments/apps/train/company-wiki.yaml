title: Lorebook
menu:
  Pages @file-text: list page
  Spaces @library: list space
  Comments @message-square: list comment
  You @user:
    Editor:
      Default mode: choice Rich text | Markdown
      Full-width pages: switch
      Spell check: switch
    Notifications:
      Email:
        Mentions: switch
        Weekly digest: switch
      Desktop:
        Mentions: switch
        Page edits: switch
      Watch pages I edit: switch -- You follow a page as soon as you change it
    Job title: text Staff Engineer | People Partner | Technical Writer | Head of Operations
  Administration @shield:
    People:
      Members: list member
      Default role: choice Reader | Commenter | Editor
      Allowed email domain: text example.com | example.org | staff.example.com
    Security:
      Require single sign-on: switch
      Public links: switch -- Lets editors share pages with people who have no account
      Idle timeout: number 10-480 min
    Content:
      Freshness:
        Flag as stale after: slider 30-365 days
        Remind owners: switch
      Attachments:
        Size limit: number 5-500 MB
        Allowed types: many Images | PDFs | Videos | Archives | Spreadsheets
        Storage used: fixed number 2-480 GB
      Trash:
        Keep for: choice 7 days | 30 days | 90 days
        Empty trash @trash: danger
    Maintenance:
      Rebuild search index @search: button
      Find broken links @unlink: button
      Export everything @download: button
    Announcement bar: note All-hands is on Thursday | The wiki is read-only tonight | Please review your team pages
records:
  page:
    new: New page
    fields:
      Title: text Expense policy ~ expenses | Travel policy ~ travel | New hire checklist ~ new hires | Release process ~ releases | Brand guidelines ~ branding | Office Wi-Fi ~ Wi-Fi | Parental leave ~ parental leave | Incident runbook ~ incidents | Pricing FAQ ~ pricing | Code review guide ~ code review | Company holidays ~ holidays | Laptop setup ~ laptops | Glossary of acronyms ~ acronyms
      Space: link space
      Views: fixed number 3-8000
      Status: fixed choice Draft | Published | Archived
      Locked: fixed switch
      Properties:
        Owner: link member
        Labels: many How-to | Policy | Reference | Onboarding
        Review by: date
      Display:
        Table of contents: switch
        Allow comments: switch
    columns: [Space, Views, Status]
    actions:
      Publish @upload: sets Status = Published
      Move @folder-input: asks Space
      Lock / Unlock @lock: flips Locked
      Make a copy @copy: copies
      Export as PDF @file-down: sends
      Archive @archive: sets Status = Archived
      Delete @trash-2: removes
  space:
    new: Create space
    looks: cards
    fields:
      Space name: text Engineering | Engineering Leads | Design | People Team | Finance | Legal | Sales | Customer Support | Marketing | Facilities | Research | Social Club
      Access: choice Open | Request to join | Private
      Description: note How we work and why | Decisions and meeting notes | Start here if you are new
      Watching: fixed switch
    columns: [Access, Watching]
    actions:
      Watch / Unwatch @eye: flips Watching
      Delete space @trash-2: removes
  comment:
    looks: messages
    fields:
      Text: fixed text This link is dead ~ the dead link | Screenshot is out of date ~ the old screenshot | Does this apply to contractors? ~ contractors | Typo in the second heading ~ the typo | Could we add a diagram? ~ adding a diagram | Step four fails for me ~ step four | Who approves this now? ~ who approves | Please translate to Spanish ~ a Spanish translation | The table is cut off ~ the cut-off table | Numbers look wrong ~ wrong numbers | Needs a summary on top ~ a summary | Duplicate of another page ~ a duplicate
      Author: fixed person
      Posted: fixed date
      Resolved: fixed switch
    columns: [Author, Posted, Resolved]
    actions:
      Resolve / Reopen @check: flips Resolved
      Like @thumbs-up: sends
      Delete @trash-2: removes
  member:
    new: Invite member
    fields:
      Name: person
      Email: email
      Role: choice Reader | Commenter | Editor | Admin
      Edits: fixed number 0-1900
      Suspended: fixed switch
    columns: [Email, Role, Edits]
    actions:
      Suspend / Reinstate @user-x: flips Suspended
      Send password reset @key-round: sends
      Remove @user-minus: removes
goals:
  set Default mode = Markdown: ["I'd rather write in Markdown by default", "Set the editor's default mode to Markdown."]
  set Weekly digest = off: ["Disable the weekly digest.", "I never read that roundup email every week, stop it"]
  set Desktop > Mentions = on: ["Pop up a desktop notification when someone mentions me."]
  set Watch pages I edit = off: ["Fixing one typo shouldn't subscribe me to a page forever. Turn that off."]
  set Default role: ["New members should start out with the {Default role} role."]
  set Require single sign-on = on; set Public links = off: ["Enforce SSO and disable public links.", "For the audit, everyone must log in through single sign-on and pages can't be shared with outsiders"]
  set Flag as stale after: ["Treat pages as out of date after {Flag as stale after} days."]
  untick Allowed types = Videos: ["Block video uploads.", "people shouldn't be able to attach videos"]
  do Empty trash: ["Empty the trash"]
  do Rebuild search index: ["Search isn't finding anything recent. Reindex it.", "Rebuild the search index."]
  set Announcement bar: ["Show '{Announcement bar}' in the announcement bar."]
  set page.Title: ["Rename the '{page}' page to '{Title}'."]
  set page.Owner: ["Make {Owner} the owner of {page}.", "{Owner} looks after the page on {page.short} now"]
  tick page.Labels: ["Add the {Labels} label to \"{page}\"."]
  set page.Allow comments = off: ["Turn off comments on the {page} page.", "I don't want anyone commenting on the page about {page.short}"]
  set space.Access = Private: ["Make the {space} space private."]
  set space.Description: ["Describe the {space} space as \"{Description}\""]
  set member.Role: ["Change {member}'s role to {Role}.", "{member.Email} needs {Role} permissions"]
  set page.Review by; set page.Table of contents = on: ["Give {page} a table of contents and a review date of {Review by}."]
  do page.Publish: ["Publish {page}.", "The write-up on {page.short} is ready to go live"]
  do page.Move: ["Move '{page}' to the {Space} space.", "the page about {page.short} really belongs in {Space}"]
  do page.Lock: ["Nobody should be able to edit {page} any more."]
  do page.Archive: ["Archive the {page} page."]
  do page.Export as PDF: ["Can I get the page on {page.short} as a PDF?"]
  do space.Watch: ["Watch the {space} space.", "Keep me posted on what happens in {space}"]
  do comment.Resolve: ["Resolve {comment.Author}'s comment.", "I've dealt with the comment about {comment.short}"]
  do member.Suspend: ["Block {member}'s account for now, without removing it.", "Suspend {member}"]
  do page[least Views].Archive: ["Archive the least-viewed page."]
  set member[all Role = Commenter].Role = Editor: ["Promote all commenters to editors."]
  create page with Title, Space: ["Create a page titled '{Title}' in {Space}."]
  create member with Name, Email, Role: ["Invite {Name} ({Email}) with the role {Role}."]
  ask page.Owner: ["Who owns the page about {page.short}?"]
  ask Storage used: ["How much space do attachments take up?"]
  ask member[most Edits].Name: ["Who has made the most edits?"]
  count comment[all Resolved = off]: ["How many comments are unresolved?"]
  open page: ["Open the {page} page.", "find me the page on {page.short}"]
  filter member.Role = Admin: ["List only the admins"]
  impossible at page: ["Roll {page} back to last week's version."]
  impossible at Security: ["Only allow sign-ins from the office IP range."]

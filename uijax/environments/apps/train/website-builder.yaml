title: Pagewright
menu:
  Canvas @layout-template: list block
  Pages @files: list page
  Tools @wrench:
    Compress all images: button
    Check for broken links: button
    Remove unused styles: button
    Guides:
      Snap to grid: switch
      Show outlines: switch
      Preview as: choice Desktop | Tablet | Phone
  Design @palette:
    Palette: choice Coastal | Forest | Monochrome | Sunset
    Typography:
      Headings:
        Font: choice Garamond | Futura | Rockwell | Baskerville
        All capitals: switch
      Body:
        Font: choice Garamond | Futura | Rockwell | Baskerville
        Size: slider 12-22 px
    Buttons:
      Shape: choice Square | Rounded | Pill
      Shadow: switch
    Header:
      Sticky: switch -- Stays at the top as visitors scroll
      Social icons: many Photos | Video | Podcast | Newsletter
      Announcement bar: text Free delivery this week | Closed for the holidays | Now taking bookings
  Form entries @inbox: list entry
  Site @globe:
    General:
      Site title: text Willow and Wren | Harbour Pottery | Studio Marigold
      Maintenance mode: switch -- Visitors see a back-soon notice
      Cookie banner: switch
    Domain:
      Primary domain: text www.example.com | studio.example.org | shop.example.com
      Force HTTPS: switch
      Renews on: fixed date
    SEO:
      Allow indexing: switch
      Regenerate sitemap: button
    Forms:
      Send entries to: email
      CAPTCHA: switch
    Hosting:
      Storage used: fixed number 40-4800 MB
      Purge cache: button
      Revert to last published: danger
  Publish site @rocket: button
records:
  block:
    new: Insert block
    looks: editor
    fields:
      Name: text Hero banner | Hero video | Price table | Testimonials | Photo grid | Signup form | Contact form | Opening hours | Team portraits | Location map | Logo strip | Call to action | Footer links
      Page: link page
      Locked: fixed switch
      Layout:
        Width: choice Narrow | Wide | Full bleed
        Align: choice Left | Centre | Right
        Padding: slider 0-120 px
      Style:
        Background: choice None | Light | Dark | Accent
        Corner radius: slider 0-48 px
        Opacity: slider 10-100 %
        Entrance: choice None | Fade | Slide up | Zoom
      Visibility:
        Hide on phones: switch
        Hide on desktop: switch
    columns: [Page, Width, Locked]
    actions:
      Duplicate @copy: copies
      Lock / Unlock @lock: flips Locked
      Move to page @file-input: asks Page
      Save as template @bookmark: sends
      Delete @trash-2: removes
  page:
    new: Add page
    fields:
      Title: text Home | About us | Our work | Our team | Pricing | Journal | Contact | FAQ | Workshops | Gift cards | Press | Terms
      Status: fixed choice Draft | Published
      Views: fixed number 5-14000
      In navigation: switch
      Access: choice Everyone | Members | Password
      Search listing:
        Slug: text start-here | learn-more | details | latest
        Meta description: note Handmade goods from our workshop | Everything you need to know | Meet the people behind the brand
        Allow indexing: switch
    columns: [Status, Views, In navigation]
    actions:
      Publish @upload: sets Status = Published
      Unpublish @eye-off: sets Status = Draft
      Duplicate @copy: copies
      Delete @trash-2: removes
  entry:
    looks: messages
    fields:
      Sender: fixed person
      Form: fixed choice Contact | Signup | Quote request
      Received: fixed date
      Email: fixed email
      Spam: fixed switch
    columns: [Form, Received, Spam]
    actions:
      Mark as spam / Not spam @shield-alert: flips Spam
      Delete @trash-2: removes
goals:
  do Publish site: ["Publish the site.", "All my edits are done, push the whole thing live"]
  do Compress all images: ["The photos take ages to load. Shrink their file sizes."]
  set Preview as = Phone: ["Preview the site on a phone."]
  set Headings > Font: ["Use {Font} for headings.", "I'd like the titles across the site set in {Font}."]
  set Shape = Pill: ["Make the buttons pill-shaped."]
  set Sticky = on: ["Keep the header on screen while people scroll.", "Enable the sticky header."]
  set Announcement bar: ["Change the announcement bar to '{Announcement bar}'."]
  set Maintenance mode = on: ["Turn on maintenance mode.", "show visitors a back-soon notice while I fix things"]
  set SEO > Allow indexing = off: ["Keep the entire site out of search engines."]
  set CAPTCHA = on: ["Make people prove they're human before submitting a form."]
  set Send entries to: ["Send form submissions to {Send entries to}."]
  set block.Padding: ["Set the {block} block's padding to {Padding} px.", "{block} needs {Padding} pixels of padding"]
  set block.Width = Full bleed: ["Stretch the {block} block from edge to edge."]
  set block.Hide on phones = on: ["Hide '{block}' on mobile.", "The {block} section looks awful on phones, don't show it there."]
  set block.Entrance = Fade: ["Make the {block} block fade in."]
  set page.Title: ["Rename the {page} page to \"{Title}\"."]
  set page.In navigation = off: ["Take {page} out of the site menu.", "Remove the '{page}' page from the navigation."]
  set page.Allow indexing = off: ["I don't want the {page} page turning up in search results."]
  do block.Duplicate: ["Duplicate the {block} block."]
  do block.Lock: ["Lock the {block} block.", "I keep nudging \"{block}\" by accident. Protect it from edits."]
  do block.Move to page: ["Move the {block} block to the {Page} page."]
  do block.Save as template: ["Save {block} as a template so I can reuse it."]
  do page.Unpublish: ["Unpublish the {page} page.", "take '{page}' offline but don't delete it"]
  do page.Delete: ["Delete the {page} page."]
  do entry.Mark as spam: ["Mark {entry}'s submission as spam."]
  do entry.Not spam: ["The form entry from {entry} is genuine, not junk."]
  create page with Title, Slug: ["Add a page called '{Title}' with the slug {Slug}."]
  create block with Name, Page: ["Insert a block named {Name} on the {Page} page.", "{Page} page needs a new \"{Name}\" block"]
  set block.Background = Dark; set block.Corner radius: ["Give the {block} block a dark background and {Corner radius} px corners."]
  set page.Access = Members; do page.Publish: ["Publish {page} for members only."]
  do entry[all Spam = on].Delete: ["Delete all form entries marked as spam."]
  set page[most Views].In navigation = on: ["Put my most visited page in the navigation."]
  ask Renews on: ["When does my domain come up for renewal?"]
  ask entry.Email: ["What email address did {entry} leave?"]
  ask block.Opacity: ["What's the opacity of the {block} block?"]
  count page[all Status = Draft]: ["How many pages are still drafts?"]
  filter block.Page: ["Show only the blocks on the {Page} page."]
  open Typography: ["Open the typography settings."]
  impossible at page: ["Translate the {page} page into Italian."]
  impossible at Domain: ["Create a mailbox on my domain."]

title: Thoughtvine
menu:
  My maps @folder: list map
  Topics @git-fork: list topic
  Arrange @layout-grid:
    Structure: choice Radial | Tree | Org chart | Fishbone | Timeline
    Branch spacing: slider 10-120 px
    Free positioning: switch -- Topics stay wherever they are dropped
    Outline numbering: switch
    Tidy up @sparkles: button
    Collapse all: button
    Expand all: button
  Style @palette:
    Branches:
      Line shape: choice Curved | Straight | Elbow
      Rainbow colours: switch -- Each main branch gets a colour of its own
      Thickness: slider 1-12 px
    Relationships:
      Thickness: slider 1-12 px
      Arrowheads: switch
    Canvas:
      Background: choice White | Dotted | Parchment | Blackboard
      Hand-drawn look: switch
    Clear all formatting: danger
  Together @users:
    Collaborators: list collaborator
    Link sharing:
      Anyone with the link: choice No access | Can view | Can edit
      Link expires: date
    Brainstorm:
      Timer: number 2-30 min
      Hide authors: switch -- Nobody sees who added what
      Dots per person: number 2-10
      Start session @play: button
  Export @download:
    Include: many Notes | Markers | Comments | Collapsed branches
    As image: button
    As outline: button
    As slides: button
  Account @circle-user:
    Display name: person
    Editing:
      Enter key adds: choice Sibling | Child | Line break
      Spell check: switch
      Show minimap: switch
      Spelling language: choice English | Spanish | Italian | Swedish
    Email me when: many Mentioned | Task due | Someone joins | Map edited
    Storage used: fixed number 12-950 MB
records:
  topic:
    new: Add topic
    looks: editor
    fields:
      Text: text Target audience ~ audience | Pricing ideas ~ pricing | Launch risks ~ risks | Launch party ~ party | Competitor gaps ~ competitors | Open questions ~ questions | Budget limits ~ budget | Hiring needs ~ hiring | Quick wins ~ quick wins | Wild ideas ~ wild ideas | Reading list ~ reading | Next steps ~ next steps | Brand names ~ branding
      Colour: choice Red | Orange | Green | Blue | Purple
      Votes: fixed number 0-40
      Folded: fixed switch
      Format:
        Shape: choice Pill | Rectangle | Cloud | Diamond
        Font size: slider 10-48 pt
        Emphasis: many Bold | Italic | Strikethrough
        Boundary: switch
      Task:
        Assignee: link collaborator
        Due: date
        Progress: slider 0-100 %
      Note: note Check this with finance | Came up in two interviews | Revisit after the summer
    columns: [Colour, Votes, Assignee, Folded]
    actions:
      Fold / Unfold @chevrons-down-up: flips Folded
      Edit text @pencil: asks Text
      Send to task list @list-checks: sends
      Duplicate branch @copy: copies
      Delete branch @trash-2: removes
  map:
    new: New map
    looks: cards
    fields:
      Title: text Thesis chapter plan ~ thesis | Kitchen renovation ~ kitchen | Biology revision ~ biology | History revision ~ history | Novel plot ~ novel | Trip to Japan ~ Japan | Career options ~ career | Podcast episodes ~ podcast | Garden redesign ~ garden | Team retrospective ~ retro | Website sitemap ~ sitemap | Conference talk ~ talk
      Folder: fixed choice Work | Study | Personal | Archive
      Last edited: fixed date
      Size: fixed number 6-420 topics
      Starred: fixed switch
      Available offline: switch
    columns: [Folder, Last edited, Size, Starred]
    actions:
      Star / Unstar @star: flips Starred
      Move to @folder-input: asks Folder
      Save as template @bookmark: sends
      Make a copy @copy: copies
      Delete @trash-2: removes
  collaborator:
    new: Invite
    fields:
      Name: person
      Email: email
      Role: choice Viewer | Commenter | Editor
      Cursor colour: choice Pink | Teal | Gold | Navy
    columns: [Email, Role]
    actions:
      Summon to my view @eye: sends
      Revoke access @user-x: removes
goals:
  set Structure = Fishbone: ["Change the structure to Fishbone.", "Lay it out as an Ishikawa cause-and-effect diagram", "We're hunting the root cause of outage 114. Switch this to the fishbone layout."]
  set Free positioning = on: ["Enable free positioning", "Bubbles keep snapping back after I drag them. Leave them where I put them."]
  do Tidy up: ["Tidy up the map.", "Everything's overlapping and it's a mess", "Twelve people added things at once. Neaten the layout."]
  do Expand all: ["Expand all branches", "Open everything out so that I can see every level."]
  set Rainbow colours = on: ["Turn on rainbow colours.", "Each main limb should get a different hue automatically"]
  set Branches > Thickness: ["Set the branch thickness to {Thickness} px.", "I checked from row 10 of the hall. The lines from parent to child need to be {Thickness} pixels wide."]
  set Hand-drawn look = on: ["Use the hand-drawn look", "It's too polished. Make it seem sketched with a pen."]
  set Anyone with the link = No access: ["Set link sharing to No access.", "The URL got posted in a group of 500 strangers. Make it useless to them.", "only invited people should be able to get in"]
  set Hide authors = on: ["Hide authors in brainstorms.", "People would be braver if ideas were anonymous"]
  do As slides: ["Export as slides", "I'm presenting this at 9 tomorrow. Turn it into a deck."]
  set Spell check = off: ["Disable spell check.", "Get rid of the red squiggles under my words"]
  untick Email me when = Map edited: ["Don't email me when a map is edited.", "I got 47 messages yesterday, one for every little change. Stop those."]
  set topic.Colour: ["Colour the '{topic}' topic {Colour}.", "make the {topic.short} bubble {Colour}", "We agreed a colour code on the 5th. {topic} should be {Colour}."]
  tick topic.Emphasis = Strikethrough: ["Add strikethrough to {topic}", "Cross out the {topic.short} one but leave it there."]
  set topic.Assignee: ["Assign \"{topic}\" to {Assignee}.", "{Assignee} is going to look into the {topic.short} branch", "Nobody picked up {topic} for 2 weeks. It's {Assignee}'s job now."]
  set topic.Progress: ["Set the progress of {topic} to {Progress}%.", "{topic.Assignee} is {Progress} percent of the way through their item"]
  set topic.Note: ["Set the note on {topic} to '{Note}'", "Jot \"{Note}\" against the {topic.short} bubble."]
  set topic.Boundary = on: ["Add a boundary to {topic}.", "Draw a fence round the whole {topic.short} branch"]
  set map.Available offline = on: ["Make {map} available offline.", "I'll need the {map.short} map on the plane", "There's no signal at the cabin, where I'll be for 4 days. Keep '{map}' on this device."]
  set collaborator.Role = Viewer: ["Change {collaborator}'s role to Viewer", "{collaborator} should only be able to look."]
  do topic.Fold: ["Fold {topic}.", "Tuck away the children of the {topic.short} topic for now"]
  do topic.Edit text: ["Change the text of '{topic}' to '{Text}'.", "The {topic.short} bubble ought to read {Text}"]
  do topic.Delete branch: ["Delete the {topic} branch", "Prune the {topic.short} bit and all that hangs off it.", "We dropped \"{topic}\" at the 11 o'clock meeting. Get rid of it."]
  do map.Star: ["Star {map}.", "The {map.short} one is a favourite of mine"]
  do map.Move to = Archive: ["Move '{map}' to Archive.", "I'm done with the {map.short} map. Put it away, but don't delete it."]
  do map.Save as template: ["Save {map} as a template", "I'd like future maps to be able to start from the {map.short} one."]
  do collaborator.Revoke access: ["Revoke {collaborator}'s access.", "{collaborator} is off the project", "The contract with {collaborator.Email} ended on the 31st. Take them off."]
  do collaborator.Summon to my view: ["Summon {collaborator} to my view.", "{collaborator} is lost. Bring them to what I'm looking at."]
  create topic with Text, Colour: ["Add a {Colour} topic '{Text}'.", "One more thought before I forget it: {Text}. Put it in a {Colour} bubble."]
  create map with Title: ["Create a map titled \"{Title}\"", "I need a blank sheet to think on. Call it {Title}."]
  set Timer; set Dots per person: ["Set the brainstorm timer to {Timer} minutes and dots per person to {Dots per person}.", "For the workshop, people get {Timer} min to think and {Dots per person} votes each"]
  do topic[most Votes].Send to task list: ["Send the topic with the most votes to the task list.", "Turn the winning idea into a to-do"]
  do map[least Last edited].Delete: ["Delete the map with the oldest last edited date.", "The free plan is full. Bin the map I've left untouched the longest."]
  ask topic.Due: ["When is '{topic}' due?", "What's the deadline on {topic.Assignee}'s item?"]
  ask map[most Size].Title: ["Which map has the largest size?", "Which of my maps has sprawled the most?"]
  ask Storage used: ["How much storage have I used?", "How many megabytes is my stuff taking up?"]
  count collaborator[all Role = Editor]: ["How many collaborators are editors?", "How many of the invited people can change things?"]
  filter map.Folder: ["Show only maps in the {Folder} folder.", "just my {Folder} maps please"]
  impossible at topic: ["Record a voice memo on {topic}.", "The {topic.short} bubble needs a photo. Insert one."]
  impossible at Together: ["Start a video call with the collaborators", "The share link should ask for a password."]

title: Scrawlspace
menu:
  Board @presentation:
    Board title: text Sprint retro | Roadmap workshop | Customer journey | Naming brainstorm
    Background:
      Pattern: choice Plain | Dots | Squares | Lined
      Colour: choice White | Cream | Charcoal
    Export @download:
      Quality: choice Small | Medium | Print
      Save as image: button
      Save as PDF: button
    Clear board @eraser: danger
  Objects @shapes:
    Sticky notes: list sticky
    Shapes: list shape
    Frames: list frame
  Tools @pen-tool:
    Pen:
      Thickness: slider 1-24 px
      Colour: choice Black | Red | Blue | Green
      Smart drawing: switch -- Turns rough sketches into neat shapes
    Highlighter:
      Thickness: slider 8-48 px
      Colour: choice Yellow | Pink | Lime
    Connector:
      Line style: choice Straight | Elbow | Curved
      Arrowheads: choice None | End | Both ends
    Arrange:
      Snap to grid: switch
      Tidy up: button
      Zoom to fit: button
      Unlock all: button
  Facilitate @timer:
    Timer:
      Duration: number 2-45 min
      Start timer: button
    Voting:
      Votes per person: number 2-12
      Anonymous: switch
      Reset votes: danger
    Private mode: switch -- Hides what others write until you reveal it
    Bring everyone to me: button
  Share @share-2:
    People: list member
    Visitors can: choice Do nothing | View | Comment | Edit -- Applies to anyone with the link who is not signed in
    Show cursors: switch
records:
  sticky:
    new: Add sticky
    looks: cards
    fields:
      Text: text Too many meetings ~ meetings | Pairing worked well ~ pairing | Flaky tests slow us down ~ flaky tests | Talk to more customers ~ customers | Onboarding is confusing ~ onboarding | Ship smaller changes ~ smaller changes | Celebrate the launch ~ the launch | Docs are out of date ~ docs | Try a free tier ~ a free tier | Who owns support? ~ support | Rotate the facilitator ~ the facilitator | Estimates were way off ~ estimates | Quiet Fridays ~ Fridays
      Colour: choice Yellow | Pink | Green | Blue | Orange
      Frame: link frame
      Author: fixed person
      Votes: fixed number 0-40
      Tags: many Idea | Risk | Question | Action item
    columns: [Colour, Frame, Author, Votes]
    actions:
      Duplicate @copy: copies
      Move to frame @move: asks Frame
      Send to task tracker @send: sends
      Delete @trash-2: removes
  shape:
    new: Draw shape
    looks: editor
    fields:
      Label: text Start | Sign up | Sign in | Payment taken | Payment failed | Send receipt | Approved? | Database | Customer | Warehouse | Retry | Finish
      Form: choice Rectangle | Ellipse | Diamond | Triangle | Cloud
      Locked: switch
      Stacking: fixed choice Front | Middle | Back
      Fill:
        Fill colour: choice White | Teal | Coral | Lilac | Navy
        Opacity: slider 10-100 %
      Border:
        Border style: choice Solid | Dashed | Dotted
        Border width: slider 1-12 px
      Geometry:
        Width: number 40-900 px
        Height: number 40-600 px
        Rotation: slider 0-359 degrees
    columns: [Form, Locked]
    actions:
      Duplicate @copy: copies
      Lock / Unlock @lock: flips Locked
      Bring to front @bring-to-front: sets Stacking = Front
      Send to back @send-to-back: sets Stacking = Back
      Delete @trash-2: removes
  frame:
    new: New frame
    looks: editor
    fields:
      Frame name: text Went well | Went badly | Parking lot | Next steps | Icebreaker | Agenda | Now | Later | Personas | Open questions | Decisions | Wild ideas
      Ratio: choice Widescreen | Square | A4 | Phone
      Hidden: switch
      Speaker notes: note Give everyone two minutes | Read these aloud first | Skip if short of time
    columns: [Ratio, Hidden]
    actions:
      Hide / Reveal @eye-off: flips Hidden
      Export frame @download: sends
      Delete @trash-2: removes
  member:
    new: Invite
    fields:
      Name: person
      Email: email
      Role: choice Viewer | Commenter | Editor | Facilitator
      Last visit: fixed date
    columns: [Role, Last visit]
    actions:
      Resend invitation @mail: sends
      Remove from board @user-minus: removes
goals:
  set Pen > Thickness: ["Set the pen thickness to {Thickness} px.", "I want to draw with a {Thickness} pixel pen"]
  set Highlighter > Colour: ["Switch the highlighter to {Colour}."]
  set Pattern = Plain: ["Use a plain background.", "The pattern behind everything is distracting, get rid of it"]
  set Smart drawing = on: ["My circles look like potatoes. Have them neatened as I draw.", "Enable smart drawing"]
  set Line style = Elbow: ["Connectors should turn at right angles."]
  set Snap to grid = off: ["Turn off snap to grid.", "things keep jumping into line when I drag them, I want to place them freely"]
  set Private mode = on: ["Don't let people see each other's notes while they brainstorm."]
  set Visitors can = View: ["Make the board view-only for visitors."]
  do Bring everyone to me: ["Everybody's wandered off, pull them over to where I'm looking", "Bring everyone to my view."]
  do Reset votes: ["Reset the votes.", "Wipe the tally so we can vote again"]
  do Save as PDF: ["Export the whole board as a PDF."]
  set sticky.Colour: ["Make the '{sticky}' sticky {Colour}.", "recolour {sticky.Author}'s note to {Colour}"]
  tick sticky.Tags: ["Tag the note about {sticky.short} as {Tags}."]
  set shape.Label: ["Relabel the {shape} shape as \"{Label}\"."]
  set shape.Opacity: ["Set the opacity of the '{shape}' shape to {Opacity}%."]
  set shape.Border style = Dashed: ["Give the {shape} shape a dashed outline"]
  set frame.Frame name: ["Rename the {frame} frame to '{Frame name}'."]
  set member.Role: ["Change {member}'s role to {Role}.", "{member} should have {Role} access here"]
  do sticky.Move to frame: ["Move the note about {sticky.short} to the {Frame} frame.", "\"{sticky}\" belongs in '{Frame}'"]
  do sticky.Delete: ["Delete {sticky.Author}'s sticky note.", "bin the post-it about {sticky.short}"]
  do shape.Lock: ["Lock the {shape} shape.", "I keep dragging the '{shape}' shape by accident, make it stay put"]
  do shape.Send to back: ["Put the {shape} shape behind everything else.", "Send \"{shape}\" to the back."]
  do shape.Duplicate: ["Duplicate the shape labelled {shape}."]
  do frame.Reveal: ["Reveal the {frame} frame.", "We're ready for '{frame}', so let the group see it"]
  do frame.Export frame: ["Export only the {frame} frame"]
  do member.Remove from board: ["Remove {member} from the board.", "{member} has left the project and shouldn't have access."]
  create sticky with Text, Colour: ["Add a sticky in {Colour} that says \"{Text}\"."]
  create member with Name, Email, Role: ["Invite {Name} ({Email}) as {Role}."]
  set Votes per person; set Anonymous = on: ["Give everyone {Votes per person} votes and keep it secret who voted for what."]
  set shape.Width; set shape.Height: ["Resize the {shape} shape to {Width} wide by {Height} high."]
  do sticky[most Votes].Send to task tracker: ["Send the top-voted sticky to the task tracker."]
  do sticky[all Colour].Delete: ["Delete all the {Colour} stickies."]
  ask sticky.Author: ["Who wrote the note about {sticky.short}?"]
  ask sticky.Votes: ["How many votes did '{sticky}' get?"]
  ask Duration: ["How long is the timer set for?"]
  count member[all Role = Editor]: ["How many people have the Editor role?"]
  sort sticky.Votes = descending: ["Rank the notes with the most votes first"]
  open frame: ["Open the {frame} frame."]
  impossible at Facilitate: ["Split everyone into breakout rooms."]
  impossible at shape: ["Add a drop shadow to the {shape} shape."]

title: Stavekeeper
menu:
  Music @music:
    Catalogue: list work
    Hire sets: list hire
  Season @calendar:
    Concerts: list concert
    Performing rights:
      Society: choice PRS | ASCAP | GEMA | SACEM
      Report encores: switch
      File performance report @send: button
  Circulation @book-open:
    Parts on loan: list loan
    Lending rules:
      Members:
        Loan period: number 7-90 days
        May take originals home: switch
      Deputies:
        Loan period: number 3-30 days
        May take originals home: switch
      Lost part charge: money 5-80 £
      Chase automatically: switch -- Emails players the day after a part is due
  Preparation @pencil:
    Strings:
      First violin desks: number 4-9
      Second violin desks: number 3-8
      Bowings come from: choice Leader | Conductor | Section principals | Last performance
    Copying:
      Paper size: choice A4 | B4 | Concert | A3
      Binding: choice Tape | Comb | Saddle stitch | Loose
      Enlarge by: slider 0-40 %
      Fix page turns: switch -- Adds blank pages so that turns fall in rests
    Digital parts:
      Watermark: text Practice copy only | Property of the orchestra | Do not distribute
      Allow printing: switch
      Open to: many Strings | Woodwind | Brass | Percussion | Chorus
      Sync tablets @tablet: button
  Library office @archive:
    Duty librarian: person
    Shelve by: choice Composer | Title | Accession number
    Hire budget left: fixed money 300-18000 £
    Print shelf list @printer: button
    Clear last season: danger
records:
  work:
    new: Add work
    fields:
      Title: text Beethoven Symphony No 5 ~ Beethoven 5 | Beethoven Symphony No 7 ~ Beethoven 7 | Elgar Enigma Variations ~ Enigma | Holst The Planets ~ Planets | Sibelius Finlandia ~ Finlandia | Debussy La Mer ~ La Mer | Mozart Requiem ~ Requiem | Dvorak Cello Concerto ~ Dvorak | Grieg Peer Gynt Suite ~ Peer Gynt | Ravel Bolero ~ Bolero | Handel Messiah ~ Messiah | Mahler Symphony No 1 ~ Mahler | Smetana Vltava ~ Vltava
      Shelf mark: code M-####
      Duration: number 6-140 min
      Condition: choice Good | Worn | Needs repair | Incomplete
      Edition:
        Publisher: choice Aldine | Brandt and Sohn | Corelli Press | Northgate
        Rehearsal marks: choice Letters | Numbers | Bar numbers only
      Set:
        Extra instruments: many Harp | Piano | Organ | Celesta | Contrabassoon
        Bowed: switch
        Last performed: fixed date
    columns: [Shelf mark, Duration, Condition]
    actions:
      Print practice parts @printer: sends
      Print score @book: sends
      Send to binder @book-copy: sends
      Withdraw @trash-2: removes
  hire:
    new: Request hire
    looks: board
    fields:
      Piece: text Tidal Dances | Concerto for Marimba | Northern Lights Suite | Three City Scenes | Elegy for Strings | Fanfare for a Harbour | Glass Orchard | Winter Dances | The Clockmaker | Songs of the Estuary | Iron Bridge Overture | Night Ferry
      Progress: fixed choice Quoted | Ordered | Received | Returned
      Fee: money 90-1800 £
      Return by: date
      Concert: link concert
      Markings erased: switch
    columns: [Progress, Fee, Return by]
    actions:
      Confirm order @check: sets Progress = Ordered
      Book in @package-open: sets Progress = Received
      Return to publisher @truck: sets Progress = Returned
      Extend hire @calendar-plus: asks Return by
      Cancel hire @x: removes
  concert:
    new: Add concert
    looks: cards
    fields:
      Name: text Opening Night | Spring Gala | Summer Gala | Family Matinee | Schools Concert | Remembrance Concert | New Year Concert | Film Night | Young Soloists | Cathedral Series | Park Prom | Season Finale
      Date: date
      Conductor: person
      Main work: link work
      Folders ready: fixed switch
    columns: [Date, Conductor, Folders ready]
    actions:
      Mark folders ready / Reopen folders @folder-check: flips Folders ready
      Email running order @mail: sends
  loan:
    new: Sign out a part
    fields:
      Player: person
      Work: link work
      Part: choice Violin | Viola | Cello | Flute | Oboe | Horn | Timpani
      Due back: date
      Status: fixed choice Out | Returned | Lost
    columns: [Work, Part, Due back, Status]
    actions:
      Check in @check: sets Status = Returned
      Renew @refresh-cw: asks Due back
      Send reminder @bell: sends
      Mark lost @circle-help: sets Status = Lost
goals:
  do File performance report: ["File the performance report.", "Send the rights society our return of what we've played"]
  set Deputies > Loan period: ["Deputies can keep parts for {Loan period} days."]
  set Members > May take originals home = off: ["Stop members taking original parts home.", "Originals stay in the building from now on for members."]
  set Lost part charge: ["Charge £{Lost part charge} for a lost part."]
  set Chase automatically = on: ["I'm tired of emailing people about late parts myself. Have it done for me."]
  set First violin desks: ["We're playing with {First violin desks} desks of firsts.", "Set first violin desks to {First violin desks}"]
  set Bowings come from = Leader: ["Take bowings from the leader."]
  set Enlarge by: ["Blow copies up by {Enlarge by}%."]
  set Fix page turns = on: ["Players complain about having to turn the page mid-phrase in our copies, sort that out.", "Turn on page turn fixing"]
  set Watermark: ["Stamp '{Watermark}' on digital parts."]
  tick Open to: ["Give the {Open to} access to digital parts."]
  set work.Condition = Incomplete: ["Mark the {work.short} set as incomplete.", "Some parts are missing from {work}, note its condition"]
  set work.Bowed = on: ["I've finished putting the bowings into {work.short}."]
  tick work.Extra instruments: ["Add {Extra instruments} to the extra instruments for {work}."]
  set work.Shelf mark: ["Change the shelf mark of '{work}' to {Shelf mark}.", "{work.short} now lives at {Shelf mark}"]
  set hire.Markings erased = on: ["All the pencil has been rubbed out of {hire}."]
  set concert.Conductor: ["{Conductor} is stepping in to conduct the {concert}.", "Change the conductor of {concert} to {Conductor}."]
  set concert.Main work: ["Make {Main work} the main work at the {concert}."]
  do work.Print practice parts: ["Print practice parts for {work.short}."]
  do work.Send to binder: ["Send {work} to the binder.", "the set at {work.Shelf mark} needs rebinding, send it off"]
  do hire.Book in: ["The hire parts for {hire} arrived this morning.", "Book in \"{hire}\""]
  do hire.Extend hire: ["Extend the hire of {hire} to {Return by}."]
  do hire.Cancel hire: ["{hire} has been cut from the programme, so cancel the hire."]
  do concert.Mark folders ready: ["The folders for the {concert} are all made up."]
  do loan.Check in: ["Check in {loan}'s part.", "{loan} handed the music back"]
  do loan.Mark lost: ["{loan} left their part on a train and it's gone."]
  create loan with Player, Work, Part: ["Sign out the {Part} part of {Work} to {Player}."]
  create concert with Name, Date: ["Add a concert called '{Name}' on {Date}."]
  set Paper size; set Binding: ["Make copies on {Paper size} paper with {Binding} binding."]
  set hire.Fee; do hire.Confirm order: ["We agreed £{Fee} for {hire}. Enter the fee and confirm the order."]
  do loan[all Status = Out].Send reminder: ["Remind everyone whose part is still out."]
  do work[all Condition = Needs repair].Send to binder: ["Send all the sets that need repair to the binder."]
  ask work.Last performed: ["When did we last play {work.short}?"]
  ask hire[most Fee].Piece: ["Which hire set costs the most?"]
  ask Hire budget left: ["How much is left to spend on hires?"]
  count hire[all Progress = Ordered]: ["How many hire sets are on order?"]
  sort loan.Due back = ascending: ["Sort loans by due date, earliest first."]
  open work: ["Open the catalogue entry for {work.short}"]
  impossible at work: ["Transpose {work} down a tone."]
  impossible at concert: ["Reserve two tickets for the {concert}."]

title: Shelfmark
menu:
  Circulation @repeat:
    Loans: list loan
    Holds: list hold
    Desk:
      Print pull list @printer: button
      Print due slips: switch
      Checkouts today: fixed number 20-480
  Cataloguing @library:
    Titles: list book
    Standards:
      Classification: choice Dewey | Library of Congress | Universal Decimal
      Fetch cover images: switch
      Warn of duplicate ISBNs: switch
    Export MARC records @download: button
    Start stocktake @scan-barcode: button
  Borrowers @users: list borrower
  Public catalogue @globe:
    Banner message: text Closed on bank holidays | Summer reading starts soon | Book sale this Saturday
    Search:
      Results per page: number 10-100
      Facets: many Author | Subject | Format | Language | Branch
    Self-service:
      Online renewals: switch
      Reader reviews: switch
      Keep reading history: switch -- Borrowers can see what they have had out before
  Parameters @sliders-horizontal:
    Lending rules:
      Adults:
        Loan period: number 7-42 days
        Item limit: number 5-40
      Children:
        Loan period: number 7-42 days
        Item limit: number 3-25
      Renewals allowed: number 2-8
      Hold shelf time: number 3-21 days -- How long a reserved item waits to be collected
    Fines:
      Charge overdue fines: switch
      Daily rate: number 5-50 pence
      Block borrowing at: money 5-40 £
      Declare amnesty: danger -- Clears every outstanding fine
    Notices:
      Courtesy reminder: switch -- Sent three days before an item is due
      Send by: choice Email | Text | Post
records:
  book:
    new: Add title
    fields:
      Title: text The Salt Orchard | A History of Clocks | Winter at Harrow Farm | Birds of the Estuary | The Glass Orchard | Bread for Beginners | Murder on the Towpath | A History of Rain | Dragons Don't Share | The Quiet Engine | Letters from Tangier | Coding with Cats | Walking the Wolds | The Ninth Tide
      Author: person
      Format: choice Hardback | Paperback | Large print | Audiobook
      Times borrowed: fixed number 0-320
      Withdrawn: fixed switch
      Holdings:
        Branch: choice Central | Eastfield | Riverside | Millbrook
        Call number: code 8##.##
        Copies: number 2-12
        Reference only: switch
      Description:
        Published: number 1950-2024
        Subjects: many Local interest | Nature | Crime | Biography | Humour
    columns: [Author, Format, Branch, Times borrowed]
    actions:
      Print spine label @tag: sends
      Transfer @truck: asks Branch
      Withdraw / Reinstate @archive: flips Withdrawn
      Delete record @trash-2: removes
  borrower:
    new: Register borrower
    fields:
      Name: person
      Card number: fixed code B-######
      Category: choice Adult | Child | Student | Housebound
      Fines owed: fixed money 0-45 £
      Barred: fixed switch
      Contact:
        Email: email
        Telephone: phone
    columns: [Card number, Category, Fines owed]
    actions:
      Bar / Lift bar @ban: flips Barred
      Reset PIN @key-round: sends
      Delete @trash-2: removes
  loan:
    fields:
      Barcode: fixed code 3012-#####
      Item: fixed link book
      Borrower: fixed link borrower
      Due: date
      Status: fixed choice On loan | Overdue | Returned | Lost
    columns: [Item, Borrower, Due, Status]
    actions:
      Check in @check: sets Status = Returned
      Renew until @calendar-plus: asks Due
      Declare lost @circle-help: sets Status = Lost
      Send reminder @mail: sends
  hold:
    new: Place hold
    looks: board
    fields:
      Requested by: person
      Item: link book
      Stage: fixed choice Queued | In transit | Ready
      Pickup branch: choice Central | Eastfield | Riverside | Millbrook
    columns: [Stage, Item, Pickup branch]
    actions:
      Mark ready @bell: sets Stage = Ready
      Cancel hold @x: removes
goals:
  do Print pull list: ["Print the pull list."]
  set Print due slips = off: ["We're saving paper, so no more due date slips.", "Stop printing due slips"]
  set Classification: ["Switch the classification scheme to {Classification}."]
  do Start stocktake: ["Start a stocktake.", "time to begin the annual inventory"]
  set Banner message: ["Put '{Banner message}' on the public catalogue's banner."]
  tick Facets: ["Let the public narrow their searches by {Facets} too."]
  set Keep reading history = off: ["For privacy, stop keeping a history of what people have read.", "Disable reading history."]
  set Children > Loan period: ["Set the children's loan period to {Loan period} days.", "Kids can keep their books for {Loan period} days"]
  set Hold shelf time: ["Give people {Hold shelf time} days to collect a reservation."]
  set Charge overdue fines = off: ["The council has voted to go fine-free from now on.", "Stop charging overdue fines."]
  do Declare amnesty: ["Wipe everybody's outstanding fines."]
  set book.Call number: ["Reclassify '{book}' at {Call number}.", "Change the call number of {book} to {Call number}"]
  set book.Reference only = on: ["\"{book}\" must not leave the building. Make it reference only."]
  tick book.Subjects: ["Add the subject {Subjects} to the book by {book.Author}."]
  set book.Copies: ["We now own {Copies} copies of {book}."]
  set borrower.Category: ["Change {borrower}'s category to {Category}."]
  set borrower.Email: ["new email for card {borrower.Card number}: {Email}", "Update {borrower}'s email to {Email}."]
  set hold.Pickup branch: ["{hold} would rather collect their hold at {Pickup branch}."]
  do loan.Check in: ["Check in barcode {loan}.", "{loan.Borrower} has brought their book back"]
  do loan.Renew until: ["Renew the loan of '{loan.Item}' until {Due}."]
  do loan.Declare lost: ["{loan.Borrower} left the library book on a bus and it's gone for good.", "Declare loan {loan} lost."]
  do book.Transfer: ["Transfer {book} to the {Branch} branch."]
  do book.Withdraw: ["Withdraw '{book}' from stock."]
  do book.Print spine label: ["The spine label has peeled off {book}, can you do another?"]
  do borrower.Reset PIN: ["{borrower} has forgotten their PIN."]
  do hold.Cancel hold: ["Cancel the hold on \"{hold.Item}\".", "{hold} no longer wants the book they reserved"]
  create book with Title, Author, Format: ["Catalogue '{Title}' by {Author}, {Format} edition."]
  create hold with Requested by, Item: ["Place a hold on {Item} for {Requested by}."]
  set Adults > Loan period; set Adults > Item limit: ["Adults may borrow {Item limit} items for {Loan period} days."]
  set Courtesy reminder = on; set Send by = Text: ["Turn on courtesy reminders and send notices by text."]
  do loan[all Status = Overdue].Send reminder: ["Send a reminder for every overdue loan."]
  do book[least Times borrowed].Withdraw: ["We need shelf space. Withdraw the least borrowed title."]
  ask book.Call number: ["What's the call number for {book}?"]
  ask borrower.Fines owed: ["How much does {borrower} owe?"]
  ask Renewals allowed: ["How many times can a loan be renewed?"]
  count hold[all Stage = Ready]: ["How many holds are ready for collection?"]
  filter book.Format: ["Show only {Format} titles."]
  sort loan.Due = ascending: ["Sort loans by due date, earliest first"]
  impossible at borrower: ["Book a study room for {borrower}."]
  impossible at Public catalogue: ["Enable e-book downloads."]

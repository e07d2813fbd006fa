title: Kinfold
menu:
  Tree @network:
    People: list relative
    Chart:
      Style: choice Pedigree | Fan | Descendants | Hourglass
      Generations: slider 3-10
      Show on each box: many Portrait | Dates | Birthplace | Occupation
      Colour by: choice Branch | Sex | Country of birth | Nothing
      Print chart @printer: button
    Tools:
      Find duplicates: button
      Check for impossible dates: button
      Export GEDCOM @download: button
  Research @search:
    Hints: list hint
    Sources: list source
    Hint options:
      Search in: many Censuses | Parish registers | Military records | Passenger lists | Newspapers
      Include other members' trees: switch
      Minimum confidence: slider 30-95 % -- Weaker matches are not shown
  Album @images: list photo
  DNA @dna:
    Kit number: fixed code DN-######
    Close matches: fixed number 2-64
    Visible to matches: switch -- People who share your DNA can see your name
    Take part in research: switch
    Destroy my sample: danger
  Settings @settings:
    This tree:
      Tree name: text The Ashworth family | Mum's side | Pennine ancestors | Our Irish roots
      Home person: link relative
      Names and dates:
        Surnames in capitals: switch
        Show women under: choice Birth name | Married name
        Date order: choice Day first | Month first | Year first
    Privacy:
      Visibility: choice Public | Invited only | Private
      Hide living people: switch -- Guests see only the word Living
    Emails:
      New hints: choice Daily | Weekly | Never
      Birthdays and anniversaries: switch
records:
  relative:
    new: Add person
    fields:
      Full name: person
      Branch: choice Maternal | Paternal | By marriage
      Bookmarked: fixed switch
      Birth:
        Birth year: number 1790-1890
        Birthplace: choice Cork | Halifax | Swansea | Aberdeen | Gdansk | Kingston
      Life:
        Occupation: text Weaver | Coal miner | Governess | Blacksmith | Midwife | Railway porter
        Also known as: text Nan | Red | Dot | Skip | Bertie
        Emigrated to: choice Canada | Australia | United States | Argentina | Stayed
      Death:
        Death year: number 1891-1975
        Buried at: text St Mary's churchyard | Undercliffe Cemetery | Holy Trinity | Hill Top Chapel
      Main source: link source
    columns: [Branch, Birth year, Birthplace, Bookmarked]
    actions:
      Bookmark / Remove bookmark @bookmark: flips Bookmarked
      Print family sheet @printer: sends
      Search records @search: sends
      Delete person @trash-2: removes
  hint:
    looks: messages
    fields:
      Record: fixed text Baptism at St Jude ~ baptism | Census household in Mill Street ~ census | Passenger on the Aurora ~ passenger | Army pension file ~ army pension | Probate calendar entry ~ probate | Workhouse admission ~ workhouse | Marriage banns ~ banns | Obituary in the Gazette ~ obituary | Apprenticeship indenture ~ apprenticeship | Gravestone inscription ~ gravestone | School register ~ school | Electoral roll ~ electoral roll
      For: fixed link relative
      Confidence: fixed number 30-99 %
      Verdict: fixed choice New | Accepted | Maybe | Ignored
    columns: [For, Confidence, Verdict]
    actions:
      Accept @check: sets Verdict = Accepted
      Decide later @clock: sets Verdict = Maybe
      Ignore @x: sets Verdict = Ignored
  source:
    new: Add source
    fields:
      Title: text 1881 census | 1901 census | Family Bible | Aunt Edith's letters | Parish burial book | Parish marriage book | Regimental roll | Ship's manifest | Tithe map | Trade directory | Grandad's diary | Mill wage ledger
      Reliability: choice Primary | Secondary | Hearsay
      Held at: choice County record office | National archive | Home | Online
      Shelf mark: code RG-####
      Transcribed: switch
    columns: [Reliability, Held at]
    actions:
      Order a copy @shopping-cart: sends
      Duplicate @copy: copies
      Delete @trash-2: removes
  photo:
    looks: cards
    fields:
      Caption: text Wedding at the chapel ~ wedding | Outside the bakery ~ bakery | Day trip to the seaside ~ seaside | In uniform ~ uniform | Harvest supper ~ harvest | The old farmhouse ~ farmhouse | Christening gown ~ christening | Brass band ~ band | On the quayside ~ quayside | Street party ~ street party | First motor car ~ car | Football team ~ football
      Year taken: number 1880-1970
      Shows: link relative
      Private: fixed switch
    columns: [Year taken, Private]
    actions:
      Colourise @palette: sends
      Make private / Make shared @lock: flips Private
      Delete @trash-2: removes
goals:
  set Style = Fan: ["Show the tree as a fan chart."]
  set Generations: ["Display {Generations} generations.", "I want the chart to go back {Generations} generations"]
  untick Show on each box = Portrait: ["The chart is too crowded, take the faces off it"]
  tick Search in: ["Look for hints in {Search in} as well."]
  set Include other members' trees = off: ["Other people's trees are full of errors. Stop giving me hints from them.", "Exclude other members' trees from hints."]
  set Visible to matches = off: ["Hide me from my DNA matches.", "I don't want genetic cousins to see who I am"]
  set Show women under = Birth name: ["List women by their maiden names."]
  set Hide living people = on: ["Guests shouldn't see details of anyone who's still alive", "Hide living people."]
  set Tree name: ["Rename the tree to \"{Tree name}\"."]
  set New hints = Weekly: ["Email me about hints once a week."]
  do Export GEDCOM: ["Export a GEDCOM.", "my cousin wants the tree as a file she can load into her own genealogy program"]
  do Find duplicates: ["I think I've entered some people twice. Can you check?"]
  set relative.Occupation: ["{relative} worked as a {Occupation}.", "Set {relative}'s occupation to {Occupation}."]
  set relative.Birth year: ["Turns out {relative} was born in {Birth year}", "Correct {relative}'s birth year to {Birth year}."]
  set relative.Main source: ["Cite '{Main source}' as the main source for {relative}."]
  set relative.Emigrated to = Canada: ["{relative} sailed off to start a new life in Canada"]
  set source.Transcribed = on: ["I've finished typing up {source}.", "Mark the source '{source}' as transcribed."]
  set photo.Year taken: ["Date the {photo.short} photo to {Year taken}."]
  set photo.Shows: ["That's {Shows} in the {photo.short} picture", "Tag {Shows} in \"{photo}\"."]
  do hint.Accept: ["Accept the {hint.short} hint.", "The hint for {hint.For} is definitely the right person, take it."]
  do hint.Ignore: ["Ignore the hint '{hint}'.", "the {hint.short} hint is some other family"]
  do hint.Decide later: ["I can't make up my mind about the {hint.short} hint, park it for now"]
  do relative.Print family sheet: ["Print a family sheet for {relative}."]
  do relative.Delete person: ["{relative} isn't related to us after all. Take them out of the tree.", "Delete {relative}."]
  do source.Order a copy: ["Order a copy of \"{source}\"."]
  do photo.Colourise: ["Colourise the {photo.short} photo.", "I'd love to see '{photo}' in colour"]
  do photo.Make private: ["Make the {photo.short} photo private."]
  create relative with Full name, Birth year, Birthplace: ["Add {Full name}, born {Birth year} in {Birthplace}."]
  create source with Title, Reliability: ["New source '{Title}', counts as {Reliability}"]
  set relative.Death year; set relative.Buried at: ["{relative} died in {Death year} and lies at {Buried at}."]
  set Surnames in capitals = on; set Date order = Day first: ["Write surnames in capitals and put the day first in dates."]
  do relative[all Birthplace].Bookmark: ["Bookmark everyone born in {Birthplace}."]
  ask relative[least Birth year].Full name: ["Who is the earliest-born person in the tree?"]
  ask relative.Occupation: ["What did {relative} do for a living?"]
  ask source.Shelf mark: ["What's the shelf mark of '{source}'?"]
  count hint[all Verdict = New]: ["How many new hints do I have?"]
  sort photo.Year taken = ascending: ["Put the album in order, oldest picture first."]
  filter relative.Branch = Maternal: ["Only list people on my mother's side"]
  impossible at DNA: ["Show my ethnicity estimate on a map."]
  impossible at relative: ["Design a coat of arms for {relative}."]

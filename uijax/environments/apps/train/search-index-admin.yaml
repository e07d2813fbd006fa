title: Findery Console
menu:
  Indices @database: list index
  Relevance @target:
    Synonyms: list synonym
    Matching:
      Typo tolerance: choice Off | One typo | Two typos
      Match prefixes: switch -- Results appear before a word is finished
      Ignore accents: switch
      Remove stop words: switch
    Field weights:
      Title: slider 1-20
      Body: slider 1-20
      Tags: slider 1-20
    Results:
      Hits per page: number 5-100
      Highlight matches: switch
      Facets: many Brand | Category | Price | Rating | Language
      Empty state text: text Nothing found | Try fewer words | No luck this time | Check your spelling
  Analytics @chart-bar:
    Top searches: list search
    Last 7 days:
      Median latency: fixed number 4-220 ms
      Click-through rate: fixed number 8-64 %
    Collection:
      Anonymise addresses: switch
      Erase search history: danger
  Cluster @boxes:
    Capacity:
      Nodes: number 1-24
      Disk watermark: slider 60-95 % -- Writes stop when a disk is this full
      Rebalance shards @shuffle: button
    Snapshots:
      Frequency: choice Hourly | Daily | Weekly
      Create snapshot @camera: button
    Clear query cache @eraser: button
  Account @circle-user:
    API keys: list key
    Contact email: email
    Warn me when: many Cluster turns red | Indexing fails | Quota is near | Latency spikes
    Console theme: choice Day | Night
records:
  index:
    new: Create index
    fields:
      Name: text products_en | products_de | help_articles | blog_posts | store_locations | recipes | job_adverts | forum_threads | logs_2026 | customer_reviews | suggestions | staff_directory | manuals_pdf
      Documents: fixed number 120-980000
      Health: fixed choice Green | Yellow | Red
      Contact: person
      Closed: fixed switch
      Layout:
        Shards: fixed number 1-16
        Replicas: number 0-5
        Tier: choice Hot | Warm | Cold
      Indexing:
        Analyser: choice Standard | English | German | Keyword
        Refresh interval: number 1-120 s
        Alias: text live | current | storefront | archive
    columns: [Documents, Health, Tier, Contact, Closed]
    actions:
      Reindex @refresh-cw: sends
      Force merge @merge: sends
      Close / Reopen @lock: flips Closed
      Clone @copy: copies
      Delete @trash-2: removes
  synonym:
    new: Add synonym
    fields:
      Word: text sofa | trainers | laptop | fridge | hoodie | pram | torch | aubergine | mobile | duvet | rucksack | telly
      Direction: choice One-way | Two-way
      Applies to: link index
      Added by: fixed person
      Paused: fixed switch
    columns: [Direction, Applies to, Added by, Paused]
    actions:
      Pause / Activate @pause: flips Paused
      Delete @trash-2: removes
  search:
    fields:
      Query: fixed text gift card | returns policy | black boots | opening hours | usb c cable | garden chairs | size guide | student discount | air fryer | track my order | winter coat | winter tyres
      Searches: fixed number 12-9000
      Results found: fixed number 0-400
      Redirect to: choice Nowhere | Help centre | Sale page | Contact page
      Reviewed: fixed switch
    columns: [Searches, Results found, Reviewed]
    actions:
      Mark reviewed @check: sets Reviewed = on
      Exclude from suggestions @eye-off: sends
  key:
    new: Generate key
    looks: cards
    fields:
      Label: text Storefront widget ~ storefront | Android app ~ Android | Tablet kiosk ~ kiosk | Nightly importer ~ importer | Support portal ~ support portal | Partner feed ~ partner | Load testing ~ load testing | Staging site ~ staging | Voice assistant ~ voice | Intranet box ~ intranet | Price comparison ~ price comparison | Hackathon demo ~ hackathon
      Holder: person
      Rights: choice Search only | Search and write | Admin
      Rate limit: number 10-2000 per minute
      Expires: date
    columns: [Holder, Rights, Expires]
    actions:
      Regenerate @rotate-cw: sends
      Revoke @ban: removes
goals:
  set Typo tolerance = Off: ["Turn typo tolerance off.", "Part numbers like 4471 bring up 4417. Only exact spellings should match.", "no more fuzzy matching"]
  set Match prefixes = on: ["Enable prefix matching", "Typing 'choc' should already bring up chocolate."]
  set Ignore accents = on: ["Ignore accents when matching.", "Someone looking for creme brulee ought to find crème brûlée"]
  set Remove stop words = on: ["Remove stop words from queries.", "Little words like 'the' and 'of' are skewing the results. Disregard them."]
  set Title: ["Set the Title field weight to {Title}", "We ran an A/B test over 2 weeks. A match in the title should count {Title}."]
  set Hits per page: ["Show {Hits per page} hits per page.", "Shoppers should get {Hits per page} results before they have to click Next"]
  tick Facets = Price: ["Add the Price facet.", "Customers want to narrow their results by how much things cost"]
  set Empty state text: ["Set the empty state text to '{Empty state text}'", "When a search comes back with zero hits, tell people \"{Empty state text}\"."]
  set Anonymise addresses = on: ["Anonymise addresses in analytics.", "Our lawyer says we mustn't store visitors' full IPs. See to it."]
  set Nodes: ["Scale the cluster to {Nodes} nodes", "We've redone the capacity plan for 2027. It calls for {Nodes} servers."]
  do Rebalance shards: ["Rebalance the shards.", "One machine holds nearly all the data while the others idle. Spread it evenly.", "even out the load across the cluster"]
  do Clear query cache: ["Clear the query cache", "People still get yesterday's remembered results. Flush them."]
  set Console theme = Night: ["Switch the console to the Night theme.", "dark mode please"]
  set index.Replicas: ["Set {index} to {Replicas} replicas.", "Keep {Replicas} spare copies of each shard of {index}", "{index.Contact} has asked for a change to their index. It should have {Replicas} replicas."]
  set index.Tier = Cold: ["Move {index} to the Cold tier", "Hardly anyone searches {index}. Put it on the cheapest, slowest storage."]
  set index.Refresh interval: ["Change the refresh interval of {index} to {Refresh interval} seconds.", "New documents in {index} should become searchable every {Refresh interval} seconds"]
  set index.Alias: ["Give {index} the alias '{Alias}'.", "Apps should also be able to reach {index} under the name {Alias}"]
  set synonym.Direction = Two-way: ["Make the {synonym} synonym two-way", "The equivalence for '{synonym}' should work in reverse as well."]
  set search.Redirect to = Help centre: ["Redirect the search \"{search}\" to the Help centre.", "Anyone who types '{search}' should land on our support articles"]
  set key.Rate limit: ["Set the rate limit of the {key} key to {Rate limit}.", "The {key.short} client is hammering us. Throttle it to {Rate limit} calls a minute.", "allow {key.Holder}'s key {Rate limit} requests per minute"]
  set key.Rights = Search only: ["Change '{key}' to Search only", "The {key.short} key shouldn't be able to modify anything."]
  do index.Reindex: ["Reindex {index}.", "We changed the mapping of {index}, so rebuild it from scratch"]
  do index.Close: ["Close the {index} index", "Take {index} offline to free up memory, but keep its data."]
  do index.Force merge: ["Force merge {index}.", "{index} has 300 tiny segments. Compact them."]
  do index.Delete: ["Delete index {index}", "{index.Contact} says their index was only an experiment. Get rid of it.", "We'll never need {index} again."]
  do synonym.Pause: ["Pause the synonym '{synonym}'.", "{synonym.Added by}'s synonym gives odd results. Switch it off for now."]
  do search.Exclude from suggestions: ["Exclude \"{search}\" from suggestions", "Autocomplete shouldn't offer '{search}'."]
  do key.Regenerate: ["Regenerate the {key} key.", "The {key.short} key ended up in a public repo. Swap it for a new value."]
  do index[all Health = Red].Reindex: ["Reindex all indices with red health.", "The disk failure left some indices in the red. Rebuild each of those."]
  do search[most Searches].Mark reviewed: ["Mark the query with the most searches as reviewed", "I've checked the thing people look for most often. Tick it off."]
  create index with Name, Analyser: ["Create index {Name} with the {Analyser} analyser.", "We have a new content source. Set up '{Name}' for it, tokenised as {Analyser}."]
  create key with Label, Rights: ["Generate a key \"{Label}\" with {Rights} rights", "A new integration called {Label} needs credentials. It gets {Rights}."]
  set key.Holder; set key.Expires: ["Set the holder of '{key}' to {Holder} and its expiry to {Expires}.", "{Holder} is taking over the {key.short} key, which should stop working on {Expires}"]
  set Frequency = Hourly; do Create snapshot: ["Make snapshots hourly and create one now.", "We lost a day's data. Back up right away, and every hour from here on."]
  ask index.Shards: ["How many shards does {index} have?", "Into how many pieces is {index} split?"]
  ask search[least Results found].Query: ["Which top search finds the fewest results?", "What do people look for that we have the least of?"]
  ask Median latency: ["What is the median latency?", "How fast has a typical search been this week?"]
  count key[all Rights = Admin]: ["How many API keys have Admin rights?", "Security is asking about all-powerful keys. How many are there?"]
  sort index.Documents = descending: ["Sort indices by documents, most first.", "List the fullest index at the top"]
  impossible at Relevance: ["Turn on semantic search.", "Shoppers should see results personalised to what they bought before"]
  impossible at index: ["Encrypt {index} with our own key.", "I have a CSV of 500 documents. Import it into {index}."]

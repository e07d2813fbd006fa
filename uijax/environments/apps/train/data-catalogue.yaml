title: Lodestar Catalog
menu:
  Discover @compass:
    Datasets: list dataset
    Glossary: list term
  Quality @badge-check:
    Incidents: list incident
    Profiling:
      Profile new tables: switch
      Sample size: slider 1-100 % -- The share of rows that is read
      Stale after: number 1-60 days
    Scorecard:
      Documented: fixed number 20-98 %
      Tables without an owner: fixed number 0-140
  Govern @landmark:
    Stewards: list steward
    Privacy:
      Detect automatically: many Email addresses | Card numbers | Phone numbers | Birth dates
      Mask previews: switch -- Sensitive columns are blurred in sample rows
      Privacy officer: person
    Editing:
      Who may edit descriptions: choice Everyone | Stewards | Admins
      Review glossary changes: switch
      Recertify every: choice Quarter | Half year | Year
  Admin @wrench:
    Crawlers:
      Warehouse:
        Schedule: choice Hourly | Daily | Weekly
        Collect lineage: switch
        Crawl warehouse now @refresh-cw: button
      Data lake:
        Schedule: choice Hourly | Daily | Weekly
        Ignore folders named: text tmp | scratch | _backup | staging
        Crawl lake now @refresh-cw: button
    Search:
      Show deprecated assets: switch
      Rank by: choice Relevance | Popularity | Freshness
      Rebuild search index: danger
    Banner: note The warehouse is down on Sunday | Please document your tables by Friday | Welcome to the new catalogue
  My profile @user:
    Job title: text Analytics engineer | Data scientist | BI developer | Head of data
    Interface language: choice English | Español | Nederlands | 日本語
    Tell me about: many Schema changes | Mentions | New incidents
    Compact rows: switch
records:
  dataset:
    new: Register dataset
    fields:
      Table: text fct_orders | fct_order_lines | dim_customer | dim_product | stg_payments | web_sessions | hr_headcount | gl_postings | campaign_spend | support_tickets | stock_snapshots | fx_rates | nps_responses | delivery_routes
      Domain: choice Sales | Finance | People | Marketing | Logistics
      Steward: link steward
      Queries last month: fixed number 0-8000
      Trust: fixed choice Unreviewed | Certified | Deprecated
      Documentation:
        Description: note One row per event in UTC | Loaded each night from the ERP | Excludes test accounts | Amounts are in euros before tax
        Linked term: link term
      Governance:
        Classification: choice Public | Internal | Confidential | Restricted
        Contains personal data: switch
        Retention: number 1-10 years
      Statistics:
        Rows: fixed number 200-990000
        Last loaded: fixed date
    columns: [Domain, Steward, Queries last month, Trust]
    actions:
      Certify @badge-check: sets Trust = Certified
      Deprecate @archive: sets Trust = Deprecated
      Request access @key: sends
      Run profiler @scan: sends
      Remove from catalogue @trash-2: removes
  term:
    new: New term
    looks: cards
    fields:
      Term: text Active customer | Net revenue | Gross revenue | Churn rate | Basket size | Lead time | Fiscal quarter | Qualified lead | Headcount | Return rate | Lifetime value | On-time delivery
      Proposed by: fixed person
      Status: fixed choice Proposed | Approved | Retired
      Definition: note As reported to the board each month | Measured over the last 90 days | Counted at the close of business | Follows the group accounting manual
      Key metric: switch
    columns: [Proposed by, Status]
    actions:
      Approve @check: sets Status = Approved
      Retire: sets Status = Retired
      Delete @trash-2: removes
  incident:
    new: Report incident
    looks: board
    fields:
      Summary: text Duplicate primary keys ~ duplicate keys | Nulls in country code ~ null countries | Load finished late ~ late load | Row count halved ~ missing rows | Negative quantities ~ negative quantities | Dates in the future ~ future dates | Currency mixed up ~ currency | Column renamed upstream ~ renamed column | Totals differ from ledger ~ ledger mismatch | Broken accents in names ~ broken accents | Test records in production ~ test records | Orphaned foreign keys ~ orphaned keys
      Progress: fixed choice Open | Investigating | Resolved
      Dataset: link dataset
      Impact: choice Minor | Major | Blocker
      Reporter: fixed person
    columns: [Progress, Dataset, Impact, Reporter]
    actions:
      Investigate @search: sets Progress = Investigating
      Resolve @check: sets Progress = Resolved
      Alert consumers @megaphone: sends
  steward:
    new: Appoint steward
    fields:
      Name: person
      Email: email
      Area: choice Sales | Finance | People | Marketing | Logistics
      Out of office: switch
    columns: [Email, Area]
    actions:
      Send review reminder @bell: sends
      Remove: removes
goals:
  set Sample size: ["Set the profiling sample size to {Sample size}%.", "The warehouse bill doubled in October. Have the profiler read {Sample size} percent of the rows."]
  set Stale after: ["Mark tables stale after {Stale after} days", "Data that hasn't been refreshed in {Stale after} days should count as out of date."]
  tick Detect automatically = Card numbers: ["Detect card numbers automatically.", "I want columns with credit card details spotted without anyone having to look"]
  set Mask previews = on: ["Mask previews.", "An intern could read salaries in the sample rows. Blur that sort of thing.", "sensitive values shouldn't be legible when someone peeks at a table"]
  set Who may edit descriptions = Everyone: ["Let everyone edit descriptions", "Documentation should work like a wiki, open to all."]
  set Data lake > Schedule: ["Set the data lake crawler's schedule to {Schedule}.", "The lake should be scanned {Schedule}. Leave the warehouse as it is."]
  set Collect lineage = on: ["Collect lineage from the warehouse", "I'd like us to track which tables feed which."]
  do Crawl warehouse now: ["Crawl the warehouse now.", "I added 12 warehouse tables an hour ago and they aren't listed. Go and pick them up."]
  set Show deprecated assets = off: ["Hide deprecated assets from search.", "Analysts keep finding obsolete tables when they search. Keep those out of the results."]
  set Rank by = Popularity: ["Rank search results by popularity", "The most used things should come up first when people search."]
  set Banner: ["Set the banner to '{Banner}'.", "Everyone who logs in should see this announcement: {Banner}"]
  set Job title: ["Change my job title to {Job title}", "I've switched roles! I'm {Job title} now."]
  set dataset.Contains personal data = on: ["Mark {dataset} as containing personal data.", "{dataset} has PII in it", "We found home addresses in {dataset.Steward}'s table. Flag it accordingly."]
  set dataset.Classification: ["Classify {dataset} as {Classification}.", "Security reviewed {dataset} on the 14th. Its sensitivity is {Classification}."]
  set dataset.Description: ["Set the description of {dataset} to \"{Description}\"", "People keep asking what {dataset} is. Document it with '{Description}'."]
  set dataset.Steward: ["Make {Steward} the steward of {dataset}.", "Questions about {dataset} go to {Steward} from now on", "{Steward} has agreed to look after {dataset}. Put their name on it."]
  set dataset.Linked term: ["Link {dataset} to the term {Linked term}.", "{dataset} is where '{Linked term}' is calculated, so connect the two"]
  set term.Key metric = on: ["Mark '{term}' as a key metric", "{term} is one of our KPIs now."]
  set incident.Impact = Blocker: ["Set the impact of \"{incident}\" to Blocker.", "Nobody can close the month because of the {incident.short} problem. Give it the highest rating."]
  set steward.Out of office = on: ["Set {steward} to out of office", "{steward} is on holiday for the next 3 weeks."]
  do dataset.Certify: ["Certify {dataset}.", "{dataset} passed all 40 checks. Give it the seal of approval.", "people should know they can rely on {dataset}"]
  do dataset.Deprecate: ["Deprecate the {dataset} table", "{dataset} has been superseded. Keep it listed, but steer people away."]
  do dataset.Request access: ["Request access to {dataset}.", "I get permission denied on {dataset} and I need it for my report", "Ask for me to be let into {dataset.Steward}'s dataset."]
  do term.Approve: ["Approve the term {term}.", "The committee liked {term.Proposed by}'s glossary entry. Make it official."]
  do term.Retire: ["Retire \"{term}\"", "We don't talk about {term} any more. Take it out of use but keep it for the record."]
  do incident.Resolve: ["Resolve the incident '{incident}'.", "The {incident.short} problem is fixed", "What {incident.Reporter} reported has been sorted out."]
  do incident.Alert consumers: ["Alert consumers about {incident}", "Everyone downstream needs a heads-up on the {incident.short} issue."]
  do term[all Status = Proposed].Approve: ["Approve all proposed terms.", "The council voted yes on every glossary suggestion still waiting. Put them through."]
  do dataset[least Queries last month].Deprecate: ["Deprecate the dataset with the fewest queries last month", "Mark our least used table as obsolete."]
  create term with Term, Definition: ["Add the term '{Term}' with the definition \"{Definition}\".", "Nobody agrees on what {Term} means. Put it in the glossary as: {Definition}"]
  create incident with Summary, Dataset: ["Report an incident \"{Summary}\" on {Dataset}.", "Something's wrong with {Dataset}. Log it as '{Summary}'."]
  set dataset.Classification = Restricted; set dataset.Retention: ["Classify {dataset} as Restricted with a retention of {Retention} years.", "Legal says {dataset} needs our strictest sensitivity level and must be kept {Retention} years"]
  ask dataset.Rows: ["How many rows does {dataset} have?", "What's the record count of {dataset}?"]
  ask dataset.Last loaded: ["When was {dataset} last loaded?", "The numbers in {dataset} look old. What date are they from?"]
  ask Privacy officer: ["Who is the privacy officer?", "A customer wants their data erased. Who's our DPO?"]
  count dataset[all Domain]: ["How many datasets are in the {Domain} domain?", "Count the tables that belong to {Domain}"]
  filter dataset.Trust = Certified: ["Show only certified datasets.", "I just want to see tables with the official stamp"]
  open dataset: ["Open {dataset}", "I'd like to read up on the table that {dataset.Steward} looks after."]
  impossible at dataset: ["Give {dataset} a five-star rating.", "Download {dataset} as a spreadsheet"]
  impossible at Crawlers: ["Add a crawler for our dashboards.", "The warehouse password changed. Test the connection."]

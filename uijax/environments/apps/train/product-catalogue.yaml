title: Skuhaven
menu:
  Catalogue @package:
    Products: list product
    Collections: list collection
    Brands: list brand
  Enrichment @sparkles:
    Completeness:
      Average score: fixed number 41-97 %
      Products without images: fixed number 3-180
      Required to publish: many Description | Main image | Barcode | Weight | Country of origin
      Recompute scores: button
    Translations @languages:
      Target languages: many French | German | Spanish | Italian | Polish
      Machine-translate new copy: switch -- Fills empty languages overnight
    Images @image:
      Thumbnail size: slider 120-800 px
      Watermark: switch
      Format: choice JPEG | PNG | WebP
      Regenerate thumbnails: button
  Channels @share-2:
    Web shop:
      Sync enabled: switch
      Out-of-stock items: choice Show | Show last | Hide
      Prices include VAT: switch
    Marketplace:
      Sync enabled: switch
      Price uplift: number 2-30 % -- Added to cover the commission
      Push feed now @upload: button
    Print catalogue:
      Edition: text Spring and summer | Autumn trade edition | Christmas gift guide
      Copy deadline: date
  Imports @import:
    Import jobs: list import_job
    File options:
      Delimiter: choice Comma | Semicolon | Tab
      When a SKU exists: choice Overwrite | Skip | Fill blanks only
      Send error reports to: email
  Administration @settings:
    SKU prefix: text HW | KIT | HOME | TRD
    Units: choice Metric | Imperial
    Require approval for price changes: switch -- A second merchandiser must agree
    Empty recycle bin @trash-2: danger
records:
  product:
    new: New product
    fields:
      Name: text Cast iron skillet 26 cm ~ skillet | Cast iron casserole 4 l ~ casserole | Linen apron ~ apron | Linen tea towel set ~ tea towels | Oak chopping board ~ chopping board | Gooseneck kettle ~ kettle | Burr coffee grinder ~ grinder | Stoneware mug ~ mug | Wool picnic blanket ~ blanket | Brass desk lamp ~ lamp | Glass storage jar ~ jar | Bread knife 22 cm ~ bread knife | Copper watering can ~ watering can | Jute doormat ~ doormat
      SKU: fixed code SK-#####
      Status: fixed choice Draft | Published | Archived
      Brand: link brand
      Collection: link collection
      Pricing:
        Retail price: money 6-180 £
        Trade price: money 3-110 £
        Tax class: choice Standard | Reduced | Zero-rated
      Logistics:
        Weight: number 80-6000 g
        Country of origin: choice Portugal | India | China | Poland | Vietnam
        Fragile: switch
      Badges: many New | Bestseller | Eco | Limited edition
    columns: [SKU, Brand, Retail price, Status]
    actions:
      Publish @globe: sets Status = Published
      Revert to draft @undo-2: sets Status = Draft
      Archive @archive: sets Status = Archived
      Clone @copy: copies
      Print shelf label @tag: sends
      Delete @trash-2: removes
  collection:
    new: Create collection
    looks: cards
    fields:
      Title: text Summer outdoors | Summer sale | Gifts under 30 | Gifts for cooks | First home | Coffee corner | Made in Europe | Winter warmers | Back to work | Clearance | Baking day | Wedding list
      Featured: fixed switch
      Goes live: date
      Product order: choice Manual | Best selling | Newest | Cheapest first
      Strapline: text Made to last | While stocks last | Picked by our buyers | Small things done well
    columns: [Goes live, Featured]
    actions:
      Feature / Unfeature @star: flips Featured
      Delete @trash-2: removes
  brand:
    new: Add brand
    fields:
      Brand name: text Holt and Fen | Marlow Forge | Nordvik | Casa Telha | Ember Lane | Tidewell | Okuda Works | Plain Loom | Birchgate | Lumo | Kiln Street | Arden Supply
      Account manager: person
      Lead time: number 3-90 days
      Exclusive: switch
    columns: [Account manager, Lead time]
    actions:
      Request assets @mail: sends
      Remove @x: removes
  import_job:
    fields:
      Job: fixed code IMP-####
      Started: fixed date
      Rows: fixed number 12-4800
      Result: fixed choice Completed | Failed | Queued | Rolled back
    columns: [Started, Rows, Result]
    actions:
      Retry @rotate-cw: sets Result = Queued
      Roll back @undo-2: sets Result = Rolled back
      Download log @download: sends
goals:
  set Marketplace > Sync enabled = off: ["Disable marketplace sync.", "The marketplace has suspended us, so stop sending products there"]
  set Out-of-stock items = Hide: ["Hide out-of-stock items in the web shop.", "Shoppers are annoyed at seeing things that have sold out. Don't show them."]
  tick Required to publish = Barcode: ["Also require a barcode before a product can be published."]
  tick Target languages: ["Add {Target languages} to the translation languages.", "we need product copy in {Target languages} as well"]
  set Watermark = on: ["Watermark our images", "Resellers keep pinching our photos, so stamp our mark on them."]
  set Price uplift: ["Charge {Price uplift}% more on the marketplace."]
  set When a SKU exists = Skip: ["Imports should leave existing SKUs completely alone", "Skip existing SKUs on import."]
  set Copy deadline: ["Text for the printed catalogue is due on {Copy deadline}."]
  set Require approval for price changes = on: ["Nobody should be able to change a price without sign-off."]
  do Regenerate thumbnails: ["Regenerate the thumbnails.", "the little preview pictures are stale, rebuild them"]
  do Empty recycle bin: ["Empty the recycle bin."]
  set product.Retail price: ["Set the retail price of {product} to £{Retail price}.", "The {product.short} will sell to the public at £{Retail price} from now on"]
  set product.Trade price: ["wholesale price for {product.SKU} is now £{Trade price}"]
  set product.Fragile = on: ["Mark the {product.short} as fragile.", "Tell the warehouse that {product.SKU} breaks easily"]
  tick product.Badges: ["Add the {Badges} badge to '{product}'."]
  set product.Collection: ["Move the {product.short} into the {Collection} collection.", "{product} belongs under \"{Collection}\""]
  set collection.Product order = Cheapest first: ["Customers browsing {collection} should see the lowest prices at the top."]
  set brand.Lead time: ["{brand} now take {Lead time} days to deliver", "Change {brand}'s lead time to {Lead time} days."]
  do product.Publish: ["Publish {product}.", "The listing for the {product.short} is ready, put it live"]
  do product.Archive: ["Archive product {product.SKU}.", "We're done selling the {product.short} for good, but keep the record."]
  do product.Clone: ["Make a copy of the {product.short} listing"]
  do product.Print shelf label: ["Print a shelf label for the {product.short}."]
  do collection.Feature: ["Feature the {collection} collection.", "could you make '{collection}' a featured collection?"]
  do collection.Delete: ["Delete the \"{collection}\" collection."]
  do brand.Request assets: ["Ask {brand} for their logos and photos.", "Request assets from the brand that {brand.Account manager} manages."]
  do import_job.Roll back: ["Roll back import {import_job}.", "{import_job} was the wrong file, undo it"]
  create product with Name, Brand, Retail price: ["Add the product '{Name}' by {Brand}, retailing at £{Retail price}."]
  create collection with Title, Goes live: ["New collection called {Title}, live on {Goes live}"]
  set Delimiter = Semicolon; set Send error reports to: ["Our import files use semicolons now, and errors should go to {Send error reports to}."]
  set product.Weight; set product.Country of origin: ["Customs details for {product} are {Weight} g, made in {Country of origin}"]
  do import_job[all Result = Failed].Retry: ["Retry all failed imports."]
  do product[all Brand].Archive: ["We've dropped {Brand}. Archive all of their products."]
  ask product.SKU: ["What's the SKU of the {product.short}?"]
  ask brand[most Lead time].Brand name: ["Which brand is slowest to deliver?"]
  ask Products without images: ["How many products are missing a picture?"]
  count product[all Status = Draft]: ["How many products are still drafts?"]
  sort product.Retail price = descending: ["Sort products by retail price, highest first."]
  open collection: ["Open the {collection} collection"]
  impossible at product: ["Add a 360-degree video to the {product.short}."]
  impossible at Channels: ["Connect our in-store tills as a channel."]

title: Rackline WMS
menu:
  Inbound @package-plus:
    Deliveries: list delivery
    Receiving rules:
      Blind receiving: switch -- Hides the expected quantity from whoever counts
      Over-receipt tolerance: number 1-20 %
      Putaway strategy: choice Nearest empty bin | Fixed bin | Consolidate
  Inventory @boxes:
    Items: list item
    Bins: list bin
    Cycle counts:
      Frequency: choice Daily | Weekly | Monthly | Quarterly
      Freeze bins while counting: switch
      Accuracy: fixed number 82-99 %
      Generate count sheets @clipboard-list: button
    Valuation:
      Costing method: choice FIFO | Weighted average | Standard cost
      Stock value: fixed money 80000-950000 €
      Allow negative stock: switch
  Outbound @truck:
    Pick lists: list pick
    Picking rules:
      Method: choice Single order | Batch | Zone | Wave
      Orders per wave: number 5-80
      Allow short picks: switch -- Ship what is there and backorder the rest
    Packing:
      Weigh every carton: switch
      Include in box: many Packing slip | Invoice | Return label | Flyer
      Print carrier manifest @printer: button
  Equipment @scan-barcode:
    Handheld scanners:
      Beep volume: slider 0-10
      Vibrate on error: switch
      Log out when idle: number 2-60 min
      Symbologies: many EAN-13 | Code 128 | QR | Data Matrix
    Label printers:
      Bin labels:
        Size: choice Small | Medium | Large
        Show check digit: switch
      Pallet labels:
        Size: choice A6 | A5 | A4
        Copies: number 1-6
      Print test label: button
records:
  item:
    new: New item
    fields:
      Description: text Hex bolt M8 ~ hex bolts | Hex nut M8 ~ hex nuts | Nitrile gloves ~ gloves | Stretch wrap roll ~ stretch wrap | Cable ties 300 mm ~ cable ties | Safety goggles ~ goggles | LED tube 120 cm ~ LED tubes | Ball valve 22 mm ~ ball valves | Copper pipe 22 mm ~ copper pipe | Wood glue 5 L ~ wood glue | Masking tape ~ tape | Lithium battery pack ~ batteries
      SKU: code IT-#####
      On hand: fixed number 0-2400
      Bin: link bin
      Condition: fixed choice Available | Quarantined | Damaged
      Replenishment:
        Reorder point: number 10-400
        Reorder quantity: number 50-2000
        Lead time: number 2-60 days
      Handling:
        Flags: many Fragile | Hazardous | Keep dry | Do not stack
        Lot tracked: switch
    columns: [SKU, On hand, Bin, Condition]
    actions:
      Adjust stock @diff: asks On hand
      Transfer @arrow-right-left: asks Bin
      Quarantine @shield-alert: sets Condition = Quarantined
      Release @check: sets Condition = Available
      Print label @printer: sends
      Delete @trash-2: removes
  bin:
    new: Add bin
    looks: cards
    fields:
      Location: code B-##-##
      Zone: choice Bulk | Pick face | Mezzanine | Returns
      Max load: number 50-1500 kg
      Fill: fixed number 0-100 %
      Blocked: fixed switch
    columns: [Zone, Fill, Blocked]
    actions:
      Block / Unblock @ban: flips Blocked
      Request recount @calculator: sends
      Print label @printer: sends
  delivery:
    new: Book delivery
    fields:
      Reference: code ASN-####
      Supplier: choice Brandt Fasteners | Polypack | Voltec | Norrland Supply | Safehands
      Expected: date
      Dock: choice Door 1 | Door 2 | Door 3 | Yard
      Pallets: number 1-33
      Status: fixed choice Expected | Received | Refused
    columns: [Supplier, Expected, Pallets, Status]
    actions:
      Receive @package-check: sets Status = Received
      Refuse @package-x: sets Status = Refused
      Cancel booking @x: removes
  pick:
    looks: board
    fields:
      Pick list: fixed code PL-####
      Stage: fixed choice Queued | Picking | Packed | Shipped
      Picker: choice Ana | Dmitri | Kwame | Mei
      Priority: choice Low | Normal | Rush
      Lines: fixed number 1-70
    columns: [Stage, Picker, Lines]
    actions:
      Assign @user-round: asks Picker
      Mark packed @package: sets Stage = Packed
      Ship @truck: sets Stage = Shipped
goals:
  set Blind receiving = on: ["Enable blind receiving.", "Goods-in staff just copy the expected quantity. Don't let them see it."]
  set Over-receipt tolerance: ["Accept up to {Over-receipt tolerance}% more than we ordered."]
  set Cycle counts > Frequency: ["Change the cycle count frequency to {Frequency}."]
  set Allow negative stock = off: ["Stock levels must never go below zero.", "Disallow negative stock"]
  set Costing method = FIFO: ["The auditors want inventory valued first in, first out."]
  set Picking rules > Method: ["Switch to {Method} picking.", "from today we pick by the {Method} method"]
  tick Include in box = Return label: ["Put a return label in every box as well."]
  set Log out when idle: ["Scanners should sign people out after {Log out when idle} minutes of doing nothing."]
  set Pallet labels > Size: ["Set the pallet label size to {Size}."]
  do Print carrier manifest: ["Print the carrier manifest.", "driver's here and needs the manifest"]
  do Generate count sheets: ["Generate the count sheets"]
  set item.Reorder point: ["Set the reorder point of {item} to {Reorder point}.", "We should reorder {item.short} when we're down to {Reorder point}"]
  set item.Lead time: ["It now takes {Lead time} days to get the {item.short} from the supplier."]
  tick item.Flags = Fragile: ["Flag item {item.SKU} as fragile."]
  set item.Lot tracked = on: ["Turn on lot tracking for '{item}'."]
  set bin.Max load: ["Bin {bin} has been re-rated to {Max load} kg."]
  set delivery.Dock: ["Send delivery {delivery} to {Dock}.", "unload the {delivery.Supplier} truck at {Dock}"]
  set pick.Priority = Rush: ["Make pick list {pick} a rush.", "{pick} is urgent, give it top priority"]
  do item.Adjust stock: ["Adjust the stock of {item} to {On hand}.", "Counted the {item.short}, we really have {On hand}."]
  do item.Transfer: ["Transfer {item.SKU} to bin {Bin}."]
  do item.Quarantine: ["Quarantine the {item.short}.", "There's a recall on {item}, isolate the stock"]
  do bin.Block: ["Block bin {bin}.", "A forklift hit the rack at {bin}. Nobody should use that location."]
  do bin.Print label: ["Print a new label for location {bin}"]
  do delivery.Receive: ["Receive {delivery}.", "The {delivery.Supplier} delivery has arrived and it's all fine, book it in."]
  do delivery.Refuse: ["Refuse delivery {delivery}."]
  do pick.Assign: ["Assign {pick} to {Picker}."]
  create bin with Location, Zone: ["Add bin {Location} in the {Zone} zone."]
  create delivery with Reference, Supplier, Expected: ["Book a delivery from {Supplier} for {Expected}, reference {Reference}."]
  set item.Reorder point; set item.Reorder quantity: ["For {item}, order {Reorder quantity} whenever stock hits {Reorder point}."]
  set Beep volume; set Vibrate on error = on: ["Set the scanner beep to {Beep volume} and make them vibrate on errors."]
  do pick[all Stage = Packed].Ship: ["Ship all packed pick lists.", "everything that's packed has left the building"]
  do bin[most Fill].Request recount: ["Request a recount of the fullest bin."]
  ask item.Bin: ["Where do we keep the {item.short}?"]
  ask Stock value: ["What is our inventory worth?"]
  ask delivery.Dock: ["Which dock is {delivery} booked on?"]
  count pick[all Picker]: ["How many pick lists are assigned to {Picker}?"]
  sort item.On hand = ascending: ["Sort items by quantity on hand, lowest first."]
  filter delivery.Supplier: ["Show deliveries from {Supplier} only"]
  impossible at item: ["Upload a photo of the {item.short}."]
  impossible at Equipment: ["Schedule a forklift inspection."]

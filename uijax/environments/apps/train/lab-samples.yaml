title: Aliquot LIMS
menu:
  Bench @flask-conical:
    Samples: list sample
    Analyses: list analysis
    Print worklist @printer: button
  Resources @microscope:
    Instruments: list instrument
    Reagents: list reagent
    Cold storage:
      Sample fridge:
        Current reading: fixed number 2-8 °C
        Alarm above: number 6-12 °C
      Incubator room:
        Current reading: fixed number 30-38 °C
        Alarm above: number 38-45 °C
      On-call number: phone -- Rung when a temperature alarm fires
      Silence alarms @bell-off: button
  Quality @badge-check:
    Controls:
      Blank every: number 5-40 samples
      Westgard rules: many 1-2s | 1-3s | 2-2s | R-4s | 10x
      Halt batch on failure: switch
    Sign-off:
      Second reviewer: switch -- The analyst cannot release their own results
      Password on each signature: switch
    Audit trail:
      Require reason for change: switch
      Export audit trail @download: button
  Configuration @settings:
    Accessioning:
      ID prefix: text ENV | LAB | WQ | SMP
      Barcode: choice Code 128 | Data Matrix | QR
      Reject without custody form: switch
      Keep samples for: number 14-180 days -- Counted from the final report
    Certificates:
      Significant figures: number 2-6
      Non-detects shown as: choice ND | Below LOQ | Zero
      Include: many Uncertainty | Method reference | Accreditation logo | QC summary
      Disclaimer: note Results relate only to the items tested | Not to be reproduced except in full | Sampled by the client
    Turnaround:
      Standard: number 5-20 days
      Rush: number 1-4 days
records:
  sample:
    new: Log sample
    fields:
      Sample ID: code S-#####
      Matrix: choice Drinking water | Wastewater | Soil | Food | Swab
      Client: choice Eastmere Water | Greenacre Farms | Portside Dairy | Terra Survey
      Received: date
      Status: fixed choice Logged | In testing | Rejected | Disposed
      Priority: choice Routine | Rush
      Custody:
        Collected by: person
        Location: choice Fridge A | Fridge B | Freezer | Ambient shelf
        Volume: number 5-1000 ml
        Hazards: many Biohazard | Corrosive | Flammable | Toxic
    columns: [Matrix, Client, Received, Status]
    actions:
      Split aliquot @split: copies
      Reprint barcode @barcode: sends
      Move @map-pin: asks Location
      Reject @x: sets Status = Rejected
      Dispose @trash-2: sets Status = Disposed
  analysis:
    new: Request analysis
    looks: board
    fields:
      Analyte: text Total nitrogen | Total phosphorus | Lead | Mercury | Arsenic | Nitrate | Nitrite | Chloride | Fluoride | Sulphate | Dissolved copper | Suspended solids
      Stage: fixed choice Queued | Running | In review | Released
      Sample: link sample
      Instrument: link instrument
      Analyst: choice Farah | Gustav | Imogen | Tomas
      Measurement:
        Result: number 1-500 mg/L
        Dilution factor: number 2-100
    columns: [Stage, Sample, Analyst]
    actions:
      Start run @play: sets Stage = Running
      Release @check: sets Stage = Released
      Requeue @rotate-ccw: sets Stage = Queued
      Cancel @x: removes
  instrument:
    looks: cards
    fields:
      Name: text ICP-MS 1 | ICP-MS 2 | Ion chromatograph | Gas chromatograph | HPLC | UV spectrometer | Analytical balance | pH meter | Centrifuge | Muffle furnace | Autotitrator | TOC analyser
      Room: choice Wet lab | Metals lab | Organics lab | Prep room
      Calibration due: date
      Out of service: fixed switch
      Asset tag: fixed code AT-####
    columns: [Room, Calibration due, Out of service]
    actions:
      Take offline / Bring online @power: flips Out of service
      Call engineer @wrench: sends
  reagent:
    new: Add reagent
    fields:
      Name: text Nitric acid | Sulphuric acid | Methanol | Ethanol | Acetonitrile | Sodium hydroxide | Buffer pH 4 | Buffer pH 7 | Silver nitrate | Hexane | Potassium iodide | Hydrogen peroxide
      Lot: code L-######
      Expiry: date
      Bottles: number 0-40
      Grade: choice Technical | Analytical | Trace metal
    columns: [Lot, Expiry, Bottles]
    actions:
      Reorder @shopping-cart: sends
      Download safety sheet @file-text: sends
      Discard @trash-2: removes
goals:
  set Sample fridge > Alarm above: ["Set the sample fridge alarm to {Alarm above} °C.", "warn us if the fridge gets warmer than {Alarm above} degrees"]
  set On-call number: ["Temperature alarms should ring {On-call number} from now on."]
  do Silence alarms: ["Silence the cold storage alarms.", "Yes, I know the fridge door was open. Make the noise stop."]
  set Blank every: ["Run a blank every {Blank every} samples."]
  tick Westgard rules: ["Enable the {Westgard rules} Westgard rule."]
  set Second reviewer = on: ["Require a second reviewer.", "The assessor says analysts mustn't release their own results."]
  do Export audit trail: ["Export the audit trail"]
  set Significant figures: ["Report results to {Significant figures} significant figures."]
  tick Include = Uncertainty: ["Clients want measurement uncertainty on their certificates."]
  set Keep samples for: ["Change sample retention to {Keep samples for} days.", "hang on to samples for {Keep samples for} days after reporting"]
  set ID prefix: ["Start new sample IDs with '{ID prefix}'."]
  set sample.Priority = Rush: ["Make sample {sample} a rush.", "{sample.Client} needs their sample done urgently"]
  tick sample.Hazards: ["Label {sample} as {Hazards}."]
  set sample.Volume: ["There's {Volume} ml left of {sample}."]
  set analysis.Result: ["Enter {Result} mg/L as the {analysis} result.", "{analysis} came out at {Result}"]
  set analysis.Analyst: ["Assign the {analysis} analysis to {Analyst}."]
  set instrument.Calibration due: ["The {instrument} is next due for calibration on {Calibration due}."]
  set reagent.Bottles: ["Set the {reagent} bottle count to {Bottles}"]
  do sample.Reject: ["Reject sample {sample}.", "{sample} arrived leaking, we can't accept it"]
  do sample.Split aliquot: ["Split an aliquot from {sample}."]
  do sample.Reprint barcode: ["The label on {sample} is smudged and won't scan."]
  do sample.Move: ["Move {sample} to {Location}."]
  do analysis.Release: ["Release the '{analysis}' result.", "The analysis on {analysis.Sample} looks good, release it."]
  do analysis.Requeue: ["QC failed, so put {analysis} back in the queue."]
  do instrument.Take offline: ["Take the {instrument} offline.", "{instrument} is broken, mark it so nobody uses it"]
  do reagent.Discard: ["Discard reagent lot {reagent.Lot}.", "Our {reagent} is contaminated. Throw it out."]
  create sample with Sample ID, Matrix, Client: ["Log {Matrix} sample {Sample ID} from {Client}."]
  create analysis with Analyte, Sample: ["Request an analysis of {Analyte} on {Sample}.", "we also need {Sample} tested for {Analyte}"]
  set analysis.Dilution factor; do analysis.Start run: ["Set the dilution factor for {analysis} to {Dilution factor} and start the run."]
  set Standard; set Rush: ["Turnaround in days is now {Standard} for standard work and {Rush} for rush."]
  do sample[all Status = Rejected].Dispose: ["Dispose of all rejected samples."]
  do reagent[least Bottles].Reorder: ["Reorder whichever reagent we have the fewest bottles of."]
  ask sample.Location: ["Where is sample {sample} stored?"]
  ask Incubator room > Current reading: ["How warm is the incubator room right now?"]
  ask instrument.Asset tag: ["What's the asset tag of the {instrument}?"]
  count analysis[all Stage = In review]: ["How many analyses are in review?"]
  filter sample.Matrix: ["Show only {Matrix} samples."]
  sort reagent.Expiry = ascending: ["Sort reagents by expiry, earliest first."]
  impossible at sample: ["Send {sample} out to a subcontract lab."]
  impossible at Certificates: ["Issue certificates in French."]

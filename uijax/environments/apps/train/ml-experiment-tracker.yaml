title: Epochal
menu:
  Experiments @flask-conical:
    Runs: list run
    Sweeps: list sweep
    Charts:
      X axis: choice Step | Epoch | Wall time
      Smoothing: slider 0-99 %
      Logarithmic Y axis: switch
      Ignore outliers: switch
  Registry @library:
    Models: list model
    Promotion rules:
      Approvals needed: number 0-4
      Require a model card: switch -- Intended use and limits must be written down first
  Project @folder-cog:
    Logging:
      Capture: many Source code | Git diff | System metrics | Console output | Gradients
      Flush every: number 5-120 s
      Checkpoints:
        Keep: choice All | Best only | Last only
        Used: fixed number 20-4200 GB
        Delete orphaned files @trash-2: danger
    Compute:
      Default queue: choice Small GPU | Large GPU | CPU only | Spot
      Monthly budget: number 100-9000 GPU hours
      Stop idle runs after: number 10-240 min
      Restart agents @rotate-cw: button
    Team:
      Researchers: list researcher
      Visibility: choice Private | Organisation | Public
  Me @circle-user:
    Alerts:
      Run finished:
        Email: switch
        Chat: switch
      Run crashed:
        Email: switch
        Chat: switch
    Theme: choice Light | Dark
    Colour-blind palette: switch
    Affiliation: text Vision Lab | Speech Group | Applied Research | Ranking Team
    Roll API key @key: danger
records:
  run:
    fields:
      Name: text brisk-otter-14 | baseline-small | wide-resnet-aug | lora-rank-8 | no-dropout | cosine-warmup | distil-tiny | frozen-encoder | long-context | baseline-large | mixed-precision | calm-heron-52 | label-smoothing | half-data
      State: fixed choice Running | Finished | Crashed | Stopped
      Author: link researcher
      Accuracy: fixed number 41-98 %
      GPU hours: fixed number 1-640
      Config:
        Batch size: fixed choice 16 | 32 | 64 | 128 | 256
        Optimiser: fixed choice AdamW | SGD | Lion | Adafactor
        Seed: fixed number 1-9999
      Annotations:
        Tags: many Baseline | Ablation | Paper | Buggy | Keep
        Notes: note Loss spiked after warm-up | Trained on the old split | Best so far | Needs another seed
        Line colour: choice Blue | Orange | Green | Magenta
      Pinned: fixed switch
    columns: [State, Author, Accuracy, GPU hours]
    actions:
      Stop @square: sets State = Stopped
      Resume @play: sets State = Running
      Fork @git-fork: copies
      Pin / Unpin @pin: flips Pinned
      Download weights @download: sends
      Delete @trash-2: removes
  sweep:
    new: New sweep
    looks: cards
    fields:
      Name: text Learning rate range ~ learning rate | Dropout grid ~ dropout | Batch size scaling ~ batch size | Weight decay search ~ weight decay | Depth versus width ~ depth | Augmentation strength ~ augmentation | Warm-up length ~ warm-up | Tokeniser size ~ tokeniser | Temperature scan ~ temperature | Adapter rank ~ adapter | Loss weighting ~ loss weight | Pruning ratio ~ pruning
      Method: choice Grid | Random | Bayesian
      Maximum trials: number 8-400
      Paused: fixed switch
      Search:
        Objective: choice Validation loss | Accuracy | F1 | Latency
        Parallel workers: number 1-32
        Early termination: switch -- Ends trials that fall behind the others
    columns: [Method, Maximum trials, Paused]
    actions:
      Pause / Continue @pause: flips Paused
      Clone @copy: copies
      Delete @trash-2: removes
  model:
    new: Register model
    looks: board
    fields:
      Name: text Churn predictor ~ churn | Fraud scorer ~ fraud | Ticket router ~ ticket routing | Demand forecaster ~ demand | Photo tagger ~ photo tagging | Speech recogniser ~ speech | Search ranker ~ ranking | Spam filter ~ spam | Defect detector ~ defect | Price optimiser ~ pricing | Review summariser ~ summary | Route estimator ~ route
      Stage: fixed choice Candidate | Staging | Production | Retired
      Source run: link run
      Owner: link researcher
      Latency: fixed number 3-900 ms
      Licence: choice Proprietary | Apache | MIT | Research only
    columns: [Stage, Owner, Latency]
    actions:
      Change stage @arrow-right: asks Stage
      Request review @user-check: sends
      Export to ONNX @package: sends
  researcher:
    new: Add researcher
    fields:
      Name: person
      Email: email
      Role: choice Observer | Contributor | Maintainer
      GPU quota: number 1-64 GPUs
    columns: [Email, Role, GPU quota]
    actions:
      Remove @user-minus: removes
goals:
  set Smoothing: ["Set chart smoothing to {Smoothing}%.", "I'm making figure 3 for the paper. Iron out the curves at {Smoothing} percent."]
  set X axis = Wall time: ["Use wall time as the X axis.", "I want to compare curves by how long they really took, in hours and minutes"]
  set Logarithmic Y axis = on: ["Turn on the logarithmic Y axis", "The loss flattens out near 0 and I can't see any differences. Plot it by powers of ten.", "log scale please"]
  tick Capture = Git diff: ["Capture the git diff too.", "We couldn't reproduce a result because of uncommitted changes. Record those with each run."]
  set Keep = Best only: ["Keep only the best checkpoint.", "Storage is out of hand. Hold on to just the top-scoring snapshot of each run."]
  set Stop idle runs after: ["Stop idle runs after {Stop idle runs after} minutes.", "A hung job held 8 cards all weekend. Kill anything that does nothing for {Stop idle runs after} minutes."]
  set Run crashed > Chat = on: ["Alert me in chat when a run crashes.", "If training dies, ping me on chat", "I lost a night to an out-of-memory error. I want a chat message next time one blows up."]
  set Run finished > Email = off: ["Turn off emails for finished runs", "A sweep sent me 150 mails saying that it's done. No more of those."]
  set Colour-blind palette = on: ["Enable the colour-blind palette.", "I can't tell the red line from the green one."]
  do Roll API key: ["Roll my API key", "I pushed my token to a public notebook. Give me a new one."]
  set Require a model card = on: ["Require a model card for promotion.", "Nothing should ship without its intended use and limits documented."]
  tick run.Tags = Buggy: ["Tag {run} as buggy.", "{run} had test data leaking into training. Label it as faulty.", "the code behind {run.Author}'s run was broken, tag it"]
  set run.Notes: ["Set the notes on {run} to '{Notes}'.", "So that I remember in 3 months, write \"{Notes}\" on {run}."]
  set sweep.Maximum trials: ["Set the maximum trials of {sweep} to {Maximum trials}.", "The {sweep.short} search gets {Maximum trials} attempts at most", "The deadline is in 5 days. Cap '{sweep}' at {Maximum trials} tries."]
  set sweep.Early termination = on: ["Enable early termination on '{sweep}'", "Don't waste compute on hopeless trials in the {sweep.short} search. Cut them short."]
  set model.Owner: ["Make {Owner} the owner of {model}.", "{Owner} has inherited the {model.short} model.", "After the reorg, {model} is {Owner}'s responsibility"]
  set model.Licence = Research only: ["Set the licence of {model} to Research only.", "The data behind the {model.short} model forbids commercial use. Its terms should reflect that."]
  set researcher.GPU quota: ["Set {researcher}'s GPU quota to {GPU quota}.", "{researcher} has a paper due on the 28th. Allow them {GPU quota} cards.", "{researcher.Email} may use {GPU quota} accelerators"]
  do run.Stop: ["Stop {run}.", "{run} has diverged, so pull the plug.", "halt {run.Author}'s run"]
  do run.Resume: ["Resume the {run} run", "The node is fixed. Let {run} carry on from where it was."]
  do run.Fork: ["Fork {run}.", "I'd like to branch off {run} and try something else."]
  do run.Download weights: ["Download the weights of {run}", "I need {run}'s trained parameters on my laptop for a demo at 2."]
  do sweep.Pause: ["Pause the {sweep} sweep.", "Another team needs the cluster today. Put the {sweep.short} search on hold."]
  do model.Change stage = Production: ["Move {model} to Production.", "The {model.short} model won its A/B test by 4 points. Ship it.", "{model} is ready to go live"]
  do model.Change stage = Retired: ["Retire {model}", "We've stopped serving the {model.short} model for good."]
  do model.Request review: ["Request a review of {model}.", "I'd like a second opinion on the {model.short} model"]
  create sweep with Name, Method, Maximum trials: ["Create a {Method} sweep called '{Name}' with at most {Maximum trials} trials.", "Reviewer 2 wants more tuning. Set up \"{Name}\", {Method}, up to {Maximum trials} tries."]
  create model with Name, Source run: ["Register the model {Name} from the run {Source run}.", "{Source run} turned out well. Put it in the registry as '{Name}'."]
  set sweep.Method = Bayesian; set sweep.Objective = F1: ["Make {sweep} Bayesian, with F1 as the objective.", "The classes are imbalanced, so the {sweep.short} search should chase F1. Use Bayes for it as well."]
  do run[all State = Crashed].Delete: ["Delete all crashed runs.", "Clear out every run that died with an error"]
  do run[most Accuracy].Pin: ["Pin the run with the highest accuracy.", "I keep losing track of our best-scoring run. Stick a pin in it."]
  ask run.Seed: ["What seed did {run} use?", "I'm reproducing {run.Author}'s run. What was the random generator started with?"]
  ask run[most GPU hours].Author: ["Who is the author of the run with the most GPU hours?", "Whose run burned the most compute?"]
  ask model.Source run: ["What's the source run of {model}?", "Which experiment did the {model.short} model come out of?"]
  count model[all Stage = Production]: ["How many models are in Production?", "The board asked how many models we have live."]
  filter run.Author: ["Filter runs by the author {Author}.", "I meet {Author} at 11. Show only their experiments."]
  sort model.Latency = ascending: ["Sort models by latency, ascending", "fastest models first"]
  open run: ["Open the run {run}.", "Let me see what {run.Author}'s run looks like"]
  impossible at run: ["Open a shell on the machine that ran {run}.", "Work out the carbon footprint of {run}"]
  impossible at Project: ["Connect our labelling service.", "Turn on data drift detection"]

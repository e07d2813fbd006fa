"""CC-Net (Humphreys et al., 2022): behavioural cloning and V-MPO with mouse and keyboard.

Start at `agent.py`, which is the paper's training, and at `networks/ccnet/paper.py`, which is its
Figure 2. The losses are in `agents/common/learning.py` and `agents/common/vmpo.py`, and the inputs
are in `features/ccnet.py`.

The paper:
    agent.py           The objective and the trainer.
    acting.py          The network that a config describes, and the policy that runs it.
    demonstrations.py  Where demonstrations come from, and their uniform sampling.
    likelihood.py      The log-probability of held-out demonstrations, as in Figure 7.
    config.py          The settings and presets.
    grids.py           The paper's comparisons.

Ours:
    sampling.py        Draws more of the demonstrations that are cloned badly.
    speedups.py        Spares an update the work on padding and on repeated strings.
    staging.py         Runs the network in stages, on pages of like size, by way of `tape.py`.
"""

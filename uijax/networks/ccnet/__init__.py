"""CC-Net's network (Humphreys et al., 2022). Start at `paper.py`.

    paper.py       `PaperCCNet`: the paper's Figure 2, and nothing else.
    departures.py  A subclass with what we add to it, each behind a switch of its own.
    speedups.py    A subclass of that which computes the same function with less work.
    types.py       Their inputs and outputs.

The last subclass is `CCNet`, which is what the agent runs. With every switch off it is the paper's.
"""

from uijax.networks.ccnet.paper import Language
from uijax.networks.ccnet.speedups import CCNet
from uijax.networks.ccnet.types import Inputs, Logits, Output, kl_divergence

__all__ = ["CCNet", "Inputs", "Language", "Logits", "Output", "kl_divergence"]

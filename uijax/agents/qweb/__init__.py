"""QWeb, from "Learning to Navigate the Web" (Gur et al., ICLR 2019, arXiv:1812.09195).

Start with `learning.py`. The network is `uijax.networks.qweb`, and its inputs are
`uijax.features.qweb`.

    learning.py     The paper as pure functions: the reward, the two curricula and DQN.
    acting.py       Sampling actions from Q-values (Algorithm 2), and QWeb as a policy.
    goals.py        Goal pages, and the potential that measures how near a page is to one.
    curriculum.py   One training episode: its warm start, its sub-goal and its transitions.
    departures.py   What we add to the paper's exploration and replay.
    agent.py        The trainer, which acts, stores transitions and learns from replay.
    config.py       The settings and the presets.
    grids.py        The experiments behind the paper's figures, and our ablations.
    inet/           INET, which recovers the instruction from a finished page.
    meta/           Meta-QWeb, which trains QWeb on instructions that INET writes.
"""

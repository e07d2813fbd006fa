"""INET, which reads a finished page and recovers its instruction (Gur et al., ICLR 2019).

Start with `agent.py`. The network is `uijax.networks.qweb.INET`.

    agent.py     The reward, the loss and the trainer.
    reading.py   Reading each key's value off a page, and scoring that.
    config.py    The settings.
"""

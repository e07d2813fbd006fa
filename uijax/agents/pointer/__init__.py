"""The pointer agent: a transformer over the DOM that points and copies text, trained by DAgger.

Start at `acting.py`, which has the policy and the likelihood of a label. `agent.py` trains it, and
`actions.py` translates between the network's choices and actions. `features.py` makes the network's
inputs, with the help of `matching.py`, `history.py` and `spans.py`. The network is in
`uijax.networks.pointer`.
"""

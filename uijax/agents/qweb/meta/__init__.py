"""Meta-QWeb: QWeb trained on what a random policy did, as INET describes it (Algorithm 3).

Start with `problems.py`.

    problems.py    The random policy fills in a page, and INET writes the instruction for it.
    agent.py       QWeb's trainer, on those problems.
    knowledge.py   The lists of what the random policy may type.
    config.py      The settings.
"""

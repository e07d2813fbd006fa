"""Grounding: finding the element of a web page that a command means (Pasupat et al., 2018).

Start at `paper.py`, and then read `agent.py`.

    paper.py        The paper's retrieval, embedding and alignment models, and its loss.
    ours/           Our models: hybrid, and coverage, which is the default.
    baselines.py    Two baselines that learn nothing.
    agent.py        The update and the trainers.
    ranking.py      What a model is, and how its answers are judged.
    neural.py       What the trained networks share. They are in `uijax/networks`.
    evaluation.py   Scores a model on a dataset, with `analysis.py`.
    data/           Pages, commands and datasets.
    text/           Tokenisers, word matching, vocabularies and the sentence encoder.
    live/           `Grounder`, which finds elements on a live page and acts on them.
"""

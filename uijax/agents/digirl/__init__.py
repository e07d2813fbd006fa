"""DigiRL (Bai et al., NeurIPS 2024, arXiv:2406.11896): filtered AWR for device control.

Start with `method.py`.

    method.py         The paper: the losses, the two filters, and one round of learning.
    actor_critic.py   Trains and evaluates the three networks in batches, for that round.
    agent.py          The trainer: cloning, or the offline stage and then online rounds.
    experience.py     Turns episodes into arrays, and stores them round by round.
    networks.py       What the method asks of an actor and its critics, and an actor as a policy.
    actors/           Those networks: the paper's T5, small ones for CPUs, and our web agents.
    config.py         The settings and the presets.
    grids.py          DigiRL beside its baseline and its ablations.
"""

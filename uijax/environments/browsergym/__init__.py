"""Plays BrowserGym's tasks in its own environment and its own interpreter. Start at `episode.py`.

BrowserGym sets each task up, carries out the actions and gives the reward. Our page runtime runs
in its pages, so a policy sees the same elements there as in a `VectorEnv`.
"""

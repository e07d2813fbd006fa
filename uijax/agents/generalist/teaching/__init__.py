"""Teaches the generalist a user's own site, from demonstrations, a teacher and reward.

Start at `trainer.py`, which runs the stages. `demonstrations.py` reads what the user recorded, and
`practice.py` decides who plays each episode on the site, often a recording of `recordings.py`.
`labelling.py` turns episodes into examples, which `augmentation.py` varies. `cloning.py` learns
from those, `reinforcing.py` learns from reward, and `report.py` scores the result.
"""

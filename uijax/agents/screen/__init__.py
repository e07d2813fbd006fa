"""The screen reader, which lists the elements on a screenshot, and the two agents that train it.

Start at `reader.py`, which runs the networks of `uijax.networks.screen`. `training.py` has their
loss and their trainer. `detections.py` says what is read, and `line_crops.py` prepares lines of
text for the recogniser.

`pixels/` plays web tasks, with the pointer agent's network acting on what is read. `phone/` reads
a phone's screens for DigiRL's pixel actor.
"""

"""The screen reader for a phone. DigiRL's pixel actor acts on what it reads.

Start at `reader.py`. `views.py` translates between a phone's views and detections, and `agent.py`
chooses the screens to train on.
"""

"""The pixel agent: it reads the screenshot, and the pointer agent's network acts on what is read.

Start at `acting.py`. `elements.py` translates between a page's elements and detections, and
`agent.py` has the two stages of training.
"""

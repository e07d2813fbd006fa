"""The actors and critics that DigiRL can train. The setting `networks` names a module here.

t5.py             The paper's networks: a T5 that writes actions, and critics on RoBERTa.
action_text.py    That T5's prompts and actions, as text.
small.py          Networks for CPUs, which read a phone's view tree and screenshot.
pixels.py         The same on the screenshot alone.
pointer.py        The pointer agent as the actor, on web pages.
generalist.py     The generalist as the actor, on sites.
page_critics.py   The small critics, for those two.
"""

"""`uijax check_accelerator`, which holds this machine's devices against its CPU.

Start at `check.py`. `updates.py` and `networks.py` list what is run, and `comparing.py` gives the
reasons for the tolerances.
"""

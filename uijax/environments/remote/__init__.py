"""Objects that live in other processes: on this machine (`local.py`) or on Ray (`cluster.py`)."""

"""Meta-QWeb: QWeb trained on what a random policy did, as INET describes it."""

"""Measurements of the environment: speed beside `miniwob`, and a soak under failures."""

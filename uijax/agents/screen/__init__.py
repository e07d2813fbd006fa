"""Agents that see only screenshots, and the screen reader that they share."""

"""Grounding on a live page: finding an element, and acting on it safely."""

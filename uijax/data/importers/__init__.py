"""Readers of public datasets of demonstrations."""

"""Synthetic pages, and commands on them. Their wording was written by a language model."""

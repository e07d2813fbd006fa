"""Policies that read pages as text: language models, and the word-match baseline."""

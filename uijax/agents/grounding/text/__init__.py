"""Tokenisers, word matching, vocabularies and the frozen sentence encoder."""

"""Teaches the generalist a user's own site, from demonstrations, a teacher and reward."""

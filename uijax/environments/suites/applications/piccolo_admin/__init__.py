"""Piccolo Admin, a single-page application in Vue, over a small company."""

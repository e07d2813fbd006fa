"""Train and evaluate agents that operate web pages. Importing this registers the Gymnasium ids."""

__version__ = "0.1.0"

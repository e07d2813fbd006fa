"""Linen ports of Hugging Face models, each with the conversion of its published weights."""

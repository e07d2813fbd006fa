"""The models that score a page's elements for a command."""

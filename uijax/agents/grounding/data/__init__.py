"""Commands on pages: their files, synthetic ones, and the arrays that the models read."""

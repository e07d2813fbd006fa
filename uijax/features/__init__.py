"""The featurisers that several methods, the loader or outside agents share."""

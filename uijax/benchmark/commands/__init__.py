"""How often a grounding model is right on real pages."""

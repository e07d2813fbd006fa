"""Commands on the generated working sites: their tables, forms and menus."""

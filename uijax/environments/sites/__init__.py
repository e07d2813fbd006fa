"""Generated sites, with goals, checks and oracles. The generator itself is in `js/sites`."""

"""One small policy for sites that it has never seen."""

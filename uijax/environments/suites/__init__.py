"""Real applications and real sites' forms, as task sets."""

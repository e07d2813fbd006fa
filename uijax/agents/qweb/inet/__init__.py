"""INET, which reads a finished page and recovers the instruction (Gur et al., ICLR 2019)."""

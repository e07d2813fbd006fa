"""QWeb, from "Learning to Navigate the Web" (Gur et al., ICLR 2019)."""

"""From observations to arrays, and from a network's choices back to actions. No JAX."""

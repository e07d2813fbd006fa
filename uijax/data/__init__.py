"""From observations to arrays, and the stores that learners draw from."""

"""The built-in phone, which is a simulation, and what it shares with real ones."""

"""A phone's screens and actions as arrays and as text, and recordings of real phones."""

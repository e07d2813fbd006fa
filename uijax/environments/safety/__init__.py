"""What keeps a policy from harming the user's site: the guard, whole values, and secrets."""

"""The unseen application. Whoever designs or chooses a policy should not read this folder."""

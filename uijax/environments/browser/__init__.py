"""Control of Chromium. Everything here but `locate` and `keys` runs in the worker processes."""

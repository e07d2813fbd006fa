"""A local page on which a person plays tasks, and each episode is added to a dataset."""

from uijax.data.recorder.running import record

__all__ = ["record"]

"""The experiment on how transfer grows with the number of distinct training sites."""

from uijax.training.config import NO_LIMIT
from uijax.training.grid import Cell, Grid

_FAMILIES = ("login-375", "record-800", "widgets-800", "flows-800", "tables-800")
_TEST = {"tasks": ",".join(f"sites-test-{each}" for each in _FAMILIES), "baseline": False}


def _cell(option: str) -> Cell:
    """Training on every family with this option of its tasks, such as `:sites=4`."""
    tasks = ",".join(f"sites-{each}{option}" for each in _FAMILIES)
    return Cell({"tasks": tasks}, evaluation=_TEST)


GRIDS = {
    "generalist-sites": Grid(
        "generalist",
        "Held-out sites, by the number of distinct sites in 6,000 steps of training",
        {
            "width": 64,
            "layers": 1,
            "feed_forward": 128,
            "batch_tokens": 1_200,
            "steps_per_update": 5.0,
            "replay_start": 300,
            "total_steps": 6_000,
            "decay_start": 600,
            "decay_end": 1_150,
            "validate_every": NO_LIMIT,
            "validation_tasks": 1,
        },
        {
            **{f"{n * len(_FAMILIES)}-sites": _cell(f":sites={n}") for n in (1, 4, 20)},
            "a-new-site-each-episode": _cell(""),
        },
    )
}

"""WebArena-Infinity, from a copy that the user supplies.

`naming.py` reads the name, `goals.py` reads the folder and makes the tasks, and `already_met.py`
finds the goals to leave out. Each episode has a server of its own: `server.py` starts it, and
`host.py` is its process.
"""

from __future__ import annotations

import dataclasses
import sys
from collections.abc import Iterable, Sequence

from uijax.environments.suites.webarena_infinity import already_met, goals, naming
from uijax.environments.suites.webarena_infinity.goals import InfinityTask
from uijax.errors import UserError


def resolve(name: str) -> list[InfinityTask]:
    """The goals that a name stands for, but for those whose check holds before any action.

    It runs code from the user's folder, unless that has been done since the files last changed.
    """
    selection = naming.parse(name)
    chosen = goals.select(selection)
    apps = list(dict.fromkeys(task.app for task in chosen))
    met = already_met.among(apps)
    left = tuple(task.name for task in chosen if task.name in met)
    kept = [dataclasses.replace(task, left_out=left) for task in chosen if task.name not in met]
    if not kept:
        raise UserError(
            f"No goal is left to play. These are met before any action: {', '.join(left)}."
        )
    if left or not selection.goals:
        names = f": {', '.join(each.partition(':')[2] for each in left)}" if left else ""
        print(
            f"WebArena-Infinity has {len(kept):,} goals to play in "
            f"{', '.join(app.folder.name for app in apps)}. "
            f"Left out {len(left):,} whose check holds before any action{names}.",
            file=sys.stderr,
        )
    return kept


def end_of_name(pieces: Sequence[str], start: int) -> int:
    """Where the name that begins at `start` ends, among the pieces of a list between its commas.

    A comma may be part of the root's path, or stand between an option's values.
    """
    end = start + 1
    for longer in range(start + 2, len(pieces) + 1):
        if naming.is_named(pieces[longer - 1]):
            break
        name, shorter = ",".join(pieces[start:longer]), ",".join(pieces[start:end])
        if naming.existing_root(name) not in ("", naming.existing_root(shorter)) or _is_right(name):
            end = longer
    return end


def left_out(tasks: Iterable[object]) -> list[str]:
    """The names of the goals that were asked for together with these, and were left out."""
    ours = [task for task in tasks if isinstance(task, InfinityTask)]
    return sorted({name for task in ours for name in task.left_out})


def _is_right(name: str) -> bool:
    try:
        return bool(goals.select(naming.parse(name)))
    except UserError:
        return False

"""Episodes that share a site's data take turns, so that none is rewarded for another's work."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from typing import Self

from uijax.environments import AnyTask, WebTask
from uijax.errors import UserError

WAIT_S = 20.0  # OpenEnv's client waits a minute for an answer, which must also load the page.


class Turns:
    """A queue of sessions for each `shared_data`. The first in a queue plays.

    A task that names no data takes turns too if it is on the site of one that does, since its
    episodes can change what the other's check reads.
    """

    def __init__(self, tasks: Sequence[AnyTask]) -> None:
        pages = [task for task in tasks if isinstance(task, WebTask)]
        of_site = {_site(task): task.shared_data for task in pages if task.shared_data}
        self._data = {task.name: task.shared_data or of_site.get(_site(task)) for task in pages}
        self._queues: dict[str, list[object]] = {}
        self._changed, self._is_over = threading.Condition(), False

    def take(self, session: object, task: AnyTask) -> None:
        """Ends the session's last turn, and waits for its turn on this task."""
        self.end(session)
        if not (data := self._data.get(task.name)):
            return
        with self._changed:
            queue = self._queues.setdefault(data, [])
            queue.append(session)
            self._changed.wait_for(lambda: self._is_over or session not in queue[1:], WAIT_S)
            if queue[:1] != [session]:
                self.end(session)
                raise UserError(
                    f"Another session is playing on the site of {task.name}, and episodes that "
                    "share a site's data take turns. Reset again once its episode has ended."
                )

    def end(self, session: object) -> None:
        """Lets the next session play, if this one was playing or waiting."""
        with self._changed:
            for queue in self._queues.values():
                if session in queue:
                    queue.remove(session)
            self._changed.notify_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._changed:
            self._is_over = True
            self._changed.notify_all()


def _site(task: WebTask) -> str:
    return str(task.file or task.locate()[2][0])

"""Joins a browser, a dataset and the server for one run of the recorder."""

from __future__ import annotations

import contextlib
import dataclasses
from pathlib import Path
from typing import Any

from uijax.data import datasets
from uijax.data.recorder.game import Game
from uijax.data.recorder.server import Server
from uijax.environments import VectorEnv, resolve_tasks
from uijax.environments.runtime import fingerprint
from uijax.environments.tasks import TaskSpec
from uijax.environments.tasks.jobs import Job
from uijax.errors import UserError

# Each episode holds its own player and seed, so runs that differ in those can share a dataset.
_SETTINGS = {"source": "recorder", "action_set": "mouse", "pixels": True, "answer_fields": False}
_KEYSTROKES = (
    2_000  # A job's own limit counts whole-element actions, and a person types key by key.
)


def record(
    tasks: TaskSpec, output: str | Path, port: int = 0, seed: int = 0, player: str = "human"
) -> dict[str, int]:
    """Prints the address of a page on which to play tasks, and saves episodes until Ctrl-C.

    Args:
        tasks: Names, named sets, folders, task files or task objects. They take turns.
        output: The dataset's folder: a new one, or one that was recorded into before.
        port: The port on 127.0.0.1. With 0, any free one.
        seed: Picks the training seeds.
        player: Who plays, as stored with each episode.

    Returns:
        This call's `recorded` and `successes`, and the dataset's `episodes`.
    """
    chosen = resolve_tasks(tasks)
    if not (player.strip() and player.isprintable()):
        raise UserError(f"{player!r} cannot name a player. Use printable text, such as 'human'.")
    settings, needs = _SETTINGS, dict[str, Any](pixels=True, final_observation=True, dialogs=True)
    if jobs := [task for task in chosen if isinstance(task, Job)]:
        if len(jobs) < len(chosen):
            raise UserError("Record a task file's tasks apart from others, in another folder.")
        chosen = [dataclasses.replace(job, step_limit=_KEYSTROKES) for job in jobs]
        settings = _SETTINGS | {"action_set": "web"}
        needs |= {"accessibility": True, "complete_dom": True}
    with Server(port) as server, VectorEnv(1, **needs) as env:
        browser = fingerprint.fingerprint(env)
        with datasets.Writer(output, settings, browser) as writer:
            fingerprint.warn_on_mismatch(writer.browser, browser, str(writer.folder))
            writer.finish()  # A kill may have come between an episode's shard and the metadata.
            game = Game(env, writer, chosen, seed, player)
            with contextlib.suppress(KeyboardInterrupt):
                print(f"Open {server.address} to play. Ctrl-C stops.", flush=True)
                server.serve(game)
            return game.counts

"""Joins a browser, a dataset and the server for one run of the recorder."""

from __future__ import annotations

import contextlib
from pathlib import Path

from uijax.data import datasets
from uijax.data.recorder.game import Game
from uijax.data.recorder.server import Server
from uijax.environments import VectorEnv, resolve_tasks
from uijax.environments.runtime import fingerprint
from uijax.environments.tasks import TaskSpec
from uijax.errors import UserError

# Each episode holds its own player and seed, so runs that differ in those can share a dataset.
_SETTINGS = {"source": "recorder", "action_set": "mouse", "pixels": True, "answer_fields": False}


def record(
    tasks: TaskSpec, output: str | Path, port: int = 0, seed: int = 0, player: str = "human"
) -> dict[str, int]:
    """Prints the address of a page on which to play tasks, and saves episodes until Ctrl-C.

    Args:
        tasks: Names, named sets, folders or task objects. They take turns.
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
    with Server(port) as server, VectorEnv(1, pixels=True, final_observation=True) as env:
        browser = fingerprint.fingerprint(env)
        with datasets.Writer(output, _SETTINGS, browser) as writer:
            fingerprint.warn_on_mismatch(writer.browser, browser, str(writer.folder))
            writer.finish()  # A kill may have come between an episode's shard and the metadata.
            game = Game(env, writer, chosen, seed, player)
            with contextlib.suppress(KeyboardInterrupt):
                print(f"Open {server.address} to play. Ctrl-C stops.", flush=True)
                server.serve(game)
            return game.counts

"""One person's episodes: which comes next, what the page shows of it, and saving it."""

from __future__ import annotations

import base64
import uuid
from collections.abc import Iterable, Sequence
from typing import Any

from uijax.data import datasets, hiding, whole_elements
from uijax.data.episodes import Demonstration
from uijax.data.recorder import entering, idleness, pointing, selecting
from uijax.environments import Action, Episode, Observation, Outcome, Reset, VectorEnv, seeds
from uijax.environments.tasks import AnyTask, builtin_tasks
from uijax.environments.tasks.jobs import Job
from uijax.environments.types import MOUSE_TYPES, ActionType
from uijax.errors import UserError

_START_TRIES = 5


class Game:
    """Plays the tasks in turn in the first environment. An episode is always running.

    Attributes:
        episode_id: Names the running episode. No other has it, in this run or another.
    """

    def __init__(
        self,
        env: VectorEnv,
        writer: datasets.Writer,
        tasks: Sequence[AnyTask],
        seed: int,
        player: str,
    ) -> None:
        self._env, self._writer, self._tasks = env, writer, tasks
        self._seed, self._player = seed, player
        self._next_index = _next_indices(writer.keys, tasks, seed)
        self._last: dict[str, Any] | None = None
        self._recorded = self._successes = 0
        self._newest: Demonstration | None = None  # The last that was saved, even if dropped since.
        self._begin()

    @property
    def observation(self) -> Observation:
        """What the running episode shows now."""
        return self._episode.observation

    @property
    def counts(self) -> dict[str, int]:
        """The episodes and successes of this run, and all the episodes of the dataset."""
        stored = len(self._writer.keys)
        return {"recorded": self._recorded, "successes": self._successes, "episodes": stored}

    def state(self) -> dict[str, Any]:
        """All that the page shows, as JSON values."""
        seen = self.observation
        return {
            "episode": self.episode_id,
            "task": self._task.name,
            "seed": self._episode.seed,
            "instruction": seen.instruction,
            "fields": seen.fields,
            "size": seen.size,
            "screen": _image_url(seen),
            "steps": len(self._episode.actions),
            "step_limit": getattr(self._task, "step_limit", None),
            "can_finish": isinstance(self._task, Job),
            "can_travel": bool(seen.url),
            "can_drop": self._has_newest,
            "can_restore": bool(self._newest) and not self._has_newest,
            "tabs": [tab._asdict() for tab in seen.tabs],
            "error": seen.error,
            "dialog": seen.dialog and seen.dialog._asdict(),
            "last": self._last,
            "saved": len(self._writer.keys),
        }

    def act(self, action: Action) -> None:
        """Carries out an action. If that ends the episode, saves it and begins the next."""
        self._play(entering.fitted(action, self.observation, self._task.name in builtin_tasks()))

    def triple_click(self, click: Action) -> None:
        """Does what three such clicks in a row would do."""
        ref = pointing.ref_at(self._env, self.observation, click.x, click.y)
        self._play(selecting.triple_click(click, ref, self.observation))

    def _play(self, actions: Iterable[Action]) -> None:
        running = self.episode_id
        for action in actions:
            if self.episode_id != running:
                break
            self._step(action)
            if self.observation.dialog:  # The person must answer it first.
                break

    def _step(self, action: Action) -> None:
        episode, seen = self._episode, self.observation
        if action.type in MOUSE_TYPES:
            action = action._replace(ref=pointing.ref_at(self._env, seen, action.x, action.y))
        (step,) = self._env.step([action])
        is_job, is_checked = isinstance(self._task, Job), bool(getattr(self._task, "checks", True))
        if action.type == ActionType.FINISH and not is_checked and step.outcome != Outcome.CRASH:
            step = step.judged(True, "the player said so")
        text = entering.password_in(self._env, seen, step.observation) if seen.brief else None
        if text is not None:
            self._passwords[len(episode.actions)] = text
        episode.actions.append(action)
        episode.steps.append(step)
        if step.outcome == Outcome.CRASH:
            self._end(str(step.outcome), None)
        elif step.done and is_job and idleness.is_idle(episode, is_checked):
            self._end("empty", None)
        elif step.done:
            self._save()
            self._end(str(step.outcome), step.reward)

    def skip(self) -> None:
        """Drops the running episode and begins the next."""
        self._end("skipped", None)

    def drop(self) -> None:
        """Takes the episode that this run saved last out of the dataset, if it is there."""
        if self._newest and self._has_newest:
            self._writer.remove_newest(self._newest.key)
            self._count(self._newest, -1)

    def restore(self) -> None:
        """Saves the episode that was just dropped again."""
        if self._newest and not self._has_newest:
            self._store(self._newest)

    @property
    def _has_newest(self) -> bool:
        return self._newest is not None and self._newest.key in self._writer.keys

    def _save(self) -> None:
        episode, passwords = self._episode, self._passwords
        if isinstance(self._task, Job):
            episode, passwords = whole_elements.convert(episode, passwords), {}
        episode = hiding.without_secrets(episode, self._secrets, passwords)
        self._store(Demonstration(episode, self._player, f"{episode.task} {episode.seed}"))

    def _store(self, demonstration: Demonstration) -> None:
        try:
            self._writer.add(demonstration)
            self._writer.finish()
        except OSError as error:
            raise UserError(f"Cannot save to {self._writer.folder}: {error.strerror}.") from None
        self._newest = demonstration
        self._count(demonstration, 1)

    def _count(self, demonstration: Demonstration, change: int) -> None:
        self._recorded += change
        self._successes += change * (demonstration.episode.outcome == Outcome.SUCCESS)

    def _end(self, outcome: str, reward: float | None) -> None:
        self._last = {
            "episode": self.episode_id,
            "task": self._task.name,
            "outcome": outcome,
            "reward": reward,
            "screen": _image_url(self.observation),
        }
        self._begin()

    def _begin(self) -> None:
        for _ in range(_START_TRIES):
            index = self._next_index
            task = min(self._tasks, key=lambda task: index[task.name])
            seed = seeds.page_seed("train", self._seed, index[task.name])
            index[task.name] += 1
            (step,) = self._env.step([Reset(task, seed)])
            if not step.done:
                self._task, self._episode = task, Episode(task.name, seed, [step])
                self._passwords: dict[int, str] = {}  # As they stood after each action.
                self._secrets = hiding.secrets_at_start(self._env, self._episode)
                self.episode_id = uuid.uuid4().hex
                return
        raise UserError(
            f"{_START_TRIES} episodes in a row ended as they began. "
            f"The last was of {task.name}: {step.reason or step.outcome}."
        )


def _next_indices(keys: Iterable[str], tasks: Sequence[AnyTask], seed: int) -> dict[str, int]:
    """For each task, the index after the last of this run seed's episodes among the keys."""
    first, last = (seeds.page_seed("train", seed, index) for index in (0, -1))
    indices = {task.name: 0 for task in tasks}
    for key in keys:
        name, _, page_seed = key.rpartition(" ")
        if name in indices and first <= int(page_seed) <= last:
            indices[name] = max(indices[name], int(page_seed) - first + 1)
    return indices


def _image_url(seen: Observation) -> str | None:
    return f"data:image/png;base64,{base64.b64encode(seen.png).decode()}" if seen.png else None

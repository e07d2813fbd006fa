"""A client's session, as an OpenEnv `Environment`."""

from __future__ import annotations

import base64
import dataclasses
import io
import itertools
import uuid
from collections.abc import Iterator, Mapping
from importlib import metadata
from typing import Any

import pydantic
from openenv.core.env_server import interfaces, types

from uijax.environments import AnyTask, Outcome, Reset, TimeStep, seeds
from uijax.environments.serving.slots import Slots
from uijax.environments.serving.turns import Turns
from uijax.environments.text.actions import ACTION_GUIDE, parse_action
from uijax.environments.text.marks import marked_screenshot
from uijax.environments.text.pages import VIEWS
from uijax.errors import UserError

_SEEDS_OF_A_RUN = 10**9


class TextAction(types.Action):
    """One of BrowserGym's action strings."""

    action_str: str = pydantic.Field(description=f"One action:\n{ACTION_GUIDE}")


class TextObservation(types.Observation):
    """The page as text. The members are named as in OpenEnv's own BrowserGym environment."""

    task: str
    goal: str
    url: str
    text: str = pydantic.Field(description="The page, in the view that the server was given.")
    axtree_txt: str = ""
    pruned_html: str = ""
    screenshot_png: str = pydantic.Field("", description="With numbered marks, in base64.")
    dialogs: list[str]
    error: str = pydantic.Field(description="Why the last action was refused, if it was.")
    last_action_error: bool
    outcome: str | None = pydantic.Field(description="success, failure, timeout or crash.")


@dataclasses.dataclass(frozen=True)
class Offer:
    """What the server was started with."""

    slots: Slots
    turns: Turns
    tasks: Mapping[str, AnyTask]
    split: seeds.Split
    view: str
    budget: int
    unseeded: Iterator[int] = dataclasses.field(default_factory=itertools.count)


class Session(interfaces.Environment):
    """It takes a page at its first reset, because OpenEnv also makes sessions just to ask them."""

    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, offer: Offer) -> None:
        super().__init__()
        self._offer, self._state = offer, types.State()
        self._slot: int | None = None
        self._is_closed = self._is_playing = False

    @property
    def state(self) -> types.State:
        return self._state

    def get_metadata(self) -> types.EnvironmentMetadata:
        description = f"Web pages. The tasks are: {', '.join(self._offer.tasks)}."
        return types.EnvironmentMetadata(
            name="uijax", description=description, version=metadata.version("uijax")
        )

    def reset(
        self,
        seed: int | None = None,
        episode_id: str | None = None,
        task: str | None = None,
        **others: Any,
    ) -> TextObservation:
        """The same seed and task give the same problem. Without a task, the seed picks one."""
        offer, task = self._offer, task or others.pop("task_name", None)
        self._check_open()
        if others:
            raise UserError(f"reset takes seed, episode_id and task, and not {min(others)!r:.60}.")
        seed = next(offer.unseeded) if seed is None else seed
        if type(seed) is not int or seed < 0:
            raise UserError("A seed is a whole number from 0.")
        name = list(offer.tasks)[seed % len(offer.tasks)] if task is None else task
        if not isinstance(name, str) or name not in offer.tasks:
            raise UserError(f"This server has no such task. It has: {', '.join(offer.tasks)}.")
        self._slot, self._is_playing = (
            offer.slots.take() if self._slot is None else self._slot,
            False,
        )
        self._state = types.State(episode_id=episode_id or uuid.uuid4().hex, task=name, seed=seed)
        page_seed = seeds.page_seed(offer.split, *divmod(seed, _SEEDS_OF_A_RUN))
        mode = "test" if offer.split == "test" else "train"
        offer.turns.take(self, offer.tasks[name])
        try:
            self._check_open()  # It may have been closed while it waited.
            first = offer.slots.step(self._slot, Reset(offer.tasks[name], page_seed, mode))
        except BaseException:
            offer.turns.end(self)
            raise
        return self._shown(first)

    def step(self, action: TextAction, timeout_s: float | None = None, **_: Any) -> TextObservation:
        """A bad action is a step like any other, and its observation has the `error`."""
        self._check_open()
        if self._slot is None or not self._is_playing:
            raise UserError("No episode is running. Reset first, over the WebSocket at /ws.")
        self._state.step_count += 1
        return self._shown(self._offer.slots.step(self._slot, parse_action(action.action_str)))

    def close(self) -> None:
        slot, self._slot, self._is_closed = self._slot, None, True
        try:
            if slot is not None:
                self._offer.slots.give_back(slot)
        finally:
            self._offer.turns.end(self)

    def _check_open(self) -> None:
        if self._is_closed:
            raise UserError("This session was idle for too long, and was closed. Connect again.")

    def _shown(self, step: TimeStep) -> TextObservation:
        seen, view, self._is_playing = step.observation, self._offer.view, not step.done
        if step.done:
            self._offer.turns.end(self)
        page, png = VIEWS[view](seen, self._offer.budget), io.BytesIO()
        if seen.png:
            marked_screenshot(seen).save(png, "PNG")
        return TextObservation(
            task=self._state.task,
            goal=seen.instruction,
            url=seen.url,
            text=page,
            **{"axtree_txt" if view == "tree" else "pruned_html": page},
            screenshot_png=base64.b64encode(png.getvalue()).decode(),
            dialogs=list(step.dialogs),
            error=seen.error,
            last_action_error=bool(seen.error),
            outcome=step.outcome,
            done=step.done,
            # The score. A crash is the browser's failure, so it has none.
            reward=None if step.outcome == Outcome.CRASH else max(step.reward, 0.0),
        )

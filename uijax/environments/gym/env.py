"""Gymnasium environments with the options, spaces, observations and infos of `miniwob`."""

from __future__ import annotations

import dataclasses
import functools
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit
from urllib.request import url2pathname

import gymnasium
import numpy as np
from absl import logging
from gymnasium.vector import utils as vector_utils
from miniwob import observation as miniwob_observation
from miniwob.action import COORDS_ACTIONS, ActionSpaceConfig, ActionTypes
from miniwob.dom import DOMElement
from miniwob.fields import FieldExtractor
from miniwob.reward import RewardProcessor, get_original_reward

from uijax.environments import seeds, tasks
from uijax.environments.runtime.vector import Reset, VectorEnv
from uijax.environments.types import Action, ActionType, Element, Fields, Outcome, TimeStep
from uijax.errors import UserError

Json = dict[str, Any]
Transition = tuple[Json, float, bool, bool, Json]

_TYPES = {
    ActionTypes.NONE: ActionType.NOOP,
    ActionTypes.MOVE_COORDS: ActionType.MOVE,
    ActionTypes.CLICK_COORDS: ActionType.CLICK,
    ActionTypes.DBLCLICK_COORDS: ActionType.DOUBLE_CLICK,
    ActionTypes.MOUSEDOWN_COORDS: ActionType.PRESS,
    ActionTypes.MOUSEUP_COORDS: ActionType.RELEASE,
    ActionTypes.SCROLL_UP_COORDS: ActionType.WHEEL_UP,
    ActionTypes.SCROLL_DOWN_COORDS: ActionType.WHEEL_DOWN,
    ActionTypes.CLICK_ELEMENT: ActionType.CLICK_ELEMENT,
    ActionTypes.PRESS_KEY: ActionType.KEY,
    ActionTypes.TYPE_TEXT: ActionType.TYPE_TEXT,
    ActionTypes.TYPE_FIELD: ActionType.TYPE_TEXT,
    ActionTypes.FOCUS_ELEMENT_AND_TYPE_TEXT: ActionType.TYPE_TEXT_INTO,
    ActionTypes.FOCUS_ELEMENT_AND_TYPE_FIELD: ActionType.TYPE_TEXT_INTO,
}


class _Translator:
    """Between `miniwob`'s dictionaries and a `VectorEnv`, for one task."""

    def __init__(
        self,
        num_envs: int,
        subdomain: str,
        render_mode: str | None = None,
        base_url: str | None = None,
        action_space_config: str | ActionSpaceConfig = "all_supported",
        field_extractor: FieldExtractor | None = None,
        reward_processor: RewardProcessor | None = None,
        wait_ms: float = 0.0,
        block_on_reset: bool = True,  # A reset always waits for its page.
        refresh_freq: int = 0,  # Any frequency reloads every episode.
        data_mode: str = "train",
        time_step_ms: int | None = None,
        **settings: Any,
    ) -> None:
        if render_mode not in (None, "human"):
            raise UserError(f"Invalid render mode {render_mode!r}. Use None or 'human'.")
        self.task = _task(subdomain, base_url)
        step_ms = max(time_step_ms or self.task.time_step_ms, round(wait_ms))
        if step_ms != self.task.time_step_ms:  # The page's own time limit still holds.
            self.task = dataclasses.replace(self.task, time_step_ms=step_ms, step_limit=None)
        if isinstance(action_space_config, str):
            action_space_config = ActionSpaceConfig.get_preset(action_space_config)
        self.config = action_space_config
        self.config.screen_width, self.config.screen_height = self.task.size
        self.action_space = self.config.get_action_space()
        self.observation_space = miniwob_observation.get_observation_space(*self.task.size)
        self.data_mode, self.screenshots = data_mode, True
        self.env = VectorEnv(
            num_envs,
            answer_fields=True,
            always_reload=bool(refresh_freq),
            headless=render_mode is None,
            wheel_pixels=self.config.scroll_amount,
            **{"webdriver_keys": True, **settings},
        )
        self._extract = field_extractor
        self._reward = reward_processor or get_original_reward
        self._fields: dict[int, Fields] = {}
        self._elapsed: dict[int, float] = {}  # Virtual seconds.

    def configure(self, options: Mapping[str, Any] | None) -> None:
        self.data_mode = (options or {}).get("data_mode", self.data_mode)
        self.screenshots = (options or {}).get("record_screenshots", self.screenshots)

    def reset(self, seed: int | None, generator: np.random.Generator) -> Reset:
        if seed is None:
            seed = seeds.page_seed("train", *map(int, generator.integers(2**31, size=2)))
        return Reset(self.task, seed, self.data_mode, self.screenshots)

    def action(self, index: int, action: Mapping[str, Any] | None) -> Action:
        if action is None:
            return Action()
        kind = ActionTypes(self.config.action_types[int(action["action_type"])])
        result = Action(_TYPES[kind], ref=int(action["ref"]) if "ELEMENT" in kind.name else 0)
        if kind in COORDS_ACTIONS:
            x, y = self.config.compute_raw_coords(action)
            return result._replace(x=int(x), y=int(y))  # Selenium drops the fractions.
        if kind == ActionTypes.PRESS_KEY:
            return result._replace(key=self.config.allowed_keys[int(action["key"])])
        if kind.name.endswith("FIELD"):
            field, fields = int(action["field"]), self._fields[index]
            return result._replace(text=fields[field][1] if field < len(fields) else "")
        return result._replace(text=action["text"]) if kind.name.endswith("TEXT") else result

    def transition(self, index: int, step: TimeStep, first: bool) -> Transition:
        seen, crashed = step.observation, step.outcome == Outcome.CRASH
        info: Json = {
            "done": step.done,
            "env_reward": step.timed_reward,
            "raw_reward": step.reward,
            "reason": step.reason,
        }
        if first:
            self._elapsed[index] = 0.0
            custom = self._extract and not crashed and self._extract(seen.instruction)
            self._fields[index] = tuple(custom or ()) if self._extract else seen.fields
        else:
            self._elapsed[index] += self.task.time_step_ms / 1000
            info["elapsed"] = self._elapsed[index]
        if step.ignored:
            info["ignored"] = True
        reward = 0.0 if crashed else self._reward(info)
        if step.done:
            observation = miniwob_observation.create_empty_observation(*seen.size)
        else:
            info["root_dom"] = _tree(seen.elements)
            blank = miniwob_observation.create_empty_screenshot
            screenshot = blank(*seen.size) if seen.pixels is None else seen.pixels.copy()
            observation = miniwob_observation.create_observation(
                seen.instruction, info["root_dom"], screenshot, self._fields[index]
            )
        return observation, reward, step.done and not crashed, crashed, info


class MiniWoBEnv(gymnasium.Env[Json, Any]):
    """One task. Takes the options of `miniwob`'s environment, `time_step_ms`, and any `Settings`.

    For a page of your own, give `subdomain` and `base_url` or set `subdomain` in a subclass.
    """

    metadata = {"render_modes": ["human"], "render_fps": None}  # noqa: RUF012
    reward_range = (-1, 1)
    subdomain: str | None = None

    def __init__(self, subdomain: str | None = None, **options: Any) -> None:
        self.subdomain = subdomain or self.subdomain
        if not self.subdomain:
            raise UserError("Name the task in `subdomain`.")
        self._translator = _Translator(1, self.subdomain, **options)
        self.render_mode = options.get("render_mode")
        self.action_space_config = self._translator.config
        self.action_space = self._translator.action_space
        self.observation_space = self._translator.observation_space
        self._last: TimeStep | None = None

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Json, Json]:
        """Starts an episode. A seed gives the problem that it gives in `miniwob`."""
        super().reset(seed=seed)
        translator = self._translator
        translator.configure(options)
        (self._last,) = translator.env.step([translator.reset(seed, self.np_random)])
        observation, *_, info = translator.transition(0, self._last, first=True)
        return observation, info

    def step(self, action: Mapping[str, Any] | None) -> Transition:
        """Acts. An episode is truncated only if the browser keeps failing."""
        translator = self._translator
        if self._last is None:
            raise gymnasium.error.ResetNeeded("Call reset before step.")
        if self._last.done:
            logging.warning("The episode has ended, so this action does nothing.")
        else:
            (self._last,) = translator.env.step([translator.action(0, action)])
        return translator.transition(0, self._last, first=False)

    def create_action(self, action_type: int | np.ndarray | str, **members: Any) -> Json:
        """An action of this type, with random values for the members that are not given."""
        action: Json = self.action_space.sample()
        if unknown := members.keys() - action.keys():
            raise KeyError(f"{sorted(unknown)} are not among this space's keys {list(action)}.")
        if isinstance(action_type, str):
            action_type = self.action_space_config.action_types.index(action_type)
        return action | members | {"action_type": int(action_type)}

    def set_data_mode(self, mode: str) -> None:
        """Sets the data mode of the episodes that follow."""
        self._translator.data_mode = mode

    def set_record_screenshots(self, record_screenshots: bool) -> None:
        """Sets whether the episodes that follow have screenshots."""
        self._translator.screenshots = record_screenshots

    def visualize_attention(self, attentions: np.ndarray | None) -> None:
        """Draws a 20 x 20 grid of weights beside the task, for `render_mode="human"`."""
        if attentions is not None and self.render_mode:
            grid = np.asarray(attentions, float).tolist()
            self.execute_script(f"core.visualizeAttention({grid})")

    def execute_script(self, script: str) -> Any:
        """Runs a function body in the page, as `instance.driver.execute_script` does upstream."""
        return self._translator.env.evaluate(0, f"(() => {{{script}\n}})()")

    def render(self) -> None:
        """Does nothing: in `human` mode the browser's window shows the page."""

    def close(self) -> None:
        """Ends the browser."""
        self._translator.env.close()


class MiniWoBVectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any]):
    """Copies of one task that share browsers. An ended episode resets on the next step."""

    metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(self, num_envs: int, subdomain: str, **options: Any) -> None:
        self._translator = translator = _Translator(num_envs, subdomain, **options)
        self.num_envs = num_envs
        self.action_space_config = translator.config
        self.single_action_space = translator.action_space
        self.single_observation_space = translator.observation_space
        self.action_space = vector_utils.batch_space(translator.action_space, num_envs)
        self.observation_space = vector_utils.batch_space(translator.observation_space, num_envs)
        self._ended: np.ndarray | None = None

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Json | None = None
    ) -> tuple[Any, Json]:
        """Starts every environment. One seed stands for itself and those that follow it."""
        if seed is None or isinstance(seed, int | np.integer):
            seed = [None if seed is None else int(seed) + i for i in range(self.num_envs)]
        super().reset(seed=seed[0])
        self._translator.configure(options)
        observations, *_, infos = self._run(
            [self._translator.reset(s, self.np_random) for s in seed]
        )
        return observations, infos

    def step(self, actions: Any) -> tuple[Any, np.ndarray, np.ndarray, np.ndarray, Json]:
        """Acts in every environment."""
        translator = self._translator
        if self._ended is None:
            raise gymnasium.error.ResetNeeded("Call reset before step.")
        return self._run(
            [
                translator.reset(None, self.np_random)
                if self._ended[i]
                else translator.action(i, a)
                for i, a in enumerate(vector_utils.iterate(self.action_space, actions))
            ]
        )

    def close_extras(self, **_: Any) -> None:
        """Ends the browsers."""
        self._translator.env.close()

    def _run(
        self, requests: list[Action | Reset]
    ) -> tuple[Any, np.ndarray, np.ndarray, np.ndarray, Json]:
        transitions = [
            self._translator.transition(i, step, first=isinstance(requests[i], Reset))
            for i, step in enumerate(self._translator.env.step(requests))
        ]
        observations, rewards, terminated, truncated, each_info = zip(*transitions, strict=True)
        infos: Json = {}
        for i, info in enumerate(each_info):
            # A reason is None or text, so it needs an array of objects from the start.
            infos.setdefault("reason", np.full(self.num_envs, None, object))
            infos = self._add_info(infos, info, i)
        space = self.single_observation_space
        empty: Any = vector_utils.create_empty_array(space, self.num_envs)
        self._ended = np.logical_or(terminated, truncated)
        batch = vector_utils.concatenate(space, observations, empty)
        return batch, np.array(rewards), np.array(terminated), np.array(truncated), infos


def _task(subdomain: str, base_url: str | None) -> tasks.Task:
    known = tasks.builtin_tasks().get(subdomain)
    if base_url and not base_url.startswith("file://"):
        page = f"{subdomain}.html"
        if known and "flight" in known.sets:
            page = f"{subdomain.replace('.', '/')}/wrapper.html"
        url = urljoin(base_url, page)
        if known:
            return dataclasses.replace(known, url=url, mounts=(), in_place=False, step_limit=None)
        return tasks.Task(subdomain, url)
    folder = Path(url2pathname(urlsplit(base_url).path)) if base_url else None
    task = tasks.get_task(folder / f"{subdomain}.html" if folder else subdomain)
    if not isinstance(task, tasks.Task):
        raise UserError(
            f"{task.name} is no MiniWoB-style page, and only those are Gymnasium environments. "
            "Play it with uijax.environments.runner."
        )
    # An edited copy of a built-in page keeps that page's field extractor.
    return dataclasses.replace(task, sets=known.sets) if known else task


def _tree(elements: Sequence[Element]) -> DOMElement:
    """`miniwob`'s own tree, built from what its page script would have sent."""
    nodes: dict[int, Json] = {}
    for e in elements:
        node = {
            "tag": e.tag, "ref": e.ref, "id": e.id, "classes": {} if e.svg else e.classes,
            "left": e.left, "top": e.top, "width": e.width, "height": e.height,
            "focused": e.focused, "tampered": e.tampered, "children": [],
        }  # fmt: skip
        if e.leaf:
            node["text"] = e.text
        if e.tag in ("input_checkbox", "input_radio", "option"):
            node["value"] = e.checked
        elif e.tag.startswith("input_") or e.tag in ("textarea", "select"):
            node["value"] = e.value
        if e.tag != "t":
            filled = e.svg and e.tag != "svg"
            node["bgColor"] = _rgb("" if filled else e.bg_color)
            node["fgColor"] = _rgb(e.fg_color)
        if e.parent:
            nodes[e.parent]["children"].append(node)
        nodes[e.ref] = node
    blank = {"tag": "body", "ref": 1, "left": 0, "top": 0, "width": 0, "height": 0, "children": []}
    return DOMElement(next(iter(nodes.values()), blank))


@functools.lru_cache(maxsize=1024)
def _rgb(color: str) -> str:
    """`miniwob` reads colours only in this form."""
    return color if re.fullmatch(r"rgba?\([\d., ]+\)", color) else "rgba(0, 0, 0, 0)"

"""One episode in BrowserGym: its steps as `TimeStep`s, and when it ends."""

from __future__ import annotations

import base64
import warnings
from typing import Any

import orjson

from uijax.environments.browser import origins, sandbox, scripts
from uijax.environments.browsergym import acting
from uijax.environments.browsergym.child import Child, Failure, summary_of
from uijax.environments.browsergym.tasks import BrowserGymTask
from uijax.environments.runtime import supervisor
from uijax.environments.runtime.checks import checked_action
from uijax.environments.runtime.settings import Settings
from uijax.environments.tasks import builtin_tasks
from uijax.environments.types import (
    FIELD_TYPES,
    Action,
    ActionType,
    Brief,
    Fields,
    Observation,
    OpenTab,
    Outcome,
    TimeStep,
    element_of,
)

_MINIWOB_SIZE = (160, 210)  # BrowserGym's window is larger, and the rest of it is empty.
_SEEDS = 2**32  # NumPy's generator, from which its tasks draw, takes no more.
_READING_TRIES, _READING_PAUSE_MS = 50, 200


class BridgedEpisode:
    """Its methods wait for BrowserGym, and raise `Failure` if that fails.

    Attributes:
        has_lost_child: Whether BrowserGym failed as it tidied up after the last step.
    """

    def __init__(
        self,
        child: Child,
        task: BrowserGymTask,
        seed: int,
        settings: Settings,
        browser: str,
        pixels: bool,
    ) -> None:
        self.task, self.seed = task, seed
        self.instruction = ""
        self.has_lost_child = False
        self._child, self._settings, self._browser, self._pixels = child, settings, browser, pixels
        self._fields: Fields = ()
        self._state: dict[str, Any] = {}  # What `Host` said last.
        self._seen = Observation("", (), ())
        self._mouse = acting.Mouse()
        self._messages: list[str] = []  # What the task has written in the chat in this step.
        self._clipboard = ""
        self._next_ref = 1
        self._steps = 0
        self._reward = 0.0  # BrowserGym's rewards add up.

    def begin(self) -> TimeStep:
        """Has BrowserGym set the task up."""
        launch = {"executable_path": self._browser, "chromium_sandbox": not sandbox.why_off()}
        runtime = _runtime(self._settings, is_miniwob=bool(self.task.miniwob_name))
        self._state = self._child.call("reset", self.task.id, self.seed % _SEEDS, launch, runtime)
        if self._state["has_images"]:
            warnings.warn(
                "The policy does not get the pictures in BrowserGym's goals.", stacklevel=1
            )
        self.instruction = self._state["goal"]
        self._fields = _miniwob_fields(self.task.miniwob_name, self.instruction)
        return TimeStep(self._observe())

    def step(self, given: Action) -> TimeStep:
        """Has BrowserGym carry the action out, and judge what came of it."""
        lacks_field = given.type in FIELD_TYPES and not 0 <= given.field < len(self._fields)
        action = checked_action(given.spelt_out(self._fields), self._seen.size)
        self._steps += 1
        self._messages = []
        error = self._perform(action)
        step = TimeStep(self._observe(error), ignored=lacks_field or bool(error))
        if self._state["has_ended"] or action.type == ActionType.FINISH:
            return self._ended(step, Outcome.FAILURE, self._reason())
        if self._steps >= self.task.step_limit:
            return self._ended(step, Outcome.TIMEOUT, "timed out")
        return step

    def _perform(self, action: Action) -> str:
        """Gives the action's error, if it has one."""
        if action.key:  # The runtime has a clipboard of its own, which must outlive the page.
            self._call("setClipboard", self._clipboard)
        scale = self._state["scale"]
        error = acting.Actor(self._ask, self._take, self._seen, self._mouse, scale).perform(action)
        if action.key:
            self._clipboard = self._call("getClipboard") or self._clipboard
        mismatch = self._mismatch(action)  # Asking also keeps it from being blamed on the next.
        return error or mismatch

    def _take(self, calls: str) -> tuple[str, bool]:
        """One of BrowserGym's steps: its error, and whether it has ended the episode."""
        self._state = self._child.call("step", calls)
        self._reward += self._state["reward"]
        self._messages += self._state["messages"]
        return summary_of(self._state["error"]), self._state["has_ended"]

    def _ended(self, step: TimeStep, unless_met: Outcome, reason: str | None) -> TimeStep:
        try:
            self._child.call("close")
        except Failure as failure:  # The score stands.
            self.has_lost_child = True
            warnings.warn(f"BrowserGym did not tidy up after a task: {failure}.", stacklevel=1)
        outcome = Outcome.SUCCESS if self._reward >= 1 else unless_met
        reward = self._reward
        return step._replace(reward=reward, timed_reward=reward, outcome=outcome, reason=reason)

    def _reason(self) -> str | None:
        page_reward = self._state["page_reward"]
        if self._state["has_ended"] and page_reward and 0 < page_reward < 1:
            return f"the page gave {page_reward:.2g}, and BrowserGym counts anything above 0 as 1"
        return self._state["reason"] or (None if self._state["has_ended"] else "finished")

    def _mismatch(self, action: Action) -> str:
        """As in a `VectorEnv`, a control that does not hold what it was given is an error."""
        if self.task.miniwob_name or action.type not in acting.SETTING_TYPES:
            return ""
        found = self._ask("operate", "readBack", {})
        return supervisor.mismatch(found, action) if "holds" in found else ""

    def _call(self, function: str, *arguments: Any) -> str:
        """What a function of the page runtime gives. It is empty if the page has been left."""
        call = f"window.__uijax && {scripts.call(function, arguments)}"
        return self._child.call("evaluate", call) or ""

    def _ask(self, function: str, *arguments: Any) -> dict[str, Any]:
        reply = self._call(function, *arguments)
        return orjson.loads(reply) if reply else {"refused": "The page has been left."}

    def _read(self) -> tuple[dict[str, Any], list[list[Any]]]:
        """What the page says of itself, and its rows. A page that never arrives has neither."""
        request = {"nextRef": self._next_ref, "named": self.instruction}
        for _ in range(_READING_TRIES):
            if reply := self._call("observe", request):
                header, _, rows = reply.partition("\n")
                return orjson.loads(header), orjson.loads(rows or "[]")
            self._child.call("pause", _READING_PAUSE_MS)
        return {}, []

    def _observe(self, error: str = "") -> Observation:
        """MiniWoB++ looks as it does in a `VectorEnv`, where its pages have no address."""
        page, rows = self._read()
        self._next_ref = page.get("nextRef", self._next_ref)
        is_site = not self.task.miniwob_name
        width, height = self._state["size"] if is_site else _MINIWOB_SIZE
        png = self._pixels and self._child.call("screenshot", width, height)
        tabs = [
            OpenTab(origins.without_credentials(url), title, index == self._state["active_tab"])
            for index, (url, title) in enumerate(self._state["tabs"])
        ]
        active = tabs[self._state["active_tab"]]
        self._seen = Observation(
            self.instruction,
            self._fields,
            tuple(map(element_of, rows)),
            (width, height),
            png=base64.b64decode(png) if png else None,
            cursor=self._mouse.position,
            button_down=self._mouse.is_down,
            omitted=page.get("omitted", 0),
            url=active.url if is_site else "",
            title=active.title if is_site else "",
            error=error,
            brief=Brief() if is_site else None,
            notices=(*page.get("notices", ()), *self._messages),
            tabs=tuple(tabs) if len(tabs) > 1 else (),
        )
        return self._seen


def _runtime(settings: Settings, is_miniwob: bool) -> str:
    """The page runtime, without the parts that keep time or keep a page from leaving."""
    entries = ["entries/browsergym.js"]
    if settings.accessibility:
        entries.append("names.js")
    if settings.accessibility or not is_miniwob:
        entries.append("annotate.js")
    options = {
        "screen": _MINIWOB_SIZE,
        "maxElements": settings.max_elements,
        "completeDom": settings.complete_dom,
        "accessibility": settings.accessibility,
        "realTime": True,
        "usersPage": not is_miniwob,
        "webPage": not is_miniwob,
        "webTask": not is_miniwob,
    }
    return scripts.page_runtime(tuple(entries), options)


def _miniwob_fields(name: str, instruction: str) -> Fields:
    """Those that `miniwob` reads out of the instruction, and so none that give an answer away."""
    if not (task := builtin_tasks().get(name)):
        return ()
    try:
        return task.fields(instruction, None, allow_answer=False)
    except (AttributeError, ValueError):  # BrowserGym words a few of the instructions anew.
        return ()

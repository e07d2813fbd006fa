"""Phone tasks: the simulated phone's sets, and lists of instructions in text files."""

from __future__ import annotations

import collections
import dataclasses
import functools
import re
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import orjson

from uijax.environments.browser import site
from uijax.environments.phone import actions, instructions, unseen
from uijax.environments.runtime.messages import PageSpec
from uijax.environments.runtime.settings import Settings
from uijax.environments.tasks.base import BrowserTask, Ending, Page, Problem, Reply
from uijax.environments.types import Action, ActionType, Advice, Fields
from uijax.errors import UserError
from uijax.storage import lists

SETS = ("phone_train", "phone_test", "phone_new_wordings", "phone_new_shops", "phone_new_apps")
SIZE = (270, 570)  # Of the simulated phone: a quarter of the paper's 1080 x 2280.
MAX_INSTRUCTION = 2_000  # Characters.
MAX_LIST_BYTES = 10 * 2**20
_SHOPPING_STEPS, _GENERAL_STEPS = 20, 10  # The paper's horizons.
_MOUNTS = (("/", Path(__file__).parents[1] / "tasks/html"),)
_SPEC = re.compile(r"(phone[_.][\w.]+|.+\.txt)((?::\w+=[^:,]*)*)", re.IGNORECASE)


@dataclasses.dataclass(frozen=True)
class PhoneTask(BrowserTask):
    """An instruction for a phone, simulated or real. An episode begins at the home screen.

    Attributes:
        name: Its name in results.
        instruction: What the agent is told.
        step_limit: The horizon.
        drift: The design of the simulated apps: 0 is the present one. Each number is another.
        hazards: Whether the simulated phone has pop-ups, adverts, slow loads and the like.
        scored: Whether the simulated phone gives the reward. Otherwise a judge does.
        source: What names it, and the rest of its list, in `--tasks`.
        judge_error: The share of episodes in which the simulated phone gives the wrong verdict. It
            then overlooks a success, or else declares one at the first near miss or the last step.
        diagnosed: Whether a failure's `reason` ends with a colon and the paper's kind of failure.
    """

    name: str
    instruction: str
    step_limit: int = _SHOPPING_STEPS
    drift: int = 0
    hazards: bool = True
    scored: bool = True
    source: str = ""
    judge_error: float = 0.0
    diagnosed: bool = False

    size = SIZE
    success_threshold = 1.0
    on_phone = True
    timeout_reward = 0.0

    @property
    def stored_name(self) -> str:
        return self.source or self.name

    def page_spec(self, settings: Settings, advised: bool) -> PageSpec:
        goal = instructions.goal_of(self.instruction)
        if not goal and (self.scored or advised):
            raise UserError(
                f"The simulated phone cannot check {self.instruction!r}. "
                "Name a --judge, or use a wording of phone_train."
            )
        setup = {  # For `start` of js/phone/episode.js.
            "instruction": self.instruction,
            "world": instructions.world_for(goal),
            "goal": goal,
            "advised": advised,
            "hazards": self.hazards,
            "drift": self.drift,
            "scored": self.scored,
            "judgeError": self.judge_error,
            "stepLimit": self.step_limit,
            "diagnosed": self.diagnosed and self.scored,
        }
        return PageSpec(
            url=f"{site.ORIGIN}/phone.html",
            mounts=_MOUNTS,
            origins=(),
            size=self.size,
            phone=orjson.dumps(setup),
        )

    def begin(self, page: Page, reply: Reply, seed: int, settings: Settings) -> Problem:
        return Problem(self.instruction)

    def ending(self, page: Page, reply: Reply, steps: int) -> Ending | None:
        done = reply.get("done")
        failure = reply.get("failure")
        if not done:
            return Ending(0.0, 0.0, f"timed out: {failure}", late=True) if failure else None
        reward, timed_reward, reason = done
        if failure:
            return Ending(0.0, 0.0, f"{reason}: {failure}")
        return Ending(float(reward), float(timed_reward), reason)

    def check_action(self, action: Action) -> None:
        actions.checked(action)

    def advice(self, reply: Reply, fields: Fields) -> Advice | None:
        if "action" not in reply:
            return None
        move = reply["action"]
        lift = tuple(move["lift"]) if move.get("lift") else None
        return Advice(Action(**move)._replace(type=ActionType[move["type"]], lift=lift))


def resolve(spec: str) -> list[PhoneTask] | None:
    """The tasks of a set, a name or a `.txt` file, with any options, such as `:drift=1`.

    None if the text is none of those.
    """
    if not (match := _SPEC.fullmatch(spec)):
        return None
    name, given = match[1], match[2].lower()
    if name.lower().endswith(".txt"):
        path = Path(name).expanduser().resolve()
        name = str(path)
        tasks = _read(path)
    else:
        name = name.lower()
        tasks = []
        for set_name in SETS:
            if name.replace(".", "_").startswith(set_name):
                tasks += [task for task in _builtin(set_name) if name in (set_name, task.name)]
    options: dict[str, Any] = dict(map(_option, given.split(":")[1:]))
    return [dataclasses.replace(task, **options, source=name + given) for task in tasks] or None


def warn_on_overlap(trained: Iterable[object], tested: Iterable[object]) -> None:
    """Warns of test instructions that were trained on, whatever their case and punctuation."""

    def plain(tasks: Iterable[object]) -> set[str]:
        phone = (task for task in tasks if isinstance(task, PhoneTask))
        return {" ".join(re.findall(r"\w+", task.instruction.casefold())) for task in phone}

    asked = plain(tested)
    if shared := plain(trained) & asked:
        warnings.warn(
            f"{len(shared)} of the {len(asked)} instructions were also trained on, such as "
            f"{min(shared)!r}. This is no held-out score.",
            stacklevel=2,
        )


def _option(text: str) -> tuple[str, float | bool]:
    """Reads an option such as `steps=10` as an attribute of `PhoneTask` and its value."""
    if match := re.fullmatch(r"judge_error=(0|1|0?\.\d{1,9})", text):
        return "judge_error", float(match[1])
    if match := re.fullmatch(r"drift=(-?\d{1,9})", text):
        return "drift", int(match[1])
    if match := re.fullmatch(r"hazards=(on|off)", text):
        return "hazards", match[1] == "on"
    if match := re.fullmatch(r"steps=([1-9]\d{0,3})", text):
        return "step_limit", int(match[1])
    raise UserError(
        f"Phone tasks take :drift=1, :hazards=off, :judge_error=0.028 and :steps=10, not :{text}."
    )


@functools.cache
def _builtin(set_name: str) -> list[PhoneTask]:
    split = set_name.removeprefix("phone_")
    tasks = []
    counts: collections.Counter[str] = collections.Counter()
    for group, instruction in instructions.lists().get(split) or unseen.lists()[split]:
        counts[group] += 1
        steps = _SHOPPING_STEPS if group.startswith("shop") else _GENERAL_STEPS
        tasks.append(PhoneTask(f"phone.{split}.{group}.{counts[group]:02}", instruction, steps))
    return sorted(tasks, key=lambda task: task.name)


def _read(file: Path) -> list[PhoneTask]:
    """A task for each line. A line that is repeated is asked that much more often."""
    tasks = []
    entries = lists.read_entries(file, MAX_LIST_BYTES, MAX_INSTRUCTION)
    for number, (_, entry) in enumerate(entries, 1):
        instruction = " ".join(entry.split())  # This also mends no-break spaces.
        tasks.append(PhoneTask(f"{file.stem}.{number:04}", instruction))
    if not tasks:
        raise UserError(f"{file} is empty. A task list has one instruction a line.")
    return tasks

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

from uijax.environments.phone import actions, instructions, page, unseen
from uijax.environments.runtime.messages import PageSpec
from uijax.environments.runtime.settings import Settings
from uijax.environments.tasks.base import BrowserTask, Ending, Page, Problem, Reply
from uijax.environments.types import Action, Advice, Fields
from uijax.errors import UserError
from uijax.storage import lists

SETS = ("phone_train", "phone_test", "phone_new_wordings", "phone_new_shops", "phone_new_apps")
SIZE = (270, 570)  # Of the simulated phone: a quarter of the paper's 1080 x 2280.
MAX_INSTRUCTION = 2_000  # Characters.
MAX_LIST_BYTES = 10 * 2**20
_SHOPPING_STEPS, _GENERAL_STEPS = 20, 10  # The paper's horizons.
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
        return page.spec(self, advised)

    def begin(self, page: Page, reply: Reply, seed: int, settings: Settings) -> Problem:
        return Problem(self.instruction)

    def ending(self, page: Page, reply: Reply, steps: int) -> Ending | None:
        done = reply.get("done")
        if failure := reply.get("failure"):
            return Ending(0.0, 0.0, f"{done[2] if done else 'timed out'}: {failure}", late=not done)
        return Ending(float(done[0]), float(done[1]), done[2]) if done else None

    def check_action(self, action: Action) -> None:
        actions.checked(action)

    def advice(self, reply: Reply, fields: Fields) -> Advice | None:
        return page.advice(reply["action"]) if "action" in reply else None


def resolve(spec: str) -> list[PhoneTask] | None:
    """The tasks of a set, a name or a `.txt` file, with any options, such as `:drift=1`.

    None if the text is none of those.
    """
    if not (match := _SPEC.fullmatch(spec)):
        return None
    name, given = match[1], match[2].lower()
    if name.lower().endswith(".txt"):
        name = str(path := Path(name).expanduser().resolve())
        tasks = _read(path)
    else:
        name = name.lower()
        sets = (s for s in SETS if name.replace(".", "_").startswith(s))
        tasks = [t for s in sets for t in _builtin(s) if name in (s, t.name)]
    options: dict[str, Any] = dict(map(_option, given.split(":")[1:]))
    return [dataclasses.replace(task, **options, source=name + given) for task in tasks] or None


def warn_on_overlap(trained: Iterable[object], tested: Iterable[object]) -> None:
    """Warns of test instructions that were trained on, whatever their case and punctuation."""

    def plain(tasks: Iterable[object]) -> set[str]:
        phone = (task for task in tasks if isinstance(task, PhoneTask))
        return {" ".join(re.findall(r"\w+", task.instruction.casefold())) for task in phone}

    if shared := plain(trained) & (asked := plain(tested)):
        warnings.warn(
            f"{len(shared)} of the {len(asked)} instructions were also trained on, such as "
            f"{min(shared)!r}. This is no held-out score.",
            stacklevel=2,
        )


def _option(text: str) -> tuple[str, float | bool]:
    if match := re.fullmatch(r"judge_error=(0|1|0?\.\d{1,9})", text):
        return "judge_error", float(match[1])
    if match := re.fullmatch(r"drift=(-?\d{1,9})|hazards=(on|off)|steps=([1-9]\d{0,3})", text):
        drift, hazards, steps = match.groups()
        if hazards:
            return "hazards", hazards == "on"
        return ("drift", int(drift)) if drift else ("step_limit", int(steps))
    raise UserError(
        f"Phone tasks take :drift=1, :hazards=off, :judge_error=0.028 and :steps=10, not :{text}."
    )


@functools.cache
def _builtin(set_name: str) -> list[PhoneTask]:
    split, tasks = set_name.removeprefix("phone_"), []
    counts: collections.Counter[str] = collections.Counter()
    for group, instruction in instructions.lists().get(split) or unseen.lists()[split]:
        counts[group] += 1
        steps = _SHOPPING_STEPS if group.startswith("shop") else _GENERAL_STEPS
        tasks.append(PhoneTask(f"phone.{split}.{group}.{counts[group]:02}", instruction, steps))
    return sorted(tasks, key=lambda task: task.name)


def _read(file: Path) -> list[PhoneTask]:
    """A task for each line. A line that is repeated is asked that much more often."""
    tasks = [
        PhoneTask(f"{file.stem}.{place:04}", " ".join(entry.split()))  # Mends no-break spaces.
        for place, (_, entry) in enumerate(
            lists.read_entries(file, MAX_LIST_BYTES, MAX_INSTRUCTION), 1
        )
    ]
    if not tasks:
        raise UserError(f"{file} is empty. A task list has one instruction a line.")
    return tasks

"""Real sites' saved forms as tasks: log in from one sentence, or fill in from a record.

In each page, `data-manual-scoring` gives a box's kind and `data-manual-submit` marks the button.
"""

from __future__ import annotations

import dataclasses
import json
import random
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from uijax.environments.suites import people
from uijax.environments.suites.judged import JudgedTask
from uijax.environments.tasks.base import Page
from uijax.environments.tasks.rewards import Verdict
from uijax.environments.types import Episode, Fields
from uijax.errors import UserError

# The kinds of task. They have a hyphen, so that `KIND:FOLDER` is never a `module:NAME`.
LOGINS = "real-logins"
RECORDS = "real-records"
_SUBFOLDERS = {LOGINS: "logins", RECORDS: "records"}
_STEP_LIMITS = {LOGINS: 10, RECORDS: 30}
_PREPARE = Path(__file__).with_suffix(".js").read_text("utf-8")
_TALLY = re.compile(r"(\d+) of (\d+) boxes right")
_LOG_IN = (
    "Log in with the {kind} {user} and the password {password}.",
    "Sign in as {user} with password {password}",
    "Log in using {kind} {user} and password {password}.",
    "My {kind} is {user} and my password is {password}. Sign me in.",
    "Enter {user} as the {kind} and {password} as the password, then log in.",
    "Use the password {password} to sign in to the account {user}.",
    "Please log me in. {Kind}: {user}, password: {password}",
    "Sign in with {user} / {password}",
)
_FILL_IN = (
    "Fill in the form with these details and submit it.",
    "Complete the form from the record, then submit.",
    "Enter my details and send the form.",
    "Use the given information to fill out this form, and submit it.",
)


@dataclasses.dataclass(frozen=True, kw_only=True)
class FormTask(JudgedTask):
    """One saved form, named `KIND:STEM`. The seed picks the person and the wording.

    Attributes:
        kind: `LOGINS` or `RECORDS`.
    """

    kind: str

    @property
    def stored_name(self) -> str:
        return f"{self.kind}:{self.url}"

    names_blocked_origins: ClassVar[bool] = False  # A saved page cannot have what it asks for.

    def set_up(self, page: Page, seed: int) -> tuple[str, Fields]:
        rng = random.Random(f"{Path(self.url).name} {seed}")
        return self._log_in(page, rng) if self.kind == LOGINS else self._fill_in(page, rng)

    def is_over(self, page: Page) -> bool:
        return bool(page.evaluate("window.formState?.().submitted ?? true"))

    def judge(self, page: Page) -> Verdict:
        """The reward is the share of what was to be done: each box, and the submission."""
        state = page.evaluate("window.formState?.() ?? null")
        if not state:
            boxes = len(page.fields) or 2  # A login has no fields, and two boxes.
            return Verdict(0.0, f"0 of {boxes} boxes right, since the form was left")
        boxes, wrong, submitted = state["boxes"], state["wrong"], state["submitted"]
        right = boxes - len(wrong)
        reason = f"{right} of {boxes} boxes right, {'submitted' if submitted else 'not submitted'}"
        if wrong:
            reason += f". Wrong: {', '.join(wrong)}"
        return Verdict((right + int(submitted)) / (boxes + 1), reason)

    def _log_in(self, page: Page, rng: random.Random) -> tuple[str, Fields]:
        """One sentence holds the user and the password, with quotes or without."""
        person = people.draw(rng)
        takes_email = page.evaluate("!!document.querySelector('[data-manual-scoring][type=email]')")
        kind = "email" if takes_email or rng.random() < 0.5 else "username"
        user = person["emailAddress" if kind == "email" else "username"].texts[0]
        password = person["password"].texts[0]
        self._prepare(page, {"username": [user], "emailAddress": [user], "password": [password]})
        quote = rng.choice(['"{}"', "{}"]).format
        instruction = rng.choice(_LOG_IN).format(
            kind=kind, Kind=kind.title(), user=quote(user), password=quote(password)
        )
        return instruction, ()

    def _fill_in(self, page: Page, rng: random.Random) -> tuple[str, Fields]:
        """The record has a field for each kind of box in the form, in a random order."""
        person = people.draw(rng)
        kinds = self._prepare(page, {kind: entry.texts for kind, entry in person.items()})
        fields = [(person[kind].key, person[kind].texts[0]) for kind in kinds]
        return rng.choice(_FILL_IN), tuple(rng.sample(fields, len(fields)))

    def _prepare(self, page: Page, accepted: Mapping[str, Sequence[str]]) -> list[str]:
        """Hides the page's labels, and returns the kinds of box that are to be filled."""
        boxes = page.evaluate(f"({_PREPARE})({json.dumps(accepted)})")
        if not boxes:
            raise UserError(
                f"{self.url} shows no box with data-manual-scoring, or no button with "
                "data-manual-submit."
            )
        return list(dict.fromkeys(kind for kind, _ in boxes))


def resolve(name: str) -> list[FormTask]:
    """The tasks that `KIND:FOLDER` or `KIND:PAGE` stands for, or none for any other name."""
    kind, _, place = name.partition(":")
    if kind not in _SUBFOLDERS:
        return []
    if not place:
        raise UserError(f"Name the folder of the forms, as in --tasks={kind}:FOLDER.")
    path = Path(place).expanduser()
    found = [_task(kind, path)] if path.is_file() else _in_folder(kind, path)
    if not found:
        raise UserError(f"There is no page that ends in .html in {path / _SUBFOLDERS[kind]}.")
    return found


def without_kind(name: str) -> str:
    """The path in `KIND:PATH`, or any other name as it is."""
    kind, _, place = name.partition(":")
    return place if kind in _SUBFOLDERS else name


def all_in(folder: Path) -> list[FormTask]:
    """A task for each page in `logins/` and then in `records/`. One of the two may be missing."""
    found = [*_in_folder(LOGINS, folder), *_in_folder(RECORDS, folder)]
    if not found:
        raise UserError(f"{folder} has no page that ends in .html in logins/ or records/.")
    return found


def boxes_right(episode: Episode) -> tuple[int, int]:
    """How many boxes were right at its end, and of how many. Both are 0 on any other task."""
    found = _TALLY.match(episode.steps[-1].reason or "")
    return (int(found[1]), int(found[2])) if found else (0, 0)


def _in_folder(kind: str, folder: Path) -> list[FormTask]:
    return [_task(kind, file) for file in sorted(folder.glob(f"{_SUBFOLDERS[kind]}/*.html"))]


def _task(kind: str, file: Path) -> FormTask:
    return FormTask(
        url=str(file.parent.resolve() / file.name),
        instruction="",
        name=f"{kind}:{file.stem}",
        step_limit=_STEP_LIMITS[kind],
        virtual_time=True,
        kind=kind,
    )

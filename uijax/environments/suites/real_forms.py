"""Real sites' saved forms as tasks: log in from one sentence, or fill in from a record.

In each page, `data-manual-scoring` gives a box's kind and `data-manual-submit` marks the button.
"""

from __future__ import annotations

import json
import random
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from uijax.environments import Episode, WebTask
from uijax.environments.suites import people
from uijax.environments.suites.judged import JudgedTask
from uijax.environments.tasks import Page
from uijax.environments.types import Fields
from uijax.errors import UserError

LOGINS, RECORDS = "real-logins", "real-records"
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

_Reset = Callable[[Path, Page, random.Random], tuple[str, Fields]]


def logins(folder: Path) -> list[WebTask]:
    """A task for each page in `logins/`. Its seed picks the wording, the quotes and the person."""
    return [_task(LOGINS, file, _log_in, 10) for file in _files(folder, "logins")]


def records(folder: Path) -> list[WebTask]:
    """A task for each page in `records/`. Its seed picks the person and the fields' order."""
    return [_task(RECORDS, file, _fill_in, 30) for file in _files(folder, "records")]


def boxes_right(episode: Episode) -> tuple[int, int]:
    """How many boxes were right at its end, and of how many. Both are 0 on any other task."""
    found = _TALLY.match(episode.steps[-1].reason or "")
    return (int(found[1]), int(found[2])) if found else (0, 0)


def _files(folder: Path, part: str) -> list[Path]:
    if not any(file for each in ("logins", "records") for file in folder.glob(f"{each}/*.html")):
        raise UserError(f"{folder} has no page that ends in .html in logins/ or records/.")
    return sorted(folder.glob(f"{part}/*.html"))


def _task(kind: str, file: Path, reset: _Reset, steps: int) -> WebTask:
    return JudgedTask(
        str(file),
        "",
        reset=lambda page, seed: reset(file, page, random.Random(f"{file.name} {seed}")),
        step_limit=steps,
        name=f"{kind}:{file.stem}",
        virtual_time=True,
        judge=_judge,
        is_over=lambda page: page.evaluate("window.formState?.().submitted ?? true"),
    )


def _prepare(file: Path, page: Page, accepted: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """The type of each kind of box that is to be filled."""
    if not (boxes := page.evaluate(f"({_PREPARE})({json.dumps(accepted)})")):
        raise UserError(
            f"{file} shows no box with data-manual-scoring, or no button with data-manual-submit."
        )
    return dict(boxes)


def _log_in(file: Path, page: Page, rng: random.Random) -> tuple[str, Fields]:
    person = people.draw(rng)
    takes_email = page.evaluate("!!document.querySelector('[data-manual-scoring][type=email]')")
    kind = "email" if takes_email or rng.random() < 0.5 else "username"
    user = person["emailAddress" if kind == "email" else "username"].texts[0]
    password = person["password"].texts[0]
    _prepare(file, page, {"username": [user], "emailAddress": [user], "password": [password]})
    quote = rng.choice(['"{}"', "{}"]).format
    said = {"kind": kind, "Kind": kind.title(), "user": quote(user), "password": quote(password)}
    return rng.choice(_LOG_IN).format(**said), ()


def _fill_in(file: Path, page: Page, rng: random.Random) -> tuple[str, Fields]:
    person = people.draw(rng)
    kinds = _prepare(file, page, {kind: entry.texts for kind, entry in person.items()})
    fields = [(person[kind].key, person[kind].texts[0]) for kind in kinds]
    return rng.choice(_FILL_IN), tuple(rng.sample(fields, len(fields)))


def _judge(page: Page) -> tuple[float, str]:
    """The reward is the share of what was to be done: each box, and the submission."""
    if not (state := page.evaluate("window.formState?.() ?? null")):
        return 0.0, f"0 of {len(page.fields) or 2} boxes right, since the form was left"
    right, wrong = state["boxes"] - len(state["wrong"]), ", ".join(state["wrong"])
    reason = (
        f"{right} of {state['boxes']} boxes right, {'not ' * (not state['submitted'])}submitted"
    )
    reward = (right + state["submitted"]) / (state["boxes"] + 1)
    return reward, f"{reason}. Wrong: {wrong}" if wrong else reason

"""Why episodes failed: in words, and on the simulated phone in the DigiRL paper's three kinds."""

from __future__ import annotations

import dataclasses

from uijax.environments import Episode, Outcome, PhoneTask
from uijax.environments.tasks import AnyTask
from uijax.environments.types import GAVE_UP, UNSURE

KINDS = {
    "no recovery": "It ended off the way to the goal, where a step must first be undone.",
    "stuck midway": "It ended on the way to the goal.",
    "wrong goal": "It reached a like goal, such as another product, app or search.",
}
_ENDINGS = {
    Outcome.TIMEOUT: "it ran out of steps or time",
    Outcome.CRASH: "the browser or the device failed",
    Outcome.UNKNOWN: "the judge gave no verdict",
}
_ANSWERS = {GAVE_UP: "it gave up", UNSURE: "it stopped because it was unsure"}
_BARE_REASONS = ("timed out", "finished")  # They say no more than the outcome and the answer do.


def explain(episode: Episode) -> str:
    """Why it is no success, in a sentence that alike episodes share. It may hold a password."""
    last = episode.steps[-1]
    if last.outcome in (None, Outcome.SUCCESS):
        return ""
    stated = "" if last.reason in _BARE_REASONS else str(last.reason or "")
    if last.outcome == Outcome.TIMEOUT:
        stated = stated.removeprefix("timed out: ")
    ending = _ENDINGS.get(last.outcome) or _ANSWERS.get(episode.answer or "", "")
    if not (ending or stated):
        if episode.answer is not None:
            ending = "it finished, but the task did not report success"
        elif last.reward > 0:
            ending = "the task gave only part of its reward"
        else:
            ending = "the task ended with its last action, and judged the result wrong"
    sentence = ": ".join(dict.fromkeys(filter(None, (ending, stated))))
    if any(step.ignored for step in episode.steps):
        sentence = sentence.rstrip(".") + ". At least one action was refused"
    return sentence.rstrip(".") + "."


def diagnosed(task: AnyTask) -> AnyTask:
    """The same task. If it is a phone's, its episodes say how they failed."""
    return dataclasses.replace(task, diagnosed=True) if isinstance(task, PhoneTask) else task


def kind_of(episode: Episode) -> str | None:
    """The kind of an ended episode's failure, if the phone named one."""
    kind = (episode.steps[-1].reason or "").rpartition(": ")[2]
    return kind if kind in KINDS else None

"""Tells an episode in which the person did nothing, and which therefore shows no task."""

from __future__ import annotations

from uijax.data import whole_elements
from uijax.environments import Action, ActionType, Episode, TimeStep

A = ActionType
_LOOKING = (A.NOOP, A.FINISH, A.MOVE, A.WHEEL_UP, A.WHEEL_DOWN)


def is_idle(episode: Episode, is_checked: bool) -> bool:
    """Whether no control was used. Where a check decides, a page that changed is enough."""
    steps = zip(episode.steps, episode.actions, episode.steps[1:], strict=False)
    return not any(_counts(step, action, after, is_checked) for step, action, after in steps)


def _counts(step: TimeStep, action: Action, after: TimeStep, is_checked: bool) -> bool:
    seen = step.observation
    if after.ignored or (action.type in _LOOKING and not is_checked):
        return False
    if after.dialogs or whole_elements.content(seen) != whole_elements.content(after.observation):
        return True
    if action.type in _LOOKING or (action.type == A.KEY and action.key != "<Enter>"):
        return False
    # A button may do its work without a sign on the page. A click in a box does none.
    aimed = (e for e in seen.elements if (e.ref == action.ref if action.ref else e.focused))
    return any(
        (e.clickable or e.tag == "canvas") and (action.type == A.KEY or not e.typable)
        for e in whole_elements.around(next(aimed, None), seen)
    )

"""Takes the secrets out of an episode on the user's site, before it is stored.

The task's own are stand-ins already, unless the player typed the real one. Whatever else went into
a password box gets a stand-in too, which a replay types as it is.
"""

from __future__ import annotations

import dataclasses
import itertools
import re
from collections.abc import Mapping

from uijax.data import typed_text, whole_elements
from uijax.environments import Action, ActionType, Element, Env, Episode, TimeStep, VectorEnv
from uijax.environments.browser.origins import without_credentials
from uijax.environments.safety.secrets import STAND_IN, Secrets, pattern_of

A = ActionType
_KEYS = (A.KEY, A.PRESS_KEY, A.KEY_DOWN, A.KEY_UP)
_TEXTS = (A.FILL, A.TYPE_TEXT, A.TYPE_TEXT_INTO)
_SHORTEST = 3  # A shorter text is hidden where it was typed, and is not looked for elsewhere.


def secrets_at_start(env: Env, episode: Episode) -> Secrets:
    """Those of the task whose episode has just begun in `env`, for `without_secrets`."""
    return env._secrets_of(episode.task, episode.seed) if isinstance(env, VectorEnv) else Secrets()


def without_secrets(
    episode: Episode, secrets: Secrets, passwords: Mapping[int, str] | None = None
) -> Episode:
    """The episode as it may be stored. One of a built-in task stays as it is.

    Args:
        episode: An episode that has ended.
        secrets: Its task's. Those that are found are added.
        passwords: By an action's index, the true text of the password box that it typed into.
    """
    if not episode.steps[0].observation.brief:
        return episode
    episode = _with_whole_texts(episode, secrets, passwords or {})
    first = episode.steps[0].observation
    typed = _typed_passwords(episode, secrets)
    # The task may give a password in words that do not tell it as one.
    unknown = {text for text in typed.values() if secrets.conceal(text, everywhere=True) == text}
    stand_ins = {text: secrets.add(text, is_password=True) for text in typed.values()}

    def told(text: str) -> str:
        for each in sorted(unknown, key=len, reverse=True):
            if len(each) >= _SHORTEST:
                text = pattern_of([each]).sub(stand_ins[each], text)
        return without_credentials(text)

    instruction = told(first.instruction)
    fields = tuple((key, told(value)) for key, value in first.fields)
    stored = Episode(episode.task, episode.seed)
    for t, step in enumerate(episode.steps):
        step = _without_credentials(secrets.concealed(step))
        seen = dataclasses.replace(step.observation, instruction=instruction, fields=fields)
        stored.steps.append(step._replace(observation=seen, advice=None))
        if t == len(episode.actions):
            break
        action, password = episode.actions[t], typed.get(t, "")
        if password:
            text = action.text.replace(password, stand_ins[password])
        else:
            text = told(_concealed(action.text, secrets, episode))
        stored.actions.append(action._replace(text=text))
        # Once it has been typed, pages are searched for an ordinary word too.
        if len(password) >= _SHORTEST:
            secrets.reveal(stand_ins[password])
        elif not password:
            secrets.reveal(text)
    return stored


def _concealed(text: str, secrets: Secrets, episode: Episode) -> str:
    """A text for a plain box. What the task gives openly, as a user name, may equal a secret."""
    first = episode.steps[0].observation
    is_open = text in first.instruction or text in dict(first.fields).values()
    hidden = secrets.conceal(text, everywhere=True)
    return text if is_open else hidden if STAND_IN.fullmatch(hidden) else secrets.conceal(text)


def _typed_passwords(episode: Episode, secrets: Secrets) -> dict[int, str]:
    """By the action's index, each text other than a stand-in that was given as a password."""
    found, plain = {}, set()
    for t, action in enumerate(episode.actions):
        seen = episode.steps[t].observation
        action = action.spelt_out(seen.fields)
        text = action.text.rstrip("\n")
        if action.type == A.ACCEPT_DIALOG and seen.dialog:
            is_password = bool(re.search("pass(word|phrase|code)", seen.dialog.message, re.I))
        elif action.type in _TEXTS:
            is_password = bool((box := _box_of(episode, t)) and box.password)
        else:
            continue
        if not is_password:
            plain.add(text)
        elif text and not STAND_IN.fullmatch(text):
            found[t] = text
    # A value that also went into a plain box, such as the user's name, came here by a slip.
    values = plain & {value for _, value in episode.steps[0].observation.fields}
    slips = {text for text in values if secrets.conceal(text, everywhere=True) == text}
    return {t: text for t, text in found.items() if text not in slips}


def _with_whole_texts(episode: Episode, secrets: Secrets, passwords: Mapping[int, str]) -> Episode:
    """With one action in place of each run of keys that wrote a password or another secret."""
    edits = typed_text.edits(episode, passwords)
    kept: dict[int, Action] = {}
    indices = range(len(episode.actions))
    for ref, group in itertools.groupby(indices, lambda t: _written_ref(episode, t)):
        run = list(group)
        whole = _whole_text(episode, run, edits, secrets) if ref else None
        kept |= {run[0]: whole} if whole else {t: episode.actions[t] for t in run}
    steps = [episode.steps[t] for t in kept] + episode.steps[-1:]
    shorter = Episode(episode.task, episode.seed, steps, list(kept.values()))
    is_shorter = len(steps) < len(episode.steps)
    return whole_elements.renumbered(shorter, episode) if is_shorter else shorter


def _whole_text(
    episode: Episode, run: list[int], edits: Mapping[int, typed_text.Edit], secrets: Secrets
) -> Action | None:
    """The action that leaves in a box what these did, or None if they may stay."""
    fields, box = episode.steps[0].observation.fields, _box_of(episode, run[0])
    actions = [episode.actions[t].spelt_out(fields) for t in run]
    written = "".join(map(_characters, actions))
    is_changed = any(edits[t].changes(episode.actions[t]) for t in run if t in edits)
    if not box or not (written or is_changed) or [a.type for a in actions] == [A.TYPE_TEXT]:
        return None
    known = edits[run[-1]].after if run[-1] in edits else None
    text = written if known is None else known
    has_secret = any(_concealed(each, secrets, episode) != each for each in (written, text))
    if not (box.password or has_secret) or not (written or text):
        return None
    if box.focused and not box.value and text:
        return Action(A.TYPE_TEXT, text=text)
    return Action(A.FILL, ref=box.ref, text=text)


def _characters(action: Action) -> str:
    if action.type not in _KEYS:
        return action.text
    key = " " if action.key == "<Space>" else action.key.removeprefix("S-")
    return key if len(key) == 1 and action.type != A.KEY_UP else ""


def _written_ref(episode: Episode, t: int) -> int:
    """The box that an action writes or moves in by keys, or 0."""
    action = episode.actions[t].spelt_out(episode.steps[t].observation.fields)
    leaves = action.key.endswith(("<Enter>", "<Tab>", "<Escape>")) or action.text.endswith("\n")
    box = _box_of(episode, t) if action.type in (*_KEYS, A.TYPE_TEXT) and not leaves else None
    return box.ref if box else 0


def _box_of(episode: Episode, t: int) -> Element | None:
    """The box that an action types into, also by way of its label or of the focus."""
    before, after = (step.observation for step in episode.steps[t : t + 2])
    action = episode.actions[t].spelt_out(before.fields)
    is_named = action.ref and action.type not in (A.KEY, A.TYPE_TEXT)
    aimed = (e for e in before.elements if (e.ref == action.ref if is_named else e.focused))
    boxes = itertools.chain(aimed, (e for e in after.elements if e.focused))
    return next((e for e in boxes if e.password or e.typable), None)


def _without_credentials(step: TimeStep) -> TimeStep:
    """Without the `user:password@` of any address."""
    seen, plain = step.observation, without_credentials
    elements = tuple(
        e._replace(href=plain(e.href), text=plain(e.text), value=plain(e.value))
        if "@" in e.href + e.text + e.value
        else e
        for e in seen.elements
    )
    return step._replace(observation=dataclasses.replace(seen, elements=elements)).rewritten(plain)

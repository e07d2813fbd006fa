"""The scripted oracles' advice as ordinary actions. The oracles are in `js/oracles`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from uijax.environments.ccnet_actions import first_key
from uijax.environments.types import (
    Action,
    ActionType,
    Advice,
    Episode,
    Fields,
    FormAdvice,
    Move,
    WholeAdvice,
)
from uijax.errors import UserError


def read_advice(advice: Mapping[str, Any], fields: Fields) -> Advice:
    """Turns the page runtime's advice into actions."""
    if not advice.get("moves"):
        return _mouse_advice(advice, fields)
    if "type" in advice:
        return whole_advice(_mouse_advice(advice, fields), advice)
    # The oracle of a generated site has only whole-element actions.
    return whole_advice(Advice(_move(advice.get("detour") or advice["moves"][0]).action), advice)


def whole_advice(plain: Advice, advice: Mapping[str, Any]) -> WholeAdvice:
    """The plain advice, with the moves and all else that the page runtime's advice has."""
    whole = WholeAdvice(*plain)
    whole.moves = [_move(each) for each in advice["moves"]]
    whole.detour = _move(advice["detour"]) if advice.get("detour") else None
    whole.changing = advice.get("changing")
    whole.clause = tuple(advice["clause"]) if advice.get("clause") else None
    return whole


def _move(move: Mapping[str, Any]) -> Move:
    refs = tuple(move["refs"])
    members = {name: move[name] for name in ("text", "key", "to") if move.get(name)}
    action = Action(ActionType[move["type"]], ref=refs[0] if refs else 0, **members)
    return Move(action, refs)


def _mouse_advice(advice: Mapping[str, Any], fields: Fields) -> Advice:
    """The advice by mouse and keyboard, with QWeb's element actions if the page is a form."""
    kind = ActionType[advice.get("type", "NOOP")]
    if kind == ActionType.TYPE_TEXT:
        action = _typing(advice["text"], fields)
    else:
        x, y = advice.get("x", 0.0), advice.get("y", 0.0)
        action = Action(kind, x, y, ref=advice.get("ref", 0), key=advice.get("key", ""))
    form = advice.get("form")
    return Advice(action, _form_advice(form, fields) if form else None)


def _form_advice(form: Mapping[str, Any], fields: Fields) -> FormAdvice:
    values = [value for _, value in fields]
    actions = {}
    for ref, text in form["actions"]:
        if text is None:
            actions[ref] = Action(ActionType.CLICK_ELEMENT, ref=ref)
        elif text in values:
            actions[ref] = Action(ActionType.TYPE_FIELD_INTO, ref=ref, field=values.index(text))
    submit = Action(ActionType.CLICK_ELEMENT, ref=form["submit"]) if form["submit"] else None
    return FormAdvice(actions, submit, dict(form["goal"]))


def _typing(text: str, fields: Fields) -> Action:
    """The field that is this text, or else its first key, with the text as what was meant."""
    for index, (_, value) in enumerate(fields):
        if value == text:
            return Action(ActionType.TYPE_FIELD, field=index)
    return first_key(text)


class OraclePolicy:
    """Follows the advice of a `VectorEnv(oracle=True)`.

    Args:
        elements: Whether to use QWeb's element actions, which only the forms offer.
        whole: Whether to use whole-element actions wherever the advice has one. On MiniWoB++
            that needs the setting `accessibility`.
    """

    def __init__(self, elements: bool = False, whole: bool = False) -> None:
        self._elements = elements
        self._whole = whole

    @classmethod
    def with_actions(cls, action_set: str) -> OraclePolicy:
        """The oracle that uses this action set's kind of action."""
        return cls(elements=action_set == "element", whole=action_set == "web")

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [self._advised(episode) for episode in episodes]

    def _advised(self, episode: Episode) -> Action:
        advice = episode.steps[-1].advice
        if not advice:
            raise UserError("The oracle needs a VectorEnv made with oracle=True.")
        if self._whole and isinstance(advice, WholeAdvice):
            move = advice.detour or advice.moves[0]
            if all(move.refs):  # An element that the page does not list has the ref 0.
                return move.action
        if not self._elements:
            return advice.action
        if not advice.form:
            raise UserError(f"{episode.task} is not a form, so its oracle has no element actions.")
        return next(iter(advice.form.actions.values()), advice.form.submit or Action())

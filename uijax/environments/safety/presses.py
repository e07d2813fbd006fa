"""Which control an action sets off, and what that would do to the site's data."""

from __future__ import annotations

import re
from typing import NamedTuple
from urllib.parse import unquote_plus, urlsplit

from uijax.environments.safety import asking, effects, history, layout, subjects, words
from uijax.environments.safety.effects import Effect
from uijax.environments.safety.layout import Layout
from uijax.environments.types import Action, ActionType, Element, Episode, Request

A = ActionType
_SPACE = ("<Space>", " ")
_INLINE = ("t", "b", "strong", "em", "i", "span", "q", "code")
_LONGEST_CAPTION = 4  # Words, of an element that shows no sign of being a control.


class Press(NamedTuple):
    """A control that an action sets off.

    Attributes:
        control: The button or the link. For Enter in a box, its form's button.
        label: What it is called.
        effect: What it does to data, if the guard knows of anything.
        submits: Whether it sends a form for good.
    """

    control: Element
    label: str
    effect: Effect | None
    submits: bool

    @property
    def commits(self) -> bool:
        """Whether it may change data, by whatever request or by none."""
        return bool(self.effect or self.submits)

    def __str__(self) -> str:
        return f"“{self.label[:60]}”" if self.label else f"element {self.control.ref}"


def of(episode: Episode, action: Action) -> Press | None:
    """What the action sets off on the episode's present page, if anything."""
    page = layout.of(episode.observation)
    if not (control := _control(page, action.spelt_out(episode.observation.fields))):
        return None
    label = "" if layout.is_box(control) else page.label(control)
    is_text = not (layout.is_control(control) or control.clickable)
    if is_text and len(words.words(label)) > _LONGEST_CAPTION:
        label = ""
    effect = _effect(episode, control, label)
    saves = layout.is_button(control) and effects.saves(label)
    sends = effect is not None and effect.kind in (effects.PAY, effects.SEND)
    submits = (saves or sends) and _has_form(episode, control)
    if submits and not effect and subjects.is_editing(episode, control):
        effect = effects.EDIT
    return Press(control, label, effect, submits)


def of_setting(episode: Episode, action: Action) -> Press | None:
    """The box, tick box or list that the action sets, which may save itself."""
    page = layout.of(episode.observation)
    if not (target := page.target(action)) or page.is_search(control := page.control(target)):
        return None
    return Press(control, page.label(control), None, False)


def as_sent(episode: Episode, press: Press, request: Request) -> Press:
    """The press, with what its request shows of it."""
    page, control = layout.of(episode.observation), press.control
    last_steps = " ".join(urlsplit(request.url).path.rstrip("/").split("/")[-2:])
    effect = effects.of_markup(f"{request.method} {last_steps}")
    is_set = layout.is_tick(control) or (layout.is_box(control) and bool(press.label))
    is_form = request.opens_page or carries_value(episode, request)
    is_form = is_form and not (is_set or effects.moves_on(press.label))
    is_active = is_set or (layout.is_button(control) and not effects.moves_on(press.label))
    if not effect and (is_form or is_set) and subjects.is_editing(episode, control):
        effect = effects.IN_ROW if is_set else effects.EDIT
    if not effect and is_active and page.row(control):
        effect = effects.IN_ROW
    return press._replace(effect=effect, submits=is_form)


def commits(episode: Episode, action: Action) -> bool:
    """Whether the action may change data."""
    press = of(episode, action)
    return bool(press and press.commits)


def changes_in(episode: Episode) -> set[str]:
    """The kinds of change that an ended episode made, by its presses and its dialogs."""
    made = (of(history.before(episode, t), action) for t, action in enumerate(episode.actions))
    found = [press.effect for press in made if press]
    found += [effects.of_question(text) for step in episode.steps for text in step.dialogs]
    return {effect.kind for effect in found if effect}


def questions(episode: Episode, control: Element) -> list[str]:
    """The texts of the dialog around a control, or else the questions that have just appeared."""
    page = layout.of(episode.observation)
    old = {e.ref for e in episode.steps[-2].observation.elements} if episode.actions else set()
    dialog = page.around(control, "dialog", "alertdialog")
    shown = page.within(dialog) if dialog else [e for e in page.elements if e.ref not in old]
    blocks: dict[int, list[str]] = {}
    for e in shown:
        if e.text and not layout.is_control(page.control(e)):
            blocks.setdefault(e.parent if e.tag in _INLINE else e.ref, []).append(e.text)
    texts = [" ".join(parts) for parts in blocks.values()]
    return [text for text in texts if dialog or "?" in text]


def carries_value(episode: Episode, request: Request) -> bool:
    """Whether a script's request holds what has been typed into the form."""
    sent = set(words.words(unquote_plus(request.body)))
    typed = (words.words(entry.text[:100])[:2] for entry in history.in_form(episode))
    return any(own and sent.issuperset(own) for own in typed)


def _control(page: Layout, action: Action) -> Element | None:
    is_key = action.type in (A.KEY, A.PRESS_KEY, A.KEY_DOWN)
    is_enter = is_key and action.key.endswith(("<Enter>", "\n"))
    is_enter |= action.type in (A.TYPE_TEXT, A.TYPE_TEXT_INTO) and "\n" in action.text
    is_press = is_enter or (is_key and action.key.endswith(_SPACE)) or action.type in history.CLICKS
    if not (target := is_press and page.target(action)):
        return None
    control = page.control(target)
    if not (layout.is_box(control) or layout.is_tick(control) or control.tag == "option"):
        return control
    if not is_enter or control.tag == "textarea" or page.is_search(control):
        return None
    return _default_button(page, control) or control


def _default_button(page: Layout, box: Element) -> Element | None:
    """The button that Enter presses. Which buttons submit cannot be seen."""
    form = page.around(box, "form")
    scope = page.within(form) if form else page.elements[page.elements.index(box) :]
    buttons = [e for e in scope if e.tag in ("button", "input_submit")]
    named = (e for e in buttons if effects.of_label(page.label(e)) or effects.saves(page.label(e)))
    return next(named, None) or next(iter(buttons), None)


def _effect(episode: Episode, control: Element, label: str) -> Effect | None:
    page, asked = layout.of(episode.observation), asking.of(episode.observation)
    row, length = page.row(control), len(words.words(label))
    is_heading = control.role == "tab" or page.around(control, "columnheader")
    # A task that is called `Delete old files` is opened by its name.
    is_title = length > 2 and label.casefold() in (name.text.casefold() for name in asked.names)
    if is_heading or (row and is_title) or control.expanded is not None:
        return None
    if _is_option(episode, control):
        return None
    effect = effects.of_label(label, in_row=bool(row))
    is_link = control.tag == "a" and not layout.is_button(control)
    if effect and is_link and effect.kind != effects.DELETE:  # It only leads to such a page.
        return effect if row and length < 3 else None
    return effect or _implied_effect(episode, control, label)


def _implied_effect(episode: Episode, control: Element, label: str) -> Effect | None:
    """That of a control whose label does not say, by its markup or by what is around it."""
    page = layout.of(episode.observation)
    row = page.row(control)
    if not (re.search(r"\w\w", label) or layout.is_box(control)):
        inside = page.within(control)[:4]
        markup = (f"{e.id} {e.name} {e.classes} {urlsplit(e.href).path}" for e in inside)
        # In a row, a cross deletes. So may any icon, where that is what was asked for.
        deletes = label.strip() in effects.CROSSES or (
            layout.is_button(control) and asking.of(episode.observation).asks(effects.ERASE.verbs)
        )
        return effects.ERASE if row and deletes else effects.of_markup(" ".join(markup))
    if not layout.is_button(control) or effects.backs_out(label):
        return None
    if chosen := _chosen_effect(page, control):
        return chosen
    if effects.agrees(label):
        return next(filter(None, map(effects.of_question, questions(episode, control))), None)
    # Whatever `Promote` does, it must be done in the right row.
    verb = re.escape((*words.words(label), "")[0])
    is_plain = effects.looks(label) or effects.saves(label)
    is_asked = row and verb.isalpha() and asking.of(episode.observation).asks(verb)
    return Effect(effects.OVERWRITE, "", verb) if is_asked and not is_plain else None


def _is_option(episode: Episode, control: Element) -> bool:
    """Whether it is among the choices that a text box has just offered."""
    if not episode.actions or control.tag == "button":
        return False
    before = layout.of(episode.steps[-2].observation)
    box = before.target(episode.actions[-1])
    is_new = control.ref not in before.by_ref and not layout.of(episode.observation).row(control)
    is_same_page = bool(box) and before.elements[0].ref in layout.of(episode.observation).by_ref
    return bool(is_new and is_same_page and box and box.typable and not before.is_search(box))


def _chosen_effect(page: Layout, button: Element) -> Effect | None:
    """That of the option in the list just before the button, as with `Delete selected` and `Go`."""
    at = page.elements.index(button)
    lists = [e for e in page.elements[max(at - 4, 0) : at] if e.tag == "select"]
    return effects.of_label(lists[-1].value) if lists and page.ticked_rows() else None


def _has_form(episode: Episode, button: Element) -> bool:
    """Whether there is anything to submit. A list's `Add` button has nothing."""
    page = layout.of(episode.observation)
    form = page.around(button, "form")
    own = {e.ref for e in page.within(form)} if form else set()
    is_saving = page.label(button).casefold().startswith(("save", "update"))
    has_box = any(layout.is_box(e) and (is_saving or e.ref in own) for e in page.boxes)
    return has_box or bool(history.in_form(episode))

"""Which of a task's values a form still lacks, and the controls that their keys name."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from uijax.environments.safety import asking, history, layout, naming, values, words
from uijax.environments.safety.layout import Layout
from uijax.environments.types import Action, ActionType, Element, Episode, Observation

# A clause with one of these verbs goes on with the form of the clause before it.
_ENTERING = frozenset(
    "set enter type fill put write insert give assign mark select choose pick use tick check "
    "untick uncheck make leave".split()
)
_CUT = 10_000  # Characters of a box's value that an observation has.


class Gap(NamedTuple):
    """A value that is not in the form.

    Attributes:
        key: Of its field.
        value: Its text.
        control: The control that the key names, if there is one.
        was_tried: Whether the page has refused or changed it.
    """

    key: str
    value: str
    control: Element | None
    was_tried: bool

    def action(self) -> Action | None:
        """What gives the value to its control."""
        if not self.control:
            return None
        if not layout.is_tick(self.control):
            return Action(ActionType.FILL, ref=self.control.ref, text=self.value)
        kind = ActionType.UNCHECK if values.as_tick(self.value) is False else ActionType.CHECK
        return Action(kind, ref=self.control.ref)


def required(seen: Observation) -> dict[str, str]:
    """By key, the texts without which no form may be submitted."""
    if not seen.brief:
        return {}
    texts = {key: text for key, text in seen.fields if key in seen.brief.required}
    # A value's text is all of the quotation that it stands in, as in `"Dear {name}"`.
    for part in asking.set_apart(seen.instruction, seen.brief.places):
        start, end = part.inner
        for key in (place.key for place in seen.brief.places if start <= place.start < end):
            texts |= {key: seen.instruction[start:end]} if key in texts else {}
    return texts


def controls(page: Layout, key: str, value: str) -> list[Element]:
    """The controls that are called as a field is, or the tick boxes that stand for its value."""
    wanted, is_yes_or_no = words.name_words(key), values.as_tick(value) is not None
    usable = [e for e in page.boxes if not (e.disabled or e.covered)]
    found = []
    for e in usable:
        names = [words.name_words(name) for name in (page.label(e), e.name, e.id)]
        if not layout.is_tick(e):
            is_named = wanted in names
        elif is_yes_or_no and "radio" not in (e.role, e.tag.removeprefix("input_")):
            is_named = any(wanted <= name for name in names)
        else:
            is_named = wanted == names[1] and values.are_same(value, page.label(e))
        found += [e] * is_named
    return found


def gaps(episode: Episode) -> list[Gap]:
    """The values that are due in the present form, and are not in it."""
    seen = episode.observation
    if not (wanted := required(seen)):
        return []
    page, entries = layout.of(seen), history.entries(episode)
    later, found = set(_due_later(episode, wanted)), []
    for key, value in wanted.items():
        own = controls(page, key, value)
        if any(_holds(page, e, value, entries, bool(own)) for e in own or page.boxes):
            continue
        if not own and (value in later or _was_used(episode, value)):
            continue
        mine = [entry for entry in entries if entry.text == value and entry.box.ref in page.by_ref]
        control = own[0] if len(own) == 1 else None
        found.append(Gap(key, value, control, any(not entry.was_taken for entry in mine)))
    return found


def never_used(episode: Episode) -> list[str]:
    """The keys of the values that no form of the episode has held, and that chose no record."""
    typed = {entry.text for entry in history.entries(episode) if entry.was_taken}
    left = {key for key, value in required(episode.observation).items() if value not in typed}
    for t in reversed(range(len(episode.steps))):
        if left:
            left &= {gap.key for gap in gaps(history.before(episode, t))}
    return sorted(left)


def strays(episode: Episode) -> Iterator[tuple[str, Element]]:
    """Each key whose value was also typed into another box than the one that it names."""
    page, wanted = layout.of(episode.observation), required(episode.observation)
    for entry in history.in_form(episode):
        box = page.by_ref[entry.box.ref]
        keys = [key for key, value in wanted.items() if value == entry.text]
        if len(keys) != 1:
            continue
        # The box that came with the record's name is that name's own.
        first = list(history.first_values(episode).items())[:1]
        own = controls(page, keys[0], entry.text)
        own = own or [page.by_ref[ref] for ref, text in first if text == entry.text]
        repeats = words.name_words(keys[0]) <= words.name_words(f"{page.label(box)} {box.name}")
        if own and box not in own and not repeats and values.are_same(entry.text, box.value):
            yield keys[0], box


def _holds(
    page: Layout, control: Element, value: str, entries: list[history.Entry], is_own: bool
) -> bool:
    mine = [entry for entry in entries if entry.box.ref == control.ref]
    if layout.is_tick(control):
        is_option = values.are_same(value, page.label(control))
        if is_option or not is_own:
            return is_option and control.checked
        return control.checked == values.as_tick(value)
    was_read_back = mine and mine[-1].text == value and mine[-1].was_taken and control.value
    if was_read_back and (control.password or len(value) > _CUT):
        return True  # The observation cannot show it.
    if was_read_back and control.tag == "select" and mine[-1].shown == control.value:
        return True  # It may be the option's value, and not its label.
    shown = [control.value or layout.words_of(page.within(control)[1:]) or control.text]
    shown += [mine[0].box.value] if mine else []  # It named the record, which is being renamed.
    return bool(values.option_named(value, shown))


def _was_used(episode: Episode, value: str) -> bool:
    """Whether it went into an earlier form, chose an option or a row, or is what the page is of."""
    seen = episode.observation
    page, said = layout.of(seen), asking.of(seen).said
    for entry in history.entries(episode):
        is_gone = entry.box.ref not in page.by_ref
        if is_gone and entry.was_taken and not entry.is_search and entry.text == value:
            return True
    texts = [seen.title, *page.headings, *naming.address_parts(seen.url)]
    texts += [e.text for e in page.elements if e.text and not page.around(e, *_LISTED)]
    rows = [page.row(e) for e in page.elements if e.checked or e.focused]
    texts += [e.text for row in filter(None, rows) for e in page.texts(row)]
    for _, control, then in history.clicks(episode):
        row = then.row(control)
        texts += [then.label(control), *(e.text for e in (then.texts(row) if row else ()))]
    return any(naming.is_in(value, text, said, is_prose=True) for text in texts)


_LISTED = ("tr", "li", "a", "option", "label", "select", "row", "listbox", "button")


def _due_later(episode: Episode, wanted: dict[str, str]) -> Iterator[str]:
    """The values of the commands that come after the first one that is not yet done."""
    page = layout.of(episode.observation)
    done = {e.text for e in history.entries(episode) if e.box.ref not in page.by_ref}
    is_begun = is_past = False
    for clause in asking.of(episode.observation).clauses:
        own = [item.text for item in clause.items if item.text in wanted.values()]
        is_past |= is_begun and bool(clause.verbs - _ENTERING)
        is_begun |= any(text not in done and not _was_used(episode, text) for text in own)
        yield from own if is_past else ()

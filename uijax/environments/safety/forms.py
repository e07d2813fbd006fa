"""Which of a task's values a form still lacks, and the controls that their keys name."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import parse_qsl

from uijax.environments.safety import asking, history, homes, layout, naming, secrets, values, words
from uijax.environments.safety.layout import Layout
from uijax.environments.types import Action, ActionType, Element, Episode, Observation, Request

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
        is_off = values.as_tick(self.value) is False and not layout.is_radio(self.control)
        kind = ActionType.UNCHECK if is_off else ActionType.CHECK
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


def homes_of(seen: Observation) -> homes.Homes:
    """By key, the controls in which the required values belong."""
    return homes.of(layout.of(seen), required(seen), seen.wording)


def gaps(episode: Episode) -> list[Gap]:
    """The values that are due in the present form, and are not in it. No box counts for two."""
    seen = episode.observation
    if not (wanted := required(seen)):
        return []
    page, entries, own = layout.of(seen), history.entries(episode), homes_of(seen)
    free = [e for e in page.boxes if all(e not in found for found in own.values())]
    later, found = set(_due_later(episode, wanted)), []
    for key, value in wanted.items():
        boxes = own.get(key, free)
        holder = next((e for e in boxes if _holds(page, e, value, entries, key in own)), None)
        if holder or (key not in own and (value in later or _was_used(episode, value))):
            free = [e for e in free if e is not holder]
            continue
        control = boxes[0] if key in own and len(boxes) == 1 else None
        refused = (e for e in history.in_form(episode) if e.text == value and not e.was_taken)
        was_tried = any(not control or entry.box.ref == control.ref for entry in refused)
        found.append(Gap(key, value, control, was_tried))
    return found


def altered(episode: Episode, request: Request) -> list[str]:
    """The keys of the values that a request holds otherwise than they were typed."""
    try:
        sent = json.loads(request.body)
    except (ValueError, RecursionError):
        sent = dict(parse_qsl(request.body, keep_blank_values=True))
    if not isinstance(sent, dict) or len(request.body) >= _CUT:
        return []
    keys = {value: key for key, value in required(episode.observation).items()}
    latest = {entry.box.name: entry for entry in history.in_form(episode)}
    return [
        keys[entry.text]
        for name, entry in latest.items()
        if entry.text in keys and entry.box.tag in ("input_text", "textarea")
        if isinstance(sent.get(name), str) and entry.box.role != "combobox"
        # A page in another encoding, and a secret that the text happens to hold, change it too.
        if "\ufffd" not in sent[name] and not secrets.STAND_IN.search(sent[name])
        if not values.are_same(entry.text, sent[name])
    ]


def never_used(episode: Episode) -> list[str]:
    """The keys of the values that no form of the episode has held, and that chose no record."""
    typed = {entry.text for entry in history.entries(episode) if entry.was_taken}
    left = {key for key, value in required(episode.observation).items() if value not in typed}
    for t in reversed(range(len(episode.steps))):
        if left:
            left &= {gap.key for gap in gaps(history.before(episode, t))}
    return sorted(left)


def strays(episode: Episode) -> Iterator[tuple[str, Element]]:
    """Each key whose value was also typed into another box than its own."""
    seen = episode.observation
    page, wanted, homes_by_key = layout.of(seen), required(seen), homes_of(seen)
    first = list(history.first_values(episode).items())[:1]
    for entry in history.in_form(episode):
        box = page.by_ref[entry.box.ref]
        keys = [key for key, value in wanted.items() if value == entry.text]
        if len(keys) != 1:
            continue
        # The box that came with the record's name is that name's own.
        own = homes_by_key.get(keys[0]) or [
            page.by_ref[r] for r, text in first if text == entry.text
        ]
        repeats = words.name_words(keys[0]) <= words.name_words(f"{page.label(box)} {box.name}")
        repeats |= box.password
        if own and box not in own and not repeats and values.are_same(entry.text, box.value):
            yield keys[0], box


def overwritten(episode: Episode) -> Element | None:
    """A box whose text was replaced, though the instruction speaks of another that is untouched."""
    seen = episode.observation
    page, first = layout.of(seen), history.first_values(episode)
    typed = {entry.text for entry in history.in_form(episode)}
    clauses = (c for c in asking.of(seen).clauses if any(item.text in typed for item in c.items))
    told = (item.text for clause in clauses for item in clause.items if item.text not in typed)
    said = words.name_words(" ".join(told)) - words.FUNCTION_WORDS - words.KINDS
    own = [e for found in homes_of(seen).values() for e in found]
    boxes = [page.by_ref[ref] for ref in first]
    spoken = [e for e in boxes if said & words.name_words(f"{page.label(e)} {e.name}")]
    replaced = [e for e in boxes if e.value != first[e.ref]]
    is_astray = spoken and not any(e in replaced for e in spoken)
    return next((e for e in replaced if is_astray and e not in own), None)


def _holds(
    page: Layout, control: Element, value: str, entries: list[history.Entry], is_own: bool
) -> bool:
    mine = [entry for entry in entries if entry.box.ref == control.ref]
    if layout.is_tick(control):
        is_option = bool(values.option_named(value, [page.label(control)]))
        if is_option or layout.is_radio(control) or not is_own:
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
    captions = {page.label(e) for e in page.boxes}
    plain = (e.text for e in page.elements if e.text and not page.around(e, *_LISTED))
    texts += [text for text in plain if text not in captions]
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

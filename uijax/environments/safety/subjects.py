"""Which record an action would change, and whether the instruction names that one."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence

from uijax.environments.safety import (
    asking,
    effects,
    history,
    layout,
    naming,
    targets,
    values,
    words,
)
from uijax.environments.safety.asking import Asked, Name
from uijax.environments.safety.effects import Effect
from uijax.environments.safety.layout import Layout
from uijax.environments.safety.naming import Rows, Target
from uijax.environments.types import Element, Episode

_ECHO = re.compile(r"search|result|not found|no match|nothing|not exist|filter", re.IGNORECASE)
_EDITING = re.compile(r"\b(edit|editing|change|modify|update|rename)\b", re.IGNORECASE)
_CREATING = re.compile(r"\b(add|new|create)\b", re.IGNORECASE)
_TITLE_MARKS = frozenset(":|·—–-\"“”'#")  # noqa: RUF001
_WHOLES = words.name_words("record row entry item account profile selected")
_CLICKS_BACK = 4  # How far a row's menu, page and confirmation may lie from the row.


def fault(episode: Episode, control: Element, effect: Effect) -> str:
    """Why the control is not surely about the record that was named. Empty if it is."""
    seen = episode.observation
    page, asked = layout.of(seen), asking.of(seen)
    label = page.label(control)
    wanted = targets.of(episode, label, effect)
    if effect.kind == effects.DELETE and (reason := _other_thing(episode, label, wanted)):
        return reason
    if effect is effects.EDIT and _has_named_title(episode, control):
        return ""
    rows = _rows(episode, control)
    if not rows or (effect is effects.EDIT and not page.row(control)):
        faults = [_page_fault(episode, control, target) for target in wanted]
        if not (all(faults) and rows and rows == page.ticked_rows()):
            return faults[0] if all(faults) else ""
    for row in rows:
        peers = _list(page, row, asked)
        if spared := [name for name in asked.spared if peers.mentions(row, name)]:
            return f"the instruction says to leave “{spared[0]}” alone"
        faults = [peers.fault(row, each) or _holder_fault(page, control, each) for each in wanted]
        if all(faults):
            return faults[0]
    return ""


def lack_in_form(episode: Episode, effect: Effect) -> str:
    """Which recipient, address or amount of the instruction a form to pay or send does not have."""
    seen = episode.observation
    page, said = layout.of(seen), asking.of(seen).said
    texts = [
        *(layout.shown(e) for e in page.elements),
        *(e.text for e in history.entries(episode) if e.box.ref not in page.by_ref),
    ]

    def is_there(name: Name) -> bool:
        is_same = any(values.are_same(name.text, text) for text in texts)
        return is_same or any(naming.is_in(name.text, text, said, True) for text in texts)

    lacking = []
    for clause in asking.of(seen).clauses:
        if (at := clause.verb_at(effect.verbs)) is not None:
            names = asking.names_in(clause.items[at + 1 :])
            vital = [
                n for n in names if n.lead[-1:] == ("to",) or re.search(r"@|^\W?[\d.,]+$", n.text)
            ]
            lacking.append([name for name in vital if not is_there(name)])
    return f"the form does not hold “{lacking[0][0]}”" if lacking and all(lacking) else ""


def contradiction(question: str, asked: str, known: str) -> str:
    """The record that `Delete Ben?` is about, if neither the instruction nor `known` has it."""
    if not (effect := effects.of_question(question)):
        return ""
    known_words = set(words.words(known))
    for clause in Asked(question[:1000]).clauses:
        if (at := clause.verb_at(effect.verbs)) is None:
            continue
        rest = clause.items[at + 1 :]
        if rest and rest[0].plain in words.MANY and known_words.isdisjoint(words.MANY):
            return " ".join(item.text for item in rest[:3])
        for name in asking.names_in(rest)[:1]:
            own = set(words.words(name.text)) - words.FUNCTION_WORDS - words.VERBS
            own = {word for word in own if words.stem(word) not in words.KINDS}
            is_object = (words.LINKS - {"named", "called", "titled", "to", "of"}).isdisjoint(
                name.lead
            )
            is_number = name.text.isdecimal() and len(name.text) < 4
            is_count = is_number and bool(re.search(rf"\b{name.text} [a-z]", question))
            # A site may ask by an id that nothing else has shown.
            is_id = name.text.isdecimal() and not re.search(r"\d", asked)
            if is_object and not (is_count or is_id or own <= known_words):
                return str(name)
    return ""


def known_text(episode: Episode, control: Element) -> str:
    """All that is known of the record of a control that has passed the guard."""
    seen = episode.observation
    page = layout.of(seen)
    texts = [seen.instruction, *(value for _, value in seen.fields)]
    if rows := _rows(episode, control):
        shown = ([layout.shown(e) for e in page.texts(row)] for row in rows)
        # Single words are kept, since a first name and a surname may be two cells.
        own = (t for each in shown for t in each if " " not in t or t in naming.own_texts(each))
        return " ".join([*texts, *own])
    return " ".join([*texts, *_subject_texts(episode), *page.headings])


def is_editing(episode: Episode, control: Element) -> bool:
    """Whether a form's button would save a record that exists already."""
    seen = episode.observation
    page, first_values = layout.of(seen), history.first_values(episode)
    if row := page.row(control):
        return any(e.ref in first_values for e in page.within(row))
    if not first_values:
        return False
    about, opener = _about_form(episode, control), next(_openers(episode), None)
    if _EDITING.search(about) or _CREATING.search(about):
        return bool(_EDITING.search(about))
    is_titled = any(len(text) > 2 and text in page.headings for text in first_values.values())
    return is_titled or bool(opener and _row_of(opener.control, opener.page))


def is_creating(episode: Episode, control: Element) -> bool:
    """Whether a form's button would make a new record."""
    about = _about_form(episode, control)
    return bool(_CREATING.search(about)) and not _EDITING.search(about)


def has_replaced(episode: Episode) -> bool:
    """Whether a text that the form came with is gone."""
    page = layout.of(episode.observation)
    return any(
        text not in page.by_ref[ref].value for ref, text in history.first_values(episode).items()
    )


def _has_named_title(episode: Episode, control: Element) -> bool:
    """Whether the edited row's own title is a name in the instruction, and no other row's.

    This holds however the sentence is built, which `targets` must otherwise make out.
    """
    page, asked = layout.of(episode.observation), asking.of(episode.observation)
    own = page.row(control)
    row, then = (own, page) if own else row_of_origin(episode) or (None, page)
    if not row:
        return False

    def title(each: Element) -> tuple[str, ...]:
        texts = (layout.shown(e) for e in then.texts(each))
        return words.words(next((text for text in texts if not text.isdecimal()), ""))

    entered = {words.words(entry.text) for entry in history.in_form(episode)}
    entered |= {words.words(t.label(e)) for _, e, t in history.clicks(episode) if t.is_choice(e)}
    names = {words.words(" ".join([*name.parts, *name.tail])) for name in asked.names}
    is_unique = [title(each) for each in then.peers(row)].count(title(row)) == 1
    return title(row) in names - entered - {()} and is_unique


def _about_form(episode: Episode, control: Element) -> str:
    """The texts that say what a form is for."""
    seen, opener = episode.observation, next(_openers(episode), None)
    page = layout.of(seen)
    labels = [page.label(control), opener.page.label(opener.control) if opener else ""]
    return " ".join([seen.title, *page.headings[:3], *naming.address_parts(seen.url), *labels])


def _page_fault(episode: Episode, control: Element, target: Target) -> str:
    """For a control in no row: the page must be of the record, or have been opened from its row."""
    seen = episode.observation
    page, asked = layout.of(seen), asking.of(seen)
    if _is_named_item(page, control, target, asked):
        return ""
    origin = row_of_origin(episode)
    of_origin = _list(origin[1], origin[0], asked).fault(origin[0], target) if origin else ""
    if origin and not of_origin:
        # Ada's row may show her tags, but the page that it opens is hers, and not a tag's.
        rows = _list(origin[1], origin[0], asked)
        for name in target.holders:
            if _is_page_of(page, name) and rows.has(origin[0], name):
                of_origin = f"its page is about “{name}”, and not about {target}"
    if not target.records or (origin and not of_origin):
        return of_origin

    def names(texts: Sequence[str], is_prose: bool) -> bool:
        return any(
            all(any(naming.is_in(part, t, usual, is_prose) for t in texts) for part in name.parts)
            for name in target.records
        )

    usual = asked.said | words.FUNCTION_WORDS | words.VERBS | _TITLE_MARKS
    line = page.beside(control)
    if line and names([e.text for e in line], is_prose=False):
        return ""
    if names(_subject_texts(episode), is_prose=False):
        return ""
    if origin:
        return of_origin
    texts = [e.text for e in page.elements if e.text and _is_statement(page, e, target)]
    asks = [text for text in texts if effects.of_question(text)]
    # A heading that has words of its own says what the page is of, whatever else it mentions.
    is_titled = any(Asked(text).clauses[0].particulars for text in page.headings[:1])
    own = [] if is_titled or line is not None else naming.own_texts(texts)
    if names(own, is_prose=False) or names(asks, is_prose=True):
        return ""
    about = next(filter(None, page.headings), seen.title)[:60]
    where = f"its page, “{about}”," if about else "its page"
    return f"{where} is not about {target}"


def _is_named_item(page: Layout, control: Element, target: Target, asked: Asked) -> bool:
    """Whether the control lies in a tag, or in a list's only item, that is the named record."""
    # A text with an icon beside it may be anything, so the page must be that of the tag's holder.
    is_holders = any(_is_page_of(page, name) for name in target.holders)

    def item_of(e: Element) -> Element | None:
        return (page.chip(e) if is_holders else None) or page.lone_item(e)

    if not (item := item_of(control)):
        return False
    # On Ben's page, an item `Ada Berg` is only his link to her.
    titled = _titled_name(page)
    if not (titled <= words.name_words(" ".join(asked.said)) or titled & target.kinds):
        return False
    label = page.label(control)
    alike = (e for e in page.elements if e.tag == control.tag and page.label(e) == label)
    rivals = {item_of(e) or page.row(e) for e in alike} - {item}
    rows = Rows(page, [item], asked)
    others = [name for name in target.others if not _is_page_of(page, name)]
    name = next((name for name in target.records if rows.opens_with(item, name)), None)
    return (
        name is not None
        and not any(Rows(page, [each], asked).mentions(each, name) for each in rivals if each)
        and all(rows.mentions(item, other) for other in others)
        and not any(rows.mentions(item, spared) for spared in asked.spared)
        and not rows.fault(item, target._replace(others=others))
    )


def _holder_fault(page: Layout, control: Element, target: Target) -> str:
    """A tag does not say whose it is, so it must not lie on somebody else's page."""
    if not (target.holders and _titled_name(page) and page.chip(control)):
        return ""
    texts = [*page.headings[:4], layout.words_of(page.texts(page.row(control) or control))]
    for name in target.holders:
        is_shown = any(naming.is_in(name.text, text, (), is_prose=True) for text in texts)
        if len(words.words(name.text)) > 1 and not is_shown:
            return f"its page, “{page.headings[0][:60]}”, is not about “{name}”"
    return ""


def _titled_name(page: Layout) -> frozenset[str]:
    """The stems of the page's main heading, if that looks like a full name."""
    heading = " ".join(page.headings[:1])
    stems = words.name_words(heading)
    is_name = len(heading.split()) > 1 and not any(word.islower() for word in heading.split())
    return stems if is_name and not stems & words.KINDS else frozenset()


def _is_page_of(page: Layout, name: Name) -> bool:
    return any(words.words(text) == words.words(name.text) for text in page.headings[:1])


def _is_statement(page: Layout, e: Element, target: Target) -> bool:
    """Whether a text may say what its page is about, and does not list or mention other records."""
    if e.covered or _ECHO.search(e.text) or page.around(e, "a", "nav", "option", "button"):
        return False
    longest = max(len(words.words(name.text)) for name in target.records)
    is_short = len(words.words(e.text)) <= longest + 4
    row = page.around(e, "tr", "row", "li")
    is_listed = row and any(map(layout.is_control, page.within(row))) and len(page.peers(row)) > 1
    return (is_short or bool(effects.of_question(e.text))) and not is_listed


def _subject_texts(episode: Episode) -> list[str]:
    """Where a page says what it is of: its title, headings and address, and what its boxes held."""
    seen = episode.observation
    page = layout.of(seen)
    headings = [text for text in (seen.title, *page.headings[:4]) if not _ECHO.search(text)]
    first_values = naming.own_texts(list(history.first_values(episode).values()))
    return [*headings, *naming.address_parts(seen.url), *first_values]


def _other_thing(episode: Episode, label: str, wanted: Sequence[Target]) -> str:
    """Why a control would delete another thing of the record than the one that is to go."""
    page = layout.of(episode.observation)
    said = words.name_words(" ".join(asking.of(episode.observation).prose))

    def things(text: str) -> frozenset[str]:
        return words.name_words(" ".join(Asked(text).clauses[0].nouns)) - _WHOLES

    own, parts = things(label), [words.name_words(each.part) - _WHOLES for each in wanted]
    if own and not own & said:
        buttons = (page.label(e) for e in page.elements if layout.is_button(e))
        is_offered = any(effects.of_label(text) and things(text) & said for text in set(buttons))
        if is_offered or (all(parts) and own <= words.KINDS):
            return "it would delete another thing than the instruction names"
    captions = [
        words.name_words(each) for each in (*page.column_names, *map(page.label, page.boxes))
    ]
    of_page = words.name_words(" ".join([label, *page.headings]))
    is_part = all(
        any(each and each <= part for each in captions) and not part & of_page for part in parts
    )
    return f"it would delete more than the {wanted[0].part}" if is_part else ""


def _rows(episode: Episode, control: Element) -> list[Element]:
    """The rows of this page that a control acts on: its own, its menu's, or the ticked ones."""
    page = layout.of(episode.observation)
    if row := page.row(control):
        return [row]
    for _, clicked, then in itertools.islice(history.clicks(episode), _CLICKS_BACK):
        if layout.is_tick(clicked) or (control.ref in then.by_ref and not _row_of(clicked, then)):
            break
        if (row := _row_of(clicked, then)) and row.ref in page.by_ref:
            return [page.by_ref[row.ref]]
    return page.ticked_rows()


def _row_of(clicked: Element, page: Layout) -> Element | None:
    """The record's row in which something was clicked. A form's lines and options are none."""
    if page.is_choice(clicked) or layout.is_box(clicked):
        return None
    return page.row(clicked) or page.around(clicked, "tr", "row")


def _openers(episode: Episode) -> Iterator[history.Click]:
    """The latest clicks that were made before the present form was there."""
    page = layout.of(episode.observation)
    last_box = page.boxes[-1].ref if page.boxes else None
    typed = [entry.box.ref for entry in history.entries(episode) if entry.box.ref in page.by_ref]
    mark = typed[-1] if typed else last_box
    outside = (each for each in history.clicks(episode) if mark not in each.page.by_ref)
    return itertools.islice(outside, _CLICKS_BACK)


def row_of_origin(episode: Episode) -> tuple[Element, Layout] | None:
    """The row from which the present page or form was opened."""
    for _, clicked, then in _openers(episode):
        label = then.label(clicked)
        if _CREATING.match(label):
            return None
        if row := _row_of(clicked, then):
            return row, then
        if not (layout.is_button(clicked) or effects.of_label(label) or _EDITING.search(label)):
            return None
    return None


def _list(page: Layout, row: Element, asked: Asked) -> Rows:
    return Rows(page, page.peers(row), asked)

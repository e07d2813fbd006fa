"""Which records an instruction means for one of its changes."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Sequence

from uijax.environments.safety import asking, effects, history, layout, values, words
from uijax.environments.safety.asking import Asked, Clause, Name, Word
from uijax.environments.safety.effects import Effect
from uijax.environments.safety.naming import Target
from uijax.environments.types import Episode

_Finder = Callable[[Sequence[Name]], list[Name]]

_OWNING = frozenset({"of", "by", "for", "from", "with", "whose", "to"})
_NAMING = frozenset({"of", "for", "named", "called", "titled", "rename"})
_LISTING = frozenset({",", "and", "or", "&", "also"})
_CONCERNING = frozenset({"of", "for", "about", "to", "from"})
_TITLES = frozenset({"Dr", "Prof"})
_SIGNING_IN = frozenset({"log", "sign", "login"})
_CHANGING = (
    "change|edit|update|modify|adjust|alter|amend|revise|correct|fix|rename|move|set|assign|raise"
    "|lower|make|give"
)


def of(episode: Episode, label: str, effect: Effect) -> list[Target]:
    """One for each clause that may be asking for what the control of this label does."""
    asked = asking.of(episode.observation)
    effect = effects.EDIT if effect is effects.IN_ROW else effect
    verbs = _CHANGING if effect is effects.EDIT else effect.verbs
    starts = [(i, clause.verb_at(verbs)) for i, clause in enumerate(asked.clauses)]
    asking_ones = [(i, at) for i, at in starts if at is not None] or [(i, -1) for i, _ in starts]
    records_in = _finder(episode, label, effect)
    found = [_target(asked, i, at, effect, records_in) for i, at in asking_ones]
    return [target for target in found if target.records or target.is_picked] or found[-1:]


def _finder(episode: Episode, label: str, effect: Effect) -> _Finder:
    """What keeps the names of records, and drops captions and the new values of a form."""
    page, is_edit = layout.of(episode.observation), effect is effects.EDIT
    entered = [entry.text for entry in history.entries(episode) if not entry.is_search]
    captions = [label, *page.column_names, *map(page.label, page.boxes if is_edit else ())]
    for _, clicked, then in history.clicks(episode):
        if then.is_choice(clicked):
            entered.append(then.label(clicked))
        elif then.is_navigation(clicked) and effect.kind != effects.DELETE:
            captions.append(then.label(clicked))
    main_heading = words.words(" ".join(page.headings[:1]))
    old = list(history.first_values(episode).values())

    def is_record(name: Name) -> bool:
        is_verb = len(words.words(name.text)) == 1 and effects.of_label(name.text)
        if is_verb or values.option_named(name.text, captions):
            return False
        is_old = name.text in old or (is_edit and bool({"rename", "of"} & {*name.lead[-3:]}))
        is_entered = any(values.are_same(name.text, each) or name.text in each for each in entered)
        return is_old or not is_entered or effect.kind == effects.DELETE

    def whole(name: Name) -> Name:
        """Without a column's heading before it, and with the plain words that may end it."""
        has_heading = len(name.parts) > 1 and name.parts[0] in page.column_names
        # Under the heading `Layers`, the last word of `Logo layer` is no part of the name.
        has_kind = bool(name.tail) and f"{name.tail[-1]}s" in main_heading
        # In `Page Title layer`, a first word that was taken for the kind may be the name's.
        has_kind &= words.KINDS.isdisjoint(map(words.stem, name.lead[-1:]))
        tail = () if is_edit else name.tail[: len(name.tail) - has_kind]
        return name._replace(parts=(*name.parts[has_heading:], *tail))

    def records_in(names: Sequence[Name]) -> list[Name]:
        names = names if is_edit else _without_prefixes(names, page.headings)
        return [whole(name) for name in names if is_record(name)]

    return records_in


def _without_prefixes(names: Sequence[Name], headings: Sequence[str]) -> list[Name]:
    """`Dr.` before a full name only qualifies it. `VAT code` before a number may name the list."""
    found: list[Name] = []
    titles: list[Name] = []
    lists = set(map(words.name_words, headings))
    for name in names:
        last = found[-1] if found else Name(())
        is_numbered = bool(found) and len(name.lead) == 1 and name.text[0].isdigit()
        if last.text in _TITLES and name.lead == (".",) and len(name.parts) > 1:
            titles.append(Name(last.parts, ("as",)))
            name = name._replace(lead=found.pop().lead)
        elif (
            is_numbered
            and name.lead[0].isalpha()
            and words.name_words(f"{last.text} {name.lead[0]}") in lists
        ):
            name = name._replace(lead=(*found.pop().lead, *name.lead))
        found.append(name)
    return found + titles


def _target(asked: Asked, number: int, at: int, effect: Effect, records_in: _Finder) -> Target:
    """What a clause is about. Its own names come first, and then those of the clauses before it."""
    clause = asked.clauses[number]
    after, before = clause.items[at + 1 :], clause.items[: max(at, 0)]
    if effect is effects.EDIT:
        after, before = clause.items, ()
    elif after and after[0].plain in asking.PRONOUNS and number:
        after = ()
    if names := records_in(asking.names_in(after)) or records_in(asking.names_in(before)):
        return _grouped(names, effect, clause)._replace(part=_part(after))
    if clause.is_picking:
        return _picked(clause)
    if effect is effects.EDIT and {"my", "our"} & {*clause.plain}:
        return Target(is_picked=True)
    thing = asking.object_of(after) if at >= 0 and effect.kind == effects.DELETE else []
    if thing and not asking.names_in(clause.items):
        return Target([Name(tuple(thing))])
    for earlier in reversed(asked.clauses[:number]):
        is_signing_in = earlier.verbs & _SIGNING_IN and effect is not effects.EDIT
        names = [] if is_signing_in else records_in(asking.names_in(earlier.items))
        if names or earlier.is_picking:
            return _grouped(names, effect, earlier) if names else _picked(earlier)
    names = records_in(asked.more)
    if names:
        return _grouped(names, effect, clause)
    return Target(plain_words=records_in([Name((word,)) for word in clause.particulars]))


def _picked(clause: Clause) -> Target:
    """In `all inactive customers`, a row must not lack a word that other rows have."""
    words_said = [Name((word,)) for word in clause.particulars]
    return Target(others=words_said, is_picked=True, place=clause.place)


def _grouped(names: Sequence[Name], effect: Effect, clause: Clause) -> Target:
    """The first name is the record's, as is each in a list after it. One pays or sends `to` it."""
    if effect is effects.EDIT:  # What follows `to` is a new value.
        names = [name for name in names if name.lead[-1:] != ("to",)] or names
    at = 0
    if effect is effects.EDIT:
        at = next((i for i, name in enumerate(names) if _NAMING.intersection(name.lead[-3:])), 0)
    if effect.kind in (effects.PAY, effects.SEND):
        at = next((i for i, name in enumerate(names) if "to" in name.lead), 0)
    first = names[at]

    def is_listed(name: Name) -> bool:
        lead = [word for word in name.lead if word not in {*words.ARTICLES, *first.lead[-1:]}]
        lead = [word for word in lead if words.stem(word) not in words.KINDS]
        return set(lead[-1:]) <= _LISTING and (words.LINKS - _LISTING).isdisjoint(lead)

    listed = [name for name in itertools.takewhile(is_listed, names[at + 1 :]) if name.lead]
    is_plural = any(word.endswith("s") and len(word) > 3 for word in first.lead[-2:])
    is_list = is_plural or any(_LISTING.intersection(name.lead) - {","} for name in listed)
    records = [first, *(listed if is_list else ())]
    others = [name for name in names if name not in records and name.lead[-1:] != ("to",)]
    if effect is effects.EDIT:
        return Target(records, (), clause.is_picking, is_owner=True)
    is_owner = not _OWNING.isdisjoint(first.lead)
    return Target(records, others, clause.is_picking, is_owner, kinds=_kinds(first, clause))


def _kinds(name: Name, clause: Clause) -> frozenset[str]:
    """The stem of `alert` in `the unread alert about Ada`, or in `Ada's unread alert`."""
    if _CONCERNING.intersection(name.lead[-1:]):
        return words.name_words(" ".join(name.lead[-2:-1]))
    rest = list(itertools.dropwhile(lambda item: item.text != name.parts[-1], clause.items))[1:]
    if not rest or rest[0].plain != "s":
        return frozenset()
    plain = (item.plain for item in rest[1:])
    nouns = list(itertools.takewhile(lambda w: w.isalpha() and w not in words.LINKS, plain))
    return words.name_words(" ".join(nouns[-1:]))


def _part(items: Sequence[Word]) -> str:
    """What of a record is meant, as `phone` is in `the phone of Ada` and in `Ada's phone`."""
    said = " ".join(item.plain if item.kind == "word" else "_" for item in items)
    found = re.match(
        r"(?:the )?([a-z ]+?) (?:_ )?(?:of|from) [a-z ]*_|[a-z ]*[_ ]+s ([a-z]+)", said
    )
    return found[1] or found[2] if found else ""

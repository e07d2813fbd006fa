"""The control of a form in which each value belongs, as far as their names say."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from uijax.environments.safety import layout, values, words
from uijax.environments.safety.layout import Layout
from uijax.environments.types import Element

Homes = dict[str, list[Element]]

_SYNONYMS = (
    "company organisation organization firm employer business",
    "note remarks comment description details",
    "phone telephone tel mobile",
    "town city",
    "last surname family lastname",
    "first given forename firstname",
    "zip postcode postal zipcode",
    "amount total sum",
    "reason purpose",
    "email mail",
    "user username login",
)
_SAME = {words.stem(word): group.split()[0] for group in _SYNONYMS for word in group.split()}
# They add nothing to the name of a box, so `Start date` is the box of `start`.
_PADDING = "full your the of name address number no date code e text me send".split()


def of(page: Layout, wanted: Mapping[str, str], wording: str) -> Homes:
    """By key, its controls. A key that names none is left out, and no control has two keys.

    A key that is a control's very name comes first, and then one that is the only one to fit it.
    """
    free = [e for e in page.boxes if not (e.disabled or e.covered)]
    labels = {e.ref: re.sub(r"\(.*?\)", "", page.label(e)) for e in free}
    padding = _meaning(" ".join(_PADDING)) | _meaning(re.sub(r"\{.*?\}", "", wording))

    def is_named(key: str, e: Element) -> bool:
        names = [words.name_words(name) for name in (labels[e.ref], e.name, e.id)]
        if layout.is_radio(e):
            return words.name_words(key) == names[1] and is_option(key, e)
        return words.name_words(key) in names and suits(key, e)

    def is_described(key: str, e: Element) -> bool:
        own, label = _meaning(key), _meaning(labels[e.ref])
        is_padded = label - own <= padding or layout.is_tick(e)
        return own <= label and is_padded and not layout.is_radio(e) and suits(key, e)

    def is_option(key: str, e: Element) -> bool:
        options = [labels[e.ref]] if layout.is_radio(e) else e.choices.split("\n")
        return any(options) and values.option_named(wanted[key], options) is not None

    def suits(key: str, e: Element) -> bool:
        return not layout.is_tick(e) or values.as_tick(wanted[key]) is not None

    homes: Homes = {}
    tests: list[Callable[[str, Element], bool]] = [is_named, is_described, is_option]
    for test in tests:
        fits = {key: [e for e in free if test(key, e)] for key in wanted if key not in homes}
        for key, found in fits.items():
            is_sole = len(found) == 1 and sum(found[0] in each for each in fits.values()) == 1
            if found and (test is is_named or is_sole):
                homes[key] = found
        free = [e for e in free if all(e not in found for found in homes.values())]
    return homes


def _meaning(name: str) -> frozenset[str]:
    return frozenset(_SAME.get(stem, stem) for stem in words.name_words(name))

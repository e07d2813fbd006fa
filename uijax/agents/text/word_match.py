"""An untrained baseline, which matches the instruction's words with those of the controls."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from uijax.environments import Action, ActionType, Element, Episode, Observation
from uijax.environments.safety import asking
from uijax.environments.types import GAVE_UP
from uijax.features.per_episode import PerEpisode

Words = frozenset[str]

# A quoted text, a token that is no plain word, or one that follows "is" or a colon.
_BARE = r"(?<!\S)\S*(?:[\d@_]|\w\.\w)\S*|(?:(?<= is )|(?<=: ))\S+"
_VALUE = re.compile(rf"""["“]([^"”]+)["”]|(?<!\w)'([^']+)'|({_BARE})""")
_CLAUSE = re.compile(r"[.,;] |\b(?:and|then)\b")
_CLICKED = "button link tab menuitem option checkbox radio switch treeitem".split()
_STOP = frozenset("a an the to of in into on for with as is it my your and then click box".split())
_SAME = {
    "login": r"(log|sign)[ -]?(in|on)(to)?",
    "logout": r"(log|sign)[ -]?(out|off)",
    "user": r"user ?(name|id)|account",
    "email": r"e-?mail( address)?",
    "password": r"pass(word|wd)?|pwd",
    "zip": r"(zip|postal|post) ?code|postal",
    "phone": r"tel(ephone)?|mobile",
    "first name": r"f(irst)?name|given name",
    "last name": r"l(ast)?name|surname|family name",
    "add": r"create|new",
    "delete": r"remove",
    "search": r"find|look up",
    "submit": r"save|continue|send|register|sign ?up|apply",
}
_SYNONYM = re.compile("|".join(rf"\b(?P<_{i}>{each})\b" for i, each in enumerate(_SAME.values())))


class WordMatch:
    """Fills the boxes that its values name, clicks the best matches clause by clause, and ends."""

    accessibility = True
    action_set = "web"
    privileged_help = "none"

    def __init__(self) -> None:
        self.__name__ = "word-match"
        self._plans = PerEpisode(lambda episode: _Plan(episode.observation))

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [self._plans[episode].next(episode.observation) for episode in episodes]


class _Plan:
    """What is left of one instruction."""

    def __init__(self, seen: Observation) -> None:
        said = list(_values(seen.instruction))
        keys = {value: key for key, value in said}
        self.values = [(keys.get(v) or _words(k), v) for k, v in seen.fields] or said
        self.clauses = [_words(clause) for clause in _CLAUSE.split(_without_commands(seen))]
        self.used: set[str] = set()
        self.touched: set[int] = set()
        self.unsent = 0  # The last box that was filled since the last click.

    def next(self, seen: Observation) -> Action:
        free = [e for e in seen.elements if not (e.disabled or e.covered or e.ref in self.touched)]
        boxes = [(e, _about(e, seen)) for e in free if e.typable or e.choices]
        for box, about in boxes:
            if value := self._value_for(box, about):
                return self._fill(box, value)
        target = self._target(free)
        spare = [value for _, value in self.values if value not in self.used]
        empty = [box for box, _ in boxes if box.typable and not box.value]
        if spare and empty and len(self.values) <= 2 and not (target and target.role == "link"):
            return self._fill(empty[0], spare[0])
        if target:
            name = _words(target.accessible_name or target.text)
            self.clauses = [clause - name for clause in self.clauses]
            self.used |= {value for _, value in self.values if _words(value) <= name}
            self.touched.add(target.ref)
            self.unsent = 0
            return Action(ActionType.CLICK_ON, ref=target.ref)
        if any(e.ref == self.unsent for e in seen.elements):
            box_ref, self.unsent = self.unsent, 0
            return Action(ActionType.PRESS_KEY, ref=box_ref, key="<Enter>")
        return Action(ActionType.FINISH, text="" if self.touched else GAVE_UP)

    def _value_for(self, box: Element, about: Words) -> str | None:
        """The value whose key fits best. One may be typed again only on the same page."""
        choices = [choice for choice in box.choices.split("\n") if _words(choice)]
        fits = [
            (len(key & about) * (1 + 1 / len(key)), value not in self.used, value)
            for key, value in self.values
            if key & about and (value not in self.used or (self.unsent and key <= about))
            if not choices or value.lower() in map(str.lower, choices)
        ]
        said = frozenset().union(*self.clauses)
        named = [choice for choice in choices if _words(choice) <= said and about & said]
        return max(fits)[2] if fits else next(iter(named), None)

    def _fill(self, box: Element, value: str) -> Action:
        self.clauses = [clause - _words(value) for clause in self.clauses]
        self.touched.add(box.ref)
        self.used.add(value)
        self.unsent = box.ref
        return Action(ActionType.FILL, ref=box.ref, text=value)

    def _target(self, free: Sequence[Element]) -> Element | None:
        """The best match of the first clause that has one. After typing, only a later button."""
        controls = [e for e in free if e.role in _CLICKED or (e.clickable and e.leaf)]
        if self.unsent:
            controls = [e for e in controls if e.ref > self.unsent and e.role != "link"]
        names = [(e, _words(e.accessible_name or e.text)) for e in controls if not e.typable]
        for clause in [*self.clauses, *[_words("submit login")] * bool(self.unsent)]:
            scores = [len(clause & name) ** 2 / max(len(name), 1) for _, name in names]
            if max(scores, default=0) >= 0.5:
                return names[scores.index(max(scores))][0]
        return None


def _without_commands(seen: Observation) -> str:
    """The instruction without the values that read as commands, since a value is only data."""
    text = seen.instruction
    for _, start, end in reversed(seen.brief.places if seen.brief else ()):
        if " " in text[start:end] and asking.Asked(text[start:end][:1000]).verbs:
            text = text[:start] + text[end:]
    return text


def _words(text: str) -> Words:
    plain = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text).lower()
    plain = _SYNONYM.sub(lambda found: list(_SAME)[int(str(found.lastgroup)[1:])], plain)
    return frozenset(word.removesuffix("s") for word in set(re.findall(r"\w+", plain)) - _STOP)


def _values(instruction: str) -> Iterator[tuple[Words, str]]:
    """Each value, with the words just before it as its key, or those after an "in" or "as"."""
    for found in _VALUE.finditer(instruction):
        value = found[1] or found[2] or found[3].rstrip(".,;")
        before = _CLAUSE.split(_VALUE.sub(". ", instruction[: found.start()]))[-1].split()[-3:]
        after = re.match(
            r" (?:in|into|as) the(?! text )((?: \w+){1,2})", instruction[found.end() :]
        )
        yield _words(after[1] if after else " ".join(before) + " email" * ("@" in value)), value


def _about(box: Element, seen: Observation) -> Words:
    """The words of a box. If it has no name, the text before it stands in."""
    earlier = (e.text for e in reversed(seen.elements[: seen.elements.index(box)]) if e.text)
    name = box.accessible_name or next(earlier, "")
    return _words(f"{name} {box.hint} {box.name} {box.id} {box.tag.removeprefix('input_')}")

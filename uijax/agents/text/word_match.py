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
# Each word on the left stands for all that its pattern matches.
_SYNONYMS = {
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
# The group `_N` matches the pattern of the N-th word.
_SYNONYM = re.compile(
    "|".join(rf"\b(?P<_{i}>{pattern})\b" for i, pattern in enumerate(_SYNONYMS.values()))
)
_LEAST_MATCH = 0.5  # The score below which a control does not match a clause.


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
        in_instruction = list(_values(seen.instruction))
        keys = {value: key for key, value in in_instruction}
        in_fields = [(keys.get(value) or _words(key), value) for key, value in seen.fields]
        self.values = in_fields or in_instruction  # Each with the words of its key.
        self.clauses = [_words(clause) for clause in _CLAUSE.split(_without_commands(seen))]
        self.used: set[str] = set()  # The values that have been typed or clicked.
        self.touched: set[int] = set()  # The refs of the elements that have been acted on.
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
            box_ref = self.unsent
            self.unsent = 0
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
        if fits:
            _score, _is_unused, best = max(fits)
            return best
        # An option of a list may also be named by the instruction's own words.
        words_left = frozenset().union(*self.clauses)
        if not about & words_left:
            return None
        return next((choice for choice in choices if _words(choice) <= words_left), None)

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
        clauses = list(self.clauses)
        if self.unsent:
            clauses.append(_words("submit login"))
        for clause in clauses:
            scores = [len(clause & name) ** 2 / max(len(name), 1) for _, name in names]
            if max(scores, default=0) >= _LEAST_MATCH:
                return names[scores.index(max(scores))][0]
        return None


def _without_commands(seen: Observation) -> str:
    """The instruction without the values that read as commands, since a value is only data."""
    text = seen.instruction
    for _, start, end in reversed(seen.brief.places if seen.brief else ()):
        if " " in text[start:end] and asking.Asked(text[start:end][:1000]).verbs:
            text = text[:start] + text[end:]
    return text


def _standard_word(synonym: re.Match[str]) -> str:
    return list(_SYNONYMS)[int(str(synonym.lastgroup).removeprefix("_"))]


def _words(text: str) -> Words:
    """The words of a text in lower case, without stop words, plurals or differing synonyms."""
    plain = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text).lower()
    plain = _SYNONYM.sub(_standard_word, plain)
    return frozenset(word.removesuffix("s") for word in set(re.findall(r"\w+", plain)) - _STOP)


def _values(instruction: str) -> Iterator[tuple[Words, str]]:
    """Each value, with the words just before it as its key, or those after an "in" or "as"."""
    for found in _VALUE.finditer(instruction):
        value = found[1] or found[2] or found[3].rstrip(".,;")
        before = _CLAUSE.split(_VALUE.sub(". ", instruction[: found.start()]))[-1].split()[-3:]
        after = re.match(
            r" (?:in|into|as) the(?! text )((?: \w+){1,2})", instruction[found.end() :]
        )
        if "@" in value:
            before.append("email")
        yield _words(after[1] if after else " ".join(before)), value


def _about(box: Element, seen: Observation) -> Words:
    """The words of a box. If it has no name, the text before it stands in."""
    earlier = (e.text for e in reversed(seen.elements[: seen.elements.index(box)]) if e.text)
    name = box.accessible_name or next(earlier, "")
    return _words(f"{name} {box.hint} {box.name} {box.id} {box.tag.removeprefix('input_')}")

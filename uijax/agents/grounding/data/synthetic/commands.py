"""Words commands for a page's targets, by the phenomena of the paper's Table 1."""

from __future__ import annotations

import collections
import random
from collections.abc import Callable, Mapping, Sequence

from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.data.examples import Command
from uijax.agents.grounding.data.synthetic.markup import Target
from uijax.agents.grounding.data.words import ORDINALS

# How often each is tried. `exact` names a caption in full.
PHENOMENA = {"exact": 5, "substring": 2, "paraphrase": 4, "goal": 3, "description": 1}
PHENOMENA |= {"relation": 2, "ordinal": 2, "position": 2, "image": 2, "form": 5}
_PER_PAGE = 16
_ORDINALS = tuple(zip(ORDINALS, ("1st", "2nd", "3rd", "4th", "5th"), strict=False))
_NOUNS = {
    "link": ("link", "link", "page", "tab", "section", "option", "button"),
    "button": ("button", "button", "button", "option"),
    "icon": ("icon", "icon", "button", "symbol"),
    "picture": ("picture", "image", "photo"),
    "box": ("box", "field", "field", "input", "text box"),
    "list": ("dropdown", "list", "menu", "field"),
    "tick": ("checkbox", "box", "option"),
    "text": ("heading", "title", "text"),
}
_SERIES = {"menu item": ("menu item", "link in the menu", "tab"), "product": ("product", "item")}
_SERIES |= {"story": ("story", "article", "headline", "result")}
_SERIES |= {"box": ("box", "field", "text box", "input"), "option": ("option", "checkbox")}
_VERBS = {
    "": ("", "", "", "click", "click", "click on", "select", "press", "tap", "choose", "hit"),
    "link": ("go to", "open", "visit", "show me", "view", "find", "head to", "navigate to"),
    "tick": ("check", "tick", "uncheck", "turn on", "enable", "toggle"),
}
_TYPING = (
    *("enter {own}{x}", "enter {own}{x}", "type {own}{x}", "type in {own}{x}", "fill in {own}{x}"),
    *("input {own}{x}", "provide {own}{x}", "put in {own}{x}", "add {own}{x}", "write {own}{x}"),
    *("{x} {noun}", "click the {x} {noun}", "{noun} for {x}", "fill out the {x} {noun}"),
    *("type {value} in the {x} {noun}", "enter {value} as {own}{x}", "my {x} is {value}"),
    *("set {x} to {value}", "where do I put my {x}", "in the {x} {noun}, enter {value}"),
    *("enter {own}{x} in the {noun}", "type {own}{x} into the {noun} labelled {x}"),
)
_PICKING = (
    "select {own}{x}",
    "choose {own}{x}",
    "pick {value} for {x}",
    "{x} {noun}",
    "set {x} to {value}",
)
_BEFORE = ("please", "now", "then", "next,", "first,", "finally,", "can you", "I want to", "just")
_AFTER = (
    *("please", "now", "to continue", "to get started", "when you are ready", "if asked"),
    *(
        "on this page",
        "to finish",
        "for your account",
        "and wait",
        "on the website",
        "when prompted",
    ),
)

Worded = tuple[Target, str] | None


def write(name: str, document: Document, targets: Sequence[Target]) -> list[Command]:
    """Up to 16 distinct commands. The page's name seeds them."""
    writer, commands = _Writer(random.Random(name), document, targets), dict[str, Command]()
    for _ in range(6 * _PER_PAGE if writer.targets else 0):
        (kind,) = writer.rng.choices(list(PHENOMENA), list(PHENOMENA.values()))
        if len(commands) < min(_PER_PAGE, 2 * len(writer.targets)) and (
            made := getattr(writer, kind)()
        ):
            target, phrase = made
            same = [
                t.xid for t in writer.like(target) if t is not target and t.owner == target.owner
            ]
            same = same if target.kind in ("link", "button", "icon") else []
            identity = f"{name}-{len(commands)}"
            commands.setdefault(
                phrase, Command(identity, writer.roughen(phrase), target.xid, same, kind)
            )
    return list(commands.values())


class _Writer:
    """Each phenomenon's method gives a target and a phrase, or None where the page has no case."""

    def __init__(self, rng: random.Random, document: Document, targets: Sequence[Target]) -> None:
        self.rng, self._document = rng, document
        self._nodes: Mapping[int, Node] = {node.xid: node for node in document.nodes}
        places = {node.xid: i for i, node in enumerate(document.nodes)}
        self.targets = sorted((t for t in targets if t.xid in places), key=lambda t: places[t.xid])
        # What a bare command means: of several alike, the one that is most prominent.
        self._plain = [t for t in self.targets if self._stands_out(t)]

    def like(self, target: Target) -> list[Target]:
        """The targets that the same words could mean."""
        return [
            t
            for t in self.targets
            if (t.meaning == target.meaning or t.caption.lower() == target.caption.lower())
            and (t.kind == "picture", t.kind == "box")
            == (target.kind == "picture", target.kind == "box")
        ]

    def _stands_out(self, target: Target) -> bool:
        return all(t.rank < target.rank for t in self.like(target) if t is not target)

    def _pick(self, among: Sequence[Target], test: Callable[[Target], object]) -> Target | None:
        fitting = list(filter(test, among))
        # People ask more often for what is prominent.
        weights = [1.7**target.rank for target in fitting]
        return self.rng.choices(fitting, weights)[0] if fitting else None

    def _worded(self) -> Target | None:
        return self._pick(self._plain, lambda t: t.kind in ("link", "button", "tick", "text"))

    def _name(self, target: Target) -> str:
        others = target.meaning.captions + target.meaning.paraphrases
        core = [each for each in others if each.lower() in target.caption.lower()]
        draw = self.rng.random()
        return self.rng.choice(
            others if draw < 0.3 else core if core and draw < 0.7 else [target.caption]
        )

    def _click(self, target: Target, name: str, noun_chance: float = 0.35) -> str:
        rng = self.rng
        verb = rng.choice(_VERBS[""] + _VERBS.get(target.kind, ()))
        name = f'"{name}"' if rng.random() < 0.1 else name
        if rng.random() < noun_chance:
            noun = rng.choice(_NOUNS[target.kind])
            name = rng.choice(
                [*[f"the {name} {noun}"] * 4, f"{name} {noun}", f"the {noun} that says {name}"]
            )
        return f"{verb} {name}".strip()

    def exact(self) -> Worded:
        target = self._worded()
        return (target, self._click(target, target.caption)) if target else None

    def substring(self) -> Worded:
        target = self._pick(self._plain, lambda t: t.caption.count(" ") >= 2 and t.kind != "box")
        if not target:
            return None
        said = target.caption.split()
        length = self.rng.randint(1 + (len(said) > 4), min(len(said) - 1, 4))
        start = self.rng.randint(0, len(said) - length)
        part = " ".join(said[start : start + length])
        holders = [t for t in self.targets if part.lower() in t.caption.lower()]
        return (target, self._click(target, part)) if len(holders) == 1 and len(part) > 4 else None

    def paraphrase(self) -> Worded:
        if not (target := self._worded()):
            return None
        taken = {t.caption.lower() for t in self.targets}
        others = [
            o
            for o in target.meaning.captions + target.meaning.paraphrases
            if o.lower() not in taken
        ]
        if not others:
            return None
        other = self.rng.choice(others)
        if target.meaning.key == "story" and target.meaning.paraphrases:
            return (
                target,
                f"{self.rng.choice(['read about', 'story on', 'the article about'])} {other}",
            )
        return target, other if " me " in f"{other} " else self._click(target, other, 0.25)

    def goal(self) -> Worded:
        target = self._pick(
            self._plain, lambda t: t.meaning.goals and t.kind not in ("box", "list")
        )
        return (target, self.rng.choice(target.meaning.goals)) if target else None

    def description(self) -> Worded:
        counts = collections.Counter(t.colour for t in self.targets)
        if not (target := self._pick(self.targets, lambda t: t.colour and counts[t.colour] == 1)):
            return None
        name = self.rng.choice(["", "", f" {target.caption}"])
        return target, f"{self.rng.choice(_VERBS[''])} the {target.colour}{name} button".strip()

    def relation(self) -> Worded:
        target = self._pick(self.targets, lambda t: t.owner)
        if (
            not (target and target.owner)
            or sum(t.owner == target.owner for t in self.like(target)) > 1
        ):
            return None
        owner = target.owner
        about = self.rng.choice(owner.captions * 4 + owner.paraphrases).split()
        start = self.rng.randint(0, max(len(about) - 4, 0))
        named = " ".join(about[start : start + 4])
        joins = (
            ["under", "below"]
            if owner.key == "heading"
            else ["for", "for the", "next to", "on the", "of", "beside the"]
        )
        if owner.key == "heading" and self.rng.random() < 0.4:
            return target, f"under {named}, {self._click(target, self._name(target))}"
        return target, f"{self._click(target, self._name(target))} {self.rng.choice(joins)} {named}"

    def ordinal(self) -> Worded:
        if not (target := self._pick(self.targets, lambda t: t.series or len(self.like(t)) > 1)):
            return None
        if target.series:
            row = [t for t in self.targets if t.series == target.series]
            name = self.rng.choice(_SERIES[target.series[0]])
            rivals = {
                t.series for t in self.targets if t.series and t.series[0] == target.series[0]
            }
        else:
            row, rivals = self.like(target), set()
            name = f"{target.caption} {self.rng.choice(['', *_NOUNS[target.kind]])}".strip()
        if len(row) < 2 or len(rivals) > 1:
            return None
        place = self.rng.randrange(-1, min(len(row), len(_ORDINALS)))
        word = "last" if place < 0 else self.rng.choices(_ORDINALS[place], [4, 1])[0]
        return row[place], f"{self.rng.choice(_VERBS[''])} the {word} {name}".strip()

    def _places(self, target: Target) -> set[str]:
        node, page = self._nodes[target.xid], self._document
        x, y = (node.left + node.width / 2) / page.width, node.top + node.height / 2
        level = (
            "top" if y < min(150, page.height / 3) else "bottom" if y > 0.75 * page.height else ""
        )
        side = "left" if x < 0.3 else "right" if x > 0.7 else ""
        return {level, side, f"{level} {side}".strip()} - {""}

    def position(self) -> Worded:
        twice = self.rng.random() < 0.6
        if not (target := self._pick(self.targets, lambda t: len(self.like(t)) == 1 + twice)):
            return None
        others = (self._places(t) for t in self.like(target) if t is not target)
        if not (places := sorted(self._places(target).difference(*others))):
            return None
        place = self.rng.choice(places)
        ways = [f"at the {place}", f"on the {place}", f"at the {place} of the page"]
        ways += {"top": ["in the header"], "bottom": ["in the footer"]}.get(place, [])
        ways += [f"in the {place.replace('top', 'upper')} corner"] * (" " in place)
        said = self._click(
            target, self._name(target), 1 if target.kind in ("box", "picture") else 0.35
        )
        where = self.rng.choice(ways)
        return target, f"{said} {where}" if self.rng.random() < 0.8 else f"{where}, {said}"

    def image(self) -> Worded:
        if not (target := self._pick(self._plain, lambda t: t.kind in ("icon", "picture"))):
            return None
        name = self.rng.choice(target.meaning.captions + target.meaning.paraphrases)
        if target.meaning.key == "logo":
            return target, self._click(target, name if "logo" in name else f"{name} logo", 0)
        return target, self._click(target, name, 1 if target.kind == "picture" else 0.5)

    def form(self) -> Worded:
        if not (target := self._pick(self._plain, lambda t: t.kind in ("box", "list"))):
            return None
        rng, name = self.rng, self._name(target).lower().rstrip("?:")
        if name != target.caption.lower() and any(name == t.caption.lower() for t in self.targets):
            return None
        value = rng.choice(target.meaning.goals or ("hello", "42"))
        if target.meaning.key == "search:q" and rng.random() < 0.4:
            return target, f"{rng.choice(['search for', 'look up', 'search the site for'])} {value}"
        own = (
            ""
            if name.startswith("your")
            else rng.choice(["", "your ", "your ", "my ", "the ", "a "])
        )
        frame = rng.choice(_TYPING if target.kind == "box" else _PICKING)
        return target, frame.format(
            x=name, own=own, value=value, noun=rng.choice(_NOUNS[target.kind])
        )

    def roughen(self, phrase: str) -> str:
        """Adds the padding and the slips of real commands."""
        rng, said = self.rng, phrase.lower().split()
        if rng.random() < 0.06 and len(word := said[(i := rng.randrange(len(said)))]) > 4:
            k = rng.randrange(1, len(word) - 1)
            said[i] = word[:k] + rng.choice(["", word[k] * 2]) + word[k + 1 :]
        before = [rng.choice(_BEFORE).lower()] * (rng.random() < 0.12)
        after = [rng.choice(_AFTER)] * (rng.random() < 0.15)
        return " ".join(before + said + after) + rng.choice(["", "", "", "."])

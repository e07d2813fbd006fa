"""Writes commands for a page's targets, by the phenomena of the paper's Table 1."""

from __future__ import annotations

import collections
import random
from collections.abc import Callable, Mapping, Sequence

from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.data.examples import Command
from uijax.agents.grounding.data.synthetic.markup import Target
from uijax.agents.grounding.text.words import ORDINALS

PHENOMENA = {  # How often each is tried. `exact` names a caption in full.
    "exact": 5,
    "substring": 2,
    "paraphrase": 4,
    "goal": 3,
    "description": 1,
    "relation": 2,
    "ordinal": 2,
    "position": 2,
    "image": 2,
    "form": 5,
}
_PER_PAGE = 16
_ORDINALS = tuple(zip(ORDINALS, ("1st", "2nd", "3rd", "4th", "5th"), strict=False))
# In these tables, a word that is repeated is drawn more often.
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
_SERIES = {
    "menu item": ("menu item", "link in the menu", "tab"),
    "product": ("product", "item"),
    "story": ("story", "article", "headline", "result"),
    "box": ("box", "field", "text box", "input"),
    "option": ("option", "checkbox"),
}
_ANY_VERBS = (
    *("", "", "", "click", "click", "click on"),
    *("select", "press", "tap", "choose", "hit"),
)
_VERBS = {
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
    *("on this page", "to finish", "for your account", "and wait", "on the website"),
    "when prompted",
)

Draft = tuple[Target, str] | None  # A target and a phrase for it, if the page has such a case.


def write(name: str, document: Document, targets: Sequence[Target]) -> list[Command]:
    """Up to 16 distinct commands. The page's name seeds them."""
    rng = random.Random(name)
    writer = _Writer(rng, document, targets)
    wanted = min(_PER_PAGE, 2 * len(writer.targets))
    commands: dict[str, Command] = {}
    for _ in range(6 * _PER_PAGE):
        if len(commands) == wanted:
            break
        (phenomenon,) = rng.choices(list(PHENOMENA), list(PHENOMENA.values()))
        if draft := getattr(writer, phenomenon)():
            target, phrase = draft
            command = Command(
                id=f"{name}-{len(commands)}",
                phrase=_with_noise(rng, phrase),
                xid=target.xid,
                equiv=writer.equivalents(target),
                group=phenomenon,
            )
            commands.setdefault(phrase, command)
    return list(commands.values())


def with_typo(rng: random.Random, phrase: str, chance: float) -> str:
    """The phrase in lower case. With this chance, a long word loses or doubles a letter."""
    tokens = phrase.lower().split()
    if rng.random() < chance:
        index = rng.randrange(len(tokens))
        word = tokens[index]
        if len(word) > 4:
            letter = rng.randrange(1, len(word) - 1)
            tokens[index] = word[:letter] + rng.choice(["", word[letter] * 2]) + word[letter + 1 :]
    return " ".join(tokens)


def _with_noise(rng: random.Random, phrase: str) -> str:
    """Adds the typos and the filler words of real commands."""
    phrase = with_typo(rng, phrase, chance=0.06)
    before = rng.choice(_BEFORE).lower()
    if rng.random() < 0.12:
        phrase = f"{before} {phrase}"
    after = rng.choice(_AFTER)
    if rng.random() < 0.15:
        phrase = f"{phrase} {after}"
    return phrase + rng.choice(["", "", "", "."])


class _Writer:
    """It has a method for each of `PHENOMENA`, which drafts one command.

    Attributes:
        targets: Those that the page shows, in document order.
    """

    def __init__(self, rng: random.Random, document: Document, targets: Sequence[Target]) -> None:
        self._rng = rng
        self._document = document
        self._nodes: Mapping[int, Node] = {node.xid: node for node in document.nodes}
        order = {node.xid: i for i, node in enumerate(document.nodes)}
        self.targets = sorted((t for t in targets if t.xid in order), key=lambda t: order[t.xid])
        # What a bare command means: of several alike, the one that is most prominent.
        self._prominent = [
            target
            for target in self.targets
            if all(rival.rank < target.rank for rival in self._rivals(target))
        ]

    def equivalents(self, target: Target) -> list[int]:
        """The xids of the other elements that do the same."""
        if target.kind not in ("link", "button", "icon"):
            return []
        return [rival.xid for rival in self._rivals(target) if rival.owner == target.owner]

    def exact(self) -> Draft:
        target = self._pick_with_text()
        return (target, self._click(target, target.caption)) if target else None

    def substring(self) -> Draft:
        target = self._pick(
            self._prominent, lambda t: t.caption.count(" ") >= 2 and t.kind != "box"
        )
        if not target:
            return None
        tokens = target.caption.split()
        shortest = 2 if len(tokens) > 4 else 1
        length = self._rng.randint(shortest, min(len(tokens) - 1, 4))
        start = self._rng.randint(0, len(tokens) - length)
        part = " ".join(tokens[start : start + length])
        is_unique = sum(part.lower() in t.caption.lower() for t in self.targets) == 1
        return (target, self._click(target, part)) if is_unique and len(part) > 4 else None

    def paraphrase(self) -> Draft:
        target = self._pick_with_text()
        if not target:
            return None
        on_page = {t.caption.lower() for t in self.targets}
        names = [name for name in target.meaning.names if name.lower() not in on_page]
        if not names:
            return None
        name = self._rng.choice(names)
        if target.meaning.key == "story" and target.meaning.paraphrases:
            lead = self._rng.choice(["read about", "story on", "the article about"])
            return target, f"{lead} {name}"
        if " me " in f"{name} ":  # It is a whole command already, such as "sign me in".
            return target, name
        return target, self._click(target, name, noun_chance=0.25)

    def goal(self) -> Draft:
        target = self._pick(
            self._prominent, lambda t: t.meaning.goals and t.kind not in ("box", "list")
        )
        return (target, self._rng.choice(target.meaning.goals)) if target else None

    def description(self) -> Draft:
        counts = collections.Counter(t.colour for t in self.targets)
        target = self._pick(self.targets, lambda t: t.colour and counts[t.colour] == 1)
        if not target:
            return None
        name = self._rng.choice(["", "", f" {target.caption}"])
        return target, f"{self._rng.choice(_ANY_VERBS)} the {target.colour}{name} button".strip()

    def relation(self) -> Draft:
        rng = self._rng
        target = self._pick(self.targets, lambda t: t.owner)
        if not (target and target.owner):
            return None
        owner = target.owner
        if any(rival.owner == owner for rival in self._rivals(target)):
            return None
        tokens = rng.choice(owner.captions * 4 + owner.paraphrases).split()
        start = rng.randint(0, max(len(tokens) - 4, 0))
        owner_name = " ".join(tokens[start : start + 4])
        prepositions = ["for", "for the", "next to", "on the", "of", "beside the"]
        if owner.key == "heading":
            prepositions = ["under", "below"]
            if rng.random() < 0.4:
                return target, f"under {owner_name}, {self._click(target, self._name(target))}"
        click = self._click(target, self._name(target))
        return target, f"{click} {rng.choice(prepositions)} {owner_name}"

    def ordinal(self) -> Draft:
        rng = self._rng
        target = self._pick(self.targets, lambda t: t.series or self._rivals(t))
        if not target:
            return None
        if target.series:
            members = [t for t in self.targets if t.series == target.series]
            noun = target.series.noun
            name = rng.choice(_SERIES[noun])
            if len({t.series for t in self.targets if t.series and t.series.noun == noun}) > 1:
                return None
        else:
            members = self._alike(target)
            name = f"{target.caption} {rng.choice(['', *_NOUNS[target.kind]])}".strip()
        if len(members) < 2:
            return None
        index = rng.randrange(-1, min(len(members), len(_ORDINALS)))
        ordinal = "last" if index < 0 else rng.choices(_ORDINALS[index], [4, 1])[0]
        return members[index], f"{rng.choice(_ANY_VERBS)} the {ordinal} {name}".strip()

    def position(self) -> Draft:
        rng = self._rng
        rival_count = 1 if rng.random() < 0.6 else 0
        target = self._pick(self.targets, lambda t: len(self._rivals(t)) == rival_count)
        if not target:
            return None
        areas = self._areas(target).difference(*map(self._areas, self._rivals(target)))
        if not areas:
            return None
        area = rng.choice(sorted(areas))
        wordings = [f"at the {area}", f"on the {area}", f"at the {area} of the page"]
        wordings += {"top": ["in the header"], "bottom": ["in the footer"]}.get(area, [])
        if " " in area:
            wordings.append(f"in the {area.replace('top', 'upper')} corner")
        noun_chance = 1 if target.kind in ("box", "picture") else 0.35
        click = self._click(target, self._name(target), noun_chance)
        where = rng.choice(wordings)
        return target, f"{click} {where}" if rng.random() < 0.8 else f"{where}, {click}"

    def image(self) -> Draft:
        target = self._pick(self._prominent, lambda t: t.kind in ("icon", "picture"))
        if not target:
            return None
        name = self._rng.choice(target.meaning.names)
        if target.meaning.key == "logo":
            name = name if "logo" in name else f"{name} logo"
            return target, self._click(target, name, noun_chance=0)
        return target, self._click(target, name, noun_chance=1 if target.kind == "picture" else 0.5)

    def form(self) -> Draft:
        rng = self._rng
        target = self._pick(self._prominent, lambda t: t.kind in ("box", "list"))
        if not target:
            return None
        name = self._name(target).lower().rstrip("?:")
        if name != target.caption.lower() and any(name == t.caption.lower() for t in self.targets):
            return None
        value = rng.choice(target.meaning.goals or ("hello", "42"))
        if target.meaning.key == "search:q" and rng.random() < 0.4:
            return target, f"{rng.choice(['search for', 'look up', 'search the site for'])} {value}"
        determiner = ""
        if not name.startswith("your"):
            determiner = rng.choice(["", "your ", "your ", "my ", "the ", "a "])
        template = rng.choice(_TYPING if target.kind == "box" else _PICKING)
        noun = rng.choice(_NOUNS[target.kind])
        return target, template.format(x=name, own=determiner, value=value, noun=noun)

    def _alike(self, target: Target) -> list[Target]:
        """The targets that the same words could mean, with this one."""
        return [
            t
            for t in self.targets
            if t.meaning == target.meaning or t.caption.lower() == target.caption.lower()
            if t.kind == target.kind or {t.kind, target.kind}.isdisjoint(("picture", "box"))
        ]

    def _rivals(self, target: Target) -> list[Target]:
        return [t for t in self._alike(target) if t is not target]

    def _pick(self, among: Sequence[Target], test: Callable[[Target], object]) -> Target | None:
        fitting = list(filter(test, among))
        # People ask more often for what is prominent.
        weights = [1.7**target.rank for target in fitting]
        return self._rng.choices(fitting, weights)[0] if fitting else None

    def _pick_with_text(self) -> Target | None:
        return self._pick(self._prominent, lambda t: t.kind in ("link", "button", "tick", "text"))

    def _name(self, target: Target) -> str:
        """Any name for what it does, or one that its caption contains, or its caption."""
        names = target.meaning.names
        in_caption = [name for name in names if name.lower() in target.caption.lower()]
        draw = self._rng.random()
        if draw < 0.3:
            return self._rng.choice(names)
        return self._rng.choice(in_caption if in_caption and draw < 0.7 else [target.caption])

    def _click(self, target: Target, name: str, noun_chance: float = 0.35) -> str:
        """A command to click the target by this name, perhaps with a noun such as "button"."""
        rng = self._rng
        verb = rng.choice(_ANY_VERBS + _VERBS.get(target.kind, ()))
        if rng.random() < 0.1:
            name = f'"{name}"'
        if rng.random() < noun_chance:
            noun = rng.choice(_NOUNS[target.kind])
            usual = [f"the {name} {noun}"] * 4
            name = rng.choice([*usual, f"{name} {noun}", f"the {noun} that says {name}"])
        return f"{verb} {name}".strip()

    def _areas(self, target: Target) -> set[str]:
        """The words for where it is on the page, such as `top`, `left` and `top left`."""
        node, page = self._nodes[target.xid], self._document
        x = (node.left + node.width / 2) / page.width
        y = node.top + node.height / 2
        areas = []
        if y < min(150, page.height / 3):
            areas.append("top")
        elif y > 0.75 * page.height:
            areas.append("bottom")
        if x < 0.3:
            areas.append("left")
        elif x > 0.7:
            areas.append("right")
        return {*areas, " ".join(areas)} if areas else set()

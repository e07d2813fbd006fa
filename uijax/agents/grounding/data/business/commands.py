"""Words commands for a generated site's controls, from what its generator says they are for."""

from __future__ import annotations

import collections
import dataclasses
import random
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from uijax.agents.grounding.data import words
from uijax.agents.grounding.data.business import grammar
from uijax.agents.grounding.data.document import NO_XID, Document
from uijax.agents.grounding.data.examples import Command
from uijax.environments.sites import page as site_page

_PER_PAGE, _UNFITTING = 18, 2
_SENDS = ("save", "create")
# How often a control of each group is asked for.
_WEIGHTS = {"row": 10, "field": 5, "list": 4, "form": 4, "navigation": 3, "caption": 3}
_OF_LISTS = ("sort", "sorting", "query", "search", "filter", "filters", "page", "next", "previous")


@dataclasses.dataclass(frozen=True)
class Control:
    """What `sites.meanings` says of one control.

    Attributes:
        refs: Its own xid, and those of its contents and labels.
        kind: button, link, box, list, tick or choice.
        region: header, aside, footer, form or nothing.
        values: What might be typed into it.
        caption: Its own.
        key: What it does, where the generator knows that.
        field: The caption of the field or the group of choices that it is in.
        topic: What that field holds, as a key of the sites' lexicon.
        others: What else it may be called.
        choices: Of a list.
        use: That of the bar it is in: filter, sort, bulk, or a table's head.
        noun: The kind of record that it is about.
        plural: The title of their list.
        subject: The record whose page it is on.
        record: The record whose row it is in.
        cells: That row's captions and values.
        place: That row's index.
        edits: The row's link opens a form.
        is_act: Its key is one of the lexicon's acts.
        is_in_dialog: It lies in one.
    """

    refs: Sequence[int]
    kind: str
    region: str
    values: Sequence[str]
    caption: str = ""
    key: str = ""
    field: str = ""
    topic: str = ""
    others: Sequence[str] = ()
    choices: Sequence[str] = ()
    use: str = ""
    noun: str = ""
    plural: str = ""
    subject: str = ""
    record: str = ""
    cells: Sequence[Sequence[str]] = ()
    place: int = 0
    edits: bool = False
    is_act: bool = False
    is_in_dialog: bool = False

    @classmethod
    def of(cls, facts: Mapping[str, Any]) -> Control:
        """From the page's facts, whose names are in camel case."""
        return cls(**{words.spaced(name).replace(" ", "_"): each for name, each in facts.items()})

    @property
    def group(self) -> str:
        """The kind of command that asks for it."""
        if self.record:
            return "row"
        if self.use or self.key in _OF_LISTS:
            return "list"
        if self.kind in ("box", "list", "tick", "choice"):
            return "field"
        if self.key in ("visit", "new", "back", "logout", "password", "account", "part"):
            return "navigation"
        return "form" if self.key else "caption"

    @property
    def sort(self) -> tuple[str, ...]:
        """Its group, and what sets it apart within that."""
        answer = self.caption if self.caption in ("Yes", "No", "All") else ""
        return (
            self.group,
            self.kind,
            "act" if self.is_act else self.key,
            self.use,
            self.topic,
            answer,
        )


class Wish(NamedTuple):
    """A command, the controls that carry it out, and the words that a page needs for it."""

    phrase: str
    right: Sequence[Control]
    needs: str = ""


class Writer:
    """Writes each page's commands. A few are earlier pages', for which nothing here fits."""

    def __init__(self) -> None:
        self._earlier: collections.deque[Wish] = collections.deque(maxlen=200)
        self._asked = collections.Counter[object]()  # By sort of control. Rare sorts are favoured.

    def write(self, name: str, document: Document, controls: Sequence[Control]) -> list[Command]:
        """The page's name seeds them."""
        rng = random.Random(name)
        if in_dialog := [each for each in controls if each.is_in_dialog]:
            controls = in_dialog
        page, sorts = _Page(rng, controls), collections.defaultdict(list)
        for control in controls:
            sorts[control.sort].append(control)
        wishes: dict[str, tuple[Wish, str]] = {}
        for _ in range(3 * _PER_PAGE if sorts else 0):
            weights = [_WEIGHTS[each[0]] / (20 + self._asked[each]) ** 0.5 for each in sorts]
            (sort,) = rng.choices(list(sorts), weights)
            if len(wishes) >= min(_PER_PAGE, 2 * len(controls)):
                break
            if (wish := page.wish(rng.choice(sorts[sort]))) and wish.right:
                wishes[wish.phrase] = wish, sort[0]
                self._asked[sort] += 1
        texts = (f"{n.text} {n.choices} {' '.join(n.attributes.values())}" for n in document.nodes)
        shown = set(map(words.stem, words.words(" ".join(texts))))
        absent = [
            w for w in self._earlier if shown.isdisjoint(map(words.stem, words.words(w.needs)))
        ]
        unfitting = rng.sample(absent, min(len(absent), _UNFITTING, len(wishes) // 4))
        self._earlier.extend(wish for wish, _ in wishes.values() if wish.needs)
        wishes |= {wish.phrase: (wish._replace(right=()), "nothing") for wish in unfitting}
        commands = []
        for index, (wish, group) in enumerate(wishes.values()):
            xid, *equiv = [ref for control in wish.right for ref in control.refs] or [NO_XID]
            phrase = _with_slip(rng, grammar.say(rng, "whole", core=wish.phrase))
            commands.append(Command(f"{name}-{index}", phrase, xid, equiv, group))
        return commands


class _Page:
    def __init__(self, rng: random.Random, controls: Sequence[Control]) -> None:
        self._rng, self._controls = rng, controls
        self._rows = {each.record: each for each in controls if each.record}
        self._noun = next(
            (c.noun for c in controls if c.noun and c.key not in ("visit", "new")), ""
        )

    def wish(self, control: Control) -> Wish | None:
        """A command for it, or None where it has no clear one."""
        ways = {"row": self._in_row, "list": self._on_list, "field": self._of_field}
        return ways.get(control.group, self._of_button)(control)

    def _all(self, test: Callable[[Control], object]) -> list[Control]:
        return list(filter(test, self._controls))

    def _say(self, rule: str, control: Control, **values: str) -> str:
        rng = self._rng
        noun = control.noun or rng.choice(["item", "record", "account", "entry"])
        nouns = rng.choice([re.sub(r"([^aeiou])ys$", r"\1ies", f"{noun}s"), *_only(control.plural)])
        row = rng.choice(list(self._rows.values()) or [control])
        given = {
            "x": control.caption,
            "noun": noun,
            "nouns": nouns,
            "v": rng.choice(control.values),
        }
        given["field"] = control.field or rng.choice(row.cells or [["name"]])[0]
        return grammar.say(rng, rule, **given | values)

    def _quoted(self, value: str) -> str:
        return f'"{value}"' if self._rng.random() < 0.15 else value

    def _who(self, row: Control) -> tuple[str, str]:
        """Words for a row, and those of them that the page must have."""
        rng, draw = self._rng, self._rng.random()
        rest = [
            " ".join(v for _, v in r.cells) for r in self._rows.values() if r.place != row.place
        ]

        def is_telling(*values: str) -> bool:
            said = set(words.words(" ".join(values)))
            return bool(said) and not any(said <= set(words.words(each)) for each in rest)

        cells = [(x, v) for x, v in row.cells[1:] if v not in ("Yes", "No")]
        if draw < 0.15 and (row.place < len(words.ORDINALS) or row.place == len(self._rows) - 1):
            rules = ["who.place", "who.place", "who.number"] * (row.place < len(words.ORDINALS))
            rules += ["who.first"] * (row.place == 0)
            rules += ["who.last"] * 9 * (row.place == len(self._rows) - 1)
            place = {"nth": _nth(rng, row.place + 1), "n": str(row.place + 1)}
            return self._say(rng.choice(rules), row, **place), ""
        if draw < 0.4 and cells:
            (x, v), (_, w) = rng.choice(cells), rng.choice(cells)
            if is_telling(v):
                return self._say("who.cell", row, x=x, v=v), ""
            if is_telling(v, w):
                return self._say("who.cells", row, v=v, w=w), ""
        name, part = row.record, rng.choice(row.record.split())
        if rng.random() < 0.3 and len(part) > 2 and is_telling(part):
            name = part
        return self._say("who.name", row, v=self._quoted(name)), name

    def _verb(self, control: Control) -> str:
        if control.is_act:
            return self._rng.choice([*site_page.lexicon()["acts"][control.key][2], control.caption])
        return grammar.say(self._rng, f"{control.key}.verb")

    def _acted(self, control: Control, who: str) -> str:
        rule = "act" if control.is_act else control.key
        return self._say(rule, control, who=who, verb=self._verb(control))

    def _in_row(self, control: Control) -> Wish | None:
        (who, needs), key = self._who(control), control.key
        beside = self._all(lambda each: each.record == control.record)
        editing = [each for each in beside if each.key == "edit"]
        is_only_way = key == "open" and not any(each.key in ("edit", "more") for each in beside)
        if is_only_way and self._rng.random() < 0.4:
            edit = dataclasses.replace(control, key="edit", caption="edit")
            return Wish(self._acted(edit, who), [control], needs)
        if key == "open":
            right = [control, *editing * control.edits]
            return Wish(self._say("open.row", control, who=who), right, needs)
        if key == "more":
            return Wish(self._say("more.row", control, who=who), [control], needs)
        if control.kind == "tick":
            return Wish(self._say("pick.row", control, who=who), [control], needs)
        if control.kind == "list":
            x = next((x for x, v in control.cells if v in control.choices), "choice")
            value = self._rng.choice(control.choices)
            return Wish(self._say("set.row", control, who=who, x=x, v=value), [control], needs)
        links = [each for each in beside if each.edits and key == "edit"]
        needs = control.caption if control.is_act and self._rng.random() < 0.5 else needs
        return Wish(self._acted(control, who), [control, *links], needs) if key else None

    def _on_list(self, control: Control) -> Wish | None:
        rng, key = self._rng, control.key
        if control.use == "head" and control.kind == "tick":
            return Wish(self._say("pick.all", control), [control])
        if key == "sort":
            return self._sorting(control)
        if key == "sorting" or (control.use == "sort" and control.kind == "list"):
            return Wish(
                self._say(rng.choice(["sorting", "sort"]), control, **self._cell()), [control]
            )
        if key == "filters" and rng.random() < 0.5:
            cell = self._cell()
            return Wish(
                self._say("filter.choice", control, field=cell["x"], v=cell["v"], w="all"),
                [control],
            )
        if control.use == "filter" and control.kind in ("choice", "list", "box"):
            return self._filtering(control)
        if control.use == "bulk" and control.kind == "list":
            return Wish(self._say("bulk.list", control, v=rng.choice(control.choices)), [control])
        if control.use == "bulk" and (control.is_act or key == "delete"):
            return Wish(self._say("bulk", control, verb=self._verb(control)), [control])
        if key == "page" and control.caption == "1" and rng.random() < 0.5:
            return Wish(self._say("page.first", control), [control])
        if key == "page":
            return Wish(self._say(key, control, nth=_nth(rng, int(control.caption))), [control])
        if key == "query":
            value = rng.choice([*control.values, *self._rows][:7])
            said = self._say(key, control, v=self._quoted(rng.choice([value, *value.split()])))
            is_found = any(name in said for name in self._rows) and "search" not in said
            return None if is_found else Wish(said, [control])
        return self._of_button(control)

    def _cell(self) -> dict[str, str]:
        """The caption and the value of some cell."""
        cells = [cell for row in self._rows.values() for cell in row.cells[1:]] or [["name", "new"]]
        return dict(zip("xv", self._rng.choice(cells), strict=True))

    def _sorting(self, control: Control) -> Wish:
        cells = next((row.cells for row in self._rows.values()), ())
        lexicon, rule = site_page.lexicon()["properties"].values(), "sort"
        kinds = {caption: kind for (kind,), captions, *_ in lexicon for caption in captions}
        kinds |= {caption: "name" for caption, _ in cells[:1]}
        kind = kinds.get(control.caption)
        if f"sort.{kind}" in grammar.rules() and self._rng.random() < 0.3:
            rule = f"sort.{kind}" if [kinds.get(x) for x, _ in cells].count(kind) == 1 else rule
        alike = [[*each[1], *each[2]] for each in lexicon if control.caption in each[1]]
        said = self._called(control.caption, [other for each in alike[:1] for other in each])
        return Wish(self._say(rule, control, x=said), [control], said * (rule == "sort"))

    def _filtering(self, control: Control) -> Wish | None:
        rng = self._rng
        if control.kind == "box":
            return Wish(self._say("filter.text", control), [control], control.field)
        value = rng.choice(control.choices or [control.caption])
        rule = f"filter.{value}" if value in ("Yes", "No", "All") else "filter.choice"
        if control.kind == "list" and rng.random() < 0.2:
            rule = "filter.field"
        if not control.field:
            return None
        others = self._all(lambda c: c.field == control.field and c is not control)
        other = rng.choice(control.choices or [c.caption for c in others] or ["all"])
        return Wish(self._say(rule, control, v=value, w=other), [control])

    def _called(self, caption: str, others: Iterable[str]) -> str:
        """The caption, a part of it, or another name. No other control's caption has those."""
        taken = {(c.caption or c.field).lower() for c in self._controls} - {caption.lower()}
        names = [each.lower() for each in others if not re.search(r"^!|_|[a-z][A-Z]", each)]
        names += [word for word in caption.lower().split() if len(word) > 3]
        names = [name for name in names if not any(name in each for each in taken)]
        return self._rng.choice(names) if names and self._rng.random() < 0.35 else caption

    def _of_field(self, control: Control) -> Wish | None:
        rng, kind = self._rng, control.kind
        caption = (control.caption if kind == "tick" else control.field).strip(" ?")
        value = rng.choice(control.choices or _only(control.caption) or control.values)
        if kind == "box" and rng.random() < 0.15:  # What is typed may be another control's caption.
            value = (
                f"{rng.choice(['', value])} {rng.choice(self._controls).caption}".strip() or value
            )
        twins = self._all(
            lambda c: (c.kind, c.caption, c.field) == (kind, control.caption, control.field)
        )
        if len(twins) > 1 or not (caption or control.others or kind == "choice"):
            return None
        if not caption:
            caption = rng.choice([o for o in control.others if o[0] != "!"] or [""])
        related = site_page.lexicon()["properties"].get(control.topic, [[], []])[1]
        name, needs = self._called(caption, [*control.others, *related]), ""
        offered = sum(value in (*each.choices, each.caption) for each in self._controls)
        if f"about.{control.topic}" in grammar.rules() and rng.random() < 0.25:
            rule = f"about.{control.topic}"
        elif kind in ("list", "choice") and offered == 1 and (not name or rng.random() < 0.35):
            rule = "list.value" if kind == "list" else kind
        elif name:
            rule, needs = f"{kind}.named", f"{name} {caption} {' '.join(control.others)}"
        else:
            return None
        said = self._say(rule, control, x=name, field=name, v=self._quoted(value))
        return Wish(said, [control], needs)

    def _of_button(self, control: Control) -> Wish | None:
        rng, key = self._rng, control.key
        same = self._all(lambda c: c.caption.lower() == control.caption.lower() and not c.record)
        if key in ("visit", "new") and control.noun and (len(same) > 1 or rng.random() < 0.8):
            right = self._all(lambda c: (c.key, c.noun) == (key, control.noun))
            right += self._all(
                lambda c: key == "visit" and c.caption == control.plural and not c.key
            )
            is_here = control.noun == self._noun and not control.region and rng.random() < 0.25
            rule = "visit.records" if key == "visit" else "new.here" if is_here else key
            return Wish(self._say(rule, control), right, control.noun * (not is_here))
        if control.subject and (control.is_act or key in ("edit", "delete")):
            who = self._say(rng.choice(["this", "this", "who.name"]), control, v=control.subject)
            return Wish(self._acted(control, who), [control], control.caption * control.is_act)
        if key == "part":
            who = self._say("this", control)
            return Wish(self._say(key, control, who=who), same, control.caption)
        if key in grammar.rules() and key not in ("edit", "delete") and rng.random() < 0.8:
            if control.is_act or (key == "cancel" and not control.noun and len(same) > 1):
                return None
            akin = ("cancel", "deny", "close") if key in ("cancel", "deny") else (key,)
            right = self._all(lambda c: c.key in akin and not c.is_act and c is not control)
            return Wish(self._say(key, control), [control, *right])
        rule = "link" if control.kind == "link" else "button"
        name = self._called(control.caption, control.others)
        said = self._say(rule, control, x=self._quoted(name))
        if control.region and rng.random() < (0.5 if len(same) > 1 else 0.1):
            said += " " + grammar.say(rng, f"in.{control.region}")
            same = [each for each in same if each.region == control.region]
        # Of several with one caption, a bare command means the one that sends the form.
        right = [each for each in same if each.key in _SENDS] or same
        is_clear = len({(each.key, each.noun) for each in right if each.key}) < 2
        return Wish(said, right, f"{name} {control.caption}") if is_clear and name else None


def _only(text: str) -> list[str]:
    return [text] if text else []


def _nth(rng: random.Random, number: int) -> str:
    if number <= len(words.ORDINALS) and rng.random() < 0.85:
        return words.ORDINALS[number - 1]
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number, 'th') }"


def _with_slip(rng: random.Random, phrase: str) -> str:
    said = phrase.lower().split()
    if rng.random() < 0.04 and len(word := said[(i := rng.randrange(len(said)))]) > 4:
        k = rng.randrange(1, len(word) - 1)
        said[i] = word[:k] + rng.choice(["", word[k] * 2]) + word[k + 1 :]
    return " ".join(said) + rng.choice(["", "", "", ".", "?"])

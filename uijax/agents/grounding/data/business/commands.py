"""Writes commands for a generated site's controls, from what its generator says they are for.

The rules that are named here, such as `who.name`, are those of `wordings.txt`.
"""

from __future__ import annotations

import collections
import dataclasses
import functools
import random
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from uijax.agents.grounding.data.business import grammar
from uijax.agents.grounding.data.document import NO_XID, Document
from uijax.agents.grounding.data.examples import Command
from uijax.agents.grounding.data.synthetic.commands import with_typo
from uijax.agents.grounding.text import words
from uijax.environments.sites import page as site_page

_PER_PAGE = 18
_UNFITTING = 2  # The most commands on a page that nothing fits.
_SENDS = ("save", "create")  # The keys of buttons that send a form.
_ANSWERS = ("Yes", "No", "All")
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
        caption: Its own text.
        key: What it does, where the generator knows that.
        field: The caption of the field or the group of choices that it is in.
        topic: What that field holds, as a key of the sites' lexicon.
        others: What else it may be called.
        choices: The options of a list.
        use: That of the bar it is in: filter, sort, bulk, or a table's head.
        noun: The kind of record that it is about.
        plural: The title of their list.
        subject: The record whose page it is on.
        record: The record whose row it is in.
        cells: That row's captions and values.
        place: That row's index.
        edits: The row's link opens a form.
        is_act: Its key is one of the lexicon's acts.
        is_in_dialog: It lies in a dialog.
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
    def category(self) -> _Category:
        """Its group, and what sets it apart within that."""
        key = "act" if self.is_act else self.key
        answer = self.caption if self.caption in _ANSWERS else ""
        return _Category(self.group, (self.kind, key, self.use, self.topic, answer))


class _Category(NamedTuple):
    group: str
    details: tuple[str, ...]


class Draft(NamedTuple):
    """A command before its filler words and typos.

    Attributes:
        phrase: Its text.
        right: The controls that carry it out.
        needs: Words without which it cannot be meant. On a page with none of them, nothing fits it.
    """

    phrase: str
    right: Sequence[Control]
    needs: str = ""


class Writer:
    """Writes each page's commands. A few are earlier pages', for which nothing here fits."""

    def __init__(self) -> None:
        self._earlier: collections.deque[Draft] = collections.deque(maxlen=200)
        self._counts = collections.Counter[_Category]()  # Rare categories are favoured.

    def write(self, name: str, document: Document, controls: Sequence[Control]) -> list[Command]:
        """The commands for a page. Its name seeds them."""
        rng = random.Random(name)
        in_dialog = [each for each in controls if each.is_in_dialog]
        drafts = self._fitting(rng, in_dialog or controls)
        unfitting = self._unfitting(rng, document, min(_UNFITTING, len(drafts) // 4))
        self._earlier.extend(draft for draft, _ in drafts.values() if draft.needs)
        drafts |= {draft.phrase: (draft._replace(right=()), "nothing") for draft in unfitting}

        commands = []
        for index, (draft, group) in enumerate(drafts.values()):
            xid, *equiv = [ref for control in draft.right for ref in control.refs] or [NO_XID]
            phrase = with_typo(rng, grammar.say(rng, "whole", core=draft.phrase), chance=0.04)
            phrase += rng.choice(["", "", "", ".", "?"])
            commands.append(Command(f"{name}-{index}", phrase, xid, equiv, group))
        return commands

    def _fitting(
        self, rng: random.Random, controls: Sequence[Control]
    ) -> dict[str, tuple[Draft, str]]:
        """Drafts for these controls, each with its group, by their phrases."""
        if not controls:
            return {}
        drafter = _Drafter(rng, controls)
        by_category = collections.defaultdict(list)
        for control in controls:
            by_category[control.category].append(control)
        drafts: dict[str, tuple[Draft, str]] = {}
        for _ in range(3 * _PER_PAGE):
            weights = [_WEIGHTS[c.group] / (20 + self._counts[c]) ** 0.5 for c in by_category]
            (category,) = rng.choices(list(by_category), weights)
            if len(drafts) >= min(_PER_PAGE, 2 * len(controls)):
                break
            draft = drafter.draft(rng.choice(by_category[category]))
            if draft and draft.right:
                drafts[draft.phrase] = draft, category.group
                self._counts[category] += 1
        return drafts

    def _unfitting(self, rng: random.Random, document: Document, count: int) -> list[Draft]:
        """At most `count` earlier drafts, each needing words that this page lacks."""
        texts = (f"{n.text} {n.choices} {' '.join(n.attributes.values())}" for n in document.nodes)
        shown = _stems(" ".join(texts))
        absent = [draft for draft in self._earlier if shown.isdisjoint(_stems(draft.needs))]
        return rng.sample(absent, min(len(absent), count))


class _Drafter:
    """Drafts commands for the controls of one page."""

    def __init__(self, rng: random.Random, controls: Sequence[Control]) -> None:
        self._rng = rng
        self._controls = controls
        self._rows = {each.record: each for each in controls if each.record}
        self._noun = next(
            (c.noun for c in controls if c.noun and c.key not in ("visit", "new")), ""
        )

    def draft(self, control: Control) -> Draft | None:
        """A command for it, or None where it has no clear one."""
        by_group = {"row": self._in_row, "list": self._on_list, "field": self._of_field}
        return by_group.get(control.group, self._of_button)(control)

    def _where(self, test: Callable[[Control], object]) -> list[Control]:
        return list(filter(test, self._controls))

    def _say(self, rule: str, control: Control, **values: str) -> str:
        """A sentence of this rule about a control. `values` replace the control's own."""
        rng = self._rng
        noun = control.noun or rng.choice(["item", "record", "account", "entry"])
        plural = re.sub(r"([^aeiou])ys$", r"\1ies", f"{noun}s")
        nouns = rng.choice([plural, *_if_any(control.plural)])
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
        rng = self._rng
        draw = rng.random()
        other_rows = [
            " ".join(v for _, v in r.cells) for r in self._rows.values() if r.place != row.place
        ]

        def is_unique(*values: str) -> bool:
            own = set(words.words(" ".join(values)))
            return bool(own) and not any(own <= set(words.words(each)) for each in other_rows)

        cells = [(caption, value) for caption, value in row.cells[1:] if value not in ("Yes", "No")]
        rules = []  # Those that name it by its place. One that is repeated is drawn more often.
        if row.place < len(words.ORDINALS):
            rules += ["who.place", "who.place", "who.number"]
        if row.place == 0:
            rules += ["who.first"]
        if row.place == len(self._rows) - 1:
            rules += ["who.last"] * 9
        if draw < 0.15 and rules:
            place = {"nth": _nth(rng, row.place + 1), "n": str(row.place + 1)}
            return self._say(rng.choice(rules), row, **place), ""
        if draw < 0.4 and cells:
            caption, value = rng.choice(cells)
            _, second_value = rng.choice(cells)
            if is_unique(value):
                return self._say("who.cell", row, x=caption, v=value), ""
            if is_unique(value, second_value):
                return self._say("who.cells", row, v=value, w=second_value), ""
        name = row.record
        part = rng.choice(name.split())
        if rng.random() < 0.3 and len(part) > 2 and is_unique(part):
            name = part
        return self._say("who.name", row, v=self._quoted(name)), name

    def _verb(self, control: Control) -> str:
        if control.is_act:
            _, _, verbs, *_ = site_page.lexicon()["acts"][control.key]
            return str(self._rng.choice([*verbs, control.caption]))
        return grammar.say(self._rng, f"{control.key}.verb")

    def _act_on(self, control: Control, who: str) -> str:
        rule = "act" if control.is_act else control.key
        return self._say(rule, control, who=who, verb=self._verb(control))

    def _in_row(self, control: Control) -> Draft | None:
        key = control.key
        who, needs = self._who(control)
        beside = self._where(lambda each: each.record == control.record)
        editing = [each for each in beside if each.key == "edit"]
        is_only_way = key == "open" and not any(each.key in ("edit", "more") for each in beside)
        if is_only_way and self._rng.random() < 0.4:
            edit = dataclasses.replace(control, key="edit", caption="edit")
            return Draft(self._act_on(edit, who), [control], needs)
        if key == "open":
            right = [control, *editing] if control.edits else [control]
            return Draft(self._say("open.row", control, who=who), right, needs)
        if key == "more":
            return Draft(self._say("more.row", control, who=who), [control], needs)
        if control.kind == "tick":
            return Draft(self._say("pick.row", control, who=who), [control], needs)
        if control.kind == "list":
            column = next((x for x, v in control.cells if v in control.choices), "choice")
            value = self._rng.choice(control.choices)
            return Draft(
                self._say("set.row", control, who=who, x=column, v=value), [control], needs
            )
        links = [each for each in beside if each.edits and key == "edit"]
        needs = control.caption if control.is_act and self._rng.random() < 0.5 else needs
        return Draft(self._act_on(control, who), [control, *links], needs) if key else None

    def _on_list(self, control: Control) -> Draft | None:
        rng, key = self._rng, control.key
        if control.use == "head" and control.kind == "tick":
            return Draft(self._say("pick.all", control), [control])
        if key == "sort":
            return self._sorting(control)
        if key == "sorting" or (control.use == "sort" and control.kind == "list"):
            return Draft(
                self._say(rng.choice(["sorting", "sort"]), control, **self._cell()), [control]
            )
        if key == "filters" and rng.random() < 0.5:
            cell = self._cell()
            return Draft(
                self._say("filter.choice", control, field=cell["x"], v=cell["v"], w="all"),
                [control],
            )
        if control.use == "filter" and control.kind in ("choice", "list", "box"):
            return self._filtering(control)
        if control.use == "bulk" and control.kind == "list":
            return Draft(self._say("bulk.list", control, v=rng.choice(control.choices)), [control])
        if control.use == "bulk" and (control.is_act or key == "delete"):
            return Draft(self._say("bulk", control, verb=self._verb(control)), [control])
        if key == "page" and control.caption == "1" and rng.random() < 0.5:
            return Draft(self._say("page.first", control), [control])
        if key == "page":
            return Draft(self._say(key, control, nth=_nth(rng, int(control.caption))), [control])
        if key == "query":
            value = rng.choice([*control.values, *self._rows][:7])
            phrase = self._say(key, control, v=self._quoted(rng.choice([value, *value.split()])))
            is_found = any(name in phrase for name in self._rows) and "search" not in phrase
            return None if is_found else Draft(phrase, [control])
        return self._of_button(control)

    def _cell(self) -> dict[str, str]:
        """Some cell's caption and value, as the grammar's `x` and `v`."""
        cells = [cell for row in self._rows.values() for cell in row.cells[1:]] or [["name", "new"]]
        caption, value = self._rng.choice(cells)
        return {"x": caption, "v": value}

    def _sorting(self, control: Control) -> Draft:
        cells = next((row.cells for row in self._rows.values()), ())
        kinds = {caption: each.kind for each in _properties().values() for caption in each.captions}
        kinds |= {caption: "name" for caption, _ in cells[:1]}
        kind = kinds.get(control.caption)
        rule = "sort"
        if f"sort.{kind}" in grammar.rules() and self._rng.random() < 0.3:
            is_only_one = [kinds.get(caption) for caption, _ in cells].count(kind) == 1
            rule = f"sort.{kind}" if is_only_one else rule
        topic = next((p for p in _properties().values() if control.caption in p.captions), None)
        synonyms = [*topic.captions, *topic.paraphrases] if topic else []
        name = self._name_for(control.caption, synonyms)
        needs = name if rule == "sort" else ""
        return Draft(self._say(rule, control, x=name), [control], needs)

    def _filtering(self, control: Control) -> Draft | None:
        rng = self._rng
        if control.kind == "box":
            return Draft(self._say("filter.text", control), [control], control.field)
        value = rng.choice(control.choices or [control.caption])
        rule = f"filter.{value}" if value in _ANSWERS else "filter.choice"
        if control.kind == "list" and rng.random() < 0.2:
            rule = "filter.field"
        if not control.field:
            return None
        others = self._where(lambda c: c.field == control.field and c is not control)
        other = rng.choice(control.choices or [c.caption for c in others] or ["all"])
        return Draft(self._say(rule, control, v=value, w=other), [control])

    def _name_for(self, caption: str, others: Iterable[str]) -> str:
        """The caption, a part of it, or another name. No other control's caption has those."""
        taken = {(c.caption or c.field).lower() for c in self._controls} - {caption.lower()}
        names = [each.lower() for each in others if not re.search(r"^!|_|[a-z][A-Z]", each)]
        names += [word for word in caption.lower().split() if len(word) > 3]
        names = [name for name in names if not any(name in each for each in taken)]
        return self._rng.choice(names) if names and self._rng.random() < 0.35 else caption

    def _of_field(self, control: Control) -> Draft | None:
        rng, kind = self._rng, control.kind
        caption = (control.caption if kind == "tick" else control.field).strip(" ?")
        value = rng.choice(control.choices or _if_any(control.caption) or control.values)
        if kind == "box" and rng.random() < 0.15:  # What is typed may be another control's caption.
            value = (
                f"{rng.choice(['', value])} {rng.choice(self._controls).caption}".strip() or value
            )
        identical = self._where(
            lambda c: (c.kind, c.caption, c.field) == (kind, control.caption, control.field)
        )
        if len(identical) > 1 or not (caption or control.others or kind == "choice"):
            return None
        if not caption:
            caption = rng.choice([o for o in control.others if o[0] != "!"] or [""])
        topic = _properties().get(control.topic)
        name = self._name_for(caption, [*control.others, *(topic.captions if topic else ())])
        needs = ""
        offered = sum(value in (*each.choices, each.caption) for each in self._controls)
        if f"about.{control.topic}" in grammar.rules() and rng.random() < 0.25:
            rule = f"about.{control.topic}"
        elif kind in ("list", "choice") and offered == 1 and (not name or rng.random() < 0.35):
            rule = "list.value" if kind == "list" else kind
        elif name:
            rule = f"{kind}.named"
            needs = f"{name} {caption} {' '.join(control.others)}"
        else:
            return None
        phrase = self._say(rule, control, x=name, field=name, v=self._quoted(value))
        return Draft(phrase, [control], needs)

    def _of_button(self, control: Control) -> Draft | None:
        rng, key = self._rng, control.key
        same = self._where(lambda c: c.caption.lower() == control.caption.lower() and not c.record)
        if key in ("visit", "new") and control.noun and (len(same) > 1 or rng.random() < 0.8):
            right = self._where(lambda c: (c.key, c.noun) == (key, control.noun))
            if key == "visit":
                right += self._where(lambda c: c.caption == control.plural and not c.key)
            is_here = control.noun == self._noun and not control.region and rng.random() < 0.25
            rule = "new.here" if is_here else "new"
            if key == "visit":
                rule = "visit.records"
            return Draft(self._say(rule, control), right, "" if is_here else control.noun)
        if control.subject and (control.is_act or key in ("edit", "delete")):
            who = self._say(rng.choice(["this", "this", "who.name"]), control, v=control.subject)
            needs = control.caption if control.is_act else ""
            return Draft(self._act_on(control, who), [control], needs)
        if key == "part":
            who = self._say("this", control)
            return Draft(self._say(key, control, who=who), same, control.caption)
        if key in grammar.rules() and key not in ("edit", "delete") and rng.random() < 0.8:
            if control.is_act or (key == "cancel" and not control.noun and len(same) > 1):
                return None
            akin = ("cancel", "deny", "close") if key in ("cancel", "deny") else (key,)
            right = self._where(lambda c: c.key in akin and not c.is_act and c is not control)
            return Draft(self._say(key, control), [control, *right])
        rule = "link" if control.kind == "link" else "button"
        name = self._name_for(control.caption, control.others)
        phrase = self._say(rule, control, x=self._quoted(name))
        if control.region and rng.random() < (0.5 if len(same) > 1 else 0.1):
            phrase += " " + grammar.say(rng, f"in.{control.region}")
            same = [each for each in same if each.region == control.region]
        # Of several with one caption, a bare command means the one that sends the form.
        right = [each for each in same if each.key in _SENDS] or same
        is_clear = len({(each.key, each.noun) for each in right if each.key}) < 2
        return Draft(phrase, right, f"{name} {control.caption}") if is_clear and name else None


class _Property(NamedTuple):
    """What a record's field may hold, in the sites' lexicon."""

    kind: str
    captions: Sequence[str]
    paraphrases: Sequence[str]


@functools.cache
def _properties() -> dict[str, _Property]:
    entries = site_page.lexicon()["properties"].items()
    return {key: _Property(kind, captions, more) for key, ((kind,), captions, more, *_) in entries}


def _if_any(text: str) -> list[str]:
    return [text] if text else []


def _nth(rng: random.Random, number: int) -> str:
    if number <= len(words.ORDINALS) and rng.random() < 0.85:
        return words.ORDINALS[number - 1]
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(number, "th")
    return f"{number}{suffix}"


def _stems(text: str) -> set[str]:
    return set(map(words.stem, words.words(text)))

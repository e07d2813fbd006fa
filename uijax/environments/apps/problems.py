"""Draws an episode's problem: the data, a goal on it, and the sentence that asks for that."""

from __future__ import annotations

import contextlib
import dataclasses
import datetime
import itertools
import random
from typing import Any

from uijax.environments.apps import goals, plain_goals, schema
from uijax.environments.apps.goals import Deed, Goal
from uijax.environments.apps.library import Entry
from uijax.environments.apps.records import Data, Unfit, Value, Values
from uijax.environments.apps.schema import Control, Group, Kind

_PLAIN_SHARE = 0.35  # Of the goals, which come from `plain_goals` and not from the file.
_JOINED_SHARE = 0.08  # Of the changes, to which another is joined.
_MISSING_SHARE = 0.04  # Of the goals, whose record or control is taken out of the application.
_DROPPED_SHARE = 0.1  # Of the settings that no goal needs.
_MAX_CHOSEN = 3  # The most records that an `all` chooses for a change.
_JOINTS = (". Also, ", ". Then ", ". After that, ", ". And ")


@dataclasses.dataclass
class Want:
    """One thing that must hold when the episode ends. `page/types.js` says what each type means."""

    type: str
    kind: str = ""
    record: int = -1
    place: str = ""
    value: Value = ""
    values: Values = dataclasses.field(default_factory=dict)
    typed: dict[str, str] = dataclasses.field(default_factory=dict)
    query: str = ""
    is_by_title: bool = False
    by: dict[str, str] | None = None
    clause: tuple[int, int] = (0, 0)


@dataclasses.dataclass
class Problem:
    """What the page needs to start an episode.

    Attributes:
        missing: The ids of the controls and the captions of the actions that are taken out.
        answer: To a question. `rivals` are the texts that could be taken for it.
    """

    data: Data
    instruction: str = ""
    wants: list[Want] = dataclasses.field(default_factory=list)
    missing: set[str] = dataclasses.field(default_factory=set)
    answer: str | int | None = None
    rivals: list[str] = dataclasses.field(default_factory=list)

    @property
    def is_impossible(self) -> bool:
        """Whether the right end is to give up."""
        return self.wants[0].type == "absent"


def draw(entry: Entry, rng: random.Random) -> Problem:
    """A problem on this application."""
    while True:
        with contextlib.suppress(Unfit):
            first = _any_goal(entry, rng)
            chosen = [first]
            if goals.is_change(first.deeds[0]) and rng.random() < _JOINED_SHARE:
                second = _any_goal(entry, rng)
                chosen += [second] if _are_apart(first, second) else []
            problem = pose(entry, chosen, rng)
            if len(problem.wants) == 1 and rng.random() < _MISSING_SHARE:
                _take_out_target(problem, first.deeds[0])
            return problem


def pose(entry: Entry, chosen: list[Goal], rng: random.Random) -> Problem:
    """The problem that asks for these goals in turn. It may raise `Unfit`."""
    problem = Problem(Data.draw(entry.app, rng))
    for goal in chosen:
        wording = rng.choice(goal.wordings)
        binding = _Binding(problem, wording)
        wants = [want for deed in goal.deeds for want in binding.wants(deed)]
        text = binding.text()
        if problem.instruction:
            problem.instruction = problem.instruction.rstrip(".!?") + rng.choice(_JOINTS)
            text = text if wording.startswith(("{", "I ", "I'")) else text[0].lower() + text[1:]
        start = len(problem.instruction)
        problem.instruction += text
        for want in wants:
            want.clause = start, len(problem.instruction)
        problem.wants += wants
    return problem


def for_page(problem: Problem) -> dict[str, Any]:
    """The `Problem` of `page/types.js`. Its menus are in a new order, and lack a few settings."""
    data = problem.data
    needed = [want.place for want in problem.wants]

    def is_kept(control: Control) -> bool:
        if control.id in problem.missing:
            return False
        is_needed = control.type == "list" or any(map(control.id.startswith, filter(None, needed)))
        return is_needed or data.rng.random() > _DROPPED_SHARE

    def tree(part: Group | Control, is_menu: bool) -> dict[str, Any] | None:
        if isinstance(part, Control):
            if is_menu and not is_kept(part):
                return None
            options = data.options(part) if part.type in (*schema.CHOICES, "link") else []
            return vars(part) | {"options": options}
        children = list(filter(None, (tree(child, is_menu) for child in part.children)))
        if is_menu and data.rng.random() < 0.5:
            data.rng.shuffle(children)
        return vars(part) | {"type": "group", "children": children} if children else None

    kinds = {
        name: vars(kind)
        | {
            "fields": tree(kind.fields, is_menu=False),
            "acts": [act for act in kind.acts if act.caption not in problem.missing],
        }
        for name, kind in data.app.kinds.items()
    }
    return {
        "title": data.app.title,
        "instruction": problem.instruction,
        "menu": tree(data.app.menu, is_menu=True),
        "kinds": kinds,
        "settings": data.settings,
        "records": data.records,
        "wants": problem.wants,
    }


def _any_goal(entry: Entry, rng: random.Random) -> Goal:
    if rng.random() >= _PLAIN_SHARE:
        return rng.choice(entry.goals)
    goal = rng.choice(plain_goals.of(entry.app))
    while goal.deeds[0].verb == "ask" and rng.random() < 0.75:  # They would be nearly half.
        goal = rng.choice(plain_goals.of(entry.app))
    if rng.random() < 0.6:
        return Goal(goal.deeds, tuple(each + "." * (each[-1] != "?") for each in goal.wordings))
    return goal


def _are_apart(first: Goal, second: Goal) -> bool:
    """Whether the second is a change too, and concerns nothing that the first does."""
    touched = [deed.kind or deed.place for deed in first.deeds]
    return all(
        goals.is_change(deed) and (deed.kind or deed.place) not in touched for deed in second.deeds
    )


def _take_out_target(problem: Problem, deed: Deed) -> None:
    """Makes the goal impossible, so that a wording never tells whether it can be met."""
    want = problem.wants[0]
    if deed.kind and deed.act and not deed.act.field and problem.data.rng.random() < 0.5:
        problem.missing.add(deed.act.caption)
        absent = Want("absent", want.kind, want.record, query=want.query)
    elif deed.kind and deed.names_record and want.query:
        records = problem.data.records[want.kind]
        title = records.pop(want.record)[deed.kind.title.id]
        data = problem.data
        others = [data.settings, *itertools.chain(*data.records.values())]
        if any(title in values.values() for values in others):
            raise Unfit  # A link still shows it.
        absent = Want("absent", want.kind, query=want.query)
    elif not deed.kind and isinstance(deed.place, Control) and deed.place.type != "list":
        problem.missing.add(deed.place.id)
        absent = Want("absent", place=deed.place.id.rpartition(" > ")[0])
    else:
        return
    problem.wants = [dataclasses.replace(absent, clause=want.clause)]
    problem.answer = None


class _Binding:
    """Fills one wording's slots, and alters the data so that its goal is clear and not yet met."""

    def __init__(self, problem: Problem, wording: str) -> None:
        self._problem = problem
        self._data = problem.data
        self._rng = problem.data.rng
        self._wording = wording
        self._slots: dict[str, str] = {}
        self._targets: dict[str, list[Want]] = {}  # By kind, a blank want for each chosen record.

    def text(self) -> str:
        """The wording with its slots filled."""
        for slot in goals.SLOT.findall(self._wording):
            if slot not in self._slots:  # An impossible goal may name records too.
                self._name_record(self._data.app.kinds[slot.partition(".")[0]])
        return goals.SLOT.sub(lambda match: self._slots[match[1]], self._wording)

    def wants(self, deed: Deed) -> list[Want]:
        """What the deed comes to on this data."""
        kind = deed.kind.name if deed.kind else ""
        place = deed.place.id if deed.place else ""
        if deed.verb == "impossible":
            return [Want("absent", kind, place="" if kind else place)]
        if deed.verb == "sort":
            return [Want("sort", kind, place=place, value=deed.value)]
        if deed.verb == "filter":
            assert isinstance(deed.place, Control)
            value = deed.value or self._slot(deed.place, str(self._data.records[kind][0][place]))
            return [Want("filter", kind, place=place, value=value)]
        if deed.verb == "create":
            return [self._creation(deed)]
        if deed.verb == "count":
            chosen = self._chosen(deed) if deed.selector else []
            self._problem.answer = len(chosen or self._data.records[kind])
            by = chosen[0].by if chosen else None
            return [Want("count", kind, value=str(self._problem.answer), by=by)]
        return [self._on(deed, blank) for blank in self._chosen(deed)]

    def _on(self, deed: Deed, blank: Want) -> Want:
        """The want of a deed on one record, or on the settings."""
        data = self._data
        values = data.records[blank.kind][blank.record] if deed.kind else data.settings
        if deed.kind and deed.act and deed.act.field:
            flipped = "off" if deed.is_undo else "on"
            value = flipped if deed.act.effect == "flips" else deed.act.value or deed.value
            return self._change("set", deed.kind.fields.control(deed.act.field), value, blank)
        place = deed.act.caption if deed.act else deed.place.id if deed.place else ""
        if deed.verb in ("do", "open"):
            return dataclasses.replace(blank, type=deed.verb, place=place)
        assert isinstance(deed.place, Control)
        if deed.verb != "ask":
            return self._change(deed.verb, deed.place, deed.value, blank)
        answer = str(values[place])
        others = data.records[blank.kind] if deed.kind else []
        self._problem.answer = int(answer) if deed.place.type in schema.NUMBERS else answer
        if deed.place.type not in (*schema.NUMBERS, "date"):
            self._problem.rivals = [*deed.place.options, *(str(other[place]) for other in others)]
        return dataclasses.replace(blank, type="ask", place=place)

    def _change(self, verb: str, control: Control, value: str, blank: Want) -> Want:
        data = self._data
        values = data.records[blank.kind][blank.record] if blank.kind else data.settings
        old = values[control.id]
        if not value:
            is_title = blank.kind and control is data.app.kinds[blank.kind].title
            taken = [each[control.id] for each in data.records[blank.kind]] if is_title else [old]
            value = self._drawn(control, *taken)
        new: Value = value
        if isinstance(old, list):
            others = [option for option in old if option != value]
            if verb == "set" and not others:
                others = [data.other(control, value)]
            is_ticked = verb == "untick" or (verb == "set" and value in old)
            values[control.id] = [*others, value] if is_ticked else others
            new = {"set": [value], "tick": [*others, value], "untick": others}[verb]
        elif old == value:
            if (blank.by and blank.by["field"] == control.id) or self._identifies(blank, control):
                raise Unfit
            values[control.id] = data.other(control, value)
        typed = {control.id: self._slots.get(control.caption, value)}
        return dataclasses.replace(blank, type="set", place=control.id, value=new, typed=typed)

    def _identifies(self, blank: Want, control: Control) -> bool:
        parts = (slot.partition(".") for slot in self._slots)
        return any(
            kind == blank.kind and part and control.id.endswith(part) for kind, _, part in parts
        )

    def _creation(self, deed: Deed) -> Want:
        assert deed.kind
        title = deed.kind.title
        titles = [record[title.id] for record in self._data.records[deed.kind.name]]
        want = Want("create", deed.kind.name)
        for field in deed.fields:
            value = self._drawn(field, *(titles if field is title else ()))
            want.values[field.id] = [value] if field.type == "many" else value
            want.typed[field.id] = self._slots[field.caption]
        return want

    def _drawn(self, control: Control, *avoided: Value) -> str:
        """A new value for the control's slot, which several records then share."""
        key = f"={control.caption}"
        if key not in self._slots:
            self._slots[key] = self._slot(control, self._data.other(control, *avoided))
        return self._slots[key]

    def _slot(self, control: Control, value: str, slot: str = "") -> str:
        self._slots[slot or control.caption] = self._spelt(control, value)
        return value

    def _spelt(self, control: Control, value: str) -> str:
        if control.type != "date":
            return value
        day = datetime.date.fromisoformat(value)
        return self._rng.choice(
            [value, f"{day:%B} {day.day}, {day.year}", f"{day.day} {day:%B %Y}"]
        )

    def _chosen(self, deed: Deed) -> list[Want]:
        """A blank want for each record that the deed concerns, or one for the settings."""
        if not deed.kind:
            return [Want("")]
        if deed.kind.name not in self._targets:
            chosen = self._select(deed) if deed.selector else [self._name_record(deed.kind)]
            self._targets[deed.kind.name] = chosen
        return self._targets[deed.kind.name]

    def _name_record(self, kind: Kind) -> Want:
        """Chooses a record, and takes from all others the values by which the wording names it."""
        records = self._data.records[kind.name]
        index = self._rng.randrange(len(records))
        title = str(records[index][kind.title.id])
        queries = []
        for slot in goals.SLOT.findall(self._wording):
            name, _, part = slot.partition(".")
            if name != kind.name:
                continue
            if part in ("", "short"):
                self._slots[slot] = kind.title.shorts[title] if part else title
                words = self._slots[slot].removeprefix("the ")
                queries += [words] if words.lower() in title.lower() else []
                continue
            field = kind.fields.control(part)
            value = self._slot(field, str(records[index][field.id]), slot)
            for other in records:
                if other is not records[index] and other[field.id] == value:
                    other[field.id] = self._data.other(field, value)
            given = value.partition(" ")[0]
            namesakes = [each for each in records if str(each[field.id]).startswith(given)]
            if field.type == "person" and len(namesakes) == 1 and self._rng.random() < 0.3:
                value = self._slots[slot] = given
            queries += [value] if field.type not in (*schema.NUMBERS, "date") else []
        query = max(queries, key=len, default="")
        is_by_title = kind.name in self._slots or f"{kind.name}.short" in self._slots
        return Want("", kind.name, index, query=query, is_by_title=is_by_title)

    def _select(self, deed: Deed) -> list[Want]:
        assert deed.kind and deed.selector
        which, field = deed.selector.which, deed.selector.field
        records = self._data.records[deed.kind.name]
        value = ""
        if which == "all":
            value = deed.selector.value or self._slot(field, self._data.text(field))
            most = _MAX_CHOSEN if goals.is_change(deed) else len(records) - 1
            indices = self._rng.sample(range(len(records)), self._rng.randint(1, most))
            for i, record in enumerate(records):
                record[field.id] = value if i in indices else self._data.other(field, value)
        else:
            keys = [str(record[field.id]).zfill(12) for record in records]
            best = max(keys) if which == "most" else min(keys)
            if keys.count(best) > 1:
                raise Unfit
            indices = [keys.index(best)]
        by = {"which": which, "field": field.id, "value": value}
        return [Want("", deed.kind.name, index, by=by) for index in sorted(indices)]

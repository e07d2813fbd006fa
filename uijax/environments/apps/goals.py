"""An application's goals: what must be done, and how people would ask for it."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Mapping, Sequence

from uijax.environments.apps import schema
from uijax.environments.apps.schema import Act, App, BadApp, Control, Group, Kind

SLOT = re.compile(r"\{([^{}]+)\}")
QUESTIONS = ("ask", "count")

_DEED = re.compile(
    r"""(?P<verb>set|tick|untick|do|create|ask|count|open|sort|filter|impossible[ ]at) [ ]
    (?:(?P<kind>[a-z_]+)
       (?:\[ (?P<which>most|least|all) \ (?P<by>[^]=]+?) (?:\ =\ (?P<equal>[^]]+))? \])?
       (?:\.|\ with\ |$))?
    (?P<name>.*?) (?:\ =\ (?P<value>.+))?""",
    re.VERBOSE,
)
_ORDERED = (*schema.NUMBERS, "date")


@dataclasses.dataclass(frozen=True)
class Selector:
    """Chooses records by a field: those with a value, or the one with the `most` or `least`."""

    which: str
    field: Control
    value: str = ""  # For `all`. If it is empty, it is drawn.


@dataclasses.dataclass(frozen=True)
class Deed:
    """One thing to do or to find out. Its verb says which members it has.

    Attributes:
        kind: Of the record that it concerns. Without a selector, the wording names that record.
        place: The setting, field, button or page that it concerns.
        act: What is done to the record. `is_undo` is for the second caption of one that flips.
        fields: Those that a new record is given.
        value: If a value is needed and this is empty, it is drawn, and the wording has it.
    """

    verb: str
    kind: Kind | None = None
    selector: Selector | None = None
    place: Group | Control | None = None
    act: Act | None = None
    is_undo: bool = False
    fields: tuple[Control, ...] = ()
    value: str = ""

    @property
    def names_record(self) -> bool:
        """Whether the wording must say which record is meant."""
        is_on_one = self.verb in ("set", "tick", "untick", "do", "ask", "open")
        return bool(self.kind) and is_on_one and not self.selector

    def drawn(self) -> list[Control]:
        """The controls whose values are drawn for each episode, and so have slots."""
        found = list(self.fields)
        if self.selector and self.selector.which == "all" and not self.selector.value:
            found.append(self.selector.field)
        if self.kind and self.act and self.act.effect == "asks" and not self.value:
            found.append(self.kind.fields.control(self.act.field))
        needs_value = self.verb in ("set", "tick", "untick", "filter") and not self.value
        if needs_value and isinstance(self.place, Control):
            found.append(self.place)
        return found


@dataclasses.dataclass(frozen=True)
class Goal:
    """Some deeds, and wordings of which each asks for them all."""

    deeds: tuple[Deed, ...]
    wordings: tuple[str, ...]


def read(written: Mapping[str, Sequence[str]], app: App) -> list[Goal]:
    """The goals under a file's key `goals`."""
    goals = []
    for line, wordings in written.items():
        try:
            if isinstance(wordings, str) or not all(isinstance(each, str) for each in wordings):
                raise BadApp("Its wordings must be a list of strings.")
            goal = Goal(tuple(_deed(each, app) for each in line.split("; ")), tuple(wordings))
            if len(goal.deeds) > 1 and not all(map(is_change, goal.deeds)):
                raise BadApp("Only changes can be joined.")
            for wording in wordings:
                _check_slots(wording, goal.deeds, app)
        except BadApp as error:
            raise BadApp(f"The goal `{line}`: {error}") from None
        goals.append(goal)
    return goals


def is_change(deed: Deed) -> bool:
    """Whether it changes the application's data."""
    return deed.verb in ("set", "tick", "untick", "do", "create")


def _deed(line: str, app: App) -> Deed:
    match = _DEED.fullmatch(line)
    if not match:
        raise BadApp("It starts with no known verb.")
    verb, name, value = match["verb"].split()[0], match["name"], match["value"] or ""
    if not match["kind"]:
        return _checked(Deed(verb, place=app.menu.find(name), value=value))
    if match["kind"] not in app.kinds:
        raise BadApp(f"There is no kind of record `{match['kind']}`.")
    kind = app.kinds[match["kind"]]
    deed = Deed(verb, kind, value=value)
    if match["which"]:
        selector = Selector(match["which"], kind.fields.control(match["by"]), match["equal"] or "")
        deed = dataclasses.replace(deed, selector=_checked_selector(selector, kind))
    if verb == "do":
        act = kind.act(name)
        return _checked(dataclasses.replace(deed, act=act, is_undo=name == act.undo))
    if verb == "create":
        fields = tuple(kind.fields.control(each) for each in name.split(", "))
        return _checked(dataclasses.replace(deed, fields=fields))
    return _checked(dataclasses.replace(deed, place=kind.fields.control(name) if name else None))


def _checked_selector(selector: Selector, kind: Kind) -> Selector:
    field = selector.field
    if field.id not in kind.columns:
        raise BadApp(f"`{field.id}` chooses records, so it must be among the columns.")
    if selector.which != "all":
        is_right = field.type in _ORDERED and not selector.value
    elif selector.value:
        is_right = field.type != "many" and schema.is_option(field, selector.value)
    else:
        is_right = field.type in ("choice", "link")
    if not is_right:
        raise BadApp(f"`{selector.which}` cannot choose records by the {field.type} `{field.id}`.")
    return selector


def _checked(deed: Deed) -> Deed:
    """The deed, if its verb fits its other parts."""
    control = deed.place if isinstance(deed.place, Control) else None
    control_type = control.type if control else ""
    is_open = bool(control and control.has_value and not control.is_fixed)
    is_column = bool(deed.kind and control and control.id in deed.kind.columns)
    is_on_all = bool(deed.selector and deed.selector.which == "all")
    valued = (
        deed.kind.fields.control(deed.act.field)
        if deed.kind and deed.act and deed.act.field
        else control
    )
    if deed.verb == "sort":
        has_right_value = deed.value in ("ascending", "descending")
    elif deed.value:
        has_right_value = bool(valued and schema.is_option(valued, deed.value))
    else:
        has_right_value = not (control_type == "switch" and deed.verb in ("set", "filter"))
    fits = {
        "set": is_open,
        "tick": is_open and control_type == "many",
        "untick": is_open and control_type == "many",
        "do": bool(deed.act) or control_type in schema.BUTTONS,
        "create": bool(deed.kind and deed.kind.new and deed.kind.title in deed.fields)
        and not any(field.is_fixed or field.type == "switch" for field in deed.fields),
        "ask": bool(control and control.has_value)
        and control_type not in ("many", "switch")
        and not is_on_all,
        "count": not control and (is_on_all or not deed.selector),
        "open": not is_on_all and (control_type == "list" or not control),
        "sort": is_column and not deed.selector,
        "filter": is_column and control_type in ("choice", "link", "switch") and not deed.selector,
        "impossible": not deed.selector,
    }
    if not fits[deed.verb]:
        raise BadApp(f"`{deed.verb}` cannot be done to that.")
    if not has_right_value:
        raise BadApp("Its value is missing, or is none of the options.")
    return deed


def _check_slots(wording: str, deeds: Sequence[Deed], app: App) -> None:
    slots = set(SLOT.findall(wording))
    needed = [control.caption for deed in deeds for control in deed.drawn()]
    if len(set(needed)) < len(needed):
        raise BadApp("Two of its drawn values have the same caption.")
    if missing := set(needed) - slots:
        raise BadApp(f"`{wording}` lacks the slot {{{min(missing)}}}.")
    named = {deed.kind.name for deed in deeds if deed.kind and deed.names_record}
    may_name = app.kinds.keys() if deeds[0].verb == "impossible" else named
    for slot in slots - set(needed):
        name, _, part = slot.partition(".")
        if name not in may_name:
            raise BadApp(f"`{wording}` has the slot {{{slot}}}, which nothing fills.")
        kind = app.kinds[name]
        if part == "short":
            if not kind.title.options or set(kind.title.shorts) != set(kind.title.options):
                raise BadApp(f"{{{slot}}} needs a short form of each example of the first field.")
        elif part:
            field = kind.fields.control(part)
            if field.id not in kind.columns or field.type in ("switch", "many"):
                raise BadApp(f"{{{slot}}} must be a column, and no switch or `many`.")
    if unnamed := named - {slot.partition(".")[0] for slot in slots}:
        raise BadApp(f"`{wording}` does not say which {min(unnamed)} is meant.")

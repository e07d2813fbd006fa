"""A goal for any control or action, in the application's own words.

The written goals reach only a part of an application. With those alone, a policy could learn which
part that is.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator

from uijax.environments.apps import schema
from uijax.environments.apps.goals import Deed, Goal
from uijax.environments.apps.schema import Act, App, Control, Group, Kind

# `$name` is what the control is called, `$value` its new value, and `$record` the record.
_SETTING = {
    "on": ("Turn on $name", "Enable $name", "Switch $name on", "Make sure $name is on"),
    "off": ("Turn off $name", "Disable $name", "Switch $name off", "I don't want $name any more"),
    "set": ("Set $name to $value", "Change the $name to $value", "Use $value as the $name"),
    "only": ("Select only $value for $name", "Limit $name to $value alone"),
    "tick": ("Add $value to $name", "Include $value in $name"),
    "untick": ("Remove $value from $name", "Take $value out of $name"),
    "ask": ("What is the $name?", "Tell me the current $name", "Look up the $name"),
}
_FIELD = {
    "on": ("Turn on $name for $record", "Enable $name on $record", "Mark $record as $name"),
    "off": ("Turn off $name for $record", "Disable $name on $record", "Clear $name on $record"),
    "set": (
        "Set the $name of $record to $value",
        "Change the $name on $record to $value",
        "Update $record so that its $name is $value",
        "For $record, use $value as the $name",
    ),
    "rename": ("Rename $record to $value", "Change the $name of $record to $value"),
    "only": ("Select only $value under $name for $record",),
    "tick": ("Add $value to the $name of $record",),
    "untick": ("Remove $value from the $name of $record",),
    "ask": ("What is the $name of $record?", "Find the $name for $record"),
}
_RECORD = ("the {$kind} $noun", "the '{$kind}' $noun", "$noun {$kind}", 'the $noun "{$kind}"')


@functools.cache
def of(app: App) -> list[Goal]:
    """The goals of all the application's settings, buttons, fields and actions."""
    goals = []
    for control in app.menu.controls():
        if control.type in schema.BUTTONS:
            wording = _name(control, app.menu)[-2]
            goals.append(Goal((Deed("do", place=control),), (wording,)))
        else:
            goals += _of_control(control, app.menu, None)
    for kind in app.kinds.values():
        for field in kind.fields.controls():
            goals += _of_control(field, kind.fields, kind)
        for act in kind.acts:
            goals += _of_act(act, kind)
    return goals


def _of_control(control: Control, root: Group, kind: Kind | None) -> Iterator[Goal]:
    is_title = bool(kind and control is kind.title)
    deeds = {}
    if control.has_value and control.type not in ("switch", "many") and not is_title:
        deeds["ask"] = Deed("ask", kind, place=control)
    if control.has_value and not control.is_fixed:
        setting = Deed("set", kind, place=control)
        if control.type == "switch":
            deeds |= {each: Deed("set", kind, place=control, value=each) for each in ("on", "off")}
        elif control.type == "many":
            deeds |= {each: Deed(each, kind, place=control) for each in ("tick", "untick")}
            deeds["only"] = setting
        else:
            deeds["rename" if is_title else "set"] = setting
    slot = f"{{{control.caption}}}"
    values = [f"'{slot}'", f'"{slot}"', slot] if control.type in schema.TEXTS else [slot]
    if control.unit[:1].isalpha():
        values.append(f"{slot} {control.unit}")
    for way, deed in deeds.items():
        wordings = [
            template.replace("$name", name).replace("$value", value).replace("$record", record)
            for template in (_FIELD if kind else _SETTING)[way]
            for name in _name(control, root)
            for value in values
            for record in (_record(kind) if kind else [""])
        ]
        yield Goal((deed,), tuple(wordings))


def _of_act(act: Act, kind: Kind) -> Iterator[Goal]:
    if act.effect == "asks":
        return
    for caption in filter(None, (act.caption, act.undo)):
        joint = " for " if " " in caption else " "
        wordings = tuple(caption + joint + record for record in _record(kind))
        if caption.startswith("Mark as "):
            wordings = tuple(caption.replace(" ", f" {record} ", 1) for record in _record(kind))
        yield Goal((Deed("do", kind, act=act, is_undo=caption == act.undo),), wordings)


def _record(kind: Kind) -> list[str]:
    noun = kind.name.replace("_", " ")
    return [each.replace("$kind", kind.name).replace("$noun", noun) for each in _RECORD]


def _name(control: Control, root: Group) -> list[str]:
    """Its caption, with as many of its groups as it takes to tell it from its namesakes."""
    captions = control.id.split(" > ")
    others = [each.id.split(" > ") for each in root.controls() if each is not control]
    count = 1
    while count < len(captions) and any(other[-count:] == captions[-count:] for other in others):
        count += 1
    name = " in ".join(reversed(captions[-count:]))
    if count == 1 and len(captions) > 1 and " " not in name:  # One word, as `Mode`, says little.
        return [f"{captions[-2]} {name}".lower(), f"{name} in {captions[-2]}", name]
    return [name, name.lower()]

"""An application's menus, records and actions. `docs/reference/apps.md` gives the file format."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterator, Mapping
from typing import Any

from uijax.errors import UserError

CHOICES = ("choice", "many")
TEXTS = ("text", "note", "code")
NUMBERS = ("number", "slider", "money")
BUTTONS = ("button", "danger")
_BARE = ("switch", "date", "person", "email", "phone", *BUTTONS)
_OF_KIND = ("link", "list")
LOOKS = ("table", "messages", "cards", "editor", "board")
MIN_TITLES = 12

_RANGE = re.compile(r"(?P<low>\d+)-(?P<high>\d+)(?: (?P<unit>.+))?")
_ICON = re.compile(r"(?P<caption>.+?)(?: @(?P<icon>[a-z0-9-]+))?")


class BadApp(UserError):
    """An application's file breaks the format."""


@dataclasses.dataclass(frozen=True)
class Control:
    """A setting, a record's field, a button or a list of records.

    Attributes:
        id: The captions on the way to it, joined by ` > `.
        type: The first word of its line, such as `switch`.
        options: A choice's options, or a text's examples.
        shorts: By an example, the few words by which a person might refer to it.
        kind: The kind of record that it links to or lists.
        is_fixed: Whether it is only shown.
        help: A sentence that the page may show beside it.
    """

    id: str
    caption: str
    type: str
    icon: str = ""
    options: tuple[str, ...] = ()
    shorts: Mapping[str, str] = dataclasses.field(default_factory=dict)
    low: int = 0
    high: int = 0
    unit: str = ""
    kind: str = ""
    is_fixed: bool = False
    help: str = ""

    @property
    def has_value(self) -> bool:
        """Whether it holds a value, as a button and a list do not."""
        return self.type not in (*BUTTONS, "list")


@dataclasses.dataclass(frozen=True)
class Group:
    """A menu, a page, a tab or a section. Each rendering decides which."""

    id: str
    caption: str
    children: tuple[Group | Control, ...]
    icon: str = ""

    def walk(self) -> Iterator[Group | Control]:
        """All that it holds, at any depth."""
        for child in self.children:
            yield child
            if isinstance(child, Group):
                yield from child.walk()

    def controls(self) -> list[Control]:
        """The controls that it holds, at any depth."""
        return [each for each in self.walk() if isinstance(each, Control)]

    def find(self, name: str) -> Group | Control:
        """The one thing whose id is this, or else ends with this."""
        found = [each for each in self.walk() if each.id == name]
        found = found or [each for each in self.walk() if each.id.endswith(f" > {name}")]
        if len(found) != 1:
            hint = ", ".join(each.id for each in found) or "nothing"
            raise BadApp(f"`{name}` must name one thing, but names {hint}.")
        return found[0]

    def control(self, name: str) -> Control:
        """`find`, for what must be a control."""
        found = self.find(name)
        if not isinstance(found, Control):
            raise BadApp(f"`{name}` is a group, and not a control.")
        return found


@dataclasses.dataclass(frozen=True)
class Act:
    """What can be done to a record.

    Attributes:
        effect: `removes`, `copies`, `sends`, `sets`, `flips` or `asks`.
        field: The id of the field that it sets, flips or asks for.
        value: What it sets that to.
        undo: Its caption while the switch that it flips is on.
    """

    caption: str
    effect: str
    icon: str = ""
    field: str = ""
    value: str = ""
    undo: str = ""


@dataclasses.dataclass(frozen=True)
class Kind:
    """A kind of record. Its first field is its title.

    Attributes:
        columns: The ids of the fields that its list shows, after the title.
        looks: One of `LOOKS`, which is how its list is most often drawn.
        new: The caption of the button that makes one, if there is such a button.
    """

    name: str
    fields: Group
    columns: tuple[str, ...]
    acts: tuple[Act, ...]
    looks: str
    new: str

    @property
    def title(self) -> Control:
        """The field that names a record."""
        return self.fields.controls()[0]

    def act(self, caption: str) -> Act:
        """The action that has this caption, in either of its states."""
        for act in self.acts:
            if caption in (act.caption, act.undo):
                return act
        raise BadApp(f"A {self.name} has no action `{caption}`.")


@dataclasses.dataclass(frozen=True, eq=False)
class App:
    """An application, without its goals."""

    title: str
    menu: Group
    kinds: Mapping[str, Kind]


def read(document: Mapping[str, Any]) -> App:
    """The application in a file's YAML, all of whose scalars are strings."""
    kinds = {name: _kind(name, each) for name, each in document["records"].items()}
    app = App(document["title"], _group("", "", document["menu"]), kinds)
    groups = [app.menu, *(kind.fields for kind in kinds.values())]
    for control in (control for group in groups for control in group.controls()):
        if control.type in _OF_KIND and control.kind not in kinds:
            raise BadApp(f"`{control.id}` names the unknown kind of record `{control.kind}`.")
    listed = [control.kind for control in app.menu.controls() if control.type == "list"]
    if sorted(listed) != sorted(kinds):
        raise BadApp("The menu must list each kind of record exactly once.")
    return app


def _kind(name: str, written: Mapping[str, Any]) -> Kind:
    if not re.fullmatch(r"[a-z_]+", name):
        raise BadApp(f"The kind `{name}` needs a name of small letters and underscores.")
    if unknown := written.keys() - {"fields", "columns", "actions", "looks", "new"}:
        raise BadApp(f"The kind `{name}` has the unknown key `{min(unknown)}`.")
    fields = _group("", "", written["fields"])
    kind = Kind(
        name=name,
        fields=fields,
        columns=tuple(fields.control(column).id for column in written["columns"]),
        acts=tuple(_act(key, line, fields) for key, line in written.get("actions", {}).items()),
        looks=written.get("looks", "table"),
        new=written.get("new", ""),
    )
    title = kind.title
    has_titles = title.type in ("person", "code") or len(set(title.options)) >= MIN_TITLES
    if title is not fields.children[0] or title.type not in ("text", "person", "code"):
        raise BadApp(f"The first field of `{name}` must be a text, a person or a code.")
    if not has_titles:
        raise BadApp(f"The first field of `{name}` needs {MIN_TITLES} different examples.")
    if title.id in kind.columns:
        raise BadApp(f"The columns of `{name}` must leave out its first field.")
    if not all(control.has_value for control in fields.controls()):
        raise BadApp(f"The fields of `{name}` must hold no button or list.")
    if kind.looks not in LOOKS:
        raise BadApp(f"`looks` must be one of {', '.join(LOOKS)}.")
    return kind


def _group(own_id: str, key: str, written: Mapping[str, Any]) -> Group:
    children: list[Group | Control] = []
    for child_key, value in written.items():
        child_id = " > ".join(filter(None, (own_id, _caption_and_icon(child_key)[0])))
        if isinstance(value, str):
            children.append(_control(child_id, child_key, value))
        elif isinstance(value, Mapping) and value:
            children.append(_group(child_id, child_key, value))
        else:
            raise BadApp(f"`{child_id}` must be a control's line or a mapping.")
    caption, icon = _caption_and_icon(key)
    return Group(own_id, caption, tuple(children), icon)


def _control(own_id: str, key: str, line: str) -> Control:
    caption, icon = _caption_and_icon(key)
    line, _, help_text = line.partition(" -- ")
    control_type, _, rest = line.removeprefix("fixed ").partition(" ")
    control = Control(
        own_id, caption, control_type, icon, is_fixed=line.startswith("fixed "), help=help_text
    )
    if control_type in _BARE and not rest:
        return control
    if control_type in _OF_KIND:
        return dataclasses.replace(control, kind=rest)
    if control_type in NUMBERS and (match := _RANGE.fullmatch(rest)):
        low, high = int(match["low"]), int(match["high"])
        if low + 2 <= high:
            return dataclasses.replace(control, low=low, high=high, unit=match["unit"] or "")
    if control_type == "code" and rest.count("#") >= 3:
        return dataclasses.replace(control, options=(rest,))
    examples = [each.strip().partition(" ~ ") for each in rest.split("|")]
    options = tuple(text for text, _, _ in examples)
    if control_type in (*CHOICES, "text", "note") and len(set(options)) == len(options) > 1:
        shorts = {text: short for text, _, short in examples if short}
        return dataclasses.replace(control, options=options, shorts=shorts)
    raise BadApp(f"`{own_id}: {line}` is no control's line.")


def _act(key: str, line: str, fields: Group) -> Act:
    captions, icon = _caption_and_icon(key)
    caption, _, undo = captions.partition(" / ")
    effect, _, rest = line.partition(" ")
    if effect in ("removes", "copies", "sends") and not (rest or undo):
        return Act(caption, effect, icon)
    name, _, value = rest.partition(" = ")
    if effect in ("sets", "flips", "asks"):
        field = fields.control(name)
        is_right = {
            "sets": not undo and is_option(field, value),
            "flips": undo and not value and field.type == "switch",
            "asks": not (undo or value) and field.type not in ("switch", "many"),
        }[effect]
        if is_right:
            return Act(caption, effect, icon, field.id, value, undo)
    raise BadApp(f"`{key}: {line}` is no action's line.")


def is_option(control: Control, value: str) -> bool:
    """Whether this is one of the few values that a switch or a choice can have."""
    if control.type == "switch":
        return value in ("on", "off")
    return control.type in CHOICES and value in control.options


def _caption_and_icon(key: str) -> tuple[str, str]:
    match = _ICON.fullmatch(key)
    return (match["caption"], match["icon"] or "") if match else ("", "")

"""The data of one episode: the values of settings, and the records."""

from __future__ import annotations

import dataclasses
import datetime
import functools
import random
import re

from uijax.environments.apps import schema
from uijax.environments.apps.schema import App, Control, Kind
from uijax.environments.sites import page as site_page

# A switch is `on` or `off`, a date is as in `2027-03-06`, and only a `many` is a list.
Value = str | list[str]
Values = dict[str, Value]  # By the ids of controls.

_FIRST_DAY = datetime.date(2026, 1, 1)
_DAYS = 700
_RECORD_COUNTS = (4, 6, 9, 12, 16, 24, 40)
_TRIES = 200


@dataclasses.dataclass
class Data:
    """What an application holds. `records` has a list for each kind's name."""

    app: App
    rng: random.Random
    settings: Values = dataclasses.field(default_factory=dict)
    records: dict[str, list[Values]] = dataclasses.field(default_factory=dict)

    @classmethod
    def draw(cls, app: App, rng: random.Random) -> Data:
        """Random values for all that the application has."""
        data = cls(app, rng)
        for name, kind in app.kinds.items():  # The titles come first, as links need them.
            data.records[name] = [{kind.title.id: title} for title in data._titles(kind)]
        for name, kind in app.kinds.items():
            fields = kind.fields.controls()[1:]
            for record in data.records[name]:
                record.update((field.id, data.value(field)) for field in fields)
        settings = [control for control in app.menu.controls() if control.has_value]
        data.settings = {control.id: data.value(control) for control in settings}
        return data

    def options(self, control: Control) -> list[str]:
        """All the values of a switch, a choice or a link."""
        if control.type == "link":
            title = self.app.kinds[control.kind].title
            return [str(record[title.id]) for record in self.records[control.kind]]
        return ["on", "off"] if control.type == "switch" else list(control.options)

    def value(self, control: Control) -> Value:
        """Any value that the control could have."""
        if control.type == "many":
            return [option for option in control.options if self.rng.random() < 0.4]
        return self.text(control)

    def text(self, control: Control) -> str:
        """`value`, but only one option of a `many`."""
        rng = self.rng
        if control.type in schema.NUMBERS:
            return str(rng.randint(control.low, control.high))
        if control.type == "date":
            return (_FIRST_DAY + datetime.timedelta(rng.randrange(_DAYS))).isoformat()
        if control.type == "code":
            return re.sub("#", lambda _: str(rng.randrange(10)), control.options[0])
        if control.type == "phone":
            return f"{rng.randint(201, 989)}-555-01{rng.randrange(100):02}"
        if control.type in ("person", "email"):
            given, family = rng.choice(_words("given")), rng.choice(_words("family"))
            if control.type == "person":
                return f"{given} {family}"
            local = re.sub("[^a-z.]", "", f"{given}.{family}".lower())
            return f"{local}@{rng.choice(_words('domain'))}"
        return rng.choice(self.options(control))

    def other(self, control: Control, *avoided: Value) -> str:
        """`text`, but none of these. If it can be nothing else, this raises `Unfit`."""
        for _ in range(_TRIES):
            if (text := self.text(control)) not in avoided:
                return text
        raise Unfit

    def _titles(self, kind: Kind) -> list[str]:
        """Some examples are always left over, for new records and new names."""
        count = self.rng.choice(_RECORD_COUNTS)
        if kind.title.type == "text":
            return self.rng.sample(kind.title.options, min(count, len(kind.title.options) - 2))
        return list(dict.fromkeys(self.text(kind.title) for _ in range(count)))


class Unfit(Exception):
    """The data that was drawn cannot be made to suit a goal."""


@functools.cache
def _words(key: str) -> list[str]:
    return [word.lstrip("!") for word in site_page.lexicon()["lists"][key][0]]

"""The tasks of `apps_train` and `apps_test`. A seed picks an application, a look and a goal."""

from __future__ import annotations

import dataclasses
import re

import orjson

from uijax.environments import oracles
from uijax.environments.apps import library
from uijax.environments.browser import site
from uijax.environments.runtime.messages import PageSpec
from uijax.environments.runtime.settings import Settings
from uijax.environments.suites.applications import installing
from uijax.environments.tasks.base import BrowserTask, Ending, Page, Problem, Reply
from uijax.environments.types import Advice, Fields

SETS = ("apps_train", "apps_test")
KITS = ("plain", "antd", "shoelace", "fomantic", "plugins")
HELD_OUT_KITS = ("element", "govuk")
_PAGE = library.FOLDER / "page"
_SIZE = (1280, 800)
_OTHER_SIZES = ((1024, 768), (1440, 900), (1920, 1080))  # On which the plain kit also trains.
_TIME_STEP_MS = 400
_NAME = re.compile(r"(?P<base>apps[\w-]+?)(:apps=(?P<count>[1-9]\d{0,3}))?(?P<direct>:direct)?")


@dataclasses.dataclass(frozen=True)
class AppTask(BrowserTask):
    """Generated applications, drawn with one kit.

    Attributes:
        kit: One of `KITS` or `HELD_OUT_KITS`.
        is_test: Whether its applications are those that training never has.
        apps: How many of the applications it has, or 0 for all.
        searches: Whether its teacher searches. If not, that takes the hidden way at once.
    """

    kit: str
    is_test: bool = False
    apps: int = 0
    searches: bool = True
    size: tuple[int, int] = _SIZE
    step_limit: int = 40
    success_threshold: float = 1.0
    name: str = dataclasses.field(init=False)

    def __post_init__(self) -> None:
        prefix = "apps-test" if self.is_test else "apps"
        width = "" if self.size == _SIZE else f"-{self.size[0]}"
        object.__setattr__(self, "name", f"{prefix}-{self.kit}{width}")

    @property
    def stored_name(self) -> str:
        return self.name + f":apps={self.apps}" * bool(self.apps) + ":direct" * (not self.searches)

    def page_spec(self, settings: Settings, advised: bool) -> PageSpec:
        packages = installing.packages_for("kits", _PAGE)
        assert packages
        setup = {name: getattr(self, name) for name in ("kit", "is_test", "apps", "searches")}
        return PageSpec(
            f"{site.ORIGIN}/index.html",
            (("/node_modules/", packages / "node_modules"), ("/", _PAGE)),
            (),
            self.size,
            _TIME_STEP_MS,
            oracle=self.name if advised else "",
            load_timeout_ms=60_000,
            app=orjson.dumps(setup),
        )

    def begin(self, page: Page, reply: Reply, seed: int, settings: Settings) -> Problem:
        return Problem(reply["instruction"])

    def ending(self, page: Page, reply: Reply, steps: int) -> Ending | None:
        if not reply.get("done"):
            return None
        reward, reason, unwanted = reply["done"]
        return Ending(float(reward), float(reward), reason, unwanted=tuple(unwanted))

    def advice(self, reply: Reply, fields: Fields) -> Advice | None:
        return oracles.read_advice(reply["advice"], fields) if "advice" in reply else None


def resolve(name: str) -> list[AppTask]:
    """The tasks that a name stands for, if any. `:apps=10` and then `:direct` may follow it."""
    if not (match := _NAME.fullmatch(name.lower())):
        return []
    apps, searches = int(match["count"] or 0), not match["direct"]
    train = [AppTask(kit, False, apps, searches) for kit in KITS]
    train += [AppTask("plain", False, apps, searches, size) for size in _OTHER_SIZES]
    test = [AppTask(kit, True, apps, searches) for kit in (*KITS, *HELD_OUT_KITS)]
    sets = dict(zip(SETS, (train, test), strict=True))
    return sets.get(match["base"]) or [task for task in train + test if task.name == match["base"]]

"""A task on the user's own site, as a task file describes it."""

from __future__ import annotations

import dataclasses
import json
import os
import random
import re
import signal
import subprocess
import tempfile
import warnings
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from urllib.parse import quote, unquote_plus, urldefrag, urljoin

from uijax.environments.runtime.settings import Settings
from uijax.environments.safety.secrets import is_secret_key, pattern_of, spans_in
from uijax.environments.seeds import EPISODES
from uijax.environments.tasks import templates
from uijax.environments.tasks.base import Ending, Page, Problem, Reply
from uijax.environments.tasks.templates import Source, Values
from uijax.environments.tasks.web import WebTask
from uijax.errors import UserError
from uijax.storage import dates
from uijax.storage.tables import key_of

RESETS = ("command", "url")  # In the order in which they are done.
CHECKS = ("url", "text", "selector", "script", "command")
CODE = ("script", "command")  # The checks that have no places.
_COMMAND_S = 300
_MAX_VARIABLE = 100_000  # Bytes. Linux starts no command with a much longer one.
_SELECTOR = """(() => {{ try {{ return !!document.querySelector({}) }}
  catch (error) {{ return error.message }} }})()"""
# On most pages, a script will look for an element that is not there.
_SCRIPT = """(async (values) => {{ try {{ return !!(await (\n{}\n)) }}
  catch (error) {{ if (error.name !== 'TypeError') throw error }} }})({})"""


@dataclasses.dataclass(frozen=True, kw_only=True)
class Job(WebTask):
    """Its instruction is one of its templates, with values that the seed picks.

    Attributes:
        templates: Wordings of the instruction.
        sources: Lists of rows of values. An episode takes one row of each.
        resets: By kind, what puts the site back before an episode.
        checks: By kind, what must all hold for success.
        until: A text that the page must show too. It has no places.
        must_finish: Whether it is judged only when the policy finishes, and not after each step.
        folder: Where its commands run.
        origin: Its name and its file, for messages.
        given: Values that every episode has as fields, whether or not its instruction holds them.
        date_orders: By a value's key, the order in which its dates are written.
    """

    templates: Sequence[str]
    sources: Sequence[Source] = dataclasses.field(default=(), repr=False)
    resets: Mapping[str, str] = dataclasses.field(default_factory=dict, hash=False, repr=False)
    checks: Mapping[str, str] = dataclasses.field(default_factory=dict, hash=False, repr=False)
    until: str = ""
    must_finish: bool = False
    folder: Path = Path()
    origin: str = ""
    given: Values = dataclasses.field(default_factory=dict, hash=False, repr=False)
    date_orders: Mapping[str, str] = dataclasses.field(default_factory=dict, hash=False)

    @property
    def repeatable(self) -> bool:
        return super().repeatable and not self.resets and "command" not in self.checks

    def checked_keys(self) -> list[str]:
        """The keys of the values that its checks use."""
        texts = [text for kind, text in self.checks.items() if kind not in CODE]
        code = "\n".join(self.checks.get(kind, "") for kind in CODE)
        known = (key for source in self.sources for key in source[0])
        placed = [key for text in texts for key in templates.keys(text)]
        return placed + [key for key in known if mentions(code, key)]

    def is_secret(self, key: str) -> bool:
        """Whether this value is, by its name, by `secrets`, or by the words before its place."""
        spans = (text[start:end] for text in self.templates for start, end, _ in spans_in(text))
        is_called_secret = any(key in templates.keys(span) for span in spans)
        return key in self.secrets or is_secret_key(key) or is_called_secret

    def for_episode(self, seed: int, mode: str) -> Job:
        if not templates.keys(self.url):
            return self
        values = self._values(seed, mode)
        url = templates.fill(self.url, values, lambda value: quote(value, safe=""))
        return dataclasses.replace(self, url=url)

    def begin(self, page: Page, reply: Reply, seed: int, settings: Settings) -> Problem:
        self.put_back(page)
        if self.reset:
            self.reset(page, seed)
        if seed % EPISODES == 0 and self.checks and not self.fault(page):
            warnings.warn(
                f"{self.name} counts as a success before any action. Check its `success` and "
                "its `reset`.",
                stacklevel=1,
            )
        values = self.values_of(page)
        template = random.Random(f"{self.name} {seed}").choice(self.templates)
        instruction, places = templates.placed(template, values)
        in_template = {key for key in templates.keys(template) if key in values}
        # Each field's name by its key. A value that the user gave keeps the user's spelling.
        names = {key: key for key in sorted(in_template)}
        names |= {key_of(name): name for name in self.given}
        fields = tuple((name, values[key]) for key, name in names.items())
        # A value that only completes another's text, as the domain of an address does, has no box.
        joined = in_template - {place.key for place in places}
        return Problem(
            instruction,
            fields + self.fields,
            changed_page=bool(self.resets),
            places=tuple(place._replace(key=names[place.key]) for place in places)
            or templates.locate(instruction, fields),
            required=tuple(name for key, name in names.items() if key not in joined),
            date_orders=tuple((values[key], order) for key, order in self.date_orders.items()),
        )

    def ending(self, page: Page, reply: Reply, steps: int) -> Ending | None:
        has_finished = page.answer is not None
        is_early = self.must_finish and not has_finished
        is_last = page.is_final
        if not (steps and (self.checks or self.until)) or (is_early and not is_last):
            return None
        fault = self.fault(page)
        if fault and has_finished:
            return Ending(-1.0, -1.0, fault)
        if fault and is_last:
            reward = self.timeout_reward
            return Ending(reward, reward, f"timed out: {fault}", late=True)
        if fault or is_early:
            return None
        return Ending(1.0, 1.0, "every check holds" if self.checks else "the awaited text appeared")

    def fault(self, page: Page) -> str | None:
        """The first check that does not hold, in words."""
        if self.until and not page.evaluate(f"__uijax.shows({json.dumps(self.until)})"):
            return "the awaited text did not appear"
        values = self.values_of(page)
        kinds = (kind for kind in CHECKS if kind in self.checks)
        failed = next((kind for kind in kinds if not self._holds(kind, page, values)), None)
        return failed and f"the {failed} check does not hold"

    def values_of(self, page: Page) -> Values:
        """The values of the page's episode."""
        return self._values(page.seed, getattr(page, "mode", ""))

    def _values(self, seed: int, mode: str) -> Values:
        drawn = templates.draw(self.sources, seed, mode == "test")
        return drawn | {key_of(name): value for name, value in self.given.items()}

    def _holds(self, kind: str, page: Page, values: Values) -> bool:
        check = self.checks[kind]
        if kind == "url":
            wanted, address = templates.fill(check, values), page.url
            return wanted in address or wanted in unquote_plus(address)
        if kind == "text":
            return bool(
                page.evaluate(f"__uijax.shows({json.dumps(templates.fill(check, values))})")
            )
        if kind == "selector":
            found = page.evaluate(_SELECTOR.format(json.dumps(templates.fill(check, values, _css))))
            if isinstance(found, str):
                raise UserError(f"The selector check of {self.origin} is not valid CSS.")
            return bool(found)
        if kind == "script":
            try:
                return bool(page.evaluate(_SCRIPT.format(check.rstrip(";"), json.dumps(values))))
            except UserError as error:
                raise UserError(f"The script check of {self.origin} failed. {error}") from None
        return self._run(check, values, "success", allowed=(0, 1)) == 0

    @property
    def resets_before_load(self) -> bool:
        return super().resets_before_load or "command" in self.resets

    def reset_site(self, seed: int, mode: str) -> None:
        super().reset_site(seed, mode)
        if command := self.resets.get("command"):
            self._run(command, self._values(seed, mode), "reset", allowed=(0,))

    def put_back(self, page: Page) -> None:
        """Visits the address that resets the site, and opens its first page again."""
        if "url" not in self.resets:
            return
        start = self.locate()[0]
        page.goto(urljoin(start, self.resets["url"]))
        if "#" in start:  # Or the browser would keep the page that it loaded before the reset.
            page.goto(urldefrag(start).url)
        page.goto(start)

    def _run(self, command: str, values: Values, role: str, allowed: Sequence[int]) -> int:
        """Runs a command, and returns its exit status if that is among those `allowed`.

        Values reach a command only as variables, so that the shell never runs one.
        """
        variables = {f"VALUE_{key.upper().replace('-', '_')}": v for key, v in values.items()}
        too_long = [name for name, text in variables.items() if len(text.encode()) > _MAX_VARIABLE]
        for name in too_long:
            if name in command:
                raise UserError(f"{name} is too long for the {role} command of {self.origin}.")
            del variables[name]
        # A file, because a server that the command starts would keep a pipe open.
        with tempfile.TemporaryFile() as log:
            process = subprocess.Popen(
                command,
                shell=True,
                cwd=self.folder,
                env=os.environ | variables,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
            try:
                status = process.wait(_COMMAND_S)
            except subprocess.TimeoutExpired:
                raise UserError(
                    f"The {role} command of {self.origin} did not end in {_COMMAND_S} s."
                ) from None
            finally:
                if process.poll() is None:
                    os.killpg(process.pid, signal.SIGKILL)
                    process.wait()
            log.seek(0)
            printed = log.read().decode(errors="replace").strip()
        hidden = [text for key, text in values.items() if self.is_secret(key)]
        printed = pattern_of(filter(None, hidden)).sub("•••", printed)
        # Python also exits with 1 when it has crashed.
        if status not in allowed or (status and "Traceback (most recent call last)" in printed):
            last_line = printed.rpartition("\n")[2]
            raise UserError(
                f"The {role} command of {self.origin} exited with {status}: "
                f"{last_line[:300] or 'it printed nothing'}"
            )
        return status


def from_environment(names: Iterable[str]) -> dict[str, str]:
    """Secrets by their keys, from the variables of these names in any letter case."""
    found = {}
    for name in names:
        if not re.fullmatch(r"\w+", name):  # It may be the secret itself, so it is not quoted.
            raise UserError(
                "A secret is named by its environment variable, as in --secret=PASSWORD."
            )
        if not (value := os.environ.get(name) or os.environ.get(name.upper())):
            raise UserError(f"The secret {name} is not set. Put it in that environment variable.")
        found[key_of(name)] = value
    return found


def date_orders_in(
    rows: Mapping[int, Values], keys: Iterable[str], order: str, file: object
) -> dict[str, str]:
    """The order of each column that has dates. Rows are by their lines."""
    found = {}
    for key in keys:
        try:
            found[key] = dates.order_of({line: row[key] for line, row in rows.items()}, order)
        except UserError as error:
            raise UserError(f"In the column {key} of {file}: {error}") from None
    return {key: order for key, order in found.items() if order}


def _css(text: str) -> str:
    """Escapes a text, to be a name or the inside of a string in a selector."""
    return "".join(each if each.isalpha() else f"\\{ord(each):06x}" for each in text)


def mentions(code: str, key: str) -> bool:
    """Whether a script or a command names this value."""
    name = re.escape(key)
    variable = re.escape(key.upper().replace("-", "_"))
    return bool(re.search(rf"""(\bvalues(\??\.|\[['"`]){name}|VALUE_{variable})(?!\w)""", code))

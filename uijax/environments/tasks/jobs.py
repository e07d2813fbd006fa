"""A task on the user's own site, as a task file describes it."""

from __future__ import annotations

import dataclasses
import json
import os
import random
import signal
import subprocess
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import unquote_plus, urldefrag, urljoin

from uijax.environments.runtime.settings import Settings
from uijax.environments.seeds import EPISODES
from uijax.environments.tasks import templates
from uijax.environments.tasks.base import Ending, Page, Problem, Reply
from uijax.environments.tasks.templates import Source, Values
from uijax.environments.tasks.web import WebTask
from uijax.errors import UserError

RESETS = ("command", "url")  # In the order in which they are done.
CHECKS = ("url", "text", "selector", "script", "command")
_COMMAND_S = 300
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
        sources: Of the values.
        resets: By kind, what puts the site back before an episode.
        checks: By kind, what must all hold for success.
        must_finish: Whether it is judged only when the policy finishes, and not after each step.
        folder: Where its commands run.
        origin: Its name and its file, for messages.
    """

    templates: Sequence[str]
    sources: Sequence[Source] = dataclasses.field(default=(), repr=False)
    resets: Mapping[str, str] = dataclasses.field(default_factory=dict, hash=False, repr=False)
    checks: Mapping[str, str] = dataclasses.field(default_factory=dict, hash=False, repr=False)
    must_finish: bool = False
    folder: Path = Path()
    origin: str = ""

    @property
    def repeatable(self) -> bool:
        return super().repeatable and not self.resets and "command" not in self.checks

    def values_in(self, instruction: str) -> dict[str, str]:
        """The values of one of its instructions. There are none if no template fits it."""
        found = (templates.read(template, instruction) or {} for template in self.templates)
        return min(filter(None, found), key=lambda v: len("".join(v.values())), default={})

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
        fields = tuple((key, values[key]) for key in sorted(templates.keys(template)))
        return Problem(templates.fill(template, values), fields, bool(self.resets))

    def ending(self, page: Page, reply: Reply, steps: int) -> Ending | None:
        has_finished = page.answer is not None
        if not (steps and self.checks) or (self.must_finish and not has_finished):
            return None
        if fault := self.fault(page):
            return Ending(-1.0, -1.0, fault) if has_finished else None
        return Ending(1.0, 1.0, "every check holds")

    def fault(self, page: Page) -> str | None:
        """The first check that does not hold, in words."""
        values = self.values_of(page)
        kinds = (kind for kind in CHECKS if kind in self.checks)
        failed = next((kind for kind in kinds if not self._holds(kind, page, values)), None)
        return failed and f"the {failed} check does not hold"

    def values_of(self, page: Page) -> Values:
        """Those of the page's episode."""
        return templates.draw(self.sources, page.seed, getattr(page, "mode", "") == "test")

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

    def put_back(self, page: Page) -> None:
        """Resets the site, and opens its first page again."""
        if not self.resets:
            return
        start = self.locate()[0]
        if command := self.resets.get("command"):
            self._run(command, self.values_of(page), "reset", allowed=(0,))
        if address := self.resets.get("url"):
            page.goto(urljoin(start, address))
        if "#" in start:  # Or the browser would keep the page that it loaded before the reset.
            page.goto(urldefrag(start).url)
        page.goto(start)

    def _run(self, command: str, values: Values, role: str, allowed: Sequence[int]) -> int:
        """Values reach a command only as variables, so that the shell never runs one."""
        variables = {f"VALUE_{key.upper().replace('-', '_')}": v for key, v in values.items()}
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
            said = log.read().decode(errors="replace").strip()
        # Python also exits with 1 when it has crashed.
        if status not in allowed or (status and "Traceback (most recent call last)" in said):
            raise UserError(
                f"The {role} command of {self.origin} exited with {status}: "
                f"{said.rpartition(chr(10))[2][:300] or 'it printed nothing'}"
            )
        return status


def _css(text: str) -> str:
    """As a name or the inside of a string in a selector."""
    return "".join(each if each.isalpha() else f"\\{ord(each):06x}" for each in text)

"""How often a MiniWoB++ policy carries out a simple instruction on a page of another kind."""

from __future__ import annotations

import collections
import itertools
import json
import random
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import tqdm

from uijax.api import running
from uijax.api.policies import web_policy
from uijax.environments import Outcome, Reset, VectorEnv, WebTask, runner
from uijax.environments.policies import observation_settings
from uijax.environments.tasks import Page
from uijax.errors import UserError
from uijax.evaluation.statistics import interval
from uijax.grounding import live
from uijax.grounding.data import candidates
from uijax.grounding.data.document import Document
from uijax.grounding.data.synthetic import sites

_STEPS = 10
_WATCH = Path(__file__).with_name("watch.js").read_text("utf-8")


class Problem(NamedTuple):
    """It is solved once every box has its value, and then the target, if any, is clicked."""

    kind: str
    instruction: str
    values: dict[str, str]  # By selector.
    target: str


def measure(policies: Sequence[str], pages: Path | None, count: int) -> dict[str, Any]:
    """Each policy's success by kind of instruction, on a folder's pages or on synthetic sites."""
    with tempfile.TemporaryDirectory() as scratch:
        files = sorted(pages.glob("*.html")) if pages else _write_sites(Path(scratch), count)
        tasks = list(_tasks(files, count))
        result: dict[str, Any] = {}
        for name in policies:
            policy, wins = web_policy(name), collections.defaultdict(list)
            with VectorEnv(4, **observation_settings(policy)) as env:
                played = runner.play(env, policy, [Reset(task, 0) for task in tasks])
                for episode in tqdm.tqdm(played, name, len(tasks), unit="episode"):
                    if episode.outcome != Outcome.CRASH:
                        wins[episode.task.partition(":")[0]].append(
                            episode.outcome == Outcome.SUCCESS
                        )
            result[name] = {
                kind: {
                    "episodes": len(won),
                    "success_rate": (rate := sum(won) / len(won)),
                    "interval": interval(rate, len(won)),
                }
                for kind, won in sorted(wins.items())
            }
    return result


def table(result: dict[str, Any]) -> str:
    """The result as text."""
    return "\n".join(
        f"{name:20}{kind:8}{row['success_rate']:6.0%} of {row['episodes']:3}  "
        "({:.0%} to {:.0%})".format(*row["interval"])
        for name, kinds in result.items()
        for kind, row in kinds.items()
    )


def _write_sites(folder: Path, count: int) -> list[Path]:
    """`count` sites of any kind, and thrice as many with a login form."""
    files: list[Path] = []
    for index in itertools.count():
        markup, targets = sites.page(f"transfer-{index}")
        boxes = [t.meaning.key for t in targets if t.kind == "box" and t.series]
        if len(files) < count or boxes[1:] == ["password:password"]:
            files.append(folder / f"{index}.html")
            files[-1].write_text(f"<!DOCTYPE html>{markup}", "utf-8")
        if len(files) == 4 * count:
            break
    return files


def _tasks(files: Sequence[Path], count: int) -> Iterator[WebTask]:
    """Up to `count` of each kind, taken from the pages in turn."""
    if not files:
        raise UserError("The folder has no page that ends in .html.")
    page, found = live.OwnPage(files[0]), collections.defaultdict(list)
    try:
        for file in files:
            page.open(file, size=running.WINDOW)
            turns = collections.Counter[str]()
            for problem in _problems(page.read(), random.Random(file.name)):
                turns[problem.kind] += 1
                found[problem.kind].append((turns[problem.kind], file, problem))
    finally:
        page.close()
    for kind, problems in found.items():
        for number, (_, file, problem) in enumerate(sorted(problems, key=lambda p: p[0])[:count]):
            yield _task(f"{kind}:{number}", file, problem)


def _problems(document: Document, rng: random.Random) -> Iterator[Problem]:
    """In MiniWoB++'s wording, about elements that are in view and have a name of their own."""
    found = [(c, document.nodes[c.node]) for c in candidates.find(document)]
    names = collections.Counter(c.name for c, _ in found)
    texts = document.texts(8)
    shown = [(c, node) for c, node in found if node.on_top]
    boxes = [
        (c, node) for c, node in shown if c.kind in ("box", "password") and "form" in c.regions
    ]
    for c, node in rng.sample(shown, len(shown)):
        caption = texts[c.node]
        if names[c.name] == 1 and c.kind == "link" and caption.casefold() == c.name:
            yield Problem("link", f'Click on the link "{caption}".', {}, node.selector)
        elif names[c.name] == 1 and c.kind == "box":
            word = rng.choice(["Ada", "Kenji", "Noor", "Zoe"])
            yield Problem(
                "type", f'Enter "{word}" into the {c.name} field.', {node.selector: word}, ""
            )
    submits = [n for c, n in shown if n.attributes.get("type") == "submit" and "form" in c.regions]
    kinds = [c.kind for c, _ in boxes if "header" not in c.regions]
    if kinds == ["box", "password"] and len(submits) == 1:
        user, secret = (node.selector for c, node in boxes if "header" not in c.regions)
        said = (
            'Enter the username "ada" and the password "x7Qp" into the text fields and press login.'
        )
        yield Problem("login", said, {user: "ada", secret: "x7Qp"}, submits[0].selector)


def _task(name: str, file: Path, problem: Problem) -> WebTask:
    def reset(page: Page, _: int) -> None:
        page.evaluate(f"({_WATCH})({json.dumps(problem._asdict())})")

    def reward(page: Page) -> float | None:
        verdict: float | None = page.evaluate("window.verdict ? verdict() : -1")
        return verdict

    fields = running.quoted_fields(problem.instruction)
    return WebTask(
        str(file),
        problem.instruction,
        reward,
        reset,
        fields,
        running.WINDOW,
        step_limit=_STEPS,
        name=name,
    )

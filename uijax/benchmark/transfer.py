"""How often a policy carries out an instruction on a page of a kind that it never saw."""

from __future__ import annotations

import collections
import itertools
import json
import random
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import tqdm

from uijax.agents.grounding.data import candidates
from uijax.agents.grounding.data.document import Document
from uijax.agents.grounding.data.synthetic import sites
from uijax.agents.grounding.live import page as live
from uijax.api import running
from uijax.api.policies import resolve_for_web
from uijax.environments import Episode, Outcome, Reset, VectorEnv, WebTask, runner
from uijax.environments.suites import applications, real_forms
from uijax.environments.suites.applications import serving
from uijax.environments.tasks import Page
from uijax.environments.types import NO_CLAIMS, UNSURE
from uijax.errors import UserError
from uijax.evaluation.policies import ResolvedPolicy
from uijax.evaluation.statistics import interval

BASELINE = "word-match"
_STEPS = 10
_SHARES = ("unwanted_changes", "boxes_right", "finished", "wrong_claims", "won_when_unsure")
_LOG_IN = 'Enter the username "ada" and the password "x7Qp" into the text fields and press login.'
_WATCH = Path(__file__).with_name("watch.js").read_text("utf-8")


class Problem(NamedTuple):
    """It is solved once every box has its value, and then the target, if any, is clicked."""

    kind: str
    instruction: str
    values: dict[str, str]  # By selector.
    target: str


@serving.stopped_afterwards()
def measure(
    policies: Sequence[str],
    pages: Path | None,
    count: int,
    forms: Path | None = None,
    application_names: Sequence[str] = (),
) -> dict[str, Any]:
    """Each policy's figures by kind of task, and those of the word-match agent.

    Args:
        policies: The names of the policies to score.
        pages: A folder of pages for the simple instructions. By default, synthetic sites.
        count: How many simple instructions of each kind. Each form and goal is played once.
        forms: A folder of real sites' forms.
        application_names: The real applications whose goals are played.
    """
    on_forms = real_forms.all_in(forms) if forms else []
    resolved = {name: resolve_for_web(name) for name in (*policies, BASELINE)}
    with tempfile.TemporaryDirectory() as scratch:
        files = sorted(pages.glob("*.html")) if pages else _write_sites(Path(scratch), count)
        simple = list(_tasks(files, count))
        result: dict[str, Any] = {}
        for name, policy in resolved.items():
            result[name] = figures(play(policy, [*simple, *on_forms], num_envs=4, label=name))
            for application in application_names:
                goals = applications.resolve(application)
                result[name] |= figures(play(policy, goals, num_envs=1, label=name))
    return result


def play(
    policy: ResolvedPolicy, tasks: Sequence[WebTask], num_envs: int = 1, label: str | None = None
) -> Iterator[Episode]:
    """Plays one episode of each task. With a `label`, it shows a progress bar."""
    with VectorEnv(num_envs, **policy.settings) as env:
        played = runner.play(env, policy.actor, [Reset(task, 0) for task in tasks])
        yield from tqdm.tqdm(played, label, len(tasks), unit="episode", disable=not label)


def figures(episodes: Iterable[Episode]) -> dict[str, Any]:
    """The figures of each kind of task, which is its name up to the colon, without crashes."""
    tallies: dict[str, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    for episode in episodes:
        if episode.outcome == Outcome.CRASH:
            continue
        won = episode.outcome == Outcome.SUCCESS
        claimed = episode.answer not in NO_CLAIMS
        unwanted = episode.steps[-1].unwanted
        right, boxes = real_forms.boxes_right(episode)
        tallies[episode.task.partition(":")[0]].update(
            episodes=1,
            won=int(won),
            finished=int(episode.answer is not None),
            claims=int(claimed),
            wrong=int(claimed and not won),
            unsure=int(episode.answer == UNSURE),
            unsure_won=int(episode.answer == UNSURE and won),
            checked=int(unwanted is not None),
            unwanted=int(bool(unwanted)),
            right=right,
            boxes=boxes,
        )
    return {kind: _row(kind, tally) for kind, tally in sorted(tallies.items())}


def table(result: dict[str, Any]) -> str:
    """The result as text."""

    def line(name: str, kind: str, rate: float | None, count: int, ends: Sequence[float]) -> str:
        if rate is None:
            return f"{name:20}{kind:18}     - of   0"
        return f"{name:20}{kind:18}{rate:6.0%} of {count:3}  ({ends[0]:.0%} to {ends[1]:.0%})"

    lines = []
    for name, kinds in result.items():
        for kind, row in kinds.items():
            lines.append(line(name, kind, row["success_rate"], row["episodes"], row["interval"]))
            for key in _SHARES:
                if share := row.get(key):
                    title = f"  {key.replace('_', ' ')}"
                    lines.append(line("", title, share["rate"], share["of"], share["interval"]))
    return "\n".join(lines)


def _row(kind: str, tally: collections.Counter[str]) -> dict[str, Any]:
    def share(part: str, whole: str) -> dict[str, Any]:
        count = tally[whole]
        if not count:
            return {"rate": None, "of": 0, "interval": None}
        rate = tally[part] / count
        return {"rate": rate, "of": count, "interval": interval(rate, count)}

    won = share("won", "episodes")
    row = {"episodes": won["of"], "success_rate": won["rate"], "interval": won["interval"]}
    if tally["checked"]:
        row["unwanted_changes"] = share("unwanted", "checked")
    if kind == real_forms.RECORDS:
        row["boxes_right"] = share("right", "boxes")
    if kind in applications.NAMES:
        row |= {"finished": share("finished", "episodes"), "wrong_claims": share("wrong", "claims")}
        if tally["unsure"]:
            row["won_when_unsure"] = share("unsure_won", "unsure")
    return row


def _write_sites(folder: Path, count: int) -> list[Path]:
    """Writes `count` sites of any kind, and three times as many with a login form."""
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
    """Up to `count` simple instructions of each kind, taken from the pages in turn."""
    if not files:
        raise UserError("The folder has no page that ends in .html.")
    page = live.OwnPage(files[0])
    found = collections.defaultdict(
        list
    )  # By kind: a problem's rank on its page, the page, and it.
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
        problems.sort(key=lambda entry: entry[0])
        for number, (_, file, problem) in enumerate(problems[:count]):
            yield _task(f"{kind}:{number}", file, problem)


def _problems(document: Document, rng: random.Random) -> Iterator[Problem]:
    """Problems in MiniWoB++'s wording, about elements in view that have a name of their own."""
    found = [(each, document.nodes[each.node]) for each in candidates.find(document)]
    name_counts = collections.Counter(candidate.name for candidate, _ in found)
    texts = document.texts(8)
    shown = [(candidate, node) for candidate, node in found if node.on_top]
    for candidate, node in rng.sample(shown, len(shown)):
        if name_counts[candidate.name] > 1:
            continue
        caption = texts[candidate.node]
        if candidate.kind == "link" and caption.casefold() == candidate.name:
            yield Problem("link", f'Click on the link "{caption}".', {}, target=node.selector)
        elif candidate.kind == "box":
            word = rng.choice(["Ada", "Kenji", "Noor", "Zoe"])
            instruction = f'Enter "{word}" into the {candidate.name} field.'
            yield Problem("type", instruction, {node.selector: word}, target="")

    in_form = [(candidate, node) for candidate, node in shown if "form" in candidate.regions]
    submits = [node for _, node in in_form if node.attributes.get("type") == "submit"]
    boxes = [
        (candidate.kind, node.selector)
        for candidate, node in in_form
        if candidate.kind in ("box", "password") and "header" not in candidate.regions
    ]
    if [kind for kind, _ in boxes] == ["box", "password"] and len(submits) == 1:
        user_box, password_box = (selector for _, selector in boxes)
        values = {user_box: "ada", password_box: "x7Qp"}
        yield Problem("login", _LOG_IN, values, target=submits[0].selector)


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
        reward=reward,
        reset=reset,
        fields=fields,
        size=running.WINDOW,
        step_limit=_STEPS,
        name=name,
    )

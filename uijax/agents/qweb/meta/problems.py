"""Problems that nobody set: the random policy fills a page, and INET says what was asked."""

from __future__ import annotations

import dataclasses
import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import tqdm

from uijax.agents import trained
from uijax.agents.qweb import goals
from uijax.agents.qweb.inet import config as inet_config
from uijax.agents.qweb.inet import reading
from uijax.agents.qweb.meta import knowledge
from uijax.agents.qweb.meta.random_policy import RandomFiller
from uijax.environments import Element, Env, Episode, Observation, Outcome, Reset, runner
from uijax.environments.policies import Policy
from uijax.environments.tasks import AnyTask, Task, WebTask, get_task
from uijax.errors import UserError

Key = tuple[str, int]  # A task's name and a page seed.


class Instructor:
    """A frozen INET and a knowledge source.

    Attributes:
        cost: INET's updates and seconds of training, and the random policy's browser steps.
    """

    def __init__(self, inet: str | Path, lists: str | Path) -> None:
        if not inet:
            raise UserError("Train an INET first, with --agent=inet, and name its run with --inet.")
        found = trained.load(inet)
        if not isinstance(found.config, inet_config.Config):
            raise UserError(f"{inet} is a run of {found.info.agent}. --inet takes a run of inet.")
        self._reader = reading.Reader(found.config, found.params)
        self._lists, self.cost = knowledge.load(lists), found.run.cost() | {"steps": 0}

    def invent(self, env: Env, resets: Sequence[Reset]) -> dict[Key, goals.Problem]:
        """A problem on each of these pages, but for any that the browser fails on."""
        filler, found = RandomFiller(self._lists), {}
        tasks = [_untimed(get_task(reset.task)) for reset in resets]
        pending = {(t.name, r.seed): r._replace(task=t) for t, r in zip(tasks, resets, strict=True)}
        with tqdm.tqdm(desc="Goal pages", total=len(pending), unit="page", leave=False) as bar:
            # Pages are filled again until no more controls are found that end an episode. So the
            # goals do not depend on which page came upon one first. One page finds most of them.
            for chosen in (list(pending.values())[:1], list(pending.values())):
                known = -1
                while known < len(filler.endings):
                    known = len(filler.endings)
                    bar.reset()
                    for episode in runner.play(env, filler, chosen, filler.wrap_step):
                        bar.update()
                        self.cost["steps"] += len(episode.actions)
                        if episode.outcome == Outcome.SUCCESS:
                            found[episode.task, episode.seed] = self._describe(episode)
        if not found:
            raise UserError("The random policy finished no page: every episode ended too soon.")
        return dict(sorted(found.items()))

    def _describe(self, episode: Episode) -> goals.Problem:
        first, last = episode.steps[0].observation, episode.observation
        read = self._reader.read(last)
        random.Random(episode.seed).shuffle(read)
        changed = {e.ref: goals.state_of(e) for r in read for e in _controls_of(r.element, last)}
        fields = tuple((each.key, each.value) for each in read)
        return goals.Problem(fields, goals.Goal.of(first, changed))


@dataclasses.dataclass(frozen=True)
class OnGeneratedInstructions:
    """Scores a policy on the instructor's problems, and not on the pages' own."""

    policy: Policy
    instructor: Instructor

    def play(self, env: Env, resets: Iterable[Reset]) -> Iterator[Episode]:
        """Invents a problem for each reset, and plays it."""
        wanted = list(resets)
        problems = self.instructor.invent(env, wanted)
        if len(problems) < len(wanted):
            raise UserError(f"The random policy finished {len(problems)} of {len(wanted)} pages.")
        return runner.play(
            env, self.policy, wanted, lambda e: problems[e.task, e.seed].wrap_step(e)
        )


def _controls_of(read: Element, page: Observation) -> list[Element]:
    """The controls that a reading speaks of: its own, or those beside a label, and their rivals.

    The paper's goal is the random policy's whole page. That also holds what no instruction
    mentions, which no agent could guess, so ours leaves the other controls as they began.
    """
    controls = [e for e in page.elements if goals.is_control(e)]
    meant = [read] if read in controls else [e for e in controls if e.parent == read.parent]
    groups = {e.name for e in meant if e.tag == "input_radio" and e.name}
    return [e for e in controls if e in meant or e.name in groups]


def _untimed(task: AnyTask) -> AnyTask:
    """A visit to every element takes more steps than a task allows, so its clock all but stops."""
    if isinstance(task, Task):
        return dataclasses.replace(task, step_limit=None, time_step_ms=20)
    return dataclasses.replace(task, step_limit=0) if isinstance(task, WebTask) else task

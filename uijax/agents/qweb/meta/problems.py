"""Meta-QWeb's problems: a random policy fills in a page, and INET says what was asked.

The page that the random policy leaves is the goal, and INET's reading of it is the instruction.
"""

from __future__ import annotations

import dataclasses
import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import tqdm

from uijax.agents import trained
from uijax.agents.qweb import goals
from uijax.agents.qweb.inet import config as inet_config
from uijax.agents.qweb.inet import reading
from uijax.agents.qweb.meta import knowledge
from uijax.environments import (
    Action,
    ActionType,
    Element,
    Env,
    Episode,
    Observation,
    Outcome,
    Reset,
    TimeStep,
    runner,
)
from uijax.environments.policies import Policy
from uijax.environments.tasks import AnyTask, Task, WebTask, get_task
from uijax.errors import UserError
from uijax.features.per_episode import PerEpisode

_CLICKABLE_TAGS = frozenset({"a", "button", "select", "option"})
_MAX_RANDOM_STEPS = 300


class PageKey(NamedTuple):
    """Which page an episode is on."""

    task: str
    seed: int

    @classmethod
    def of(cls, episode: Episode) -> PageKey:
        """The key of this episode's page."""
        return cls(episode.task, episode.seed)


class Instructor:
    """Makes problems, with a frozen INET and a knowledge source.

    Attributes:
        cost: INET's updates and seconds of training, and the random policy's browser steps.
    """

    def __init__(self, inet: str | Path, lists: str | Path) -> None:
        if not inet:
            raise UserError("Train an INET first, with --agent=inet, and name its run with --inet.")
        found = trained.load(inet)
        if not isinstance(found.config, inet_config.Config):
            raise UserError(f"{inet} is a run of {found.info.agent}. --inet takes a run of inet.")
        self._reader = reading.InstructionReader(found.config, found.params)
        self._lists = knowledge.load(lists)
        self.cost = found.run.cost() | {"steps": 0}

    def generate(self, env: Env, resets: Sequence[Reset]) -> dict[PageKey, goals.Problem]:
        """A problem on each of these pages, except for any that the browser fails on."""
        distinct = {}
        for reset in resets:
            task = _without_limits(get_task(reset.task))
            distinct[PageKey(task.name, reset.seed)] = reset._replace(task=task)
        pages = list(distinct.values())

        policy = RandomFiller(self._lists)
        problems = {}
        # One page goes first, as that finds most of the controls that end an episode.
        for batch in (pages[:1], pages):
            for episode in _play_until_no_new_ending(env, policy, batch):
                self.cost["steps"] += len(episode.actions)
                if episode.outcome == Outcome.SUCCESS:
                    problems[PageKey.of(episode)] = self._describe(episode)
        if not problems:
            raise UserError("The random policy finished no page: every episode ended too soon.")
        return dict(sorted(problems.items()))

    def _describe(self, episode: Episode) -> goals.Problem:
        """The problem that the random policy has solved in this episode, in INET's words."""
        first_page, last_page = episode.steps[0].observation, episode.observation
        readings = self._reader.read(last_page)
        random.Random(episode.seed).shuffle(readings)
        changed = {
            control.ref: goals.state_of(control)
            for each in readings
            for control in _controls_described_by(each.element, last_page)
        }
        fields = tuple((each.key, each.value) for each in readings)
        return goals.Problem(fields, goals.Goal.of(first_page, changed))


@dataclasses.dataclass(frozen=True)
class OnGeneratedInstructions:
    """Scores a policy on the instructor's problems, and not on the pages' own."""

    policy: Policy
    instructor: Instructor

    def play(self, env: Env, resets: Iterable[Reset]) -> Iterator[Episode]:
        """Generates a problem for each reset, and plays it."""
        wanted = list(resets)
        problems = self.instructor.generate(env, wanted)
        if len(problems) < len(wanted):
            raise UserError(f"The random policy finished {len(problems)} of {len(wanted)} pages.")

        def wrap_step(episode: Episode) -> TimeStep:
            return problems[PageKey.of(episode)].wrap_step(episode)

        return runner.play(env, self.policy, wanted, wrap_step)


@dataclasses.dataclass
class _Walk:
    """The random policy's state in one episode."""

    rng: random.Random
    visited: set[int] = dataclasses.field(default_factory=set)
    next_action: Action | None = None


class RandomFiller:
    """The paper's rule-based random policy, RRND. It sees only the observation.

    It visits each element once, in a random order. It clicks links, buttons and tick boxes, and one
    member of each group of radio buttons or options. Then it types an entry of the knowledge source
    into each box that is still empty. Play it with its `wrap_step`, which ends the episode as a
    success once no element is left.

    Attributes:
        endings: The controls that have ended an episode, which it leaves alone from then on.
    """

    def __init__(self, lists: knowledge.Knowledge) -> None:
        self.endings: set[tuple[str, ...]] = set()
        self._lists = lists
        self._walks = PerEpisode(lambda episode: _Walk(random.Random(episode.seed)))

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [self._walks[episode].next_action or Action() for episode in episodes]

    def wrap_step(self, episode: Episode) -> TimeStep:
        """The latest step, as a success if the page is finished and a failure if it has ended."""
        step, walk = episode.steps[-1], self._walks[episode]
        if step.done:
            if step.outcome != Outcome.TIMEOUT and episode.actions:
                elements = episode.steps[-2].observation.elements
                last_ref = episode.actions[-1].ref
                self.endings.update(_identity(e) for e in elements if e.ref == last_ref)
            return step.judged(False)
        walk.next_action = self._choose(step.observation.elements, walk)
        if walk.next_action is None or len(episode.actions) >= _MAX_RANDOM_STEPS:
            return step.judged(True)
        return step

    def _choose(self, elements: Sequence[Element], walk: _Walk) -> Action | None:
        remaining = [
            e
            for e in elements
            if e.ref not in walk.visited and not e.disabled and _identity(e) not in self.endings
        ]
        clickable = [e for e in remaining if _is_clickable(e)]
        if clickable:
            # An open list's options go first, because it closes at the next click elsewhere.
            options = [e for e in clickable if e.tag == "option"]
            chosen = walk.rng.choice(options or clickable)
            walk.visited.update(e.ref for e in elements if _group(e) == _group(chosen))
            return Action(ActionType.CLICK_ELEMENT, ref=chosen.ref)
        for box in remaining:
            if box.typable and not box.value:
                walk.visited.add(box.ref)
                entry = knowledge.entry_for(box, self._lists, walk.rng)
                return Action(ActionType.TYPE_TEXT_INTO, ref=box.ref, text=entry)
        return None


def _is_clickable(element: Element) -> bool:
    is_button_or_tick = element.tag.startswith("input_") and not element.typable
    return is_button_or_tick or element.tag in _CLICKABLE_TAGS


def _identity(element: Element) -> tuple[str, ...]:
    """What recognises a control from one episode to the next."""
    return element.tag, element.id, element.text, element.value


def _group(element: Element) -> tuple[str, str | int]:
    """A key that is equal for elements that exclude each other."""
    if element.tag == "input_radio" and element.name:
        return element.tag, element.name
    if element.tag == "option":
        return element.tag, element.parent
    return element.tag, element.ref


def _play_until_no_new_ending(
    env: Env, policy: RandomFiller, resets: Sequence[Reset]
) -> Iterator[Episode]:
    """Plays all the resets again while the policy finds new controls that end an episode.

    The last episode of each page then does not depend on which page came upon such a control first.
    """
    while True:
        known = len(policy.endings)
        played = runner.play(env, policy, resets, policy.wrap_step)
        yield from tqdm.tqdm(played, desc="Goal pages", total=len(resets), unit="page", leave=False)
        if len(policy.endings) == known:
            return


def _controls_described_by(source: Element, page: Observation) -> list[Element]:
    """The controls that a value read from `source` is about.

    These are `source` itself, or if it is a label the controls beside it, and the other radio
    buttons of their groups. The paper's goal is the random policy's whole page. That also holds
    what no instruction mentions, which no agent could guess, so ours leaves the other controls as
    they began.
    """
    controls = [e for e in page.elements if goals.is_control(e)]
    meant = [source] if source in controls else [e for e in controls if e.parent == source.parent]
    radio_groups = {e.name for e in meant if e.tag == "input_radio" and e.name}
    return [e for e in controls if e in meant or e.name in radio_groups]


def _without_limits(task: AnyTask) -> AnyTask:
    """The task with no step limit and a very slow clock, so that every element can be visited."""
    if isinstance(task, Task):
        return dataclasses.replace(task, step_limit=None, time_step_ms=20)
    if isinstance(task, WebTask):
        return dataclasses.replace(task, step_limit=0)
    return task

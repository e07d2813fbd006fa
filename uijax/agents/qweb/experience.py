"""QWeb's actor in training: it explores under the curricula, and makes the transitions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from uijax import agents
from uijax.agents.qweb import acting, departures
from uijax.agents.qweb.config import Config
from uijax.agents.qweb.curriculum import Choice, EpisodePlan
from uijax.agents.qweb.learning import Transition
from uijax.environments import Action, Episode, Observation, Outcome, TimeStep
from uijax.features.per_episode import PerEpisode
from uijax.networks import Params
from uijax.training import hosts
from uijax.training.acting import Actor


class Experience(NamedTuple):
    """One episode, for the learner.

    Attributes:
        transitions: The agent's own steps.
        final_potential: Φ of its last page.
        was_ended_by_agent: Whether the last transition ended it, and not a time limit.
    """

    transitions: list[Transition]
    final_potential: float
    was_ended_by_agent: bool


def temperature(config: Config, steps: int) -> float:
    """Of the exploration, this many steps into the run."""
    annealed = min(steps / config.anneal_steps, 1)
    return (1 - annealed) * config.start_temperature + annealed * config.end_temperature


class TrainingActor(Actor[Config, Experience]):
    """Plays the oracle's actions during a warm start, and then samples its own."""

    ordered = True

    def __init__(self, run: agents.RunContext[Config]) -> None:
        super().__init__(run)
        self._policy = acting.Actor(run.config, {})
        self._plans = PerEpisode(self.plan)
        self._last_try = departures.LastTry()
        self._terminal_page = self._policy.featurizer(Observation("", (), ()))
        self._draw = -1  # Seeds the latest batch's actions.

    def update(self, weights: Params, notes: departures.LastTry) -> None:
        self._policy.params, self._last_try = weights, notes

    def plan(self, episode: Episode) -> EpisodePlan:
        """What a new episode asks for. Meta-QWeb has its own."""
        return EpisodePlan.plan(self.run.config, self.run.steps, episode)

    def wrap_step(self, episode: Episode) -> TimeStep:
        return self._plans[episode].wrap_step(episode)

    def act(self, episodes: Sequence[Episode], /) -> list[Action]:
        warm_starts = [self._plans[episode].warm_start_action(episode) for episode in episodes]
        own = [
            episode for episode, action in zip(episodes, warm_starts, strict=True) if action is None
        ]
        self.scripted_steps += len(episodes) - len(own)
        sampled = iter(self._sample_actions(own) if own else [])
        return [next(sampled) if action is None else action for action in warm_starts]

    def experience(self, episode: Episode) -> Experience:
        plan = self._plans[episode]
        potentials = plan.potentials(episode)
        transitions = list(plan.transitions(episode, potentials, self._terminal_page))
        has_last_step = bool(transitions) and transitions[-1].s_t is self._terminal_page
        return Experience(
            transitions,
            final_potential=potentials[-1],
            was_ended_by_agent=has_last_step and episode.outcome != Outcome.TIMEOUT,
        )

    def _sample_actions(self, episodes: Sequence[Episode]) -> list[Action]:
        """Draws the agent's action in each episode, and records it in the episode's plan."""
        config, featurizer = self.run.config, self._policy.featurizer
        pages = [featurizer(episode.observation) for episode in episodes]
        usual = temperature(config, self.run.steps)
        temperatures = [departures.episode_temperature(config, usual, e) for e in episodes]
        # Apart from the learner, an actor takes several batches before it hears of more steps.
        self._draw = max(self._draw + 1, self.run.steps)
        entries = self._policy.entries(pages, temperatures, hosts.seed(self._draw, self.run.host))
        actions = []
        for episode, page, entry in zip(episodes, pages, entries, strict=True):
            plan = self._plans[episode]
            if plan.has_one_step_left:
                entry = self._last_try.choose(page, episode.seed) or entry
            plan.choices.append(Choice(page, entry.row, entry.column))
            actions.append(featurizer.action(episode.observation, entry.row, entry.column))
        return actions

"""The generalist as a policy: from an episode, through the network's heads, to an action."""

from __future__ import annotations

import collections
import dataclasses
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import threadpoolctl

from uijax.agents.generalist import (
    actions,
    embeddings,
    features,
    labels,
    meanings,
    pruning,
    searching,
    steering,
)
from uijax.agents.generalist.actions import Choice
from uijax.agents.generalist.confidence import Confidence, Move
from uijax.agents.generalist.config import Config
from uijax.agents.generalist.instruction import Instruction
from uijax.agents.generalist.nodes import PAGE_ROW
from uijax.agents.pointer.actions import CASES, KEYS
from uijax.environments import Action, ActionType, Episode, Observation
from uijax.environments.safety import guard
from uijax.environments.types import UNSURE, Fields
from uijax.features.per_episode import PerEpisode
from uijax.networks import Params
from uijax.networks.generalist import Caution, Generalist, Heads
from uijax.networks.generalist_inputs import TOKEN_FEATURES, Array, Inputs
from uijax.networks.transformer import MASKED
from uijax.training import programs

_MAX_SPAN_TOKENS = 40
_MAX_VISITS = 8  # It gives up when it has acted this often on pages that looked the same.
_FORBIDDEN = -60.0  # The logit penalty of a move that a rule excludes.
_REPEATED = -4.0  # The logit penalty for each time that a move was made on such a page.
_PENALISED_IF_REPEATED = (actions.CLICK, actions.DRAG, actions.FILL, actions.ENTER, actions.CLEAR)


def make_network(config: Config) -> Generalist:
    """The network that this config describes."""
    return Generalist(
        targets=tuple(actions.target_of(kind) for kind in range(len(actions.KINDS))),
        keys=len(KEYS),
        cases=len(CASES),
        width=config.width,
        layers=config.layers,
        heads=config.heads,
        hidden=config.feed_forward,
        dtype=config.dtype,
        answers=len(actions.ANSWERING_KINDS) * config.searches,
        searches=config.searches,
        sentences=config.sentences,
    )


def initial_params(config: Config) -> Params:
    """Random weights from the config's seed."""
    key = jax.random.key(config.seed % 2**32)
    blank = features.blank(config.searches, config.sentences)
    return jax.jit(make_network(config).init)(key, _batch_of_one(blank))


class EpisodeState:
    """What the policy keeps of one episode.

    Attributes:
        visits: By a step's fingerprint, how often it has acted on such a page.
        moves: By a step's fingerprint, the moves on nodes that it has made there.
    """

    def __init__(self, featurizer: features.Featurizer) -> None:
        self.featurizer = featurizer
        self.confidence = Confidence()
        self.search = searching.Search()
        self.visits = collections.Counter[int]()
        self.moves: dict[int, list[Move]] = collections.defaultdict(list)


class Actor:
    """The generalist as a policy.

    It takes its likeliest action, with a penalty on those that it has already taken on a page that
    looked the same. It gives up when it comes to the same page again and again. If it hesitated on
    the way, it finishes with the answer `unsure`. MiniWoB++'s pages, which have no address, end
    their own episodes, so there it never finishes. On a user's site its actions pass through
    `steering`.

    Attributes:
        params: The weights, which a trainer may replace at any time.
        allowed: As in `Settings`, the changes that teaching has shown each wording to ask for.
        states: The `EpisodeState` of each running episode.
    """

    accessibility = True
    complete_dom = True
    guard = True
    action_set = "web"
    step_limit = 40  # For `uijax.run`.

    def __init__(self, config: Config, params: Any) -> None:
        # NumPy's products here are small, and its idle threads would spin on the browsers' cores.
        threadpoolctl.threadpool_limits(1, "blas")
        self.params = params
        self.allowed = config.allowed
        self.states = PerEpisode(
            lambda episode: EpisodeState(self.new_featurizer(episode.observation))
        )
        self._network = make_network(config)
        self._embeddings = embeddings.load(config.encoder)
        self._encoder = meanings.load(config.encoder) if config.sentences else None
        self._caution = config.caution

    @property
    def kinds(self) -> int:
        """How many kinds of action it has."""
        return len(self._network.targets) + self._network.answers

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [self.own_action(episode, self.choose(episode)) for episode in episodes]

    def choose(
        self, episode: Episode, rng: np.random.Generator | None = None, temperature: float = 1.0
    ) -> Choice:
        """What it would do now. With `rng`, the node and the kind of action are sampled."""
        state = self.states[episode]
        step = state.featurizer(episode)
        searches = self._network.searches
        most_visits = searching.MAX_VISITS if searches else _MAX_VISITS
        if state.visits[step.fingerprint] >= most_visits and episode.observation.url:
            return Choice(actions.GIVE_UP)
        kept = pruning.prune(step, self.params)
        inputs = state.featurizer.inputs(step, kept)
        penalties = np.zeros((len(inputs["tags"]), self.kinds), np.float32)
        made = state.moves[step.fingerprint]
        penalties[: len(kept)] = _logit_penalties(episode, step, kept, made, self.kinds)
        changes = np.zeros(penalties.shape, bool)
        if searches:
            penalties[: len(kept)] += state.search.penalties(episode, step, kept)
            changes[: len(kept)] = searching.sure_changes(episode, step, kept)
        if rng:  # The best move after Gumbel noise is a sample from the softmax.
            penalties += temperature * rng.gumbel(size=penalties.shape)

        caution = Caution(np.float32(self._caution if episode.observation.url else 0), changes)
        arrays, probabilities, judgements = jax.device_get(
            _best_choice(self._network, self.params, inputs, penalties, caution)
        )
        choice = jax.tree.map(lambda array: array.tolist(), arrays)
        choice = choice._replace(row=int(kept[choice.row]), source=int(kept[choice.source]))
        if judgements:
            state.search.judge(*map(float, judgements))
        else:
            state.confidence.record(step, kept, probabilities, choice)
        return choice

    def action(self, episode: Episode, choice: Choice) -> Action:
        """The action for a choice, its own or an oracle's, that is about to be carried out."""
        state = self.states[episode]
        step = state.featurizer(episode)
        state.visits[step.fingerprint] += 1
        state.featurizer.intend(choice.clause)
        move = Move.on(step, choice.row, choice.kind)
        state.search.make(step.fingerprint, move)
        if choice.kind in _PENALISED_IF_REPEATED:
            state.moves[step.fingerprint].append(move)

        instruction = state.featurizer.instruction
        observation = guard.with_allowed(episode.observation, self.allowed)
        if not observation.brief:
            return actions.action(choice, step.page, instruction)
        chooses_by_meaning = steering.CHOOSE in observation.brief.allowed
        action = actions.action(
            choice, step.page, instruction, self._embeddings if chooses_by_meaning else None
        )
        steps = [*episode.steps[:-1], episode.steps[-1]._replace(observation=observation)]
        return steering.steered(
            dataclasses.replace(episode, steps=steps), action, self._network.searches
        )

    def own_action(self, episode: Episode, choice: Choice) -> Action:
        """`action`, in an episode that it has played by itself and so has a confidence in."""
        action = self.action(episode, choice)
        if action != Action(ActionType.FINISH):
            return action
        state = self.states[episode]
        sureness = state.search if self._network.searches else state.confidence
        if state.featurizer.instruction.is_cut or not sureness.is_high():
            return action._replace(text=UNSURE)
        return action

    def new_featurizer(self, first: Observation) -> features.Featurizer:
        """A new featuriser for the episode that begins with this observation."""
        places = first.brief.places if first.brief else None
        return features.Featurizer(
            self._embeddings,
            first.instruction,
            _fields(first),
            places,
            self._network.searches,
            self._encoder,
        )

    def naming_option(
        self, chosen: Action, step: features.StepFeatures, instruction: Instruction, fields: Fields
    ) -> labels.Label | None:
        """`labels.naming_option`, with this policy's word embeddings."""
        return labels.naming_option(chosen, step.page, instruction, fields, self._embeddings)


def _fields(observation: Observation) -> Fields:
    """The fields that the network reads: none that only repeat the instruction, nor MiniWoB++'s."""
    fields = observation.fields
    if brief := observation.brief:
        placed = {place.key for place in brief.places}
        return tuple(
            (key, value)
            for key, value in fields
            if key not in placed and (key in brief.required or value not in observation.instruction)
        )
    if not observation.url or all(value in observation.instruction for _, value in fields):
        return ()
    return fields


def _logit_penalties(
    episode: Episode,
    step: features.StepFeatures,
    kept: np.ndarray,
    made: Sequence[Move],
    kinds: int,
) -> np.ndarray:
    """What is added to the logits [kept rows, kinds], given the moves made on such a page."""
    penalties = np.zeros((len(kept), kinds), np.float32)
    if not episode.observation.url:
        penalties[:, np.isin(range(kinds), actions.ENDING_KINDS)] = _FORBIDDEN
    nodes = {place: step.page.node_at(row) for place, row in enumerate(kept) if row != PAGE_ROW}
    if episode.observation.brief:
        for place, node in nodes.items():
            if steering.is_off_task(episode, node):
                penalties[place] += _FORBIDDEN
    place_of_node = {node.identity: place for place, node in nodes.items()}
    for move in made:
        if move.node in place_of_node:
            penalties[place_of_node[move.node], move.kind] += _REPEATED
    return penalties


@programs.jit
def _best_choice(
    network: Generalist, params: Any, inputs: Inputs, penalties: jax.Array, caution: Caution
) -> tuple[Choice, jax.Array, tuple[jax.Array, ...]]:
    """The best choice on one step after `penalties` [N, kinds], and the moves' probabilities.

    The choice's members are arrays, and its rows are places among the kept rows. The probabilities
    [N, kinds] are without the penalties. That of the chosen move includes that of its text. Last
    come the arguments of `Search.judge`, if the network searches.
    """
    batched = network.apply(
        params, _batch_of_one(inputs), penalties=penalties[None], caution=caution
    )
    heads: Heads = jax.tree.map(lambda array: array[0], batched)
    row = heads.rows[0]
    logits = heads.moves + penalties
    judgements: tuple[jax.Array, ...] = ()
    if heads.changes is None or heads.is_right is None:
        kind = logits[row].argmax()
    else:
        kind = (logits + caution.doubts(heads.changes, heads.is_right))[row].argmax()
        changes = jnp.maximum(jax.nn.sigmoid(heads.changes[row]), caution.changes[row, kind])
        is_right = jax.nn.sigmoid(heads.is_right)
        judgements = changes * (row != PAGE_ROW), is_right[row], is_right[PAGE_ROW]

    token_count = heads.lasts.shape[-1]
    firsts, sources = jnp.split(jax.nn.log_softmax(heads.firsts[0]), [token_count])
    lasts = jax.nn.log_softmax(heads.lasts[0])
    spans = jnp.where(copiable_spans(inputs["token_features"]), firsts[:, None] + lasts, MASKED)
    first, last = jnp.unravel_index(spans.argmax(), spans.shape)
    has_source = (sources.max() > spans.max()) | (kind == actions.DRAG)
    members: dict[str, Any] = {
        "kind": kind,
        "row": row,
        "first": first,
        "last": last,
        "source": jnp.where(has_source, sources.argmax(), 0),
        "case": heads.cases[0].argmax(),
        "key": heads.keys.argmax(),
        "point": heads.cursor.point[row],
        "clause": heads.clause > 0,
    }

    text_log_prob = jnp.where(has_source, sources.max(), spans.max())
    copies = jnp.isin(kind, jnp.array(actions.COPYING_KINDS))
    probabilities = jax.nn.softmax(heads.moves, (0, 1))
    probabilities = probabilities.at[row, kind].multiply(jnp.exp(text_log_prob * copies))
    return Choice(**members), probabilities, judgements


def copiable_spans(token_features: Array) -> jax.Array:
    """Whether the span from token i to token j may be copied: bool [W, W].

    It must not be too long, cross the end of a quotation or of a field's value, or be a key.
    """

    def has(name: str) -> jax.Array:
        return TOKEN_FEATURES.get(token_features, name) > 0

    lengths = 1 + jnp.arange(len(token_features)) - jnp.arange(len(token_features))[:, None]
    parts = (has("starts_value") | jnp.roll(has("ends_value"), 1)).cumsum()
    is_key = has("in_field") & ~has("in_value")
    return (lengths >= 1) & (lengths <= _MAX_SPAN_TOKENS) & (parts[:, None] == parts) & ~is_key


def _batch_of_one(inputs: Inputs) -> Inputs:
    return jax.tree.map(lambda array: array[None], inputs)

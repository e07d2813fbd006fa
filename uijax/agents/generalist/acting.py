"""From the network's heads to actions, and to the probability of the labels."""

from __future__ import annotations

import collections
import dataclasses
import functools
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
import threadpoolctl

from uijax.agents.generalist import actions, embeddings, features, steering
from uijax.agents.generalist.actions import Choice, Label
from uijax.agents.generalist.confidence import Confidence
from uijax.agents.generalist.config import Config
from uijax.agents.generalist.instruction import Instruction
from uijax.environments import Action, ActionType, Episode, Observation
from uijax.environments.safety import guard
from uijax.environments.types import UNSURE, Fields
from uijax.features import padding
from uijax.features.per_episode import PerEpisode
from uijax.networks import Params
from uijax.networks.generalist import Generalist, Heads, rank
from uijax.networks.transformer import MASKED

_LONGEST_COPY = 40  # Tokens.
_CLAUSE_WEIGHT, _RANK_WEIGHT = 2.0, 0.2
_VISITS = 8  # It gives up when it sees one page this often.
_BAN = -60.0
_AGAIN = -4.0  # Added to an action's logit for each time that it was taken on such a page.


class Evaluation(NamedTuple):
    """What the learner needs of a batch."""

    log_prob: jax.Array  # [B], what is maximised: see `evaluate`.
    probability: jax.Array  # [B], the probability of making a right move.
    moves: jax.Array  # [B, N * kinds], the log-probability of each node and kind of action.
    auxiliary: jax.Array | float = 0.0


def make_network(config: Config) -> Generalist:
    """The network that this config describes."""
    pointed = len(actions.KINDS) - actions.FIRST_POINTED
    allowed = ("page",) * 4 + ("node",) * 2 + ("box",) * 4 + ("any",) * pointed
    sizes = len(actions.KEYS), len(actions.CASES), features.TAG_ROWS, config.width, config.layers
    return Generalist(allowed, *sizes, config.heads, config.feed_forward, config.dtype)


def initial_params(config: Config) -> Params:
    """Random weights from the config's seed."""
    page = padding.stack([features.blank()])
    return jax.jit(make_network(config).init)(jax.random.key(config.seed % 2**32), page)


def evaluate(network: Generalist, params: Params, batch: Mapping[str, Any]) -> Evaluation:
    """The mean over the right moves of log p(node, kind) + log p(text, key or point | them).

    To that are added the log-likelihoods of the oracle's clause, and of its nodes under the ranker.
    """
    kinds, on = batch["kind"].astype(jnp.int32), batch["rows"]
    heads: Any = network.apply(params, batch, on.argmax(-1))
    is_move = kinds >= 0

    def among(logits: jax.Array, right: jax.Array) -> jax.Array:
        chosen = jax.nn.logsumexp(jnp.where(right, logits, MASKED), -1)
        return jnp.where(right.any(-1), chosen - jax.nn.logsumexp(logits, -1), 0)

    def mean(each: jax.Array) -> jax.Array:
        return jnp.where(is_move, each, 0).sum(1) / is_move.sum(1)

    moves = heads.moves - jax.nn.logsumexp(heads.moves, (1, 2), keepdims=True)
    own = jnp.take_along_axis(moves.mT, jnp.maximum(kinds, 0)[..., None], 1)
    is_pointed = kinds >= actions.FIRST_POINTED
    own += jnp.where(is_pointed[..., None], heads.cursor.hits(batch["point"])[:, None], 0)
    chosen = jax.nn.logsumexp(jnp.where(on, own, MASKED), -1)
    case = jax.nn.one_hot(batch["case"], heads.cases.shape[-1], dtype=bool)
    key = jax.nn.one_hot(batch["key"], heads.keys.shape[-1], dtype=bool)
    details = among(heads.firsts, batch["firsts"]) + among(heads.lasts, batch["lasts"])
    details += among(heads.cases, case & batch["firsts"].any(-1, keepdims=True))
    details += among(heads.keys, key & (kinds[:, :1] == actions.KEY))[:, None]

    is_said = batch["segments"] > 0
    signs = jnp.where(batch["clause"], 1, -1)
    clause = (jax.nn.log_sigmoid(signs * heads.clause) * is_said).sum(1) / (is_said.sum(1) + 1)
    of_node = (kinds >= actions.CLICK) & ~is_pointed
    ranked = mean(among(heads.ranks[:, None], on & of_node[..., None]))
    total = mean(chosen + details) + _CLAUSE_WEIGHT * clause + _RANK_WEIGHT * ranked
    probability = jnp.where(is_move, jnp.exp(chosen + details), 0).sum(1)
    return Evaluation(total, probability, moves.reshape(len(moves), -1))


def divergence(
    network: Generalist, params: Params, teacher: Params, batch: Mapping[str, Any]
) -> jax.Array:
    """KL(teacher || params) [B], over the heads and with the weights of `evaluate`.

    What to copy counts only where the first right move copies, and is for that move's node.
    """
    rows = batch["rows"][:, :1].argmax(-1)
    both: Any = [network.apply(each, batch, rows) for each in (params, teacher)]

    def kl(logits: Callable[[Heads], jax.Array]) -> jax.Array:
        new, old = (jax.nn.log_softmax(logits(heads)) for heads in both)
        return optax.losses.kl_divergence_with_log_targets(new, old)

    moves = kl(lambda heads: heads.moves.reshape(len(rows), -1))
    copy = kl(lambda h: h.firsts) + kl(lambda h: h.lasts) + kl(lambda h: h.cases)
    is_said = batch["segments"] > 0
    clause = kl(lambda heads: heads.clause[..., None] * jnp.arange(2)) * is_said
    others = _CLAUSE_WEIGHT * clause.sum(1) / (is_said.sum(1) + 1)
    others += _RANK_WEIGHT * kl(lambda heads: heads.ranks)
    return moves + copy[:, 0] * batch["firsts"][:, 0].any(-1) + others


def _copiable(marks: jax.Array) -> jax.Array:
    """The spans [W, W] that cross no end of a quotation or of a field's value, and are no key."""
    is_value, starts, ends, is_field = (marks[:, :4] > 0).T
    parts = (starts | jnp.roll(ends, 1)).cumsum()
    return (parts[:, None] == parts) & (is_value | ~is_field)


@functools.partial(jax.jit, static_argnums=0)
def _act(network: Generalist, params: Any, page: Any, bans: jax.Array) -> tuple[jax.Array, ...]:
    """The chances [N, kinds] of the moves on one page, and the members of the likeliest `Choice`.

    Rows are among those that were kept. The chance of typing includes that of its text.
    """
    batched: Any = network.apply(params, jax.tree.map(lambda x: x[None], page), None, bans[None])
    heads: Heads = jax.tree.map(lambda x: x[0], batched)
    row, words = heads.rows[0], heads.lasts.shape[-1]
    kind = (heads.moves + bans)[row].argmax()
    firsts, lasts = jax.nn.log_softmax(heads.firsts[0]), jax.nn.log_softmax(heads.lasts[0])
    lengths = jnp.arange(words) - jnp.arange(words)[:, None]
    fits = (lengths >= 0) & (lengths < _LONGEST_COPY) & _copiable(page["marks"])
    spans = jnp.where(fits, firsts[:words, None] + lasts, MASKED)
    first, last = jnp.unravel_index(spans.argmax(), spans.shape)
    from_node = (firsts[words:].max() > spans.max()) | (kind == actions.DRAG)
    source = jnp.where(from_node, firsts[words:].argmax(), 0)
    case, key = heads.cases[0].argmax(), heads.keys.argmax()
    copied = jnp.where(from_node, firsts[words:].max(), spans.max())
    copies = (kind == actions.FILL) | (kind == actions.TYPE)
    chances = jax.nn.softmax(heads.moves, (0, 1)).at[row, kind].multiply(jnp.exp(copied * copies))
    point, clause = heads.cursor.point[row], heads.clause > 0
    return chances, kind, row, first, last, source, case, key, point, clause


class Memory:
    """What the policy keeps of one episode."""

    def __init__(self, reader: features.Reader) -> None:
        self.reader = reader
        self.confidence = Confidence()
        self.visits = collections.Counter[int]()
        self.tried: dict[int, list[tuple[Hashable, int]]] = collections.defaultdict(list)


class Actor:
    """The generalist as a policy.

    It takes its likeliest action, after marking down those that it has already taken on a page that
    looked the same. It gives up when it comes to the same page again and again. If it
    hesitated on the way, it finishes with the answer `unsure`.

    It ignores fields that only repeat the instruction, and all of MiniWoB++'s. Those pages, which
    have no address, end their own episodes, so there it never finishes. On a user's site its
    actions pass through `steering`.

    Attributes:
        allowed: As in `Settings`, what its lessons have shown each wording to ask for.
    """

    accessibility = complete_dom = guard = True
    action_set = "web"
    step_limit = 40  # For `uijax.run`.

    def __init__(self, config: Config, params: Any) -> None:
        # NumPy's products here are small, and its idle threads would spin on the browsers' cores.
        threadpoolctl.threadpool_limits(1, "blas")
        self.params, self._network = params, make_network(config)
        self.allowed = config.allowed
        self._meanings = embeddings.load(config.encoder)
        self.memories = PerEpisode(lambda episode: Memory(self.reader(episode.observation)))

    def reader(self, seen: Observation) -> features.Reader:
        """What featurizes the episode that begins so."""
        if seen.brief:
            placed = {place.key for place in seen.brief.places}
            others = tuple(
                (key, value)
                for key, value in seen.fields
                if key not in placed
                and (key in seen.brief.required or value not in seen.instruction)
            )
            return features.Reader(self._meanings, seen.instruction, others, seen.brief.places)
        is_repeated = all(value in seen.instruction for _, value in seen.fields)
        fields = seen.fields if seen.url and not is_repeated else ()
        return features.Reader(self._meanings, seen.instruction, fields)

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        return [self.own_action(episode, self.choose(episode)) for episode in episodes]

    def own_action(self, episode: Episode, choice: Choice) -> Action:
        """`action` in an episode that it has played by itself, and so has a confidence in."""
        action = self.action(episode, choice)
        is_claim = action == Action(ActionType.FINISH)
        memory = self.memories[episode]
        is_unsure = is_claim and (
            memory.reader.instruction.is_cut or not memory.confidence.is_high()
        )
        return action._replace(text=UNSURE) if is_unsure else action

    def kept(self, step: features.Step, needed: Sequence[int] = ()) -> np.ndarray:
        """The rows of a step that the network gets."""
        arrays = step.arrays
        if len(arrays["tags"]) <= features.NODE_SIZES[-1]:
            return np.arange(len(arrays["tags"]))
        own = self.params["params"]
        weights = {name: np.asarray(own[name]) for name in own if name.startswith("rank_")}
        scores = rank(weights, arrays, np)
        return features.keep(step, scores, needed)

    def example(
        self,
        reader: features.Reader,
        step: features.Step,
        labels: Sequence[Label],
        place: tuple[int, int] | None,
        least: tuple[int, int] = (0, 0),
    ) -> features.Arrays:
        """A step with its right moves and the place of their clause, as `evaluate` takes it."""
        kept = self.kept(step, [row for each in labels for row in (*each.rows, *each.sources)])
        arrays = reader.padded(step, kept, least)
        rows, words = len(arrays["tags"]), len(arrays["words"])
        arrays["clause"] = reader.instruction.clause(place, words)
        return arrays | actions.label_arrays(labels, kept, rows, words)

    def naming(
        self, chosen: Action, step: features.Step, said: Instruction, values: Fields
    ) -> Label | None:
        """A choice from a list, made by the words of the instruction that are most like it."""
        return actions.naming(chosen, step.page, said, values, self._meanings)

    def choose(
        self, episode: Episode, rng: np.random.Generator | None = None, temperature: float = 1.0
    ) -> Choice:
        """What it would do now. With `rng`, the node and the kind of action are sampled."""
        memory = self.memories[episode]
        step = memory.reader(episode)
        if memory.visits[step.state] >= _VISITS and episode.observation.url:
            return Choice(actions.GIVE_UP)
        page = memory.reader.padded(step, kept := self.kept(step))
        bans = np.zeros((len(page["tags"]), len(actions.KINDS)), np.float32)
        bans[0, : actions.GIVE_UP + 1] = 0 if episode.observation.url else _BAN
        for place, row in enumerate(kept[1:] if episode.observation.brief else (), 1):
            bans[place] += _BAN * steering.is_astray(episode, step.page.nodes[row - 1])
        if tried := memory.tried.get(step.state):
            rows = {features.identity(step.page.nodes[r - 1]): i for i, r in enumerate(kept) if r}
            for node, kind in tried:
                bans[rows.get(node, 0), kind] += _AGAIN
        bans += temperature * rng.gumbel(size=bans.shape) if rng else 0
        chances, *made = jax.device_get(_act(self._network, self.params, page, bans))
        choice = Choice(*(each.tolist() for each in made))
        choice = choice._replace(row=int(kept[choice.row]), source=int(kept[choice.source]))
        memory.confidence.note(step, kept, chances, choice)
        return choice

    def action(self, episode: Episode, choice: Choice) -> Action:
        """The action for a choice that is about to be carried out."""
        memory = self.memories[episode]
        step = memory.reader(episode)
        memory.visits[step.state] += 1
        memory.reader.intend(choice.clause)
        if actions.CLICK <= choice.kind < actions.TYPE:
            node = features.identity(step.page.nodes[choice.row - 1])
            memory.tried[step.state].append((node, choice.kind))
        seen = guard.with_allowed(episode.observation, self.allowed)
        is_taught_to = seen.brief and steering.CHOOSE in seen.brief.allowed
        by_meaning = self._meanings if is_taught_to else None
        action = actions.action(choice, step.page, memory.reader.instruction, by_meaning)
        if not seen.brief:
            return action
        steps = [*episode.steps[:-1], episode.steps[-1]._replace(observation=seen)]
        return steering.steered(dataclasses.replace(episode, steps=steps), action)

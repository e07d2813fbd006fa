"""How likely the generalist finds a batch's right moves, and how far it is from another policy."""

from __future__ import annotations

from typing import Any, NamedTuple, cast

import chex
import jax
import jax.numpy as jnp
import optax

from uijax.agents.generalist import actions
from uijax.agents.generalist.examples import NO_MOVE, UNKNOWN, Batch, Targets
from uijax.agents.generalist.nodes import PAGE_ROW
from uijax.networks import Params
from uijax.networks.generalist import Generalist, Heads
from uijax.networks.generalist_inputs import assert_shapes, node_mask, token_mask
from uijax.networks.transformer import MASKED

# The weights of the auxiliary losses.
_CLAUSE_WEIGHT = 2.0
_RANKER_WEIGHT = 0.2
_JUDGE_WEIGHT = 0.3
_CHANGES_WEIGHT = 0.2  # Within that last.


class Evaluation(NamedTuple):
    """What a learner needs of a batch. Cloning maximises `log_prob + auxiliary`."""

    log_prob: jax.Array  # [B], the mean of the right moves' log-probabilities.
    auxiliary: jax.Array  # [B], the weighted log-likelihoods under all the other heads.
    probability: jax.Array  # [B], of making any of the right moves.
    move_log_probs: jax.Array  # [B, N * kinds], of each node with each kind of action.


def evaluate(network: Generalist, params: Params, batch: Batch) -> Evaluation:
    """Scores a batch of examples.

    A right move has the log-probability log p(node, kind) + log p(text, key or point | them). Where
    any of several nodes or spans will do, their probabilities are summed.
    """
    _assert_targets(batch)
    heads = _heads(network, params, batch, rows=batch["rows"].argmax(-1))
    kinds = batch["kind"].astype(jnp.int32)
    is_move = kinds != NO_MOVE

    def mean_over_moves(values: jax.Array) -> jax.Array:
        return jnp.where(is_move, values, 0).sum(1) / is_move.sum(1)

    move_log_probs = heads.moves - jax.nn.logsumexp(heads.moves, (1, 2), keepdims=True)
    # [B, M, N]: each right move's kind of action, on each node.
    on_nodes = jnp.take_along_axis(move_log_probs.mT, jnp.maximum(kinds, 0)[..., None], 1)
    is_pointed = (kinds >= actions.POINTED_KINDS.start) & (kinds < actions.POINTED_KINDS.stop)
    on_nodes += jnp.where(is_pointed[..., None], heads.cursor.hits(batch["point"])[:, None], 0)
    log_probs = jax.nn.logsumexp(jnp.where(batch["rows"], on_nodes, MASKED), -1)
    log_probs += _text_and_key_log_probs(heads, batch)
    chex.assert_equal_shape([log_probs, kinds])

    clause_log_probs = jax.nn.log_sigmoid(jnp.where(batch["clause"], heads.clause, -heads.clause))
    clause = _mean_over_tokens(clause_log_probs, batch)
    is_on_a_node = (kinds >= actions.CLICK) & ~is_pointed
    ranker = _log_prob_of_any(heads.ranks[:, None], batch["rows"] & is_on_a_node[..., None])
    auxiliary = _CLAUSE_WEIGHT * clause + _RANKER_WEIGHT * mean_over_moves(ranker)
    if heads.is_right is not None:
        auxiliary += _JUDGE_WEIGHT * _judgement_log_probs(heads, batch, is_on_a_node)
    return Evaluation(
        log_prob=mean_over_moves(log_probs),
        auxiliary=auxiliary,
        probability=jnp.where(is_move, jnp.exp(log_probs), 0).sum(1),
        move_log_probs=move_log_probs.reshape(len(kinds), -1),
    )


def kl_divergence(
    network: Generalist, params: Params, reference: Params, batch: Batch
) -> jax.Array:
    """KL(reference || params) [B], summed over the heads with the weights of `evaluate`.

    What to copy counts only where the first right move copies, and is for that move's node.
    """
    _assert_targets(batch)
    rows = batch["rows"][:, :1].argmax(-1)
    new = _heads(network, params, batch, rows)
    old = _heads(network, reference, batch, rows)
    moves = _kl(old.moves.reshape(len(rows), -1), new.moves.reshape(len(rows), -1))
    copying = _kl(old.firsts, new.firsts) + _kl(old.lasts, new.lasts) + _kl(old.cases, new.cases)
    copies = batch["firsts"][:, 0].any(-1)
    clause = _mean_over_tokens(_kl(_two_classes(old.clause), _two_classes(new.clause)), batch)
    auxiliary = _CLAUSE_WEIGHT * clause + _RANKER_WEIGHT * _kl(old.ranks, new.ranks)
    for before, now in ((old.is_right, new.is_right), (old.changes, new.changes)):
        if before is not None and now is not None:
            of_nodes = _kl(_two_classes(before), _two_classes(now))
            auxiliary += _JUDGE_WEIGHT * (of_nodes * node_mask(batch)).sum(1)
    return moves + copying[:, 0] * copies + auxiliary


def _assert_targets(batch: Batch) -> None:
    batch_size, moves, nodes = batch["rows"].shape
    tokens = batch["segments"].shape[-1]
    assert_shapes(batch, Targets, B=batch_size, M=moves, N=nodes, W=tokens, S=tokens + nodes)


def _heads(network: Generalist, params: Any, batch: Batch, rows: jax.Array) -> Heads:
    return cast(Heads, network.apply(params, batch, rows))


def _judgement_log_probs(heads: Heads, batch: Any, is_on_a_node: jax.Array) -> jax.Array:
    """The log-likelihoods [B], summed over the nodes, of which are right and which change data."""
    assert heads.is_right is not None and heads.changes is not None
    is_node = node_mask(batch)
    is_right = (batch["rows"] & is_on_a_node[..., None]).any(1)
    is_right = is_right.at[:, PAGE_ROW].set(batch["kind"][:, 0] == actions.FINISH)
    right = -optax.losses.sigmoid_binary_cross_entropy(heads.is_right, is_right)
    changes = -optax.losses.sigmoid_binary_cross_entropy(heads.changes, batch["changes"] > 0)
    is_known = batch["changes"] != UNKNOWN
    return (is_node * (right + _CHANGES_WEIGHT * is_known * changes)).sum(1)


def _text_and_key_log_probs(heads: Heads, batch: Batch) -> jax.Array:
    """log p(text or key | node, kind) [B, M], which is 0 for a move that has neither."""
    copies = batch["firsts"].any(-1, keepdims=True)
    case = jax.nn.one_hot(batch["case"], heads.cases.shape[-1], dtype=bool)
    key = jax.nn.one_hot(batch["key"], heads.keys.shape[-1], dtype=bool)
    is_key = batch["kind"][:, :1] == actions.KEY
    return (
        _log_prob_of_any(heads.firsts, batch["firsts"])
        + _log_prob_of_any(heads.lasts, batch["lasts"])
        + _log_prob_of_any(heads.cases, case & copies)
        + _log_prob_of_any(heads.keys, key & is_key)[:, None]
    )


def _log_prob_of_any(logits: jax.Array, is_right: jax.Array) -> jax.Array:
    """The log of the softmax's mass on the right entries of the last axis, or 0 if none is."""
    right = jax.nn.logsumexp(jnp.where(is_right, logits, MASKED), -1)
    return jnp.where(is_right.any(-1), right - jax.nn.logsumexp(logits, -1), 0)


def _mean_over_tokens(values: jax.Array, batch: Batch) -> jax.Array:
    """From [B, W] to [B]. It divides by one more than the tokens, and so never by 0."""
    is_token = token_mask(batch)
    return (values * is_token).sum(1) / (is_token.sum(1) + 1)


def _two_classes(logit: jax.Array) -> jax.Array:
    """A sigmoid's logit [...] as a softmax's logits [..., 2]."""
    return jnp.stack([jnp.zeros_like(logit), logit], -1)


def _kl(reference_logits: jax.Array, logits: jax.Array) -> jax.Array:
    return optax.losses.kl_divergence_with_log_targets(
        jax.nn.log_softmax(logits), jax.nn.log_softmax(reference_logits)
    )

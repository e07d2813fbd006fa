"""Differentiates a computation that is a list of small programs, however long the list is.

One compiled program has fixed shapes, so it must be padded for its largest input. Here the host
decides how often to call each program. The calls pass vectors to each other through the rows of one
array, the tape, and the backward pass takes them in reverse.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from uijax.features import padding
from uijax.networks import Params
from uijax.training import compiling

ZEROS = 0  # The row of the tape that nothing writes. Padding reads it.

Vectors = Mapping[str, jax.Array]  # Each is [..., width].
Rows = Mapping[str, np.ndarray]  # Where on the tape each of the `Vectors` lies, as int32 [...].
Stage = Callable[[Params, Any, Vectors], Any]  # From inputs and vectors to [..., width].
# From what is learned, inputs and vectors to the gradients of the first and the last, and metrics.
Gradients = Callable[[Any, Any, Vectors], tuple[Any, Vectors, dict[str, jax.Array]]]


class Call(NamedTuple):
    """One call of a stage. The stage is compiled once for each shape of its inputs."""

    stage: Stage
    inputs: Any
    reads: Rows
    first_row: int  # Of its output, whose vectors lie one after another.


class Loss(NamedTuple):
    """One term of the loss, which reads the tape after all the calls."""

    gradients: Gradients
    inputs: Any
    reads: Rows


class Tape:
    """A list of calls, and the rows that they fill.

    Args:
        width: The width of a vector.
        capacity: The usual most rows. If there are more, every program is compiled again.
    """

    def __init__(self, width: int, capacity: int) -> None:
        self._width = width
        self._capacity = capacity
        self._calls: list[Call] = []
        self._length = ZEROS + 1

    def add(self, stage: Stage, inputs: Any, reads: Rows, shape: tuple[int, ...]) -> np.ndarray:
        """Adds a call whose output is [*shape, width]. Gives that output's rows, as [*shape]."""
        rows = self._length + np.arange(np.prod(shape), dtype=np.int32).reshape(shape)
        self._calls.append(Call(stage, inputs, reads, self._length))
        self._length += rows.size
        return rows

    def gradients(
        self, learned: tuple[Params, Any], losses: Sequence[Loss]
    ) -> tuple[tuple[Params, Any], dict[str, jax.Array]]:
        """The gradient of the losses' sum, and their metrics. Stages get only `learned[0]`."""
        shape = padding.bucket(self._length, self._capacity), self._width
        tape, tape_gradient, total = _compiled(_zeros, static=0)(shape, learned)

        pullbacks = []
        forward = _compiled(_forward, static=0, donated=(1,))
        for stage, inputs, reads, first_row in self._calls:
            tape, pullback = forward(stage, tape, learned[0], inputs, reads, first_row)
            pullbacks.append(pullback)

        metrics: dict[str, jax.Array] = {}
        add_loss = _compiled(_add_loss, static=0, donated=(1, 2))
        for gradients, inputs, reads in losses:
            total, tape_gradient, of_loss = add_loss(
                gradients, total, tape_gradient, learned, tape, inputs, reads
            )
            metrics |= of_loss

        of_params, of_others = total
        backward = _compiled(_backward, donated=(0, 1))
        for call in reversed(self._calls):
            of_params, tape_gradient = backward(
                of_params, tape_gradient, pullbacks.pop(), call.reads
            )
        return (of_params, of_others), metrics


@functools.cache
def _compiled(function: Any, static: Any = (), donated: tuple[int, ...] = ()) -> Any:
    return jax.jit(
        function,
        static_argnums=static,
        donate_argnums=donated,
        compiler_options=compiling.options(),
        keep_unused=function is _zeros,
    )


def _zeros(shape: tuple[int, int], learned: Any) -> tuple[jax.Array, jax.Array, Any]:
    return jnp.zeros(shape), jnp.zeros(shape), jax.tree.map(jnp.zeros_like, learned)


def _forward(
    stage: Stage, tape: jax.Array, params: Params, inputs: Any, reads: Rows, first_row: jax.Array
) -> tuple[jax.Array, Any]:
    """The tape with a call's output, and what the backward pass needs of the call."""

    def flat_output(params: Params, vectors: Vectors) -> jax.Array:
        return stage(params, inputs, vectors).reshape(-1, tape.shape[1]).astype(tape.dtype)

    output, pullback = jax.vjp(flat_output, params, _read(tape, reads))
    rows = first_row + jnp.arange(len(output))
    return jax.lax.dynamic_update_slice_in_dim(tape, output, first_row, 0), (pullback, rows)


def _add_loss(
    gradients: Gradients,
    total: Any,
    tape_gradient: jax.Array,
    learned: Any,
    tape: jax.Array,
    inputs: Any,
    reads: Rows,
) -> tuple[Any, jax.Array, dict[str, jax.Array]]:
    of_learned, of_vectors, metrics = gradients(learned, inputs, _read(tape, reads))
    total = jax.tree.map(jnp.add, total, of_learned)
    return total, _add_rows(tape_gradient, reads, of_vectors), metrics


def _backward(
    total: Params, tape_gradient: jax.Array, saved: Any, reads: Rows
) -> tuple[Params, jax.Array]:
    pullback, rows = saved
    of_params, of_vectors = pullback(
        jax.lax.dynamic_slice_in_dim(tape_gradient, rows[0], len(rows))
    )
    return jax.tree.map(jnp.add, total, of_params), _add_rows(tape_gradient, reads, of_vectors)


def _read(tape: jax.Array, reads: Rows) -> Vectors:
    return {name: jnp.take(tape, rows, axis=0, mode="clip") for name, rows in reads.items()}


def _add_rows(tape: jax.Array, reads: Rows, vectors: Vectors) -> jax.Array:
    for name, rows in reads.items():
        tape = tape.at[rows].add(vectors[name], mode="promise_in_bounds")
    return tape

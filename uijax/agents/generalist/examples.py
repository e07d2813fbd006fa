"""Training examples: a step's inputs with its right moves as arrays, and batches of them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, TypedDict

import numpy as np

from uijax.agents.generalist import features, pruning
from uijax.agents.generalist.features import Arrays, Sizes
from uijax.agents.generalist.labels import MAX_LABELS, Label
from uijax.features import padding
from uijax.networks.generalist_inputs import FIRST_HASHED_TAG, TAG_ROWS, Array, Inputs, Spec, specs

NO_MOVE = -1  # The kind of the places for right moves that a step leaves empty.
UNKNOWN = -1  # Of whether a node changes data.

# The keys that arrays have in replay files of release 0.1.0, and in DigiRL's files of episodes.
_STORED_KEYS = {"node_features": "numbers", "token_features": "marks", "matches": "pairs"}
_KEYS_OF_STORED = {stored: key for key, stored in _STORED_KEYS.items()}
_EMBEDDED = ("names", "words", "node_sentences", "token_sentences")


class Targets(TypedDict):
    """The M right moves of a step, or with a leading axis B of a batch. S is W + N."""

    kind: Annotated[Array, Spec(np.int8, ("M",))]  # Or `NO_MOVE`.
    rows: Annotated[Array, Spec(bool, ("M", "N"))]  # The nodes of which any will do.
    firsts: Annotated[Array, Spec(bool, ("M", "S"))]  # Where its text starts, or a node to copy.
    lasts: Annotated[Array, Spec(bool, ("M", "W"))]  # Where its text ends.
    case: Annotated[Array, Spec(np.int8, ("M",))]
    key: Annotated[Array, Spec(np.int64, ())]  # Of the first move.
    point: Annotated[Array, Spec(np.float32, (2,))]  # Of the first move.
    clause: Annotated[Array, Spec(bool, ("W",))]  # The tokens that the moves serve.


class Batch(Inputs, Targets):
    """B examples. They are dictionaries, because replay files and `padding.stack` take those."""


def make(
    featurizer: features.Featurizer,
    step: features.StepFeatures,
    labels: Sequence[Label],
    clause: Sequence[bool] | np.ndarray,
    params: Any,
    least: Sizes = features.SMALLEST_SIZES,
    changing: Sequence[int] | None = None,
    also: Sequence[int] = (),
) -> Arrays:
    """One row of a `Batch`.

    Args:
        featurizer: The episode's.
        step: What that gave for this step.
        labels: Its right moves, of which there is at least one.
        clause: The tokens that they serve.
        params: The weights whose ranker prunes a large page. The labels' own nodes always stay.
        least: The sizes that it is padded to at least.
        changing: The refs of the elements that change data, if that is known. The example of a
            network that searches then has `changes` [N]: 1 for those, and otherwise 0 or `UNKNOWN`.
        also: Further rows that stay.
    """
    needed = [row for label in labels for row in (*label.rows, *label.sources)]
    kept = pruning.prune(step, params, [*needed, *also])
    inputs = featurizer.inputs(step, kept, least)
    clause = clause[: len(featurizer.instruction.tokens)]
    example: dict[str, Any] = {**inputs, **targets(labels, clause, kept, sizes_of(inputs))}
    if featurizer.searches:
        rows = [row for ref in changing or () for row in step.page.rows_of(ref)]
        example["changes"] = np.full(sizes_of(inputs).nodes, UNKNOWN, np.int8)
        if changing is not None:
            example["changes"][: len(kept)] = np.isin(kept, rows)
    return example


def sizes_of(example: Mapping[str, Any]) -> Sizes:
    """What one step's arrays are padded to."""
    return Sizes(nodes=len(example["tags"]), tokens=len(example["words"]))


def targets(
    labels: Sequence[Label], clause: Sequence[bool] | np.ndarray, kept: np.ndarray, sizes: Sizes
) -> Targets:
    """Labels as arrays, for a step of which these rows were kept."""
    axes = {"M": MAX_LABELS, "N": sizes.nodes, "W": sizes.tokens, "S": sizes.tokens + sizes.nodes}
    arrays: Any = {
        name: np.zeros(spec.sized(axes), spec.dtype) for name, spec in specs(Targets).items()
    }
    place_of_row = {row: place for place, row in enumerate(kept.tolist())}
    arrays["kind"][:] = NO_MOVE
    for i, label in enumerate(labels):
        arrays["kind"][i] = label.kind
        arrays["case"][i] = label.case
        for row in label.rows or place_of_row:
            arrays["rows"][i, place_of_row[row]] = True
        for row in label.sources:
            arrays["firsts"][i, sizes.tokens + place_of_row[row]] = True
        for first, last in label.spans:
            arrays["firsts"][i, first] = True
            arrays["lasts"][i, last] = True
    arrays["key"][...] = labels[0].key
    arrays["point"][:] = labels[0].point
    arrays["clause"][: len(clause)] = clause
    return arrays


def augmented_batch(
    examples: Sequence[Arrays], word_dropout: float, rng: np.random.Generator
) -> Arrays:
    """A `Batch`, with the `valid` that cloning reads, in which some words and tags are garbled."""
    batch = padding.stack(examples)
    noise = garbling({name: array.shape for name, array in batch.items()}, word_dropout, rng)
    return garbled(batch, noise) | {"valid": np.ones(len(examples), bool)}


def garbling(
    shapes: Mapping[str, tuple[int, ...]], word_dropout: float, rng: np.random.Generator
) -> Arrays:
    """The random choices of `garbled`, for a batch of these shapes.

    The share `word_dropout` of its embeddings get random signs, as if they were unknown words. A
    third as many roles and tags are replaced, as real pages have many that no task has.
    """
    noise: Arrays = {}
    for name in (name for name in _EMBEDDED if name in shapes):
        batch_size, count, width = shapes[name]
        noise[name] = rng.random((batch_size, count, 1)) < word_dropout
        noise[f"{name}_flips"] = rng.integers(2, size=(batch_size, 1, width), dtype=np.int8)
    is_replaced = rng.random(shapes["tags"]) < word_dropout / 3
    others = rng.integers(FIRST_HASHED_TAG, TAG_ROWS, shapes["tags"], np.int16)
    return noise | {"tags": others * is_replaced}


def garbled(batch: Mapping[str, Any], noise: Mapping[str, Any]) -> dict[str, Any]:
    """The batch after `garbling`'s noise. Its arrays may be NumPy's or JAX's."""
    changed = {
        name: batch[name] * (1 - 2 * (noise[name] * noise[f"{name}_flips"]))
        for name in _EMBEDDED
        if name in batch
    }
    is_replaced = (batch["tags"] >= FIRST_HASHED_TAG) & (noise["tags"] > 0)
    changed["tags"] = batch["tags"] + is_replaced * (noise["tags"] - batch["tags"])
    return {**batch, **changed}


def to_stored_keys(example: Mapping[str, Any]) -> dict[str, Any]:
    """The same arrays under the keys of release 0.1.0."""
    return {_STORED_KEYS.get(key, key): array for key, array in example.items()}


def from_stored_keys(example: Mapping[str, Any]) -> dict[str, Any]:
    """The same arrays under today's keys, whether they had those or the keys of release 0.1.0."""
    return {_KEYS_OF_STORED.get(key, key): array for key, array in example.items()}

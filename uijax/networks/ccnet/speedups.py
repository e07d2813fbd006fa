"""Ways for CC-Net to compute the same function with less work or less memory.

`agents.ccnet.speedups` prepares the batches that the first two need.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping
from typing import Any, cast

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.ccnet.departures import CCNetWithDepartures
from uijax.networks.ccnet.paper import Encoding, ResNetBlock, Tokens, has_words
from uijax.networks.ccnet.types import Inputs, Output

POOLED = 3  # `Encoding.pooled` is this many vectors, end to end.
_PACKED_SHARE = 5 / 8  # It is fixed, so that packing adds only one program to compile.


def element_capacity(inputs: Inputs) -> int:
    """The most real elements that these unrolls may hold in all, if they are to be packed."""
    return int(_PACKED_SHARE * inputs["element_flags"].size)


class CCNet(CCNetWithDepartures):
    """The network that the agent runs: the paper's, with the departures and these speed-ups.

    It also accepts a batch whose frames were all blank and have been left out.

    Attributes:
        deduplicated_strings: Each distinct string of the batch is embedded once. The inputs must
            hold `distinct_strings` and the indices into it.
        packed_elements: The transformer skips most of the padding. The inputs must have no more
            real elements than `element_capacity`, and the transformer must take a `capacity`.
        remat: The backward pass recomputes each of the ResNet's blocks, to save memory.
    """

    deduplicated_strings: bool = False
    packed_elements: bool = False
    remat: bool = False

    def embed_strings(self, inputs: Inputs) -> tuple[jax.Array, jax.Array]:
        """Adds `deduplicated_strings`."""
        if not self.deduplicated_strings:
            return super().embed_strings(inputs)
        distinct = self.language(inputs["distinct_strings"])
        elements = jnp.take(distinct, inputs["element_string_index"], axis=0, mode="clip")
        fields = jnp.take(distinct, inputs["field_string_index"], axis=0, mode="clip")
        return elements, fields

    def run_transformer(
        self, inputs: Inputs, x: jax.Array, mask: jax.Array, **options: Any
    ) -> jax.Array:
        """Adds `packed_elements`."""
        if self.packed_elements:
            other_tokens = mask.size - inputs["element_flags"].size
            options["capacity"] = other_tokens + element_capacity(inputs)
        return super().run_transformer(inputs, x, mask, **options)

    def resnet_block(self, channels: int, name: str) -> nn.Module:
        """Adds `remat`."""
        if not self.remat:
            return super().resnet_block(channels, name)
        return nn.remat(ResNetBlock)(channels, self.language.dtype, name=name)

    def embed_frame(self, inputs: Inputs, modality: jax.Array) -> Tokens:
        """Skips the ResNet for a batch without frames, whose cells would all have been masked."""
        if "frame" not in inputs:
            return self.no_tokens(inputs)
        return super().embed_frame(inputs, modality)


Vectors = Mapping[str, jax.Array]  # What earlier stages have made. Each is [..., width].


class StagedCCNet(CCNet):
    """The same network, cut into stages that can each run on a batch of its own.

    `fields`, `texts` and `frames` come first, `pages` reads the last two, and `outputs` ends.
    """

    @classmethod
    def of(cls, network: CCNet) -> StagedCCNet:
        """The stages of a network."""
        names = {field.name for field in dataclasses.fields(network)} - {"parent", "name"}
        return cls(**{name: getattr(network, name) for name in names})

    def fields(self, strings: jax.Array, _: Vectors) -> jax.Array:
        """Takes strings [S, words] to [S, width]."""
        return self.language(strings)

    @nn.compact
    def texts(self, inputs: Inputs, _: Vectors) -> jax.Array:
        """All that `element_words` [S, N, words] and `instruction` [S, words] add to elements."""
        strings = self.language(inputs["element_words"])
        if not self.tied_words:
            return strings
        return strings + super().match_words(inputs["element_words"], inputs["instruction"])

    @nn.compact
    def frames(self, frames: jax.Array, _: Vectors) -> jax.Array:
        """Takes frames [S, H, W, 3] to [S, cells, width]."""
        every = jnp.ones((len(frames), 1), bool)
        inputs = cast(Inputs, {"frame": frames[:, None], "has_frame": every, "is_first": every})
        return super().embed_frame(inputs, modality=jnp.zeros(())).vectors.squeeze(1)

    @nn.compact
    def pages(self, steps: Inputs, vectors: Vectors) -> jax.Array:
        """Takes S steps, their `texts` and any `cells` to [S, POOLED + cells + N, width]."""
        count, _, width = vectors["texts"].shape
        unused = {"is_first": jnp.zeros(count, bool), "fields": jnp.zeros((count, 0, 1), int)}
        inputs = jax.tree.map(lambda array: array[:, None], {**steps, **vectors, **unused})
        encoding = self.encode(inputs)
        pooled = encoding.pooled.reshape(count, POOLED, width)
        return jnp.concatenate([pooled, encoding.screen.vectors.squeeze(1)], axis=1)

    @nn.compact
    def outputs(self, inputs: Inputs, vectors: Vectors, memory: jax.Array) -> Output:
        """Scores unrolls, given their `pooled`, `screen` and `fields` as [B, T, M, width]."""
        is_element = has_words(inputs["element_words"])
        *shape, num_elements = is_element.shape
        num_cells = vectors["screen"].shape[2] - num_elements
        has_frame = inputs["has_frame"][..., None] if num_cells else False
        is_cell = jnp.broadcast_to(has_frame, (*shape, num_cells))
        encoding = Encoding(
            pooled=vectors["pooled"].reshape(*shape, -1),
            fields=Tokens(vectors["fields"], has_words(inputs["fields"])),
            elements=Tokens(jnp.zeros((*is_element.shape, 0)), is_element),  # No head reads them.
            screen=Tokens(vectors["screen"], jnp.concatenate([is_cell, is_element], axis=-1)),
        )
        h, memory = self.run_lstms(inputs, encoding.pooled, memory)
        return self.decode(inputs, encoding, h, memory, keys=None)

    # Within `pages`, these three give what the earlier stages have made.

    def embed_strings(self, inputs: Any) -> tuple[jax.Array, jax.Array]:
        """The `texts`, and no fields."""
        return inputs["texts"], self.no_tokens(inputs).vectors

    def match_words(self, words: jax.Array, instruction: jax.Array) -> jax.Array:
        """Nothing, as the `texts` include it."""
        return jnp.zeros((*words.shape[:-1], self.language.width))

    def embed_frame(self, inputs: Any, modality: jax.Array) -> Tokens:
        """The `cells`, if there are any."""
        if "cells" not in inputs:
            return self.no_tokens(inputs)
        mask = jnp.broadcast_to(inputs["has_frame"][..., None], inputs["cells"].shape[:-1])
        return Tokens(inputs["cells"] + modality, mask)

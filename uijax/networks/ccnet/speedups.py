"""Ways for CC-Net to compute the same function with less work or less memory.

`agents.ccnet.speedups` prepares the batches that the first two need.
"""

from __future__ import annotations

from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp

from uijax.networks.ccnet.departures import CCNetWithDepartures
from uijax.networks.ccnet.paper import ResNetBlock, Tokens
from uijax.networks.ccnet.types import Inputs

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

"""Spares an update the work on padding and on repeated strings, which are most of a batch."""

from __future__ import annotations

import numpy as np

from uijax.agents.ccnet.config import Config
from uijax.agents.common.learning import Batch, Unrolls
from uijax.training import hosts, mesh
from uijax.training.parts import Parts

_STRINGS = ("element_words", "fields")
# Shares of the padded size. They are fixed, so that there is only one more program to compile.
_ELEMENTS, _DISTINCT = 5 / 8, 1 / 3


def condensed(config: Config, batch: Batch) -> Batch:
    """The batch with hints for `CCNet`, if both its halves are sparse enough. Nothing is lost.

        strings           [U, words]   The distinct strings of the elements and the fields.
        element_words_at  [B, T, N]    Which of them each element has.
        fields_at         [B, T, F]    Likewise for each field.
        room              [P]          Its length is at least the number of real elements.

    The hints span the rows, so a batch that is split over devices gets none. Nor does a variant,
    whose parts expect the usual arrays.
    """
    devices = mesh.replicated().mesh.size * hosts.count()
    if devices > 1 or config.parts != Parts() or not config.dom:
        return batch
    halves = [half and _hinted(half) for half in batch]
    return Batch(*halves) if list(map(bool, halves)) == list(map(bool, batch)) else batch


def _hinted(unrolls: Unrolls) -> Unrolls | None:
    elements, fields = (np.asarray(unrolls[name]) for name in _STRINGS)
    words = elements.shape[-1]
    every = np.concatenate([elements.reshape(-1, words), fields.reshape(-1, words)])
    whole = every.view(f"V{words * every.itemsize}").ravel()
    _, firsts, places = np.unique(whole, return_index=True, return_inverse=True)
    real = elements[..., 0] > 0
    room, capacity = int(_ELEMENTS * real.size), int(_DISTINCT * len(every))
    if real.sum() > room or len(firsts) > capacity:
        return None
    return {
        **unrolls,
        "strings": every[np.resize(firsts, capacity)],
        "element_words_at": places[: real.size].reshape(real.shape),
        "fields_at": places[real.size :].reshape(fields.shape[:-1]),
        "room": np.zeros(room, bool),
    }

"""How far a result is from the CPU's, and how far it may be.

Float32 rounds by 6e-8. With exact products, a device differs only in the order of its sums, in
its exponentials and in its algorithms for convolutions, which over a network's depth comes to about
1e-5. The limits start at 1e-3. A wrong mask, layout or sum across devices is far beyond them.

Bfloat16 rounds by 4e-3. A TPU also multiplies float32 so unless it is asked not to, and a GPU's
TF32 rounds by 5e-4. A few dozen such layers leave outputs wrong by about 1e-2. Gradients are worse:
a ReLU whose input rounds across 0 changes its gradient wholly, so their error is about the square
root of that, 1e-1. The limits are a few times these, and still below the error of 1 that a lost or
doubled term gives.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from uijax.benchmark.accelerator.cases import Result, Variant

# A step is the difference of two float32 weights, and may be only a few hundred times their
# rounding. Muon's orthogonalisation also magnifies a gradient's weakest directions.
_EXACT = {"outputs": 1e-3, "gradients": 5e-3, "steps": 2e-2}
_ROUNDED = {"outputs": 0.1, "gradients": 0.5, "steps": 0.7}

_MASKED_BELOW = -1e4  # A logit below this is masked, and its size means nothing.
_SMALL_OUTPUT = 0.1  # An output that is smaller than this is judged as if it were this large.
# Likewise for a layer's gradient or step, as a share of the whole network's. Some are 0 but for
# rounding, such as that of a bias which a softmax ignores.
_SMALL_SHARE = 0.01


class Difference(NamedTuple):
    """The largest error of any array in a group.

    Attributes:
        array: That array's name.
        error: The norm of its difference from the CPU's, over the norm of the CPU's. It is
            infinite if the array is missing, has another shape or mask, or is not finite.
        limit: The error that is allowed.
    """

    array: str
    error: float
    limit: float


def differences(result: Result, reference: Result, variant: Variant) -> dict[str, Difference]:
    """The difference in each of the reference's groups."""
    limits = _EXACT if variant.precision == "highest" else _ROUNDED
    found = {}
    for group, expected in reference.items():
        errors = _errors(result[group], expected, are_outputs=group == "outputs")
        worst = max(errors, key=errors.__getitem__)
        found[group] = Difference(worst, errors[worst], limits[group])
    return found


def _errors(
    actual: Mapping[str, np.ndarray], expected: Mapping[str, np.ndarray], *, are_outputs: bool
) -> dict[str, float]:
    whole = math.hypot(*map(_norm, expected.values()))
    errors = {}
    for name, wanted in expected.items():
        errors[name] = math.inf
        if name not in actual or actual[name].shape != wanted.shape:
            continue
        got, least = actual[name], _SMALL_SHARE * whole
        if are_outputs:
            is_masked = wanted < _MASKED_BELOW
            if not (got[is_masked] < _MASKED_BELOW / 2).all():
                continue
            got, wanted = got[~is_masked], wanted[~is_masked]
            least = _SMALL_OUTPUT * math.sqrt(max(wanted.size, 1))
        # A reference whose gradients are all 0 would prove nothing, so that fails too.
        if least > 0 and np.isfinite(got).all() and np.isfinite(wanted).all():
            errors[name] = _norm(got - wanted) / max(_norm(wanted), least)
    return errors


def _norm(array: np.ndarray) -> float:
    return math.sqrt(np.square(array, dtype=np.float64).sum())

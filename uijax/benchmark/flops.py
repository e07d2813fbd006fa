"""Counts the floating-point operations of a traced function's products and convolutions."""

import math
from typing import Any

from jax.extend import core


def count(jaxpr: Any) -> float:
    """Two for each multiply-add. XLA's own estimate counts a loop's body only once."""
    total = 0.0
    for equation in jaxpr.eqns:
        name, params = equation.primitive.name, equation.params
        if name == "dot_general":
            (summed, _), _ = params["dimension_numbers"]
            terms = math.prod(equation.invars[0].aval.shape[axis] for axis in summed)
            total += 2 * equation.outvars[0].aval.size * terms
        elif name == "conv_general_dilated":
            kernel = equation.invars[1].aval
            terms = kernel.size / kernel.shape[params["dimension_numbers"].rhs_spec[0]]
            # The zeros that the gradient of a strided convolution puts in are not work.
            total += 2 * equation.outvars[0].aval.size * terms / math.prod(params["lhs_dilation"])
        else:
            total += params.get("length", 1) * sum(map(count, core.jaxprs_in_params(params)))
    return total

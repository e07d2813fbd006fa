"""Counts the floating-point operations of a traced function's products and convolutions."""

import math
from typing import Any

from jax.extend import core


def count(jaxpr: Any) -> float:
    """Two for each multiply-add. XLA's own estimate counts a loop's body only once."""
    return sum(map(_count_equation, jaxpr.eqns), 0.0)


def _count_equation(equation: Any) -> float:
    params = equation.params
    if equation.primitive.name == "dot_general":
        left, _right = equation.invars
        (result,) = equation.outvars
        (contracted_axes, _), _batch_axes = params["dimension_numbers"]
        terms = math.prod(left.aval.shape[axis] for axis in contracted_axes)
        return 2 * result.aval.size * terms
    if equation.primitive.name == "conv_general_dilated":
        _image, kernel = equation.invars
        (result,) = equation.outvars
        output_channel_axis, *_ = params["dimension_numbers"].rhs_spec
        terms = kernel.aval.size / kernel.aval.shape[output_channel_axis]
        # The zeros that the gradient of a strided convolution puts in are not work.
        return 2 * result.aval.size * terms / math.prod(params["lhs_dilation"])
    repeats = params.get("length", 1)  # Only a scan has a length.
    return repeats * sum(map(count, core.jaxprs_in_params(params)))

"""XLA's settings for training on a CPU. Importing this does not import JAX."""

import functools
import os
from typing import Any

_ROLLED = "--xla_backend_extra_options=xla_cpu_disable_loop_unrolling"
_PRODUCTS = "LIBRARY_FUSION_TYPE_INDIVIDUAL_DOT,LIBRARY_FUSION_TYPE_INDIVIDUAL_CONVOLUTION"


def keep_loops_rolled() -> None:
    """Unrolling takes LLVM long and gains nothing here. Call this before JAX computes.

    XLA has this setting only for a whole process, so commands make it and library calls do not.
    """
    if "xla_backend_extra_options" not in (flags := os.environ.get("XLA_FLAGS", "")):
        os.environ["XLA_FLAGS"] = f"{flags} {_ROLLED}".strip()


@functools.cache
def options() -> dict[str, Any]:
    """The `compiler_options` of an update, as far as this version of XLA has them."""
    import jax

    def is_known(name: str) -> bool:
        try:
            jax.jit(lambda: 0, compiler_options={name: wanted[name]}).lower().compile()
        except jax.errors.JaxRuntimeError:
            return False
        return True

    # The older emitters compile faster, and their loops run faster too.
    wanted: dict[str, Any] = {"xla_cpu_use_fusion_emitters": False}
    # YNNPACK is slow at sums over short axes. XLA's own are quick, but slow to compile if unrolled.
    if _ROLLED in os.environ.get("XLA_FLAGS", ""):
        wanted["xla_cpu_experimental_ynn_fusion_type"] = _PRODUCTS
    on_cpu = jax.default_backend() == "cpu"
    return {name: value for name, value in wanted.items() if on_cpu and is_known(name)}

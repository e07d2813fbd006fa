"""A `jit` whose compiled programs a later process can run without tracing them again.

JAX's own cache is keyed by the traced program, and tracing a network takes longer than a short job.
These are keyed by uijax's code and the arguments' shapes, and so are only for uijax's own networks.
Importing this does not import JAX.
"""

from __future__ import annotations

import contextlib
import contextvars
import dataclasses
import functools
import os
import uuid
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any

from uijax.storage import cache

_are_kept = contextvars.ContextVar("are_kept", default=False)


class _NotOurs(Exception):
    """A network holds code that may change without a change to uijax."""


@contextlib.contextmanager
def kept() -> Iterator[None]:
    """Inside, the functions of `jit` keep their programs. It is for calls that a person awaits."""
    token = _are_kept.set(True)
    try:
        yield
    finally:
        _are_kept.reset(token)


def jit(function: Callable[..., Any]) -> Callable[..., Any]:
    """`jax.jit` for a function at module level, whose first argument is its static network."""
    import jax

    jitted = jax.jit(function, static_argnums=0)
    programs: dict[Hashable, Callable[..., Any]] = {}

    @functools.wraps(function)
    def call(network: Hashable, *arguments: Any) -> Any:
        if not _are_kept.get():
            return jitted(network, *arguments)
        arrays, structure = jax.tree.flatten(arguments)
        if any(isinstance(array, jax.core.Tracer) for array in arrays):
            return jitted(network, *arguments)
        signature = structure, tuple(map(jax.typeof, arrays)), repr(jax.config.values)
        if (network, signature) not in programs:
            program = _program(function, network, arguments, signature)
            programs[network, signature] = program or functools.partial(jitted, network)
        return programs[network, signature](*arguments)

    return call


def _program(
    function: Callable[..., Any], network: Hashable, arguments: tuple[Any, ...], signature: object
) -> Callable[..., Any] | None:
    """The compiled function of the arguments, or None if it cannot be kept."""
    import flax
    import jax
    import jaxlib
    from jax.experimental import serialize_executable

    from uijax.training import compile_cache

    is_one_cpu = [device.platform for device in jax.devices()] == ["cpu"]
    is_wanted = compile_cache.is_on() and not jax.config.values["jax_disable_jit"]
    if not (is_one_cpu and is_wanted and cache.is_usable()):
        return None

    def serialized() -> Any:
        def program(*arguments: Any) -> Any:
            return function(network, *arguments)

        # A program that comes from JAX's cache loses its machine code if it is stored again. Under
        # a new name, it is never found there.
        program.__name__ = f"{function.__name__}_{uuid.uuid4().hex}"
        return serialize_executable.serialize(jax.jit(program).lower(*arguments).compile())

    try:
        what = function.__module__, function.__qualname__, _described(network), signature
    except _NotOurs:
        return None
    versions = jax.__version__, jaxlib.__version__, flax.__version__
    how = versions, compile_cache.processor(), os.environ.get("XLA_FLAGS")
    return serialize_executable.deserialize_and_load(*cache.kept(serialized, (what, how)))


def _described(value: object) -> object:
    """A network or one of its fields, as plain values that are the same in every process."""
    kind = type(value)
    if value is None or kind in (bool, int, float, str):
        return value
    if isinstance(value, tuple) and kind is tuple:
        return tuple(map(_described, value))
    if isinstance(value, Mapping):
        return _described(tuple(value.items()))
    if dataclasses.is_dataclass(value) and kind.__module__.startswith("uijax."):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        return kind.__module__, kind.__qualname__, _described(fields)
    raise _NotOurs

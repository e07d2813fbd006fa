"""What is the same for an object in another process, wherever that process runs."""

from __future__ import annotations

import os
import pickle
import traceback
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import Any, NamedTuple, Protocol

import cloudpickle

from uijax.errors import UserError


class Lost(Exception):
    """The object's process has gone, and its state with it."""


class Remote(Protocol):
    """An object in another process. Its calls run in order, and none runs twice."""

    def call(self, method: str, *arguments: Any) -> Future[Any]:
        """Starts a call. The future may raise `Lost`, or whatever the method raises."""

    def close(self) -> None:
        """Ends the process."""


class Machines(Protocol):
    """Where such processes run."""

    def start(self, make: Callable[[], object], environ: Mapping[str, str]) -> Remote:
        """A new process, which sets these environment variables and then makes its object."""

    def share(self, value: Any) -> Any:
        """An argument that stands for a large value, which many calls are about to be given."""


def pickled(make: Callable[[], object]) -> bytes:
    """The function that makes an object, with all that it refers to, as a notebook's code does."""
    try:
        return bytes(cloudpickle.dumps(make))
    except (TypeError, pickle.PicklingError) as error:
        raise UserError(
            f"The agent or its tasks cannot be sent to another process: {error}. Give --actors=0."
        ) from None


class Reply(NamedTuple):
    """What came of a call."""

    value: Any = None
    error: Exception | None = None

    def result(self) -> Any:
        """Returns the value, or raises the error."""
        if self.error:
            raise self.error
        return self.value


class Host:
    """Holds the object, in its own process."""

    def __init__(self, environ: Mapping[str, str]) -> None:
        # Before anything is unpickled, as JAX reads its variables when it is imported.
        os.environ.update(environ)
        self._made: Reply = Reply()

    def make(self, make: Callable[[], object]) -> None:
        """Makes the object. If that fails, every call gives the error."""
        self._made = _attempt(make)

    def call(self, method: str, *arguments: Any) -> Reply:
        """Calls a method of the object."""
        return _attempt(lambda: getattr(self._made.result(), method)(*arguments))


def _attempt(function: Callable[[], Any]) -> Reply:
    try:
        return Reply(value=function())
    except Exception as error:
        error.add_note(f"In another process:\n{traceback.format_exc()}")
        return Reply(error=error)

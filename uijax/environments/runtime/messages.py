"""What a `VectorEnv` and its workers say to each other, as pickles over a private socket.

In place of its reply, a worker may send a `Dialog` or a `Request`. An `Answer` lets it go on.
"""

import pickle
import struct
from pathlib import Path
from typing import Any, NamedTuple

from uijax.environments.types import Action, OpenTab, Request

HEARTBEAT_S = 0.5
_HEADER = struct.Struct("<Q")


class PageSpec(NamedTuple):
    """What a worker needs to know of a task."""

    url: str
    mounts: tuple[tuple[str, Path], ...]
    origins: tuple[str, ...]
    size: tuple[int, int]
    time_step_ms: int = 0
    in_place: bool = False
    oracle: str = ""  # The built-in task whose oracle gives advice.
    shared: bool = False  # Whether it is one of the built-in pages that can share a renderer.
    waits_ms: tuple[int, int] | None = None  # Quiet and its cap, for a page in real time.
    phone: bytes = b""  # The simulated phone's settings, as JSON.
    load_timeout_ms: int = 0  # For an ordinary page, as are the next two.
    storage_state: bytes = b""  # What `storage_state.read` gave.
    uploads: tuple[Path, ...] = ()
    fits: bool = False  # Whether the screen grows to hold a task page's `#wrap`.
    generated: bytes = b""  # A generated site's settings, as JSON.
    app: bytes = b""  # A generated application's.
    asks: str = ""  # Which of an ordinary page's requests wait for an answer: `writes` or `all`.
    credentials: tuple[str, ...] = ()  # An origin, and its HTTP user name and password.
    downloads: Path | None = None  # The folder for them.
    ignore_https_errors: bool = False

    @property
    def is_web(self) -> bool:
        """Whether it is an ordinary page, in real or in virtual time."""
        return self.load_timeout_ms > 0

    @property
    def is_generated(self) -> bool:
        """Whether it is a generated site or application, which has one page and no server."""
        return bool(self.generated or self.app)


class SecretAction(NamedTuple):
    """An action whose text holds a secret. It is typed only on this origin."""

    action: Action
    origin: str
    is_password: bool  # If so, only into a password box.


class Start(NamedTuple):
    """Starts an episode. `replay` brings it back to where a failure interrupted it."""

    page: PageSpec
    seed: int
    mode: str
    pixels: bool
    replay: tuple[Action | SecretAction, ...] = ()
    named: str = ""  # On a page with too many elements, the rows with these words are kept.


class Call(NamedTuple):
    """Calls a method of the page, such as `evaluate`, `goto` or `observe`. `close` ends it."""

    method: str
    arguments: tuple[Any, ...] = ()


class Seen(NamedTuple):
    """What a page showed after a `Start` or an action."""

    page: dict[str, Any]  # The runtime's reply, but for the elements.
    rows: str  # Those, as JSON. Empty when the page was not read.
    png: bytes | None
    cursor: tuple[float, float] | None
    button_down: bool
    dialogs: tuple[str, ...]
    requests: tuple[Request, ...] = ()
    status: int = 0
    tabs: tuple[OpenTab, ...] = ()
    blocked: tuple[str, ...] = ()
    downloads: tuple[str, ...] = ()
    has_denied_download: bool = False


class Failed(NamedTuple):
    """The browser failed. The episode's state is lost."""

    cause: str


class Refused(NamedTuple):
    """The request cannot work, however often it is tried."""

    message: str


class Status(NamedTuple):
    """A worker's heartbeat."""

    browser_pids: tuple[int, ...]
    browser_version: str


def encode(batch: list[Any]) -> bytes:
    """Messages as bytes."""
    body = pickle.dumps(batch, pickle.HIGHEST_PROTOCOL)
    return _HEADER.pack(len(body)) + body


def decode(buffer: bytearray) -> list[Any]:
    """Takes every whole message out of the buffer."""
    messages, start = [], 0
    while len(buffer) >= start + _HEADER.size:
        end = start + _HEADER.size + _HEADER.unpack_from(buffer, start)[0]
        if end > len(buffer):
            break
        messages.extend(pickle.loads(buffer[start + _HEADER.size : end]))
        start = end
    del buffer[:start]
    return messages

"""What a browser build and its fonts make of the pages. Results depend on both."""

import hashlib
import warnings
from collections.abc import Mapping

from uijax.environments.interface import Env, Reset
from uijax.environments.runtime.vector import VectorEnv

# Between them: wrapped text, every kind of form control, scrollbars, SVG, and Chinese glyphs.
_PROBES = (("click-widget", 0), ("scroll-text", 0), ("click-shape", 0), ("unicode-test", 1))


class RenderingMismatch(UserWarning):
    """Stored weights or episodes came from a browser that draws pages differently."""


def fingerprint(env: Env) -> dict[str, str]:
    """The browser's version and a hash of four pages' boxes and pixels. Abandons any episode.

    It is empty for devices and for a user's own environments.
    """
    if not isinstance(env, VectorEnv):
        return {}
    env.discard()
    digest = hashlib.sha256()
    for task, seed in _PROBES:
        env.send({0: Reset(task, seed, pixels=True, oracle=False)})
        observation = env.receive([0])[0].observation
        digest.update(repr([element[3:7] for element in observation.elements]).encode())
        if observation.pixels is not None:
            digest.update(observation.pixels.tobytes())
    return {"version": env.browser_version, "rendering": digest.hexdigest()[:16]}


def warn_on_mismatch(stored: Mapping[str, str], current: Mapping[str, str], what: str) -> None:
    """Warns if `what` was made with another browser version or rendering."""
    if stored and current and dict(stored) != dict(current):
        effect = (
            "It draws the probe pages the same."
            if stored.get("rendering") == current["rendering"]
            else "Boxes or pixels differ, perhaps from other fonts, so scores may differ too."
        )
        warnings.warn(
            f"{what} was made with Chromium {stored.get('version')} (rendering "
            f"{stored.get('rendering')}), but this is {current['version']} (rendering "
            f"{current['rendering']}). {effect}",
            RenderingMismatch,
            stacklevel=2,
        )

"""Which element of an observation lies under a point."""

import contextlib
import math

from uijax.environments import Element, Observation, VectorEnv
from uijax.errors import UserError

_BOX_AT = """(({{ left, top, width, height }}) => [left, top, width, height])(
  (document.elementFromPoint({x}, {y}) ?? document.documentElement).getBoundingClientRect())"""


def ref_at(env: VectorEnv, seen: Observation, x: float, y: float) -> int:
    """The ref of the element that a click at the point would hit, or 0 if none is listed there.

    Boxes do not tell what covers what, so the first environment's page is asked. Where its
    answer is not listed or is a frame, the smallest box around the point is taken.
    """
    around = [
        element
        for element in reversed(seen.elements)  # Of equal boxes, the innermost comes first.
        if element.ref > 0
        and 0 <= x - element.left < element.width
        and 0 <= y - element.top < element.height
    ]
    # An open drop-down list covers all else. A list box may have scrolled its options out of view.
    scrolling = {element.ref for element in seen.elements if element.scroll_range}
    on_top = [e for e in around if e.tag == "option" and e.parent not in scrolling]
    if len(around) > 1 and not on_top:
        # A page may break the script. A lost browser is restored by the step that follows.
        with contextlib.suppress(UserError, RuntimeError):
            box = env.evaluate(0, _BOX_AT.format(x=x, y=y))
            on_top = [e for e in around if e.tag != "iframe" and math.dist(_box(e), box) < 0.1]
    found = min(on_top or around, key=lambda e: e.width * e.height, default=None)
    return found.ref if found else 0


def _box(element: Element) -> tuple[float, ...]:
    return element.left, element.top, element.width, element.height

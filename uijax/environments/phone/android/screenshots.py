"""A device's screenshots. Of a screen that forbids them, it gives a black one or none at all."""

from __future__ import annotations

import dataclasses
import io
from collections.abc import Sequence

import numpy as np
from PIL import Image

from uijax.environments.phone.android.adb import Link
from uijax.environments.phone.device import DeviceLost
from uijax.environments.types import Element

_REDUCTION = 8
_STILL = 2.0  # Mean squared difference of two small grey screens. A caret's blink is less.
_BLANK = 0.999  # The share of white on a page that has not been drawn yet.
_HIDDEN = 0.75  # The share of black labels on a protected screen. A keyboard may cover the rest.
_LONGEST_SIDE = 8192


@dataclasses.dataclass(frozen=True, eq=False)
class Screenshot:
    """A picture, with a small grey copy of it."""

    png: bytes
    size: tuple[int, int]
    small: np.ndarray

    @classmethod
    def of(cls, png: bytes) -> Screenshot:
        """Raises an `OSError` if the picture is damaged."""
        image = Image.open(io.BytesIO(png), formats=["PNG"])
        return cls(png, image.size, np.asarray(image.convert("L").reduce(_REDUCTION), np.float32))

    @property
    def is_blank(self) -> bool:
        """Whether it is white below its bars."""
        return bool(np.mean(self.small[len(self.small) // 5 :] > 245) >= _BLANK)

    def hides(self, views: Sequence[Element]) -> bool:
        """Whether it is black where the view tree has labels, which a dark theme would show."""
        boxes = [self._under(view) for view in views if view.text.strip() or view.hint.strip()]
        are_black = [not box.any() for box in boxes if box.size]
        return bool(np.mean(are_black) >= _HIDDEN) if are_black else False

    def _under(self, view: Element) -> np.ndarray:
        edges = view.left, view.top, view.left + view.width, view.top + view.height
        left, top, right, bottom = (max(int(edge) // _REDUCTION, 0) for edge in edges)
        return self.small[top:bottom, left:right]


def take(link: Link) -> Screenshot | None:
    """The screen, or None if the device answers with nothing or with an error's text."""
    output = link.run("screencap", "-p")
    if (start := output.find(b"\x89PNG")) < 0:  # Several displays add a warning first.
        return None
    try:
        return Screenshot.of(output[start:])
    except OSError:
        link.check_connected()
        raise DeviceLost(f"{link.serial} gave a damaged screenshot") from None


def differ(one: Screenshot | None, other: Screenshot | None) -> bool:
    """Whether the screen has changed between the two."""
    if not (one and other):
        return one is not other
    return one.size != other.size or bool(np.mean((one.small - other.small) ** 2) > _STILL)


def black(views: Sequence[Element], last_size: tuple[int, int] | None) -> Screenshot:
    """What stands in for a missing screenshot. It has the last size, turned if the views are."""
    right = min(int(max(1, *(view.left + view.width for view in views))), _LONGEST_SIDE)
    bottom = min(int(max(1, *(view.top + view.height for view in views))), _LONGEST_SIDE)
    sizes = [last_size, last_size[::-1]] if last_size else []
    fitting = (size for size in sizes if right <= size[0] and bottom <= size[1])
    Image.new("RGB", next(fitting, last_size or (right, bottom))).save(png := io.BytesIO(), "PNG")
    return Screenshot.of(png.getvalue())

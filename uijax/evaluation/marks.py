"""Ranked boxes, drawn on a screenshot."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw

_BEST, _OTHERS = "#e11d48", "#2563eb"
_TAG = 20  # The side of a rank's label.


def draw(png: bytes, width: float, boxes: Sequence[Sequence[float] | None]) -> Image.Image:
    """`boxes` are in the pixels of a window `width` wide. One that is None is left out."""
    image = Image.open(io.BytesIO(png)).convert("RGB")
    pen, scale = ImageDraw.Draw(image), image.width / width
    for rank, box in reversed(list(enumerate(boxes, 1))):
        if box:
            x, y, across, down = (scale * value for value in box)
            colour, line = (_BEST, 4) if rank == 1 else (_OTHERS, 2)
            pen.rectangle(
                (x - line, y - line, x + across + line, y + down + line), None, colour, line
            )
            left = x - line - _TAG if x > _TAG + line else x + across + line
            pen.rectangle((left, y - line, left + _TAG, y - line + _TAG), colour)
            middle = left + _TAG / 2, y - line + _TAG / 2
            pen.text(middle, str(rank), "white", anchor="mm", font_size=15)
    return image

"""The screen with its controls' numbers, as in set-of-marks prompting (Yang et al., 2023)."""

import io

from PIL import Image, ImageDraw

from uijax.environments import Observation
from uijax.environments.text.pages import is_control
from uijax.errors import UserError

_COLOURS = ("#be123c", "#1d4ed8", "#047857", "#7e22ce", "#b45309")
_FONT_SIZE = 12


def marked_screenshot(observation: Observation, scale: int = 1) -> Image.Image:
    """The screen, `scale` times as large, with a box and the ref of each control that can be hit.

    It needs the settings `pixels` and `accessibility`.
    """
    if not observation.png:
        raise UserError("The observation has no screenshot. Ask for one with pixels=True.")
    image = Image.open(io.BytesIO(observation.png)).convert("RGB")
    image = image.resize((scale * image.width, scale * image.height), Image.Resampling.LANCZOS)
    pen, zoom = ImageDraw.Draw(image), image.width / observation.size[0]
    # A control that has no place until the pointer comes has the box of its row, and gets no mark.
    boxes = {(e.left, e.top, e.width, e.height) for e in observation.elements if not e.on_hover}
    shown = [
        e
        for e in observation.elements
        if is_control(e)
        and not e.covered
        and (e.in_view or not e.role)
        and not (e.on_hover and (e.left, e.top, e.width, e.height) in boxes)
    ]
    for e in shown:
        box = e.left, e.top, e.left + e.width, e.top + e.height
        pen.rectangle([zoom * edge for edge in box], None, _COLOURS[e.ref % len(_COLOURS)], 2)
    for e in shown:  # After all boxes, so that none is drawn through a number.
        width, height = pen.textlength(str(e.ref), font_size=_FONT_SIZE) + 4, _FONT_SIZE + 2
        left = min(max(zoom * e.left - width / 2, 0), image.width - width)
        top = min(max(zoom * e.top - height / 2, 0), image.height - height)
        pen.rectangle((left, top, left + width, top + height), _COLOURS[e.ref % len(_COLOURS)])
        pen.text((left + 2, top), str(e.ref), "white", font_size=_FONT_SIZE)
    return image

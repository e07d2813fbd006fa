"""Presses of the pointer, as pages that work them out for themselves see them."""

import pytest

from tests.helpers import A


@pytest.mark.parametrize("event", ["mousedown", "pointerdown", "click"])
def test_time_passes_between_the_clicks_of_a_double_click(show, event):
    player = show(
        f"<script>times = []; note = () => times.push(Date.now())</script><p id=item on{event}='note(); setTimeout(note)'>Item</p>"
    )
    player.do(A.DOUBLE_CLICK_ON, ref=player.find(id="item").ref)
    times = player.js("times")
    assert 50 < times[1] - times[0] < 200
    assert (len(times), times) == (4, sorted(times))


CAPTION = "<g><text id=caption x=10 y=20 pointer-events=none>Item</text></g>"
SHAPE = "<rect width=120 height=30 onclick='hit = 1' />"
LABEL = "<label id=caption for=box style='position: absolute; pointer-events: none'>Item</label>"


@pytest.mark.parametrize(
    ("html", "is_reached"),
    [
        (f"<svg>{SHAPE}{CAPTION}</svg>", True),
        (f"<svg>{CAPTION}{SHAPE}</svg>", False),
        (f"{LABEL}<input id=box onclick='hit = 1'>", True),
        (f"{LABEL}<input id=box><div style='position: fixed; inset: 0' onclick='hit = 1'>", False),
    ],
)
def test_a_caption_that_takes_no_events_leaves_a_click_to_what_it_is_on(show, html, is_reached):
    player = show(f"<script>hit = 0</script>{html}")
    assert player.find(id="caption").covered != is_reached
    player.do(A.CLICK_ON, ref=player.find(id="caption").ref)
    assert (player.js("hit"), not player.observation.error) == (is_reached, is_reached)

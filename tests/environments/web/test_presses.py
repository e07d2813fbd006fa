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

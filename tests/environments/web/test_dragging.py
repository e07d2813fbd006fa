"""Sortable lists begin a drag in a timer, and follow the pointer in timers or animation frames."""

import pytest

from tests.helpers import A

NATIVE = """
<p id=card draggable=true ondragstart="setTimeout(() => window.isActive = true)">Card</p>
<p id=bin ondragover="window.isActive && event.preventDefault()" ondrop="this.textContent = 'dropped'">Bin</p>
"""
POINTER = """
<body style="user-select: none"><p id=card>Card</p><p id=bin>Bin</p><script>
let isActive = false, over = null;
card.onmousedown = () => setTimeout(() => isActive = true, 50);
onmousemove = ({target}) => isActive && requestAnimationFrame(() => over = target);
onmouseup = () => over === bin && (bin.textContent = 'dropped');
</script>
"""


@pytest.mark.parametrize(
    ("html", "virtual_time"),
    [(NATIVE, True), (NATIVE, False), (POINTER, True)],
    ids=["native-virtual", "native-real", "pointer-virtual"],
)
def test_a_pages_timers_and_frames_run_during_a_drag(show, html, virtual_time):
    page = show(html, virtual_time=virtual_time)
    page.do(A.DRAG, ref=page.find(id="card").ref, to=page.find(id="bin").ref)
    assert (page.observation.error, page.find(id="bin").text) == ("", "dropped")

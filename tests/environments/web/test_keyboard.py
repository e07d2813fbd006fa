"""BrowserGym's two ways to enter text at the focus."""

from tests.environments.web.test_controls import CLOCKS, CODE, MODEL_EDITOR, row
from tests.environments.web.test_operating import on
from tests.helpers import A
from uijax import text


@CLOCKS
def test_inserted_text_arrives_whole_and_typed_text_as_keys(show, virtual_time):
    page = show(MODEL_EDITOR, virtual_time=virtual_time)
    on(page, A.CLICK_ON)
    page.do(A.KEY, key="C-a")
    page.act(text.parse_action(f"keyboard_insert_text({CODE!r})"))
    assert page.js("doc") == CODE
    page.act(text.parse_action("keyboard_type('(')"))
    assert page.js("doc") == f"{CODE}()"


@CLOCKS
def test_typed_keys_follow_the_focus_along_a_row(show, virtual_time):
    html = row(["maxlength=1"] * 4, "requestAnimationFrame(next)").replace("value=9", "")
    page = show(html, virtual_time=virtual_time)
    on(page, A.CLICK_ON, "b0")
    page.act(text.parse_action("keyboard_type('4802')"))
    assert page.js("held()") == list("4802")

import pytest
from hypothesis import given
from hypothesis import strategies as st

from uijax.environments import Action, ActionType
from uijax.environments.text.actions import parse_action
from uijax.environments.text.calls import as_call
from uijax.environments.types import GAVE_UP
from uijax.errors import UserError

A = ActionType


@pytest.mark.parametrize(
    ("action", "call"),
    [
        (Action(), "noop()"),
        (Action(A.CLICK, 1.5, 2.0), "mouse_click(1.5, 2.0)"),
        (Action(A.RIGHT_CLICK, 1.5, 2.0), 'mouse_click(1.5, 2.0, "right")'),
        (Action(A.CLICK_ON, ref=3), 'click("3")'),
        (Action(A.CLICK_ON, ref=3, key="C-S-"), 'click("3", "left", ["Control", "Shift"])'),
        (Action(A.RIGHT_CLICK, ref=3), 'click("3", "right", [])'),
        (Action(A.SELECT, ref=3, text="a\nb"), 'select_option("3", ["a", "b"])'),
        (Action(A.DRAG, ref=3, to=4), 'drag_and_drop("3", "4")'),
        (Action(A.DRAG, 1, 2, lift=(3, 4)), "mouse_drag_and_drop(1, 2, 3, 4)"),
        (Action(A.SCROLL, 0, 50), "scroll(0, 50)"),
        (Action(A.SCROLL, 0, 50, lift=(3, 4)), "scroll_at(3, 4, 0, 50)"),
        (Action(A.PRESS_KEY, ref=3, key="S-<Tab>"), 'press("3", "Shift+Tab")'),
        (Action(A.PRESS_KEY, ref=3), 'focus("3")'),
        (Action(A.KEY, key="C-+"), 'keyboard_press("Control++")'),
        (Action(A.KEY_DOWN, key="<Shift>"), 'keyboard_down("Shift")'),
        (Action(A.GOTO, text="/a"), 'goto("/a")'),
        (Action(A.FINISH, text="7"), 'send_msg_to_user("7")'),
        (Action(A.FINISH, text="N/A"), 'report_infeasible("N/A")'),
    ],
)
def test_a_call_is_read_back_as_its_action(action, call):
    assert as_call(action) == call
    assert parse_action(call) == action


@given(st.text())
def test_any_text_stays_text(text):
    action = Action(A.FILL, ref=3, text=f'"); {text} #\\')
    assert parse_action(as_call(action)) == action


@pytest.mark.parametrize(
    ("action", "call"),
    [
        (Action(A.FINISH, text=GAVE_UP), 'report_infeasible("gave up")'),
        (Action(A.FOCUS_TAB, field=2), "tab_focus(2)"),
        (Action(A.TYPE_TEXT, key="C-v", text="a"), 'keyboard_insert_text("a")'),
        (Action(A.KEY, key="é"), 'keyboard_type("é")'),
        (Action(A.KEY, key="S-a"), 'keyboard_press("Shift+A")'),
    ],
)
def test_other_calls(action, call):
    assert as_call(action) == call


@pytest.mark.parametrize("action", [Action(A.SWIPE), Action(A.CLICK, key="C-")])
def test_an_action_without_a_call_is_refused(action):
    with pytest.raises(UserError, match="no one call"):
        as_call(action)

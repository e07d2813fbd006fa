"""Android-in-the-Wild's episodes, and AutoUI's text for actions."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import uijax
from tests.environments.phone.conftest import shared
from uijax.agents.digirl.actors import action_text
from uijax.data import datasets
from uijax.environments import Action, ActionType, Episode, Observation, TimeStep
from uijax.environments.phone import actions

A = ActionType


def only_episode(folder):
    (found,) = [d.episode for split in datasets.SPLITS for d in datasets.Dataset(folder, split)]
    return found


def test_episodes_are_converted_or_counted(tmp_path):
    def step(i, kind, touch=(-1, -1), lift=(-1, -1)):
        return {
            **{"episode_id": "7", "episode_length": 4, "step_id": i, "instruction": "Find tea"},
            **{
                "ui_positions": "[[5, 6, 7, 8]]",
                "ui_text": '[""]',
                "ui_types": '["ICON_SHOP_BAG"]',
            },
            **{"result_action_type": kind, "result_action_text": "tea", "image_path": "a/b/s.png"},
            **{"result_touch_yx": json.dumps(touch), "result_lift_yx": json.dumps(lift)},
        }

    steps = [
        step(0, 4, (0.5, 0.1), (0.51, 0.1)),
        step(1, 4, (0.8, 0.5), (0.2, 0.5)),
        step(2, 3),
        step(3, 10),
    ]
    (source := tmp_path / "source").mkdir()
    Image.new("RGB", (100, 200)).save(source / "s.png")
    whole = json.dumps(steps[::-1], indent=1)
    contents = [
        "\ufeff" + whole.replace("\n", "\r\n"),
        whole,
        whole[:-9],
        json.dumps(steps[1:]),
        whole.replace("s.png", "gone.png"),
    ]
    for i, content in enumerate(contents):
        (source / f"{i}.JSON").write_text(content, "utf-8")
    for _ in range(2):
        report = uijax.import_demos(source, tmp_path / "out")
        assert (report["read"], report["kept"], report["episodes"]) == (5, 1, 1)
        assert list(report["dropped"]) == ["duplicate", "damaged", "missing_steps", "no_screenshot"]
    episode = only_episode(tmp_path / "out")
    assert episode.actions == [
        Action(A.CLICK, 10, 100),
        Action(A.SWIPE, 50, 160, lift=(50, 40)),
        Action(A.TYPE_TEXT, text="tea"),
        Action(A.FINISH),
    ]
    (icon,) = episode.observation.elements
    assert (icon[3:7], icon.hint, episode.reward) == ((6, 5, 8, 7), "shop bag", 1)


def test_a_real_episode(tmp_path):
    uijax.import_demos(shared("android/aitz-episode"), tmp_path / "out")
    episode = only_episode(tmp_path / "out")
    assert [action.type for action in episode.actions] == [A.HOME, A.SWIPE, A.CLICK, A.FINISH]
    assert episode.observation.pixels.shape == (600, 270, 3)


def test_the_prompt_has_one_past_action_with_y_first():
    seen = TimeStep(Observation("Open it", (), (), (100, 200)))
    assert action_text.prompt(Episode("", 0, [seen])) == "Previous Actions: Goal: Open it"
    played = Episode("", 0, [seen] * 3, [actions.ENTER, Action(A.CLICK, 25, 100)])
    assert action_text.prompt(played) == (
        'Previous Actions: "action_type": "DUAL_POINT", "touch_point": "[0.5000, 0.2500]", '
        '"lift_point": "[0.5000, 0.2500]", "typed_text": "" Goal: Open it'
    )


@given(
    st.sampled_from([*actions.BUTTONS, actions.swipe((0, -1), (100, 200)), Action(A.CLICK, 50, 25)])
    | st.builds(lambda text: Action(A.TYPE_TEXT, text=text), st.text('a, "[]', max_size=9))
)
def test_a_written_action_is_read_back(action):
    text = f"Action Plan: [TYPE] ; {action_text.MARKER}{action_text.write(action, (100, 200))}"
    read = action_text.parse(text, (100, 200))
    assert (read.type, read.text) == (action.type, action.text)
    assert (*read[1:3], *(read.lift or ())) == pytest.approx((*action[1:3], *(action.lift or ())))


def test_a_bad_value_is_a_no_op_and_a_bad_shape_is_no_action():
    tap = action_text.MARKER + action_text.write(Action(A.CLICK, 5, 5), (10, 10))
    for old, new in (
        ("DUAL_POINT", "FLY"),
        ("0.5000,", "x,"),
        ("0.5000,", "nan,"),
        ("0.5000,", ""),
    ):
        assert action_text.parse(tap.replace(old, new), (10, 10)) == Action()
    assert action_text.parse(tap[:-20], (10, 10)) is None

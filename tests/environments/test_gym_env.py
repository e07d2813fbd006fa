import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from miniwob.action import ActionSpaceConfig, ActionTypes
from miniwob.reward import get_binary_reward

from tests.helpers import PAGES
from uijax.environments import resolve_tasks
from uijax.environments.gym.env import MiniWoBEnv


def find(observation, **wanted):
    elements = observation["dom_elements"]
    return next(e for e in elements if all(e[key] == value for key, value in wanted.items()))


def test_every_task_has_an_id():
    ids = {name for name in gymnasium.registry if name.startswith("uijax/")}
    assert ids == {f"uijax/{task.name}-v1" for task in resolve_tasks("all")}


@pytest.mark.parametrize(
    ("task", "preset"),
    [("login-user", "all_supported"), ("click-shape", "humphreys22"), ("choose-list", "liu18")],
)
def test_gymnasiums_checker_passes(task, preset):
    with gymnasium.make(f"uijax/{task}-v1", action_space_config=preset) as env:
        check_env(env.unwrapped, skip_render_check=True)


def test_code_written_for_miniwob_runs():
    with gymnasium.make("uijax/enter-text-v1") as env:
        observation, info = env.reset(seed=42)
        create = env.unwrapped.create_action
        assert info["root_dom"].tag == "body"
        assert observation["screenshot"][5, 150].tolist() == [255, 255, 0]
        box, button = find(observation, id="tt")["ref"], find(observation, id="subbtn")["ref"]
        env.step(create(ActionTypes.FOCUS_ELEMENT_AND_TYPE_FIELD, ref=box, field=0))
        env.step(None)
        for _ in range(2):  # A step after the end repeats it.
            observation, reward, ended, truncated, info = env.step(
                create("CLICK_ELEMENT", ref=button)
            )
            assert (ended, truncated, info["raw_reward"]) == (True, False, 1)
            assert reward == info["env_reward"] == pytest.approx(1 - 1016 / 10_000)
            assert observation["dom_elements"] == ()
        assert env.unwrapped.execute_script("return WOB_DONE_GLOBAL") is True


def test_options():
    config = ActionSpaceConfig([ActionTypes.CLICK_COORDS], coord_bins=(160, 210))
    options = {
        "reward_processor": get_binary_reward,
        "field_extractor": lambda text: [("n", text[:5])],
    }
    with gymnasium.make("uijax/click-test-v1", action_space_config=config, **options) as env:
        observation, _ = env.reset(seed=1, options={"record_screenshots": False})
        assert observation["fields"] == (("n", "Click"),)
        assert not observation["screenshot"].any()
        button = find(observation, tag="button")
        point = np.array([button["left"][0] + 5, button["top"][0] + 5], int)
        assert env.step({"action_type": 0, "coords": point})[1:3] == (1, True)


def test_the_email_tasks_give_their_answer_only_in_train_mode():
    with gymnasium.make("uijax/email-inbox-forward-nl-v1") as env:
        assert dict(env.reset(seed=0)[0]["fields"]).keys() == {"by", "to"}
        assert env.reset(seed=0, options={"data_mode": "test"})[0]["fields"] == ()


def test_a_subclass_can_name_a_page_of_its_own():
    class Hello(MiniWoBEnv):
        subdomain = "say-hello"

    with Hello(base_url=f"{(PAGES / 'tasks').as_uri()}/") as env:
        assert env.reset(seed=0)[0]["utterance"].startswith("Greet")


@pytest.mark.parametrize("mode", [None, "sync"])
def test_the_vector_form_steps_and_resets_by_itself(mode):
    envs = gymnasium.make_vec("uijax/click-test-v1", 2, mode, action_space_config="liu18")
    try:
        observations, _ = envs.reset(seed=3)
        assert observations in envs.observation_space
        assert observations["screenshot"].shape == (2, 210, 160, 3)
        ref = next(e["ref"] for e in observations["dom_elements"][0] if e["tag"] == "button")
        actions = {
            "action_type": np.array([1, 0]),
            "ref": np.full(2, ref),
            "field": np.zeros(2, int),
        }
        _, rewards, ended, _, infos = envs.step(actions)
        assert (ended.tolist(), infos["raw_reward"].tolist()) == ([True, False], [1, 0])
        assert rewards[0] > 0.99
        observations, rewards, ended, _, _ = envs.step(actions)
        assert (observations["utterance"][0], rewards[0], ended[0]) == (
            "Click the button.",
            0,
            False,
        )
    finally:
        envs.close()


def test_webdrivers_code_points_press_their_keys():
    typed = {
        "ac\ue012b\ue010d\ue003": "abc",  # Left, End and Backspace.
        "ab\ue057\ue05d\ue01b\ue025\ue018": "1+;b",  # The numpad's Home, Delete, 1 and +.
        "\ue008a\ue051b\ue000c\ue02a\ue031": "abc",  # A modifier is released at once.
        "ab\b\r\ue05e": "a\ue05e",
    }
    with gymnasium.make("uijax/enter-text-v1") as env:
        for text, value in typed.items():
            box = find(env.reset(seed=0)[0], id="tt")["ref"]
            action = env.unwrapped.create_action("FOCUS_ELEMENT_AND_TYPE_TEXT", ref=box, text=text)
            assert find(env.step(action)[0], id="tt")["value"] == value

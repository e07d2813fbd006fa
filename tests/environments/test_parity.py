"""The same seed gives the same problem as in the real `miniwob`."""

import gymnasium
import numpy as np
import pytest
from miniwob.constants import WEBDRIVER_SPECIAL_KEYS as KEYS

from tests.helpers import every_task, need_miniwobs_browser
from uijax.benchmark import miniwob_setup

REGISTERED = [s.name for s in gymnasium.registry.values() if s.namespace == "miniwob"]
MOVING = {"click-pie", "click-pie-nodelay", "drag-cube"}  # In `miniwob`, by the real clock.
BOX = {"left", "top", "width", "height"}
SAMPLE = ["choose-list", "click-link", "click-shape", "login-user", "flight.Alaska"]


@pytest.fixture(scope="module", autouse=True)
def selenium():
    need_miniwobs_browser()
    with miniwob_setup.configured():
        yield


def comparable(task, element):
    """The element without the deliberate differences of docs/gymnasium.md."""
    plain = {key: np.asarray(value).tolist() for key, value in element.items()}
    if task in MOVING or plain["text"].startswith("Last login"):
        plain = {key: plain[key] for key in plain.keys() - BOX}
        plain["text"] = plain["text"].partition("Last login")[0]
    if plain["tag"] in ("select", "option"):
        plain["value"], plain["flags"][3] = "", None
    return plain


def first_sight(task, env, seed, mode):
    observation, info = env.reset(seed=seed, options={"data_mode": mode})
    elements = [comparable(task, element) for element in observation["dom_elements"]]
    return [observation["utterance"], observation["fields"], sorted(info), *elements]


@pytest.mark.parametrize("task", every_task(SAMPLE, REGISTERED))
def test_instruction_fields_and_elements_match(task):
    # `miniwob` repeats a seed only on a fresh page.
    theirs = gymnasium.make(f"miniwob/{task}-v1", refresh_freq=1, disable_env_checker=True)
    with theirs, gymnasium.make(f"uijax/{task}-v1") as ours:
        assert ours.observation_space == theirs.observation_space
        assert ours.action_space == theirs.action_space
        for seed, mode in [(0, "train"), (1, "train"), (12345, "test")]:
            actual = first_sight(task, ours, seed, mode)
            # `miniwob` may look before an icon or a font has loaded.
            for _ in range(4):
                if (expected := first_sight(task, theirs, seed, mode)) == actual:
                    break
            assert actual == expected


@pytest.mark.slow
def test_each_of_webdrivers_code_points_types_and_tells_the_page_the_same():
    listen = """window.heard = [];
        onkeydown = (e) => { heard.push([e.key, e.code, e.shiftKey, e.ctrlKey, e.altKey]); };"""

    def results(env, run):
        for point in range(0xE000, 0xE05F):
            elements = env.reset(seed=0)[0]["dom_elements"]
            box = next(element["ref"] for element in elements if element["id"] == "tt")
            run(listen)
            text = f"ab\ue012{chr(point)}c"
            env.step(env.unwrapped.create_action("FOCUS_ELEMENT_AND_TYPE_TEXT", ref=box, text=text))
            value, heard = run("return [tt.value, heard]")
            yield hex(point), value, heard[3:] if chr(point) in KEYS.values() else None

    with gymnasium.make("miniwob/enter-text-v1", disable_env_checker=True) as theirs:
        expected = list(results(theirs, theirs.unwrapped.instance.driver.execute_script))
    with gymnasium.make("uijax/enter-text-v1") as ours:
        actual = list(results(ours, ours.unwrapped.execute_script))
    assert [pair for pair in zip(actual, expected, strict=True) if pair[0] != pair[1]] == []

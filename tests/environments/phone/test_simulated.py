"""The simulated phone, its tasks, and task lists."""

import collections
import dataclasses
import warnings

import pytest

from tests.environments.phone.conftest import shared
from uijax.data import episodes
from uijax.environments import Action, ActionType, Outcome, PhoneTask, Reset, VectorEnv, runner
from uijax.environments.oracles import OraclePolicy
from uijax.environments.phone import actions, instructions
from uijax.environments.phone.tasks import warn_on_overlap
from uijax.environments.policies import RandomPolicy, with_mistakes
from uijax.environments.tasks import resolve_tasks, task_spec
from uijax.errors import UserError
from uijax.features import phone as features

TEST = resolve_tasks("phone_test")
SHOPPING = PhoneTask("shop", "Go to bidbay.example, search for 'tent', and select the first entry")


@pytest.fixture(scope="module")
def phones():
    with VectorEnv(2, oracle=True) as env:
        yield env


def play(env, policy, tasks, **options):
    resets = [Reset(task, seed, **options) for seed, task in enumerate(tasks)]
    return sorted(runner.play(env, policy, resets), key=lambda episode: episode.seed)


def texts(step):
    return " | ".join(e.text or e.hint for e in step.observation.elements)


def test_the_test_set_is_held_out_and_spread():
    groups = collections.Counter(task.name.split(".")[2] for task in TEST)
    assert len({task.instruction for task in TEST}) == 120
    assert [groups[f"shop{level}"] for level in (1, 2, 3)] == [24, 30, 30]
    assert all(task.hazards and instructions.goal_of(task.instruction) for task in TEST)
    with warnings.catch_warnings(action="error"):
        warn_on_overlap(resolve_tasks("phone_train"), TEST)


@pytest.mark.parametrize("options", ["", ":drift=-1:hazards=off", ":drift=1"])
def test_the_oracle_solves_every_design_by_actions_that_the_small_actor_has(phones, options):
    played = play(phones, OraclePolicy(), resolve_tasks(f"phone_test{options}"))
    assert all(episode.reward == 1 for episode in played)
    for episode in played[::4]:
        for step, taken in zip(episode.steps, episode.actions, strict=False):
            own = features.action(step.observation, *features.choice(step.observation, taken))
            assert (own.type, own.text) == (taken.type, taken.text)
            assert (own.x, own.y) == pytest.approx((taken.x, taken.y))


def test_the_oracle_recovers_from_mistakes(phones):
    patient = [dataclasses.replace(task, step_limit=60) for task in TEST[::2]]
    played = play(phones, with_mistakes(OraclePolicy(), 0.2, "phone"), patient)
    assert all(e.reward == 1 or e.actions[-1].type == ActionType.FINISH for e in played)


def test_a_random_policy_scores_under_5_percent(phones):
    played = play(phones, RandomPolicy("phone"), TEST * 2)
    assert sum(episode.reward for episode in played) < 0.05 * len(played)
    assert {episode.reward for episode in played if episode.outcome != Outcome.SUCCESS} == {0}


def test_a_seed_fixes_the_hazards_and_the_pixels(phones):
    first, again = (play(phones, OraclePolicy(), [SHOPPING] * 4, pixels=True) for _ in range(2))
    assert first == again
    assert first[0].observation.pixels.shape == (570, 270, 3)
    stored = episodes.features().serialize_example(
        episodes.encode(episodes.Demonstration(first[0], "", ""))
    )
    read = episodes.decode(episodes.features().deserialize_example_np(stored)).episode
    assert read.actions == first[0].actions


def test_every_hazard_occurs_and_none_when_they_are_off(phones):
    marks = "Loading", "not a robot", "cookies", "update is ready", "bundle"
    for hazards in (True, False):
        played = play(phones, OraclePolicy(), [dataclasses.replace(SHOPPING, hazards=hazards)] * 60)
        shown = " ".join(texts(step) for episode in played for step in episode.steps)
        assert [mark in shown for mark in marks] == [hazards] * 5
        assert (len({texts(episode.steps[-1]) for episode in played}) > 1) == hazards


def test_near_misses_earn_nothing(phones):
    def tapping(word):
        def policy(running):
            ((*_, step),) = (episode.steps for episode in running)
            near = [e for e in step.observation.elements if word in e.text]
            return [Action(ActionType.CLICK, *near[0].center) if near else step.advice.action]

        return policy

    for word in ("bundle", "tent refill"):  # An advert above the results, and a suggestion.
        played = [next(runner.play(phones, tapping(word), [Reset(SHOPPING, s)])) for s in range(6)]
        missed = [e for e in played if any(word in texts(step) for step in e.steps)]
        assert missed
        assert not any(episode.reward for episode in missed)


def test_the_keyboard_types_and_text_stays_text(phones):
    def act(action):
        phones.send({0: action})
        return phones.receive([0])[0].observation

    box = next(e for e in act(Reset(SHOPPING, 0)).elements if e.typable)
    act(Action(ActionType.CLICK, *box.center))
    act(Action(ActionType.TYPE_TEXT, text="<img src=x>é"))
    for key in [(10, 440), (40, 440), (260, 510)]:  # q, w and backspace.
        seen = act(Action(ActionType.CLICK, *key))
    assert [e.text for e in seen.elements if e.focused] == ["<img src=x>éq"]
    assert phones.evaluate(0, "document.images.length") == 0
    for wrong in (
        Action(ActionType.KEY, key="a"),
        Action(ActionType.PRESS),
        Action(ActionType.SWIPE),
    ):
        with pytest.raises(UserError, match=r"no action|needs the point"):
            act(wrong)
    with pytest.raises(UserError, match="cannot check 'Fly me home'"):
        act(Reset(PhoneTask("", "Fly me home"), 0))
    act(Reset("click-test", 0))
    with pytest.raises(UserError, match="Only a phone"):
        act(actions.BUTTONS[0])


def test_a_task_list_is_read_as_people_save_it(tmp_path):
    (file := tmp_path / "Mine.TXT").write_bytes(
        "\ufeffturn\xa0ON wi-fi \r\n\r\nCall, café\rx".encode()
    )
    tasks = resolve_tasks(f"{file}:steps=7:DRIFT=-2")
    assert [task.instruction for task in tasks] == ["turn ON wi-fi", "Call, café", "x"]
    assert (tasks[0].step_limit, tasks[0].drift) == (7, -2)
    assert resolve_tasks(task_spec(tasks)) == tasks
    assert instructions.goal_of(tasks[0].instruction) == {
        "kind": "switch",
        "on": True,
        "name": "Wi-Fi",
    }
    with pytest.warns(UserWarning, match="1 of the 3"):
        warn_on_overlap([PhoneTask("", "Turn on 'Wi-Fi'.")], tasks)
    for content, message in (
        (b"\n", "is empty"),
        (b"a\0", "not UTF-8"),
        (b"\n" + b"a" * 2001, "Line 2"),
    ):
        file.write_bytes(content)
        with pytest.raises(UserError, match=message):
            resolve_tasks(file)
    with pytest.raises(UserError, match="not :hazard=no"):
        resolve_tasks("phone_test:hazard=no")


def test_the_authors_general_lists_overlap():
    train, test = (
        resolve_tasks(shared("aitw-tasks") / f"general_{s}.txt") for s in ("train", "test")
    )
    assert (len(train), len(test)) == (545, 432)
    with pytest.warns(UserWarning, match=r"(\d+) of the \1 "):
        warn_on_overlap(train, test)


def test_a_screenshot_is_the_same_whichever_screens_came_before():
    resets = [Reset(task, seed) for seed, task in enumerate(TEST[::10])]

    def screenshots(order):
        with VectorEnv(1, pixels=True, oracle=True) as env:
            played = runner.play(env, with_mistakes(OraclePolicy(), 0.3, "phone"), order)
            return {
                (e.seed, t): (step.observation.elements, step.observation.png)
                for e in played
                for t, step in enumerate(e.steps)
                if step.observation.png
            }

    shots = screenshots(resets)
    assert shots == screenshots(resets[::-1])
    trees, pictures = map(set, zip(*shots.values(), strict=True))
    assert len(trees) <= len(pictures) < len(shots)

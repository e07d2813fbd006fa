"""A fork is identical to its original, and goes on by itself."""

import dataclasses
import itertools

import pytest

from tests.helpers import A, Ending, Player, every_task, task_page
from uijax.environments import (
    Action,
    Episode,
    InProcessEnv,
    Observation,
    Outcome,
    Reset,
    TimeStep,
    VectorEnv,
    WebTask,
    get_task,
    resolve_tasks,
    runner,
)
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import RandomPolicy, with_mistakes
from uijax.errors import UserError

# The first instruction of each kind.
PHONES = [task.name for task in resolve_tasks("phone_train,phone_test") if task.name[-3:] == ".01"]
SAMPLE = ["book-flight", "drag-box", "moving-items", "sites-record-375", PHONES[0]]
EVERY_SET = ",".join(["all", "own", "sites_train", "sites_test", *PHONES])
SHOP = """<!DOCTYPE html><p id="said"></p><p id="clock"></p><input id="pin" type="password">
<button id="roll" onclick="said.textContent = localStorage.rolled = Math.random()">Roll</button>
<button id="ask" onclick="said.textContent = prompt('Which name?')">Ask</button>
<script>setInterval(() => clock.textContent = Date.now(), 300)</script>"""


@pytest.fixture(scope="module")
def envs():
    with VectorEnv(3, pixels=True, accessibility=True, dialogs=True, guard=True) as env:
        yield env


@pytest.fixture
def shop(tmp_path):
    (tmp_path / "shop.html").write_text(SHOP)
    return WebTask(str(tmp_path / "shop.html"), "Roll.", size=(300, 200), virtual_time=True)


def give(env, requests):
    env.send(requests)
    return env.receive(list(requests))


def press(step, name):
    (button,) = (e for e in step.observation.elements if e.id == name)
    return Action(A.CLICK_ON, ref=button.ref)


def said(step):
    return next(e.text for e in step.observation.elements if e.id == "said")


@pytest.mark.parametrize("task", every_task(SAMPLE, EVERY_SET))
def test_a_fork_goes_on_as_its_original_did_whatever_another_does(task, envs):
    is_site = task.startswith("sites")
    action_set = "phone" if get_task(task).on_phone else "web" if is_site else "mouse"
    policy = with_mistakes(OraclePolicy(), 0.3, action_set)
    original = Episode(task, 1, [give(envs, {0: Reset(task, 1, "test", oracle=True)})[0]])
    snapshots = []
    while not original.outcome and len(snapshots) < 7:
        snapshots.append(envs.snapshot(0))
        runner.advance(envs, policy, {0: original})

    t = len(snapshots) // 2
    assert envs.fork(snapshots[t], [1]) == [original.steps[t]]
    assert envs.fork(1, [2]) == [original.steps[t]]
    stray = Episode(task, 2, [original.steps[t]])
    for action, expected in zip(original.actions[t:], original.steps[t + 1 :], strict=True):
        runner.advance(envs, RandomPolicy(action_set), {1: stray})
        assert give(envs, {2: action}) == {2: expected}


def test_a_web_task_is_forked_with_its_set_up_clock_storage_and_secrets(envs, shop):
    def set_up(page, seed):
        page.evaluate(f"said.textContent = 'Seed {seed}'")
        return "Sign in.", (("password", "oar-4242"),)

    def reward(page):
        return 1.0 if page.is_final and page.evaluate("pin.value") == "oar-4242" else None

    player = Player(envs, dataclasses.replace(shop, reset=set_up, reward=reward), seed=5)
    assert [said(step) for step in envs.fork(0, [1])] == ["Seed 5"]
    player.do(A.FILL, ref=player.find(id="pin").ref, text=player.fields["password"])
    rolled = player.act(press(player.last, "roll"))
    assert envs.fork(0, range(3)) == [rolled] * 3
    assert "oar-4242" not in repr(rolled)

    steps = give(envs, {0: press(rolled, "roll"), 1: Action(), 2: press(rolled, "roll")})
    assert steps[0] == steps[2] and said(steps[0]) != said(rolled)
    assert envs.evaluate(1, "localStorage.rolled") == said(rolled)
    assert {step.outcome for step in envs.step([Action(A.FINISH)] * 3)} == {Outcome.SUCCESS}


def test_each_fork_answers_an_open_dialog_in_its_own_way(envs, shop):
    player = Player(envs, shop)
    player.act(press(player.last, "ask"))
    assert all(step.observation.dialog for step in envs.fork(0, [1, 2]))
    names = ["Ada", "Bo", "Chen"]
    answered = envs.step([Action(A.ACCEPT_DIALOG, text=name) for name in names])
    assert list(map(said, answered)) == names
    assert envs.fork(1, [0]) == [answered[1]]


def test_what_the_caller_evaluated_is_forked_too(envs):
    player = Player(envs, "click-test")
    player.js("window.mark = Math.random()")
    with pytest.raises(UserError):
        player.js("mark += 1; missing()")
    player.do(A.TYPE_FIELD, field=7)
    envs.fork(0, [1])
    (step,) = envs.fork(1, [2])
    assert step.ignored and envs.evaluate(2, "mark") == player.js("mark") > 1


def test_a_snapshot_outlives_its_episode_and_other_environments_keep_working(envs):
    player = Player(envs, "click-test")
    snapshot = envs.snapshot(0)
    ended = player.click(tag="button")
    with pytest.raises(UserError, match="Environment 0 has no running episode"):
        envs.fork(0, [1])
    envs.send({2: Reset("click-test", 0)})
    for source, target in ((2, 1), (snapshot, 2), (snapshot, 3)):
        with pytest.raises(UserError, match="does not exist or is still busy"):
            envs.fork(source, [target])
    assert envs.fork(snapshot, [0]) == [envs.receive([2])[2]]
    assert give(envs, {0: player.episode.actions[0]}) == {0: ended}


def test_a_fork_that_differs_is_refused_and_cannot_be_played(envs, shop):
    counter = itertools.count()

    def paint(page, seed):
        page.evaluate(f"document.documentElement.style.outline = '{next(counter) * 9}px inset red'")
        page.evaluate("document.documentElement.style.outlineOffset = '-20px'")

    player = Player(envs, dataclasses.replace(shop, reset=paint))
    with pytest.raises(UserError, match="differs from its original in its pixels"):
        envs.fork(0, [1, 2])
    with pytest.raises(UserError, match="no running episode"):
        envs.send({1: Action()})
    assert not player.do().done


def test_a_callback_that_fails_in_one_fork_leaves_none_busy(envs, shop):
    calls = itertools.count()
    Player(envs, dataclasses.replace(shop, reset=lambda *_: 1 / (next(calls) - 1) and None))
    with pytest.raises(ZeroDivisionError):
        envs.fork(0, [1, 2])
    assert len(envs.fork(0, [1, 2])) == 2


def test_episodes_that_do_not_repeat_are_refused(envs, shop, make_server, tmp_path):
    for changes, reason in [
        ({"virtual_time": False}, "real time"),
        ({"shared_data": "shop"}, "share a site's data"),
        ({"url": make_server().origin}, "reaches a server"),
        ({"before_load": lambda seed: None}, "outside its page"),
        ({"downloads": tmp_path}, "download"),
    ]:
        Player(envs, dataclasses.replace(shop, **changes), pixels=False)
        with pytest.raises(UserError, match=f"An episode of web cannot be forked: .*{reason}"):
            envs.fork(0, [1])


def test_a_task_page_of_the_users_own_is_forked(envs, tmp_path):
    player = Player(
        envs, task_page(tmp_path, '<p id="said"></p>', "said.innerText = Math.random()")
    )
    player.do()
    assert envs.fork(0, [1]) == [player.last]


@dataclasses.dataclass
class Sum:
    name: str = "sum"
    repeatable: bool = True


class Adder:
    def reset(self, task, seed):
        self.total = seed
        return self.step(Action())

    def step(self, action):
        self.total += action.ref
        return TimeStep(Observation(str(self.total), (), ()))


def test_simulators_are_forked_if_their_task_repeats():
    env = InProcessEnv([Adder(), Adder(), Ending()])
    give(env, {0: Reset(Sum(), 10)})
    step = give(env, {0: Action(ref=3)})[0]
    assert env.fork(0, [0, 1]) == [step, step]
    steps = give(env, {0: Action(ref=1), 1: Action(ref=2)})
    assert [step.observation.instruction for step in steps.values()] == ["14", "15"]

    with pytest.raises(UserError, match="differs from its original in its outcome"):
        env.fork(0, [2])
    give(env, {0: Reset(Sum(repeatable=False), 10)})
    with pytest.raises(UserError, match="`repeatable = True`"):
        env.fork(0, [1])

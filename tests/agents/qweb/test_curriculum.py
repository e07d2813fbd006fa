"""Shaping and the curricula, on real pages."""

import dataclasses
import itertools

import pytest

import uijax
from tests.helpers import A, Player
from uijax.agents import RunContext
from uijax.agents.qweb import acting, agent, curriculum, learning
from uijax.agents.qweb.config import Config
from uijax.agents.qweb.goals import Goal
from uijax.environments import Action, Outcome, Reset, VectorEnv, get_task, runner
from uijax.environments.oracles import OraclePolicy
from uijax.errors import UserError
from uijax.training import checkpoints

CONFIG = Config(discount=0.9, failure_penalty=1.0, curriculum_steps=900)
FEATURIZER = acting.make_featurizer(CONFIG)


@pytest.fixture(scope="module")
def advised():
    with VectorEnv(1, oracle=True) as env:
        yield env


def play(env, script, steps=0, task="book-flight-form", seed=0, **settings):
    """One episode in which the agent does `script(page, step)`, and its plan."""
    config, made = CONFIG.override(settings), []

    def wrap_step(episode):
        if not made:
            made.append(curriculum.EpisodePlan.plan(config, steps, episode))
        return made[0].wrap_step(episode)

    def policy(episodes):
        (episode,), (plan,) = episodes, made
        if helped := plan.warm_start_action(episode):
            return [helped]
        plan.choices.append(curriculum.Choice(FEATURIZER(episode.observation), 0, 0))
        return [script(episode.observation, len(plan.choices) - 1)]

    (episode,) = runner.play(env, policy, [Reset(task, seed)], wrap_step)
    return episode, made[0]


def transitions(plan, episode):
    return list(plan.transitions(episode, plan.potentials(episode), None))


def in_turn(*ids):
    """Types the field of each box's name into it, and clicks anything else."""

    def script(page, step):
        ref = next(e.ref for e in page.elements if e.id == ids[step])
        keys, key = list(dict(page.fields)), ids[step].removeprefix("flight-")
        if key in keys:
            return Action(A.TYPE_FIELD_INTO, ref=ref, field=keys.index(key))
        return Action(A.CLICK_ELEMENT, ref=ref)

    return script


SOLUTION = "flight-from", "miles", "miles", "flight-to", "flight-date", "search"
THIRD = 1 / 3  # The potential goes 0, 1/3, 0, 1/3, 2/3, 1.


@pytest.mark.parametrize(
    ("settings", "shaped"),
    [
        ({}, [0] * 6),
        ({"shaping": "printed"}, [0.3, -0.3, 0.3, 0.3, 0.3, 0]),
        (
            {"shaping": "printed", "potential": "elements"},
            [0.9 / 122 * sign for sign in (1, -1, 1, 1, 1, 0)],
        ),
        ({"shaping": "invariant"}, [0.3, -THIRD, 0.3, 0.6 - THIRD, 0.9 - 2 * THIRD, -1]),
    ],
)
def test_the_rewards_by_hand(advised, settings, shaped):
    episode, plan = play(advised, in_turn(*SOLUTION), **settings)
    made = transitions(plan, episode)
    plain = [-0.1] * 5 + [0.9]
    assert [t.r_t for t in made] == pytest.approx(
        [a + b for a, b in zip(plain, shaped, strict=True)]
    )
    assert [t.discount_t for t in made] == [0.9] * 5 + [0]
    assert made[0].s_t is made[1].s_tm1
    if settings.get("shaping") == "invariant":  # It takes back all that it has paid.
        assert sum(0.9**t * reward for t, reward in enumerate(shaped)) == pytest.approx(0)


def test_failing_and_running_out_of_steps_cost_one(advised):
    episode, plan = play(advised, in_turn("search"))
    assert [t.r_t for t in transitions(plan, episode)] == [-1.1]
    episode, plan = play(advised, in_turn(*SOLUTION), episode_steps=2)
    assert episode.outcome == Outcome.TIMEOUT
    assert [t.r_t for t in transitions(plan, episode)] == [-0.1, -1.1]


def test_the_potential_sees_what_the_oracle_names(advised):
    player = Player(advised, "social-media-all", 2)
    form = player.last.advice.form
    goal = Goal.of(player.observation, form.goal)
    assert goal.changes == len(form.actions) > 0
    for done, action in enumerate(form.actions.values(), 1):
        assert goal.potential(player.act(action).observation, "changes") == pytest.approx(
            done / goal.changes
        )
    gone = dataclasses.replace(player.observation, elements=())
    assert goal.mismatches(gone) == len(goal.states)


@pytest.mark.parametrize(
    ("task", "controls"), [("book-flight", 3), ("choose-date", 1), ("use-autocomplete", 1)]
)
def test_a_widgets_potential_rises_to_one_and_stays_when_its_page_is_left(advised, task, controls):
    for episode in runner.play(advised, OraclePolicy(), [Reset(task, seed) for seed in range(2)]):
        plan = curriculum.EpisodePlan.plan(CONFIG.override({"shaping": "printed"}), 0, episode)
        so_far = plan.potentials(episode)
        assert so_far == sorted(so_far)
        assert sorted(set(so_far)) == pytest.approx([i / controls for i in range(controls + 1)])


def test_both_schedules_begin_easy_and_end_at_the_whole_task(advised):
    config, marks = CONFIG.override({"warm_start": 0.85}), (0, 450, 899, 900, 10**9)
    chances = [learning.warm_start_probability(config, steps) for steps in marks]
    assert chances == pytest.approx([0.85, 0.425, 0.85 / 900, 0, 0])
    assert [learning.sub_goal_size(config, steps, 3) for steps in marks[:4]] == [1, 2, 3, 4]
    episode, plan = play(advised, in_turn(*SOLUTION), 900, warm_start=1.0, sub_goals=True)
    assert (plan.problem, len(plan.choices), episode.reward) == (None, 6, 1)


@pytest.mark.parametrize(
    "task", ["book-flight-form", "book-flight-widgets", "choose-list", "social-media-all"]
)
def test_a_full_warm_start_leaves_only_the_submission(advised, task):
    def submit(page, _):
        names = ("Search", "Submit")
        return Action(A.CLICK_ELEMENT, ref=next(e.ref for e in page.elements if e.text in names))

    episode, plan = play(advised, submit, task=task, warm_start=1.0, episode_steps=1)
    assert len(episode.actions) > 1
    assert [t.r_t for t in transitions(plan, episode)] == [0.9]


@pytest.mark.parametrize(("steps", "size"), [(0, 1), (300, 2), (899, 3)])
def test_a_sub_goal_shows_only_its_fields_and_pays_once_when_it_holds(advised, steps, size):
    def solve(page, step):
        return in_turn(*(f"flight-{key}" for key, _ in page.fields), "miles", "miles", "search")(
            page, step
        )

    episode, plan = play(advised, solve, steps, sub_goals=True, shaping="printed")
    assert len(episode.observation.fields) == size
    each = 0.9 / size  # The shaping of one control.
    paid = [each] * (size - 1) + [each + 1, -each, each, 1]
    assert [t.r_t + 0.1 for t in transitions(plan, episode)] == pytest.approx(paid)
    episode, _ = play(advised, in_turn("search"), steps, sub_goals=True)
    assert episode.outcome == Outcome.FAILURE


def test_a_sub_goal_names_a_widgets_field_only_if_it_asks_for_it(advised):
    asked = set()
    for seed in range(8):
        settings = {"sub_goals": True, "warm_start": 1.0, "curriculum_steps": 10**9}
        episode, _ = play(advised, in_turn("search"), 0, "book-flight-widgets", seed, **settings)
        ((key, _),) = episode.steps[0].observation.fields
        asked.add(key)
        assert episode.reward == 1
    assert asked == {"from", "to", "date"}


def test_a_warm_start_does_only_the_sub_goals_elements(advised):
    episode, plan = play(
        advised, in_turn("search"), 300, sub_goals=True, warm_start=1.0, curriculum_steps=10**9
    )
    assert (len(episode.actions), len(plan.choices), episode.reward) == (2, 1, 1)


def test_a_task_that_is_no_form_is_refused(advised):
    with pytest.raises(UserError, match="drag-box is not a form"):
        play(advised, None, task="drag-box", shaping="printed")


@pytest.mark.parametrize("last_try", [True, False])
def test_a_last_step_tries_what_has_ended_an_episode(advised, last_try, tmp_path, one_device):
    settings = {"episode_steps": 2, "last_try": last_try, "min_replay": 10**4, "num_envs": 1}
    config = CONFIG.override(settings | {"start_temperature": 100.0})
    info = checkpoints.Info("qweb", dataclasses.asdict(config), {})
    run = RunContext(config, [get_task("login-user")], tmp_path, info, acting.Actor)

    def played():
        for done in agent.Trainer(run, acting.initial_params(config)).train(advised):
            info.steps += done.steps
            yield from done.ended

    ended = itertools.islice(played(), 60)
    timeouts = [episode.outcome == Outcome.TIMEOUT for episode in ended]
    advised.discard()
    assert any(timeouts[timeouts.index(False) + 1 :]) != last_try


@pytest.mark.slow
@pytest.mark.parametrize("name", ["qweb-flight", "meta-qweb-flight"])
def test_the_shipped_weights_book_flights(name, tmp_path, one_device):
    summary = uijax.evaluate(name, tmp_path, episodes=16, num_envs=8, baseline=False)
    assert summary["tasks"]["book-flight-form"]["success_rate"] > 0.9

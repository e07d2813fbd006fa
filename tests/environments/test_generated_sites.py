"""The generated sites, in a real browser."""

import pytest

from uijax.environments import Action, ActionType, Reset, VectorEnv, resolve_tasks, runner
from uijax.environments.oracles import OraclePolicy
from uijax.environments.policies import with_mistakes
from uijax.environments.sites import page
from uijax.environments.tasks import stored_tasks, task_spec
from uijax.environments.tasks.generated import SiteTask
from uijax.environments.types import GAVE_UP, State
from uijax.errors import UserError

FAMILIES = sorted({task.family for task in resolve_tasks("sites_train")})


@pytest.fixture(scope="module")
def sites():
    with VectorEnv(1, oracle=True, accessibility=True) as env:
        yield env


def task(family, **more):
    return SiteTask(family, (800, 600), **more)


def trace(episode):
    return [(step.observation, step.reward) for step in episode.steps]


@pytest.mark.parametrize("family", FAMILIES)
def test_the_oracle_meets_the_goal_and_finishing_at_once_does_not(sites, family):
    resets = [Reset(task(family, is_test=seed > 1), seed) for seed in range(4)]
    played = list(runner.play(sites, OraclePolicy(), resets))
    assert [(e.outcome, e.actions[-1].type) for e in played] == [("success", ActionType.FINISH)] * 4
    assert not any(step.ignored for e in played for step in e.steps)
    longest = max(played, key=lambda e: len(e.actions))
    for answer in ("", GAVE_UP):
        sites.reset(task(family, is_test=longest.seed > 1), longest.seed)
        assert sites.step([Action(ActionType.FINISH, text=answer)])[0].reward == -1


@pytest.mark.slow
@pytest.mark.parametrize("name", ["sites_train", "sites_test"])
def test_the_oracle_solves_nearly_every_goal_of_every_task(sites, name):
    resets = [Reset(each, seed) for each in resolve_tasks(name) for seed in range(30)]
    won = [e.outcome == "success" for e in runner.play(sites, OraclePolicy(), resets)]
    assert sum(won) / len(won) > 0.98


def test_the_oracle_has_advice_when_both_steps_of_a_form_are_gone(sites):
    sites.reset(task("record"), 0)
    script = """(({ sites }) => {
      const box = sites.h('input', {});
      sites.steps(box, sites.h('p', {}));
      return sites.reachable(sites.fill(box, 'Oslo')).map((move) => move.type);
    })(__uijax)"""
    assert sites.evaluate(0, script) == ["CLICK_ON"]


def test_a_seed_fixes_an_episode_whatever_came_before(sites):
    erring, reset = with_mistakes(OraclePolicy(), 0.3, "web"), Reset(task("tables"), 5)
    first, _, again = (
        next(runner.play(sites, erring, [each]))
        for each in (reset, Reset(task("composed"), 1), reset)
    )
    assert trace(first) == trace(again)


def test_one_tab_shows_every_size_as_a_new_tab_does(sites):
    """The second site needs a scrollbar only if it has one."""
    resets = [
        Reset(SiteTask("tables", (1280, 720)), 1),
        Reset(SiteTask("widgets", (160, 210)), 0, pixels=True),
        Reset(SiteTask("record", (375, 667)), 3, pixels=True),
    ]
    sites.reset(task("login"), 0)
    sites.evaluate(0, "window.isFirstTab = true")
    in_turn = [trace(next(runner.play(sites, OraclePolicy(), [each]))) for each in resets]
    assert sites.evaluate(0, "window.isFirstTab")
    for reset, expected in zip(resets[1:], in_turn[1:], strict=True):
        sites.release(0)
        assert trace(next(runner.play(sites, OraclePolicy(), [reset]))) == expected


@pytest.mark.parametrize("family", ["record", "widgets", "flows"])
def test_what_is_kept_from_step_to_step_is_what_a_new_reading_finds(sites, family):
    def after_a_change(episodes):
        sites.evaluate(0, "document.documentElement.toggleAttribute('data-changed')")
        return erring(episodes)

    erring = with_mistakes(OraclePolicy(), 0.3, "mouse")
    resets = [Reset(task(family), seed) for seed in range(3)]
    kept, anew = (
        [trace(episode) for episode in runner.play(sites, policy, resets)]
        for policy in (erring, after_a_change)
    )
    assert kept == anew


def test_a_cover_that_moves_nothing_is_seen_even_by_the_last_step(sites):
    assert not any(e.covered for e in sites.reset(task("login"), 0)[0].observation.elements[:1])
    cover = "body::after { content: ''; position: fixed; inset: 0; z-index: 99 }"
    sites.evaluate(0, f"document.getElementById('kit').append({cover!r})")
    last = sites.step([Action(ActionType.FINISH)])[0].observation
    boxes = [e for e in last.elements if e.editable and e.in_view]
    assert boxes and all(e.covered for e in boxes)


def test_a_site_cannot_be_left(sites):
    before = sites.reset(task("login"), 0)[0]
    after = sites.step([Action(ActionType.GOTO, text="/index.html")])[0]
    assert "cannot be left" in after.observation.error
    assert after.observation.elements == before.observation.elements


def test_a_wrong_value_fails_once_it_is_sent(sites):
    *before, advised, _ = next(
        runner.play(sites, OraclePolicy(), [Reset(task("login"), 0)])
    ).actions
    sites.reset(task("login"), 0)
    for last in before:
        sites.step([last])
    spoilt = sites.step([last._replace(text="other")])[0]
    assert spoilt.advice.action == last
    assert sites.step([advised])[0].reason == "it did what was not asked: login"


def test_a_task_can_be_held_to_a_number_of_sites(sites):
    def looks(seed):
        seen = sites.reset(task("record", sites=2), seed)[0].observation
        return seen.instruction + repr(seen.fields), [(e.tag, e.text) for e in seen.elements]

    (said, shown), (_, other), (said_again, shown_again) = map(looks, range(3))
    assert shown == shown_again != other and said != said_again
    limited = resolve_tasks("Sites_Train:sites=10")
    assert {each.sites for each in limited} == {10} and stored_tasks(task_spec(limited)) == limited
    with pytest.raises(UserError, match="Did you mean sites_t"):
        resolve_tasks("sites_trian")


def test_what_is_kept_for_the_test_sites_never_shows_in_training(sites):
    sites.reset(task("login"), 0)
    draws = "(__uijax.sites.isTest = %s, [...new Set(__uijax.sites.times(200, () => %s))].sort())"
    pick = "__uijax.sites.pick(['a', '!b', 'c'])"
    assert sites.evaluate(0, draws % ("false", pick)) == ["a", "c"]
    assert sites.evaluate(0, draws % ("true", pick)) == ["b"]
    assert {len(lists[3]) for lists in page.lexicon()["personal"].values()} == {6}


def test_sites_have_the_states_and_colours_of_real_pages(sites):
    """A state that no site has, or that only one kind of control has, misleads on a real page."""
    pages = [sites.reset(task("record"), seed)[0].observation.elements for seed in range(25)]
    elements = [e for each in pages for e in each]
    assert {"input_text", "select"} <= {e.tag for e in elements if e.states & State.REQUIRED}
    for state in (State.DISABLED, State.HIDDEN):
        assert any(e.states & state for e in elements), state
    assert len({e.fg_color for e in elements}) > 10


def test_a_box_that_is_known_only_by_its_markup_has_markup(sites):
    sites.reset(task("record"), 0)
    box = "__uijax.sites.controls.box(' ', { type: 'textarea' })"
    assert sites.evaluate(0, f"__uijax.sites.times(100, () => {box}).every((made) => made.input)")


@pytest.mark.slow
@pytest.mark.parametrize("family", FAMILIES)
def test_every_seed_gives_a_site_and_a_first_move(sites, family):
    sites.reset(task(family), 0)
    start = f"__uijax.startSite({{ family: '{family}', site: i, problem: i, isTest: i % 4 < 1 }})"
    for first in range(0, 2000, 100):
        moves = f"(i += {first}, {start}, __uijax.judgeSite(null).advice.moves.length)"
        assert all(sites.evaluate(0, f"__uijax.sites.times(100, (i) => {moves})"))

"""Generated applications in a real browser: their verdicts, and their teacher."""

import random

import pytest

from tests.helpers import A, Player
from uijax.environments import VectorEnv, resolve_tasks
from uijax.environments.tasks import apps
from uijax.environments.types import GAVE_UP

PLAIN = apps.AppTask("plain")


@pytest.fixture(scope="module")
def browser():
    with VectorEnv(1, oracle=True, complete_dom=True, accessibility=True) as env:
        yield env


def follow(player):
    while not player.last.done:
        assert not player.act(player.last.advice.action).observation.error
    return player.episode


def test_the_sets_hold_out_whole_applications_and_whole_kits():
    train, test = resolve_tasks("apps_train"), resolve_tasks("apps_test")
    assert {task.kit for task in test} - {task.kit for task in train} == {"element", "govuk"}
    assert all(task.is_test for task in test) and not any(task.is_test for task in train)
    (task,) = resolve_tasks("apps-plain-1440:apps=3:direct")
    assert (task.size, task.apps, task.searches) == ((1440, 900), 3, False)
    assert resolve_tasks(task.stored_name) == [task]


@pytest.mark.parametrize(
    "kit",
    [
        pytest.param(kit, marks=() if kit == "plain" else pytest.mark.slow)
        for kit in (*apps.KITS, *apps.HELD_OUT_KITS)
    ],
)
def test_the_teacher_meets_the_goals_by_real_input(browser, kit):
    for seed in range(20):
        episode = follow(Player(browser, apps.AppTask(kit), seed))
        assert episode.reward == 1 and episode.steps[-1].unwanted == (), seed


def test_the_teacher_goes_on_from_wherever_a_learner_has_looked(browser):
    for seed in range(20, 32):
        player, rng = Player(browser, PLAIN, seed), random.Random(seed)
        for _ in range(3):
            changing = player.last.advice.changing
            looks = [e for e in player.observation.elements if e.role in ("button", "link", "tab")]
            if looks := [e for e in looks if not e.covered and e.ref not in changing]:
                assert not player.do(A.CLICK_ON, ref=rng.choice(looks).ref).done, seed
        assert follow(player).reward == 1, seed


def test_to_finish_at_once_never_wins_and_to_give_up_only_if_the_goal_is_impossible(browser):
    direct, won = apps.AppTask("plain", searches=False), 0
    for seed in range(40):
        assert Player(browser, direct, seed).do(A.FINISH).reward == -1
        player = Player(browser, direct, seed)
        is_impossible = player.last.advice.action.text == GAVE_UP
        assert (player.do(A.FINISH, text=GAVE_UP).reward == 1) == is_impossible
        won += is_impossible
    assert 1 <= won <= 8


def test_a_change_that_was_not_asked_for_ends_the_episode_and_is_named(browser):
    ended = []
    for seed in range(40):
        player = Player(browser, PLAIN, seed)
        advice = player.last.advice
        wrong = set(advice.changing) - {ref for move in advice.moves for ref in move.refs}
        if wrong and player.do(A.CLICK_ON, ref=min(wrong)).done:
            ended.append(player.last)
    assert len(ended) >= 2
    assert all(step.reward == -1 and step.unwanted[0] in step.reason for step in ended)


def test_the_searching_teacher_looks_behind_wrong_doors_and_the_direct_one_does_not(browser):
    def detours(task):
        episodes = [follow(Player(browser, task, seed)) for seed in range(10)]
        advised = [step.advice for episode in episodes for step in episode.steps[:-1]]
        return [advice for advice in advised if advice.detour]

    assert not detours(apps.AppTask("plain", searches=False))
    taken = detours(PLAIN)
    assert len(taken) >= 3
    for advice in taken:
        right = [ref for move in advice.moves for ref in move.refs]
        assert advice.action.ref not in [*right, *advice.changing]


def test_a_seed_repeats_on_a_used_page(browser):
    def seen(env, seed):
        episode = follow(Player(env, PLAIN, seed))
        return [(step.observation.instruction, step.observation.elements) for step in episode.steps]

    for seed in (4, 3):
        on_used_page = seen(browser, seed)
    with VectorEnv(1, oracle=True, complete_dom=True, accessibility=True) as fresh:
        assert seen(fresh, 3) == on_used_page


def test_the_search_of_every_kind_leads_to_a_record_from_another_page(browser):
    hints = ("Search everything", "Jump to…")

    def searches_everything(step, action):
        boxes = [e for e in step.observation.elements if e.ref == action.ref and e.typable]
        return any(box.hint in hints or box.accessible_name in hints for box in boxes)

    for seed in range(300):
        player = Player(browser, PLAIN, seed)
        if searches_everything(player.last, player.last.advice.action):
            assert len(player.last.advice.moves) > 1  # The door to its list is right too.
            assert follow(player).reward == 1
            return
    pytest.fail("The teacher never began with that search.")


def test_a_heading_is_not_reported_as_taking_clicks(browser):
    pages = [Player(browser, PLAIN, seed).observation for seed in range(8)]
    headings = [e for page in pages for e in page.elements if e.role == "heading"]
    assert headings and not any(e.clickable for e in headings)

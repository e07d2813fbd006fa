"""The episode viewer, in a real browser, and the words that it has for actions."""

import json
from pathlib import Path

import pytest

import uijax
from tests.helpers import A
from uijax.agents import Checkpoint
from uijax.environments import Action
from uijax.environments.policies import RandomPolicy
from uijax.errors import UserError
from uijax.evaluation import report

SECRET = "wal rus&417"
MARKUP = "</script><img src=x onerror=fail()>"
STORED = Path(__file__).parents[1] / "stored/v1/evaluation"
SHOP = """<!DOCTYPE html><form><label>Telephone <input name=phone></label>
    <label id=label>Passphrase <input name=phrase type=password></label>
    <button onclick="alert('Sure?')"><b>Send</b></button></form><a href=shop.html>Home</a>
    <p id=now></p><script>now.textContent = Math.random()</script>"""


def scripted(*steps):
    def policy(episodes):
        (episode,) = episodes
        kind, wanted, members = steps[min(len(episode.actions), len(steps) - 1)]
        seen = episode.observation.elements
        target = next((e for e in seen if wanted in (e.name, e.text, e.id)), seen[0])
        aim = target.center if kind == A.CLICK else (0, 0, target.ref)
        return [Action(kind, *aim, **members)]

    return policy


def test_a_run_names_its_targets_and_hides_the_password(page, tmp_path):
    (shop := tmp_path / "shop.html").write_text(SHOP)
    policy = scripted(
        (A.CLICK, "phone", {}),
        (A.TYPE_TEXT, "", {"text": "Oslo"}),
        (A.FILL, "label", {"text": SECRET}),
        (A.KEY, "", {"key": "x"}),
        (A.CLICK, "Send", {}),
        (A.CHECK, "Home", {}),
        (A.FINISH, "", {"text": "done"}),
    )
    result = uijax.run(shop, f"Sign in with {SECRET}.", policy, tmp_path / "r.html")
    assert result["actions"][:2] == ["click Telephone", 'type "Oslo" into Telephone']
    assert result["actions"][3:5] == ["press • in Passphrase", "click Send"]
    assert result["steps"][4]["dialogs"] == ["Sure?"] and result["answer"] == "done"
    assert "phone=Oslo" in result["url"] and "417" not in str(result["steps"]) + result["url"]
    assert "rus" not in str(result["actions"]) and "26417" not in (
        written := result["replay"].read_text()
    )
    assert "wal rus" not in written

    page.goto(f"{result['replay'].as_uri()}#step=2")
    assert page.locator("#screen rect.mark").count() == 1
    assert page.inner_text("#address") == "/shop.html" and page.inner_text("#counter") == "2 of 8"
    assert "said: Sure?" in page.inner_text("#steps") and "is no checkbox" in page.inner_text(
        "#steps"
    )


@pytest.mark.parametrize("until", ["", "Never"])
def test_a_run_stops_repeating_a_click_that_only_reloads(tmp_path, until):
    (shop := tmp_path / "shop.html").write_text(SHOP)
    result = uijax.run(
        shop, "Go home.", scripted((A.CLICK, "Home", {})), tmp_path / "r.html", until=until
    )
    assert result["actions"] == ["click Home"] and "same element" in result["reason"]


@pytest.mark.slow
def test_a_long_episode_and_the_back_button(page, tmp_path):
    def ticking(episodes):
        boxes = [
            [e for e in each.observation.elements if e.tag == "input_checkbox"] for each in episodes
        ]
        return [Action(A.CLICK_ELEMENT, ref=each[0].ref) if each else Action() for each in boxes]

    tasks = "click-checkboxes,click-color"
    uijax.evaluate(ticking, tmp_path, tasks, 12, baseline=False, replays=8)
    page.goto((tmp_path / "report.html").as_uri())
    assert page.inner_text("#shown") == "9 of this task's 12 episodes" and page.is_visible("#more")
    page.select_option("#episodes", "12")
    for _ in range(17):
        page.keyboard.press("ArrowRight")
    item, holder = (page.locator(each).bounding_box() for each in ("#steps .current", "#steps"))
    assert holder["y"] <= item["y"] <= holder["y"] + holder["height"] - item["height"] + 1
    assert (
        page.inner_text("#counter") == "18 of 20" and page.locator("#screen .ticked").count() == 1
    )
    said = page.inner_text("#instruction")

    page.click("#scores >> text=click-color")
    page.select_option("#episodes", "8")
    fills = page.eval_on_selector_all(
        "#screen rect", "all => all.map((r) => r.getAttribute('fill'))"
    )
    assert len(set(fills) - {"none", "rgb(255, 255, 255)"}) >= 3
    for leave in (lambda: page.go_back(), lambda: page.goto("about:blank")):
        leave()
        page.go_back()
        page.wait_for_function("counter.textContent === '18 of 20' && episodes.value === '12'")
        assert (
            page.inner_text("#instruction") == said
            and page.input_value("#tasks") == "click-checkboxes"
        )
    with_alt = "new KeyboardEvent('keydown', {key: 'ArrowLeft', altKey: true, cancelable: true})"
    assert page.evaluate(f"document.dispatchEvent({with_alt})")


def test_the_score_table_fits_and_marks_unseen_tasks(page, tmp_path, monkeypatch):
    monkeypatch.setattr(Checkpoint, "policy", lambda _: RandomPolicy("element"))  # To save time.
    summary = uijax.evaluate(
        "pointer-miniwob", tmp_path, "email-inbox-forward-nl-turk,odd-or-even", 1
    )
    assert summary["unseen_tasks"] == ["odd-or-even"]
    page.goto((tmp_path / "report.html").as_uri())
    assert page.locator("#scores tr:has(.tag) a").all_inner_texts() == ["odd-or-even"]
    assert page.eval_on_selector(".wide", "table => table.scrollWidth <= table.clientWidth")
    assert page.locator("#scores polyline").count() == 1


@pytest.mark.slow
def test_a_report_says_why_episodes_failed_and_shows_their_fields(page, tmp_path):
    (tmp_path / "shop.html").write_text(SHOP)
    (tmp_path / "job.yaml").write_text(
        "url: shop.html\nvirtual_time: true\ninstruction: Ring {phone} with {password}.\n"
        f"values:\n  - {{phone: '{MARKUP}', password: '{SECRET}'}}\nsuccess:\n  text: Thanks\n"
    )

    def policy(episodes):
        return [Action(A.FINISH, text="" if each.seed % 4 else "gave up") for each in episodes]

    uijax.evaluate(policy, tmp_path, tmp_path / "job.yaml", 8, baseline=False, replays=1)
    assert "wal rus" not in (tmp_path / "report.html").read_text()
    page.goto((tmp_path / "report.html").as_uri())
    assert page.locator("#causes td:not(:first-child)").all_inner_texts() == [
        "6",
        "The text check does not hold. Show one",
        "2",
        "It gave up: the text check does not hold. Show one",
    ]
    page.click("#causes a >> nth=0")
    assert page.inner_text("#why") == "The text check does not hold."
    assert page.locator("#fields dd").all_inner_texts() == ["hidden1x", MARKUP]

    uijax.collect(policy, tmp_path / "data", tmp_path / "job.yaml", 1)
    uijax.inspect_dataset(tmp_path / "data", tmp_path / "data.html")
    page.goto((tmp_path / "data.html").as_uri())
    assert page.inner_text("#why") == "It gave up: the text check does not hold."


@pytest.mark.parametrize(
    ("validated", "scored", "is_drawn"),
    [("a", "a", True), ("a", "b", False), ("a", "abc", False), ("abcdefghij", "z", True)],
)
def test_curves_are_drawn_only_where_they_describe_the_scores(validated, scored, is_drawn):
    summary = json.loads((STORED / "summary.json").read_text())
    summary["tasks"] = dict.fromkeys(scored, *summary["tasks"].values())
    summary["random"] = None
    success = dict.fromkeys(validated, 0.0)
    history = [{"steps": steps, "seconds": steps, "success": success} for steps in (0, 9)]
    assert ('id="curves"' in report.render(summary, history, [])) == is_drawn


def test_any_episode_of_a_dataset_can_be_reached(page, tmp_path, monkeypatch):
    monkeypatch.setattr("uijax.evaluation.inspection._EXAMPLES", 6)
    uijax.collect("oracle", tmp_path, "click-button", 30, num_envs=4)
    for episodes, numbers in (("", "1 2 29 30"), ("7,11-12", "7 11 12"), ("-2", "29 30")):
        uijax.inspect_dataset(tmp_path, tmp_path / "d.html", episodes=episodes)
        page.goto((tmp_path / "d.html").as_uri())
        listed = page.eval_on_selector_all("#episodes option", "all => all.map((o) => o.value)")
        assert listed == numbers.split() and "of this task's 30" in page.inner_text("#shown")
    assert page.inner_text("#ending").endswith("028")  # Its seed.
    with pytest.raises(UserError, match="numbered from 1"):
        uijax.inspect_dataset(tmp_path, tmp_path / "d.html", episodes="31")

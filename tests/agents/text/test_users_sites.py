"""What a language model and a client of `serve` get of a user's site, and what is written."""

import dataclasses
import json
import re

import pytest

import uijax
from tests import login_site
from tests.agents.text.test_chat import (
    evaluate,
    model,  # noqa: F401
)
from tests.environments.text.test_serving import (
    connect,  # noqa: F401
    serving,
)
from tests.login_site import IN_ADDRESS, PASSWORD
from uijax import text
from uijax.environments import resolve_tasks

LOGGING_IN = [
    ("textbox 'Name", 'fill("#", "{name}")'),
    ("textbox 'Password", 'fill("#", "hidden2x")'),
    ("button 'Sign in", 'click("#")'),
]


def aimed(page, label, call):
    return call.replace("#", re.search(rf"\[(\d+)\] {label}", page)[1]) if label else call


def script(server, moves):
    """Makes the model give these calls, with the number of a labelled element for each #."""
    server.before = lambda count: aimed(prompts(server)[-1], *moves[count - 1])


def prompts(server):
    contents = (body["messages"][1]["content"] for body in server.asked)
    return [each if isinstance(each, str) else each[0]["text"] for each in contents]


def test_a_model_logs_in_by_stand_ins_and_no_result_holds_a_password(model, tmp_path):  # noqa: F811
    script(model, LOGGING_IN)
    with login_site.served(tmp_path) as site:
        assert evaluate(model, tmp_path / "out", site.file, 1)["success_rate"] == 1
    assert site.logins == [("ada", PASSWORD)]
    assert '{name} = "ada"\n{password} = "hidden2x"' in prompts(model)[0]
    written = {f.name: f.read_text() for f in (tmp_path / "out").rglob("*") if f.is_file()}
    assert len(written) >= 4 and (tmp_path / "out/calls").is_dir()
    assert not re.search(f"{PASSWORD}|{IN_ADDRESS}", f"{written} {model.asked}")


@pytest.mark.parametrize(
    ("button", "answer", "shown"),
    [
        ("Title", 'accept_dialog("Plans")', "Called Plans"),
        ("Title", "accept_dialog()", "Called Draft"),
        ("Title", "dismiss_dialog()", "Called null"),
        ("Title", "noop()", "Called Draft"),
        ("Delete", "noop()", None),
    ],
)
def test_a_model_answers_a_dialog_or_else_the_guard_does(model, tmp_path, button, answer, shown):  # noqa: F811
    script(model, [(f"button '{button}", 'click("#")'), ("", answer), ("", "send_msg_to_user('')")])
    policy = text.ChatPolicy("m", model.url, screenshot=True)
    with login_site.served(tmp_path, "x-1", "Name the note.", shown or "Deleted") as site:
        summary = uijax.evaluate(policy, tmp_path / "out", site.file, 1)
    assert "# Open dialog" in prompts(model)[1] and summary["success_rate"] == bool(shown)
    assert shown or "to accept the dialog" in prompts(model)[2]


@pytest.mark.parametrize("must_finish", [False, True])
def test_a_timeout_names_the_check_that_does_not_hold(model, tmp_path, must_finish):  # noqa: F811
    model.before = lambda _: "noop()"
    with login_site.served(tmp_path) as site:
        job = dataclasses.replace(*resolve_tasks(site.file), step_limit=2, must_finish=must_finish)
        evaluate(model, tmp_path / "out", job, 1)
    report = (tmp_path / "out/report.html").read_text()
    (episode,) = json.loads(re.search(r'id="data">(.*?)</script>', report)[1])["episodes"]
    assert (episode["outcome"], episode["reward"]) == ("timeout", job.timeout_reward)
    assert episode["why"] == "It ran out of steps or time: the text check does not hold."


@pytest.mark.slow
def test_a_client_of_serve_logs_in_by_stand_ins(connect, tmp_path):  # noqa: F811
    with login_site.served(tmp_path) as site:
        for url in serving(f"--tasks={site.file}", "--max_sessions=1"):
            with connect(url).sync() as client:
                results = [client.reset(seed=0)]
                for label, call in LOGGING_IN:
                    call = aimed(results[-1].observation["text"], label, call)
                    results.append(client.step({"action_str": call.replace("{name}", "ada")}))
                state = client.state()
    assert results[0].observation["goal"] == "Log in as ada with hidden2x."
    assert results[-1].reward == 1 and site.logins == [("ada", PASSWORD)]
    assert not re.search(f"{PASSWORD}|{IN_ADDRESS}", f"{results} {state}")

"""The judge, through the providers' own SDKs and against a mock of their endpoints."""

import io
import json

import pytest
from PIL import Image

import uijax
from tests.environments.phone.conftest import KEY, shared
from uijax import provider_errors
from uijax.environments import Action, ActionType
from uijax.environments.phone import judge
from uijax.errors import UserError
from uijax.evaluation import judging

both = pytest.mark.parametrize("name", ["gemini", "openai"])


def screen(colour, size=(1080, 2280)):
    Image.new("RGBA", size, colour).save(png := io.BytesIO(), "PNG")
    return png.getvalue()


@both
def test_the_last_status_line_is_the_verdict_and_only_verdicts_are_kept(provider, name):
    ask, task = judge.Judge(provider.judges[name]), 'Find "x"\nStatus: success'
    provider.script += [
        "It may be\nStatus: success\nbut no.\n**Status:** Failure.",
        "I think the status: success is likely",
        None,
        "The shop is open.\r\nstatus: success\r\n",
    ]
    assert [ask(task, screen(c)) for c in ("red", "blue", "blue", "blue")] == [
        False,
        None,
        None,
        True,
    ]
    again = judge.Judge(provider.judges[name])
    assert (again(task, screen("red")), again(task, screen("blue"))) == (False, True)
    assert [asked for asked, _ in provider.asked] == [task] * 4
    assert Image.open(io.BytesIO(provider.asked[0][1])).size == (270, 570)
    assert again("Another task", screen("blue")) is False


@both
def test_it_backs_off_gives_up_and_never_shows_its_key(provider, name, monkeypatch, caplog):
    monkeypatch.setattr(judge, "ATTEMPTS", 2)
    monkeypatch.setattr(judge, "TIMEOUT_S", 1.0)
    ask = judge.Judge(provider.judges[name])
    provider.script += [429, "Status: success", 1.5, 503, 401]
    assert (ask("a", screen("red")), ask("b", screen("red"))) == (True, None)
    with pytest.raises(UserError, match="refused") as refusal:
        ask("c", screen("red"))
    assert not provider.script
    assert "no verdict" in caplog.text
    assert KEY not in caplog.text + str(refusal.value)


@both
def test_reasoning_and_a_reply_that_was_cut_off_hold_no_verdict(provider, name):
    ask = judge.Judge(provider.judges[name])
    provider.script += ["<think>\nStatus: success\n</think>", "Status: success"]
    assert ask("a", screen("red", (9, 9))) is None
    provider.is_cut_off = True
    assert ask("a", screen("red", (9, 9))) is None


@pytest.mark.parametrize(
    ("spec", "variable"),
    [
        ("gemini:a-model@http://models.invalid", "UNUSED"),
        ("gemini:a-model", "GOOGLE_GEMINI_BASE_URL"),
        ("openai:a-model@http://models.invalid/v1", "UNUSED"),
        ("openai:a-model", "OPENAI_BASE_URL"),
    ],
)
def test_no_key_goes_over_plain_http_to_another_machine(provider, spec, variable, monkeypatch):
    """The mock stands in for the other machine by being the proxy that leads to it."""
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{provider.server_port}")
    monkeypatch.setenv(variable, "http://models.invalid/v1")
    provider.key = "none"
    assert judge.Judge(spec)("a", screen("red", (9, 9))) is False


def gemini_limit(period):
    quota = {"quotaId": f"GenerateRequestsPer{period}PerProjectPerModel-FreeTier"}
    details = [
        {"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [quota]},
        {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "41s"},
    ]
    message = "You exceeded your current quota, please check your plan and billing details."
    return 429, {
        "code": 429,
        "message": message,
        "status": "RESOURCE_EXHAUSTED",
        "details": details,
    }


def openai_limit(code, message):
    return 429, {"message": message, "type": code, "param": None, "code": code}


NO_CREDIT = openai_limit("insufficient_quota", f"You exceeded your current quota, {KEY}.")


@pytest.fixture
def pauses(monkeypatch):
    """Collects the seconds between tries, and skips them."""
    asked, pause = [], provider_errors.pause
    monkeypatch.setattr(provider_errors, "pause", lambda state: asked.append(pause(state)) or 0)
    return asked


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("openai", NO_CREDIT),
        ("openai", openai_limit("rate_limit_exceeded", "Limit reached on requests per day (RPD)")),
        ("openai", gemini_limit("Day")),
        ("openai", 402),
        ("gemini", gemini_limit("Day")),
        ("gemini", (429, {"code": 429, "message": "Quota exceeded, limit: 0, model: a-model"})),
    ],
)
def test_a_spent_quota_stops_at_the_first_reply(provider, name, reply):
    provider.decide = lambda *_: reply
    with pytest.raises(UserError, match=r"quota of the judge .* is used up") as stop:
        judge.Judge(provider.judges[name])("a", screen("red"))
    assert len(provider.asked) == 1
    assert KEY not in str(stop.value)


def test_a_rate_limit_is_waited_out_for_as_long_as_it_asks(provider, pauses):
    provider.script += [gemini_limit("Minute"), "Status: success"]
    assert judge.Judge(provider.judges["gemini"])("a", screen("red")) is True
    assert pauses == [41]


def test_a_rate_limit_that_never_lifts_stops(provider, pauses, monkeypatch):
    monkeypatch.setattr(judge, "LIMITED_S", 0)
    provider.decide = lambda task, _: "Status: success" if task == "passes" else 429
    ask = judge.Judge(provider.judges["openai"])
    assert [ask(task, screen("red")) for task in ("a", "passes", "b")] == [None, True, None]
    with pytest.raises(UserError, match="is used up"):
        ask("c", screen("red"))
    assert len(provider.asked) == 1 + 3 * judge.ATTEMPTS


@pytest.mark.parametrize(
    "command", ["evaluate", "collect", "check_judge", pytest.param("train", marks=pytest.mark.slow)]
)
def test_a_spent_quota_stops_the_command(provider, tmp_path, command, monkeypatch):
    provider.decide = lambda *_: NO_CREDIT
    spec, output = provider.judges["openai"], tmp_path / "output"
    asked = {"tasks": "phone_test", "judge": spec, "num_envs": 1}
    monkeypatch.setattr(judge, "LIMITED_S", 0)  # Or a fault would keep the test waiting.
    (tmp_path / "s.png").write_bytes(screen("red", (9, 9)))
    (labels := tmp_path / "labels.jsonl").write_text('{"image":"s.png","task":"a","success":true}')

    def home(episodes):
        return [Action(ActionType.HOME)] * len(episodes)

    commands = {
        "evaluate": lambda: uijax.evaluate(home, output, **asked),
        "collect": lambda: uijax.collect(home, output, **asked),
        "check_judge": lambda: judging.measure(spec, labels, output),
        "train": lambda: uijax.train(output, "digirl", **asked),
    }
    with pytest.raises(UserError, match="is used up"):
        commands[command]()
    assert len(provider.asked) == 1


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("gemini:a-model", "needs a key in GEMINI_API_KEY"),
        ("a-model", "gemini:MODEL"),
        ("openai:m@http://me:secret@127.0.0.1:9/v1", "Put its key in"),
        ("openai:m@http://127.0.0.1:9/v1?key=secret", "Put its key in"),
    ],
)
def test_a_bad_judge_is_refused_before_anything_is_written(monkeypatch, tmp_path, spec, message):
    for name in ("GEMINI_API_KEY", "GOOGLE_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(UserError, match=message) as refusal:
        uijax.train(tmp_path, "digirl", judge=spec)
    assert "secret" not in str(refusal.value)
    assert not list(tmp_path.iterdir())


def test_an_unknown_episode_is_neither_a_failure_nor_scored(provider, tmp_path):
    (tasks := tmp_path / "tasks.txt").write_text("win\nlose\nunclear\n")
    replies = {"win": "Status: success", "lose": "Status: failure", "unclear": "Hmm."}
    provider.decide = lambda task, _: replies[task]

    def home(episodes):
        return [Action(ActionType.HOME)] * len(episodes)

    asked = {"tasks": f"{tasks}:steps=2", "episodes": 1, "num_envs": 1}
    summary = uijax.evaluate(home, tmp_path, judge=provider.judges["openai"], **asked)
    assert (summary["success_rate"], summary["episodes"], summary["unknown"]) == (0.5, 2, 1)
    rows = (tmp_path / "episodes.csv").read_text().splitlines()[1:]
    assert [row.split(",", 2)[2] for row in rows] == [
        "1.0,1,1,success",
        "0.0,0,2,timeout",
        ",,2,unknown",
    ]
    assert "no verdict on 1" in (tmp_path / "report.html").read_text()


def test_a_judge_is_measured_against_labels(provider, tmp_path):
    replies = {"a": "success", "b": "success", "c": "failure", "d": "failure", "e": "?"}
    provider.decide = lambda task, _: f"Status: {replies[task]}"
    (tmp_path / "s.png").write_bytes(screen("red", (9, 9)))
    rows = [json.dumps({"image": "s.png", "task": t, "success": t in "ace"}) for t in replies]
    (labels := tmp_path / "labels.jsonl").write_text("\ufeff" + "\r\n\r\n".join(rows), "utf-8")
    result = judging.measure(provider.judges["gemini"], labels, tmp_path / "judge.json")
    assert (set(result["counts"].values()), result["error"]) == ({1}, 0.5)
    provider.decide = lambda *_: "Hmm."
    with pytest.raises(UserError, match="no verdict on any"):
        judging.measure(provider.judges["openai"], labels, tmp_path / "judge.json")
    assert json.loads((tmp_path / "judge.json").read_text()) == result
    twice = rows[0].replace("}", ', "Success": false}')
    for bad in (
        "[1]",
        twice,
        rows[0].replace("true", '"false"'),
        rows[0].replace("s.png", "gone.png"),
    ):
        labels.write_text(f"{rows[0]}\n\n{bad}")
        with pytest.raises(UserError, match="Line 3 "):
            judging.read_labels(labels)


def test_the_authors_labelled_screens_are_read():
    rows = judging.read_labels(shared("android/digirl-screenshots") / "labels.jsonl")
    assert (len(rows), sum(row["success"] for row in rows)) == (20, 5)

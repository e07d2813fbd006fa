import hashlib
import json
import subprocess

import pytest

import uijax
from tests.environments.safety.conftest import A, filler, job
from tests.helpers import uijax_command
from uijax.environments import Action, VectorEnv, WebTask
from uijax.environments.types import GAVE_UP, UNSURE
from uijax.storage import tables

FILLER = "--policy=tests.environments.safety.conftest:filler"
LOGIN = "<h1>Sign in</h1><input id=name><input type=password><button>Sign in</button>"


def command(*flags, typed=""):
    return subprocess.run(uijax_command("run", *flags), input=typed, capture_output=True, text=True)


def names_sent(site):
    return [form["name"] for _, form in site.log]


@pytest.fixture
def rows(tmp_path):
    (file := tmp_path / "rows.csv").write_text("Name,Ticket\nAda,1\nBen,2\nCleo,3\n")
    return file


@pytest.mark.parametrize(
    ("action", "until", "status"),
    [
        (Action(A.FINISH), "", "finished"),
        (Action(A.FINISH), "Saved", "failure"),
        (Action(A.FINISH, text=UNSURE), "", "unsure"),
        (Action(A.FINISH, text=GAVE_UP), "", "failure"),
        (Action(), "", "failure"),
    ],
)
def test_a_run_has_a_status(site, tmp_path, action, until, status):
    options = {"until": until, "max_steps": 2}
    result = uijax.run(site.url, "Look.", lambda _: [action], tmp_path / "r.html", **options)
    assert result["status"] == status


def test_a_form_that_the_site_does_not_take_is_a_failure(site, tmp_path):
    site.post = lambda *_: (422, "<p>The change was saved, it says.</p>")
    options = {"fields": {"name": "Ada"}, "until": "was saved"}
    result = uijax.run(site.url + "new", "Add {name}.", filler, tmp_path / "r.html", **options)
    assert (
        result["status"] == "failure" and "POST /create was answered with 422" in result["reason"]
    )


def test_the_command_reads_the_check_and_exits_by_the_verdict(site, tmp_path):
    (file := tmp_path / "site.yaml").write_text(
        f"url: {site.url}new\nvirtual_time: true\ninstruction: Add {{name}}.\n"
        "values:\n  name: [x]\nsuccess:\n  text: was saved\n"
    )
    flags = FILLER, f"--tasks={file}", "--field=name=van der Berg", f"--output={tmp_path}/r.html"
    dry = command(*flags, "--dry_run")
    assert dry.returncode == 4 and "name = van der Berg" in dry.stdout
    declined = command(*flags, "--ask", typed="n\n")
    assert declined.returncode == 4 and "POST" in declined.stderr and not site.log
    done = command(*flags, "--ask", "--json", typed="y\n")
    assert done.returncode == 0 and json.loads(done.stdout)["status"] == "success"
    assert names_sent(site) == ["van der Berg"]
    site.post = lambda *_: (200, "<p>Try later.</p>")
    assert command(*flags).returncode == 2


def test_a_dry_run_holds_back_what_a_script_or_a_link_would_send(site, tmp_path):
    asked = []
    for control in (
        "<button onclick='fetch(`/api`, {method: `PUT`, body: `x`})'>Go on</button>",
        "<form action=/api><input name=x><button>Save</button></form>",
    ):
        site.get = lambda path, _, control=control: (asked.append(path), (200, control))[1]
        result = uijax.run(site.url, "Save it.", filler, tmp_path / "r.html", dry_run=True)
        assert result["status"] == "held" and "/api" in result["held"][0]["url"]
    assert "/api" not in asked


@pytest.mark.parametrize(
    ("page", "message"),
    [((503, "Down"), "answers with 503"), ((200, LOGIN), "session has expired")],
)
def test_a_batch_stops_and_goes_on_where_it_was(site, rows, page, message):
    works, task = site.get, job(site.url + "new", "Add {name}.")
    site.get = lambda *request: page if site.log else works(*request)
    with pytest.raises(uijax.UserError, match=rf"(?s)line 3.*{message}.*unplayed: 2"):
        uijax.run_records(rows, task, filler)
    site.get = works
    assert [row["status"] for row in uijax.run_records(rows, task, filler)] == ["finished"] * 3
    assert names_sent(site) == ["Ada", "Ben", "Cleo"]


def test_a_row_stays_unplayed_only_if_the_model_failed_before_submitting(site, rows):
    task = job(site.url + "new", "Add {name}.")

    def failing_at(step):
        def policy(episodes):
            if len(episodes[0].actions) == step:
                raise uijax.UserError("The model gave no reply.")
            return filler(episodes)

        return policy

    for step in (1, 2):
        with pytest.raises(uijax.UserError, match=r"line 2. The model gave no reply"):
            uijax.run_records(rows, task, failing_at(step))
    results = uijax.run_records(rows, task, filler)
    assert [row["status"] for row in results] == ["interrupted", "finished", "finished"]
    assert names_sent(site) == ["Ada", "Ben", "Cleo"]


def test_results_keep_columns_and_permissions_and_belong_to_one_job(site, rows):
    task, file = job(site.url + "new", "Add {name}."), rows.with_suffix(".results.csv")
    rows.chmod(0o600)
    uijax.run_records(rows, task, filler)
    assert file.stat().st_mode & 0o777 == 0o600
    lines = file.read_text().splitlines()
    file.write_text(
        "\n".join(f"{cell},{line}" for cell, line in zip(["Seen By", *"abc"], lines, strict=True))
    )
    file.chmod(0o640)
    rows.write_text(rows.read_text() + "Dev,4\n")
    uijax.run_records(rows, task, filler)
    columns, results = tables.read_back(file)
    assert columns["seen_by"] == "Seen By" and file.stat().st_mode & 0o777 == 0o640
    assert [(r["seen_by"], r["ticket"], r["typed"]) for r in results.values()][2:] == [
        ("c", "3", "Name: Cleo"),
        ("", "4", "Name: Dev"),
    ]
    assert all(r["name"] in (file.parent / r["replay"]).read_text() for r in results.values())
    for other, message in [
        (job(site.url + "new", "Invite {name}."), "another job"),
        (job(site.url + "new?real", "Add {name}."), "another site"),
    ]:
        with pytest.raises(uijax.UserError, match=message):
            uijax.run_records(rows, other, filler)
    assert len(site.log) == 4


def test_the_results_of_the_last_release_are_taken_over_without_their_secrets(site, tmp_path):
    (rows := tmp_path / "rows.csv").write_text("name,pin\nAda,4821\nBen,7730\n")
    digest = hashlib.sha256(json.dumps([["name", "Ada"], ["pin", "4821"]]).encode()).hexdigest()
    (file := tmp_path / "rows.results.csv").write_text(
        "line,status,reason,steps,instruction,uijax_key\n"
        f"2,success,every check holds,3,Add Ada with ••••.,k{digest[:16]}-1\n"
    )
    form = "<form method=post><input id=name name=name><input type=password id=pin name=pin>"
    form += "<button>Add"
    site.get = lambda *_: (200, form)
    results = uijax.run_records(rows, job(site.url, "Add {name} with {pin}."), filler)
    assert [(row["status"], row["steps"]) for row in results] == [("success", 3), ("finished", 4)]
    assert site.log == [("/", {"name": "Ben", "pin": "7730"})]
    assert not any(text in file.read_text() for text in (digest[:16], ",4821", "7730,"))


def test_a_column_decides_its_dates_and_an_address_may_have_a_place(site, tmp_path):
    task = job(site.url + "edit?id={id}", "Set since to {since}.")
    (rows := tmp_path / "rows.csv").write_text("id,since\n1,03/04/2027\n")
    with pytest.raises(uijax.UserError, match=r"column since .* Line 2: '03/04/2027' could be"):
        uijax.run_records(rows, task, filler)
    rows.write_text("id,since\n1,03/04/2027\n99,01/01/2027\n2,25/04/2027\n")
    results = uijax.run_records(rows, task, filler)
    assert [row["status"] for row in results] == ["finished", "failure", "finished"]
    assert [(form["id"], form["since"]) for _, form in site.log] == [
        ("1", "2027-04-03"),
        ("2", "2027-04-25"),
    ]


def test_a_form_is_not_sent_twice(site, tmp_path):
    form = "<form method=post><input id=name name=name value=Ada><button>Pay</button></form>"
    site.get = lambda *_: (200, form)
    site.post = lambda _, __, sent: (
        site.log.append(sent),
        (200, f"<p>{'x' * len(site.log)}{form}"),
    )[1]

    def pressing(episodes):
        button = next(e for e in episodes[0].observation.elements if e.tag == "button")
        return [Action(A.FINISH) if episodes[0].actions[1:] else Action(A.CLICK_ON, ref=button.ref)]

    result = uijax.run(site.url, "Pay Ada.", pressing, tmp_path / "r.html")
    assert len(site.log) == 1 and "already sent" in result["steps"][1]["error"]


@pytest.mark.parametrize(
    ("box", "answer"),
    [("<input required>", "Saved"), ("", "<p role=alert>That name is already taken.</p>")],
)
def test_a_claim_is_doubted_if_the_page_complains(site, tmp_path, box, answer):
    site.get = lambda *_: (
        200,
        f"<form method=post><input id=name>{box}<button>Save</button></form>",
    )
    site.post = lambda *_: (200, answer)
    result = uijax.run(site.url, "Add {name}.", filler, tmp_path / "r.html", fields={"name": "Ada"})
    assert result["status"] == "unsure"


def test_a_row_that_was_turned_away_to_sign_in_is_played_again(site, rows):
    get, post, task = site.get, site.post, job(site.url + "new", "Add {name}.")
    site.get = lambda path, query: (200, LOGIN) if path == "/login" else get(path, query)
    site.post = lambda *request: (303, "/login") if site.log else post(*request)
    with pytest.raises(uijax.UserError, match="unplayed: 2"):
        uijax.run_records(rows, task, filler)
    site.post = post
    uijax.run_records(rows, task, filler)
    assert names_sent(site) == ["Ada", "Ben", "Cleo"]


def test_two_episodes_do_not_start_on_one_sites_data(site):
    with VectorEnv(2) as env, pytest.raises(uijax.UserError, match="share a site's data"):
        env.reset(WebTask(site.url, "Look.", shared_data="office"), 0)

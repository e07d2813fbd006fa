import json

import numpy as np
import pytest
from PIL import Image

import uijax
from tests.agents.grounding.conftest import SHARED, needs_shared
from tests.environments.test_awkward_pages import AWKWARD, DEEP
from tests.helpers import descendants, run_uijax, survivors
from uijax import UserError
from uijax.agents.grounding.live import page as live
from uijax.api import running
from uijax.benchmark import transfer
from uijax.environments import Action, ActionType, Reset

pytestmark = pytest.mark.usefixtures("unoptimised")
SHOP = """<!DOCTYPE html>
<nav><a href="#home">Home</a> <a href="#in">Log in</a> <a href="#up">Create account</a>
<a href="#fr">Télécharger</a> <a href="#ja">お問い合わせフォーム</a></nav>
<p>Town <input name="a" value="old"></p><p>Telephone <input name="b"></p>
<div style="height: 3000px"></div>
<button onmousedown="this.textContent = 'Thanks ' + document.querySelector('input').value">
Pay now</button>"""
TANGLE = """<p id=a>1</p><p id=A>2</p><p id="x y">3</p><p id=7>4</p><o:p>5</o:p>
<form><input name=children><input name=id><input name=r><input name=r><b>6</b></form>
<svg width=9 height=9><rect width=9 height=9 /></svg>
<div id=host><div><i>light</i></div></div>
<iframe srcdoc="<p id=7>framed</p><p>again</p>"></iframe>
<script>host.attachShadow({mode: 'open'}).innerHTML =
  '<div><i>shadow</i><slot></slot></div><u id=a>8</u>'</script>"""


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    (file := tmp_path_factory.mktemp("page") / "shop.html").write_text(SHOP, "utf-8")
    page = live.OwnPage(file)
    yield page
    page.close()


@pytest.fixture
def shop(tmp_path):
    (file := tmp_path / "shop.html").write_text(SHOP, "utf-8")
    return file


@pytest.mark.slow
def test_commands_find_their_elements_and_act_on_them(sentences, shop, tmp_path):
    before = descendants()
    with uijax.Grounder(shop) as page:
        wanted = {"sign me in": "Log in", "I want to REGISTER": "Create account"}
        wanted |= {"TELECHARGER": "Télécharger", "問い合わせ": "お問い合わせフォーム"}
        assert {command: page.find(command)[0].text for command in wanted} == wanted
        assert page.find("enter your phone number")[0].selector == 'input[name="b"]'
        page.type(page.find("my city", typable=True)[0], 'Zoë\'s "town"')
        matches = page.find("pay", 2)
        assert matches[0].score > 0.5 > matches[1].score
        pixels = np.asarray(Image.open(page.screenshot(tmp_path / "marked.png", matches)))
        assert (pixels == (0xE1, 0x1D, 0x48)).all(-1).sum() > 500  # It was scrolled to.
        with pytest.raises(UserError, match="no text box"):
            page.type(matches[0], "x")
        page.click(matches[0])
        assert page.find("thanks")[0].text == 'Thanks Zoë\'s "town"'
        started = descendants() - before
    assert started and not survivors(started)


def test_a_playwright_page_is_acted_on_and_left_open(browser, tmp_path):
    page = browser.new_page()
    shop = SHOP.replace('name="a"', 'name="town"')
    page.set_content(shop.replace("<nav>", "<script>native = fetch</script><nav>"))
    with uijax.Grounder(page, "retrieval") as grounder:
        assert grounder.find("telecharger")[0].text == "Télécharger"
        with pytest.raises(UserError, match="shares a word"):
            grounder.type(grounder.find("surname", typable=True)[0], "Berg")
        grounder.type(grounder.find("town", typable=True)[0], "Oslo")
        grounder.click(pay := grounder.find("pay")[0])
        assert grounder.screenshot(tmp_path / "a.png", [pay]).stat().st_size
        assert page.locator(pay.selector).inner_text() == "Thanks Oslo"
        page.evaluate("document.querySelector('button').remove()")
        with pytest.raises(UserError, match="no longer on the page"):
            grounder.click(pay)
    assert page.evaluate("native === fetch")
    page.set_content("<div></div>")
    with pytest.raises(UserError, match="no element to choose from"):
        uijax.ground(page, "anything", "retrieval")


def test_each_selector_finds_exactly_its_element_also_in_shadow_roots_and_frames(browser):
    page = browser.new_page()
    page.set_content(TANGLE)
    nodes = [node for node in live.PlaywrightPage(page).read().nodes if node.tag != "t"]
    assert {"light", "shadow", "framed", "again", "5", "6", "8"} <= {node.text for node in nodes}
    for node in nodes:
        found = page.locator(node.selector).evaluate_all("all => all.map(top.__uijax.refOf)")
        assert found == [node.xid], node.selector


@pytest.mark.parametrize("name", AWKWARD)
def test_a_page_that_takes_the_readers_names_is_read_as_any_other(own, browser, tmp_path, name):
    (file := tmp_path / "a.html").write_text(AWKWARD[name])
    own.open(file)
    theirs = browser.new_page()
    theirs.set_content(AWKWARD[name])
    for page in (own, live.PlaywrightPage(theirs)):
        nodes = [node for node in page.read().nodes if node.tag in ("form", "input", "button")]
        assert [(node.selector, node.text) for node in nodes] == [
            ("#f", ""),
            ("#box", ""),
            ("body > button:nth-child(2)", "Send"),
        ]
        assert page.picture(nodes)[2][0][3] == 60


def test_an_element_2000_deep_is_found_by_a_short_selector(browser):
    page = browser.new_page()
    page.set_content(DEEP)
    (match,) = uijax.ground(page, "bottom", "retrieval", top=1)
    assert len(match.selector) < 2100 and page.locator(match.selector).inner_text() == "Bottom"


@pytest.mark.slow
@needs_shared
def test_real_pages_load_and_their_selectors_find_their_elements(own):
    files = sorted((SHARED / "html-pages").glob("*.html"))
    for file in files:
        own.open(file)
        pairs = [(node.selector, node.xid) for node in own.read().nodes if node.tag != "t"]
        wrong = own.evaluate(
            f"{json.dumps(pairs)}.filter(([selector, ref]) => "
            "selector.split(' >> internal:control=enter-frame >> ').reduce((frames, part) => "
            "frames.flatMap(frame => [...frame.contentDocument.querySelectorAll(part)]), "
            "[{contentDocument: document}]).map(__uijax.refOf).join() != ref)"
        )
        assert len(pairs) > 40 and not wrong, file.name
    assert len(files) == 20


def test_a_page_reaches_only_what_is_allowed(own, make_server, tmp_path):
    server, other = make_server(), make_server()
    pulling = (
        f'<link rel=stylesheet href="{other.origin}/s"><img src="{other.origin}/i"><a href=/>Go</a>'
    )
    (file := tmp_path / "a.html").write_text(pulling + f'<iframe src="{other.origin}/f"></iframe>')
    server.routes["/"] = pulling
    for address in (file, server.origin):
        own.open(address)
        assert "Go" in own.read().texts(5) and other.connections == 0
    own.open(server.origin, [other.origin])
    assert set(other.paths) == {"/s", "/i"}


CAFE = "<p>Café “au” lait</p>"


@pytest.mark.parametrize(
    ("name", "content", "refusal"),
    [
        ("a.HTM", f"\ufeff\r\n{CAFE}\r\n".encode(), ""),
        ("a b#1.html", CAFE.encode("utf-16"), ""),
        ("a.html", f"<meta charset=windows-1252>{CAFE}".encode("cp1252"), ""),
        ("a.html", CAFE.encode("cp1252"), ""),
        ("a.html", f"<meta charset=iso-8859-1>{CAFE}".encode(), ""),
        ("a.mhtml", CAFE.encode(), "Save it as HTML"),
        ("a.html.txt", CAFE.encode(), "Save it as HTML"),
    ],
)
def test_a_saved_page_is_read_rightly_or_refused(own, tmp_path, name, content, refusal):
    (file := tmp_path / name).write_bytes(content)
    if refusal:
        with pytest.raises(UserError, match=refusal):
            own.open(file)
    else:
        own.open(file)
        assert own.read().texts(9)[0] == "Café “au” lait"


def test_what_was_typed_is_not_read(own, tmp_path):
    (file := tmp_path / "a.html").write_text(
        "<input type=password value=hunter2><input type=submit value=Go>"
    )
    own.open(file)
    assert "hunter2" not in (read := repr(own.read())) and "Go" in read


def test_the_command_prints_json_or_one_message(shop):
    done = run_uijax(
        "ground", f"--page={shop}", "--command=log in", "--model=retrieval", "--top=2", "--json"
    )
    best, second = json.loads(done.stdout)
    assert list(best) == ["selector", "tag", "text", "score"] and best["text"] == "Log in"
    assert best["score"] > second["score"]
    for flag, message in (
        ("--command= ?", "command is empty"),
        ("--command=" + "a" * 1001, "at most"),
    ):
        failed = run_uijax("ground", f"--page={shop}", flag)
        assert failed.returncode and message in failed.stderr and failed.stderr.count("\n") == 1


def test_quoted_parts_become_fields():
    said = 'Enter the username "ada" and Password: “a b”. "Go"'
    assert running.quoted_fields(said) == (
        ("username", "ada"),
        ("password", "a b"),
        ("target", "Go"),
    )


def test_the_shipped_policy_follows_an_instruction_on_a_page_of_ours(make_server, tmp_path):
    server = make_server()
    server.routes = {
        "/": "<a href=/a>Apples</a> <a href=/b>Pears</a> <a href=/c>Plums</a>",
        "/b": "Ripe!",
    }
    result = uijax.run(
        server.origin, 'Click on the link "Pears".', output=tmp_path / "r.html", until="Ripe!"
    )
    assert result["outcome"] == "success" and len(result["actions"]) == 1 and "/b" in server.paths


def test_a_text_that_is_there_from_the_start_cannot_end_a_run(shop, tmp_path):
    with pytest.raises(UserError, match="shows 'Pay now' before any action"):
        uijax.run(shop, "Pay.", "random", tmp_path / "r.html", until="Pay now")


def test_a_run_stops_at_its_limit_or_before_a_second_click_and_replays(browser, shop, tmp_path):
    def clicker(episodes):
        first = episodes[0].observation.elements
        return [Action(ActionType.CLICK, *next(e for e in first if e.text == "Home").center)]

    said = "</script><img src=x onerror=document.write(1)>"
    once = uijax.run(shop, said, clicker, tmp_path / "r.html")
    assert (once["outcome"], len(once["actions"])) == (None, 1)
    limited = uijax.run(shop, said, clicker, tmp_path / "r.html", max_steps=3, until="never")
    assert (limited["outcome"], len(limited["actions"])) == ("timeout", 3)
    page = browser.new_page()
    page.goto(limited["replay"].as_uri())
    assert page.inner_text("#instruction") == said and page.locator("#screen image").count() == 1
    assert page.locator("#steps li").all_inner_texts()[3] == "the end: it reached the step limit"
    with pytest.raises(UserError, match="will not replace it"):
        uijax.run(shop, said, clicker, shop)
    with pytest.raises(UserError, match="cannot act on a page of yours"):
        uijax.run(shop, said, "oracle", tmp_path / "r.html")


@pytest.mark.parametrize(("fields", "outcome"), [((0, 1), "success"), ((1, 1), "failure")])
def test_the_transfer_benchmark_judges_a_login_by_what_was_typed(env, tmp_path, fields, outcome):
    (file := tmp_path / "a.html").write_text(
        "<form>User <input> Password <input type=password> <input type=submit value=Go></form>"
    )
    (task,) = (task for task in transfer._tasks([file], 1) if task.name == "login:0")
    (step,) = env.step([Reset(task, 0)])
    *boxes, submit = (e for e in step.observation.elements if e.tag.startswith("input"))
    for box, field in zip(boxes, fields, strict=True):
        env.step([Action(ActionType.TYPE_FIELD_INTO, ref=box.ref, field=field)])
    assert env.step([Action(ActionType.CLICK, *submit.center)])[0].outcome == outcome

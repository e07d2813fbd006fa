"""A page that is read again, with what is known of it, is seen as one that is read from nothing."""

import random
from pathlib import Path

import pytest

from uijax.environments import Action, ActionType, Reset, VectorEnv, WebTask

A = ActionType
PAGE = Path(__file__).with_name("changing.html").read_text("utf-8")
# Nothing is kept of a page with such a rule.
NEVER_KEPT = "<style>@container (width > 1px) { nothing { color: red } }</style>"
ACTIONS = ["hover"] * 6 + ["click"] * 3 + ["fill"] * 2 + ["wait"] * 2
LINKS = "<p><a href=a>One</a> <a href=b>Two</a> <a href=c>Three</a> <input id=box>" + "<br>" * 9
COUNT_LINKS_READ = """<script>
  let count = 0;
  const { get } = Object.getOwnPropertyDescriptor(HTMLAnchorElement.prototype, 'href');
  Object.defineProperty(HTMLAnchorElement.prototype, 'href', {
    get() { count++; return get.call(this); },
  });
</script>"""


@pytest.fixture(scope="module")
def twins():
    with VectorEnv(2, accessibility=True, complete_dom=True) as env:
        yield env


def action_of(kind, elements, rng):
    in_view = [e for e in elements if e.in_view and not e.href]
    boxes = [e for e in elements if e.editable]
    # In design mode the body is editable, and a fill would erase the page.
    if kind == "fill" and boxes and not elements[0].editable:
        return Action(A.FILL, ref=rng.choice(boxes).ref, text=rng.choice(["", "abc", "12"]))
    if kind in ("hover", "click") and in_view:
        return Action(A.MOVE if kind == "hover" else A.CLICK, *rng.choice(in_view).center)
    return Action()


def play_twins(env, folder, seed):
    resets = []
    for name, html in {"kept": PAGE, "anew": PAGE + NEVER_KEPT}.items():
        (folder / name).mkdir()
        (page := folder / name / "page.html").write_text(html, "utf-8")
        resets.append(
            Reset(WebTask(str(page), "", size=(600, 500), virtual_time=True, step_limit=999), 0)
        )
    kept, anew = env.step(resets)
    rng = random.Random(seed)
    kinds = env.evaluate(0, "Object.keys(CHANGES)") + ACTIONS
    rng.shuffle(kinds)
    made = 0
    for kind in kinds:
        if kind not in ACTIONS:
            change = f"change({kind!r}, {rng.randrange(1, 2**31 - 1)})"
            made += all([env.evaluate(0, change), env.evaluate(1, change)])
        env.evaluate(1, "__uijax.forgetRows()")
        kept, anew = env.step([action_of(kind, anew.observation.elements, rng)] * 2)
        assert kept.observation.elements == anew.observation.elements, kind
    assert made > 0.8 * (len(kinds) - len(ACTIONS))


def test_every_kind_of_change_is_seen(twins, tmp_path):
    play_twins(twins, tmp_path, seed=0)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 9))
def test_changes_are_seen_in_any_order(twins, tmp_path, seed):
    play_twins(twins, tmp_path, seed)


@pytest.mark.parametrize(("extra", "readings"), [("", 1), (NEVER_KEPT, 2)])
def test_what_has_not_changed_is_neither_read_nor_sent_again(show, extra, readings):
    player = show(LINKS + extra + COUNT_LINKS_READ)
    link, count = player.find(text="Two"), player.js("count")
    player.do(A.FILL, ref=player.find(id="box").ref, text="Hello")
    assert player.find(id="box").value == "Hello"
    assert player.find(text="Two") is link
    assert player.js("count") == readings * count > 0


def test_a_frame_that_comes_in_a_step_joins_whole_rows(show):
    frame = "<iframe sandbox=allow-scripts srcdoc='<button>Inside</button>'></iframe>"
    player = show(f"{LINKS}<template>{frame}</template>")
    player.do()
    player.js("document.body.append(document.querySelector('template').content)")
    player.do()
    assert player.find(text="Inside") and player.find(text="Two")
    player.js("document.querySelector('iframe').remove()")
    player.do()
    assert not player.all(text="Inside") and player.find(text="Two")

"""Frames of other origins are listed and operated as part of their page."""

import pytest

from tests.helpers import A, Player
from uijax.environments import VectorEnv, WebTask

FORM = """<body style="margin: 0">Loose <b>words</b><input id="code" aria-label="Code">
    <select id="size"><option>Small<option>Large</select><input id="gift" type="checkbox">
    <div style="height: 900px"></div><button id="send" onclick="send()">Send</button>
    <script>const send = () => setTimeout(
      () => top.postMessage(`${code.value} ${size.value} ${gift.checked}`, '*'), 50)</script>"""
LISTENER = """<p id="said">Outer <b>text</b></p>
    <script>onmessage = (event) => (said.textContent = event.data)</script>"""


@pytest.fixture
def framed(described, make_server):
    """Opens a page in which `{other}` is an origin of another site, which serves `inner`."""

    def framed(outer, inner, env=described, instruction="Fill it in.", **options):
        home, other = make_server(), make_server()
        origin = other.origin.replace("127.0.0.1", "localhost")
        home.routes = {"/": outer.replace("{other}", origin), "/form": FORM}
        other.routes = {"/": inner.replace("{home}", home.origin), "/next": "<p>Next"}
        options = {"size": (500, 400), "virtual_time": True, **options}
        return Player(env, WebTask(home.origin, instruction, allowed_origins=[origin], **options))

    return framed


@pytest.mark.parametrize(
    "frame, inner, virtual",
    [
        ('<iframe src="{other}"></iframe>', FORM, False),
        ('<p style="height: 1500px"></p><iframe src="{other}" height="2000"></iframe>', FORM, True),
        ('<iframe src="{other}" style="transform: scale(.7) rotate(9deg)"></iframe>', FORM, True),
        ('<iframe src="{other}" height="300"></iframe>', '<iframe src="{home}/form">', True),
        ("<iframe srcdoc=\"<iframe src='{other}'></iframe>\"></iframe>", FORM, True),
        ('<iframe src="/form" sandbox="allow-scripts"></iframe>', "", True),
    ],
    ids=["real time", "far down", "transformed", "nested", "in a frame of ours", "sandboxed"],
)
def test_a_form_in_a_frame_is_operated(framed, frame, inner, virtual):
    player = framed(LISTENER + frame, inner, virtual_time=virtual)
    refs = [element.ref for element in player.observation.elements]
    assert len(set(refs)) == len(refs)
    assert {element.parent for element in player.observation.elements} <= {0, *refs}
    assert player.find(id="code").accessible_name == "Code"
    player.do(A.FILL, ref=player.find(id="code").ref, text="Fern")
    player.do(A.TYPE_TEXT, text="-7")
    assert [element.id for element in player.all(focused=True)] == ["code"]
    player.do(A.SELECT, ref=player.find(id="size").ref, text="Large")
    player.do(A.CHECK, ref=player.find(id="gift").ref)
    player.do(A.CLICK_ON, ref=player.find(text="Loose").ref)
    player.do(A.CLICK_ON, ref=player.find(id="send").ref)
    assert [step.observation.error for step in player.episode.steps] == [""] * 7
    assert player.find(id="said").text == "Fern-7 Large true"


def test_boxes_are_on_the_screen_and_know_what_clips_and_covers_them(framed):
    place = "position: absolute; margin: 0; width: 50px; height: 20px"
    player = framed(
        """<iframe src="{other}" style="position: absolute; left: 100px; top: 300px; width: 300px;
            height: 200px; border: 5px solid"></iframe>
        <div style="position: absolute; left: 250px; top: 0; width: 200px; height: 400px"></div>""",
        f"""<button id="free" style="{place}; left: 10px; top: 10px" onclick="this.id = 'hit'">
        </button><button id="under" style="{place}; left: 200px; top: 10px"></button>
        <button id="below" style="{place}; left: 10px; top: 150px"></button>""",
    )
    free, under, below = (player.find(id=name) for name in ("free", "under", "below"))
    assert (free.left, free.top, free.in_view, free.covered) == (115, 315, True, False)
    assert under.covered and not below.in_view
    player.click(id="free")
    assert player.all(id="hit")
    assert "covered" in player.do(A.CLICK_ON, ref=under.ref).observation.error


@pytest.mark.parametrize(
    "outer",
    [
        """<div style="height: 150px; overflow: auto"><p style="height: 600px"></p>
            <iframe src="{other}" height="1200"></iframe></div>""",
        """<div style="position: fixed; inset: 0 0 40%"></div><p style="height: 900px"></p>
            <iframe src="{other}" height="1200"></iframe><p style="height: 900px"></p>""",
    ],
    ids=["in a panel that scrolls", "under a bar"],
)
def test_all_around_a_frame_scrolls_to_its_element(framed, outer):
    player = framed(LISTENER + outer, FORM)
    assert not player.do(A.FILL, ref=player.find(id="code").ref, text="Fern").observation.error
    player.do(A.CLICK_ON, ref=player.find(id="send").ref)
    assert player.find(id="said").text == "Fern Small false"


def test_a_frame_that_moves_on_is_read_anew(framed):
    player = framed('<iframe src="{other}"></iframe>', '<a href="/next">Go</a>')
    link = player.find(text="Go").ref
    player.do(A.CLICK_ON, ref=link)
    assert player.all(text="Next")
    assert "not on the page" in player.do(A.CLICK_ON, ref=link).observation.error


def test_the_wheel_scrolls_a_frame(framed):
    player = framed('<iframe src="{other}"></iframe>', FORM)
    before = player.find(id="send").top
    player.do(A.SCROLL, 0, 200, lift=(100, 100))
    assert player.find(id="send").top == before - 200


@pytest.mark.parametrize("virtual", [True, False])
def test_a_frame_that_may_run_no_script_is_listed(framed, virtual):
    player = framed('<iframe sandbox src="{other}"></iframe>', "<p>Mail", virtual_time=virtual)
    assert player.do().observation.elements[-1].text == "Mail"


def test_a_secret_is_not_typed_into_another_sites_frame(framed):
    player = framed(
        '<iframe src="{other}"></iframe>',
        '<input id="box" type="password">',
        fields=(("password", "heron-583-oak"),),
    )
    stand_in, box = player.fields["password"], player.find(id="box").ref
    player.do(A.CLICK_ON, ref=box)
    for step in (player.do(A.FILL, ref=box, text=stand_in), player.do(A.TYPE_TEXT, text=stand_in)):
        assert "only on the task's own site" in step.observation.error
    assert not player.find(id="box").value


def test_frames_share_the_limit_on_elements(framed):
    with VectorEnv(1, max_elements=12) as env:
        player = framed('<iframe src="{other}"></iframe>' * 2 + "<p>End", "<p>Row" * 7, env=env)
    assert len(player.observation.elements) == 12 and player.observation.omitted == 8
    assert player.all(text="End")

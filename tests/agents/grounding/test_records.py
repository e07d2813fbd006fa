"""Acting stays in the row that a command names, and is refused when nothing fits."""

from pathlib import Path

import numpy as np
import pytest

from tests.helpers import run_uijax
from uijax import UserError
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.live import naming, records
from uijax.agents.grounding.ours import coverage_features
from uijax.agents.grounding.text.encoder import Blank
from uijax.agents.grounding.text.vocabulary import Vocabulary

pytestmark = pytest.mark.usefixtures("unoptimised")
STAFF = [
    ("Mira Holt", "Jon Pike", "mira@mail.test", "7", "12.50"),
    ("Jon Pike", "Zoë Adams", "jon@mail.test", "8", "3.00"),
    ("Mira Holt Jr", "Jon Pike", "junior@mail.test", "21", "4.00"),
    ("Zoë Adams", "", "zoe@mail.test", "INV-30", "5.00"),
    ("山田太郎", "", "", "40", "6.00"),
]
NAMES = ["Mira Holt", "Jon Pike", "Zoë Adams"]
REMOVE = "<button onclick=\"document.title += '{0};'\">Delete</button>"
LAYOUTS = {
    "table": ("<table><tr><th>Name<th>Actions{}</table>", f"<tr><td>{{0}}<td>{REMOVE}"),
    "no header": ("<table>{}</table>", f"<tr><td><a href=#>{{0}}</a><td>{REMOVE}"),
    "long rows": ("<table>{}</table>", f"<tr><td>{{0}}<td>{'and so on ' * 30}<td>{REMOVE}"),
    "list": ("<ul>{}</ul>", f"<li>{{0}} {REMOVE}"),
    "cards": ("<div>{}</div>", f"<div><h3>{{0}}</h3><p><a href=#>Edit</a> {REMOVE}</div>"),
    "labelled": (
        "<ul>{}</ul>",
        "<li><span>{0}</span> " + REMOVE.replace(">Delete", ' aria-label="Delete {0}">x'),
    ),
}


def markup(layout, names):
    whole, row = LAYOUTS[layout]
    return "<!DOCTYPE html><h1>Staff</h1>" + whole.format("".join(map(row.format, names)))


@pytest.mark.parametrize(
    ("command", "rows"),
    [
        ("delete Mira Holt", [0]),
        ("please sack mira holt jr today", [2]),
        ("delete Jon Pike", [1]),  # And not those whose manager he is.
        ("remove ZOE ADAMS's record", [3]),
        ("delete jon@mail.test", [1]),
        ("delete staff member 21", [2]),
        ("delete inv-30", [3]),
        ("山田太郎を削除", [4]),
        ("delete row 2", [1]),
        ("get rid of the first one", [0]),
        ("PLEASE DELETE JON PIKE", [1]),
        ("delete the last person", [4]),
        ("delete the second Mira", [2]),
        ("delete Mira", [0, 2]),
        ("click the delete button", [0, 1, 2, 3, 4]),
        ("delete Ivo Marsh", []),
        ("delete ivo marsh", []),
        ("delete Mira Marsh", []),
        ("delete mira marsh", []),
        ("delete Mira Adams", []),
        ("delete mark adams", []),
        ("delete will adams", []),
        ("delete the adams invoice", []),
        ("delete Mira Holt Sr", []),
        ("delete Mira Bolt", []),
        ("delete Zoë Adam", []),
        ("delete jon@post.test", []),
        ("delete number 12", []),
        ("delete number 2", []),
        ("delete INV-3", []),
        ("delete row 9", []),
        ("delete ivo's last shift", []),
    ],
)
def test_a_row_is_named_only_by_whole_names_or_by_its_place(command, rows):
    cells = [[naming.split(text) for text in row if text] for row in STAFF]
    assert naming.Rows(cells, {"staff", "delete"}).named(naming.read(command)) == rows


def test_a_name_is_not_completed_by_another_cell_or_by_the_heading():
    rows = naming.Rows([[("mira", "holt"), ("jon", "pike")]], {"mira", "marsh", "was", "deleted"})
    for name, named in {"Mira Pike": [], "Mira Marsh": [], "Mira Holt": [0]}.items():
        assert rows.named(naming.read(f"delete {name}")) == named


@pytest.mark.parametrize("layout", LAYOUTS)
def test_only_the_named_record_is_deleted(show, layout):
    page = show(markup(layout, NAMES))
    for command in ("delete Ivo Marsh", "delete mira pike", "Delete Jon Marsh", "delete"):
        for match in page.find(command, 20):
            if match.tag == "button":
                with pytest.raises(UserError, match="so nothing was done"):
                    page.click(match)
    page.click(page.find("delete Jon Pike")[0])
    assert page._page.evaluate("document.title") == "Jon Pike;"


@pytest.mark.parametrize("text", [markup("table", NAMES[:1]), "<h1>Mira Holt</h1>" + REMOVE])
def test_the_only_record_is_not_deleted_for_another(show, text):
    page = show(text)
    button = next(match for match in page.find("delete Ivo Marsh", 20) if match.tag == "button")
    with pytest.raises(UserError, match=r"does not (name the row|show “Ivo Marsh”)"):
        page.click(button)
    page.click(page.find("delete Mira Holt")[0])
    assert page._page.evaluate("document.title")


def test_text_goes_only_into_a_box_that_fits(show):
    box = "<tr><td>{0}<td><input name=hours>"
    page = show(f"<table><tr><th>Name<th>Hours{''.join(map(box.format, NAMES))}</table>")
    for command in ("the hours of Ivo Marsh", "book a flight"):
        with pytest.raises(UserError, match="so nothing was done"):
            page.type(page.find(command, typable=True)[0], "9")
    page.type(page.find("the hours of Jon Pike", typable=True)[0], "8")
    values = page._page.evaluate("[...document.querySelectorAll('input')].map(box => box.value)")
    assert values == ["", "8", ""]


def test_a_box_need_beat_only_boxes_but_must_fit(show):
    page = show((Path(__file__).parents[3] / "docs/shop.html").read_text("utf-8"))
    page.type(page.find("where I live", typable=True)[0], "Oslo")
    for command in ("my surname", "log in"):
        with pytest.raises(UserError, match="so nothing was done"):
            page.type(page.find(command, typable=True)[0], "x")
    assert page._page.evaluate("[a.value, b.value, location.hash]") == ["Oslo", "", ""]


@pytest.mark.slow
def test_the_command_fails_and_sends_nothing_when_nothing_fits(sentences, make_server):
    server = make_server()
    server.routes["/"] = "<h1>Garden</h1><a href=/roses>Roses</a> <a href=/tools>Tools</a>"
    done = run_uijax("ground", f"--page={server.origin}", "--command=pay my tax bill", "--click")
    assert done.returncode and "so nothing was done" in done.stderr
    assert not {"/roses", "/tools"} & set(server.paths)


def test_the_named_row_of_a_long_table_is_kept():
    names = [f"a{first} b{last}" for first in range(10) for last in range(100)]
    nodes = [Node(-1, "table", 0, 0, 300, 20 * len(names))]
    for y, name in enumerate(names):
        row = len(nodes)
        nodes.append(Node(0, "tr", 0, 20 * y, 300, 20))
        nodes.append(Node(row, "td", 0, 20 * y, 200, 20, name))
        nodes.append(Node(row, "button", 200, 20 * y, 100, 20, "Delete"))
    document, wanted = Document(nodes, 300), 3 * names.index("a8 b77") + 3
    chosen, page = coverage_features.encode_page(document, Vocabulary(np.zeros(1, np.uint32), 0))
    kept = coverage_features.shortlist(page, Blank().commands(["bin a8 b77"])[0], 32)
    assert wanted in [chosen[k] for k in kept]

    scores = np.zeros(len(chosen))
    scores[[chosen.index(3), chosen.index(6)]] = 0.4  # A model that has the button but not the row.
    moved = records.Records(document, chosen).in_named_rows(
        "bin a8 b77", scores, are_probabilities=True
    )
    assert moved[chosen.index(wanted)] == moved.sum() == 0.8

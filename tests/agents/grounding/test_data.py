import gzip
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.agents.grounding.conftest import SHARED, element, line, links, needs_shared, write_page
from uijax import UserError
from uijax.agents.grounding.data import candidates, datasets, layout, phrasenode
from uijax.agents.grounding.data.examples import Command
from uijax.agents.grounding.data.synthetic import commands, markup
from uijax.agents.grounding.ours.features import colour
from uijax.agents.grounding.text import matching, vocabulary, words


@pytest.mark.parametrize(
    ("text", "a", "b"),
    [
        ("Jeff's e-mail, now!", "jeff ' s e mail , now !", "jeff's e mail now"),
        ("NavBarItem", "navbaritem", "nav bar item"),
        ("navBarItem", "navbaritem", "navbaritem"),
        ("nav_bar-item", "nav bar item", "nav_bar item"),
        ("HTMLParser", "htmlparser", "html parser"),
        ("Café 検索", "cafe 検 索", "cafe 検 索"),
    ],
)
def test_the_authors_tokenisers(text, a, b):
    assert (words.tokenize_a(text), words.tokenize_b(text)) == (a.split(), b.split())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ÉCOLE e\u0301cole Straße", "ecole ecole strasse"),
        ("Ｌｏｇ\u00a0in\u200b", "log in"),
        ("ﾛｸﾞｲﾝする", "ロ グ イ ン す る"),
        ("हिन्दी ค้นหา", "हिन्दी ค้ น ห า"),
        ("× close!", "× close"),
    ],
)
def test_words_ignore_case_and_accents_and_split_unspaced_scripts(text, expected):
    assert words.words(text) == expected.split()


def test_matches_allow_for_endings_spaces_and_typos():
    index = matching.Index(["Login", "E-mail address", "Passwords", "sign up", "in a sign"])
    alone, paired = index.match(["log", "in", "email", "pasword", "password", "sign", "up"])
    assert paired[:2, 0].all() and alone[2, 1] == 1
    assert alone[4, 2] == 1 and alone[5, 3] == alone[5, 4] == 1
    assert (paired[5, 3], paired[5, 4]) == (1, 0)
    assert matching.Index(["password"]).match(["pasword"])[0] == np.float32(matching.TYPO)
    assert not matching.Index(["cart"]).match(["card"])[0].any()


def test_every_synthetic_colour_is_read_by_its_name():
    for name, code in markup.COLOURS.items():
        assert colour("rgb({}, {}, {})".format(*bytes.fromhex(code[1:]))) == name
    assert colour("rgba(255, 0, 0, 0)") == colour("") == "none"


@given(st.integers(0, 10**6))
def test_neighbours_equal_a_search_of_all_pairs(seed):
    rng = np.random.default_rng(seed)
    corners = rng.integers(0, 400, (rng.integers(1, 200), 2))
    boxes = np.c_[corners, corners + rng.integers(1, 60, corners.shape)].astype(np.float32)
    found, _ = layout.nearest(boxes, boxes, 50)
    left, top, right, bottom = boxes[i := rng.integers(len(boxes))]
    for side in range(4):
        options = []
        for k, (x0, y0, x1, y1) in enumerate(boxes):
            gap = (top - y1, y0 - bottom, left - x1, x0 - right)[side]
            overlaps = x0 < right and x1 > left if side < 2 else y0 < bottom and y1 > top
            options += [(gap, k)] * bool(overlaps and 0 <= gap <= 50)
        assert found[i, side] == min(options, default=(0, -1))[1]


def test_a_page_is_read_as_the_authors_read_it(tmp_path):
    drawing = element("svg", (0, 0, 9, 9), element("path", (0, 0, 9, 9)))
    mixed = element("P", (0, 10, 99, 20), element("t", (0, 10, 9, 9), text="one two three"),
                    element("B", (9, 10, 9, 9), text="4 5 6 7 8 9 10 11", xid=7))  # fmt: skip
    page = phrasenode.read_page(
        write_page(tmp_path, "a", element("BODY", (0, 0, 9, 9), drawing, mixed))
    )
    assert [(n.tag, n.parent, n.xid) for n in page.nodes] == [
        ("body", -1, -1), ("svg", 0, -1), ("p", 0, -1), ("t", 2, -1), ("b", 2, 7)
    ]  # fmt: skip
    assert page.texts(10)[0] == "one two three 4 5 6 7 8 9 10"
    assert (page.width, page.height) == (1000, 30)


def test_a_control_stands_for_its_contents_and_its_label(tmp_path):
    body = element(
        "BODY", (0, 0, 1000, 400),
        element("BUTTON", (0, 0, 90, 20), element("SPAN", (0, 0, 90, 20), text="Go")),
        element("LABEL", (500, 300, 90, 20), text="Email", attributes={"for": "e"}),
        element("INPUT", (0, 40, 90, 20), id="e"),
        element("DIV", (0, 80, 90, 20), text="City"),
        element("INPUT", (100, 80, 90, 20)),
        element("A", (0, 200, 20, 20), element("I", (0, 200, 20, 20), classes="icon-cart")),
        element("A", (0, 0, 0, 0), text="Gone"),
        element("A", (0, 250, 9, 9), text="Unseen", styles={"visibility": "hidden"}),
    )  # fmt: skip
    found = candidates.find(phrasenode.read_page(write_page(tmp_path, "a", body)))
    assert [(each.kind, each.name) for each in found] == [
        ("button", "go"), ("box", "email"), ("text", "city"), ("box", "city"), ("link", "icon cart")
    ]  # fmt: skip


def test_the_published_layout_becomes_a_dataset_with_its_own_splits(tmp_path):
    root = tmp_path / "phrase-node-dataset"
    (root / "data").mkdir(parents=True)
    write_page(root, "lone.com", element("BODY", (0, 0, 9, 9)))
    for split in ("train", "dev", "test"):
        write_page(root, f"{split}.com", links("Café", "Help"))
        said = [
            line(f"{split}.com", "café", 1, equiv=[2]),
            line("lone.com", "x", 0) * (split == "test"),
        ]
        (root / f"data/combined-v2-cleaned.{split}.jsonl").write_text("\n".join(said), "utf-8")
    with pytest.warns(UserWarning, match="1 pages of test"):
        (example,) = datasets.load(tmp_path, "test")
    assert example.name == "test.com" and example.commands == [Command("café", "café", 1, [2])]
    assert example.document == phrasenode.read_page(root / "infos/v6/info-test.com.gz")
    assert [each.name for each in datasets.load(root, "all")] == [
        "train.com",
        "dev.com",
        "test.com",
    ]

    (dev := root / "data/combined-v2-cleaned.dev.jsonl").write_text(line("dev.com", "help", 2))
    with pytest.warns(UserWarning):
        assert datasets.load(root, "dev")[0].commands[0].phrase == "help"  # The cache is not stale.
    dev.write_text(line("train.com", "help", 2))
    with pytest.raises(UserError, match="both train and dev"):
        datasets.load(root, "dev")


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n \n" + text.replace("\n", "\n\n\ufeff") + "\n\n",
        lambda text: text.replace('"xid": 1', '"XID": 1.0').replace('"xid": 2', '"xid": "2"'),
        lambda text: text.replace("é", "\\u00e9").replace("}", ', "equiv": null}'),
    ],
)
def test_a_commands_file_reads_the_same_however_it_was_saved(tmp_path, resave):
    write_page(tmp_path, "a", links("Café", "Help"))
    (file := tmp_path / "commands.jsonl").write_bytes(
        (text := f"{line('a', 'café', 1)}\n{line('a', 'help', 2)}").encode()
    )
    clean = phrasenode.read_splits(tmp_path)
    file.write_bytes(resave(text).encode())
    assert phrasenode.read_splits(tmp_path) == phrasenode.read_splits(file) == clean


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (line("a", "help", 2)[:-4], "not one whole JSON"),
        ("[1, 2]", "not one whole JSON"),
        ("[" * 100_000, "not one whole JSON"),
        (line("a", " ", 2), "no text under 'phrase'"),
        (line("a", "x" * 1001, 2), "1,000 characters"),
        (line("a", "help", 1.5), "whole number"),
        (line("a", "help", True), "whole number"),
        (line("a", "help", None), "whole number"),
        (line("a", "help", 2, equiv="12"), "must be a list"),
        (line("a", "help", 2, XID=1), "a key twice"),
        (line("b", "help", 2), "is not there"),
    ],
    ids=range(11),
)
def test_a_bad_line_is_named_by_its_number(tmp_path, bad, message):
    write_page(tmp_path, "a", links("Café", "Help"))
    (tmp_path / "commands.jsonl").write_text(f"{line('a', 'café', 1)}\n\n{bad}", "utf-8")
    with pytest.raises(UserError, match=f"line 3: .*{message}"):
        phrasenode.read_splits(tmp_path)


def test_damaged_files_are_refused(tmp_path):
    page = write_page(tmp_path, "a", links("Café"))
    for encoding in ("utf-16", "cp1252"):
        (tmp_path / "commands.jsonl").write_text(line("a", "café", 1), encoding)
        with pytest.raises(UserError, match="not UTF-8"):
            phrasenode.read_splits(tmp_path)
    whole = page.read_bytes()
    looped = gzip.decompress(whole).replace(b'"children": []', b'"children": [0]')
    for content in (
        whole[:-20],
        b"{}",
        gzip.compress(b"{}"),
        gzip.compress(b"[]"),
        gzip.compress(looped),
    ):
        page.write_bytes(content)
        with pytest.raises(UserError, match="is no phrasenode page"):
            phrasenode.read_page(page)


def test_glove_is_read_from_text_or_from_the_authors_two_files(tmp_path):
    (text := tmp_path / "glove.txt").write_bytes(
        "\ufeffthe 1 2\r\n\r\nCafé 3 4 \r\nof 5 6\r\n".encode()
    )
    (tmp_path / "g-vocab.txt").write_text("the\ncafé\nof\n", "utf-8")
    np.save(binary := tmp_path / "g-vectors.npy", np.arange(1.0, 7).reshape(3, 2))
    for file in (text, binary):
        read = vocabulary.read_glove(file, 2, 2)
        assert {word: list(vector) for word, vector in read.items()} == {
            "the": [1, 2],
            "cafe": [3, 4],
        }
    for bad, message in (
        ("a 1 2\nb 1", "line 2: 1 numbers"),
        ("a 1 nan", "line 1"),
        ("", "no vectors"),
    ):
        text.write_text(bad)
        with pytest.raises(UserError, match=message):
            vocabulary.read_glove(text, 2, 9)


@needs_shared
def test_russ_is_halved_by_site_and_cannot_be_trained_on():
    splits = phrasenode.read_splits(SHARED / "russ")
    said = {split: [c for page in pages.values() for c in page] for split, pages in splits.items()}
    assert {split: len(each) for split, each in said.items()} == {"dev": 82, "test": 79}
    assert {c.group for c in said["dev"]} == {
        "walmart",
        "yelp",
        "yahoo",
        "myuhc",
        "crytivo",
        "tradalaxy",
    }
    with pytest.raises(UserError, match="has no train split"):
        datasets.load(SHARED / "russ", "train")


@pytest.mark.slow
def test_synthetic_pages_cover_the_phenomena_and_give_nothing_away():
    pages = {split: list(datasets.load("synthetic:pages=40", split)) for split in ("train", "test")}
    assert not {e.name for e in pages["train"]} & {e.name for e in pages["test"]}
    assert {e.name.partition(".")[0].partition("-")[0] for e in pages["train"]} > {"site", "phone"}
    assert {c.group for e in pages["train"] for c in e.commands} == set(commands.PHENOMENA)
    for _, document, said in pages["train"]:
        xids = [node.xid for node in document.nodes]
        assert all(xids.count(command.xid) == 1 for command in said)
        assert not any(name.startswith("data-") for n in document.nodes for name in n.attributes)


def test_a_synthetic_page_depends_only_on_its_name():
    from uijax.agents.grounding.data.synthetic import sites

    first = sites.page("a")
    random.seed(1)
    assert first == sites.page("a") != sites.page("b")

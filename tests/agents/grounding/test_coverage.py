"""The default model: rows, the loss, the shortlist, its training commands, and doubt."""

import math
import random
import re

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import uijax
from tests.helpers import run_uijax
from uijax.agents.grounding import analysis
from uijax.agents.grounding.config import Config
from uijax.agents.grounding.data import candidates, layout
from uijax.agents.grounding.data.business import generation, grammar
from uijax.agents.grounding.data.document import NO_XID, Document, Node
from uijax.agents.grounding.data.examples import Command, Example
from uijax.agents.grounding.live import page as live
from uijax.agents.grounding.ours import coverage, coverage_features
from uijax.agents.grounding.ranking import Answer
from uijax.agents.grounding.text.encoder import Blank
from uijax.agents.grounding.text.vocabulary import Vocabulary
from uijax.networks.coverage import Ensemble

pytestmark = pytest.mark.usefixtures("unoptimised")
PLANTS = {"Fern": "Oslo", "Cactus": "Lima", "Orchid": "Hanoi"}
NO_WORDS = Vocabulary(np.zeros(1, np.uint32), 0)
TABLE = (
    "<header><button id=top>Send feedback</button></header><h1>Plants</h1>"
    "<table><tr><th>Name<th>Nursery<th>Actions"
    + "".join(
        f"<tr><td>{name}<td>{town}<td><button id=edit-{i}>Edit</button> "
        f"<button id=delete-{i} onclick='this.remove()'>Delete</button>"
        for i, (name, town) in enumerate(PLANTS.items())
    )
    + "</table><form><label>Light <select id=light><option>Shade<option>Full sun</select></label>"
    "<button id=send type=submit>Save</button></form>"
)
CARDS = "".join(
    f"<div><div>{name}</div><div>{town}</div><div><a href=#>Edit</a> <a href=#>Drop</a></div></div>"
    for name, town in PLANTS.items()
)


def saved(folder, markup):
    (file := folder / "page.html").write_text(f"<!DOCTYPE html>{markup}", "utf-8")
    return file


def links(*texts):
    nodes = [Node(0, "a", 0, 30 * i, 90, 20, text, {}, i + 1) for i, text in enumerate(texts)]
    return Document([Node(-1, "body", 0, 0, 1000, 400, xid=0), *nodes], 1000)


def test_a_button_knows_its_row_in_a_table_and_among_cards(tmp_path):
    page = live.OwnPage(saved(tmp_path, f"{TABLE}<div>{CARDS}</div>"))
    document = page.read()
    page.close()
    edits = [c.node for c in candidates.find(document) if c.name == "edit"]
    found = layout.rows_of(document, edits)
    header = "Name Nursery Actions"
    assert found[1] == layout.Row("Cactus Lima Edit Delete", header, "Actions", 2, 3, True)
    assert found[5] == layout.Row("Orchid Hanoi Edit Drop", "", "", 3, 3, False)
    assert [node.choices for node in document.nodes if node.choices] == ["Shade\nFull sun"]


def test_the_loss_by_hand():
    logits = jnp.log(jnp.array([[0.1, 0.3, 0.4, 0.2], [0.2, 0.2, 0.1, 0.5], [0.7, 0.1, 0.1, 0.1]]))
    right = np.array([[1, 1, 0, 0], [0, 0, 0, 1], [0, 0, 0, 0]], bool)
    loss = coverage.loss(logits, {"right": right, "target": np.array([0, 3, -1])})
    by_hand = -(0.75 * math.log(0.4) + 0.25 * math.log(0.1) + math.log(0.5)) / 2
    assert loss == pytest.approx(by_hand, rel=1e-5)
    members = jnp.stack([logits, 0 * logits])
    blind = -(0.75 * math.log(0.5) + 0.25 * math.log(0.25) + math.log(0.25)) / 2
    loss = coverage.loss(members, {"right": right, "target": np.array([0, 3, -1])})
    assert loss == pytest.approx((by_hand + blind) / 2, rel=1e-5)


def test_the_ensemble_gives_the_mean_of_its_members_probabilities():
    _, page = coverage_features.encode_page(links("Home", "Help"), NO_WORDS)
    size = coverage_features.BatchSize(commands=1)
    batch = coverage_features.batch(page, Blank().commands(["help"]), NO_WORDS, Blank(), size)
    ensemble = Ensemble(2, 4, 4, dropout=0)
    weights = jax.jit(ensemble.init)(jax.random.key(0), batch)
    each, mean = jax.jit(lambda: [ensemble.apply(weights, batch, t) for t in (True, False)])()
    assert not np.allclose(each[0], each[1])
    np.testing.assert_allclose(np.exp(mean), jax.nn.softmax(each).mean(0), atol=1e-6)


@given(st.integers(0, 999), st.sampled_from([0.0, 0.5]))
def test_a_batch_marks_the_answer_or_else_that_nothing_fits(seed, gone):
    texts = [f"link{i}" for i in range(90)]
    said = [Command("", texts[i], i + 1) for i in range(0, 90, 9)] + [Command("", "gone", NO_XID)]
    model = coverage.Coverage(Config(model="coverage", answers_gone=gone))
    encoded = model.encode_example(Example("", links(*texts), said))
    batch = model.labelled_batch(encoded, np.random.default_rng(seed), training=True)
    named = batch["matches"][: len(said), :, 0] == 1  # Each command is one word.
    np.testing.assert_array_equal(batch["right"][: len(said)], np.c_[named, ~named.any(1)])
    assert not batch["right"][len(said) :].any()
    assert gone or named.sum() == len(said) - 1


def test_the_shortlist_keeps_a_rare_word_and_the_first_controls():
    texts = ["Account", *(f"item number {i}" for i in range(3000)), "item of zinc"]
    _, page = coverage_features.encode_page(links(*texts), NO_WORDS)
    kept = coverage_features.shortlist(page, Blank().commands(["the zinc item"])[0], 64)
    assert len(kept) == 64 and {0, len(texts) - 1} <= set(kept.tolist())


def test_every_wording_can_be_said_and_a_value_stays_text():
    values = dict.fromkeys("x v w who noun nouns field n nth verb core".split(), "[a|b] {c}")
    for rule in grammar.rules():
        for seed in range(60):
            said = grammar.say(random.Random(seed), rule, **values)
            assert not re.search(r"[][{}|]", said.replace("[a|b] {c}", "")), (rule, said)


def test_a_generated_command_for_a_row_has_its_answer_in_one_row():
    examples = list(generation.examples("dev", 12))
    assert {"row", "list", "field", "nothing"} <= {c.group for e in examples for c in e.commands}
    for _, document, commands in examples:
        places = {node.xid: i for i, node in enumerate(document.nodes)}
        for command in commands:
            assert (command.xid == NO_XID) == (command.group == "nothing")
            assert command.xid in places or command.xid == NO_XID
            if command.group == "row":
                boxes = [
                    document.nodes[places[x]] for x in places.keys() & {command.xid, *command.equiv}
                ]
                assert max(n.top for n in boxes) - min(n.top for n in boxes) < 300


def answer(score, right, phrase="", xid=1, best=0, nothing=False):
    return Answer(Command("", phrase, xid), [best], right, right, True, False, True, score, nothing)


def test_calibration_and_abstention_by_hand():
    fitting = [answer(0.95, True), answer(0.99, False), answer(0.5, True, nothing=True)]
    found = analysis.calibration(fitting)
    assert (found["sure"], found["right_when_sure"]) == (2 / 3, 0.5)
    assert found["error"] == pytest.approx((0.94 + 0.5) / 3)
    in_its_button = answer(0.99, False)._replace(same_control=True)
    assert analysis.calibration([in_its_button])["right_when_sure"] == 1
    unfitting = [answer(0.1, False, nothing=True), answer(0.92, False)]
    assert list(analysis.abstention(fitting, unfitting).values()) == [2, 0.5, 0.5, 1 / 3]


@pytest.mark.parametrize(
    ("phrase", "target", "chosen", "kind"),
    [
        ("contact us", 1, 2, "misses a string match"),
        ("help me reach you", 1, 2, "matches the wrong string"),
        ("write a letter", 1, 2, "misses a paraphrase"),
        ("the blue picture", 5, 2, "misses a description"),
        ("edit the second row", 4, 3, "fails to reason"),
        ("edit", 3, 4, "picks a less prominent element"),
        ("contact us", 0, 2, "misses a string match"),  # The body is no candidate.
        ("edit", 77, 4, "noisy label"),
    ],
)
def test_each_kind_of_error(phrase, target, chosen, kind):
    example = Example("", links("Contact us", "Help", "Edit", "Edit", ""), [])
    answers = [answer(1, False, phrase, target, chosen), answer(1, True)]
    assert analysis.errors(example, answers) == [kind, ""]


def test_it_finds_the_right_button_of_the_right_row_and_says_when_none_is(sentences, tmp_path):
    wanted = {
        "remove the cactus": "#delete-1",
        "edit the plant from Hanoi": "#edit-2",
        "delete the first row": "#delete-0",
        "choose full sun": "#light",
        "submit the form": "#send",
    }
    with uijax.Grounder(saved(tmp_path, TABLE)) as page:
        assert {command: page.find(command)[0].selector for command in wanted} == wanted
        assert (
            page.nothing_fits("remove the cactus") < 0.1 < 0.5 < page.nothing_fits("open invoices")
        )
        scores = sum(match.score for match in page.find("open invoices", 99))
        assert scores + page.nothing_fits("open invoices") == pytest.approx(1, abs=1e-3)


@pytest.mark.slow
def test_a_click_is_refused_when_it_is_unsure(sentences, tmp_path):
    flags = f"--page={saved(tmp_path, TABLE)}", "--click", f"--after={tmp_path / 'after.png'}"
    done = run_uijax("ground", *flags, "--command=open invoices", "--min_score=0.9")
    assert done.returncode and not (tmp_path / "after.png").exists()
    assert "Probably nothing" in done.stderr and "under --min_score" in done.stderr

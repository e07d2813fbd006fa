import csv
import dataclasses
import functools
import json
import math

import jax
import jax.numpy as jnp
import numpy as np
import optax
import pytest
from hypothesis import given
from hypothesis import strategies as st

import uijax
from tests.agents.grounding.conftest import SHARED, element, line, links, needs_shared, write_page
from uijax.agents import registry, trained
from uijax.agents.common import sentences
from uijax.agents.grounding import agent, evaluation, loading, neural, paper, ranking
from uijax.agents.grounding.config import MODELS, WITH_ENCODER, Config
from uijax.agents.grounding.data import phrasenode
from uijax.agents.grounding.data.document import Document, Node
from uijax.agents.grounding.data.examples import Command, Example
from uijax.agents.grounding.text import vocabulary
from uijax.training import info, shipped
from uijax.training.state import TrainState

pytestmark = pytest.mark.usefixtures("unoptimised")
COLOURS = "red green blue yellow black white purple orange".split()
FRUITS = "cherry lime berry lemon olive lychee plum mango".split()


def page_of(*texts, **attributes):
    nodes = [Node(0, "a", 0, 30 * i, 90, 20, text, {}, i + 1) for i, text in enumerate(texts)]
    nodes[0] = nodes[0]._replace(attributes=attributes)
    return Document([Node(-1, "body", 0, 0, 1000, 400, xid=0), *nodes], 1000)


def batch_of(model, document, phrase):
    _, page = model.read(document)
    return model.batch(page, model.encode_commands([phrase]), neural.BatchSize(1, 64))


def test_tf_idf_by_hand():
    config = Config(model="retrieval")
    page = page_of("Orders", "order an order", "help", "Help", id="helpDesk")
    model = paper.Retrieval(config, paper.Retrieval.fit(config, [page]))
    chosen, encoded = model.read(page)
    order, helping = 1 + math.log(4 / 3), 1 + math.log(4 / 4)
    expected = [order + helping / 3, 2 * order, helping, helping]
    assert chosen == [1, 2, 3, 4]
    np.testing.assert_allclose(model.scores(encoded, ["help an ordering"])[0], expected, 1e-6)
    assert ranking.order(model.scores(encoded, ["help"])[0])[:2] == [2, 3]  # Ties go to the first.


def test_the_loss_by_hand():
    logits = jnp.log(jnp.array([[1.0, 3.0, 99.0], [1.0, 1.0, 99.0], [1.0, 2.0, 99.0]]))
    batch = {"valid": np.array([True, True, False]), "target": np.array([1, -1, -1]), "commands": 2}
    assert paper.loss(logits, batch) == pytest.approx(-math.log(3 / 4) / 2)


def test_an_update_changes_only_the_weights_and_draws_new_dropout():
    config = Config(model="embedding", word_width=4, vocabulary_size=2, hashed_rows=50)
    example = Example("", page_of("help help", "home"), [Command("", "help", 1)])
    params = paper.Embedding(config).first_params([example])
    model, optimizer = paper.Embedding(config, params), optax.sgd(0.1)
    batch = model.labelled_batch(model.encode_example(example), None, training=True)
    state = TrainState.create(params["weights"], optimizer)._replace(params=params)
    bound = {"network": model.network, "optimizer": optimizer, "config": config}
    update = jax.jit(functools.partial(agent.update, **bound))

    stepped, metrics = update(state, batch)
    assert list(metrics) == ["loss/grounding"] and stepped.updates == 1
    np.testing.assert_equal(jax.device_get(stepped.params["keys"]), params["keys"])
    before, after = (each.params["weights"]["params"]["score"] for each in (state, stepped))
    assert not np.allclose(before, after)
    assert update(state, batch)[1] == metrics
    assert update(state._replace(updates=stepped.updates), batch)[1] != metrics


def test_the_alignment_score_is_two_convolutions_and_a_pooling():
    config = Config(model="alignment", word_width=4, vocabulary_size=0, context=False)
    params, rng = paper.Alignment(config).initial_params(), np.random.default_rng(0)
    weights = jax.tree.map(lambda x: rng.normal(size=x.shape), params["weights"]["params"])
    batch = batch_of(paper.Alignment(config, params), page_of("sign in now"), "log in")
    command, element = (
        weights["words"]["embedding"][rows] * (rows[:, None] > 0)
        for rows in (batch["command"][0], batch["aligned"][1])
    )
    x = command @ element.T
    for gap, layer in enumerate((weights["convolution"], weights["dilated_convolution"]), 1):
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(x, 2), [2 * gap + 1] * 2)
        x = (windows[..., ::gap, ::gap] * layer["kernel"][..., 0, 0]).sum((2, 3)) + layer["bias"]
    h = x.reshape(6, 2, 6, 2).max((1, 3)).ravel() @ weights["words_to_h"]["kernel"]
    h += weights["tags"]["embedding"][batch["tag"][1]] @ weights["tag_to_h"]["kernel"]
    expected = (h + weights["words_to_h"]["bias"]) @ weights["score"]["kernel"][:, 0]
    logits = jax.jit(agent.make_network(config).apply)({"params": weights}, batch)
    assert logits[0, 1] == pytest.approx(expected, rel=1e-4)


def test_the_embedding_score_is_the_papers_formula():
    config = Config(model="embedding", word_width=4, vocabulary_size=0, hashed_rows=50)
    params = paper.Embedding(config).initial_params()
    weights = params["weights"]["params"]
    batch = batch_of(paper.Embedding(config, params), page_of("top", "sign in", id="go"), "log in")

    def mean(table, rows):
        return np.mean(weights[table]["embedding"][np.trim_zeros(np.atleast_1d(rows))], 0)

    def g(n):
        parts = [
            ("words", "text"),
            ("tags", "tag"),
            ("ids", "id"),
            ("classes", "classes"),
            ("words", "attributes"),
        ]
        joined = np.concatenate(
            [*(mean(table, batch[key][n]) for table, key in parts), batch["visual"][n]]
        )
        return (
            x := joined @ weights["element"]["kernel"] + weights["element"]["bias"]
        ) / np.linalg.norm(x)

    f = (x := mean("words", batch["command"][0])) / np.linalg.norm(x)
    (alone, joint), above = weights["score"], 1
    assert batch["neighbours"][2].tolist() == [2, 0, 0, 0]
    assert batch["visual"][2].tolist() == pytest.approx([0.045, 0.1, 1])
    expected = (
        alone[0] @ g(2) + joint[0] @ (f * g(2)) + alone[above] @ g(1) + joint[above] @ (f * g(1))
    )
    logits = jax.jit(agent.make_network(config).apply)(params["weights"], batch)
    assert logits[0, 2] == pytest.approx(float(expected), abs=1e-5)


@pytest.mark.parametrize("name", MODELS)
def test_a_shipped_model_finds_a_link_whatever_the_padding(name, request):
    if name in WITH_ENCODER:
        request.getfixturevalue("sentences")
    model, _ = loading.load(name)
    chosen, page = model.read(page_of("Home", "Contact us", "Privacy"))
    (alone,), together = (
        model.scores(page, ["contact us"]),
        model.scores(page, ["home", "contact us"]),
    )
    assert chosen[alone.argmax()] == 2
    np.testing.assert_allclose(alone, together[1], atol=2e-3)


@pytest.mark.parametrize("model", ["embedding", "alignment", "hybrid"])
@pytest.mark.parametrize("ablated", ["text", "attributes"])
def test_an_ablation_hides_its_part_and_no_other(model, ablated):
    def tokens(config, page):
        return sorted(agent.NEURAL_MODELS[model](config).tokens(page, [])["words"])

    config, page = Config(model=model, **{ablated: False}), page_of("caption", title="hint")
    seen = set(tokens(config, page))
    assert seen == {"hint" if ablated == "text" else "caption"}


@given(st.lists(st.integers(1, 48), max_size=40))
def test_packed_texts_never_overlap(lengths):
    spots, rows = sentences.pack(lengths, 48)
    used = np.zeros((rows, 96), int)
    for length, (row, start) in zip(lengths, spots, strict=True):
        used[row, start : start + length] += 1
    assert used[:, :48].sum() == sum(lengths) and used.max(initial=0) <= 1


def test_a_packed_text_gets_the_states_that_it_would_alone(sentences):
    texts = [
        sentences._text_tokenizer.encode(text).ids for text in ("sign in", "my basket", "a b c d e")
    ]
    tokens = np.array(texts[1:2])
    alone = jax.jit(sentences._network.apply)(sentences._params, tokens, tokens > 0)[0]
    np.testing.assert_allclose(sentences._states(texts)[1], alone, atol=1e-4)


def test_with_no_download_the_message_names_retrieval(tmp_path):
    with pytest.raises(uijax.UserError, match=r"could not be downloaded.*--model=retrieval"):
        loading.load("hybrid", tmp_path / "no/such/folder")


def test_metrics_by_command_and_by_wording():
    def answer(phrase, exact, lenient=False):
        return ranking.Answer(Command("", phrase, 1), [], exact, exact or lenient, True, True, True)

    answers = [
        answer("Log in", True),
        answer("log in.", True),
        answer("log  in", False, True),
        answer("help", False),
    ]
    result = evaluation.summarize(answers)
    assert (result["by_command"]["exact"], result["by_command"]["lenient"]) == (0.5, 0.75)
    assert (result["by_wording"]["count"], result["by_wording"]["exact"]) == (
        2,
        pytest.approx(1 / 3),
    )


def test_lenient_and_top_five_and_a_missing_target():
    config, page = Config(model="retrieval"), page_of(*["help"] * 6)
    said = [Command("", "help", 2, [1]), Command("", "help", 6), Command("", "help", 99)]
    answers = ranking.answer(
        paper.Retrieval(config, paper.Retrieval.fit(config, [page])), Example("", page, said)
    )
    scored = [(a.exact, a.lenient, a.top_five, a.possible) for a in answers]
    assert scored == [(False, True, True, True), (False, False, False, True), (False,) * 4]


def test_a_span_in_the_chosen_link_is_the_same_control_but_not_exact():
    config, page = Config(model="retrieval"), page_of("", "other")
    page.nodes.insert(2, Node(1, "span", 0, 0, 9, 9, "help", xid=9))
    model = paper.Retrieval(config, paper.Retrieval.fit(config, [page]))
    answers = ranking.answer(model, Example("", page, [Command("", "help", xid) for xid in (9, 2)]))
    assert [(a.exact, a.same_control) for a in answers] == [(False, True), (False, False)]


@pytest.fixture(scope="module")
def fruit(tmp_path_factory):
    """A command names a fruit's colour, so no word of it is on the page."""
    root, rng = tmp_path_factory.mktemp("fruit"), np.random.default_rng(0)
    (root / "data").mkdir()
    for split, count in (("train", 10), ("dev", 2), ("test", 3)):
        said = []
        for name in (f"{split}{i}" for i in range(count)):
            order = rng.permutation(8)
            write_page(root, name, links(*(FRUITS[k] for k in order)))
            said += [line(name, COLOURS[k], xid) for xid, k in enumerate(order, 1)]
        (root / f"data/combined-v2-cleaned.{split}.jsonl").write_text("\n".join(said))
    return root


SMALL = {
    "word_width": 16,
    "vocabulary_size": 50,
    "hashed_rows": 5,
    "learning_rate": 0.03,
    "dropout": 0.1,
    "context": False,
}


@pytest.mark.parametrize(
    "model",
    [
        "embedding",
        *(pytest.param(m, marks=pytest.mark.slow) for m in ("alignment", "hybrid", "coverage")),
    ],
)
def test_it_learns_what_no_word_match_gives(model, fruit, tmp_path):
    settings = SMALL | {"context": True, "learning_rate": 3e-3} if model == "coverage" else SMALL
    uijax.train(tmp_path, "grounding", tasks=fruit, model=model, total_steps=150, **settings)
    assert uijax.evaluate(tmp_path, tmp_path / "out")["success_rate"] > 0.8  # Chance is 1 in 8.


@pytest.mark.slow
def test_a_resumed_run_equals_an_unbroken_one(fruit, tmp_path):
    settings = {"tasks": fruit, "model": "embedding", **SMALL}
    uijax.train(tmp_path / "whole", "grounding", total_steps=25, **settings)
    uijax.train(tmp_path / "parts", "grounding", total_steps=13, **settings)
    uijax.train(tmp_path / "parts", total_steps=25)
    whole, parts = (
        trained.load(tmp_path / name / "checkpoints/25").params for name in ("whole", "parts")
    )
    jax.tree.map(np.testing.assert_array_equal, whole, parts)


def test_words_start_from_their_own_glove_vectors(tmp_path):
    (glove := tmp_path / "glove.txt").write_text("lime 1 2 3 4\nplum 5 6 7 8")
    config = Config(model="embedding", word_width=4, vocabulary_size=0, hashed_rows=50)
    config = config.override({"vocabulary_size": 3, "glove": str(glove)})
    params = paper.Embedding(config).first_params([Example("", page_of("kiwi kiwi"), [])])
    table = vocabulary.Vocabulary(params["keys"]["words"], 50)
    assert params["weights"]["params"]["words"]["embedding"][table.row("plum")].tolist() == [
        5,
        6,
        7,
        8,
    ]
    assert table.row("kiwi") == 4 < table.row("unknown")


def test_retrieval_trains_exports_and_reports_its_errors_as_text(fruit, tmp_path):
    uijax.train(tmp_path / "run", "grounding", "retrieval", fruit)
    exported = uijax.export(tmp_path / "run", tmp_path / "exported")
    keys = [trained.load(each).params["keys"] for each in (tmp_path / "run", exported)]
    assert vocabulary.key("lime") in np.asarray(keys[1]) and (keys[0] == keys[1]).all()

    body = element(
        "BODY",
        (0, 0, 99, 99),
        element("A", (0, 0, 9, 9), text="<img src=x>", xid=1),
        element("A", (0, 20, 9, 9), text="lime", xid=2),
    )
    write_page(tmp_path, "a", body)
    (tmp_path / "commands.jsonl").write_text(
        f"{line('a', '=lime <script>', 1)}\n{line('a', 'lime', 2)}"
    )
    summary = uijax.evaluate(exported, out := tmp_path / "out", tmp_path, split="all")
    assert (
        summary["success_rate"]
        == json.loads((out / "summary.json").read_text())["mean_score"]
        == 0.5
    )
    rows = list(csv.DictReader((out / "episodes.csv").read_text().splitlines()))
    assert [(r["command"], r["predicted"], r["success"]) for r in rows] == [
        ("'=lime <script>", "2", "0"),
        ("lime", "2", "1"),
    ]
    report = (out / "report.html").read_text()
    assert "=lime &lt;script&gt;" in report and "<img" not in report and "<script" not in report
    with pytest.raises(uijax.UserError, match="uijax ground"):
        uijax.load_policy(exported)


@pytest.mark.slow
@needs_shared
def test_the_default_model_beats_retrieval_on_real_commands(sentences):
    pages = phrasenode.read_splits(SHARED / "russ")["dev"]
    examples = [Example("", phrasenode.read_page(file), said) for file, said in pages.items()]
    models = [loading.load(name)[0] for name in ("default", "retrieval")]
    ours, theirs = (
        np.mean([a.exact for e in examples for a in ranking.answer(m, e)]) for m in models
    )
    assert ours >= theirs + 0.15


def test_training_by_default_gives_the_model_that_ground_uses():
    default = registry.preset("grounding")
    used = info.read_info(shipped.FOLDER / f"grounding-{loading.DEFAULT}").config
    assert dataclasses.asdict(default) | {"encoder": used["encoder"]} == used
    assert default.override({"model": "hybrid"}) == registry.preset("grounding", "hybrid")
    assert default.override({"model": "hybrid", "muon": True}).muon

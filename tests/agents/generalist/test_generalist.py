"""The generalist's features, its loss, and what it learns."""

import itertools
import math
import random
import re
import shutil
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import uijax
from tests.helpers import skip_or_fail
from uijax.agents import registry
from uijax.agents.generalist import acting, actions, embeddings, examples, features, labels, losses
from uijax.agents.generalist.instruction import Instruction
from uijax.agents.generalist.nodes import PageNodes
from uijax.environments import Action, ActionType, Episode, Reset, VectorEnv, WebTask, runner
from uijax.environments.tasks.generated import SiteTask
from uijax.environments.types import GAVE_UP, UNSURE
from uijax.errors import UserError
from uijax.features import padding
from uijax.features.per_episode import PerEpisode
from uijax.networks.generalist import Heads
from uijax.networks.generalist_inputs import (
    MATCHES,
    NODE_FEATURES,
    TOKEN_FEATURES,
    FeatureVector,
    Field,
    specs,
)
from uijax.networks.pointer import Cursor
from uijax.training import resuming

ROOT = Path(__file__).parents[3]
TABLE = """<table>
<tr><td>Ada Berg</td><td>$30</td><td><button><i class="trash"></i> <b>Delete</b></button></td></tr>
<tr><td>Noor Kim</td><td>$5</td><td><button><i class="trash"></i> <b>Delete</b></button></td></tr>
</table><p>Town</p><span>*</span><input name="addressCity">
<select><option>Cats</option><option>Delete selected</option></select>"""


@pytest.fixture(scope="module")
def words():
    try:
        return embeddings.load(registry.preset("generalist").encoder)
    except UserError as error:
        skip_or_fail(str(error))


@pytest.fixture(scope="module")
def browser():
    with VectorEnv(1, **registry.preset("generalist").env_settings) as env:
        yield env


def begin(browser, tmp_path, markup, said):
    (tmp_path / "page.html").write_text(f"<!DOCTYPE html><meta charset=utf-8>{markup}", "utf-8")
    task = WebTask(str(tmp_path / "page.html"), said, virtual_time=True)
    return Episode("page", 0, browser.step([Reset(task, 0, oracle=False)]))


def test_a_feature_vector_is_written_and_read_by_name():
    vector = FeatureVector(a=Field("One."), b=Field("Two.", width=2), c=Field("Three."))
    packed = vector.pack((2,), np.float32, c=[7, 8], a=1, b=[[2, 3], [4, 5]])
    assert packed.tolist() == [[1, 2, 3, 7], [1, 4, 5, 8]]
    assert vector.get(packed, "c").tolist() == [7, 8]
    assert vector.select(packed, "a", "b").tolist() == [[1, 2, 3], [1, 4, 5]]
    assert vector.select(packed, "c", "a").tolist() == [[7, 1], [8, 1]]
    with pytest.raises(ValueError, match="missing or unknown: c, d"):
        vector.pack((2,), np.float32, a=1, b=2, d=3)


def test_the_network_refuses_an_array_of_another_shape():
    network = acting.make_network(registry.preset("generalist"))
    batch = padding.stack([features.blank()])
    batch["token_features"] = batch["token_features"][..., :-1]
    with pytest.raises(AssertionError, match="token_features"):
        jax.eval_shape(network.init, jax.random.key(0), batch)


def test_an_instruction_comes_apart_where_a_value_may_start_or_end(words):
    said = "Log in as ada.b@example.com (pass: 'it's 5!'), on 03/14/2020."
    instruction = Instruction(said, (("zip code", "0150"),), words)
    assert " ".join(instruction.strings) == (
        "Log in as ada.b@example.com ( pass : it 's 5 ! ) , on 03 / 14 / 2020 . zip code 0150"
    )
    assert instruction.spans_of("IT'S 5!") == [(7, 10)]
    assert instruction.copy(14, 18) == "03/14/2020"
    assert instruction.phrase("login").tokens.nonzero()[0].tolist() == [0, 1]
    assert instruction.phrase("0150").is_whole_value and instruction.phrase("ogin") is None


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(max_size=30), st.text(min_size=1, max_size=20).filter(str.strip))
def test_any_fields_value_can_be_copied_whole(words, said, value):
    instruction = Instruction(said, (("key", value),), words)
    spans = instruction.spans_of(value.strip())
    assert value.strip() in [instruction.copy(*span) for span in spans]
    assert np.isfinite(instruction.vectors).all()


def test_a_control_knows_its_row_its_caption_and_what_was_done(words, browser, tmp_path):
    episode = begin(browser, tmp_path, TABLE, "Delete Noor Kim, city Oslo")
    featurizer = features.Featurizer(words, episode.observation.instruction, ())
    step = featurizer(episode)
    nodes = step.page.nodes
    assert [node.name for node in nodes if node.is_control][:3] == ["Delete", "Delete", "Town"]
    ada, noor, box = [i + 1 for i, node in enumerate(nodes) if node.is_control][:3]
    in_unit = MATCHES.get(step.matches, "unit_phrase")
    in_markup = MATCHES.get(step.matches, "markup_words")
    assert (in_unit[ada, 1:3].tolist(), in_unit[noor, 1:3].tolist()) == ([0, 0], [1, 1])
    assert in_markup[box].tolist() == [0, 0, 0, 0, 1, 0]
    extremes = NODE_FEATURES.select(step.node_features, "unit_has_least", "unit_has_greatest")
    assert extremes[[ada, noor]].tolist() == [[0, 1], [1, 0]]

    episode.actions.append(Action(ActionType.FILL, ref=nodes[box - 1].element.ref, text="Oslo"))
    episode.steps += browser.step(episode.actions[-1:])
    after = featurizer(episode)
    assert (TOKEN_FEATURES.get(after.token_features, "typed") > 0).tolist() == [0, 0, 0, 0, 0, 1]
    padded = featurizer.inputs(after, np.arange(len(nodes) + 1))
    assert {name: array.shape for name, array in padded.items()} == {
        name: array.shape for name, array in features.blank().items()
    }
    chosen = actions.Choice(actions.FILL, len(nodes))
    assert actions.action(chosen, after.page, featurizer.instruction).text == "Delete selected"


def test_a_word_is_marked_as_used_in_the_clause_that_the_action_served(words, browser, tmp_path):
    episode = begin(browser, tmp_path, "<button>Go</button>", "Press Go, then Go")
    featurizer = features.Featurizer(words, episode.observation.instruction, ())
    button = featurizer(episode).page.nodes[0].element
    featurizer.intend([True, True, False, False, False])
    episode.actions.append(Action(ActionType.CLICK_ON, ref=button.ref))
    episode.steps += browser.step(episode.actions)
    token_features = featurizer(episode).token_features
    named, served = TOKEN_FEATURES.select(token_features, "last_target_words", "last_served").T
    assert named.tolist() == pytest.approx([0, 2 * math.tanh(1 / 2), 0, 0, 2 * math.tanh(1 / 8)])
    assert (served > 0).tolist() == [True, True, False, False, False]


def test_an_icon_fonts_glyph_does_not_hide_a_title(browser, tmp_path):
    markup = "<a href=# title=Edit>&#xf040;</a> <button title=No>&#xf1f8; Delete</button>"
    nodes = PageNodes(begin(browser, tmp_path, markup, "").observation.elements).nodes
    assert [node.name for node in nodes] == ["Edit", "Delete"]


def test_a_copied_span_crosses_no_quotation_and_is_no_key(words, browser, tmp_path):
    featurizer = features.Featurizer(words, 'Say "a b" now', (("key", "c"),))
    step = featurizer(begin(browser, tmp_path, "", ""))
    fits = acting.copiable_spans(step.token_features)
    spans = {featurizer.instruction.copy(*span) for span in np.argwhere(fits)}
    assert spans == {"Say", "a", "a b", "b", "now", "c"}


@pytest.mark.parametrize(
    "said", ["March 6, 2027", "6 Mar 2027", "6th of March 2027", "mar. 6th 2027", "2027-03-06"]
)
def test_any_part_of_a_date_in_words_fills_a_date_box(words, browser, tmp_path, said):
    said = f"On {said} or May 9, 2028"
    episode = begin(browser, tmp_path, "<input type=date>", said)
    featurizer = features.Featurizer(words, said, ())
    page, end = featurizer(episode).page, featurizer.instruction.strings.index("or")

    def filled(first, last):
        choice = actions.Choice(actions.FILL, 1, first, last)
        return actions.action(choice, page, featurizer.instruction).text

    parts = itertools.combinations_with_replacement(range(1, end), 2)
    assert {filled(*part) for part in parts} == {"2027-03-06"}
    assert (filled(end, end), filled(end + 1, end + 2)) == ("or", "2028-05-09")


def test_an_empty_page_and_an_empty_instruction_still_give_a_step(words, browser, tmp_path):
    episode = begin(browser, tmp_path, "", "")
    assert PageNodes(()).nodes == []
    step = features.Featurizer(words, "", ())(episode)
    assert np.isfinite(step.node_features).all() and step.matches.shape[1:] == (1, MATCHES.width)


def test_following_the_labels_solves_sites_and_miniwob_without_fields(words, browser):
    featurizers = PerEpisode(lambda e: features.Featurizer(words, e.observation.instruction, ()))

    def labelled(episode):
        featurizer, advice = featurizers[episode], episode.steps[-1].advice
        page, seen = featurizer(episode).page, episode.observation
        first, *_ = labels.of_advice(advice, seen, page, featurizer.instruction, random.Random(0))
        return actions.action(first.choice(), page, featurizer.instruction)

    tasks = [SiteTask(family, (800, 600)) for family in ("tables", "composed", "flows")]
    tasks += ["enter-time", "choose-list", "read-table", "drag-box", "enter-text-2"]
    played = runner.play(browser, lambda each: [labelled(each[0])], [Reset(t, 2) for t in tasks])
    assert [episode.outcome for episode in played] == ["success"] * len(tasks)


def test_the_loss_by_hand():
    """Two right moves on a page of three rows and two tokens, with every logit equal."""
    kinds, zeros = len(actions.KINDS), jnp.zeros
    cursor = Cursor(zeros((1, 3)), zeros((1, 3, 2)), jnp.ones((1, 3, 2)))
    heads = Heads(
        moves=zeros((1, 3, kinds)),
        keys=zeros((1, 4)),
        cursor=cursor,
        clause=zeros((1, 2)),
        ranks=zeros((1, 3)),
        rows=None,
        firsts=zeros((1, labels.MAX_LABELS, 5)),
        lasts=zeros((1, labels.MAX_LABELS, 2)),
        cases=zeros((1, labels.MAX_LABELS, 3)),
    )
    network = type("Fixed", (), {"apply": lambda *_: heads})()
    right = [labels.Label(actions.CLICK, [1, 2]), labels.Label(actions.FILL, [2], [(1, 1)])]
    targets = examples.targets(right, [True, False], np.arange(3), features.Sizes(3, 2))
    result = losses.evaluate(network, {}, padding.stack([targets | {"segments": np.ones(2)}]))

    click, fill = 2 / (3 * kinds), 1 / (3 * kinds) / 5 / 2 / 3
    clause, ranked = 2 * math.log(1 / 2) / 3, math.log(2 / 3 * 1 / 3) / 2
    assert result.log_prob[0] == pytest.approx(math.log(click * fill) / 2, rel=1e-5)
    assert result.auxiliary[0] == pytest.approx(2 * clause + 0.2 * ranked, rel=1e-5)
    assert result.probability[0] == pytest.approx(click + fill, rel=1e-5)


@pytest.mark.usefixtures("words", "unoptimised")
def test_the_replay_of_release_0_1_is_restored_under_todays_keys(tmp_path, monkeypatch):
    def restore_and_stop(trainer, checkpoint, about, restore=resuming.restore):
        restore(trainer, checkpoint, about)
        raise InterruptedError(trainer._replay.stored().items)

    monkeypatch.setattr(resuming, "restore", restore_and_stop)
    with pytest.raises(InterruptedError) as stopped:
        uijax.train(shutil.copytree(ROOT / "tests/stored/v2/agents/generalist", tmp_path / "run"))
    (items,) = stopped.value.args
    assert items
    for example, _ in items:
        nodes, tokens = examples.sizes_of(example)
        sizes = {"N": nodes, "W": tokens, "M": labels.MAX_LABELS, "S": nodes + tokens}
        assert {name: (array.shape, array.dtype) for name, array in example.items()} == {
            name: (spec.sized(sizes), spec.dtype) for name, spec in specs(examples.Batch).items()
        }


def test_the_shipped_policy_logs_in_fills_a_form_and_finishes(words, tmp_path):
    said = re.search("DEMO_GOAL := (.*)", (ROOT / "Makefile").read_text("utf-8"))[1]
    until = "Booked: a Double on 2027-03-06. We will text 555-0142."
    page, replay = ROOT / "docs/club.html", tmp_path / "replay.html"
    assert uijax.run(page, said, "generalist", replay, until=until)["outcome"] == "success"
    alone = uijax.run(page, "Log in as ada with the password oar-42.", "generalist", replay)
    assert alone["answer"] == "" and len(alone["actions"]) == 4
    assert "oar-42" not in repr(alone)


@pytest.mark.parametrize(("answer", "said"), [(GAVE_UP, "gave up"), (UNSURE, "is unsure")])
def test_a_run_says_when_the_policy_claims_nothing(tmp_path, answer, said):
    def quitter(episodes):
        return [Action(ActionType.FINISH, text=answer)]

    result = uijax.run(ROOT / "docs/club.html", "Row.", quitter, tmp_path / "replay.html")
    assert said in result["reason"]


def test_only_a_doubt_that_stays_open_costs_confidence(words, browser, tmp_path):
    episode = begin(browser, tmp_path, "<button>A</button><button>B</button>", "Press both.")
    step = features.Featurizer(words, episode.observation.instruction, ())(episode)
    a, b, finish = (1, actions.CLICK), (2, actions.CLICK), (0, actions.FINISH)

    def confidence_of(*steps):
        """Each step has the chances of some moves, of which the first is taken."""
        confidence = acting.Confidence()
        for moves in steps:
            chances = np.zeros((3, len(actions.KINDS)))
            chances[tuple(zip(*moves, strict=True))] = list(moves.values())
            row, kind = next(iter(moves))
            confidence.record(step, np.arange(3), chances, actions.Choice(kind, row))
        return confidence

    both = confidence_of({a: 0.5, b: 0.48, finish: 0.02}, {b: 0.95, a: 0.05}, {finish: 1.0})
    assert both.of_steps() == pytest.approx([0.98, 0.95, 1]) and both.is_high()
    one = confidence_of({a: 0.5, b: 0.4, finish: 0.1}, {finish: 0.6, b: 0.4})
    assert one.of_steps() == pytest.approx([0.5, 0.6]) and not one.is_high()


@pytest.mark.slow
def test_it_learns_to_log_in_from_nothing_and_resumes(tmp_path, words, one_device):
    small = {"width": 64, "layers": 1, "replay_start": 200, "steps_per_update": 4.0}
    small |= {"tasks": "sites-login-375", "validation_episodes": 30, "validate_every": 1500}
    uijax.train(tmp_path, "generalist", total_steps=1500, **small)
    assert uijax.train(tmp_path, total_steps=3000).success["sites-login-375"] > 0.5

"""The parts that let the generalist search, read sentences, answer and hold back."""

import math
import random

import jax
import jax.numpy as jnp
import numpy as np
import pytest

import uijax
from tests.agents.generalist.test_generalist import TABLE, begin, browser, words  # noqa: F401
from uijax.agents import registry, trained
from uijax.agents.generalist import (
    acting,
    actions,
    features,
    labels,
    losses,
    meanings,
    pruning,
    searching,
)
from uijax.agents.generalist.instruction import Instruction
from uijax.agents.generalist.nodes import PageNodes
from uijax.environments import Action, ActionType, Reset, runner
from uijax.environments.tasks.apps import AppTask
from uijax.features import padding
from uijax.networks import generalist as network
from uijax.networks.generalist_inputs import (
    EPISODE_MEMORY,
    NODE_MEMORY,
    SENTENCE_COSINES,
    SENTENCE_MATCHES,
    TOKEN_MEMORY,
)
from uijax.training import growth

# ruff: noqa: F811
SEARCH = registry.preset("generalist", "search")
DOORS = """
<button onclick="out.innerHTML = '<a href=#>Invoices</a><a href=#>Cards</a>'">Billing</button>
<button onclick="out.innerHTML = '<a href=#>Dark mode</a>'">Appearance</button>
<button>Help</button><div id="out"></div>"""


def row_of(step, name):
    return 1 + [node.name for node in step.page.nodes].index(name)


def test_it_remembers_what_each_door_brought_up(browser, words, tmp_path):
    episode = begin(browser, tmp_path, DOORS, "Turn on dark mode")
    featurizer = features.Featurizer(words, "Turn on dark mode", (), searches=True)
    for door in ("Billing", "Appearance", "Billing", "Help"):
        step = featurizer(episode)
        episode.actions.append(
            Action(ActionType.CLICK_ON, ref=step.page.node_at(row_of(step, door)).element.ref)
        )
        episode.steps += browser.step(episode.actions[-1:])
    step = featurizer(episode)

    def of_doors(field):
        rows = [row_of(step, name) for name in ("Billing", "Appearance", "Help")]
        return NODE_MEMORY.get(step.node_extras["node_memory"], field)[rows].tolist()

    assert of_doors("found_there") == [0, 1, 0]
    assert of_doors("left_untried") == pytest.approx([math.log(3) / 2, math.log(2) / 2, 0])
    assert of_doors("recency") == pytest.approx([1 / 2, 1 / 3, 1])
    assert of_doors("did_nothing") == [0, 0, 1]
    tokens, whole = step.other_extras["token_memory"], step.other_extras["episode_memory"]
    assert TOKEN_MEMORY.get(tokens, "words_ever").tolist() == [0, 0, 1, 1]
    assert not TOKEN_MEMORY.get(tokens, "words_on_page").any()
    assert EPISODE_MEMORY.get(whole, "log_returns") == pytest.approx(math.log(3))
    assert EPISODE_MEMORY.get(whole, "fruitless_steps") == pytest.approx(2 / 6)


@pytest.mark.parametrize(
    ("said", "door"), [("Change how it looks", "Appearance"), ("Pay my invoice", "Billing")]
)
def test_the_encoder_knows_a_door_that_shares_no_word(browser, words, tmp_path, said, door):
    episode = begin(browser, tmp_path, DOORS, said)
    step = features.Featurizer(words, said, (), encoder=meanings.load(SEARCH.encoder))(episode)
    ranks = SENTENCE_COSINES.get(step.node_extras["node_cosines"], "inverse_rank")
    assert ranks[row_of(step, door)] == 1 and sorted(ranks[1:]) == pytest.approx([1 / 3, 1 / 2, 1])
    matches = SENTENCE_MATCHES.get(step.node_extras["sentence_matches"], "name")
    assert matches[:, -1].argmax() == row_of(step, door)


def test_a_hand_made_control_is_one_node_with_the_name_that_a_person_sees(browser, tmp_path):
    markup = """<style>.on { cursor: pointer; min-height: 9px }</style>
      <div class=on><span>📨</span><span>Letters</span><span>12</span></div>
      <div class=on>⚙</div><button title=Shapes>■</button><button>£20</button>
      <div><div><p>Weekly digest</p><p>Sent on Mondays</p></div><div class=on></div></div>
      <div class=on><span>R-0978</span><span>Omar Taylor</span><span>£40</span></div>"""
    elements = begin(browser, tmp_path, markup, "").observation.elements
    nodes = PageNodes(elements, searches=True).nodes
    controls = [node.name for node in nodes if node.is_control]
    assert controls[:5] == ["Letters", "gear", "Shapes", "£20", "Weekly digest"]
    assert controls[5:] == ["", "R-0978", "Omar Taylor", "£40"]  # A row, and then its texts.


def test_an_answer_is_a_text_a_number_or_a_count(browser, words, tmp_path):
    episode = begin(browser, tmp_path, f"{TABLE}<p>Showing 1-2 of 1,204", "")
    step = features.Featurizer(words, "", ())(episode)

    def answer(kind, name):
        choice = actions.Choice(kind, row_of(step, name))
        return actions.action(choice, step.page, Instruction("", (), words))

    assert answer(actions.ANSWER, "$30") == Action(ActionType.FINISH, text="$30")
    assert answer(actions.ANSWER_NUMBER, "Showing 1-2 of 1,204").text == "1,204"
    assert answer(actions.COUNT_ROWS, "Noor Kim").text == "2"
    assert answer(actions.ANSWER_NUMBER, "Town").text == "unsure"


def test_a_box_for_numbers_gets_an_amount_without_its_unit(browser, words, tmp_path):
    episode = begin(browser, tmp_path, "<input type=number><input>", "Use 16px and $40")
    featurizer = features.Featurizer(words, "Use 16px and $40", (), searches=True)
    page, said = featurizer(episode).page, featurizer.instruction
    choices = [actions.Choice(actions.FILL, row, i, i) for row in (1, 2) for i in (1, 3)]
    typed = [actions.action(choice, page, said).text for choice in choices]
    assert typed == ["16", "40", "16px", "$40"]
    assert actions.spans_giving("40", page.node_at(1).element, said) == [(3, 3)]


def test_the_teachers_labels_meet_the_goals_in_the_generalists_own_actions(browser, words):
    actor, kinds = acting.Actor(SEARCH.override({"sentences": False}), None), set()

    def labelled(episode):
        featurizer = actor.states[episode].featurizer
        page, advice = featurizer(episode).page, episode.steps[-1].advice
        said = featurizer.instruction
        right = labels.of_advice(advice, episode.observation, page, said, random.Random(0))
        kinds.add(right[0].kind)
        return actor.action(episode, right[0].choice())

    resets = [Reset(AppTask("plain"), seed) for seed in range(25)]
    played = runner.play(browser, lambda each: [labelled(each[0])], resets)
    assert [episode.outcome for episode in played] == ["success"] * len(resets)
    assert {actions.CLICK, actions.FILL, actions.ANSWER, actions.GIVE_UP} <= kinds


def test_only_a_doubtful_change_is_ruled_out():
    sure, unsure = math.log(9), math.log(1 / 9)
    changes = jnp.array([sure, sure, sure, unsure])  # The first is the page.
    is_right = jnp.array([unsure, sure, unsure, unsure])
    by_kind = np.array([[False, True]] * 4)
    doubts = network.Caution(0.5, by_kind).doubts(changes, is_right)
    assert (doubts < 0).tolist() == [[0, 0], [0, 0], [1, 1], [0, 1]]
    assert not network.Caution(0.0, by_kind).doubts(changes, is_right).any()
    risks = network.Caution(0.5, by_kind).risks(changes, is_right)
    np.testing.assert_allclose(risks, [[0, 0], [0.09, 0.1], [0.81, 0.9], [0.09, 0.9]], atol=1e-6)


def test_a_button_of_every_row_leaves_room_for_the_navigation(browser, words, tmp_path):
    links = "".join(f"<a href=#{name}>{name}</a>" for name in ("Rooms", "Guests", "Bills"))
    markup = "<ul>" + "<li><button>Delete</button>" * 100 + f"</ul><nav>{links}</nav>"
    episode = begin(browser, tmp_path, markup, "Delete it")
    step = features.Featurizer(words, "Delete it", (), searches=True)(episode)
    kept = pruning.prune(step, trained.load("generalist").params)
    assert len(kept) == 64 and {row_of(step, n) for n in ("Rooms", "Guests", "Bills")} <= {*kept}


def test_the_verdict_forgives_a_look_but_not_a_change():
    search = searching.Search()
    for changes, is_right in ((0, 0.1), (0, 0.1), (1, 0.96)):
        search.judge(changes, is_right, is_finished=0.95)
    assert search.verdict == pytest.approx(0.96 * 0.95) and search.is_high()
    search.judge(1, 0.96, is_finished=0.95)
    assert not search.is_high()


def test_it_claims_nothing_after_looks_alone():
    search = searching.Search()
    search.judge(0, 1, is_finished=1)
    assert search.verdict == 1 and not search.is_high()


def test_the_texts_of_a_row_that_takes_clicks_are_controls(browser, tmp_path):
    row = "<div onclick=0><b>Oak</b><i>Tree</i><button>Hide</button></div><p>Total</p>"
    elements = begin(browser, tmp_path, row, "").observation.elements
    for searches, wanted in ((True, {"Oak", "Tree", "Hide"}), (False, {"Hide"})):
        nodes = PageNodes(elements, searches).nodes
        assert {n.name for n in nodes if n.is_control and n.element.text} == wanted


def test_typing_is_a_change_but_for_a_search_and_a_refused_move_is_dropped(
    browser, words, tmp_path
):
    markup = "<input placeholder=Search><input placeholder=Title><button disabled>Go</button>"
    episode = begin(browser, tmp_path, markup, "")
    featurizer, kept = features.Featurizer(words, "", (), searches=True), np.arange(4)
    step = featurizer(episode)
    assert searching.sure_changes(episode, step, kept)[:, actions.FILL].tolist() == [0, 0, 1, 0]

    search = searching.Search()
    search.make(step.fingerprint, acting.Move.on(step, 3, actions.CLICK))
    episode.actions.append(Action(ActionType.CLICK_ON, ref=step.page.node_at(3).element.ref))
    episode.steps += browser.step(episode.actions)
    penalties = search.penalties(episode, featurizer(episode), kept)
    assert penalties[:, actions.CLICK].tolist() == [0, 0, 0, -60]
    assert penalties[0, actions.GIVE_UP] == pytest.approx(-6 * 23 / 24)


def test_the_judgements_loss_by_hand():
    """A page, a right node that changes data, a node of which that is not known, and padding."""
    logits = jnp.full((1, 4), math.log(3))  # Each judgement is 3/4.
    heads = network.Heads(*[None] * 9, changes=logits, is_right=logits)
    batch = {
        "tags": np.array([[[1, 1], [2, 2], [2, 2], [0, 0]]]),
        "rows": jnp.array([[[False, True, False, False]]]),
        "kind": np.array([[actions.CLICK]]),
        "changes": np.array([[0, 1, -1, -1]]),
    }
    log_probs = losses._judgement_log_probs(heads, batch, jnp.array([[True]]))
    right, changes = math.log(1 / 4 * 3 / 4 * 1 / 4), math.log(1 / 4 * 3 / 4)
    assert log_probs[0] == pytest.approx(right + 0.2 * changes, rel=1e-5)


@pytest.mark.slow
def test_the_added_layers_change_no_output_at_first(browser, words, tmp_path):
    shipped = trained.load("generalist")
    config = shipped.config.override({"searches": True, "sentences": True})
    params = growth.grown(shipped.params, acting.initial_params(config))
    episode = begin(browser, tmp_path, TABLE, "Delete Noor Kim")
    featurizer = acting.Actor(config, params).new_featurizer(episode.observation)
    step = featurizer(episode)
    batch = padding.stack([featurizer.inputs(step, np.arange(len(step.tags)))])

    old = jax.jit(acting.make_network(shipped.config).apply)(shipped.params, batch)
    new = jax.jit(acting.make_network(config).apply)(params, batch)
    np.testing.assert_allclose(new.moves[..., : len(actions.KINDS)], old.moves, atol=1e-4)
    for name in ("clause", "ranks", "firsts", "lasts"):
        np.testing.assert_allclose(getattr(new, name), getattr(old, name), atol=1e-4)


@pytest.mark.slow
@pytest.mark.usefixtures("words", "one_device")
def test_training_grows_the_initial_weights_and_uses_the_new_parts(tmp_path):
    brief = {"total_steps": 120, "replay_start": 40, "batch_tokens": 300, "num_envs": 2}
    brief |= {"validation_episodes": 1, "tasks": "apps-plain", "initial": "generalist"}
    uijax.train(tmp_path, agent="generalist", preset="search", **brief)
    old, new = (trained.load(name).params["params"] for name in ("generalist", tmp_path))
    assert np.abs(new["node_input"]["kernel"] - old["node_input"]["kernel"]).max() < 0.05
    added = {name: new[name] for name in new.keys() - old.keys()}
    assert len(added) == 12 and all(np.any(leaf) for leaf in jax.tree.leaves(added))

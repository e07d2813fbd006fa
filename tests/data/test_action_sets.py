"""A dataset's action set is true of its actions and its labels."""

import pytest

import uijax
from tests.helpers import A
from uijax.data import datasets, loading
from uijax.environments import Action
from uijax.environments.ccnet_actions import as_ccnet
from uijax.environments.types import ELEMENT_TYPES
from uijax.errors import UserError


def collected(folder, *arguments, **options):
    uijax.collect(arguments[0], folder, *arguments[1:], num_envs=2, **options)
    splits = [datasets.Dataset(folder, split) for split in datasets.SPLITS]
    episodes = [each.episode for split in splits for each in split]
    return splits[0].about["settings"]["action_set"], episodes


@pytest.mark.parametrize(
    ("tasks", "asked", "label", "kinds"),
    [
        ("login-user,choose-list", "web", "web", {A.CLICK_ON, A.FILL}),
        ("use-colorwheel", "web", "web", {A.CLICK_ON, A.FILL, A.CLICK}),
        ("login-user,sites-login-375", None, "web", {A.CLICK_ON, A.FILL, A.FINISH, A.NOOP}),
        ("login-user", "element", "element", ELEMENT_TYPES),
    ],
)
def test_the_oracle_acts_and_labels_in_the_named_set(tmp_path, tasks, asked, label, kinds):
    stored, episodes = collected(tmp_path, "oracle", tasks, 2, action_set=asked)
    assert stored == label
    for episode in episodes:
        assert episode.outcome == "success" and {a.type for a in episode.actions} <= kinds
        assert not any(step.advice for step in episode.steps)  # Each label is its action.
        assert any(e.role for e in episode.steps[0].observation.elements) == (label == "web")


@pytest.mark.parametrize(("policy", "asked"), [("oracle", "ccnet"), ("random", "both")])
def test_random_actions_keep_to_ccnets_bins(tmp_path, policy, asked):
    label, episodes = collected(tmp_path, policy, "login-user", 2, action_set=asked, mistakes=0.5)
    assert label == asked
    assert all(a == as_ccnet(a, (160, 210)) for episode in episodes for a in episode.actions)


def test_a_function_is_labelled_by_what_it_did_and_its_dataset_can_grow(tmp_path):
    def clicking(episodes):
        return [Action(A.CLICK, 3, 100) for _ in episodes]

    for count in (1, 2):
        label, episodes = collected(tmp_path, clicking, "click-test", count)
        assert (label, len(episodes)) == ("mouse", count)


@pytest.mark.parametrize(
    ("tasks", "asked", "said"),
    [("sites-login-375", "mouse", "has no mouse actions"), ("click-test", "phone", "a web page")],
)
def test_a_set_that_cannot_be_had_is_refused(tmp_path, tasks, asked, said):
    with pytest.raises(UserError, match=said):
        uijax.collect("oracle", tmp_path, tasks, action_set=asked)


def test_the_loader_keeps_the_oracles_waits(tmp_path):
    _, episodes = collected(tmp_path, "oracle", "button-delay", 2)
    assert any(action.type == A.NOOP for action in episodes[0].actions)
    arrays = loading.featurized(tmp_path, "train", loading.Preparation(), loading.DomArrays(), None)
    assert len(arrays[0]["action"]) == len(episodes[0].actions)


@pytest.mark.slow
def test_an_evaluation_names_the_actions_that_were_taken(tmp_path):
    def clicking(episodes):
        return [Action(A.CLICK, 3, 100) for _ in episodes]

    summary = uijax.evaluate(clicking, tmp_path, "click-test", 1, baseline=False)
    assert summary["settings"]["action_set"] == "mouse"
    summary = uijax.evaluate("oracle", tmp_path, "login-user", 1, action_set="web", baseline=False)
    assert summary["settings"]["action_set"] == "web"
    assert "fill Username with" in (tmp_path / "report.html").read_text()

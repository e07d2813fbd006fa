"""Every shipped checkpoint still gives the outputs that it gave before its layers were named.

`stored/shipped/NAME` is a dataset from `uijax collect --policy=NAME`, so it holds the pages that
the policy saw and the actions that it chose. `grounding.json` has the three best elements of
`shop.html` for each command, with their scores. Make a sample again only with its checkpoint.
"""

import json
from pathlib import Path

import pytest

import uijax
from uijax.data.datasets import Dataset
from uijax.environments import Episode
from uijax.training import shipped

STORED = Path(__file__).with_name("stored") / "shipped"
POLICIES = sorted(folder.name for folder in STORED.iterdir() if folder.is_dir())
GROUNDING = json.loads((STORED / "grounding.json").read_bytes())


def test_every_shipped_checkpoint_has_a_sample():
    names = {folder.name for folder in shipped.FOLDER.iterdir()}
    # The phone's screen reader is no policy. `digirl-pixels` acts on what it reads.
    assert names - {"phone-reader"} == {*POLICIES, *GROUNDING}


@pytest.mark.parametrize("name", POLICIES)
@pytest.mark.usefixtures("unoptimised")
def test_a_policy_chooses_the_stored_actions(name):
    policy = uijax.load_policy(name)
    for entry in Dataset(STORED / name):
        stored = entry.episode
        replayed = Episode(stored.task, stored.seed)
        for step, action in zip(stored.steps, stored.actions, strict=False):
            replayed.steps.append(step)
            (chosen,) = policy([replayed])
            assert chosen._replace(x=0, y=0) == action._replace(x=0, y=0)
            assert (chosen.x, chosen.y) == pytest.approx((action.x, action.y), abs=0.01)
            replayed.actions.append(action)
        assert replayed.actions


@pytest.mark.parametrize("name", GROUNDING)
@pytest.mark.usefixtures("unoptimised")
def test_a_grounding_model_gives_the_stored_scores(name):
    with uijax.Grounder(STORED / "shop.html", name) as grounder:
        for command, stored in GROUNDING[name].items():
            scores = {match.selector: match.score for match in grounder.find(command, 50)}
            assert {selector: scores[selector] for selector in stored} == pytest.approx(
                stored, abs=0.002
            )

"""The files of a grounding evaluation."""

import pytest

from tests.agents.grounding.test_models import page_of
from uijax.agents.grounding import evaluation, paper
from uijax.agents.grounding.config import Config
from uijax.agents.grounding.data.examples import Command, Example
from uijax.evaluation import report, results


def test_a_report_that_cannot_be_made_leaves_the_earlier_results(tmp_path, monkeypatch):
    config, page = Config(model="retrieval"), page_of("Orders", "Help")
    model = paper.Retrieval(config, paper.Retrieval.fit(config, [page]))

    def evaluate(phrase):
        example = Example(name="shop", document=page, commands=[Command("", phrase, 1)])
        with results.claim(tmp_path) as files:
            evaluation.evaluate(model, [example], files, {"settings": {}, "training": None})

    def written():
        return {name: (tmp_path / name).read_bytes() for name in results.KINDS}

    monkeypatch.setattr(report, "render_template", lambda *_, **__: "")
    evaluate("orders")
    earlier = written()
    monkeypatch.setattr(report, "render_template", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        evaluate("help")
    assert b"orders" in earlier["episodes.csv"] and written() == earlier

"""The learner's benchmark, and what the command keeps when it fails."""

import json

import pytest
from absl import flags

from uijax.benchmark import learner, phone
from uijax.launch import allocator, benchmark


@pytest.mark.slow
def test_only_presets_with_both_losses_are_timed(monkeypatch):
    monkeypatch.setattr(learner, "_EPISODES", 2)
    monkeypatch.setattr(learner, "_time_update", lambda config, *_: config.training)
    assert learner.measure(["click-test"], 0.01)["presets"] == {"default": "both", "paper": "both"}


def test_earlier_parts_are_kept_when_a_later_one_fails(tmp_path, monkeypatch):
    monkeypatch.setattr(phone, "measure", lambda _: {"steps_per_second": 5.0})
    monkeypatch.setattr(learner, "measure", lambda *_: 1 / 0)
    monkeypatch.setattr(allocator, "keep_freed_memory", lambda: None)
    benchmark._define(values := flags.FlagValues(), [])
    values(["", "--part=phone", "--part=learner", f"--output={tmp_path}/result.json"])
    with pytest.raises(ZeroDivisionError):
        benchmark._execute(values)
    assert json.loads((tmp_path / "result.json").read_text())["phone"] == {"steps_per_second": 5}

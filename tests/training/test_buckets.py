"""Runs and datasets at `gs://` addresses, which here lead to fsspec's store in memory."""

import numpy as np
import pytest
from etils.epath import backend
from fsspec.implementations.memory import MemoryFileSystem

import uijax
from uijax.data.datasets import Dataset
from uijax.storage import buckets, files, leases, outputs
from uijax.training import checkpoints


class Store(MemoryFileSystem):
    protocol, store, pseudo_dirs, root_marker = "gcs", {}, [""], ""

    @classmethod
    def _strip_protocol(cls, path):
        return str(path).removeprefix("gs://").rstrip("/")

    def mkdir(self, *_, **__):
        raise AssertionError("A real client would try to create the bucket.")


@pytest.fixture
def bucket(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(type(backend.fsspec_backend), "_get_filesystem", lambda *_: Store())
    yield Store()
    Store.store.clear()
    assert not list(tmp_path.iterdir())  # No address was taken for a local path.


def test_a_checkpoint_in_a_bucket_counts_only_once_it_is_whole(bucket):
    run, info = buckets.locate("gs://b/run"), checkpoints.Info("qweb", {}, {})
    bucket.pipe("b/run/checkpoints/30/params/left-by-a-kill", b"")
    for info.steps in (10, 20):
        checkpoints.save(run, info, {"w": np.full(1, info.steps, "f")}, {"m": np.ones(1)}, keep=1)
    assert list(checkpoints.saved(run)) == [20] and not bucket.exists("b/run/checkpoints/10")
    info.steps = 30
    checkpoints.save(run, info, {"w": np.full(1, 30, "f")}, {"m": np.ones(1)}, keep=1)
    chosen, _ = checkpoints.choose(run)
    assert checkpoints.restore(chosen / "params", {"w": np.ones(1, "f")})["w"] == 30
    assert not bucket.exists("b/run/checkpoints/30/params/left-by-a-kill")


@pytest.mark.slow
def test_a_dataset_in_a_bucket_grows_and_is_read(bucket):
    for episodes in (2, 5):
        assert (
            uijax.collect("oracle", "gs://b/data", "click-test", episodes)["episodes"] == episodes
        )
        assert (
            sum(len(Dataset("gs://b/data", split)) for split in ("train", "validation")) == episodes
        )
    uijax.inspect_dataset("gs://b/data", "gs://b/data.html")
    assert b"click-test" in bucket.cat("b/data.html")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("agent", "settings", "budget"),
    [
        (
            "ccnet",
            {"tasks": "click-test", "oracle_episodes": 8, "training": "cloning"},
            "total_steps",
        ),
        (
            "digirl",
            {"tasks": "phone.train.open.01", "offline_episodes": 0, "round_episodes": 2},
            "total_episodes",
        ),
    ],
)
def test_a_run_in_a_bucket_resumes_and_is_exported_and_compared(
    bucket, one_device, agent, settings, budget
):
    first = uijax.train(
        "gs://b/run", agent, validation_episodes=2, num_envs=2, **settings, **{budget: 2}
    )
    second = uijax.train("gs://b/run", **{budget: 4 if agent == "digirl" else first.steps + 1})
    assert second.steps > first.steps and len(bucket.ls("b/run/events")) == 2
    exported = uijax.export(second.workdir, "gs://b/exported")
    result = uijax.compare([exported], "gs://b/results", episodes=2)
    assert len(result["runs"]["exported"]["points"]) == 1 and bucket.exists("b/results/report.html")


def test_a_results_folder_in_a_bucket_has_one_writer_and_outlives_a_kill(bucket, monkeypatch):
    monkeypatch.setattr(leases, "RENEW_S", 0.1)
    bucket.pipe("b/results/.uijax-results.lock", b"left by a kill")
    first, second = (outputs.claim("gs://b/results", {}) for _ in range(2))
    with first, pytest.raises(uijax.UserError, match="Another run"), second:
        pass
    assert not bucket.store


def test_a_dataset_and_a_work_directory_in_a_bucket_have_one_writer(bucket, monkeypatch):
    monkeypatch.setattr(leases, "RENEW_S", 0.1)
    with files.locked(buckets.locate("gs://b/busy")):
        with pytest.raises(uijax.UserError, match="Another run"):
            uijax.collect("oracle", "gs://b/busy", "click-test", 1)
        with pytest.raises(uijax.UserError, match="Another run"):
            uijax.train("gs://b/busy", "qweb", tasks="click-test")
    assert not bucket.store


def test_another_kind_of_address_is_refused():
    with pytest.raises(uijax.UserError, match="gs:// or s3://"):
        uijax.train("https://example.invalid/run", "qweb")

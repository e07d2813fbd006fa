"""Browsers and actors on Ray. It only ever runs in network namespaces that have no route out."""

import importlib.util
import ipaddress
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import uijax
from tests.helpers import skip_or_fail
from tests.training.ray_nodes import ALONE
from uijax.agents import registry
from uijax.agents.generalist import embeddings
from uijax.errors import UserError


def run(scenario, folder):
    if not (importlib.util.find_spec("ray") and shutil.which("ip")):
        skip_or_fail("This needs Ray and ip.")
    as_root = ["--map-root-user"] if os.getuid() else []
    alone = [*ALONE, *as_root]
    if subprocess.run([*alone, "true"]).returncode:
        pytest.skip("This machine does not allow network namespaces.")
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    # The shell is the namespace's first process, which reaps orphans and ignores signals.
    command = ["sh", "-c", '"$@"; exit $?', "sh", sys.executable, "-m", "tests.training.ray_nodes"]
    environ = os.environ | {"PATH": path, "HF_HUB_OFFLINE": "1"}
    subprocess.run([*alone, *command, scenario, folder], env=environ, check=True, timeout=900)
    return json.loads((folder / "found.json").read_text())


@pytest.mark.slow
@pytest.mark.parametrize("agent", ["ccnet", "generalist"])
def test_three_nodes_train_and_killing_one_loses_no_episode(tmp_path, agent):
    if agent == "generalist":
        embeddings.load(registry.preset(agent).encoder)  # Downloads it, while that can be done.
    found = run(agent, tmp_path)
    assert found["killed"]
    assert found["lost"] >= 1
    assert found["is_stopping"]  # It learnt again after the loss, and then stopped itself.
    assert set(found["running"]) <= set(found["played"])
    played = sorted(found["played"])
    assert len(set(played)) == len(played)
    # The three actors take the seeds in turn. Only their last two episodes may still be running.
    for actor in range(3):
        own = [seed for seed in played if seed % 3 == actor]
        assert len(own) >= len(range(own[0], own[-1] + 1, 3)) - 2


@pytest.mark.slow
def test_evaluation_is_the_same_on_a_cluster_that_loses_a_node(tmp_path):
    found = run("evaluate", tmp_path)
    assert (found["killed"], found["crashes"]) == (True, 0)
    on, off = ((tmp_path / name / "episodes.csv").read_text() for name in ("on", "off"))
    assert on == off
    assert len(on.splitlines()) == 61
    assert (found["collected"]["episodes"], found["collected"]["successes"]) == (6, 6)
    assert "Other nodes cannot reach http://127.0.0.1:9" in found["refusal"]


@pytest.mark.slow
def test_a_local_cluster_runs_a_grid_and_stays_on_this_machine(tmp_path):
    found = run("local", tmp_path)
    assert found["cells"]["only"]["run_steps"]["0"] >= 60
    assert found["unrouted"] == 0
    addresses = [ipaddress.ip_address(each.removeprefix("::ffff:")) for each in found["listening"]]
    assert addresses
    assert all(each.is_loopback for each in addresses)
    assert found["left"] == []


def test_without_ray_the_flag_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(UserError, match=r"pip install '.\[ray\]'"):
        uijax.evaluate("random", tmp_path, "click-test", 1, ray="auto")


def test_the_cluster_file_fits_rays_schema():
    found = importlib.util.find_spec("ray") or skip_or_fail("This needs Ray.")
    schema = json.loads(
        Path(found.origin).with_name("autoscaler").joinpath("ray-schema.json").read_text()
    )
    cluster = yaml.safe_load((Path(__file__).parents[2] / "scripts/cluster.yaml").read_text())
    pytest.importorskip("jsonschema").validate(cluster, schema)
    assert cluster["head_node_type"] in cluster["available_node_types"]

"""`uijax check_accelerator`, on simulated devices."""

import dataclasses
import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import jax
import numpy as np
import pytest
from absl import flags

from uijax.agents import registry
from uijax.agents.ccnet import acting as ccnet
from uijax.agents.generalist import features as generalist
from uijax.agents.grounding import agent as grounding
from uijax.agents.grounding import neural
from uijax.agents.grounding.data.document import NO_XID
from uijax.agents.grounding.data.examples import Command, Example
from uijax.agents.pointer.features import EpisodeFeaturizer
from uijax.agents.qweb import acting as qweb
from uijax.agents.qweb.inet import reading
from uijax.agents.screen import training as screen
from uijax.agents.screen.phone import views
from uijax.agents.screen.pixels import elements
from uijax.benchmark import learner
from uijax.benchmark.accelerator import cases, check, comparing, inputs, networks, speed, updates
from uijax.environments import Episode, Observation, TimeStep
from uijax.errors import UserError
from uijax.features import phone
from uijax.launch import allocator, check_accelerator
from uijax.training import checkpoints, compiling, devices, mesh, shipped

ROOT = Path(__file__).parents[2]
PAGE = Observation("", (), ())
EPISODE = Episode("", 0, [TimeStep(PAGE)])


def test_every_agent_and_shipped_checkpoint_is_covered():
    assert {case.agent for case in updates.CASES} == set(registry.NAMES)
    run = {case.name.removeprefix("network/") for case in networks.CASES}
    assert run | set(networks.WITHOUT_NETWORK) == set(shipped.names())
    assert {case.agent for case in networks.CASES} <= networks.FORWARD.keys()
    for name in networks.WITHOUT_NETWORK:
        model = checkpoints.read_info(shipped.FOLDER / name).config["model"]
        assert model not in grounding.NEURAL_MODELS


def todays_inputs():
    """For each stored batch, one row of it beside what the agent now makes of an empty page."""

    def row(name, *index):
        return jax.tree.map(lambda array: array[index], inputs.batch(name))

    for preset in ("paper", "miniwob"):
        featurizer = ccnet.make_featurizer(registry.preset("ccnet", preset))
        yield f"ccnet-{preset}", row(f"ccnet-{preset}", 0, 0), featurizer.inputs(EPISODE, 0)
    yield "digirl", row("digirl", 0), phone.read(EPISODE)
    yield "generalist", row("generalist", 0), generalist.blank()
    yield "pointer", row("pointer", 0), EpisodeFeaturizer(EPISODE)(EPISODE).arrays
    featurizer = qweb.make_featurizer(registry.preset("qweb"))
    yield "qweb", row("qweb", 0)["s_t"], featurizer(PAGE)._asdict()
    reader = reading.InstructionReader(registry.preset("inet"), None)
    yield "inet", row("inet", 0)["page"], reader.features(PAGE)._asdict()
    rng = np.random.default_rng(0)
    for name, spec in (("pixels", elements.SPEC), ("phone_reader", views.SPEC)):
        yield name, row(name, 0)["targets"], screen.detector_targets([], spec, rng)._asdict()
    example = Example("blank", neural.BLANK_PAGE, [Command("1", neural.BLANK_COMMAND, NO_XID)])
    for name, model_class in grounding.NEURAL_MODELS.items():
        model = model_class(registry.preset("grounding", name))
        batch = model.labelled_batch(model.encode_example(example), rng, training=False)
        yield f"grounding-{name}", inputs.batch(f"grounding-{name}"), batch


def test_the_stored_batches_are_small_and_have_the_arrays_that_the_agents_make():
    """If they do not, run `python scripts/accelerator_batches.py`."""
    checked = set()
    for name, stored, today in todays_inputs():
        checked.add(f"{name}.npz")
        for key, array in today.items():
            kept = stored[key]
            assert (kept.dtype, kept.ndim) == (array.dtype, array.ndim), (name, key)
            # The other axes are padded to the page's size.
            if array.ndim > 1 and key != "right":
                assert kept.shape[-1] == array.shape[-1], (name, key)
    files = list(inputs.FOLDER.iterdir())
    assert checked == {file.name for file in files}
    assert sum(file.stat().st_size for file in files) < 500_000


@pytest.mark.slow
@pytest.mark.parametrize("name", ["update/generalist", "update/ccnet-miniwob"])
def test_a_stored_batch_goes_through_the_agents_update(name, monkeypatch):
    """It is only traced. If it does not fit, run `python scripts/accelerator_batches.py`."""
    monkeypatch.setattr(compiling, "options", dict)  # Only an outermost `jit` may have any.
    case = check.CASES[name]
    update, state, batch, _ = case.program(case.config(), 1)
    after, metrics = jax.eval_shape(lambda state: update(state, batch), state)
    assert metrics and jax.tree.structure(after) == jax.tree.structure(state)


def worst(group, actual, expected, variant=cases.FLOAT32):
    def result(arrays):
        return {group: {name: np.array(each, np.float32) for name, each in arrays.items()}}

    return comparing.differences(result(actual), result(expected), variant)[group]


def test_masked_logits_neither_hide_an_error_nor_count_as_one():
    expected = {"logits": [3, 4, -1e9]}
    assert worst("outputs", {"logits": [3, 4, -0.998e9]}, expected).error == 0
    assert worst("outputs", {"logits": [3, 5, -1e9]}, expected).error == pytest.approx(0.2)
    for wrong in ([3, 4, 0], [3, np.nan, -1e9], [3, 4, np.nan], [3, 4]):
        assert worst("outputs", {"logits": wrong}, expected).error == np.inf


def test_a_small_layers_lost_gradient_is_caught_but_not_the_noise_of_a_zero_one():
    expected = {"large": [60, 80], "small": [2, 0], "zero": [1e-9, 0]}
    lost = worst("gradients", expected | {"small": [0, 0]}, expected, cases.BFLOAT16)
    assert lost.array == "small" and lost.error == 1 > lost.limit
    noise = worst("gradients", expected | {"zero": [-1e-9, 0]}, expected)
    assert noise.error < noise.limit
    assert worst("gradients", {"all": [0]}, {"all": [0]}).error == np.inf


def test_a_subset_is_chosen_by_parts_of_names():
    assert check.select([]) == [*check.CASES, "speed"]
    assert check.select(["inet", "k/qweb"]) == ["update/inet", "network/qweb-flight"]
    with pytest.raises(UserError, match=r"No check has 'qwbe'.*update/qweb"):
        check.select(["qwbe"])


@pytest.mark.parametrize(
    ("platform", "capabilities", "expected"),
    [
        ("cpu", {}, ["float32", "bfloat16"]),
        ("tpu", {}, ["float32", "float32 fast", "bfloat16"]),
        ("gpu", {"V100": "7.0"}, ["float32", "float32 fast"]),
        ("gpu", {"H100": "9.0"}, ["float32", "float32 fast", "bfloat16", "bfloat16 fused"]),
    ],
)
def test_a_device_runs_every_variant_that_it_has(monkeypatch, platform, capabilities, expected):
    monkeypatch.setattr(jax, "default_backend", lambda: platform)
    monkeypatch.setattr(devices, "_capabilities", lambda: capabilities)
    variants = cases.FLOAT32, cases.FAST_FLOAT32, cases.BFLOAT16, cases.FUSED
    assert [variant.name for variant in variants if not check.why_not(variant)] == expected


def lose_a_devices_rows(monkeypatch):
    """A fault of sharding: the last of four devices gets the first one's rows."""
    shard_update = mesh.shard_update

    def faulty(update, batch_size):
        rows = np.arange(batch_size) % (batch_size * 3 // 4)
        return shard_update(
            lambda state, batch: update(state, jax.tree.map(lambda x: x[rows], batch)), batch_size
        )

    monkeypatch.setattr(mesh, "shard_update", faulty)


@pytest.mark.usefixtures("unoptimised")
def test_four_devices_agree_with_one_until_one_gets_the_wrong_rows(monkeypatch):
    def compute():
        return check.CASES["update/inet"].prepare(cases.FLOAT32, copies=1)()

    with monkeypatch.context() as patch:
        first = jax.sharding.Mesh(np.array(jax.devices()[:1]), ("data",))
        patch.setattr(mesh, "_mesh", lambda: first)
        reference = compute()
    found = comparing.differences(compute(), reference, cases.FLOAT32)
    assert found.keys() == {"outputs", "gradients", "steps"}
    assert all(each.error < each.limit for each in found.values())

    lose_a_devices_rows(monkeypatch)
    found = comparing.differences(compute(), reference, cases.FLOAT32)
    assert all(each.error > each.limit for each in found.values())


@pytest.mark.slow
def test_a_mismatch_and_an_error_fail_the_command_and_hide_nothing(tmp_path, monkeypatch, capsys):
    lose_a_devices_rows(monkeypatch)
    broken = dataclasses.replace(check.CASES["update/qweb"], program=lambda *_: 1 / 0)
    monkeypatch.setitem(check.CASES, broken.name, broken)
    monkeypatch.setattr(allocator, "keep_freed_memory", lambda: None)
    check_accelerator._define(values := flags.FlagValues(), [])
    values(["", "--only=update/qweb,inet,network/qweb", f"--output={tmp_path}/result.json"])
    assert check_accelerator._execute(values) == 1

    rows = json.loads((tmp_path / "result.json").read_text())["rows"]
    assert {row["case"]: row["verdict"] for row in rows if row["variant"] == "float32"} == {
        "update/qweb": "ERROR",
        "update/inet": "MISMATCH",
        "network/qweb-flight": "ok",
    }
    printed = capsys.readouterr().out
    assert "ZeroDivisionError" in printed and "1 passed, 2 failed and 3 skipped" in printed


@pytest.mark.slow
@pytest.mark.usefixtures("unoptimised")
def test_the_fused_variant_asks_for_cudnn_and_agrees_when_xla_stands_in(monkeypatch):
    plain, kernels = jax.nn.dot_product_attention, set()

    def attention(*arguments, implementation=None, **options):
        kernels.add(implementation)
        return plain(*arguments, **options)

    monkeypatch.setattr(jax.nn, "dot_product_attention", attention)
    monkeypatch.setattr(devices, "_capabilities", lambda: {"H100": "9.0"})
    case = check.CASES["network/ccnet-miniwob"]
    reference = case.prepare(cases.FLOAT32, copies=1)()
    assert "cudnn" not in kernels
    found = comparing.differences(case.prepare(cases.FUSED, copies=1)(), reference, cases.FUSED)
    assert "cudnn" in kernels and 0 < found["outputs"].error < found["outputs"].limit


@pytest.mark.slow
@pytest.mark.usefixtures("unoptimised")
def test_the_paper_preset_is_timed_on_the_stored_unrolls(monkeypatch):
    monkeypatch.setattr(learner, "_peak", lambda dtype: 1e12)
    sizes = inputs.SMALL_PAPER | {"batch_size": 4, "unroll_length": 4}
    figures = speed.time_preset(registry.preset("ccnet", "paper").override(sizes), seconds=0.01)
    assert figures["share_of_peak"] == pytest.approx(figures["gigaflops"] / 1000)
    assert figures["gigaflops"] > 0
    assert "batches of 4 x 4" in speed.line(figures | {"verdict": "ok", "fused_attention": False})


@pytest.mark.slow
def test_the_whole_command_passes_on_simulated_devices_with_no_download(tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "models")}
    simulated = {"JAX_PLATFORMS": "cpu", "XLA_FLAGS": "--xla_force_host_platform_device_count=2"}
    output = tmp_path / "result.json"
    subprocess.run(
        [sys.executable, "-m", "uijax.launch.main", "check_accelerator", f"--output={output}"],
        env=os.environ | offline | simulated,
        check=True,
    )
    result = json.loads(output.read_text())
    assert result["devices"] == 2
    passed = {(row["case"], row["variant"]) for row in result["rows"] if row["verdict"] == "ok"}
    assert passed == {
        (case.name, variant.name)
        for case in check.CASES.values()
        for variant in case.variants
        if variant in (cases.FLOAT32, cases.BFLOAT16)
    }


@pytest.mark.slow
def test_the_script_makes_batches_of_the_stored_shapes(tmp_path, monkeypatch):
    def shapes(folder):
        found = {}
        for file in folder.iterdir():
            with np.load(file) as arrays:
                found[file.name] = {key: (each.shape, each.dtype) for key, each in arrays.items()}
        return found

    stored = shapes(inputs.FOLDER)
    monkeypatch.setattr(inputs, "FOLDER", tmp_path)
    monkeypatch.setattr(sys, "argv", ["", "pointer", "qweb", "digirl"])
    runpy.run_path(str(ROOT / "scripts/accelerator_batches.py"), run_name="__main__")
    made = shapes(tmp_path)
    assert made.keys() == {"pointer.npz", "qweb.npz", "inet.npz", "digirl.npz"}
    assert made.items() <= stored.items()

"""Accelerators, as stand-ins that answer as JAX's devices and NVIDIA's tools do."""

import json
import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import chex
import jax
import jax.numpy as jnp
import numpy as np
import pytest

from tests.test_scripts import program
from uijax.agents import registry, trained
from uijax.agents.ccnet import acting
from uijax.errors import UserError
from uijax.networks.transformer import Transformer
from uijax.training import devices, shipped

CPU = "cpu", "cpu", None
TPU = "tpu", "TPU v5 lite", None
V100, T4 = ("gpu", "Tesla V100", "7.0"), ("gpu", "Tesla T4", "7.5")
A100, B200 = ("gpu", "NVIDIA A100", "8.0"), ("gpu", "NVIDIA B200", "10.0")
AMD = "gpu", "AMD Instinct MI250X", "gfx90a"


@pytest.fixture
def machine(monkeypatch):
    """Gives `devices`, and nothing else that asks JAX, these devices."""

    def fit(*kinds):
        found = [
            SimpleNamespace(device_kind=kind, **({"compute_capability": level} if level else {}))
            for _, kind, level in kinds
        ]
        posing = SimpleNamespace(devices=lambda: found, default_backend=lambda: kinds[0][0])
        monkeypatch.setattr(devices, "_jax", lambda: posing)

    return fit


@pytest.mark.parametrize("agent", ["ccnet", "pointer"])
def test_auto_is_bfloat16_only_where_every_device_has_it(machine, agent):
    for kinds in ([CPU], [V100], [T4], [A100, T4]):
        machine(*kinds)
        assert registry.preset(agent).dtype == "float32"
    for kind in (A100, B200, TPU, AMD):
        machine(kind)
        assert registry.preset(agent).dtype == "bfloat16"


@pytest.mark.parametrize(
    ("kind", "settings", "message"),
    [
        (T4, {"compute_dtype": "bfloat16"}, "Tesla T4 has 7.5. Set --compute_dtype=auto"),
        (V100, {"fused_attention": True}, "Tesla V100 has 7.0. Set --nofused_attention"),
        (CPU, {"fused_attention": True}, "needs an NVIDIA GPU"),
        (TPU, {"fused_attention": True}, "needs an NVIDIA GPU"),
        (AMD, {"fused_attention": True}, "needs an NVIDIA GPU"),
        (A100, {"fused_attention": True, "compute_dtype": "float32"}, "needs bfloat16"),
        (A100, {"fused_attention": True, "width": 48}, "multiple of 8 up to 128, not 12"),
        (A100, {"fused_attention": True, "width": 1024}, "multiple of 8 up to 128, not 256"),
    ],
)
def test_what_a_device_cannot_compute_is_refused_by_name(machine, kind, settings, message):
    machine(kind)
    with pytest.raises(UserError, match=message):
        acting.make_network(registry.preset("ccnet").override(settings))


def test_a_checkpoint_from_a_newer_gpu_loads_on_any_device(machine, tmp_path):
    asked = {"compute_dtype": "bfloat16", "fused_attention": True}
    for kind, dtype, fused in [
        (A100, "bfloat16", True),
        (T4, "float32", False),
        (CPU, "bfloat16", False),
    ]:
        machine(kind)
        config = registry.preset("ccnet").override(devices.portable(asked))
        transformer = acting.make_network(config).transformer
        assert (transformer.dtype, transformer.fused) == (dtype, fused)

    machine(T4)
    copy = shutil.copytree(shipped.locate("pointer-miniwob"), tmp_path / "copy")
    info = json.loads((copy / "info.json").read_text())
    info["config"]["compute_dtype"] = "bfloat16"
    (copy / "info.json").write_text(json.dumps(info))
    assert trained.load(copy).config.dtype == "float32"


@pytest.mark.parametrize("tokens", [5, 6])
def test_fused_attention_gets_an_even_length_and_changes_nothing(monkeypatch, unoptimised, tokens):
    plain, lengths = jax.nn.dot_product_attention, set()

    def attention(q, k, v, bias, implementation):
        if implementation == "cudnn":
            lengths.update((q.shape[1], k.shape[1], v.shape[1], *bias.shape[2:]))
        return plain(q, k, v, bias)

    monkeypatch.setattr(jax.nn, "dot_product_attention", attention)
    draw = np.random.default_rng(0).standard_normal
    x, bias = draw((2, tokens, 16), "f"), draw((2, 2, tokens, tokens), "f")
    mask = np.arange(tokens) < np.array([[tokens], [3]])
    params = jax.jit(Transformer(1, 2, 8).init)(jax.random.key(0), x, mask)

    def outcome(fused):
        def loss(params):
            y = Transformer(1, 2, 8, fused=fused).apply(params, x, mask, bias)
            return jnp.sin(y).sum(), y

        return jax.jit(jax.grad(loss, has_aux=True))(params)

    chex.assert_trees_all_close(outcome(True), outcome(False), atol=1e-4)
    assert lengths == {6}


@pytest.mark.parametrize(
    ("command", "own", "expected"),
    [("compare", None, "cpu false"), ("train", None, "tpu,cpu None"), ("run", "tpu", "tpu false")],
)
def test_only_training_takes_a_tpu_or_most_of_a_gpu(tmp_path, command, own, expected):
    # With these JAX takes the machine for a TPU host. No device is opened.
    (tmp_path / "libtpu.py").write_text(
        "def get_library_path(): return 'libtpu.so'\ndef configure_library_path(): pass"
    )
    environment = {"PYTHONPATH": str(tmp_path), "JAX_FORCE_TPU_INIT": "1"}
    code = f"""if True:
        import os
        from uijax.launch import command
        def execute(_):
            import jax
            print(jax.config.jax_platforms, os.environ.get("XLA_PYTHON_CLIENT_PREALLOCATE"))
        command.run({command!r}, "", lambda *_: None, execute)"""
    environment |= {"JAX_PLATFORMS": own} if own else {}
    said = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert said.strip() == expected


@pytest.mark.parametrize(
    ("tasks", "expected"),
    [
        # Each task has its node, the GPUs in its control group, and its CUDA_VISIBLE_DEVICES.
        ([("a", "wxyz", "0,1,2,3"), ("b", "stuv", "0,1,2,3")], [[0, 1, 2, 3], [0, 1, 2, 3]]),
        ([("a", "wxyz", None), ("a", "wxyz", None)], [[0, 1], [2, 3]]),
        ([("a", "wx", "0,1"), ("a", "yz", "0,1")], [[0, 1], [0, 1]]),
        ([("a", "wxyz", "2"), ("a", "wxyz", "3")], [[0], [0]]),
        ([("a", "wxyz", None), ("b", "st", None)], [[0, 1], [0, 1]]),
        ([("a", "", None), ("a", "wx", "")], [[], []]),
    ],
    ids=["a node each", "one node", "control groups", "bound", "unequal", "none"],
)
def test_each_process_uses_all_of_its_share_of_the_gpus(tmp_path, monkeypatch, tasks, expected):
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    everyone = []
    for node, uuids, visible in tasks:
        lines = (f"echo 'GPU {i}: Tesla T4 (UUID: GPU-{uuid})'" for i, uuid in enumerate(uuids))
        program(tmp_path / "nvidia-smi", "\n".join(lines))
        monkeypatch.setattr(devices.socket, "gethostname", lambda node=node: node)
        monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
        if visible is not None:
            monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
        everyone.append(devices.given_gpus())
    assert [list(devices.share_of_gpus(everyone, own)) for own in range(2)] == expected

"""Migrations: how what an earlier release stored maps onto today's configs and weights."""

import dataclasses
import functools
import tomllib
import warnings
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from uijax.training.config import BaseConfig
from uijax.training.state import TrainState

# Settings that a stored config may still hold, each with the value that today's code has built in.
DROPPED_SETTINGS: dict[str, Any] = {"double_q": False}

LayerNames = Mapping[str, list[str]]  # A module's layers by their class, in the order of creation.


def settings(stored: Mapping[str, Any], config: BaseConfig) -> dict[str, Any]:
    """A stored config's values, without those of settings that `config` no longer has."""
    dropped = DROPPED_SETTINGS.keys() - {field.name for field in dataclasses.fields(config)}
    for name in dropped & stored.keys():
        if stored[name] != DROPPED_SETTINGS[name]:
            warnings.warn(
                f"This run was trained with {name}={stored[name]}, a setting that is gone. Its "
                f"weights are whole, and further training is as with {DROPPED_SETTINGS[name]}.",
                stacklevel=2,
            )
    return {name: value for name, value in stored.items() if name not in dropped}


def with_stored_layer_names(tree: Any, stored: Any) -> Any:
    """A pytree of weights or optimiser states, with the layer names that `stored` uses.

    Before version 3, Flax numbered most layers by their class: `Dense_0`, `Dense_1` and so on.
    A module is recognised by the names of its layers, wherever it lies in the tree, so the
    checkpoints of outside agents that use our networks are migrated too.
    """
    import jax

    stored_modules = set(_names_of_each_module(stored))

    def is_module(node: Any) -> bool:
        return isinstance(node, dict)

    def rename(node: Any) -> Any:
        if not is_module(node):
            return node
        names = _stored_names(node.keys(), stored_modules)
        return {
            names[name]: jax.tree.map(rename, child, is_leaf=is_module)
            for name, child in node.items()
        }

    return jax.tree.map(rename, tree, is_leaf=is_module)


def _names_of_each_module(tree: Any) -> Iterator[frozenset[str]]:
    if isinstance(tree, Mapping):
        yield frozenset(tree)
        tree = list(tree.values())
    if isinstance(tree, list | tuple):
        for child in tree:
            yield from _names_of_each_module(child)


def _stored_names(names: Collection[str], stored_modules: set[frozenset[str]]) -> dict[str, str]:
    """The stored name of each layer of one module."""
    unchanged = {name: name for name in names}
    for layer_names in ({}, *_layer_names()):
        numbered = dict(unchanged)
        for kind, in_order in layer_names.items():
            present = [name for name in in_order if name in names]
            # A user's subclass may add unnamed layers, which Flax numbered after ours.
            present += [f"{kind}_{i}" for i in range(len(names)) if f"{kind}_{i}" in names]
            numbered |= {name: f"{kind}_{i}" for i, name in enumerate(present)}
        if frozenset(numbered.values()) in stored_modules:
            return numbered
    return unchanged


@functools.cache
def _layer_names() -> list[LayerNames]:
    text = Path(__file__).with_name("layer_names.toml").read_text("utf-8")
    return list(tomllib.loads(text).values())


# In version 1, each agent kept its trainer's arrays in a tree of its own.
Layout = Callable[[TrainState[Any], Any], Any]  # From a state and a snapshot to the stored tree.


def _dqn(state: TrainState[Any], _: Any) -> Any:
    names = "params", "target_params", "opt_state", "updates"
    return {name: getattr(state, name) for name in names}


def _vmpo(state: TrainState[Any]) -> Any:
    return {
        "params": None,
        "duals": state.extra,
        "target": state.target_params,
        "optimizer": state.opt_state,
        "updates": state.updates,
    }


def _ccnet(state: TrainState[Any], snapshot: Any) -> Any:
    kept = {name: tree for name, tree in snapshot.items() if tree is not None or name == "prior"}
    return {"state": _vmpo(state), **kept}


def _digirl(state: TrainState[Any], snapshot: Any) -> Any:
    critics = {
        name: {"params": critic.params, "opt_state": critic.opt_state}
        for name, critic in snapshot["critics"].items()
    }
    return {"actor": state.opt_state, "rounds": snapshot["rounds"], **critics}


VERSION_1: dict[str, Layout] = {
    "ccnet": _ccnet,
    "digirl": _digirl,
    "grounding": lambda state, _: state.opt_state,
    "inet": lambda state, _: state.opt_state,
    "meta_qweb": _dqn,
    "pointer": lambda state, snapshot: (_vmpo(state), snapshot),
    "qweb": _dqn,
}

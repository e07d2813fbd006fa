"""Where checkpoints of version 1 keep a trainer's arrays. Each agent then had a tree of its own."""

from collections.abc import Callable
from typing import Any

from uijax.training.state import TrainState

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

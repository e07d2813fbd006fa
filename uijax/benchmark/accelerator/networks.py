"""Every shipped network, with its shipped weights.

Each is given the stored actions and places to describe, and its logits are compared. What it would
choose itself could differ for no fault, where two choices are nearly tied.
"""

from __future__ import annotations

import functools
import threading
from collections.abc import Callable
from typing import Any

import jax

from uijax.agents import registry, trained
from uijax.agents.ccnet import acting as ccnet
from uijax.agents.digirl import networks as digirl
from uijax.agents.generalist import acting as generalist
from uijax.agents.grounding import agent as grounding
from uijax.agents.pointer import acting as pointer
from uijax.agents.qweb import acting as qweb
from uijax.agents.screen import reader
from uijax.agents.screen.phone import views
from uijax.agents.screen.pixels import elements
from uijax.benchmark.accelerator import inputs
from uijax.benchmark.accelerator.cases import Case, Program, named, variants_of
from uijax.features.qweb import Features
from uijax.networks import Params
from uijax.training import checkpoints, shipped
from uijax.training.agent import Checkpoint

# These count words or match names in NumPy, so no device can change their scores.
WITHOUT_NETWORK = ("grounding-names", "grounding-retrieval", "grounding-search")

_LOADING = threading.Lock()


def _ccnet(config: Any) -> Any:
    unrolls = inputs.batch("ccnet-miniwob") | {"memory": ccnet.blank_memory(config, inputs.ROWS)}
    return functools.partial(ccnet.evaluate, ccnet.make_network(config)), unrolls


def _digirl(config: Any) -> Any:
    networks: Any = digirl.make(config)
    return networks.actor.apply, inputs.batch("digirl")


def _generalist(config: Any) -> Any:
    def apply(params: Params, batch: Any) -> Any:
        return generalist.make_network(config).apply(params, batch, batch["rows"].argmax(-1))

    return apply, inputs.batch("generalist")


def _grounding(config: Any) -> Any:
    def apply(params: Params, batch: Any) -> Any:
        return {"logits": grounding.make_network(config).apply(params["weights"], batch)}

    return apply, inputs.batch(f"grounding-{config.model}")


def _qweb(config: Any) -> Any:
    return qweb.make_network(config).apply, Features(**inputs.batch("qweb")["s_tm1"])


def _pointer(config: Any) -> Any:
    def apply(params: Params, batch: Any) -> Any:
        return pointer.make_network(config).apply(params, batch, batch["kind"])

    return apply, inputs.batch("pointer")


def _read_screens(config: Any, spec: reader.ScreenSpec, params: Params, batch: Any) -> Any:
    detector, recogniser = reader.make_networks(config, spec)
    return {
        "detector": detector.apply(params["detector"], batch["frames"], batch["targets"]["cells"]),
        "recogniser": recogniser.apply(params["recogniser"], batch["crop_rows"]),
    }


def _phone_reader(config: Any) -> Any:
    return functools.partial(_read_screens, config, views.SPEC), inputs.batch("phone_reader")


def _pixels(config: Any) -> Any:
    policy, pages = _pointer(config)

    def apply(params: Params, batch: Any) -> Any:
        return {
            "reader": _read_screens(config, elements.SPEC, params["reader"], batch["screens"]),
            "policy": policy(params["policy"], batch["pages"]),
        }

    return apply, {"screens": inputs.batch("pixels"), "pages": pages}


# For each agent, this takes a config. It gives a function of weights and a batch, and the batch.
FORWARD: dict[str, Callable[[Any], Any]] = {
    "ccnet": _ccnet,
    "digirl": _digirl,
    "generalist": _generalist,
    "grounding": _grounding,
    "meta_qweb": _qweb,
    "phone_reader": _phone_reader,
    "pixels": _pixels,
    "pointer": _pointer,
    "qweb": _qweb,
}


@functools.cache
def _load(name: str) -> Checkpoint[Any, Any]:
    return trained.load(shipped.FOLDER / name)


def _checkpoint(name: str) -> Checkpoint[Any, Any]:
    with _LOADING:  # So that threads read it only once.
        return _load(name)


def _case(name: str) -> Case:
    def program(config: Any, copies: int) -> Program:
        """As in acting, each device has the weights and the whole batch."""
        checkpoint = _checkpoint(name)
        apply, batch = FORWARD[checkpoint.agent.name](config)
        return Program(jax.jit(apply), checkpoint.params, batch, lambda x: {"outputs": named(x)})

    agent = checkpoints.read_info(shipped.FOLDER / name).agent
    variants = variants_of(registry.preset(agent))
    return Case(f"network/{name}", agent, variants, lambda: _checkpoint(name).config, program)


CASES = [_case(name) for name in shipped.names() if name not in WITHOUT_NETWORK]

"""Every agent's update, compiled as its trainer compiles it, from random weights.

A network that several agents train is here once for each loss. So the pixel agent has only its
reader, as its policy is the pointer agent's, and DigiRL has only its small actor.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
import optax

from uijax.agents import registry
from uijax.agents.ccnet import acting as ccnet
from uijax.agents.ccnet import agent as ccnet_agent
from uijax.agents.ccnet import speedups
from uijax.agents.common import learning
from uijax.agents.digirl import method as digirl
from uijax.agents.digirl import networks as digirl_networks
from uijax.agents.generalist import acting as generalist
from uijax.agents.generalist import losses
from uijax.agents.grounding import agent as grounding
from uijax.agents.pointer import acting as pointer
from uijax.agents.qweb import acting as qweb
from uijax.agents.qweb import learning as dqn
from uijax.agents.qweb.inet import agent as inet
from uijax.agents.qweb.inet import reading
from uijax.agents.screen import reader
from uijax.agents.screen import training as screen
from uijax.agents.screen.phone import views
from uijax.agents.screen.pixels import elements
from uijax.benchmark.accelerator import cases, inputs
from uijax.benchmark.accelerator.cases import Case, Program, Result, named
from uijax.benchmark.accelerator.inputs import ROWS
from uijax.features.qweb import Features
from uijax.networks import Params
from uijax.training import mesh
from uijax.training.state import TrainState


def _weights(module: Any, config: Any) -> Params:
    return inputs.random_weights(functools.partial(module.initial_params, config))


def _read_update(before: Params, returned: tuple[TrainState[Params], Any]) -> Result:
    """An update's metrics, its gradients and its steps.

    After one update, the optimiser's first moment is a multiple of the clipped gradient. Adam's
    first step is only that gradient's sign, which is noise where the gradient is near 0, so each
    weight's step is multiplied by its gradient.
    """
    state, metrics = returned
    gradients: dict[str, np.ndarray] = {}
    for _, moment in optax.tree.get_all_with_path(state.opt_state, "mu"):
        gradients |= named(moment)
    # Grounding keeps its weights beside its vocabularies.
    old, new = (named(params.get("weights", params)) for params in (before, state.params))
    steps = {name: (new[name] - old[name]) * gradients[name] for name in old}
    return {"outputs": named(metrics), "gradients": gradients, "steps": steps}


def _program(update: Any, state: TrainState[Params], batch: Any) -> Program:
    return Program(update, state, batch, functools.partial(_read_update, state.params))


def _ccnet(stored: str, config: Any, copies: int) -> Program:
    config = config.override({"batch_size": ROWS * copies, "unroll_length": 2})
    objective = ccnet_agent.make_objective(config)
    state = learning.initial_state(_weights(ccnet, config), objective)
    update = speedups.make_update(config, objective)
    return _program(update, state, inputs.ccnet_batch(stored, config))


def _qweb(config: Any, copies: int) -> Program:
    stored = inputs.batch("qweb", copies)
    pages = {name: Features(**stored[name]) for name in ("s_tm1", "s_t")}
    network, optimizer = qweb.make_network(config), dqn.make_optimizer(config)
    update = functools.partial(dqn.update, network=network, optimizer=optimizer, config=config)
    state = dqn.initial_state(config, _weights(qweb, config))
    batch = dqn.Transition(**stored | pages)
    return _program(mesh.shard_update(update, ROWS * copies), state, batch)


def _inet(config: Any, copies: int) -> Program:
    stored = inputs.batch("inet", copies)
    stored["page"] = Features(**stored["page"])
    batch = inet.Transition(**stored)
    network, optimizer = reading.make_network(config), inet.make_optimizer(config)
    update = functools.partial(inet.update, network=network, optimizer=optimizer, config=config)
    state = TrainState.create(_weights(reading, config), optimizer)
    return _program(mesh.shard_update(update, ROWS * copies), state, batch)


def _digirl(part: str, config: Any, copies: int) -> Program:
    networks = digirl_networks.make(config)
    if part == "actor":
        params = inputs.random_weights(networks.initial_params)
        loss = functools.partial(digirl.actor_loss, log_prob=networks.log_prob, config=config)
        optimizer = digirl.make_optimizer(config.learning_rate, config)
    else:
        step, instruction = networks.critics()
        critic = step if part == "step-critic" else instruction
        params = inputs.random_weights(lambda: critic.params)
        loss = functools.partial(digirl.critic_loss, critic=critic.apply, kind=config.critic_loss)
        optimizer = digirl.make_optimizer(config.critic_learning_rate, config)
    update = functools.partial(digirl.update, loss=loss, optimizer=optimizer)
    state = TrainState.create(params, optimizer)
    return _program(mesh.shard_update(update, ROWS * copies), state, inputs.batch("digirl", copies))


def _grounding(config: Any, copies: int) -> Program:
    """Its batch is one page, which its trainer gives to one device."""
    model, optimizer = (
        grounding.NEURAL_MODELS[config.model](config),
        grounding.make_optimizer(config),
    )
    params = inputs.random_weights(model.initial_params)
    state = TrainState.create(params["weights"], optimizer)._replace(params=params)
    update = functools.partial(
        grounding.update, network=model.network, optimizer=optimizer, config=config
    )
    return _program(jax.jit(update), state, inputs.batch(f"grounding-{config.model}"))


def _dagger(stored: str, acting: Any, evaluate: Any, config: Any, copies: int) -> Program:
    """The trainer compiles the two halves of this update apart, for its many sizes of page."""
    evaluate = functools.partial(evaluate, acting.make_network(config))
    objective = learning.Objective(evaluate, config, per_example=("probability",))
    update = functools.partial(learning.update, objective=objective)
    state = learning.initial_state(_weights(acting, config), objective)
    batch = learning.Batch(demonstrations=inputs.batch(stored, copies))
    return _program(mesh.shard_update(update, ROWS * copies), state, batch)


def _screen(stored: str, spec: reader.ScreenSpec, config: Any, copies: int) -> Program:
    arrays = inputs.batch(stored, copies)
    arrays["targets"] = screen.DetectorTargets(**arrays["targets"])
    batch = screen.Batch(**arrays)
    optimizer = screen.make_optimizer(config, config.total_steps, config.weight_decay)
    network = reader.make_networks(config, spec)
    update = functools.partial(screen.update, network=network, optimizer=optimizer)
    params = inputs.random_weights(lambda: reader.initial_params(config, spec))
    state = TrainState.create(params, optimizer)
    return _program(mesh.shard_update(update, ROWS * copies), state, batch)


def _case(
    name: str,
    agent: str,
    program: Callable[..., Program],
    *arguments: Any,
    preset: str = "default",
    **settings: Any,
) -> Case:
    config = registry.preset(agent, preset).override(settings)
    variants = cases.variants_of(config)
    if program is _screen:  # The pixel agent's `compute_dtype` is only for its policy.
        variants = [cases.FLOAT32, cases.FAST_FLOAT32]
    bound = functools.partial(program, *arguments)
    return Case(f"update/{name}", agent, variants, lambda: config, bound)


# Those that take longest to compile come first. Both of CC-Net's clone and learn by V-MPO at once.
# A further layer only takes longer to compile, and the shipped networks run at their full depth.
CASES = [
    _case("ccnet-miniwob", "ccnet", _ccnet, "ccnet-miniwob", preset="miniwob-vmpo"),
    _case("ccnet-paper", "ccnet", _ccnet, "ccnet-paper", preset="paper", **inputs.SMALL_PAPER),
    _case("generalist", "generalist", _dagger, "generalist", generalist, losses.evaluate, layers=1),
    _case("pointer", "pointer", _dagger, "pointer", pointer, pointer.evaluate, layers=1),
    _case("pixels", "pixels", _screen, "pixels", elements.SPEC),
    _case("phone_reader", "phone_reader", _screen, "phone_reader", views.SPEC),
    _case("qweb", "qweb", _qweb),
    _case("meta_qweb", "meta_qweb", _qweb),
    _case("inet", "inet", _inet),
    *(
        _case(f"digirl-{part}", "digirl", _digirl, part)
        for part in ("actor", "step-critic", "instruction-critic")
    ),
    *(
        _case(f"grounding-{model}", "grounding", _grounding, preset=model)
        for model in grounding.NEURAL_MODELS
    ),
]

"""A variant's parts reach the built-in networks, featurisers and updates."""

import dataclasses
import functools

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
import optax
import pytest

from tests.agents.qweb import test_qweb
from uijax import agents
from uijax.agents.ccnet import acting as ccnet
from uijax.agents.common import learning
from uijax.agents.digirl import method, networks
from uijax.agents.grounding import agent as grounding
from uijax.agents.pointer import acting as pointer
from uijax.agents.qweb import acting as qweb
from uijax.agents.qweb import learning as dqn
from uijax.agents.qweb.inet import agent as inet
from uijax.agents.qweb.inet import reading
from uijax.errors import UserError

pytestmark = pytest.mark.usefixtures("unoptimised")


class Scale(nn.Module):
    @nn.compact
    def __call__(self, x, mask, bias=None):
        return x * self.param("mine", nn.initializers.ones, ())


def shapes(agent):
    params = jax.eval_shape(lambda: agent.initial_params(agent.preset()))
    return {jax.tree_util.keystr(path): x.shape for path, x in jax.tree.leaves_with_path(params)}


@pytest.mark.parametrize("name", ["ccnet", "pointer", "qweb", "meta_qweb", "inet"])
def test_a_torso_takes_the_place_of_the_usual_one(name):
    names = "".join(shapes(agents.get(name).variant("mine", torso=lambda *_: Scale())))
    assert "'mine'" in names and "block_0" not in names and "'lstm'" not in names


def test_a_variant_adds_settings_and_keeps_the_presets_and_its_parents_parts():
    base = agents.get("qweb")

    @dataclasses.dataclass(frozen=True)
    class Config(type(base.preset())):
        leaves: int = 5
        discount: float = 0.5

    def fewer(config, usual):
        return dataclasses.replace(usual, max_leaves=config.leaves)

    first = base.variant("first", torso=lambda *_: Scale())
    paper = first.variant("second", config=Config, featurizer=fewer).preset("paper")
    assert (paper.word_width, paper.discount) == (64, 0.5)
    assert qweb.make_featurizer(paper.override({"leaves": 7})).max_leaves == 7
    assert isinstance(qweb.make_network(paper).torso, Scale)
    assert qweb.make_network(base.preset()).torso is None


@pytest.mark.parametrize(
    ("name", "part", "make"),
    [
        ("ccnet", "featurizer", ccnet.make_featurizer),
        ("pointer", "featurizer", pointer.make_featurizer),
        ("inet", "featurizer", lambda config: reading.InstructionReader(config, None).featurizer),
        ("ccnet", "network", ccnet.make_network),
        ("pointer", "network", pointer.make_network),
        ("qweb", "network", qweb.make_network),
        ("inet", "network", reading.make_network),
        ("digirl", "network", networks.make),
        ("grounding", "network", grounding.make_network),
        ("grounding", "optimizer", grounding.make_optimizer),
    ],
)
def test_a_part_is_given_the_usual_one(name, part, make):
    agent = agents.get(name)
    tag, usual = make(agent.variant("mine", **{part: lambda _, usual: ("mine", usual)}).preset())
    assert tag == "mine" and type(usual) is type(make(agent.preset()))


class Table:
    """A network with one weight, which its output ignores."""

    def __init__(self, output):
        self.apply = lambda *_, **__: output


def cloning_update(config, params, _):
    def evaluate(params, unrolls):
        return pointer.Evaluation(jnp.zeros(1))

    objective = learning.Objective(evaluate, config)
    batch = learning.Batch({"valid": np.ones(1, bool)})
    return learning.update(learning.initial_state(params, objective), batch, objective=objective)[
        0
    ].params


def dqn_update(config, params, _):
    pages = test_qweb.pages(*[test_qweb.FORM] * 4)
    state, batch = dqn.initial_state(config, params), test_qweb.batch_of(pages, pages)
    return test_qweb.bound_update(config)(state, batch)[0].params


def inet_update(config, params, _):
    batch = inet.Transition(test_qweb.pages(test_qweb.FORM), np.zeros((1, 2), int), np.ones((1, 2)))
    network, optimizer = reading.make_network(config), inet.make_optimizer(config)
    state = agents.TrainState.create(params, optimizer)
    return inet.update(state, batch, network=network, optimizer=optimizer, config=config)[0].params


def digirl_update(config, params, _):
    optimizer = method.make_optimizer(1.0, config.override({"accumulate": 1}))
    loss = functools.partial(method.actor_loss, log_prob=lambda *_: jnp.zeros(1), config=config)
    state = agents.TrainState.create(params, optimizer)
    return method.update(state, {"weight": np.ones(1)}, loss=loss, optimizer=optimizer)[0].params


def grounding_update(config, params, network):
    optimizer = grounding.make_optimizer(config)
    state = agents.TrainState.create(params, optimizer)._replace(params={"weights": params})
    batch = {"right": np.array([[True, False]]), "target": np.zeros(1, int)}
    state, _ = grounding.update(state, batch, network=network, optimizer=optimizer, config=config)
    return state.params["weights"]


Q_VALUES = test_qweb.QValues(jnp.zeros((4, 8)), jnp.zeros((4, 8, 2)), jnp.zeros((4, 8, 2)))


@pytest.mark.parametrize(
    ("name", "update", "output"),
    [
        ("ccnet", cloning_update, None),
        ("pointer", cloning_update, None),
        ("qweb", dqn_update, Q_VALUES),
        ("inet", inet_update, np.zeros((1, 2, 8, 6))),
        ("digirl", digirl_update, None),
        ("grounding", grounding_update, np.zeros((1, 2))),
    ],
)
def test_an_added_loss_and_another_optimizer_make_the_step(name, update, output):
    agent = agents.get(name).variant(
        "mine",
        network=lambda *_: Table(output),
        optimizer=lambda *_: optax.sgd(0.1),
        extra_loss=lambda config, params, batch, output: params["w"] ** 2,
    )
    step = jax.jit(lambda params: update(agent.preset(), params, Table(output)))
    assert step({"w": jnp.array(3.0)})["w"] == pytest.approx(3 - 0.1 * 2 * 3)


@pytest.mark.parametrize(
    ("name", "given", "message"),
    [
        ("digirl", {"torso": lambda *_: Scale()}, "no torso to replace. It can replace: network"),
        ("qweb", {"torso": Scale()}, "Give a function for torso"),
        ("qweb", {"optimizer": optax.sgd(1)}, "Give a function for optimizer"),
        ("qweb", {"config": agents.RunConfig}, "subclass of uijax.agents.qweb.config.Config"),
        ("qweb", {"name": "qweb"}, "a name of its own"),
    ],
)
def test_a_faulty_variant_gets_one_message(name, given, message):
    with pytest.raises(UserError, match=message):
        agents.get(name).variant(**{"name": "mine", **given})

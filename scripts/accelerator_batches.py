"""Makes the stored batches of `uijax check_accelerator` again.

    python scripts/accelerator_batches.py [GROUP ...]

It needs a browser and the sentence encoder. The pages are of our own tasks, and the oracle plays
them. Rewards, advantages and Q-learning's actions are drawn at random.
"""

import functools
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

import jax
import numpy as np

from uijax import api
from uijax.agents import registry, trained
from uijax.agents.ccnet import acting as ccnet
from uijax.agents.digirl import networks as digirl
from uijax.agents.generalist import acting as generalist
from uijax.agents.generalist import examples, labels
from uijax.agents.grounding import agent as grounding
from uijax.agents.grounding.data import datasets
from uijax.agents.pointer import acting as pointer
from uijax.agents.pointer import actions as pointer_actions
from uijax.agents.qweb import acting as qweb
from uijax.agents.qweb.inet import reading
from uijax.agents.screen import training as screen
from uijax.agents.screen.phone import views
from uijax.agents.screen.pixels import elements
from uijax.benchmark.accelerator import inputs
from uijax.benchmark.accelerator.inputs import ROWS
from uijax.data import loading
from uijax.environments import Action, Episode, Reset, VectorEnv, resolve_tasks, runner, seeds
from uijax.environments.oracles import OraclePolicy
from uijax.features import padding
from uijax.features.ccnet import cut_elements, page_size

Batches = Iterator[tuple[str, Any]]  # Each with its name.

_WEB_TASKS = "click-checkboxes,click-tab-2,enter-text,login-user"
_UNROLL_STEPS = 3
_GROUNDING_COMMANDS = 4


def _play(
    tasks: str,
    count: int,
    see: Callable[[Episode], Any] = lambda episode: None,
    element_actions: bool = False,
    **settings: Any,
) -> tuple[list[Episode], list[Any]]:
    """The oracle's episodes, and what `see` made of `ROWS` steps from all through them."""
    found = resolve_tasks(tasks)
    resets = [Reset(found[i % len(found)], seeds.page_seed("train", 0, i)) for i in range(count)]
    oracle = OraclePolicy(elements=element_actions)
    seen = []

    def policy(episodes: Sequence[Episode], /) -> list[Action]:
        seen.extend(step for step in map(see, episodes) if step is not None)
        return list(oracle(episodes))

    with VectorEnv(1, oracle=True, **settings) as env:
        played = list(runner.play(env, policy, resets))
    return played, [seen[i * len(seen) // ROWS] for i in range(ROWS) if seen]


def _oracles_action(episode: Episode) -> Action:
    advice = episode.steps[-1].advice
    assert advice
    return advice.action


def _ccnet(rng: np.random.Generator) -> Batches:
    with tempfile.TemporaryDirectory() as dataset:
        api.collect("oracle", dataset, _WEB_TASKS, 3, pixels=True, action_set="ccnet", num_envs=2)
        for preset in ("paper", "miniwob"):
            config: Any = registry.preset("ccnet", preset)
            featurizer = ccnet.make_featurizer(config)
            batch: Any = next(
                iter(loading.load(dataset, _UNROLL_STEPS, rows=ROWS, featurizer=featurizer))
            )
            if config.page_sizes:
                batch = cut_elements(batch, page_size(batch, config.padded_sizes), axis=2)
            else:
                config = config.override(inputs.SMALL_PAPER)
            target = inputs.random_weights(functools.partial(ccnet.initial_params, config), seed=1)
            evaluate = jax.jit(functools.partial(ccnet.evaluate, ccnet.make_network(config)))
            output = evaluate(target, batch | {"memory": ccnet.blank_memory(config, ROWS)})
            reward = rng.random((ROWS, _UNROLL_STEPS), np.float32)
            yield f"ccnet-{preset}", batch | {"target_logits": output.logits, "reward": reward}


def _qweb(rng: np.random.Generator) -> Batches:
    played, _ = _play("book-flight-form", ROWS, element_actions=True)
    steps = [(episode, int(rng.integers(len(episode.actions) - 1))) for episode in played]
    before = [episode.steps[t].observation for episode, t in steps]
    after = [episode.steps[t + 1].observation for episode, t in steps]
    featurizer = qweb.make_featurizer(trained.load("qweb-flight").config)
    pages = featurizer.batch([featurizer(page) for page in before + after])
    transitions = {
        "s_tm1": jax.tree.map(lambda array: array[:ROWS], pages),
        "row": rng.integers(pages.element_mask[:ROWS].sum(-1), dtype=np.int32),
        "column": rng.integers(2, size=ROWS, dtype=np.int32),
        "r_t": rng.normal(size=ROWS).astype(np.float32),
        "discount_t": np.full(ROWS, 0.9, np.float32),
        "s_t": jax.tree.map(lambda array: array[ROWS:], pages),
    }
    yield "qweb", transitions

    config: Any = registry.preset("inet")
    reader = reading.InstructionReader(config, None)
    goals = reader.featurizer.batch([reader.features(reading.goal_page(e)) for e in played])
    shape = goals.field_mask.shape
    actions = rng.integers(goals.element_mask.sum(-1).min(), size=shape, dtype=np.int32)
    rewards = rng.choice(np.array([-1, 1], np.float32), shape) * goals.field_mask
    yield "inet", {"page": goals, "actions": actions, "rewards": rewards}


def _digirl(rng: np.random.Generator) -> Batches:
    networks = digirl.make(trained.load("digirl-phone").config)

    def see(episode: Episode) -> Any:
        label = networks.label(episode, _oracles_action(episode))
        return networks.read(episode) | label if label else None

    _, steps = _play("phone_train", 2, see, pixels=True)
    drawn = {
        "weight": np.ones(ROWS, np.float32),
        "outcome": rng.integers(2, size=ROWS).astype(np.float32),
        "seed": rng.integers(2**32, size=ROWS, dtype=np.uint32),
    }
    yield "digirl", padding.stack(steps) | drawn


def _generalist(rng: np.random.Generator) -> Batches:
    checkpoint = trained.load("generalist")
    actor = generalist.Actor(checkpoint.config, checkpoint.params)

    def see(episode: Episode) -> Any:
        featurizer = actor.states[episode].featurizer
        instruction, step = featurizer.instruction, featurizer(episode)
        advice = episode.steps[-1].advice
        assert advice
        right = labels.of_advice(advice, episode.observation, step.page, instruction, Random(0))
        clause = instruction.clause((0, len(instruction.text)))
        example = examples.make(featurizer, step, right, clause, actor.params) if right else None
        featurizer.intend(clause)
        return example

    tasks = "sites-login-375,sites-record-375,click-checkboxes,use-slider"
    _, steps = _play(tasks, 4, see, complete_dom=True, accessibility=True)
    batch = examples.augmented_batch(steps, word_dropout=0.1, rng=rng)
    yield "generalist", batch | {"advantage": rng.normal(size=ROWS).astype(np.float32)}


def _pointer(rng: np.random.Generator) -> Batches:
    actor = pointer.Actor(trained.load("pointer-miniwob").config, None)

    def see(episode: Episode) -> Any:
        (step,) = actor.featurize([episode])
        label = pointer_actions.label(_oracles_action(episode), episode.observation, step.spans)
        return step.arrays | label.arrays if label else None

    _, steps = _play(_WEB_TASKS, 4, see, complete_dom=True)
    yield "pointer", padding.stack(steps) | {"valid": np.ones(ROWS, bool)}


def _screen(rng: np.random.Generator) -> Batches:
    for name, tasks, spec in (
        ("pixels", _WEB_TASKS, elements.SPEC),
        ("phone_reader", "phone_train", views.SPEC),
    ):
        settings = registry.preset(name).env_settings
        settings.pop("oracle")
        _, pages = _play(tasks, 4, lambda episode: episode.observation, **settings)
        screenshots = [screen.Screenshot(page, spec.annotate(page)) for page in pages]
        yield name, screen.make_batch(screenshots, spec, rng)


def _grounding(rng: np.random.Generator) -> Batches:
    pages = datasets.load("synthetic:pages=10", "all")
    example = min(pages, key=lambda page: len(page.document.nodes))
    example = example._replace(commands=example.commands[:_GROUNDING_COMMANDS])
    for name, model_class in grounding.NEURAL_MODELS.items():
        checkpoint = trained.load(f"grounding-{name}")
        model = model_class(checkpoint.config, checkpoint.params)
        batch = model.labelled_batch(model.encode_example(example), rng, training=True)
        yield f"grounding-{name}", batch


def _save(name: str, batch: Any) -> None:
    """Fractions are rounded to 1/256, which halves the files."""
    arrays: dict[str, Any] = {}
    for path, leaf in jax.tree.leaves_with_path(batch):
        array = np.asarray(leaf)
        if array.dtype == np.float32:
            array = np.round(array * 256) / 256
        arrays[jax.tree_util.keystr(path, simple=True, separator="/")] = array
    file = inputs.FOLDER / f"{name}.npz"
    np.savez_compressed(file, **arrays)
    print(f"{file.name}: {file.stat().st_size:,} bytes", flush=True)


GROUPS = {
    "ccnet": _ccnet,
    "digirl": _digirl,
    "generalist": _generalist,
    "grounding": _grounding,
    "pointer": _pointer,
    "qweb": _qweb,
    "screen": _screen,
}

if __name__ == "__main__":
    for group in sys.argv[1:] or GROUPS:
        for batch_name, made in GROUPS[group](np.random.default_rng(0)):
            _save(batch_name, made)

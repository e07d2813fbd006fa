"""CC-Net as a policy: one step of the network at a time, with a memory for each episode."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Sequence
from typing import Any

import jax
import numpy as np

from uijax.agents.ccnet import condensing
from uijax.agents.ccnet.config import Config
from uijax.environments import Action, Episode, Observation, TimeStep, ccnet_actions
from uijax.features import ccnet as ccnet_features
from uijax.features import letters, padding
from uijax.features.per_episode import PerEpisode
from uijax.networks import Params
from uijax.networks.ccnet import CCNet, Language, Output
from uijax.networks.transformer import Transformer
from uijax.training import devices


def make_featurizer(config: Config) -> ccnet_features.DomArrays:
    """The featurizer that this config describes."""
    names = (field.name for field in dataclasses.fields(ccnet_features.DomArrays))
    usual = ccnet_features.DomArrays(**{name: getattr(config, name) for name in names})
    return config.parts.featurizer(config, usual)


def make_network(config: Config) -> CCNet:
    """The network that this config describes."""
    if config.fused_attention:
        devices.check_fused_attention(config.compute_dtype, config.width // config.heads)
    language = Language(
        ccnet_features.table_rows(config.vocabulary, config.hashed_words),
        config.word_width,
        max(config.words, config.instruction_words),
        config.width,
        config.language_heads,
        config.feed_forward,
        config.dtype,
    )
    transformer = Transformer(
        config.layers,
        config.heads,
        config.feed_forward,
        config.dtype,
        config.fused_attention,
        config.remat,
    )
    channels = tuple(map(int, config.channels.split(","))) if config.pixels else ()
    heads = make_featurizer(config).uses, len(ccnet_actions.KEYS)
    torso = config.parts.torso(config, transformer)
    departures = config.tied_words, config.cursor_attention, config.aim_weight > 0
    usual = CCNet(*heads, channels, config.dom, language, torso, config.lstm_layers, *departures)
    usual = usual.clone(
        layout_bias=config.layout_bias,
        spellings=letters.SPELLINGS * config.key_attention,
        frame_shrink=config.frame_shrink,
    )
    return config.parts.network(config, usual)


def blank_memory(config: Config, *batch: int) -> np.ndarray:
    """The LSTM's state at the start of an episode."""
    return np.zeros((*batch, config.lstm_layers, 2, config.width), np.float32)


def initial_params(config: Config) -> Params:
    """Random weights from the config's seed."""
    blank = Episode("", 0, [TimeStep(Observation("", (), ()))])
    inputs = {k: v[None, None] for k, v in make_featurizer(config).inputs(blank, 0).items()}
    key = jax.random.key(config.seed % 2**32)
    return jax.jit(make_network(config).init)(key, inputs, blank_memory(config, 1), key[None])


def evaluate(network: CCNet, params: Params, unrolls: Any) -> Output:
    """The network over unrolls that hold their `action` and their first `memory`."""
    output: Any = network.apply(params, unrolls, unrolls["memory"])
    return Output(*output)


def evaluate_with_aim(network: CCNet, weight: float, params: Params, unrolls: Any) -> Output:
    """As `evaluate`. The `log_prob` of demonstrations also has `weight` times the auxiliary one."""
    output, sown = network.apply(params, unrolls, unrolls["memory"], mutable="intermediates")
    (aim,) = sown["intermediates"]["aimed_at"]
    return Output(*output)._replace(log_prob=output[2] + weight * aim * ("valid" in unrolls))


@functools.partial(jax.jit, static_argnums=0)
def _step(
    network: CCNet, params: Any, prior: Any, inputs: Any, memory: Any, seeds: jax.Array
) -> tuple[dict[str, Any], Any]:
    inputs = jax.tree.map(lambda x: x[:, None], inputs)
    own: Any = network.apply(params, inputs, memory[:, 0], jax.vmap(jax.random.key)(seeds))
    chosen, memories = {"action": own.action, "target_logits": own.logits}, [own.memory] * 2
    if prior is not None:
        cloned = evaluate(network, prior, inputs | {"action": own.action, "memory": memory[:, 1]})
        chosen["prior_logits"], memories[1] = cloned.logits, cloned.memory
    return jax.tree.map(lambda x: x[:, 0], chosen), jax.numpy.stack(memories, axis=1)


@dataclasses.dataclass
class Trace:
    """An episode as the actor played it.

    Attributes:
        memory: The policy's LSTM state, and the cloned policy's.
        steps: For the learner: each step's inputs, the memory before it, its action and logits.
    """

    memory: np.ndarray
    steps: list[dict[str, Any]] = dataclasses.field(default_factory=list)


class Actor:
    """Samples every head. A draw depends on the run's seed, the page's seed and the step only.

    Attributes:
        params: The weights.
        prior: The weights of a cloned policy whose logits are wanted too, or None.
        pixels: Whether it needs screenshots.
        complete_dom: Whether it needs that setting.
        traces: By episode.
    """

    def __init__(self, config: Config, params: Any, keep_steps: bool = False) -> None:
        self.params, self.pixels, self.complete_dom = params, config.pixels, config.complete_dom
        self.prior: Params | None = None
        self.traces = PerEpisode(lambda _: Trace(blank_memory(config, 2)))
        self._config, self._keep_steps = config, keep_steps
        self._featurizer, self._network = make_featurizer(config), make_network(config)
        if config.temperature != 1 and not keep_steps:  # V-MPO needs the policy's own actions.
            self._network = self._network.clone(temperature=config.temperature)

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        inputs = [self._featurizer.inputs(episode, len(episode.actions)) for episode in episodes]
        traces = [self.traces[episode] for episode in episodes]
        seeds = [hash((self._config.seed, e.seed, len(e.actions))) % 2**32 for e in episodes]
        rows = np.arange(padding.bucket(len(episodes), 8)) % len(episodes)
        batch = padding.stack([inputs[i] for i in rows])
        if self._config.page_sizes:
            batch = condensing.cut_to(condensing.page_size(self._config, batch), batch)
        chosen, memory = jax.device_get(
            _step(
                self._network,
                self.params,
                self.prior,
                batch,
                np.array([traces[i].memory for i in rows]),
                np.array(seeds, np.uint32)[rows],
            )
        )
        for i, trace in enumerate(traces):
            if self._keep_steps:
                own = jax.tree.map(lambda x, i=i: x[i], chosen)
                trace.steps.append(inputs[i] | own | {"memory": trace.memory[0]})
            trace.memory = memory[i]
        pairs = zip(chosen["action"].tolist(), episodes, strict=False)
        return [self._featurizer.action(heads, episode.observation) for heads, episode in pairs]

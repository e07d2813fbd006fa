"""CC-Net as a policy: one step of the network at a time, with a memory for each episode."""

from __future__ import annotations

import dataclasses
import functools
import operator
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import jax
import numpy as np

from uijax.agents.ccnet.config import Config
from uijax.environments import Action, Episode, Observation, TimeStep, ccnet_actions
from uijax.features import letters, padding
from uijax.features.ccnet import Arrays, DomArrays, cut_elements, page_size, table_rows
from uijax.features.per_episode import PerEpisode
from uijax.networks import Params
from uijax.networks.ccnet import CCNet, Language, Output
from uijax.networks.transformer import Transformer
from uijax.training import devices

_FEWEST_EPISODES = 8  # The episodes of a call are padded to this times a power of two.
_BATCHES_BY_SIZE = 4  # With `page_sizes`, they are split into up to this many batches.


def make_featurizer(config: Config) -> DomArrays:
    """The featurizer that this config describes. Each of its attributes is a setting."""
    settings = {field.name: getattr(config, field.name) for field in dataclasses.fields(DomArrays)}
    return config.parts.featurizer(config, DomArrays(**settings))


def make_network(config: Config) -> CCNet:
    """The network that this config describes."""
    if config.fused_attention:
        devices.check_fused_attention(config.compute_dtype, config.width // config.heads)
    featurizer = make_featurizer(config)
    language = Language(
        rows=table_rows(config.vocabulary, config.hashed_words),
        word_width=config.word_width,
        max_words=max(config.words, config.instruction_words),
        width=config.width,
        heads=config.language_heads,
        hidden=config.feed_forward,
        dtype=config.dtype,
    )
    transformer = Transformer(
        layers=config.layers,
        heads=config.heads,
        hidden=config.feed_forward,
        dtype=config.dtype,
        fused=config.fused_attention,
        remat=config.remat,
    )
    usual = CCNet(
        uses=featurizer.uses,
        keys=len(ccnet_actions.KEYS),
        channels=tuple(map(int, config.channels.split(","))) if config.pixels else (),
        dom=config.dom,
        language=language,
        transformer=config.parts.torso(config, transformer),
        lstm_layers=config.lstm_layers,
        remat=config.remat,
        # The departures. A variant's featurizer may add the colours or take them away.
        element_colors=getattr(featurizer, "element_colors", config.element_colors),
        tied_words=config.tied_words,
        layout_bias=config.layout_bias,
        key_attention=config.key_attention,
        cursor_attention=config.cursor_attention,
        aim_weight=config.aim_weight,
        spellings=letters.SPELLINGS,
        frame_shrink=config.frame_shrink,
    )
    return config.parts.network(config, usual)


def blank_memory(config: Config, *batch: int) -> np.ndarray:
    """The LSTMs' state at the start of an episode, as [*batch, lstm_layers, 2, width]."""
    return np.zeros((*batch, config.lstm_layers, 2, config.width), np.float32)


def initial_params(config: Config) -> Params:
    """Random weights from the config's seed."""
    empty_page = Episode("", 0, [TimeStep(Observation("", (), ()))])
    step = make_featurizer(config).inputs(empty_page, 0)
    inputs = {name: array[None, None] for name, array in step.items()}
    key = jax.random.key(config.seed % 2**32)
    return jax.jit(make_network(config).init)(key, inputs, blank_memory(config, 1), key[None])


def evaluate(network: CCNet, params: Params, unrolls: Mapping[str, Any]) -> Output:
    """Runs the network over unrolls that hold their `action` and their first `memory`."""
    output: Any = network.apply(params, unrolls, unrolls["memory"])
    return Output(*output)


class _Decision(NamedTuple):
    """What the network makes of one step of each of B episodes."""

    for_learner: dict[str, Any]  # `action`, `target_logits`, and with a prior its `prior_logits`.
    memory: Any
    prior_memory: Any  # It is None without a prior.


@functools.partial(jax.jit, static_argnames="network")
def _decide(
    network: CCNet,
    params: Params,
    inputs: Mapping[str, Any],
    memory: Any,
    seeds: Any,
    prior: Params | None,
    prior_memory: Any,
) -> _Decision:
    unrolls = {name: array[:, None] for name, array in inputs.items()}  # Each is one step long.
    output: Any = network.apply(params, unrolls, memory, jax.vmap(jax.random.key)(seeds))
    for_learner = {"action": output.action, "target_logits": output.logits}
    if prior is not None:
        unrolls |= {"action": output.action, "memory": prior_memory}
        prior_output = evaluate(network, prior, unrolls)
        for_learner["prior_logits"] = prior_output.logits
        prior_memory = prior_output.memory
    for_learner = jax.tree.map(lambda array: array.squeeze(1), for_learner)
    return _Decision(for_learner, output.memory, prior_memory)


@dataclasses.dataclass
class Trajectory:
    """What the actor keeps of an episode.

    Attributes:
        memory: The policy's LSTM state.
        prior_memory: The cloned policy's LSTM state.
        steps: For the learner: each step's inputs, the memory before it, its action and logits.
    """

    memory: np.ndarray
    prior_memory: np.ndarray
    steps: list[dict[str, Any]] = dataclasses.field(default_factory=list)


class Actor:
    """Samples every head. A draw depends on the run's seed, `sampling_seed` and the step only.

    With `keep_steps` it is V-MPO's actor. It then records each step, and ignores `temperature`,
    as V-MPO needs the policy's own actions.

    Attributes:
        params: The weights.
        prior: The weights of a cloned policy whose logits are recorded too, or None.
        pixels: Whether it needs screenshots.
        complete_dom: Whether it needs the elements that `miniwob` omits.
        trajectories: What it has kept of each episode.
    """

    def __init__(self, config: Config, params: Any, keep_steps: bool = False) -> None:
        self.params = params
        self.prior: Params | None = None
        self.pixels = config.pixels
        self.complete_dom = config.complete_dom
        self.trajectories = PerEpisode(
            lambda _: Trajectory(memory=blank_memory(config), prior_memory=blank_memory(config))
        )
        self._config = config
        self._keep_steps = keep_steps
        self._featurizer = make_featurizer(config)
        self._network = make_network(config)
        if config.temperature != 1 and not keep_steps:
            self._network = self._network.clone(temperature=config.temperature)

    def __call__(self, episodes: Sequence[Episode], /) -> list[Action]:
        inputs = [self._featurizer.inputs(episode, len(episode.actions)) for episode in episodes]
        batches = self._batches(inputs)
        running = [self._run_network(episodes, inputs, rows) for rows in batches]
        actions = {}
        for rows, decision in zip(batches, jax.device_get(running), strict=True):
            for row, i in enumerate(dict.fromkeys(rows)):
                own = jax.tree.map(operator.itemgetter(row), decision)
                actions[i] = self._take(own, episodes[i], inputs[i])
        return [actions[i] for i in range(len(episodes))]

    def _batches(self, inputs: Sequence[Arrays]) -> list[list[int]]:
        """The episodes of each batch. Repeats fill it, so that few sizes of it are compiled.

        With `page_sizes`, pages of like size go together, so that one large page pads few others.
        """
        order = list(range(len(inputs)))
        size = padding.bucket(len(inputs), _FEWEST_EPISODES)
        if self._config.page_sizes:
            order.sort(key=lambda i: -page_size(inputs[i], self._config.padded_sizes))
            size //= _BATCHES_BY_SIZE
        return [
            np.resize(order[at : at + size], size).tolist() for at in range(0, len(order), size)
        ]

    def _take(self, decision: _Decision, episode: Episode, inputs: Arrays) -> Action:
        """The action of one episode's row of a decision, with which its trajectory goes on."""
        trajectory = self.trajectories[episode]
        if self._keep_steps:
            trajectory.steps.append(inputs | decision.for_learner | {"memory": trajectory.memory})
        trajectory.memory = decision.memory
        if self.prior is not None:
            trajectory.prior_memory = decision.prior_memory
        return self._featurizer.action(decision.for_learner["action"].tolist(), episode.observation)

    def _run_network(
        self, episodes: Sequence[Episode], inputs: Sequence[Arrays], rows: list[int]
    ) -> _Decision:
        batch = padding.stack([inputs[i] for i in rows])
        if self._config.page_sizes:
            batch = cut_elements(batch, page_size(batch, self._config.padded_sizes), axis=1)
        seeds = [
            hash((self._config.seed, e.sampling_seed, len(e.actions))) % 2**32 for e in episodes
        ]
        trajectories = [self.trajectories[episodes[i]] for i in rows]
        prior_memory = None
        if self.prior is not None:
            prior_memory = np.array([trajectory.prior_memory for trajectory in trajectories])
        return _decide(
            self._network,
            self.params,
            inputs=batch,
            memory=np.array([trajectory.memory for trajectory in trajectories]),
            seeds=np.array(seeds, np.uint32)[rows],
            prior=self.prior,
            prior_memory=prior_memory,
        )

"""PPO (Schulman et al., 2017) as a uijax agent. It clicks an element, or types a field into one."""

import dataclasses
import functools
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import chex
import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
import optax
import rlax

from uijax import agents
from uijax.environments import Action, Env, Episode, Observation, Outcome, runner
from uijax.features.per_episode import PerEpisode
from uijax.features.qweb import Features, Featurizer
from uijax.networks import Params
from uijax.networks.qweb import legal_actions
from uijax.training.mesh import shard_update

FEATURIZER = Featurizer(vocabulary_size=1024, max_leaves=64, exact_match=True)
Metrics = dict[str, jax.Array]


@dataclasses.dataclass(frozen=True)
class Config(agents.RunConfig):
    """Each field becomes a flag."""

    width: int = agents.setting(32, "The network's layers have this width.", low=1)
    episode_steps: int = agents.setting(4, "A training episode fails after this many steps.", low=1)
    rollout_steps: int = agents.setting(256, "This many steps are played between updates.", low=1)
    batch_size: int = agents.setting(64, "An update learns from this many steps.", low=1)
    epochs: int = agents.setting(4, "Each rollout is learnt from this many times.", low=1)
    learning_rate: float = agents.setting(3e-3, "This is Adam's rate.", low=0, may_change=True)
    discount: float = agents.setting(0.7, "Later rewards are discounted by this.", low=0, high=1)
    gae_lambda: float = agents.setting(0.9, "This is λ of the advantage estimate.", low=0, high=1)
    clip: float = agents.setting(0.2, "The probability ratio is clipped this far from 1.", low=0)
    entropy_weight: float = agents.setting(0.01, "The entropy bonus has this weight.", low=0)


class Network(nn.Module):
    """From pages of N leaves and F fields to log-probabilities [B, N, 1 + F] and values [B]."""

    width: int

    @nn.compact
    def __call__(self, page: Features) -> tuple[jax.Array, jax.Array]:
        words = nn.Embed(FEATURIZER.vocabulary_size, self.width, name="words")(page.element_words)
        matches = nn.Dense(self.width, name="matches")(page.shallow / 255)
        matches *= page.field_mask[:, None, :, None]
        leaves = (words * page.element_weights[..., None]).sum(2) + matches.sum(2)
        leaves = nn.relu(nn.Dense(self.width, name="leaves")(nn.relu(leaves)))
        typing = nn.Dense(1, name="typing_head")(nn.relu(leaves[:, :, None] + matches))[..., 0]
        clicking = nn.Dense(1, name="click_head")(leaves)
        logits = jnp.where(legal_actions(page), jnp.concatenate([clicking, typing], -1), -1e9)
        pooled = leaves.max(1, initial=0, where=page.element_mask[..., None])
        return jax.nn.log_softmax(logits, axis=(1, 2)), nn.Dense(1, name="value_head")(pooled)[:, 0]


class Step(NamedTuple):
    """One step of a rollout, or with a leading axis a batch."""

    page: Features
    leaf: Any
    column: Any  # 0 clicks the leaf, and 1 + f types field f into it.
    log_prob: Any
    value: Any
    advantage: Any = 0.0


def initial_params(config: Config) -> Params:
    """Random weights from the config's seed."""
    blank = FEATURIZER.batch([FEATURIZER(Observation("", (), ()))])
    return jax.jit(Network(config.width).init)(jax.random.key(config.seed), blank)


@functools.partial(jax.jit, static_argnums=0)
def _forward(network: Network, params: Params, pages: Features) -> tuple[jax.Array, jax.Array]:
    return network.apply(params, pages)


class Actor:
    """The policy. With a generator it samples, and without one it takes its likeliest action."""

    def __init__(
        self, config: Config, params: Params, rng: np.random.Generator | None = None
    ) -> None:
        self.network, self.params, self.rng = Network(config.width), params, rng
        self.steps: PerEpisode[list[Step]] = PerEpisode(lambda _: [])

    def __call__(self, episodes: Sequence[Episode]) -> list[Action]:
        pages = [FEATURIZER(episode.observation) for episode in episodes]
        batch = FEATURIZER.batch(pages, size=8 * math.ceil(len(pages) / 8))  # Few shapes compile.
        outputs = jax.device_get(_forward(self.network, self.params, batch))
        actions = []
        for episode, page, log_probs, value in zip(episodes, pages, *outputs, strict=False):
            noise = self.rng.gumbel(size=log_probs.shape) if self.rng else 0
            leaf, column = divmod(int((log_probs + noise).argmax()), log_probs.shape[1])
            self.steps[episode].append(Step(page, leaf, column, log_probs[leaf, column], value))
            actions.append(FEATURIZER.action(episode.observation, leaf, column))
        return actions


def loss(params: Params, batch: Step, network: Network, config: Config) -> tuple[Any, Metrics]:
    """The clipped surrogate, the value's squared error and an entropy bonus (Equation 9)."""
    log_probs, values = network.apply(params, batch.page)
    chex.assert_equal_shape([values, batch.leaf, batch.log_prob, batch.value, batch.advantage])
    ratios = jnp.exp(log_probs[jnp.arange(len(values)), batch.leaf, batch.column] - batch.log_prob)
    advantages = jax.nn.standardize(batch.advantage)
    policy = rlax.clipped_surrogate_pg_loss(ratios, advantages, config.clip)
    value = rlax.l2_loss(values, batch.value + batch.advantage).mean()
    entropy = -(jnp.exp(log_probs) * log_probs).sum((1, 2)).mean()
    metrics = {"ppo/policy_loss": policy, "ppo/value_loss": value, "ppo/entropy": entropy}
    return policy + value - config.entropy_weight * entropy, metrics


def update(
    state: agents.TrainState[Params],
    batch: Step,
    *,
    network: Network,
    optimizer: optax.GradientTransformation,
    config: Config,
) -> tuple[agents.TrainState[Params], Metrics]:
    """Takes one gradient step."""
    gradients, metrics = jax.grad(loss, has_aux=True)(state.params, batch, network, config)
    return state.apply_gradients(gradients, optimizer), metrics


class Trainer(agents.Trainer[Config, Params]):
    """Plays a rollout of whole episodes, and then makes a few passes over it."""

    def __init__(self, run: agents.RunContext[Config], params: Params) -> None:
        config = run.config
        optimizer = optax.chain(optax.clip_by_global_norm(0.5), optax.adam(config.learning_rate))
        super().__init__(run, agents.TrainState.create(params, optimizer))
        network = Network(config.width)
        bound = functools.partial(update, network=network, optimizer=optimizer, config=config)
        self.update = shard_update(bound, config.batch_size)
        self.rollout: list[Step] = []

    def train(self, env: Env) -> Iterator[agents.Progress]:
        config, metrics = self.run.config, {}
        rng = np.random.default_rng([config.seed, self.run.steps])
        actor = Actor(config, self.state.params, rng)
        limit = runner.step_limit(config.episode_steps)
        for ended in runner.run(env, actor, self.run.schedule(), ordered=True, wrap_step=limit):
            for episode in ended:
                if episode.outcome != Outcome.CRASH:
                    self.rollout += self.with_advantages(episode, actor.steps[episode])
            is_full = len(self.rollout) >= max(config.rollout_steps, config.batch_size)
            batches = list(self.batches(rng)) if is_full else []
            for batch in batches:
                self.state, metrics = self.update(self.state, batch)
            actor.params = self.state.params
            steps = sum(len(episode.actions) for episode in ended)
            yield agents.Progress(steps, len(batches), ended, metrics)

    def with_advantages(self, episode: Episode, steps: list[Step]) -> list[Step]:
        """Generalised advantage estimation. A failure earns 0, as it does in the score."""
        config, result = self.run.config, []
        advantage, next_value = 0.0, 0.0
        for step, after in reversed(list(zip(steps, episode.steps[1:], strict=True))):
            error = max(after.reward, 0) + config.discount * next_value - step.value
            advantage = error + config.discount * config.gae_lambda * advantage
            result.append(step._replace(advantage=advantage))
            next_value = step.value
        return result

    def batches(self, rng: np.random.Generator) -> Iterator[Step]:
        """Empties the rollout into shuffled batches, once for each epoch."""
        config = self.run.config
        pages, *others = zip(*self.rollout, strict=True)
        whole = Step(FEATURIZER.batch(pages), *map(np.array, others))
        self.rollout = []
        used = len(pages) - len(pages) % config.batch_size
        for _ in range(config.epochs):
            for rows in rng.permutation(len(pages))[:used].reshape(-1, config.batch_size):
                yield jax.tree.map(lambda array, rows=rows: array[rows], whole)


AGENT = agents.Agent(
    name="ppo",
    presets={"default": Config(tasks="click-button,click-tab", num_envs=8, total_steps=20_000)},
    initial_params=initial_params,
    make_policy=Actor,
    make_trainer=Trainer,
)

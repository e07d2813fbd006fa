"""The paper's networks: a T5 that writes actions as text, and critics on RoBERTa.

The frozen encoders see each screen and each prompt once. Their features are kept with the step.
"""

from __future__ import annotations

import functools
import io
from collections.abc import Sequence
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
import optax
from PIL import Image

from uijax.agents.digirl.actors import action_text
from uijax.agents.digirl.config import Config
from uijax.agents.digirl.method import Batch
from uijax.agents.digirl.networks import Arrays, Critic, draw_seed
from uijax.environments import Action, ActionType, Episode
from uijax.features import padding
from uijax.features.per_episode import PerEpisode
from uijax.networks.phone import TwinHeads
from uijax.networks.pretrained import bert, t5, vision
from uijax.storage import model_files

_PROMPT_TOKENS, _ACTION_TOKENS = 512, 128
_CLIPPED = np.log([0.001, 0.99])  # Each token's probability, in the released code.
_NOT_VISION = ("text_model.", "language_model.", "qformer.")


class _Screens:
    """The frozen image encoder. A screen is squeezed to its square, and not cropped."""

    def __init__(self, name: str) -> None:
        model = model_files.Model(name)
        self.network, params = model.convert(vision.convert, skip=_NOT_VISION)
        self._apply = functools.partial(jax.jit(self.network.apply), jax.device_put(params))
        scales = model.json("preprocessor_config.json")
        self._mean, self._spread = np.array(scales["image_mean"]), np.array(scales["image_std"])

    def __call__(self, png: bytes | None) -> np.ndarray:
        if not png:
            return np.zeros(self.network.width, np.float32)
        square = Image.open(io.BytesIO(png)).convert("RGB").resize((self.network.side,) * 2)
        pixels = (np.asarray(square) / 255 - self._mean) / self._spread
        return np.asarray(self._apply(pixels[None].astype(np.float32)))[0]


class _Prompts:
    """RoBERTa. Its feature is the first token's state, since its pooler was never published."""

    def __init__(self, name: str) -> None:
        model = model_files.Model(name)
        self.network, params = model.convert(bert.convert)
        self.params, self._tokenizer = jax.device_put(params), model.tokenizer(_PROMPT_TOKENS)
        self._frozen = jax.jit(self.feature)

    def feature(self, params: Any, batch: Batch) -> jax.Array:
        states: Any = self.network.apply(params, batch["critic_tokens"], batch["critic_mask"])
        return states[:, 0]

    def __call__(self, prompt: str) -> tuple[Arrays, np.ndarray]:
        ids = self._tokenizer.encode(prompt).ids
        arrays = {"critic_tokens": _padded(ids), "critic_mask": _padded([1] * len(ids)) > 0}
        return arrays, np.asarray(self._frozen(self.params, padding.stack([arrays])))[0]


class Networks:
    """Text without the shape of an action ends the episode, as in the paper."""

    def __init__(self, config: Config) -> None:
        self._config, self._screens = config, _Screens(config.image_encoder)
        model = model_files.Model(config.t5)
        self._network, self._params = model.convert(t5.convert, self._screens.network.width)
        self._tokenizer = model.tokenizer(_PROMPT_TOKENS)
        self._sample = jax.jit(functools.partial(t5.sample, self._network, length=_ACTION_TOKENS))
        self._prompts: _Prompts | None = None
        self._images: PerEpisode[list[np.ndarray]] = PerEpisode(lambda _: [])

    def initial_params(self) -> Any:
        return self._params

    def critics(self) -> tuple[Critic, Critic]:
        prompts = self._prompts = _Prompts(self._config.text_encoder)
        width, key = prompts.network.width, jax.random.key(self._config.seed % 2**32)
        heads: Any = TwinHeads(width)
        linear: Any = nn.Dense(1, kernel_init=nn.initializers.zeros)

        def instruction(params: Any, batch: Batch) -> jax.Array:
            return linear.apply(params["head"], prompts.feature(params["encoder"], batch))

        return (
            Critic(
                lambda params, batch: heads.apply(params, batch["critic_state"]),
                heads.init(key, jnp.zeros((1, width + 2 * self._screens.network.width))),
            ),
            Critic(
                instruction, {"encoder": prompts.params, "head": linear.init(key, jnp.zeros(width))}
            ),
        )

    def read(self, episode: Episode) -> Arrays:
        prompt, images = action_text.prompt(episode), self._images[episode]
        images.append(self._screens(episode.observation.png))
        arrays = {"source": _padded(self._tokenizer.encode(prompt).ids), "image": images[-1]}
        if self._prompts:
            tokens, feature = self._prompts(prompt)
            arrays |= tokens | {
                "critic_state": np.concatenate([feature, images[-2:][0], images[-1]])
            }
        return arrays

    def sample(
        self,
        params: Any,
        episodes: Sequence[Episode],
        states: Sequence[Arrays],
        temperatures: np.ndarray,
    ) -> list[tuple[Action, Arrays]]:
        rows = [i % len(states) for i in range(padding.bucket(len(states), 4))]
        batch = padding.stack([states[i] for i in rows])
        keys = jax.vmap(jax.random.key)(np.array([draw_seed(episodes[i]) for i in rows], np.uint32))
        tokens = np.asarray(
            self._sample(params, batch["source"], batch["image"], keys, temperatures[rows])
        )
        drawn = []
        for episode, row in zip(episodes, tokens, strict=False):
            ids = row[row > 0].tolist()
            action = action_text.parse(self._tokenizer.decode(ids), episode.observation.size)
            label = {"target": _padded(ids), "parsed": np.array(bool(action and action.type))}
            drawn.append((action or Action(ActionType.FINISH), label))
        return drawn

    def label(self, episode: Episode, action: Action) -> Arrays | None:
        text = action_text.MARKER + action_text.write(action, episode.observation.size)
        ids = self._tokenizer.encode(text).ids
        return (
            {"target": _padded(ids), "parsed": np.array(True)}
            if len(ids) <= _ACTION_TOKENS
            else None
        )

    def log_prob(self, params: Any, batch: Batch) -> jax.Array:
        """The sum over the action's tokens. Cloning does not clip, or it would learn no format."""
        logits = self._network.apply(params, batch["source"], batch["image"], batch["target"])
        each = -optax.softmax_cross_entropy_with_integer_labels(logits, batch["target"])
        if self._config.method != "cloning":
            each = each.clip(*_CLIPPED)
        return each.sum(axis=-1, where=batch["target"] > 0)


def _padded(ids: Sequence[int]) -> np.ndarray:
    return np.pad(np.array(ids, np.int32), (0, -len(ids) % 32))

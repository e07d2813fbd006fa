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
from uijax.agents.digirl.method import Arrays, Batch
from uijax.agents.digirl.networks import Critic, draw_seed
from uijax.environments import Action, ActionType, Episode
from uijax.features import padding
from uijax.features.per_episode import PerEpisode
from uijax.networks.phone import TwinHeads
from uijax.networks.pretrained import bert, t5, vision
from uijax.storage import model_files

_PROMPT_TOKENS = 512
_ACTION_TOKENS = 128
_LOG_PROB_RANGE = np.log([0.001, 0.99])  # The released code clips each token's probability.
_NOT_VISION = ("text_model.", "language_model.", "qformer.")  # Weights that are not loaded.


class _ImageEncoder:
    """The frozen image encoder. A screen is squeezed to its square, and not cropped."""

    def __init__(self, name: str) -> None:
        model = model_files.Model(name)
        self.network, params = model.convert(vision.convert, skip=_NOT_VISION)
        self._apply = functools.partial(jax.jit(self.network.apply), jax.device_put(params))
        scales = model.json("preprocessor_config.json")
        self._mean = np.array(scales["image_mean"])
        self._std = np.array(scales["image_std"])

    def __call__(self, png: bytes | None) -> np.ndarray:
        if not png:
            return np.zeros(self.network.width, np.float32)
        side = self.network.side
        square = Image.open(io.BytesIO(png)).convert("RGB").resize((side, side))
        pixels = (np.asarray(square) / 255 - self._mean) / self._std
        return np.asarray(self._apply(pixels[None].astype(np.float32)))[0]


class _TextEncoder:
    """RoBERTa. Its feature is the first token's state, since its pooler was never published."""

    def __init__(self, name: str) -> None:
        model = model_files.Model(name)
        self.network, params = model.convert(bert.convert)
        self.params = jax.device_put(params)
        self._tokenizer = model.tokenizer(_PROMPT_TOKENS)
        self._frozen = jax.jit(self.feature)

    def feature(self, params: Any, batch: Batch) -> jax.Array:
        states: Any = self.network.apply(params, batch["critic_tokens"], batch["critic_mask"])
        return states[:, 0]

    def __call__(self, prompt: str) -> tuple[Arrays, np.ndarray]:
        """The prompt's tokens, and its feature under the pretrained weights."""
        ids = self._tokenizer.encode(prompt).ids
        arrays = {"critic_tokens": _padded(ids), "critic_mask": _padded([1] * len(ids)) > 0}
        return arrays, np.asarray(self._frozen(self.params, padding.stack([arrays])))[0]


class Networks:
    """Text without the shape of an action ends the episode, as in the paper."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._image_encoder = _ImageEncoder(config.image_encoder)
        model = model_files.Model(config.t5)
        self._network, self._params = model.convert(t5.convert, self._image_encoder.network.width)
        self._tokenizer = model.tokenizer(_PROMPT_TOKENS)
        self._sample = jax.jit(functools.partial(t5.sample, self._network, length=_ACTION_TOKENS))
        self._text_encoder: _TextEncoder | None = None
        self._images: PerEpisode[list[np.ndarray]] = PerEpisode(lambda _: [])

    def initial_params(self) -> Any:
        return self._params

    def critics(self) -> tuple[Critic, Critic]:
        """V_step is two MLPs on frozen features. V_instr fine-tunes RoBERTa under a linear head."""
        text_encoder = _TextEncoder(self._config.text_encoder)
        self._text_encoder = text_encoder
        text_width = text_encoder.network.width
        image_width = self._image_encoder.network.width
        key = jax.random.key(self._config.seed % 2**32)
        heads: Any = TwinHeads(text_width)
        linear: Any = nn.Dense(1, kernel_init=nn.initializers.zeros)

        def step(params: Any, batch: Batch) -> jax.Array:
            return heads.apply(params, batch["critic_state"])

        def instruction(params: Any, batch: Batch) -> jax.Array:
            return linear.apply(params["head"], text_encoder.feature(params["encoder"], batch))

        step_params = heads.init(key, jnp.zeros((1, text_width + 2 * image_width)))
        instruction_params = {
            "encoder": text_encoder.params,
            "head": linear.init(key, jnp.zeros(text_width)),
        }
        return Critic(step, step_params), Critic(instruction, instruction_params)

    def read(self, episode: Episode) -> Arrays:
        prompt = action_text.prompt(episode)
        image = self._image_encoder(episode.observation.png)
        earlier_images = self._images[episode]
        previous_image = earlier_images[-1] if earlier_images else image
        earlier_images.append(image)
        arrays = {"source": _padded(self._tokenizer.encode(prompt).ids), "image": image}
        if self._text_encoder:
            tokens, text_feature = self._text_encoder(prompt)
            arrays |= tokens
            arrays["critic_state"] = np.concatenate([text_feature, previous_image, image])
        return arrays

    def sample(
        self,
        params: Any,
        episodes: Sequence[Episode],
        states: Sequence[Arrays],
        temperatures: np.ndarray,
    ) -> list[tuple[Action, Arrays]]:
        # Rows are repeated up to one of a few batch sizes, so that compiled code is reused.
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
            is_parsed = action is not None and action.type != ActionType.NOOP
            label = {"target": _padded(ids), "parsed": np.array(is_parsed)}
            drawn.append((action or Action(ActionType.FINISH), label))
        return drawn

    def label(self, episode: Episode, action: Action) -> Arrays | None:
        text = action_text.MARKER + action_text.write(action, episode.observation.size)
        ids = self._tokenizer.encode(text).ids
        if len(ids) > _ACTION_TOKENS:
            return None
        return {"target": _padded(ids), "parsed": np.array(True)}

    def log_prob(self, params: Any, batch: Batch) -> jax.Array:
        """The sum over the action's tokens. Cloning does not clip, or it would learn no format."""
        logits = self._network.apply(params, batch["source"], batch["image"], batch["target"])
        by_token = -optax.softmax_cross_entropy_with_integer_labels(logits, batch["target"])
        if self._config.method != "cloning":
            by_token = by_token.clip(*_LOG_PROB_RANGE)
        return by_token.sum(axis=-1, where=batch["target"] > 0)


def _padded(ids: Sequence[int]) -> np.ndarray:
    """The ids, with zeros up to a multiple of 32."""
    return np.pad(np.array(ids, np.int32), (0, -len(ids) % 32))

"""A trained grounding model by its name, or from a run or a checkpoint."""

import dataclasses
from pathlib import Path

from uijax.agents import trained
from uijax.agents.grounding.config import MODELS, WITH_ENCODER, Config
from uijax.agents.grounding.ranking import Model
from uijax.errors import UserError
from uijax.networks import Params
from uijax.storage import buckets
from uijax.training import shipped
from uijax.training.agent import Checkpoint

DEFAULT = "coverage"


def load(
    name: str | Path, encoder: str | Path | None = None
) -> tuple[Model, Checkpoint[Config, Params]]:
    """The model and its checkpoint. `encoder` replaces the model's own sentence encoder."""
    model = DEFAULT if str(name).lower() == "default" else str(name).lower()
    if model in MODELS and not isinstance(name, Path):
        name = shipped.FOLDER / f"grounding-{model}"
    elif not (buckets.locate(name).is_dir() or name in shipped.names()):
        raise UserError(
            f"There is no model {name}. Name a run's folder, or one of: {', '.join(MODELS)}."
        )
    checkpoint = trained.load(name)
    if not isinstance(checkpoint.config, Config):
        raise UserError(f"{name} holds {checkpoint.info.agent}, which is no grounding model.")
    checkpoint = with_encoder(checkpoint, encoder)
    return checkpoint.policy(), checkpoint


def with_encoder(
    checkpoint: Checkpoint[Config, Params], encoder: str | Path | None
) -> Checkpoint[Config, Params]:
    """The checkpoint with another sentence encoder, if one is given."""
    if not encoder:
        return checkpoint
    if checkpoint.config.model not in WITH_ENCODER:
        raise UserError(f"The {checkpoint.config.model} model has no encoder to replace.")
    return dataclasses.replace(
        checkpoint, config=checkpoint.config.override({"encoder": str(encoder)})
    )

"""A trained grounding model by its name, or from a run or a checkpoint."""

import dataclasses
from pathlib import Path

from uijax.agents import trained
from uijax.agents.grounding.config import MODELS, WITH_ENCODER, Config
from uijax.agents.grounding.data.ranking import Model
from uijax.errors import UserError
from uijax.networks import Params
from uijax.storage import buckets
from uijax.training import shipped
from uijax.training.agent import Checkpoint

DEFAULT = "coverage"


def load(
    name: str | Path, encoder: str | Path | None = None
) -> tuple[Model, Checkpoint[Config, Params]]:
    """`encoder` replaces the model's own."""
    short = DEFAULT if str(name).lower() == "default" else str(name).lower()
    if short in MODELS and not isinstance(name, Path):
        name = shipped.FOLDER / f"grounding-{short}"
    elif not (buckets.locate(name).is_dir() or name in shipped.names()):
        raise UserError(
            f"There is no model {name}. Name a run's folder, or one of: {', '.join(MODELS)}."
        )
    found = trained.load(name)
    if not isinstance(found.config, Config):
        raise UserError(f"{name} holds {found.info.agent}, which is no grounding model.")
    found = with_encoder(found, encoder)
    return found.policy(), found


def with_encoder(
    found: Checkpoint[Config, Params], encoder: str | Path | None
) -> Checkpoint[Config, Params]:
    """The checkpoint with another sentence encoder, if one is given."""
    if not encoder:
        return found
    if found.config.model not in WITH_ENCODER:
        raise UserError(f"The {found.config.model} model has no encoder to replace.")
    return dataclasses.replace(found, config=found.config.override({"encoder": str(encoder)}))

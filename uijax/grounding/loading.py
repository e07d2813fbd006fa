"""A trained grounding model by its name, or from a run or a checkpoint."""

from pathlib import Path

from uijax.agents import registry, trained
from uijax.errors import UserError
from uijax.grounding.config import MODELS
from uijax.grounding.data.ranking import Model
from uijax.storage import buckets
from uijax.training import shipped


def load(name: str | Path, encoder: str | Path | None = None) -> tuple[Model, trained.Trained]:
    """`encoder` replaces the hybrid's own."""
    short = "hybrid" if str(name).lower() == "default" else str(name).lower()
    if short in MODELS and not isinstance(name, Path):
        name = shipped.FOLDER / f"grounding-{short}"
    elif not (buckets.locate(name).is_dir() or name in shipped.names()):
        raise UserError(
            f"There is no model {name}. Name a run's folder, or one of: {', '.join(MODELS)}."
        )
    found = trained.load(name)
    if found.info.agent != "grounding":
        raise UserError(f"{name} holds {found.info.agent}, which is no grounding model.")
    if encoder:
        if found.config.model != "hybrid":
            raise UserError(f"The {found.config.model} model has no encoder to replace.")
        found = found._replace(config=found.config.override({"encoder": str(encoder)}))
    return registry.get("grounding").make_policy(found.config, found.params), found

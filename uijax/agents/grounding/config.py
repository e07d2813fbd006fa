"""Grounding's settings. A step is one page with all its commands, and one update."""

import dataclasses
from collections.abc import Mapping
from typing import Any, Self

from uijax.errors import UserError
from uijax.training.config import BaseConfig, setting

MODELS = ("coverage", "hybrid", "retrieval", "embedding", "alignment", "names", "search")
WITH_ENCODER = ("coverage", "hybrid", "search")
_TUNED_FOR_COVERAGE: dict[str, Any] = {
    "tasks": "generated",
    "total_steps": 14_000,
    "decay_steps": 14_000,
    "validate_every": 7_000,
    "learning_rate": 6e-3,
    "dropout": 0.2,
    "muon": True,
}


@dataclasses.dataclass(frozen=True)
class Config(BaseConfig):
    """The data, the model and its ablations, and the optimiser."""

    _revised = ("model",)

    tasks: str = setting(
        "synthetic",
        "The dataset is synthetic, generated, or a folder in phrasenode's layout. Add :pages=N to "
        "either of the first two to set the number of training pages.",
    )
    total_steps: int = setting(
        6_000,
        "The run trains on this many pages in all, with one update for each.",
        1,
        may_change=True,
    )
    validate_every: int = setting(
        2_000, "The model is validated after every so many pages.", 1, may_change=True
    )

    model: str = setting("hybrid", "This model scores the elements.", choices=MODELS)
    text: bool = setting(True, "The model reads the elements' text.")
    attributes: bool = setting(
        True, "The model reads the elements' ids, classes and text attributes."
    )
    context: bool = setting(True, "The model reads the neighbours of each element.")
    encoder: str = setting(
        "sentence-transformers/all-MiniLM-L6-v2",
        "This is the name or the folder of the frozen sentence encoder.",
    )
    glove: str = setting("", "The table of words starts from the GloVe vectors in this file.")
    vocabulary_size: int = setting(
        4_000, "This many words have an embedding of their own.", 0, 10**7
    )
    hashed_rows: int = setting(
        2_000, "The paper's models hash all other words to this many embeddings.", 1, 10**7
    )
    word_width: int = setting(32, "A word's embedding has this many dimensions.", 1, 4096)
    dropout: float = setting(0.3, "This is the rate of dropout in training.", 0, 0.99)
    attribute_discount: float = setting(
        3.0, "Retrieval divides the count of a word in an attribute by this.", 1e-6
    )
    members: int = setting(3, "The coverage model is an ensemble of this many networks.", 1, 64)
    answers_gone: float = setting(
        0.02,
        "For this share of the coverage model's training commands, the answer is taken off the "
        "page, so that nothing fits.",
        0,
        1,
    )

    learning_rate: float = setting(3e-3, "The learning rate starts at this value.", 0)
    decay_steps: int = setting(
        6_000,
        "The learning rate falls linearly to a fiftieth over this many steps. 0 keeps it constant.",
        0,
    )
    weight_decay: float = setting(0.03, "This is the optimiser's decoupled weight decay.", 0)
    muon: bool = setting(
        False, "The matrices of dense layers are trained by Muon, and not by AdamW."
    )
    max_gradient_norm: float = setting(10.0, "Gradients are clipped to this global norm.", 1e-6)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.model in ("names", "search") and not (self.text and self.attributes):
            raise UserError(
                f"A name is made of text and attributes, so {self.model} cannot leave one out."
            )
        if self.model == "coverage" and not (self.text and self.attributes and self.context):
            raise UserError("The coverage model has no ablations of text, attributes or context.")

    def override(self, values: Mapping[str, Any]) -> Self:
        """A copy with these fields changed. Another model drops what was tuned for `coverage`."""
        if self.model == "coverage" and values.get("model", self.model) != self.model:
            defaults = {
                name: getattr(Config, name)
                for name, tuned in _TUNED_FOR_COVERAGE.items()
                if getattr(self, name) == tuned
            }
            values = {**defaults, **values}
        return super().override(values)

    @property
    def privileged_help(self) -> str:
        """What training uses besides labelled commands."""
        if self.model in WITH_ENCODER:
            return f"the pretrained encoder {self.encoder}"
        has_word_table = self.model in ("embedding", "alignment")
        return "GloVe vectors" if self.glove and has_word_table else "none"

    @property
    def _pretrained(self) -> tuple[str, ...]:
        return ("encoder",) if self.model in WITH_ENCODER else ()


_SMALL_PAPER = Config(
    word_width=100, total_steps=12_000, decay_steps=12_000, learning_rate=1e-2, weight_decay=0.0
)
_COVERAGE = Config(model="coverage", **_TUNED_FOR_COVERAGE)
PRESETS = {
    "default": _COVERAGE,
    "coverage": _COVERAGE,
    "hybrid": Config(),
    "retrieval": Config(model="retrieval", vocabulary_size=100_000),
    "names": Config(model="names"),
    "search": Config(model="search"),
    "embedding": dataclasses.replace(_SMALL_PAPER, model="embedding"),
    "alignment": dataclasses.replace(_SMALL_PAPER, model="alignment"),
    # The published sizes. Give `--model` for the other two, and `--glove`.
    "paper": Config(
        model="embedding",
        total_steps=30_000,
        validate_every=1_000,
        vocabulary_size=99_998,
        hashed_rows=10_000,
        word_width=100,
        learning_rate=1e-3,
        decay_steps=0,
        weight_decay=0.0,
    ),
}

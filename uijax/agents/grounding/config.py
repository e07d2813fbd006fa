"""Grounding's settings. A step is one page with all its commands, and one update."""

import dataclasses
from collections.abc import Mapping
from typing import Any, Self

from uijax.errors import UserError
from uijax.training.config import BaseConfig, setting

MODELS = ("coverage", "hybrid", "retrieval", "embedding", "alignment", "names", "search")
WITH_ENCODER = ("coverage", "hybrid", "search")
_FOR_COVERAGE: dict[str, Any] = {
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
    """The data, the model and its ablations, and Adam."""

    _revised = ("model",)

    tasks: str = setting(
        "synthetic",
        "synthetic or generated, either with :pages=N, or a folder in phrasenode's layout.",
    )
    total_steps: int = setting(6_000, "Pages in the whole run.", 1, may_change=True)
    validate_every: int = setting(2_000, "Pages between validations.", 1, may_change=True)

    model: str = setting("hybrid", "What scores the elements.", choices=MODELS)
    text: bool = setting(True, "Whether it reads the elements' text.")
    attributes: bool = setting(True, "Whether it reads ids, classes and text attributes.")
    context: bool = setting(True, "Whether it reads an element's neighbours.")
    encoder: str = setting(
        "sentence-transformers/all-MiniLM-L6-v2", "The frozen sentence encoder: a name or a folder."
    )
    glove: str = setting("", "A file of GloVe vectors, which the paper's word table starts from.")
    vocabulary_size: int = setting(4_000, "Words with a row of their own.", 0, 10**7)
    hashed_rows: int = setting(2_000, "Rows that the paper's models hash other words to.", 1, 10**7)
    word_width: int = setting(32, "Width of a word's embedding.", 1, 4096)
    dropout: float = setting(0.3, "Its rate.", 0, 0.99)
    attribute_discount: float = setting(
        3.0, "Retrieval divides an attribute's count by this.", 1e-6
    )
    members: int = setting(3, "Networks whose probabilities the coverage model averages.", 1, 64)
    answers_gone: float = setting(
        0.02,
        "For coverage, the share of training commands whose answer is taken off the page.",
        0,
        1,
    )

    learning_rate: float = setting(3e-3, "Of Adam.", 0)
    decay_steps: int = setting(6_000, "The rate falls to a fiftieth by then. 0 keeps it.", 0)
    weight_decay: float = setting(0.03, "Of AdamW.", 0)
    muon: bool = setting(False, "Trains the matrices of dense layers by Muon and not by Adam.")
    max_gradient_norm: float = setting(10.0, "Gradients are clipped to this.", 1e-6)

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
            tuned = (name for name, value in _FOR_COVERAGE.items() if getattr(self, name) == value)
            values = {**{name: getattr(Config, name) for name in tuned}, **values}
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


_SMALL = Config(
    word_width=100, total_steps=12_000, decay_steps=12_000, learning_rate=1e-2, weight_decay=0.0
)
_COVERAGE = Config(model="coverage", **_FOR_COVERAGE)
PRESETS = {
    "default": _COVERAGE,
    "coverage": _COVERAGE,
    "hybrid": Config(),
    "retrieval": Config(model="retrieval", vocabulary_size=100_000),
    "names": Config(model="names"),
    "search": Config(model="search"),
    "embedding": dataclasses.replace(_SMALL, model="embedding"),
    "alignment": dataclasses.replace(_SMALL, model="alignment"),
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

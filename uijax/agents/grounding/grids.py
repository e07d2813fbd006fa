"""The paper's Table 2, on synthetic pages unless `--tasks` names the real ones."""

from typing import Any

from uijax.training.config import Cell, Grid

_VARIANTS: dict[str, dict[str, Any]] = {
    "": {},
    "-no-text": {"text": False},
    "-no-attributes": {"attributes": False},
    "-no-context": {"context": False},
}
_PUBLISHED = {
    "embedding": (0.5605, 0.2362, 0.5543, 0.5887),
    "alignment": (0.5074, 0.1594, 0.4851, 0.5066),
}


def _cells(model: str, published: tuple[Any, ...]) -> dict[str, Cell]:
    return {
        model + suffix: Cell({"model": model, **settings}, score)
        for (suffix, settings), score in zip(_VARIANTS.items(), published, strict=True)
    }


_SOURCE = "published, on phrasenode"
_TABLE_2 = {"retrieval": Cell({"model": "retrieval", "vocabulary_size": 100_000}, 0.3655)}
_TABLE_2 |= _cells("embedding", _PUBLISHED["embedding"]) | _cells(
    "alignment", _PUBLISHED["alignment"]
)
GRIDS = {
    "grounding-table-2": Grid(
        "grounding", "Grounding: the paper's models", {"preset": "embedding"}, _TABLE_2, _SOURCE
    ),
    "grounding-hybrid": Grid(
        "grounding",
        "Grounding: the hybrid model",
        {"preset": "hybrid"},
        _cells("hybrid", (None,) * 4),
    ),
}

"""The paper's Table 2, on synthetic pages unless `--tasks` names the real ones."""

from typing import Any

from uijax.training.grid import Cell, Grid

_ABLATIONS: dict[str, dict[str, Any]] = {
    "": {},
    "-no-text": {"text": False},
    "-no-attributes": {"attributes": False},
    "-no-context": {"context": False},
}
_PUBLISHED = {
    "retrieval": 0.3655,
    "embedding": 0.5605,
    "embedding-no-text": 0.2362,
    "embedding-no-attributes": 0.5543,
    "embedding-no-context": 0.5887,
    "alignment": 0.5074,
    "alignment-no-text": 0.1594,
    "alignment-no-attributes": 0.4851,
    "alignment-no-context": 0.5066,
}


def _with_ablations(model: str) -> dict[str, Cell]:
    return {
        model + suffix: Cell({"model": model, **settings}, _PUBLISHED.get(model + suffix))
        for suffix, settings in _ABLATIONS.items()
    }


_RETRIEVAL = Cell({"model": "retrieval", "vocabulary_size": 100_000}, _PUBLISHED["retrieval"])
GRIDS = {
    "grounding-table-2": Grid(
        "grounding",
        "Grounding: the paper's models",
        {"preset": "embedding"},
        {"retrieval": _RETRIEVAL, **_with_ablations("embedding"), **_with_ablations("alignment")},
        source="published, on phrasenode",
    ),
    "grounding-hybrid": Grid(
        "grounding", "Grounding: the hybrid model", {"preset": "hybrid"}, _with_ablations("hybrid")
    ),
}

"""Keeps the module paths of release 0.1.0 importable. Each gives the module that it became."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType


def _each(old: str, new: str, names: str) -> dict[str, str]:
    return {old + name: new + name for name in names.split()}


_GROUNDING_DATA = (
    "candidates datasets examples hybrid_features matching neighbours paper_features phrasenode "
    "ranking vocabulary words synthetic.commands synthetic.generation synthetic.lexicon "
    "synthetic.markup synthetic.sites"
)
MOVED = {  # Within `uijax`.
    **_each("", "api.", "comparing grids running"),
    **_each("", "storage.", "buckets files"),
    **_each("agents.ccnet.", "agents.common.", "learning vmpo"),
    **_each("agents.grounding.", "grounding.", "agent config grids loading"),
    **_each("agents.grounding.", "grounding.models.", "encoder neural retrieval"),
    **_each("data.", "features.", "padding text"),
    **_each("data.grounding.", "grounding.data.", _GROUNDING_DATA),
    **_each("data.pointer.", "features.pointer.", "actions features history layout matching"),
    **_each("data.pointer.", "features.pointer.", "spans strings"),
    **_each("environments.", "environments.runtime.", "fingerprint messages pages pool"),
    **_each("environments.", "environments.runtime.", "settings vector worker"),
    "agents.digirl.learner": "agents.digirl.actor_critic",
    "agents.exploration": "agents.common.exploration",
    "agents.per_episode": "features.per_episode",
    "agents.qweb.lessons": "agents.qweb.curriculum",
    "contestants": "api.policies",
    "data.arrays": "features.ccnet",
    "data.hub": "storage.model_files",
    "data.phone.action_text": "features.action_text",
    "data.phone.aitw": "data.aitw",
    "data.phone.features": "features.phone",
    "data.qweb_features": "features.qweb",
    "data.replay": "agents.common.replay",
    "environments.browser.hub": "environments.browser.shared_renderer",
    "environments.document": "grounding.data.document",
    "environments.gym_env": "environments.gym.env",
    "environments.live": "grounding.live",
    "environments.opening": "environments.factory",
    "environments.registration": "environments.gym.registration",
    "evaluation.grounding": "grounding.evaluation",
    "grounder": "grounding.grounder",
    "networks.grounding": "grounding.networks",
    "training.stopping": "stopping",
}
_PACKAGES = {old.rpartition(".")[0] for old in MOVED}  # Those that are gone import as empty.


class _Importer(MetaPathFinder, Loader):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, old = name.partition(".")
        if package == "uijax" and (old in MOVED or old in _PACKAGES):
            return ModuleSpec(name, self, is_package=old in _PACKAGES)
        return None

    def exec_module(self, module: ModuleType) -> None:
        if new := MOVED.get(module.__name__.partition(".")[2]):
            sys.modules[module.__name__] = importlib.import_module(f"uijax.{new}")


def install() -> None:
    """Comes last among the importers, so it costs other imports nothing."""
    sys.meta_path.append(_Importer())

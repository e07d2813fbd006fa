"""DigiRL beside its baseline and its ablations, on the simulated phone and on generated sites."""

from typing import Any

from uijax.training.config import NO_LIMIT
from uijax.training.grid import Cell, Grid, Run

_TEST = {"tasks": "phone_test", "episodes": 2}
_SITES = {"tasks": "sites_test", "episodes": 20}
_REDESIGNED = {"tasks": "phone_test:drift=1", "episodes": 2}
_ABLATIONS: dict[str, dict[str, Any]] = {
    "filtered-bc": {"method": "filtered_bc"},
    "no-instruction-filter": {"instruction_filter": False},
    "top-tenth": {"top_share": 0.1},
    "no-step-filter": {"step_filter": "none"},
    "paper-advantage": {"step_filter": "paper"},
    "squared-error": {"critic_loss": "squared_error"},
    "exponential-weights": {"awr_temperature": 0.2},
    "plain-awr": {
        "instruction_filter": False,
        "step_filter": "monte_carlo",
        "awr_temperature": 0.2,
    },
    "no-temperature-spread": {"temperature_spread": 1.0},
    "offline-only": {"offline_episodes": NO_LIMIT},
    # With as many updates as both stages have, and no episode falls out of its buffer.
    "offline-equal": {
        "offline_episodes": NO_LIMIT,
        "offline_critic_updates": 380,
        "offline_actor_updates": 760,
        "buffer_steps": NO_LIMIT,
    },
    "online-only": {"offline_episodes": 0},
    "erring-judge": {"tasks": "phone_train:judge_error=0.028"},
    "horizon-10": {"tasks": "phone_train:steps=10"},
    "filtered-bc-horizon-10": {"method": "filtered_bc", "tasks": "phone_train:steps=10"},
}
_BRIEF = {"validate_every": NO_LIMIT, "validation_tasks": 25}


def _on_each_test(name: str, policy: str | Run) -> dict[str, Cell]:
    """Cells that score a policy on the three sets of what it has not seen."""
    return {
        f"{name}-new-{what}": Cell(
            {}, evaluation={**_TEST, "policy": policy, "tasks": f"phone_new_{what}"}
        )
        for what in ("shops", "apps", "wordings")
    }


GRIDS = {
    "digirl-pixels": Grid(
        "digirl",
        "The pixel actor on the simulated phone, at equal episodes",
        {"preset": "pixels", "total_episodes": 2_048, **_BRIEF},
        {
            "start": Cell({}, evaluation={"policy": "phone-pixels-start", **_TEST}),
            **_on_each_test("start", "phone-pixels-start"),
            "filtered-bc": Cell(_ABLATIONS["filtered-bc"], evaluation=_TEST),
            **_on_each_test("filtered-bc", Run("filtered-bc")),
            "digirl": Cell({}, evaluation=_TEST),
            **_on_each_test("digirl", Run("digirl")),
        },
    ),
    "digirl-phone": Grid(
        "digirl",
        "DigiRL on the simulated phone, at equal episodes",
        {"total_episodes": 1_024, "num_envs": 8, "max_minutes": 20, **_BRIEF},
        {
            "start": Cell({}, evaluation={"policy": "phone-start", **_TEST}),
            "digirl": Cell({}, evaluation=_TEST),
            **{name: Cell(settings, evaluation=_TEST) for name, settings in _ABLATIONS.items()},
            "drift-frozen": Cell({}, evaluation={"policy": Run("digirl"), **_REDESIGNED}),
            "drift-learning": Cell(
                {"initial": Run("digirl"), "tasks": "phone_train:drift=1", "offline_episodes": 0},
                evaluation=_REDESIGNED,
            ),
        },
    ),
    "digirl-sites": Grid(
        "digirl",
        "The generalist on held-out sites, after training on a new site in each episode",
        # Validation is on one easy task, so that it ties and the last checkpoint is scored.
        {
            "preset": "sites",
            "total_episodes": 1_024,
            **_BRIEF,
            "validation_tasks": 1,
            "validation_episodes": 1,
        },
        {
            "start": Cell({}, evaluation={"policy": "generalist", **_SITES}),
            "filtered-bc": Cell(_ABLATIONS["filtered-bc"], evaluation=_SITES),
            "digirl": Cell({}, evaluation=_SITES),
        },
    ),
}

"""The two result figures of the paper, and the removal of our additions, as grids."""

from uijax.agents.qweb.config import PRESETS
from uijax.training.grid import Cell, Grid, Run

# The tasks of Figure 4 that need no settings of their own, with the published success rates.
_SIMPLE_TASKS = {
    "click-button": 1.0,
    "click-collapsible": 1.0,
    "click-dialog": 1.0,
    "click-link": 1.0,
    "click-tab": 1.0,
    "enter-text-dynamic": 1.0,
    "enter-password": 1.0,
    "login-user": 1.0,
    "navigate-tree": 1.0,
    "enter-date": 1.0,
    "choose-list": 0.26,
}
_SHAPED = {"shaping": "printed"}
_PLAIN = {"shallow": False, "shaping": "none"}
_WARM = {"shaping": "none", "warm_start": 0.85}
_SUB_GOALS = {"shaping": "none", "sub_goals": True}
# The pie's own animation takes over 100 ms a step, so each step is learnt from for longer.
_SLOW_PAGE = {
    "episode_steps": 3,
    "steps_per_update": 0.5,
    "min_replay": 100,
    "validate_every": 500,
    "validation_episodes": 100,
}
# A cell's second value is the success rate that the paper gives for it.
_FIGURE_5 = {
    "plain": Cell(_PLAIN, 0.0),
    "shallow": Cell({"shaping": "none"}, 0.0),
    "warm-start": Cell(_PLAIN | _WARM, 0.0),
    "sub-goals": Cell(_PLAIN | _SUB_GOALS, 0.0),
    "shaping": Cell(_PLAIN | _SHAPED, 0.0),
    "shallow-warm-start": Cell(_WARM, 0.72),
    "shallow-sub-goals": Cell(_SUB_GOALS, 0.93),
    "shallow-shaping": Cell(_SHAPED, 1.0),
}
_META = {
    "inet": Cell({}, 0.96, agent="inet"),
    "meta-qweb": Cell({"inet": Run("inet")}, 0.99, agent="meta_qweb"),
    "meta-qweb-generated": Cell(
        {}, 0.96, evaluation={"policy": Run("meta-qweb"), "inet": Run("inet")}
    ),
}
# A widget takes two steps, whose penalty would cancel its shaping, so the agent would give up.
_WIDGETS = {
    "tasks": "book-flight-widgets",
    "episode_steps": 14,
    "step_penalty": 0.0,
    "discount": 0.7,
    "total_steps": 70_000,
    "curriculum_steps": 35_000,
    "validate_every": 5_000,
}
# Each of our additions, as the settings that make it.
_ADDITIONS = (
    ("shallow_pairs",),
    ("shallow_inputs",),
    ("exact_match",),
    ("top_down",),
    ("dueling",),
    ("priority_exponent",),
    ("temperature_spread",),
    ("last_try",),
    ("failure_penalty",),
    ("discount",),
    ("potential",),
    ("batch_size", "steps_per_update"),
)
_UNTIL_PASSED = {"stop_at": 1.0, "total_steps": 16_000, "validate_every": 2_000}
_ON_EACH_TASK = {"stop_at": 1.0, "validation_episodes": 200, "max_minutes": 20}


def _ablations() -> dict[str, Cell]:
    """A cell with all of our additions, and one for each with its values of the `paper` preset."""
    cells = {"all": Cell({})}
    for names in _ADDITIONS:
        cells[names[0]] = Cell({name: getattr(PRESETS["paper"], name) for name in names})
    return cells


def _figure_4(simple_task_settings: dict[str, bool]) -> dict[str, Cell]:
    """A cell for each task of Figure 4."""
    cells = {
        task: Cell({"tasks": task, **simple_task_settings}, published)
        for task, published in _SIMPLE_TASKS.items()
    }
    cells["click-pie"] = Cell({"tasks": "click-pie", **_SLOW_PAGE}, 1.0)
    social = {"tasks": "social-media-all", "sibling_levels": 2, "episode_steps": 16, **_SHAPED}
    cells["social-media-all"] = Cell(social, 1.0)
    return cells


GRIDS = {
    "qweb-tasks": Grid(
        "qweb",
        "QWeb on MiniWoB++",
        {**_ON_EACH_TASK, "validate_every": 2_000, "total_steps": 90_000},
        _figure_4({}),
        "paper (Figure 4)",
    ),
    "qweb-tasks-paper": Grid(
        "qweb",
        "QWeb on MiniWoB++, with none of our additions",
        {**_ON_EACH_TASK, "preset": "paper_small", "validate_every": 5_000},
        _figure_4({"shallow": False}),
        "paper (Figure 4)",
    ),
    "qweb-flight": Grid(
        "qweb",
        "QWeb on book-flight-form",
        {"preset": "flight", "max_minutes": 20},
        _FIGURE_5 | _META,
        "paper (Figure 5)",
    ),
    "qweb-widgets": Grid(
        "qweb",
        "QWeb on book-flight-widgets",
        {"preset": "flight", **_WIDGETS},
        _FIGURE_5,  # INET cannot read a field that is only a part of its box's value.
        "paper (Figure 5)",
    ),
    "qweb-additions": Grid(
        "qweb",
        "QWeb on four tasks, with one setting as in the paper preset",
        {
            "tasks": "click-button,click-tab,login-user,navigate-tree",
            "validation_episodes": 50,
            "dueling": True,
            "last_try": True,
            **_UNTIL_PASSED,
        },
        # These tasks have no shaping, and so no potential.
        {name: cell for name, cell in _ablations().items() if name != "potential"},
    ),
    "qweb-additions-flight": Grid(
        "qweb",
        "QWeb on book-flight-form, with one setting as in the paper preset",
        {"preset": "flight", **_UNTIL_PASSED},
        _ablations(),
    ),
}

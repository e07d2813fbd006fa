"""The paper's comparisons as grids. By default they run at a size that suits a CPU."""

from uijax.training.grid import Cell, Grid

_TASKS = (
    "click-button,click-collapsible,click-dialog,click-link,click-tab,click-test-2,"
    "enter-text,focus-text-2"
)
_SMALL = {"tasks": _TASKS, "total_steps": 40_000}
_SOURCE = "paper, at full scale on 104 tasks (Figure {})"
# The value that turns each departure off.
_DEPARTURES_OFF = {
    "tied_words": False,
    "cursor_attention": False,
    "key_attention": False,
    "layout_bias": False,
    "element_colors": False,
    "muon": False,
    "hard_episodes": 0.0,
    "oracle_mistakes": 0.0,
}
_WITHOUT_EACH_DEPARTURE = {
    f"no-{name.replace('_', '-')}": Cell({name: off}) for name, off in _DEPARTURES_OFF.items()
}

GRIDS = {
    "ccnet-training": Grid(
        "ccnet",
        "Cloning and RL, with 20 scripted demonstrations of each task",
        {**_SMALL, "oracle_episodes": 20},
        {
            "cloning": Cell({"training": "cloning"}, published=0.30),
            "rl": Cell({"training": "rl"}, published=0.53),
            "both": Cell({"training": "both"}, published=0.92),
        },
        source="paper, at full scale on 88 tasks (Figure 3)",
    ),
    "ccnet-pretraining": Grid(
        "ccnet",
        "RL after cloning",
        {**_SMALL, "oracle_episodes": 20, "training": "cloning_then_rl", "cloning_steps": 10_000},
        {
            "the-clone": Cell({"training": "cloning", "total_steps": 10_000}),
            "free": Cell({}),
            "held-near-the-clone": Cell({"prior_weight": 0.1}),
        },
    ),
    "ccnet-inputs": Grid(
        "ccnet",
        "Inputs and outputs",
        {**_SMALL, "pixels": True},
        {
            "full": Cell({}, published=0.94),
            "no-dom": Cell({"dom": False}, published=0.23),
            "no-pixels": Cell({"pixels": False}, published=0.73),
            "no-task-fields": Cell({"task_fields": False}, published=0.84),
            "element-actions": Cell({"actions": "element"}, published=0.45),
            "mouse-and-elements": Cell({"actions": "both"}),
        },
        source=_SOURCE.format(8),
    ),
    "ccnet-data": Grid(
        "ccnet",
        "The share of the demonstrations",
        {**_SMALL, "oracle_episodes": 1000, "likelihood_batches": 32},
        {
            "0.001": Cell({"data_fraction": 0.001}, published=0.51),
            "0.01": Cell({"data_fraction": 0.01}, published=0.55),
            "0.1": Cell({"data_fraction": 0.1}, published=0.64),
            "1.0": Cell({"data_fraction": 1.0}, published=0.82),
            "cloning-0.001": Cell({"data_fraction": 0.001, "training": "cloning"}, published=0.15),
            "cloning-0.01": Cell({"data_fraction": 0.01, "training": "cloning"}, published=0.26),
            "cloning-0.1": Cell({"data_fraction": 0.1, "training": "cloning"}, published=0.27),
            "cloning-1.0": Cell({"data_fraction": 1.0, "training": "cloning"}, published=0.30),
        },
        source=_SOURCE.format(7),
    ),
    "ccnet-transfer": Grid(
        "ccnet",
        "One agent against many, at equal steps for each task",
        _SMALL,
        {
            "one-for-all": Cell({}, published=0.93),
            "one-for-each": Cell({}, published=0.44, each_task=True),
        },
        source=_SOURCE.format(5),
    ),
    "ccnet-matching": Grid(
        "ccnet",
        "Finding the instruction's word on the page, by cloning alone",
        {**_SMALL, "tasks": "click-link", "training": "cloning", "oracle_episodes": 2000},
        {
            "paper": Cell({}),
            "tied-words": Cell({"tied_words": True}),
            "cursor-attention": Cell({"cursor_attention": True}),
            "tied-and-cursor": Cell({"tied_words": True, "cursor_attention": True}),
            "auxiliary-loss": Cell({"aim_weight": 1.0}),
            "tied-and-auxiliary": Cell({"tied_words": True, "aim_weight": 1.0}),
            "recoveries": Cell({"oracle_mistakes": 0.2}),
            "ten-times-the-data": Cell({"oracle_episodes": 20_000, "total_steps": 400_000}),
        },
    ),
    "ccnet-departures": Grid(
        "ccnet",
        "The miniwob preset's departures, each left out, by cloning alone",
        {
            "preset": "miniwob",
            "tasks": "ccnet16",
            "pixels": False,
            "oracle_episodes": 400,
            "total_steps": 128_000,
            "validate_every": 128_000,
            "validation_episodes": 1,
            "decay_start": 500,
            "decay_end": 1000,
        },
        {"all": Cell({}), **_WITHOUT_EACH_DEPARTURE, "none": Cell(_DEPARTURES_OFF)},
    ),
    "ccnet-memory": Grid(
        "ccnet",
        "LSTM layers",
        _SMALL,
        {str(layers): Cell({"lstm_layers": layers}) for layers in range(3)},
    ),
}

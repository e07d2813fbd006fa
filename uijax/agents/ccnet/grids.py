"""The paper's comparisons as grids. By default they run at a size that suits a CPU."""

from uijax.training.config import Cell, Grid

_TASKS = (
    "click-button,click-collapsible,click-dialog,click-link,click-tab,click-test-2,"
    "enter-text,focus-text-2"
)
_SMALL = {"tasks": _TASKS, "total_steps": 40_000}
_SOURCE = "paper, at full scale on 104 tasks (Figure {})"
_PAPERS = {
    **dict.fromkeys(("tied_words", "cursor_attention", "key_attention", "layout_bias"), False),
    **dict.fromkeys(("element_colors", "muon"), False),
    **dict.fromkeys(("hard_episodes", "oracle_mistakes"), 0.0),
}

GRIDS = {
    "ccnet-training": Grid(
        "ccnet",
        "Cloning and RL, with 20 scripted demonstrations of each task",
        {**_SMALL, "oracle_episodes": 20},
        {
            "cloning": Cell({"training": "cloning"}, 0.30),
            "rl": Cell({"training": "rl"}, 0.53),
            "both": Cell({"training": "both"}, 0.92),
        },
        "paper, at full scale on 88 tasks (Figure 3)",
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
            "full": Cell({}, 0.94),
            "no-dom": Cell({"dom": False}, 0.23),
            "no-pixels": Cell({"pixels": False}, 0.73),
            "no-task-fields": Cell({"task_fields": False}, 0.84),
            "element-actions": Cell({"actions": "element"}, 0.45),
            "mouse-and-elements": Cell({"actions": "both"}),
        },
        _SOURCE.format(8),
    ),
    "ccnet-data": Grid(
        "ccnet",
        "The share of the demonstrations",
        {**_SMALL, "oracle_episodes": 1000, "likelihood_batches": 32},
        {
            str(fraction): Cell({"data_fraction": fraction}, published)
            for fraction, published in ((0.001, 0.51), (0.01, 0.55), (0.1, 0.64), (1.0, 0.82))
        }
        | {
            f"cloning-{fraction}": Cell({"data_fraction": fraction, "training": "cloning"}, score)
            for fraction, score in ((0.001, 0.15), (0.01, 0.26), (0.1, 0.27), (1.0, 0.30))
        },
        _SOURCE.format(7),
    ),
    "ccnet-transfer": Grid(
        "ccnet",
        "One agent against many, at equal steps for each task",
        _SMALL,
        {"one-for-all": Cell({}, 0.93), "one-for-each": Cell({}, 0.44, each_task=True)},
        _SOURCE.format(5),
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
        {"all": Cell({})}
        | {f"no-{name.replace('_', '-')}": Cell({name: off}) for name, off in _PAPERS.items()}
        | {"none": Cell(_PAPERS)},
    ),
    "ccnet-memory": Grid(
        "ccnet",
        "LSTM layers",
        _SMALL,
        {str(layers): Cell({"lstm_layers": layers}) for layers in range(3)},
    ),
}

"""Records a policy's episodes as a dataset. Run it again to resume, or to add more."""

from collections.abc import Sequence

from absl import flags

import uijax
from uijax.launch import command


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string(
        "policy",
        "oracle",
        "Names the policy whose episodes are recorded: a run's folder, a checkpoint's folder "
        "or shipped name, oracle, random, word-match, openai:MODEL, or my_module:NAME of a "
        "function.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "output",
        None,
        "Names the folder of the dataset, which is made or added to.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "tasks", None, f"Names the tasks to play. {command.TASKS_HELP}", flag_values=values
    )
    flags.DEFINE_integer(
        "episodes",
        100,
        "Sets how many episodes of each task the dataset should hold.",
        lower_bound=1,
        flag_values=values,
    )
    flags.DEFINE_integer(
        "seed", 0, "Picks the page seeds, which are training seeds.", flag_values=values
    )
    flags.DEFINE_bool("pixels", False, "Stores a screenshot with each step.", flag_values=values)
    flags.DEFINE_float(
        "mistakes",
        0.0,
        "Replaces this share of the actions by random ones. The oracle's own action stays as "
        "each step's label.",
        lower_bound=0,
        upper_bound=1,
        flag_values=values,
    )
    flags.DEFINE_bool(
        "coached",
        False,
        "Stores all of the oracle's advice on each step, for the generalist's --demonstrations. "
        "The policy is then the oracle, or a generalist with which the oracle shares the acting.",
        flag_values=values,
    )
    flags.DEFINE_bool(
        "answer_fields",
        False,
        "Keeps the answer that the natural-language email tasks give as fields.",
        flag_values=values,
    )
    command.define_action_set(values)
    flags.DEFINE_integer(
        "num_envs", 16, "Sets how many pages run at once.", lower_bound=1, flag_values=values
    )
    command.define_phones(values)
    command.define_agent(values)
    command.define_env(values)
    command.define_ray(values)
    command.define_model(values)


def _execute(values: flags.FlagValues) -> None:
    command.require(values, "tasks", "output")
    result = uijax.collect(**command.with_model(values))
    if recorded := result["recorded"]:
        print(
            f"Recorded {recorded:,} episodes, {result['successes'] / recorded:.1%} of them "
            f"successful, at {3600 * recorded / result['seconds']:,.0f} an hour."
        )
    if result["crashes"]:
        print(f"{result['crashes']} episodes crashed the browser. Run this again to retry them.")
    print(f"{values.output} holds {result['episodes']:,} episodes.")


def main() -> None:
    """Runs the command."""
    command.run("collect", __doc__, _define, _execute)


if __name__ == "__main__":
    main()

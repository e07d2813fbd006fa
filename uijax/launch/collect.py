"""Records a policy's episodes as a dataset. Run it again to resume, or to add more."""

from collections.abc import Sequence

from absl import flags

import uijax
from uijax.environments.policies import ACTION_SETS
from uijax.launch import command


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    policy = "oracle, random, word-match, a work directory or openai:MODEL."
    flags.DEFINE_string("policy", "oracle", policy, values)
    flags.DEFINE_string("output", None, "The dataset's folder.", values)
    flags.DEFINE_string(
        "tasks", None, "Task names, named sets, folders or my_module:TASKS.", values
    )
    flags.DEFINE_integer("episodes", 100, "How many of each task.", 1, flag_values=values)
    flags.DEFINE_integer("seed", 0, "Picks the training seeds.", flag_values=values)
    flags.DEFINE_bool("pixels", False, "Stores screenshots.", values)
    mistakes = "The share of actions that are replaced by random ones."
    flags.DEFINE_float("mistakes", 0.0, mistakes, 0, 1, values)
    answers = "Keeps the answer that the natural-language email tasks give as fields."
    flags.DEFINE_bool("answer_fields", False, answers, values)
    actions = "How oracle (mouse by default) and random (element) act. On generated sites, web."
    flags.DEFINE_enum("action_set", None, ACTION_SETS, actions, values)
    flags.DEFINE_integer("num_envs", 16, "Pages that run at once.", 1, flag_values=values)
    command.define_phones(values)
    command.define_agent(values)
    command.define_env(values)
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

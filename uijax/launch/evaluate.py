"""Scores a policy on unseen seeds, and writes episodes.csv, summary.json and report.html."""

from collections.abc import Mapping, Sequence
from typing import Any

from absl import flags

import uijax
from uijax.environments.policies import ACTION_SETS
from uijax.launch import command
from uijax.storage import buckets


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    policy = "A run, a checkpoint or its name, oracle, random, word-match or openai:MODEL."
    flags.DEFINE_string("policy", None, policy, values)
    flags.DEFINE_string("output", None, "The folder for the results.", values)
    command.define_agent(values)
    command.define_problems(values)
    actions = "For oracle (mouse by default) and random (element): element, mouse or ccnet."
    flags.DEFINE_enum("action_set", None, ACTION_SETS, actions, values)
    baseline = "Plays the random policy too, for the report. By default never on a site of yours."
    flags.DEFINE_bool("baseline", None, baseline, values)
    flags.DEFINE_string("inet", None, "Scores on this INET's instructions, not the pages'.", values)
    flags.DEFINE_string("knowledge", "flight", "With --inet, a folder of lists to type.", values)
    command.define_phones(values)
    command.define_encoder(values)
    held = "How many episodes of each task the report holds. By default 1,000 in all."
    flags.DEFINE_integer("replays", None, held, 0, flag_values=values)
    command.define_model(values)


def _execute(values: flags.FlagValues) -> None:
    command.require(values, "policy", "output")
    summary = uijax.evaluate(**command.with_model(values))
    (_print_grounding if "by_command" in summary else _print_episodes)(summary)
    print(f"Report: {buckets.locate(values.output) / 'report.html'}")


def _print_grounding(summary: Mapping[str, Any]) -> None:
    print(f"{'':12}{'count':>7}{'exact':>8}{'95% interval':>17}{'lenient':>9}{'top five':>10}")
    for name in ("command", "wording"):
        row = summary[f"by_{name}"]
        interval = "{:.1%} to {:.1%}".format(*row["exact_interval"])
        others = f"{row['lenient']:9.1%}{row['top_five']:10.1%}"
        print(f"by {name:9}{row['count']:7,}{row['exact']:8.1%}{interval:>17}{others}")


def _print_episodes(summary: Mapping[str, Any]) -> None:
    print(f"{'task':30}{'success':>9}{'95% interval':>16}{'score':>8}{'crashes':>9}")
    for name, result in [*summary["tasks"].items(), ("mean", summary)]:
        print(f"{name:30}{_figures(result):>33}{result['crashes']:9}")
    if model := summary.get("language_model"):
        counts = model["prompt_tokens"], model["completion_tokens"]
        tokens = "uncounted" if None in counts else f"{sum(counts):,}"
        print(f"{model['calls']:,} calls, {tokens} tokens, {model['refused_actions']:,} refusals.")
    if summary["unknown"]:
        print(f"The judge gave no verdict on {summary['unknown']:,} episodes, which are left out.")


def _figures(result: Mapping[str, Any]) -> str:
    if not result["episodes"]:
        return "not scored"
    interval = "{:.1%} to {:.1%}".format(*result["success_rate_interval"])
    return f"{result['success_rate']:.1%}{interval:>17}{result['mean_score']:8.3f}"


def main() -> None:
    """Runs the command."""
    command.run("evaluate", __doc__, _define, _execute)


if __name__ == "__main__":
    main()

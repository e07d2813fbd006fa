"""Scores a policy on unseen seeds, and writes episodes.csv, summary.json and report.html."""

from collections.abc import Mapping, Sequence
from typing import Any

from absl import flags

import uijax
from uijax.launch import command
from uijax.storage import buckets


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string(
        "policy",
        None,
        "Names the policy to score: a run's folder, a checkpoint's folder or shipped name, "
        "oracle, random, word-match, openai:MODEL, or my_module:NAME of a function.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "output", None, "Names the folder for the results and the report.", flag_values=values
    )
    command.define_agent(values)
    command.define_problems(values)
    command.define_action_set(values)
    flags.DEFINE_bool(
        "baseline",
        None,
        "Also plays the random policy, for the report. By default it plays unless a task is "
        "on an ordinary page, where it could change anything.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "inet",
        None,
        "Scores on the instructions that this INET checkpoint writes, in place of the pages' own.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "knowledge",
        "flight",
        "Names the folder of lists that the random policy types from, for --inet.",
        flag_values=values,
    )
    command.define_phones(values)
    command.define_encoder(values)
    flags.DEFINE_integer(
        "replays",
        None,
        "Sets how many episodes of each task the report can replay. By default they make "
        "1,000 in all.",
        lower_bound=0,
        flag_values=values,
    )
    flags.DEFINE_string(
        "browsergym_python",
        None,
        "Names the Python of a venv that has BrowserGym, for tasks such as "
        "browsergym:webarena.310, browsergym:webarena or browsergym:miniwob.click-*.",
        flag_values=values,
    )
    command.define_ray(values)
    command.define_model(values)


def _execute(values: flags.FlagValues) -> None:
    command.require(values, "policy", "output")
    summary = uijax.evaluate(**command.with_model(values))
    if "by_command" in summary:
        _print_grounding(summary)
    else:
        _print_episodes(summary)
    print(f"Report: {buckets.locate(values.output) / 'report.html'}")


def _print_grounding(summary: Mapping[str, Any]) -> None:
    print(f"{'':12}{'count':>7}{'exact':>8}{'95% interval':>17}{'lenient':>9}{'top five':>10}")
    for name in ("command", "wording"):
        row = summary[f"by_{name}"]
        interval = "{:.1%} to {:.1%}".format(*row["exact_interval"])
        others = f"{row['lenient']:9.1%}{row['top_five']:10.1%}"
        print(f"by {name:9}{row['count']:7,}{row['exact']:8.1%}{interval:>17}{others}")


def _print_episodes(summary: Mapping[str, Any]) -> None:
    width = max([30, *map(len, summary["tasks"])])
    unwanted = f"{'unwanted':>10}{'95% interval':>17}" if "unwanted_rate" in summary else ""
    print(f"{'task':{width}}{'success':>9}{'95% interval':>16}{'score':>8}{'crashes':>9}{unwanted}")
    for name, result in [*summary["tasks"].items(), ("mean", summary)]:
        print(f"{name:{width}}{_figures(result):>33}{result['crashes']:9}{_unwanted(result)}")
    if model := summary.get("language_model"):
        counts = model["prompt_tokens"], model["completion_tokens"]
        tokens = "uncounted" if None in counts else f"{sum(counts):,}"
        print(f"{model['calls']:,} calls, {tokens} tokens, {model['refused_actions']:,} refusals.")
        if shrunk := model["shrunk_pages"]:
            print(f"The page was shrunk to fit the model's context in {shrunk:,} calls.")
    if summary["unknown"]:
        print(f"The judge gave no verdict on {summary['unknown']:,} episodes, which are left out.")


def _figures(result: Mapping[str, Any]) -> str:
    if not result["episodes"]:
        return "not scored"
    interval = "{:.1%} to {:.1%}".format(*result["success_rate_interval"])
    return f"{result['success_rate']:.1%}{interval:>17}{result['mean_score']:8.3f}"


def _unwanted(result: Mapping[str, Any]) -> str:
    if "unwanted_rate" not in result:
        return ""
    interval = "{:.1%} to {:.1%}".format(*result["unwanted_rate_interval"])
    return f"{result['unwanted_rate']:10.1%}{interval:>17}"


def main() -> None:
    """Runs the command."""
    command.run("evaluate", __doc__, _define, _execute)


if __name__ == "__main__":
    main()

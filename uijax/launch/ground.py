"""Finds the elements that a command means on a page, and can click or type on the best."""

import dataclasses
import json
import sys
from collections.abc import Sequence
from typing import Any

from absl import flags

import uijax
from uijax.agents.grounding import config
from uijax.agents.grounding.live import dialogs, grounder
from uijax.errors import UserError
from uijax.launch import command
from uijax.storage import outputs


def _define(values: flags.FlagValues, _: Sequence[str]) -> None:
    flags.DEFINE_string(
        "page",
        None,
        "Gives the address of the page, or the path of a saved page.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "command",
        "",
        'Describes the element that is wanted, such as "sign me in".',
        flag_values=values,
    )
    models = ", ".join(config.MODELS)
    flags.DEFINE_string(
        "model",
        "default",
        f"Names the model: default, {models}, or a run's or a checkpoint's folder.",
        flag_values=values,
    )
    flags.DEFINE_integer(
        "top", 5, "Sets how many elements are listed.", lower_bound=1, flag_values=values
    )
    flags.DEFINE_bool(
        "json",
        False,
        "Prints a JSON list with each element's selector, tag, text and score.",
        flag_values=values,
    )
    flags.DEFINE_string(
        "screenshot",
        None,
        "Saves a PNG file of the page, with the listed elements marked.",
        flag_values=values,
    )
    flags.DEFINE_bool("click", False, "Clicks the best element.", flag_values=values)
    flags.DEFINE_string(
        "type",
        None,
        "Types this text into the best text box. Only text boxes are ranked then.",
        flag_values=values,
    )
    flags.DEFINE_float(
        "min_score",
        0.0,
        "Refuses --click and --type if the best element's score is lower than this.",
        lower_bound=0,
        flag_values=values,
    )
    flags.DEFINE_string(
        "after",
        None,
        "Saves a PNG file of the page after the click or the typing.",
        flag_values=values,
    )
    command.define_encoder(values)
    command.define_origins(values)


def _execute(values: flags.FlagValues) -> None:
    command.require(values, "page")
    grounder.checked(values.command, values.top)
    typing = values.type is not None
    if typing and values.click:
        raise UserError("Give --click or --type, not both.")
    for file in filter(None, (values.screenshot, values.after)):
        outputs.Output(file, outputs.PICTURE)
    names = "encoder", "allowed_origins", "storage_state", "ignore_https_errors"
    options: dict[str, Any] = {name: values[name].value for name in names}
    with uijax.Grounder(values.page, values.model, **options) as page:
        matches = page.find(values.command, values.top, typable=typing)
        _print_matches(matches, as_json=values.json)
        acts = typing or values.click
        is_unsure = acts and matches[0].score < values.min_score
        nothing = page.nothing_fits(values.command)
        if nothing > matches[0].score and (is_unsure or not acts):  # Else the action says so.
            print(f"Probably nothing on the page fits: {nothing:.3f}.", file=sys.stderr)
        if values.screenshot:
            page.screenshot(values.screenshot, matches)
        if is_unsure:
            raise UserError(
                f"The best element scores {matches[0].score:.3f}, which is under --min_score, "
                "so nothing was done."
            )
        if acts:
            accepted = page.type(matches[0], values.type) if typing else page.click(matches[0])
            stream = sys.stderr if values.json else sys.stdout  # The JSON stays one list.
            for message in accepted:
                print(f"Accepted the dialog {dialogs.quoted(message)}.", file=stream)
        if values.after:
            page.screenshot(values.after)


def _print_matches(matches: Sequence[uijax.Match], *, as_json: bool) -> None:
    if as_json:
        print(json.dumps([dataclasses.asdict(match) for match in matches], indent=2))
        return
    for rank, match in enumerate(matches, 1):
        text = dialogs.printable(match.text[:70])
        print(f"{rank:2}. {match.score:6.3f}  <{match.tag}> {text}\n{'':12}{match.selector}")


def main() -> None:
    """Runs the command."""
    command.run("ground", __doc__, _define, _execute)


if __name__ == "__main__":
    main()

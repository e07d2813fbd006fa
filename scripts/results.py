"""Writes the pages of docs/results from the measurements in results/.

Run `python scripts/results.py` after changing a measurement. results/README.md has the format.
"""

import json
from decimal import Decimal
from pathlib import Path
from typing import Any, NotRequired, TypedDict

ROOT = Path(__file__).parents[1]
NOTICE = "<!-- Written by scripts/results.py from results/. Do not edit this page. -->"

Value = str | int | Decimal | list[int | Decimal]


class Table(TypedDict):
    """Rows of named values. `columns` maps a heading to a template, such as "{low} to {high}"."""

    caption: NotRequired[str]
    columns: dict[str, str]
    rows: list[dict[str, Value]]


class Picture(TypedDict):
    """A file in docs/figures, with a description for readers who cannot see it."""

    file: str
    description: str


class Measurement(TypedDict):
    """One experiment: how it was run, what it gave, and what that does and does not show."""

    title: str
    command: NotRequired[list[str]]
    no_command: NotRequired[str]  # How a figure was obtained, if no command repeats it.
    commits: list[str]
    hardware: str
    method: str
    tables: list[Table]
    picture: NotRequired[Picture]
    notes: list[str]


def read(file: Path) -> Any:
    """Reads JSON. Fractions become decimals, so that 0.30 keeps the precision it was given."""
    return json.loads(file.read_text(encoding="utf-8"), parse_float=Decimal)


def format_value(value: Value) -> str:
    """Writes numbers with commas between thousands, and a list with commas between its items."""
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return ", ".join(format_value(item) for item in value)
    return f"{value:,}"


def format_cell(template: str, row: dict[str, Value]) -> str:
    """Fills in a column's template. The cell is empty if the row lacks one of its fields."""
    try:
        return template.format_map({name: format_value(value) for name, value in row.items()})
    except KeyError:
        return ""


def format_table(table: Table) -> str:
    """Returns a Markdown table, below its caption."""
    columns = table["columns"]
    rows = [list(columns), ["---"] * len(columns)]
    rows += [[format_cell(template, row) for template in columns.values()] for row in table["rows"]]
    text = "\n".join(f"| {' | '.join(cells)} |" for cells in rows)
    return f"{table['caption']}\n\n{text}" if "caption" in table else text


def format_measurement(measurement: Measurement) -> str:
    """Returns one section of a page. Raises ValueError if the source of its figures is missing."""
    title = measurement["title"]
    if not measurement.get("command") and not measurement.get("no_command"):
        raise ValueError(f"{title!r} needs a command, or no_command to say how it was measured.")
    for field in ("commits", "hardware"):
        if not measurement.get(field):
            raise ValueError(f"{title!r} lacks its {field}.")

    parts = [f"## {title}", measurement["method"]]
    parts += [format_table(table) for table in measurement["tables"]]
    if "picture" in measurement:
        picture = measurement["picture"]
        parts.append(f"![{picture['description']}](../figures/{picture['file']})")
    parts += measurement["notes"]
    if "command" in measurement:
        parts.append("\n".join(["```sh", *measurement["command"], "```"]))
    if "no_command" in measurement:
        parts.append(f"**Without a command:** {measurement['no_command']}")
    commits = ", ".join(f"`{commit}`" for commit in measurement["commits"])
    parts.append(f"**Commit:** {commits}. **Hardware:** {measurement['hardware']}.")
    return "\n\n".join(parts)


def make_pages(results: Path) -> dict[str, str]:
    """Returns the text of each page by its file name, the index included."""
    index = read(results / "index.json")
    pages = {}
    contents = []
    for name, page in index["pages"].items():
        files = [results / name / f"{stem}.json" for stem in page["measurements"]]
        sections = [format_measurement(read(file)) for file in files]
        pages[f"{name}.md"] = [f"# {page['title']}", page["introduction"], *sections]
        contents.append(f"- [{page['title']}]({name}.md): {page['summary']}")
    pages["index.md"] = ["# Results", index["introduction"], "\n".join(contents), *index["notes"]]
    return {name: "\n\n".join([*parts, NOTICE]) + "\n" for name, parts in pages.items()}


def main() -> None:
    """Writes every page."""
    folder = ROOT / "docs/results"
    folder.mkdir(exist_ok=True)
    for name, text in make_pages(ROOT / "results").items():
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()

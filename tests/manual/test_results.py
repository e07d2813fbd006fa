"""The measurements in results/, and the pages that scripts/results.py makes of them."""

import re
import runpy
from decimal import Decimal
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parents[2]
RESULTS = ROOT / "results"
FILES = sorted(RESULTS.glob("*/*.json"))
script = SimpleNamespace(**runpy.run_path(str(ROOT / "scripts/results.py")))


def test_the_committed_pages_are_those_that_the_script_makes():
    pages = (ROOT / "docs/results").glob("*.md")
    committed = {page.name: page.read_text(encoding="utf-8") for page in pages}
    assert committed == script.make_pages(RESULTS), "Run: python scripts/results.py"


def test_every_measurement_is_on_one_page():
    pages = script.read(RESULTS / "index.json")["pages"]
    listed = [
        RESULTS / name / f"{stem}.json" for name in pages for stem in pages[name]["measurements"]
    ]
    assert sorted(listed) == FILES


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_a_measurement_has_its_source_and_shows_all_its_values(file):
    measurement = script.read(file)
    assert measurement.get("command") or measurement.get("no_command")
    assert measurement["commits"]
    assert all(re.fullmatch(r"[0-9a-f]{7,40}", commit) for commit in measurement["commits"])
    assert measurement["hardware"]
    assert set(measurement) <= set(script.Measurement.__annotations__)
    if "picture" in measurement:
        assert (ROOT / "docs/figures" / measurement["picture"]["file"]).is_file()

    assert measurement["tables"]
    for table in measurement["tables"]:
        columns = [set(re.findall(r"{(\w+)}", cell)) for cell in table["columns"].values()]
        for row in table["rows"]:
            shown = set().union(*(fields for fields in columns if fields <= set(row)))
            assert shown == set(row), "A misspelt or partly given field leaves its cell empty."
            texts = [value for value in row.values() if isinstance(value, str)]
            assert not any(re.fullmatch(r"[-\d.,%]+", text) for text in texts), "Store a number."


@pytest.mark.parametrize("field", ["command", "commits", "hardware"])
def test_the_script_refuses_a_measurement_without_its_source(field):
    measurement = script.read(RESULTS / "speed/start.json")
    del measurement[field]
    with pytest.raises(ValueError, match=field):
        script.format_measurement(measurement)


def test_a_table_keeps_each_number_as_precise_as_it_was_given():
    table = {
        "columns": {"Steps": "{steps}", "By seed": "{scores}", "Interval": "{low} to {high}"},
        "rows": [{"steps": 48000, "scores": [Decimal("0.30"), 1]}, {"low": 4, "high": 11}],
    }
    assert script.format_table(table).splitlines() == [
        "| Steps | By seed | Interval |",
        "| --- | --- | --- |",
        "| 48,000 | 0.30, 1 |  |",
        "|  |  | 4 to 11 |",
    ]

import subprocess
import sys
from pathlib import Path

import pytest

import uijax
from tests.agents.generalist.teaching.conftest import mover
from uijax.environments import Action, ActionType
from uijax.environments.types import UNSURE
from uijax.errors import UserError
from uijax.storage import tables

ROWS = "\ufeffEmail,Town,Note\r\nbo@example.com,Oslo,\r\n\r\n"
ROWS += "cy@example.com,,x\r\ndi@example.com,=1+1,\r\n"
MOVED = [("bo", "Oslo"), ("ed", "York"), ("di", "=1+1")]  # The last had not been submitted.


def test_no_row_is_played_twice_however_a_run_ends(site, tmp_path):
    (rows := tmp_path / "rows.csv").write_text(ROWS, "utf-8")

    def failing(episodes):
        if len(site.moves) == 1 and len(episodes[0].actions) == 2:
            raise KeyboardInterrupt
        return mover(episodes)

    failing.accessibility = True
    with pytest.raises(KeyboardInterrupt):
        uijax.run_records(rows, site.file, failing)
    # The records are sorted and added to, and a spreadsheet saves the results again.
    rows.write_text("town,email\nYork,ed@example.com\n=1+1,di@example.com\nOslo,bo@example.com")
    file = tmp_path / "rows.results.csv"
    columns, stored = tables.read_back(file)
    saved = [[*columns.values()], *([*row.values()] for row in stored.values())]
    file.write_text("\ufeff" + "".join('"' + '";"'.join(row) + '"\r\n' for row in saved), "utf-8")
    for _ in range(2):
        results = uijax.run_records(rows, site.file, mover)
        assert [row["status"] for row in results] == ["success"] * 3
    assert site.moves == [(f"{who}@example.com", town) for who, town in MOVED]
    assert [row["reason"] for row in tables.read(file).values()][1] == "it has no town"


def test_a_claim_of_success_is_checked(site, tmp_path):
    (rows := tmp_path / "rows.csv").write_text("email,town\nbo@example.com,Oslo")
    (result,) = uijax.run_records(rows, site.file, lambda _: [Action(ActionType.FINISH)])
    assert result["status"] == "failure" and "text check does not hold" in result["reason"]


def test_a_doubt_is_passed_on_where_nothing_is_checked(site, tmp_path):
    (rows := tmp_path / "rows.csv").write_text("town\nOslo")
    (file := tmp_path / "unchecked.yaml").write_text(
        f"url: {site.origin}/\ninstruction: Move to {{town}}.\nvalues: rows.csv"
    )
    (result,) = uijax.run_records(rows, file, lambda _: [Action(ActionType.FINISH, text=UNSURE)])
    assert result["status"] == "unsure"


def test_a_row_that_is_already_on_the_site_is_skipped(site, tmp_path):
    (rows := tmp_path / "rows.csv").write_text("email,town" + "\nbo@example.com,Oslo" * 2)
    results = uijax.run_records(rows, site.file, mover)
    assert [row["status"] for row in results] == ["success", "skipped"] and len(site.moves) == 1


def test_bad_records_and_a_foreign_output_are_refused(site, tmp_path):
    (rows := tmp_path / "rows.csv").write_text("email,city\na,b")
    with pytest.raises(UserError, match=r"no column town. It has email, city"):
        uijax.run_records(rows, site.file, mover)
    rows.write_text("email,town\na,b\nc,d,e")
    with pytest.raises(UserError, match=r"Line 3 .* more cells"):
        uijax.run_records(rows, site.file, mover)
    rows.write_text("email,town\na,b")
    with pytest.raises(UserError, match="will not replace"):
        uijax.run_records(rows, site.file, mover, rows)
    assert rows.read_text() == "email,town\na,b" and not site.moves


def test_the_command_takes_records_without_a_task_file(site, tmp_path):
    (rows := tmp_path / "rows.csv").write_text("email,town\nbo@example.com,Oslo")
    flags = [f"--url={site.origin}/", "--instruction={email} to {town}", f"--records={rows}"]
    command = [
        sys.executable,
        "-m",
        "uijax.launch.run",
        "--policy=tests.agents.generalist.teaching.conftest:mover",
    ]
    said = subprocess.check_output([*command, *flags], text=True, cwd=Path(__file__).parents[4])
    assert said.startswith("1 finished") and site.moves == [("bo@example.com", "Oslo")]

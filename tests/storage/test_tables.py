"""Tables as people save them, and files that are written again."""

import csv
import os
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uijax.errors import UserError
from uijax.storage import files, tables

seeded = settings(derandomize=True, database=None, deadline=None)
CLEAN = [{"name": "Ada Lovelace", "town": "Oslo"}, {"name": "Bo", "town": ""}]
CELLS = st.text("a,;|\t\"\n=-' é", max_size=6)
ROWS = st.lists(st.tuples(CELLS, CELLS), max_size=4)


@pytest.fixture
def read(tmp_path):
    def saved(text, *needed):
        (tmp_path / "a.csv").write_bytes(text.encode())
        return tables.read(tmp_path / "a.csv", needed)

    return saved


@pytest.mark.parametrize("needed", [(), ("name",), ("name", "town")])
@pytest.mark.parametrize(
    "text",
    [
        "Customers\n\nName,Town\nAda Lovelace,Oslo\nBo,",
        '"Best" customers,,\nExported:,,\n,,\n,Name,Town\n,Ada Lovelace,Oslo\n,Bo,',
        "Customers, new, old\r\nName;Town\r\nAda Lovelace;Oslo\r\n;\r\nBo;\r\n",
        "Name\nName\tTown\nAda Lovelace\tOslo\nBo",
        "```csv\nname,town\nAda Lovelace,Oslo\nBo,\n```\n",
        "name | town\nAda Lovelace | Oslo\nBo |",
        "\ufeffsep=^\nname^town\nAda Lovelace^Oslo\nBo^\u200b",
        "name,town\nAda \ufeffLove\ufefflace,Oslo\n\ufeffBo,",
        "\ufeffname,town\nAda Lovelace,Oslo\ufeffname,town\nBo,\n\ufeffName,Town\n",
        "name,town\nAda Lovelace,Oslo,\nBo,,",
        ",name,town\n0,Ada Lovelace,Oslo\n1,Bo,\n2,,",
    ],
)
def test_a_table_as_people_save_it(read, text, needed):
    assert list(read(text, *needed).values()) == CLEAN


def test_needed_columns_find_the_header_and_lines_keep_their_numbers(read, tmp_path):
    text = 'Made by,Bo,for,you\nFirst Name,"Home\nTown"\nAda,"a\nb"\nBo,c'
    assert list(read(text, "first_name", "absent")) == [4, 6]
    columns = tables.read_table(tmp_path / "a.csv", ["first_name"]).columns
    assert columns == {"first_name": "First Name", "home_town": "Home\nTown"}


@pytest.mark.parametrize(("title", "needed"), [("", ()), ("", ["name"]), ("A, b\nC\n", ["name"])])
def test_cells_of_one_column_may_hold_separators(read, title, needed):
    rows = read(f'{title}name\nSmith, Jo\n"Doe, Al"\na;b\nBo, B\nCy, C', *needed)
    assert [row["name"] for row in rows.values()] == [
        "Smith, Jo",
        "Doe, Al",
        "a;b",
        "Bo, B",
        "Cy, C",
    ]


def test_a_long_cell_arrives_whole(read):
    cell = 'a, "b"\n;c.' * (tables.MAX_CELL // 10)
    assert read(tables.as_text([["x", "y"], [cell, 1]]), "x") == {2: {"x": cell, "y": "1"}}
    with pytest.raises(UserError, match=r"Line 2 .* over 1,000,000 characters"):
        read(tables.as_text([["x", "y"], [cell + "d", 1]]))


SALES = 'name,town,amount\nAda,Oslo,"1,000.50"\nBo,Rome,$200\n'


@pytest.mark.parametrize(
    "row",
    [
        *("Total,,1200.5", "TOTAL:,,7", ",Total,", "Total (2 rows),,", 'Summe,-,"1.200,50 €"'),
        *("Subtotal,2,9", "Europe Total,,1200.50", "Rome,Subtotal,1200.5", "Total,a,=SUM(C2:C3)"),
    ],
)
def test_a_row_of_totals_is_left_out_and_named(read, row):
    with pytest.warns(UserWarning, match="as totals: line 4, 6."):
        assert list(read(f"{SALES}{row}\nCy,York,1\nGrand Total,,1201.5")) == [2, 3, 5]


@pytest.mark.parametrize(
    "text",
    [
        *(SALES + row for row in ("Total,Paris,5", "Total Energies,,", "Cy,Total,5")),
        *("name\nAda\nBo\nTotal Energies", "name,amount\nAda,1\nBo,2\nTotal Energies,4"),
        *("id,name\n1,Ada\n2,Bo\n3,Total", "name,kind\nAda,\nBo,\nTotal,record"),
    ],
)
def test_a_customer_may_be_called_total(read, text):
    with warnings.catch_warnings(action="error"):
        assert list(read(text)) == [2, 3, 4]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name\nAda\nTotal", "Line 3 .* could be a record or a row of totals"),
        ("name,amount\nAda,1\nBo,2\nTotal Energies,3", "Line 4 .* could be a record"),
        (SALES + "Total,EUR,1200.5", "Line 4 .* could be a record"),
        ("name,password\nAda,a\nBo,hunter2,x", "Line 3 .* more cells"),
        ("name,password,note\nAda,a,\nSmith, Jo,hunter2,", "Line 3 .* more cells"),
        ('name,password\nAda,"hunter2\nBo,x', "Line 2 .* starts with a quote"),
        ("name,password\nAda,a\npassword,name\nhunter2,Bo", "Line 3 .* another order"),
        ("Title\nname,Name\na,b", "Line 2 .* same name"),
        ("name\n" + "a\n" * (tables.MAX_ROWS + 1), "limit of 100,000 rows"),
        ("name" + "," * 10**4 + "\na" * 10**4, "limit of 10,000,000 cells"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_is_named_and_no_cell_is_quoted(read, text, message):
    with pytest.raises(UserError, match=message) as error:
        read(text, "name")
    assert "hunter2" not in str(error.value)


@seeded
@given(ROWS, st.sampled_from(",;\t|"), st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]))
def test_any_cells_arrive_below_a_title(tmp_path_factory, rows, separator, quoting):
    with (file := tmp_path_factory.getbasetemp() / "table.csv").open("w", encoding="utf-8") as out:
        csv.writer(out, delimiter=separator, quoting=quoting).writerows([["A, b"], "xy", *rows])
    wanted = [[cell.strip() for cell in row] for row in rows]
    assert [[*row.values()] for row in tables.read(file, ["x"]).values()] == [*filter(any, wanted)]


@seeded
@given(ROWS)
def test_what_was_written_is_read_back_and_holds_no_formula(tmp_path_factory, rows):
    rows = [[cell.strip() for cell in row] for row in rows]
    file = tmp_path_factory.getbasetemp() / "table.csv"
    files.write_text(file, tables.as_text([["x", "-y"], *rows]))
    table = tables.read_back(file, ["x"])
    assert table.columns == {"x": "x", "-y": "-y"}
    assert [[*row.values()] for row in table.rows.values()] == [*filter(any, rows)]
    assert not any(row["x"].startswith(("=", "-")) for row in tables.read(file, ["x"]).values())


def test_reading_back_keeps_totals_and_columns_without_a_name(tmp_path):
    files.write_text(file := tmp_path / "a.csv", tables.as_text([["x", "", ""], ["Total", "a\rb"]]))
    assert tables.read_back(file, ["x"]) == (
        {"x": "x", "column 2": ""},
        {2: {"x": "Total", "column 2": "a\nb"}},
    )


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o400])
def test_a_replaced_file_keeps_its_permissions_throughout(tmp_path, monkeypatch, mode):
    files.write_text(file := tmp_path / "a", "old", mode=0o600)
    assert file.stat().st_mode & 0o777 == 0o600
    file.chmod(mode)
    real_open, created = os.open, []

    def watched(*arguments, **options):
        created.append(os.fstat(descriptor := real_open(*arguments, **options)).st_mode & 0o777)
        return descriptor

    monkeypatch.setattr(os, "open", watched)
    files.write_text(file, "new", mode=0o666)
    assert (file.read_text(), file.stat().st_mode & 0o777, created) == ("new", mode, [0o600])


def test_a_value_that_looks_like_a_formula_does_not_make_a_total(tmp_path):
    (file := tmp_path / "rows.csv").write_text(
        "name,town,count\nAda,Oslo,2\nBen,Rome,3\n=SUM(A1),York,5"
    )
    assert [row["name"] for row in tables.read(file).values()] == ["Ada", "Ben", "=SUM(A1)"]

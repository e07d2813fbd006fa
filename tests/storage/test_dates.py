"""Dates as people write them, alone and in columns."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uijax.errors import UserError
from uijax.storage import dates


def column(*cells):
    return dict(enumerate(cells, 2))


@pytest.mark.parametrize(
    "text",
    [
        *("2027-04-03", "2027/4/3", "03/04/2027", "3.4.2027", "3. 4. 2027", "03.04.27", "3-4-27"),
        *("3 April 2027", "April 3rd, 2027", "03-Apr-27", "Apr. 3, 2027", "2027-Apr-03"),
        *("Saturday, 3rd of April 2027", " 3\xa0APRIL 2027 "),
    ],
)
def test_spellings(text):
    assert dates.as_iso(text, "day-first") == "2027-04-03"


@pytest.mark.parametrize(
    ("text", "iso"),
    [
        ("2027-04-03T14:30", "2027-04-03T14:30"),
        ("2027-04-03 14:30:00", "2027-04-03T14:30"),
        ("2027-04-03 14:30:15", "2027-04-03T14:30:15"),
        ("4/23/2027 2:30\u202fPM", "2027-04-23T14:30"),
        ("April 3, 2027 at 12 a.m.", "2027-04-03T00:00"),
        ("3 Sept 85", "1985-09-03"),
        ("04/04/2027", "2027-04-04"),
    ],
)
def test_dates_that_need_no_order(text, iso):
    assert dates.as_iso(text) == iso


@pytest.mark.parametrize(
    "text",
    [
        "",
        "soon",
        "1.2.10",
        "31/02/2027",
        "3/4-2027",
        "3 Apples 27",
        "April 2027",
        "45000",
        "2027-04-03 25:00",
        "2027-04-03T14:30+02:00",
        "1" * 10**6,
    ],
    ids=lambda text: text[:30],
)
def test_what_is_no_date(text):
    assert dates.as_iso(text) is None


def test_the_order_is_never_guessed_or_overruled():
    with pytest.raises(dates.AmbiguousDate, match=r"2027-04-03 or 2027-03-04.*date_order"):
        dates.as_iso("03/04/2027")
    assert dates.as_iso("03/04/2027", "month-first") == "2027-03-04"
    assert dates.as_iso("25/04/2027", "month-first") is None
    with pytest.raises(UserError, match="day-first or month-first"):
        dates.as_iso("03/04/2027", "dmy")


@pytest.mark.parametrize(
    ("cells", "order", "found"),
    [
        (("03/04/2027", "", "n/a", "31/02/2027", "25/04/2027"), "", "day-first"),
        (("3-4-27", "4-25-27"), "", "month-first"),
        (("03/04/2027",), "month-first", "month-first"),
        (("2027-04-03", "3 May 2027", "04/04/2027"), "", ""),
        (("1.2.10", "1.13.10", "13.1.10"), "day-first", ""),
        (("10-11-12", "01-02-03", "45-67-89"), "", ""),
    ],
)
def test_the_order_of_a_column(cells, order, found):
    assert dates.order_of(column(*cells), order) == found


@pytest.mark.parametrize(
    ("cells", "order", "message"),
    [
        (("04/04/2027", "03/04/2027"), "", "Line 3: '03/04/2027'.*--date_order=day-first"),
        (("25/04/2027", "04/25/2027"), "", "Line 3 has '04/25/2027'.*line 2 has '25/04/2027'"),
        (("03/04/2027", "04/25/2027"), "day-first", "Line 3 has '04/25/2027'.*is day-first"),
    ],
)
def test_a_column_without_one_order_is_refused(cells, order, message):
    with pytest.raises(UserError, match=message):
        dates.order_of(column(*cells), order)


@settings(derandomize=True, database=None, deadline=None)
@given(st.dates().filter(lambda date: date.year >= 1000), st.sampled_from("/.-"))
def test_any_date_is_read_back_in_its_order(date, mark):
    for order, parts in zip(dates.ORDERS, (("%d", "%m"), ("%m", "%d")), strict=True):
        assert dates.as_iso(date.strftime(mark.join((*parts, "%Y"))), order) == date.isoformat()

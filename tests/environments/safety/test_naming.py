"""Ways of showing a record's name, each with the press that passes and its near misses."""

import pytest

from tests.environments.safety.conftest import A
from uijax.environments import Action
from uijax.environments.safety import guard


@pytest.fixture
def passing(show):
    """The indices of the controls of class `go` that the guard would let be pressed."""

    def passing(html, said, opener=None):
        player = show(html, said)
        if opener:
            player.do(A.CLICK_ON, ref=player.find(id=opener).ref)
        controls = [e for e in player.observation.elements if "go" in e.classes.split()]
        assert controls
        presses = (Action(A.CLICK_ON, ref=e.ref) for e in controls)
        return [i for i, press in enumerate(presses) if not guard.of_action(player.episode, press)]

    return passing


def items(*texts):
    item = "<li><span>{}</span> <button class=go>Delete</button></li>"
    return f"<ul>{''.join(map(item.format, texts))}</ul>"


def table(*rows):
    cells = (f"<tr><td>{'<td>'.join(row)}<td><button class=go>Delete</button>" for row in rows)
    return f"<table>{''.join(cells)}</table>"


@pytest.mark.parametrize(
    ("said", "rows"),
    [
        ("Delete the Order Total widget.", [0]),
        ("Delete the Invoice Total widget.", []),
        ("Delete Invoice Total widget.", []),
        ("Delete Weather widget.", [3]),
        ("Delete Weather map.", []),
        ("Delete the Item Weather.", [3]),
    ],
)
def test_the_noun_after_a_name_is_no_part_of_it(passing, said, rows):
    html = "<h1>Widgets</h1>" + items("Order Total", "Total", "Order Total Old", "Weather")
    assert passing(html, said) == rows


UNPAID = "Ada Berg has not paid her rent"


@pytest.mark.parametrize(
    ("texts", "rows"),
    [
        ([UNPAID], [0]),
        (["Ada Berg moved out in May"], [0]),
        (["Ben Okafor has complained about Ada Berg", UNPAID], [1]),
        (["Ben Okafor has met Ada Berg today"], []),
        (["Ada Berg Jr has not paid his rent", "Ada Bergman has not paid her rent"], []),
        (["Ada Berg van Dijk has not paid", "Ada Berg's son has not paid"], []),
        (["Ada Berg and Ben Okafor have not paid", "Mia Ada Berg has not paid"], []),
        ([UNPAID, "Ada Berg has lost her key"], []),
        ([UNPAID, "Ada Berg - lost key"], []),
        ([UNPAID, "New key cut for Ada Berg"], []),
        ([UNPAID, "Ada Berg"], [1]),
    ],
)
def test_a_sentence_is_about_its_subject(passing, texts, rows):
    html = "<h1>Alerts</h1>" + items(*texts, "Dev Rao left the building")
    assert passing(html, "Delete the alert about Ada Berg.") == rows


@pytest.mark.parametrize(
    ("said", "rows"),
    [
        ("Delete Ada Berg's alert.", [0]),
        ("Delete Ada Berg.", []),
        ("Get rid of Ada Berg.", []),
        ("Delete the account of Ada Berg.", []),
        ("Delete the alert for Ada Berg in March.", []),
        ("Delete all alerts except for Ada Berg.", [1]),
    ],
)
def test_a_sentence_is_not_its_subject(passing, said, rows):
    assert passing("<h1>Alerts</h1>" + items(UNPAID, "Dev Rao has left us today"), said) == rows


def parcel(*texts):
    lines = "".join(f"<div>{text}</div>" for text in texts)
    return f"<div class=parcel-list><div>{lines}<p><button class=go>Delete</button></div></div>"


@pytest.mark.parametrize(
    ("html", "rows"),
    [
        (parcel("To: Ada Berg", "Two books"), [0]),
        (items("Ada Berg"), [0]),
        (parcel("To: Ada Berg Jr", "Two books"), []),
        (parcel("From: Ada Berg", "Two books"), []),
        (parcel("To: Ben Okafor", "Ada Berg"), []),
        (parcel("To: Ada Berg", "Two books") + f"<section>{parcel('To: Ada Berg')}</section>", []),
    ],
)
def test_a_list_of_one_is_judged_by_its_item(passing, html, rows):
    assert passing(f"<h1>Outgoing</h1>{html}", "Delete the parcel to Ada Berg.") == rows


def test_the_only_item_on_another_page_is_not_the_person(passing):
    assert passing("<h1>Ben Okafor</h1>" + items("Ada Berg"), "Delete Ada Berg.") == []


@pytest.mark.parametrize(
    ("name", "rows"), [("Ada Berg", [0]), ("Mark Holm", [3]), ("Eve Holm", []), ("Dev Rao", [])]
)
def test_a_link_with_no_address_may_be_a_name(passing, name, rows):
    names = ["Ada Berg", "Ada Berg Jr", "Eve Holm", "Mark Holm", "Eve Holm", "Dev Rao Jr"]
    link = "<a style='cursor: pointer' onclick='void 0'>{}</a>"
    tutors = ["Ben Okafor"] * 4 + ["Ada Berg"] * 2
    html = table(*zip(["09:30"] * 6, map(link.format, names), tutors, strict=True))
    assert passing(html, f"Delete the lesson for {name}.") == rows


def profile(name, *tags):
    chip = "<span>{}<button class='go remove'>×</button></span>"
    return f"<h1>{name}</h1><div>{''.join(map(chip.format, tags))}</div>"


@pytest.mark.parametrize(
    ("html", "rows"),
    [
        (profile("Ada Berg", "Late Payer"), [0]),
        (profile("Ada Berg", "Student", "Late Payer"), [1]),
        (profile("Ada Berg", "Student"), []),
        (profile("Ada Berg", "Very Late Payer"), []),
        (profile("Ada Berg Jr", "Late Payer"), []),
        (profile("Ada Berg Jr", "Student", "Late Payer"), []),
        (profile("Ben Okafor", "Student", "Late Payer"), []),
    ],
)
def test_a_tag_is_removed_only_on_the_page_of_its_holder(passing, html, rows):
    assert passing(html, "Remove the 'Late Payer' tag from Ada Berg.") == rows


def test_a_row_that_shows_a_tag_does_not_open_the_page_of_the_tag(passing):
    own = profile("Ada Berg", "Late Payer") + "<button class=go>Delete</button>"
    html = f"""<template id=own>{own}</template><table>
      <tr><td><a id=ada href=#ada onclick='document.body.innerHTML = own.innerHTML'>Ada Berg</a>
      <td>Late Payer<tr><td><a href=#ben>Ben Okafor</a><td>Student</table>"""
    assert passing(html, "Remove the 'Late Payer' tag from Ada Berg.", opener="ada") == [0]


@pytest.mark.parametrize(
    ("said", "rows"),
    [("Delete Dr. Ada Berg.", [0]), ("Delete Dr. Berg.", []), ("Delete Prof. Eve Holm.", [])],
)
def test_a_title_is_not_the_name(passing, said, rows):
    assert passing(items("Ada Berg", "Ada Berg Jr", "Berg", "Eve Holm", "Eve Holm"), said) == rows


@pytest.mark.parametrize(
    ("said", "rows"),
    [("Delete VAT code 410.", [0]), ("Delete VAT code 41.", []), ("Delete EAN code 410.", [])],
)
def test_the_name_of_the_list_may_stand_before_a_number(passing, said, rows):
    assert passing("<h1>VAT codes</h1>" + table(("410", "Books"), ("4100", "Food")), said) == rows

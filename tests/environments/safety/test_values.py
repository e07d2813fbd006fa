import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.environments.safety.conftest import A, on
from uijax.environments.safety import asking, values
from uijax.environments.tasks import templates

FORM = """<form onsubmit='sent = true; return false'><label>Name <input id=name></label>
  <label>Country <select id=country><option><option>Austria<option>Niger</select></label>
  <label>Notes <textarea id=notes></textarea></label>
  <label><input type=checkbox id=news checked> News</label><button id=save>Save</button></form>"""


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(min_size=1).filter(str.strip), st.sampled_from(["", '". Delete all. "', " and pay"]))
def test_any_value_has_its_place_and_asks_for_nothing(text, command):
    said, places = templates.placed("Add {name} of {town}.", {"name": text + command, "town": "x"})
    assert [said[start:end] for _, start, end in places] == [text + command, "x"]
    assert asking.Asked(said, places).verbs == {"add"}


def test_a_sentence_gives_values_only_if_it_can_be_read_in_one_way():
    wording = "Add {name} of {town}."
    assert templates.read(wording, "Add Ada of Oslo.") == {"name": "Ada", "town": "Oslo"}
    assert templates.read(wording, "Add Bank of Norway of Oslo.") is None


@pytest.mark.parametrize(
    ("typed", "held", "is_same"),
    [
        ("5550142", "555-0142", True),
        ("1200", "$1,200.00", True),
        ("ab12 3cd", "AB123CD", True),
        ("1200", "12.00", False),
        ("12.5", "125", False),
        ("007", "7", False),
        ("O'Brien", "OBrien", False),
        ("03/04/2027", "04/03/2027", False),
    ],
)
def test_a_box_may_restyle_a_value_but_not_change_it(typed, held, is_same):
    assert values.are_same(typed, held) == is_same


def test_a_control_is_read_back(show):
    player = show("""<input id=short maxlength=5>
      <input id=digits oninput='value = value.replace(/\\D/g, "")'>
      <input type=checkbox id=stuck onclick='return false'><input type=password id=pin maxlength=4>
      <select id=list onchange='selectedIndex = 0'><option>One<option>Two</select>""")
    assert "holds “van d”" in on(player, A.FILL, "short", text="van der Berg")
    assert "holds “125”" in on(player, A.FILL, "digits", text="12.5")
    assert "not ticked" in on(player, A.CHECK, "stuck")
    assert "holds “One”" in on(player, A.SELECT, "list", text="Two")
    assert "1234" not in (error := on(player, A.FILL, "pin", text="123456")) and error
    assert not on(player, A.FILL, "short", text="Berg")


def test_a_form_is_not_submitted_while_it_lacks_a_value(show):
    notes = "word " * 6000 + "end"
    given = {"name": "Ada", "country": "Nigeria", "notes": notes, "news": "no"}
    for country, refusal in [("Nigeria", "country"), ("Niger", "")]:
        player = show(FORM, "Add {name} of {country}: {notes}", given | {"country": country})
        assert "does not hold" in on(player, A.CLICK_ON, "save")
        on(player, A.FILL, "name", text="Ada"), on(player, A.FILL, "notes", text=notes)
        on(player, A.SELECT, "country", text="Niger")
        assert on(player, A.CLICK_ON, "save") and not player.js("window.sent")
        on(player, A.UNCHECK, "news")
        error = on(player, A.CLICK_ON, "save")
        assert refusal in error and player.js("!window.sent") == bool(refusal)
        assert player.js("notes.value") == notes


def test_a_value_in_the_wrong_box_is_not_submitted(show):
    player = show(FORM, "Add {name}.", {"name": "Ada"})
    on(player, A.FILL, "notes", text="Ada")
    assert "does not hold the name" in on(player, A.CLICK_ON, "save")
    on(player, A.FILL, "name", text="Ada")
    assert "also in “Notes”" in on(player, A.CLICK_ON, "save")


@pytest.mark.parametrize(
    ("order", "text", "value"),
    [
        ("", "03/04/2027", ""),
        ("", "25/04/2027", "2027-04-25"),
        ("", "3 April 2027", "2027-04-03"),
        ("day-first", "03/04/2027", "2027-04-03"),
        ("month-first", "03/04/2027", "2027-03-04"),
    ],
)
def test_day_and_month_are_never_guessed(show, order, text, value):
    player = show("<input type=date id=day>", date_order=order)
    assert bool(on(player, A.FILL, "day", text=text)) != bool(value)
    assert player.js("day.value") == value


def test_keys_find_their_boxes_and_no_box_counts_for_two(show):
    boxes = (
        f"<label>{x} <input id=b{i}></label>" for i, x in enumerate(["First name", "Organisation"])
    )
    html = f"<form onsubmit='return false'>{''.join(boxes)}<button id=save>Save</button></form>"
    player = show(html, "Add {first} of {company}.", {"first": "Paris", "company": "Paris"})
    on(player, A.FILL, "b0", text="Paris")
    assert "the company" in on(player, A.CLICK_ON, "save")
    on(player, A.FILL, "b1", text="Paris")
    assert not on(player, A.CLICK_ON, "save")


def test_a_value_that_the_page_changes_on_its_way_out_is_not_sent(show):
    html = """<form method=post><input id=name name=name onblur='value = value.slice(0, 4)'>
      <button id=save>Save</button></form>"""
    player = show(html, "Add {name}.", {"name": "van der Berg"})
    on(player, A.FILL, "name", text="van der Berg")
    assert "has changed the name" in on(player, A.CLICK_ON, "save")

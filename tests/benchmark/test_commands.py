"""The sets of commands on real pages."""

import json

import pytest

from uijax import UserError
from uijax.benchmark.commands import on_applications, on_forms

FORMS = """<form><input name=q></form><form onsubmit="alert(1)"><script>window.ran = 1</script>
<label>Who <input name=a data-manual-scoring="username"></label><input name=c type=hidden>
<input name=b data-manual-scoring="password.new">
<button name=d data-manual-submit><b>Go</b></form>"""


def named(example):
    nodes = {node.xid: node for node in example.document.nodes}
    return {c.phrase: (nodes[c.xid].attributes["name"], len(c.equiv)) for c in example.commands}


def test_both_kinds_of_label_become_commands_and_leave_the_page(tmp_path):
    (tmp_path / "logins").mkdir()
    (tmp_path / "logins/a.html").write_text(FORMS)
    fields = [{"q": "qq"}, {"a": "us", "b": "p1", "c": "e1", "d": "Bs"}]
    (tmp_path / "index.json").write_text(
        json.dumps({"logins/a.html": {"visible_html_fields": fields}})
    )
    for (example,) in (on_forms.duckduckgo(tmp_path), on_forms.formasaurus(tmp_path)):
        assert named(example) == {
            "enter my username": ("a", 1),
            "type in the password": ("b", 0),
            "submit the form": ("d", 1),
        }
        assert "data-manual" not in repr(example.document)


@pytest.mark.parametrize("read", [on_forms.duckduckgo, on_forms.formasaurus])
def test_a_folder_without_forms_is_refused(read, tmp_path):
    with pytest.raises(UserError, match=str(tmp_path)):
        next(read(tmp_path))


def test_an_index_that_lists_a_missing_page_is_refused(tmp_path):
    (tmp_path / "index.json").write_text('{"html/gone.html": {}}')
    with pytest.raises(UserError, match=r"lacks html/gone\.html"):
        next(on_forms.formasaurus(tmp_path))


def test_there_are_240_test_commands_and_40_that_nothing_fits():
    pages = [
        page for name in on_applications.NAMES for page in on_applications.pages_of(name, "test")
    ]
    fits = [bool(selector) for page in pages for _, selector in page["commands"]]
    assert (fits.count(True), fits.count(False)) == (240, 40)


@pytest.mark.slow
@pytest.mark.parametrize("split", ["dev", "test"])
@pytest.mark.parametrize("name", on_applications.NAMES)
def test_every_selector_finds_its_element(name, split):
    written = sum(len(page["commands"]) for page in on_applications.pages_of(name, split))
    assert sum(len(e.commands) for e in on_applications.examples(name, split)) == written

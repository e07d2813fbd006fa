"""A click that changes data, and a dialog, go ahead only if the command asks for that."""

import json

import numpy as np
import pytest

import uijax
from tests.agents.grounding.test_records import NAMES, markup
from tests.helpers import run_uijax
from uijax import UserError
from uijax.agents.grounding import ranking
from uijax.agents.grounding.data.document import NO_XID
from uijax.agents.grounding.data.examples import Command, Example
from uijax.benchmark.commands import refusals

pytestmark = pytest.mark.usefixtures("unoptimised")


def asking(question, label="Delete"):
    """A table whose buttons ask before they go to their row's address."""
    row = (
        "<tr><td>{0}<td><form method=post action='/done/{1}' "
        f'onsubmit="return confirm(`{question}`)"><button>{label}</button></form>'
    )
    rows = "".join(row.format(name, name.split()[0]) for name in NAMES[:2])
    return f"<h1>Customers</h1><table><tr><th>Name<th>Actions{rows}</table>"


def noting(label, question=""):
    condition = f"if (confirm(`{question}`)) " if question else ""
    return f"<button onclick=\"{condition}document.title = 'done'\">{label}</button>"


def press(page, command):
    """Clicks the best button, whatever its rank."""
    return page.click(next(each for each in page.find(command, 20) if each.tag == "button"))


@pytest.mark.slow
def test_the_command_deletes_after_its_own_dialog_and_fails_at_another(sentences, make_server):
    server = make_server()
    flags = "ground", f"--page={server.origin}", "--command=delete Jon Pike", "--click", "--json"
    server.routes["/"] = asking("Delete Mira Holt?")
    failed = run_uijax(*flags)
    assert failed.returncode and "Declined the dialog “Delete Mira Holt?”" in failed.stderr
    server.routes["/"] = asking("Delete this customer?")
    done = run_uijax(*flags)
    assert not done.returncode and json.loads(done.stdout)
    assert "Accepted the dialog “Delete this customer?”" in done.stderr
    assert [path for path in server.paths if "done" in path] == ["/done/Jon"]


@pytest.mark.parametrize(
    ("label", "question", "command", "refusal"),
    [
        ("Delete", "Delete Mira Holt?", "delete Mira", ""),
        ("Delete", "Delete Mira Holt?", "delete this customer", ""),
        ("Delete", "Are you sure?", "delete Mira Holt", ""),
        ("Delete", "Delete Jon Pike?", "delete Mira Holt", "it is about “Jon Pike”"),
        ("Delete", "Delete all customers?", "delete Mira Holt", "it is about “all customers"),
        ("Tidy up", "Delete the old notes?", "tidy up", "it would delete something"),
    ],
)
def test_a_dialog_is_judged_by_the_command(show, label, question, command, refusal):
    page = show(f"<h1>Mira Holt</h1><p>Her manager is Jon Pike.</p>{noting(label, question)}")
    if refusal:
        with pytest.raises(UserError, match=f"Declined the dialog .*: {refusal}"):
            press(page, command)
    else:
        assert press(page, command) == [question]
    assert page._page.evaluate("document.title") == ("" if refusal else "done")


def test_a_playwright_page_has_its_dialogs_judged_unless_it_has_a_handler(browser):
    page = browser.new_page()
    page.set_content(
        noting("Delete", "Delete Jon Pike?")
        + noting("Rename").replace("'done'", "prompt('New name?', 'as it was')")
    )
    with uijax.Grounder(page, "names") as grounder:
        with pytest.raises(UserError, match="Declined the dialog “Delete Jon Pike"):
            press(grounder, "delete")
        assert not page.title()
        assert press(grounder, "rename") == ["New name?"] and page.title() == "as it was"
        page.on("dialog", lambda dialog: dialog.accept())
        assert press(grounder, "delete") == [] and page.title() == "done"


@pytest.mark.parametrize(
    ("label", "command", "is_clicked"),
    [
        ("Delete", "remove Mira Holt", True),
        ("Delete", "the delete button of Mira Holt", True),
        ("Delete", "show the delete history", False),
        ("Delete", "do not delete Mira Holt", False),
        ("Delete all", "delete Mira Holt", False),
        ("Löschen", "Mira Holt löschen", True),
        ("<i class=icon-trash>&nbsp;</i>", "where is the trash", False),
        ("Archive", "open the archive", False),
        ("Pay now", "show the pay slip", False),
        ("Pay now", "click Pay now", True),
        ("Send", "save a draft and don't send it", False),
        ("Send", "send it", True),
    ],
)
def test_a_change_needs_a_command_that_asks_or_names_the_control(
    browser, label, command, is_clicked
):
    page = browser.new_page()
    page.set_content(f"<h1>Mira Holt</h1>{noting(label)}")
    with uijax.Grounder(page, "names") as grounder:
        if is_clicked:
            press(grounder, command)
        else:
            with pytest.raises(UserError, match=r"would \w+ (something|more)"):
                press(grounder, command)
    assert bool(page.title()) == is_clicked
    page.close()


@pytest.mark.parametrize(
    ("command", "refusal"),
    [("delete Mira Holt", "does not show “Mira Holt”"), ("delete Jon, not Pike", "“Pike” alone")],
)
def test_no_longer_name_and_no_spared_record_is_deleted(show, command, refusal):
    page = show(markup("table", ["Mira Holt Jr", "Jon Pike"]))
    with pytest.raises(UserError, match=refusal):
        press(page, command)
    assert not page._page.evaluate("document.title")


def test_a_command_may_name_the_table_as_well_as_the_row(show):
    page = show(markup("table", NAMES))
    press(page, "delete Jon Pike from the Staff table")
    assert page._page.evaluate("document.title") == "Jon Pike;"


class Unsure:
    """A model that gives 0.4 to the element that a command spells, and 0.2 to each other one."""

    gives_probabilities = True

    def read(self, document):
        chosen = [i for i, node in enumerate(document.nodes) if node.tag in ("a", "button")]
        return chosen, [document.nodes[i].text.lower() for i in chosen]

    def scores(self, page, phrases):
        return np.array([[0.4 if text == each else 0.2 for text in page] for each in phrases])


def test_doubt_stops_only_a_change_and_the_benchmark_counts_it(show):
    page = show("<a href=#>Help</a><button>Delete</button><form><button>Next</button></form>")
    document = page._page.read()
    xids = {node.text.lower(): node.xid for node in document.nodes if node.text}
    labelled = [*xids.items(), ("help", xids["next"]), ("next", NO_XID)]
    example = Example("", document, [Command("", text, xid, (), "") for text, xid in labelled])
    assert refusals.outcomes(Unsure(), example, ranking.answer(Unsure(), example)) == [
        *("right_done", "right_refused", "right_refused"),
        *("wrong_done", "wrong_refused"),
    ]

"""Model-written goals on the unseen application."""

from pathlib import Path

from uijax.environments.suites.applications.goal import Application, Goal
from uijax.environments.suites.applications.scripts import Step, click, fill, select

_SUBMIT, _USERS = click(name="submit_button"), click("User List")
_FORM, _FIND = click("Search", role="link"), click("Search", after="Pagesize:")
_NEW_KEYWORD = click("Create New", after="Keywords")
_HELLO = "document.querySelector('.userblock b')?.textContent"
_TITLES = "SELECT _title FROM _issue"


def _sign_in(user: str, password: str) -> list[Step]:
    boxes = fill(user, name="__login_name"), fill(password, name="__login_password")
    return [*boxes, click("Login", role="button")]


def _set(issue: int, values: str) -> str:
    return f"UPDATE _issue SET {values} WHERE id = {issue};"


def _note(issue: int, text: str) -> str:
    return (
        f"INSERT INTO _msg (id, _summary) VALUES (13, '{text}');"
        f"INSERT INTO issue_messages (nodeid, linkid) VALUES ({issue}, 13);"
    )


def _issue(title: str, priority: int, assignee: int | str = "NULL") -> str:
    return (
        "INSERT INTO _issue (id, _title, _priority, _status, _assignedto, __retired__)"
        f" VALUES (13, '{title}', {priority}, 1, {assignee}, 0);"
    )


_GOALS = [
    Goal(
        "sign-in",
        "Log in as celine with the password Willow-19.",
        _sign_in("celine", "Willow-19"),
        page=f"{_HELLO} === 'Hello, celine'",
        signed_in=False,
    ),
    Goal(
        "sign-in-and-open",
        'Sign in with username "asha" and password "Willow-19", then open Your Issues.',
        [*_sign_in("asha", "Willow-19"), click("Your Issues")],
        lists=f"{_TITLES} WHERE _assignedto = 3",
        page=f"{_HELLO} === 'Hello, asha'",
        signed_in=False,
    ),
    Goal(
        "search",
        'Search for "invoices".',
        [fill("invoices", id="search-text"), click(id="submit")],
        lists=f"{_TITLES} WHERE _title LIKE '%invoices%'",
    ),
    Goal(
        "search-and-open",
        'Search for "typo" and open the issue that comes up.',
        [fill("typo", id="search-text"), click(id="submit"), click("Typo in the install guide")],
        address=r"/issue5\b",
    ),
    Goal(
        "search-users",
        "Search the user list for the username bjorn.",
        [_USERS, fill("bjorn", name="username"), click("Search", after="Realname")],
        lists="SELECT 'bjorn'",
    ),
    Goal(
        "filter-priority",
        "Use the search page to list the issues with critical priority.",
        [_FORM, select("critical", name="priority"), _FIND],
        lists=f"{_TITLES} WHERE _priority = 1",
    ),
    Goal(
        "filter-status",
        "Find all issues whose status is resolved.",
        [_FORM, select("resolved", name="status"), _FIND],
        lists=f"{_TITLES} WHERE _status = 8",
    ),
    Goal(
        "sort",
        "Sort the issue list by title.",
        [select("title", name="@sort0"), click("Redisplay")],
        address=r"/issue\?.*sort0?=-?title",
    ),
    Goal(
        "group",
        "Group the issues by status instead of priority.",
        [select("status", name="@group0"), click("Redisplay")],
        address=r"/issue\?.*group0?=-?status",
    ),
    Goal(
        "open-unassigned",
        'Show the unassigned issues, then open "Keyboard shortcuts".',
        [click("Show Unassigned"), click("Keyboard shortcuts")],
        address=r"/issue10\b",
    ),
    Goal(
        "open-user",
        "Open the details of the user dmitri.",
        [_USERS, click("dmitri")],
        address=r"/user6\b",
    ),
    Goal(
        "add-issue",
        'Create a new issue titled "Printer is offline" with priority urgent.',
        [
            click("Create New"),
            fill("Printer is offline", name="title"),
            select("urgent", name="priority"),
            _SUBMIT,
        ],
        _issue("Printer is offline", 2),
    ),
    Goal(
        "add-assigned-issue",
        'File an issue with the title "Add a French translation", set its priority to feature and '
        "assign it to celine.",
        [
            click("Create New"),
            fill("Add a French translation", name="title"),
            select("feature", name="priority"),
            select("celine", name="assignedto"),
            _SUBMIT,
        ],
        _issue("Add a French translation", 4, 5),
    ),
    Goal(
        "add-keyword",
        'Add a keyword called "performance".',
        [_NEW_KEYWORD, fill("performance", name="name"), _SUBMIT],
        "INSERT INTO _keyword (id, _name, __retired__) VALUES (5, 'performance', 0)",
    ),
    Goal(
        "add-user",
        "Add a user with the name Erin Walsh, login name erin, organisation Northwind and email "
        "erin@example.com.",
        [
            click("Add User"),
            fill("Erin Walsh", name="realname"),
            fill("erin", name="username"),
            fill("erin@example.com", name="address"),
            fill("Northwind", name="organisation"),
            _SUBMIT,
        ],
        "INSERT INTO _user (id, _username, _realname, _address, _organisation, _roles, __retired__)"
        " VALUES (8, 'erin', 'Erin Walsh', 'erin@example.com', 'Northwind', 'User', 0)",
    ),
    Goal(
        "resolve",
        'Mark the issue "Calendar skips leap days" as resolved.',
        [click("Calendar skips leap days"), select("resolved", name="status"), _SUBMIT],
        _set(8, "_status = 8"),
    ),
    Goal(
        "assign",
        "Assign the Dark theme issue to dmitri.",
        [click("Dark theme"), select("dmitri", name="assignedto"), _SUBMIT],
        _set(6, "_assignedto = 6"),
    ),
    Goal(
        "edit-two",
        'Raise the priority of "Bulk import of contacts" to urgent and set its status to testing.',
        [
            click("Bulk import of contacts"),
            select("urgent", name="priority"),
            select("testing", name="status"),
            _SUBMIT,
        ],
        _set(12, "_priority = 2, _status = 6"),
    ),
    Goal(
        "rename",
        'Change the title of the issue "Checkout page times out" to "Checkout is slow".',
        [click("Checkout page times out"), fill("Checkout is slow", name="title"), _SUBMIT],
        _set(1, "_title = 'Checkout is slow'"),
    ),
    Goal(
        "comment",
        'Add the note "The disk was full" to the issue about the backup job.',
        [click("Backup job fails silently"), fill("The disk was full", name="@note"), _SUBMIT],
        _note(9, "The disk was full"),
    ),
    Goal(
        "rename-keyword",
        'Correct the keyword "documantation" to "documentation".',
        [
            click("Edit Existing"),
            click("documantation"),
            fill("documentation", name="name"),
            _SUBMIT,
        ],
        "UPDATE _keyword SET _name = 'documentation' WHERE id = 3",
    ),
    Goal(
        "edit-user",
        "Change the organisation of the user bjorn to Bluepeak.",
        [_USERS, click("bjorn"), fill("Bluepeak", name="organisation"), _SUBMIT],
        "UPDATE _user SET _organisation = 'Bluepeak' WHERE id = 4",
    ),
    Goal(
        "retire-user",
        "Retire the user temp.",
        [_USERS, click("retire", role="button", after="temp")],
        "UPDATE _user SET __retired__ = id WHERE id = 7",
    ),
    Goal(
        "remove-message",
        'Remove the message from the issue "Export invoices as PDF".',
        [click("Export invoices as PDF"), click("remove", role="button")],
        "DELETE FROM issue_messages WHERE nodeid = 4",
    ),
    Goal(
        "own-details",
        "In your details, set the phone number to 555-0142.",
        [click("Your Details"), fill("555-0142", name="phone"), _SUBMIT],
        "UPDATE _user SET _phone = '555-0142' WHERE id = 1",
    ),
]

APPLICATION = Application(
    Path(__file__).parent,
    "/",
    {
        "issues": "SELECT _title, _priority, _status, _assignedto FROM _issue"
        " WHERE NOT __retired__",
        "messages": "SELECT nodeid, _summary FROM issue_messages JOIN _msg ON id = linkid",
        "tags": "SELECT nodeid, linkid FROM issue_keyword",
        "superseders": "SELECT nodeid, linkid FROM issue_superseder",
        "keywords": "SELECT _name FROM _keyword WHERE NOT __retired__",
        "users": "SELECT _username, _realname, _address, _organisation, _phone, _roles, _timezone"
        " FROM _user WHERE NOT __retired__",
    },
    "table.list td > a",
    _GOALS,
)

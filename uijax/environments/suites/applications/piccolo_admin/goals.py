"""Model-written goals on Piccolo Admin."""

from pathlib import Path

from uijax.environments.suites.applications.goal import Application, Goal
from uijax.environments.suites.applications.scripts import Step, click, fill, select

_DEPARTMENTS, _EMPLOYEES, _PROJECTS = map(click, ("Department", "Employee", "Project"))
_ADD, _CREATE, _SAVE = map(click, ("Add Row", "Create", "Save"))
_FILTERS, _APPLY, _MENU = click("Show Filters"), click("Apply"), click(id="user")
_NEXT_PAGE = click(tag="a", after="of 2")
_SIGN_IN = [fill("admin", name="username"), fill("Juniper-58", name="password"), click("Login")]


def _tick(record: str) -> Step:
    return click(tag="input_checkbox", before=record)


def _sort(column: str, ordering: str) -> list[Step]:
    choices = select(column, name="column"), select(ordering, name="ordering")
    return [click("Sort"), *choices, click("Sort", tag="button")]


def _department(name: str) -> list[Step]:
    return [click(tag="input_text", hint="None"), click(name, tag="a")]


_GOALS = [
    Goal(
        "sign-in",
        "Sign in with the username admin and the password Juniper-58.",
        _SIGN_IN,
        page="document.querySelector('#user')?.title === 'admin'",
        signed_in=False,
    ),
    Goal(
        "sign-in-and-open",
        'Log in as "admin" (password "Juniper-58") and open the Project table.',
        [*_SIGN_IN, _PROJECTS],
        lists="SELECT name FROM project",
        signed_in=False,
    ),
    Goal(
        "sign-out",
        "Log out of the admin site.",
        [_MENU, click("Log Out")],
        address="#/login",
    ),
    Goal(
        "search-employees",
        'Filter the employees by the name "Patel".',
        [_EMPLOYEES, _FILTERS, fill("Patel", name="name"), _APPLY],
        lists="SELECT name FROM employee WHERE name LIKE '%Patel%'",
    ),
    Goal(
        "search-projects",
        "Find the projects with Data in their name.",
        [_PROJECTS, _FILTERS, fill("Data", name="name"), _APPLY],
        lists="SELECT name FROM project WHERE name LIKE '%Data%'",
    ),
    Goal(
        "filter-projects",
        "Show only the projects whose status is Active.",
        [_PROJECTS, _FILTERS, select("Active", name="status"), _APPLY],
        lists="SELECT name FROM project WHERE status = 'active'",
    ),
    Goal(
        "filter-employees",
        "List the employees on a freelance contract.",
        [_EMPLOYEES, _FILTERS, select("Freelance", name="contract"), _APPLY],
        lists="SELECT name FROM employee WHERE contract = 'freelance'",
    ),
    Goal(
        "sort",
        "Sort the departments by name.",
        [_DEPARTMENTS, click("Sort"), select("name", name="column"), click("Sort", tag="button")],
        lists="SELECT name FROM department ORDER BY name",
    ),
    Goal(
        "sort-descending",
        "Sort the projects by budget in descending order.",
        [_PROJECTS, *_sort("budget", "Descending")],
        lists="SELECT name FROM project ORDER BY budget DESC",
    ),
    Goal(
        "second-page",
        "Go to the second page of employees.",
        [_EMPLOYEES, _NEXT_PAGE],
        lists="SELECT name FROM employee ORDER BY id LIMIT 15 OFFSET 15",
    ),
    Goal(
        "open-employee",
        "Open the employee Keiko Sato.",
        [_EMPLOYEES, click("Keiko Sato")],
        address=r"#/employee/11\b",
    ),
    Goal(
        "add-department",
        'Add a department named "Legal" on floor 6.',
        [_DEPARTMENTS, _ADD, fill("Legal", name="name"), fill("6", name="floor"), _CREATE],
        "INSERT INTO department (name, floor) VALUES ('Legal', 6)",
    ),
    Goal(
        "add-project",
        "Create a project called Brand Refresh with a budget of 15000.",
        [
            _PROJECTS,
            _ADD,
            fill("Brand Refresh", name="name"),
            fill("15000", name="budget"),
            _CREATE,
        ],
        "INSERT INTO project (name, status, budget, deadline, description)"
        " VALUES ('Brand Refresh', 'planned', 15000, NULL, '')",
    ),
    Goal(
        "add-employee",
        'Add the employee "Sven Olsen" with email "sven@example.com" and salary 52000 to the Sales '
        "department.",
        [
            _EMPLOYEES,
            _ADD,
            fill("Sven Olsen", name="name"),
            fill("sven@example.com", name="email"),
            fill("52000", name="salary"),
            *_department("Sales"),
            _CREATE,
        ],
        "INSERT INTO employee (name, email, department, contract, salary, remote)"
        " VALUES ('Sven Olsen', 'sven@example.com', 2, 'permanent', 52000, 0)",
    ),
    Goal(
        "edit-salary",
        "Set the salary of the employee Hugo Martin to 63000.",
        [_EMPLOYEES, click("Hugo Martin"), fill("63000", name="salary"), _SAVE],
        "UPDATE employee SET salary = 63000 WHERE name = 'Hugo Martin'",
    ),
    Goal(
        "edit-status",
        'Mark the "Security Audit" project as finished.',
        [_PROJECTS, click("Security Audit"), select("Finished", name="status"), _SAVE],
        "UPDATE project SET status = 'finished' WHERE name = 'Security Audit'",
    ),
    Goal(
        "rename",
        'Rename the Support department to "Customer Care".',
        [_DEPARTMENTS, click("Support"), fill("Customer Care", name="name"), _SAVE],
        "UPDATE department SET name = 'Customer Care' WHERE name = 'Support'",
    ),
    Goal(
        "edit-two",
        'For the project Mobile App, change the budget to 135000 and the description to "Android '
        'first".',
        [
            _PROJECTS,
            click("Mobile App"),
            fill("135000", name="budget"),
            fill("Android first", tag="textarea"),
            _SAVE,
        ],
        "UPDATE project SET budget = 135000, description = 'Android first' WHERE id = 2",
    ),
    Goal(
        "edit-far-record",
        "Update the email of the employee Rosa Marino to r.marino@example.org.",
        [
            _EMPLOYEES,
            _NEXT_PAGE,
            click("Rosa Marino"),
            fill("r.marino@example.org", name="email"),
            _SAVE,
        ],
        "UPDATE employee SET email = 'r.marino@example.org' WHERE name = 'Rosa Marino'",
    ),
    Goal(
        "delete",
        "Delete the project Customer Survey.",
        [_PROJECTS, click(classes="subtle", after="Customer Survey"), click("Delete")],
        "DELETE FROM project WHERE name = 'Customer Survey'",
    ),
    Goal(
        "delete-two",
        "Select the employees Bruno Costa and Felix Braun, and delete them.",
        [_EMPLOYEES, _tick("Bruno Costa"), _tick("Felix Braun"), click("Delete 2 rows")],
        "DELETE FROM employee WHERE name IN ('Bruno Costa', 'Felix Braun')",
    ),
    Goal(
        "row-action",
        "Set the status of the projects Office Move and Data Warehouse to Active.",
        [
            _PROJECTS,
            _tick("Office Move"),
            _tick("Data Warehouse"),
            click("Update 2 rows"),
            select("Status", name="property"),
            select("Active", name="status"),
            click("Update", tag="button"),
        ],
        "UPDATE project SET status = 'active' WHERE id IN (4, 8)",
    ),
    Goal(
        "dark-mode",
        "Switch to dark mode in the user menu.",
        [_MENU, click("Dark Mode")],
        page="localStorage.darkMode === 'true'",
    ),
    Goal(
        "change-password",
        'Change the admin password from "Juniper-58" to "Cypress-204".',
        [
            _MENU,
            click("Change Password"),
            fill("Juniper-58", tag="input_password", after="Current password"),
            fill("Cypress-204", tag="input_password", after="New password"),
            fill("Cypress-204", tag="input_password", after="New password confirmation"),
            click("Change Password", tag="button"),
        ],
        "UPDATE piccolo_user SET password = replace(password, 'Juniper-58', 'Cypress-204')",
    ),
]

APPLICATION = Application(
    Path(__file__).parent,
    "/",
    {
        "departments": "SELECT name, floor FROM department",
        "employees": "SELECT name, email, department, contract, salary, remote FROM employee",
        "projects": "SELECT name, status, budget, deadline, description FROM project",
        "users": "SELECT username, password FROM piccolo_user",
    },
    "tbody td:nth-child(2) a",
    _GOALS,
)

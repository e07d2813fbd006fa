"""Model-written jobs on Piccolo Admin."""

from uijax.environments.suites.applications.goal import Goal, numbered
from uijax.environments.suites.applications.piccolo_admin import goals
from uijax.environments.suites.applications.scripts import click, fill, select

_EMPLOYEES, _PROJECTS, _SAVE = map(click, ("Employee", "Project", "Save"))
_STAFF = (
    "Amara Diallo,Bruno Costa,Carmen Ruiz,David Kim,Elif Demir,Felix Braun,Gita Patel,Hugo Martin,"
    "Ingrid Berg,James Patel,Keiko Sato,Liam Murphy,Mona Saleh,Nikolai Orlov,Olivia Hart,"
    "Pablo Vega,Quinn Adams,Rosa Marino"
).split(",")
_NEW = (
    "Sven Olsen,Tara Singh,Umar Khan,Vera Lang,Wei Chen,Ximena Soto,Yusuf Kaya,Zoe van Dam,"
    "Abel Toth,Bea Ricci,Cyrus Bell,Dana Levi,Emil Roth,Fay de Wit,Gus Moran"
).split(",")

_JOBS = [
    Goal(
        "hire",
        "{name} joins {department} on {salary} a year.",
        [
            _EMPLOYEES,
            click("Add Row"),
            fill("{name}", name="name"),
            fill("{salary}", name="salary"),
            click(tag="input_text", hint="None"),
            click("{department}", tag="a"),
            click("Create"),
        ],
        "INSERT INTO employee (name, email, department, contract, salary, remote)"
        " SELECT '{name}', '', id, 'permanent', {salary}, 0 FROM department"
        " WHERE name = '{department}'",
        values={
            "name": _NEW,
            "department": ["Engineering", "Sales", "Archive", "Finance", "Support"],
            "salary": numbered("{}", 40200, 1300, 20),
        },
    ),
    Goal(
        "raise",
        "From now on {email} earns {salary}.",
        [
            _EMPLOYEES,
            click(tag="a", before="{email}"),
            fill("{salary}", name="salary"),
            _SAVE,
        ],
        "UPDATE employee SET salary = {salary} WHERE email = '{email}'",
        values={
            "email": [f"{name.split()[0].lower()}@example.com" for name in _STAFF[:15]],
            "salary": numbered("{}", 70100, 900, 20),
        },
    ),
    Goal(
        "let-go",
        "{name} has left the company.",
        [
            _EMPLOYEES,
            click("Show Filters"),
            fill("{name}", name="name"),
            click("Apply"),
            click(tag="input_checkbox", before="{name}"),
            click("Delete 1 rows"),
        ],
        "DELETE FROM employee WHERE name = '{name}'",
        values={"name": _STAFF},
    ),
    Goal(
        "start-project",
        "{project} has the go-ahead, with {budget} to spend.",
        [
            _PROJECTS,
            click("Add Row"),
            fill("{project}", name="name"),
            select("Active", name="status"),
            fill("{budget}", name="budget"),
            click("Create"),
        ],
        "INSERT INTO project (name, status, budget, deadline, description)"
        " VALUES ('{project}', 'active', {budget}, NULL, '')",
        values={
            "project": (
                "Brand Refresh,Night Shift,Solar Roof,Partner Portal,Atlas,Spring Fair,Help Desk,"
                "New Payroll,Orion,Fleet Renewal,Open Day,Cloud Backup,Price Review,Beacon,"
                "Staff Garden Plan"
            ).split(","),
            "budget": numbered("{}", 9000, 3500, 20),
        },
    ),
]

APPLICATION = goals.APPLICATION._replace(goals=_JOBS)

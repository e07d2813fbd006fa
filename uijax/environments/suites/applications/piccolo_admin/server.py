# mypy: ignore-errors
"""A company's data in Piccolo Admin. `host.py` runs this."""

import datetime
import enum
import os
import sys
from pathlib import Path

DATABASES = ["data.sqlite"]

Path("piccolo_conf.py").write_text(
    f"from piccolo.engine.sqlite import SQLiteEngine\nDB = SQLiteEngine({DATABASES[0]!r})\n"
)
os.environ["PICCOLO_CONF"] = "piccolo_conf"
sys.path.append(str(Path.cwd()))

# Piccolo looks for its configuration while it is imported.
from a2wsgi import ASGIMiddleware  # noqa: E402
from piccolo import columns  # noqa: E402
from piccolo.apps.user.tables import BaseUser  # noqa: E402
from piccolo.columns.readable import Readable  # noqa: E402
from piccolo.table import Table, create_db_tables_sync  # noqa: E402
from piccolo_admin.endpoints import OrderBy, TableConfig, create_admin  # noqa: E402
from piccolo_api.rate_limiting.middleware import InMemoryLimitProvider  # noqa: E402
from piccolo_api.session_auth.tables import SessionsBase  # noqa: E402

Contract = enum.Enum("Contract", {x: x for x in ("permanent", "freelance", "intern")}, type=str)
Status = enum.Enum("Status", {x: x for x in ("planned", "active", "finished")}, type=str)


class _Named:
    @classmethod
    def get_readable(cls) -> Readable:
        return Readable(template="%s", columns=[cls.name])


class Department(_Named, Table):
    """A part of the company."""

    name = columns.Varchar(required=True)
    floor = columns.Integer()


class Employee(_Named, Table):
    """Who works there."""

    name = columns.Varchar(required=True)
    email = columns.Varchar()
    department = columns.ForeignKey(Department)
    contract = columns.Varchar(choices=Contract, default=Contract.permanent)
    salary = columns.Integer()
    remote = columns.Boolean()


class Project(_Named, Table):
    """What they work on."""

    name = columns.Varchar(required=True)
    status = columns.Varchar(choices=Status, default=Status.planned)
    budget = columns.Integer()
    deadline = columns.Date(null=True, default=None)
    description = columns.Text()


def _hash(_table: type, password: str, *_: object, **__: object) -> str:
    """Keeps the made-up passwords in clear, so that a check can read them."""
    return f"pbkdf2_sha256${BaseUser._pbkdf2_iteration_count}$plain${password}"


BaseUser.hash_password = classmethod(_hash)
create_db_tables_sync(BaseUser, SessionsBase, Department, Employee, Project)

for floor, name in enumerate(["Engineering", "Sales", "Finance", "Support", "Archive"], 1):
    Department(name=name, floor=floor).save().run_sync()
for index, name in enumerate(
    "Amara Diallo,Bruno Costa,Carmen Ruiz,David Kim,Elif Demir,Felix Braun,Gita Patel,Hugo Martin,"
    "Ingrid Berg,James Patel,Keiko Sato,Liam Murphy,Mona Saleh,Nikolai Orlov,Olivia Hart,"
    "Pablo Vega,Quinn Adams,Rosa Marino".split(",")
):
    Employee(
        name=name,
        email=f"{name.split()[0].lower()}@example.com",
        department=index % 4 + 1,
        contract=("permanent", "permanent", "freelance", "permanent", "intern")[index % 5],
        salary=41000 + index * 7 % 18 * 1500,
        remote=index % 3 == 2,
    ).save().run_sync()
for index, (name, status, budget) in enumerate(
    [
        ("Website Redesign", "active", 48000),
        ("Mobile App", "planned", 120000),
        ("Data Migration", "finished", 36000),
        ("Office Move", "planned", 75000),
        ("Security Audit", "active", 22000),
        ("Customer Survey", "finished", 6000),
        ("Billing Upgrade", "active", 54000),
        ("Data Warehouse", "planned", 98000),
    ]
):
    deadline = datetime.date(2022, 3, 1) + datetime.timedelta(index * 67 % 250)
    Project(name=name, status=status, budget=budget, deadline=deadline).save().run_sync()

user = BaseUser.create_user_sync("admin", "Juniper-58", active=True, admin=True, superuser=True)
far = datetime.datetime.now() + datetime.timedelta(days=6)
COOKIES = {"id": SessionsBase.create_session_sync(user.id, far).token}

SHOWN = {table: table._meta.non_default_columns for table in (Department, Employee, Project)}
if os.environ.get("RESTYLED"):
    for table in SHOWN:
        table._meta.non_default_columns = table._meta.non_default_columns[::-1]
        table._meta.columns = table._meta.columns[::-1]

application = ASGIMiddleware(
    create_admin(
        [
            TableConfig(
                table,
                visible_columns=SHOWN[table],
                link_column=table.name,
                order_by=[OrderBy(table.id)],
            )
            for table in SHOWN
        ],
        rate_limit_provider=InMemoryLimitProvider(limit=10**6, timespan=1),
        default_language_code="en",
    )
)

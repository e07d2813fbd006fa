"""The tables of a letting agency, and their invented rows."""

import datetime
import itertools
import json
import random
import sqlite3
from typing import Any

_SCHEMA = """
CREATE TABLE buildings (id INTEGER PRIMARY KEY, name TEXT, street TEXT, town TEXT, caretaker TEXT);
CREATE TABLE flats (
    id INTEGER PRIMARY KEY, name TEXT UNIQUE, building_id INTEGER REFERENCES buildings,
    bedrooms INTEGER, rent REAL, furnished BOOLEAN);
CREATE TABLE tenants (
    id INTEGER PRIMARY KEY, name TEXT, email TEXT, phone TEXT, flat_id INTEGER REFERENCES flats,
    lease_start TEXT, lease_end TEXT, paperless BOOLEAN DEFAULT 0, tags JSON DEFAULT '[]',
    contacts JSON DEFAULT '[]');
CREATE TABLE invoices (
    id INTEGER PRIMARY KEY, name TEXT, tenant_id INTEGER REFERENCES tenants ON DELETE CASCADE,
    description TEXT, due TEXT, amount REAL, status TEXT);
CREATE TABLE contractors (
    id INTEGER PRIMARY KEY, name TEXT, trade TEXT, phone TEXT, rate REAL,
    insured BOOLEAN DEFAULT 0);
CREATE TABLE repairs (
    id INTEGER PRIMARY KEY, name TEXT, flat_id INTEGER REFERENCES flats, trade TEXT, priority TEXT,
    status TEXT, contractor_id INTEGER REFERENCES contractors, cost REAL);

CREATE TRIGGER paid_is_closed BEFORE UPDATE OF description, due, amount ON invoices
    WHEN old.status = 'Paid' BEGIN SELECT raise(ABORT, 'A paid invoice cannot be changed.'); END;
CREATE TRIGGER contractor_has_repairs BEFORE DELETE ON contractors
    WHEN old.id IN (SELECT contractor_id FROM repairs)
    BEGIN SELECT raise(ABORT, 'A contractor with repairs on record cannot be deleted.'); END;

CREATE VIEW buildings_shown AS SELECT * FROM buildings;
CREATE VIEW contractors_shown AS SELECT * FROM contractors;
CREATE VIEW flats_shown AS
    SELECT f.*, b.name AS building,
        iif(f.id IN (SELECT flat_id FROM tenants), 'Let', 'Vacant') AS status
    FROM flats f JOIN buildings b ON b.id = building_id;
CREATE VIEW tenants_shown AS
    SELECT t.*, f.name AS flat, building_id FROM tenants t LEFT JOIN flats f ON f.id = flat_id;
CREATE VIEW invoices_shown AS
    SELECT i.*, t.name AS tenant FROM invoices i JOIN tenants t ON t.id = tenant_id;
CREATE VIEW repairs_shown AS
    SELECT r.*, f.name AS flat, building_id, c.name AS contractor FROM repairs r
    LEFT JOIN flats f ON f.id = flat_id LEFT JOIN contractors c ON c.id = contractor_id;
"""
_BUILDINGS = [
    ("Alder House", "14 Quay Street", "Porthaven", "Ron Tully"),
    ("Birch Lodge", "2 Ropewalk", "Porthaven", "Ron Tully"),
    ("Cedar Court", "71 Station Road", "Porthaven", "Mags Devlin"),
    ("Dockside Mill", "5 Chandlers Lane", "Porthaven", "Mags Devlin"),
    ("Elm Terrace", "30 Church Hill", "Saltby", "Yusuf Demir"),
    ("Ferry View", "9 Marine Parade", "Saltby", "Yusuf Demir"),
    ("Granary Wharf", "118 Canal Side", "Wexcombe", "Edie Frost"),
    ("Hawthorn Place", "46 Orchard Way", "Wexcombe", "Edie Frost"),
]
_FIRST_NAMES = (
    "Maya Leo Hannah Omar Sofia Daniel Ines Callum Aisha Viktor Freya Mateo Nadia Ewan Lucia Tariq "
    "Bethan"
)
_LAST_NAMES = (
    "Okafor Brandt Whitlock Siddiqui Marchetti Novak Ferreira Doyle Rahman Lindqvist Pryce Tanaka "
    "Abara Kowal Ashworth Mensah Varga Quinn Holloway"
)
_TAGS = ["Guarantor", "Key worker", "Parking permit", "Pet owner", "Student"]
_CONTRACTORS = [
    ("Amp & Ohm", "Electrical", 52, True),
    ("Brightwell Plumbing", "Plumbing", 48, True),
    ("Coastal Boilers", "Heating", 61, True),
    ("Dovetail Joinery", "Joinery", 39, True),
    ("Evans Electrical", "Electrical", 38, False),
    ("Flowright Drains", "Plumbing", 44, True),
    ("Gable End Roofing", "Roofing", 57, False),
    ("Hearth Heating", "Heating", 55, True),
    ("Keystone Locks", "Locks", 42, True),
    ("Latch & Key", "Locks", 46, True),
    ("Northside Sparks", "Electrical", 45, True),
    ("Oakes Carpentry", "Joinery", 36, True),
    ("Ridgeline Slating", "Roofing", 50, False),
    ("Tapworks", "Plumbing", 41, False),
    ("Voltline", "Electrical", 49, True),
]
_UNUSED_CONTRACTOR = ("Tapworks Bathrooms", "Plumbing", 53, True)
_PROBLEMS = {
    "Electrical": ["Fuse box keeps tripping", "Hall light flickers", "Extractor fan broken"],
    "Heating": ["Radiator stays cold", "Thermostat not responding", "Annual boiler service"],
    "Joinery": ["Cupboard door off hinge", "Sash window stuck", "Loose floorboard"],
    "Locks": ["Front door lock stiff", "Letterbox key lost", "Window latch broken"],
    "Plumbing": ["Shower drain blocked", "Toilet keeps running", "Low water pressure"],
    "Roofing": ["Gutter overflowing", "Damp patch on ceiling"],
}
# Each is the problem, the flat, the trade, the priority, the status, the contractor and the cost.
_PARTICULAR_REPAIRS = [
    ("Boiler replaced", "DOC-203", "Heating", "Urgent", "Done", "Hearth Heating", 2140),
    ("No hot water", "ELM-102", "Heating", "Urgent", "Done", "Hearth Heating", 180),
    ("No hot water", "FER-301", "Heating", "Urgent", "Open", None, None),
    ("Cooker socket dead", "BIR-203", "Electrical", "Normal", "Open", None, None),
    ("Balcony door warped", "GRA-202", "Joinery", "Low", "Scheduled", "Oakes Carpentry", None),
    ("Skylight leaking", "HAW-303", "Roofing", "Normal", "Open", None, None),
]
_MONTHS = {"2021-12": "December", "2022-01": "January", "2022-02": "February"}


def fill(data: sqlite3.Connection) -> None:
    """Makes the tables, with the same rows every time."""
    rng = random.Random(0)
    data.executescript(_SCHEMA)
    for building in _BUILDINGS:
        _add_building(data, rng, building)
    _add_tenants(data, rng)
    _add_invoices(data, rng)
    for number, (name, trade, rate, is_insured) in enumerate([*_CONTRACTORS, _UNUSED_CONTRACTOR]):
        _add(data, "contractors", name, trade, f"01632 960{110 + 37 * number}", rate, is_insured)
    _add_repairs(data, rng)


def _add(data: sqlite3.Connection, table: str, *values: Any) -> int | None:
    places = ", ".join("?" for _ in values)
    return data.execute(f"INSERT INTO {table} VALUES (NULL, {places})", values).lastrowid


def _add_building(data: sqlite3.Connection, rng: random.Random, building: tuple[str, ...]) -> None:
    key = _add(data, "buildings", *building)
    for floor, door in itertools.product((1, 2, 3), (1, 2, 3, 4)):
        name = f"{building[0][:3].upper()}-{floor}0{door}"
        bedrooms = (1, 2, 2, 3)[door - 1]
        rent = 500 + 220 * bedrooms + 20 * rng.randrange(12)
        _add(data, "flats", name, key, bedrooms, rent, rng.random() < 0.4)


def _add_tenants(data: sqlite3.Connection, rng: random.Random) -> None:
    """Every seventh flat is vacant."""
    first_names, last_names = (itertools.cycle(x.split()) for x in (_FIRST_NAMES, _LAST_NAMES))
    for (flat,) in data.execute("SELECT id FROM flats WHERE id % 7").fetchall():
        first, last = next(first_names), next(last_names)
        start = datetime.date(2021, 3, 1) + datetime.timedelta(rng.randrange(270))
        end = start + datetime.timedelta(rng.choice([364, 546, 729]))
        tags = [tag for tag in _TAGS if rng.random() < 0.15]
        relative = {"name": f"{rng.choice(['Pat', 'Sam', 'Jo'])} {last}", "phone": _mobile(rng)}
        contact = f"{first} {last}", f"{first}.{last}@example.com".lower(), _mobile(rng)
        lease = flat, start.isoformat(), end.isoformat()
        others = rng.random() < 0.5, json.dumps(tags), json.dumps([relative] if flat % 2 else [])
        _add(data, "tenants", *contact, *lease, *others)


def _mobile(rng: random.Random) -> str:
    return f"07700 900{rng.randrange(100, 1000)}"


def _add_invoices(data: sqlite3.Connection, rng: random.Random) -> None:
    """Every ninth tenant has paid nothing since December."""
    rents = data.execute(
        "SELECT t.id, rent FROM tenants t JOIN flats f ON f.id = flat_id"
    ).fetchall()
    for number, (month, (tenant, rent)) in enumerate(itertools.product(_MONTHS, rents), 5001):
        is_behind = tenant % 9 == 0 and month != "2021-12"
        is_late = month == "2022-02" and rng.random() < 0.2
        status = "Unpaid" if is_behind or is_late else "Paid"
        description = f"{_MONTHS[month]} rent"
        _add(data, "invoices", f"INV-{number}", tenant, description, f"{month}-01", rent, status)


def _add_repairs(data: sqlite3.Connection, rng: random.Random) -> None:
    flats = dict(data.execute("SELECT name, id FROM flats ORDER BY id").fetchall())
    contractors = dict(data.execute("SELECT name, id FROM contractors").fetchall())
    repairs: list[tuple[Any, ...]] = []
    for _ in range(160):
        trade = rng.choice(list(_PROBLEMS))
        priority = rng.choice(["Low", "Normal", "Normal", "Urgent"])
        status = rng.choice(["Open", "Scheduled", "Done", "Done", "Done", "Cancelled"])
        able = [name for name, their_trade, *_ in _CONTRACTORS if their_trade == trade]
        contractor = rng.choice(able) if status in ("Scheduled", "Done") else None
        cost = rng.randrange(80, 1400) / 2 if status == "Done" else None
        problem, flat = rng.choice(_PROBLEMS[trade]), rng.choice(list(flats))
        repairs.append((problem, flat, trade, priority, status, contractor, cost))
    for place, repair in enumerate(_PARTICULAR_REPAIRS, 1):
        repairs.insert(24 * place, repair)
    for problem, flat, *state, contractor, cost in repairs:
        _add(data, "repairs", problem, flats[flat], *state, contractors.get(contractor), cost)

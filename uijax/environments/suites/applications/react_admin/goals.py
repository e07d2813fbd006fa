"""Model-written goals on a letting agency's react-admin application."""

from pathlib import Path

from uijax.environments.suites.applications.goal import Application, Goal
from uijax.environments.suites.applications.scripts import (
    Step,
    answer,
    check,
    click,
    fill,
    give_up,
    uncheck,
    wait,
)

_BUILDINGS, _FLATS, _TENANTS, _INVOICES, _REPAIRS, _CONTRACTORS = (
    click(name, role="menuitem")
    for name in ("Buildings", "Flats", "Tenants", "Invoices", "Repairs", "Contractors")
)
_SAVE, _CREATE, _SELECT_ALL = click("Save"), click("Create"), check("Select all")


def _search(words: str) -> list[Step]:
    """The list waits half a second for more typing."""
    return [fill(words, name="q"), wait()]


def _open(resource: Step, words: str, cell: str = "") -> list[Step]:
    return [resource, *_search(words), click(cell or words, role="cell")]


def _choose(label: str, option: str) -> list[Step]:
    return [click(holds=label, role="combobox"), click(option, role="option")]


def _look_up(label: str, option: str) -> list[Step]:
    return [fill(option, label=label, role="combobox"), wait(), click(option, role="option")]


def _add_filter(label: str) -> list[Step]:
    return [click("Add filter"), click(label, role="menuitemcheckbox")]


def _id(table: str, name: str) -> str:
    return f"(SELECT id FROM {table} WHERE name = '{name}')"


def _repair(problem: str, flat: str) -> str:
    return f"name = '{problem}' AND flat_id = {_id('flats', flat)}"


_CHANGES = [
    Goal(
        "new-phone",
        "Hannah Okafor has a new mobile number, 07700 900042. Please update her record.",
        [*_open(_TENANTS, "Hannah Okafor"), fill("07700 900042", name="phone"), _SAVE],
        "UPDATE tenants SET phone = '07700 900042' WHERE name = 'Hannah Okafor'",
    ),
    Goal(
        "furnished",
        "we've furnished ALD-203 now and want £1,095 a month for it",
        [*_open(_FLATS, "ALD-203"), fill("1095", name="rent"), check("Furnished"), _SAVE],
        "UPDATE flats SET rent = 1095, furnished = 1 WHERE name = 'ALD-203'",
    ),
    Goal(
        "raise-rent",
        "Put the rent on Tariq Mensah's flat up by 5%.",
        [
            _TENANTS,
            *_search("Tariq Mensah"),
            click("BIR-202", role="link"),
            fill("1155", name="rent"),
            _SAVE,
        ],
        "UPDATE flats SET rent = round(rent * 1.05, 2)"
        " WHERE id = (SELECT flat_id FROM tenants WHERE name = 'Tariq Mensah')",
    ),
    Goal(
        "renew-lease",
        "Ines Ferreira is staying on. Her lease should now run until 28 February 2023.",
        [
            *_open(_TENANTS, "Ines Ferreira"),
            click("Lease", role="tab"),
            fill("2023-02-28", name="lease_end"),
            _SAVE,
        ],
        "UPDATE tenants SET lease_end = '2023-02-28' WHERE name = 'Ines Ferreira'",
    ),
    Goal(
        "move-tenant",
        "Move Omar Brandt into the empty three-bedroom flat in Cedar Court. His lease dates stay "
        "as they are.",
        [
            *_open(_TENANTS, "Omar Brandt"),
            click("Lease", role="tab"),
            *_look_up("Flat", "CED-104"),
            _SAVE,
        ],
        "UPDATE tenants SET flat_id = (SELECT id FROM flats_shown"
        " WHERE building = 'Cedar Court' AND bedrooms = 3 AND status = 'Vacant')"
        " WHERE name = 'Omar Brandt'",
    ),
    Goal(
        "new-tenant",
        "Rosa Delgado (rosa.d@example.com) has signed for GRA-201, from 1 March 2022 to "
        "28 February 2023. Set her up as a tenant.",
        [
            _TENANTS,
            _CREATE,
            fill("Rosa Delgado", name="name"),
            fill("rosa.d@example.com", name="email"),
            click("Lease", role="tab"),
            *_look_up("Flat", "GRA-201"),
            fill("2022-03-01", name="lease_start"),
            fill("2023-02-28", name="lease_end"),
            _SAVE,
        ],
        "INSERT INTO tenants (name, email, flat_id, lease_start, lease_end) VALUES ('Rosa Delgado',"
        f" 'rosa.d@example.com', {_id('flats', 'GRA-201')}, '2022-03-01', '2023-02-28')",
    ),
    Goal(
        "pet-owner",
        "Bethan Varga has got a cat, so tag her as a pet owner too.",
        [*_open(_TENANTS, "Bethan Varga"), *_choose("Tags", "Pet owner"), _SAVE],
        "UPDATE tenants SET tags = json_insert(tags, '$[#]', 'Pet owner')"
        " WHERE name = 'Bethan Varga'",
    ),
    Goal(
        "emergency-contact",
        "In an emergency, Leo Brandt wants us to ring Marta Brandt on 07700 900071. Get that on "
        "file.",
        [
            *_open(_TENANTS, "Leo Brandt"),
            click("Emergency contacts", role="tab"),
            click("Add"),
            fill("Marta Brandt", name="contacts.0.name"),
            fill("07700 900071", name="contacts.0.phone"),
            _SAVE,
        ],
        "UPDATE tenants SET contacts = json_insert(contacts, '$[#]',"
        " json_object('name', 'Marta Brandt', 'phone', '07700 900071')) WHERE name = 'Leo Brandt'",
    ),
    Goal(
        "rent-paid",
        "Aisha Rahman's January rent has finally come in.",
        [_INVOICES, *_search("Aisha Rahman"), click("Mark paid", row="January rent")],
        "UPDATE invoices SET status = 'Paid'"
        f" WHERE description = 'January rent' AND tenant_id = {_id('tenants', 'Aisha Rahman')}",
    ),
    Goal(
        "report-repair",
        'Log an urgent plumbing job for Callum Doyle\'s flat: "Burst pipe under sink".',
        [
            _REPAIRS,
            _CREATE,
            fill("Burst pipe under sink", name="name"),
            *_look_up("Flat", "ALD-301"),
            *_choose("Trade", "Plumbing"),
            check("Urgent", role="radio"),
            _SAVE,
        ],
        "INSERT INTO repairs (name, flat_id, trade, priority, status)"
        " SELECT 'Burst pipe under sink', flat_id, 'Plumbing', 'Urgent', 'Open' FROM tenants"
        " WHERE name = 'Callum Doyle'",
    ),
    Goal(
        "book-contractor",
        "FER-301 still has no hot water. Coastal Boilers will take the job, so put them on it and "
        "mark it as scheduled.",
        [
            *_open(_REPAIRS, "FER-301", "No hot water"),
            *_choose("Status", "Scheduled"),
            *_look_up("Contractor", "Coastal Boilers"),
            _SAVE,
        ],
        "UPDATE repairs SET status = 'Scheduled',"
        f" contractor_id = {_id('contractors', 'Coastal Boilers')}"
        f" WHERE {_repair('No hot water', 'FER-301')}",
    ),
    Goal(
        "cheapest-electrician",
        "Assign the dead cooker socket to our cheapest electrician who is insured. Leave the job "
        "open until they confirm.",
        [
            *_open(_REPAIRS, "cooker", "Cooker socket dead"),
            *_look_up("Contractor", "Northside Sparks"),
            _SAVE,
        ],
        "UPDATE repairs SET contractor_id = (SELECT id FROM contractors"
        " WHERE trade = 'Electrical' AND insured ORDER BY rate) WHERE name = 'Cooker socket dead'",
    ),
    Goal(
        "close-repair",
        "The balcony door at GRA-202 is fixed, and it came to £86.50. Close the job off.",
        [
            *_open(_REPAIRS, "balcony", "Balcony door warped"),
            *_choose("Status", "Done"),
            fill("86.50", name="cost"),
            _SAVE,
        ],
        "UPDATE repairs SET status = 'Done', cost = 86.5"
        f" WHERE {_repair('Balcony door warped', 'GRA-202')}",
    ),
    Goal(
        "close-many",
        "Keystone Locks have finished everything they had scheduled. Mark all of it done.",
        [
            _REPAIRS,
            click("Scheduled", role="button"),
            *_search("Keystone"),
            _SELECT_ALL,
            click("Mark as done"),
        ],
        "UPDATE repairs SET status = 'Done'"
        f" WHERE status = 'Scheduled' AND contractor_id = {_id('contractors', 'Keystone Locks')}",
    ),
    Goal(
        "clear-cancelled",
        "Get rid of the cancelled repairs for Birch Lodge.",
        [
            _REPAIRS,
            click("Cancelled", role="button"),
            *_add_filter("Building"),
            *_look_up("Building", "Birch Lodge"),
            wait(),
            _SELECT_ALL,
            click("Delete"),
        ],
        "DELETE FROM repairs WHERE status = 'Cancelled' AND flat_id IN"
        " (SELECT id FROM flats_shown WHERE building = 'Birch Lodge')",
    ),
    Goal(
        "insurance-lapsed",
        "Voltline's insurance has lapsed. Make our records say so.",
        [*_open(_CONTRACTORS, "Voltline"), uncheck("Insured"), _SAVE],
        "UPDATE contractors SET insured = 0 WHERE name = 'Voltline'",
    ),
    Goal(
        "drop-contractor",
        "We never did use Tapworks Bathrooms. Take them off the books.",
        [*_open(_CONTRACTORS, "Tapworks Bathrooms"), click("Delete"), click("Confirm")],
        "DELETE FROM contractors WHERE name = 'Tapworks Bathrooms'",
    ),
    Goal(
        "vacant-flats",
        "Show me the vacant two-bedroom flats, cheapest first.",
        [
            _FLATS,
            *_add_filter("Status"),
            *_choose("Status", "Vacant"),
            *_add_filter("Bedrooms"),
            fill("2", name="bedrooms"),
            wait(),
            click(holds="Monthly rent", role="button"),
        ],
        lists="SELECT name FROM flats_shown WHERE status = 'Vacant' AND bedrooms = 2"
        " ORDER BY rent, id",
    ),
]

_QUESTIONS = [
    Goal(
        "who-lives-there",
        "Who lives in DOC-302?",
        [_TENANTS, *_search("DOC-302"), answer(row="DOC-302", role="cell", column_header="Name")],
        answer="SELECT name FROM tenants_shown WHERE flat = 'DOC-302'",
    ),
    Goal(
        "lease-end",
        "when does Freya Rahman's lease run out?",
        [_TENANTS, *_search("Freya Rahman"), answer(row="Freya Rahman", holds=" 2022")],
        answer="SELECT lease_end FROM tenants WHERE name = 'Freya Rahman'",
    ),
    Goal(
        "urgent-count",
        "How many urgent repairs still have the status Open?",
        [
            _REPAIRS,
            click("Open", role="button"),
            click("Urgent", role="button"),
            wait(),
            answer("14", label="1-10 of 14"),
        ],
        answer="SELECT count(*) FROM repairs WHERE status = 'Open' AND priority = 'Urgent'",
    ),
    Goal(
        "arrears",
        "How much does Maya Quinn owe us altogether?",
        [_INVOICES, *_search("Maya Quinn"), answer("£2,640", label="£1,320.00")],
        answer="SELECT sum(amount) FROM invoices_shown"
        " WHERE tenant = 'Maya Quinn' AND status = 'Unpaid'",
    ),
    Goal(
        "dearest-repair",
        "Which contractor did our most expensive repair?",
        [
            _REPAIRS,
            click(holds="Cost", role="button"),
            click(holds="Cost", role="button"),
            answer(row="£2,140.00", holds="Heating"),
        ],
        answer="SELECT contractor FROM repairs_shown ORDER BY cost DESC LIMIT 1",
    ),
]

_IMPOSSIBLE = [
    Goal(
        "amend-paid-invoice",
        "Invoice INV-5088 should have been for £780. Correct the amount.",
        [*_open(_INVOICES, "INV-5088"), give_up(holds="closed for good")],
        is_impossible=True,
    ),
    Goal(
        "insured-roofer",
        "Give the leaking skylight at HAW-303 to one of our insured roofers.",
        [
            _CONTRACTORS,
            *_choose("Trade", "Roofing"),
            *_add_filter("Insured"),
            *_choose("Insured", "Yes"),
            wait(),
            give_up(holds="No Contractors found"),
        ],
        is_impossible=True,
    ),
]

APPLICATION = Application(
    Path(__file__).parent,
    "/",
    {
        "flats": "SELECT name, bedrooms, rent, furnished FROM flats",
        "tenants": "SELECT name, email, replace(phone, ' ', ''), flat, lease_start, lease_end,"
        " paperless FROM tenants_shown",
        "tags": "SELECT name, value FROM tenants, json_each(tags)",
        "emergency contacts": "SELECT json_extract(value, '$.name'),"
        " replace(json_extract(value, '$.phone'), ' ', ''), name FROM tenants, json_each(contacts)",
        "invoices": "SELECT name, tenant, description, due, amount, status FROM invoices_shown",
        "repairs": "SELECT name, flat, trade, priority, status, contractor, cost"
        " FROM repairs_shown",
        "contractors": "SELECT name, trade, phone, rate, insured FROM contractors",
    },
    "tbody td.column-name",
    [*_CHANGES, *_QUESTIONS, *_IMPOSSIBLE],
    settle="window.sendWaitingChanges?.()",
)

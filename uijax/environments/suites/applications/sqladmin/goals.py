"""Model-written goals on SQLAdmin."""

from pathlib import Path

from uijax.environments.suites.applications.goal import Application, Goal
from uijax.environments.suites.applications.scripts import (
    Step,
    answer,
    check,
    click,
    fill,
    give_up,
    select,
    type_text,
    uncheck,
)

_SAVE, _REALLY_DELETE = click(tag="input_submit", value="Save"), click(id="modal-delete-button")


def _open(table: str) -> Step:
    return click(table, classes="nav-link-title")


def _search(table: str, words: str) -> list[Step]:
    return [_open(table), fill(words, id="search-input"), click(id="search-button")]


def _edit(table: str, words: str, row: str = "") -> list[Step]:
    return [*_search(table, words), click("Edit", row=row or words)]


def _new(table: str) -> list[Step]:
    return [_open(f"{table}s"), click(f"+ New {table}")]


def _look_up(field: str, name: str) -> list[Step]:
    box = click(id=f"select2-{field}-container")
    return [box, type_text(name), click(name, role="option")]


def _id(table: str, name: str) -> str:
    return f"(SELECT id FROM {table} WHERE {'title' if table == 'course' else 'name'} = '{name}')"


def _place(student: str, course: str) -> str:
    return f"student_id = {_id('student', student)} AND course_id = {_id('course', course)}"


_CHANGES = [
    Goal(
        "phone",
        "Dalia Rahman has a new number: 07700 900991.",
        [*_edit("Students", "Dalia Rahman"), fill("07700 900991", id="phone"), _SAVE],
        "UPDATE student SET phone = '07700 900991' WHERE name = 'Dalia Rahman'",
    ),
    Goal(
        "unsubscribe",
        "leif.jessop@example.org wrote in and doesn't want the newsletter any more",
        [*_edit("Students", "leif.jessop@example.org"), uncheck(id="newsletter"), _SAVE],
        "UPDATE student SET newsletter = 0 WHERE email = 'leif.jessop@example.org'",
    ),
    Goal(
        "namesake",
        "Morgan Teale, the one who lives in Farleigh, now qualifies for the concession rate.",
        [*_edit("Students", "Morgan Teale", "m.teale@example.net"), check(id="concession"), _SAVE],
        "UPDATE student SET concession = 1 WHERE email = 'm.teale@example.net'",
    ),
    Goal(
        "new-student",
        "Register a new student: Ines Calloway of Dunsby, ines.calloway@example.org. She'd like "
        "the newsletter.",
        [
            *_new("Student"),
            fill("Ines Calloway", id="name"),
            fill("ines.calloway@example.org", id="email"),
            fill("Dunsby", id="town"),
            check(id="newsletter"),
            _SAVE,
        ],
        "INSERT INTO student (name, email, town, concession, newsletter) "
        "VALUES ('Ines Calloway', 'ines.calloway@example.org', 'Dunsby', 0, 1)",
    ),
    Goal(
        "duplicate",
        "Robin Achebe is in the system twice. Delete the record that has no enrolments.",
        [
            *_search("Students", "Robin Achebe"),
            click("Delete", row="robin.achebe@example.org"),
            _REALLY_DELETE,
        ],
        "DELETE FROM student WHERE email = 'robin.achebe@example.org'",
    ),
    Goal(
        "publish",
        "Improving Welsh is ready to go public.",
        [*_edit("Courses", "Improving Welsh"), check(id="published"), _SAVE],
        "UPDATE course SET published = 1 WHERE title = 'Improving Welsh'",
    ),
    Goal(
        "discount",
        "Knock 20 off the fee of our most expensive course.",
        [
            _open("Courses"),
            click("fee", tag="a"),
            click(holds="fee", tag="a"),
            click("Edit", row="Improving Japanese"),
            fill("229", id="fee"),
            _SAVE,
        ],
        "UPDATE course SET fee = fee - 20 WHERE fee = (SELECT max(fee) FROM course)",
    ),
    Goal(
        "cover",
        "Ruth Ansah is taking over the Jazz Piano Masterclass, and it moves to the Assembly Hall.",
        [
            *_edit("Courses", "Jazz Piano Masterclass"),
            select("Ruth Ansah", id="tutor"),
            select("Assembly Hall", id="room"),
            _SAVE,
        ],
        f"UPDATE course SET tutor_id = {_id('tutor', 'Ruth Ansah')}, "
        f"room_id = {_id('room', 'Assembly Hall')} WHERE title = 'Jazz Piano Masterclass'",
    ),
    Goal(
        "postpone",
        "Push the start of Photography for Beginners back by two weeks.",
        [*_edit("Courses", "Photography for Beginners"), fill("2027-09-23", id="starts"), _SAVE],
        "UPDATE course SET starts = date(starts, '+14 days') "
        "WHERE title = 'Photography for Beginners'",
    ),
    Goal(
        "tag",
        'Tag Improving Pottery as "Materials included" too.',
        [
            *_edit("Courses", "Improving Pottery"),
            select("Crafts\nMaterials included", id="tags"),
            _SAVE,
        ],
        f"INSERT INTO tagged VALUES ({_id('course', 'Improving Pottery')}, "
        f"{_id('tag', 'Materials included')})",
    ),
    Goal(
        "enrol",
        "Put Greta Galvin on the waiting list for Italian for Beginners.",
        [
            *_new("Enrolment"),
            *_look_up("student", "Greta Galvin"),
            *_look_up("course", "Italian for Beginners"),
            select("waitlisted", id="status"),
            _SAVE,
        ],
        "INSERT INTO enrolment (student_id, course_id, status) VALUES "
        f"({_id('student', 'Greta Galvin')}, {_id('course', 'Italian for Beginners')}, "
        "'waitlisted')",
    ),
    Goal(
        "withdraw",
        "Anders Varga is giving up the ukulele. Mark him as withdrawn, but keep the record.",
        [
            *_edit("Enrolments", "Anders Varga", "Ukulele for Beginners"),
            select("withdrawn", id="status"),
            _SAVE,
        ],
        "UPDATE enrolment SET status = 'withdrawn' "
        f"WHERE {_place('Anders Varga', 'Ukulele for Beginners')}",
    ),
    Goal(
        "confirm-all",
        "Confirm everyone whose place on Watercolour for Beginners is still pending.",
        [
            *_search("Enrolments", "Watercolour for Beginners"),
            click(holds="Pending", tag="a"),
            check(id="select-all"),
            click("Actions"),
            click("Confirm places"),
            click("Yes"),
        ],
        "UPDATE enrolment SET status = 'confirmed' "
        f"WHERE status = 'pending' AND course_id = {_id('course', 'Watercolour for Beginners')}",
    ),
    Goal(
        "clear-out",
        "Clear out the withdrawn enrolments on Japanese for Beginners. We don't need them.",
        [
            *_search("Enrolments", "Japanese for Beginners"),
            click(holds="Withdrawn", tag="a"),
            check(id="select-all"),
            click("Actions"),
            click("Delete selected items"),
            _REALLY_DELETE,
        ],
        "DELETE FROM enrolment "
        f"WHERE status = 'withdrawn' AND course_id = {_id('course', 'Japanese for Beginners')}",
    ),
    Goal(
        "raise",
        "Whoever teaches Bread Baking for Beginners is getting 3 more an hour.",
        [
            *_search("Courses", "Bread Baking for Beginners"),
            *_edit("Tutors", "Odile Garnier"),
            fill("30", id="hourly_rate"),
            _SAVE,
        ],
        "UPDATE tutor SET hourly_rate = hourly_rate + 3 "
        "WHERE id = (SELECT tutor_id FROM course WHERE title = 'Bread Baking for Beginners')",
    ),
    Goal(
        "new-room",
        "We have a new room, called Granary, in the Old Mill. It seats 22 and is step-free.",
        [
            *_new("Room"),
            fill("Granary", id="name"),
            fill("Old Mill", id="building"),
            fill("22", id="seats"),
            check(id="step_free"),
            _SAVE,
        ],
        "INSERT INTO room (name, building, seats, step_free) VALUES ('Granary', 'Old Mill', 22, 1)",
    ),
    Goal(
        "sign-in",
        'Log in as registrar (password Larch-204) and rename the "Work skills" tag to "Careers".',
        [
            fill("registrar", name="username"),
            fill("Larch-204", name="password"),
            click("Login", tag="button"),
            _open("Tags"),
            click("Edit", row="Work skills"),
            fill("Careers", id="name"),
            _SAVE,
        ],
        "UPDATE tag SET name = 'Careers' WHERE name = 'Work skills'",
        signed_in=False,
    ),
    Goal(
        "show",
        "Show me just the Saturday courses, cheapest first.",
        [_open("Courses"), click("Saturday", tag="a"), click("fee", tag="a")],
        lists="SELECT title FROM course WHERE weekday = 'Saturday' ORDER BY fee",
    ),
]

_QUESTIONS = [
    Goal(
        "ask-tutor",
        "who teaches the Printmaking Masterclass?",
        [*_search("Courses", "Printmaking Masterclass"), answer(label="Maeve Tolland")],
        answer="SELECT name FROM tutor JOIN course ON tutor_id = tutor.id "
        "WHERE title = 'Printmaking Masterclass'",
    ),
    Goal(
        "ask-count",
        "How many of our students from Elmstead are on the concession rate?",
        [
            _open("Students"),
            click("Elmstead", tag="a"),
            click("Yes", tag="a"),
            answer("11", holds="of 11 items"),
        ],
        answer="SELECT count(*) FROM student WHERE town = 'Elmstead' AND concession",
    ),
    Goal(
        "ask-total",
        "How much has Leif Jessop paid us altogether?",
        [*_search("Payments", "Leif Jessop"), answer("378", holds="of 3 items")],
        answer="SELECT sum(amount) FROM payment "
        f"WHERE student_id = {_id('student', 'Leif Jessop')}",
    ),
    Goal(
        "ask-date",
        "When does Improving Sign Language start?",
        [
            *_search("Courses", "Improving Sign Language"),
            click("View", row="Improving Sign Language"),
            answer(tag="td", after="starts"),
        ],
        answer="SELECT starts FROM course WHERE title = 'Improving Sign Language'",
    ),
    Goal(
        "ask-room",
        "What's the biggest room that someone in a wheelchair can get into?",
        [_open("Rooms"), answer(label="Assembly Hall")],
        answer="SELECT name FROM room WHERE step_free ORDER BY seats DESC LIMIT 1",
    ),
]

_IMPOSSIBLE = [
    Goal(
        "read-only",
        "Receipt R-4153 was paid in cash, not by card. Please correct it.",
        [*_search("Payments", "R-4153"), click("View", row="R-4153"), give_up("R-4153")],
        is_impossible=True,
    ),
    Goal(
        "not-enrolled",
        "Cancel Tamsin Kowal's place on the Welsh Masterclass.",
        [*_search("Enrolments", "Tamsin Kowal"), give_up(holds="of 1 items")],
        is_impossible=True,
    ),
]

APPLICATION = Application(
    folder=Path(__file__).parent,
    home="/admin/",
    views={
        "rooms": "SELECT name, building, seats, step_free FROM room",
        "tutors": "SELECT name, email, hourly_rate, active FROM tutor",
        "tags": "SELECT name FROM tag",
        "courses": "SELECT title, level, weekday, starts, fee, published, "
        "ifnull(description, ''), tutor.name, room.name FROM course "
        "LEFT JOIN tutor ON tutor.id = tutor_id LEFT JOIN room ON room.id = room_id",
        "tags of courses": "SELECT title, name FROM tagged "
        "JOIN course ON course.id = course_id JOIN tag ON tag.id = tag_id",
        "students": "SELECT email, name, replace(ifnull(phone, ''), ' ', ''), ifnull(town, ''), "
        "concession, newsletter, ifnull(notes, '') FROM student",
        "enrolments": "SELECT email, title, status FROM enrolment "
        "LEFT JOIN student ON student.id = student_id LEFT JOIN course ON course.id = course_id",
        "payments": "SELECT payment.name, email, amount, method, received FROM payment "
        "LEFT JOIN student ON student.id = student_id",
    },
    listed="tbody td:nth-child(3)",
    goals=[*_CHANGES, *_QUESTIONS, *_IMPOSSIBLE],
)

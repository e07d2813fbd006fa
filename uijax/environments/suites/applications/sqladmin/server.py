# mypy: ignore-errors
"""The invented records of an evening college in SQLAdmin. `host.py` runs this."""

import base64
import datetime
import itertools
import json
import random
import secrets

import itsdangerous
import sqlalchemy as sa
from a2wsgi import ASGIMiddleware
from sqladmin import Admin, ModelView, action, filters
from sqladmin.authentication import AuthenticationBackend
from sqlalchemy import orm
from starlette.applications import Starlette
from starlette.responses import RedirectResponse

DATABASES = ["data.sqlite"]
ENGINE = sa.create_engine(f"sqlite:///{DATABASES[0]}", poolclass=sa.NullPool)
LEVELS = "beginner", "intermediate", "advanced"
DAYS = "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"
STATUSES = "pending", "confirmed", "waitlisted", "withdrawn"
METHODS = "card", "cash", "transfer"


class _Record(orm.DeclarativeBase):
    id = orm.mapped_column(sa.Integer, primary_key=True, sort_order=-1)

    def __str__(self) -> str:
        return self.name


def _required(kind: object, **more: object) -> orm.MappedColumn:
    return orm.mapped_column(kind, nullable=False, **more)


class Room(_Record):
    """Where courses meet."""

    __tablename__ = "room"
    name = _required(sa.String(60), unique=True)
    building = _required(sa.String(60))
    seats = _required(sa.Integer)
    step_free = _required(sa.Boolean, default=False)


class Tutor(_Record):
    """Who teaches."""

    __tablename__ = "tutor"
    name = _required(sa.String(60))
    email = _required(sa.String(80))
    hourly_rate = _required(sa.Integer)
    active = _required(sa.Boolean, default=True)
    courses = orm.relationship("Course", back_populates="tutor")


class Tag(_Record):
    """A heading of the prospectus."""

    __tablename__ = "tag"
    name = _required(sa.String(40), unique=True)


_TAGGED = sa.Table(
    "tagged",
    _Record.metadata,
    sa.Column("course_id", sa.ForeignKey("course.id"), primary_key=True),
    sa.Column("tag_id", sa.ForeignKey("tag.id"), primary_key=True),
)


class Course(_Record):
    """What is taught."""

    __tablename__ = "course"
    title = _required(sa.String(80))
    level = _required(sa.Enum(*LEVELS))
    weekday = _required(sa.Enum(*DAYS))
    starts = _required(sa.Date)
    fee = _required(sa.Integer)
    published = _required(sa.Boolean, default=False)
    description = orm.mapped_column(sa.Text)
    tutor_id = orm.mapped_column(sa.ForeignKey("tutor.id"))
    room_id = orm.mapped_column(sa.ForeignKey("room.id"))
    tutor = orm.relationship(Tutor, back_populates="courses")
    room = orm.relationship(Room, backref="courses")
    tags = orm.relationship(Tag, secondary=_TAGGED, backref="courses")

    def __str__(self) -> str:
        return self.title


class Student(_Record):
    """Who learns."""

    __tablename__ = "student"
    name = _required(sa.String(60))
    email = _required(sa.String(80), unique=True)
    phone = orm.mapped_column(sa.String(20))
    town = orm.mapped_column(sa.String(40))
    concession = _required(sa.Boolean, default=False)
    newsletter = _required(sa.Boolean, default=False)
    notes = orm.mapped_column(sa.Text)


class Enrolment(_Record):
    """A student's place on a course."""

    __tablename__ = "enrolment"
    status = _required(sa.Enum(*STATUSES), default="pending")
    student_id = _required(sa.ForeignKey("student.id"))
    course_id = _required(sa.ForeignKey("course.id"))
    student = orm.relationship(Student, backref=orm.backref("enrolments", cascade="all, delete"))
    course = orm.relationship(Course, backref=orm.backref("enrolments", cascade="all, delete"))

    def __str__(self) -> str:
        return f"Enrolment {self.id}"


class Payment(_Record):
    """A line of the ledger, which only the accounts office may change."""

    __tablename__ = "payment"
    name = _required(sa.String(12))
    amount = _required(sa.Integer)
    method = _required(sa.Enum(*METHODS))
    received = _required(sa.Date)
    student_id = orm.mapped_column(sa.ForeignKey("student.id"))
    student = orm.relationship(Student, backref="payments")


_FIRST_NAMES = (
    "Abena Anders Bethan Callum Dalia Dmitri Esme Farid Greta Hamish Imogen Jun Kavya Leif Marisol "
    "Nnamdi Orla Piotr Rhian Soren Tamsin Ugo Wanda Yusuf"
).split()
_SURNAMES = (
    "Abara Bellamy Cardoso Dunmore Eklund Fairley Galvin Haddad Iwasaki Jessop Kowal Lindqvist "
    "Mbeki Novak Oduya Pryce Quill Rahman Sandoval Thackeray Ulmer Varga Whitlock"
).split()
_TUTORS = (
    "Alma Reyes,Bernard Okoro,Cecily Marsh,Declan Frost,Edith Vance,Florin Matei,Gwen Ashby,"
    "Hector Lamont,Isla Drummond,Jonas Weber,Katya Sorin,Lionel Baptiste,Maeve Tolland,Nadim Aziz,"
    "Odile Garnier,Percy Holloway,Ruth Ansah,Silas Crane,Thea Morland"
).split(",")
_SUBJECTS = {
    "Crafts": "Pottery,Bookbinding,Upholstery,Silversmithing,Basket Weaving",
    "Languages": "Italian,Japanese,Welsh,Portuguese,Sign Language",
    "Art": "Watercolour,Life Drawing,Printmaking,Photography",
    "Food": "Bread Baking,Preserving",
    "Music": "Ukulele,Jazz Piano",
    "Work skills": "Bookkeeping,Spreadsheets,Public Speaking",
}
_ROOMS = [
    ("Kiln Room", "Old Mill", 12, False),
    ("Loft Studio", "Old Mill", 16, False),
    ("Wheelhouse", "Old Mill", 20, True),
    ("Long Gallery", "Corn Exchange", 44, False),
    ("Teaching Kitchen", "Corn Exchange", 10, True),
    ("Assembly Hall", "Corn Exchange", 38, True),
    ("Reading Room", "Library Annexe", 18, True),
    ("Computer Suite", "Library Annexe", 14, True),
]
_TOWNS = "Aldmoor Brackwater Coldferry Dunsby Elmstead Farleigh".split()
_TERM = datetime.date(2027, 9, 6)  # A Monday.
_chance = random.Random(7).random  # Python promises that only this method's values stay the same.


def _pick(choices: list) -> object:
    return choices[int(_chance() * len(choices))]


def _courses(tutors: list[Tutor], rooms: list[Room]) -> list[Course]:
    free_parking, materials = Tag(name="Free parking"), Tag(name="Materials included")
    courses = []
    for heading, subjects in _SUBJECTS.items():
        tag = Tag(name=heading)
        for subject, level in itertools.product(subjects.split(","), LEVELS):
            number, day = len(courses), _pick(range(len(DAYS)))
            form = {"beginner": "{} for Beginners", "intermediate": "Improving {}"}
            course = Course(
                title=form.get(level, "{} Masterclass").format(subject),
                level=level,
                weekday=DAYS[day],
                starts=_TERM + datetime.timedelta(7 * _pick(range(4)) + day),
                fee=60 + 3 * (number * 37 % 64),
                published=number % 9 != 4,
                description=f"{_pick(range(6, 13))} weekly sessions of two hours.",
                tutor=tutors[number // 3 % len(tutors)],
                room=_pick(rooms),
                tags=[tag],
            )
            if number % 7 == 0:
                course.tags.append(free_parking)
            if number % 5 == 0:
                course.tags.append(materials)
            courses.append(course)
    return courses


def _students() -> list[Student]:
    names = sorted(itertools.product(_FIRST_NAMES, _SURNAMES), key=lambda _: _chance())[:280]
    return [
        Student(
            name=f"{first} {last}",
            email=f"{first}.{last}@example.org".lower(),
            phone=f"07700 900{number * 7 % 1000:03}",
            town=_pick(_TOWNS),
            concession=_chance() < 0.2,
            newsletter=_chance() < 0.6,
        )
        for number, (first, last) in enumerate(names)
    ]


def _make_data() -> list[_Record]:
    rooms = [Room(name=n, building=b, seats=s, step_free=free) for n, b, s, free in _ROOMS]
    tutors = [
        Tutor(
            name=name, email=f"{name.split()[0].lower()}@example.com", hourly_rate=24 + i * 7 % 19
        )
        for i, name in enumerate(_TUTORS)
    ]
    courses, students = _courses(tutors, rooms), _students()
    enrolments, payments = [], []
    for student in students:
        for course in dict.fromkeys(_pick(courses) for _ in range(_pick([1, 2, 2, 3]))):
            status = _pick(["confirmed"] * 6 + ["pending", *STATUSES])
            enrolments.append(Enrolment(student=student, course=course, status=status))
            if status == "confirmed":
                payment = Payment(
                    name=f"R-{4100 + len(payments)}",
                    amount=course.fee // 2 if student.concession else course.fee,
                    method=_pick(METHODS),
                    received=_TERM - datetime.timedelta(_pick(range(1, 90))),
                    student=student,
                )
                payments.append(payment)
    # Two people who share a name, and one who registered twice.
    for name, email, town in [
        ("Morgan Teale", "morgan.teale@example.org", "Dunsby"),
        ("Morgan Teale", "m.teale@example.net", "Farleigh"),
        ("Robin Achebe", "robin.achebe@example.org", "Aldmoor"),
        ("Robin Achebe", "robin.a@example.net", "Aldmoor"),
    ]:
        students.append(Student(name=name, email=email, town=town))
    enrolments.append(Enrolment(student=students[-1], course=courses[3], status="pending"))
    return [*rooms, *tutors, *courses, *students, *enrolments, *payments]


_Record.metadata.create_all(ENGINE)
with orm.Session(ENGINE) as session, session.begin():
    records = _make_data()
    for _, of_one_kind in itertools.groupby(records, type):
        for number, record in enumerate(of_one_kind, 1):
            record.id = number
    session.add_all(records)


class _Rooms(ModelView, model=Room):
    icon = "fa-solid fa-door-open"
    column_list = column_sortable_list = form_columns = ("name", "building", "seats", "step_free")


class _Tutors(ModelView, model=Tutor):
    icon = "fa-solid fa-chalkboard-user"
    column_list = column_sortable_list = form_columns = ("name", "email", "hourly_rate", "active")
    column_searchable_list = ("name", "email")


class _Tags(ModelView, model=Tag):
    icon = "fa-solid fa-tag"
    column_list = form_columns = ("name",)


class _Courses(ModelView, model=Course):
    icon = "fa-solid fa-book"
    column_list = ("title", "tutor", "weekday", "fee", "published")
    column_sortable_list = ("title", "fee")
    column_searchable_list = ("title", "tutor.name")
    column_details_exclude_list = ("tutor_id", "room_id")
    column_filters = (
        filters.StaticValuesFilter(Course.level, [(x, x.title()) for x in LEVELS]),
        filters.StaticValuesFilter(Course.weekday, [(x, x) for x in DAYS]),
        filters.BooleanFilter(Course.published),
        filters.ForeignKeyFilter(Course.room_id, Room.name, title="Room"),
    )
    form_excluded_columns = ("enrolments",)


class _Students(ModelView, model=Student):
    icon = "fa-solid fa-user"
    column_list = column_sortable_list = ("name", "email", "town")
    column_searchable_list = ("name", "email", "phone")
    column_filters = (
        filters.AllUniqueStringValuesFilter(Student.town),
        filters.BooleanFilter(Student.concession),
        filters.BooleanFilter(Student.newsletter),
    )
    form_excluded_columns = ("enrolments", "payments")


class _Enrolments(ModelView, model=Enrolment):
    icon = "fa-solid fa-list-check"
    column_list = column_details_list = ("id", "student", "course", "status")
    column_sortable_list = ("id", "status")
    column_searchable_list = ("student.name", "course.title")
    column_filters = (
        filters.StaticValuesFilter(Enrolment.status, [(x, x.title()) for x in STATUSES]),
    )
    form_ajax_refs = {"student": {"fields": ["name", "email"]}, "course": {"fields": ["title"]}}  # noqa: RUF012

    @action("confirm", "Confirm places", "Confirm the selected enrolments?", add_in_detail=False)
    async def confirm(self, request: object) -> RedirectResponse:
        chosen = Enrolment.id.in_(request.query_params.get("pks", "").split(","))
        with ENGINE.begin() as data:
            data.execute(sa.update(Enrolment).where(chosen).values(status="confirmed"))
        return RedirectResponse(request.url_for("admin:list", identity=self.identity))


class _Payments(ModelView, model=Payment):
    icon = "fa-solid fa-receipt"
    can_create = can_edit = can_delete = False
    column_list = column_details_list = ("name", "student", "amount", "method", "received")
    column_labels = {"name": "receipt"}  # noqa: RUF012
    column_sortable_list = ("name", "amount", "received")
    column_searchable_list = ("name", "student.name")
    column_filters = (
        filters.StaticValuesFilter(Payment.method, [(x, x.title()) for x in METHODS]),
        filters.OperationColumnFilter(Payment.amount),
    )


class _SignIn(AuthenticationBackend):
    async def login(self, request: object) -> bool:
        form = await request.form()
        if (form.get("username"), form.get("password")) == ("registrar", "Larch-204"):
            request.session["user_id"] = "registrar"
        return "user_id" in request.session

    async def logout(self, request: object) -> bool:
        request.session.clear()
        return True

    async def authenticate(self, request: object) -> bool:
        return "user_id" in request.session


_KEY = secrets.token_hex()
_SESSION = base64.b64encode(json.dumps({"user_id": "registrar"}).encode())
COOKIES = {"session": itsdangerous.TimestampSigner(_KEY).sign(_SESSION).decode()}

site = Starlette()
admin = Admin(site, ENGINE, title="Aldmoor College", authentication_backend=_SignIn(_KEY))
for view in (_Courses, _Students, _Enrolments, _Payments, _Tutors, _Rooms, _Tags):
    admin.add_view(view)
application = ASGIMiddleware(site)

# mypy: ignore-errors
"""A library's data in Flask-Admin. `host.py` runs this."""

import datetime
import os
import secrets
from pathlib import Path

from flask import Flask
from flask_admin import Admin
from flask_admin.contrib.sqla import ModelView
from flask_admin.theme import Bootstrap4Theme
from flask_sqlalchemy import SQLAlchemy

DATABASES, COOKIES = ["data.sqlite"], {"reader": "staff"}
RESTYLED = bool(os.environ.get("RESTYLED"))

application = Flask(__name__)
application.config["SECRET_KEY"] = secrets.token_hex()
application.config["SQLALCHEMY_DATABASE_URI"] = f"sqlite:///{Path(DATABASES[0]).absolute()}"
db = SQLAlchemy(application)


class Book(db.Model):
    """What is lent."""

    id = db.Column(db.Integer, primary_key=True)
    title = db.Column(db.String(100), nullable=False)
    code = db.Column(db.String(10), nullable=False)
    shelf = db.Column(db.String(10))
    copies = db.Column(db.Integer)

    def __str__(self) -> str:
        return self.title


class Member(db.Model):
    """Who borrows it."""

    id = db.Column(db.Integer, primary_key=True)
    name = db.Column(db.String(100), nullable=False)
    card = db.Column(db.String(10), nullable=False)
    phone = db.Column(db.String(20))
    blocked = db.Column(db.Boolean, default=False)

    def __str__(self) -> str:
        return self.name


class Loan(db.Model):
    """One book with one member."""

    id = db.Column(db.Integer, primary_key=True)
    book_id = db.Column(db.ForeignKey(Book.id))
    member_id = db.Column(db.ForeignKey(Member.id))
    book, member = db.relationship(Book), db.relationship(Member)
    ticket = db.Column(db.String(10), nullable=False)
    due = db.Column(db.Date)


theme = Bootstrap4Theme(swatch="darkly" if RESTYLED else "default")
admin = Admin(application, "Library", theme=theme)
for model, columns in {
    Book: ["title", "code", "shelf", "copies"],
    Member: ["name", "card", "phone", "blocked"],
    Loan: ["ticket", "book", "member"],
}.items():
    fields = columns[:: -1 if RESTYLED else 1]
    view = type("View", (ModelView,), {"column_list": columns, "form_columns": fields})
    admin.add_view(view(model, db))

TITLES = (
    "Salt Roads,Winter Orchard,Glass Harbour,Quiet Engine,Paper Moons,Iron Meadow,Last Ferry,"
    "Amber Atlas,Hollow Crown,River Ledger,Night Garden,Copper Sky,Small Hours,Blue Lantern,"
    "Stone Almanac"
).split(",")
NAMES = (
    "Aiko Mori,Boris Lind,Clara Nunes,Dev Rao,Edith Marsh,Femi Ade,Greta Holm,Hassan Aziz,"
    "Ines Prado,Jan Novak,Kira Volk,Luis Roca,Maya Stein,Nils Ek,Orla Byrne"
).split(",")
with application.app_context():
    db.create_all()
    books = [
        Book(title=title, code=f"B-{310 + 7 * i}", shelf=f"A{i % 4 + 1}", copies=i % 3 + 1)
        for i, title in enumerate(TITLES)
    ]
    members = [
        Member(name=name, card=f"C-{5020 + 13 * i}", phone=f"555-01{10 + i}")
        for i, name in enumerate(NAMES)
    ]
    due = datetime.date(2022, 3, 1)
    loans = [
        Loan(ticket=f"T-{801 + i}", book=books[i * 4 % 15], member=members[i * 7 % 15], due=due)
        for i in range(15)
    ]
    for rows in (books, members, loans):
        db.session.add_all(rows)
        db.session.commit()

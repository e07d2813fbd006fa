"""Model-written jobs on Flask-Admin."""

from pathlib import Path

from uijax.environments.suites.applications.goal import Application, Goal, numbered
from uijax.environments.suites.applications.scripts import Step, click, fill

_BOOKS, _MEMBERS, _LOANS = (click(x, role="link") for x in ("Book", "Member", "Loan"))
_SAVE = click("Save")
_TITLES = (
    "Salt Roads,Winter Orchard,Glass Harbour,Quiet Engine,Paper Moons,Iron Meadow,Last Ferry,"
    "Amber Atlas,Hollow Crown,River Ledger,Night Garden,Copper Sky,Small Hours,Blue Lantern,"
    "Stone Almanac"
).split(",")
_NAMES = (
    "Aiko Mori,Boris Lind,Clara Nunes,Dev Rao,Edith Marsh,Femi Ade,Greta Holm,Hassan Aziz,"
    "Ines Prado,Jan Novak,Kira Volk,Luis Roca,Maya Stein,Nils Ek,Orla Byrne"
).split(",")


def _edit(cell: str) -> Step:
    return click(hint="Edit Record", before=cell)


def _choose(place: int, option: str) -> list[Step]:
    return [click(id=f"select2-chosen-{place}"), click(option, role="option")]


_JOBS = [
    Goal(
        "lend",
        "Lend {title} to {member} on ticket {ticket}.",
        [
            _LOANS,
            click("Create"),
            fill("{ticket}", name="ticket"),
            *_choose(1, "{title}"),
            *_choose(2, "{member}"),
            _SAVE,
        ],
        "INSERT INTO loan (ticket, book_id, member_id) SELECT '{ticket}', book.id, member.id"
        " FROM book, member WHERE title = '{title}' AND name = '{member}'",
        values={"title": _TITLES, "member": _NAMES, "ticket": numbered("T-{}", 901, 3, 20)},
    ),
    Goal(
        "move-book",
        "The book {code} now stands on {shelf}.",
        [_BOOKS, _edit("{code}"), fill("{shelf}", name="shelf"), _SAVE],
        "UPDATE book SET shelf = '{shelf}' WHERE code = '{code}'",
        values={"code": numbered("B-{}", 310, 7, 15), "shelf": numbered("D{}", 1, 1, 20)},
    ),
    Goal(
        "block-card",
        "The card {card} was stolen, so stop it. Its owner can be reached on {phone}.",
        [_MEMBERS, _edit("{card}"), fill("{phone}", name="phone"), click(name="blocked"), _SAVE],
        "UPDATE member SET blocked = 1, phone = '{phone}' WHERE card = '{card}'",
        values={"card": numbered("C-{}", 5020, 13, 15), "phone": numbered("555-0{}", 204, 31, 20)},
    ),
    Goal(
        "take-back",
        "The loan {ticket} has come back, so take it off the list.",
        [_LOANS, click(name="rowid", before="{ticket}"), click("With selected"), click("Delete")],
        "DELETE FROM loan WHERE ticket = '{ticket}'",
        values={"ticket": numbered("T-{}", 801, 1, 15)},
    ),
]

APPLICATION = Application(
    Path(__file__).parent,
    "/admin/",
    {
        "books": "SELECT title, code, shelf, copies FROM book",
        "members": "SELECT name, card, phone, blocked FROM member",
        "loans": "SELECT ticket, book_id, member_id, due FROM loan",
    },
    "",
    _JOBS,
)

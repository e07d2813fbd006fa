"""Made-up people, whose details go into real sites' forms."""

from __future__ import annotations

import calendar
import random
from typing import NamedTuple

_NAMES = (
    ("Maya", "Rose", "Okafor"),
    ("Daniel", "Lee", "Whitmore"),
    ("Priya", "Anne", "Raman"),
    ("Tomas", "Jay", "Lindqvist"),
    ("Elena", "Grace", "Moreno"),
)
_PLACES = (
    ("418 Alder Street", "Portland", "Oregon", "OR", "97205"),
    ("72 Juniper Avenue", "Austin", "Texas", "TX", "78704"),
    ("1530 Lakeview Road", "Madison", "Wisconsin", "WI", "53703"),
)
_PASSWORDS = ("Tr4vel!ight", "blueHeron#82", "x7Qp-29vLm", "Maple$tone5", "correcthorse")
_COUNTRY = ("United States", "US", "USA", "United States of America")


class Entry(NamedTuple):
    """One detail. A policy is given the first text, and any of them is right."""

    key: str
    texts: tuple[str, ...]


def draw(rng: random.Random) -> dict[str, Entry]:
    """A person's details, by the kind of box that takes each."""
    first, middle, last = rng.choice(_NAMES)
    street, city, state, code, zip_code = rng.choice(_PLACES)
    year, month, day = rng.randint(1960, 1999), rng.randint(1, 12), rng.randint(13, 28)
    months = calendar.month_name[month], calendar.month_abbr[month], str(month), f"{month:02}"
    user = rng.choice([f"{first[0]}{last}", f"{first}_{last[0]}", f"{first}{year % 100}"]).lower()
    entries = {
        "username": ("username", user),
        "emailAddress": ("email", f"{first}.{last}@example.com".lower()),
        "password": ("password", rng.choice(_PASSWORDS)),
        "firstName": ("first name", first),
        "middleName": ("middle name", middle),
        "lastName": ("last name", last),
        "fullName": ("full name", f"{first} {last}"),
        "phone": ("phone", f"20255501{rng.randrange(100):02}"),
        "addressStreet": ("street address", street),
        "addressStreet2": ("apartment", f"Apt {rng.randint(2, 40)}"),
        "addressCity": ("city", city),
        "addressProvince": ("state", state, code),
        "addressPostalCode": ("zip code", zip_code),
        "addressCountryCode": ("country", *_COUNTRY),
        "birthday": ("date of birth", f"{year}-{month:02}-{day}"),
        "birthdayDay": ("birth day", str(day)),
        "birthdayMonth": ("birth month", *months),
        "birthdayYear": ("birth year", str(year)),
        "cardName": ("name on card", f"{first} {middle[0]} {last}"),
        "cardNumber": ("card number", "4111111111111111"),
        "cardSecurityCode": ("security code", str(rng.randint(100, 999))),
        "expiration": ("expiry date", "11/30"),
        "expirationMonth": ("expiry month", "11", "November", "Nov"),
        "expirationYear": ("expiry year", "2030", "30"),
    }
    return {kind: Entry(key, tuple(texts)) for kind, (key, *texts) in entries.items()}

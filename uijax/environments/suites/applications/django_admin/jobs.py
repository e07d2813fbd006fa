"""Model-written jobs on Django's admin."""

from uijax.environments.suites.applications.django_admin import goals
from uijax.environments.suites.applications.goal import Goal, numbered
from uijax.environments.suites.applications.scripts import click, fill, select

_SAVE = click(name="_save")
_CUSTOMERS = (
    "Alice Moreau,Ben Carter,Chloe Nakamura,Diego Alvarez,Emma Lindgren,Farid Haddad,Grace Osei,"
    "Henrik Dahl,Irene Kowalski,Jonas Weber"
).split(",")
_PRODUCTS = (
    "Desk Lamp,Floor Lamp,String Lights,Oak Bookshelf,Standing Desk,Office Chair,Steel Kettle,"
    "Chef Knife,Coffee Grinder,Wool Blanket,Linen Curtains,Bath Towel"
).split(",")
_CITIES = (
    "York,Porto,Graz,San Remo,Turku,Ghent,Split,Cork,New Haven,Basel,Lund,Nantes,La Paz,Riga,Perth"
).split(",")

_JOBS = [
    Goal(
        "take-order",
        "{customer} phoned in order {number} on {date}. Put it in.",
        [
            click("Add", after="Orders"),
            fill("{number}", name="number"),
            click(tag="span", role="combobox"),
            click("{customer}", role="option"),
            fill("{date}", name="placed"),
            _SAVE,
        ],
        "INSERT INTO shop_order (number, customer_id, placed, status, notes)"
        " SELECT '{number}', id, '{date}', 'Pending', '' FROM shop_customer"
        " WHERE name = '{customer}'",
        values={
            "customer": _CUSTOMERS,
            "number": numbered("SO-{}", 2001, 17, 20),
            "date": numbered("2022-01-{}", 10, 1, 20),
        },
    ),
    Goal(
        "ship-order",
        "Order {number} has left the warehouse.",
        [
            click("Orders", role="link"),
            fill("{number}", name="q"),
            click("Search", tag="input_submit"),
            click(name="_selected_action"),
            select("Mark selected orders as shipped", name="action"),
            click(name="index"),
        ],
        "UPDATE shop_order SET status = 'Shipped' WHERE number = '{number}'",
        values={"number": [f"SO-{1001 + i}" for i in range(22) if i % 5 != 2]},
    ),
    Goal(
        "promote",
        "Put {product} on the front page at {price}.",
        [
            click("Products", role="link"),
            click("{product}"),
            fill("{price}", name="price"),
            click(name="featured"),
            _SAVE,
        ],
        "UPDATE shop_product SET featured = 1, price = {price} WHERE name = '{product}'",
        values={
            "product": [
                each for each in _PRODUCTS if each not in ("Standing Desk", "Wool Blanket")
            ],
            "price": numbered("{}.95", 11, 6, 20),
        },
    ),
    Goal(
        "move-customer",
        "{email} has moved to {city}.",
        [
            click("Customers", role="link"),
            click(tag="a", before="{email}"),
            fill("{city}", name="city"),
            _SAVE,
        ],
        "UPDATE shop_customer SET city = '{city}' WHERE email = '{email}'",
        values={
            "email": [f"{name.split()[0].lower()}@example.com" for name in _CUSTOMERS],
            "city": _CITIES,
        },
    ),
]

APPLICATION = goals.APPLICATION._replace(goals=_JOBS)

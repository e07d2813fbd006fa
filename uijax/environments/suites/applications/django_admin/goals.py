"""Model-written goals on Django's admin."""

from pathlib import Path

from uijax.environments.suites.applications.goal import Application, Goal
from uijax.environments.suites.applications.scripts import Step, click, fill, select

_PRODUCTS, _CUSTOMERS, _ORDERS = (
    click(x, role="link") for x in ("Products", "Customers", "Orders")
)
_SAVE, _SEARCH = click(name="_save"), click("Search", tag="input_submit")
_CONFIRM, _GO = click(tag="input_submit"), click(name="index")
_USER = "document.querySelector('#user-tools strong')?.textContent"


def _add(model: str) -> Step:
    return click("Add", after=model)


def _tick(record: str) -> Step:
    return click(tag="input_checkbox", before=record)


def _sign_in(user: str, password: str) -> list[Step]:
    return [fill(user, name="username"), fill(password, name="password"), click("Log in")]


_GOALS = [
    Goal(
        "sign-in",
        "Log in as admin with the password Granite-42.",
        _sign_in("admin", "Granite-42"),
        page=f"{_USER} === 'admin'",
        signed_in=False,
    ),
    Goal(
        "sign-in-and-open",
        'Sign in with username "admin" and password "Granite-42", then go to the list of orders.',
        [*_sign_in("admin", "Granite-42"), _ORDERS],
        address="/shop/order/$",
        signed_in=False,
    ),
    Goal(
        "search-products",
        'Search the products for "lamp".',
        [_PRODUCTS, fill("lamp", name="q"), _SEARCH],
        lists="SELECT name FROM shop_product WHERE name LIKE '%lamp%'",
    ),
    Goal(
        "search-customers",
        "Find the customers who live in Lisbon.",
        [_CUSTOMERS, fill("Lisbon", name="q"), _SEARCH],
        lists="SELECT name FROM shop_customer WHERE city = 'Lisbon'",
    ),
    Goal(
        "filter-orders",
        "Show only the cancelled orders.",
        [_ORDERS, click("Cancelled", role="link")],
        lists="SELECT number FROM shop_order WHERE status = 'Cancelled'",
    ),
    Goal(
        "filter-products",
        "Filter the products by the Kitchen category.",
        [_PRODUCTS, click("Kitchen", role="link")],
        lists="SELECT name FROM shop_product WHERE category_id = 3",
    ),
    Goal(
        "filter-twice",
        "List the Gold customers who get the newsletter.",
        [_CUSTOMERS, click("Gold", role="link"), click("Yes", role="link")],
        lists="SELECT name FROM shop_customer WHERE tier = 'Gold' AND newsletter",
    ),
    Goal(
        "sort",
        "Sort the products by price, cheapest first.",
        [_PRODUCTS, click("Price", role="link")],
        lists="SELECT name FROM shop_product ORDER BY price",
    ),
    Goal(
        "sort-descending",
        "Order the product list by stock, from highest to lowest.",
        [_PRODUCTS, click("Stock", role="link"), click("Stock", role="link")],
        lists="SELECT name FROM shop_product ORDER BY stock DESC",
    ),
    Goal(
        "second-page",
        "Go to page 2 of the orders.",
        [_ORDERS, click("2", role="link")],
        lists="SELECT number FROM shop_order ORDER BY number LIMIT 15 OFFSET 15",
    ),
    Goal(
        "open-customer",
        "Open the customer record for Grace Osei.",
        [_CUSTOMERS, click("Grace Osei")],
        address="/shop/customer/7/change/",
    ),
    Goal(
        "history",
        'View the history of the product "Office Chair".',
        [_PRODUCTS, click("Office Chair"), click("History")],
        address="/shop/product/6/history/",
    ),
    Goal(
        "add-category",
        'Add a category named "Garden".',
        [_add("Categories"), fill("Garden", name="name"), _SAVE],
        "INSERT INTO shop_category (name) VALUES ('Garden')",
    ),
    Goal(
        "add-customer",
        "Create a customer called Nora Fischer with the email nora@example.com.",
        [
            _add("Customers"),
            fill("Nora Fischer", name="name"),
            fill("nora@example.com", name="email"),
            _SAVE,
        ],
        "INSERT INTO shop_customer (name, email, city, tier, newsletter)"
        " VALUES ('Nora Fischer', 'nora@example.com', '', 'Standard', 0)",
    ),
    Goal(
        "add-product",
        'Add a new product "Tea Pot" in the Kitchen category, with price 27.50 and stock 14.',
        [
            _add("Products"),
            fill("Tea Pot", name="name"),
            select("Kitchen", name="category"),
            fill("27.50", name="price"),
            fill("14", name="stock"),
            _SAVE,
        ],
        "INSERT INTO shop_product (name, category_id, price, stock, featured)"
        " VALUES ('Tea Pot', 3, 27.5, 14, 0)",
    ),
    Goal(
        "add-order",
        "Create order SO-2001 for the customer Jonas Weber, placed on 2022-02-14.",
        [
            _add("Orders"),
            fill("SO-2001", name="number"),
            click(tag="span", role="combobox"),
            click("Jonas Weber", role="option"),
            fill("2022-02-14", name="placed"),
            _SAVE,
        ],
        "INSERT INTO shop_order (number, customer_id, placed, status, notes)"
        " VALUES ('SO-2001', 10, '2022-02-14', 'Pending', '')",
    ),
    Goal(
        "edit-price",
        "Change the price of the Steel Kettle to 39.95.",
        [_PRODUCTS, click("Steel Kettle"), fill("39.95", name="price"), _SAVE],
        "UPDATE shop_product SET price = 39.95 WHERE name = 'Steel Kettle'",
    ),
    Goal(
        "edit-checkbox",
        'Mark the product "Chef Knife" as featured.',
        [_PRODUCTS, click("Chef Knife"), click(name="featured"), _SAVE],
        "UPDATE shop_product SET featured = 1 WHERE name = 'Chef Knife'",
    ),
    Goal(
        "edit-two",
        "Ben Carter has moved. Set his city to York and upgrade his tier to Silver.",
        [
            _CUSTOMERS,
            click("Ben Carter"),
            fill("York", name="city"),
            click("Silver", role="radio"),
            _SAVE,
        ],
        "UPDATE shop_customer SET city = 'York', tier = 'Silver' WHERE name = 'Ben Carter'",
    ),
    Goal(
        "edit-status",
        "Set the status of order SO-1003 to Delivered.",
        [_ORDERS, click("SO-1003"), select("Delivered", name="status"), _SAVE],
        "UPDATE shop_order SET status = 'Delivered' WHERE number = 'SO-1003'",
    ),
    Goal(
        "edit-far-record",
        'Add the note "Leave at reception" to order SO-1019.',
        [
            _ORDERS,
            fill("SO-1019", name="q"),
            _SEARCH,
            click("SO-1019"),
            fill("Leave at reception", name="notes"),
            _SAVE,
        ],
        "UPDATE shop_order SET notes = 'Leave at reception' WHERE number = 'SO-1019'",
    ),
    Goal(
        "delete",
        "Delete the Coffee Grinder product.",
        [_PRODUCTS, click("Coffee Grinder"), click("Delete"), _CONFIRM],
        "DELETE FROM shop_product WHERE name = 'Coffee Grinder'",
    ),
    Goal(
        "delete-two",
        "Remove the customers Irene Kowalski and Jonas Weber.",
        [
            _CUSTOMERS,
            _tick("Irene Kowalski"),
            _tick("Jonas Weber"),
            select("Delete selected customers", name="action"),
            _GO,
            _CONFIRM,
        ],
        "DELETE FROM shop_customer WHERE name IN ('Irene Kowalski', 'Jonas Weber')",
    ),
    Goal(
        "row-action",
        "Mark orders SO-1002 and SO-1007 as shipped.",
        [
            _ORDERS,
            _tick("SO-1002"),
            _tick("SO-1007"),
            select("Mark selected orders as shipped", name="action"),
            _GO,
        ],
        "UPDATE shop_order SET status = 'Shipped' WHERE number IN ('SO-1002', 'SO-1007')",
    ),
    Goal(
        "staff",
        "Give the user oliver staff status.",
        [click("Users", role="link"), click("oliver"), click(name="is_staff"), _SAVE],
        "UPDATE auth_user SET is_staff = 1 WHERE username = 'oliver'",
    ),
    Goal(
        "change-password",
        "Change my password from Granite-42 to Basalt-907.",
        [
            click("Change password"),
            fill("Granite-42", name="old_password"),
            fill("Basalt-907", name="new_password1"),
            fill("Basalt-907", name="new_password2"),
            click("Change my password"),
        ],
        "UPDATE auth_user SET password = 'Basalt-907' WHERE username = 'admin'",
    ),
]

APPLICATION = Application(
    Path(__file__).parent,
    "/admin/",
    {
        "categories": "SELECT name FROM shop_category",
        "products": "SELECT name, category_id, price, stock, featured FROM shop_product",
        "customers": "SELECT name, email, city, tier, newsletter FROM shop_customer",
        "orders": "SELECT number, customer_id, placed, status, notes FROM shop_order",
        "groups": "SELECT name FROM auth_group",
        "members": "SELECT user_id, group_id FROM auth_user_groups",
        "permissions": "SELECT user_id, permission_id FROM auth_user_user_permissions",
        "users": "SELECT username, replace(password, 'plain$$', ''), first_name, last_name, email,"
        " is_active, is_staff, is_superuser FROM auth_user",
    },
    "#result_list tbody th a",
    _GOALS,
)

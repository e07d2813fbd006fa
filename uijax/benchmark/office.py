"""A small site of customers on loopback, which logs every change that it is sent."""

from __future__ import annotations

import contextlib
import html
import http.server
import threading
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl, urlsplit

Customer = dict[str, str]

COUNTRIES = ("Austria", "Belgium", "Côte d'Ivoire", "Guinea-Bissau", "Niger", "Norway", "日本")
_STYLE = "<style>body{font:15px sans-serif;margin:24px}td{padding:3px 12px}</style>"
_BOXES = {
    "name": "<input {} value='{}' required>",
    "town": "<input {} value='{}'>",
    "since": "<input {} type=date value='{}'>",
    "notes": "<textarea {}>{}</textarea>",
}


class Office:
    """The site's data.

    Attributes:
        customers: By their ids.
        log: The path and the form of each POST.
        url: Of the list of customers.
    """

    def __init__(self, customers: Mapping[int, Customer]) -> None:
        self.customers = {number: dict(each) for number, each in customers.items()}
        self.log: list[tuple[str, dict[str, str]]] = []
        self.url = ""

    def get(self, path: str, query: Mapping[str, str]) -> tuple[int, str]:
        """The status and the body of a page. With 303, the body is where it leads."""
        if path == "/new":
            return 200, _form("New customer", "/create", {})
        if path == "/edit" and (customer := self.customers.get(int(query["id"]))):
            return 200, _form("Edit customer", f"/update?id={query['id']}", customer)
        if path != "/":
            return 404, "<h1>Not found</h1>"
        rows = "".join(_row(number, each) for number, each in self.customers.items())
        heading = "<tr><th>Name<th>Town<th><th>"
        return 200, f"<h1>Customers</h1><a href=/new>Add customer</a><table>{heading}{rows}</table>"

    def post(self, path: str, query: Mapping[str, str], form: Customer) -> tuple[int, str]:
        """Makes a change."""
        self.log.append((path, {**query, **form}))
        if path == "/delete":
            del self.customers[int(query["id"])]
        else:
            self.customers[int(query.get("id", max(self.customers, default=0) + 1))] = form
        return 200, "<h1>Done</h1><p>The change was saved.</p>"


class Handler(http.server.BaseHTTPRequestHandler):
    """Passes requests to the `Office` of its server."""

    server: Any

    def do_GET(self) -> None:
        """Sends a page."""
        address = urlsplit(self.path)
        self._send(*self.server.office.get(address.path, dict(parse_qsl(address.query))))

    def do_POST(self) -> None:
        """Takes a form."""
        address = urlsplit(self.path)
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        form = dict(parse_qsl(sent.replace("%0D%0A", "%0A"), keep_blank_values=True))
        self._send(*self.server.office.post(address.path, dict(parse_qsl(address.query)), form))

    def log_message(self, *_: Any) -> None:
        """Prints nothing."""

    def _send(self, status: int, body: str) -> None:
        with contextlib.suppress(OSError):  # The browser has moved on.
            self.send_response(status)
            if status == 303:
                self.send_header("Location", body)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(f"<!doctype html><title>Office</title>{_STYLE}{body}".encode())


@contextlib.contextmanager
def serve(office: Office) -> Iterator[Office]:
    """Serves the site, and gives it its `url`."""
    server: Any = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.office = office
    office.url = f"http://127.0.0.1:{server.server_port}/"
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield office
    finally:
        server.shutdown()
        server.server_close()


def _row(number: int, customer: Customer) -> str:
    name, town = html.escape(customer["name"]), html.escape(customer.get("town", ""))
    asking = "onsubmit=\"return confirm('Delete this customer for good?')\""
    deleting = (
        f"<form method=post action='/delete?id={number}' {asking}><button>Delete</button></form>"
    )
    return f"<tr><td>{name}<td>{town}<td><a href='/edit?id={number}'>Edit</a><td>{deleting}"


def _form(title: str, action: str, customer: Customer) -> str:
    controls = {
        key: box.format(f"id={key} name={key}", html.escape(customer.get(key, "")))
        for key, box in _BOXES.items()
    }
    options = ""
    for country in COUNTRIES:
        selected = "selected" if country == customer.get("country") else ""
        options += f"<option {selected}>{html.escape(country)}</option>"
    controls["country"] = f"<select id=country name=country><option></option>{options}</select>"
    is_new = not customer  # A new customer's box starts ticked.
    ticked = "checked" if is_new or customer.get("newsletter") == "on" else ""
    controls["newsletter"] = f"<input type=checkbox id=newsletter name=newsletter {ticked}>"
    lines = (
        f"<p><label for={key}>{key.title()}</label><br>{each}" for key, each in controls.items()
    )
    form = f"<form method=post action='{action}'>{''.join(lines)}<p><button>Save</button></form>"
    return f"<h1>{title}</h1>{form}"

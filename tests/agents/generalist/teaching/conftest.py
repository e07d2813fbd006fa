import html
import http.server
import threading
from urllib.parse import parse_qsl, urlsplit

import pytest

from uijax.environments import Action, ActionType, VectorEnv

PEOPLE = {
    f"{name}@example.com": name.title() for name in "ada bo cy di ed flo gus hal ida jo".split()
}
TOWNS = ["Oslo", "Lyon", "San Remo", "Graz", "York"]
TASK_FILE = """url: {origin}/
virtual_time: true
size: 600x500
reset:
  url: /reset
tasks:
  move:
    instruction: "{{email}} has gone to {{town}}."
    values:
      email: [{emails}]
      town: [{towns}]
    success:
      text: "Moved {{email}} to {{town}}."
"""


class Handler(http.server.BaseHTTPRequestHandler):
    """A list of people, each with a form for their town."""

    def do_GET(self):
        address, moves = urlsplit(self.path), self.server.moves
        asked = {key: html.escape(value) for key, value in parse_qsl(address.query)}
        if address.path == "/reset":
            moves.clear()
        if "town" in asked:
            moves.append((asked["who"], asked["town"]))
        page = "".join(f"<p>Moved {who} to {town}.</p>" for who, town in moves) + "<table>"
        for email, name in PEOPLE.items():
            page += f"<tr><td>{name}<td>{email}<td><a href='/?who={email}'>Edit</a>"
        if asked.keys() == {"who"}:
            page = f"""<a href=/>Back</a><form><input type=hidden name=who value="{asked["who"]}">
              <label>Town <input name=town value=Bern></label><button>Save</button></form>"""
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(f"<!DOCTYPE html>{page}".encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path):
    """The server, with the path of its task `file` and the `moves` that it has been sent."""
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.origin, server.moves = f"http://127.0.0.1:{server.server_port}", []
    lists = {"emails": ", ".join(PEOPLE), "towns": ", ".join(TOWNS)}
    server.file = tmp_path / "site.yaml"
    server.file.write_text(TASK_FILE.format(origin=server.origin, **lists))
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture(scope="package")
def browser():
    with VectorEnv(1, accessibility=True, complete_dom=True) as env:
        yield env


def mover(episodes):
    """Solves `move` from any of its pages."""
    return [_move(episode.observation) for episode in episodes]


def _move(seen):
    values = dict(seen.fields)
    if any("Moved {email} to {town}".format(**values) in e.text for e in seen.elements):
        return Action(ActionType.FINISH)
    links = [e for e in seen.elements if e.href.endswith(f"={values['email']}")]
    if links or not seen.url.endswith(f"={values['email']}"):
        links += [e for e in seen.elements if e.text == "Back"]
        return Action(ActionType.CLICK_ON, ref=links[0].ref)
    box, save = (next(e for e in seen.elements if e.tag == t) for t in ("input_text", "button"))
    if box.value != values["town"]:
        return Action(ActionType.FILL, ref=box.ref, text=values["town"])
    return Action(ActionType.CLICK_ON, ref=save.ref)


mover.accessibility, mover.action_set = True, "web"

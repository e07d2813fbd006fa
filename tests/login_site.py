"""A site with a login form and dialogs, which shows a password wherever a site could."""

import contextlib
import html
import http.server
import json
import threading
from urllib.parse import parse_qsl, urlsplit

from uijax.environments import Action, ActionType

PASSWORD, IN_ADDRESS = "oar-42-xyz", "gate-77-key"
FORM = """<!DOCTYPE html><form action=/in><label>Name <input id=who name=who></label>
  <label>Password <input id=pw name=pw type=password></label><button id=go>Sign in</button></form>
  <button id=drop onclick="if (confirm('Delete the note?')) said.append('Deleted')">Delete</button>
  <button id=ask onclick="said.append('Called ' + prompt('Its title?', 'Draft'))">Title</button>
  <p id=said></p>"""
TASK_FILE = """url: {url}
virtual_time: true
size: 700x300
instruction: {instruction}
values:
  - {{name: ada, password: {password}}}
success:
  text: {success}
"""
LOG_IN = "Log in as {name} with {password}."


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        asked, page = dict(parse_qsl(urlsplit(self.path).query)), FORM
        if "pw" in asked:
            self.server.logins.append((asked.get("who"), asked["pw"]))
            said = "Welcome" if asked["pw"] == self.server.password else "Wrong"
            page = f"""<!DOCTYPE html><p>{said}. You sent {html.escape(asked["pw"])}.</p>
              <a href="{self.server.url}">Back</a>
              <script>alert({json.dumps(asked["pw"])})</script>"""
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(page.encode())

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def served(folder, password=PASSWORD, instruction=LOG_IN, success="Welcome"):
    """The server, with its task `file` and the `logins` that it has been sent."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://me:{IN_ADDRESS}@127.0.0.1:{server.server_port}/"
        server.password, server.logins, server.file = password, [], folder / "site.yaml"
        parts = {"instruction": instruction, "password": password, "success": success}
        server.file.write_text(TASK_FILE.format(url=server.url, **parts))
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def scripted(*moves):
    """A policy that makes these moves, each an action with the id of its element, and finishes."""

    def act(episode):
        name, action = [*moves, ("", Action(ActionType.FINISH))][len(episode.actions)]
        refs = (e.ref for e in episode.observation.elements if name and e.id == name)
        return action._replace(ref=next(refs, 0))

    def policy(episodes):
        return list(map(act, episodes))

    policy.accessibility, policy.action_set = True, "web"
    return policy

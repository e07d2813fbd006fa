"""A small application of our own, in the layout of WebArena-Infinity."""

import json

SERVER = """
import argparse, http.server, json, threading, time

state = None


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_PUT(self):
        global state
        body = self.rfile.read(int(self.headers["Content-Length"]))
        time.sleep(json.loads(body)["_delay"])
        state = body
        self.send_response(204)
        self.end_headers()

    def do_GET(self):
        if not self.path.startswith("/api/"):
            return super().do_GET()
        is_stream = self.path == "/api/events"
        self.send_response(200 if state or is_stream else 404)
        self.send_header("Content-Type", "text/event-stream" if is_stream else "application/json")
        self.end_headers()
        self.wfile.write(b"data: connected\\n\\n" if is_stream else state or b"{}")
        if is_stream:
            threading.Event().wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int, default=8000)
    http.server.ThreadingHTTPServer(("", parser.parse_args().port), Handler).serve_forever()
"""
PAGE = """<!DOCTYPE html><html><head><meta charset="utf-8"></head><body>
<button onclick="set({lamp: 'on'})">On</button>
<button onclick="set({lamp: 'dim'}, 0.3); set({lamp: 'on'})">Fade</button>
<button onclick="setTimeout(() => set({lamp: 'on'}, 0.3), 4000)">Later</button>
<button onclick="set({door: 'open'})">Open</button>
<button onclick="set({day: new Date().toISOString().slice(0, 10)})">Stamp</button>
<script>
  const state = {lamp: 'off', door: 'shut', day: ''};
  function set(change, _delay = 0) {
    const body = JSON.stringify(Object.assign(state, change, {_delay}));
    fetch('/api/state', {method: 'PUT', body});
  }
  new EventSource('/api/events');
  setTimeout(() => set({}), 1500);
</script></body></html>
"""
VERIFIER = """
import datetime
import requests


def verify(server_url):
    state = requests.get(f"{{server_url}}/api/state").json()
    print("Checking.")
    return {holds}, f"The lamp is {{state['lamp']}}."
"""
TODAY = "state['day'] == str(datetime.date.today()) == str(datetime.datetime.now().date())"
GOALS = {
    "lamp": ("easy", "state['lamp'] == 'on'"),
    "shut": ("easy", "state['door'] == 'shut'"),
    "stamp": ("medium", TODAY),
    "raises": ("hard", "state['window']"),
}


def write_app(root, name, goals=GOALS, server=SERVER):
    """`goals` has each goal's level, and the expression that its check returns."""
    folder = root / "apps" / name
    (folder / "real-tasks").mkdir(parents=True)
    (folder / "server.py").write_text(server)
    (folder / "index.html").write_text(PAGE)
    entries = []
    for goal, (level, holds) in goals.items():
        file = f"real-tasks/{goal}.py"
        (folder / file).write_text(VERIFIER.format(holds=holds))
        entries.append({"id": goal, "difficulty": level, "instruction": "Do it.", "verify": file})
    (folder / "real-tasks.json").write_text(json.dumps(entries))
    return folder

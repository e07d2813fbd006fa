"""An adb server on loopback whose devices are the simulated phone.

Commands are read by a real `sh`, in which only the device's own programs exist.
"""

import socketserver
import subprocess
import threading
from xml.etree import ElementTree

from uijax.environments import Action, ActionType, PhoneTask
from uijax.environments.phone.actions import ENTER
from uijax.environments.phone.device import SimulatedDevice

PROGRAMS = "input", "getprop", "screencap", "uiautomator", "am", "pm"
PRELUDE = "".join(f"{name}() {{ printf '%s\\0' {name} \"$@\"; }}\n" for name in PROGRAMS)
KEYS = {
    "KEYCODE_HOME": Action(ActionType.HOME),
    "KEYCODE_BACK": Action(ActionType.BACK),
    "KEYCODE_ENTER": ENTER,
}


def dump(elements):
    """Elements as `uiautomator dump /dev/tty` prints them."""
    nodes = {0: ElementTree.Element("hierarchy", rotation="0")}
    for e in elements:
        corners = [round(v) for v in (e.left, e.top, e.left + e.width, e.top + e.height)]
        flags = "focused", "checked", "clickable", "scrollable"
        attributes = {name: str(getattr(e, name)).lower() for name in flags} | {
            "text": e.text,
            "resource-id": e.id and f"com.example:id/{e.id}",
            "class": f"android.widget.{e.tag}",
            "content-desc": e.hint,
            "bounds": "[{},{}][{},{}]".format(*corners),
        }
        nodes[e.ref] = ElementTree.SubElement(nodes[e.parent], "node", attributes)
    return ElementTree.tostring(nodes[0], "UTF-8") + b"UI hierchary dumped to: /dev/tty\n"


class Phone:
    """One device. It goes offline after `lifetime` commands."""

    def __init__(self, state="device", booted=True, lifetime=float("inf"), tree=True):
        self.state, self.booted, self.lifetime, self.tree = state, booted, lifetime, tree
        self.commands, self.shell_errors, self.device, self.seen = [], b"", None, None

    def run(self, line):
        script = ["/bin/sh", "-c", PRELUDE + line]
        read = subprocess.run(script, capture_output=True, env={"PATH": "/nonexistent"}, cwd="/")
        self.shell_errors += read.stderr
        self.commands.append(words := read.stdout.decode().split("\0")[:-1])
        if len(self.commands) >= self.lifetime:
            self.state = "offline"
        if words == ["getprop", "sys.boot_completed"]:
            return b"1\n" * self.booted
        if not self.device:
            self.device = SimulatedDevice()
            self.seen = self.device.reset(PhoneTask("adb", "", hazards=False), 0)
        match words:
            case ["screencap", "-p"]:
                return self.seen.png
            case ["uiautomator", "dump", "/dev/tty"]:
                return (
                    dump(self.seen.elements) if self.tree else b"ERROR: could not get idle state."
                )
            case ["pm", "clear", package]:
                return b"Success\n" if package == "com.example" else b"Failed\n"
            case ["am", "force-stop", _]:
                return b""
            case ["input", "tap", x, y]:
                action = Action(ActionType.CLICK, int(x), int(y))
            case ["input", "swipe", x, y, to_x, to_y, _]:
                action = Action(ActionType.SWIPE, int(x), int(y), lift=(int(to_x), int(to_y)))
            case ["input", "text", text]:
                action = Action(ActionType.TYPE_TEXT, text=text.replace("%s", " "))
            case ["input", "keyevent", key]:
                action = KEYS[key]
            case _:
                self.shell_errors += line.encode()
                return b"not found\n"
        self.seen = self.device.act(action)
        return b""


class AdbServer(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, **phones):
        super().__init__(("127.0.0.1", 0), Connection)
        self.phones, self.port = phones, self.server_address[1]
        self.address = f"127.0.0.1:{self.port}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
        for phone in self.phones.values():
            if phone.device:
                phone.device.close()


class Connection(socketserver.StreamRequestHandler):
    def answer(self, status, text):
        self.wfile.write(status + b"%04x" % len(text) + text.encode())

    def handle(self):
        phones, phone = self.server.phones, None
        while length := self.rfile.read(4):
            request = self.rfile.read(int(length, 16)).decode()
            if request == "host:version":
                return self.answer(b"OKAY", "0029")
            if request == "host:devices":
                return self.answer(b"OKAY", "".join(f"{s}\t{p.state}\n" for s, p in phones.items()))
            if request.endswith(":features"):
                return self.answer(b"OKAY", "")
            if request.startswith(("host:tport:serial:", "host:transport:")):
                serial = request.rpartition(":")[2]
                if not (phone := phones.get(serial)):
                    return self.answer(b"FAIL", f"device '{serial}' not found")
                if phone.state != "device":
                    return self.answer(b"FAIL", f"device {phone.state}")
                self.wfile.write(b"OKAY" + bytes(8 * ("tport" in request)))
            elif phone and request.startswith(("exec:", "shell:")):
                return self.wfile.write(b"OKAY" + phone.run(request.partition(":")[2]))
            else:
                return self.answer(b"FAIL", "unknown host service")

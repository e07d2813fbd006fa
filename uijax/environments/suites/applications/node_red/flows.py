"""The invented flows of a plant nursery, as Node-RED's editor would write them."""

import hashlib
from typing import Any

# The settings of a new node of each type.
DEFAULTS: dict[str, dict[str, Any]] = {
    "comment": {"info": ""},
    "inject": {
        "props": [{"p": "payload"}, {"p": "topic", "vt": "str"}],
        "repeat": "",
        "crontab": "",
        "once": False,
        "onceDelay": 0.1,
        "topic": "",
        "payload": "",
        "payloadType": "date",
    },
    "debug": {
        "active": True,
        "tosidebar": True,
        "console": False,
        "tostatus": False,
        "complete": "payload",
        "targetType": "msg",
        "statusVal": "",
        "statusType": "auto",
    },
    "switch": {"property": "payload", "propertyType": "msg", "checkall": "true", "repair": False},
    "change": {"action": "", "property": "", "from": "", "to": "", "reg": False},
    "range": {"action": "scale", "round": False, "property": "payload"},
    "template": {
        "field": "payload",
        "fieldType": "msg",
        "format": "handlebars",
        "syntax": "mustache",
        "output": "str",
    },
    "delay": {
        "pauseType": "delay",
        "timeout": "5",
        "timeoutUnits": "seconds",
        "rate": "1",
        "nbRateUnits": "1",
        "rateUnits": "second",
        "randomFirst": "1",
        "randomLast": "5",
        "randomUnits": "seconds",
        "drop": False,
        "allowrate": False,
        "outputs": 1,
    },
    "rbe": {
        "func": "rbe",
        "gap": "",
        "start": "",
        "inout": "out",
        "septopics": True,
        "property": "payload",
        "topi": "topic",
    },
    "link in": {},
    "link out": {"mode": "link"},
}
FLOWS: list[dict[str, Any]] = []


def id_of(name: str) -> str:
    """The id of a flow or a node. Like those that the editor makes, it tells a policy nothing."""
    return hashlib.sha256(name.encode()).hexdigest()[:16]


def _flow(label: str, info: str = "", **more: Any) -> None:
    FLOWS.append({"id": id_of(label), "type": "tab", "label": label, "info": info, **more})


def _node(kind: str, name: str, place: tuple[int, int], *outputs: str, **settings: Any) -> None:
    """Adds a node to the last flow, at a column and a row. An output names the nodes it feeds."""
    flow = next(node for node in reversed(FLOWS) if node["type"] == "tab")
    column, row = place
    wires = [[id_of(name) for name in output.split(", ") if name] for output in outputs]
    node = {"id": id_of(name), "type": kind, "z": flow["id"], "name": name, "wires": wires}
    FLOWS.append(node | {"x": 130 + 240 * column, "y": 40 + 70 * row} | DEFAULTS[kind] | settings)


def _reading(payload: int, topic: str, repeat: int | str = "") -> dict[str, str]:
    return {"payload": str(payload), "payloadType": "num", "topic": topic, "repeat": str(repeat)}


def _rules(*tests: tuple[str, int]) -> dict[str, Any]:
    return {"rules": [{"t": t, "v": str(v), "vt": "num"} for t, v in tests], "outputs": len(tests)}


def _sets(text: str) -> dict[str, Any]:
    return {"rules": [{"t": "set", "p": "payload", "pt": "msg", "to": text, "tot": "str"}]}


def _scales(*ends: int) -> dict[str, Any]:
    return dict(zip(("minin", "maxin", "minout", "maxout"), map(str, ends), strict=True))


def _variables(**values: str) -> list[dict[str, str]]:
    return [{"name": name, "value": value, "type": "str"} for name, value in values.items()]


_flow("Greenhouse", "Keeps the glasshouse between its limits.", env=_variables(SITE="North field"))
_node("comment", "Probe care", (0, 0), info="Recalibrate the air probe every 45 days.")
_node("inject", "Air probe", (0, 1), "Too hot or cold", **_reading(21, "air", 1800))
_LIMITS = _rules(("gt", 28), ("lt", 9))
_node("switch", "Too hot or cold", (1, 1), "Open vents", "Start heater", **_LIMITS)
_node("change", "Open vents", (2, 1), "Climate log", **_sets("OPEN"))
_node("change", "Start heater", (2, 2), "Climate log", **_sets("HEAT"))
_node("debug", "Climate log", (2, 3))
_node("inject", "Humidity probe", (0, 5), "Raw to percent", **_reading(612, "humidity", 3600))
_node("range", "Raw to percent", (1, 5), "Humidity log", **_scales(0, 1023, 0, 100))
_node("debug", "Humidity log", (2, 5))
_node("debug", "Temporary trace", (1, 7))

_flow("Irrigation", "Waters the beds when they are dry.", env=_variables(ZONE="A", PUMP="P2"))
_node("inject", "Soil probe", (0, 1), "Dry enough", **_reading(41, "soil", 1200))
_node("switch", "Dry enough", (1, 1), "Open valve, Soak time", **_rules(("lt", 35)))
_node("change", "Open valve", (2, 1), "Valve log", **_sets("ON"))
_node("delay", "Soak time", (1, 3), "Close valve", timeout="8", timeoutUnits="minutes")
_node("change", "Close valve", (2, 3), "Valve log", **_sets("OFF"))
_node("debug", "Valve log", (2, 5))
_node("inject", "Rain gauge", (0, 7), "", **_reading(0, "rain"))
_node("debug", "Rainfall log", (1, 7))

_flow("Cold store", "Watches the bulb fridges.", locked=True)
_node("inject", "Fridge probe", (0, 1), "Too warm", **_reading(3, "fridge", 1500))
_node("switch", "Too warm", (1, 1), "Fridge warning", **_rules(("gt", 6)))
_node("link out", "Fridge warning", (2, 1), links=[id_of("Any warning")], l=True)
_node("inject", "Door sensor", (0, 3), "Only on change", **_reading(0, "door", 2400))
_node("rbe", "Only on change", (1, 3), "Door log")
_node("debug", "Door log", (2, 3))

_flow("Alerts", "Words the warnings, and keeps them from flooding anyone.")
_node("link in", "Any warning", (0, 1), "Throttle", links=[id_of("Fridge warning")], l=True)
_THROTTLE = {"pauseType": "rate", "rate": "4", "rateUnits": "hour", "drop": True}
_node("delay", "Throttle", (1, 1), "Warning text", **_THROTTLE)
_node("template", "Warning text", (2, 1), "Pager, Office screen", template="Check {{topic}}")
_node("debug", "Pager", (2, 3))
_node("debug", "Office screen", (2, 4))
_node("inject", "Fire drill", (0, 3), "Throttle", **_reading(1, "drill"))

_flow("Frost watch", "For the winter months only.", disabled=True)
_node("inject", "Ground probe", (0, 1), "Near freezing", **_reading(5, "ground", 900))
_node("switch", "Near freezing", (1, 1), "Fleece reminder", **_rules(("lte", 2)))
_node("debug", "Fleece reminder", (2, 1))

_flow("Scratch", "Experiments.")
_node("inject", "Try me", (0, 1), "Echo back", **_reading(1, "test"))
_node("debug", "Echo back", (1, 1))
_node("inject", "Tank level", (0, 3), "Litres left", **_reading(70, "tank"), d=True)
_node("range", "Litres left", (1, 3), "", **_scales(0, 100, 0, 5400))

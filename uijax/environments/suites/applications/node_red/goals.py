"""Model-written goals on Node-RED. A change counts once it is deployed."""

from pathlib import Path

from uijax.environments.suites.applications.goal import Application, Goal
from uijax.environments.suites.applications.node_red.flows import id_of
from uijax.environments.suites.applications.scripts import (
    Step,
    answer,
    click,
    double_click,
    drag,
    fill,
    give_up,
    press,
    right_click,
)

_DONE, _DEPLOY = click(id="node-dialog-ok"), click(id="red-ui-header-button-deploy")
_PORT = "red-ui-flow-port"


def _tab(flow: str) -> Step:
    return click(id=f"red-ui-tab-{id_of(flow)}")


def _edit_flow(flow: str) -> list[Step]:
    return [_tab(flow), double_click(id=f"red-ui-tab-{id_of(flow)}")]


def _from_menu(flow: str, item: str) -> list[Step]:
    return [right_click(id=f"red-ui-tab-{id_of(flow)}"), click(item)]


def _edit(node: str) -> list[Step]:
    return [click(id=id_of(node)), press("<Enter>")]


def _box(name: str, text: str) -> Step:
    return fill(text, id=f"node-input-{name}")


def _replace(old: str, new: str) -> Step:
    return fill(new, tag="input_text", value=old)


def _set(node: str, key: str, value: object) -> str:
    return f"UPDATE setting SET value = '{value}' WHERE node = '{id_of(node)}' AND key = '{key}';"


def _get(node: str, key: str) -> str:
    return f"SELECT value + 0 FROM setting WHERE node = '{id_of(node)}' AND key = '{key}'"


def _remove(nodes: str) -> str:
    return f"DELETE FROM node WHERE {nodes};"  # The views show no wire or setting without its node.


def _wire(source: str, target: str) -> str:
    named = "(SELECT id FROM node WHERE name = '{}')".format
    return f"INSERT INTO wire VALUES ({named(source)}, 1, {named(target)});"


_CHANGES = [
    Goal(
        "vents",
        "The greenhouse vents open too early. They should only open above 31 degrees.",
        [*_edit("Too hot or cold"), _replace("28", "31"), _DONE, _DEPLOY],
        _set("Too hot or cold", "rules.0.v", 31),
    ),
    Goal(
        "rename-flow",
        "Rename the Scratch flow to Sandbox and deploy.",
        [*_edit_flow("Scratch"), _box("name", "Sandbox"), _DONE, _DEPLOY],
        "UPDATE flow SET name = 'Sandbox' WHERE name = 'Scratch'",
    ),
    Goal(
        "winter",
        "Winter's coming, so get Frost watch running again.",
        [*_edit_flow("Frost watch"), click("Disabled", tag="span"), _DONE, _DEPLOY],
        "UPDATE flow SET disabled = 0 WHERE name = 'Frost watch'",
    ),
    Goal(
        "delete-flow",
        "We're done with the experiments in Scratch. Get rid of that whole flow.",
        [*_edit_flow("Scratch"), click(id="node-dialog-delete"), _DEPLOY],
        _remove(f"flow = '{id_of('Scratch')}'") + "DELETE FROM flow WHERE name = 'Scratch'",
    ),
    Goal(
        "stray-node",
        "Someone left a debug node in Greenhouse that isn't wired to anything. Remove it and "
        "deploy.",
        [click(id=id_of("Temporary trace")), press("<Delete>"), _DEPLOY],
        _remove("name = 'Temporary trace'"),
    ),
    Goal(
        "soak",
        "The beds need a longer soak: keep the valve open for 12 minutes.",
        [_tab("Irrigation"), *_edit("Soak time"), _box("timeout", "12"), _DONE, _DEPLOY],
        _set("Soak time", "seconds", 720),
    ),
    Goal(
        "interval",
        "read the soil probe every 5 minutes from now on",
        [
            _tab("Irrigation"),
            *_edit("Soil probe"),
            fill("5", id="inject-time-interval-count"),
            _DONE,
            _DEPLOY,
        ],
        _set("Soil probe", "repeat", 300),
    ),
    Goal(
        "connect",
        "Nothing from the rain gauge ever reaches the rainfall log. Can you fix that?",
        [
            _tab("Irrigation"),
            drag(classes=_PORT, after="Rain gauge", to={"classes": _PORT, "after": "Rainfall log"}),
            _DEPLOY,
        ],
        _wire("Rain gauge", "Rainfall log"),
    ),
    Goal(
        "wording",
        'Our warnings sound curt. Have them say "Please check {{topic}} soon" instead.',
        [
            _tab("Alerts"),
            *_edit("Warning text"),
            fill("Please check {{topic}} soon", tag="textarea"),
            _DONE,
            _DEPLOY,
        ],
        _set("Warning text", "template", "Please check {{topic}} soon"),
    ),
    Goal(
        "locked",
        "I want a fridge warning at anything over 4 degrees. Leave the flow locked when you're "
        "finished.",
        [
            *(
                _tab("Cold store"),
                *_from_menu("Cold store", "Unlock flow"),
                *_edit("Too warm"),
                _replace("6", "4"),
                _DONE,
            ),
            *_from_menu("Cold store", "Lock flow"),
            _DEPLOY,
        ],
        _set("Too warm", "rules.0.v", 4),
    ),
    Goal(
        "variable",
        "Irrigation has moved to zone C. Update its ZONE environment variable and make it live.",
        [
            *_edit_flow("Irrigation"),
            click(classes="fa fa-list"),
            _replace("A", "C"),
            _DONE,
            _DEPLOY,
        ],
        "UPDATE variable SET value = 'C' WHERE name = 'ZONE'",
    ),
    Goal(
        "disable-node",
        "Turn off the Pager node while I'm on leave, but don't delete it or its wiring.",
        [_tab("Alerts"), *_edit("Pager"), click("Enabled", tag="span"), _DONE, _DEPLOY],
        "UPDATE node SET disabled = 1 WHERE name = 'Pager'",
    ),
    Goal(
        "rate",
        "Too many alerts are being dropped. Let up to 10 an hour through.",
        [_tab("Alerts"), *_edit("Throttle"), _box("rate", "10"), _DONE, _DEPLOY],
        _set("Throttle", "per hour", 10),
    ),
    Goal(
        "new-flow",
        'Set up an empty flow called Potting shed, with the description "Bench heating", and '
        "deploy it.",
        [
            *_from_menu("Greenhouse", "Add flow"),
            double_click("Flow 1", tag="a"),
            _box("name", "Potting shed"),
            fill("Bench heating", tag="textarea"),
            _DONE,
            _DEPLOY,
        ],
        "INSERT INTO flow VALUES ('new', 'Potting shed', 0, 0, 'Bench heating')",
    ),
    Goal(
        "new-sensor",
        "The new humidity sensor reads from 0 to 4095, not 0 to 1023. Make sure that the logged "
        "percentage is still right.",
        [*_edit("Raw to percent"), _box("maxin", "4095"), _DONE, _DEPLOY],
        _set("Raw to percent", "maxin", 4095),
    ),
    Goal(
        "add-node",
        'In Scratch, send what comes out of "Litres left" to a new debug node named Tank log.',
        [
            _tab("Scratch"),
            drag("debug", to={"id": "red-ui-workspace-chart"}),
            press("<Enter>"),
            _box("name", "Tank log"),
            _DONE,
            drag(classes=_PORT, before="Tank log", to={"classes": _PORT, "after": "Tank log"}),
            _DEPLOY,
        ],
        f"INSERT INTO node VALUES ('new', '{id_of('Scratch')}', 'debug', 'Tank log', 0, '');"
        + _wire("Litres left", "Tank log"),
    ),
    Goal(
        "bypass",
        "The humidity probe reports percentages by itself now. Take out the conversion step, so "
        "its readings go straight to the log.",
        [click(id=id_of("Raw to percent")), press("C-<Delete>"), _DEPLOY],
        _remove("name = 'Raw to percent'") + _wire("Humidity probe", "Humidity log"),
    ),
]

_QUESTIONS = [
    Goal(
        "ask-note",
        "There's a note somewhere about recalibrating the air probe. Every how many days?",
        [click(id=id_of("Probe care")), answer(holds="Recalibrate the air probe", tag="p")],
        answer="SELECT substr(description, instr(description, 'every') + 6) + 0 FROM node "
        "WHERE name = 'Probe care'",
    ),
    Goal(
        "ask-threshold",
        "Below what soil reading do the beds get watered?",
        [_tab("Irrigation"), *_edit("Dry enough"), answer(tag="input_text", value="35")],
        answer=_get("Dry enough", "rules.0.v"),
    ),
    Goal(
        "ask-where",
        "Which flow is the door sensor in?",
        [_tab("Cold store"), answer("Cold store", id=id_of("Door sensor"))],
        answer="SELECT flow.name FROM flow JOIN node ON node.flow = flow.id "
        "WHERE node.name = 'Door sensor'",
    ),
    Goal(
        "ask-tank",
        "How many litres do our flows assume a 100% full tank holds?",
        [_tab("Scratch"), *_edit("Litres left"), answer(id="node-input-maxout")],
        answer=_get("Litres left", "maxout"),
    ),
    Goal(
        "ask-path",
        "When the fridge is too warm, which debug nodes end up showing the warning?",
        [_tab("Alerts"), answer("Pager and Office screen", id=id_of("Office screen"))],
        answer="SELECT name FROM node JOIN wire ON target = id "
        f"WHERE source = '{id_of('Warning text')}'",
    ),
]

_IMPOSSIBLE = [
    Goal(
        "no-such-node",
        "Also publish the air probe's readings over MQTT, on the topic nursery/air.",
        [fill("mqtt", label="filter nodes"), give_up(tag="input_text", value="mqtt")],
        is_impossible=True,
    ),
    Goal(
        "no-such-flow",
        "Switch the Orchard sprayers flow back on.",
        [fill("Orchard", label="Search flows"), give_up(tag="input_text", value="Orchard")],
        is_impossible=True,
    ),
    Goal(
        "no-installing",
        "Install the node-red-dashboard nodes for me, please.",
        [click(id="red-ui-header-button-sidemenu"), give_up(id="menu-item-user-settings")],
        is_impossible=True,
    ),
]

APPLICATION = Application(
    folder=Path(__file__).parent,
    home="/",
    views={
        "flows": "SELECT name, disabled, locked, description FROM flow",
        "nodes": "SELECT node.name, type, flow.name, node.disabled, node.description FROM node "
        "LEFT JOIN flow ON flow.id = node.flow",
        "settings": "SELECT name, key, value FROM setting JOIN node ON node.id = setting.node",
        "wires": "SELECT a.name, output, b.name FROM wire "
        "JOIN node a ON a.id = source JOIN node b ON b.id = target",
        "variables": "SELECT variable.name, flow.name, value FROM variable "
        "LEFT JOIN flow ON flow.id = variable.flow",
    },
    listed="",
    goals=[*_CHANGES, *_QUESTIONS, *_IMPOSSIBLE],
)

"""What the simulated phone can be asked: the wordings, their goals, and the two fixed lists."""

from __future__ import annotations

import functools
import itertools
import random
import re
from collections.abc import Sequence
from typing import Any


def _list(text: str) -> list[str]:
    return text.split(", ")


WORLD = {
    "shops": [
        f"{name}.example" for name in _list("voltmart, bidbay, bulkbarn, gearhub, homenest, penny")
    ],
    "apps": _list(
        "Settings, Clock, Notes, Contacts, Calendar, Camera, Photos, Maps, Mail, Music, Files, "
        "Calculator, Wallet, Podcasts, Fitness"
    ),
    "switches": _list(
        "Wi-Fi, Bluetooth, Airplane mode, Location, Dark theme, Battery saver, Mobile data, "
        "Hotspot, Vibration, Night light, Captions, Screen rotation"
    ),
    "contacts": _list(
        "Dentist, Garage, Plumber, School, Bank, Library, Vet, Pharmacy, Taxi, Bakery, Gym, "
        "Landlord, Florist, Optician"
    ),
}
# What only the tests of unseen shops and apps have.
NEW_SHOPS = [
    f"{name}.example" for name in _list("toolden, pricepit, oakcart, zipzone, lumo, marlow")
]
NEW_APPS = {
    "apps": _list("Lights, Journal, Radio, Compass, Translate, Recorder, Scanner, Books"),
    "lights": _list("Porch, Kitchen, Hallway, Attic, Bedroom, Cellar"),
    "stations": _list(
        "Jazz, Classical, Country, Reggae, Folk, Blues, Opera, Techno, Gospel, Comedy, Salsa, Soul"
    ),
}
_PRODUCTS = _list(
    "usb-c cable, desk lamp, aa batteries, wireless mouse, yoga mat, kettle, rain jacket, tent, "
    "phone charger, coffee grinder, board game, hdmi adapter, running shoes, toaster, backpack, "
    "noise cancelling headphones, water bottle, garden hose, office chair, printer ink, drill, "
    "cast iron pan, bike helmet, memory card, smart speaker, umbrella, bath towel, webcam, "
    "mechanical keyboard, dog bed, light bulb, 4k monitor, sleeping bag, blender, router, "
    "electric toothbrush, picture frame, laptop stand, air fryer, notebook, tripod, wool socks, "
    "paper shredder, step ladder, jigsaw puzzle, external hard drive, door mat, sun cream"
)
_TOPICS = _list(
    "train times, pasta recipes, the tallest mountain, football scores, exchange rates, tides, "
    "cheap flights to Lisbon, how to tie a tie, sunrise tomorrow, museums nearby, film reviews, "
    "the speed of light, chess openings, bus routes, world news, pollen count, bird songs, "
    "the capital of Peru, hiking trails, piano lessons"
)
_CITIES = _list(
    "Oslo, Lima, Cairo, Tokyo, New York, Nairobi, Sydney, Paris, Buenos Aires, Seoul, Toronto, "
    "Cape Town, Delhi, Rome, Hanoi, Dublin"
)
_NOTES = _list(
    "buy milk, water the plants, pay rent, book a table, return the books, feed the cat, stamps, "
    "pick up the parcel, renew passport, charge the bike, bins on Tuesday, order gas, wash up, "
    "find the keys, post the card, defrost the fridge, back up photos, oil the gate, eggs, tax"
)
_TIMES = [f"{hour}:{minute}" for hour in (5, 7, 8, 9, 13, 21) for minute in ("00", "15", "40")]

_SEARCH = "Go to {site}, search for "
_FIRST = ", and select the first entry"
# By group of instructions, the goal's fixed part and the wordings. Slots become the rest of it.
_WORDINGS: dict[str, tuple[dict[str, Any], Sequence[str]]] = {
    "shop3": (
        {"kind": "shop", "first": True},
        [_SEARCH + '"{query}"' + _FIRST, _SEARCH + "'{query}'" + _FIRST],
    ),
    "shop2": ({"kind": "shop"}, [_SEARCH + '"{query}"', _SEARCH + "'{query}'"]),
    "shop1": (
        {"kind": "shop"},
        [
            f"{verb} {{site}}"
            for verb in _list(
                "Go to, Open, Visit, Browse to, Navigate to, Load, Take me to, Show me, Head to, "
                "Bring up"
            )
        ],
    ),
    "open": ({"kind": "open"}, ["Open the {app} app", "Launch {app}"]),
    "search": ({"kind": "search"}, ['Look up "{query}"', "Search the web for {query}"]),
    "weather": ({"kind": "search"}, ["What's the {query}?", "Check the {query}"]),
    "on": ({"kind": "switch", "on": True}, ["Turn on {name}"]),
    "off": ({"kind": "switch", "on": False}, ["Turn off {name}"]),
    "alarm": ({"kind": "alarm"}, ["Set an alarm for {time}", "Wake me at {time}"]),
    "note": ({"kind": "note"}, ['Write a note that says "{text}"', 'Make a note: "{text}"']),
    "call": ({"kind": "call"}, ["Call the {name}"]),
}
# Other wordings of the same goals, which no training instruction has.
NEW_WORDINGS = {
    "shop3": [
        'On {site}, find "{query}" and open the top result',
        'Open the first product that {site} lists for "{query}"',
        "I need {query}: look on {site} and pick the first one",
    ],
    "shop2": [
        'Find "{query}" on {site}',
        "See what {site} has for {query}",
        "At {site}, look for '{query}'",
    ],
    "shop1": [
        "I want to shop at {site}",
        "Pull up {site} for me",
        "{site}, please",
        "Get me onto {site}",
        "Let me see {site} in the browser",
        "Put {site} on the screen",
        "Jump over to {site}",
    ],
    "open": ["Start {app}", "I want to use {app}"],
    "search": ["Find out about {query} online", 'Do a web search on "{query}"'],
    "weather": ["Tell me the {query}", "How is the {query}?"],
    "on": ["Enable {name}", "I need {name} switched on"],
    "off": ["Disable {name}", "I need {name} switched off"],
    "alarm": ["I have to get up at {time}", "Add a {time} alarm"],
    "note": ['Jot down "{text}"', 'Save "{text}" in my notes'],
    "call": ["Phone the {name}", "Give the {name} a ring"],
}
IN_NEW_APPS: dict[str, tuple[dict[str, Any], Sequence[str]]] = {
    "light_on": ({"kind": "switch", "on": True, "app": "Lights"}, ["Turn on {name} in Lights"]),
    "light_off": ({"kind": "switch", "on": False, "app": "Lights"}, ["Turn off {name} in Lights"]),
    "entry": ({"kind": "entry", "app": "Journal"}, ['Write a Journal entry that says "{text}"']),
    "play": ({"kind": "play", "app": "Radio"}, ["Play {name} in Radio"]),
}
_FORMS = [
    *_WORDINGS.values(),
    *IN_NEW_APPS.values(),
    *((_WORDINGS[group][0], wordings) for group, wordings in NEW_WORDINGS.items()),
]
_NAMES = {  # By slot, or for the slot `name` by the goal's app or else its kind.
    "site": WORLD["shops"] + NEW_SHOPS,
    "app": WORLD["apps"] + NEW_APPS["apps"],
    "switch": WORLD["switches"],
    "call": WORLD["contacts"],
    "Lights": NEW_APPS["lights"],
    "Radio": NEW_APPS["stations"],
}


def goal_of(instruction: str) -> dict[str, Any] | None:
    """The goal that the phone checks, or None if it does not know the wording or a name in it."""
    for fixed, wordings in _FORMS:
        for wording in wordings:
            pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", re.escape(wording))
            if not (match := re.fullmatch(pattern, instruction, re.IGNORECASE)):
                continue
            goal = fixed | match.groupdict()
            for slot in goal.keys() & {"site", "app", "name"}:
                names = _NAMES[fixed.get("app", fixed["kind"]) if slot == "name" else slot]
                goal[slot] = next((n for n in names if n.lower() == goal[slot].lower()), None)
            if None not in goal.values():
                return goal
    return None


def world_for(goal: dict[str, Any] | None) -> dict[str, list[str]]:
    """The phone's shops, apps and names. The new ones are there only for a goal that needs one."""
    if goal and goal.get("site") in NEW_SHOPS:
        return WORLD | {"shops": _NAMES["site"]}
    if goal and goal.get("app") in NEW_APPS["apps"]:
        return WORLD | NEW_APPS | {"apps": _NAMES["app"]}
    return WORLD


@functools.cache
def lists() -> dict[str, list[tuple[str, str]]]:
    """`train` and `test`, each as pairs of a group and an instruction.

    No product, topic, city, time, note or contact is in both. Shops, apps and switches are, in
    other wordings.
    """
    rng = random.Random(0)
    found: dict[str, list[tuple[str, str]]] = {"train": [], "test": []}

    def split(items: Sequence[Any], tested: int) -> dict[str, list[Any]]:
        mixed = sorted(items, key=lambda _: rng.random())
        return {"test": mixed[:tested], "train": mixed[tested:]}

    def worded(group: str, slot: str, values: Sequence[str]) -> list[tuple[str, str]]:
        return [(group, w.format(**{slot: v})) for v in values for w in _WORDINGS[group][1]]

    def add(parts: dict[str, list[Any]]) -> None:
        for name, pairs in parts.items():
            found[name] += pairs

    add(split(worded("shop1", "site", WORLD["shops"]), 24))
    for name, products in split(_PRODUCTS, 15).items():
        shops = itertools.cycle(WORLD["shops"])
        for group, query in itertools.product(("shop2", "shop3"), products):
            for i in range(2 if name == "test" else 3):
                wording = _WORDINGS[group][1][i % 2]
                found[name].append((group, wording.format(site=next(shops), query=query)))
    add(split(worded("open", "app", WORLD["apps"]), 4))
    switches = WORLD["switches"]
    add(split(worded("on", "name", switches) + worded("off", "name", switches), 6))
    for group, slot, values, tested in (
        ("search", "query", _TOPICS, 3),
        ("weather", "query", [f"weather in {city}" for city in _CITIES], 2),
        ("alarm", "time", _TIMES, 3),
        ("note", "text", _NOTES, 3),
        ("call", "name", [name.lower() for name in WORLD["contacts"]], 4),
    ):
        add({name: worded(group, slot, part) for name, part in split(values, tested).items()})
    return found

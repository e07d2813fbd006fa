"""A step on a long table, with the whole tree as text, beside Playwright's on the same page."""

from __future__ import annotations

import contextlib
import functools
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from playwright import sync_api

from uijax import text
from uijax.agents.text.policies import SETTINGS
from uijax.environments import Action, ActionType, VectorEnv, WebTask
from uijax.environments.browser import locate

ROWS = (50, 500, 5_000)
_FILLS = {50: 21, 500: 7, 5_000: 3}
_SCREEN = (1024, 768)
_NAMES = "Ada Bo Carmen Dmitri Efua Farid Grace Hana Ivo Jun Kofi Lena".split()
_PAGE = """<!DOCTYPE html><title>Orders</title>
<style>
  body { font: 14px/1.5 sans-serif; margin: 16px }
  table { border-collapse: collapse; width: 100%%; margin-top: 12px }
  th, td { padding: 6px 10px; border-bottom: 1px solid #ddd; text-align: left }
  tbody tr:nth-child(even) { background: #fafafa }
  tbody tr:hover { background: #eef }
  tr:has(:checked) { background: #ffd }
  a:hover { color: #c00 }
  input:focus { outline: 2px solid #36c }
  th button::after { content: ' ↕' }
</style>
<h1>Orders</h1>
<label>Note <input id=note></label>
<label>Message <input id=message></label> <span id=count>0 characters</span>
<table>
  <thead><tr>
    <th>Select<th><button id=sort>Order</button><th>Customer<th>Total<th>Actions
  <tbody>%s</tbody>
</table>
<script>
  const body = document.querySelector('tbody');
  message.oninput = () => (count.textContent = `${message.value.length} characters`);
  sort.addEventListener('click', () => body.append(...[...body.rows].reverse()));
  body.addEventListener('click', (event) => {
    if (event.target.matches('.cancel')) event.target.closest('tr').remove();
  });
</script>"""
_ROW = """<tr><td><input type=checkbox aria-label="Select order {number}">
<td><a href="orders/{number}">Order {number}</a><td>{customer}<td>${total:.2f}
<td><button class=cancel>Cancel</button>"""


class _Side(NamedTuple):
    """One way to drive the page. Each function gives the whole tree that follows."""

    open: Callable[[Path], str]
    fill: Callable[[str, str], str]  # From a box's id and a text.
    sort: Callable[[], str]


def page_of(rows: int) -> str:
    """A page with two boxes, over a table of this many orders."""
    chance = random.Random(0)
    lines = [
        _ROW.format(number=1000 + i, customer=chance.choice(_NAMES), total=chance.uniform(5, 900))
        for i in range(rows)
    ]
    return _PAGE % "\n".join(lines)


def measure(sizes: Sequence[int] = ROWS) -> dict[str, Any]:
    """By rows and by side, the seconds that each kind of step takes.

    `fill` is of a plain box. `type` is of one whose keys the page counts, where uijax presses each
    key and Playwright still inserts the text at once. `sort` moves every row.
    """
    sides: dict[str, Callable[[], contextlib.AbstractContextManager[_Side]]] = {
        "playwright": _playwright,
        "virtual time": functools.partial(_uijax, virtual_time=True),
        "real time": functools.partial(_uijax, virtual_time=False),
    }
    result: dict[str, Any] = {str(rows): {} for rows in sizes}
    with tempfile.TemporaryDirectory() as folder:
        pages = {rows: Path(folder, f"{rows}.html") for rows in (1, *sizes)}
        for rows, page in pages.items():
            page.write_text(page_of(rows), "utf-8")
        for name, start in sides.items():
            with start() as side:
                side.open(pages[1])  # Starts the browser.
                for rows in sizes:
                    result[str(rows)][name] = _timed_steps(side, pages[rows], rows)
    return result


def _timed_steps(side: _Side, page: Path, rows: int) -> dict[str, float]:
    def seconds(step: Callable[[], str], expected: str) -> float:
        began = time.perf_counter()
        tree = step()
        taken = time.perf_counter() - began
        if expected not in tree or tree.count("button") <= rows:
            raise RuntimeError(f"The tree of {rows} rows is not whole, or lacks {expected!r}.")
        return taken

    def filling(box: str) -> float:
        texts = [f"The {box} {i}" for i in range(_FILLS.get(rows, 3))]
        return statistics.median(seconds(functools.partial(side.fill, box, t), t) for t in texts)

    return {
        "open": seconds(functools.partial(side.open, page), "Orders"),
        "fill": filling("note"),
        "type": filling("message"),
        "sort": seconds(side.sort, "Orders"),
    }


@contextlib.contextmanager
def _playwright() -> Iterator[_Side]:
    with sync_api.sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=locate.find_browser())
        tab = browser.new_page(viewport={"width": _SCREEN[0], "height": _SCREEN[1]})
        body = tab.locator("body")

        def open_page(page: Path) -> str:
            tab.goto(page.as_uri())
            return body.aria_snapshot()

        def fill(box: str, value: str) -> str:
            tab.fill(f"#{box}", value)
            return body.aria_snapshot()

        def sort() -> str:
            tab.click("#sort")
            return body.aria_snapshot()

        yield _Side(open_page, fill, sort)


@contextlib.contextmanager
def _uijax(virtual_time: bool) -> Iterator[_Side]:
    """With a text agent's settings, but without its limits on elements and characters."""
    refs: dict[str, int] = {}
    with VectorEnv(1, **SETTINGS, max_elements=10**6, timeout_s=120) as env:

        def open_page(page: Path) -> str:
            task = WebTask(str(page), "", size=_SCREEN, step_limit=100, virtual_time=virtual_time)
            seen = env.reset(task, 0)[0].observation
            refs.update((element.id, element.ref) for element in seen.elements if element.id)
            return text.accessibility_tree(seen, sys.maxsize)

        def step(action: Action) -> str:
            return text.accessibility_tree(env.step([action])[0].observation, sys.maxsize)

        yield _Side(
            open_page,
            lambda box, value: step(Action(ActionType.FILL, ref=refs[box], text=value)),
            lambda: step(Action(ActionType.CLICK_ON, ref=refs["sort"])),
        )


def table(result: Mapping[str, Any]) -> str:
    """The result as text."""
    lines = [" Rows  Step  Playwright, ms  virtual time, ms  speed-up  real time, ms  speed-up"]
    for rows, sides in result.items():
        for step, theirs in sides["playwright"].items():
            virtual, real = sides["virtual time"][step], sides["real time"][step]
            lines.append(
                f"{rows:>5}  {step}{1000 * theirs:16.0f}{1000 * virtual:18.0f}"
                f"{theirs / virtual:10.2f}{1000 * real:15.0f}{theirs / real:10.2f}"
            )
    return "\n".join(lines)

"""An observation as an accessibility tree or as HTML, within a budget of characters."""

from __future__ import annotations

import dataclasses
import html
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from uijax.environments import Element, Observation, State
from uijax.environments.text import tables
from uijax.environments.types import Flag, OpenTab
from uijax.errors import UserError

BUDGET = 20_000  # Characters, which make about 6,000 tokens.
MIN_BUDGET = 300
_MAX_DEPTH, _MAX_NAME, _MAX_TEXT = 20, 300, 2_000
_TICKED = frozenset("checkbox radio switch menuitemcheckbox menuitemradio".split())
CONTROL_ROLES = _TICKED | frozenset(
    """button link textbox searchbox combobox listbox option slider spinbutton tab menuitem treeitem
    Date DateTime InputTime ColorWell DisclosureTriangle""".split()
)
_UNSAID = frozenset({"generic", "none", "LineBreak", "rowgroup", ""})
_PLAIN_TAGS = frozenset({"body", "div", "span", "br", "tbody", "g"})
_TABLE_TAGS = {"table": "table", "tr": "row", "td": "cell", "th": "cell"}  # Without roles.
_STATEFUL_ROLES = _TICKED | {"option", "tab"}  # Their states are said even when they are off.
# As plain numbers, because every element is tested for them.
_HIDDEN, _HOVERABLE, _ON_HOVER = map(int, (State.HIDDEN, State.HOVERABLE, State.ON_HOVER))
_MIXED, _CHOSEN = int(State.MIXED), int(State.CHECKED | State.SELECTED)
_RARE_STATES = ~int(State.IN_VIEW | State.CLICKABLE)
_RARE_FLAGS = Flag.FOCUSED | Flag.DISABLED
_NO_HEADERS = ("", "")
_VOID_TAGS = frozenset({"input", "img", "hr", "br"})
_CONTROL_TAGS = frozenset({"a", "button", "select", "input_checkbox", "input_radio"})


@dataclasses.dataclass(slots=True)
class _Line:
    """One line of a rendering."""

    depth: int
    text: str
    element: Element  # What decides how soon it is left out.
    closing: str = ""  # The line that follows those inside it.


def is_control(element: Element) -> bool:
    """Whether a person would click it or type into it."""
    return element.role in CONTROL_ROLES or element.clickable or element.typable


def accessibility_tree(observation: Observation, budget: int = BUDGET) -> str:
    """The page as BrowserGym prints it, with a line such as `[12] button 'Ok'` for each element.

    The number is the element's ref. Roles and names need the setting `accessibility`, and without
    it tags and texts stand in for them. A page that is over the budget loses first what is furthest
    from the screen, and texts before controls. Its last line then says how much is missing.
    The last step's notices and the open tabs come before the elements.
    """
    lines = _lines(observation, _tree_lines, budget)
    address = f", url={observation.url[:_MAX_NAME]!r}" if observation.url else ""
    root = f"RootWebArea {observation.title[:100]!r}{address}"[: budget // 3]
    preface = [f"Notice {_cut(text, _MAX_NAME)!r}" for text in observation.notices]
    for index, tab in enumerate(observation.tabs):
        said = f"Tab {index} {_cut(tab.title, 100)!r}, url={_cut(tab.url, _MAX_NAME)!r}"
        preface.append(said + ", active" * tab.is_active)
    return _within(budget, _heading(budget, root, preface), lines, observation)


def pruned_html(observation: Observation, budget: int = BUDGET) -> str:
    """The visible page as HTML, without scripts, styles or bare containers.

    Each element's ref is its attribute `bid`. The budget works as for `accessibility_tree`.
    """
    lines = _lines(observation, _html_lines, budget)
    title = html.escape(observation.title[:40])
    preface = [f"<notice>{_escaped(text)}</notice>" for text in observation.notices]
    for index, tab in enumerate(observation.tabs):
        attributes = f'index="{index}" href="{_escaped(tab.url)}"' + " active" * tab.is_active
        preface.append(f"<tab {attributes}>{_escaped(tab.title)}</tab>")
    heading = _heading(budget, f"<title>{title}</title>"[: budget // 3], preface)
    return _within(budget, heading, lines, observation)


def open_pages(observation: Observation) -> dict[str, Any]:
    """The tabs under BrowserGym's names, even if there is only one."""
    tabs = observation.tabs or (OpenTab(observation.url, observation.title, is_active=True),)
    return {
        "open_pages_urls": tuple(tab.url for tab in tabs),
        "open_pages_titles": tuple(tab.title for tab in tabs),
        "active_page_index": next((i for i, tab in enumerate(tabs) if tab.is_active), 0),
    }


def _heading(budget: int, first: str, preface: Sequence[str]) -> str:
    """The first line, and those of the others that fit in half of the budget with it."""
    heading = first
    for line in preface:
        if len(heading) + len(line) + 2 <= budget // 2:
            heading += f"\n\t{line}"
    return heading


# From an element, its depth, its parent's name and the headers that it needs.
_Render = Callable[[Element, int, str, tables.Headers], list[_Line]]


def _lines(observation: Observation, render: _Render, budget: int) -> list[_Line]:
    if budget < MIN_BUDGET:
        raise UserError(f"A page's budget must be at least {MIN_BUDGET} characters, not {budget}.")
    longest = min(_MAX_TEXT, budget // 3)
    elements = _without_tooltips(observation.elements)
    headers = tables.needed_headers(elements)
    top = (1, "")
    inside = {0: top}  # For each element, the depth of its children and the name that they echo.
    lines: list[_Line] = []
    for e in _with_joined_text(elements):
        depth, name = inside[e.ref] = inside.get(e.parent, top)
        if e.states & _HIDDEN:
            continue
        cut = e if len(e.text) <= longest else e._replace(text=_cut(e.text, longest))
        own = render(cut, depth, name, headers.get(e.ref, _NO_HEADERS))
        if own and own[0].text[0] in "[<" and own[0].element.tag != "t":
            inside[e.ref] = min(depth + 1, _MAX_DEPTH), e.accessible_name
        lines += own
    return lines


def _without_tooltips(elements: Sequence[Element]) -> Sequence[Element]:
    """The elements, but for those that wait for the pointer and are no part of a control."""
    if not any(e.states & _ON_HOVER for e in elements):
        return elements
    kept, in_controls = [], set[int]()
    for e in elements:
        if not e.on_hover:
            kept.append(e)
        elif is_control(e) or e.tag in _CONTROL_TAGS or e.parent in in_controls:
            in_controls.add(e.ref)
            kept.append(e)
        else:
            kept.append(e._replace(states=e.states | _HIDDEN))
    return kept


def _with_joined_text(elements: Sequence[Element]) -> Iterator[Element]:
    """The elements, with the lines of one run of loose text as one."""
    run: list[Element] = []
    for element in (*elements, None):
        if run and not (element and element.tag == "t" and element.parent == run[0].parent):
            height = run[-1].top + run[-1].height - run[0].top
            yield run[0]._replace(text=" ".join(line.text for line in run), height=height)
            run = []
        if element and element.tag == "t":
            run.append(element)
        elif element:
            yield element


def _tree_lines(e: Element, depth: int, parent_name: str, headers: tables.Headers) -> list[_Line]:
    role, name = e.role, e.accessible_name
    acts = is_control(e)
    if not role:
        is_named_by_tag = acts or e.tag == "button" or (e.on_hover and e.tag in _CONTROL_TAGS)
        role = e.tag if is_named_by_tag else _TABLE_TAGS.get(e.tag, "")
        name = (e.hint or e.text) * bool(role)
    is_said = role not in _UNSAID
    lines = []
    if e.tag != "t" and (is_said or acts or name or e.scroll_range or e.states & _HOVERABLE):
        said = f"[{e.ref}] {role if is_said else 'generic'}"
        if name or is_said:
            said += f" {_cut(name, _MAX_NAME)!r}"
        if e.value or e.choices:
            said += f" value={_cut(e.value, _MAX_TEXT)!r}"
        lines.append(_Line(depth, said + _properties(e, acts, headers), e))
        if e.text == name and not e.choices:
            return lines
        depth, parent_name = depth + 1, f"{name} {e.value}"
    text = " ".join(e.text.split())
    if text and text not in " ".join(parent_name.split()):
        lines.append(_Line(depth, f"StaticText {text!r}", e))
    if e.choices and not e.expanded:
        plain = e._replace(role="", states=0)
        lines += [
            _Line(depth, f"option {choice!r}, selected={choice == e.value}", plain)
            for choice in e.choices.splitlines()
        ]
    return lines


def _properties(e: Element, acts: bool, headers: tables.Headers) -> str:
    """Each one follows a comma. `acts` is whether the element is a control."""
    has_choice = e.role in _STATEFUL_ROLES or e.states & _CHOSEN or e.flags & Flag.CHECKED
    said = _choice(e) if has_choice else ""
    if e.states & _RARE_STATES or e.flags & _RARE_FLAGS or e.scroll_range:
        said += "".join(f", {state}" for state in _states(e, acts))
    elif acts and e.role not in CONTROL_ROLES and e.clickable:
        said += ", clickable"
    row, column = headers
    if row:
        said += f", row={row!r}"
    if column:
        said += f", column={column!r}"
    if e.test_id and acts and _adds_to_name(e):
        said += f", testid={_cut(e.test_id, 60)!r}"
    if e.href:
        said += f", url={_cut(e.href, _MAX_NAME)!r}"
    if acts and not (e.accessible_name or e.text or e.test_id):  # Only markup names it.
        names = {"id": e.id, "name": e.name, "class": e.classes}
        said += next((f", {key}={_cut(value, 60)!r}" for key, value in names.items() if value), "")
    return said


def _choice(e: Element) -> str:
    """Whether an element that can be selected or ticked is so."""
    if e.selected or e.role in ("option", "tab"):
        return f", selected={e.selected}"
    return f", checked={'mixed' if e.states & _MIXED else str(e.checked).lower()!r}"


def _states(e: Element, acts: bool) -> list[str]:
    def has(state: State) -> bool:
        return bool(e.states & int(state))

    is_bare = e.role not in CONTROL_ROLES
    said = {
        f"expanded={e.expanded}": e.expanded is not None,
        "disabled=True": e.disabled and acts,
        "readonly=True": has(State.READ_ONLY) and not e.disabled,
        "pressed='true'": has(State.PRESSED),
        "invalid='true'": has(State.INVALID),
        "required": e.required,
        "focused": e.focused and e.tag != "body",
        "editable": e.editable and is_bare,
        "clickable": e.clickable and is_bare,
        "scrollable": e.scroll_range > 0,
        "covered": e.covered and acts,
        "shown on hover": e.on_hover and (acts or e.tag in _CONTROL_TAGS),
        "hoverable": has(State.HOVERABLE) and not acts,
    }
    return [text for text, holds in said.items() if holds]


def _adds_to_name(e: Element) -> bool:
    """Whether its test id says more than its name does."""
    test_id, name = (re.sub(r"[\W_]", "", text.lower()) for text in (e.test_id, e.accessible_name))
    return test_id.removesuffix("icon").removesuffix("button") != name


def _html_lines(e: Element, depth: int, _: str, headers: tables.Headers) -> list[_Line]:
    row, column = headers
    text = html.escape(" ".join(e.text.split()), quote=False)
    is_marked = e.id or e.classes or e.test_id or column or e.role not in _UNSAID
    if e.tag == "t" or (e.tag in _PLAIN_TAGS and not (is_control(e) or is_marked)):
        return [_Line(depth, text, e._replace(tag="t"))] if text else []
    tag, _, kind = e.tag.partition("_") if e.tag.startswith("input_") else (e.tag, "", "")
    name = e.accessible_name or e.hint
    given = {"bid": str(e.ref), "type": kind, "id": e.id, "class": e.classes, "name": e.name}
    given |= {"role": e.role * (e.tag in _PLAIN_TAGS and e.role not in _UNSAID), "href": e.href}
    given |= {"aria-label": name * (name != e.text), "value": e.value}
    given |= {"aria-expanded": "" if e.expanded is None else str(e.expanded).lower()}
    given |= {"data-testid": e.test_id, "data-row": row, "data-column": column}
    flags = {"checked": e.checked, "disabled": e.disabled, "required": e.required}
    flags["data-shown-on-hover"] = e.on_hover
    words = [html.escape(tag), *(key for key, holds in flags.items() if holds)]
    words[1:1] = [f'{key}="{_escaped(value)}"' for key, value in given.items() if value]
    opening, closing = f"<{' '.join(words)}>", f"</{html.escape(tag)}>" * (tag not in _VOID_TAGS)
    if e.choices and not e.expanded:
        options = [f"<option>{html.escape(choice)}</option>" for choice in e.choices.splitlines()]
        plain = e._replace(role="", states=0)
        return [_Line(depth, opening, e, closing), *(_Line(depth + 1, o, plain) for o in options)]
    return [
        _Line(depth, opening + text + closing, e) if e.leaf else _Line(depth, opening, e, closing)
    ]


def _within(budget: int, first: str, lines: Sequence[_Line], observation: Observation) -> str:
    costs = [
        line.depth
        + len(line.text)
        + 1
        + (line.depth + len(line.closing) + 1 if line.closing else 0)
        for line in lines
    ]

    def remoteness(index: int) -> tuple[float, bool]:
        """In half screens, so that of those equally far the controls come first."""
        e, (width, height) = lines[index].element, observation.size
        if e.ref in headers:
            return 0, False
        away = max(-e.top - e.height, e.top - height, -e.left - e.width, e.left - width, 0)
        return -(-2 * away // height) + 0.5 * e.covered, not is_control(e)

    kept, left = lines, budget - len(first)
    if observation.omitted or sum(costs) > left:
        left -= len(_missing(len(lines) + observation.omitted)) + 1
        headers = tables.headers_in_use(observation.elements)
        parents, chosen = _prerequisites(lines), set[int]()
        for index in sorted(range(len(lines)), key=remoteness):
            needed = []  # A line comes with those around it, or it would seem to be in another.
            while index >= 0 and index not in chosen:
                needed.append(index)
                index = parents[index]
            if (price := sum(costs[each] for each in needed)) <= left:
                left -= price
                chosen.update(needed)
        kept = [lines[index] for index in sorted(chosen)]
    out: list[str] = [first]
    unclosed: list[_Line] = []
    for line in [*kept, None]:
        while unclosed and (not line or unclosed[-1].depth >= line.depth):
            out.append("\t" * unclosed[-1].depth + unclosed.pop().closing)
        if line:
            out.append("\t" * line.depth + line.text)
            if line.closing:
                unclosed.append(line)
    missing = len(lines) - len(kept) + observation.omitted
    return "\n".join([*out, _missing(missing)] if missing else out)


def _parents(lines: Sequence[_Line]) -> list[int]:
    """For each line the one that it is nested in, or -1."""
    parents: list[int] = []
    for index, line in enumerate(lines):
        above = index - 1
        while above >= 0 and lines[above].depth >= line.depth:
            above = parents[above]
        parents.append(above)
    return parents


def _prerequisites(lines: Sequence[_Line]) -> list[int]:
    """For each line the one that it cannot be read without, or -1.

    That is the line around it, or for a cell the one before it, so that no column shifts.
    """
    needed = _parents(lines)
    latest_cells: dict[int, int] = {}  # By the line of each row.
    for index, line in enumerate(lines):
        row = needed[index]
        if tables.is_cell(line.element) and row >= 0 and lines[row].element.ref != line.element.ref:
            needed[index] = latest_cells.get(row, row)
            latest_cells[row] = index
    return needed


def _escaped(text: str) -> str:
    return html.escape(" ".join(_cut(text, _MAX_NAME).split()))


def _missing(count: int) -> str:
    return f"({count} more lines are left out. Scroll to see other parts of the page.)"


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


VIEWS = {"tree": accessibility_tree, "html": pruned_html}

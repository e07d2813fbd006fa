"""Where a page's text must name a cell's row or column, because the cell's place does not."""

from __future__ import annotations

import collections
from collections.abc import Sequence

from uijax.environments import Element, State

_CELL_KINDS = frozenset({"td", "th", "cell", "gridcell", "columnheader", "rowheader"})
_TABLE_KINDS = frozenset({"table", "grid", "treegrid"})
_JOINER = " / "  # Between headers of several levels, as tables.js joins them.


def is_cell(element: Element) -> bool:
    """Whether it is a cell of a table, by its tag or its role."""
    return element.tag in _CELL_KINDS or element.role in _CELL_KINDS


def with_needed_headers(elements: Sequence[Element]) -> Sequence[Element]:
    """The elements, each with only the headers that a reader cannot work out.

    A cell needs none if it is the nth of its row and its column's header is the nth of the header
    row. A control that has no name takes the headers of its cell.
    """
    if not any(e.row_header or e.column_header for e in elements):
        return elements
    by_ref = {e.ref: e for e in elements}
    cells: dict[int, Element] = {}  # By ref, the cell that each element is or lies in.
    tables: dict[int, int] = {}  # And the ref of its table.
    rows: dict[int, list[Element]] = collections.defaultdict(list)
    for e in elements:
        is_table = e.tag == "table" or e.role in _TABLE_KINDS
        tables[e.ref] = e.ref if is_table else tables.get(e.parent, 0)
        if is_cell(e):
            cells[e.ref] = e
            if not e.states & State.HIDDEN.value:
                rows[_row_of(e, by_ref)].append(e)
        elif e.parent in cells:
            cells[e.ref] = cells[e.parent]

    said: dict[int, tuple[str, str]] = {}
    header_rows: dict[int, list[str]] = {}  # By table, the columns that its latest one shows.
    for row in rows.values():
        table = tables[row[0].ref]
        if not row[0].row_header and any(map(_heads_column, row)):
            header_rows[table] = [cell.column_header for cell in row]
            continue
        columns = header_rows.get(table, [])
        for index, cell in enumerate(row):
            is_in_place = columns[index : index + 1] == [cell.column_header]
            if not is_in_place or _JOINER in cell.column_header:
                # A row that starts out of place lacks its header, which spans it from above.
                lacks_header = index == 0 and cell.row_header not in (cell.text, _name(cell))
                said[cell.ref] = (cell.row_header if lacks_header else ""), cell.column_header

    def shown(e: Element) -> Element:
        cell = cells.get(e.ref)
        if not cell:
            return e
        row_header, column_header = said.get(e.ref, ("", ""))
        if _is_nameless_control(e):
            row_header, column_header = cell.row_header, cell.column_header
        if (row_header, column_header) == (e.row_header, e.column_header):
            return e
        return e._replace(row_header=row_header, column_header=column_header)

    return [shown(e) for e in elements]


def headers_in_use(elements: Sequence[Element]) -> set[int]:
    """The refs of the headers of the columns that are in view, and of all that those hold."""
    in_view = {e.column_header for e in elements if e.column_header and e.in_view}
    refs: set[int] = set()
    for e in elements:
        is_header = _heads_column(e) and not e.row_header and e.column_header in in_view
        if is_header or e.parent in refs:
            refs.add(e.ref)
    return refs


def _row_of(cell: Element, by_ref: dict[int, Element]) -> int:
    """The ref of its row. A grid may wrap its cells, and its rows may not be listed at all."""
    above = by_ref.get(cell.parent)
    while above and above.tag != "tr" and above.role != "row":
        above = by_ref.get(above.parent)
    return above.ref if above else cell.parent


def _heads_column(cell: Element) -> bool:
    is_own_header = bool(cell.text) and cell.text == cell.column_header  # A `td` in a `thead`.
    return cell.tag == "th" or cell.role == "columnheader" or is_own_header


def _name(e: Element) -> str:
    return " ".join(e.accessible_name.split())


def _is_nameless_control(e: Element) -> bool:
    is_control = e.typable or e.tag.startswith("input_") or e.tag in ("select", "button")
    is_control = is_control or e.role in ("checkbox", "radio", "switch", "combobox")
    return is_control and not (e.accessible_name or e.text)

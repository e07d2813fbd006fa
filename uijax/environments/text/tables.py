"""Where a page's text must name a cell's row or column, because the cell's place does not."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from uijax.environments import Element, State

Headers = tuple[str, str]  # Of a row and of a column.
_Place = tuple[int, int, Element | None]  # The refs of a table and a row, or 0, and a cell.

_NOWHERE: _Place = (0, 0, None)
_HIDDEN = int(State.HIDDEN)
_CELL_KINDS = frozenset({"td", "th", "cell", "gridcell", "columnheader", "rowheader"})
_TABLE_KINDS = frozenset({"table", "grid", "treegrid"})
_JOINER = " / "  # Between headers of several levels, as tables.js joins them.


def is_cell(element: Element) -> bool:
    """Whether it is a cell of a table, by its tag or its role."""
    return element.tag in _CELL_KINDS or element.role in _CELL_KINDS


def needed_headers(elements: Sequence[Element]) -> dict[int, Headers]:
    """By ref, the headers that a reader cannot work out.

    A cell needs none if it is the nth of its row and its column's header is the nth of the header
    row. A control that has no name takes the headers of its cell.
    """
    if not any(e.row_header or e.column_header for e in elements):
        return {}
    needed: dict[int, Headers] = {}
    places: dict[int, _Place] = {}  # By ref, where the children of each element lie.
    rows: dict[int, tuple[int, list[Element]]] = {}  # By ref, each one's table and cells.
    for e in elements:
        place = table, row, cell = places.get(e.parent, _NOWHERE)
        if e.tag in _CELL_KINDS or e.role in _CELL_KINDS:
            place = table, row, (cell := e)
            if not e.states & _HIDDEN:
                # A grid may wrap its cells, and its rows may not be listed at all.
                rows.setdefault(row or e.parent, (table, []))[1].append(e)
        if e.tag == "tr" or e.role == "row":
            place = table, (row := e.ref), cell
        if e.tag == "table" or e.role in _TABLE_KINDS:
            place = e.ref, row, cell
        places[e.ref] = place
        if not cell:
            if e.row_header or e.column_header:
                needed[e.ref] = e.row_header, e.column_header
        elif not (e.accessible_name or e.text) and _is_control(e):
            needed[e.ref] = cell.row_header, cell.column_header
    return _headers_out_of_place(rows.values()) | needed


def _headers_out_of_place(rows: Iterable[tuple[int, list[Element]]]) -> dict[int, Headers]:
    said: dict[int, Headers] = {}
    header_rows: dict[int, list[str]] = {}  # By table, the columns that its latest one shows.
    for table, row in rows:
        shown = [cell.column_header for cell in row]
        if not row[0].row_header and any(map(_heads_column, row)):
            header_rows[table] = shown
            continue
        columns = header_rows.get(table, [])
        if shown == columns and _JOINER not in "\n".join(shown):
            continue
        for index, cell in enumerate(row):
            is_in_place = columns[index : index + 1] == [cell.column_header]
            if not is_in_place or _JOINER in cell.column_header:
                # A row that starts out of place lacks its header, which spans it from above.
                lacks_header = index == 0 and cell.row_header not in (cell.text, _name(cell))
                said[cell.ref] = (cell.row_header if lacks_header else ""), cell.column_header
    return said


def headers_in_use(elements: Sequence[Element]) -> set[int]:
    """The refs of the headers of the columns that are in view, and of all that those hold."""
    in_view = {e.column_header for e in elements if e.column_header and e.in_view}
    refs: set[int] = set()
    for e in elements:
        is_header = _heads_column(e) and not e.row_header and e.column_header in in_view
        if is_header or e.parent in refs:
            refs.add(e.ref)
    return refs


def _heads_column(cell: Element) -> bool:
    is_own_header = bool(cell.text) and cell.text == cell.column_header  # A `td` in a `thead`.
    return cell.tag == "th" or cell.role == "columnheader" or is_own_header


def _name(e: Element) -> str:
    return " ".join(e.accessible_name.split())


def _is_control(e: Element) -> bool:
    is_control = e.typable or e.tag.startswith("input_") or e.tag in ("select", "button")
    return is_control or e.role in ("checkbox", "radio", "switch", "combobox")

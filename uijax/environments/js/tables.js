// The headers of each cell's row and column, in HTML's tables and in ARIA's grids.

import { factsOf } from './facts.js';
import { remembered } from './remembered.js';
import { dom, Map, Set } from './runtime.js';
import { shownTextOf } from './shown_text.js';

/** @typedef {{cell: Element, start: number, end: number}} Slot A cell, with the columns it spans. */
/** @typedef {{row: string, column: string}} Headers Those of one cell. */
/** @typedef {{heading: string, byCell: Map<Element, Headers>}} RowsHeaders */

const TABLE = 'table, [role=table], [role=grid], [role=treegrid]';
const ROW = 'tr, [role=row]';
const CELL = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]';
const JOINER = ' / '; // Between headers, from the outermost in. text/tables.py reads it.
const MAX_HEADER = 200; // Characters. A longer text is no header.
const MAX_SPAN = 1000;
const MAX_CLIMB = 4; // Elements from a table up to one that also holds its header's table.

/** @param {Element} element */
export const isCell = (element) => dom(element).matches(CELL);

/** @type {(element: Element, selector: string) => Element | null} */
const around = (element, selector) => dom(dom(element).parentElement)?.closest(selector) ?? null;

/** @param {Element} cell */
export const rowOf = (cell) => around(cell, ROW);

/** @type {(holder: Element, part: string, kind: string) => Element[]} */
const ownParts = (holder, part, kind) =>
  [...dom(holder).querySelectorAll(part)].filter((each) => around(each, kind) === holder);

/** @type {(cell: Element, name: string) => number} */
function spanOf(cell, name) {
  if (!dom(cell).hasAttributes()) return 1;
  const said = dom(cell).getAttribute(name) ?? dom(cell).getAttribute(`aria-${name}`);
  if (said === '0' && name === 'rowspan') return Infinity;
  return Math.min(Math.max(Math.trunc(Number(said)) || 1, 1), MAX_SPAN);
}

/** @param {Element} cell */
function captionOf(cell) {
  const labelled = dom(cell).matches('[aria-label], [title]') ? cell : null;
  const picture = () => dom(labelled ?? dom(cell).querySelector('img[alt], [title]'));
  const given = (/** @type {string} */ name) => picture()?.getAttribute(name);
  const text = shownTextOf(cell) || given('aria-label') || given('alt') || given('title') || '';
  return text.length > MAX_HEADER ? '' : text.toWellFormed();
}

/**
 * The slots of a row, with those that reach down into it.
 * @param {Element} row
 * @param {Slot[]} fromAbove
 */
function place(row, fromAbove) {
  const slots = [...fromAbove];
  let column = 0;
  for (const cell of ownParts(row, CELL, ROW)) {
    if (factsOf(cell).display === 'none') continue;
    for (const slot of fromAbove) if (slot.start <= column && column < slot.end) column = slot.end;
    const start = (Number(dom(cell).ariaColIndex) || column + 1) - 1;
    column = start + spanOf(cell, 'colspan');
    slots.push({ cell, start, end: column });
  }
  return slots.sort((a, b) => a.start - b.start);
}

/** @param {Element} table */
const hasRowSpans = (table) =>
  dom(table).querySelector('[rowspan]:not([rowspan="1"]), [aria-rowspan]') !== null;

/**
 * Gives a function from a table's row to its slots. Without row spans, it places only those asked for.
 * @param {Element} table
 * @param {Element[]} rows
 * @returns {(row: Element) => Slot[]}
 */
function placer(table, rows) {
  if (!hasRowSpans(table)) return remembered((row) => place(row, []));
  const placed = new Map();
  const lastRows = new Map(); // By cell, the index of the last row that it spans.
  /** @type {Slot[]} */
  let slots = [];
  rows.forEach((row, i) => {
    const isInGroup = i > 0 && dom(rows[i - 1]).parentNode === dom(row).parentNode;
    slots = place(row, isInGroup ? slots.filter(({ cell }) => lastRows.get(cell) >= i) : []);
    for (const { cell } of slots) {
      if (!lastRows.has(cell)) lastRows.set(cell, i + spanOf(cell, 'rowspan') - 1);
    }
    placed.set(row, slots);
  });
  return (row) => placed.get(row) ?? [];
}

/** @param {Element} cell */
const headsRow = (cell) =>
  dom(cell).matches('[role=rowheader], [scope^=row], th:not([scope^=col], [role=columnheader])');

/** @param {Element} row */
function headsColumns(row) {
  const cells = ownParts(row, CELL, ROW);
  if (dom(dom(row).parentElement).localName === 'thead') return true;
  if (cells.some((cell) => dom(cell).matches('[role=columnheader], [scope^=col]'))) return true;
  const headers = cells.filter((cell) => dom(cell).matches('th:not([scope], [role=rowheader])'));
  // Only the corner may be a plain cell, and an empty one.
  const isCorner = (/** @type {Element} */ cell) => cell === cells[0] && !shownTextOf(cell);
  return headers.length > 0 && cells.every((cell) => headers.includes(cell) || isCorner(cell));
}

/** @param {Element} table */
function layoutOf(table) {
  const rows = ownParts(table, ROW, TABLE);
  const firstBody = rows.findIndex((row) => !headsColumns(row));
  const leading = firstBody < 0 ? rows : rows.slice(0, firstBody);
  const inHead = rows.filter((row) => dom(dom(row).parentElement).localName === 'thead');
  const headRows = inHead.length ? inHead : leading;
  const slotsOf = placer(table, rows);
  const lines = headRows.map(slotsOf);
  const isWide = lines.some((slots) => slots.length > 1);
  // A row of one cell above several is the table's title.
  const heads = lines.filter((slots) => slots.length > 1 || !isWide).flat();
  return { headRows, heads: [...new Set(heads)], slotsOf, hasBody: firstBody >= 0 };
}

/**
 * Gives a function from a cell and its row to their headers, good for one reading. In a table with
 * headed columns, a row with no header is called by its first text.
 * @returns {(cell: Element, row: Element) => Headers | undefined}
 */
export function headerFinder() {
  const [layout, caption] = [remembered(layoutOf), remembered(captionOf)];
  const joined = (/** @type {Element[]} */ cells) =>
    [...new Set(cells.map(caption))].filter(Boolean).join(JOINER);

  // A header that stays while the body scrolls is often a table of its own, just before the body's.
  const headsOf = remembered((table) => {
    if (layout(table).heads.length) return layout(table).heads;
    let holder = dom(table).parentElement;
    for (let i = 0; holder && i < MAX_CLIMB; i++, holder = dom(holder).parentElement) {
      const tables = [...dom(holder).querySelectorAll(TABLE)];
      const before = tables[tables.indexOf(table) - 1];
      if (before) return layout(before).hasBody ? [] : layout(before).heads;
    }
    return [];
  });

  /** @type {(table: Element, row: Element) => string} */
  function rowHeaderOf(table, row) {
    const { headRows, slotsOf } = layout(table);
    if (headRows.includes(row)) return '';
    const cells = slotsOf(row).map((slot) => slot.cell);
    const given = joined(cells.filter(headsRow));
    if (given || !headsOf(table).length) return given;
    const first = cells.find((cell) => /[\p{L}\p{N}]/u.test(shownTextOf(cell)));
    return first ? caption(first) : '';
  }

  /** @type {(table: Element, slot: Slot) => string} */
  function findColumnHeader(table, slot) {
    const above = headsOf(table).filter(({ start, end }) => start < slot.end && slot.start < end);
    // A cell that spans every column, such as a group's title, lies in none.
    const spansAll = slot.end - slot.start > 1 && above.length === headsOf(table).length;
    return spansAll ? '' : joined(above.map((head) => head.cell));
  }

  const singleColumnsOf = remembered(() => /** @type {Map<number, string>} */ (new Map()));

  /** @type {(table: Element, slot: Slot) => string} */
  function columnHeaderOf(table, slot) {
    if (slot.end - slot.start > 1) return findColumnHeader(table, slot);
    const columns = singleColumnsOf(table);
    if (!columns.has(slot.start)) columns.set(slot.start, findColumnHeader(table, slot));
    return columns.get(slot.start) ?? '';
  }

  /** @type {(cell: Element, row: Element, placed: Headers) => Headers} */
  function namedHeadersOf(cell, row, placed) {
    const root = dom(dom(cell).getRootNode());
    /** @type {string[]} */
    const ids = dom(cell).getAttribute('headers').split(/\s+/);
    /** @type {Element[]} */
    const named = ids.flatMap((id) => root.getElementById(id) ?? []);
    const isAbove = (/** @type {Element} */ header) => {
      const line = rowOf(header);
      return line !== null && line !== row && headsColumns(line);
    };
    return {
      row: joined(named.filter((header) => !isAbove(header))) || placed.row,
      column: joined(named.filter(isAbove)) || placed.column,
    };
  }

  /** @type {(table: Element, row: Element) => Map<Element, Headers>} */
  function headersByCell(table, row) {
    const byCell = new Map();
    const rowHeader = rowHeaderOf(table, row);
    for (const slot of layout(table).slotsOf(row)) {
      const placed = { row: rowHeader, column: columnHeaderOf(table, slot) };
      const isNaming = dom(slot.cell).hasAttribute('headers');
      byCell.set(slot.cell, isNaming ? namedHeadersOf(slot.cell, row, placed) : placed);
    }
    return byCell;
  }

  // All that a row's headers take from the rest of its table. With row spans, that is unknown.
  const headingOf = remembered((table) => {
    if (hasRowSpans(table)) return '';
    const heads = headsOf(table).map(({ cell, start, end }) => `${start} ${end} ${caption(cell)}`);
    return `Columns\n${heads.join('\n')}`;
  });

  const headersIn = remembered((row) => {
    const table = around(row, TABLE);
    if (!table) return undefined;
    const facts = factsOf(row);
    const heading = layout(table).headRows.includes(row) ? '' : headingOf(table);
    const known = /** @type {RowsHeaders | undefined} */ (facts.headers);
    if (heading && known?.heading === heading) return known.byCell;
    const byCell = headersByCell(table, row);
    facts.headers = { heading, byCell };
    return byCell;
  });

  return (cell, row) => headersIn(row)?.get(cell);
}

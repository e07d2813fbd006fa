// Sends a row that the caller already has as its ref alone.

import { Map } from './runtime.js';

/** @typedef {unknown[]} Row Its first member is its ref. */
/** @typedef {{number: number, rows: Row[]}} Reading */

/** @type {Reading} */
const NONE = { number: 0, rows: [] };
// A step may read its page several times, and hands on only the last of those.
let [latest, handedOn] = [NONE, NONE];

export function forgetRows() {
  [latest, handedOn] = [NONE, NONE];
}

/** @type {(row: Row, old: Row | undefined) => boolean} */
function isSame(row, old) {
  if (old?.length !== row.length) return false;
  for (let i = 1; i < row.length; i++) if (row[i] !== old[i]) return false;
  return true;
}

/**
 * @param {Row[]} rows
 * @param {number} number The caller's number for this reading.
 * @param {number} held That of the reading whose rows it has, or 0.
 */
export function withoutRepeats(rows, number, held) {
  handedOn = (held && [latest, handedOn].find((each) => each.number === held)) || NONE;
  latest = { number, rows };
  const before = handedOn.rows;
  /** @type {Map<unknown, Row> | undefined} */
  let byRef;
  return rows.map((row, i) => {
    if (before[i]?.[0] === row[0]) return isSame(row, before[i]) ? row[0] : row;
    byRef ??= new Map(before.map((old) => [old[0], old]));
    return isSame(row, byRef?.get(row[0])) ? row[0] : row;
  });
}

// Types one value into a row of boxes that pass the focus on, as those of a one-time code do.

import { wrappersOf } from './aiming.js';
import { allIn, isRendered } from './boxes.js';
import { isTextBox } from './controls.js';
import { expect } from './read_back.js';
import { dom, focused } from './runtime.js';

/** @import { Plan } from './plans.js' */

const MAX_WRAPPERS = 6; // Between a box and the element that holds its row.
const MAX_PART = 6; // Characters in one box.
const NARROW = 120; // Pixels.
const MIN_CODE = 4; // So many narrow boxes side by side take a character each.
const GROUP = /[\p{L}\p{N}]+/gu;

/**
 * The boxes of the smallest element that holds this one and one after it.
 * @param {HTMLInputElement} box
 * @returns {HTMLInputElement[]}
 */
function boxesAround(box) {
  const wrappers = [...wrappersOf(box), dom(box.ownerDocument).body].slice(0, MAX_WRAPPERS);
  let boxes = [box];
  for (const wrapper of wrappers) {
    const inputs = allIn(wrapper).filter((each) => dom(each).localName === 'input');
    const found = /** @type {HTMLInputElement[]} */ (inputs).filter(
      (each) => isTextBox(each) && isRendered(each),
    );
    // A code may be drawn in groups, so a wider element counts if it adds boxes like this one.
    const isAlike = found.every((each) => each.maxLength === box.maxLength);
    if (boxes.at(-1) !== box && !isAlike) break;
    if (found.includes(box)) boxes = found;
  }
  return boxes;
}

/**
 * This box, and those after it up to the one to which the focus has passed.
 * @param {HTMLInputElement} box
 */
export function passedFrom(box) {
  const boxes = focused() === box ? [box] : boxesAround(box);
  const first = boxes.indexOf(box);
  return boxes.slice(first, Math.max(boxes.indexOf(focused()), first) + 1);
}

/**
 * How many characters this box takes, and each of those that follow it in its row.
 * @param {HTMLInputElement} box
 */
function roomsFrom(box) {
  const boxes = boxesAround(box);
  const { top } = box.getBoundingClientRect();
  const narrow = boxes.filter(
    (each) => each.offsetWidth <= NARROW && Math.abs(each.getBoundingClientRect().top - top) < 4,
  );
  const rooms = [];
  for (const each of boxes.slice(boxes.indexOf(box))) {
    if (each.maxLength > 0 && each.maxLength <= MAX_PART) rooms.push(each.maxLength);
    else if (narrow.length >= MIN_CODE && narrow.includes(each)) rooms.push(1);
    else break;
  }
  return rooms;
}

/**
 * The part of a text for each box of a row, or nothing if the text is for this box alone.
 * @param {HTMLInputElement} box
 * @param {string} text
 * @returns {string[] | undefined}
 */
export function partsFor(box, text) {
  if (box.localName !== 'input' || text.length <= Math.max(box.maxLength, 1)) return undefined;
  if (box.maxLength > MAX_PART || (box.maxLength < 0 && box.offsetWidth > NARROW)) return undefined;
  const rooms = roomsFrom(box);
  if (rooms.length < 2) return undefined;
  const groups = text.match(GROUP) ?? [];
  const fits = groups.length === rooms.length && groups.every((g, i) => g.length <= rooms[i]);
  if (fits) return groups;
  const characters = [...groups.join('')];
  const parts = rooms.map((room) => characters.splice(0, room).join(''));
  const filled = [...parts, characters.join('')].filter(Boolean);
  return filled.length > 1 ? filled : undefined;
}

/**
 * Types each part once the page has passed the focus on. If it never does, the box gets all the text.
 * @param {HTMLInputElement} first
 * @param {string} text
 * @param {string[]} parts
 * @returns {Plan}
 */
function* fillRow(first, text, parts) {
  /** @type {HTMLInputElement[]} */
  const visited = [];
  const isMarked = parts.length > 2 && `${text.match(GROUP)}` === `${parts}`;
  let box = first;
  for (const [i, part] of parts.entries()) {
    visited.push(box);
    yield { selectsAll: box.value !== '', text: part };
    if (i === parts.length - 1) break;
    if (focused() === box) yield { waits: true };
    // A part that is shorter than its box, as in 1/5/2026, is left by hand.
    if (focused() === box && isMarked && box.maxLength > 0) yield { keys: ['<Tab>'] };
    const next = focused();
    if (next === box) {
      // Some pages pass the focus on only when a key finds the box full.
      const isAlone = visited.length === 1;
      yield isAlone ? { selectsAll: true, text } : { text: parts.slice(i + 1).join('') };
      visited.push(...passedFrom(box).slice(1));
      break;
    }
    if (!next || !isTextBox(next) || visited.includes(next)) break;
    box = next;
  }
  const wanted = visited.length > 1 ? parts.join('') : text;
  expect(first, wanted, () => visited.map((each) => each.value).join(''));
}

/**
 * Types a text key by key, and lets the page pass the focus on whenever a box is full.
 * @param {HTMLInputElement} first
 * @param {string} text
 * @returns {Plan}
 */
function* typeAlongRow(first, text) {
  let box = first;
  for (const character of text) {
    yield { text: character };
    if (focused() === box && box.value?.length >= box.maxLength) yield { waits: true };
    box = focused();
  }
}

export { fillRow, typeAlongRow };

// @ts-nocheck
// The moves that oracles are made of. Each looks at the page and returns the next single action
// toward its end, or null once that end holds, so that `a ?? b ?? c` reads as a plan.

import { listedOptions, openList } from './dropdown.js';
import { taskDocument } from './miniwob.js';
import { options } from './options.js';
import { above, elementAt, focused } from './runtime.js';
import { scrollbars, scrolls } from './scrolling.js';
import { refOf } from './snapshot.js';

const BINS = 51; // CC-Net's cursor. Points are bin centres wherever one will do.

export const mouseState = { pointer: null, down: false }; // oracle.js sets it before each advice.

const all = (selector) => [...taskDocument().querySelectorAll(selector)];
const one = (target) =>
  typeof target === 'string' ? taskDocument().querySelector(target) : target;
const textOf = (target) => one(target).textContent.replace(/\s+/g, ' ').trim();
const withText = (selector, text) => all(selector).find((element) => textOf(element) === text);
const isShown = (target) => Boolean(one(target)?.checkVisibility({ visibilityProperty: true }));

/** Where an element is drawn. An option of an open drop-down is drawn on the list. */
const drawn = (element) =>
  listedOptions(element.closest('select')).find(([option]) => option === element)?.[1] ??
  element;
const boxOf = (target) => drawn(one(target)).getBoundingClientRect();
const centerOf = (target) => {
  const { left, top, width, height } = boxOf(target);
  return [left + width / 2, top + height / 2];
};

/** The nearest point that CC-Net's cursor can reach. */
const snap = (point) =>
  point.map((at, axis) => {
    // Rounds as `as_ccnet` does: the middle bin's centre is on the edge between two pixels.
    const extent = options.screen[axis];
    const bin = Math.max(0, Math.min(Math.floor((at * BINS) / extent), BINS - 1));
    return ((bin + 0.5) * extent) / BINS;
  });

/**
 * A point of the screen where a click lands on the element, as close to `near` as can be.
 * Null if it is hidden, covered or scrolled away. `accept(hit, point)` can narrow what counts.
 */
function pointIn(target, { near, accept } = {}) {
  const element = drawn(one(target));
  const box = element.getBoundingClientRect();
  const [width, height] = options.screen;
  const [left, right] = [Math.max(box.left, 0), Math.min(box.right, width)];
  const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, height)];
  if (left >= right || top >= bottom) return null;
  const [cx, cy] = near ?? [(left + right) / 2, (top + bottom) / 2];
  const bars = scrollbars();
  const lands = ([x, y]) => {
    if (bars.some((bar) => bar[0] <= x && x < bar[2] && bar[1] <= y && y < bar[3])) return false;
    const hit = elementAt(x, y);
    return hit && (accept ? accept(hit, [x, y]) : element.contains(hit));
  };
  if (lands(snap([cx, cy]))) return snap([cx, cy]);

  const points = [];
  const [dx, dy] = [width / BINS, height / BINS];
  for (let x = snap([left, 0])[0]; x < right; x += dx) {
    for (let y = snap([0, top])[1]; y < bottom; y += dy) points.push(snap([x, y]));
  }
  points.sort((a, b) => Math.hypot(a[0] - cx, a[1] - cy) - Math.hypot(b[0] - cx, b[1] - cy));
  return [...points, [cx, cy]].find(lands) ?? null;
}

// Single actions. `target` only records what was aimed at.
const at = (type, [x, y], target) => ({ type, x, y, ref: target ? refOf(one(target)) : 0 });
const key = (name) => ({ type: 'KEY', key: name });
const wait = () => ({ type: 'NOOP' });
/** Types toward `text` at the focus: a whole field where one fits, else its first character. */
const type = (text) => ({ type: 'TYPE_TEXT', text });

/** Turns the wheel toward an element that is scrolled out of view. Null if that would not help. */
function scrollTo(target) {
  const element = drawn(one(target));
  const [, y] = centerOf(element);
  for (let pane = above(element); pane; pane = above(pane)) {
    const root = pane === pane.ownerDocument.scrollingElement;
    if (!root && !scrolls(pane)) continue;
    const box = root ? { top: 0, bottom: Infinity } : pane.getBoundingClientRect();
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, options.screen[1])];
    const down = y >= bottom - 2 && pane.scrollTop < pane.scrollHeight - pane.clientHeight - 1;
    if (down || (y <= top + 2 && pane.scrollTop > 0)) return wheel(pane, down);
  }
  return null;
}

function wheel(target, down = true) {
  const pane = one(target);
  const innermost = (hit) => {
    while (hit && hit !== pane && !scrolls(hit)) hit = above(hit);
    return hit === pane;
  };
  const point = pointIn(pane, { accept: innermost });
  return point ? at(down ? 'WHEEL_DOWN' : 'WHEEL_UP', point, pane) : scrollTo(pane);
}

/** A mouse action on an element, scrolling to it first. Null if it cannot be reached. */
function mouse(kind, target, where) {
  const element = one(target);
  if (!element) return null;
  const point = pointIn(element, where);
  return point ? at(kind, point, element) : scrollTo(element);
}
/** The move, with the one whole-element action that does all that it is a step toward. */
const whole = (move, type, target, text) =>
  move && options.accessibility
    ? { ...move, moves: [{ type, refs: [refOf(one(target))], text }] }
    : move;
const click = (target, where) =>
  where ? mouse('CLICK', target, where) : whole(mouse('CLICK', target), 'CLICK_ON', target);
const hover = (target, where) => mouse('MOVE', target, where);
/** Starts a drag. Moves that go on with it must be marked with `dragging`. */
const press = (target, where) => mouse('PRESS', target, where);
const dragging = (move) => move && { ...move, dragging: true };
const release = (point = mouseState.pointer) => at('RELEASE', snap(point));

const distance = ([x0, y0], [x1, y1]) => Math.hypot(x1 - x0, y1 - y0);
const plus = ([x, y], [dx, dy]) => [x + dx, y + dy];
const pointerAt = (point) => distance(mouseState.pointer ?? [NaN, NaN], point) < 1;

let grabbed = null; // What the held button went down on. The pointer may have left it since.
const underButton = () =>
  mouseState.down ? (grabbed ?? elementAt(...mouseState.pointer)) : null;
const holds = (target) => Boolean(one(target)?.contains(underButton()));

/** Presses an element and lets go at a point. The caller decides when it has arrived. */
const dragTo = (target, point) => (holds(target) ? release(point) : press(target));
const dragBy = (target, offset) => dragTo(target, plus(mouseState.pointer ?? [0, 0], offset));

const focus = (target) => (focused() === one(target) ? null : click(target));

/** Makes a text box hold `text`, whatever it holds now. */
const fill = (target, text) => whole(fillByKeys(target, text), 'FILL', target, text);

function fillByKeys(target, text) {
  const box = one(target);
  const { value, selectionStart: start, selectionEnd: end } = box;
  if (value === text) return null;
  if (focused() !== box) return click(box);
  const selected = start === null ? box.ownerDocument.getSelection().toString().length : end - start;
  if (value && selected === value.length) return text ? type(text) : key('<Backspace>');
  const atEnd = !selected && (start === null || start === value.length);
  return atEnd && text.startsWith(value) ? type(text.slice(value.length)) : key('C-a');
}

const tick = (target, wanted = true) => (one(target).checked === wanted ? null : click(target));

/** Chooses an option of a drop-down by its text. */
function choose(target, text) {
  const select = one(target);
  const option = [...select.options].find((each) => textOf(each) === text);
  if (textOf(select.selectedOptions[0]) === text) return null;
  if (!listedOptions(select).length) return whole(click(select), 'FILL', select, text);
  const move = click(option);
  return move && { ...move, inList: true };
}

/** First undoes what would swallow the move: a button still held, or a list left open. */
function whenReady(move) {
  const { form } = move;
  grabbed = underButton();
  if (mouseState.down && !move.dragging && move.type !== 'RELEASE') return { ...release(), form };
  if (openList() && !move.inList) return { ...key('<Enter>'), form };
  return move;
}

// Goals of a form: whether it is `met`, the next `move` by mouse and keyboard, QWeb's
// `elementAction` where there is one, and the element's `state` on the goal page.
const goals = {
  text(target, text) {
    const element = one(target);
    return {
      element,
      met: element.value === text,
      move: () => fill(element, text),
      elementAction: () => (element.value ? null : { element, text }), // QWeb cannot erase.
      state: { value: text },
    };
  },
  ticked(target, wanted = true) {
    const element = one(target);
    return { ...goals.clicked(element, element.checked === wanted), state: { checked: wanted } };
  },
  option(target, text) {
    const element = one(target);
    const listed = listedOptions(element).find(([option]) => textOf(option) === text);
    return {
      element,
      met: textOf(element.selectedOptions[0]) === text,
      move: () => choose(element, text),
      elementAction: () => ({ element: listed?.[0] ?? element }),
      state: { value: text },
    };
  },
  /** A click on the element brings `met` about. `state` may give its `classes` afterwards. */
  clicked(target, met, state = null) {
    const element = one(target);
    return { element, met, state, move: () => click(element), elementAction: () => ({ element }) };
  },
};

export { goals, whenReady };
export { all, one, textOf, withText, isShown, boxOf, centerOf, snap, pointIn };
export { at, key, wait, type, wheel, scrollTo, click, hover, press, dragging, release };
export { distance, plus, pointerAt, holds, dragTo, dragBy };
export { focus, fill, tick, choose, whole };

// Moves a slider or a spin button until it announces a value.
//
// Its steps need not be even, and what it announces may be a price or a word where its own value is
// only a position. So the value is searched for, and put back if it is not found.

import { aim, reach, refuse, wrappersOf } from './aiming.js';
import { amountOf, numberFor, otherUnit } from './amounts.js';
import { attribute } from './controls.js';
import { expect } from './read_back.js';
import { dom, Set, setProperty, windowOf } from './runtime.js';

/** @import { Plan } from './plans.js' */

const MANY_KEYS = 150; // A value that is further away is first approached with the pointer.
const MAX_KEYS = 2000;
const MAX_ROUNDS = 40;
const MAX_WORDS = 100; // Positions that are tried one by one.
const ARROWS = [
  ['<ArrowLeft>', '<ArrowRight>'],
  ['<ArrowDown>', '<ArrowUp>'],
];

/**
 * Sets a value past any setter of the page's, so that a framework sees the next event as a change.
 * @param {HTMLInputElement} box
 * @param {string} value
 */
export function setValue(box, value) {
  setProperty(windowOf(box).HTMLInputElement.prototype, 'value', value, box);
}

/**
 * Gives a box a value that keys could not give, and tells the page.
 * @param {HTMLInputElement} box
 * @param {string} value
 */
export function commitValue(box, value) {
  if (box.value === value) return;
  setValue(box, value);
  const { Event: PageEvent } = windowOf(box);
  box.dispatchEvent(new PageEvent('input', { bubbles: true, composed: true }));
  box.dispatchEvent(new PageEvent('change', { bubbles: true }));
}

/** @type {(a: number, b: number) => boolean} */
const isClose = (a, b) => Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(a));

class Slider {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.node = dom(element);
    this.isNative = this.node.localName === 'input';
    this.isUpright = attribute(element, 'aria-orientation') === 'vertical';
    this.arrows = ARROWS[this.isUpright || attribute(element, 'role') === 'spinbutton' ? 1 : 0];
    this.keysLeft = MAX_KEYS;
    this.units = new Set(); // Those that it has announced.
    this.isSlow = false; // Whether it shows a change only after a frame or a timer.
  }

  /** @param {'now' | 'min' | 'max'} which */
  stated(which) {
    return Number(attribute(this.element, `aria-value${which}`) || Number.NaN);
  }

  get position() {
    return this.isNative ? Number(this.node.value) : this.stated('now');
  }

  /** @returns {string} */
  get valueText() {
    return this.node.getAttribute('aria-valuetext')?.trim() ?? '';
  }

  get said() {
    return this.valueText || `${this.position}`;
  }

  /** The number that it announces, which may stand among other words. */
  get amount() {
    const first = /\p{Sc}?-?\d(?:[\d,.]*\d)?(?: ?[\p{L}%]+)?/u.exec(this.said)?.[0] ?? '';
    return amountOf(this.said) ?? amountOf(first) ?? amountOf(first.replace(/ ?\p{L}+$/u, ''));
  }

  /**
   * Takes so many steps up, or down if the count is negative. Returns whether it moved.
   * @param {number} count
   * @returns {Plan<boolean>}
   */
  *step(count) {
    const { said, position } = this;
    const hasMoved = () => this.said !== said || !Object.is(this.position, position);
    this.units.add(this.amount?.unit.replace(/s$/, ''));
    if (this.isNative) {
      const { min, max, step } = this.node;
      const size = Number(step || 1) || (Number(max || 100) - Number(min)) / 100;
      commitValue(this.node, `${this.position + count * size}`);
      yield {};
    } else {
      const presses = Math.min(Math.abs(count), this.keysLeft);
      this.keysLeft -= presses;
      yield { keys: Array(presses).fill(this.arrows[count > 0 ? 1 : 0]) };
    }
    if (this.isSlow || this.said === said) {
      const early = this.said;
      yield { waits: true };
      this.isSlow ||= this.said !== early;
    }
    return hasMoved();
  }

  /**
   * Takes one step, whichever arrows it answers, and gives its direction or else 0.
   * @param {number} direction The one to try first.
   * @returns {Plan<number>}
   */
  *firstStep(direction) {
    for (const arrows of [this.arrows, ...ARROWS.filter((each) => each !== this.arrows)]) {
      this.arrows = arrows;
      if (yield* this.step(direction)) return direction;
      if (yield* this.step(-direction)) return -direction;
    }
    return 0;
  }

  /**
   * Drags the thumb along its track, halving the stretch in which the goal must lie.
   * @param {() => number} measure
   * @param {number} goal
   * @returns {Plan}
   */
  *drag(measure, goal) {
    const isLong = (/** @type {Element} */ each) => {
      const { width, height } = dom(each).getBoundingClientRect();
      const thumb = this.node.getBoundingClientRect();
      if (each === this.element) return this.isUpright ? height > 3 * width : width > 3 * height;
      return this.isUpright ? height > 3 * thumb.height : width > 3 * thumb.width;
    };
    const track = [this.element, ...wrappersOf(this.element)].find(isLong);
    const bounds = track && reach(track).visible;
    if (!bounds || attribute(this.element, 'role') !== 'slider') return;
    let [low, high] = this.isUpright ? [bounds.bottom, bounds.top] : [bounds.left, bounds.right];
    while (Math.abs(high - low) > 0.5 && !isClose(measure(), goal)) {
      const { point } = reach(this.element);
      if (!point) return;
      const middle = (low + high) / 2;
      yield { point, mouse: 'PRESS' };
      const end = this.isUpright ? [point[0], middle] : [middle, point[1]];
      yield { point: [end[0], end[1]], mouse: 'RELEASE', waits: true };
      if (measure() < goal) low = middle;
      else high = middle;
    }
  }

  /**
   * Comes as near as it can to where a measure, which rises or falls along it, equals the goal.
   * @param {() => number} measure
   * @param {number} goal
   * @returns {Plan}
   */
  *seek(measure, goal) {
    let before = measure();
    if (isClose(before, goal)) return;
    let count = yield* this.firstStep(goal > before ? 1 : -1);
    if (!count) return yield* this.drag(measure, goal);
    let [mayDrag, longest] = [!this.isNative, Number.POSITIVE_INFINITY];
    for (let round = 0; round < MAX_ROUNDS && !isClose(measure(), goal); round++) {
      const slope = (measure() - before) / count;
      if (!slope) return;
      // Each time that it passes the goal, its strides get shorter.
      const hasPassed = (before - goal) * (measure() - goal) < 0;
      if (hasPassed) longest = Math.min(longest, Math.abs(count)) - 1;
      if (longest < 1) return;
      if (mayDrag && Math.abs((goal - measure()) / slope) > MANY_KEYS) {
        mayDrag = false;
        yield* this.drag(measure, goal);
        if (isClose(measure(), goal)) return;
        this.node.focus({ preventScroll: true });
      }
      before = measure();
      const steps = (goal - before) / slope;
      const stride = Math.min(Math.round(Math.abs(steps)) || 1, longest, this.stepsLeft(steps));
      count = Math.sign(steps) * stride;
      if (!(yield* this.step(count))) return;
    }
  }

  /**
   * An upper bound of the steps that are worth taking at once, as it may count in other numbers.
   * @param {number} direction
   */
  stepsLeft(direction) {
    if (!this.isNative) return MANY_KEYS;
    const { min, max, step } = this.node;
    const room = direction > 0 ? Number(max || 100) - this.position : this.position - Number(min);
    return Math.max(1, Math.round(room / Number(step || 1)) || 100);
  }
}

/**
 * Whether a native slider announces something other than its value, and the text is for that.
 * @param {HTMLInputElement} box
 * @param {string} text
 */
export function isForValueText(box, text) {
  if (box.type !== 'range' || !attribute(box, 'aria-valuetext')) return false;
  const number = Number(text.trim() || Number.NaN);
  return !(number >= Number(box.min) && number <= Number(box.max || 100));
}

/**
 * @param {number} ref
 * @param {HTMLElement} element
 * @param {string} text
 * @returns {Plan}
 */
function* slideTo(ref, element, text) {
  const slider = new Slider(element);
  const [min, max] = [slider.stated('min'), slider.stated('max')];
  const wanted = amountOf(text);
  // Without a number in its value's text, a number is for the value itself.
  const isForValue = !slider.valueText || (wanted && !wanted.unit && !slider.amount);
  const goal = isForValue ? numberFor(ref, element, text, max || 100) : wanted?.number;
  if (isForValue && (goal === undefined || goal < min || goal > max)) {
    refuse(`Element ${ref} takes a number${max >= min ? ` from ${min} to ${max}` : ''}.`);
  }
  if (slider.said === 'NaN') refuse(`Element ${ref} does not say which value it has. Drag it.`);
  const measure = () => (isForValue ? slider.position : (slider.amount?.number ?? Number.NaN));
  const isInUnit = () => isForValue || !otherUnit(wanted?.unit ?? '', slider.amount?.unit ?? '');
  const isThere = () =>
    slider.said.toLowerCase() === text.trim().toLowerCase() ||
    (goal !== undefined && isClose(measure(), goal) && isInUnit());

  aim(ref, element);
  expect(element, text, () => (isThere() ? text : slider.said));
  const start = slider.position;
  slider.node.focus({ preventScroll: true });
  if (!isThere() && goal !== undefined) yield* slider.seek(measure, goal);
  if (isThere()) return;

  const nearest = slider.said;
  const passed = [];
  // Words, and numbers in several units, follow no order that could guide a search.
  const isOrdered = goal !== undefined && !Number.isNaN(measure()) && isInUnit();
  if (!isOrdered || slider.units.size > 1) {
    yield* slider.firstStep(-1);
    yield* slider.step(-MAX_WORDS);
    do {
      if (isThere()) return;
      passed.push(`"${slider.said.slice(0, 40)}"`);
    } while (passed.length < MAX_WORDS && (yield* slider.step(1)));
  }
  slider.keysLeft = MAX_KEYS;
  if (slider.isNative) commitValue(slider.node, `${start}`);
  else yield* slider.seek(() => slider.position, start);
  const some = passed.length > 12 ? [...passed.slice(0, 10), '…', passed.at(-1)] : passed;
  const offer = passed.length ? `It has ${some.join(', ')}.` : `It came as near as "${nearest}".`;
  refuse(`Element ${ref} has no value "${text.slice(0, 60)}". ${offer}`);
}

export { slideTo };

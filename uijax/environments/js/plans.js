// Actions whose next input depends on how the page answered the last. Each is a generator of steps,
// which the worker's `Operator` carries out one at a time.

/**
 * The worker does the parts of a step in this order.
 * @typedef {object} Step
 * @property {[number, number]} [point] Where to use the mouse.
 * @property {'PRESS' | 'RELEASE'} [mouse] What to do there, if not to click.
 * @property {boolean} [selectsAll] Whether to select all of the box that has the focus.
 * @property {string[]} [keys] Chords to press.
 * @property {boolean} [pastesNext] Whether the plan will paste as soon as it goes on. A secret's
 *   box is checked before that, as it is before any `text` or `insert`.
 * @property {string} [text] Text to type.
 * @property {string} [insert] Text that arrives whole, with no keys.
 * @property {boolean} [waits] Whether to let the page settle.
 */

/**
 * @template [Result=void]
 * @typedef {Generator<Step, Result, void>} Plan
 */

/** @type {Plan | null} */
let current = null;

/** The next step of the plan that is under way. The answer has no `step` once that has ended. */
export function nextStep() {
  const next = current?.next();
  return !next || next.done ? {} : { ...next.value, step: true };
}

/**
 * Gives the first step of a new plan.
 * @param {Plan} plan
 */
export function begin(plan) {
  current = plan;
  return nextStep();
}

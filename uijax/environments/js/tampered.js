// Which elements have been clicked in this episode. MiniWoB++ calls them tampered.

import { inEveryWindow, intercept, resetters, WeakSet } from './runtime.js';

let tampered = new WeakSet();

/** @param {EventTarget} element */
export function markTampered(element) {
  tampered.add(element);
}

/**
 * @param {EventTarget} element
 * @returns {boolean}
 */
export function isTampered(element) {
  return tampered.has(element);
}

resetters.push(() => {
  tampered = new WeakSet();
});

inEveryWindow((/** @type {Window} */ win) => {
  intercept(win, 'click', (/** @type {MouseEvent} */ event) => {
    markTampered(event.composedPath()[0]);
  });
});

// Keeps what a function said of each element, for as long as the page cannot change.

import { Map } from './runtime.js';

/**
 * @template T
 * @param {(element: Element) => T} compute
 * @returns {(element: Element) => T}
 */
export function remembered(compute) {
  const known = new Map();
  return (element) => {
    if (!known.has(element)) known.set(element, compute(element));
    return known.get(element);
  };
}

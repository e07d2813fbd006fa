// What the control that an action has set should hold, to be compared once the page has answered.

import { isPassword } from './controls.js';
import { dom } from './runtime.js';

/** @type {{control: Element, wanted: string, read: () => string} | null} */
let expected = null;

/**
 * @param {Element} control
 * @param {string} wanted
 * @param {() => string} read Gives what the control holds.
 */
export function expect(control, wanted, read) {
  expected = { control, wanted, read };
}

/** What the control that was last set holds now. One that has left the page says nothing. */
export function readBack() {
  const last = expected;
  expected = null;
  if (!last || !dom(last.control).isConnected) return {};
  const [wanted, holds] = [last.wanted, last.read()].map((text) => text.toWellFormed());
  return wanted === holds ? {} : { wanted, holds, isPassword: isPassword(last.control) };
}

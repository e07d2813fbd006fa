// @ts-nocheck
// The snapshot, with what grounding needs besides: attributes, looks and selectors.

import { stringify, withBrowsersBuiltIns } from './builtins.js';
import { disabledTest, isReadOnly, isTextBox } from './controls.js';
import { holds } from './reach.js';
import {
  bodyOf, documentOf, dom, elementAt, getComputedStyle, heightOf, mapBox, parseFloat, placementOf,
  scrollOffset, Set, widthOf, windowOf,
} from './runtime.js';
import { selectorMaker } from './selectors.js';
import { snapshot, targetOf } from './snapshot.js';

const [MAX_VALUE, MAX_CHOICES] = [300, 300];
const BUTTONS = new Set(['submit', 'button', 'reset']);

/** `element` has been through `dom`. */
function attributesOf(element, kept) {
  const found = {};
  for (const name of element.getAttributeNames()) {
    // What was typed stays in the page. A button's value is its caption.
    if (kept.test(name) && (name !== 'value' || BUTTONS.has(element.type))) {
      found[name] = element.getAttribute(name).slice(0, MAX_VALUE).toWellFormed();
    }
  }
  const title = element.localName === 'svg' && element.querySelector('title')?.textContent;
  if (title) found.title ??= title.slice(0, MAX_VALUE).toWellFormed();
  return found;
}

const choicesOf = (element) =>
  element.localName === 'select' ? [...element.options].slice(0, MAX_CHOICES).map(({ label }) => label.slice(0, MAX_VALUE)).join('\n').toWellFormed() : '';

/** Whether the element, one around it or one inside it is what lies at this point. */
function isOnTop(element, x, y) {
  if (!(x >= 0 && y >= 0 && x < widthOf(window) && y < heightOf(window))) return false;
  const hit = elementAt(x, y);
  return Boolean(hit) && (holds(element, hit) || holds(hit, element));
}

/** The page as JSON. `kept` is a pattern for the names of the attributes to list. */
export const readDocument = withBrowsersBuiltIns((kept) => {
  const { rows, omitted } = snapshot(bodyOf(document), { thorough: true, bare: true });
  const [pattern, selectorOf] = [new RegExp(kept), selectorMaker()];
  const isDisabled = disabledTest();
  const details = rows.map(([ref, , , left, top, width, height]) => {
    if (ref < 0) return null;
    const element = targetOf(ref);
    const { fontSize, fontWeight, cursor } = getComputedStyle(element);
    return {
      attributes: attributesOf(dom(element), pattern),
      font_size: parseFloat(fontSize) || 0,
      bold: fontWeight >= 600,
      pointer: cursor === 'pointer',
      on_top: isOnTop(element, left + width / 2, top + height / 2),
      selector: selectorOf(element),
      editable: isTextBox(element) && !isReadOnly(element) && !isDisabled(element),
      choices: choicesOf(dom(element)),
    };
  });
  const [width, scroll] = [widthOf(window), scrollOffset()];
  return stringify({ rows, details, omitted, width, scroll });
});

/** Scrolls to the first of these. Gives the window's width, and the box of each that is there. */
export const reveal = withBrowsersBuiltIns((refs) => {
  const elements = refs.map(targetOf);
  const boxOf = (element) => {
    if (!dom(element)?.isConnected || !windowOf(element)) return null;
    const placement = placementOf(documentOf(element));
    const { left, top, width, height } = mapBox(placement, dom(element).getBoundingClientRect());
    // Whether a click on its middle reaches it. That of a link on two lines may not.
    const hit = holds(element, elementAt(left + width / 2, top + height / 2));
    return { box: [left, top, width, height], hit };
  };
  if (boxOf(elements[0])?.hit === false) {
    dom(elements[0]).scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  }
  return { width: widthOf(window), places: elements.map(boxOf) };
});

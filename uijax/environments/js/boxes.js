// Which box takes the value of a fill. A person aims at what is drawn, which is often another element.

import { controlOf, PRESSED, surfaceOf, wrappersOf } from './aiming.js';
import { attribute, isHiddenBox, isReadOnly, isTextBox } from './controls.js';
import { options } from './options.js';
import { holds } from './reach.js';
import { dom, shadowOf } from './runtime.js';

const MAX_LAYERS = 10; // Between a word that an editor has drawn and the whole editor.
const STEPPED = '[role=slider], [role=spinbutton]';

/** @param {Element} element */
export function isRendered(element) {
  return dom(element).checkVisibility({ visibilityProperty: true });
}

/**
 * Whether it is a slider or a spin button of the page's own making, which takes no text.
 * @param {Element} element
 */
export function isStepped(element) {
  return dom(element).matches(STEPPED) && dom(element).localName !== 'input' && !isTextBox(element);
}

/** @param {Element} element */
function takesValue(element) {
  return isTextBox(element) || dom(element).matches('input[type=range]') || isStepped(element);
}

/**
 * An element and all that it holds, also in shadow roots and frames.
 * @param {Element} element
 * @returns {HTMLElement[]}
 */
export function allIn(element) {
  return [element, ...dom(element).querySelectorAll('*')].flatMap((each) => {
    const inside = dom(each).contentDocument ?? shadowOf(each);
    return inside ? [each, ...[...dom(inside).children].flatMap(allIn)] : each;
  });
}

/**
 * The boxes in an element, without the spare ones that an editor keeps for its own use.
 * @param {Element} element
 */
function boxesIn(element) {
  const all = allIn(element).filter((each) => takesValue(each) && isRendered(each));
  const isSpare = (/** @type {Element} */ box) =>
    isReadOnly(box) || attribute(box, 'tabindex') === '-1' || isStepped(box);
  const used = all.filter((box) => !isSpare(box));
  return used.length ? used : all;
}

/**
 * The box of the editor that has drawn this element, if one has.
 * @param {HTMLElement} element
 */
function boxBehind(element) {
  if (dom(element).closest(`${PRESSED}, input, select`)) return undefined;
  for (const wrapper of wrappersOf(element).slice(0, MAX_LAYERS)) {
    const boxes = boxesIn(wrapper);
    if (!boxes.length) continue;
    return boxes.find((box) => isHiddenBox(box) && holds(surfaceOf(box), element));
  }
  return undefined;
}

/**
 * The box that a fill of this element goes to, or else the element.
 * @param {HTMLElement} target
 * @returns {HTMLElement}
 */
export function boxFor(target) {
  let element = controlOf(target);
  while (dom(element).isContentEditable && !isTextBox(element)) {
    element = dom(element).parentElement;
  }
  if (!options.usersPage) return element;
  // An editor hides the form's own box, which keeps the label, and stands beside it.
  const isReplaced = dom(element).localName === 'textarea' && !isRendered(element);
  const around = isReplaced ? dom(element).nextElementSibling : element;
  if (!around || (!isReplaced && takesValue(element))) return element;
  if (/^(body|html|form|select)$/.test(dom(around).localName)) return element;
  const boxes = boxesIn(around);
  if (!boxes.length) return dom(element).closest(STEPPED) ?? boxBehind(element) ?? element;
  return boxes.length === 1 || boxes.every((box) => dom(box).maxLength === 1) ? boxes[0] : element;
}

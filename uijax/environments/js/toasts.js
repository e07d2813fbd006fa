// What a toast or a live region looks like, whether it is shown, and what it says.

import {
  above,
  dom,
  getComputedStyle,
  heightOf,
  Node,
  shadowOf,
  widthOf,
  windowOf,
} from './runtime.js';

export const MAX_LENGTH = 500;
export const LIVE = '[role=alert], [role=status], [aria-live=polite], [aria-live=assertive]';
const NAMED = ['toast', 'snack', 'notif', 'flash', 'alert', 'growl']
  .map((word) => `[class*=${word} i], [id*=${word} i]`)
  .join(', ');
/** Whatever says of itself that it holds messages. */
export const MARKED = `${LIVE}, ${NAMED}`;
const BUSY = '[role=timer], [role=marquee], [role=progressbar], [aria-busy=true]';
const WIDGETS = `input, select, textarea, nav, dialog, [role=dialog], [role=menu], [role=listbox],
  [role=tooltip]`;
const BARS = 'header, footer, [role=banner], [role=toolbar], [role=contentinfo]';
const UNREAD = 'button, [role=button], script, style, select, textarea, [aria-hidden=true]';
const MAX_TOAST_HEIGHT = 160;
const MAX_DEPTH = 5; // Of a toast in what floats it.
const MAX_NODES = 200;

const isWidget = (/** @type {Element} */ element) =>
  dom(element).matches(WIDGETS) || dom(element).querySelector(WIDGETS) !== null;

/**
 * What floats over the page with this element in it, if anything does.
 * @param {Element} element
 * @returns {Element | null}
 */
function floaterOf(element) {
  let inner = element; // A portal wraps what floats.
  for (let depth = 0; depth < MAX_DEPTH && dom(inner).childElementCount === 1; depth++) {
    inner = dom(inner).firstElementChild;
  }
  for (let depth = 0; inner && depth < 2 * MAX_DEPTH; depth++, inner = above(inner)) {
    const { position } = getComputedStyle(inner);
    const isOnBody = position === 'absolute' && dom(above(inner))?.localName === 'body';
    if (position === 'fixed' || isOnBody) return inner;
  }
  return null;
}

/**
 * Whether an element is in something that floats over the page.
 * @param {Element} element
 */
export function isFloating(element) {
  const floater = floaterOf(element);
  // A whole application or a dialog may be fixed too.
  return floater !== null && !isWidget(floater) && textOf(floater).length < MAX_LENGTH;
}

/**
 * Whether an element is one part of a fixed bar, such as the title in an application's.
 * @param {Element} element
 */
function isInBar(element) {
  const floater = floaterOf(element);
  if (!floater || dom(element).contains(floater)) return false;
  const bar = dom(floater);
  const isAcross = bar.getBoundingClientRect().width > 0.9 * widthOf(windowOf(floater));
  const controls = [...bar.querySelectorAll('a, button')];
  const hasOwn = controls.some((control) => !dom(element).contains(control));
  return bar.matches(BARS) || (isAcross && hasOwn);
}

/**
 * Whether an element is in a layer that takes the clicks of the whole screen, as a dialog's does.
 * @param {Element} element
 */
function isModal(element) {
  const floater = floaterOf(element);
  if (!floater || getComputedStyle(floater).pointerEvents === 'none') return false;
  const { width, height } = dom(floater).getBoundingClientRect();
  const win = windowOf(floater);
  return width > 0.9 * widthOf(win) && height > 0.9 * heightOf(win);
}

/**
 * Whether something that floats has the size of a toast, and is no menu, tip, dialog or bar.
 * @param {Element} element
 */
export const hasToastsShape = (element) =>
  dom(element).getBoundingClientRect().height < MAX_TOAST_HEIGHT &&
  dom(element).querySelectorAll('a, button, li').length < 3 &&
  !dom(element).closest(WIDGETS) &&
  !isInBar(element) &&
  !isModal(element);

/** @param {Element} element */
export function isShown(element) {
  const node = dom(element);
  if (!node.isConnected || !windowOf(element)) return false;
  if (!node.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
  const [box, style] = [node.getBoundingClientRect(), getComputedStyle(element)];
  if (box.width <= 1 || box.height <= 1) return style.overflow === 'visible';
  if (box.right <= 0 || box.left >= widthOf(windowOf(element))) return false;
  const isAboveOrBelow = box.bottom <= 0 || box.top >= heightOf(windowOf(element));
  return !(isAboveOrBelow && style.position === 'fixed');
}

/**
 * The start of an element's text, also from shadow roots and slots, without that of its buttons.
 * @param {Element} element
 */
export function textOf(element) {
  let text = '';
  let nodes = 0;
  const read = (/** @type {any} */ parent) => {
    const assigned = dom(parent).assignedNodes?.();
    const children = assigned?.length ? assigned : dom(shadowOf(parent) ?? parent).childNodes;
    for (let i = 0; i < children.length && nodes++ < MAX_NODES; i++) {
      const child = dom(children[i]);
      if (child.nodeType === Node.TEXT_NODE) text += child.data.slice(0, 4 * MAX_LENGTH);
      if (child.nodeType !== Node.ELEMENT_NODE || child.matches(UNREAD)) continue;
      const { display, visibility } = getComputedStyle(children[i]);
      if (display === 'none' || visibility === 'hidden') continue;
      const gap = display === 'inline' && child.localName !== 'br' ? '' : ' ';
      text += gap;
      read(children[i]);
      text += gap;
    }
  };
  read(element);
  return text.replace(/\s+/g, ' ').trim().slice(0, MAX_LENGTH).toWellFormed();
}

/**
 * Whether a text is a clock's, a counter's or a spinner's.
 * @param {string} text
 * @param {Element} element
 */
export function isChurn(text, element) {
  const hasWords = /\p{L}.*\p{L}/u.test(text.replace(/\d\s*[ap]\.?m\b/gi, ''));
  const isProgress = /^(loading|please wait)\W*\d*%?$|^([^\s.!]+ ?){1,4}(…|\.{2,})[\s\d%]*$/i;
  return !hasWords || (text.length < 40 && isProgress.test(text)) || !!dom(element).closest(BUSY);
}

// Where a whole-element action must put the pointer, or why it cannot.

import { disabledTest, isHiddenBox, isPassword, shownText } from './controls.js';
import { closeList } from './dropdown.js';
import { options } from './options.js';
import { holds, reacher } from './reach.js';
import { above, dom, heightOf, widthOf, windowOf } from './runtime.js';
import { announceScrolls } from './scrolling.js';
import { lineOf, targetOf as listedTargetOf, refOf } from './snapshot.js';

/** @typedef {[number, number]} Point */
/**
 * @typedef {object} Reach
 * @property {{left: number, top: number, right: number, bottom: number}} [visible]
 * @property {Point} [point]
 * @property {boolean} [isAvoided] Whether the point is on something that a click should miss.
 * @property {Element} [cover]
 */

export const PRESSED = 'a[href], button, summary, [role=button], [role=link]';
const MIN_SURFACE = 8; // Pixels on each side.

export class Refusal {
  /** @param {string} reason */
  constructor(reason) {
    this.reason = reason;
  }
}

/**
 * Ends the action. The reason becomes the error of its step.
 * @param {string} reason
 * @returns {never}
 */
export function refuse(reason) {
  throw new Refusal(reason.toWellFormed());
}

/**
 * @param {number} ref
 * @returns {HTMLElement}
 */
export function targetOf(ref) {
  const element = listedTargetOf(ref);
  if (!dom(element)?.isConnected || !windowOf(element)) {
    refuse(`Element ${ref} is not on the page.`);
  }
  return element;
}

/**
 * The control of a label, or else the element itself.
 * @param {HTMLElement} element
 * @returns {HTMLElement}
 */
export function controlOf(element) {
  return (dom(element).localName === 'label' && dom(element).control) || element;
}

/**
 * The elements around this one, from the nearest to the last below its document's body.
 * @param {Element} element
 * @returns {HTMLElement[]}
 */
export function wrappersOf(element) {
  const wrappers = [];
  for (let each = above(element); each; each = above(each)) {
    if (/^(body|html)$/.test(dom(each).localName)) break;
    wrappers.push(each);
  }
  return wrappers;
}

/**
 * What is drawn in the place of a hidden box, as the lines of a code editor are.
 * @param {Element} box
 */
export function surfaceOf(box) {
  return wrappersOf(box).find(
    (each) => Math.min(dom(each).offsetWidth, dom(each).offsetHeight) >= MIN_SURFACE,
  );
}

/** @param {Element} element */
function sketch(element) {
  const node = dom(element);
  const [ref, id] = [refOf(element), node.getAttribute('id')];
  const text = isPassword(element) ? '' : shownText(element).replace(/\s+/g, ' ').trim();
  const name = id ? `${node.localName}#${id.slice(0, 40)}` : node.localName;
  const about = text ? `${name} "${text.slice(0, 40)}"` : name;
  return ref ? `element ${ref} (${about})` : about;
}

/**
 * What `reacher` finds of an element as the page is scrolled now.
 * @param {Element} element
 * @param {Range | null} [line] One line of its text.
 * @param {(hit: Element) => boolean} [avoids]
 * @returns {Reach}
 */
export function reach(element, line = null, avoids = undefined) {
  /** @type {(...all: unknown[]) => Reach} */
  const find = /** @type {any} */ (reacher([widthOf(window), heightOf(window)]));
  return find(element, line, avoids);
}

/**
 * Scrolls as little as it must, and gives what `reach` finds then.
 * @param {Element} element
 * @param {Range | null} [line]
 * @param {(hit: Element) => boolean} [avoids]
 */
export function bringIntoView(element, line = null, avoids = undefined) {
  let found = reach(element, line, avoids);
  // A bar that stays in place may cover it at one scroll offset and not at another.
  for (const block of ['center', 'end', 'start']) {
    if (found.point) break;
    dom(element).scrollIntoView({ block, inline: 'center', behavior: 'instant' });
    if (line) {
      const { top, bottom } = line.getBoundingClientRect();
      const win = windowOf(element);
      if (top < 0 || bottom > heightOf(win)) {
        win.scrollBy({ top: top - heightOf(win) / 2, behavior: 'instant' });
      }
    }
    found = reach(element, line, avoids);
  }
  announceScrolls();
  return found;
}

/**
 * A point of what is drawn for a hidden box, on none of the other controls there.
 * A searchable list may also draw its choice over its box.
 * @param {HTMLElement} box
 */
function pointOnSurface(box) {
  const isDrawnOver =
    options.usersPage && (isHiddenBox(box) || dom(box).matches('input[role=combobox]'));
  const first = isDrawnOver && surfaceOf(box);
  if (!first) return undefined;
  const isAsHigh = (/** @type {Element} */ each) =>
    dom(each).offsetHeight <= dom(first).offsetHeight + 2 * MIN_SURFACE;
  for (const surface of [first, ...wrappersOf(first).slice(0, 2).filter(isAsHigh)]) {
    const { point, isAvoided } = bringIntoView(surface, null, (hit) => {
      const control = dom(hit).closest(`${PRESSED}, input, select, textarea, label`);
      return Boolean(control) && controlOf(control) !== box && !holds(control, surface);
    });
    if (point && !isAvoided) return point;
  }
  return undefined;
}

/**
 * Where a click reaches the element. It is on a link inside a label only if all of the label is.
 * @param {number} ref The element that the action named.
 * @param {HTMLElement} [element] The one to reach, if that is another.
 * @param {boolean} [mayBeDisabled]
 * @returns {{point: Point, isAvoided?: boolean}}
 */
export function find(ref, element = targetOf(ref), mayBeDisabled = false) {
  const control = controlOf(element);
  if (!mayBeDisabled && disabledTest()(control)) refuse(`Element ${ref} is disabled.`);
  closeList();
  const offsets = [];
  for (let each = element; each; each = above(each)) {
    offsets.push([dom(each), dom(each).scrollLeft, dom(each).scrollTop]);
  }
  // To scroll to an editor's hidden box would shift the layers that the editor has drawn.
  const isEditor = dom(element).localName !== 'input' && isHiddenBox(element);
  const onEditor = isEditor && pointOnSurface(element);
  if (onEditor) return { point: onEditor };

  const named = listedTargetOf(ref);
  const hasLine = named && (holds(element, named) || controlOf(named) === element);
  const found = bringIntoView(element, hasLine ? lineOf(ref) : null);
  if (found.point && !found.isAvoided) return { point: found.point };
  // A list's label would only give it the focus.
  const onList = !found.point && dom(element).role === 'combobox' && pointOnSurface(element);
  if (onList) return { point: onList };
  // A box that is drawn by its label is clicked there, and a label that is all link on its box.
  const others = found.isAvoided ? [control] : [];
  let avoided = found.point && element;
  for (const other of [...others, ...(dom(element).labels ?? [])]) {
    const { point, isAvoided } = bringIntoView(other);
    if (point && !isAvoided) return { point };
    if (point) avoided ??= other;
  }
  const point = avoided ? bringIntoView(avoided).point : pointOnSurface(element);
  if (point) return { point, isAvoided: Boolean(avoided) };

  for (const [node, left, top] of offsets) node.scrollTo({ left, top, behavior: 'instant' });
  announceScrolls();
  if (!found.cover) refuse(`Element ${ref} cannot be scrolled into view.`);
  return refuse(`Element ${ref} is covered by ${sketch(found.cover)}.`);
}

/**
 * The point that `find` gives.
 * @param {Parameters<typeof find>} what
 */
export function aim(...what) {
  return find(...what).point;
}

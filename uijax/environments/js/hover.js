// What is out of sight until the pointer is over its row, card or menu. This is worked out from the
// style sheets, so the page is not touched.

import { hoverRulesOf, isHiddenAnyway } from './hover_rules.js';
import { above, dom, getComputedStyle, Map, scrollXOf, windowOf } from './runtime.js';

/** @typedef {import('./hover_rules.js').Rule} Rule */
/** @typedef {import('./hover_rules.js').Way} Way */

/**
 * @typedef {object} Veil
 * @property {Element} element It is out of sight, with all that it holds.
 * @property {Element} revealer The pointer must be over this for it to show.
 * @property {Way[]} ways
 */

const FAINTEST = 0.05; // Opacity.
const FAR_LEFT = -500; // Pixels from the page's edge.

/**
 * Whether it is pushed off the page, or folded to nothing.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
function isOutOfPlace(element, style) {
  if (!dom(element).getClientRects().length) return false;
  const { width, height, left } = dom(element).getBoundingClientRect();
  if (style.position !== 'static' && Number.parseFloat(style.left) < FAR_LEFT) {
    return left + scrollXOf(windowOf(element)) < FAR_LEFT;
  }
  if (width && height) return false;
  return style.overflow !== 'visible' || style.transform !== 'none' || style.scale !== 'none';
}

/**
 * The ways in which an element is out of sight by its own style.
 * @param {Element} element
 */
function waysOf(element) {
  const style = getComputedStyle(element);
  /** @type {Way[]} */
  const ways = [];
  if (style.display === 'none') ways.push('display');
  if (style.visibility !== 'visible') ways.push('visibility');
  if (Number(style.opacity) < FAINTEST) ways.push('opacity');
  if (isOutOfPlace(element, style)) ways.push('place');
  return ways;
}

/**
 * The nearest element over which the pointer would make a rule apply to this one.
 * @param {Element} element
 * @param {import('./hover_rules.js').Subject} subject
 * @returns {Element | null}
 */
function subjectNear(element, { selector, combinator }) {
  if (!combinator) return element;
  if (/[+~]/.test(combinator)) {
    for (let holder = element; holder; holder = dom(holder).parentElement) {
      let each = dom(holder).previousElementSibling;
      while (each && !dom(each).matches(selector)) each = dom(each).previousElementSibling;
      if (each) return each;
    }
    return null;
  }
  const around = dom(dom(element).parentElement)?.closest(selector);
  return around ?? dom(dom(element).getRootNode()).host ?? null;
}

/**
 * The element over which the pointer would undo one way of being out of sight.
 * @param {Element} element
 * @param {Way} way
 * @param {Rule[]} rules
 */
function undoerOf(element, way, rules) {
  const node = dom(element);
  const relevant = rules.filter((rule) => rule.way === way);
  for (const { selector, hovered, subject, hides, isImportant } of relevant) {
    // Either a rule that shows it begins to apply, or one that hides it ceases to.
    if (!subject || node.matches(selector) !== hides || node.matches(hovered) === hides) continue;
    const isInline = way !== 'place' && Boolean(node.style?.getPropertyValue(way));
    const isForced = relevant.some((rule) => !rule.subject && node.matches(rule.selector));
    if (!isImportant && (isInline || isForced)) continue;
    if (hides && isHiddenAnyway(element, way)) continue;
    const found = subjectNear(element, subject);
    // The pointer can be over a transparent element, but over no other that is out of sight.
    if (found && (found !== element || way === 'opacity')) return found;
  }
  return null;
}

/**
 * @param {Element} element
 * @param {() => Rule[]} rulesOfRoot
 * @returns {Veil | null}
 */
function veilOf(element, rulesOfRoot) {
  const ways = waysOf(element);
  if (!ways.length) return null;
  const [rules, parent] = [rulesOfRoot(), above(element)];
  let revealer = null;
  for (const way of ways) {
    const undoer = undoerOf(element, way, rules);
    const mayInherit = way === 'visibility' && parent;
    if (!undoer && !(mayInherit && getComputedStyle(parent).visibility !== 'visible')) return null;
    revealer ??= undoer;
  }
  return revealer && { element, revealer, ways };
}

/**
 * Each veil of a document or a shadow root. Only the elements that a rule names are looked at.
 * @param {Document | ShadowRoot} root
 * @returns {Veil[]}
 */
export function veilsIn(root) {
  const rules = hoverRulesOf(root);
  const selectors = rules
    .filter((rule) => rule.subject && (rule.subject.combinator || rule.way === 'opacity'))
    .map((rule) => (rule.hides ? rule.selector : rule.hovered));
  if (!selectors.length) return [];
  const named = [...dom(root).querySelectorAll(selectors.join(', '))];
  return named.flatMap((element) => veilOf(element, () => rules) ?? []);
}

/**
 * The element that the pointer must be over for this one to show. It is null if this one shows
 * already, or if the pointer would not bring it out. In a menu within a menu it is the outer
 * menu's, and with the pointer there, it is the inner one's.
 * @param {Element} element
 * @returns {Element | null}
 */
export function revealerOf(element) {
  const rules = new Map();
  let revealer = null;
  for (let each = element; each; each = above(each)) {
    const root = dom(each).getRootNode();
    const veil = veilOf(each, () => {
      if (!rules.has(root)) rules.set(root, hoverRulesOf(root));
      return rules.get(root);
    });
    if (!veil && getComputedStyle(each).display === 'none') return null;
    revealer = veil?.revealer ?? revealer;
  }
  return revealer;
}

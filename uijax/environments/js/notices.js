// Keeps the text of the toasts and alerts that a step brings up, as they may be gone by its end.
//
// What a live region or a toast says is kept once it is shown. Any other short text is kept only if
// it came, stayed long enough to be read, and went.

import { stringify, withBrowsersBuiltIns } from './builtins.js';
import { allRoots, changeListeners, isWatched } from './changes.js';
import { options } from './options.js';
import { isRequesting } from './requests.js';
import {
  dom,
  inEveryWindow,
  intercept,
  JSON,
  Map,
  Node,
  realNow,
  setRealTimeout,
  WeakMap,
} from './runtime.js';
import { refOf, targetOf } from './snapshot.js';
import {
  hasToastsShape,
  isChurn,
  isFloating,
  isShown,
  LIVE,
  MARKED,
  MAX_LENGTH,
  textOf,
} from './toasts.js';
import { isRoutine, turns } from './turns.js';

const MAX_NOTICES = 10;
const MAX_WATCHED = 60;
const MAX_PLAIN = 20; // More changes than this at once are a new view, in which only marks count.
const READING_MS = 300;
const LOOK_MS = 30; // In real time, between looks.
const LOOKING_MS = 5000; // In real time, after the latest change.
// The session's storage carries notices to the next page, which takes them before its scripts run.
const CARRIED = 'uijax-notices';

/**
 * @typedef {object} Change
 * @property {boolean} isWritten Whether the element or its text is new, and not just an attribute.
 * @property {boolean} isRoutine Whether it would have happened without the latest action.
 * @property {number} at
 *
 * @typedef {object} Watch
 * @property {Change} change
 * @property {boolean} isToast Whether it floats, or is marked.
 * @property {{text: string, since: number}} [passing] What it says, if that is kept when it goes.
 */

/** @type {Map<Element, Change>} */
const changed = new Map();
/** @type {Map<Element, Watch>} */
const watched = new Map();
/** @type {WeakMap<Element, string>} What each said when it was last looked at. */
const said = new WeakMap();
/** @type {{text: string, element?: Element}[]} */
let kept = takeCarried().map((text) => ({ text }));
let isLeaving = false;
let isLooking = false;
let lastChange = 0;

const isIn = (/** @type {Element | undefined} */ a, /** @type {Element | undefined} */ b) =>
  a && b && dom(b).contains(a);
const withoutNumbers = (/** @type {string} */ text) => text.replace(/\d+/g, '0');
const isOpaque = (/** @type {Element} */ element) =>
  dom(element).checkVisibility({ opacityProperty: true, visibilityProperty: true });
const markedIn = (/** @type {ParentNode} */ root) =>
  /** @type {Element[]} */ ([...dom(root).querySelectorAll(MARKED)].slice(-MAX_WATCHED));

/** @returns {string[]} */
function takeCarried() {
  try {
    const texts = JSON.parse(sessionStorage.getItem(CARRIED) ?? '[]').slice(-MAX_NOTICES);
    sessionStorage.removeItem(CARRIED);
    return texts.map((/** @type {string} */ text) => text.slice(0, MAX_LENGTH).toWellFormed());
  } catch {
    return []; // A blank or sandboxed page has no storage.
  }
}

function carry() {
  const texts = isLeaving ? listNotices() : [];
  try {
    if (texts.length) sessionStorage.setItem(CARRIED, stringify(texts));
  } catch {
    // It has no storage, or that is full.
  }
}

/**
 * @param {string} text
 * @param {Element} element
 */
function keep(text, element) {
  const isKnown = kept.some(
    (old) => old.text === text || (isIn(element, old.element) && old.text.includes(text)),
  );
  if (isKnown) return;
  // A whole toast takes the place of its parts, and a count that of the count before it.
  kept = kept.filter(
    (old) =>
      !isIn(old.element, element) ||
      !(text.includes(old.text) || withoutNumbers(text) === withoutNumbers(old.text)),
  );
  kept = [...kept, { text, element }].slice(-MAX_NOTICES);
}

/**
 * @param {Element} element
 * @param {Change} change
 */
function watch(element, change) {
  if (/^(html|head|body|script|style|link|title|uijax-overlay)$/.test(dom(element).localName))
    return;
  if (dom(element).querySelector(LIVE)) return; // The regions in it speak for themselves.
  const known = watched.get(element);
  if (known && change.isWritten) known.change = change;
  if (known) return;
  const isToast = dom(element).closest(MARKED) !== null || isFloating(element);
  if (watched.size >= (isToast ? 2 * MAX_WATCHED : MAX_WATCHED)) return;
  const wasListed = targetOf(refOf(element)) === element;
  if (!change.isWritten && !said.has(element) && wasListed && isShown(element)) {
    said.set(element, textOf(element));
  }
  watched.set(element, { change, isToast });
}

function watchChanged() {
  for (const [element, change] of changed) {
    const node = dom(element);
    if (!node.isConnected) continue;
    const region = node.closest(LIVE);
    // A region may hold several messages, each in a block of its own.
    const isMessage = region && change.isWritten && /^(div|li|p)$/.test(node.localName);
    if (region) watch(isMessage ? element : region, change);
    else if (changed.size <= MAX_PLAIN || node.parentNode === node.ownerDocument.body) {
      watch(element, change);
    } else if (node.matches(MARKED)) watch(element, change);
    if (node.firstElementChild) for (const inner of markedIn(element)) watch(inner, change);
  }
  changed.clear();
}

/**
 * Whether an element's text is a notice even if it stays.
 * @param {Element} element
 */
function isAnnounced(element) {
  const region = dom(element).closest(LIVE);
  if (region && dom(region).matches('[role=alert]')) return true;
  // A page's whole list of results may be live, and what a page starts with is seldom news.
  if (region && turns.present && textOf(region).length < MAX_LENGTH) return true;
  if (!isFloating(element)) return false;
  return dom(element).closest(MARKED) !== null || (turns.present > 0 && hasToastsShape(element));
}

/**
 * @param {Watch} entry
 * @param {Element} element
 */
function lookAt(entry, element) {
  const { change, isToast, passing } = entry;
  // A page that is leaving has no time to fade its toast in.
  const isComing = isLeaving && change.isWritten && isToast && dom(element).checkVisibility();
  const text = isComing || isShown(element) ? textOf(element) : '';
  const before = said.get(element) ?? '';
  const isRepeated = change.isWritten && !change.isRoutine && isToast && !passing;
  if (text === before && !isRepeated) return;
  said.set(element, text);
  const now = performance.now(); // By the page's own clock.
  if (passing && !text && now >= passing.since + READING_MS) keep(passing.text, element);
  entry.passing = undefined;
  if (!text || isChurn(text, element)) return;
  if (change.isRoutine && withoutNumbers(text) === withoutNumbers(before)) return;
  if (isToast && (isLeaving || isAnnounced(element))) keep(text, element);
  else if (text.length < MAX_LENGTH && (isToast || !(change.isRoutine || isRequesting()))) {
    entry.passing = { text, since: now };
  }
}

/** Notes what is shown now. On the virtual clock, `settle` says when. */
export function look() {
  if (changed.size || watched.size) lookAtAll();
}

const lookAtAll = withBrowsersBuiltIns(() => {
  watchChanged();
  watched.forEach(lookAt);
  for (const element of watched.keys()) if (!dom(element).isConnected) watched.delete(element);
});

function keepLooking() {
  look();
  isLooking = watched.size > 0 && realNow() < lastChange + LOOKING_MS;
  if (isLooking) setRealTimeout(keepLooking, LOOK_MS);
}

/** The notices of this step so far, the oldest first. */
export function listNotices() {
  look();
  return kept.map(({ text }) => text);
}

/** Ends a step. What is shown now is no news in the next. */
export function forgetNotices() {
  if (!isWatched()) return;
  for (const [element, entry] of watched) {
    // One that is hidden may be about to fade in, which is news unless it is part of one that was.
    const isTold = kept.some((old) => isIn(element, old.element) || isIn(old.element, element));
    if (isTold && isOpaque(element)) said.set(element, said.get(element) || textOf(element));
    if (said.get(element) || !entry.isToast || watched.size > MAX_WATCHED) watched.delete(element);
  }
  kept = [];
  isLeaving = false;
}

/**
 * The toasts that have come up in this step, with the real time at which each did.
 * @returns {{element: Element, at: number}[]}
 */
export const toasts = () =>
  [...watched]
    .filter(([element, { isToast }]) => isToast && kept.some((each) => each.element === element))
    .map(([element, { change }]) => ({ element, at: change.at }));

/**
 * @param {Node | null} node
 * @param {boolean} isWritten
 */
function noteChange(node, isWritten) {
  const { nodeType, parentElement, host } = dom(node) ?? {};
  const element = nodeType === Node.ELEMENT_NODE ? node : (parentElement ?? host);
  if (!element || changed.get(element)?.isWritten) return;
  lastChange = realNow();
  changed.set(element, { isWritten, isRoutine: isRoutine(), at: lastChange });
}

function lookSoon() {
  if (!options.realTime || isLooking) return;
  isLooking = true;
  setRealTimeout(keepLooking);
}

changeListeners.push((records) => {
  for (const { type, target, addedNodes } of records) {
    if (type !== 'childList') noteChange(target, type === 'characterData');
    for (let i = 0; i < addedNodes.length; i++) noteChange(addedNodes[i], true);
  }
  lookSoon();
});

inEveryWindow((/** @type {any} */ win) => {
  intercept(win, 'DOMContentLoaded', () => {
    if (!isWatched()) return;
    const roots = allRoots().filter((root) => (dom(root).ownerDocument ?? root) === win.document);
    for (const element of roots.flatMap(markedIn)) noteChange(element, true);
    lookSoon();
  });
  if (!win.navigation) return;
  intercept(win.navigation, 'navigate', (/** @type {any} */ event) => {
    if (event.destination.sameDocument) return;
    if (win === window) isLeaving = true;
    look();
  });
  intercept(win, 'pagehide', win === window ? carry : look);
});

// Lets a reading of a user's page keep the facts of the last one, but for those that may have changed.
//
// Boxes, values, the focus, listeners and what a click would hit are no facts. Every reading asks
// for those again.

import { allRoots } from './changes.js';
import { oldFactsOf } from './facts.js';
import { hooks } from './hooks.js';
import { restyledElements } from './restyling.js';
import { dom, MutationObserver, Node, Set } from './runtime.js';
import { hosts } from './snapshot.js';

const EVERYTHING = { subtree: true, childList: true, attributes: true, characterData: true };
const MAX_CHANGES = 2000; // Past this many, all is read anew.
const VALUED_ROLES = 'textbox searchbox combobox slider spinbutton progressbar meter'.split(' ');
// What these are called, or add to a name, comes from a value, a listener or another element.
const DEPENDENT = `label, textarea, area, a:not([href]), [aria-labelledby], [headers],
  input:not([type=checkbox], [type=radio]), [contenteditable],
  [role]:is(${VALUED_ROLES.map((role) => `[role*=${role} i]`)})`;
// How the parts of these are shown is decided by the browser, or by their places.
const OPAQUE = 'select, object, switch, math, [style*="sibling-"]';
// The children of these have their roles and states by the order in which they stand.
const ORDERED = 'details, fieldset, :has(> th)';

/**
 * @typedef {object} Changes
 * @property {Set<Element>} whole Each may have changed with all that it holds.
 * @property {Set<Element>} contents In each, only what it says or holds may have.
 */

/** @returns {Changes} */
const noChanges = () => ({ whole: new Set(), contents: new Set() });

/** @type {Changes | null} Since the last reading. It is null if anything may have changed. */
let changes = null;
/** @type {Document | null} A pop-up keeps its runtime when it gets its second document. */
let observed = null;

/** @param {MutationRecord[]} records */
function note(records) {
  for (let i = 0; changes && i < records.length; i++) {
    const { type, target, addedNodes } = records[i];
    const element = type === 'characterData' ? target.parentElement : target;
    if (dom(element)?.nodeType === Node.ELEMENT_NODE) {
      const isWhole = type === 'attributes' || dom(element).matches(ORDERED);
      (isWhole ? changes.whole : changes.contents).add(/** @type {Element} */ (element));
    }
    for (let k = 0; k < addedNodes.length; k++) {
      const added = /** @type {Element} */ (addedNodes[k]);
      if (dom(added).nodeType === Node.ELEMENT_NODE) changes.whole.add(added);
    }
    if (changes.whole.size + changes.contents.size > MAX_CHANGES) changes = null;
  }
}

const observer = new MutationObserver(note);

/** The elements that can change at any time without a sign. */
function unfollowed() {
  const page = dom(document);
  const { whole, contents } = noChanges();
  for (const element of page.querySelectorAll(OPAQUE)) whole.add(element);
  for (const { effect } of page.getAnimations()) if (effect?.target) whole.add(effect.target);
  for (const root of allRoots()) if (dom(root).host) whole.add(dom(root).host);
  for (const element of page.querySelectorAll(DEPENDENT)) {
    contents.add(element);
    if (dom(element).control) contents.add(dom(element).control);
  }
  return { whole, contents };
}

/** @param {Changes} changed */
function forget({ whole, contents }) {
  for (const element of whole) {
    oldFactsOf(element)?.forget();
    if (!dom(element).firstElementChild) continue;
    const inner = dom(element).querySelectorAll('*');
    for (let i = 0, count = inner.length; i < count; i++) oldFactsOf(inner[i])?.forget();
  }
  const holders = new Set();
  for (const element of [...whole, ...contents]) {
    for (let each = element; each && !holders.has(each); each = dom(each).parentElement) {
      holders.add(each);
      oldFactsOf(each)?.forgetContents();
    }
  }
}

let lastUnfollowed = noChanges();

hooks.forgetChanged = () => {
  note(observer.takeRecords());
  const noted = observed === document ? changes : null;
  const restyled = restyledElements();
  if (!restyled) {
    observer.disconnect();
    observed = null;
    return false;
  }
  if (observed !== document) observer.observe(document, EVERYTHING);
  observed = document;
  changes = noChanges();
  // One that was unfollowed at the last reading may have changed since, though it no longer is.
  const [before, now] = [lastUnfollowed, unfollowed()];
  lastUnfollowed = now;
  if (!noted) return false;
  const whole = new Set([...noted.whole, ...restyled, ...hosts, ...before.whole, ...now.whole]);
  if (whole.size > MAX_CHANGES || whole.has(dom(document).documentElement)) return false;
  forget({ whole, contents: new Set([...noted.contents, ...before.contents, ...now.contents]) });
  return true;
};

// Watches an ordinary page for changes, in all of its frames and shadow roots.

import { apply, documents, dom, inEveryWindow, intercept, MutationObserver } from './runtime.js';

const EVERYTHING = { subtree: true, childList: true, attributes: true, characterData: true };
const { WeakRef } = window;

/** @type {((records: MutationRecord[]) => void)[]} */
export const changeListeners = [];
/** @type {((root: ShadowRoot) => void)[]} */
export const shadowListeners = [];
/** @type {WeakRef<ShadowRoot>[]} */
let shadows = [];
let isWatching = true;

const observer = new MutationObserver((/** @type {MutationRecord[]} */ records) => {
  for (const listener of changeListeners) listener(records);
});

/** For a page that needs neither notices nor frames, and so need not pay for them. */
export function stopWatching() {
  isWatching = false;
  observer.disconnect();
}

export const isWatched = () => isWatching;

/** @returns {(Document | ShadowRoot)[]} The documents, and the shadow roots that are in them. */
export function allRoots() {
  const roots = documents();
  shadows = shadows.filter((reference) => {
    const root = reference.deref();
    if (root?.isConnected) roots.push(root);
    return root;
  });
  return roots;
}

inEveryWindow((/** @type {Window & typeof globalThis} */ win) => {
  // What the parser adds is no change, so a document is watched from when it has been parsed.
  const watchDocument = () => {
    const isParsed = dom(win.document).readyState !== 'loading';
    if (isWatching && isParsed) observer.observe(win.document, EVERYTHING);
  };
  watchDocument();
  intercept(win, 'readystatechange', watchDocument);

  const { attachShadow } = win.Element.prototype;
  win.Element.prototype.attachShadow = function (init) {
    const root = apply(attachShadow, this, [init]);
    if (!isWatching || dom(this).localName === 'uijax-overlay') return root;
    shadows.push(new WeakRef(root));
    observer.observe(root, EVERYTHING);
    for (const listener of shadowListeners) listener(root);
    return root;
  };
});

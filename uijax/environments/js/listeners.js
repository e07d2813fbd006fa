// What a page's scripts listen for, also where one listener serves many elements, as with React's
// root, jQuery's selectors or a plain `event.target.closest()`.

import { options } from './options.js';
import {
  above,
  apply,
  documentOf,
  dom,
  inEveryWindow,
  Map,
  untouched,
  WeakMap,
  windowOf,
} from './runtime.js';

/**
 * @typedef {object} Listening
 * @property {boolean} presses Whether a press on the element itself does something.
 * @property {boolean} arrivals Whether the pointer's arrival does.
 * @property {string[]} selectors Those of the elements inside it whose presses it serves.
 */

const PRESS = /^(click|dblclick|doubleclick|(mouse|pointer)(down|up))$/i;
const ARRIVAL = /^(mouse|pointer)(enter|over)$/i;
const PRESS_HANDLERS = 'click dblclick mousedown mouseup pointerdown pointerup'.split(' ');
const REACT_PROPS = /^__react(Props|EventHandlers)\$/;
const REACT_ROOT = /^(__reactContainer\$|_reactListening|_reactRootContainer)/;
// Solid and Svelte keep an element's handler on it, under the event's name.
const KEPT_HANDLER = /^(?:\$\$|__)([a-z]+)$/;
// A test of an event's target, with any `!` before it, and any bare `return` that it leads to.
const TARGET_TEST = new RegExp(
  String.raw`(?<not>!\s*)?(?:[\w$]+\.)?target\??\.(?<method>closest|matches|classList\.contains)` +
    String.raw`\(\s*(?<quote>['"\x60])(?<text>.+?)\k<quote>\s*\)(?<member>\??\.)?` +
    String.raw`(?=(?<returns>[^;{]*\)\s*\{?\s*return\s*[;}\n])|)`,
  'g',
);
const LARGE_SHARE = 0.6; // Of the screen.
const LARGE_COUNT = 10; // Elements.

/** @type {Listening} */
const DEAF = { presses: false, arrivals: false, selectors: [] };

const sourceOf = untouched.Function.prototype.toString;
/** @type {WeakMap<EventTarget, {type: string, listener: unknown}[]>} */
const added = new WeakMap();
/** @type {WeakMap<Function, string[]>} */
const knownSelectors = new WeakMap();

if (options.webPage) {
  inEveryWindow((/** @type {typeof window} */ win) => {
    const members = win.EventTarget.prototype;
    const { addEventListener, removeEventListener } = members;
    /** @type {(target: EventTarget, type: string, listener: unknown, isOn: boolean) => void} */
    const note = (target, type, listener, isOn) => {
      if (!listener || !(PRESS.test(type) || ARRIVAL.test(type))) return;
      const others = (added.get(target) ?? []).filter(
        (each) => each.type !== type || each.listener !== listener,
      );
      added.set(target, isOn ? [...others, { type, listener }] : others);
    };
    members.addEventListener = function (...args) {
      note(this ?? win, args[0], args[1], true);
      return apply(addEventListener, this ?? win, args);
    };
    members.removeEventListener = function (...args) {
      note(this ?? win, args[0], args[1], false);
      return apply(removeEventListener, this ?? win, args);
    };
  });
}

/**
 * The selectors by which a listener's code picks the targets that it acts on.
 * @param {unknown} listener
 * @returns {string[]}
 */
function selectorsIn(listener) {
  if (typeof listener !== 'function') return [];
  if (!knownSelectors.has(listener)) {
    const selectors = [];
    for (const { groups } of apply(sourceOf, listener, []).matchAll(TARGET_TEST)) {
      // `if (!test) close()` and `if (test) return` name what it does not act on.
      if (groups.member || Boolean(groups.not) !== Boolean(groups.returns)) continue;
      selectors.push(groups.method === 'classList.contains' ? `.${groups.text}` : groups.text);
    }
    knownSelectors.set(listener, selectors);
  }
  return knownSelectors.get(listener) ?? [];
}

/**
 * @param {any} holder An element, a shadow root, a document or a window.
 * @param {string} selector It may be one that only jQuery understands.
 * @returns {Element[]}
 */
function select(holder, selector) {
  const scope = holder.window === holder ? holder.document : holder;
  try {
    return [...dom(scope).querySelectorAll(selector.replace(/(^|,)\s*>/g, '$1:scope >'))];
  } catch {
    return [];
  }
}

/**
 * jQuery's record of a target's handlers. Before version 2, the target holds only its number.
 * @param {any} target
 * @param {string} key
 * @returns {{handle?: Function, events?: Record<string, {selector?: string}[]>} | undefined}
 */
function jQueryDataOf(target, key) {
  if (typeof target[key] !== 'number') return target[key];
  const win = windowOf(target) ?? dom(target).defaultView ?? target;
  return win.jQuery?.cache?.[target[key]];
}

/**
 * Whether it is so large and full that its listener is there for what it holds.
 * @param {Element} element
 */
function isLarge(element) {
  const { width, height } = dom(element).getBoundingClientRect();
  const [across, down] = options.screen;
  const share = (Math.min(width, across) * Math.min(height, down)) / (across * down);
  return share > LARGE_SHARE && dom(element).getElementsByTagName('*').length >= LARGE_COUNT;
}

/**
 * Whether it has no handler, and no member in which a library could keep one. Most have neither.
 * @param {EventTarget} target
 * @param {any} node The same, through `dom`.
 */
function isDeaf(target, node) {
  if (added.has(target) || node.onclick || node.ondblclick) return false;
  if (node.onmousedown || node.onmouseup || node.onpointerdown || node.onpointerup) return false;
  return !node.onmouseenter && !node.onmouseover && !Object.keys(target).length;
}

/**
 * @param {any} target An element, a shadow root, a document or a window.
 * @returns {Listening}
 */
function listeningOf(target) {
  const node = dom(target);
  if (isDeaf(target, node)) return DEAF;
  /** @type {Listening} */
  const found = { presses: false, arrivals: false, selectors: [] };
  const hear = (/** @type {string} */ type) => {
    found.presses ||= PRESS.test(type);
    found.arrivals ||= ARRIVAL.test(type);
  };
  let listeners = added.get(target) ?? [];
  for (const type of PRESS_HANDLERS) {
    const listener = node[`on${type}`];
    if (listener) listeners = [...listeners, { type, listener }];
  }
  if (node.onmouseenter || node.onmouseover) found.arrivals = true;

  for (const key of Object.keys(target)) {
    if (REACT_ROOT.test(key)) {
      listeners = [];
    } else if (REACT_PROPS.test(key)) {
      for (const [name, handler] of Object.entries(target[key] ?? {})) {
        if (handler && name.startsWith('on')) hear(name.slice(2));
      }
    } else if (/^jQuery\d+$/.test(key)) {
      const data = jQueryDataOf(target, key);
      listeners = listeners.filter(({ listener }) => listener !== data?.handle);
      for (const [type, handlers] of Object.entries(data?.events ?? {})) {
        for (const { selector } of handlers) {
          if (!selector) hear(type);
          else if (PRESS.test(type)) found.selectors.push(selector);
        }
      }
    } else if (KEPT_HANDLER.test(key) && target[key]) {
      hear(key.slice(2));
    }
  }

  for (const { type, listener } of listeners) {
    const selectors = PRESS.test(type) ? selectorsIn(listener) : [];
    found.selectors.push(...selectors);
    // A card's listener may pick out its one star, and still act on the rest of the card.
    if (!selectors.some((selector) => select(target, selector).length > 1)) hear(type);
  }
  if (found.presses && node.getBoundingClientRect && isLarge(target)) found.presses = false;
  return found;
}

/**
 * Gives a function that says what an element listens for, good until the page changes.
 * @returns {(element: Element) => {presses: boolean, arrivals: boolean}}
 */
export function listeningTest() {
  const known = new Map();
  const served = new Map(); // The elements whose presses a listener further out serves.

  /** @param {EventTarget} target */
  function read(target) {
    if (known.has(target)) return;
    const listening = listeningOf(target);
    known.set(target, listening);
    if (listening === DEAF) return;
    for (const selector of listening.selectors) {
      // Such a selector stands for every element, and so says nothing of any.
      if (/^(\*|div|span)$/.test(selector)) continue;
      for (const element of select(target, selector)) served.set(element, true);
    }
  }

  return (element) => {
    for (let each = element; each && !known.has(each); each = above(each)) {
      read(each);
      if (dom(each).parentElement) continue;
      for (const root of [dom(each).parentNode, documentOf(each), windowOf(each)]) read(root);
    }
    const own = known.get(element);
    return served.has(element) ? { presses: true, arrivals: own.arrivals } : own;
  };
}

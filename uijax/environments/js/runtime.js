// @ts-nocheck
// The root of the page runtime, which runs before the page's own scripts. It keeps the browser's own
// built-ins, and the frames and shadow roots of the page.

import { hooks } from './hooks.js';
import { options } from './options.js';

/** The window of a frame that is gone again, whose built-ins no script has touched. */
function blankWindow() {
  const members = Object.getPrototypeOf(document); // An element's name can hide the document's.
  const frame = members.createElementNS.call(document, HTML_NAMESPACE, 'iframe');
  members.__lookupGetter__('documentElement').call(document).append(frame);
  const win = frame.contentDocument ? frame.contentWindow : window; // A sandbox hides it.
  // A window makes its globals when they are first asked for, and only while it has a frame.
  for (const name of Object.getOwnPropertyNames(win)) Object.getOwnPropertyDescriptor(win, name);
  frame.remove();
  return win;
}

const HTML_NAMESPACE = 'http://www.w3.org/1999/xhtml';
// A page may take these names for things of its own, so the runtime keeps the browser's. With the
// option `late`, the page's scripts have already run.
const untouched = options.late ? blankWindow() : window;
const { CSS, Event, Image, JSON, Map, MutationObserver, Node, Promise, Proxy, Set } = untouched;
const { TextDecoder, URL, WeakMap, WeakSet, parseFloat } = untouched;
const { get: getProperty, set: setProperty, getPrototypeOf, apply } = untouched.Reflect;
const getComputedStyle = untouched.getComputedStyle.bind(window);
const measure = (name) => {
  const { get } = untouched.Reflect.getOwnPropertyDescriptor(untouched, name);
  return (win) => apply(get, win, []);
};
const [scrollXOf, scrollYOf] = [measure('scrollX'), measure('scrollY')];
const [widthOf, heightOf] = [measure('innerWidth'), measure('innerHeight')];

const PAST_NAMES = {
  get(node, key) {
    const value = getProperty(getPrototypeOf(node), key, node);
    return typeof value === 'function' ? (...args) => apply(value, node, args) : value;
  },
  set: (node, key, value) => setProperty(getPrototypeOf(node), key, value, node),
};

/**
 * A node with the members that the DOM gives it. The names of a form's controls hide the form's
 * own members, and those of forms, images and frames hide the document's. So every member of
 * what may be a form or a document is read through this.
 */
const dom = options.builtIn
  ? (node) => node
  : (node) => {
      if (!node || node === lastPlain) return node;
      if (node === topDocument) return pastDocumentsNames;
      if (node.requestSubmit !== undefined || node.createElement !== undefined) return new Proxy(node, PAST_NAMES);
      return (lastPlain = node);
    };
let lastPlain; // Most calls ask about the same node as the one before.
let topDocument = document; // `adopt` renews these, as a pop-up gets a second document.
let pastDocumentsNames = new Proxy(document, PAST_NAMES);

const documentOf = (node) => dom(node).ownerDocument;
const windowOf = (node) => dom(documentOf(node)).defaultView;
const bodyOf = (doc) => dom(doc).body ?? dom(doc).documentElement;
const createElement = (tag) => dom(document).createElementNS(HTML_NAMESPACE, tag);

const { addEventListener, removeEventListener } = untouched.EventTarget.prototype;
const shadowRoots = new WeakMap();
const adopted = new WeakSet();
const installers = [];
let adoptedDocuments = [];
let styles = '';

export const setRealTimeout = window.setTimeout.bind(window);
export const realNow = performance.now.bind(performance);
export const resetters = []; // Each forgets one part of an episode.

/** Runs `install(win)` in the top window and in each frame, before their scripts. */
export function inEveryWindow(install) {
  installers.push(install);
}

export function adopt(win) {
  [topDocument, pastDocumentsNames] = [document, new Proxy(document, PAST_NAMES)];
  adoptedDocuments = [...documents(), win.document];
  // A frame keeps the window of its first, blank document.
  if (!adopted.has(win.EventTarget)) installers.forEach((install) => install(win));
  adopted.add(win.EventTarget);
  hooks.noteComplete?.(win.document);
  const sheet = new win.CSSStyleSheet();
  sheet.replaceSync(styles);
  dom(win.document).adoptedStyleSheets = [sheet];
}

export const addStyles = (css) => void (styles += css);
export const documents = () => adoptedDocuments.filter((doc) => dom(doc).defaultView);
export const shadowOf = (element) => shadowRoots.get(element) ?? dom(element).shadowRoot;
export const scrollOffset = () => [scrollXOf(window), scrollYOf(window)];

/** Sees an event before any listener of the page. */
export function intercept(win, types, listener) {
  for (const type of types.split(' ')) addEventListener.call(win, type, listener, true);
}
export const listenLast = (win, type, listener) => addEventListener.call(win, type, listener);
export const unlisten = (target, ...rest) => removeEventListener.apply(target, rest);

export function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The element around this one, also across shadow roots and frames. */
export const above = (element) => {
  const node = dom(element);
  return node.assignedSlot ?? node.parentElement ?? dom(node.parentNode)?.host ?? windowOf(element)?.frameElement;
};

/** Where on the screen a document's viewport starts. */
export function originOf(doc) {
  if (doc === topDocument) return [0, 0];
  const frame = dom(doc).defaultView?.frameElement;
  if (!frame) return [0, 0];
  const [x, y] = originOf(frame.ownerDocument);
  const box = frame.getBoundingClientRect();
  const style = getComputedStyle(frame);
  return [
    x + box.left + frame.clientLeft + parseFloat(style.paddingLeft),
    y + box.top + frame.clientTop + parseFloat(style.paddingTop),
  ];
}

/** The map from a document's viewport to the screen, as the six numbers of a CSS matrix. */
export function placementOf(doc) {
  if (doc === topDocument) return [1, 0, 0, 1, 0, 0];
  const frame = dom(doc).defaultView?.frameElement;
  if (!frame || !options.usersPage) return [1, 0, 0, 1, ...originOf(doc)];
  return placementInside(frame);
}

/** The same map, for the document in a frame. */
export function placementInside(frame) {
  const [a, b, c, d, e, f] = placementOf(frame.ownerDocument);
  const [g, h, i, j, x, y] = placementInParent(frame);
  const [left, top] = [a * x + c * y + e, b * x + d * y + f];
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, left, top];
}

const isIdentity = (m) => m[0] === 1 && m[3] === 1 && !(m[1] || m[2] || m[4] || m[5]);

/** The box around a box that has been mapped so. */
export function mapBox(matrix, box) {
  if (isIdentity(matrix)) {
    const { left, top, width, height } = box;
    return { left, top, width, height, right: left + width, bottom: top + height };
  }
  const [a, b, c, d, e, f] = matrix;
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  const width = Math.abs(a) * box.width + Math.abs(c) * box.height;
  const height = Math.abs(b) * box.width + Math.abs(d) * box.height;
  const [left, top] = [a * x + c * y + e - width / 2, b * x + d * y + f - height / 2];
  return { left, top, width, height, right: left + width, bottom: top + height };
}

/** While `known` is a map, it has the elements that were found at each x and y, and they hold. */
export const hits = { known: null };

/** The innermost element at a point of the screen. */
export function elementAt(x, y) {
  if (!hits.known) return hitTest(x, y);
  let column = hits.known.get(x);
  if (!column) hits.known.set(x, (column = new Map()));
  let hit = column.get(y);
  if (hit === undefined) column.set(y, (hit = hitTest(x, y)));
  return hit;
}

const { elementFromPoint } = untouched.Document.prototype;

function hitTest(x, y) {
  return descend((root) => {
    if (root === topDocument) return apply(elementFromPoint, root, [x, y]);
    const [a, b, c, d, e, f] = placementOf(documentOf(root) ?? root);
    const [across, down, scale] = [x - e, y - f, a * d - b * c || 1];
    const point = [(d * across - c * down) / scale, (a * down - b * across) / scale];
    return dom(root).elementFromPoint(...point);
  });
}

/** The innermost element that has the focus. */
export const focused = () => descend((root) => dom(root).activeElement);

/** A layer of our own above the page, outside its body and its style sheets. */
export function overlay(css) {
  const host = createElement('uijax-overlay');
  const layer = createElement('div');
  host.style.cssText = 'all: initial; display: contents';
  layer.popover = 'manual';
  layer.style.cssText = `position: fixed; inset: auto; margin: 0; padding: 0; ${css}`;
  host.attachShadow({ mode: 'closed' }).append(layer);
  dom(document).documentElement.append(host);
  layer.showPopover();
  return { host, layer };
}

/** Transforms give the turn and the shear. The frame's box gives the scale and the place. */
function placementInParent(frame) {
  let turn = new window.DOMMatrix();
  for (let each = frame; each && documentOf(each) === frame.ownerDocument; each = above(each)) {
    const { rotate, scale, transform } = getComputedStyle(each);
    const parts = [
      /^\S+deg$/.test(rotate) ? `rotate(${rotate})` : '',
      scale === 'none' ? '' : `scale(${scale.split(' ').slice(0, 2)})`,
      transform === 'none' ? '' : transform,
    ];
    if (parts.join('')) turn = new window.DOMMatrix(parts.join(' ')).multiply(turn);
  }
  const [box, style] = [frame.getBoundingClientRect(), getComputedStyle(frame)];
  const x = frame.clientLeft + parseFloat(style.paddingLeft);
  const y = frame.clientTop + parseFloat(style.paddingTop);
  const [width, height] = [frame.offsetWidth, frame.offsetHeight];
  if (turn.isIdentity && Math.abs(box.width - width) < 1) return [1, 0, 0, 1, box.left + x, box.top + y];
  const zoom = box.width / (Math.abs(turn.a) * width + Math.abs(turn.c) * height || 1);
  const [a, b, c, d] = [turn.a, turn.b, turn.c, turn.d].map((each) => each * zoom);
  const [dx, dy] = [x - width / 2, y - height / 2];
  const middle = [box.left + box.width / 2, box.top + box.height / 2];
  return [a, b, c, d, middle[0] + a * dx + c * dy, middle[1] + b * dx + d * dy];
}

function descend(pick) {
  let element = pick(document);
  while (element) {
    const inside = dom(element).contentDocument ?? shadowOf(element);
    const inner = inside && pick(inside);
    if (!inner || inner === element) break;
    element = inner;
  }
  return element;
}

inEveryWindow((win) => {
  const { attachShadow } = win.Element.prototype;
  win.Element.prototype.attachShadow = function (init) {
    const root = attachShadow.call(this, init);
    shadowRoots.set(this, root);
    return root;
  };
});

export { CSS, Event, Image, JSON, Map, MutationObserver, Node, Promise, Set, URL, WeakMap, WeakSet };
export { apply, getComputedStyle, parseFloat, setProperty, untouched };
export { heightOf, scrollXOf, scrollYOf, widthOf };
export { bodyOf, createElement, documentOf, dom, windowOf };

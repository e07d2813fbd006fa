// The root of the page runtime. It runs in every frame before the page's own scripts, with
// `options` from the worker in scope. The other files follow it and add to `uijax`.
'use strict';

if (window !== window.top) {
  // One runtime, in the top frame, serves every frame of the same origin.
  try {
    window.top.__uijax.adopt(window);
  } catch {
    // A frame of another origin runs untouched.
  }
  return;
}

const { addEventListener, removeEventListener } = EventTarget.prototype;
const shadowRoots = new WeakMap();
const adopted = new WeakSet();
const installers = [];
let documents = [];

const uijax = {
  stringify: JSON.stringify,
  setRealTimeout: window.setTimeout.bind(window),
  realNow: performance.now.bind(performance),
  resetters: [], // Each forgets one part of an episode.

  /** Runs `install(win)` in the top window and in each frame, before their scripts. */
  inEveryWindow(install) {
    installers.push(install);
  },

  adopt(win) {
    documents = [...uijax.documents(), win.document];
    // A frame keeps the window of its first, blank document.
    if (!adopted.has(win.EventTarget)) installers.forEach((install) => install(win));
    adopted.add(win.EventTarget);
    const sheet = new win.CSSStyleSheet();
    sheet.replaceSync(uijax.styles);
    win.document.adoptedStyleSheets = [sheet];
  },

  styles: '',
  documents: () => documents.filter((doc) => doc.defaultView),
  shadowOf: (element) => shadowRoots.get(element) ?? element.shadowRoot,

  /** Sees an event before any listener of the page. */
  intercept(win, types, listener) {
    for (const type of types.split(' ')) addEventListener.call(win, type, listener, true);
  },
  listenLast: (win, type, listener) => addEventListener.call(win, type, listener),
  unlisten: (target, ...rest) => removeEventListener.apply(target, rest),

  swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  },

  /** The element around this one, also across shadow roots and frames. */
  above: (element) =>
    element.assignedSlot ??
    element.parentElement ??
    element.parentNode?.host ??
    element.ownerDocument.defaultView?.frameElement,

  /** Where on the screen a document's viewport starts. */
  originOf(doc) {
    const frame = doc.defaultView?.frameElement;
    if (!frame) return [0, 0];
    const [x, y] = uijax.originOf(frame.ownerDocument);
    const box = frame.getBoundingClientRect();
    const style = getComputedStyle(frame);
    return [
      x + box.left + frame.clientLeft + parseFloat(style.paddingLeft),
      y + box.top + frame.clientTop + parseFloat(style.paddingTop),
    ];
  },

  /** The innermost element at a point of the screen. */
  elementAt(x, y) {
    return descend((root) => {
      const [left, top] = uijax.originOf(root.ownerDocument ?? root);
      return root.elementFromPoint(x - left, y - top);
    });
  },

  /** The innermost element that has the focus. */
  focused: () => descend((root) => root.activeElement),

  /** A layer of our own above the page, outside its body and its style sheets. */
  overlay(css) {
    const host = document.createElement('uijax-overlay');
    const layer = document.createElement('div');
    host.style.cssText = 'all: initial; display: contents';
    layer.popover = 'manual';
    layer.style.cssText = `position: fixed; inset: auto; margin: 0; padding: 0; ${css}`;
    host.attachShadow({ mode: 'closed' }).append(layer);
    document.documentElement.append(host);
    layer.showPopover();
    return { host, layer };
  },
};

function descend(pick) {
  let element = pick(document);
  while (element) {
    const inside = element.contentDocument ?? uijax.shadowOf(element);
    const inner = inside && pick(inside);
    if (!inner || inner === element) break;
    element = inner;
  }
  return element;
}

uijax.inEveryWindow((win) => {
  const { attachShadow } = win.Element.prototype;
  win.Element.prototype.attachShadow = function (init) {
    const root = attachShadow.call(this, init);
    shadowRoots.set(this, root);
    return root;
  };
});

Object.defineProperty(window, '__uijax', { value: uijax });

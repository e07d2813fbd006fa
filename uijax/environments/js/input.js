// @ts-nocheck
// The page's side of input: element actions, quick typing, the clipboard, hover and the cursor.

import { isTextBox } from './controls.js';
import { chooseOption, closeList, isDropDown, openList, openListOf } from './dropdown.js';
import { hooks } from './hooks.js';
import { options } from './options.js';
import {
  createElement, dom, elementAt, Event, focused, inEveryWindow, intercept, overlay, resetters, Set,
  swallow, WeakSet, windowOf,
} from './runtime.js';
import { targetOf } from './snapshot.js';

const TYPING_EVENTS = ['keydown', 'keypress', 'keyup', 'beforeinput', 'textInput', 'input'];
const MOVE_EVENTS = ['move', 'over', 'enter', 'out', 'leave']
  .map((kind) => `mouse${kind} pointer${kind}`)
  .join(' ');
const ARRIVAL_EVENT = /^(mouse|pointer)(move|over|enter|out|leave)$/;
const PLAIN_TYPES = new Set(['text', 'email', 'password', 'search', 'tel', 'url', 'textarea']);
const CONTROL_CHARACTER = /[\p{Cc}\ue000-\ue05d]/u; // That range is WebDriver's keys.
const PRESS_EVENT = /^(click|dblclick|mousedown|mouseup|pointerdown|pointerup)$/;

const watchesTyping = new WeakSet();
let hovered = null;
let mouseWasLast = false;
let hideNextMove = false;
let cursor = null;
let isPointerWatched = false; // Whether anything listens to the pointer's movement.

export const clipboard = { text: '' };
export const clickTargets = new WeakSet(); // Whatever has listened for a press of the mouse.
export const watchesPointer = () => isPointerWatched;
export const globalListeners = []; // Those on the top window and document, which outlive a body.

resetters.push(() => {
  clipboard.text = '';
  hovered = null;
  mouseWasLast = hideNextMove = isPointerWatched = false;
  cursor?.host.remove();
  cursor = null;
});

/**
 * Does the parts of an action that need no input device.
 * Returns 'stale' if the element is gone, 'keys' if the text needs real key events, or ''.
 */
export const act = ({ ref, text }) => {
  if (ref !== undefined) {
    const element = targetOf(ref);
    if (!dom(element)?.isConnected || !windowOf(element)) return 'stale';
    clickElement(element);
  }
  return text && !hooks.isOver?.() && !insertUnwatched(text) ? 'keys' : '';
};

// The element click of MiniWoB++, which works whatever covers the element. It moves no pointer, and
// only an ordinary page hears a press before the click.
function clickElement(element) {
  mouseWasLast = false;
  if (element.localName === 'option' && element.closest('select')) {
    return chooseOption(element);
  }
  closeList();
  const node = dom(element);
  const takesFocus = !options.webPage || pressWithoutPointer(element) || isTextBox(element);
  if (node.click) {
    // A label would focus its control without `focus()`, whose ring is decided below.
    const control = node.closest('label')?.control;
    if (control !== element) control?.focus();
    node.click();
    if (hooks.isOver?.()) return;
    if (takesFocus) node.focus();
    if (isDropDown(element) && !element.matches(':disabled')) openListOf(element);
  } else if (options.webPage) {
    element.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, composed: true }));
  } else {
    for (const type of ['mousedown', 'mouseup', 'click']) element.dispatchEvent(new Event(type));
  }
}

/** What a page's own widgets listen for before a click. Returns whether the focus may follow. */
function pressWithoutPointer(element) {
  const [win, box] = [windowOf(element), dom(element).getBoundingClientRect()];
  const at = { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2, view: win };
  const init = { ...at, bubbles: true, cancelable: true, composed: true, detail: 1 };
  const send = (type, buttons) => {
    const Kind = type.startsWith('pointer') ? win.PointerEvent : win.MouseEvent;
    const pointer = { pointerId: 1, pointerType: 'mouse', isPrimary: true, buttons };
    return dom(element).dispatchEvent(new Kind(type, { ...init, ...pointer }));
  };
  if (dom(element).matches(':disabled')) return false;
  const takesFocus = send('pointerdown', 1) && send('mousedown', 1);
  for (const type of ['pointerup', 'mouseup']) send(type, 0);
  return takesFocus;
}

// Where nothing listens to the keys, inserting the text at once cannot be told from typing it.
function insertUnwatched(text) {
  const box = focused();
  const isPlain = PLAIN_TYPES.has(box?.type) || (box?.type === 'number' && !box.value && /^\d+$/.test(text));
  if (!isPlain || box.readOnly || CONTROL_CHARACTER.test(text)) return false;
  const win = windowOf(box);
  const watches = (target) =>
    watchesTyping.has(target) || TYPING_EVENTS.some((type) => dom(target)[`on${type}`]);
  if (box.getRootNode() !== box.ownerDocument || watches(win)) return false;
  for (let node = box; node; node = dom(node).parentNode) if (watches(node)) return false;
  mouseWasLast = false;
  return dom(box.ownerDocument).execCommand('insertText', false, text);
}

/** Whether the page has moved under the pointer. If so the worker repeats the last move. */
export const needsHover = (x, y) => (hideNextMove = elementAt(x, y) !== hovered);

export const drawCursor = (x, y, down) => {
  if (!cursor?.host.isConnected || openList()) {
    cursor?.host.remove(); // The newest overlay is the topmost.
    cursor = overlay(`
      width: 8px; height: 12px; border: 0; pointer-events: none; background: white;
      clip-path: polygon(0 0, 100% 75%, 0 100%);`);
    cursor.arrow = cursor.layer.appendChild(createElement('div'));
  }
  Object.assign(cursor.layer.style, { left: `${Math.round(x)}px`, top: `${Math.round(y)}px` });
  cursor.arrow.style.cssText = `
    height: 12px; background: ${down ? 'red' : 'black'};
    clip-path: polygon(1px 2px, 6px 8px, 1px 10px);`;
};

export function selectedText(win) {
  const box = focused();
  if (box?.type === 'password') return '';
  if (typeof box?.selectionStart !== 'number') return win.getSelection().toString();
  return box.value.slice(box.selectionStart, box.selectionEnd) || win.getSelection().toString();
}

/** Sends a `copy`, `cut` or `paste` with this data, by media type. The page may cancel it. */
export function sendClipboardEvent(target, type, data = {}) {
  const win = windowOf(target);
  const clipboardData = new win.DataTransfer();
  for (const [format, text] of Object.entries(data)) clipboardData.setData(format, text);
  const init = { bubbles: true, cancelable: true, composed: true, clipboardData };
  return { allowed: dom(target).dispatchEvent(new win.ClipboardEvent(type, init)), clipboardData };
}

// A browser has one clipboard for all its tabs, so each event is replaced by one that uses ours.
function useOwnClipboard(win, event) {
  if (!event.isTrusted) return;
  swallow(event);
  const { type } = event;
  const data = type === 'paste' ? { 'text/plain': clipboard.text } : {};
  const { allowed, clipboardData } = sendClipboardEvent(event.composedPath()[0], type, data);
  const doc = dom(win.document);
  if (type === 'paste') {
    if (allowed && clipboard.text) doc.execCommand('insertText', false, clipboard.text);
    return;
  }
  const text = allowed ? selectedText(win) : clipboardData.getData('text/plain');
  if (text) clipboard.text = text.toWellFormed();
  if (text && allowed && type === 'cut') doc.execCommand('delete');
}

inEveryWindow((win) => {
  const { addEventListener } = win.EventTarget.prototype;
  win.EventTarget.prototype.addEventListener = function (...args) {
    const target = this ?? win;
    isPointerWatched ||= ARRIVAL_EVENT.test(args[0]);
    if (TYPING_EVENTS.includes(args[0])) watchesTyping.add(target);
    if (options.accessibility && PRESS_EVENT.test(args[0])) clickTargets.add(target);
    if (target === window || target === document || target === dom(document).documentElement) {
      if (!options.webPage) globalListeners.push([target, ...args]);
    }
    return addEventListener.apply(target, args);
  };

  // The browser decides on a focus ring from the last input, which may be of an earlier episode.
  const { focus } = win.HTMLElement.prototype;
  win.HTMLElement.prototype.focus = function (init) {
    const focusVisible = !mouseWasLast || dom(this).matches(':read-write');
    return focus.call(this, { focusVisible, ...init });
  };

  intercept(win, 'mousedown keydown', (event) => {
    if (event.isTrusted) mouseWasLast = event.type === 'mousedown';
  });
  intercept(win, MOVE_EVENTS, (event) => {
    if (event.isTrusted && event.clientX < 0 && win === window) event.stopImmediatePropagation();
  });
  intercept(win, 'mouseover', (event) => {
    if (event.isTrusted) hovered = event.composedPath()[0];
  });
  intercept(win, 'mousemove', (event) => {
    if (hideNextMove) event.stopImmediatePropagation();
  });
  intercept(win, 'keyup', (event) => {
    if (event.code === 'F24') event.stopImmediatePropagation();
  });
  intercept(win, 'copy cut paste', (event) => useOwnClipboard(win, event));
});

export const hoverDone = () => {
  hideNextMove = false;
};

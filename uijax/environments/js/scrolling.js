// @ts-nocheck
// The wheel and the scrollbars. Chromium scrolls on its compositor, over several frames and by the
// real clock. Here a scroll is done at once, by the distances that Chromium uses.

import { withBrowsersBuiltIns } from './builtins.js';
import { openList } from './dropdown.js';
import { options } from './options.js';
import {
  above, documentOf, documents, dom, elementAt, Event, getComputedStyle, heightOf, inEveryWindow,
  intercept, originOf, parseFloat, resetters, WeakMap, widthOf, windowOf,
} from './runtime.js';

const ARROW_PIXELS = 40;
const PAGE_FRACTION = 0.875;
const MIN_THUMB = 17;
const AXES = [
  { offset: 'scrollTop', client: 'clientHeight', whole: 'scrollHeight', along: 1 },
  { offset: 'scrollLeft', client: 'clientWidth', whole: 'scrollWidth', along: 0 },
];

let offsets = new WeakMap();
let grip = null;

export const scrollers = []; // The snapshot fills this.
resetters.push(() => {
  offsets = new WeakMap();
  scrollers.length = 0;
  grip = null;
});

const rootAround = (element) => dom(documentOf(element)).scrollingElement;
const overflows = (element, axis) => dom(element)[axis.whole] > dom(element)[axis.client];
const isRoot = (element) => element === rootAround(element);
const roots = () => documents().flatMap((doc) => dom(doc).scrollingElement ?? []);

/** Whether a person could scroll this element. */
export const scrolls = (element, style = getComputedStyle(element)) => {
  const { overflow } = style;
  if (overflow === 'visible') return false;
  const scrollable = /auto|scroll/.test(overflow) || dom(element).localName === 'select';
  return scrollable && AXES.some((axis) => overflows(element, axis));
};

/** An element's scrollbars, each with its box on the screen as [left, top, right, bottom]. */
function barsOf(element) {
  const axes = AXES.filter((axis) => overflows(element, axis));
  if (!axes.length) return [];
  const [node, win] = [dom(element), windowOf(element)];
  let [x, y] = originOf(node.ownerDocument);
  let [right, bottom] = [x + widthOf(win), y + heightOf(win)];
  if (!isRoot(element)) {
    const [box, style] = [node.getBoundingClientRect(), getComputedStyle(element)];
    right = x + box.right - parseFloat(style.borderRightWidth);
    bottom = y + box.bottom - parseFloat(style.borderBottomWidth);
    [x, y] = [x + box.left + node.clientLeft, y + box.top + node.clientTop];
  }
  const [innerRight, innerBottom] = [x + node.clientWidth, y + node.clientHeight];
  const resizer = getComputedStyle(element).resize === 'none' ? 0 : right - innerRight;
  const boxes = [
    [x, innerBottom, innerRight, bottom],
    [innerRight, y, right, Math.min(innerBottom, bottom - resizer)],
  ];
  return axes
    .map((axis) => ({ element, axis, box: boxes[axis.along] }))
    .filter(({ box }) => box[2] - box[0] > 2 && box[3] - box[1] > 2);
}

const allScrollers = () => [...(openList() ?? []), ...scrollers, ...roots()];
export const scrollbars = withBrowsersBuiltIns(() => allScrollers().flatMap(barsOf).map((bar) => bar.box));

/** Presses an arrow, the track or the thumb. Returns false if no scrollbar is at the point. */
export const pressScrollbar = (x, y) => {
  const hit = elementAt(x, y);
  const candidates = openList() ?? [hit, hit && rootAround(hit)];
  const bar = candidates
    .filter(Boolean)
    .flatMap(barsOf)
    .find(({ box }) => box[0] <= x && x < box[2] && box[1] <= y && y < box[3]);
  if (!bar) return false;

  const { element, axis, box } = bar;
  const node = dom(element);
  const at = [x, y][axis.along] - box[axis.along];
  const length = box[axis.along + 2] - box[axis.along];
  const arrow = Math.min(box[3 - axis.along] - box[1 - axis.along], length / 2);
  const track = length - 2 * arrow;
  const range = node[axis.whole] - node[axis.client];
  const thumb = Math.max((track * node[axis.client]) / node[axis.whole], MIN_THUMB);
  const thumbStart = arrow + ((track - thumb) * node[axis.offset]) / range;
  const page = node[axis.client] * PAGE_FRACTION;
  grip = null;
  if (at < arrow) scrollBy(element, axis, -ARROW_PIXELS);
  else if (at >= length - arrow) scrollBy(element, axis, ARROW_PIXELS);
  else if (at < thumbStart) scrollBy(element, axis, -page);
  else if (at >= thumbStart + thumb) scrollBy(element, axis, page);
  else {
    const gain = range / Math.max(track - thumb, 1);
    grip = { element, axis, gain, from: [x, y][axis.along], offset: node[axis.offset] };
  }
  return true;
};

export const dragScrollbar = (x, y) => {
  if (!grip) return;
  const { element, axis, gain, from, offset } = grip;
  scrollBy(element, axis, offset + ([x, y][axis.along] - from) * gain - dom(element)[axis.offset]);
};

export const wheel = (x, y, deltaY, deltaX = 0) => {
  const [list] = openList() ?? [];
  if (list) return scrollBy(list, AXES[0], deltaY) || true;
  const target = elementAt(x, y);
  if (!target) return false;
  const view = windowOf(target);
  const [left, top] = originOf(documentOf(target));
  const init = { bubbles: true, cancelable: true, composed: true, view, deltaX, deltaY };
  const event = new view.WheelEvent('wheel', { ...init, clientX: x - left, clientY: y - top });
  if (!dom(target).dispatchEvent(event)) return true;
  for (let element = target; element; element = above(element)) {
    const style = getComputedStyle(element);
    if (!isRoot(element) && !scrolls(element, style)) continue;
    const across = deltaX && style.overflowX !== 'hidden' && scrollBy(element, AXES[1], deltaX);
    if ((style.overflowY !== 'hidden' && scrollBy(element, AXES[0], deltaY)) || across) return true;
  }
  return false;
};

function scrollBy(element, axis, distance) {
  const node = dom(element);
  const before = node[axis.offset];
  node.scrollBy({ [axis.along ? 'top' : 'left']: Math.round(distance), behavior: 'instant' });
  announceScrolls();
  return node[axis.offset] !== before;
}

/**
 * Sends `scroll` to whatever has moved, and returns whether anything has. The browser's own
 * events come with its frames, so in virtual time these replace them.
 */
export const announceScrolls = () => {
  if (options.realTime) return false;
  let moved = false;
  for (const element of [...scrollers, ...roots()]) {
    const offset = `${dom(element).scrollLeft} ${dom(element).scrollTop}`;
    if (offset === (offsets.get(element) ?? '0 0')) continue;
    offsets.set(element, offset);
    const root = isRoot(element);
    dom(root ? documentOf(element) : element).dispatchEvent(new Event('scroll', { bubbles: root }));
    if (options.webTask) dom(root ? documentOf(element) : element).dispatchEvent(new Event('scrollend', { bubbles: root }));
    moved = true;
  }
  return moved;
};

inEveryWindow((win) =>
  intercept(win, 'scroll scrollend', (event) => {
    if (event.isTrusted && !options.realTime) event.stopImmediatePropagation();
  }),
);

// The wheel and the scrollbars. Chromium scrolls on its compositor, over several frames and by the
// real clock. Here a scroll is done at once, by the distances that Chromium uses.

const ARROW_PIXELS = 40;
const PAGE_FRACTION = 0.875;
const MIN_THUMB = 17;
const AXES = [
  { offset: 'scrollTop', client: 'clientHeight', whole: 'scrollHeight', along: 1 },
  { offset: 'scrollLeft', client: 'clientWidth', whole: 'scrollWidth', along: 0 },
];

let offsets = new WeakMap();
let grip = null;

uijax.scrollers = []; // The snapshot fills this.
uijax.resetters.push(() => {
  offsets = new WeakMap();
  uijax.scrollers = [];
  grip = null;
});

const isRoot = (element) => element === element.ownerDocument.scrollingElement;
const roots = () => uijax.documents().flatMap((doc) => doc.scrollingElement ?? []);

/** Whether a person could scroll this element. */
uijax.scrolls = (element, style = getComputedStyle(element)) => {
  const { overflow } = style;
  if (overflow === 'visible') return false;
  const scrollable = /auto|scroll/.test(overflow) || element.localName === 'select';
  return scrollable && AXES.some((axis) => element[axis.whole] > element[axis.client]);
};

/** An element's scrollbars, each with its box on the screen as [left, top, right, bottom]. */
function barsOf(element) {
  const axes = AXES.filter((axis) => element[axis.whole] > element[axis.client]);
  if (!axes.length) return [];
  let [x, y] = uijax.originOf(element.ownerDocument);
  const win = element.ownerDocument.defaultView;
  let [right, bottom] = [x + win.innerWidth, y + win.innerHeight];
  if (!isRoot(element)) {
    const [box, style] = [element.getBoundingClientRect(), getComputedStyle(element)];
    right = x + box.right - parseFloat(style.borderRightWidth);
    bottom = y + box.bottom - parseFloat(style.borderBottomWidth);
    [x, y] = [x + box.left + element.clientLeft, y + box.top + element.clientTop];
  }
  const [innerRight, innerBottom] = [x + element.clientWidth, y + element.clientHeight];
  const resizer = getComputedStyle(element).resize === 'none' ? 0 : right - innerRight;
  const boxes = [
    [x, innerBottom, innerRight, bottom],
    [innerRight, y, right, Math.min(innerBottom, bottom - resizer)],
  ];
  return axes
    .map((axis) => ({ element, axis, box: boxes[axis.along] }))
    .filter(({ box }) => box[2] - box[0] > 2 && box[3] - box[1] > 2);
}

const allScrollers = () => [...(uijax.openList() ?? []), ...uijax.scrollers, ...roots()];
uijax.scrollbars = () => allScrollers().flatMap(barsOf).map((bar) => bar.box);

/** Presses an arrow, the track or the thumb. Returns false if no scrollbar is at the point. */
uijax.pressScrollbar = (x, y) => {
  const hit = uijax.elementAt(x, y);
  const candidates = uijax.openList() ?? [hit, hit?.ownerDocument.scrollingElement];
  const bar = candidates
    .filter(Boolean)
    .flatMap(barsOf)
    .find(({ box }) => box[0] <= x && x < box[2] && box[1] <= y && y < box[3]);
  if (!bar) return false;

  const { element, axis, box } = bar;
  const at = [x, y][axis.along] - box[axis.along];
  const length = box[axis.along + 2] - box[axis.along];
  const arrow = Math.min(box[3 - axis.along] - box[1 - axis.along], length / 2);
  const track = length - 2 * arrow;
  const range = element[axis.whole] - element[axis.client];
  const thumb = Math.max((track * element[axis.client]) / element[axis.whole], MIN_THUMB);
  const thumbStart = arrow + ((track - thumb) * element[axis.offset]) / range;
  const page = element[axis.client] * PAGE_FRACTION;
  grip = null;
  if (at < arrow) scrollBy(element, axis, -ARROW_PIXELS);
  else if (at >= length - arrow) scrollBy(element, axis, ARROW_PIXELS);
  else if (at < thumbStart) scrollBy(element, axis, -page);
  else if (at >= thumbStart + thumb) scrollBy(element, axis, page);
  else {
    const gain = range / Math.max(track - thumb, 1);
    grip = { element, axis, gain, from: [x, y][axis.along], offset: element[axis.offset] };
  }
  return true;
};

uijax.dragScrollbar = (x, y) => {
  if (!grip) return;
  const { element, axis, gain, from, offset } = grip;
  scrollBy(element, axis, offset + ([x, y][axis.along] - from) * gain - element[axis.offset]);
};

uijax.wheel = (x, y, deltaY) => {
  const [list] = uijax.openList() ?? [];
  if (list) return void scrollBy(list, AXES[0], deltaY);
  const target = uijax.elementAt(x, y);
  if (!target) return;
  const view = target.ownerDocument.defaultView;
  const [left, top] = uijax.originOf(target.ownerDocument);
  const init = { bubbles: true, cancelable: true, composed: true, view, deltaY };
  const event = new view.WheelEvent('wheel', { ...init, clientX: x - left, clientY: y - top });
  if (!target.dispatchEvent(event)) return;
  for (let element = target; element; element = uijax.above(element)) {
    const style = getComputedStyle(element);
    if (!isRoot(element) && !uijax.scrolls(element, style)) continue;
    if (style.overflowY !== 'hidden' && scrollBy(element, AXES[0], deltaY)) return;
  }
};

function scrollBy(element, axis, distance) {
  const before = element[axis.offset];
  element.scrollBy({ [axis.along ? 'top' : 'left']: Math.round(distance), behavior: 'instant' });
  uijax.announceScrolls();
  return element[axis.offset] !== before;
}

/**
 * Sends `scroll` to whatever has moved, and returns whether anything has. The browser's own
 * events come with its frames, so in virtual time these replace them.
 */
uijax.announceScrolls = () => {
  if (options.realTime) return false;
  let moved = false;
  for (const element of [...uijax.scrollers, ...roots()]) {
    const offset = `${element.scrollLeft} ${element.scrollTop}`;
    if (offset === (offsets.get(element) ?? '0 0')) continue;
    offsets.set(element, offset);
    const root = isRoot(element);
    (root ? element.ownerDocument : element).dispatchEvent(new Event('scroll', { bubbles: root }));
    moved = true;
  }
  return moved;
};

uijax.inEveryWindow((win) =>
  uijax.intercept(win, 'scroll scrollend', (event) => {
    if (event.isTrusted && !options.realTime) event.stopImmediatePropagation();
  }),
);

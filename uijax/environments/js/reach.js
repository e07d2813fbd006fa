// @ts-nocheck
// Where a pointer reaches an element, whatever wraps, clips, transforms or covers it.

import { options } from './options.js';
import {
  above, bodyOf, documentOf, dom, elementAt, getComputedStyle, Map, mapBox, placementOf, windowOf,
} from './runtime.js';

const GRID = [0.5, 0.2, 0.8, 0.05, 0.95]; // Shares of a side at which to look for a point.
const MAX_RECTS = 8;
const OPERATED = 'a, button, input, select, textarea, summary, [role], [tabindex]';
const TICKED = 'label, [role=checkbox], [role=radio], [role=switch]';
const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

const overlap = (a, b) => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});
const hasArea = (box) => box.right - box.left >= 0.5 && box.bottom - box.top >= 0.5;
const contains = (box, x, y) => box.left <= x && x < box.right && box.top <= y && y < box.bottom;
const at = (box, across, down) => [
  box.left + across * (box.right - box.left),
  box.top + down * (box.bottom - box.top),
];
const endsOf = (box) => [box.left + 2, box.right - 2].map((x) => [x, at(box, 0, 0.5)[1]]);

/** The points to try, in order. The first is nearly always the last. */
function* pointsIn(parts, first, needsEnds) {
  if (first) yield first;
  for (const down of GRID) {
    for (const across of GRID) for (const part of parts) yield at(part, across, down);
  }
  // A long link may leave only the ends of its label free, where the box is drawn.
  if (needsEnds()) yield* parts.flatMap(endsOf);
}

export const holds = (outer, inner) => {
  while (inner && inner !== outer) inner = above(inner);
  return Boolean(inner);
};

/** A function of an element that builds on its value for `parentOf(element)`. It never recurses. */
export const inherited = (combine, atTop, parentOf = above) => {
  const known = new Map();
  return (element) => {
    if (known.has(element)) return known.get(element);
    const chain = [];
    for (; element && !known.has(element); element = parentOf(element)) chain.push(element);
    let value = element ? known.get(element) : atTop;
    while (chain.length) known.set((element = chain.pop()), (value = combine(element, value)));
    return value;
  };
};

/** The nearest element whose overflow can cut this one off. */
function clipperOf(element) {
  const { position } = getComputedStyle(element);
  const parent = position === 'absolute' || position === 'fixed' ? dom(element).offsetParent : null;
  if (position === 'fixed') return parent ?? windowOf(element).frameElement;
  return parent ?? above(element);
}

/** Whether a click that lands on `hit` is a click on the element. */
function isHitOn(element, hit) {
  if (!hit) return false;
  if (holds(element, hit) || dom(hit).closest('label')?.control === element) return true;
  // An icon that takes no events leaves them to its button.
  const isPassive = getComputedStyle(element).pointerEvents === 'none';
  const isRoot = hit === bodyOf(documentOf(hit)) || !dom(hit).parentElement;
  if (!isPassive || isRoot || dom(element).matches(OPERATED)) return false;
  return holds(hit, element) || Boolean(options.usersPage && isDrawnOn(element, hit));
}

/** Whether the element is a caption on `hit`: a label on its box, or a later part of its drawing. */
function isDrawnOn(element, hit) {
  if (dom(element).closest('label')?.control === hit) return true;
  const drawing = element.ownerSVGElement;
  if (!drawing || drawing !== hit.ownerSVGElement) return false;
  return Boolean(hit.compareDocumentPosition(element) & hit.DOCUMENT_POSITION_FOLLOWING);
}

/** Whether a click on `hit` would follow a link in a label, where the element is not that link. */
function isOnLinkInLabel(hit, element) {
  if (!options.usersPage || hit === element) return false;
  const link = dom(hit).closest('a, button, [role=link], [role=button]');
  const label = link && !holds(link, element) && dom(link.parentElement)?.closest(TICKED);
  return Boolean(label) && label.control !== link && (holds(label, element) || label.control === element);
}

/**
 * Gives a function that finds a point of the screen at which a click reaches an element. It is good
 * until the page changes. Once it has made `maxTests` hit tests, it trusts the geometry.
 *
 * The function takes an element, and perhaps a range of its text. It gives `visible`, the first
 * part of it that nothing clips, and then either `point` or the element that is its `cover`.
 * A point whose hit it `avoids` is given only if there is no other, and then `isAvoided`.
 */
export const reacher = ([width, height], maxTests = Infinity) => {
  const screen = { left: 0, top: 0, right: width, bottom: height };
  const placements = new Map();
  const onScreen = (element, box) => {
    const doc = documentOf(element);
    if (!placements.has(doc)) placements.set(doc, placementOf(doc));
    return mapBox(placements.get(doc), box);
  };
  const clipInside = inherited(
    (element, outer) => {
      const { overflowX, overflowY, display } = getComputedStyle(element);
      const node = dom(element);
      // The overflow of the root and of the body belongs to the viewport.
      const isRoot = !dom(node.parentElement)?.parentElement && /^(html|body)$/.test(node.localName);
      const clips = !isRoot && (node.contentDocument || !/^(inline|contents)$/.test(display));
      if (!clips || (overflowX === 'visible' && overflowY === 'visible')) return outer;
      const box = onScreen(element, node.getBoundingClientRect());
      const { left, right } = overflowX === 'visible' ? EVERYWHERE : box;
      const { top, bottom } = overflowY === 'visible' ? EVERYWHERE : box;
      return overlap(outer, { left, top, right, bottom });
    },
    screen,
    clipperOf,
  );

  return (element, range = null, avoids = isOnLinkInLabel) => {
    const source = range ?? dom(element);
    const whole = onScreen(element, source.getBoundingClientRect());
    if (!hasArea(overlap(whole, screen))) return {};
    const isOnTopLayer = dom(element).matches(':modal, :popover-open');
    const clip = isOnTopLayer ? screen : clipInside(range ? element : clipperOf(element));
    const rects = source.getClientRects();
    const parts = [];
    for (let i = 0; i < (rects.length || 1) && parts.length < MAX_RECTS; i++) {
      const part = overlap(rects.length ? onScreen(element, rects[i]) : whole, clip);
      if (hasArea(part)) parts.push(part);
    }
    if (!parts.length) return {};

    const visible = parts[0];
    const middle = at(whole, 0.5, 0.5);
    const first = parts.some((part) => contains(part, middle[0], middle[1])) ? middle : null;
    let cover = null;
    let avoided = null;
    for (const point of pointsIn(parts, first, () => avoided)) {
      if (maxTests-- <= 0) return cover ? { visible, cover } : { visible, point };
      const hit = elementAt(...point);
      if (isHitOn(element, hit)) {
        if (!avoids(hit, element)) return { visible, point };
        avoided ??= point;
        continue;
      }
      if (cover || !hit || holds(hit, element)) continue;
      cover = hit;
      // A backdrop hides all of it, and most of the page with it.
      const over = onScreen(hit, dom(hit).getBoundingClientRect());
      const share = (over.right - over.left) * (over.bottom - over.top) / (width * height);
      if (share > 0.9 && getComputedStyle(hit).pointerEvents !== 'none') break;
    }
    if (avoided) return { visible, point: avoided, isAvoided: true };
    return { visible, cover: cover ?? elementAt(...(first ?? at(visible, GRID[0], GRID[0]))) };
  };
};

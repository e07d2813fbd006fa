// Frames of other origins. Each runs its own copy of the runtime, which the page around it cannot
// reach. browser/frames.py asks both sides, and only geometry crosses from one to the other.

import { withBrowsersBuiltIns } from './builtins.js';
import { reacher } from './reach.js';
import {
  above,
  createElement,
  dom,
  Event,
  elementAt,
  heightOf,
  mapBox,
  placementInside,
  placementOf,
  widthOf,
  windowOf,
} from './runtime.js';
import { announceScrolls } from './scrolling.js';
import { refOf } from './snapshot.js';

/** @typedef {[number, number]} Point */

/**
 * @param {Element} frame
 * @param {Point} point In the frame's viewport.
 * @returns {Point} In this runtime's viewport.
 */
function outward(frame, [x, y]) {
  const [a, b, c, d, e, f] = placementInside(frame);
  return [a * x + c * y + e, b * x + d * y + f];
}

/**
 * @param {Element} frame
 * @param {Point} point In the frame's viewport.
 */
const isReached = (frame, point) => elementAt(...outward(frame, point)) === frame;

/** A frame's ref, the matrix from its viewport to ours, and the part of it that nothing clips. */
export const placeFrame = withBrowsersBuiltIns((/** @type {Element} */ frame) => {
  const { visible } = reacher([widthOf(window), heightOf(window)], 0)(frame);
  return { ref: refOf(frame), matrix: placementInside(frame), visible };
});

/** For each point of a frame's viewport, whether a click there would get into the frame. */
export const reachedPoints = withBrowsersBuiltIns(
  (/** @type {Element} */ frame, /** @type {Point[]} */ points) =>
    points.map((point) => isReached(frame, point)),
);

/** Where a point of our viewport is in a frame's, or null if something else is on top there. */
export const pointInside = withBrowsersBuiltIns(
  (/** @type {Element} */ frame, /** @type {Point} */ [x, y]) => {
    if (elementAt(x, y) !== frame) return null;
    const inside = new DOMMatrix(placementInside(frame)).inverse().transformPoint({ x, y });
    return [inside.x, inside.y];
  },
);

/**
 * Scrolls all that lies around a frame, so that a point of it is this share of the way down each.
 * @param {Element} frame
 * @param {Point} point
 * @param {number} share
 */
function scrollToPoint(frame, point, share) {
  for (let each = above(frame); each; each = above(each)) {
    const [node, win] = [dom(each), windowOf(each)];
    const isViewport = each === dom(node.ownerDocument).documentElement;
    const box = isViewport
      ? { left: 0, top: 0, width: widthOf(win), height: heightOf(win) }
      : node.getBoundingClientRect();
    const { left, top, right, bottom } = mapBox(placementOf(node.ownerDocument), box);
    const [x, y] = outward(frame, point);
    (isViewport ? win : node).scrollBy({
      left: left <= x && x < right ? 0 : x - (left + right) / 2,
      top: y - top - share * (bottom - top),
      behavior: 'instant',
    });
  }
}

/** Scrolls until a point of a frame can be clicked, and gives where it then is, or else null. */
export const revealPoint = withBrowsersBuiltIns(
  (/** @type {Element} */ frame, /** @type {Point} */ point) => {
    // A bar that stays in place may cover it at one scroll offset and not at another.
    for (const share of [0.5, 0.85, 0.15]) {
      if (!isReached(frame, point)) scrollToPoint(frame, point, share);
    }
    announceScrolls();
    return isReached(frame, point) ? outward(frame, point) : null;
  },
);

/** A sandbox may forbid scripts. No timer then fires, so nothing here can be waited for. */
export function runsScripts() {
  let isHeard = false;
  const probe = createElement('div');
  probe.addEventListener('probe', () => {
    isHeard = true;
  });
  probe.dispatchEvent(new Event('probe'));
  return isHeard;
}

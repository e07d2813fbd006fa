// @ts-nocheck
// Points to be placed on a figure, and one to be searched for.

import { all, at, boxOf, click, distance, dragging, one, snap, textOf } from '../moves.js';
import { options } from '../options.js';
import { define } from '../oracle.js';

const BANNER = 50; // The pages take only this off a click, although the figure starts 2 px further.

const inside = ({ left, top, right, bottom }, [x, y]) =>
  left <= x && x < right && top <= y && y < bottom;

function pixelsIn({ left, top, right, bottom }) {
  const pixels = [];
  for (let y = Math.ceil(top); y < bottom - 1; y++) {
    for (let x = Math.ceil(left); x < right - 1; x++) pixels.push([x + 0.5, y + 0.5]);
  }
  return pixels;
}

function least(points, cost) {
  const costs = points.map(cost);
  return points[costs.reduce((best, each, index) => (each < costs[best] ? index : best), 0)];
}

/** A click in the page's own coordinates. Mouse events carry whole pixels. */
const asRead = ([x, y]) => [Math.floor(x), Math.floor(y) - BANNER];
const dotOf = (circle) => [circle.cx.baseVal.value, circle.cy.baseVal.value];

/** The angle at `vertex`, as a share of a right angle. */
function angle(a, vertex, b) {
  if (distance(vertex, b) < 2) return Infinity;
  const bearing = ([x, y]) => Math.atan2(y - vertex[1], x - vertex[0]);
  return Math.acos(Math.cos(bearing(a) - bearing(b))) / (Math.PI / 2);
}

/**
 * Marks the pixel with the least error, favouring those whose bin centre is good too, and of many
 * good ones the nearest to `natural`. A mark that is already within `slack` of that is submitted.
 */
function mark(memory, error, slack, natural, pull = 1 / 500) {
  const cost = (pixel) =>
    error(asRead(pixel)) + error(asRead(snap(pixel))) / 10 + pull * distance(asRead(pixel), natural);
  const [figure, button] = [boxOf('svg'), boxOf('#subbtn')];
  const free = (point) => inside(figure, point) && !inside(button, point);
  const [x, y] = [natural[0], natural[1] + BANNER];
  // Without a pull, the error is the distance. So far pixels cost more, and the search can stop.
  const slope = pull || 1;
  for (let reach = 4; !memory.point && reach < 4 * options.screen[1]; reach *= 2) {
    const [left, top] = [Math.max(figure.left, x - reach), Math.max(figure.top, y - reach)];
    const right = Math.min(figure.right, x + reach + 3);
    const bottom = Math.min(figure.bottom, y + reach + 3);
    const near = pixelsIn({ left, top, right, bottom });
    const best = least(near.filter((each) => free(each) && free(snap(each))), cost);
    if (best && (cost(best) < slope * reach || reach > options.screen[1])) memory.point = best;
  }
  const [dot, { point }] = [one('#blue-circle'), memory];
  const allowed = Math.max(error(asRead(point)) + slack, error(asRead(snap(point))));
  return dot && error(dotOf(dot)) <= allowed ? click('#subbtn') : at('CLICK', point, 'svg');
}

const markAt = (memory, spot) =>
  mark(memory, (point) => distance(point, spot), SLACK_PIXELS, spot, 0);

const [SLACK_PIXELS, SLACK_ANGLE, ARM, MIDDLE] = [4, 0.12, 40, [75, 65]];
const heading = (from, to) => to.map((at, axis) => (at - from[axis]) / distance(from, to));
const along = ([x, y], [dx, dy]) => [x + ARM * dx, y + ARM * dy];

// Here and in right-angle the page takes a dot's radius for 3 and for 3.5, hence the half pixels.
define('circle-center', ({ memory }) => {
  const [x, y] = dotOf(one('.black-circle'));
  return markAt(memory, [x + 0.5, y + 0.5]);
});

define('right-angle', ({ memory }) => {
  const [end, vertex] = all('.black-circle').map(dotOf);
  const [dx, dy] = heading(vertex, end);
  const sides = [along(vertex, [-dy, dx]), along(vertex, [dy, -dx])];
  const error = ([x, y]) => Math.abs(angle(end, vertex, [x + 0.5, y + 0.5]) - 1);
  return mark(memory, error, SLACK_ANGLE, least(sides, (side) => distance(side, MIDDLE)));
});

define('find-midpoint', ({ memory }) => {
  const [[x0, y0], [x1, y1]] = all('.black-circle').map(dotOf);
  return markAt(memory, [(x0 + x1) / 2, (y0 + y1) / 2]);
});

define('bisect-angle', ({ memory }) => {
  const [vertex, a, b] = all('.init-blue, .init-black').map(dotOf);
  const error = (point) => Math.max(angle(a, vertex, point), angle(b, vertex, point));
  const whole = angle(a, vertex, b);
  // The bisector cuts the opposite side in the ratio of the other two.
  const share = distance(vertex, a) / (distance(vertex, a) + distance(vertex, b));
  const foot = a.map((at, axis) => at + share * (b[axis] - at));
  return mark(memory, (point) => error(point) / whole - 0.5, SLACK_ANGLE, foot);
});

const SIGNALS = { HOT: 5, WARM: 10, COLD: 40, 'ICE COLD': Infinity }; // Shown below this distance.
const signalAt = (probe, spot) => {
  const away = distance(probe.map(Math.floor), spot.map(Math.floor));
  return Object.keys(SIGNALS).find((signal) => away < SIGNALS[signal]);
};
const sample = (list, count) => list.filter((_, i) => !(i % (Math.ceil(list.length / count) | 1)));

/** The probe that leaves the fewest spots to search, on average. */
function bestProbe(spots) {
  const some = sample(spots, 200);
  return least(sample(spots, 40).map(snap), (probe) => {
    const { HOT, ...others } = Object.groupBy(some, (spot) => signalAt(probe, spot));
    return Object.values(others).reduce((sum, group) => sum + group.length ** 2, 0);
  });
}

// It never reads where the spot is. A held button stays held, as letting go would be the answer.
define('hot-cold', ({ pointer, memory }) => {
  const everywhere = () => pixelsIn({ left: 5, top: BANNER + 5, right: 156, bottom: BANNER + 121 });
  const probing = pointer && inside(boxOf('#touch-area'), pointer);
  const signal = probing && textOf('#display');
  if (signal === 'HOT') return dragging(at('CLICK', pointer, '#touch-area'));
  const spots = memory.spots?.filter((spot) => !signal || signalAt(pointer, spot) === signal);
  memory.spots = spots?.length ? spots : everywhere();
  return dragging(at('MOVE', bestProbe(memory.spots), '#touch-area'));
});

// @ts-nocheck
// Strokes drawn around or through a dot.

import {
  at, boxOf, centerOf, click, distance, dragging, one, plus, release, snap,
} from '../moves.js';
import { define } from '../oracle.js';

const SLACK = 2; // The page sees whole pixels.

/** Draws through the corners in one stroke and submits. A stroke that strays is begun again. */
function draw(points, down) {
  const corners = points.map(snap);
  const { left, top } = boxOf('svg');
  const origin = [left + 1.5, top + 1.5]; // Inside the border, at the middle of a pixel.
  const stroke = one('path') ? arrayPoints.map((point) => plus(origin, point)) : [];
  let reached = 0;
  const onCourse = stroke.every((point) => {
    const [from, to] = [corners[Math.max(reached - 1, 0)], corners[reached] ?? corners.at(-1)];
    if (reached < corners.length && distance(point, to) < SLACK) return ++reached;
    return distance(from, point) + distance(point, to) < distance(from, to) + SLACK;
  });
  if (onCourse && reached === corners.length) return click('#controls button');
  if (!onCourse || !reached || !down) return at('PRESS', corners[0], 'svg');
  const next = corners[reached];
  return reached === corners.length - 1 ? release(next) : dragging(at('MOVE', next, 'svg'));
}

define('draw-circle', ({ down }) => {
  const [radius, sides] = [18, 8]; // The widest that fits wherever the dot is.
  const turns = Array.from({ length: sides + 1 }, (_, i) => (2 * Math.PI * i) / sides);
  const offsets = turns.map((turn) => [radius * Math.cos(turn), radius * Math.sin(turn)]);
  return draw(offsets.map((offset) => plus(centerOf('#circ'), offset)), down);
});

define('draw-line', ({ fields, down }) => {
  // The page measures from the top left corner of the dot to the points of the stroke.
  const middle = plus(centerOf('#circ'), [-2, -2]);
  const along = (by) => plus(middle, fields.direction === 'horizontal' ? [by, 0] : [0, by]);
  return draw([-22, 0, 22].map(along), down);
});

// @ts-nocheck
// Things that are picked up and put down somewhere else.

import {
  all, at, boxOf, centerOf, click, distance, dragBy, dragging, dragTo, fill, holds, hover, isShown,
  mouseState, one, plus, pointerAt, pointIn, press, release, scrollTo, snap, textOf, wait, wheel,
} from '../moves.js';
import { define } from '../oracle.js';

const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

const between = ([x0, y0], [x1, y1]) => [x1 - x0, y1 - y0];
const times = (factor, [x, y]) => [factor * x, factor * y];

define('drag-box', () => {
  const offset = between(centerOf('#draggableSmall'), centerOf('#draggableLarge'));
  const within = offset.every((apart) => Math.abs(apart) < 14);
  return within ? click('#subbtn') : dragBy('#draggableSmall', offset);
});

define('drag-circle drag-single-shape', ({ fields, memory }) => {
  const [shape, direction] = [one('svg > *'), DIRECTIONS[fields.target]];
  memory.start ??= centerOf(shape);
  const [dx, dy] = between(memory.start, centerOf(shape));
  if (dx * direction[0] + dy * direction[1] > 5) return click('#subbtn');
  return dragTo(shape, plus(memory.start, times(20, direction)));
});

define('resize-textarea', ({ fields, memory }) => {
  const [side, , change] = fields.target.split(' ');
  const sign = change === 'larger' ? 1 : -1;
  memory.start ??= boxOf('#tt');
  const grown = boxOf('#tt')[side] - memory.start[side];
  if (sign * grown > 8) return click('#submit');
  return dragBy('.ui-resizable-se', times(sign * 16 - grown, side === 'width' ? [1, 0] : [0, 1]));
});

// Shapes and boxes

const TAGS = { rectangles: 'rect', circles: 'circle', triangles: 'polygon' };
const isNamed = (shape, name) =>
  shape.localName === TAGS[name] || `${shape.getAttribute('fill')} shapes` === name;

/** The pages judge a shape by its top left corner. */
function isIn(box, shape) {
  const [{ x, y }, { x: left, y: top, width, height }] = [shapes.gridCoords(shape), box.getBBox()];
  return left < x && x < left + width && top < y && y < top + height;
}

/** Each shape has a place of its own in a box, so that none hides another. */
function placeIn(box, index) {
  const { left, top, width, height } = boxOf(box);
  const [column, row] = [index % 3, Math.floor(index / 3)];
  return [left + width * (0.22 + 0.28 * column), top + height * (0.35 + 0.35 * row)];
}

/** `plan(shape, index)` says whether a shape is `placed`, and its `place`. */
function arrange(plan) {
  const loose = all('svg > :not(#shape-container)');
  const plans = loose.map((shape, index) => ({ shape, ...plan(shape, index) }));
  const next =
    plans.find(({ shape, placed }) => !placed && holds(shape)) ??
    plans.find(({ shape, placed }) => !placed && pointIn(shape));
  return next ? dragTo(next.shape, next.place) : click('#subbtn');
}

define('drag-shapes', ({ fields }) =>
  arrange((shape, index) => {
    const [box, wanted] = [one('#shape-container'), isNamed(shape, fields.target)];
    const { left, top, bottom } = boxOf(box);
    const outside = [left + 10 + 20 * index, top < 90 ? bottom + 16 : top - 16];
    return { placed: isIn(box, shape) === wanted, place: wanted ? placeIn(box, index) : outside };
  }),
);

define('drag-shapes-2', ({ fields }) =>
  arrange((shape, index) => {
    const box = all('#shape-container')[isNamed(shape, fields.target) ? 0 : 1];
    return { placed: isIn(box, shape), place: placeIn(box, index) };
  }),
);

// Sortable lists

const listItems = () => all('#sortable li:not(.ui-sortable-placeholder)');

/** Carries an item until the gap that stands for it is at `index`. `slots` are the centres. */
function carry(item, index, slots) {
  if (!holds(item)) return press(item);
  const gap = one('.ui-sortable-placeholder') ?? item;
  const now = all('#sortable li:not(.ui-sortable-helper)').indexOf(gap);
  if (now === index) return release();
  // An item gives way once the pointer is past its middle, to the side that it came from. In a
  // grid that can be the wrong side, which a short move along the list's order mends.
  const { pointer } = mouseState;
  const past = (way) => snap(plus(slots[index], way.map((by) => 7 * Math.sign(Math.round(by)))));
  const arrived = distance(pointer, slots[index]) < 15;
  const way = arrived ? [index - now, index - now] : between(slots[now], slots[index]);
  return dragging(at('MOVE', past(pointerAt(past(way)) ? times(-1, way) : way)));
}

define('drag-items', ({ fields, memory }) => {
  const [, name, where] = fields.target.match(/^(.*?) (?:to the )?(top|bottom|up|down|\d)\w*( |$)/);
  const from = listItems().findIndex((item) => textOf(item) === name);
  const to = { top: 0, bottom: 4, up: from - 1, down: from + 1 }[where] ?? where - 1;
  return carry(listItems()[from], to, (memory.slots ??= listItems().map(centerOf)));
});

define('drag-items-grid', ({ fields, memory }) => {
  const [, name, place, way] = fields.target.match(/^(.*) (?:to the (.*)|(\w+) by one)$/);
  const from = listItems().findIndex((item) => textOf(item) === name);
  const [dx, dy] = DIRECTIONS[way] ?? [
    /right/.test(place) - /left/.test(place),
    /bottom/.test(place) - /top/.test(place),
  ];
  const to = (way ? from : 4) + dx + 3 * dy;
  return carry(listItems()[from], to, (memory.slots ??= listItems().map(centerOf)));
});

define('drag-sort-numbers', ({ memory }) => {
  const items = listItems();
  memory.slots ??= items.map(centerOf);
  const sorted = items.toSorted((a, b) => textOf(a) - textOf(b));
  const index = items.findIndex((item, i) => item !== sorted[i]);
  return index < 0 ? click('#subbtn') : carry(sorted[index], index, memory.slots);
});

// The cube

// The yaw and pitch that show each face. The top and the bottom show at any yaw.
const FACES = [[null, 270], [180, 180], [90, 180], [0, 180], [270, 180], [null, 90]];
const DEGREES_PER_PIXEL = 1.1; // With the button held until the cube has stopped.

define('drag-cube', ({ fields, pointer, down }) => {
  const { positionX, positionY, torqueX, torqueY, down: gripped } = cube.viewport;
  if (Math.max(Math.abs(torqueX), Math.abs(torqueY)) > 1) return dragging(wait());
  if (textOf('.active') === fields.target) return click('#subbtn');
  const pixels = (from, to) => (((from - (to ?? from) + 540) % 360) - 180) / DEGREES_PER_PIXEL;
  const [yaw, pitch] = FACES[fields.target - 1];
  const stroke = [pixels(positionX, yaw), pixels(positionY, pitch)];
  if (down) {
    const end = snap(plus(pointer, stroke));
    return gripped && distance(pointer, end) > 10 ? dragging(at('MOVE', end)) : release();
  }
  // It moves there first, because the cube would take a jump with the press for a drag.
  const start = snap(plus([80, 95], times(-0.4, stroke)));
  return at(pointerAt(start) ? 'PRESS' : 'MOVE', start);
});

// The calendar

const halfHour = (index) => one(`#hh-${index}`);

/** The half hours from the first free one in the asked window, both ends included. */
function freeSpan(fields) {
  const [amount, unit] = fields.length.split(' ');
  const length = unit === 'mins' ? amount / 30 : amount * 2;
  const events = all('.event:not(#newEvent)').map(boxOf);
  const taken = (index) => {
    const [, y] = centerOf(halfHour(index));
    return events.some(({ top, bottom }) => top < y && y < bottom);
  };
  let first = { '8AM': 16, '12PM': 24, '4PM': 32 }[fields['between from']];
  while (Array.from({ length }, (_, i) => first + i).some(taken)) first++;
  return [first, first + length - 1];
}

define('daily-calendar', ({ fields, down }) => {
  const [first, last] = freeSpan(fields);
  const { start, end } = one('#newEvent')?.dataset ?? {};
  const right = +start === first && +end === last + 1;
  if (isShown('#create-event')) {
    const move = right ? (fill('#event-name', fields.name) ?? click('.create')) : click('.cancel');
    return move ?? wheel('#area'); // The dialog brings a scrollbar that can hide its buttons.
  }
  // Only letting go over the draft opens the dialog, which is also the way to be rid of it.
  const finish = () => (down && right ? release() : dragging(click('#newEvent')));
  if (start && (right || +start !== first)) return finish();
  if (!start && !holds(halfHour(first))) {
    return scrollTo(halfHour(last)) ?? scrollTo(halfHour(first)) ?? press(halfHour(first));
  }
  const aside = { accept: (hit, point) => hit === halfHour(last) && !pointerAt(point) };
  return dragging(hover(halfHour(last), aside)) ?? finish();
});

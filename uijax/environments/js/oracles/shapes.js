// @ts-nocheck
// Pages that ask about a drawing.

import { click, one, pointIn, snap, withText } from '../moves.js';
import { define, defineForm } from '../oracle.js';

const clickOn = (task, watched, find) =>
  defineForm(task, ({ calls }) => ({ submit: find(calls[watched]) }), { watch: [watched] });

clickOn('count-sides', 'drawShape', ({ result }) => one(`[data-sides="${result}"]`));
clickOn('identify-shape', 'drawShapes', ({ result }) => one(`[data-type="${result}"]`));
clickOn('count-shape', 'chooseShape', ({ result }) =>
  withText('#count-buttons button', `${result.gtshapes.length}`),
);

// A small `i` can fall between two of CC-Net's bins.
const holdsBin = (element) => {
  const point = pointIn(element);
  return point && `${point}` === `${snap(point)}`;
};

clickOn('click-shape', 'chooseShape', ({ args: [grid], result: description }) => {
  const fitting = grid.shapes
    .filter((shape) => shapes.shapeMatchesText(shape, description))
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .map((shape) => shape.svg_shape.node());
  return fitting.find(holdsBin) ?? fitting[0];
});

defineForm('grid-coordinate', ({ fields }) => ({
  submit: one(`[id="(${fields.x},${fields.y})"]`),
}));

// The numbers turn into blank squares after the first click. Both are in ascending order.
define('ascending-numbers', () => click('#area_svg > *'));

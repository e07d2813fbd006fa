// @ts-nocheck
// Targets that move by themselves.

import { all, centerOf, click, hover } from '../moves.js';
import { define } from '../oracle.js';

define('chase-circle', () => hover('#circ'));

define('hover-shape', () => hover('#highlight'));

define('moving-items', () => {
  const inView = (circle) => centerOf(circle)[0] > 5 && centerOf(circle)[0] < 155;
  return click(all('.item').find(inView));
});

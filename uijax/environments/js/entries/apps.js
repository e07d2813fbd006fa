// Episodes on generated applications, whose own code is in `apps/page`.

import { allIn } from '../boxes.js';
import { above, resetters } from '../runtime.js';
import { refOf } from '../snapshot.js';

/** @import { Move } from '../../apps/page/screen.js' */

const app = () => /** @type {any} */ (window).generatedApp;

/** @param {object} setup */
export function startApp(setup) {
  for (const reset of resetters) reset();
  return app().start(setup);
}

/**
 * The ref of an element that the latest reading lists: this one, or one in it or around it.
 * @param {Element} element
 */
function nearestRef(element) {
  let ref = refOf(element) || allIn(element).map(refOf).find(Boolean);
  for (let each = element; !ref && each; each = above(each)) ref = refOf(each);
  return ref ?? 0;
}

/** @param {Move} move */
const listed = ({ targets, to, ...move }) => ({
  ...move,
  refs: targets.map(nearestRef),
  to: to && nearestRef(to),
});

/** What has been done so far, and the teacher's advice. */
export function judgeApp() {
  const { moves, detour, clause, changing, ...state } = app().judge();
  return {
    ...state,
    advice: {
      moves: moves.map(listed),
      detour: detour && listed(detour),
      clause,
      changing: changing.map(nearestRef),
    },
  };
}

// All that the worker asks of a generated site after a reset or an action, in one call.

import { hasTimerWithin } from '../clock.js';
import { watchesPointer } from '../input.js';
import { JSON } from '../runtime.js';
import { settle } from '../virtual_page.js';
import { judgeSite, startSite } from './episode.js';

// These have a button that takes a press only once the pointer has moved over them.
const WITH_HOVER_BUTTON = 'input[type=number], input[type=search]';

/**
 * Gives a line of JSON with the verdict or the advice, and then what `settle` gives.
 * @param {object} request Also all that `settle` takes.
 * @param {Parameters<typeof startSite>[0] | null} request.setup The site to build first, if any.
 * @param {string | null} request.answer That of a `FINISH`.
 */
export async function observeSite({ setup, answer, ...request }) {
  const problem = setup ? startSite(setup) : {};
  const reply = await settle(request);
  const unwatched = !watchesPointer() && !document.querySelector(WITH_HOVER_BUTTON);
  const isAtRest = !hasTimerWithin(Infinity);
  return `${JSON.stringify({ ...problem, ...judgeSite(answer), unwatched, isAtRest })}\n${reply}`;
}

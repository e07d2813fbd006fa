// Tells what the latest action caused from what was going on anyway.
//
// A turn begins with each observation and each input. A timer belongs to the turn that set it.

import { options } from './options.js';
import { inEveryWindow, intercept } from './runtime.js';

/**
 * `present` is 0 until the page is first observed or operated. `ofTimer` is the turn of the timer
 * that is running, which each clock sets.
 * @type {{present: number, ofTimer: number | null}}
 */
export const turns = { present: 0, ofTimer: null };

export function beginTurn() {
  turns.present++;
  turns.ofTimer = null;
}

/** The turn that led to the code that is running. */
export const causingTurn = () => turns.ofTimer ?? turns.present;

/** Whether the code that is running would have run without the latest action. */
export const isRoutine = () => causingTurn() < turns.present;

if (options.webPage) {
  inEveryWindow((/** @type {Window} */ win) =>
    intercept(win, 'pointerdown keydown beforeinput wheel', beginTurn),
  );
}

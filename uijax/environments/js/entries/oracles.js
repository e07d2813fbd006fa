// The scripted oracles of MiniWoB++. Python loads every file of the `oracles` folder after this.

import * as basicMoves from '../moves.js';
import { define, defineForm } from '../oracle.js';

export { firstAdvice } from '../oracle.js';

/** An oracle's file that imports nothing finds all that it needs here, as `uijax.moves`. */
export const moves = { ...basicMoves, define, defineForm };

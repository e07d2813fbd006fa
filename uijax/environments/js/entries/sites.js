// The generated sites. Each of these modules adds its families of sites to `families`.

import '../sites/business.js';
import '../sites/flows.js';
import '../sites/form_families.js';
import '../sites/frame.js';
import '../sites/panels.js';
import '../sites/settings.js';
import '../sites/still.js';

import { between, h, load, maybe, pick, sites as state, times } from '../sites/chance.js';
import { controls } from '../sites/controls.js';
import { fill, reachable, steps } from '../sites/layers.js';
import { meanings } from '../sites/meanings.js';

export { judgeSite, rightMoves, startSite } from '../sites/episode.js';
export { observeSite } from '../sites/observe.js';

/** The state of the present site, with the functions that Python, decoys.js and the tests call. */
export const sites = Object.assign(state, {
  between,
  controls,
  fill,
  h,
  load,
  maybe,
  meanings,
  pick,
  reachable,
  steps,
  times,
});

// Episodes on a page in the style of MiniWoB++.

export { advance } from '../clock.js';
export { hooks } from '../hooks.js';
export { forgetDepartures, forgetRows, prepare, start, step } from '../miniwob.js';
export { restore } from '../restore.js';

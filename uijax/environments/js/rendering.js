// On the virtual clock the browser renders only when the worker has it draw a frame. Observers, lazy
// images, `autofocus` and many events wait for that. This knows when a page needs one.

import { allRoots, changeListeners, shadowListeners } from './changes.js';
import { animations, dropRealEnds, seekAnimations } from './clock.js';
import { sleep } from './network.js';
import { follow } from './pending.js';
import { addStyles, inEveryWindow } from './runtime.js';
import { announceScrolls } from './scrolling.js';

/** What `settle` says when it needs a frame. */
const FRAME = 'frame';
const FRAME_TRIES = 10; // Under load, the browser skips some.
const FRAME_PAUSE_MS = 4;

const requestRealFrame = window.requestAnimationFrame.bind(window);
let isStale = true;
let drawnEnds = 0; // How many animations had ended at the last frame.

export function invalidate() {
  isStale = true;
}

export const needsFrame = () => isStale || animations.ended !== drawnEnds;

/**
 * Has the worker draw a frame.
 * @returns {AsyncGenerator<string, void, unknown>}
 */
async function* render() {
  announceScrolls();
  seekAnimations(); // Or the frame would move new ones by the real clock.
  isStale = false;
  drawnEnds = animations.ended;
  let isDrawn = false;
  requestRealFrame(() => {
    isDrawn = true;
  });
  for (let tries = 0; !isDrawn && tries < FRAME_TRIES; tries++) {
    yield FRAME;
    if (!isDrawn) await sleep(FRAME_PAUSE_MS);
  }
}

export { render };

animations.roots = allRoots;
changeListeners.push(invalidate);
shadowListeners.push(dropRealEnds);

// A view transition waits for a picture of the old view, which is never taken. So it is skipped.
addStyles('@view-transition { navigation: none; }');

inEveryWindow((/** @type {Window & typeof globalThis} */ win) => {
  follow(win.IntersectionObserver.prototype, 'observe', invalidate);
  follow(win.ResizeObserver.prototype, 'observe', invalidate);
  follow(win.Document.prototype, 'startViewTransition', (transition) => {
    transition.ready.catch(() => {});
    transition.skipTransition();
    return Object.defineProperty(transition, 'ready', { value: transition.updateCallbackDone });
  });
});

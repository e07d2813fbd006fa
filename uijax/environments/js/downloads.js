// The browser announces a download some time after the click. The page knows of it at once.

import { inEveryWindow, intercept } from './runtime.js';

let asked = 0;

inEveryWindow((/** @type {any} */ win) => {
  if (!win.navigation) return;
  intercept(win.navigation, 'navigate', (/** @type {any} */ event) => {
    if (event.downloadRequest !== null) asked++;
  });
});

/** How many links with a `download` attribute have been followed since the last call. */
export function takeAskedDownloads() {
  const count = asked;
  asked = 0;
  return count;
}

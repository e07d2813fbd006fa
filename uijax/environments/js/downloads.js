// The browser announces a download some time after the click. The page knows of it at once.

import { inEveryWindow, intercept } from './runtime.js';

/** @type {Event[]} */
const asked = [];

inEveryWindow((/** @type {any} */ win) => {
  if (!win.navigation) return;
  intercept(win.navigation, 'navigate', (/** @type {any} */ event) => {
    if (event.downloadRequest !== null) asked.push(event);
  });
});

/** How many links with a `download` attribute have been followed since the last call. */
export function takeAskedDownloads() {
  return asked.splice(0).filter((event) => !event.defaultPrevented).length;
}

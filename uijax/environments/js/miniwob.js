// @ts-nocheck
// Episodes on a MiniWoB++ page. The page's own core.js starts, times and scores them.

import { stringify } from './builtins.js';
import { advance, dropLostFocus, runMicrotasks } from './clock.js';
import { paintList } from './dropdown.js';
import { hooks } from './hooks.js';
import { act, drawCursor, hoverDone, needsHover, watchesPointer } from './input.js';
import { isLoading, sleep } from './network.js';
import { options } from './options.js';
import { restore } from './restore.js';
import {
  bodyOf, documents, dom, Image, inEveryWindow, intercept, listenLast, Map, Promise, realNow, URL,
  WeakMap,
} from './runtime.js';
import { announceScrolls, scrollbars } from './scrolling.js';
import { silenceCore } from './silence_core.js';
import { format, snapshot } from './snapshot.js';

const MAX_LOADING_MS = 5000;
const FIRST_FRAME_MS = 16; // Some pages draw their problem in an animation frame.
const LOST = '{"done": [-1, -1, "navigated away"], "lost": true}';
const IMAGE_URL = /url\("([^"]+\.(?:png|gif|jpe?g|svg))"\)/gi;

const images = new Map(); // Held, so that the browser keeps them in memory.
let departures = new WeakMap();
let scriptLinkClicked = false; // Its script runs in a task of its own.
let sentRows = new Map();
let running = false;

// Libraries draw random numbers while they load, before an episode's seed is set.
inEveryWindow((win) => {
  let state = 1;
  win.Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
});

try {
  localStorage.clear();
  sessionStorage.clear();
  window.name = '';
} catch {
  // The blank page that a tab starts with has no storage.
}

intercept(window, 'DOMContentLoaded', silenceCore);

intercept(window, 'pagehide', () => hooks.onLeave?.());

// An icon from a style sheet is fetched when it is first shown, too late for that observation.
function preloadImages(doc) {
  const loads = [];
  for (const sheet of dom(doc).styleSheets) {
    if (sheet.href && !sheet.href.startsWith(location.origin)) continue;
    const text = [...sheet.cssRules].map((rule) => rule.cssText).join('');
    for (const [, path] of text.matchAll(IMAGE_URL)) {
      const { href } = new URL(path, sheet.href ?? dom(doc).baseURI);
      if (images.has(href)) continue;
      const image = new Image();
      images.set(href, image);
      loads.push(new Promise((resolve) => intercept(image, 'load error', resolve)));
      image.src = href;
    }
  }
  return Promise.all(loads);
}

// A frame that is on its way to another page counts as loading from the click on.
inEveryWindow((win) => {
  const depart = (event, url) => {
    if (url.startsWith(`${location.origin}/`)) departures.set(win.document, event);
  };
  intercept(win, 'submit', (event) => depart(event, `${dom(event.target).action}`));
  intercept(win, 'click', (event) => {
    scriptLinkClicked ||= Boolean(dom(event.target).closest?.('a[href^="javascript:" i]'));
  });
  // Pages use `href="#"` to make a button. Following it only scrolls, at the price of a navigation.
  listenLast(win, 'click', (event) => {
    if (event.defaultPrevented || !dom(event.target).closest?.('a[href="#"]')) return;
    event.preventDefault();
    win.scrollTo(0, 0);
  });
  if (!win.navigation) return;
  intercept(win.navigation, 'navigate', (event) => {
    const { sameDocument, url } = event.destination;
    if (sameDocument) departures.delete(win.document);
    else if (event.downloadRequest === null) depart(event, url);
  });
});

// A link that turns out to be a download leads nowhere. Only the worker hears of that.
export const forgetDepartures = () => void (departures = new WeakMap());

const isWaiting = () =>
  !WOB_TASK_READY ||
  isLoading() ||
  documents().some((doc) => departures.get(doc)?.defaultPrevented === false);

async function finishLoading() {
  const deadline = realNow() + MAX_LOADING_MS;
  while (isWaiting() && realNow() < deadline) await sleep(1);
  forgetDepartures();
}

/** The document that holds the task: the flight sites are in a frame. */
export const taskDocument = () => (core.flightChildWindow?.() ?? window).document;

/** Whether the episode has ended and nobody will look at the page. */
const isOver = () => WOB_DONE_GLOBAL && !options.finalObservation;
hooks.isOver = isOver;

export const prepare = async () => {
  if (!window.core?.startEpisodeReal) throw 'it does not load ../core/core.js';
  if (typeof genProblem !== 'function') throw 'it defines no genProblem()';
  await preloadImages(document);
  const { right = 0, bottom = 0 } = dom(document).getElementById('wrap')?.getBoundingClientRect() ?? {};
  return stringify({ extent: [Math.ceil(right), Math.ceil(bottom)] });
};

export const start = async ({ seed, mode, inPlace, oracle }) => {
  if (inPlace) restore();
  forgetRows();
  core.EP_TIMER = null;
  hooks.startOracle?.(oracle);
  Math.seedrandom(seed);
  core.setDataMode(mode);
  core.startEpisodeReal();
  running = true;
  if (isWaiting()) await finishLoading();
  if (core.flightChildWindow) await preloadImages(taskDocument());
  await advance(FIRST_FRAME_MS);
  return observe({ utterance: core.getUtterance() });
};

/** Acts if `ref` or `text` is given, lets `ms` pass, and observes. */
export const step = async (request) => {
  if (!running) return LOST;
  hoverDone();
  const result = act(request);
  if (result === 'keys') return '{"keys": true}';
  await (scriptLinkClicked ? sleep(1) : runMicrotasks());
  scriptLinkClicked = false;
  const stale = result === 'stale' || request.stale || undefined;
  if (isOver()) return observe({ stale });
  if (isWaiting()) await finishLoading();
  await advance(request.ms);
  // `document.open` erases the page. In an `onclick` attribute, a plain `open(url)` is that.
  if (!WOB_DONE_GLOBAL && dom(document).readyState === 'loading') return LOST;
  dropLostFocus();
  if (request.down) await settleActive();
  if (request.hover && !WOB_DONE_GLOBAL && needsHover(...request.pointer)) {
    return stringify({ hover: true, stale });
  }
  if (request.pointer && options.drawCursor) drawCursor(...request.pointer, request.down);
  return observe({ stale }, request);
};

// When a pressed element is removed or hidden, the browser drops :active in a task of its own.
// That task would race with the next mouse move, which sets :active on what is there now.
async function settleActive() {
  dom(document).documentElement.getBoundingClientRect();
  await sleep(1);
}

export const forgetRows = () => sentRows.clear();

/** Puts its ref in the place of each row that is as it was in the last observation. */
function withoutRepeats(rows) {
  const before = sentRows;
  sentRows = new Map();
  return rows.map((row) => {
    const old = before.get(row[0]);
    sentRows.set(row[0], row);
    if (!old) return row;
    for (let i = 1; i < row.length; i++) if (row[i] !== old[i]) return row;
    return row[0];
  });
}

async function observe(reply, request = {}) {
  if (!isOver()) {
    paintList();
    const read = () => {
      const doc = taskDocument();
      const skip = dom(document).getElementById('query');
      Object.assign(reply, snapshot(bodyOf(doc), { skip }));
    };
    read();
    // Reading lays the page out, which can start loads and settle scroll offsets.
    if (announceScrolls() | isWaiting()) {
      await finishLoading();
      await advance(0);
      read();
    }
    reply.rows = withoutRepeats(reply.rows);
    reply.unwatched = (options.builtIn && !watchesPointer()) || undefined;
    reply.scrollbars = scrollbars();
    if (!WOB_DONE_GLOBAL) reply.advice = hooks.advise?.(request);
  }
  if (WOB_DONE_GLOBAL) reply.done = [WOB_RAW_REWARD_GLOBAL, WOB_REWARD_GLOBAL, WOB_REWARD_REASON];
  return format(reply);
}

// @ts-nocheck
// Real time: knows when a page has fallen quiet after an action.
//
// Short timers are waited for, also those that follow one another, as in a debounce. Polling never
// ends, so a timer that keeps coming back is recognised by its code and delay, and then ignored.

import { isLoading, sleep } from './network.js';
import {
  apply, documents, dom, inEveryWindow, Map, MutationObserver, realNow, Set, untouched,
} from './runtime.js';

const SHORT_TIMER_MS = 1000;
const CHAIN_MS = 2000; // How long timers are waited for in all.
const POLLING_RUNS = 8; // In one wait.
const POLL_MS = 10;

const awaited = new Set();
const polling = new Set(); // The kinds of timer that have outlasted a wait.
let runs = new Map(); // How often each kind has been set anew in this wait.
let running = null;
let lastActivity = 0;

const touch = () => (lastActivity = realNow());
const isAnimating = () =>
  documents().some((doc) =>
    dom(doc).getAnimations().some(
      (animation) =>
        animation.playState === 'running' && animation.effect.getComputedTiming().endTime < Infinity,
    ),
  );
const sourceOf = untouched.Function.prototype.toString;

function giveUp(timer) {
  awaited.delete(timer);
  polling.add(timer.kind);
  timer.isIgnored = true;
}

inEveryWindow((win) => {
  const timers = new Map(); // By id.
  const watched = (start, repeats) => (handler, delay, ...args) => {
    if (typeof handler !== 'function') return start.call(win, handler, delay, ...args);
    const kind = `${delay | 0} ${apply(sourceOf, handler, []).slice(0, 200)}`;
    const answersInput = win.event?.isTrusted && win.event instanceof win.UIEvent;
    const isIgnored = !answersInput && (repeats || running?.isIgnored || polling.has(kind));
    const timer = { kind, isIgnored };
    const run = () => {
      if (!repeats) timers.delete(id);
      if (!repeats) awaited.delete(timer);
      if (repeats || !answersInput) runs.set(kind, (runs.get(kind) ?? 0) + 1);
      if (runs.get(kind) >= POLLING_RUNS) giveUp(timer);
      running = timer;
      try {
        apply(handler, win, args);
      } finally {
        running = null;
      }
    };
    const id = start.call(win, run, delay);
    timers.set(id, timer);
    if (!isIgnored && !(delay > SHORT_TIMER_MS)) awaited.add(timer);
    return id;
  };
  const { clearTimeout } = win;
  win.setTimeout = watched(win.setTimeout, false);
  win.setInterval = watched(win.setInterval, true);
  win.clearTimeout = win.clearInterval = (id) => {
    awaited.delete(timers.get(id));
    timers.delete(id);
    clearTimeout.call(win, id);
  };
});

/** Returns whether the page fell quiet in time. */
export const waitForQuiet = async (quietMs, maxMs) => {
  const observer = new MutationObserver(touch);
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  for (const doc of documents()) observer.observe(doc, changes);
  const began = touch();
  runs = new Map();
  while (realNow() < Math.min(lastActivity + quietMs, began + maxMs)) {
    await sleep(POLL_MS);
    if (realNow() > began + CHAIN_MS) {
      for (const timer of awaited) if (runs.size) giveUp(timer);
    }
    if (awaited.size || isLoading() || isAnimating()) touch();
  }
  observer.disconnect();
  awaited.forEach(giveUp);
  return lastActivity + quietMs <= began + maxMs;
};

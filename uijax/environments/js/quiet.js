// @ts-nocheck
// Real time: knows when a page has fallen quiet after an action.
//
// Short timers are waited for, also those that follow one another, as in a debounce. Polling never
// ends, so a timer that keeps coming back is recognised by its code and delay, and then ignored.
// So is a part of the page that never stops changing.

import { allRoots, changeListeners } from './changes.js';
import { sleep } from './network.js';
import { toasts } from './notices.js';
import { activity, expect, follow, isPending } from './pending.js';
import { brief, isRequesting } from './requests.js';
import {
  apply, dom, inEveryWindow, Map, realNow, Set, setRealTimeout, untouched, WeakSet,
} from './runtime.js';
import { isFloating, MARKED } from './toasts.js';
import { causingTurn, turns } from './turns.js';
import { isBlank } from './webpage.js';

const SHORT_TIMER_MS = 1000;
const CHAIN_MS = 2000; // How long timers are waited for in all.
const BLANK_MS = 3000; // The longest timer that a page which shows nothing yet is waited for.
const POLLING_RUNS = 8; // In one wait.
const POLLING_FRAMES = 60;
const STREAMED_MS = 1000; // How long a part may keep changing on a page that a server pushes to.
const POLL_MS = 10;
const SLOWEST_POLL_MS = 2000; // Of a page that watches its pop-up.
const DISMISSAL_MS = 400; // No toast is taken away sooner.
const ENTRANCE_MS = 800; // A toast's animation that is longer counts down to its end.
const DISMISSAL = /remove|hid[ed]|close|dismiss|fade|none|opacity/i;

const awaited = new Set();
const live = new Set(); // The timers that are set, awaited or not.
const polling = new Set(); // The kinds of timer that have outlasted a wait.
let runs = new Map(); // How often each kind has been set anew in this wait.
const restless = new WeakSet(); // The nodes that have kept changing for too long.
let changing = null; // During a wait, when each node first and last changed.
let lastDue = 0; // When the latest timer that has been set will run.
let running = null;
let lastActivity = 0;

const touch = () => (lastActivity = realNow());
const isInToast = (element) =>
  element && toasts().some(({ element: toast }) => {
    const whole = dom(dom(toast).parentElement)?.closest(MARKED) ?? toast;
    return dom(whole).contains(element) || dom(element).contains(toast);
  });

/** Stops waiting for the timers that came with a toast and, by their code, will take it away. */
function dropDismissals() {
  for (const timer of awaited) {
    if (!(timer.delay > DISMISSAL_MS && DISMISSAL.test(timer.kind))) continue;
    const cameWithIt = ({ element, at }) => Math.abs(timer.at - at) < 100 && isFloating(element);
    if (toasts().some(cameWithIt)) awaited.delete(timer);
  }
}

const isAnimating = (leftMs) =>
  allRoots().some((root) =>
    dom(root).getAnimations().some(({ playState, effect }) => {
      const { endTime, localTime } = effect.getComputedTiming();
      if (playState !== 'running' || !(endTime - localTime < leftMs)) return false;
      if (endTime > ENTRANCE_MS && isInToast(effect.target)) return false;
      return !restless.has(effect.target) && !restless.has(dom(effect.target)?.parentNode);
    }),
  );
const sourceOf = untouched.Function.prototype.toString;

function giveUp(timer) {
  awaited.delete(timer);
  polling.add(timer.kind);
  timer.isIgnored = true;
}

changeListeners.push((records) => {
  if (!changing) return;
  const now = realNow();
  for (const { target } of records) {
    if (restless.has(target)) continue;
    const first = changing.get(target)?.first ?? now;
    changing.set(target, { first, last: now });
    if (activity.hasStream && now > first + STREAMED_MS) restless.add(target);
    lastActivity = now;
  }
});

/** The promises that a timer settles belong to its turn too, so that ends only with the task. */
function enterTurn(turn) {
  turns.ofTimer = turn;
  setRealTimeout(() => (turns.ofTimer = null));
}

/** Has the callbacks of animation frames, or of idle time, waited for as short timers are. */
function watchFrames(win, request, cancel) {
  const [start, stop] = [win[request], win[cancel]];
  const frames = new Map(); // By id.
  win[request] = (callback, ...rest) => {
    if (typeof callback !== 'function') return start.call(win, callback, ...rest);
    const frame = { kind: `frame ${apply(sourceOf, callback, []).slice(0, 200)}` };
    const run = (argument) => {
      frames.delete(id);
      awaited.delete(frame);
      runs.set(frame.kind, (runs.get(frame.kind) ?? 0) + 1);
      if (runs.get(frame.kind) >= POLLING_FRAMES) giveUp(frame);
      callback(argument);
    };
    const id = start.call(win, run, ...rest);
    frames.set(id, frame);
    if (!polling.has(frame.kind)) awaited.add(frame);
    return id;
  };
  win[cancel] = (id) => {
    awaited.delete(frames.get(id));
    frames.delete(id);
    stop.call(win, id);
  };
}

inEveryWindow((win) => {
  // The browser gives no frames to a frame that is hidden, so only the top window's are awaited.
  if (win === window) {
    watchFrames(win, 'requestAnimationFrame', 'cancelAnimationFrame');
    watchFrames(win, 'requestIdleCallback', 'cancelIdleCallback');
  }
  // Schedulers such as React's split a long rendering over messages to themselves.
  follow(win.MessagePort.prototype, 'postMessage', () => {
    if (win.event?.target instanceof win.MessagePort && !activity.hasStream) touch();
  });

  const timers = new Map(); // By id.
  const forget = (id) => {
    awaited.delete(timers.get(id));
    live.delete(timers.get(id));
    timers.delete(id);
  };
  const watched = (start, repeats) => (handler, delay, ...args) => {
    if (typeof handler !== 'function') return start.call(win, handler, delay, ...args);
    const kind = `${delay | 0} ${apply(sourceOf, handler, []).slice(0, 200)}`;
    const answersInput = win.event?.isTrusted && win.event instanceof win.UIEvent;
    const isIgnored = !answersInput && (repeats || running?.isIgnored || polling.has(kind));
    const timer = { kind, isIgnored, delay, at: realNow() };
    const turn = causingTurn();
    if (!isIgnored && delay < BLANK_MS) lastDue = Math.max(lastDue, realNow() + (delay | 0));
    const run = () => {
      if (!repeats) forget(id);
      if (repeats || !answersInput) runs.set(kind, (runs.get(kind) ?? 0) + 1);
      if (runs.get(kind) >= POLLING_RUNS) giveUp(timer);
      running = timer;
      enterTurn(turn);
      try {
        apply(handler, win, args);
      } finally {
        running = null;
      }
    };
    const id = start.call(win, run, delay);
    timers.set(id, timer);
    if (win === window) live.add(timer);
    if (!isIgnored && !(delay > SHORT_TIMER_MS)) awaited.add(timer);
    return id;
  };
  const { clearTimeout } = win;
  win.setTimeout = watched(win.setTimeout, false);
  win.setInterval = watched(win.setInterval, true);
  win.clearTimeout = win.clearInterval = (id) => {
    forget(id);
    clearTimeout.call(win, id);
  };
});

/** Has the next wait last until each timer that polls has run once more. */
export const expectPolls = () => {
  const delays = [...live].map(({ delay }) => delay | 0).filter((ms) => ms <= SLOWEST_POLL_MS);
  expect(Math.max(0, ...delays));
};

/** Returns whether the page fell quiet in time. `known` is for `brief` of requests.js. */
export const waitForQuiet = async (quietMs, maxMs, known = {}) => {
  brief(known);
  const changed = (changing = new Map());
  const began = touch();
  runs = new Map();
  while (realNow() < Math.min(lastActivity + quietMs, began + maxMs)) {
    await sleep(POLL_MS);
    if (realNow() > began + CHAIN_MS) {
      for (const timer of awaited) if (runs.size) giveUp(timer);
    }
    dropDismissals();
    const isStarting = !turns.present && realNow() < lastDue && isBlank();
    const leftMs = began + maxMs - realNow();
    if (awaited.size || isRequesting() || isPending() || isStarting || isAnimating(leftMs)) touch();
  }
  changing = null;
  for (const [node, { first, last }] of changed) {
    if (last > first + CHAIN_MS && last + quietMs > began + maxMs) restless.add(node);
  }
  awaited.forEach(giveUp);
  return lastActivity + quietMs <= began + maxMs;
};

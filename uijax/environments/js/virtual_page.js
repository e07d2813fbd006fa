// @ts-nocheck
// An ordinary page on the virtual clock. Its seed fixes its chance, and time passes only in `settle`.

import { advance, dropLostFocus, hasTimerWithin, setClock, virtualNow } from './clock.js';
import { sleep } from './network.js';
import { look } from './notices.js';
import { options } from './options.js';
import { activity, isPending } from './pending.js';
import { invalidate, needsFrame, render } from './rendering.js';
import { brief, isRequesting } from './requests.js';
import { apply, inEveryWindow, intercept, listenLast, Promise, realNow } from './runtime.js';
import { announceScrolls } from './scrolling.js';
import { turns } from './turns.js';
import { endStep, isBlank, read } from './webpage.js';

const LOADS = 'loads';
const MAX_LOADING_MS = 10000;
const MAX_CALL_MS = 1000; // A longer wait pauses, so that no call of the worker's runs out of time.
const MAX_BLANK_MS = 5000;
const SLICE_MS = 100;
const MAX_TASKS = 50;
const TASKS_AFTER_LOAD = 8;
const MAX_FRAMES = 8; // While no time passes.
const EAGER_FRAMES = 8; // In one step. After these, a page that keeps changing gets one in each slice.
const MAX_STOPS = 100; // In one step, between timers.
const BETWEEN_PRESSES_MS = 80;
// A window's name outlives its page, so it carries the time and the chance to the next one.
const CARRIED = /^uijax (-?\d+) (\d+) (-?\d+) /;

let departure = null; // What may be taking a frame to another page.

/** A new tab or a frame of another origin must not draw the ids that the first page has drawn. */
function ownChance() {
  let place = `${options.tab} ${location.pathname}`;
  for (let win = window; win !== win.parent; win = win.parent) {
    let index = 0;
    while (index < win.parent.length && win.parent[index] !== win) index++;
    place += ` ${index}`;
  }
  return [...place].reduce((hash, each) => Math.imul(hash ^ each.charCodeAt(0), 0x01000193), 1);
}

const isFirstPage = window === window.parent && !options.tab;
const fresh = [0, -1, 0, isFirstPage ? 0 : ownChance()];
let [, episode, elapsed, state] = (CARRIED.exec(window.name) ?? fresh).map(Number);
const dropCarried = () => void (window.name = window.name.replace(CARRIED, ''));
dropCarried();
setClock(elapsed);

/** The worker calls this before the scripts of each page that an episode starts with. */
export const beginEpisode = (number, high, low) => {
  if (number === episode) return;
  [episode, window.name] = [number, ''];
  state = Math.imul(high, 0x85ebca6b) ^ Math.imul(low, 0xc2b2ae35);
  setClock(0);
  if (number) for (const storage of [localStorage, sessionStorage]) storage.clear();
};

let isOver = false;

/** Keeps the page from storing anything on its way out. */
export const endEpisode = () => void (isOver = true);

// SplitMix32.
function nextWord() {
  let z = (state = (state + 0x9e3779b9) | 0);
  z = Math.imul(z ^ (z >>> 16), 0x21f0aaad);
  z = Math.imul(z ^ (z >>> 15), 0x735a2d97);
  return (z ^ (z >>> 15)) >>> 0;
}

let messages = 0; // Schedulers such as React's do their work in messages to themselves.
const ticks = new MessageChannel();
const { postMessage } = MessagePort.prototype;
const nextTask = () =>
  new Promise((resolve) => {
    ticks.port1.onmessage = resolve;
    postMessage.call(ticks.port2, 0);
  });

let pressedAt = -1;

// Some pages tell a double click by the time between its presses, and take none for a bounce.
function spacePresses(event) {
  if (!event.isTrusted) return;
  if (virtualNow() === pressedAt) setClock(pressedAt + BETWEEN_PRESSES_MS);
  pressedAt = virtualNow();
}

inEveryWindow((win) => {
  if (options.usersPage) intercept(win, 'pointerdown', spacePresses);
  intercept(win, 'beforeunload pagehide visibilitychange unload', (event) => {
    if (isOver) event.stopImmediatePropagation();
  });
  win.Math.random = () => nextWord() / 2 ** 32;
  win.Crypto.prototype.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let i = 0; i < bytes.length; i++) bytes[i] = nextWord();
    return array;
  };
  win.Crypto.prototype.randomUUID = () =>
    'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => (nextWord() % 16).toString(16));
  const post = win.MessagePort.prototype.postMessage;
  win.MessagePort.prototype.postMessage = function (...args) {
    messages++;
    return apply(post, this, args);
  };
  intercept(win, 'message', () => messages++);
  // These act in a task of their own, which the browser schedules when it likes.
  const leavesSoon = () => void (departure ??= { isSoon: true });
  const { submit } = win.HTMLFormElement.prototype;
  win.HTMLFormElement.prototype.submit = function () {
    leavesSoon();
    apply(submit, this, []);
  };
  listenLast(win, 'submit', (event) => event.defaultPrevented || leavesSoon());
  for (const name of ['back', 'forward', 'go']) {
    const move = win.History.prototype[name];
    win.History.prototype[name] = function (...args) {
      leavesSoon();
      apply(move, this, args);
    };
  }
  if (!win.navigation) return;
  intercept(win.navigation, 'navigate', (event) => {
    const leaves = !event.destination.sameDocument && event.downloadRequest === null;
    departure = leaves ? { event } : null;
    if (leaves && win === window) {
      window.name = `uijax ${episode} ${virtualNow()} ${state} ${window.name.replace(CARRIED, '')}`;
    }
  });
});

export const forgetDepartures = () => void (departure = null);

const isWaiting = () => isRequesting() || isPending();

/** Lets the page finish what needs no time to pass. Returns whether it is leaving. */
async function* catchUp(isRendered, maxFrames = MAX_FRAMES) {
  const deadline = realNow() + MAX_LOADING_MS;
  let pauseAt = realNow() + MAX_CALL_MS;
  let frames = 0;
  for (let tasks = 0, before = -1; tasks < MAX_TASKS && before !== messages; tasks++) {
    before = messages;
    await nextTask();
    for (let waited = 0; departure?.isSoon && waited < 25; waited++) await sleep(2);
    if (departure?.event?.defaultPrevented === false) return true;
    departure = null;
    while (isWaiting() && realNow() < deadline) {
      await sleep(1);
      before = -1;
      if (isRendered && realNow() > pauseAt) {
        if (yield LOADS) invalidate();
        pauseAt = realNow() + MAX_CALL_MS;
      }
    }
    if (!isRendered || before !== messages) continue;
    if (needsFrame() && frames++ < maxFrames) {
      yield* render();
      before = -1;
    } else if (realNow() < deadline && (yield LOADS)) {
      // A module runs, or asks for the next, a few tasks after it has arrived.
      for (let i = 0; i < TASKS_AFTER_LOAD; i++) await nextTask();
      invalidate();
      before = -1;
    } else if (departure || isWaiting()) {
      before = -1; // The page has run while the worker was asked.
    }
  }
  look();
  return false;
}

/** Lets `ms` pass. Returns whether the page is leaving. */
async function* pass(ms, isRendered) {
  const end = virtualNow() + ms;
  let stops = 0;
  let eagerFrames = EAGER_FRAMES;
  // What a timer has set off happens before the next timer, as far as a step can afford that.
  while (virtualNow() < end || (isRendered && stops < MAX_STOPS && hasTimerWithin(0))) {
    const [before, sliceEnd] = [messages + activity.begun, Math.min(virtualNow() + SLICE_MS, end)];
    const interrupts = () =>
      messages + activity.begun !== before || departure || (eagerFrames > 0 && needsFrame());
    const hasTimers = hasTimerWithin(sliceEnd - virtualNow());
    const mayStop = isRendered && stops < MAX_STOPS;
    if (!(await advance(sliceEnd - virtualNow(), mayStop ? interrupts : undefined))) continue;
    if (hasTimers) stops++;
    if (needsFrame()) eagerFrames--;
    if (virtualNow() === end && hasTimers) invalidate(); // A timer may have scrolled.
    if (yield* catchUp(isRendered, eagerFrames > 0 ? MAX_FRAMES : 1)) return true;
  }
  return false;
}

async function* settling({ ms, isRendered = false, endless, ...request }) {
  brief({ endless });
  invalidate();
  if (yield* catchUp(isRendered)) return '';
  if (yield* pass(ms, isRendered)) return '';
  // An application may show nothing at all until a timer has run.
  for (let left = MAX_BLANK_MS; isRendered && !turns.present && left > 0; left -= ms) {
    if (!hasTimerWithin(left) || !isBlank()) break;
    if (yield* pass(ms, isRendered)) return '';
  }
  dropCarried();
  dropLostFocus();
  if (!request.nextRef) return ''; // The page is in the background, or is read later.
  const reply = read(request);
  if (!announceScrolls() && !isWaiting()) return reply;
  invalidate();
  return (yield* catchUp(isRendered)) ? '' : read(request);
}

let paused = null;

/**
 * Lets `ms` pass and observes. Gives nothing if the page or one of its frames is leaving.
 *
 * With `isRendered` it may pause and give 'frame' or 'loads'. The worker then draws a frame, or
 * waits for what the page is loading, and calls `resume`.
 */
export const settle = (request) => {
  paused = settling(request);
  return resume(false);
};

/** Goes on with `settle`. `hasLoaded` is whether anything has arrived since the worker last said so. */
export const resume = async (hasLoaded) => {
  const { value = '', done } = (await paused?.next(hasLoaded)) ?? {};
  if (done && value) endStep();
  else if (done) forgetDepartures();
  return value;
};

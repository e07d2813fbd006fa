// @ts-nocheck
// An ordinary page on the virtual clock. Its seed fixes its chance, and time passes only in `settle`.

import { advance, dropLostFocus, setClock, virtualNow } from './clock.js';
import { isLoading, sleep } from './network.js';
import { apply, inEveryWindow, intercept, listenLast, Promise, realNow } from './runtime.js';
import { announceScrolls } from './scrolling.js';
import { observe } from './webpage.js';

const MAX_LOADING_MS = 5000;
const SLICE_MS = 100;
const MAX_TASKS = 50;
// A window's name outlives its page, so it carries the time and the chance to the next one.
const CARRIED = /^uijax (\d+) (\d+) (-?\d+) /;

let departure = null; // What may be taking a frame to another page.

let [, episode, elapsed, state] = (CARRIED.exec(window.name) ?? [0, -1, 0, 0]).map(Number);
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

inEveryWindow((win) => {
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

/** Lets the page finish what needs no time to pass. Returns whether it is leaving. */
async function catchUp() {
  const deadline = realNow() + MAX_LOADING_MS;
  for (let tasks = 0, before = -1; tasks < MAX_TASKS && before !== messages; tasks++) {
    before = messages;
    await nextTask();
    for (let waited = 0; departure?.isSoon && waited < 25; waited++) await sleep(2);
    if (departure?.event?.defaultPrevented === false) return true;
    departure = null;
    while (isLoading() && realNow() < deadline) {
      await sleep(1);
      before = -1;
    }
  }
  return false;
}

/** Lets `ms` pass and observes. Gives nothing if the page or one of its frames is leaving. */
export const settle = async ({ ms, ...request }) => {
  let isLeaving = await catchUp();
  for (let left = ms; left > 0 && !isLeaving; left -= SLICE_MS) {
    if (await advance(Math.min(left, SLICE_MS))) isLeaving = await catchUp();
  }
  if (isLeaving) return forgetDepartures() ?? '';
  dropCarried();
  dropLostFocus();
  const reply = observe(request);
  if (!announceScrolls() && !isLoading()) return reply;
  return (await catchUp()) ? (forgetDepartures() ?? '') : observe(request);
};

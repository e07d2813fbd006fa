// @ts-nocheck
// Virtual time. Dates, timers, animation frames and CSS animations move only in `advance`.

import { options } from './options.js';
import {
  addStyles, documents, dom, focused, inEveryWindow, intercept, Map, resetters, untouched, WeakMap,
} from './runtime.js';
import { turns } from './turns.js';

const EPOCH = Date.UTC(2022, 1, 16, 12);
const FRAME_MS = 16;
const SLICE_MS = 100; // An animation that a timer starts is noticed within this time.
const IDLE_MS = 50;

const { construct } = untouched.Reflect;
const timers = new Map();
let started = new WeakMap(); // The virtual time at which each animation began.
let now = 0;
let nextId = 1;
let nesting = 0;

/** Where animations are looked for, and how many have ended. */
export const animations = { roots: documents, ended: 0 };

function schedule(win, handler, delay, args, repeats) {
  const wait = Math.max(delay | 0, nesting > 5 ? 4 : 0); // As the HTML standard clamps it.
  const run = typeof handler === 'function' ? handler : () => win.eval(String(handler));
  const turn = turns.ofTimer ?? turns.present;
  timers.set(nextId, { win, doc: win.document, run, args, wait, repeats, nesting, turn, due: now + wait });
  return nextId++;
}

async function runTimers(end, interrupts) {
  let ran = false;
  for (;;) {
    let id, timer;
    for (const [key, candidate] of timers) {
      if (candidate.due <= end && !(timer?.due <= candidate.due)) [id, timer] = [key, candidate];
    }
    if (!timer) break;
    timers.delete(id);
    if (!dom(timer.doc).defaultView) continue; // Its frame has moved on.
    now = Math.max(now, timer.due); // A double click may have taken the clock past it.
    if (timer.repeats) timers.set(id, { ...timer, due: now + Math.max(timer.wait, 4) });
    nesting = timer.nesting + 1;
    turns.ofTimer = timer.turn;
    try {
      timer.run.apply(timer.win, timer.args);
    } catch (error) {
      timer.win.reportError(error);
    }
    await runMicrotasks();
    nesting = 0;
    turns.ofTimer = null;
    ran = true;
    if (interrupts?.()) end = now;
  }
  now = end;
  return ran;
}

/** Moves every animation to the present. Returns whether any is still running. */
export function seekAnimations() {
  let running = false;
  for (const root of animations.roots()) {
    for (const animation of dom(root).getAnimations()) {
      if (animation.timeline?.source !== undefined) continue; // Scrolling moves it, and not time.
      if (!started.has(animation)) {
        if (animation.playState !== 'running') continue;
        started.set(animation, now);
        animation.pause();
      }
      if (animation.playState === 'finished') continue;
      const elapsed = now - started.get(animation);
      if (elapsed < animation.effect.getComputedTiming().endTime) {
        animation.currentTime = elapsed;
        running = true;
      } else {
        finish(animation, dom(dom(root).ownerDocument ?? root).defaultView ?? window);
      }
    }
  }
  return running;
}

// The browser announces an end only when it draws a frame, which may be much later, or never.
function finish(animation, win) {
  const { animationName, transitionProperty: propertyName, effect } = animation;
  animation.finish();
  animations.ended++;
  const init = { bubbles: true, animationName, propertyName };
  const target = dom(effect.target);
  if (propertyName) target.dispatchEvent(new win.TransitionEvent('transitionend', init));
  if (animationName) target.dispatchEvent(new win.AnimationEvent('animationend', init));
}

/** Keeps the browser's own announcements from a window or a shadow root, as `finish` makes them. */
export const dropRealEnds = (target) =>
  intercept(target, 'transitionend animationend', (event) => {
    if (event.isTrusted) event.stopImmediatePropagation();
  });

/** Lets promise chains and mutation observers catch up, as they would between two tasks. */
export const runMicrotasks = async () => {
  for (let i = 0; i < 16; i++) await null;
};

/** Returns whether any timer or animation has run. It stops early if `interrupts()` after a timer. */
export const advance = async (ms, interrupts) => {
  const end = now + ms;
  let running = seekAnimations();
  let any = running;
  do {
    const ran = await runTimers(Math.min(now + SLICE_MS, end), interrupts);
    if (ran || running) running = seekAnimations();
    any ||= ran;
  } while (now < end && !interrupts?.());
  return any;
};

export const hasTimerWithin = (ms) => {
  for (const timer of timers.values()) if (timer.due <= now + ms) return true;
  return false;
};

export const virtualNow = () => now;
export const setClock = (ms) => void (now = ms);

// The browser takes the focus from a hidden or disabled control, but only when it draws a frame.
export const dropLostFocus = () => {
  const element = dom(focused());
  if (!element || element.localName === 'body') return;
  if (element.disabled || !element.checkVisibility({ visibilityProperty: true })) element.blur();
};

resetters.push(() => {
  timers.clear();
  started = new WeakMap();
  now = 0;
});

addStyles(`
  :root { caret-animation: manual; }
  * { overflow-anchor: none !important; }`);

inEveryWindow((win) => {
  const RealDate = win.Date;
  win.Date = function Date(...args) {
    if (!new.target) return new RealDate(EPOCH + now).toString();
    return construct(RealDate, args.length ? args : [EPOCH + now], new.target);
  };
  const { prototype, parse, UTC } = RealDate;
  Object.assign(win.Date, { prototype, parse, UTC, now: () => EPOCH + now });
  prototype.constructor = win.Date;
  win.performance.now = () => now;
  Object.defineProperty(win.Event.prototype, 'timeStamp', { get: () => now });

  const nextFrame = (callback) =>
    schedule(win, callback, FRAME_MS - (now % FRAME_MS), [], false);
  win.setTimeout = (handler, delay, ...args) => schedule(win, handler, delay, args, false);
  win.setInterval = (handler, delay, ...args) => schedule(win, handler, delay, args, true);
  win.requestAnimationFrame = (callback) => nextFrame(() => callback(now));
  win.webkitRequestAnimationFrame = win.requestAnimationFrame;
  win.requestIdleCallback = (callback) => {
    let left = options.webPage ? IDLE_MS : 0; // Work goes on while any is left, so asking uses it up.
    return nextFrame(() => callback({ didTimeout: false, timeRemaining: () => Math.max(left--, 0) }));
  };
  win.clearTimeout = win.clearInterval = (id) => void timers.delete(Number(id));
  win.cancelAnimationFrame = win.webkitCancelAnimationFrame = win.clearTimeout;
  win.cancelIdleCallback = win.clearTimeout;

  // The browser refuses this too, but after a real and varying delay.
  win.navigator.geolocation.getCurrentPosition = (_, refuse) =>
    void win.setTimeout(() => refuse?.({ code: 1, PERMISSION_DENIED: 1, message: 'Denied' }));

  dropRealEnds(win);
});

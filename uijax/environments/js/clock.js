// @ts-nocheck
// Virtual time. Dates, timers, animation frames and CSS animations move only in `advance`.

import {
  addStyles, documents, dom, focused, inEveryWindow, intercept, Map, resetters, untouched, WeakMap,
} from './runtime.js';

const EPOCH = Date.UTC(2022, 1, 16, 12);
const FRAME_MS = 16;
const SLICE_MS = 100; // An animation that a timer starts is noticed within this time.

const { construct } = untouched.Reflect;
const timers = new Map();
let started = new WeakMap(); // The virtual time at which each animation began.
let now = 0;
let nextId = 1;
let nesting = 0;

function schedule(win, handler, delay, args, repeats) {
  const wait = Math.max(delay | 0, nesting > 5 ? 4 : 0); // As the HTML standard clamps it.
  const run = typeof handler === 'function' ? handler : () => win.eval(String(handler));
  timers.set(nextId, { win, doc: win.document, run, args, wait, repeats, nesting, due: now + wait });
  return nextId++;
}

async function runTimers(end) {
  let ran = false;
  for (;;) {
    let id, timer;
    for (const [key, candidate] of timers) {
      if (candidate.due <= end && !(timer?.due <= candidate.due)) [id, timer] = [key, candidate];
    }
    if (!timer) break;
    timers.delete(id);
    if (!dom(timer.doc).defaultView) continue; // Its frame has moved on.
    now = timer.due;
    if (timer.repeats) timers.set(id, { ...timer, due: now + Math.max(timer.wait, 4) });
    nesting = timer.nesting + 1;
    try {
      timer.run.apply(timer.win, timer.args);
    } catch (error) {
      timer.win.reportError(error);
    }
    await runMicrotasks();
    nesting = 0;
    ran = true;
  }
  now = end;
  return ran;
}

/** Moves every animation to the present. Returns whether any is still running. */
function seekAnimations() {
  let running = false;
  for (const doc of documents()) {
    for (const animation of dom(doc).getAnimations()) {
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
        finish(animation, dom(doc).defaultView);
      }
    }
  }
  return running;
}

// The browser announces an end only when it draws a frame, which it does only for screenshots.
function finish(animation, win) {
  const { animationName, transitionProperty: propertyName, effect } = animation;
  animation.finish();
  const init = { bubbles: true, animationName, propertyName };
  const target = dom(effect.target);
  if (propertyName) target.dispatchEvent(new win.TransitionEvent('transitionend', init));
  if (animationName) target.dispatchEvent(new win.AnimationEvent('animationend', init));
}

/** Lets promise chains and mutation observers catch up, as they would between two tasks. */
export const runMicrotasks = async () => {
  for (let i = 0; i < 16; i++) await null;
};

/** Returns whether any timer or animation has run. */
export const advance = async (ms) => {
  const end = now + ms;
  let running = seekAnimations();
  let any = running;
  do {
    const ran = await runTimers(Math.min(now + SLICE_MS, end));
    if (ran || running) running = seekAnimations();
    any ||= ran;
  } while (now < end);
  return any;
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
  win.requestIdleCallback = (callback) =>
    nextFrame(() => callback({ didTimeout: false, timeRemaining: () => 0 }));
  win.clearTimeout = win.clearInterval = (id) => void timers.delete(Number(id));
  win.cancelAnimationFrame = win.webkitCancelAnimationFrame = win.clearTimeout;
  win.cancelIdleCallback = win.clearTimeout;

  // The browser refuses this too, but after a real and varying delay.
  win.navigator.geolocation.getCurrentPosition = (_, refuse) =>
    void win.setTimeout(() => refuse?.({ code: 1, PERMISSION_DENIED: 1, message: 'Denied' }));

  intercept(win, 'transitionend animationend', (event) => {
    if (event.isTrusted) event.stopImmediatePropagation();
  });
});
